// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AmplifyGen3`, with the feature `amplify`.

use crate::define::*;

resource! {
  App AppRef "AWS::AmplifyGen3::App" (cfn "amplifygen3-app") (app_name "AppName" String as new,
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
  mod app
  AccessLogCloudWatchLogsConfig "accesslogcloudwatchlogsconfig"
    (status "Status" String = "ENABLED`, `DISABLED") {log_group_arn "LogGroupArn" String,
    sampling_rate "SamplingRate" i64}
  AccessLogConfig "accesslogconfig" ()
    {cloud_watch_logs_config "CloudWatchLogsConfig" AccessLogCloudWatchLogsConfig,
    s3_config "S3Config" AccessLogS3Config}
  AccessLogS3Config "accesslogs3config" (status "Status" String = "ENABLED`, `DISABLED")
    {bucket_arn "BucketArn" String, sampling_rate "SamplingRate" i64}
  AppBackend "appbackend" () {migrations_directory "MigrationsDirectory" String}
  AppSourceConfig "appsourceconfig" () {git_hub_source "GitHubSource" GitHubSource,
    git_lab_source "GitLabSource" GitLabSource}
  AppWeb "appweb" () {build_config "BuildConfig" BuildConfig}
  BuildConfig "buildconfig" (build_command "BuildCommand" String,
    install_command "InstallCommand" String, output_directory "OutputDirectory" String)
    {root_directory "RootDirectory" String}
  DatabaseCloudWatchLogsConfig "databasecloudwatchlogsconfig"
    (status "Status" String = "ENABLED`, `DISABLED") {log_group_arn "LogGroupArn" String,
    sampling_rate "SamplingRate" i64}
  DatabaseConfig "databaseconfig" () {backup_retention_days "BackupRetentionDays" i64,
    max_backend_capacity_units "MaxBackendCapacityUnits" i64}
  DatabaseLogConfig "databaselogconfig" ()
    {cloud_watch_logs_config "CloudWatchLogsConfig" DatabaseCloudWatchLogsConfig,
    s3_config "S3Config" DatabaseS3Config}
  DatabaseS3Config "databases3config" (status "Status" String = "ENABLED`, `DISABLED")
    {bucket_arn "BucketArn" String, sampling_rate "SamplingRate" i64}
  EnvironmentAliasConfig "environmentaliasconfig" ()
    {routing_mode "RoutingMode" String = "AUTO_ROUTE_TO_LATEST`, `MANUAL"}
  EnvironmentBackend "environmentbackend" () {auth "Auth" Json, database "Database" DatabaseConfig,
    database_log_config "DatabaseLogConfig" DatabaseLogConfig}
  EnvironmentSourceConfig "environmentsourceconfig" (git_source "GitSource" GitSource) {}
  EnvironmentVariable "environmentvariable" (key "Key" String,
    r#type "Type" String = "PLAINTEXT`, `SENSITIVE") {comment "Comment" String,
    scope "Scope" String = "ALL`, `BACKEND", value "Value" String}
  EnvironmentWeb "environmentweb" () {access_log_config "AccessLogConfig" AccessLogConfig,
    environment_alias_config "EnvironmentAliasConfig" EnvironmentAliasConfig,
    skew_protection_config "SkewProtectionConfig" SkewProtectionConfig}
  GitHubSource "githubsource" (production_branch "ProductionBranch" String as new,
    repository_url "RepositoryUrl" String) {}
  GitLabSource "gitlabsource" (owner "Owner" String,
    production_branch "ProductionBranch" String as new, repository_url "RepositoryUrl" String) {}
  GitSource "gitsource" (branch_match_patterns "BranchMatchPatterns" Vec<String>)
    {deployment_trigger_events "DeploymentTriggerEvents" Vec<String> = "PUSH`, `PULL_REQUEST`, `FORK_PULL_REQUEST"}
  GradualRolloutConfig "gradualrolloutconfig" (preset_config "PresetConfig" PresetConfig) {}
  NetworkConfig "networkconfig" () {build_network_connector_arn "BuildNetworkConnectorArn" String,
    compute_network_connector_arn "ComputeNetworkConnectorArn" String}
  PrescribedEnvironment "prescribedenvironment" (environment_role_arn "EnvironmentRoleArn" String)
    {backend "Backend" EnvironmentBackend, created_at "CreatedAt" String,
    environment_arn "EnvironmentArn" String, environment_name "EnvironmentName" String,
    environment_role_permission_mode "EnvironmentRolePermissionMode" String = "SCOPED`, `FULL",
    environment_variables "EnvironmentVariables" Vec<EnvironmentVariable>,
    gradual_rollout_config "GradualRolloutConfig" GradualRolloutConfig,
    network_config "NetworkConfig" NetworkConfig,
    source_config "SourceConfig" EnvironmentSourceConfig,
    waf_log_configs "WafLogConfigs" Vec<WafLogConfig>, web "Web" EnvironmentWeb}
  PresetConfig "presetconfig"
    (preset "Preset" String = "ALL_AT_ONCE`, `CANARY_10_PERCENT_5_MINUTES`, `CANARY_10_PERCENT_15_MINUTES`, `CANARY_10_PERCENT_30_MINUTES`, `LINEAR_10_PERCENT_EVERY_1_MINUTE`, `LINEAR_10_PERCENT_EVERY_3_MINUTES`, `LINEAR_10_PERCENT_EVERY_10_MINUTES")
    {}
  SkewProtectionConfig "skewprotectionconfig" () {cookie_max_age_seconds "CookieMaxAgeSeconds" i64,
    status "Status" String = "ENABLED`, `DISABLED"}
  WafCloudWatchLogsConfig "wafcloudwatchlogsconfig" (status "Status" String = "ENABLED`, `DISABLED")
    {log_group_arn "LogGroupArn" String, sampling_rate "SamplingRate" i64,
    scope "Scope" String = "ALL_REQUESTS`, `BLOCKED_ONLY"}
  WafLogConfig "waflogconfig" ()
    {cloud_watch_logs_config "CloudWatchLogsConfig" WafCloudWatchLogsConfig,
    s3_config "S3Config" WafS3Config}
  WafS3Config "wafs3config" (status "Status" String = "ENABLED`, `DISABLED")
    {bucket_arn "BucketArn" String, sampling_rate "SamplingRate" i64,
    scope "Scope" String = "ALL_REQUESTS`, `BLOCKED_ONLY"}
}

resource! {
  DomainAssociation DomainAssociationRef "AWS::AmplifyGen3::DomainAssociation"
    (cfn "amplifygen3-domainassociation") (app_name "AppName" String as new,
    dns_management_type "DnsManagementType" String = "ROUTE_53`, `MANUAL`, `NS_DELEGATION" as new,
    domain_name "DomainName" String as new, routing "Routing" domain_association::Routing)
    {tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_domain_association_arn "DomainAssociationArn" String}
  mod domain_association
  AliasRouting "aliasrouting" (alias_arn "AliasArn" String) {}
  RedirectRouting "redirectrouting"
    (status_code "StatusCode" String = "HTTP_301`, `HTTP_302`, `HTTP_307`, `HTTP_308",
    target_url "TargetUrl" String) {}
  Routing "routing" () {alias "Alias" AliasRouting, redirect "Redirect" RedirectRouting}
}

resource! {
  Environment EnvironmentRef "AWS::AmplifyGen3::Environment" (cfn "amplifygen3-environment")
    (app_name "AppName" String as new, environment_name "EnvironmentName" String as new,
    environment_role_arn "EnvironmentRoleArn" String)
    {backend "Backend" environment::EnvironmentBackend,
    environment_role_permission_mode "EnvironmentRolePermissionMode" String = "SCOPED`, `FULL",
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
  mod environment
  AccessLogCloudWatchLogsConfig "accesslogcloudwatchlogsconfig"
    (status "Status" String = "ENABLED`, `DISABLED") {log_group_arn "LogGroupArn" String,
    sampling_rate "SamplingRate" i64}
  AccessLogConfig "accesslogconfig" ()
    {cloud_watch_logs_config "CloudWatchLogsConfig" AccessLogCloudWatchLogsConfig,
    s3_config "S3Config" AccessLogS3Config}
  AccessLogS3Config "accesslogs3config" (status "Status" String = "ENABLED`, `DISABLED")
    {bucket_arn "BucketArn" String, sampling_rate "SamplingRate" i64}
  DatabaseCloudWatchLogsConfig "databasecloudwatchlogsconfig"
    (status "Status" String = "ENABLED`, `DISABLED") {log_group_arn "LogGroupArn" String,
    sampling_rate "SamplingRate" i64}
  DatabaseConfig "databaseconfig" () {backup_retention_days "BackupRetentionDays" i64,
    max_backend_capacity_units "MaxBackendCapacityUnits" i64}
  DatabaseLogConfig "databaselogconfig" ()
    {cloud_watch_logs_config "CloudWatchLogsConfig" DatabaseCloudWatchLogsConfig,
    s3_config "S3Config" DatabaseS3Config}
  DatabaseS3Config "databases3config" (status "Status" String = "ENABLED`, `DISABLED")
    {bucket_arn "BucketArn" String, sampling_rate "SamplingRate" i64}
  EnvironmentAliasConfig "environmentaliasconfig" ()
    {routing_mode "RoutingMode" String = "AUTO_ROUTE_TO_LATEST`, `MANUAL"}
  EnvironmentBackend "environmentbackend" () {auth "Auth" Json, database "Database" DatabaseConfig,
    database_log_config "DatabaseLogConfig" DatabaseLogConfig}
  EnvironmentSourceConfig "environmentsourceconfig" (git_source "GitSource" GitSource) {}
  EnvironmentVariable "environmentvariable" (key "Key" String,
    r#type "Type" String = "PLAINTEXT`, `SENSITIVE") {comment "Comment" String,
    scope "Scope" String = "ALL`, `BACKEND", value "Value" String}
  EnvironmentWeb "environmentweb" () {access_log_config "AccessLogConfig" AccessLogConfig,
    environment_alias_config "EnvironmentAliasConfig" EnvironmentAliasConfig,
    skew_protection_config "SkewProtectionConfig" SkewProtectionConfig}
  GitSource "gitsource" (branch_match_patterns "BranchMatchPatterns" Vec<String>)
    {deployment_trigger_events "DeploymentTriggerEvents" Vec<String> = "PUSH`, `PULL_REQUEST`, `FORK_PULL_REQUEST"}
  GradualRolloutConfig "gradualrolloutconfig" (preset_config "PresetConfig" PresetConfig) {}
  NetworkConfig "networkconfig" () {build_network_connector_arn "BuildNetworkConnectorArn" String,
    compute_network_connector_arn "ComputeNetworkConnectorArn" String}
  PresetConfig "presetconfig"
    (preset "Preset" String = "ALL_AT_ONCE`, `CANARY_10_PERCENT_5_MINUTES`, `CANARY_10_PERCENT_15_MINUTES`, `CANARY_10_PERCENT_30_MINUTES`, `LINEAR_10_PERCENT_EVERY_1_MINUTE`, `LINEAR_10_PERCENT_EVERY_3_MINUTES`, `LINEAR_10_PERCENT_EVERY_10_MINUTES")
    {}
  SkewProtectionConfig "skewprotectionconfig" () {cookie_max_age_seconds "CookieMaxAgeSeconds" i64,
    status "Status" String = "ENABLED`, `DISABLED"}
  WafCloudWatchLogsConfig "wafcloudwatchlogsconfig" (status "Status" String = "ENABLED`, `DISABLED")
    {log_group_arn "LogGroupArn" String, sampling_rate "SamplingRate" i64,
    scope "Scope" String = "ALL_REQUESTS`, `BLOCKED_ONLY"}
  WafLogConfig "waflogconfig" ()
    {cloud_watch_logs_config "CloudWatchLogsConfig" WafCloudWatchLogsConfig,
    s3_config "S3Config" WafS3Config}
  WafS3Config "wafs3config" (status "Status" String = "ENABLED`, `DISABLED")
    {bucket_arn "BucketArn" String, sampling_rate "SamplingRate" i64,
    scope "Scope" String = "ALL_REQUESTS`, `BLOCKED_ONLY"}
}

resource! {
  IntegrationConfiguration IntegrationConfigurationRef "AWS::AmplifyGen3::IntegrationConfiguration"
    (cfn "amplifygen3-integrationconfiguration") (integration_name "IntegrationName" String as new,
    integration_type_id "IntegrationTypeId" String as new)
    {environment_variables "EnvironmentVariables" Vec<integration_configuration::EnvironmentVariable>,
    resource_configuration "ResourceConfiguration" integration_configuration::ResourceConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_integration_arn "IntegrationArn" String}
  mod integration_configuration
  BedrockConfiguration "bedrockconfiguration" (region_name "RegionName" String)
    {model_id "ModelId" String}
  CustomConfiguration "customconfiguration" () {resource_arn "ResourceArn" String as new}
  DsqlConfiguration "dsqlconfiguration" (cluster_arn "ClusterArn" String as new,
    database_user "DatabaseUser" String as new) {}
  EnvironmentVariable "environmentvariable" (key "Key" String) {key_override "KeyOverride" String,
    r#type "Type" String = "PLAINTEXT`, `SENSITIVE", value "Value" String}
  ResourceConfiguration "resourceconfiguration" () {bedrock "Bedrock" BedrockConfiguration,
    custom "Custom" CustomConfiguration as new, dsql "Dsql" DsqlConfiguration as new,
    s3 "S3" S3Configuration as new}
  S3Configuration "s3configuration" (bucket_arn "BucketArn" String as new) {}
}

resource! {
  IntegrationConnection IntegrationConnectionRef "AWS::AmplifyGen3::IntegrationConnection"
    (cfn "amplifygen3-integrationconnection") (environment_arn "EnvironmentArn" String as new,
    integration_arn "IntegrationArn" String as new) {} {attr_connection_id "ConnectionId" String,
    attr_created_at "CreatedAt" String, attr_integration_name "IntegrationName" String}
}

resource! {
  NetworkConnector NetworkConnectorRef "AWS::AmplifyGen3::NetworkConnector"
    (cfn "amplifygen3-networkconnector")
    (network_connector_name "NetworkConnectorName" String as new,
    network_connector_role_arn "NetworkConnectorRoleArn" String,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>)
    {tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_network_connector_arn "NetworkConnectorArn" String}
}
