//! When a REST API is deployed again, and mistakes in one.

use std::collections::BTreeSet;

use kumiki_cdk::apigateway::*;
use kumiki_cdk::lambda::{Code, Function, FunctionRef, Runtime};
use kumiki_cdk::{App, Scope, Stack, json};

use crate::{app, assert_problems, synthesized};

fn function(scope: &Scope, name: &str) -> FunctionRef {
    let function = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    scope.add("Handler", function.name(name))
}

/// The logical ids of the deployments of an API with one method, after this change.
fn deployments(change: impl Fn(&App, &RestApiRef)) -> Vec<String> {
    let app = App::new();
    app.set_context("@aws-cdk/aws-apigateway:authorizerChangeDeploymentLogicalId", true);
    let api = app.add("Main", Stack::new()).add("Api", RestApi::new());
    api.root().add_method(HttpMethod::Get, Integration::mock());
    change(&app, &api);
    let template = synthesized(&app).read_json("Main.template.json");
    let all = template["Resources"].as_object().unwrap().iter();
    all.filter(|(_, it)| it["Type"] == "AWS::ApiGateway::Deployment")
        .map(|it| it.0.clone())
        .collect()
}

#[test]
fn every_change_of_the_api_makes_a_new_deployment() {
    fn post(api: &RestApiRef, method: impl Into<Method>) {
        api.root().add_method(HttpMethod::Post, method);
    }
    fn guarded(api: &RestApiRef, pattern: &str) {
        let guard = Authorizer::token(&function(api, "guard")).token_pattern(pattern);
        post(api, Method::new().authorizer(&api.add("Guard", guard)));
    }
    fn elsewhere(app: &App, api: &RestApiRef, stack: &str, name: &str) {
        post(api, Integration::lambda(&function(&app.add(stack, Stack::new()), name)));
    }
    let changes: [fn(&App, &RestApiRef); 14] = [
        |_, _| {},
        |_, api| drop(api.root().add_resource("orders")),
        |_, api| post(api, Method::new()),
        |_, api| post(api, Method::new().api_key_required(true)),
        |app, api| elsewhere(app, api, "Blue", "one"),
        |app, api| elsewhere(app, api, "Blue", "two"),
        |app, api| elsewhere(app, api, "Green", "two"),
        |_, api| guarded(api, "a"),
        |_, api| guarded(api, "b"),
        |_, api| drop(api.add("Order", Model::new(api, json!({})))),
        |_, api| drop(api.add("Denied", GatewayResponse::new(api, ResponseType::Throttled))),
        |_, api| api.allow_only_vpc_endpoints(["vpce-1"]),
        |_, api| api.redeploy_on_change(2),
        |_, api| {
            let method = api.root().child("GET").unwrap().resource();
            method.override_property("Integration.TimeoutInMillis", 100);
        },
    ];
    let ids = BTreeSet::from_iter(changes.map(deployments));
    assert_eq!(ids.len(), changes.len(), "{ids:?}");
    let unrelated = deployments(|_, api| drop(function(api, "idle")));
    assert_eq!(unrelated, deployments(|_, _| {}));
}

#[test]
fn a_further_deployment_follows_the_methods_only_if_asked_to() {
    for tracks in [false, true] {
        let [before, after] = [HttpMethod::Put, HttpMethod::Post].map(|verb| {
            let mut ids = deployments(|_, api| {
                api.stack().add("Own", Deployment::new(api).track_changes(tracks));
                api.root().add_method(verb, Method::new());
            });
            ids.retain(|id| id.starts_with("Own"));
            ids
        });
        assert_eq!((before.len(), before != after), (1, tracks));
    }
}

#[test]
fn mistakes_are_named() {
    let (app, stack) = app();
    let api =
        stack.add("Api", RestApi::new().default_method(Method::new().validate(Validation::Body)));
    let root = api.root();
    root.add_resource("a/b");
    root.add_method(HttpMethod::Get, Method::new().scopes(["read"]));
    root.add_method(HttpMethod::Put, Integration::mock().region("eu-west-1"));
    root.add_method(HttpMethod::Post, Method::new().validate(Validation::Body));
    root.add_method(HttpMethod::Patch, Method::new().validate(Validation::Body));
    stack.add("Loose", RestStage::new());
    stack.add("Big", RestStage::of(&stack.add("Own", Deployment::new(&api))).cache_gb(2.0));
    stack.add("Order", Model::new(&api, json!("{}")));
    let domain = stack.add("Domain", DomainName::existing("a.b", "c.d", "Z1"));
    ["v1", "v1", "/v2"].iter().for_each(|path| domain.add_mapping(&api.stage(), path));
    stack.add("Empty", RestApi::new().deploy(false).stage(RestStage::new()));
    stack.add("Unused", Authorizer::token(&function(&stack, "guard")));
    assert_problems(
        &app,
        &[
            ("Main/Api/Default", "set them on each method"),
            ("Main/Api/Default/a--b", "for several steps call `resource_at`"),
            ("Main/Api/Default/GET", "can require scopes"),
            ("Main/Api/Default/PUT", "`region` is for an AWS service"),
            ("Main/Api/Default/PATCH", "requestValidatorUniqueId"),
            ("Main/Loose", "start with `RestStage::of`"),
            ("Main/Big", "the size of a cache"),
            ("Main/Order", "must be a JSON object"),
            ("Main/Domain", "\"v1\" already"),
            ("Main/Domain", "with `/` only between its steps"),
            ("Main/Empty", "that `deploy(false)` leaves out"),
            ("Main/Empty", "needs a method"),
            ("Main/Unused", "no method uses this authorizer"),
        ],
    );
}

#[test]
fn a_changed_definition_is_deployed() {
    let deployed = |text: &str| {
        let (sandbox, (app, stack)) = (kumiki_testkit::Sandbox::new(), app());
        let file = sandbox.dir().join("openapi.yaml");
        std::fs::write(&file, text).unwrap();
        stack.add("Api", RestApi::from_file(kumiki_cdk::Asset::new(file)));
        let template = crate::synthesized(&app).read_json("Main.template.json");
        let mut ids = template["Resources"].as_object().unwrap().keys();
        ids.find(|id| id.starts_with("ApiDeployment") && !id.contains("Stage")).unwrap().clone()
    };
    assert_eq!(deployed("openapi: 3.0.1"), deployed("openapi: 3.0.1"));
    assert_ne!(deployed("openapi: 3.0.1"), deployed("openapi: 3.0.2"));

    let (app, stack) = app();
    stack.add("Text", RestApi::from_definition("{}".into()));
    assert_problems(&app, &[("Main/Text", "must be a JSON object")]);
}

#[test]
fn a_deployment_that_can_see_no_change_is_reported() {
    let (app, stack) = app();
    let [used, unused] = ["Used", "Unused"].map(|id| stack.add(id, RestApi::existing("a", "b")));
    stack.add("Seeing", Deployment::new(&used).track_changes(true));
    stack.add("Blind", Deployment::new(&unused).track_changes(true));
    used.root().add_method(HttpMethod::Get, Method::new());
    assert_problems(&app, &[("Main/Blind", "would never take a new snapshot")]);
}
