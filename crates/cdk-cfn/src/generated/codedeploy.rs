// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeDeploy`, with the feature `codedeploy`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::CodeDeploy::Application" (cfn "codedeploy-application") ()
    {application_name "ApplicationName" String as new,
    compute_platform "ComputePlatform" String as new, tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  DeploymentConfig DeploymentConfigRef "AWS::CodeDeploy::DeploymentConfig"
    (cfn "codedeploy-deploymentconfig") () {compute_platform "ComputePlatform" String as new,
    deployment_config_name "DeploymentConfigName" String as new,
    minimum_healthy_hosts "MinimumHealthyHosts" deployment_config::MinimumHealthyHosts as new,
    traffic_routing_config "TrafficRoutingConfig" deployment_config::TrafficRoutingConfig as new,
    zonal_config "ZonalConfig" deployment_config::ZonalConfig as new} {}
  mod deployment_config
  MinimumHealthyHosts "minimumhealthyhosts" (r#type "Type" String as new, value "Value" i64 as new)
    {}
  MinimumHealthyHostsPerZone "minimumhealthyhostsperzone" (r#type "Type" String as new,
    value "Value" i64 as new) {}
  TimeBasedCanary "timebasedcanary" (canary_interval "CanaryInterval" i64 as new,
    canary_percentage "CanaryPercentage" i64 as new) {}
  TimeBasedLinear "timebasedlinear" (linear_interval "LinearInterval" i64 as new,
    linear_percentage "LinearPercentage" i64 as new) {}
  TrafficRoutingConfig "trafficroutingconfig" (r#type "Type" String as new)
    {time_based_canary "TimeBasedCanary" TimeBasedCanary as new,
    time_based_linear "TimeBasedLinear" TimeBasedLinear as new}
  ZonalConfig "zonalconfig" ()
    {first_zone_monitor_duration_in_seconds "FirstZoneMonitorDurationInSeconds" i64 as new,
    minimum_healthy_hosts_per_zone "MinimumHealthyHostsPerZone" MinimumHealthyHostsPerZone as new,
    monitor_duration_in_seconds "MonitorDurationInSeconds" i64 as new}
}

resource! {
  DeploymentGroup DeploymentGroupRef "AWS::CodeDeploy::DeploymentGroup"
    (cfn "codedeploy-deploymentgroup") (application_name "ApplicationName" String as new,
    service_role_arn "ServiceRoleArn" String)
    {alarm_configuration "AlarmConfiguration" deployment_group::AlarmConfiguration,
    auto_rollback_configuration "AutoRollbackConfiguration" deployment_group::AutoRollbackConfiguration,
    auto_scaling_groups "AutoScalingGroups" Vec<String>,
    blue_green_deployment_configuration "BlueGreenDeploymentConfiguration" deployment_group::BlueGreenDeploymentConfiguration,
    deployment "Deployment" deployment_group::Deployment,
    deployment_config_name "DeploymentConfigName" String,
    deployment_group_name "DeploymentGroupName" String as new,
    deployment_style "DeploymentStyle" deployment_group::DeploymentStyle,
    ec2_deployment_options "Ec2DeploymentOptions" deployment_group::Ec2DeploymentOptions,
    ec2_tag_filters "Ec2TagFilters" Vec<deployment_group::EC2TagFilter>,
    ec2_tag_set "Ec2TagSet" deployment_group::EC2TagSet,
    ecs_services "ECSServices" Vec<deployment_group::ECSService>,
    load_balancer_info "LoadBalancerInfo" deployment_group::LoadBalancerInfo,
    on_premises_instance_tag_filters "OnPremisesInstanceTagFilters" Vec<deployment_group::TagFilter>,
    on_premises_tag_set "OnPremisesTagSet" deployment_group::OnPremisesTagSet,
    outdated_instances_strategy "OutdatedInstancesStrategy" String, tags "Tags" Vec<cfn::Tag>,
    termination_hook_enabled "TerminationHookEnabled" bool,
    trigger_configurations "TriggerConfigurations" Vec<deployment_group::TriggerConfig>} {}
  mod deployment_group
  Alarm "alarm" () {name "Name" String}
  AlarmConfiguration "alarmconfiguration" () {alarms "Alarms" Vec<Alarm>, enabled "Enabled" bool,
    ignore_poll_alarm_failure "IgnorePollAlarmFailure" bool}
  AutoRollbackConfiguration "autorollbackconfiguration" () {enabled "Enabled" bool,
    events "Events" Vec<String>}
  BlueGreenDeploymentConfiguration "bluegreendeploymentconfiguration" ()
    {deployment_ready_option "DeploymentReadyOption" DeploymentReadyOption,
    green_fleet_provisioning_option "GreenFleetProvisioningOption" GreenFleetProvisioningOption,
    terminate_blue_instances_on_deployment_success "TerminateBlueInstancesOnDeploymentSuccess" BlueInstanceTerminationOption}
  BlueInstanceTerminationOption "blueinstanceterminationoption" () {action "Action" String,
    termination_wait_time_in_minutes "TerminationWaitTimeInMinutes" i64}
  Deployment "deployment" (revision "Revision" RevisionLocation) {description "Description" String,
    ignore_application_stop_failures "IgnoreApplicationStopFailures" bool}
  DeploymentReadyOption "deploymentreadyoption" () {action_on_timeout "ActionOnTimeout" String,
    wait_time_in_minutes "WaitTimeInMinutes" i64}
  DeploymentStyle "deploymentstyle" () {deployment_option "DeploymentOption" String,
    deployment_type "DeploymentType" String}
  EC2TagFilter "ec2tagfilter" () {key "Key" String, r#type "Type" String, value "Value" String}
  EC2TagSet "ec2tagset" () {ec2_tag_set_list "Ec2TagSetList" Vec<EC2TagSetListObject>}
  EC2TagSetListObject "ec2tagsetlistobject" () {ec2_tag_group "Ec2TagGroup" Vec<EC2TagFilter>}
  ECSService "ecsservice" (cluster_name "ClusterName" String, service_name "ServiceName" String) {}
  ELBInfo "elbinfo" () {name "Name" String}
  Ec2DeploymentOptions "ec2deploymentoptions" ()
    {auto_scaling_group_processes_to_suspend "AutoScalingGroupProcessesToSuspend" Vec<String>}
  GitHubLocation "githublocation" (commit_id "CommitId" String, repository "Repository" String) {}
  GreenFleetProvisioningOption "greenfleetprovisioningoption" () {action "Action" String}
  LoadBalancerInfo "loadbalancerinfo" () {elb_info_list "ElbInfoList" Vec<ELBInfo>,
    target_group_info_list "TargetGroupInfoList" Vec<TargetGroupInfo>,
    target_group_pair_info_list "TargetGroupPairInfoList" Vec<TargetGroupPairInfo>}
  OnPremisesTagSet "onpremisestagset" ()
    {on_premises_tag_set_list "OnPremisesTagSetList" Vec<OnPremisesTagSetListObject>}
  OnPremisesTagSetListObject "onpremisestagsetlistobject" ()
    {on_premises_tag_group "OnPremisesTagGroup" Vec<TagFilter>}
  RevisionLocation "revisionlocation" () {git_hub_location "GitHubLocation" GitHubLocation,
    revision_type "RevisionType" String, s3_location "S3Location" S3Location}
  S3Location "s3location" (bucket "Bucket" String, key "Key" String)
    {bundle_type "BundleType" String, e_tag "ETag" String, version "Version" String}
  TagFilter "tagfilter" () {key "Key" String, r#type "Type" String, value "Value" String}
  TargetGroupInfo "targetgroupinfo" () {name "Name" String}
  TargetGroupPairInfo "targetgrouppairinfo" () {prod_traffic_route "ProdTrafficRoute" TrafficRoute,
    target_groups "TargetGroups" Vec<TargetGroupInfo>,
    test_traffic_route "TestTrafficRoute" TrafficRoute}
  TrafficRoute "trafficroute" () {listener_arns "ListenerArns" Vec<String>}
  TriggerConfig "triggerconfig" () {trigger_events "TriggerEvents" Vec<String>,
    trigger_name "TriggerName" String, trigger_target_arn "TriggerTargetArn" String}
}
