// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SSMGuiConnect`, with the feature `ssm`.

use crate::define::*;

resource! {
  Preferences PreferencesRef "AWS::SSMGuiConnect::Preferences" (cfn "ssmguiconnect-preferences") ()
    {connection_recording_preferences "ConnectionRecordingPreferences" preferences::ConnectionRecordingPreferences}
    {attr_account_id "AccountId" String}
  mod preferences
  ConnectionRecordingPreferences "connectionrecordingpreferences" (kms_key_arn "KMSKeyArn" String,
    recording_destinations "RecordingDestinations" RecordingDestinations) {}
  RecordingDestinations "recordingdestinations" (s3_buckets "S3Buckets" Vec<S3Bucket>) {}
  S3Bucket "s3bucket" (bucket_name "BucketName" String, bucket_owner "BucketOwner" String) {}
}
