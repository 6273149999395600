// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Athena`, with the feature `athena`.

use crate::define::*;

resource! {
  CapacityReservation CapacityReservationRef "AWS::Athena::CapacityReservation"
    (cfn "athena-capacityreservation") (name "Name" String as new, target_dpus "TargetDpus" i64)
    {capacity_assignment_configuration "CapacityAssignmentConfiguration" capacity_reservation::CapacityAssignmentConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_allocated_dpus "AllocatedDpus" i64, attr_arn "Arn" String,
    attr_creation_time "CreationTime" String,
    attr_last_successful_allocation_time "LastSuccessfulAllocationTime" String,
    attr_status "Status" String}
  mod capacity_reservation
  CapacityAssignment "capacityassignment" (workgroup_names "WorkgroupNames" Vec<String>) {}
  CapacityAssignmentConfiguration "capacityassignmentconfiguration"
    (capacity_assignments "CapacityAssignments" Vec<CapacityAssignment>) {}
}

resource! {
  DataCatalog DataCatalogRef "AWS::Athena::DataCatalog" (cfn "athena-datacatalog")
    (name "Name" String as new, r#type "Type" String = "LAMBDA`, `GLUE`, `HIVE`, `FEDERATED")
    {connection_type "ConnectionType" String, description "Description" String,
    error "Error" String, parameters "Parameters" Dict<String>,
    status "Status" String = "CREATE_IN_PROGRESS`, `CREATE_COMPLETE`, `CREATE_FAILED`, `CREATE_FAILED_CLEANUP_IN_PROGRESS`, `CREATE_FAILED_CLEANUP_COMPLETE`, `CREATE_FAILED_CLEANUP_FAILED`, `DELETE_IN_PROGRESS`, `DELETE_COMPLETE`, `DELETE_FAILED",
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  NamedQuery NamedQueryRef "AWS::Athena::NamedQuery" (cfn "athena-namedquery")
    (database "Database" String as new, query_string "QueryString" String as new)
    {description "Description" String as new, name "Name" String as new,
    work_group "WorkGroup" String as new} {attr_named_query_id "NamedQueryId" String}
}

resource! {
  PreparedStatement PreparedStatementRef "AWS::Athena::PreparedStatement"
    (cfn "athena-preparedstatement") (query_statement "QueryStatement" String,
    statement_name "StatementName" String as new, work_group "WorkGroup" String as new)
    {description "Description" String} {}
}

resource! {
  SystemTables SystemTablesRef "AWS::Athena::SystemTables" (cfn "athena-systemtables")
    (table_name "TableName" String = "ALL" as new) {kms_key_arn "KmsKeyArn" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_last_modified_at "LastModifiedAt" String}
}

resource! {
  WorkGroup WorkGroupRef "AWS::Athena::WorkGroup" (cfn "athena-workgroup")
    (name "Name" String as new) {description "Description" String,
    recursive_delete_option "RecursiveDeleteOption" bool,
    state "State" String = "ENABLED`, `DISABLED", tags "Tags" Vec<cfn::Tag>,
    work_group_configuration "WorkGroupConfiguration" work_group::WorkGroupConfiguration,
    work_group_configuration_updates "WorkGroupConfigurationUpdates" work_group::WorkGroupConfigurationUpdates}
    {attr_creation_time "CreationTime" String,
    attr_work_group_configuration_engine_version_effective_engine_version "WorkGroupConfiguration.EngineVersion.EffectiveEngineVersion" String,
    attr_work_group_configuration_updates_engine_version_effective_engine_version "WorkGroupConfigurationUpdates.EngineVersion.EffectiveEngineVersion" String}
  mod work_group
  AclConfiguration "aclconfiguration"
    (s3_acl_option "S3AclOption" String = "BUCKET_OWNER_FULL_CONTROL") {}
  Classification "classification" () {name "Name" String, properties "Properties" Dict<String>}
  CloudWatchLoggingConfiguration "cloudwatchloggingconfiguration" () {enabled "Enabled" bool,
    log_group "LogGroup" String, log_stream_name_prefix "LogStreamNamePrefix" String,
    log_types "LogTypes" Dict<Vec<String>>}
  CustomerContentEncryptionConfiguration "customercontentencryptionconfiguration"
    (kms_key "KmsKey" String) {}
  EncryptionConfiguration "encryptionconfiguration"
    (encryption_option "EncryptionOption" String = "SSE_S3`, `SSE_KMS`, `CSE_KMS")
    {kms_key "KmsKey" String}
  EngineConfiguration "engineconfiguration" () {additional_configs "AdditionalConfigs" Dict<String>,
    classifications "Classifications" Vec<Classification>,
    coordinator_dpu_size "CoordinatorDpuSize" i64,
    default_executor_dpu_size "DefaultExecutorDpuSize" i64,
    max_concurrent_dpus "MaxConcurrentDpus" i64, spark_properties "SparkProperties" Dict<String>}
  EngineVersion "engineversion" () {effective_engine_version "EffectiveEngineVersion" String,
    selected_engine_version "SelectedEngineVersion" String}
  ManagedLoggingConfiguration "managedloggingconfiguration" () {enabled "Enabled" bool,
    kms_key "KmsKey" String}
  ManagedQueryResultsConfiguration "managedqueryresultsconfiguration" () {enabled "Enabled" bool,
    encryption_configuration "EncryptionConfiguration" ManagedStorageEncryptionConfiguration}
  ManagedStorageEncryptionConfiguration "managedstorageencryptionconfiguration" ()
    {kms_key "KmsKey" String}
  MonitoringConfiguration "monitoringconfiguration" ()
    {cloud_watch_logging_configuration "CloudWatchLoggingConfiguration" CloudWatchLoggingConfiguration,
    managed_logging_configuration "ManagedLoggingConfiguration" ManagedLoggingConfiguration,
    s3_logging_configuration "S3LoggingConfiguration" S3LoggingConfiguration}
  ResultConfiguration "resultconfiguration" ()
    {acl_configuration "AclConfiguration" AclConfiguration,
    encryption_configuration "EncryptionConfiguration" EncryptionConfiguration,
    expected_bucket_owner "ExpectedBucketOwner" String, output_location "OutputLocation" String}
  ResultConfigurationUpdates "resultconfigurationupdates" ()
    {acl_configuration "AclConfiguration" AclConfiguration,
    encryption_configuration "EncryptionConfiguration" EncryptionConfiguration,
    expected_bucket_owner "ExpectedBucketOwner" String, output_location "OutputLocation" String,
    remove_acl_configuration "RemoveAclConfiguration" bool,
    remove_encryption_configuration "RemoveEncryptionConfiguration" bool,
    remove_expected_bucket_owner "RemoveExpectedBucketOwner" bool,
    remove_output_location "RemoveOutputLocation" bool}
  S3LoggingConfiguration "s3loggingconfiguration" () {enabled "Enabled" bool,
    kms_key "KmsKey" String, log_location "LogLocation" String}
  WorkGroupConfiguration "workgroupconfiguration" ()
    {additional_configuration "AdditionalConfiguration" String,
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
  WorkGroupConfigurationUpdates "workgroupconfigurationupdates" ()
    {additional_configuration "AdditionalConfiguration" String,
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
