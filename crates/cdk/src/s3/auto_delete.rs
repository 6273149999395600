//! A custom resource that empties a bucket, so that CloudFormation can delete it.

use super::BucketRef;
use crate::RemovalPolicy;
use crate::custom_resources::{CustomResource, StackProvider};
use crate::iam::{Principal, Statement};

/// The type, the ids and the tag are aws-cdk-lib's. Were one different, porting an app would delete
/// its custom resource, and that empties the bucket.
const TYPE: &str = "Custom::S3AutoDeleteObjects";
const TAG: &str = "aws-cdk:auto-delete-objects";

const ACTIONS: [&str; 4] = ["s3:PutBucketPolicy", "s3:GetBucket*", "s3:List*", "s3:DeleteObject*"];

pub(super) fn enable(bucket: &BucketRef) {
    let name = bucket.name();
    let provider = StackProvider::new(TYPE, include_str!("handlers/empty-bucket.js"))
        .entry_point("index")
        .description(format!("Lambda function for auto-deleting objects in {name} S3 bucket."))
        .get_or_add(bucket);
    let emptier = CustomResource::new(provider.service_token()).resource_type(TYPE);
    let emptier =
        bucket.part("AutoDeleteObjectsCustomResource", emptier.property("BucketName", name));
    let statement = Statement::allow(ACTIONS).on_all(bucket.all_arns());
    let statement = statement.by(Principal::arn(provider.role_arn()));
    emptier.depends_on_grants(|| bucket.add_to_resource_policy(statement));

    bucket.resource().tag(TAG, "true");
    // The policy can be changed through the handle, so only its final value counts.
    bucket.validate(|scope| {
        if scope.resource().removal_policy() != Some(RemovalPolicy::Destroy) {
            scope.error("`auto_delete_objects` needs `removal_policy(RemovalPolicy::Destroy)`");
        }
    });
}
