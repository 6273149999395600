//! The way from an API into a VPC.

use crate::author::{handles, setters};
use crate::cfn::apigatewayv2 as cfn;
use crate::network::{Network, SecurityGroupRef, Subnets, Topology};
use crate::{Construct, Existing, Expr, Scope};

/// A VPC link, through which [private integrations](super::Integration::private) reach a VPC.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct VpcLink {
    vpc: Topology,
    security_groups: Vec<Expr<String>>,
    name: Option<Expr<String>>,
    subnets: Option<Subnets>,
}

impl VpcLink {
    /// A link into the private subnets of this VPC.
    pub fn new(vpc: &impl Network) -> Self {
        Self { vpc: vpc.topology(), security_groups: Vec::new(), name: None, subnets: None }
    }

    /// The link with this id, which exists outside the app.
    pub fn existing(id: impl Into<Expr<String>>) -> Existing<VpcLinkRef> {
        let id: Expr<String> = id.into();
        Existing::new(move |scope| VpcLinkRef { scope: scope.clone(), id: id.clone() })
    }

    setters! {
        /// Its name. By default, one is generated from its construct path.
        name: Into<Expr<String>>;
        /// The subnets of its interfaces.
        subnets: Subnets;
    }

    /// Puts its interfaces in this group.
    pub fn security_group(mut self, group: &SecurityGroupRef) -> Self {
        self.security_groups.push(group.id());
        self
    }
}

impl Construct for VpcLink {
    type Ref = VpcLinkRef;

    fn build(self, scope: &Scope) -> VpcLinkRef {
        let subnets = self.vpc.select(scope, &self.subnets.unwrap_or_else(Subnets::private));
        let link =
            cfn::VpcLink::new(self.name.unwrap_or_else(|| scope.unique_id().into()), subnets.ids());
        let link = scope.part("Resource", link.security_group_ids(self.security_groups));
        VpcLinkRef { scope: scope.clone(), id: link.reference() }
    }
}

/// A handle to a VPC link.
#[derive(Clone, Debug)]
pub struct VpcLinkRef {
    scope: Scope,
    id: Expr<String>,
}

handles!(VpcLinkRef);

impl VpcLinkRef {
    /// Its id in API Gateway.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }
}
