// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ImageBuilder`, with the feature `imagebuilder`.

use crate::define::*;

resource! {
  Component ComponentRef "AWS::ImageBuilder::Component" (cfn "imagebuilder-component")
    (name "Name" String as new, platform "Platform" String = "Windows`, `Linux`, `macOS" as new,
    version "Version" String as new) {change_description "ChangeDescription" String as new,
    data "Data" String as new, description "Description" String as new,
    kms_key_id "KmsKeyId" String as new,
    supported_os_versions "SupportedOsVersions" Vec<String> as new, tags "Tags" Dict<String> as new,
    uri "Uri" String as new} {attr_arn "Arn" String, attr_encrypted "Encrypted" bool,
    attr_latest_version "LatestVersion" Json, attr_latest_version_arn "LatestVersion.Arn" String,
    attr_latest_version_major "LatestVersion.Major" String,
    attr_latest_version_minor "LatestVersion.Minor" String,
    attr_latest_version_patch "LatestVersion.Patch" String, attr_name "Name" String,
    attr_type "Type" String}
}

resource! {
  ContainerRecipe ContainerRecipeRef "AWS::ImageBuilder::ContainerRecipe"
    (cfn "imagebuilder-containerrecipe") (container_type "ContainerType" String = "DOCKER" as new,
    name "Name" String as new, parent_image "ParentImage" String as new,
    target_repository "TargetRepository" container_recipe::TargetContainerRepository as new,
    version "Version" String as new)
    {components "Components" Vec<container_recipe::ComponentConfiguration> as new,
    description "Description" String as new,
    dockerfile_template_data "DockerfileTemplateData" String as new,
    dockerfile_template_uri "DockerfileTemplateUri" String as new,
    image_os_version_override "ImageOsVersionOverride" String as new,
    instance_configuration "InstanceConfiguration" container_recipe::InstanceConfiguration as new,
    kms_key_id "KmsKeyId" String as new,
    platform_override "PlatformOverride" String = "Windows`, `Linux" as new,
    tags "Tags" Dict<String> as new, working_directory "WorkingDirectory" String as new}
    {attr_arn "Arn" String, attr_latest_version "LatestVersion" Json,
    attr_latest_version_arn "LatestVersion.Arn" String,
    attr_latest_version_major "LatestVersion.Major" String,
    attr_latest_version_minor "LatestVersion.Minor" String,
    attr_latest_version_patch "LatestVersion.Patch" String, attr_name "Name" String}
  mod container_recipe
  ComponentConfiguration "componentconfiguration" () {component_arn "ComponentArn" String as new,
    parameters "Parameters" Vec<ComponentParameter> as new}
  ComponentParameter "componentparameter" (name "Name" String as new,
    value "Value" Vec<String> as new) {}
  EbsInstanceBlockDeviceSpecification "ebsinstanceblockdevicespecification" ()
    {delete_on_termination "DeleteOnTermination" bool as new, encrypted "Encrypted" bool as new,
    iops "Iops" i64 as new, kms_key_id "KmsKeyId" String as new,
    snapshot_id "SnapshotId" String as new, throughput "Throughput" i64 as new,
    volume_size "VolumeSize" i64 as new,
    volume_type "VolumeType" String = "standard`, `io1`, `io2`, `io2a`, `gp2`, `gp3`, `gp3a`, `sc1`, `st1" as new}
  InstanceBlockDeviceMapping "instanceblockdevicemapping" ()
    {device_name "DeviceName" String as new, ebs "Ebs" EbsInstanceBlockDeviceSpecification as new,
    no_device "NoDevice" String as new, virtual_name "VirtualName" String as new}
  InstanceConfiguration "instanceconfiguration" ()
    {block_device_mappings "BlockDeviceMappings" Vec<InstanceBlockDeviceMapping> as new,
    image "Image" String as new}
  TargetContainerRepository "targetcontainerrepository" ()
    {repository_name "RepositoryName" String as new, service "Service" String = "ECR" as new}
}

resource! {
  DistributionConfiguration DistributionConfigurationRef "AWS::ImageBuilder::DistributionConfiguration"
    (cfn "imagebuilder-distributionconfiguration")
    (distributions "Distributions" Vec<distribution_configuration::Distribution>,
    name "Name" String as new) {description "Description" String, tags "Tags" Dict<String>}
    {attr_arn "Arn" String, attr_name "Name" String}
  mod distribution_configuration
  AmiDistributionConfiguration "amidistributionconfiguration" () {ami_tags "AmiTags" Dict<String>,
    description "Description" String, kms_key_id "KmsKeyId" String,
    launch_permission_configuration "LaunchPermissionConfiguration" LaunchPermissionConfiguration,
    name "Name" String, target_account_ids "TargetAccountIds" Vec<String>}
  ContainerDistributionConfiguration "containerdistributionconfiguration" ()
    {container_tags "ContainerTags" Vec<String>, description "Description" String,
    target_repository "TargetRepository" TargetContainerRepository}
  Distribution "distribution" (region "Region" String)
    {ami_distribution_configuration "AmiDistributionConfiguration" AmiDistributionConfiguration,
    container_distribution_configuration "ContainerDistributionConfiguration" ContainerDistributionConfiguration,
    fast_launch_configurations "FastLaunchConfigurations" Vec<FastLaunchConfiguration>,
    launch_template_configurations "LaunchTemplateConfigurations" Vec<LaunchTemplateConfiguration>,
    license_configuration_arns "LicenseConfigurationArns" Vec<String>,
    ssm_parameter_configurations "SsmParameterConfigurations" Vec<SsmParameterConfiguration>}
  FastLaunchConfiguration "fastlaunchconfiguration" () {account_id "AccountId" String,
    enabled "Enabled" bool, launch_template "LaunchTemplate" FastLaunchLaunchTemplateSpecification,
    max_parallel_launches "MaxParallelLaunches" i64,
    snapshot_configuration "SnapshotConfiguration" FastLaunchSnapshotConfiguration}
  FastLaunchLaunchTemplateSpecification "fastlaunchlaunchtemplatespecification" ()
    {launch_template_id "LaunchTemplateId" String, launch_template_name "LaunchTemplateName" String,
    launch_template_version "LaunchTemplateVersion" String}
  FastLaunchSnapshotConfiguration "fastlaunchsnapshotconfiguration" ()
    {target_resource_count "TargetResourceCount" i64}
  LaunchPermissionConfiguration "launchpermissionconfiguration" ()
    {organizational_unit_arns "OrganizationalUnitArns" Vec<String>,
    organization_arns "OrganizationArns" Vec<String>, user_groups "UserGroups" Vec<String>,
    user_ids "UserIds" Vec<String>}
  LaunchTemplateConfiguration "launchtemplateconfiguration" () {account_id "AccountId" String,
    launch_template_id "LaunchTemplateId" String, set_default_version "SetDefaultVersion" bool}
  SsmParameterConfiguration "ssmparameterconfiguration" (parameter_name "ParameterName" String)
    {ami_account_id "AmiAccountId" String, data_type "DataType" String = "text`, `aws:ec2:image"}
  TargetContainerRepository "targetcontainerrepository" () {repository_name "RepositoryName" String,
    service "Service" String = "ECR"}
}

resource! {
  Image ImageRef "AWS::ImageBuilder::Image" (cfn "imagebuilder-image") ()
    {container_recipe_arn "ContainerRecipeArn" String as new,
    deletion_settings "DeletionSettings" image::DeletionSettings,
    distribution_configuration_arn "DistributionConfigurationArn" String as new,
    enhanced_image_metadata_enabled "EnhancedImageMetadataEnabled" bool as new,
    execution_role "ExecutionRole" String,
    image_pipeline_execution_settings "ImagePipelineExecutionSettings" image::ImagePipelineExecutionSettings,
    image_recipe_arn "ImageRecipeArn" String as new,
    image_scanning_configuration "ImageScanningConfiguration" image::ImageScanningConfiguration as new,
    image_tests_configuration "ImageTestsConfiguration" image::ImageTestsConfiguration as new,
    infrastructure_configuration_arn "InfrastructureConfigurationArn" String as new,
    logging_configuration "LoggingConfiguration" image::ImageLoggingConfiguration,
    tags "Tags" Dict<String> as new, workflows "Workflows" Vec<image::WorkflowConfiguration> as new}
    {attr_arn "Arn" String, attr_image_id "ImageId" String, attr_image_uri "ImageUri" String,
    attr_latest_version "LatestVersion" Json, attr_latest_version_arn "LatestVersion.Arn" String,
    attr_latest_version_major "LatestVersion.Major" String,
    attr_latest_version_minor "LatestVersion.Minor" String,
    attr_latest_version_patch "LatestVersion.Patch" String, attr_name "Name" String}
  mod image
  DeletionSettings "deletionsettings" (execution_role "ExecutionRole" String) {}
  EcrConfiguration "ecrconfiguration" () {container_tags "ContainerTags" Vec<String> as new,
    repository_name "RepositoryName" String as new}
  ImageLoggingConfiguration "imageloggingconfiguration" () {log_group_name "LogGroupName" String}
  ImagePipelineExecutionSettings "imagepipelineexecutionsettings" ()
    {deployment_id "DeploymentId" String, on_update "OnUpdate" bool}
  ImageScanningConfiguration "imagescanningconfiguration" ()
    {ecr_configuration "EcrConfiguration" EcrConfiguration as new,
    image_scanning_enabled "ImageScanningEnabled" bool as new,
    image_scanning_types "ImageScanningTypes" Vec<String> = "TEST_INSTANCE_CVE`, `ON_DEMAND_AMI_CVE" as new,
    scan_result_condition "ScanResultCondition" ScanResultCondition as new}
  ImageTestsConfiguration "imagetestsconfiguration" ()
    {image_tests_enabled "ImageTestsEnabled" bool as new,
    timeout_minutes "TimeoutMinutes" i64 as new}
  ScanResultCondition "scanresultcondition"
    (maximum_severity_label "MaximumSeverityLabel" String = "INFORMATIONAL`, `LOW`, `MEDIUM`, `HIGH" as new)
    {fix_available "FixAvailable" bool as new}
  WorkflowConfiguration "workflowconfiguration" ()
    {on_failure "OnFailure" String = "CONTINUE`, `ABORT" as new,
    parallel_group "ParallelGroup" String as new,
    parameters "Parameters" Vec<WorkflowParameter> as new, workflow_arn "WorkflowArn" String as new}
  WorkflowParameter "workflowparameter" () {name "Name" String as new,
    value "Value" Vec<String> as new}
}

resource! {
  ImagePipeline ImagePipelineRef "AWS::ImageBuilder::ImagePipeline"
    (cfn "imagebuilder-imagepipeline")
    (infrastructure_configuration_arn "InfrastructureConfigurationArn" String,
    name "Name" String as new) {container_recipe_arn "ContainerRecipeArn" String,
    description "Description" String,
    distribution_configuration_arn "DistributionConfigurationArn" String,
    enhanced_image_metadata_enabled "EnhancedImageMetadataEnabled" bool,
    execution_role "ExecutionRole" String, image_recipe_arn "ImageRecipeArn" String,
    image_scanning_configuration "ImageScanningConfiguration" image_pipeline::ImageScanningConfiguration,
    image_tags "ImageTags" Dict<String>,
    image_tests_configuration "ImageTestsConfiguration" image_pipeline::ImageTestsConfiguration,
    logging_configuration "LoggingConfiguration" image_pipeline::PipelineLoggingConfiguration,
    schedule "Schedule" image_pipeline::Schedule, status "Status" String = "DISABLED`, `ENABLED",
    tags "Tags" Dict<String>, workflows "Workflows" Vec<image_pipeline::WorkflowConfiguration>}
    {attr_arn "Arn" String, attr_deployment_id "DeploymentId" String, attr_name "Name" String}
  mod image_pipeline
  AutoDisablePolicy "autodisablepolicy" (failure_count "FailureCount" i64) {}
  EcrConfiguration "ecrconfiguration" () {container_tags "ContainerTags" Vec<String>,
    repository_name "RepositoryName" String}
  ImageScanningConfiguration "imagescanningconfiguration" ()
    {ecr_configuration "EcrConfiguration" EcrConfiguration,
    image_scanning_enabled "ImageScanningEnabled" bool,
    image_scanning_types "ImageScanningTypes" Vec<String> = "TEST_INSTANCE_CVE`, `ON_DEMAND_AMI_CVE",
    scan_result_condition "ScanResultCondition" ScanResultCondition}
  ImageTestsConfiguration "imagetestsconfiguration" ()
    {image_tests_enabled "ImageTestsEnabled" bool, timeout_minutes "TimeoutMinutes" i64}
  PipelineLoggingConfiguration "pipelineloggingconfiguration" ()
    {image_log_group_name "ImageLogGroupName" String,
    pipeline_log_group_name "PipelineLogGroupName" String}
  ScanResultCondition "scanresultcondition"
    (maximum_severity_label "MaximumSeverityLabel" String = "INFORMATIONAL`, `LOW`, `MEDIUM`, `HIGH")
    {fix_available "FixAvailable" bool}
  Schedule "schedule" () {auto_disable_policy "AutoDisablePolicy" AutoDisablePolicy,
    pipeline_execution_start_condition "PipelineExecutionStartCondition" String = "EXPRESSION_MATCH_ONLY`, `EXPRESSION_MATCH_AND_DEPENDENCY_UPDATES_AVAILABLE",
    schedule_expression "ScheduleExpression" String, timezone "Timezone" String}
  WorkflowConfiguration "workflowconfiguration" ()
    {on_failure "OnFailure" String = "CONTINUE`, `ABORT", parallel_group "ParallelGroup" String,
    parameters "Parameters" Vec<WorkflowParameter>, workflow_arn "WorkflowArn" String}
  WorkflowParameter "workflowparameter" () {name "Name" String, value "Value" Vec<String>}
}

resource! {
  ImageRecipe ImageRecipeRef "AWS::ImageBuilder::ImageRecipe" (cfn "imagebuilder-imagerecipe")
    (name "Name" String as new, parent_image "ParentImage" String as new,
    version "Version" String as new)
    {additional_instance_configuration "AdditionalInstanceConfiguration" image_recipe::AdditionalInstanceConfiguration as new,
    ami_tags "AmiTags" Dict<String> as new, ami_watermarks "AmiWatermarks" Vec<String> as new,
    block_device_mappings "BlockDeviceMappings" Vec<image_recipe::InstanceBlockDeviceMapping> as new,
    components "Components" Vec<image_recipe::ComponentConfiguration> as new,
    description "Description" String as new, tags "Tags" Dict<String> as new,
    working_directory "WorkingDirectory" String as new} {attr_arn "Arn" String,
    attr_latest_version "LatestVersion" Json, attr_latest_version_arn "LatestVersion.Arn" String,
    attr_latest_version_major "LatestVersion.Major" String,
    attr_latest_version_minor "LatestVersion.Minor" String,
    attr_latest_version_patch "LatestVersion.Patch" String, attr_name "Name" String}
  mod image_recipe
  AdditionalInstanceConfiguration "additionalinstanceconfiguration" ()
    {systems_manager_agent "SystemsManagerAgent" SystemsManagerAgent as new,
    user_data_override "UserDataOverride" String as new}
  ComponentConfiguration "componentconfiguration" () {component_arn "ComponentArn" String as new,
    parameters "Parameters" Vec<ComponentParameter> as new}
  ComponentParameter "componentparameter" (name "Name" String as new,
    value "Value" Vec<String> as new) {}
  EbsInstanceBlockDeviceSpecification "ebsinstanceblockdevicespecification" ()
    {delete_on_termination "DeleteOnTermination" bool as new, encrypted "Encrypted" bool as new,
    iops "Iops" i64 as new, kms_key_id "KmsKeyId" String as new,
    snapshot_id "SnapshotId" String as new, throughput "Throughput" i64 as new,
    volume_size "VolumeSize" i64 as new,
    volume_type "VolumeType" String = "standard`, `io1`, `io2`, `io2a`, `gp2`, `gp3`, `gp3a`, `sc1`, `st1" as new}
  InstanceBlockDeviceMapping "instanceblockdevicemapping" ()
    {device_name "DeviceName" String as new, ebs "Ebs" EbsInstanceBlockDeviceSpecification as new,
    no_device "NoDevice" String as new, virtual_name "VirtualName" String as new}
  SystemsManagerAgent "systemsmanageragent" ()
    {uninstall_after_build "UninstallAfterBuild" bool as new}
}

resource! {
  InfrastructureConfiguration InfrastructureConfigurationRef "AWS::ImageBuilder::InfrastructureConfiguration"
    (cfn "imagebuilder-infrastructureconfiguration")
    (instance_profile_name "InstanceProfileName" String, name "Name" String as new)
    {description "Description" String,
    instance_metadata_options "InstanceMetadataOptions" infrastructure_configuration::InstanceMetadataOptions,
    instance_types "InstanceTypes" Vec<String>, key_pair "KeyPair" String,
    logging "Logging" infrastructure_configuration::Logging,
    parent_instance "ParentInstance" infrastructure_configuration::ParentInstance,
    placement "Placement" infrastructure_configuration::Placement,
    resource_tags "ResourceTags" Dict<String>, security_group_ids "SecurityGroupIds" Vec<String>,
    sns_topic_arn "SnsTopicArn" String, subnet_id "SubnetId" String, tags "Tags" Dict<String>,
    terminate_instance_on_completion "TerminateInstanceOnCompletion" bool,
    terminate_instance_on_failure "TerminateInstanceOnFailure" bool} {attr_arn "Arn" String,
    attr_name "Name" String}
  mod infrastructure_configuration
  AutoScalingGroup "autoscalinggroup" (name "Name" String)
    {capacity_wait_timeout_seconds "CapacityWaitTimeoutSeconds" i64}
  InstanceMetadataOptions "instancemetadataoptions" ()
    {http_put_response_hop_limit "HttpPutResponseHopLimit" i64,
    http_tokens "HttpTokens" String = "required`, `optional"}
  Logging "logging" () {s3_logs "S3Logs" S3Logs}
  ParentInstance "parentinstance" (auto_scaling_group "AutoScalingGroup" AutoScalingGroup) {}
  Placement "placement" () {availability_zone "AvailabilityZone" String, host_id "HostId" String,
    host_resource_group_arn "HostResourceGroupArn" String,
    tenancy "Tenancy" String = "default`, `dedicated`, `host"}
  S3Logs "s3logs" () {s3_bucket_name "S3BucketName" String, s3_key_prefix "S3KeyPrefix" String}
}

resource! {
  LifecyclePolicy LifecyclePolicyRef "AWS::ImageBuilder::LifecyclePolicy"
    (cfn "imagebuilder-lifecyclepolicy") (execution_role "ExecutionRole" String,
    name "Name" String as new, policy_details "PolicyDetails" Vec<lifecycle_policy::PolicyDetail>,
    resource_selection "ResourceSelection" lifecycle_policy::ResourceSelection,
    resource_type "ResourceType" String = "AMI_IMAGE`, `CONTAINER_IMAGE")
    {description "Description" String, status "Status" String = "DISABLED`, `ENABLED",
    tags "Tags" Dict<String>} {attr_arn "Arn" String}
  mod lifecycle_policy
  Action "action" (r#type "Type" String = "DELETE`, `DEPRECATE`, `DISABLE")
    {include_resources "IncludeResources" IncludeResources}
  AmiExclusionRules "amiexclusionrules" () {is_public "IsPublic" bool,
    last_launched "LastLaunched" LastLaunched, regions "Regions" Vec<String>,
    shared_accounts "SharedAccounts" Vec<String>, tag_map "TagMap" Dict<String>}
  ExclusionRules "exclusionrules" () {amis "Amis" AmiExclusionRules, tag_map "TagMap" Dict<String>}
  Filter "filter" (r#type "Type" String = "AGE`, `COUNT", value "Value" i64)
    {retain_at_least "RetainAtLeast" i64, unit "Unit" String = "DAYS`, `WEEKS`, `MONTHS`, `YEARS"}
  IncludeResources "includeresources" () {amis "Amis" bool, containers "Containers" bool,
    snapshots "Snapshots" bool}
  LastLaunched "lastlaunched" (unit "Unit" String = "DAYS`, `WEEKS`, `MONTHS`, `YEARS",
    value "Value" i64) {}
  PolicyDetail "policydetail" (action "Action" Action, filter "Filter" Filter)
    {exclusion_rules "ExclusionRules" ExclusionRules}
  RecipeSelection "recipeselection" (name "Name" String, semantic_version "SemanticVersion" String)
    {}
  ResourceSelection "resourceselection" () {recipes "Recipes" Vec<RecipeSelection>,
    tag_map "TagMap" Dict<String>}
}

resource! {
  Workflow WorkflowRef "AWS::ImageBuilder::Workflow" (cfn "imagebuilder-workflow")
    (name "Name" String as new, r#type "Type" String = "BUILD`, `TEST`, `DISTRIBUTION" as new,
    version "Version" String as new) {change_description "ChangeDescription" String as new,
    data "Data" String as new, description "Description" String as new,
    kms_key_id "KmsKeyId" String as new, tags "Tags" Dict<String>, uri "Uri" String as new}
    {attr_arn "Arn" String, attr_latest_version "LatestVersion" Json,
    attr_latest_version_arn "LatestVersion.Arn" String,
    attr_latest_version_major "LatestVersion.Major" String,
    attr_latest_version_minor "LatestVersion.Minor" String,
    attr_latest_version_patch "LatestVersion.Patch" String}
}
