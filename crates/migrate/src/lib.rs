//! Writes a CloudFormation template as a Rust stack on the generated types of `kumiki-cdk`.
//!
//! The stack synthesizes to the same template, given that no path metadata is added. Nothing here
//! touches a file or the network.

mod body;
mod catalog;
mod code;
mod functions;
mod handles;
mod names;
mod sections;
mod source;
mod value;

use std::collections::{BTreeMap, BTreeSet};

use kumiki_template::{entries, local_paths};
use serde_json::{Value, json};

use self::body::{Body, SECTIONS};
use self::code::Code;

/// How deeply a macro may call itself unless a crate says otherwise, less a margin.
const USUAL_RECURSION: usize = 120;
const USUAL_QUALIFIER: &str = "hnb659fds";
/// The library takes text that holds this for a value that is known only at deployment.
const MARKER: &str = "umiki0token";

/// What a deployed stack has besides its template.
#[derive(Default)]
pub struct Settings {
    pub tags: BTreeMap<String, String>,
    pub termination_protection: bool,
    pub notification_arns: Vec<String>,
}

pub struct Generated {
    /// The module that defines the stack's type.
    pub source: String,
    /// The features of `kumiki-cdk` that it needs.
    pub features: BTreeSet<&'static str>,
    /// What the library's types cannot say, as a template that the stack includes.
    pub rest: Option<Value>,
    /// The `recursion_limit` that the crate needs, if the usual one is too low.
    pub recursion_limit: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it is not a CloudFormation template, since it has no `Resources`")]
    NotATemplate,
    #[error("its `{0}` is not a mapping")]
    BadSection(&'static str),
    #[error("{pointer} is the local path {path:?}")]
    LocalPath { pointer: String, path: String },
    #[error("it holds the text `Kumiki0Token`, which the library keeps for itself")]
    Marker,
}

/// `name` is that of the stack's Rust type, and `rest_file` where [`Generated::rest`] will be.
pub fn generate(
    template: &Value,
    settings: &Settings,
    name: &str,
    rest_file: &str,
) -> Result<Generated, Error> {
    check(template)?;
    let mut template = template.clone();
    let mut stack = Code::call("Stack::new", []).method("env", [Code::word("self.env")]);
    if let Some(description) = template["Description"].as_str() {
        stack = stack.method("description", [Code::text(description)]);
    }
    stack = match take_bootstrap_check(&mut template).as_deref() {
        Some(USUAL_QUALIFIER) => stack,
        Some(qualifier) => stack.method("qualifier", [Code::text(qualifier)]),
        None => {
            let synthesizer =
                Code::call("Synthesizer::new", []).method("version_rule", [Code::word(false)]);
            stack.method("synthesizer", [synthesizer])
        }
    };
    let stack = settings.apply(stack).method("build", [Code::word("scope")]);

    let mut body = Body::of(&template);
    let mut rest = std::mem::take(&mut body.rest);
    let mut setup = Vec::new();
    for (key, value) in entries(&template) {
        match (key.as_str(), value) {
            ("Description", Value::String(_)) => {}
            ("Transform", Value::String(name)) => {
                setup.push(Code::word("stack").method("add_transform", [Code::text(name)]));
            }
            (section, _) if SECTIONS.contains(&section) => {}
            _ if value.as_object().is_some_and(|it| it.is_empty()) => {}
            _ => drop(rest.insert(key.clone(), value.clone())),
        }
    }
    if !rest.is_empty() {
        rest.entry("Resources").or_insert(json!({}));
        let include = Code::call("Include::new", [Code::text(rest_file)]);
        setup
            .push(Code::word("stack").method("add", [Code::text(&body.names.id("Rest")), include]));
    }
    let recursion = source::all_code(&stack, &setup, &body).map(Code::recursion).max();
    Ok(Generated {
        source: source::module(name, &stack, &setup, &body),
        features: body.features,
        rest: (!rest.is_empty()).then_some(Value::Object(rest)),
        recursion_limit: recursion
            .filter(|it| *it > USUAL_RECURSION)
            .map(|it| (2 * it).next_power_of_two()),
    })
}

impl Settings {
    fn apply(&self, mut stack: Code) -> Code {
        if self.termination_protection {
            stack = stack.method("termination_protection", [Code::word(true)]);
        }
        for (key, value) in &self.tags {
            stack = stack.method("stack_tag", [Code::text(key), Code::text(value)]);
        }
        self.notification_arns
            .iter()
            .fold(stack, |stack, arn| stack.method("notify", [Code::text(arn)]))
    }
}

fn check(template: &Value) -> Result<(), Error> {
    // An app may synthesize a stack that has no resources yet.
    if SECTIONS.iter().all(|section| template[section].is_null()) {
        return Err(Error::NotATemplate);
    }
    let is_bad = |section: &&str| !template[section].is_object() && !template[section].is_null();
    if let Some(section) = SECTIONS.into_iter().find(is_bad) {
        return Err(Error::BadSection(section));
    }
    if let Some(local) = local_paths(template).into_iter().next() {
        return Err(Error::LocalPath { pointer: local.pointer, path: local.path });
    }
    if template.to_string().to_ascii_lowercase().contains(MARKER) {
        return Err(Error::Marker);
    }
    Ok(())
}

/// Takes out the parameter and the rule that the library writes by itself, if they are exactly
/// those, and gives the qualifier that they name.
fn take_bootstrap_check(template: &mut Value) -> Option<String> {
    let path = template["Parameters"]["BootstrapVersion"]["Default"].as_str()?;
    let qualifier = path.strip_prefix("/cdk-bootstrap/")?.strip_suffix("/version")?.to_owned();
    let parameter = json!({
        "Type": "AWS::SSM::Parameter::Value<String>",
        "Default": path,
        "Description": "Version of the CDK Bootstrap resources in this environment, \
            automatically retrieved from SSM Parameter Store. [cdk:skip]",
    });
    let versions = json!([["1", "2", "3", "4", "5"], { "Ref": "BootstrapVersion" }]);
    let rule = json!({ "Assertions": [{
        "Assert": { "Fn::Not": [{ "Fn::Contains": versions }] },
        "AssertDescription": "CDK bootstrap stack version 6 required. \
            Please run 'cdk bootstrap' with a recent version of the CDK CLI.",
    }] });
    let own =
        [("Parameters", "BootstrapVersion", parameter), ("Rules", "CheckBootstrapVersion", rule)];
    if own.iter().any(|(section, id, body)| template[section][id] != *body) {
        return None;
    }
    for (section, id, _) in own {
        template[section].as_object_mut()?.shift_remove(id);
    }
    Some(qualifier)
}
