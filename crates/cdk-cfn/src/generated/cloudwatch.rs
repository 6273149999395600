// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CloudWatch`, with the feature `cloudwatch`.

use crate::cfn::define::*;

resource! {
  AccessGrant AccessGrantRef "AWS::CloudWatch::AccessGrant" (domain_id "DomainId" String,
    name "Name" String, permission "Permission" String,
    principal "Principal" access_grant::AccessGrantPrincipal, space_id "SpaceId" String)
    {scoped_actions "ScopedActions" Vec<access_grant::ScopedActions>, tags "Tags" Vec<cfn::Tag>}
    {attr_account_id "AccountId" String, attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_grant_id "GrantId" String,
    attr_grant_type "GrantType" String, attr_updated_at "UpdatedAt" String}
}
shapes! { access_grant "AWS::CloudWatch::AccessGrant"
  AccessGrantPrincipal (principal_type "PrincipalType" String)
    {principal_attributes "PrincipalAttributes" Vec<AccessGrantPrincipalAttribute>,
    principal_id "PrincipalId" String}
  AccessGrantPrincipalAttribute (key "Key" String, value "Value" String) {}
  ResourceScope (resource_type "ResourceType" String) {resource_arns "ResourceArns" Vec<String>,
    row_scope_groups "RowScopeGroups" Vec<Vec<RowScope>>, signal_types "SignalTypes" Vec<String>,
    tags "Tags" Dict<String>}
  RowScope (field "Field" String, operator "Operator" String, values "Values" Vec<String>) {}
  ScopedActions (actions "Actions" Vec<String>)
    {context_conditions "ContextConditions" Dict<Vec<String>>,
    resources "Resources" Vec<ResourceScope>}
}

resource! {
  AccessProfile AccessProfileRef "AWS::CloudWatch::AccessProfile" (name "Name" String,
    space_id "SpaceId" String) {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_assume_status "AssumeStatus" String,
    attr_created_at "CreatedAt" String, attr_profile_id "ProfileId" String,
    attr_profile_type "ProfileType" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  Alarm AlarmRef "AWS::CloudWatch::Alarm" ()
    {action_configuration "ActionConfiguration" alarm::ActionConfiguration,
    actions_enabled "ActionsEnabled" bool, alarm_actions "AlarmActions" Vec<String>,
    alarm_description "AlarmDescription" String, alarm_name "AlarmName" String,
    comparison_operator "ComparisonOperator" String, datapoints_to_alarm "DatapointsToAlarm" i64,
    dimensions "Dimensions" Vec<alarm::Dimension>,
    evaluate_low_sample_count_percentile "EvaluateLowSampleCountPercentile" String,
    evaluation_criteria "EvaluationCriteria" alarm::EvaluationCriteria,
    evaluation_interval "EvaluationInterval" i64, evaluation_periods "EvaluationPeriods" i64,
    evaluation_window "EvaluationWindow" alarm::EvaluationWindow,
    extended_statistic "ExtendedStatistic" String,
    insufficient_data_actions "InsufficientDataActions" Vec<String>,
    metric_name "MetricName" String, metrics "Metrics" Vec<alarm::MetricDataQuery>,
    namespace "Namespace" String, ok_actions "OKActions" Vec<String>, period "Period" i64,
    statistic "Statistic" String, tags "Tags" Vec<cfn::Tag>, threshold "Threshold" f64,
    threshold_metric_id "ThresholdMetricId" String, treat_missing_data "TreatMissingData" String,
    unit "Unit" String, warm_up_configuration "WarmUpConfiguration" alarm::WarmUpConfiguration}
    {attr_arn "Arn" String}
}
shapes! { alarm "AWS::CloudWatch::Alarm"
  ActionConfiguration () {alarm_tags_propagation "AlarmTagsPropagation" AlarmTagsPropagation}
  AlarmPromQLCriteria () {pending_period "PendingPeriod" i64, query "Query" String,
    recovery_period "RecoveryPeriod" i64}
  AlarmTagsPropagation (enabled "Enabled" bool) {excluded_tag_keys "ExcludedTagKeys" Vec<String>,
    included_tag_keys "IncludedTagKeys" Vec<String>}
  Dimension (name "Name" String, value "Value" String) {}
  EvaluationCriteria () {prom_ql_criteria "PromQLCriteria" AlarmPromQLCriteria}
  EvaluationWindow () {sliding_window "SlidingWindow" Json,
    wall_clock_window "WallClockWindow" WallClockWindow}
  Metric () {dimensions "Dimensions" Vec<Dimension>, metric_name "MetricName" String,
    namespace "Namespace" String}
  MetricDataQuery (id "Id" String) {account_id "AccountId" String, expression "Expression" String,
    label "Label" String, metric_stat "MetricStat" MetricStat, period "Period" i64,
    return_data "ReturnData" bool}
  MetricStat (metric "Metric" Metric, period "Period" i64, stat "Stat" String) {unit "Unit" String}
  WallClockWindow () {timezone "Timezone" String}
  WarmUpConfiguration ()
    {only_start_evaluating_after_warm_up_period_ends "OnlyStartEvaluatingAfterWarmUpPeriodEnds" bool,
    warm_up_period_duration_in_minutes "WarmUpPeriodDurationInMinutes" i64}
}

resource! {
  AlarmMuteRule AlarmMuteRuleRef "AWS::CloudWatch::AlarmMuteRule"
    (rule "Rule" alarm_mute_rule::Rule) {description "Description" String,
    expire_date "ExpireDate" String, mute_targets "MuteTargets" alarm_mute_rule::MuteTargets,
    name "Name" String, start_date "StartDate" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_last_updated_timestamp "LastUpdatedTimestamp" String,
    attr_mute_type "MuteType" String, attr_status "Status" String}
}
shapes! { alarm_mute_rule "AWS::CloudWatch::AlarmMuteRule"
  MuteTargets (alarm_names "AlarmNames" Vec<String>) {}
  Rule (schedule "Schedule" Schedule) {}
  Schedule (duration "Duration" String, expression "Expression" String) {timezone "Timezone" String}
}

resource! {
  Alert AlertRef "AWS::CloudWatch::Alert" (name "Name" String, profile_id "ProfileId" String,
    rule "Rule" alert::Rule, space_id "SpaceId" String) {description "Description" String,
    notification_rules "NotificationRules" Vec<alert::NotificationRule>,
    notifications_enabled "NotificationsEnabled" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_account_id "AccountId" String, attr_alert_id "AlertId" String, attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_updated_at "UpdatedAt" String}
}
shapes! { alert "AWS::CloudWatch::Alert"
  Condition () {comparator "Comparator" String, critical_threshold "CriticalThreshold" f64,
    threshold_field "ThresholdField" String, threshold_mode "ThresholdMode" String,
    warning_threshold "WarningThreshold" f64}
  Evaluation (interval_seconds "IntervalSeconds" i64)
    {pending_duration_seconds "PendingDurationSeconds" i64,
    recovery_duration_seconds "RecoveryDurationSeconds" i64}
  NoData (treat_as "TreatAs" String) {}
  NotificationRule (target "Target" Target, trigger "Trigger" Trigger) {}
  Query (expression "Expression" String, language "Language" String) {}
  Rule () {slo_rule "SloRule" SloRule, telemetry_rule "TelemetryRule" TelemetryRule}
  SloAlertCondition () {burn_rate "BurnRate" SloBurnRateCondition,
    error_budget "ErrorBudget" SloErrorBudgetCondition}
  SloBurnRateCondition (window_minutes "WindowMinutes" i64)
    {critical_threshold "CriticalThreshold" f64, short_window_minutes "ShortWindowMinutes" i64,
    warning_threshold "WarningThreshold" f64}
  SloErrorBudgetCondition () {critical_threshold "CriticalThreshold" f64,
    warning_threshold "WarningThreshold" f64}
  SloEvaluation (interval_seconds "IntervalSeconds" i64)
    {pending_duration_seconds "PendingDurationSeconds" i64,
    recovery_duration_seconds "RecoveryDurationSeconds" i64}
  SloRule (condition "Condition" SloAlertCondition, evaluation "Evaluation" SloEvaluation,
    slo_id "SloId" String) {no_data "NoData" NoData}
  Target (arn "Arn" String, r#type "Type" String) {metadata "Metadata" Dict<String>}
  TelemetryRule (condition "Condition" Condition, evaluation "Evaluation" Evaluation,
    query "Query" Query) {no_data "NoData" NoData}
  Trigger () {state_values "StateValues" Vec<String>}
}

resource! {
  AnomalyDetector AnomalyDetectorRef "AWS::CloudWatch::AnomalyDetector" ()
    {configuration "Configuration" anomaly_detector::Configuration,
    dimensions "Dimensions" Vec<anomaly_detector::Dimension>,
    metric_characteristics "MetricCharacteristics" anomaly_detector::MetricCharacteristics,
    metric_math_anomaly_detector "MetricMathAnomalyDetector" anomaly_detector::MetricMathAnomalyDetector,
    metric_name "MetricName" String, namespace "Namespace" String,
    single_metric_anomaly_detector "SingleMetricAnomalyDetector" anomaly_detector::SingleMetricAnomalyDetector,
    stat "Stat" String} {attr_id "Id" String}
}
shapes! { anomaly_detector "AWS::CloudWatch::AnomalyDetector"
  Configuration () {excluded_time_ranges "ExcludedTimeRanges" Vec<Range>,
    metric_time_zone "MetricTimeZone" String}
  Dimension (name "Name" String, value "Value" String) {}
  Metric (metric_name "MetricName" String, namespace "Namespace" String)
    {dimensions "Dimensions" Vec<Dimension>}
  MetricCharacteristics () {periodic_spikes "PeriodicSpikes" bool}
  MetricDataQuery (id "Id" String) {account_id "AccountId" String, expression "Expression" String,
    label "Label" String, metric_stat "MetricStat" MetricStat, period "Period" i64,
    return_data "ReturnData" bool}
  MetricMathAnomalyDetector () {metric_data_queries "MetricDataQueries" Vec<MetricDataQuery>}
  MetricStat (metric "Metric" Metric, period "Period" i64, stat "Stat" String) {unit "Unit" String}
  Range (end_time "EndTime" String, start_time "StartTime" String) {}
  SingleMetricAnomalyDetector () {account_id "AccountId" String,
    dimensions "Dimensions" Vec<Dimension>, metric_name "MetricName" String,
    namespace "Namespace" String, stat "Stat" String}
}

resource! {
  CompositeAlarm CompositeAlarmRef "AWS::CloudWatch::CompositeAlarm" (alarm_rule "AlarmRule" String)
    {action_configuration "ActionConfiguration" composite_alarm::ActionConfiguration,
    actions_enabled "ActionsEnabled" bool, actions_suppressor "ActionsSuppressor" String,
    actions_suppressor_extension_period "ActionsSuppressorExtensionPeriod" i64,
    actions_suppressor_wait_period "ActionsSuppressorWaitPeriod" i64,
    alarm_actions "AlarmActions" Vec<String>, alarm_description "AlarmDescription" String,
    alarm_name "AlarmName" String, insufficient_data_actions "InsufficientDataActions" Vec<String>,
    ok_actions "OKActions" Vec<String>, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { composite_alarm "AWS::CloudWatch::CompositeAlarm"
  ActionConfiguration () {alarm_tags_propagation "AlarmTagsPropagation" AlarmTagsPropagation}
  AlarmTagsPropagation (enabled "Enabled" bool) {excluded_tag_keys "ExcludedTagKeys" Vec<String>,
    included_tag_keys "IncludedTagKeys" Vec<String>}
}

resource! {
  Dashboard DashboardRef "AWS::CloudWatch::Dashboard" (dashboard_body "DashboardBody" String)
    {dashboard_name "DashboardName" String, tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  Domain DomainRef "AWS::CloudWatch::Domain" (identity_providers "IdentityProviders" Vec<String>,
    name "Name" String)
    {identity_provider_configuration "IdentityProviderConfiguration" domain::IdentityProviderConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_custom_endpoint_urls "CustomEndpointUrls" Vec<String>,
    attr_domain_endpoint_url "DomainEndpointUrl" String, attr_domain_id "DomainId" String,
    attr_identity_center_application_arn "IdentityCenterApplicationArn" String,
    attr_region "Region" String, attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}
shapes! { domain "AWS::CloudWatch::Domain"
  IdentityCenterConfiguration () {identity_center_instance_arn "IdentityCenterInstanceArn" String}
  IdentityProviderConfiguration ()
    {identity_center_configuration "IdentityCenterConfiguration" IdentityCenterConfiguration}
}

resource! {
  DomainAccessGrantForOrganization DomainAccessGrantForOrganizationRef "AWS::CloudWatch::DomainAccessGrantForOrganization"
    (domain_id "DomainId" String, name "Name" String, permission "Permission" String,
    principal "Principal" domain_access_grant_for_organization::OrganizationAccessGrantPrincipal)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_grant_id "GrantId" String,
    attr_grant_type "GrantType" String, attr_updated_at "UpdatedAt" String}
}
shapes! { domain_access_grant_for_organization "AWS::CloudWatch::DomainAccessGrantForOrganization"
  OrganizationAccessGrantPrincipal (principal_type "PrincipalType" String)
    {principal_attributes "PrincipalAttributes" Vec<PrincipalAttribute>,
    principal_id "PrincipalId" String}
  PrincipalAttribute (key "Key" String, value "Value" String) {}
}

resource! {
  DomainForOrganization DomainForOrganizationRef "AWS::CloudWatch::DomainForOrganization"
    (domain_access_role_arn "DomainAccessRoleArn" String,
    identity_providers "IdentityProviders" Vec<String>, name "Name" String)
    {identity_provider_configuration "IdentityProviderConfiguration" domain_for_organization::IdentityProviderConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_custom_endpoint_urls "CustomEndpointUrls" Vec<String>,
    attr_domain_endpoint_url "DomainEndpointUrl" String, attr_domain_id "DomainId" String,
    attr_identity_center_application_arn "IdentityCenterApplicationArn" String,
    attr_organization_id "OrganizationId" String, attr_owner_account_id "OwnerAccountId" String,
    attr_region "Region" String, attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}
shapes! { domain_for_organization "AWS::CloudWatch::DomainForOrganization"
  IdentityCenterConfiguration () {identity_center_instance_arn "IdentityCenterInstanceArn" String}
  IdentityProviderConfiguration ()
    {identity_center_configuration "IdentityCenterConfiguration" IdentityCenterConfiguration}
}

resource! {
  InsightRule InsightRuleRef "AWS::CloudWatch::InsightRule" (rule_body "RuleBody" String,
    rule_name "RuleName" String, rule_state "RuleState" String)
    {apply_on_transformed_logs "ApplyOnTransformedLogs" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_rule_name "RuleName" String}
}

resource! {
  Integration IntegrationRef "AWS::CloudWatch::Integration"
    (integration_type "IntegrationType" String, name "Name" String)
    {credential "Credential" integration::IntegrationCredential,
    integration_attributes "IntegrationAttributes" Dict<String>, role_arn "RoleArn" String,
    tags "Tags" Vec<integration::TagsItems>} {attr_created_at "CreatedAt" String,
    attr_integration_arn "IntegrationArn" String, attr_integration_id "IntegrationId" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}
shapes! { integration "AWS::CloudWatch::Integration"
  ApiKeyCredential (api_key_value "ApiKeyValue" String) {}
  IntegrationCredential (api_key_credential "ApiKeyCredential" ApiKeyCredential) {}
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  LogAlarm LogAlarmRef "AWS::CloudWatch::LogAlarm" (comparison_operator "ComparisonOperator" String,
    query_results_to_alarm "QueryResultsToAlarm" i64,
    query_results_to_evaluate "QueryResultsToEvaluate" i64,
    scheduled_query_configuration "ScheduledQueryConfiguration" log_alarm::ScheduledQueryConfiguration,
    threshold "Threshold" f64)
    {action_configuration "ActionConfiguration" log_alarm::ActionConfiguration,
    action_log_line_count "ActionLogLineCount" i64,
    action_log_line_role_arn "ActionLogLineRoleArn" String, actions_enabled "ActionsEnabled" bool,
    alarm_actions "AlarmActions" Vec<String>, alarm_description "AlarmDescription" String,
    alarm_name "AlarmName" String, insufficient_data_actions "InsufficientDataActions" Vec<String>,
    ok_actions "OKActions" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    treat_missing_data "TreatMissingData" String,
    warm_up_configuration "WarmUpConfiguration" log_alarm::WarmUpConfiguration}
    {attr_arn "Arn" String}
}
shapes! { log_alarm "AWS::CloudWatch::LogAlarm"
  ActionConfiguration () {alarm_tags_propagation "AlarmTagsPropagation" AlarmTagsPropagation}
  AlarmTagsPropagation (enabled "Enabled" bool) {excluded_tag_keys "ExcludedTagKeys" Vec<String>,
    included_tag_keys "IncludedTagKeys" Vec<String>}
  ScheduleConfiguration (schedule_expression "ScheduleExpression" String,
    start_time_offset "StartTimeOffset" i64) {end_time_offset "EndTimeOffset" i64}
  ScheduledQueryConfiguration (aggregation_expression "AggregationExpression" String,
    query_string "QueryString" String,
    schedule_configuration "ScheduleConfiguration" ScheduleConfiguration,
    scheduled_query_role_arn "ScheduledQueryRoleARN" String)
    {log_group_identifiers "LogGroupIdentifiers" Vec<String>, tags "Tags" Vec<cfn::Tag>}
  WarmUpConfiguration ()
    {only_start_evaluating_after_warm_up_period_ends "OnlyStartEvaluatingAfterWarmUpPeriodEnds" bool,
    warm_up_period_duration_in_minutes "WarmUpPeriodDurationInMinutes" i64}
}

resource! {
  MetricDataQueryDefinition MetricDataQueryDefinitionRef "AWS::CloudWatch::MetricDataQueryDefinition"
    (expression "Expression" String, path "Path" String, r#type "Type" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_id "Id" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  MetricStream MetricStreamRef "AWS::CloudWatch::MetricStream" (firehose_arn "FirehoseArn" String,
    output_format "OutputFormat" String, role_arn "RoleArn" String)
    {exclude_filters "ExcludeFilters" Vec<metric_stream::MetricStreamFilter>,
    include_filters "IncludeFilters" Vec<metric_stream::MetricStreamFilter>,
    include_linked_accounts_metrics "IncludeLinkedAccountsMetrics" bool, name "Name" String,
    statistics_configurations "StatisticsConfigurations" Vec<metric_stream::MetricStreamStatisticsConfiguration>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_creation_date "CreationDate" String,
    attr_last_update_date "LastUpdateDate" String, attr_state "State" String}
}
shapes! { metric_stream "AWS::CloudWatch::MetricStream"
  MetricStreamFilter (namespace "Namespace" String) {metric_names "MetricNames" Vec<String>}
  MetricStreamStatisticsConfiguration (additional_statistics "AdditionalStatistics" Vec<String>,
    include_metrics "IncludeMetrics" Vec<MetricStreamStatisticsMetric>) {}
  MetricStreamStatisticsMetric (metric_name "MetricName" String, namespace "Namespace" String) {}
}

resource! {
  OTelEnrichment OTelEnrichmentRef "AWS::CloudWatch::OTelEnrichment" ()
    {exclude_filters "ExcludeFilters" Vec<o_tel_enrichment::OTelEnrichmentMetricSelector>,
    include_filters "IncludeFilters" Vec<o_tel_enrichment::OTelEnrichmentMetricSelector>}
    {attr_account_id "AccountId" String, attr_status "Status" String}
}
shapes! { o_tel_enrichment "AWS::CloudWatch::OTelEnrichment"
  OTelEnrichmentMetricSelector (namespace "Namespace" String)
    {metric_names "MetricNames" Vec<String>}
}

resource! {
  OmniDashboard OmniDashboardRef "AWS::CloudWatch::OmniDashboard" (body "Body" String,
    name "Name" String, space_id "SpaceId" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_dashboard_id "DashboardId" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  ResourceMetricsConfiguration ResourceMetricsConfigurationRef "AWS::CloudWatch::ResourceMetricsConfiguration"
    (resource_arn "ResourceArn" String)
    {metric_selections "MetricSelections" Vec<resource_metrics_configuration::ResourceMetricSelection>}
    {attr_created_at "CreatedAt" String, attr_updated_at "UpdatedAt" String}
}
shapes! { resource_metrics_configuration "AWS::CloudWatch::ResourceMetricsConfiguration"
  ResourceMetricSelection (include_metrics "IncludeMetrics" Vec<String>) {}
}

resource! {
  Space SpaceRef "AWS::CloudWatch::Space" (data_access_role_arn "DataAccessRoleArn" String,
    domain_id "DomainId" String, name "Name" String)
    {agent_core_evaluation_role_arn "AgentCoreEvaluationRoleArn" String,
    encryption_configuration "EncryptionConfiguration" space::EncryptionConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_owner_account_id "OwnerAccountId" String, attr_region "Region" String,
    attr_space_id "SpaceId" String, attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}
shapes! { space "AWS::CloudWatch::Space"
  EncryptionConfiguration (encryption_strategy "EncryptionStrategy" String)
    {kms_key_arn "KmsKeyArn" String}
}

resource! {
  View ViewRef "AWS::CloudWatch::View" (definition "Definition" String)
    {description "Description" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_type "Type" String,
    attr_updated_at "UpdatedAt" String}
}
