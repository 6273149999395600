//! Where this binary was built from, which is where its manual and its construct library are.

use std::fmt;
use std::path::PathBuf;

/// A copy of Kumiki's source.
pub enum Origin {
    Git { url: String, rev: Option<String> },
    Checkout(PathBuf),
}

impl Origin {
    /// The variables come from a packager, or from `packaging/origin.rs`.
    pub fn of_this_build() -> Self {
        match option_env!("KUMIKI_GIT_URL") {
            None | Some("") => Self::Checkout(env!("CARGO_MANIFEST_DIR").into()),
            Some(url) => {
                let rev = option_env!("KUMIKI_GIT_REV").filter(|rev| !rev.is_empty());
                Self::Git { url: url.into(), rev: rev.map(String::from) }
            }
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Git { url, rev: Some(rev) } => write!(formatter, "{url} at {rev}"),
            Self::Git { url, rev: None } => write!(formatter, "{url}"),
            Self::Checkout(folder) => write!(formatter, "{}", folder.display()),
        }
    }
}
