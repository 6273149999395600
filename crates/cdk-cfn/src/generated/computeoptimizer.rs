// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ComputeOptimizer`, with the feature `computeoptimizer`.

use crate::define::*;

resource! {
  AutomationRule AutomationRuleRef "AWS::ComputeOptimizer::AutomationRule"
    (cfn "computeoptimizer-automationrule") (name "Name" String,
    recommended_action_types "RecommendedActionTypes" Vec<String> = "SnapshotAndDeleteUnattachedEbsVolume`, `UpgradeEbsVolumeType",
    rule_type "RuleType" String = "AccountRule`, `OrganizationRule",
    schedule "Schedule" automation_rule::Schedule, status "Status" String = "Active`, `Inactive")
    {criteria "Criteria" automation_rule::Criteria, description "Description" String,
    organization_configuration "OrganizationConfiguration" automation_rule::OrganizationConfiguration,
    priority "Priority" String, tags "Tags" Vec<cfn::Tag>} {attr_account_id "AccountId" String,
    attr_created_timestamp "CreatedTimestamp" String,
    attr_last_updated_timestamp "LastUpdatedTimestamp" String, attr_rule_arn "RuleArn" String,
    attr_rule_id "RuleId" String, attr_rule_revision "RuleRevision" String}
  mod automation_rule
  Criteria "criteria" () {ebs_volume_size_in_gib "EbsVolumeSizeInGib" Vec<IntegerCriteriaCondition>,
    ebs_volume_type "EbsVolumeType" Vec<StringCriteriaCondition>,
    estimated_monthly_savings "EstimatedMonthlySavings" Vec<DoubleCriteriaCondition>,
    look_back_period_in_days "LookBackPeriodInDays" Vec<IntegerCriteriaCondition>,
    region "Region" Vec<StringCriteriaCondition>,
    resource_arn "ResourceArn" Vec<StringCriteriaCondition>,
    resource_tag "ResourceTag" Vec<ResourceTagsCriteriaCondition>,
    restart_needed "RestartNeeded" Vec<StringCriteriaCondition>}
  DoubleCriteriaCondition "doublecriteriacondition" ()
    {comparison "Comparison" String = "StringEquals`, `StringNotEquals`, `StringEqualsIgnoreCase`, `StringNotEqualsIgnoreCase`, `StringLike`, `StringNotLike`, `NumericEquals`, `NumericNotEquals`, `NumericLessThan`, `NumericLessThanEquals`, `NumericGreaterThan`, `NumericGreaterThanEquals",
    values "Values" Vec<f64>}
  IntegerCriteriaCondition "integercriteriacondition" ()
    {comparison "Comparison" String = "StringEquals`, `StringNotEquals`, `StringEqualsIgnoreCase`, `StringNotEqualsIgnoreCase`, `StringLike`, `StringNotLike`, `NumericEquals`, `NumericNotEquals`, `NumericLessThan`, `NumericLessThanEquals`, `NumericGreaterThan`, `NumericGreaterThanEquals",
    values "Values" Vec<i64>}
  OrganizationConfiguration "organizationconfiguration" () {account_ids "AccountIds" Vec<String>,
    excluded_account_ids "ExcludedAccountIds" Vec<String>,
    excluded_organizational_unit_ids "ExcludedOrganizationalUnitIds" Vec<String>,
    organizational_unit_ids "OrganizationalUnitIds" Vec<String>,
    rule_apply_order "RuleApplyOrder" String = "BeforeAccountRules`, `AfterAccountRules"}
  ResourceTagsCriteriaCondition "resourcetagscriteriacondition" ()
    {comparison "Comparison" String = "StringEquals`, `StringNotEquals`, `StringEqualsIgnoreCase`, `StringNotEqualsIgnoreCase`, `StringLike`, `StringNotLike`, `NumericEquals`, `NumericNotEquals`, `NumericLessThan`, `NumericLessThanEquals`, `NumericGreaterThan`, `NumericGreaterThanEquals",
    key "Key" String, values "Values" Vec<String>}
  Schedule "schedule" () {execution_window_in_minutes "ExecutionWindowInMinutes" i64,
    schedule_expression "ScheduleExpression" String,
    schedule_expression_timezone "ScheduleExpressionTimezone" String}
  StringCriteriaCondition "stringcriteriacondition" ()
    {comparison "Comparison" String = "StringEquals`, `StringNotEquals`, `StringEqualsIgnoreCase`, `StringNotEqualsIgnoreCase`, `StringLike`, `StringNotLike`, `NumericEquals`, `NumericNotEquals`, `NumericLessThan`, `NumericLessThanEquals`, `NumericGreaterThan`, `NumericGreaterThanEquals",
    values "Values" Vec<String>}
}
