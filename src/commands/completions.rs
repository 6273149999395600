//! `kumiki completions`: completion scripts and man pages, from the definition that help uses.

pub mod names;
mod script;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::ValueEnum;
use kumiki_platform::write_atomic;

use self::script::Shell;
use crate::cli;
use crate::ui::{Ui, clean};

#[derive(clap::Args)]
pub struct Args {
    /// The shell to print a completion script for
    #[arg(required_unless_present_any = ["scripts_dir", "man_dir"])]
    shell: Option<Shell>,
    /// Write the completion scripts of all shells into this folder
    #[arg(long, value_name = "DIR")]
    scripts_dir: Option<PathBuf>,
    /// Write the man pages into this folder
    #[arg(long, value_name = "DIR")]
    man_dir: Option<PathBuf>,
}

pub fn run(ui: &Ui, args: Args) -> Result<ExitCode> {
    if let Some(shell) = args.shell {
        ui.out(shell.script()?)?;
    }
    if let Some(folder) = &args.scripts_dir {
        fs_err::create_dir_all(folder)?;
        for shell in Shell::value_variants() {
            write_atomic(&folder.join(shell.file_name()), shell.script()? + "\n")?;
        }
        ui.success(format!("Wrote the scripts to {}", shown(folder)));
    }
    if let Some(folder) = &args.man_dir {
        fs_err::create_dir_all(folder)?;
        clap_mangen::generate_to(cli::documented(), folder)
            .with_context(|| format!("cannot write the man pages to {}", folder.display()))?;
        ui.success(format!("Wrote the man pages to {}", shown(folder)));
    }
    Ok(ExitCode::SUCCESS)
}

fn shown(folder: &Path) -> String {
    clean(&folder.to_string_lossy())
}
