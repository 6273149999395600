// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ARCZonalShift`, with the feature `arczonalshift`.

use crate::define::*;

resource! {
  AutoshiftObserverNotificationStatus AutoshiftObserverNotificationStatusRef "AWS::ARCZonalShift::AutoshiftObserverNotificationStatus"
    (cfn "arczonalshift-autoshiftobservernotificationstatus")
    (status "Status" String = "ENABLED" as new) {} {attr_account_id "AccountId" String,
    attr_region "Region" String}
}

resource! {
  ZonalAutoshiftConfiguration ZonalAutoshiftConfigurationRef "AWS::ARCZonalShift::ZonalAutoshiftConfiguration"
    (cfn "arczonalshift-zonalautoshiftconfiguration")
    (resource_identifier "ResourceIdentifier" String as new)
    {practice_run_configuration "PracticeRunConfiguration" zonal_autoshift_configuration::PracticeRunConfiguration,
    zonal_autoshift_status "ZonalAutoshiftStatus" String = "ENABLED"} {}
  mod zonal_autoshift_configuration
  ControlCondition "controlcondition" (alarm_identifier "AlarmIdentifier" String,
    r#type "Type" String) {}
  PracticeRunConfiguration "practicerunconfiguration"
    (outcome_alarms "OutcomeAlarms" Vec<ControlCondition>)
    {blocked_dates "BlockedDates" Vec<String>, blocked_windows "BlockedWindows" Vec<String>,
    blocking_alarms "BlockingAlarms" Vec<ControlCondition>}
}
