//! The app's command, settings, variables and context, as digests, since they may hold secrets.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

use kumiki_assembly::Pattern;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use crate::{App, CacheOptions, Validation};

/// A shell's notes about itself, which differ between two runs of the same command.
const SHELL_VARIABLES: [&str; 3] = ["_", "OLDPWD", "SHLVL"];

/// What tells one terminal window, pane or login from another.
const TERMINAL_VARIABLES: &str = "ALACRITTY_LOG ALACRITTY_SOCKET ALACRITTY_WINDOW_ID ATUIN_HISTORY_ID \
    ATUIN_SESSION COLUMNS GNOME_TERMINAL_SCREEN GNOME_TERMINAL_SERVICE GPG_TTY ITERM_SESSION_ID \
    KITTY_LISTEN_ON KITTY_PID KITTY_PUBLIC_KEY KITTY_WINDOW_ID KONSOLE_DBUS_SERVICE \
    KONSOLE_DBUS_SESSION KONSOLE_DBUS_WINDOW LINES P9K_TTY SECURITYSESSIONID SHELL_SESSION_ID \
    SSH_AGENT_PID SSH_AUTH_SOCK SSH_CLIENT SSH_CONNECTION SSH_TTY STARSHIP_SESSION_KEY STY \
    TERMINATOR_UUID TERM_SESSION_ID TILIX_ID TMUX TMUX_PANE VSCODE_GIT_IPC_HANDLE \
    VSCODE_IPC_HOOK_CLI WEZTERM_PANE WINDOW WINDOWID WSL_INTEROP WT_SESSION XDG_SESSION_ID \
    ZELLIJ_PANE_ID ZELLIJ_SESSION_NAME _P9K_SSH_TTY _P9K_TTY";

#[derive(Serialize, Deserialize)]
pub(super) struct CacheKey {
    /// Of everything together. This alone decides.
    digest: String,
    /// One byte of each part's own digest: mostly enough to say which part changed, and too
    /// little to confirm a guess at its value.
    parts: BTreeMap<String, u8>,
}

impl CacheKey {
    pub fn new(
        app: &App,
        options: &CacheOptions,
        project: &Path,
        context: &Map<String, Value>,
    ) -> Self {
        let mut parts: BTreeMap<String, Vec<u8>> = BTreeMap::new();
        let mut add = |name: &str, value: &[u8]| parts.insert(name.to_owned(), value.to_vec());
        add("the version of kumiki", env!("CARGO_PKG_VERSION").as_bytes());
        add("the app's command", app.command.as_bytes());
        add("the build command", app.build.as_deref().unwrap_or_default().as_bytes());
        add("the project's directory", project.as_os_str().as_encoded_bytes());
        add("the output directory", app.output.as_os_str().as_encoded_bytes());
        let refused = app.validation == Validation::Refused;
        add("a setting", json!([app.switches, options, refused]).to_string().as_bytes());
        for (key, value) in context {
            add(&format!("the context key {key}"), value.to_string().as_bytes());
        }

        let ignored: Vec<_> = options.ignore_env.iter().map(|glob| Pattern::new(glob)).collect();
        let inherited = std::env::vars_os().filter(|(name, _)| {
            let name = name.to_string_lossy();
            !SHELL_VARIABLES.contains(&&*name)
                // The notes of `cmd`, such as `=ExitCode`.
                && !name.starts_with('=')
                && !TERMINAL_VARIABLES.split(' ').any(|it| it == name)
                && !ignored.iter().any(|glob| glob.matches(&name))
        });
        // Or else piping the output of one command would cost the next its hit.
        let added = app.variables.iter().filter(|(name, _)| *name != "FORCE_COLOR");
        let added = added.map(|(name, value)| (name.into(), OsString::from(value)));
        for (name, value) in inherited.chain(added) {
            add(&format!("the variable {}", name.display()), value.as_encoded_bytes());
        }

        let mut whole = Sha256::new();
        let mut hints = BTreeMap::new();
        for (name, value) in parts {
            let digest = Sha256::digest(value);
            whole.update(Sha256::digest(&name));
            whole.update(digest);
            hints.insert(name, digest[0]);
        }
        // An app can list its context, and so see the order of the keys.
        whole.update(json!(context.keys().collect::<Vec<_>>()).to_string());
        Self { digest: hex::encode(whole.finalize()), parts: hints }
    }

    /// Names something that differs, if anything does.
    pub fn difference(&self, other: &Self) -> Option<String> {
        if self.digest == other.digest {
            return None;
        }
        let mut names = self.parts.keys().chain(other.parts.keys());
        let name = names.find(|name| self.parts.get(*name) != other.parts.get(*name));
        Some(name.map_or("the context or the environment", String::as_str).to_owned())
    }
}
