// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoTSiteWise`, with the feature `iot`.

use crate::cfn::define::*;

resource! {
  AccessPolicy AccessPolicyRef "AWS::IoTSiteWise::AccessPolicy"
    (access_policy_identity "AccessPolicyIdentity" access_policy::AccessPolicyIdentity,
    access_policy_permission "AccessPolicyPermission" String,
    access_policy_resource "AccessPolicyResource" access_policy::AccessPolicyResource) {}
    {attr_access_policy_arn "AccessPolicyArn" String, attr_access_policy_id "AccessPolicyId" String}
}
shapes! { access_policy "AWS::IoTSiteWise::AccessPolicy"
  AccessPolicyIdentity () {iam_role "IamRole" IamRole, iam_user "IamUser" IamUser, user "User" User}
  AccessPolicyResource () {portal "Portal" Portal, project "Project" Project}
  IamRole () {arn "arn" String}
  IamUser () {arn "arn" String}
  Portal () {id "id" String}
  Project () {id "id" String}
  User () {id "id" String}
}

resource! {
  Application ApplicationRef "AWS::IoTSiteWise::Application" (name "Name" String,
    workspace_name "WorkspaceName" String) {description "Description" String,
    idc_instance_arn "IdcInstanceArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_application_id "ApplicationId" String, attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_dns_subdomain "DnsSubdomain" String,
    attr_idc_application_arn "IdcApplicationArn" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  Asset AssetRef "AWS::IoTSiteWise::Asset" (asset_model_id "AssetModelId" String,
    asset_name "AssetName" String) {asset_description "AssetDescription" String,
    asset_external_id "AssetExternalId" String,
    asset_hierarchies "AssetHierarchies" Vec<asset::AssetHierarchy>,
    asset_properties "AssetProperties" Vec<asset::AssetProperty>, tags "Tags" Vec<cfn::Tag>}
    {attr_asset_arn "AssetArn" String, attr_asset_id "AssetId" String}
}
shapes! { asset "AWS::IoTSiteWise::Asset"
  AssetHierarchy (child_asset_id "ChildAssetId" String) {external_id "ExternalId" String,
    id "Id" String, logical_id "LogicalId" String}
  AssetProperty () {alias "Alias" String, external_id "ExternalId" String, id "Id" String,
    logical_id "LogicalId" String, notification_state "NotificationState" String,
    unit "Unit" String}
}

resource! {
  AssetModel AssetModelRef "AWS::IoTSiteWise::AssetModel" (asset_model_name "AssetModelName" String)
    {asset_model_composite_models "AssetModelCompositeModels" Vec<asset_model::AssetModelCompositeModel>,
    asset_model_description "AssetModelDescription" String,
    asset_model_external_id "AssetModelExternalId" String,
    asset_model_hierarchies "AssetModelHierarchies" Vec<asset_model::AssetModelHierarchy>,
    asset_model_properties "AssetModelProperties" Vec<asset_model::AssetModelProperty>,
    asset_model_type "AssetModelType" String,
    enforced_asset_model_interface_relationships "EnforcedAssetModelInterfaceRelationships" Vec<asset_model::EnforcedAssetModelInterfaceRelationship>,
    tags "Tags" Vec<cfn::Tag>} {attr_asset_model_arn "AssetModelArn" String,
    attr_asset_model_id "AssetModelId" String}
}
shapes! { asset_model "AWS::IoTSiteWise::AssetModel"
  AssetModelCompositeModel (name "Name" String, r#type "Type" String)
    {composed_asset_model_id "ComposedAssetModelId" String,
    composite_model_properties "CompositeModelProperties" Vec<AssetModelProperty>,
    description "Description" String, external_id "ExternalId" String, id "Id" String,
    parent_asset_model_composite_model_external_id "ParentAssetModelCompositeModelExternalId" String,
    path "Path" Vec<String>}
  AssetModelHierarchy (child_asset_model_id "ChildAssetModelId" String, name "Name" String)
    {external_id "ExternalId" String, id "Id" String, logical_id "LogicalId" String}
  AssetModelProperty (data_type "DataType" String, name "Name" String, r#type "Type" PropertyType)
    {data_type_spec "DataTypeSpec" String, external_id "ExternalId" String, id "Id" String,
    logical_id "LogicalId" String, unit "Unit" String}
  Attribute () {default_value "DefaultValue" String}
  EnforcedAssetModelInterfacePropertyMapping
    (interface_asset_model_property_external_id "InterfaceAssetModelPropertyExternalId" String)
    {asset_model_property_external_id "AssetModelPropertyExternalId" String,
    asset_model_property_logical_id "AssetModelPropertyLogicalId" String}
  EnforcedAssetModelInterfaceRelationship ()
    {interface_asset_model_id "InterfaceAssetModelId" String,
    property_mappings "PropertyMappings" Vec<EnforcedAssetModelInterfacePropertyMapping>}
  ExpressionVariable (name "Name" String, value "Value" VariableValue) {}
  Metric (expression "Expression" String, variables "Variables" Vec<ExpressionVariable>,
    window "Window" MetricWindow) {}
  MetricWindow () {tumbling "Tumbling" TumblingWindow}
  PropertyPathDefinition (name "Name" String) {}
  PropertyType (type_name "TypeName" String) {attribute "Attribute" Attribute,
    metric "Metric" Metric, transform "Transform" Transform}
  Transform (expression "Expression" String, variables "Variables" Vec<ExpressionVariable>) {}
  TumblingWindow (interval "Interval" String) {offset "Offset" String}
  VariableValue () {hierarchy_external_id "HierarchyExternalId" String,
    hierarchy_id "HierarchyId" String, hierarchy_logical_id "HierarchyLogicalId" String,
    property_external_id "PropertyExternalId" String, property_id "PropertyId" String,
    property_logical_id "PropertyLogicalId" String,
    property_path "PropertyPath" Vec<PropertyPathDefinition>}
}

resource! {
  ComputationModel ComputationModelRef "AWS::IoTSiteWise::ComputationModel"
    (computation_model_configuration "ComputationModelConfiguration" computation_model::ComputationModelConfiguration,
    computation_model_data_binding "ComputationModelDataBinding" Dict<computation_model::ComputationModelDataBindingValue>,
    computation_model_name "ComputationModelName" String)
    {computation_model_description "ComputationModelDescription" String, tags "Tags" Vec<cfn::Tag>}
    {attr_computation_model_arn "ComputationModelArn" String,
    attr_computation_model_id "ComputationModelId" String}
}
shapes! { computation_model "AWS::IoTSiteWise::ComputationModel"
  AnomalyDetectionComputationModelConfiguration (input_properties "InputProperties" String,
    result_property "ResultProperty" String) {}
  AssetModelPropertyBindingValue (asset_model_id "AssetModelId" String,
    property_id "PropertyId" String) {}
  AssetPropertyBindingValue (asset_id "AssetId" String, property_id "PropertyId" String) {}
  ComputationModelConfiguration ()
    {anomaly_detection "AnomalyDetection" AnomalyDetectionComputationModelConfiguration}
  ComputationModelDataBindingValue ()
    {asset_model_property "AssetModelProperty" AssetModelPropertyBindingValue,
    asset_property "AssetProperty" AssetPropertyBindingValue,
    list "List" Vec<ComputationModelDataBindingValue>}
}

resource! {
  Dashboard DashboardRef "AWS::IoTSiteWise::Dashboard"
    (dashboard_definition "DashboardDefinition" String,
    dashboard_description "DashboardDescription" String, dashboard_name "DashboardName" String)
    {project_id "ProjectId" String, tags "Tags" Vec<cfn::Tag>}
    {attr_dashboard_arn "DashboardArn" String, attr_dashboard_id "DashboardId" String}
}

resource! {
  Dataset DatasetRef "AWS::IoTSiteWise::Dataset" (dataset_name "DatasetName" String)
    {dataset_config "DatasetConfig" dataset::DatasetConfig,
    dataset_description "DatasetDescription" String,
    dataset_source "DatasetSource" dataset::DatasetSource, dataset_type "DatasetType" String,
    tags "Tags" Vec<cfn::Tag>, workspace_name "WorkspaceName" String}
    {attr_dataset_arn "DatasetArn" String, attr_dataset_id "DatasetId" String}
}
shapes! { dataset "AWS::IoTSiteWise::Dataset"
  DatasetConfig () {session "Session" SessionConfig}
  DatasetSource (source_format "SourceFormat" String, source_type "SourceType" String)
    {source_detail "SourceDetail" SourceDetail}
  KendraSourceDetail (knowledge_base_arn "KnowledgeBaseArn" String, role_arn "RoleArn" String) {}
  SessionConfig (session_end_time "SessionEndTime" String,
    session_start_time "SessionStartTime" String) {}
  SourceDetail () {kendra "Kendra" KendraSourceDetail}
}

resource! {
  Gateway GatewayRef "AWS::IoTSiteWise::Gateway" (gateway_name "GatewayName" String,
    gateway_platform "GatewayPlatform" gateway::GatewayPlatform)
    {gateway_capability_summaries "GatewayCapabilitySummaries" Vec<gateway::GatewayCapabilitySummary>,
    gateway_version "GatewayVersion" String, tags "Tags" Vec<cfn::Tag>}
    {attr_gateway_id "GatewayId" String}
}
shapes! { gateway "AWS::IoTSiteWise::Gateway"
  GatewayCapabilitySummary (capability_namespace "CapabilityNamespace" String)
    {capability_configuration "CapabilityConfiguration" String}
  GatewayPlatform () {greengrass "Greengrass" Greengrass, greengrass_v2 "GreengrassV2" GreengrassV2,
    siemens_ie "SiemensIE" SiemensIE}
  Greengrass (group_arn "GroupArn" String) {}
  GreengrassV2 (core_device_thing_name "CoreDeviceThingName" String)
    {core_device_operating_system "CoreDeviceOperatingSystem" String}
  SiemensIE (iot_core_thing_name "IotCoreThingName" String) {}
}

resource! {
  Pipeline PipelineRef "AWS::IoTSiteWise::Pipeline"
    (computations "Computations" Vec<pipeline::ComputeNode>, pipeline_name "PipelineName" String,
    workspace_name "WorkspaceName" String) {description "Description" String,
    environment_variables "EnvironmentVariables" Dict<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_pipeline_arn "PipelineArn" String, attr_status "Status" String}
}
shapes! { pipeline "AWS::IoTSiteWise::Pipeline"
  ComputeNode (compute_node_name "ComputeNodeName" String, task_name "TaskName" String)
    {depends_on "DependsOn" Vec<String>, environment_variables "EnvironmentVariables" Dict<String>}
}

resource! {
  Portal PortalRef "AWS::IoTSiteWise::Portal" (portal_contact_email "PortalContactEmail" String,
    portal_name "PortalName" String, role_arn "RoleArn" String) {alarms "Alarms" portal::Alarms,
    notification_sender_email "NotificationSenderEmail" String,
    portal_auth_mode "PortalAuthMode" String, portal_description "PortalDescription" String,
    portal_type "PortalType" String,
    portal_type_configuration "PortalTypeConfiguration" Dict<portal::PortalTypeEntry>,
    tags "Tags" Vec<cfn::Tag>} {attr_portal_arn "PortalArn" String,
    attr_portal_client_id "PortalClientId" String, attr_portal_id "PortalId" String,
    attr_portal_start_url "PortalStartUrl" String}
}
shapes! { portal "AWS::IoTSiteWise::Portal"
  Alarms () {alarm_role_arn "AlarmRoleArn" String,
    notification_lambda_arn "NotificationLambdaArn" String}
  PortalTypeEntry (portal_tools "PortalTools" Vec<String>) {}
}

resource! {
  Project ProjectRef "AWS::IoTSiteWise::Project" (portal_id "PortalId" String,
    project_name "ProjectName" String) {asset_ids "AssetIds" Vec<String>,
    project_description "ProjectDescription" String, tags "Tags" Vec<cfn::Tag>}
    {attr_project_arn "ProjectArn" String, attr_project_id "ProjectId" String}
}

resource! {
  Task TaskRef "AWS::IoTSiteWise::Task"
    (task_configuration "TaskConfiguration" task::TaskConfiguration, task_name "TaskName" String,
    workspace_name "WorkspaceName" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_status "Status" String, attr_task_arn "TaskArn" String}
}
shapes! { task "AWS::IoTSiteWise::Task"
  ContainerTaskConfiguration (ecr_uri "EcrUri" String, processing_type "ProcessingType" String,
    processing_unit "ProcessingUnit" String, task_execution_role "TaskExecutionRole" String)
    {command "Command" Vec<String>, environment_variables "EnvironmentVariables" Dict<String>,
    ephemeral_storage_configuration "EphemeralStorageConfiguration" EphemeralStorageConfiguration,
    mounts "Mounts" Vec<Mount>, timeout_seconds "TimeoutSeconds" i64}
  EphemeralStorageConfiguration (storage_class "StorageClass" String,
    storage_size_in_gi_b "StorageSizeInGiB" i64) {}
  Mount (name "Name" String, relative_path "RelativePath" String, source "Source" MountSource,
    storage_type "StorageType" String) {}
  MountSource (s3_access_point "S3AccessPoint" S3AccessPointSource) {}
  S3AccessPointSource (access_point_arn "AccessPointArn" String) {prefix "Prefix" String}
  TaskConfiguration
    (container_task_configuration "ContainerTaskConfiguration" ContainerTaskConfiguration) {}
}

resource! {
  Workspace WorkspaceRef "AWS::IoTSiteWise::Workspace"
    (encryption_configuration "EncryptionConfiguration" workspace::EncryptionConfiguration,
    workspace_name "WorkspaceName" String) {kms_key_id "KmsKeyId" String, tags "Tags" Vec<cfn::Tag>,
    workspace_description "WorkspaceDescription" String} {attr_created_at "CreatedAt" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String,
    attr_workspace_arn "WorkspaceArn" String}
}
shapes! { workspace "AWS::IoTSiteWise::Workspace"
  EncryptionConfiguration (encryption_type "EncryptionType" String) {}
}
