// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::UXC`, with the feature `uxc`.

use crate::cfn::define::*;

resource! {
  AccountCustomization AccountCustomizationRef "AWS::UXC::AccountCustomization" ()
    {account_color "AccountColor" String, visible_regions "VisibleRegions" Vec<String>,
    visible_services "VisibleServices" Vec<String>} {attr_account_id "AccountId" String}
}
