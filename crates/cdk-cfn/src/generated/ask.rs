// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `Alexa::ASK`, with the feature `ask`.

use crate::cfn::define::*;

resource! {
  Skill SkillRef "Alexa::ASK::Skill"
    (authentication_configuration "AuthenticationConfiguration" skill::AuthenticationConfiguration,
    skill_package "SkillPackage" skill::SkillPackage, vendor_id "VendorId" String) {}
    {attr_id "Id" String}
}
shapes! { skill "Alexa::ASK::Skill"
  AuthenticationConfiguration (client_id "ClientId" String, client_secret "ClientSecret" String,
    refresh_token "RefreshToken" String) {}
  Overrides () {manifest "Manifest" Json}
  SkillPackage (s3_bucket "S3Bucket" String, s3_key "S3Key" String)
    {overrides "Overrides" Overrides, s3_bucket_role "S3BucketRole" String,
    s3_object_version "S3ObjectVersion" String}
}
