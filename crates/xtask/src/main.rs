//! Generators and the benchmark: `cargo xtask --help`.

#![allow(clippy::print_stdout, clippy::print_stderr)]

mod bench;
mod resources;
mod spec;
mod table;

use std::path::Path;

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Time both CLIs on the emulator
    Bench(bench::Args),
    /// Generate the construct library's resource types
    Resources(resources::Args),
    /// Generate the table of replacement rules that the diff reads
    Table(table::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(args),
        Task::Resources(args) => resources::run(args),
        Task::Table(args) => table::run(args),
    }
}

/// The top of the repository.
fn root() -> &'static Path {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    here.ancestors().nth(2).unwrap_or(here)
}
