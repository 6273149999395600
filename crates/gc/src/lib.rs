//! Collecting the assets in a bootstrap bucket and repository that no stack uses.
//!
//! Everything is read before anything is changed, so a failed listing changes nothing. With a
//! rollback buffer, an unused asset is first tagged with the time, in the official CLI's format,
//! and deleted only once that tag is old enough.

mod error;
mod images;
mod objects;
mod references;
mod stacks;

use std::collections::HashSet;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use futures_util::{StreamExt, TryStreamExt, stream};
use kumiki_aws::Clients;
use kumiki_aws::bootstrap::{self, BootstrapStack};

pub use error::Error;
use images::Repository;
use objects::Bucket;

/// How many objects or images are read or tagged at once.
const CALLS: usize = 32;

#[derive(Clone, Debug)]
pub struct Options {
    pub toolkit_stack: String,
    pub objects: bool,
    pub images: bool,
    /// How long an asset must have been tagged as unused. With zero, tags play no part.
    pub rollback_buffer: Duration,
    /// Younger assets are left alone: a deployment may be about to use them.
    pub created_buffer: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    InUse,
    /// In use again since it was tagged as unused.
    Untag,
    TooNew,
    /// Unused, and not yet tagged so.
    Tag,
    /// Tagged as unused, but not for long enough.
    Wait,
    Delete,
}

impl Verdict {
    fn reason(self) -> &'static str {
        match self {
            Self::InUse => "is in use",
            Self::Untag => "is tagged as unused, but in use again",
            Self::TooNew => "is unused, but too new to delete",
            Self::Tag => "is unused, and not yet tagged so",
            Self::Wait => "is unused, but within the rollback buffer",
            Self::Delete => "is unused",
        }
    }
}

/// An object or an image, and what is to become of it.
#[derive(Clone, Debug)]
pub struct Finding {
    /// An `s3://` URL, or `repository@digest`.
    pub name: String,
    pub size: u64,
    pub verdict: Verdict,
    asset: Asset,
}

#[derive(Clone, Debug)]
enum Asset {
    Object(objects::Object),
    Image(images::Image),
}

impl Finding {
    pub fn is_image(&self) -> bool {
        matches!(self.asset, Asset::Image(_))
    }
}

/// The state of one environment's assets.
pub struct Inventory {
    pub findings: Vec<Finding>,
    /// Stacks in the middle of an update. CloudFormation shows only one of their two templates,
    /// so what a rollback would need is unknown, and nothing may be deleted.
    pub updating: Vec<String>,
    bucket: Option<Bucket>,
    repository: Option<Repository>,
    clock: Clock,
}

impl Inventory {
    /// Reads the assets, and then the stacks, so that the knowledge of what is used is the fresher.
    pub async fn take(clients: &Clients, options: &Options) -> Result<Self, Error> {
        let bootstrap = BootstrapStack::read(clients, &options.toolkit_stack).await?;
        let missing = format!("stack {}", options.toolkit_stack);
        let bootstrap =
            bootstrap.ok_or_else(|| bootstrap::Error::missing(clients.environment(), missing))?;
        let clock = Clock::now(options);
        let bucket = bootstrap.bucket.clone().map(|name| Bucket::new(clients, name));
        let repository = bootstrap.repository.clone().filter(|_| options.images);
        let repository = repository.map(|name| Repository::new(clients, name));
        // Images need the objects too, as a nested template among them can refer to one.
        let objects = match &bucket {
            Some(bucket) => bucket.list().await?,
            None => Vec::new(),
        };
        let images = match &repository {
            Some(repository) => repository.list().await?,
            None => Vec::new(),
        };
        let stacks::Usage { mut references, updating } = stacks::read(clients, &bootstrap).await?;
        let mut findings = Vec::new();
        if let Some(bucket) = &bucket {
            bucket.follow_templates(&objects, &mut references).await?;
            if options.objects {
                findings = bucket.judge(objects, &references, clock).await?;
            }
        }
        if let Some(repository) = &repository {
            findings.extend(repository.judge(images, &mut references, clock).await?);
        }
        for Finding { name, verdict, .. } in &findings {
            tracing::debug!("{name} {}", verdict.reason());
        }
        Ok(Self { findings, updating, bucket, repository, clock })
    }

    pub fn with(&self, verdict: Verdict) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| finding.verdict == verdict)
    }

    /// Spares what an earlier inventory, which the user approved, would not have deleted.
    pub fn limit_to(&mut self, approved: &Self) {
        let approved: HashSet<_> = approved.with(Verdict::Delete).map(|it| &it.name).collect();
        for finding in &mut self.findings {
            if finding.verdict == Verdict::Delete && !approved.contains(&finding.name) {
                finding.verdict = Verdict::Wait;
            }
        }
    }

    /// Tags what has fallen out of use, and untags what is used again.
    pub async fn tag(&self) -> Result<(), Error> {
        let changes = self.with(Verdict::Tag).chain(self.with(Verdict::Untag)).enumerate();
        let changes = changes.map(|(number, finding)| async move {
            let since = (finding.verdict == Verdict::Tag).then_some(self.clock.now);
            match (&finding.asset, &self.bucket, &self.repository) {
                (Asset::Object(object), Some(bucket), _) => bucket.set_tag(object, since).await,
                (Asset::Image(image), _, Some(repository)) => match since {
                    Some(since) => repository.tag(image, number, since).await,
                    None => repository.untag(image).await,
                },
                _ => Ok(()),
            }
        });
        overlapped(changes, CALLS).await.map(drop)
    }

    pub async fn delete(&self) -> Result<(), Error> {
        self.check_deletable()?;
        let (mut objects, mut images) = (Vec::new(), Vec::new());
        for finding in self.with(Verdict::Delete) {
            match &finding.asset {
                Asset::Object(object) => objects.push(object),
                Asset::Image(image) => images.push(image),
            }
        }
        if let Some(bucket) = &self.bucket {
            bucket.delete(&objects).await?;
        }
        if let Some(repository) = &self.repository {
            repository.delete(images).await?;
        }
        Ok(())
    }

    /// Fails while a stack is [`updating`](Self::updating).
    pub fn check_deletable(&self) -> Result<(), Error> {
        if self.updating.is_empty() { Ok(()) } else { Err(Error::Updating(self.updating.clone())) }
    }
}

/// Milliseconds since 1970, the unit of the tags.
type Millis = i64;

#[derive(Clone, Copy)]
struct Clock {
    now: Millis,
    created_before: Millis,
    /// `None` without a rollback buffer.
    tagged_before: Option<Millis>,
}

impl Clock {
    fn now(options: &Options) -> Self {
        let millis = |span: Duration| Millis::try_from(span.as_millis()).unwrap_or(Millis::MAX);
        let now = millis(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default());
        let buffer = Some(options.rollback_buffer).filter(|buffer| !buffer.is_zero());
        Self {
            now,
            created_before: now - millis(options.created_buffer),
            tagged_before: buffer.map(|buffer| now - millis(buffer)),
        }
    }

    /// An asset of unknown age counts as new.
    fn is_old(self, created: Option<Millis>) -> bool {
        created.is_some_and(|created| created < self.created_before)
    }

    /// `tag` is the time in the asset's tag, as it is written there.
    fn verdict(self, used: bool, created: Option<Millis>, tag: Option<&str>) -> Verdict {
        match (used, self.tagged_before, tag.map(str::parse::<Millis>)) {
            (true, Some(_), Some(_)) => Verdict::Untag,
            (true, ..) => Verdict::InUse,
            _ if !self.is_old(created) => Verdict::TooNew,
            (_, None, _) => Verdict::Delete,
            (_, Some(limit), Some(Ok(since))) if since < limit => Verdict::Delete,
            (_, Some(_), Some(_)) => Verdict::Wait,
            (_, Some(_), None) => Verdict::Tag,
        }
    }
}

/// Runs up to `limit` calls at once, and gives their results in order, or the first failure.
async fn overlapped<T>(
    calls: impl Iterator<Item = impl Future<Output = Result<T, Error>>>,
    limit: usize,
) -> Result<Vec<T>, Error> {
    stream::iter(calls).buffered(limit).try_collect().await
}
