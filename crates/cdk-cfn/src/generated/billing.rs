// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Billing`, with the feature `billing`.

use crate::cfn::define::*;

resource! {
  BillingView BillingViewRef "AWS::Billing::BillingView" (name "Name" String,
    source_views "SourceViews" Vec<String>)
    {data_filter_expression "DataFilterExpression" billing_view::DataFilterExpression,
    description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_billing_view_type "BillingViewType" String, attr_created_at "CreatedAt" f64,
    attr_owner_account_id "OwnerAccountId" String, attr_updated_at "UpdatedAt" f64}
}
shapes! { billing_view "AWS::Billing::BillingView"
  DataFilterExpression () {dimensions "Dimensions" Dimensions, tags "Tags" Tags,
    time_range "TimeRange" TimeRange}
  Dimensions () {key "Key" String, values "Values" Vec<String>}
  Tags () {key "Key" String, values "Values" Vec<String>}
  TimeRange () {begin_date_inclusive "BeginDateInclusive" String,
    end_date_inclusive "EndDateInclusive" String}
}
