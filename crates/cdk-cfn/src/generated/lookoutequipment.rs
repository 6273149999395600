// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::LookoutEquipment`, with the feature `lookout`.

use crate::define::*;

resource! {
  InferenceScheduler InferenceSchedulerRef "AWS::LookoutEquipment::InferenceScheduler"
    (cfn "lookoutequipment-inferencescheduler")
    (data_input_configuration "DataInputConfiguration" inference_scheduler::DataInputConfiguration,
    data_output_configuration "DataOutputConfiguration" inference_scheduler::DataOutputConfiguration,
    data_upload_frequency "DataUploadFrequency" String = "PT5M`, `PT10M`, `PT15M`, `PT30M`, `PT1H",
    model_name "ModelName" String as new, role_arn "RoleArn" String)
    {data_delay_offset_in_minutes "DataDelayOffsetInMinutes" i64,
    inference_scheduler_name "InferenceSchedulerName" String as new,
    server_side_kms_key_id "ServerSideKmsKeyId" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_inference_scheduler_arn "InferenceSchedulerArn" String}
  mod inference_scheduler
  DataInputConfiguration "datainputconfiguration"
    (s3_input_configuration "S3InputConfiguration" S3InputConfiguration)
    {inference_input_name_configuration "InferenceInputNameConfiguration" InputNameConfiguration,
    input_time_zone_offset "InputTimeZoneOffset" String}
  DataOutputConfiguration "dataoutputconfiguration"
    (s3_output_configuration "S3OutputConfiguration" S3OutputConfiguration)
    {kms_key_id "KmsKeyId" String}
  InputNameConfiguration "inputnameconfiguration" ()
    {component_timestamp_delimiter "ComponentTimestampDelimiter" String,
    timestamp_format "TimestampFormat" String}
  S3InputConfiguration "s3inputconfiguration" (bucket "Bucket" String) {prefix "Prefix" String}
  S3OutputConfiguration "s3outputconfiguration" (bucket "Bucket" String) {prefix "Prefix" String}
}
