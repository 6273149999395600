//! A new Rust project's place among Cargo workspaces.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use kumiki_platform::{read_text, write_atomic};

use crate::ui::Ui;

const MANIFEST: &str = "Cargo.toml";
const PROFILE: &str = include_str!("templates/rust/profile.toml");
const OWN_WORKSPACE: &str = "# Remove this to join a workspace in a folder above.\n[workspace]\n";

/// Makes the package in `folder` a workspace of its own, unless one above lists it as a member.
/// Cargo refuses a member that is a workspace, and a stranger that is not.
pub fn settle(ui: &Ui, folder: &Path, members: &[&str]) -> Result<()> {
    if let Some(root) = enclosing_root(folder) {
        ui.info(format!(
            "The project is a member of the Cargo workspace in {root}. \
             For quick synthesis, add this to the {MANIFEST} there:\n\n{PROFILE}"
        ));
        for member in members {
            ui.warn(format!(
                "list {} among that workspace's members too",
                folder.join(member).display()
            ));
        }
        return Ok(());
    }
    let manifest = folder.join(MANIFEST);
    let members =
        if members.is_empty() { String::new() } else { format!("members = {members:?}\n") };
    let text = format!("{}\n{PROFILE}\n{OWN_WORKSPACE}{members}", read_text(&manifest)?);
    Ok(write_atomic(&manifest, &text)?)
}

fn enclosing_root(folder: &Path) -> Option<String> {
    folder.ancestors().skip(1).find(|above| above.join(MANIFEST).exists())?;
    let mut cargo = Command::new("cargo");
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1"]).current_dir(folder);
    let metadata: serde_json::Value = serde_json::from_slice(&cargo.output().ok()?.stdout).ok()?;
    let root = metadata["workspace_root"].as_str()?;
    let is_own = fs_err::canonicalize(root).ok()? == fs_err::canonicalize(folder).ok()?;
    (!is_own).then(|| root.to_owned())
}
