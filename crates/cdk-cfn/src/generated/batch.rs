// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Batch`, with the feature `batch`.

use crate::define::*;

resource! {
  ComputeEnvironment ComputeEnvironmentRef "AWS::Batch::ComputeEnvironment"
    (cfn "batch-computeenvironment") (r#type "Type" String as new)
    {compute_environment_name "ComputeEnvironmentName" String as new,
    compute_resources "ComputeResources" compute_environment::ComputeResources,
    context "Context" String, ecs_settings "EcsSettings" compute_environment::EcsSettings,
    eks_configuration "EksConfiguration" compute_environment::EksConfiguration as new,
    replace_compute_environment "ReplaceComputeEnvironment" bool, service_role "ServiceRole" String,
    state "State" String, tags "Tags" Dict<String> as new, unmanagedv_cpus "UnmanagedvCpus" i64,
    update_policy "UpdatePolicy" compute_environment::UpdatePolicy}
    {attr_compute_environment_arn "ComputeEnvironmentArn" String,
    attr_eks_configuration_access_entry_status "EksConfiguration.AccessEntry.Status" String}
  mod compute_environment
  CapacityReservations "capacityreservations" ()
    {reservation_group_arn "ReservationGroupArn" String,
    reservation_preference "ReservationPreference" String}
  ComputeResources "computeresources" (maxv_cpus "MaxvCpus" i64, r#type "Type" String as maybe)
    {allocation_strategy "AllocationStrategy" String as maybe,
    bid_percentage "BidPercentage" i64 as maybe, capacity_tags "CapacityTags" Dict<String>,
    desiredv_cpus "DesiredvCpus" i64,
    ec2_configuration "Ec2Configuration" Vec<Ec2ConfigurationObject> as maybe,
    ec2_key_pair "Ec2KeyPair" String as maybe, image_id "ImageId" String as maybe,
    instance_role "InstanceRole" String as maybe,
    instance_types "InstanceTypes" Vec<String> as maybe,
    launch_template "LaunchTemplate" LaunchTemplateSpecification as maybe,
    managed_instances_provider "ManagedInstancesProvider" ManagedInstancesProvider,
    minv_cpus "MinvCpus" i64, placement_group "PlacementGroup" String as maybe,
    scaling_policy "ScalingPolicy" ComputeScalingPolicy,
    security_group_ids "SecurityGroupIds" Vec<String> as maybe,
    spot_iam_fleet_role "SpotIamFleetRole" String as new, subnets "Subnets" Vec<String> as maybe,
    tags "Tags" Dict<String> as maybe,
    update_to_latest_image_version "UpdateToLatestImageVersion" bool}
  ComputeScalingPolicy "computescalingpolicy" ()
    {min_scale_down_delay_minutes "MinScaleDownDelayMinutes" i64}
  Ec2ConfigurationObject "ec2configurationobject" (image_type "ImageType" String as maybe)
    {batch_image_status "BatchImageStatus" String as maybe,
    image_id_override "ImageIdOverride" String as maybe,
    image_kubernetes_version "ImageKubernetesVersion" String as maybe}
  EcsSettings "ecssettings" ()
    {container_insights "ContainerInsights" String = "ENABLED`, `ENHANCED`, `DISABLED"}
  EksAccessEntry "eksaccessentry" ()
    {desired_state "DesiredState" String = "ENABLED`, `DISABLED`, `INHERIT_FROM_CLUSTER" as new,
    status "Status" String = "ACTIVE`, `INACTIVE" as new}
  EksConfiguration "eksconfiguration" (eks_cluster_arn "EksClusterArn" String as new,
    kubernetes_namespace "KubernetesNamespace" String as new)
    {access_entry "AccessEntry" EksAccessEntry as new}
  InfrastructureOptimization "infrastructureoptimization" () {scale_in_after "ScaleInAfter" i64}
  InstanceLaunchTemplate "instancelaunchtemplate"
    (ec2_instance_profile_arn "Ec2InstanceProfileArn" String,
    network_configuration "NetworkConfiguration" ManagedInstancesNetworkConfiguration)
    {capacity_option_type "CapacityOptionType" String = "ON_DEMAND`, `SPOT`, `RESERVED" as new,
    capacity_reservations "CapacityReservations" CapacityReservations,
    fips_enabled "FipsEnabled" bool as new,
    instance_metadata_tags_propagation "InstanceMetadataTagsPropagation" bool,
    instance_requirements "InstanceRequirements" InstanceRequirements,
    local_storage_configuration "LocalStorageConfiguration" ManagedInstancesLocalStorageConfiguration,
    monitoring "Monitoring" String,
    storage_configuration "StorageConfiguration" ManagedInstancesStorageConfiguration}
  InstanceRequirements "instancerequirements" ()
    {allowed_instance_types "AllowedInstanceTypes" Vec<String>}
  LaunchTemplateSpecification "launchtemplatespecification" ()
    {launch_template_id "LaunchTemplateId" String as maybe,
    launch_template_name "LaunchTemplateName" String as maybe,
    overrides "Overrides" Vec<LaunchTemplateSpecificationOverride> as maybe,
    userdata_type "UserdataType" String = "EKS_BOOTSTRAP_SH`, `EKS_NODEADM" as maybe,
    version "Version" String as maybe}
  LaunchTemplateSpecificationOverride "launchtemplatespecificationoverride" ()
    {launch_template_id "LaunchTemplateId" String as maybe,
    launch_template_name "LaunchTemplateName" String as maybe,
    target_instance_types "TargetInstanceTypes" Vec<String> as maybe,
    userdata_type "UserdataType" String = "EKS_BOOTSTRAP_SH`, `EKS_NODEADM" as maybe,
    version "Version" String as maybe}
  ManagedInstancesLocalStorageConfiguration "managedinstanceslocalstorageconfiguration" ()
    {use_local_storage "UseLocalStorage" bool}
  ManagedInstancesNetworkConfiguration "managedinstancesnetworkconfiguration"
    (security_groups "SecurityGroups" Vec<String>, subnets "Subnets" Vec<String>) {}
  ManagedInstancesProvider "managedinstancesprovider"
    (infrastructure_role_arn "InfrastructureRoleArn" String,
    instance_launch_template "InstanceLaunchTemplate" InstanceLaunchTemplate)
    {infrastructure_optimization "InfrastructureOptimization" InfrastructureOptimization,
    propagate_tags "PropagateTags" String = "CAPACITY_PROVIDER`, `NONE"}
  ManagedInstancesStorageConfiguration "managedinstancesstorageconfiguration" ()
    {storage_size_gi_b "StorageSizeGiB" i64}
  UpdatePolicy "updatepolicy" () {job_execution_timeout_minutes "JobExecutionTimeoutMinutes" i64,
    terminate_jobs_on_update "TerminateJobsOnUpdate" bool}
}

resource! {
  ConsumableResource ConsumableResourceRef "AWS::Batch::ConsumableResource"
    (cfn "batch-consumableresource")
    (resource_type "ResourceType" String = "REPLENISHABLE`, `NON_REPLENISHABLE" as new,
    total_quantity "TotalQuantity" i64)
    {consumable_resource_name "ConsumableResourceName" String as new, tags "Tags" Dict<String>}
    {attr_available_quantity "AvailableQuantity" i64,
    attr_consumable_resource_arn "ConsumableResourceArn" String, attr_created_at "CreatedAt" i64,
    attr_in_use_quantity "InUseQuantity" i64}
}

resource! {
  JobDefinition JobDefinitionRef "AWS::Batch::JobDefinition" (cfn "batch-jobdefinition")
    (r#type "Type" String)
    {consumable_resource_properties "ConsumableResourceProperties" job_definition::ConsumableResourceProperties,
    container_properties "ContainerProperties" job_definition::ContainerProperties,
    ecs_properties "EcsProperties" job_definition::EcsProperties,
    eks_properties "EksProperties" job_definition::EksProperties,
    job_definition_name "JobDefinitionName" String as new,
    node_properties "NodeProperties" job_definition::NodeProperties,
    parameters "Parameters" Dict<String>, platform_capabilities "PlatformCapabilities" Vec<String>,
    propagate_tags "PropagateTags" bool,
    resource_retention_policy "ResourceRetentionPolicy" job_definition::ResourceRetentionPolicy,
    retry_strategy "RetryStrategy" job_definition::RetryStrategy,
    scheduling_priority "SchedulingPriority" i64, tags "Tags" Dict<String> as new,
    timeout "Timeout" job_definition::JobTimeout}
    {attr_job_definition_arn "JobDefinitionArn" String}
  mod job_definition
  ConsumableResourceProperties "consumableresourceproperties"
    (consumable_resource_list "ConsumableResourceList" Vec<ConsumableResourceRequirement>) {}
  ConsumableResourceRequirement "consumableresourcerequirement"
    (consumable_resource "ConsumableResource" String, quantity "Quantity" i64) {}
  ContainerProperties "containerproperties" (image "Image" String) {command "Command" Vec<String>,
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
  Device "device" () {container_path "ContainerPath" String, host_path "HostPath" String,
    permissions "Permissions" Vec<String>}
  EFSAuthorizationConfig "efsauthorizationconfig" () {access_point_id "AccessPointId" String,
    iam "Iam" String}
  EcsProperties "ecsproperties" (task_properties "TaskProperties" Vec<EcsTaskProperties>) {}
  EcsTaskProperties "ecstaskproperties" () {containers "Containers" Vec<TaskContainerProperties>,
    enable_execute_command "EnableExecuteCommand" bool,
    ephemeral_storage "EphemeralStorage" EphemeralStorage,
    execution_role_arn "ExecutionRoleArn" String, ipc_mode "IpcMode" String,
    network_configuration "NetworkConfiguration" NetworkConfiguration,
    network_mode "NetworkMode" String, pid_mode "PidMode" String,
    platform_version "PlatformVersion" String, runtime_platform "RuntimePlatform" RuntimePlatform,
    task_role_arn "TaskRoleArn" String, volumes "Volumes" Vec<Volumes>}
  EfsVolumeConfiguration "efsvolumeconfiguration" (file_system_id "FileSystemId" String)
    {authorization_config "AuthorizationConfig" EFSAuthorizationConfig,
    root_directory "RootDirectory" String, transit_encryption "TransitEncryption" String,
    transit_encryption_port "TransitEncryptionPort" i64}
  EksContainer "ekscontainer" (image "Image" String) {args "Args" Vec<String>,
    command "Command" Vec<String>, env "Env" Vec<EksContainerEnvironmentVariable>,
    image_pull_policy "ImagePullPolicy" String, name "Name" String, resources "Resources" Resources,
    security_context "SecurityContext" SecurityContext,
    volume_mounts "VolumeMounts" Vec<EksContainerVolumeMount>}
  EksContainerEnvironmentVariable "ekscontainerenvironmentvariable" (name "Name" String)
    {value "Value" String}
  EksContainerLinuxCapabilities "ekscontainerlinuxcapabilities" () {add "Add" Vec<String>,
    drop "Drop" Vec<String>}
  EksContainerVolumeMount "ekscontainervolumemount" () {mount_path "MountPath" String,
    name "Name" String, read_only "ReadOnly" bool, sub_path "SubPath" String}
  EksMetadata "eksmetadata" () {annotations "Annotations" Dict<String>,
    labels "Labels" Dict<String>, namespace "Namespace" String}
  EksPersistentVolumeClaim "ekspersistentvolumeclaim" (claim_name "ClaimName" String)
    {read_only "ReadOnly" bool}
  EksPodSecurityContext "ekspodsecuritycontext" () {fs_group "FsGroup" i64,
    run_as_group "RunAsGroup" i64, run_as_non_root "RunAsNonRoot" bool, run_as_user "RunAsUser" i64,
    seccomp_profile "SeccompProfile" EksSeccompProfile}
  EksProperties "eksproperties" () {pod_properties "PodProperties" PodProperties}
  EksSeccompProfile "eksseccompprofile" (r#type "Type" String)
    {localhost_profile "LocalhostProfile" String}
  EksSecret "ekssecret" (secret_name "SecretName" String) {optional "Optional" bool}
  EksVolume "eksvolume" (name "Name" String) {empty_dir "EmptyDir" EmptyDir,
    host_path "HostPath" HostPath,
    persistent_volume_claim "PersistentVolumeClaim" EksPersistentVolumeClaim,
    secret "Secret" EksSecret}
  EmptyDir "emptydir" () {medium "Medium" String, size_limit "SizeLimit" String}
  Environment "environment" () {name "Name" String, value "Value" String}
  EphemeralStorage "ephemeralstorage" (size_in_gi_b "SizeInGiB" i64) {}
  EvaluateOnExit "evaluateonexit" (action "Action" String) {on_exit_code "OnExitCode" String,
    on_reason "OnReason" String, on_status_reason "OnStatusReason" String}
  FargatePlatformConfiguration "fargateplatformconfiguration" ()
    {platform_version "PlatformVersion" String}
  FirelensConfiguration "firelensconfiguration" (r#type "Type" String)
    {options "Options" Dict<String>}
  Host "host" () {source_path "SourcePath" String}
  HostPath "hostpath" () {path "Path" String}
  ImagePullSecret "imagepullsecret" () {name "Name" String}
  JobTimeout "jobtimeout" () {attempt_duration_seconds "AttemptDurationSeconds" i64}
  LinuxParameters "linuxparameters" () {devices "Devices" Vec<Device>,
    init_process_enabled "InitProcessEnabled" bool, max_swap "MaxSwap" i64,
    shared_memory_size "SharedMemorySize" i64, swappiness "Swappiness" i64,
    tmpfs "Tmpfs" Vec<Tmpfs>}
  LogConfiguration "logconfiguration" (log_driver "LogDriver" String)
    {options "Options" Dict<String>, secret_options "SecretOptions" Vec<Secret>}
  MountPoint "mountpoint" () {container_path "ContainerPath" String, read_only "ReadOnly" bool,
    source_volume "SourceVolume" String}
  MultiNodeContainerProperties "multinodecontainerproperties" (image "Image" String)
    {command "Command" Vec<String>, enable_execute_command "EnableExecuteCommand" bool,
    environment "Environment" Vec<Environment>,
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
  MultiNodeEcsProperties "multinodeecsproperties"
    (task_properties "TaskProperties" Vec<MultiNodeEcsTaskProperties>) {}
  MultiNodeEcsTaskProperties "multinodeecstaskproperties" ()
    {containers "Containers" Vec<TaskContainerProperties>,
    enable_execute_command "EnableExecuteCommand" bool,
    execution_role_arn "ExecutionRoleArn" String, ipc_mode "IpcMode" String,
    pid_mode "PidMode" String, task_role_arn "TaskRoleArn" String, volumes "Volumes" Vec<Volumes>}
  NetworkConfiguration "networkconfiguration" () {assign_public_ip "AssignPublicIp" String}
  NodeProperties "nodeproperties" (main_node "MainNode" i64,
    node_range_properties "NodeRangeProperties" Vec<NodeRangeProperty>, num_nodes "NumNodes" i64) {}
  NodeRangeProperty "noderangeproperty" (target_nodes "TargetNodes" String)
    {consumable_resource_properties "ConsumableResourceProperties" ConsumableResourceProperties,
    container "Container" MultiNodeContainerProperties,
    ecs_properties "EcsProperties" MultiNodeEcsProperties,
    eks_properties "EksProperties" EksProperties, instance_types "InstanceTypes" Vec<String>}
  PodProperties "podproperties" () {containers "Containers" Vec<EksContainer>,
    dns_policy "DnsPolicy" String, host_network "HostNetwork" bool,
    image_pull_secrets "ImagePullSecrets" Vec<ImagePullSecret>,
    init_containers "InitContainers" Vec<EksContainer>, metadata "Metadata" EksMetadata,
    security_context "SecurityContext" EksPodSecurityContext,
    service_account_name "ServiceAccountName" String,
    share_process_namespace "ShareProcessNamespace" bool, volumes "Volumes" Vec<EksVolume>}
  RepositoryCredentials "repositorycredentials"
    (credentials_parameter "CredentialsParameter" String) {}
  ResourceRequirement "resourcerequirement" () {r#type "Type" String, value "Value" String}
  ResourceRetentionPolicy "resourceretentionpolicy" ()
    {skip_deregister_on_update "SkipDeregisterOnUpdate" bool}
  Resources "resources" () {limits "Limits" Dict<String>, requests "Requests" Dict<String>}
  RetryStrategy "retrystrategy" () {attempts "Attempts" i64,
    evaluate_on_exit "EvaluateOnExit" Vec<EvaluateOnExit>}
  RuntimePlatform "runtimeplatform" () {cpu_architecture "CpuArchitecture" String,
    operating_system_family "OperatingSystemFamily" String}
  S3FilesVolumeConfiguration "s3filesvolumeconfiguration" (file_system_arn "FileSystemArn" String)
    {access_point_arn "AccessPointArn" String, root_directory "RootDirectory" String,
    transit_encryption_port "TransitEncryptionPort" i64}
  Secret "secret" (name "Name" String, value_from "ValueFrom" String) {}
  SecurityContext "securitycontext" () {allow_privilege_escalation "AllowPrivilegeEscalation" bool,
    capabilities "Capabilities" EksContainerLinuxCapabilities, privileged "Privileged" bool,
    read_only_root_filesystem "ReadOnlyRootFilesystem" bool, run_as_group "RunAsGroup" i64,
    run_as_non_root "RunAsNonRoot" bool, run_as_user "RunAsUser" i64,
    seccomp_profile "SeccompProfile" EksSeccompProfile}
  TaskContainerDependency "taskcontainerdependency" (condition "Condition" String,
    container_name "ContainerName" String) {}
  TaskContainerProperties "taskcontainerproperties" (image "Image" String)
    {command "Command" Vec<String>, depends_on "DependsOn" Vec<TaskContainerDependency>,
    environment "Environment" Vec<Environment>, essential "Essential" bool,
    firelens_configuration "FirelensConfiguration" FirelensConfiguration,
    linux_parameters "LinuxParameters" LinuxParameters,
    log_configuration "LogConfiguration" LogConfiguration,
    mount_points "MountPoints" Vec<MountPoint>, name "Name" String, privileged "Privileged" bool,
    readonly_root_filesystem "ReadonlyRootFilesystem" bool,
    repository_credentials "RepositoryCredentials" RepositoryCredentials,
    resource_requirements "ResourceRequirements" Vec<ResourceRequirement>,
    secrets "Secrets" Vec<Secret>, start_timeout "StartTimeout" i64, stop_timeout "StopTimeout" i64,
    ulimits "Ulimits" Vec<Ulimit>, user "User" String}
  Tmpfs "tmpfs" (container_path "ContainerPath" String, size "Size" i64)
    {mount_options "MountOptions" Vec<String>}
  Ulimit "ulimit" (hard_limit "HardLimit" i64, name "Name" String, soft_limit "SoftLimit" i64) {}
  Volumes "volumes" () {efs_volume_configuration "EfsVolumeConfiguration" EfsVolumeConfiguration,
    host "Host" Host, name "Name" String,
    s3_files_volume_configuration "S3FilesVolumeConfiguration" S3FilesVolumeConfiguration}
}

resource! {
  JobQueue JobQueueRef "AWS::Batch::JobQueue" (cfn "batch-jobqueue") (priority "Priority" i64)
    {compute_environment_order "ComputeEnvironmentOrder" Vec<job_queue::ComputeEnvironmentOrder>,
    job_queue_name "JobQueueName" String as new, job_queue_type "JobQueueType" String as new,
    job_state_time_limit_actions "JobStateTimeLimitActions" Vec<job_queue::JobStateTimeLimitAction>,
    scheduling_policy_arn "SchedulingPolicyArn" String,
    service_environment_order "ServiceEnvironmentOrder" Vec<job_queue::ServiceEnvironmentOrder>,
    state "State" String = "DISABLED`, `ENABLED", tags "Tags" Dict<String> as new}
    {attr_job_queue_arn "JobQueueArn" String}
  mod job_queue
  ComputeEnvironmentOrder "computeenvironmentorder"
    (compute_environment "ComputeEnvironment" String, order "Order" i64) {}
  JobStateTimeLimitAction "jobstatetimelimitaction" (action "Action" String = "CANCEL`, `TERMINATE",
    max_time_seconds "MaxTimeSeconds" i64, reason "Reason" String,
    state "State" String = "RUNNABLE") {}
  ServiceEnvironmentOrder "serviceenvironmentorder" (order "Order" i64,
    service_environment "ServiceEnvironment" String) {}
}

resource! {
  QuotaShare QuotaShareRef "AWS::Batch::QuotaShare" (cfn "batch-quotashare")
    (capacity_limits "CapacityLimits" Vec<quota_share::QuotaShareCapacityLimit>,
    job_queue "JobQueue" String as new,
    preemption_configuration "PreemptionConfiguration" quota_share::QuotaSharePreemptionConfiguration,
    resource_sharing_configuration "ResourceSharingConfiguration" quota_share::QuotaShareResourceSharingConfiguration)
    {quota_share_name "QuotaShareName" String as new, state "State" String = "ENABLED`, `DISABLED",
    tags "Tags" Dict<String>} {attr_quota_share_arn "QuotaShareArn" String}
  mod quota_share
  QuotaShareCapacityLimit "quotasharecapacitylimit" (capacity_unit "CapacityUnit" String,
    max_capacity "MaxCapacity" i64) {}
  QuotaSharePreemptionConfiguration "quotasharepreemptionconfiguration"
    (in_share_preemption "InSharePreemption" String = "ENABLED`, `DISABLED") {}
  QuotaShareResourceSharingConfiguration "quotashareresourcesharingconfiguration"
    (strategy "Strategy" String = "RESERVE`, `LEND`, `LEND_AND_BORROW")
    {borrow_limit "BorrowLimit" i64}
}

resource! {
  SchedulingPolicy SchedulingPolicyRef "AWS::Batch::SchedulingPolicy" (cfn "batch-schedulingpolicy")
    () {fairshare_policy "FairsharePolicy" scheduling_policy::FairsharePolicy,
    name "Name" String as new,
    quota_share_policy "QuotaSharePolicy" scheduling_policy::QuotaSharePolicy,
    tags "Tags" Dict<String> as new} {attr_arn "Arn" String}
  mod scheduling_policy
  FairsharePolicy "fairsharepolicy" () {compute_reservation "ComputeReservation" f64,
    share_decay_seconds "ShareDecaySeconds" f64,
    share_distribution "ShareDistribution" Vec<ShareAttributes>}
  QuotaSharePolicy "quotasharepolicy" ()
    {idle_resource_assignment_strategy "IdleResourceAssignmentStrategy" String = "FIFO"}
  ShareAttributes "shareattributes" () {share_identifier "ShareIdentifier" String,
    weight_factor "WeightFactor" f64}
}

resource! {
  ServiceEnvironment ServiceEnvironmentRef "AWS::Batch::ServiceEnvironment"
    (cfn "batch-serviceenvironment")
    (capacity_limits "CapacityLimits" Vec<service_environment::CapacityLimit>,
    service_environment_type "ServiceEnvironmentType" String as new)
    {service_environment_name "ServiceEnvironmentName" String as new, state "State" String,
    tags "Tags" Dict<String>} {attr_service_environment_arn "ServiceEnvironmentArn" String}
  mod service_environment
  CapacityLimit "capacitylimit" () {capacity_unit "CapacityUnit" String,
    max_capacity "MaxCapacity" i64}
}
