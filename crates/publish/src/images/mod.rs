//! Building container images and pushing them to ECR.

mod credentials;
mod docker;
mod ecr;

use std::sync::Arc;

use tokio::sync::Mutex;

use crate::Error;
use crate::event::{Reporter, Step};
use crate::jobs::{Access, ImageJob};
use crate::program::Program;
use crate::shared::{Limit, Once, Shared, Stop};
use credentials::BuildConfig;

/// A repository and how it is reached.
type Repository = (Access, String);

pub(crate) struct State {
    /// The URI of each repository.
    repositories: Once<Repository, String>,
    present: Once<(Repository, String), bool>,
    /// By registry.
    logins: Once<String, ()>,
    /// Logins rewrite one configuration file, so they take turns.
    logging_in: Mutex<()>,
    build_config: Once<(), Option<Arc<BuildConfig>>>,
    /// The local name of each asset's image.
    builds: Once<String, String>,
    building: Limit,
    /// By the image's full name.
    pushes: Once<String, ()>,
}

impl State {
    pub(crate) fn new(stop: &Stop, builds: usize) -> Self {
        Self {
            repositories: Once::new(stop),
            present: Once::new(stop),
            logins: Once::new(stop),
            logging_in: Mutex::new(()),
            build_config: Once::new(stop),
            builds: Once::new(stop),
            building: Limit::new(builds),
            pushes: Once::new(stop),
        }
    }
}

pub(crate) async fn prebuild(shared: &Arc<Shared>, job: &Arc<ImageJob>) -> Result<(), Error> {
    match Image::unpublished(shared, job).await? {
        Some(image) => image.built().await.map(drop),
        None => Ok(()),
    }
}

pub(crate) async fn publish(shared: &Arc<Shared>, job: &Arc<ImageJob>) -> Result<(), Error> {
    let Some(image) = Image::unpublished(shared, job).await? else { return Ok(()) };
    let local = image.built().await?;
    shared.images.pushes.get(image.full_name(), image.push(local)).await
}

/// Pushes an image again if `gc` has deleted it since it was published.
pub(crate) async fn confirm(shared: &Arc<Shared>, job: &Arc<ImageJob>) -> Result<bool, Error> {
    let image = Image::of(shared, job).await?;
    if image.is_present().await? {
        return Ok(false);
    }
    tracing::debug!("{}: {} has been deleted, so it is pushed again", job.name, image.full_name());
    let local = image.built().await?;
    image.push(local).await.map(|()| true)
}

/// An image on its way to one repository.
#[derive(Clone)]
struct Image {
    shared: Arc<Shared>,
    job: Arc<ImageJob>,
    repository_uri: String,
    reporter: Reporter,
}

impl Image {
    async fn of(shared: &Arc<Shared>, job: &Arc<ImageJob>) -> Result<Self, Error> {
        job.origin.check_bootstrap(shared).await?;
        let clients = job.access.clients(shared).await?;
        let repository = (job.access.clone(), job.repository.clone());
        let find = ecr::repository_uri(clients, job.repository.clone(), job.create_repository);
        let repository_uri = shared.images.repositories.get(repository, find).await?;
        let reporter =
            Reporter::new(&shared.on_event, &job.name, format!("{repository_uri}:{}", job.tag));
        Ok(Self { shared: shared.clone(), job: job.clone(), repository_uri, reporter })
    }

    async fn unpublished(shared: &Arc<Shared>, job: &Arc<ImageJob>) -> Result<Option<Self>, Error> {
        let image = Self::of(shared, job).await?;
        let repository = (job.access.clone(), job.repository.clone());
        let looking = image.clone();
        let look = async move {
            let present = looking.is_present().await?;
            if present {
                looking.reporter.step(Step::AlreadyPublished);
            } else {
                let (asset, name) = (&looking.job.name, looking.full_name());
                tracing::debug!("{asset}: {name} is not there, so it is built and pushed");
            }
            Ok(present)
        };
        let present = shared.images.present.get((repository, job.tag.clone()), look).await?;
        Ok((!present).then_some(image))
    }

    fn full_name(&self) -> String {
        format!("{}:{}", self.repository_uri, self.job.tag)
    }

    async fn is_present(&self) -> Result<bool, Error> {
        let clients = self.job.access.clients(&self.shared).await?;
        let _checking = self.shared.checks.enter().await?;
        ecr::has_image(&clients, &self.job.repository, &self.job.tag).await
    }

    /// The image's local name, once it is built.
    async fn built(&self) -> Result<String, Error> {
        self.shared.images.builds.get(self.job.id.clone(), self.clone().build()).await
    }

    async fn build(self) -> Result<String, Error> {
        let Self { shared, job, reporter, .. } = &self;
        let load = BuildConfig::load(shared.aws.clone(), reporter.clone());
        let config = shared.images.build_config.get((), load).await?;
        if config.is_none() {
            // The base image may be in the same registry.
            self.logged_in().await?;
        }
        let _turn = shared.images.building.enter().await?;
        let _building = reporter.begin(Step::Building);
        let local = match &job.source.executable {
            Some(words) => {
                Program::of_source(words)?.in_folder(&job.directory).answer(reporter).await?
            }
            None => docker::build(job, config.as_deref(), reporter).await?,
        };
        reporter.step(Step::Built);
        Ok(local)
    }

    async fn logged_in(&self) -> Result<(), Error> {
        let registry = self.repository_uri.split('/').next().unwrap_or_default().to_owned();
        let Self { shared, job, reporter, .. } = self.clone();
        let log_in = async move {
            let (endpoint, login) = ecr::login(&job.access.clients(&shared).await?).await?;
            let _turn = shared.images.logging_in.lock().await;
            docker::login(&endpoint, &login, &reporter).await
        };
        self.shared.images.logins.get(registry, log_in).await
    }

    async fn push(self, local: String) -> Result<(), Error> {
        self.logged_in().await?;
        let _turn = self.shared.transfers.enter().await?;
        let _pushing = self.reporter.begin(Step::Pushing);
        match docker::push(&local, &self.full_name(), &self.reporter).await {
            Ok(()) => self.reporter.step(Step::Published(None)),
            // Tags are immutable, so a push fails when someone else's got there first.
            Err(_) if self.is_present().await.unwrap_or(false) => {
                self.reporter.step(Step::AlreadyPublished);
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
