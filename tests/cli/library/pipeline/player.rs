//! Runs a deployed pipeline as CodePipeline and CodeBuild are documented to, since the emulator
//! does not. Each action runs as its own role, so the stand-in checks the pipeline's policies.

use std::cell::Cell;
use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use kumiki_testkit::{Client, Emulator, Output, Sandbox, copy_tree, node_modules, wait_until};
use serde_json::{Value, json};

/// Installs nothing, but for a link to a pinned package. The pinned `cdk-assets` is one version of
/// the assembly's schema behind aws-cdk-lib, so it is given manifests that claim the older one.
const NPM: &str = r#"#!/bin/sh
    case "$*" in
    'install -g aws-cdk@'*) ln -s "$PINNED/cdk" "$HOME/bin" ;;
    'install -g cdk-assets@'*)
        sed -i 's/"version": "55.0.0"/"version": "54.0.0"/' */*.assets.json
        ln -s "$PINNED/cdk-assets" "$HOME/bin" ;;
    *) exit 1 ;;
    esac"#;

/// Gives an installer of Rust that does nothing, and sends a call of an API to the emulator.
const CURL: &str = r#"#!/bin/sh
    for last; do :; done
    case "$*" in
    *' https://sh.rustup.rs -o '*) : > "$last" ;;
    *' https://'*.execute-api.*)
        host=${last#https://}
        python -c 'import sys, urllib.request; urllib.request.urlopen(sys.argv[1])' \
            "$EMULATOR/_aws/execute-api/${host%%.*}/\$default/" ;;
    *) exit 1 ;;
    esac"#;

pub struct Player<'a> {
    emulator: &'a Emulator,
    /// Its project is the source.
    sandbox: &'a Sandbox,
    parameter: String,
    runs: Cell<usize>,
}

/// What one run has so far.
#[derive(Default)]
struct Run {
    artifacts: HashMap<String, PathBuf>,
    /// By the text that stands for each.
    variables: HashMap<String, String>,
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

impl<'a> Player<'a> {
    pub fn new(emulator: &'a Emulator, sandbox: &'a Sandbox, stack: &str) -> Self {
        let resources = emulator.resources(stack).into_values();
        let mut parameters = resources.map(|name| format!("/pipelines/{name}"));
        let parameter =
            parameters.rfind(|name| name.contains(stack) && emulator.parameter(name).is_some());
        // The synth step's cache, which is the build that all examples share.
        let cache = sandbox.write(sandbox.home().join(".cache/cargo-target"), "");
        fs::remove_file(&cache).unwrap();
        symlink(concat!(env!("CARGO_TARGET_TMPDIR"), "/init"), cache).unwrap();
        Self { emulator, sandbox, parameter: parameter.unwrap(), runs: Cell::new(0) }
    }

    fn definition(&self) -> Value {
        self.emulator.parameter(&self.parameter).unwrap().parse().unwrap()
    }

    /// Gives the actions that ran, in order. If the last failed, the error has its log too.
    pub fn play(&self) -> Result<String, (String, String)> {
        let mut played = Vec::new();
        self.runs.update(|count| count + 1);
        'restart: for _ in 0..3 {
            let (pipeline, mut run) = (self.definition(), Run::default());
            let own = self.assume(self.emulator, &pipeline["RoleArn"]);
            let own = self.emulator.as_caller(text(&own["AccessKeyId"]));
            for stage in items(&pipeline["Stages"]) {
                let mut actions: Vec<_> = items(&stage["Actions"]).collect();
                actions.sort_by_key(|action| action["RunOrder"].as_u64());
                for action in actions {
                    played.push(format!("{}/{}", text(&stage["Name"]), text(&action["Name"])));
                    self.act(&own, action, &mut run).map_err(|log| (played.join(" "), log))?;
                    if self.definition() != pipeline {
                        assert_eq!(pipeline["RestartExecutionOnUpdate"], true);
                        continue 'restart;
                    }
                }
            }
            return Ok(played.join(" "));
        }
        panic!("the pipeline keeps updating itself: {played:?}");
    }

    fn assume(&self, caller: &Client, role: &Value) -> Value {
        let call = [("RoleArn", text(role)), ("RoleSessionName", "pipeline")];
        caller.clone().through(self.emulator.url()).query("sts", "AssumeRole", &call)["Credentials"]
            .take()
    }

    fn act(&self, pipeline: &Client, action: &Value, run: &mut Run) -> Result<(), String> {
        let role = self
            .emulator
            .as_caller(text(&self.assume(pipeline, &action["RoleArn"])["AccessKeyId"]));
        let output = match text(&action["ActionTypeId"]["Provider"]) {
            "CodeStarSourceConnection" => Some(self.checkout()),
            "CodeBuild" => self.build(action, run)?,
            "CloudFormation" => {
                self.change_stack(&role, action, run);
                None
            }
            "Manual" => None,
            other => panic!("cannot play an action of {other}"),
        };
        let name = action["OutputArtifacts"][0]["Name"].as_str().map(str::to_owned);
        run.artifacts.extend(name.zip(output));
        Ok(())
    }

    fn new_folder(&self) -> PathBuf {
        let mut folders = (0..).map(|number| self.sandbox.tmp().join(format!("build-{number}")));
        folders.find(|folder| !folder.exists()).unwrap()
    }

    fn checkout(&self) -> PathBuf {
        let folder = self.new_folder();
        copy_tree(self.sandbox.dir(), &folder);
        fs::remove_dir_all(folder.join("cdk.out")).unwrap();
        folder
    }

    /// Gives the folder of the build's artifact, if it has one.
    fn build(&self, action: &Value, run: &Run) -> Result<Option<PathBuf>, String> {
        let names = json!({ "names": [action["Configuration"]["ProjectName"]] });
        let project =
            self.emulator.json("codebuild", "CodeBuild_20161006.BatchGetProjects", &names);
        let project = &project["projects"][0];
        let spec: Value = text(&project["source"]["buildspec"]).parse().unwrap();
        let phases = ["install", "pre_build", "build", "post_build"];
        let commands = phases.iter().flat_map(|phase| items(&spec["phases"][phase]["commands"]));
        let script = Vec::from_iter(commands.map(text)).join("\n");

        let (folder, tools) = (self.new_folder(), self.sandbox.home().join("bin"));
        copy_tree(&run.artifacts[text(&action["InputArtifacts"][0]["Name"])], &folder);
        let _ = fs::remove_dir_all(&tools);
        for (name, script) in
            [("npm", NPM), ("curl", CURL), ("pip3", "#!/bin/sh"), ("rustup", "#!/bin/sh")]
        {
            self.sandbox.write_script(tools.join(name), script);
        }
        let keys = self.assume(self.emulator, &project["serviceRole"]);
        let mut shell = (self.sandbox.command("sh").current_dir(&folder))
            .args(["-ec", &format!("PATH=$HOME/bin:$PATH\n{script}")])
            .env("PINNED", node_modules().join(".bin"))
            .env("EMULATOR", self.emulator.unchecked_url())
            .env("AWS_ACCESS_KEY_ID", text(&keys["AccessKeyId"]))
            .env("AWS_SECRET_ACCESS_KEY", text(&keys["SecretAccessKey"]))
            .env("AWS_SESSION_TOKEN", text(&keys["SessionToken"]));
        let of_action = action["Configuration"]["EnvironmentVariables"].as_str().unwrap_or("[]");
        let of_action: Value = of_action.parse().unwrap();
        for variable in
            items(&project["environment"]["environmentVariables"]).chain(items(&of_action))
        {
            let value = text(&variable["value"]);
            let value = if value.starts_with("#{") { &run.variables[value] } else { value };
            shell = shell.env(text(&variable["name"]), value);
        }
        let Output { code, stdout, stderr, .. } = shell.run();
        if code != 0 {
            return Err(stdout + &stderr);
        }
        Ok(spec["artifacts"]["base-directory"].as_str().map(|base| folder.join(base)))
    }

    fn change_stack(&self, role: &Client, action: &Value, run: &mut Run) {
        let setting = |key: &str| text(&action["Configuration"][key]);
        let stack = setting("StackName");
        // The emulator keeps the name of an executed change set, so each run has its own.
        let name = format!("{}{}", setting("ChangeSetName"), self.runs.get());
        let named = [("StackName", stack), ("ChangeSetName", &name)];
        let call = |name, more: &[(&str, &str)]| {
            role.query("cloudformation", name, &[&named, more].concat())
        };
        if setting("ActionMode") == "CHANGE_SET_REPLACE" {
            let (artifact, file) = setting("TemplatePath").split_once("::").unwrap();
            let template = self.sandbox.read(run.artifacts[artifact].join(file));
            let kind = if self.emulator.stack(stack).is_some() { "UPDATE" } else { "CREATE" };
            let mut more = vec![
                ("TemplateBody", &*template),
                ("ChangeSetType", kind),
                ("RoleARN", setting("RoleArn")),
            ];
            let keys = ["Capabilities.member.1", "Capabilities.member.2"];
            more.extend(keys.into_iter().zip(setting("Capabilities").split(',')));
            call("CreateChangeSet", &more);
            return wait_until("the change set is made", || {
                call("DescribeChangeSet", &[])["Status"] == "CREATE_COMPLETE"
            });
        }
        assert_eq!(setting("ActionMode"), "CHANGE_SET_EXECUTE");
        call("ExecuteChangeSet", &[]);
        let status = self.emulator.settled_status(stack).unwrap();
        assert!(["CREATE_COMPLETE", "UPDATE_COMPLETE"].contains(&&*status), "{stack} is {status}");
        if let Some(namespace) = action["Namespace"].as_str() {
            let outputs = self.emulator.outputs(stack).into_iter();
            run.variables
                .extend(outputs.map(|(key, value)| (format!("#{{{namespace}.{key}}}"), value)));
        }
    }
}
