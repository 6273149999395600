//! Mistakes in networks, and the function that restricts a default security group.

use kumiki_cdk::assertions::Template;
use kumiki_cdk::ec2::*;
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::{Stack, lookup};
use serde_json::{Value, json};

use crate::handlers::{Deployed, event, response};
use crate::{app, assert_problems, warnings};

fn linux() -> MachineImage {
    MachineImage::amazon_linux_2023(Architecture::X86_64)
}

#[test]
fn a_layout_that_cannot_be_built_is_refused() {
    let (app, stack) = app();
    let public = |mask| [SubnetGroup::public("Web").mask(mask)];
    stack.add("Range", Vpc::new().cidr("10.0.0/16"));
    stack.add("Large", Vpc::new().cidr("10.0.0.0/8"));
    stack.add("Last", Vpc::new().cidr("255.255.255.1/24"));
    stack.add("Full", Vpc::new().cidr("10.0.0.0/24").subnet_groups(public(24)));
    stack.add("Mask", Vpc::new().subnet_groups(public(200)));
    stack.add("Pool", Vpc::new().ipam_pool("ipam-pool-1", 20));
    stack.add("NoZone", Vpc::new().max_zones(0));
    stack.add("NoPublic", Vpc::new().subnet_groups([SubnetGroup::private("App")]));
    stack.add("Hosts", Vpc::new().nat_subnets(Subnets::private()));
    stack.add("Addresses", Vpc::new().nat(Nat::GatewaysAt(vec![])));
    assert_problems(
        &app,
        &[
            ("Main/Range", "must be a literal such as"),
            ("Main/Large", "a mask from 16 to 28"),
            ("Main/Last", "must be a literal such as"),
            ("Main/Full", "the 2 subnets, reserved ones included, do not fit in a /24"),
            ("Main/Mask", "not 200"),
            ("Main/Pool", "each subnet group needs a `mask`"),
            ("Main/NoZone", "at least one zone"),
            ("Main/NoPublic", "NAT needs public subnets"),
            ("Main/Hosts", "must choose public subnets"),
            ("Main/Addresses", "2 NAT gateways need as many addresses, not 0"),
        ],
    );
}

#[test]
fn what_is_changed_or_dropped_is_warned_about() {
    let (app, stack) = app();
    let vpc = stack.add("Vpc", Vpc::new().cidr("10.0.1.0/16").nat_gateways(0).nat(Nat::Gateways));
    let [web, data] = ["Web", "Data"].map(|id| stack.add(id, SecurityGroup::new(&vpc)));
    web.allow_port_to(&data, Port::tcp(5432));
    data.allow_port_to(&Peer::ipv4("10.0.0.0/8"), Port::tcp(443));
    let found = warnings(&app).join("\n");
    assert_eq!(found.lines().count(), 3, "{found}");
    for part in ["the next one is used: 10.1.0.0/16", "has no NAT", "/Main/Data: an outbound rule"]
    {
        assert!(found.contains(part), "{found}");
    }
}

#[test]
fn a_connection_that_cannot_be_allowed_is_refused() {
    let (app, stack) = app();
    let vpc = stack.add("Vpc", Vpc::new());
    let group = |id| stack.add(id, SecurityGroup::new(&vpc).allow_all_outbound(false));
    group("NoPort").allow_from(&Peer::any_ipv4());
    group("Client").allow_to(&Peer::any_ipv4());
    group("NoMask").allow_port_from(&Peer::ipv4("10.0.0.1"), Port::tcp(22));
    group("Family").allow_port_from(&Peer::ipv6("10.0.0.0/8"), Port::tcp(22));
    group("Ports").allow_port_from(&Peer::any_ipv4(), Port::tcp_range(9, 1));
    group("All").allow_port_to(&Peer::any_ipv4(), Port::all_traffic());
    stack
        .add("S3", GatewayEndpoint::new(&vpc, GatewayService::S3))
        .allow_internally(Port::all_tcp());
    assert_problems(
        &app,
        &[
            ("Main/NoPort", "no default port; call `allow_port_from`"),
            ("Main/Client", "no default port; call `allow_port_to`"),
            ("Main/NoMask", "write \"10.0.0.1/32\""),
            ("Main/Family", "is not an IPv6 range"),
            ("Main/Ports", "the lower one first, not 9-1"),
            ("Main/All", "call `allow_all_outbound(true)`"),
            ("Main/S3", "a gateway endpoint has no security group"),
        ],
    );
}

#[test]
fn a_server_with_no_place_or_a_wrong_setting_is_refused() {
    let (app, stack) = app();
    let vpc = stack.add("Vpc", Vpc::new());
    let instance = || Instance::new(&vpc, "t3.micro", linux());
    stack.add("Group", instance().subnets(Subnets::group("Data")));
    stack.add("Zone", instance().availability_zone("eu-west-1a"));
    stack.add("Type", Instance::new(&vpc, "T3 Micro", linux()));
    stack.add("Public", instance().public_ip(true));
    stack.add("Disk", instance().block_device(BlockDevice::ephemeral("/dev/sdb", 0).size_gib(8)));
    stack.add("Image", Instance::new(&vpc, "t3.micro", MachineImage::id("ami-1").cached()));
    stack.add("Init", instance().init(Init::new().config_sets("a; b")));
    let function = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    stack.add("Function", function.vpc(&vpc).vpc_subnets(Subnets::public()));
    assert_problems(
        &app,
        &[
            ("Main/Group", r#"no "Data" subnets; its groups are: "Public" (public), "Private""#),
            ("Main/Zone", "leave 0 subnets"),
            ("Main/Type", "is not an instance type"),
            ("Main/Public", "needs a public subnet"),
            ("Main/Disk", "is ephemeral"),
            ("Main/Image", "can be `cached`"),
            ("Main/Init/Resource", "is not names of letters"),
            ("Main/Function", "call `allow_public_subnet(true)`"),
        ],
    );
}

#[test]
fn a_pending_lookup_is_not_judged_by_its_placeholder() {
    let (app, _) = app();
    let stack = app.add("Known", Stack::new().env(crate::env()));
    let vpc = stack.lookup(lookup::vpc().named("main"));
    let instance = Instance::new(&vpc, "t3.micro", linux()).public_ip(true);
    stack.add("Server", instance.subnets(Subnets::group("Web")));
    stack.add("Queues", InterfaceEndpoint::aws(&vpc, "sqs").subnets(Subnets::group("App")));
    stack.add("Vpc", Vpc::new().nat_subnets(Subnets::public().in_zones(["us-east-1b"])));
    Template::of(&stack).has_count("AWS::EC2::Instance", 1);
}

#[test]
fn a_default_group_loses_its_rules_until_the_resource_is_deleted() {
    let (app, stack) = app();
    stack.add("Vpc", Vpc::new().restrict_default_security_group(true));
    let deployed = Deployed::of(&app);
    let group = |id: &str| json!({ "DefaultSecurityGroupId": id, "Account": "111111111111" });
    let run = |kind, old: Option<&str>, verb, outbound: Value| {
        let mut event = event(kind, group("sg-1"));
        event["OldResourceProperties"] = json!(old.map(group));
        let [egress, ingress] =
            ["Egress", "Ingress"].map(|way| format!("ec2 {verb}SecurityGroup{way}"));
        deployed.run(
            "RestrictDefault",
            json!({ "event": event, "replies": { egress: [outbound], ingress: [{}] } }),
        )
    };
    let calls = |seen: &Value| seen["calls"].as_array().unwrap().len();

    let created = run("Create", None, "Revoke", json!({ "throws": "InvalidPermission.NotFound" }));
    response(&created, "SUCCESS", "request");
    let itself = json!({ "IpProtocol": "-1", "UserIdGroupPairs": [{ "GroupId": "sg-1", "UserId": "111111111111" }] });
    assert_eq!(
        created["calls"][1]["input"],
        json!({ "GroupId": "sg-1", "IpPermissions": [itself] })
    );
    // A new physical id would bring a Delete, and that puts the rules back.
    for (old, expected) in [("sg-1", 0), ("sg-0", 2)] {
        let updated = run("Update", Some(old), "Revoke", json!({}));
        response(&updated, "SUCCESS", "old");
        assert_eq!(calls(&updated), expected);
    }
    let deleted =
        run("Delete", None, "Authorize", json!({ "throws": "InvalidPermission.Duplicate" }));
    response(&deleted, "SUCCESS", "old");
    assert_eq!(
        deleted["calls"][0]["input"]["IpPermissions"][0]["IpRanges"],
        json!([{ "CidrIp": "0.0.0.0/0" }])
    );
    assert_eq!(calls(&deleted), 2);
    let denied = run("Delete", None, "Authorize", json!({ "throws": "UnauthorizedOperation" }));
    response(&denied, "FAILED", "old");
}
