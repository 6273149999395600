// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DevOpsAgent`, with the feature `devopsagent`.

use crate::cfn::define::*;

resource! {
  AgentSpace AgentSpaceRef "AWS::DevOpsAgent::AgentSpace" (name "Name" String)
    {description "Description" String, kms_key_arn "KmsKeyArn" String, locale "Locale" String,
    operator_app "OperatorApp" agent_space::OperatorApp,
    preferences "Preferences" agent_space::Preferences, tags "Tags" Vec<cfn::Tag>}
    {attr_agent_space_id "AgentSpaceId" String, attr_arn "Arn" String,
    attr_created_at "CreatedAt" String,
    attr_operator_app_iam_created_at "OperatorApp.Iam.CreatedAt" String,
    attr_operator_app_iam_updated_at "OperatorApp.Iam.UpdatedAt" String,
    attr_operator_app_idc_created_at "OperatorApp.Idc.CreatedAt" String,
    attr_operator_app_idc_idc_application_arn "OperatorApp.Idc.IdcApplicationArn" String,
    attr_operator_app_idc_updated_at "OperatorApp.Idc.UpdatedAt" String,
    attr_operator_app_idp_created_at "OperatorApp.Idp.CreatedAt" String,
    attr_operator_app_idp_updated_at "OperatorApp.Idp.UpdatedAt" String,
    attr_operator_app_idp_user_id_claim "OperatorApp.Idp.UserIdClaim" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { agent_space "AWS::DevOpsAgent::AgentSpace"
  IamAuthConfiguration (operator_app_role_arn "OperatorAppRoleArn" String)
    {created_at "CreatedAt" String, updated_at "UpdatedAt" String}
  IdcAuthConfiguration (idc_instance_arn "IdcInstanceArn" String,
    operator_app_role_arn "OperatorAppRoleArn" String) {created_at "CreatedAt" String,
    idc_application_arn "IdcApplicationArn" String, updated_at "UpdatedAt" String}
  IdpAuthConfiguration (client_id "ClientId" String, client_secret "ClientSecret" String,
    issuer_url "IssuerUrl" String, operator_app_role_arn "OperatorAppRoleArn" String,
    provider "Provider" String) {created_at "CreatedAt" String, updated_at "UpdatedAt" String,
    user_id_claim "UserIdClaim" String}
  OperatorApp () {iam "Iam" IamAuthConfiguration, idc "Idc" IdcAuthConfiguration,
    idp "Idp" IdpAuthConfiguration}
  Preferences () {elevated_actions_enabled "ElevatedActionsEnabled" bool}
}

resource! {
  Asset AssetRef "AWS::DevOpsAgent::Asset" (agent_space_id "AgentSpaceId" String,
    asset_type "AssetType" String) {files "Files" Vec<asset::AssetFile>, metadata "Metadata" Json,
    zip "Zip" String} {attr_arn "Arn" String, attr_asset_id "AssetId" String,
    attr_created_at "CreatedAt" String, attr_updated_at "UpdatedAt" String,
    attr_version "Version" i64}
}
shapes! { asset "AWS::DevOpsAgent::Asset"
  AssetFile (path "Path" String) {content_bytes "ContentBytes" String,
    content_text "ContentText" String, metadata "Metadata" Json}
}

resource! {
  Association AssociationRef "AWS::DevOpsAgent::Association" (agent_space_id "AgentSpaceId" String,
    configuration "Configuration" association::ServiceConfiguration, service_id "ServiceId" String)
    {capabilities "Capabilities" association::Capabilities,
    linked_association_ids "LinkedAssociationIds" Vec<String>}
    {attr_association_id "AssociationId" String, attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { association "AWS::DevOpsAgent::Association"
  AWSConfiguration (account_id "AccountId" String, account_type "AccountType" String,
    assumable_role_arn "AssumableRoleArn" String)
    {agent_elevated_role_arn "AgentElevatedRoleArn" String, resources "Resources" Vec<AWSResource>,
    tags "Tags" Vec<KeyValuePair>}
  AWSResource (resource_arn "ResourceArn" String) {resource_metadata "ResourceMetadata" Json,
    resource_type "ResourceType" String}
  AutomatedTestingCapabilityConfiguration () {enabled "Enabled" bool}
  AzureConfiguration (subscription_id "SubscriptionId" String) {}
  Capabilities () {code_change_risk_analysis "CodeChangeRiskAnalysis" CapabilityConfiguration,
    code_change_risk_analysis_automated_testing "CodeChangeRiskAnalysisAutomatedTesting" AutomatedTestingCapabilityConfiguration}
  CapabilityConfiguration () {enabled "Enabled" bool,
    trigger_filter_groups "TriggerFilterGroups" Vec<TriggerFilterGroup>}
  DynatraceConfiguration (env_id "EnvId" String)
    {enable_webhook_updates "EnableWebhookUpdates" bool, resources "Resources" Vec<String>}
  EventChannelConfiguration () {enable_webhook_updates "EnableWebhookUpdates" bool}
  GitHubConfiguration (owner "Owner" String, owner_type "OwnerType" String, repo_id "RepoId" String,
    repo_name "RepoName" String)
    {release_management_association_id "ReleaseManagementAssociationId" String}
  GitLabConfiguration (project_id "ProjectId" String, project_path "ProjectPath" String)
    {enable_webhook_updates "EnableWebhookUpdates" bool,
    instance_identifier "InstanceIdentifier" String,
    release_management_association_id "ReleaseManagementAssociationId" String}
  KeyValuePair (key "Key" String, value "Value" String) {}
  MCPServerConfiguration (tools "Tools" Vec<String>) {description "Description" String,
    enable_webhook_updates "EnableWebhookUpdates" bool, endpoint "Endpoint" String,
    name "Name" String}
  MCPServerDatadogConfiguration () {description "Description" String,
    enabled_elevated_tools "EnabledElevatedTools" Vec<String>,
    enable_webhook_updates "EnableWebhookUpdates" bool, endpoint "Endpoint" String,
    name "Name" String}
  MCPServerGrafanaConfiguration (endpoint "Endpoint" String)
    {enabled_elevated_tools "EnabledElevatedTools" Vec<String>,
    enable_webhook_updates "EnableWebhookUpdates" bool, tools "Tools" Vec<String>}
  MCPServerNewRelicConfiguration (account_id "AccountId" String, endpoint "Endpoint" String) {}
  MCPServerSigV4Configuration (tools "Tools" Vec<String>) {}
  MCPServerSplunkConfiguration () {description "Description" String,
    enable_webhook_updates "EnableWebhookUpdates" bool, endpoint "Endpoint" String,
    name "Name" String}
  NetworkAccessConfiguration (private_access "PrivateAccess" PrivateNetworkAccess) {}
  PagerDutyConfiguration (customer_email "CustomerEmail" String, services "Services" Vec<String>)
    {enable_webhook_updates "EnableWebhookUpdates" bool}
  PatternFilter (patterns "Patterns" Vec<String>) {}
  PrivateNetworkAccess (private_connection_name "PrivateConnectionName" String,
    runtime_role_arn "RuntimeRoleArn" String) {}
  ReleaseManagementConfiguration (name "Name" String,
    network_access "NetworkAccess" NetworkAccessConfiguration) {}
  ServiceConfiguration () {aws "Aws" AWSConfiguration, azure "Azure" AzureConfiguration,
    dynatrace "Dynatrace" DynatraceConfiguration,
    event_channel "EventChannel" EventChannelConfiguration, git_hub "GitHub" GitHubConfiguration,
    git_lab "GitLab" GitLabConfiguration, mcp_server "MCPServer" MCPServerConfiguration,
    mcp_server_datadog "MCPServerDatadog" MCPServerDatadogConfiguration,
    mcp_server_grafana "MCPServerGrafana" MCPServerGrafanaConfiguration,
    mcp_server_new_relic "MCPServerNewRelic" MCPServerNewRelicConfiguration,
    mcp_server_sig_v4 "MCPServerSigV4" MCPServerSigV4Configuration,
    mcp_server_splunk "MCPServerSplunk" MCPServerSplunkConfiguration,
    pager_duty "PagerDuty" PagerDutyConfiguration,
    release_management "ReleaseManagement" ReleaseManagementConfiguration,
    service_now "ServiceNow" ServiceNowConfiguration, slack "Slack" SlackConfiguration,
    source_aws "SourceAws" SourceAwsConfiguration}
  ServiceNowConfiguration () {enable_webhook_updates "EnableWebhookUpdates" bool,
    instance_id "InstanceId" String}
  SlackBidirectionalConfiguration (role_arn "RoleArn" String) {enabled "Enabled" bool}
  SlackChannel (channel_id "ChannelId" String) {channel_name "ChannelName" String}
  SlackConfiguration (transmission_target "TransmissionTarget" SlackTransmissionTarget,
    workspace_id "WorkspaceId" String, workspace_name "WorkspaceName" String)
    {bidirectional "Bidirectional" SlackBidirectionalConfiguration}
  SlackTransmissionTarget (incident_response_target "IncidentResponseTarget" SlackChannel) {}
  SourceAwsConfiguration (account_id "AccountId" String, account_type "AccountType" String,
    assumable_role_arn "AssumableRoleArn" String)
    {agent_elevated_role_arn "AgentElevatedRoleArn" String, resources "Resources" Vec<AWSResource>,
    tags "Tags" Vec<KeyValuePair>}
  TriggerFilterGroup () {events "Events" Vec<String>,
    target_branches "TargetBranches" PatternFilter}
}

resource! {
  PrivateConnection PrivateConnectionRef "AWS::DevOpsAgent::PrivateConnection"
    (connection_configuration "ConnectionConfiguration" private_connection::ConnectionConfiguration,
    name "Name" String) {certificate "Certificate" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_certificate_expiry_time "CertificateExpiryTime" String,
    attr_status "Status" String}
}
shapes! { private_connection "AWS::DevOpsAgent::PrivateConnection"
  ConnectionConfiguration () {self_managed "SelfManaged" SelfManagedMode,
    service_managed "ServiceManaged" ServiceManagedMode}
  SelfManagedMode (resource_configuration_id "ResourceConfigurationId" String) {}
  ServiceManagedMode (host_address "HostAddress" String, vpc_id "VpcId" String)
    {dns_resolution "DnsResolution" String, ip_address_type "IpAddressType" String,
    ipv4_addresses_per_eni "Ipv4AddressesPerEni" i64, port_ranges "PortRanges" Vec<String>,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>}
}

resource! {
  Service ServiceRef "AWS::DevOpsAgent::Service" (service_type "ServiceType" String)
    {exchange_url_private_connection_name "ExchangeUrlPrivateConnectionName" String,
    kms_key_arn "KmsKeyArn" String, name "Name" String,
    private_connection_name "PrivateConnectionName" String,
    service_details "ServiceDetails" service::ServiceDetails, tags "Tags" Vec<cfn::Tag>,
    target_url_private_connection_name "TargetUrlPrivateConnectionName" String}
    {attr_accessible_resources "AccessibleResources" Json,
    attr_additional_service_details "AdditionalServiceDetails" Json, attr_arn "Arn" String,
    attr_service_id "ServiceId" String}
}
shapes! { service "AWS::DevOpsAgent::Service"
  ApiKeyDetails (api_key_header "ApiKeyHeader" String, api_key_name "ApiKeyName" String,
    api_key_value "ApiKeyValue" String) {}
  AzureIdentityServiceDetails (client_id "ClientId" String, tenant_id "TenantId" String,
    web_identity_role_arn "WebIdentityRoleArn" String,
    web_identity_token_audiences "WebIdentityTokenAudiences" Vec<String>) {}
  BearerTokenDetails (token_name "TokenName" String, token_value "TokenValue" String)
    {authorization_header "AuthorizationHeader" String}
  DynatraceAuthorizationConfig ()
    {o_auth_client_credentials "OAuthClientCredentials" OAuthClientDetails}
  DynatraceServiceDetails (account_urn "AccountUrn" String)
    {authorization_config "AuthorizationConfig" DynatraceAuthorizationConfig}
  GitHubAppVerificationDetails (app_variant "AppVariant" String, token_value "TokenValue" String)
    {organization_name "OrganizationName" String, target_url "TargetUrl" String}
  GitHubDetails () {app_verification "AppVerification" GitHubAppVerificationDetails,
    direct_access "DirectAccess" GitHubPatDetails}
  GitHubPatDetails (token_value "TokenValue" String) {organization_name "OrganizationName" String,
    target_url "TargetUrl" String}
  GitLabDetails (target_url "TargetUrl" String, token_type "TokenType" String,
    token_value "TokenValue" String) {group_id "GroupId" String}
  MCPServerAuthorizationConfig () {api_key "ApiKey" ApiKeyDetails,
    bearer_token "BearerToken" BearerTokenDetails,
    o_auth_client_credentials "OAuthClientCredentials" MCPServerOAuthClientCredentialsConfig}
  MCPServerDetails (authorization_config "AuthorizationConfig" MCPServerAuthorizationConfig,
    endpoint "Endpoint" String, name "Name" String) {description "Description" String}
  MCPServerGrafanaAuthorizationConfig (bearer_token "BearerToken" BearerTokenDetails) {}
  MCPServerGrafanaDetails
    (authorization_config "AuthorizationConfig" MCPServerGrafanaAuthorizationConfig,
    endpoint "Endpoint" String, name "Name" String) {description "Description" String}
  MCPServerOAuthClientCredentialsConfig (client_id "ClientId" String,
    client_secret "ClientSecret" String, exchange_url "ExchangeUrl" String)
    {client_name "ClientName" String, exchange_parameters "ExchangeParameters" Json,
    scopes "Scopes" Vec<String>}
  MCPServerSigV4AuthorizationConfig (region "Region" String, service "Service" String)
    {custom_headers "CustomHeaders" Dict<String>, mcp_role_arn "McpRoleArn" String,
    role_arn "RoleArn" String}
  MCPServerSigV4Details
    (authorization_config "AuthorizationConfig" MCPServerSigV4AuthorizationConfig,
    endpoint "Endpoint" String, name "Name" String) {description "Description" String}
  MCPServerSplunkAuthorizationConfig (bearer_token "BearerToken" BearerTokenDetails) {}
  MCPServerSplunkDetails
    (authorization_config "AuthorizationConfig" MCPServerSplunkAuthorizationConfig,
    endpoint "Endpoint" String, name "Name" String) {description "Description" String}
  NewRelicApiKeyConfig (account_id "AccountId" String, api_key "ApiKey" String,
    region "Region" String) {alert_policy_ids "AlertPolicyIds" Vec<String>,
    application_ids "ApplicationIds" Vec<String>, entity_guids "EntityGuids" Vec<String>}
  NewRelicAuthorizationConfig (api_key "ApiKey" NewRelicApiKeyConfig) {}
  NewRelicServiceDetails (authorization_config "AuthorizationConfig" NewRelicAuthorizationConfig) {}
  OAuthClientDetails (client_id "ClientId" String, client_secret "ClientSecret" String)
    {client_name "ClientName" String, exchange_parameters "ExchangeParameters" Json}
  PagerDutyAuthorizationConfig ()
    {o_auth_client_credentials "OAuthClientCredentials" OAuthClientDetails}
  PagerDutyDetails (authorization_config "AuthorizationConfig" PagerDutyAuthorizationConfig,
    scopes "Scopes" Vec<String>) {}
  ServiceDetails () {azure_identity "AzureIdentity" AzureIdentityServiceDetails,
    dynatrace "Dynatrace" DynatraceServiceDetails, git_hub "GitHub" GitHubDetails,
    git_lab "GitLab" GitLabDetails, mcp_server "MCPServer" MCPServerDetails,
    mcp_server_grafana "MCPServerGrafana" MCPServerGrafanaDetails,
    mcp_server_new_relic "MCPServerNewRelic" NewRelicServiceDetails,
    mcp_server_sig_v4 "MCPServerSigV4" MCPServerSigV4Details,
    mcp_server_splunk "MCPServerSplunk" MCPServerSplunkDetails,
    pager_duty "PagerDuty" PagerDutyDetails, service_now "ServiceNow" ServiceNowServiceDetails}
  ServiceNowAuthorizationConfig ()
    {o_auth_client_credentials "OAuthClientCredentials" OAuthClientDetails}
  ServiceNowServiceDetails (instance_url "InstanceUrl" String)
    {authorization_config "AuthorizationConfig" ServiceNowAuthorizationConfig}
}

resource! {
  Trigger TriggerRef "AWS::DevOpsAgent::Trigger" (action "Action" Json,
    agent_space_id "AgentSpaceId" String, condition "Condition" trigger::Condition,
    r#type "Type" String) {status "Status" String} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_trigger_id "TriggerId" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { trigger "AWS::DevOpsAgent::Trigger"
  Condition (schedule "Schedule" Schedule) {}
  Schedule (expression "Expression" String) {}
}
