// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeGuruReviewer`, with the feature `codegurureviewer`.

use crate::define::*;

resource! {
  RepositoryAssociation RepositoryAssociationRef "AWS::CodeGuruReviewer::RepositoryAssociation"
    (cfn "codegurureviewer-repositoryassociation") (name "Name" String as new,
    r#type "Type" String = "CodeCommit`, `Bitbucket`, `GitHubEnterpriseServer`, `S3Bucket" as new)
    {bucket_name "BucketName" String as new, connection_arn "ConnectionArn" String as new,
    owner "Owner" String as new, tags "Tags" Vec<cfn::Tag> as new}
    {attr_association_arn "AssociationArn" String}
}
