//! Reads a template and stages the local files that it names.

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use indexmap::IndexMap;
use kumiki_assembly::Packaging;
use kumiki_template::{
    Content, Document, Evaluator, LocalPath, MAX_BYTES, local_paths, transforms,
};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::manifest::Bootstrap;
use crate::{Error, image, leftovers, loops, unbuilt};

/// How deep local templates may nest.
pub(crate) const MAX_NESTING: usize = 20;

/// How many stacks a template may lead to. Each is a resource, and CloudFormation takes no more
/// resources than this in one operation.
pub(crate) const MAX_NESTED_STACKS: usize = 2500;

/// The most bytes that CloudFormation takes in a template that it reads from S3.
const LARGEST_TEMPLATE: usize = 1_000_000;

/// A template whose local paths have been replaced.
pub(crate) struct Packaged {
    pub file: PathBuf,
    /// Where its paths start from.
    pub folder: PathBuf,
    pub document: Document,
    /// The nested templates, by the logical id of their resource.
    pub nested: Vec<(String, Rc<Packaged>)>,
    /// How many stacks are nested in this one, at any depth.
    descendants: usize,
    pub warnings: Vec<String>,
    /// What must stop a deploy, but neither a listing nor a destroy.
    pub errors: Vec<String>,
}

impl Packaged {
    /// `file:line` of a resource.
    pub fn place(&self, logical_id: Option<&str>) -> String {
        match logical_id.and_then(|id| self.document.resource_lines.get(id)) {
            Some(line) => format!("{}:{line}", self.file.display()),
            None => self.file.display().to_string(),
        }
    }
}

/// A file or folder in the assembly, and its key in the bootstrap bucket.
#[derive(Clone)]
pub(crate) struct Asset {
    pub hash: String,
    pub name: String,
    pub key: String,
    pub packaging: Packaging,
    /// What the user calls it.
    pub label: String,
}

impl Asset {
    /// Writes a template or a snippet as JSON. `name_for` turns its hash into a file name.
    pub fn of_json(
        value: &Value,
        label: &str,
        outdir: &Path,
        name_for: impl FnOnce(&str) -> String,
    ) -> std::io::Result<Self> {
        let mut text = format!("{value:#}");
        if text.len() > LARGEST_TEMPLATE {
            text = value.to_string();
        }
        let hash = hex::encode(Sha256::digest(&text));
        let name = name_for(&hash);
        kumiki_platform::write_atomic(&outdir.join(&name), text)?;
        let key = format!("{hash}.json");
        Ok(Self { hash, name, key, packaging: Packaging::File, label: label.to_owned() })
    }
}

/// A source that has been staged, and the template in it if it is one.
type Staged = (Asset, Option<Rc<Packaged>>);

pub(crate) struct Packager<'a> {
    outdir: &'a Path,
    bootstrap: &'a Bootstrap,
    /// Each source is staged once, however many properties name it.
    staged: IndexMap<(PathBuf, Content), Staged>,
    /// The templates being read, outermost first.
    parents: Vec<PathBuf>,
    /// The real path of everything that was read.
    sources: HashSet<PathBuf>,
    pub has_includes: bool,
    /// The images of this machine that were found, by the name or the file that stands for each.
    pub images: IndexMap<String, String>,
}

impl<'a> Packager<'a> {
    pub fn new(outdir: &'a Path, bootstrap: &'a Bootstrap) -> Self {
        Self {
            outdir,
            bootstrap,
            staged: IndexMap::new(),
            parents: Vec::new(),
            sources: HashSet::new(),
            has_includes: false,
            images: IndexMap::new(),
        }
    }

    pub fn has_read(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| self.sources.contains(&real))
    }

    pub fn assets(&self) -> Vec<Asset> {
        self.staged.values().map(|(asset, _)| asset.clone()).collect()
    }

    pub fn template(&mut self, file: &Path, folder: Option<&Path>) -> Result<Packaged, Error> {
        let (mut document, warnings) = read(file)?;
        check_shape(&document.value)
            .map_err(|problem| Error::NotATemplate { file: file.to_owned(), problem })?;
        let evaluator = Evaluator::new(&document.value).with_defaults();
        evaluator.simplify(&document.value);
        evaluator
            .check_budget()
            .map_err(|reason| Error::TooCostly { file: file.into(), reason })?;
        loops::write_out(&mut document)
            .map_err(|source| Error::Loop { file: file.to_owned(), source })?;
        let real = fs_err::canonicalize(file)?;
        if self.parents.contains(&real) {
            return Err(Error::Cycle(file.to_owned()));
        }
        if self.parents.len() > MAX_NESTING {
            return Err(Error::TooDeep);
        }

        self.sources.insert(real.clone());
        self.parents.push(real);
        let mut packaged = Packaged {
            file: file.to_owned(),
            folder: folder.or(file.parent()).unwrap_or(Path::new("")).to_owned(),
            document,
            nested: Vec::new(),
            descendants: 0,
            warnings,
            errors: Vec::new(),
        };
        let locals = local_paths(&packaged.document.value);
        unbuilt::report(&locals, &mut packaged);
        leftovers::report(&locals, &mut packaged);
        for local in locals {
            self.replace(&local, &mut packaged).map_err(|source| Error::Path {
                place: packaged.place(local.logical_id()),
                property: local.pointer.trim_start_matches('/').replace('/', "."),
                path: local.path.clone(),
                source: Box::new(source),
            })?;
            if packaged.descendants > MAX_NESTED_STACKS {
                return Err(Error::TooManyStacks(packaged.file));
            }
        }
        self.parents.pop();
        Ok(packaged)
    }

    fn replace(&mut self, local: &LocalPath, parent: &mut Packaged) -> Result<(), Error> {
        let source = parent.folder.join(&local.path);
        if local.content == Content::Image {
            self.replace_image(local, &source, parent);
            return Ok(());
        }
        if !source.try_exists()? {
            return Err(Error::Missing(source));
        }
        let identity = (fs_err::canonicalize(&source)?, local.content);
        if !self.staged.contains_key(&identity) {
            let staged = self.stage(&source, local, parent)?;
            self.sources.insert(identity.0.clone());
            self.staged.insert(identity.clone(), staged);
        }
        let (asset, nested) = &self.staged[&identity];
        let bucket = self.bootstrap.name("assets");
        local.replace(&mut parent.document.value, &bucket, &asset.key, &asset.name);
        if let (Some(id), Some(nested)) = (local.logical_id(), nested) {
            parent.descendants += 1 + nested.descendants;
            parent.nested.push((id.to_owned(), Rc::clone(nested)));
        }
        Ok(())
    }

    fn replace_image(&mut self, local: &LocalPath, source: &Path, parent: &mut Packaged) {
        let archive = Some(source).filter(|source| source.is_file());
        let name = archive.map_or(local.path.clone(), |file| file.display().to_string());
        let known = self.images.get(&name).cloned();
        match known.map_or_else(|| image::id(&name, archive.is_some()), Ok) {
            Ok(id) => {
                let repository = self.bootstrap.name("container-assets");
                local.replace(&mut parent.document.value, &repository, &id, "");
                self.images.insert(name, id);
            }
            Err(why) => parent.errors.push(format!(
                "{}: the image {} is not in ECR, and was not found on this machine: {why}",
                parent.place(local.logical_id()),
                local.path
            )),
        }
    }

    fn stage(
        &mut self,
        source: &Path,
        local: &LocalPath,
        parent: &mut Packaged,
    ) -> Result<Staged, Error> {
        let warnings = &mut parent.warnings;
        // The ending makes these count as templates, which a change set for a diff also uploads.
        let outdir = self.outdir;
        let as_json = |value: &Value, kind: &str| {
            let name_for = |hash: &str| format!("asset.{hash}.{kind}.template.json");
            Asset::of_json(value, &local.path, outdir, name_for)
        };
        match local.content {
            Content::Template => {
                let mut nested = self.template(source, None)?;
                warnings.append(&mut nested.warnings);
                parent.errors.append(&mut nested.errors);
                Ok((as_json(&nested.document.value, "nested")?, Some(Rc::new(nested))))
            }
            Content::Snippet => {
                self.has_includes = true;
                let (snippet, mut notes) = read(source)?;
                warnings.append(&mut notes);
                warnings.extend(leftovers::in_snippet(source, &snippet.value));
                Ok((as_json(&snippet.value, "include")?, None))
            }
            Content::Archive if source.is_file() && !is_zip(source)? => {
                let folder = tempfile::tempdir()?;
                fs_err::copy(source, folder.path().join(source.file_name().unwrap_or_default()))?;
                Ok((self.stage_files(folder.path(), local, warnings)?, None))
            }
            _ => Ok((self.stage_files(source, local, warnings)?, None)),
        }
    }

    fn stage_files(
        &self,
        source: &Path,
        local: &LocalPath,
        warnings: &mut Vec<String>,
    ) -> Result<Asset, Error> {
        // With `CodeUri: .` every commit would otherwise change the function, and so would an
        // assembly that is not the one being written.
        let exclude = [".git", "cdk.out"].map(str::to_owned).into();
        let options = kumiki_assets::Options { exclude, hash_modes: true, ..Default::default() };
        let staged = kumiki_assets::stage(source, self.outdir, &options)?;
        warnings.extend(staged.warnings.iter().map(|warning| format!("{}: {warning}", local.path)));
        let (extension, packaging) = if staged.is_folder {
            (".zip".to_owned(), Packaging::Zip)
        } else {
            (kumiki_assets::extension(source), Packaging::File)
        };
        let key = format!("{}{extension}", staged.hash);
        Ok(Asset {
            hash: staged.hash,
            name: staged.name,
            key,
            packaging,
            label: local.path.clone(),
        })
    }
}

/// The document, and its notes as messages.
pub(crate) fn read(file: &Path) -> Result<(Document, Vec<String>), Error> {
    // UTF-16 takes two bytes for most characters.
    if fs_err::metadata(file)?.len() > 2 * MAX_BYTES as u64 {
        return Err(Error::TooLarge(file.to_owned()));
    }
    let document = kumiki_template::read(&kumiki_platform::read_text(file)?)
        .map_err(|error| Error::Parse { file: file.to_owned(), error })?;
    let notes = document.notes.iter();
    let notes = notes.map(|note| format!("{}:{}: {}", file.display(), note.line, note.message));
    let notes = notes.collect();
    Ok((document, notes))
}

/// Catches the wrong file, or one that was cut short, before it can empty a deployed stack.
fn check_shape(template: &Value) -> Result<(), &'static str> {
    match template {
        Value::Null => Err("it is empty"),
        Value::Object(_) if !transforms(template).is_empty() => Ok(()),
        Value::Object(_) => match template["Resources"].as_object() {
            Some(resources) if !resources.is_empty() => Ok(()),
            _ => Err("it has no `Resources` section with a resource in it"),
        },
        _ => Err("its top level is not a mapping"),
    }
}

fn is_zip(file: &Path) -> std::io::Result<bool> {
    let mut start = Vec::new();
    fs_err::File::open(file)?.take(4).read_to_end(&mut start)?;
    Ok(start == b"PK\x03\x04")
}
