//! Files, processes and everything that differs between operating systems.

mod js;
mod json;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod os;
mod process;
mod text;
mod watchdog;

use std::io;
use std::path::{Path, PathBuf};

pub use js::{js_json, js_key_order, js_number};
pub use json::{JsonError, MAX_JSON_DEPTH, parse_json, read_json};
#[cfg(feature = "signals")]
pub use os::Signals;
#[cfg(windows)]
pub use os::hardware_value;
pub use os::{
    ENVIRONMENT_BUDGET, MAX_SOCKET_PATH, ask_socket, change_stamp, file_mode, is_executable,
    lock_folder, pid_alive, private_folder, private_temporary_folder, quote, set_mode, shell,
    shell_words, symlink,
};
#[cfg(unix)]
pub use os::{close_inherited_files, leave_terminal, new_file_mode};
pub use process::ProcessTree;
pub use text::{MAX_TEXT_BYTES, read_text, read_text_lossy, write_atomic};
pub use watchdog::enable_watchdog;

/// Sets these variables of this process, and removes those with no value.
///
/// Call it only from `main`, before any thread is started.
#[allow(unsafe_code)]
pub fn set_variables(variables: &[(String, Option<String>)]) {
    for (name, value) in
        variables.iter().filter(|(name, _)| !name.is_empty() && !name.contains('='))
    {
        // SAFETY: there is no other thread that could read the environment meanwhile.
        match value {
            Some(value) => unsafe { std::env::set_var(name, value) },
            None => unsafe { std::env::remove_var(name) },
        }
    }
}

/// An absolute path without links, spelled as other programs and people spell it. On Windows the
/// standard library's starts with `\\?\`, and so equals no path that comes from elsewhere.
pub fn canonicalize(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    fs_err::canonicalize(path).map(os::usual_spelling)
}

/// The first file in `folders` that the [`shell`] would start as the program `name`.
pub fn find_program(
    name: &str,
    folders: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Option<PathBuf> {
    folders.into_iter().find_map(|folder| os::program_at(folder.as_ref().join(name)))
}

/// The user's home folder.
pub fn home() -> Option<PathBuf> {
    std::env::home_dir()
}

/// Where the CDK tools keep their per-user state: `$CDK_HOME`, else `~/.cdk`.
pub fn cdk_home() -> Option<PathBuf> {
    match std::env::var_os("CDK_HOME") {
        Some(path) if !path.is_empty() => Some(path.into()),
        _ => home().map(|home| home.join(".cdk")),
    }
}

/// The program that builds and runs containers: `$CDK_DOCKER`, else `docker`.
pub fn container_program() -> String {
    let named = std::env::var("CDK_DOCKER").ok().filter(|name| !name.is_empty());
    named.unwrap_or_else(|| "docker".to_owned())
}

/// The candidate that `typed` is most likely a slip for, if any is near enough.
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    let allowed = (length / 3).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= allowed)
        .map(|candidate| (strsim::osa_distance(&typed, &candidate.to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::closest;

    #[test]
    fn suggests_only_near_names() {
        let keys = ["requireApproval", "profile", "app"];
        assert_eq!(closest("require-aproval", keys), Some("requireApproval"));
        assert_eq!(closest("porfile", keys), Some("profile"));
        assert_eq!(closest("watch", keys), None);
    }
}
