// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DRS`, with the feature `drs`.

use crate::define::*;

resource! {
  LaunchConfigurationTemplate LaunchConfigurationTemplateRef "AWS::DRS::LaunchConfigurationTemplate"
    (cfn "drs-launchconfigurationtemplate") () {copy_private_ip "CopyPrivateIp" bool,
    copy_tags "CopyTags" bool, export_bucket_arn "ExportBucketArn" String,
    launch_disposition "LaunchDisposition" String = "STOPPED`, `STARTED",
    launch_into_source_instance "LaunchIntoSourceInstance" bool,
    licensing "Licensing" launch_configuration_template::Licensing,
    post_launch_enabled "PostLaunchEnabled" bool, tags "Tags" Vec<cfn::Tag> as new,
    target_instance_type_right_sizing_method "TargetInstanceTypeRightSizingMethod" String = "NONE`, `BASIC`, `IN_AWS"}
    {attr_arn "Arn" String,
    attr_launch_configuration_template_id "LaunchConfigurationTemplateID" String}
  mod launch_configuration_template
  Licensing "licensing" () {os_byol "OsByol" bool}
}

resource! {
  RecoveryPlan RecoveryPlanRef "AWS::DRS::RecoveryPlan" (cfn "drs-recoveryplan")
    (name "Name" String) {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_recovery_plan_id "RecoveryPlanID" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  ReplicationConfigurationTemplate ReplicationConfigurationTemplateRef "AWS::DRS::ReplicationConfigurationTemplate"
    (cfn "drs-replicationconfigurationtemplate") (bandwidth_throttling "BandwidthThrottling" i64,
    ebs_encryption "EbsEncryption" String = "DEFAULT`, `CUSTOM`, `NONE",
    pit_policy "PitPolicy" Vec<replication_configuration_template::PITPolicyRule>,
    replication_servers_security_groups_ids "ReplicationServersSecurityGroupsIDs" Vec<String>,
    staging_area_subnet_id "StagingAreaSubnetId" String,
    staging_area_tags "StagingAreaTags" Dict<String>)
    {associate_default_security_group "AssociateDefaultSecurityGroup" bool,
    auto_replicate_new_disks "AutoReplicateNewDisks" bool, create_public_ip "CreatePublicIP" bool,
    data_plane_routing "DataPlaneRouting" String = "PRIVATE_IP`, `PUBLIC_IP",
    default_large_staging_disk_type "DefaultLargeStagingDiskType" String = "GP2`, `GP3`, `ST1`, `AUTO",
    ebs_encryption_key_arn "EbsEncryptionKeyArn" String,
    internet_protocol "InternetProtocol" String = "IPV4`, `IPV6",
    replication_server_instance_type "ReplicationServerInstanceType" String,
    tags "Tags" Vec<cfn::Tag>,
    use_dedicated_replication_server "UseDedicatedReplicationServer" bool} {attr_arn "Arn" String,
    attr_replication_configuration_template_id "ReplicationConfigurationTemplateID" String}
  mod replication_configuration_template
  PITPolicyRule "pitpolicyrule" (interval "Interval" i64,
    retention_duration "RetentionDuration" i64, units "Units" String = "MINUTE`, `HOUR`, `DAY")
    {enabled "Enabled" bool, rule_id "RuleID" i64}
}

resource! {
  SourceNetwork SourceNetworkRef "AWS::DRS::SourceNetwork" (cfn "drs-sourcenetwork")
    (origin_account_id "OriginAccountID" String as new, origin_region "OriginRegion" String as new,
    vpc_id "VpcID" String as new) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_source_network_id "SourceNetworkID" String}
}
