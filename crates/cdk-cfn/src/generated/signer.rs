// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Signer`, with the feature `signer`.

use crate::define::*;

resource! {
  ProfilePermission ProfilePermissionRef "AWS::Signer::ProfilePermission"
    (cfn "signer-profilepermission") (action "Action" String as new,
    principal "Principal" String as new, profile_name "ProfileName" String as new,
    statement_id "StatementId" String as new) {profile_version "ProfileVersion" String as new} {}
}

resource! {
  SigningProfile SigningProfileRef "AWS::Signer::SigningProfile" (cfn "signer-signingprofile")
    (platform_id "PlatformId" String = "AWSLambda-SHA384-ECDSA`, `Notation-OCI-SHA384-ECDSA" as new)
    {profile_name "ProfileName" String as new,
    signature_validity_period "SignatureValidityPeriod" signing_profile::SignatureValidityPeriod as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_profile_name "ProfileName" String,
    attr_profile_version "ProfileVersion" String,
    attr_profile_version_arn "ProfileVersionArn" String}
  mod signing_profile
  SignatureValidityPeriod "signaturevalidityperiod" ()
    {r#type "Type" String = "DAYS`, `MONTHS`, `YEARS" as new, value "Value" i64 as new}
}
