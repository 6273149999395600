//! The app of the seeded runs, and how to see what AWS has of it.
//!
//! `Api` has a function whose code is an asset, and exports a value. `Jobs` can be made to fail.

use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use kumiki_testkit::*;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::deploy::project::{TOO_LONG, queue};
use crate::seeds::Scene;

pub const STACKS: [&str; 2] = ["Api", "Jobs"];
const EXPORT: &str = "shared";

#[derive(Clone, Copy, Debug)]
pub struct App {
    /// The revision of the queues, which only CloudFormation can change here.
    pub queues: u32,
    /// The revision of the function's code and variable, which a hotswap can.
    pub function: u32,
    /// CloudFormation fails `Jobs`.
    pub is_doomed: bool,
    /// `Jobs` imports from `Api`. Otherwise the two can run at once.
    pub is_linked: bool,
}

impl App {
    pub const FIRST: Self = Self { queues: 1, function: 1, is_doomed: false, is_linked: false };

    pub fn code(self, stack: &str) -> Option<FileAsset> {
        let text = format!("// {stack} {}", self.function);
        (stack == "Api").then(|| FileAsset::zip(&[("index.js", &text)]))
    }

    pub fn template(self, stack: &str) -> Value {
        let mut template =
            queue(if self.is_doomed && stack == "Jobs" { TOO_LONG } else { self.queues });
        match stack {
            "Api" => {
                template["Outputs"]["Shared"] =
                    json!({ "Value": "a", "Export": { "Name": EXPORT } })
            }
            "Jobs" if self.is_linked => {
                template["Outputs"]["Shared"] = json!({ "Value": { "Fn::ImportValue": EXPORT } })
            }
            _ => {}
        }
        if let Some(code) = self.code(stack) {
            template["Resources"]["Function"] = json!({
                "Type": "AWS::Lambda::Function",
                "Properties": {
                    "FunctionName": stack,
                    "Runtime": "nodejs22.x",
                    "Handler": "index.handler",
                    "Role": "arn:aws:iam::123456789012:role/any",
                    "Code": code.code(),
                    "Environment": { "Variables": { "REVISION": self.function.to_string() } },
                },
            });
        }
        template
    }

    pub fn write(self, scene: &Scene) {
        let stacks = STACKS.map(|name| {
            let stack = StackBuilder::new(name, self.template(name));
            let stack =
                if self.is_linked && name == "Jobs" { stack.depends_on("Api") } else { stack };
            self.code(name).iter().fold(stack, StackBuilder::asset)
        });
        let app = stacks.into_iter().fold(AssemblyBuilder::new(), AssemblyBuilder::stack);
        app.write(scene.sandbox.path("out"));
    }

    /// Deploys without the CLI, which is quicker.
    pub fn put_in_place(self, scene: &Scene) {
        for stack in STACKS {
            if let Some(code) = self.code(stack) {
                scene.aws.put_object(&scene.bucket, code.key(), zip(code.id()));
            }
            scene.aws.create_stack(stack, &self.template(stack));
        }
    }

    /// Whether CloudFormation has deployed this revision of the queues.
    pub fn is_deployed(self, scene: &Scene, stack: &str) -> bool {
        let status = scene.aws.settled_status(stack);
        matches!(status.as_deref(), Some("CREATE_COMPLETE" | "UPDATE_COMPLETE"))
            && scene.aws.outputs(stack)["Timeout"]
                == self.template(stack)["Outputs"]["Timeout"]["Value"]
    }

    /// Whether the stack's function has this revision's variable, and the zip that is in the bucket.
    pub fn is_live(self, scene: &Scene, stack: &str) -> bool {
        let Some(code) = self.code(stack) else { return true };
        let path = format!("/2015-03-31/functions/{stack}/configuration");
        let function = scene.aws.rest("lambda", "GET", &path, b"").value();
        let zip = scene.aws.get_object(&scene.bucket, code.key());
        function["Environment"]["Variables"]["REVISION"] == self.function.to_string().as_str()
            && zip.is_some_and(|zip| {
                function["CodeSha256"] == BASE64_STANDARD.encode(Sha256::digest(zip))
            })
    }
}

/// No function is called, so its zip need only differ from the others.
fn zip(text: &str) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("index.js", SimpleFileOptions::DEFAULT).unwrap();
    zip.write_all(text.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

/// How many creations, updates and deletions have begun on a stack, given by name or by ARN.
pub fn operations(scene: &Scene, stack: &str) -> usize {
    let reply = scene.aws.query("cloudformation", "DescribeStackEvents", &[("StackName", stack)]);
    let beginnings = ["CREATE_IN_PROGRESS", "UPDATE_IN_PROGRESS", "DELETE_IN_PROGRESS"];
    let events = reply["StackEvents"].as_array().unwrap().iter();
    let own = events.filter(|event| event["LogicalResourceId"] == event["StackName"]);
    own.filter(|event| beginnings.iter().any(|status| event["ResourceStatus"] == *status)).count()
}
