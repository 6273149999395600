//! The handle of a user pool, and its triggers.

use crate::author::handles;
use crate::cfn::cognito::user_pool::PreTokenGenerationConfig;
use crate::iam::Principal;
use crate::lambda::{FunctionRef, Permission};
use crate::{Expr, Json, Scope};

pub(super) const SERVICE: &str = "cognito-idp.amazonaws.com";

/// A Lambda trigger: a point at which a user pool invokes a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trigger {
    /// To make a challenge of a custom sign-in.
    CreateAuthChallenge,
    /// To send an email in Cognito's place. The pool needs a `sender_key`.
    CustomEmailSender,
    /// To customize a message.
    CustomMessage,
    /// To send a text message in Cognito's place. The pool needs a `sender_key`.
    CustomSmsSender,
    /// To choose the next challenge of a custom sign-in.
    DefineAuthChallenge,
    /// After a user signs in.
    PostAuthentication,
    /// After a user is confirmed.
    PostConfirmation,
    /// Before a user signs in.
    PreAuthentication,
    /// Before a user signs up.
    PreSignUp,
    /// To change an id token.
    PreTokenGeneration,
    /// To change a user's id and access tokens, with events of version 2.
    PreTokenGenerationV2,
    /// To change the tokens of machines too, with events of version 3.
    PreTokenGenerationV3,
    /// To look for an unknown user in another directory.
    UserMigration,
    /// To check the answer to a challenge of a custom sign-in.
    VerifyAuthChallengeResponse,
}

impl Trigger {
    /// Its key in `LambdaConfig`, and the version of its events if that must be given.
    fn place(self) -> (String, Option<&'static str>) {
        match self {
            Self::CustomEmailSender => ("CustomEmailSender".into(), Some("V1_0")),
            Self::CustomSmsSender => ("CustomSMSSender".into(), Some("V1_0")),
            Self::PreTokenGenerationV2 => ("PreTokenGenerationConfig".into(), Some("V2_0")),
            Self::PreTokenGenerationV3 => ("PreTokenGenerationConfig".into(), Some("V3_0")),
            _ => (format!("{self:?}"), None),
        }
    }
}

/// A handle to a user pool.
#[derive(Clone, Debug)]
pub struct UserPoolRef {
    pub(super) scope: Scope,
    pub(super) id: Expr<String>,
    pub(super) arn: Expr<String>,
    pub(super) region: Expr<String>,
    pub(super) provider: Expr<String>,
    pub(super) url: Expr<String>,
}

handles!(UserPoolRef);

impl UserPoolRef {
    /// Its id in Cognito.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its region, which for an existing pool is that of its ARN.
    pub fn region(&self) -> Expr<String> {
        self.region.clone()
    }

    /// Its name as a provider of an identity pool.
    pub fn provider_name(&self) -> Expr<String> {
        self.provider.clone()
    }

    /// The issuer of its tokens.
    pub fn provider_url(&self) -> Expr<String> {
        self.url.clone()
    }

    /// Allows these actions on it. A trigger's function cannot be granted its own pool, since that
    /// would be a circular dependency; attach an [`iam::Policy`](crate::iam::Policy) to its role
    /// instead.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        if !grantee.into().allow(actions, [self.arn()]) {
            self.error("only a role, a user, a group or a function can be granted a user pool");
        }
    }

    /// Adds a Lambda trigger, and returns the pool permission to invoke the function.
    pub fn add_trigger(&self, trigger: Trigger, function: &FunctionRef) {
        let Some(pool) = self.child("Resource").map(|own| own.resource()) else {
            return self.error("the triggers of an existing pool cannot be changed");
        };
        let (triggers, (key, version)) =
            (Json::from(pool.property("LambdaConfig")), trigger.place());
        if triggers.get(&key).is_some() {
            return self.error(format!("this pool has a trigger for {key} already"));
        }
        if key.ends_with("Sender") && triggers.get("KMSKeyID").is_none() {
            self.error("a custom sender needs the pool to have a `sender_key`");
        }
        // The three triggers that have a version have the same form.
        let versioned = |version| {
            PreTokenGenerationConfig::new().lambda_arn(function.arn()).lambda_version(version)
        };
        let value = version.map_or_else(|| Json::from(function.arn()), |it| versioned(it).into());
        pool.set_property(&format!("LambdaConfig.{key}"), value);
        let id = format!("{}Cognito", key.replace("SMS", "Sms"));
        function.add_permission_in(self, id, Permission::service(SERVICE).source_arn(self.arn()));
    }
}
