// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ECS`, with the feature `ecs`.

use crate::cfn::define::*;

resource! {
  CapacityProvider CapacityProviderRef "AWS::ECS::CapacityProvider" ()
    {auto_scaling_group_provider "AutoScalingGroupProvider" capacity_provider::AutoScalingGroupProvider,
    cluster_name "ClusterName" String,
    managed_instances_provider "ManagedInstancesProvider" capacity_provider::ManagedInstancesProvider,
    name "Name" String, tags "Tags" Vec<cfn::Tag>} {}
}
shapes! { capacity_provider "AWS::ECS::CapacityProvider"
  AcceleratorCountRequest () {max "Max" i64, min "Min" i64}
  AcceleratorTotalMemoryMiBRequest () {max "Max" i64, min "Min" i64}
  AutoRepairConfiguration () {actions_status "ActionsStatus" String}
  AutoScalingGroupProvider (auto_scaling_group_arn "AutoScalingGroupArn" String)
    {managed_draining "ManagedDraining" String, managed_scaling "ManagedScaling" ManagedScaling,
    managed_termination_protection "ManagedTerminationProtection" String}
  BaselineEbsBandwidthMbpsRequest () {max "Max" i64, min "Min" i64}
  CapacityReservationRequest () {reservation_group_arn "ReservationGroupArn" String,
    reservation_preference "ReservationPreference" String}
  InfrastructureOptimization () {scale_in_after "ScaleInAfter" i64}
  InstanceLaunchTemplate (ec2_instance_profile_arn "Ec2InstanceProfileArn" String,
    network_configuration "NetworkConfiguration" ManagedInstancesNetworkConfiguration)
    {capacity_option_type "CapacityOptionType" String,
    capacity_reservations "CapacityReservations" CapacityReservationRequest,
    fips_enabled "FipsEnabled" bool,
    instance_metadata_tags_propagation "InstanceMetadataTagsPropagation" bool,
    instance_requirements "InstanceRequirements" InstanceRequirementsRequest,
    local_storage_configuration "LocalStorageConfiguration" ManagedInstancesLocalStorageConfiguration,
    monitoring "Monitoring" String, nitro_enclaves_enabled "NitroEnclavesEnabled" bool,
    storage_configuration "StorageConfiguration" ManagedInstancesStorageConfiguration}
  InstanceRequirementsRequest (memory_mi_b "MemoryMiB" MemoryMiBRequest,
    v_cpu_count "VCpuCount" VCpuCountRangeRequest)
    {accelerator_count "AcceleratorCount" AcceleratorCountRequest,
    accelerator_manufacturers "AcceleratorManufacturers" Vec<String>,
    accelerator_names "AcceleratorNames" Vec<String>,
    accelerator_total_memory_mi_b "AcceleratorTotalMemoryMiB" AcceleratorTotalMemoryMiBRequest,
    accelerator_types "AcceleratorTypes" Vec<String>,
    allowed_instance_types "AllowedInstanceTypes" Vec<String>, bare_metal "BareMetal" String,
    baseline_ebs_bandwidth_mbps "BaselineEbsBandwidthMbps" BaselineEbsBandwidthMbpsRequest,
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
  ManagedInstancesLocalStorageConfiguration () {use_local_storage "UseLocalStorage" bool}
  ManagedInstancesNetworkConfiguration (security_groups "SecurityGroups" Vec<String>,
    subnets "Subnets" Vec<String>) {}
  ManagedInstancesProvider (infrastructure_role_arn "InfrastructureRoleArn" String,
    instance_launch_template "InstanceLaunchTemplate" InstanceLaunchTemplate)
    {auto_repair_configuration "AutoRepairConfiguration" AutoRepairConfiguration,
    infrastructure_optimization "InfrastructureOptimization" InfrastructureOptimization,
    propagate_tags "PropagateTags" String}
  ManagedInstancesStorageConfiguration (storage_size_gi_b "StorageSizeGiB" i64) {}
  ManagedScaling () {instance_warmup_period "InstanceWarmupPeriod" i64,
    maximum_scaling_step_size "MaximumScalingStepSize" i64,
    minimum_scaling_step_size "MinimumScalingStepSize" i64, status "Status" String,
    target_capacity "TargetCapacity" i64}
  MemoryGiBPerVCpuRequest () {max "Max" f64, min "Min" f64}
  MemoryMiBRequest (min "Min" i64) {max "Max" i64}
  NetworkBandwidthGbpsRequest () {max "Max" f64, min "Min" f64}
  NetworkInterfaceCountRequest () {max "Max" i64, min "Min" i64}
  TotalLocalStorageGBRequest () {max "Max" f64, min "Min" f64}
  VCpuCountRangeRequest (min "Min" i64) {max "Max" i64}
}

resource! {
  Cluster ClusterRef "AWS::ECS::Cluster" () {capacity_providers "CapacityProviders" Vec<String>,
    cluster_name "ClusterName" String,
    cluster_settings "ClusterSettings" Vec<cluster::ClusterSettings>,
    configuration "Configuration" cluster::ClusterConfiguration,
    default_capacity_provider_strategy "DefaultCapacityProviderStrategy" Vec<cluster::CapacityProviderStrategyItem>,
    service_connect_defaults "ServiceConnectDefaults" cluster::ServiceConnectDefaults,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { cluster "AWS::ECS::Cluster"
  CapacityProviderStrategyItem () {base "Base" i64, capacity_provider "CapacityProvider" String,
    weight "Weight" i64}
  ClusterConfiguration ()
    {execute_command_configuration "ExecuteCommandConfiguration" ExecuteCommandConfiguration,
    managed_storage_configuration "ManagedStorageConfiguration" ManagedStorageConfiguration}
  ClusterSettings () {name "Name" String, value "Value" String}
  ExecuteCommandConfiguration () {kms_key_id "KmsKeyId" String,
    log_configuration "LogConfiguration" ExecuteCommandLogConfiguration, logging "Logging" String}
  ExecuteCommandLogConfiguration ()
    {cloud_watch_encryption_enabled "CloudWatchEncryptionEnabled" bool,
    cloud_watch_log_group_name "CloudWatchLogGroupName" String,
    s3_bucket_name "S3BucketName" String, s3_encryption_enabled "S3EncryptionEnabled" bool,
    s3_key_prefix "S3KeyPrefix" String}
  ManagedStorageConfiguration ()
    {fargate_ephemeral_storage_kms_key_id "FargateEphemeralStorageKmsKeyId" String,
    kms_key_id "KmsKeyId" String}
  ServiceConnectDefaults () {namespace "Namespace" String}
}

resource! {
  ClusterCapacityProviderAssociations ClusterCapacityProviderAssociationsRef "AWS::ECS::ClusterCapacityProviderAssociations"
    (cluster "Cluster" String,
    default_capacity_provider_strategy "DefaultCapacityProviderStrategy" Vec<cluster_capacity_provider_associations::CapacityProviderStrategy>)
    {capacity_providers "CapacityProviders" Vec<String>} {}
}
shapes! { cluster_capacity_provider_associations "AWS::ECS::ClusterCapacityProviderAssociations"
  CapacityProviderStrategy (capacity_provider "CapacityProvider" String) {base "Base" i64,
    weight "Weight" i64}
}

resource! {
  Daemon DaemonRef "AWS::ECS::Daemon" () {capacity_provider_arns "CapacityProviderArns" Vec<String>,
    cluster_arn "ClusterArn" String, critical "Critical" bool, daemon_name "DaemonName" String,
    daemon_task_definition_arn "DaemonTaskDefinitionArn" String,
    deployment_configuration "DeploymentConfiguration" daemon::DaemonDeploymentConfiguration,
    enable_ecs_managed_tags "EnableECSManagedTags" bool,
    enable_execute_command "EnableExecuteCommand" bool, propagate_tags "PropagateTags" String,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_daemon_arn "DaemonArn" String, attr_daemon_status "DaemonStatus" String,
    attr_deployment_arn "DeploymentArn" String, attr_updated_at "UpdatedAt" String}
}
shapes! { daemon "AWS::ECS::Daemon"
  DaemonAlarmConfiguration () {alarm_names "AlarmNames" Vec<String>, enable "Enable" bool}
  DaemonDeploymentConfiguration () {alarms "Alarms" DaemonAlarmConfiguration,
    bake_time_in_minutes "BakeTimeInMinutes" i64, drain_percent "DrainPercent" f64}
}

resource! {
  DaemonTaskDefinition DaemonTaskDefinitionRef "AWS::ECS::DaemonTaskDefinition" ()
    {container_definitions "ContainerDefinitions" Vec<daemon_task_definition::DaemonContainerDefinition>,
    cpu "Cpu" String, execution_role_arn "ExecutionRoleArn" String, family "Family" String,
    ipc_mode "IpcMode" String, memory "Memory" String, pid_mode "PidMode" String,
    tags "Tags" Vec<cfn::Tag>, task_role_arn "TaskRoleArn" String,
    volumes "Volumes" Vec<daemon_task_definition::Volume>}
    {attr_daemon_task_definition_arn "DaemonTaskDefinitionArn" String}
}
shapes! { daemon_task_definition "AWS::ECS::DaemonTaskDefinition"
  ContainerDependency () {condition "Condition" String, container_name "ContainerName" String}
  DaemonContainerDefinition (image "Image" String, name "Name" String)
    {command "Command" Vec<String>, cpu "Cpu" i64, depends_on "DependsOn" Vec<ContainerDependency>,
    entry_point "EntryPoint" Vec<String>, environment "Environment" Vec<KeyValuePair>,
    environment_files "EnvironmentFiles" Vec<EnvironmentFile>, essential "Essential" bool,
    firelens_configuration "FirelensConfiguration" FirelensConfiguration,
    health_check "HealthCheck" HealthCheck, interactive "Interactive" bool,
    linux_parameters "LinuxParameters" LinuxParameters,
    log_configuration "LogConfiguration" LogConfiguration, memory "Memory" i64,
    memory_reservation "MemoryReservation" i64, mount_points "MountPoints" Vec<MountPoint>,
    privileged "Privileged" bool, pseudo_terminal "PseudoTerminal" bool,
    readonly_root_filesystem "ReadonlyRootFilesystem" bool,
    repository_credentials "RepositoryCredentials" RepositoryCredentials,
    restart_policy "RestartPolicy" RestartPolicy, secrets "Secrets" Vec<Secret>,
    start_timeout "StartTimeout" i64, stop_timeout "StopTimeout" i64,
    system_controls "SystemControls" Vec<SystemControl>, ulimits "Ulimits" Vec<Ulimit>,
    user "User" String, working_directory "WorkingDirectory" String}
  Device () {container_path "ContainerPath" String, host_path "HostPath" String,
    permissions "Permissions" Vec<String>}
  EnvironmentFile () {r#type "Type" String, value "Value" String}
  FirelensConfiguration () {options "Options" Dict<String>, r#type "Type" String}
  HealthCheck () {command "Command" Vec<String>, interval "Interval" i64, retries "Retries" i64,
    start_period "StartPeriod" i64, timeout "Timeout" i64}
  HostVolumeProperties () {source_path "SourcePath" String}
  KernelCapabilities () {add "Add" Vec<String>, drop "Drop" Vec<String>}
  KeyValuePair () {name "Name" String, value "Value" String}
  LinuxParameters () {capabilities "Capabilities" KernelCapabilities, devices "Devices" Vec<Device>,
    init_process_enabled "InitProcessEnabled" bool, tmpfs "Tmpfs" Vec<Tmpfs>}
  LogConfiguration (log_driver "LogDriver" String) {options "Options" Dict<String>,
    secret_options "SecretOptions" Vec<Secret>}
  LogDriverVolumeConfiguration (driver "Driver" String) {}
  MountPoint () {container_path "ContainerPath" String, read_only "ReadOnly" bool,
    source_volume "SourceVolume" String}
  RepositoryCredentials () {credentials_parameter "CredentialsParameter" String}
  RestartPolicy () {enabled "Enabled" bool, ignored_exit_codes "IgnoredExitCodes" Vec<i64>,
    restart_attempt_period "RestartAttemptPeriod" i64}
  Secret (name "Name" String, value_from "ValueFrom" String) {}
  SystemControl () {namespace "Namespace" String, value "Value" String}
  Tmpfs (size "Size" i64) {container_path "ContainerPath" String,
    mount_options "MountOptions" Vec<String>}
  Ulimit (hard_limit "HardLimit" i64, name "Name" String, soft_limit "SoftLimit" i64) {}
  Volume () {host "Host" HostVolumeProperties,
    log_driver_volume_configuration "LogDriverVolumeConfiguration" LogDriverVolumeConfiguration,
    name "Name" String}
}

resource! {
  ExpressGatewayService ExpressGatewayServiceRef "AWS::ECS::ExpressGatewayService"
    (infrastructure_role_arn "InfrastructureRoleArn" String) {cluster "Cluster" String,
    cpu "Cpu" String, execution_role_arn "ExecutionRoleArn" String,
    health_check_path "HealthCheckPath" String, memory "Memory" String,
    network_configuration "NetworkConfiguration" express_gateway_service::ExpressGatewayServiceNetworkConfiguration,
    primary_container "PrimaryContainer" express_gateway_service::ExpressGatewayContainer,
    scaling_target "ScalingTarget" express_gateway_service::ExpressGatewayScalingTarget,
    service_name "ServiceName" String, tags "Tags" Vec<cfn::Tag>,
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
}
shapes! { express_gateway_service "AWS::ECS::ExpressGatewayService"
  ExpressGatewayContainer (image "Image" String)
    {aws_logs_configuration "AwsLogsConfiguration" ExpressGatewayServiceAwsLogsConfiguration,
    command "Command" Vec<String>, container_port "ContainerPort" i64,
    environment "Environment" Vec<KeyValuePair>,
    repository_credentials "RepositoryCredentials" ExpressGatewayRepositoryCredentials,
    secrets "Secrets" Vec<Secret>}
  ExpressGatewayRepositoryCredentials (credentials_parameter "CredentialsParameter" String) {}
  ExpressGatewayScalingTarget () {auto_scaling_metric "AutoScalingMetric" String,
    auto_scaling_target_value "AutoScalingTargetValue" i64, max_task_count "MaxTaskCount" i64,
    min_task_count "MinTaskCount" i64}
  ExpressGatewayServiceAwsLogsConfiguration (log_group "LogGroup" String,
    log_stream_prefix "LogStreamPrefix" String) {}
  ExpressGatewayServiceNetworkConfiguration () {security_groups "SecurityGroups" Vec<String>,
    subnets "Subnets" Vec<String>}
  KeyValuePair (name "Name" String, value "Value" String) {}
  Secret (name "Name" String, value_from "ValueFrom" String) {}
}

resource! {
  Gateway GatewayRef "AWS::ECS::Gateway"
    (configuration "Configuration" gateway::GatewayConfiguration, gateway_name "GatewayName" String,
    infrastructure_role_arn "InfrastructureRoleArn" String)
    {deletion_protection "DeletionProtection" bool, propagate_tags "PropagateTags" String,
    tags "Tags" Vec<cfn::Tag>} {attr_access_type "AccessType" String, attr_arn "Arn" String,
    attr_configuration_host_shared_alb_current_alb_count "Configuration.HostSharedAlb.CurrentAlbCount" i64,
    attr_created_at "CreatedAt" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { gateway "AWS::ECS::Gateway"
  GatewayAlbTestTrafficRules () {header "Header" GatewayTestTrafficHeader}
  GatewayConfiguration (host_shared_alb "HostSharedAlb" HostSharedAlbConfiguration) {}
  GatewayElbAccessLogConfiguration () {destination "Destination" GatewayElbAccessLogDestination}
  GatewayElbAccessLogDestination (s3 "S3" GatewayElbAccessLogS3Destination) {}
  GatewayElbAccessLogS3Destination (bucket "Bucket" String) {prefix "Prefix" String}
  GatewayElbNetworkConfiguration () {inbound_security_group "InboundSecurityGroup" String,
    ip_address_type "IpAddressType" String, subnets "Subnets" Vec<String>}
  GatewayTestTrafficHeader (name "Name" String, values "Values" Vec<String>) {}
  HostSharedAlbConfiguration () {access_logs "AccessLogs" GatewayElbAccessLogConfiguration,
    current_alb_count "CurrentAlbCount" i64, http_desync "HttpDesync" String,
    max_alb_count "MaxAlbCount" i64,
    network_configuration "NetworkConfiguration" GatewayElbNetworkConfiguration, port "Port" i64,
    protocol "Protocol" String, scheme "Scheme" String,
    test_traffic_rules "TestTrafficRules" GatewayAlbTestTrafficRules,
    web_acl_arn "WebACLArn" String}
}

resource! {
  GatewayClusterAssociations GatewayClusterAssociationsRef "AWS::ECS::GatewayClusterAssociations"
    (cluster "Cluster" String, gateway "Gateway" String) {} {attr_cluster_arn "ClusterArn" String,
    attr_gateway_arn "GatewayArn" String, attr_status "Status" String}
}

resource! {
  PrimaryTaskSet PrimaryTaskSetRef "AWS::ECS::PrimaryTaskSet" (cluster "Cluster" String,
    service "Service" String, task_set_id "TaskSetId" String) {} {}
}

resource! {
  Service ServiceRef "AWS::ECS::Service" ()
    {availability_zone_rebalancing "AvailabilityZoneRebalancing" String,
    capacity_provider_strategy "CapacityProviderStrategy" Vec<service::CapacityProviderStrategyItem>,
    cluster "Cluster" String,
    deployment_configuration "DeploymentConfiguration" service::DeploymentConfiguration,
    deployment_controller "DeploymentController" service::DeploymentController,
    desired_count "DesiredCount" i64, enable_ecs_managed_tags "EnableECSManagedTags" bool,
    enable_execute_command "EnableExecuteCommand" bool,
    force_new_deployment "ForceNewDeployment" service::ForceNewDeployment,
    gateway_connectors "GatewayConnectors" Vec<service::GatewayConnector>,
    health_check_grace_period_seconds "HealthCheckGracePeriodSeconds" i64,
    launch_type "LaunchType" String, load_balancers "LoadBalancers" Vec<service::LoadBalancer>,
    monitoring "Monitoring" service::MonitoringConfiguration,
    network_configuration "NetworkConfiguration" service::NetworkConfiguration,
    placement_constraints "PlacementConstraints" Vec<service::PlacementConstraint>,
    placement_strategies "PlacementStrategies" Vec<service::PlacementStrategy>,
    platform_version "PlatformVersion" String, propagate_tags "PropagateTags" String,
    role "Role" String, scheduling_strategy "SchedulingStrategy" String,
    service_connect_configuration "ServiceConnectConfiguration" service::ServiceConnectConfiguration,
    service_name "ServiceName" String,
    service_registries "ServiceRegistries" Vec<service::ServiceRegistry>, tags "Tags" Vec<cfn::Tag>,
    task_definition "TaskDefinition" String,
    volume_configurations "VolumeConfigurations" Vec<service::ServiceVolumeConfiguration>,
    vpc_lattice_configurations "VpcLatticeConfigurations" Vec<service::VpcLatticeConfiguration>}
    {attr_name "Name" String, attr_service_arn "ServiceArn" String}
}
shapes! { service "AWS::ECS::Service"
  AdvancedConfiguration (alternate_target_group_arn "AlternateTargetGroupArn" String)
    {production_listener_rule "ProductionListenerRule" String, role_arn "RoleArn" String,
    test_listener_rule "TestListenerRule" String}
  AwsVpcConfiguration () {assign_public_ip "AssignPublicIp" String,
    security_groups "SecurityGroups" Vec<String>, subnets "Subnets" Vec<String>}
  CanaryConfiguration () {canary_bake_time_in_minutes "CanaryBakeTimeInMinutes" i64,
    canary_percent "CanaryPercent" f64}
  CapacityProviderStrategyItem () {base "Base" i64, capacity_provider "CapacityProvider" String,
    weight "Weight" i64}
  DeploymentAlarms (alarm_names "AlarmNames" Vec<String>, enable "Enable" bool,
    rollback "Rollback" bool) {}
  DeploymentCircuitBreaker (enable "Enable" bool, rollback "Rollback" bool)
    {reset_on_healthy_task "ResetOnHealthyTask" bool,
    threshold_configuration "ThresholdConfiguration" ThresholdConfiguration}
  DeploymentConfiguration () {alarms "Alarms" DeploymentAlarms,
    bake_time_in_minutes "BakeTimeInMinutes" i64,
    canary_configuration "CanaryConfiguration" CanaryConfiguration,
    deployment_circuit_breaker "DeploymentCircuitBreaker" DeploymentCircuitBreaker,
    early_success_criteria "EarlySuccessCriteria" DeploymentEarlySuccessCriteria,
    lifecycle_hooks "LifecycleHooks" Vec<DeploymentLifecycleHook>,
    linear_configuration "LinearConfiguration" LinearConfiguration,
    maximum_percent "MaximumPercent" i64, minimum_healthy_percent "MinimumHealthyPercent" i64,
    strategy "Strategy" String}
  DeploymentController () {r#type "Type" String}
  DeploymentEarlySuccessCriteria () {enable "Enable" bool, healthy_percent "HealthyPercent" i64,
    source_service_revision_cleanup "SourceServiceRevisionCleanup" String}
  DeploymentLifecycleHook (lifecycle_stages "LifecycleStages" Vec<String>)
    {hook_details "HookDetails" Json, hook_target_arn "HookTargetArn" String,
    role_arn "RoleArn" String, target_type "TargetType" String,
    timeout_configuration "TimeoutConfiguration" HookTimeoutConfig}
  EBSTagSpecification (resource_type "ResourceType" String) {propagate_tags "PropagateTags" String,
    tags "Tags" Vec<cfn::Tag>}
  ForceNewDeployment (enable_force_new_deployment "EnableForceNewDeployment" bool)
    {force_new_deployment_nonce "ForceNewDeploymentNonce" String}
  GatewayConnector (port_name "PortName" String)
    {deregistration_delay "DeregistrationDelay" GatewayConnectorDeregistrationDelay,
    filters "Filters" GatewayConnectorFilters,
    health_check "HealthCheck" GatewayConnectorHealthCheck}
  GatewayConnectorDeregistrationDelay () {timeout_seconds "TimeoutSeconds" i64}
  GatewayConnectorFilters () {access_types "AccessTypes" Vec<String>}
  GatewayConnectorHealthCheck () {health_check_interval_seconds "HealthCheckIntervalSeconds" i64,
    health_check_path "HealthCheckPath" String, health_check_port "HealthCheckPort" i64,
    health_check_protocol "HealthCheckProtocol" String,
    health_check_timeout_seconds "HealthCheckTimeoutSeconds" i64,
    healthy_threshold_count "HealthyThresholdCount" i64,
    matcher "Matcher" GatewayConnectorHealthCheckMatcher,
    unhealthy_threshold_count "UnhealthyThresholdCount" i64}
  GatewayConnectorHealthCheckMatcher () {grpc_code "GrpcCode" String, http_code "HttpCode" String}
  HookTimeoutConfig () {action "Action" String, timeout_in_minutes "TimeoutInMinutes" i64}
  LinearConfiguration () {step_bake_time_in_minutes "StepBakeTimeInMinutes" i64,
    step_percent "StepPercent" f64}
  LoadBalancer () {advanced_configuration "AdvancedConfiguration" AdvancedConfiguration,
    container_name "ContainerName" String, container_port "ContainerPort" i64,
    load_balancer_name "LoadBalancerName" String, target_group_arn "TargetGroupArn" String}
  LogConfiguration () {log_driver "LogDriver" String, options "Options" Dict<String>,
    secret_options "SecretOptions" Vec<Secret>}
  MetricConfiguration (metric_names "MetricNames" Vec<String>,
    resolution_seconds "ResolutionSeconds" i64) {}
  MonitoringConfiguration (metric_configurations "MetricConfigurations" Vec<MetricConfiguration>) {}
  NetworkConfiguration () {awsvpc_configuration "AwsvpcConfiguration" AwsVpcConfiguration}
  PlacementConstraint (r#type "Type" String) {expression "Expression" String}
  PlacementStrategy (r#type "Type" String) {field "Field" String}
  Secret (name "Name" String, value_from "ValueFrom" String) {}
  ServiceConnectAccessLogConfiguration (format "Format" String)
    {include_query_parameters "IncludeQueryParameters" String}
  ServiceConnectClientAlias (port "Port" i64) {dns_name "DnsName" String,
    test_traffic_rules "TestTrafficRules" ServiceConnectTestTrafficRules}
  ServiceConnectConfiguration (enabled "Enabled" bool)
    {access_log_configuration "AccessLogConfiguration" ServiceConnectAccessLogConfiguration,
    container_configurations "ContainerConfigurations" Vec<ServiceConnectContainerConfiguration>,
    log_configuration "LogConfiguration" LogConfiguration, namespace "Namespace" String,
    services "Services" Vec<ServiceConnectService>}
  ServiceConnectContainerConfiguration () {log_level "LogLevel" String}
  ServiceConnectService (port_name "PortName" String)
    {client_aliases "ClientAliases" Vec<ServiceConnectClientAlias>,
    discovery_name "DiscoveryName" String, ingress_port_override "IngressPortOverride" i64,
    timeout "Timeout" TimeoutConfiguration, tls "Tls" ServiceConnectTlsConfiguration}
  ServiceConnectTestTrafficRules (header "Header" ServiceConnectTestTrafficRulesHeader) {}
  ServiceConnectTestTrafficRulesHeader (name "Name" String)
    {value "Value" ServiceConnectTestTrafficRulesHeaderValue}
  ServiceConnectTestTrafficRulesHeaderValue (exact "Exact" String) {}
  ServiceConnectTlsCertificateAuthority () {aws_pca_authority_arn "AwsPcaAuthorityArn" String}
  ServiceConnectTlsConfiguration
    (issuer_certificate_authority "IssuerCertificateAuthority" ServiceConnectTlsCertificateAuthority)
    {kms_key "KmsKey" String, role_arn "RoleArn" String}
  ServiceManagedEBSVolumeConfiguration (role_arn "RoleArn" String) {encrypted "Encrypted" bool,
    filesystem_type "FilesystemType" String, iops "Iops" i64, kms_key_id "KmsKeyId" String,
    size_in_gi_b "SizeInGiB" i64, snapshot_id "SnapshotId" String,
    tag_specifications "TagSpecifications" Vec<EBSTagSpecification>, throughput "Throughput" i64,
    volume_initialization_rate "VolumeInitializationRate" i64, volume_type "VolumeType" String}
  ServiceRegistry () {container_name "ContainerName" String, container_port "ContainerPort" i64,
    port "Port" i64, registry_arn "RegistryArn" String}
  ServiceVolumeConfiguration (name "Name" String)
    {managed_ebs_volume "ManagedEBSVolume" ServiceManagedEBSVolumeConfiguration}
  ThresholdConfiguration (r#type "Type" String, value "Value" i64) {}
  TimeoutConfiguration () {idle_timeout_seconds "IdleTimeoutSeconds" i64,
    per_request_timeout_seconds "PerRequestTimeoutSeconds" i64}
  VpcLatticeAdvancedConfiguration () {alternate_target_group_arn "AlternateTargetGroupArn" String,
    production_listener_rule "ProductionListenerRule" String,
    test_listener_rule "TestListenerRule" String}
  VpcLatticeConfiguration (port_name "PortName" String, role_arn "RoleArn" String,
    target_group_arn "TargetGroupArn" String)
    {advanced_configuration "AdvancedConfiguration" VpcLatticeAdvancedConfiguration}
}

resource! {
  TaskDefinition TaskDefinitionRef "AWS::ECS::TaskDefinition" ()
    {container_definitions "ContainerDefinitions" Vec<task_definition::ContainerDefinition>,
    cpu "Cpu" String, enable_fault_injection "EnableFaultInjection" bool,
    ephemeral_storage "EphemeralStorage" task_definition::EphemeralStorage,
    execution_role_arn "ExecutionRoleArn" String, family "Family" String,
    inference_accelerators "InferenceAccelerators" Vec<task_definition::InferenceAccelerator>,
    ipc_mode "IpcMode" String, memory "Memory" String, network_mode "NetworkMode" String,
    pid_mode "PidMode" String,
    placement_constraints "PlacementConstraints" Vec<task_definition::TaskDefinitionPlacementConstraint>,
    proxy_configuration "ProxyConfiguration" task_definition::ProxyConfiguration,
    requires_compatibilities "RequiresCompatibilities" Vec<String>,
    runtime_platform "RuntimePlatform" task_definition::RuntimePlatform, tags "Tags" Vec<cfn::Tag>,
    task_role_arn "TaskRoleArn" String,
    trusted_execution_configuration "TrustedExecutionConfiguration" task_definition::TrustedExecutionConfiguration,
    volumes "Volumes" Vec<task_definition::Volume>}
    {attr_task_definition_arn "TaskDefinitionArn" String}
}
shapes! { task_definition "AWS::ECS::TaskDefinition"
  AuthorizationConfig () {access_point_id "AccessPointId" String, iam "IAM" String}
  ContainerDefinition (image "Image" String, name "Name" String) {command "Command" Vec<String>,
    cpu "Cpu" i64, credential_specs "CredentialSpecs" Vec<String>,
    depends_on "DependsOn" Vec<ContainerDependency>, disable_networking "DisableNetworking" bool,
    dns_search_domains "DnsSearchDomains" Vec<String>, dns_servers "DnsServers" Vec<String>,
    docker_labels "DockerLabels" Dict<String>,
    docker_security_options "DockerSecurityOptions" Vec<String>,
    entry_point "EntryPoint" Vec<String>, environment "Environment" Vec<KeyValuePair>,
    environment_files "EnvironmentFiles" Vec<EnvironmentFile>, essential "Essential" bool,
    extra_hosts "ExtraHosts" Vec<HostEntry>,
    firelens_configuration "FirelensConfiguration" FirelensConfiguration,
    health_check "HealthCheck" HealthCheck, hostname "Hostname" String,
    interactive "Interactive" bool, links "Links" Vec<String>,
    linux_parameters "LinuxParameters" LinuxParameters,
    log_configuration "LogConfiguration" LogConfiguration, memory "Memory" i64,
    memory_reservation "MemoryReservation" i64, mount_points "MountPoints" Vec<MountPoint>,
    port_mappings "PortMappings" Vec<PortMapping>, privileged "Privileged" bool,
    pseudo_terminal "PseudoTerminal" bool, readonly_root_filesystem "ReadonlyRootFilesystem" bool,
    repository_credentials "RepositoryCredentials" RepositoryCredentials,
    resource_requirements "ResourceRequirements" Vec<ResourceRequirement>,
    restart_policy "RestartPolicy" RestartPolicy, secrets "Secrets" Vec<Secret>,
    start_timeout "StartTimeout" i64, stop_timeout "StopTimeout" i64,
    system_controls "SystemControls" Vec<SystemControl>, ulimits "Ulimits" Vec<Ulimit>,
    user "User" String, version_consistency "VersionConsistency" String,
    volumes_from "VolumesFrom" Vec<VolumeFrom>, working_directory "WorkingDirectory" String}
  ContainerDependency () {condition "Condition" String, container_name "ContainerName" String}
  Device () {container_path "ContainerPath" String, host_path "HostPath" String,
    permissions "Permissions" Vec<String>}
  DockerVolumeConfiguration () {autoprovision "Autoprovision" bool, driver "Driver" String,
    driver_opts "DriverOpts" Dict<String>, labels "Labels" Dict<String>, scope "Scope" String}
  EFSVolumeConfiguration (filesystem_id "FilesystemId" String)
    {authorization_config "AuthorizationConfig" AuthorizationConfig,
    root_directory "RootDirectory" String, transit_encryption "TransitEncryption" String,
    transit_encryption_port "TransitEncryptionPort" i64}
  EnvironmentFile () {r#type "Type" String, value "Value" String}
  EphemeralStorage () {size_in_gi_b "SizeInGiB" i64}
  FSxAuthorizationConfig (credentials_parameter "CredentialsParameter" String,
    domain "Domain" String) {}
  FSxWindowsFileServerVolumeConfiguration (file_system_id "FileSystemId" String,
    root_directory "RootDirectory" String)
    {authorization_config "AuthorizationConfig" FSxAuthorizationConfig}
  FirelensConfiguration () {options "Options" Dict<String>, r#type "Type" String}
  HealthCheck () {command "Command" Vec<String>, interval "Interval" i64, retries "Retries" i64,
    start_period "StartPeriod" i64, timeout "Timeout" i64}
  HostEntry () {hostname "Hostname" String, ip_address "IpAddress" String}
  HostVolumeProperties () {source_path "SourcePath" String}
  InferenceAccelerator () {device_name "DeviceName" String, device_type "DeviceType" String}
  KernelCapabilities () {add "Add" Vec<String>, drop "Drop" Vec<String>}
  KeyValuePair () {name "Name" String, value "Value" String}
  LinuxParameters () {capabilities "Capabilities" KernelCapabilities, devices "Devices" Vec<Device>,
    init_process_enabled "InitProcessEnabled" bool, max_swap "MaxSwap" i64,
    shared_memory_size "SharedMemorySize" i64, swappiness "Swappiness" i64,
    tmpfs "Tmpfs" Vec<Tmpfs>}
  LogConfiguration (log_driver "LogDriver" String) {options "Options" Dict<String>,
    secret_options "SecretOptions" Vec<Secret>}
  MountPoint () {container_path "ContainerPath" String, read_only "ReadOnly" bool,
    source_volume "SourceVolume" String}
  NvidiaMpsAllocation (memory "Memory" i64) {max_compute_percent "MaxComputePercent" i64}
  PortMapping () {app_protocol "AppProtocol" String, container_port "ContainerPort" i64,
    container_port_range "ContainerPortRange" String, host_port "HostPort" i64, name "Name" String,
    protocol "Protocol" String}
  ProxyConfiguration (container_name "ContainerName" String)
    {proxy_configuration_properties "ProxyConfigurationProperties" Vec<KeyValuePair>,
    r#type "Type" String}
  RepositoryCredentials () {credentials_parameter "CredentialsParameter" String}
  ResourceRequirement (r#type "Type" String) {sharing_strategy "SharingStrategy" SharingStrategy,
    value "Value" String}
  RestartPolicy () {enabled "Enabled" bool, ignored_exit_codes "IgnoredExitCodes" Vec<i64>,
    restart_attempt_period "RestartAttemptPeriod" i64}
  RuntimePlatform () {cpu_architecture "CpuArchitecture" String,
    operating_system_family "OperatingSystemFamily" String}
  S3FilesVolumeConfiguration (file_system_arn "FileSystemArn" String)
    {access_point_arn "AccessPointArn" String, root_directory "RootDirectory" String,
    transit_encryption_port "TransitEncryptionPort" i64}
  Secret (name "Name" String, value_from "ValueFrom" String) {}
  SharingStrategy (nvidia_mps "NvidiaMps" NvidiaMpsAllocation) {}
  SystemControl () {namespace "Namespace" String, value "Value" String}
  TaskDefinitionPlacementConstraint (r#type "Type" String) {expression "Expression" String}
  Tmpfs (size "Size" i64) {container_path "ContainerPath" String,
    mount_options "MountOptions" Vec<String>}
  TrustedExecutionConfiguration (isolation_mode "IsolationMode" String)
    {attestation_policy "AttestationPolicy" String}
  Ulimit (hard_limit "HardLimit" i64, name "Name" String, soft_limit "SoftLimit" i64) {}
  Volume () {configured_at_launch "ConfiguredAtLaunch" bool,
    docker_volume_configuration "DockerVolumeConfiguration" DockerVolumeConfiguration,
    efs_volume_configuration "EFSVolumeConfiguration" EFSVolumeConfiguration,
    f_sx_windows_file_server_volume_configuration "FSxWindowsFileServerVolumeConfiguration" FSxWindowsFileServerVolumeConfiguration,
    host "Host" HostVolumeProperties, name "Name" String,
    s3_files_volume_configuration "S3FilesVolumeConfiguration" S3FilesVolumeConfiguration}
  VolumeFrom () {read_only "ReadOnly" bool, source_container "SourceContainer" String}
}

resource! {
  TaskSet TaskSetRef "AWS::ECS::TaskSet" (cluster "Cluster" String, service "Service" String,
    task_definition "TaskDefinition" String)
    {capacity_provider_strategy "CapacityProviderStrategy" Vec<task_set::CapacityProviderStrategyItem>,
    external_id "ExternalId" String, launch_type "LaunchType" String,
    load_balancers "LoadBalancers" Vec<task_set::LoadBalancer>,
    network_configuration "NetworkConfiguration" task_set::NetworkConfiguration,
    platform_version "PlatformVersion" String, scale "Scale" task_set::Scale,
    service_registries "ServiceRegistries" Vec<task_set::ServiceRegistry>,
    tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}
shapes! { task_set "AWS::ECS::TaskSet"
  AwsVpcConfiguration (subnets "Subnets" Vec<String>) {assign_public_ip "AssignPublicIp" String,
    security_groups "SecurityGroups" Vec<String>}
  CapacityProviderStrategyItem () {base "Base" i64, capacity_provider "CapacityProvider" String,
    weight "Weight" i64}
  LoadBalancer () {container_name "ContainerName" String, container_port "ContainerPort" i64,
    target_group_arn "TargetGroupArn" String}
  NetworkConfiguration () {aws_vpc_configuration "AwsVpcConfiguration" AwsVpcConfiguration}
  Scale () {unit "Unit" String, value "Value" f64}
  ServiceRegistry () {container_name "ContainerName" String, container_port "ContainerPort" i64,
    port "Port" i64, registry_arn "RegistryArn" String}
}
