// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AutoScalingPlans`, with the feature `autoscalingplans`.

use crate::define::*;

resource! {
  ScalingPlan ScalingPlanRef "AWS::AutoScalingPlans::ScalingPlan"
    (cfn "autoscalingplans-scalingplan")
    (application_source "ApplicationSource" scaling_plan::ApplicationSource,
    scaling_instructions "ScalingInstructions" Vec<scaling_plan::ScalingInstruction>) {}
    {attr_scaling_plan_arn "ScalingPlanArn" String, attr_scaling_plan_name "ScalingPlanName" String,
    attr_scaling_plan_version "ScalingPlanVersion" String}
  mod scaling_plan
  ApplicationSource "applicationsource" ()
    {cloud_formation_stack_arn "CloudFormationStackARN" String,
    tag_filters "TagFilters" Vec<TagFilter>}
  CustomizedLoadMetricSpecification "customizedloadmetricspecification"
    (metric_name "MetricName" String, namespace "Namespace" String, statistic "Statistic" String)
    {dimensions "Dimensions" Vec<MetricDimension>, unit "Unit" String}
  CustomizedScalingMetricSpecification "customizedscalingmetricspecification"
    (metric_name "MetricName" String, namespace "Namespace" String, statistic "Statistic" String)
    {dimensions "Dimensions" Vec<MetricDimension>, unit "Unit" String}
  MetricDimension "metricdimension" (name "Name" String, value "Value" String) {}
  PredefinedLoadMetricSpecification "predefinedloadmetricspecification"
    (predefined_load_metric_type "PredefinedLoadMetricType" String)
    {resource_label "ResourceLabel" String}
  PredefinedScalingMetricSpecification "predefinedscalingmetricspecification"
    (predefined_scaling_metric_type "PredefinedScalingMetricType" String)
    {resource_label "ResourceLabel" String}
  ScalingInstruction "scalinginstruction" (max_capacity "MaxCapacity" i64,
    min_capacity "MinCapacity" i64, resource_id "ResourceId" String,
    scalable_dimension "ScalableDimension" String, service_namespace "ServiceNamespace" String,
    target_tracking_configurations "TargetTrackingConfigurations" Vec<TargetTrackingConfiguration>)
    {customized_load_metric_specification "CustomizedLoadMetricSpecification" CustomizedLoadMetricSpecification,
    disable_dynamic_scaling "DisableDynamicScaling" bool,
    predefined_load_metric_specification "PredefinedLoadMetricSpecification" PredefinedLoadMetricSpecification,
    predictive_scaling_max_capacity_behavior "PredictiveScalingMaxCapacityBehavior" String,
    predictive_scaling_max_capacity_buffer "PredictiveScalingMaxCapacityBuffer" i64,
    predictive_scaling_mode "PredictiveScalingMode" String,
    scaling_policy_update_behavior "ScalingPolicyUpdateBehavior" String,
    scheduled_action_buffer_time "ScheduledActionBufferTime" i64}
  TagFilter "tagfilter" (key "Key" String) {values "Values" Vec<String>}
  TargetTrackingConfiguration "targettrackingconfiguration" (target_value "TargetValue" f64)
    {customized_scaling_metric_specification "CustomizedScalingMetricSpecification" CustomizedScalingMetricSpecification,
    disable_scale_in "DisableScaleIn" bool, estimated_instance_warmup "EstimatedInstanceWarmup" i64,
    predefined_scaling_metric_specification "PredefinedScalingMetricSpecification" PredefinedScalingMetricSpecification,
    scale_in_cooldown "ScaleInCooldown" i64, scale_out_cooldown "ScaleOutCooldown" i64}
}
