//! Publishing files and zipped folders to S3.
//!
//! A new object takes two round trips once its role is assumed: one in which it, its bucket and
//! the bootstrap version are all looked up, and the upload.

mod bucket;
mod content;
mod multipart;
mod parts;
mod upload;

use std::path::Path;
use std::sync::Arc;

use bytes::Bytes;
use kumiki_aws::Clients;

use crate::Error;
use crate::event::{Reporter, Step};
use crate::jobs::{Access, FileJob, FileSource};
use crate::shared::{Limit, Once, Shared, Stop};
use bucket::{BootstrapReader, Bucket};
use content::Content;
use parts::Budget;
use upload::Object;

/// An object no larger than an empty zip is taken for the remains of a failed build.
const EMPTY_ZIP_BYTES: i64 = 22;
/// Each zip uses every core, so more at once would only take more memory.
const LARGE_ZIPS: usize = 2;

/// A bucket and a key.
type Location = (String, String);

pub(crate) struct State {
    buckets: Once<(Access, String), Bucket>,
    present: Once<(Access, Location), bool>,
    contents: Once<FileSource, Arc<Content>>,
    uploads: Once<Location, ()>,
    budget: Budget,
    large_zips: Limit,
}

impl State {
    pub(crate) fn new(stop: &Stop) -> Self {
        Self {
            buckets: Once::new(stop),
            present: Once::new(stop),
            contents: Once::new(stop),
            uploads: Once::new(stop),
            budget: Budget::new(),
            large_zips: Limit::new(LARGE_ZIPS),
        }
    }
}

/// `templates` are those of the job's stack.
pub(crate) async fn publish(
    shared: &Arc<Shared>,
    job: &Arc<FileJob>,
    templates: &[&Path],
) -> Result<(), Error> {
    let state = &shared.files;
    let location = (job.bucket.clone(), job.key.clone());
    let reporter = reporter(shared, &job.name, &job.bucket, &job.key);
    let look = is_present(shared.clone(), job.clone(), reporter.clone());
    let present = state.present.get((job.access.clone(), location.clone()), look);
    job.origin.check_bootstrap(shared).await?;
    if present.await? {
        return Ok(());
    }
    let prepare = Content::prepare(shared.clone(), job.source.clone(), reporter.clone());
    let content = state.contents.get(job.source.clone(), prepare).await?;
    content.refuse_empty_code(&job.reference, templates)?;
    let (shared, job) = (shared.clone(), job.clone());
    let send = async move {
        let bucket = bucket_of(&shared, &job, &reporter).await?;
        let object = Object::new(bucket, &job.key, content.media_type(), reporter);
        upload::send(&shared, object, content).await
    };
    state.uploads.get(location, send).await
}

pub(crate) async fn put(
    shared: &Arc<Shared>,
    clients: &Clients,
    bucket: &str,
    key: &str,
    bytes: Bytes,
) -> Result<(), Error> {
    let reporter = reporter(shared, key, bucket, key);
    let reader = BootstrapReader::Clients(clients.clone());
    let bucket = Bucket::open(shared, clients.clone(), bucket, reader, &reporter).await?;
    let object = Object::new(bucket, key, content::media_type(Path::new(key)), reporter);
    object.put(parts::Body::of(bytes)).await
}

fn reporter(shared: &Shared, name: &str, bucket: &str, key: &str) -> Reporter {
    Reporter::new(&shared.on_event, name, format!("s3://{bucket}/{key}"))
}

async fn bucket_of(
    shared: &Arc<Shared>,
    job: &Arc<FileJob>,
    reporter: &Reporter,
) -> Result<Bucket, Error> {
    let key = (job.access.clone(), job.bucket.clone());
    let (owned, job, reporter) = (shared.clone(), job.clone(), reporter.clone());
    let open = async move {
        let clients = job.access.clients(&owned).await?;
        let reader = BootstrapReader::DeployRole(job.origin.access.role.clone());
        Bucket::open(&owned, clients, &job.bucket, reader, &reporter).await
    };
    shared.files.buckets.get(key, open).await
}

async fn is_present(
    shared: Arc<Shared>,
    job: Arc<FileJob>,
    reporter: Reporter,
) -> Result<bool, Error> {
    if shared.options.force {
        return bucket_of(&shared, &job, &reporter).await.map(|_| false);
    }
    let clients = job.access.clients(&shared).await?;
    let _checking = shared.checks.enter().await?;
    // The bucket is nearly always the credentials' own, so the object is looked up without waiting
    // to hear that.
    let presumed = Bucket::presumed(clients, &job.bucket);
    let (bucket, mut size) =
        tokio::join!(bucket_of(&shared, &job, &reporter), presumed.size_of(&job.key));
    let bucket = bucket?;
    if bucket.owner != presumed.owner {
        size = bucket.size_of(&job.key).await;
    }
    let present = match size {
        Ok(size) => size.is_some_and(|size| size > EMPTY_ZIP_BYTES),
        // A role may be allowed to write without being allowed to list.
        Err(error) if error.is_access_denied() => false,
        Err(error) => return Err(Error::call(format!("look into {}", job.bucket), error)),
    };
    if present {
        reporter.step(Step::AlreadyPublished);
    }
    Ok(present)
}
