// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ConnectCampaignsV2`, with the feature `connect`.

use crate::cfn::define::*;

resource! {
  Campaign CampaignRef "AWS::ConnectCampaignsV2::Campaign"
    (connect_instance_id "ConnectInstanceId" String, name "Name" String)
    {channel_subtype_config "ChannelSubtypeConfig" campaign::ChannelSubtypeConfig,
    communication_limits_override "CommunicationLimitsOverride" campaign::CommunicationLimitsConfig,
    communication_time_config "CommunicationTimeConfig" campaign::CommunicationTimeConfig,
    connect_campaign_flow_arn "ConnectCampaignFlowArn" String,
    entry_limits_config "EntryLimitsConfig" campaign::EntryLimitsConfig,
    schedule "Schedule" campaign::Schedule, source "Source" campaign::Source,
    tags "Tags" Vec<cfn::Tag>, r#type "Type" String} {attr_arn "Arn" String}
}
shapes! { campaign "AWS::ConnectCampaignsV2::Campaign"
  AnswerMachineDetectionConfig (enable_answer_machine_detection "EnableAnswerMachineDetection" bool)
    {await_answer_machine_prompt "AwaitAnswerMachinePrompt" bool}
  ChannelSubtypeConfig () {email "Email" EmailChannelSubtypeConfig,
    sms "Sms" SmsChannelSubtypeConfig, telephony "Telephony" TelephonyChannelSubtypeConfig,
    whats_app "WhatsApp" WhatsAppChannelSubtypeConfig}
  CommunicationLimit (frequency "Frequency" i64, max_count_per_recipient "MaxCountPerRecipient" i64,
    unit "Unit" String) {}
  CommunicationLimits () {communication_limit_list "CommunicationLimitList" Vec<CommunicationLimit>}
  CommunicationLimitsConfig () {all_channels_subtypes "AllChannelsSubtypes" CommunicationLimits,
    instance_limits_handling "InstanceLimitsHandling" String}
  CommunicationTimeConfig (local_time_zone_config "LocalTimeZoneConfig" LocalTimeZoneConfig)
    {email "Email" TimeWindow, sms "Sms" TimeWindow, telephony "Telephony" TimeWindow,
    whats_app "WhatsApp" TimeWindow}
  DailyHour () {key "Key" String, value "Value" Vec<TimeRange>}
  EmailChannelSubtypeConfig (default_outbound_config "DefaultOutboundConfig" EmailOutboundConfig,
    outbound_mode "OutboundMode" EmailOutboundMode) {capacity "Capacity" f64}
  EmailOutboundConfig (connect_source_email_address "ConnectSourceEmailAddress" String,
    wisdom_template_arn "WisdomTemplateArn" String)
    {source_email_address_display_name "SourceEmailAddressDisplayName" String}
  EmailOutboundMode () {agentless_config "AgentlessConfig" Json}
  EntryLimitsConfig (max_entry_count "MaxEntryCount" i64,
    min_entry_interval "MinEntryInterval" String) {}
  EventTrigger () {customer_profiles_domain_arn "CustomerProfilesDomainArn" String}
  LocalTimeZoneConfig () {default_time_zone "DefaultTimeZone" String,
    local_time_zone_detection "LocalTimeZoneDetection" Vec<String>,
    local_time_zone_detection_scope "LocalTimeZoneDetectionScope" String}
  OpenHours (daily_hours "DailyHours" Vec<DailyHour>) {}
  PredictiveConfig (bandwidth_allocation "BandwidthAllocation" f64) {}
  PreviewConfig (bandwidth_allocation "BandwidthAllocation" f64,
    timeout_config "TimeoutConfig" TimeoutConfig) {agent_actions "AgentActions" Vec<String>}
  ProgressiveConfig (bandwidth_allocation "BandwidthAllocation" f64) {}
  RestrictedPeriod (end_date "EndDate" String, start_date "StartDate" String) {name "Name" String}
  RestrictedPeriods (restricted_period_list "RestrictedPeriodList" Vec<RestrictedPeriod>) {}
  Schedule (end_time "EndTime" String, start_time "StartTime" String)
    {refresh_frequency "RefreshFrequency" String}
  SmsChannelSubtypeConfig (default_outbound_config "DefaultOutboundConfig" SmsOutboundConfig,
    outbound_mode "OutboundMode" SmsOutboundMode) {capacity "Capacity" f64}
  SmsOutboundConfig (connect_source_phone_number_arn "ConnectSourcePhoneNumberArn" String,
    wisdom_template_arn "WisdomTemplateArn" String) {}
  SmsOutboundMode () {agentless_config "AgentlessConfig" Json}
  Source () {customer_profiles_segment_arn "CustomerProfilesSegmentArn" String,
    event_trigger "EventTrigger" EventTrigger}
  TelephonyChannelSubtypeConfig
    (default_outbound_config "DefaultOutboundConfig" TelephonyOutboundConfig,
    outbound_mode "OutboundMode" TelephonyOutboundMode) {capacity "Capacity" f64,
    connect_queue_id "ConnectQueueId" String}
  TelephonyOutboundConfig (connect_contact_flow_id "ConnectContactFlowId" String)
    {answer_machine_detection_config "AnswerMachineDetectionConfig" AnswerMachineDetectionConfig,
    connect_source_phone_number "ConnectSourcePhoneNumber" String, ring_timeout "RingTimeout" i64}
  TelephonyOutboundMode () {agentless_config "AgentlessConfig" Json,
    predictive_config "PredictiveConfig" PredictiveConfig,
    preview_config "PreviewConfig" PreviewConfig,
    progressive_config "ProgressiveConfig" ProgressiveConfig}
  TimeRange (end_time "EndTime" String, start_time "StartTime" String) {}
  TimeWindow (open_hours "OpenHours" OpenHours)
    {restricted_periods "RestrictedPeriods" RestrictedPeriods}
  TimeoutConfig () {duration_in_seconds "DurationInSeconds" i64}
  WhatsAppChannelSubtypeConfig
    (default_outbound_config "DefaultOutboundConfig" WhatsAppOutboundConfig,
    outbound_mode "OutboundMode" WhatsAppOutboundMode) {capacity "Capacity" f64}
  WhatsAppOutboundConfig (connect_source_phone_number_arn "ConnectSourcePhoneNumberArn" String,
    wisdom_template_arn "WisdomTemplateArn" String) {}
  WhatsAppOutboundMode () {agentless_config "AgentlessConfig" Json}
}
