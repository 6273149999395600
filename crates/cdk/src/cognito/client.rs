//! The apps that users sign in to.

use std::collections::BTreeSet;
use std::time::Duration;

use indexmap::IndexSet;

use super::settings::in_order;
use super::{StandardAttribute, UserPoolRef};
use crate::author::{Validate, handles, setters};
use crate::cfn::cognito::{self as cfn, user_pool_client};
use crate::custom_resources::{AwsCustomResource, SdkCall};
use crate::properties::{Properties, named_values, properties, unless_empty};
use crate::{Construct, Existing, Expr, Json, Scope, SecretValue, json};

const ALL_SCOPES: [&str; 5] =
    ["profile", "phone", "email", "openid", "aws.cognito.signin.user.admin"];
const MINUTES_A_DAY: u32 = 24 * 60;

named_values! {
    /// An authentication flow of Cognito's API.
    pub enum AuthFlow {
        /// The app sends the password.
        UserPassword = "ALLOW_USER_PASSWORD_AUTH",
        /// A server with AWS credentials sends the password.
        AdminUserPassword = "ALLOW_ADMIN_USER_PASSWORD_AUTH",
        /// The pool's triggers challenge the user.
        Custom = "ALLOW_CUSTOM_AUTH",
        /// The app proves that it has the password, by SRP.
        UserSrp = "ALLOW_USER_SRP_AUTH",
        /// The user chooses among the pool's first factors.
        User = "ALLOW_USER_AUTH",
    }

    /// An OAuth 2.0 grant type.
    pub enum OAuthFlow {
        /// The client credentials grant, in which a machine signs in with the client's secret. It
        /// cannot be combined with the other two.
        ClientCredentials = "client_credentials",
        /// The implicit grant, in which the browser receives the tokens.
        Implicit = "implicit",
        /// The authorization code grant, in which the browser receives a code that the app
        /// exchanges for tokens.
        Code = "code",
    }
}

/// An app client of a user pool. By default it has the OAuth flows `Code` and `Implicit`, every
/// standard scope, and the callback URL `https://example.com`.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct UserPoolClient {
    pool: UserPoolRef,
    properties: Properties<cfn::UserPoolClient>,
    scopes: Option<Vec<String>>,
    generate_secret: Option<bool>,
    auth_flows: Option<Vec<AuthFlow>>,
    oauth: Option<bool>,
    oauth_flows: Option<Vec<OAuthFlow>>,
    callback_urls: Option<Expr<Vec<String>>>,
    default_callback_url: Option<Expr<String>>,
    id_token_validity: Option<Duration>,
    access_token_validity: Option<Duration>,
    refresh_token_validity: Option<Duration>,
    refresh_token_rotation: Option<Duration>,
}

impl UserPoolClient {
    /// A new client of this pool.
    pub fn new(pool: &UserPoolRef) -> Self {
        Self {
            pool: pool.clone(),
            properties: Properties::default(),
            scopes: None,
            generate_secret: None,
            auth_flows: None,
            oauth: None,
            oauth_flows: None,
            callback_urls: None,
            default_callback_url: None,
            id_token_validity: None,
            access_token_validity: None,
            refresh_token_validity: None,
            refresh_token_rotation: None,
        }
    }

    /// The client with this id, which exists outside the app.
    pub fn existing(id: impl Into<Expr<String>>) -> Existing<UserPoolClientRef> {
        let id: Expr<String> = id.into();
        Existing::new(move |scope| UserPoolClientRef {
            scope: scope.clone(),
            id: id.clone(),
            flows: None,
            secret_in: None,
        })
    }

    properties! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>> => client_name;
        /// Where users may be sent after they sign out.
        logout_urls: Into<Expr<Vec<String>>> => logout_urls;
        /// The names of the providers that users may sign in through; only `COGNITO` by default.
        identity_providers: Into<Expr<Vec<String>>> => supported_identity_providers;
        /// Whether errors hide that a user does not exist.
        prevent_user_existence_errors: bool => prevent_user_existence_errors,
            |_| if prevent_user_existence_errors { "ENABLED" } else { "LEGACY" };
        /// Whether its refresh tokens can be revoked; true by default.
        token_revocation: bool => enable_token_revocation;
        /// How long a user has for each challenge: from three minutes, the default, to fifteen.
        auth_session_validity: Duration => auth_session_validity,
            |scope| minutes(scope, "a session's validity", auth_session_validity, 3, 15);
    }

    setters! {
        /// Whether it has a secret, which only an app on a server can keep.
        generate_secret: bool;
        /// The ways to sign in through Cognito's API. Refreshing tokens is always among them.
        auth_flows: Into<Vec<AuthFlow>>;
        /// Whether it uses OAuth; true by default.
        oauth: bool;
        /// Its OAuth grant types.
        oauth_flows: Into<Vec<OAuthFlow>>;
        /// Where users may be sent after they sign in.
        callback_urls: Into<Expr<Vec<String>>>;
        /// The one of those that is used when a request names none.
        default_callback_url: Into<Expr<String>>;
        /// How long an id token works: from five minutes to a day, and an hour by default.
        id_token_validity: Duration;
        /// How long an access token works: from five minutes to a day, and an hour by default.
        access_token_validity: Duration;
        /// How long a refresh token works: from an hour to ten years, and 30 days by default.
        refresh_token_validity: Duration;
        /// Gives a new refresh token at each use, and lets the old one work this much longer, up to
        /// a minute. Apps must then refresh with `GetTokensFromRefreshToken`.
        refresh_token_rotation: Duration;
    }

    /// The OAuth scopes that it may ask for, such as `email` or a
    /// [resource server's](super::ResourceServerRef::scope). `openid` is added where it is needed.
    pub fn scopes<S: Into<String>>(self, scopes: impl IntoIterator<Item = S>) -> Self {
        Self { scopes: Some(scopes.into_iter().map(Into::into).collect()), ..self }
    }

    /// Limits the attributes that it reads to these standard ones and these custom ones.
    pub fn read_attributes(mut self, standard: &[StandardAttribute], custom: &[&str]) -> Self {
        let names = attribute_names(standard, custom);
        self.properties.set("read_attributes", move |client, _| client.read_attributes(&names));
        self
    }

    /// Limits the attributes that it writes to these standard ones and these custom ones.
    pub fn write_attributes(mut self, standard: &[StandardAttribute], custom: &[&str]) -> Self {
        let names = attribute_names(standard, custom);
        self.properties.set("write_attributes", move |client, _| client.write_attributes(&names));
        self
    }

    fn flows(&self) -> Vec<OAuthFlow> {
        use OAuthFlow::{ClientCredentials, Code, Implicit};
        let usual: &[_] = if self.oauth == Some(false) { &[] } else { &[Code, Implicit] };
        in_order(&[ClientCredentials, Implicit, Code], self.oauth_flows.as_deref().unwrap_or(usual))
    }

    fn with_oauth(&self, client: cfn::UserPoolClient, scope: &Scope) -> cfn::UserPoolClient {
        let client = client.allowed_o_auth_flows_user_pool_client(self.oauth != Some(false));
        if self.oauth == Some(false) {
            let urls = self.callback_urls.is_some() || self.default_callback_url.is_some();
            let others = self.oauth_flows.is_some() || self.scopes.is_some();
            if urls || others || self.properties.has("logout_urls") {
                scope.error("a client with `oauth(false)` has no OAuth flows, scopes or URLs");
            }
            return client;
        }
        let flows = self.flows();
        let has_users = flows.iter().any(|flow| *flow != OAuthFlow::ClientCredentials);
        if has_users && flows.contains(&OAuthFlow::ClientCredentials) {
            scope.error("the OAuth flow `ClientCredentials` cannot go with `Code` or `Implicit`");
        }
        let urls = self.callback_urls.clone().or(has_users.then(|| ["https://example.com"].into()));
        let listed = Json::from(urls.as_ref());
        let is_empty = listed.as_list().is_some_and(<[_]>::is_empty);
        if has_users && is_empty {
            scope.error("the OAuth flows `Code` and `Implicit` need a callback URL");
        }
        let default = self.default_callback_url.as_ref();
        if let Some((all, url)) = listed.as_list().zip(default.and_then(Expr::as_literal))
            && all.iter().all(|each| each.as_str().is_some_and(|each| each != url))
        {
            scope.error(format!("{url} must be one of the `callback_urls`"));
        }
        let scopes = self.scopes.clone().unwrap_or_else(|| ALL_SCOPES.map(String::from).into());
        let mut scopes = IndexSet::<String>::from_iter(scopes);
        if ALL_SCOPES[..3].iter().any(|claims| scopes.contains(*claims)) {
            scopes.insert("openid".into());
        }
        client
            .allowed_o_auth_flows(unless_empty(flows))
            .allowed_o_auth_scopes(Vec::from_iter(scopes))
            .callback_urls(urls.filter(|_| !is_empty))
            .default_redirect_uri(default)
    }

    fn with_tokens(&self, client: cfn::UserPoolClient, scope: &Scope) -> cfn::UserPoolClient {
        let refresh = self.refresh_token_validity;
        let refresh = refresh.map(|time| {
            minutes(scope, "a refresh token's validity", time, 60, 3_650 * MINUTES_A_DAY)
        });
        let most = refresh.map_or(MINUTES_A_DAY, |refresh| refresh.min(MINUTES_A_DAY));
        let short =
            |what, time: Option<Duration>| time.map(|time| minutes(scope, what, time, 5, most));
        let id = short("an id token's validity", self.id_token_validity);
        let access = short("an access token's validity", self.access_token_validity);
        let unit = |time: Option<u32>| time.map(|_| "minutes");
        let units = user_pool_client::TokenValidityUnits::new().id_token(unit(id));
        let units = units.access_token(unit(access)).refresh_token(unit(refresh));
        let rotation = self.refresh_token_rotation.map(|grace| {
            let grace = scope.seconds("the grace of a rotated token", grace, 0..=60);
            user_pool_client::RefreshTokenRotation::new()
                .feature("ENABLED")
                .retry_grace_period_seconds(grace)
        });
        client
            .token_validity_units(id.or(access).or(refresh).map(|_| units))
            .id_token_validity(id)
            .access_token_validity(access)
            .refresh_token_validity(refresh)
            .refresh_token_rotation(rotation)
    }
}

fn minutes(scope: &Scope, what: &str, time: Duration, least: u32, most: u32) -> u32 {
    let minutes = time.as_secs() / 60;
    if time != Duration::from_secs(minutes * 60) {
        scope.error(format!("{what} must be a whole number of minutes, not {time:?}"));
    }
    scope.within(
        &format!("{what} in minutes"),
        minutes.try_into().unwrap_or(u32::MAX),
        least..=most,
    )
}

fn attribute_names(standard: &[StandardAttribute], custom: &[&str]) -> Vec<String> {
    let standard = standard.iter().map(|each| Expr::<String>::from(*each).to_string());
    let custom = custom.iter().map(|name| format!("custom:{}", name.trim_start_matches("custom:")));
    BTreeSet::from_iter(standard.chain(custom)).into_iter().collect()
}

impl Construct for UserPoolClient {
    type Ref = UserPoolClientRef;

    fn build(self, scope: &Scope) -> UserPoolClientRef {
        use AuthFlow::{AdminUserPassword, Custom, User, UserPassword, UserSrp};
        let flows = self.auth_flows.as_ref().map(|chosen| {
            let chosen =
                in_order(&[UserPassword, AdminUserPassword, Custom, UserSrp, User], chosen);
            let refresh =
                self.refresh_token_rotation.is_none().then(|| "ALLOW_REFRESH_TOKEN_AUTH".into());
            chosen.into_iter().map(Expr::<String>::from).chain(refresh)
        });
        let client = cfn::UserPoolClient::new(self.pool.id())
            .generate_secret(self.generate_secret)
            .explicit_auth_flows(flows)
            .supported_identity_providers(["COGNITO"]);
        let client = self.with_tokens(self.with_oauth(client, scope), scope);
        UserPoolClientRef {
            scope: scope.clone(),
            id: scope.part("Resource", self.properties.apply(client, scope)).reference(),
            flows: Some(self.flows()),
            secret_in: (self.generate_secret == Some(true)).then_some(self.pool),
        }
    }
}

/// A handle to a client.
#[derive(Clone, Debug)]
pub struct UserPoolClientRef {
    scope: Scope,
    id: Expr<String>,
    /// Those of an existing client are not known.
    pub(super) flows: Option<Vec<OAuthFlow>>,
    secret_in: Option<UserPoolRef>,
}

handles!(UserPoolClientRef);

impl UserPoolClientRef {
    /// Its id in Cognito.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Its secret, which a custom resource reads. It needs `generate_secret(true)`.
    pub fn secret(&self) -> SecretValue {
        let Some(pool) = &self.secret_in else {
            self.error(
                "only a client that the app makes with `generate_secret(true)` has a secret",
            );
            return SecretValue::resource_attribute(self.id());
        };
        let reader = self.shared_part("DescribeCognitoUserPoolClient", || {
            let call = SdkCall::new("CognitoIdentityServiceProvider", "describeUserPoolClient")
                .region(self.region())
                .before_names()
                .parameters(json!({ "UserPoolId": pool.id(), "ClientId": self.id() }))
                .physical_id(self.id());
            AwsCustomResource::new()
                .resource_type("Custom::DescribeCognitoUserPoolClient")
                .on_update(call.log_response(false))
                .allow_calls_on([pool.arn()])
                .install_latest_sdk(false)
        });
        SecretValue::resource_attribute(reader.response_field("UserPoolClient.ClientSecret"))
    }
}
