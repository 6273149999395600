//! Whose credentials are used, and how calls reach AWS. The app here asks for SSM parameters,
//! which the [`strict`] server answers with the caller's key.

mod network;
mod roles;
mod sources;
mod strict;
mod tls;

use kumiki_testkit::{Output, Sandbox, Server};
use serde_json::{Value, json};

use crate::lookups::app;

/// A project with no credentials, and a parameter lookup for each set of extra properties.
fn project(server: &Server, lookups: &[Value]) -> Sandbox {
    let lookup = |props: &Value| {
        let mut props = props.clone();
        props["parameterName"] = "/caller".into();
        ("ssm", props)
    };
    let lookups: Vec<_> = lookups.iter().map(lookup).collect();
    let mut sandbox = app::asking(&lookups).using(server.url()).without_credentials();
    sandbox.set_env("KUMIKI_RETRY_BASE_MS", "1");
    sandbox
}

fn plain_project(server: &Server) -> Sandbox {
    project(server, &[json!({})])
}

fn with_key(mut sandbox: Sandbox, key: &str) -> Sandbox {
    sandbox.set_env("AWS_ACCESS_KEY_ID", key);
    sandbox.set_env("AWS_SECRET_ACCESS_KEY", format!("secret-{key}"));
    sandbox
}

/// A profile's lines for a key.
fn keys(key: &str) -> String {
    format!("aws_access_key_id = {key}\naws_secret_access_key = secret-{key}\n")
}

fn write_aws_file(sandbox: &Sandbox, name: &str, contents: impl AsRef<[u8]>) {
    sandbox.write(sandbox.home().join(".aws").join(name), contents);
}

/// Runs the app with nothing looked up yet.
fn list(sandbox: &Sandbox, flags: &[&str]) -> Output {
    for file in ["cdk.context.json", "told.json"] {
        let _ = std::fs::remove_file(sandbox.path(file));
    }
    sandbox.kumiki_command(["list"]).args(flags).run()
}

/// The key with which the lookup was made.
#[track_caller]
fn caller(sandbox: &Sandbox, flags: &[&str]) -> String {
    let output = list(sandbox, flags).assert_success();
    let answer = app::answer(sandbox, 0);
    answer.as_str().unwrap_or_else(|| panic!("{answer}\n{output}")).to_owned()
}

/// All that the user and the app were told when the lookup could not be made.
#[track_caller]
fn refusal(sandbox: &Sandbox, flags: &[&str]) -> String {
    let output = list(sandbox, flags);
    let read = |file| std::fs::read_to_string(sandbox.path(file)).unwrap_or_default();
    assert!(!read("cdk.context.json").contains("q0"), "{}", read("cdk.context.json"));
    output.all() + &read("told.json")
}

#[track_caller]
fn assert_says(text: String, expected: &str) {
    assert!(text.contains(expected), "expected {expected:?} in:\n{text}");
}
