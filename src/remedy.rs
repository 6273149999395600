//! Remedies for errors. The crates state the fact; the binary says what to do about it.

mod deploy;
pub mod moves;

use std::path::Path;

use indexmap::IndexSet;
use kumiki_aws::{AwsError, ErrorKind, bootstrap};
use kumiki_platform::{JsonError, quote};
use kumiki_synth::CONTEXT_FILE;
use kumiki_toolkit::Error;

pub use self::moves::command_line;
use crate::hint::Hinted;
use crate::trouble;

/// The remedies for an error and for each of its causes.
pub fn of(error: &anyhow::Error) -> IndexSet<String> {
    let mut remedies = IndexSet::new();
    for cause in error.chain() {
        remedies.extend(cause.downcast_ref().map(|hinted: &Hinted| hinted.hint.clone()));
        remedies.extend(cause.downcast_ref().into_iter().flat_map(of_toolkit));
        remedies.extend(cause.downcast_ref().into_iter().flat_map(deploy::of));
        remedies.extend(cause.downcast_ref().and_then(of_synthesis));
        remedies.extend(cause.downcast_ref().and_then(of_publishing));
        remedies.extend(cause.downcast_ref().and_then(of_gc));
        remedies.extend(cause.downcast_ref().and_then(of_template).map(str::to_owned));
    }
    remedies
}

fn of_toolkit(error: &Error) -> Vec<String> {
    vec![match error {
        Error::NoApp { folder } => {
            return vec!["--app is required, or `app` in cdk.json".into(), no_app(folder)];
        }
        Error::NoAppOrName => "give a stack's name in CloudFormation, or run this in a project".into(),
        Error::NoLogs(_) => "`kumiki tree` shows the app's constructs".into(),
        Error::NoFeatureFlags => "aws-cdk-lib reports them from version 2.212 on; for any other app, set them under `context` in cdk.json".into(),
        Error::StackNameForProgram => {
            "leave out --stack-name; to choose among an app's stacks, name them after the command"
                .into()
        }
        Error::TwoStacks { .. } => {
            "pass --no-sam-config for the first, or --config-env default for the second".into()
        }
        Error::OtherStacksSettings { .. } => "pass --config-env default to use the file, or --no-sam-config to leave it out".into(),
        Error::OtherProject(name) => {
            format!("to delete it all the same, pass --stack-name {}", quote(name))
        }
        Error::NotAProgram => "give --app the command that runs the app".into(),
        Error::Warnings => "--strict is on, which makes them errors".into(),
        Error::Dummies(_) => "the assembly must come from a run of the app that reads these keys \
             from its context; --ignore-errors goes on regardless"
            .into(),
        Error::LookupsOff => "leave out --no-lookups".into(),
        Error::Selection { catalogue, .. } => catalogue.clone(),
        Error::SeveralStacks { catalogue } => {
            return vec!["name some, or pass --all".into(), catalogue.clone()];
        }
        Error::NamedAndAll => "name stacks or pass --all, but not both".into(),
        Error::NotOneStack { .. } => {
            "name one stack, and add --exclusively where its dependencies come along".into()
        }
        Error::NoEnvironment(_) => {
            "name an environment as aws://ACCOUNT/REGION, such as aws://123456789012/us-east-1"
                .into()
        }
        Error::UnmatchedEnvironment { known, .. } => format!("the app has {}", known.join(", ")),
        Error::NoChangeSet(_) => "--method template compares without a change set".into(),
        Error::NotProcessed(_) => "--processed needs a change set to run the transforms".into(),
        Error::Bootstrap { environment, source: kumiki_bootstrap::Error::TrustWithoutPolicies } => {
            format!(
                "pass --cloudformation-execution-policies arn:{}:iam::aws:policy/NAME",
                environment.partition
            )
        }
        Error::NoMapping => "pass --resource-mapping or --resource-mapping-inline".into(),
        Error::BadMapping { .. } => {
            r#"a mapping looks like {"MyBucket": {"BucketName": "my-bucket"}}"#.into()
        }
        Error::MigrationPending(_) => {
            "deploy once with the usual method, which imports them".into()
        }
        Error::UnusedMacro { meant: Some(meant), .. } => format!("did you mean {meant}?"),
        Error::UnusedMacro { name, .. } => format!("leave out --macro {}", quote(name)),
        Error::NoMacro { name, .. } => {
            let flag = quote(&format!("{name}=COMMAND"));
            format!("deploy the stack that registers it, or run it with --macro {flag}")
        }
        Error::NoValue { name, .. } if name == "AWS::AccountId" => {
            "name the account with --account".into()
        }
        Error::NoValue { name, .. } => format!("give it a value with --parameters {name}=VALUE"),
        Error::BadOverrides { .. } => {
            r#"it looks like {"environments": [{"account": "123456789012", "region": "us-east-1", "resources": {"Shop.Old": "Shop.New"}}]}"#.into()
        }
        Error::NoSuchMove { .. } => {
            "name each by its construct path or as STACK.LOGICAL_ID, as `kumiki diff` shows them, \
             and select both stacks".into()
        }
        Error::DeployAfterMoves(_) => "`kumiki deploy` makes the app's other changes".into(),
        Error::NoConstructPath(_) => "a path begins with its stack, as in Shop/Orders; `kumiki tree` shows them".into(),
        Error::NotRemoved { own: Some(id), .. } => {
            format!("the app still has it; `{}` deletes it", command_line(&["destroy", id]))
        }
        Error::NotRemoved { name, .. } => format!(
            "use the context and account with which it was deployed from this folder; \
             `aws cloudformation delete-stack --stack-name {}` deletes any stack",
            quote(name)
        ),
        Error::TooManyFolders(_) => "list big folders under watch.exclude in cdk.json".into(),
        Error::Bootstrap { .. } => return Vec::new(),
    }]
}

fn of_template(error: &kumiki_template_app::Error) -> Option<&'static str> {
    use kumiki_template::ForEachError::UnknownCollection;
    use kumiki_template_app::Error;

    match error {
        Error::StackName(_) => Some("give the stack a name with --stack-name"),
        Error::Loop { source: UnknownCollection { .. }, .. } => {
            Some("list its items in the loop itself, or in `Mappings`")
        }
        Error::NoSamConfig(_) => Some("name the file with --config-file"),
        _ => None,
    }
}

fn no_app(here: &Path) -> String {
    match here.ancestors().find(|folder| folder.join("cdk.json").is_file()) {
        Some(folder) if folder == here => {
            r#"add "app" to cdk.json, such as {"app": "node app.js"}"#.to_owned()
        }
        Some(folder) => {
            format!(
                "there is {}; run the command in that folder",
                folder.join("cdk.json").display()
            )
        }
        None => "run the command in a CDK project, or start one with `kumiki init`".to_owned(),
    }
}

fn of_synthesis(error: &kumiki_synth::Error) -> Option<String> {
    use kumiki_synth::Error;

    Some(match error {
        Error::ContextSyntax(JsonError::Syntax { .. }) | Error::ContextNotAnObject { .. } => {
            format!("mend {CONTEXT_FILE}, or empty it with `kumiki context --clear`")
        }
        Error::AppFailed { dummy: Some(dummy), .. } => dummy_advice(dummy),
        Error::AppFailed { command, .. } if let Some(trouble) = trouble::of_command(command) => {
            format!("{}; {}", trouble.fact, trouble.remedy)
        }
        Error::NoAssembly { .. } => {
            "the app must call `synth`, and leave `outdir` unset so that --output applies".into()
        }
        Error::Unvalidated { .. } => {
            "`list` and the like leave it out, and no app here gives these templates now; write \
             the assembly with `kumiki synth`, or pass --ignore-errors to go on without validation"
                .into()
        }
        Error::LookupsOff { .. } => {
            format!("run `kumiki synth` with credentials and lookups on, and commit {CONTEXT_FILE}")
        }
        Error::UnsupportedLookup { .. } => format!(
            "name the plugin that has it with --plugin; or run `npx aws-cdk@2 synth` once, and the \
             answer is read from {CONTEXT_FILE}"
        ),
        Error::EndlessLookups { .. } => "a lookup seems to depend on the time or on a random \
             value; once it does not, `kumiki context --prune` drops the keys that piled up"
            .into(),
        Error::NoDefaultAccount => {
            "sign in to AWS, or pass --profile; `kumiki doctor` checks the credentials".into()
        }
        Error::LockTimeout { .. } => "if that process is not a CDK command, delete the file".into(),
        Error::Assembly(kumiki_assembly::Error::NewerSchema { .. }) => {
            "upgrade kumiki, or use `npx aws-cdk@2` for this app".into()
        }
        Error::Assembly(kumiki_assembly::Error::NoManifest { .. }) => {
            "--app takes a command, a template, or a folder that `kumiki synth` wrote".into()
        }
        _ => return None,
    })
}

fn dummy_advice(dummy: &str) -> String {
    let way_out = if dummy.starts_with("dummy-valu") {
        "Skip the parsing while the value starts with \"dummy-value-for-\", or give the lookup a \
         default that parses, as in StringParameter.valueFromLookup(scope, name, '{}')"
    } else {
        "Skip the failing code while the value is that dummy"
    };
    format!(
        "the app seems to have failed on `{dummy}`, a dummy value. A lookup returns one on the \
         first run, and is made only if that run ends. {way_out}"
    )
}

pub fn of_publishing(error: &kumiki_publish::Error) -> Option<String> {
    use kumiki_publish::Error;

    Some(match error.cause() {
        Error::Bootstrap(error) => format!("run `kumiki bootstrap {}`", error.needs_bootstrap()?),
        Error::ForeignBucket { .. } | Error::NoBucketAccess { .. } => {
            "if the bootstrap bucket was deleted and someone else took its name, bootstrap again \
             with another --qualifier; to use another account's bucket on purpose, publish \
             through a role in that account"
                .to_owned()
        }
        Error::CannotRun { program, .. } if program == "docker" => {
            "install Docker, or name another program such as podman in CDK_DOCKER".to_owned()
        }
        Error::Files(cause) if matches!(**cause, kumiki_assets::Error::Missing(_)) => {
            "synthesize again, or copy the whole output folder when you move it".to_owned()
        }
        Error::TemplateChanged(_) => {
            "run the command again, and let nothing else write to the output folder".to_owned()
        }
        Error::EmptyCode(_) => "check the asset's path, its excludes and its build step".to_owned(),
        _ => return None,
    })
}

fn of_gc(error: &kumiki_gc::Error) -> Option<String> {
    match error {
        kumiki_gc::Error::Updating(_) => {
            Some("run this again once those stacks have settled".into())
        }
        kumiki_gc::Error::Bootstrap(bootstrap::Error::Missing { environment, .. }) => {
            Some(format!("run `kumiki bootstrap {environment}`"))
        }
        _ => None,
    }
}

fn of_credentials(error: &AwsError) -> Option<String> {
    let remedy = match error.kind() {
        ErrorKind::WrongAccount => "choose that account's credentials with --profile",
        _ if error.is_credentials() => "sign in, or choose other credentials with --profile",
        _ => return None,
    };
    Some(format!("{remedy}; `kumiki doctor` shows where yours come from"))
}
