// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::BCM`, with the feature `bcm`.

use crate::define::*;

resource! {
  Dashboard DashboardRef "AWS::BCM::Dashboard" (cfn "bcm-dashboard") (name "Name" String,
    widgets "Widgets" Vec<dashboard::Widget>) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_type "Type" String, attr_updated_at "UpdatedAt" String}
  mod dashboard
  CostAndUsageExpression "costandusageexpression" () {and "And" Vec<CostAndUsageExpression>,
    cost_categories "CostCategories" CostCategoryValues, dimensions "Dimensions" DimensionValues,
    not "Not" CostAndUsageExpression, or "Or" Vec<CostAndUsageExpression>, tags "Tags" TagValues}
  CostAndUsageQuery "costandusagequery"
    (granularity "Granularity" String = "HOURLY`, `DAILY`, `MONTHLY",
    metrics "Metrics" Vec<String> = "AmortizedCost`, `BlendedCost`, `NetAmortizedCost`, `NetUnblendedCost`, `NormalizedUsageAmount`, `UnblendedCost`, `UsageQuantity`, `SpendCoveredBySavingsPlans`, `Hour`, `Unit`, `Cost",
    time_range "TimeRange" DateTimeRange) {filter "Filter" CostAndUsageExpression,
    group_by "GroupBy" Vec<GroupDefinition>}
  CostCategoryValues "costcategoryvalues" (key "Key" String, values "Values" Vec<String>)
    {match_options "MatchOptions" Vec<String> = "EQUALS`, `ABSENT`, `STARTS_WITH`, `ENDS_WITH`, `CONTAINS`, `GREATER_THAN_OR_EQUAL`, `CASE_SENSITIVE`, `CASE_INSENSITIVE"}
  DateTimeRange "datetimerange" (end_time "EndTime" DateTimeValue,
    start_time "StartTime" DateTimeValue) {}
  DateTimeValue "datetimevalue" (r#type "Type" String = "ABSOLUTE`, `RELATIVE",
    value "Value" String) {}
  DimensionValues "dimensionvalues"
    (key "Key" String = "AZ`, `INSTANCE_TYPE`, `LINKED_ACCOUNT`, `OPERATION`, `PURCHASE_TYPE`, `REGION`, `SERVICE`, `USAGE_TYPE`, `USAGE_TYPE_GROUP`, `RECORD_TYPE`, `OPERATING_SYSTEM`, `TENANCY`, `SCOPE`, `PLATFORM`, `SUBSCRIPTION_ID`, `LEGAL_ENTITY_NAME`, `DEPLOYMENT_OPTION`, `DATABASE_ENGINE`, `CACHE_ENGINE`, `INSTANCE_TYPE_FAMILY`, `BILLING_ENTITY`, `RESERVATION_ID`, `RESOURCE_ID`, `SAVINGS_PLANS_TYPE`, `TAG_KEY`, `COST_CATEGORY_NAME",
    values "Values" Vec<String>)
    {match_options "MatchOptions" Vec<String> = "EQUALS`, `ABSENT`, `STARTS_WITH`, `ENDS_WITH`, `CONTAINS`, `GREATER_THAN_OR_EQUAL`, `CASE_SENSITIVE`, `CASE_INSENSITIVE"}
  DisplayConfig "displayconfig" () {graph "Graph" Dict<GraphDisplayConfig>, table "Table" Json}
  Expression "expression" () {and "And" Vec<Expression>,
    cost_categories "CostCategories" CostCategoryValues, dimensions "Dimensions" DimensionValues,
    not "Not" Expression, tags "Tags" TagValues}
  GraphDisplayConfig "graphdisplayconfig" (visual_type "VisualType" String = "LINE`, `BAR`, `STACK")
    {}
  GroupDefinition "groupdefinition" (key "Key" String)
    {r#type "Type" String = "DIMENSION`, `TAG`, `COST_CATEGORY"}
  QueryParameters "queryparameters" () {cost_and_usage "CostAndUsage" CostAndUsageQuery,
    reservation_coverage "ReservationCoverage" ReservationCoverageQuery,
    reservation_utilization "ReservationUtilization" ReservationUtilizationQuery,
    savings_plans_coverage "SavingsPlansCoverage" SavingsPlansCoverageQuery,
    savings_plans_utilization "SavingsPlansUtilization" SavingsPlansUtilizationQuery}
  ReservationCoverageQuery "reservationcoveragequery" (time_range "TimeRange" DateTimeRange)
    {filter "Filter" Expression, granularity "Granularity" String = "HOURLY`, `DAILY`, `MONTHLY",
    group_by "GroupBy" Vec<GroupDefinition>,
    metrics "Metrics" Vec<String> = "AmortizedCost`, `BlendedCost`, `NetAmortizedCost`, `NetUnblendedCost`, `NormalizedUsageAmount`, `UnblendedCost`, `UsageQuantity`, `SpendCoveredBySavingsPlans`, `Hour`, `Unit`, `Cost"}
  ReservationUtilizationQuery "reservationutilizationquery" (time_range "TimeRange" DateTimeRange)
    {filter "Filter" Expression, granularity "Granularity" String = "HOURLY`, `DAILY`, `MONTHLY",
    group_by "GroupBy" Vec<GroupDefinition>}
  SavingsPlansCoverageQuery "savingsplanscoveragequery" (time_range "TimeRange" DateTimeRange)
    {filter "Filter" Expression, granularity "Granularity" String = "HOURLY`, `DAILY`, `MONTHLY",
    group_by "GroupBy" Vec<GroupDefinition>,
    metrics "Metrics" Vec<String> = "AmortizedCost`, `BlendedCost`, `NetAmortizedCost`, `NetUnblendedCost`, `NormalizedUsageAmount`, `UnblendedCost`, `UsageQuantity`, `SpendCoveredBySavingsPlans`, `Hour`, `Unit`, `Cost"}
  SavingsPlansUtilizationQuery "savingsplansutilizationquery" (time_range "TimeRange" DateTimeRange)
    {filter "Filter" Expression, granularity "Granularity" String = "HOURLY`, `DAILY`, `MONTHLY"}
  TagValues "tagvalues" (key "Key" String, values "Values" Vec<String>)
    {match_options "MatchOptions" Vec<String> = "EQUALS`, `ABSENT`, `STARTS_WITH`, `ENDS_WITH`, `CONTAINS`, `GREATER_THAN_OR_EQUAL`, `CASE_SENSITIVE`, `CASE_INSENSITIVE"}
  Widget "widget" (configs "Configs" Vec<WidgetConfig>, title "Title" String)
    {description "Description" String, height "Height" i64,
    horizontal_offset "HorizontalOffset" i64, width "Width" i64}
  WidgetConfig "widgetconfig" (display_config "DisplayConfig" DisplayConfig,
    query_parameters "QueryParameters" QueryParameters) {}
}

resource! {
  ScheduledReport ScheduledReportRef "AWS::BCM::ScheduledReport" (cfn "bcm-scheduledreport")
    (dashboard_arn "DashboardArn" String, name "Name" String,
    schedule_config "ScheduleConfig" scheduled_report::ScheduleConfig,
    scheduled_report_execution_role_arn "ScheduledReportExecutionRoleArn" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>,
    widget_date_range_override "WidgetDateRangeOverride" scheduled_report::DateTimeRange,
    widget_ids "WidgetIds" Vec<String>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_health_status "HealthStatus" Json, attr_updated_at "UpdatedAt" String}
  mod scheduled_report
  DateTimeRange "datetimerange" (end_time "EndTime" DateTimeValue,
    start_time "StartTime" DateTimeValue) {}
  DateTimeValue "datetimevalue" (r#type "Type" String = "ABSOLUTE`, `RELATIVE",
    value "Value" String) {}
  ScheduleConfig "scheduleconfig" () {schedule_expression "ScheduleExpression" String,
    schedule_expression_time_zone "ScheduleExpressionTimeZone" String,
    schedule_period "SchedulePeriod" SchedulePeriod, state "State" String = "ENABLED`, `DISABLED"}
  SchedulePeriod "scheduleperiod" () {end_time "EndTime" String, start_time "StartTime" String}
}
