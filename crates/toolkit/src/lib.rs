//! The work behind each command, as a method of [`Toolkit`].
//!
//! A toolkit works on one [`Project`], whatever the working directory is. It prints nothing and
//! names no flag: it reports and asks through its [`Host`]. An error states a fact, and those that
//! have a remedy are typed, so that the caller can add it in its own terms.

mod bootstrap;
mod context;
mod deploy;
mod destroy;
mod diff;
mod doctor;
mod drift;
mod environments;
mod error;
mod expand;
mod flags;
mod gc;
mod guard;
mod host;
mod import;
mod inspect;
mod interrupt;
mod logs;
mod migrate;
mod notice;
mod plugins;
mod project;
mod publish;
mod refactor;
mod removed;
mod selection;
mod stacks;
mod synthesis;
mod template;
mod validate;
mod validation;
mod watch;

use std::sync::Arc;

use kumiki_aws::Aws;

pub use self::context::{Context, LookupReport, RepeatedLookup};
pub use self::deploy::DeployRequest;
pub use self::destroy::Doomed;
pub use self::diff::{AssetChange, Compared, DiffMethod, DiffRequest};
pub use self::doctor::{AccountCheck, BootstrapCheck};
pub use self::drift::{Difference, Drift, DriftState, ResourceDrift};
pub use self::error::Error;
pub use self::expand::ExpandRequest;
pub use self::flags::FlagValues;
pub use self::gc::{Collected, GcAction, GcRequest, GcStep};
pub use self::host::{Answer, Event, Host, Question};
pub use self::import::{ImportEnding, ImportRequest, parse_mapping};
pub use self::inspect::{AT_ONCE, Inspected};
pub use self::interrupt::Interrupt;
pub use self::logs::{LogLine, LogsRequest};
pub use self::notice::Notice;
pub use self::plugins::Plugins;
pub use self::project::Project;
pub use self::publish::Published;
pub use self::refactor::RefactorRequest;
pub use self::selection::Selection;
pub use self::validate::Validated;
pub use self::watch::WatchRequest;

/// One project, the user's access to AWS, and somebody to tell and to ask.
#[derive(Clone)]
pub struct Toolkit {
    project: Project,
    aws: Aws,
    host: Arc<dyn Host>,
    interrupt: Interrupt,
}

impl Toolkit {
    /// Reads nothing and calls nothing. The questions and warnings of `aws` go to the host.
    pub fn new(
        project: Project,
        aws: kumiki_aws::Options,
        host: Arc<dyn Host>,
        interrupt: Interrupt,
    ) -> Self {
        let plugins = project.plugins.clone().map(|plugins| Arc::new(plugins) as _);
        let aws = kumiki_aws::Options { plugins, ..aws };
        Self { project, aws: Aws::new(host::aws_options(aws, &host)), host, interrupt }
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    pub fn project_mut(&mut self) -> &mut Project {
        &mut self.project
    }
}
