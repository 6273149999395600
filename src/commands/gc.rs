//! `gc`: deleting the published assets that no stack uses.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use kumiki_gc::{Options, Verdict};
use kumiki_toolkit::{Collected, GcAction, GcRequest};
use serde_json::{Value, json};

use crate::invocation::Invocation;
use crate::report::inspection::VERSION;

const SECONDS_A_DAY: f64 = 86_400.0;

#[derive(clap::Args)]
pub struct Args {
    /// aws://ACCOUNT/REGION, or glob patterns that match the app's environments [default: every
    /// environment of the app]
    #[arg(value_name = "ENVIRONMENTS")]
    environments: Vec<String>,
    /// What to do about unused assets
    #[arg(long, value_enum, default_value_t = Action::Full)]
    action: Action,
    /// Which assets to consider: files in S3, images in ECR, or both
    #[arg(long = "type", id = "type", value_enum, default_value_t = Kind::All)]
    kind: Kind,
    /// Tag an unused asset first, and delete it only this many days later
    #[arg(long, value_name = "DAYS", default_value = "0", value_parser = days)]
    rollback_buffer_days: Duration,
    /// Keep the assets that are younger than this many days
    #[arg(long, value_name = "DAYS", default_value = "1", value_parser = days)]
    created_buffer_days: Duration,
    /// Ask before deleting
    #[arg(long, default_value_t = true)]
    confirm: bool,
    /// The bootstrap stack's name [default: CDKToolkit]
    #[arg(long, alias = "bootstrap-stack-name", value_name = "NAME")]
    toolkit_stack_name: Option<String>,
    /// Print every asset, and what was done with it, as JSON
    #[arg(long, short)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Action {
    /// List them, and change nothing
    Print,
    /// Tag them, and delete none
    Tag,
    /// Delete those that were tagged --rollback-buffer-days ago or earlier, and tag none
    DeleteTagged,
    /// Tag and delete
    Full,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    S3,
    Ecr,
    All,
}

fn days(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().map(|days| days * SECONDS_A_DAY);
    let span = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    span.ok_or("expected a number of days, zero or more")
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    if cx.settings.role_arn.is_some() {
        cx.ui.warn("gc uses your own credentials, so --role-arn has no effect");
    }
    let options = Options {
        toolkit_stack: cx.settings.toolkit_stack_name(args.toolkit_stack_name.clone())?,
        objects: args.kind != Kind::Ecr,
        images: args.kind != Kind::S3,
        rollback_buffer: args.rollback_buffer_days,
        created_buffer: args.created_buffer_days,
    };
    let action = match args.action {
        Action::Print => GcAction::List,
        Action::Tag => GcAction::Tag,
        Action::DeleteTagged => GcAction::DeleteTagged,
        Action::Full => GcAction::TagAndDelete,
    };
    let request =
        GcRequest { environments: args.environments, action, confirm: args.confirm, options };
    let all = cx.toolkit()?.gc(&request).await?;
    if args.json {
        let environments: Value = all.iter().map(fields).collect();
        cx.ui.out(format!("{:#}", json!({ "version": VERSION, "environments": environments })))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn fields(collected: &Collected) -> Value {
    let assets = collected.inventory.findings.iter().map(|asset| {
        let (state, done) = match asset.verdict {
            Verdict::InUse => ("in-use", None),
            Verdict::Untag => ("in-use", collected.has_tagged.then_some("untagged")),
            Verdict::TooNew => ("new", None),
            Verdict::Tag => ("buffered", collected.has_tagged.then_some("tagged")),
            Verdict::Wait => ("buffered", None),
            Verdict::Delete => ("unused", collected.has_deleted.then_some("deleted")),
        };
        let kind = if asset.is_image() { "image" } else { "object" };
        json!({ "name": asset.name, "kind": kind, "bytes": asset.size, "state": state, "done": done })
    });
    json!({ "environment": collected.environment.to_string(), "assets": assets.collect::<Value>() })
}
