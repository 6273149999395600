// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `Alexa::ASK`, with the feature `ask`.

use crate::define::*;

resource! {
  Skill SkillRef "Alexa::ASK::Skill" (cfn "ask-skill")
    (authentication_configuration "AuthenticationConfiguration" skill::AuthenticationConfiguration,
    skill_package "SkillPackage" skill::SkillPackage, vendor_id "VendorId" String as new) {}
    {attr_id "Id" String}
  mod skill
  AuthenticationConfiguration "authenticationconfiguration" (client_id "ClientId" String,
    client_secret "ClientSecret" String, refresh_token "RefreshToken" String) {}
  Overrides "overrides" () {manifest "Manifest" Json}
  SkillPackage "skillpackage" (s3_bucket "S3Bucket" String, s3_key "S3Key" String)
    {overrides "Overrides" Overrides, s3_bucket_role "S3BucketRole" String,
    s3_object_version "S3ObjectVersion" String}
}
