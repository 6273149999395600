// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ARCZonalShift`, with the feature `arczonalshift`.

use crate::cfn::define::*;

resource! {
  AutoshiftObserverNotificationStatus AutoshiftObserverNotificationStatusRef "AWS::ARCZonalShift::AutoshiftObserverNotificationStatus"
    (status "Status" String) {} {attr_account_id "AccountId" String, attr_region "Region" String}
}

resource! {
  ZonalAutoshiftConfiguration ZonalAutoshiftConfigurationRef "AWS::ARCZonalShift::ZonalAutoshiftConfiguration"
    (resource_identifier "ResourceIdentifier" String)
    {practice_run_configuration "PracticeRunConfiguration" zonal_autoshift_configuration::PracticeRunConfiguration,
    zonal_autoshift_status "ZonalAutoshiftStatus" String} {}
}
shapes! { zonal_autoshift_configuration "AWS::ARCZonalShift::ZonalAutoshiftConfiguration"
  ControlCondition (alarm_identifier "AlarmIdentifier" String, r#type "Type" String) {}
  PracticeRunConfiguration (outcome_alarms "OutcomeAlarms" Vec<ControlCondition>)
    {blocked_dates "BlockedDates" Vec<String>, blocked_windows "BlockedWindows" Vec<String>,
    blocking_alarms "BlockingAlarms" Vec<ControlCondition>}
}
