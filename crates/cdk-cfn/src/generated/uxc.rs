// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::UXC`, with the feature `uxc`.

use crate::define::*;

resource! {
  AccountCustomization AccountCustomizationRef "AWS::UXC::AccountCustomization"
    (cfn "uxc-accountcustomization") ()
    {account_color "AccountColor" String = "none`, `pink`, `purple`, `darkBlue`, `lightBlue`, `teal`, `green`, `yellow`, `orange`, `red",
    visible_regions "VisibleRegions" Vec<String>, visible_services "VisibleServices" Vec<String>}
    {attr_account_id "AccountId" String}
}
