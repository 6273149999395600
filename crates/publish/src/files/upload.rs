//! Sending one object, while its source is still being read or zipped.

use std::sync::Arc;

use aws_sdk_s3::types::ChecksumAlgorithm;
use kumiki_aws::AwsError;
use tokio::sync::mpsc::{self, UnboundedReceiver};

use super::bucket::Bucket;
use super::content::Content;
use super::multipart;
use super::parts::{Body, MIN_PART_BYTES, Part, PartWriter};
use crate::Error;
use crate::event::{Reporter, Step};
use crate::shared::{Shared, joined};

#[derive(Clone)]
pub(super) struct Object {
    pub bucket: Bucket,
    pub key: String,
    pub media_type: &'static str,
    pub reporter: Reporter,
}

impl Object {
    pub(super) fn new(
        bucket: Bucket,
        key: &str,
        media_type: &'static str,
        reporter: Reporter,
    ) -> Self {
        Self { bucket, key: key.to_owned(), media_type, reporter }
    }

    pub(super) async fn put(&self, body: Body) -> Result<(), Error> {
        let Bucket { clients, name, owner, encryption, kms_key } = self.bucket.clone();
        let request = clients
            .s3()
            .put_object()
            .bucket(name)
            .key(&self.key)
            .set_expected_bucket_owner(owner)
            .set_server_side_encryption(encryption)
            .set_ssekms_key_id(kms_key)
            .content_type(self.media_type)
            .checksum_algorithm(ChecksumAlgorithm::Sha256)
            .checksum_sha256(body.sha256)
            .body(body.bytes.into());
        request.send().await.map(drop).map_err(|error| self.failure(error))
    }

    pub(super) fn failure(&self, error: impl Into<AwsError>) -> Error {
        Error::call(format!("upload to s3://{}/{}", self.bucket.name, self.key), error)
    }
}

pub(super) async fn send(
    shared: &Arc<Shared>,
    object: Object,
    content: Arc<Content>,
) -> Result<(), Error> {
    let zipping = content.is_zipped();
    let core_share = match zipping && content.bound > MIN_PART_BYTES {
        true => Some(shared.files.large_zips.enter().await?),
        false => None,
    };
    let _turn = shared.transfers.enter().await?;
    let reporter = object.reporter.clone();
    let _uploading = reporter.begin(Step::Uploading { size: content.size, zipping });

    let (sender, receiver) = mpsc::unbounded_channel();
    let (budget, progress) = (shared.files.budget.clone(), reporter.clone());
    let producer = tokio::task::spawn_blocking(move || {
        let mut writer = PartWriter::new(content.bound, budget, sender);
        content.write(&mut writer, &progress)?;
        Ok(writer.finish()?)
    });
    let produce = async {
        let _core_share = core_share;
        joined(producer.await)
    };
    match tokio::join!(produce, consume(shared, object, receiver)) {
        (_, Ok(size)) => {
            reporter.step(Step::Published(Some(size)));
            Ok(())
        }
        // Each side stops when the other fails; the error that counts is the first one's.
        (Err(unreadable), Err(Error::Stopped)) => Err(unreadable),
        (_, Err(error)) => Err(error),
    }
}

/// Uploads parts as they come, and returns the object's size.
async fn consume(
    shared: &Shared,
    object: Object,
    mut parts: UnboundedReceiver<Part>,
) -> Result<u64, Error> {
    let first = parts.recv().await.ok_or(Error::Stopped)?;
    if !first.is_last {
        // As a task of its own it outlives this future, and so can always close what it opened.
        let upload = multipart::upload(shared.stop.clone(), object, first, parts);
        return joined(tokio::spawn(upload).await);
    }
    let size = first.body.bytes.len() as u64;
    object.put(first.body).await?;
    object.reporter.step(Step::Sent(first.covers));
    Ok(size)
}
