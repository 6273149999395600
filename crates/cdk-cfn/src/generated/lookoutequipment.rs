// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::LookoutEquipment`, with the feature `lookout`.

use crate::cfn::define::*;

resource! {
  InferenceScheduler InferenceSchedulerRef "AWS::LookoutEquipment::InferenceScheduler"
    (data_input_configuration "DataInputConfiguration" inference_scheduler::DataInputConfiguration,
    data_output_configuration "DataOutputConfiguration" inference_scheduler::DataOutputConfiguration,
    data_upload_frequency "DataUploadFrequency" String, model_name "ModelName" String,
    role_arn "RoleArn" String) {data_delay_offset_in_minutes "DataDelayOffsetInMinutes" i64,
    inference_scheduler_name "InferenceSchedulerName" String,
    server_side_kms_key_id "ServerSideKmsKeyId" String, tags "Tags" Vec<cfn::Tag>}
    {attr_inference_scheduler_arn "InferenceSchedulerArn" String}
}
shapes! { inference_scheduler "AWS::LookoutEquipment::InferenceScheduler"
  DataInputConfiguration (s3_input_configuration "S3InputConfiguration" S3InputConfiguration)
    {inference_input_name_configuration "InferenceInputNameConfiguration" InputNameConfiguration,
    input_time_zone_offset "InputTimeZoneOffset" String}
  DataOutputConfiguration (s3_output_configuration "S3OutputConfiguration" S3OutputConfiguration)
    {kms_key_id "KmsKeyId" String}
  InputNameConfiguration () {component_timestamp_delimiter "ComponentTimestampDelimiter" String,
    timestamp_format "TimestampFormat" String}
  S3InputConfiguration (bucket "Bucket" String) {prefix "Prefix" String}
  S3OutputConfiguration (bucket "Bucket" String) {prefix "Prefix" String}
}
