//! Multipart uploads. One that does not complete is aborted, since S3 charges for its parts.

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use aws_sdk_s3::config::interceptors::BeforeTransmitInterceptorContextRef;
use aws_sdk_s3::config::{ConfigBag, Intercept, RuntimeComponents};
use aws_sdk_s3::error::BoxError;
use aws_sdk_s3::types::{ChecksumAlgorithm, CompletedMultipartUpload, CompletedPart};
use kumiki_aws::AwsError;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::JoinSet;

use super::bucket::Bucket;
use super::parts::Part;
use super::upload::Object;
use crate::Error;
use crate::event::Step;
use crate::shared::{Stop, joined};

/// Uploads `first` and the parts that follow it, and returns the object's size.
pub(super) async fn upload(
    stop: Stop,
    object: Object,
    first: Part,
    rest: UnboundedReceiver<Part>,
) -> Result<u64, Error> {
    let _untidy = stop.delay().await?;
    let mut unfinished = Unfinished(Some(object.clone()));
    let outcome = async {
        // A stop does not interrupt this call, as only its answer says what there is to abort.
        let upload = Upload::open(object).await?;
        let outcome = stop.or(upload.fill(first, rest)).await;
        if outcome.is_err()
            && let Err(error) = abort(&upload.object, &upload.id).await
        {
            warn_left_open(&upload.object, error);
        }
        outcome
    };
    let outcome = outcome.await;
    unfinished.0 = None;
    outcome
}

/// Warns when the process gives up before S3 has confirmed the upload's end.
struct Unfinished(Option<Object>);

impl Drop for Unfinished {
    fn drop(&mut self) {
        if let Some(object) = &self.0 {
            warn_left_open(object, "S3 has not answered");
        }
    }
}

fn warn_left_open(object: &Object, cause: impl Display) {
    let Object { bucket, key, reporter, .. } = object;
    let url = format!("s3://{}/{key}", bucket.name);
    reporter.warn(format!("a multipart upload to {url} may be left open: {cause}"));
}

#[derive(Clone)]
struct Upload {
    object: Object,
    id: String,
}

impl Upload {
    async fn open(object: Object) -> Result<Self, Error> {
        let Bucket { clients, name, owner, encryption, kms_key } = object.bucket.clone();
        let attempts = Attempts::default();
        let request = clients
            .s3()
            .create_multipart_upload()
            .bucket(name)
            .key(&object.key)
            .set_expected_bucket_owner(owner)
            .set_server_side_encryption(encryption)
            .set_ssekms_key_id(kms_key)
            .content_type(object.media_type)
            .checksum_algorithm(ChecksumAlgorithm::Sha256);
        let answer = request.customize().interceptor(attempts.clone()).send().await;
        let id = answer.map_err(|error| object.failure(error)).and_then(|answer| {
            answer.upload_id.ok_or_else(|| Error::Invalid("S3 gave the upload no id".into()))
        });
        if attempts.0.load(Ordering::Relaxed) > 1
            && let Err(error) = abort_strays(&object, id.as_deref().ok()).await
        {
            warn_left_open(&object, error);
        }
        Ok(Self { object, id: id? })
    }

    async fn fill(&self, first: Part, mut rest: UnboundedReceiver<Part>) -> Result<u64, Error> {
        let mut sending = JoinSet::new();
        let mut sent = Vec::new();
        let (mut part, mut size) = (first, 0);
        for number in 1.. {
            let is_last = part.is_last;
            size += part.body.bytes.len() as u64;
            sending.spawn(self.clone().send_part(number, part));
            if is_last {
                break;
            }
            part = loop {
                tokio::select! {
                    Some(result) = sending.join_next() => sent.push(joined(result)?),
                    next = rest.recv() => break next.ok_or(Error::Stopped)?,
                }
            };
        }
        while let Some(result) = sending.join_next().await {
            sent.push(joined(result)?);
        }
        sent.sort_by_key(CompletedPart::part_number);
        self.complete(sent, size).await.map_err(|error| self.object.failure(error))?;
        Ok(size)
    }

    async fn send_part(self, number: i32, part: Part) -> Result<CompletedPart, Error> {
        let Object { bucket, key, reporter, .. } = &self.object;
        let Part { body, covers, memory, .. } = part;
        let request = (bucket.clients.s3().upload_part().bucket(&bucket.name).key(key))
            .set_expected_bucket_owner(bucket.owner.clone())
            .upload_id(&self.id)
            .part_number(number)
            .checksum_algorithm(ChecksumAlgorithm::Sha256)
            .checksum_sha256(&body.sha256)
            .body(body.bytes.into());
        let answer = request.send().await.map_err(|error| self.object.failure(error))?;
        drop(memory);
        reporter.step(Step::Sent(covers));
        let completed = CompletedPart::builder().part_number(number).set_e_tag(answer.e_tag);
        Ok(completed.checksum_sha256(body.sha256).build())
    }

    async fn complete(&self, parts: Vec<CompletedPart>, size: u64) -> Result<(), AwsError> {
        let Object { bucket, key, .. } = &self.object;
        let attempts = Attempts::default();
        let request =
            (bucket.clients.s3().complete_multipart_upload().bucket(&bucket.name).key(key))
                .set_expected_bucket_owner(bucket.owner.clone())
                .upload_id(&self.id)
                .multipart_upload(
                    CompletedMultipartUpload::builder().set_parts(Some(parts)).build(),
                );
        let answer = request.customize().interceptor(attempts.clone()).send().await;
        let Err(error) = answer.map_err(AwsError::from) else { return Ok(()) };
        // When the answer to an earlier attempt was lost, that attempt may have done the work.
        let repeated = attempts.0.load(Ordering::Relaxed) > 1 && error.code() == "NoSuchUpload";
        if repeated && bucket.size_of(key).await? == Some(size as i64) {
            return Ok(());
        }
        Err(error)
    }
}

async fn abort(object: &Object, id: &str) -> Result<(), AwsError> {
    let Bucket { clients, name, owner, .. } = &object.bucket;
    let request = clients.s3().abort_multipart_upload().bucket(name).key(&object.key).upload_id(id);
    match request.set_expected_bucket_owner(owner.clone()).send().await.map_err(AwsError::from) {
        Err(error) if error.code() != "NoSuchUpload" => Err(error),
        _ => Ok(()),
    }
}

/// Aborts the uploads that attempts whose answers were lost may have opened. They have no parts,
/// which tells them from those of someone else who is publishing the same asset.
async fn abort_strays(object: &Object, ours: Option<&str>) -> Result<(), AwsError> {
    let Bucket { clients, name, owner, .. } = &object.bucket;
    let list = clients.s3().list_multipart_uploads().bucket(name).prefix(&object.key);
    for upload in list.set_expected_bucket_owner(owner.clone()).send().await?.uploads() {
        let other = upload.upload_id().filter(|id| Some(*id) != ours);
        let Some(id) = other.filter(|_| upload.key() == Some(&object.key)) else { continue };
        let list =
            clients.s3().list_parts().bucket(name).key(&object.key).upload_id(id).max_parts(1);
        if list.set_expected_bucket_owner(owner.clone()).send().await?.parts().is_empty() {
            abort(object, id).await?;
        }
    }
    Ok(())
}

/// Counts how often the SDK sent a request.
#[derive(Clone, Debug, Default)]
struct Attempts(Arc<AtomicUsize>);

impl Intercept for Attempts {
    fn name(&self) -> &'static str {
        "Attempts"
    }

    fn read_before_transmit(
        &self,
        _: &BeforeTransmitInterceptorContextRef<'_>,
        _: &RuntimeComponents,
        _: &mut ConfigBag,
    ) -> Result<(), BoxError> {
        self.0.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }
}
