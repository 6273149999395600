// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::BillingConductor`, with the feature `billingconductor`.

use crate::cfn::define::*;

resource! {
  BillingGroup BillingGroupRef "AWS::BillingConductor::BillingGroup"
    (account_grouping "AccountGrouping" billing_group::AccountGrouping,
    computation_preference "ComputationPreference" billing_group::ComputationPreference,
    name "Name" String) {description "Description" String,
    primary_account_id "PrimaryAccountId" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" i64, attr_last_modified_time "LastModifiedTime" i64,
    attr_size "Size" i64, attr_status "Status" String, attr_status_reason "StatusReason" String}
}
shapes! { billing_group "AWS::BillingConductor::BillingGroup"
  AccountGrouping () {auto_associate "AutoAssociate" bool,
    linked_account_ids "LinkedAccountIds" Vec<String>,
    responsibility_transfer_arn "ResponsibilityTransferArn" String}
  ComputationPreference (pricing_plan_arn "PricingPlanArn" String) {}
}

resource! {
  CustomLineItem CustomLineItemRef "AWS::BillingConductor::CustomLineItem"
    (billing_group_arn "BillingGroupArn" String, name "Name" String) {account_id "AccountId" String,
    billing_period_range "BillingPeriodRange" custom_line_item::BillingPeriodRange,
    computation_rule "ComputationRule" String,
    custom_line_item_charge_details "CustomLineItemChargeDetails" custom_line_item::CustomLineItemChargeDetails,
    description "Description" String,
    presentation_details "PresentationDetails" custom_line_item::PresentationDetails,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_association_size "AssociationSize" i64,
    attr_creation_time "CreationTime" i64, attr_currency_code "CurrencyCode" String,
    attr_last_modified_time "LastModifiedTime" i64, attr_product_code "ProductCode" String}
}
shapes! { custom_line_item "AWS::BillingConductor::CustomLineItem"
  BillingPeriodRange () {exclusive_end_billing_period "ExclusiveEndBillingPeriod" String,
    inclusive_start_billing_period "InclusiveStartBillingPeriod" String}
  CustomLineItemChargeDetails (r#type "Type" String) {flat "Flat" CustomLineItemFlatChargeDetails,
    line_item_filters "LineItemFilters" Vec<LineItemFilter>,
    percentage "Percentage" CustomLineItemPercentageChargeDetails}
  CustomLineItemFlatChargeDetails (charge_value "ChargeValue" f64) {}
  CustomLineItemPercentageChargeDetails (percentage_value "PercentageValue" f64)
    {child_associated_resources "ChildAssociatedResources" Vec<String>}
  LineItemFilter (attribute "Attribute" String, match_option "MatchOption" String)
    {attribute_values "AttributeValues" Vec<String>, values "Values" Vec<String>}
  PresentationDetails (service "Service" String) {}
}

resource! {
  PricingPlan PricingPlanRef "AWS::BillingConductor::PricingPlan" (name "Name" String)
    {description "Description" String, pricing_rule_arns "PricingRuleArns" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_creation_time "CreationTime" i64,
    attr_last_modified_time "LastModifiedTime" i64, attr_size "Size" i64}
}

resource! {
  PricingRule PricingRuleRef "AWS::BillingConductor::PricingRule" (name "Name" String,
    scope "Scope" String, r#type "Type" String) {billing_entity "BillingEntity" String,
    description "Description" String, modifier_percentage "ModifierPercentage" f64,
    operation "Operation" String, service "Service" String, tags "Tags" Vec<cfn::Tag>,
    tiering "Tiering" pricing_rule::Tiering, usage_type "UsageType" String} {attr_arn "Arn" String,
    attr_associated_pricing_plan_count "AssociatedPricingPlanCount" i64,
    attr_creation_time "CreationTime" i64, attr_last_modified_time "LastModifiedTime" i64}
}
shapes! { pricing_rule "AWS::BillingConductor::PricingRule"
  CustomTier (begin_range_inclusive "BeginRangeInclusive" f64, rate_value "RateValue" f64)
    {end_range_exclusive "EndRangeExclusive" f64}
  FreeTier (activated "Activated" bool) {}
  Tiering () {custom_tiers "CustomTiers" Vec<CustomTier>, free_tier "FreeTier" FreeTier}
}
