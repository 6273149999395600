// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SupportAuthZ`, with the feature `supportauthz`.

use crate::define::*;

resource! {
  SupportPermit SupportPermitRef "AWS::SupportAuthZ::SupportPermit"
    (cfn "supportauthz-supportpermit") (name "Name" String as new,
    permit "Permit" support_permit::Permit as new,
    signing_key_info "SigningKeyInfo" support_permit::SigningKeyInfo as new)
    {description "Description" String as new,
    support_case_display_id "SupportCaseDisplayId" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_permit_id "PermitId" String,
    attr_status "Status" String}
  mod support_permit
  ActionSet "actionset" () {actions "Actions" Vec<String> as new,
    all_actions "AllActions" Json as new}
  Condition "condition" () {allow_after "AllowAfter" String as new,
    allow_before "AllowBefore" String as new}
  Permit "permit" (actions "Actions" ActionSet as new, resources "Resources" ResourceSet as new)
    {conditions "Conditions" Vec<Condition> as new}
  ResourceSet "resourceset" () {all_resources_in_region "AllResourcesInRegion" Json as new,
    resources "Resources" Vec<String> as new}
  SigningKeyInfo "signingkeyinfo" (kms_key "KmsKey" String as new) {}
}
