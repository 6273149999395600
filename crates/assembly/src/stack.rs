//! One stack of an assembly.

use std::path::PathBuf;
use std::sync::OnceLock;

use indexmap::IndexMap;
use serde_json::Value;

use crate::assets::{AssetManifest, AssetManifestFile, LegacyAsset};
use crate::constructs::ConstructPaths;
use crate::error::{Error, read_json};
use crate::metadata::{self, Metadata, MetadataSource};
use crate::nested::{self, NestedTemplates};

/// A role to assume. The ARN may hold `${AWS::Partition}` and the like.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Role {
    pub arn: String,
    pub external_id: Option<String>,
    /// Further members of the AssumeRole request, such as `Tags`.
    pub options: Option<Value>,
}

impl Role {
    /// Builds a role from the three fields that manifests use; an absent or empty ARN is no role.
    pub fn new(
        arn: Option<String>,
        external_id: Option<String>,
        options: Option<Value>,
    ) -> Option<Self> {
        arn.filter(|arn| !arn.is_empty()).map(|arn| Self { arn, external_id, options })
    }
}

/// The oldest bootstrap stack that will do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BootstrapRequirement {
    pub version: u32,
    /// The parameter that holds the version; without one, the bootstrap stack's output does.
    pub ssm_parameter: Option<String>,
}

impl BootstrapRequirement {
    pub(crate) fn new(version: Option<u32>, ssm_parameter: Option<String>) -> Option<Self> {
        version.map(|version| Self { version, ssm_parameter })
    }
}

/// A CloudFormation stack as the app wants it.
#[derive(Clone, Debug)]
pub struct Stack {
    /// The construct path, such as `Prod/Api`. Unique in the app; patterns match this.
    pub id: String,
    /// The key in the manifest.
    pub artifact_id: String,
    /// The name in CloudFormation. Two stacks in different environments may share it.
    pub name: String,
    /// The absolute path of the assembly or stage that holds the stack.
    pub directory: PathBuf,
    /// `None` when the stack goes to whichever account is current.
    pub account: Option<String>,
    /// `None` when the stack goes to whichever region is current.
    pub region: Option<String>,
    /// The [`id`](Self::id) of each stack that must be deployed first.
    pub dependencies: Vec<String>,
    pub tags: IndexMap<String, String>,
    pub termination_protection: bool,
    /// `None` leaves the deployed topics alone; an empty list removes them.
    pub notification_arns: Option<Vec<String>>,
    /// Values for template parameters that the manifest supplies.
    pub parameters: IndexMap<String, String>,
    pub deploy_role: Option<Role>,
    pub lookup_role: Option<Role>,
    /// What using [`lookup_role`](Self::lookup_role) requires.
    pub lookup_bootstrap: Option<BootstrapRequirement>,
    /// The role that CloudFormation itself assumes.
    pub execution_role_arn: Option<String>,
    /// `s3://bucket/key` of the template as an asset, with placeholders.
    pub template_url: Option<String>,
    /// An absolute path; `None` when the template was made in memory.
    pub template_file: Option<PathBuf>,
    pub bootstrap: Option<BootstrapRequirement>,
    /// Whether `synth` validates this stack even when it is not selected.
    pub validate_on_synth: bool,
    /// Whether it is a template file and no app's stack. A file says nothing of its stack's role,
    /// tags and termination protection, so those stay as they are deployed.
    pub is_plain: bool,

    pub(crate) metadata_source: MetadataSource,
    pub(crate) asset_manifest_files: Vec<AssetManifestFile>,
    template: OnceLock<Value>,
    nested_templates: OnceLock<NestedTemplates>,
    metadata: OnceLock<Metadata>,
    asset_manifests: OnceLock<Vec<AssetManifest>>,
    construct_paths: OnceLock<ConstructPaths>,
}

impl Stack {
    /// What manifests write in place of an account that is left open.
    pub const UNKNOWN_ACCOUNT: &str = "unknown-account";
    /// What manifests write in place of a region that is left open.
    pub const UNKNOWN_REGION: &str = "unknown-region";

    pub(crate) fn new(name: String, account: Option<String>, region: Option<String>) -> Self {
        Self {
            id: name.clone(),
            artifact_id: name.clone(),
            name,
            directory: PathBuf::new(),
            account,
            region,
            dependencies: Vec::new(),
            tags: IndexMap::new(),
            termination_protection: false,
            notification_arns: None,
            parameters: IndexMap::new(),
            deploy_role: None,
            lookup_role: None,
            lookup_bootstrap: None,
            execution_role_arn: None,
            template_url: None,
            template_file: None,
            bootstrap: None,
            validate_on_synth: false,
            is_plain: false,
            metadata_source: MetadataSource::default(),
            asset_manifest_files: Vec::new(),
            template: OnceLock::new(),
            nested_templates: OnceLock::new(),
            metadata: OnceLock::new(),
            asset_manifests: OnceLock::new(),
            construct_paths: OnceLock::new(),
        }
    }

    /// A stack that exists only in memory, with no roles, assets or metadata.
    pub fn from_template(
        name: impl Into<String>,
        account: Option<&str>,
        region: Option<&str>,
        template: Value,
    ) -> Self {
        Self::new(name.into(), account.map(str::to_owned), region.map(str::to_owned))
            .with_template(template)
    }

    /// The same stack with another template, which has no file and no published copy.
    pub fn with_template(mut self, template: Value) -> Self {
        self.template = OnceLock::from(template);
        self.nested_templates = OnceLock::new();
        self.template_file = None;
        self.template_url = None;
        self
    }

    /// The id, followed by the CloudFormation name in brackets when that is not the artifact id.
    pub fn display_name(&self) -> String {
        if self.name == self.artifact_id {
            self.id.clone()
        } else {
            format!("{} ({})", self.id, self.name)
        }
    }

    /// `aws://ACCOUNT/REGION`, with a placeholder for a part that is left open.
    pub fn environment_name(&self) -> String {
        let account = self.account.as_deref().unwrap_or(Self::UNKNOWN_ACCOUNT);
        let region = self.region.as_deref().unwrap_or(Self::UNKNOWN_REGION);
        format!("aws://{account}/{region}")
    }

    pub fn template(&self) -> Result<&Value, Error> {
        once(&self.template, || read_json(&self.template_file.clone().unwrap_or_default()))
    }

    /// The templates of the stacks nested in this one, at any depth.
    pub fn nested_templates(&self) -> Result<&NestedTemplates, Error> {
        once(&self.nested_templates, || nested::find(self))
    }

    /// Entries by construct path: those of the side file, then those in the manifest.
    pub fn metadata(&self) -> Result<&Metadata, Error> {
        once(&self.metadata, || self.metadata_source.read())
    }

    /// The asset manifests that the stack depends on. Its own template is one of the files.
    pub fn asset_manifests(&self) -> Result<&[AssetManifest], Error> {
        let read = || self.asset_manifest_files.iter().map(AssetManifestFile::read).collect();
        once(&self.asset_manifests, read).map(Vec::as_slice)
    }

    /// The assets of the legacy synthesizer, which records them as metadata.
    pub fn legacy_assets(&self) -> Result<Vec<LegacyAsset>, Error> {
        let entries = metadata::of_kind(self.metadata()?, metadata::ASSET);
        entries
            .map(|(path, entry)| {
                LegacyAsset::deserialize(entry.data()).map_err(|error| {
                    let problem = format!("the asset at {path} is unusable: {error}");
                    Error::invalid(&self.metadata_source.manifest, problem)
                })
            })
            .collect()
    }

    /// Which construct declared each logical id.
    pub fn construct_paths(&self) -> Result<&ConstructPaths, Error> {
        once(&self.construct_paths, || Ok(ConstructPaths::new(self.metadata()?)))
    }
}

/// `OnceLock::get_or_try_init`, which is not stable.
fn once<T>(cell: &OnceLock<T>, read: impl FnOnce() -> Result<T, Error>) -> Result<&T, Error> {
    if let Some(value) = cell.get() {
        return Ok(value);
    }
    let value = read()?;
    Ok(cell.get_or_init(|| value))
}
