//! `publish-assets`: everything that a deployment uploads, and no deployment.

use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use futures_util::future::join_all;
use indexmap::IndexMap;
use kumiki_assembly::Stack;
use kumiki_publish::{Error, Event, Options, Publisher, Step};

use crate::app::{self, Bundling, Selection};
use crate::invocation::Invocation;
use crate::publishing;

#[derive(clap::Args)]
pub struct Args {
    /// Stack ids or globs [default: every stack]
    #[arg(value_name = "STACKS")]
    stacks: Vec<String>,
    /// Select the stacks outside stages
    #[arg(long)]
    all: bool,
    /// Leave out the stacks that these depend on
    #[arg(long, short)]
    exclusively: bool,
    /// Upload files even if they are already published
    #[arg(long, short)]
    force: bool,
    /// How many assets to build, and how many to send, at once [default: 4 and 16]
    #[arg(long, value_name = "N")]
    concurrency: Option<NonZeroUsize>,
}

const DEFAULT_BUILDS: usize = 4;

#[derive(Default)]
struct Tally {
    published: AtomicUsize,
    skipped: AtomicUsize,
}

pub async fn run(cx: &Invocation, args: Args) -> Result<ExitCode> {
    let bundling = Bundling::for_selection(&args.stacks, args.exclusively);
    let assembly = app::synthesize(cx, bundling).await?;
    let selection = Selection::publish(&args.stacks).all(args.all).exclusively(args.exclusively);
    let stacks = app::select(cx, &assembly, selection)?;
    app::validate(cx, &assembly, &stacks)?;

    let tally = Arc::new(Tally::default());
    let publisher = publisher(cx, &args, tally.clone())?;
    let _hold = cx.interrupt.hold();
    let outcomes = tokio::select! {
        outcomes = join_all(stacks.iter().map(|stack| publish(cx, &publisher, stack))) => outcomes,
        () = cx.interrupt.requested() => vec![Err(Error::Stopped)],
    };
    publisher.abort().await;

    // Stacks that share an asset or an environment fail in the same words.
    let errors = outcomes.into_iter().filter_map(Result::err).map(publishing::explain);
    let errors: IndexMap<_, _> = errors.map(|error| (format!("{error:#}"), error)).collect();
    if !errors.is_empty() {
        errors.values().for_each(|error| cx.ui.report(error));
        return Ok(ExitCode::FAILURE);
    }
    let [published, skipped] =
        [&tally.published, &tally.skipped].map(|n| n.load(Ordering::Relaxed));
    cx.ui.success(format!("Assets: {published} published, {skipped} already there"));
    Ok(ExitCode::SUCCESS)
}

fn publisher(cx: &Invocation, args: &Args, tally: Arc<Tally>) -> Result<Publisher> {
    let defaults = Options::default();
    let options = Options {
        toolkit_stack: cx.settings.toolkit_stack_name(None)?,
        force: args.force,
        transfers: args.concurrency.map_or(defaults.transfers, usize::from),
        builds: args.concurrency.map_or(DEFAULT_BUILDS, usize::from),
        ..defaults
    };
    let report = publishing::reporter(cx);
    let on_event = move |event: Event| {
        let counter = match event.step {
            Step::Published(_) => Some(&tally.published),
            Step::AlreadyPublished => Some(&tally.skipped),
            _ => None,
        };
        if let Some(counter) = counter {
            counter.fetch_add(1, Ordering::Relaxed);
        }
        report(event);
    };
    Ok(Publisher::new(cx.aws().clone(), options, Arc::new(on_event)))
}

async fn publish(cx: &Invocation, publisher: &Publisher, stack: &Stack) -> Result<(), Error> {
    let environment = cx.aws().environment(stack.account.as_deref(), stack.region.as_deref());
    publisher.publish(stack, &environment.await?).await
}
