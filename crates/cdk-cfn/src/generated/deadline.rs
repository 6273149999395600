// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Deadline`, with the feature `deadline`.

use crate::cfn::define::*;

resource! {
  Budget BudgetRef "AWS::Deadline::Budget" (actions "Actions" Vec<budget::BudgetActionToAdd>,
    approximate_dollar_limit "ApproximateDollarLimit" f64, display_name "DisplayName" String,
    farm_id "FarmId" String, schedule "Schedule" budget::BudgetSchedule,
    usage_tracking_resource "UsageTrackingResource" budget::UsageTrackingResource)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_budget_id "BudgetId" String, attr_status "Status" String}
}
shapes! { budget "AWS::Deadline::Budget"
  BudgetActionToAdd (threshold_percentage "ThresholdPercentage" f64, r#type "Type" String)
    {description "Description" String}
  BudgetSchedule (fixed "Fixed" FixedBudgetSchedule) {}
  FixedBudgetSchedule (end_time "EndTime" String, start_time "StartTime" String) {}
  UsageTrackingResource (queue_id "QueueId" String) {}
}

resource! {
  Farm FarmRef "AWS::Deadline::Farm" (display_name "DisplayName" String)
    {cost_scale_factor "CostScaleFactor" f64, description "Description" String,
    kms_key_arn "KmsKeyArn" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_farm_id "FarmId" String}
}

resource! {
  Fleet FleetRef "AWS::Deadline::Fleet" (configuration "Configuration" fleet::FleetConfiguration,
    display_name "DisplayName" String, farm_id "FarmId" String,
    max_worker_count "MaxWorkerCount" i64, role_arn "RoleArn" String)
    {description "Description" String,
    host_configuration "HostConfiguration" fleet::HostConfiguration,
    min_worker_count "MinWorkerCount" i64, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_capabilities "Capabilities" Json, attr_fleet_id "FleetId" String,
    attr_status "Status" String, attr_status_message "StatusMessage" String,
    attr_worker_count "WorkerCount" i64}
}
shapes! { fleet "AWS::Deadline::Fleet"
  AcceleratorCapabilities (selections "Selections" Vec<AcceleratorSelection>)
    {count "Count" AcceleratorCountRange}
  AcceleratorCountRange (min "Min" i64) {max "Max" i64}
  AcceleratorSelection (name "Name" String) {runtime "Runtime" String}
  AcceleratorTotalMemoryMiBRange (min "Min" i64) {max "Max" i64}
  CustomerManagedAutoScalingConfiguration ()
    {scale_out_workers_per_minute "ScaleOutWorkersPerMinute" i64,
    standby_worker_count "StandbyWorkerCount" i64,
    worker_idle_duration_seconds "WorkerIdleDurationSeconds" i64}
  CustomerManagedFleetConfiguration (mode "Mode" String,
    worker_capabilities "WorkerCapabilities" CustomerManagedWorkerCapabilities)
    {auto_scaling_configuration "AutoScalingConfiguration" CustomerManagedAutoScalingConfiguration,
    storage_profile_id "StorageProfileId" String, tag_propagation_mode "TagPropagationMode" String}
  CustomerManagedWorkerCapabilities (cpu_architecture_type "CpuArchitectureType" String,
    memory_mi_b "MemoryMiB" MemoryMiBRange, os_family "OsFamily" String,
    v_cpu_count "VCpuCount" VCpuCountRange)
    {accelerator_count "AcceleratorCount" AcceleratorCountRange,
    accelerator_total_memory_mi_b "AcceleratorTotalMemoryMiB" AcceleratorTotalMemoryMiBRange,
    accelerator_types "AcceleratorTypes" Vec<String>,
    custom_amounts "CustomAmounts" Vec<FleetAmountCapability>,
    custom_attributes "CustomAttributes" Vec<FleetAttributeCapability>}
  Ec2EbsVolume () {iops "Iops" i64, size_gi_b "SizeGiB" i64, throughput_mi_b "ThroughputMiB" i64}
  FleetAmountCapability (min "Min" f64, name "Name" String) {max "Max" f64}
  FleetAttributeCapability (name "Name" String, values "Values" Vec<String>) {}
  FleetConfiguration () {customer_managed "CustomerManaged" CustomerManagedFleetConfiguration,
    service_managed_ec2 "ServiceManagedEc2" ServiceManagedEc2FleetConfiguration}
  FleetSoftwareAddOn (name "Name" String) {}
  HostConfiguration (script_body "ScriptBody" String)
    {script_timeout_seconds "ScriptTimeoutSeconds" i64}
  MemoryMiBRange (min "Min" i64) {max "Max" i64}
  PersistentVolumeConfiguration (mount_path "MountPath" String) {iops "Iops" i64,
    last_used_ttl_hours "LastUsedTtlHours" i64, size_gi_b "SizeGiB" i64,
    throughput_mi_b "ThroughputMiB" i64}
  ServiceManagedEc2AutoScalingConfiguration ()
    {scale_out_workers_per_minute "ScaleOutWorkersPerMinute" i64,
    standby_worker_count "StandbyWorkerCount" i64,
    worker_idle_duration_seconds "WorkerIdleDurationSeconds" i64}
  ServiceManagedEc2FleetConfiguration
    (instance_capabilities "InstanceCapabilities" ServiceManagedEc2InstanceCapabilities,
    instance_market_options "InstanceMarketOptions" ServiceManagedEc2InstanceMarketOptions)
    {auto_scaling_configuration "AutoScalingConfiguration" ServiceManagedEc2AutoScalingConfiguration,
    persistent_volume_configuration "PersistentVolumeConfiguration" PersistentVolumeConfiguration,
    storage_profile_id "StorageProfileId" String,
    vpc_configuration "VpcConfiguration" VpcConfiguration}
  ServiceManagedEc2InstanceCapabilities (cpu_architecture_type "CpuArchitectureType" String,
    memory_mi_b "MemoryMiB" MemoryMiBRange, os_family "OsFamily" String,
    v_cpu_count "VCpuCount" VCpuCountRange)
    {accelerator_capabilities "AcceleratorCapabilities" AcceleratorCapabilities,
    allowed_instance_types "AllowedInstanceTypes" Vec<String>,
    custom_amounts "CustomAmounts" Vec<FleetAmountCapability>,
    custom_attributes "CustomAttributes" Vec<FleetAttributeCapability>,
    excluded_instance_types "ExcludedInstanceTypes" Vec<String>,
    root_ebs_volume "RootEbsVolume" Ec2EbsVolume,
    software_add_ons "SoftwareAddOns" Vec<FleetSoftwareAddOn>}
  ServiceManagedEc2InstanceMarketOptions (r#type "Type" String) {}
  VCpuCountRange (min "Min" i64) {max "Max" i64}
  VpcConfiguration () {resource_configuration_arns "ResourceConfigurationArns" Vec<String>}
}

resource! {
  LicenseEndpoint LicenseEndpointRef "AWS::Deadline::LicenseEndpoint"
    (security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>,
    vpc_id "VpcId" String) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_dns_name "DnsName" String, attr_license_endpoint_id "LicenseEndpointId" String,
    attr_status "Status" String, attr_status_message "StatusMessage" String}
}

resource! {
  Limit LimitRef "AWS::Deadline::Limit" (amount_requirement_name "AmountRequirementName" String,
    display_name "DisplayName" String, farm_id "FarmId" String, max_count "MaxCount" i64)
    {description "Description" String} {attr_current_count "CurrentCount" i64,
    attr_limit_id "LimitId" String}
}

resource! {
  MeteredProduct MeteredProductRef "AWS::Deadline::MeteredProduct" ()
    {license_endpoint_id "LicenseEndpointId" String, product_id "ProductId" String}
    {attr_arn "Arn" String, attr_family "Family" String, attr_port "Port" i64,
    attr_vendor "Vendor" String}
}

resource! {
  Monitor MonitorRef "AWS::Deadline::Monitor" (display_name "DisplayName" String,
    identity_center_instance_arn "IdentityCenterInstanceArn" String, role_arn "RoleArn" String,
    subdomain "Subdomain" String) {identity_center_region "IdentityCenterRegion" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_identity_center_application_arn "IdentityCenterApplicationArn" String,
    attr_monitor_id "MonitorId" String, attr_url "Url" String}
}

resource! {
  Queue QueueRef "AWS::Deadline::Queue" (display_name "DisplayName" String, farm_id "FarmId" String)
    {allowed_storage_profile_ids "AllowedStorageProfileIds" Vec<String>,
    default_budget_action "DefaultBudgetAction" String, description "Description" String,
    job_attachment_settings "JobAttachmentSettings" queue::JobAttachmentSettings,
    job_run_as_user "JobRunAsUser" queue::JobRunAsUser,
    required_file_system_location_names "RequiredFileSystemLocationNames" Vec<String>,
    role_arn "RoleArn" String,
    scheduling_configuration "SchedulingConfiguration" queue::SchedulingConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_queue_id "QueueId" String}
}
shapes! { queue "AWS::Deadline::Queue"
  JobAttachmentSettings (root_prefix "RootPrefix" String, s3_bucket_name "S3BucketName" String) {}
  JobRunAsUser (run_as "RunAs" String) {posix "Posix" PosixUser, windows "Windows" WindowsUser}
  PosixUser (group "Group" String, user "User" String) {}
  PriorityBalancedSchedulingConfiguration () {rendering_task_buffer "RenderingTaskBuffer" i64}
  SchedulingConfiguration ()
    {priority_balanced "PriorityBalanced" PriorityBalancedSchedulingConfiguration,
    priority_fifo "PriorityFifo" Json,
    weighted_balanced "WeightedBalanced" WeightedBalancedSchedulingConfiguration}
  SchedulingMaxPriorityOverride (always_schedule_first "AlwaysScheduleFirst" Json) {}
  SchedulingMinPriorityOverride (always_schedule_last "AlwaysScheduleLast" Json) {}
  WeightedBalancedSchedulingConfiguration () {error_weight "ErrorWeight" f64,
    max_priority_override "MaxPriorityOverride" SchedulingMaxPriorityOverride,
    min_priority_override "MinPriorityOverride" SchedulingMinPriorityOverride,
    priority_weight "PriorityWeight" f64, rendering_task_buffer "RenderingTaskBuffer" i64,
    rendering_task_weight "RenderingTaskWeight" f64,
    submission_time_weight "SubmissionTimeWeight" f64}
  WindowsUser (password_arn "PasswordArn" String, user "User" String) {}
}

resource! {
  QueueEnvironment QueueEnvironmentRef "AWS::Deadline::QueueEnvironment" (farm_id "FarmId" String,
    priority "Priority" i64, queue_id "QueueId" String, template "Template" String,
    template_type "TemplateType" String) {} {attr_name "Name" String,
    attr_queue_environment_id "QueueEnvironmentId" String}
}

resource! {
  QueueFleetAssociation QueueFleetAssociationRef "AWS::Deadline::QueueFleetAssociation"
    (farm_id "FarmId" String, fleet_id "FleetId" String, queue_id "QueueId" String) {} {}
}

resource! {
  QueueLimitAssociation QueueLimitAssociationRef "AWS::Deadline::QueueLimitAssociation"
    (farm_id "FarmId" String, limit_id "LimitId" String, queue_id "QueueId" String) {} {}
}

resource! {
  StorageProfile StorageProfileRef "AWS::Deadline::StorageProfile"
    (display_name "DisplayName" String, farm_id "FarmId" String, os_family "OsFamily" String)
    {file_system_locations "FileSystemLocations" Vec<storage_profile::FileSystemLocation>}
    {attr_storage_profile_id "StorageProfileId" String}
}
shapes! { storage_profile "AWS::Deadline::StorageProfile"
  FileSystemLocation (name "Name" String, path "Path" String, r#type "Type" String) {}
}

resource! {
  Worker WorkerRef "AWS::Deadline::Worker" (farm_id "FarmId" String, fleet_id "FleetId" String)
    {host_properties "HostProperties" worker::HostPropertiesRequest,
    tags "Tags" Vec<worker::TagsItems>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_status "Status" String,
    attr_worker_id "WorkerId" String}
}
shapes! { worker "AWS::Deadline::Worker"
  HostPropertiesRequest () {host_name "HostName" String, ip_addresses "IpAddresses" IpAddresses}
  IpAddresses () {ip_v4_addresses "IpV4Addresses" Vec<String>,
    ip_v6_addresses "IpV6Addresses" Vec<String>}
  TagsItems (key "Key" String, value "Value" String) {}
}
