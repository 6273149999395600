//! Namespaces, new and existing.

use super::cfn;
use crate::author::{handles, setters};
use crate::network::Network;
use crate::{Construct, Existing, Expr, Scope};

/// How the services of a namespace are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NamespaceKind {
    /// By DNS in one VPC, and by the API.
    PrivateDns,
    /// By DNS on the internet, and by the API.
    PublicDns,
    /// By the API alone, which is enough for ECS Service Connect.
    Http,
}

/// A namespace, which holds services. The [module](super) has an example.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Namespace {
    kind: NamespaceKind,
    name: Expr<String>,
    vpc_id: Option<Expr<String>>,
    description: Option<Expr<String>>,
}

impl Namespace {
    /// A domain, such as `shop.local`, that resolves only in this VPC.
    pub fn private_dns(name: impl Into<Expr<String>>, vpc: &impl Network) -> Self {
        Self { kind: NamespaceKind::PrivateDns, vpc_id: Some(vpc.vpc_id()), ..Self::http(name) }
    }

    /// A domain that resolves on the internet.
    pub fn public_dns(name: impl Into<Expr<String>>) -> Self {
        Self { kind: NamespaceKind::PublicDns, ..Self::http(name) }
    }

    /// A namespace without DNS records.
    pub fn http(name: impl Into<Expr<String>>) -> Self {
        Self { kind: NamespaceKind::Http, name: name.into(), vpc_id: None, description: None }
    }

    /// The namespace with this name and this id, which exists in the stack's account and region.
    pub fn existing(
        kind: NamespaceKind,
        name: impl Into<Expr<String>>,
        id: impl Into<Expr<String>>,
    ) -> Existing<NamespaceRef> {
        let (name, id) = (name.into(), id.into());
        Existing::new(move |scope| {
            let arn = scope.arn_of("servicediscovery", format!("namespace/{id}"));
            NamespaceRef { scope: scope.clone(), kind, name: name.clone(), id: id.clone(), arn }
        })
    }

    setters! {
        /// Its description.
        description: Into<Expr<String>>;
    }
}

impl Construct for Namespace {
    type Ref = NamespaceRef;

    fn build(self, scope: &Scope) -> NamespaceRef {
        let Self { kind, name, vpc_id, description } = self;
        if name.as_literal().is_some_and(|it| it.is_empty() || it.contains(char::is_whitespace)) {
            scope.error("the name of a namespace cannot be empty or have spaces");
        }
        let (id, arn) = match kind {
            NamespaceKind::PrivateDns => {
                let resource = cfn::PrivateDnsNamespace::new(&name).vpc(vpc_id);
                let resource = scope.part("Resource", resource.description(description));
                (resource.attr_id(), resource.attr_arn())
            }
            NamespaceKind::PublicDns => {
                let resource = cfn::PublicDnsNamespace::new(&name).description(description);
                let resource = scope.part("Resource", resource);
                (resource.attr_id(), resource.attr_arn())
            }
            NamespaceKind::Http => {
                let resource = cfn::HttpNamespace::new(&name).description(description);
                let resource = scope.part("Resource", resource);
                (resource.attr_id(), resource.attr_arn())
            }
        };
        NamespaceRef { scope: scope.clone(), kind, name, id, arn }
    }
}

/// A handle to a namespace.
#[derive(Clone, Debug)]
pub struct NamespaceRef {
    scope: Scope,
    kind: NamespaceKind,
    name: Expr<String>,
    id: Expr<String>,
    arn: Expr<String>,
}

handles!(NamespaceRef);

impl NamespaceRef {
    /// How its services are found.
    pub fn kind(&self) -> NamespaceKind {
        self.kind
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its id in Cloud Map.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }
}
