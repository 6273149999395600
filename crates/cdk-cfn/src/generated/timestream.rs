// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Timestream`, with the feature `timestream`.

use crate::cfn::define::*;

resource! {
  Database DatabaseRef "AWS::Timestream::Database" () {database_name "DatabaseName" String,
    kms_key_id "KmsKeyId" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  InfluxDBBackup InfluxDBBackupRef "AWS::Timestream::InfluxDBBackup"
    (db_resource_id "DbResourceId" String, name "Name" String) {retention_days "RetentionDays" i64,
    tags "Tags" Vec<cfn::Tag>} {attr_allocated_storage "AllocatedStorage" i64,
    attr_arn "Arn" String, attr_cluster_configuration "ClusterConfiguration" Json,
    attr_created_at "CreatedAt" String, attr_db_instance_type "DbInstanceType" String,
    attr_db_parameter_group_id "DbParameterGroupId" String,
    attr_db_storage_type "DbStorageType" String, attr_deployment_type "DeploymentType" String,
    attr_engine_type "EngineType" String, attr_expires_after "ExpiresAfter" String,
    attr_failover_mode "FailoverMode" String, attr_id "Id" String,
    attr_influx_auth_parameters_secret_arn "InfluxAuthParametersSecretArn" String,
    attr_kms_key_id "KmsKeyId" String,
    attr_log_delivery_configuration "LogDeliveryConfiguration" Json,
    attr_maintenance_schedule "MaintenanceSchedule" Json, attr_network_type "NetworkType" String,
    attr_port "Port" i64, attr_publicly_accessible "PubliclyAccessible" bool,
    attr_status "Status" String, attr_type "Type" String,
    attr_vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>,
    attr_vpc_subnet_ids "VpcSubnetIds" Vec<String>}
}

resource! {
  InfluxDBCluster InfluxDBClusterRef "AWS::Timestream::InfluxDBCluster" ()
    {allocated_storage "AllocatedStorage" i64, bucket "Bucket" String,
    db_instance_type "DbInstanceType" String,
    db_parameter_group_identifier "DbParameterGroupIdentifier" String,
    db_storage_type "DbStorageType" String, deployment_type "DeploymentType" String,
    failover_mode "FailoverMode" String, kms_key_id "KmsKeyId" String,
    log_delivery_configuration "LogDeliveryConfiguration" influx_db_cluster::LogDeliveryConfiguration,
    maintenance_schedule "MaintenanceSchedule" influx_db_cluster::MaintenanceSchedule,
    name "Name" String, network_type "NetworkType" String, organization "Organization" String,
    password "Password" String, port "Port" i64, publicly_accessible "PubliclyAccessible" bool,
    tags "Tags" Vec<cfn::Tag>, username "Username" String,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>,
    vpc_subnet_ids "VpcSubnetIds" Vec<String>} {attr_arn "Arn" String,
    attr_effective_db_parameter_group_identifier "EffectiveDbParameterGroupIdentifier" String,
    attr_endpoint "Endpoint" String, attr_engine_type "EngineType" String, attr_id "Id" String,
    attr_influx_auth_parameters_secret_arn "InfluxAuthParametersSecretArn" String,
    attr_member_count "MemberCount" i64, attr_member_mode_counts "MemberModeCounts" Json,
    attr_next_maintenance_time "NextMaintenanceTime" String,
    attr_reader_endpoint "ReaderEndpoint" String, attr_status "Status" String}
}
shapes! { influx_db_cluster "AWS::Timestream::InfluxDBCluster"
  LogDeliveryConfiguration (s3_configuration "S3Configuration" S3Configuration) {}
  MaintenanceSchedule (preferred_maintenance_window "PreferredMaintenanceWindow" String,
    timezone "Timezone" String) {}
  S3Configuration (bucket_name "BucketName" String, enabled "Enabled" bool) {}
}

resource! {
  InfluxDBInstance InfluxDBInstanceRef "AWS::Timestream::InfluxDBInstance" ()
    {allocated_storage "AllocatedStorage" i64, bucket "Bucket" String,
    db_instance_type "DbInstanceType" String,
    db_parameter_group_identifier "DbParameterGroupIdentifier" String,
    db_storage_type "DbStorageType" String, deployment_type "DeploymentType" String,
    kms_key_id "KmsKeyId" String,
    log_delivery_configuration "LogDeliveryConfiguration" influx_db_instance::LogDeliveryConfiguration,
    maintenance_schedule "MaintenanceSchedule" influx_db_instance::MaintenanceSchedule,
    name "Name" String, network_type "NetworkType" String, organization "Organization" String,
    password "Password" String, port "Port" i64, publicly_accessible "PubliclyAccessible" bool,
    tags "Tags" Vec<cfn::Tag>, username "Username" String,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>,
    vpc_subnet_ids "VpcSubnetIds" Vec<String>} {attr_arn "Arn" String,
    attr_availability_zone "AvailabilityZone" String, attr_db_cluster_id "DbClusterId" String,
    attr_endpoint "Endpoint" String, attr_id "Id" String,
    attr_influx_auth_parameters_secret_arn "InfluxAuthParametersSecretArn" String,
    attr_next_maintenance_time "NextMaintenanceTime" String,
    attr_secondary_availability_zone "SecondaryAvailabilityZone" String,
    attr_status "Status" String}
}
shapes! { influx_db_instance "AWS::Timestream::InfluxDBInstance"
  LogDeliveryConfiguration (s3_configuration "S3Configuration" S3Configuration) {}
  MaintenanceSchedule (preferred_maintenance_window "PreferredMaintenanceWindow" String,
    timezone "Timezone" String) {}
  S3Configuration (bucket_name "BucketName" String, enabled "Enabled" bool) {}
}

resource! {
  ScheduledQuery ScheduledQueryRef "AWS::Timestream::ScheduledQuery"
    (error_report_configuration "ErrorReportConfiguration" scheduled_query::ErrorReportConfiguration,
    notification_configuration "NotificationConfiguration" scheduled_query::NotificationConfiguration,
    query_string "QueryString" String,
    schedule_configuration "ScheduleConfiguration" scheduled_query::ScheduleConfiguration,
    scheduled_query_execution_role_arn "ScheduledQueryExecutionRoleArn" String)
    {client_token "ClientToken" String, kms_key_id "KmsKeyId" String,
    scheduled_query_name "ScheduledQueryName" String, tags "Tags" Vec<cfn::Tag>,
    target_configuration "TargetConfiguration" scheduled_query::TargetConfiguration}
    {attr_arn "Arn" String, attr_sq_error_report_configuration "SQErrorReportConfiguration" String,
    attr_sq_kms_key_id "SQKmsKeyId" String, attr_sq_name "SQName" String,
    attr_sq_notification_configuration "SQNotificationConfiguration" String,
    attr_sq_query_string "SQQueryString" String,
    attr_sq_schedule_configuration "SQScheduleConfiguration" String,
    attr_sq_scheduled_query_execution_role_arn "SQScheduledQueryExecutionRoleArn" String,
    attr_sq_target_configuration "SQTargetConfiguration" String}
}
shapes! { scheduled_query "AWS::Timestream::ScheduledQuery"
  DimensionMapping (dimension_value_type "DimensionValueType" String, name "Name" String) {}
  ErrorReportConfiguration (s3_configuration "S3Configuration" S3Configuration) {}
  MixedMeasureMapping (measure_value_type "MeasureValueType" String)
    {measure_name "MeasureName" String,
    multi_measure_attribute_mappings "MultiMeasureAttributeMappings" Vec<MultiMeasureAttributeMapping>,
    source_column "SourceColumn" String, target_measure_name "TargetMeasureName" String}
  MultiMeasureAttributeMapping (measure_value_type "MeasureValueType" String,
    source_column "SourceColumn" String)
    {target_multi_measure_attribute_name "TargetMultiMeasureAttributeName" String}
  MultiMeasureMappings
    (multi_measure_attribute_mappings "MultiMeasureAttributeMappings" Vec<MultiMeasureAttributeMapping>)
    {target_multi_measure_name "TargetMultiMeasureName" String}
  NotificationConfiguration (sns_configuration "SnsConfiguration" SnsConfiguration) {}
  S3Configuration (bucket_name "BucketName" String) {encryption_option "EncryptionOption" String,
    object_key_prefix "ObjectKeyPrefix" String}
  ScheduleConfiguration (schedule_expression "ScheduleExpression" String) {}
  SnsConfiguration (topic_arn "TopicArn" String) {}
  TargetConfiguration (timestream_configuration "TimestreamConfiguration" TimestreamConfiguration)
    {}
  TimestreamConfiguration (database_name "DatabaseName" String,
    dimension_mappings "DimensionMappings" Vec<DimensionMapping>, table_name "TableName" String,
    time_column "TimeColumn" String) {measure_name_column "MeasureNameColumn" String,
    mixed_measure_mappings "MixedMeasureMappings" Vec<MixedMeasureMapping>,
    multi_measure_mappings "MultiMeasureMappings" MultiMeasureMappings}
}

resource! {
  Table TableRef "AWS::Timestream::Table" (database_name "DatabaseName" String)
    {magnetic_store_write_properties "MagneticStoreWriteProperties" table::MagneticStoreWriteProperties,
    retention_properties "RetentionProperties" table::RetentionProperties,
    schema "Schema" table::Schema, table_name "TableName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_name "Name" String}
}
shapes! { table "AWS::Timestream::Table"
  MagneticStoreRejectedDataLocation () {s3_configuration "S3Configuration" S3Configuration}
  MagneticStoreWriteProperties (enable_magnetic_store_writes "EnableMagneticStoreWrites" bool)
    {magnetic_store_rejected_data_location "MagneticStoreRejectedDataLocation" MagneticStoreRejectedDataLocation}
  PartitionKey (r#type "Type" String) {enforcement_in_record "EnforcementInRecord" String,
    name "Name" String}
  RetentionProperties ()
    {magnetic_store_retention_period_in_days "MagneticStoreRetentionPeriodInDays" String,
    memory_store_retention_period_in_hours "MemoryStoreRetentionPeriodInHours" String}
  S3Configuration (bucket_name "BucketName" String, encryption_option "EncryptionOption" String)
    {kms_key_id "KmsKeyId" String, object_key_prefix "ObjectKeyPrefix" String}
  Schema () {composite_partition_key "CompositePartitionKey" Vec<PartitionKey>}
}
