//! The bootstrap template.
//!
//! Either CLI must be able to update a stack that the other made. So the logical ids, the
//! resource names, the parameters and the outputs are the official ones, as is every property
//! whose change would replace a resource.

mod intrinsic;
mod policy;
mod roles;
mod storage;

use serde_json::{Map, Value, json};

use self::intrinsic::{choose, equals, given, reference, sub};
pub(crate) use self::policy::example_boundary;

/// The version of the contract that this template meets. Apps state the least that they need.
pub const VERSION: u32 = 34;

/// The qualifier that apps use unless told otherwise.
pub(crate) const DEFAULT_QUALIFIER: &str = "hnb659fds";

/// The variant of an uncustomized template. Both CLIs refuse to replace one variant by another.
pub(crate) const DEFAULT_VARIANT: &str = "AWS CDK: Default Resources";

/// The value of `FileAssetsBucketKmsKeyId` that selects S3's own key.
pub(crate) const AWS_MANAGED_KEY: &str = "AWS_MANAGED_KEY";

/// The built-in template.
pub fn template() -> Value {
    let version = json!({
        "Type": "AWS::SSM::Parameter",
        "Properties": {
            "Type": "String",
            "Name": sub("/cdk-bootstrap/${Qualifier}/version"),
            "Value": VERSION.to_string(),
        },
    });
    let resources: Map<String, Value> = storage::resources()
        .into_iter()
        .chain(roles::resources())
        .chain([("CdkBootstrapVersion", version)])
        .map(|(id, resource)| (id.to_owned(), resource))
        .collect();
    json!({
        "Description": "Asset storage and deployment roles for AWS CDK apps",
        "Parameters": parameters(),
        "Conditions": conditions(),
        "Resources": resources,
        "Outputs": outputs(),
    })
}

pub(crate) fn variant_of(template: &Value) -> &str {
    template["Parameters"]["BootstrapVariant"]["Default"].as_str().unwrap_or(DEFAULT_VARIANT)
}

/// Older templates give the output as a reference to the parameter. One with neither is 0.
pub(crate) fn version_of(template: &Value) -> u32 {
    let places = [
        &template["Outputs"]["BootstrapVersion"]["Value"],
        &template["Resources"]["CdkBootstrapVersion"]["Properties"]["Value"],
    ];
    let number = |value: &Value| value.to_string().trim_matches('"').parse().ok();
    places.into_iter().find_map(number).unwrap_or(0)
}

/// The name of a resource of which each environment and qualifier has one.
fn name(what: &str) -> String {
    format!("cdk-${{Qualifier}}-{what}-${{AWS::AccountId}}-${{AWS::Region}}")
}

fn parameters() -> Value {
    let list =
        |about: &str| json!({ "Description": about, "Type": "CommaDelimitedList", "Default": "" });
    let text = |about: &str, default: &str| json!({ "Description": about, "Type": "String", "Default": default });
    let switch = |about: &str, default: bool| {
        let mut parameter = text(about, &default.to_string());
        parameter["AllowedValues"] = json!(["true", "false"]);
        parameter
    };
    let mut qualifier = text("Tells bootstrap stacks of one environment apart", DEFAULT_QUALIFIER);
    qualifier["AllowedPattern"] = json!("[A-Za-z0-9_-]{1,10}");
    qualifier["ConstraintDescription"] = json!("1 to 10 letters, digits, hyphens or underscores");

    json!({
        "Qualifier": qualifier,
        "BootstrapVariant": text(
            "Rename this in a customized template, and no CLI will overwrite it by accident",
            DEFAULT_VARIANT,
        ),
        "TrustedAccounts": list("Other accounts that may publish, deploy and look up here"),
        "TrustedAccountsForLookup": list("Other accounts that may only look up here"),
        "DenyExternalId": switch("Refuse to be assumed on a third party's behalf", true),
        "CloudFormationExecutionPolicies": list("Managed policies that CloudFormation deploys with"),
        "InputPermissionsBoundary": text("The name of a policy that bounds the execution role", ""),
        "ApplyPermissionsBoundaryToAllRoles": switch("Bound the other four roles too", false),
        "UseExamplePermissionsBoundary": switch("Create a policy to start a boundary from", false),
        "FileAssetsBucketName": text("The bucket's name; empty for the usual one", ""),
        "FileAssetsBucketKmsKeyId": text(
            "The bucket's key: an id or ARN, AWS_MANAGED_KEY, or empty to create one",
            "",
        ),
        "PublicAccessBlockConfiguration": switch("Block public access to the bucket", true),
        "ContainerAssetsRepositoryName": text("The repository's name; empty for the usual one", ""),
    })
}

fn conditions() -> Value {
    let any = |list| given(json!({ "Fn::Join": ["", reference(list)] }));
    let on = |switch| equals(reference(switch), "true");
    json!({
        "TrustsDeployers": any("TrustedAccounts"),
        "TrustsReaders": any("TrustedAccountsForLookup"),
        "RefusesExternalId": on("DenyExternalId"),
        "ExecutionPoliciesGiven": any("CloudFormationExecutionPolicies"),
        "BoundaryGiven": given(reference("InputPermissionsBoundary")),
        "BoundaryOnAllRoles": {
            "Fn::And": [{ "Condition": "BoundaryGiven" }, on("ApplyPermissionsBoundaryToAllRoles")],
        },
        "CreatesExampleBoundary": on("UseExamplePermissionsBoundary"),
        // This and the repository's keep their official names. A resource's name whose text
        // changes reads as a replacement, even when its value stays.
        "HasCustomFileAssetsBucketName": given(reference("FileAssetsBucketName")),
        "CreatesKey": equals(reference("FileAssetsBucketKmsKeyId"), ""),
        "UsesManagedKey": equals(reference("FileAssetsBucketKmsKeyId"), AWS_MANAGED_KEY),
        "BlocksPublicAccess": on("PublicAccessBlockConfiguration"),
        "HasCustomContainerAssetsRepositoryName": given(reference("ContainerAssetsRepositoryName")),
    })
}

fn outputs() -> Value {
    let output = |about: &str, value: Value| json!({ "Description": about, "Value": value });
    let key = choose("CreatesKey", sub(storage::KEY_ARN), reference("FileAssetsBucketKmsKeyId"));
    let mut key = output("The bucket's key, which older apps import", key);
    key["Export"] = json!({ "Name": sub("CdkBootstrap-${Qualifier}-FileAssetKeyArn") });
    json!({
        "BootstrapVersion": output("The contract that this stack meets", json!(VERSION.to_string())),
        "BucketName": output("Where file assets go", reference("StagingBucket")),
        "BucketDomainName": output("The bucket's host", sub("${StagingBucket.RegionalDomainName}")),
        "FileAssetKeyArn": key,
        "ImageRepositoryName": output("Where images go", reference("ContainerAssetsRepository")),
    })
}
