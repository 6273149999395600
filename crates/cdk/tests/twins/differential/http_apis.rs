//! Entries for HTTP APIs.

use kumiki_cdk::apigatewayv2::{Authorizer, Cors, HttpApi, HttpApiRef, HttpMethod, HttpStage};
use kumiki_cdk::apigatewayv2::{HttpStageRef, Integration, IpAddressType, PayloadFormat, Route};
use kumiki_cdk::lambda::FunctionRef;
use kumiki_cdk::logs::LogGroupRef;
use kumiki_cdk::sqs::QueueRef;

use super::case::Case;
use super::choices::*;

const HTTP: &str = "aws_apigatewayv2";

fn verbs() -> Choices<HttpMethod> {
    spelt([HttpMethod::Any, HttpMethod::Get, HttpMethod::Post].map(|it| (it, format!("'{it}'"))))
}

/// Keeps the JavaScript object in a variable, so that routes can share it.
fn named<T>(case: &Case, value: T, js: String) -> Both<T> {
    let name = case.id();
    case.write(format!("const {name} = new {HTTP}{js}"));
    both(value, name)
}

fn integration(case: &Case) -> Both<Integration> {
    let id = case.id();
    let timeout = || seconds([1, 29]).or_wrong(seconds([0, 31]));
    let (draft, start) = match case.below(6) {
        #[cfg(feature = "stepfunctions")]
        5 => {
            let arn = case.arn("states", "stateMachine:old");
            let js = format!("aws_stepfunctions.StateMachine.fromStateMachineArn($, {})", arn.js);
            let machine =
                case.add(kumiki_cdk::stepfunctions::StateMachine::existing(arn.rust), &js);
            let js = format!("('{id}', {{ stateMachine: {} }})", machine.js);
            let js = format!("_integrations.HttpStepFunctionsIntegration{js}");
            return named(case, Integration::state_machine(&id, &machine.rust), js);
        }
        0 => {
            let queue = case.some::<QueueRef>();
            let js = format!("_integrations.HttpSqsIntegration('{id}', {{ queue: {} }})", queue.js);
            return named(case, Integration::queue(&id, &queue.rust), js);
        }
        1 => {
            let url = case.text(plain(["https://example.com"]));
            let draft = case.describe(Integration::url(&id, url.rust));
            (
                draft.set("method", verbs(), Integration::method),
                format!("UrlIntegration('{id}', {}", url.js),
            )
        }
        _ => {
            let function = case.some::<FunctionRef>();
            let first = [(PayloadFormat::V1, "PayloadFormatVersion.VERSION_1_0")];
            let draft = case
                .describe(Integration::lambda(&id, &function.rust))
                .set("payloadFormatVersion", members(HTTP, first), Integration::payload_format)
                .set("scopePermissionToRoute", flag(), Integration::permission_per_route);
            (draft, format!("LambdaIntegration('{id}', {}", function.js))
        }
    };
    let mapping = format!("new {HTTP}.ParameterMapping().removeHeader('x')");
    let Both { rust, js } = draft
        .set("timeout", timeout(), Integration::timeout)
        .set("parameterMapping", spelt([("remove:header.x", mapping)]), |it, key| {
            it.parameter(key, "")
        })
        .done();
    named(case, rust, format!("_integrations.Http{start}, {js})"))
}

fn authorizer(case: &Case, kind: usize) -> Both<Authorizer> {
    let id = case.id();
    let (draft, start) = match kind {
        0 => return named(case, Authorizer::none(), ".HttpNoneAuthorizer()".into()),
        1 => return named(case, Authorizer::iam(), "_authorizers.HttpIamAuthorizer()".into()),
        2 => {
            let function = case.some::<FunctionRef>();
            let draft = case
                .describe(Authorizer::lambda(&id, &function.rust))
                .set("resultsCacheTtl", seconds([0, 3_600]), Authorizer::cache)
                .set(
                    "responseTypes",
                    spelt([(true, "[0]"), (false, "[1]")]),
                    Authorizer::simple_responses,
                )
                .link("role", Authorizer::role);
            (draft, format!("LambdaAuthorizer('{id}', {}", function.js))
        }
        _ => {
            let audience = case.draw(plain([vec!["shop"]]).or_wrong(plain([vec![]])));
            let draft = case.describe(Authorizer::jwt(&id, "https://example.com", audience.rust));
            (
                draft.with(format!("jwtAudience: {}", audience.js)),
                format!("JwtAuthorizer('{id}', 'https://example.com'"),
            )
        }
    };
    let Both { rust, js } = draft
        .set("authorizerName", plain(["guard"]), Authorizer::name)
        .set("identitySource", plain([["$request.header.Cookie"]]), Authorizer::identity_sources)
        .done();
    named(case, rust, format!("_authorizers.Http{start}, {js})"))
}

pub fn http_api(case: &Case) -> Both<HttpApiRef> {
    let cors = || {
        let origin = case.draw(plain(["*", "https://example.com", "https://example.org"]));
        case.describe(Cors::new([origin.rust]))
            .with(format!("allowOrigins: [{}]", origin.js))
            .set(
                "allowMethods",
                spelt([([HttpMethod::Any], "['*']"), ([HttpMethod::Get], "['GET']")]),
                Cors::methods,
            )
            .set("allowHeaders", plain([["x-a"]]), Cors::headers)
            .set("exposeHeaders", plain([["x-b"]]), Cors::exposed_headers)
            .set("allowCredentials", flag(), Cors::credentials)
            .set("maxAge", seconds([0, 600]), Cors::max_age)
            .done()
    };
    let api = case
        .describe(HttpApi::new())
        .set("apiName", || case.text(plain(["shop"])), HttpApi::name)
        .set("description", plain(["Sells"]), HttpApi::description)
        .set("corsPreflight", cors, HttpApi::cors)
        .set(
            "ipAddressType",
            spelt([(IpAddressType::DualStack, "'dualstack'")]),
            HttpApi::ip_address_type,
        )
        .set("createDefaultStage", flag(), HttpApi::default_stage)
        .set("disableExecuteApiEndpoint", flag(), HttpApi::disable_default_endpoint)
        .set("defaultIntegration", || integration(case), |api, to| api.default_route(&to))
        .set(
            "defaultAuthorizer",
            || authorizer(case, case.below(5)),
            |api, by| api.default_authorizer(&by),
        )
        .set("defaultAuthorizationScopes", plain([["read", "read"]]), HttpApi::default_scopes)
        .add("aws_apigatewayv2.HttpApi");
    case.output(&api, &[("apiEndpoint", HttpApiRef::endpoint), ("apiId", HttpApiRef::id)]);
    api
}

pub fn http_routes(case: &Case) {
    let (api, to, kind) = (case.some::<HttpApiRef>(), integration(case), case.below(5));
    let by = authorizer(case, kind);
    for _ in 0..=case.below(3) {
        let (verb, step) = (case.draw(verbs()), case.id());
        let paths =
            [format!("/{step}"), format!("/{step}/{{id}}/x"), format!("/{step}/{{proxy+}}")];
        let path = case.draw(plain(paths).or_wrong(plain([format!("/{step}/"), step])));
        let mut route = case.describe(Route::to(&to.rust));
        route = route
            .with(format!("integration: {}, path: {}, methods: [{}]", to.js, path.js, verb.js));
        let is_guarded = case.one_in(2);
        if is_guarded {
            route = route.always("authorizer", || by.clone(), |route, by| route.authorizer(&by));
        }
        if is_guarded && kind > 2 {
            route = route.odds(2).set(
                "authorizationScopes",
                plain([vec!["write"], vec![]]),
                Route::scopes,
            );
        }
        let (route, name) = (route.done(), case.id());
        case.write(format!("const [{name}] = {}.addRoutes({})", api.js, route.js));
        let route = api.rust.add_route(verb.rust, &path.rust, route.rust);
        if is_guarded && (kind == 1 || case.one_in(20)) {
            let role = case.some::<kumiki_cdk::iam::RoleRef>();
            route.grant_invoke(&role.rust);
            case.write(format!("{name}.grantInvoke({})", role.js));
        }
    }
}

pub fn http_stage(case: &Case) {
    let api = case.some::<HttpApiRef>();
    let log = || {
        let group = case.some::<LogGroupRef>();
        let format = case.draw(plain(["$context.requestId"]).or_wrong(plain(["$context.status"])));
        let destination = format!("destination: new {HTTP}.LogGroupLogDestination({})", group.js);
        both((group.rust, format.rust), format!("{{ {destination}, format: {} }}", format.js))
    };
    let stage = case
        .describe(HttpStage::new(&api.rust))
        .with(format!("httpApi: {}", api.js))
        .odds(3)
        .set("stageName", plain(["beta"]), HttpStage::name)
        .set("autoDeploy", flag(), HttpStage::auto_deploy)
        .set("description", plain(["Next"]), HttpStage::description)
        .set("detailedMetricsEnabled", flag(), HttpStage::detailed_metrics)
        .set("throttle", spelt([(2.5, "{ rateLimit: 2.5 }")]), HttpStage::rate_limit)
        .set(
            "stageVariables",
            || case.text(plain(["b"])).within("{ a: $ }"),
            |it, b| it.variable("a", b),
        )
        .set("accessLogSettings", log, |it, (group, format)| {
            it.access_log(&group).access_log_format(format)
        })
        .add("aws_apigatewayv2.HttpStage");
    case.output(&stage, &[("url", HttpStageRef::url)]);
}
