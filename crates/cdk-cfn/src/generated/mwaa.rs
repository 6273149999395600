// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MWAA`, with the feature `mwaa`.

use crate::define::*;

resource! {
  Environment EnvironmentRef "AWS::MWAA::Environment" (cfn "mwaa-environment")
    (name "Name" String as new) {airflow_configuration_options "AirflowConfigurationOptions" Json,
    airflow_version "AirflowVersion" String, dag_s3_path "DagS3Path" String,
    endpoint_management "EndpointManagement" String = "CUSTOMER`, `SERVICE" as new,
    environment_class "EnvironmentClass" String, execution_role_arn "ExecutionRoleArn" String,
    kms_key "KmsKey" String as new,
    logging_configuration "LoggingConfiguration" environment::LoggingConfiguration,
    max_webservers "MaxWebservers" i64, max_workers "MaxWorkers" i64,
    min_webservers "MinWebservers" i64, min_workers "MinWorkers" i64,
    network_configuration "NetworkConfiguration" environment::NetworkConfiguration,
    plugins_s3_object_version "PluginsS3ObjectVersion" String,
    plugins_s3_path "PluginsS3Path" String,
    requirements_s3_object_version "RequirementsS3ObjectVersion" String,
    requirements_s3_path "RequirementsS3Path" String, schedulers "Schedulers" i64,
    source_bucket_arn "SourceBucketArn" String,
    startup_script_s3_object_version "StartupScriptS3ObjectVersion" String,
    startup_script_s3_path "StartupScriptS3Path" String, tags "Tags" Json,
    webserver_access_mode "WebserverAccessMode" String = "PRIVATE_ONLY`, `PUBLIC_ONLY`, `PUBLIC_AND_PRIVATE",
    weekly_maintenance_window_start "WeeklyMaintenanceWindowStart" String,
    worker_replacement_strategy "WorkerReplacementStrategy" String = "FORCED`, `GRACEFUL"}
    {attr_arn "Arn" String, attr_celery_executor_queue "CeleryExecutorQueue" String,
    attr_database_vpc_endpoint_service "DatabaseVpcEndpointService" String,
    attr_logging_configuration_dag_processing_logs_cloud_watch_log_group_arn "LoggingConfiguration.DagProcessingLogs.CloudWatchLogGroupArn" String,
    attr_logging_configuration_scheduler_logs_cloud_watch_log_group_arn "LoggingConfiguration.SchedulerLogs.CloudWatchLogGroupArn" String,
    attr_logging_configuration_task_logs_cloud_watch_log_group_arn "LoggingConfiguration.TaskLogs.CloudWatchLogGroupArn" String,
    attr_logging_configuration_webserver_logs_cloud_watch_log_group_arn "LoggingConfiguration.WebserverLogs.CloudWatchLogGroupArn" String,
    attr_logging_configuration_worker_logs_cloud_watch_log_group_arn "LoggingConfiguration.WorkerLogs.CloudWatchLogGroupArn" String,
    attr_webserver_url "WebserverUrl" String,
    attr_webserver_vpc_endpoint_service "WebserverVpcEndpointService" String}
  mod environment
  LoggingConfiguration "loggingconfiguration" ()
    {dag_processing_logs "DagProcessingLogs" ModuleLoggingConfiguration,
    scheduler_logs "SchedulerLogs" ModuleLoggingConfiguration,
    task_logs "TaskLogs" ModuleLoggingConfiguration,
    webserver_logs "WebserverLogs" ModuleLoggingConfiguration,
    worker_logs "WorkerLogs" ModuleLoggingConfiguration}
  ModuleLoggingConfiguration "moduleloggingconfiguration" ()
    {cloud_watch_log_group_arn "CloudWatchLogGroupArn" String, enabled "Enabled" bool,
    log_level "LogLevel" String = "CRITICAL`, `ERROR`, `WARNING`, `INFO`, `DEBUG"}
  NetworkConfiguration "networkconfiguration" () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String> as new}
}
