//! Small apps, and a stand-in for the parameter store.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use kumiki_testkit::{ACCOUNT, Response, Sandbox, Server};
use serde_json::{Value, json};

/// A project whose app is `script`, with the functions of `tests/fixtures/synth/mini.js`.
pub fn project(script: &str) -> Sandbox {
    let mut sandbox = Sandbox::new().without_credentials();
    sandbox.remove_env("NODE_PATH");
    sandbox.write("mini.js", include_str!("../../fixtures/synth/mini.js"));
    sandbox.write_json("cdk.json", &json!({"app": "node app.js"}));
    set_app(&sandbox, script);
    sandbox
}

pub fn set_app(sandbox: &Sandbox, script: &str) {
    sandbox.write("app.js", format!("require('./mini.js');\n{script}\n"));
}

/// How many times the app has started.
pub fn runs(sandbox: &Sandbox) -> usize {
    std::fs::read_to_string(sandbox.home().join("runs")).map_or(0, |log| log.lines().count())
}

/// The id in the line that `pause` of `mini.js` prints.
#[track_caller]
pub fn paused_pid(printed: &str) -> u32 {
    printed.split_once("paused as ").unwrap().1.split('.').next().unwrap().parse().unwrap()
}

/// What the app passed to `synth`.
#[track_caller]
pub fn result(sandbox: &Sandbox, flags: &[&str]) -> Value {
    sandbox.kumiki([&["synth", "--json"], flags].concat()).assert_success().json()["Result"].take()
}

pub fn key(name: &str) -> String {
    format!("ssm:account={ACCOUNT}:parameterName={name}:region=us-east-1")
}

pub struct Parameters {
    values: Arc<Mutex<HashMap<String, String>>>,
    pub server: Server,
}

impl Parameters {
    /// Any parameter under `/any/` exists too.
    pub fn new(initial: &[(&str, &str)]) -> Self {
        let pairs = initial.iter().map(|&(name, value)| (name.to_owned(), value.to_owned()));
        let values = Arc::new(Mutex::new(pairs.collect::<HashMap<_, _>>()));
        let shared = values.clone();
        let server = Server::start(move |request| {
            if request.service() == "sts" {
                let arn = format!("arn:aws:iam::{ACCOUNT}:root");
                let identity = json!({"Account": ACCOUNT, "Arn": arn, "UserId": "user"});
                return Response::query("GetCallerIdentity", &identity);
            }
            let name = request.json()["Name"].as_str().unwrap().to_owned();
            let stored = shared.lock().unwrap().get(&name).cloned();
            match stored.or(name.starts_with("/any/").then(|| "some".to_owned())) {
                Some(value) => {
                    Response::json(&json!({"Parameter": {"Name": name, "Value": value}}))
                }
                None => Response::error(request, 400, "ParameterNotFound", "no such parameter"),
            }
        });
        Self { values, server }
    }

    pub fn set(&self, name: &str, value: &str) {
        self.values.lock().unwrap().insert(name.to_owned(), value.to_owned());
    }

    pub fn remove(&self, name: &str) {
        self.values.lock().unwrap().remove(name);
    }

    /// A [`project`] that can reach these parameters.
    pub fn project(&self, script: &str) -> Sandbox {
        let mut sandbox = project(script).using(self.server.url());
        sandbox.set_env("AWS_ACCESS_KEY_ID", "test");
        sandbox.set_env("AWS_SECRET_ACCESS_KEY", "test");
        sandbox
    }
}
