// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AutoScaling`, with the feature `autoscaling`.

use crate::define::*;

resource! {
  AutoScalingGroup AutoScalingGroupRef "AWS::AutoScaling::AutoScalingGroup"
    (cfn "autoscaling-autoscalinggroup") (max_size "MaxSize" String, min_size "MinSize" String)
    {auto_scaling_group_name "AutoScalingGroupName" String as new,
    availability_zone_distribution "AvailabilityZoneDistribution" auto_scaling_group::AvailabilityZoneDistribution,
    availability_zone_ids "AvailabilityZoneIds" Vec<String>,
    availability_zone_impairment_policy "AvailabilityZoneImpairmentPolicy" auto_scaling_group::AvailabilityZoneImpairmentPolicy,
    availability_zones "AvailabilityZones" Vec<String>, capacity_rebalance "CapacityRebalance" bool,
    capacity_reservation_specification "CapacityReservationSpecification" auto_scaling_group::CapacityReservationSpecification,
    context "Context" String, cooldown "Cooldown" String,
    default_instance_warmup "DefaultInstanceWarmup" i64,
    deletion_protection "DeletionProtection" String, desired_capacity "DesiredCapacity" String,
    desired_capacity_type "DesiredCapacityType" String,
    health_check_grace_period "HealthCheckGracePeriod" i64,
    health_check_type "HealthCheckType" String, instance_id "InstanceId" String as new,
    instance_lifecycle_policy "InstanceLifecyclePolicy" auto_scaling_group::InstanceLifecyclePolicy,
    instance_maintenance_policy "InstanceMaintenancePolicy" auto_scaling_group::InstanceMaintenancePolicy,
    launch_configuration_name "LaunchConfigurationName" String,
    launch_template "LaunchTemplate" auto_scaling_group::LaunchTemplateSpecification,
    lifecycle_hook_specification_list "LifecycleHookSpecificationList" Vec<auto_scaling_group::LifecycleHookSpecification>,
    load_balancer_names "LoadBalancerNames" Vec<String>,
    max_instance_lifetime "MaxInstanceLifetime" i64,
    metrics_collection "MetricsCollection" Vec<auto_scaling_group::MetricsCollection>,
    mixed_instances_policy "MixedInstancesPolicy" auto_scaling_group::MixedInstancesPolicy,
    new_instances_protected_from_scale_in "NewInstancesProtectedFromScaleIn" bool,
    notification_configuration "NotificationConfiguration" auto_scaling_group::NotificationConfiguration,
    notification_configurations "NotificationConfigurations" Vec<auto_scaling_group::NotificationConfiguration>,
    placement_group "PlacementGroup" String, service_linked_role_arn "ServiceLinkedRoleARN" String,
    skip_zonal_shift_validation "SkipZonalShiftValidation" bool,
    tags "Tags" Vec<auto_scaling_group::TagProperty>,
    target_group_arns "TargetGroupARNs" Vec<String>,
    termination_policies "TerminationPolicies" Vec<String>,
    traffic_sources "TrafficSources" Vec<auto_scaling_group::TrafficSourceIdentifier>,
    vpc_zone_identifier "VPCZoneIdentifier" Vec<String>}
    {attr_auto_scaling_group_arn "AutoScalingGroupARN" String}
  mod auto_scaling_group
  AcceleratorCountRequest "acceleratorcountrequest" () {max "Max" i64, min "Min" i64}
  AcceleratorTotalMemoryMiBRequest "acceleratortotalmemorymibrequest" () {max "Max" i64,
    min "Min" i64}
  AvailabilityZoneDistribution "availabilityzonedistribution" ()
    {capacity_distribution_strategy "CapacityDistributionStrategy" String = "balanced-best-effort`, `balanced-only`, `reservations-then-balanced"}
  AvailabilityZoneImpairmentPolicy "availabilityzoneimpairmentpolicy"
    (impaired_zone_health_check_behavior "ImpairedZoneHealthCheckBehavior" String = "IgnoreUnhealthy`, `ReplaceUnhealthy",
    zonal_shift_enabled "ZonalShiftEnabled" bool) {}
  BaselineEbsBandwidthMbpsRequest "baselineebsbandwidthmbpsrequest" () {max "Max" i64,
    min "Min" i64}
  BaselinePerformanceFactorsRequest "baselineperformancefactorsrequest" ()
    {cpu "Cpu" CpuPerformanceFactorRequest}
  CapacityReservationSpecification "capacityreservationspecification"
    (capacity_reservation_preference "CapacityReservationPreference" String)
    {capacity_reservation_target "CapacityReservationTarget" CapacityReservationTarget}
  CapacityReservationTarget "capacityreservationtarget" ()
    {capacity_reservation_ids "CapacityReservationIds" Vec<String>,
    capacity_reservation_resource_group_arns "CapacityReservationResourceGroupArns" Vec<String>}
  CpuPerformanceFactorRequest "cpuperformancefactorrequest" ()
    {references "References" Vec<PerformanceFactorReferenceRequest>}
  DistributionSegment "distributionsegment"
    (target_capacity_types "TargetCapacityTypes" Vec<String> = "on-demand-capacity-reservation`, `capacity-block`, `interruptible-capacity-reservation`, `on-demand")
    {}
  InstanceLifecyclePolicy "instancelifecyclepolicy" ()
    {retention_triggers "RetentionTriggers" RetentionTriggers}
  InstanceMaintenancePolicy "instancemaintenancepolicy" ()
    {max_healthy_percentage "MaxHealthyPercentage" i64,
    min_healthy_percentage "MinHealthyPercentage" i64}
  InstanceRequirements "instancerequirements" (memory_mi_b "MemoryMiB" MemoryMiBRequest,
    v_cpu_count "VCpuCount" VCpuCountRequest)
    {accelerator_count "AcceleratorCount" AcceleratorCountRequest,
    accelerator_manufacturers "AcceleratorManufacturers" Vec<String>,
    accelerator_names "AcceleratorNames" Vec<String>,
    accelerator_total_memory_mi_b "AcceleratorTotalMemoryMiB" AcceleratorTotalMemoryMiBRequest,
    accelerator_types "AcceleratorTypes" Vec<String>,
    allowed_instance_types "AllowedInstanceTypes" Vec<String>, bare_metal "BareMetal" String,
    baseline_ebs_bandwidth_mbps "BaselineEbsBandwidthMbps" BaselineEbsBandwidthMbpsRequest,
    baseline_performance_factors "BaselinePerformanceFactors" BaselinePerformanceFactorsRequest,
    burstable_performance "BurstablePerformance" String,
    cpu_manufacturers "CpuManufacturers" Vec<String>,
    excluded_instance_types "ExcludedInstanceTypes" Vec<String>,
    instance_generations "InstanceGenerations" Vec<String>, local_storage "LocalStorage" String,
    local_storage_types "LocalStorageTypes" Vec<String>,
    max_spot_price_as_percentage_of_optimal_on_demand_price "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice" i64,
    memory_gi_b_per_v_cpu "MemoryGiBPerVCpu" MemoryGiBPerVCpuRequest,
    network_bandwidth_gbps "NetworkBandwidthGbps" NetworkBandwidthGbpsRequest,
    network_interface_count "NetworkInterfaceCount" NetworkInterfaceCountRequest,
    on_demand_max_price_percentage_over_lowest_price "OnDemandMaxPricePercentageOverLowestPrice" i64,
    require_hibernate_support "RequireHibernateSupport" bool,
    spot_max_price_percentage_over_lowest_price "SpotMaxPricePercentageOverLowestPrice" i64,
    total_local_storage_gb "TotalLocalStorageGB" TotalLocalStorageGBRequest}
  InstancesDistribution "instancesdistribution" ()
    {distribution_segments "DistributionSegments" Vec<DistributionSegment>,
    on_demand_allocation_strategy "OnDemandAllocationStrategy" String,
    on_demand_base_capacity "OnDemandBaseCapacity" i64,
    on_demand_percentage_above_base_capacity "OnDemandPercentageAboveBaseCapacity" i64,
    spot_allocation_strategy "SpotAllocationStrategy" String,
    spot_instance_pools "SpotInstancePools" i64, spot_max_price "SpotMaxPrice" String}
  LaunchTemplate "launchtemplate"
    (launch_template_specification "LaunchTemplateSpecification" LaunchTemplateSpecification)
    {overrides "Overrides" Vec<LaunchTemplateOverrides>}
  LaunchTemplateOverrides "launchtemplateoverrides" () {image_id "ImageId" String,
    instance_requirements "InstanceRequirements" InstanceRequirements,
    instance_type "InstanceType" String,
    launch_template_specification "LaunchTemplateSpecification" LaunchTemplateSpecification,
    weighted_capacity "WeightedCapacity" String}
  LaunchTemplateSpecification "launchtemplatespecification" (version "Version" String)
    {launch_template_id "LaunchTemplateId" String, launch_template_name "LaunchTemplateName" String}
  LifecycleHookSpecification "lifecyclehookspecification"
    (lifecycle_hook_name "LifecycleHookName" String,
    lifecycle_transition "LifecycleTransition" String) {default_result "DefaultResult" String,
    heartbeat_timeout "HeartbeatTimeout" i64, notification_metadata "NotificationMetadata" String,
    notification_target_arn "NotificationTargetARN" String, role_arn "RoleARN" String}
  MemoryGiBPerVCpuRequest "memorygibpervcpurequest" () {max "Max" f64, min "Min" f64}
  MemoryMiBRequest "memorymibrequest" () {max "Max" i64, min "Min" i64}
  MetricsCollection "metricscollection" (granularity "Granularity" String)
    {metrics "Metrics" Vec<String>}
  MixedInstancesPolicy "mixedinstancespolicy" (launch_template "LaunchTemplate" LaunchTemplate)
    {instances_distribution "InstancesDistribution" InstancesDistribution}
  NetworkBandwidthGbpsRequest "networkbandwidthgbpsrequest" () {max "Max" f64, min "Min" f64}
  NetworkInterfaceCountRequest "networkinterfacecountrequest" () {max "Max" i64, min "Min" i64}
  NotificationConfiguration "notificationconfiguration" (topic_arn "TopicARN" String)
    {notification_types "NotificationTypes" Vec<String>}
  PerformanceFactorReferenceRequest "performancefactorreferencerequest" ()
    {instance_family "InstanceFamily" String}
  RetentionTriggers "retentiontriggers" () {terminate_hook_abandon "TerminateHookAbandon" String}
  TagProperty "tagproperty" (key "Key" String, propagate_at_launch "PropagateAtLaunch" bool,
    value "Value" String) {}
  TotalLocalStorageGBRequest "totallocalstoragegbrequest" () {max "Max" f64, min "Min" f64}
  TrafficSourceIdentifier "trafficsourceidentifier" (identifier "Identifier" String,
    r#type "Type" String) {}
  VCpuCountRequest "vcpucountrequest" () {max "Max" i64, min "Min" i64}
}

resource! {
  LaunchConfiguration LaunchConfigurationRef "AWS::AutoScaling::LaunchConfiguration"
    (cfn "autoscaling-launchconfiguration") (image_id "ImageId" String as new,
    instance_type "InstanceType" String as new)
    {associate_public_ip_address "AssociatePublicIpAddress" bool as new,
    block_device_mappings "BlockDeviceMappings" Vec<launch_configuration::BlockDeviceMapping> as new,
    classic_link_vpc_id "ClassicLinkVPCId" String as new,
    classic_link_vpc_security_groups "ClassicLinkVPCSecurityGroups" Vec<String> as new,
    ebs_optimized "EbsOptimized" bool as new,
    iam_instance_profile "IamInstanceProfile" String as new, instance_id "InstanceId" String as new,
    instance_monitoring "InstanceMonitoring" bool as new, kernel_id "KernelId" String as new,
    key_name "KeyName" String as new,
    launch_configuration_name "LaunchConfigurationName" String as new,
    metadata_options "MetadataOptions" launch_configuration::MetadataOptions as new,
    placement_tenancy "PlacementTenancy" String as new, ram_disk_id "RamDiskId" String as new,
    security_groups "SecurityGroups" Vec<String> as new, spot_price "SpotPrice" String as new,
    user_data "UserData" String as new} {}
  mod launch_configuration
  BlockDevice "blockdevice" () {delete_on_termination "DeleteOnTermination" bool as new,
    encrypted "Encrypted" bool as new, iops "Iops" i64 as new,
    snapshot_id "SnapshotId" String as new, throughput "Throughput" i64 as new,
    volume_size "VolumeSize" i64 as new, volume_type "VolumeType" String as new}
  BlockDeviceMapping "blockdevicemapping" (device_name "DeviceName" String as new)
    {ebs "Ebs" BlockDevice as new, no_device "NoDevice" bool as new,
    virtual_name "VirtualName" String as new}
  MetadataOptions "metadataoptions" () {http_endpoint "HttpEndpoint" String as new,
    http_put_response_hop_limit "HttpPutResponseHopLimit" i64 as new,
    http_tokens "HttpTokens" String as new}
}

resource! {
  LifecycleHook LifecycleHookRef "AWS::AutoScaling::LifecycleHook" (cfn "autoscaling-lifecyclehook")
    (auto_scaling_group_name "AutoScalingGroupName" String as new,
    lifecycle_transition "LifecycleTransition" String) {default_result "DefaultResult" String,
    heartbeat_timeout "HeartbeatTimeout" i64, lifecycle_hook_name "LifecycleHookName" String as new,
    notification_metadata "NotificationMetadata" String,
    notification_target_arn "NotificationTargetARN" String, role_arn "RoleARN" String} {}
}

resource! {
  ScalingPolicy ScalingPolicyRef "AWS::AutoScaling::ScalingPolicy" (cfn "autoscaling-scalingpolicy")
    (auto_scaling_group_name "AutoScalingGroupName" String as new)
    {adjustment_type "AdjustmentType" String, cooldown "Cooldown" String,
    estimated_instance_warmup "EstimatedInstanceWarmup" i64,
    metric_aggregation_type "MetricAggregationType" String,
    min_adjustment_magnitude "MinAdjustmentMagnitude" i64, policy_type "PolicyType" String,
    predictive_scaling_configuration "PredictiveScalingConfiguration" scaling_policy::PredictiveScalingConfiguration,
    scaling_adjustment "ScalingAdjustment" i64,
    step_adjustments "StepAdjustments" Vec<scaling_policy::StepAdjustment>,
    target_tracking_configuration "TargetTrackingConfiguration" scaling_policy::TargetTrackingConfiguration}
    {attr_arn "Arn" String, attr_policy_name "PolicyName" String}
  mod scaling_policy
  CustomizedMetricSpecification "customizedmetricspecification" ()
    {dimensions "Dimensions" Vec<MetricDimension>, metric_name "MetricName" String,
    metrics "Metrics" Vec<TargetTrackingMetricDataQuery>, namespace "Namespace" String,
    period "Period" i64, statistic "Statistic" String, unit "Unit" String}
  Metric "metric" (metric_name "MetricName" String, namespace "Namespace" String)
    {dimensions "Dimensions" Vec<MetricDimension>}
  MetricDataQuery "metricdataquery" (id "Id" String) {expression "Expression" String,
    label "Label" String, metric_stat "MetricStat" MetricStat, return_data "ReturnData" bool}
  MetricDimension "metricdimension" (name "Name" String, value "Value" String) {}
  MetricStat "metricstat" (metric "Metric" Metric, stat "Stat" String) {unit "Unit" String}
  PredefinedMetricSpecification "predefinedmetricspecification"
    (predefined_metric_type "PredefinedMetricType" String) {resource_label "ResourceLabel" String}
  PredictiveScalingConfiguration "predictivescalingconfiguration"
    (metric_specifications "MetricSpecifications" Vec<PredictiveScalingMetricSpecification>)
    {max_capacity_breach_behavior "MaxCapacityBreachBehavior" String,
    max_capacity_buffer "MaxCapacityBuffer" i64, mode "Mode" String,
    scheduling_buffer_time "SchedulingBufferTime" i64}
  PredictiveScalingCustomizedCapacityMetric "predictivescalingcustomizedcapacitymetric"
    (metric_data_queries "MetricDataQueries" Vec<MetricDataQuery>) {}
  PredictiveScalingCustomizedLoadMetric "predictivescalingcustomizedloadmetric"
    (metric_data_queries "MetricDataQueries" Vec<MetricDataQuery>) {}
  PredictiveScalingCustomizedScalingMetric "predictivescalingcustomizedscalingmetric"
    (metric_data_queries "MetricDataQueries" Vec<MetricDataQuery>) {}
  PredictiveScalingMetricSpecification "predictivescalingmetricspecification"
    (target_value "TargetValue" f64)
    {customized_capacity_metric_specification "CustomizedCapacityMetricSpecification" PredictiveScalingCustomizedCapacityMetric,
    customized_load_metric_specification "CustomizedLoadMetricSpecification" PredictiveScalingCustomizedLoadMetric,
    customized_scaling_metric_specification "CustomizedScalingMetricSpecification" PredictiveScalingCustomizedScalingMetric,
    predefined_load_metric_specification "PredefinedLoadMetricSpecification" PredictiveScalingPredefinedLoadMetric,
    predefined_metric_pair_specification "PredefinedMetricPairSpecification" PredictiveScalingPredefinedMetricPair,
    predefined_scaling_metric_specification "PredefinedScalingMetricSpecification" PredictiveScalingPredefinedScalingMetric}
  PredictiveScalingPredefinedLoadMetric "predictivescalingpredefinedloadmetric"
    (predefined_metric_type "PredefinedMetricType" String) {resource_label "ResourceLabel" String}
  PredictiveScalingPredefinedMetricPair "predictivescalingpredefinedmetricpair"
    (predefined_metric_type "PredefinedMetricType" String) {resource_label "ResourceLabel" String}
  PredictiveScalingPredefinedScalingMetric "predictivescalingpredefinedscalingmetric"
    (predefined_metric_type "PredefinedMetricType" String) {resource_label "ResourceLabel" String}
  StepAdjustment "stepadjustment" (scaling_adjustment "ScalingAdjustment" i64)
    {metric_interval_lower_bound "MetricIntervalLowerBound" f64,
    metric_interval_upper_bound "MetricIntervalUpperBound" f64}
  TargetTrackingConfiguration "targettrackingconfiguration" (target_value "TargetValue" f64)
    {customized_metric_specification "CustomizedMetricSpecification" CustomizedMetricSpecification,
    disable_scale_in "DisableScaleIn" bool,
    predefined_metric_specification "PredefinedMetricSpecification" PredefinedMetricSpecification}
  TargetTrackingMetricDataQuery "targettrackingmetricdataquery" (id "Id" String)
    {expression "Expression" String, label "Label" String,
    metric_stat "MetricStat" TargetTrackingMetricStat, period "Period" i64,
    return_data "ReturnData" bool}
  TargetTrackingMetricStat "targettrackingmetricstat" (metric "Metric" Metric, stat "Stat" String)
    {period "Period" i64, unit "Unit" String}
}

resource! {
  ScheduledAction ScheduledActionRef "AWS::AutoScaling::ScheduledAction"
    (cfn "autoscaling-scheduledaction")
    (auto_scaling_group_name "AutoScalingGroupName" String as new)
    {desired_capacity "DesiredCapacity" i64, end_time "EndTime" String, max_size "MaxSize" i64,
    min_size "MinSize" i64, recurrence "Recurrence" String, start_time "StartTime" String,
    time_zone "TimeZone" String} {attr_scheduled_action_name "ScheduledActionName" String}
}

resource! {
  WarmPool WarmPoolRef "AWS::AutoScaling::WarmPool" (cfn "autoscaling-warmpool")
    (auto_scaling_group_name "AutoScalingGroupName" String as new)
    {instance_reuse_policy "InstanceReusePolicy" warm_pool::InstanceReusePolicy,
    max_group_prepared_capacity "MaxGroupPreparedCapacity" i64, min_size "MinSize" i64,
    pool_state "PoolState" String} {}
  mod warm_pool
  InstanceReusePolicy "instancereusepolicy" () {reuse_on_scale_in "ReuseOnScaleIn" bool}
}
