//! Mistakes in HTTP APIs, and the sharing of integrations.

use kumiki_cdk::apigatewayv2::{Authorizer, Cors, HttpApi, HttpMethod, HttpStage, Integration};
use kumiki_cdk::apigatewayv2::{PayloadFormat, Route};
use kumiki_cdk::{assertions::Template, iam::Principal, prelude::*};

use crate::{app, assert_problems};

fn docs() -> Integration {
    Integration::url("Docs", "https://example.com")
}

#[test]
fn settings_that_would_have_no_effect_are_refused() {
    let (app, stack) = app();
    let api = stack.add("Api", HttpApi::new().cors(Cors::new(["*"]).status(200)).base_path("v1"));
    api.add_route(HttpMethod::Get, "/a", &docs().payload_format(PayloadFormat::V2));
    api.add_route(HttpMethod::Get, "/b", Route::to(&docs()).scopes(["read"]));
    api.add_route(
        HttpMethod::Get,
        "/c",
        Route::to(&docs()).authorizer(&Authorizer::iam().cache(Duration::ZERO)),
    );
    stack.add("Beta", HttpStage::new(&api).access_log_format("$context.requestId"));
    assert_problems(
        &app,
        &[
            ("Main/Api", "only a REST API can choose the status"),
            ("Main/Api/DefaultStage", "`base_path` needs a `domain`"),
            ("Main/Api/GET--a", "are for a Lambda integration"),
            ("Main/Api/GET--b", "can require scopes"),
            ("Main/Api/GET--c", "are for a Lambda authorizer"),
            ("Main/Beta", "needs an `access_log`"),
        ],
    );
}

#[test]
fn what_cannot_work_is_refused() {
    let (app, stack) = app();
    let (docs, first) = (docs(), stack.add("First", HttpApi::new()));
    let signed =
        first.add_route(HttpMethod::Get, "/a", Route::to(&docs).authorizer(&Authorizer::iam()));
    signed.grant_invoke(Principal::account("222222222222"));
    let second = stack.add("Second", HttpApi::new().default_stage(false).default_route(&docs));
    stack.output("Url", second.url());
    assert_problems(
        &app,
        &[
            ("Main/First/GET--a", "only a role, a user, a group or a function"),
            ("Main/Second/DefaultRoute", "belongs to another API"),
            ("Main/Second", "has no default stage"),
        ],
    );
}

#[test]
fn an_integration_that_was_changed_after_its_use_is_another() {
    let (_app, stack) = app();
    let (api, docs) = (stack.add("Api", HttpApi::new()), docs());
    api.add_route(HttpMethod::Get, "/a", &docs);
    api.add_route(HttpMethod::Get, "/b", &docs.clone());
    api.add_route(HttpMethod::Get, "/c", &docs.timeout(Duration::from_secs(1)));
    Template::of(&stack)
        .has_count("AWS::ApiGatewayV2::Integration", 2)
        .has_properties("AWS::ApiGatewayV2::Integration", json!({ "TimeoutInMillis": 1_000 }));
}

#[test]
fn default_scopes_without_an_authorizer_are_warned_of() {
    let (app, stack) = app();
    let api = stack.add("Api", HttpApi::new().default_scopes(["read"]));
    api.add_route(HttpMethod::Get, "/a", Route::to(&docs()));
    api.add_route(HttpMethod::Get, "/b", Route::to(&docs()).authorizer(&Authorizer::none()));
    let found = crate::warnings(&app);
    assert!(found.len() == 1 && found[0].contains("GET--a: the route is open"), "{found:?}");
}
