// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SSMContacts`, with the feature `ssm`.

use crate::define::*;

resource! {
  Contact ContactRef "AWS::SSMContacts::Contact" (cfn "ssmcontacts-contact")
    (alias "Alias" String as new, display_name "DisplayName" String,
    r#type "Type" String = "PERSONAL`, `ESCALATION`, `ONCALL_SCHEDULE" as new)
    {plan "Plan" Vec<contact::Stage>, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod contact
  ChannelTargetInfo "channeltargetinfo" (channel_id "ChannelId" String,
    retry_interval_in_minutes "RetryIntervalInMinutes" i64) {}
  ContactTargetInfo "contacttargetinfo" (contact_id "ContactId" String,
    is_essential "IsEssential" bool) {}
  Stage "stage" () {duration_in_minutes "DurationInMinutes" i64,
    rotation_ids "RotationIds" Vec<String>, targets "Targets" Vec<Targets>}
  Targets "targets" () {channel_target_info "ChannelTargetInfo" ChannelTargetInfo,
    contact_target_info "ContactTargetInfo" ContactTargetInfo}
}

resource! {
  ContactChannel ContactChannelRef "AWS::SSMContacts::ContactChannel"
    (cfn "ssmcontacts-contactchannel") (channel_address "ChannelAddress" String,
    channel_name "ChannelName" String,
    channel_type "ChannelType" String = "SMS`, `VOICE`, `EMAIL" as new,
    contact_id "ContactId" String as new) {defer_activation "DeferActivation" bool}
    {attr_arn "Arn" String}
}

resource! {
  Plan PlanRef "AWS::SSMContacts::Plan" (cfn "ssmcontacts-plan")
    (contact_id "ContactId" String as new) {rotation_ids "RotationIds" Vec<String>,
    stages "Stages" Vec<plan::Stage>} {attr_arn "Arn" String}
  mod plan
  ChannelTargetInfo "channeltargetinfo" (channel_id "ChannelId" String,
    retry_interval_in_minutes "RetryIntervalInMinutes" i64) {}
  ContactTargetInfo "contacttargetinfo" (contact_id "ContactId" String,
    is_essential "IsEssential" bool) {}
  Stage "stage" (duration_in_minutes "DurationInMinutes" i64) {targets "Targets" Vec<Targets>}
  Targets "targets" () {channel_target_info "ChannelTargetInfo" ChannelTargetInfo,
    contact_target_info "ContactTargetInfo" ContactTargetInfo}
}

resource! {
  Rotation RotationRef "AWS::SSMContacts::Rotation" (cfn "ssmcontacts-rotation")
    (contact_ids "ContactIds" Vec<String>, name "Name" String,
    recurrence "Recurrence" rotation::RecurrenceSettings, start_time "StartTime" String,
    time_zone_id "TimeZoneId" String) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod rotation
  CoverageTime "coveragetime" (end_time "EndTime" String, start_time "StartTime" String) {}
  MonthlySetting "monthlysetting" (day_of_month "DayOfMonth" i64,
    hand_off_time "HandOffTime" String) {}
  RecurrenceSettings "recurrencesettings" (number_of_on_calls "NumberOfOnCalls" i64,
    recurrence_multiplier "RecurrenceMultiplier" i64) {daily_settings "DailySettings" Vec<String>,
    monthly_settings "MonthlySettings" Vec<MonthlySetting>,
    shift_coverages "ShiftCoverages" Vec<ShiftCoverage>,
    weekly_settings "WeeklySettings" Vec<WeeklySetting>}
  ShiftCoverage "shiftcoverage" (coverage_times "CoverageTimes" Vec<CoverageTime>,
    day_of_week "DayOfWeek" String = "MON`, `TUE`, `WED`, `THU`, `FRI`, `SAT`, `SUN") {}
  WeeklySetting "weeklysetting"
    (day_of_week "DayOfWeek" String = "MON`, `TUE`, `WED`, `THU`, `FRI`, `SAT`, `SUN",
    hand_off_time "HandOffTime" String) {}
}
