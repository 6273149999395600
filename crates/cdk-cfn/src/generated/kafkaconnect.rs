// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::KafkaConnect`, with the feature `kafkaconnect`.

use crate::cfn::define::*;

resource! {
  Connector ConnectorRef "AWS::KafkaConnect::Connector" (capacity "Capacity" connector::Capacity,
    connector_configuration "ConnectorConfiguration" Dict<String>,
    connector_name "ConnectorName" String, kafka_cluster "KafkaCluster" connector::KafkaCluster,
    kafka_cluster_client_authentication "KafkaClusterClientAuthentication" connector::KafkaClusterClientAuthentication,
    kafka_cluster_encryption_in_transit "KafkaClusterEncryptionInTransit" connector::KafkaClusterEncryptionInTransit,
    kafka_connect_version "KafkaConnectVersion" String, plugins "Plugins" Vec<connector::Plugin>,
    service_execution_role_arn "ServiceExecutionRoleArn" String)
    {connector_description "ConnectorDescription" String,
    log_delivery "LogDelivery" connector::LogDelivery, network_type "NetworkType" String,
    tags "Tags" Vec<cfn::Tag>,
    worker_configuration "WorkerConfiguration" connector::WorkerConfiguration}
    {attr_connector_arn "ConnectorArn" String}
}
shapes! { connector "AWS::KafkaConnect::Connector"
  ApacheKafkaCluster (bootstrap_servers "BootstrapServers" String, vpc "Vpc" Vpc) {}
  AutoScaling (max_worker_count "MaxWorkerCount" i64, mcu_count "McuCount" i64,
    min_worker_count "MinWorkerCount" i64, scale_in_policy "ScaleInPolicy" ScaleInPolicy,
    scale_out_policy "ScaleOutPolicy" ScaleOutPolicy)
    {max_autoscaling_task_count "MaxAutoscalingTaskCount" i64}
  Capacity () {auto_scaling "AutoScaling" AutoScaling,
    provisioned_capacity "ProvisionedCapacity" ProvisionedCapacity}
  CloudWatchLogsLogDelivery (enabled "Enabled" bool) {log_group "LogGroup" String}
  CustomPlugin (custom_plugin_arn "CustomPluginArn" String, revision "Revision" i64) {}
  FirehoseLogDelivery (enabled "Enabled" bool) {delivery_stream "DeliveryStream" String}
  KafkaCluster (apache_kafka_cluster "ApacheKafkaCluster" ApacheKafkaCluster) {}
  KafkaClusterClientAuthentication (authentication_type "AuthenticationType" String) {}
  KafkaClusterEncryptionInTransit (encryption_type "EncryptionType" String) {}
  LogDelivery (worker_log_delivery "WorkerLogDelivery" WorkerLogDelivery) {}
  Plugin (custom_plugin "CustomPlugin" CustomPlugin) {}
  ProvisionedCapacity (mcu_count "McuCount" i64, worker_count "WorkerCount" i64) {}
  S3LogDelivery (enabled "Enabled" bool) {bucket "Bucket" String, prefix "Prefix" String}
  ScaleInPolicy (cpu_utilization_percentage "CpuUtilizationPercentage" i64) {}
  ScaleOutPolicy (cpu_utilization_percentage "CpuUtilizationPercentage" i64) {}
  Vpc (security_groups "SecurityGroups" Vec<String>, subnets "Subnets" Vec<String>) {}
  WorkerConfiguration (revision "Revision" i64,
    worker_configuration_arn "WorkerConfigurationArn" String) {}
  WorkerLogDelivery () {cloud_watch_logs "CloudWatchLogs" CloudWatchLogsLogDelivery,
    firehose "Firehose" FirehoseLogDelivery, s3 "S3" S3LogDelivery}
}

resource! {
  CustomPlugin CustomPluginRef "AWS::KafkaConnect::CustomPlugin" (content_type "ContentType" String,
    location "Location" custom_plugin::CustomPluginLocation, name "Name" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_custom_plugin_arn "CustomPluginArn" String, attr_file_description "FileDescription" Json,
    attr_revision "Revision" i64}
}
shapes! { custom_plugin "AWS::KafkaConnect::CustomPlugin"
  CustomPluginLocation (s3_location "S3Location" S3Location) {}
  S3Location (bucket_arn "BucketArn" String, file_key "FileKey" String)
    {object_version "ObjectVersion" String}
}

resource! {
  WorkerConfiguration WorkerConfigurationRef "AWS::KafkaConnect::WorkerConfiguration"
    (name "Name" String, properties_file_content "PropertiesFileContent" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_revision "Revision" i64,
    attr_worker_configuration_arn "WorkerConfigurationArn" String}
}
