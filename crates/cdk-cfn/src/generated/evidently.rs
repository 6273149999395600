// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Evidently`, with the feature `evidently`.

use crate::define::*;

resource! {
  Experiment ExperimentRef "AWS::Evidently::Experiment" (cfn "evidently-experiment")
    (metric_goals "MetricGoals" Vec<experiment::MetricGoalObject>, name "Name" String as new,
    online_ab_config "OnlineAbConfig" experiment::OnlineAbConfigObject,
    project "Project" String as new, treatments "Treatments" Vec<experiment::TreatmentObject>)
    {description "Description" String, randomization_salt "RandomizationSalt" String,
    remove_segment "RemoveSegment" bool,
    running_status "RunningStatus" experiment::RunningStatusObject,
    sampling_rate "SamplingRate" i64, segment "Segment" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
  mod experiment
  MetricGoalObject "metricgoalobject"
    (desired_change "DesiredChange" String = "INCREASE`, `DECREASE",
    entity_id_key "EntityIdKey" String, metric_name "MetricName" String,
    value_key "ValueKey" String) {event_pattern "EventPattern" String,
    unit_label "UnitLabel" String}
  OnlineAbConfigObject "onlineabconfigobject" ()
    {control_treatment_name "ControlTreatmentName" String,
    treatment_weights "TreatmentWeights" Vec<TreatmentToWeight>}
  RunningStatusObject "runningstatusobject" (status "Status" String)
    {analysis_complete_time "AnalysisCompleteTime" String, desired_state "DesiredState" String,
    reason "Reason" String}
  TreatmentObject "treatmentobject" (feature "Feature" String,
    treatment_name "TreatmentName" String, variation "Variation" String)
    {description "Description" String}
  TreatmentToWeight "treatmenttoweight" (split_weight "SplitWeight" i64,
    treatment "Treatment" String) {}
}

resource! {
  Feature FeatureRef "AWS::Evidently::Feature" (cfn "evidently-feature") (name "Name" String as new,
    project "Project" String as new, variations "Variations" Vec<feature::VariationObject>)
    {default_variation "DefaultVariation" String, description "Description" String,
    entity_overrides "EntityOverrides" Vec<feature::EntityOverride>,
    evaluation_strategy "EvaluationStrategy" String = "ALL_RULES`, `DEFAULT_VARIATION",
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod feature
  EntityOverride "entityoverride" () {entity_id "EntityId" String, variation "Variation" String}
  VariationObject "variationobject" (variation_name "VariationName" String)
    {boolean_value "BooleanValue" bool, double_value "DoubleValue" f64, long_value "LongValue" f64,
    string_value "StringValue" String}
}

resource! {
  Launch LaunchRef "AWS::Evidently::Launch" (cfn "evidently-launch")
    (groups "Groups" Vec<launch::LaunchGroupObject>, name "Name" String as new,
    project "Project" String as new,
    scheduled_splits_config "ScheduledSplitsConfig" Vec<launch::StepConfig>)
    {description "Description" String,
    execution_status "ExecutionStatus" launch::ExecutionStatusObject,
    metric_monitors "MetricMonitors" Vec<launch::MetricDefinitionObject>,
    randomization_salt "RandomizationSalt" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
  mod launch
  ExecutionStatusObject "executionstatusobject" (status "Status" String)
    {desired_state "DesiredState" String, reason "Reason" String}
  GroupToWeight "grouptoweight" (group_name "GroupName" String, split_weight "SplitWeight" i64) {}
  LaunchGroupObject "launchgroupobject" (feature "Feature" String, group_name "GroupName" String,
    variation "Variation" String) {description "Description" String}
  MetricDefinitionObject "metricdefinitionobject" (entity_id_key "EntityIdKey" String,
    metric_name "MetricName" String, value_key "ValueKey" String)
    {event_pattern "EventPattern" String, unit_label "UnitLabel" String}
  SegmentOverride "segmentoverride" (evaluation_order "EvaluationOrder" i64,
    segment "Segment" String, weights "Weights" Vec<GroupToWeight>) {}
  StepConfig "stepconfig" (group_weights "GroupWeights" Vec<GroupToWeight>,
    start_time "StartTime" String) {segment_overrides "SegmentOverrides" Vec<SegmentOverride>}
}

resource! {
  Project ProjectRef "AWS::Evidently::Project" (cfn "evidently-project") (name "Name" String as new)
    {app_config_resource "AppConfigResource" project::AppConfigResourceObject,
    data_delivery "DataDelivery" project::DataDeliveryObject, description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod project
  AppConfigResourceObject "appconfigresourceobject" (application_id "ApplicationId" String,
    environment_id "EnvironmentId" String) {}
  DataDeliveryObject "datadeliveryobject" () {log_group "LogGroup" String, s3 "S3" S3Destination}
  S3Destination "s3destination" (bucket_name "BucketName" String) {prefix "Prefix" String}
}

resource! {
  Segment SegmentRef "AWS::Evidently::Segment" (cfn "evidently-segment") (name "Name" String)
    {description "Description" String, pattern "Pattern" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}
