// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CE`, with the feature `ce`.

use crate::cfn::define::*;

resource! {
  AnomalyMonitor AnomalyMonitorRef "AWS::CE::AnomalyMonitor" (monitor_name "MonitorName" String,
    monitor_type "MonitorType" String) {monitor_dimension "MonitorDimension" String,
    monitor_specification "MonitorSpecification" String,
    resource_tags "ResourceTags" Vec<anomaly_monitor::ResourceTag>}
    {attr_creation_date "CreationDate" String,
    attr_dimensional_value_count "DimensionalValueCount" i64,
    attr_last_evaluated_date "LastEvaluatedDate" String,
    attr_last_updated_date "LastUpdatedDate" String, attr_monitor_arn "MonitorArn" String}
}
shapes! { anomaly_monitor "AWS::CE::AnomalyMonitor"
  ResourceTag (key "Key" String, value "Value" String) {}
}

resource! {
  AnomalySubscription AnomalySubscriptionRef "AWS::CE::AnomalySubscription"
    (frequency "Frequency" String, monitor_arn_list "MonitorArnList" Vec<String>,
    subscribers "Subscribers" Vec<anomaly_subscription::Subscriber>,
    subscription_name "SubscriptionName" String)
    {resource_tags "ResourceTags" Vec<anomaly_subscription::ResourceTag>, threshold "Threshold" f64,
    threshold_expression "ThresholdExpression" String} {attr_account_id "AccountId" String,
    attr_subscription_arn "SubscriptionArn" String}
}
shapes! { anomaly_subscription "AWS::CE::AnomalySubscription"
  ResourceTag (key "Key" String, value "Value" String) {}
  Subscriber (address "Address" String, r#type "Type" String) {status "Status" String}
}

resource! {
  CostCategory CostCategoryRef "AWS::CE::CostCategory" (name "Name" String, rules "Rules" String,
    rule_version "RuleVersion" String) {default_value "DefaultValue" String,
    split_charge_rules "SplitChargeRules" String, tags "Tags" Vec<cost_category::ResourceTag>}
    {attr_arn "Arn" String, attr_effective_start "EffectiveStart" String}
}
shapes! { cost_category "AWS::CE::CostCategory"
  ResourceTag (key "Key" String, value "Value" String) {}
}
