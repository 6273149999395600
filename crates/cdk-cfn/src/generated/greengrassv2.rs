// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::GreengrassV2`, with the feature `greengrassv2`.

use crate::define::*;

resource! {
  ComponentVersion ComponentVersionRef "AWS::GreengrassV2::ComponentVersion"
    (cfn "greengrassv2-componentversion") () {inline_recipe "InlineRecipe" String as new,
    lambda_function "LambdaFunction" component_version::LambdaFunctionRecipeSource as new,
    tags "Tags" Dict<String>} {attr_arn "Arn" String, attr_component_name "ComponentName" String,
    attr_component_version "ComponentVersion" String}
  mod component_version
  ComponentDependencyRequirement "componentdependencyrequirement" ()
    {dependency_type "DependencyType" String = "SOFT`, `HARD" as new,
    version_requirement "VersionRequirement" String as new}
  ComponentPlatform "componentplatform" () {attributes "Attributes" Dict<String> as new,
    name "Name" String as new}
  LambdaContainerParams "lambdacontainerparams" () {devices "Devices" Vec<LambdaDeviceMount> as new,
    memory_size_in_kb "MemorySizeInKB" i64 as new, mount_ro_sysfs "MountROSysfs" bool as new,
    volumes "Volumes" Vec<LambdaVolumeMount> as new}
  LambdaDeviceMount "lambdadevicemount" () {add_group_owner "AddGroupOwner" bool as new,
    path "Path" String as new, permission "Permission" String = "ro`, `rw" as new}
  LambdaEventSource "lambdaeventsource" () {topic "Topic" String as new,
    r#type "Type" String = "PUB_SUB`, `IOT_CORE" as new}
  LambdaExecutionParameters "lambdaexecutionparameters" ()
    {environment_variables "EnvironmentVariables" Dict<String> as new,
    event_sources "EventSources" Vec<LambdaEventSource> as new,
    exec_args "ExecArgs" Vec<String> as new,
    input_payload_encoding_type "InputPayloadEncodingType" String = "json`, `binary" as new,
    linux_process_params "LinuxProcessParams" LambdaLinuxProcessParams as new,
    max_idle_time_in_seconds "MaxIdleTimeInSeconds" i64 as new,
    max_instances_count "MaxInstancesCount" i64 as new, max_queue_size "MaxQueueSize" i64 as new,
    pinned "Pinned" bool as new, status_timeout_in_seconds "StatusTimeoutInSeconds" i64 as new,
    timeout_in_seconds "TimeoutInSeconds" i64 as new}
  LambdaFunctionRecipeSource "lambdafunctionrecipesource" ()
    {component_dependencies "ComponentDependencies" Dict<ComponentDependencyRequirement> as new,
    component_lambda_parameters "ComponentLambdaParameters" LambdaExecutionParameters as new,
    component_name "ComponentName" String as new,
    component_platforms "ComponentPlatforms" Vec<ComponentPlatform> as new,
    component_version "ComponentVersion" String as new, lambda_arn "LambdaArn" String as new}
  LambdaLinuxProcessParams "lambdalinuxprocessparams" ()
    {container_params "ContainerParams" LambdaContainerParams as new,
    isolation_mode "IsolationMode" String = "GreengrassContainer`, `NoContainer" as new}
  LambdaVolumeMount "lambdavolumemount" () {add_group_owner "AddGroupOwner" bool as new,
    destination_path "DestinationPath" String as new,
    permission "Permission" String = "ro`, `rw" as new, source_path "SourcePath" String as new}
}

resource! {
  Deployment DeploymentRef "AWS::GreengrassV2::Deployment" (cfn "greengrassv2-deployment")
    (target_arn "TargetArn" String as new)
    {components "Components" Dict<deployment::ComponentDeploymentSpecification> as new,
    deployment_name "DeploymentName" String as new,
    deployment_policies "DeploymentPolicies" deployment::DeploymentPolicies as new,
    iot_job_configuration "IotJobConfiguration" deployment::DeploymentIoTJobConfiguration as new,
    parent_target_arn "ParentTargetArn" String as new, tags "Tags" Dict<String>}
    {attr_deployment_id "DeploymentId" String}
  mod deployment
  ComponentConfigurationUpdate "componentconfigurationupdate" () {merge "Merge" String as new,
    reset "Reset" Vec<String> as new}
  ComponentDeploymentSpecification "componentdeploymentspecification" ()
    {component_version "ComponentVersion" String as new,
    configuration_update "ConfigurationUpdate" ComponentConfigurationUpdate as new,
    run_with "RunWith" ComponentRunWith as new}
  ComponentRunWith "componentrunwith" () {posix_user "PosixUser" String as new,
    system_resource_limits "SystemResourceLimits" SystemResourceLimits as new,
    windows_user "WindowsUser" String as new}
  DeploymentComponentUpdatePolicy "deploymentcomponentupdatepolicy" ()
    {action "Action" String = "NOTIFY_COMPONENTS`, `SKIP_NOTIFY_COMPONENTS" as new,
    timeout_in_seconds "TimeoutInSeconds" i64 as new}
  DeploymentConfigurationValidationPolicy "deploymentconfigurationvalidationpolicy" ()
    {timeout_in_seconds "TimeoutInSeconds" i64 as new}
  DeploymentIoTJobConfiguration "deploymentiotjobconfiguration" ()
    {abort_config "AbortConfig" IoTJobAbortConfig as new,
    job_executions_rollout_config "JobExecutionsRolloutConfig" IoTJobExecutionsRolloutConfig as new,
    timeout_config "TimeoutConfig" IoTJobTimeoutConfig as new}
  DeploymentPolicies "deploymentpolicies" ()
    {component_update_policy "ComponentUpdatePolicy" DeploymentComponentUpdatePolicy as new,
    configuration_validation_policy "ConfigurationValidationPolicy" DeploymentConfigurationValidationPolicy as new,
    failure_handling_policy "FailureHandlingPolicy" String = "ROLLBACK`, `DO_NOTHING" as new}
  IoTJobAbortConfig "iotjobabortconfig"
    (criteria_list "CriteriaList" Vec<IoTJobAbortCriteria> as new) {}
  IoTJobAbortCriteria "iotjobabortcriteria" (action "Action" String = "CANCEL" as new,
    failure_type "FailureType" String = "FAILED`, `REJECTED`, `TIMED_OUT`, `ALL" as new,
    min_number_of_executed_things "MinNumberOfExecutedThings" i64 as new,
    threshold_percentage "ThresholdPercentage" f64 as new) {}
  IoTJobExecutionsRolloutConfig "iotjobexecutionsrolloutconfig" ()
    {exponential_rate "ExponentialRate" IoTJobExponentialRolloutRate as new,
    maximum_per_minute "MaximumPerMinute" i64 as new}
  IoTJobExponentialRolloutRate "iotjobexponentialrolloutrate"
    (base_rate_per_minute "BaseRatePerMinute" i64 as new,
    increment_factor "IncrementFactor" f64 as new,
    rate_increase_criteria "RateIncreaseCriteria" IoTJobRateIncreaseCriteria as new) {}
  IoTJobRateIncreaseCriteria "iotjobrateincreasecriteria" ()
    {number_of_notified_things "NumberOfNotifiedThings" i64 as new,
    number_of_succeeded_things "NumberOfSucceededThings" i64 as new}
  IoTJobTimeoutConfig "iotjobtimeoutconfig" ()
    {in_progress_timeout_in_minutes "InProgressTimeoutInMinutes" i64 as new}
  SystemResourceLimits "systemresourcelimits" () {cpus "Cpus" f64 as new,
    memory "Memory" i64 as new}
}
