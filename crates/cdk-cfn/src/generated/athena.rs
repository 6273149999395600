// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Athena`, with the feature `athena`.

use crate::cfn::define::*;

resource! {
  CapacityReservation CapacityReservationRef "AWS::Athena::CapacityReservation" (name "Name" String,
    target_dpus "TargetDpus" i64)
    {capacity_assignment_configuration "CapacityAssignmentConfiguration" capacity_reservation::CapacityAssignmentConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_allocated_dpus "AllocatedDpus" i64, attr_arn "Arn" String,
    attr_creation_time "CreationTime" String,
    attr_last_successful_allocation_time "LastSuccessfulAllocationTime" String,
    attr_status "Status" String}
}
shapes! { capacity_reservation "AWS::Athena::CapacityReservation"
  CapacityAssignment (workgroup_names "WorkgroupNames" Vec<String>) {}
  CapacityAssignmentConfiguration
    (capacity_assignments "CapacityAssignments" Vec<CapacityAssignment>) {}
}

resource! {
  DataCatalog DataCatalogRef "AWS::Athena::DataCatalog" (name "Name" String, r#type "Type" String)
    {connection_type "ConnectionType" String, description "Description" String,
    error "Error" String, parameters "Parameters" Dict<String>, status "Status" String,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  NamedQuery NamedQueryRef "AWS::Athena::NamedQuery" (database "Database" String,
    query_string "QueryString" String) {description "Description" String, name "Name" String,
    work_group "WorkGroup" String} {attr_named_query_id "NamedQueryId" String}
}

resource! {
  PreparedStatement PreparedStatementRef "AWS::Athena::PreparedStatement"
    (query_statement "QueryStatement" String, statement_name "StatementName" String,
    work_group "WorkGroup" String) {description "Description" String} {}
}

resource! {
  SystemTables SystemTablesRef "AWS::Athena::SystemTables" (table_name "TableName" String)
    {kms_key_arn "KmsKeyArn" String, tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_last_modified_at "LastModifiedAt" String}
}

resource! {
  WorkGroup WorkGroupRef "AWS::Athena::WorkGroup" (name "Name" String)
    {description "Description" String, recursive_delete_option "RecursiveDeleteOption" bool,
    state "State" String, tags "Tags" Vec<cfn::Tag>,
    work_group_configuration "WorkGroupConfiguration" work_group::WorkGroupConfiguration,
    work_group_configuration_updates "WorkGroupConfigurationUpdates" work_group::WorkGroupConfigurationUpdates}
    {attr_creation_time "CreationTime" String,
    attr_work_group_configuration_engine_version_effective_engine_version "WorkGroupConfiguration.EngineVersion.EffectiveEngineVersion" String,
    attr_work_group_configuration_updates_engine_version_effective_engine_version "WorkGroupConfigurationUpdates.EngineVersion.EffectiveEngineVersion" String}
}
shapes! { work_group "AWS::Athena::WorkGroup"
  AclConfiguration (s3_acl_option "S3AclOption" String) {}
  Classification () {name "Name" String, properties "Properties" Dict<String>}
  CloudWatchLoggingConfiguration () {enabled "Enabled" bool, log_group "LogGroup" String,
    log_stream_name_prefix "LogStreamNamePrefix" String, log_types "LogTypes" Dict<Vec<String>>}
  CustomerContentEncryptionConfiguration (kms_key "KmsKey" String) {}
  EncryptionConfiguration (encryption_option "EncryptionOption" String) {kms_key "KmsKey" String}
  EngineConfiguration () {additional_configs "AdditionalConfigs" Dict<String>,
    classifications "Classifications" Vec<Classification>,
    coordinator_dpu_size "CoordinatorDpuSize" i64,
    default_executor_dpu_size "DefaultExecutorDpuSize" i64,
    max_concurrent_dpus "MaxConcurrentDpus" i64, spark_properties "SparkProperties" Dict<String>}
  EngineVersion () {effective_engine_version "EffectiveEngineVersion" String,
    selected_engine_version "SelectedEngineVersion" String}
  ManagedLoggingConfiguration () {enabled "Enabled" bool, kms_key "KmsKey" String}
  ManagedQueryResultsConfiguration () {enabled "Enabled" bool,
    encryption_configuration "EncryptionConfiguration" ManagedStorageEncryptionConfiguration}
  ManagedStorageEncryptionConfiguration () {kms_key "KmsKey" String}
  MonitoringConfiguration ()
    {cloud_watch_logging_configuration "CloudWatchLoggingConfiguration" CloudWatchLoggingConfiguration,
    managed_logging_configuration "ManagedLoggingConfiguration" ManagedLoggingConfiguration,
    s3_logging_configuration "S3LoggingConfiguration" S3LoggingConfiguration}
  ResultConfiguration () {acl_configuration "AclConfiguration" AclConfiguration,
    encryption_configuration "EncryptionConfiguration" EncryptionConfiguration,
    expected_bucket_owner "ExpectedBucketOwner" String, output_location "OutputLocation" String}
  ResultConfigurationUpdates () {acl_configuration "AclConfiguration" AclConfiguration,
    encryption_configuration "EncryptionConfiguration" EncryptionConfiguration,
    expected_bucket_owner "ExpectedBucketOwner" String, output_location "OutputLocation" String,
    remove_acl_configuration "RemoveAclConfiguration" bool,
    remove_encryption_configuration "RemoveEncryptionConfiguration" bool,
    remove_expected_bucket_owner "RemoveExpectedBucketOwner" bool,
    remove_output_location "RemoveOutputLocation" bool}
  S3LoggingConfiguration () {enabled "Enabled" bool, kms_key "KmsKey" String,
    log_location "LogLocation" String}
  WorkGroupConfiguration () {additional_configuration "AdditionalConfiguration" String,
    bytes_scanned_cutoff_per_query "BytesScannedCutoffPerQuery" i64,
    customer_content_encryption_configuration "CustomerContentEncryptionConfiguration" CustomerContentEncryptionConfiguration,
    enforce_work_group_configuration "EnforceWorkGroupConfiguration" bool,
    engine_configuration "EngineConfiguration" EngineConfiguration,
    engine_version "EngineVersion" EngineVersion, execution_role "ExecutionRole" String,
    managed_query_results_configuration "ManagedQueryResultsConfiguration" ManagedQueryResultsConfiguration,
    monitoring_configuration "MonitoringConfiguration" MonitoringConfiguration,
    publish_cloud_watch_metrics_enabled "PublishCloudWatchMetricsEnabled" bool,
    requester_pays_enabled "RequesterPaysEnabled" bool,
    result_configuration "ResultConfiguration" ResultConfiguration}
  WorkGroupConfigurationUpdates () {additional_configuration "AdditionalConfiguration" String,
    bytes_scanned_cutoff_per_query "BytesScannedCutoffPerQuery" i64,
    customer_content_encryption_configuration "CustomerContentEncryptionConfiguration" CustomerContentEncryptionConfiguration,
    enforce_work_group_configuration "EnforceWorkGroupConfiguration" bool,
    engine_configuration "EngineConfiguration" EngineConfiguration,
    engine_version "EngineVersion" EngineVersion, execution_role "ExecutionRole" String,
    managed_query_results_configuration "ManagedQueryResultsConfiguration" ManagedQueryResultsConfiguration,
    monitoring_configuration "MonitoringConfiguration" MonitoringConfiguration,
    publish_cloud_watch_metrics_enabled "PublishCloudWatchMetricsEnabled" bool,
    remove_bytes_scanned_cutoff_per_query "RemoveBytesScannedCutoffPerQuery" bool,
    remove_customer_content_encryption_configuration "RemoveCustomerContentEncryptionConfiguration" bool,
    requester_pays_enabled "RequesterPaysEnabled" bool,
    result_configuration_updates "ResultConfigurationUpdates" ResultConfigurationUpdates}
}
