// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Signer`, with the feature `signer`.

use crate::cfn::define::*;

resource! {
  ProfilePermission ProfilePermissionRef "AWS::Signer::ProfilePermission" (action "Action" String,
    principal "Principal" String, profile_name "ProfileName" String,
    statement_id "StatementId" String) {profile_version "ProfileVersion" String} {}
}

resource! {
  SigningProfile SigningProfileRef "AWS::Signer::SigningProfile" (platform_id "PlatformId" String)
    {profile_name "ProfileName" String,
    signature_validity_period "SignatureValidityPeriod" signing_profile::SignatureValidityPeriod,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_profile_name "ProfileName" String,
    attr_profile_version "ProfileVersion" String,
    attr_profile_version_arn "ProfileVersionArn" String}
}
shapes! { signing_profile "AWS::Signer::SigningProfile"
  SignatureValidityPeriod () {r#type "Type" String, value "Value" i64}
}
