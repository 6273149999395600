use kumiki_cdk::lookup::{self, Matches, SubnetKind};
use kumiki_cdk::{Resource, prelude::*};

use super::env;

pub fn build(app: &App) {
    let stack = app.add("Stage", Stage::new().env(env())).add("Main", Stack::new());
    let mut seen = vec![json!(stack.availability_zones())];

    let vpc = stack.lookup(lookup::vpc().named("main"));
    let public = vpc.subnets.iter().filter(|subnet| subnet.kind == SubnetKind::Public);
    let zones = Json::list(public.map(|subnet| &subnet.availability_zone));
    seen.push(json!([&vpc.id, vpc.cidr.as_ref(), vpc.subnet_ids(SubnetKind::Private), zones]));
    seen.push(json!(&stack.lookup(lookup::vpc().id("vpc-1").tag("team:name", "a:b")).id));
    seen.push(json!(&stack.lookup(lookup::vpc().default_vpc(true)).id));
    seen.push(json!(&stack.lookup(lookup::security_group("sg-1")).id));
    let by_name = stack.lookup(lookup::security_group_named("web", &vpc.id));
    seen.push(json!(by_name.allows_all_outbound));
    let image = lookup::image("base-*").owner("amazon").filter("architecture", &["arm64"]);
    seen.push(json!(&stack.lookup(image).id));
    seen.push(json!(&*stack.lookup(lookup::parameter("/app/size"))));
    seen.push(json!(&*stack.lookup(lookup::parameter("/app/colour").or("blue"))));
    let zone = stack.lookup(lookup::hosted_zone("example.com"));
    seen.push(json!([&zone.id, &zone.name]));
    seen.push(json!(&stack.lookup(lookup::hosted_zone("example.org").in_vpc("vpc-1")).id));
    let key = stack.lookup(lookup::key("alias/data"));
    seen.push(json!([&key.id, &key.arn]));
    let service = lookup::endpoint_service_zones("com.amazonaws.us-east-1.s3");
    seen.push(json!(stack.lookup(service).to_vec()));

    let balancer = stack.lookup(lookup::application_load_balancer().tag("app", "web"));
    seen.push(json!([&balancer.arn, &balancer.dns_name, &balancer.hosted_zone_id]));
    // aws-cdk-lib goes on to look up what a load balancer or a listener refers to.
    stack.lookup(lookup::vpc().id(&balancer.vpc_id));
    let network = lookup::network_load_balancer().arn("arn:aws:elasticloadbalancing:::net");
    seen.push(json!(&stack.lookup(network).arn));
    let listener = lookup::application_listener().load_balancer_tag("app", "web");
    let listener = stack.lookup(listener.port(443).protocol("HTTPS"));
    seen.push(json!(&listener.arn));
    for id in balancer.security_group_ids.iter().chain(&listener.security_group_ids) {
        stack.lookup(lookup::security_group(id));
    }

    // aws-cdk-lib has placeholders of its own for these two, where ours serve any type.
    let role = stack.lookup(lookup::resource("AWS::IAM::Role", "deployer", &["Arn"]));
    seen.push(role.known().map_or(json!("pending"), |found| found[0]["Arn"].clone()));
    let wanted = json!({ "PrefixListName": "office" });
    let lists = lookup::resources_matching("AWS::EC2::PrefixList", wanted, &["PrefixListId"]);
    let lists = stack.lookup(lists.expect(Matches::ExactlyOne));
    seen.push(lists.known().map_or(json!("pending"), |found| found[0]["PrefixListId"].clone()));
    stack.add("Seen", Resource::new("Custom::Seen").property("Seen", seen));

    let anywhere = app.add("Anywhere", Stack::new());
    let zones = anywhere.availability_zones();
    anywhere.add("Seen", Resource::new("Custom::Seen").property("Seen", zones));
}
