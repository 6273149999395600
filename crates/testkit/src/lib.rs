//! What the tests and the benchmark stand on.
//!
//! | Type | Is |
//! |---|---|
//! | [`Sandbox`] | a temporary project and home with a cleared environment, to run programs in |
//! | [`Emulator`] | a private MiniStack that refuses what AWS would; [`Client`] makes plain calls to it |
//! | [`Server`] | a scripted loopback server with a request log |
//! | [`Relay`] | a loopback proxy that logs, delays, rewrites and breaks requests |
//! | [`Unreliable`] | a relay's seeded hook: reads lag, and replies are cut short |
//! | [`AssemblyBuilder`] | a cloud assembly made without running an app |
//!
//! ```ignore
//! let emulator = Emulator::bootstrapped();
//! let sandbox = Sandbox::with_app("stacks").using(emulator.url());
//! sandbox.kumiki(["deploy", "Direct"]).assert_success();
//! assert_eq!(emulator.stack_status("Direct").as_deref(), Some("CREATE_COMPLETE"));
//! ```
//!
//! Everything here panics when it fails, with what the reader of a failed test needs.

mod assembly;
mod client;
mod emulator;
mod http;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod output;
mod paths;
mod process;
mod relay;
mod sandbox;
mod server;
mod skip;
mod stand_in;
mod unreliable;
mod wait;

pub use assembly::{AssemblyBuilder, FileAsset, StackBuilder};
pub use client::Client;
pub use emulator::Emulator;
pub use http::{Request, Response};
pub use os::python;
pub use output::Output;
pub use paths::{copy_tree, corpus, kumiki_binary, node_modules, repository, tools};
pub use process::{Run, Running};
pub use relay::{Cut, Relay, Verdict};
#[cfg(unix)]
pub use rustix::process::Signal;
pub use sandbox::Sandbox;
pub use server::Server;
#[cfg(unix)]
pub use skip::has_podman;
pub use skip::{has_program, skip};
pub use stand_in::refuse_if_invalid;
pub use unreliable::Unreliable;
pub use wait::{wait_for, wait_until};

/// The account that the sandbox's credentials belong to on the emulator.
pub const ACCOUNT: &str = "123456789012";

/// The sandbox's default region.
pub const REGION: &str = "us-east-1";

/// The default bootstrap bucket of [`ACCOUNT`] in [`REGION`].
pub const ASSET_BUCKET: &str = "cdk-hnb659fds-assets-123456789012-us-east-1";

/// The default bootstrap repository of [`ACCOUNT`] in [`REGION`].
pub const ASSET_REPOSITORY: &str = "cdk-hnb659fds-container-assets-123456789012-us-east-1";
