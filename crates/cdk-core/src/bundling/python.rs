//! Python with the packages that it needs.

use std::path::{Path, PathBuf};
use std::process::Command;

use kumiki_assets::Source;

use super::{Cache, Failure, Target, process};
use crate::author::setters;

const PROGRAM: &str = if cfg!(windows) { "python" } else { "python3" };
const REMEDY: &str = "install Python with pip; any recent version can install for Lambda's";
const NAMING_FILES: [&str; 4] =
    ["PIP_CONSTRAINT", "PIP_EDITABLE", "PIP_FIND_LINKS", "PIP_REQUIREMENT"];
const NEVER_WANTED: [&str; 4] = ["__pycache__", "*.pyc", ".venv", ".git"];

/// A folder of Python, with the packages of its `requirements.txt` beside it.
///
/// pip installs the wheels for the function's Python version and architecture, whatever this
/// machine has. It compiles nothing, so a package that has no wheel needs a
/// [`Command`](super::Command) in a container. If every requirement is pinned with `==`, the
/// packages are kept until the file changes. Otherwise pip runs at every synthesis.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Python {
    pub(super) folder: PathBuf,
    requirements: Option<PathBuf>,
    exclude: Vec<String>,
    arguments: Vec<String>,
}

impl Python {
    /// The code in this folder. A relative path starts at the folder of `cdk.json`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        let exclude = NEVER_WANTED.map(String::from).into();
        Self { folder: folder.into(), requirements: None, exclude, arguments: Vec::new() }
    }

    setters! {
        /// The path of the requirements file, relative to the folder.
        requirements: Into<PathBuf>;
    }

    /// Leaves out the folder's files that match these globs. Compiled files and `.venv` always are.
    pub fn exclude<P: Into<String>>(mut self, patterns: impl IntoIterator<Item = P>) -> Self {
        self.exclude.extend(patterns.into_iter().map(Into::into));
        self
    }

    /// Adds an argument of `pip install`, such as `--require-hashes`. It runs in the folder.
    pub fn arg(mut self, argument: impl Into<String>) -> Self {
        self.arguments.push(argument.into());
        self
    }

    fn install(&self, file: &Path, target: &Target, output: &Path) -> Result<(), Failure> {
        let version = version(target)?;
        let mut pip = Command::new(PROGRAM);
        pip.current_dir(&self.folder).args(["-m", "pip", "install", "--requirement"]).arg(file);
        pip.args(["--quiet", "--no-input", "--disable-pip-version-check", "--no-compile"]);
        pip.args(["--only-binary=:all:", "--implementation=cp", "--python-version", version]);
        // Runtimes up to 3.11 are on Amazon Linux 2, and later ones on 2023.
        let glibc = if ["3.8", "3.9", "3.10", "3.11"].contains(&version) { 26 } else { 34 };
        let platforms =
            (17..=glibc).rev().map(|minor| format!("_2_{minor}")).chain(["2014".into()]);
        pip.args(
            platforms.map(|name| format!("--platform=manylinux{name}_{}", target.processor())),
        );
        pip.arg("--target").arg(output).args(&self.arguments);
        process::run(&mut pip, "pip", REMEDY).map(drop)
    }

    pub(super) fn run(&self, target: &Target, cache: &Cache) -> Result<Source, Failure> {
        let file = self.requirements.as_deref().unwrap_or(Path::new("requirements.txt"));
        let requirements = kumiki_platform::read_text_lossy(&self.folder.join(file)).map_err(|why| {
            format!(
                "{why}; name the file with `requirements`, or for code that needs none use `Asset`"
            )
        })?;
        let settings = process::environment_hash(|name| name.starts_with("PIP_"));
        // These may name a file or a folder, whose changes would go unseen.
        let reads_more = self.arguments.iter().any(|argument| !is_plain_option(argument))
            || NAMING_FILES.iter().any(|name| std::env::var_os(name).is_some());
        let is_fixed = is_pinned(&requirements) && !reads_more;
        let inputs = is_fixed.then(|| format!("{settings} {requirements}"));
        let packages = cache
            .step("packages", inputs.as_deref(), |output| self.install(file, target, output))?;

        let code = cache.read_input(&self.folder, &self.exclude)?;
        let inputs = format!("{} {}", packages.staged.hash, code.staged.hash);
        cache.step("output", Some(&inputs), |output| {
            let output = if target.is_layer { output.join("python") } else { output.to_owned() };
            packages.copy_into(&output)?;
            Ok(code.copy_into(&output)?)
        })
    }
}

pub(super) fn version(target: &Target) -> Result<&str, Failure> {
    let why = "Python is built for one runtime; give the layer or the asset its `runtime`";
    Ok(target.version_of("python", "Python")?.ok_or(why)?)
}

/// An option of pip that names no local file.
fn is_plain_option(word: &str) -> bool {
    let starts = ["--hash=", "--index-url=http", "--extra-index-url=http", "--trusted-host="];
    starts.iter().any(|start| word.starts_with(start))
        || ["--no-deps", "--require-hashes", "--pre", "\\"].contains(&word)
}

/// Whether each line names one release of a package, and nothing else that could change.
fn is_pinned(requirements: &str) -> bool {
    requirements.lines().all(|line| {
        let line = line.split(['#', ';']).next().unwrap_or_default();
        let words = line.split_whitespace().filter(|word| !is_plain_option(word));
        let requirement: String = words.collect();
        let is_plain = |text: &str, signs: &str| {
            text.starts_with(|c: char| c.is_ascii_alphanumeric())
                && text.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
        };
        let parts = requirement.split_once("==");
        requirement.is_empty()
            || parts
                .is_some_and(|(name, release)| is_plain(name, "._-[],") && is_plain(release, ".+!"))
    })
}

#[cfg(test)]
mod tests {
    use super::is_pinned;

    #[test]
    fn only_exact_releases_count_as_pinned() {
        let hashed = "a==1.0 \\\n    --hash=sha256:00 \\\n    --hash=sha256:11\n    # via b";
        for text in ["", "a==1.0\r\nb[c,d] == 2.0rc1 ; python_version > '3'  # why", hashed] {
            assert!(is_pinned(text), "{text}");
        }
        for text in ["a", "a>=1", "a==1.*", "a==${V}", "-r more.txt", "./lib", "a @ file:///a==1"] {
            assert!(!is_pinned(text), "{text}");
        }
    }
}
