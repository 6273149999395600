// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ObservabilityAdmin`, with the feature `observabilityadmin`.

use crate::cfn::define::*;

resource! {
  DatasetIntegration DatasetIntegrationRef "AWS::ObservabilityAdmin::DatasetIntegration"
    (role_arn "RoleArn" String) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  OrganizationCentralizationRule OrganizationCentralizationRuleRef "AWS::ObservabilityAdmin::OrganizationCentralizationRule"
    (rule "Rule" organization_centralization_rule::CentralizationRule, rule_name "RuleName" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_rule_arn "RuleArn" String}
}
shapes! { organization_centralization_rule "AWS::ObservabilityAdmin::OrganizationCentralizationRule"
  CentralizationRule (destination "Destination" CentralizationRuleDestination,
    source "Source" CentralizationRuleSource) {}
  CentralizationRuleDestination (region "Region" String) {account "Account" String,
    destination_logs_configuration "DestinationLogsConfiguration" DestinationLogsConfiguration,
    destination_metrics_configuration "DestinationMetricsConfiguration" DestinationMetricsConfiguration}
  CentralizationRuleSource (regions "Regions" Vec<String>) {scope "Scope" String,
    source_logs_configuration "SourceLogsConfiguration" SourceLogsConfiguration,
    source_metrics_configuration "SourceMetricsConfiguration" SourceMetricsConfiguration}
  DestinationLogsConfiguration ()
    {backup_configuration "BackupConfiguration" LogsBackupConfiguration,
    log_group_name_configuration "LogGroupNameConfiguration" LogGroupNameConfiguration,
    logs_encryption_configuration "LogsEncryptionConfiguration" LogsEncryptionConfiguration,
    tag_propagation_configuration "TagPropagationConfiguration" TagPropagationConfiguration}
  DestinationMetricsConfiguration ()
    {backup_configuration "BackupConfiguration" MetricsBackupConfiguration}
  LogGroupNameConfiguration (log_group_name_pattern "LogGroupNamePattern" String) {}
  LogsBackupConfiguration (region "Region" String) {kms_key_arn "KmsKeyArn" String}
  LogsEncryptionConfiguration (encryption_strategy "EncryptionStrategy" String)
    {encryption_conflict_resolution_strategy "EncryptionConflictResolutionStrategy" String,
    encryption_scope "EncryptionScope" String, kms_key_arn "KmsKeyArn" String}
  MetricsBackupConfiguration (region "Region" String) {}
  SourceLogsConfiguration (encrypted_log_group_strategy "EncryptedLogGroupStrategy" String)
    {data_source_selection_criteria "DataSourceSelectionCriteria" String,
    log_group_selection_criteria "LogGroupSelectionCriteria" String}
  SourceMetricsConfiguration () {metrics_selection_criteria "MetricsSelectionCriteria" String}
  TagPropagationConfiguration (destination_role_arn "DestinationRoleArn" String)
    {tag_conflict_resolution_strategy "TagConflictResolutionStrategy" String}
}

resource! {
  OrganizationTelemetryRule OrganizationTelemetryRuleRef "AWS::ObservabilityAdmin::OrganizationTelemetryRule"
    (rule "Rule" organization_telemetry_rule::TelemetryRule, rule_name "RuleName" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_region_statuses "RegionStatuses" Json,
    attr_rule_arn "RuleArn" String}
}
shapes! { organization_telemetry_rule "AWS::ObservabilityAdmin::OrganizationTelemetryRule"
  ActionCondition () {action "Action" String}
  AdvancedEventSelector (field_selectors "FieldSelectors" Vec<AdvancedFieldSelector>)
    {name "Name" String}
  AdvancedFieldSelector () {ends_with "EndsWith" Vec<String>, equals "Equals" Vec<String>,
    field "Field" String, not_ends_with "NotEndsWith" Vec<String>,
    not_equals "NotEquals" Vec<String>, not_starts_with "NotStartsWith" Vec<String>,
    starts_with "StartsWith" Vec<String>}
  CloudtrailParameters
    (advanced_event_selectors "AdvancedEventSelectors" Vec<AdvancedEventSelector>) {}
  Condition () {action_condition "ActionCondition" ActionCondition,
    label_name_condition "LabelNameCondition" LabelNameCondition}
  ELBLoadBalancerLoggingParameters () {field_delimiter "FieldDelimiter" String,
    output_format "OutputFormat" String}
  FieldToMatch () {method "Method" String, query_string "QueryString" String,
    single_header "SingleHeader" SingleHeader, uri_path "UriPath" String}
  Filter () {behavior "Behavior" String, conditions "Conditions" Vec<Condition>,
    requirement "Requirement" String}
  LabelNameCondition () {label_name "LabelName" String}
  LogDeliveryParameters () {log_types "LogTypes" Vec<String>}
  LoggingFilter () {default_behavior "DefaultBehavior" String, filters "Filters" Vec<Filter>}
  MskMonitoringParameters () {enhanced_monitoring "EnhancedMonitoring" String}
  SingleHeader (name "Name" String) {}
  TelemetryDestinationConfiguration ()
    {cloudtrail_parameters "CloudtrailParameters" CloudtrailParameters,
    destination_pattern "DestinationPattern" String, destination_type "DestinationType" String,
    elb_load_balancer_logging_parameters "ELBLoadBalancerLoggingParameters" ELBLoadBalancerLoggingParameters,
    kms_key_arn "KmsKeyArn" String,
    log_delivery_parameters "LogDeliveryParameters" LogDeliveryParameters,
    msk_monitoring_parameters "MskMonitoringParameters" MskMonitoringParameters,
    retention_in_days "RetentionInDays" i64,
    vpc_flow_log_parameters "VPCFlowLogParameters" VPCFlowLogParameters,
    waf_logging_parameters "WAFLoggingParameters" WAFLoggingParameters}
  TelemetryRule (resource_type "ResourceType" String, telemetry_type "TelemetryType" String)
    {allow_field_updates "AllowFieldUpdates" bool, all_regions "AllRegions" bool,
    destination_configuration "DestinationConfiguration" TelemetryDestinationConfiguration,
    regions "Regions" Vec<String>, scope "Scope" String,
    selection_criteria "SelectionCriteria" String,
    telemetry_source_types "TelemetrySourceTypes" Vec<String>}
  VPCFlowLogParameters () {log_format "LogFormat" String,
    max_aggregation_interval "MaxAggregationInterval" i64, traffic_type "TrafficType" String}
  WAFLoggingParameters () {logging_filter "LoggingFilter" LoggingFilter, log_type "LogType" String,
    redacted_fields "RedactedFields" Vec<FieldToMatch>}
}

resource! {
  S3TableIntegration S3TableIntegrationRef "AWS::ObservabilityAdmin::S3TableIntegration"
    (encryption "Encryption" s3_table_integration::EncryptionConfig, role_arn "RoleArn" String)
    {log_sources "LogSources" Vec<s3_table_integration::LogSource>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}
shapes! { s3_table_integration "AWS::ObservabilityAdmin::S3TableIntegration"
  EncryptionConfig (sse_algorithm "SseAlgorithm" String) {kms_key_arn "KmsKeyArn" String}
  LogSource (name "Name" String, r#type "Type" String) {identifier "Identifier" String}
}

resource! {
  TelemetryEnrichment TelemetryEnrichmentRef "AWS::ObservabilityAdmin::TelemetryEnrichment"
    (scope "Scope" String) {} {attr_status "Status" String}
}

resource! {
  TelemetryPipelines TelemetryPipelinesRef "AWS::ObservabilityAdmin::TelemetryPipelines"
    (configuration "Configuration" telemetry_pipelines::TelemetryPipelineConfiguration)
    {name "Name" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_pipeline "Pipeline" Json, attr_pipeline_identifier "PipelineIdentifier" String,
    attr_status "Status" String, attr_status_reason "StatusReason" Json}
}
shapes! { telemetry_pipelines "AWS::ObservabilityAdmin::TelemetryPipelines"
  TelemetryPipelineConfiguration (body "Body" String) {}
}

resource! {
  TelemetryRule TelemetryRuleRef "AWS::ObservabilityAdmin::TelemetryRule"
    (rule "Rule" telemetry_rule::TelemetryRule, rule_name "RuleName" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_region_statuses "RegionStatuses" Json,
    attr_rule_arn "RuleArn" String}
}
shapes! { telemetry_rule "AWS::ObservabilityAdmin::TelemetryRule"
  ActionCondition () {action "Action" String}
  AdvancedEventSelector (field_selectors "FieldSelectors" Vec<AdvancedFieldSelector>)
    {name "Name" String}
  AdvancedFieldSelector () {ends_with "EndsWith" Vec<String>, equals "Equals" Vec<String>,
    field "Field" String, not_ends_with "NotEndsWith" Vec<String>,
    not_equals "NotEquals" Vec<String>, not_starts_with "NotStartsWith" Vec<String>,
    starts_with "StartsWith" Vec<String>}
  CloudtrailParameters
    (advanced_event_selectors "AdvancedEventSelectors" Vec<AdvancedEventSelector>) {}
  Condition () {action_condition "ActionCondition" ActionCondition,
    label_name_condition "LabelNameCondition" LabelNameCondition}
  ELBLoadBalancerLoggingParameters () {field_delimiter "FieldDelimiter" String,
    output_format "OutputFormat" String}
  FieldToMatch () {method "Method" String, query_string "QueryString" String,
    single_header "SingleHeader" SingleHeader, uri_path "UriPath" String}
  Filter () {behavior "Behavior" String, conditions "Conditions" Vec<Condition>,
    requirement "Requirement" String}
  LabelNameCondition () {label_name "LabelName" String}
  LogDeliveryParameters () {log_types "LogTypes" Vec<String>}
  LoggingFilter () {default_behavior "DefaultBehavior" String, filters "Filters" Vec<Filter>}
  MskMonitoringParameters () {enhanced_monitoring "EnhancedMonitoring" String}
  SingleHeader (name "Name" String) {}
  TelemetryDestinationConfiguration ()
    {cloudtrail_parameters "CloudtrailParameters" CloudtrailParameters,
    destination_pattern "DestinationPattern" String, destination_type "DestinationType" String,
    elb_load_balancer_logging_parameters "ELBLoadBalancerLoggingParameters" ELBLoadBalancerLoggingParameters,
    kms_key_arn "KmsKeyArn" String,
    log_delivery_parameters "LogDeliveryParameters" LogDeliveryParameters,
    msk_monitoring_parameters "MskMonitoringParameters" MskMonitoringParameters,
    retention_in_days "RetentionInDays" i64,
    vpc_flow_log_parameters "VPCFlowLogParameters" VPCFlowLogParameters,
    waf_logging_parameters "WAFLoggingParameters" WAFLoggingParameters}
  TelemetryRule (resource_type "ResourceType" String, telemetry_type "TelemetryType" String)
    {allow_field_updates "AllowFieldUpdates" bool, all_regions "AllRegions" bool,
    destination_configuration "DestinationConfiguration" TelemetryDestinationConfiguration,
    regions "Regions" Vec<String>, selection_criteria "SelectionCriteria" String,
    telemetry_source_types "TelemetrySourceTypes" Vec<String>}
  VPCFlowLogParameters () {log_format "LogFormat" String,
    max_aggregation_interval "MaxAggregationInterval" i64, traffic_type "TrafficType" String}
  WAFLoggingParameters () {logging_filter "LoggingFilter" LoggingFilter, log_type "LogType" String,
    redacted_fields "RedactedFields" Vec<FieldToMatch>}
}
