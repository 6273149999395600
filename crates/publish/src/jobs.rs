//! A stack's assets as a flat list: one job for each source and destination.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use futures_util::FutureExt;
use kumiki_assembly::{AssetManifest, BootstrapRequirement, ImageSource, Packaging, Role, Stack};
use kumiki_aws::{Clients, Environment};

use crate::shared::Shared;
use crate::templates::{Template, is_template};
use crate::{Error, bootstrap, legacy};

/// Where something is published, and as whom.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Access {
    pub environment: Environment,
    pub role: Option<Role>,
}

impl Access {
    pub(crate) fn new(stack: &Environment, region: Option<&str>, role: Option<&Role>) -> Self {
        let environment = match region {
            Some(region) => Environment::new(&stack.account, stack.fill(region)),
            None => stack.clone(),
        };
        Self { environment, role: role.cloned() }
    }

    pub(crate) async fn clients(&self, shared: &Shared) -> Result<Clients, Error> {
        // Boxed, as the SDK's futures nest deeper than the compiler allows their callers to.
        Ok(shared.aws.clients(&self.environment, self.role.as_ref()).boxed().await?)
    }
}

/// The stack that wants an asset.
#[derive(Debug)]
pub(crate) struct Origin {
    /// The stack's environment and deploy role, which may read the bootstrap stack.
    pub access: Access,
    pub bootstrap: Option<BootstrapRequirement>,
}

impl Origin {
    pub(crate) async fn check_bootstrap(&self, shared: &Arc<Shared>) -> Result<(), Error> {
        let Some(requirement) = &self.bootstrap else { return Ok(()) };
        let clients = self.access.clients(shared).await?;
        bootstrap::check_version(shared, &clients, &self.access.environment, requirement).await
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FileSource {
    File(PathBuf),
    Folder(PathBuf),
    /// A program that prints the path of a zip.
    Program(Vec<String>),
}

impl FileSource {
    pub(crate) fn at(path: PathBuf, packaging: Packaging) -> Self {
        match packaging {
            Packaging::File => Self::File(path),
            Packaging::Zip => Self::Folder(path),
        }
    }
}

#[derive(Debug)]
pub(crate) struct FileJob {
    pub name: String,
    pub source: FileSource,
    pub origin: Arc<Origin>,
    pub access: Access,
    pub bucket: String,
    pub key: String,
    /// What a template writes where it refers to the object.
    pub reference: String,
    /// For a template, the text to upload in place of whatever the file holds by then.
    pub checked: Option<Arc<Template>>,
}

impl FileJob {
    /// The file, if it is the template of a stack or a nested stack.
    pub(crate) fn template(&self) -> Option<&Path> {
        match &self.source {
            FileSource::File(path) if is_template(path) => Some(path),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub(crate) struct ImageJob {
    pub name: String,
    pub id: String,
    pub source: ImageSource,
    /// What the source's paths are relative to.
    pub directory: PathBuf,
    pub origin: Arc<Origin>,
    pub access: Access,
    pub repository: String,
    pub tag: String,
    /// The legacy synthesizer's repositories are made when first needed.
    pub create_repository: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Jobs {
    pub files: Vec<Arc<FileJob>>,
    pub images: Vec<Arc<ImageJob>>,
}

impl Jobs {
    pub(crate) async fn of(
        shared: &Shared,
        stack: &Stack,
        environment: &Environment,
    ) -> Result<Self, Error> {
        let mut jobs = legacy::plan(shared, stack, environment).await?.jobs;
        for manifest in stack.asset_manifests()? {
            let access = Access::new(environment, None, stack.deploy_role.as_ref());
            let origin = Arc::new(Origin { access, bootstrap: manifest.bootstrap.clone() });
            jobs.add_files(shared, stack, manifest, &origin)?;
            jobs.add_images(manifest, &origin);
        }
        Ok(jobs)
    }

    fn add_files(
        &mut self,
        shared: &Shared,
        stack: &Stack,
        manifest: &AssetManifest,
        origin: &Arc<Origin>,
    ) -> Result<(), Error> {
        for (id, asset) in &manifest.files {
            let source = match (&asset.source.executable, &asset.source.path) {
                (Some(program), _) => FileSource::Program(program.clone()),
                (None, Some(path)) => {
                    FileSource::at(manifest.directory.join(path), asset.source.packaging)
                }
                (None, None) => {
                    let file = manifest.file.display();
                    let problem = format!("{file}: the asset {id} has no path and no executable");
                    return Err(Error::Invalid(problem));
                }
            };
            let checked = match &source {
                FileSource::File(file) => shared.templates.get(stack, Some(manifest), id, file)?,
                _ => None,
            };
            for to in asset.destinations.values() {
                let access =
                    Access::new(&origin.access.environment, to.region.as_deref(), to.role.as_ref());
                let key = access.environment.fill(&to.object_key);
                self.files.push(Arc::new(FileJob {
                    name: display_name(id, asset.display_name.as_deref()),
                    source: source.clone(),
                    origin: origin.clone(),
                    bucket: access.environment.fill(&to.bucket_name),
                    key: checked.as_ref().map_or(key.clone(), |template| template.locate(&key, id)),
                    checked: checked.clone(),
                    reference: to.object_key.clone(),
                    access,
                }));
            }
        }
        Ok(())
    }

    fn add_images(&mut self, manifest: &AssetManifest, origin: &Arc<Origin>) {
        for (id, asset) in &manifest.images {
            for to in asset.destinations.values() {
                let access =
                    Access::new(&origin.access.environment, to.region.as_deref(), to.role.as_ref());
                self.images.push(Arc::new(ImageJob {
                    name: display_name(id, asset.display_name.as_deref()),
                    id: id.clone(),
                    source: asset.source.clone(),
                    directory: manifest.directory.clone(),
                    origin: origin.clone(),
                    repository: access.environment.fill(&to.repository_name),
                    tag: access.environment.fill(&to.image_tag),
                    create_repository: false,
                    access,
                }));
            }
        }
    }
}

pub(crate) fn display_name(id: &str, given: Option<&str>) -> String {
    given.map_or_else(|| format!("asset {id:.12}"), str::to_owned)
}
