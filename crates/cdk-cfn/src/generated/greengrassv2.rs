// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::GreengrassV2`, with the feature `greengrassv2`.

use crate::cfn::define::*;

resource! {
  ComponentVersion ComponentVersionRef "AWS::GreengrassV2::ComponentVersion" ()
    {inline_recipe "InlineRecipe" String,
    lambda_function "LambdaFunction" component_version::LambdaFunctionRecipeSource,
    tags "Tags" Dict<String>} {attr_arn "Arn" String, attr_component_name "ComponentName" String,
    attr_component_version "ComponentVersion" String}
}
shapes! { component_version "AWS::GreengrassV2::ComponentVersion"
  ComponentDependencyRequirement () {dependency_type "DependencyType" String,
    version_requirement "VersionRequirement" String}
  ComponentPlatform () {attributes "Attributes" Dict<String>, name "Name" String}
  LambdaContainerParams () {devices "Devices" Vec<LambdaDeviceMount>,
    memory_size_in_kb "MemorySizeInKB" i64, mount_ro_sysfs "MountROSysfs" bool,
    volumes "Volumes" Vec<LambdaVolumeMount>}
  LambdaDeviceMount () {add_group_owner "AddGroupOwner" bool, path "Path" String,
    permission "Permission" String}
  LambdaEventSource () {topic "Topic" String, r#type "Type" String}
  LambdaExecutionParameters () {environment_variables "EnvironmentVariables" Dict<String>,
    event_sources "EventSources" Vec<LambdaEventSource>, exec_args "ExecArgs" Vec<String>,
    input_payload_encoding_type "InputPayloadEncodingType" String,
    linux_process_params "LinuxProcessParams" LambdaLinuxProcessParams,
    max_idle_time_in_seconds "MaxIdleTimeInSeconds" i64,
    max_instances_count "MaxInstancesCount" i64, max_queue_size "MaxQueueSize" i64,
    pinned "Pinned" bool, status_timeout_in_seconds "StatusTimeoutInSeconds" i64,
    timeout_in_seconds "TimeoutInSeconds" i64}
  LambdaFunctionRecipeSource ()
    {component_dependencies "ComponentDependencies" Dict<ComponentDependencyRequirement>,
    component_lambda_parameters "ComponentLambdaParameters" LambdaExecutionParameters,
    component_name "ComponentName" String,
    component_platforms "ComponentPlatforms" Vec<ComponentPlatform>,
    component_version "ComponentVersion" String, lambda_arn "LambdaArn" String}
  LambdaLinuxProcessParams () {container_params "ContainerParams" LambdaContainerParams,
    isolation_mode "IsolationMode" String}
  LambdaVolumeMount () {add_group_owner "AddGroupOwner" bool,
    destination_path "DestinationPath" String, permission "Permission" String,
    source_path "SourcePath" String}
}

resource! {
  Deployment DeploymentRef "AWS::GreengrassV2::Deployment" (target_arn "TargetArn" String)
    {components "Components" Dict<deployment::ComponentDeploymentSpecification>,
    deployment_name "DeploymentName" String,
    deployment_policies "DeploymentPolicies" deployment::DeploymentPolicies,
    iot_job_configuration "IotJobConfiguration" deployment::DeploymentIoTJobConfiguration,
    parent_target_arn "ParentTargetArn" String, tags "Tags" Dict<String>}
    {attr_deployment_id "DeploymentId" String}
}
shapes! { deployment "AWS::GreengrassV2::Deployment"
  ComponentConfigurationUpdate () {merge "Merge" String, reset "Reset" Vec<String>}
  ComponentDeploymentSpecification () {component_version "ComponentVersion" String,
    configuration_update "ConfigurationUpdate" ComponentConfigurationUpdate,
    run_with "RunWith" ComponentRunWith}
  ComponentRunWith () {posix_user "PosixUser" String,
    system_resource_limits "SystemResourceLimits" SystemResourceLimits,
    windows_user "WindowsUser" String}
  DeploymentComponentUpdatePolicy () {action "Action" String,
    timeout_in_seconds "TimeoutInSeconds" i64}
  DeploymentConfigurationValidationPolicy () {timeout_in_seconds "TimeoutInSeconds" i64}
  DeploymentIoTJobConfiguration () {abort_config "AbortConfig" IoTJobAbortConfig,
    job_executions_rollout_config "JobExecutionsRolloutConfig" IoTJobExecutionsRolloutConfig,
    timeout_config "TimeoutConfig" IoTJobTimeoutConfig}
  DeploymentPolicies ()
    {component_update_policy "ComponentUpdatePolicy" DeploymentComponentUpdatePolicy,
    configuration_validation_policy "ConfigurationValidationPolicy" DeploymentConfigurationValidationPolicy,
    failure_handling_policy "FailureHandlingPolicy" String}
  IoTJobAbortConfig (criteria_list "CriteriaList" Vec<IoTJobAbortCriteria>) {}
  IoTJobAbortCriteria (action "Action" String, failure_type "FailureType" String,
    min_number_of_executed_things "MinNumberOfExecutedThings" i64,
    threshold_percentage "ThresholdPercentage" f64) {}
  IoTJobExecutionsRolloutConfig () {exponential_rate "ExponentialRate" IoTJobExponentialRolloutRate,
    maximum_per_minute "MaximumPerMinute" i64}
  IoTJobExponentialRolloutRate (base_rate_per_minute "BaseRatePerMinute" i64,
    increment_factor "IncrementFactor" f64,
    rate_increase_criteria "RateIncreaseCriteria" IoTJobRateIncreaseCriteria) {}
  IoTJobRateIncreaseCriteria () {number_of_notified_things "NumberOfNotifiedThings" i64,
    number_of_succeeded_things "NumberOfSucceededThings" i64}
  IoTJobTimeoutConfig () {in_progress_timeout_in_minutes "InProgressTimeoutInMinutes" i64}
  SystemResourceLimits () {cpus "Cpus" f64, memory "Memory" i64}
}
