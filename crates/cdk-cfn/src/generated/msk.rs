// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MSK`, with the feature `msk`.

use crate::define::*;

resource! {
  BatchScramSecret BatchScramSecretRef "AWS::MSK::BatchScramSecret" (cfn "msk-batchscramsecret")
    (cluster_arn "ClusterArn" String as new) {secret_arn_list "SecretArnList" Vec<String>} {}
}

resource! {
  Channel ChannelRef "AWS::MSK::Channel" (cfn "msk-channel")
    (channel_name "ChannelName" String as new,
    topic_configuration_list "TopicConfigurationList" Vec<channel::TopicConfiguration> as new)
    {cluster_arn "ClusterArn" String as new,
    encryption_configuration "EncryptionConfiguration" channel::EncryptionConfiguration as new,
    iceberg_destination_configuration "IcebergDestinationConfiguration" channel::IcebergDestinationConfiguration,
    logging_info "LoggingInfo" channel::ChannelLoggingInfo as new,
    s3_destination_configuration "S3DestinationConfiguration" channel::S3DestinationConfiguration,
    tags "Tags" Dict<String>} {attr_channel_arn "ChannelArn" String,
    attr_state_info "StateInfo" Json, attr_status "Status" String}
  mod channel
  Catalog "catalog" () {catalog_arn "CatalogArn" String as new,
    warehouse_location "WarehouseLocation" String as new}
  ChannelLoggingInfo "channellogginginfo" ()
    {cloud_watch_logs "CloudWatchLogs" CloudWatchLogsLogDestination as new,
    firehose "Firehose" FirehoseLogDestination as new, s3 "S3" S3LogDestination as new}
  CloudWatchLogsLogDestination "cloudwatchlogslogdestination" (enabled "Enabled" bool as new)
    {log_group "LogGroup" String as new}
  DeadLetterQueueS3 "deadletterqueues3" (bucket_arn "BucketArn" String as new,
    error_output_prefix "ErrorOutputPrefix" String as new)
    {expected_bucket_owner "ExpectedBucketOwner" String as new}
  DestinationTable "destinationtable"
    (destination_database_name "DestinationDatabaseName" String as new,
    destination_table_name "DestinationTableName" String as new)
    {partition_spec "PartitionSpec" PartitionSpec as new}
  EncryptionConfiguration "encryptionconfiguration" (kms_key_arn "KmsKeyArn" String as new) {}
  FirehoseLogDestination "firehoselogdestination" (enabled "Enabled" bool as new)
    {delivery_stream "DeliveryStream" String as new}
  IcebergDestinationConfiguration "icebergdestinationconfiguration"
    (append_only "AppendOnly" bool as new,
    dead_letter_queue_s3 "DeadLetterQueueS3" DeadLetterQueueS3 as new,
    destination_table_list "DestinationTableList" Vec<DestinationTable> as new,
    schema_evolution "SchemaEvolution" SchemaEvolution as new,
    service_execution_role_arn "ServiceExecutionRoleArn" String as new,
    table_creation "TableCreation" TableCreation as new) {catalog "Catalog" Catalog as new,
    compression_type "CompressionType" String = "ZSTD`, `SNAPPY" as new,
    data_freshness_in_seconds "DataFreshnessInSeconds" i64}
  PartitionSource "partitionsource" () {source_name "SourceName" String as new}
  PartitionSpec "partitionspec" (partition_strategy "PartitionStrategy" String = "TIME_HOUR" as new)
    {source_list "SourceList" Vec<PartitionSource> as new}
  RecordConverter "recordconverter"
    (value_converter "ValueConverter" String = "BYTE_ARRAY`, `JSON`, `JSON_SCHEMA_GSR`, `STRING" as new)
    {}
  RecordSchema "recordschema" (gsr_arn "GsrArn" String as new) {}
  S3DestinationConfiguration "s3destinationconfiguration"
    (dead_letter_queue_s3 "DeadLetterQueueS3" DeadLetterQueueS3 as new,
    service_execution_role_arn "ServiceExecutionRoleArn" String as new,
    storage "Storage" S3Storage as new) {data_freshness_in_seconds "DataFreshnessInSeconds" i64}
  S3LogDestination "s3logdestination" (enabled "Enabled" bool as new)
    {bucket "Bucket" String as new, prefix "Prefix" String as new}
  S3Storage "s3storage" (bucket_arn "BucketArn" String as new,
    compression_type "CompressionType" String = "NONE`, `GZIP`, `ZSTD" as new,
    storage_class "StorageClass" String = "STANDARD`, `INTELLIGENT_TIERING`, `GLACIER_IR" as new)
    {expected_bucket_owner "ExpectedBucketOwner" String as new,
    output_key_template "OutputKeyTemplate" String as new,
    output_prefix "OutputPrefix" String as new}
  SchemaEvolution "schemaevolution" (enable_schema_evolution "EnableSchemaEvolution" bool as new) {}
  TableCreation "tablecreation" (enable_table_creation "EnableTableCreation" bool as new) {}
  TopicConfiguration "topicconfiguration"
    (record_converter "RecordConverter" RecordConverter as new, topic_arn "TopicArn" String as new)
    {record_schema "RecordSchema" RecordSchema as new}
}

resource! {
  Cluster ClusterRef "AWS::MSK::Cluster" (cfn "msk-cluster")
    (broker_node_group_info "BrokerNodeGroupInfo" cluster::BrokerNodeGroupInfo,
    cluster_name "ClusterName" String as new, kafka_version "KafkaVersion" String,
    number_of_broker_nodes "NumberOfBrokerNodes" i64)
    {client_authentication "ClientAuthentication" cluster::ClientAuthentication,
    configuration_info "ConfigurationInfo" cluster::ConfigurationInfo,
    current_version "CurrentVersion" String,
    encryption_info "EncryptionInfo" cluster::EncryptionInfo,
    enhanced_monitoring "EnhancedMonitoring" String = "DEFAULT`, `PER_BROKER`, `PER_TOPIC_PER_BROKER`, `PER_TOPIC_PER_PARTITION",
    logging_info "LoggingInfo" cluster::LoggingInfo,
    open_monitoring "OpenMonitoring" cluster::OpenMonitoring,
    rebalancing "Rebalancing" cluster::Rebalancing,
    storage_mode "StorageMode" String = "LOCAL`, `TIERED", tags "Tags" Dict<String>,
    zookeeper_access "ZookeeperAccess" cluster::ZookeeperAccess} {attr_arn "Arn" String,
    attr_current_version "CurrentVersion" String}
  mod cluster
  AuthorizerLogs "authorizerlogs" () {cloud_watch_logs "CloudWatchLogs" CloudWatchLogs,
    firehose "Firehose" Firehose, s3 "S3" S3}
  BrokerLogs "brokerlogs" () {cloud_watch_logs "CloudWatchLogs" CloudWatchLogs,
    firehose "Firehose" Firehose, s3 "S3" S3}
  BrokerNodeGroupInfo "brokernodegroupinfo" (client_subnets "ClientSubnets" Vec<String> as new,
    instance_type "InstanceType" String)
    {broker_az_distribution "BrokerAZDistribution" String as new,
    connectivity_info "ConnectivityInfo" ConnectivityInfo,
    security_groups "SecurityGroups" Vec<String> as new, storage_info "StorageInfo" StorageInfo,
    topic_reassignment "TopicReassignment" String = "AUTO`, `MANUAL"}
  ClientAuthentication "clientauthentication" () {sasl "Sasl" Sasl, tls "Tls" Tls,
    unauthenticated "Unauthenticated" Unauthenticated}
  CloudWatchLogs "cloudwatchlogs" (enabled "Enabled" bool) {log_group "LogGroup" String}
  ConfigurationInfo "configurationinfo" (arn "Arn" String, revision "Revision" i64) {}
  ConnectivityInfo "connectivityinfo" () {network_type "NetworkType" String = "IPV4`, `DUAL",
    public_access "PublicAccess" PublicAccess, vpc_connectivity "VpcConnectivity" VpcConnectivity}
  EBSStorageInfo "ebsstorageinfo" ()
    {provisioned_throughput "ProvisionedThroughput" ProvisionedThroughput,
    volume_size "VolumeSize" i64}
  EncryptionAtRest "encryptionatrest" (data_volume_kms_key_id "DataVolumeKMSKeyId" String as new) {}
  EncryptionInTransit "encryptionintransit" ()
    {client_broker "ClientBroker" String = "TLS`, `TLS_PLAINTEXT`, `PLAINTEXT",
    in_cluster "InCluster" bool as new}
  EncryptionInfo "encryptioninfo" () {encryption_at_rest "EncryptionAtRest" EncryptionAtRest as new,
    encryption_in_transit "EncryptionInTransit" EncryptionInTransit}
  Firehose "firehose" (enabled "Enabled" bool) {delivery_stream "DeliveryStream" String}
  Iam "iam" (enabled "Enabled" bool) {}
  JmxExporter "jmxexporter" (enabled_in_broker "EnabledInBroker" bool) {}
  LoggingInfo "logginginfo" () {authorizer_logs "AuthorizerLogs" AuthorizerLogs,
    broker_logs "BrokerLogs" BrokerLogs}
  NodeExporter "nodeexporter" (enabled_in_broker "EnabledInBroker" bool) {}
  OpenMonitoring "openmonitoring" (prometheus "Prometheus" Prometheus) {}
  Prometheus "prometheus" () {jmx_exporter "JmxExporter" JmxExporter,
    node_exporter "NodeExporter" NodeExporter}
  ProvisionedThroughput "provisionedthroughput" () {enabled "Enabled" bool,
    volume_throughput "VolumeThroughput" i64}
  PublicAccess "publicaccess" () {r#type "Type" String}
  Rebalancing "rebalancing" (status "Status" String = "PAUSED`, `ACTIVE") {}
  S3 "s3" (enabled "Enabled" bool) {bucket "Bucket" String, prefix "Prefix" String}
  Sasl "sasl" () {iam "Iam" Iam, scram "Scram" Scram}
  Scram "scram" (enabled "Enabled" bool) {}
  StorageInfo "storageinfo" () {ebs_storage_info "EBSStorageInfo" EBSStorageInfo}
  Tls "tls" () {certificate_authority_arn_list "CertificateAuthorityArnList" Vec<String>,
    enabled "Enabled" bool}
  Unauthenticated "unauthenticated" (enabled "Enabled" bool) {}
  VpcConnectivity "vpcconnectivity" ()
    {client_authentication "ClientAuthentication" VpcConnectivityClientAuthentication}
  VpcConnectivityClientAuthentication "vpcconnectivityclientauthentication" ()
    {sasl "Sasl" VpcConnectivitySasl, tls "Tls" VpcConnectivityTls}
  VpcConnectivityIam "vpcconnectivityiam" (enabled "Enabled" bool) {}
  VpcConnectivitySasl "vpcconnectivitysasl" () {iam "Iam" VpcConnectivityIam,
    scram "Scram" VpcConnectivityScram}
  VpcConnectivityScram "vpcconnectivityscram" (enabled "Enabled" bool) {}
  VpcConnectivityTls "vpcconnectivitytls" (enabled "Enabled" bool) {}
  ZookeeperAccess "zookeeperaccess" () {enabled "Enabled" bool}
}

resource! {
  ClusterPolicy ClusterPolicyRef "AWS::MSK::ClusterPolicy" (cfn "msk-clusterpolicy")
    (cluster_arn "ClusterArn" String as new, policy "Policy" Json) {}
    {attr_current_version "CurrentVersion" String}
}

resource! {
  Configuration ConfigurationRef "AWS::MSK::Configuration" (cfn "msk-configuration")
    (name "Name" String as new, server_properties "ServerProperties" String)
    {description "Description" String, kafka_versions_list "KafkaVersionsList" Vec<String> as new,
    latest_revision "LatestRevision" configuration::LatestRevision} {attr_arn "Arn" String,
    attr_latest_revision_creation_time "LatestRevision.CreationTime" String,
    attr_latest_revision_description "LatestRevision.Description" String,
    attr_latest_revision_revision "LatestRevision.Revision" i64}
  mod configuration
  LatestRevision "latestrevision" () {creation_time "CreationTime" String,
    description "Description" String, revision "Revision" i64}
}

resource! {
  Replicator ReplicatorRef "AWS::MSK::Replicator" (cfn "msk-replicator")
    (kafka_clusters "KafkaClusters" Vec<replicator::KafkaCluster> as new,
    replication_info_list "ReplicationInfoList" Vec<replicator::ReplicationInfo>,
    replicator_name "ReplicatorName" String as new,
    service_execution_role_arn "ServiceExecutionRoleArn" String as new)
    {description "Description" String as new, log_delivery "LogDelivery" replicator::LogDelivery,
    tags "Tags" Vec<cfn::Tag>} {attr_current_version "CurrentVersion" String,
    attr_replicator_arn "ReplicatorArn" String}
  mod replicator
  AmazonMskCluster "amazonmskcluster" (msk_cluster_arn "MskClusterArn" String as new) {}
  ApacheKafkaCluster "apachekafkacluster"
    (apache_kafka_cluster_id "ApacheKafkaClusterId" String as new,
    bootstrap_broker_string "BootstrapBrokerString" String as new) {}
  CloudWatchLogs "cloudwatchlogs" (enabled "Enabled" bool) {log_group "LogGroup" String}
  ConsumerGroupReplication "consumergroupreplication"
    (consumer_groups_to_replicate "ConsumerGroupsToReplicate" Vec<String>)
    {consumer_group_offset_sync_mode "ConsumerGroupOffsetSyncMode" String = "LEGACY`, `ENHANCED" as new,
    consumer_groups_to_exclude "ConsumerGroupsToExclude" Vec<String>,
    detect_and_copy_new_consumer_groups "DetectAndCopyNewConsumerGroups" bool,
    synchronise_consumer_group_offsets "SynchroniseConsumerGroupOffsets" bool}
  Firehose "firehose" (enabled "Enabled" bool) {delivery_stream "DeliveryStream" String}
  KafkaCluster "kafkacluster" () {amazon_msk_cluster "AmazonMskCluster" AmazonMskCluster as new,
    apache_kafka_cluster "ApacheKafkaCluster" ApacheKafkaCluster as new,
    client_authentication "ClientAuthentication" KafkaClusterClientAuthentication as new,
    encryption_in_transit "EncryptionInTransit" KafkaClusterEncryptionInTransit as new,
    vpc_config "VpcConfig" KafkaClusterClientVpcConfig as new}
  KafkaClusterClientAuthentication "kafkaclusterclientauthentication" ()
    {mtls "MTLS" KafkaClusterMtlsAuthentication as new,
    sasl_o_auth_bearer "SaslOAuthBearer" KafkaClusterSaslOAuthBearerAuthentication as new,
    sasl_scram "SaslScram" KafkaClusterSaslScramAuthentication as new}
  KafkaClusterClientVpcConfig "kafkaclusterclientvpcconfig"
    (subnet_ids "SubnetIds" Vec<String> as new)
    {security_group_ids "SecurityGroupIds" Vec<String> as new}
  KafkaClusterEncryptionInTransit "kafkaclusterencryptionintransit"
    (encryption_type "EncryptionType" String = "TLS" as new)
    {root_ca_certificate "RootCaCertificate" String as new}
  KafkaClusterMtlsAuthentication "kafkaclustermtlsauthentication"
    (secret_arn "SecretArn" String as new) {}
  KafkaClusterOAuthClientCredentials "kafkaclusteroauthclientcredentials"
    (token_request_secret_arn "TokenRequestSecretArn" String as new) {}
  KafkaClusterOAuthClientCredentialsAssertion "kafkaclusteroauthclientcredentialsassertion"
    (audience "Audience" String as new,
    signing_algorithm "SigningAlgorithm" String = "RS256`, `ES384" as new)
    {token_request_secret_arn "TokenRequestSecretArn" String as new}
  KafkaClusterOAuthIamJwtBearer "kafkaclusteroauthiamjwtbearer" (audience "Audience" String as new,
    signing_algorithm "SigningAlgorithm" String = "RS256`, `ES384" as new)
    {token_request_secret_arn "TokenRequestSecretArn" String as new}
  KafkaClusterSaslOAuthBearerAuthentication "kafkaclustersasloauthbearerauthentication"
    (token_endpoint_authentication_method "TokenEndpointAuthenticationMethod" String = "POST`, `BASIC`, `NONE" as new,
    token_endpoint_url "TokenEndpointUrl" String as new)
    {client_credentials "ClientCredentials" KafkaClusterOAuthClientCredentials as new,
    client_credentials_assertion "ClientCredentialsAssertion" KafkaClusterOAuthClientCredentialsAssertion as new,
    iam_jwt_bearer "IamJwtBearer" KafkaClusterOAuthIamJwtBearer as new, scope "Scope" String as new,
    token_endpoint_tls_certificate_arn "TokenEndpointTlsCertificateArn" String as new}
  KafkaClusterSaslScramAuthentication "kafkaclustersaslscramauthentication"
    (mechanism "Mechanism" String = "SHA256`, `SHA512" as new, secret_arn "SecretArn" String as new)
    {}
  LogDelivery "logdelivery" ()
    {replicator_log_delivery "ReplicatorLogDelivery" ReplicatorLogDelivery}
  ReplicationInfo "replicationinfo"
    (consumer_group_replication "ConsumerGroupReplication" ConsumerGroupReplication,
    target_compression_type "TargetCompressionType" String = "NONE`, `GZIP`, `SNAPPY`, `LZ4`, `ZSTD" as new,
    topic_replication "TopicReplication" TopicReplication)
    {source_kafka_cluster_arn "SourceKafkaClusterArn" String as new,
    source_kafka_cluster_id "SourceKafkaClusterId" String as new,
    target_kafka_cluster_arn "TargetKafkaClusterArn" String as new,
    target_kafka_cluster_id "TargetKafkaClusterId" String as new}
  ReplicationStartingPosition "replicationstartingposition" ()
    {r#type "Type" String = "LATEST`, `EARLIEST" as new}
  ReplicationTopicNameConfiguration "replicationtopicnameconfiguration" ()
    {r#type "Type" String = "PREFIXED_WITH_SOURCE_CLUSTER_ALIAS`, `IDENTICAL" as new}
  ReplicatorLogDelivery "replicatorlogdelivery" ()
    {cloud_watch_logs "CloudWatchLogs" CloudWatchLogs, firehose "Firehose" Firehose, s3 "S3" S3}
  S3 "s3" (enabled "Enabled" bool) {bucket "Bucket" String, prefix "Prefix" String}
  TopicReplication "topicreplication" (topics_to_replicate "TopicsToReplicate" Vec<String>)
    {copy_access_control_lists_for_topics "CopyAccessControlListsForTopics" bool,
    copy_topic_configurations "CopyTopicConfigurations" bool,
    detect_and_copy_new_topics "DetectAndCopyNewTopics" bool,
    starting_position "StartingPosition" ReplicationStartingPosition as new,
    topic_name_configuration "TopicNameConfiguration" ReplicationTopicNameConfiguration as new,
    topics_to_exclude "TopicsToExclude" Vec<String>}
}

resource! {
  ServerlessCluster ServerlessClusterRef "AWS::MSK::ServerlessCluster" (cfn "msk-serverlesscluster")
    (client_authentication "ClientAuthentication" serverless_cluster::ClientAuthentication as new,
    cluster_name "ClusterName" String as new,
    vpc_configs "VpcConfigs" Vec<serverless_cluster::VpcConfig> as new)
    {tags "Tags" Dict<String> as new} {attr_arn "Arn" String}
  mod serverless_cluster
  ClientAuthentication "clientauthentication" (sasl "Sasl" Sasl as new) {}
  Iam "iam" (enabled "Enabled" bool as new) {}
  Sasl "sasl" (iam "Iam" Iam as new) {}
  VpcConfig "vpcconfig" (subnet_ids "SubnetIds" Vec<String> as new)
    {security_groups "SecurityGroups" Vec<String> as new}
}

resource! {
  Topic TopicRef "AWS::MSK::Topic" (cfn "msk-topic") (cluster_arn "ClusterArn" String as new,
    partition_count "PartitionCount" i64, replication_factor "ReplicationFactor" i64 as new,
    topic_name "TopicName" String as new) {configs "Configs" String}
    {attr_topic_arn "TopicArn" String}
}

resource! {
  VpcConnection VpcConnectionRef "AWS::MSK::VpcConnection" (cfn "msk-vpcconnection")
    (authentication "Authentication" String = "SASL_IAM`, `SASL_SCRAM`, `TLS" as new,
    client_subnets "ClientSubnets" Vec<String> as new,
    security_groups "SecurityGroups" Vec<String> as new,
    target_cluster_arn "TargetClusterArn" String as new, vpc_id "VpcId" String as new)
    {tags "Tags" Dict<String>} {attr_arn "Arn" String}
}
