// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Config`, with the feature `config`.

use crate::define::*;

resource! {
  AggregationAuthorization AggregationAuthorizationRef "AWS::Config::AggregationAuthorization"
    (cfn "config-aggregationauthorization")
    (authorized_account_id "AuthorizedAccountId" String as new,
    authorized_aws_region "AuthorizedAwsRegion" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_aggregation_authorization_arn "AggregationAuthorizationArn" String}
}

resource! {
  ConfigRule ConfigRuleRef "AWS::Config::ConfigRule" (cfn "config-configrule")
    (source "Source" config_rule::Source) {compliance "Compliance" config_rule::Compliance,
    config_rule_name "ConfigRuleName" String as new, description "Description" String,
    evaluation_modes "EvaluationModes" Vec<config_rule::EvaluationModeConfiguration>,
    input_parameters "InputParameters" Json,
    maximum_execution_frequency "MaximumExecutionFrequency" String,
    scope "Scope" config_rule::Scope} {attr_arn "Arn" String,
    attr_compliance_type "Compliance.Type" String, attr_config_rule_id "ConfigRuleId" String}
  mod config_rule
  Compliance "compliance" () {r#type "Type" String}
  CustomPolicyDetails "custompolicydetails" ()
    {enable_debug_log_delivery "EnableDebugLogDelivery" bool, policy_runtime "PolicyRuntime" String,
    policy_text "PolicyText" String}
  EvaluationModeConfiguration "evaluationmodeconfiguration" () {mode "Mode" String}
  Scope "scope" () {compliance_resource_id "ComplianceResourceId" String,
    compliance_resource_types "ComplianceResourceTypes" Vec<String>, tag_key "TagKey" String,
    tag_value "TagValue" String}
  Source "source" (owner "Owner" String)
    {custom_policy_details "CustomPolicyDetails" CustomPolicyDetails,
    source_details "SourceDetails" Vec<SourceDetail>, source_identifier "SourceIdentifier" String}
  SourceDetail "sourcedetail" (event_source "EventSource" String, message_type "MessageType" String)
    {maximum_execution_frequency "MaximumExecutionFrequency" String}
}

resource! {
  ConfigurationAggregator ConfigurationAggregatorRef "AWS::Config::ConfigurationAggregator"
    (cfn "config-configurationaggregator") ()
    {account_aggregation_sources "AccountAggregationSources" Vec<configuration_aggregator::AccountAggregationSource>,
    configuration_aggregator_name "ConfigurationAggregatorName" String as new,
    organization_aggregation_source "OrganizationAggregationSource" configuration_aggregator::OrganizationAggregationSource,
    tags "Tags" Vec<cfn::Tag>}
    {attr_configuration_aggregator_arn "ConfigurationAggregatorArn" String}
  mod configuration_aggregator
  AccountAggregationSource "accountaggregationsource" (account_ids "AccountIds" Vec<String>)
    {all_aws_regions "AllAwsRegions" bool, aws_regions "AwsRegions" Vec<String>}
  OrganizationAggregationSource "organizationaggregationsource" (role_arn "RoleArn" String)
    {all_aws_regions "AllAwsRegions" bool, aws_regions "AwsRegions" Vec<String>}
}

resource! {
  ConfigurationRecorder ConfigurationRecorderRef "AWS::Config::ConfigurationRecorder"
    (cfn "config-configurationrecorder") (role_arn "RoleARN" String) {name "Name" String as new,
    recording_group "RecordingGroup" configuration_recorder::RecordingGroup,
    recording_mode "RecordingMode" configuration_recorder::RecordingMode,
    started_on_create "StartedOnCreate" bool as new} {attr_resource_arn "ResourceARN" String}
  mod configuration_recorder
  ExclusionByResourceTypes "exclusionbyresourcetypes" (resource_types "ResourceTypes" Vec<String>)
    {}
  RecordingGroup "recordinggroup" () {all_supported "AllSupported" bool,
    exclusion_by_resource_types "ExclusionByResourceTypes" ExclusionByResourceTypes,
    include_global_resource_types "IncludeGlobalResourceTypes" bool,
    recording_strategy "RecordingStrategy" RecordingStrategy,
    resource_types "ResourceTypes" Vec<String>}
  RecordingMode "recordingmode" (recording_frequency "RecordingFrequency" String)
    {recording_mode_overrides "RecordingModeOverrides" Vec<RecordingModeOverride>}
  RecordingModeOverride "recordingmodeoverride" (recording_frequency "RecordingFrequency" String,
    resource_types "ResourceTypes" Vec<String>) {description "Description" String}
  RecordingStrategy "recordingstrategy" (use_only "UseOnly" String) {}
}

resource! {
  ConformancePack ConformancePackRef "AWS::Config::ConformancePack" (cfn "config-conformancepack")
    (conformance_pack_name "ConformancePackName" String as new)
    {conformance_pack_input_parameters "ConformancePackInputParameters" Vec<conformance_pack::ConformancePackInputParameter>,
    delivery_s3_bucket "DeliveryS3Bucket" String,
    delivery_s3_key_prefix "DeliveryS3KeyPrefix" String, scope "Scope" conformance_pack::Scope,
    source "Source" conformance_pack::Source as new, tags "Tags" Vec<cfn::Tag>,
    template_body "TemplateBody" String, template_s3_uri "TemplateS3Uri" String,
    template_ssm_document_details "TemplateSSMDocumentDetails" conformance_pack::TemplateSSMDocumentDetails}
    {attr_conformance_pack_arn "ConformancePackArn" String, attr_type "Type" String}
  mod conformance_pack
  ConformancePackInputParameter "conformancepackinputparameter"
    (parameter_name "ParameterName" String, parameter_value "ParameterValue" String) {}
  Scope "scope" (tag_key "TagKey" String) {tag_value "TagValue" String}
  Source "source" (source_identifier "SourceIdentifier" String as new) {}
  TemplateSSMDocumentDetails "templatessmdocumentdetails" () {document_name "DocumentName" String,
    document_version "DocumentVersion" String}
}

resource! {
  Connector ConnectorRef "AWS::Config::Connector" (cfn "config-connector")
    (connector_configuration "ConnectorConfiguration" connector::ConnectorConfiguration as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_name "Name" String}
  mod connector
  AzureConnectorConfiguration "azureconnectorconfiguration"
    (client_identifier "ClientIdentifier" String as new,
    tenant_identifier "TenantIdentifier" String as new) {}
  ConnectorConfiguration "connectorconfiguration" ()
    {azure "Azure" AzureConnectorConfiguration as new, gcp "Gcp" GcpConnectorConfiguration as new}
  GcpConnectorConfiguration "gcpconnectorconfiguration"
    (service_account_email "ServiceAccountEmail" String as new,
    workload_identity_pool_provider "WorkloadIdentityPoolProvider" String as new)
    {gcp_organization_id "GcpOrganizationId" String as new}
}

resource! {
  DeliveryChannel DeliveryChannelRef "AWS::Config::DeliveryChannel" (cfn "config-deliverychannel")
    (s3_bucket_name "S3BucketName" String)
    {config_snapshot_delivery_properties "ConfigSnapshotDeliveryProperties" delivery_channel::ConfigSnapshotDeliveryProperties,
    name "Name" String as new, s3_key_prefix "S3KeyPrefix" String,
    s3_kms_key_arn "S3KmsKeyArn" String, sns_topic_arn "SnsTopicARN" String} {}
  mod delivery_channel
  ConfigSnapshotDeliveryProperties "configsnapshotdeliveryproperties" ()
    {delivery_frequency "DeliveryFrequency" String = "One_Hour`, `Three_Hours`, `Six_Hours`, `Twelve_Hours`, `TwentyFour_Hours"}
}

resource! {
  OrganizationConfigRule OrganizationConfigRuleRef "AWS::Config::OrganizationConfigRule"
    (cfn "config-organizationconfigrule")
    (organization_config_rule_name "OrganizationConfigRuleName" String as new)
    {excluded_accounts "ExcludedAccounts" Vec<String>,
    organization_custom_policy_rule_metadata "OrganizationCustomPolicyRuleMetadata" organization_config_rule::OrganizationCustomPolicyRuleMetadata,
    organization_custom_rule_metadata "OrganizationCustomRuleMetadata" organization_config_rule::OrganizationCustomRuleMetadata,
    organization_managed_rule_metadata "OrganizationManagedRuleMetadata" organization_config_rule::OrganizationManagedRuleMetadata}
    {attr_organization_config_rule_arn "OrganizationConfigRuleArn" String}
  mod organization_config_rule
  OrganizationCustomPolicyRuleMetadata "organizationcustompolicyrulemetadata"
    (policy_text "PolicyText" String, runtime "Runtime" String)
    {debug_log_delivery_accounts "DebugLogDeliveryAccounts" Vec<String>,
    description "Description" String, input_parameters "InputParameters" String,
    maximum_execution_frequency "MaximumExecutionFrequency" String,
    organization_config_rule_trigger_types "OrganizationConfigRuleTriggerTypes" Vec<String>,
    resource_id_scope "ResourceIdScope" String,
    resource_types_scope "ResourceTypesScope" Vec<String>, tag_key_scope "TagKeyScope" String,
    tag_value_scope "TagValueScope" String}
  OrganizationCustomRuleMetadata "organizationcustomrulemetadata"
    (lambda_function_arn "LambdaFunctionArn" String,
    organization_config_rule_trigger_types "OrganizationConfigRuleTriggerTypes" Vec<String>)
    {description "Description" String, input_parameters "InputParameters" String,
    maximum_execution_frequency "MaximumExecutionFrequency" String,
    resource_id_scope "ResourceIdScope" String,
    resource_types_scope "ResourceTypesScope" Vec<String>, tag_key_scope "TagKeyScope" String,
    tag_value_scope "TagValueScope" String}
  OrganizationManagedRuleMetadata "organizationmanagedrulemetadata"
    (rule_identifier "RuleIdentifier" String) {description "Description" String,
    input_parameters "InputParameters" String,
    maximum_execution_frequency "MaximumExecutionFrequency" String,
    resource_id_scope "ResourceIdScope" String,
    resource_types_scope "ResourceTypesScope" Vec<String>, tag_key_scope "TagKeyScope" String,
    tag_value_scope "TagValueScope" String}
}

resource! {
  OrganizationConformancePack OrganizationConformancePackRef "AWS::Config::OrganizationConformancePack"
    (cfn "config-organizationconformancepack")
    (organization_conformance_pack_name "OrganizationConformancePackName" String as new)
    {conformance_pack_input_parameters "ConformancePackInputParameters" Vec<organization_conformance_pack::ConformancePackInputParameter>,
    delivery_s3_bucket "DeliveryS3Bucket" String,
    delivery_s3_key_prefix "DeliveryS3KeyPrefix" String,
    excluded_accounts "ExcludedAccounts" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    template_body "TemplateBody" String, template_s3_uri "TemplateS3Uri" String}
    {attr_organization_conformance_pack_arn "OrganizationConformancePackArn" String}
  mod organization_conformance_pack
  ConformancePackInputParameter "conformancepackinputparameter"
    (parameter_name "ParameterName" String, parameter_value "ParameterValue" String) {}
}

resource! {
  RemediationConfiguration RemediationConfigurationRef "AWS::Config::RemediationConfiguration"
    (cfn "config-remediationconfiguration") (config_rule_name "ConfigRuleName" String as new,
    target_id "TargetId" String, target_type "TargetType" String) {automatic "Automatic" bool,
    execution_controls "ExecutionControls" remediation_configuration::ExecutionControls,
    maximum_automatic_attempts "MaximumAutomaticAttempts" i64,
    parameters "Parameters" Dict<remediation_configuration::RemediationParameterValue>,
    resource_type "ResourceType" String, retry_attempt_seconds "RetryAttemptSeconds" i64,
    target_version "TargetVersion" String} {}
  mod remediation_configuration
  ExecutionControls "executioncontrols" () {ssm_controls "SsmControls" SsmControls}
  RemediationParameterValue "remediationparametervalue" ()
    {resource_value "ResourceValue" ResourceValue, static_value "StaticValue" StaticValue}
  ResourceValue "resourcevalue" () {value "Value" String}
  SsmControls "ssmcontrols" ()
    {concurrent_execution_rate_percentage "ConcurrentExecutionRatePercentage" i64,
    error_percentage "ErrorPercentage" i64}
  StaticValue "staticvalue" () {value "Value" Vec<String>, values "Values" Vec<String>}
}

resource! {
  StoredQuery StoredQueryRef "AWS::Config::StoredQuery" (cfn "config-storedquery")
    (query_expression "QueryExpression" String, query_name "QueryName" String as new)
    {query_description "QueryDescription" String, tags "Tags" Vec<cfn::Tag>}
    {attr_query_arn "QueryArn" String, attr_query_id "QueryId" String}
}
