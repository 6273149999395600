//! From an app's command to its cloud assembly: context, locks, lookups and the cache.
//!
//! Nothing here talks to AWS or prints; a [`Host`] does both. Paths are relative to the working
//! directory, which is the project's.

mod app;
mod cache;
mod cleanup;
mod context;
mod dummy;
mod error;
mod host;
mod lock;
mod process;
mod survey;
mod synthesis;

pub use app::{App, Bundling, Switches, forget_last_run};
pub use cache::{CacheOptions, Miss};
pub use context::{CONTEXT_FILE, ContextFile, ContextSources};
pub use error::Error;
pub use host::{Event, Host, LookupFailure, look_up_all};
pub use lock::Lock;
pub use process::run_build;
pub use survey::{Survey, is_lookup_key, survey};
pub use synthesis::{Options, Synthesized, Unanswered, synthesize};
