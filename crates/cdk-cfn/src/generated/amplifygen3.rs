// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AmplifyGen3`, with the feature `amplify`.

use crate::cfn::define::*;

resource! {
  App AppRef "AWS::AmplifyGen3::App" (app_name "AppName" String,
    preview_environment "PreviewEnvironment" app::PrescribedEnvironment,
    production_environment "ProductionEnvironment" app::PrescribedEnvironment)
    {backend "Backend" app::AppBackend, source_config "SourceConfig" app::AppSourceConfig,
    tags "Tags" Vec<cfn::Tag>, web "Web" app::AppWeb} {attr_app_arn "AppArn" String,
    attr_created_at "CreatedAt" String,
    attr_preview_environment_backend_database_log_config_cloud_watch_logs_config_log_group_arn "PreviewEnvironment.Backend.DatabaseLogConfig.CloudWatchLogsConfig.LogGroupArn" String,
    attr_preview_environment_created_at "PreviewEnvironment.CreatedAt" String,
    attr_preview_environment_environment_arn "PreviewEnvironment.EnvironmentArn" String,
    attr_preview_environment_environment_name "PreviewEnvironment.EnvironmentName" String,
    attr_preview_environment_web_access_log_config_cloud_watch_logs_config_log_group_arn "PreviewEnvironment.Web.AccessLogConfig.CloudWatchLogsConfig.LogGroupArn" String,
    attr_production_environment_backend_database_log_config_cloud_watch_logs_config_log_group_arn "ProductionEnvironment.Backend.DatabaseLogConfig.CloudWatchLogsConfig.LogGroupArn" String,
    attr_production_environment_created_at "ProductionEnvironment.CreatedAt" String,
    attr_production_environment_environment_arn "ProductionEnvironment.EnvironmentArn" String,
    attr_production_environment_environment_name "ProductionEnvironment.EnvironmentName" String,
    attr_production_environment_web_access_log_config_cloud_watch_logs_config_log_group_arn "ProductionEnvironment.Web.AccessLogConfig.CloudWatchLogsConfig.LogGroupArn" String}
}
shapes! { app "AWS::AmplifyGen3::App"
  AccessLogCloudWatchLogsConfig (status "Status" String) {log_group_arn "LogGroupArn" String,
    sampling_rate "SamplingRate" i64}
  AccessLogConfig () {cloud_watch_logs_config "CloudWatchLogsConfig" AccessLogCloudWatchLogsConfig,
    s3_config "S3Config" AccessLogS3Config}
  AccessLogS3Config (status "Status" String) {bucket_arn "BucketArn" String,
    sampling_rate "SamplingRate" i64}
  AppBackend () {migrations_directory "MigrationsDirectory" String}
  AppSourceConfig () {git_hub_source "GitHubSource" GitHubSource,
    git_lab_source "GitLabSource" GitLabSource}
  AppWeb () {build_config "BuildConfig" BuildConfig}
  BuildConfig (build_command "BuildCommand" String, install_command "InstallCommand" String,
    output_directory "OutputDirectory" String) {root_directory "RootDirectory" String}
  DatabaseCloudWatchLogsConfig (status "Status" String) {log_group_arn "LogGroupArn" String,
    sampling_rate "SamplingRate" i64}
  DatabaseConfig () {backup_retention_days "BackupRetentionDays" i64,
    max_backend_capacity_units "MaxBackendCapacityUnits" i64}
  DatabaseLogConfig () {cloud_watch_logs_config "CloudWatchLogsConfig" DatabaseCloudWatchLogsConfig,
    s3_config "S3Config" DatabaseS3Config}
  DatabaseS3Config (status "Status" String) {bucket_arn "BucketArn" String,
    sampling_rate "SamplingRate" i64}
  EnvironmentAliasConfig () {routing_mode "RoutingMode" String}
  EnvironmentBackend () {auth "Auth" Json, database "Database" DatabaseConfig,
    database_log_config "DatabaseLogConfig" DatabaseLogConfig}
  EnvironmentSourceConfig (git_source "GitSource" GitSource) {}
  EnvironmentVariable (key "Key" String, r#type "Type" String) {comment "Comment" String,
    scope "Scope" String, value "Value" String}
  EnvironmentWeb () {access_log_config "AccessLogConfig" AccessLogConfig,
    environment_alias_config "EnvironmentAliasConfig" EnvironmentAliasConfig,
    skew_protection_config "SkewProtectionConfig" SkewProtectionConfig}
  GitHubSource (production_branch "ProductionBranch" String, repository_url "RepositoryUrl" String)
    {}
  GitLabSource (owner "Owner" String, production_branch "ProductionBranch" String,
    repository_url "RepositoryUrl" String) {}
  GitSource (branch_match_patterns "BranchMatchPatterns" Vec<String>)
    {deployment_trigger_events "DeploymentTriggerEvents" Vec<String>}
  GradualRolloutConfig (preset_config "PresetConfig" PresetConfig) {}
  NetworkConfig () {build_network_connector_arn "BuildNetworkConnectorArn" String,
    compute_network_connector_arn "ComputeNetworkConnectorArn" String}
  PrescribedEnvironment (environment_role_arn "EnvironmentRoleArn" String)
    {backend "Backend" EnvironmentBackend, created_at "CreatedAt" String,
    environment_arn "EnvironmentArn" String, environment_name "EnvironmentName" String,
    environment_role_permission_mode "EnvironmentRolePermissionMode" String,
    environment_variables "EnvironmentVariables" Vec<EnvironmentVariable>,
    gradual_rollout_config "GradualRolloutConfig" GradualRolloutConfig,
    network_config "NetworkConfig" NetworkConfig,
    source_config "SourceConfig" EnvironmentSourceConfig,
    waf_log_configs "WafLogConfigs" Vec<WafLogConfig>, web "Web" EnvironmentWeb}
  PresetConfig (preset "Preset" String) {}
  SkewProtectionConfig () {cookie_max_age_seconds "CookieMaxAgeSeconds" i64, status "Status" String}
  WafCloudWatchLogsConfig (status "Status" String) {log_group_arn "LogGroupArn" String,
    sampling_rate "SamplingRate" i64, scope "Scope" String}
  WafLogConfig () {cloud_watch_logs_config "CloudWatchLogsConfig" WafCloudWatchLogsConfig,
    s3_config "S3Config" WafS3Config}
  WafS3Config (status "Status" String) {bucket_arn "BucketArn" String,
    sampling_rate "SamplingRate" i64, scope "Scope" String}
}

resource! {
  DomainAssociation DomainAssociationRef "AWS::AmplifyGen3::DomainAssociation"
    (app_name "AppName" String, dns_management_type "DnsManagementType" String,
    domain_name "DomainName" String, routing "Routing" domain_association::Routing)
    {tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_domain_association_arn "DomainAssociationArn" String}
}
shapes! { domain_association "AWS::AmplifyGen3::DomainAssociation"
  AliasRouting (alias_arn "AliasArn" String) {}
  RedirectRouting (status_code "StatusCode" String, target_url "TargetUrl" String) {}
  Routing () {alias "Alias" AliasRouting, redirect "Redirect" RedirectRouting}
}

resource! {
  Environment EnvironmentRef "AWS::AmplifyGen3::Environment" (app_name "AppName" String,
    environment_name "EnvironmentName" String, environment_role_arn "EnvironmentRoleArn" String)
    {backend "Backend" environment::EnvironmentBackend,
    environment_role_permission_mode "EnvironmentRolePermissionMode" String,
    environment_variables "EnvironmentVariables" Vec<environment::EnvironmentVariable>,
    gradual_rollout_config "GradualRolloutConfig" environment::GradualRolloutConfig,
    network_config "NetworkConfig" environment::NetworkConfig,
    source_config "SourceConfig" environment::EnvironmentSourceConfig, tags "Tags" Vec<cfn::Tag>,
    waf_log_configs "WafLogConfigs" Vec<environment::WafLogConfig>,
    web "Web" environment::EnvironmentWeb}
    {attr_backend_database_log_config_cloud_watch_logs_config_log_group_arn "Backend.DatabaseLogConfig.CloudWatchLogsConfig.LogGroupArn" String,
    attr_created_at "CreatedAt" String, attr_environment_arn "EnvironmentArn" String,
    attr_type "Type" String,
    attr_web_access_log_config_cloud_watch_logs_config_log_group_arn "Web.AccessLogConfig.CloudWatchLogsConfig.LogGroupArn" String}
}
shapes! { environment "AWS::AmplifyGen3::Environment"
  AccessLogCloudWatchLogsConfig (status "Status" String) {log_group_arn "LogGroupArn" String,
    sampling_rate "SamplingRate" i64}
  AccessLogConfig () {cloud_watch_logs_config "CloudWatchLogsConfig" AccessLogCloudWatchLogsConfig,
    s3_config "S3Config" AccessLogS3Config}
  AccessLogS3Config (status "Status" String) {bucket_arn "BucketArn" String,
    sampling_rate "SamplingRate" i64}
  DatabaseCloudWatchLogsConfig (status "Status" String) {log_group_arn "LogGroupArn" String,
    sampling_rate "SamplingRate" i64}
  DatabaseConfig () {backup_retention_days "BackupRetentionDays" i64,
    max_backend_capacity_units "MaxBackendCapacityUnits" i64}
  DatabaseLogConfig () {cloud_watch_logs_config "CloudWatchLogsConfig" DatabaseCloudWatchLogsConfig,
    s3_config "S3Config" DatabaseS3Config}
  DatabaseS3Config (status "Status" String) {bucket_arn "BucketArn" String,
    sampling_rate "SamplingRate" i64}
  EnvironmentAliasConfig () {routing_mode "RoutingMode" String}
  EnvironmentBackend () {auth "Auth" Json, database "Database" DatabaseConfig,
    database_log_config "DatabaseLogConfig" DatabaseLogConfig}
  EnvironmentSourceConfig (git_source "GitSource" GitSource) {}
  EnvironmentVariable (key "Key" String, r#type "Type" String) {comment "Comment" String,
    scope "Scope" String, value "Value" String}
  EnvironmentWeb () {access_log_config "AccessLogConfig" AccessLogConfig,
    environment_alias_config "EnvironmentAliasConfig" EnvironmentAliasConfig,
    skew_protection_config "SkewProtectionConfig" SkewProtectionConfig}
  GitSource (branch_match_patterns "BranchMatchPatterns" Vec<String>)
    {deployment_trigger_events "DeploymentTriggerEvents" Vec<String>}
  GradualRolloutConfig (preset_config "PresetConfig" PresetConfig) {}
  NetworkConfig () {build_network_connector_arn "BuildNetworkConnectorArn" String,
    compute_network_connector_arn "ComputeNetworkConnectorArn" String}
  PresetConfig (preset "Preset" String) {}
  SkewProtectionConfig () {cookie_max_age_seconds "CookieMaxAgeSeconds" i64, status "Status" String}
  WafCloudWatchLogsConfig (status "Status" String) {log_group_arn "LogGroupArn" String,
    sampling_rate "SamplingRate" i64, scope "Scope" String}
  WafLogConfig () {cloud_watch_logs_config "CloudWatchLogsConfig" WafCloudWatchLogsConfig,
    s3_config "S3Config" WafS3Config}
  WafS3Config (status "Status" String) {bucket_arn "BucketArn" String,
    sampling_rate "SamplingRate" i64, scope "Scope" String}
}

resource! {
  IntegrationConfiguration IntegrationConfigurationRef "AWS::AmplifyGen3::IntegrationConfiguration"
    (integration_name "IntegrationName" String, integration_type_id "IntegrationTypeId" String)
    {environment_variables "EnvironmentVariables" Vec<integration_configuration::EnvironmentVariable>,
    resource_configuration "ResourceConfiguration" integration_configuration::ResourceConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_integration_arn "IntegrationArn" String}
}
shapes! { integration_configuration "AWS::AmplifyGen3::IntegrationConfiguration"
  BedrockConfiguration (region_name "RegionName" String) {model_id "ModelId" String}
  CustomConfiguration () {resource_arn "ResourceArn" String}
  DsqlConfiguration (cluster_arn "ClusterArn" String, database_user "DatabaseUser" String) {}
  EnvironmentVariable (key "Key" String) {key_override "KeyOverride" String, r#type "Type" String,
    value "Value" String}
  ResourceConfiguration () {bedrock "Bedrock" BedrockConfiguration,
    custom "Custom" CustomConfiguration, dsql "Dsql" DsqlConfiguration, s3 "S3" S3Configuration}
  S3Configuration (bucket_arn "BucketArn" String) {}
}

resource! {
  IntegrationConnection IntegrationConnectionRef "AWS::AmplifyGen3::IntegrationConnection"
    (environment_arn "EnvironmentArn" String, integration_arn "IntegrationArn" String) {}
    {attr_connection_id "ConnectionId" String, attr_created_at "CreatedAt" String,
    attr_integration_name "IntegrationName" String}
}

resource! {
  NetworkConnector NetworkConnectorRef "AWS::AmplifyGen3::NetworkConnector"
    (network_connector_name "NetworkConnectorName" String,
    network_connector_role_arn "NetworkConnectorRoleArn" String,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>)
    {tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_network_connector_arn "NetworkConnectorArn" String}
}
