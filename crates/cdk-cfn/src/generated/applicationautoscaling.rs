// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ApplicationAutoScaling`, with the feature `applicationautoscaling`.

use crate::cfn::define::*;

resource! {
  ScalableTarget ScalableTargetRef "AWS::ApplicationAutoScaling::ScalableTarget"
    (max_capacity "MaxCapacity" i64, min_capacity "MinCapacity" i64,
    resource_id "ResourceId" String, scalable_dimension "ScalableDimension" String,
    service_namespace "ServiceNamespace" String) {role_arn "RoleARN" String,
    scheduled_actions "ScheduledActions" Vec<scalable_target::ScheduledAction>,
    suspended_state "SuspendedState" scalable_target::SuspendedState, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
}
shapes! { scalable_target "AWS::ApplicationAutoScaling::ScalableTarget"
  ScalableTargetAction () {max_capacity "MaxCapacity" i64, min_capacity "MinCapacity" i64}
  ScheduledAction (schedule "Schedule" String, scheduled_action_name "ScheduledActionName" String)
    {end_time "EndTime" String, scalable_target_action "ScalableTargetAction" ScalableTargetAction,
    start_time "StartTime" String, timezone "Timezone" String}
  SuspendedState () {dynamic_scaling_in_suspended "DynamicScalingInSuspended" bool,
    dynamic_scaling_out_suspended "DynamicScalingOutSuspended" bool,
    scheduled_scaling_suspended "ScheduledScalingSuspended" bool}
}

resource! {
  ScalingPolicy ScalingPolicyRef "AWS::ApplicationAutoScaling::ScalingPolicy"
    (policy_name "PolicyName" String, policy_type "PolicyType" String)
    {predictive_scaling_policy_configuration "PredictiveScalingPolicyConfiguration" scaling_policy::PredictiveScalingPolicyConfiguration,
    resource_id "ResourceId" String, scalable_dimension "ScalableDimension" String,
    scaling_target_id "ScalingTargetId" String, service_namespace "ServiceNamespace" String,
    step_scaling_policy_configuration "StepScalingPolicyConfiguration" scaling_policy::StepScalingPolicyConfiguration,
    target_tracking_scaling_policy_configuration "TargetTrackingScalingPolicyConfiguration" scaling_policy::TargetTrackingScalingPolicyConfiguration}
    {attr_arn "Arn" String}
}
shapes! { scaling_policy "AWS::ApplicationAutoScaling::ScalingPolicy"
  CustomizedMetricSpecification () {dimensions "Dimensions" Vec<MetricDimension>,
    metric_name "MetricName" String, metrics "Metrics" Vec<TargetTrackingMetricDataQuery>,
    namespace "Namespace" String, statistic "Statistic" String, unit "Unit" String}
  MetricDimension (name "Name" String, value "Value" String) {}
  PredefinedMetricSpecification (predefined_metric_type "PredefinedMetricType" String)
    {resource_label "ResourceLabel" String}
  PredictiveScalingCustomizedCapacityMetric
    (metric_data_queries "MetricDataQueries" Vec<PredictiveScalingMetricDataQuery>) {}
  PredictiveScalingCustomizedLoadMetric
    (metric_data_queries "MetricDataQueries" Vec<PredictiveScalingMetricDataQuery>) {}
  PredictiveScalingCustomizedScalingMetric
    (metric_data_queries "MetricDataQueries" Vec<PredictiveScalingMetricDataQuery>) {}
  PredictiveScalingMetric () {dimensions "Dimensions" Vec<PredictiveScalingMetricDimension>,
    metric_name "MetricName" String, namespace "Namespace" String}
  PredictiveScalingMetricDataQuery () {expression "Expression" String, id "Id" String,
    label "Label" String, metric_stat "MetricStat" PredictiveScalingMetricStat,
    return_data "ReturnData" bool}
  PredictiveScalingMetricDimension () {name "Name" String, value "Value" String}
  PredictiveScalingMetricSpecification (target_value "TargetValue" f64)
    {customized_capacity_metric_specification "CustomizedCapacityMetricSpecification" PredictiveScalingCustomizedCapacityMetric,
    customized_load_metric_specification "CustomizedLoadMetricSpecification" PredictiveScalingCustomizedLoadMetric,
    customized_scaling_metric_specification "CustomizedScalingMetricSpecification" PredictiveScalingCustomizedScalingMetric,
    predefined_load_metric_specification "PredefinedLoadMetricSpecification" PredictiveScalingPredefinedLoadMetric,
    predefined_metric_pair_specification "PredefinedMetricPairSpecification" PredictiveScalingPredefinedMetricPair,
    predefined_scaling_metric_specification "PredefinedScalingMetricSpecification" PredictiveScalingPredefinedScalingMetric}
  PredictiveScalingMetricStat () {metric "Metric" PredictiveScalingMetric, stat "Stat" String,
    unit "Unit" String}
  PredictiveScalingPolicyConfiguration
    (metric_specifications "MetricSpecifications" Vec<PredictiveScalingMetricSpecification>)
    {max_capacity_breach_behavior "MaxCapacityBreachBehavior" String,
    max_capacity_buffer "MaxCapacityBuffer" i64, mode "Mode" String,
    scheduling_buffer_time "SchedulingBufferTime" i64}
  PredictiveScalingPredefinedLoadMetric (predefined_metric_type "PredefinedMetricType" String)
    {resource_label "ResourceLabel" String}
  PredictiveScalingPredefinedMetricPair (predefined_metric_type "PredefinedMetricType" String)
    {resource_label "ResourceLabel" String}
  PredictiveScalingPredefinedScalingMetric (predefined_metric_type "PredefinedMetricType" String)
    {resource_label "ResourceLabel" String}
  StepAdjustment (scaling_adjustment "ScalingAdjustment" i64)
    {metric_interval_lower_bound "MetricIntervalLowerBound" f64,
    metric_interval_upper_bound "MetricIntervalUpperBound" f64}
  StepScalingPolicyConfiguration () {adjustment_type "AdjustmentType" String,
    cooldown "Cooldown" i64, metric_aggregation_type "MetricAggregationType" String,
    min_adjustment_magnitude "MinAdjustmentMagnitude" i64,
    step_adjustments "StepAdjustments" Vec<StepAdjustment>}
  TargetTrackingMetric () {dimensions "Dimensions" Vec<TargetTrackingMetricDimension>,
    metric_name "MetricName" String, namespace "Namespace" String}
  TargetTrackingMetricDataQuery () {expression "Expression" String, id "Id" String,
    label "Label" String, metric_stat "MetricStat" TargetTrackingMetricStat,
    return_data "ReturnData" bool}
  TargetTrackingMetricDimension () {name "Name" String, value "Value" String}
  TargetTrackingMetricStat () {metric "Metric" TargetTrackingMetric, stat "Stat" String,
    unit "Unit" String}
  TargetTrackingScalingPolicyConfiguration (target_value "TargetValue" f64)
    {customized_metric_specification "CustomizedMetricSpecification" CustomizedMetricSpecification,
    disable_scale_in "DisableScaleIn" bool,
    predefined_metric_specification "PredefinedMetricSpecification" PredefinedMetricSpecification,
    scale_in_cooldown "ScaleInCooldown" i64, scale_out_cooldown "ScaleOutCooldown" i64}
}
