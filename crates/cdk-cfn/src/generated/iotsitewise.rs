// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoTSiteWise`, with the feature `iot`.

use crate::define::*;

resource! {
  AccessPolicy AccessPolicyRef "AWS::IoTSiteWise::AccessPolicy" (cfn "iotsitewise-accesspolicy")
    (access_policy_identity "AccessPolicyIdentity" access_policy::AccessPolicyIdentity,
    access_policy_permission "AccessPolicyPermission" String,
    access_policy_resource "AccessPolicyResource" access_policy::AccessPolicyResource) {}
    {attr_access_policy_arn "AccessPolicyArn" String, attr_access_policy_id "AccessPolicyId" String}
  mod access_policy
  AccessPolicyIdentity "accesspolicyidentity" () {iam_role "IamRole" IamRole,
    iam_user "IamUser" IamUser, user "User" User}
  AccessPolicyResource "accesspolicyresource" () {portal "Portal" Portal, project "Project" Project}
  IamRole "iamrole" () {arn "arn" String}
  IamUser "iamuser" () {arn "arn" String}
  Portal "portal" () {id "id" String}
  Project "project" () {id "id" String}
  User "user" () {id "id" String}
}

resource! {
  Application ApplicationRef "AWS::IoTSiteWise::Application" (cfn "iotsitewise-application")
    (name "Name" String as new, workspace_name "WorkspaceName" String as new)
    {description "Description" String as new, idc_instance_arn "IdcInstanceArn" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_application_id "ApplicationId" String, attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_dns_subdomain "DnsSubdomain" String,
    attr_idc_application_arn "IdcApplicationArn" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  Asset AssetRef "AWS::IoTSiteWise::Asset" (cfn "iotsitewise-asset")
    (asset_model_id "AssetModelId" String, asset_name "AssetName" String)
    {asset_description "AssetDescription" String, asset_external_id "AssetExternalId" String,
    asset_hierarchies "AssetHierarchies" Vec<asset::AssetHierarchy>,
    asset_properties "AssetProperties" Vec<asset::AssetProperty>, tags "Tags" Vec<cfn::Tag>}
    {attr_asset_arn "AssetArn" String, attr_asset_id "AssetId" String}
  mod asset
  AssetHierarchy "assethierarchy" (child_asset_id "ChildAssetId" String)
    {external_id "ExternalId" String, id "Id" String, logical_id "LogicalId" String}
  AssetProperty "assetproperty" () {alias "Alias" String, external_id "ExternalId" String,
    id "Id" String, logical_id "LogicalId" String,
    notification_state "NotificationState" String = "ENABLED`, `DISABLED", unit "Unit" String}
}

resource! {
  AssetModel AssetModelRef "AWS::IoTSiteWise::AssetModel" (cfn "iotsitewise-assetmodel")
    (asset_model_name "AssetModelName" String)
    {asset_model_composite_models "AssetModelCompositeModels" Vec<asset_model::AssetModelCompositeModel>,
    asset_model_description "AssetModelDescription" String,
    asset_model_external_id "AssetModelExternalId" String,
    asset_model_hierarchies "AssetModelHierarchies" Vec<asset_model::AssetModelHierarchy>,
    asset_model_properties "AssetModelProperties" Vec<asset_model::AssetModelProperty>,
    asset_model_type "AssetModelType" String as new,
    enforced_asset_model_interface_relationships "EnforcedAssetModelInterfaceRelationships" Vec<asset_model::EnforcedAssetModelInterfaceRelationship>,
    tags "Tags" Vec<cfn::Tag>} {attr_asset_model_arn "AssetModelArn" String,
    attr_asset_model_id "AssetModelId" String}
  mod asset_model
  AssetModelCompositeModel "assetmodelcompositemodel" (name "Name" String, r#type "Type" String)
    {composed_asset_model_id "ComposedAssetModelId" String,
    composite_model_properties "CompositeModelProperties" Vec<AssetModelProperty>,
    description "Description" String, external_id "ExternalId" String, id "Id" String,
    parent_asset_model_composite_model_external_id "ParentAssetModelCompositeModelExternalId" String,
    path "Path" Vec<String>}
  AssetModelHierarchy "assetmodelhierarchy" (child_asset_model_id "ChildAssetModelId" String,
    name "Name" String) {external_id "ExternalId" String, id "Id" String,
    logical_id "LogicalId" String}
  AssetModelProperty "assetmodelproperty"
    (data_type "DataType" String = "STRING`, `INTEGER`, `DOUBLE`, `BOOLEAN`, `STRUCT",
    name "Name" String, r#type "Type" PropertyType)
    {data_type_spec "DataTypeSpec" String = "AWS/ALARM_STATE", external_id "ExternalId" String,
    id "Id" String, logical_id "LogicalId" String, unit "Unit" String}
  Attribute "attribute" () {default_value "DefaultValue" String}
  EnforcedAssetModelInterfacePropertyMapping "enforcedassetmodelinterfacepropertymapping"
    (interface_asset_model_property_external_id "InterfaceAssetModelPropertyExternalId" String)
    {asset_model_property_external_id "AssetModelPropertyExternalId" String,
    asset_model_property_logical_id "AssetModelPropertyLogicalId" String}
  EnforcedAssetModelInterfaceRelationship "enforcedassetmodelinterfacerelationship" ()
    {interface_asset_model_id "InterfaceAssetModelId" String,
    property_mappings "PropertyMappings" Vec<EnforcedAssetModelInterfacePropertyMapping>}
  ExpressionVariable "expressionvariable" (name "Name" String, value "Value" VariableValue) {}
  Metric "metric" (expression "Expression" String, variables "Variables" Vec<ExpressionVariable>,
    window "Window" MetricWindow) {}
  MetricWindow "metricwindow" () {tumbling "Tumbling" TumblingWindow}
  PropertyPathDefinition "propertypathdefinition" (name "Name" String) {}
  PropertyType "propertytype"
    (type_name "TypeName" String = "Measurement`, `Attribute`, `Transform`, `Metric")
    {attribute "Attribute" Attribute, metric "Metric" Metric, transform "Transform" Transform}
  Transform "transform" (expression "Expression" String,
    variables "Variables" Vec<ExpressionVariable>) {}
  TumblingWindow "tumblingwindow" (interval "Interval" String) {offset "Offset" String}
  VariableValue "variablevalue" () {hierarchy_external_id "HierarchyExternalId" String,
    hierarchy_id "HierarchyId" String, hierarchy_logical_id "HierarchyLogicalId" String,
    property_external_id "PropertyExternalId" String, property_id "PropertyId" String,
    property_logical_id "PropertyLogicalId" String,
    property_path "PropertyPath" Vec<PropertyPathDefinition>}
}

resource! {
  ComputationModel ComputationModelRef "AWS::IoTSiteWise::ComputationModel"
    (cfn "iotsitewise-computationmodel")
    (computation_model_configuration "ComputationModelConfiguration" computation_model::ComputationModelConfiguration,
    computation_model_data_binding "ComputationModelDataBinding" Dict<computation_model::ComputationModelDataBindingValue>,
    computation_model_name "ComputationModelName" String)
    {computation_model_description "ComputationModelDescription" String, tags "Tags" Vec<cfn::Tag>}
    {attr_computation_model_arn "ComputationModelArn" String,
    attr_computation_model_id "ComputationModelId" String}
  mod computation_model
  AnomalyDetectionComputationModelConfiguration "anomalydetectioncomputationmodelconfiguration"
    (input_properties "InputProperties" String, result_property "ResultProperty" String) {}
  AssetModelPropertyBindingValue "assetmodelpropertybindingvalue"
    (asset_model_id "AssetModelId" String, property_id "PropertyId" String) {}
  AssetPropertyBindingValue "assetpropertybindingvalue" (asset_id "AssetId" String,
    property_id "PropertyId" String) {}
  ComputationModelConfiguration "computationmodelconfiguration" ()
    {anomaly_detection "AnomalyDetection" AnomalyDetectionComputationModelConfiguration}
  ComputationModelDataBindingValue "computationmodeldatabindingvalue" ()
    {asset_model_property "AssetModelProperty" AssetModelPropertyBindingValue,
    asset_property "AssetProperty" AssetPropertyBindingValue,
    list "List" Vec<ComputationModelDataBindingValue>}
}

resource! {
  Dashboard DashboardRef "AWS::IoTSiteWise::Dashboard" (cfn "iotsitewise-dashboard")
    (dashboard_definition "DashboardDefinition" String,
    dashboard_description "DashboardDescription" String, dashboard_name "DashboardName" String)
    {project_id "ProjectId" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_dashboard_arn "DashboardArn" String, attr_dashboard_id "DashboardId" String}
}

resource! {
  Dataset DatasetRef "AWS::IoTSiteWise::Dataset" (cfn "iotsitewise-dataset")
    (dataset_name "DatasetName" String) {dataset_config "DatasetConfig" dataset::DatasetConfig,
    dataset_description "DatasetDescription" String,
    dataset_source "DatasetSource" dataset::DatasetSource,
    dataset_type "DatasetType" String = "SESSION`, `CURATED`, `EXTERNAL" as new,
    tags "Tags" Vec<cfn::Tag>, workspace_name "WorkspaceName" String as new}
    {attr_dataset_arn "DatasetArn" String, attr_dataset_id "DatasetId" String}
  mod dataset
  DatasetConfig "datasetconfig" () {session "Session" SessionConfig}
  DatasetSource "datasetsource"
    (source_format "SourceFormat" String = "KNOWLEDGE_BASE`, `TIMESERIES",
    source_type "SourceType" String = "KENDRA`, `SITEWISE")
    {source_detail "SourceDetail" SourceDetail}
  KendraSourceDetail "kendrasourcedetail" (knowledge_base_arn "KnowledgeBaseArn" String,
    role_arn "RoleArn" String) {}
  SessionConfig "sessionconfig" (session_end_time "SessionEndTime" String,
    session_start_time "SessionStartTime" String) {}
  SourceDetail "sourcedetail" () {kendra "Kendra" KendraSourceDetail}
}

resource! {
  Gateway GatewayRef "AWS::IoTSiteWise::Gateway" (cfn "iotsitewise-gateway")
    (gateway_name "GatewayName" String,
    gateway_platform "GatewayPlatform" gateway::GatewayPlatform as new)
    {gateway_capability_summaries "GatewayCapabilitySummaries" Vec<gateway::GatewayCapabilitySummary>,
    gateway_version "GatewayVersion" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_gateway_id "GatewayId" String}
  mod gateway
  GatewayCapabilitySummary "gatewaycapabilitysummary"
    (capability_namespace "CapabilityNamespace" String)
    {capability_configuration "CapabilityConfiguration" String}
  GatewayPlatform "gatewayplatform" () {greengrass "Greengrass" Greengrass as new,
    greengrass_v2 "GreengrassV2" GreengrassV2 as new, siemens_ie "SiemensIE" SiemensIE as new}
  Greengrass "greengrass" (group_arn "GroupArn" String as new) {}
  GreengrassV2 "greengrassv2" (core_device_thing_name "CoreDeviceThingName" String as new)
    {core_device_operating_system "CoreDeviceOperatingSystem" String = "LINUX_AARCH64`, `LINUX_AMD64`, `WINDOWS_AMD64" as new}
  SiemensIE "siemensie" (iot_core_thing_name "IotCoreThingName" String as new) {}
}

resource! {
  Pipeline PipelineRef "AWS::IoTSiteWise::Pipeline" (cfn "iotsitewise-pipeline")
    (computations "Computations" Vec<pipeline::ComputeNode>,
    pipeline_name "PipelineName" String as new, workspace_name "WorkspaceName" String as new)
    {description "Description" String, environment_variables "EnvironmentVariables" Dict<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_pipeline_arn "PipelineArn" String, attr_status "Status" String}
  mod pipeline
  ComputeNode "computenode" (compute_node_name "ComputeNodeName" String,
    task_name "TaskName" String) {depends_on "DependsOn" Vec<String>,
    environment_variables "EnvironmentVariables" Dict<String>}
}

resource! {
  Portal PortalRef "AWS::IoTSiteWise::Portal" (cfn "iotsitewise-portal")
    (portal_contact_email "PortalContactEmail" String, portal_name "PortalName" String,
    role_arn "RoleArn" String) {alarms "Alarms" portal::Alarms,
    notification_sender_email "NotificationSenderEmail" String,
    portal_auth_mode "PortalAuthMode" String as new, portal_description "PortalDescription" String,
    portal_type "PortalType" String = "SITEWISE_PORTAL_V1`, `SITEWISE_PORTAL_V2" as new,
    portal_type_configuration "PortalTypeConfiguration" Dict<portal::PortalTypeEntry>,
    tags "Tags" Vec<cfn::Tag>} {attr_portal_arn "PortalArn" String,
    attr_portal_client_id "PortalClientId" String, attr_portal_id "PortalId" String,
    attr_portal_start_url "PortalStartUrl" String}
  mod portal
  Alarms "alarms" () {alarm_role_arn "AlarmRoleArn" String,
    notification_lambda_arn "NotificationLambdaArn" String}
  PortalTypeEntry "portaltypeentry" (portal_tools "PortalTools" Vec<String>) {}
}

resource! {
  Project ProjectRef "AWS::IoTSiteWise::Project" (cfn "iotsitewise-project")
    (portal_id "PortalId" String as new, project_name "ProjectName" String)
    {asset_ids "AssetIds" Vec<String>, project_description "ProjectDescription" String,
    tags "Tags" Vec<cfn::Tag>} {attr_project_arn "ProjectArn" String,
    attr_project_id "ProjectId" String}
}

resource! {
  Task TaskRef "AWS::IoTSiteWise::Task" (cfn "iotsitewise-task")
    (task_configuration "TaskConfiguration" task::TaskConfiguration,
    task_name "TaskName" String as new, workspace_name "WorkspaceName" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_status "Status" String,
    attr_task_arn "TaskArn" String}
  mod task
  ContainerTaskConfiguration "containertaskconfiguration" (ecr_uri "EcrUri" String,
    processing_type "ProcessingType" String = "GENERIC_COMPUTE_PROCESSING`, `HARDWARE_ACCELERATED_PROCESSING",
    processing_unit "ProcessingUnit" String = "UNITS_2`, `UNITS_4`, `UNITS_8`, `UNITS_12`, `UNITS_16`, `UNITS_24`, `UNITS_32`, `UNITS_36`, `UNITS_48`, `UNITS_60`, `UNITS_64`, `UNITS_72`, `UNITS_84`, `UNITS_96",
    task_execution_role "TaskExecutionRole" String) {command "Command" Vec<String>,
    environment_variables "EnvironmentVariables" Dict<String>,
    ephemeral_storage_configuration "EphemeralStorageConfiguration" EphemeralStorageConfiguration,
    mounts "Mounts" Vec<Mount>, timeout_seconds "TimeoutSeconds" i64}
  EphemeralStorageConfiguration "ephemeralstorageconfiguration"
    (storage_class "StorageClass" String = "STANDARD_1`, `STANDARD_2`, `THROUGHPUT_1`, `THROUGHPUT_2",
    storage_size_in_gi_b "StorageSizeInGiB" i64) {}
  Mount "mount" (name "Name" String, relative_path "RelativePath" String,
    source "Source" MountSource, storage_type "StorageType" String = "SHARED_STORAGE") {}
  MountSource "mountsource" (s3_access_point "S3AccessPoint" S3AccessPointSource) {}
  S3AccessPointSource "s3accesspointsource" (access_point_arn "AccessPointArn" String)
    {prefix "Prefix" String}
  TaskConfiguration "taskconfiguration"
    (container_task_configuration "ContainerTaskConfiguration" ContainerTaskConfiguration) {}
}

resource! {
  Workspace WorkspaceRef "AWS::IoTSiteWise::Workspace" (cfn "iotsitewise-workspace")
    (encryption_configuration "EncryptionConfiguration" workspace::EncryptionConfiguration as new,
    workspace_name "WorkspaceName" String as new) {kms_key_id "KmsKeyId" String as new,
    tags "Tags" Vec<cfn::Tag>, workspace_description "WorkspaceDescription" String}
    {attr_created_at "CreatedAt" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String, attr_workspace_arn "WorkspaceArn" String}
  mod workspace
  EncryptionConfiguration "encryptionconfiguration"
    (encryption_type "EncryptionType" String = "SITEWISE_DEFAULT_ENCRYPTION`, `KMS_BASED_ENCRYPTION" as new)
    {}
}
