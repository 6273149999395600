// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Route53Profiles`, with the feature `route53`.

use crate::define::*;

resource! {
  Profile ProfileRef "AWS::Route53Profiles::Profile" (cfn "route53profiles-profile")
    (name "Name" String as new) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_client_token "ClientToken" String, attr_id "Id" String,
    attr_share_status "ShareStatus" String}
}

resource! {
  ProfileAssociation ProfileAssociationRef "AWS::Route53Profiles::ProfileAssociation"
    (cfn "route53profiles-profileassociation") (name "Name" String as new,
    profile_id "ProfileId" String as new, resource_id "ResourceId" String as new) {arn "Arn" String,
    priority "Priority" i64, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}

resource! {
  ProfileResourceAssociation ProfileResourceAssociationRef "AWS::Route53Profiles::ProfileResourceAssociation"
    (cfn "route53profiles-profileresourceassociation") (name "Name" String as new,
    profile_id "ProfileId" String as new, resource_arn "ResourceArn" String as new)
    {resource_properties "ResourceProperties" String} {attr_id "Id" String,
    attr_resource_type "ResourceType" String}
}
