// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Personalize`, with the feature `personalize`.

use crate::cfn::define::*;

resource! {
  Campaign CampaignRef "AWS::Personalize::Campaign" (name "Name" String,
    solution_version_arn "SolutionVersionArn" String)
    {campaign_config "CampaignConfig" campaign::CampaignConfig,
    min_provisioned_tps "MinProvisionedTPS" i64, tags "Tags" Vec<cfn::Tag>}
    {attr_campaign_arn "CampaignArn" String, attr_creation_date_time "CreationDateTime" String,
    attr_last_updated_date_time "LastUpdatedDateTime" String, attr_status "Status" String}
}
shapes! { campaign "AWS::Personalize::Campaign"
  CampaignConfig () {enable_metadata_with_recommendations "EnableMetadataWithRecommendations" bool,
    item_exploration_config "ItemExplorationConfig" Dict<String>,
    ranking_influence "RankingInfluence" Dict<f64>,
    sync_with_latest_solution_version "SyncWithLatestSolutionVersion" bool}
}

resource! {
  Dataset DatasetRef "AWS::Personalize::Dataset" (dataset_group_arn "DatasetGroupArn" String,
    dataset_type "DatasetType" String, name "Name" String, schema_arn "SchemaArn" String)
    {dataset_import_job "DatasetImportJob" dataset::DatasetImportJob, tags "Tags" Vec<cfn::Tag>}
    {attr_dataset_arn "DatasetArn" String}
}
shapes! { dataset "AWS::Personalize::Dataset"
  DataSource () {data_location "DataLocation" String}
  DatasetImportJob () {dataset_arn "DatasetArn" String,
    dataset_import_job_arn "DatasetImportJobArn" String, data_source "DataSource" DataSource,
    job_name "JobName" String, role_arn "RoleArn" String}
}

resource! {
  DatasetGroup DatasetGroupRef "AWS::Personalize::DatasetGroup" (name "Name" String)
    {domain "Domain" String, kms_key_arn "KmsKeyArn" String, role_arn "RoleArn" String,
    tags "Tags" Vec<cfn::Tag>} {attr_dataset_group_arn "DatasetGroupArn" String}
}

resource! {
  EventTracker EventTrackerRef "AWS::Personalize::EventTracker"
    (dataset_group_arn "DatasetGroupArn" String, name "Name" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_event_tracker_arn "EventTrackerArn" String, attr_tracking_id "TrackingId" String}
}

resource! {
  Filter FilterRef "AWS::Personalize::Filter" (dataset_group_arn "DatasetGroupArn" String,
    filter_expression "FilterExpression" String, name "Name" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_creation_date_time "CreationDateTime" String, attr_filter_arn "FilterArn" String,
    attr_last_updated_date_time "LastUpdatedDateTime" String, attr_status "Status" String}
}

resource! {
  MetricAttribution MetricAttributionRef "AWS::Personalize::MetricAttribution"
    (dataset_group_arn "DatasetGroupArn" String,
    metrics "Metrics" Vec<metric_attribution::MetricAttribute>,
    metrics_output_config "MetricsOutputConfig" metric_attribution::MetricsOutputConfig,
    name "Name" String) {} {attr_metric_attribution_arn "MetricAttributionArn" String,
    attr_status "Status" String}
}
shapes! { metric_attribution "AWS::Personalize::MetricAttribution"
  MetricAttribute (event_type "EventType" String, expression "Expression" String,
    metric_name "MetricName" String) {}
  MetricsOutputConfig (role_arn "RoleArn" String)
    {s3_data_destination "S3DataDestination" S3DataDestination}
  S3DataDestination (path "Path" String) {kms_key_arn "KmsKeyArn" String}
}

resource! {
  Recommender RecommenderRef "AWS::Personalize::Recommender"
    (dataset_group_arn "DatasetGroupArn" String, name "Name" String, recipe_arn "RecipeArn" String)
    {recommender_config "RecommenderConfig" recommender::RecommenderConfig,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_date_time "CreationDateTime" String,
    attr_last_updated_date_time "LastUpdatedDateTime" String,
    attr_recommender_arn "RecommenderArn" String, attr_status "Status" String}
}
shapes! { recommender "AWS::Personalize::Recommender"
  RecommenderConfig ()
    {enable_metadata_with_recommendations "EnableMetadataWithRecommendations" bool,
    item_exploration_config "ItemExplorationConfig" Dict<String>,
    min_recommendation_requests_per_second "MinRecommendationRequestsPerSecond" i64,
    training_data_config "TrainingDataConfig" TrainingDataConfig}
  TrainingDataConfig () {excluded_dataset_columns "ExcludedDatasetColumns" Dict<Vec<String>>}
}

resource! {
  Schema SchemaRef "AWS::Personalize::Schema" (name "Name" String, schema "Schema" String)
    {domain "Domain" String, tags "Tags" Vec<cfn::Tag>} {attr_schema_arn "SchemaArn" String}
}

resource! {
  Solution SolutionRef "AWS::Personalize::Solution" (dataset_group_arn "DatasetGroupArn" String,
    name "Name" String) {event_type "EventType" String, perform_auto_ml "PerformAutoML" bool,
    perform_hpo "PerformHPO" bool, recipe_arn "RecipeArn" String,
    solution_config "SolutionConfig" solution::SolutionConfig, tags "Tags" Vec<cfn::Tag>}
    {attr_solution_arn "SolutionArn" String}
}
shapes! { solution "AWS::Personalize::Solution"
  AlgorithmHyperParameterRanges ()
    {categorical_hyper_parameter_ranges "CategoricalHyperParameterRanges" Vec<CategoricalHyperParameterRange>,
    continuous_hyper_parameter_ranges "ContinuousHyperParameterRanges" Vec<ContinuousHyperParameterRange>,
    integer_hyper_parameter_ranges "IntegerHyperParameterRanges" Vec<IntegerHyperParameterRange>}
  AutoMLConfig () {metric_name "MetricName" String, recipe_list "RecipeList" Vec<String>}
  CategoricalHyperParameterRange () {name "Name" String, values "Values" Vec<String>}
  ContinuousHyperParameterRange () {max_value "MaxValue" f64, min_value "MinValue" f64,
    name "Name" String}
  HpoConfig ()
    {algorithm_hyper_parameter_ranges "AlgorithmHyperParameterRanges" AlgorithmHyperParameterRanges,
    hpo_objective "HpoObjective" HpoObjective,
    hpo_resource_config "HpoResourceConfig" HpoResourceConfig}
  HpoObjective () {metric_name "MetricName" String, metric_regex "MetricRegex" String,
    r#type "Type" String}
  HpoResourceConfig () {max_number_of_training_jobs "MaxNumberOfTrainingJobs" String,
    max_parallel_training_jobs "MaxParallelTrainingJobs" String}
  IntegerHyperParameterRange () {max_value "MaxValue" i64, min_value "MinValue" i64,
    name "Name" String}
  SolutionConfig () {algorithm_hyper_parameters "AlgorithmHyperParameters" Dict<String>,
    auto_ml_config "AutoMLConfig" AutoMLConfig, event_value_threshold "EventValueThreshold" String,
    feature_transformation_parameters "FeatureTransformationParameters" Dict<String>,
    hpo_config "HpoConfig" HpoConfig}
}
