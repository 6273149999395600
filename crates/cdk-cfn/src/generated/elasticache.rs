// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ElastiCache`, with the feature `elasticache`.

use crate::define::*;

resource! {
  CacheCluster CacheClusterRef "AWS::ElastiCache::CacheCluster" (cfn "elasticache-cachecluster")
    (cache_node_type "CacheNodeType" String, engine "Engine" String as new,
    num_cache_nodes "NumCacheNodes" i64 as maybe)
    {auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool, az_mode "AZMode" String as maybe,
    cache_parameter_group_name "CacheParameterGroupName" String,
    cache_security_group_names "CacheSecurityGroupNames" Vec<String>,
    cache_subnet_group_name "CacheSubnetGroupName" String as new,
    cluster_name "ClusterName" String as new, engine_version "EngineVersion" String,
    ip_discovery "IpDiscovery" String,
    log_delivery_configurations "LogDeliveryConfigurations" Vec<cache_cluster::LogDeliveryConfigurationRequest>,
    network_type "NetworkType" String as new, notification_topic_arn "NotificationTopicArn" String,
    port "Port" i64 as new, preferred_availability_zone "PreferredAvailabilityZone" String as maybe,
    preferred_availability_zones "PreferredAvailabilityZones" Vec<String> as maybe,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    snapshot_arns "SnapshotArns" Vec<String> as new, snapshot_name "SnapshotName" String as new,
    snapshot_retention_limit "SnapshotRetentionLimit" i64, snapshot_window "SnapshotWindow" String,
    tags "Tags" Vec<cfn::Tag>, transit_encryption_enabled "TransitEncryptionEnabled" bool,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>}
    {attr_configuration_endpoint "ConfigurationEndpoint" Json,
    attr_configuration_endpoint_address "ConfigurationEndpoint.Address" String,
    attr_configuration_endpoint_port "ConfigurationEndpoint.Port" String,
    attr_redis_endpoint "RedisEndpoint" Json,
    attr_redis_endpoint_address "RedisEndpoint.Address" String,
    attr_redis_endpoint_port "RedisEndpoint.Port" String}
  mod cache_cluster
  CloudWatchLogsDestinationDetails "cloudwatchlogsdestinationdetails" (log_group "LogGroup" String)
    {}
  DestinationDetails "destinationdetails" ()
    {cloud_watch_logs_details "CloudWatchLogsDetails" CloudWatchLogsDestinationDetails,
    kinesis_firehose_details "KinesisFirehoseDetails" KinesisFirehoseDestinationDetails}
  KinesisFirehoseDestinationDetails "kinesisfirehosedestinationdetails"
    (delivery_stream "DeliveryStream" String) {}
  LogDeliveryConfigurationRequest "logdeliveryconfigurationrequest"
    (destination_details "DestinationDetails" DestinationDetails,
    destination_type "DestinationType" String, log_format "LogFormat" String,
    log_type "LogType" String) {}
}

resource! {
  GlobalReplicationGroup GlobalReplicationGroupRef "AWS::ElastiCache::GlobalReplicationGroup"
    (cfn "elasticache-globalreplicationgroup")
    (members "Members" Vec<global_replication_group::GlobalReplicationGroupMember>)
    {automatic_failover_enabled "AutomaticFailoverEnabled" bool,
    cache_node_type "CacheNodeType" String,
    cache_parameter_group_name "CacheParameterGroupName" String, engine "Engine" String,
    engine_version "EngineVersion" String, global_node_group_count "GlobalNodeGroupCount" i64,
    global_replication_group_description "GlobalReplicationGroupDescription" String,
    global_replication_group_id_suffix "GlobalReplicationGroupIdSuffix" String,
    regional_configurations "RegionalConfigurations" Vec<global_replication_group::RegionalConfiguration>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_global_replication_group_id "GlobalReplicationGroupId" String, attr_status "Status" String}
  mod global_replication_group
  GlobalReplicationGroupMember "globalreplicationgroupmember" ()
    {replication_group_id "ReplicationGroupId" String,
    replication_group_region "ReplicationGroupRegion" String,
    role "Role" String = "PRIMARY`, `SECONDARY"}
  RegionalConfiguration "regionalconfiguration" ()
    {replication_group_id "ReplicationGroupId" String,
    replication_group_region "ReplicationGroupRegion" String,
    resharding_configurations "ReshardingConfigurations" Vec<ReshardingConfiguration>}
  ReshardingConfiguration "reshardingconfiguration" () {node_group_id "NodeGroupId" String,
    preferred_availability_zones "PreferredAvailabilityZones" Vec<String>}
}

resource! {
  ParameterGroup ParameterGroupRef "AWS::ElastiCache::ParameterGroup"
    (cfn "elasticache-parametergroup")
    (cache_parameter_group_family "CacheParameterGroupFamily" String as new,
    description "Description" String) {properties "Properties" Dict<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_cache_parameter_group_name "CacheParameterGroupName" String}
}

resource! {
  ReplicationGroup ReplicationGroupRef "AWS::ElastiCache::ReplicationGroup"
    (cfn "elasticache-replicationgroup")
    (replication_group_description "ReplicationGroupDescription" String)
    {at_rest_encryption_enabled "AtRestEncryptionEnabled" bool as new,
    auth_token "AuthToken" String as maybe,
    automatic_failover_enabled "AutomaticFailoverEnabled" bool,
    auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool,
    cache_node_type "CacheNodeType" String,
    cache_parameter_group_name "CacheParameterGroupName" String,
    cache_security_group_names "CacheSecurityGroupNames" Vec<String>,
    cache_subnet_group_name "CacheSubnetGroupName" String as new, cluster_mode "ClusterMode" String,
    data_tiering_enabled "DataTieringEnabled" bool as new,
    durability "Durability" String = "default`, `async`, `sync`, `disabled",
    engine "Engine" String as new, engine_version "EngineVersion" String,
    global_replication_group_id "GlobalReplicationGroupId" String as new,
    ip_discovery "IpDiscovery" String, kms_key_id "KmsKeyId" String as new,
    log_delivery_configurations "LogDeliveryConfigurations" Vec<replication_group::LogDeliveryConfigurationRequest>,
    multi_az_enabled "MultiAZEnabled" bool, network_type "NetworkType" String as new,
    node_group_configuration "NodeGroupConfiguration" Vec<replication_group::NodeGroupConfiguration> as maybe,
    notification_topic_arn "NotificationTopicArn" String, num_cache_clusters "NumCacheClusters" i64,
    num_node_groups "NumNodeGroups" i64 as maybe, port "Port" i64 as new,
    preferred_cache_cluster_azs "PreferredCacheClusterAZs" Vec<String> as new,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    primary_cluster_id "PrimaryClusterId" String,
    replicas_per_node_group "ReplicasPerNodeGroup" i64 as new,
    replication_group_id "ReplicationGroupId" String as new,
    security_group_ids "SecurityGroupIds" Vec<String>,
    snapshot_arns "SnapshotArns" Vec<String> as new, snapshot_name "SnapshotName" String as new,
    snapshot_retention_limit "SnapshotRetentionLimit" i64,
    snapshotting_cluster_id "SnapshottingClusterId" String, snapshot_window "SnapshotWindow" String,
    tags "Tags" Vec<cfn::Tag>, transit_encryption_enabled "TransitEncryptionEnabled" bool,
    transit_encryption_mode "TransitEncryptionMode" String,
    user_group_ids "UserGroupIds" Vec<String>}
    {attr_configuration_end_point "ConfigurationEndPoint" Json,
    attr_configuration_end_point_address "ConfigurationEndPoint.Address" String,
    attr_configuration_end_point_port "ConfigurationEndPoint.Port" String,
    attr_effective_durability "EffectiveDurability" String,
    attr_primary_end_point "PrimaryEndPoint" Json,
    attr_primary_end_point_address "PrimaryEndPoint.Address" String,
    attr_primary_end_point_port "PrimaryEndPoint.Port" String,
    attr_read_end_point "ReadEndPoint" Json,
    attr_read_end_point_addresses "ReadEndPoint.Addresses" String,
    attr_read_end_point_addresses_list "ReadEndPoint.AddressesList" Vec<String>,
    attr_read_end_point_ports "ReadEndPoint.Ports" String,
    attr_read_end_point_ports_list "ReadEndPoint.PortsList" Vec<String>,
    attr_reader_end_point "ReaderEndPoint" Json,
    attr_reader_end_point_address "ReaderEndPoint.Address" String,
    attr_reader_end_point_port "ReaderEndPoint.Port" String}
  mod replication_group
  CloudWatchLogsDestinationDetails "cloudwatchlogsdestinationdetails" (log_group "LogGroup" String)
    {}
  DestinationDetails "destinationdetails" ()
    {cloud_watch_logs_details "CloudWatchLogsDetails" CloudWatchLogsDestinationDetails,
    kinesis_firehose_details "KinesisFirehoseDetails" KinesisFirehoseDestinationDetails}
  KinesisFirehoseDestinationDetails "kinesisfirehosedestinationdetails"
    (delivery_stream "DeliveryStream" String) {}
  LogDeliveryConfigurationRequest "logdeliveryconfigurationrequest"
    (destination_details "DestinationDetails" DestinationDetails,
    destination_type "DestinationType" String, log_format "LogFormat" String,
    log_type "LogType" String) {}
  NodeGroupConfiguration "nodegroupconfiguration" () {node_group_id "NodeGroupId" String as maybe,
    primary_availability_zone "PrimaryAvailabilityZone" String as new,
    replica_availability_zones "ReplicaAvailabilityZones" Vec<String> as new,
    replica_count "ReplicaCount" i64 as new, slots "Slots" String as new}
}

resource! {
  SecurityGroup SecurityGroupRef "AWS::ElastiCache::SecurityGroup" (cfn "elasticache-securitygroup")
    (description "Description" String) {tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}

resource! {
  SecurityGroupIngress SecurityGroupIngressRef "AWS::ElastiCache::SecurityGroupIngress"
    (cfn "elasticache-securitygroupingress")
    (cache_security_group_name "CacheSecurityGroupName" String,
    ec2_security_group_name "EC2SecurityGroupName" String)
    {ec2_security_group_owner_id "EC2SecurityGroupOwnerId" String} {attr_id "Id" String}
}

resource! {
  ServerlessCache ServerlessCacheRef "AWS::ElastiCache::ServerlessCache"
    (cfn "elasticache-serverlesscache") (engine "Engine" String,
    serverless_cache_name "ServerlessCacheName" String as new)
    {cache_usage_limits "CacheUsageLimits" serverless_cache::CacheUsageLimits,
    connection_type "ConnectionType" String = "vpc`, `public" as new,
    daily_snapshot_time "DailySnapshotTime" String, description "Description" String,
    endpoint "Endpoint" serverless_cache::Endpoint, final_snapshot_name "FinalSnapshotName" String,
    kms_key_id "KmsKeyId" String as new, major_engine_version "MajorEngineVersion" String,
    network_type "NetworkType" String = "ipv4`, `ipv6`, `dual_stack" as new,
    reader_endpoint "ReaderEndpoint" serverless_cache::Endpoint,
    security_group_ids "SecurityGroupIds" Vec<String>,
    snapshot_arns_to_restore "SnapshotArnsToRestore" Vec<String> as new,
    snapshot_retention_limit "SnapshotRetentionLimit" i64,
    subnet_ids "SubnetIds" Vec<String> as new, tags "Tags" Vec<cfn::Tag>,
    user_group_id "UserGroupId" String} {attr_arn "ARN" String,
    attr_create_time "CreateTime" String, attr_endpoint_address "Endpoint.Address" String,
    attr_endpoint_port "Endpoint.Port" String, attr_full_engine_version "FullEngineVersion" String,
    attr_reader_endpoint_address "ReaderEndpoint.Address" String,
    attr_reader_endpoint_port "ReaderEndpoint.Port" String, attr_status "Status" String}
  mod serverless_cache
  CacheUsageLimits "cacheusagelimits" () {data_storage "DataStorage" DataStorage,
    ecpu_per_second "ECPUPerSecond" ECPUPerSecond}
  DataStorage "datastorage" (unit "Unit" String = "GB") {maximum "Maximum" i64,
    minimum "Minimum" i64}
  ECPUPerSecond "ecpupersecond" () {maximum "Maximum" i64, minimum "Minimum" i64}
  Endpoint "endpoint" () {address "Address" String, port "Port" String}
}

resource! {
  ServerlessCacheSnapshot ServerlessCacheSnapshotRef "AWS::ElastiCache::ServerlessCacheSnapshot"
    (cfn "elasticache-serverlesscachesnapshot")
    (serverless_cache_name "ServerlessCacheName" String as new,
    serverless_cache_snapshot_name "ServerlessCacheSnapshotName" String as new)
    {kms_key_id "KmsKeyId" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "ARN" String,
    attr_bytes_used_for_cache "BytesUsedForCache" String, attr_create_time "CreateTime" String,
    attr_serverless_cache_configuration "ServerlessCacheConfiguration" Json,
    attr_snapshot_type "SnapshotType" String, attr_status "Status" String}
}

resource! {
  Snapshot SnapshotRef "AWS::ElastiCache::Snapshot" (cfn "elasticache-snapshot")
    (snapshot_name "SnapshotName" String as new) {cache_cluster_id "CacheClusterId" String as new,
    kms_key_id "KmsKeyId" String as new, replication_group_id "ReplicationGroupId" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_automatic_failover "AutomaticFailover" String,
    attr_auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool,
    attr_cache_cluster_create_time "CacheClusterCreateTime" String,
    attr_cache_node_type "CacheNodeType" String,
    attr_cache_parameter_group_name "CacheParameterGroupName" String,
    attr_cache_subnet_group_name "CacheSubnetGroupName" String,
    attr_data_tiering "DataTiering" String, attr_engine "Engine" String,
    attr_engine_version "EngineVersion" String, attr_node_snapshots "NodeSnapshots" Json,
    attr_num_cache_nodes "NumCacheNodes" i64, attr_num_node_groups "NumNodeGroups" i64,
    attr_port "Port" i64, attr_preferred_availability_zone "PreferredAvailabilityZone" String,
    attr_preferred_maintenance_window "PreferredMaintenanceWindow" String,
    attr_replication_group_description "ReplicationGroupDescription" String,
    attr_snapshot_retention_limit "SnapshotRetentionLimit" i64,
    attr_snapshot_source "SnapshotSource" String, attr_snapshot_status "SnapshotStatus" String,
    attr_snapshot_window "SnapshotWindow" String, attr_topic_arn "TopicArn" String,
    attr_vpc_id "VpcId" String}
}

resource! {
  SubnetGroup SubnetGroupRef "AWS::ElastiCache::SubnetGroup" (cfn "elasticache-subnetgroup")
    (description "Description" String, subnet_ids "SubnetIds" Vec<String>)
    {cache_subnet_group_name "CacheSubnetGroupName" String as new, tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  User UserRef "AWS::ElastiCache::User" (cfn "elasticache-user")
    (engine "Engine" String = "redis`, `valkey" as new, user_id "UserId" String as new,
    user_name "UserName" String as new) {access_string "AccessString" String,
    authentication_mode "AuthenticationMode" user::AuthenticationMode,
    no_password_required "NoPasswordRequired" bool, passwords "Passwords" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_status "Status" String}
  mod user
  AuthenticationMode "authenticationmode"
    (r#type "Type" String = "password`, `no-password-required`, `iam")
    {passwords "Passwords" Vec<String>}
}

resource! {
  UserGroup UserGroupRef "AWS::ElastiCache::UserGroup" (cfn "elasticache-usergroup")
    (engine "Engine" String = "redis`, `valkey" as new, user_group_id "UserGroupId" String as new,
    user_ids "UserIds" Vec<String>) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_status "Status" String}
}
