// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeCommit`, with the feature `codecommit`.

use crate::define::*;

resource! {
  Repository RepositoryRef "AWS::CodeCommit::Repository" (cfn "codecommit-repository")
    (repository_name "RepositoryName" String) {code "Code" repository::Code,
    kms_key_id "KmsKeyId" String, repository_description "RepositoryDescription" String,
    tags "Tags" Vec<cfn::Tag>, triggers "Triggers" Vec<repository::RepositoryTrigger> as maybe}
    {attr_arn "Arn" String, attr_clone_url_http "CloneUrlHttp" String,
    attr_clone_url_ssh "CloneUrlSsh" String, attr_name "Name" String,
    attr_repository_id "RepositoryId" String}
  mod repository
  Code "code" (s3 "S3" S3) {branch_name "BranchName" String}
  RepositoryTrigger "repositorytrigger" (destination_arn "DestinationArn" String as maybe,
    events "Events" Vec<String> as maybe, name "Name" String as maybe)
    {branches "Branches" Vec<String> as maybe, custom_data "CustomData" String as maybe}
  S3 "s3" (bucket "Bucket" String, key "Key" String) {object_version "ObjectVersion" String}
}
