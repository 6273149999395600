// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::BCM`, with the feature `bcm`.

use crate::cfn::define::*;

resource! {
  Dashboard DashboardRef "AWS::BCM::Dashboard" (name "Name" String,
    widgets "Widgets" Vec<dashboard::Widget>) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_type "Type" String, attr_updated_at "UpdatedAt" String}
}
shapes! { dashboard "AWS::BCM::Dashboard"
  CostAndUsageExpression () {and "And" Vec<CostAndUsageExpression>,
    cost_categories "CostCategories" CostCategoryValues, dimensions "Dimensions" DimensionValues,
    not "Not" CostAndUsageExpression, or "Or" Vec<CostAndUsageExpression>, tags "Tags" TagValues}
  CostAndUsageQuery (granularity "Granularity" String, metrics "Metrics" Vec<String>,
    time_range "TimeRange" DateTimeRange) {filter "Filter" CostAndUsageExpression,
    group_by "GroupBy" Vec<GroupDefinition>}
  CostCategoryValues (key "Key" String, values "Values" Vec<String>)
    {match_options "MatchOptions" Vec<String>}
  DateTimeRange (end_time "EndTime" DateTimeValue, start_time "StartTime" DateTimeValue) {}
  DateTimeValue (r#type "Type" String, value "Value" String) {}
  DimensionValues (key "Key" String, values "Values" Vec<String>)
    {match_options "MatchOptions" Vec<String>}
  DisplayConfig () {graph "Graph" Dict<GraphDisplayConfig>, table "Table" Json}
  Expression () {and "And" Vec<Expression>, cost_categories "CostCategories" CostCategoryValues,
    dimensions "Dimensions" DimensionValues, not "Not" Expression, tags "Tags" TagValues}
  GraphDisplayConfig (visual_type "VisualType" String) {}
  GroupDefinition (key "Key" String) {r#type "Type" String}
  QueryParameters () {cost_and_usage "CostAndUsage" CostAndUsageQuery,
    reservation_coverage "ReservationCoverage" ReservationCoverageQuery,
    reservation_utilization "ReservationUtilization" ReservationUtilizationQuery,
    savings_plans_coverage "SavingsPlansCoverage" SavingsPlansCoverageQuery,
    savings_plans_utilization "SavingsPlansUtilization" SavingsPlansUtilizationQuery}
  ReservationCoverageQuery (time_range "TimeRange" DateTimeRange) {filter "Filter" Expression,
    granularity "Granularity" String, group_by "GroupBy" Vec<GroupDefinition>,
    metrics "Metrics" Vec<String>}
  ReservationUtilizationQuery (time_range "TimeRange" DateTimeRange) {filter "Filter" Expression,
    granularity "Granularity" String, group_by "GroupBy" Vec<GroupDefinition>}
  SavingsPlansCoverageQuery (time_range "TimeRange" DateTimeRange) {filter "Filter" Expression,
    granularity "Granularity" String, group_by "GroupBy" Vec<GroupDefinition>,
    metrics "Metrics" Vec<String>}
  SavingsPlansUtilizationQuery (time_range "TimeRange" DateTimeRange) {filter "Filter" Expression,
    granularity "Granularity" String}
  TagValues (key "Key" String, values "Values" Vec<String>)
    {match_options "MatchOptions" Vec<String>}
  Widget (configs "Configs" Vec<WidgetConfig>, title "Title" String)
    {description "Description" String, height "Height" i64,
    horizontal_offset "HorizontalOffset" i64, width "Width" i64}
  WidgetConfig (display_config "DisplayConfig" DisplayConfig,
    query_parameters "QueryParameters" QueryParameters) {}
}

resource! {
  ScheduledReport ScheduledReportRef "AWS::BCM::ScheduledReport"
    (dashboard_arn "DashboardArn" String, name "Name" String,
    schedule_config "ScheduleConfig" scheduled_report::ScheduleConfig,
    scheduled_report_execution_role_arn "ScheduledReportExecutionRoleArn" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>,
    widget_date_range_override "WidgetDateRangeOverride" scheduled_report::DateTimeRange,
    widget_ids "WidgetIds" Vec<String>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_health_status "HealthStatus" Json, attr_updated_at "UpdatedAt" String}
}
shapes! { scheduled_report "AWS::BCM::ScheduledReport"
  DateTimeRange (end_time "EndTime" DateTimeValue, start_time "StartTime" DateTimeValue) {}
  DateTimeValue (r#type "Type" String, value "Value" String) {}
  ScheduleConfig () {schedule_expression "ScheduleExpression" String,
    schedule_expression_time_zone "ScheduleExpressionTimeZone" String,
    schedule_period "SchedulePeriod" SchedulePeriod, state "State" String}
  SchedulePeriod () {end_time "EndTime" String, start_time "StartTime" String}
}
