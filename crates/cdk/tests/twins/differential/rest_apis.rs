//! Entries for REST APIs. The id of a deployment is a hash, so equal ids mean equal methods too.

use kumiki_cdk::apigateway::*;
use kumiki_cdk::iam::RoleRef;
use kumiki_cdk::json;
use kumiki_cdk::lambda::FunctionRef;
use kumiki_cdk::logs::LogGroupRef;

use super::case::Case;
use super::choices::*;

const JSON: &str = "application/json";

fn cors(case: &Case) -> Both<Cors> {
    let origins =
        plain([vec!["*"], vec!["https://a.b"], vec!["https://a.b", "https://c.d", "https://e.f"]]);
    let origins = case.draw(origins.or_wrong(plain([vec![], vec!["*", "https://a.b"]])));
    let methods = [
        (vec![HttpMethod::Any], "['ANY']"),
        (vec![HttpMethod::Get, HttpMethod::Put], "['GET', 'PUT']"),
    ];
    case.describe(Cors::new(origins.rust))
        .with(format!("allowOrigins: {}", origins.js))
        .set("allowMethods", spelt(methods), Cors::methods)
        .set("allowHeaders", plain([["x-a", "x-b"]]), Cors::headers)
        .set("exposeHeaders", plain([["x-c"]]), Cors::exposed_headers)
        .set("allowCredentials", flag(), Cors::credentials)
        .set("maxAge", seconds([0, 600]), Cors::max_age)
        .set("statusCode", plain([200]), Cors::status)
        .odds(8)
        .set("disableCache", flag(), Cors::disable_cache)
        .done()
}

fn integration(case: &Case) -> Both<Integration> {
    let (draft, form) = match case.below(6) {
        0 => (case.describe(Integration::mock()), "MockIntegration($)".into()),
        1 => {
            let http = Integration::http("https://a.b").method(HttpMethod::Put).proxy(false);
            (
                case.describe(http),
                "HttpIntegration('https://a.b', { httpMethod: 'PUT', proxy: false, options: $ })"
                    .into(),
            )
        }
        2 => {
            let aws = case.describe(Integration::aws_path("s3", "files/{key}").region("eu-west-1"));
            let aws = aws.odds(2).link("credentialsRole", Integration::role).odds(6);
            let aws = aws.set("credentialsPassthrough", flag(), Integration::caller_credentials);
            (aws, "AwsIntegration({ service: 's3', path: 'files/{key}', region: 'eu-west-1', options: $ })".into())
        }
        _ => {
            let function = case.some::<FunctionRef>();
            let modes = spelt([(true, "'STREAM'"), (false, "'BUFFERED'")]);
            let draft = case.describe(Integration::lambda(&function.rust)).odds(6);
            let draft = draft.set("proxy", flag(), Integration::proxy).set(
                "responseTransferMode",
                modes,
                Integration::streaming,
            );
            let draft = match case.below(2) {
                0 => draft.odds(2).set("allowTestInvoke", flag(), Integration::allow_test_invoke),
                _ => draft.odds(2).set(
                    "scopePermissionToMethod",
                    flag(),
                    Integration::permission_per_method,
                ),
            };
            (draft, format!("LambdaIntegration({}, $)", function.js))
        }
    };
    let response = || {
        case.describe(IntegrationResponse::new(400))
            .with("statusCode: '400'")
            .odds(2)
            .set("selectionPattern", plain(["4.."]), IntegrationResponse::pattern)
            .set(
                "contentHandling",
                spelt([(ContentHandling::ToText, "'CONVERT_TO_TEXT'")]),
                IntegrationResponse::content_handling,
            )
            .set(
                "responseParameters",
                spelt([("A", "{ 'method.response.header.A': \"'b'\" }")]),
                |it, name| it.header(name, "'b'"),
            )
            .set(
                "responseTemplates",
                spelt([("é", "{ 'application/json': 'é' }")]),
                |it, text| it.template(JSON, text),
            )
            .done()
            .within("[$]")
    };
    let template = || case.text(plain(["{}"])).within("{ 'application/json': $ }");
    draft
        .odds(6)
        .set("timeout", seconds([1, 60]).or_wrong(seconds([0])), Integration::timeout)
        .set(
            "passthroughBehavior",
            spelt([(Passthrough::Never, "'NEVER'")]),
            Integration::passthrough,
        )
        .set(
            "contentHandling",
            spelt([(ContentHandling::ToBinary, "'CONVERT_TO_BINARY'")]),
            Integration::content_handling,
        )
        .set("cacheKeyParameters", plain([["method.request.path.id"]]), Integration::cache_keys)
        .set("cacheNamespace", plain(["shared"]), Integration::cache_namespace)
        .set("requestParameters", spelt([("a", "{ a: 'b' }")]), |it, name| {
            it.request_parameter(name, "b")
        })
        .set("requestTemplates", template, |it, text| it.request_template(JSON, text))
        .set("integrationResponses", response, Integration::response)
        .done()
        .within(&format!("new aws_apigateway.{form}"))
}

fn authorizer(case: &Case) -> Both<AuthorizerRef> {
    let function = case.some::<FunctionRef>();
    let (draft, class) = if case.one_in(2) {
        let token = case.describe(Authorizer::token(&function.rust));
        let token = token.set(
            "identitySource",
            plain(["method.request.header.A"]),
            Authorizer::identity_source,
        );
        (token.set("validationRegex", plain(["^a"]), Authorizer::token_pattern), "Token")
    } else {
        let sources = case.draw(plain([vec!["context.a", "context.b"]]).or_wrong(plain([vec![]])));
        let request = case.describe(Authorizer::request(&function.rust, &sources.rust));
        (request.with(format!("identitySources: {}", sources.js)), "Request")
    };
    draft
        .with(format!("handler: {}", function.js))
        .set("authorizerName", plain(["guard"]), Authorizer::name)
        .set("resultsCacheTtl", seconds([0, 3_600]).or_wrong(seconds([3_601])), Authorizer::cache)
        .link("assumeRole", Authorizer::role)
        .add(&format!("aws_apigateway.{class}Authorizer"))
}

fn stage(case: &Case) -> Both<RestStage> {
    let settings = || {
        case.describe(MethodSettings::new())
            .always("metricsEnabled", flag(), MethodSettings::metrics)
            .set("loggingLevel", spelt([(LoggingLevel::Error, "'ERROR'")]), MethodSettings::logging)
            .set("dataTraceEnabled", flag(), MethodSettings::log_data)
            .set("throttlingRateLimit", plain([2.5]), MethodSettings::rate_limit)
            .set("throttlingBurstLimit", plain([5]), MethodSettings::burst_limit)
            .set("cachingEnabled", flag(), MethodSettings::cache)
            .set("cacheTtl", seconds([60]), MethodSettings::cache_time)
            .set("cacheDataEncrypted", flag(), MethodSettings::encrypt_cache)
            .done()
    };
    let path = ["/", "/a/{b}"][case.below(2)];
    let log = || case.some::<LogGroupRef>().within("new aws_apigateway.LogGroupLogDestination($)");
    case.describe(RestStage::new())
        .set("stageName", plain(["v1"]), RestStage::name)
        .set("description", plain(["Live"]), RestStage::description)
        .set("tracingEnabled", flag(), RestStage::tracing)
        .set("cacheClusterSize", spelt([(1.6, "'1.6'"), (118.0, "'118'")]), RestStage::cache_gb)
        .set("variables", spelt([("a", "{ a: 'b' }")]), |it, name| it.variable(name, "b"))
        .set("accessLogDestination", log, |it, group| it.access_log(&group))
        .set("...", settings, RestStage::all_methods)
        .set(
            "methodOptions",
            || settings().within(&format!("{{ '{path}/GET': $ }}")),
            |it, own| it.method(HttpMethod::Get, path, own),
        )
        .done()
}

fn method(case: &Case, api: &Both<RestApiRef>, path: &str) -> Both<MethodRef> {
    let to = (!case.one_in(4)).then(|| integration(case));
    let model = || {
        let id = case.id();
        let model = case.describe(Model::new(&api.rust, json!({ "type": "string" })));
        let model = model.with("schema: { type: 'string' }").set(
            "modelName",
            plain(["Order"]),
            Model::name,
        );
        let model = model.set("description", plain(["An order"]), Model::description).done();
        case.write(format!("const {id} = {}.addModel('{id}', {})", api.js, model.js));
        both(api.rust.add(&id, model.rust), format!("{{ '{JSON}': {id} }}"))
    };
    let checks = [
        (Validation::Body, "{ validateRequestBody: true }"),
        (
            Validation::BodyAndParameters,
            "{ validateRequestBody: true, validateRequestParameters: true }",
        ),
    ];
    let response =
        "[{ statusCode: '200', responseParameters: { 'method.response.header.A': false } }]";
    let draft =
        case.describe(to.as_ref().map_or_else(Method::new, |to| Method::to(to.rust.clone())));
    let draft = match case.below(6) {
        0 => draft.always("authorizationType", spelt([((), "'AWS_IAM'")]), |it, ()| it.iam_auth()),
        1 => draft.always("authorizationType", spelt([((), "'NONE'")]), |it, ()| it.public()),
        2 => draft.always("authorizer", || authorizer(case), |it, by| it.authorizer(&by)),
        _ => draft,
    };
    let settings = draft
        .set("apiKeyRequired", flag(), Method::api_key_required)
        .set("operationName", plain(["Buy"]), Method::operation_name)
        .set("requestParameters", spelt([("a", "{ a: true }")]), |it, name| {
            it.parameter(name, true)
        })
        .set("requestModels", model, |it, model| it.model(JSON, &model))
        .set("requestValidatorOptions", spelt(checks), Method::validate)
        .set(
            "methodResponses",
            spelt([(MethodResponse::new(200).header("A", false), response)]),
            Method::response,
        )
        .done();
    let (id, verb) = (case.id(), [HttpMethod::Get, HttpMethod::Any][case.below(2)]);
    let to = to.map_or("undefined".into(), |to| to.js);
    case.write(format!(
        "const {id} = {}.root.resourceForPath('{path}').addMethod('{verb}', {to}, {})",
        api.js, settings.js
    ));
    both(api.rust.root().resource_at(path).add_method(verb, settings.rust), id)
}

pub fn rest_api(case: &Case) -> Both<RestApiRef> {
    let function = case.one_in(4).then(|| case.some::<FunctionRef>());
    let draft = match &function {
        Some(it) => case.describe(RestApi::lambda(&it.rust)).with(format!("handler: {}", it.js)),
        None => case.describe(RestApi::new()).set(
            "defaultIntegration",
            || integration(case),
            RestApi::default_method,
        ),
    };
    let kinds = [(EndpointType::Regional, "['REGIONAL']"), (EndpointType::Private, "['PRIVATE']")];
    let api = draft
        .set("restApiName", || case.text(plain(["shop"])), RestApi::name)
        .set("description", plain(["Sells"]), RestApi::description)
        .set("defaultCorsPreflightOptions", || cors(case), RestApi::default_cors)
        .set("endpointTypes", spelt(kinds), RestApi::endpoint_type)
        .set("cloudWatchRole", flag(), RestApi::cloudwatch_role)
        .set("retainDeployments", flag(), RestApi::retain_deployments)
        .odds(8)
        .set("cloudWatchRoleRemovalPolicy", removal(), RestApi::cloudwatch_role_removal_policy)
        .set("binaryMediaTypes", plain([["*/*"]]), RestApi::binary_media_types)
        .set("minimumCompressionSize", plain([0, 1_024]), RestApi::min_compression_bytes)
        .set(
            "apiKeySourceType",
            spelt([(ApiKeySource::Authorizer, "'AUTHORIZER'")]),
            RestApi::api_key_source,
        )
        .set("disableExecuteApiEndpoint", flag(), RestApi::disable_default_endpoint)
        .set("failOnWarnings", flag(), RestApi::fail_on_warnings)
        .set("endpointExportName", plain([case.id()]), RestApi::url_export_name)
        .odds(2)
        .set("deployOptions", || stage(case), RestApi::stage)
        .add(if function.is_some() {
            "aws_apigateway.LambdaRestApi"
        } else {
            "aws_apigateway.RestApi"
        });
    // A deployment that uses a value of another stack has a hash of our own.
    if !case.has_one_stack() {
        api.rust
            .child("Deployment")
            .unwrap()
            .resource()
            .override_logical_id(format!("Of{}", api.js));
        case.write(format!(
            "{0}.latestDeployment.node.defaultChild.overrideLogicalId('Of{0}')",
            api.js
        ));
    }
    if function.is_some() {
        return api;
    }
    for path in ["/", "/orders/{id}", "/orders"].into_iter().skip(case.below(3)) {
        let method = method(case, &api, path);
        if case.one_in(4) {
            let role = case.some::<RoleRef>();
            method.rust.grant_execute(&role.rust);
            case.write(format!("{}.grantExecute({})", method.js, role.js));
        }
    }
    if case.one_in(4) {
        let proxy = case.describe(Proxy::new()).odds(2).set("anyMethod", flag(), Proxy::any_method);
        let proxy =
            proxy.set("defaultIntegration", || integration(case), Proxy::default_method).done();
        api.rust.root().add_proxy(proxy.rust);
        case.write(format!("{}.root.addProxy({})", api.js, proxy.js));
    }
    api
}

pub fn rest_statement(case: &Case) {
    case.resource_statement("execute-api:Invoke", RestApiRef::add_to_resource_policy);
}

pub fn usage_plan(case: &Case) {
    let stage = || case.some::<RestApiRef>().within("[{ stage: $.deploymentStage }]");
    let plan = case
        .describe(UsagePlan::new())
        .odds(2)
        .set("name", plain(["basic"]), UsagePlan::name)
        .set("throttle", spelt([(5, "{ burstLimit: 5 }")]), UsagePlan::burst_limit)
        .set("quota", spelt([(9, "{ limit: 9, period: 'WEEK', offset: 1 }")]), |it, limit| {
            it.quota(limit, Period::Week).quota_offset(1)
        })
        .set("apiStages", stage, |it, api| it.stage(&api.stage()))
        .add("aws_apigateway.UsagePlan");
    for _ in 0..case.below(3) {
        let key = case.describe(ApiKey::new()).set("enabled", flag(), ApiKey::enabled);
        let key =
            key.set("apiKeyName", plain(["trial"]), ApiKey::name).add("aws_apigateway.ApiKey");
        let role = case.some::<RoleRef>();
        plan.rust.add_key(&key.rust);
        key.rust.grant_read_write(&role.rust);
        case.write(format!("{}.addApiKey({1}); {1}.grantReadWrite({2})", plan.js, key.js, role.js));
    }
}
