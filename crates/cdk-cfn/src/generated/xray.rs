// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::XRay`, with the feature `xray`.

use crate::define::*;

resource! {
  Group GroupRef "AWS::XRay::Group" (cfn "xray-group") (group_name "GroupName" String)
    {filter_expression "FilterExpression" String,
    insights_configuration "InsightsConfiguration" group::InsightsConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_group_arn "GroupARN" String}
  mod group
  InsightsConfiguration "insightsconfiguration" () {insights_enabled "InsightsEnabled" bool,
    notifications_enabled "NotificationsEnabled" bool}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::XRay::ResourcePolicy" (cfn "xray-resourcepolicy")
    (policy_document "PolicyDocument" String, policy_name "PolicyName" String as new)
    {bypass_policy_lockout_check "BypassPolicyLockoutCheck" bool} {}
}

resource! {
  SamplingRule SamplingRuleRef "AWS::XRay::SamplingRule" (cfn "xray-samplingrule") ()
    {rule_name "RuleName" String, sampling_rule "SamplingRule" sampling_rule::SamplingRule,
    sampling_rule_record "SamplingRuleRecord" sampling_rule::SamplingRuleRecord,
    sampling_rule_update "SamplingRuleUpdate" sampling_rule::SamplingRuleUpdate,
    tags "Tags" Vec<cfn::Tag>} {attr_rule_arn "RuleARN" String}
  mod sampling_rule
  SamplingRateBoost "samplingrateboost" (cooldown_window_minutes "CooldownWindowMinutes" i64,
    max_rate "MaxRate" f64) {}
  SamplingRule "samplingrule" (fixed_rate "FixedRate" f64, host "Host" String,
    http_method "HTTPMethod" String, priority "Priority" i64, reservoir_size "ReservoirSize" i64,
    resource_arn "ResourceARN" String, service_name "ServiceName" String,
    service_type "ServiceType" String, url_path "URLPath" String)
    {attributes "Attributes" Dict<String>, rule_arn "RuleARN" String, rule_name "RuleName" String,
    sampling_rate_boost "SamplingRateBoost" SamplingRateBoost, version "Version" i64 as new}
  SamplingRuleRecord "samplingrulerecord" () {created_at "CreatedAt" String,
    modified_at "ModifiedAt" String, sampling_rule "SamplingRule" SamplingRule}
  SamplingRuleUpdate "samplingruleupdate" () {attributes "Attributes" Dict<String>,
    fixed_rate "FixedRate" f64, host "Host" String, http_method "HTTPMethod" String,
    priority "Priority" i64, reservoir_size "ReservoirSize" i64, resource_arn "ResourceARN" String,
    rule_arn "RuleARN" String, rule_name "RuleName" String,
    sampling_rate_boost "SamplingRateBoost" SamplingRateBoost, service_name "ServiceName" String,
    service_type "ServiceType" String, url_path "URLPath" String}
}

resource! {
  TransactionSearchConfig TransactionSearchConfigRef "AWS::XRay::TransactionSearchConfig"
    (cfn "xray-transactionsearchconfig") ()
    {cloud_watch_logs_configuration "CloudWatchLogsConfiguration" transaction_search_config::CloudWatchLogsConfiguration as new,
    indexing_percentage "IndexingPercentage" f64} {attr_account_id "AccountId" String}
  mod transaction_search_config
  CloudWatchLogsConfiguration "cloudwatchlogsconfiguration" ()
    {spans_log_group_kms_key_id "SpansLogGroupKmsKeyId" String as new}
}
