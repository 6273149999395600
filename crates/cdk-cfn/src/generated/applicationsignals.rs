// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ApplicationSignals`, with the feature `applicationsignals`.

use crate::define::*;

resource! {
  Discovery DiscoveryRef "AWS::ApplicationSignals::Discovery" (cfn "applicationsignals-discovery")
    () {} {attr_account_id "AccountId" String}
}

resource! {
  GroupingConfiguration GroupingConfigurationRef "AWS::ApplicationSignals::GroupingConfiguration"
    (cfn "applicationsignals-groupingconfiguration")
    (grouping_attribute_definitions "GroupingAttributeDefinitions" Vec<grouping_configuration::GroupingAttributeDefinition>)
    {} {attr_account_id "AccountId" String, attr_updated_at "UpdatedAt" String}
  mod grouping_configuration
  GroupingAttributeDefinition "groupingattributedefinition" (grouping_name "GroupingName" String,
    grouping_source_keys "GroupingSourceKeys" Vec<String>)
    {default_grouping_value "DefaultGroupingValue" String}
}

resource! {
  InstrumentationConfig InstrumentationConfigRef "AWS::ApplicationSignals::InstrumentationConfig"
    (cfn "applicationsignals-instrumentationconfig")
    (capture_configuration "CaptureConfiguration" instrumentation_config::CaptureConfiguration as new,
    environment "Environment" String as new,
    instrumentation_type "InstrumentationType" String = "BREAKPOINT`, `PROBE" as new,
    location "Location" instrumentation_config::Location as new, service "Service" String as new,
    signal_type "SignalType" String = "SNAPSHOT" as new)
    {attribute_filters "AttributeFilters" Vec<Dict<String>> as new,
    description "Description" String as new, expires_at "ExpiresAt" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_location_hash "LocationHash" String}
  mod instrumentation_config
  CaptureConfiguration "captureconfiguration"
    (code_capture "CodeCapture" CodeCaptureConfiguration as new) {}
  CaptureLimitsConfig "capturelimitsconfig" ()
    {max_collection_depth "MaxCollectionDepth" i64 as new,
    max_collection_width "MaxCollectionWidth" i64 as new,
    max_fields_per_object "MaxFieldsPerObject" i64 as new, max_hits "MaxHits" i64 as new,
    max_object_depth "MaxObjectDepth" i64 as new, max_stack_frames "MaxStackFrames" i64 as new,
    max_stack_trace_size "MaxStackTraceSize" i64 as new,
    max_string_length "MaxStringLength" i64 as new}
  CodeCaptureConfiguration "codecaptureconfiguration"
    (capture_limits "CaptureLimits" CaptureLimitsConfig as new)
    {capture_arguments "CaptureArguments" Vec<String> as new,
    capture_locals "CaptureLocals" Vec<String> as new, capture_return "CaptureReturn" bool as new,
    capture_stack_trace "CaptureStackTrace" bool as new}
  CodeLocation "codelocation" (file_path "FilePath" String as new,
    language "Language" String = "Java`, `Python`, `Javascript" as new)
    {class_name "ClassName" String as new, code_unit "CodeUnit" String as new,
    line_number "LineNumber" i64 as new, method_name "MethodName" String as new}
  Location "location" (code_location "CodeLocation" CodeLocation as new) {}
}

resource! {
  ServiceLevelObjective ServiceLevelObjectiveRef "AWS::ApplicationSignals::ServiceLevelObjective"
    (cfn "applicationsignals-servicelevelobjective") (name "Name" String as new)
    {burn_rate_configurations "BurnRateConfigurations" Vec<service_level_objective::BurnRateConfiguration>,
    description "Description" String,
    exclusion_windows "ExclusionWindows" Vec<service_level_objective::ExclusionWindow>,
    goal "Goal" service_level_objective::Goal,
    request_based_sli "RequestBasedSli" service_level_objective::RequestBasedSli,
    sli "Sli" service_level_objective::Sli, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" i64, attr_evaluation_type "EvaluationType" String,
    attr_last_updated_time "LastUpdatedTime" i64}
  mod service_level_objective
  BurnRateConfiguration "burnrateconfiguration"
    (look_back_window_minutes "LookBackWindowMinutes" i64) {}
  CalendarInterval "calendarinterval" (duration "Duration" i64,
    duration_unit "DurationUnit" String = "MINUTE`, `HOUR`, `DAY`, `MONTH",
    start_time "StartTime" i64) {}
  CompositeSliComponent "compositeslicomponent" (operation_name "OperationName" String) {}
  CompositeSliConfig "compositesliconfig" (selection_config "SelectionConfig" SelectionConfig)
    {composite_sli_components "CompositeSliComponents" Vec<CompositeSliComponent>}
  DependencyConfig "dependencyconfig"
    (dependency_key_attributes "DependencyKeyAttributes" Dict<String>,
    dependency_operation_name "DependencyOperationName" String) {}
  Dimension "dimension" (name "Name" String, value "Value" String) {}
  ExclusionWindow "exclusionwindow" (window "Window" Window) {reason "Reason" String,
    recurrence_rule "RecurrenceRule" RecurrenceRule, start_time "StartTime" String}
  Goal "goal" () {attainment_goal "AttainmentGoal" f64, interval "Interval" Interval,
    warning_threshold "WarningThreshold" f64}
  Interval "interval" () {calendar_interval "CalendarInterval" CalendarInterval,
    rolling_interval "RollingInterval" RollingInterval}
  Metric "metric" () {dimensions "Dimensions" Vec<Dimension>, metric_name "MetricName" String,
    namespace "Namespace" String}
  MetricDataQuery "metricdataquery" (id "Id" String) {account_id "AccountId" String,
    expression "Expression" String, metric_stat "MetricStat" MetricStat,
    return_data "ReturnData" bool}
  MetricSource "metricsource"
    (metric_source_key_attributes "MetricSourceKeyAttributes" Dict<String>)
    {metric_source_attributes "MetricSourceAttributes" Dict<String>}
  MetricStat "metricstat" (metric "Metric" Metric, period "Period" i64, stat "Stat" String)
    {unit "Unit" String}
  MonitoredRequestCountMetric "monitoredrequestcountmetric" ()
    {bad_count_metric "BadCountMetric" Vec<MetricDataQuery>,
    good_count_metric "GoodCountMetric" Vec<MetricDataQuery>}
  RecurrenceRule "recurrencerule" (expression "Expression" String) {}
  RequestBasedSli "requestbasedsli"
    (request_based_sli_metric "RequestBasedSliMetric" RequestBasedSliMetric)
    {comparison_operator "ComparisonOperator" String = "GreaterThanOrEqualTo`, `LessThanOrEqualTo`, `LessThan`, `GreaterThan",
    metric_threshold "MetricThreshold" f64}
  RequestBasedSliMetric "requestbasedslimetric" ()
    {composite_sli_config "CompositeSliConfig" CompositeSliConfig,
    dependency_config "DependencyConfig" DependencyConfig,
    key_attributes "KeyAttributes" Dict<String>, metric_name "MetricName" String,
    metric_source "MetricSource" MetricSource,
    metric_type "MetricType" String = "LATENCY`, `AVAILABILITY",
    monitored_request_count_metric "MonitoredRequestCountMetric" MonitoredRequestCountMetric,
    operation_name "OperationName" String,
    total_request_count_metric "TotalRequestCountMetric" Vec<MetricDataQuery>}
  RollingInterval "rollinginterval" (duration "Duration" i64,
    duration_unit "DurationUnit" String = "MINUTE`, `HOUR`, `DAY`, `MONTH") {}
  SelectionConfig "selectionconfig" (r#type "Type" String = "EXPLICIT`, `PREFIX`, `REGEX")
    {pattern "Pattern" String}
  Sli "sli"
    (comparison_operator "ComparisonOperator" String = "GreaterThanOrEqualTo`, `LessThanOrEqualTo`, `LessThan`, `GreaterThan",
    metric_threshold "MetricThreshold" f64, sli_metric "SliMetric" SliMetric) {}
  SliMetric "slimetric" () {composite_sli_config "CompositeSliConfig" CompositeSliConfig,
    dependency_config "DependencyConfig" DependencyConfig,
    key_attributes "KeyAttributes" Dict<String>,
    metric_data_queries "MetricDataQueries" Vec<MetricDataQuery>, metric_name "MetricName" String,
    metric_source "MetricSource" MetricSource,
    metric_type "MetricType" String = "LATENCY`, `AVAILABILITY",
    operation_name "OperationName" String, period_seconds "PeriodSeconds" i64,
    statistic "Statistic" String}
  Window "window" (duration "Duration" i64,
    duration_unit "DurationUnit" String = "MINUTE`, `HOUR`, `DAY`, `MONTH") {}
}
