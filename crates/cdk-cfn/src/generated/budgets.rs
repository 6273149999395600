// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Budgets`, with the feature `budgets`.

use crate::cfn::define::*;

resource! {
  Budget BudgetRef "AWS::Budgets::Budget" (budget "Budget" budget::BudgetData)
    {notifications_with_subscribers "NotificationsWithSubscribers" Vec<budget::NotificationWithSubscribers>,
    resource_tags "ResourceTags" Vec<budget::ResourceTag>} {attr_id "Id" String}
}
shapes! { budget "AWS::Budgets::Budget"
  AutoAdjustData (auto_adjust_type "AutoAdjustType" String)
    {historical_options "HistoricalOptions" HistoricalOptions}
  BudgetData (budget_type "BudgetType" String, time_unit "TimeUnit" String)
    {auto_adjust_data "AutoAdjustData" AutoAdjustData, billing_view_arn "BillingViewArn" String,
    budget_limit "BudgetLimit" Spend, budget_name "BudgetName" String,
    cost_filters "CostFilters" Json, cost_types "CostTypes" CostTypes,
    filter_expression "FilterExpression" Expression, metrics "Metrics" Vec<String>,
    planned_budget_limits "PlannedBudgetLimits" Json, time_period "TimePeriod" TimePeriod}
  CostCategoryValues () {key "Key" String, match_options "MatchOptions" Vec<String>,
    values "Values" Vec<String>}
  CostTypes () {include_credit "IncludeCredit" bool, include_discount "IncludeDiscount" bool,
    include_other_subscription "IncludeOtherSubscription" bool,
    include_recurring "IncludeRecurring" bool, include_refund "IncludeRefund" bool,
    include_subscription "IncludeSubscription" bool, include_support "IncludeSupport" bool,
    include_tax "IncludeTax" bool, include_upfront "IncludeUpfront" bool,
    use_amortized "UseAmortized" bool, use_blended "UseBlended" bool}
  Expression () {and "And" Vec<Expression>, cost_categories "CostCategories" CostCategoryValues,
    dimensions "Dimensions" ExpressionDimensionValues, not "Not" Expression,
    or "Or" Vec<Expression>, tags "Tags" TagValues}
  ExpressionDimensionValues () {key "Key" String, match_options "MatchOptions" Vec<String>,
    values "Values" Vec<String>}
  HistoricalOptions (budget_adjustment_period "BudgetAdjustmentPeriod" i64) {}
  Notification (comparison_operator "ComparisonOperator" String,
    notification_type "NotificationType" String, threshold "Threshold" f64)
    {threshold_type "ThresholdType" String}
  NotificationWithSubscribers (notification "Notification" Notification,
    subscribers "Subscribers" Vec<Subscriber>) {}
  ResourceTag (key "Key" String) {value "Value" String}
  Spend (amount "Amount" f64, unit "Unit" String) {}
  Subscriber (address "Address" String, subscription_type "SubscriptionType" String) {}
  TagValues () {key "Key" String, match_options "MatchOptions" Vec<String>,
    values "Values" Vec<String>}
  TimePeriod () {end "End" String, start "Start" String}
}

resource! {
  BudgetsAction BudgetsActionRef "AWS::Budgets::BudgetsAction"
    (action_threshold "ActionThreshold" budgets_action::ActionThreshold,
    action_type "ActionType" String, budget_name "BudgetName" String,
    definition "Definition" budgets_action::Definition,
    execution_role_arn "ExecutionRoleArn" String, notification_type "NotificationType" String,
    subscribers "Subscribers" Vec<budgets_action::Subscriber>)
    {approval_model "ApprovalModel" String,
    resource_tags "ResourceTags" Vec<budgets_action::ResourceTag>}
    {attr_action_id "ActionId" String}
}
shapes! { budgets_action "AWS::Budgets::BudgetsAction"
  ActionThreshold (r#type "Type" String, value "Value" f64) {}
  Definition () {iam_action_definition "IamActionDefinition" IamActionDefinition,
    scp_action_definition "ScpActionDefinition" ScpActionDefinition,
    ssm_action_definition "SsmActionDefinition" SsmActionDefinition}
  IamActionDefinition (policy_arn "PolicyArn" String) {groups "Groups" Vec<String>,
    roles "Roles" Vec<String>, users "Users" Vec<String>}
  ResourceTag (key "Key" String, value "Value" String) {}
  ScpActionDefinition (policy_id "PolicyId" String, target_ids "TargetIds" Vec<String>) {}
  SsmActionDefinition (instance_ids "InstanceIds" Vec<String>, region "Region" String,
    subtype "Subtype" String) {}
  Subscriber (address "Address" String, r#type "Type" String) {}
}
