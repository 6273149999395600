// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DMS`, with the feature `dms`.

use crate::define::*;

resource! {
  Certificate CertificateRef "AWS::DMS::Certificate" (cfn "dms-certificate") ()
    {certificate_identifier "CertificateIdentifier" String as new,
    certificate_pem "CertificatePem" String as new,
    certificate_wallet "CertificateWallet" String as new}
    {attr_certificate_arn "CertificateArn" String}
}

resource! {
  DataMigration DataMigrationRef "AWS::DMS::DataMigration" (cfn "dms-datamigration")
    (data_migration_type "DataMigrationType" String = "full-load`, `cdc`, `full-load-and-cdc",
    migration_project_identifier "MigrationProjectIdentifier" String,
    service_access_role_arn "ServiceAccessRoleArn" String)
    {data_migration_identifier "DataMigrationIdentifier" String,
    data_migration_name "DataMigrationName" String,
    data_migration_settings "DataMigrationSettings" data_migration::DataMigrationSettings,
    source_data_settings "SourceDataSettings" Vec<data_migration::SourceDataSettings>,
    tags "Tags" Vec<cfn::Tag>} {attr_data_migration_arn "DataMigrationArn" String,
    attr_data_migration_create_time "DataMigrationCreateTime" String}
  mod data_migration
  DataMigrationSettings "datamigrationsettings" ()
    {cloudwatch_logs_enabled "CloudwatchLogsEnabled" bool, number_of_jobs "NumberOfJobs" i64,
    selection_rules "SelectionRules" String}
  SourceDataSettings "sourcedatasettings" () {cdc_start_position "CDCStartPosition" String,
    cdc_start_time "CDCStartTime" String, cdc_stop_time "CDCStopTime" String,
    slot_name "SlotName" String}
}

resource! {
  DataProvider DataProviderRef "AWS::DMS::DataProvider" (cfn "dms-dataprovider")
    (engine "Engine" String = "aurora`, `aurora_postgresql`, `mysql`, `oracle`, `postgres`, `sqlserver`, `redshift`, `mariadb`, `mongodb`, `docdb`, `db2`, `db2_zos`, `sybase")
    {data_provider_identifier "DataProviderIdentifier" String,
    data_provider_name "DataProviderName" String, description "Description" String,
    exact_settings "ExactSettings" bool, settings "Settings" data_provider::Settings,
    tags "Tags" Vec<cfn::Tag>, r#virtual "Virtual" bool}
    {attr_data_provider_arn "DataProviderArn" String,
    attr_data_provider_creation_time "DataProviderCreationTime" String}
  mod data_provider
  DocDbSettings "docdbsettings" (database_name "DatabaseName" String, port "Port" i64,
    server_name "ServerName" String) {certificate_arn "CertificateArn" String,
    ssl_mode "SslMode" String = "none`, `require`, `verify-full"}
  IbmDb2LuwSettings "ibmdb2luwsettings" (database_name "DatabaseName" String, port "Port" i64,
    server_name "ServerName" String, ssl_mode "SslMode" String = "none`, `verify-ca")
    {certificate_arn "CertificateArn" String, encryption_algorithm "EncryptionAlgorithm" i64,
    security_mechanism "SecurityMechanism" i64}
  IbmDb2zOsSettings "ibmdb2zossettings" (database_name "DatabaseName" String, port "Port" i64,
    server_name "ServerName" String, ssl_mode "SslMode" String = "none`, `verify-ca")
    {certificate_arn "CertificateArn" String}
  MariaDbSettings "mariadbsettings" (port "Port" i64, server_name "ServerName" String,
    ssl_mode "SslMode" String = "none`, `require`, `verify-ca`, `verify-full")
    {certificate_arn "CertificateArn" String}
  MicrosoftSqlServerSettings "microsoftsqlserversettings" (database_name "DatabaseName" String,
    port "Port" i64, server_name "ServerName" String,
    ssl_mode "SslMode" String = "none`, `require`, `verify-ca`, `verify-full")
    {certificate_arn "CertificateArn" String, s3_access_role_arn "S3AccessRoleArn" String,
    s3_path "S3Path" String}
  MongoDbSettings "mongodbsettings" (port "Port" i64, server_name "ServerName" String)
    {auth_mechanism "AuthMechanism" String = "default`, `mongodb_cr`, `scram_sha_1",
    auth_source "AuthSource" String, auth_type "AuthType" String = "no`, `password",
    certificate_arn "CertificateArn" String, database_name "DatabaseName" String,
    ssl_mode "SslMode" String = "none`, `require`, `verify-full"}
  MySqlSettings "mysqlsettings" (port "Port" i64, server_name "ServerName" String,
    ssl_mode "SslMode" String = "none`, `require`, `verify-ca`, `verify-full")
    {certificate_arn "CertificateArn" String}
  OracleSettings "oraclesettings" (database_name "DatabaseName" String, port "Port" i64,
    server_name "ServerName" String,
    ssl_mode "SslMode" String = "none`, `require`, `verify-ca`, `verify-full")
    {asm_server "AsmServer" String, certificate_arn "CertificateArn" String,
    s3_access_role_arn "S3AccessRoleArn" String, s3_path "S3Path" String,
    secrets_manager_oracle_asm_access_role_arn "SecretsManagerOracleAsmAccessRoleArn" String,
    secrets_manager_oracle_asm_secret_id "SecretsManagerOracleAsmSecretId" String,
    secrets_manager_security_db_encryption_access_role_arn "SecretsManagerSecurityDbEncryptionAccessRoleArn" String,
    secrets_manager_security_db_encryption_secret_id "SecretsManagerSecurityDbEncryptionSecretId" String}
  PostgreSqlSettings "postgresqlsettings" (database_name "DatabaseName" String, port "Port" i64,
    server_name "ServerName" String,
    ssl_mode "SslMode" String = "none`, `require`, `verify-ca`, `verify-full")
    {certificate_arn "CertificateArn" String}
  RedshiftSettings "redshiftsettings" (database_name "DatabaseName" String, port "Port" i64,
    server_name "ServerName" String) {}
  Settings "settings" () {doc_db_settings "DocDbSettings" DocDbSettings,
    ibm_db2_luw_settings "IbmDb2LuwSettings" IbmDb2LuwSettings,
    ibm_db2z_os_settings "IbmDb2zOsSettings" IbmDb2zOsSettings,
    maria_db_settings "MariaDbSettings" MariaDbSettings,
    microsoft_sql_server_settings "MicrosoftSqlServerSettings" MicrosoftSqlServerSettings,
    mongo_db_settings "MongoDbSettings" MongoDbSettings,
    my_sql_settings "MySqlSettings" MySqlSettings, oracle_settings "OracleSettings" OracleSettings,
    postgre_sql_settings "PostgreSqlSettings" PostgreSqlSettings,
    redshift_settings "RedshiftSettings" RedshiftSettings,
    sybase_ase_settings "SybaseAseSettings" SybaseAseSettings}
  SybaseAseSettings "sybaseasesettings" (port "Port" i64, server_name "ServerName" String,
    ssl_mode "SslMode" String = "none`, `require`, `verify-ca")
    {certificate_arn "CertificateArn" String, database_name "DatabaseName" String,
    encrypt_password "EncryptPassword" bool}
}

resource! {
  Endpoint EndpointRef "AWS::DMS::Endpoint" (cfn "dms-endpoint")
    (endpoint_type "EndpointType" String, engine_name "EngineName" String)
    {certificate_arn "CertificateArn" String, database_name "DatabaseName" String,
    doc_db_settings "DocDbSettings" endpoint::DocDbSettings,
    dynamo_db_settings "DynamoDbSettings" endpoint::DynamoDbSettings,
    elasticsearch_settings "ElasticsearchSettings" endpoint::ElasticsearchSettings,
    endpoint_identifier "EndpointIdentifier" String,
    extra_connection_attributes "ExtraConnectionAttributes" String,
    gcp_my_sql_settings "GcpMySQLSettings" endpoint::GcpMySQLSettings,
    ibm_db2_settings "IbmDb2Settings" endpoint::IbmDb2Settings,
    kafka_settings "KafkaSettings" endpoint::KafkaSettings,
    kinesis_settings "KinesisSettings" endpoint::KinesisSettings,
    kms_key_id "KmsKeyId" String as new,
    microsoft_sql_server_settings "MicrosoftSqlServerSettings" endpoint::MicrosoftSqlServerSettings,
    mongo_db_settings "MongoDbSettings" endpoint::MongoDbSettings,
    my_sql_settings "MySqlSettings" endpoint::MySqlSettings,
    neptune_settings "NeptuneSettings" endpoint::NeptuneSettings,
    oracle_settings "OracleSettings" endpoint::OracleSettings, password "Password" String,
    port "Port" i64, postgre_sql_settings "PostgreSqlSettings" endpoint::PostgreSqlSettings,
    redis_settings "RedisSettings" endpoint::RedisSettings,
    redshift_settings "RedshiftSettings" endpoint::RedshiftSettings,
    resource_identifier "ResourceIdentifier" String as new,
    s3_settings "S3Settings" endpoint::S3Settings, server_name "ServerName" String,
    ssl_mode "SslMode" String, sybase_settings "SybaseSettings" endpoint::SybaseSettings,
    tags "Tags" Vec<cfn::Tag>, username "Username" String} {attr_endpoint_arn "EndpointArn" String,
    attr_external_id "ExternalId" String}
  mod endpoint
  DocDbSettings "docdbsettings" () {docs_to_investigate "DocsToInvestigate" i64,
    extract_doc_id "ExtractDocId" bool, nesting_level "NestingLevel" String,
    secrets_manager_access_role_arn "SecretsManagerAccessRoleArn" String,
    secrets_manager_secret_id "SecretsManagerSecretId" String}
  DynamoDbSettings "dynamodbsettings" () {service_access_role_arn "ServiceAccessRoleArn" String}
  ElasticsearchSettings "elasticsearchsettings" () {endpoint_uri "EndpointUri" String as new,
    error_retry_duration "ErrorRetryDuration" i64,
    full_load_error_percentage "FullLoadErrorPercentage" i64,
    service_access_role_arn "ServiceAccessRoleArn" String}
  GcpMySQLSettings "gcpmysqlsettings" () {after_connect_script "AfterConnectScript" String,
    clean_source_metadata_on_mismatch "CleanSourceMetadataOnMismatch" bool,
    database_name "DatabaseName" String, events_poll_interval "EventsPollInterval" i64,
    max_file_size "MaxFileSize" i64, parallel_load_threads "ParallelLoadThreads" i64,
    password "Password" String, port "Port" i64,
    secrets_manager_access_role_arn "SecretsManagerAccessRoleArn" String,
    secrets_manager_secret_id "SecretsManagerSecretId" String, server_name "ServerName" String,
    server_timezone "ServerTimezone" String, username "Username" String}
  IbmDb2Settings "ibmdb2settings" () {current_lsn "CurrentLsn" String,
    keep_csv_files "KeepCsvFiles" bool, load_timeout "LoadTimeout" i64,
    max_file_size "MaxFileSize" i64, max_k_bytes_per_read "MaxKBytesPerRead" i64,
    secrets_manager_access_role_arn "SecretsManagerAccessRoleArn" String,
    secrets_manager_secret_id "SecretsManagerSecretId" String,
    set_data_capture_changes "SetDataCaptureChanges" bool, write_buffer_size "WriteBufferSize" i64}
  KafkaSettings "kafkasettings" () {broker "Broker" String,
    include_control_details "IncludeControlDetails" bool,
    include_null_and_empty "IncludeNullAndEmpty" bool,
    include_partition_value "IncludePartitionValue" bool,
    include_table_alter_operations "IncludeTableAlterOperations" bool,
    include_transaction_details "IncludeTransactionDetails" bool,
    message_format "MessageFormat" String, message_max_bytes "MessageMaxBytes" i64,
    no_hex_prefix "NoHexPrefix" bool,
    partition_include_schema_table "PartitionIncludeSchemaTable" bool,
    sasl_password "SaslPassword" String, sasl_user_name "SaslUserName" String,
    security_protocol "SecurityProtocol" String,
    ssl_ca_certificate_arn "SslCaCertificateArn" String,
    ssl_client_certificate_arn "SslClientCertificateArn" String,
    ssl_client_key_arn "SslClientKeyArn" String,
    ssl_client_key_password "SslClientKeyPassword" String, topic "Topic" String}
  KinesisSettings "kinesissettings" () {include_control_details "IncludeControlDetails" bool,
    include_null_and_empty "IncludeNullAndEmpty" bool,
    include_partition_value "IncludePartitionValue" bool,
    include_table_alter_operations "IncludeTableAlterOperations" bool,
    include_transaction_details "IncludeTransactionDetails" bool,
    message_format "MessageFormat" String, no_hex_prefix "NoHexPrefix" bool,
    partition_include_schema_table "PartitionIncludeSchemaTable" bool,
    service_access_role_arn "ServiceAccessRoleArn" String, stream_arn "StreamArn" String}
  MicrosoftSqlServerSettings "microsoftsqlserversettings" () {bcp_packet_size "BcpPacketSize" i64,
    control_tables_file_group "ControlTablesFileGroup" String, database_name "DatabaseName" String,
    force_lob_lookup "ForceLobLookup" bool, password "Password" String, port "Port" i64,
    query_single_always_on_node "QuerySingleAlwaysOnNode" bool,
    read_backup_only "ReadBackupOnly" bool, safeguard_policy "SafeguardPolicy" String,
    secrets_manager_access_role_arn "SecretsManagerAccessRoleArn" String,
    secrets_manager_secret_id "SecretsManagerSecretId" String, server_name "ServerName" String,
    tlog_access_mode "TlogAccessMode" String, trim_space_in_char "TrimSpaceInChar" bool,
    use_bcp_full_load "UseBcpFullLoad" bool, username "Username" String,
    use_third_party_backup_device "UseThirdPartyBackupDevice" bool}
  MongoDbSettings "mongodbsettings" () {auth_mechanism "AuthMechanism" String,
    auth_source "AuthSource" String, auth_type "AuthType" String as new,
    database_name "DatabaseName" String, docs_to_investigate "DocsToInvestigate" String,
    extract_doc_id "ExtractDocId" String, nesting_level "NestingLevel" String,
    password "Password" String, port "Port" i64,
    secrets_manager_access_role_arn "SecretsManagerAccessRoleArn" String,
    secrets_manager_secret_id "SecretsManagerSecretId" String, server_name "ServerName" String,
    username "Username" String}
  MySqlSettings "mysqlsettings" () {after_connect_script "AfterConnectScript" String,
    clean_source_metadata_on_mismatch "CleanSourceMetadataOnMismatch" bool,
    events_poll_interval "EventsPollInterval" i64, max_file_size "MaxFileSize" i64,
    parallel_load_threads "ParallelLoadThreads" i64,
    secrets_manager_access_role_arn "SecretsManagerAccessRoleArn" String,
    secrets_manager_secret_id "SecretsManagerSecretId" String,
    server_timezone "ServerTimezone" String, target_db_type "TargetDbType" String}
  NeptuneSettings "neptunesettings" () {error_retry_duration "ErrorRetryDuration" i64,
    iam_auth_enabled "IamAuthEnabled" bool, max_file_size "MaxFileSize" i64,
    max_retry_count "MaxRetryCount" i64, s3_bucket_folder "S3BucketFolder" String,
    s3_bucket_name "S3BucketName" String, service_access_role_arn "ServiceAccessRoleArn" String}
  OracleSettings "oraclesettings" () {access_alternate_directly "AccessAlternateDirectly" bool,
    additional_archived_log_dest_id "AdditionalArchivedLogDestId" i64,
    add_supplemental_logging "AddSupplementalLogging" bool,
    allow_select_nested_tables "AllowSelectNestedTables" bool,
    archived_log_dest_id "ArchivedLogDestId" i64, archived_logs_only "ArchivedLogsOnly" bool,
    asm_password "AsmPassword" String, asm_server "AsmServer" String, asm_user "AsmUser" String,
    char_length_semantics "CharLengthSemantics" String, direct_path_no_log "DirectPathNoLog" bool,
    direct_path_parallel_load "DirectPathParallelLoad" bool,
    enable_homogenous_tablespace "EnableHomogenousTablespace" bool,
    extra_archived_log_dest_ids "ExtraArchivedLogDestIds" Vec<i64>,
    fail_tasks_on_lob_truncation "FailTasksOnLobTruncation" bool,
    number_datatype_scale "NumberDatatypeScale" i64, oracle_path_prefix "OraclePathPrefix" String,
    parallel_asm_read_threads "ParallelAsmReadThreads" i64, read_ahead_blocks "ReadAheadBlocks" i64,
    read_table_space_name "ReadTableSpaceName" bool, replace_path_prefix "ReplacePathPrefix" bool,
    retry_interval "RetryInterval" i64,
    secrets_manager_access_role_arn "SecretsManagerAccessRoleArn" String,
    secrets_manager_oracle_asm_access_role_arn "SecretsManagerOracleAsmAccessRoleArn" String,
    secrets_manager_oracle_asm_secret_id "SecretsManagerOracleAsmSecretId" String,
    secrets_manager_secret_id "SecretsManagerSecretId" String,
    security_db_encryption "SecurityDbEncryption" String,
    security_db_encryption_name "SecurityDbEncryptionName" String,
    spatial_data_option_to_geo_json_function_name "SpatialDataOptionToGeoJsonFunctionName" String,
    standby_delay_time "StandbyDelayTime" i64,
    use_alternate_folder_for_online "UseAlternateFolderForOnline" bool, use_b_file "UseBFile" bool,
    use_direct_path_full_load "UseDirectPathFullLoad" bool,
    use_logminer_reader "UseLogminerReader" bool, use_path_prefix "UsePathPrefix" String}
  PostgreSqlSettings "postgresqlsettings" () {after_connect_script "AfterConnectScript" String,
    babelfish_database_name "BabelfishDatabaseName" String, capture_ddls "CaptureDdls" bool,
    database_mode "DatabaseMode" String, ddl_artifacts_schema "DdlArtifactsSchema" String,
    execute_timeout "ExecuteTimeout" i64,
    fail_tasks_on_lob_truncation "FailTasksOnLobTruncation" bool,
    heartbeat_enable "HeartbeatEnable" bool, heartbeat_frequency "HeartbeatFrequency" i64,
    heartbeat_schema "HeartbeatSchema" String, map_boolean_as_boolean "MapBooleanAsBoolean" bool,
    max_file_size "MaxFileSize" i64, plugin_name "PluginName" String,
    secrets_manager_access_role_arn "SecretsManagerAccessRoleArn" String,
    secrets_manager_secret_id "SecretsManagerSecretId" String, slot_name "SlotName" String}
  RedisSettings "redissettings" () {auth_password "AuthPassword" String,
    auth_type "AuthType" String, auth_user_name "AuthUserName" String, port "Port" f64,
    server_name "ServerName" String, ssl_ca_certificate_arn "SslCaCertificateArn" String,
    ssl_security_protocol "SslSecurityProtocol" String}
  RedshiftSettings "redshiftsettings" () {accept_any_date "AcceptAnyDate" bool,
    after_connect_script "AfterConnectScript" String, bucket_folder "BucketFolder" String,
    bucket_name "BucketName" String, case_sensitive_names "CaseSensitiveNames" bool,
    comp_update "CompUpdate" bool, connection_timeout "ConnectionTimeout" i64,
    date_format "DateFormat" String, empty_as_null "EmptyAsNull" bool,
    encryption_mode "EncryptionMode" String, explicit_ids "ExplicitIds" bool,
    file_transfer_upload_streams "FileTransferUploadStreams" i64, load_timeout "LoadTimeout" i64,
    map_boolean_as_boolean "MapBooleanAsBoolean" bool, max_file_size "MaxFileSize" i64,
    remove_quotes "RemoveQuotes" bool, replace_chars "ReplaceChars" String,
    replace_invalid_chars "ReplaceInvalidChars" String,
    secrets_manager_access_role_arn "SecretsManagerAccessRoleArn" String,
    secrets_manager_secret_id "SecretsManagerSecretId" String,
    server_side_encryption_kms_key_id "ServerSideEncryptionKmsKeyId" String,
    service_access_role_arn "ServiceAccessRoleArn" String, time_format "TimeFormat" String,
    trim_blanks "TrimBlanks" bool, truncate_columns "TruncateColumns" bool,
    write_buffer_size "WriteBufferSize" i64}
  S3Settings "s3settings" () {add_column_name "AddColumnName" bool,
    add_trailing_padding_character "AddTrailingPaddingCharacter" bool,
    bucket_folder "BucketFolder" String, bucket_name "BucketName" String,
    canned_acl_for_objects "CannedAclForObjects" String,
    cdc_inserts_and_updates "CdcInsertsAndUpdates" bool, cdc_inserts_only "CdcInsertsOnly" bool,
    cdc_max_batch_interval "CdcMaxBatchInterval" i64, cdc_min_file_size "CdcMinFileSize" i64,
    cdc_path "CdcPath" String, compression_type "CompressionType" String,
    csv_delimiter "CsvDelimiter" String, csv_no_sup_value "CsvNoSupValue" String,
    csv_null_value "CsvNullValue" String, csv_row_delimiter "CsvRowDelimiter" String,
    data_format "DataFormat" String, data_page_size "DataPageSize" i64,
    date_partition_delimiter "DatePartitionDelimiter" String,
    date_partition_enabled "DatePartitionEnabled" bool,
    date_partition_sequence "DatePartitionSequence" String,
    date_partition_timezone "DatePartitionTimezone" String,
    dict_page_size_limit "DictPageSizeLimit" i64, enable_statistics "EnableStatistics" bool,
    encoding_type "EncodingType" String, encryption_mode "EncryptionMode" String,
    expected_bucket_owner "ExpectedBucketOwner" String,
    external_table_definition "ExternalTableDefinition" String,
    glue_catalog_generation "GlueCatalogGeneration" bool, ignore_header_rows "IgnoreHeaderRows" i64,
    include_op_for_full_load "IncludeOpForFullLoad" bool, max_file_size "MaxFileSize" i64,
    parquet_timestamp_in_millisecond "ParquetTimestampInMillisecond" bool,
    parquet_version "ParquetVersion" String, preserve_transactions "PreserveTransactions" bool,
    rfc4180 "Rfc4180" bool, row_group_length "RowGroupLength" i64,
    server_side_encryption_kms_key_id "ServerSideEncryptionKmsKeyId" String,
    service_access_role_arn "ServiceAccessRoleArn" String,
    timestamp_column_name "TimestampColumnName" String,
    use_csv_no_sup_value "UseCsvNoSupValue" bool,
    use_task_start_time_for_full_load_timestamp "UseTaskStartTimeForFullLoadTimestamp" bool}
  SybaseSettings "sybasesettings" ()
    {secrets_manager_access_role_arn "SecretsManagerAccessRoleArn" String,
    secrets_manager_secret_id "SecretsManagerSecretId" String}
}

resource! {
  EventSubscription EventSubscriptionRef "AWS::DMS::EventSubscription" (cfn "dms-eventsubscription")
    (sns_topic_arn "SnsTopicArn" String) {enabled "Enabled" bool,
    event_categories "EventCategories" Vec<String>, source_ids "SourceIds" Vec<String> as new,
    source_type "SourceType" String, subscription_name "SubscriptionName" String as new,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  InstanceProfile InstanceProfileRef "AWS::DMS::InstanceProfile" (cfn "dms-instanceprofile") ()
    {availability_zone "AvailabilityZone" String, description "Description" String,
    instance_profile_identifier "InstanceProfileIdentifier" String,
    instance_profile_name "InstanceProfileName" String, kms_key_arn "KmsKeyArn" String,
    network_type "NetworkType" String = "IPV4`, `DUAL",
    publicly_accessible "PubliclyAccessible" bool,
    subnet_group_identifier "SubnetGroupIdentifier" String, tags "Tags" Vec<cfn::Tag>,
    vpc_security_groups "VpcSecurityGroups" Vec<String>}
    {attr_instance_profile_arn "InstanceProfileArn" String,
    attr_instance_profile_creation_time "InstanceProfileCreationTime" String}
}

resource! {
  MigrationProject MigrationProjectRef "AWS::DMS::MigrationProject" (cfn "dms-migrationproject") ()
    {description "Description" String,
    instance_profile_identifier "InstanceProfileIdentifier" String,
    migration_project_identifier "MigrationProjectIdentifier" String,
    migration_project_name "MigrationProjectName" String,
    schema_conversion_application_attributes "SchemaConversionApplicationAttributes" migration_project::SchemaConversionApplicationAttributes,
    source_data_provider_descriptors "SourceDataProviderDescriptors" Vec<migration_project::DataProviderDescriptor>,
    tags "Tags" Vec<cfn::Tag>,
    target_data_provider_descriptors "TargetDataProviderDescriptors" Vec<migration_project::DataProviderDescriptor>,
    transformation_rules "TransformationRules" String}
    {attr_instance_profile_arn "InstanceProfileArn" String,
    attr_instance_profile_name "InstanceProfileName" String,
    attr_migration_project_arn "MigrationProjectArn" String,
    attr_migration_project_creation_time "MigrationProjectCreationTime" String}
  mod migration_project
  DataProviderDescriptor "dataproviderdescriptor" () {data_provider_arn "DataProviderArn" String,
    data_provider_identifier "DataProviderIdentifier" String,
    data_provider_name "DataProviderName" String,
    secrets_manager_access_role_arn "SecretsManagerAccessRoleArn" String,
    secrets_manager_secret_id "SecretsManagerSecretId" String}
  SchemaConversionApplicationAttributes "schemaconversionapplicationattributes" ()
    {s3_bucket_path "S3BucketPath" String, s3_bucket_role_arn "S3BucketRoleArn" String}
}

resource! {
  ReplicationConfig ReplicationConfigRef "AWS::DMS::ReplicationConfig" (cfn "dms-replicationconfig")
    (compute_config "ComputeConfig" replication_config::ComputeConfig,
    replication_config_identifier "ReplicationConfigIdentifier" String,
    replication_type "ReplicationType" String = "full-load`, `full-load-and-cdc`, `cdc",
    source_endpoint_arn "SourceEndpointArn" String, table_mappings "TableMappings" Json,
    target_endpoint_arn "TargetEndpointArn" String)
    {replication_settings "ReplicationSettings" Json,
    resource_identifier "ResourceIdentifier" String as new,
    supplemental_settings "SupplementalSettings" Json, tags "Tags" Vec<cfn::Tag>}
    {attr_replication_config_arn "ReplicationConfigArn" String}
  mod replication_config
  ComputeConfig "computeconfig" (max_capacity_units "MaxCapacityUnits" i64)
    {availability_zone "AvailabilityZone" String, dns_name_servers "DnsNameServers" String,
    kms_key_id "KmsKeyId" String, min_capacity_units "MinCapacityUnits" i64,
    multi_az "MultiAZ" bool, preferred_maintenance_window "PreferredMaintenanceWindow" String,
    replication_subnet_group_id "ReplicationSubnetGroupId" String,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>}
}

resource! {
  ReplicationInstance ReplicationInstanceRef "AWS::DMS::ReplicationInstance"
    (cfn "dms-replicationinstance") (replication_instance_class "ReplicationInstanceClass" String)
    {allocated_storage "AllocatedStorage" i64,
    allow_major_version_upgrade "AllowMajorVersionUpgrade" bool,
    auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool,
    availability_zone "AvailabilityZone" String, dns_name_servers "DnsNameServers" String as new,
    engine_version "EngineVersion" String, kms_key_id "KmsKeyId" String as new,
    multi_az "MultiAZ" bool, network_type "NetworkType" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    publicly_accessible "PubliclyAccessible" bool as new,
    replication_instance_identifier "ReplicationInstanceIdentifier" String,
    replication_subnet_group_identifier "ReplicationSubnetGroupIdentifier" String as new,
    resource_identifier "ResourceIdentifier" String as new, tags "Tags" Vec<cfn::Tag>,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>}
    {attr_replication_instance_arn "ReplicationInstanceArn" String,
    attr_replication_instance_private_ip_addresses "ReplicationInstancePrivateIpAddresses" String,
    attr_replication_instance_public_ip_addresses "ReplicationInstancePublicIpAddresses" String}
}

resource! {
  ReplicationSubnetGroup ReplicationSubnetGroupRef "AWS::DMS::ReplicationSubnetGroup"
    (cfn "dms-replicationsubnetgroup")
    (replication_subnet_group_description "ReplicationSubnetGroupDescription" String,
    subnet_ids "SubnetIds" Vec<String>)
    {replication_subnet_group_identifier "ReplicationSubnetGroupIdentifier" String as new,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  ReplicationTask ReplicationTaskRef "AWS::DMS::ReplicationTask" (cfn "dms-replicationtask")
    (migration_type "MigrationType" String = "full-load`, `cdc`, `full-load-and-cdc" as new,
    replication_instance_arn "ReplicationInstanceArn" String as new,
    source_endpoint_arn "SourceEndpointArn" String as new, table_mappings "TableMappings" String,
    target_endpoint_arn "TargetEndpointArn" String as new)
    {cdc_start_position "CdcStartPosition" String, cdc_start_time "CdcStartTime" f64,
    cdc_stop_position "CdcStopPosition" String,
    replication_task_identifier "ReplicationTaskIdentifier" String,
    replication_task_settings "ReplicationTaskSettings" String,
    resource_identifier "ResourceIdentifier" String as new, tags "Tags" Vec<cfn::Tag>,
    task_data "TaskData" String} {attr_replication_task_arn "ReplicationTaskArn" String}
}
