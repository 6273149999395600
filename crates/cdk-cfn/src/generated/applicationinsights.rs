// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ApplicationInsights`, with the feature `applicationinsights`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::ApplicationInsights::Application"
    (cfn "applicationinsights-application") (resource_group_name "ResourceGroupName" String as new)
    {attach_missing_permission "AttachMissingPermission" bool,
    auto_configuration_enabled "AutoConfigurationEnabled" bool,
    component_monitoring_settings "ComponentMonitoringSettings" Vec<application::ComponentMonitoringSetting>,
    custom_components "CustomComponents" Vec<application::CustomComponent>,
    cwe_monitor_enabled "CWEMonitorEnabled" bool,
    grouping_type "GroupingType" String = "ACCOUNT_BASED" as new,
    log_pattern_sets "LogPatternSets" Vec<application::LogPatternSet>,
    ops_center_enabled "OpsCenterEnabled" bool, ops_item_sns_topic_arn "OpsItemSNSTopicArn" String,
    sns_notification_arn "SNSNotificationArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_application_arn "ApplicationARN" String}
  mod application
  Alarm "alarm" (alarm_name "AlarmName" String)
    {severity "Severity" String = "HIGH`, `MEDIUM`, `LOW"}
  AlarmMetric "alarmmetric" (alarm_metric_name "AlarmMetricName" String) {}
  ComponentConfiguration "componentconfiguration" ()
    {configuration_details "ConfigurationDetails" ConfigurationDetails,
    sub_component_type_configurations "SubComponentTypeConfigurations" Vec<SubComponentTypeConfiguration>}
  ComponentMonitoringSetting "componentmonitoringsetting"
    (component_configuration_mode "ComponentConfigurationMode" String = "DEFAULT`, `DEFAULT_WITH_OVERWRITE`, `CUSTOM",
    tier "Tier" String) {component_arn "ComponentARN" String, component_name "ComponentName" String,
    custom_component_configuration "CustomComponentConfiguration" ComponentConfiguration,
    default_overwrite_component_configuration "DefaultOverwriteComponentConfiguration" ComponentConfiguration}
  ConfigurationDetails "configurationdetails" () {alarm_metrics "AlarmMetrics" Vec<AlarmMetric>,
    alarms "Alarms" Vec<Alarm>,
    ha_cluster_prometheus_exporter "HAClusterPrometheusExporter" HAClusterPrometheusExporter,
    hana_prometheus_exporter "HANAPrometheusExporter" HANAPrometheusExporter,
    jmx_prometheus_exporter "JMXPrometheusExporter" JMXPrometheusExporter, logs "Logs" Vec<Log>,
    net_weaver_prometheus_exporter "NetWeaverPrometheusExporter" NetWeaverPrometheusExporter,
    processes "Processes" Vec<Process>,
    sql_server_prometheus_exporter "SQLServerPrometheusExporter" SQLServerPrometheusExporter,
    windows_events "WindowsEvents" Vec<WindowsEvent>}
  CustomComponent "customcomponent" (component_name "ComponentName" String,
    resource_list "ResourceList" Vec<String>) {}
  HAClusterPrometheusExporter "haclusterprometheusexporter" ()
    {prometheus_port "PrometheusPort" String}
  HANAPrometheusExporter "hanaprometheusexporter"
    (agree_to_install_hanadb_client "AgreeToInstallHANADBClient" bool, hana_port "HANAPort" String,
    hana_secret_name "HANASecretName" String, hanasid "HANASID" String)
    {prometheus_port "PrometheusPort" String}
  JMXPrometheusExporter "jmxprometheusexporter" () {host_port "HostPort" String,
    jmxurl "JMXURL" String, prometheus_port "PrometheusPort" String}
  Log "log" (log_type "LogType" String) {encoding "Encoding" String = "utf-8`, `utf-16`, `ascii",
    log_group_name "LogGroupName" String, log_path "LogPath" String,
    pattern_set "PatternSet" String}
  LogPattern "logpattern" (pattern "Pattern" String, pattern_name "PatternName" String,
    rank "Rank" i64) {}
  LogPatternSet "logpatternset" (log_patterns "LogPatterns" Vec<LogPattern>,
    pattern_set_name "PatternSetName" String) {}
  NetWeaverPrometheusExporter "netweaverprometheusexporter"
    (instance_numbers "InstanceNumbers" Vec<String>, sapsid "SAPSID" String)
    {prometheus_port "PrometheusPort" String}
  Process "process" (alarm_metrics "AlarmMetrics" Vec<AlarmMetric>,
    process_name "ProcessName" String) {}
  SQLServerPrometheusExporter "sqlserverprometheusexporter"
    (prometheus_port "PrometheusPort" String, sql_secret_name "SQLSecretName" String) {}
  SubComponentConfigurationDetails "subcomponentconfigurationdetails" ()
    {alarm_metrics "AlarmMetrics" Vec<AlarmMetric>, logs "Logs" Vec<Log>,
    processes "Processes" Vec<Process>, windows_events "WindowsEvents" Vec<WindowsEvent>}
  SubComponentTypeConfiguration "subcomponenttypeconfiguration"
    (sub_component_configuration_details "SubComponentConfigurationDetails" SubComponentConfigurationDetails,
    sub_component_type "SubComponentType" String = "AWS::EC2::Instance`, `AWS::EC2::Volume") {}
  WindowsEvent "windowsevent" (event_levels "EventLevels" Vec<String>,
    event_name "EventName" String, log_group_name "LogGroupName" String)
    {pattern_set "PatternSet" String}
}
