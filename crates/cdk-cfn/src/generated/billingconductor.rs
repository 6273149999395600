// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::BillingConductor`, with the feature `billingconductor`.

use crate::define::*;

resource! {
  BillingGroup BillingGroupRef "AWS::BillingConductor::BillingGroup"
    (cfn "billingconductor-billinggroup")
    (account_grouping "AccountGrouping" billing_group::AccountGrouping,
    computation_preference "ComputationPreference" billing_group::ComputationPreference,
    name "Name" String) {description "Description" String,
    primary_account_id "PrimaryAccountId" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" i64,
    attr_last_modified_time "LastModifiedTime" i64, attr_size "Size" i64,
    attr_status "Status" String, attr_status_reason "StatusReason" String}
  mod billing_group
  AccountGrouping "accountgrouping" () {auto_associate "AutoAssociate" bool,
    linked_account_ids "LinkedAccountIds" Vec<String>,
    responsibility_transfer_arn "ResponsibilityTransferArn" String}
  ComputationPreference "computationpreference" (pricing_plan_arn "PricingPlanArn" String) {}
}

resource! {
  CustomLineItem CustomLineItemRef "AWS::BillingConductor::CustomLineItem"
    (cfn "billingconductor-customlineitem") (billing_group_arn "BillingGroupArn" String as new,
    name "Name" String) {account_id "AccountId" String as new,
    billing_period_range "BillingPeriodRange" custom_line_item::BillingPeriodRange,
    computation_rule "ComputationRule" String = "CONSOLIDATED`, `ITEMIZED" as new,
    custom_line_item_charge_details "CustomLineItemChargeDetails" custom_line_item::CustomLineItemChargeDetails,
    description "Description" String,
    presentation_details "PresentationDetails" custom_line_item::PresentationDetails as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_association_size "AssociationSize" i64,
    attr_creation_time "CreationTime" i64, attr_currency_code "CurrencyCode" String,
    attr_last_modified_time "LastModifiedTime" i64, attr_product_code "ProductCode" String}
  mod custom_line_item
  BillingPeriodRange "billingperiodrange" ()
    {exclusive_end_billing_period "ExclusiveEndBillingPeriod" String as new,
    inclusive_start_billing_period "InclusiveStartBillingPeriod" String as new}
  CustomLineItemChargeDetails "customlineitemchargedetails"
    (r#type "Type" String = "FEE`, `CREDIT" as new) {flat "Flat" CustomLineItemFlatChargeDetails,
    line_item_filters "LineItemFilters" Vec<LineItemFilter>,
    percentage "Percentage" CustomLineItemPercentageChargeDetails}
  CustomLineItemFlatChargeDetails "customlineitemflatchargedetails" (charge_value "ChargeValue" f64)
    {}
  CustomLineItemPercentageChargeDetails "customlineitempercentagechargedetails"
    (percentage_value "PercentageValue" f64)
    {child_associated_resources "ChildAssociatedResources" Vec<String>}
  LineItemFilter "lineitemfilter" (attribute "Attribute" String = "LINE_ITEM_TYPE`, `SERVICE",
    match_option "MatchOption" String = "NOT_EQUAL`, `EQUAL")
    {attribute_values "AttributeValues" Vec<String>, values "Values" Vec<String>}
  PresentationDetails "presentationdetails" (service "Service" String as new) {}
}

resource! {
  PricingPlan PricingPlanRef "AWS::BillingConductor::PricingPlan"
    (cfn "billingconductor-pricingplan") (name "Name" String) {description "Description" String,
    pricing_rule_arns "PricingRuleArns" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" i64,
    attr_last_modified_time "LastModifiedTime" i64, attr_size "Size" i64}
}

resource! {
  PricingRule PricingRuleRef "AWS::BillingConductor::PricingRule"
    (cfn "billingconductor-pricingrule") (name "Name" String,
    scope "Scope" String = "GLOBAL`, `SERVICE`, `BILLING_ENTITY`, `SKU" as new,
    r#type "Type" String = "MARKUP`, `DISCOUNT`, `TIERING")
    {billing_entity "BillingEntity" String = "AWS`, `AWS Marketplace`, `AISPL" as new,
    description "Description" String, modifier_percentage "ModifierPercentage" f64,
    operation "Operation" String as new, service "Service" String as new, tags "Tags" Vec<cfn::Tag>,
    tiering "Tiering" pricing_rule::Tiering, usage_type "UsageType" String as new}
    {attr_arn "Arn" String, attr_associated_pricing_plan_count "AssociatedPricingPlanCount" i64,
    attr_creation_time "CreationTime" i64, attr_last_modified_time "LastModifiedTime" i64}
  mod pricing_rule
  CustomTier "customtier" (begin_range_inclusive "BeginRangeInclusive" f64,
    rate_value "RateValue" f64) {end_range_exclusive "EndRangeExclusive" f64}
  FreeTier "freetier" (activated "Activated" bool) {}
  Tiering "tiering" () {custom_tiers "CustomTiers" Vec<CustomTier>, free_tier "FreeTier" FreeTier}
}
