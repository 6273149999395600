// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EntityResolution`, with the feature `entityresolution`.

use crate::cfn::define::*;

resource! {
  IdMappingWorkflow IdMappingWorkflowRef "AWS::EntityResolution::IdMappingWorkflow"
    (id_mapping_techniques "IdMappingTechniques" id_mapping_workflow::IdMappingTechniques,
    input_source_config "InputSourceConfig" Vec<id_mapping_workflow::IdMappingWorkflowInputSource>,
    role_arn "RoleArn" String, workflow_name "WorkflowName" String)
    {description "Description" String,
    id_mapping_incremental_run_config "IdMappingIncrementalRunConfig" id_mapping_workflow::IdMappingIncrementalRunConfig,
    output_source_config "OutputSourceConfig" Vec<id_mapping_workflow::IdMappingWorkflowOutputSource>,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String, attr_workflow_arn "WorkflowArn" String}
}
shapes! { id_mapping_workflow "AWS::EntityResolution::IdMappingWorkflow"
  IdMappingIncrementalRunConfig (incremental_run_type "IncrementalRunType" String) {}
  IdMappingRuleBasedProperties (attribute_matching_model "AttributeMatchingModel" String,
    record_matching_model "RecordMatchingModel" String)
    {rule_definition_type "RuleDefinitionType" String, rules "Rules" Vec<Rule>}
  IdMappingTechniques () {id_mapping_type "IdMappingType" String,
    normalization_version "NormalizationVersion" String,
    provider_properties "ProviderProperties" ProviderProperties,
    rule_based_properties "RuleBasedProperties" IdMappingRuleBasedProperties}
  IdMappingWorkflowInputSource (input_source_arn "InputSourceARN" String)
    {schema_arn "SchemaArn" String, r#type "Type" String}
  IdMappingWorkflowOutputSource (output_s3_path "OutputS3Path" String) {kms_arn "KMSArn" String}
  IntermediateSourceConfiguration (intermediate_s3_path "IntermediateS3Path" String) {}
  ProviderProperties (provider_service_arn "ProviderServiceArn" String)
    {intermediate_source_configuration "IntermediateSourceConfiguration" IntermediateSourceConfiguration,
    provider_configuration "ProviderConfiguration" Dict<String>}
  Rule (matching_keys "MatchingKeys" Vec<String>, rule_name "RuleName" String) {}
}

resource! {
  IdNamespace IdNamespaceRef "AWS::EntityResolution::IdNamespace"
    (id_namespace_name "IdNamespaceName" String, r#type "Type" String)
    {description "Description" String,
    id_mapping_workflow_properties "IdMappingWorkflowProperties" Vec<id_namespace::IdNamespaceIdMappingWorkflowProperties>,
    input_source_config "InputSourceConfig" Vec<id_namespace::IdNamespaceInputSource>,
    role_arn "RoleArn" String, tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_id_namespace_arn "IdNamespaceArn" String, attr_updated_at "UpdatedAt" String}
}
shapes! { id_namespace "AWS::EntityResolution::IdNamespace"
  IdNamespaceIdMappingWorkflowProperties (id_mapping_type "IdMappingType" String)
    {provider_properties "ProviderProperties" NamespaceProviderProperties,
    rule_based_properties "RuleBasedProperties" NamespaceRuleBasedProperties}
  IdNamespaceInputSource (input_source_arn "InputSourceARN" String)
    {schema_name "SchemaName" String}
  NamespaceProviderProperties (provider_service_arn "ProviderServiceArn" String)
    {provider_configuration "ProviderConfiguration" Dict<String>}
  NamespaceRuleBasedProperties () {attribute_matching_model "AttributeMatchingModel" String,
    record_matching_models "RecordMatchingModels" Vec<String>,
    rule_definition_types "RuleDefinitionTypes" Vec<String>, rules "Rules" Vec<Rule>}
  Rule (matching_keys "MatchingKeys" Vec<String>, rule_name "RuleName" String) {}
}

resource! {
  MatchingWorkflow MatchingWorkflowRef "AWS::EntityResolution::MatchingWorkflow"
    (input_source_config "InputSourceConfig" Vec<matching_workflow::InputSource>,
    output_source_config "OutputSourceConfig" Vec<matching_workflow::OutputSource>,
    resolution_techniques "ResolutionTechniques" matching_workflow::ResolutionTechniques,
    role_arn "RoleArn" String, workflow_name "WorkflowName" String)
    {description "Description" String,
    incremental_run_config "IncrementalRunConfig" matching_workflow::IncrementalRunConfig,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String, attr_workflow_arn "WorkflowArn" String}
}
shapes! { matching_workflow "AWS::EntityResolution::MatchingWorkflow"
  CustomerProfilesIntegrationConfig (domain_arn "DomainArn" String,
    object_type_arn "ObjectTypeArn" String) {}
  IncrementalRunConfig (incremental_run_type "IncrementalRunType" String) {}
  InputSource (input_source_arn "InputSourceARN" String, schema_arn "SchemaArn" String)
    {apply_normalization "ApplyNormalization" bool}
  IntermediateSourceConfiguration (intermediate_s3_path "IntermediateS3Path" String) {}
  MatchingConfig () {enable_transitive_matching "EnableTransitiveMatching" bool}
  OutputAttribute (name "Name" String) {hashed "Hashed" bool}
  OutputSource (output "Output" Vec<OutputAttribute>)
    {apply_normalization "ApplyNormalization" bool,
    customer_profiles_integration_config "CustomerProfilesIntegrationConfig" CustomerProfilesIntegrationConfig,
    kms_arn "KMSArn" String, output_s3_path "OutputS3Path" String}
  ProviderProperties (provider_service_arn "ProviderServiceArn" String)
    {intermediate_source_configuration "IntermediateSourceConfiguration" IntermediateSourceConfiguration,
    provider_configuration "ProviderConfiguration" Dict<String>}
  ResolutionTechniques () {enable_real_time_matching "EnableRealTimeMatching" bool,
    provider_properties "ProviderProperties" ProviderProperties,
    resolution_type "ResolutionType" String,
    rule_based_properties "RuleBasedProperties" RuleBasedProperties,
    rule_condition_properties "RuleConditionProperties" RuleConditionProperties}
  Rule (matching_keys "MatchingKeys" Vec<String>, rule_name "RuleName" String) {}
  RuleBasedProperties (attribute_matching_model "AttributeMatchingModel" String,
    rules "Rules" Vec<Rule>) {match_purpose "MatchPurpose" String}
  RuleCondition () {condition "Condition" String, rule_name "RuleName" String}
  RuleConditionProperties (rules "Rules" Vec<RuleCondition>)
    {matching_config "MatchingConfig" MatchingConfig}
}

resource! {
  PolicyStatement PolicyStatementRef "AWS::EntityResolution::PolicyStatement" (arn "Arn" String,
    statement_id "StatementId" String) {action "Action" Vec<String>, condition "Condition" String,
    effect "Effect" String, principal "Principal" Vec<String>} {}
}

resource! {
  SchemaMapping SchemaMappingRef "AWS::EntityResolution::SchemaMapping"
    (mapped_input_fields "MappedInputFields" Vec<schema_mapping::SchemaInputAttribute>,
    schema_name "SchemaName" String) {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_has_workflows "HasWorkflows" bool,
    attr_schema_arn "SchemaArn" String, attr_updated_at "UpdatedAt" String}
}
shapes! { schema_mapping "AWS::EntityResolution::SchemaMapping"
  SchemaInputAttribute (field_name "FieldName" String, r#type "Type" String)
    {group_name "GroupName" String, hashed "Hashed" bool, match_key "MatchKey" String,
    sub_type "SubType" String}
}
