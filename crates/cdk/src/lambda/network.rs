//! A function's place in a VPC.

use super::FunctionRef;
use super::handle::Kind;
use crate::cfn::lambda::function::VpcConfig;
use crate::lookup::SubnetKind;
use crate::network::{Connectable, Network, SecurityGroupRef};
use crate::{Expr, Json, Resource, Scope, json};

const OWN_GROUP: &str = "SecurityGroup";

/// The function's child that holds a security group's rules, and the group's id.
pub(super) type Group = (String, Expr<String>);

#[derive(Clone, Debug, Default)]
pub(super) struct Placement {
    /// The VPC's id and the subnets' ids.
    pub subnets: Option<(Expr<String>, Expr<Vec<String>>)>,
    /// What gives those subnets their way out.
    pub routes: Vec<Scope>,
    pub security_groups: Vec<Expr<String>>,
}

impl Placement {
    pub fn within(&mut self, vpc: &impl Network) {
        let kinds = [SubnetKind::Private, SubnetKind::Isolated];
        let found = kinds.into_iter().map(|kind| vpc.subnets_of(kind)).find(|all| !all.is_empty());
        let why = "the VPC has only public subnets, where a function cannot reach the internet; \
            to use them all the same, call `subnets`";
        let ids = found.as_ref().map(|all| all.iter().map(|subnet| &subnet.id).collect());
        self.subnets = Some((vpc.vpc_id(), ids.unwrap_or_else(|| Json::invalid(why).cast())));
        self.routes = found.into_iter().flatten().flat_map(|subnet| subnet.routes).collect();
    }

    pub fn bind(self, scope: &Scope) -> Option<(VpcConfig, Vec<Group>)> {
        if self.subnets.is_none() && !self.security_groups.is_empty() {
            scope.error("a security group needs a VPC; call `vpc` or `subnets`");
        }
        let (vpc_id, subnet_ids) = self.subnets?;
        self.routes.iter().for_each(|route| scope.depends_on(route));
        check_id(scope, &vpc_id, "VPC", "vpc-");
        let given = |(index, id): (usize, Expr<String>)| {
            check_id(scope, &id, "security group", "sg-");
            (format!("{OWN_GROUP}{}", index + 1), id)
        };
        let mut groups: Vec<_> = self.security_groups.into_iter().enumerate().map(given).collect();
        if groups.is_empty() {
            // These are aws-cdk-lib's words. A new description would replace the group.
            let name = scope.unique_id();
            let properties = json!({
                "GroupDescription": format!("Automatic security group for Lambda Function {name}"),
                "SecurityGroupEgress": [{
                    "CidrIp": "0.0.0.0/0",
                    "Description": "Allow all outbound traffic by default",
                    "IpProtocol": "-1",
                }],
                "VpcId": vpc_id,
            });
            // The generated type would have every app compile all of EC2's.
            let group = Resource::typed("AWS::EC2::SecurityGroup", properties);
            let group = scope.part_group(OWN_GROUP).part("Resource", group);
            groups.push((OWN_GROUP.into(), group.attr("GroupId")));
        }
        let ids = groups.iter().map(|(_, id)| id);
        Some((VpcConfig::new().security_group_ids(ids).subnet_ids(subnet_ids), groups))
    }
}

impl Connectable for FunctionRef {
    fn security_groups(&self) -> Vec<SecurityGroupRef> {
        let function = self.unqualified();
        let groups = match &function.kind {
            Kind::Own(own) => own.security_groups.as_slice(),
            _ => &[],
        };
        if groups.is_empty() {
            self.error("only a function that this app puts in a VPC has security groups");
        }
        let handle = |(child, id): &Group| {
            let holder = function.child(child).unwrap_or_else(|| function.part_group(child));
            SecurityGroupRef::new(&holder, id)
        };
        groups.iter().map(handle).collect()
    }
}

/// Catches a construct's id, or a name, in the place of the id that EC2 gave.
fn check_id(scope: &Scope, id: &Expr<String>, what: &str, prefix: &str) {
    if let Some(id) = id.as_literal()
        && !id.starts_with(prefix)
        && !id.starts_with("{{resolve:")
    {
        scope.error(format!(
            "{id:?} is not the id of a {what}, which starts with `{prefix}`; \
             for one in this app, pass its attribute or its `reference()`"
        ));
    }
}
