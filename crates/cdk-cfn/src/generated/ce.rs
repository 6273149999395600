// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CE`, with the feature `ce`.

use crate::define::*;

resource! {
  AnomalyMonitor AnomalyMonitorRef "AWS::CE::AnomalyMonitor" (cfn "ce-anomalymonitor")
    (monitor_name "MonitorName" String,
    monitor_type "MonitorType" String = "DIMENSIONAL`, `CUSTOM" as new)
    {monitor_dimension "MonitorDimension" String = "SERVICE`, `LINKED_ACCOUNT`, `TAG`, `COST_CATEGORY" as new,
    monitor_specification "MonitorSpecification" String as new,
    resource_tags "ResourceTags" Vec<anomaly_monitor::ResourceTag> as new}
    {attr_creation_date "CreationDate" String,
    attr_dimensional_value_count "DimensionalValueCount" i64,
    attr_last_evaluated_date "LastEvaluatedDate" String,
    attr_last_updated_date "LastUpdatedDate" String, attr_monitor_arn "MonitorArn" String}
  mod anomaly_monitor
  ResourceTag "resourcetag" (key "Key" String as new, value "Value" String as new) {}
}

resource! {
  AnomalySubscription AnomalySubscriptionRef "AWS::CE::AnomalySubscription"
    (cfn "ce-anomalysubscription") (frequency "Frequency" String = "DAILY`, `IMMEDIATE`, `WEEKLY",
    monitor_arn_list "MonitorArnList" Vec<String>,
    subscribers "Subscribers" Vec<anomaly_subscription::Subscriber>,
    subscription_name "SubscriptionName" String)
    {resource_tags "ResourceTags" Vec<anomaly_subscription::ResourceTag> as new,
    threshold "Threshold" f64, threshold_expression "ThresholdExpression" String}
    {attr_account_id "AccountId" String, attr_subscription_arn "SubscriptionArn" String}
  mod anomaly_subscription
  ResourceTag "resourcetag" (key "Key" String as new, value "Value" String as new) {}
  Subscriber "subscriber" (address "Address" String, r#type "Type" String = "EMAIL`, `SNS")
    {status "Status" String = "CONFIRMED`, `DECLINED"}
}

resource! {
  CostCategory CostCategoryRef "AWS::CE::CostCategory" (cfn "ce-costcategory")
    (name "Name" String as new, rules "Rules" String,
    rule_version "RuleVersion" String = "CostCategoryExpression.v1")
    {default_value "DefaultValue" String, split_charge_rules "SplitChargeRules" String,
    tags "Tags" Vec<cost_category::ResourceTag>} {attr_arn "Arn" String,
    attr_effective_start "EffectiveStart" String}
  mod cost_category
  ResourceTag "resourcetag" (key "Key" String, value "Value" String) {}
}
