//! `kumiki import`.

mod mapping;
mod survey;
mod template;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use futures_util::FutureExt;
use kumiki_deploy::{Method, Request};
use kumiki_diff::Level;
use kumiki_platform::{parse_json, read_json};

use self::mapping::Mapping;
use self::survey::Survey;
use super::{Command, deploy};
use crate::app::{self, Bundling, Selection};
use crate::cli::{self, Parsed};
use crate::deploying::{self, Display};
use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::ui::clean;

const INLINE: &str = "--resource-mapping-inline";

#[derive(clap::Args)]
pub struct Args {
    /// The stack; the app's only one if there is none
    #[arg(value_name = "STACK")]
    stack: Option<String>,
    /// Read the resources' identifiers from this file instead of asking
    #[arg(long, short = 'm', value_name = "FILE")]
    resource_mapping: Option<PathBuf>,
    /// The same, as JSON on the command line
    #[arg(long, value_name = "JSON", conflicts_with = "resource_mapping")]
    resource_mapping_inline: Option<String>,
    /// Write the identifiers to this file, and import nothing
    #[arg(long, value_name = "FILE")]
    record_resource_mapping: Option<PathBuf>,
    /// Import although other resources have changed, and leave those for a deploy
    #[arg(long, short)]
    force: bool,
    /// Execute the change set
    #[arg(long, default_value_t = true)]
    execute: bool,
    /// The change set's name
    #[arg(long, value_name = "NAME")]
    change_set_name: Option<String>,
    /// Roll back if the import fails (on unless turned off)
    #[arg(long)]
    rollback: Option<bool>,
    /// An SNS topic for the stack's events
    #[arg(long, value_name = "ARN")]
    notification_arns: Option<Vec<String>>,
    /// The bootstrap stack's name [default: CDKToolkit]
    #[arg(long, value_name = "NAME")]
    toolkit_stack_name: Option<String>,
}

/// What is still to be done when the import itself is over.
enum Next {
    Nothing,
    Deploy,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    match import(cx, &args).boxed_local().await? {
        Next::Nothing => Ok(ExitCode::SUCCESS),
        Next::Deploy => deploy::run(cx, args.for_deploy()?).boxed_local().await,
    }
}

async fn import(cx: &Invocation, args: &Args) -> Result<Next> {
    let given = args.mapping(cx)?;
    let request = args.request(cx)?;
    let display = Display { progress: cx.settings.files.get("progress")?, results: false };
    let toolkit_stack = cx.settings.toolkit_stack_name(args.toolkit_stack_name.clone())?;
    let publishing = kumiki_publish::Options { toolkit_stack, ..Default::default() };
    let deployer = deploying::deployer(cx, publishing, display);

    let assembly = app::synthesize(cx, Bundling::All).await?;
    let selection = Selection::deploy(args.stack.as_slice()).exclusively(true);
    let stacks = app::select(cx, &assembly, selection)?;
    let [stack] = stacks.as_slice() else {
        let ids: Vec<_> = stacks.iter().map(|stack| stack.id.as_str()).collect();
        bail!("an import is into one stack, but these are selected: {}", ids.join(", "));
    };
    app::validate(cx, &assembly, &stacks)?;

    let plan = deployer.plan(stack, &request).await.map_err(deploying::explain)?;
    let survey = Survey::new(&plan)?;
    let candidates = survey.candidates();
    if candidates.is_empty() {
        cx.ui.warn(format!("{} has no new resources to import", clean(&stack.id)));
        return Ok(Next::Nothing);
    }
    let pending = survey.pending_changes();
    allow_pending_changes(cx, &pending, args.force).await?;
    let chosen = match given {
        Some(given) => {
            mapping::select(&cx.ui, given, &candidates, &stack.template()?["Resources"])?
        }
        None => mapping::ask(&cx.ui, &candidates).await?,
    };
    if chosen.is_empty() {
        cx.ui.warn("No resources were chosen, so nothing is imported");
        return Ok(Next::Nothing);
    }
    if let Some(path) = &args.record_resource_mapping {
        mapping::write(path, &chosen)?;
        cx.ui.success(format!("The mapping is in {}", clean(&path.display().to_string())));
        return Ok(Next::Nothing);
    }

    let importing = [Arc::new(survey.stack_importing(&chosen))];
    let request = Request { imports: survey.imports(&chosen), ..request };
    deploying::guarded(cx, &deployer, deployer.deploy(&importing, &request))
        .await
        .map_err(advise)?;

    if !args.execute {
        return Ok(Next::Nothing);
    }
    let advice = if chosen.len() < candidates.len() {
        "import the skipped resources too, or `kumiki deploy` will create them"
    } else if pending.is_empty() {
        "`kumiki drift` shows whether the app describes the imported resources correctly"
    } else if !args.force && cx.ui.confirm("Deploy the other changes now?").await? {
        return Ok(Next::Deploy);
    } else {
        "`kumiki deploy` makes the other changes"
    };
    cx.ui.hint(advice);
    Ok(Next::Nothing)
}

/// CloudFormation refuses an import that would give the stack a role, tags or outputs.
fn advise(error: anyhow::Error) -> anyhow::Error {
    match format!("{error:#}").contains("you cannot modify or add") {
        true => error.hint("deploy the stack without the new resources first, then import them"),
        false => error,
    }
}

async fn allow_pending_changes(cx: &Invocation, pending: &[&str], force: bool) -> Result<()> {
    if pending.is_empty() {
        return Ok(());
    }
    let names = clean(&pending.join(", "));
    cx.ui.warn(format!("an import leaves out the app's changes to these resources: {names}"));
    let consent = if force { Ok(true) } else { cx.ui.confirm("Import without them?").await };
    match consent {
        Ok(true) => Ok(()),
        Ok(false) => bail!("the import was declined"),
        Err(error) => Err(error.hint("deploy those changes first, or pass --force")),
    }
}

impl Args {
    /// `None` when the user is to be asked.
    fn mapping(&self, cx: &Invocation) -> Result<Option<Mapping>> {
        let mapping = match (&self.resource_mapping, &self.resource_mapping_inline) {
            (Some(path), _) => mapping::parse(&read_json(path)?, &path.display().to_string())?,
            (_, Some(text)) => mapping::parse(&parse_json(text, Path::new(INLINE))?, INLINE)?,
            _ if cx.ui.can_ask() => return Ok(None),
            _ => {
                let error = anyhow!("there is no terminal on which to ask for the resources");
                return Err(error.hint(format!("pass --resource-mapping or {INLINE}")));
            }
        };
        Ok(Some(mapping))
    }

    fn request(&self, cx: &Invocation) -> Result<Request> {
        let mut topics = self.notification_arns.iter().flatten();
        if let Some(topic) = topics.find(|arn| arn.split(':').nth(2) != Some("sns")) {
            bail!("`{topic}`, given to --notification-arns, is not the ARN of an SNS topic");
        }
        Ok(Request {
            method: if self.execute { Method::ChangeSet } else { Method::Prepare },
            change_set_name: self.change_set_name.clone(),
            // The resources exist already, so importing them grants and destroys nothing.
            approval: Some(Level::Never),
            notification_arns: self.notification_arns.clone(),
            role_arn: cx.settings.role_arn.clone(),
            rollback: cx.settings.files.or(self.rollback, "rollback")?,
            ..Request::default()
        })
    }

    /// What `kumiki deploy` would be given for the same stack, so that its variables, its keys
    /// and its approval all apply.
    fn for_deploy(self) -> Result<deploy::Args> {
        let toolkit = self.toolkit_stack_name.map(|name| format!("--toolkit-stack-name={name}"));
        let words = ["deploy".to_owned()].into_iter().chain(self.stack).chain(toolkit);
        if let Parsed::Run { cli, .. } = cli::parse(words.map(OsString::from))?
            && let Command::Deploy(args) = cli.command
        {
            return Ok(*args);
        }
        bail!("the import is done, but the deploy could not be started")
    }
}
