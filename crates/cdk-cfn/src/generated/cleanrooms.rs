// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CleanRooms`, with the feature `cleanrooms`.

use crate::define::*;

resource! {
  AnalysisTemplate AnalysisTemplateRef "AWS::CleanRooms::AnalysisTemplate"
    (cfn "cleanrooms-analysistemplate")
    (format "Format" String = "SQL`, `PYSPARK_1_0`, `PYSPARK_2_0" as new,
    membership_identifier "MembershipIdentifier" String as new, name "Name" String as new,
    source "Source" analysis_template::AnalysisSource as new)
    {analysis_parameters "AnalysisParameters" Vec<analysis_template::AnalysisParameter> as new,
    description "Description" String,
    error_message_configuration "ErrorMessageConfiguration" analysis_template::ErrorMessageConfiguration as new,
    schema "Schema" analysis_template::AnalysisSchema as new,
    source_metadata "SourceMetadata" analysis_template::AnalysisSourceMetadata,
    synthetic_data_parameters "SyntheticDataParameters" analysis_template::SyntheticDataParameters as new,
    tags "Tags" Vec<cfn::Tag>}
    {attr_analysis_template_identifier "AnalysisTemplateIdentifier" String, attr_arn "Arn" String,
    attr_collaboration_arn "CollaborationArn" String,
    attr_collaboration_identifier "CollaborationIdentifier" String,
    attr_membership_arn "MembershipArn" String, attr_schema "Schema" Json,
    attr_schema_referenced_tables "Schema.ReferencedTables" Vec<String>}
  mod analysis_template
  AnalysisParameter "analysisparameter" (name "Name" String as new,
    r#type "Type" String = "SMALLINT`, `INTEGER`, `BIGINT`, `DECIMAL`, `REAL`, `DOUBLE_PRECISION`, `BOOLEAN`, `CHAR`, `VARCHAR`, `DATE`, `TIMESTAMP`, `TIMESTAMPTZ`, `TIME`, `TIMETZ`, `VARBYTE`, `BINARY`, `BYTE`, `CHARACTER`, `DOUBLE`, `FLOAT`, `INT`, `LONG`, `NUMERIC`, `SHORT`, `STRING`, `TIMESTAMP_LTZ`, `TIMESTAMP_NTZ`, `TINYINT" as new)
    {default_value "DefaultValue" String as new}
  AnalysisSchema "analysisschema" (referenced_tables "ReferencedTables" Vec<String> as new) {}
  AnalysisSource "analysissource" () {artifacts "Artifacts" AnalysisTemplateArtifacts as new,
    text "Text" String as new}
  AnalysisSourceMetadata "analysissourcemetadata"
    (artifacts "Artifacts" AnalysisTemplateArtifactMetadata) {}
  AnalysisTemplateArtifact "analysistemplateartifact" (location "Location" S3Location as new) {}
  AnalysisTemplateArtifactMetadata "analysistemplateartifactmetadata"
    (entry_point_hash "EntryPointHash" Hash)
    {additional_artifact_hashes "AdditionalArtifactHashes" Vec<Hash>}
  AnalysisTemplateArtifacts "analysistemplateartifacts"
    (entry_point "EntryPoint" AnalysisTemplateArtifact as new, role_arn "RoleArn" String as new)
    {additional_artifacts "AdditionalArtifacts" Vec<AnalysisTemplateArtifact> as new}
  ColumnClassificationDetails "columnclassificationdetails"
    (column_mapping "ColumnMapping" Vec<SyntheticDataColumnProperties> as new) {}
  ErrorMessageConfiguration "errormessageconfiguration" (r#type "Type" String = "DETAILED" as new)
    {}
  Hash "hash" () {sha256 "Sha256" String}
  MLSyntheticDataParameters "mlsyntheticdataparameters"
    (column_classification "ColumnClassification" ColumnClassificationDetails as new,
    epsilon "Epsilon" f64 as new,
    max_membership_inference_attack_score "MaxMembershipInferenceAttackScore" f64 as new) {}
  S3Location "s3location" (bucket "Bucket" String as new, key "Key" String as new) {}
  SyntheticDataColumnProperties "syntheticdatacolumnproperties"
    (column_name "ColumnName" String as new,
    column_type "ColumnType" String = "CATEGORICAL`, `NUMERICAL" as new,
    is_predictive_value "IsPredictiveValue" bool as new) {}
  SyntheticDataParameters "syntheticdataparameters"
    (ml_synthetic_data_parameters "MlSyntheticDataParameters" MLSyntheticDataParameters as new) {}
}

resource! {
  Collaboration CollaborationRef "AWS::CleanRooms::Collaboration" (cfn "cleanrooms-collaboration")
    (creator_display_name "CreatorDisplayName" String as new, description "Description" String,
    name "Name" String, query_log_status "QueryLogStatus" String = "ENABLED`, `DISABLED" as new)
    {allowed_result_regions "AllowedResultRegions" Vec<String> = "us-west-1`, `us-west-2`, `us-east-1`, `us-east-2`, `af-south-1`, `ap-east-1`, `ap-east-2`, `ap-south-2`, `ap-southeast-1`, `ap-southeast-2`, `ap-southeast-3`, `ap-southeast-5`, `ap-southeast-4`, `ap-southeast-7`, `ap-south-1`, `ap-northeast-3`, `ap-northeast-1`, `ap-northeast-2`, `ca-central-1`, `ca-west-1`, `eu-south-1`, `eu-west-3`, `eu-south-2`, `eu-central-2`, `eu-central-1`, `eu-north-1`, `eu-west-1`, `eu-west-2`, `me-south-1`, `me-central-1`, `il-central-1`, `sa-east-1`, `mx-central-1" as new,
    analytics_engine "AnalyticsEngine" String = "CLEAN_ROOMS_SQL`, `SPARK",
    auto_approved_change_types "AutoApprovedChangeTypes" Vec<String> = "ADD_MEMBER`, `GRANT_RECEIVE_RESULTS_ABILITY`, `REVOKE_RECEIVE_RESULTS_ABILITY" as new,
    creator_member_abilities "CreatorMemberAbilities" Vec<String> as new,
    creator_ml_member_abilities "CreatorMLMemberAbilities" collaboration::MLMemberAbilities as new,
    creator_payment_configuration "CreatorPaymentConfiguration" collaboration::PaymentConfiguration as new,
    data_encryption_metadata "DataEncryptionMetadata" collaboration::DataEncryptionMetadata as new,
    is_metrics_enabled "IsMetricsEnabled" bool,
    job_log_status "JobLogStatus" String = "ENABLED`, `DISABLED" as new,
    members "Members" Vec<collaboration::MemberSpecification> as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_collaboration_identifier "CollaborationIdentifier" String}
  mod collaboration
  DataEncryptionMetadata "dataencryptionmetadata" (allow_cleartext "AllowCleartext" bool as new,
    allow_duplicates "AllowDuplicates" bool as new,
    allow_joins_on_columns_with_different_names "AllowJoinsOnColumnsWithDifferentNames" bool as new,
    preserve_nulls "PreserveNulls" bool as new) {}
  JobComputePaymentConfig "jobcomputepaymentconfig" (is_responsible "IsResponsible" bool as new) {}
  MLMemberAbilities "mlmemberabilities"
    (custom_ml_member_abilities "CustomMLMemberAbilities" Vec<String> = "CAN_RECEIVE_MODEL_OUTPUT`, `CAN_RECEIVE_INFERENCE_OUTPUT" as new)
    {}
  MLPaymentConfig "mlpaymentconfig" ()
    {model_inference "ModelInference" ModelInferencePaymentConfig as new,
    model_training "ModelTraining" ModelTrainingPaymentConfig as new,
    synthetic_data_generation "SyntheticDataGeneration" SyntheticDataGenerationPaymentConfig as new}
  MemberSpecification "memberspecification" (account_id "AccountId" String as new,
    display_name "DisplayName" String as new)
    {member_abilities "MemberAbilities" Vec<String> as new,
    ml_member_abilities "MLMemberAbilities" MLMemberAbilities as new,
    payment_configuration "PaymentConfiguration" PaymentConfiguration as new}
  ModelInferencePaymentConfig "modelinferencepaymentconfig"
    (is_responsible "IsResponsible" bool as new) {}
  ModelTrainingPaymentConfig "modeltrainingpaymentconfig"
    (is_responsible "IsResponsible" bool as new) {}
  PaymentConfiguration "paymentconfiguration"
    (query_compute "QueryCompute" QueryComputePaymentConfig as new)
    {job_compute "JobCompute" JobComputePaymentConfig as new,
    machine_learning "MachineLearning" MLPaymentConfig as new}
  QueryComputePaymentConfig "querycomputepaymentconfig" (is_responsible "IsResponsible" bool as new)
    {}
  SyntheticDataGenerationPaymentConfig "syntheticdatagenerationpaymentconfig"
    (is_responsible "IsResponsible" bool as new) {}
}

resource! {
  ConfiguredTable ConfiguredTableRef "AWS::CleanRooms::ConfiguredTable"
    (cfn "cleanrooms-configuredtable") (allowed_columns "AllowedColumns" Vec<String> as new,
    analysis_method "AnalysisMethod" String = "DIRECT_QUERY`, `DIRECT_JOB`, `MULTIPLE" as new,
    name "Name" String, table_reference "TableReference" configured_table::TableReference as new)
    {analysis_rules "AnalysisRules" Vec<configured_table::AnalysisRule>,
    description "Description" String,
    selected_analysis_methods "SelectedAnalysisMethods" Vec<String> = "DIRECT_QUERY`, `DIRECT_JOB",
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_configured_table_identifier "ConfiguredTableIdentifier" String}
  mod configured_table
  AggregateColumn "aggregatecolumn" (column_names "ColumnNames" Vec<String>,
    function "Function" String = "SUM`, `SUM_DISTINCT`, `COUNT`, `COUNT_DISTINCT`, `AVG") {}
  AggregationConstraint "aggregationconstraint" (column_name "ColumnName" String,
    minimum "Minimum" f64, r#type "Type" String = "COUNT_DISTINCT") {}
  AggregationThreshold "aggregationthreshold"
    (allowed_aggregate_expression_type "AllowedAggregateExpressionType" String = "COLUMNS_ONLY`, `ANY_EXPRESSION",
    identity_columns "IdentityColumns" Vec<String>,
    minimum_identity_count "MinimumIdentityCount" i64, r#type "Type" String = "COUNT_DISTINCT")
    {output_column_thresholds "OutputColumnThresholds" Vec<OutputColumnThreshold>}
  AnalysisRule "analysisrule" (policy "Policy" ConfiguredTableAnalysisRulePolicy,
    r#type "Type" String = "AGGREGATION`, `LIST`, `CUSTOM") {}
  AnalysisRuleAggregation "analysisruleaggregation"
    (aggregate_columns "AggregateColumns" Vec<AggregateColumn>,
    dimension_columns "DimensionColumns" Vec<String>, join_columns "JoinColumns" Vec<String>,
    output_constraints "OutputConstraints" Vec<AggregationConstraint>,
    scalar_functions "ScalarFunctions" Vec<String>)
    {additional_analyses "AdditionalAnalyses" String = "ALLOWED`, `REQUIRED`, `NOT_ALLOWED",
    allowed_join_operators "AllowedJoinOperators" Vec<String>,
    join_required "JoinRequired" String = "QUERY_RUNNER"}
  AnalysisRuleCustom "analysisrulecustom" (allowed_analyses "AllowedAnalyses" Vec<String>)
    {additional_analyses "AdditionalAnalyses" String = "ALLOWED`, `REQUIRED`, `NOT_ALLOWED",
    aggregation_thresholds "AggregationThresholds" Vec<AggregationThreshold>,
    allowed_analysis_providers "AllowedAnalysisProviders" Vec<String>,
    comparison_controls "ComparisonControls" ComparisonControls,
    differential_privacy "DifferentialPrivacy" DifferentialPrivacy,
    disallowed_output_columns "DisallowedOutputColumns" Vec<String>}
  AnalysisRuleList "analysisrulelist" (join_columns "JoinColumns" Vec<String>,
    list_columns "ListColumns" Vec<String>)
    {additional_analyses "AdditionalAnalyses" String = "ALLOWED`, `REQUIRED`, `NOT_ALLOWED",
    allowed_join_operators "AllowedJoinOperators" Vec<String>}
  AthenaTableReference "athenatablereference" (database_name "DatabaseName" String as new,
    table_name "TableName" String as new, work_group "WorkGroup" String as new)
    {catalog_name "CatalogName" String as new, output_location "OutputLocation" String as new,
    region "Region" String = "us-west-1`, `us-west-2`, `us-east-1`, `us-east-2`, `af-south-1`, `ap-east-1`, `ap-south-2`, `ap-southeast-1`, `ap-southeast-2`, `ap-southeast-5`, `ap-southeast-4`, `ap-southeast-7`, `ap-south-1`, `ap-northeast-3`, `ap-northeast-1`, `ap-northeast-2`, `ca-central-1`, `ca-west-1`, `eu-south-1`, `eu-west-3`, `eu-south-2`, `eu-central-2`, `eu-central-1`, `eu-north-1`, `eu-west-1`, `eu-west-2`, `me-south-1`, `me-central-1`, `il-central-1`, `sa-east-1`, `mx-central-1`, `ap-east-2" as new}
  ComparisonControls "comparisoncontrols"
    (allowed_column_comparison_columns "AllowedColumnComparisonColumns" Vec<String>,
    allowed_literal_comparison_columns "AllowedLiteralComparisonColumns" Vec<String>) {}
  ConfiguredTableAnalysisRulePolicy "configuredtableanalysisrulepolicy"
    (v1 "V1" ConfiguredTableAnalysisRulePolicyV1) {}
  ConfiguredTableAnalysisRulePolicyV1 "configuredtableanalysisrulepolicyv1" ()
    {aggregation "Aggregation" AnalysisRuleAggregation, custom "Custom" AnalysisRuleCustom,
    list "List" AnalysisRuleList}
  DatabricksConnectionType "databricksconnectiontype"
    (delta_sharing "DeltaSharing" DatabricksDeltaSharingConnection as new) {}
  DatabricksDeltaSharingConnection "databricksdeltasharingconnection"
    (delta_share_endpoint "DeltaShareEndpoint" String as new, share_name "ShareName" String as new)
    {}
  DatabricksTableReference "databrickstablereference"
    (connection_type "ConnectionType" DatabricksConnectionType as new,
    schema_name "SchemaName" String as new, table_name "TableName" String as new,
    workspace_url "WorkspaceUrl" String as new) {}
  DifferentialPrivacy "differentialprivacy" (columns "Columns" Vec<DifferentialPrivacyColumn>) {}
  DifferentialPrivacyColumn "differentialprivacycolumn" (name "Name" String) {}
  GlueTableReference "gluetablereference" (database_name "DatabaseName" String as new,
    table_name "TableName" String as new)
    {region "Region" String = "us-west-1`, `us-west-2`, `us-east-1`, `us-east-2`, `af-south-1`, `ap-east-1`, `ap-south-2`, `ap-southeast-1`, `ap-southeast-2`, `ap-southeast-5`, `ap-southeast-4`, `ap-southeast-7`, `ap-south-1`, `ap-northeast-3`, `ap-northeast-1`, `ap-northeast-2`, `ca-central-1`, `ca-west-1`, `eu-south-1`, `eu-west-3`, `eu-south-2`, `eu-central-2`, `eu-central-1`, `eu-north-1`, `eu-west-1`, `eu-west-2`, `me-south-1`, `me-central-1`, `il-central-1`, `sa-east-1`, `mx-central-1`, `ap-east-2" as new}
  OutputColumnThreshold "outputcolumnthreshold" (minimum_identity_count "MinimumIdentityCount" i64,
    output_column_name "OutputColumnName" String) {}
  SnowflakeTableReference "snowflaketablereference"
    (account_identifier "AccountIdentifier" String as new,
    database_name "DatabaseName" String as new, schema_name "SchemaName" String as new,
    secret_arn "SecretArn" String as new, table_name "TableName" String as new,
    table_schema "TableSchema" SnowflakeTableSchema as new) {}
  SnowflakeTableSchema "snowflaketableschema" (v1 "V1" Vec<SnowflakeTableSchemaV1> as new) {}
  SnowflakeTableSchemaV1 "snowflaketableschemav1" (column_name "ColumnName" String as new,
    column_type "ColumnType" String as new) {}
  TableReference "tablereference" () {athena "Athena" AthenaTableReference as new,
    databricks "Databricks" DatabricksTableReference as new, glue "Glue" GlueTableReference as new,
    snowflake "Snowflake" SnowflakeTableReference as new}
}

resource! {
  ConfiguredTableAssociation ConfiguredTableAssociationRef "AWS::CleanRooms::ConfiguredTableAssociation"
    (cfn "cleanrooms-configuredtableassociation")
    (configured_table_identifier "ConfiguredTableIdentifier" String as new,
    membership_identifier "MembershipIdentifier" String as new, name "Name" String as new,
    role_arn "RoleArn" String)
    {configured_table_association_analysis_rules "ConfiguredTableAssociationAnalysisRules" Vec<configured_table_association::ConfiguredTableAssociationAnalysisRule>,
    description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_configured_table_association_identifier "ConfiguredTableAssociationIdentifier" String}
  mod configured_table_association
  ConfiguredTableAssociationAnalysisRule "configuredtableassociationanalysisrule"
    (policy "Policy" ConfiguredTableAssociationAnalysisRulePolicy,
    r#type "Type" String = "AGGREGATION`, `LIST`, `CUSTOM") {}
  ConfiguredTableAssociationAnalysisRuleAggregation "configuredtableassociationanalysisruleaggregation"
    () {allowed_additional_analyses "AllowedAdditionalAnalyses" Vec<String>,
    allowed_result_receivers "AllowedResultReceivers" Vec<String>}
  ConfiguredTableAssociationAnalysisRuleCustom "configuredtableassociationanalysisrulecustom" ()
    {allowed_additional_analyses "AllowedAdditionalAnalyses" Vec<String>,
    allowed_result_receivers "AllowedResultReceivers" Vec<String>}
  ConfiguredTableAssociationAnalysisRuleList "configuredtableassociationanalysisrulelist" ()
    {allowed_additional_analyses "AllowedAdditionalAnalyses" Vec<String>,
    allowed_result_receivers "AllowedResultReceivers" Vec<String>}
  ConfiguredTableAssociationAnalysisRulePolicy "configuredtableassociationanalysisrulepolicy"
    (v1 "V1" ConfiguredTableAssociationAnalysisRulePolicyV1) {}
  ConfiguredTableAssociationAnalysisRulePolicyV1 "configuredtableassociationanalysisrulepolicyv1" ()
    {aggregation "Aggregation" ConfiguredTableAssociationAnalysisRuleAggregation,
    custom "Custom" ConfiguredTableAssociationAnalysisRuleCustom,
    list "List" ConfiguredTableAssociationAnalysisRuleList}
}

resource! {
  IdMappingTable IdMappingTableRef "AWS::CleanRooms::IdMappingTable"
    (cfn "cleanrooms-idmappingtable")
    (input_reference_config "InputReferenceConfig" id_mapping_table::IdMappingTableInputReferenceConfig as new,
    membership_identifier "MembershipIdentifier" String as new, name "Name" String as new)
    {description "Description" String, kms_key_arn "KmsKeyArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_collaboration_arn "CollaborationArn" String,
    attr_collaboration_identifier "CollaborationIdentifier" String,
    attr_id_mapping_table_identifier "IdMappingTableIdentifier" String,
    attr_input_reference_properties "InputReferenceProperties" Json,
    attr_membership_arn "MembershipArn" String}
  mod id_mapping_table
  IdMappingTableInputReferenceConfig "idmappingtableinputreferenceconfig"
    (input_reference_arn "InputReferenceArn" String as new,
    manage_resource_policies "ManageResourcePolicies" bool as new) {}
}

resource! {
  IdNamespaceAssociation IdNamespaceAssociationRef "AWS::CleanRooms::IdNamespaceAssociation"
    (cfn "cleanrooms-idnamespaceassociation")
    (input_reference_config "InputReferenceConfig" id_namespace_association::IdNamespaceAssociationInputReferenceConfig as new,
    membership_identifier "MembershipIdentifier" String as new, name "Name" String)
    {description "Description" String,
    id_mapping_config "IdMappingConfig" id_namespace_association::IdMappingConfig,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_collaboration_arn "CollaborationArn" String,
    attr_collaboration_identifier "CollaborationIdentifier" String,
    attr_id_namespace_association_identifier "IdNamespaceAssociationIdentifier" String,
    attr_input_reference_properties "InputReferenceProperties" Json,
    attr_membership_arn "MembershipArn" String}
  mod id_namespace_association
  IdMappingConfig "idmappingconfig" (allow_use_as_dimension_column "AllowUseAsDimensionColumn" bool)
    {}
  IdNamespaceAssociationInputReferenceConfig "idnamespaceassociationinputreferenceconfig"
    (input_reference_arn "InputReferenceArn" String as new,
    manage_resource_policies "ManageResourcePolicies" bool as new) {}
}

resource! {
  IntermediateTable IntermediateTableRef "AWS::CleanRooms::IntermediateTable"
    (cfn "cleanrooms-intermediatetable")
    (membership_identifier "MembershipIdentifier" String as new, name "Name" String as new,
    population_analysis_configuration "PopulationAnalysisConfiguration" intermediate_table::PopulationAnalysisConfiguration as new)
    {analysis_rules "AnalysisRules" Vec<intermediate_table::IntermediateTableAnalysisRule>,
    description "Description" String, kms_key_arn "KmsKeyArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_collaboration_arn "CollaborationArn" String,
    attr_collaboration_identifier "CollaborationIdentifier" String,
    attr_intermediate_table_identifier "IntermediateTableIdentifier" String,
    attr_membership_arn "MembershipArn" String, attr_status "Status" String}
  mod intermediate_table
  AggregationThreshold "aggregationthreshold"
    (allowed_aggregate_expression_type "AllowedAggregateExpressionType" String = "COLUMNS_ONLY`, `ANY_EXPRESSION",
    identity_columns "IdentityColumns" Vec<String>,
    minimum_identity_count "MinimumIdentityCount" i64, r#type "Type" String = "COUNT_DISTINCT")
    {output_column_thresholds "OutputColumnThresholds" Vec<OutputColumnThreshold>}
  ComparisonControls "comparisoncontrols"
    (allowed_column_comparison_columns "AllowedColumnComparisonColumns" Vec<String>,
    allowed_literal_comparison_columns "AllowedLiteralComparisonColumns" Vec<String>) {}
  DifferentialPrivacy "differentialprivacy" (columns "Columns" Vec<DifferentialPrivacyColumn>) {}
  DifferentialPrivacyColumn "differentialprivacycolumn" (name "Name" String) {}
  IntermediateTableAnalysisRule "intermediatetableanalysisrule"
    (policy "Policy" IntermediateTableAnalysisRulePolicy, r#type "Type" String = "CUSTOM") {}
  IntermediateTableAnalysisRuleCustom "intermediatetableanalysisrulecustom"
    (allowed_analyses "AllowedAnalyses" Vec<String>)
    {additional_analyses "AdditionalAnalyses" String = "ALLOWED`, `REQUIRED`, `NOT_ALLOWED",
    aggregation_thresholds "AggregationThresholds" Vec<AggregationThreshold>,
    allowed_analysis_providers "AllowedAnalysisProviders" Vec<String>,
    allowed_result_receivers "AllowedResultReceivers" Vec<String>,
    comparison_controls "ComparisonControls" ComparisonControls,
    differential_privacy "DifferentialPrivacy" DifferentialPrivacy,
    disallowed_output_columns "DisallowedOutputColumns" Vec<String>}
  IntermediateTableAnalysisRulePolicy "intermediatetableanalysisrulepolicy"
    (v1 "V1" IntermediateTableAnalysisRulePolicyV1) {}
  IntermediateTableAnalysisRulePolicyV1 "intermediatetableanalysisrulepolicyv1"
    (custom "Custom" IntermediateTableAnalysisRuleCustom) {}
  OutputColumnThreshold "outputcolumnthreshold" (minimum_identity_count "MinimumIdentityCount" i64,
    output_column_name "OutputColumnName" String) {}
  PopulationAnalysisConfiguration "populationanalysisconfiguration" ()
    {sql_parameters "SqlParameters" PopulationAnalysisSqlParameters as new}
  PopulationAnalysisSqlParameters "populationanalysissqlparameters" ()
    {analysis_template_arn "AnalysisTemplateArn" String as new,
    query_string "QueryString" String as new}
}

resource! {
  Membership MembershipRef "AWS::CleanRooms::Membership" (cfn "cleanrooms-membership")
    (collaboration_identifier "CollaborationIdentifier" String as new,
    query_log_status "QueryLogStatus" String = "ENABLED`, `DISABLED")
    {default_job_result_configuration "DefaultJobResultConfiguration" membership::MembershipProtectedJobResultConfiguration,
    default_result_configuration "DefaultResultConfiguration" membership::MembershipProtectedQueryResultConfiguration,
    is_metrics_enabled "IsMetricsEnabled" bool,
    job_log_status "JobLogStatus" String = "ENABLED`, `DISABLED",
    payment_configuration "PaymentConfiguration" membership::MembershipPaymentConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_collaboration_arn "CollaborationArn" String,
    attr_collaboration_creator_account_id "CollaborationCreatorAccountId" String,
    attr_membership_identifier "MembershipIdentifier" String}
  mod membership
  MembershipJobComputePaymentConfig "membershipjobcomputepaymentconfig"
    (is_responsible "IsResponsible" bool) {}
  MembershipMLPaymentConfig "membershipmlpaymentconfig" ()
    {model_inference "ModelInference" MembershipModelInferencePaymentConfig,
    model_training "ModelTraining" MembershipModelTrainingPaymentConfig,
    synthetic_data_generation "SyntheticDataGeneration" MembershipSyntheticDataGenerationPaymentConfig}
  MembershipModelInferencePaymentConfig "membershipmodelinferencepaymentconfig"
    (is_responsible "IsResponsible" bool) {}
  MembershipModelTrainingPaymentConfig "membershipmodeltrainingpaymentconfig"
    (is_responsible "IsResponsible" bool) {}
  MembershipPaymentConfiguration "membershippaymentconfiguration"
    (query_compute "QueryCompute" MembershipQueryComputePaymentConfig)
    {job_compute "JobCompute" MembershipJobComputePaymentConfig,
    machine_learning "MachineLearning" MembershipMLPaymentConfig}
  MembershipProtectedJobOutputConfiguration "membershipprotectedjoboutputconfiguration"
    (s3 "S3" ProtectedJobS3OutputConfigurationInput) {}
  MembershipProtectedJobResultConfiguration "membershipprotectedjobresultconfiguration"
    (output_configuration "OutputConfiguration" MembershipProtectedJobOutputConfiguration,
    role_arn "RoleArn" String) {}
  MembershipProtectedQueryOutputConfiguration "membershipprotectedqueryoutputconfiguration"
    (s3 "S3" ProtectedQueryS3OutputConfiguration) {}
  MembershipProtectedQueryResultConfiguration "membershipprotectedqueryresultconfiguration"
    (output_configuration "OutputConfiguration" MembershipProtectedQueryOutputConfiguration)
    {role_arn "RoleArn" String}
  MembershipQueryComputePaymentConfig "membershipquerycomputepaymentconfig"
    (is_responsible "IsResponsible" bool) {}
  MembershipSyntheticDataGenerationPaymentConfig "membershipsyntheticdatagenerationpaymentconfig"
    (is_responsible "IsResponsible" bool) {}
  ProtectedJobS3OutputConfigurationInput "protectedjobs3outputconfigurationinput"
    (bucket "Bucket" String) {key_prefix "KeyPrefix" String,
    result_format "ResultFormat" String = "CSV`, `PARQUET"}
  ProtectedQueryS3OutputConfiguration "protectedquerys3outputconfiguration" (bucket "Bucket" String,
    result_format "ResultFormat" String = "CSV`, `PARQUET") {key_prefix "KeyPrefix" String,
    single_file_output "SingleFileOutput" bool}
}

resource! {
  PrivacyBudgetTemplate PrivacyBudgetTemplateRef "AWS::CleanRooms::PrivacyBudgetTemplate"
    (cfn "cleanrooms-privacybudgettemplate")
    (auto_refresh "AutoRefresh" String = "CALENDAR_MONTH`, `NONE" as new,
    membership_identifier "MembershipIdentifier" String as new,
    parameters "Parameters" privacy_budget_template::Parameters,
    privacy_budget_type "PrivacyBudgetType" String = "DIFFERENTIAL_PRIVACY`, `ACCESS_BUDGET" as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_collaboration_arn "CollaborationArn" String,
    attr_collaboration_identifier "CollaborationIdentifier" String,
    attr_membership_arn "MembershipArn" String,
    attr_privacy_budget_template_identifier "PrivacyBudgetTemplateIdentifier" String}
  mod privacy_budget_template
  BudgetParameter "budgetparameter" (budget "Budget" i64,
    r#type "Type" String = "CALENDAR_DAY`, `CALENDAR_MONTH`, `CALENDAR_WEEK`, `LIFETIME")
    {auto_refresh "AutoRefresh" String = "ENABLED`, `DISABLED"}
  Parameters "parameters" () {budget_parameters "BudgetParameters" Vec<BudgetParameter>,
    epsilon "Epsilon" i64, resource_arn "ResourceArn" String as new,
    users_noise_per_query "UsersNoisePerQuery" i64}
}
