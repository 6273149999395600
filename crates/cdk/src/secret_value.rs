//! Passwords and tokens, in a type that cannot reach a template by accident.

use std::fmt;

use crate::{Expr, Json, ParameterRef, intrinsics};

/// A password or a token, for the settings that take one.
///
/// It stands for a value that CloudFormation fetches at deployment. A string does not convert into
/// it, so a literal password does not compile. Nor does it convert into a string, so it cannot end
/// up in an output or an environment variable, where anyone who may read the stack would see it.
///
/// ```
/// use kumiki_cdk::{SecretValue, assertions::Template, iam::User, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let password = SecretValue::secrets_manager_field("ops/console", "password");
/// stack.add("Ops", User::new().password(password.unsafe_unwrap()));
///
/// let reference = "{{resolve:secretsmanager:ops/console:SecretString:password::}}";
/// let expected = json!({ "LoginProfile": { "Password": reference } });
/// Template::of(&stack).has_properties("AWS::IAM::User", expected);
/// ```
///
/// ```compile_fail,E0277
/// use kumiki_cdk::{SecretValue, prelude::*};
///
/// App::new().add("Main", Stack::new()).output("Token", SecretValue::secrets_manager("token"));
/// ```
#[derive(Clone)]
#[must_use]
pub struct SecretValue(Expr<String>);

impl SecretValue {
    /// The whole text of the secret with this name or ARN. CloudFormation reads it when it creates
    /// or updates the resource, so a new value alone changes nothing.
    pub fn secrets_manager(secret: impl Into<Expr<String>>) -> Self {
        Self::secrets_manager_field(secret, "")
    }

    /// One key of a secret whose text is a JSON object.
    pub fn secrets_manager_field(secret: impl Into<Expr<String>>, key: &str) -> Self {
        Self::secrets_manager_version(secret, key, "")
    }

    /// One key of the version that has this id. An empty key gives the whole text.
    pub fn secrets_manager_version(secret: impl Into<Expr<String>>, key: &str, id: &str) -> Self {
        let secret = secret.into();
        let is_wrong = |id: &str| id.is_empty() || (id.contains(':') && !id.starts_with("arn:"));
        if let Some(secret) = secret.as_literal().filter(|id| is_wrong(id)) {
            return Self::invalid(format!(
                "{secret:?} is neither the name nor the ARN of a secret"
            ));
        }
        if key.contains(':') {
            return Self::invalid(format!(
                "CloudFormation cannot read {key:?}, a key with a colon"
            ));
        }
        Self(dynamic_reference("secretsmanager", format!("{secret}:SecretString:{key}::{id}")))
    }

    /// The `SecureString` parameter of Systems Manager with this name, which may end in `:` and a
    /// version. CloudFormation allows it in only a few properties, such as database passwords.
    pub fn ssm_secure(name: impl Into<Expr<String>>) -> Self {
        Self(dynamic_reference("ssm-secure", name.into()))
    }

    /// A parameter of the stack, which must have [`no_echo`](crate::Parameter::no_echo).
    pub fn cfn_parameter(parameter: &ParameterRef<String>) -> Self {
        if !parameter.is_no_echo() {
            parameter.error("a parameter that holds a secret needs `no_echo(true)`");
        }
        Self(parameter.value())
    }

    /// An attribute of a resource, such as the secret of an access key. A literal is an error.
    pub fn resource_attribute(attribute: Expr<String>) -> Self {
        match attribute.as_literal() {
            Some(_) => Self::invalid("`SecretValue::resource_attribute` was given literal text"),
            None => Self(attribute),
        }
    }

    /// This very text, which **anyone who may read the template can see**. It suits a user name or
    /// a test.
    pub fn unsafe_plain_text(text: impl Into<Expr<String>>) -> Self {
        Self(text.into())
    }

    /// The value, for any property. Whoever may read that property after the deployment can read
    /// the secret.
    pub fn unsafe_unwrap(&self) -> Expr<String> {
        self.0.clone()
    }

    fn invalid(why: impl Into<String>) -> Self {
        Self(Json::invalid(why).cast())
    }
}

impl fmt::Debug for SecretValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SecretValue(..)")
    }
}

/// It is not a literal, so that nothing takes the reference for the value. `format!` would undo a
/// join that has no separator.
pub(crate) fn dynamic_reference(service: &str, key: impl fmt::Display) -> Expr<String> {
    intrinsics::join(":", [format!("{{{{resolve:{service}:{key}}}}}")])
}
