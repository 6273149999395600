// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::GameLift`, with the feature `gamelift`.

use crate::cfn::define::*;

resource! {
  Alias AliasRef "AWS::GameLift::Alias" (name "Name" String,
    routing_strategy "RoutingStrategy" alias::RoutingStrategy) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_alias_arn "AliasArn" String, attr_alias_id "AliasId" String}
}
shapes! { alias "AWS::GameLift::Alias"
  RoutingStrategy (r#type "Type" String) {fleet_id "FleetId" String, message "Message" String}
}

resource! {
  Build BuildRef "AWS::GameLift::Build" () {name "Name" String,
    operating_system "OperatingSystem" String, server_sdk_version "ServerSdkVersion" String,
    storage_location "StorageLocation" build::StorageLocation, tags "Tags" Vec<cfn::Tag>,
    version "Version" String} {attr_build_arn "BuildArn" String, attr_build_id "BuildId" String}
}
shapes! { build "AWS::GameLift::Build"
  StorageLocation (bucket "Bucket" String, key "Key" String, role_arn "RoleArn" String)
    {object_version "ObjectVersion" String}
}

resource! {
  ContainerFleet ContainerFleetRef "AWS::GameLift::ContainerFleet"
    (fleet_role_arn "FleetRoleArn" String) {billing_type "BillingType" String,
    deployment_configuration "DeploymentConfiguration" container_fleet::DeploymentConfiguration,
    description "Description" String,
    game_server_container_group_definition_name "GameServerContainerGroupDefinitionName" String,
    game_server_container_groups_per_instance "GameServerContainerGroupsPerInstance" i64,
    game_session_creation_limit_policy "GameSessionCreationLimitPolicy" container_fleet::GameSessionCreationLimitPolicy,
    instance_connection_port_range "InstanceConnectionPortRange" container_fleet::ConnectionPortRange,
    instance_inbound_permissions "InstanceInboundPermissions" Vec<container_fleet::IpPermission>,
    instance_type "InstanceType" String,
    locations "Locations" Vec<container_fleet::LocationConfiguration>,
    log_configuration "LogConfiguration" container_fleet::LogConfiguration,
    metric_groups "MetricGroups" Vec<String>,
    new_game_session_protection_policy "NewGameSessionProtectionPolicy" String,
    per_instance_container_group_definition_name "PerInstanceContainerGroupDefinitionName" String,
    player_gateway_mode "PlayerGatewayMode" String,
    scaling_policies "ScalingPolicies" Vec<container_fleet::ScalingPolicy>,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_deployment_details "DeploymentDetails" Json, attr_fleet_arn "FleetArn" String,
    attr_fleet_id "FleetId" String,
    attr_game_server_container_group_definition_arn "GameServerContainerGroupDefinitionArn" String,
    attr_maximum_game_server_container_groups_per_instance "MaximumGameServerContainerGroupsPerInstance" i64,
    attr_per_instance_container_group_definition_arn "PerInstanceContainerGroupDefinitionArn" String,
    attr_status "Status" String}
}
shapes! { container_fleet "AWS::GameLift::ContainerFleet"
  ConnectionPortRange (from_port "FromPort" i64, to_port "ToPort" i64) {}
  DeploymentConfiguration () {impairment_strategy "ImpairmentStrategy" String,
    minimum_healthy_percentage "MinimumHealthyPercentage" i64,
    protection_strategy "ProtectionStrategy" String}
  GameSessionCreationLimitPolicy () {new_game_sessions_per_creator "NewGameSessionsPerCreator" i64,
    policy_period_in_minutes "PolicyPeriodInMinutes" i64}
  IpPermission (from_port "FromPort" i64, ip_range "IpRange" String, protocol "Protocol" String,
    to_port "ToPort" i64) {}
  LocationCapacity (max_size "MaxSize" i64) {desired_ec2_instances "DesiredEC2Instances" i64,
    managed_capacity_configuration "ManagedCapacityConfiguration" ManagedCapacityConfiguration,
    min_size "MinSize" i64}
  LocationConfiguration (location "Location" String)
    {location_capacity "LocationCapacity" LocationCapacity,
    player_gateway_status "PlayerGatewayStatus" String,
    stopped_actions "StoppedActions" Vec<String>}
  LogConfiguration () {log_destination "LogDestination" String, log_group_arn "LogGroupArn" String,
    s3_bucket_name "S3BucketName" String}
  ManagedCapacityConfiguration (zero_capacity_strategy "ZeroCapacityStrategy" String)
    {scale_in_after_inactivity_minutes "ScaleInAfterInactivityMinutes" i64}
  ScalingPolicy (name "Name" String) {comparison_operator "ComparisonOperator" String,
    evaluation_periods "EvaluationPeriods" i64, metric_name "MetricName" String,
    policy_type "PolicyType" String, scaling_adjustment "ScalingAdjustment" i64,
    scaling_adjustment_type "ScalingAdjustmentType" String,
    target_configuration "TargetConfiguration" TargetConfiguration, threshold "Threshold" f64}
  TargetConfiguration (target_value "TargetValue" f64) {}
}

resource! {
  ContainerGroupDefinition ContainerGroupDefinitionRef "AWS::GameLift::ContainerGroupDefinition"
    (name "Name" String, operating_system "OperatingSystem" String,
    total_memory_limit_mebibytes "TotalMemoryLimitMebibytes" i64)
    {container_group_type "ContainerGroupType" String,
    game_server_container_definition "GameServerContainerDefinition" container_group_definition::GameServerContainerDefinition,
    source_version_number "SourceVersionNumber" i64,
    support_container_definitions "SupportContainerDefinitions" Vec<container_group_definition::SupportContainerDefinition>,
    tags "Tags" Vec<cfn::Tag>, total_vcpu_limit "TotalVcpuLimit" f64,
    version_description "VersionDescription" String}
    {attr_container_group_definition_arn "ContainerGroupDefinitionArn" String,
    attr_creation_time "CreationTime" String, attr_status "Status" String,
    attr_status_reason "StatusReason" String, attr_version_number "VersionNumber" i64}
}
shapes! { container_group_definition "AWS::GameLift::ContainerGroupDefinition"
  ContainerDependency (condition "Condition" String, container_name "ContainerName" String) {}
  ContainerEnvironment (name "Name" String, value "Value" String) {}
  ContainerHealthCheck (command "Command" Vec<String>) {interval "Interval" i64,
    retries "Retries" i64, start_period "StartPeriod" i64, timeout "Timeout" i64}
  ContainerMountPoint (instance_path "InstancePath" String) {access_level "AccessLevel" String,
    container_path "ContainerPath" String}
  ContainerPortRange (from_port "FromPort" i64, protocol "Protocol" String, to_port "ToPort" i64) {}
  GameServerContainerDefinition (container_name "ContainerName" String, image_uri "ImageUri" String,
    server_sdk_version "ServerSdkVersion" String) {depends_on "DependsOn" Vec<ContainerDependency>,
    environment_override "EnvironmentOverride" Vec<ContainerEnvironment>,
    linux_capabilities "LinuxCapabilities" LinuxCapabilities,
    mount_points "MountPoints" Vec<ContainerMountPoint>,
    port_configuration "PortConfiguration" PortConfiguration,
    resolved_image_digest "ResolvedImageDigest" String, vcpu "Vcpu" f64}
  LinuxCapabilities () {include "Include" Vec<String>}
  PortConfiguration (container_port_ranges "ContainerPortRanges" Vec<ContainerPortRange>) {}
  SupportContainerDefinition (container_name "ContainerName" String, image_uri "ImageUri" String)
    {depends_on "DependsOn" Vec<ContainerDependency>,
    environment_override "EnvironmentOverride" Vec<ContainerEnvironment>,
    essential "Essential" bool, health_check "HealthCheck" ContainerHealthCheck,
    linux_capabilities "LinuxCapabilities" LinuxCapabilities,
    memory_hard_limit_mebibytes "MemoryHardLimitMebibytes" i64,
    mount_points "MountPoints" Vec<ContainerMountPoint>,
    port_configuration "PortConfiguration" PortConfiguration,
    resolved_image_digest "ResolvedImageDigest" String, vcpu "Vcpu" f64}
}

resource! {
  Fleet FleetRef "AWS::GameLift::Fleet" (name "Name" String)
    {anywhere_configuration "AnywhereConfiguration" fleet::AnywhereConfiguration,
    apply_capacity "ApplyCapacity" String, build_id "BuildId" String,
    certificate_configuration "CertificateConfiguration" fleet::CertificateConfiguration,
    compute_type "ComputeType" String, description "Description" String,
    desired_ec2_instances "DesiredEC2Instances" i64,
    ec2_inbound_permissions "EC2InboundPermissions" Vec<fleet::IpPermission>,
    ec2_instance_type "EC2InstanceType" String, fleet_type "FleetType" String,
    instance_role_arn "InstanceRoleARN" String,
    instance_role_credentials_provider "InstanceRoleCredentialsProvider" String,
    locations "Locations" Vec<fleet::LocationConfiguration>, log_paths "LogPaths" Vec<String>,
    max_size "MaxSize" i64, metric_groups "MetricGroups" Vec<String>, min_size "MinSize" i64,
    new_game_session_protection_policy "NewGameSessionProtectionPolicy" String,
    peer_vpc_aws_account_id "PeerVpcAwsAccountId" String, peer_vpc_id "PeerVpcId" String,
    player_gateway_configuration "PlayerGatewayConfiguration" fleet::PlayerGatewayConfiguration,
    player_gateway_mode "PlayerGatewayMode" String,
    resource_creation_limit_policy "ResourceCreationLimitPolicy" fleet::ResourceCreationLimitPolicy,
    runtime_configuration "RuntimeConfiguration" fleet::RuntimeConfiguration,
    scaling_policies "ScalingPolicies" Vec<fleet::ScalingPolicy>, script_id "ScriptId" String,
    server_launch_parameters "ServerLaunchParameters" String,
    server_launch_path "ServerLaunchPath" String, tags "Tags" Vec<cfn::Tag>}
    {attr_fleet_arn "FleetArn" String, attr_fleet_id "FleetId" String}
}
shapes! { fleet "AWS::GameLift::Fleet"
  AnywhereConfiguration (cost "Cost" String) {}
  CertificateConfiguration (certificate_type "CertificateType" String) {}
  IpPermission (from_port "FromPort" i64, ip_range "IpRange" String, protocol "Protocol" String,
    to_port "ToPort" i64) {}
  LocationCapacity (max_size "MaxSize" i64) {desired_ec2_instances "DesiredEC2Instances" i64,
    managed_capacity_configuration "ManagedCapacityConfiguration" ManagedCapacityConfiguration,
    min_size "MinSize" i64}
  LocationConfiguration (location "Location" String)
    {location_capacity "LocationCapacity" LocationCapacity,
    player_gateway_status "PlayerGatewayStatus" String}
  ManagedCapacityConfiguration (zero_capacity_strategy "ZeroCapacityStrategy" String)
    {scale_in_after_inactivity_minutes "ScaleInAfterInactivityMinutes" i64}
  PlayerGatewayConfiguration ()
    {game_server_ip_protocol_supported "GameServerIpProtocolSupported" String}
  ResourceCreationLimitPolicy () {new_game_sessions_per_creator "NewGameSessionsPerCreator" i64,
    policy_period_in_minutes "PolicyPeriodInMinutes" i64}
  RuntimeConfiguration ()
    {game_session_activation_timeout_seconds "GameSessionActivationTimeoutSeconds" i64,
    max_concurrent_game_session_activations "MaxConcurrentGameSessionActivations" i64,
    server_processes "ServerProcesses" Vec<ServerProcess>}
  ScalingPolicy (name "Name" String) {comparison_operator "ComparisonOperator" String,
    evaluation_periods "EvaluationPeriods" i64, location "Location" String,
    metric_name "MetricName" String, policy_type "PolicyType" String,
    scaling_adjustment "ScalingAdjustment" i64,
    scaling_adjustment_type "ScalingAdjustmentType" String, status "Status" String,
    target_configuration "TargetConfiguration" TargetConfiguration, threshold "Threshold" f64,
    update_status "UpdateStatus" String}
  ServerProcess (concurrent_executions "ConcurrentExecutions" i64, launch_path "LaunchPath" String)
    {parameters "Parameters" String}
  TargetConfiguration (target_value "TargetValue" f64) {}
}

resource! {
  GameServerGroup GameServerGroupRef "AWS::GameLift::GameServerGroup"
    (game_server_group_name "GameServerGroupName" String,
    instance_definitions "InstanceDefinitions" Vec<game_server_group::InstanceDefinition>,
    role_arn "RoleArn" String)
    {auto_scaling_policy "AutoScalingPolicy" game_server_group::AutoScalingPolicy,
    balancing_strategy "BalancingStrategy" String, delete_option "DeleteOption" String,
    game_server_protection_policy "GameServerProtectionPolicy" String,
    launch_template "LaunchTemplate" game_server_group::LaunchTemplate, max_size "MaxSize" f64,
    min_size "MinSize" f64, tags "Tags" Vec<cfn::Tag>, vpc_subnets "VpcSubnets" Vec<String>}
    {attr_auto_scaling_group_arn "AutoScalingGroupArn" String,
    attr_game_server_group_arn "GameServerGroupArn" String}
}
shapes! { game_server_group "AWS::GameLift::GameServerGroup"
  AutoScalingPolicy
    (target_tracking_configuration "TargetTrackingConfiguration" TargetTrackingConfiguration)
    {estimated_instance_warmup "EstimatedInstanceWarmup" f64}
  InstanceDefinition (instance_type "InstanceType" String)
    {weighted_capacity "WeightedCapacity" String}
  LaunchTemplate () {launch_template_id "LaunchTemplateId" String,
    launch_template_name "LaunchTemplateName" String, version "Version" String}
  TargetTrackingConfiguration (target_value "TargetValue" f64) {}
}

resource! {
  GameSessionQueue GameSessionQueueRef "AWS::GameLift::GameSessionQueue" (name "Name" String)
    {custom_event_data "CustomEventData" String,
    destinations "Destinations" Vec<game_session_queue::GameSessionQueueDestination>,
    filter_configuration "FilterConfiguration" game_session_queue::FilterConfiguration,
    log_configuration "LogConfiguration" game_session_queue::LogConfiguration,
    notification_target "NotificationTarget" String,
    player_latency_policies "PlayerLatencyPolicies" Vec<game_session_queue::PlayerLatencyPolicy>,
    priority_configuration "PriorityConfiguration" game_session_queue::PriorityConfiguration,
    tags "Tags" Vec<cfn::Tag>, timeout_in_seconds "TimeoutInSeconds" i64} {attr_arn "Arn" String,
    attr_name "Name" String}
}
shapes! { game_session_queue "AWS::GameLift::GameSessionQueue"
  DeliveryDestination (log_destination "LogDestination" String)
    {destination_arn "DestinationArn" String}
  FilterConfiguration () {allowed_locations "AllowedLocations" Vec<String>}
  GameSessionQueueDestination () {destination_arn "DestinationArn" String}
  LogConfiguration (delivery_destinations "DeliveryDestinations" Vec<DeliveryDestination>) {}
  PlayerLatencyPolicy ()
    {maximum_individual_player_latency_milliseconds "MaximumIndividualPlayerLatencyMilliseconds" i64,
    policy_duration_seconds "PolicyDurationSeconds" i64}
  PriorityConfiguration () {location_order "LocationOrder" Vec<String>,
    priority_order "PriorityOrder" Vec<String>}
}

resource! {
  Location LocationRef "AWS::GameLift::Location" (location_name "LocationName" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_location_arn "LocationArn" String}
}

resource! {
  MatchmakingConfiguration MatchmakingConfigurationRef "AWS::GameLift::MatchmakingConfiguration"
    (acceptance_required "AcceptanceRequired" bool, name "Name" String,
    request_timeout_seconds "RequestTimeoutSeconds" i64, rule_set_name "RuleSetName" String)
    {acceptance_timeout_seconds "AcceptanceTimeoutSeconds" i64,
    additional_player_count "AdditionalPlayerCount" i64, backfill_mode "BackfillMode" String,
    creation_time "CreationTime" String, custom_event_data "CustomEventData" String,
    description "Description" String, flex_match_mode "FlexMatchMode" String,
    game_properties "GameProperties" Vec<matchmaking_configuration::GameProperty>,
    game_session_data "GameSessionData" String,
    game_session_queue_arns "GameSessionQueueArns" Vec<String>,
    notification_target "NotificationTarget" String, rule_set_arn "RuleSetArn" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_name "Name" String}
}
shapes! { matchmaking_configuration "AWS::GameLift::MatchmakingConfiguration"
  GameProperty (key "Key" String, value "Value" String) {}
}

resource! {
  MatchmakingRuleSet MatchmakingRuleSetRef "AWS::GameLift::MatchmakingRuleSet" (name "Name" String,
    rule_set_body "RuleSetBody" String) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_name "Name" String}
}

resource! {
  Script ScriptRef "AWS::GameLift::Script" (storage_location "StorageLocation" script::S3Location)
    {name "Name" String, node_js_version "NodeJsVersion" String, tags "Tags" Vec<cfn::Tag>,
    version "Version" String} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_id "Id" String, attr_size_on_disk "SizeOnDisk" i64}
}
shapes! { script "AWS::GameLift::Script"
  S3Location (bucket "Bucket" String, key "Key" String, role_arn "RoleArn" String)
    {object_version "ObjectVersion" String}
}
