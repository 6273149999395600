//! A template file as an app: it is written out as a cloud assembly with one stack.

mod image;
mod leftovers;
mod loops;
mod manifest;
mod package;
mod sam;
mod toml;
mod unbuilt;
mod values;

use std::path::{Path, PathBuf};

use kumiki_template::{ForEachError, MAX_BYTES, OverBudget, ParseError};
use serde_json::Value;

use self::manifest::Bootstrap;
use self::package::{MAX_NESTED_STACKS, MAX_NESTING, Packager};
pub use self::sam::SamConfig;
pub use self::values::{Kind, Values, read_values};

const EXTENSIONS: [&str; 4] = ["yaml", "yml", "json", "template"];
const DEFAULT_QUALIFIER: &str = "hnb659fds";
const LONGEST_STACK_NAME: usize = 128;

/// Why a template could not be turned into an assembly.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("{}, {error}", file.display())]
    Parse { file: PathBuf, error: ParseError },
    #[error("{} is larger than the limit of {} MiB", .0.display(), MAX_BYTES >> 20)]
    TooLarge(PathBuf),
    #[error("{} is not a CloudFormation template: {problem}", file.display())]
    NotATemplate { file: PathBuf, problem: &'static str },
    /// The name was given, or could not be made from the file's.
    #[error(
        "{0:?} cannot be a stack's name, which is a letter followed by up to 127 letters, digits \
         and hyphens, all ASCII"
    )]
    StackName(String),
    #[error("{place}: {property} names {path:?}, which cannot be packaged")]
    Path { place: String, property: String, path: String, source: Box<Error> },
    #[error("{} does not exist; a path is relative to the template that holds it", .0.display())]
    Missing(PathBuf),
    #[error("{} is nested inside itself", .0.display())]
    Cycle(PathBuf),
    #[error("templates nest deeper than the limit of {MAX_NESTING} levels")]
    TooDeep,
    #[error("{} leads to more than the limit of {MAX_NESTED_STACKS} nested stacks", .0.display())]
    TooManyStacks(PathBuf),
    #[error("{}: {reason}", file.display())]
    TooCostly { file: PathBuf, reason: OverBudget },
    #[error(
        "the assembly would overwrite {}, which it is made from; choose another output folder",
        .0.display()
    )]
    Overwrite(PathBuf),
    #[error("{}: a loop whose items have local paths cannot be written out", file.display())]
    Loop { file: PathBuf, source: ForEachError },
    #[error("{}: {problem}", file.display())]
    Settings { file: PathBuf, problem: String },
    #[error("there is no samconfig.toml in {}", .0.display())]
    NoSamConfig(PathBuf),
    #[error(transparent)]
    Asset(#[from] kumiki_assets::Error),
}

/// Whether the value of the `app` setting names a template rather than a command or an assembly.
///
/// A single word with a template's extension counts even if there is no such file, so that a slip
/// is reported as a missing file and is not run by the shell.
pub fn is_template_app(project: &Path, app: &str) -> bool {
    let path = project.join(app);
    let is_one_word = !app.contains(char::is_whitespace);
    without_extension(&path).is_some() && (path.is_file() || (is_one_word && !path.is_dir()))
}

/// A template file, and the stack that it is.
#[derive(Clone, Debug)]
pub struct TemplateApp<'a> {
    pub file: &'a Path,
    /// Where its local paths start from, if not from the file's folder.
    pub folder: Option<&'a Path>,
    /// Wins over the name in `sam`. With neither, the stack is named after the file.
    pub stack_name: Option<&'a str>,
    pub sam: Option<&'a SamConfig>,
    /// Selects the bootstrap resources, which the stack uses only if it has assets or is too large
    /// to send inline.
    pub qualifier: Option<&'a str>,
    /// The account and region to spell out in the bucket's name, if they are not to be left open.
    pub environment: Option<(String, String)>,
}

/// What came of writing an assembly.
pub struct Written {
    /// Whether it has a local `AWS::Include`. CloudFormation documents no function in its location,
    /// so the assembly should be written again once the environment is known.
    pub wants_environment: bool,
}

impl TemplateApp<'_> {
    pub fn name(&self) -> String {
        let configured = self.sam.and_then(|sam| sam.stack_name.as_deref());
        self.stack_name.or(configured).map_or_else(|| name_after(self.file), str::to_owned)
    }

    /// The template as it is written.
    pub fn read(&self) -> Result<Value, Error> {
        Ok(package::read(self.file)?.0.value)
    }

    /// Writes the assembly into `outdir`.
    pub fn write(&self, outdir: &Path) -> Result<Written, Error> {
        let name = self.name();
        if !is_stack_name(&name) {
            return Err(Error::StackName(name));
        }
        fs_err::create_dir_all(outdir)?;
        let bootstrap = self.bootstrap();
        let mut packager = Packager::new(outdir, &bootstrap);
        let root = packager.template(self.file, self.folder)?;
        let outputs = manifest::file_names(&name).map(|name| outdir.join(name));
        if let Some(source) = outputs.into_iter().find(|file| packager.has_read(file)) {
            return Err(Error::Overwrite(source));
        }
        manifest::write(outdir, &name, self.sam, &bootstrap, &root, &packager)?;
        Ok(Written { wants_environment: packager.has_includes })
    }

    fn bootstrap(&self) -> Bootstrap {
        let qualifier = self.qualifier.unwrap_or(DEFAULT_QUALIFIER).to_owned();
        Bootstrap { qualifier, environment: self.environment.clone() }
    }
}

fn without_extension(path: &Path) -> Option<&Path> {
    let extension = path.extension()?;
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)).then_some(())?;
    path.file_stem().map(Path::new)
}

/// `db_cluster.template.json` gives `db-cluster`. Letters of other scripts are kept, and refused
/// later: dropping them could give two files the same stack.
fn name_after(file: &Path) -> String {
    let stem = without_extension(file).unwrap_or(file);
    let stem = without_extension(stem).unwrap_or(stem).to_string_lossy();
    let name = stem.replace(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric(), "-");
    if name.starts_with(char::is_alphabetic) { name } else { format!("stack-{name}") }
}

fn is_stack_name(name: &str) -> bool {
    name.len() <= LONGEST_STACK_NAME
        && name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stack_is_named_after_its_file() {
        for (file, name) in [
            ("infra/network.yaml", "network"),
            ("db_cluster.template.JSON", "db-cluster"),
            ("my app.v2.yml", "my-app-v2"),
            ("01-vpc.template", "stack-01-vpc"),
        ] {
            assert_eq!(name_after(Path::new(file)), name);
        }
        assert!(!is_stack_name(&name_after(Path::new("本番.yaml"))));
    }

    #[test]
    fn a_command_that_ends_in_a_file_name_is_no_template() {
        let project = Path::new("my project");
        assert!(is_template_app(project, "missing.yaml"));
        assert!(!is_template_app(project, "node app.js --settings dev.json"));
        assert!(!is_template_app(project, "cdk.out"));
    }
}
