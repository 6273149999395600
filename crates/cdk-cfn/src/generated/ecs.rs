// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ECS`, with the feature `ecs`.

use crate::define::*;

resource! {
  CapacityProvider CapacityProviderRef "AWS::ECS::CapacityProvider" (cfn "ecs-capacityprovider") ()
    {auto_scaling_group_provider "AutoScalingGroupProvider" capacity_provider::AutoScalingGroupProvider,
    cluster_name "ClusterName" String as new,
    managed_instances_provider "ManagedInstancesProvider" capacity_provider::ManagedInstancesProvider,
    name "Name" String as new, tags "Tags" Vec<cfn::Tag>} {}
  mod capacity_provider
  AcceleratorCountRequest "acceleratorcountrequest" () {max "Max" i64, min "Min" i64}
  AcceleratorTotalMemoryMiBRequest "acceleratortotalmemorymibrequest" () {max "Max" i64,
    min "Min" i64}
  AutoRepairConfiguration "autorepairconfiguration" ()
    {actions_status "ActionsStatus" String = "ENABLED`, `DISABLED"}
  AutoScalingGroupProvider "autoscalinggroupprovider"
    (auto_scaling_group_arn "AutoScalingGroupArn" String as new)
    {managed_draining "ManagedDraining" String = "DISABLED`, `ENABLED",
    managed_scaling "ManagedScaling" ManagedScaling,
    managed_termination_protection "ManagedTerminationProtection" String = "DISABLED`, `ENABLED"}
  BaselineEbsBandwidthMbpsRequest "baselineebsbandwidthmbpsrequest" () {max "Max" i64,
    min "Min" i64}
  CapacityReservationRequest "capacityreservationrequest" ()
    {reservation_group_arn "ReservationGroupArn" String,
    reservation_preference "ReservationPreference" String = "RESERVATIONS_ONLY`, `RESERVATIONS_FIRST`, `RESERVATIONS_EXCLUDED"}
  InfrastructureOptimization "infrastructureoptimization" () {scale_in_after "ScaleInAfter" i64}
  InstanceLaunchTemplate "instancelaunchtemplate"
    (ec2_instance_profile_arn "Ec2InstanceProfileArn" String,
    network_configuration "NetworkConfiguration" ManagedInstancesNetworkConfiguration)
    {capacity_option_type "CapacityOptionType" String = "ON_DEMAND`, `SPOT`, `RESERVED",
    capacity_reservations "CapacityReservations" CapacityReservationRequest,
    fips_enabled "FipsEnabled" bool as new,
    instance_metadata_tags_propagation "InstanceMetadataTagsPropagation" bool,
    instance_requirements "InstanceRequirements" InstanceRequirementsRequest,
    local_storage_configuration "LocalStorageConfiguration" ManagedInstancesLocalStorageConfiguration,
    monitoring "Monitoring" String = "BASIC`, `DETAILED",
    nitro_enclaves_enabled "NitroEnclavesEnabled" bool,
    storage_configuration "StorageConfiguration" ManagedInstancesStorageConfiguration}
  InstanceRequirementsRequest "instancerequirementsrequest"
    (memory_mi_b "MemoryMiB" MemoryMiBRequest, v_cpu_count "VCpuCount" VCpuCountRangeRequest)
    {accelerator_count "AcceleratorCount" AcceleratorCountRequest,
    accelerator_manufacturers "AcceleratorManufacturers" Vec<String> = "amazon-web-services`, `amd`, `habana`, `nvidia`, `xilinx",
    accelerator_names "AcceleratorNames" Vec<String> = "a10g`, `a100`, `h100`, `inferentia`, `k520`, `k80`, `m60`, `radeon-pro-v520`, `t4`, `t4g`, `vu9p`, `v100`, `l40s`, `l4`, `gaudi-hl-205`, `inferentia2`, `trainium`, `trainium2`, `u30",
    accelerator_total_memory_mi_b "AcceleratorTotalMemoryMiB" AcceleratorTotalMemoryMiBRequest,
    accelerator_types "AcceleratorTypes" Vec<String> = "gpu`, `fpga`, `inference",
    allowed_instance_types "AllowedInstanceTypes" Vec<String>,
    bare_metal "BareMetal" String = "included`, `required`, `excluded",
    baseline_ebs_bandwidth_mbps "BaselineEbsBandwidthMbps" BaselineEbsBandwidthMbpsRequest,
    burstable_performance "BurstablePerformance" String = "included`, `required`, `excluded",
    cpu_manufacturers "CpuManufacturers" Vec<String> = "intel`, `amd`, `amazon-web-services",
    excluded_instance_types "ExcludedInstanceTypes" Vec<String>,
    instance_generations "InstanceGenerations" Vec<String> = "current`, `previous",
    local_storage "LocalStorage" String = "included`, `required`, `excluded",
    local_storage_types "LocalStorageTypes" Vec<String> = "hdd`, `ssd",
    max_spot_price_as_percentage_of_optimal_on_demand_price "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice" i64,
    memory_gi_b_per_v_cpu "MemoryGiBPerVCpu" MemoryGiBPerVCpuRequest,
    network_bandwidth_gbps "NetworkBandwidthGbps" NetworkBandwidthGbpsRequest,
    network_interface_count "NetworkInterfaceCount" NetworkInterfaceCountRequest,
    on_demand_max_price_percentage_over_lowest_price "OnDemandMaxPricePercentageOverLowestPrice" i64,
    require_hibernate_support "RequireHibernateSupport" bool,
    spot_max_price_percentage_over_lowest_price "SpotMaxPricePercentageOverLowestPrice" i64,
    total_local_storage_gb "TotalLocalStorageGB" TotalLocalStorageGBRequest}
  ManagedInstancesLocalStorageConfiguration "managedinstanceslocalstorageconfiguration" ()
    {use_local_storage "UseLocalStorage" bool}
  ManagedInstancesNetworkConfiguration "managedinstancesnetworkconfiguration"
    (security_groups "SecurityGroups" Vec<String>, subnets "Subnets" Vec<String>) {}
  ManagedInstancesProvider "managedinstancesprovider"
    (infrastructure_role_arn "InfrastructureRoleArn" String,
    instance_launch_template "InstanceLaunchTemplate" InstanceLaunchTemplate)
    {auto_repair_configuration "AutoRepairConfiguration" AutoRepairConfiguration,
    infrastructure_optimization "InfrastructureOptimization" InfrastructureOptimization,
    propagate_tags "PropagateTags" String = "CAPACITY_PROVIDER`, `NONE"}
  ManagedInstancesStorageConfiguration "managedinstancesstorageconfiguration"
    (storage_size_gi_b "StorageSizeGiB" i64) {}
  ManagedScaling "managedscaling" () {instance_warmup_period "InstanceWarmupPeriod" i64,
    maximum_scaling_step_size "MaximumScalingStepSize" i64,
    minimum_scaling_step_size "MinimumScalingStepSize" i64,
    status "Status" String = "DISABLED`, `ENABLED", target_capacity "TargetCapacity" i64}
  MemoryGiBPerVCpuRequest "memorygibpervcpurequest" () {max "Max" f64, min "Min" f64}
  MemoryMiBRequest "memorymibrequest" (min "Min" i64) {max "Max" i64}
  NetworkBandwidthGbpsRequest "networkbandwidthgbpsrequest" () {max "Max" f64, min "Min" f64}
  NetworkInterfaceCountRequest "networkinterfacecountrequest" () {max "Max" i64, min "Min" i64}
  TotalLocalStorageGBRequest "totallocalstoragegbrequest" () {max "Max" f64, min "Min" f64}
  VCpuCountRangeRequest "vcpucountrangerequest" (min "Min" i64) {max "Max" i64}
}

resource! {
  Cluster ClusterRef "AWS::ECS::Cluster" (cfn "ecs-cluster") ()
    {capacity_providers "CapacityProviders" Vec<String>, cluster_name "ClusterName" String as new,
    cluster_settings "ClusterSettings" Vec<cluster::ClusterSettings>,
    configuration "Configuration" cluster::ClusterConfiguration,
    default_capacity_provider_strategy "DefaultCapacityProviderStrategy" Vec<cluster::CapacityProviderStrategyItem>,
    service_connect_defaults "ServiceConnectDefaults" cluster::ServiceConnectDefaults,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod cluster
  CapacityProviderStrategyItem "capacityproviderstrategyitem" () {base "Base" i64,
    capacity_provider "CapacityProvider" String, weight "Weight" i64}
  ClusterConfiguration "clusterconfiguration" ()
    {execute_command_configuration "ExecuteCommandConfiguration" ExecuteCommandConfiguration,
    managed_storage_configuration "ManagedStorageConfiguration" ManagedStorageConfiguration}
  ClusterSettings "clustersettings" () {name "Name" String, value "Value" String}
  ExecuteCommandConfiguration "executecommandconfiguration" () {kms_key_id "KmsKeyId" String,
    log_configuration "LogConfiguration" ExecuteCommandLogConfiguration, logging "Logging" String}
  ExecuteCommandLogConfiguration "executecommandlogconfiguration" ()
    {cloud_watch_encryption_enabled "CloudWatchEncryptionEnabled" bool,
    cloud_watch_log_group_name "CloudWatchLogGroupName" String,
    s3_bucket_name "S3BucketName" String, s3_encryption_enabled "S3EncryptionEnabled" bool,
    s3_key_prefix "S3KeyPrefix" String}
  ManagedStorageConfiguration "managedstorageconfiguration" ()
    {fargate_ephemeral_storage_kms_key_id "FargateEphemeralStorageKmsKeyId" String,
    kms_key_id "KmsKeyId" String}
  ServiceConnectDefaults "serviceconnectdefaults" () {namespace "Namespace" String}
}

resource! {
  ClusterCapacityProviderAssociations ClusterCapacityProviderAssociationsRef "AWS::ECS::ClusterCapacityProviderAssociations"
    (cfn "ecs-clustercapacityproviderassociations") (cluster "Cluster" String as new,
    default_capacity_provider_strategy "DefaultCapacityProviderStrategy" Vec<cluster_capacity_provider_associations::CapacityProviderStrategy>)
    {capacity_providers "CapacityProviders" Vec<String>} {}
  mod cluster_capacity_provider_associations
  CapacityProviderStrategy "capacityproviderstrategy" (capacity_provider "CapacityProvider" String)
    {base "Base" i64, weight "Weight" i64}
}

resource! {
  Daemon DaemonRef "AWS::ECS::Daemon" (cfn "ecs-daemon") ()
    {capacity_provider_arns "CapacityProviderArns" Vec<String>,
    cluster_arn "ClusterArn" String as new, critical "Critical" bool,
    daemon_name "DaemonName" String as new,
    daemon_task_definition_arn "DaemonTaskDefinitionArn" String,
    deployment_configuration "DeploymentConfiguration" daemon::DaemonDeploymentConfiguration,
    enable_ecs_managed_tags "EnableECSManagedTags" bool,
    enable_execute_command "EnableExecuteCommand" bool,
    propagate_tags "PropagateTags" String = "DAEMON`, `NONE", tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_daemon_arn "DaemonArn" String,
    attr_daemon_status "DaemonStatus" String, attr_deployment_arn "DeploymentArn" String,
    attr_updated_at "UpdatedAt" String}
  mod daemon
  DaemonAlarmConfiguration "daemonalarmconfiguration" () {alarm_names "AlarmNames" Vec<String>,
    enable "Enable" bool}
  DaemonDeploymentConfiguration "daemondeploymentconfiguration" ()
    {alarms "Alarms" DaemonAlarmConfiguration, bake_time_in_minutes "BakeTimeInMinutes" i64,
    drain_percent "DrainPercent" f64}
}

resource! {
  DaemonTaskDefinition DaemonTaskDefinitionRef "AWS::ECS::DaemonTaskDefinition"
    (cfn "ecs-daemontaskdefinition") ()
    {container_definitions "ContainerDefinitions" Vec<daemon_task_definition::DaemonContainerDefinition> as new,
    cpu "Cpu" String as new, execution_role_arn "ExecutionRoleArn" String as new,
    family "Family" String as new, ipc_mode "IpcMode" String as new, memory "Memory" String as new,
    pid_mode "PidMode" String as new, tags "Tags" Vec<cfn::Tag>,
    task_role_arn "TaskRoleArn" String as new,
    volumes "Volumes" Vec<daemon_task_definition::Volume> as new}
    {attr_daemon_task_definition_arn "DaemonTaskDefinitionArn" String}
  mod daemon_task_definition
  ContainerDependency "containerdependency" () {condition "Condition" String as new,
    container_name "ContainerName" String as new}
  DaemonContainerDefinition "daemoncontainerdefinition" (image "Image" String as new,
    name "Name" String as new) {command "Command" Vec<String> as new, cpu "Cpu" i64 as new,
    depends_on "DependsOn" Vec<ContainerDependency> as new,
    entry_point "EntryPoint" Vec<String> as new, environment "Environment" Vec<KeyValuePair> as new,
    environment_files "EnvironmentFiles" Vec<EnvironmentFile> as new,
    essential "Essential" bool as new,
    firelens_configuration "FirelensConfiguration" FirelensConfiguration as new,
    health_check "HealthCheck" HealthCheck as new, interactive "Interactive" bool as new,
    linux_parameters "LinuxParameters" LinuxParameters as new,
    log_configuration "LogConfiguration" LogConfiguration as new, memory "Memory" i64 as new,
    memory_reservation "MemoryReservation" i64 as new,
    mount_points "MountPoints" Vec<MountPoint> as new, privileged "Privileged" bool as new,
    pseudo_terminal "PseudoTerminal" bool as new,
    readonly_root_filesystem "ReadonlyRootFilesystem" bool as new,
    repository_credentials "RepositoryCredentials" RepositoryCredentials as new,
    restart_policy "RestartPolicy" RestartPolicy as new, secrets "Secrets" Vec<Secret> as new,
    start_timeout "StartTimeout" i64 as new, stop_timeout "StopTimeout" i64 as new,
    system_controls "SystemControls" Vec<SystemControl> as new,
    ulimits "Ulimits" Vec<Ulimit> as new, user "User" String as new,
    working_directory "WorkingDirectory" String as new}
  Device "device" () {container_path "ContainerPath" String as new,
    host_path "HostPath" String as new, permissions "Permissions" Vec<String> as new}
  EnvironmentFile "environmentfile" () {r#type "Type" String as new, value "Value" String as new}
  FirelensConfiguration "firelensconfiguration" () {options "Options" Dict<String> as new,
    r#type "Type" String as new}
  HealthCheck "healthcheck" () {command "Command" Vec<String> as new,
    interval "Interval" i64 as new, retries "Retries" i64 as new,
    start_period "StartPeriod" i64 as new, timeout "Timeout" i64 as new}
  HostVolumeProperties "hostvolumeproperties" () {source_path "SourcePath" String as new}
  KernelCapabilities "kernelcapabilities" () {add "Add" Vec<String> as new,
    drop "Drop" Vec<String> as new}
  KeyValuePair "keyvaluepair" () {name "Name" String as new, value "Value" String as new}
  LinuxParameters "linuxparameters" () {capabilities "Capabilities" KernelCapabilities as new,
    devices "Devices" Vec<Device> as new, init_process_enabled "InitProcessEnabled" bool as new,
    tmpfs "Tmpfs" Vec<Tmpfs> as new}
  LogConfiguration "logconfiguration" (log_driver "LogDriver" String as new)
    {options "Options" Dict<String> as new, secret_options "SecretOptions" Vec<Secret> as new}
  LogDriverVolumeConfiguration "logdrivervolumeconfiguration" (driver "Driver" String as new) {}
  MountPoint "mountpoint" () {container_path "ContainerPath" String as new,
    read_only "ReadOnly" bool as new, source_volume "SourceVolume" String as new}
  RepositoryCredentials "repositorycredentials" ()
    {credentials_parameter "CredentialsParameter" String as new}
  RestartPolicy "restartpolicy" () {enabled "Enabled" bool as new,
    ignored_exit_codes "IgnoredExitCodes" Vec<i64> as new,
    restart_attempt_period "RestartAttemptPeriod" i64 as new}
  Secret "secret" (name "Name" String as new, value_from "ValueFrom" String as new) {}
  SystemControl "systemcontrol" () {namespace "Namespace" String as new,
    value "Value" String as new}
  Tmpfs "tmpfs" (size "Size" i64 as new) {container_path "ContainerPath" String as new,
    mount_options "MountOptions" Vec<String> as new}
  Ulimit "ulimit" (hard_limit "HardLimit" i64 as new, name "Name" String as new,
    soft_limit "SoftLimit" i64 as new) {}
  Volume "volume" () {host "Host" HostVolumeProperties as new,
    log_driver_volume_configuration "LogDriverVolumeConfiguration" LogDriverVolumeConfiguration as new,
    name "Name" String as new}
}

resource! {
  ExpressGatewayService ExpressGatewayServiceRef "AWS::ECS::ExpressGatewayService"
    (cfn "ecs-expressgatewayservice")
    (infrastructure_role_arn "InfrastructureRoleArn" String as new)
    {cluster "Cluster" String as new, cpu "Cpu" String,
    execution_role_arn "ExecutionRoleArn" String, health_check_path "HealthCheckPath" String,
    memory "Memory" String,
    network_configuration "NetworkConfiguration" express_gateway_service::ExpressGatewayServiceNetworkConfiguration,
    primary_container "PrimaryContainer" express_gateway_service::ExpressGatewayContainer,
    scaling_target "ScalingTarget" express_gateway_service::ExpressGatewayScalingTarget,
    service_name "ServiceName" String as new, tags "Tags" Vec<cfn::Tag> as new,
    task_definition_arn "TaskDefinitionArn" String, task_role_arn "TaskRoleArn" String}
    {attr_active_configurations "ActiveConfigurations" Json, attr_created_at "CreatedAt" String,
    attr_ecs_managed_resource_arns "ECSManagedResourceArns" Json,
    attr_ecs_managed_resource_arns_auto_scaling "ECSManagedResourceArns.AutoScaling" Json,
    attr_ecs_managed_resource_arns_auto_scaling_application_auto_scaling_policies "ECSManagedResourceArns.AutoScaling.ApplicationAutoScalingPolicies" Vec<String>,
    attr_ecs_managed_resource_arns_auto_scaling_scalable_target "ECSManagedResourceArns.AutoScaling.ScalableTarget" String,
    attr_ecs_managed_resource_arns_ingress_path "ECSManagedResourceArns.IngressPath" Json,
    attr_ecs_managed_resource_arns_ingress_path_certificate_arn "ECSManagedResourceArns.IngressPath.CertificateArn" String,
    attr_ecs_managed_resource_arns_ingress_path_listener_arn "ECSManagedResourceArns.IngressPath.ListenerArn" String,
    attr_ecs_managed_resource_arns_ingress_path_listener_rule_arn "ECSManagedResourceArns.IngressPath.ListenerRuleArn" String,
    attr_ecs_managed_resource_arns_ingress_path_load_balancer_arn "ECSManagedResourceArns.IngressPath.LoadBalancerArn" String,
    attr_ecs_managed_resource_arns_ingress_path_load_balancer_security_groups "ECSManagedResourceArns.IngressPath.LoadBalancerSecurityGroups" Vec<String>,
    attr_ecs_managed_resource_arns_ingress_path_target_group_arns "ECSManagedResourceArns.IngressPath.TargetGroupArns" Vec<String>,
    attr_ecs_managed_resource_arns_log_groups "ECSManagedResourceArns.LogGroups" Vec<String>,
    attr_ecs_managed_resource_arns_metric_alarms "ECSManagedResourceArns.MetricAlarms" Vec<String>,
    attr_ecs_managed_resource_arns_service_security_groups "ECSManagedResourceArns.ServiceSecurityGroups" Vec<String>,
    attr_endpoint "Endpoint" String, attr_service_arn "ServiceArn" String,
    attr_status "Status" Json, attr_updated_at "UpdatedAt" String}
  mod express_gateway_service
  ExpressGatewayContainer "expressgatewaycontainer" (image "Image" String)
    {aws_logs_configuration "AwsLogsConfiguration" ExpressGatewayServiceAwsLogsConfiguration,
    command "Command" Vec<String>, container_port "ContainerPort" i64,
    environment "Environment" Vec<KeyValuePair>,
    repository_credentials "RepositoryCredentials" ExpressGatewayRepositoryCredentials,
    secrets "Secrets" Vec<Secret>}
  ExpressGatewayRepositoryCredentials "expressgatewayrepositorycredentials"
    (credentials_parameter "CredentialsParameter" String) {}
  ExpressGatewayScalingTarget "expressgatewayscalingtarget" ()
    {auto_scaling_metric "AutoScalingMetric" String = "AVERAGE_CPU`, `AVERAGE_MEMORY`, `REQUEST_COUNT_PER_TARGET",
    auto_scaling_target_value "AutoScalingTargetValue" i64, max_task_count "MaxTaskCount" i64,
    min_task_count "MinTaskCount" i64}
  ExpressGatewayServiceAwsLogsConfiguration "expressgatewayserviceawslogsconfiguration"
    (log_group "LogGroup" String, log_stream_prefix "LogStreamPrefix" String) {}
  ExpressGatewayServiceNetworkConfiguration "expressgatewayservicenetworkconfiguration" ()
    {security_groups "SecurityGroups" Vec<String>, subnets "Subnets" Vec<String>}
  KeyValuePair "keyvaluepair" (name "Name" String, value "Value" String) {}
  Secret "secret" (name "Name" String, value_from "ValueFrom" String) {}
}

resource! {
  Gateway GatewayRef "AWS::ECS::Gateway" (cfn "ecs-gateway")
    (configuration "Configuration" gateway::GatewayConfiguration,
    gateway_name "GatewayName" String as new,
    infrastructure_role_arn "InfrastructureRoleArn" String)
    {deletion_protection "DeletionProtection" bool,
    propagate_tags "PropagateTags" String = "NONE`, `GATEWAY", tags "Tags" Vec<cfn::Tag>}
    {attr_access_type "AccessType" String, attr_arn "Arn" String,
    attr_configuration_host_shared_alb_current_alb_count "Configuration.HostSharedAlb.CurrentAlbCount" i64,
    attr_created_at "CreatedAt" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod gateway
  GatewayAlbTestTrafficRules "gatewayalbtesttrafficrules" ()
    {header "Header" GatewayTestTrafficHeader}
  GatewayConfiguration "gatewayconfiguration"
    (host_shared_alb "HostSharedAlb" HostSharedAlbConfiguration) {}
  GatewayElbAccessLogConfiguration "gatewayelbaccesslogconfiguration" ()
    {destination "Destination" GatewayElbAccessLogDestination}
  GatewayElbAccessLogDestination "gatewayelbaccesslogdestination"
    (s3 "S3" GatewayElbAccessLogS3Destination) {}
  GatewayElbAccessLogS3Destination "gatewayelbaccesslogs3destination" (bucket "Bucket" String)
    {prefix "Prefix" String}
  GatewayElbNetworkConfiguration "gatewayelbnetworkconfiguration" ()
    {inbound_security_group "InboundSecurityGroup" String,
    ip_address_type "IpAddressType" String = "ipv4`, `dualstack`, `dualstack-without-public-ipv4" as new,
    subnets "Subnets" Vec<String> as new}
  GatewayTestTrafficHeader "gatewaytesttrafficheader" (name "Name" String,
    values "Values" Vec<String>) {}
  HostSharedAlbConfiguration "hostsharedalbconfiguration" ()
    {access_logs "AccessLogs" GatewayElbAccessLogConfiguration,
    current_alb_count "CurrentAlbCount" i64,
    http_desync "HttpDesync" String = "monitor`, `defensive`, `strictest",
    max_alb_count "MaxAlbCount" i64,
    network_configuration "NetworkConfiguration" GatewayElbNetworkConfiguration,
    port "Port" i64 as new, protocol "Protocol" String = "HTTP`, `HTTPS" as new,
    scheme "Scheme" String = "internet-facing`, `internal" as new,
    test_traffic_rules "TestTrafficRules" GatewayAlbTestTrafficRules,
    web_acl_arn "WebACLArn" String}
}

resource! {
  GatewayClusterAssociations GatewayClusterAssociationsRef "AWS::ECS::GatewayClusterAssociations"
    (cfn "ecs-gatewayclusterassociations") (cluster "Cluster" String as new,
    gateway "Gateway" String as new) {} {attr_cluster_arn "ClusterArn" String,
    attr_gateway_arn "GatewayArn" String, attr_status "Status" String}
}

resource! {
  PrimaryTaskSet PrimaryTaskSetRef "AWS::ECS::PrimaryTaskSet" (cfn "ecs-primarytaskset")
    (cluster "Cluster" String as new, service "Service" String as new,
    task_set_id "TaskSetId" String) {} {}
}

resource! {
  Service ServiceRef "AWS::ECS::Service" (cfn "ecs-service") ()
    {availability_zone_rebalancing "AvailabilityZoneRebalancing" String = "ENABLED`, `DISABLED",
    capacity_provider_strategy "CapacityProviderStrategy" Vec<service::CapacityProviderStrategyItem>,
    cluster "Cluster" String as new,
    deployment_configuration "DeploymentConfiguration" service::DeploymentConfiguration,
    deployment_controller "DeploymentController" service::DeploymentController as new,
    desired_count "DesiredCount" i64, enable_ecs_managed_tags "EnableECSManagedTags" bool,
    enable_execute_command "EnableExecuteCommand" bool,
    force_new_deployment "ForceNewDeployment" service::ForceNewDeployment,
    gateway_connectors "GatewayConnectors" Vec<service::GatewayConnector>,
    health_check_grace_period_seconds "HealthCheckGracePeriodSeconds" i64,
    launch_type "LaunchType" String = "EC2`, `FARGATE`, `EXTERNAL" as new,
    load_balancers "LoadBalancers" Vec<service::LoadBalancer>,
    monitoring "Monitoring" service::MonitoringConfiguration,
    network_configuration "NetworkConfiguration" service::NetworkConfiguration,
    placement_constraints "PlacementConstraints" Vec<service::PlacementConstraint>,
    placement_strategies "PlacementStrategies" Vec<service::PlacementStrategy>,
    platform_version "PlatformVersion" String,
    propagate_tags "PropagateTags" String = "SERVICE`, `TASK_DEFINITION", role "Role" String as new,
    scheduling_strategy "SchedulingStrategy" String = "DAEMON`, `REPLICA" as new,
    service_connect_configuration "ServiceConnectConfiguration" service::ServiceConnectConfiguration,
    service_name "ServiceName" String as new,
    service_registries "ServiceRegistries" Vec<service::ServiceRegistry>, tags "Tags" Vec<cfn::Tag>,
    task_definition "TaskDefinition" String,
    volume_configurations "VolumeConfigurations" Vec<service::ServiceVolumeConfiguration>,
    vpc_lattice_configurations "VpcLatticeConfigurations" Vec<service::VpcLatticeConfiguration>}
    {attr_name "Name" String, attr_service_arn "ServiceArn" String}
  mod service
  AdvancedConfiguration "advancedconfiguration"
    (alternate_target_group_arn "AlternateTargetGroupArn" String)
    {production_listener_rule "ProductionListenerRule" String, role_arn "RoleArn" String,
    test_listener_rule "TestListenerRule" String}
  AwsVpcConfiguration "awsvpcconfiguration" ()
    {assign_public_ip "AssignPublicIp" String = "DISABLED`, `ENABLED",
    security_groups "SecurityGroups" Vec<String>, subnets "Subnets" Vec<String>}
  CanaryConfiguration "canaryconfiguration" ()
    {canary_bake_time_in_minutes "CanaryBakeTimeInMinutes" i64, canary_percent "CanaryPercent" f64}
  CapacityProviderStrategyItem "capacityproviderstrategyitem" () {base "Base" i64,
    capacity_provider "CapacityProvider" String, weight "Weight" i64}
  DeploymentAlarms "deploymentalarms" (alarm_names "AlarmNames" Vec<String>, enable "Enable" bool,
    rollback "Rollback" bool) {}
  DeploymentCircuitBreaker "deploymentcircuitbreaker" (enable "Enable" bool,
    rollback "Rollback" bool) {reset_on_healthy_task "ResetOnHealthyTask" bool,
    threshold_configuration "ThresholdConfiguration" ThresholdConfiguration}
  DeploymentConfiguration "deploymentconfiguration" () {alarms "Alarms" DeploymentAlarms,
    bake_time_in_minutes "BakeTimeInMinutes" i64,
    canary_configuration "CanaryConfiguration" CanaryConfiguration,
    deployment_circuit_breaker "DeploymentCircuitBreaker" DeploymentCircuitBreaker,
    early_success_criteria "EarlySuccessCriteria" DeploymentEarlySuccessCriteria,
    lifecycle_hooks "LifecycleHooks" Vec<DeploymentLifecycleHook>,
    linear_configuration "LinearConfiguration" LinearConfiguration,
    maximum_percent "MaximumPercent" i64, minimum_healthy_percent "MinimumHealthyPercent" i64,
    strategy "Strategy" String = "ROLLING`, `BLUE_GREEN`, `LINEAR`, `CANARY"}
  DeploymentController "deploymentcontroller" ()
    {r#type "Type" String = "CODE_DEPLOY`, `ECS`, `EXTERNAL" as new}
  DeploymentEarlySuccessCriteria "deploymentearlysuccesscriteria" () {enable "Enable" bool,
    healthy_percent "HealthyPercent" i64,
    source_service_revision_cleanup "SourceServiceRevisionCleanup" String = "BLOCKING`, `DEFERRED"}
  DeploymentLifecycleHook "deploymentlifecyclehook"
    (lifecycle_stages "LifecycleStages" Vec<String> = "RECONCILE_SERVICE`, `PRE_SCALE_UP`, `POST_SCALE_UP`, `TEST_TRAFFIC_SHIFT`, `POST_TEST_TRAFFIC_SHIFT`, `PRE_PRODUCTION_TRAFFIC_SHIFT`, `PRODUCTION_TRAFFIC_SHIFT`, `POST_PRODUCTION_TRAFFIC_SHIFT")
    {hook_details "HookDetails" Json, hook_target_arn "HookTargetArn" String,
    role_arn "RoleArn" String, target_type "TargetType" String = "AWS_LAMBDA`, `PAUSE",
    timeout_configuration "TimeoutConfiguration" HookTimeoutConfig}
  EBSTagSpecification "ebstagspecification" (resource_type "ResourceType" String)
    {propagate_tags "PropagateTags" String = "SERVICE`, `TASK_DEFINITION",
    tags "Tags" Vec<cfn::Tag>}
  ForceNewDeployment "forcenewdeployment"
    (enable_force_new_deployment "EnableForceNewDeployment" bool)
    {force_new_deployment_nonce "ForceNewDeploymentNonce" String}
  GatewayConnector "gatewayconnector" (port_name "PortName" String)
    {deregistration_delay "DeregistrationDelay" GatewayConnectorDeregistrationDelay,
    filters "Filters" GatewayConnectorFilters,
    health_check "HealthCheck" GatewayConnectorHealthCheck}
  GatewayConnectorDeregistrationDelay "gatewayconnectorderegistrationdelay" ()
    {timeout_seconds "TimeoutSeconds" i64}
  GatewayConnectorFilters "gatewayconnectorfilters" ()
    {access_types "AccessTypes" Vec<String> = "PUBLIC`, `PRIVATE"}
  GatewayConnectorHealthCheck "gatewayconnectorhealthcheck" ()
    {health_check_interval_seconds "HealthCheckIntervalSeconds" i64,
    health_check_path "HealthCheckPath" String, health_check_port "HealthCheckPort" i64,
    health_check_protocol "HealthCheckProtocol" String = "HTTP`, `HTTPS",
    health_check_timeout_seconds "HealthCheckTimeoutSeconds" i64,
    healthy_threshold_count "HealthyThresholdCount" i64,
    matcher "Matcher" GatewayConnectorHealthCheckMatcher,
    unhealthy_threshold_count "UnhealthyThresholdCount" i64}
  GatewayConnectorHealthCheckMatcher "gatewayconnectorhealthcheckmatcher" ()
    {grpc_code "GrpcCode" String, http_code "HttpCode" String}
  HookTimeoutConfig "hooktimeoutconfig" () {action "Action" String = "ROLLBACK`, `CONTINUE",
    timeout_in_minutes "TimeoutInMinutes" i64}
  LinearConfiguration "linearconfiguration" ()
    {step_bake_time_in_minutes "StepBakeTimeInMinutes" i64, step_percent "StepPercent" f64}
  LoadBalancer "loadbalancer" ()
    {advanced_configuration "AdvancedConfiguration" AdvancedConfiguration,
    container_name "ContainerName" String, container_port "ContainerPort" i64,
    load_balancer_name "LoadBalancerName" String, target_group_arn "TargetGroupArn" String}
  LogConfiguration "logconfiguration" () {log_driver "LogDriver" String,
    options "Options" Dict<String>, secret_options "SecretOptions" Vec<Secret>}
  MetricConfiguration "metricconfiguration"
    (metric_names "MetricNames" Vec<String> = "CPUUtilization`, `MemoryUtilization",
    resolution_seconds "ResolutionSeconds" i64 = "20`, `60") {}
  MonitoringConfiguration "monitoringconfiguration"
    (metric_configurations "MetricConfigurations" Vec<MetricConfiguration>) {}
  NetworkConfiguration "networkconfiguration" ()
    {awsvpc_configuration "AwsvpcConfiguration" AwsVpcConfiguration}
  PlacementConstraint "placementconstraint" (r#type "Type" String = "distinctInstance`, `memberOf")
    {expression "Expression" String}
  PlacementStrategy "placementstrategy" (r#type "Type" String = "binpack`, `random`, `spread")
    {field "Field" String}
  Secret "secret" (name "Name" String, value_from "ValueFrom" String) {}
  ServiceConnectAccessLogConfiguration "serviceconnectaccesslogconfiguration"
    (format "Format" String = "TEXT`, `JSON")
    {include_query_parameters "IncludeQueryParameters" String = "DISABLED`, `ENABLED"}
  ServiceConnectClientAlias "serviceconnectclientalias" (port "Port" i64)
    {dns_name "DnsName" String,
    test_traffic_rules "TestTrafficRules" ServiceConnectTestTrafficRules}
  ServiceConnectConfiguration "serviceconnectconfiguration" (enabled "Enabled" bool)
    {access_log_configuration "AccessLogConfiguration" ServiceConnectAccessLogConfiguration,
    container_configurations "ContainerConfigurations" Vec<ServiceConnectContainerConfiguration>,
    log_configuration "LogConfiguration" LogConfiguration, namespace "Namespace" String,
    services "Services" Vec<ServiceConnectService>}
  ServiceConnectContainerConfiguration "serviceconnectcontainerconfiguration" ()
    {log_level "LogLevel" String = "debug`, `info"}
  ServiceConnectService "serviceconnectservice" (port_name "PortName" String)
    {client_aliases "ClientAliases" Vec<ServiceConnectClientAlias>,
    discovery_name "DiscoveryName" String, ingress_port_override "IngressPortOverride" i64,
    timeout "Timeout" TimeoutConfiguration, tls "Tls" ServiceConnectTlsConfiguration}
  ServiceConnectTestTrafficRules "serviceconnecttesttrafficrules"
    (header "Header" ServiceConnectTestTrafficRulesHeader) {}
  ServiceConnectTestTrafficRulesHeader "serviceconnecttesttrafficrulesheader" (name "Name" String)
    {value "Value" ServiceConnectTestTrafficRulesHeaderValue}
  ServiceConnectTestTrafficRulesHeaderValue "serviceconnecttesttrafficrulesheadervalue"
    (exact "Exact" String) {}
  ServiceConnectTlsCertificateAuthority "serviceconnecttlscertificateauthority" ()
    {aws_pca_authority_arn "AwsPcaAuthorityArn" String}
  ServiceConnectTlsConfiguration "serviceconnecttlsconfiguration"
    (issuer_certificate_authority "IssuerCertificateAuthority" ServiceConnectTlsCertificateAuthority)
    {kms_key "KmsKey" String, role_arn "RoleArn" String}
  ServiceManagedEBSVolumeConfiguration "servicemanagedebsvolumeconfiguration"
    (role_arn "RoleArn" String) {encrypted "Encrypted" bool,
    filesystem_type "FilesystemType" String, iops "Iops" i64, kms_key_id "KmsKeyId" String,
    size_in_gi_b "SizeInGiB" i64, snapshot_id "SnapshotId" String,
    tag_specifications "TagSpecifications" Vec<EBSTagSpecification>, throughput "Throughput" i64,
    volume_initialization_rate "VolumeInitializationRate" i64, volume_type "VolumeType" String}
  ServiceRegistry "serviceregistry" () {container_name "ContainerName" String,
    container_port "ContainerPort" i64, port "Port" i64, registry_arn "RegistryArn" String}
  ServiceVolumeConfiguration "servicevolumeconfiguration" (name "Name" String)
    {managed_ebs_volume "ManagedEBSVolume" ServiceManagedEBSVolumeConfiguration}
  ThresholdConfiguration "thresholdconfiguration"
    (r#type "Type" String = "COUNT`, `BOUNDED_PERCENT`, `UNBOUNDED_PERCENT", value "Value" i64) {}
  TimeoutConfiguration "timeoutconfiguration" () {idle_timeout_seconds "IdleTimeoutSeconds" i64,
    per_request_timeout_seconds "PerRequestTimeoutSeconds" i64}
  VpcLatticeAdvancedConfiguration "vpclatticeadvancedconfiguration" ()
    {alternate_target_group_arn "AlternateTargetGroupArn" String,
    production_listener_rule "ProductionListenerRule" String,
    test_listener_rule "TestListenerRule" String}
  VpcLatticeConfiguration "vpclatticeconfiguration" (port_name "PortName" String,
    role_arn "RoleArn" String, target_group_arn "TargetGroupArn" String)
    {advanced_configuration "AdvancedConfiguration" VpcLatticeAdvancedConfiguration}
}

resource! {
  TaskDefinition TaskDefinitionRef "AWS::ECS::TaskDefinition" (cfn "ecs-taskdefinition") ()
    {container_definitions "ContainerDefinitions" Vec<task_definition::ContainerDefinition> as new,
    cpu "Cpu" String as new, enable_fault_injection "EnableFaultInjection" bool as new,
    ephemeral_storage "EphemeralStorage" task_definition::EphemeralStorage as new,
    execution_role_arn "ExecutionRoleArn" String as new, family "Family" String as new,
    inference_accelerators "InferenceAccelerators" Vec<task_definition::InferenceAccelerator> as new,
    ipc_mode "IpcMode" String as new, memory "Memory" String as new,
    network_mode "NetworkMode" String as new, pid_mode "PidMode" String as new,
    placement_constraints "PlacementConstraints" Vec<task_definition::TaskDefinitionPlacementConstraint> as new,
    proxy_configuration "ProxyConfiguration" task_definition::ProxyConfiguration as new,
    requires_compatibilities "RequiresCompatibilities" Vec<String> as new,
    runtime_platform "RuntimePlatform" task_definition::RuntimePlatform as new,
    tags "Tags" Vec<cfn::Tag>, task_role_arn "TaskRoleArn" String as new,
    trusted_execution_configuration "TrustedExecutionConfiguration" task_definition::TrustedExecutionConfiguration,
    volumes "Volumes" Vec<task_definition::Volume> as new}
    {attr_task_definition_arn "TaskDefinitionArn" String}
  mod task_definition
  AuthorizationConfig "authorizationconfig" () {access_point_id "AccessPointId" String as new,
    iam "IAM" String = "ENABLED`, `DISABLED" as new}
  ContainerDefinition "containerdefinition" (image "Image" String as new, name "Name" String as new)
    {command "Command" Vec<String> as new, cpu "Cpu" i64 as new,
    credential_specs "CredentialSpecs" Vec<String> as new,
    depends_on "DependsOn" Vec<ContainerDependency> as new,
    disable_networking "DisableNetworking" bool as new,
    dns_search_domains "DnsSearchDomains" Vec<String> as new,
    dns_servers "DnsServers" Vec<String> as new, docker_labels "DockerLabels" Dict<String> as new,
    docker_security_options "DockerSecurityOptions" Vec<String> as new,
    entry_point "EntryPoint" Vec<String> as new, environment "Environment" Vec<KeyValuePair> as new,
    environment_files "EnvironmentFiles" Vec<EnvironmentFile> as new,
    essential "Essential" bool as new, extra_hosts "ExtraHosts" Vec<HostEntry> as new,
    firelens_configuration "FirelensConfiguration" FirelensConfiguration as new,
    health_check "HealthCheck" HealthCheck as new, hostname "Hostname" String as new,
    interactive "Interactive" bool as new, links "Links" Vec<String> as new,
    linux_parameters "LinuxParameters" LinuxParameters as new,
    log_configuration "LogConfiguration" LogConfiguration as new, memory "Memory" i64 as new,
    memory_reservation "MemoryReservation" i64 as new,
    mount_points "MountPoints" Vec<MountPoint> as new,
    port_mappings "PortMappings" Vec<PortMapping> as new, privileged "Privileged" bool as new,
    pseudo_terminal "PseudoTerminal" bool as new,
    readonly_root_filesystem "ReadonlyRootFilesystem" bool as new,
    repository_credentials "RepositoryCredentials" RepositoryCredentials as new,
    resource_requirements "ResourceRequirements" Vec<ResourceRequirement> as new,
    restart_policy "RestartPolicy" RestartPolicy as new, secrets "Secrets" Vec<Secret> as new,
    start_timeout "StartTimeout" i64 as new, stop_timeout "StopTimeout" i64 as new,
    system_controls "SystemControls" Vec<SystemControl> as new,
    ulimits "Ulimits" Vec<Ulimit> as new, user "User" String as new,
    version_consistency "VersionConsistency" String = "enabled`, `disabled" as new,
    volumes_from "VolumesFrom" Vec<VolumeFrom> as new,
    working_directory "WorkingDirectory" String as new}
  ContainerDependency "containerdependency" () {condition "Condition" String as new,
    container_name "ContainerName" String as new}
  Device "device" () {container_path "ContainerPath" String as new,
    host_path "HostPath" String as new, permissions "Permissions" Vec<String> as new}
  DockerVolumeConfiguration "dockervolumeconfiguration" ()
    {autoprovision "Autoprovision" bool as new, driver "Driver" String as new,
    driver_opts "DriverOpts" Dict<String> as new, labels "Labels" Dict<String> as new,
    scope "Scope" String as new}
  EFSVolumeConfiguration "efsvolumeconfiguration" (filesystem_id "FilesystemId" String as new)
    {authorization_config "AuthorizationConfig" AuthorizationConfig as new,
    root_directory "RootDirectory" String as new,
    transit_encryption "TransitEncryption" String = "ENABLED`, `DISABLED" as new,
    transit_encryption_port "TransitEncryptionPort" i64 as new}
  EnvironmentFile "environmentfile" () {r#type "Type" String as new, value "Value" String as new}
  EphemeralStorage "ephemeralstorage" () {size_in_gi_b "SizeInGiB" i64 as new}
  FSxAuthorizationConfig "fsxauthorizationconfig"
    (credentials_parameter "CredentialsParameter" String as new, domain "Domain" String as new) {}
  FSxWindowsFileServerVolumeConfiguration "fsxwindowsfileservervolumeconfiguration"
    (file_system_id "FileSystemId" String as new, root_directory "RootDirectory" String as new)
    {authorization_config "AuthorizationConfig" FSxAuthorizationConfig as new}
  FirelensConfiguration "firelensconfiguration" () {options "Options" Dict<String> as new,
    r#type "Type" String as new}
  HealthCheck "healthcheck" () {command "Command" Vec<String> as new,
    interval "Interval" i64 as new, retries "Retries" i64 as new,
    start_period "StartPeriod" i64 as new, timeout "Timeout" i64 as new}
  HostEntry "hostentry" () {hostname "Hostname" String as new, ip_address "IpAddress" String as new}
  HostVolumeProperties "hostvolumeproperties" () {source_path "SourcePath" String as new}
  InferenceAccelerator "inferenceaccelerator" () {device_name "DeviceName" String as new,
    device_type "DeviceType" String as new}
  KernelCapabilities "kernelcapabilities" () {add "Add" Vec<String> as new,
    drop "Drop" Vec<String> as new}
  KeyValuePair "keyvaluepair" () {name "Name" String as new, value "Value" String as new}
  LinuxParameters "linuxparameters" () {capabilities "Capabilities" KernelCapabilities as new,
    devices "Devices" Vec<Device> as new, init_process_enabled "InitProcessEnabled" bool as new,
    max_swap "MaxSwap" i64 as new, shared_memory_size "SharedMemorySize" i64 as new,
    swappiness "Swappiness" i64 as new, tmpfs "Tmpfs" Vec<Tmpfs> as new}
  LogConfiguration "logconfiguration" (log_driver "LogDriver" String as new)
    {options "Options" Dict<String> as new, secret_options "SecretOptions" Vec<Secret> as new}
  MountPoint "mountpoint" () {container_path "ContainerPath" String as new,
    read_only "ReadOnly" bool as new, source_volume "SourceVolume" String as new}
  NvidiaMpsAllocation "nvidiampsallocation" (memory "Memory" i64 as new)
    {max_compute_percent "MaxComputePercent" i64 as new}
  PortMapping "portmapping" () {app_protocol "AppProtocol" String = "http`, `http2`, `grpc" as new,
    container_port "ContainerPort" i64 as new,
    container_port_range "ContainerPortRange" String as new, host_port "HostPort" i64 as new,
    name "Name" String as new, protocol "Protocol" String as new}
  ProxyConfiguration "proxyconfiguration" (container_name "ContainerName" String as new)
    {proxy_configuration_properties "ProxyConfigurationProperties" Vec<KeyValuePair> as new,
    r#type "Type" String as new}
  RepositoryCredentials "repositorycredentials" ()
    {credentials_parameter "CredentialsParameter" String as new}
  ResourceRequirement "resourcerequirement" (r#type "Type" String as new)
    {sharing_strategy "SharingStrategy" SharingStrategy as new, value "Value" String as new}
  RestartPolicy "restartpolicy" () {enabled "Enabled" bool as new,
    ignored_exit_codes "IgnoredExitCodes" Vec<i64> as new,
    restart_attempt_period "RestartAttemptPeriod" i64 as new}
  RuntimePlatform "runtimeplatform" () {cpu_architecture "CpuArchitecture" String as new,
    operating_system_family "OperatingSystemFamily" String as new}
  S3FilesVolumeConfiguration "s3filesvolumeconfiguration"
    (file_system_arn "FileSystemArn" String as new)
    {access_point_arn "AccessPointArn" String as new, root_directory "RootDirectory" String as new,
    transit_encryption_port "TransitEncryptionPort" i64 as new}
  Secret "secret" (name "Name" String as new, value_from "ValueFrom" String as new) {}
  SharingStrategy "sharingstrategy" (nvidia_mps "NvidiaMps" NvidiaMpsAllocation as new) {}
  SystemControl "systemcontrol" () {namespace "Namespace" String as new,
    value "Value" String as new}
  TaskDefinitionPlacementConstraint "taskdefinitionplacementconstraint"
    (r#type "Type" String as new) {expression "Expression" String as new}
  Tmpfs "tmpfs" (size "Size" i64 as new) {container_path "ContainerPath" String as new,
    mount_options "MountOptions" Vec<String> as new}
  TrustedExecutionConfiguration "trustedexecutionconfiguration"
    (isolation_mode "IsolationMode" String = "SHARED`, `ISOLATED_SANDBOX`, `CONFIDENTIAL_SANDBOX")
    {attestation_policy "AttestationPolicy" String}
  Ulimit "ulimit" (hard_limit "HardLimit" i64 as new, name "Name" String as new,
    soft_limit "SoftLimit" i64 as new) {}
  Volume "volume" () {configured_at_launch "ConfiguredAtLaunch" bool as new,
    docker_volume_configuration "DockerVolumeConfiguration" DockerVolumeConfiguration as new,
    efs_volume_configuration "EFSVolumeConfiguration" EFSVolumeConfiguration as new,
    f_sx_windows_file_server_volume_configuration "FSxWindowsFileServerVolumeConfiguration" FSxWindowsFileServerVolumeConfiguration as new,
    host "Host" HostVolumeProperties as new, name "Name" String as new,
    s3_files_volume_configuration "S3FilesVolumeConfiguration" S3FilesVolumeConfiguration as new}
  VolumeFrom "volumefrom" () {read_only "ReadOnly" bool as new,
    source_container "SourceContainer" String as new}
}

resource! {
  TaskSet TaskSetRef "AWS::ECS::TaskSet" (cfn "ecs-taskset") (cluster "Cluster" String as new,
    service "Service" String as new, task_definition "TaskDefinition" String as new)
    {capacity_provider_strategy "CapacityProviderStrategy" Vec<task_set::CapacityProviderStrategyItem> as new,
    external_id "ExternalId" String as new,
    launch_type "LaunchType" String = "EC2`, `FARGATE" as new,
    load_balancers "LoadBalancers" Vec<task_set::LoadBalancer> as new,
    network_configuration "NetworkConfiguration" task_set::NetworkConfiguration as new,
    platform_version "PlatformVersion" String as new, scale "Scale" task_set::Scale,
    service_registries "ServiceRegistries" Vec<task_set::ServiceRegistry> as new,
    tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
  mod task_set
  AwsVpcConfiguration "awsvpcconfiguration" (subnets "Subnets" Vec<String> as new)
    {assign_public_ip "AssignPublicIp" String = "DISABLED`, `ENABLED" as new,
    security_groups "SecurityGroups" Vec<String> as new}
  CapacityProviderStrategyItem "capacityproviderstrategyitem" () {base "Base" i64 as new,
    capacity_provider "CapacityProvider" String as new, weight "Weight" i64 as new}
  LoadBalancer "loadbalancer" () {container_name "ContainerName" String as new,
    container_port "ContainerPort" i64 as new, target_group_arn "TargetGroupArn" String as new}
  NetworkConfiguration "networkconfiguration" ()
    {aws_vpc_configuration "AwsVpcConfiguration" AwsVpcConfiguration as new}
  Scale "scale" () {unit "Unit" String = "PERCENT", value "Value" f64}
  ServiceRegistry "serviceregistry" () {container_name "ContainerName" String as new,
    container_port "ContainerPort" i64 as new, port "Port" i64 as new,
    registry_arn "RegistryArn" String as new}
}
