// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Evidently`, with the feature `evidently`.

use crate::cfn::define::*;

resource! {
  Experiment ExperimentRef "AWS::Evidently::Experiment"
    (metric_goals "MetricGoals" Vec<experiment::MetricGoalObject>, name "Name" String,
    online_ab_config "OnlineAbConfig" experiment::OnlineAbConfigObject, project "Project" String,
    treatments "Treatments" Vec<experiment::TreatmentObject>) {description "Description" String,
    randomization_salt "RandomizationSalt" String, remove_segment "RemoveSegment" bool,
    running_status "RunningStatus" experiment::RunningStatusObject,
    sampling_rate "SamplingRate" i64, segment "Segment" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}
shapes! { experiment "AWS::Evidently::Experiment"
  MetricGoalObject (desired_change "DesiredChange" String, entity_id_key "EntityIdKey" String,
    metric_name "MetricName" String, value_key "ValueKey" String)
    {event_pattern "EventPattern" String, unit_label "UnitLabel" String}
  OnlineAbConfigObject () {control_treatment_name "ControlTreatmentName" String,
    treatment_weights "TreatmentWeights" Vec<TreatmentToWeight>}
  RunningStatusObject (status "Status" String)
    {analysis_complete_time "AnalysisCompleteTime" String, desired_state "DesiredState" String,
    reason "Reason" String}
  TreatmentObject (feature "Feature" String, treatment_name "TreatmentName" String,
    variation "Variation" String) {description "Description" String}
  TreatmentToWeight (split_weight "SplitWeight" i64, treatment "Treatment" String) {}
}

resource! {
  Feature FeatureRef "AWS::Evidently::Feature" (name "Name" String, project "Project" String,
    variations "Variations" Vec<feature::VariationObject>)
    {default_variation "DefaultVariation" String, description "Description" String,
    entity_overrides "EntityOverrides" Vec<feature::EntityOverride>,
    evaluation_strategy "EvaluationStrategy" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}
shapes! { feature "AWS::Evidently::Feature"
  EntityOverride () {entity_id "EntityId" String, variation "Variation" String}
  VariationObject (variation_name "VariationName" String) {boolean_value "BooleanValue" bool,
    double_value "DoubleValue" f64, long_value "LongValue" f64, string_value "StringValue" String}
}

resource! {
  Launch LaunchRef "AWS::Evidently::Launch" (groups "Groups" Vec<launch::LaunchGroupObject>,
    name "Name" String, project "Project" String,
    scheduled_splits_config "ScheduledSplitsConfig" Vec<launch::StepConfig>)
    {description "Description" String,
    execution_status "ExecutionStatus" launch::ExecutionStatusObject,
    metric_monitors "MetricMonitors" Vec<launch::MetricDefinitionObject>,
    randomization_salt "RandomizationSalt" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}
shapes! { launch "AWS::Evidently::Launch"
  ExecutionStatusObject (status "Status" String) {desired_state "DesiredState" String,
    reason "Reason" String}
  GroupToWeight (group_name "GroupName" String, split_weight "SplitWeight" i64) {}
  LaunchGroupObject (feature "Feature" String, group_name "GroupName" String,
    variation "Variation" String) {description "Description" String}
  MetricDefinitionObject (entity_id_key "EntityIdKey" String, metric_name "MetricName" String,
    value_key "ValueKey" String) {event_pattern "EventPattern" String,
    unit_label "UnitLabel" String}
  SegmentOverride (evaluation_order "EvaluationOrder" i64, segment "Segment" String,
    weights "Weights" Vec<GroupToWeight>) {}
  StepConfig (group_weights "GroupWeights" Vec<GroupToWeight>, start_time "StartTime" String)
    {segment_overrides "SegmentOverrides" Vec<SegmentOverride>}
}

resource! {
  Project ProjectRef "AWS::Evidently::Project" (name "Name" String)
    {app_config_resource "AppConfigResource" project::AppConfigResourceObject,
    data_delivery "DataDelivery" project::DataDeliveryObject, description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { project "AWS::Evidently::Project"
  AppConfigResourceObject (application_id "ApplicationId" String,
    environment_id "EnvironmentId" String) {}
  DataDeliveryObject () {log_group "LogGroup" String, s3 "S3" S3Destination}
  S3Destination (bucket_name "BucketName" String) {prefix "Prefix" String}
}

resource! {
  Segment SegmentRef "AWS::Evidently::Segment" (name "Name" String)
    {description "Description" String, pattern "Pattern" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}
