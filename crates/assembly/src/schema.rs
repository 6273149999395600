//! What to do with a file of a newer schema than ours.
//!
//! The schema's major version rises with every addition, so most apps on a newer library use
//! nothing new. Such a file is accepted when everything in it is known; otherwise the unknown
//! parts are named, since ignoring one could change what is deployed.

use std::path::Path;

use serde_json::Value;

use crate::error::{Error, read_json};

/// The newest major version of the cloud assembly schema that is known in full.
pub const SCHEMA_MAJOR: u64 = 55;
/// [`SCHEMA_MAJOR`] as manifests spell it.
pub const SCHEMA_VERSION: &str = "55.0.0";

/// What may appear at a dotted path, in which `*` is any member. Names are separated by spaces.
pub(crate) enum Known {
    Fields(&'static str, &'static str),
    Values(&'static str, &'static str),
}
use Known::{Fields, Values};

pub(crate) const MANIFEST: &[Known] = &[
    Fields("", "version minimumCliVersion artifacts missing runtime"),
    Fields(
        "artifacts.*",
        "type environment metadata additionalMetadataFile dependencies properties displayName",
    ),
    Values(
        "artifacts.*.type",
        "none aws:cloudformation:stack cdk:tree cdk:asset-manifest cdk:cloud-assembly \
         cdk:feature-flag-report",
    ),
    Fields(
        "artifacts.*.properties",
        "templateFile parameters tags notificationArns stackName terminationProtection \
         assumeRoleArn assumeRoleExternalId assumeRoleAdditionalOptions \
         cloudFormationExecutionRoleArn lookupRole stackTemplateAssetObjectUrl \
         requiresBootstrapStackVersion bootstrapStackVersionSsmParameter validateOnSynth file \
         directoryName displayName module flags",
    ),
    Fields(
        "artifacts.*.properties.lookupRole",
        "arn assumeRoleExternalId assumeRoleAdditionalOptions requiresBootstrapStackVersion \
         bootstrapStackVersionSsmParameter",
    ),
    Fields("missing.*", "key provider props"),
    Fields(
        "missing.*.props",
        "account region lookupRoleArn lookupRoleExternalId assumeRoleAdditionalOptions dummyValue \
         ignoreErrorOnMissingContext additionalCacheKey parameterName owners filters domainName \
         privateZone vpcId serviceName securityGroupId securityGroupName aliasName \
         loadBalancerType loadBalancerArn loadBalancerTags listenerArn listenerPort \
         listenerProtocol typeName propertiesToReturn exactIdentifier propertyMatch \
         expectedMatchCount resourceModel filter returnAsymmetricSubnets subnetGroupNameTag \
         returnVpnGateways",
    ),
];

pub(crate) const ASSETS: &[Known] = &[
    Fields("", "version minimumCliVersion files dockerImages"),
    Fields("files.*", "displayName source destinations"),
    Fields("files.*.source", "executable path packaging"),
    Fields(
        "files.*.destinations.*",
        "bucketName objectKey region assumeRoleArn assumeRoleExternalId \
         assumeRoleAdditionalOptions",
    ),
    Fields("dockerImages.*", "displayName source destinations"),
    Fields(
        "dockerImages.*.source",
        "directory executable dockerFile dockerBuildTarget dockerBuildArgs dockerBuildContexts \
         dockerBuildSsh dockerBuildSecrets networkMode platform dockerOutputs cacheFrom cacheTo \
         cacheDisabled",
    ),
    Fields(
        "dockerImages.*.destinations.*",
        "repositoryName imageTag region assumeRoleArn assumeRoleExternalId \
         assumeRoleAdditionalOptions",
    ),
];

pub(crate) const VALIDATION_REPORT: &[Known] = &[
    Fields("", "version minimumCliVersion title pluginReports"),
    Fields(
        "pluginReports.*",
        "pluginName pluginVersion conclusion metadata violations suppressedViolations",
    ),
    Values("pluginReports.*.conclusion", "success failure"),
    Fields(
        "pluginReports.*.violations.*",
        "ruleName description suggestedFix severity customSeverity ruleMetadata \
         violatingConstructs",
    ),
    Values("pluginReports.*.violations.*.severity", "fatal error warning info custom"),
];

/// Returns the major version of `file`, unless the file is newer and holds something unknown.
pub(crate) fn check(file: &Path, version: &str, known: &[Known]) -> Result<u64, Error> {
    let major = version.trim_start_matches('v').split('.').next().and_then(|n| n.parse().ok());
    let major =
        major.ok_or_else(|| Error::invalid(file, format!("{version:?} is not a version")))?;
    if major <= SCHEMA_MAJOR {
        return Ok(major);
    }
    let unknown = unknown_parts(&read_json(file)?, known);
    if unknown.is_empty() {
        return Ok(major);
    }
    Err(Error::NewerSchema { file: file.to_owned(), version: version.to_owned(), unknown })
}

fn unknown_parts(document: &Value, known: &[Known]) -> Vec<String> {
    let mut unknown = Vec::new();
    for rule in known {
        let (Fields(path, names) | Values(path, names)) = rule;
        let is_known = |name: &str| names.split(' ').any(|known| known == name);
        for (place, value) in values_at(document, path) {
            match (rule, value) {
                (Fields(..), Value::Object(fields)) => {
                    let new = fields.keys().filter(|name| !is_known(name));
                    unknown.extend(new.map(|name| join(&place, name)));
                }
                (Values(..), Value::String(text)) if !is_known(text) => {
                    unknown.push(format!("{place} = {text}"));
                }
                _ => {}
            }
        }
    }
    unknown
}

/// Every value that `path` leads to, each with its concrete path.
fn values_at<'a>(document: &'a Value, path: &str) -> Vec<(String, &'a Value)> {
    let mut found = vec![(String::new(), document)];
    for step in path.split('.').filter(|step| !step.is_empty()) {
        let mut next = Vec::new();
        for (place, value) in found {
            match (step, value) {
                ("*", Value::Object(members)) => {
                    next.extend(members.iter().map(|(name, member)| (join(&place, name), member)));
                }
                ("*", Value::Array(items)) => {
                    let items = items.iter().enumerate();
                    next.extend(items.map(|(index, item)| (format!("{place}[{index}]"), item)));
                }
                _ => next.extend(value.get(step).map(|member| (join(&place, step), member))),
            }
        }
        found = next;
    }
    found
}

fn join(place: &str, name: &str) -> String {
    if place.is_empty() { name.to_owned() } else { format!("{place}.{name}") }
}
