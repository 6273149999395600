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
mod synthesis;
mod usage;

pub use app::{App, Bundling, Switches, forget_last_run};
pub use cache::{CacheOptions, Miss};
pub use context::{CONTEXT_FILE, ContextFile, ContextSources};
pub use error::Error;
pub use host::{Event, Host, LookupFailure, look_up_all};
pub use lock::Lock;
pub use process::run_build;
pub use synthesis::{Options, Synthesized, Unanswered, synthesize};
pub use usage::{LookupUsage, is_lookup_key, lookup_usage};
