//! What is uploaded for a file asset.

use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kumiki_assets::Archive;
use serde_json::Value;

use super::parts::{MAX_OBJECT_BYTES, PartWriter};
use crate::Error;
use crate::event::{Reporter, Step};
use crate::jobs::FileSource;
use crate::program::Program;
use crate::shared::{Shared, joined};
use crate::templates::Template;

const ZIP: &str = "application/zip";

/// The resource types that run code from an asset, and the property that names it.
const CODE_PROPERTIES: [(&str, &str); 4] = [
    ("AWS::Lambda::Function", "Code"),
    ("AWS::Lambda::LayerVersion", "Content"),
    ("AWS::Serverless::Function", "CodeUri"),
    ("AWS::Serverless::LayerVersion", "ContentUri"),
];

pub(super) struct Content {
    path: PathBuf,
    form: Form,
    /// The bytes to read from disk.
    pub size: u64,
    /// The most that the object can take.
    pub bound: u64,
}

enum Form {
    File { media_type: &'static str },
    Template(Arc<Template>),
    Zip(Archive),
}

impl Content {
    /// Finds the source, running the program that makes it if there is one.
    pub(super) async fn prepare(
        shared: Arc<Shared>,
        source: FileSource,
        reporter: Reporter,
    ) -> Result<Arc<Self>, Error> {
        let content = match source {
            FileSource::File(path) => Self::file(media_type(&path), path)?,
            FileSource::Program(words) => {
                let _turn = shared.transfers.enter().await?;
                let _building = reporter.begin(Step::Building);
                let path = Program::of_source(&words)?.answer(&reporter).await?;
                reporter.step(Step::Built);
                Self::file(ZIP, path.into())?
            }
            FileSource::Folder(path) => {
                let _turn = shared.checks.enter().await?;
                joined(tokio::task::spawn_blocking(move || Self::folder(path, &reporter)).await)?
            }
        };
        if content.bound > MAX_OBJECT_BYTES {
            let Self { path, bound, .. } = content;
            return Err(Error::TooLarge { path, size: bound, limit: MAX_OBJECT_BYTES });
        }
        Ok(Arc::new(content))
    }

    pub(super) fn template(path: &Path, template: Arc<Template>) -> Self {
        let size = template.text.len() as u64;
        Self { path: path.to_owned(), form: Form::Template(template), size, bound: size }
    }

    fn file(media_type: &'static str, path: PathBuf) -> Result<Self, Error> {
        match fs_err::metadata(&path) {
            Ok(metadata) if metadata.is_file() => {
                let size = metadata.len();
                Ok(Self { path, form: Form::File { media_type }, size, bound: size })
            }
            Ok(_) => Err(Error::Invalid(format!("{} is not a file", path.display()))),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Err(kumiki_assets::Error::Missing(path).into())
            }
            Err(error) => Err(error.into()),
        }
    }

    fn folder(path: PathBuf, reporter: &Reporter) -> Result<Self, Error> {
        let archive = Archive::of(&path)?;
        archive.warnings().into_iter().for_each(|warning| reporter.warn(warning));
        if archive.is_empty() {
            reporter.warn(format!("{} holds no files, so its zip is empty", path.display()));
        }
        let (size, bound) = (archive.content_size(), archive.size_bound());
        Ok(Self { path, form: Form::Zip(archive), size, bound })
    }

    pub(super) fn is_zipped(&self) -> bool {
        matches!(self.form, Form::Zip(_))
    }

    pub(super) fn media_type(&self) -> &'static str {
        match self.form {
            Form::File { media_type } => media_type,
            Form::Template(_) => media_type(&self.path),
            Form::Zip(_) => ZIP,
        }
    }

    /// Fails if this is an empty zip, and one of the templates uses it as code.
    pub(super) fn refuse_empty_code(
        &self,
        reference: &str,
        templates: &[&Path],
    ) -> Result<(), Error> {
        let is_empty = matches!(&self.form, Form::Zip(archive) if archive.is_empty());
        let runs_it = |path: &&Path| {
            kumiki_platform::read_json(path)
                .is_ok_and(|template| uses_as_code(&template, reference))
        };
        if is_empty && templates.iter().any(runs_it) {
            return Err(Error::EmptyCode(self.path.clone()));
        }
        Ok(())
    }

    /// Reads or zips the source into parts. This blocks.
    pub(super) fn write(&self, out: &mut PartWriter, reporter: &Reporter) -> Result<(), Error> {
        match &self.form {
            Form::File { .. } => {
                let mut file = fs_err::File::open(&self.path)?;
                let copied = io::copy(&mut (&mut file).take(self.size), out)?;
                if copied != self.size || file.metadata()?.len() != self.size {
                    return Err(kumiki_assets::Error::Changed(self.path.clone()).into());
                }
            }
            Form::Template(template) => out.write_all(template.text.as_bytes())?,
            Form::Zip(archive) => {
                let source_read = out.track_source();
                archive.write(out, |done| {
                    source_read.set(done);
                    reporter.step(Step::Zipped(done));
                })?;
            }
        }
        Ok(())
    }
}

pub(super) fn media_type(path: &Path) -> &'static str {
    mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream")
}

fn uses_as_code(template: &Value, reference: &str) -> bool {
    let mut resources = template["Resources"].as_object().into_iter().flat_map(|all| all.values());
    resources.any(|resource| {
        CODE_PROPERTIES.iter().any(|(kind, property)| {
            resource["Type"] == *kind
                && resource["Properties"][property].to_string().contains(reference)
        })
    })
}
