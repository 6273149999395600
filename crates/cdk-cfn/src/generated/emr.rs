// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EMR`, with the feature `emr`.

use crate::cfn::define::*;

resource! {
  Cluster ClusterRef "AWS::EMR::Cluster" (instances "Instances" cluster::JobFlowInstancesConfig,
    job_flow_role "JobFlowRole" String, name "Name" String, service_role "ServiceRole" String)
    {additional_info "AdditionalInfo" Json, applications "Applications" Vec<cluster::Application>,
    auto_scaling_role "AutoScalingRole" String,
    auto_termination_policy "AutoTerminationPolicy" cluster::AutoTerminationPolicy,
    bootstrap_actions "BootstrapActions" Vec<cluster::BootstrapActionConfig>,
    configurations "Configurations" Vec<cluster::EMRConfiguration>,
    custom_ami_id "CustomAmiId" String, ebs_root_volume_iops "EbsRootVolumeIops" i64,
    ebs_root_volume_size "EbsRootVolumeSize" i64,
    ebs_root_volume_throughput "EbsRootVolumeThroughput" i64,
    kerberos_attributes "KerberosAttributes" cluster::KerberosAttributes,
    log_encryption_kms_key_id "LogEncryptionKmsKeyId" String, log_uri "LogUri" String,
    managed_scaling_policy "ManagedScalingPolicy" cluster::ManagedScalingPolicy,
    monitoring_configuration "MonitoringConfiguration" cluster::MonitoringConfiguration,
    os_release_label "OSReleaseLabel" String,
    placement_group_configs "PlacementGroupConfigs" Vec<cluster::PlacementGroupConfig>,
    release_label "ReleaseLabel" String, scale_down_behavior "ScaleDownBehavior" String,
    security_configuration "SecurityConfiguration" String, session_enabled "SessionEnabled" bool,
    step_concurrency_level "StepConcurrencyLevel" i64, steps "Steps" Vec<cluster::StepConfig>,
    tags "Tags" Vec<cfn::Tag>, visible_to_all_users "VisibleToAllUsers" bool} {attr_id "Id" String,
    attr_master_public_dns "MasterPublicDNS" String}
}
shapes! { cluster "AWS::EMR::Cluster"
  Application () {additional_info "AdditionalInfo" Dict<String>, args "Args" Vec<String>,
    name "Name" String, version "Version" String}
  AutoScalingPolicy (constraints "Constraints" ScalingConstraints, rules "Rules" Vec<ScalingRule>)
    {}
  AutoTerminationPolicy () {idle_timeout "IdleTimeout" i64}
  BootstrapActionConfig (name "Name" String,
    script_bootstrap_action "ScriptBootstrapAction" ScriptBootstrapActionConfig) {}
  CloudWatchAlarmDefinition (comparison_operator "ComparisonOperator" String,
    metric_name "MetricName" String, period "Period" i64, threshold "Threshold" f64)
    {dimensions "Dimensions" Vec<MetricDimension>, evaluation_periods "EvaluationPeriods" i64,
    namespace "Namespace" String, statistic "Statistic" String, unit "Unit" String}
  CloudWatchLogConfiguration (enabled "Enabled" bool) {encryption_key_arn "EncryptionKeyArn" String,
    log_group_name "LogGroupName" String, log_stream_name_prefix "LogStreamNamePrefix" String,
    log_types "LogTypes" Dict<Vec<String>>}
  ComputeLimits (maximum_capacity_units "MaximumCapacityUnits" i64,
    minimum_capacity_units "MinimumCapacityUnits" i64, unit_type "UnitType" String)
    {maximum_core_capacity_units "MaximumCoreCapacityUnits" i64,
    maximum_on_demand_capacity_units "MaximumOnDemandCapacityUnits" i64}
  EMRConfiguration () {classification "Classification" String,
    configuration_properties "ConfigurationProperties" Dict<String>,
    configurations "Configurations" Vec<EMRConfiguration>}
  EbsBlockDeviceConfig (volume_specification "VolumeSpecification" VolumeSpecification)
    {volumes_per_instance "VolumesPerInstance" i64}
  EbsConfiguration () {ebs_block_device_configs "EbsBlockDeviceConfigs" Vec<EbsBlockDeviceConfig>,
    ebs_optimized "EbsOptimized" bool}
  HadoopJarStepConfig (jar "Jar" String) {args "Args" Vec<String>, main_class "MainClass" String,
    step_properties "StepProperties" Vec<KeyValue>}
  InstanceFleetConfig () {instance_type_configs "InstanceTypeConfigs" Vec<InstanceTypeConfig>,
    launch_specifications "LaunchSpecifications" InstanceFleetProvisioningSpecifications,
    name "Name" String,
    resize_specifications "ResizeSpecifications" InstanceFleetResizingSpecifications,
    target_on_demand_capacity "TargetOnDemandCapacity" i64,
    target_spot_capacity "TargetSpotCapacity" i64}
  InstanceFleetProvisioningSpecifications ()
    {on_demand_specification "OnDemandSpecification" OnDemandProvisioningSpecification,
    spot_specification "SpotSpecification" SpotProvisioningSpecification}
  InstanceFleetResizingSpecifications ()
    {on_demand_resize_specification "OnDemandResizeSpecification" OnDemandResizingSpecification,
    spot_resize_specification "SpotResizeSpecification" SpotResizingSpecification}
  InstanceGroupConfig (instance_count "InstanceCount" i64, instance_type "InstanceType" String)
    {auto_scaling_policy "AutoScalingPolicy" AutoScalingPolicy, bid_price "BidPrice" String,
    configurations "Configurations" Vec<EMRConfiguration>, custom_ami_id "CustomAmiId" String,
    ebs_configuration "EbsConfiguration" EbsConfiguration, market "Market" String,
    name "Name" String}
  InstanceTypeConfig (instance_type "InstanceType" String) {bid_price "BidPrice" String,
    bid_price_as_percentage_of_on_demand_price "BidPriceAsPercentageOfOnDemandPrice" f64,
    configurations "Configurations" Vec<EMRConfiguration>, custom_ami_id "CustomAmiId" String,
    ebs_configuration "EbsConfiguration" EbsConfiguration, priority "Priority" f64,
    weighted_capacity "WeightedCapacity" i64}
  JobFlowInstancesConfig ()
    {additional_master_security_groups "AdditionalMasterSecurityGroups" Vec<String>,
    additional_slave_security_groups "AdditionalSlaveSecurityGroups" Vec<String>,
    core_instance_fleet "CoreInstanceFleet" InstanceFleetConfig,
    core_instance_group "CoreInstanceGroup" InstanceGroupConfig, ec2_key_name "Ec2KeyName" String,
    ec2_subnet_id "Ec2SubnetId" String, ec2_subnet_ids "Ec2SubnetIds" Vec<String>,
    emr_managed_master_security_group "EmrManagedMasterSecurityGroup" String,
    emr_managed_slave_security_group "EmrManagedSlaveSecurityGroup" String,
    hadoop_version "HadoopVersion" String,
    keep_job_flow_alive_when_no_steps "KeepJobFlowAliveWhenNoSteps" bool,
    master_instance_fleet "MasterInstanceFleet" InstanceFleetConfig,
    master_instance_group "MasterInstanceGroup" InstanceGroupConfig,
    placement "Placement" PlacementType,
    service_access_security_group "ServiceAccessSecurityGroup" String,
    task_instance_fleets "TaskInstanceFleets" Vec<InstanceFleetConfig>,
    task_instance_groups "TaskInstanceGroups" Vec<InstanceGroupConfig>,
    termination_protected "TerminationProtected" bool,
    unhealthy_node_replacement "UnhealthyNodeReplacement" bool}
  KerberosAttributes (kdc_admin_password "KdcAdminPassword" String, realm "Realm" String)
    {ad_domain_join_password "ADDomainJoinPassword" String,
    ad_domain_join_user "ADDomainJoinUser" String,
    cross_realm_trust_principal_password "CrossRealmTrustPrincipalPassword" String}
  KeyValue () {key "Key" String, value "Value" String}
  ManagedScalingPolicy () {compute_limits "ComputeLimits" ComputeLimits,
    scaling_strategy "ScalingStrategy" String,
    utilization_performance_index "UtilizationPerformanceIndex" i64}
  MetricDimension (key "Key" String, value "Value" String) {}
  MonitoringConfiguration ()
    {cloud_watch_log_configuration "CloudWatchLogConfiguration" CloudWatchLogConfiguration}
  OnDemandCapacityReservationOptions ()
    {capacity_reservation_preference "CapacityReservationPreference" String,
    capacity_reservation_resource_group_arn "CapacityReservationResourceGroupArn" String,
    usage_strategy "UsageStrategy" String}
  OnDemandProvisioningSpecification (allocation_strategy "AllocationStrategy" String)
    {capacity_reservation_options "CapacityReservationOptions" OnDemandCapacityReservationOptions}
  OnDemandResizingSpecification () {allocation_strategy "AllocationStrategy" String,
    capacity_reservation_options "CapacityReservationOptions" OnDemandCapacityReservationOptions,
    timeout_duration_minutes "TimeoutDurationMinutes" i64}
  PlacementGroupConfig (instance_role "InstanceRole" String)
    {placement_strategy "PlacementStrategy" String}
  PlacementType (availability_zone "AvailabilityZone" String) {}
  ScalingAction
    (simple_scaling_policy_configuration "SimpleScalingPolicyConfiguration" SimpleScalingPolicyConfiguration)
    {market "Market" String}
  ScalingConstraints (max_capacity "MaxCapacity" i64, min_capacity "MinCapacity" i64) {}
  ScalingRule (action "Action" ScalingAction, name "Name" String, trigger "Trigger" ScalingTrigger)
    {description "Description" String}
  ScalingTrigger
    (cloud_watch_alarm_definition "CloudWatchAlarmDefinition" CloudWatchAlarmDefinition) {}
  ScriptBootstrapActionConfig (path "Path" String) {args "Args" Vec<String>}
  SimpleScalingPolicyConfiguration (scaling_adjustment "ScalingAdjustment" i64)
    {adjustment_type "AdjustmentType" String, cool_down "CoolDown" i64}
  SpotProvisioningSpecification (timeout_action "TimeoutAction" String,
    timeout_duration_minutes "TimeoutDurationMinutes" i64)
    {allocation_strategy "AllocationStrategy" String,
    block_duration_minutes "BlockDurationMinutes" i64}
  SpotResizingSpecification () {allocation_strategy "AllocationStrategy" String,
    timeout_duration_minutes "TimeoutDurationMinutes" i64}
  StepConfig (hadoop_jar_step "HadoopJarStep" HadoopJarStepConfig, name "Name" String)
    {action_on_failure "ActionOnFailure" String}
  VolumeSpecification (size_in_gb "SizeInGB" i64, volume_type "VolumeType" String) {iops "Iops" i64,
    throughput "Throughput" i64}
}

resource! {
  InstanceFleetConfig InstanceFleetConfigRef "AWS::EMR::InstanceFleetConfig"
    (cluster_id "ClusterId" String, instance_fleet_type "InstanceFleetType" String)
    {instance_type_configs "InstanceTypeConfigs" Vec<instance_fleet_config::InstanceTypeConfig>,
    launch_specifications "LaunchSpecifications" instance_fleet_config::InstanceFleetProvisioningSpecifications,
    name "Name" String,
    resize_specifications "ResizeSpecifications" instance_fleet_config::InstanceFleetResizingSpecifications,
    target_on_demand_capacity "TargetOnDemandCapacity" i64,
    target_spot_capacity "TargetSpotCapacity" i64} {attr_instance_fleet_id "InstanceFleetId" String}
}
shapes! { instance_fleet_config "AWS::EMR::InstanceFleetConfig"
  ApplicationConfiguration () {classification "Classification" String,
    configuration_properties "ConfigurationProperties" Dict<String>,
    configurations "Configurations" Vec<ApplicationConfiguration>}
  EbsBlockDeviceConfig (volume_specification "VolumeSpecification" VolumeSpecification)
    {volumes_per_instance "VolumesPerInstance" i64}
  EbsConfiguration () {ebs_block_device_configs "EbsBlockDeviceConfigs" Vec<EbsBlockDeviceConfig>,
    ebs_optimized "EbsOptimized" bool}
  InstanceFleetProvisioningSpecifications ()
    {on_demand_specification "OnDemandSpecification" OnDemandProvisioningSpecification,
    spot_specification "SpotSpecification" SpotProvisioningSpecification}
  InstanceFleetResizingSpecifications ()
    {on_demand_resize_specification "OnDemandResizeSpecification" OnDemandResizingSpecification,
    spot_resize_specification "SpotResizeSpecification" SpotResizingSpecification}
  InstanceTypeConfig (instance_type "InstanceType" String) {bid_price "BidPrice" String,
    bid_price_as_percentage_of_on_demand_price "BidPriceAsPercentageOfOnDemandPrice" f64,
    configurations "Configurations" Vec<ApplicationConfiguration>,
    custom_ami_id "CustomAmiId" String, ebs_configuration "EbsConfiguration" EbsConfiguration,
    priority "Priority" f64, weighted_capacity "WeightedCapacity" i64}
  OnDemandCapacityReservationOptions ()
    {capacity_reservation_preference "CapacityReservationPreference" String,
    capacity_reservation_resource_group_arn "CapacityReservationResourceGroupArn" String,
    usage_strategy "UsageStrategy" String}
  OnDemandProvisioningSpecification (allocation_strategy "AllocationStrategy" String)
    {capacity_reservation_options "CapacityReservationOptions" OnDemandCapacityReservationOptions}
  OnDemandResizingSpecification () {allocation_strategy "AllocationStrategy" String,
    capacity_reservation_options "CapacityReservationOptions" OnDemandCapacityReservationOptions,
    timeout_duration_minutes "TimeoutDurationMinutes" i64}
  SpotProvisioningSpecification (timeout_action "TimeoutAction" String,
    timeout_duration_minutes "TimeoutDurationMinutes" i64)
    {allocation_strategy "AllocationStrategy" String,
    block_duration_minutes "BlockDurationMinutes" i64}
  SpotResizingSpecification () {allocation_strategy "AllocationStrategy" String,
    timeout_duration_minutes "TimeoutDurationMinutes" i64}
  VolumeSpecification (size_in_gb "SizeInGB" i64, volume_type "VolumeType" String) {iops "Iops" i64,
    throughput "Throughput" i64}
}

resource! {
  InstanceGroupConfig InstanceGroupConfigRef "AWS::EMR::InstanceGroupConfig"
    (instance_count "InstanceCount" i64, instance_role "InstanceRole" String,
    instance_type "InstanceType" String, job_flow_id "JobFlowId" String)
    {auto_scaling_policy "AutoScalingPolicy" instance_group_config::AutoScalingPolicy,
    bid_price "BidPrice" String,
    configurations "Configurations" Vec<instance_group_config::AppConfiguration>,
    custom_ami_id "CustomAmiId" String,
    ebs_configuration "EbsConfiguration" instance_group_config::EbsConfiguration,
    market "Market" String, name "Name" String} {attr_instance_group_id "InstanceGroupId" String}
}
shapes! { instance_group_config "AWS::EMR::InstanceGroupConfig"
  AppConfiguration () {classification "Classification" String,
    configuration_properties "ConfigurationProperties" Dict<String>,
    configurations "Configurations" Vec<AppConfiguration>}
  AutoScalingPolicy (constraints "Constraints" ScalingConstraints, rules "Rules" Vec<ScalingRule>)
    {}
  CloudWatchAlarmDefinition (comparison_operator "ComparisonOperator" String,
    metric_name "MetricName" String, period "Period" i64, threshold "Threshold" f64)
    {dimensions "Dimensions" Vec<MetricDimension>, evaluation_periods "EvaluationPeriods" i64,
    namespace "Namespace" String, statistic "Statistic" String, unit "Unit" String}
  EbsBlockDeviceConfig (volume_specification "VolumeSpecification" VolumeSpecification)
    {volumes_per_instance "VolumesPerInstance" i64}
  EbsConfiguration () {ebs_block_device_configs "EbsBlockDeviceConfigs" Vec<EbsBlockDeviceConfig>,
    ebs_optimized "EbsOptimized" bool}
  MetricDimension (key "Key" String, value "Value" String) {}
  ScalingAction
    (simple_scaling_policy_configuration "SimpleScalingPolicyConfiguration" SimpleScalingPolicyConfiguration)
    {market "Market" String}
  ScalingConstraints (max_capacity "MaxCapacity" i64, min_capacity "MinCapacity" i64) {}
  ScalingRule (action "Action" ScalingAction, name "Name" String, trigger "Trigger" ScalingTrigger)
    {description "Description" String}
  ScalingTrigger
    (cloud_watch_alarm_definition "CloudWatchAlarmDefinition" CloudWatchAlarmDefinition) {}
  SimpleScalingPolicyConfiguration (scaling_adjustment "ScalingAdjustment" i64)
    {adjustment_type "AdjustmentType" String, cool_down "CoolDown" i64}
  VolumeSpecification (size_in_gb "SizeInGB" i64, volume_type "VolumeType" String) {iops "Iops" i64,
    throughput "Throughput" i64}
}

resource! {
  SecurityConfiguration SecurityConfigurationRef "AWS::EMR::SecurityConfiguration"
    (security_configuration "SecurityConfiguration" Json) {name "Name" String} {}
}

resource! {
  Step StepRef "AWS::EMR::Step" (action_on_failure "ActionOnFailure" String,
    hadoop_jar_step "HadoopJarStep" step::HadoopJarStepConfig, job_flow_id "JobFlowId" String,
    name "Name" String) {encryption_key_arn "EncryptionKeyArn" String, log_uri "LogUri" String}
    {attr_id "Id" String}
}
shapes! { step "AWS::EMR::Step"
  HadoopJarStepConfig (jar "Jar" String) {args "Args" Vec<String>, main_class "MainClass" String,
    step_properties "StepProperties" Vec<KeyValue>}
  KeyValue () {key "Key" String, value "Value" String}
}

resource! {
  Studio StudioRef "AWS::EMR::Studio" (auth_mode "AuthMode" String,
    default_s3_location "DefaultS3Location" String,
    engine_security_group_id "EngineSecurityGroupId" String, name "Name" String,
    service_role "ServiceRole" String, subnet_ids "SubnetIds" Vec<String>, vpc_id "VpcId" String,
    workspace_security_group_id "WorkspaceSecurityGroupId" String)
    {description "Description" String, encryption_key_arn "EncryptionKeyArn" String,
    idc_instance_arn "IdcInstanceArn" String, idc_user_assignment "IdcUserAssignment" String,
    idp_auth_url "IdpAuthUrl" String,
    idp_relay_state_parameter_name "IdpRelayStateParameterName" String, tags "Tags" Vec<cfn::Tag>,
    trusted_identity_propagation_enabled "TrustedIdentityPropagationEnabled" bool,
    user_role "UserRole" String} {attr_arn "Arn" String, attr_studio_id "StudioId" String,
    attr_url "Url" String}
}

resource! {
  StudioSessionMapping StudioSessionMappingRef "AWS::EMR::StudioSessionMapping"
    (identity_name "IdentityName" String, identity_type "IdentityType" String,
    session_policy_arn "SessionPolicyArn" String, studio_id "StudioId" String) {} {}
}

resource! {
  WALWorkspace WALWorkspaceRef "AWS::EMR::WALWorkspace" () {tags "Tags" Vec<cfn::Tag>,
    wal_workspace_name "WALWorkspaceName" String} {}
}
