//! The real binary, run in a sandbox. One module a command or topic.

// Seeded and sampled tests print what they covered.
#![allow(clippy::print_stderr)]

mod bootstrap;
mod cache;
mod completions;
mod context;
mod corpus;
mod credentials;
mod deploy;
mod destroy;
mod diagnose;
mod diff;
mod doctor;
mod drift;
mod expand;
mod faults;
mod feature_flags;
mod flags;
mod gate;
mod gc;
mod guides;
mod hotswap;
mod images;
mod import;
mod init;
mod library;
mod list;
mod log;
mod lookups;
mod metadata;
mod migrate;
mod plugins;
mod publish;
mod refactor;
mod removed;
mod replies;
mod running;
mod seeds;
mod settings;
mod standby;
mod surface;
mod synth;
mod templates;
mod tree;
mod validate;
mod watch;
