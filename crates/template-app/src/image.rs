//! Container images that are on this machine already, as `sam build` leaves them.

use std::process::{Command, Stdio};

/// The command that prints an image's id, which is also a name that it can be pushed by.
pub(crate) fn inspection(name: &str) -> Vec<String> {
    let program = kumiki_platform::container_program();
    [&program, "image", "inspect", "--format", "{{.Id}}", "--", name].map(str::to_owned).into()
}

/// The id of the image with this name, or in this archive, which is then loaded.
pub(crate) fn id(name: &str, is_archive: bool) -> Result<String, String> {
    let program = kumiki_platform::container_program();
    let name = match is_archive {
        true => last_word(&[&program, "load", "--quiet", "--input", name].map(str::to_owned))?,
        false => name.to_owned(),
    };
    let id = last_word(&inspection(&name))?;
    let digits = id.trim_start_matches("sha256:");
    match digits.len() == 64 && digits.chars().all(|c| c.is_ascii_hexdigit()) {
        true => Ok(digits.to_owned()),
        false => Err(format!("{program} gave {id:?} for its id")),
    }
}

fn last_word(command: &[String]) -> Result<String, String> {
    let output = Command::new(&command[0]).args(&command[1..]).stdin(Stdio::null()).output();
    let output = output.map_err(|error| format!("cannot run {}: {error}", command[0]))?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim().to_owned());
    }
    Ok(String::from_utf8_lossy(&output.stdout).split_whitespace().last().unwrap_or_default().into())
}
