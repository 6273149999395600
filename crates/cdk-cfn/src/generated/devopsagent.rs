// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DevOpsAgent`, with the feature `devopsagent`.

use crate::define::*;

resource! {
  AgentSpace AgentSpaceRef "AWS::DevOpsAgent::AgentSpace" (cfn "devopsagent-agentspace")
    (name "Name" String) {description "Description" String, kms_key_arn "KmsKeyArn" String as new,
    locale "Locale" String, operator_app "OperatorApp" agent_space::OperatorApp,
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
  mod agent_space
  IamAuthConfiguration "iamauthconfiguration" (operator_app_role_arn "OperatorAppRoleArn" String)
    {created_at "CreatedAt" String, updated_at "UpdatedAt" String}
  IdcAuthConfiguration "idcauthconfiguration" (idc_instance_arn "IdcInstanceArn" String,
    operator_app_role_arn "OperatorAppRoleArn" String) {created_at "CreatedAt" String,
    idc_application_arn "IdcApplicationArn" String, updated_at "UpdatedAt" String}
  IdpAuthConfiguration "idpauthconfiguration" (client_id "ClientId" String,
    client_secret "ClientSecret" String, issuer_url "IssuerUrl" String,
    operator_app_role_arn "OperatorAppRoleArn" String, provider "Provider" String = "okta`, `entra")
    {created_at "CreatedAt" String, updated_at "UpdatedAt" String,
    user_id_claim "UserIdClaim" String}
  OperatorApp "operatorapp" () {iam "Iam" IamAuthConfiguration, idc "Idc" IdcAuthConfiguration,
    idp "Idp" IdpAuthConfiguration}
  Preferences "preferences" () {elevated_actions_enabled "ElevatedActionsEnabled" bool}
}

resource! {
  Asset AssetRef "AWS::DevOpsAgent::Asset" (cfn "devopsagent-asset")
    (agent_space_id "AgentSpaceId" String as new, asset_type "AssetType" String as new)
    {files "Files" Vec<asset::AssetFile>, metadata "Metadata" Json, zip "Zip" String}
    {attr_arn "Arn" String, attr_asset_id "AssetId" String, attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String, attr_version "Version" i64}
  mod asset
  AssetFile "assetfile" (path "Path" String) {content_bytes "ContentBytes" String,
    content_text "ContentText" String, metadata "Metadata" Json}
}

resource! {
  Association AssociationRef "AWS::DevOpsAgent::Association" (cfn "devopsagent-association")
    (agent_space_id "AgentSpaceId" String as new,
    configuration "Configuration" association::ServiceConfiguration, service_id "ServiceId" String)
    {capabilities "Capabilities" association::Capabilities,
    linked_association_ids "LinkedAssociationIds" Vec<String>}
    {attr_association_id "AssociationId" String, attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String}
  mod association
  AWSConfiguration "awsconfiguration" (account_id "AccountId" String,
    account_type "AccountType" String = "monitor", assumable_role_arn "AssumableRoleArn" String)
    {agent_elevated_role_arn "AgentElevatedRoleArn" String, resources "Resources" Vec<AWSResource>,
    tags "Tags" Vec<KeyValuePair>}
  AWSResource "awsresource" (resource_arn "ResourceArn" String)
    {resource_metadata "ResourceMetadata" Json,
    resource_type "ResourceType" String = "AWS::CloudFormation::Stack`, `AWS::ECR::Repository`, `AWS::S3::Bucket`, `AWS::S3::Object"}
  AutomatedTestingCapabilityConfiguration "automatedtestingcapabilityconfiguration" ()
    {enabled "Enabled" bool}
  AzureConfiguration "azureconfiguration" (subscription_id "SubscriptionId" String) {}
  Capabilities "capabilities" ()
    {code_change_risk_analysis "CodeChangeRiskAnalysis" CapabilityConfiguration,
    code_change_risk_analysis_automated_testing "CodeChangeRiskAnalysisAutomatedTesting" AutomatedTestingCapabilityConfiguration}
  CapabilityConfiguration "capabilityconfiguration" () {enabled "Enabled" bool,
    trigger_filter_groups "TriggerFilterGroups" Vec<TriggerFilterGroup>}
  DynatraceConfiguration "dynatraceconfiguration" (env_id "EnvId" String)
    {enable_webhook_updates "EnableWebhookUpdates" bool, resources "Resources" Vec<String>}
  EventChannelConfiguration "eventchannelconfiguration" ()
    {enable_webhook_updates "EnableWebhookUpdates" bool}
  GitHubConfiguration "githubconfiguration" (owner "Owner" String,
    owner_type "OwnerType" String = "organization`, `user", repo_id "RepoId" String,
    repo_name "RepoName" String)
    {release_management_association_id "ReleaseManagementAssociationId" String}
  GitLabConfiguration "gitlabconfiguration" (project_id "ProjectId" String,
    project_path "ProjectPath" String) {enable_webhook_updates "EnableWebhookUpdates" bool,
    instance_identifier "InstanceIdentifier" String,
    release_management_association_id "ReleaseManagementAssociationId" String}
  KeyValuePair "keyvaluepair" (key "Key" String, value "Value" String) {}
  MCPServerConfiguration "mcpserverconfiguration" (tools "Tools" Vec<String>)
    {description "Description" String, enable_webhook_updates "EnableWebhookUpdates" bool,
    endpoint "Endpoint" String, name "Name" String}
  MCPServerDatadogConfiguration "mcpserverdatadogconfiguration" ()
    {description "Description" String, enabled_elevated_tools "EnabledElevatedTools" Vec<String>,
    enable_webhook_updates "EnableWebhookUpdates" bool, endpoint "Endpoint" String,
    name "Name" String}
  MCPServerGrafanaConfiguration "mcpservergrafanaconfiguration" (endpoint "Endpoint" String)
    {enabled_elevated_tools "EnabledElevatedTools" Vec<String>,
    enable_webhook_updates "EnableWebhookUpdates" bool,
    tools "Tools" Vec<String> = "alerting`, `annotations`, `asserts`, `cloudwatch`, `dashboard`, `datasource`, `elasticsearch`, `examples`, `incident`, `loki`, `navigation`, `oncall`, `prometheus`, `pyroscope`, `rendering`, `runpanelquery`, `search`, `searchlogs`, `sift"}
  MCPServerNewRelicConfiguration "mcpservernewrelicconfiguration" (account_id "AccountId" String,
    endpoint "Endpoint" String) {}
  MCPServerSigV4Configuration "mcpserversigv4configuration" (tools "Tools" Vec<String>) {}
  MCPServerSplunkConfiguration "mcpserversplunkconfiguration" () {description "Description" String,
    enable_webhook_updates "EnableWebhookUpdates" bool, endpoint "Endpoint" String,
    name "Name" String}
  NetworkAccessConfiguration "networkaccessconfiguration"
    (private_access "PrivateAccess" PrivateNetworkAccess) {}
  PagerDutyConfiguration "pagerdutyconfiguration" (customer_email "CustomerEmail" String,
    services "Services" Vec<String>) {enable_webhook_updates "EnableWebhookUpdates" bool}
  PatternFilter "patternfilter" (patterns "Patterns" Vec<String>) {}
  PrivateNetworkAccess "privatenetworkaccess"
    (private_connection_name "PrivateConnectionName" String,
    runtime_role_arn "RuntimeRoleArn" String) {}
  ReleaseManagementConfiguration "releasemanagementconfiguration" (name "Name" String,
    network_access "NetworkAccess" NetworkAccessConfiguration) {}
  ServiceConfiguration "serviceconfiguration" () {aws "Aws" AWSConfiguration,
    azure "Azure" AzureConfiguration, dynatrace "Dynatrace" DynatraceConfiguration,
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
  ServiceNowConfiguration "servicenowconfiguration" ()
    {enable_webhook_updates "EnableWebhookUpdates" bool, instance_id "InstanceId" String}
  SlackBidirectionalConfiguration "slackbidirectionalconfiguration" (role_arn "RoleArn" String)
    {enabled "Enabled" bool}
  SlackChannel "slackchannel" (channel_id "ChannelId" String) {channel_name "ChannelName" String}
  SlackConfiguration "slackconfiguration"
    (transmission_target "TransmissionTarget" SlackTransmissionTarget,
    workspace_id "WorkspaceId" String, workspace_name "WorkspaceName" String)
    {bidirectional "Bidirectional" SlackBidirectionalConfiguration}
  SlackTransmissionTarget "slacktransmissiontarget"
    (incident_response_target "IncidentResponseTarget" SlackChannel) {}
  SourceAwsConfiguration "sourceawsconfiguration" (account_id "AccountId" String,
    account_type "AccountType" String = "source", assumable_role_arn "AssumableRoleArn" String)
    {agent_elevated_role_arn "AgentElevatedRoleArn" String, resources "Resources" Vec<AWSResource>,
    tags "Tags" Vec<KeyValuePair>}
  TriggerFilterGroup "triggerfiltergroup" ()
    {events "Events" Vec<String> = "PULL_REQUEST_READY_FOR_REVIEW`, `PULL_REQUEST_DRAFT",
    target_branches "TargetBranches" PatternFilter}
}

resource! {
  PrivateConnection PrivateConnectionRef "AWS::DevOpsAgent::PrivateConnection"
    (cfn "devopsagent-privateconnection")
    (connection_configuration "ConnectionConfiguration" private_connection::ConnectionConfiguration as new,
    name "Name" String as new) {certificate "Certificate" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_certificate_expiry_time "CertificateExpiryTime" String,
    attr_status "Status" String}
  mod private_connection
  ConnectionConfiguration "connectionconfiguration" ()
    {self_managed "SelfManaged" SelfManagedMode as new,
    service_managed "ServiceManaged" ServiceManagedMode as new}
  SelfManagedMode "selfmanagedmode"
    (resource_configuration_id "ResourceConfigurationId" String as new) {}
  ServiceManagedMode "servicemanagedmode" (host_address "HostAddress" String as new,
    vpc_id "VpcId" String as new)
    {dns_resolution "DnsResolution" String = "PUBLIC`, `IN_VPC" as new,
    ip_address_type "IpAddressType" String = "IPV4`, `IPV6`, `DUAL_STACK" as new,
    ipv4_addresses_per_eni "Ipv4AddressesPerEni" i64 as new,
    port_ranges "PortRanges" Vec<String> as new,
    security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new}
}

resource! {
  Service ServiceRef "AWS::DevOpsAgent::Service" (cfn "devopsagent-service")
    (service_type "ServiceType" String = "dynatrace`, `mcpserver`, `mcpserversplunk`, `mcpservernewrelic`, `gitlab`, `github`, `servicenow`, `pagerduty`, `azureidentity`, `mcpserversigv4`, `mcpservergrafana" as new)
    {exchange_url_private_connection_name "ExchangeUrlPrivateConnectionName" String as new,
    kms_key_arn "KmsKeyArn" String as new, name "Name" String,
    private_connection_name "PrivateConnectionName" String as new,
    service_details "ServiceDetails" service::ServiceDetails, tags "Tags" Vec<cfn::Tag>,
    target_url_private_connection_name "TargetUrlPrivateConnectionName" String as new}
    {attr_accessible_resources "AccessibleResources" Json,
    attr_additional_service_details "AdditionalServiceDetails" Json, attr_arn "Arn" String,
    attr_service_id "ServiceId" String}
  mod service
  ApiKeyDetails "apikeydetails" (api_key_header "ApiKeyHeader" String,
    api_key_name "ApiKeyName" String, api_key_value "ApiKeyValue" String) {}
  AzureIdentityServiceDetails "azureidentityservicedetails" (client_id "ClientId" String as new,
    tenant_id "TenantId" String as new, web_identity_role_arn "WebIdentityRoleArn" String as new,
    web_identity_token_audiences "WebIdentityTokenAudiences" Vec<String> as new) {}
  BearerTokenDetails "bearertokendetails" (token_name "TokenName" String as maybe,
    token_value "TokenValue" String as maybe)
    {authorization_header "AuthorizationHeader" String as maybe}
  DynatraceAuthorizationConfig "dynatraceauthorizationconfig" ()
    {o_auth_client_credentials "OAuthClientCredentials" OAuthClientDetails as new}
  DynatraceServiceDetails "dynatraceservicedetails" (account_urn "AccountUrn" String as new)
    {authorization_config "AuthorizationConfig" DynatraceAuthorizationConfig as new}
  GitHubAppVerificationDetails "githubappverificationdetails"
    (app_variant "AppVariant" String = "READ_ONLY`, `READ_WRITE`, `CUSTOM_APP" as new,
    token_value "TokenValue" String as new) {organization_name "OrganizationName" String as new,
    target_url "TargetUrl" String as new}
  GitHubDetails "githubdetails" ()
    {app_verification "AppVerification" GitHubAppVerificationDetails as new,
    direct_access "DirectAccess" GitHubPatDetails as new}
  GitHubPatDetails "githubpatdetails" (token_value "TokenValue" String as new)
    {organization_name "OrganizationName" String as new, target_url "TargetUrl" String as new}
  GitLabDetails "gitlabdetails" (target_url "TargetUrl" String,
    token_type "TokenType" String = "personal`, `group", token_value "TokenValue" String)
    {group_id "GroupId" String}
  MCPServerAuthorizationConfig "mcpserverauthorizationconfig" () {api_key "ApiKey" ApiKeyDetails,
    bearer_token "BearerToken" BearerTokenDetails,
    o_auth_client_credentials "OAuthClientCredentials" MCPServerOAuthClientCredentialsConfig}
  MCPServerDetails "mcpserverdetails"
    (authorization_config "AuthorizationConfig" MCPServerAuthorizationConfig,
    endpoint "Endpoint" String, name "Name" String) {description "Description" String}
  MCPServerGrafanaAuthorizationConfig "mcpservergrafanaauthorizationconfig"
    (bearer_token "BearerToken" BearerTokenDetails) {}
  MCPServerGrafanaDetails "mcpservergrafanadetails"
    (authorization_config "AuthorizationConfig" MCPServerGrafanaAuthorizationConfig,
    endpoint "Endpoint" String, name "Name" String) {description "Description" String}
  MCPServerOAuthClientCredentialsConfig "mcpserveroauthclientcredentialsconfig"
    (client_id "ClientId" String, client_secret "ClientSecret" String,
    exchange_url "ExchangeUrl" String) {client_name "ClientName" String,
    exchange_parameters "ExchangeParameters" Json, scopes "Scopes" Vec<String>}
  MCPServerSigV4AuthorizationConfig "mcpserversigv4authorizationconfig" (region "Region" String,
    service "Service" String) {custom_headers "CustomHeaders" Dict<String>,
    mcp_role_arn "McpRoleArn" String, role_arn "RoleArn" String}
  MCPServerSigV4Details "mcpserversigv4details"
    (authorization_config "AuthorizationConfig" MCPServerSigV4AuthorizationConfig,
    endpoint "Endpoint" String, name "Name" String) {description "Description" String}
  MCPServerSplunkAuthorizationConfig "mcpserversplunkauthorizationconfig"
    (bearer_token "BearerToken" BearerTokenDetails as new) {}
  MCPServerSplunkDetails "mcpserversplunkdetails"
    (authorization_config "AuthorizationConfig" MCPServerSplunkAuthorizationConfig as new,
    endpoint "Endpoint" String as new, name "Name" String as new)
    {description "Description" String as new}
  NewRelicApiKeyConfig "newrelicapikeyconfig" (account_id "AccountId" String,
    api_key "ApiKey" String, region "Region" String = "US`, `EU")
    {alert_policy_ids "AlertPolicyIds" Vec<String>, application_ids "ApplicationIds" Vec<String>,
    entity_guids "EntityGuids" Vec<String>}
  NewRelicAuthorizationConfig "newrelicauthorizationconfig" (api_key "ApiKey" NewRelicApiKeyConfig)
    {}
  NewRelicServiceDetails "newrelicservicedetails"
    (authorization_config "AuthorizationConfig" NewRelicAuthorizationConfig) {}
  OAuthClientDetails "oauthclientdetails" (client_id "ClientId" String as new,
    client_secret "ClientSecret" String as new) {client_name "ClientName" String as new,
    exchange_parameters "ExchangeParameters" Json as new}
  PagerDutyAuthorizationConfig "pagerdutyauthorizationconfig" ()
    {o_auth_client_credentials "OAuthClientCredentials" OAuthClientDetails as new}
  PagerDutyDetails "pagerdutydetails"
    (authorization_config "AuthorizationConfig" PagerDutyAuthorizationConfig as new,
    scopes "Scopes" Vec<String> as new) {}
  ServiceDetails "servicedetails" ()
    {azure_identity "AzureIdentity" AzureIdentityServiceDetails as new,
    dynatrace "Dynatrace" DynatraceServiceDetails as new, git_hub "GitHub" GitHubDetails as new,
    git_lab "GitLab" GitLabDetails, mcp_server "MCPServer" MCPServerDetails,
    mcp_server_grafana "MCPServerGrafana" MCPServerGrafanaDetails,
    mcp_server_new_relic "MCPServerNewRelic" NewRelicServiceDetails,
    mcp_server_sig_v4 "MCPServerSigV4" MCPServerSigV4Details,
    mcp_server_splunk "MCPServerSplunk" MCPServerSplunkDetails as new,
    pager_duty "PagerDuty" PagerDutyDetails as new,
    service_now "ServiceNow" ServiceNowServiceDetails as new}
  ServiceNowAuthorizationConfig "servicenowauthorizationconfig" ()
    {o_auth_client_credentials "OAuthClientCredentials" OAuthClientDetails as new}
  ServiceNowServiceDetails "servicenowservicedetails" (instance_url "InstanceUrl" String as new)
    {authorization_config "AuthorizationConfig" ServiceNowAuthorizationConfig as new}
}

resource! {
  Trigger TriggerRef "AWS::DevOpsAgent::Trigger" (cfn "devopsagent-trigger")
    (action "Action" Json as new, agent_space_id "AgentSpaceId" String as new,
    condition "Condition" trigger::Condition as new, r#type "Type" String = "TIME_BASED" as new)
    {status "Status" String = "Active`, `Inactive"} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_trigger_id "TriggerId" String,
    attr_updated_at "UpdatedAt" String}
  mod trigger
  Condition "condition" (schedule "Schedule" Schedule as new) {}
  Schedule "schedule" (expression "Expression" String as new) {}
}
