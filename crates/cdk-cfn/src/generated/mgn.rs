// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MGN`, with the feature `mgn`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::MGN::Application" (cfn "mgn-application") (name "Name" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_application_id "ApplicationID" String, attr_arn "Arn" String,
    attr_creation_date_time "CreationDateTime" String, attr_is_archived "IsArchived" bool,
    attr_last_modified_date_time "LastModifiedDateTime" String}
}

resource! {
  Connector ConnectorRef "AWS::MGN::Connector" (cfn "mgn-connector") (name "Name" String,
    ssm_instance_id "SsmInstanceID" String as new)
    {ssm_command_config "SsmCommandConfig" connector::ConnectorSsmCommandConfig,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_connector_id "ConnectorID" String}
  mod connector
  ConnectorSsmCommandConfig "connectorssmcommandconfig"
    (cloud_watch_output_enabled "CloudWatchOutputEnabled" bool,
    s3_output_enabled "S3OutputEnabled" bool)
    {cloud_watch_log_group_name "CloudWatchLogGroupName" String,
    output_s3_bucket_name "OutputS3BucketName" String}
}

resource! {
  LaunchConfigurationTemplate LaunchConfigurationTemplateRef "AWS::MGN::LaunchConfigurationTemplate"
    (cfn "mgn-launchconfigurationtemplate") ()
    {associate_public_ip_address "AssociatePublicIpAddress" bool,
    boot_mode "BootMode" String = "LEGACY_BIOS`, `UEFI`, `USE_SOURCE",
    copy_private_ip "CopyPrivateIp" bool, copy_tags "CopyTags" bool,
    enable_map_auto_tagging "EnableMapAutoTagging" bool,
    enable_parameters_encryption "EnableParametersEncryption" bool,
    large_volume_conf "LargeVolumeConf" launch_configuration_template::LaunchTemplateDiskConf,
    launch_disposition "LaunchDisposition" String = "STOPPED`, `STARTED",
    licensing "Licensing" launch_configuration_template::Licensing,
    map_auto_tagging_mpe_id "MapAutoTaggingMpeID" String,
    parameters_encryption_key "ParametersEncryptionKey" String,
    post_launch_actions "PostLaunchActions" launch_configuration_template::PostLaunchActions,
    small_volume_conf "SmallVolumeConf" launch_configuration_template::LaunchTemplateDiskConf,
    small_volume_max_size "SmallVolumeMaxSize" i64, tags "Tags" Vec<cfn::Tag> as new,
    target_instance_type_right_sizing_method "TargetInstanceTypeRightSizingMethod" String = "NONE`, `BASIC"}
    {attr_arn "Arn" String, attr_ec2_launch_template_id "Ec2LaunchTemplateID" String,
    attr_launch_configuration_template_id "LaunchConfigurationTemplateID" String}
  mod launch_configuration_template
  LaunchTemplateDiskConf "launchtemplatediskconf" () {iops "Iops" i64, throughput "Throughput" i64,
    volume_type "VolumeType" String = "io1`, `io2`, `gp3`, `gp2`, `st1`, `sc1`, `standard"}
  Licensing "licensing" () {os_byol "OsByol" bool}
  PostLaunchActions "postlaunchactions" ()
    {cloud_watch_log_group_name "CloudWatchLogGroupName" String,
    deployment "Deployment" String = "TEST_AND_CUTOVER`, `CUTOVER_ONLY`, `TEST_ONLY",
    s3_log_bucket "S3LogBucket" String, s3_output_key_prefix "S3OutputKeyPrefix" String,
    ssm_documents "SsmDocuments" Vec<SsmDocument>}
  SsmDocument "ssmdocument" (action_name "ActionName" String,
    ssm_document_name "SsmDocumentName" String)
    {external_parameters "ExternalParameters" Dict<SsmExternalParameter>,
    must_succeed_for_cutover "MustSucceedForCutover" bool,
    parameters "Parameters" Dict<Vec<SsmParameterStoreParameter>>,
    timeout_seconds "TimeoutSeconds" i64}
  SsmExternalParameter "ssmexternalparameter" (dynamic_path "DynamicPath" String) {}
  SsmParameterStoreParameter "ssmparameterstoreparameter" (parameter_name "ParameterName" String,
    parameter_type "ParameterType" String = "STRING`, `SECURE_STRING") {}
}

resource! {
  NetworkMigrationDefinition NetworkMigrationDefinitionRef "AWS::MGN::NetworkMigrationDefinition"
    (cfn "mgn-networkmigrationdefinition") (name "Name" String,
    source_configurations "SourceConfigurations" Vec<network_migration_definition::SourceConfiguration>,
    target_network "TargetNetwork" network_migration_definition::TargetNetwork,
    target_s3_configuration "TargetS3Configuration" network_migration_definition::TargetS3Configuration)
    {cidr_mappings "CidrMappings" Vec<network_migration_definition::CidrMapping>,
    description "Description" String, scope_tags "ScopeTags" Dict<String>,
    tags "Tags" Vec<cfn::Tag>,
    target_deployment "TargetDeployment" String = "SINGLE_ACCOUNT`, `MULTI_ACCOUNT",
    vpc_provisioning_strategy "VpcProvisioningStrategy" String = "CREATE_NEW`, `USE_EXISTING"}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_network_migration_definition_id "NetworkMigrationDefinitionID" String,
    attr_updated_at "UpdatedAt" String}
  mod network_migration_definition
  CidrMapping "cidrmapping" (original_cidr "OriginalCidr" String, updated_cidr "UpdatedCidr" String)
    {}
  SourceConfiguration "sourceconfiguration"
    (source_environment "SourceEnvironment" String = "NSX`, `VSPHERE`, `FORTIGATE_FIREWALL`, `PALO_ALTO_FIREWALL`, `CISCO_ACI`, `LOGICAL_MODEL`, `MODELIZE_IT`, `AWS_DISCOVERY_COLLECTOR`, `MIGRATION_PLANNING_ARTIFACTS",
    source_s3_configuration "SourceS3Configuration" SourceS3Configuration) {}
  SourceS3Configuration "sources3configuration" (s3_bucket "S3Bucket" String,
    s3_bucket_owner "S3BucketOwner" String, s3_key "S3Key" String) {}
  TargetNetwork "targetnetwork" (topology "Topology" String = "ISOLATED_VPC`, `HUB_AND_SPOKE")
    {inbound_cidr "InboundCidr" String, inspection_cidr "InspectionCidr" String,
    outbound_cidr "OutboundCidr" String}
  TargetS3Configuration "targets3configuration" (s3_bucket "S3Bucket" String,
    s3_bucket_owner "S3BucketOwner" String) {}
}

resource! {
  ReplicationConfigurationTemplate ReplicationConfigurationTemplateRef "AWS::MGN::ReplicationConfigurationTemplate"
    (cfn "mgn-replicationconfigurationtemplate")
    (associate_default_security_group "AssociateDefaultSecurityGroup" bool,
    bandwidth_throttling "BandwidthThrottling" i64, create_public_ip "CreatePublicIP" bool,
    data_plane_routing "DataPlaneRouting" String = "PRIVATE_IP`, `PUBLIC_IP",
    default_large_staging_disk_type "DefaultLargeStagingDiskType" String = "GP2`, `ST1`, `GP3",
    ebs_encryption "EbsEncryption" String = "DEFAULT`, `CUSTOM",
    replication_server_instance_type "ReplicationServerInstanceType" String,
    replication_servers_security_groups_ids "ReplicationServersSecurityGroupsIDs" Vec<String>,
    staging_area_subnet_id "StagingAreaSubnetId" String,
    staging_area_tags "StagingAreaTags" Dict<String>,
    use_dedicated_replication_server "UseDedicatedReplicationServer" bool)
    {ebs_encryption_key_arn "EbsEncryptionKeyArn" String,
    internet_protocol "InternetProtocol" String = "IPV4`, `IPV6",
    store_snapshot_on_local_zone "StoreSnapshotOnLocalZone" bool, tags "Tags" Vec<cfn::Tag>,
    use_fips_endpoint "UseFipsEndpoint" bool} {attr_arn "Arn" String,
    attr_replication_configuration_template_id "ReplicationConfigurationTemplateID" String}
}

resource! {
  Wave WaveRef "AWS::MGN::Wave" (cfn "mgn-wave") (name "Name" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_date_time "CreationDateTime" String, attr_is_archived "IsArchived" bool,
    attr_last_modified_date_time "LastModifiedDateTime" String,
    attr_wave_aggregated_status "WaveAggregatedStatus" Json, attr_wave_id "WaveID" String}
}
