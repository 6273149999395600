// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::OpsWorks`, with the feature `opsworks`.

use crate::define::*;

resource! {
  App AppRef "AWS::OpsWorks::App" (cfn "opsworks-app") (name "Name" String,
    stack_id "StackId" String as new, r#type "Type" String) {app_source "AppSource" app::Source,
    attributes "Attributes" Dict<String>, data_sources "DataSources" Vec<app::DataSource>,
    description "Description" String, domains "Domains" Vec<String>, enable_ssl "EnableSsl" bool,
    environment "Environment" Vec<app::EnvironmentVariable>, shortname "Shortname" String as new,
    ssl_configuration "SslConfiguration" app::SslConfiguration} {}
  mod app
  DataSource "datasource" () {arn "Arn" String, database_name "DatabaseName" String,
    r#type "Type" String}
  EnvironmentVariable "environmentvariable" (key "Key" String, value "Value" String)
    {secure "Secure" bool}
  Source "source" () {password "Password" String, revision "Revision" String,
    ssh_key "SshKey" String, r#type "Type" String, url "Url" String, username "Username" String}
  SslConfiguration "sslconfiguration" () {certificate "Certificate" String, chain "Chain" String,
    private_key "PrivateKey" String}
}

resource! {
  ElasticLoadBalancerAttachment ElasticLoadBalancerAttachmentRef "AWS::OpsWorks::ElasticLoadBalancerAttachment"
    (cfn "opsworks-elasticloadbalancerattachment")
    (elastic_load_balancer_name "ElasticLoadBalancerName" String, layer_id "LayerId" String) {} {}
}

resource! {
  Instance InstanceRef "AWS::OpsWorks::Instance" (cfn "opsworks-instance")
    (instance_type "InstanceType" String, layer_ids "LayerIds" Vec<String>,
    stack_id "StackId" String as new) {agent_version "AgentVersion" String, ami_id "AmiId" String,
    architecture "Architecture" String, auto_scaling_type "AutoScalingType" String as new,
    availability_zone "AvailabilityZone" String as new,
    block_device_mappings "BlockDeviceMappings" Vec<instance::BlockDeviceMapping> as new,
    ebs_optimized "EbsOptimized" bool as new, elastic_ips "ElasticIps" Vec<String>,
    hostname "Hostname" String, install_updates_on_boot "InstallUpdatesOnBoot" bool, os "Os" String,
    root_device_type "RootDeviceType" String as new, ssh_key_name "SshKeyName" String,
    subnet_id "SubnetId" String as new, tenancy "Tenancy" String as new,
    time_based_auto_scaling "TimeBasedAutoScaling" instance::TimeBasedAutoScaling as new,
    virtualization_type "VirtualizationType" String as new, volumes "Volumes" Vec<String>}
    {attr_availability_zone "AvailabilityZone" String,
    attr_private_dns_name "PrivateDnsName" String, attr_private_ip "PrivateIp" String,
    attr_public_dns_name "PublicDnsName" String, attr_public_ip "PublicIp" String}
  mod instance
  BlockDeviceMapping "blockdevicemapping" () {device_name "DeviceName" String as new,
    ebs "Ebs" EbsBlockDevice as new, no_device "NoDevice" String as new,
    virtual_name "VirtualName" String as new}
  EbsBlockDevice "ebsblockdevice" () {delete_on_termination "DeleteOnTermination" bool as new,
    iops "Iops" i64 as new, snapshot_id "SnapshotId" String as new,
    volume_size "VolumeSize" i64 as new, volume_type "VolumeType" String as new}
  TimeBasedAutoScaling "timebasedautoscaling" () {friday "Friday" Dict<String> as new,
    monday "Monday" Dict<String> as new, saturday "Saturday" Dict<String> as new,
    sunday "Sunday" Dict<String> as new, thursday "Thursday" Dict<String> as new,
    tuesday "Tuesday" Dict<String> as new, wednesday "Wednesday" Dict<String> as new}
}

resource! {
  Layer LayerRef "AWS::OpsWorks::Layer" (cfn "opsworks-layer")
    (auto_assign_elastic_ips "AutoAssignElasticIps" bool,
    auto_assign_public_ips "AutoAssignPublicIps" bool, enable_auto_healing "EnableAutoHealing" bool,
    name "Name" String, shortname "Shortname" String, stack_id "StackId" String as new,
    r#type "Type" String as new) {attributes "Attributes" Dict<String>,
    custom_instance_profile_arn "CustomInstanceProfileArn" String, custom_json "CustomJson" Json,
    custom_recipes "CustomRecipes" layer::Recipes,
    custom_security_group_ids "CustomSecurityGroupIds" Vec<String>,
    install_updates_on_boot "InstallUpdatesOnBoot" bool,
    lifecycle_event_configuration "LifecycleEventConfiguration" layer::LifecycleEventConfiguration,
    load_based_auto_scaling "LoadBasedAutoScaling" layer::LoadBasedAutoScaling,
    packages "Packages" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    use_ebs_optimized_instances "UseEbsOptimizedInstances" bool,
    volume_configurations "VolumeConfigurations" Vec<layer::VolumeConfiguration>} {}
  mod layer
  AutoScalingThresholds "autoscalingthresholds" () {cpu_threshold "CpuThreshold" f64,
    ignore_metrics_time "IgnoreMetricsTime" i64, instance_count "InstanceCount" i64,
    load_threshold "LoadThreshold" f64, memory_threshold "MemoryThreshold" f64,
    thresholds_wait_time "ThresholdsWaitTime" i64}
  LifecycleEventConfiguration "lifecycleeventconfiguration" ()
    {shutdown_event_configuration "ShutdownEventConfiguration" ShutdownEventConfiguration}
  LoadBasedAutoScaling "loadbasedautoscaling" () {down_scaling "DownScaling" AutoScalingThresholds,
    enable "Enable" bool, up_scaling "UpScaling" AutoScalingThresholds}
  Recipes "recipes" () {configure "Configure" Vec<String>, deploy "Deploy" Vec<String>,
    setup "Setup" Vec<String>, shutdown "Shutdown" Vec<String>, undeploy "Undeploy" Vec<String>}
  ShutdownEventConfiguration "shutdowneventconfiguration" ()
    {delay_until_elb_connections_drained "DelayUntilElbConnectionsDrained" bool,
    execution_timeout "ExecutionTimeout" i64}
  VolumeConfiguration "volumeconfiguration" () {encrypted "Encrypted" bool, iops "Iops" i64,
    mount_point "MountPoint" String, number_of_disks "NumberOfDisks" i64,
    raid_level "RaidLevel" i64, size "Size" i64, volume_type "VolumeType" String}
}

resource! {
  Stack StackRef "AWS::OpsWorks::Stack" (cfn "opsworks-stack")
    (default_instance_profile_arn "DefaultInstanceProfileArn" String, name "Name" String,
    service_role_arn "ServiceRoleArn" String as new) {agent_version "AgentVersion" String,
    attributes "Attributes" Dict<String>,
    chef_configuration "ChefConfiguration" stack::ChefConfiguration,
    clone_app_ids "CloneAppIds" Vec<String> as new,
    clone_permissions "ClonePermissions" bool as new,
    configuration_manager "ConfigurationManager" stack::StackConfigurationManager,
    custom_cookbooks_source "CustomCookbooksSource" stack::Source, custom_json "CustomJson" Json,
    default_availability_zone "DefaultAvailabilityZone" String, default_os "DefaultOs" String,
    default_root_device_type "DefaultRootDeviceType" String,
    default_ssh_key_name "DefaultSshKeyName" String, default_subnet_id "DefaultSubnetId" String,
    ecs_cluster_arn "EcsClusterArn" String, elastic_ips "ElasticIps" Vec<stack::ElasticIp>,
    hostname_theme "HostnameTheme" String,
    rds_db_instances "RdsDbInstances" Vec<stack::RdsDbInstance>,
    source_stack_id "SourceStackId" String as new, tags "Tags" Vec<cfn::Tag>,
    use_custom_cookbooks "UseCustomCookbooks" bool,
    use_opsworks_security_groups "UseOpsworksSecurityGroups" bool, vpc_id "VpcId" String as new} {}
  mod stack
  ChefConfiguration "chefconfiguration" () {berkshelf_version "BerkshelfVersion" String,
    manage_berkshelf "ManageBerkshelf" bool}
  ElasticIp "elasticip" (ip "Ip" String) {name "Name" String}
  RdsDbInstance "rdsdbinstance" (db_password "DbPassword" String, db_user "DbUser" String,
    rds_db_instance_arn "RdsDbInstanceArn" String) {}
  Source "source" () {password "Password" String, revision "Revision" String,
    ssh_key "SshKey" String, r#type "Type" String, url "Url" String, username "Username" String}
  StackConfigurationManager "stackconfigurationmanager" () {name "Name" String,
    version "Version" String}
}

resource! {
  UserProfile UserProfileRef "AWS::OpsWorks::UserProfile" (cfn "opsworks-userprofile")
    (iam_user_arn "IamUserArn" String as new) {allow_self_management "AllowSelfManagement" bool,
    ssh_public_key "SshPublicKey" String, ssh_username "SshUsername" String}
    {attr_ssh_username "SshUsername" String}
}

resource! {
  Volume VolumeRef "AWS::OpsWorks::Volume" (cfn "opsworks-volume")
    (ec2_volume_id "Ec2VolumeId" String as new, stack_id "StackId" String as new)
    {mount_point "MountPoint" String, name "Name" String} {}
}
