//! The files of a new project.
//!
//! The templates are a working project called `my-project`, so that they can be linted as they are.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Result;
use kumiki_platform::{js_json, read_text, write_atomic};
use serde_json::{Map, Value};

use super::language::{Language, PYTHON, PackageManager};
use super::name::Name;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Template {
    /// An app with one empty stack
    #[value(alias = "application", alias = "default")]
    App,
    /// An app with a queue that is subscribed to a topic
    #[value(alias = "sample", alias = "example")]
    SampleApp,
    /// A Rust function behind an HTTP API, with a table, a queue, a schedule and an alarm
    RustApi,
}

impl Template {
    /// The folders of a Rust project's further packages.
    pub fn members(self) -> &'static [&'static str] {
        if self == Self::RustApi { &["handler"] } else { &[] }
    }
}

pub struct Project {
    pub template: Template,
    pub language: Language,
    pub name: Name,
    /// The construct library's version or source, as the language's manifest spells it.
    pub library: String,
    pub package_manager: PackageManager,
}

/// A path in the project, and its text. Both may hold the stand-in name.
type File = (&'static str, &'static str);

macro_rules! template {
    ($($part:literal),+) => { include_str!(concat!("templates", $("/", $part),+)) };
}

/// A language's files, each stored under its own path, and those that every language has.
macro_rules! files {
    ($language:literal: $($path:literal),*) => {
        vec![
            ("README.md", template!("README.md")),
            (".gitignore", template!($language, "gitignore")),
            ("cdk.json", template!($language, "cdk.json")),
            $(($path, template!($language, $path))),*
        ]
    };
}

const RUST_API: [File; 5] = [
    ("README.md", concat!(template!("README.md"), template!("rust-api/handler.md"))),
    ("src/stack.rs", template!("rust-api/stack.rs")),
    ("handler/Cargo.toml", template!("rust-api/handler/manifest.toml")),
    ("handler/src/main.rs", template!("rust-api/handler/src/main.rs")),
    ("handler/src/aws.rs", template!("rust-api/handler/src/aws.rs")),
];
const RUST_API_FEATURES: &str = r#", features = ["apigatewayv2", "cloudwatch", "events"]"#;

impl Project {
    /// Writes the project into `folder`, and gives the paths written there. The files of `own` are
    /// written as they are, in place of any that have their paths.
    pub fn write(&self, folder: &Path, own: Vec<(PathBuf, String)>) -> Result<Vec<PathBuf>> {
        let files = self.files().into_iter().map(|(path, text)| self.render(folder, path, text));
        let mut files = files.collect::<Result<Vec<_>>>()?;
        files.retain(|(path, _)| own.iter().all(|(replaced, _)| replaced != path));
        files.extend(own);
        for (path, text) in &files {
            let path = folder.join(path);
            fs_err::create_dir_all(path.parent().unwrap_or(folder))?;
            write_atomic(&path, text)?;
        }
        Ok(files.into_iter().map(|(path, _)| path).collect())
    }

    pub fn install_lines(&self) -> Vec<String> {
        self.language.install_lines(self.package_manager)
    }

    fn files(&self) -> Vec<File> {
        let (mut files, stack, sample): (Vec<File>, _, _) = match self.language {
            Language::Typescript => (
                files!("typescript": "package.json", "tsconfig.json", "bin/my-project.ts",
                    "lib/my-project-stack.ts", "test/my-project.test.ts"),
                "lib/my-project-stack.ts",
                template!("typescript/lib/sample.ts"),
            ),
            Language::Javascript => (
                files!("javascript": "package.json", "bin/my-project.js",
                    "lib/my-project-stack.js", "test/my-project.test.js"),
                "lib/my-project-stack.js",
                template!("javascript/lib/sample.js"),
            ),
            Language::Python => (
                files!("python": "requirements.txt", "app.py", "stacks/__init__.py",
                    "stacks/my_project_stack.py", "tests/__init__.py", "tests/test_stack.py"),
                "stacks/my_project_stack.py",
                template!("python/stacks/sample.py"),
            ),
            Language::Rust => {
                let mut files = files!("rust": "src/main.rs", "src/stack.rs");
                // Under its own name, Cargo would take the template for a package of ours.
                files.push(("Cargo.toml", template!("rust/manifest.toml")));
                (files, "src/stack.rs", template!("rust/src/sample.rs"))
            }
        };
        let changes = match self.template {
            Template::App => Vec::new(),
            Template::SampleApp => vec![(stack, sample)],
            Template::RustApi => RUST_API.into(),
        };
        files.retain(|(path, _)| changes.iter().all(|(changed, _)| changed != path));
        files.extend(changes);
        files
    }

    fn render(&self, folder: &Path, path: &str, text: &str) -> Result<(PathBuf, String)> {
        let mut setup = self.install_lines();
        setup.extend(self.language.activation().map(String::from));
        let features = if self.template == Template::RustApi { RUST_API_FEATURES } else { "" };
        let text = self
            .rename(text)
            .replace("{{setup}}", &setup.join("\n"))
            .replace("{{test}}", &self.language.test_line(self.package_manager))
            .replace("{{python}}", PYTHON.system)
            .replace("{{library}}", &format!("{}{features}", self.library));
        let text = match path {
            "cdk.json" if self.language != Language::Rust => with_feature_flags(&text)?,
            ".gitignore" => after_existing_lines(&folder.join(path), &text)?,
            _ => text,
        };
        Ok((self.rename(path).into(), text))
    }

    fn rename(&self, text: &str) -> String {
        text.replace("my-project", &self.name.joined("-"))
            .replace("my_project", &self.name.joined("_"))
            .replace("MyProjectStack", &self.name.stack())
    }
}

/// Adds the feature flags that aws-cdk-lib recommends for a new project.
fn with_feature_flags(settings: &str) -> Result<String> {
    let mut flags = Map::new();
    for line in template!("feature-flags.txt").lines().filter(|line| !line.starts_with('#')) {
        let (name, value) = line.split_once(' ').unwrap_or((line, "true"));
        flags.insert(name.to_owned(), serde_json::from_str(value)?);
    }
    let mut settings: Value = serde_json::from_str(settings)?;
    settings["context"] = flags.into();
    Ok(js_json(&settings, 2) + "\n")
}

/// The file's present text, if it exists, followed by the lines of `text` that it lacks.
fn after_existing_lines(path: &Path, text: &str) -> Result<String> {
    let existing = match read_text(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        other => other?,
    };
    let present: HashSet<&str> = existing.lines().collect();
    let lines = existing.lines().chain(text.lines().filter(|line| !present.contains(line)));
    let ending = if existing.contains("\r\n") { "\r\n" } else { "\n" };
    Ok(lines.flat_map(|line| [line, ending]).collect())
}
