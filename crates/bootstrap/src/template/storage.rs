//! Where assets go: the bucket with its key, and the image repository.

use serde_json::{Value, json};

use super::intrinsic::{choose, nothing, only_if, reference, sub, this_account};
use super::name;
use super::policy::{Statement, USE_KEY, document};

pub(super) const KEY_ARN: &str = "${FileAssetsBucketEncryptionKey.Arn}";

pub(super) fn resources() -> [(&'static str, Value); 5] {
    [
        ("StagingBucket", bucket()),
        ("StagingBucketPolicy", bucket_policy()),
        ("FileAssetsBucketEncryptionKey", key()),
        ("FileAssetsBucketEncryptionKeyAlias", key_alias()),
        ("ContainerAssetsRepository", repository()),
    ]
}

pub(super) fn bucket_and_objects() -> Value {
    json!([sub("${StagingBucket.Arn}"), sub("${StagingBucket.Arn}/*")])
}

/// The `kms:ViaService` of a key used by S3.
pub(super) fn via_s3() -> Value {
    sub("s3.${AWS::Region}.amazonaws.com")
}

fn bucket() -> Value {
    let given_key = choose("UsesManagedKey", nothing(), reference("FileAssetsBucketKmsKeyId"));
    let encryption = json!({
        "SSEAlgorithm": "aws:kms",
        "KMSMasterKeyID": choose("CreatesKey", sub(KEY_ARN), given_key),
    });
    let block = json!({
        "BlockPublicAcls": true,
        "BlockPublicPolicy": true,
        "IgnorePublicAcls": true,
        "RestrictPublicBuckets": true,
    });
    let expiry = json!([
        {
            "Id": "CleanupOldVersions",
            "Status": "Enabled",
            "NoncurrentVersionExpiration": { "NoncurrentDays": 30 },
        },
        {
            "Id": "AbortIncompleteMultipartUploads",
            "Status": "Enabled",
            "AbortIncompleteMultipartUpload": { "DaysAfterInitiation": 1 },
        },
    ]);
    let usual_name = sub(&name("assets"));
    json!({
        "Type": "AWS::S3::Bucket",
        "DeletionPolicy": "Retain",
        "UpdateReplacePolicy": "Retain",
        "Properties": {
            "BucketName": choose("HasCustomFileAssetsBucketName", sub("${FileAssetsBucketName}"), usual_name),
            "AccessControl": "Private",
            "PublicAccessBlockConfiguration": only_if("BlocksPublicAccess", block),
            "BucketEncryption": {
                "ServerSideEncryptionConfiguration": [{ "ServerSideEncryptionByDefault": encryption }],
            },
            "VersioningConfiguration": { "Status": "Enabled" },
            "LifecycleConfiguration": { "Rules": expiry },
        },
    })
}

fn bucket_policy() -> Value {
    let tls_only = Statement::deny("s3", &["*"])
        .by(json!("*"))
        .on(bucket_and_objects())
        .when(json!({ "Bool": { "aws:SecureTransport": "false" } }));
    json!({
        "Type": "AWS::S3::BucketPolicy",
        "Properties": {
            "Bucket": reference("StagingBucket"),
            "PolicyDocument": document([tls_only]),
        },
    })
}

/// The account administers the key, but can decrypt with it only through S3.
fn key() -> Value {
    let administer = [
        "CancelKeyDeletion",
        "Create*",
        "Delete*",
        "Describe*",
        "Disable*",
        "Enable*",
        "GenerateDataKey",
        "Get*",
        "List*",
        "Put*",
        "Revoke*",
        "ScheduleKeyDeletion",
        "TagResource",
        "UntagResource",
        "Update*",
    ];
    let own_s3 = json!({
        "StringEquals": { "kms:CallerAccount": this_account(), "kms:ViaService": via_s3() },
    });
    let publisher = json!({ "AWS": sub("${FilePublishingRole.Arn}") });
    let policy = document([
        Statement::allow("kms", &administer).by(json!({ "AWS": this_account() })).on("*"),
        Statement::allow("kms", &USE_KEY).by(json!({ "AWS": "*" })).on("*").when(own_s3),
        Statement::allow("kms", &USE_KEY).by(publisher).on("*"),
    ]);
    json!({
        "Type": "AWS::KMS::Key",
        "Condition": "CreatesKey",
        "DeletionPolicy": "Delete",
        "UpdateReplacePolicy": "Delete",
        "Properties": { "KeyPolicy": policy },
    })
}

fn key_alias() -> Value {
    json!({
        "Type": "AWS::KMS::Alias",
        "Condition": "CreatesKey",
        "Properties": {
            "AliasName": sub("alias/cdk-${Qualifier}-assets-key"),
            "TargetKeyId": reference("FileAssetsBucketEncryptionKey"),
        },
    })
}

fn repository() -> Value {
    let expiry = json!({ "rules": [{
        "rulePriority": 1,
        "description": "Remove untagged images after a year",
        "selection": {
            "tagStatus": "untagged",
            "countType": "sinceImagePushed",
            "countUnit": "days",
            "countNumber": 365,
        },
        "action": { "type": "expire" },
    }] });
    let policy = document([
        pull_by("lambda", "*", &[]),
        pull_by("emr-serverless", "/applications/*", &["DescribeImages"]),
    ]);
    let (given, usual) = (sub("${ContainerAssetsRepositoryName}"), sub(&name("container-assets")));
    json!({
        "Type": "AWS::ECR::Repository",
        "Properties": {
            "RepositoryName": choose("HasCustomContainerAssetsRepositoryName", given, usual),
            "ImageTagMutability": "IMMUTABLE",
            "LifecyclePolicy": { "LifecyclePolicyText": expiry.to_string() },
            "RepositoryPolicyText": policy,
        },
    })
}

/// Lets a service pull images for this environment's own `resources`.
fn pull_by(service: &str, resources: &str, further_actions: &[&str]) -> Statement {
    let actions = [&["BatchGetImage", "GetDownloadUrlForLayer"], further_actions].concat();
    let source = format!(
        "arn:${{AWS::Partition}}:{service}:${{AWS::Region}}:${{AWS::AccountId}}:{resources}"
    );
    Statement::allow("ecr", &actions)
        .by(json!({ "Service": format!("{service}.amazonaws.com") }))
        .when(json!({ "StringLike": { "aws:sourceArn": sub(&source) } }))
}
