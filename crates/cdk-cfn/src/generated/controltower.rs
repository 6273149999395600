// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ControlTower`, with the feature `controltower`.

use crate::cfn::define::*;

resource! {
  EnabledBaseline EnabledBaselineRef "AWS::ControlTower::EnabledBaseline"
    (baseline_identifier "BaselineIdentifier" String, baseline_version "BaselineVersion" String,
    target_identifier "TargetIdentifier" String)
    {parameters "Parameters" Vec<enabled_baseline::Parameter>, tags "Tags" Vec<cfn::Tag>}
    {attr_enabled_baseline_identifier "EnabledBaselineIdentifier" String}
}
shapes! { enabled_baseline "AWS::ControlTower::EnabledBaseline"
  Parameter () {key "Key" String, value "Value" Json}
}

resource! {
  EnabledControl EnabledControlRef "AWS::ControlTower::EnabledControl"
    (control_identifier "ControlIdentifier" String, target_identifier "TargetIdentifier" String)
    {parameters "Parameters" Vec<enabled_control::EnabledControlParameter>,
    tags "Tags" Vec<cfn::Tag>} {}
}
shapes! { enabled_control "AWS::ControlTower::EnabledControl"
  EnabledControlParameter (key "Key" String, value "Value" Json) {}
}

resource! {
  LandingZone LandingZoneRef "AWS::ControlTower::LandingZone" (manifest "Manifest" Json,
    version "Version" String) {remediation_types "RemediationTypes" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_drift_status "DriftStatus" String,
    attr_landing_zone_identifier "LandingZoneIdentifier" String,
    attr_latest_available_version "LatestAvailableVersion" String, attr_status "Status" String}
}
