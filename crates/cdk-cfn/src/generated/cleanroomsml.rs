// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CleanRoomsML`, with the feature `cleanrooms`.

use crate::define::*;

resource! {
  ConfiguredModelAlgorithm ConfiguredModelAlgorithmRef "AWS::CleanRoomsML::ConfiguredModelAlgorithm"
    (cfn "cleanroomsml-configuredmodelalgorithm") (name "Name" String as new,
    role_arn "RoleArn" String as new) {description "Description" String as new,
    inference_container_config "InferenceContainerConfig" configured_model_algorithm::InferenceContainerConfig as new,
    kms_key_arn "KmsKeyArn" String as new, tags "Tags" Vec<cfn::Tag>,
    training_container_config "TrainingContainerConfig" configured_model_algorithm::ContainerConfig as new}
    {attr_configured_model_algorithm_arn "ConfiguredModelAlgorithmArn" String}
  mod configured_model_algorithm
  ContainerConfig "containerconfig" (image_uri "ImageUri" String as new)
    {arguments "Arguments" Vec<String> as new, entrypoint "Entrypoint" Vec<String> as new,
    metric_definitions "MetricDefinitions" Vec<MetricDefinition> as new}
  InferenceContainerConfig "inferencecontainerconfig" (image_uri "ImageUri" String as new) {}
  MetricDefinition "metricdefinition" (name "Name" String as new, regex "Regex" String as new) {}
}

resource! {
  ConfiguredModelAlgorithmAssociation ConfiguredModelAlgorithmAssociationRef "AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation"
    (cfn "cleanroomsml-configuredmodelalgorithmassociation")
    (configured_model_algorithm_arn "ConfiguredModelAlgorithmArn" String as new,
    membership_identifier "MembershipIdentifier" String as new, name "Name" String as new)
    {description "Description" String as new,
    privacy_configuration "PrivacyConfiguration" configured_model_algorithm_association::PrivacyConfiguration as new,
    tags "Tags" Vec<cfn::Tag>} {attr_collaboration_identifier "CollaborationIdentifier" String,
    attr_configured_model_algorithm_association_arn "ConfiguredModelAlgorithmAssociationArn" String}
  mod configured_model_algorithm_association
  CustomEntityConfig "customentityconfig"
    (custom_data_identifiers "CustomDataIdentifiers" Vec<String> as new) {}
  LogRedactionConfiguration "logredactionconfiguration"
    (entities_to_redact "EntitiesToRedact" Vec<String> = "ALL_PERSONALLY_IDENTIFIABLE_INFORMATION`, `NUMBERS`, `CUSTOM" as new)
    {custom_entity_config "CustomEntityConfig" CustomEntityConfig as new}
  LogsConfigurationPolicy "logsconfigurationpolicy"
    (allowed_account_ids "AllowedAccountIds" Vec<String> as new)
    {filter_pattern "FilterPattern" String as new,
    log_redaction_configuration "LogRedactionConfiguration" LogRedactionConfiguration as new,
    log_type "LogType" String = "ALL`, `ERROR_SUMMARY" as new}
  MetricsConfigurationPolicy "metricsconfigurationpolicy"
    (noise_level "NoiseLevel" String = "HIGH`, `MEDIUM`, `LOW`, `NONE" as new) {}
  PrivacyConfiguration "privacyconfiguration"
    (policies "Policies" PrivacyConfigurationPolicies as new) {}
  PrivacyConfigurationPolicies "privacyconfigurationpolicies" ()
    {trained_model_exports "TrainedModelExports" TrainedModelExportsConfigurationPolicy as new,
    trained_model_inference_jobs "TrainedModelInferenceJobs" TrainedModelInferenceJobsConfigurationPolicy as new,
    trained_models "TrainedModels" TrainedModelsConfigurationPolicy as new}
  TrainedModelArtifactMaxSize "trainedmodelartifactmaxsize" (unit "Unit" String = "GB" as new,
    value "Value" f64 as new) {}
  TrainedModelExportsConfigurationPolicy "trainedmodelexportsconfigurationpolicy"
    (files_to_export "FilesToExport" Vec<String> = "MODEL`, `OUTPUT" as new,
    max_size "MaxSize" TrainedModelExportsMaxSize as new) {}
  TrainedModelExportsMaxSize "trainedmodelexportsmaxsize" (unit "Unit" String = "GB" as new,
    value "Value" f64 as new) {}
  TrainedModelInferenceJobsConfigurationPolicy "trainedmodelinferencejobsconfigurationpolicy" ()
    {container_logs "ContainerLogs" Vec<LogsConfigurationPolicy> as new,
    max_output_size "MaxOutputSize" TrainedModelInferenceMaxOutputSize as new}
  TrainedModelInferenceMaxOutputSize "trainedmodelinferencemaxoutputsize"
    (unit "Unit" String = "GB" as new, value "Value" f64 as new) {}
  TrainedModelsConfigurationPolicy "trainedmodelsconfigurationpolicy" ()
    {container_logs "ContainerLogs" Vec<LogsConfigurationPolicy> as new,
    container_metrics "ContainerMetrics" MetricsConfigurationPolicy as new,
    max_artifact_size "MaxArtifactSize" TrainedModelArtifactMaxSize as new}
}

resource! {
  TrainingDataset TrainingDatasetRef "AWS::CleanRoomsML::TrainingDataset"
    (cfn "cleanroomsml-trainingdataset") (name "Name" String as new,
    role_arn "RoleArn" String as new,
    training_data "TrainingData" Vec<training_dataset::Dataset> as new)
    {description "Description" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_status "Status" String, attr_training_dataset_arn "TrainingDatasetArn" String}
  mod training_dataset
  ColumnSchema "columnschema" (column_name "ColumnName" String as new,
    column_types "ColumnTypes" Vec<String> = "USER_ID`, `ITEM_ID`, `TIMESTAMP`, `CATEGORICAL_FEATURE`, `NUMERICAL_FEATURE" as new)
    {}
  DataSource "datasource" (glue_data_source "GlueDataSource" GlueDataSource as new) {}
  Dataset "dataset" (input_config "InputConfig" DatasetInputConfig as new,
    r#type "Type" String = "INTERACTIONS" as new) {}
  DatasetInputConfig "datasetinputconfig" (data_source "DataSource" DataSource as new,
    schema "Schema" Vec<ColumnSchema> as new) {}
  GlueDataSource "gluedatasource" (database_name "DatabaseName" String as new,
    table_name "TableName" String as new) {catalog_id "CatalogId" String as new}
}
