use kumiki_cdk::apigateway::{ApiKey, Authorizer, Cors, Deployment, DomainName, EndpointType};
use kumiki_cdk::apigateway::{GatewayResponse, HttpMethod, Integration, IntegrationResponse};
use kumiki_cdk::apigateway::{LoggingLevel, Method, MethodResponse, MethodSettings, Model, Period};
use kumiki_cdk::apigateway::{Proxy, RequestValidator, Resource, ResponseType, RestApi, RestStage};
use kumiki_cdk::apigateway::{UsagePlan, Validation};
use kumiki_cdk::certificatemanager::Certificate;
use kumiki_cdk::cloudwatch::Alarm;
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::route53::{ARecord, HostedZone};
use kumiki_cdk::{cognito, iam, logs, prelude::*};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    stack.tag("team", "shop");
    let function = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let function = stack.add("Handler", function.name("orders"));
    let role =
        stack.add("Gateway", iam::Role::new(iam::Principal::service("apigateway.amazonaws.com")));
    let certificate =
        stack.add("Certificate", Certificate::existing("arn:aws:acm:us-east-1:1:certificate/a"));
    let token = stack.add("Token", Authorizer::token(&function).token_pattern("^Bearer .+"));

    let stage = RestStage::new()
        .name("v1")
        .tracing(true)
        .access_log_format(RestStage::JSON_LOG_FORMAT)
        .access_log(&stack.add("Log", logs::LogGroup::new()));
    let stage = stage.all_methods(MethodSettings::new().logging(LoggingLevel::Info).metrics(true));
    let api = RestApi::new()
        .stage(stage.method(HttpMethod::Get, "/orders/{id}", MethodSettings::new().cache(true)))
        .default_cors(
            Cors::new(["https://a.example.com", "https://b.example.com"]).credentials(true),
        )
        .default_method(Method::to(Integration::lambda(&function)).authorizer(&token))
        .domain(DomainName::new("api.example.com", &certificate));
    let api = stack.add("Api", api);
    let order =
        api.add("Order", Model::new(&api, json!({ "type": "object", "required": ["item"] })));
    let validator = api.add("Strict", RequestValidator::new(&api, Validation::Body));
    let orders = api.root().add_resource("orders");
    let create = Method::new().model("application/json", &order).validator(&validator);
    let create = orders.add_method(HttpMethod::Post, create.api_key_required(true));
    let found = IntegrationResponse::new(200).template("application/json", "$input.json('$.Item')");
    let read = Integration::aws_action("dynamodb", "GetItem").role(&role).response(found);
    let read = Method::to(read.request_template("application/json", "{}")).iam_auth();
    let read = read.parameter("method.request.path.id", true).validate(Validation::Parameters);
    let read = read.response(MethodResponse::new(200).model("application/json", &order));
    api.root().resource_at("/orders/{id}").add_method(HttpMethod::Get, read).grant_execute(&role);

    let members = stack
        .add("Members", Authorizer::user_pools([&stack.add("Users", cognito::UserPool::new())]));
    let legacy = Method::to(Integration::http("https://old.example.com")).authorizer(&members);
    let legacy = Resource::new("legacy").default_method(legacy.scopes(["email"]));
    api.root().add_resource(legacy).add_proxy(Proxy::new());
    let by_cookie = Authorizer::request(&function, &["method.request.header.Cookie"]).role(&role);
    let by_cookie = stack.add("Cookie", by_cookie);
    api.root().add_method(HttpMethod::Get, Method::to(Integration::mock()).authorizer(&by_cookie));
    let denied = GatewayResponse::new(&api, ResponseType::Default4xx).status(404);
    api.add("Denied", denied.header("Access-Control-Allow-Origin", "'*'"));

    let plan = UsagePlan::new().stage(&api.stage()).rate_limit(10.0).quota(1_000, Period::Day);
    let plan = api.add("Plan", plan.throttle_method(&create, 0.5, 2));
    plan.add_key(&api.add_api_key("Partner"));
    let key = stack.add("Key", ApiKey::new().name("trial").enabled(false));
    plan.add_key(&key);
    key.grant_read(&function);
    let beta = stack.add(
        "Beta",
        RestStage::of(&stack.add("Snapshot", Deployment::new(&api).retain(true))).name("beta"),
    );
    let domain = api.domain().unwrap();
    domain.add_mapping(&beta, "next/v2");
    stack.add(
        "Record",
        ARecord::alias(&stack.add("Zone", HostedZone::public("example.com")), domain),
    );
    stack.add("Errors", Alarm::new(api.metric_server_error(), 1, 1));
    stack.add("Slow", Alarm::new(beta.metric_latency(), 500, 3));
    stack.add("Busy", Alarm::new(create.on(&beta).metric_count(), 100, 1));

    let inner =
        RestApi::lambda(&function).endpoint_type(EndpointType::Private).cloudwatch_role(false);
    stack.add("Inner", inner).allow_only_vpc_endpoints(["vpce-1"]);

    let other = app.add("Other", Stack::new());
    let old = other.add("Old", RestApi::existing("a1b2c3", "r00t"));
    old.root().add_resource("health").add_method(HttpMethod::Get, Integration::lambda(&function));
    other.add("Again", Deployment::new(&old).stage_name("prod")).redeploy_on_change(2);

    let uri = format!("{}/invocations", function.arn());
    let backend = json!({ "type": "aws_proxy", "httpMethod": "POST", "uri": uri });
    let paths = json!({ "/": { "get": { "x-amazon-apigateway-integration": backend } } });
    let described = RestApi::from_definition(json!({ "openapi": "3.0.1", "paths": paths }));
    stack.add("Described", described.fail_on_warnings(true));
}
