//! Distributions, certificates and records that AWS would refuse, though aws-cdk-lib may not.

use kumiki_cdk::certificatemanager::Certificate;
use kumiki_cdk::cloudfront::{
    Behavior, CachePolicy, Distribution, EdgeEvent, ErrorResponse, Function, Methods, Origin,
    Selection,
};
use kumiki_cdk::lambda::{self, Code, FunctionUrl, Runtime};
use kumiki_cdk::route53::{ARecord, CnameRecord, HostedZone};
use kumiki_cdk::{assertions::Template, prelude::*, s3::Bucket};

use crate::{app, assert_problems, env, warnings};

fn server() -> Behavior {
    Behavior::new(&Origin::http("example.com"))
}

fn function() -> lambda::Function {
    lambda::Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"))
}

#[test]
fn mistakes_in_a_distribution_are_reported() {
    let (app, stack) = app();
    let bucket = stack.add("Pages", Bucket::new());
    let of = |origin: Origin| Distribution::new(Behavior::new(&origin));
    stack.add("Bare", Distribution::new(server()).domain_names(["example.com"]));
    stack.add(
        "Twice",
        Distribution::new(server()).behavior("/a", server()).behavior("/a", server()),
    );
    stack.add("Cached", Distribution::new(server().cached_methods(Methods::All)));
    stack.add(
        "Teapot",
        Distribution::new(server()).error_response(ErrorResponse::new(418).status(200)),
    );
    stack.add("Port", of(Origin::bucket(&bucket).http_port(8_080)));
    let url = stack.add("Api", function()).add_url(FunctionUrl::new().public(true));
    stack.add("Signed", of(Origin::signed_function_url(&url)));
    stack.add("Key", CachePolicy::new().headers(Selection::all()));
    stack.add("Script", Function::from_file("no such file.js"));
    let gate = stack.add("Gate", function().env("A", "b")).current_version();
    stack.add("Edge", Distribution::new(server().edge_function(EdgeEvent::ViewerRequest, &gate)));
    assert_problems(
        &app,
        &[
            ("Main/Bare", "need a `certificate`"),
            ("Main/Twice", "has a behavior already"),
            ("Main/Cached", "caches only"),
            ("Main/Teapot", "cannot replace the status 418"),
            ("Main/Port/Origin1", "a bucket takes no protocol"),
            ("Main/Signed/Origin1", "the URL is public"),
            ("Main/Key", "`Selection::only`"),
            ("Main/Script", "cannot read no such file.js"),
            ("Main/Gate", "cannot have environment variables"),
        ],
    );
}

#[test]
fn mistakes_in_domains_are_reported() {
    let app = App::new();
    let stack = app.add("Main", Stack::new().env(env().region("eu-west-1")));
    let zone = stack.add("Zone", HostedZone::existing("Z1", "example.com"));
    stack.add("Unproven", Certificate::new("example.com"));
    stack.add("Stray", Certificate::new("example.com").validate_domain_in("example.org", &zone));
    let near = stack.add("Near", Certificate::new("example.com").validate_in(&zone));
    let site = stack.add("Site", Distribution::new(server()).certificate(&near));
    stack.add("Apex", CnameRecord::new(&zone, "example.org"));
    stack.add("Alias", ARecord::alias(&zone, &site).ttl(Duration::from_secs(60)));
    stack.output("Servers", zone.name_servers().join(","));
    assert_problems(
        &app,
        &[
            ("Main/Unproven", "call `validate_in`"),
            ("Main/Stray", "not a domain of the certificate"),
            ("Main/Site", "must be in us-east-1, not in eu-west-1"),
            ("Main/Apex", "cannot be a CNAME"),
            ("Main/Alias", "leave out `ttl`"),
            ("Main/Servers", "only of a public zone that the app makes"),
        ],
    );
}

#[test]
fn an_existing_bucket_is_said_to_stay_closed() {
    let (app, stack) = app();
    let bucket = stack.add("Pages", Bucket::existing("pages"));
    stack.add("Site", Distribution::new(Behavior::new(&Origin::bucket(&bucket))));
    let [warning] = &warnings(&app)[..] else { panic!("there must be one warning") };
    assert!(warning.contains("not changed to cover s3:GetObject"), "{warning}");
}

#[test]
fn a_record_in_another_stack_has_its_own_mapping_and_a_certificate_may_be_far() {
    let app = App::new();
    let global = app.add("Global", Stack::new().env(env()));
    let certificate = global.add("Certificate", Certificate::new("example.com").validate_by_dns());
    let [web, dns] =
        ["Web", "Dns"].map(|id| app.add(id, Stack::new().env(env().region("eu-west-1"))));
    let site = web.add("Site", Distribution::new(server()).certificate(&certificate));
    dns.add("Apex", ARecord::alias(&dns.add("Zone", HostedZone::public("example.com")), &site));

    assert!(Template::of(&dns).json().get("Mappings").is_some());
    assert!(Template::of(&web).json().to_string().contains("Fn::GetStackOutput"));
}

#[cfg(feature = "cloudwatch")]
#[test]
fn the_metrics_of_a_distribution_are_global_and_in_us_east_1() {
    use kumiki_cdk::cloudwatch::Alarm;

    let watched_in = |region: &str| {
        let app = App::new();
        let stack = app.add("Main", Stack::new().env(Env::new("111111111111", region)));
        let site = stack.add("Site", Distribution::existing("E123", "a.cloudfront.net"));
        stack.add("Failing", Alarm::new(site.metric_5xx_error_rate(), 5, 1));
        (app, stack)
    };
    let dimensions = json!([
        { "Name": "DistributionId", "Value": "E123" },
        { "Name": "Region", "Value": "Global" },
    ]);
    Template::of(&watched_in("us-east-1").1)
        .has_properties("AWS::CloudWatch::Alarm", json!({ "Dimensions": dimensions }));
    let problem = ("Main/Failing", "cannot watch a metric in us-east-1");
    assert_problems(&watched_in("eu-west-1").0, &[problem]);
}
