// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CleanRoomsML`, with the feature `cleanrooms`.

use crate::cfn::define::*;

resource! {
  ConfiguredModelAlgorithm ConfiguredModelAlgorithmRef "AWS::CleanRoomsML::ConfiguredModelAlgorithm"
    (name "Name" String, role_arn "RoleArn" String) {description "Description" String,
    inference_container_config "InferenceContainerConfig" configured_model_algorithm::InferenceContainerConfig,
    kms_key_arn "KmsKeyArn" String, tags "Tags" Vec<cfn::Tag>,
    training_container_config "TrainingContainerConfig" configured_model_algorithm::ContainerConfig}
    {attr_configured_model_algorithm_arn "ConfiguredModelAlgorithmArn" String}
}
shapes! { configured_model_algorithm "AWS::CleanRoomsML::ConfiguredModelAlgorithm"
  ContainerConfig (image_uri "ImageUri" String) {arguments "Arguments" Vec<String>,
    entrypoint "Entrypoint" Vec<String>,
    metric_definitions "MetricDefinitions" Vec<MetricDefinition>}
  InferenceContainerConfig (image_uri "ImageUri" String) {}
  MetricDefinition (name "Name" String, regex "Regex" String) {}
}

resource! {
  ConfiguredModelAlgorithmAssociation ConfiguredModelAlgorithmAssociationRef "AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation"
    (configured_model_algorithm_arn "ConfiguredModelAlgorithmArn" String,
    membership_identifier "MembershipIdentifier" String, name "Name" String)
    {description "Description" String,
    privacy_configuration "PrivacyConfiguration" configured_model_algorithm_association::PrivacyConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_collaboration_identifier "CollaborationIdentifier" String,
    attr_configured_model_algorithm_association_arn "ConfiguredModelAlgorithmAssociationArn" String}
}
shapes! { configured_model_algorithm_association "AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation"
  CustomEntityConfig (custom_data_identifiers "CustomDataIdentifiers" Vec<String>) {}
  LogRedactionConfiguration (entities_to_redact "EntitiesToRedact" Vec<String>)
    {custom_entity_config "CustomEntityConfig" CustomEntityConfig}
  LogsConfigurationPolicy (allowed_account_ids "AllowedAccountIds" Vec<String>)
    {filter_pattern "FilterPattern" String,
    log_redaction_configuration "LogRedactionConfiguration" LogRedactionConfiguration,
    log_type "LogType" String}
  MetricsConfigurationPolicy (noise_level "NoiseLevel" String) {}
  PrivacyConfiguration (policies "Policies" PrivacyConfigurationPolicies) {}
  PrivacyConfigurationPolicies ()
    {trained_model_exports "TrainedModelExports" TrainedModelExportsConfigurationPolicy,
    trained_model_inference_jobs "TrainedModelInferenceJobs" TrainedModelInferenceJobsConfigurationPolicy,
    trained_models "TrainedModels" TrainedModelsConfigurationPolicy}
  TrainedModelArtifactMaxSize (unit "Unit" String, value "Value" f64) {}
  TrainedModelExportsConfigurationPolicy (files_to_export "FilesToExport" Vec<String>,
    max_size "MaxSize" TrainedModelExportsMaxSize) {}
  TrainedModelExportsMaxSize (unit "Unit" String, value "Value" f64) {}
  TrainedModelInferenceJobsConfigurationPolicy ()
    {container_logs "ContainerLogs" Vec<LogsConfigurationPolicy>,
    max_output_size "MaxOutputSize" TrainedModelInferenceMaxOutputSize}
  TrainedModelInferenceMaxOutputSize (unit "Unit" String, value "Value" f64) {}
  TrainedModelsConfigurationPolicy () {container_logs "ContainerLogs" Vec<LogsConfigurationPolicy>,
    container_metrics "ContainerMetrics" MetricsConfigurationPolicy,
    max_artifact_size "MaxArtifactSize" TrainedModelArtifactMaxSize}
}

resource! {
  TrainingDataset TrainingDatasetRef "AWS::CleanRoomsML::TrainingDataset" (name "Name" String,
    role_arn "RoleArn" String, training_data "TrainingData" Vec<training_dataset::Dataset>)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_status "Status" String,
    attr_training_dataset_arn "TrainingDatasetArn" String}
}
shapes! { training_dataset "AWS::CleanRoomsML::TrainingDataset"
  ColumnSchema (column_name "ColumnName" String, column_types "ColumnTypes" Vec<String>) {}
  DataSource (glue_data_source "GlueDataSource" GlueDataSource) {}
  Dataset (input_config "InputConfig" DatasetInputConfig, r#type "Type" String) {}
  DatasetInputConfig (data_source "DataSource" DataSource, schema "Schema" Vec<ColumnSchema>) {}
  GlueDataSource (database_name "DatabaseName" String, table_name "TableName" String)
    {catalog_id "CatalogId" String}
}
