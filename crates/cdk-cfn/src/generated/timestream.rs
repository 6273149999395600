// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Timestream`, with the feature `timestream`.

use crate::define::*;

resource! {
  Database DatabaseRef "AWS::Timestream::Database" (cfn "timestream-database") ()
    {database_name "DatabaseName" String as new, kms_key_id "KmsKeyId" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  InfluxDBBackup InfluxDBBackupRef "AWS::Timestream::InfluxDBBackup"
    (cfn "timestream-influxdbbackup") (db_resource_id "DbResourceId" String as new,
    name "Name" String as new) {retention_days "RetentionDays" i64 as new,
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
  InfluxDBCluster InfluxDBClusterRef "AWS::Timestream::InfluxDBCluster"
    (cfn "timestream-influxdbcluster") () {allocated_storage "AllocatedStorage" i64 as new,
    bucket "Bucket" String as new,
    db_instance_type "DbInstanceType" String = "db.influx.medium`, `db.influx.large`, `db.influx.xlarge`, `db.influx.2xlarge`, `db.influx.4xlarge`, `db.influx.8xlarge`, `db.influx.12xlarge`, `db.influx.16xlarge`, `db.influx.24xlarge",
    db_parameter_group_identifier "DbParameterGroupIdentifier" String,
    db_storage_type "DbStorageType" String = "InfluxIOIncludedT1`, `InfluxIOIncludedT2`, `InfluxIOIncludedT3" as new,
    deployment_type "DeploymentType" String = "MULTI_NODE_READ_REPLICAS" as new,
    failover_mode "FailoverMode" String = "AUTOMATIC`, `NO_FAILOVER",
    kms_key_id "KmsKeyId" String as new,
    log_delivery_configuration "LogDeliveryConfiguration" influx_db_cluster::LogDeliveryConfiguration,
    maintenance_schedule "MaintenanceSchedule" influx_db_cluster::MaintenanceSchedule,
    name "Name" String as new, network_type "NetworkType" String = "IPV4`, `DUAL" as new,
    organization "Organization" String as new, password "Password" String as new, port "Port" i64,
    publicly_accessible "PubliclyAccessible" bool as new, tags "Tags" Vec<cfn::Tag>,
    username "Username" String as new,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String> as new,
    vpc_subnet_ids "VpcSubnetIds" Vec<String> as new} {attr_arn "Arn" String,
    attr_effective_db_parameter_group_identifier "EffectiveDbParameterGroupIdentifier" String,
    attr_endpoint "Endpoint" String, attr_engine_type "EngineType" String, attr_id "Id" String,
    attr_influx_auth_parameters_secret_arn "InfluxAuthParametersSecretArn" String,
    attr_member_count "MemberCount" i64, attr_member_mode_counts "MemberModeCounts" Json,
    attr_next_maintenance_time "NextMaintenanceTime" String,
    attr_reader_endpoint "ReaderEndpoint" String, attr_status "Status" String}
  mod influx_db_cluster
  LogDeliveryConfiguration "logdeliveryconfiguration"
    (s3_configuration "S3Configuration" S3Configuration) {}
  MaintenanceSchedule "maintenanceschedule"
    (preferred_maintenance_window "PreferredMaintenanceWindow" String, timezone "Timezone" String)
    {}
  S3Configuration "s3configuration" (bucket_name "BucketName" String, enabled "Enabled" bool) {}
}

resource! {
  InfluxDBInstance InfluxDBInstanceRef "AWS::Timestream::InfluxDBInstance"
    (cfn "timestream-influxdbinstance") () {allocated_storage "AllocatedStorage" i64,
    bucket "Bucket" String as new,
    db_instance_type "DbInstanceType" String = "db.influx.medium`, `db.influx.large`, `db.influx.xlarge`, `db.influx.2xlarge`, `db.influx.4xlarge`, `db.influx.8xlarge`, `db.influx.12xlarge`, `db.influx.16xlarge`, `db.influx.24xlarge",
    db_parameter_group_identifier "DbParameterGroupIdentifier" String,
    db_storage_type "DbStorageType" String = "InfluxIOIncludedT1`, `InfluxIOIncludedT2`, `InfluxIOIncludedT3",
    deployment_type "DeploymentType" String = "SINGLE_AZ`, `WITH_MULTIAZ_STANDBY",
    kms_key_id "KmsKeyId" String as new,
    log_delivery_configuration "LogDeliveryConfiguration" influx_db_instance::LogDeliveryConfiguration,
    maintenance_schedule "MaintenanceSchedule" influx_db_instance::MaintenanceSchedule,
    name "Name" String as new, network_type "NetworkType" String = "IPV4`, `DUAL" as new,
    organization "Organization" String as new, password "Password" String as new, port "Port" i64,
    publicly_accessible "PubliclyAccessible" bool as new, tags "Tags" Vec<cfn::Tag>,
    username "Username" String as new,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String> as new,
    vpc_subnet_ids "VpcSubnetIds" Vec<String> as new} {attr_arn "Arn" String,
    attr_availability_zone "AvailabilityZone" String, attr_db_cluster_id "DbClusterId" String,
    attr_endpoint "Endpoint" String, attr_id "Id" String,
    attr_influx_auth_parameters_secret_arn "InfluxAuthParametersSecretArn" String,
    attr_next_maintenance_time "NextMaintenanceTime" String,
    attr_secondary_availability_zone "SecondaryAvailabilityZone" String,
    attr_status "Status" String}
  mod influx_db_instance
  LogDeliveryConfiguration "logdeliveryconfiguration"
    (s3_configuration "S3Configuration" S3Configuration) {}
  MaintenanceSchedule "maintenanceschedule"
    (preferred_maintenance_window "PreferredMaintenanceWindow" String, timezone "Timezone" String)
    {}
  S3Configuration "s3configuration" (bucket_name "BucketName" String, enabled "Enabled" bool) {}
}

resource! {
  ScheduledQuery ScheduledQueryRef "AWS::Timestream::ScheduledQuery"
    (cfn "timestream-scheduledquery")
    (error_report_configuration "ErrorReportConfiguration" scheduled_query::ErrorReportConfiguration as new,
    notification_configuration "NotificationConfiguration" scheduled_query::NotificationConfiguration as new,
    query_string "QueryString" String as new,
    schedule_configuration "ScheduleConfiguration" scheduled_query::ScheduleConfiguration as new,
    scheduled_query_execution_role_arn "ScheduledQueryExecutionRoleArn" String as new)
    {client_token "ClientToken" String as new, kms_key_id "KmsKeyId" String as new,
    scheduled_query_name "ScheduledQueryName" String as new, tags "Tags" Vec<cfn::Tag>,
    target_configuration "TargetConfiguration" scheduled_query::TargetConfiguration as new}
    {attr_arn "Arn" String, attr_sq_error_report_configuration "SQErrorReportConfiguration" String,
    attr_sq_kms_key_id "SQKmsKeyId" String, attr_sq_name "SQName" String,
    attr_sq_notification_configuration "SQNotificationConfiguration" String,
    attr_sq_query_string "SQQueryString" String,
    attr_sq_schedule_configuration "SQScheduleConfiguration" String,
    attr_sq_scheduled_query_execution_role_arn "SQScheduledQueryExecutionRoleArn" String,
    attr_sq_target_configuration "SQTargetConfiguration" String}
  mod scheduled_query
  DimensionMapping "dimensionmapping"
    (dimension_value_type "DimensionValueType" String = "VARCHAR" as new, name "Name" String as new)
    {}
  ErrorReportConfiguration "errorreportconfiguration"
    (s3_configuration "S3Configuration" S3Configuration as new) {}
  MixedMeasureMapping "mixedmeasuremapping"
    (measure_value_type "MeasureValueType" String = "BIGINT`, `BOOLEAN`, `DOUBLE`, `VARCHAR`, `MULTI" as new)
    {measure_name "MeasureName" String as new,
    multi_measure_attribute_mappings "MultiMeasureAttributeMappings" Vec<MultiMeasureAttributeMapping> as new,
    source_column "SourceColumn" String as new,
    target_measure_name "TargetMeasureName" String as new}
  MultiMeasureAttributeMapping "multimeasureattributemapping"
    (measure_value_type "MeasureValueType" String = "BIGINT`, `BOOLEAN`, `DOUBLE`, `VARCHAR`, `TIMESTAMP" as new,
    source_column "SourceColumn" String as new)
    {target_multi_measure_attribute_name "TargetMultiMeasureAttributeName" String as new}
  MultiMeasureMappings "multimeasuremappings"
    (multi_measure_attribute_mappings "MultiMeasureAttributeMappings" Vec<MultiMeasureAttributeMapping> as new)
    {target_multi_measure_name "TargetMultiMeasureName" String as new}
  NotificationConfiguration "notificationconfiguration"
    (sns_configuration "SnsConfiguration" SnsConfiguration as new) {}
  S3Configuration "s3configuration" (bucket_name "BucketName" String as new)
    {encryption_option "EncryptionOption" String = "SSE_S3`, `SSE_KMS" as new,
    object_key_prefix "ObjectKeyPrefix" String as new}
  ScheduleConfiguration "scheduleconfiguration"
    (schedule_expression "ScheduleExpression" String as new) {}
  SnsConfiguration "snsconfiguration" (topic_arn "TopicArn" String as new) {}
  TargetConfiguration "targetconfiguration"
    (timestream_configuration "TimestreamConfiguration" TimestreamConfiguration as new) {}
  TimestreamConfiguration "timestreamconfiguration" (database_name "DatabaseName" String as new,
    dimension_mappings "DimensionMappings" Vec<DimensionMapping> as new,
    table_name "TableName" String as new, time_column "TimeColumn" String as new)
    {measure_name_column "MeasureNameColumn" String as new,
    mixed_measure_mappings "MixedMeasureMappings" Vec<MixedMeasureMapping> as new,
    multi_measure_mappings "MultiMeasureMappings" MultiMeasureMappings as new}
}

resource! {
  Table TableRef "AWS::Timestream::Table" (cfn "timestream-table")
    (database_name "DatabaseName" String as new)
    {magnetic_store_write_properties "MagneticStoreWriteProperties" table::MagneticStoreWriteProperties,
    retention_properties "RetentionProperties" table::RetentionProperties,
    schema "Schema" table::Schema, table_name "TableName" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_name "Name" String}
  mod table
  MagneticStoreRejectedDataLocation "magneticstorerejecteddatalocation" ()
    {s3_configuration "S3Configuration" S3Configuration}
  MagneticStoreWriteProperties "magneticstorewriteproperties"
    (enable_magnetic_store_writes "EnableMagneticStoreWrites" bool)
    {magnetic_store_rejected_data_location "MagneticStoreRejectedDataLocation" MagneticStoreRejectedDataLocation}
  PartitionKey "partitionkey" (r#type "Type" String = "DIMENSION`, `MEASURE")
    {enforcement_in_record "EnforcementInRecord" String = "REQUIRED`, `OPTIONAL",
    name "Name" String}
  RetentionProperties "retentionproperties" ()
    {magnetic_store_retention_period_in_days "MagneticStoreRetentionPeriodInDays" String,
    memory_store_retention_period_in_hours "MemoryStoreRetentionPeriodInHours" String}
  S3Configuration "s3configuration" (bucket_name "BucketName" String,
    encryption_option "EncryptionOption" String) {kms_key_id "KmsKeyId" String,
    object_key_prefix "ObjectKeyPrefix" String}
  Schema "schema" () {composite_partition_key "CompositePartitionKey" Vec<PartitionKey>}
}
