// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppFlow`, with the feature `appflow`.

use crate::cfn::define::*;

resource! {
  Connector ConnectorRef "AWS::AppFlow::Connector"
    (connector_provisioning_config "ConnectorProvisioningConfig" connector::ConnectorProvisioningConfig,
    connector_provisioning_type "ConnectorProvisioningType" String)
    {connector_label "ConnectorLabel" String, description "Description" String}
    {attr_connector_arn "ConnectorArn" String}
}
shapes! { connector "AWS::AppFlow::Connector"
  ConnectorProvisioningConfig () {lambda "Lambda" LambdaConnectorProvisioningConfig}
  LambdaConnectorProvisioningConfig (lambda_arn "LambdaArn" String) {}
}

resource! {
  ConnectorProfile ConnectorProfileRef "AWS::AppFlow::ConnectorProfile"
    (connection_mode "ConnectionMode" String, connector_profile_name "ConnectorProfileName" String,
    connector_type "ConnectorType" String) {connector_label "ConnectorLabel" String,
    connector_profile_config "ConnectorProfileConfig" connector_profile::ConnectorProfileConfig,
    kms_arn "KMSArn" String} {attr_connector_profile_arn "ConnectorProfileArn" String,
    attr_credentials_arn "CredentialsArn" String}
}
shapes! { connector_profile "AWS::AppFlow::ConnectorProfile"
  AmplitudeConnectorProfileCredentials (api_key "ApiKey" String, secret_key "SecretKey" String) {}
  ApiKeyCredentials (api_key "ApiKey" String) {api_secret_key "ApiSecretKey" String}
  BasicAuthCredentials (password "Password" String, username "Username" String) {}
  ConnectorOAuthRequest () {auth_code "AuthCode" String, redirect_uri "RedirectUri" String}
  ConnectorProfileConfig ()
    {connector_profile_credentials "ConnectorProfileCredentials" ConnectorProfileCredentials,
    connector_profile_properties "ConnectorProfileProperties" ConnectorProfileProperties}
  ConnectorProfileCredentials () {amplitude "Amplitude" AmplitudeConnectorProfileCredentials,
    custom_connector "CustomConnector" CustomConnectorProfileCredentials,
    datadog "Datadog" DatadogConnectorProfileCredentials,
    dynatrace "Dynatrace" DynatraceConnectorProfileCredentials,
    google_analytics "GoogleAnalytics" GoogleAnalyticsConnectorProfileCredentials,
    infor_nexus "InforNexus" InforNexusConnectorProfileCredentials,
    marketo "Marketo" MarketoConnectorProfileCredentials,
    pardot "Pardot" PardotConnectorProfileCredentials,
    redshift "Redshift" RedshiftConnectorProfileCredentials,
    salesforce "Salesforce" SalesforceConnectorProfileCredentials,
    sapo_data "SAPOData" SAPODataConnectorProfileCredentials,
    service_now "ServiceNow" ServiceNowConnectorProfileCredentials,
    singular "Singular" SingularConnectorProfileCredentials,
    slack "Slack" SlackConnectorProfileCredentials,
    snowflake "Snowflake" SnowflakeConnectorProfileCredentials,
    trendmicro "Trendmicro" TrendmicroConnectorProfileCredentials,
    veeva "Veeva" VeevaConnectorProfileCredentials,
    zendesk "Zendesk" ZendeskConnectorProfileCredentials}
  ConnectorProfileProperties ()
    {custom_connector "CustomConnector" CustomConnectorProfileProperties,
    datadog "Datadog" DatadogConnectorProfileProperties,
    dynatrace "Dynatrace" DynatraceConnectorProfileProperties,
    infor_nexus "InforNexus" InforNexusConnectorProfileProperties,
    marketo "Marketo" MarketoConnectorProfileProperties,
    pardot "Pardot" PardotConnectorProfileProperties,
    redshift "Redshift" RedshiftConnectorProfileProperties,
    salesforce "Salesforce" SalesforceConnectorProfileProperties,
    sapo_data "SAPOData" SAPODataConnectorProfileProperties,
    service_now "ServiceNow" ServiceNowConnectorProfileProperties,
    slack "Slack" SlackConnectorProfileProperties,
    snowflake "Snowflake" SnowflakeConnectorProfileProperties,
    veeva "Veeva" VeevaConnectorProfileProperties,
    zendesk "Zendesk" ZendeskConnectorProfileProperties}
  CustomAuthCredentials (custom_authentication_type "CustomAuthenticationType" String)
    {credentials_map "CredentialsMap" Dict<String>}
  CustomConnectorProfileCredentials (authentication_type "AuthenticationType" String)
    {api_key "ApiKey" ApiKeyCredentials, basic "Basic" BasicAuthCredentials,
    custom "Custom" CustomAuthCredentials, oauth2 "Oauth2" OAuth2Credentials}
  CustomConnectorProfileProperties () {o_auth2_properties "OAuth2Properties" OAuth2Properties,
    profile_properties "ProfileProperties" Dict<String>}
  DatadogConnectorProfileCredentials (api_key "ApiKey" String,
    application_key "ApplicationKey" String) {}
  DatadogConnectorProfileProperties (instance_url "InstanceUrl" String) {}
  DynatraceConnectorProfileCredentials (api_token "ApiToken" String) {}
  DynatraceConnectorProfileProperties (instance_url "InstanceUrl" String) {}
  GoogleAnalyticsConnectorProfileCredentials (client_id "ClientId" String,
    client_secret "ClientSecret" String) {access_token "AccessToken" String,
    connector_o_auth_request "ConnectorOAuthRequest" ConnectorOAuthRequest,
    refresh_token "RefreshToken" String}
  InforNexusConnectorProfileCredentials (access_key_id "AccessKeyId" String,
    datakey "Datakey" String, secret_access_key "SecretAccessKey" String, user_id "UserId" String)
    {}
  InforNexusConnectorProfileProperties (instance_url "InstanceUrl" String) {}
  MarketoConnectorProfileCredentials (client_id "ClientId" String,
    client_secret "ClientSecret" String) {access_token "AccessToken" String,
    connector_o_auth_request "ConnectorOAuthRequest" ConnectorOAuthRequest}
  MarketoConnectorProfileProperties (instance_url "InstanceUrl" String) {}
  OAuth2Credentials () {access_token "AccessToken" String, client_id "ClientId" String,
    client_secret "ClientSecret" String, o_auth_request "OAuthRequest" ConnectorOAuthRequest,
    refresh_token "RefreshToken" String}
  OAuth2Properties () {o_auth2_grant_type "OAuth2GrantType" String, token_url "TokenUrl" String,
    token_url_custom_properties "TokenUrlCustomProperties" Dict<String>}
  OAuthCredentials () {access_token "AccessToken" String, client_id "ClientId" String,
    client_secret "ClientSecret" String,
    connector_o_auth_request "ConnectorOAuthRequest" ConnectorOAuthRequest,
    refresh_token "RefreshToken" String}
  OAuthProperties () {auth_code_url "AuthCodeUrl" String, o_auth_scopes "OAuthScopes" Vec<String>,
    token_url "TokenUrl" String}
  PardotConnectorProfileCredentials () {access_token "AccessToken" String,
    client_credentials_arn "ClientCredentialsArn" String,
    connector_o_auth_request "ConnectorOAuthRequest" ConnectorOAuthRequest,
    refresh_token "RefreshToken" String}
  PardotConnectorProfileProperties (business_unit_id "BusinessUnitId" String)
    {instance_url "InstanceUrl" String, is_sandbox_environment "IsSandboxEnvironment" bool}
  RedshiftConnectorProfileCredentials () {password "Password" String, username "Username" String}
  RedshiftConnectorProfileProperties (bucket_name "BucketName" String, role_arn "RoleArn" String)
    {bucket_prefix "BucketPrefix" String, cluster_identifier "ClusterIdentifier" String,
    data_api_role_arn "DataApiRoleArn" String, database_name "DatabaseName" String,
    database_url "DatabaseUrl" String, is_redshift_serverless "IsRedshiftServerless" bool,
    workgroup_name "WorkgroupName" String}
  SAPODataConnectorProfileCredentials ()
    {basic_auth_credentials "BasicAuthCredentials" BasicAuthCredentials,
    o_auth_credentials "OAuthCredentials" OAuthCredentials}
  SAPODataConnectorProfileProperties () {application_host_url "ApplicationHostUrl" String,
    application_service_path "ApplicationServicePath" String, client_number "ClientNumber" String,
    disable_sso "DisableSSO" bool, logon_language "LogonLanguage" String,
    o_auth_properties "OAuthProperties" OAuthProperties, port_number "PortNumber" i64,
    private_link_service_name "PrivateLinkServiceName" String}
  SalesforceConnectorProfileCredentials () {access_token "AccessToken" String,
    client_credentials_arn "ClientCredentialsArn" String,
    connector_o_auth_request "ConnectorOAuthRequest" ConnectorOAuthRequest,
    jwt_token "JwtToken" String, o_auth2_grant_type "OAuth2GrantType" String,
    refresh_token "RefreshToken" String}
  SalesforceConnectorProfileProperties () {instance_url "InstanceUrl" String,
    is_sandbox_environment "isSandboxEnvironment" bool,
    use_private_link_for_metadata_and_authorization "usePrivateLinkForMetadataAndAuthorization" bool}
  ServiceNowConnectorProfileCredentials ()
    {o_auth2_credentials "OAuth2Credentials" OAuth2Credentials, password "Password" String,
    username "Username" String}
  ServiceNowConnectorProfileProperties (instance_url "InstanceUrl" String) {}
  SingularConnectorProfileCredentials (api_key "ApiKey" String) {}
  SlackConnectorProfileCredentials (client_id "ClientId" String,
    client_secret "ClientSecret" String) {access_token "AccessToken" String,
    connector_o_auth_request "ConnectorOAuthRequest" ConnectorOAuthRequest}
  SlackConnectorProfileProperties (instance_url "InstanceUrl" String) {}
  SnowflakeConnectorProfileCredentials (password "Password" String, username "Username" String) {}
  SnowflakeConnectorProfileProperties (bucket_name "BucketName" String, stage "Stage" String,
    warehouse "Warehouse" String) {account_name "AccountName" String,
    bucket_prefix "BucketPrefix" String, private_link_service_name "PrivateLinkServiceName" String,
    region "Region" String}
  TrendmicroConnectorProfileCredentials (api_secret_key "ApiSecretKey" String) {}
  VeevaConnectorProfileCredentials (password "Password" String, username "Username" String) {}
  VeevaConnectorProfileProperties (instance_url "InstanceUrl" String) {}
  ZendeskConnectorProfileCredentials (client_id "ClientId" String,
    client_secret "ClientSecret" String) {access_token "AccessToken" String,
    connector_o_auth_request "ConnectorOAuthRequest" ConnectorOAuthRequest}
  ZendeskConnectorProfileProperties (instance_url "InstanceUrl" String) {}
}

resource! {
  Flow FlowRef "AWS::AppFlow::Flow"
    (destination_flow_config_list "DestinationFlowConfigList" Vec<flow::DestinationFlowConfig>,
    flow_name "FlowName" String, source_flow_config "SourceFlowConfig" flow::SourceFlowConfig,
    tasks "Tasks" Vec<flow::Task>, trigger_config "TriggerConfig" flow::TriggerConfig)
    {description "Description" String, flow_status "FlowStatus" String, kms_arn "KMSArn" String,
    metadata_catalog_config "MetadataCatalogConfig" flow::MetadataCatalogConfig,
    tags "Tags" Vec<cfn::Tag>} {attr_flow_arn "FlowArn" String}
}
shapes! { flow "AWS::AppFlow::Flow"
  AggregationConfig () {aggregation_type "AggregationType" String,
    target_file_size "TargetFileSize" i64}
  AmplitudeSourceProperties (object "Object" String) {}
  ConnectorOperator () {amplitude "Amplitude" String, custom_connector "CustomConnector" String,
    datadog "Datadog" String, dynatrace "Dynatrace" String,
    google_analytics "GoogleAnalytics" String, infor_nexus "InforNexus" String,
    marketo "Marketo" String, pardot "Pardot" String, s3 "S3" String,
    salesforce "Salesforce" String, sapo_data "SAPOData" String, service_now "ServiceNow" String,
    singular "Singular" String, slack "Slack" String, trendmicro "Trendmicro" String,
    veeva "Veeva" String, zendesk "Zendesk" String}
  CustomConnectorDestinationProperties (entity_name "EntityName" String)
    {custom_properties "CustomProperties" Dict<String>,
    error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig,
    id_field_names "IdFieldNames" Vec<String>, write_operation_type "WriteOperationType" String}
  CustomConnectorSourceProperties (entity_name "EntityName" String)
    {custom_properties "CustomProperties" Dict<String>,
    data_transfer_api "DataTransferApi" DataTransferApi}
  DataTransferApi (name "Name" String, r#type "Type" String) {}
  DatadogSourceProperties (object "Object" String) {}
  DestinationConnectorProperties ()
    {custom_connector "CustomConnector" CustomConnectorDestinationProperties,
    event_bridge "EventBridge" EventBridgeDestinationProperties,
    lookout_metrics "LookoutMetrics" LookoutMetricsDestinationProperties,
    marketo "Marketo" MarketoDestinationProperties,
    redshift "Redshift" RedshiftDestinationProperties, s3 "S3" S3DestinationProperties,
    salesforce "Salesforce" SalesforceDestinationProperties,
    sapo_data "SAPOData" SAPODataDestinationProperties,
    snowflake "Snowflake" SnowflakeDestinationProperties,
    upsolver "Upsolver" UpsolverDestinationProperties,
    zendesk "Zendesk" ZendeskDestinationProperties}
  DestinationFlowConfig (connector_type "ConnectorType" String,
    destination_connector_properties "DestinationConnectorProperties" DestinationConnectorProperties)
    {api_version "ApiVersion" String, connector_profile_name "ConnectorProfileName" String}
  DynatraceSourceProperties (object "Object" String) {}
  ErrorHandlingConfig () {bucket_name "BucketName" String, bucket_prefix "BucketPrefix" String,
    fail_on_first_error "FailOnFirstError" bool}
  EventBridgeDestinationProperties (object "Object" String)
    {error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig}
  GlueDataCatalog (database_name "DatabaseName" String, role_arn "RoleArn" String,
    table_prefix "TablePrefix" String) {}
  GoogleAnalyticsSourceProperties (object "Object" String) {}
  IncrementalPullConfig () {datetime_type_field_name "DatetimeTypeFieldName" String}
  InforNexusSourceProperties (object "Object" String) {}
  LookoutMetricsDestinationProperties () {object "Object" String}
  MarketoDestinationProperties (object "Object" String)
    {error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig}
  MarketoSourceProperties (object "Object" String) {}
  MetadataCatalogConfig () {glue_data_catalog "GlueDataCatalog" GlueDataCatalog}
  PardotSourceProperties (object "Object" String) {}
  PrefixConfig () {path_prefix_hierarchy "PathPrefixHierarchy" Vec<String>,
    prefix_format "PrefixFormat" String, prefix_type "PrefixType" String}
  RedshiftDestinationProperties (intermediate_bucket_name "IntermediateBucketName" String,
    object "Object" String) {bucket_prefix "BucketPrefix" String,
    error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig}
  S3DestinationProperties (bucket_name "BucketName" String) {bucket_prefix "BucketPrefix" String,
    s3_output_format_config "S3OutputFormatConfig" S3OutputFormatConfig}
  S3InputFormatConfig () {s3_input_file_type "S3InputFileType" String}
  S3OutputFormatConfig () {aggregation_config "AggregationConfig" AggregationConfig,
    file_type "FileType" String, prefix_config "PrefixConfig" PrefixConfig,
    preserve_source_data_typing "PreserveSourceDataTyping" bool}
  S3SourceProperties (bucket_name "BucketName" String, bucket_prefix "BucketPrefix" String)
    {s3_input_format_config "S3InputFormatConfig" S3InputFormatConfig}
  SAPODataDestinationProperties (object_path "ObjectPath" String)
    {error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig,
    id_field_names "IdFieldNames" Vec<String>,
    success_response_handling_config "SuccessResponseHandlingConfig" SuccessResponseHandlingConfig,
    write_operation_type "WriteOperationType" String}
  SAPODataPaginationConfig (max_page_size "maxPageSize" i64) {}
  SAPODataParallelismConfig (max_parallelism "maxParallelism" i64) {}
  SAPODataSourceProperties (object_path "ObjectPath" String)
    {pagination_config "paginationConfig" SAPODataPaginationConfig,
    parallelism_config "parallelismConfig" SAPODataParallelismConfig}
  SalesforceDestinationProperties (object "Object" String)
    {data_transfer_api "DataTransferApi" String,
    error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig,
    id_field_names "IdFieldNames" Vec<String>, write_operation_type "WriteOperationType" String}
  SalesforceSourceProperties (object "Object" String) {data_transfer_api "DataTransferApi" String,
    enable_dynamic_field_update "EnableDynamicFieldUpdate" bool,
    include_deleted_records "IncludeDeletedRecords" bool}
  ScheduledTriggerProperties (schedule_expression "ScheduleExpression" String)
    {data_pull_mode "DataPullMode" String, first_execution_from "FirstExecutionFrom" f64,
    flow_error_deactivation_threshold "FlowErrorDeactivationThreshold" i64,
    schedule_end_time "ScheduleEndTime" f64, schedule_offset "ScheduleOffset" f64,
    schedule_start_time "ScheduleStartTime" f64, time_zone "TimeZone" String}
  ServiceNowSourceProperties (object "Object" String) {}
  SingularSourceProperties (object "Object" String) {}
  SlackSourceProperties (object "Object" String) {}
  SnowflakeDestinationProperties (intermediate_bucket_name "IntermediateBucketName" String,
    object "Object" String) {bucket_prefix "BucketPrefix" String,
    error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig}
  SourceConnectorProperties () {amplitude "Amplitude" AmplitudeSourceProperties,
    custom_connector "CustomConnector" CustomConnectorSourceProperties,
    datadog "Datadog" DatadogSourceProperties, dynatrace "Dynatrace" DynatraceSourceProperties,
    google_analytics "GoogleAnalytics" GoogleAnalyticsSourceProperties,
    infor_nexus "InforNexus" InforNexusSourceProperties, marketo "Marketo" MarketoSourceProperties,
    pardot "Pardot" PardotSourceProperties, s3 "S3" S3SourceProperties,
    salesforce "Salesforce" SalesforceSourceProperties,
    sapo_data "SAPOData" SAPODataSourceProperties,
    service_now "ServiceNow" ServiceNowSourceProperties,
    singular "Singular" SingularSourceProperties, slack "Slack" SlackSourceProperties,
    trendmicro "Trendmicro" TrendmicroSourceProperties, veeva "Veeva" VeevaSourceProperties,
    zendesk "Zendesk" ZendeskSourceProperties}
  SourceFlowConfig (connector_type "ConnectorType" String,
    source_connector_properties "SourceConnectorProperties" SourceConnectorProperties)
    {api_version "ApiVersion" String, connector_profile_name "ConnectorProfileName" String,
    incremental_pull_config "IncrementalPullConfig" IncrementalPullConfig}
  SuccessResponseHandlingConfig () {bucket_name "BucketName" String,
    bucket_prefix "BucketPrefix" String}
  Task (source_fields "SourceFields" Vec<String>, task_type "TaskType" String)
    {connector_operator "ConnectorOperator" ConnectorOperator,
    destination_field "DestinationField" String,
    task_properties "TaskProperties" Vec<TaskPropertiesObject>}
  TaskPropertiesObject (key "Key" String, value "Value" String) {}
  TrendmicroSourceProperties (object "Object" String) {}
  TriggerConfig (trigger_type "TriggerType" String)
    {trigger_properties "TriggerProperties" ScheduledTriggerProperties}
  UpsolverDestinationProperties (bucket_name "BucketName" String,
    s3_output_format_config "S3OutputFormatConfig" UpsolverS3OutputFormatConfig)
    {bucket_prefix "BucketPrefix" String}
  UpsolverS3OutputFormatConfig (prefix_config "PrefixConfig" PrefixConfig)
    {aggregation_config "AggregationConfig" AggregationConfig, file_type "FileType" String}
  VeevaSourceProperties (object "Object" String) {document_type "DocumentType" String,
    include_all_versions "IncludeAllVersions" bool, include_renditions "IncludeRenditions" bool,
    include_source_files "IncludeSourceFiles" bool}
  ZendeskDestinationProperties (object "Object" String)
    {error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig,
    id_field_names "IdFieldNames" Vec<String>, write_operation_type "WriteOperationType" String}
  ZendeskSourceProperties (object "Object" String) {}
}
