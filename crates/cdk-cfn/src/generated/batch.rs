// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Batch`, with the feature `batch`.

use crate::cfn::define::*;

resource! {
  ComputeEnvironment ComputeEnvironmentRef "AWS::Batch::ComputeEnvironment" (r#type "Type" String)
    {compute_environment_name "ComputeEnvironmentName" String,
    compute_resources "ComputeResources" compute_environment::ComputeResources,
    context "Context" String, ecs_settings "EcsSettings" compute_environment::EcsSettings,
    eks_configuration "EksConfiguration" compute_environment::EksConfiguration,
    replace_compute_environment "ReplaceComputeEnvironment" bool, service_role "ServiceRole" String,
    state "State" String, tags "Tags" Dict<String>, unmanagedv_cpus "UnmanagedvCpus" i64,
    update_policy "UpdatePolicy" compute_environment::UpdatePolicy}
    {attr_compute_environment_arn "ComputeEnvironmentArn" String,
    attr_eks_configuration_access_entry_status "EksConfiguration.AccessEntry.Status" String}
}
shapes! { compute_environment "AWS::Batch::ComputeEnvironment"
  CapacityReservations () {reservation_group_arn "ReservationGroupArn" String,
    reservation_preference "ReservationPreference" String}
  ComputeResources (maxv_cpus "MaxvCpus" i64, r#type "Type" String)
    {allocation_strategy "AllocationStrategy" String, bid_percentage "BidPercentage" i64,
    capacity_tags "CapacityTags" Dict<String>, desiredv_cpus "DesiredvCpus" i64,
    ec2_configuration "Ec2Configuration" Vec<Ec2ConfigurationObject>,
    ec2_key_pair "Ec2KeyPair" String, image_id "ImageId" String,
    instance_role "InstanceRole" String, instance_types "InstanceTypes" Vec<String>,
    launch_template "LaunchTemplate" LaunchTemplateSpecification,
    managed_instances_provider "ManagedInstancesProvider" ManagedInstancesProvider,
    minv_cpus "MinvCpus" i64, placement_group "PlacementGroup" String,
    scaling_policy "ScalingPolicy" ComputeScalingPolicy,
    security_group_ids "SecurityGroupIds" Vec<String>,
    spot_iam_fleet_role "SpotIamFleetRole" String, subnets "Subnets" Vec<String>,
    tags "Tags" Dict<String>, update_to_latest_image_version "UpdateToLatestImageVersion" bool}
  ComputeScalingPolicy () {min_scale_down_delay_minutes "MinScaleDownDelayMinutes" i64}
  Ec2ConfigurationObject (image_type "ImageType" String)
    {batch_image_status "BatchImageStatus" String, image_id_override "ImageIdOverride" String,
    image_kubernetes_version "ImageKubernetesVersion" String}
  EcsSettings () {container_insights "ContainerInsights" String}
  EksAccessEntry () {desired_state "DesiredState" String, status "Status" String}
  EksConfiguration (eks_cluster_arn "EksClusterArn" String,
    kubernetes_namespace "KubernetesNamespace" String) {access_entry "AccessEntry" EksAccessEntry}
  InfrastructureOptimization () {scale_in_after "ScaleInAfter" i64}
  InstanceLaunchTemplate (ec2_instance_profile_arn "Ec2InstanceProfileArn" String,
    network_configuration "NetworkConfiguration" ManagedInstancesNetworkConfiguration)
    {capacity_option_type "CapacityOptionType" String,
    capacity_reservations "CapacityReservations" CapacityReservations,
    fips_enabled "FipsEnabled" bool,
    instance_metadata_tags_propagation "InstanceMetadataTagsPropagation" bool,
    instance_requirements "InstanceRequirements" InstanceRequirements,
    local_storage_configuration "LocalStorageConfiguration" ManagedInstancesLocalStorageConfiguration,
    monitoring "Monitoring" String,
    storage_configuration "StorageConfiguration" ManagedInstancesStorageConfiguration}
  InstanceRequirements () {allowed_instance_types "AllowedInstanceTypes" Vec<String>}
  LaunchTemplateSpecification () {launch_template_id "LaunchTemplateId" String,
    launch_template_name "LaunchTemplateName" String,
    overrides "Overrides" Vec<LaunchTemplateSpecificationOverride>,
    userdata_type "UserdataType" String, version "Version" String}
  LaunchTemplateSpecificationOverride () {launch_template_id "LaunchTemplateId" String,
    launch_template_name "LaunchTemplateName" String,
    target_instance_types "TargetInstanceTypes" Vec<String>, userdata_type "UserdataType" String,
    version "Version" String}
  ManagedInstancesLocalStorageConfiguration () {use_local_storage "UseLocalStorage" bool}
  ManagedInstancesNetworkConfiguration (security_groups "SecurityGroups" Vec<String>,
    subnets "Subnets" Vec<String>) {}
  ManagedInstancesProvider (infrastructure_role_arn "InfrastructureRoleArn" String,
    instance_launch_template "InstanceLaunchTemplate" InstanceLaunchTemplate)
    {infrastructure_optimization "InfrastructureOptimization" InfrastructureOptimization,
    propagate_tags "PropagateTags" String}
  ManagedInstancesStorageConfiguration () {storage_size_gi_b "StorageSizeGiB" i64}
  UpdatePolicy () {job_execution_timeout_minutes "JobExecutionTimeoutMinutes" i64,
    terminate_jobs_on_update "TerminateJobsOnUpdate" bool}
}

resource! {
  ConsumableResource ConsumableResourceRef "AWS::Batch::ConsumableResource"
    (resource_type "ResourceType" String, total_quantity "TotalQuantity" i64)
    {consumable_resource_name "ConsumableResourceName" String, tags "Tags" Dict<String>}
    {attr_available_quantity "AvailableQuantity" i64,
    attr_consumable_resource_arn "ConsumableResourceArn" String, attr_created_at "CreatedAt" i64,
    attr_in_use_quantity "InUseQuantity" i64}
}

resource! {
  JobDefinition JobDefinitionRef "AWS::Batch::JobDefinition" (r#type "Type" String)
    {consumable_resource_properties "ConsumableResourceProperties" job_definition::ConsumableResourceProperties,
    container_properties "ContainerProperties" job_definition::ContainerProperties,
    ecs_properties "EcsProperties" job_definition::EcsProperties,
    eks_properties "EksProperties" job_definition::EksProperties,
    job_definition_name "JobDefinitionName" String,
    node_properties "NodeProperties" job_definition::NodeProperties,
    parameters "Parameters" Dict<String>, platform_capabilities "PlatformCapabilities" Vec<String>,
    propagate_tags "PropagateTags" bool,
    resource_retention_policy "ResourceRetentionPolicy" job_definition::ResourceRetentionPolicy,
    retry_strategy "RetryStrategy" job_definition::RetryStrategy,
    scheduling_priority "SchedulingPriority" i64, tags "Tags" Dict<String>,
    timeout "Timeout" job_definition::JobTimeout}
    {attr_job_definition_arn "JobDefinitionArn" String}
}
shapes! { job_definition "AWS::Batch::JobDefinition"
  ConsumableResourceProperties
    (consumable_resource_list "ConsumableResourceList" Vec<ConsumableResourceRequirement>) {}
  ConsumableResourceRequirement (consumable_resource "ConsumableResource" String,
    quantity "Quantity" i64) {}
  ContainerProperties (image "Image" String) {command "Command" Vec<String>,
    enable_execute_command "EnableExecuteCommand" bool, environment "Environment" Vec<Environment>,
    ephemeral_storage "EphemeralStorage" EphemeralStorage,
    execution_role_arn "ExecutionRoleArn" String,
    fargate_platform_configuration "FargatePlatformConfiguration" FargatePlatformConfiguration,
    instance_type "InstanceType" String, job_role_arn "JobRoleArn" String,
    linux_parameters "LinuxParameters" LinuxParameters,
    log_configuration "LogConfiguration" LogConfiguration, memory "Memory" i64,
    mount_points "MountPoints" Vec<MountPoint>,
    network_configuration "NetworkConfiguration" NetworkConfiguration, privileged "Privileged" bool,
    readonly_root_filesystem "ReadonlyRootFilesystem" bool,
    repository_credentials "RepositoryCredentials" RepositoryCredentials,
    resource_requirements "ResourceRequirements" Vec<ResourceRequirement>,
    runtime_platform "RuntimePlatform" RuntimePlatform, secrets "Secrets" Vec<Secret>,
    ulimits "Ulimits" Vec<Ulimit>, user "User" String, vcpus "Vcpus" i64,
    volumes "Volumes" Vec<Volumes>}
  Device () {container_path "ContainerPath" String, host_path "HostPath" String,
    permissions "Permissions" Vec<String>}
  EFSAuthorizationConfig () {access_point_id "AccessPointId" String, iam "Iam" String}
  EcsProperties (task_properties "TaskProperties" Vec<EcsTaskProperties>) {}
  EcsTaskProperties () {containers "Containers" Vec<TaskContainerProperties>,
    enable_execute_command "EnableExecuteCommand" bool,
    ephemeral_storage "EphemeralStorage" EphemeralStorage,
    execution_role_arn "ExecutionRoleArn" String, ipc_mode "IpcMode" String,
    network_configuration "NetworkConfiguration" NetworkConfiguration,
    network_mode "NetworkMode" String, pid_mode "PidMode" String,
    platform_version "PlatformVersion" String, runtime_platform "RuntimePlatform" RuntimePlatform,
    task_role_arn "TaskRoleArn" String, volumes "Volumes" Vec<Volumes>}
  EfsVolumeConfiguration (file_system_id "FileSystemId" String)
    {authorization_config "AuthorizationConfig" EFSAuthorizationConfig,
    root_directory "RootDirectory" String, transit_encryption "TransitEncryption" String,
    transit_encryption_port "TransitEncryptionPort" i64}
  EksContainer (image "Image" String) {args "Args" Vec<String>, command "Command" Vec<String>,
    env "Env" Vec<EksContainerEnvironmentVariable>, image_pull_policy "ImagePullPolicy" String,
    name "Name" String, resources "Resources" Resources,
    security_context "SecurityContext" SecurityContext,
    volume_mounts "VolumeMounts" Vec<EksContainerVolumeMount>}
  EksContainerEnvironmentVariable (name "Name" String) {value "Value" String}
  EksContainerLinuxCapabilities () {add "Add" Vec<String>, drop "Drop" Vec<String>}
  EksContainerVolumeMount () {mount_path "MountPath" String, name "Name" String,
    read_only "ReadOnly" bool, sub_path "SubPath" String}
  EksMetadata () {annotations "Annotations" Dict<String>, labels "Labels" Dict<String>,
    namespace "Namespace" String}
  EksPersistentVolumeClaim (claim_name "ClaimName" String) {read_only "ReadOnly" bool}
  EksPodSecurityContext () {fs_group "FsGroup" i64, run_as_group "RunAsGroup" i64,
    run_as_non_root "RunAsNonRoot" bool, run_as_user "RunAsUser" i64,
    seccomp_profile "SeccompProfile" EksSeccompProfile}
  EksProperties () {pod_properties "PodProperties" PodProperties}
  EksSeccompProfile (r#type "Type" String) {localhost_profile "LocalhostProfile" String}
  EksSecret (secret_name "SecretName" String) {optional "Optional" bool}
  EksVolume (name "Name" String) {empty_dir "EmptyDir" EmptyDir, host_path "HostPath" HostPath,
    persistent_volume_claim "PersistentVolumeClaim" EksPersistentVolumeClaim,
    secret "Secret" EksSecret}
  EmptyDir () {medium "Medium" String, size_limit "SizeLimit" String}
  Environment () {name "Name" String, value "Value" String}
  EphemeralStorage (size_in_gi_b "SizeInGiB" i64) {}
  EvaluateOnExit (action "Action" String) {on_exit_code "OnExitCode" String,
    on_reason "OnReason" String, on_status_reason "OnStatusReason" String}
  FargatePlatformConfiguration () {platform_version "PlatformVersion" String}
  FirelensConfiguration (r#type "Type" String) {options "Options" Dict<String>}
  Host () {source_path "SourcePath" String}
  HostPath () {path "Path" String}
  ImagePullSecret () {name "Name" String}
  JobTimeout () {attempt_duration_seconds "AttemptDurationSeconds" i64}
  LinuxParameters () {devices "Devices" Vec<Device>, init_process_enabled "InitProcessEnabled" bool,
    max_swap "MaxSwap" i64, shared_memory_size "SharedMemorySize" i64, swappiness "Swappiness" i64,
    tmpfs "Tmpfs" Vec<Tmpfs>}
  LogConfiguration (log_driver "LogDriver" String) {options "Options" Dict<String>,
    secret_options "SecretOptions" Vec<Secret>}
  MountPoint () {container_path "ContainerPath" String, read_only "ReadOnly" bool,
    source_volume "SourceVolume" String}
  MultiNodeContainerProperties (image "Image" String) {command "Command" Vec<String>,
    enable_execute_command "EnableExecuteCommand" bool, environment "Environment" Vec<Environment>,
    ephemeral_storage "EphemeralStorage" EphemeralStorage,
    execution_role_arn "ExecutionRoleArn" String, instance_type "InstanceType" String,
    job_role_arn "JobRoleArn" String, linux_parameters "LinuxParameters" LinuxParameters,
    log_configuration "LogConfiguration" LogConfiguration, memory "Memory" i64,
    mount_points "MountPoints" Vec<MountPoint>, privileged "Privileged" bool,
    readonly_root_filesystem "ReadonlyRootFilesystem" bool,
    repository_credentials "RepositoryCredentials" RepositoryCredentials,
    resource_requirements "ResourceRequirements" Vec<ResourceRequirement>,
    runtime_platform "RuntimePlatform" RuntimePlatform, secrets "Secrets" Vec<Secret>,
    ulimits "Ulimits" Vec<Ulimit>, user "User" String, vcpus "Vcpus" i64,
    volumes "Volumes" Vec<Volumes>}
  MultiNodeEcsProperties (task_properties "TaskProperties" Vec<MultiNodeEcsTaskProperties>) {}
  MultiNodeEcsTaskProperties () {containers "Containers" Vec<TaskContainerProperties>,
    enable_execute_command "EnableExecuteCommand" bool,
    execution_role_arn "ExecutionRoleArn" String, ipc_mode "IpcMode" String,
    pid_mode "PidMode" String, task_role_arn "TaskRoleArn" String, volumes "Volumes" Vec<Volumes>}
  NetworkConfiguration () {assign_public_ip "AssignPublicIp" String}
  NodeProperties (main_node "MainNode" i64,
    node_range_properties "NodeRangeProperties" Vec<NodeRangeProperty>, num_nodes "NumNodes" i64) {}
  NodeRangeProperty (target_nodes "TargetNodes" String)
    {consumable_resource_properties "ConsumableResourceProperties" ConsumableResourceProperties,
    container "Container" MultiNodeContainerProperties,
    ecs_properties "EcsProperties" MultiNodeEcsProperties,
    eks_properties "EksProperties" EksProperties, instance_types "InstanceTypes" Vec<String>}
  PodProperties () {containers "Containers" Vec<EksContainer>, dns_policy "DnsPolicy" String,
    host_network "HostNetwork" bool, image_pull_secrets "ImagePullSecrets" Vec<ImagePullSecret>,
    init_containers "InitContainers" Vec<EksContainer>, metadata "Metadata" EksMetadata,
    security_context "SecurityContext" EksPodSecurityContext,
    service_account_name "ServiceAccountName" String,
    share_process_namespace "ShareProcessNamespace" bool, volumes "Volumes" Vec<EksVolume>}
  RepositoryCredentials (credentials_parameter "CredentialsParameter" String) {}
  ResourceRequirement () {r#type "Type" String, value "Value" String}
  ResourceRetentionPolicy () {skip_deregister_on_update "SkipDeregisterOnUpdate" bool}
  Resources () {limits "Limits" Dict<String>, requests "Requests" Dict<String>}
  RetryStrategy () {attempts "Attempts" i64, evaluate_on_exit "EvaluateOnExit" Vec<EvaluateOnExit>}
  RuntimePlatform () {cpu_architecture "CpuArchitecture" String,
    operating_system_family "OperatingSystemFamily" String}
  S3FilesVolumeConfiguration (file_system_arn "FileSystemArn" String)
    {access_point_arn "AccessPointArn" String, root_directory "RootDirectory" String,
    transit_encryption_port "TransitEncryptionPort" i64}
  Secret (name "Name" String, value_from "ValueFrom" String) {}
  SecurityContext () {allow_privilege_escalation "AllowPrivilegeEscalation" bool,
    capabilities "Capabilities" EksContainerLinuxCapabilities, privileged "Privileged" bool,
    read_only_root_filesystem "ReadOnlyRootFilesystem" bool, run_as_group "RunAsGroup" i64,
    run_as_non_root "RunAsNonRoot" bool, run_as_user "RunAsUser" i64,
    seccomp_profile "SeccompProfile" EksSeccompProfile}
  TaskContainerDependency (condition "Condition" String, container_name "ContainerName" String) {}
  TaskContainerProperties (image "Image" String) {command "Command" Vec<String>,
    depends_on "DependsOn" Vec<TaskContainerDependency>, environment "Environment" Vec<Environment>,
    essential "Essential" bool,
    firelens_configuration "FirelensConfiguration" FirelensConfiguration,
    linux_parameters "LinuxParameters" LinuxParameters,
    log_configuration "LogConfiguration" LogConfiguration,
    mount_points "MountPoints" Vec<MountPoint>, name "Name" String, privileged "Privileged" bool,
    readonly_root_filesystem "ReadonlyRootFilesystem" bool,
    repository_credentials "RepositoryCredentials" RepositoryCredentials,
    resource_requirements "ResourceRequirements" Vec<ResourceRequirement>,
    secrets "Secrets" Vec<Secret>, start_timeout "StartTimeout" i64, stop_timeout "StopTimeout" i64,
    ulimits "Ulimits" Vec<Ulimit>, user "User" String}
  Tmpfs (container_path "ContainerPath" String, size "Size" i64)
    {mount_options "MountOptions" Vec<String>}
  Ulimit (hard_limit "HardLimit" i64, name "Name" String, soft_limit "SoftLimit" i64) {}
  Volumes () {efs_volume_configuration "EfsVolumeConfiguration" EfsVolumeConfiguration,
    host "Host" Host, name "Name" String,
    s3_files_volume_configuration "S3FilesVolumeConfiguration" S3FilesVolumeConfiguration}
}

resource! {
  JobQueue JobQueueRef "AWS::Batch::JobQueue" (priority "Priority" i64)
    {compute_environment_order "ComputeEnvironmentOrder" Vec<job_queue::ComputeEnvironmentOrder>,
    job_queue_name "JobQueueName" String, job_queue_type "JobQueueType" String,
    job_state_time_limit_actions "JobStateTimeLimitActions" Vec<job_queue::JobStateTimeLimitAction>,
    scheduling_policy_arn "SchedulingPolicyArn" String,
    service_environment_order "ServiceEnvironmentOrder" Vec<job_queue::ServiceEnvironmentOrder>,
    state "State" String, tags "Tags" Dict<String>} {attr_job_queue_arn "JobQueueArn" String}
}
shapes! { job_queue "AWS::Batch::JobQueue"
  ComputeEnvironmentOrder (compute_environment "ComputeEnvironment" String, order "Order" i64) {}
  JobStateTimeLimitAction (action "Action" String, max_time_seconds "MaxTimeSeconds" i64,
    reason "Reason" String, state "State" String) {}
  ServiceEnvironmentOrder (order "Order" i64, service_environment "ServiceEnvironment" String) {}
}

resource! {
  QuotaShare QuotaShareRef "AWS::Batch::QuotaShare"
    (capacity_limits "CapacityLimits" Vec<quota_share::QuotaShareCapacityLimit>,
    job_queue "JobQueue" String,
    preemption_configuration "PreemptionConfiguration" quota_share::QuotaSharePreemptionConfiguration,
    resource_sharing_configuration "ResourceSharingConfiguration" quota_share::QuotaShareResourceSharingConfiguration)
    {quota_share_name "QuotaShareName" String, state "State" String, tags "Tags" Dict<String>}
    {attr_quota_share_arn "QuotaShareArn" String}
}
shapes! { quota_share "AWS::Batch::QuotaShare"
  QuotaShareCapacityLimit (capacity_unit "CapacityUnit" String, max_capacity "MaxCapacity" i64) {}
  QuotaSharePreemptionConfiguration (in_share_preemption "InSharePreemption" String) {}
  QuotaShareResourceSharingConfiguration (strategy "Strategy" String)
    {borrow_limit "BorrowLimit" i64}
}

resource! {
  SchedulingPolicy SchedulingPolicyRef "AWS::Batch::SchedulingPolicy" ()
    {fairshare_policy "FairsharePolicy" scheduling_policy::FairsharePolicy, name "Name" String,
    quota_share_policy "QuotaSharePolicy" scheduling_policy::QuotaSharePolicy,
    tags "Tags" Dict<String>} {attr_arn "Arn" String}
}
shapes! { scheduling_policy "AWS::Batch::SchedulingPolicy"
  FairsharePolicy () {compute_reservation "ComputeReservation" f64,
    share_decay_seconds "ShareDecaySeconds" f64,
    share_distribution "ShareDistribution" Vec<ShareAttributes>}
  QuotaSharePolicy () {idle_resource_assignment_strategy "IdleResourceAssignmentStrategy" String}
  ShareAttributes () {share_identifier "ShareIdentifier" String, weight_factor "WeightFactor" f64}
}

resource! {
  ServiceEnvironment ServiceEnvironmentRef "AWS::Batch::ServiceEnvironment"
    (capacity_limits "CapacityLimits" Vec<service_environment::CapacityLimit>,
    service_environment_type "ServiceEnvironmentType" String)
    {service_environment_name "ServiceEnvironmentName" String, state "State" String,
    tags "Tags" Dict<String>} {attr_service_environment_arn "ServiceEnvironmentArn" String}
}
shapes! { service_environment "AWS::Batch::ServiceEnvironment"
  CapacityLimit () {capacity_unit "CapacityUnit" String, max_capacity "MaxCapacity" i64}
}
