// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeGuruReviewer`, with the feature `codegurureviewer`.

use crate::cfn::define::*;

resource! {
  RepositoryAssociation RepositoryAssociationRef "AWS::CodeGuruReviewer::RepositoryAssociation"
    (name "Name" String, r#type "Type" String) {bucket_name "BucketName" String,
    connection_arn "ConnectionArn" String, owner "Owner" String, tags "Tags" Vec<cfn::Tag>}
    {attr_association_arn "AssociationArn" String}
}
