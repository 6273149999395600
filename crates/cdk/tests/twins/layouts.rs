//! The addresses of random VPCs, against aws-cdk-lib's. Each case is its own seed, and
//! `KUMIKI_LAYOUTS=5000` runs that many.

use fastrand::Rng;
use kumiki_cdk::assertions::Template;
use kumiki_cdk::ec2::{Network, SubnetGroup, SubnetRef, Vpc};
use kumiki_cdk::prelude::*;
use serde_json::{Value, json};

/// A VPC, and the job that describes it to aws-cdk-lib.
fn layout(seed: u64) -> (Vpc, Value) {
    let rng = &mut Rng::with_seed(seed);
    let mask = if rng.bool() { 16 } else { rng.u8(16..=24) };
    // Now and then the range does not begin at the start of a block of its size.
    let host_bits = if rng.u8(..10) == 0 { 4 } else { 32 - mask };
    let start = ((10 << 24) | rng.u32(..1 << 23)) >> host_bits << host_bits;
    let cidr = format!("{}/{mask}", std::net::Ipv4Addr::from(start));
    let zones: Vec<_> = ('a'..).take(rng.usize(1..=6)).map(|it| format!("us-east-1{it}")).collect();
    let reserved_zones = rng.u8(..5).saturating_sub(2);

    let (mut groups, mut described) = (Vec::new(), Vec::new());
    for number in 0..rng.u8(1..=5) {
        let name = format!("Group{number}");
        let (group, kind) = match rng.u8(..3) {
            0 => (SubnetGroup::public(&name), "Public"),
            1 => (SubnetGroup::private(&name), "Private"),
            _ => (SubnetGroup::isolated(&name), "Isolated"),
        };
        let masks = if rng.u8(..30) == 0 { 15..=29 } else { mask + 3..=28 };
        let (own_mask, reserved) = ((rng.u8(..3) > 0).then(|| rng.u8(masks)), rng.u8(..4) == 0);
        groups.push(group.reserved(reserved).maybe(own_mask, SubnetGroup::mask));
        described.push(
            json!({ "name": name, "subnetType": kind, "cidrMask": own_mask, "reserved": reserved }),
        );
    }
    let job =
        json!({ "cidr": cidr, "zones": zones, "reservedAzs": reserved_zones, "groups": described });
    let vpc =
        Vpc::new().cidr(cidr).zones(zones).reserved_zones(reserved_zones).subnet_groups(groups);
    (vpc.internet_gateway(false).nat_gateways(0), job)
}

/// The zone and the range of each subnet, or null if the layout is refused.
fn ranges(vpc: Vpc) -> Value {
    let stack = App::new().add("Main", Stack::new());
    let subnets = stack.add("Vpc", vpc).topology().subnets;
    let entry = |subnet: &SubnetRef| {
        let place = [subnet.availability_zone(), subnet.cidr().unwrap()].map(String::from);
        (subnet.scope().unwrap().node().id(), json!(place))
    };
    Template::try_of(&stack).map_or(Value::Null, |_| subnets.iter().map(entry).collect())
}

#[test]
fn subnets_get_the_addresses_of_aws_cdk_lib() {
    let count = std::env::var("KUMIKI_LAYOUTS").map_or(300, |text| text.parse().unwrap());
    let (vpcs, jobs): (Vec<_>, Vec<_>) = (0..count).map(layout).unzip();
    let theirs: Vec<Value> =
        serde_json::from_str(&crate::node("layouts.js", &json!(jobs))).unwrap();
    assert_eq!(theirs.len(), jobs.len());
    for (seed, vpc) in vpcs.into_iter().enumerate() {
        assert_eq!(ranges(vpc), theirs[seed], "seed {seed}: {}", jobs[seed]);
    }
    let refused = theirs.iter().filter(|answer| answer.is_null()).count();
    assert!(refused > 0 && refused < jobs.len() / 2, "{refused} of {count} were refused");
}
