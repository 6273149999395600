// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::PricingPlanManager`, with the feature `pricingplanmanager`.

use crate::cfn::define::*;

resource! {
  Subscription SubscriptionRef "AWS::PricingPlanManager::Subscription"
    (plan_family "PlanFamily" String, plan_tier "PlanTier" String,
    resource_arns "ResourceArns" Vec<String>) {usage_level "UsageLevel" String}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_current_plan_tier "CurrentPlanTier" String, attr_status "Status" String,
    attr_status_reason "StatusReason" String, attr_updated_at "UpdatedAt" String}
}
