// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SupportAuthZ`, with the feature `supportauthz`.

use crate::cfn::define::*;

resource! {
  SupportPermit SupportPermitRef "AWS::SupportAuthZ::SupportPermit" (name "Name" String,
    permit "Permit" support_permit::Permit,
    signing_key_info "SigningKeyInfo" support_permit::SigningKeyInfo)
    {description "Description" String, support_case_display_id "SupportCaseDisplayId" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_permit_id "PermitId" String, attr_status "Status" String}
}
shapes! { support_permit "AWS::SupportAuthZ::SupportPermit"
  ActionSet () {actions "Actions" Vec<String>, all_actions "AllActions" Json}
  Condition () {allow_after "AllowAfter" String, allow_before "AllowBefore" String}
  Permit (actions "Actions" ActionSet, resources "Resources" ResourceSet)
    {conditions "Conditions" Vec<Condition>}
  ResourceSet () {all_resources_in_region "AllResourcesInRegion" Json,
    resources "Resources" Vec<String>}
  SigningKeyInfo (kms_key "KmsKey" String) {}
}
