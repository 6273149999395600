//! CodeBuild projects. It needs the Cargo feature `codebuild`.
//!
//! ```
//! use kumiki_cdk::codebuild::{BuildSpec, Project, Source};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let tests = Project::new()
//!     .source(Source::github("acme", "shop").webhook(true))
//!     .build_spec(BuildSpec::commands(["cargo test"]))
//!     .env_secret("TOKEN", "registry-token");
//! stack.add("Tests", tests);
//!
//! Template::of(&stack).has_count("AWS::CodeBuild::Project", 1);
//! ```

mod handle;
mod image;
pub(crate) mod project;
mod source;
mod spec;
mod storage;
pub(crate) mod variables;

pub use handle::ProjectRef;
pub use image::{BuildImage, ComputeType};
pub use project::Project;
pub use source::{FilterGroup, Source, WebhookEvent};
pub use spec::BuildSpec;
#[cfg(feature = "codepipeline")]
pub(crate) use spec::json_text;
pub use storage::{Artifacts, Cache, LocalCache, Logging};

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::Scope;
use crate::author::Validate;

/// Gives a time in minutes, reporting it if they are not whole or are out of range.
pub(crate) fn minutes(
    scope: &Scope,
    what: &str,
    time: Duration,
    range: RangeInclusive<u32>,
) -> u32 {
    if !time.as_nanos().is_multiple_of(Duration::from_secs(60).as_nanos()) {
        scope.error(format!("{what} must be a whole number of minutes, not {time:?}"));
    }
    let minutes = (time.as_secs() / 60).try_into().unwrap_or(u32::MAX);
    scope.within(&format!("{what} in minutes"), minutes, range)
}
