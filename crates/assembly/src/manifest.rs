//! `manifest.json` as it is written.

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

pub(crate) const STACK: &str = "aws:cloudformation:stack";
pub(crate) const ASSET_MANIFEST: &str = "cdk:asset-manifest";
pub(crate) const NESTED_ASSEMBLY: &str = "cdk:cloud-assembly";

#[derive(Deserialize)]
pub(crate) struct Manifest {
    pub version: String,
    pub artifacts: Option<IndexMap<String, Artifact>>,
    pub missing: Option<Vec<MissingContext>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Artifact {
    #[serde(rename = "type")]
    pub kind: String,
    pub environment: Option<String>,
    /// Left unparsed: in older assemblies this is nearly the whole file.
    pub metadata: Option<Box<RawValue>>,
    pub additional_metadata_file: Option<String>,
    pub dependencies: Option<Vec<String>>,
    #[serde(default)]
    pub properties: Value,
    pub display_name: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StackProperties {
    pub template_file: String,
    pub stack_name: Option<String>,
    #[serde(default, deserialize_with = "text_values")]
    pub parameters: IndexMap<String, String>,
    #[serde(default, deserialize_with = "text_values")]
    pub tags: IndexMap<String, String>,
    pub notification_arns: Option<Vec<String>>,
    pub termination_protection: Option<bool>,
    pub validate_on_synth: Option<bool>,
    #[serde(default)]
    pub kumiki_plain_template: bool,
    pub assume_role_arn: Option<String>,
    pub assume_role_external_id: Option<String>,
    pub assume_role_additional_options: Option<Value>,
    pub cloud_formation_execution_role_arn: Option<String>,
    pub lookup_role: Option<LookupRole>,
    pub stack_template_asset_object_url: Option<String>,
    pub requires_bootstrap_stack_version: Option<u32>,
    pub bootstrap_stack_version_ssm_parameter: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LookupRole {
    pub arn: String,
    pub assume_role_external_id: Option<String>,
    pub assume_role_additional_options: Option<Value>,
    pub requires_bootstrap_stack_version: Option<u32>,
    pub bootstrap_stack_version_ssm_parameter: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AssetManifestProperties {
    pub file: String,
    pub requires_bootstrap_stack_version: Option<u32>,
    pub bootstrap_stack_version_ssm_parameter: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct NestedAssemblyProperties {
    pub directory_name: String,
}

/// A context value that the app needed and did not have.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct MissingContext {
    /// Where the app will look for the answer.
    pub key: String,
    pub provider: String,
    /// The query, with the account, region and lookup role.
    #[serde(default)]
    pub props: Value,
}

/// Reads a map of strings, in which an untyped app may have put numbers and booleans.
pub(crate) fn text_values<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<IndexMap<String, String>, D::Error> {
    let map = Option::<IndexMap<String, Value>>::deserialize(deserializer)?;
    Ok(map.into_iter().flatten().map(|(key, value)| (key, as_text(&value))).collect())
}

/// A string without its quotes; any other value as JSON.
pub(crate) fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
