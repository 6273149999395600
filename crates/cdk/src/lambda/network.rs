//! A function's place in a VPC.

use std::cell::OnceCell;

use super::FunctionRef;
use super::handle::Kind;
use crate::cfn::lambda::function::VpcConfig;
use crate::network::{
    Connectable, Connections, GivenGroup, SecurityGroup, Subnets, Topology, check_id,
};
use crate::{Expr, Maybe, Scope};

const OWN_GROUP: &str = "SecurityGroup";

#[derive(Clone, Debug, Default)]
pub(super) struct Placement {
    pub vpc: Option<Topology>,
    /// These take the place of a choice among the VPC's subnets.
    pub subnet_ids: Option<Expr<Vec<String>>>,
    pub choice: Option<Subnets>,
    pub allow_public_subnet: Option<bool>,
    pub allow_all_outbound: Option<bool>,
    pub security_groups: Vec<GivenGroup>,
}

impl Placement {
    pub fn bind(self, scope: &Scope) -> Option<(VpcConfig, Groups)> {
        let Some(vpc) = &self.vpc else {
            if !self.security_groups.is_empty() {
                scope.error("a security group needs a VPC; call `vpc` or `subnets`");
            }
            if self.choice.is_some()
                || self.allow_all_outbound.or(self.allow_public_subnet).is_some()
            {
                scope.error("`vpc_subnets`, `allow_public_subnet` and `allow_all_outbound` need a VPC; call `vpc`");
            }
            return None;
        };
        check_id(scope, &vpc.id, "VPC", "vpc-");
        let groups = self.groups(scope, vpc);
        let config = VpcConfig::new()
            .security_group_ids(groups.iter().map(GivenGroup::id))
            .subnet_ids(self.subnets(scope, vpc));
        Some((config, Groups { given: groups, connections: OnceCell::new() }))
    }

    fn subnets(&self, scope: &Scope, vpc: &Topology) -> Expr<Vec<String>> {
        if let Some(ids) = &self.subnet_ids {
            if self.choice.is_some() {
                scope.error("call either `subnets` or `vpc` with `vpc_subnets`, not both");
            }
            return ids.clone();
        }
        let chosen = vpc.select(scope, &self.choice.clone().unwrap_or_default());
        if chosen.has_public() && self.allow_public_subnet != Some(true) {
            scope.error(
                "these are only public subnets, where a function cannot reach the internet; \
                 to use them all the same, call `allow_public_subnet(true)`",
            );
        }
        chosen.precede(scope);
        chosen.ids().into()
    }

    fn groups(&self, scope: &Scope, vpc: &Topology) -> Vec<GivenGroup> {
        if self.security_groups.is_empty() {
            // These are aws-cdk-lib's words. A new description would replace the group.
            let name = scope.unique_id();
            let group = SecurityGroup::new(vpc)
                .description(format!("Automatic security group for Lambda Function {name}"))
                .maybe(self.allow_all_outbound, SecurityGroup::allow_all_outbound);
            return vec![GivenGroup::Handle(scope.part(OWN_GROUP, group))];
        }
        if self.allow_all_outbound.is_some() {
            scope.error("call `allow_all_outbound` on the security groups that you give it");
        }
        for given in &self.security_groups {
            check_id(scope, &given.id(), "security group", "sg-");
        }
        self.security_groups.clone()
    }
}

/// A function's security groups. One that was given by its id gets a construct, to hold its rules,
/// when the function is first connected.
pub(super) struct Groups {
    given: Vec<GivenGroup>,
    connections: OnceCell<Connections>,
}

impl Groups {
    pub fn connections(&self, function: &Scope) -> &Connections {
        let handle = |(index, given): (usize, &GivenGroup)| match given {
            GivenGroup::Handle(group) => group.clone(),
            GivenGroup::Id(id) => {
                function.part(format!("{OWN_GROUP}{}", index + 1), SecurityGroup::existing(id))
            }
        };
        self.connections.get_or_init(|| Connections::new(self.given.iter().enumerate().map(handle)))
    }
}

impl Connectable for FunctionRef {
    fn connections(&self) -> Connections {
        if let Kind::Own(own) = &self.unqualified().kind
            && let Some(groups) = &own.groups
        {
            return groups.connections(self.unqualified()).clone();
        }
        self.error("only a function that this app puts in a VPC has security groups");
        Connections::default()
    }
}
