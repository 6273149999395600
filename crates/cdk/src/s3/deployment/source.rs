//! The files that a deployment puts in a bucket.

use crate::author::text_parts;
use crate::iam::RoleRef;
use crate::s3::BucketRef;
use crate::{Asset, Expr, Json, Scope};

#[derive(Clone, Debug)]
enum Kind {
    Asset(Asset),
    Archive(Box<BucketRef>, Expr<String>),
    Text(String, Expr<String>),
    Json(String, Json),
}

/// Files for a [`BucketDeployment`](super::BucketDeployment). An [`Asset`] that is a folder or a
/// zip file converts into one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Source(Kind);

impl From<Asset> for Source {
    fn from(asset: Asset) -> Self {
        Self(Kind::Asset(asset))
    }
}

/// A source as the handler is told of it.
pub(super) struct Archive {
    pub bucket: Expr<String>,
    pub key: Expr<String>,
    /// For a file that the app wrote: the value of each marker in it.
    pub markers: Option<Vec<(String, Json)>>,
    pub is_json: bool,
}

impl Source {
    /// The files of the zip file with this key in a bucket. A deployment runs again when the key
    /// changes, and not when the object does.
    pub fn archive(bucket: &BucketRef, key: impl Into<Expr<String>>) -> Self {
        Self(Kind::Archive(bucket.clone().into(), key.into()))
    }

    /// One file with this path and this text, which may have values known only at deployment.
    pub fn text(path: impl Into<String>, text: impl Into<Expr<String>>) -> Self {
        Self(Kind::Text(path.into(), text.into()))
    }

    /// One file with this path and this JSON. A number that is known only at deployment is written
    /// as a string.
    pub fn json(path: impl Into<String>, value: impl Into<Json>) -> Self {
        Self(Kind::Json(path.into(), value.into()))
    }

    /// Adds its asset to the deployment, and lets the handler read it.
    pub(super) fn bind(self, deployment: &Scope, handler: &RoleRef) -> Archive {
        let mut markers = Markers::default();
        let is_json = matches!(self.0, Kind::Json(..));
        let (asset, is_written) = match self.0 {
            Kind::Archive(bucket, key) => {
                bucket.grant_read(handler);
                return Archive { bucket: bucket.name(), key, markers: None, is_json };
            }
            Kind::Asset(asset) => (asset, false),
            Kind::Text(path, text) => (file(&path, markers.in_text(&text)), true),
            Kind::Json(path, value) => (file(&path, markers.in_json(&value).to_string()), true),
        };
        let is_free = |id: &String| deployment.child(id).is_none();
        let id = (1..).map(|number| format!("Asset{number}")).find(is_free).unwrap_or_default();
        let asset = deployment.part(id, asset);
        if !asset.is_archive() {
            asset.error("the asset of a deployment must be a folder or a zip file");
        }
        asset.grant_read(handler);
        let (bucket, key) = (asset.bucket_name(), asset.object_key().into());
        Archive { bucket, key, markers: is_written.then_some(markers.0), is_json }
    }
}

fn file(path: &str, text: String) -> Asset {
    Asset::of_files([(path.trim_start_matches("./").trim_start_matches('/'), text)])
}

/// An asset is uploaded before its stack deploys, so it holds a marker for each value that is not
/// known by then. The markers are spelt as aws-cdk-lib's, which gives the asset the same hash.
#[derive(Default)]
struct Markers(Vec<(String, Json)>);

impl Markers {
    fn in_text(&mut self, text: &Expr<String>) -> String {
        let mut written = String::new();
        for part in text_parts(text) {
            match part.as_literal() {
                Some(literal) => written += literal,
                None => {
                    let marker = format!("<<marker:0xbaba:{}>>", self.0.len());
                    written += &marker;
                    self.0.push((marker, part.into()));
                }
            }
        }
        written
    }

    fn in_json(&mut self, value: &Json) -> Json {
        if let Some(items) = value.as_list() {
            return Json::list(items.iter().map(|item| self.in_json(item)));
        }
        if value.is_deferred() {
            return self.in_text(&value.clone().cast()).into();
        }
        match value.entries().next() {
            Some(_) => Json::object(value.entries().map(|(key, item)| (key, self.in_json(item)))),
            None => value.clone(),
        }
    }
}
