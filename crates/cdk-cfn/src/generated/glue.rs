// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Glue`, with the feature `glue`.

use crate::define::*;

resource! {
  Blueprint BlueprintRef "AWS::Glue::Blueprint" (cfn "glue-blueprint")
    (blueprint_location "BlueprintLocation" String, name "Name" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_on "CreatedOn" String, attr_last_modified_on "LastModifiedOn" String,
    attr_parameter_spec "ParameterSpec" String, attr_status "Status" String}
}

resource! {
  Catalog CatalogRef "AWS::Glue::Catalog" (cfn "glue-catalog") (name "Name" String as new)
    {allow_full_table_external_data_access "AllowFullTableExternalDataAccess" String = "True`, `False",
    catalog_properties "CatalogProperties" catalog::CatalogProperties,
    create_database_default_permissions "CreateDatabaseDefaultPermissions" Vec<catalog::PrincipalPermissions>,
    create_table_default_permissions "CreateTableDefaultPermissions" Vec<catalog::PrincipalPermissions>,
    description "Description" String,
    federated_catalog "FederatedCatalog" catalog::FederatedCatalog,
    overwrite_child_resource_permissions_with_default "OverwriteChildResourcePermissionsWithDefault" String = "Accept`, `Deny",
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
  mod catalog
  AssetsSyncConfiguration "assetssyncconfiguration" (status "Status" String = "ENABLED`, `DISABLED")
    {managed_crawler_details "ManagedCrawlerDetails" ManagedCrawlerDetails,
    refresh_interval_minutes "RefreshIntervalMinutes" i64}
  CatalogProperties "catalogproperties" () {custom_properties "CustomProperties" Dict<String>,
    data_lake_access_properties "DataLakeAccessProperties" DataLakeAccessProperties}
  DataLakeAccessProperties "datalakeaccessproperties" ()
    {allow_full_table_external_data_access "AllowFullTableExternalDataAccess" String = "True`, `False",
    catalog_type "CatalogType" String, data_lake_access "DataLakeAccess" bool,
    data_transfer_role "DataTransferRole" String, kms_key "KmsKey" String,
    managed_workgroup_name "ManagedWorkgroupName" String,
    managed_workgroup_status "ManagedWorkgroupStatus" String,
    redshift_database_name "RedshiftDatabaseName" String}
  DataLakePrincipal "datalakeprincipal" ()
    {data_lake_principal_identifier "DataLakePrincipalIdentifier" String}
  ErrorDetail "errordetail" () {error_code "ErrorCode" String, error_message "ErrorMessage" String}
  FederatedCatalog "federatedcatalog" () {connection_name "ConnectionName" String,
    connection_type "ConnectionType" String, identifier "Identifier" String,
    sync_configuration "SyncConfiguration" SyncConfiguration}
  LineageSyncConfiguration "lineagesyncconfiguration"
    (status "Status" String = "ENABLED`, `DISABLED")
    {managed_crawler_details "ManagedCrawlerDetails" ManagedCrawlerDetails,
    refresh_interval_minutes "RefreshIntervalMinutes" i64}
  ManagedCrawlerDetails "managedcrawlerdetails" () {crawler_arn "CrawlerArn" String,
    error "Error" ErrorDetail, status "Status" String = "PROVISIONING`, `PROVISIONED`, `FAILED"}
  PrincipalPermissions "principalpermissions" ()
    {permissions "Permissions" Vec<String> = "ALL`, `SELECT`, `ALTER`, `DROP`, `DELETE`, `INSERT`, `CREATE_DATABASE`, `CREATE_TABLE`, `DATA_LOCATION_ACCESS",
    principal "Principal" DataLakePrincipal}
  SyncConfiguration "syncconfiguration" (role_arn "RoleArn" String)
    {assets_sync_configuration "AssetsSyncConfiguration" AssetsSyncConfiguration,
    lineage_sync_configuration "LineageSyncConfiguration" LineageSyncConfiguration}
  TargetRedshiftCatalog "targetredshiftcatalog" (catalog_arn "CatalogArn" String) {}
}

resource! {
  Classifier ClassifierRef "AWS::Glue::Classifier" (cfn "glue-classifier") ()
    {csv_classifier "CsvClassifier" classifier::CsvClassifier,
    grok_classifier "GrokClassifier" classifier::GrokClassifier,
    json_classifier "JsonClassifier" classifier::JsonClassifier,
    xml_classifier "XMLClassifier" classifier::XMLClassifier} {attr_name "Name" String}
  mod classifier
  CsvClassifier "csvclassifier" () {allow_single_column "AllowSingleColumn" bool,
    contains_custom_datatype "ContainsCustomDatatype" Vec<String>,
    contains_header "ContainsHeader" String,
    custom_datatype_configured "CustomDatatypeConfigured" bool, delimiter "Delimiter" String,
    disable_value_trimming "DisableValueTrimming" bool, header "Header" Vec<String>,
    name "Name" String as new, quote_symbol "QuoteSymbol" String}
  GrokClassifier "grokclassifier" (classification "Classification" String,
    grok_pattern "GrokPattern" String) {custom_patterns "CustomPatterns" String,
    name "Name" String as new}
  JsonClassifier "jsonclassifier" (json_path "JsonPath" String) {name "Name" String as new}
  XMLClassifier "xmlclassifier" (classification "Classification" String, row_tag "RowTag" String)
    {name "Name" String as new}
}

resource! {
  Connection ConnectionRef "AWS::Glue::Connection" (cfn "glue-connection")
    (catalog_id "CatalogId" String as new,
    connection_input "ConnectionInput" connection::ConnectionInput) {tags "Tags" Json}
    {attr_name "Name" String}
  mod connection
  AuthenticationConfiguration "authenticationconfiguration"
    (authentication_type "AuthenticationType" String)
    {basic_authentication_credentials "BasicAuthenticationCredentials" BasicAuthenticationCredentials,
    custom_authentication_credentials "CustomAuthenticationCredentials" Json,
    kms_key_arn "KmsKeyArn" String, o_auth2_properties "OAuth2Properties" OAuth2Properties,
    secret_arn "SecretArn" String}
  AuthorizationCodeProperties "authorizationcodeproperties" ()
    {authorization_code "AuthorizationCode" String, redirect_uri "RedirectUri" String}
  BasicAuthenticationCredentials "basicauthenticationcredentials" () {password "Password" String,
    username "Username" String}
  ConnectionInput "connectioninput" (connection_type "ConnectionType" String)
    {athena_properties "AthenaProperties" Json,
    authentication_configuration "AuthenticationConfiguration" AuthenticationConfiguration,
    connection_properties "ConnectionProperties" Json, description "Description" String,
    match_criteria "MatchCriteria" Vec<String>, name "Name" String as new,
    physical_connection_requirements "PhysicalConnectionRequirements" PhysicalConnectionRequirements,
    python_properties "PythonProperties" Json, spark_properties "SparkProperties" Json,
    validate_credentials "ValidateCredentials" bool,
    validate_for_compute_environments "ValidateForComputeEnvironments" Vec<String>}
  OAuth2ClientApplication "oauth2clientapplication" ()
    {aws_managed_client_application_reference "AWSManagedClientApplicationReference" String,
    user_managed_client_application_client_id "UserManagedClientApplicationClientId" String}
  OAuth2Credentials "oauth2credentials" () {access_token "AccessToken" String,
    jwt_token "JwtToken" String, refresh_token "RefreshToken" String,
    user_managed_client_application_client_secret "UserManagedClientApplicationClientSecret" String}
  OAuth2Properties "oauth2properties" ()
    {authorization_code_properties "AuthorizationCodeProperties" AuthorizationCodeProperties,
    o_auth2_client_application "OAuth2ClientApplication" OAuth2ClientApplication,
    o_auth2_credentials "OAuth2Credentials" OAuth2Credentials,
    o_auth2_grant_type "OAuth2GrantType" String, token_url "TokenUrl" String,
    token_url_parameters_map "TokenUrlParametersMap" Json}
  PhysicalConnectionRequirements "physicalconnectionrequirements" ()
    {availability_zone "AvailabilityZone" String,
    security_group_id_list "SecurityGroupIdList" Vec<String>, subnet_id "SubnetId" String}
}

resource! {
  ConnectionType ConnectionTypeRef "AWS::Glue::ConnectionType" (cfn "glue-connectiontype")
    (connection_type "ConnectionType" String as new,
    rest_configuration "RestConfiguration" connection_type::RestConfiguration as new)
    {connection_properties "ConnectionProperties" connection_type::ConnectionPropertiesConfiguration as new,
    connector_authentication_configuration "ConnectorAuthenticationConfiguration" connection_type::ConnectorAuthenticationConfiguration as new,
    description "Description" String as new,
    integration_type "IntegrationType" String = "REST" as new, tags "Tags" Vec<cfn::Tag>}
    {attr_connection_type_arn "ConnectionTypeArn" String}
  mod connection_type
  BasicAuthenticationProperties "basicauthenticationproperties" ()
    {password "Password" SecretConnectorProperty as new,
    username "Username" SecretConnectorProperty as new}
  BetweenConfiguration "betweenconfiguration" () {high_bound_key "HighBoundKey" String as new,
    low_bound_key "LowBoundKey" String as new, template "Template" String as new}
  ClientCredentialsProperties "clientcredentialsproperties" ()
    {client_id "ClientId" SecretConnectorProperty as new,
    client_secret "ClientSecret" SecretConnectorProperty as new,
    content_type "ContentType" String = "APPLICATION_JSON`, `URL_ENCODED" as new,
    request_method "RequestMethod" String = "GET`, `POST" as new,
    scope "Scope" ConnectorProperty as new, token_url "TokenUrl" ConnectorProperty as new,
    token_url_parameters "TokenUrlParameters" Vec<ConnectorProperty> as new}
  ConnectionPropertiesConfiguration "connectionpropertiesconfiguration" ()
    {additional_request_parameters "AdditionalRequestParameters" Vec<ConnectorProperty> as new,
    url "Url" ConnectorProperty as new}
  ConnectorAuthenticationConfiguration "connectorauthenticationconfiguration"
    (authentication_types "AuthenticationTypes" Vec<String> = "BASIC`, `OAUTH2`, `CUSTOM`, `IAM" as new)
    {basic_authentication_properties "BasicAuthenticationProperties" BasicAuthenticationProperties as new,
    custom_authentication_properties "CustomAuthenticationProperties" CustomAuthenticationProperties as new,
    o_auth2_properties "OAuth2Properties" ConnectorOAuth2Properties as new}
  ConnectorAuthorizationCodeProperties "connectorauthorizationcodeproperties" ()
    {authorization_code "AuthorizationCode" ConnectorProperty as new,
    authorization_code_url "AuthorizationCodeUrl" ConnectorProperty as new,
    client_id "ClientId" SecretConnectorProperty as new,
    client_secret "ClientSecret" SecretConnectorProperty as new,
    content_type "ContentType" String = "APPLICATION_JSON`, `URL_ENCODED" as new,
    prompt "Prompt" ConnectorProperty as new, redirect_uri "RedirectUri" ConnectorProperty as new,
    request_method "RequestMethod" String = "GET`, `POST" as new,
    scope "Scope" ConnectorProperty as new, token_url "TokenUrl" ConnectorProperty as new,
    token_url_parameters "TokenUrlParameters" Vec<ConnectorProperty> as new}
  ConnectorOAuth2Properties "connectoroauth2properties"
    (o_auth2_grant_type "OAuth2GrantType" String = "CLIENT_CREDENTIALS`, `JWT_BEARER`, `AUTHORIZATION_CODE" as new)
    {authorization_code_properties "AuthorizationCodeProperties" ConnectorAuthorizationCodeProperties as new,
    client_credentials_properties "ClientCredentialsProperties" ClientCredentialsProperties as new,
    jwt_bearer_properties "JWTBearerProperties" JWTBearerProperties as new}
  ConnectorProperty "connectorproperty" (name "Name" String as new,
    property_type "PropertyType" String = "USER_INPUT`, `SECRET`, `READ_ONLY`, `UNUSED`, `SECRET_OR_USER_INPUT" as new,
    required "Required" bool as new) {allowed_values "AllowedValues" Vec<String> as new,
    default_value "DefaultValue" String as new, key_override "KeyOverride" String as new,
    property_location "PropertyLocation" String = "HEADER`, `BODY`, `QUERY_PARAM`, `PATH" as new}
  CursorConfiguration "cursorconfiguration" (next_page "NextPage" ExtractedParameter as new)
    {limit_parameter "LimitParameter" ExtractedParameter as new}
  CustomAuthenticationProperties "customauthenticationproperties"
    (authentication_parameters "AuthenticationParameters" Vec<SecretConnectorProperty> as new) {}
  EntityConfiguration "entityconfiguration" () {schema "Schema" Dict<FieldDefinition> as new,
    source_configuration "SourceConfiguration" SourceConfiguration as new}
  ExtractedParameter "extractedparameter" () {default_value "DefaultValue" String as new,
    key "Key" String as new,
    property_location "PropertyLocation" String = "HEADER`, `BODY`, `QUERY_PARAM`, `PATH" as new,
    value "Value" ResponseExtractionMapping as new}
  FieldDefinition "fielddefinition"
    (field_data_type "FieldDataType" String = "INT`, `SMALLINT`, `BIGINT`, `FLOAT`, `LONG`, `DATE`, `BOOLEAN`, `MAP`, `ARRAY`, `STRING`, `TIMESTAMP`, `DECIMAL`, `BYTE`, `SHORT`, `DOUBLE`, `STRUCT`, `BINARY`, `UNION" as new,
    name "Name" String as new) {filter_overrides "FilterOverrides" FilterOverrides as new,
    is_nullable "IsNullable" bool as new, is_orderable "IsOrderable" bool as new,
    is_partitionable "IsPartitionable" bool as new, is_queryable "IsQueryable" bool as new,
    response_date_format "ResponseDateFormat" String as new}
  FilterConfiguration "filterconfiguration"
    (filter_mode "FilterMode" String = "QUERY_PARAMS`, `FILTER_STRING" as new)
    {between_configuration "BetweenConfiguration" BetweenConfiguration as new,
    date_time_format "DateTimeFormat" String as new,
    filter_string_configuration "FilterStringConfiguration" FilterStringConfiguration as new,
    operator_mappings "OperatorMappings" Dict<String> as new,
    strip_quotes "StripQuotes" bool as new}
  FilterOverrides "filteroverrides" ()
    {between_configuration "BetweenConfiguration" BetweenConfiguration as new,
    date_time_format "DateTimeFormat" String as new, field_name "FieldName" String as new,
    operator_mappings "OperatorMappings" Dict<String> as new}
  FilterStringConfiguration "filterstringconfiguration"
    (query_parameter_name "QueryParameterName" String as new)
    {quote_character "QuoteCharacter" String as new,
    quote_string_values "QuoteStringValues" bool as new}
  JWTBearerProperties "jwtbearerproperties" ()
    {content_type "ContentType" String = "APPLICATION_JSON`, `URL_ENCODED" as new,
    jwt_token "JwtToken" SecretConnectorProperty as new,
    request_method "RequestMethod" String = "GET`, `POST" as new,
    token_url "TokenUrl" ConnectorProperty as new,
    token_url_parameters "TokenUrlParameters" Vec<ConnectorProperty> as new}
  OffsetConfiguration "offsetconfiguration"
    (limit_parameter "LimitParameter" ExtractedParameter as new,
    offset_parameter "OffsetParameter" ExtractedParameter as new) {}
  PaginationConfiguration "paginationconfiguration" ()
    {cursor_configuration "CursorConfiguration" CursorConfiguration as new,
    offset_configuration "OffsetConfiguration" OffsetConfiguration as new}
  ResponseConfiguration "responseconfiguration" (result_path "ResultPath" String as new)
    {error_path "ErrorPath" String as new}
  ResponseExtractionMapping "responseextractionmapping" ()
    {content_path "ContentPath" String as new, header_key "HeaderKey" String as new}
  RestConfiguration "restconfiguration" ()
    {entity_configurations "EntityConfigurations" Dict<EntityConfiguration> as new,
    global_source_configuration "GlobalSourceConfiguration" SourceConfiguration as new,
    validation_endpoint_configuration "ValidationEndpointConfiguration" ValidationEndpointConfiguration as new}
  SecretConnectorProperty "secretconnectorproperty" (name "Name" String as new,
    property_type "PropertyType" String = "SECRET" as new, required "Required" bool as new)
    {key_override "KeyOverride" String as new,
    property_location "PropertyLocation" String = "HEADER`, `BODY`, `QUERY_PARAM`, `PATH" as new}
  SourceConfiguration "sourceconfiguration" ()
    {filter_configuration "FilterConfiguration" FilterConfiguration as new,
    pagination_configuration "PaginationConfiguration" PaginationConfiguration as new,
    request_method "RequestMethod" String = "GET`, `POST" as new,
    request_parameters "RequestParameters" Vec<ConnectorProperty> as new,
    request_path "RequestPath" String as new,
    response_configuration "ResponseConfiguration" ResponseConfiguration as new}
  ValidationEndpointConfiguration "validationendpointconfiguration" ()
    {request_method "RequestMethod" String = "GET`, `POST" as new,
    request_path "RequestPath" String as new}
}

resource! {
  Crawler CrawlerRef "AWS::Glue::Crawler" (cfn "glue-crawler") (role "Role" String,
    targets "Targets" crawler::Targets) {classifiers "Classifiers" Vec<String>,
    configuration "Configuration" String,
    crawler_security_configuration "CrawlerSecurityConfiguration" String,
    database_name "DatabaseName" String, description "Description" String,
    lake_formation_configuration "LakeFormationConfiguration" crawler::LakeFormationConfiguration,
    name "Name" String as new, recrawl_policy "RecrawlPolicy" crawler::RecrawlPolicy,
    schedule "Schedule" crawler::Schedule,
    schema_change_policy "SchemaChangePolicy" crawler::SchemaChangePolicy,
    table_prefix "TablePrefix" String, tags "Tags" Json} {}
  mod crawler
  CatalogTarget "catalogtarget" () {connection_name "ConnectionName" String,
    database_name "DatabaseName" String, dlq_event_queue_arn "DlqEventQueueArn" String,
    event_queue_arn "EventQueueArn" String, tables "Tables" Vec<String>}
  DeltaTarget "deltatarget" () {connection_name "ConnectionName" String,
    create_native_delta_table "CreateNativeDeltaTable" bool, delta_tables "DeltaTables" Vec<String>,
    write_manifest "WriteManifest" bool}
  DynamoDBTarget "dynamodbtarget" () {path "Path" String, scan_all "ScanAll" bool,
    scan_rate "ScanRate" f64}
  HudiTarget "huditarget" () {connection_name "ConnectionName" String,
    exclusions "Exclusions" Vec<String>, maximum_traversal_depth "MaximumTraversalDepth" i64,
    paths "Paths" Vec<String>}
  IcebergTarget "icebergtarget" () {connection_name "ConnectionName" String,
    exclusions "Exclusions" Vec<String>, maximum_traversal_depth "MaximumTraversalDepth" i64,
    paths "Paths" Vec<String>}
  JdbcTarget "jdbctarget" () {connection_name "ConnectionName" String,
    enable_additional_metadata "EnableAdditionalMetadata" Vec<String>,
    exclusions "Exclusions" Vec<String>, path "Path" String}
  LakeFormationConfiguration "lakeformationconfiguration" () {account_id "AccountId" String,
    use_lake_formation_credentials "UseLakeFormationCredentials" bool}
  MongoDBTarget "mongodbtarget" () {connection_name "ConnectionName" String, path "Path" String}
  RecrawlPolicy "recrawlpolicy" () {recrawl_behavior "RecrawlBehavior" String}
  S3Target "s3target" () {connection_name "ConnectionName" String,
    dlq_event_queue_arn "DlqEventQueueArn" String, event_queue_arn "EventQueueArn" String,
    exclusions "Exclusions" Vec<String>, path "Path" String, sample_size "SampleSize" i64}
  Schedule "schedule" () {schedule_expression "ScheduleExpression" String}
  SchemaChangePolicy "schemachangepolicy" () {delete_behavior "DeleteBehavior" String,
    update_behavior "UpdateBehavior" String}
  Targets "targets" () {catalog_targets "CatalogTargets" Vec<CatalogTarget>,
    delta_targets "DeltaTargets" Vec<DeltaTarget>,
    dynamo_db_targets "DynamoDBTargets" Vec<DynamoDBTarget>,
    hudi_targets "HudiTargets" Vec<HudiTarget>, iceberg_targets "IcebergTargets" Vec<IcebergTarget>,
    jdbc_targets "JdbcTargets" Vec<JdbcTarget>,
    mongo_db_targets "MongoDBTargets" Vec<MongoDBTarget>, s3_targets "S3Targets" Vec<S3Target>}
}

resource! {
  CustomEntityType CustomEntityTypeRef "AWS::Glue::CustomEntityType" (cfn "glue-customentitytype")
    () {context_words "ContextWords" Vec<String>, name "Name" String as new,
    regex_string "RegexString" String, tags "Tags" Json} {}
}

resource! {
  DataCatalogEncryptionSettings DataCatalogEncryptionSettingsRef "AWS::Glue::DataCatalogEncryptionSettings"
    (cfn "glue-datacatalogencryptionsettings") (catalog_id "CatalogId" String as new,
    data_catalog_encryption_settings "DataCatalogEncryptionSettings" data_catalog_encryption_settings::DataCatalogEncryptionSettings)
    {} {}
  mod data_catalog_encryption_settings
  ConnectionPasswordEncryption "connectionpasswordencryption" () {kms_key_id "KmsKeyId" String,
    return_connection_password_encrypted "ReturnConnectionPasswordEncrypted" bool}
  DataCatalogEncryptionSettings "datacatalogencryptionsettings" ()
    {connection_password_encryption "ConnectionPasswordEncryption" ConnectionPasswordEncryption,
    encryption_at_rest "EncryptionAtRest" EncryptionAtRest}
  EncryptionAtRest "encryptionatrest" () {catalog_encryption_mode "CatalogEncryptionMode" String,
    catalog_encryption_service_role "CatalogEncryptionServiceRole" String,
    sse_aws_kms_key_id "SseAwsKmsKeyId" String}
}

resource! {
  DataQualityRuleset DataQualityRulesetRef "AWS::Glue::DataQualityRuleset"
    (cfn "glue-dataqualityruleset") (name "Name" String as new) {client_token "ClientToken" String,
    description "Description" String, ruleset "Ruleset" String, tags "Tags" Dict<String>,
    target_table "TargetTable" data_quality_ruleset::DataQualityTargetTable} {}
  mod data_quality_ruleset
  DataQualityTargetTable "dataqualitytargettable" (database_name "DatabaseName" String,
    table_name "TableName" String) {}
}

resource! {
  Database DatabaseRef "AWS::Glue::Database" (cfn "glue-database")
    (catalog_id "CatalogId" String as new, database_input "DatabaseInput" database::DatabaseInput)
    {database_name "DatabaseName" String as new} {}
  mod database
  DataLakePrincipal "datalakeprincipal" ()
    {data_lake_principal_identifier "DataLakePrincipalIdentifier" String}
  DatabaseIdentifier "databaseidentifier" () {catalog_id "CatalogId" String,
    database_name "DatabaseName" String, region "Region" String}
  DatabaseInput "databaseinput" ()
    {create_table_default_permissions "CreateTableDefaultPermissions" Vec<PrincipalPrivileges>,
    description "Description" String, federated_database "FederatedDatabase" FederatedDatabase,
    location_uri "LocationUri" String, name "Name" String as new, parameters "Parameters" Json,
    target_database "TargetDatabase" DatabaseIdentifier}
  FederatedDatabase "federateddatabase" () {connection_name "ConnectionName" String,
    identifier "Identifier" String}
  PrincipalPrivileges "principalprivileges" () {permissions "Permissions" Vec<String>,
    principal "Principal" DataLakePrincipal}
}

resource! {
  DevEndpoint DevEndpointRef "AWS::Glue::DevEndpoint" (cfn "glue-devendpoint")
    (role_arn "RoleArn" String) {arguments "Arguments" Json,
    endpoint_name "EndpointName" String as new, extra_jars_s3_path "ExtraJarsS3Path" String,
    extra_python_libs_s3_path "ExtraPythonLibsS3Path" String, glue_version "GlueVersion" String,
    number_of_nodes "NumberOfNodes" i64, number_of_workers "NumberOfWorkers" i64,
    public_key "PublicKey" String, public_keys "PublicKeys" Vec<String>,
    security_configuration "SecurityConfiguration" String,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_id "SubnetId" String,
    tags "Tags" Json, worker_type "WorkerType" String} {attr_id "Id" String}
}

resource! {
  IdentityCenterConfiguration IdentityCenterConfigurationRef "AWS::Glue::IdentityCenterConfiguration"
    (cfn "glue-identitycenterconfiguration") (instance_arn "InstanceArn" String as new)
    {scopes "Scopes" Vec<String>,
    user_background_sessions_enabled "UserBackgroundSessionsEnabled" bool}
    {attr_account_id "AccountId" String, attr_application_arn "ApplicationArn" String}
}

resource! {
  Integration IntegrationRef "AWS::Glue::Integration" (cfn "glue-integration")
    (integration_name "IntegrationName" String as new, source_arn "SourceArn" String as new,
    target_arn "TargetArn" String as new)
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String> as new,
    data_filter "DataFilter" String, description "Description" String,
    integration_config "IntegrationConfig" integration::IntegrationConfig as new,
    kms_key_id "KmsKeyId" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_create_time "CreateTime" String, attr_integration_arn "IntegrationArn" String,
    attr_status "Status" String}
  mod integration
  IntegrationConfig "integrationconfig" () {continuous_sync "ContinuousSync" bool as new,
    refresh_interval "RefreshInterval" String as new,
    source_properties "SourceProperties" Dict<String> as new}
}

resource! {
  IntegrationResourceProperty IntegrationResourcePropertyRef "AWS::Glue::IntegrationResourceProperty"
    (cfn "glue-integrationresourceproperty") (resource_arn "ResourceArn" String as new)
    {source_processing_properties "SourceProcessingProperties" integration_resource_property::SourceProcessingProperties,
    tags "Tags" Vec<cfn::Tag>,
    target_processing_properties "TargetProcessingProperties" integration_resource_property::TargetProcessingProperties}
    {attr_resource_property_arn "ResourcePropertyArn" String}
  mod integration_resource_property
  SourceProcessingProperties "sourceprocessingproperties" (role_arn "RoleArn" String) {}
  TargetProcessingProperties "targetprocessingproperties" (role_arn "RoleArn" String)
    {connection_name "ConnectionName" String, event_bus_arn "EventBusArn" String,
    kms_arn "KmsArn" String}
}

resource! {
  Job JobRef "AWS::Glue::Job" (cfn "glue-job") (command "Command" job::JobCommand,
    role "Role" String) {allocated_capacity "AllocatedCapacity" f64,
    connections "Connections" job::ConnectionsList, default_arguments "DefaultArguments" Json,
    description "Description" String, execution_class "ExecutionClass" String,
    execution_property "ExecutionProperty" job::ExecutionProperty,
    glue_version "GlueVersion" String, job_mode "JobMode" String,
    job_run_queuing_enabled "JobRunQueuingEnabled" bool, log_uri "LogUri" String,
    maintenance_window "MaintenanceWindow" String, max_capacity "MaxCapacity" f64,
    max_retries "MaxRetries" f64, name "Name" String as new,
    non_overridable_arguments "NonOverridableArguments" Json,
    notification_property "NotificationProperty" job::NotificationProperty,
    number_of_workers "NumberOfWorkers" i64, security_configuration "SecurityConfiguration" String,
    tags "Tags" Json, timeout "Timeout" i64,
    worker_type "WorkerType" String = "Standard`, `G.1X`, `G.2X`, `G.025X`, `G.4X`, `G.8X`, `Z.2X`, `G.12X`, `G.16X`, `R.1X`, `R.2X`, `R.4X`, `R.8X`, `G.1X.GRAVITON`, `G.2X.GRAVITON`, `G.4X.GRAVITON`, `G.8X.GRAVITON`, `G.12X.GRAVITON`, `G.16X.GRAVITON`, `R.1X.GRAVITON`, `R.2X.GRAVITON`, `R.4X.GRAVITON`, `R.8X.GRAVITON"}
    {}
  mod job
  ConnectionsList "connectionslist" () {connections "Connections" Vec<String>}
  ExecutionProperty "executionproperty" () {max_concurrent_runs "MaxConcurrentRuns" f64}
  JobCommand "jobcommand" () {name "Name" String, python_version "PythonVersion" String,
    runtime "Runtime" String, script_location "ScriptLocation" String}
  NotificationProperty "notificationproperty" () {notify_delay_after "NotifyDelayAfter" i64}
}

resource! {
  MLTransform MLTransformRef "AWS::Glue::MLTransform" (cfn "glue-mltransform")
    (input_record_tables "InputRecordTables" ml_transform::InputRecordTables as new,
    role "Role" String,
    transform_parameters "TransformParameters" ml_transform::TransformParameters)
    {description "Description" String, glue_version "GlueVersion" String,
    max_capacity "MaxCapacity" f64, max_retries "MaxRetries" i64, name "Name" String,
    number_of_workers "NumberOfWorkers" i64, tags "Tags" Dict<String>, timeout "Timeout" i64,
    transform_encryption "TransformEncryption" ml_transform::TransformEncryption as new,
    worker_type "WorkerType" String} {attr_transform_id "TransformId" String}
  mod ml_transform
  FindMatchesParameters "findmatchesparameters"
    (primary_key_column_name "PrimaryKeyColumnName" String as new)
    {accuracy_cost_tradeoff "AccuracyCostTradeoff" f64,
    enforce_provided_labels "EnforceProvidedLabels" bool,
    precision_recall_tradeoff "PrecisionRecallTradeoff" f64}
  GlueTables "gluetables" (database_name "DatabaseName" String as new,
    table_name "TableName" String as new) {catalog_id "CatalogId" String as new,
    connection_name "ConnectionName" String as new}
  InputRecordTables "inputrecordtables" () {glue_tables "GlueTables" Vec<GlueTables> as new}
  MLUserDataEncryption "mluserdataencryption"
    (ml_user_data_encryption_mode "MLUserDataEncryptionMode" String as new)
    {kms_key_id "KmsKeyId" String as new}
  TransformEncryption "transformencryption" ()
    {ml_user_data_encryption "MLUserDataEncryption" MLUserDataEncryption as new,
    task_run_security_configuration_name "TaskRunSecurityConfigurationName" String as new}
  TransformParameters "transformparameters" (transform_type "TransformType" String)
    {find_matches_parameters "FindMatchesParameters" FindMatchesParameters}
}

resource! {
  Partition PartitionRef "AWS::Glue::Partition" (cfn "glue-partition")
    (catalog_id "CatalogId" String as new, database_name "DatabaseName" String as new,
    partition_input "PartitionInput" partition::PartitionInput,
    table_name "TableName" String as new) {}
    {attr_identifier_partition_input_values "IdentifierPartitionInputValues" String}
  mod partition
  Column "column" (name "Name" String) {comment "Comment" String, r#type "Type" String}
  Order "order" (column "Column" String) {sort_order "SortOrder" i64}
  PartitionInput "partitioninput" (values "Values" Vec<String> as new)
    {parameters "Parameters" Json, storage_descriptor "StorageDescriptor" StorageDescriptor}
  SchemaId "schemaid" () {registry_name "RegistryName" String, schema_arn "SchemaArn" String,
    schema_name "SchemaName" String}
  SchemaReference "schemareference" () {schema_id "SchemaId" SchemaId,
    schema_version_id "SchemaVersionId" String, schema_version_number "SchemaVersionNumber" i64}
  SerdeInfo "serdeinfo" () {name "Name" String, parameters "Parameters" Json,
    serialization_library "SerializationLibrary" String}
  SkewedInfo "skewedinfo" () {skewed_column_names "SkewedColumnNames" Vec<String>,
    skewed_column_value_location_maps "SkewedColumnValueLocationMaps" Json,
    skewed_column_values "SkewedColumnValues" Vec<String>}
  StorageDescriptor "storagedescriptor" () {bucket_columns "BucketColumns" Vec<String>,
    columns "Columns" Vec<Column>, compressed "Compressed" bool, input_format "InputFormat" String,
    location "Location" String, number_of_buckets "NumberOfBuckets" i64,
    output_format "OutputFormat" String, parameters "Parameters" Json,
    schema_reference "SchemaReference" SchemaReference, serde_info "SerdeInfo" SerdeInfo,
    skewed_info "SkewedInfo" SkewedInfo, sort_columns "SortColumns" Vec<Order>,
    stored_as_sub_directories "StoredAsSubDirectories" bool}
}

resource! {
  Registry RegistryRef "AWS::Glue::Registry" (cfn "glue-registry") (name "Name" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  Schema SchemaRef "AWS::Glue::Schema" (cfn "glue-schema")
    (compatibility "Compatibility" String = "NONE`, `DISABLED`, `BACKWARD`, `BACKWARD_ALL`, `FORWARD`, `FORWARD_ALL`, `FULL`, `FULL_ALL",
    data_format "DataFormat" String = "AVRO`, `JSON`, `PROTOBUF" as new, name "Name" String as new)
    {checkpoint_version "CheckpointVersion" schema::SchemaVersion, description "Description" String,
    registry "Registry" schema::Registry as new, schema_definition "SchemaDefinition" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_initial_schema_version_id "InitialSchemaVersionId" String}
  mod schema
  Registry "registry" () {arn "Arn" String as new, name "Name" String as new}
  SchemaVersion "schemaversion" () {is_latest "IsLatest" bool, version_number "VersionNumber" i64}
}

resource! {
  SchemaVersion SchemaVersionRef "AWS::Glue::SchemaVersion" (cfn "glue-schemaversion")
    (schema "Schema" schema_version::Schema as new,
    schema_definition "SchemaDefinition" String as new) {} {attr_version_id "VersionId" String}
  mod schema_version
  Schema "schema" () {registry_name "RegistryName" String as new,
    schema_arn "SchemaArn" String as new, schema_name "SchemaName" String as new}
}

resource! {
  SchemaVersionMetadata SchemaVersionMetadataRef "AWS::Glue::SchemaVersionMetadata"
    (cfn "glue-schemaversionmetadata") (key "Key" String as new,
    schema_version_id "SchemaVersionId" String as new, value "Value" String as new) {} {}
}

resource! {
  SecurityConfiguration SecurityConfigurationRef "AWS::Glue::SecurityConfiguration"
    (cfn "glue-securityconfiguration")
    (encryption_configuration "EncryptionConfiguration" security_configuration::EncryptionConfiguration,
    name "Name" String as new) {} {}
  mod security_configuration
  CloudWatchEncryption "cloudwatchencryption" ()
    {cloud_watch_encryption_mode "CloudWatchEncryptionMode" String, kms_key_arn "KmsKeyArn" String}
  EncryptionConfiguration "encryptionconfiguration" ()
    {cloud_watch_encryption "CloudWatchEncryption" CloudWatchEncryption,
    job_bookmarks_encryption "JobBookmarksEncryption" JobBookmarksEncryption,
    s3_encryptions "S3Encryptions" Vec<S3Encryption>}
  JobBookmarksEncryption "jobbookmarksencryption" ()
    {job_bookmarks_encryption_mode "JobBookmarksEncryptionMode" String,
    kms_key_arn "KmsKeyArn" String}
  S3Encryption "s3encryption" () {kms_key_arn "KmsKeyArn" String,
    s3_encryption_mode "S3EncryptionMode" String}
}

resource! {
  Session SessionRef "AWS::Glue::Session" (cfn "glue-session")
    (command "Command" session::SessionCommand as new, id "Id" String as new,
    role "Role" String as new) {connections "Connections" session::ConnectionsList as new,
    default_arguments "DefaultArguments" Dict<String> as new,
    description "Description" String as new, glue_version "GlueVersion" String as new,
    idle_timeout "IdleTimeout" i64 as new, max_capacity "MaxCapacity" f64 as new,
    number_of_workers "NumberOfWorkers" i64 as new, request_origin "RequestOrigin" String as new,
    security_configuration "SecurityConfiguration" String as new, tags "Tags" Vec<cfn::Tag>,
    timeout "Timeout" i64 as new,
    worker_type "WorkerType" String = "Standard`, `G.1X`, `G.2X`, `G.025X`, `G.4X`, `G.8X`, `Z.2X" as new}
    {attr_arn "Arn" String, attr_created_on "CreatedOn" String, attr_progress "Progress" f64,
    attr_status "Status" String}
  mod session
  ConnectionsList "connectionslist" () {connections "Connections" Vec<String> as new}
  SessionCommand "sessioncommand" () {name "Name" String as new,
    python_version "PythonVersion" String as new}
}

resource! {
  Table TableRef "AWS::Glue::Table" (cfn "glue-table") (catalog_id "CatalogId" String as new,
    database_name "DatabaseName" String as new) {name "Name" String as new,
    open_table_format_input "OpenTableFormatInput" table::OpenTableFormatInput,
    table_input "TableInput" table::TableInput} {}
  mod table
  Column "column" (name "Name" String) {comment "Comment" String, r#type "Type" String}
  IcebergInput "iceberginput" () {iceberg_table_input "IcebergTableInput" IcebergTableInput,
    metadata_operation "MetadataOperation" String, version "Version" String}
  IcebergPartitionField "icebergpartitionfield" (name "Name" String, source_id "SourceId" i64,
    transform "Transform" String) {field_id "FieldId" i64}
  IcebergPartitionSpec "icebergpartitionspec" (fields "Fields" Vec<IcebergPartitionField>)
    {spec_id "SpecId" i64}
  IcebergSchema "icebergschema" (fields "Fields" Vec<IcebergStructField>)
    {identifier_field_ids "IdentifierFieldIds" Vec<i64>, schema_id "SchemaId" i64,
    r#type "Type" String}
  IcebergSortField "icebergsortfield" (direction "Direction" String, null_order "NullOrder" String,
    source_id "SourceId" i64, transform "Transform" String) {}
  IcebergSortOrder "icebergsortorder" (fields "Fields" Vec<IcebergSortField>,
    order_id "OrderId" i64) {}
  IcebergStructField "icebergstructfield" (id "Id" i64, name "Name" String,
    required "Required" bool, r#type "Type" String) {doc "Doc" String}
  IcebergTableInput "icebergtableinput" (location "Location" String, schema "Schema" IcebergSchema)
    {partition_spec "PartitionSpec" IcebergPartitionSpec, properties "Properties" Dict<String>,
    write_order "WriteOrder" IcebergSortOrder}
  OpenTableFormatInput "opentableformatinput" () {iceberg_input "IcebergInput" IcebergInput}
  Order "order" (column "Column" String, sort_order "SortOrder" i64) {}
  SchemaId "schemaid" () {registry_name "RegistryName" String, schema_arn "SchemaArn" String,
    schema_name "SchemaName" String}
  SchemaReference "schemareference" () {schema_id "SchemaId" SchemaId,
    schema_version_id "SchemaVersionId" String, schema_version_number "SchemaVersionNumber" i64}
  SerdeInfo "serdeinfo" () {name "Name" String, parameters "Parameters" Json,
    serialization_library "SerializationLibrary" String}
  SkewedInfo "skewedinfo" () {skewed_column_names "SkewedColumnNames" Vec<String>,
    skewed_column_value_location_maps "SkewedColumnValueLocationMaps" Json,
    skewed_column_values "SkewedColumnValues" Vec<String>}
  StorageDescriptor "storagedescriptor" () {bucket_columns "BucketColumns" Vec<String>,
    columns "Columns" Vec<Column>, compressed "Compressed" bool, input_format "InputFormat" String,
    location "Location" String, number_of_buckets "NumberOfBuckets" i64,
    output_format "OutputFormat" String, parameters "Parameters" Json,
    schema_reference "SchemaReference" SchemaReference, serde_info "SerdeInfo" SerdeInfo,
    skewed_info "SkewedInfo" SkewedInfo, sort_columns "SortColumns" Vec<Order>,
    stored_as_sub_directories "StoredAsSubDirectories" bool}
  TableIdentifier "tableidentifier" () {catalog_id "CatalogId" String,
    database_name "DatabaseName" String, name "Name" String, region "Region" String}
  TableInput "tableinput" () {description "Description" String, name "Name" String as new,
    owner "Owner" String, parameters "Parameters" Json, partition_keys "PartitionKeys" Vec<Column>,
    retention "Retention" i64, storage_descriptor "StorageDescriptor" StorageDescriptor,
    table_type "TableType" String, target_table "TargetTable" TableIdentifier,
    view_definition "ViewDefinition" ViewDefinition, view_expanded_text "ViewExpandedText" String,
    view_original_text "ViewOriginalText" String}
  ViewDefinition "viewdefinition" () {definer "Definer" String, is_protected "IsProtected" bool,
    representations "Representations" Vec<ViewRepresentation>, sub_objects "SubObjects" Vec<String>}
  ViewRepresentation "viewrepresentation" () {dialect "Dialect" String,
    dialect_version "DialectVersion" String, validation_connection "ValidationConnection" String,
    view_expanded_text "ViewExpandedText" String, view_original_text "ViewOriginalText" String}
}

resource! {
  TableOptimizer TableOptimizerRef "AWS::Glue::TableOptimizer" (cfn "glue-tableoptimizer")
    (catalog_id "CatalogId" String as new, database_name "DatabaseName" String as new,
    table_name "TableName" String as new,
    table_optimizer_configuration "TableOptimizerConfiguration" table_optimizer::TableOptimizerConfiguration,
    r#type "Type" String as new) {} {}
  mod table_optimizer
  CompactionConfiguration "compactionconfiguration" ()
    {iceberg_configuration "IcebergConfiguration" IcebergCompactionConfiguration}
  IcebergCompactionConfiguration "icebergcompactionconfiguration" ()
    {delete_file_threshold "DeleteFileThreshold" i64, min_input_files "MinInputFiles" i64,
    strategy "Strategy" String}
  IcebergConfiguration "icebergconfiguration" () {location "Location" String,
    orphan_file_retention_period_in_days "OrphanFileRetentionPeriodInDays" i64}
  IcebergRetentionConfiguration "icebergretentionconfiguration" ()
    {clean_expired_files "CleanExpiredFiles" bool,
    number_of_snapshots_to_retain "NumberOfSnapshotsToRetain" i64,
    snapshot_retention_period_in_days "SnapshotRetentionPeriodInDays" i64}
  OrphanFileDeletionConfiguration "orphanfiledeletionconfiguration" ()
    {iceberg_configuration "IcebergConfiguration" IcebergConfiguration}
  RetentionConfiguration "retentionconfiguration" ()
    {iceberg_configuration "IcebergConfiguration" IcebergRetentionConfiguration}
  TableOptimizerConfiguration "tableoptimizerconfiguration" (enabled "Enabled" bool,
    role_arn "RoleArn" String)
    {compaction_configuration "CompactionConfiguration" CompactionConfiguration,
    orphan_file_deletion_configuration "OrphanFileDeletionConfiguration" OrphanFileDeletionConfiguration,
    retention_configuration "RetentionConfiguration" RetentionConfiguration,
    vpc_configuration "VpcConfiguration" VpcConfiguration}
  VpcConfiguration "vpcconfiguration" () {glue_connection_name "GlueConnectionName" String}
}

resource! {
  Trigger TriggerRef "AWS::Glue::Trigger" (cfn "glue-trigger")
    (actions "Actions" Vec<trigger::Action>, r#type "Type" String as new)
    {description "Description" String,
    event_batching_condition "EventBatchingCondition" trigger::EventBatchingCondition,
    name "Name" String as new, predicate "Predicate" trigger::Predicate, schedule "Schedule" String,
    start_on_creation "StartOnCreation" bool, tags "Tags" Json,
    workflow_name "WorkflowName" String as new} {}
  mod trigger
  Action "action" () {arguments "Arguments" Json, crawler_name "CrawlerName" String,
    job_name "JobName" String, notification_property "NotificationProperty" NotificationProperty,
    security_configuration "SecurityConfiguration" String, timeout "Timeout" i64}
  Condition "condition" () {crawler_name "CrawlerName" String, crawl_state "CrawlState" String,
    job_name "JobName" String, logical_operator "LogicalOperator" String, state "State" String}
  EventBatchingCondition "eventbatchingcondition" (batch_size "BatchSize" i64)
    {batch_window "BatchWindow" i64}
  NotificationProperty "notificationproperty" () {notify_delay_after "NotifyDelayAfter" i64}
  Predicate "predicate" () {conditions "Conditions" Vec<Condition>, logical "Logical" String}
}

resource! {
  UsageProfile UsageProfileRef "AWS::Glue::UsageProfile" (cfn "glue-usageprofile")
    (name "Name" String as new) {configuration "Configuration" usage_profile::ProfileConfiguration,
    description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_on "CreatedOn" String}
  mod usage_profile
  ConfigurationObject "configurationobject" () {allowed_values "AllowedValues" Vec<String>,
    default_value "DefaultValue" String, max_value "MaxValue" String, min_value "MinValue" String}
  ProfileConfiguration "profileconfiguration" ()
    {job_configuration "JobConfiguration" Dict<ConfigurationObject>,
    session_configuration "SessionConfiguration" Dict<ConfigurationObject>}
}

resource! {
  UserDefinedFunction UserDefinedFunctionRef "AWS::Glue::UserDefinedFunction"
    (cfn "glue-userdefinedfunction") (database_name "DatabaseName" String as new,
    function_name "FunctionName" String as new) {artifact_location "ArtifactLocation" String,
    class_name "ClassName" String,
    function_type "FunctionType" String = "REGULAR_FUNCTION`, `AGGREGATE_FUNCTION`, `STORED_PROCEDURE" as new,
    governance_mode "GovernanceMode" String = "IAM_ONLY`, `LAKE_FORMATION" as new,
    owner_name "OwnerName" String, owner_type "OwnerType" String = "USER`, `ROLE`, `GROUP",
    resource_uris "ResourceUris" Vec<user_defined_function::ResourceUri>} {attr_arn "Arn" String}
  mod user_defined_function
  ResourceUri "resourceuri" () {last_modified "LastModified" String,
    resource_type "ResourceType" String = "JAR`, `FILE`, `ARCHIVE", uri "Uri" String}
}

resource! {
  Workflow WorkflowRef "AWS::Glue::Workflow" (cfn "glue-workflow") ()
    {default_run_properties "DefaultRunProperties" Json, description "Description" String,
    max_concurrent_runs "MaxConcurrentRuns" i64, name "Name" String as new, tags "Tags" Json} {}
}
