// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeStar`, with the feature `codestar`.

use crate::define::*;

resource! {
  GitHubRepository GitHubRepositoryRef "AWS::CodeStar::GitHubRepository"
    (cfn "codestar-githubrepository") (repository_name "RepositoryName" String,
    repository_owner "RepositoryOwner" String) {code "Code" git_hub_repository::Code,
    connection_arn "ConnectionArn" String, enable_issues "EnableIssues" bool,
    is_private "IsPrivate" bool, repository_access_token "RepositoryAccessToken" String,
    repository_description "RepositoryDescription" String} {attr_id "Id" String}
  mod git_hub_repository
  Code "code" (s3 "S3" S3) {}
  S3 "s3" (bucket "Bucket" String, key "Key" String) {object_version "ObjectVersion" String}
}
