//! The one way in which the toolkit reports and asks, and how the crates below it are joined to it.

use std::sync::Arc;

use anyhow::Result;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use kumiki_assembly::{Assembly, Finding, MissingContext, Stack};
use kumiki_aws::{Environment, LookupError};
use kumiki_deploy::{Candidate, Deployer, Identifier, Unanswered};
use kumiki_gc::Inventory;
use kumiki_publish::Publisher;
use kumiki_synth::LookupFailure;
use serde_json::Value;

use crate::{Compared, Doomed, Drift, GcStep, LogLine, Notice, Toolkit};

/// A terminal, a log or a test.
pub trait Host: Send + Sync {
    /// May be called from any thread.
    fn emit(&self, event: Event<'_>);

    /// Whether there is anybody to answer.
    fn can_ask(&self) -> bool;

    /// Whether stdout carries a document, so that the app and its build must print to stderr.
    fn reserves_stdout(&self) -> bool;

    /// A question that cannot be asked is an error, never a yes.
    fn ask<'a>(&'a self, question: Question<'a>) -> BoxFuture<'a, Result<Answer>>;
}

pub enum Event<'a> {
    Notice(Notice<'a>),
    /// One part of the work has failed, and the rest goes on.
    Failure(&'a anyhow::Error),
    /// A step of running the app.
    App(kumiki_synth::Event<'a>),
    /// The app's stacks are ready.
    Assembly(&'a Assembly),
    /// What the app's own checks found.
    Finding(&'a Finding),
    /// A step of building or publishing an asset.
    Asset(&'a kumiki_publish::Event),
    /// These stacks are about to be planned and deployed.
    Deploying(&'a [Arc<Stack>]),
    /// A step of the work on a stack.
    Stack(&'a Stack, kumiki_deploy::Event<'a>),
    /// One stack's differences. They come in the order of the stacks.
    Compared(&'a Compared),
    /// What has been renamed or moved in one environment.
    Refactor(&'a kumiki_deploy::Refactor),
    /// One stack's drift, likewise.
    Drift(&'a Stack, &'a Result<Drift>),
    /// What bootstrapping is about to do in an environment.
    Bootstrap(&'a Environment, &'a kumiki_bootstrap::Prepared),
    Gc(&'a Environment, GcStep<'a>),
    /// A line from the logs of a stack.
    Log(&'a LogLine),
}

/// Each is answered with yes or no unless it says otherwise.
pub enum Question<'a> {
    Deploy(kumiki_deploy::Question<'a>),
    Destroy(&'a [Doomed]),
    /// Operations go on in AWS after an interrupt: [`Answer::Wait`], [`Answer::Detach`] or, if one
    /// of them is an update, [`Answer::Cancel`].
    Interrupted {
        can_cancel: bool,
    },
    DeleteAssets(&'a Environment, &'a Inventory),
    /// An import cannot make the app's other changes. May it go ahead without them?
    ImportWithoutChanges,
    /// Is this the existing resource to import?
    Import(&'a Candidate<'a>, &'a Identifier),
    /// The text of one property that identifies a resource. Empty takes `default`, or else skips it.
    Identifier {
        candidate: &'a Candidate<'a>,
        property: &'a str,
        default: Option<&'a str>,
    },
    /// After an import, may the other changes be deployed?
    DeployChanges,
    /// The code that this MFA device shows, as text.
    MfaCode(&'a str),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    Text(String),
    Cancel,
    Wait,
    Detach,
}

impl Answer {
    pub(crate) fn into_text(self) -> String {
        if let Self::Text(text) = self { text } else { String::new() }
    }
}

impl Toolkit {
    pub(crate) fn notice(&self, notice: Notice<'_>) {
        self.host.emit(Event::Notice(notice));
    }

    pub(crate) async fn confirm(&self, question: Question<'_>) -> Result<bool> {
        Ok(self.host.ask(question).await? == Answer::Yes)
    }

    /// The usual options for publishing to this project's bootstrap resources.
    pub fn publishing(&self) -> kumiki_publish::Options {
        let toolkit_stack = self.project.bootstrap_stack.clone();
        kumiki_publish::Options { toolkit_stack, ..Default::default() }
    }

    pub(crate) fn publisher(&self, options: kumiki_publish::Options) -> Publisher {
        let host = self.host.clone();
        Publisher::new(
            self.aws.clone(),
            options,
            Arc::new(move |event| host.emit(Event::Asset(&event))),
        )
    }

    /// Run its work under [`Self::guarded`].
    pub(crate) fn deployer(&self, publishing: kumiki_publish::Options) -> Deployer {
        let driver = Arc::new(DeployDriver(self.host.clone()));
        Deployer::new(self.aws.clone(), self.publisher(publishing), driver)
    }
}

pub(crate) fn aws_options(
    options: kumiki_aws::Options,
    host: &Arc<dyn Host>,
) -> kumiki_aws::Options {
    let (asking, warning) = (host.clone(), host.clone());
    let ask_mfa = move |device: String| {
        let host = asking.clone();
        let code = async move { host.ask(Question::MfaCode(&device)).await };
        code.map(|answer| answer.map(Answer::into_text).map_err(|error| error.to_string())).boxed()
    };
    kumiki_aws::Options {
        ask_mfa: Some(Arc::new(ask_mfa)),
        warn: Some(Arc::new(move |cause| warning.emit(Event::Notice(Notice::Aws(&cause))))),
        ..options
    }
}

struct DeployDriver(Arc<dyn Host>);

impl kumiki_deploy::Driver for DeployDriver {
    fn emit(&self, stack: &Stack, event: kumiki_deploy::Event<'_>) {
        self.0.emit(Event::Stack(stack, event));
    }

    fn ask<'a>(
        &'a self,
        question: kumiki_deploy::Question<'a>,
    ) -> BoxFuture<'a, Result<bool, Unanswered>> {
        let answer = self.0.ask(Question::Deploy(question));
        answer
            .map(|it| Ok(it.map_err(|error| Unanswered(error.to_string()))? == Answer::Yes))
            .boxed()
    }
}

impl kumiki_synth::Driver for Toolkit {
    fn emit(&self, event: kumiki_synth::Event<'_>) {
        self.host.emit(Event::App(event));
    }

    fn reserves_stdout(&self) -> bool {
        self.host.reserves_stdout()
    }

    async fn look_up(&self, request: &MissingContext) -> Result<Value, LookupFailure> {
        if request.provider == "plugin" {
            return self.look_up_by_plugin(&request.props).boxed().await;
        }
        let answer = kumiki_aws::lookup(&self.aws, &request.provider, &request.props).boxed();
        answer.await.map_err(|error| match error {
            LookupError::UnknownProvider(_) => LookupFailure::Unsupported(error.to_string()),
            _ => LookupFailure::Failed(error.to_string()),
        })
    }
}
