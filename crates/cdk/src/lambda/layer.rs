//! Layer versions.

use super::{Architecture, Code, Runtime};
use crate::author::{handles, setters};
use crate::{Construct, Existing, Expr, Json, RemovalPolicy, Resource, Scope, json};

/// A version of a layer: files that functions find under `/opt`.
#[derive(Clone, Debug)]
#[must_use = "a description does nothing until it is given to `Scope::add`"]
pub struct Layer {
    code: Code,
    runtimes: Vec<Runtime>,
    architectures: Vec<Architecture>,
    name: Option<Expr<String>>,
    description: Option<Expr<String>>,
    removal_policy: Option<RemovalPolicy>,
}

impl Layer {
    /// A layer with these files.
    pub fn new(code: impl Into<Code>) -> Self {
        let (runtimes, architectures, name, description, removal_policy) = Default::default();
        Self { code: code.into(), runtimes, architectures, name, description, removal_policy }
    }

    /// The layer version with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<LayerRef> {
        let arn: Expr<String> = arn.into();
        Existing::new(move |scope| {
            let arn = arn.clone();
            LayerRef { scope: scope.clone(), arn, runtimes: vec![] }
        })
    }

    setters! {
        /// The layer's name; its logical id by default.
        name: Into<Expr<String>>;
        /// What this version holds.
        description: Into<Expr<String>>;
        /// What becomes of a version when a new one replaces it. It is deleted by default.
        removal_policy: RemovalPolicy;
    }

    /// Adds a runtime that it works with. With none, it is taken to work with all.
    pub fn runtime(mut self, runtime: Runtime) -> Self {
        self.runtimes.push(runtime);
        self
    }

    /// Adds an architecture that it works on.
    pub fn architecture(mut self, architecture: Architecture) -> Self {
        self.architectures.push(architecture);
        self
    }
}

impl Construct for Layer {
    type Ref = LayerRef;

    fn build(self, scope: &Scope) -> LayerRef {
        if self.code.is_inline() {
            scope.error("a layer cannot have inline code");
        }
        let (content, asset) = self.code.bind(scope);
        let architectures = self.architectures.into_iter().map(Architecture::name);
        let properties = json!({
            "CompatibleArchitectures": Json::unless_empty(architectures),
            "CompatibleRuntimes": Json::unless_empty(self.runtimes.iter().map(|each| &*each.0)),
            "Content": content,
            "Description": self.description,
            "LayerName": self.name,
        });
        let resource =
            scope.part("Resource", Resource::typed("AWS::Lambda::LayerVersion", properties));
        self.removal_policy.inspect(|policy| resource.set_removal_policy(*policy));
        asset.inspect(|asset| asset.note_on(&resource, "Content"));
        LayerRef { scope: scope.clone(), arn: resource.reference(), runtimes: self.runtimes }
    }
}

/// A layer version that was added.
#[derive(Clone, Debug)]
pub struct LayerRef {
    scope: Scope,
    arn: Expr<String>,
    pub(super) runtimes: Vec<Runtime>,
}

handles!(LayerRef);

impl LayerRef {
    /// The ARN of this version.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }
}
