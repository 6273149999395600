// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::GameLift`, with the feature `gamelift`.

use crate::define::*;

resource! {
  Alias AliasRef "AWS::GameLift::Alias" (cfn "gamelift-alias") (name "Name" String,
    routing_strategy "RoutingStrategy" alias::RoutingStrategy) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_alias_arn "AliasArn" String, attr_alias_id "AliasId" String}
  mod alias
  RoutingStrategy "routingstrategy" (r#type "Type" String = "SIMPLE`, `TERMINAL")
    {fleet_id "FleetId" String, message "Message" String}
}

resource! {
  Build BuildRef "AWS::GameLift::Build" (cfn "gamelift-build") () {name "Name" String,
    operating_system "OperatingSystem" String = "AMAZON_LINUX`, `AMAZON_LINUX_2`, `AMAZON_LINUX_2023`, `WINDOWS_2012`, `WINDOWS_2016`, `WINDOWS_2022" as new,
    server_sdk_version "ServerSdkVersion" String as new,
    storage_location "StorageLocation" build::StorageLocation as new, tags "Tags" Vec<cfn::Tag>,
    version "Version" String} {attr_build_arn "BuildArn" String, attr_build_id "BuildId" String}
  mod build
  StorageLocation "storagelocation" (bucket "Bucket" String as new, key "Key" String as new,
    role_arn "RoleArn" String as new) {object_version "ObjectVersion" String as new}
}

resource! {
  ContainerFleet ContainerFleetRef "AWS::GameLift::ContainerFleet" (cfn "gamelift-containerfleet")
    (fleet_role_arn "FleetRoleArn" String)
    {billing_type "BillingType" String = "ON_DEMAND`, `SPOT" as new,
    deployment_configuration "DeploymentConfiguration" container_fleet::DeploymentConfiguration,
    description "Description" String,
    game_server_container_group_definition_name "GameServerContainerGroupDefinitionName" String,
    game_server_container_groups_per_instance "GameServerContainerGroupsPerInstance" i64,
    game_session_creation_limit_policy "GameSessionCreationLimitPolicy" container_fleet::GameSessionCreationLimitPolicy,
    instance_connection_port_range "InstanceConnectionPortRange" container_fleet::ConnectionPortRange,
    instance_inbound_permissions "InstanceInboundPermissions" Vec<container_fleet::IpPermission>,
    instance_type "InstanceType" String as new,
    locations "Locations" Vec<container_fleet::LocationConfiguration>,
    log_configuration "LogConfiguration" container_fleet::LogConfiguration,
    metric_groups "MetricGroups" Vec<String>,
    new_game_session_protection_policy "NewGameSessionProtectionPolicy" String = "FullProtection`, `NoProtection",
    per_instance_container_group_definition_name "PerInstanceContainerGroupDefinitionName" String,
    player_gateway_mode "PlayerGatewayMode" String = "DISABLED`, `ENABLED`, `REQUIRED" as new,
    scaling_policies "ScalingPolicies" Vec<container_fleet::ScalingPolicy>,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_deployment_details "DeploymentDetails" Json, attr_fleet_arn "FleetArn" String,
    attr_fleet_id "FleetId" String,
    attr_game_server_container_group_definition_arn "GameServerContainerGroupDefinitionArn" String,
    attr_maximum_game_server_container_groups_per_instance "MaximumGameServerContainerGroupsPerInstance" i64,
    attr_per_instance_container_group_definition_arn "PerInstanceContainerGroupDefinitionArn" String,
    attr_status "Status" String}
  mod container_fleet
  ConnectionPortRange "connectionportrange" (from_port "FromPort" i64, to_port "ToPort" i64) {}
  DeploymentConfiguration "deploymentconfiguration" ()
    {impairment_strategy "ImpairmentStrategy" String = "MAINTAIN`, `ROLLBACK",
    minimum_healthy_percentage "MinimumHealthyPercentage" i64,
    protection_strategy "ProtectionStrategy" String = "WITH_PROTECTION`, `IGNORE_PROTECTION"}
  GameSessionCreationLimitPolicy "gamesessioncreationlimitpolicy" ()
    {new_game_sessions_per_creator "NewGameSessionsPerCreator" i64,
    policy_period_in_minutes "PolicyPeriodInMinutes" i64}
  IpPermission "ippermission" (from_port "FromPort" i64, ip_range "IpRange" String,
    protocol "Protocol" String = "TCP`, `UDP", to_port "ToPort" i64) {}
  LocationCapacity "locationcapacity" (max_size "MaxSize" i64)
    {desired_ec2_instances "DesiredEC2Instances" i64,
    managed_capacity_configuration "ManagedCapacityConfiguration" ManagedCapacityConfiguration,
    min_size "MinSize" i64}
  LocationConfiguration "locationconfiguration" (location "Location" String)
    {location_capacity "LocationCapacity" LocationCapacity,
    player_gateway_status "PlayerGatewayStatus" String = "DISABLED`, `ENABLED",
    stopped_actions "StoppedActions" Vec<String> = "AUTO_SCALING"}
  LogConfiguration "logconfiguration" ()
    {log_destination "LogDestination" String = "NONE`, `CLOUDWATCH`, `S3",
    log_group_arn "LogGroupArn" String, s3_bucket_name "S3BucketName" String}
  ManagedCapacityConfiguration "managedcapacityconfiguration"
    (zero_capacity_strategy "ZeroCapacityStrategy" String = "SCALE_TO_AND_FROM_ZERO`, `MANUAL")
    {scale_in_after_inactivity_minutes "ScaleInAfterInactivityMinutes" i64}
  ScalingPolicy "scalingpolicy" (name "Name" String)
    {comparison_operator "ComparisonOperator" String = "GreaterThanOrEqualToThreshold`, `GreaterThanThreshold`, `LessThanThreshold`, `LessThanOrEqualToThreshold",
    evaluation_periods "EvaluationPeriods" i64,
    metric_name "MetricName" String = "ActivatingGameSessions`, `ActiveGameSessions`, `ActiveInstances`, `AvailableGameSessions`, `AvailablePlayerSessions`, `CurrentPlayerSessions`, `IdleInstances`, `PercentAvailableGameSessions`, `PercentIdleInstances`, `QueueDepth`, `WaitTime`, `ConcurrentActivatableGameSessions",
    policy_type "PolicyType" String = "RuleBased`, `TargetBased`, `ManagedScaling",
    scaling_adjustment "ScalingAdjustment" i64,
    scaling_adjustment_type "ScalingAdjustmentType" String = "ChangeInCapacity`, `ExactCapacity`, `PercentChangeInCapacity",
    target_configuration "TargetConfiguration" TargetConfiguration, threshold "Threshold" f64}
  TargetConfiguration "targetconfiguration" (target_value "TargetValue" f64) {}
}

resource! {
  ContainerGroupDefinition ContainerGroupDefinitionRef "AWS::GameLift::ContainerGroupDefinition"
    (cfn "gamelift-containergroupdefinition") (name "Name" String as new,
    operating_system "OperatingSystem" String = "AMAZON_LINUX_2023",
    total_memory_limit_mebibytes "TotalMemoryLimitMebibytes" i64)
    {container_group_type "ContainerGroupType" String = "GAME_SERVER`, `PER_INSTANCE" as new,
    game_server_container_definition "GameServerContainerDefinition" container_group_definition::GameServerContainerDefinition,
    source_version_number "SourceVersionNumber" i64,
    support_container_definitions "SupportContainerDefinitions" Vec<container_group_definition::SupportContainerDefinition>,
    tags "Tags" Vec<cfn::Tag>, total_vcpu_limit "TotalVcpuLimit" f64,
    version_description "VersionDescription" String}
    {attr_container_group_definition_arn "ContainerGroupDefinitionArn" String,
    attr_creation_time "CreationTime" String, attr_status "Status" String,
    attr_status_reason "StatusReason" String, attr_version_number "VersionNumber" i64}
  mod container_group_definition
  ContainerDependency "containerdependency"
    (condition "Condition" String = "START`, `COMPLETE`, `SUCCESS`, `HEALTHY",
    container_name "ContainerName" String) {}
  ContainerEnvironment "containerenvironment" (name "Name" String, value "Value" String) {}
  ContainerHealthCheck "containerhealthcheck" (command "Command" Vec<String>)
    {interval "Interval" i64, retries "Retries" i64, start_period "StartPeriod" i64,
    timeout "Timeout" i64}
  ContainerMountPoint "containermountpoint" (instance_path "InstancePath" String)
    {access_level "AccessLevel" String = "READ_ONLY`, `READ_AND_WRITE",
    container_path "ContainerPath" String}
  ContainerPortRange "containerportrange" (from_port "FromPort" i64,
    protocol "Protocol" String = "TCP`, `UDP", to_port "ToPort" i64) {}
  GameServerContainerDefinition "gameservercontainerdefinition"
    (container_name "ContainerName" String, image_uri "ImageUri" String,
    server_sdk_version "ServerSdkVersion" String) {depends_on "DependsOn" Vec<ContainerDependency>,
    environment_override "EnvironmentOverride" Vec<ContainerEnvironment>,
    linux_capabilities "LinuxCapabilities" LinuxCapabilities,
    mount_points "MountPoints" Vec<ContainerMountPoint>,
    port_configuration "PortConfiguration" PortConfiguration,
    resolved_image_digest "ResolvedImageDigest" String, vcpu "Vcpu" f64}
  LinuxCapabilities "linuxcapabilities" ()
    {include "Include" Vec<String> = "AUDIT_CONTROL`, `AUDIT_WRITE`, `BLOCK_SUSPEND`, `CHOWN`, `DAC_OVERRIDE`, `DAC_READ_SEARCH`, `FOWNER`, `FSETID`, `IPC_LOCK`, `IPC_OWNER`, `KILL`, `LEASE`, `LINUX_IMMUTABLE`, `MAC_ADMIN`, `MAC_OVERRIDE`, `MKNOD`, `NET_ADMIN`, `NET_BIND_SERVICE`, `NET_BROADCAST`, `NET_RAW`, `SETFCAP`, `SETGID`, `SETPCAP`, `SETUID`, `SYS_ADMIN`, `SYS_BOOT`, `SYS_CHROOT`, `SYS_MODULE`, `SYS_NICE`, `SYS_PACCT`, `SYS_PTRACE`, `SYS_RAWIO`, `SYS_RESOURCE`, `SYS_TIME`, `SYS_TTY_CONFIG`, `SYSLOG`, `WAKE_ALARM"}
  PortConfiguration "portconfiguration"
    (container_port_ranges "ContainerPortRanges" Vec<ContainerPortRange>) {}
  SupportContainerDefinition "supportcontainerdefinition" (container_name "ContainerName" String,
    image_uri "ImageUri" String) {depends_on "DependsOn" Vec<ContainerDependency>,
    environment_override "EnvironmentOverride" Vec<ContainerEnvironment>,
    essential "Essential" bool, health_check "HealthCheck" ContainerHealthCheck,
    linux_capabilities "LinuxCapabilities" LinuxCapabilities,
    memory_hard_limit_mebibytes "MemoryHardLimitMebibytes" i64,
    mount_points "MountPoints" Vec<ContainerMountPoint>,
    port_configuration "PortConfiguration" PortConfiguration,
    resolved_image_digest "ResolvedImageDigest" String, vcpu "Vcpu" f64}
}

resource! {
  Fleet FleetRef "AWS::GameLift::Fleet" (cfn "gamelift-fleet") (name "Name" String)
    {anywhere_configuration "AnywhereConfiguration" fleet::AnywhereConfiguration,
    apply_capacity "ApplyCapacity" String = "ON_UPDATE`, `ON_CREATE_AND_UPDATE`, `ON_CREATE_AND_UPDATE_WITH_AUTOSCALING",
    build_id "BuildId" String as new,
    certificate_configuration "CertificateConfiguration" fleet::CertificateConfiguration as new,
    compute_type "ComputeType" String = "EC2`, `ANYWHERE" as new, description "Description" String,
    desired_ec2_instances "DesiredEC2Instances" i64,
    ec2_inbound_permissions "EC2InboundPermissions" Vec<fleet::IpPermission>,
    ec2_instance_type "EC2InstanceType" String as new,
    fleet_type "FleetType" String = "ON_DEMAND`, `SPOT" as new,
    instance_role_arn "InstanceRoleARN" String as new,
    instance_role_credentials_provider "InstanceRoleCredentialsProvider" String = "SHARED_CREDENTIAL_FILE" as new,
    locations "Locations" Vec<fleet::LocationConfiguration>,
    log_paths "LogPaths" Vec<String> as new, max_size "MaxSize" i64,
    metric_groups "MetricGroups" Vec<String>, min_size "MinSize" i64,
    new_game_session_protection_policy "NewGameSessionProtectionPolicy" String = "FullProtection`, `NoProtection",
    peer_vpc_aws_account_id "PeerVpcAwsAccountId" String as new,
    peer_vpc_id "PeerVpcId" String as new,
    player_gateway_configuration "PlayerGatewayConfiguration" fleet::PlayerGatewayConfiguration as new,
    player_gateway_mode "PlayerGatewayMode" String = "DISABLED`, `ENABLED`, `REQUIRED" as new,
    resource_creation_limit_policy "ResourceCreationLimitPolicy" fleet::ResourceCreationLimitPolicy,
    runtime_configuration "RuntimeConfiguration" fleet::RuntimeConfiguration,
    scaling_policies "ScalingPolicies" Vec<fleet::ScalingPolicy>,
    script_id "ScriptId" String as new,
    server_launch_parameters "ServerLaunchParameters" String as new,
    server_launch_path "ServerLaunchPath" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_fleet_arn "FleetArn" String, attr_fleet_id "FleetId" String}
  mod fleet
  AnywhereConfiguration "anywhereconfiguration" (cost "Cost" String) {}
  CertificateConfiguration "certificateconfiguration"
    (certificate_type "CertificateType" String = "DISABLED`, `GENERATED" as new) {}
  IpPermission "ippermission" (from_port "FromPort" i64, ip_range "IpRange" String,
    protocol "Protocol" String = "TCP`, `UDP", to_port "ToPort" i64) {}
  LocationCapacity "locationcapacity" (max_size "MaxSize" i64)
    {desired_ec2_instances "DesiredEC2Instances" i64,
    managed_capacity_configuration "ManagedCapacityConfiguration" ManagedCapacityConfiguration,
    min_size "MinSize" i64}
  LocationConfiguration "locationconfiguration" (location "Location" String)
    {location_capacity "LocationCapacity" LocationCapacity,
    player_gateway_status "PlayerGatewayStatus" String = "DISABLED`, `ENABLED"}
  ManagedCapacityConfiguration "managedcapacityconfiguration"
    (zero_capacity_strategy "ZeroCapacityStrategy" String = "SCALE_TO_AND_FROM_ZERO`, `MANUAL")
    {scale_in_after_inactivity_minutes "ScaleInAfterInactivityMinutes" i64}
  PlayerGatewayConfiguration "playergatewayconfiguration" ()
    {game_server_ip_protocol_supported "GameServerIpProtocolSupported" String = "IPv4`, `DUAL_STACK" as new}
  ResourceCreationLimitPolicy "resourcecreationlimitpolicy" ()
    {new_game_sessions_per_creator "NewGameSessionsPerCreator" i64,
    policy_period_in_minutes "PolicyPeriodInMinutes" i64}
  RuntimeConfiguration "runtimeconfiguration" ()
    {game_session_activation_timeout_seconds "GameSessionActivationTimeoutSeconds" i64,
    max_concurrent_game_session_activations "MaxConcurrentGameSessionActivations" i64,
    server_processes "ServerProcesses" Vec<ServerProcess>}
  ScalingPolicy "scalingpolicy" (name "Name" String)
    {comparison_operator "ComparisonOperator" String = "GreaterThanOrEqualToThreshold`, `GreaterThanThreshold`, `LessThanThreshold`, `LessThanOrEqualToThreshold",
    evaluation_periods "EvaluationPeriods" i64, location "Location" String,
    metric_name "MetricName" String = "ActivatingGameSessions`, `ActiveGameSessions`, `ActiveInstances`, `AvailableGameSessions`, `AvailablePlayerSessions`, `CurrentPlayerSessions`, `IdleInstances`, `PercentAvailableGameSessions`, `PercentIdleInstances`, `QueueDepth`, `WaitTime`, `ConcurrentActivatableGameSessions",
    policy_type "PolicyType" String = "RuleBased`, `TargetBased`, `ManagedScaling",
    scaling_adjustment "ScalingAdjustment" i64,
    scaling_adjustment_type "ScalingAdjustmentType" String = "ChangeInCapacity`, `ExactCapacity`, `PercentChangeInCapacity",
    status "Status" String = "ACTIVE`, `UPDATE_REQUESTED`, `UPDATING`, `DELETE_REQUESTED`, `DELETING`, `DELETED`, `ERROR",
    target_configuration "TargetConfiguration" TargetConfiguration, threshold "Threshold" f64,
    update_status "UpdateStatus" String = "PENDING_UPDATE"}
  ServerProcess "serverprocess" (concurrent_executions "ConcurrentExecutions" i64,
    launch_path "LaunchPath" String) {parameters "Parameters" String}
  TargetConfiguration "targetconfiguration" (target_value "TargetValue" f64) {}
}

resource! {
  GameServerGroup GameServerGroupRef "AWS::GameLift::GameServerGroup"
    (cfn "gamelift-gameservergroup") (game_server_group_name "GameServerGroupName" String,
    instance_definitions "InstanceDefinitions" Vec<game_server_group::InstanceDefinition>,
    role_arn "RoleArn" String)
    {auto_scaling_policy "AutoScalingPolicy" game_server_group::AutoScalingPolicy,
    balancing_strategy "BalancingStrategy" String = "SPOT_ONLY`, `SPOT_PREFERRED`, `ON_DEMAND_ONLY",
    delete_option "DeleteOption" String = "SAFE_DELETE`, `FORCE_DELETE`, `RETAIN",
    game_server_protection_policy "GameServerProtectionPolicy" String = "NO_PROTECTION`, `FULL_PROTECTION",
    launch_template "LaunchTemplate" game_server_group::LaunchTemplate, max_size "MaxSize" f64,
    min_size "MinSize" f64, tags "Tags" Vec<cfn::Tag>, vpc_subnets "VpcSubnets" Vec<String>}
    {attr_auto_scaling_group_arn "AutoScalingGroupArn" String,
    attr_game_server_group_arn "GameServerGroupArn" String}
  mod game_server_group
  AutoScalingPolicy "autoscalingpolicy"
    (target_tracking_configuration "TargetTrackingConfiguration" TargetTrackingConfiguration)
    {estimated_instance_warmup "EstimatedInstanceWarmup" f64}
  InstanceDefinition "instancedefinition" (instance_type "InstanceType" String)
    {weighted_capacity "WeightedCapacity" String}
  LaunchTemplate "launchtemplate" () {launch_template_id "LaunchTemplateId" String,
    launch_template_name "LaunchTemplateName" String, version "Version" String}
  TargetTrackingConfiguration "targettrackingconfiguration" (target_value "TargetValue" f64) {}
}

resource! {
  GameSessionQueue GameSessionQueueRef "AWS::GameLift::GameSessionQueue"
    (cfn "gamelift-gamesessionqueue") (name "Name" String as new)
    {custom_event_data "CustomEventData" String,
    destinations "Destinations" Vec<game_session_queue::GameSessionQueueDestination>,
    filter_configuration "FilterConfiguration" game_session_queue::FilterConfiguration,
    log_configuration "LogConfiguration" game_session_queue::LogConfiguration,
    notification_target "NotificationTarget" String,
    player_latency_policies "PlayerLatencyPolicies" Vec<game_session_queue::PlayerLatencyPolicy>,
    priority_configuration "PriorityConfiguration" game_session_queue::PriorityConfiguration,
    tags "Tags" Vec<cfn::Tag>, timeout_in_seconds "TimeoutInSeconds" i64} {attr_arn "Arn" String,
    attr_name "Name" String}
  mod game_session_queue
  DeliveryDestination "deliverydestination"
    (log_destination "LogDestination" String = "CLOUDWATCH`, `S3`, `FIREHOSE")
    {destination_arn "DestinationArn" String}
  FilterConfiguration "filterconfiguration" () {allowed_locations "AllowedLocations" Vec<String>}
  GameSessionQueueDestination "gamesessionqueuedestination" ()
    {destination_arn "DestinationArn" String}
  LogConfiguration "logconfiguration"
    (delivery_destinations "DeliveryDestinations" Vec<DeliveryDestination>) {}
  PlayerLatencyPolicy "playerlatencypolicy" ()
    {maximum_individual_player_latency_milliseconds "MaximumIndividualPlayerLatencyMilliseconds" i64,
    policy_duration_seconds "PolicyDurationSeconds" i64}
  PriorityConfiguration "priorityconfiguration" () {location_order "LocationOrder" Vec<String>,
    priority_order "PriorityOrder" Vec<String>}
}

resource! {
  Location LocationRef "AWS::GameLift::Location" (cfn "gamelift-location")
    (location_name "LocationName" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_location_arn "LocationArn" String}
}

resource! {
  MatchmakingConfiguration MatchmakingConfigurationRef "AWS::GameLift::MatchmakingConfiguration"
    (cfn "gamelift-matchmakingconfiguration") (acceptance_required "AcceptanceRequired" bool,
    name "Name" String as new, request_timeout_seconds "RequestTimeoutSeconds" i64,
    rule_set_name "RuleSetName" String) {acceptance_timeout_seconds "AcceptanceTimeoutSeconds" i64,
    additional_player_count "AdditionalPlayerCount" i64,
    backfill_mode "BackfillMode" String = "AUTOMATIC`, `MANUAL",
    creation_time "CreationTime" String, custom_event_data "CustomEventData" String,
    description "Description" String,
    flex_match_mode "FlexMatchMode" String = "STANDALONE`, `WITH_QUEUE",
    game_properties "GameProperties" Vec<matchmaking_configuration::GameProperty>,
    game_session_data "GameSessionData" String,
    game_session_queue_arns "GameSessionQueueArns" Vec<String>,
    notification_target "NotificationTarget" String, rule_set_arn "RuleSetArn" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_name "Name" String}
  mod matchmaking_configuration
  GameProperty "gameproperty" (key "Key" String, value "Value" String) {}
}

resource! {
  MatchmakingRuleSet MatchmakingRuleSetRef "AWS::GameLift::MatchmakingRuleSet"
    (cfn "gamelift-matchmakingruleset") (name "Name" String as new,
    rule_set_body "RuleSetBody" String as new) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_name "Name" String}
}

resource! {
  Script ScriptRef "AWS::GameLift::Script" (cfn "gamelift-script")
    (storage_location "StorageLocation" script::S3Location) {name "Name" String,
    node_js_version "NodeJsVersion" String as new, tags "Tags" Vec<cfn::Tag>,
    version "Version" String} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_id "Id" String, attr_size_on_disk "SizeOnDisk" i64}
  mod script
  S3Location "s3location" (bucket "Bucket" String, key "Key" String, role_arn "RoleArn" String)
    {object_version "ObjectVersion" String}
}
