// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ApplicationAutoScaling`, with the feature `applicationautoscaling`.

use crate::define::*;

resource! {
  ScalableTarget ScalableTargetRef "AWS::ApplicationAutoScaling::ScalableTarget"
    (cfn "applicationautoscaling-scalabletarget") (max_capacity "MaxCapacity" i64,
    min_capacity "MinCapacity" i64, resource_id "ResourceId" String as new,
    scalable_dimension "ScalableDimension" String as new,
    service_namespace "ServiceNamespace" String as new) {role_arn "RoleARN" String,
    scheduled_actions "ScheduledActions" Vec<scalable_target::ScheduledAction>,
    suspended_state "SuspendedState" scalable_target::SuspendedState, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
  mod scalable_target
  ScalableTargetAction "scalabletargetaction" () {max_capacity "MaxCapacity" i64,
    min_capacity "MinCapacity" i64}
  ScheduledAction "scheduledaction" (schedule "Schedule" String,
    scheduled_action_name "ScheduledActionName" String) {end_time "EndTime" String,
    scalable_target_action "ScalableTargetAction" ScalableTargetAction,
    start_time "StartTime" String, timezone "Timezone" String}
  SuspendedState "suspendedstate" () {dynamic_scaling_in_suspended "DynamicScalingInSuspended" bool,
    dynamic_scaling_out_suspended "DynamicScalingOutSuspended" bool,
    scheduled_scaling_suspended "ScheduledScalingSuspended" bool}
}

resource! {
  ScalingPolicy ScalingPolicyRef "AWS::ApplicationAutoScaling::ScalingPolicy"
    (cfn "applicationautoscaling-scalingpolicy") (policy_name "PolicyName" String as new,
    policy_type "PolicyType" String)
    {predictive_scaling_policy_configuration "PredictiveScalingPolicyConfiguration" scaling_policy::PredictiveScalingPolicyConfiguration,
    resource_id "ResourceId" String as new, scalable_dimension "ScalableDimension" String as new,
    scaling_target_id "ScalingTargetId" String as new,
    service_namespace "ServiceNamespace" String as new,
    step_scaling_policy_configuration "StepScalingPolicyConfiguration" scaling_policy::StepScalingPolicyConfiguration,
    target_tracking_scaling_policy_configuration "TargetTrackingScalingPolicyConfiguration" scaling_policy::TargetTrackingScalingPolicyConfiguration}
    {attr_arn "Arn" String}
  mod scaling_policy
  CustomizedMetricSpecification "customizedmetricspecification" ()
    {dimensions "Dimensions" Vec<MetricDimension>, metric_name "MetricName" String,
    metrics "Metrics" Vec<TargetTrackingMetricDataQuery>, namespace "Namespace" String,
    statistic "Statistic" String, unit "Unit" String}
  MetricDimension "metricdimension" (name "Name" String, value "Value" String) {}
  PredefinedMetricSpecification "predefinedmetricspecification"
    (predefined_metric_type "PredefinedMetricType" String) {resource_label "ResourceLabel" String}
  PredictiveScalingCustomizedCapacityMetric "predictivescalingcustomizedcapacitymetric"
    (metric_data_queries "MetricDataQueries" Vec<PredictiveScalingMetricDataQuery>) {}
  PredictiveScalingCustomizedLoadMetric "predictivescalingcustomizedloadmetric"
    (metric_data_queries "MetricDataQueries" Vec<PredictiveScalingMetricDataQuery>) {}
  PredictiveScalingCustomizedScalingMetric "predictivescalingcustomizedscalingmetric"
    (metric_data_queries "MetricDataQueries" Vec<PredictiveScalingMetricDataQuery>) {}
  PredictiveScalingMetric "predictivescalingmetric" ()
    {dimensions "Dimensions" Vec<PredictiveScalingMetricDimension>, metric_name "MetricName" String,
    namespace "Namespace" String}
  PredictiveScalingMetricDataQuery "predictivescalingmetricdataquery" ()
    {expression "Expression" String, id "Id" String, label "Label" String,
    metric_stat "MetricStat" PredictiveScalingMetricStat, return_data "ReturnData" bool}
  PredictiveScalingMetricDimension "predictivescalingmetricdimension" () {name "Name" String,
    value "Value" String}
  PredictiveScalingMetricSpecification "predictivescalingmetricspecification"
    (target_value "TargetValue" f64)
    {customized_capacity_metric_specification "CustomizedCapacityMetricSpecification" PredictiveScalingCustomizedCapacityMetric,
    customized_load_metric_specification "CustomizedLoadMetricSpecification" PredictiveScalingCustomizedLoadMetric,
    customized_scaling_metric_specification "CustomizedScalingMetricSpecification" PredictiveScalingCustomizedScalingMetric,
    predefined_load_metric_specification "PredefinedLoadMetricSpecification" PredictiveScalingPredefinedLoadMetric,
    predefined_metric_pair_specification "PredefinedMetricPairSpecification" PredictiveScalingPredefinedMetricPair,
    predefined_scaling_metric_specification "PredefinedScalingMetricSpecification" PredictiveScalingPredefinedScalingMetric}
  PredictiveScalingMetricStat "predictivescalingmetricstat" ()
    {metric "Metric" PredictiveScalingMetric, stat "Stat" String, unit "Unit" String}
  PredictiveScalingPolicyConfiguration "predictivescalingpolicyconfiguration"
    (metric_specifications "MetricSpecifications" Vec<PredictiveScalingMetricSpecification>)
    {max_capacity_breach_behavior "MaxCapacityBreachBehavior" String,
    max_capacity_buffer "MaxCapacityBuffer" i64, mode "Mode" String,
    scheduling_buffer_time "SchedulingBufferTime" i64}
  PredictiveScalingPredefinedLoadMetric "predictivescalingpredefinedloadmetric"
    (predefined_metric_type "PredefinedMetricType" String) {resource_label "ResourceLabel" String}
  PredictiveScalingPredefinedMetricPair "predictivescalingpredefinedmetricpair"
    (predefined_metric_type "PredefinedMetricType" String) {resource_label "ResourceLabel" String}
  PredictiveScalingPredefinedScalingMetric "predictivescalingpredefinedscalingmetric"
    (predefined_metric_type "PredefinedMetricType" String) {resource_label "ResourceLabel" String}
  StepAdjustment "stepadjustment" (scaling_adjustment "ScalingAdjustment" i64)
    {metric_interval_lower_bound "MetricIntervalLowerBound" f64,
    metric_interval_upper_bound "MetricIntervalUpperBound" f64}
  StepScalingPolicyConfiguration "stepscalingpolicyconfiguration" ()
    {adjustment_type "AdjustmentType" String, cooldown "Cooldown" i64,
    metric_aggregation_type "MetricAggregationType" String,
    min_adjustment_magnitude "MinAdjustmentMagnitude" i64,
    step_adjustments "StepAdjustments" Vec<StepAdjustment>}
  TargetTrackingMetric "targettrackingmetric" ()
    {dimensions "Dimensions" Vec<TargetTrackingMetricDimension>, metric_name "MetricName" String,
    namespace "Namespace" String}
  TargetTrackingMetricDataQuery "targettrackingmetricdataquery" () {expression "Expression" String,
    id "Id" String, label "Label" String, metric_stat "MetricStat" TargetTrackingMetricStat,
    return_data "ReturnData" bool}
  TargetTrackingMetricDimension "targettrackingmetricdimension" () {name "Name" String,
    value "Value" String}
  TargetTrackingMetricStat "targettrackingmetricstat" () {metric "Metric" TargetTrackingMetric,
    stat "Stat" String, unit "Unit" String}
  TargetTrackingScalingPolicyConfiguration "targettrackingscalingpolicyconfiguration"
    (target_value "TargetValue" f64)
    {customized_metric_specification "CustomizedMetricSpecification" CustomizedMetricSpecification,
    disable_scale_in "DisableScaleIn" bool,
    predefined_metric_specification "PredefinedMetricSpecification" PredefinedMetricSpecification,
    scale_in_cooldown "ScaleInCooldown" i64, scale_out_cooldown "ScaleOutCooldown" i64}
}
