// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Braket`, with the feature `braket`.

use crate::define::*;

resource! {
  SpendingLimit SpendingLimitRef "AWS::Braket::SpendingLimit" (cfn "braket-spendinglimit")
    (device_arn "DeviceArn" String as new, spending_limit "SpendingLimit" String)
    {tags "Tags" Vec<cfn::Tag>, time_period "TimePeriod" spending_limit::TimePeriod}
    {attr_created_at "CreatedAt" String, attr_queued_spend "QueuedSpend" String,
    attr_spending_limit_arn "SpendingLimitArn" String, attr_total_spend "TotalSpend" String,
    attr_updated_at "UpdatedAt" String}
  mod spending_limit
  TimePeriod "timeperiod" (end_at "EndAt" String, start_at "StartAt" String) {}
}
