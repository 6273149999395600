// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoTTwinMaker`, with the feature `iot`.

use crate::define::*;

resource! {
  ComponentType ComponentTypeRef "AWS::IoTTwinMaker::ComponentType"
    (cfn "iottwinmaker-componenttype") (component_type_id "ComponentTypeId" String as new,
    workspace_id "WorkspaceId" String as new)
    {composite_component_types "CompositeComponentTypes" Dict<component_type::CompositeComponentType>,
    description "Description" String, extends_from "ExtendsFrom" Vec<String>,
    functions "Functions" Dict<component_type::Function>, is_singleton "IsSingleton" bool,
    property_definitions "PropertyDefinitions" Dict<component_type::PropertyDefinition>,
    property_groups "PropertyGroups" Dict<component_type::PropertyGroup>, tags "Tags" Dict<String>}
    {attr_arn "Arn" String, attr_creation_date_time "CreationDateTime" String,
    attr_is_abstract "IsAbstract" bool, attr_is_schema_initialized "IsSchemaInitialized" bool,
    attr_status "Status" Json, attr_status_error "Status.Error" Json,
    attr_status_error_code "Status.Error.Code" String,
    attr_status_error_message "Status.Error.Message" String,
    attr_status_state "Status.State" String, attr_update_date_time "UpdateDateTime" String}
  mod component_type
  CompositeComponentType "compositecomponenttype" () {component_type_id "ComponentTypeId" String}
  DataConnector "dataconnector" () {is_native "IsNative" bool, lambda "Lambda" LambdaFunction}
  DataType "datatype"
    (r#type "Type" String = "RELATIONSHIP`, `STRING`, `LONG`, `BOOLEAN`, `INTEGER`, `DOUBLE`, `LIST`, `MAP")
    {allowed_values "AllowedValues" Vec<DataValue>, nested_type "NestedType" DataType,
    relationship "Relationship" Relationship, unit_of_measure "UnitOfMeasure" String}
  DataValue "datavalue" () {boolean_value "BooleanValue" bool, double_value "DoubleValue" f64,
    expression "Expression" String, integer_value "IntegerValue" i64,
    list_value "ListValue" Vec<DataValue>, long_value "LongValue" f64,
    map_value "MapValue" Dict<DataValue>, relationship_value "RelationshipValue" RelationshipValue,
    string_value "StringValue" String}
  Function "function" () {implemented_by "ImplementedBy" DataConnector,
    required_properties "RequiredProperties" Vec<String>,
    scope "Scope" String = "ENTITY`, `WORKSPACE"}
  LambdaFunction "lambdafunction" (arn "Arn" String) {}
  PropertyDefinition "propertydefinition" () {configurations "Configurations" Dict<String>,
    data_type "DataType" DataType, default_value "DefaultValue" DataValue,
    is_external_id "IsExternalId" bool, is_required_in_entity "IsRequiredInEntity" bool,
    is_stored_externally "IsStoredExternally" bool, is_time_series "IsTimeSeries" bool}
  PropertyGroup "propertygroup" () {group_type "GroupType" String = "TABULAR",
    property_names "PropertyNames" Vec<String>}
  Relationship "relationship" () {relationship_type "RelationshipType" String,
    target_component_type_id "TargetComponentTypeId" String}
  RelationshipValue "relationshipvalue" () {target_component_name "TargetComponentName" String,
    target_entity_id "TargetEntityId" String}
}

resource! {
  Entity EntityRef "AWS::IoTTwinMaker::Entity" (cfn "iottwinmaker-entity")
    (entity_name "EntityName" String, workspace_id "WorkspaceId" String as new)
    {components "Components" Dict<entity::Component>,
    composite_components "CompositeComponents" Dict<entity::CompositeComponent>,
    description "Description" String, entity_id "EntityId" String as new,
    parent_entity_id "ParentEntityId" String, tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_creation_date_time "CreationDateTime" String,
    attr_has_child_entities "HasChildEntities" bool, attr_status "Status" Json,
    attr_status_error "Status.Error" Json, attr_status_error_code "Status.Error.Code" String,
    attr_status_error_message "Status.Error.Message" String,
    attr_status_state "Status.State" String, attr_update_date_time "UpdateDateTime" String}
  mod entity
  Component "component" () {component_name "ComponentName" String,
    component_type_id "ComponentTypeId" String, defined_in "DefinedIn" String,
    description "Description" String, properties "Properties" Dict<Property>,
    property_groups "PropertyGroups" Dict<PropertyGroup>, status "Status" Status}
  CompositeComponent "compositecomponent" () {component_name "ComponentName" String,
    component_path "ComponentPath" String, component_type_id "ComponentTypeId" String,
    description "Description" String, properties "Properties" Dict<Property>,
    property_groups "PropertyGroups" Dict<PropertyGroup>, status "Status" Status}
  DataType "datatype" () {allowed_values "AllowedValues" Vec<DataValue>,
    nested_type "NestedType" DataType, relationship "Relationship" Relationship,
    r#type "Type" String = "RELATIONSHIP`, `STRING`, `LONG`, `BOOLEAN`, `INTEGER`, `DOUBLE`, `LIST`, `MAP",
    unit_of_measure "UnitOfMeasure" String}
  DataValue "datavalue" () {boolean_value "BooleanValue" bool, double_value "DoubleValue" f64,
    expression "Expression" String, integer_value "IntegerValue" i64,
    list_value "ListValue" Vec<DataValue>, long_value "LongValue" f64,
    map_value "MapValue" Dict<DataValue>, relationship_value "RelationshipValue" RelationshipValue,
    string_value "StringValue" String}
  Definition "definition" () {configuration "Configuration" Dict<String>,
    data_type "DataType" DataType, default_value "DefaultValue" DataValue,
    is_external_id "IsExternalId" bool, is_final "IsFinal" bool, is_imported "IsImported" bool,
    is_inherited "IsInherited" bool, is_required_in_entity "IsRequiredInEntity" bool,
    is_stored_externally "IsStoredExternally" bool, is_time_series "IsTimeSeries" bool}
  Property "property" () {definition "Definition" Definition, value "Value" DataValue}
  PropertyGroup "propertygroup" () {group_type "GroupType" String = "TABULAR",
    property_names "PropertyNames" Vec<String>}
  Relationship "relationship" () {relationship_type "RelationshipType" String,
    target_component_type_id "TargetComponentTypeId" String}
  RelationshipValue "relationshipvalue" () {target_component_name "TargetComponentName" String,
    target_entity_id "TargetEntityId" String}
  Status "status" () {error "Error" Json,
    state "State" String = "CREATING`, `UPDATING`, `DELETING`, `ACTIVE`, `ERROR"}
}

resource! {
  Scene SceneRef "AWS::IoTTwinMaker::Scene" (cfn "iottwinmaker-scene")
    (content_location "ContentLocation" String, scene_id "SceneId" String as new,
    workspace_id "WorkspaceId" String as new) {capabilities "Capabilities" Vec<String>,
    description "Description" String, scene_metadata "SceneMetadata" Dict<String>,
    tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_creation_date_time "CreationDateTime" String,
    attr_generated_scene_metadata "GeneratedSceneMetadata" Json,
    attr_update_date_time "UpdateDateTime" String}
}

resource! {
  SyncJob SyncJobRef "AWS::IoTTwinMaker::SyncJob" (cfn "iottwinmaker-syncjob")
    (sync_role "SyncRole" String as new, sync_source "SyncSource" String as new,
    workspace_id "WorkspaceId" String as new) {tags "Tags" Dict<String> as new}
    {attr_arn "Arn" String, attr_creation_date_time "CreationDateTime" String,
    attr_state "State" String, attr_update_date_time "UpdateDateTime" String}
}

resource! {
  Workspace WorkspaceRef "AWS::IoTTwinMaker::Workspace" (cfn "iottwinmaker-workspace")
    (role "Role" String, s3_location "S3Location" String, workspace_id "WorkspaceId" String as new)
    {description "Description" String, tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_creation_date_time "CreationDateTime" String,
    attr_update_date_time "UpdateDateTime" String}
}
