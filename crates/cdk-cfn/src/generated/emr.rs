// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EMR`, with the feature `emr`.

use crate::define::*;

resource! {
  Cluster ClusterRef "AWS::EMR::Cluster" (cfn "emr-cluster")
    (instances "Instances" cluster::JobFlowInstancesConfig as maybe,
    job_flow_role "JobFlowRole" String as new, name "Name" String as new,
    service_role "ServiceRole" String as new) {additional_info "AdditionalInfo" Json as new,
    applications "Applications" Vec<cluster::Application> as new,
    auto_scaling_role "AutoScalingRole" String as new,
    auto_termination_policy "AutoTerminationPolicy" cluster::AutoTerminationPolicy,
    bootstrap_actions "BootstrapActions" Vec<cluster::BootstrapActionConfig> as new,
    configurations "Configurations" Vec<cluster::EMRConfiguration> as new,
    custom_ami_id "CustomAmiId" String as new, ebs_root_volume_iops "EbsRootVolumeIops" i64 as new,
    ebs_root_volume_size "EbsRootVolumeSize" i64 as new,
    ebs_root_volume_throughput "EbsRootVolumeThroughput" i64 as new,
    kerberos_attributes "KerberosAttributes" cluster::KerberosAttributes as new,
    log_encryption_kms_key_id "LogEncryptionKmsKeyId" String as new, log_uri "LogUri" String as new,
    managed_scaling_policy "ManagedScalingPolicy" cluster::ManagedScalingPolicy,
    monitoring_configuration "MonitoringConfiguration" cluster::MonitoringConfiguration as new,
    os_release_label "OSReleaseLabel" String as new,
    placement_group_configs "PlacementGroupConfigs" Vec<cluster::PlacementGroupConfig> as new,
    release_label "ReleaseLabel" String as new,
    scale_down_behavior "ScaleDownBehavior" String = "TERMINATE_AT_INSTANCE_HOUR`, `TERMINATE_AT_TASK_COMPLETION" as new,
    security_configuration "SecurityConfiguration" String as new,
    session_enabled "SessionEnabled" bool as new, step_concurrency_level "StepConcurrencyLevel" i64,
    steps "Steps" Vec<cluster::StepConfig> as new, tags "Tags" Vec<cfn::Tag>,
    visible_to_all_users "VisibleToAllUsers" bool} {attr_id "Id" String,
    attr_master_public_dns "MasterPublicDNS" String}
  mod cluster
  Application "application" () {additional_info "AdditionalInfo" Dict<String> as new,
    args "Args" Vec<String> as new, name "Name" String as new, version "Version" String as new}
  AutoScalingPolicy "autoscalingpolicy" (constraints "Constraints" ScalingConstraints as maybe,
    rules "Rules" Vec<ScalingRule> as maybe) {}
  AutoTerminationPolicy "autoterminationpolicy" () {idle_timeout "IdleTimeout" i64}
  BootstrapActionConfig "bootstrapactionconfig" (name "Name" String as new,
    script_bootstrap_action "ScriptBootstrapAction" ScriptBootstrapActionConfig as new) {}
  CloudWatchAlarmDefinition "cloudwatchalarmdefinition"
    (comparison_operator "ComparisonOperator" String = "GREATER_THAN_OR_EQUAL`, `GREATER_THAN`, `LESS_THAN`, `LESS_THAN_OR_EQUAL" as maybe,
    metric_name "MetricName" String as maybe, period "Period" i64 as maybe,
    threshold "Threshold" f64 as maybe) {dimensions "Dimensions" Vec<MetricDimension> as maybe,
    evaluation_periods "EvaluationPeriods" i64 as maybe, namespace "Namespace" String as maybe,
    statistic "Statistic" String = "SAMPLE_COUNT`, `AVERAGE`, `SUM`, `MINIMUM`, `MAXIMUM" as maybe,
    unit "Unit" String = "NONE`, `SECONDS`, `MICRO_SECONDS`, `MILLI_SECONDS`, `BYTES`, `KILO_BYTES`, `MEGA_BYTES`, `GIGA_BYTES`, `TERA_BYTES`, `BITS`, `KILO_BITS`, `MEGA_BITS`, `GIGA_BITS`, `TERA_BITS`, `PERCENT`, `COUNT`, `BYTES_PER_SECOND`, `KILO_BYTES_PER_SECOND`, `MEGA_BYTES_PER_SECOND`, `GIGA_BYTES_PER_SECOND`, `TERA_BYTES_PER_SECOND`, `BITS_PER_SECOND`, `KILO_BITS_PER_SECOND`, `MEGA_BITS_PER_SECOND`, `GIGA_BITS_PER_SECOND`, `TERA_BITS_PER_SECOND`, `COUNT_PER_SECOND" as maybe}
  CloudWatchLogConfiguration "cloudwatchlogconfiguration" (enabled "Enabled" bool as new)
    {encryption_key_arn "EncryptionKeyArn" String as new,
    log_group_name "LogGroupName" String as new,
    log_stream_name_prefix "LogStreamNamePrefix" String as new,
    log_types "LogTypes" Dict<Vec<String>> as new}
  ComputeLimits "computelimits" (maximum_capacity_units "MaximumCapacityUnits" i64,
    minimum_capacity_units "MinimumCapacityUnits" i64,
    unit_type "UnitType" String = "InstanceFleetUnits`, `Instances`, `VCPU")
    {maximum_core_capacity_units "MaximumCoreCapacityUnits" i64,
    maximum_on_demand_capacity_units "MaximumOnDemandCapacityUnits" i64}
  EMRConfiguration "emrconfiguration" () {classification "Classification" String as new,
    configuration_properties "ConfigurationProperties" Dict<String> as new,
    configurations "Configurations" Vec<EMRConfiguration> as new}
  EbsBlockDeviceConfig "ebsblockdeviceconfig"
    (volume_specification "VolumeSpecification" VolumeSpecification as new)
    {volumes_per_instance "VolumesPerInstance" i64 as new}
  EbsConfiguration "ebsconfiguration" ()
    {ebs_block_device_configs "EbsBlockDeviceConfigs" Vec<EbsBlockDeviceConfig> as new,
    ebs_optimized "EbsOptimized" bool as new}
  HadoopJarStepConfig "hadoopjarstepconfig" (jar "Jar" String as new)
    {args "Args" Vec<String> as new, main_class "MainClass" String as new,
    step_properties "StepProperties" Vec<KeyValue> as new}
  InstanceFleetConfig "instancefleetconfig" ()
    {instance_type_configs "InstanceTypeConfigs" Vec<InstanceTypeConfig> as new,
    launch_specifications "LaunchSpecifications" InstanceFleetProvisioningSpecifications as new,
    name "Name" String as new,
    resize_specifications "ResizeSpecifications" InstanceFleetResizingSpecifications as maybe,
    target_on_demand_capacity "TargetOnDemandCapacity" i64 as maybe,
    target_spot_capacity "TargetSpotCapacity" i64 as maybe}
  InstanceFleetProvisioningSpecifications "instancefleetprovisioningspecifications" ()
    {on_demand_specification "OnDemandSpecification" OnDemandProvisioningSpecification as new,
    spot_specification "SpotSpecification" SpotProvisioningSpecification as new}
  InstanceFleetResizingSpecifications "instancefleetresizingspecifications" ()
    {on_demand_resize_specification "OnDemandResizeSpecification" OnDemandResizingSpecification as maybe,
    spot_resize_specification "SpotResizeSpecification" SpotResizingSpecification as maybe}
  InstanceGroupConfig "instancegroupconfig" (instance_count "InstanceCount" i64 as maybe,
    instance_type "InstanceType" String as new)
    {auto_scaling_policy "AutoScalingPolicy" AutoScalingPolicy as maybe,
    bid_price "BidPrice" String as new,
    configurations "Configurations" Vec<EMRConfiguration> as new,
    custom_ami_id "CustomAmiId" String as new,
    ebs_configuration "EbsConfiguration" EbsConfiguration as new,
    market "Market" String = "ON_DEMAND`, `SPOT" as new, name "Name" String as new}
  InstanceTypeConfig "instancetypeconfig" (instance_type "InstanceType" String as new)
    {bid_price "BidPrice" String as new,
    bid_price_as_percentage_of_on_demand_price "BidPriceAsPercentageOfOnDemandPrice" f64 as new,
    configurations "Configurations" Vec<EMRConfiguration> as new,
    custom_ami_id "CustomAmiId" String as new,
    ebs_configuration "EbsConfiguration" EbsConfiguration as new, priority "Priority" f64 as new,
    weighted_capacity "WeightedCapacity" i64 as new}
  JobFlowInstancesConfig "jobflowinstancesconfig" ()
    {additional_master_security_groups "AdditionalMasterSecurityGroups" Vec<String> as new,
    additional_slave_security_groups "AdditionalSlaveSecurityGroups" Vec<String> as new,
    core_instance_fleet "CoreInstanceFleet" InstanceFleetConfig as new,
    core_instance_group "CoreInstanceGroup" InstanceGroupConfig as new,
    ec2_key_name "Ec2KeyName" String as new, ec2_subnet_id "Ec2SubnetId" String as new,
    ec2_subnet_ids "Ec2SubnetIds" Vec<String> as new,
    emr_managed_master_security_group "EmrManagedMasterSecurityGroup" String as new,
    emr_managed_slave_security_group "EmrManagedSlaveSecurityGroup" String as new,
    hadoop_version "HadoopVersion" String as new,
    keep_job_flow_alive_when_no_steps "KeepJobFlowAliveWhenNoSteps" bool as new,
    master_instance_fleet "MasterInstanceFleet" InstanceFleetConfig as new,
    master_instance_group "MasterInstanceGroup" InstanceGroupConfig as new,
    placement "Placement" PlacementType as new,
    service_access_security_group "ServiceAccessSecurityGroup" String as new,
    task_instance_fleets "TaskInstanceFleets" Vec<InstanceFleetConfig> as maybe,
    task_instance_groups "TaskInstanceGroups" Vec<InstanceGroupConfig> as maybe,
    termination_protected "TerminationProtected" bool as maybe,
    unhealthy_node_replacement "UnhealthyNodeReplacement" bool as maybe}
  KerberosAttributes "kerberosattributes" (kdc_admin_password "KdcAdminPassword" String as new,
    realm "Realm" String as new) {ad_domain_join_password "ADDomainJoinPassword" String as new,
    ad_domain_join_user "ADDomainJoinUser" String as new,
    cross_realm_trust_principal_password "CrossRealmTrustPrincipalPassword" String as new}
  KeyValue "keyvalue" () {key "Key" String as new, value "Value" String as new}
  ManagedScalingPolicy "managedscalingpolicy" () {compute_limits "ComputeLimits" ComputeLimits,
    scaling_strategy "ScalingStrategy" String,
    utilization_performance_index "UtilizationPerformanceIndex" i64}
  MetricDimension "metricdimension" (key "Key" String as maybe, value "Value" String as maybe) {}
  MonitoringConfiguration "monitoringconfiguration" ()
    {cloud_watch_log_configuration "CloudWatchLogConfiguration" CloudWatchLogConfiguration as new}
  OnDemandCapacityReservationOptions "ondemandcapacityreservationoptions" ()
    {capacity_reservation_preference "CapacityReservationPreference" String as maybe,
    capacity_reservation_resource_group_arn "CapacityReservationResourceGroupArn" String as maybe,
    usage_strategy "UsageStrategy" String as maybe}
  OnDemandProvisioningSpecification "ondemandprovisioningspecification"
    (allocation_strategy "AllocationStrategy" String as new)
    {capacity_reservation_options "CapacityReservationOptions" OnDemandCapacityReservationOptions as new}
  OnDemandResizingSpecification "ondemandresizingspecification" ()
    {allocation_strategy "AllocationStrategy" String as maybe,
    capacity_reservation_options "CapacityReservationOptions" OnDemandCapacityReservationOptions as maybe,
    timeout_duration_minutes "TimeoutDurationMinutes" i64 as maybe}
  PlacementGroupConfig "placementgroupconfig"
    (instance_role "InstanceRole" String = "MASTER`, `CORE`, `TASK" as new)
    {placement_strategy "PlacementStrategy" String = "SPREAD`, `PARTITION`, `CLUSTER`, `NONE" as new}
  PlacementType "placementtype" (availability_zone "AvailabilityZone" String as new) {}
  ScalingAction "scalingaction"
    (simple_scaling_policy_configuration "SimpleScalingPolicyConfiguration" SimpleScalingPolicyConfiguration as maybe)
    {market "Market" String = "ON_DEMAND`, `SPOT" as maybe}
  ScalingConstraints "scalingconstraints" (max_capacity "MaxCapacity" i64 as maybe,
    min_capacity "MinCapacity" i64 as maybe) {}
  ScalingRule "scalingrule" (action "Action" ScalingAction as maybe, name "Name" String as maybe,
    trigger "Trigger" ScalingTrigger as maybe) {description "Description" String as maybe}
  ScalingTrigger "scalingtrigger"
    (cloud_watch_alarm_definition "CloudWatchAlarmDefinition" CloudWatchAlarmDefinition as maybe) {}
  ScriptBootstrapActionConfig "scriptbootstrapactionconfig" (path "Path" String as new)
    {args "Args" Vec<String> as new}
  SimpleScalingPolicyConfiguration "simplescalingpolicyconfiguration"
    (scaling_adjustment "ScalingAdjustment" i64 as maybe)
    {adjustment_type "AdjustmentType" String = "CHANGE_IN_CAPACITY`, `EXACT_CAPACITY`, `PERCENT_CHANGE_IN_CAPACITY" as maybe,
    cool_down "CoolDown" i64 as maybe}
  SpotProvisioningSpecification "spotprovisioningspecification"
    (timeout_action "TimeoutAction" String = "SWITCH_TO_ON_DEMAND`, `TERMINATE_CLUSTER" as new,
    timeout_duration_minutes "TimeoutDurationMinutes" i64 as new)
    {allocation_strategy "AllocationStrategy" String as new,
    block_duration_minutes "BlockDurationMinutes" i64 as new}
  SpotResizingSpecification "spotresizingspecification" ()
    {allocation_strategy "AllocationStrategy" String as maybe,
    timeout_duration_minutes "TimeoutDurationMinutes" i64 as maybe}
  StepConfig "stepconfig" (hadoop_jar_step "HadoopJarStep" HadoopJarStepConfig as new,
    name "Name" String as new)
    {action_on_failure "ActionOnFailure" String = "CANCEL_AND_WAIT`, `CONTINUE`, `TERMINATE_CLUSTER`, `TERMINATE_JOB_FLOW" as new}
  VolumeSpecification "volumespecification" (size_in_gb "SizeInGB" i64 as new,
    volume_type "VolumeType" String as new) {iops "Iops" i64 as new,
    throughput "Throughput" i64 as new}
}

resource! {
  InstanceFleetConfig InstanceFleetConfigRef "AWS::EMR::InstanceFleetConfig"
    (cfn "emr-instancefleetconfig") (cluster_id "ClusterId" String as new,
    instance_fleet_type "InstanceFleetType" String as new)
    {instance_type_configs "InstanceTypeConfigs" Vec<instance_fleet_config::InstanceTypeConfig> as new,
    launch_specifications "LaunchSpecifications" instance_fleet_config::InstanceFleetProvisioningSpecifications as new,
    name "Name" String as new,
    resize_specifications "ResizeSpecifications" instance_fleet_config::InstanceFleetResizingSpecifications,
    target_on_demand_capacity "TargetOnDemandCapacity" i64,
    target_spot_capacity "TargetSpotCapacity" i64} {attr_instance_fleet_id "InstanceFleetId" String}
  mod instance_fleet_config
  ApplicationConfiguration "applicationconfiguration" ()
    {classification "Classification" String as new,
    configuration_properties "ConfigurationProperties" Dict<String> as new,
    configurations "Configurations" Vec<ApplicationConfiguration> as new}
  EbsBlockDeviceConfig "ebsblockdeviceconfig"
    (volume_specification "VolumeSpecification" VolumeSpecification as new)
    {volumes_per_instance "VolumesPerInstance" i64 as new}
  EbsConfiguration "ebsconfiguration" ()
    {ebs_block_device_configs "EbsBlockDeviceConfigs" Vec<EbsBlockDeviceConfig> as new,
    ebs_optimized "EbsOptimized" bool as new}
  InstanceFleetProvisioningSpecifications "instancefleetprovisioningspecifications" ()
    {on_demand_specification "OnDemandSpecification" OnDemandProvisioningSpecification as new,
    spot_specification "SpotSpecification" SpotProvisioningSpecification as new}
  InstanceFleetResizingSpecifications "instancefleetresizingspecifications" ()
    {on_demand_resize_specification "OnDemandResizeSpecification" OnDemandResizingSpecification,
    spot_resize_specification "SpotResizeSpecification" SpotResizingSpecification}
  InstanceTypeConfig "instancetypeconfig" (instance_type "InstanceType" String as new)
    {bid_price "BidPrice" String as new,
    bid_price_as_percentage_of_on_demand_price "BidPriceAsPercentageOfOnDemandPrice" f64 as new,
    configurations "Configurations" Vec<ApplicationConfiguration> as new,
    custom_ami_id "CustomAmiId" String as new,
    ebs_configuration "EbsConfiguration" EbsConfiguration as new, priority "Priority" f64 as new,
    weighted_capacity "WeightedCapacity" i64 as new}
  OnDemandCapacityReservationOptions "ondemandcapacityreservationoptions" ()
    {capacity_reservation_preference "CapacityReservationPreference" String as maybe,
    capacity_reservation_resource_group_arn "CapacityReservationResourceGroupArn" String as maybe,
    usage_strategy "UsageStrategy" String as maybe}
  OnDemandProvisioningSpecification "ondemandprovisioningspecification"
    (allocation_strategy "AllocationStrategy" String as new)
    {capacity_reservation_options "CapacityReservationOptions" OnDemandCapacityReservationOptions as new}
  OnDemandResizingSpecification "ondemandresizingspecification" ()
    {allocation_strategy "AllocationStrategy" String,
    capacity_reservation_options "CapacityReservationOptions" OnDemandCapacityReservationOptions,
    timeout_duration_minutes "TimeoutDurationMinutes" i64}
  SpotProvisioningSpecification "spotprovisioningspecification"
    (timeout_action "TimeoutAction" String as new,
    timeout_duration_minutes "TimeoutDurationMinutes" i64 as new)
    {allocation_strategy "AllocationStrategy" String as new,
    block_duration_minutes "BlockDurationMinutes" i64 as new}
  SpotResizingSpecification "spotresizingspecification" ()
    {allocation_strategy "AllocationStrategy" String,
    timeout_duration_minutes "TimeoutDurationMinutes" i64}
  VolumeSpecification "volumespecification" (size_in_gb "SizeInGB" i64 as new,
    volume_type "VolumeType" String as new) {iops "Iops" i64 as new,
    throughput "Throughput" i64 as new}
}

resource! {
  InstanceGroupConfig InstanceGroupConfigRef "AWS::EMR::InstanceGroupConfig"
    (cfn "emr-instancegroupconfig") (instance_count "InstanceCount" i64,
    instance_role "InstanceRole" String as new, instance_type "InstanceType" String as new,
    job_flow_id "JobFlowId" String as new)
    {auto_scaling_policy "AutoScalingPolicy" instance_group_config::AutoScalingPolicy,
    bid_price "BidPrice" String as new,
    configurations "Configurations" Vec<instance_group_config::AppConfiguration> as new,
    custom_ami_id "CustomAmiId" String as new,
    ebs_configuration "EbsConfiguration" instance_group_config::EbsConfiguration as new,
    market "Market" String as new, name "Name" String as new}
    {attr_instance_group_id "InstanceGroupId" String}
  mod instance_group_config
  AppConfiguration "appconfiguration" () {classification "Classification" String as new,
    configuration_properties "ConfigurationProperties" Dict<String> as new,
    configurations "Configurations" Vec<AppConfiguration> as new}
  AutoScalingPolicy "autoscalingpolicy" (constraints "Constraints" ScalingConstraints,
    rules "Rules" Vec<ScalingRule>) {}
  CloudWatchAlarmDefinition "cloudwatchalarmdefinition"
    (comparison_operator "ComparisonOperator" String, metric_name "MetricName" String,
    period "Period" i64, threshold "Threshold" f64) {dimensions "Dimensions" Vec<MetricDimension>,
    evaluation_periods "EvaluationPeriods" i64, namespace "Namespace" String,
    statistic "Statistic" String, unit "Unit" String}
  EbsBlockDeviceConfig "ebsblockdeviceconfig"
    (volume_specification "VolumeSpecification" VolumeSpecification as new)
    {volumes_per_instance "VolumesPerInstance" i64 as new}
  EbsConfiguration "ebsconfiguration" ()
    {ebs_block_device_configs "EbsBlockDeviceConfigs" Vec<EbsBlockDeviceConfig> as new,
    ebs_optimized "EbsOptimized" bool as new}
  MetricDimension "metricdimension" (key "Key" String, value "Value" String) {}
  ScalingAction "scalingaction"
    (simple_scaling_policy_configuration "SimpleScalingPolicyConfiguration" SimpleScalingPolicyConfiguration)
    {market "Market" String}
  ScalingConstraints "scalingconstraints" (max_capacity "MaxCapacity" i64,
    min_capacity "MinCapacity" i64) {}
  ScalingRule "scalingrule" (action "Action" ScalingAction, name "Name" String,
    trigger "Trigger" ScalingTrigger) {description "Description" String}
  ScalingTrigger "scalingtrigger"
    (cloud_watch_alarm_definition "CloudWatchAlarmDefinition" CloudWatchAlarmDefinition) {}
  SimpleScalingPolicyConfiguration "simplescalingpolicyconfiguration"
    (scaling_adjustment "ScalingAdjustment" i64) {adjustment_type "AdjustmentType" String,
    cool_down "CoolDown" i64}
  VolumeSpecification "volumespecification" (size_in_gb "SizeInGB" i64 as new,
    volume_type "VolumeType" String as new) {iops "Iops" i64 as new,
    throughput "Throughput" i64 as new}
}

resource! {
  SecurityConfiguration SecurityConfigurationRef "AWS::EMR::SecurityConfiguration"
    (cfn "emr-securityconfiguration") (security_configuration "SecurityConfiguration" Json as new)
    {name "Name" String as new} {}
}

resource! {
  Step StepRef "AWS::EMR::Step" (cfn "emr-step") (action_on_failure "ActionOnFailure" String as new,
    hadoop_jar_step "HadoopJarStep" step::HadoopJarStepConfig as new,
    job_flow_id "JobFlowId" String as new, name "Name" String as new)
    {encryption_key_arn "EncryptionKeyArn" String as new, log_uri "LogUri" String as new}
    {attr_id "Id" String}
  mod step
  HadoopJarStepConfig "hadoopjarstepconfig" (jar "Jar" String as new)
    {args "Args" Vec<String> as new, main_class "MainClass" String as new,
    step_properties "StepProperties" Vec<KeyValue> as new}
  KeyValue "keyvalue" () {key "Key" String as new, value "Value" String as new}
}

resource! {
  Studio StudioRef "AWS::EMR::Studio" (cfn "emr-studio")
    (auth_mode "AuthMode" String = "SSO`, `IAM" as new,
    default_s3_location "DefaultS3Location" String,
    engine_security_group_id "EngineSecurityGroupId" String as new, name "Name" String,
    service_role "ServiceRole" String as new, subnet_ids "SubnetIds" Vec<String>,
    vpc_id "VpcId" String as new,
    workspace_security_group_id "WorkspaceSecurityGroupId" String as new)
    {description "Description" String, encryption_key_arn "EncryptionKeyArn" String as new,
    idc_instance_arn "IdcInstanceArn" String as new,
    idc_user_assignment "IdcUserAssignment" String = "REQUIRED`, `OPTIONAL" as new,
    idp_auth_url "IdpAuthUrl" String,
    idp_relay_state_parameter_name "IdpRelayStateParameterName" String, tags "Tags" Vec<cfn::Tag>,
    trusted_identity_propagation_enabled "TrustedIdentityPropagationEnabled" bool as new,
    user_role "UserRole" String as new} {attr_arn "Arn" String, attr_studio_id "StudioId" String,
    attr_url "Url" String}
}

resource! {
  StudioSessionMapping StudioSessionMappingRef "AWS::EMR::StudioSessionMapping"
    (cfn "emr-studiosessionmapping") (identity_name "IdentityName" String as new,
    identity_type "IdentityType" String = "USER`, `GROUP" as new,
    session_policy_arn "SessionPolicyArn" String, studio_id "StudioId" String as new) {} {}
}

resource! {
  WALWorkspace WALWorkspaceRef "AWS::EMR::WALWorkspace" (cfn "emr-walworkspace") ()
    {tags "Tags" Vec<cfn::Tag>, wal_workspace_name "WALWorkspaceName" String as new} {}
}
