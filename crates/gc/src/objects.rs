//! The objects in the bootstrap bucket.

use aws_sdk_s3::error::BuildError;
use aws_sdk_s3::types::{Delete, ObjectIdentifier, Tag, Tagging};
use kumiki_aws::bootstrap::UNUSED_TAG;
use kumiki_aws::{AwsError, Clients, ErrorKind};

use crate::Error;
use crate::references::References;
use crate::{Asset, CALLS, Clock, Finding, Millis, overlapped};

/// The most that one DeleteObjects call takes.
const DELETE_BATCH: usize = 1000;
const TEMPLATE_ENDINGS: [&str; 4] = [".json", ".yml", ".yaml", ".template"];
/// CloudFormation's limit is 1 MB, so a larger object is data.
const TEMPLATE_BYTES: u64 = 2 * 1024 * 1024;

#[derive(Clone, Debug)]
pub(crate) struct Object {
    key: String,
    size: u64,
    created: Option<Millis>,
    /// Read only when there is a rollback buffer.
    tags: Vec<Tag>,
}

pub(crate) struct Bucket {
    s3: aws_sdk_s3::Client,
    name: String,
    owner: String,
}

impl Bucket {
    pub(crate) fn new(clients: &Clients, name: String) -> Self {
        Self { s3: clients.s3().clone(), name, owner: clients.environment().account.clone() }
    }

    pub(crate) async fn list(&self) -> Result<Vec<Object>, Error> {
        let request =
            self.s3.list_objects_v2().bucket(&self.name).expected_bucket_owner(&self.owner);
        let mut pages = request.into_paginator().send();
        let failure = |error| Error::call(format!("list the bucket {}", self.name), error);
        let mut objects = Vec::new();
        while let Some(page) = pages.try_next().await.map_err(failure)? {
            objects.extend(page.contents.unwrap_or_default().into_iter().map(|listed| Object {
                size: listed.size.unwrap_or(0).unsigned_abs(),
                created: listed.last_modified.and_then(|time| time.to_millis().ok()),
                key: listed.key.unwrap_or_default(),
                tags: Vec::new(),
            }));
        }
        Ok(objects)
    }

    /// Adds what the templates that are in use refer to: those of nested stacks that a change set
    /// has yet to create, of stack sets and of products, which CloudFormation does not list.
    pub(crate) async fn follow_templates(
        &self,
        objects: &[Object],
        references: &mut References,
    ) -> Result<(), Error> {
        let is_template = |object: &&Object| {
            object.size <= TEMPLATE_BYTES
                && TEMPLATE_ENDINGS.iter().any(|ending| object.key.ends_with(ending))
        };
        let mut unread: Vec<_> = objects.iter().filter(is_template).collect();
        loop {
            let used: Vec<_> = unread.extract_if(.., |it| references.mention(&it.key)).collect();
            if used.is_empty() {
                return Ok(());
            }
            for batch in used.chunks(CALLS) {
                let texts = overlapped(batch.iter().map(|it| self.read(&it.key)), CALLS).await?;
                texts.iter().for_each(|text| references.add(text));
            }
        }
    }

    async fn read(&self, key: &str) -> Result<String, Error> {
        let request = self.s3.get_object().bucket(&self.name).expected_bucket_owner(&self.owner);
        let answer = request.key(key).send().await.map_err(|it| self.failure("read", key, it))?;
        let broken = |error| AwsError::new(ErrorKind::Network, format!("{error}"));
        let body =
            answer.body.collect().await.map_err(|it| self.failure("read", key, broken(it)))?;
        Ok(String::from_utf8_lossy(&body.to_vec()).into_owned())
    }

    pub(crate) async fn judge(
        &self,
        objects: Vec<Object>,
        references: &References,
        clock: Clock,
    ) -> Result<Vec<Finding>, Error> {
        let judge = |mut object: Object| async move {
            if clock.tagged_before.is_some() && clock.is_old(object.created) {
                object.tags = self.tags(&object.key).await?;
            }
            let tag = object.tags.iter().find(|tag| tag.key() == UNUSED_TAG).map(Tag::value);
            Ok(Finding {
                name: format!("s3://{}/{}", self.name, object.key),
                size: object.size,
                verdict: clock.verdict(references.mention(&object.key), object.created, tag),
                asset: Asset::Object(object),
            })
        };
        overlapped(objects.into_iter().map(judge), CALLS).await
    }

    async fn tags(&self, key: &str) -> Result<Vec<Tag>, Error> {
        let request = self.s3.get_object_tagging().bucket(&self.name).key(key);
        let answer = request.expected_bucket_owner(&self.owner).send().await;
        Ok(answer.map_err(|error| self.failure("read the tags of", key, error))?.tag_set)
    }

    /// Marks the object as unused since the given time, or removes the mark. Other tags stay.
    pub(crate) async fn set_tag(
        &self,
        object: &Object,
        since: Option<Millis>,
    ) -> Result<(), Error> {
        let mut tags = object.tags.clone();
        tags.retain(|tag| tag.key() != UNUSED_TAG);
        if let Some(since) = since {
            let tag = Tag::builder().key(UNUSED_TAG).value(since.to_string());
            tags.push(tag.build().map_err(incomplete)?);
        }
        let tagging = Tagging::builder().set_tag_set(Some(tags)).build().map_err(incomplete)?;
        let request = self.s3.put_object_tagging().bucket(&self.name).key(&object.key);
        let answer = request.expected_bucket_owner(&self.owner).tagging(tagging).send().await;
        answer.map(drop).map_err(|error| self.failure("tag", &object.key, error))
    }

    pub(crate) async fn delete(&self, objects: &[&Object]) -> Result<(), Error> {
        for batch in objects.chunks(DELETE_BATCH) {
            let keys = batch.iter().map(|it| ObjectIdentifier::builder().key(&it.key).build());
            let keys = keys.collect::<Result<_, _>>().map_err(incomplete)?;
            let keys = Delete::builder().set_objects(Some(keys)).quiet(true).build();
            let request = self.s3.delete_objects().bucket(&self.name);
            let request =
                request.expected_bucket_owner(&self.owner).delete(keys.map_err(incomplete)?);
            let answer = request.send().await.map_err(|it| self.failure("delete from", "", it))?;
            // The call succeeds even when it could delete none of them.
            if let Some(refusal) = answer.errors().first() {
                let [key, code, message] = [refusal.key(), refusal.code(), refusal.message()]
                    .map(Option::unwrap_or_default);
                return Err(self.failure("delete", key, AwsError::service(200, code, message)));
            }
        }
        Ok(())
    }

    fn failure(&self, action: &str, key: &str, error: impl Into<AwsError>) -> Error {
        Error::call(format!("{action} s3://{}/{key}", self.name), error)
    }
}

fn incomplete(error: BuildError) -> Error {
    Error::Invalid(error.to_string())
}
