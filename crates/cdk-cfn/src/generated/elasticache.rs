// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ElastiCache`, with the feature `elasticache`.

use crate::cfn::define::*;

resource! {
  CacheCluster CacheClusterRef "AWS::ElastiCache::CacheCluster"
    (cache_node_type "CacheNodeType" String, engine "Engine" String,
    num_cache_nodes "NumCacheNodes" i64) {auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool,
    az_mode "AZMode" String, cache_parameter_group_name "CacheParameterGroupName" String,
    cache_security_group_names "CacheSecurityGroupNames" Vec<String>,
    cache_subnet_group_name "CacheSubnetGroupName" String, cluster_name "ClusterName" String,
    engine_version "EngineVersion" String, ip_discovery "IpDiscovery" String,
    log_delivery_configurations "LogDeliveryConfigurations" Vec<cache_cluster::LogDeliveryConfigurationRequest>,
    network_type "NetworkType" String, notification_topic_arn "NotificationTopicArn" String,
    port "Port" i64, preferred_availability_zone "PreferredAvailabilityZone" String,
    preferred_availability_zones "PreferredAvailabilityZones" Vec<String>,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    snapshot_arns "SnapshotArns" Vec<String>, snapshot_name "SnapshotName" String,
    snapshot_retention_limit "SnapshotRetentionLimit" i64, snapshot_window "SnapshotWindow" String,
    tags "Tags" Vec<cfn::Tag>, transit_encryption_enabled "TransitEncryptionEnabled" bool,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>}
    {attr_configuration_endpoint "ConfigurationEndpoint" Json,
    attr_configuration_endpoint_address "ConfigurationEndpoint.Address" String,
    attr_configuration_endpoint_port "ConfigurationEndpoint.Port" String,
    attr_redis_endpoint "RedisEndpoint" Json,
    attr_redis_endpoint_address "RedisEndpoint.Address" String,
    attr_redis_endpoint_port "RedisEndpoint.Port" String}
}
shapes! { cache_cluster "AWS::ElastiCache::CacheCluster"
  CloudWatchLogsDestinationDetails (log_group "LogGroup" String) {}
  DestinationDetails ()
    {cloud_watch_logs_details "CloudWatchLogsDetails" CloudWatchLogsDestinationDetails,
    kinesis_firehose_details "KinesisFirehoseDetails" KinesisFirehoseDestinationDetails}
  KinesisFirehoseDestinationDetails (delivery_stream "DeliveryStream" String) {}
  LogDeliveryConfigurationRequest (destination_details "DestinationDetails" DestinationDetails,
    destination_type "DestinationType" String, log_format "LogFormat" String,
    log_type "LogType" String) {}
}

resource! {
  GlobalReplicationGroup GlobalReplicationGroupRef "AWS::ElastiCache::GlobalReplicationGroup"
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
}
shapes! { global_replication_group "AWS::ElastiCache::GlobalReplicationGroup"
  GlobalReplicationGroupMember () {replication_group_id "ReplicationGroupId" String,
    replication_group_region "ReplicationGroupRegion" String, role "Role" String}
  RegionalConfiguration () {replication_group_id "ReplicationGroupId" String,
    replication_group_region "ReplicationGroupRegion" String,
    resharding_configurations "ReshardingConfigurations" Vec<ReshardingConfiguration>}
  ReshardingConfiguration () {node_group_id "NodeGroupId" String,
    preferred_availability_zones "PreferredAvailabilityZones" Vec<String>}
}

resource! {
  ParameterGroup ParameterGroupRef "AWS::ElastiCache::ParameterGroup"
    (cache_parameter_group_family "CacheParameterGroupFamily" String,
    description "Description" String) {properties "Properties" Dict<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_cache_parameter_group_name "CacheParameterGroupName" String}
}

resource! {
  ReplicationGroup ReplicationGroupRef "AWS::ElastiCache::ReplicationGroup"
    (replication_group_description "ReplicationGroupDescription" String)
    {at_rest_encryption_enabled "AtRestEncryptionEnabled" bool, auth_token "AuthToken" String,
    automatic_failover_enabled "AutomaticFailoverEnabled" bool,
    auto_minor_version_upgrade "AutoMinorVersionUpgrade" bool,
    cache_node_type "CacheNodeType" String,
    cache_parameter_group_name "CacheParameterGroupName" String,
    cache_security_group_names "CacheSecurityGroupNames" Vec<String>,
    cache_subnet_group_name "CacheSubnetGroupName" String, cluster_mode "ClusterMode" String,
    data_tiering_enabled "DataTieringEnabled" bool, durability "Durability" String,
    engine "Engine" String, engine_version "EngineVersion" String,
    global_replication_group_id "GlobalReplicationGroupId" String,
    ip_discovery "IpDiscovery" String, kms_key_id "KmsKeyId" String,
    log_delivery_configurations "LogDeliveryConfigurations" Vec<replication_group::LogDeliveryConfigurationRequest>,
    multi_az_enabled "MultiAZEnabled" bool, network_type "NetworkType" String,
    node_group_configuration "NodeGroupConfiguration" Vec<replication_group::NodeGroupConfiguration>,
    notification_topic_arn "NotificationTopicArn" String, num_cache_clusters "NumCacheClusters" i64,
    num_node_groups "NumNodeGroups" i64, port "Port" i64,
    preferred_cache_cluster_azs "PreferredCacheClusterAZs" Vec<String>,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    primary_cluster_id "PrimaryClusterId" String,
    replicas_per_node_group "ReplicasPerNodeGroup" i64,
    replication_group_id "ReplicationGroupId" String,
    security_group_ids "SecurityGroupIds" Vec<String>, snapshot_arns "SnapshotArns" Vec<String>,
    snapshot_name "SnapshotName" String, snapshot_retention_limit "SnapshotRetentionLimit" i64,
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
}
shapes! { replication_group "AWS::ElastiCache::ReplicationGroup"
  CloudWatchLogsDestinationDetails (log_group "LogGroup" String) {}
  DestinationDetails ()
    {cloud_watch_logs_details "CloudWatchLogsDetails" CloudWatchLogsDestinationDetails,
    kinesis_firehose_details "KinesisFirehoseDetails" KinesisFirehoseDestinationDetails}
  KinesisFirehoseDestinationDetails (delivery_stream "DeliveryStream" String) {}
  LogDeliveryConfigurationRequest (destination_details "DestinationDetails" DestinationDetails,
    destination_type "DestinationType" String, log_format "LogFormat" String,
    log_type "LogType" String) {}
  NodeGroupConfiguration () {node_group_id "NodeGroupId" String,
    primary_availability_zone "PrimaryAvailabilityZone" String,
    replica_availability_zones "ReplicaAvailabilityZones" Vec<String>,
    replica_count "ReplicaCount" i64, slots "Slots" String}
}

resource! {
  SecurityGroup SecurityGroupRef "AWS::ElastiCache::SecurityGroup"
    (description "Description" String) {tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}

resource! {
  SecurityGroupIngress SecurityGroupIngressRef "AWS::ElastiCache::SecurityGroupIngress"
    (cache_security_group_name "CacheSecurityGroupName" String,
    ec2_security_group_name "EC2SecurityGroupName" String)
    {ec2_security_group_owner_id "EC2SecurityGroupOwnerId" String} {attr_id "Id" String}
}

resource! {
  ServerlessCache ServerlessCacheRef "AWS::ElastiCache::ServerlessCache" (engine "Engine" String,
    serverless_cache_name "ServerlessCacheName" String)
    {cache_usage_limits "CacheUsageLimits" serverless_cache::CacheUsageLimits,
    connection_type "ConnectionType" String, daily_snapshot_time "DailySnapshotTime" String,
    description "Description" String, endpoint "Endpoint" serverless_cache::Endpoint,
    final_snapshot_name "FinalSnapshotName" String, kms_key_id "KmsKeyId" String,
    major_engine_version "MajorEngineVersion" String, network_type "NetworkType" String,
    reader_endpoint "ReaderEndpoint" serverless_cache::Endpoint,
    security_group_ids "SecurityGroupIds" Vec<String>,
    snapshot_arns_to_restore "SnapshotArnsToRestore" Vec<String>,
    snapshot_retention_limit "SnapshotRetentionLimit" i64, subnet_ids "SubnetIds" Vec<String>,
    tags "Tags" Vec<cfn::Tag>, user_group_id "UserGroupId" String} {attr_arn "ARN" String,
    attr_create_time "CreateTime" String, attr_endpoint_address "Endpoint.Address" String,
    attr_endpoint_port "Endpoint.Port" String, attr_full_engine_version "FullEngineVersion" String,
    attr_reader_endpoint_address "ReaderEndpoint.Address" String,
    attr_reader_endpoint_port "ReaderEndpoint.Port" String, attr_status "Status" String}
}
shapes! { serverless_cache "AWS::ElastiCache::ServerlessCache"
  CacheUsageLimits () {data_storage "DataStorage" DataStorage,
    ecpu_per_second "ECPUPerSecond" ECPUPerSecond}
  DataStorage (unit "Unit" String) {maximum "Maximum" i64, minimum "Minimum" i64}
  ECPUPerSecond () {maximum "Maximum" i64, minimum "Minimum" i64}
  Endpoint () {address "Address" String, port "Port" String}
}

resource! {
  ServerlessCacheSnapshot ServerlessCacheSnapshotRef "AWS::ElastiCache::ServerlessCacheSnapshot"
    (serverless_cache_name "ServerlessCacheName" String,
    serverless_cache_snapshot_name "ServerlessCacheSnapshotName" String)
    {kms_key_id "KmsKeyId" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "ARN" String,
    attr_bytes_used_for_cache "BytesUsedForCache" String, attr_create_time "CreateTime" String,
    attr_serverless_cache_configuration "ServerlessCacheConfiguration" Json,
    attr_snapshot_type "SnapshotType" String, attr_status "Status" String}
}

resource! {
  Snapshot SnapshotRef "AWS::ElastiCache::Snapshot" (snapshot_name "SnapshotName" String)
    {cache_cluster_id "CacheClusterId" String, kms_key_id "KmsKeyId" String,
    replication_group_id "ReplicationGroupId" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_automatic_failover "AutomaticFailover" String,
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
  SubnetGroup SubnetGroupRef "AWS::ElastiCache::SubnetGroup" (description "Description" String,
    subnet_ids "SubnetIds" Vec<String>) {cache_subnet_group_name "CacheSubnetGroupName" String,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  User UserRef "AWS::ElastiCache::User" (engine "Engine" String, user_id "UserId" String,
    user_name "UserName" String) {access_string "AccessString" String,
    authentication_mode "AuthenticationMode" user::AuthenticationMode,
    no_password_required "NoPasswordRequired" bool, passwords "Passwords" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_status "Status" String}
}
shapes! { user "AWS::ElastiCache::User"
  AuthenticationMode (r#type "Type" String) {passwords "Passwords" Vec<String>}
}

resource! {
  UserGroup UserGroupRef "AWS::ElastiCache::UserGroup" (engine "Engine" String,
    user_group_id "UserGroupId" String, user_ids "UserIds" Vec<String>) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_status "Status" String}
}
