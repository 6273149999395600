//! The way in to publishing.

use std::path::Path;
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use bytes::Bytes;
use futures_util::future::{join, join_all};
use indexmap::IndexMap;
use kumiki_assembly::{BootstrapRequirement, Stack};
use kumiki_aws::bootstrap::BootstrapStack;
use kumiki_aws::{Aws, Clients, Environment};

use crate::jobs::{FileJob, Jobs};
use crate::shared::Shared;
use crate::{Error, OnEvent, bootstrap, files, images, legacy};

/// A stack whose turn comes this soon after its assets were published has not waited.
const NO_WAIT: Duration = Duration::from_millis(100);

#[derive(Clone, Debug)]
pub struct Options {
    /// The name of the bootstrap stack.
    pub toolkit_stack: String,
    /// Uploads files that are already there. An image's tag cannot be pushed twice.
    pub force: bool,
    /// How many files and images are sent at once.
    pub transfers: usize,
    /// How many images are built at once.
    pub builds: usize,
    /// Ids of legacy assets to leave as deployed: they are not published and get no parameters.
    pub build_exclude: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            toolkit_stack: "CDKToolkit".to_owned(),
            force: false,
            transfers: 16,
            builds: 1,
            build_exclude: Vec::new(),
        }
    }
}

/// Publishes the assets of any number of stacks. Cheap to clone.
///
/// It remembers every outcome, failures too, so make a new one for each deployment. Work that has
/// begun goes on when its caller's future is dropped, until [`Publisher::abort`].
#[derive(Clone)]
pub struct Publisher(Arc<Shared>);

impl Publisher {
    pub fn new(aws: Aws, options: Options, on_event: OnEvent) -> Self {
        Self(Arc::new(Shared::new(aws, options, on_event)))
    }

    /// Builds the stack's images that are not yet published, and pushes nothing.
    pub async fn build(&self, stack: &Stack, environment: &Environment) -> Result<(), Error> {
        let jobs = Jobs::of(&self.0, stack, environment).await?;
        let builds = jobs.images.iter().map(|job| named(&job.name, images::prebuild(&self.0, job)));
        join_all(builds).await.into_iter().collect()
    }

    /// Publishes all of the stack's assets, its template included, building what needs it.
    /// Nothing is sent before the bootstrap version that they require has been checked.
    pub async fn publish(&self, stack: &Stack, environment: &Environment) -> Result<(), Error> {
        let jobs = Jobs::of(&self.0, stack, environment).await?;
        let images = jobs.images.iter().map(|job| named(&job.name, images::publish(&self.0, job)));
        let (files, images) = join(self.publish_files(stack, &jobs.files), join_all(images)).await;
        files.and(images.into_iter().collect::<Result<(), _>>())?;
        let mut published = self.0.published.lock().unwrap_or_else(PoisonError::into_inner);
        // A later call only repeats what the first one found.
        published.entry(stack.id.clone()).or_insert_with(Instant::now);
        Ok(())
    }

    /// Publishes again whatever `gc` has taken, or is about to take, since [`Self::publish`]: until
    /// a stack has a change set, nothing in AWS says that it needs its assets. Call this when the
    /// stack's turn comes. It makes no call for a stack that has not waited, or was not published.
    /// Returns whether it published anything.
    pub async fn confirm(&self, stack: &Stack, environment: &Environment) -> Result<bool, Error> {
        let published = &self.0.published;
        let since =
            published.lock().unwrap_or_else(PoisonError::into_inner).get(&stack.id).copied();
        if since.is_none_or(|since| since.elapsed() < NO_WAIT) {
            return Ok(false);
        }
        let jobs = Jobs::of(&self.0, stack, environment).await?;
        let files = jobs.files.iter().map(|job| named(&job.name, files::confirm(&self.0, job)));
        let images = jobs.images.iter().map(|job| named(&job.name, images::confirm(&self.0, job)));
        let (files, images) = join(join_all(files), join_all(images)).await;
        files.into_iter().chain(images).try_fold(false, |any, one| Ok(one? || any))
    }

    /// Where the stack's own template is published: its `template_url`, unless the file was edited
    /// after the app wrote it, and so goes under another hash.
    pub fn template_url(&self, stack: &Stack) -> Result<Option<String>, Error> {
        let Some(url) = &stack.template_url else { return Ok(None) };
        for manifest in stack.asset_manifests()? {
            for (id, asset) in &manifest.files {
                let file = asset.source.path.as_ref().map(|path| manifest.directory.join(path));
                if let Some(file) = file.filter(|file| stack.template_file.as_ref() == Some(file))
                    && let Some(template) =
                        self.0.templates.get(stack, Some(manifest), id, &file)?
                {
                    return Ok(Some(template.locate(url, id)));
                }
            }
        }
        Ok(Some(url.clone()))
    }

    /// Publishes only the templates of the stack and its nested stacks, as a preview needs.
    pub async fn publish_templates(
        &self,
        stack: &Stack,
        environment: &Environment,
    ) -> Result<(), Error> {
        let mut jobs = Jobs::of(&self.0, stack, environment).await?.files;
        jobs.retain(|job| job.template().is_some());
        self.publish_files(stack, &jobs).await
    }

    /// Uploads bytes to a bucket, with the same guard and encryption as an asset gets.
    pub async fn put(
        &self,
        clients: &Clients,
        bucket: &str,
        key: &str,
        bytes: impl Into<Bytes>,
    ) -> Result<(), Error> {
        files::put(&self.0, clients, bucket, key, bytes.into()).await
    }

    /// The parameter values that tell a legacy stack where its assets are. Uploads nothing, and
    /// makes no call for a stack without such assets.
    pub async fn legacy_parameters(
        &self,
        stack: &Stack,
        environment: &Environment,
    ) -> Result<IndexMap<String, String>, Error> {
        Ok(legacy::plan(&self.0, stack, environment).await?.parameters)
    }

    /// The environment's bootstrap stack, read once.
    pub async fn bootstrap_stack(
        &self,
        clients: &Clients,
        environment: &Environment,
    ) -> Result<Option<BootstrapStack>, Error> {
        bootstrap::lookup(&self.0, clients, environment).await
    }

    /// Fails unless the environment is bootstrapped with at least the required version.
    pub async fn require_bootstrap(
        &self,
        clients: &Clients,
        environment: &Environment,
        requirement: &BootstrapRequirement,
    ) -> Result<(), Error> {
        bootstrap::check_version(&self.0, clients, environment, requirement).await
    }

    /// Stops all work for good, and returns once no multipart upload is open. Call it before the
    /// process ends whenever a call to this publisher may have been dropped unfinished.
    pub async fn abort(&self) {
        self.0.stop.now().await;
    }

    async fn publish_files(&self, stack: &Stack, jobs: &[Arc<FileJob>]) -> Result<(), Error> {
        let nested = jobs.iter().filter_map(|job| job.template());
        let templates: Vec<&Path> = nested.chain(stack.template_file.as_deref()).collect();
        let uploads =
            jobs.iter().map(|job| named(&job.name, files::publish(&self.0, job, &templates)));
        join_all(uploads).await.into_iter().collect()
    }
}

/// Adds the asset's name to a failure, unless the failure is the whole environment's.
async fn named<T>(name: &str, work: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
    work.await.map_err(|error| match error {
        Error::Bootstrap(_) | Error::Stopped => error,
        _ => Error::Asset { name: name.to_owned(), source: Box::new(error) },
    })
}
