// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ImageBuilder`, with the feature `imagebuilder`.

use crate::cfn::define::*;

resource! {
  Component ComponentRef "AWS::ImageBuilder::Component" (name "Name" String,
    platform "Platform" String, version "Version" String)
    {change_description "ChangeDescription" String, data "Data" String,
    description "Description" String, kms_key_id "KmsKeyId" String,
    supported_os_versions "SupportedOsVersions" Vec<String>, tags "Tags" Dict<String>,
    uri "Uri" String} {attr_arn "Arn" String, attr_encrypted "Encrypted" bool,
    attr_latest_version "LatestVersion" Json, attr_latest_version_arn "LatestVersion.Arn" String,
    attr_latest_version_major "LatestVersion.Major" String,
    attr_latest_version_minor "LatestVersion.Minor" String,
    attr_latest_version_patch "LatestVersion.Patch" String, attr_name "Name" String,
    attr_type "Type" String}
}

resource! {
  ContainerRecipe ContainerRecipeRef "AWS::ImageBuilder::ContainerRecipe"
    (container_type "ContainerType" String, name "Name" String, parent_image "ParentImage" String,
    target_repository "TargetRepository" container_recipe::TargetContainerRepository,
    version "Version" String)
    {components "Components" Vec<container_recipe::ComponentConfiguration>,
    description "Description" String, dockerfile_template_data "DockerfileTemplateData" String,
    dockerfile_template_uri "DockerfileTemplateUri" String,
    image_os_version_override "ImageOsVersionOverride" String,
    instance_configuration "InstanceConfiguration" container_recipe::InstanceConfiguration,
    kms_key_id "KmsKeyId" String, platform_override "PlatformOverride" String,
    tags "Tags" Dict<String>, working_directory "WorkingDirectory" String} {attr_arn "Arn" String,
    attr_latest_version "LatestVersion" Json, attr_latest_version_arn "LatestVersion.Arn" String,
    attr_latest_version_major "LatestVersion.Major" String,
    attr_latest_version_minor "LatestVersion.Minor" String,
    attr_latest_version_patch "LatestVersion.Patch" String, attr_name "Name" String}
}
shapes! { container_recipe "AWS::ImageBuilder::ContainerRecipe"
  ComponentConfiguration () {component_arn "ComponentArn" String,
    parameters "Parameters" Vec<ComponentParameter>}
  ComponentParameter (name "Name" String, value "Value" Vec<String>) {}
  EbsInstanceBlockDeviceSpecification () {delete_on_termination "DeleteOnTermination" bool,
    encrypted "Encrypted" bool, iops "Iops" i64, kms_key_id "KmsKeyId" String,
    snapshot_id "SnapshotId" String, throughput "Throughput" i64, volume_size "VolumeSize" i64,
    volume_type "VolumeType" String}
  InstanceBlockDeviceMapping () {device_name "DeviceName" String,
    ebs "Ebs" EbsInstanceBlockDeviceSpecification, no_device "NoDevice" String,
    virtual_name "VirtualName" String}
  InstanceConfiguration ()
    {block_device_mappings "BlockDeviceMappings" Vec<InstanceBlockDeviceMapping>,
    image "Image" String}
  TargetContainerRepository () {repository_name "RepositoryName" String, service "Service" String}
}

resource! {
  DistributionConfiguration DistributionConfigurationRef "AWS::ImageBuilder::DistributionConfiguration"
    (distributions "Distributions" Vec<distribution_configuration::Distribution>,
    name "Name" String) {description "Description" String, tags "Tags" Dict<String>}
    {attr_arn "Arn" String, attr_name "Name" String}
}
shapes! { distribution_configuration "AWS::ImageBuilder::DistributionConfiguration"
  AmiDistributionConfiguration () {ami_tags "AmiTags" Dict<String>,
    description "Description" String, kms_key_id "KmsKeyId" String,
    launch_permission_configuration "LaunchPermissionConfiguration" LaunchPermissionConfiguration,
    name "Name" String, target_account_ids "TargetAccountIds" Vec<String>}
  ContainerDistributionConfiguration () {container_tags "ContainerTags" Vec<String>,
    description "Description" String,
    target_repository "TargetRepository" TargetContainerRepository}
  Distribution (region "Region" String)
    {ami_distribution_configuration "AmiDistributionConfiguration" AmiDistributionConfiguration,
    container_distribution_configuration "ContainerDistributionConfiguration" ContainerDistributionConfiguration,
    fast_launch_configurations "FastLaunchConfigurations" Vec<FastLaunchConfiguration>,
    launch_template_configurations "LaunchTemplateConfigurations" Vec<LaunchTemplateConfiguration>,
    license_configuration_arns "LicenseConfigurationArns" Vec<String>,
    ssm_parameter_configurations "SsmParameterConfigurations" Vec<SsmParameterConfiguration>}
  FastLaunchConfiguration () {account_id "AccountId" String, enabled "Enabled" bool,
    launch_template "LaunchTemplate" FastLaunchLaunchTemplateSpecification,
    max_parallel_launches "MaxParallelLaunches" i64,
    snapshot_configuration "SnapshotConfiguration" FastLaunchSnapshotConfiguration}
  FastLaunchLaunchTemplateSpecification () {launch_template_id "LaunchTemplateId" String,
    launch_template_name "LaunchTemplateName" String,
    launch_template_version "LaunchTemplateVersion" String}
  FastLaunchSnapshotConfiguration () {target_resource_count "TargetResourceCount" i64}
  LaunchPermissionConfiguration () {organizational_unit_arns "OrganizationalUnitArns" Vec<String>,
    organization_arns "OrganizationArns" Vec<String>, user_groups "UserGroups" Vec<String>,
    user_ids "UserIds" Vec<String>}
  LaunchTemplateConfiguration () {account_id "AccountId" String,
    launch_template_id "LaunchTemplateId" String, set_default_version "SetDefaultVersion" bool}
  SsmParameterConfiguration (parameter_name "ParameterName" String)
    {ami_account_id "AmiAccountId" String, data_type "DataType" String}
  TargetContainerRepository () {repository_name "RepositoryName" String, service "Service" String}
}

resource! {
  Image ImageRef "AWS::ImageBuilder::Image" () {container_recipe_arn "ContainerRecipeArn" String,
    deletion_settings "DeletionSettings" image::DeletionSettings,
    distribution_configuration_arn "DistributionConfigurationArn" String,
    enhanced_image_metadata_enabled "EnhancedImageMetadataEnabled" bool,
    execution_role "ExecutionRole" String,
    image_pipeline_execution_settings "ImagePipelineExecutionSettings" image::ImagePipelineExecutionSettings,
    image_recipe_arn "ImageRecipeArn" String,
    image_scanning_configuration "ImageScanningConfiguration" image::ImageScanningConfiguration,
    image_tests_configuration "ImageTestsConfiguration" image::ImageTestsConfiguration,
    infrastructure_configuration_arn "InfrastructureConfigurationArn" String,
    logging_configuration "LoggingConfiguration" image::ImageLoggingConfiguration,
    tags "Tags" Dict<String>, workflows "Workflows" Vec<image::WorkflowConfiguration>}
    {attr_arn "Arn" String, attr_image_id "ImageId" String, attr_image_uri "ImageUri" String,
    attr_latest_version "LatestVersion" Json, attr_latest_version_arn "LatestVersion.Arn" String,
    attr_latest_version_major "LatestVersion.Major" String,
    attr_latest_version_minor "LatestVersion.Minor" String,
    attr_latest_version_patch "LatestVersion.Patch" String, attr_name "Name" String}
}
shapes! { image "AWS::ImageBuilder::Image"
  DeletionSettings (execution_role "ExecutionRole" String) {}
  EcrConfiguration () {container_tags "ContainerTags" Vec<String>,
    repository_name "RepositoryName" String}
  ImageLoggingConfiguration () {log_group_name "LogGroupName" String}
  ImagePipelineExecutionSettings () {deployment_id "DeploymentId" String, on_update "OnUpdate" bool}
  ImageScanningConfiguration () {ecr_configuration "EcrConfiguration" EcrConfiguration,
    image_scanning_enabled "ImageScanningEnabled" bool,
    image_scanning_types "ImageScanningTypes" Vec<String>,
    scan_result_condition "ScanResultCondition" ScanResultCondition}
  ImageTestsConfiguration () {image_tests_enabled "ImageTestsEnabled" bool,
    timeout_minutes "TimeoutMinutes" i64}
  ScanResultCondition (maximum_severity_label "MaximumSeverityLabel" String)
    {fix_available "FixAvailable" bool}
  WorkflowConfiguration () {on_failure "OnFailure" String, parallel_group "ParallelGroup" String,
    parameters "Parameters" Vec<WorkflowParameter>, workflow_arn "WorkflowArn" String}
  WorkflowParameter () {name "Name" String, value "Value" Vec<String>}
}

resource! {
  ImagePipeline ImagePipelineRef "AWS::ImageBuilder::ImagePipeline"
    (infrastructure_configuration_arn "InfrastructureConfigurationArn" String, name "Name" String)
    {container_recipe_arn "ContainerRecipeArn" String, description "Description" String,
    distribution_configuration_arn "DistributionConfigurationArn" String,
    enhanced_image_metadata_enabled "EnhancedImageMetadataEnabled" bool,
    execution_role "ExecutionRole" String, image_recipe_arn "ImageRecipeArn" String,
    image_scanning_configuration "ImageScanningConfiguration" image_pipeline::ImageScanningConfiguration,
    image_tags "ImageTags" Dict<String>,
    image_tests_configuration "ImageTestsConfiguration" image_pipeline::ImageTestsConfiguration,
    logging_configuration "LoggingConfiguration" image_pipeline::PipelineLoggingConfiguration,
    schedule "Schedule" image_pipeline::Schedule, status "Status" String, tags "Tags" Dict<String>,
    workflows "Workflows" Vec<image_pipeline::WorkflowConfiguration>} {attr_arn "Arn" String,
    attr_deployment_id "DeploymentId" String, attr_name "Name" String}
}
shapes! { image_pipeline "AWS::ImageBuilder::ImagePipeline"
  AutoDisablePolicy (failure_count "FailureCount" i64) {}
  EcrConfiguration () {container_tags "ContainerTags" Vec<String>,
    repository_name "RepositoryName" String}
  ImageScanningConfiguration () {ecr_configuration "EcrConfiguration" EcrConfiguration,
    image_scanning_enabled "ImageScanningEnabled" bool,
    image_scanning_types "ImageScanningTypes" Vec<String>,
    scan_result_condition "ScanResultCondition" ScanResultCondition}
  ImageTestsConfiguration () {image_tests_enabled "ImageTestsEnabled" bool,
    timeout_minutes "TimeoutMinutes" i64}
  PipelineLoggingConfiguration () {image_log_group_name "ImageLogGroupName" String,
    pipeline_log_group_name "PipelineLogGroupName" String}
  ScanResultCondition (maximum_severity_label "MaximumSeverityLabel" String)
    {fix_available "FixAvailable" bool}
  Schedule () {auto_disable_policy "AutoDisablePolicy" AutoDisablePolicy,
    pipeline_execution_start_condition "PipelineExecutionStartCondition" String,
    schedule_expression "ScheduleExpression" String, timezone "Timezone" String}
  WorkflowConfiguration () {on_failure "OnFailure" String, parallel_group "ParallelGroup" String,
    parameters "Parameters" Vec<WorkflowParameter>, workflow_arn "WorkflowArn" String}
  WorkflowParameter () {name "Name" String, value "Value" Vec<String>}
}

resource! {
  ImageRecipe ImageRecipeRef "AWS::ImageBuilder::ImageRecipe" (name "Name" String,
    parent_image "ParentImage" String, version "Version" String)
    {additional_instance_configuration "AdditionalInstanceConfiguration" image_recipe::AdditionalInstanceConfiguration,
    ami_tags "AmiTags" Dict<String>, ami_watermarks "AmiWatermarks" Vec<String>,
    block_device_mappings "BlockDeviceMappings" Vec<image_recipe::InstanceBlockDeviceMapping>,
    components "Components" Vec<image_recipe::ComponentConfiguration>,
    description "Description" String, tags "Tags" Dict<String>,
    working_directory "WorkingDirectory" String} {attr_arn "Arn" String,
    attr_latest_version "LatestVersion" Json, attr_latest_version_arn "LatestVersion.Arn" String,
    attr_latest_version_major "LatestVersion.Major" String,
    attr_latest_version_minor "LatestVersion.Minor" String,
    attr_latest_version_patch "LatestVersion.Patch" String, attr_name "Name" String}
}
shapes! { image_recipe "AWS::ImageBuilder::ImageRecipe"
  AdditionalInstanceConfiguration ()
    {systems_manager_agent "SystemsManagerAgent" SystemsManagerAgent,
    user_data_override "UserDataOverride" String}
  ComponentConfiguration () {component_arn "ComponentArn" String,
    parameters "Parameters" Vec<ComponentParameter>}
  ComponentParameter (name "Name" String, value "Value" Vec<String>) {}
  EbsInstanceBlockDeviceSpecification () {delete_on_termination "DeleteOnTermination" bool,
    encrypted "Encrypted" bool, iops "Iops" i64, kms_key_id "KmsKeyId" String,
    snapshot_id "SnapshotId" String, throughput "Throughput" i64, volume_size "VolumeSize" i64,
    volume_type "VolumeType" String}
  InstanceBlockDeviceMapping () {device_name "DeviceName" String,
    ebs "Ebs" EbsInstanceBlockDeviceSpecification, no_device "NoDevice" String,
    virtual_name "VirtualName" String}
  SystemsManagerAgent () {uninstall_after_build "UninstallAfterBuild" bool}
}

resource! {
  InfrastructureConfiguration InfrastructureConfigurationRef "AWS::ImageBuilder::InfrastructureConfiguration"
    (instance_profile_name "InstanceProfileName" String, name "Name" String)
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
}
shapes! { infrastructure_configuration "AWS::ImageBuilder::InfrastructureConfiguration"
  AutoScalingGroup (name "Name" String)
    {capacity_wait_timeout_seconds "CapacityWaitTimeoutSeconds" i64}
  InstanceMetadataOptions () {http_put_response_hop_limit "HttpPutResponseHopLimit" i64,
    http_tokens "HttpTokens" String}
  Logging () {s3_logs "S3Logs" S3Logs}
  ParentInstance (auto_scaling_group "AutoScalingGroup" AutoScalingGroup) {}
  Placement () {availability_zone "AvailabilityZone" String, host_id "HostId" String,
    host_resource_group_arn "HostResourceGroupArn" String, tenancy "Tenancy" String}
  S3Logs () {s3_bucket_name "S3BucketName" String, s3_key_prefix "S3KeyPrefix" String}
}

resource! {
  LifecyclePolicy LifecyclePolicyRef "AWS::ImageBuilder::LifecyclePolicy"
    (execution_role "ExecutionRole" String, name "Name" String,
    policy_details "PolicyDetails" Vec<lifecycle_policy::PolicyDetail>,
    resource_selection "ResourceSelection" lifecycle_policy::ResourceSelection,
    resource_type "ResourceType" String) {description "Description" String, status "Status" String,
    tags "Tags" Dict<String>} {attr_arn "Arn" String}
}
shapes! { lifecycle_policy "AWS::ImageBuilder::LifecyclePolicy"
  Action (r#type "Type" String) {include_resources "IncludeResources" IncludeResources}
  AmiExclusionRules () {is_public "IsPublic" bool, last_launched "LastLaunched" LastLaunched,
    regions "Regions" Vec<String>, shared_accounts "SharedAccounts" Vec<String>,
    tag_map "TagMap" Dict<String>}
  ExclusionRules () {amis "Amis" AmiExclusionRules, tag_map "TagMap" Dict<String>}
  Filter (r#type "Type" String, value "Value" i64) {retain_at_least "RetainAtLeast" i64,
    unit "Unit" String}
  IncludeResources () {amis "Amis" bool, containers "Containers" bool, snapshots "Snapshots" bool}
  LastLaunched (unit "Unit" String, value "Value" i64) {}
  PolicyDetail (action "Action" Action, filter "Filter" Filter)
    {exclusion_rules "ExclusionRules" ExclusionRules}
  RecipeSelection (name "Name" String, semantic_version "SemanticVersion" String) {}
  ResourceSelection () {recipes "Recipes" Vec<RecipeSelection>, tag_map "TagMap" Dict<String>}
}

resource! {
  Workflow WorkflowRef "AWS::ImageBuilder::Workflow" (name "Name" String, r#type "Type" String,
    version "Version" String) {change_description "ChangeDescription" String, data "Data" String,
    description "Description" String, kms_key_id "KmsKeyId" String, tags "Tags" Dict<String>,
    uri "Uri" String} {attr_arn "Arn" String, attr_latest_version "LatestVersion" Json,
    attr_latest_version_arn "LatestVersion.Arn" String,
    attr_latest_version_major "LatestVersion.Major" String,
    attr_latest_version_minor "LatestVersion.Minor" String,
    attr_latest_version_patch "LatestVersion.Patch" String}
}
