use kumiki_cdk::apigateway::RestApi;
use kumiki_cdk::cloudfront::{Behavior, Distribution, Origin, OriginProtocol};
use kumiki_cdk::elasticloadbalancingv2::ApplicationLoadBalancer;
use kumiki_cdk::lambda::{Code, Function, FunctionUrl, Runtime};
use kumiki_cdk::s3::{Bucket, Website};
use kumiki_cdk::{lookup, prelude::*};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new().env(super::env()));
    let handler = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let handler = stack.add("Handler", handler);
    let url = handler.add_url(FunctionUrl::new().public(true));
    let api = stack.add("Api", RestApi::lambda(&handler));
    let vpc = stack.lookup(lookup::vpc().default_vpc(true));
    let balancer = stack.add("Balancer", ApplicationLoadBalancer::new(&vpc).internet_facing(true));
    let sorry = stack.add("Sorry", Bucket::new().website(Website::new("index.html")));

    let servers = Origin::load_balancer(&balancer).protocol(OriginProtocol::Http);
    let site = Distribution::new(Behavior::new(&servers.fallback(&Origin::website(&sorry))))
        .behavior("/api/*", Behavior::new(&Origin::rest_api(&api)))
        .behavior("/hook", Behavior::new(&Origin::function_url(&url)));
    stack.add("Site", site);
}
