use kumiki_cdk::apigatewayv2::{ApiMapping, Authorizer, Cors, DomainName, HttpApi, HttpMethod};
use kumiki_cdk::apigatewayv2::{HttpRoute, HttpStage, Integration, Route, SecurityPolicy, VpcLink};
use kumiki_cdk::certificatemanager::Certificate;
use kumiki_cdk::cloudwatch::Alarm;
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::route53::{ARecord, HostedZone};
use kumiki_cdk::{cognito, ec2, events, iam, logs, prelude::*, s3, sqs};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    let function = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let function = stack.add("Handler", function);
    let orders = Integration::lambda("Orders", &function);
    let certificate =
        stack.add("Certificate", Certificate::existing("arn:aws:acm:us-east-1:1:certificate/a"));
    let domain =
        DomainName::new("api.example.com", &certificate).security_policy(SecurityPolicy::Tls12);
    let domain =
        stack.add("Domain", domain.mutual_tls(&stack.add("Trust", s3::Bucket::new()), "ca.pem"));
    let zone = stack.add("Zone", HostedZone::public("example.com"));
    stack.add("Record", ARecord::alias(&zone, &domain).name("api"));

    let staff = Authorizer::jwt("Staff", "https://login.example.com", ["shop"]);
    let cors = Cors::new(["https://example.com"]).methods([HttpMethod::Any]).credentials(true);
    let api = HttpApi::new().cors(cors).default_route(&orders).default_authorizer(&staff);
    let api = stack.add("Api", api.domain(&domain));
    api.add_routes(
        [HttpMethod::Get, HttpMethod::Put],
        "/orders/{id}",
        Route::to(&orders).scopes(["read"]),
    );
    let signed = api.add_route(
        HttpMethod::Post,
        "/orders/{id}/ship",
        Route::to(&orders).authorizer(&Authorizer::iam()),
    );
    signed.grant_invoke(
        &stack.add("Shipper", iam::Role::new(iam::Principal::account("222222222222"))),
    );
    let docs = Integration::url("Docs", "https://example.com/docs")
        .parameter("overwrite:path", "$request.path");
    api.add_route(HttpMethod::Get, "/docs", Route::to(&docs).authorizer(&Authorizer::none()));
    let jobs = Integration::queue("Jobs", &stack.add("Jobs", sqs::Queue::new()));
    let custom = Authorizer::lambda("Custom", &function).simple_responses(true);
    api.add_route(HttpMethod::Post, "/jobs", Route::to(&jobs).authorizer(&custom));
    let news = Integration::event_bus("News", &stack.add("Bus", events::EventBus::new()));
    let members =
        Authorizer::user_pool("Members", &stack.add("Users", cognito::UserPool::new()), []);
    api.add_route(HttpMethod::Post, "/news", Route::to(&news).authorizer(&members));

    let vpc = stack.add("Vpc", ec2::Vpc::new().max_zones(1));
    let link = stack.add("Link", VpcLink::new(&vpc));
    let legacy = Integration::private(
        "Legacy",
        "arn:aws:elasticloadbalancing:us-east-1:1:listener/net/a/b/c",
        &link,
    );
    api.add_route(HttpMethod::Any, "/legacy/{proxy+}", &legacy.server_name("legacy.example.com"));

    let beta = HttpStage::new(&api).name("beta").auto_deploy(true).rate_limit(10.0).burst_limit(20);
    let beta = beta.access_log(&stack.add("Log", logs::LogGroup::new())).variable("color", "blue");
    let beta = api.add("Beta", beta.domain(&domain).base_path("beta"));
    stack.add("Next", ApiMapping::new(&domain, &beta).base_path("next"));
    stack.add("Errors", Alarm::new(api.metric_server_error(), 1, 1));
    stack.add("Slow", Alarm::new(beta.metric_latency(), 500, 3));
    stack.output(
        "Urls",
        format!("{} {} {} {}", api.url(), api.endpoint(), beta.url(), beta.domain_url()),
    );

    let other = app.add("Other", Stack::new());
    let old = other.add("Old", HttpApi::existing("a1b2c3"));
    other.add(
        "Health",
        HttpRoute::new(&old, HttpMethod::Get, "/", &Integration::lambda("Health", &function)),
    );
    other.output("Calls", old.execute_arn("*", HttpMethod::Any, "/orders"));
}
