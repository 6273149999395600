// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Glue`, with the feature `glue`.

use crate::cfn::define::*;

resource! {
  Blueprint BlueprintRef "AWS::Glue::Blueprint" (blueprint_location "BlueprintLocation" String,
    name "Name" String) {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_on "CreatedOn" String,
    attr_last_modified_on "LastModifiedOn" String, attr_parameter_spec "ParameterSpec" String,
    attr_status "Status" String}
}

resource! {
  Catalog CatalogRef "AWS::Glue::Catalog" (name "Name" String)
    {allow_full_table_external_data_access "AllowFullTableExternalDataAccess" String,
    catalog_properties "CatalogProperties" catalog::CatalogProperties,
    create_database_default_permissions "CreateDatabaseDefaultPermissions" Vec<catalog::PrincipalPermissions>,
    create_table_default_permissions "CreateTableDefaultPermissions" Vec<catalog::PrincipalPermissions>,
    description "Description" String,
    federated_catalog "FederatedCatalog" catalog::FederatedCatalog,
    overwrite_child_resource_permissions_with_default "OverwriteChildResourcePermissionsWithDefault" String,
    parameters "Parameters" Dict<String>, tags "Tags" Vec<cfn::Tag>,
    target_redshift_catalog "TargetRedshiftCatalog" catalog::TargetRedshiftCatalog}
    {attr_catalog_id "CatalogId" String,
    attr_catalog_properties_custom_properties "CatalogProperties.CustomProperties" Json,
    attr_catalog_properties_data_lake_access_properties_managed_workgroup_name "CatalogProperties.DataLakeAccessProperties.ManagedWorkgroupName" String,
    attr_catalog_properties_data_lake_access_properties_managed_workgroup_status "CatalogProperties.DataLakeAccessProperties.ManagedWorkgroupStatus" String,
    attr_catalog_properties_data_lake_access_properties_redshift_database_name "CatalogProperties.DataLakeAccessProperties.RedshiftDatabaseName" String,
    attr_create_time "CreateTime" String,
    attr_federated_catalog_sync_configuration_assets_sync_configuration_managed_crawler_details "FederatedCatalog.SyncConfiguration.AssetsSyncConfiguration.ManagedCrawlerDetails" Json,
    attr_federated_catalog_sync_configuration_assets_sync_configuration_managed_crawler_details_crawler_arn "FederatedCatalog.SyncConfiguration.AssetsSyncConfiguration.ManagedCrawlerDetails.CrawlerArn" String,
    attr_federated_catalog_sync_configuration_assets_sync_configuration_managed_crawler_details_error "FederatedCatalog.SyncConfiguration.AssetsSyncConfiguration.ManagedCrawlerDetails.Error" Json,
    attr_federated_catalog_sync_configuration_assets_sync_configuration_managed_crawler_details_error_error_code "FederatedCatalog.SyncConfiguration.AssetsSyncConfiguration.ManagedCrawlerDetails.Error.ErrorCode" String,
    attr_federated_catalog_sync_configuration_assets_sync_configuration_managed_crawler_details_error_error_message "FederatedCatalog.SyncConfiguration.AssetsSyncConfiguration.ManagedCrawlerDetails.Error.ErrorMessage" String,
    attr_federated_catalog_sync_configuration_assets_sync_configuration_managed_crawler_details_status "FederatedCatalog.SyncConfiguration.AssetsSyncConfiguration.ManagedCrawlerDetails.Status" String,
    attr_federated_catalog_sync_configuration_lineage_sync_configuration_managed_crawler_details "FederatedCatalog.SyncConfiguration.LineageSyncConfiguration.ManagedCrawlerDetails" Json,
    attr_federated_catalog_sync_configuration_lineage_sync_configuration_managed_crawler_details_crawler_arn "FederatedCatalog.SyncConfiguration.LineageSyncConfiguration.ManagedCrawlerDetails.CrawlerArn" String,
    attr_federated_catalog_sync_configuration_lineage_sync_configuration_managed_crawler_details_error "FederatedCatalog.SyncConfiguration.LineageSyncConfiguration.ManagedCrawlerDetails.Error" Json,
    attr_federated_catalog_sync_configuration_lineage_sync_configuration_managed_crawler_details_error_error_code "FederatedCatalog.SyncConfiguration.LineageSyncConfiguration.ManagedCrawlerDetails.Error.ErrorCode" String,
    attr_federated_catalog_sync_configuration_lineage_sync_configuration_managed_crawler_details_error_error_message "FederatedCatalog.SyncConfiguration.LineageSyncConfiguration.ManagedCrawlerDetails.Error.ErrorMessage" String,
    attr_federated_catalog_sync_configuration_lineage_sync_configuration_managed_crawler_details_status "FederatedCatalog.SyncConfiguration.LineageSyncConfiguration.ManagedCrawlerDetails.Status" String,
    attr_resource_arn "ResourceArn" String, attr_update_time "UpdateTime" String}
}
shapes! { catalog "AWS::Glue::Catalog"
  AssetsSyncConfiguration (status "Status" String)
    {managed_crawler_details "ManagedCrawlerDetails" ManagedCrawlerDetails,
    refresh_interval_minutes "RefreshIntervalMinutes" i64}
  CatalogProperties () {custom_properties "CustomProperties" Dict<String>,
    data_lake_access_properties "DataLakeAccessProperties" DataLakeAccessProperties}
  DataLakeAccessProperties ()
    {allow_full_table_external_data_access "AllowFullTableExternalDataAccess" String,
    catalog_type "CatalogType" String, data_lake_access "DataLakeAccess" bool,
    data_transfer_role "DataTransferRole" String, kms_key "KmsKey" String,
    managed_workgroup_name "ManagedWorkgroupName" String,
    managed_workgroup_status "ManagedWorkgroupStatus" String,
    redshift_database_name "RedshiftDatabaseName" String}
  DataLakePrincipal () {data_lake_principal_identifier "DataLakePrincipalIdentifier" String}
  ErrorDetail () {error_code "ErrorCode" String, error_message "ErrorMessage" String}
  FederatedCatalog () {connection_name "ConnectionName" String,
    connection_type "ConnectionType" String, identifier "Identifier" String,
    sync_configuration "SyncConfiguration" SyncConfiguration}
  LineageSyncConfiguration (status "Status" String)
    {managed_crawler_details "ManagedCrawlerDetails" ManagedCrawlerDetails,
    refresh_interval_minutes "RefreshIntervalMinutes" i64}
  ManagedCrawlerDetails () {crawler_arn "CrawlerArn" String, error "Error" ErrorDetail,
    status "Status" String}
  PrincipalPermissions () {permissions "Permissions" Vec<String>,
    principal "Principal" DataLakePrincipal}
  SyncConfiguration (role_arn "RoleArn" String)
    {assets_sync_configuration "AssetsSyncConfiguration" AssetsSyncConfiguration,
    lineage_sync_configuration "LineageSyncConfiguration" LineageSyncConfiguration}
  TargetRedshiftCatalog (catalog_arn "CatalogArn" String) {}
}

resource! {
  Classifier ClassifierRef "AWS::Glue::Classifier" ()
    {csv_classifier "CsvClassifier" classifier::CsvClassifier,
    grok_classifier "GrokClassifier" classifier::GrokClassifier,
    json_classifier "JsonClassifier" classifier::JsonClassifier,
    xml_classifier "XMLClassifier" classifier::XMLClassifier} {attr_name "Name" String}
}
shapes! { classifier "AWS::Glue::Classifier"
  CsvClassifier () {allow_single_column "AllowSingleColumn" bool,
    contains_custom_datatype "ContainsCustomDatatype" Vec<String>,
    contains_header "ContainsHeader" String,
    custom_datatype_configured "CustomDatatypeConfigured" bool, delimiter "Delimiter" String,
    disable_value_trimming "DisableValueTrimming" bool, header "Header" Vec<String>,
    name "Name" String, quote_symbol "QuoteSymbol" String}
  GrokClassifier (classification "Classification" String, grok_pattern "GrokPattern" String)
    {custom_patterns "CustomPatterns" String, name "Name" String}
  JsonClassifier (json_path "JsonPath" String) {name "Name" String}
  XMLClassifier (classification "Classification" String, row_tag "RowTag" String)
    {name "Name" String}
}

resource! {
  Connection ConnectionRef "AWS::Glue::Connection" (catalog_id "CatalogId" String,
    connection_input "ConnectionInput" connection::ConnectionInput) {tags "Tags" Json}
    {attr_name "Name" String}
}
shapes! { connection "AWS::Glue::Connection"
  AuthenticationConfiguration (authentication_type "AuthenticationType" String)
    {basic_authentication_credentials "BasicAuthenticationCredentials" BasicAuthenticationCredentials,
    custom_authentication_credentials "CustomAuthenticationCredentials" Json,
    kms_key_arn "KmsKeyArn" String, o_auth2_properties "OAuth2Properties" OAuth2Properties,
    secret_arn "SecretArn" String}
  AuthorizationCodeProperties () {authorization_code "AuthorizationCode" String,
    redirect_uri "RedirectUri" String}
  BasicAuthenticationCredentials () {password "Password" String, username "Username" String}
  ConnectionInput (connection_type "ConnectionType" String)
    {athena_properties "AthenaProperties" Json,
    authentication_configuration "AuthenticationConfiguration" AuthenticationConfiguration,
    connection_properties "ConnectionProperties" Json, description "Description" String,
    match_criteria "MatchCriteria" Vec<String>, name "Name" String,
    physical_connection_requirements "PhysicalConnectionRequirements" PhysicalConnectionRequirements,
    python_properties "PythonProperties" Json, spark_properties "SparkProperties" Json,
    validate_credentials "ValidateCredentials" bool,
    validate_for_compute_environments "ValidateForComputeEnvironments" Vec<String>}
  OAuth2ClientApplication ()
    {aws_managed_client_application_reference "AWSManagedClientApplicationReference" String,
    user_managed_client_application_client_id "UserManagedClientApplicationClientId" String}
  OAuth2Credentials () {access_token "AccessToken" String, jwt_token "JwtToken" String,
    refresh_token "RefreshToken" String,
    user_managed_client_application_client_secret "UserManagedClientApplicationClientSecret" String}
  OAuth2Properties ()
    {authorization_code_properties "AuthorizationCodeProperties" AuthorizationCodeProperties,
    o_auth2_client_application "OAuth2ClientApplication" OAuth2ClientApplication,
    o_auth2_credentials "OAuth2Credentials" OAuth2Credentials,
    o_auth2_grant_type "OAuth2GrantType" String, token_url "TokenUrl" String,
    token_url_parameters_map "TokenUrlParametersMap" Json}
  PhysicalConnectionRequirements () {availability_zone "AvailabilityZone" String,
    security_group_id_list "SecurityGroupIdList" Vec<String>, subnet_id "SubnetId" String}
}

resource! {
  ConnectionType ConnectionTypeRef "AWS::Glue::ConnectionType"
    (connection_type "ConnectionType" String,
    rest_configuration "RestConfiguration" connection_type::RestConfiguration)
    {connection_properties "ConnectionProperties" connection_type::ConnectionPropertiesConfiguration,
    connector_authentication_configuration "ConnectorAuthenticationConfiguration" connection_type::ConnectorAuthenticationConfiguration,
    description "Description" String, integration_type "IntegrationType" String,
    tags "Tags" Vec<cfn::Tag>} {attr_connection_type_arn "ConnectionTypeArn" String}
}
shapes! { connection_type "AWS::Glue::ConnectionType"
  BasicAuthenticationProperties () {password "Password" SecretConnectorProperty,
    username "Username" SecretConnectorProperty}
  BetweenConfiguration () {high_bound_key "HighBoundKey" String, low_bound_key "LowBoundKey" String,
    template "Template" String}
  ClientCredentialsProperties () {client_id "ClientId" SecretConnectorProperty,
    client_secret "ClientSecret" SecretConnectorProperty, content_type "ContentType" String,
    request_method "RequestMethod" String, scope "Scope" ConnectorProperty,
    token_url "TokenUrl" ConnectorProperty,
    token_url_parameters "TokenUrlParameters" Vec<ConnectorProperty>}
  ConnectionPropertiesConfiguration ()
    {additional_request_parameters "AdditionalRequestParameters" Vec<ConnectorProperty>,
    url "Url" ConnectorProperty}
  ConnectorAuthenticationConfiguration (authentication_types "AuthenticationTypes" Vec<String>)
    {basic_authentication_properties "BasicAuthenticationProperties" BasicAuthenticationProperties,
    custom_authentication_properties "CustomAuthenticationProperties" CustomAuthenticationProperties,
    o_auth2_properties "OAuth2Properties" ConnectorOAuth2Properties}
  ConnectorAuthorizationCodeProperties () {authorization_code "AuthorizationCode" ConnectorProperty,
    authorization_code_url "AuthorizationCodeUrl" ConnectorProperty,
    client_id "ClientId" SecretConnectorProperty,
    client_secret "ClientSecret" SecretConnectorProperty, content_type "ContentType" String,
    prompt "Prompt" ConnectorProperty, redirect_uri "RedirectUri" ConnectorProperty,
    request_method "RequestMethod" String, scope "Scope" ConnectorProperty,
    token_url "TokenUrl" ConnectorProperty,
    token_url_parameters "TokenUrlParameters" Vec<ConnectorProperty>}
  ConnectorOAuth2Properties (o_auth2_grant_type "OAuth2GrantType" String)
    {authorization_code_properties "AuthorizationCodeProperties" ConnectorAuthorizationCodeProperties,
    client_credentials_properties "ClientCredentialsProperties" ClientCredentialsProperties,
    jwt_bearer_properties "JWTBearerProperties" JWTBearerProperties}
  ConnectorProperty (name "Name" String, property_type "PropertyType" String,
    required "Required" bool) {allowed_values "AllowedValues" Vec<String>,
    default_value "DefaultValue" String, key_override "KeyOverride" String,
    property_location "PropertyLocation" String}
  CursorConfiguration (next_page "NextPage" ExtractedParameter)
    {limit_parameter "LimitParameter" ExtractedParameter}
  CustomAuthenticationProperties
    (authentication_parameters "AuthenticationParameters" Vec<SecretConnectorProperty>) {}
  EntityConfiguration () {schema "Schema" Dict<FieldDefinition>,
    source_configuration "SourceConfiguration" SourceConfiguration}
  ExtractedParameter () {default_value "DefaultValue" String, key "Key" String,
    property_location "PropertyLocation" String, value "Value" ResponseExtractionMapping}
  FieldDefinition (field_data_type "FieldDataType" String, name "Name" String)
    {filter_overrides "FilterOverrides" FilterOverrides, is_nullable "IsNullable" bool,
    is_orderable "IsOrderable" bool, is_partitionable "IsPartitionable" bool,
    is_queryable "IsQueryable" bool, response_date_format "ResponseDateFormat" String}
  FilterConfiguration (filter_mode "FilterMode" String)
    {between_configuration "BetweenConfiguration" BetweenConfiguration,
    date_time_format "DateTimeFormat" String,
    filter_string_configuration "FilterStringConfiguration" FilterStringConfiguration,
    operator_mappings "OperatorMappings" Dict<String>, strip_quotes "StripQuotes" bool}
  FilterOverrides () {between_configuration "BetweenConfiguration" BetweenConfiguration,
    date_time_format "DateTimeFormat" String, field_name "FieldName" String,
    operator_mappings "OperatorMappings" Dict<String>}
  FilterStringConfiguration (query_parameter_name "QueryParameterName" String)
    {quote_character "QuoteCharacter" String, quote_string_values "QuoteStringValues" bool}
  JWTBearerProperties () {content_type "ContentType" String,
    jwt_token "JwtToken" SecretConnectorProperty, request_method "RequestMethod" String,
    token_url "TokenUrl" ConnectorProperty,
    token_url_parameters "TokenUrlParameters" Vec<ConnectorProperty>}
  OffsetConfiguration (limit_parameter "LimitParameter" ExtractedParameter,
    offset_parameter "OffsetParameter" ExtractedParameter) {}
  PaginationConfiguration () {cursor_configuration "CursorConfiguration" CursorConfiguration,
    offset_configuration "OffsetConfiguration" OffsetConfiguration}
  ResponseConfiguration (result_path "ResultPath" String) {error_path "ErrorPath" String}
  ResponseExtractionMapping () {content_path "ContentPath" String, header_key "HeaderKey" String}
  RestConfiguration () {entity_configurations "EntityConfigurations" Dict<EntityConfiguration>,
    global_source_configuration "GlobalSourceConfiguration" SourceConfiguration,
    validation_endpoint_configuration "ValidationEndpointConfiguration" ValidationEndpointConfiguration}
  SecretConnectorProperty (name "Name" String, property_type "PropertyType" String,
    required "Required" bool) {key_override "KeyOverride" String,
    property_location "PropertyLocation" String}
  SourceConfiguration () {filter_configuration "FilterConfiguration" FilterConfiguration,
    pagination_configuration "PaginationConfiguration" PaginationConfiguration,
    request_method "RequestMethod" String,
    request_parameters "RequestParameters" Vec<ConnectorProperty>,
    request_path "RequestPath" String,
    response_configuration "ResponseConfiguration" ResponseConfiguration}
  ValidationEndpointConfiguration () {request_method "RequestMethod" String,
    request_path "RequestPath" String}
}

resource! {
  Crawler CrawlerRef "AWS::Glue::Crawler" (role "Role" String, targets "Targets" crawler::Targets)
    {classifiers "Classifiers" Vec<String>, configuration "Configuration" String,
    crawler_security_configuration "CrawlerSecurityConfiguration" String,
    database_name "DatabaseName" String, description "Description" String,
    lake_formation_configuration "LakeFormationConfiguration" crawler::LakeFormationConfiguration,
    name "Name" String, recrawl_policy "RecrawlPolicy" crawler::RecrawlPolicy,
    schedule "Schedule" crawler::Schedule,
    schema_change_policy "SchemaChangePolicy" crawler::SchemaChangePolicy,
    table_prefix "TablePrefix" String, tags "Tags" Json} {}
}
shapes! { crawler "AWS::Glue::Crawler"
  CatalogTarget () {connection_name "ConnectionName" String, database_name "DatabaseName" String,
    dlq_event_queue_arn "DlqEventQueueArn" String, event_queue_arn "EventQueueArn" String,
    tables "Tables" Vec<String>}
  DeltaTarget () {connection_name "ConnectionName" String,
    create_native_delta_table "CreateNativeDeltaTable" bool, delta_tables "DeltaTables" Vec<String>,
    write_manifest "WriteManifest" bool}
  DynamoDBTarget () {path "Path" String, scan_all "ScanAll" bool, scan_rate "ScanRate" f64}
  HudiTarget () {connection_name "ConnectionName" String, exclusions "Exclusions" Vec<String>,
    maximum_traversal_depth "MaximumTraversalDepth" i64, paths "Paths" Vec<String>}
  IcebergTarget () {connection_name "ConnectionName" String, exclusions "Exclusions" Vec<String>,
    maximum_traversal_depth "MaximumTraversalDepth" i64, paths "Paths" Vec<String>}
  JdbcTarget () {connection_name "ConnectionName" String,
    enable_additional_metadata "EnableAdditionalMetadata" Vec<String>,
    exclusions "Exclusions" Vec<String>, path "Path" String}
  LakeFormationConfiguration () {account_id "AccountId" String,
    use_lake_formation_credentials "UseLakeFormationCredentials" bool}
  MongoDBTarget () {connection_name "ConnectionName" String, path "Path" String}
  RecrawlPolicy () {recrawl_behavior "RecrawlBehavior" String}
  S3Target () {connection_name "ConnectionName" String,
    dlq_event_queue_arn "DlqEventQueueArn" String, event_queue_arn "EventQueueArn" String,
    exclusions "Exclusions" Vec<String>, path "Path" String, sample_size "SampleSize" i64}
  Schedule () {schedule_expression "ScheduleExpression" String}
  SchemaChangePolicy () {delete_behavior "DeleteBehavior" String,
    update_behavior "UpdateBehavior" String}
  Targets () {catalog_targets "CatalogTargets" Vec<CatalogTarget>,
    delta_targets "DeltaTargets" Vec<DeltaTarget>,
    dynamo_db_targets "DynamoDBTargets" Vec<DynamoDBTarget>,
    hudi_targets "HudiTargets" Vec<HudiTarget>, iceberg_targets "IcebergTargets" Vec<IcebergTarget>,
    jdbc_targets "JdbcTargets" Vec<JdbcTarget>,
    mongo_db_targets "MongoDBTargets" Vec<MongoDBTarget>, s3_targets "S3Targets" Vec<S3Target>}
}

resource! {
  CustomEntityType CustomEntityTypeRef "AWS::Glue::CustomEntityType" ()
    {context_words "ContextWords" Vec<String>, name "Name" String,
    regex_string "RegexString" String, tags "Tags" Json} {}
}

resource! {
  DataCatalogEncryptionSettings DataCatalogEncryptionSettingsRef "AWS::Glue::DataCatalogEncryptionSettings"
    (catalog_id "CatalogId" String,
    data_catalog_encryption_settings "DataCatalogEncryptionSettings" data_catalog_encryption_settings::DataCatalogEncryptionSettings)
    {} {}
}
shapes! { data_catalog_encryption_settings "AWS::Glue::DataCatalogEncryptionSettings"
  ConnectionPasswordEncryption () {kms_key_id "KmsKeyId" String,
    return_connection_password_encrypted "ReturnConnectionPasswordEncrypted" bool}
  DataCatalogEncryptionSettings ()
    {connection_password_encryption "ConnectionPasswordEncryption" ConnectionPasswordEncryption,
    encryption_at_rest "EncryptionAtRest" EncryptionAtRest}
  EncryptionAtRest () {catalog_encryption_mode "CatalogEncryptionMode" String,
    catalog_encryption_service_role "CatalogEncryptionServiceRole" String,
    sse_aws_kms_key_id "SseAwsKmsKeyId" String}
}

resource! {
  DataQualityRuleset DataQualityRulesetRef "AWS::Glue::DataQualityRuleset" (name "Name" String)
    {client_token "ClientToken" String, description "Description" String, ruleset "Ruleset" String,
    tags "Tags" Dict<String>,
    target_table "TargetTable" data_quality_ruleset::DataQualityTargetTable} {}
}
shapes! { data_quality_ruleset "AWS::Glue::DataQualityRuleset"
  DataQualityTargetTable (database_name "DatabaseName" String, table_name "TableName" String) {}
}

resource! {
  Database DatabaseRef "AWS::Glue::Database" (catalog_id "CatalogId" String,
    database_input "DatabaseInput" database::DatabaseInput) {database_name "DatabaseName" String} {}
}
shapes! { database "AWS::Glue::Database"
  DataLakePrincipal () {data_lake_principal_identifier "DataLakePrincipalIdentifier" String}
  DatabaseIdentifier () {catalog_id "CatalogId" String, database_name "DatabaseName" String,
    region "Region" String}
  DatabaseInput ()
    {create_table_default_permissions "CreateTableDefaultPermissions" Vec<PrincipalPrivileges>,
    description "Description" String, federated_database "FederatedDatabase" FederatedDatabase,
    location_uri "LocationUri" String, name "Name" String, parameters "Parameters" Json,
    target_database "TargetDatabase" DatabaseIdentifier}
  FederatedDatabase () {connection_name "ConnectionName" String, identifier "Identifier" String}
  PrincipalPrivileges () {permissions "Permissions" Vec<String>,
    principal "Principal" DataLakePrincipal}
}

resource! {
  DevEndpoint DevEndpointRef "AWS::Glue::DevEndpoint" (role_arn "RoleArn" String)
    {arguments "Arguments" Json, endpoint_name "EndpointName" String,
    extra_jars_s3_path "ExtraJarsS3Path" String,
    extra_python_libs_s3_path "ExtraPythonLibsS3Path" String, glue_version "GlueVersion" String,
    number_of_nodes "NumberOfNodes" i64, number_of_workers "NumberOfWorkers" i64,
    public_key "PublicKey" String, public_keys "PublicKeys" Vec<String>,
    security_configuration "SecurityConfiguration" String,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_id "SubnetId" String,
    tags "Tags" Json, worker_type "WorkerType" String} {attr_id "Id" String}
}

resource! {
  IdentityCenterConfiguration IdentityCenterConfigurationRef "AWS::Glue::IdentityCenterConfiguration"
    (instance_arn "InstanceArn" String) {scopes "Scopes" Vec<String>,
    user_background_sessions_enabled "UserBackgroundSessionsEnabled" bool}
    {attr_account_id "AccountId" String, attr_application_arn "ApplicationArn" String}
}

resource! {
  Integration IntegrationRef "AWS::Glue::Integration" (integration_name "IntegrationName" String,
    source_arn "SourceArn" String, target_arn "TargetArn" String)
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String>,
    data_filter "DataFilter" String, description "Description" String,
    integration_config "IntegrationConfig" integration::IntegrationConfig,
    kms_key_id "KmsKeyId" String, tags "Tags" Vec<cfn::Tag>} {attr_create_time "CreateTime" String,
    attr_integration_arn "IntegrationArn" String, attr_status "Status" String}
}
shapes! { integration "AWS::Glue::Integration"
  IntegrationConfig () {continuous_sync "ContinuousSync" bool,
    refresh_interval "RefreshInterval" String, source_properties "SourceProperties" Dict<String>}
}

resource! {
  IntegrationResourceProperty IntegrationResourcePropertyRef "AWS::Glue::IntegrationResourceProperty"
    (resource_arn "ResourceArn" String)
    {source_processing_properties "SourceProcessingProperties" integration_resource_property::SourceProcessingProperties,
    tags "Tags" Vec<cfn::Tag>,
    target_processing_properties "TargetProcessingProperties" integration_resource_property::TargetProcessingProperties}
    {attr_resource_property_arn "ResourcePropertyArn" String}
}
shapes! { integration_resource_property "AWS::Glue::IntegrationResourceProperty"
  SourceProcessingProperties (role_arn "RoleArn" String) {}
  TargetProcessingProperties (role_arn "RoleArn" String) {connection_name "ConnectionName" String,
    event_bus_arn "EventBusArn" String, kms_arn "KmsArn" String}
}

resource! {
  Job JobRef "AWS::Glue::Job" (command "Command" job::JobCommand, role "Role" String)
    {allocated_capacity "AllocatedCapacity" f64, connections "Connections" job::ConnectionsList,
    default_arguments "DefaultArguments" Json, description "Description" String,
    execution_class "ExecutionClass" String,
    execution_property "ExecutionProperty" job::ExecutionProperty,
    glue_version "GlueVersion" String, job_mode "JobMode" String,
    job_run_queuing_enabled "JobRunQueuingEnabled" bool, log_uri "LogUri" String,
    maintenance_window "MaintenanceWindow" String, max_capacity "MaxCapacity" f64,
    max_retries "MaxRetries" f64, name "Name" String,
    non_overridable_arguments "NonOverridableArguments" Json,
    notification_property "NotificationProperty" job::NotificationProperty,
    number_of_workers "NumberOfWorkers" i64, security_configuration "SecurityConfiguration" String,
    tags "Tags" Json, timeout "Timeout" i64, worker_type "WorkerType" String} {}
}
shapes! { job "AWS::Glue::Job"
  ConnectionsList () {connections "Connections" Vec<String>}
  ExecutionProperty () {max_concurrent_runs "MaxConcurrentRuns" f64}
  JobCommand () {name "Name" String, python_version "PythonVersion" String,
    runtime "Runtime" String, script_location "ScriptLocation" String}
  NotificationProperty () {notify_delay_after "NotifyDelayAfter" i64}
}

resource! {
  MLTransform MLTransformRef "AWS::Glue::MLTransform"
    (input_record_tables "InputRecordTables" ml_transform::InputRecordTables, role "Role" String,
    transform_parameters "TransformParameters" ml_transform::TransformParameters)
    {description "Description" String, glue_version "GlueVersion" String,
    max_capacity "MaxCapacity" f64, max_retries "MaxRetries" i64, name "Name" String,
    number_of_workers "NumberOfWorkers" i64, tags "Tags" Dict<String>, timeout "Timeout" i64,
    transform_encryption "TransformEncryption" ml_transform::TransformEncryption,
    worker_type "WorkerType" String} {attr_transform_id "TransformId" String}
}
shapes! { ml_transform "AWS::Glue::MLTransform"
  FindMatchesParameters (primary_key_column_name "PrimaryKeyColumnName" String)
    {accuracy_cost_tradeoff "AccuracyCostTradeoff" f64,
    enforce_provided_labels "EnforceProvidedLabels" bool,
    precision_recall_tradeoff "PrecisionRecallTradeoff" f64}
  GlueTables (database_name "DatabaseName" String, table_name "TableName" String)
    {catalog_id "CatalogId" String, connection_name "ConnectionName" String}
  InputRecordTables () {glue_tables "GlueTables" Vec<GlueTables>}
  MLUserDataEncryption (ml_user_data_encryption_mode "MLUserDataEncryptionMode" String)
    {kms_key_id "KmsKeyId" String}
  TransformEncryption () {ml_user_data_encryption "MLUserDataEncryption" MLUserDataEncryption,
    task_run_security_configuration_name "TaskRunSecurityConfigurationName" String}
  TransformParameters (transform_type "TransformType" String)
    {find_matches_parameters "FindMatchesParameters" FindMatchesParameters}
}

resource! {
  Partition PartitionRef "AWS::Glue::Partition" (catalog_id "CatalogId" String,
    database_name "DatabaseName" String, partition_input "PartitionInput" partition::PartitionInput,
    table_name "TableName" String) {}
    {attr_identifier_partition_input_values "IdentifierPartitionInputValues" String}
}
shapes! { partition "AWS::Glue::Partition"
  Column (name "Name" String) {comment "Comment" String, r#type "Type" String}
  Order (column "Column" String) {sort_order "SortOrder" i64}
  PartitionInput (values "Values" Vec<String>) {parameters "Parameters" Json,
    storage_descriptor "StorageDescriptor" StorageDescriptor}
  SchemaId () {registry_name "RegistryName" String, schema_arn "SchemaArn" String,
    schema_name "SchemaName" String}
  SchemaReference () {schema_id "SchemaId" SchemaId, schema_version_id "SchemaVersionId" String,
    schema_version_number "SchemaVersionNumber" i64}
  SerdeInfo () {name "Name" String, parameters "Parameters" Json,
    serialization_library "SerializationLibrary" String}
  SkewedInfo () {skewed_column_names "SkewedColumnNames" Vec<String>,
    skewed_column_value_location_maps "SkewedColumnValueLocationMaps" Json,
    skewed_column_values "SkewedColumnValues" Vec<String>}
  StorageDescriptor () {bucket_columns "BucketColumns" Vec<String>, columns "Columns" Vec<Column>,
    compressed "Compressed" bool, input_format "InputFormat" String, location "Location" String,
    number_of_buckets "NumberOfBuckets" i64, output_format "OutputFormat" String,
    parameters "Parameters" Json, schema_reference "SchemaReference" SchemaReference,
    serde_info "SerdeInfo" SerdeInfo, skewed_info "SkewedInfo" SkewedInfo,
    sort_columns "SortColumns" Vec<Order>, stored_as_sub_directories "StoredAsSubDirectories" bool}
}

resource! {
  Registry RegistryRef "AWS::Glue::Registry" (name "Name" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  Schema SchemaRef "AWS::Glue::Schema" (compatibility "Compatibility" String,
    data_format "DataFormat" String, name "Name" String)
    {checkpoint_version "CheckpointVersion" schema::SchemaVersion, description "Description" String,
    registry "Registry" schema::Registry, schema_definition "SchemaDefinition" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_initial_schema_version_id "InitialSchemaVersionId" String}
}
shapes! { schema "AWS::Glue::Schema"
  Registry () {arn "Arn" String, name "Name" String}
  SchemaVersion () {is_latest "IsLatest" bool, version_number "VersionNumber" i64}
}

resource! {
  SchemaVersion SchemaVersionRef "AWS::Glue::SchemaVersion" (schema "Schema" schema_version::Schema,
    schema_definition "SchemaDefinition" String) {} {attr_version_id "VersionId" String}
}
shapes! { schema_version "AWS::Glue::SchemaVersion"
  Schema () {registry_name "RegistryName" String, schema_arn "SchemaArn" String,
    schema_name "SchemaName" String}
}

resource! {
  SchemaVersionMetadata SchemaVersionMetadataRef "AWS::Glue::SchemaVersionMetadata"
    (key "Key" String, schema_version_id "SchemaVersionId" String, value "Value" String) {} {}
}

resource! {
  SecurityConfiguration SecurityConfigurationRef "AWS::Glue::SecurityConfiguration"
    (encryption_configuration "EncryptionConfiguration" security_configuration::EncryptionConfiguration,
    name "Name" String) {} {}
}
shapes! { security_configuration "AWS::Glue::SecurityConfiguration"
  CloudWatchEncryption () {cloud_watch_encryption_mode "CloudWatchEncryptionMode" String,
    kms_key_arn "KmsKeyArn" String}
  EncryptionConfiguration () {cloud_watch_encryption "CloudWatchEncryption" CloudWatchEncryption,
    job_bookmarks_encryption "JobBookmarksEncryption" JobBookmarksEncryption,
    s3_encryptions "S3Encryptions" Vec<S3Encryption>}
  JobBookmarksEncryption () {job_bookmarks_encryption_mode "JobBookmarksEncryptionMode" String,
    kms_key_arn "KmsKeyArn" String}
  S3Encryption () {kms_key_arn "KmsKeyArn" String, s3_encryption_mode "S3EncryptionMode" String}
}

resource! {
  Session SessionRef "AWS::Glue::Session" (command "Command" session::SessionCommand,
    id "Id" String, role "Role" String) {connections "Connections" session::ConnectionsList,
    default_arguments "DefaultArguments" Dict<String>, description "Description" String,
    glue_version "GlueVersion" String, idle_timeout "IdleTimeout" i64,
    max_capacity "MaxCapacity" f64, number_of_workers "NumberOfWorkers" i64,
    request_origin "RequestOrigin" String, security_configuration "SecurityConfiguration" String,
    tags "Tags" Vec<cfn::Tag>, timeout "Timeout" i64, worker_type "WorkerType" String}
    {attr_arn "Arn" String, attr_created_on "CreatedOn" String, attr_progress "Progress" f64,
    attr_status "Status" String}
}
shapes! { session "AWS::Glue::Session"
  ConnectionsList () {connections "Connections" Vec<String>}
  SessionCommand () {name "Name" String, python_version "PythonVersion" String}
}

resource! {
  Table TableRef "AWS::Glue::Table" (catalog_id "CatalogId" String,
    database_name "DatabaseName" String) {name "Name" String,
    open_table_format_input "OpenTableFormatInput" table::OpenTableFormatInput,
    table_input "TableInput" table::TableInput} {}
}
shapes! { table "AWS::Glue::Table"
  Column (name "Name" String) {comment "Comment" String, r#type "Type" String}
  IcebergInput () {iceberg_table_input "IcebergTableInput" IcebergTableInput,
    metadata_operation "MetadataOperation" String, version "Version" String}
  IcebergPartitionField (name "Name" String, source_id "SourceId" i64, transform "Transform" String)
    {field_id "FieldId" i64}
  IcebergPartitionSpec (fields "Fields" Vec<IcebergPartitionField>) {spec_id "SpecId" i64}
  IcebergSchema (fields "Fields" Vec<IcebergStructField>)
    {identifier_field_ids "IdentifierFieldIds" Vec<i64>, schema_id "SchemaId" i64,
    r#type "Type" String}
  IcebergSortField (direction "Direction" String, null_order "NullOrder" String,
    source_id "SourceId" i64, transform "Transform" String) {}
  IcebergSortOrder (fields "Fields" Vec<IcebergSortField>, order_id "OrderId" i64) {}
  IcebergStructField (id "Id" i64, name "Name" String, required "Required" bool,
    r#type "Type" String) {doc "Doc" String}
  IcebergTableInput (location "Location" String, schema "Schema" IcebergSchema)
    {partition_spec "PartitionSpec" IcebergPartitionSpec, properties "Properties" Dict<String>,
    write_order "WriteOrder" IcebergSortOrder}
  OpenTableFormatInput () {iceberg_input "IcebergInput" IcebergInput}
  Order (column "Column" String, sort_order "SortOrder" i64) {}
  SchemaId () {registry_name "RegistryName" String, schema_arn "SchemaArn" String,
    schema_name "SchemaName" String}
  SchemaReference () {schema_id "SchemaId" SchemaId, schema_version_id "SchemaVersionId" String,
    schema_version_number "SchemaVersionNumber" i64}
  SerdeInfo () {name "Name" String, parameters "Parameters" Json,
    serialization_library "SerializationLibrary" String}
  SkewedInfo () {skewed_column_names "SkewedColumnNames" Vec<String>,
    skewed_column_value_location_maps "SkewedColumnValueLocationMaps" Json,
    skewed_column_values "SkewedColumnValues" Vec<String>}
  StorageDescriptor () {bucket_columns "BucketColumns" Vec<String>, columns "Columns" Vec<Column>,
    compressed "Compressed" bool, input_format "InputFormat" String, location "Location" String,
    number_of_buckets "NumberOfBuckets" i64, output_format "OutputFormat" String,
    parameters "Parameters" Json, schema_reference "SchemaReference" SchemaReference,
    serde_info "SerdeInfo" SerdeInfo, skewed_info "SkewedInfo" SkewedInfo,
    sort_columns "SortColumns" Vec<Order>, stored_as_sub_directories "StoredAsSubDirectories" bool}
  TableIdentifier () {catalog_id "CatalogId" String, database_name "DatabaseName" String,
    name "Name" String, region "Region" String}
  TableInput () {description "Description" String, name "Name" String, owner "Owner" String,
    parameters "Parameters" Json, partition_keys "PartitionKeys" Vec<Column>,
    retention "Retention" i64, storage_descriptor "StorageDescriptor" StorageDescriptor,
    table_type "TableType" String, target_table "TargetTable" TableIdentifier,
    view_definition "ViewDefinition" ViewDefinition, view_expanded_text "ViewExpandedText" String,
    view_original_text "ViewOriginalText" String}
  ViewDefinition () {definer "Definer" String, is_protected "IsProtected" bool,
    representations "Representations" Vec<ViewRepresentation>, sub_objects "SubObjects" Vec<String>}
  ViewRepresentation () {dialect "Dialect" String, dialect_version "DialectVersion" String,
    validation_connection "ValidationConnection" String,
    view_expanded_text "ViewExpandedText" String, view_original_text "ViewOriginalText" String}
}

resource! {
  TableOptimizer TableOptimizerRef "AWS::Glue::TableOptimizer" (catalog_id "CatalogId" String,
    database_name "DatabaseName" String, table_name "TableName" String,
    table_optimizer_configuration "TableOptimizerConfiguration" table_optimizer::TableOptimizerConfiguration,
    r#type "Type" String) {} {}
}
shapes! { table_optimizer "AWS::Glue::TableOptimizer"
  CompactionConfiguration ()
    {iceberg_configuration "IcebergConfiguration" IcebergCompactionConfiguration}
  IcebergCompactionConfiguration () {delete_file_threshold "DeleteFileThreshold" i64,
    min_input_files "MinInputFiles" i64, strategy "Strategy" String}
  IcebergConfiguration () {location "Location" String,
    orphan_file_retention_period_in_days "OrphanFileRetentionPeriodInDays" i64}
  IcebergRetentionConfiguration () {clean_expired_files "CleanExpiredFiles" bool,
    number_of_snapshots_to_retain "NumberOfSnapshotsToRetain" i64,
    snapshot_retention_period_in_days "SnapshotRetentionPeriodInDays" i64}
  OrphanFileDeletionConfiguration ()
    {iceberg_configuration "IcebergConfiguration" IcebergConfiguration}
  RetentionConfiguration ()
    {iceberg_configuration "IcebergConfiguration" IcebergRetentionConfiguration}
  TableOptimizerConfiguration (enabled "Enabled" bool, role_arn "RoleArn" String)
    {compaction_configuration "CompactionConfiguration" CompactionConfiguration,
    orphan_file_deletion_configuration "OrphanFileDeletionConfiguration" OrphanFileDeletionConfiguration,
    retention_configuration "RetentionConfiguration" RetentionConfiguration,
    vpc_configuration "VpcConfiguration" VpcConfiguration}
  VpcConfiguration () {glue_connection_name "GlueConnectionName" String}
}

resource! {
  Trigger TriggerRef "AWS::Glue::Trigger" (actions "Actions" Vec<trigger::Action>,
    r#type "Type" String) {description "Description" String,
    event_batching_condition "EventBatchingCondition" trigger::EventBatchingCondition,
    name "Name" String, predicate "Predicate" trigger::Predicate, schedule "Schedule" String,
    start_on_creation "StartOnCreation" bool, tags "Tags" Json, workflow_name "WorkflowName" String}
    {}
}
shapes! { trigger "AWS::Glue::Trigger"
  Action () {arguments "Arguments" Json, crawler_name "CrawlerName" String,
    job_name "JobName" String, notification_property "NotificationProperty" NotificationProperty,
    security_configuration "SecurityConfiguration" String, timeout "Timeout" i64}
  Condition () {crawler_name "CrawlerName" String, crawl_state "CrawlState" String,
    job_name "JobName" String, logical_operator "LogicalOperator" String, state "State" String}
  EventBatchingCondition (batch_size "BatchSize" i64) {batch_window "BatchWindow" i64}
  NotificationProperty () {notify_delay_after "NotifyDelayAfter" i64}
  Predicate () {conditions "Conditions" Vec<Condition>, logical "Logical" String}
}

resource! {
  UsageProfile UsageProfileRef "AWS::Glue::UsageProfile" (name "Name" String)
    {configuration "Configuration" usage_profile::ProfileConfiguration,
    description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_on "CreatedOn" String}
}
shapes! { usage_profile "AWS::Glue::UsageProfile"
  ConfigurationObject () {allowed_values "AllowedValues" Vec<String>,
    default_value "DefaultValue" String, max_value "MaxValue" String, min_value "MinValue" String}
  ProfileConfiguration () {job_configuration "JobConfiguration" Dict<ConfigurationObject>,
    session_configuration "SessionConfiguration" Dict<ConfigurationObject>}
}

resource! {
  UserDefinedFunction UserDefinedFunctionRef "AWS::Glue::UserDefinedFunction"
    (database_name "DatabaseName" String, function_name "FunctionName" String)
    {artifact_location "ArtifactLocation" String, class_name "ClassName" String,
    function_type "FunctionType" String, governance_mode "GovernanceMode" String,
    owner_name "OwnerName" String, owner_type "OwnerType" String,
    resource_uris "ResourceUris" Vec<user_defined_function::ResourceUri>} {attr_arn "Arn" String}
}
shapes! { user_defined_function "AWS::Glue::UserDefinedFunction"
  ResourceUri () {last_modified "LastModified" String, resource_type "ResourceType" String,
    uri "Uri" String}
}

resource! {
  Workflow WorkflowRef "AWS::Glue::Workflow" () {default_run_properties "DefaultRunProperties" Json,
    description "Description" String, max_concurrent_runs "MaxConcurrentRuns" i64,
    name "Name" String, tags "Tags" Json} {}
}
