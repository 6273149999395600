// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Budgets`, with the feature `budgets`.

use crate::define::*;

resource! {
  Budget BudgetRef "AWS::Budgets::Budget" (cfn "budgets-budget")
    (budget "Budget" budget::BudgetData)
    {notifications_with_subscribers "NotificationsWithSubscribers" Vec<budget::NotificationWithSubscribers> as new,
    resource_tags "ResourceTags" Vec<budget::ResourceTag>} {attr_id "Id" String}
  mod budget
  AutoAdjustData "autoadjustdata" (auto_adjust_type "AutoAdjustType" String as new)
    {historical_options "HistoricalOptions" HistoricalOptions as new}
  BudgetData "budgetdata" (budget_type "BudgetType" String, time_unit "TimeUnit" String)
    {auto_adjust_data "AutoAdjustData" AutoAdjustData as new,
    billing_view_arn "BillingViewArn" String, budget_limit "BudgetLimit" Spend,
    budget_name "BudgetName" String as new, cost_filters "CostFilters" Json,
    cost_types "CostTypes" CostTypes, filter_expression "FilterExpression" Expression,
    metrics "Metrics" Vec<String>, planned_budget_limits "PlannedBudgetLimits" Json as new,
    time_period "TimePeriod" TimePeriod}
  CostCategoryValues "costcategoryvalues" () {key "Key" String,
    match_options "MatchOptions" Vec<String>, values "Values" Vec<String>}
  CostTypes "costtypes" () {include_credit "IncludeCredit" bool,
    include_discount "IncludeDiscount" bool,
    include_other_subscription "IncludeOtherSubscription" bool,
    include_recurring "IncludeRecurring" bool, include_refund "IncludeRefund" bool,
    include_subscription "IncludeSubscription" bool, include_support "IncludeSupport" bool,
    include_tax "IncludeTax" bool, include_upfront "IncludeUpfront" bool,
    use_amortized "UseAmortized" bool, use_blended "UseBlended" bool}
  Expression "expression" () {and "And" Vec<Expression>,
    cost_categories "CostCategories" CostCategoryValues,
    dimensions "Dimensions" ExpressionDimensionValues, not "Not" Expression,
    or "Or" Vec<Expression>, tags "Tags" TagValues}
  ExpressionDimensionValues "expressiondimensionvalues" () {key "Key" String,
    match_options "MatchOptions" Vec<String>, values "Values" Vec<String>}
  HistoricalOptions "historicaloptions"
    (budget_adjustment_period "BudgetAdjustmentPeriod" i64 as new) {}
  Notification "notification" (comparison_operator "ComparisonOperator" String as new,
    notification_type "NotificationType" String as new, threshold "Threshold" f64 as new)
    {threshold_type "ThresholdType" String as new}
  NotificationWithSubscribers "notificationwithsubscribers"
    (notification "Notification" Notification as new,
    subscribers "Subscribers" Vec<Subscriber> as new) {}
  ResourceTag "resourcetag" (key "Key" String) {value "Value" String}
  Spend "spend" (amount "Amount" f64, unit "Unit" String) {}
  Subscriber "subscriber" (address "Address" String as new,
    subscription_type "SubscriptionType" String as new) {}
  TagValues "tagvalues" () {key "Key" String, match_options "MatchOptions" Vec<String>,
    values "Values" Vec<String>}
  TimePeriod "timeperiod" () {end "End" String, start "Start" String}
}

resource! {
  BudgetsAction BudgetsActionRef "AWS::Budgets::BudgetsAction" (cfn "budgets-budgetsaction")
    (action_threshold "ActionThreshold" budgets_action::ActionThreshold,
    action_type "ActionType" String = "APPLY_IAM_POLICY`, `APPLY_SCP_POLICY`, `RUN_SSM_DOCUMENTS" as new,
    budget_name "BudgetName" String as new, definition "Definition" budgets_action::Definition,
    execution_role_arn "ExecutionRoleArn" String,
    notification_type "NotificationType" String = "ACTUAL`, `FORECASTED",
    subscribers "Subscribers" Vec<budgets_action::Subscriber>)
    {approval_model "ApprovalModel" String = "AUTOMATIC`, `MANUAL",
    resource_tags "ResourceTags" Vec<budgets_action::ResourceTag>}
    {attr_action_id "ActionId" String}
  mod budgets_action
  ActionThreshold "actionthreshold" (r#type "Type" String = "PERCENTAGE`, `ABSOLUTE_VALUE",
    value "Value" f64) {}
  Definition "definition" () {iam_action_definition "IamActionDefinition" IamActionDefinition,
    scp_action_definition "ScpActionDefinition" ScpActionDefinition,
    ssm_action_definition "SsmActionDefinition" SsmActionDefinition}
  IamActionDefinition "iamactiondefinition" (policy_arn "PolicyArn" String)
    {groups "Groups" Vec<String>, roles "Roles" Vec<String>, users "Users" Vec<String>}
  ResourceTag "resourcetag" (key "Key" String, value "Value" String) {}
  ScpActionDefinition "scpactiondefinition" (policy_id "PolicyId" String,
    target_ids "TargetIds" Vec<String>) {}
  SsmActionDefinition "ssmactiondefinition" (instance_ids "InstanceIds" Vec<String>,
    region "Region" String, subtype "Subtype" String = "STOP_EC2_INSTANCES`, `STOP_RDS_INSTANCES")
    {}
  Subscriber "subscriber" (address "Address" String, r#type "Type" String = "SNS`, `EMAIL") {}
}
