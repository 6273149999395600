//! The steps after the files are written. The project is usable without them, so as in the
//! official CLI a failure is a warning.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, bail};
use kumiki_platform::{ProcessTree, shell};

use crate::ui::Ui;

/// Starts a git repository, unless the folder is in one. Only `files` are committed: a hidden
/// file that was there before may hold secrets.
pub async fn repository(ui: &Ui, folder: &Path, files: &[PathBuf]) {
    if folder.ancestors().any(|folder| folder.join(".git").exists()) {
        return;
    }
    let git = |arguments: &[&str], files: &[PathBuf]| {
        let mut command = Command::new("git");
        command.args(arguments).args(files);
        run(command, folder)
    };
    let steps = async {
        git(&["init", "--quiet"], &[]).await?;
        git(&["add", "--"], files).await?;
        git(&["commit", "--quiet", "--no-gpg-sign", "--message=Start the project"], &[]).await
    };
    match steps.await {
        Ok(()) => ui.success("Made a git repository"),
        Err(error) => ui.warn(format!("the files are not committed: git failed ({error})")),
    }
}

/// Runs `lines` in turn, and tells whether all succeeded.
pub async fn dependencies(ui: &Ui, folder: &Path, lines: &[String]) -> bool {
    for line in lines {
        ui.info(format!("Running {line}"));
        if let Err(error) = run(shell(line), folder).await {
            ui.warn(format!("the dependencies are not installed: `{line}` failed ({error})"));
            return false;
        }
    }
    ui.success("Installed the dependencies");
    true
}

async fn run(mut command: Command, folder: &Path) -> Result<()> {
    command.current_dir(folder).stdout(Stdio::from(io::stderr()));
    let mut child = tokio::process::Command::from(command).spawn()?;
    let tree = ProcessTree::of(child.id());
    let status = child.wait().await?;
    tree.release();
    if !status.success() {
        bail!("{status}");
    }
    Ok(())
}
