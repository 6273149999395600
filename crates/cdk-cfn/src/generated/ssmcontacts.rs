// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SSMContacts`, with the feature `ssm`.

use crate::cfn::define::*;

resource! {
  Contact ContactRef "AWS::SSMContacts::Contact" (alias "Alias" String,
    display_name "DisplayName" String, r#type "Type" String) {plan "Plan" Vec<contact::Stage>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { contact "AWS::SSMContacts::Contact"
  ChannelTargetInfo (channel_id "ChannelId" String,
    retry_interval_in_minutes "RetryIntervalInMinutes" i64) {}
  ContactTargetInfo (contact_id "ContactId" String, is_essential "IsEssential" bool) {}
  Stage () {duration_in_minutes "DurationInMinutes" i64, rotation_ids "RotationIds" Vec<String>,
    targets "Targets" Vec<Targets>}
  Targets () {channel_target_info "ChannelTargetInfo" ChannelTargetInfo,
    contact_target_info "ContactTargetInfo" ContactTargetInfo}
}

resource! {
  ContactChannel ContactChannelRef "AWS::SSMContacts::ContactChannel"
    (channel_address "ChannelAddress" String, channel_name "ChannelName" String,
    channel_type "ChannelType" String, contact_id "ContactId" String)
    {defer_activation "DeferActivation" bool} {attr_arn "Arn" String}
}

resource! {
  Plan PlanRef "AWS::SSMContacts::Plan" (contact_id "ContactId" String)
    {rotation_ids "RotationIds" Vec<String>, stages "Stages" Vec<plan::Stage>}
    {attr_arn "Arn" String}
}
shapes! { plan "AWS::SSMContacts::Plan"
  ChannelTargetInfo (channel_id "ChannelId" String,
    retry_interval_in_minutes "RetryIntervalInMinutes" i64) {}
  ContactTargetInfo (contact_id "ContactId" String, is_essential "IsEssential" bool) {}
  Stage (duration_in_minutes "DurationInMinutes" i64) {targets "Targets" Vec<Targets>}
  Targets () {channel_target_info "ChannelTargetInfo" ChannelTargetInfo,
    contact_target_info "ContactTargetInfo" ContactTargetInfo}
}

resource! {
  Rotation RotationRef "AWS::SSMContacts::Rotation" (contact_ids "ContactIds" Vec<String>,
    name "Name" String, recurrence "Recurrence" rotation::RecurrenceSettings,
    start_time "StartTime" String, time_zone_id "TimeZoneId" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}
shapes! { rotation "AWS::SSMContacts::Rotation"
  CoverageTime (end_time "EndTime" String, start_time "StartTime" String) {}
  MonthlySetting (day_of_month "DayOfMonth" i64, hand_off_time "HandOffTime" String) {}
  RecurrenceSettings (number_of_on_calls "NumberOfOnCalls" i64,
    recurrence_multiplier "RecurrenceMultiplier" i64) {daily_settings "DailySettings" Vec<String>,
    monthly_settings "MonthlySettings" Vec<MonthlySetting>,
    shift_coverages "ShiftCoverages" Vec<ShiftCoverage>,
    weekly_settings "WeeklySettings" Vec<WeeklySetting>}
  ShiftCoverage (coverage_times "CoverageTimes" Vec<CoverageTime>, day_of_week "DayOfWeek" String)
    {}
  WeeklySetting (day_of_week "DayOfWeek" String, hand_off_time "HandOffTime" String) {}
}
