// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ConnectCampaignsV2`, with the feature `connect`.

use crate::define::*;

resource! {
  Campaign CampaignRef "AWS::ConnectCampaignsV2::Campaign" (cfn "connectcampaignsv2-campaign")
    (connect_instance_id "ConnectInstanceId" String as new, name "Name" String)
    {channel_subtype_config "ChannelSubtypeConfig" campaign::ChannelSubtypeConfig,
    communication_limits_override "CommunicationLimitsOverride" campaign::CommunicationLimitsConfig,
    communication_time_config "CommunicationTimeConfig" campaign::CommunicationTimeConfig,
    connect_campaign_flow_arn "ConnectCampaignFlowArn" String,
    entry_limits_config "EntryLimitsConfig" campaign::EntryLimitsConfig,
    schedule "Schedule" campaign::Schedule, source "Source" campaign::Source,
    tags "Tags" Vec<cfn::Tag>, r#type "Type" String = "MANAGED`, `JOURNEY"} {attr_arn "Arn" String}
  mod campaign
  AnswerMachineDetectionConfig "answermachinedetectionconfig"
    (enable_answer_machine_detection "EnableAnswerMachineDetection" bool)
    {await_answer_machine_prompt "AwaitAnswerMachinePrompt" bool}
  ChannelSubtypeConfig "channelsubtypeconfig" () {email "Email" EmailChannelSubtypeConfig,
    sms "Sms" SmsChannelSubtypeConfig, telephony "Telephony" TelephonyChannelSubtypeConfig,
    whats_app "WhatsApp" WhatsAppChannelSubtypeConfig}
  CommunicationLimit "communicationlimit" (frequency "Frequency" i64,
    max_count_per_recipient "MaxCountPerRecipient" i64, unit "Unit" String = "DAY") {}
  CommunicationLimits "communicationlimits" ()
    {communication_limit_list "CommunicationLimitList" Vec<CommunicationLimit>}
  CommunicationLimitsConfig "communicationlimitsconfig" ()
    {all_channels_subtypes "AllChannelsSubtypes" CommunicationLimits,
    instance_limits_handling "InstanceLimitsHandling" String = "OPT_IN`, `OPT_OUT"}
  CommunicationTimeConfig "communicationtimeconfig"
    (local_time_zone_config "LocalTimeZoneConfig" LocalTimeZoneConfig) {email "Email" TimeWindow,
    sms "Sms" TimeWindow, telephony "Telephony" TimeWindow, whats_app "WhatsApp" TimeWindow}
  DailyHour "dailyhour" ()
    {key "Key" String = "MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY`, `SUNDAY",
    value "Value" Vec<TimeRange>}
  EmailChannelSubtypeConfig "emailchannelsubtypeconfig"
    (default_outbound_config "DefaultOutboundConfig" EmailOutboundConfig,
    outbound_mode "OutboundMode" EmailOutboundMode) {capacity "Capacity" f64}
  EmailOutboundConfig "emailoutboundconfig"
    (connect_source_email_address "ConnectSourceEmailAddress" String,
    wisdom_template_arn "WisdomTemplateArn" String)
    {source_email_address_display_name "SourceEmailAddressDisplayName" String}
  EmailOutboundMode "emailoutboundmode" () {agentless_config "AgentlessConfig" Json}
  EntryLimitsConfig "entrylimitsconfig" (max_entry_count "MaxEntryCount" i64,
    min_entry_interval "MinEntryInterval" String) {}
  EventTrigger "eventtrigger" () {customer_profiles_domain_arn "CustomerProfilesDomainArn" String}
  LocalTimeZoneConfig "localtimezoneconfig" () {default_time_zone "DefaultTimeZone" String,
    local_time_zone_detection "LocalTimeZoneDetection" Vec<String> = "ZIP_CODE`, `AREA_CODE",
    local_time_zone_detection_scope "LocalTimeZoneDetectionScope" String = "PRIMARY_ONLY`, `ALL_AVAILABLE"}
  OpenHours "openhours" (daily_hours "DailyHours" Vec<DailyHour>) {}
  PredictiveConfig "predictiveconfig" (bandwidth_allocation "BandwidthAllocation" f64) {}
  PreviewConfig "previewconfig" (bandwidth_allocation "BandwidthAllocation" f64,
    timeout_config "TimeoutConfig" TimeoutConfig)
    {agent_actions "AgentActions" Vec<String> = "DISCARD"}
  ProgressiveConfig "progressiveconfig" (bandwidth_allocation "BandwidthAllocation" f64) {}
  RestrictedPeriod "restrictedperiod" (end_date "EndDate" String, start_date "StartDate" String)
    {name "Name" String}
  RestrictedPeriods "restrictedperiods"
    (restricted_period_list "RestrictedPeriodList" Vec<RestrictedPeriod>) {}
  Schedule "schedule" (end_time "EndTime" String, start_time "StartTime" String)
    {refresh_frequency "RefreshFrequency" String}
  SmsChannelSubtypeConfig "smschannelsubtypeconfig"
    (default_outbound_config "DefaultOutboundConfig" SmsOutboundConfig,
    outbound_mode "OutboundMode" SmsOutboundMode) {capacity "Capacity" f64}
  SmsOutboundConfig "smsoutboundconfig"
    (connect_source_phone_number_arn "ConnectSourcePhoneNumberArn" String,
    wisdom_template_arn "WisdomTemplateArn" String) {}
  SmsOutboundMode "smsoutboundmode" () {agentless_config "AgentlessConfig" Json}
  Source "source" () {customer_profiles_segment_arn "CustomerProfilesSegmentArn" String,
    event_trigger "EventTrigger" EventTrigger}
  TelephonyChannelSubtypeConfig "telephonychannelsubtypeconfig"
    (default_outbound_config "DefaultOutboundConfig" TelephonyOutboundConfig,
    outbound_mode "OutboundMode" TelephonyOutboundMode) {capacity "Capacity" f64,
    connect_queue_id "ConnectQueueId" String}
  TelephonyOutboundConfig "telephonyoutboundconfig"
    (connect_contact_flow_id "ConnectContactFlowId" String)
    {answer_machine_detection_config "AnswerMachineDetectionConfig" AnswerMachineDetectionConfig,
    connect_source_phone_number "ConnectSourcePhoneNumber" String, ring_timeout "RingTimeout" i64}
  TelephonyOutboundMode "telephonyoutboundmode" () {agentless_config "AgentlessConfig" Json,
    predictive_config "PredictiveConfig" PredictiveConfig,
    preview_config "PreviewConfig" PreviewConfig,
    progressive_config "ProgressiveConfig" ProgressiveConfig}
  TimeRange "timerange" (end_time "EndTime" String, start_time "StartTime" String) {}
  TimeWindow "timewindow" (open_hours "OpenHours" OpenHours)
    {restricted_periods "RestrictedPeriods" RestrictedPeriods}
  TimeoutConfig "timeoutconfig" () {duration_in_seconds "DurationInSeconds" i64}
  WhatsAppChannelSubtypeConfig "whatsappchannelsubtypeconfig"
    (default_outbound_config "DefaultOutboundConfig" WhatsAppOutboundConfig,
    outbound_mode "OutboundMode" WhatsAppOutboundMode) {capacity "Capacity" f64}
  WhatsAppOutboundConfig "whatsappoutboundconfig"
    (connect_source_phone_number_arn "ConnectSourcePhoneNumberArn" String,
    wisdom_template_arn "WisdomTemplateArn" String) {}
  WhatsAppOutboundMode "whatsappoutboundmode" () {agentless_config "AgentlessConfig" Json}
}
