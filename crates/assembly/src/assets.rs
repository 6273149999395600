//! Asset manifests, and the asset records of the legacy synthesizer.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::error::{Error, read_json};
use crate::manifest::text_values;
use crate::schema;
use crate::stack::{BootstrapRequirement, Role};

/// An asset manifest that has not been read yet.
#[derive(Clone, Debug)]
pub(crate) struct AssetManifestFile {
    pub file: PathBuf,
    pub bootstrap: Option<BootstrapRequirement>,
}

impl AssetManifestFile {
    pub fn read(&self) -> Result<AssetManifest, Error> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Contents {
            version: String,
            files: Option<IndexMap<String, FileAsset>>,
            docker_images: Option<IndexMap<String, ImageAsset>>,
        }

        let contents: Contents = read_json(&self.file)?;
        schema::check(&self.file, &contents.version, schema::ASSETS)?;
        Ok(AssetManifest {
            directory: self.file.parent().unwrap_or(Path::new("")).to_owned(),
            file: self.file.clone(),
            bootstrap: self.bootstrap.clone(),
            files: contents.files.unwrap_or_default(),
            images: contents.docker_images.unwrap_or_default(),
        })
    }
}

/// The files and images that a stack needs, by asset id.
#[derive(Clone, Debug, PartialEq)]
pub struct AssetManifest {
    pub file: PathBuf,
    /// What the paths of sources are relative to.
    pub directory: PathBuf,
    pub bootstrap: Option<BootstrapRequirement>,
    pub files: IndexMap<String, FileAsset>,
    pub images: IndexMap<String, ImageAsset>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FileAsset {
    pub display_name: Option<String>,
    pub source: FileSource,
    pub destinations: IndexMap<String, FileDestination>,
}

/// Either a path or a program that makes a zip.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct FileSource {
    pub path: Option<String>,
    pub packaging: Packaging,
    pub executable: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Packaging {
    /// Uploaded as it is.
    #[default]
    File,
    /// A directory, zipped first.
    Zip,
}

/// Where a file goes. Every string may hold `${AWS::...}` placeholders.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FileDestination {
    pub bucket_name: String,
    pub object_key: String,
    pub region: Option<String>,
    #[serde(flatten, deserialize_with = "role")]
    pub role: Option<Role>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ImageAsset {
    pub display_name: Option<String>,
    pub source: ImageSource,
    pub destinations: IndexMap<String, ImageDestination>,
}

/// Either a directory to build or a program that builds an image. The aliases are the names
/// that the legacy synthesizer uses.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ImageSource {
    #[serde(alias = "path")]
    pub directory: Option<String>,
    pub executable: Option<Vec<String>>,
    #[serde(alias = "file")]
    pub docker_file: Option<String>,
    #[serde(alias = "target")]
    pub docker_build_target: Option<String>,
    #[serde(alias = "buildArgs", deserialize_with = "text_values")]
    pub docker_build_args: IndexMap<String, String>,
    #[serde(alias = "buildContexts")]
    pub docker_build_contexts: IndexMap<String, String>,
    #[serde(alias = "buildSecrets")]
    pub docker_build_secrets: IndexMap<String, String>,
    #[serde(alias = "buildSsh")]
    pub docker_build_ssh: Option<String>,
    pub network_mode: Option<String>,
    pub platform: Option<String>,
    #[serde(alias = "outputs")]
    pub docker_outputs: Vec<String>,
    pub cache_from: Vec<CacheOption>,
    pub cache_to: Option<CacheOption>,
    pub cache_disabled: bool,
}

/// The value of a `--cache-from` or `--cache-to` of an image build.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct CacheOption {
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(default, deserialize_with = "text_values")]
    pub params: IndexMap<String, String>,
}

/// Where an image goes. Every string may hold `${AWS::...}` placeholders.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ImageDestination {
    pub repository_name: String,
    pub image_tag: String,
    pub region: Option<String>,
    #[serde(flatten, deserialize_with = "role")]
    pub role: Option<Role>,
}

/// An asset of the legacy synthesizer. Its path is relative to the stack's directory, and its
/// destination reaches the template through parameters.
#[derive(Clone, Debug, PartialEq)]
pub enum LegacyAsset {
    File(LegacyFile),
    Image(Box<LegacyImage>),
}

impl LegacyAsset {
    pub(crate) fn deserialize(data: &Value) -> Result<Self, serde_json::Error> {
        if data["packaging"] == "container-image" {
            Deserialize::deserialize(data).map(Self::Image)
        } else {
            Deserialize::deserialize(data).map(Self::File)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LegacyFile {
    pub id: String,
    pub source_hash: String,
    pub path: String,
    pub packaging: Packaging,
    pub s3_bucket_parameter: String,
    pub s3_key_parameter: String,
    pub artifact_hash_parameter: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LegacyImage {
    pub id: String,
    pub source_hash: String,
    pub image_name_parameter: Option<String>,
    pub repository_name: Option<String>,
    pub image_tag: Option<String>,
    #[serde(flatten)]
    pub source: ImageSource,
}

fn role<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Role>, D::Error> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Fields {
        assume_role_arn: Option<String>,
        assume_role_external_id: Option<String>,
        assume_role_additional_options: Option<Value>,
    }

    let fields = Fields::deserialize(deserializer)?;
    Ok(Role::new(
        fields.assume_role_arn,
        fields.assume_role_external_id,
        fields.assume_role_additional_options,
    ))
}
