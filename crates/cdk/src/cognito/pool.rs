//! The description of a user pool.

use super::messages::with_code;
use super::settings::in_order;
use super::{
    AccountRecovery, Attribute, Contact, Devices, Email, FeaturePlan, FirstFactor, Message, Mfa,
};
use super::{PasswordPolicy, SecondFactor, SignIn, ThreatProtection, Trigger, UserPoolRef};
use crate::author::{arn_field, arn_name, setters};
use crate::cfn::cognito::{self as cfn, user_pool};
use crate::iam::{Principal, Role, RoleRef, Statement};
use crate::kms::KeyRef;
use crate::lambda::FunctionRef;
use crate::properties::{Properties, properties, unless_empty};
use crate::{Construct, Existing, Expr, RemovalPolicy, Scope, pseudo};

const CONTACTS: [Contact; 2] = [Contact::Email, Contact::Phone];

/// A Cognito user pool. By default it is retained when it is removed from the stack.
///
/// What users sign in with, its case sensitivity and its required attributes cannot be changed
/// once it is deployed.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct UserPool {
    properties: Properties<cfn::UserPool>,
    attributes: Vec<Attribute>,
    triggers: Vec<(Trigger, FunctionRef)>,
    self_sign_up: Option<bool>,
    sign_in_with: Option<Vec<SignIn>>,
    auto_verify: Option<Vec<Contact>>,
    first_factors: Option<Vec<FirstFactor>>,
    password_policy: Option<PasswordPolicy>,
    mfa: Option<Mfa>,
    second_factors: Option<Vec<SecondFactor>>,
    account_recovery: Option<AccountRecovery>,
    invitation: Option<Message>,
    verification: Option<Message>,
    email: Option<Email>,
    create_sms_role: Option<bool>,
    sms_role: Option<RoleRef>,
    sms_external_id: Option<Expr<String>>,
    sms_region: Option<Expr<String>>,
    sender_key: Option<KeyRef>,
    feature_plan: Option<FeaturePlan>,
    removal_policy: Option<RemovalPolicy>,
}

impl UserPool {
    /// A new pool, whose users are created by an administrator and sign in with a username.
    pub fn new() -> Self {
        Self::default()
    }

    /// The pool with this id in the stack's account and region, which exists outside the app.
    pub fn existing(id: impl Into<Expr<String>>) -> Existing<UserPoolRef> {
        let id: Expr<String> = id.into();
        Existing::new(move |scope| {
            Self::existing_arn(scope.arn_of("cognito-idp", format!("userpool/{id}"))).build(scope)
        })
    }

    /// The pool with this ARN, which exists outside the app.
    pub fn existing_arn(arn: impl Into<Expr<String>>) -> Existing<UserPoolRef> {
        let arn: Expr<String> = arn.into();
        Existing::new(move |scope| {
            let (id, region) = (arn_name(scope, &arn), arn_field(scope, &arn, 3));
            let provider = format!("cognito-idp.{region}.{}/{id}", pseudo::url_suffix());
            let url = format!("https://{provider}").into();
            UserPoolRef {
                scope: scope.clone(),
                id,
                arn: arn.clone(),
                region,
                provider: provider.into(),
                url,
            }
        })
    }

    properties! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>> => user_pool_name;
        /// Whether sign-in names are case-sensitive; true by default.
        case_sensitive: bool => username_configuration,
            |_| user_pool::UsernameConfiguration::new().case_sensitive(case_sensitive);
        /// The attributes that keep their original values until a new value is verified.
        keep_until_verified: Into<Vec<Contact>> => user_attribute_update_settings,
            |_| user_pool::UserAttributeUpdateSettings::new(in_order(&CONTACTS, &keep_until_verified));
        /// The text message with the code of a second factor, where `{####}` stands for the code.
        mfa_message: Into<Expr<String>> => sms_authentication_message, |scope| {
            if mfa_message.as_literal().is_some_and(|text| text.chars().count() > 140) {
                scope.error("the MFA message must be at most 140 characters long");
            }
            with_code(scope, "the MFA message", mfa_message)
        };
        /// The domain that passkeys are made for.
        passkey_domain: Into<Expr<String>> => web_authn_relying_party_id;
        /// Whether a passkey must verify its user, as by a fingerprint, or only should.
        passkey_verifies_user: bool => web_authn_user_verification,
            |_| if passkey_verifies_user { "required" } else { "preferred" };
        /// What is done about risky sign-ins. It needs the feature plan `Plus`.
        threat_protection: ThreatProtection => user_pool_add_ons,
            |_| user_pool::UserPoolAddOns::new().advanced_security_mode(threat_protection);
        /// Whether Cognito refuses to delete it.
        deletion_protection: bool => deletion_protection,
            |_| if deletion_protection { "ACTIVE" } else { "INACTIVE" };
    }

    setters! {
        /// Whether users may sign themselves up; false by default.
        self_sign_up: bool;
        /// What users can sign in with.
        sign_in_with: Into<Vec<SignIn>>;
        /// The attributes that are verified automatically, by a code at sign-up. The default is
        /// those that users sign in with.
        auto_verify: Into<Vec<Contact>>;
        /// What users can give in place of their password.
        first_factors: Into<Vec<FirstFactor>>;
        /// What passwords must be like.
        password_policy: PasswordPolicy;
        /// Whether multi-factor authentication is off, optional or required.
        mfa: Mfa;
        /// Which second factors there are; text messages by default.
        second_factors: Into<Vec<SecondFactor>>;
        /// Where the code goes that resets a password.
        account_recovery: AccountRecovery;
        /// The invitation message, for a user whom an administrator creates.
        invitation: Message;
        /// The verification message, for a user who signs up.
        verification: Message;
        /// Who sends its email.
        email: Email;
        /// Whether it gets a role to send text messages with. By default it does if it needs one.
        create_sms_role: bool;
        /// Sends text messages with this role instead.
        sms_role: Handle<RoleRef>;
        /// The external id that the [`sms_role`](Self::sms_role) asks for.
        sms_external_id: Into<Expr<String>>;
        /// The region of SNS that sends its text messages.
        sms_region: Into<Expr<String>>;
        /// Encrypts the codes that are given to a custom sender of email or text messages.
        sender_key: Handle<KeyRef>;
        /// The features that it is billed for.
        feature_plan: FeaturePlan;
        /// The removal policy: what happens to it and its users when it is removed from the stack.
        /// It is retained by default.
        removal_policy: RemovalPolicy;
    }

    /// Adds a custom attribute, or configures a standard one.
    pub fn attribute(mut self, attribute: Attribute) -> Self {
        self.attributes.push(attribute);
        self
    }

    /// Adds a Lambda trigger.
    pub fn trigger(mut self, trigger: Trigger, function: &FunctionRef) -> Self {
        self.triggers.push((trigger, function.clone()));
        self
    }

    /// Remembers users' devices. With `challenge_new`, a remembered device can stand in for the
    /// second factor.
    pub fn remember_devices(mut self, which: Devices, challenge_new: bool) -> Self {
        self.properties.set("remember_devices", move |pool, _| {
            let devices = user_pool::DeviceConfiguration::new()
                .device_only_remembered_on_user_prompt(which == Devices::Chosen)
                .challenge_required_on_new_device(challenge_new);
            pool.device_configuration(devices)
        });
        self
    }

    fn signs_in_with(&self, way: SignIn) -> bool {
        self.sign_in_with.as_deref().unwrap_or(&[SignIn::Username]).contains(&way)
    }

    fn sign_in(&self, scope: &Scope) -> cfn::UserPool {
        let order = [SignIn::Email, SignIn::Phone, SignIn::PreferredUsername];
        let others = unless_empty(order.into_iter().filter(|way| self.signs_in_with(*way)));
        let contacts = CONTACTS.into_iter().zip(order).filter(|(_, way)| self.signs_in_with(*way));
        let verified = self.auto_verify.as_ref().map(|chosen| in_order(&CONTACTS, chosen));
        let verified = verified.or_else(|| unless_empty(contacts.map(|(contact, _)| contact)));
        let pool = cfn::UserPool::new().auto_verified_attributes(verified);
        if self.signs_in_with(SignIn::Username) {
            return pool.alias_attributes(others);
        }
        if others.is_none() || self.signs_in_with(SignIn::PreferredUsername) {
            scope.error("users sign in with `Username` and any others, or with `Email` or `Phone`");
        }
        pool.username_attributes(others)
    }

    fn enabled_mfas(&self, scope: &Scope) -> Option<Vec<SecondFactor>> {
        use SecondFactor::{Email, Sms, Totp};
        if matches!(self.mfa, None | Some(Mfa::Off)) {
            if self.second_factors.is_some() {
                scope.error("`second_factors` needs an `mfa` that is `Optional` or `Required`");
            }
            return None;
        }
        let factors =
            in_order(&[Sms, Totp, Email], self.second_factors.as_deref().unwrap_or(&[Sms]));
        if factors.contains(&Email) && !self.email.as_ref().is_some_and(super::Email::uses_ses) {
            scope.error("a second factor by email needs `Email::ses`");
        }
        Some(factors)
    }

    fn sms(&self, scope: &Scope, is_second_factor: bool) -> Option<user_pool::SmsConfiguration> {
        let sms = user_pool::SmsConfiguration::new().sns_region(self.sms_region.as_ref());
        if let Some(role) = &self.sms_role {
            if self.create_sms_role.is_some() {
                scope.error("call either `sms_role` or `create_sms_role`, not both");
            }
            return Some(sms.sns_caller_arn(role.arn()).external_id(self.sms_external_id.as_ref()));
        }
        if self.sms_external_id.is_some() {
            scope.error("`sms_external_id` needs an `sms_role`");
        }
        let verifies = self.auto_verify.as_ref().is_some_and(|all| all.contains(&Contact::Phone));
        let is_needed = is_second_factor || verifies || self.signs_in_with(SignIn::Phone);
        if !self.create_sms_role.unwrap_or(is_needed) {
            if self.sms_region.is_some() {
                scope.error("`sms_region` is for a pool that sends text messages");
            }
            return None;
        }
        let id = scope.unique_id();
        let cognito = Principal::service(super::handle::SERVICE);
        // A phone number has no ARN to narrow this to.
        let role = Role::new(cognito.when("StringEquals", "sts:ExternalId", &id))
            .inline_policy("sns-publish", [Statement::allow(["sns:Publish"]).on("*")]);
        Some(sms.sns_caller_arn(scope.part("smsRole", role).arn()).external_id(id))
    }

    fn policies(&self, scope: &Scope) -> Option<user_pool::Policies> {
        let order = [FirstFactor::EmailCode, FirstFactor::SmsCode, FirstFactor::Passkey];
        let factors = self.first_factors.as_ref().map(|chosen| {
            let others = in_order(&order, chosen).into_iter().map(Expr::<String>::from);
            let all = std::iter::once("PASSWORD".into()).chain(others);
            user_pool::SignInPolicy::new().allowed_first_auth_factors(all)
        });
        let passwords = self.password_policy.as_ref().map(|policy| policy.describe(scope));
        (factors.is_some() || passwords.is_some())
            .then(|| user_pool::Policies::new().sign_in_policy(factors).password_policy(passwords))
    }

    fn check_plan(&self, scope: &Scope) {
        let needs_more = self.password_policy.as_ref().is_some_and(PasswordPolicy::has_history)
            || self.first_factors.as_ref().is_some_and(|factors| !factors.is_empty())
            || self.second_factors.as_ref().is_some_and(|all| all.contains(&SecondFactor::Email));
        if needs_more && self.feature_plan == Some(FeaturePlan::Lite) {
            scope.error(
                "the feature plan `Lite` has no password history, no `first_factors` and no second \
                 factor by email",
            );
        }
    }
}

impl Construct for UserPool {
    type Ref = UserPoolRef;

    fn build(mut self, scope: &Scope) -> UserPoolRef {
        self.check_plan(scope);
        self.attributes.sort_by_key(Attribute::is_custom);
        let factors = self.enabled_mfas(scope);
        let by_sms = factors.as_ref().is_some_and(|all| all.contains(&SecondFactor::Sms));
        let recovery = self.account_recovery.unwrap_or(AccountRecovery::PhoneThenEmail);
        let new_users = user_pool::AdminCreateUserConfig::new()
            .allow_admin_create_user_only(self.self_sign_up != Some(true))
            .invite_message_template(self.invitation.take().map(|texts| texts.invitation(scope)));
        let key = self.sender_key.as_ref().map(KeyRef::arn);
        let pool = self
            .sign_in(scope)
            .sms_configuration(self.sms(scope, by_sms))
            .policies(self.policies(scope))
            .schema(unless_empty(self.attributes.iter().map(|each| each.describe(scope))))
            .admin_create_user_config(new_users)
            .account_recovery_setting(recovery.describe())
            .mfa_configuration(self.mfa)
            .enabled_mfas(factors)
            .email_configuration(self.email.map(|email| email.describe(scope)))
            .lambda_config(key.map(|arn| user_pool::LambdaConfig::new().kms_key_id(arn)))
            .user_pool_tier(self.feature_plan);
        let pool = self.verification.unwrap_or_default().verification(pool, scope);
        let resource = scope.part("Resource", self.properties.apply(pool, scope));
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Retain));
        let pool = UserPoolRef {
            scope: scope.clone(),
            id: resource.reference(),
            arn: resource.attr_arn(),
            region: scope.region(),
            provider: resource.attr_provider_name(),
            url: resource.attr_provider_url(),
        };
        self.triggers.iter().for_each(|(trigger, function)| pool.add_trigger(*trigger, function));
        pool
    }
}
