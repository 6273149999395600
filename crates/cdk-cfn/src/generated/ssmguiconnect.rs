// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SSMGuiConnect`, with the feature `ssm`.

use crate::cfn::define::*;

resource! {
  Preferences PreferencesRef "AWS::SSMGuiConnect::Preferences" ()
    {connection_recording_preferences "ConnectionRecordingPreferences" preferences::ConnectionRecordingPreferences}
    {attr_account_id "AccountId" String}
}
shapes! { preferences "AWS::SSMGuiConnect::Preferences"
  ConnectionRecordingPreferences (kms_key_arn "KMSKeyArn" String,
    recording_destinations "RecordingDestinations" RecordingDestinations) {}
  RecordingDestinations (s3_buckets "S3Buckets" Vec<S3Bucket>) {}
  S3Bucket (bucket_name "BucketName" String, bucket_owner "BucketOwner" String) {}
}
