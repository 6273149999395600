//! CloudFormation macros.

use crate::author::{handles, setters};
use crate::lambda::FunctionRef;
use crate::{Construct, Expr, Resource, Scope, json};

const MACRO_TYPE: &str = "AWS::CloudFormation::Macro";

/// Registers a function as a CloudFormation macro, which rewrites the templates that name it while
/// they deploy.
///
/// A stack uses it by [`Scope::add_transform`] or [`intrinsics::transform`](crate::intrinsics::transform),
/// and then deploys after the stack that registers it.
///
/// ```
/// use kumiki_cdk::lambda::{Code, Function, Runtime};
/// use kumiki_cdk::{assertions::Template, prelude::*, sqs, Macro};
///
/// let app = App::new();
/// let tools = app.add("Tools", Stack::new());
/// let code = Code::inline("def main(event, context): ...");
/// let handler = tools.add("Handler", Function::new(Runtime::PYTHON_3_13, "index.main", code));
/// let count = tools.add("Count", Macro::new("Count", &handler));
///
/// let jobs = app.add("Jobs", Stack::new());
/// jobs.add_transform(count.name());
/// jobs.add("Queue", sqs::Queue::new()).resource().override_attribute("Count", 3);
///
/// Template::of(&jobs).has_resource("AWS::SQS::Queue", json!({ "Count": 3 }));
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Macro {
    name: String,
    function_arn: Expr<String>,
    description: Option<Expr<String>>,
}

impl Macro {
    /// The macro of this name, which is unique in its account and region.
    pub fn new(name: impl Into<String>, handler: &FunctionRef) -> Self {
        Self { name: name.into(), function_arn: handler.arn(), description: None }
    }

    setters! {
        /// Its description.
        description: Into<Expr<String>>;
    }
}

impl Construct for Macro {
    type Ref = MacroRef;

    fn build(self, scope: &Scope) -> MacroRef {
        if Expr::from(&self.name).as_literal().is_none_or(str::is_empty) {
            scope.error("a macro's name must be literal text, since `Transform` takes no other");
        }
        let properties = json!({
            "Description": self.description,
            "FunctionName": self.function_arn,
            "Name": &self.name,
        });
        Resource::typed(MACRO_TYPE, properties).build(scope);
        MacroRef { scope: scope.clone(), name: self.name }
    }
}

/// A handle to a macro.
#[derive(Clone, Debug)]
pub struct MacroRef {
    scope: Scope,
    name: String,
}

handles!(MacroRef);

impl MacroRef {
    /// The name that templates call it by.
    pub fn name(&self) -> &str {
        &self.name
    }
}
