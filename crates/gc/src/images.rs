//! The images in the bootstrap repository.

use std::collections::HashSet;

use kumiki_aws::{AwsError, Clients, Service};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Error;
use crate::references::References;
use crate::{Asset, CALLS, Clock, Finding, Millis, Verdict, overlapped};

/// A tag names only one image, so each gets its own: `<number>-aws-cdk.isolated-<time>`.
const UNUSED_TAG: &str = "-aws-cdk.isolated-";
/// The most that one BatchDeleteImage call takes.
const DELETE_BATCH: usize = 100;
/// The most that one DescribeImages call gives.
const PAGE: usize = 1000;

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Image {
    #[serde(rename = "imageDigest")]
    digest: String,
    #[serde(rename = "imageTags", default)]
    tags: Vec<String>,
    #[serde(rename = "imageSizeInBytes", default)]
    size: u64,
    /// In seconds.
    #[serde(rename = "imagePushedAt")]
    pushed: Option<f64>,
    #[serde(rename = "imageManifestMediaType")]
    media_type: Option<String>,
    #[serde(rename = "subjectManifestDigest")]
    subject: Option<String>,
}

impl Image {
    /// Whether it is a list of other images, one for each platform.
    fn is_index(&self) -> bool {
        self.media_type.as_ref().is_some_and(|it| it.contains(".index.") || it.contains(".list."))
    }

    fn own_tags(&self) -> impl Iterator<Item = &String> {
        self.tags.iter().filter(|tag| !tag.contains(UNUSED_TAG))
    }

    /// The digest of the image that this is a signature, an attestation or a SOCI index of. Tools
    /// from before manifests had a subject name it in a tag, `sha256-<hash>.sig`.
    fn subject(&self) -> Option<String> {
        let in_tag =
            |tag: &String| Some(format!("sha256:{}", tag.strip_prefix("sha256-")?.get(..64)?));
        self.subject.clone().or_else(|| self.own_tags().find_map(in_tag))
    }

    /// `kept` holds the digests of the images that are known to stay.
    fn verdict(&self, references: &References, kept: &HashSet<String>, clock: Clock) -> Verdict {
        let used = self.own_tags().chain([&self.digest]).any(|name| references.mention(name))
            || self.subject().is_some_and(|subject| kept.contains(&subject));
        let since = self.tags.iter().filter_map(|tag| Some(tag.split_once(UNUSED_TAG)?.1)).max();
        let pushed = self.pushed.map(|seconds| (seconds * 1000.0) as Millis);
        match clock.verdict(used, pushed, since) {
            // ECR deletes an image when its last tag is removed.
            Verdict::Untag if self.own_tags().next().is_none() => Verdict::InUse,
            verdict => verdict,
        }
    }
}

pub(crate) struct Repository {
    clients: Clients,
    name: String,
}

impl Repository {
    pub(crate) fn new(clients: &Clients, name: String) -> Self {
        Self { clients: clients.clone(), name }
    }

    pub(crate) async fn list(&self) -> Result<Vec<Image>, Error> {
        let mut images = Vec::new();
        let mut input = json!({ "maxResults": PAGE });
        loop {
            let page = self.call("list the images", "DescribeImages", input.clone()).await?;
            let listed = Option::<Vec<Image>>::deserialize(&page["imageDetails"]);
            let unreadable = |error| Error::Invalid(format!("ECR's list is unreadable: {error}"));
            images.extend(listed.map_err(unreadable)?.unwrap_or_default());
            match page["nextToken"].as_str().filter(|token| !token.is_empty()) {
                Some(token) => input["nextToken"] = token.into(),
                None => return Ok(images),
            }
        }
    }

    pub(crate) async fn judge(
        &self,
        images: Vec<Image>,
        references: &mut References,
        clock: Clock,
    ) -> Result<Vec<Finding>, Error> {
        // An index that stays needs the images that it lists, and any image needs its signatures.
        // Neither kind has tags, and each may be an index or have signatures in turn.
        let mut kept = HashSet::new();
        let mut unsettled: Vec<_> = images.iter().collect();
        loop {
            let stays = |it: &mut &Image| it.verdict(references, &kept, clock) != Verdict::Delete;
            let staying: Vec<_> = unsettled.extract_if(.., stays).collect();
            if staying.is_empty() {
                break;
            }
            kept.extend(staying.iter().map(|image| image.digest.clone()));
            let indexes: Vec<_> = staying.into_iter().filter(|image| image.is_index()).collect();
            for manifest in overlapped(indexes.iter().map(|it| self.manifest(it)), CALLS).await? {
                references.add(&manifest);
            }
        }
        let judge = |image: Image| Finding {
            name: format!("{}@{}", self.name, image.digest),
            size: image.size,
            verdict: image.verdict(references, &kept, clock),
            asset: Asset::Image(image),
        };
        Ok(images.into_iter().map(judge).collect())
    }

    async fn manifest(&self, image: &Image) -> Result<String, Error> {
        let input = json!({ "imageIds": [{ "imageDigest": image.digest }] });
        let answer = self.call("read an image", "BatchGetImage", input).await?;
        let manifest = answer["images"][0]["imageManifest"].as_str().map(str::to_owned);
        manifest.ok_or_else(|| Error::Invalid(format!("ECR has no manifest for {}", image.digest)))
    }

    pub(crate) async fn tag(
        &self,
        image: &Image,
        number: usize,
        since: Millis,
    ) -> Result<(), Error> {
        let mut input = json!({
            "imageDigest": image.digest,
            "imageManifest": self.manifest(image).await?,
            "imageTag": format!("{number}{UNUSED_TAG}{since}"),
        });
        if let Some(media_type) = &image.media_type {
            input["imageManifestMediaType"] = json!(media_type);
        }
        match self.call("tag an image", "PutImage", input).await {
            // An earlier attempt did it, and its answer was lost.
            Err(Error::Call { source, .. }) if source.code() == "ImageAlreadyExistsException" => {
                Ok(())
            }
            answer => answer.map(drop),
        }
    }

    pub(crate) async fn untag(&self, image: &Image) -> Result<(), Error> {
        let ours = image.tags.iter().filter(|tag| tag.contains(UNUSED_TAG));
        self.remove("untag an image", ours.map(|tag| json!({ "imageTag": tag })).collect()).await
    }

    /// Indexes go first, since ECR refuses to delete an image that one of them lists.
    pub(crate) async fn delete(&self, images: Vec<&Image>) -> Result<(), Error> {
        let (indexes, others): (Vec<_>, Vec<_>) = images.into_iter().partition(|it| it.is_index());
        for batch in indexes.chunks(DELETE_BATCH).chain(others.chunks(DELETE_BATCH)) {
            let ids = batch.iter().map(|image| json!({ "imageDigest": image.digest }));
            self.remove("delete images", ids.collect()).await?;
        }
        Ok(())
    }

    async fn remove(&self, action: &str, ids: Value) -> Result<(), Error> {
        let answer = self.call(action, "BatchDeleteImage", json!({ "imageIds": ids })).await?;
        let mut failures = answer["failures"].as_array().into_iter().flatten();
        let Some(refusal) = failures.find(|it| it["failureCode"] != "ImageNotFound") else {
            return Ok(());
        };
        let text = |name: &str| refusal[name].as_str().unwrap_or_default();
        Err(self
            .failure(action, AwsError::service(200, text("failureCode"), text("failureReason"))))
    }

    async fn call(&self, action: &str, operation: &str, mut input: Value) -> Result<Value, Error> {
        input["repositoryName"] = json!(self.name);
        let answer = self.clients.json(Service::Ecr, operation, input).await;
        answer.map_err(|error| self.failure(action, error))
    }

    fn failure(&self, action: &str, error: AwsError) -> Error {
        Error::call(format!("{action} in the repository {}", self.name), error)
    }
}
