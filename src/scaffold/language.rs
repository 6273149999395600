//! The languages that have templates, and their tools.

use std::fmt;

use clap::ValueEnum;
use kumiki_platform::quote;

/// The interpreter's usual name, and the virtual environment's interpreter and activation line.
pub const PYTHON: Python = if cfg!(windows) {
    Python { system: "python", own: r".venv\Scripts\python", activate: r".venv\Scripts\activate" }
} else {
    Python { system: "python3", own: ".venv/bin/python", activate: "source .venv/bin/activate" }
};

pub struct Python {
    pub system: &'static str,
    own: &'static str,
    activate: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Language {
    #[value(alias = "ts")]
    Typescript,
    #[value(alias = "js")]
    Javascript,
    #[value(alias = "py")]
    Python,
    #[value(alias = "rs")]
    Rust,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum PackageManager {
    #[default]
    Npm,
    Yarn,
    Pnpm,
    Bun,
}

impl Language {
    pub fn names() -> Vec<String> {
        Self::value_variants().iter().map(name_of).collect()
    }

    pub fn runs_on_node(self) -> bool {
        matches!(self, Self::Typescript | Self::Javascript)
    }

    /// The shell lines that fetch a project's dependencies.
    pub fn install_lines(self, manager: PackageManager) -> Vec<String> {
        match self {
            Self::Typescript | Self::Javascript => vec![format!("{} install", name_of(&manager))],
            Self::Python => vec![
                format!("{} -m venv .venv", PYTHON.system),
                format!("{} -m pip install -r requirements.txt", quote(PYTHON.own)),
            ],
            Self::Rust => vec!["cargo fetch".into()],
        }
    }

    /// What must be run in each new shell before the app can be.
    pub fn activation(self) -> Option<&'static str> {
        (self == Self::Python).then_some(PYTHON.activate)
    }

    pub fn test_line(self, manager: PackageManager) -> String {
        match self {
            Self::Typescript | Self::Javascript => format!("{} run test", name_of(&manager)),
            Self::Python => format!("{} -m unittest", PYTHON.system),
            Self::Rust => "cargo test".into(),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Typescript => "TypeScript",
            Self::Javascript => "JavaScript",
            Self::Python => "Python",
            Self::Rust => "Rust",
        })
    }
}

fn name_of(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
