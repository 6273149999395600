//! From an app's command to its cloud assembly: context, locks, lookups and the cache.
//!
//! Nothing here talks to AWS or prints; a [`Driver`] does both. The project's folder is always given:
//! the working directory plays no part.

mod app;
mod cache;
mod checking;
mod cleanup;
mod context;
mod driver;
mod dummy;
mod error;
mod invocation;
mod last_run;
mod launch;
mod lock;
mod process;
mod standby;
mod synthesis;
mod tsconfig;
mod unvalidated;
mod usage;

pub use app::{App, Bundling, Switches, Validation};
pub use cache::{CacheOptions, Miss};
pub use context::{CONTEXT_FILE, ContextFile, ContextSources};
pub use driver::{Driver, Event, LookupFailure, look_up_all};
pub use error::Error;
pub use last_run::forget_last_run;
pub use lock::Lock;
pub use process::run_build;
pub use standby::next_run::enable_standby;
pub use standby::{Standby, StandbyStatus, WaitingRun, standbys, stop_standbys, waiting_runs};
pub use synthesis::{Options, Synthesized, Unanswered, synthesize};
pub use unvalidated::validate_late;
pub use usage::{LookupUsage, is_lookup_key, lookup_usage};
