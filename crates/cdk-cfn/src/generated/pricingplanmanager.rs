// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::PricingPlanManager`, with the feature `pricingplanmanager`.

use crate::define::*;

resource! {
  Subscription SubscriptionRef "AWS::PricingPlanManager::Subscription"
    (cfn "pricingplanmanager-subscription") (plan_family "PlanFamily" String = "CloudFront" as new,
    plan_tier "PlanTier" String, resource_arns "ResourceArns" Vec<String>)
    {usage_level "UsageLevel" String = "DEFAULT`, `CF_PREMIUM_L2`, `CF_PREMIUM_L3`, `CF_PREMIUM_L4`, `CF_PREMIUM_L5`, `CF_PREMIUM_L6`, `CF_PREMIUM_L7"}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_current_plan_tier "CurrentPlanTier" String, attr_status "Status" String,
    attr_status_reason "StatusReason" String, attr_updated_at "UpdatedAt" String}
}
