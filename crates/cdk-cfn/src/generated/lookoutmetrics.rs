// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::LookoutMetrics`, with the feature `lookout`.

use crate::define::*;

resource! {
  Alert AlertRef "AWS::LookoutMetrics::Alert" (cfn "lookoutmetrics-alert")
    (action "Action" alert::Action as new,
    alert_sensitivity_threshold "AlertSensitivityThreshold" i64 as new,
    anomaly_detector_arn "AnomalyDetectorArn" String as new)
    {alert_description "AlertDescription" String as new, alert_name "AlertName" String as new}
    {attr_arn "Arn" String}
  mod alert
  Action "action" () {lambda_configuration "LambdaConfiguration" LambdaConfiguration as new,
    sns_configuration "SNSConfiguration" SNSConfiguration as new}
  LambdaConfiguration "lambdaconfiguration" (lambda_arn "LambdaArn" String as new,
    role_arn "RoleArn" String as new) {}
  SNSConfiguration "snsconfiguration" (role_arn "RoleArn" String as new,
    sns_topic_arn "SnsTopicArn" String as new) {}
}

resource! {
  AnomalyDetector AnomalyDetectorRef "AWS::LookoutMetrics::AnomalyDetector"
    (cfn "lookoutmetrics-anomalydetector")
    (anomaly_detector_config "AnomalyDetectorConfig" anomaly_detector::AnomalyDetectorConfig,
    metric_set_list "MetricSetList" Vec<anomaly_detector::MetricSet>)
    {anomaly_detector_description "AnomalyDetectorDescription" String,
    anomaly_detector_name "AnomalyDetectorName" String as new, kms_key_arn "KmsKeyArn" String}
    {attr_arn "Arn" String}
  mod anomaly_detector
  AnomalyDetectorConfig "anomalydetectorconfig"
    (anomaly_detector_frequency "AnomalyDetectorFrequency" String) {}
  AppFlowConfig "appflowconfig" (flow_name "FlowName" String, role_arn "RoleArn" String) {}
  CloudwatchConfig "cloudwatchconfig" (role_arn "RoleArn" String) {}
  CsvFormatDescriptor "csvformatdescriptor" () {charset "Charset" String,
    contains_header "ContainsHeader" bool, delimiter "Delimiter" String,
    file_compression "FileCompression" String, header_list "HeaderList" Vec<String>,
    quote_symbol "QuoteSymbol" String}
  FileFormatDescriptor "fileformatdescriptor" ()
    {csv_format_descriptor "CsvFormatDescriptor" CsvFormatDescriptor,
    json_format_descriptor "JsonFormatDescriptor" JsonFormatDescriptor}
  JsonFormatDescriptor "jsonformatdescriptor" () {charset "Charset" String,
    file_compression "FileCompression" String}
  Metric "metric" (aggregation_function "AggregationFunction" String,
    metric_name "MetricName" String) {namespace "Namespace" String}
  MetricSet "metricset" (metric_list "MetricList" Vec<Metric>,
    metric_set_name "MetricSetName" String, metric_source "MetricSource" MetricSource)
    {dimension_list "DimensionList" Vec<String>,
    metric_set_description "MetricSetDescription" String,
    metric_set_frequency "MetricSetFrequency" String, offset "Offset" i64,
    timestamp_column "TimestampColumn" TimestampColumn, timezone "Timezone" String}
  MetricSource "metricsource" () {app_flow_config "AppFlowConfig" AppFlowConfig,
    cloudwatch_config "CloudwatchConfig" CloudwatchConfig,
    rds_source_config "RDSSourceConfig" RDSSourceConfig,
    redshift_source_config "RedshiftSourceConfig" RedshiftSourceConfig,
    s3_source_config "S3SourceConfig" S3SourceConfig}
  RDSSourceConfig "rdssourceconfig" (database_host "DatabaseHost" String,
    database_name "DatabaseName" String, database_port "DatabasePort" i64,
    db_instance_identifier "DBInstanceIdentifier" String, role_arn "RoleArn" String,
    secret_manager_arn "SecretManagerArn" String, table_name "TableName" String,
    vpc_configuration "VpcConfiguration" VpcConfiguration) {}
  RedshiftSourceConfig "redshiftsourceconfig" (cluster_identifier "ClusterIdentifier" String,
    database_host "DatabaseHost" String, database_name "DatabaseName" String,
    database_port "DatabasePort" i64, role_arn "RoleArn" String,
    secret_manager_arn "SecretManagerArn" String, table_name "TableName" String,
    vpc_configuration "VpcConfiguration" VpcConfiguration) {}
  S3SourceConfig "s3sourceconfig"
    (file_format_descriptor "FileFormatDescriptor" FileFormatDescriptor, role_arn "RoleArn" String)
    {historical_data_path_list "HistoricalDataPathList" Vec<String>,
    templated_path_list "TemplatedPathList" Vec<String>}
  TimestampColumn "timestampcolumn" () {column_format "ColumnFormat" String,
    column_name "ColumnName" String}
  VpcConfiguration "vpcconfiguration" (security_group_id_list "SecurityGroupIdList" Vec<String>,
    subnet_id_list "SubnetIdList" Vec<String>) {}
}
