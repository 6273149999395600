//! Entries for Cognito.

use std::time::Duration;

use kumiki_cdk::cognito::*;
use kumiki_cdk::iam::RoleRef;
use kumiki_cdk::lambda::FunctionRef;

use super::case::{Case, Draft};
use super::choices::*;

/// Some of these, which aws-cdk-lib takes as an object of truth values.
fn some_of<T: Copy>(case: &Case, all: &[(T, &str)]) -> Both<Vec<T>> {
    let first = case.below(all.len());
    let is_chosen = |index: &usize| *index == first || case.one_in(3);
    let chosen: Vec<_> = (0..all.len()).rev().filter(is_chosen).map(|index| all[index]).collect();
    let js: Vec<_> = chosen.iter().map(|(_, key)| format!("{key}: true")).collect();
    both(chosen.iter().map(|(value, _)| *value).collect(), format!("{{ {} }}", js.join(", ")))
}

fn minutes<const N: usize>(values: [u64; N]) -> Choices<Duration> {
    seconds(values.map(|minutes| minutes * 60))
}

fn texts<'c, 'a>(case: &'c Case<'a>) -> Draft<'c, 'a, Message> {
    case.describe(Message::new())
        .odds(2)
        .set("emailSubject", plain(["Hello"]), Message::subject)
        .set(
            "emailBody",
            || case.text(plain(["{####}", "{##Go##} {####}"]).or_wrong(plain(["no"]))),
            Message::email,
        )
        .set("smsMessage", plain(["Code {####}"]), Message::sms)
}

fn custom_attribute(case: &Case) -> Both<Attribute> {
    let (draft, class) = match case.below(4) {
        0 => (case.describe(Attribute::boolean("a")), "Boolean"),
        1 => (case.describe(Attribute::date_time("a")), "DateTime"),
        2 => {
            let number = case.describe(Attribute::number("a")).odds(2);
            (
                number.set("min", plain([-1, 0]), Attribute::min).set(
                    "max",
                    plain([0, 9]),
                    Attribute::max,
                ),
                "Number",
            )
        }
        _ => {
            let text = case.describe(Attribute::string("a")).odds(2).set(
                "minLen",
                plain([0, 1]),
                Attribute::min,
            );
            (text.set("maxLen", plain([2_048]).or_wrong(plain([2_049])), Attribute::max), "String")
        }
    };
    let attribute = draft.set("mutable", flag(), Attribute::mutable).done();
    attribute.within(&format!("{{ a: new aws_cognito.{class}Attribute($) }}"))
}

pub fn user_pool(case: &Case) -> Both<UserPoolRef> {
    let ways = [
        (SignIn::Username, "username"),
        (SignIn::Email, "email"),
        (SignIn::Phone, "phone"),
        (SignIn::PreferredUsername, "username: true, preferredUsername"),
    ];
    let ways = || {
        some_of(case, &ways).map(|mut all| {
            all.extend(all.contains(&SignIn::PreferredUsername).then_some(SignIn::Username));
            all
        })
    };
    let contacts = || some_of(case, &[(Contact::Email, "email"), (Contact::Phone, "phone")]);
    let first = [
        (FirstFactor::EmailCode, "emailOtp"),
        (FirstFactor::SmsCode, "smsOtp"),
        (FirstFactor::Passkey, "passkey"),
    ];
    let first =
        || some_of(case, &first).within("{ allowedFirstAuthFactors: { password: true, ...$ } }");
    let second =
        [(SecondFactor::Sms, "sms"), (SecondFactor::Totp, "otp"), (SecondFactor::Email, "email")];
    let passwords = || {
        case.describe(PasswordPolicy::new())
            .set("minLength", plain([6, 99]).or_wrong(plain([5])), PasswordPolicy::min_length)
            .set("requireLowercase", flag(), PasswordPolicy::lowercase)
            .set("requireUppercase", flag(), PasswordPolicy::uppercase)
            .set("requireDigits", flag(), PasswordPolicy::digits)
            .set("requireSymbols", flag(), PasswordPolicy::symbols)
            .set("passwordHistorySize", plain([24]).or_wrong(plain([25])), PasswordPolicy::history)
            .set(
                "tempPasswordValidity",
                days([3]).or_wrong(days([366])),
                PasswordPolicy::temporary_days,
            )
            .done()
    };
    let email = || {
        case.describe(Email::ses("a@example.com").region("eu-west-1"))
            .with("fromEmail: 'a@example.com', sesRegion: 'eu-west-1'")
            .odds(2)
            .set("fromName", plain(["A, B.", "\"A\"", "A \"B\"", "Café"]), Email::sender_name)
            .set("replyTo", plain(["b@example.com"]), Email::reply_to)
            .set(
                "sesVerifiedDomain",
                plain(["example.com"]).or_wrong(plain(["a.org"])),
                Email::verified_domain,
            )
            .set("configurationSetName", plain(["mail"]), Email::configuration_set)
            .done()
            .within("aws_cognito.UserPoolEmail.withSES($)")
    };
    let standard = || {
        let name = case.describe(Attribute::standard(StandardAttribute::Name)).odds(2);
        let name = name.set("required", flag(), Attribute::required).set(
            "mutable",
            flag(),
            Attribute::mutable,
        );
        name.done().within("{ fullname: $ }")
    };
    let recoveries = [
        (AccountRecovery::EmailThenPhone, "EMAIL_AND_PHONE_WITHOUT_MFA"),
        (AccountRecovery::EmailOnly, "EMAIL_ONLY"),
        (AccountRecovery::PhoneOnly, "PHONE_ONLY_WITHOUT_MFA"),
        (AccountRecovery::PhoneEvenWithMfaThenEmail, "PHONE_AND_EMAIL"),
        (AccountRecovery::None, "NONE"),
    ];
    let styles = || spelt([(true, "'CONFIRM_WITH_LINK'"), (false, "'CONFIRM_WITH_CODE'")]);
    let devices = "{ challengeRequiredOnNewDevice: true, deviceOnlyRememberedOnUserPrompt: false }";
    let mut pool = case.describe(UserPool::new());
    if case.one_in(3) {
        pool = pool.always(
            "mfa",
            spelt([(Mfa::Optional, "'OPTIONAL'"), (Mfa::Required, "'ON'")]),
            UserPool::mfa,
        );
        pool = pool.odds(2).set(
            "mfaSecondFactor",
            || some_of(case, &second),
            UserPool::second_factors,
        );
    }
    pool = match case.below(6) {
        0 => pool.always("enableSmsRole", flag(), UserPool::create_sms_role),
        1 => pool
            .odds(1)
            .link("smsRole", UserPool::sms_role)
            .odds(2)
            .set("smsRoleExternalId", plain(["x"]), UserPool::sms_external_id)
            .set("snsRegion", plain(["eu-west-1"]), UserPool::sms_region),
        _ => pool,
    };
    let pool = pool
        .odds(4)
        .set("userPoolName", || case.text(plain(["users"])), UserPool::name)
        .set("selfSignUpEnabled", flag(), UserPool::self_sign_up)
        .set("signInAliases", ways, UserPool::sign_in_with)
        .set("signInCaseSensitive", flag(), UserPool::case_sensitive)
        .set("signInPolicy", first, UserPool::first_factors)
        .set("autoVerify", contacts, UserPool::auto_verify)
        .set("keepOriginal", contacts, UserPool::keep_until_verified)
        .set("passwordPolicy", passwords, UserPool::password_policy)
        .set("email", email, UserPool::email)
        .set("customAttributes", || custom_attribute(case), UserPool::attribute)
        .set("standardAttributes", standard, UserPool::attribute)
        .set(
            "accountRecovery",
            members("aws_cognito.AccountRecovery", recoveries),
            UserPool::account_recovery,
        )
        .set("userInvitation", || texts(case).done(), UserPool::invitation)
        .set(
            "userVerification",
            || texts(case).set("emailStyle", styles(), Message::link).done(),
            UserPool::verification,
        )
        .set("removalPolicy", removal(), UserPool::removal_policy)
        .odds(8)
        .set("mfaMessage", plain(["Code {####}"]).or_wrong(plain(["Code"])), UserPool::mfa_message)
        .set(
            "featurePlan",
            spelt([(FeaturePlan::Lite, "'LITE'"), (FeaturePlan::Plus, "'PLUS'")]),
            UserPool::feature_plan,
        )
        .set(
            "standardThreatProtectionMode",
            spelt([(ThreatProtection::Audit, "'AUDIT'")]),
            UserPool::threat_protection,
        )
        .set("passkeyRelyingPartyId", plain(["example.com"]), UserPool::passkey_domain)
        .set(
            "passkeyUserVerification",
            spelt([(true, "'required'")]),
            UserPool::passkey_verifies_user,
        )
        .set("deviceTracking", spelt([(true, devices)]), |pool, challenge| {
            pool.remember_devices(Devices::All, challenge)
        })
        .set("deletionProtection", flag(), UserPool::deletion_protection)
        .link("customSenderKmsKey", UserPool::sender_key)
        .add("aws_cognito.UserPool");
    let triggers = [
        (Trigger::PostConfirmation, "POST_CONFIRMATION", ""),
        (Trigger::VerifyAuthChallengeResponse, "VERIFY_AUTH_CHALLENGE_RESPONSE", ""),
        (Trigger::PreTokenGeneration, "PRE_TOKEN_GENERATION", ""),
        (Trigger::PreTokenGenerationV3, "PRE_TOKEN_GENERATION_CONFIG", "'V3_0'"),
        (Trigger::CustomEmailSender, "CUSTOM_EMAIL_SENDER", ""),
    ];
    for (trigger, name, version) in triggers.into_iter().filter(|_| case.one_in(10)) {
        let function = case.some::<FunctionRef>();
        pool.rust.add_trigger(trigger, &function.rust);
        let operation = format!("aws_cognito.UserPoolOperation.{name}");
        case.write(format!("{}.addTrigger({operation}, {}, {version})", pool.js, function.js));
    }
    pool
}

pub fn existing_user_pool(case: &Case) -> Both<UserPoolRef> {
    let arn = case.arn("cognito-idp", "userpool/eu_1");
    let js = format!("aws_cognito.UserPool.fromUserPoolArn($, {})", arn.js);
    let (pool, role) = (case.add(UserPool::existing_arn(arn.rust), &js), case.some::<RoleRef>());
    case.output(&pool, &[("userPoolProviderName", UserPoolRef::provider_name)]);
    pool.rust.grant(&role.rust, &["cognito-idp:ListUsers"]);
    case.write(format!("{}.grant({}, 'cognito-idp:ListUsers')", pool.js, role.js));
    pool
}

pub fn user_pool_client(case: &Case) {
    type Client = UserPoolClient;
    let pool = case.some::<UserPoolRef>();
    let flows = [
        (AuthFlow::UserPassword, "userPassword"),
        (AuthFlow::AdminUserPassword, "adminUserPassword"),
        (AuthFlow::Custom, "custom"),
        (AuthFlow::UserSrp, "userSrp"),
        (AuthFlow::User, "user"),
    ];
    let grants = [
        (OAuthFlow::Code, "authorizationCodeGrant"),
        (OAuthFlow::Implicit, "implicitCodeGrant"),
        (OAuthFlow::ClientCredentials, "clientCredentials"),
    ];
    let scopes = || {
        case.draw(plain([["email", "a/b"], ["a/b", "a/b"]]))
            .within("$.map(aws_cognito.OAuthScope.custom)")
    };
    let oauth = case
        .describe(Client::new(&pool.rust))
        .set("flows", || some_of(case, &grants), Client::oauth_flows)
        .set("scopes", scopes, Client::scopes)
        .set(
            "callbackUrls",
            plain([vec!["https://a.b", "https://example.com"], vec![]]),
            Client::callback_urls,
        )
        .set("logoutUrls", plain([["https://a.b"]]), Client::logout_urls)
        .odds(8)
        .set(
            "defaultRedirectUri",
            plain(["https://example.com"]).or_wrong(plain(["https://c.d"])),
            Client::default_callback_url,
        )
        .done();
    let attributes = "new aws_cognito.ClientAttributes().withStandardAttributes({ fullname: true }).withCustomAttributes('a', 'custom:b')";
    let attributes = || spelt([([StandardAttribute::Name], attributes)]);
    let mut client = case.describe(oauth.rust).with(format!("userPool: {}", pool.js));
    if oauth.js != "{  }" {
        client = client.with(format!("oAuth: {}", oauth.js));
    }
    client
        .set("userPoolClientName", plain(["web"]), Client::name)
        .set("generateSecret", flag(), Client::generate_secret)
        .set("authFlows", || some_of(case, &flows), Client::auth_flows)
        .set("preventUserExistenceErrors", flag(), Client::prevent_user_existence_errors)
        .set("enableTokenRevocation", flag(), Client::token_revocation)
        .set("idTokenValidity", minutes([5, 90]).or_wrong(minutes([4])), Client::id_token_validity)
        .set(
            "accessTokenValidity",
            minutes([60]).or_wrong(seconds([330])),
            Client::access_token_validity,
        )
        .set("refreshTokenValidity", minutes([60, 9_000]), Client::refresh_token_validity)
        .odds(8)
        .set("disableOAuth", spelt([(false, "true")]), Client::oauth)
        .set(
            "supportedIdentityProviders",
            spelt([(["Google"], "[{ name: 'Google' }]")]),
            Client::identity_providers,
        )
        .set(
            "authSessionValidity",
            minutes([15]).or_wrong(minutes([2])),
            Client::auth_session_validity,
        )
        .set("refreshTokenRotationGracePeriod", seconds([0, 60]), Client::refresh_token_rotation)
        .set("readAttributes", attributes(), |it, all| it.read_attributes(&all, &["a", "custom:b"]))
        .set("writeAttributes", attributes(), |it, all| {
            it.write_attributes(&all, &["a", "custom:b"])
        })
        .add("aws_cognito.UserPoolClient");
}

pub fn user_pool_parts(case: &Case) {
    let pool = case.some::<UserPoolRef>();
    let of_pool = format!("userPool: {}", pool.js);
    case.describe(UserPoolGroup::new(&pool.rust))
        .with(&of_pool)
        .set("groupName", plain(["staff"]).or_wrong(plain(["a b"])), UserPoolGroup::name)
        .set("description", plain(["Staff"]), UserPoolGroup::description)
        .set("precedence", plain([0]), UserPoolGroup::precedence)
        .link("role", UserPoolGroup::role)
        .add("aws_cognito.UserPoolGroup");
    let scopes = spelt([("read", "[{ scopeName: 'read', scopeDescription: 'Read' }]")]);
    case.describe(ResourceServer::new(&pool.rust, "orders"))
        .with(format!("{of_pool}, identifier: 'orders'"))
        .set("userPoolResourceServerName", plain(["Orders"]), ResourceServer::name)
        .set("scopes", scopes, |server, name| server.scope(name, "Read"))
        .add("aws_cognito.UserPoolResourceServer");
    let prefix = case.text(plain(["shop-1"]).or_wrong(plain(["Shop"])));
    let domain = case
        .describe(UserPoolDomain::prefix(&pool.rust, prefix.rust))
        .with(format!("{of_pool}, cognitoDomain: {{ domainPrefix: {} }}", prefix.js))
        .set(
            "managedLoginVersion",
            spelt([(false, "1"), (true, "2")]),
            UserPoolDomain::managed_login,
        )
        .add("aws_cognito.UserPoolDomain");
    case.output(&domain, &[("baseUrl()", UserPoolDomainRef::url)]);
}
