//! Short scripts that run on a distribution's requests and responses.

use std::path::PathBuf;

use crate::author::{Validate, handles, setters};
use crate::cfn::cloudfront as cfn;
use crate::cfn::cloudfront::function::{FunctionConfig, KeyValueStoreAssociation};
use crate::properties::named_values;
use crate::{Construct, Existing, Expr, Scope};

const SECOND_RUNTIME_BY_DEFAULT: &str = "@aws-cdk/aws-cloudfront:defaultFunctionRuntimeV2_0";

named_values! {
    /// When a CloudFront function runs.
    pub enum FunctionEvent {
        /// On each request, before the cache is asked.
        ViewerRequest = "viewer-request",
        /// Before a response goes to the viewer.
        ViewerResponse = "viewer-response",
    }

    /// The JavaScript runtime of a CloudFront function.
    pub enum FunctionRuntime {
        /// `cloudfront-js-1.0`.
        Js1 = "cloudfront-js-1.0",
        /// `cloudfront-js-2.0`, which has `async` and key-value stores.
        Js2 = "cloudfront-js-2.0",
    }
}

#[derive(Clone, Debug)]
enum Code {
    Text(Expr<String>),
    File(PathBuf),
}

/// A CloudFront function. Give its handle to [`Behavior::function`](super::Behavior::function).
///
/// ```
/// use kumiki_cdk::cloudfront::{Behavior, Distribution, Function, FunctionEvent, Origin};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let lower = "function handler(e) { e.request.uri = e.request.uri.toLowerCase(); return e.request; }";
/// let lower = stack.add("Lower", Function::new(lower));
/// let pages = Behavior::new(&Origin::http("example.com"));
/// stack.add("Site", Distribution::new(pages.function(FunctionEvent::ViewerRequest, &lower)));
///
/// Template::of(&stack).has_count("AWS::CloudFront::Function", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Function {
    code: Code,
    name: Option<Expr<String>>,
    comment: Option<Expr<String>>,
    runtime: Option<FunctionRuntime>,
    key_value_store: Option<Expr<String>>,
    auto_publish: Option<bool>,
}

impl Function {
    /// A function with this source, which defines `handler`.
    pub fn new(source: impl Into<Expr<String>>) -> Self {
        Self::of(Code::Text(source.into()))
    }

    /// A function whose source is in this file. A relative path starts at the folder of `cdk.json`.
    pub fn from_file(path: impl Into<PathBuf>) -> Self {
        Self::of(Code::File(path.into()))
    }

    fn of(code: Code) -> Self {
        let (name, comment, runtime, key_value_store, auto_publish) = Default::default();
        Self { code, name, comment, runtime, key_value_store, auto_publish }
    }

    /// The function with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<FunctionRef> {
        let arn = arn.into();
        Existing::new(move |scope| FunctionRef { scope: scope.clone(), arn: arn.clone() })
    }

    setters! {
        /// Its name, which is generated from the region and its construct path by default.
        name: Into<Expr<String>>;
        /// Its comment.
        comment: Into<Expr<String>>;
        /// Its runtime. The default is `cloudfront-js-1.0`, or `cloudfront-js-2.0` if it has a
        /// key-value store or the feature flag `@aws-cdk/aws-cloudfront:defaultFunctionRuntimeV2_0`
        /// is set.
        runtime: FunctionRuntime;
        /// Lets it read the key-value store with this ARN.
        key_value_store: Into<Expr<String>>;
        /// Whether each change goes live; true by default.
        auto_publish: bool;
    }
}

impl Construct for Function {
    type Ref = FunctionRef;

    fn build(self, scope: &Scope) -> FunctionRef {
        scope.check_name(self.name.as_ref(), 1..=64, "_-");
        let source = match self.code {
            Code::Text(source) => source,
            Code::File(path) => {
                std::fs::read_to_string(&path).map(Expr::from).unwrap_or_else(|why| {
                    scope.error(format!("cannot read {} as UTF-8 text: {why}", path.display()));
                    "".into()
                })
            }
        };
        let has_store = self.key_value_store.is_some();
        let runtime = match self.runtime {
            Some(runtime) => runtime,
            None if has_store || scope.flag(SECOND_RUNTIME_BY_DEFAULT) => FunctionRuntime::Js2,
            None => FunctionRuntime::Js1,
        };
        if has_store && runtime == FunctionRuntime::Js1 {
            scope.error("a key-value store needs `FunctionRuntime::Js2`");
        }
        let name = self.name.unwrap_or_else(|| {
            let id = scope.unique_id();
            let id = if id.len() <= 41 { id } else { scope.node().resource_name_keeping("-_", 40) };
            format!("{}{id}", scope.region()).into()
        });
        let stores = self.key_value_store.map(|arn| [KeyValueStoreAssociation::new(arn)]);
        let config = FunctionConfig::new(self.comment.unwrap_or_else(|| name.clone()), runtime)
            .key_value_store_associations(stores);
        let function = cfn::Function::new(source, config, name)
            .auto_publish(self.auto_publish.unwrap_or(true));
        FunctionRef {
            scope: scope.clone(),
            arn: scope.part("Resource", function).attr_function_arn(),
        }
    }
}

/// A handle to a CloudFront function.
#[derive(Clone, Debug)]
pub struct FunctionRef {
    scope: Scope,
    arn: Expr<String>,
}

handles!(FunctionRef);

impl FunctionRef {
    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }
}
