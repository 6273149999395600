//! A custom resource that takes the rules out of a VPC's default security group.

use crate::custom_resources::{CustomResource, StackProvider};
use crate::{Expr, Scope, json};

/// The type and the ids are aws-cdk-lib's. Were one different, porting an app would delete its
/// custom resource, and that puts the rules back.
const TYPE: &str = "Custom::VpcRestrictDefaultSG";

const ACTIONS: [&str; 4] = [
    "ec2:AuthorizeSecurityGroupIngress",
    "ec2:AuthorizeSecurityGroupEgress",
    "ec2:RevokeSecurityGroupIngress",
    "ec2:RevokeSecurityGroupEgress",
];

pub(super) fn restrict(vpc: &Scope, group_id: &Expr<String>) {
    let provider = StackProvider::new(TYPE, include_str!("handlers/default-group.js"))
        .description(
            "Lambda function for removing all inbound/outbound rules from the VPC default security group",
        )
        .get_or_add(vpc);
    let arn = vpc.arn_of("ec2", format!("security-group/{group_id}"));
    provider.add_to_role_policy(json!({ "Effect": "Allow", "Action": ACTIONS, "Resource": [arn] }));
    let resource = CustomResource::new(provider.service_token())
        .resource_type(TYPE)
        .property("DefaultSecurityGroupId", group_id)
        .property("Account", vpc.account());
    vpc.part("RestrictDefaultSecurityGroupCustomResource", resource);
}
