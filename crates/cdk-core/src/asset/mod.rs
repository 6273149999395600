//! Local files and folders that the CLI uploads before it deploys.

mod embedded;
mod image;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use indexmap::IndexMap;
use kumiki_assets::{Follow, Options, Source, Staged};

use embedded::Files;
pub use image::{ImageAsset, ImageAssetRef};

use crate::author::handles;
use crate::bootstrap::Bootstrap;
use crate::iam::{Principal, ResourcePolicy};
use crate::tree::{NodeId, ROOT, Tree};
use crate::{Construct, Error, Expr, Json, Problem, ResourceRef, Scope, flags, json};

/// The syntax of an asset's exclude patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IgnoreMode {
    /// Shell globs. A pattern without a slash tests the base name, and wildcards skip dotfiles.
    Glob,
    /// The rules of `.gitignore`.
    Git,
    /// The rules of `.dockerignore`.
    Docker,
}

/// Which symbolic links in an asset are replaced by their targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FollowLinks {
    /// Follows only the links whose targets are outside the asset.
    External,
    /// Follows no link.
    Never,
    /// Follows every link.
    Always,
    /// Follows no link, and reports an error for a link whose target is outside the asset.
    InternalOnly,
}

/// A file, or a folder to be zipped, which the CLI uploads to the bootstrap bucket. It is named
/// by a hash of its contents, the same as aws-cdk-lib's.
///
/// Add it to a stack to get its location, or give it to a function.
///
/// ```
/// use kumiki_cdk::prelude::*;
///
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("index.html"), "Hello")?;
/// let stack = App::new().add("Site", Stack::new());
/// let before = stack.add("Before", Asset::new(folder.path()));
///
/// std::fs::write(folder.path().join("notes.md"), "Not for upload")?;
/// let after = stack.add("After", Asset::new(folder.path()).exclude(["*.md"]));
/// assert_eq!(before.hash(), after.hash());
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Asset {
    path: PathBuf,
    /// In place of what is at the path.
    files: Option<Files>,
    options: Options,
}

impl Asset {
    /// The file or folder at this path. A relative one starts at the folder of `cdk.json`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), files: None, options: Options::default() }
    }

    /// A folder asset made of these files, each given as a path and its contents. With
    /// `include_str!`, a construct library can embed its handlers this way. Exclude patterns do not
    /// apply to it.
    pub fn of_files<N: Into<String>, T: Into<String>>(
        files: impl IntoIterator<Item = (N, T)>,
    ) -> Self {
        let files = files.into_iter().map(|(name, text)| (name.into(), text.into()));
        Self { files: Some(Files(files.collect())), ..Self::new("") }
    }

    /// Excludes the files that match from both the hash and the upload. The last matching pattern
    /// wins, and a leading `!` includes a path again.
    pub fn exclude<P: Into<String>>(mut self, patterns: impl IntoIterator<Item = P>) -> Self {
        self.options.exclude.extend(patterns.into_iter().map(Into::into));
        self
    }

    /// The syntax of the patterns; [`IgnoreMode::Glob`] by default.
    pub fn ignore_mode(mut self, mode: IgnoreMode) -> Self {
        self.options.ignore_mode = match mode {
            IgnoreMode::Glob => kumiki_assets::IgnoreMode::Glob,
            IgnoreMode::Git => kumiki_assets::IgnoreMode::Git,
            IgnoreMode::Docker => kumiki_assets::IgnoreMode::Docker,
        };
        self
    }

    /// Which symbolic links are followed; [`FollowLinks::External`] by default.
    pub fn follow_links(mut self, follow: FollowLinks) -> Self {
        self.options.follow = match follow {
            FollowLinks::External => Follow::External,
            FollowLinks::Never => Follow::Never,
            FollowLinks::Always => Follow::Always,
            FollowLinks::InternalOnly => Follow::InternalOnly,
        };
        self
    }

    /// Text to mix into the hash, so that changing it forces a new upload.
    pub fn extra_hash(mut self, text: impl Into<String>) -> Self {
        self.options.extra_hash = text.into();
        self
    }

    /// Whether making a file executable changes the hash. Off by default, as in aws-cdk-lib.
    pub fn hash_modes(mut self, hash_modes: bool) -> Self {
        self.options.hash_modes = hash_modes;
        self
    }

    /// Hashes the files and has them staged. Gives the copy, and its path as manifests spell it.
    fn locate(mut self, scope: &Scope) -> Option<(Staged, String)> {
        let salt = scope.context(flags::HASH_SALT);
        self.options.extra_hash.extend(salt.as_ref().and_then(Json::as_str));
        if let Some(files) = self.files {
            let staged =
                files.describe(&self.options.extra_hash).map_err(|why| scope.error(why)).ok()?;
            scope.edit().sources.embedded.entry(staged.hash.clone()).or_insert((scope.node, files));
            let path = scope.staged_path(&staged.name);
            return Some((staged, path));
        }
        // Without a copy, the CLI would upload the excluded files too.
        let in_place = scope.flag(flags::NO_STAGING) && self.options.exclude.is_empty();

        let found = scope.edit().read_source(&self.path, self.options);
        let (path, source) = found.map_err(|why| scope.error(why)).ok()?;
        let staged = source.staged.clone();
        staged.warnings.iter().for_each(|warning| scope.warn(warning.to_string()));
        if in_place {
            return Some((staged, path.to_string_lossy().into_owned()));
        }
        Some((staged, scope.stage_copy(source)))
    }
}

/// How the CLI uploads a staged copy, and what the object's key ends with.
pub(crate) fn packaging(staged: &Staged) -> (&'static str, String) {
    match Path::new(&staged.name).extension() {
        _ if staged.is_folder => ("zip", ".zip".to_owned()),
        Some(extension) => ("file", format!(".{}", extension.display())),
        None => ("file", String::new()),
    }
}

pub(crate) fn grant_read_of_bucket(asset: &Scope, name: &Expr<String>, grantee: &Principal) {
    let bucket = format!("arn:{}:s3:::{name}", asset.partition());
    let resources = [bucket.clone(), format!("{bucket}/*")];
    let actions = ["s3:GetObject*", "s3:GetBucket*", "s3:List*"];
    ResourcePolicy::out_of_reach(asset).grant(grantee, &actions, resources);
}

impl Construct for Asset {
    type Ref = AssetRef;

    fn build(self, scope: &Scope) -> AssetRef {
        let mut asset = AssetRef {
            scope: scope.clone(),
            bootstrap: scope.bootstrap().unwrap_or_default(),
            hash: String::new(),
            key: String::new(),
            staged_path: String::new(),
            is_archive: true,
        };
        let Some((staged, path)) = self.locate(scope) else { return asset };
        let (packaging, extension) = packaging(&staged);
        let name = format!("{}{extension}", staged.hash);
        asset.key = asset.bootstrap.object_key(&name);
        let source = json!({ "path": Json::text(&path), "packaging": packaging });
        scope.upload(&staged.hash, source, Some(name));
        AssetRef { hash: staged.hash, staged_path: path, is_archive: staged.is_archive, ..asset }
    }
}

/// A handle to an asset.
#[derive(Clone, Debug)]
pub struct AssetRef {
    scope: Scope,
    pub(crate) bootstrap: Bootstrap,
    hash: String,
    key: String,
    pub(crate) staged_path: String,
    is_archive: bool,
}

handles!(AssetRef);

impl AssetRef {
    /// The hash of its contents, in hexadecimal.
    pub fn hash(&self) -> &str {
        &self.hash
    }

    /// The name of the bucket that it is uploaded to.
    pub fn bucket_name(&self) -> Expr<String> {
        Bootstrap::in_template(self.bootstrap.bucket())
    }

    /// Its key in that bucket.
    pub fn object_key(&self) -> &str {
        &self.key
    }

    /// `s3://bucket/key`.
    pub fn s3_url(&self) -> Expr<String> {
        Bootstrap::in_template(format!("s3://{}/{}", self.bootstrap.bucket(), self.key))
    }

    /// Its HTTPS URL at S3's regional endpoint.
    pub fn https_url(&self) -> Expr<String> {
        let (region, bucket) =
            (self.bootstrap.env.region_or_placeholder(), self.bootstrap.bucket());
        let url = format!("https://s3.{region}.${{AWS::URLSuffix}}/{bucket}/{}", self.key);
        Bootstrap::in_template(url)
    }

    /// Allows reading the whole bootstrap bucket, so that running code keeps its access while a
    /// deployment changes the key.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        grant_read_of_bucket(self, &self.bucket_name(), &grantee.into());
    }

    /// Whether it is uploaded as a zip or a jar.
    pub fn is_archive(&self) -> bool {
        self.is_archive
    }

    /// Records in a resource's metadata that this property refers to the asset. Hotswap and diff
    /// read that metadata.
    pub fn note_on(&self, resource: &ResourceRef, property: &str) {
        resource.note_asset([
            ("aws:asset:path", Json::text(&self.staged_path)),
            ("aws:asset:is-bundled", false.into()),
            ("aws:asset:property", property.into()),
        ]);
    }
}

/// An entry of a stack's asset manifest.
pub(crate) struct Upload {
    pub name: String,
    pub source: Json,
    /// Without the synthesizer's prefix; `None` for an image.
    pub object_key: Option<String>,
}

impl Upload {
    pub fn template(name: String, file: String, hash: &str) -> Self {
        let source = json!({ "path": file, "packaging": "file" });
        Self { name, source, object_key: Some(format!("{hash}.json")) }
    }
}

impl Scope {
    /// Has the files copied into the assembly, and gives the copy's path as manifests spell it.
    pub(crate) fn stage_copy(&self, source: Rc<Source>) -> String {
        let name = source.staged.name.clone();
        self.edit().sources.to_stage.entry(name.clone()).or_insert((self.node, source));
        self.staged_path(&name)
    }

    fn staged_path(&self, name: &str) -> String {
        let tree = self.read();
        let is_stage = |node: &NodeId| *node != ROOT && tree[*node].stage == *node;
        "../".repeat(tree.ancestors(self.node).filter(is_stage).count()) + name
    }

    pub(crate) fn upload(&self, hash: &str, source: Json, object_key: Option<String>) {
        let mut tree = self.edit();
        let Some(stack) = tree[self.node].stack.map(|stack| tree.top_stack(stack)) else { return };
        let name = tree.ids_below(stack, self.node).join("/");
        let new = Upload { name, source, object_key };
        let first = tree.stack_mut(stack).uploads.entry(hash.to_owned());
        // Equal contents under another extension have the same hash, but a key of their own.
        match first {
            indexmap::map::Entry::Vacant(place) => drop(place.insert(new)),
            indexmap::map::Entry::Occupied(first) if first.get().object_key == new.object_key => {}
            indexmap::map::Entry::Occupied(_) => {
                let id = crate::names::sha256(new.object_key.as_deref().unwrap_or(hash));
                tree.stack_mut(stack).uploads.entry(id).or_insert(new);
            }
        }
    }
}

/// The app's assets. Each is hashed once, however many stacks use it.
#[derive(Default)]
pub(crate) struct Sources {
    read: HashMap<(PathBuf, Options), Rc<Source>>,
    /// By the name of the copy, with the first construct that wanted it.
    to_stage: IndexMap<String, (NodeId, Rc<Source>)>,
    /// By hash.
    embedded: IndexMap<String, (NodeId, Files)>,
}

impl Tree {
    fn read_source(
        &mut self,
        path: &Path,
        options: Options,
    ) -> Result<(PathBuf, Rc<Source>), String> {
        let path = std::path::absolute(path).map_err(|why| format!("bad asset path: {why}"))?;
        let key = (path.clone(), options);
        if let Some(known) = self.sources.read.get(&key) {
            return Ok((path, known.clone()));
        }
        let source = Source::read(&path, Some(&self.outdir), &key.1);
        let source = Rc::new(source.map_err(|why| why.to_string())?);
        self.sources.read.insert(key, source.clone());
        Ok((path, source))
    }

    pub(crate) fn stage_assets(&self, outdir: &Path) -> Result<(), Error> {
        let failure = |(node, source): &(NodeId, Rc<Source>)| {
            source.stage(outdir).err().map(|why| self.problem(*node, why.to_string()))
        };
        let mut problems: Vec<Problem> =
            self.sources.to_stage.values().filter_map(failure).collect();
        for (hash, (node, files)) in &self.sources.embedded {
            problems.extend(
                files.stage(hash, outdir).err().map(|why| self.problem(*node, why.to_string())),
            );
        }
        if problems.is_empty() { Ok(()) } else { Err(Error { problems }) }
    }
}
