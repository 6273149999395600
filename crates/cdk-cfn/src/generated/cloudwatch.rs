// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CloudWatch`, with the feature `cloudwatch`.

use crate::define::*;

resource! {
  AccessGrant AccessGrantRef "AWS::CloudWatch::AccessGrant" (cfn "cloudwatch-accessgrant")
    (domain_id "DomainId" String as new, name "Name" String as new,
    permission "Permission" String = "SPACE_ADMIN`, `READ`, `READ_WRITE_DELETE`, `CUSTOM" as new,
    principal "Principal" access_grant::AccessGrantPrincipal as new,
    space_id "SpaceId" String as new)
    {scoped_actions "ScopedActions" Vec<access_grant::ScopedActions> as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_account_id "AccountId" String, attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_grant_id "GrantId" String, attr_grant_type "GrantType" String,
    attr_updated_at "UpdatedAt" String}
  mod access_grant
  AccessGrantPrincipal "accessgrantprincipal"
    (principal_type "PrincipalType" String = "IDC_USER`, `IDC_GROUP`, `IAM_USER`, `IAM_ROLE`, `IAM_ROOT`, `ACCESS_PROFILE`, `ALERT`, `AGENT" as new)
    {principal_attributes "PrincipalAttributes" Vec<AccessGrantPrincipalAttribute> as new,
    principal_id "PrincipalId" String as new}
  AccessGrantPrincipalAttribute "accessgrantprincipalattribute" (key "Key" String as new,
    value "Value" String as new) {}
  ResourceScope "resourcescope" (resource_type "ResourceType" String as new)
    {resource_arns "ResourceArns" Vec<String> as new,
    row_scope_groups "RowScopeGroups" Vec<Vec<RowScope>> as new,
    signal_types "SignalTypes" Vec<String> = "LOGS`, `TRACES" as new,
    tags "Tags" Dict<String> as new}
  RowScope "rowscope" (field "Field" String as new, operator "Operator" String = "IN" as new,
    values "Values" Vec<String> as new) {}
  ScopedActions "scopedactions" (actions "Actions" Vec<String> as new)
    {context_conditions "ContextConditions" Dict<Vec<String>> as new,
    resources "Resources" Vec<ResourceScope> as new}
}

resource! {
  AccessProfile AccessProfileRef "AWS::CloudWatch::AccessProfile" (cfn "cloudwatch-accessprofile")
    (name "Name" String, space_id "SpaceId" String as new) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_assume_status "AssumeStatus" String,
    attr_created_at "CreatedAt" String, attr_profile_id "ProfileId" String,
    attr_profile_type "ProfileType" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  Alarm AlarmRef "AWS::CloudWatch::Alarm" (cfn "cloudwatch-alarm") ()
    {action_configuration "ActionConfiguration" alarm::ActionConfiguration,
    actions_enabled "ActionsEnabled" bool, alarm_actions "AlarmActions" Vec<String>,
    alarm_description "AlarmDescription" String, alarm_name "AlarmName" String as new,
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
  mod alarm
  ActionConfiguration "actionconfiguration" ()
    {alarm_tags_propagation "AlarmTagsPropagation" AlarmTagsPropagation}
  AlarmPromQLCriteria "alarmpromqlcriteria" () {pending_period "PendingPeriod" i64,
    query "Query" String, recovery_period "RecoveryPeriod" i64}
  AlarmTagsPropagation "alarmtagspropagation" (enabled "Enabled" bool)
    {excluded_tag_keys "ExcludedTagKeys" Vec<String>,
    included_tag_keys "IncludedTagKeys" Vec<String>}
  Dimension "dimension" (name "Name" String, value "Value" String) {}
  EvaluationCriteria "evaluationcriteria" () {prom_ql_criteria "PromQLCriteria" AlarmPromQLCriteria}
  EvaluationWindow "evaluationwindow" () {sliding_window "SlidingWindow" Json,
    wall_clock_window "WallClockWindow" WallClockWindow}
  Metric "metric" () {dimensions "Dimensions" Vec<Dimension>, metric_name "MetricName" String,
    namespace "Namespace" String}
  MetricDataQuery "metricdataquery" (id "Id" String) {account_id "AccountId" String,
    expression "Expression" String, label "Label" String, metric_stat "MetricStat" MetricStat,
    period "Period" i64, return_data "ReturnData" bool}
  MetricStat "metricstat" (metric "Metric" Metric, period "Period" i64, stat "Stat" String)
    {unit "Unit" String}
  WallClockWindow "wallclockwindow" () {timezone "Timezone" String}
  WarmUpConfiguration "warmupconfiguration" ()
    {only_start_evaluating_after_warm_up_period_ends "OnlyStartEvaluatingAfterWarmUpPeriodEnds" bool,
    warm_up_period_duration_in_minutes "WarmUpPeriodDurationInMinutes" i64}
}

resource! {
  AlarmMuteRule AlarmMuteRuleRef "AWS::CloudWatch::AlarmMuteRule" (cfn "cloudwatch-alarmmuterule")
    (rule "Rule" alarm_mute_rule::Rule) {description "Description" String,
    expire_date "ExpireDate" String, mute_targets "MuteTargets" alarm_mute_rule::MuteTargets,
    name "Name" String as new, start_date "StartDate" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_last_updated_timestamp "LastUpdatedTimestamp" String,
    attr_mute_type "MuteType" String, attr_status "Status" String}
  mod alarm_mute_rule
  MuteTargets "mutetargets" (alarm_names "AlarmNames" Vec<String>) {}
  Rule "rule" (schedule "Schedule" Schedule) {}
  Schedule "schedule" (duration "Duration" String, expression "Expression" String)
    {timezone "Timezone" String}
}

resource! {
  Alert AlertRef "AWS::CloudWatch::Alert" (cfn "cloudwatch-alert") (name "Name" String,
    profile_id "ProfileId" String, rule "Rule" alert::Rule, space_id "SpaceId" String as new)
    {description "Description" String,
    notification_rules "NotificationRules" Vec<alert::NotificationRule>,
    notifications_enabled "NotificationsEnabled" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_account_id "AccountId" String, attr_alert_id "AlertId" String, attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_updated_at "UpdatedAt" String}
  mod alert
  Condition "condition" () {comparator "Comparator" String = "GT`, `LT`, `GTE`, `LTE",
    critical_threshold "CriticalThreshold" f64, threshold_field "ThresholdField" String,
    threshold_mode "ThresholdMode" String = "COUNT_OF_RESULTS`, `FIELD_VALUE",
    warning_threshold "WarningThreshold" f64}
  Evaluation "evaluation" (interval_seconds "IntervalSeconds" i64)
    {pending_duration_seconds "PendingDurationSeconds" i64,
    recovery_duration_seconds "RecoveryDurationSeconds" i64}
  NoData "nodata" (treat_as "TreatAs" String = "OK`, `WARNING`, `CRITICAL`, `NODATA") {}
  NotificationRule "notificationrule" (target "Target" Target, trigger "Trigger" Trigger) {}
  Query "query" (expression "Expression" String, language "Language" String = "SQL`, `PROMQL") {}
  Rule "rule" () {slo_rule "SloRule" SloRule, telemetry_rule "TelemetryRule" TelemetryRule}
  SloAlertCondition "sloalertcondition" () {burn_rate "BurnRate" SloBurnRateCondition,
    error_budget "ErrorBudget" SloErrorBudgetCondition}
  SloBurnRateCondition "sloburnratecondition" (window_minutes "WindowMinutes" i64)
    {critical_threshold "CriticalThreshold" f64, short_window_minutes "ShortWindowMinutes" i64,
    warning_threshold "WarningThreshold" f64}
  SloErrorBudgetCondition "sloerrorbudgetcondition" () {critical_threshold "CriticalThreshold" f64,
    warning_threshold "WarningThreshold" f64}
  SloEvaluation "sloevaluation"
    (interval_seconds "IntervalSeconds" i64 = "60`, `120`, `300`, `600`, `900`, `1800`, `3600")
    {pending_duration_seconds "PendingDurationSeconds" i64,
    recovery_duration_seconds "RecoveryDurationSeconds" i64}
  SloRule "slorule" (condition "Condition" SloAlertCondition, evaluation "Evaluation" SloEvaluation,
    slo_id "SloId" String) {no_data "NoData" NoData}
  Target "target" (arn "Arn" String,
    r#type "Type" String = "sns`, `slack`, `pagerduty`, `investigation")
    {metadata "Metadata" Dict<String>}
  TelemetryRule "telemetryrule" (condition "Condition" Condition,
    evaluation "Evaluation" Evaluation, query "Query" Query) {no_data "NoData" NoData}
  Trigger "trigger" ()
    {state_values "StateValues" Vec<String> = "OK`, `WARNING`, `CRITICAL`, `NODATA"}
}

resource! {
  AnomalyDetector AnomalyDetectorRef "AWS::CloudWatch::AnomalyDetector"
    (cfn "cloudwatch-anomalydetector") ()
    {configuration "Configuration" anomaly_detector::Configuration,
    dimensions "Dimensions" Vec<anomaly_detector::Dimension> as new,
    metric_characteristics "MetricCharacteristics" anomaly_detector::MetricCharacteristics as new,
    metric_math_anomaly_detector "MetricMathAnomalyDetector" anomaly_detector::MetricMathAnomalyDetector as new,
    metric_name "MetricName" String as new, namespace "Namespace" String as new,
    single_metric_anomaly_detector "SingleMetricAnomalyDetector" anomaly_detector::SingleMetricAnomalyDetector as new,
    stat "Stat" String as new} {attr_id "Id" String}
  mod anomaly_detector
  Configuration "configuration" () {excluded_time_ranges "ExcludedTimeRanges" Vec<Range>,
    metric_time_zone "MetricTimeZone" String}
  Dimension "dimension" (name "Name" String as new, value "Value" String as new) {}
  Metric "metric" (metric_name "MetricName" String as new, namespace "Namespace" String as new)
    {dimensions "Dimensions" Vec<Dimension> as new}
  MetricCharacteristics "metriccharacteristics" () {periodic_spikes "PeriodicSpikes" bool as new}
  MetricDataQuery "metricdataquery" (id "Id" String as new) {account_id "AccountId" String as new,
    expression "Expression" String as new, label "Label" String as new,
    metric_stat "MetricStat" MetricStat as new, period "Period" i64 as new,
    return_data "ReturnData" bool as new}
  MetricMathAnomalyDetector "metricmathanomalydetector" ()
    {metric_data_queries "MetricDataQueries" Vec<MetricDataQuery> as new}
  MetricStat "metricstat" (metric "Metric" Metric as new, period "Period" i64 as new,
    stat "Stat" String as new) {unit "Unit" String as new}
  Range "range" (end_time "EndTime" String, start_time "StartTime" String) {}
  SingleMetricAnomalyDetector "singlemetricanomalydetector" ()
    {account_id "AccountId" String as new, dimensions "Dimensions" Vec<Dimension> as new,
    metric_name "MetricName" String as new, namespace "Namespace" String as new,
    stat "Stat" String as new}
}

resource! {
  CompositeAlarm CompositeAlarmRef "AWS::CloudWatch::CompositeAlarm"
    (cfn "cloudwatch-compositealarm") (alarm_rule "AlarmRule" String)
    {action_configuration "ActionConfiguration" composite_alarm::ActionConfiguration,
    actions_enabled "ActionsEnabled" bool, actions_suppressor "ActionsSuppressor" String,
    actions_suppressor_extension_period "ActionsSuppressorExtensionPeriod" i64,
    actions_suppressor_wait_period "ActionsSuppressorWaitPeriod" i64,
    alarm_actions "AlarmActions" Vec<String>, alarm_description "AlarmDescription" String,
    alarm_name "AlarmName" String as new,
    insufficient_data_actions "InsufficientDataActions" Vec<String>,
    ok_actions "OKActions" Vec<String>, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod composite_alarm
  ActionConfiguration "actionconfiguration" ()
    {alarm_tags_propagation "AlarmTagsPropagation" AlarmTagsPropagation}
  AlarmTagsPropagation "alarmtagspropagation" (enabled "Enabled" bool)
    {excluded_tag_keys "ExcludedTagKeys" Vec<String>,
    included_tag_keys "IncludedTagKeys" Vec<String>}
}

resource! {
  Dashboard DashboardRef "AWS::CloudWatch::Dashboard" (cfn "cloudwatch-dashboard")
    (dashboard_body "DashboardBody" String) {dashboard_name "DashboardName" String as new,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  Domain DomainRef "AWS::CloudWatch::Domain" (cfn "cloudwatch-domain")
    (identity_providers "IdentityProviders" Vec<String> = "IAM`, `IDC", name "Name" String)
    {identity_provider_configuration "IdentityProviderConfiguration" domain::IdentityProviderConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_custom_endpoint_urls "CustomEndpointUrls" Vec<String>,
    attr_domain_endpoint_url "DomainEndpointUrl" String, attr_domain_id "DomainId" String,
    attr_identity_center_application_arn "IdentityCenterApplicationArn" String,
    attr_region "Region" String, attr_status "Status" String, attr_updated_at "UpdatedAt" String}
  mod domain
  IdentityCenterConfiguration "identitycenterconfiguration" ()
    {identity_center_instance_arn "IdentityCenterInstanceArn" String}
  IdentityProviderConfiguration "identityproviderconfiguration" ()
    {identity_center_configuration "IdentityCenterConfiguration" IdentityCenterConfiguration}
}

resource! {
  DomainAccessGrantForOrganization DomainAccessGrantForOrganizationRef "AWS::CloudWatch::DomainAccessGrantForOrganization"
    (cfn "cloudwatch-domainaccessgrantfororganization") (domain_id "DomainId" String as new,
    name "Name" String as new, permission "Permission" String = "ADMIN" as new,
    principal "Principal" domain_access_grant_for_organization::OrganizationAccessGrantPrincipal as new)
    {tags "Tags" Vec<cfn::Tag> as new} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_grant_id "GrantId" String,
    attr_grant_type "GrantType" String, attr_updated_at "UpdatedAt" String}
  mod domain_access_grant_for_organization
  OrganizationAccessGrantPrincipal "organizationaccessgrantprincipal"
    (principal_type "PrincipalType" String = "IDC_USER`, `IDC_GROUP`, `IAM_USER`, `IAM_ROLE`, `IAM_ROOT" as new)
    {principal_attributes "PrincipalAttributes" Vec<PrincipalAttribute> as new,
    principal_id "PrincipalId" String as new}
  PrincipalAttribute "principalattribute" (key "Key" String as new, value "Value" String as new) {}
}

resource! {
  DomainForOrganization DomainForOrganizationRef "AWS::CloudWatch::DomainForOrganization"
    (cfn "cloudwatch-domainfororganization")
    (domain_access_role_arn "DomainAccessRoleArn" String as new,
    identity_providers "IdentityProviders" Vec<String> = "IAM`, `IDC", name "Name" String)
    {identity_provider_configuration "IdentityProviderConfiguration" domain_for_organization::IdentityProviderConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_custom_endpoint_urls "CustomEndpointUrls" Vec<String>,
    attr_domain_endpoint_url "DomainEndpointUrl" String, attr_domain_id "DomainId" String,
    attr_identity_center_application_arn "IdentityCenterApplicationArn" String,
    attr_organization_id "OrganizationId" String, attr_owner_account_id "OwnerAccountId" String,
    attr_region "Region" String, attr_status "Status" String, attr_updated_at "UpdatedAt" String}
  mod domain_for_organization
  IdentityCenterConfiguration "identitycenterconfiguration" ()
    {identity_center_instance_arn "IdentityCenterInstanceArn" String}
  IdentityProviderConfiguration "identityproviderconfiguration" ()
    {identity_center_configuration "IdentityCenterConfiguration" IdentityCenterConfiguration}
}

resource! {
  InsightRule InsightRuleRef "AWS::CloudWatch::InsightRule" (cfn "cloudwatch-insightrule")
    (rule_body "RuleBody" String, rule_name "RuleName" String as new,
    rule_state "RuleState" String = "ENABLED`, `DISABLED")
    {apply_on_transformed_logs "ApplyOnTransformedLogs" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_rule_name "RuleName" String}
}

resource! {
  Integration IntegrationRef "AWS::CloudWatch::Integration" (cfn "cloudwatch-integration")
    (integration_type "IntegrationType" String = "AWS_CONFIG_SLREC`, `AWS_INTEGRATION`, `EXTERNAL_AGENT" as new,
    name "Name" String as new) {credential "Credential" integration::IntegrationCredential,
    integration_attributes "IntegrationAttributes" Dict<String>, role_arn "RoleArn" String,
    tags "Tags" Vec<integration::TagsItems>} {attr_created_at "CreatedAt" String,
    attr_integration_arn "IntegrationArn" String, attr_integration_id "IntegrationId" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
  mod integration
  ApiKeyCredential "apikeycredential" (api_key_value "ApiKeyValue" String) {}
  IntegrationCredential "integrationcredential"
    (api_key_credential "ApiKeyCredential" ApiKeyCredential) {}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  LogAlarm LogAlarmRef "AWS::CloudWatch::LogAlarm" (cfn "cloudwatch-logalarm")
    (comparison_operator "ComparisonOperator" String,
    query_results_to_alarm "QueryResultsToAlarm" i64,
    query_results_to_evaluate "QueryResultsToEvaluate" i64,
    scheduled_query_configuration "ScheduledQueryConfiguration" log_alarm::ScheduledQueryConfiguration,
    threshold "Threshold" f64)
    {action_configuration "ActionConfiguration" log_alarm::ActionConfiguration,
    action_log_line_count "ActionLogLineCount" i64,
    action_log_line_role_arn "ActionLogLineRoleArn" String, actions_enabled "ActionsEnabled" bool,
    alarm_actions "AlarmActions" Vec<String>, alarm_description "AlarmDescription" String,
    alarm_name "AlarmName" String as new,
    insufficient_data_actions "InsufficientDataActions" Vec<String>,
    ok_actions "OKActions" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    treat_missing_data "TreatMissingData" String,
    warm_up_configuration "WarmUpConfiguration" log_alarm::WarmUpConfiguration}
    {attr_arn "Arn" String}
  mod log_alarm
  ActionConfiguration "actionconfiguration" ()
    {alarm_tags_propagation "AlarmTagsPropagation" AlarmTagsPropagation}
  AlarmTagsPropagation "alarmtagspropagation" (enabled "Enabled" bool)
    {excluded_tag_keys "ExcludedTagKeys" Vec<String>,
    included_tag_keys "IncludedTagKeys" Vec<String>}
  ScheduleConfiguration "scheduleconfiguration" (schedule_expression "ScheduleExpression" String,
    start_time_offset "StartTimeOffset" i64) {end_time_offset "EndTimeOffset" i64}
  ScheduledQueryConfiguration "scheduledqueryconfiguration"
    (aggregation_expression "AggregationExpression" String, query_string "QueryString" String,
    schedule_configuration "ScheduleConfiguration" ScheduleConfiguration,
    scheduled_query_role_arn "ScheduledQueryRoleARN" String)
    {log_group_identifiers "LogGroupIdentifiers" Vec<String>, tags "Tags" Vec<cfn::Tag>}
  WarmUpConfiguration "warmupconfiguration" ()
    {only_start_evaluating_after_warm_up_period_ends "OnlyStartEvaluatingAfterWarmUpPeriodEnds" bool,
    warm_up_period_duration_in_minutes "WarmUpPeriodDurationInMinutes" i64}
}

resource! {
  MetricDataQueryDefinition MetricDataQueryDefinitionRef "AWS::CloudWatch::MetricDataQueryDefinition"
    (cfn "cloudwatch-metricdataquerydefinition") (expression "Expression" String,
    path "Path" String, r#type "Type" String = "PROMQL`, `SQL`, `METRIC_MATH")
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_id "Id" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  MetricStream MetricStreamRef "AWS::CloudWatch::MetricStream" (cfn "cloudwatch-metricstream")
    (firehose_arn "FirehoseArn" String, output_format "OutputFormat" String,
    role_arn "RoleArn" String)
    {exclude_filters "ExcludeFilters" Vec<metric_stream::MetricStreamFilter>,
    include_filters "IncludeFilters" Vec<metric_stream::MetricStreamFilter>,
    include_linked_accounts_metrics "IncludeLinkedAccountsMetrics" bool, name "Name" String as new,
    statistics_configurations "StatisticsConfigurations" Vec<metric_stream::MetricStreamStatisticsConfiguration>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_creation_date "CreationDate" String,
    attr_last_update_date "LastUpdateDate" String, attr_state "State" String}
  mod metric_stream
  MetricStreamFilter "metricstreamfilter" (namespace "Namespace" String)
    {metric_names "MetricNames" Vec<String>}
  MetricStreamStatisticsConfiguration "metricstreamstatisticsconfiguration"
    (additional_statistics "AdditionalStatistics" Vec<String>,
    include_metrics "IncludeMetrics" Vec<MetricStreamStatisticsMetric>) {}
  MetricStreamStatisticsMetric "metricstreamstatisticsmetric" (metric_name "MetricName" String,
    namespace "Namespace" String) {}
}

resource! {
  OTelEnrichment OTelEnrichmentRef "AWS::CloudWatch::OTelEnrichment"
    (cfn "cloudwatch-otelenrichment") ()
    {exclude_filters "ExcludeFilters" Vec<o_tel_enrichment::OTelEnrichmentMetricSelector>,
    include_filters "IncludeFilters" Vec<o_tel_enrichment::OTelEnrichmentMetricSelector>}
    {attr_account_id "AccountId" String, attr_status "Status" String}
  mod o_tel_enrichment
  OTelEnrichmentMetricSelector "otelenrichmentmetricselector" (namespace "Namespace" String)
    {metric_names "MetricNames" Vec<String>}
}

resource! {
  OmniDashboard OmniDashboardRef "AWS::CloudWatch::OmniDashboard" (cfn "cloudwatch-omnidashboard")
    (body "Body" String, name "Name" String, space_id "SpaceId" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_dashboard_id "DashboardId" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  ResourceMetricsConfiguration ResourceMetricsConfigurationRef "AWS::CloudWatch::ResourceMetricsConfiguration"
    (cfn "cloudwatch-resourcemetricsconfiguration") (resource_arn "ResourceArn" String as new)
    {metric_selections "MetricSelections" Vec<resource_metrics_configuration::ResourceMetricSelection>}
    {attr_created_at "CreatedAt" String, attr_updated_at "UpdatedAt" String}
  mod resource_metrics_configuration
  ResourceMetricSelection "resourcemetricselection" (include_metrics "IncludeMetrics" Vec<String>)
    {}
}

resource! {
  Space SpaceRef "AWS::CloudWatch::Space" (cfn "cloudwatch-space")
    (data_access_role_arn "DataAccessRoleArn" String as new, domain_id "DomainId" String as new,
    name "Name" String) {agent_core_evaluation_role_arn "AgentCoreEvaluationRoleArn" String as new,
    encryption_configuration "EncryptionConfiguration" space::EncryptionConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_owner_account_id "OwnerAccountId" String, attr_region "Region" String,
    attr_space_id "SpaceId" String, attr_status "Status" String, attr_updated_at "UpdatedAt" String}
  mod space
  EncryptionConfiguration "encryptionconfiguration"
    (encryption_strategy "EncryptionStrategy" String = "AWS_OWNED`, `CUSTOMER_MANAGED")
    {kms_key_arn "KmsKeyArn" String}
}

resource! {
  View ViewRef "AWS::CloudWatch::View" (cfn "cloudwatch-view") (definition "Definition" String)
    {description "Description" String, name "Name" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_type "Type" String,
    attr_updated_at "UpdatedAt" String}
}
