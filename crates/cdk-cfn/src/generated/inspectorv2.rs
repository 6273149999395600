// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::InspectorV2`, with the feature `inspectorv2`.

use crate::define::*;

resource! {
  CisScanConfiguration CisScanConfigurationRef "AWS::InspectorV2::CisScanConfiguration"
    (cfn "inspectorv2-cisscanconfiguration") (scan_name "ScanName" String,
    schedule "Schedule" cis_scan_configuration::Schedule,
    security_level "SecurityLevel" String = "LEVEL_1`, `LEVEL_2",
    targets "Targets" cis_scan_configuration::CisTargets) {tags "Tags" Dict<String>}
    {attr_arn "Arn" String}
  mod cis_scan_configuration
  CisTargets "cistargets" (account_ids "AccountIds" Vec<String>,
    target_resource_tags "TargetResourceTags" Dict<Vec<String>>) {}
  DailySchedule "dailyschedule" (start_time "StartTime" Time) {}
  MonthlySchedule "monthlyschedule"
    (day "Day" String = "MON`, `TUE`, `WED`, `THU`, `FRI`, `SAT`, `SUN",
    start_time "StartTime" Time) {}
  Schedule "schedule" () {daily "Daily" DailySchedule, monthly "Monthly" MonthlySchedule,
    one_time "OneTime" Json, weekly "Weekly" WeeklySchedule}
  Time "time" (time_of_day "TimeOfDay" String, time_zone "TimeZone" String) {}
  WeeklySchedule "weeklyschedule"
    (days "Days" Vec<String> = "MON`, `TUE`, `WED`, `THU`, `FRI`, `SAT`, `SUN",
    start_time "StartTime" Time) {}
}

resource! {
  CodeSecurityIntegration CodeSecurityIntegrationRef "AWS::InspectorV2::CodeSecurityIntegration"
    (cfn "inspectorv2-codesecurityintegration") ()
    {create_integration_details "CreateIntegrationDetails" code_security_integration::CreateDetails as new,
    name "Name" String, tags "Tags" Dict<String>,
    r#type "Type" String = "GITLAB_SELF_MANAGED`, `GITHUB",
    update_integration_details "UpdateIntegrationDetails" code_security_integration::UpdateDetails}
    {attr_arn "Arn" String, attr_authorization_url "AuthorizationUrl" String,
    attr_created_at "CreatedAt" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_status "Status" String, attr_status_reason "StatusReason" String}
  mod code_security_integration
  CreateDetails "createdetails"
    (gitlab_self_managed "gitlabSelfManaged" CreateGitLabSelfManagedIntegrationDetail as new) {}
  CreateGitLabSelfManagedIntegrationDetail "creategitlabselfmanagedintegrationdetail"
    (access_token "accessToken" String as new, instance_url "instanceUrl" String as new) {}
  UpdateDetails "updatedetails" () {github "github" UpdateGitHubIntegrationDetail,
    gitlab_self_managed "gitlabSelfManaged" UpdateGitLabSelfManagedIntegrationDetail}
  UpdateGitHubIntegrationDetail "updategithubintegrationdetail" (code "code" String,
    installation_id "installationId" String) {}
  UpdateGitLabSelfManagedIntegrationDetail "updategitlabselfmanagedintegrationdetail"
    (auth_code "authCode" String) {}
}

resource! {
  CodeSecurityScanConfiguration CodeSecurityScanConfigurationRef "AWS::InspectorV2::CodeSecurityScanConfiguration"
    (cfn "inspectorv2-codesecurityscanconfiguration") ()
    {configuration "Configuration" code_security_scan_configuration::CodeSecurityScanConfiguration,
    level "Level" String = "ORGANIZATION`, `ACCOUNT" as new, name "Name" String as new,
    scope_settings "ScopeSettings" code_security_scan_configuration::ScopeSettings as new,
    tags "Tags" Dict<String>} {attr_arn "Arn" String}
  mod code_security_scan_configuration
  CodeSecurityScanConfiguration "codesecurityscanconfiguration"
    (rule_set_categories "ruleSetCategories" Vec<String> = "SAST`, `IAC`, `SCA")
    {continuous_integration_scan_configuration "continuousIntegrationScanConfiguration" ContinuousIntegrationScanConfiguration,
    periodic_scan_configuration "periodicScanConfiguration" PeriodicScanConfiguration}
  ContinuousIntegrationScanConfiguration "continuousintegrationscanconfiguration"
    (supported_events "supportedEvents" Vec<String> = "PULL_REQUEST`, `PUSH") {}
  PeriodicScanConfiguration "periodicscanconfiguration" ()
    {frequency "frequency" String = "WEEKLY`, `MONTHLY`, `NEVER",
    frequency_expression "frequencyExpression" String}
  ScopeSettings "scopesettings" ()
    {project_selection_scope "projectSelectionScope" String = "ALL" as new}
}

resource! {
  Connector ConnectorRef "AWS::InspectorV2::Connector" (cfn "inspectorv2-connector")
    (name "Name" String as new, provider "Provider" String = "AZURE`, `GCP" as new,
    provider_configuration "ProviderConfiguration" connector::ProviderConfiguration)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_connector_arn "ConnectorArn" String, attr_created_at "CreatedAt" String,
    attr_enablement_status "EnablementStatus" String,
    attr_enablement_status_reason "EnablementStatusReason" String, attr_health "Health" Json,
    attr_last_updated_at "LastUpdatedAt" String,
    attr_provider_configuration_azure_scope_configuration_container_image_scanning_state "ProviderConfiguration.Azure.ScopeConfiguration.ContainerImageScanning.State" String,
    attr_provider_configuration_azure_scope_configuration_container_image_scanning_state_reason "ProviderConfiguration.Azure.ScopeConfiguration.ContainerImageScanning.StateReason" String,
    attr_provider_configuration_azure_scope_configuration_serverless_scanning_state "ProviderConfiguration.Azure.ScopeConfiguration.ServerlessScanning.State" String,
    attr_provider_configuration_azure_scope_configuration_serverless_scanning_state_reason "ProviderConfiguration.Azure.ScopeConfiguration.ServerlessScanning.StateReason" String,
    attr_provider_configuration_azure_scope_configuration_vm_scanning_state "ProviderConfiguration.Azure.ScopeConfiguration.VmScanning.State" String,
    attr_provider_configuration_azure_scope_configuration_vm_scanning_state_reason "ProviderConfiguration.Azure.ScopeConfiguration.VmScanning.StateReason" String,
    attr_provider_configuration_gcp_scope_configuration_container_image_scanning_state "ProviderConfiguration.Gcp.ScopeConfiguration.ContainerImageScanning.State" String,
    attr_provider_configuration_gcp_scope_configuration_container_image_scanning_state_reason "ProviderConfiguration.Gcp.ScopeConfiguration.ContainerImageScanning.StateReason" String,
    attr_provider_configuration_gcp_scope_configuration_serverless_scanning_state "ProviderConfiguration.Gcp.ScopeConfiguration.ServerlessScanning.State" String,
    attr_provider_configuration_gcp_scope_configuration_serverless_scanning_state_reason "ProviderConfiguration.Gcp.ScopeConfiguration.ServerlessScanning.StateReason" String,
    attr_provider_configuration_gcp_scope_configuration_vm_scanning_state "ProviderConfiguration.Gcp.ScopeConfiguration.VmScanning.State" String,
    attr_provider_configuration_gcp_scope_configuration_vm_scanning_state_reason "ProviderConfiguration.Gcp.ScopeConfiguration.VmScanning.StateReason" String}
  mod connector
  AzureProviderConfiguration "azureproviderconfiguration"
    (aws_config_connector_arn "AwsConfigConnectorArn" String as new,
    azure_regions "AzureRegions" Vec<String>,
    scope_configuration "ScopeConfiguration" AzureScopeConfigurationMap)
    {auto_install_vm_scanner "AutoInstallVMScanner" bool}
  AzureScopeConfigurationMap "azurescopeconfigurationmap" ()
    {container_image_scanning "ContainerImageScanning" ScopeConfiguration,
    serverless_scanning "ServerlessScanning" ScopeConfiguration,
    vm_scanning "VmScanning" ScopeConfiguration}
  GcpProviderConfiguration "gcpproviderconfiguration"
    (aws_config_connector_arn "AwsConfigConnectorArn" String as new,
    gcp_regions "GcpRegions" Vec<String>,
    scope_configuration "ScopeConfiguration" GcpScopeConfigurationMap)
    {auto_install_vm_scanner "AutoInstallVMScanner" bool}
  GcpScopeConfigurationMap "gcpscopeconfigurationmap" ()
    {container_image_scanning "ContainerImageScanning" ScopeConfiguration,
    serverless_scanning "ServerlessScanning" ScopeConfiguration,
    vm_scanning "VmScanning" ScopeConfiguration}
  ProviderConfiguration "providerconfiguration" () {azure "Azure" AzureProviderConfiguration,
    gcp "Gcp" GcpProviderConfiguration}
  ScopeConfiguration "scopeconfiguration"
    (scope_type "ScopeType" String = "TENANT`, `SUBSCRIPTION`, `ORGANIZATION`, `PROJECT")
    {scope_values "ScopeValues" Vec<String>,
    state "State" String = "ACTIVE`, `PENDING`, `ERROR`, `DISABLED",
    state_reason "StateReason" String}
}

resource! {
  Filter FilterRef "AWS::InspectorV2::Filter" (cfn "inspectorv2-filter")
    (filter_action "FilterAction" String = "NONE`, `SUPPRESS",
    filter_criteria "FilterCriteria" filter::FilterCriteria, name "Name" String)
    {description "Description" String, tags "Tags" Dict<String>} {attr_arn "Arn" String}
  mod filter
  DateFilter "datefilter" () {end_inclusive "EndInclusive" i64,
    start_inclusive "StartInclusive" i64}
  FilterCriteria "filtercriteria" () {aws_account_id "AwsAccountId" Vec<StringFilter>,
    code_vulnerability_detector_name "CodeVulnerabilityDetectorName" Vec<StringFilter>,
    code_vulnerability_detector_tags "CodeVulnerabilityDetectorTags" Vec<StringFilter>,
    code_vulnerability_file_path "CodeVulnerabilityFilePath" Vec<StringFilter>,
    component_id "ComponentId" Vec<StringFilter>, component_type "ComponentType" Vec<StringFilter>,
    ec2_instance_image_id "Ec2InstanceImageId" Vec<StringFilter>,
    ec2_instance_subnet_id "Ec2InstanceSubnetId" Vec<StringFilter>,
    ec2_instance_vpc_id "Ec2InstanceVpcId" Vec<StringFilter>,
    ecr_image_architecture "EcrImageArchitecture" Vec<StringFilter>,
    ecr_image_hash "EcrImageHash" Vec<StringFilter>,
    ecr_image_in_use_count "EcrImageInUseCount" Vec<NumberFilter>,
    ecr_image_pushed_at "EcrImagePushedAt" Vec<DateFilter>,
    ecr_image_registry "EcrImageRegistry" Vec<StringFilter>,
    ecr_image_repository_name "EcrImageRepositoryName" Vec<StringFilter>,
    ecr_image_tags "EcrImageTags" Vec<StringFilter>, epss_score "EpssScore" Vec<NumberFilter>,
    exploit_available "ExploitAvailable" Vec<StringFilter>,
    finding_arn "FindingArn" Vec<StringFilter>, finding_status "FindingStatus" Vec<StringFilter>,
    finding_type "FindingType" Vec<StringFilter>,
    first_observed_at "FirstObservedAt" Vec<DateFilter>,
    fix_available "FixAvailable" Vec<StringFilter>,
    inspector_score "InspectorScore" Vec<NumberFilter>,
    lambda_function_execution_role_arn "LambdaFunctionExecutionRoleArn" Vec<StringFilter>,
    lambda_function_last_modified_at "LambdaFunctionLastModifiedAt" Vec<DateFilter>,
    lambda_function_layers "LambdaFunctionLayers" Vec<StringFilter>,
    lambda_function_name "LambdaFunctionName" Vec<StringFilter>,
    lambda_function_runtime "LambdaFunctionRuntime" Vec<StringFilter>,
    last_observed_at "LastObservedAt" Vec<DateFilter>,
    network_protocol "NetworkProtocol" Vec<StringFilter>,
    port_range "PortRange" Vec<PortRangeFilter>,
    related_vulnerabilities "RelatedVulnerabilities" Vec<StringFilter>,
    resource_id "ResourceId" Vec<StringFilter>, resource_tags "ResourceTags" Vec<MapFilter>,
    resource_type "ResourceType" Vec<StringFilter>, severity "Severity" Vec<StringFilter>,
    title "Title" Vec<StringFilter>, updated_at "UpdatedAt" Vec<DateFilter>,
    vendor_severity "VendorSeverity" Vec<StringFilter>,
    vulnerability_id "VulnerabilityId" Vec<StringFilter>,
    vulnerability_source "VulnerabilitySource" Vec<StringFilter>,
    vulnerable_packages "VulnerablePackages" Vec<PackageFilter>}
  MapFilter "mapfilter" (comparison "Comparison" String = "EQUALS") {key "Key" String,
    value "Value" String}
  NumberFilter "numberfilter" () {lower_inclusive "LowerInclusive" f64,
    upper_inclusive "UpperInclusive" f64}
  PackageFilter "packagefilter" () {architecture "Architecture" StringFilter,
    epoch "Epoch" NumberFilter, file_path "FilePath" StringFilter, name "Name" StringFilter,
    release "Release" StringFilter, source_lambda_layer_arn "SourceLambdaLayerArn" StringFilter,
    source_layer_hash "SourceLayerHash" StringFilter, version "Version" StringFilter}
  PortRangeFilter "portrangefilter" () {begin_inclusive "BeginInclusive" i64,
    end_inclusive "EndInclusive" i64}
  StringFilter "stringfilter" (comparison "Comparison" String = "EQUALS`, `PREFIX`, `NOT_EQUALS",
    value "Value" String) {}
}
