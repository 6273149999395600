// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EMRServerless`, with the feature `emr`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::EMRServerless::Application" (release_label "ReleaseLabel" String,
    r#type "Type" String) {architecture "Architecture" String,
    auto_start_configuration "AutoStartConfiguration" application::AutoStartConfiguration,
    auto_stop_configuration "AutoStopConfiguration" application::AutoStopConfiguration,
    identity_center_configuration "IdentityCenterConfiguration" application::IdentityCenterConfiguration,
    image_configuration "ImageConfiguration" application::ImageConfigurationInput,
    initial_capacity "InitialCapacity" Vec<application::InitialCapacityConfigKeyValuePair>,
    interactive_configuration "InteractiveConfiguration" application::InteractiveConfiguration,
    maximum_capacity "MaximumCapacity" application::MaximumAllowedResources,
    monitoring_configuration "MonitoringConfiguration" application::MonitoringConfiguration,
    name "Name" String,
    network_configuration "NetworkConfiguration" application::NetworkConfiguration,
    runtime_configuration "RuntimeConfiguration" Vec<application::ConfigurationObject>,
    scheduler_configuration "SchedulerConfiguration" application::SchedulerConfiguration,
    tags "Tags" Vec<cfn::Tag>,
    worker_type_specifications "WorkerTypeSpecifications" Dict<application::WorkerTypeSpecificationInput>}
    {attr_application_id "ApplicationId" String, attr_arn "Arn" String}
}
shapes! { application "AWS::EMRServerless::Application"
  AutoStartConfiguration () {enabled "Enabled" bool}
  AutoStopConfiguration () {enabled "Enabled" bool, idle_timeout_minutes "IdleTimeoutMinutes" i64}
  CloudWatchLoggingConfiguration () {enabled "Enabled" bool,
    encryption_key_arn "EncryptionKeyArn" String, log_group_name "LogGroupName" String,
    log_stream_name_prefix "LogStreamNamePrefix" String,
    log_type_map "LogTypeMap" Vec<LogTypeMapKeyValuePair>}
  ConfigurationObject (classification "Classification" String)
    {configurations "Configurations" Vec<ConfigurationObject>, properties "Properties" Dict<String>}
  IdentityCenterConfiguration () {identity_center_instance_arn "IdentityCenterInstanceArn" String,
    user_background_sessions_enabled "UserBackgroundSessionsEnabled" bool}
  ImageConfigurationInput () {image_uri "ImageUri" String}
  InitialCapacityConfig (worker_configuration "WorkerConfiguration" WorkerConfiguration,
    worker_count "WorkerCount" i64) {}
  InitialCapacityConfigKeyValuePair (key "Key" String, value "Value" InitialCapacityConfig) {}
  InteractiveConfiguration () {livy_endpoint_enabled "LivyEndpointEnabled" bool,
    session_enabled "SessionEnabled" bool, studio_enabled "StudioEnabled" bool}
  LogTypeMapKeyValuePair (key "Key" String, value "Value" Vec<String>) {}
  ManagedPersistenceMonitoringConfiguration () {enabled "Enabled" bool,
    encryption_key_arn "EncryptionKeyArn" String}
  MaximumAllowedResources (cpu "Cpu" String, memory "Memory" String) {disk "Disk" String}
  MonitoringConfiguration ()
    {cloud_watch_logging_configuration "CloudWatchLoggingConfiguration" CloudWatchLoggingConfiguration,
    managed_persistence_monitoring_configuration "ManagedPersistenceMonitoringConfiguration" ManagedPersistenceMonitoringConfiguration,
    prometheus_monitoring_configuration "PrometheusMonitoringConfiguration" PrometheusMonitoringConfiguration,
    s3_monitoring_configuration "S3MonitoringConfiguration" S3MonitoringConfiguration}
  NetworkConfiguration () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>}
  PrometheusMonitoringConfiguration () {remote_write_url "RemoteWriteUrl" String}
  S3MonitoringConfiguration () {encryption_key_arn "EncryptionKeyArn" String,
    log_uri "LogUri" String}
  SchedulerConfiguration () {max_concurrent_runs "MaxConcurrentRuns" i64,
    queue_timeout_minutes "QueueTimeoutMinutes" i64}
  WorkerConfiguration (cpu "Cpu" String, memory "Memory" String) {disk "Disk" String,
    disk_type "DiskType" String}
  WorkerTypeSpecificationInput () {image_configuration "ImageConfiguration" ImageConfigurationInput}
}
