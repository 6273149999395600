// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DRS`, with the feature `drs`.

use crate::cfn::define::*;

resource! {
  LaunchConfigurationTemplate LaunchConfigurationTemplateRef "AWS::DRS::LaunchConfigurationTemplate"
    () {copy_private_ip "CopyPrivateIp" bool, copy_tags "CopyTags" bool,
    export_bucket_arn "ExportBucketArn" String, launch_disposition "LaunchDisposition" String,
    launch_into_source_instance "LaunchIntoSourceInstance" bool,
    licensing "Licensing" launch_configuration_template::Licensing,
    post_launch_enabled "PostLaunchEnabled" bool, tags "Tags" Vec<cfn::Tag>,
    target_instance_type_right_sizing_method "TargetInstanceTypeRightSizingMethod" String}
    {attr_arn "Arn" String,
    attr_launch_configuration_template_id "LaunchConfigurationTemplateID" String}
}
shapes! { launch_configuration_template "AWS::DRS::LaunchConfigurationTemplate"
  Licensing () {os_byol "OsByol" bool}
}

resource! {
  RecoveryPlan RecoveryPlanRef "AWS::DRS::RecoveryPlan" (name "Name" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_recovery_plan_id "RecoveryPlanID" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  ReplicationConfigurationTemplate ReplicationConfigurationTemplateRef "AWS::DRS::ReplicationConfigurationTemplate"
    (bandwidth_throttling "BandwidthThrottling" i64, ebs_encryption "EbsEncryption" String,
    pit_policy "PitPolicy" Vec<replication_configuration_template::PITPolicyRule>,
    replication_servers_security_groups_ids "ReplicationServersSecurityGroupsIDs" Vec<String>,
    staging_area_subnet_id "StagingAreaSubnetId" String,
    staging_area_tags "StagingAreaTags" Dict<String>)
    {associate_default_security_group "AssociateDefaultSecurityGroup" bool,
    auto_replicate_new_disks "AutoReplicateNewDisks" bool, create_public_ip "CreatePublicIP" bool,
    data_plane_routing "DataPlaneRouting" String,
    default_large_staging_disk_type "DefaultLargeStagingDiskType" String,
    ebs_encryption_key_arn "EbsEncryptionKeyArn" String,
    internet_protocol "InternetProtocol" String,
    replication_server_instance_type "ReplicationServerInstanceType" String,
    tags "Tags" Vec<cfn::Tag>,
    use_dedicated_replication_server "UseDedicatedReplicationServer" bool} {attr_arn "Arn" String,
    attr_replication_configuration_template_id "ReplicationConfigurationTemplateID" String}
}
shapes! { replication_configuration_template "AWS::DRS::ReplicationConfigurationTemplate"
  PITPolicyRule (interval "Interval" i64, retention_duration "RetentionDuration" i64,
    units "Units" String) {enabled "Enabled" bool, rule_id "RuleID" i64}
}

resource! {
  SourceNetwork SourceNetworkRef "AWS::DRS::SourceNetwork"
    (origin_account_id "OriginAccountID" String, origin_region "OriginRegion" String,
    vpc_id "VpcID" String) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_source_network_id "SourceNetworkID" String}
}
