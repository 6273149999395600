// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppFlow`, with the feature `appflow`.

use crate::define::*;

resource! {
  Connector ConnectorRef "AWS::AppFlow::Connector" (cfn "appflow-connector")
    (connector_provisioning_config "ConnectorProvisioningConfig" connector::ConnectorProvisioningConfig,
    connector_provisioning_type "ConnectorProvisioningType" String)
    {connector_label "ConnectorLabel" String as new, description "Description" String}
    {attr_connector_arn "ConnectorArn" String}
  mod connector
  ConnectorProvisioningConfig "connectorprovisioningconfig" ()
    {lambda "Lambda" LambdaConnectorProvisioningConfig}
  LambdaConnectorProvisioningConfig "lambdaconnectorprovisioningconfig"
    (lambda_arn "LambdaArn" String) {}
}

resource! {
  ConnectorProfile ConnectorProfileRef "AWS::AppFlow::ConnectorProfile"
    (cfn "appflow-connectorprofile") (connection_mode "ConnectionMode" String = "Public`, `Private",
    connector_profile_name "ConnectorProfileName" String as new,
    connector_type "ConnectorType" String = "Salesforce`, `Pardot`, `Singular`, `Slack`, `Redshift`, `Marketo`, `Googleanalytics`, `Zendesk`, `Servicenow`, `SAPOData`, `Datadog`, `Trendmicro`, `Snowflake`, `Dynatrace`, `Infornexus`, `Amplitude`, `Veeva`, `CustomConnector" as new)
    {connector_label "ConnectorLabel" String as new,
    connector_profile_config "ConnectorProfileConfig" connector_profile::ConnectorProfileConfig,
    kms_arn "KMSArn" String} {attr_connector_profile_arn "ConnectorProfileArn" String,
    attr_credentials_arn "CredentialsArn" String}
  mod connector_profile
  AmplitudeConnectorProfileCredentials "amplitudeconnectorprofilecredentials"
    (api_key "ApiKey" String, secret_key "SecretKey" String) {}
  ApiKeyCredentials "apikeycredentials" (api_key "ApiKey" String)
    {api_secret_key "ApiSecretKey" String}
  BasicAuthCredentials "basicauthcredentials" (password "Password" String,
    username "Username" String) {}
  ConnectorOAuthRequest "connectoroauthrequest" () {auth_code "AuthCode" String,
    redirect_uri "RedirectUri" String}
  ConnectorProfileConfig "connectorprofileconfig" ()
    {connector_profile_credentials "ConnectorProfileCredentials" ConnectorProfileCredentials,
    connector_profile_properties "ConnectorProfileProperties" ConnectorProfileProperties}
  ConnectorProfileCredentials "connectorprofilecredentials" ()
    {amplitude "Amplitude" AmplitudeConnectorProfileCredentials,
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
  ConnectorProfileProperties "connectorprofileproperties" ()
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
  CustomAuthCredentials "customauthcredentials"
    (custom_authentication_type "CustomAuthenticationType" String)
    {credentials_map "CredentialsMap" Dict<String>}
  CustomConnectorProfileCredentials "customconnectorprofilecredentials"
    (authentication_type "AuthenticationType" String = "OAUTH2`, `APIKEY`, `BASIC`, `CUSTOM")
    {api_key "ApiKey" ApiKeyCredentials, basic "Basic" BasicAuthCredentials,
    custom "Custom" CustomAuthCredentials, oauth2 "Oauth2" OAuth2Credentials}
  CustomConnectorProfileProperties "customconnectorprofileproperties" ()
    {o_auth2_properties "OAuth2Properties" OAuth2Properties,
    profile_properties "ProfileProperties" Dict<String>}
  DatadogConnectorProfileCredentials "datadogconnectorprofilecredentials" (api_key "ApiKey" String,
    application_key "ApplicationKey" String) {}
  DatadogConnectorProfileProperties "datadogconnectorprofileproperties"
    (instance_url "InstanceUrl" String) {}
  DynatraceConnectorProfileCredentials "dynatraceconnectorprofilecredentials"
    (api_token "ApiToken" String) {}
  DynatraceConnectorProfileProperties "dynatraceconnectorprofileproperties"
    (instance_url "InstanceUrl" String) {}
  GoogleAnalyticsConnectorProfileCredentials "googleanalyticsconnectorprofilecredentials"
    (client_id "ClientId" String, client_secret "ClientSecret" String)
    {access_token "AccessToken" String,
    connector_o_auth_request "ConnectorOAuthRequest" ConnectorOAuthRequest,
    refresh_token "RefreshToken" String}
  InforNexusConnectorProfileCredentials "infornexusconnectorprofilecredentials"
    (access_key_id "AccessKeyId" String, datakey "Datakey" String,
    secret_access_key "SecretAccessKey" String, user_id "UserId" String) {}
  InforNexusConnectorProfileProperties "infornexusconnectorprofileproperties"
    (instance_url "InstanceUrl" String) {}
  MarketoConnectorProfileCredentials "marketoconnectorprofilecredentials"
    (client_id "ClientId" String, client_secret "ClientSecret" String)
    {access_token "AccessToken" String,
    connector_o_auth_request "ConnectorOAuthRequest" ConnectorOAuthRequest}
  MarketoConnectorProfileProperties "marketoconnectorprofileproperties"
    (instance_url "InstanceUrl" String) {}
  OAuth2Credentials "oauth2credentials" () {access_token "AccessToken" String,
    client_id "ClientId" String, client_secret "ClientSecret" String,
    o_auth_request "OAuthRequest" ConnectorOAuthRequest, refresh_token "RefreshToken" String}
  OAuth2Properties "oauth2properties" ()
    {o_auth2_grant_type "OAuth2GrantType" String = "CLIENT_CREDENTIALS`, `AUTHORIZATION_CODE`, `JWT_BEARER",
    token_url "TokenUrl" String,
    token_url_custom_properties "TokenUrlCustomProperties" Dict<String>}
  OAuthCredentials "oauthcredentials" () {access_token "AccessToken" String,
    client_id "ClientId" String, client_secret "ClientSecret" String,
    connector_o_auth_request "ConnectorOAuthRequest" ConnectorOAuthRequest,
    refresh_token "RefreshToken" String}
  OAuthProperties "oauthproperties" () {auth_code_url "AuthCodeUrl" String,
    o_auth_scopes "OAuthScopes" Vec<String>, token_url "TokenUrl" String}
  PardotConnectorProfileCredentials "pardotconnectorprofilecredentials" ()
    {access_token "AccessToken" String, client_credentials_arn "ClientCredentialsArn" String,
    connector_o_auth_request "ConnectorOAuthRequest" ConnectorOAuthRequest,
    refresh_token "RefreshToken" String}
  PardotConnectorProfileProperties "pardotconnectorprofileproperties"
    (business_unit_id "BusinessUnitId" String) {instance_url "InstanceUrl" String,
    is_sandbox_environment "IsSandboxEnvironment" bool}
  RedshiftConnectorProfileCredentials "redshiftconnectorprofilecredentials" ()
    {password "Password" String, username "Username" String}
  RedshiftConnectorProfileProperties "redshiftconnectorprofileproperties"
    (bucket_name "BucketName" String, role_arn "RoleArn" String)
    {bucket_prefix "BucketPrefix" String, cluster_identifier "ClusterIdentifier" String,
    data_api_role_arn "DataApiRoleArn" String, database_name "DatabaseName" String,
    database_url "DatabaseUrl" String, is_redshift_serverless "IsRedshiftServerless" bool,
    workgroup_name "WorkgroupName" String}
  SAPODataConnectorProfileCredentials "sapodataconnectorprofilecredentials" ()
    {basic_auth_credentials "BasicAuthCredentials" BasicAuthCredentials,
    o_auth_credentials "OAuthCredentials" OAuthCredentials}
  SAPODataConnectorProfileProperties "sapodataconnectorprofileproperties" ()
    {application_host_url "ApplicationHostUrl" String,
    application_service_path "ApplicationServicePath" String, client_number "ClientNumber" String,
    disable_sso "DisableSSO" bool, logon_language "LogonLanguage" String,
    o_auth_properties "OAuthProperties" OAuthProperties, port_number "PortNumber" i64,
    private_link_service_name "PrivateLinkServiceName" String}
  SalesforceConnectorProfileCredentials "salesforceconnectorprofilecredentials" ()
    {access_token "AccessToken" String, client_credentials_arn "ClientCredentialsArn" String,
    connector_o_auth_request "ConnectorOAuthRequest" ConnectorOAuthRequest,
    jwt_token "JwtToken" String,
    o_auth2_grant_type "OAuth2GrantType" String = "CLIENT_CREDENTIALS`, `AUTHORIZATION_CODE`, `JWT_BEARER",
    refresh_token "RefreshToken" String}
  SalesforceConnectorProfileProperties "salesforceconnectorprofileproperties" ()
    {instance_url "InstanceUrl" String, is_sandbox_environment "isSandboxEnvironment" bool,
    use_private_link_for_metadata_and_authorization "usePrivateLinkForMetadataAndAuthorization" bool}
  ServiceNowConnectorProfileCredentials "servicenowconnectorprofilecredentials" ()
    {o_auth2_credentials "OAuth2Credentials" OAuth2Credentials, password "Password" String,
    username "Username" String}
  ServiceNowConnectorProfileProperties "servicenowconnectorprofileproperties"
    (instance_url "InstanceUrl" String) {}
  SingularConnectorProfileCredentials "singularconnectorprofilecredentials"
    (api_key "ApiKey" String) {}
  SlackConnectorProfileCredentials "slackconnectorprofilecredentials" (client_id "ClientId" String,
    client_secret "ClientSecret" String) {access_token "AccessToken" String,
    connector_o_auth_request "ConnectorOAuthRequest" ConnectorOAuthRequest}
  SlackConnectorProfileProperties "slackconnectorprofileproperties"
    (instance_url "InstanceUrl" String) {}
  SnowflakeConnectorProfileCredentials "snowflakeconnectorprofilecredentials"
    (password "Password" String, username "Username" String) {}
  SnowflakeConnectorProfileProperties "snowflakeconnectorprofileproperties"
    (bucket_name "BucketName" String, stage "Stage" String, warehouse "Warehouse" String)
    {account_name "AccountName" String, bucket_prefix "BucketPrefix" String,
    private_link_service_name "PrivateLinkServiceName" String, region "Region" String}
  TrendmicroConnectorProfileCredentials "trendmicroconnectorprofilecredentials"
    (api_secret_key "ApiSecretKey" String) {}
  VeevaConnectorProfileCredentials "veevaconnectorprofilecredentials" (password "Password" String,
    username "Username" String) {}
  VeevaConnectorProfileProperties "veevaconnectorprofileproperties"
    (instance_url "InstanceUrl" String) {}
  ZendeskConnectorProfileCredentials "zendeskconnectorprofilecredentials"
    (client_id "ClientId" String, client_secret "ClientSecret" String)
    {access_token "AccessToken" String,
    connector_o_auth_request "ConnectorOAuthRequest" ConnectorOAuthRequest}
  ZendeskConnectorProfileProperties "zendeskconnectorprofileproperties"
    (instance_url "InstanceUrl" String) {}
}

resource! {
  Flow FlowRef "AWS::AppFlow::Flow" (cfn "appflow-flow")
    (destination_flow_config_list "DestinationFlowConfigList" Vec<flow::DestinationFlowConfig>,
    flow_name "FlowName" String as new,
    source_flow_config "SourceFlowConfig" flow::SourceFlowConfig, tasks "Tasks" Vec<flow::Task>,
    trigger_config "TriggerConfig" flow::TriggerConfig) {description "Description" String,
    flow_status "FlowStatus" String = "Active`, `Suspended`, `Draft",
    kms_arn "KMSArn" String as new,
    metadata_catalog_config "MetadataCatalogConfig" flow::MetadataCatalogConfig,
    tags "Tags" Vec<cfn::Tag>} {attr_flow_arn "FlowArn" String}
  mod flow
  AggregationConfig "aggregationconfig" ()
    {aggregation_type "AggregationType" String = "None`, `SingleFile",
    target_file_size "TargetFileSize" i64}
  AmplitudeSourceProperties "amplitudesourceproperties" (object "Object" String) {}
  ConnectorOperator "connectoroperator" () {amplitude "Amplitude" String = "BETWEEN",
    custom_connector "CustomConnector" String = "PROJECTION`, `LESS_THAN`, `GREATER_THAN`, `CONTAINS`, `BETWEEN`, `LESS_THAN_OR_EQUAL_TO`, `GREATER_THAN_OR_EQUAL_TO`, `EQUAL_TO`, `NOT_EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    datadog "Datadog" String = "PROJECTION`, `BETWEEN`, `EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    dynatrace "Dynatrace" String = "PROJECTION`, `BETWEEN`, `EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    google_analytics "GoogleAnalytics" String = "PROJECTION`, `BETWEEN",
    infor_nexus "InforNexus" String = "PROJECTION`, `BETWEEN`, `EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    marketo "Marketo" String = "PROJECTION`, `LESS_THAN`, `GREATER_THAN`, `BETWEEN`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    pardot "Pardot" String = "PROJECTION`, `EQUAL_TO`, `NO_OP`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC",
    s3 "S3" String = "PROJECTION`, `LESS_THAN`, `GREATER_THAN`, `BETWEEN`, `LESS_THAN_OR_EQUAL_TO`, `GREATER_THAN_OR_EQUAL_TO`, `EQUAL_TO`, `NOT_EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    salesforce "Salesforce" String = "PROJECTION`, `LESS_THAN`, `CONTAINS`, `GREATER_THAN`, `BETWEEN`, `LESS_THAN_OR_EQUAL_TO`, `GREATER_THAN_OR_EQUAL_TO`, `EQUAL_TO`, `NOT_EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    sapo_data "SAPOData" String = "PROJECTION`, `LESS_THAN`, `CONTAINS`, `GREATER_THAN`, `BETWEEN`, `LESS_THAN_OR_EQUAL_TO`, `GREATER_THAN_OR_EQUAL_TO`, `EQUAL_TO`, `NOT_EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    service_now "ServiceNow" String = "PROJECTION`, `LESS_THAN`, `CONTAINS`, `GREATER_THAN`, `BETWEEN`, `LESS_THAN_OR_EQUAL_TO`, `GREATER_THAN_OR_EQUAL_TO`, `EQUAL_TO`, `NOT_EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    singular "Singular" String = "PROJECTION`, `EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    slack "Slack" String = "PROJECTION`, `BETWEEN`, `EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    trendmicro "Trendmicro" String = "PROJECTION`, `EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    veeva "Veeva" String = "PROJECTION`, `LESS_THAN`, `GREATER_THAN`, `BETWEEN`, `LESS_THAN_OR_EQUAL_TO`, `GREATER_THAN_OR_EQUAL_TO`, `EQUAL_TO`, `NOT_EQUAL_TO`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP",
    zendesk "Zendesk" String = "PROJECTION`, `GREATER_THAN`, `ADDITION`, `MULTIPLICATION`, `DIVISION`, `SUBTRACTION`, `MASK_ALL`, `MASK_FIRST_N`, `MASK_LAST_N`, `VALIDATE_NON_NULL`, `VALIDATE_NON_ZERO`, `VALIDATE_NON_NEGATIVE`, `VALIDATE_NUMERIC`, `NO_OP"}
  CustomConnectorDestinationProperties "customconnectordestinationproperties"
    (entity_name "EntityName" String) {custom_properties "CustomProperties" Dict<String>,
    error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig,
    id_field_names "IdFieldNames" Vec<String>,
    write_operation_type "WriteOperationType" String = "INSERT`, `UPSERT`, `UPDATE`, `DELETE"}
  CustomConnectorSourceProperties "customconnectorsourceproperties"
    (entity_name "EntityName" String) {custom_properties "CustomProperties" Dict<String>,
    data_transfer_api "DataTransferApi" DataTransferApi}
  DataTransferApi "datatransferapi" (name "Name" String,
    r#type "Type" String = "SYNC`, `ASYNC`, `AUTOMATIC") {}
  DatadogSourceProperties "datadogsourceproperties" (object "Object" String) {}
  DestinationConnectorProperties "destinationconnectorproperties" ()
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
  DestinationFlowConfig "destinationflowconfig"
    (connector_type "ConnectorType" String = "SAPOData`, `Salesforce`, `Pardot`, `Singular`, `Slack`, `Redshift`, `S3`, `Marketo`, `Googleanalytics`, `Zendesk`, `Servicenow`, `Datadog`, `Trendmicro`, `Snowflake`, `Dynatrace`, `Infornexus`, `Amplitude`, `Veeva`, `CustomConnector`, `EventBridge`, `Upsolver`, `LookoutMetrics",
    destination_connector_properties "DestinationConnectorProperties" DestinationConnectorProperties)
    {api_version "ApiVersion" String, connector_profile_name "ConnectorProfileName" String}
  DynatraceSourceProperties "dynatracesourceproperties" (object "Object" String) {}
  ErrorHandlingConfig "errorhandlingconfig" () {bucket_name "BucketName" String,
    bucket_prefix "BucketPrefix" String, fail_on_first_error "FailOnFirstError" bool}
  EventBridgeDestinationProperties "eventbridgedestinationproperties" (object "Object" String)
    {error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig}
  GlueDataCatalog "gluedatacatalog" (database_name "DatabaseName" String, role_arn "RoleArn" String,
    table_prefix "TablePrefix" String) {}
  GoogleAnalyticsSourceProperties "googleanalyticssourceproperties" (object "Object" String) {}
  IncrementalPullConfig "incrementalpullconfig" ()
    {datetime_type_field_name "DatetimeTypeFieldName" String}
  InforNexusSourceProperties "infornexussourceproperties" (object "Object" String) {}
  LookoutMetricsDestinationProperties "lookoutmetricsdestinationproperties" ()
    {object "Object" String}
  MarketoDestinationProperties "marketodestinationproperties" (object "Object" String)
    {error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig}
  MarketoSourceProperties "marketosourceproperties" (object "Object" String) {}
  MetadataCatalogConfig "metadatacatalogconfig" ()
    {glue_data_catalog "GlueDataCatalog" GlueDataCatalog}
  PardotSourceProperties "pardotsourceproperties" (object "Object" String) {}
  PrefixConfig "prefixconfig" () {path_prefix_hierarchy "PathPrefixHierarchy" Vec<String>,
    prefix_format "PrefixFormat" String = "YEAR`, `MONTH`, `DAY`, `HOUR`, `MINUTE",
    prefix_type "PrefixType" String = "FILENAME`, `PATH`, `PATH_AND_FILENAME"}
  RedshiftDestinationProperties "redshiftdestinationproperties"
    (intermediate_bucket_name "IntermediateBucketName" String, object "Object" String)
    {bucket_prefix "BucketPrefix" String,
    error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig}
  S3DestinationProperties "s3destinationproperties" (bucket_name "BucketName" String)
    {bucket_prefix "BucketPrefix" String,
    s3_output_format_config "S3OutputFormatConfig" S3OutputFormatConfig}
  S3InputFormatConfig "s3inputformatconfig" ()
    {s3_input_file_type "S3InputFileType" String = "CSV`, `JSON"}
  S3OutputFormatConfig "s3outputformatconfig" ()
    {aggregation_config "AggregationConfig" AggregationConfig,
    file_type "FileType" String = "CSV`, `JSON`, `PARQUET",
    prefix_config "PrefixConfig" PrefixConfig,
    preserve_source_data_typing "PreserveSourceDataTyping" bool}
  S3SourceProperties "s3sourceproperties" (bucket_name "BucketName" String,
    bucket_prefix "BucketPrefix" String)
    {s3_input_format_config "S3InputFormatConfig" S3InputFormatConfig}
  SAPODataDestinationProperties "sapodatadestinationproperties" (object_path "ObjectPath" String)
    {error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig,
    id_field_names "IdFieldNames" Vec<String>,
    success_response_handling_config "SuccessResponseHandlingConfig" SuccessResponseHandlingConfig,
    write_operation_type "WriteOperationType" String = "INSERT`, `UPSERT`, `UPDATE`, `DELETE"}
  SAPODataPaginationConfig "sapodatapaginationconfig" (max_page_size "maxPageSize" i64) {}
  SAPODataParallelismConfig "sapodataparallelismconfig" (max_parallelism "maxParallelism" i64) {}
  SAPODataSourceProperties "sapodatasourceproperties" (object_path "ObjectPath" String)
    {pagination_config "paginationConfig" SAPODataPaginationConfig,
    parallelism_config "parallelismConfig" SAPODataParallelismConfig}
  SalesforceDestinationProperties "salesforcedestinationproperties" (object "Object" String)
    {data_transfer_api "DataTransferApi" String = "AUTOMATIC`, `BULKV2`, `REST_SYNC",
    error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig,
    id_field_names "IdFieldNames" Vec<String>,
    write_operation_type "WriteOperationType" String = "INSERT`, `UPSERT`, `UPDATE`, `DELETE"}
  SalesforceSourceProperties "salesforcesourceproperties" (object "Object" String)
    {data_transfer_api "DataTransferApi" String = "AUTOMATIC`, `BULKV2`, `REST_SYNC",
    enable_dynamic_field_update "EnableDynamicFieldUpdate" bool,
    include_deleted_records "IncludeDeletedRecords" bool}
  ScheduledTriggerProperties "scheduledtriggerproperties"
    (schedule_expression "ScheduleExpression" String)
    {data_pull_mode "DataPullMode" String = "Incremental`, `Complete",
    first_execution_from "FirstExecutionFrom" f64,
    flow_error_deactivation_threshold "FlowErrorDeactivationThreshold" i64,
    schedule_end_time "ScheduleEndTime" f64, schedule_offset "ScheduleOffset" f64,
    schedule_start_time "ScheduleStartTime" f64, time_zone "TimeZone" String}
  ServiceNowSourceProperties "servicenowsourceproperties" (object "Object" String) {}
  SingularSourceProperties "singularsourceproperties" (object "Object" String) {}
  SlackSourceProperties "slacksourceproperties" (object "Object" String) {}
  SnowflakeDestinationProperties "snowflakedestinationproperties"
    (intermediate_bucket_name "IntermediateBucketName" String, object "Object" String)
    {bucket_prefix "BucketPrefix" String,
    error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig}
  SourceConnectorProperties "sourceconnectorproperties" ()
    {amplitude "Amplitude" AmplitudeSourceProperties,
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
  SourceFlowConfig "sourceflowconfig"
    (connector_type "ConnectorType" String = "SAPOData`, `Salesforce`, `Pardot`, `Singular`, `Slack`, `Redshift`, `S3`, `Marketo`, `Googleanalytics`, `Zendesk`, `Servicenow`, `Datadog`, `Trendmicro`, `Snowflake`, `Dynatrace`, `Infornexus`, `Amplitude`, `Veeva`, `CustomConnector`, `EventBridge`, `Upsolver`, `LookoutMetrics",
    source_connector_properties "SourceConnectorProperties" SourceConnectorProperties)
    {api_version "ApiVersion" String, connector_profile_name "ConnectorProfileName" String,
    incremental_pull_config "IncrementalPullConfig" IncrementalPullConfig}
  SuccessResponseHandlingConfig "successresponsehandlingconfig" () {bucket_name "BucketName" String,
    bucket_prefix "BucketPrefix" String}
  Task "task" (source_fields "SourceFields" Vec<String>,
    task_type "TaskType" String = "Arithmetic`, `Filter`, `Map`, `Map_all`, `Mask`, `Merge`, `Passthrough`, `Truncate`, `Validate`, `Partition")
    {connector_operator "ConnectorOperator" ConnectorOperator,
    destination_field "DestinationField" String,
    task_properties "TaskProperties" Vec<TaskPropertiesObject>}
  TaskPropertiesObject "taskpropertiesobject"
    (key "Key" String = "VALUE`, `VALUES`, `DATA_TYPE`, `UPPER_BOUND`, `LOWER_BOUND`, `SOURCE_DATA_TYPE`, `DESTINATION_DATA_TYPE`, `VALIDATION_ACTION`, `MASK_VALUE`, `MASK_LENGTH`, `TRUNCATE_LENGTH`, `MATH_OPERATION_FIELDS_ORDER`, `CONCAT_FORMAT`, `SUBFIELD_CATEGORY_MAP`, `EXCLUDE_SOURCE_FIELDS_LIST`, `INCLUDE_NEW_FIELDS`, `ORDERED_PARTITION_KEYS_LIST",
    value "Value" String) {}
  TrendmicroSourceProperties "trendmicrosourceproperties" (object "Object" String) {}
  TriggerConfig "triggerconfig"
    (trigger_type "TriggerType" String = "Scheduled`, `Event`, `OnDemand")
    {trigger_properties "TriggerProperties" ScheduledTriggerProperties}
  UpsolverDestinationProperties "upsolverdestinationproperties" (bucket_name "BucketName" String,
    s3_output_format_config "S3OutputFormatConfig" UpsolverS3OutputFormatConfig)
    {bucket_prefix "BucketPrefix" String}
  UpsolverS3OutputFormatConfig "upsolvers3outputformatconfig"
    (prefix_config "PrefixConfig" PrefixConfig)
    {aggregation_config "AggregationConfig" AggregationConfig,
    file_type "FileType" String = "CSV`, `JSON`, `PARQUET"}
  VeevaSourceProperties "veevasourceproperties" (object "Object" String)
    {document_type "DocumentType" String, include_all_versions "IncludeAllVersions" bool,
    include_renditions "IncludeRenditions" bool, include_source_files "IncludeSourceFiles" bool}
  ZendeskDestinationProperties "zendeskdestinationproperties" (object "Object" String)
    {error_handling_config "ErrorHandlingConfig" ErrorHandlingConfig,
    id_field_names "IdFieldNames" Vec<String>,
    write_operation_type "WriteOperationType" String = "INSERT`, `UPSERT`, `UPDATE`, `DELETE"}
  ZendeskSourceProperties "zendesksourceproperties" (object "Object" String) {}
}
