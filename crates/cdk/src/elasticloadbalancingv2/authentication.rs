//! Signing in at the load balancer.

use std::time::Duration;

use super::action::Place;
use super::cfn::listener as shape;
use crate::author::{Validate, setters};
use crate::network::{Connectable, Peer, Port};
use crate::properties::{named_values, unless_empty};
use crate::{Expr, SecretValue};

named_values! {
    /// What happens to the request of a user who has not signed in.
    pub enum Unauthenticated {
        /// The user is sent to sign in, which is the default.
        Authenticate = "authenticate",
        /// It is refused.
        Deny = "deny",
        /// It is let through.
        Allow = "allow",
    }
}

#[derive(Clone, Debug)]
enum Provider {
    Oidc(shape::AuthenticateOidcConfig),
    Cognito(shape::AuthenticateCognitoConfig),
}

/// The identity provider that authenticates users before an [`Action`](super::Action) is taken.
#[derive(Clone, Debug)]
#[must_use]
pub struct Authentication {
    provider: Provider,
    endpoints: Option<[Expr<String>; 3]>,
    parameters: Vec<(String, Expr<String>)>,
    unauthenticated: Option<Unauthenticated>,
    scopes: Option<Expr<String>>,
    cookie_name: Option<Expr<String>>,
    session_timeout: Option<Duration>,
    allow_outbound: Option<bool>,
}

impl Authentication {
    fn by(provider: Provider) -> Self {
        Self {
            provider,
            endpoints: None,
            parameters: Vec::new(),
            unauthenticated: None,
            scopes: None,
            cookie_name: None,
            session_timeout: None,
            allow_outbound: None,
        }
    }

    /// An OpenID Connect provider. It needs its [`endpoints`](Self::endpoints) too.
    pub fn oidc(
        issuer: impl Into<Expr<String>>,
        client_id: impl Into<Expr<String>>,
        client_secret: SecretValue,
    ) -> Self {
        let config = shape::AuthenticateOidcConfig::named().issuer(issuer).client_id(client_id);
        Self::by(Provider::Oidc(config.client_secret(client_secret.unsafe_unwrap())))
    }

    /// A Cognito user pool, with a client that has a secret and the name of the pool's domain.
    pub fn cognito(
        user_pool_arn: impl Into<Expr<String>>,
        client_id: impl Into<Expr<String>>,
        domain_name: impl Into<Expr<String>>,
    ) -> Self {
        let config = shape::AuthenticateCognitoConfig::new(user_pool_arn, client_id, domain_name);
        Self::by(Provider::Cognito(config))
    }

    /// The URLs of an OpenID Connect provider.
    pub fn endpoints(
        self,
        authorization: impl Into<Expr<String>>,
        token: impl Into<Expr<String>>,
        user_info: impl Into<Expr<String>>,
    ) -> Self {
        Self { endpoints: Some([authorization.into(), token.into(), user_info.into()]), ..self }
    }

    /// Adds a parameter to the query with which users are sent to the provider.
    pub fn parameter(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.parameters.push((name.into(), value.into()));
        self
    }

    setters! {
        /// What happens to the request of a user who has not signed in.
        unauthenticated: Unauthenticated;
        /// The OAuth scopes that are asked for, with spaces between them; `openid` by default.
        scopes: Into<Expr<String>>;
        /// The name of the session's cookie.
        cookie_name: Into<Expr<String>>;
        /// How long a session lasts; a week by default.
        session_timeout: Duration;
        /// Whether the load balancer may connect to port 443 of any address, as it may by default
        /// so that it reaches the provider.
        allow_outbound: bool;
    }

    pub(super) fn bind(&self, place: &Place) -> shape::Action {
        let scope = place.holder;
        if place.listener.own.as_ref().is_some_and(|own| !own.is_secure) {
            scope.error("users can sign in only at a listener for HTTPS");
        }
        if let Some(listener) = place.application.filter(|_| self.allow_outbound != Some(false)) {
            let port = Port::tcp(443).described("Allow to IdP endpoint");
            listener.allow_port_to(&Peer::any_ipv4(), port);
        }
        let seconds = |time| scope.seconds("the session's timeout", time, 1..=604_800);
        // A listener takes text here, and a rule a number.
        let timeout = self.session_timeout.map(seconds).map(|seconds| {
            let is_default = scope.node() == place.listener.scope.node();
            if is_default { seconds.into() } else { Expr::<i64>::from(seconds).cast::<String>() }
        });
        macro_rules! with_session {
            ($config:expr) => {
                $config
                    .authentication_request_extra_params(unless_empty(self.parameters.clone()))
                    .on_unauthenticated_request(self.unauthenticated)
                    .scope(self.scopes.clone())
                    .session_cookie_name(self.cookie_name.clone())
                    .session_timeout(timeout)
            };
        }
        match (self.provider.clone(), self.endpoints.clone()) {
            (Provider::Oidc(config), endpoints) => {
                let [authorization, token, user_info] = endpoints.unwrap_or_else(|| {
                    scope.error("an OpenID Connect provider needs its `endpoints`");
                    [""; 3].map(Expr::from)
                });
                let config = config
                    .authorization_endpoint(authorization)
                    .token_endpoint(token)
                    .user_info_endpoint(user_info);
                shape::Action::new("authenticate-oidc")
                    .authenticate_oidc_config(with_session!(config))
            }
            (Provider::Cognito(config), endpoints) => {
                if endpoints.is_some() {
                    scope.error("`endpoints` is for `Authentication::oidc`");
                }
                shape::Action::new("authenticate-cognito")
                    .authenticate_cognito_config(with_session!(config))
            }
        }
    }
}
