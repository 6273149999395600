// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EntityResolution`, with the feature `entityresolution`.

use crate::define::*;

resource! {
  IdMappingWorkflow IdMappingWorkflowRef "AWS::EntityResolution::IdMappingWorkflow"
    (cfn "entityresolution-idmappingworkflow")
    (id_mapping_techniques "IdMappingTechniques" id_mapping_workflow::IdMappingTechniques,
    input_source_config "InputSourceConfig" Vec<id_mapping_workflow::IdMappingWorkflowInputSource>,
    role_arn "RoleArn" String, workflow_name "WorkflowName" String as new)
    {description "Description" String,
    id_mapping_incremental_run_config "IdMappingIncrementalRunConfig" id_mapping_workflow::IdMappingIncrementalRunConfig,
    output_source_config "OutputSourceConfig" Vec<id_mapping_workflow::IdMappingWorkflowOutputSource>,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String, attr_workflow_arn "WorkflowArn" String}
  mod id_mapping_workflow
  IdMappingIncrementalRunConfig "idmappingincrementalrunconfig"
    (incremental_run_type "IncrementalRunType" String = "ON_DEMAND") {}
  IdMappingRuleBasedProperties "idmappingrulebasedproperties"
    (attribute_matching_model "AttributeMatchingModel" String = "ONE_TO_ONE`, `MANY_TO_MANY",
    record_matching_model "RecordMatchingModel" String = "ONE_SOURCE_TO_ONE_TARGET`, `MANY_SOURCE_TO_ONE_TARGET")
    {rule_definition_type "RuleDefinitionType" String = "SOURCE`, `TARGET", rules "Rules" Vec<Rule>}
  IdMappingTechniques "idmappingtechniques" ()
    {id_mapping_type "IdMappingType" String = "PROVIDER`, `RULE_BASED",
    normalization_version "NormalizationVersion" String,
    provider_properties "ProviderProperties" ProviderProperties,
    rule_based_properties "RuleBasedProperties" IdMappingRuleBasedProperties}
  IdMappingWorkflowInputSource "idmappingworkflowinputsource"
    (input_source_arn "InputSourceARN" String) {schema_arn "SchemaArn" String,
    r#type "Type" String = "SOURCE`, `TARGET"}
  IdMappingWorkflowOutputSource "idmappingworkflowoutputsource"
    (output_s3_path "OutputS3Path" String) {kms_arn "KMSArn" String}
  IntermediateSourceConfiguration "intermediatesourceconfiguration"
    (intermediate_s3_path "IntermediateS3Path" String) {}
  ProviderProperties "providerproperties" (provider_service_arn "ProviderServiceArn" String)
    {intermediate_source_configuration "IntermediateSourceConfiguration" IntermediateSourceConfiguration,
    provider_configuration "ProviderConfiguration" Dict<String>}
  Rule "rule" (matching_keys "MatchingKeys" Vec<String>, rule_name "RuleName" String) {}
}

resource! {
  IdNamespace IdNamespaceRef "AWS::EntityResolution::IdNamespace"
    (cfn "entityresolution-idnamespace") (id_namespace_name "IdNamespaceName" String as new,
    r#type "Type" String = "SOURCE`, `TARGET") {description "Description" String,
    id_mapping_workflow_properties "IdMappingWorkflowProperties" Vec<id_namespace::IdNamespaceIdMappingWorkflowProperties>,
    input_source_config "InputSourceConfig" Vec<id_namespace::IdNamespaceInputSource>,
    role_arn "RoleArn" String, tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_id_namespace_arn "IdNamespaceArn" String, attr_updated_at "UpdatedAt" String}
  mod id_namespace
  IdNamespaceIdMappingWorkflowProperties "idnamespaceidmappingworkflowproperties"
    (id_mapping_type "IdMappingType" String = "PROVIDER`, `RULE_BASED")
    {provider_properties "ProviderProperties" NamespaceProviderProperties,
    rule_based_properties "RuleBasedProperties" NamespaceRuleBasedProperties}
  IdNamespaceInputSource "idnamespaceinputsource" (input_source_arn "InputSourceARN" String)
    {schema_name "SchemaName" String}
  NamespaceProviderProperties "namespaceproviderproperties"
    (provider_service_arn "ProviderServiceArn" String)
    {provider_configuration "ProviderConfiguration" Dict<String>}
  NamespaceRuleBasedProperties "namespacerulebasedproperties" ()
    {attribute_matching_model "AttributeMatchingModel" String = "ONE_TO_ONE`, `MANY_TO_MANY",
    record_matching_models "RecordMatchingModels" Vec<String> = "ONE_SOURCE_TO_ONE_TARGET`, `MANY_SOURCE_TO_ONE_TARGET",
    rule_definition_types "RuleDefinitionTypes" Vec<String> = "SOURCE`, `TARGET",
    rules "Rules" Vec<Rule>}
  Rule "rule" (matching_keys "MatchingKeys" Vec<String>, rule_name "RuleName" String) {}
}

resource! {
  MatchingWorkflow MatchingWorkflowRef "AWS::EntityResolution::MatchingWorkflow"
    (cfn "entityresolution-matchingworkflow")
    (input_source_config "InputSourceConfig" Vec<matching_workflow::InputSource>,
    output_source_config "OutputSourceConfig" Vec<matching_workflow::OutputSource>,
    resolution_techniques "ResolutionTechniques" matching_workflow::ResolutionTechniques,
    role_arn "RoleArn" String, workflow_name "WorkflowName" String as new)
    {description "Description" String,
    incremental_run_config "IncrementalRunConfig" matching_workflow::IncrementalRunConfig,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String, attr_workflow_arn "WorkflowArn" String}
  mod matching_workflow
  CustomerProfilesIntegrationConfig "customerprofilesintegrationconfig"
    (domain_arn "DomainArn" String, object_type_arn "ObjectTypeArn" String) {}
  IncrementalRunConfig "incrementalrunconfig"
    (incremental_run_type "IncrementalRunType" String = "IMMEDIATE") {}
  InputSource "inputsource" (input_source_arn "InputSourceARN" String,
    schema_arn "SchemaArn" String) {apply_normalization "ApplyNormalization" bool}
  IntermediateSourceConfiguration "intermediatesourceconfiguration"
    (intermediate_s3_path "IntermediateS3Path" String) {}
  MatchingConfig "matchingconfig" () {enable_transitive_matching "EnableTransitiveMatching" bool}
  OutputAttribute "outputattribute" (name "Name" String) {hashed "Hashed" bool}
  OutputSource "outputsource" (output "Output" Vec<OutputAttribute>)
    {apply_normalization "ApplyNormalization" bool,
    customer_profiles_integration_config "CustomerProfilesIntegrationConfig" CustomerProfilesIntegrationConfig,
    kms_arn "KMSArn" String, output_s3_path "OutputS3Path" String}
  ProviderProperties "providerproperties" (provider_service_arn "ProviderServiceArn" String)
    {intermediate_source_configuration "IntermediateSourceConfiguration" IntermediateSourceConfiguration,
    provider_configuration "ProviderConfiguration" Dict<String>}
  ResolutionTechniques "resolutiontechniques" ()
    {enable_real_time_matching "EnableRealTimeMatching" bool as new,
    provider_properties "ProviderProperties" ProviderProperties,
    resolution_type "ResolutionType" String = "RULE_MATCHING`, `ML_MATCHING`, `PROVIDER",
    rule_based_properties "RuleBasedProperties" RuleBasedProperties,
    rule_condition_properties "RuleConditionProperties" RuleConditionProperties}
  Rule "rule" (matching_keys "MatchingKeys" Vec<String>, rule_name "RuleName" String) {}
  RuleBasedProperties "rulebasedproperties"
    (attribute_matching_model "AttributeMatchingModel" String = "ONE_TO_ONE`, `MANY_TO_MANY",
    rules "Rules" Vec<Rule>)
    {match_purpose "MatchPurpose" String = "IDENTIFIER_GENERATION`, `INDEXING"}
  RuleCondition "rulecondition" () {condition "Condition" String, rule_name "RuleName" String}
  RuleConditionProperties "ruleconditionproperties" (rules "Rules" Vec<RuleCondition>)
    {matching_config "MatchingConfig" MatchingConfig}
}

resource! {
  PolicyStatement PolicyStatementRef "AWS::EntityResolution::PolicyStatement"
    (cfn "entityresolution-policystatement") (arn "Arn" String as new,
    statement_id "StatementId" String as new) {action "Action" Vec<String>,
    condition "Condition" String, effect "Effect" String = "Allow`, `Deny",
    principal "Principal" Vec<String>} {}
}

resource! {
  SchemaMapping SchemaMappingRef "AWS::EntityResolution::SchemaMapping"
    (cfn "entityresolution-schemamapping")
    (mapped_input_fields "MappedInputFields" Vec<schema_mapping::SchemaInputAttribute> as new,
    schema_name "SchemaName" String as new) {description "Description" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_has_workflows "HasWorkflows" bool, attr_schema_arn "SchemaArn" String,
    attr_updated_at "UpdatedAt" String}
  mod schema_mapping
  SchemaInputAttribute "schemainputattribute" (field_name "FieldName" String as new,
    r#type "Type" String = "NAME`, `NAME_FIRST`, `NAME_MIDDLE`, `NAME_LAST`, `ADDRESS`, `ADDRESS_STREET1`, `ADDRESS_STREET2`, `ADDRESS_STREET3`, `ADDRESS_CITY`, `ADDRESS_STATE`, `ADDRESS_COUNTRY`, `ADDRESS_POSTALCODE`, `PHONE`, `PHONE_NUMBER`, `PHONE_COUNTRYCODE`, `EMAIL_ADDRESS`, `UNIQUE_ID`, `DATE`, `STRING`, `PROVIDER_ID" as new)
    {group_name "GroupName" String as new, hashed "Hashed" bool as new,
    match_key "MatchKey" String as new, sub_type "SubType" String as new}
}
