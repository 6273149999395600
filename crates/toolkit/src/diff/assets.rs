//! Which files of a function or a layer change.
//!
//! A deployed zip is listed from its central directory, in one or two ranged reads.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{BufWriter, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use futures_util::{FutureExt, StreamExt, stream};
use kumiki_assembly::{Packaging, Role, Stack};
use kumiki_aws::{Aws, AwsError, Clients, Environment};
use kumiki_diff::archive::{FileChanges, Listing, TAIL_BYTES, locate};
use kumiki_diff::{ResourceChange, StackDiff};
use kumiki_template::Evaluator;
use serde_json::Value;

/// How a function's or a layer's files differ from the deployed ones.
pub enum AssetChange {
    Files {
        added: Vec<String>,
        removed: Vec<String>,
        changed: Vec<String>,
    },
    /// Why the files could not be compared.
    Unknown(String),
}

/// How many of a stack's zips are compared at once.
const AT_ONCE: usize = 8;

/// The types whose code is a zip in S3, and the property that says where.
const ZIPPED: [(&str, &str); 2] =
    [("AWS::Lambda::Function", "Code"), ("AWS::Lambda::LayerVersion", "Content")];

/// Compares the files of each function and layer whose zip changes. What cannot be compared is
/// explained in its place: the diff stands without it.
pub(super) async fn compare(
    aws: &Aws,
    stack: &Stack,
    environment: &Environment,
    root: &StackDiff,
) -> BTreeMap<String, AssetChange> {
    let mut jobs = Vec::new();
    for (trail, diff) in root.flatten() {
        for resource in &diff.resources {
            let name = [trail.as_slice(), &[&resource.logical_id]].concat().join("/");
            jobs.extend(locations(resource).map(|(old, new)| (name, old, new)));
        }
    }
    let comparer = &Comparer { aws, stack, environment, sources: sources(stack) };
    let results = stream::iter(jobs).map(|(name, old, new)| async move {
        let change = match comparer.files(old, new).boxed().await {
            Ok(FileChanges { added, removed, changed }) => {
                AssetChange::Files { added, removed, changed }
            }
            Err(error) => AssetChange::Unknown(format!("{error:#}")),
        };
        (name, change)
    });
    results.buffer_unordered(AT_ONCE).collect().await
}

/// The old and new place of a resource's zip, if it has one and that changes.
fn locations(resource: &ResourceChange) -> Option<(&Value, &Value)> {
    let (_, property) = ZIPPED.into_iter().find(|(kind, _)| *kind == resource.resource_type)?;
    let old = &resource.before.as_ref()?["Properties"][property];
    let new = &resource.after.as_ref()?["Properties"][property];
    let edited = resource.edits.iter().any(|edit| edit.property() == Some(property));
    (edited && old.get("S3Key").is_some() && new.get("S3Key").is_some()).then_some((old, new))
}

/// Where one of the app's assets is on disk, and who may read its bucket.
struct Source {
    path: Option<PathBuf>,
    packaging: Packaging,
    role: Option<Role>,
}

/// The stack's file assets by object key.
fn sources(stack: &Stack) -> HashMap<&str, Source> {
    let mut sources = HashMap::new();
    for manifest in stack.asset_manifests().unwrap_or_default() {
        for asset in manifest.files.values() {
            for destination in asset.destinations.values() {
                let source = Source {
                    path: asset.source.path.as_ref().map(|path| manifest.directory.join(path)),
                    packaging: asset.source.packaging,
                    role: destination.role.clone(),
                };
                sources.insert(destination.object_key.as_str(), source);
            }
        }
    }
    sources
}

struct Object {
    bucket: String,
    key: String,
    version: Option<String>,
}

struct Comparer<'a> {
    aws: &'a Aws,
    stack: &'a Stack,
    environment: &'a Environment,
    sources: HashMap<&'a str, Source>,
}

impl Comparer<'_> {
    async fn files(&self, old: &Value, new: &Value) -> Result<FileChanges> {
        let (old, new) = (self.object(old)?, self.object(new)?);
        let source = self.sources.get(new.key.as_str());
        let role = source.map_or(self.stack.deploy_role.as_ref(), |source| source.role.as_ref());
        let clients = self.aws.clients(self.environment, role).await?;
        let wanted = async {
            let Some(source) = source else { return list_object(&clients, &new).await };
            let path = source.path.clone().context("a program makes the zip during the deploy")?;
            let packaging = source.packaging;
            tokio::task::spawn_blocking(move || {
                list_local(&path, packaging).with_context(|| path.display().to_string())
            })
            .await?
        };
        let (old, new) = tokio::try_join!(list_object(&clients, &old), wanted)?;
        Ok(old.changes_to(&new))
    }

    fn object(&self, location: &Value) -> Result<Object> {
        let Environment { account, region, partition } = self.environment;
        let evaluator = Evaluator::new(&Value::Null).with_environment(account, region, partition);
        Ok(Object {
            bucket: evaluator.text(&location["S3Bucket"])?,
            key: evaluator.text(&location["S3Key"])?,
            version: location.get("S3ObjectVersion").map(|it| evaluator.text(it)).transpose()?,
        })
    }
}

async fn list_object(clients: &Clients, object: &Object) -> Result<Listing> {
    let listing = async {
        let (tail, size) = read_range(clients, object, format!("bytes=-{TAIL_BYTES}")).await?;
        let Range { start, end } = locate(&tail, size)?;
        let tail_start = size - tail.len() as u64;
        anyhow::Ok(match start.checked_sub(tail_start) {
            Some(offset) => Listing::parse(&tail[offset as usize..(end - tail_start) as usize])?,
            None => {
                let range = format!("bytes={start}-{}", end.saturating_sub(1));
                Listing::parse(&read_range(clients, object, range).await?.0)?
            }
        })
    };
    listing.await.with_context(|| format!("s3://{}/{}", object.bucket, object.key))
}

/// Part of an object, and the size of the whole.
async fn read_range(clients: &Clients, object: &Object, range: String) -> Result<(Vec<u8>, u64)> {
    let call = clients.s3().get_object().bucket(&object.bucket).key(&object.key).range(range);
    let answer =
        call.set_version_id(object.version.clone()).send().await.map_err(AwsError::from)?;
    let size = answer.content_range().and_then(|range| range.rsplit_once('/')?.1.parse().ok());
    let bytes = answer.body.collect().await?.to_vec();
    let size = size.unwrap_or(bytes.len() as u64);
    Ok((bytes, size))
}

/// Lists the very zip that a deploy would upload.
fn list_local(path: &Path, packaging: Packaging) -> Result<Listing> {
    let mut file = match packaging {
        Packaging::File => File::open(path)?,
        Packaging::Zip => {
            let mut writer = BufWriter::new(tempfile::tempfile()?);
            kumiki_assets::zip_directory(path, &mut writer)?;
            writer.into_inner()?
        }
    };
    let size = file.metadata()?.len();
    let mut read = |range: Range<u64>| -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(range.start))?;
        (&mut file).take(range.end - range.start).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let directory = locate(&read(size.saturating_sub(TAIL_BYTES)..size)?, size)?;
    Ok(Listing::parse(&read(directory)?)?)
}
