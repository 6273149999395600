// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ObservabilityAdmin`, with the feature `observabilityadmin`.

use crate::define::*;

resource! {
  DatasetIntegration DatasetIntegrationRef "AWS::ObservabilityAdmin::DatasetIntegration"
    (cfn "observabilityadmin-datasetintegration") (role_arn "RoleArn" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  OrganizationCentralizationRule OrganizationCentralizationRuleRef "AWS::ObservabilityAdmin::OrganizationCentralizationRule"
    (cfn "observabilityadmin-organizationcentralizationrule")
    (rule "Rule" organization_centralization_rule::CentralizationRule,
    rule_name "RuleName" String as new) {tags "Tags" Vec<cfn::Tag>} {attr_rule_arn "RuleArn" String}
  mod organization_centralization_rule
  CentralizationRule "centralizationrule" (destination "Destination" CentralizationRuleDestination,
    source "Source" CentralizationRuleSource) {}
  CentralizationRuleDestination "centralizationruledestination" (region "Region" String)
    {account "Account" String,
    destination_logs_configuration "DestinationLogsConfiguration" DestinationLogsConfiguration,
    destination_metrics_configuration "DestinationMetricsConfiguration" DestinationMetricsConfiguration}
  CentralizationRuleSource "centralizationrulesource" (regions "Regions" Vec<String>)
    {scope "Scope" String,
    source_logs_configuration "SourceLogsConfiguration" SourceLogsConfiguration,
    source_metrics_configuration "SourceMetricsConfiguration" SourceMetricsConfiguration}
  DestinationLogsConfiguration "destinationlogsconfiguration" ()
    {backup_configuration "BackupConfiguration" LogsBackupConfiguration,
    log_group_name_configuration "LogGroupNameConfiguration" LogGroupNameConfiguration,
    logs_encryption_configuration "LogsEncryptionConfiguration" LogsEncryptionConfiguration,
    tag_propagation_configuration "TagPropagationConfiguration" TagPropagationConfiguration}
  DestinationMetricsConfiguration "destinationmetricsconfiguration" ()
    {backup_configuration "BackupConfiguration" MetricsBackupConfiguration}
  LogGroupNameConfiguration "loggroupnameconfiguration"
    (log_group_name_pattern "LogGroupNamePattern" String) {}
  LogsBackupConfiguration "logsbackupconfiguration" (region "Region" String)
    {kms_key_arn "KmsKeyArn" String}
  LogsEncryptionConfiguration "logsencryptionconfiguration"
    (encryption_strategy "EncryptionStrategy" String = "CUSTOMER_MANAGED`, `AWS_OWNED")
    {encryption_conflict_resolution_strategy "EncryptionConflictResolutionStrategy" String = "ALLOW`, `SKIP",
    encryption_scope "EncryptionScope" String = "ENCRYPTED_SOURCE_ONLY`, `NEW_DESTINATION_LOG_GROUPS",
    kms_key_arn "KmsKeyArn" String}
  MetricsBackupConfiguration "metricsbackupconfiguration" (region "Region" String) {}
  SourceLogsConfiguration "sourcelogsconfiguration"
    (encrypted_log_group_strategy "EncryptedLogGroupStrategy" String = "ALLOW`, `SKIP")
    {data_source_selection_criteria "DataSourceSelectionCriteria" String,
    log_group_selection_criteria "LogGroupSelectionCriteria" String}
  SourceMetricsConfiguration "sourcemetricsconfiguration" ()
    {metrics_selection_criteria "MetricsSelectionCriteria" String}
  TagPropagationConfiguration "tagpropagationconfiguration"
    (destination_role_arn "DestinationRoleArn" String)
    {tag_conflict_resolution_strategy "TagConflictResolutionStrategy" String = "IN_SYNC`, `ADD_ONLY`, `UPDATE_SYNC"}
}

resource! {
  OrganizationTelemetryRule OrganizationTelemetryRuleRef "AWS::ObservabilityAdmin::OrganizationTelemetryRule"
    (cfn "observabilityadmin-organizationtelemetryrule")
    (rule "Rule" organization_telemetry_rule::TelemetryRule, rule_name "RuleName" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_region_statuses "RegionStatuses" Json,
    attr_rule_arn "RuleArn" String}
  mod organization_telemetry_rule
  ActionCondition "actioncondition" ()
    {action "Action" String = "ALLOW`, `BLOCK`, `COUNT`, `CAPTCHA`, `CHALLENGE`, `EXCLUDED_AS_COUNT"}
  AdvancedEventSelector "advancedeventselector"
    (field_selectors "FieldSelectors" Vec<AdvancedFieldSelector>) {name "Name" String}
  AdvancedFieldSelector "advancedfieldselector" () {ends_with "EndsWith" Vec<String>,
    equals "Equals" Vec<String>, field "Field" String, not_ends_with "NotEndsWith" Vec<String>,
    not_equals "NotEquals" Vec<String>, not_starts_with "NotStartsWith" Vec<String>,
    starts_with "StartsWith" Vec<String>}
  CloudtrailParameters "cloudtrailparameters"
    (advanced_event_selectors "AdvancedEventSelectors" Vec<AdvancedEventSelector>) {}
  Condition "condition" () {action_condition "ActionCondition" ActionCondition,
    label_name_condition "LabelNameCondition" LabelNameCondition}
  ELBLoadBalancerLoggingParameters "elbloadbalancerloggingparameters" ()
    {field_delimiter "FieldDelimiter" String, output_format "OutputFormat" String = "plain`, `json"}
  FieldToMatch "fieldtomatch" () {method "Method" String, query_string "QueryString" String,
    single_header "SingleHeader" SingleHeader, uri_path "UriPath" String}
  Filter "filter" () {behavior "Behavior" String = "KEEP`, `DROP",
    conditions "Conditions" Vec<Condition>,
    requirement "Requirement" String = "MEETS_ALL`, `MEETS_ANY"}
  LabelNameCondition "labelnamecondition" () {label_name "LabelName" String}
  LogDeliveryParameters "logdeliveryparameters" ()
    {log_types "LogTypes" Vec<String> = "SECURITY_FINDING_LOGS`, `S3_SERVER_ACCESS_LOGS`, `ACCESS_LOGS`, `CONNECTION_LOGS`, `ALB_ACCESS_LOGS`, `ALB_CONNECTION_LOGS`, `ALB_HEALTH_CHECK_LOGS"}
  LoggingFilter "loggingfilter" () {default_behavior "DefaultBehavior" String = "KEEP`, `DROP",
    filters "Filters" Vec<Filter>}
  MskMonitoringParameters "mskmonitoringparameters" ()
    {enhanced_monitoring "EnhancedMonitoring" String = "DEFAULT`, `PER_BROKER`, `PER_TOPIC_PER_BROKER`, `PER_TOPIC_PER_PARTITION"}
  SingleHeader "singleheader" (name "Name" String) {}
  TelemetryDestinationConfiguration "telemetrydestinationconfiguration" ()
    {cloudtrail_parameters "CloudtrailParameters" CloudtrailParameters,
    destination_pattern "DestinationPattern" String,
    destination_type "DestinationType" String = "cloud-watch-logs",
    elb_load_balancer_logging_parameters "ELBLoadBalancerLoggingParameters" ELBLoadBalancerLoggingParameters,
    kms_key_arn "KmsKeyArn" String,
    log_delivery_parameters "LogDeliveryParameters" LogDeliveryParameters,
    msk_monitoring_parameters "MskMonitoringParameters" MskMonitoringParameters,
    retention_in_days "RetentionInDays" i64,
    vpc_flow_log_parameters "VPCFlowLogParameters" VPCFlowLogParameters,
    waf_logging_parameters "WAFLoggingParameters" WAFLoggingParameters}
  TelemetryRule "telemetryrule"
    (resource_type "ResourceType" String = "AWS::EC2::VPC`, `AWS::WAFv2::WebACL`, `AWS::CloudTrail`, `AWS::EKS::Cluster`, `AWS::ElasticLoadBalancingV2::LoadBalancer`, `AWS::EC2::Instance`, `AWS::SecurityHub::Hub`, `AWS::SecurityHub::HubV2`, `AWS::S3::Bucket`, `AWS::MSK::Cluster`, `AWS::CloudFront::Distribution`, `AWS::CloudWatch::OTelEnrichment`, `AWS::XRay::TransactionSearchConfig",
    telemetry_type "TelemetryType" String = "Logs`, `Traces`, `Metrics`, `Insights")
    {allow_field_updates "AllowFieldUpdates" bool, all_regions "AllRegions" bool as new,
    destination_configuration "DestinationConfiguration" TelemetryDestinationConfiguration,
    regions "Regions" Vec<String>, scope "Scope" String,
    selection_criteria "SelectionCriteria" String,
    telemetry_source_types "TelemetrySourceTypes" Vec<String> = "VPC_FLOW_LOGS`, `ROUTE53_RESOLVER_QUERY_LOGS`, `EKS_AUDIT_LOGS`, `EKS_AUTHENTICATOR_LOGS`, `EKS_CONTROLLER_MANAGER_LOGS`, `EKS_SCHEDULER_LOGS`, `EKS_API_LOGS"}
  VPCFlowLogParameters "vpcflowlogparameters" () {log_format "LogFormat" String,
    max_aggregation_interval "MaxAggregationInterval" i64, traffic_type "TrafficType" String}
  WAFLoggingParameters "wafloggingparameters" () {logging_filter "LoggingFilter" LoggingFilter,
    log_type "LogType" String = "WAF_LOGS", redacted_fields "RedactedFields" Vec<FieldToMatch>}
}

resource! {
  S3TableIntegration S3TableIntegrationRef "AWS::ObservabilityAdmin::S3TableIntegration"
    (cfn "observabilityadmin-s3tableintegration")
    (encryption "Encryption" s3_table_integration::EncryptionConfig as new,
    role_arn "RoleArn" String as new)
    {log_sources "LogSources" Vec<s3_table_integration::LogSource>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
  mod s3_table_integration
  EncryptionConfig "encryptionconfig"
    (sse_algorithm "SseAlgorithm" String = "AES256`, `aws:kms" as new)
    {kms_key_arn "KmsKeyArn" String as new}
  LogSource "logsource" (name "Name" String, r#type "Type" String) {identifier "Identifier" String}
}

resource! {
  TelemetryEnrichment TelemetryEnrichmentRef "AWS::ObservabilityAdmin::TelemetryEnrichment"
    (cfn "observabilityadmin-telemetryenrichment") (scope "Scope" String = "ACCOUNT" as new) {}
    {attr_status "Status" String}
}

resource! {
  TelemetryPipelines TelemetryPipelinesRef "AWS::ObservabilityAdmin::TelemetryPipelines"
    (cfn "observabilityadmin-telemetrypipelines")
    (configuration "Configuration" telemetry_pipelines::TelemetryPipelineConfiguration)
    {name "Name" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_pipeline "Pipeline" Json, attr_pipeline_identifier "PipelineIdentifier" String,
    attr_status "Status" String, attr_status_reason "StatusReason" Json}
  mod telemetry_pipelines
  TelemetryPipelineConfiguration "telemetrypipelineconfiguration" (body "Body" String) {}
}

resource! {
  TelemetryRule TelemetryRuleRef "AWS::ObservabilityAdmin::TelemetryRule"
    (cfn "observabilityadmin-telemetryrule") (rule "Rule" telemetry_rule::TelemetryRule,
    rule_name "RuleName" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_region_statuses "RegionStatuses" Json, attr_rule_arn "RuleArn" String}
  mod telemetry_rule
  ActionCondition "actioncondition" ()
    {action "Action" String = "ALLOW`, `BLOCK`, `COUNT`, `CAPTCHA`, `CHALLENGE`, `EXCLUDED_AS_COUNT"}
  AdvancedEventSelector "advancedeventselector"
    (field_selectors "FieldSelectors" Vec<AdvancedFieldSelector>) {name "Name" String}
  AdvancedFieldSelector "advancedfieldselector" () {ends_with "EndsWith" Vec<String>,
    equals "Equals" Vec<String>, field "Field" String, not_ends_with "NotEndsWith" Vec<String>,
    not_equals "NotEquals" Vec<String>, not_starts_with "NotStartsWith" Vec<String>,
    starts_with "StartsWith" Vec<String>}
  CloudtrailParameters "cloudtrailparameters"
    (advanced_event_selectors "AdvancedEventSelectors" Vec<AdvancedEventSelector>) {}
  Condition "condition" () {action_condition "ActionCondition" ActionCondition,
    label_name_condition "LabelNameCondition" LabelNameCondition}
  ELBLoadBalancerLoggingParameters "elbloadbalancerloggingparameters" ()
    {field_delimiter "FieldDelimiter" String, output_format "OutputFormat" String = "plain`, `json"}
  FieldToMatch "fieldtomatch" () {method "Method" String, query_string "QueryString" String,
    single_header "SingleHeader" SingleHeader, uri_path "UriPath" String}
  Filter "filter" () {behavior "Behavior" String = "KEEP`, `DROP",
    conditions "Conditions" Vec<Condition>,
    requirement "Requirement" String = "MEETS_ALL`, `MEETS_ANY"}
  LabelNameCondition "labelnamecondition" () {label_name "LabelName" String}
  LogDeliveryParameters "logdeliveryparameters" ()
    {log_types "LogTypes" Vec<String> = "APPLICATION_LOGS`, `USAGE_LOGS`, `SECURITY_FINDING_LOGS`, `S3_SERVER_ACCESS_LOGS`, `ACCESS_LOGS`, `CONNECTION_LOGS`, `ALB_ACCESS_LOGS`, `ALB_CONNECTION_LOGS`, `ALB_HEALTH_CHECK_LOGS"}
  LoggingFilter "loggingfilter" () {default_behavior "DefaultBehavior" String = "KEEP`, `DROP",
    filters "Filters" Vec<Filter>}
  MskMonitoringParameters "mskmonitoringparameters" ()
    {enhanced_monitoring "EnhancedMonitoring" String = "DEFAULT`, `PER_BROKER`, `PER_TOPIC_PER_BROKER`, `PER_TOPIC_PER_PARTITION"}
  SingleHeader "singleheader" (name "Name" String) {}
  TelemetryDestinationConfiguration "telemetrydestinationconfiguration" ()
    {cloudtrail_parameters "CloudtrailParameters" CloudtrailParameters,
    destination_pattern "DestinationPattern" String,
    destination_type "DestinationType" String = "cloud-watch-logs",
    elb_load_balancer_logging_parameters "ELBLoadBalancerLoggingParameters" ELBLoadBalancerLoggingParameters,
    kms_key_arn "KmsKeyArn" String,
    log_delivery_parameters "LogDeliveryParameters" LogDeliveryParameters,
    msk_monitoring_parameters "MskMonitoringParameters" MskMonitoringParameters,
    retention_in_days "RetentionInDays" i64,
    vpc_flow_log_parameters "VPCFlowLogParameters" VPCFlowLogParameters,
    waf_logging_parameters "WAFLoggingParameters" WAFLoggingParameters}
  TelemetryRule "telemetryrule"
    (resource_type "ResourceType" String = "AWS::EC2::VPC`, `AWS::WAFv2::WebACL`, `AWS::CloudTrail`, `AWS::EKS::Cluster`, `AWS::ElasticLoadBalancingV2::LoadBalancer`, `AWS::EC2::Instance`, `AWS::BedrockAgentCore::Runtime`, `AWS::BedrockAgentCore::Browser`, `AWS::BedrockAgentCore::CodeInterpreter`, `AWS::SecurityHub::Hub`, `AWS::SecurityHub::HubV2`, `AWS::S3::Bucket`, `AWS::MSK::Cluster`, `AWS::CloudFront::Distribution`, `AWS::CloudWatch::OTelEnrichment`, `AWS::Bedrock::KnowledgeBase`, `AWS::BedrockAgentCore::Memory`, `AWS::BedrockAgentCore::Gateway`, `AWS::BedrockAgentCore::WorkloadIdentity`, `AWS::BedrockAgentCore::PaymentManager`, `AWS::XRay::TransactionSearchConfig",
    telemetry_type "TelemetryType" String = "Logs`, `Traces`, `Metrics`, `Insights")
    {allow_field_updates "AllowFieldUpdates" bool, all_regions "AllRegions" bool as new,
    destination_configuration "DestinationConfiguration" TelemetryDestinationConfiguration,
    regions "Regions" Vec<String>, selection_criteria "SelectionCriteria" String,
    telemetry_source_types "TelemetrySourceTypes" Vec<String> = "VPC_FLOW_LOGS`, `ROUTE53_RESOLVER_QUERY_LOGS`, `EKS_AUDIT_LOGS`, `EKS_AUTHENTICATOR_LOGS`, `EKS_CONTROLLER_MANAGER_LOGS`, `EKS_SCHEDULER_LOGS`, `EKS_API_LOGS"}
  VPCFlowLogParameters "vpcflowlogparameters" () {log_format "LogFormat" String,
    max_aggregation_interval "MaxAggregationInterval" i64, traffic_type "TrafficType" String}
  WAFLoggingParameters "wafloggingparameters" () {logging_filter "LoggingFilter" LoggingFilter,
    log_type "LogType" String = "WAF_LOGS", redacted_fields "RedactedFields" Vec<FieldToMatch>}
}
