// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Greengrass`, with the feature `greengrass`.

use crate::define::*;

resource! {
  ConnectorDefinition ConnectorDefinitionRef "AWS::Greengrass::ConnectorDefinition"
    (cfn "greengrass-connectordefinition") (name "Name" String)
    {initial_version "InitialVersion" connector_definition::ConnectorDefinitionVersion as new,
    tags "Tags" Json} {attr_arn "Arn" String, attr_id "Id" String,
    attr_latest_version_arn "LatestVersionArn" String, attr_name "Name" String}
  mod connector_definition
  Connector "connector" (connector_arn "ConnectorArn" String as new, id "Id" String as new)
    {parameters "Parameters" Json as new}
  ConnectorDefinitionVersion "connectordefinitionversion"
    (connectors "Connectors" Vec<Connector> as new) {}
}

resource! {
  ConnectorDefinitionVersion ConnectorDefinitionVersionRef "AWS::Greengrass::ConnectorDefinitionVersion"
    (cfn "greengrass-connectordefinitionversion")
    (connector_definition_id "ConnectorDefinitionId" String as new,
    connectors "Connectors" Vec<connector_definition_version::Connector> as new) {}
    {attr_id "Id" String}
  mod connector_definition_version
  Connector "connector" (connector_arn "ConnectorArn" String as new, id "Id" String as new)
    {parameters "Parameters" Json as new}
}

resource! {
  CoreDefinition CoreDefinitionRef "AWS::Greengrass::CoreDefinition"
    (cfn "greengrass-coredefinition") (name "Name" String)
    {initial_version "InitialVersion" core_definition::CoreDefinitionVersion as new,
    tags "Tags" Json} {attr_arn "Arn" String, attr_id "Id" String,
    attr_latest_version_arn "LatestVersionArn" String, attr_name "Name" String}
  mod core_definition
  Core "core" (certificate_arn "CertificateArn" String as new, id "Id" String as new,
    thing_arn "ThingArn" String as new) {sync_shadow "SyncShadow" bool as new}
  CoreDefinitionVersion "coredefinitionversion" (cores "Cores" Vec<Core> as new) {}
}

resource! {
  CoreDefinitionVersion CoreDefinitionVersionRef "AWS::Greengrass::CoreDefinitionVersion"
    (cfn "greengrass-coredefinitionversion") (core_definition_id "CoreDefinitionId" String as new,
    cores "Cores" Vec<core_definition_version::Core> as new) {} {attr_id "Id" String}
  mod core_definition_version
  Core "core" (certificate_arn "CertificateArn" String as new, id "Id" String as new,
    thing_arn "ThingArn" String as new) {sync_shadow "SyncShadow" bool as new}
}

resource! {
  DeviceDefinition DeviceDefinitionRef "AWS::Greengrass::DeviceDefinition"
    (cfn "greengrass-devicedefinition") (name "Name" String)
    {initial_version "InitialVersion" device_definition::DeviceDefinitionVersion as new,
    tags "Tags" Json} {attr_arn "Arn" String, attr_id "Id" String,
    attr_latest_version_arn "LatestVersionArn" String, attr_name "Name" String}
  mod device_definition
  Device "device" (certificate_arn "CertificateArn" String as new, id "Id" String as new,
    thing_arn "ThingArn" String as new) {sync_shadow "SyncShadow" bool as new}
  DeviceDefinitionVersion "devicedefinitionversion" (devices "Devices" Vec<Device> as new) {}
}

resource! {
  DeviceDefinitionVersion DeviceDefinitionVersionRef "AWS::Greengrass::DeviceDefinitionVersion"
    (cfn "greengrass-devicedefinitionversion")
    (device_definition_id "DeviceDefinitionId" String as new,
    devices "Devices" Vec<device_definition_version::Device> as new) {} {attr_id "Id" String}
  mod device_definition_version
  Device "device" (certificate_arn "CertificateArn" String as new, id "Id" String as new,
    thing_arn "ThingArn" String as new) {sync_shadow "SyncShadow" bool as new}
}

resource! {
  FunctionDefinition FunctionDefinitionRef "AWS::Greengrass::FunctionDefinition"
    (cfn "greengrass-functiondefinition") (name "Name" String)
    {initial_version "InitialVersion" function_definition::FunctionDefinitionVersion as new,
    tags "Tags" Json} {attr_arn "Arn" String, attr_id "Id" String,
    attr_latest_version_arn "LatestVersionArn" String, attr_name "Name" String}
  mod function_definition
  DefaultConfig "defaultconfig" (execution "Execution" Execution as new) {}
  Environment "environment" () {access_sysfs "AccessSysfs" bool as new,
    execution "Execution" Execution as new,
    resource_access_policies "ResourceAccessPolicies" Vec<ResourceAccessPolicy> as new,
    variables "Variables" Json as new}
  Execution "execution" () {isolation_mode "IsolationMode" String as new,
    run_as "RunAs" RunAs as new}
  Function "function" (function_arn "FunctionArn" String as new,
    function_configuration "FunctionConfiguration" FunctionConfiguration as new,
    id "Id" String as new) {}
  FunctionConfiguration "functionconfiguration" () {encoding_type "EncodingType" String as new,
    environment "Environment" Environment as new, exec_args "ExecArgs" String as new,
    executable "Executable" String as new, memory_size "MemorySize" i64 as new,
    pinned "Pinned" bool as new, timeout "Timeout" i64 as new}
  FunctionDefinitionVersion "functiondefinitionversion" (functions "Functions" Vec<Function> as new)
    {default_config "DefaultConfig" DefaultConfig as new}
  ResourceAccessPolicy "resourceaccesspolicy" (resource_id "ResourceId" String as new)
    {permission "Permission" String as new}
  RunAs "runas" () {gid "Gid" i64 as new, uid "Uid" i64 as new}
}

resource! {
  FunctionDefinitionVersion FunctionDefinitionVersionRef "AWS::Greengrass::FunctionDefinitionVersion"
    (cfn "greengrass-functiondefinitionversion")
    (function_definition_id "FunctionDefinitionId" String as new,
    functions "Functions" Vec<function_definition_version::Function> as new)
    {default_config "DefaultConfig" function_definition_version::DefaultConfig as new}
    {attr_id "Id" String}
  mod function_definition_version
  DefaultConfig "defaultconfig" (execution "Execution" Execution as new) {}
  Environment "environment" () {access_sysfs "AccessSysfs" bool as new,
    execution "Execution" Execution as new,
    resource_access_policies "ResourceAccessPolicies" Vec<ResourceAccessPolicy> as new,
    variables "Variables" Json as new}
  Execution "execution" () {isolation_mode "IsolationMode" String as new,
    run_as "RunAs" RunAs as new}
  Function "function" (function_arn "FunctionArn" String as new,
    function_configuration "FunctionConfiguration" FunctionConfiguration as new,
    id "Id" String as new) {}
  FunctionConfiguration "functionconfiguration" () {encoding_type "EncodingType" String as new,
    environment "Environment" Environment as new, exec_args "ExecArgs" String as new,
    executable "Executable" String as new, memory_size "MemorySize" i64 as new,
    pinned "Pinned" bool as new, timeout "Timeout" i64 as new}
  ResourceAccessPolicy "resourceaccesspolicy" (resource_id "ResourceId" String as new)
    {permission "Permission" String as new}
  RunAs "runas" () {gid "Gid" i64 as new, uid "Uid" i64 as new}
}

resource! {
  Group GroupRef "AWS::Greengrass::Group" (cfn "greengrass-group") (name "Name" String)
    {initial_version "InitialVersion" group::GroupVersion as new, role_arn "RoleArn" String,
    tags "Tags" Json} {attr_arn "Arn" String, attr_id "Id" String,
    attr_latest_version_arn "LatestVersionArn" String, attr_name "Name" String,
    attr_role_arn "RoleArn" String, attr_role_attached_at "RoleAttachedAt" String}
  mod group
  GroupVersion "groupversion" ()
    {connector_definition_version_arn "ConnectorDefinitionVersionArn" String as new,
    core_definition_version_arn "CoreDefinitionVersionArn" String as new,
    device_definition_version_arn "DeviceDefinitionVersionArn" String as new,
    function_definition_version_arn "FunctionDefinitionVersionArn" String as new,
    logger_definition_version_arn "LoggerDefinitionVersionArn" String as new,
    resource_definition_version_arn "ResourceDefinitionVersionArn" String as new,
    subscription_definition_version_arn "SubscriptionDefinitionVersionArn" String as new}
}

resource! {
  GroupVersion GroupVersionRef "AWS::Greengrass::GroupVersion" (cfn "greengrass-groupversion")
    (group_id "GroupId" String as new)
    {connector_definition_version_arn "ConnectorDefinitionVersionArn" String as new,
    core_definition_version_arn "CoreDefinitionVersionArn" String as new,
    device_definition_version_arn "DeviceDefinitionVersionArn" String as new,
    function_definition_version_arn "FunctionDefinitionVersionArn" String as new,
    logger_definition_version_arn "LoggerDefinitionVersionArn" String as new,
    resource_definition_version_arn "ResourceDefinitionVersionArn" String as new,
    subscription_definition_version_arn "SubscriptionDefinitionVersionArn" String as new}
    {attr_id "Id" String}
}

resource! {
  LoggerDefinition LoggerDefinitionRef "AWS::Greengrass::LoggerDefinition"
    (cfn "greengrass-loggerdefinition") (name "Name" String)
    {initial_version "InitialVersion" logger_definition::LoggerDefinitionVersion as new,
    tags "Tags" Json} {attr_arn "Arn" String, attr_id "Id" String,
    attr_latest_version_arn "LatestVersionArn" String, attr_name "Name" String}
  mod logger_definition
  Logger "logger" (component "Component" String as new, id "Id" String as new,
    level "Level" String as new, r#type "Type" String as new) {space "Space" i64 as new}
  LoggerDefinitionVersion "loggerdefinitionversion" (loggers "Loggers" Vec<Logger> as new) {}
}

resource! {
  LoggerDefinitionVersion LoggerDefinitionVersionRef "AWS::Greengrass::LoggerDefinitionVersion"
    (cfn "greengrass-loggerdefinitionversion")
    (logger_definition_id "LoggerDefinitionId" String as new,
    loggers "Loggers" Vec<logger_definition_version::Logger> as new) {} {attr_id "Id" String}
  mod logger_definition_version
  Logger "logger" (component "Component" String as new, id "Id" String as new,
    level "Level" String as new, r#type "Type" String as new) {space "Space" i64 as new}
}

resource! {
  ResourceDefinition ResourceDefinitionRef "AWS::Greengrass::ResourceDefinition"
    (cfn "greengrass-resourcedefinition") (name "Name" String)
    {initial_version "InitialVersion" resource_definition::ResourceDefinitionVersion as new,
    tags "Tags" Json} {attr_arn "Arn" String, attr_id "Id" String,
    attr_latest_version_arn "LatestVersionArn" String, attr_name "Name" String}
  mod resource_definition
  GroupOwnerSetting "groupownersetting" (auto_add_group_owner "AutoAddGroupOwner" bool as new)
    {group_owner "GroupOwner" String as new}
  LocalDeviceResourceData "localdeviceresourcedata" (source_path "SourcePath" String as new)
    {group_owner_setting "GroupOwnerSetting" GroupOwnerSetting as new}
  LocalVolumeResourceData "localvolumeresourcedata"
    (destination_path "DestinationPath" String as new, source_path "SourcePath" String as new)
    {group_owner_setting "GroupOwnerSetting" GroupOwnerSetting as new}
  ResourceDataContainer "resourcedatacontainer" ()
    {local_device_resource_data "LocalDeviceResourceData" LocalDeviceResourceData as new,
    local_volume_resource_data "LocalVolumeResourceData" LocalVolumeResourceData as new,
    s3_machine_learning_model_resource_data "S3MachineLearningModelResourceData" S3MachineLearningModelResourceData as new,
    sage_maker_machine_learning_model_resource_data "SageMakerMachineLearningModelResourceData" SageMakerMachineLearningModelResourceData as new,
    secrets_manager_secret_resource_data "SecretsManagerSecretResourceData" SecretsManagerSecretResourceData as new}
  ResourceDefinitionVersion "resourcedefinitionversion"
    (resources "Resources" Vec<ResourceInstance> as new) {}
  ResourceDownloadOwnerSetting "resourcedownloadownersetting"
    (group_owner "GroupOwner" String as new, group_permission "GroupPermission" String as new) {}
  ResourceInstance "resourceinstance" (id "Id" String as new, name "Name" String as new,
    resource_data_container "ResourceDataContainer" ResourceDataContainer as new) {}
  S3MachineLearningModelResourceData "s3machinelearningmodelresourcedata"
    (destination_path "DestinationPath" String as new, s3_uri "S3Uri" String as new)
    {owner_setting "OwnerSetting" ResourceDownloadOwnerSetting as new}
  SageMakerMachineLearningModelResourceData "sagemakermachinelearningmodelresourcedata"
    (destination_path "DestinationPath" String as new,
    sage_maker_job_arn "SageMakerJobArn" String as new)
    {owner_setting "OwnerSetting" ResourceDownloadOwnerSetting as new}
  SecretsManagerSecretResourceData "secretsmanagersecretresourcedata" (arn "ARN" String as new)
    {additional_staging_labels_to_download "AdditionalStagingLabelsToDownload" Vec<String> as new}
}

resource! {
  ResourceDefinitionVersion ResourceDefinitionVersionRef "AWS::Greengrass::ResourceDefinitionVersion"
    (cfn "greengrass-resourcedefinitionversion")
    (resource_definition_id "ResourceDefinitionId" String as new,
    resources "Resources" Vec<resource_definition_version::ResourceInstance> as new) {}
    {attr_id "Id" String}
  mod resource_definition_version
  GroupOwnerSetting "groupownersetting" (auto_add_group_owner "AutoAddGroupOwner" bool as new)
    {group_owner "GroupOwner" String as new}
  LocalDeviceResourceData "localdeviceresourcedata" (source_path "SourcePath" String as new)
    {group_owner_setting "GroupOwnerSetting" GroupOwnerSetting as new}
  LocalVolumeResourceData "localvolumeresourcedata"
    (destination_path "DestinationPath" String as new, source_path "SourcePath" String as new)
    {group_owner_setting "GroupOwnerSetting" GroupOwnerSetting as new}
  ResourceDataContainer "resourcedatacontainer" ()
    {local_device_resource_data "LocalDeviceResourceData" LocalDeviceResourceData as new,
    local_volume_resource_data "LocalVolumeResourceData" LocalVolumeResourceData as new,
    s3_machine_learning_model_resource_data "S3MachineLearningModelResourceData" S3MachineLearningModelResourceData as new,
    sage_maker_machine_learning_model_resource_data "SageMakerMachineLearningModelResourceData" SageMakerMachineLearningModelResourceData as new,
    secrets_manager_secret_resource_data "SecretsManagerSecretResourceData" SecretsManagerSecretResourceData as new}
  ResourceDownloadOwnerSetting "resourcedownloadownersetting"
    (group_owner "GroupOwner" String as new, group_permission "GroupPermission" String as new) {}
  ResourceInstance "resourceinstance" (id "Id" String as new, name "Name" String as new,
    resource_data_container "ResourceDataContainer" ResourceDataContainer as new) {}
  S3MachineLearningModelResourceData "s3machinelearningmodelresourcedata"
    (destination_path "DestinationPath" String as new, s3_uri "S3Uri" String as new)
    {owner_setting "OwnerSetting" ResourceDownloadOwnerSetting as new}
  SageMakerMachineLearningModelResourceData "sagemakermachinelearningmodelresourcedata"
    (destination_path "DestinationPath" String as new,
    sage_maker_job_arn "SageMakerJobArn" String as new)
    {owner_setting "OwnerSetting" ResourceDownloadOwnerSetting as new}
  SecretsManagerSecretResourceData "secretsmanagersecretresourcedata" (arn "ARN" String as new)
    {additional_staging_labels_to_download "AdditionalStagingLabelsToDownload" Vec<String> as new}
}

resource! {
  SubscriptionDefinition SubscriptionDefinitionRef "AWS::Greengrass::SubscriptionDefinition"
    (cfn "greengrass-subscriptiondefinition") (name "Name" String)
    {initial_version "InitialVersion" subscription_definition::SubscriptionDefinitionVersion as new,
    tags "Tags" Json} {attr_arn "Arn" String, attr_id "Id" String,
    attr_latest_version_arn "LatestVersionArn" String, attr_name "Name" String}
  mod subscription_definition
  Subscription "subscription" (id "Id" String as new, source "Source" String as new,
    subject "Subject" String as new, target "Target" String as new) {}
  SubscriptionDefinitionVersion "subscriptiondefinitionversion"
    (subscriptions "Subscriptions" Vec<Subscription> as new) {}
}

resource! {
  SubscriptionDefinitionVersion SubscriptionDefinitionVersionRef "AWS::Greengrass::SubscriptionDefinitionVersion"
    (cfn "greengrass-subscriptiondefinitionversion")
    (subscription_definition_id "SubscriptionDefinitionId" String as new,
    subscriptions "Subscriptions" Vec<subscription_definition_version::Subscription> as new) {}
    {attr_id "Id" String}
  mod subscription_definition_version
  Subscription "subscription" (id "Id" String as new, source "Source" String as new,
    subject "Subject" String as new, target "Target" String as new) {}
}
