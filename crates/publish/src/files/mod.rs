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
use tracing::debug;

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
    let content = content_of(shared, job, &reporter).await?;
    content.refuse_empty_code(&job.reference, templates)?;
    state.uploads.get(location, send(shared.clone(), job.clone(), content, reporter)).await
}

/// Uploads an object again if `gc` has deleted it since it was published, or has marked it for
/// deletion. A new upload has no mark, and is too new to be collected.
pub(crate) async fn confirm(shared: &Arc<Shared>, job: &Arc<FileJob>) -> Result<bool, Error> {
    let reporter = reporter(shared, &job.name, &job.bucket, &job.key);
    let bucket = bucket_of(shared, job, &reporter).await?;
    let (size, is_marked) = {
        let _checking = shared.checks.enter().await?;
        tokio::join!(bucket.size_of(&job.key), bucket.is_marked_unused(&job.key))
    };
    let why = match size {
        Ok(None) => "has been deleted",
        Ok(Some(_)) if is_marked => "is marked as unused",
        Ok(Some(_)) => return Ok(false),
        Err(error) if error.is_access_denied() => "cannot be looked for",
        Err(error) => return Err(Error::call(format!("look into {}", job.bucket), error)),
    };
    debug!("{}: s3://{}/{} {why}, so it is uploaded again", job.name, job.bucket, job.key);
    let content = content_of(shared, job, &reporter).await?;
    send(shared.clone(), job.clone(), content, reporter).await.map(|()| true)
}

async fn content_of(
    shared: &Arc<Shared>,
    job: &FileJob,
    reporter: &Reporter,
) -> Result<Arc<Content>, Error> {
    if let (Some(path), Some(checked)) = (job.template(), &job.checked) {
        return Ok(Arc::new(Content::template(path, checked.clone())));
    }
    let prepare = Content::prepare(shared.clone(), job.source.clone(), reporter.clone());
    shared.files.contents.get(job.source.clone(), prepare).await
}

async fn send(
    shared: Arc<Shared>,
    job: Arc<FileJob>,
    content: Arc<Content>,
    reporter: Reporter,
) -> Result<(), Error> {
    let bucket = bucket_of(&shared, &job, &reporter).await?;
    let object = Object::new(bucket, &job.key, content.media_type(), reporter);
    upload::send(&shared, object, content).await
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
        debug!("{}: the upload is forced", job.name);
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
    let template_size = job.checked.as_ref().map(|template| template.text.len() as i64);
    let why = match size {
        Ok(None) => "is not there",
        Ok(Some(size)) if size <= EMPTY_ZIP_BYTES => "is empty",
        Ok(Some(size)) if template_size.is_some_and(|it| it != size) => "holds other text",
        Ok(Some(_)) => {
            reporter.step(Step::AlreadyPublished);
            return Ok(true);
        }
        // A role may be allowed to write without being allowed to list.
        Err(error) if error.is_access_denied() => "cannot be looked for",
        Err(error) => return Err(Error::call(format!("look into {}", job.bucket), error)),
    };
    debug!("{}: s3://{}/{} {why}, so it is uploaded", job.name, job.bucket, job.key);
    Ok(false)
}
