// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeBuild`, with the feature `codebuild`.

use crate::define::*;

resource! {
  Fleet FleetRef "AWS::CodeBuild::Fleet" (cfn "codebuild-fleet") ()
    {base_capacity "BaseCapacity" i64,
    compute_configuration "ComputeConfiguration" fleet::ComputeConfiguration,
    compute_type "ComputeType" String = "BUILD_GENERAL1_SMALL`, `BUILD_GENERAL1_MEDIUM`, `BUILD_GENERAL1_LARGE`, `BUILD_GENERAL1_XLARGE`, `BUILD_GENERAL1_2XLARGE`, `ATTRIBUTE_BASED_COMPUTE`, `CUSTOM_INSTANCE_TYPE",
    environment_type "EnvironmentType" String = "WINDOWS_SERVER_2019_CONTAINER`, `WINDOWS_SERVER_2022_CONTAINER`, `LINUX_CONTAINER`, `LINUX_GPU_CONTAINER`, `ARM_CONTAINER`, `MAC_ARM`, `LINUX_EC2`, `ARM_EC2`, `WINDOWS_EC2",
    fleet_proxy_configuration "FleetProxyConfiguration" fleet::ProxyConfiguration,
    fleet_service_role "FleetServiceRole" String,
    fleet_vpc_config "FleetVpcConfig" fleet::VpcConfig, image_id "ImageId" String,
    name "Name" String as new, overflow_behavior "OverflowBehavior" String = "QUEUE`, `ON_DEMAND",
    scaling_configuration "ScalingConfiguration" fleet::ScalingConfigurationInput,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod fleet
  ComputeConfiguration "computeconfiguration" () {disk "disk" i64,
    instance_type "instanceType" String, machine_type "machineType" String = "GENERAL`, `NVME",
    memory "memory" i64, v_cpu "vCpu" i64}
  FleetProxyRule "fleetproxyrule" () {effect "Effect" String = "ALLOW`, `DENY",
    entities "Entities" Vec<String>, r#type "Type" String = "DOMAIN`, `IP"}
  ProxyConfiguration "proxyconfiguration" ()
    {default_behavior "DefaultBehavior" String = "ALLOW_ALL`, `DENY_ALL",
    ordered_proxy_rules "OrderedProxyRules" Vec<FleetProxyRule>}
  ScalingConfigurationInput "scalingconfigurationinput" () {max_capacity "MaxCapacity" i64,
    scaling_type "ScalingType" String = "TARGET_TRACKING_SCALING",
    target_tracking_scaling_configs "TargetTrackingScalingConfigs" Vec<TargetTrackingScalingConfiguration>}
  TargetTrackingScalingConfiguration "targettrackingscalingconfiguration" ()
    {metric_type "MetricType" String = "FLEET_UTILIZATION_RATE", target_value "TargetValue" f64}
  VpcConfig "vpcconfig" () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnets "Subnets" Vec<String>, vpc_id "VpcId" String}
}

resource! {
  Project ProjectRef "AWS::CodeBuild::Project" (cfn "codebuild-project")
    (artifacts "Artifacts" project::Artifacts, environment "Environment" project::Environment,
    service_role "ServiceRole" String, source "Source" project::Source)
    {auto_retry_limit "AutoRetryLimit" i64, badge_enabled "BadgeEnabled" bool,
    build_batch_config "BuildBatchConfig" project::ProjectBuildBatchConfig,
    cache "Cache" project::ProjectCache, concurrent_build_limit "ConcurrentBuildLimit" i64,
    description "Description" String, encryption_key "EncryptionKey" String,
    file_system_locations "FileSystemLocations" Vec<project::ProjectFileSystemLocation>,
    logs_config "LogsConfig" project::LogsConfig, name "Name" String as new,
    queued_timeout_in_minutes "QueuedTimeoutInMinutes" i64,
    resource_access_role "ResourceAccessRole" String,
    secondary_artifacts "SecondaryArtifacts" Vec<project::Artifacts>,
    secondary_sources "SecondarySources" Vec<project::Source>,
    secondary_source_versions "SecondarySourceVersions" Vec<project::ProjectSourceVersion>,
    source_version "SourceVersion" String, tags "Tags" Vec<cfn::Tag>,
    timeout_in_minutes "TimeoutInMinutes" i64, triggers "Triggers" project::ProjectTriggers,
    visibility "Visibility" String, vpc_config "VpcConfig" project::VpcConfig}
    {attr_arn "Arn" String}
  mod project
  Artifacts "artifacts" (r#type "Type" String) {artifact_identifier "ArtifactIdentifier" String,
    encryption_disabled "EncryptionDisabled" bool, location "Location" String, name "Name" String,
    namespace_type "NamespaceType" String, override_artifact_name "OverrideArtifactName" bool,
    packaging "Packaging" String, path "Path" String}
  BatchRestrictions "batchrestrictions" () {compute_types_allowed "ComputeTypesAllowed" Vec<String>,
    fleets_allowed "FleetsAllowed" Vec<String>, maximum_builds_allowed "MaximumBuildsAllowed" i64}
  BuildStatusConfig "buildstatusconfig" () {context "Context" String, target_url "TargetUrl" String}
  CloudWatchLogsConfig "cloudwatchlogsconfig" (status "Status" String)
    {group_name "GroupName" String, stream_name "StreamName" String}
  DockerServer "dockerserver" (compute_type "ComputeType" String)
    {security_group_ids "SecurityGroupIds" Vec<String>}
  Environment "environment" (compute_type "ComputeType" String, image "Image" String,
    r#type "Type" String) {certificate "Certificate" String,
    docker_server "DockerServer" DockerServer,
    environment_variables "EnvironmentVariables" Vec<EnvironmentVariable>,
    fleet "Fleet" ProjectFleet, host_kernel "HostKernel" String,
    image_pull_credentials_type "ImagePullCredentialsType" String,
    privileged_mode "PrivilegedMode" bool,
    registry_credential "RegistryCredential" RegistryCredential}
  EnvironmentVariable "environmentvariable" (name "Name" String, value "Value" String)
    {r#type "Type" String}
  GitSubmodulesConfig "gitsubmodulesconfig" (fetch_submodules "FetchSubmodules" bool) {}
  LogsConfig "logsconfig" () {cloud_watch_logs "CloudWatchLogs" CloudWatchLogsConfig,
    s3_logs "S3Logs" S3LogsConfig}
  ProjectBuildBatchConfig "projectbuildbatchconfig" () {batch_report_mode "BatchReportMode" String,
    combine_artifacts "CombineArtifacts" bool, restrictions "Restrictions" BatchRestrictions,
    service_role "ServiceRole" String, timeout_in_mins "TimeoutInMins" i64}
  ProjectCache "projectcache" (r#type "Type" String) {cache_namespace "CacheNamespace" String,
    location "Location" String, modes "Modes" Vec<String>}
  ProjectFileSystemLocation "projectfilesystemlocation" (identifier "Identifier" String,
    location "Location" String, mount_point "MountPoint" String, r#type "Type" String)
    {mount_options "MountOptions" String}
  ProjectFleet "projectfleet" () {fleet_arn "FleetArn" String}
  ProjectSourceVersion "projectsourceversion" (source_identifier "SourceIdentifier" String)
    {source_version "SourceVersion" String}
  ProjectTriggers "projecttriggers" () {build_type "BuildType" String,
    filter_groups "FilterGroups" Vec<Vec<WebhookFilter>>,
    pull_request_build_policy "PullRequestBuildPolicy" PullRequestBuildPolicy,
    scope_configuration "ScopeConfiguration" ScopeConfiguration, webhook "Webhook" bool}
  PullRequestBuildPolicy "pullrequestbuildpolicy"
    (requires_comment_approval "RequiresCommentApproval" String)
    {approver_roles "ApproverRoles" Vec<String>}
  RegistryCredential "registrycredential" (credential "Credential" String,
    credential_provider "CredentialProvider" String) {}
  S3LogsConfig "s3logsconfig" (status "Status" String)
    {encryption_disabled "EncryptionDisabled" bool, location "Location" String}
  ScopeConfiguration "scopeconfiguration" (name "Name" String) {domain "Domain" String,
    scope "Scope" String}
  Source "source" (r#type "Type" String) {auth "Auth" SourceAuth, build_spec "BuildSpec" String,
    build_status_config "BuildStatusConfig" BuildStatusConfig, git_clone_depth "GitCloneDepth" i64,
    git_submodules_config "GitSubmodulesConfig" GitSubmodulesConfig,
    insecure_ssl "InsecureSsl" bool, location "Location" String,
    report_build_status "ReportBuildStatus" bool, source_identifier "SourceIdentifier" String}
  SourceAuth "sourceauth" (r#type "Type" String) {resource "Resource" String}
  VpcConfig "vpcconfig" () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnets "Subnets" Vec<String>, vpc_id "VpcId" String}
  WebhookFilter "webhookfilter" (pattern "Pattern" String, r#type "Type" String)
    {exclude_matched_pattern "ExcludeMatchedPattern" bool}
}

resource! {
  ReportGroup ReportGroupRef "AWS::CodeBuild::ReportGroup" (cfn "codebuild-reportgroup")
    (export_config "ExportConfig" report_group::ReportExportConfig,
    r#type "Type" String = "TEST`, `CODE_COVERAGE" as new) {delete_reports "DeleteReports" bool,
    name "Name" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod report_group
  ReportExportConfig "reportexportconfig"
    (export_config_type "ExportConfigType" String = "S3`, `NO_EXPORT")
    {s3_destination "S3Destination" S3ReportExportConfig}
  S3ReportExportConfig "s3reportexportconfig" (bucket "Bucket" String)
    {bucket_owner "BucketOwner" String, encryption_disabled "EncryptionDisabled" bool,
    encryption_key "EncryptionKey" String, packaging "Packaging" String = "NONE`, `ZIP",
    path "Path" String}
}

resource! {
  SourceCredential SourceCredentialRef "AWS::CodeBuild::SourceCredential"
    (cfn "codebuild-sourcecredential") (auth_type "AuthType" String,
    server_type "ServerType" String as new, token "Token" String) {username "Username" String}
    {attr_arn "Arn" String}
}
