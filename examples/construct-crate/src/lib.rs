//! An SSM parameter with a random value that no template holds.

use kumiki_cdk::author::{Validate, handles, setters};
use kumiki_cdk::custom_resources::{CustomResource, handler_code};
use kumiki_cdk::iam::Principal;
use kumiki_cdk::lambda::{Function, Runtime};
use kumiki_cdk::prelude::*;

/// The id of the one function that serves all of a stack's parameters. It is part of their service
/// token, which CloudFormation lets no deployed resource change.
const PROVIDER: &str = "SecureParameterProvider";

/// A `SecureString` parameter whose value is made up when it is created.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct SecureParameter {
    name: Option<Expr<String>>,
    length: Option<u32>,
}

impl SecureParameter {
    /// A parameter of 32 characters, named after its stack and path.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// Its name, without slashes.
        name: Into<Expr<String>>;
        /// How many characters it has. Changing this makes a new value.
        length: u32;
    }
}

impl Construct for SecureParameter {
    type Ref = SecureParameterRef;

    fn build(self, scope: &Scope) -> SecureParameterRef {
        scope.check_name(self.name.as_ref(), 1..=900, "_.-");
        let length = scope.within("the length", self.length.unwrap_or(32), 16..=4_096);
        let name = self.name.unwrap_or_else(|| scope.node().resource_name("-", 128).into());

        let provider = scope.singleton(PROVIDER, || {
            let code = handler_code(include_str!("handler.js"));
            Function::new(Runtime::NODEJS_22_X, "index.handler", code)
                .timeout(Duration::from_secs(60))
        });
        let resource = CustomResource::new(provider.arn())
            .resource_type("Custom::SecureParameter")
            .property("Name", &name)
            .property("Length", length);
        let resource = scope.part("Resource", resource);
        resource.depends_on_grants(|| {
            let provider = Principal::from(&provider);
            provider.allow(&["ssm:PutParameter"], [arn(scope, &name)]);
            // The Delete for an old name comes after the policy has lost that name.
            provider.allow(&["ssm:DeleteParameter"], [scope.arn_of("ssm", "parameter/*")]);
        });
        // Whatever uses this name is deployed after the parameter.
        SecureParameterRef { scope: scope.clone(), name: resource.reference() }
    }
}

fn arn(scope: &Scope, name: &Expr<String>) -> Expr<String> {
    scope.arn_of("ssm", format!("parameter/{name}"))
}

/// A parameter that was added.
#[derive(Clone, Debug)]
pub struct SecureParameterRef {
    scope: Scope,
    name: Expr<String>,
}

handles!(SecureParameterRef);

impl SecureParameterRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        arn(self, &self.name)
    }

    /// Allows reading its value.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        if !grantee.into().allow(&["ssm:GetParameter", "ssm:GetParameters"], [self.arn()]) {
            self.error("a parameter has no policy of its own, so grant to a role or a user");
        }
    }
}
