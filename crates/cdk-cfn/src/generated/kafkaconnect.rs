// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::KafkaConnect`, with the feature `kafkaconnect`.

use crate::define::*;

resource! {
  Connector ConnectorRef "AWS::KafkaConnect::Connector" (cfn "kafkaconnect-connector")
    (capacity "Capacity" connector::Capacity,
    connector_configuration "ConnectorConfiguration" Dict<String> as new,
    connector_name "ConnectorName" String as new,
    kafka_cluster "KafkaCluster" connector::KafkaCluster as new,
    kafka_cluster_client_authentication "KafkaClusterClientAuthentication" connector::KafkaClusterClientAuthentication as new,
    kafka_cluster_encryption_in_transit "KafkaClusterEncryptionInTransit" connector::KafkaClusterEncryptionInTransit as new,
    kafka_connect_version "KafkaConnectVersion" String as new,
    plugins "Plugins" Vec<connector::Plugin> as new,
    service_execution_role_arn "ServiceExecutionRoleArn" String as new)
    {connector_description "ConnectorDescription" String as new,
    log_delivery "LogDelivery" connector::LogDelivery as new,
    network_type "NetworkType" String = "IPV4`, `DUAL" as new, tags "Tags" Vec<cfn::Tag>,
    worker_configuration "WorkerConfiguration" connector::WorkerConfiguration as new}
    {attr_connector_arn "ConnectorArn" String}
  mod connector
  ApacheKafkaCluster "apachekafkacluster" (bootstrap_servers "BootstrapServers" String as new,
    vpc "Vpc" Vpc as new) {}
  AutoScaling "autoscaling" (max_worker_count "MaxWorkerCount" i64,
    mcu_count "McuCount" i64 = "1`, `2`, `4`, `8", min_worker_count "MinWorkerCount" i64,
    scale_in_policy "ScaleInPolicy" ScaleInPolicy, scale_out_policy "ScaleOutPolicy" ScaleOutPolicy)
    {max_autoscaling_task_count "MaxAutoscalingTaskCount" i64}
  Capacity "capacity" () {auto_scaling "AutoScaling" AutoScaling,
    provisioned_capacity "ProvisionedCapacity" ProvisionedCapacity}
  CloudWatchLogsLogDelivery "cloudwatchlogslogdelivery" (enabled "Enabled" bool as new)
    {log_group "LogGroup" String as new}
  CustomPlugin "customplugin" (custom_plugin_arn "CustomPluginArn" String as new,
    revision "Revision" i64 as new) {}
  FirehoseLogDelivery "firehoselogdelivery" (enabled "Enabled" bool as new)
    {delivery_stream "DeliveryStream" String as new}
  KafkaCluster "kafkacluster" (apache_kafka_cluster "ApacheKafkaCluster" ApacheKafkaCluster as new)
    {}
  KafkaClusterClientAuthentication "kafkaclusterclientauthentication"
    (authentication_type "AuthenticationType" String = "NONE`, `IAM" as new) {}
  KafkaClusterEncryptionInTransit "kafkaclusterencryptionintransit"
    (encryption_type "EncryptionType" String = "PLAINTEXT`, `TLS" as new) {}
  LogDelivery "logdelivery" (worker_log_delivery "WorkerLogDelivery" WorkerLogDelivery as new) {}
  Plugin "plugin" (custom_plugin "CustomPlugin" CustomPlugin as new) {}
  ProvisionedCapacity "provisionedcapacity" (mcu_count "McuCount" i64 = "1`, `2`, `4`, `8",
    worker_count "WorkerCount" i64) {}
  S3LogDelivery "s3logdelivery" (enabled "Enabled" bool as new) {bucket "Bucket" String as new,
    prefix "Prefix" String as new}
  ScaleInPolicy "scaleinpolicy" (cpu_utilization_percentage "CpuUtilizationPercentage" i64) {}
  ScaleOutPolicy "scaleoutpolicy" (cpu_utilization_percentage "CpuUtilizationPercentage" i64) {}
  Vpc "vpc" (security_groups "SecurityGroups" Vec<String> as new,
    subnets "Subnets" Vec<String> as new) {}
  WorkerConfiguration "workerconfiguration" (revision "Revision" i64 as new,
    worker_configuration_arn "WorkerConfigurationArn" String as new) {}
  WorkerLogDelivery "workerlogdelivery" ()
    {cloud_watch_logs "CloudWatchLogs" CloudWatchLogsLogDelivery as new,
    firehose "Firehose" FirehoseLogDelivery as new, s3 "S3" S3LogDelivery as new}
}

resource! {
  CustomPlugin CustomPluginRef "AWS::KafkaConnect::CustomPlugin" (cfn "kafkaconnect-customplugin")
    (content_type "ContentType" String = "JAR`, `ZIP" as new,
    location "Location" custom_plugin::CustomPluginLocation as new, name "Name" String as new)
    {description "Description" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_custom_plugin_arn "CustomPluginArn" String, attr_file_description "FileDescription" Json,
    attr_revision "Revision" i64}
  mod custom_plugin
  CustomPluginLocation "custompluginlocation" (s3_location "S3Location" S3Location as new) {}
  S3Location "s3location" (bucket_arn "BucketArn" String as new, file_key "FileKey" String as new)
    {object_version "ObjectVersion" String as new}
}

resource! {
  WorkerConfiguration WorkerConfigurationRef "AWS::KafkaConnect::WorkerConfiguration"
    (cfn "kafkaconnect-workerconfiguration") (name "Name" String as new,
    properties_file_content "PropertiesFileContent" String as new)
    {description "Description" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_revision "Revision" i64, attr_worker_configuration_arn "WorkerConfigurationArn" String}
}
