// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ComputeOptimizer`, with the feature `computeoptimizer`.

use crate::cfn::define::*;

resource! {
  AutomationRule AutomationRuleRef "AWS::ComputeOptimizer::AutomationRule" (name "Name" String,
    recommended_action_types "RecommendedActionTypes" Vec<String>, rule_type "RuleType" String,
    schedule "Schedule" automation_rule::Schedule, status "Status" String)
    {criteria "Criteria" automation_rule::Criteria, description "Description" String,
    organization_configuration "OrganizationConfiguration" automation_rule::OrganizationConfiguration,
    priority "Priority" String, tags "Tags" Vec<cfn::Tag>} {attr_account_id "AccountId" String,
    attr_created_timestamp "CreatedTimestamp" String,
    attr_last_updated_timestamp "LastUpdatedTimestamp" String, attr_rule_arn "RuleArn" String,
    attr_rule_id "RuleId" String, attr_rule_revision "RuleRevision" String}
}
shapes! { automation_rule "AWS::ComputeOptimizer::AutomationRule"
  Criteria () {ebs_volume_size_in_gib "EbsVolumeSizeInGib" Vec<IntegerCriteriaCondition>,
    ebs_volume_type "EbsVolumeType" Vec<StringCriteriaCondition>,
    estimated_monthly_savings "EstimatedMonthlySavings" Vec<DoubleCriteriaCondition>,
    look_back_period_in_days "LookBackPeriodInDays" Vec<IntegerCriteriaCondition>,
    region "Region" Vec<StringCriteriaCondition>,
    resource_arn "ResourceArn" Vec<StringCriteriaCondition>,
    resource_tag "ResourceTag" Vec<ResourceTagsCriteriaCondition>,
    restart_needed "RestartNeeded" Vec<StringCriteriaCondition>}
  DoubleCriteriaCondition () {comparison "Comparison" String, values "Values" Vec<f64>}
  IntegerCriteriaCondition () {comparison "Comparison" String, values "Values" Vec<i64>}
  OrganizationConfiguration () {account_ids "AccountIds" Vec<String>,
    excluded_account_ids "ExcludedAccountIds" Vec<String>,
    excluded_organizational_unit_ids "ExcludedOrganizationalUnitIds" Vec<String>,
    organizational_unit_ids "OrganizationalUnitIds" Vec<String>,
    rule_apply_order "RuleApplyOrder" String}
  ResourceTagsCriteriaCondition () {comparison "Comparison" String, key "Key" String,
    values "Values" Vec<String>}
  Schedule () {execution_window_in_minutes "ExecutionWindowInMinutes" i64,
    schedule_expression "ScheduleExpression" String,
    schedule_expression_timezone "ScheduleExpressionTimezone" String}
  StringCriteriaCondition () {comparison "Comparison" String, values "Values" Vec<String>}
}
