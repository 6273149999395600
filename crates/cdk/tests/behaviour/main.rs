//! What the library does where aws-cdk-lib is no oracle: mistakes, staging and the CLI's protocol.

mod assertions;
mod assets;
mod authors;
#[cfg(feature = "elasticloadbalancingv2")]
mod balancers;
mod builds;
#[cfg(feature = "scheduler")]
mod buses;
#[cfg(feature = "ecs")]
mod containers;
mod conversions;
#[cfg(feature = "rds")]
mod databases;
mod deployments;
#[cfg(feature = "efs")]
mod file_systems;
mod functions;
mod handlers;
#[cfg(feature = "apigatewayv2")]
mod http_apis;
mod include;
mod late;
mod lookups;
mod mistakes;
#[cfg(feature = "cloudwatch")]
mod monitoring;
#[cfg(feature = "ec2")]
mod networks;
mod notifications;
#[cfg(all(feature = "codepipeline", feature = "codecommit"))]
mod pipelines;
mod policies;
mod protocol;
#[cfg(feature = "apigateway")]
mod rest_apis;
#[cfg(all(feature = "applicationautoscaling", feature = "autoscaling"))]
mod scaling;
#[cfg(all(feature = "secretsmanager", feature = "ssm"))]
mod secrets;
mod service_handlers;
mod services;
mod settings;
mod specification;
#[cfg(feature = "cognito")]
mod user_pools;
#[cfg(all(feature = "cloudfront", feature = "route53"))]
mod websites;
#[cfg(feature = "stepfunctions")]
mod workflows;

use kumiki_cdk::{App, Env, Stack, StackRef};
use kumiki_testkit::Sandbox;

fn env() -> Env {
    Env::new("111111111111", "us-east-1")
}

/// A new app, and its stack `Main`.
fn app() -> (App, StackRef) {
    let app = App::new();
    let stack = app.add("Main", Stack::new());
    (app, stack)
}

/// A folder that holds the app's assembly.
#[track_caller]
fn synthesized(app: &App) -> Sandbox {
    let output = Sandbox::new();
    app.synth_to(output.dir()).unwrap();
    output
}

/// The warnings about the stack `Main`, each after its construct's path.
#[track_caller]
fn warnings(app: &App) -> Vec<String> {
    let metadata = synthesized(app).read_json("Main.metadata.json");
    let mut found = Vec::new();
    for (path, entries) in metadata.as_object().unwrap() {
        let entries = entries.as_array().unwrap().iter();
        let texts = entries.filter(|entry| entry["type"] == "aws:cdk:warning");
        found.extend(texts.map(|entry| format!("{path}: {}", entry["data"].as_str().unwrap())));
    }
    found
}

/// Asserts that synthesis finds just these problems, each a path and a part of its message, and
/// leaves no assembly.
#[track_caller]
fn assert_problems(app: &App, expected: &[(&str, &str)]) {
    let output = Sandbox::new();
    let error = app.synth_to(output.dir()).expect_err("the app has problems");
    assert_eq!(error.problems().len(), expected.len(), "{error}");
    for (problem, (path, text)) in error.problems().iter().zip(expected) {
        assert!(problem.path() == *path && problem.message().contains(text), "{error}");
    }
    assert!(!output.exists("manifest.json"));
}

/// A construct with a mistake in it, in another file than the tests that add it.
struct Faulty;

impl kumiki_cdk::Construct for Faulty {
    type Ref = ();

    fn build(self, scope: &kumiki_cdk::Scope) {
        scope.add("Jobs", kumiki_cdk::sqs::Queue::new().name("no spaces"));
    }
}
