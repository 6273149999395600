// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeCommit`, with the feature `codecommit`.

use crate::cfn::define::*;

resource! {
  Repository RepositoryRef "AWS::CodeCommit::Repository" (repository_name "RepositoryName" String)
    {code "Code" repository::Code, kms_key_id "KmsKeyId" String,
    repository_description "RepositoryDescription" String, tags "Tags" Vec<cfn::Tag>,
    triggers "Triggers" Vec<repository::RepositoryTrigger>} {attr_arn "Arn" String,
    attr_clone_url_http "CloneUrlHttp" String, attr_clone_url_ssh "CloneUrlSsh" String,
    attr_name "Name" String, attr_repository_id "RepositoryId" String}
}
shapes! { repository "AWS::CodeCommit::Repository"
  Code (s3 "S3" S3) {branch_name "BranchName" String}
  RepositoryTrigger (destination_arn "DestinationArn" String, events "Events" Vec<String>,
    name "Name" String) {branches "Branches" Vec<String>, custom_data "CustomData" String}
  S3 (bucket "Bucket" String, key "Key" String) {object_version "ObjectVersion" String}
}
