// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Config`, with the feature `config`.

use crate::cfn::define::*;

resource! {
  AggregationAuthorization AggregationAuthorizationRef "AWS::Config::AggregationAuthorization"
    (authorized_account_id "AuthorizedAccountId" String,
    authorized_aws_region "AuthorizedAwsRegion" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_aggregation_authorization_arn "AggregationAuthorizationArn" String}
}

resource! {
  ConfigRule ConfigRuleRef "AWS::Config::ConfigRule" (source "Source" config_rule::Source)
    {compliance "Compliance" config_rule::Compliance, config_rule_name "ConfigRuleName" String,
    description "Description" String,
    evaluation_modes "EvaluationModes" Vec<config_rule::EvaluationModeConfiguration>,
    input_parameters "InputParameters" Json,
    maximum_execution_frequency "MaximumExecutionFrequency" String,
    scope "Scope" config_rule::Scope} {attr_arn "Arn" String,
    attr_compliance_type "Compliance.Type" String, attr_config_rule_id "ConfigRuleId" String}
}
shapes! { config_rule "AWS::Config::ConfigRule"
  Compliance () {r#type "Type" String}
  CustomPolicyDetails () {enable_debug_log_delivery "EnableDebugLogDelivery" bool,
    policy_runtime "PolicyRuntime" String, policy_text "PolicyText" String}
  EvaluationModeConfiguration () {mode "Mode" String}
  Scope () {compliance_resource_id "ComplianceResourceId" String,
    compliance_resource_types "ComplianceResourceTypes" Vec<String>, tag_key "TagKey" String,
    tag_value "TagValue" String}
  Source (owner "Owner" String) {custom_policy_details "CustomPolicyDetails" CustomPolicyDetails,
    source_details "SourceDetails" Vec<SourceDetail>, source_identifier "SourceIdentifier" String}
  SourceDetail (event_source "EventSource" String, message_type "MessageType" String)
    {maximum_execution_frequency "MaximumExecutionFrequency" String}
}

resource! {
  ConfigurationAggregator ConfigurationAggregatorRef "AWS::Config::ConfigurationAggregator" ()
    {account_aggregation_sources "AccountAggregationSources" Vec<configuration_aggregator::AccountAggregationSource>,
    configuration_aggregator_name "ConfigurationAggregatorName" String,
    organization_aggregation_source "OrganizationAggregationSource" configuration_aggregator::OrganizationAggregationSource,
    tags "Tags" Vec<cfn::Tag>}
    {attr_configuration_aggregator_arn "ConfigurationAggregatorArn" String}
}
shapes! { configuration_aggregator "AWS::Config::ConfigurationAggregator"
  AccountAggregationSource (account_ids "AccountIds" Vec<String>)
    {all_aws_regions "AllAwsRegions" bool, aws_regions "AwsRegions" Vec<String>}
  OrganizationAggregationSource (role_arn "RoleArn" String) {all_aws_regions "AllAwsRegions" bool,
    aws_regions "AwsRegions" Vec<String>}
}

resource! {
  ConfigurationRecorder ConfigurationRecorderRef "AWS::Config::ConfigurationRecorder"
    (role_arn "RoleARN" String) {name "Name" String,
    recording_group "RecordingGroup" configuration_recorder::RecordingGroup,
    recording_mode "RecordingMode" configuration_recorder::RecordingMode,
    started_on_create "StartedOnCreate" bool} {attr_resource_arn "ResourceARN" String}
}
shapes! { configuration_recorder "AWS::Config::ConfigurationRecorder"
  ExclusionByResourceTypes (resource_types "ResourceTypes" Vec<String>) {}
  RecordingGroup () {all_supported "AllSupported" bool,
    exclusion_by_resource_types "ExclusionByResourceTypes" ExclusionByResourceTypes,
    include_global_resource_types "IncludeGlobalResourceTypes" bool,
    recording_strategy "RecordingStrategy" RecordingStrategy,
    resource_types "ResourceTypes" Vec<String>}
  RecordingMode (recording_frequency "RecordingFrequency" String)
    {recording_mode_overrides "RecordingModeOverrides" Vec<RecordingModeOverride>}
  RecordingModeOverride (recording_frequency "RecordingFrequency" String,
    resource_types "ResourceTypes" Vec<String>) {description "Description" String}
  RecordingStrategy (use_only "UseOnly" String) {}
}

resource! {
  ConformancePack ConformancePackRef "AWS::Config::ConformancePack"
    (conformance_pack_name "ConformancePackName" String)
    {conformance_pack_input_parameters "ConformancePackInputParameters" Vec<conformance_pack::ConformancePackInputParameter>,
    delivery_s3_bucket "DeliveryS3Bucket" String,
    delivery_s3_key_prefix "DeliveryS3KeyPrefix" String, scope "Scope" conformance_pack::Scope,
    source "Source" conformance_pack::Source, tags "Tags" Vec<cfn::Tag>,
    template_body "TemplateBody" String, template_s3_uri "TemplateS3Uri" String,
    template_ssm_document_details "TemplateSSMDocumentDetails" conformance_pack::TemplateSSMDocumentDetails}
    {attr_conformance_pack_arn "ConformancePackArn" String, attr_type "Type" String}
}
shapes! { conformance_pack "AWS::Config::ConformancePack"
  ConformancePackInputParameter (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
  Scope (tag_key "TagKey" String) {tag_value "TagValue" String}
  Source (source_identifier "SourceIdentifier" String) {}
  TemplateSSMDocumentDetails () {document_name "DocumentName" String,
    document_version "DocumentVersion" String}
}

resource! {
  Connector ConnectorRef "AWS::Config::Connector"
    (connector_configuration "ConnectorConfiguration" connector::ConnectorConfiguration)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_name "Name" String}
}
shapes! { connector "AWS::Config::Connector"
  AzureConnectorConfiguration (client_identifier "ClientIdentifier" String,
    tenant_identifier "TenantIdentifier" String) {}
  ConnectorConfiguration () {azure "Azure" AzureConnectorConfiguration,
    gcp "Gcp" GcpConnectorConfiguration}
  GcpConnectorConfiguration (service_account_email "ServiceAccountEmail" String,
    workload_identity_pool_provider "WorkloadIdentityPoolProvider" String)
    {gcp_organization_id "GcpOrganizationId" String}
}

resource! {
  DeliveryChannel DeliveryChannelRef "AWS::Config::DeliveryChannel"
    (s3_bucket_name "S3BucketName" String)
    {config_snapshot_delivery_properties "ConfigSnapshotDeliveryProperties" delivery_channel::ConfigSnapshotDeliveryProperties,
    name "Name" String, s3_key_prefix "S3KeyPrefix" String, s3_kms_key_arn "S3KmsKeyArn" String,
    sns_topic_arn "SnsTopicARN" String} {}
}
shapes! { delivery_channel "AWS::Config::DeliveryChannel"
  ConfigSnapshotDeliveryProperties () {delivery_frequency "DeliveryFrequency" String}
}

resource! {
  OrganizationConfigRule OrganizationConfigRuleRef "AWS::Config::OrganizationConfigRule"
    (organization_config_rule_name "OrganizationConfigRuleName" String)
    {excluded_accounts "ExcludedAccounts" Vec<String>,
    organization_custom_policy_rule_metadata "OrganizationCustomPolicyRuleMetadata" organization_config_rule::OrganizationCustomPolicyRuleMetadata,
    organization_custom_rule_metadata "OrganizationCustomRuleMetadata" organization_config_rule::OrganizationCustomRuleMetadata,
    organization_managed_rule_metadata "OrganizationManagedRuleMetadata" organization_config_rule::OrganizationManagedRuleMetadata}
    {attr_organization_config_rule_arn "OrganizationConfigRuleArn" String}
}
shapes! { organization_config_rule "AWS::Config::OrganizationConfigRule"
  OrganizationCustomPolicyRuleMetadata (policy_text "PolicyText" String, runtime "Runtime" String)
    {debug_log_delivery_accounts "DebugLogDeliveryAccounts" Vec<String>,
    description "Description" String, input_parameters "InputParameters" String,
    maximum_execution_frequency "MaximumExecutionFrequency" String,
    organization_config_rule_trigger_types "OrganizationConfigRuleTriggerTypes" Vec<String>,
    resource_id_scope "ResourceIdScope" String,
    resource_types_scope "ResourceTypesScope" Vec<String>, tag_key_scope "TagKeyScope" String,
    tag_value_scope "TagValueScope" String}
  OrganizationCustomRuleMetadata (lambda_function_arn "LambdaFunctionArn" String,
    organization_config_rule_trigger_types "OrganizationConfigRuleTriggerTypes" Vec<String>)
    {description "Description" String, input_parameters "InputParameters" String,
    maximum_execution_frequency "MaximumExecutionFrequency" String,
    resource_id_scope "ResourceIdScope" String,
    resource_types_scope "ResourceTypesScope" Vec<String>, tag_key_scope "TagKeyScope" String,
    tag_value_scope "TagValueScope" String}
  OrganizationManagedRuleMetadata (rule_identifier "RuleIdentifier" String)
    {description "Description" String, input_parameters "InputParameters" String,
    maximum_execution_frequency "MaximumExecutionFrequency" String,
    resource_id_scope "ResourceIdScope" String,
    resource_types_scope "ResourceTypesScope" Vec<String>, tag_key_scope "TagKeyScope" String,
    tag_value_scope "TagValueScope" String}
}

resource! {
  OrganizationConformancePack OrganizationConformancePackRef "AWS::Config::OrganizationConformancePack"
    (organization_conformance_pack_name "OrganizationConformancePackName" String)
    {conformance_pack_input_parameters "ConformancePackInputParameters" Vec<organization_conformance_pack::ConformancePackInputParameter>,
    delivery_s3_bucket "DeliveryS3Bucket" String,
    delivery_s3_key_prefix "DeliveryS3KeyPrefix" String,
    excluded_accounts "ExcludedAccounts" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    template_body "TemplateBody" String, template_s3_uri "TemplateS3Uri" String}
    {attr_organization_conformance_pack_arn "OrganizationConformancePackArn" String}
}
shapes! { organization_conformance_pack "AWS::Config::OrganizationConformancePack"
  ConformancePackInputParameter (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
}

resource! {
  RemediationConfiguration RemediationConfigurationRef "AWS::Config::RemediationConfiguration"
    (config_rule_name "ConfigRuleName" String, target_id "TargetId" String,
    target_type "TargetType" String) {automatic "Automatic" bool,
    execution_controls "ExecutionControls" remediation_configuration::ExecutionControls,
    maximum_automatic_attempts "MaximumAutomaticAttempts" i64,
    parameters "Parameters" Dict<remediation_configuration::RemediationParameterValue>,
    resource_type "ResourceType" String, retry_attempt_seconds "RetryAttemptSeconds" i64,
    target_version "TargetVersion" String} {}
}
shapes! { remediation_configuration "AWS::Config::RemediationConfiguration"
  ExecutionControls () {ssm_controls "SsmControls" SsmControls}
  RemediationParameterValue () {resource_value "ResourceValue" ResourceValue,
    static_value "StaticValue" StaticValue}
  ResourceValue () {value "Value" String}
  SsmControls () {concurrent_execution_rate_percentage "ConcurrentExecutionRatePercentage" i64,
    error_percentage "ErrorPercentage" i64}
  StaticValue () {value "Value" Vec<String>, values "Values" Vec<String>}
}

resource! {
  StoredQuery StoredQueryRef "AWS::Config::StoredQuery" (query_expression "QueryExpression" String,
    query_name "QueryName" String) {query_description "QueryDescription" String,
    tags "Tags" Vec<cfn::Tag>} {attr_query_arn "QueryArn" String, attr_query_id "QueryId" String}
}
