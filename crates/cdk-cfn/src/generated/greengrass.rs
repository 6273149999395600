// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Greengrass`, with the feature `greengrass`.

use crate::cfn::define::*;

resource! {
  ConnectorDefinition ConnectorDefinitionRef "AWS::Greengrass::ConnectorDefinition"
    (name "Name" String)
    {initial_version "InitialVersion" connector_definition::ConnectorDefinitionVersion,
    tags "Tags" Json} {attr_arn "Arn" String, attr_id "Id" String,
    attr_latest_version_arn "LatestVersionArn" String, attr_name "Name" String}
}
shapes! { connector_definition "AWS::Greengrass::ConnectorDefinition"
  Connector (connector_arn "ConnectorArn" String, id "Id" String) {parameters "Parameters" Json}
  ConnectorDefinitionVersion (connectors "Connectors" Vec<Connector>) {}
}

resource! {
  ConnectorDefinitionVersion ConnectorDefinitionVersionRef "AWS::Greengrass::ConnectorDefinitionVersion"
    (connector_definition_id "ConnectorDefinitionId" String,
    connectors "Connectors" Vec<connector_definition_version::Connector>) {} {attr_id "Id" String}
}
shapes! { connector_definition_version "AWS::Greengrass::ConnectorDefinitionVersion"
  Connector (connector_arn "ConnectorArn" String, id "Id" String) {parameters "Parameters" Json}
}

resource! {
  CoreDefinition CoreDefinitionRef "AWS::Greengrass::CoreDefinition" (name "Name" String)
    {initial_version "InitialVersion" core_definition::CoreDefinitionVersion, tags "Tags" Json}
    {attr_arn "Arn" String, attr_id "Id" String, attr_latest_version_arn "LatestVersionArn" String,
    attr_name "Name" String}
}
shapes! { core_definition "AWS::Greengrass::CoreDefinition"
  Core (certificate_arn "CertificateArn" String, id "Id" String, thing_arn "ThingArn" String)
    {sync_shadow "SyncShadow" bool}
  CoreDefinitionVersion (cores "Cores" Vec<Core>) {}
}

resource! {
  CoreDefinitionVersion CoreDefinitionVersionRef "AWS::Greengrass::CoreDefinitionVersion"
    (core_definition_id "CoreDefinitionId" String, cores "Cores" Vec<core_definition_version::Core>)
    {} {attr_id "Id" String}
}
shapes! { core_definition_version "AWS::Greengrass::CoreDefinitionVersion"
  Core (certificate_arn "CertificateArn" String, id "Id" String, thing_arn "ThingArn" String)
    {sync_shadow "SyncShadow" bool}
}

resource! {
  DeviceDefinition DeviceDefinitionRef "AWS::Greengrass::DeviceDefinition" (name "Name" String)
    {initial_version "InitialVersion" device_definition::DeviceDefinitionVersion, tags "Tags" Json}
    {attr_arn "Arn" String, attr_id "Id" String, attr_latest_version_arn "LatestVersionArn" String,
    attr_name "Name" String}
}
shapes! { device_definition "AWS::Greengrass::DeviceDefinition"
  Device (certificate_arn "CertificateArn" String, id "Id" String, thing_arn "ThingArn" String)
    {sync_shadow "SyncShadow" bool}
  DeviceDefinitionVersion (devices "Devices" Vec<Device>) {}
}

resource! {
  DeviceDefinitionVersion DeviceDefinitionVersionRef "AWS::Greengrass::DeviceDefinitionVersion"
    (device_definition_id "DeviceDefinitionId" String,
    devices "Devices" Vec<device_definition_version::Device>) {} {attr_id "Id" String}
}
shapes! { device_definition_version "AWS::Greengrass::DeviceDefinitionVersion"
  Device (certificate_arn "CertificateArn" String, id "Id" String, thing_arn "ThingArn" String)
    {sync_shadow "SyncShadow" bool}
}

resource! {
  FunctionDefinition FunctionDefinitionRef "AWS::Greengrass::FunctionDefinition"
    (name "Name" String)
    {initial_version "InitialVersion" function_definition::FunctionDefinitionVersion,
    tags "Tags" Json} {attr_arn "Arn" String, attr_id "Id" String,
    attr_latest_version_arn "LatestVersionArn" String, attr_name "Name" String}
}
shapes! { function_definition "AWS::Greengrass::FunctionDefinition"
  DefaultConfig (execution "Execution" Execution) {}
  Environment () {access_sysfs "AccessSysfs" bool, execution "Execution" Execution,
    resource_access_policies "ResourceAccessPolicies" Vec<ResourceAccessPolicy>,
    variables "Variables" Json}
  Execution () {isolation_mode "IsolationMode" String, run_as "RunAs" RunAs}
  Function (function_arn "FunctionArn" String,
    function_configuration "FunctionConfiguration" FunctionConfiguration, id "Id" String) {}
  FunctionConfiguration () {encoding_type "EncodingType" String,
    environment "Environment" Environment, exec_args "ExecArgs" String,
    executable "Executable" String, memory_size "MemorySize" i64, pinned "Pinned" bool,
    timeout "Timeout" i64}
  FunctionDefinitionVersion (functions "Functions" Vec<Function>)
    {default_config "DefaultConfig" DefaultConfig}
  ResourceAccessPolicy (resource_id "ResourceId" String) {permission "Permission" String}
  RunAs () {gid "Gid" i64, uid "Uid" i64}
}

resource! {
  FunctionDefinitionVersion FunctionDefinitionVersionRef "AWS::Greengrass::FunctionDefinitionVersion"
    (function_definition_id "FunctionDefinitionId" String,
    functions "Functions" Vec<function_definition_version::Function>)
    {default_config "DefaultConfig" function_definition_version::DefaultConfig}
    {attr_id "Id" String}
}
shapes! { function_definition_version "AWS::Greengrass::FunctionDefinitionVersion"
  DefaultConfig (execution "Execution" Execution) {}
  Environment () {access_sysfs "AccessSysfs" bool, execution "Execution" Execution,
    resource_access_policies "ResourceAccessPolicies" Vec<ResourceAccessPolicy>,
    variables "Variables" Json}
  Execution () {isolation_mode "IsolationMode" String, run_as "RunAs" RunAs}
  Function (function_arn "FunctionArn" String,
    function_configuration "FunctionConfiguration" FunctionConfiguration, id "Id" String) {}
  FunctionConfiguration () {encoding_type "EncodingType" String,
    environment "Environment" Environment, exec_args "ExecArgs" String,
    executable "Executable" String, memory_size "MemorySize" i64, pinned "Pinned" bool,
    timeout "Timeout" i64}
  ResourceAccessPolicy (resource_id "ResourceId" String) {permission "Permission" String}
  RunAs () {gid "Gid" i64, uid "Uid" i64}
}

resource! {
  Group GroupRef "AWS::Greengrass::Group" (name "Name" String)
    {initial_version "InitialVersion" group::GroupVersion, role_arn "RoleArn" String,
    tags "Tags" Json} {attr_arn "Arn" String, attr_id "Id" String,
    attr_latest_version_arn "LatestVersionArn" String, attr_name "Name" String,
    attr_role_arn "RoleArn" String, attr_role_attached_at "RoleAttachedAt" String}
}
shapes! { group "AWS::Greengrass::Group"
  GroupVersion () {connector_definition_version_arn "ConnectorDefinitionVersionArn" String,
    core_definition_version_arn "CoreDefinitionVersionArn" String,
    device_definition_version_arn "DeviceDefinitionVersionArn" String,
    function_definition_version_arn "FunctionDefinitionVersionArn" String,
    logger_definition_version_arn "LoggerDefinitionVersionArn" String,
    resource_definition_version_arn "ResourceDefinitionVersionArn" String,
    subscription_definition_version_arn "SubscriptionDefinitionVersionArn" String}
}

resource! {
  GroupVersion GroupVersionRef "AWS::Greengrass::GroupVersion" (group_id "GroupId" String)
    {connector_definition_version_arn "ConnectorDefinitionVersionArn" String,
    core_definition_version_arn "CoreDefinitionVersionArn" String,
    device_definition_version_arn "DeviceDefinitionVersionArn" String,
    function_definition_version_arn "FunctionDefinitionVersionArn" String,
    logger_definition_version_arn "LoggerDefinitionVersionArn" String,
    resource_definition_version_arn "ResourceDefinitionVersionArn" String,
    subscription_definition_version_arn "SubscriptionDefinitionVersionArn" String}
    {attr_id "Id" String}
}

resource! {
  LoggerDefinition LoggerDefinitionRef "AWS::Greengrass::LoggerDefinition" (name "Name" String)
    {initial_version "InitialVersion" logger_definition::LoggerDefinitionVersion, tags "Tags" Json}
    {attr_arn "Arn" String, attr_id "Id" String, attr_latest_version_arn "LatestVersionArn" String,
    attr_name "Name" String}
}
shapes! { logger_definition "AWS::Greengrass::LoggerDefinition"
  Logger (component "Component" String, id "Id" String, level "Level" String, r#type "Type" String)
    {space "Space" i64}
  LoggerDefinitionVersion (loggers "Loggers" Vec<Logger>) {}
}

resource! {
  LoggerDefinitionVersion LoggerDefinitionVersionRef "AWS::Greengrass::LoggerDefinitionVersion"
    (logger_definition_id "LoggerDefinitionId" String,
    loggers "Loggers" Vec<logger_definition_version::Logger>) {} {attr_id "Id" String}
}
shapes! { logger_definition_version "AWS::Greengrass::LoggerDefinitionVersion"
  Logger (component "Component" String, id "Id" String, level "Level" String, r#type "Type" String)
    {space "Space" i64}
}

resource! {
  ResourceDefinition ResourceDefinitionRef "AWS::Greengrass::ResourceDefinition"
    (name "Name" String)
    {initial_version "InitialVersion" resource_definition::ResourceDefinitionVersion,
    tags "Tags" Json} {attr_arn "Arn" String, attr_id "Id" String,
    attr_latest_version_arn "LatestVersionArn" String, attr_name "Name" String}
}
shapes! { resource_definition "AWS::Greengrass::ResourceDefinition"
  GroupOwnerSetting (auto_add_group_owner "AutoAddGroupOwner" bool)
    {group_owner "GroupOwner" String}
  LocalDeviceResourceData (source_path "SourcePath" String)
    {group_owner_setting "GroupOwnerSetting" GroupOwnerSetting}
  LocalVolumeResourceData (destination_path "DestinationPath" String,
    source_path "SourcePath" String) {group_owner_setting "GroupOwnerSetting" GroupOwnerSetting}
  ResourceDataContainer ()
    {local_device_resource_data "LocalDeviceResourceData" LocalDeviceResourceData,
    local_volume_resource_data "LocalVolumeResourceData" LocalVolumeResourceData,
    s3_machine_learning_model_resource_data "S3MachineLearningModelResourceData" S3MachineLearningModelResourceData,
    sage_maker_machine_learning_model_resource_data "SageMakerMachineLearningModelResourceData" SageMakerMachineLearningModelResourceData,
    secrets_manager_secret_resource_data "SecretsManagerSecretResourceData" SecretsManagerSecretResourceData}
  ResourceDefinitionVersion (resources "Resources" Vec<ResourceInstance>) {}
  ResourceDownloadOwnerSetting (group_owner "GroupOwner" String,
    group_permission "GroupPermission" String) {}
  ResourceInstance (id "Id" String, name "Name" String,
    resource_data_container "ResourceDataContainer" ResourceDataContainer) {}
  S3MachineLearningModelResourceData (destination_path "DestinationPath" String,
    s3_uri "S3Uri" String) {owner_setting "OwnerSetting" ResourceDownloadOwnerSetting}
  SageMakerMachineLearningModelResourceData (destination_path "DestinationPath" String,
    sage_maker_job_arn "SageMakerJobArn" String)
    {owner_setting "OwnerSetting" ResourceDownloadOwnerSetting}
  SecretsManagerSecretResourceData (arn "ARN" String)
    {additional_staging_labels_to_download "AdditionalStagingLabelsToDownload" Vec<String>}
}

resource! {
  ResourceDefinitionVersion ResourceDefinitionVersionRef "AWS::Greengrass::ResourceDefinitionVersion"
    (resource_definition_id "ResourceDefinitionId" String,
    resources "Resources" Vec<resource_definition_version::ResourceInstance>) {}
    {attr_id "Id" String}
}
shapes! { resource_definition_version "AWS::Greengrass::ResourceDefinitionVersion"
  GroupOwnerSetting (auto_add_group_owner "AutoAddGroupOwner" bool)
    {group_owner "GroupOwner" String}
  LocalDeviceResourceData (source_path "SourcePath" String)
    {group_owner_setting "GroupOwnerSetting" GroupOwnerSetting}
  LocalVolumeResourceData (destination_path "DestinationPath" String,
    source_path "SourcePath" String) {group_owner_setting "GroupOwnerSetting" GroupOwnerSetting}
  ResourceDataContainer ()
    {local_device_resource_data "LocalDeviceResourceData" LocalDeviceResourceData,
    local_volume_resource_data "LocalVolumeResourceData" LocalVolumeResourceData,
    s3_machine_learning_model_resource_data "S3MachineLearningModelResourceData" S3MachineLearningModelResourceData,
    sage_maker_machine_learning_model_resource_data "SageMakerMachineLearningModelResourceData" SageMakerMachineLearningModelResourceData,
    secrets_manager_secret_resource_data "SecretsManagerSecretResourceData" SecretsManagerSecretResourceData}
  ResourceDownloadOwnerSetting (group_owner "GroupOwner" String,
    group_permission "GroupPermission" String) {}
  ResourceInstance (id "Id" String, name "Name" String,
    resource_data_container "ResourceDataContainer" ResourceDataContainer) {}
  S3MachineLearningModelResourceData (destination_path "DestinationPath" String,
    s3_uri "S3Uri" String) {owner_setting "OwnerSetting" ResourceDownloadOwnerSetting}
  SageMakerMachineLearningModelResourceData (destination_path "DestinationPath" String,
    sage_maker_job_arn "SageMakerJobArn" String)
    {owner_setting "OwnerSetting" ResourceDownloadOwnerSetting}
  SecretsManagerSecretResourceData (arn "ARN" String)
    {additional_staging_labels_to_download "AdditionalStagingLabelsToDownload" Vec<String>}
}

resource! {
  SubscriptionDefinition SubscriptionDefinitionRef "AWS::Greengrass::SubscriptionDefinition"
    (name "Name" String)
    {initial_version "InitialVersion" subscription_definition::SubscriptionDefinitionVersion,
    tags "Tags" Json} {attr_arn "Arn" String, attr_id "Id" String,
    attr_latest_version_arn "LatestVersionArn" String, attr_name "Name" String}
}
shapes! { subscription_definition "AWS::Greengrass::SubscriptionDefinition"
  Subscription (id "Id" String, source "Source" String, subject "Subject" String,
    target "Target" String) {}
  SubscriptionDefinitionVersion (subscriptions "Subscriptions" Vec<Subscription>) {}
}

resource! {
  SubscriptionDefinitionVersion SubscriptionDefinitionVersionRef "AWS::Greengrass::SubscriptionDefinitionVersion"
    (subscription_definition_id "SubscriptionDefinitionId" String,
    subscriptions "Subscriptions" Vec<subscription_definition_version::Subscription>) {}
    {attr_id "Id" String}
}
shapes! { subscription_definition_version "AWS::Greengrass::SubscriptionDefinitionVersion"
  Subscription (id "Id" String, source "Source" String, subject "Subject" String,
    target "Target" String) {}
}
