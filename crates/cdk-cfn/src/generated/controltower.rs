// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ControlTower`, with the feature `controltower`.

use crate::define::*;

resource! {
  EnabledBaseline EnabledBaselineRef "AWS::ControlTower::EnabledBaseline"
    (cfn "controltower-enabledbaseline") (baseline_identifier "BaselineIdentifier" String as new,
    baseline_version "BaselineVersion" String, target_identifier "TargetIdentifier" String as new)
    {parameters "Parameters" Vec<enabled_baseline::Parameter>, tags "Tags" Vec<cfn::Tag>}
    {attr_enabled_baseline_identifier "EnabledBaselineIdentifier" String}
  mod enabled_baseline
  Parameter "parameter" () {key "Key" String, value "Value" Json}
}

resource! {
  EnabledControl EnabledControlRef "AWS::ControlTower::EnabledControl"
    (cfn "controltower-enabledcontrol") (control_identifier "ControlIdentifier" String as new,
    target_identifier "TargetIdentifier" String as new)
    {parameters "Parameters" Vec<enabled_control::EnabledControlParameter>,
    tags "Tags" Vec<cfn::Tag>} {}
  mod enabled_control
  EnabledControlParameter "enabledcontrolparameter" (key "Key" String, value "Value" Json) {}
}

resource! {
  LandingZone LandingZoneRef "AWS::ControlTower::LandingZone" (cfn "controltower-landingzone")
    (manifest "Manifest" Json, version "Version" String)
    {remediation_types "RemediationTypes" Vec<String> = "INHERITANCE_DRIFT",
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_drift_status "DriftStatus" String,
    attr_landing_zone_identifier "LandingZoneIdentifier" String,
    attr_latest_available_version "LatestAvailableVersion" String, attr_status "Status" String}
}
