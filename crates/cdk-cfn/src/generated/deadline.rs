// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Deadline`, with the feature `deadline`.

use crate::define::*;

resource! {
  Budget BudgetRef "AWS::Deadline::Budget" (cfn "deadline-budget")
    (actions "Actions" Vec<budget::BudgetActionToAdd>,
    approximate_dollar_limit "ApproximateDollarLimit" f64, display_name "DisplayName" String,
    farm_id "FarmId" String as new, schedule "Schedule" budget::BudgetSchedule,
    usage_tracking_resource "UsageTrackingResource" budget::UsageTrackingResource as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_budget_id "BudgetId" String, attr_status "Status" String}
  mod budget
  BudgetActionToAdd "budgetactiontoadd" (threshold_percentage "ThresholdPercentage" f64,
    r#type "Type" String = "STOP_SCHEDULING_AND_COMPLETE_TASKS`, `STOP_SCHEDULING_AND_CANCEL_TASKS")
    {description "Description" String}
  BudgetSchedule "budgetschedule" (fixed "Fixed" FixedBudgetSchedule) {}
  FixedBudgetSchedule "fixedbudgetschedule" (end_time "EndTime" String,
    start_time "StartTime" String) {}
  UsageTrackingResource "usagetrackingresource" (queue_id "QueueId" String as new) {}
}

resource! {
  Farm FarmRef "AWS::Deadline::Farm" (cfn "deadline-farm") (display_name "DisplayName" String)
    {cost_scale_factor "CostScaleFactor" f64, description "Description" String,
    kms_key_arn "KmsKeyArn" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_farm_id "FarmId" String}
}

resource! {
  Fleet FleetRef "AWS::Deadline::Fleet" (cfn "deadline-fleet")
    (configuration "Configuration" fleet::FleetConfiguration, display_name "DisplayName" String,
    farm_id "FarmId" String as new, max_worker_count "MaxWorkerCount" i64,
    role_arn "RoleArn" String) {description "Description" String,
    host_configuration "HostConfiguration" fleet::HostConfiguration,
    min_worker_count "MinWorkerCount" i64, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_capabilities "Capabilities" Json, attr_fleet_id "FleetId" String,
    attr_status "Status" String, attr_status_message "StatusMessage" String,
    attr_worker_count "WorkerCount" i64}
  mod fleet
  AcceleratorCapabilities "acceleratorcapabilities"
    (selections "Selections" Vec<AcceleratorSelection>) {count "Count" AcceleratorCountRange}
  AcceleratorCountRange "acceleratorcountrange" (min "Min" i64) {max "Max" i64}
  AcceleratorSelection "acceleratorselection"
    (name "Name" String = "t4`, `a10g`, `l4`, `l40s`, `rtx-pro-server-6000`, `rtx-pro-4500")
    {runtime "Runtime" String}
  AcceleratorTotalMemoryMiBRange "acceleratortotalmemorymibrange" (min "Min" i64) {max "Max" i64}
  CustomerManagedAutoScalingConfiguration "customermanagedautoscalingconfiguration" ()
    {scale_out_workers_per_minute "ScaleOutWorkersPerMinute" i64,
    standby_worker_count "StandbyWorkerCount" i64,
    worker_idle_duration_seconds "WorkerIdleDurationSeconds" i64}
  CustomerManagedFleetConfiguration "customermanagedfleetconfiguration"
    (mode "Mode" String = "NO_SCALING`, `EVENT_BASED_AUTO_SCALING",
    worker_capabilities "WorkerCapabilities" CustomerManagedWorkerCapabilities)
    {auto_scaling_configuration "AutoScalingConfiguration" CustomerManagedAutoScalingConfiguration,
    storage_profile_id "StorageProfileId" String,
    tag_propagation_mode "TagPropagationMode" String = "NO_PROPAGATION`, `PROPAGATE_TAGS_TO_WORKERS_AT_LAUNCH"}
  CustomerManagedWorkerCapabilities "customermanagedworkercapabilities"
    (cpu_architecture_type "CpuArchitectureType" String = "x86_64`, `arm64",
    memory_mi_b "MemoryMiB" MemoryMiBRange,
    os_family "OsFamily" String = "WINDOWS`, `LINUX`, `MACOS",
    v_cpu_count "VCpuCount" VCpuCountRange)
    {accelerator_count "AcceleratorCount" AcceleratorCountRange,
    accelerator_total_memory_mi_b "AcceleratorTotalMemoryMiB" AcceleratorTotalMemoryMiBRange,
    accelerator_types "AcceleratorTypes" Vec<String> = "gpu",
    custom_amounts "CustomAmounts" Vec<FleetAmountCapability>,
    custom_attributes "CustomAttributes" Vec<FleetAttributeCapability>}
  Ec2EbsVolume "ec2ebsvolume" () {iops "Iops" i64, size_gi_b "SizeGiB" i64,
    throughput_mi_b "ThroughputMiB" i64}
  FleetAmountCapability "fleetamountcapability" (min "Min" f64, name "Name" String) {max "Max" f64}
  FleetAttributeCapability "fleetattributecapability" (name "Name" String,
    values "Values" Vec<String>) {}
  FleetConfiguration "fleetconfiguration" ()
    {customer_managed "CustomerManaged" CustomerManagedFleetConfiguration,
    service_managed_ec2 "ServiceManagedEc2" ServiceManagedEc2FleetConfiguration}
  FleetSoftwareAddOn "fleetsoftwareaddon" (name "Name" String = "docker") {}
  HostConfiguration "hostconfiguration" (script_body "ScriptBody" String)
    {script_timeout_seconds "ScriptTimeoutSeconds" i64}
  MemoryMiBRange "memorymibrange" (min "Min" i64) {max "Max" i64}
  PersistentVolumeConfiguration "persistentvolumeconfiguration" (mount_path "MountPath" String)
    {iops "Iops" i64, last_used_ttl_hours "LastUsedTtlHours" i64, size_gi_b "SizeGiB" i64,
    throughput_mi_b "ThroughputMiB" i64}
  ServiceManagedEc2AutoScalingConfiguration "servicemanagedec2autoscalingconfiguration" ()
    {scale_out_workers_per_minute "ScaleOutWorkersPerMinute" i64,
    standby_worker_count "StandbyWorkerCount" i64,
    worker_idle_duration_seconds "WorkerIdleDurationSeconds" i64}
  ServiceManagedEc2FleetConfiguration "servicemanagedec2fleetconfiguration"
    (instance_capabilities "InstanceCapabilities" ServiceManagedEc2InstanceCapabilities,
    instance_market_options "InstanceMarketOptions" ServiceManagedEc2InstanceMarketOptions)
    {auto_scaling_configuration "AutoScalingConfiguration" ServiceManagedEc2AutoScalingConfiguration,
    persistent_volume_configuration "PersistentVolumeConfiguration" PersistentVolumeConfiguration,
    storage_profile_id "StorageProfileId" String,
    vpc_configuration "VpcConfiguration" VpcConfiguration}
  ServiceManagedEc2InstanceCapabilities "servicemanagedec2instancecapabilities"
    (cpu_architecture_type "CpuArchitectureType" String = "x86_64`, `arm64",
    memory_mi_b "MemoryMiB" MemoryMiBRange, os_family "OsFamily" String = "LINUX`, `WINDOWS",
    v_cpu_count "VCpuCount" VCpuCountRange)
    {accelerator_capabilities "AcceleratorCapabilities" AcceleratorCapabilities,
    allowed_instance_types "AllowedInstanceTypes" Vec<String>,
    custom_amounts "CustomAmounts" Vec<FleetAmountCapability>,
    custom_attributes "CustomAttributes" Vec<FleetAttributeCapability>,
    excluded_instance_types "ExcludedInstanceTypes" Vec<String>,
    root_ebs_volume "RootEbsVolume" Ec2EbsVolume,
    software_add_ons "SoftwareAddOns" Vec<FleetSoftwareAddOn>}
  ServiceManagedEc2InstanceMarketOptions "servicemanagedec2instancemarketoptions"
    (r#type "Type" String = "on-demand`, `spot`, `wait-and-save") {}
  VCpuCountRange "vcpucountrange" (min "Min" i64) {max "Max" i64}
  VpcConfiguration "vpcconfiguration" ()
    {resource_configuration_arns "ResourceConfigurationArns" Vec<String>}
}

resource! {
  LicenseEndpoint LicenseEndpointRef "AWS::Deadline::LicenseEndpoint"
    (cfn "deadline-licenseendpoint") (security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new, vpc_id "VpcId" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_dns_name "DnsName" String,
    attr_license_endpoint_id "LicenseEndpointId" String, attr_status "Status" String,
    attr_status_message "StatusMessage" String}
}

resource! {
  Limit LimitRef "AWS::Deadline::Limit" (cfn "deadline-limit")
    (amount_requirement_name "AmountRequirementName" String as new,
    display_name "DisplayName" String, farm_id "FarmId" String as new, max_count "MaxCount" i64)
    {description "Description" String} {attr_current_count "CurrentCount" i64,
    attr_limit_id "LimitId" String}
}

resource! {
  MeteredProduct MeteredProductRef "AWS::Deadline::MeteredProduct" (cfn "deadline-meteredproduct")
    () {license_endpoint_id "LicenseEndpointId" String as new, product_id "ProductId" String as new}
    {attr_arn "Arn" String, attr_family "Family" String, attr_port "Port" i64,
    attr_vendor "Vendor" String}
}

resource! {
  Monitor MonitorRef "AWS::Deadline::Monitor" (cfn "deadline-monitor")
    (display_name "DisplayName" String,
    identity_center_instance_arn "IdentityCenterInstanceArn" String as new,
    role_arn "RoleArn" String, subdomain "Subdomain" String)
    {identity_center_region "IdentityCenterRegion" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String,
    attr_identity_center_application_arn "IdentityCenterApplicationArn" String,
    attr_monitor_id "MonitorId" String, attr_url "Url" String}
}

resource! {
  Queue QueueRef "AWS::Deadline::Queue" (cfn "deadline-queue") (display_name "DisplayName" String,
    farm_id "FarmId" String as new)
    {allowed_storage_profile_ids "AllowedStorageProfileIds" Vec<String>,
    default_budget_action "DefaultBudgetAction" String = "NONE`, `STOP_SCHEDULING_AND_COMPLETE_TASKS`, `STOP_SCHEDULING_AND_CANCEL_TASKS",
    description "Description" String,
    job_attachment_settings "JobAttachmentSettings" queue::JobAttachmentSettings,
    job_run_as_user "JobRunAsUser" queue::JobRunAsUser,
    required_file_system_location_names "RequiredFileSystemLocationNames" Vec<String>,
    role_arn "RoleArn" String,
    scheduling_configuration "SchedulingConfiguration" queue::SchedulingConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_queue_id "QueueId" String}
  mod queue
  JobAttachmentSettings "jobattachmentsettings" (root_prefix "RootPrefix" String,
    s3_bucket_name "S3BucketName" String) {}
  JobRunAsUser "jobrunasuser" (run_as "RunAs" String = "QUEUE_CONFIGURED_USER`, `WORKER_AGENT_USER")
    {posix "Posix" PosixUser, windows "Windows" WindowsUser}
  PosixUser "posixuser" (group "Group" String, user "User" String) {}
  PriorityBalancedSchedulingConfiguration "prioritybalancedschedulingconfiguration" ()
    {rendering_task_buffer "RenderingTaskBuffer" i64}
  SchedulingConfiguration "schedulingconfiguration" ()
    {priority_balanced "PriorityBalanced" PriorityBalancedSchedulingConfiguration,
    priority_fifo "PriorityFifo" Json,
    weighted_balanced "WeightedBalanced" WeightedBalancedSchedulingConfiguration}
  SchedulingMaxPriorityOverride "schedulingmaxpriorityoverride"
    (always_schedule_first "AlwaysScheduleFirst" Json) {}
  SchedulingMinPriorityOverride "schedulingminpriorityoverride"
    (always_schedule_last "AlwaysScheduleLast" Json) {}
  WeightedBalancedSchedulingConfiguration "weightedbalancedschedulingconfiguration" ()
    {error_weight "ErrorWeight" f64,
    max_priority_override "MaxPriorityOverride" SchedulingMaxPriorityOverride,
    min_priority_override "MinPriorityOverride" SchedulingMinPriorityOverride,
    priority_weight "PriorityWeight" f64, rendering_task_buffer "RenderingTaskBuffer" i64,
    rendering_task_weight "RenderingTaskWeight" f64,
    submission_time_weight "SubmissionTimeWeight" f64}
  WindowsUser "windowsuser" (password_arn "PasswordArn" String, user "User" String) {}
}

resource! {
  QueueEnvironment QueueEnvironmentRef "AWS::Deadline::QueueEnvironment"
    (cfn "deadline-queueenvironment") (farm_id "FarmId" String as new, priority "Priority" i64,
    queue_id "QueueId" String as new, template "Template" String,
    template_type "TemplateType" String = "JSON`, `YAML") {} {attr_name "Name" String,
    attr_queue_environment_id "QueueEnvironmentId" String}
}

resource! {
  QueueFleetAssociation QueueFleetAssociationRef "AWS::Deadline::QueueFleetAssociation"
    (cfn "deadline-queuefleetassociation") (farm_id "FarmId" String as new,
    fleet_id "FleetId" String as new, queue_id "QueueId" String as new) {} {}
}

resource! {
  QueueLimitAssociation QueueLimitAssociationRef "AWS::Deadline::QueueLimitAssociation"
    (cfn "deadline-queuelimitassociation") (farm_id "FarmId" String as new,
    limit_id "LimitId" String as new, queue_id "QueueId" String as new) {} {}
}

resource! {
  StorageProfile StorageProfileRef "AWS::Deadline::StorageProfile" (cfn "deadline-storageprofile")
    (display_name "DisplayName" String, farm_id "FarmId" String as new,
    os_family "OsFamily" String = "WINDOWS`, `LINUX`, `MACOS")
    {file_system_locations "FileSystemLocations" Vec<storage_profile::FileSystemLocation>}
    {attr_storage_profile_id "StorageProfileId" String}
  mod storage_profile
  FileSystemLocation "filesystemlocation" (name "Name" String, path "Path" String,
    r#type "Type" String = "SHARED`, `LOCAL") {}
}

resource! {
  Worker WorkerRef "AWS::Deadline::Worker" (cfn "deadline-worker") (farm_id "FarmId" String as new,
    fleet_id "FleetId" String as new)
    {host_properties "HostProperties" worker::HostPropertiesRequest as new,
    tags "Tags" Vec<worker::TagsItems>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_status "Status" String,
    attr_worker_id "WorkerId" String}
  mod worker
  HostPropertiesRequest "hostpropertiesrequest" () {host_name "HostName" String as new,
    ip_addresses "IpAddresses" IpAddresses as new}
  IpAddresses "ipaddresses" () {ip_v4_addresses "IpV4Addresses" Vec<String> as new,
    ip_v6_addresses "IpV6Addresses" Vec<String> as new}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}
