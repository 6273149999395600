//! Layer versions.

use super::{Architecture, Code, Runtime};
use crate::author::{handles, setters};
use crate::cfn::lambda as cfn;
use crate::{Construct, Existing, Expr, RemovalPolicy, ResourceRef, Scope};

/// A version of a layer: files that functions find under `/opt`.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Layer {
    code: Code,
    runtimes: Vec<Runtime>,
    architectures: Vec<Architecture>,
    name: Option<Expr<String>>,
    description: Option<Expr<String>>,
    license: Option<Expr<String>>,
    removal_policy: Option<RemovalPolicy>,
}

impl Layer {
    /// A layer with these files.
    pub fn new(code: impl Into<Code>) -> Self {
        let (runtimes, architectures, name, description, license, removal_policy) =
            Default::default();
        Self {
            code: code.into(),
            runtimes,
            architectures,
            name,
            description,
            license,
            removal_policy,
        }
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
        /// Its licence: an SPDX identifier, a URL or the full text.
        license: Into<Expr<String>>;
        /// What happens to a version when a new one replaces it. It is deleted by default.
        removal_policy: RemovalPolicy;
    }

    /// Adds a runtime that it works with. With none, it is taken to work with all. Code that is
    /// built is built for the first runtime and the first architecture.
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
        let code =
            self.code.aimed_at(self.runtimes.first(), self.architectures.first().copied(), true);
        let (content, note_asset) = code.bind(scope, "Content");
        let architectures = self.architectures.iter().map(|each| each.name());
        let runtimes = self.runtimes.iter().map(Runtime::name);
        let layer = cfn::LayerVersion::new(content.cast())
            .compatible_architectures((!self.architectures.is_empty()).then_some(architectures))
            .compatible_runtimes((!self.runtimes.is_empty()).then_some(runtimes))
            .description(self.description)
            .layer_name(self.name)
            .license_info(self.license);
        let resource = scope.part("Resource", layer);
        self.removal_policy.inspect(|policy| resource.set_removal_policy(*policy));
        note_asset(&resource);
        LayerRef { scope: scope.clone(), arn: resource.reference(), runtimes: self.runtimes }
    }
}

/// A handle to a layer version.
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

    /// Lets the account with this id use it, or with `*` every account.
    #[track_caller]
    pub fn share_with_account(
        &self,
        id: impl AsRef<str>,
        account: impl Into<Expr<String>>,
    ) -> ResourceRef {
        self.add(id, self.permission(account.into())).resource()
    }

    /// Lets the accounts of the organization with this id use it.
    #[track_caller]
    pub fn share_with_organization(
        &self,
        id: impl AsRef<str>,
        organization: impl Into<Expr<String>>,
    ) -> ResourceRef {
        let organization: Expr<String> = organization.into();
        if organization.clone().given().is_none() {
            self.error("an organization's id is needed, or everyone could use the layer");
        }
        self.add(id, self.permission("*".into()).organization_id(organization)).resource()
    }

    fn permission(&self, principal: Expr<String>) -> cfn::LayerVersionPermission {
        cfn::LayerVersionPermission::new("lambda:GetLayerVersion", self.arn(), principal)
    }
}
