// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EMRServerless`, with the feature `emr`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::EMRServerless::Application" (cfn "emrserverless-application")
    (release_label "ReleaseLabel" String as maybe, r#type "Type" String as new)
    {architecture "Architecture" String = "ARM64`, `X86_64" as maybe,
    auto_start_configuration "AutoStartConfiguration" application::AutoStartConfiguration as maybe,
    auto_stop_configuration "AutoStopConfiguration" application::AutoStopConfiguration as maybe,
    identity_center_configuration "IdentityCenterConfiguration" application::IdentityCenterConfiguration,
    image_configuration "ImageConfiguration" application::ImageConfigurationInput as maybe,
    initial_capacity "InitialCapacity" Vec<application::InitialCapacityConfigKeyValuePair> as maybe,
    interactive_configuration "InteractiveConfiguration" application::InteractiveConfiguration,
    maximum_capacity "MaximumCapacity" application::MaximumAllowedResources as maybe,
    monitoring_configuration "MonitoringConfiguration" application::MonitoringConfiguration,
    name "Name" String as new,
    network_configuration "NetworkConfiguration" application::NetworkConfiguration as maybe,
    runtime_configuration "RuntimeConfiguration" Vec<application::ConfigurationObject>,
    scheduler_configuration "SchedulerConfiguration" application::SchedulerConfiguration,
    tags "Tags" Vec<cfn::Tag>,
    worker_type_specifications "WorkerTypeSpecifications" Dict<application::WorkerTypeSpecificationInput> as maybe}
    {attr_application_id "ApplicationId" String, attr_arn "Arn" String}
  mod application
  AutoStartConfiguration "autostartconfiguration" () {enabled "Enabled" bool as maybe}
  AutoStopConfiguration "autostopconfiguration" () {enabled "Enabled" bool as maybe,
    idle_timeout_minutes "IdleTimeoutMinutes" i64 as maybe}
  CloudWatchLoggingConfiguration "cloudwatchloggingconfiguration" () {enabled "Enabled" bool,
    encryption_key_arn "EncryptionKeyArn" String, log_group_name "LogGroupName" String,
    log_stream_name_prefix "LogStreamNamePrefix" String,
    log_type_map "LogTypeMap" Vec<LogTypeMapKeyValuePair>}
  ConfigurationObject "configurationobject" (classification "Classification" String)
    {configurations "Configurations" Vec<ConfigurationObject>, properties "Properties" Dict<String>}
  IdentityCenterConfiguration "identitycenterconfiguration" ()
    {identity_center_instance_arn "IdentityCenterInstanceArn" String,
    user_background_sessions_enabled "UserBackgroundSessionsEnabled" bool}
  ImageConfigurationInput "imageconfigurationinput" () {image_uri "ImageUri" String as maybe}
  InitialCapacityConfig "initialcapacityconfig"
    (worker_configuration "WorkerConfiguration" WorkerConfiguration as maybe,
    worker_count "WorkerCount" i64 as maybe) {}
  InitialCapacityConfigKeyValuePair "initialcapacityconfigkeyvaluepair" (key "Key" String as maybe,
    value "Value" InitialCapacityConfig as maybe) {}
  InteractiveConfiguration "interactiveconfiguration" ()
    {livy_endpoint_enabled "LivyEndpointEnabled" bool, session_enabled "SessionEnabled" bool,
    studio_enabled "StudioEnabled" bool}
  LogTypeMapKeyValuePair "logtypemapkeyvaluepair" (key "Key" String, value "Value" Vec<String>) {}
  ManagedPersistenceMonitoringConfiguration "managedpersistencemonitoringconfiguration" ()
    {enabled "Enabled" bool, encryption_key_arn "EncryptionKeyArn" String}
  MaximumAllowedResources "maximumallowedresources" (cpu "Cpu" String as maybe,
    memory "Memory" String as maybe) {disk "Disk" String as maybe}
  MonitoringConfiguration "monitoringconfiguration" ()
    {cloud_watch_logging_configuration "CloudWatchLoggingConfiguration" CloudWatchLoggingConfiguration,
    managed_persistence_monitoring_configuration "ManagedPersistenceMonitoringConfiguration" ManagedPersistenceMonitoringConfiguration,
    prometheus_monitoring_configuration "PrometheusMonitoringConfiguration" PrometheusMonitoringConfiguration,
    s3_monitoring_configuration "S3MonitoringConfiguration" S3MonitoringConfiguration}
  NetworkConfiguration "networkconfiguration" ()
    {security_group_ids "SecurityGroupIds" Vec<String> as maybe,
    subnet_ids "SubnetIds" Vec<String> as maybe}
  PrometheusMonitoringConfiguration "prometheusmonitoringconfiguration" ()
    {remote_write_url "RemoteWriteUrl" String}
  S3MonitoringConfiguration "s3monitoringconfiguration" ()
    {encryption_key_arn "EncryptionKeyArn" String, log_uri "LogUri" String}
  SchedulerConfiguration "schedulerconfiguration" () {max_concurrent_runs "MaxConcurrentRuns" i64,
    queue_timeout_minutes "QueueTimeoutMinutes" i64}
  WorkerConfiguration "workerconfiguration" (cpu "Cpu" String as maybe,
    memory "Memory" String as maybe) {disk "Disk" String as maybe,
    disk_type "DiskType" String as maybe}
  WorkerTypeSpecificationInput "workertypespecificationinput" ()
    {image_configuration "ImageConfiguration" ImageConfigurationInput as maybe}
}
