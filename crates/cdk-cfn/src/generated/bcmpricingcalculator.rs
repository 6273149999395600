// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::BcmPricingCalculator`, with the feature `bcmpricingcalculator`.

use crate::define::*;

resource! {
  BillEstimate BillEstimateRef "AWS::BcmPricingCalculator::BillEstimate"
    (cfn "bcmpricingcalculator-billestimate") (name "Name" String)
    {bill_scenario_id "BillScenarioId" String as new, expires_at "ExpiresAt" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_bill_interval "BillInterval" Json,
    attr_cost_category_group_sharing_preference_arn "CostCategoryGroupSharingPreferenceArn" String,
    attr_cost_category_group_sharing_preference_effective_date "CostCategoryGroupSharingPreferenceEffectiveDate" String,
    attr_created_at "CreatedAt" String,
    attr_group_sharing_preference "GroupSharingPreference" String, attr_id "Id" String,
    attr_status "Status" String}
}

resource! {
  BillScenario BillScenarioRef "AWS::BcmPricingCalculator::BillScenario"
    (cfn "bcmpricingcalculator-billscenario") ()
    {cost_category_group_sharing_preference_arn "CostCategoryGroupSharingPreferenceArn" String,
    expires_at "ExpiresAt" String,
    group_sharing_preference "GroupSharingPreference" String = "OPEN`, `PRIORITIZED`, `RESTRICTED",
    name "Name" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_bill_interval "BillInterval" Json, attr_created_at "CreatedAt" String,
    attr_failure_message "FailureMessage" String, attr_id "Id" String, attr_status "Status" String}
}

resource! {
  WorkloadEstimate WorkloadEstimateRef "AWS::BcmPricingCalculator::WorkloadEstimate"
    (cfn "bcmpricingcalculator-workloadestimate") (name "Name" String)
    {expires_at "ExpiresAt" String,
    rate_type "RateType" String = "BEFORE_DISCOUNTS`, `AFTER_DISCOUNTS`, `AFTER_DISCOUNTS_AND_COMMITMENTS" as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_cost_currency "CostCurrency" String,
    attr_created_at "CreatedAt" String, attr_failure_message "FailureMessage" String,
    attr_id "Id" String, attr_rate_timestamp "RateTimestamp" String, attr_status "Status" String,
    attr_total_cost "TotalCost" f64}
}
