//! `gc`: deleting the published assets that no stack uses.

pub mod environments;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use clap::ValueEnum;
use indicatif::HumanBytes;
use kumiki_aws::{Clients, bootstrap};
use kumiki_gc::{Error, Inventory, Options, Verdict};

use crate::hint::Hint;
use crate::invocation::Invocation;
use crate::ui::clean;

const SECONDS_A_DAY: f64 = 86_400.0;

#[derive(clap::Args)]
pub struct Args {
    /// aws://ACCOUNT/REGION, or globs over the app's environments [default: all of the app's]
    #[arg(value_name = "ENVIRONMENTS")]
    environments: Vec<String>,
    /// What to do about unused assets
    #[arg(long, value_enum, default_value_t = Action::Full)]
    action: Action,
    /// Which assets to look at
    #[arg(long = "type", id = "type", value_enum, default_value_t = Kind::All)]
    kind: Kind,
    /// Tag an unused asset first, and delete it only this many days later
    #[arg(long, value_name = "DAYS", default_value = "0", value_parser = days)]
    rollback_buffer_days: Duration,
    /// Leave alone the assets that are younger than this
    #[arg(long, value_name = "DAYS", default_value = "1", value_parser = days)]
    created_buffer_days: Duration,
    /// Ask before deleting
    #[arg(long, default_value_t = true)]
    confirm: bool,
    /// The bootstrap stack [default: CDKToolkit]
    #[arg(long, alias = "bootstrap-stack-name", value_name = "NAME")]
    toolkit_stack_name: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Action {
    /// List them, and change nothing
    Print,
    /// Tag them, and delete none
    Tag,
    /// Delete those whose rollback buffer has passed, and tag none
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
    for environment in environments::select(cx, &args.environments).await? {
        cx.ui.info(format!("Looking for unused assets in {}", clean(&environment.to_string())));
        collect(cx, &cx.aws().clients(&environment, None).await?, &args, &options).await?;
    }
    Ok(ExitCode::SUCCESS)
}

async fn collect(cx: &Invocation, clients: &Clients, args: &Args, options: &Options) -> Result<()> {
    let mut inventory = Inventory::take(clients, options).await.map_err(explain)?;
    summarize(cx, &inventory);
    if args.action == Action::Print {
        return print(cx, &inventory);
    }
    if args.action != Action::DeleteTagged {
        inventory.tag().await?;
        if let Some(tagged) = amount(&inventory, &[Verdict::Tag]) {
            cx.ui.success(format!("Tagged {tagged} as unused"));
        }
    }
    let Some(doomed) = amount(&inventory, &[Verdict::Delete]) else { return Ok(()) };
    if args.action == Action::Tag {
        return Ok(());
    }
    inventory.check_deletable().map_err(explain)?;
    if args.confirm {
        let question = format!("Delete {doomed} from {}?", clients.environment());
        let no_terminal = |error: anyhow::Error| error.hint("pass --no-confirm to delete unasked");
        if !cx.ui.confirm(&question).await.map_err(no_terminal)? {
            bail!("nothing was deleted");
        }
        // A deployment may have taken up one of them while the question stood.
        let approved = inventory;
        inventory = Inventory::take(clients, options).await.map_err(explain)?;
        inventory.limit_to(&approved);
    }
    inventory.delete().await.map_err(explain)?;
    let deleted = amount(&inventory, &[Verdict::Delete]);
    cx.ui.success(format!("Deleted {}", deleted.as_deref().unwrap_or("nothing")));
    Ok(())
}

fn explain(error: Error) -> anyhow::Error {
    match error {
        Error::Updating(_) => error.hint("run this again once those stacks have settled"),
        Error::Bootstrap(bootstrap::Error::Missing { ref environment, .. }) => {
            let remedy = format!("run `kumiki bootstrap {environment}`");
            error.hint(remedy)
        }
        other => anyhow!(other),
    }
}

fn summarize(cx: &Invocation, inventory: &Inventory) {
    let groups: [(&str, &[Verdict]); 4] = [
        ("in use", &[Verdict::InUse, Verdict::Untag]),
        ("unused, but new", &[Verdict::TooNew]),
        ("unused, within the rollback buffer", &[Verdict::Tag, Verdict::Wait]),
        ("unused", &[Verdict::Delete]),
    ];
    for (label, verdicts) in groups {
        if let Some(amount) = amount(inventory, verdicts) {
            cx.ui.info(format!("  {label}: {amount}"));
        }
    }
    if inventory.findings.is_empty() {
        cx.ui.info("  there are no assets");
    }
}

fn print(cx: &Invocation, inventory: &Inventory) -> Result<()> {
    for finding in &inventory.findings {
        if matches!(finding.verdict, Verdict::Tag | Verdict::Wait | Verdict::Delete) {
            cx.ui.out(clean(&finding.name))?;
        }
    }
    if !inventory.updating.is_empty() {
        let stacks = clean(&inventory.updating.join(", "));
        cx.ui.warn(format!("a rollback could still need some of these: {stacks}"));
    }
    Ok(())
}

/// Such as `3 objects and 1 image (20 MiB)`; `None` when there are none.
fn amount(inventory: &Inventory, verdicts: &[Verdict]) -> Option<String> {
    let found: Vec<_> = verdicts.iter().flat_map(|verdict| inventory.with(*verdict)).collect();
    let images = found.iter().filter(|finding| finding.is_image()).count();
    let counts = [(found.len() - images, "object"), (images, "image")];
    let parts = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|&(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" }));
    let size = HumanBytes(found.iter().map(|finding| finding.size).sum());
    (!found.is_empty()).then(|| format!("{} ({size})", parts.collect::<Vec<_>>().join(" and ")))
}
