// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Route53Profiles`, with the feature `route53`.

use crate::cfn::define::*;

resource! {
  Profile ProfileRef "AWS::Route53Profiles::Profile" (name "Name" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_client_token "ClientToken" String,
    attr_id "Id" String, attr_share_status "ShareStatus" String}
}

resource! {
  ProfileAssociation ProfileAssociationRef "AWS::Route53Profiles::ProfileAssociation"
    (name "Name" String, profile_id "ProfileId" String, resource_id "ResourceId" String)
    {arn "Arn" String, priority "Priority" i64, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}

resource! {
  ProfileResourceAssociation ProfileResourceAssociationRef "AWS::Route53Profiles::ProfileResourceAssociation"
    (name "Name" String, profile_id "ProfileId" String, resource_arn "ResourceArn" String)
    {resource_properties "ResourceProperties" String} {attr_id "Id" String,
    attr_resource_type "ResourceType" String}
}
