// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MSK`, with the feature `msk`.

use crate::cfn::define::*;

resource! {
  BatchScramSecret BatchScramSecretRef "AWS::MSK::BatchScramSecret"
    (cluster_arn "ClusterArn" String) {secret_arn_list "SecretArnList" Vec<String>} {}
}

resource! {
  Channel ChannelRef "AWS::MSK::Channel" (channel_name "ChannelName" String,
    topic_configuration_list "TopicConfigurationList" Vec<channel::TopicConfiguration>)
    {cluster_arn "ClusterArn" String,
    encryption_configuration "EncryptionConfiguration" channel::EncryptionConfiguration,
    iceberg_destination_configuration "IcebergDestinationConfiguration" channel::IcebergDestinationConfiguration,
    logging_info "LoggingInfo" channel::ChannelLoggingInfo,
    s3_destination_configuration "S3DestinationConfiguration" channel::S3DestinationConfiguration,
    tags "Tags" Dict<String>} {attr_channel_arn "ChannelArn" String,
    attr_state_info "StateInfo" Json, attr_status "Status" String}
}
shapes! { channel "AWS::MSK::Channel"
  Catalog () {catalog_arn "CatalogArn" String, warehouse_location "WarehouseLocation" String}
  ChannelLoggingInfo () {cloud_watch_logs "CloudWatchLogs" CloudWatchLogsLogDestination,
    firehose "Firehose" FirehoseLogDestination, s3 "S3" S3LogDestination}
  CloudWatchLogsLogDestination (enabled "Enabled" bool) {log_group "LogGroup" String}
  DeadLetterQueueS3 (bucket_arn "BucketArn" String, error_output_prefix "ErrorOutputPrefix" String)
    {expected_bucket_owner "ExpectedBucketOwner" String}
  DestinationTable (destination_database_name "DestinationDatabaseName" String,
    destination_table_name "DestinationTableName" String)
    {partition_spec "PartitionSpec" PartitionSpec}
  EncryptionConfiguration (kms_key_arn "KmsKeyArn" String) {}
  FirehoseLogDestination (enabled "Enabled" bool) {delivery_stream "DeliveryStream" String}
  IcebergDestinationConfiguration (append_only "AppendOnly" bool,
    dead_letter_queue_s3 "DeadLetterQueueS3" DeadLetterQueueS3,
    destination_table_list "DestinationTableList" Vec<DestinationTable>,
    schema_evolution "SchemaEvolution" SchemaEvolution,
    service_execution_role_arn "ServiceExecutionRoleArn" String,
    table_creation "TableCreation" TableCreation) {catalog "Catalog" Catalog,
    compression_type "CompressionType" String,
    data_freshness_in_seconds "DataFreshnessInSeconds" i64}
  PartitionSource () {source_name "SourceName" String}
  PartitionSpec (partition_strategy "PartitionStrategy" String)
    {source_list "SourceList" Vec<PartitionSource>}
  RecordConverter (value_converter "ValueConverter" String) {}
  RecordSchema (gsr_arn "GsrArn" String) {}
  S3DestinationConfiguration (dead_letter_queue_s3 "DeadLetterQueueS3" DeadLetterQueueS3,
    service_execution_role_arn "ServiceExecutionRoleArn" String, storage "Storage" S3Storage)
    {data_freshness_in_seconds "DataFreshnessInSeconds" i64}
  S3LogDestination (enabled "Enabled" bool) {bucket "Bucket" String, prefix "Prefix" String}
  S3Storage (bucket_arn "BucketArn" String, compression_type "CompressionType" String,
    storage_class "StorageClass" String) {expected_bucket_owner "ExpectedBucketOwner" String,
    output_key_template "OutputKeyTemplate" String, output_prefix "OutputPrefix" String}
  SchemaEvolution (enable_schema_evolution "EnableSchemaEvolution" bool) {}
  TableCreation (enable_table_creation "EnableTableCreation" bool) {}
  TopicConfiguration (record_converter "RecordConverter" RecordConverter,
    topic_arn "TopicArn" String) {record_schema "RecordSchema" RecordSchema}
}

resource! {
  Cluster ClusterRef "AWS::MSK::Cluster"
    (broker_node_group_info "BrokerNodeGroupInfo" cluster::BrokerNodeGroupInfo,
    cluster_name "ClusterName" String, kafka_version "KafkaVersion" String,
    number_of_broker_nodes "NumberOfBrokerNodes" i64)
    {client_authentication "ClientAuthentication" cluster::ClientAuthentication,
    configuration_info "ConfigurationInfo" cluster::ConfigurationInfo,
    current_version "CurrentVersion" String,
    encryption_info "EncryptionInfo" cluster::EncryptionInfo,
    enhanced_monitoring "EnhancedMonitoring" String,
    logging_info "LoggingInfo" cluster::LoggingInfo,
    open_monitoring "OpenMonitoring" cluster::OpenMonitoring,
    rebalancing "Rebalancing" cluster::Rebalancing, storage_mode "StorageMode" String,
    tags "Tags" Dict<String>, zookeeper_access "ZookeeperAccess" cluster::ZookeeperAccess}
    {attr_arn "Arn" String, attr_current_version "CurrentVersion" String}
}
shapes! { cluster "AWS::MSK::Cluster"
  AuthorizerLogs () {cloud_watch_logs "CloudWatchLogs" CloudWatchLogs, firehose "Firehose" Firehose,
    s3 "S3" S3}
  BrokerLogs () {cloud_watch_logs "CloudWatchLogs" CloudWatchLogs, firehose "Firehose" Firehose,
    s3 "S3" S3}
  BrokerNodeGroupInfo (client_subnets "ClientSubnets" Vec<String>,
    instance_type "InstanceType" String) {broker_az_distribution "BrokerAZDistribution" String,
    connectivity_info "ConnectivityInfo" ConnectivityInfo,
    security_groups "SecurityGroups" Vec<String>, storage_info "StorageInfo" StorageInfo,
    topic_reassignment "TopicReassignment" String}
  ClientAuthentication () {sasl "Sasl" Sasl, tls "Tls" Tls,
    unauthenticated "Unauthenticated" Unauthenticated}
  CloudWatchLogs (enabled "Enabled" bool) {log_group "LogGroup" String}
  ConfigurationInfo (arn "Arn" String, revision "Revision" i64) {}
  ConnectivityInfo () {network_type "NetworkType" String, public_access "PublicAccess" PublicAccess,
    vpc_connectivity "VpcConnectivity" VpcConnectivity}
  EBSStorageInfo () {provisioned_throughput "ProvisionedThroughput" ProvisionedThroughput,
    volume_size "VolumeSize" i64}
  EncryptionAtRest (data_volume_kms_key_id "DataVolumeKMSKeyId" String) {}
  EncryptionInTransit () {client_broker "ClientBroker" String, in_cluster "InCluster" bool}
  EncryptionInfo () {encryption_at_rest "EncryptionAtRest" EncryptionAtRest,
    encryption_in_transit "EncryptionInTransit" EncryptionInTransit}
  Firehose (enabled "Enabled" bool) {delivery_stream "DeliveryStream" String}
  Iam (enabled "Enabled" bool) {}
  JmxExporter (enabled_in_broker "EnabledInBroker" bool) {}
  LoggingInfo () {authorizer_logs "AuthorizerLogs" AuthorizerLogs,
    broker_logs "BrokerLogs" BrokerLogs}
  NodeExporter (enabled_in_broker "EnabledInBroker" bool) {}
  OpenMonitoring (prometheus "Prometheus" Prometheus) {}
  Prometheus () {jmx_exporter "JmxExporter" JmxExporter, node_exporter "NodeExporter" NodeExporter}
  ProvisionedThroughput () {enabled "Enabled" bool, volume_throughput "VolumeThroughput" i64}
  PublicAccess () {r#type "Type" String}
  Rebalancing (status "Status" String) {}
  S3 (enabled "Enabled" bool) {bucket "Bucket" String, prefix "Prefix" String}
  Sasl () {iam "Iam" Iam, scram "Scram" Scram}
  Scram (enabled "Enabled" bool) {}
  StorageInfo () {ebs_storage_info "EBSStorageInfo" EBSStorageInfo}
  Tls () {certificate_authority_arn_list "CertificateAuthorityArnList" Vec<String>,
    enabled "Enabled" bool}
  Unauthenticated (enabled "Enabled" bool) {}
  VpcConnectivity ()
    {client_authentication "ClientAuthentication" VpcConnectivityClientAuthentication}
  VpcConnectivityClientAuthentication () {sasl "Sasl" VpcConnectivitySasl,
    tls "Tls" VpcConnectivityTls}
  VpcConnectivityIam (enabled "Enabled" bool) {}
  VpcConnectivitySasl () {iam "Iam" VpcConnectivityIam, scram "Scram" VpcConnectivityScram}
  VpcConnectivityScram (enabled "Enabled" bool) {}
  VpcConnectivityTls (enabled "Enabled" bool) {}
  ZookeeperAccess () {enabled "Enabled" bool}
}

resource! {
  ClusterPolicy ClusterPolicyRef "AWS::MSK::ClusterPolicy" (cluster_arn "ClusterArn" String,
    policy "Policy" Json) {} {attr_current_version "CurrentVersion" String}
}

resource! {
  Configuration ConfigurationRef "AWS::MSK::Configuration" (name "Name" String,
    server_properties "ServerProperties" String) {description "Description" String,
    kafka_versions_list "KafkaVersionsList" Vec<String>,
    latest_revision "LatestRevision" configuration::LatestRevision} {attr_arn "Arn" String,
    attr_latest_revision_creation_time "LatestRevision.CreationTime" String,
    attr_latest_revision_description "LatestRevision.Description" String,
    attr_latest_revision_revision "LatestRevision.Revision" i64}
}
shapes! { configuration "AWS::MSK::Configuration"
  LatestRevision () {creation_time "CreationTime" String, description "Description" String,
    revision "Revision" i64}
}

resource! {
  Replicator ReplicatorRef "AWS::MSK::Replicator"
    (kafka_clusters "KafkaClusters" Vec<replicator::KafkaCluster>,
    replication_info_list "ReplicationInfoList" Vec<replicator::ReplicationInfo>,
    replicator_name "ReplicatorName" String,
    service_execution_role_arn "ServiceExecutionRoleArn" String) {description "Description" String,
    log_delivery "LogDelivery" replicator::LogDelivery, tags "Tags" Vec<cfn::Tag>}
    {attr_current_version "CurrentVersion" String, attr_replicator_arn "ReplicatorArn" String}
}
shapes! { replicator "AWS::MSK::Replicator"
  AmazonMskCluster (msk_cluster_arn "MskClusterArn" String) {}
  ApacheKafkaCluster (apache_kafka_cluster_id "ApacheKafkaClusterId" String,
    bootstrap_broker_string "BootstrapBrokerString" String) {}
  CloudWatchLogs (enabled "Enabled" bool) {log_group "LogGroup" String}
  ConsumerGroupReplication (consumer_groups_to_replicate "ConsumerGroupsToReplicate" Vec<String>)
    {consumer_group_offset_sync_mode "ConsumerGroupOffsetSyncMode" String,
    consumer_groups_to_exclude "ConsumerGroupsToExclude" Vec<String>,
    detect_and_copy_new_consumer_groups "DetectAndCopyNewConsumerGroups" bool,
    synchronise_consumer_group_offsets "SynchroniseConsumerGroupOffsets" bool}
  Firehose (enabled "Enabled" bool) {delivery_stream "DeliveryStream" String}
  KafkaCluster () {amazon_msk_cluster "AmazonMskCluster" AmazonMskCluster,
    apache_kafka_cluster "ApacheKafkaCluster" ApacheKafkaCluster,
    client_authentication "ClientAuthentication" KafkaClusterClientAuthentication,
    encryption_in_transit "EncryptionInTransit" KafkaClusterEncryptionInTransit,
    vpc_config "VpcConfig" KafkaClusterClientVpcConfig}
  KafkaClusterClientAuthentication () {mtls "MTLS" KafkaClusterMtlsAuthentication,
    sasl_o_auth_bearer "SaslOAuthBearer" KafkaClusterSaslOAuthBearerAuthentication,
    sasl_scram "SaslScram" KafkaClusterSaslScramAuthentication}
  KafkaClusterClientVpcConfig (subnet_ids "SubnetIds" Vec<String>)
    {security_group_ids "SecurityGroupIds" Vec<String>}
  KafkaClusterEncryptionInTransit (encryption_type "EncryptionType" String)
    {root_ca_certificate "RootCaCertificate" String}
  KafkaClusterMtlsAuthentication (secret_arn "SecretArn" String) {}
  KafkaClusterOAuthClientCredentials (token_request_secret_arn "TokenRequestSecretArn" String) {}
  KafkaClusterOAuthClientCredentialsAssertion (audience "Audience" String,
    signing_algorithm "SigningAlgorithm" String)
    {token_request_secret_arn "TokenRequestSecretArn" String}
  KafkaClusterOAuthIamJwtBearer (audience "Audience" String,
    signing_algorithm "SigningAlgorithm" String)
    {token_request_secret_arn "TokenRequestSecretArn" String}
  KafkaClusterSaslOAuthBearerAuthentication
    (token_endpoint_authentication_method "TokenEndpointAuthenticationMethod" String,
    token_endpoint_url "TokenEndpointUrl" String)
    {client_credentials "ClientCredentials" KafkaClusterOAuthClientCredentials,
    client_credentials_assertion "ClientCredentialsAssertion" KafkaClusterOAuthClientCredentialsAssertion,
    iam_jwt_bearer "IamJwtBearer" KafkaClusterOAuthIamJwtBearer, scope "Scope" String,
    token_endpoint_tls_certificate_arn "TokenEndpointTlsCertificateArn" String}
  KafkaClusterSaslScramAuthentication (mechanism "Mechanism" String, secret_arn "SecretArn" String)
    {}
  LogDelivery () {replicator_log_delivery "ReplicatorLogDelivery" ReplicatorLogDelivery}
  ReplicationInfo (consumer_group_replication "ConsumerGroupReplication" ConsumerGroupReplication,
    target_compression_type "TargetCompressionType" String,
    topic_replication "TopicReplication" TopicReplication)
    {source_kafka_cluster_arn "SourceKafkaClusterArn" String,
    source_kafka_cluster_id "SourceKafkaClusterId" String,
    target_kafka_cluster_arn "TargetKafkaClusterArn" String,
    target_kafka_cluster_id "TargetKafkaClusterId" String}
  ReplicationStartingPosition () {r#type "Type" String}
  ReplicationTopicNameConfiguration () {r#type "Type" String}
  ReplicatorLogDelivery () {cloud_watch_logs "CloudWatchLogs" CloudWatchLogs,
    firehose "Firehose" Firehose, s3 "S3" S3}
  S3 (enabled "Enabled" bool) {bucket "Bucket" String, prefix "Prefix" String}
  TopicReplication (topics_to_replicate "TopicsToReplicate" Vec<String>)
    {copy_access_control_lists_for_topics "CopyAccessControlListsForTopics" bool,
    copy_topic_configurations "CopyTopicConfigurations" bool,
    detect_and_copy_new_topics "DetectAndCopyNewTopics" bool,
    starting_position "StartingPosition" ReplicationStartingPosition,
    topic_name_configuration "TopicNameConfiguration" ReplicationTopicNameConfiguration,
    topics_to_exclude "TopicsToExclude" Vec<String>}
}

resource! {
  ServerlessCluster ServerlessClusterRef "AWS::MSK::ServerlessCluster"
    (client_authentication "ClientAuthentication" serverless_cluster::ClientAuthentication,
    cluster_name "ClusterName" String, vpc_configs "VpcConfigs" Vec<serverless_cluster::VpcConfig>)
    {tags "Tags" Dict<String>} {attr_arn "Arn" String}
}
shapes! { serverless_cluster "AWS::MSK::ServerlessCluster"
  ClientAuthentication (sasl "Sasl" Sasl) {}
  Iam (enabled "Enabled" bool) {}
  Sasl (iam "Iam" Iam) {}
  VpcConfig (subnet_ids "SubnetIds" Vec<String>) {security_groups "SecurityGroups" Vec<String>}
}

resource! {
  Topic TopicRef "AWS::MSK::Topic" (cluster_arn "ClusterArn" String,
    partition_count "PartitionCount" i64, replication_factor "ReplicationFactor" i64,
    topic_name "TopicName" String) {configs "Configs" String} {attr_topic_arn "TopicArn" String}
}

resource! {
  VpcConnection VpcConnectionRef "AWS::MSK::VpcConnection" (authentication "Authentication" String,
    client_subnets "ClientSubnets" Vec<String>, security_groups "SecurityGroups" Vec<String>,
    target_cluster_arn "TargetClusterArn" String, vpc_id "VpcId" String) {tags "Tags" Dict<String>}
    {attr_arn "Arn" String}
}
