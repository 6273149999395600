//! Plain VPCs and security groups, for the entries of what runs in one.

use kumiki_cdk::ec2::{SecurityGroup, SecurityGroupRef, Subnets, Vpc, VpcRef};

use super::case::Case;
use super::choices::*;

pub fn vpc(case: &Case) -> Both<VpcRef> {
    case.known().unwrap_or_else(|| {
        let js = "new aws_ec2.Vpc($, { maxAzs: 2, natGateways: 1 })";
        case.add(Vpc::new().max_zones(2).nat_gateways(1), js)
    })
}

pub fn subnets() -> Choices<Subnets> {
    let kind = |name: &str| format!("{{ subnetType: aws_ec2.SubnetType.{name} }}");
    let group = (Subnets::group("Public"), "{ subnetGroupName: 'Public' }".into());
    spelt([
        (Subnets::public(), kind("PUBLIC")),
        (Subnets::private(), kind("PRIVATE_WITH_EGRESS")),
        group,
    ])
    .or_wrong(spelt([(Subnets::group("None"), "{ subnetGroupName: 'None' }")]))
}

pub fn security_group(case: &Case) -> Both<SecurityGroupRef> {
    let vpc = vpc(case);
    case.describe(SecurityGroup::new(&vpc.rust))
        .with(format!("vpc: {}", vpc.js))
        .odds(2)
        .set("allowAllOutbound", plain([false]), SecurityGroup::allow_all_outbound)
        .add("aws_ec2.SecurityGroup")
}
