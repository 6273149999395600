// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Billing`, with the feature `billing`.

use crate::define::*;

resource! {
  BillingView BillingViewRef "AWS::Billing::BillingView" (cfn "billing-billingview")
    (name "Name" String as new, source_views "SourceViews" Vec<String>)
    {data_filter_expression "DataFilterExpression" billing_view::DataFilterExpression,
    description "Description" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_billing_view_type "BillingViewType" String, attr_created_at "CreatedAt" f64,
    attr_owner_account_id "OwnerAccountId" String, attr_updated_at "UpdatedAt" f64}
  mod billing_view
  DataFilterExpression "datafilterexpression" () {dimensions "Dimensions" Dimensions,
    tags "Tags" Tags, time_range "TimeRange" TimeRange}
  Dimensions "dimensions" () {key "Key" String = "LINKED_ACCOUNT", values "Values" Vec<String>}
  Tags "tags" () {key "Key" String, values "Values" Vec<String>}
  TimeRange "timerange" () {begin_date_inclusive "BeginDateInclusive" String,
    end_date_inclusive "EndDateInclusive" String}
}
