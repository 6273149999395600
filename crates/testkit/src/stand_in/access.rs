//! The permissions that a call needs, as AWS's Service Authorization Reference lists them.

use super::Call;
use super::policy::{Need, allows};
use super::roles::Role;

/// AWS's message, if the role may not make the call.
pub(super) fn check(role: &Role, call: &Call<'_>) -> Option<String> {
    let statements = role.statements.as_ref()?;
    // The emulator keeps accounts apart, so whatever a call finds is the caller's own.
    let context = [
        ("aws:ResourceAccount", call.account),
        ("s3:ResourceAccount", call.account),
        ("aws:RequestedRegion", call.request.region()),
    ];
    let tag = ("iam:ResourceTag/aws-cdk:bootstrap-role", bootstrap_tag(call));
    let context = Vec::from_iter(context.into_iter().chain(tag.1.map(|value| (tag.0, value))));
    let needs = permissions(call, &role.partition).into_iter();
    let mut needs = needs.map(|(action, resource)| Need { action, resource, context: &context });
    let Need { action, resource, .. } = needs.find(|need| !allows(statements, need))?;
    let Role { partition, account, name, .. } = role;
    Some(format!(
        "User: arn:{partition}:sts::{account}:assumed-role/{name}/session is not authorized to \
         perform: {action} on resource: {resource}"
    ))
}

/// The tag that the bootstrap template gives the role which the call assumes.
fn bootstrap_tag(call: &Call<'_>) -> Option<&'static str> {
    let role = names(call, "RoleArn").next()?;
    let purposes = ["deploy", "file-publishing", "image-publishing", "lookup"];
    purposes.into_iter().find(|purpose| role.contains(&format!("-{purpose}-role-")))
}

/// Each action with its resource. A resource that no bootstrap policy singles out is `*`.
fn permissions(call: &Call<'_>, partition: &str) -> Vec<(String, String)> {
    let (service, region) = (call.request.service(), call.request.region());
    let action = format!("{service}:{}", call.operation);
    let arn = |rest: String| format!("arn:{partition}:{service}:{region}:{}:{rest}", call.account);
    let parameter = |name: &str| match name.starts_with("arn:") {
        true => (action.clone(), name.to_owned()),
        false => (action.clone(), arn(format!("parameter/{}", name.trim_start_matches('/')))),
    };
    match (service, call.operation) {
        ("sts", "GetCallerIdentity") => Vec::new(),
        ("sts", "AssumeRole") => vec![(action, call.text("RoleArn").into())],
        ("s3", _) => vec![s3(call, partition)],
        ("ssm", "GetParameter") => vec![parameter(call.text("Name"))],
        ("ssm", "GetParameters") => names(call, "Names").map(parameter).collect(),
        ("ecr", _) => {
            let named = names(call, "repositoryNames").chain(names(call, "repositoryName"));
            let mut all: Vec<_> = named.map(|name| arn(format!("repository/{name}"))).collect();
            all.extend(all.is_empty().then(|| "*".to_owned()));
            all.into_iter().map(|resource| (action.clone(), resource)).collect()
        }
        ("cloudformation", _) => {
            let passed = names(call, "RoleARN").map(|role| ("iam:PassRole".into(), role.into()));
            [(action, "*".into())].into_iter().chain(passed).collect()
        }
        ("cloudcontrolapi", operation) => vec![(format!("cloudformation:{operation}"), "*".into())],
        _ => vec![(action, "*".into())],
    }
}

fn names<'a>(call: &'a Call<'_>, member: &str) -> impl Iterator<Item = &'a str> {
    super::policy::one_or_many(&call.input[member]).iter().filter_map(|name| name.as_str())
}

fn s3(call: &Call<'_>, partition: &str) -> (String, String) {
    let action = match call.operation {
        "HeadObject" => "GetObject",
        "HeadBucket" | "ListObjects" | "ListObjectsV2" => "ListBucket",
        "ListObjectVersions" => "ListBucketVersions",
        "ListBuckets" => "ListAllMyBuckets",
        "CopyObject" | "CreateMultipartUpload" | "UploadPart" | "CompleteMultipartUpload" => {
            "PutObject"
        }
        "ListParts" => "ListMultipartUploadParts",
        "ListMultipartUploads" => "ListBucketMultipartUploads",
        "DeleteObjects" => "DeleteObject",
        "GetBucketEncryption" => "GetEncryptionConfiguration",
        same => same,
    };
    let key = if call.operation == "DeleteObjects" { "*" } else { call.text("Key") };
    let slash = if key.is_empty() { "" } else { "/" };
    (format!("s3:{action}"), format!("arn:{partition}:s3:::{}{slash}{key}", call.text("Bucket")))
}
