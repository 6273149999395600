//! The library's report on its feature flags.

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::Value;

pub(crate) const ARTIFACT: &str = "cdk:feature-flag-report";

/// Version 2 of the library refuses to run with these set.
const RETIRED: [&str; 3] = [
    "@aws-cdk/aws-kms:defaultKeyPolicies",
    "@aws-cdk/aws-s3:grantWriteWithoutAcl",
    "@aws-cdk/core:enableStackNameDuplicates",
];

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct FeatureFlag {
    pub name: String,
    pub explanation: String,
    pub recommended_value: Value,
    /// `None` when the app's context does not set it.
    pub user_value: Option<Value>,
    unconfigured_behaves_like: Value,
}

impl FeatureFlag {
    /// What the library does when the flag is not set.
    pub fn default_value(&self) -> Value {
        self.unconfigured_behaves_like.get("v2").cloned().unwrap_or(false.into())
    }

    pub fn effective_value(&self) -> Value {
        self.user_value.clone().unwrap_or_else(|| self.default_value())
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Report {
    flags: IndexMap<String, FeatureFlag>,
}

impl Report {
    pub fn into_flags(self) -> impl Iterator<Item = FeatureFlag> {
        let current = self.flags.into_iter().filter(|(name, _)| !RETIRED.contains(&name.as_str()));
        current.map(|(name, flag)| FeatureFlag { name, ..flag })
    }
}
