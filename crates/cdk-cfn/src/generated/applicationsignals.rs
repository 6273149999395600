// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ApplicationSignals`, with the feature `applicationsignals`.

use crate::cfn::define::*;

resource! {
  Discovery DiscoveryRef "AWS::ApplicationSignals::Discovery" () {}
    {attr_account_id "AccountId" String}
}

resource! {
  GroupingConfiguration GroupingConfigurationRef "AWS::ApplicationSignals::GroupingConfiguration"
    (grouping_attribute_definitions "GroupingAttributeDefinitions" Vec<grouping_configuration::GroupingAttributeDefinition>)
    {} {attr_account_id "AccountId" String, attr_updated_at "UpdatedAt" String}
}
shapes! { grouping_configuration "AWS::ApplicationSignals::GroupingConfiguration"
  GroupingAttributeDefinition (grouping_name "GroupingName" String,
    grouping_source_keys "GroupingSourceKeys" Vec<String>)
    {default_grouping_value "DefaultGroupingValue" String}
}

resource! {
  InstrumentationConfig InstrumentationConfigRef "AWS::ApplicationSignals::InstrumentationConfig"
    (capture_configuration "CaptureConfiguration" instrumentation_config::CaptureConfiguration,
    environment "Environment" String, instrumentation_type "InstrumentationType" String,
    location "Location" instrumentation_config::Location, service "Service" String,
    signal_type "SignalType" String) {attribute_filters "AttributeFilters" Vec<Dict<String>>,
    description "Description" String, expires_at "ExpiresAt" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_location_hash "LocationHash" String}
}
shapes! { instrumentation_config "AWS::ApplicationSignals::InstrumentationConfig"
  CaptureConfiguration (code_capture "CodeCapture" CodeCaptureConfiguration) {}
  CaptureLimitsConfig () {max_collection_depth "MaxCollectionDepth" i64,
    max_collection_width "MaxCollectionWidth" i64, max_fields_per_object "MaxFieldsPerObject" i64,
    max_hits "MaxHits" i64, max_object_depth "MaxObjectDepth" i64,
    max_stack_frames "MaxStackFrames" i64, max_stack_trace_size "MaxStackTraceSize" i64,
    max_string_length "MaxStringLength" i64}
  CodeCaptureConfiguration (capture_limits "CaptureLimits" CaptureLimitsConfig)
    {capture_arguments "CaptureArguments" Vec<String>, capture_locals "CaptureLocals" Vec<String>,
    capture_return "CaptureReturn" bool, capture_stack_trace "CaptureStackTrace" bool}
  CodeLocation (file_path "FilePath" String, language "Language" String)
    {class_name "ClassName" String, code_unit "CodeUnit" String, line_number "LineNumber" i64,
    method_name "MethodName" String}
  Location (code_location "CodeLocation" CodeLocation) {}
}

resource! {
  ServiceLevelObjective ServiceLevelObjectiveRef "AWS::ApplicationSignals::ServiceLevelObjective"
    (name "Name" String)
    {burn_rate_configurations "BurnRateConfigurations" Vec<service_level_objective::BurnRateConfiguration>,
    description "Description" String,
    exclusion_windows "ExclusionWindows" Vec<service_level_objective::ExclusionWindow>,
    goal "Goal" service_level_objective::Goal,
    request_based_sli "RequestBasedSli" service_level_objective::RequestBasedSli,
    sli "Sli" service_level_objective::Sli, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" i64, attr_evaluation_type "EvaluationType" String,
    attr_last_updated_time "LastUpdatedTime" i64}
}
shapes! { service_level_objective "AWS::ApplicationSignals::ServiceLevelObjective"
  BurnRateConfiguration (look_back_window_minutes "LookBackWindowMinutes" i64) {}
  CalendarInterval (duration "Duration" i64, duration_unit "DurationUnit" String,
    start_time "StartTime" i64) {}
  CompositeSliComponent (operation_name "OperationName" String) {}
  CompositeSliConfig (selection_config "SelectionConfig" SelectionConfig)
    {composite_sli_components "CompositeSliComponents" Vec<CompositeSliComponent>}
  DependencyConfig (dependency_key_attributes "DependencyKeyAttributes" Dict<String>,
    dependency_operation_name "DependencyOperationName" String) {}
  Dimension (name "Name" String, value "Value" String) {}
  ExclusionWindow (window "Window" Window) {reason "Reason" String,
    recurrence_rule "RecurrenceRule" RecurrenceRule, start_time "StartTime" String}
  Goal () {attainment_goal "AttainmentGoal" f64, interval "Interval" Interval,
    warning_threshold "WarningThreshold" f64}
  Interval () {calendar_interval "CalendarInterval" CalendarInterval,
    rolling_interval "RollingInterval" RollingInterval}
  Metric () {dimensions "Dimensions" Vec<Dimension>, metric_name "MetricName" String,
    namespace "Namespace" String}
  MetricDataQuery (id "Id" String) {account_id "AccountId" String, expression "Expression" String,
    metric_stat "MetricStat" MetricStat, return_data "ReturnData" bool}
  MetricSource (metric_source_key_attributes "MetricSourceKeyAttributes" Dict<String>)
    {metric_source_attributes "MetricSourceAttributes" Dict<String>}
  MetricStat (metric "Metric" Metric, period "Period" i64, stat "Stat" String) {unit "Unit" String}
  MonitoredRequestCountMetric () {bad_count_metric "BadCountMetric" Vec<MetricDataQuery>,
    good_count_metric "GoodCountMetric" Vec<MetricDataQuery>}
  RecurrenceRule (expression "Expression" String) {}
  RequestBasedSli (request_based_sli_metric "RequestBasedSliMetric" RequestBasedSliMetric)
    {comparison_operator "ComparisonOperator" String, metric_threshold "MetricThreshold" f64}
  RequestBasedSliMetric () {composite_sli_config "CompositeSliConfig" CompositeSliConfig,
    dependency_config "DependencyConfig" DependencyConfig,
    key_attributes "KeyAttributes" Dict<String>, metric_name "MetricName" String,
    metric_source "MetricSource" MetricSource, metric_type "MetricType" String,
    monitored_request_count_metric "MonitoredRequestCountMetric" MonitoredRequestCountMetric,
    operation_name "OperationName" String,
    total_request_count_metric "TotalRequestCountMetric" Vec<MetricDataQuery>}
  RollingInterval (duration "Duration" i64, duration_unit "DurationUnit" String) {}
  SelectionConfig (r#type "Type" String) {pattern "Pattern" String}
  Sli (comparison_operator "ComparisonOperator" String, metric_threshold "MetricThreshold" f64,
    sli_metric "SliMetric" SliMetric) {}
  SliMetric () {composite_sli_config "CompositeSliConfig" CompositeSliConfig,
    dependency_config "DependencyConfig" DependencyConfig,
    key_attributes "KeyAttributes" Dict<String>,
    metric_data_queries "MetricDataQueries" Vec<MetricDataQuery>, metric_name "MetricName" String,
    metric_source "MetricSource" MetricSource, metric_type "MetricType" String,
    operation_name "OperationName" String, period_seconds "PeriodSeconds" i64,
    statistic "Statistic" String}
  Window (duration "Duration" i64, duration_unit "DurationUnit" String) {}
}
