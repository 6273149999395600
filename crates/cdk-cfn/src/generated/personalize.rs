// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Personalize`, with the feature `personalize`.

use crate::define::*;

resource! {
  Campaign CampaignRef "AWS::Personalize::Campaign" (cfn "personalize-campaign")
    (name "Name" String as new, solution_version_arn "SolutionVersionArn" String)
    {campaign_config "CampaignConfig" campaign::CampaignConfig,
    min_provisioned_tps "MinProvisionedTPS" i64, tags "Tags" Vec<cfn::Tag>}
    {attr_campaign_arn "CampaignArn" String, attr_creation_date_time "CreationDateTime" String,
    attr_last_updated_date_time "LastUpdatedDateTime" String, attr_status "Status" String}
  mod campaign
  CampaignConfig "campaignconfig" ()
    {enable_metadata_with_recommendations "EnableMetadataWithRecommendations" bool,
    item_exploration_config "ItemExplorationConfig" Dict<String>,
    ranking_influence "RankingInfluence" Dict<f64>,
    sync_with_latest_solution_version "SyncWithLatestSolutionVersion" bool}
}

resource! {
  Dataset DatasetRef "AWS::Personalize::Dataset" (cfn "personalize-dataset")
    (dataset_group_arn "DatasetGroupArn" String as new,
    dataset_type "DatasetType" String = "Interactions`, `Items`, `Users" as new,
    name "Name" String as new, schema_arn "SchemaArn" String as new)
    {dataset_import_job "DatasetImportJob" dataset::DatasetImportJob,
    tags "Tags" Vec<cfn::Tag> as new} {attr_dataset_arn "DatasetArn" String}
  mod dataset
  DataSource "datasource" () {data_location "DataLocation" String}
  DatasetImportJob "datasetimportjob" () {dataset_arn "DatasetArn" String,
    dataset_import_job_arn "DatasetImportJobArn" String, data_source "DataSource" DataSource,
    job_name "JobName" String, role_arn "RoleArn" String}
}

resource! {
  DatasetGroup DatasetGroupRef "AWS::Personalize::DatasetGroup" (cfn "personalize-datasetgroup")
    (name "Name" String as new) {domain "Domain" String = "ECOMMERCE`, `VIDEO_ON_DEMAND" as new,
    kms_key_arn "KmsKeyArn" String as new, role_arn "RoleArn" String as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_dataset_group_arn "DatasetGroupArn" String}
}

resource! {
  EventTracker EventTrackerRef "AWS::Personalize::EventTracker" (cfn "personalize-eventtracker")
    (dataset_group_arn "DatasetGroupArn" String as new, name "Name" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_event_tracker_arn "EventTrackerArn" String,
    attr_tracking_id "TrackingId" String}
}

resource! {
  Filter FilterRef "AWS::Personalize::Filter" (cfn "personalize-filter")
    (dataset_group_arn "DatasetGroupArn" String as new,
    filter_expression "FilterExpression" String as new, name "Name" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_creation_date_time "CreationDateTime" String,
    attr_filter_arn "FilterArn" String, attr_last_updated_date_time "LastUpdatedDateTime" String,
    attr_status "Status" String}
}

resource! {
  MetricAttribution MetricAttributionRef "AWS::Personalize::MetricAttribution"
    (cfn "personalize-metricattribution") (dataset_group_arn "DatasetGroupArn" String as new,
    metrics "Metrics" Vec<metric_attribution::MetricAttribute> as new,
    metrics_output_config "MetricsOutputConfig" metric_attribution::MetricsOutputConfig,
    name "Name" String as new) {} {attr_metric_attribution_arn "MetricAttributionArn" String,
    attr_status "Status" String}
  mod metric_attribution
  MetricAttribute "metricattribute" (event_type "EventType" String as new,
    expression "Expression" String as new, metric_name "MetricName" String as new) {}
  MetricsOutputConfig "metricsoutputconfig" (role_arn "RoleArn" String)
    {s3_data_destination "S3DataDestination" S3DataDestination}
  S3DataDestination "s3datadestination" (path "Path" String) {kms_key_arn "KmsKeyArn" String}
}

resource! {
  Recommender RecommenderRef "AWS::Personalize::Recommender" (cfn "personalize-recommender")
    (dataset_group_arn "DatasetGroupArn" String as new, name "Name" String as new,
    recipe_arn "RecipeArn" String as new)
    {recommender_config "RecommenderConfig" recommender::RecommenderConfig,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_date_time "CreationDateTime" String,
    attr_last_updated_date_time "LastUpdatedDateTime" String,
    attr_recommender_arn "RecommenderArn" String, attr_status "Status" String}
  mod recommender
  RecommenderConfig "recommenderconfig" ()
    {enable_metadata_with_recommendations "EnableMetadataWithRecommendations" bool,
    item_exploration_config "ItemExplorationConfig" Dict<String>,
    min_recommendation_requests_per_second "MinRecommendationRequestsPerSecond" i64,
    training_data_config "TrainingDataConfig" TrainingDataConfig}
  TrainingDataConfig "trainingdataconfig" ()
    {excluded_dataset_columns "ExcludedDatasetColumns" Dict<Vec<String>>}
}

resource! {
  Schema SchemaRef "AWS::Personalize::Schema" (cfn "personalize-schema") (name "Name" String as new,
    schema "Schema" String as new) {domain "Domain" String = "ECOMMERCE`, `VIDEO_ON_DEMAND" as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_schema_arn "SchemaArn" String}
}

resource! {
  Solution SolutionRef "AWS::Personalize::Solution" (cfn "personalize-solution")
    (dataset_group_arn "DatasetGroupArn" String as new, name "Name" String as new)
    {event_type "EventType" String as new, perform_auto_ml "PerformAutoML" bool as new,
    perform_hpo "PerformHPO" bool as new, recipe_arn "RecipeArn" String as new,
    solution_config "SolutionConfig" solution::SolutionConfig as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_solution_arn "SolutionArn" String}
  mod solution
  AlgorithmHyperParameterRanges "algorithmhyperparameterranges" ()
    {categorical_hyper_parameter_ranges "CategoricalHyperParameterRanges" Vec<CategoricalHyperParameterRange> as new,
    continuous_hyper_parameter_ranges "ContinuousHyperParameterRanges" Vec<ContinuousHyperParameterRange> as new,
    integer_hyper_parameter_ranges "IntegerHyperParameterRanges" Vec<IntegerHyperParameterRange> as new}
  AutoMLConfig "automlconfig" () {metric_name "MetricName" String as new,
    recipe_list "RecipeList" Vec<String> as new}
  CategoricalHyperParameterRange "categoricalhyperparameterrange" () {name "Name" String as new,
    values "Values" Vec<String> as new}
  ContinuousHyperParameterRange "continuoushyperparameterrange" () {max_value "MaxValue" f64 as new,
    min_value "MinValue" f64 as new, name "Name" String as new}
  HpoConfig "hpoconfig" ()
    {algorithm_hyper_parameter_ranges "AlgorithmHyperParameterRanges" AlgorithmHyperParameterRanges as new,
    hpo_objective "HpoObjective" HpoObjective as new,
    hpo_resource_config "HpoResourceConfig" HpoResourceConfig as new}
  HpoObjective "hpoobjective" () {metric_name "MetricName" String as new,
    metric_regex "MetricRegex" String as new, r#type "Type" String = "Maximize`, `Minimize" as new}
  HpoResourceConfig "hporesourceconfig" ()
    {max_number_of_training_jobs "MaxNumberOfTrainingJobs" String as new,
    max_parallel_training_jobs "MaxParallelTrainingJobs" String as new}
  IntegerHyperParameterRange "integerhyperparameterrange" () {max_value "MaxValue" i64 as new,
    min_value "MinValue" i64 as new, name "Name" String as new}
  SolutionConfig "solutionconfig" ()
    {algorithm_hyper_parameters "AlgorithmHyperParameters" Dict<String> as new,
    auto_ml_config "AutoMLConfig" AutoMLConfig as new,
    event_value_threshold "EventValueThreshold" String as new,
    feature_transformation_parameters "FeatureTransformationParameters" Dict<String> as new,
    hpo_config "HpoConfig" HpoConfig as new}
}
