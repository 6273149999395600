//! `kumiki import`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use kumiki_deploy::{Mapping, Method, Request};
use kumiki_diff::Level;
use kumiki_platform::{parse_json, read_json};
use kumiki_toolkit::{ImportEnding, ImportRequest, parse_mapping};

use crate::invocation::Invocation;
use crate::terminal::Display;
use crate::ui::clean;
use crate::{cli, deploying};

const INLINE: &str = "--resource-mapping-inline";

#[derive(clap::Args)]
pub struct Args {
    /// The id of the stack to import into [default: the app's only stack]
    #[arg(value_name = "STACK")]
    stack: Option<String>,
    /// Read the resources' identifiers from this file instead of asking
    #[arg(long, short = 'm', value_name = "FILE")]
    resource_mapping: Option<PathBuf>,
    /// Take the resources' identifiers from this JSON instead of asking
    #[arg(long, value_name = "JSON", conflicts_with = "resource_mapping")]
    resource_mapping_inline: Option<String>,
    /// Write the identifiers to this file, and import nothing
    #[arg(long, value_name = "FILE")]
    record_resource_mapping: Option<PathBuf>,
    /// Import even if other resources have changed; those changes wait for the next deploy
    #[arg(long, short)]
    force: bool,
    /// Execute the change set
    #[arg(long, default_value_t = true)]
    execute: bool,
    /// The change set's name
    #[arg(long, value_name = "NAME")]
    change_set_name: Option<String>,
    /// Roll back if the import fails [default: on]
    #[arg(long)]
    rollback: Option<bool>,
    /// An SNS topic to notify of the stack's events
    #[arg(long, value_name = "ARN")]
    notification_arns: Option<Vec<String>>,
    /// The bootstrap stack's name [default: CDKToolkit]
    #[arg(long, value_name = "NAME")]
    toolkit_stack_name: Option<String>,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let request = ImportRequest {
        stack: args.stack.clone(),
        mapping: args.mapping()?,
        record_to: args.record_resource_mapping.clone(),
        force: args.force,
        request: args.request(cx)?,
    };
    let toolkit = cx.toolkit_with(args.toolkit_stack_name.clone(), Display::default())?;
    let ui = &cx.ui;
    match Box::pin(toolkit.import(&request)).await? {
        ImportEnding::NothingNew(stack) => {
            ui.warn(format!("{} has no new resources to import", clean(&stack)))
        }
        ImportEnding::NothingChosen => ui.warn("No resources were chosen, so nothing is imported"),
        ImportEnding::Recorded(file) => {
            ui.success(format!("The mapping is in {}", clean(&file.display().to_string())))
        }
        ImportEnding::Prepared => {}
        ImportEnding::Partial => {
            ui.hint("import the skipped resources too, or `kumiki deploy` will create them")
        }
        ImportEnding::Complete => ui.hint(
            "`kumiki drift` shows whether the app describes the imported resources correctly",
        ),
        ImportEnding::ChangesLeft { deploy: false } => {
            ui.hint("`kumiki deploy` makes the other changes")
        }
        ImportEnding::ChangesLeft { deploy: true } => {
            // That command's variables, keys and approval all apply.
            let mut deploy: deploying::Args = cli::untyped("deploy")?;
            deploy.stacks.extend(args.stack);
            deploy.toolkit_stack_name = args.toolkit_stack_name;
            return Box::pin(deploying::run(cx, deploy)).await;
        }
    }
    Ok(ExitCode::SUCCESS)
}

impl Args {
    /// `None` when the user is to be asked.
    fn mapping(&self) -> Result<Option<Mapping>> {
        Ok(Some(match (&self.resource_mapping, &self.resource_mapping_inline) {
            (Some(path), _) => parse_mapping(&read_json(path)?, &path.display().to_string())?,
            (_, Some(text)) => parse_mapping(&parse_json(text, Path::new(INLINE))?, INLINE)?,
            _ => return Ok(None),
        }))
    }

    fn request(&self, cx: &Invocation) -> Result<Request> {
        deploying::check_topics(self.notification_arns.as_deref().unwrap_or_default())?;
        Ok(Request {
            method: if self.execute { Method::ChangeSet } else { Method::Prepare },
            change_set_name: self.change_set_name.clone(),
            // The resources exist already, so importing them grants and destroys nothing.
            gate: Level::Never.into(),
            notification_arns: self.notification_arns.clone(),
            role_arn: cx.settings.role_arn.clone(),
            rollback: cx.settings.files.or(self.rollback, "rollback")?,
            ..Request::default()
        })
    }
}
