// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CleanRooms`, with the feature `cleanrooms`.

use crate::cfn::define::*;

resource! {
  AnalysisTemplate AnalysisTemplateRef "AWS::CleanRooms::AnalysisTemplate" (format "Format" String,
    membership_identifier "MembershipIdentifier" String, name "Name" String,
    source "Source" analysis_template::AnalysisSource)
    {analysis_parameters "AnalysisParameters" Vec<analysis_template::AnalysisParameter>,
    description "Description" String,
    error_message_configuration "ErrorMessageConfiguration" analysis_template::ErrorMessageConfiguration,
    schema "Schema" analysis_template::AnalysisSchema,
    source_metadata "SourceMetadata" analysis_template::AnalysisSourceMetadata,
    synthetic_data_parameters "SyntheticDataParameters" analysis_template::SyntheticDataParameters,
    tags "Tags" Vec<cfn::Tag>}
    {attr_analysis_template_identifier "AnalysisTemplateIdentifier" String, attr_arn "Arn" String,
    attr_collaboration_arn "CollaborationArn" String,
    attr_collaboration_identifier "CollaborationIdentifier" String,
    attr_membership_arn "MembershipArn" String, attr_schema "Schema" Json,
    attr_schema_referenced_tables "Schema.ReferencedTables" Vec<String>}
}
shapes! { analysis_template "AWS::CleanRooms::AnalysisTemplate"
  AnalysisParameter (name "Name" String, r#type "Type" String) {default_value "DefaultValue" String}
  AnalysisSchema (referenced_tables "ReferencedTables" Vec<String>) {}
  AnalysisSource () {artifacts "Artifacts" AnalysisTemplateArtifacts, text "Text" String}
  AnalysisSourceMetadata (artifacts "Artifacts" AnalysisTemplateArtifactMetadata) {}
  AnalysisTemplateArtifact (location "Location" S3Location) {}
  AnalysisTemplateArtifactMetadata (entry_point_hash "EntryPointHash" Hash)
    {additional_artifact_hashes "AdditionalArtifactHashes" Vec<Hash>}
  AnalysisTemplateArtifacts (entry_point "EntryPoint" AnalysisTemplateArtifact,
    role_arn "RoleArn" String)
    {additional_artifacts "AdditionalArtifacts" Vec<AnalysisTemplateArtifact>}
  ColumnClassificationDetails (column_mapping "ColumnMapping" Vec<SyntheticDataColumnProperties>) {}
  ErrorMessageConfiguration (r#type "Type" String) {}
  Hash () {sha256 "Sha256" String}
  MLSyntheticDataParameters
    (column_classification "ColumnClassification" ColumnClassificationDetails,
    epsilon "Epsilon" f64,
    max_membership_inference_attack_score "MaxMembershipInferenceAttackScore" f64) {}
  S3Location (bucket "Bucket" String, key "Key" String) {}
  SyntheticDataColumnProperties (column_name "ColumnName" String, column_type "ColumnType" String,
    is_predictive_value "IsPredictiveValue" bool) {}
  SyntheticDataParameters
    (ml_synthetic_data_parameters "MlSyntheticDataParameters" MLSyntheticDataParameters) {}
}

resource! {
  Collaboration CollaborationRef "AWS::CleanRooms::Collaboration"
    (creator_display_name "CreatorDisplayName" String, description "Description" String,
    name "Name" String, query_log_status "QueryLogStatus" String)
    {allowed_result_regions "AllowedResultRegions" Vec<String>,
    analytics_engine "AnalyticsEngine" String,
    auto_approved_change_types "AutoApprovedChangeTypes" Vec<String>,
    creator_member_abilities "CreatorMemberAbilities" Vec<String>,
    creator_ml_member_abilities "CreatorMLMemberAbilities" collaboration::MLMemberAbilities,
    creator_payment_configuration "CreatorPaymentConfiguration" collaboration::PaymentConfiguration,
    data_encryption_metadata "DataEncryptionMetadata" collaboration::DataEncryptionMetadata,
    is_metrics_enabled "IsMetricsEnabled" bool, job_log_status "JobLogStatus" String,
    members "Members" Vec<collaboration::MemberSpecification>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_collaboration_identifier "CollaborationIdentifier" String}
}
shapes! { collaboration "AWS::CleanRooms::Collaboration"
  DataEncryptionMetadata (allow_cleartext "AllowCleartext" bool,
    allow_duplicates "AllowDuplicates" bool,
    allow_joins_on_columns_with_different_names "AllowJoinsOnColumnsWithDifferentNames" bool,
    preserve_nulls "PreserveNulls" bool) {}
  JobComputePaymentConfig (is_responsible "IsResponsible" bool) {}
  MLMemberAbilities (custom_ml_member_abilities "CustomMLMemberAbilities" Vec<String>) {}
  MLPaymentConfig () {model_inference "ModelInference" ModelInferencePaymentConfig,
    model_training "ModelTraining" ModelTrainingPaymentConfig,
    synthetic_data_generation "SyntheticDataGeneration" SyntheticDataGenerationPaymentConfig}
  MemberSpecification (account_id "AccountId" String, display_name "DisplayName" String)
    {member_abilities "MemberAbilities" Vec<String>,
    ml_member_abilities "MLMemberAbilities" MLMemberAbilities,
    payment_configuration "PaymentConfiguration" PaymentConfiguration}
  ModelInferencePaymentConfig (is_responsible "IsResponsible" bool) {}
  ModelTrainingPaymentConfig (is_responsible "IsResponsible" bool) {}
  PaymentConfiguration (query_compute "QueryCompute" QueryComputePaymentConfig)
    {job_compute "JobCompute" JobComputePaymentConfig,
    machine_learning "MachineLearning" MLPaymentConfig}
  QueryComputePaymentConfig (is_responsible "IsResponsible" bool) {}
  SyntheticDataGenerationPaymentConfig (is_responsible "IsResponsible" bool) {}
}

resource! {
  ConfiguredTable ConfiguredTableRef "AWS::CleanRooms::ConfiguredTable"
    (allowed_columns "AllowedColumns" Vec<String>, analysis_method "AnalysisMethod" String,
    name "Name" String, table_reference "TableReference" configured_table::TableReference)
    {analysis_rules "AnalysisRules" Vec<configured_table::AnalysisRule>,
    description "Description" String,
    selected_analysis_methods "SelectedAnalysisMethods" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_configured_table_identifier "ConfiguredTableIdentifier" String}
}
shapes! { configured_table "AWS::CleanRooms::ConfiguredTable"
  AggregateColumn (column_names "ColumnNames" Vec<String>, function "Function" String) {}
  AggregationConstraint (column_name "ColumnName" String, minimum "Minimum" f64,
    r#type "Type" String) {}
  AggregationThreshold (allowed_aggregate_expression_type "AllowedAggregateExpressionType" String,
    identity_columns "IdentityColumns" Vec<String>,
    minimum_identity_count "MinimumIdentityCount" i64, r#type "Type" String)
    {output_column_thresholds "OutputColumnThresholds" Vec<OutputColumnThreshold>}
  AnalysisRule (policy "Policy" ConfiguredTableAnalysisRulePolicy, r#type "Type" String) {}
  AnalysisRuleAggregation (aggregate_columns "AggregateColumns" Vec<AggregateColumn>,
    dimension_columns "DimensionColumns" Vec<String>, join_columns "JoinColumns" Vec<String>,
    output_constraints "OutputConstraints" Vec<AggregationConstraint>,
    scalar_functions "ScalarFunctions" Vec<String>)
    {additional_analyses "AdditionalAnalyses" String,
    allowed_join_operators "AllowedJoinOperators" Vec<String>, join_required "JoinRequired" String}
  AnalysisRuleCustom (allowed_analyses "AllowedAnalyses" Vec<String>)
    {additional_analyses "AdditionalAnalyses" String,
    aggregation_thresholds "AggregationThresholds" Vec<AggregationThreshold>,
    allowed_analysis_providers "AllowedAnalysisProviders" Vec<String>,
    comparison_controls "ComparisonControls" ComparisonControls,
    differential_privacy "DifferentialPrivacy" DifferentialPrivacy,
    disallowed_output_columns "DisallowedOutputColumns" Vec<String>}
  AnalysisRuleList (join_columns "JoinColumns" Vec<String>, list_columns "ListColumns" Vec<String>)
    {additional_analyses "AdditionalAnalyses" String,
    allowed_join_operators "AllowedJoinOperators" Vec<String>}
  AthenaTableReference (database_name "DatabaseName" String, table_name "TableName" String,
    work_group "WorkGroup" String) {catalog_name "CatalogName" String,
    output_location "OutputLocation" String, region "Region" String}
  ComparisonControls
    (allowed_column_comparison_columns "AllowedColumnComparisonColumns" Vec<String>,
    allowed_literal_comparison_columns "AllowedLiteralComparisonColumns" Vec<String>) {}
  ConfiguredTableAnalysisRulePolicy (v1 "V1" ConfiguredTableAnalysisRulePolicyV1) {}
  ConfiguredTableAnalysisRulePolicyV1 () {aggregation "Aggregation" AnalysisRuleAggregation,
    custom "Custom" AnalysisRuleCustom, list "List" AnalysisRuleList}
  DatabricksConnectionType (delta_sharing "DeltaSharing" DatabricksDeltaSharingConnection) {}
  DatabricksDeltaSharingConnection (delta_share_endpoint "DeltaShareEndpoint" String,
    share_name "ShareName" String) {}
  DatabricksTableReference (connection_type "ConnectionType" DatabricksConnectionType,
    schema_name "SchemaName" String, table_name "TableName" String,
    workspace_url "WorkspaceUrl" String) {}
  DifferentialPrivacy (columns "Columns" Vec<DifferentialPrivacyColumn>) {}
  DifferentialPrivacyColumn (name "Name" String) {}
  GlueTableReference (database_name "DatabaseName" String, table_name "TableName" String)
    {region "Region" String}
  OutputColumnThreshold (minimum_identity_count "MinimumIdentityCount" i64,
    output_column_name "OutputColumnName" String) {}
  SnowflakeTableReference (account_identifier "AccountIdentifier" String,
    database_name "DatabaseName" String, schema_name "SchemaName" String,
    secret_arn "SecretArn" String, table_name "TableName" String,
    table_schema "TableSchema" SnowflakeTableSchema) {}
  SnowflakeTableSchema (v1 "V1" Vec<SnowflakeTableSchemaV1>) {}
  SnowflakeTableSchemaV1 (column_name "ColumnName" String, column_type "ColumnType" String) {}
  TableReference () {athena "Athena" AthenaTableReference,
    databricks "Databricks" DatabricksTableReference, glue "Glue" GlueTableReference,
    snowflake "Snowflake" SnowflakeTableReference}
}

resource! {
  ConfiguredTableAssociation ConfiguredTableAssociationRef "AWS::CleanRooms::ConfiguredTableAssociation"
    (configured_table_identifier "ConfiguredTableIdentifier" String,
    membership_identifier "MembershipIdentifier" String, name "Name" String,
    role_arn "RoleArn" String)
    {configured_table_association_analysis_rules "ConfiguredTableAssociationAnalysisRules" Vec<configured_table_association::ConfiguredTableAssociationAnalysisRule>,
    description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_configured_table_association_identifier "ConfiguredTableAssociationIdentifier" String}
}
shapes! { configured_table_association "AWS::CleanRooms::ConfiguredTableAssociation"
  ConfiguredTableAssociationAnalysisRule
    (policy "Policy" ConfiguredTableAssociationAnalysisRulePolicy, r#type "Type" String) {}
  ConfiguredTableAssociationAnalysisRuleAggregation ()
    {allowed_additional_analyses "AllowedAdditionalAnalyses" Vec<String>,
    allowed_result_receivers "AllowedResultReceivers" Vec<String>}
  ConfiguredTableAssociationAnalysisRuleCustom ()
    {allowed_additional_analyses "AllowedAdditionalAnalyses" Vec<String>,
    allowed_result_receivers "AllowedResultReceivers" Vec<String>}
  ConfiguredTableAssociationAnalysisRuleList ()
    {allowed_additional_analyses "AllowedAdditionalAnalyses" Vec<String>,
    allowed_result_receivers "AllowedResultReceivers" Vec<String>}
  ConfiguredTableAssociationAnalysisRulePolicy
    (v1 "V1" ConfiguredTableAssociationAnalysisRulePolicyV1) {}
  ConfiguredTableAssociationAnalysisRulePolicyV1 ()
    {aggregation "Aggregation" ConfiguredTableAssociationAnalysisRuleAggregation,
    custom "Custom" ConfiguredTableAssociationAnalysisRuleCustom,
    list "List" ConfiguredTableAssociationAnalysisRuleList}
}

resource! {
  IdMappingTable IdMappingTableRef "AWS::CleanRooms::IdMappingTable"
    (input_reference_config "InputReferenceConfig" id_mapping_table::IdMappingTableInputReferenceConfig,
    membership_identifier "MembershipIdentifier" String, name "Name" String)
    {description "Description" String, kms_key_arn "KmsKeyArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_collaboration_arn "CollaborationArn" String,
    attr_collaboration_identifier "CollaborationIdentifier" String,
    attr_id_mapping_table_identifier "IdMappingTableIdentifier" String,
    attr_input_reference_properties "InputReferenceProperties" Json,
    attr_membership_arn "MembershipArn" String}
}
shapes! { id_mapping_table "AWS::CleanRooms::IdMappingTable"
  IdMappingTableInputReferenceConfig (input_reference_arn "InputReferenceArn" String,
    manage_resource_policies "ManageResourcePolicies" bool) {}
}

resource! {
  IdNamespaceAssociation IdNamespaceAssociationRef "AWS::CleanRooms::IdNamespaceAssociation"
    (input_reference_config "InputReferenceConfig" id_namespace_association::IdNamespaceAssociationInputReferenceConfig,
    membership_identifier "MembershipIdentifier" String, name "Name" String)
    {description "Description" String,
    id_mapping_config "IdMappingConfig" id_namespace_association::IdMappingConfig,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_collaboration_arn "CollaborationArn" String,
    attr_collaboration_identifier "CollaborationIdentifier" String,
    attr_id_namespace_association_identifier "IdNamespaceAssociationIdentifier" String,
    attr_input_reference_properties "InputReferenceProperties" Json,
    attr_membership_arn "MembershipArn" String}
}
shapes! { id_namespace_association "AWS::CleanRooms::IdNamespaceAssociation"
  IdMappingConfig (allow_use_as_dimension_column "AllowUseAsDimensionColumn" bool) {}
  IdNamespaceAssociationInputReferenceConfig (input_reference_arn "InputReferenceArn" String,
    manage_resource_policies "ManageResourcePolicies" bool) {}
}

resource! {
  IntermediateTable IntermediateTableRef "AWS::CleanRooms::IntermediateTable"
    (membership_identifier "MembershipIdentifier" String, name "Name" String,
    population_analysis_configuration "PopulationAnalysisConfiguration" intermediate_table::PopulationAnalysisConfiguration)
    {analysis_rules "AnalysisRules" Vec<intermediate_table::IntermediateTableAnalysisRule>,
    description "Description" String, kms_key_arn "KmsKeyArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_collaboration_arn "CollaborationArn" String,
    attr_collaboration_identifier "CollaborationIdentifier" String,
    attr_intermediate_table_identifier "IntermediateTableIdentifier" String,
    attr_membership_arn "MembershipArn" String, attr_status "Status" String}
}
shapes! { intermediate_table "AWS::CleanRooms::IntermediateTable"
  AggregationThreshold (allowed_aggregate_expression_type "AllowedAggregateExpressionType" String,
    identity_columns "IdentityColumns" Vec<String>,
    minimum_identity_count "MinimumIdentityCount" i64, r#type "Type" String)
    {output_column_thresholds "OutputColumnThresholds" Vec<OutputColumnThreshold>}
  ComparisonControls
    (allowed_column_comparison_columns "AllowedColumnComparisonColumns" Vec<String>,
    allowed_literal_comparison_columns "AllowedLiteralComparisonColumns" Vec<String>) {}
  DifferentialPrivacy (columns "Columns" Vec<DifferentialPrivacyColumn>) {}
  DifferentialPrivacyColumn (name "Name" String) {}
  IntermediateTableAnalysisRule (policy "Policy" IntermediateTableAnalysisRulePolicy,
    r#type "Type" String) {}
  IntermediateTableAnalysisRuleCustom (allowed_analyses "AllowedAnalyses" Vec<String>)
    {additional_analyses "AdditionalAnalyses" String,
    aggregation_thresholds "AggregationThresholds" Vec<AggregationThreshold>,
    allowed_analysis_providers "AllowedAnalysisProviders" Vec<String>,
    allowed_result_receivers "AllowedResultReceivers" Vec<String>,
    comparison_controls "ComparisonControls" ComparisonControls,
    differential_privacy "DifferentialPrivacy" DifferentialPrivacy,
    disallowed_output_columns "DisallowedOutputColumns" Vec<String>}
  IntermediateTableAnalysisRulePolicy (v1 "V1" IntermediateTableAnalysisRulePolicyV1) {}
  IntermediateTableAnalysisRulePolicyV1 (custom "Custom" IntermediateTableAnalysisRuleCustom) {}
  OutputColumnThreshold (minimum_identity_count "MinimumIdentityCount" i64,
    output_column_name "OutputColumnName" String) {}
  PopulationAnalysisConfiguration ()
    {sql_parameters "SqlParameters" PopulationAnalysisSqlParameters}
  PopulationAnalysisSqlParameters () {analysis_template_arn "AnalysisTemplateArn" String,
    query_string "QueryString" String}
}

resource! {
  Membership MembershipRef "AWS::CleanRooms::Membership"
    (collaboration_identifier "CollaborationIdentifier" String,
    query_log_status "QueryLogStatus" String)
    {default_job_result_configuration "DefaultJobResultConfiguration" membership::MembershipProtectedJobResultConfiguration,
    default_result_configuration "DefaultResultConfiguration" membership::MembershipProtectedQueryResultConfiguration,
    is_metrics_enabled "IsMetricsEnabled" bool, job_log_status "JobLogStatus" String,
    payment_configuration "PaymentConfiguration" membership::MembershipPaymentConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_collaboration_arn "CollaborationArn" String,
    attr_collaboration_creator_account_id "CollaborationCreatorAccountId" String,
    attr_membership_identifier "MembershipIdentifier" String}
}
shapes! { membership "AWS::CleanRooms::Membership"
  MembershipJobComputePaymentConfig (is_responsible "IsResponsible" bool) {}
  MembershipMLPaymentConfig ()
    {model_inference "ModelInference" MembershipModelInferencePaymentConfig,
    model_training "ModelTraining" MembershipModelTrainingPaymentConfig,
    synthetic_data_generation "SyntheticDataGeneration" MembershipSyntheticDataGenerationPaymentConfig}
  MembershipModelInferencePaymentConfig (is_responsible "IsResponsible" bool) {}
  MembershipModelTrainingPaymentConfig (is_responsible "IsResponsible" bool) {}
  MembershipPaymentConfiguration (query_compute "QueryCompute" MembershipQueryComputePaymentConfig)
    {job_compute "JobCompute" MembershipJobComputePaymentConfig,
    machine_learning "MachineLearning" MembershipMLPaymentConfig}
  MembershipProtectedJobOutputConfiguration (s3 "S3" ProtectedJobS3OutputConfigurationInput) {}
  MembershipProtectedJobResultConfiguration
    (output_configuration "OutputConfiguration" MembershipProtectedJobOutputConfiguration,
    role_arn "RoleArn" String) {}
  MembershipProtectedQueryOutputConfiguration (s3 "S3" ProtectedQueryS3OutputConfiguration) {}
  MembershipProtectedQueryResultConfiguration
    (output_configuration "OutputConfiguration" MembershipProtectedQueryOutputConfiguration)
    {role_arn "RoleArn" String}
  MembershipQueryComputePaymentConfig (is_responsible "IsResponsible" bool) {}
  MembershipSyntheticDataGenerationPaymentConfig (is_responsible "IsResponsible" bool) {}
  ProtectedJobS3OutputConfigurationInput (bucket "Bucket" String) {key_prefix "KeyPrefix" String,
    result_format "ResultFormat" String}
  ProtectedQueryS3OutputConfiguration (bucket "Bucket" String, result_format "ResultFormat" String)
    {key_prefix "KeyPrefix" String, single_file_output "SingleFileOutput" bool}
}

resource! {
  PrivacyBudgetTemplate PrivacyBudgetTemplateRef "AWS::CleanRooms::PrivacyBudgetTemplate"
    (auto_refresh "AutoRefresh" String, membership_identifier "MembershipIdentifier" String,
    parameters "Parameters" privacy_budget_template::Parameters,
    privacy_budget_type "PrivacyBudgetType" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_collaboration_arn "CollaborationArn" String,
    attr_collaboration_identifier "CollaborationIdentifier" String,
    attr_membership_arn "MembershipArn" String,
    attr_privacy_budget_template_identifier "PrivacyBudgetTemplateIdentifier" String}
}
shapes! { privacy_budget_template "AWS::CleanRooms::PrivacyBudgetTemplate"
  BudgetParameter (budget "Budget" i64, r#type "Type" String) {auto_refresh "AutoRefresh" String}
  Parameters () {budget_parameters "BudgetParameters" Vec<BudgetParameter>, epsilon "Epsilon" i64,
    resource_arn "ResourceArn" String, users_noise_per_query "UsersNoisePerQuery" i64}
}
