// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Pinpoint`, with the feature `pinpoint`.

use crate::cfn::define::*;

resource! {
  ADMChannel ADMChannelRef "AWS::Pinpoint::ADMChannel" (application_id "ApplicationId" String,
    client_id "ClientId" String, client_secret "ClientSecret" String) {enabled "Enabled" bool}
    {attr_id "Id" String}
}

resource! {
  APNSChannel APNSChannelRef "AWS::Pinpoint::APNSChannel" (application_id "ApplicationId" String)
    {bundle_id "BundleId" String, certificate "Certificate" String,
    default_authentication_method "DefaultAuthenticationMethod" String, enabled "Enabled" bool,
    private_key "PrivateKey" String, team_id "TeamId" String, token_key "TokenKey" String,
    token_key_id "TokenKeyId" String} {attr_id "Id" String}
}

resource! {
  APNSSandboxChannel APNSSandboxChannelRef "AWS::Pinpoint::APNSSandboxChannel"
    (application_id "ApplicationId" String) {bundle_id "BundleId" String,
    certificate "Certificate" String,
    default_authentication_method "DefaultAuthenticationMethod" String, enabled "Enabled" bool,
    private_key "PrivateKey" String, team_id "TeamId" String, token_key "TokenKey" String,
    token_key_id "TokenKeyId" String} {attr_id "Id" String}
}

resource! {
  APNSVoipChannel APNSVoipChannelRef "AWS::Pinpoint::APNSVoipChannel"
    (application_id "ApplicationId" String) {bundle_id "BundleId" String,
    certificate "Certificate" String,
    default_authentication_method "DefaultAuthenticationMethod" String, enabled "Enabled" bool,
    private_key "PrivateKey" String, team_id "TeamId" String, token_key "TokenKey" String,
    token_key_id "TokenKeyId" String} {attr_id "Id" String}
}

resource! {
  APNSVoipSandboxChannel APNSVoipSandboxChannelRef "AWS::Pinpoint::APNSVoipSandboxChannel"
    (application_id "ApplicationId" String) {bundle_id "BundleId" String,
    certificate "Certificate" String,
    default_authentication_method "DefaultAuthenticationMethod" String, enabled "Enabled" bool,
    private_key "PrivateKey" String, team_id "TeamId" String, token_key "TokenKey" String,
    token_key_id "TokenKeyId" String} {attr_id "Id" String}
}

resource! {
  App AppRef "AWS::Pinpoint::App" (name "Name" String) {tags "Tags" Json} {attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  ApplicationSettings ApplicationSettingsRef "AWS::Pinpoint::ApplicationSettings"
    (application_id "ApplicationId" String)
    {campaign_hook "CampaignHook" application_settings::CampaignHook,
    cloud_watch_metrics_enabled "CloudWatchMetricsEnabled" bool,
    limits "Limits" application_settings::Limits,
    quiet_time "QuietTime" application_settings::QuietTime} {attr_id "Id" String}
}
shapes! { application_settings "AWS::Pinpoint::ApplicationSettings"
  CampaignHook () {lambda_function_name "LambdaFunctionName" String, mode "Mode" String,
    web_url "WebUrl" String}
  Limits () {daily "Daily" i64, maximum_duration "MaximumDuration" i64,
    messages_per_second "MessagesPerSecond" i64, total "Total" i64}
  QuietTime (end "End" String, start "Start" String) {}
}

resource! {
  BaiduChannel BaiduChannelRef "AWS::Pinpoint::BaiduChannel" (api_key "ApiKey" String,
    application_id "ApplicationId" String, secret_key "SecretKey" String) {enabled "Enabled" bool}
    {attr_id "Id" String}
}

resource! {
  Campaign CampaignRef "AWS::Pinpoint::Campaign" (application_id "ApplicationId" String,
    name "Name" String, schedule "Schedule" campaign::Schedule, segment_id "SegmentId" String)
    {additional_treatments "AdditionalTreatments" Vec<campaign::WriteTreatmentResource>,
    campaign_hook "CampaignHook" campaign::CampaignHook,
    custom_delivery_configuration "CustomDeliveryConfiguration" campaign::CustomDeliveryConfiguration,
    description "Description" String, holdout_percent "HoldoutPercent" i64,
    is_paused "IsPaused" bool, limits "Limits" campaign::Limits,
    message_configuration "MessageConfiguration" campaign::MessageConfiguration,
    priority "Priority" i64, segment_version "SegmentVersion" i64, tags "Tags" Json,
    template_configuration "TemplateConfiguration" campaign::TemplateConfiguration,
    treatment_description "TreatmentDescription" String, treatment_name "TreatmentName" String}
    {attr_arn "Arn" String, attr_campaign_id "CampaignId" String}
}
shapes! { campaign "AWS::Pinpoint::Campaign"
  CampaignCustomMessage () {data "Data" String}
  CampaignEmailMessage () {body "Body" String, from_address "FromAddress" String,
    html_body "HtmlBody" String, title "Title" String}
  CampaignEventFilter () {dimensions "Dimensions" EventDimensions, filter_type "FilterType" String}
  CampaignHook () {lambda_function_name "LambdaFunctionName" String, mode "Mode" String,
    web_url "WebUrl" String}
  CampaignInAppMessage () {content "Content" Vec<InAppMessageContent>,
    custom_config "CustomConfig" Json, layout "Layout" String}
  CampaignSmsMessage () {body "Body" String, entity_id "EntityId" String,
    message_type "MessageType" String, origination_number "OriginationNumber" String,
    sender_id "SenderId" String, template_id "TemplateId" String}
  CustomDeliveryConfiguration () {delivery_uri "DeliveryUri" String,
    endpoint_types "EndpointTypes" Vec<String>}
  DefaultButtonConfiguration () {background_color "BackgroundColor" String,
    border_radius "BorderRadius" i64, button_action "ButtonAction" String, link "Link" String,
    text "Text" String, text_color "TextColor" String}
  EventDimensions () {attributes "Attributes" Json, event_type "EventType" SetDimension,
    metrics "Metrics" Json}
  InAppMessageBodyConfig () {alignment "Alignment" String, body "Body" String,
    text_color "TextColor" String}
  InAppMessageButton () {android "Android" OverrideButtonConfiguration,
    default_config "DefaultConfig" DefaultButtonConfiguration,
    ios "IOS" OverrideButtonConfiguration, web "Web" OverrideButtonConfiguration}
  InAppMessageContent () {background_color "BackgroundColor" String,
    body_config "BodyConfig" InAppMessageBodyConfig,
    header_config "HeaderConfig" InAppMessageHeaderConfig, image_url "ImageUrl" String,
    primary_btn "PrimaryBtn" InAppMessageButton, secondary_btn "SecondaryBtn" InAppMessageButton}
  InAppMessageHeaderConfig () {alignment "Alignment" String, header "Header" String,
    text_color "TextColor" String}
  Limits () {daily "Daily" i64, maximum_duration "MaximumDuration" i64,
    messages_per_second "MessagesPerSecond" i64, session "Session" i64, total "Total" i64}
  Message () {action "Action" String, body "Body" String, image_icon_url "ImageIconUrl" String,
    image_small_icon_url "ImageSmallIconUrl" String, image_url "ImageUrl" String,
    json_body "JsonBody" String, media_url "MediaUrl" String, raw_content "RawContent" String,
    silent_push "SilentPush" bool, time_to_live "TimeToLive" i64, title "Title" String,
    url "Url" String}
  MessageConfiguration () {adm_message "ADMMessage" Message, apns_message "APNSMessage" Message,
    baidu_message "BaiduMessage" Message, custom_message "CustomMessage" CampaignCustomMessage,
    default_message "DefaultMessage" Message, email_message "EmailMessage" CampaignEmailMessage,
    gcm_message "GCMMessage" Message, in_app_message "InAppMessage" CampaignInAppMessage,
    sms_message "SMSMessage" CampaignSmsMessage}
  OverrideButtonConfiguration () {button_action "ButtonAction" String, link "Link" String}
  QuietTime (end "End" String, start "Start" String) {}
  Schedule () {end_time "EndTime" String, event_filter "EventFilter" CampaignEventFilter,
    frequency "Frequency" String, is_local_time "IsLocalTime" bool,
    quiet_time "QuietTime" QuietTime, start_time "StartTime" String, time_zone "TimeZone" String}
  SetDimension () {dimension_type "DimensionType" String, values "Values" Vec<String>}
  Template () {name "Name" String, version "Version" String}
  TemplateConfiguration () {email_template "EmailTemplate" Template,
    push_template "PushTemplate" Template, sms_template "SMSTemplate" Template,
    voice_template "VoiceTemplate" Template}
  WriteTreatmentResource ()
    {custom_delivery_configuration "CustomDeliveryConfiguration" CustomDeliveryConfiguration,
    message_configuration "MessageConfiguration" MessageConfiguration, schedule "Schedule" Schedule,
    size_percent "SizePercent" i64,
    template_configuration "TemplateConfiguration" TemplateConfiguration,
    treatment_description "TreatmentDescription" String, treatment_name "TreatmentName" String}
}

resource! {
  EmailChannel EmailChannelRef "AWS::Pinpoint::EmailChannel" (application_id "ApplicationId" String,
    from_address "FromAddress" String, identity "Identity" String)
    {configuration_set "ConfigurationSet" String, enabled "Enabled" bool,
    orchestration_sending_role_arn "OrchestrationSendingRoleArn" String, role_arn "RoleArn" String}
    {attr_id "Id" String}
}

resource! {
  EmailTemplate EmailTemplateRef "AWS::Pinpoint::EmailTemplate" (subject "Subject" String,
    template_name "TemplateName" String) {default_substitutions "DefaultSubstitutions" String,
    html_part "HtmlPart" String, tags "Tags" Json,
    template_description "TemplateDescription" String, text_part "TextPart" String}
    {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  EventStream EventStreamRef "AWS::Pinpoint::EventStream" (application_id "ApplicationId" String,
    destination_stream_arn "DestinationStreamArn" String, role_arn "RoleArn" String) {}
    {attr_id "Id" String}
}

resource! {
  GCMChannel GCMChannelRef "AWS::Pinpoint::GCMChannel" (application_id "ApplicationId" String)
    {api_key "ApiKey" String, default_authentication_method "DefaultAuthenticationMethod" String,
    enabled "Enabled" bool, service_json "ServiceJson" String} {attr_id "Id" String}
}

resource! {
  InAppTemplate InAppTemplateRef "AWS::Pinpoint::InAppTemplate"
    (template_name "TemplateName" String)
    {content "Content" Vec<in_app_template::InAppMessageContent>, custom_config "CustomConfig" Json,
    layout "Layout" String, tags "Tags" Json, template_description "TemplateDescription" String}
    {attr_arn "Arn" String}
}
shapes! { in_app_template "AWS::Pinpoint::InAppTemplate"
  BodyConfig () {alignment "Alignment" String, body "Body" String, text_color "TextColor" String}
  ButtonConfig () {android "Android" OverrideButtonConfiguration,
    default_config "DefaultConfig" DefaultButtonConfiguration,
    ios "IOS" OverrideButtonConfiguration, web "Web" OverrideButtonConfiguration}
  DefaultButtonConfiguration () {background_color "BackgroundColor" String,
    border_radius "BorderRadius" i64, button_action "ButtonAction" String, link "Link" String,
    text "Text" String, text_color "TextColor" String}
  HeaderConfig () {alignment "Alignment" String, header "Header" String,
    text_color "TextColor" String}
  InAppMessageContent () {background_color "BackgroundColor" String,
    body_config "BodyConfig" BodyConfig, header_config "HeaderConfig" HeaderConfig,
    image_url "ImageUrl" String, primary_btn "PrimaryBtn" ButtonConfig,
    secondary_btn "SecondaryBtn" ButtonConfig}
  OverrideButtonConfiguration () {button_action "ButtonAction" String, link "Link" String}
}

resource! {
  PushTemplate PushTemplateRef "AWS::Pinpoint::PushTemplate" (template_name "TemplateName" String)
    {adm "ADM" push_template::AndroidPushNotificationTemplate,
    apns "APNS" push_template::APNSPushNotificationTemplate,
    baidu "Baidu" push_template::AndroidPushNotificationTemplate,
    default "Default" push_template::DefaultPushNotificationTemplate,
    default_substitutions "DefaultSubstitutions" String,
    gcm "GCM" push_template::AndroidPushNotificationTemplate, tags "Tags" Json,
    template_description "TemplateDescription" String} {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { push_template "AWS::Pinpoint::PushTemplate"
  APNSPushNotificationTemplate () {action "Action" String, body "Body" String,
    media_url "MediaUrl" String, sound "Sound" String, title "Title" String, url "Url" String}
  AndroidPushNotificationTemplate () {action "Action" String, body "Body" String,
    image_icon_url "ImageIconUrl" String, image_url "ImageUrl" String,
    small_image_icon_url "SmallImageIconUrl" String, sound "Sound" String, title "Title" String,
    url "Url" String}
  DefaultPushNotificationTemplate () {action "Action" String, body "Body" String,
    sound "Sound" String, title "Title" String, url "Url" String}
}

resource! {
  SMSChannel SMSChannelRef "AWS::Pinpoint::SMSChannel" (application_id "ApplicationId" String)
    {enabled "Enabled" bool, sender_id "SenderId" String, short_code "ShortCode" String}
    {attr_id "Id" String}
}

resource! {
  Segment SegmentRef "AWS::Pinpoint::Segment" (application_id "ApplicationId" String,
    name "Name" String) {dimensions "Dimensions" segment::SegmentDimensions,
    segment_groups "SegmentGroups" segment::SegmentGroups, tags "Tags" Json} {attr_arn "Arn" String,
    attr_segment_id "SegmentId" String}
}
shapes! { segment "AWS::Pinpoint::Segment"
  Behavior () {recency "Recency" Recency}
  Coordinates (latitude "Latitude" f64, longitude "Longitude" f64) {}
  Demographic () {app_version "AppVersion" SetDimension, channel "Channel" SetDimension,
    device_type "DeviceType" SetDimension, make "Make" SetDimension, model "Model" SetDimension,
    platform "Platform" SetDimension}
  GPSPoint (coordinates "Coordinates" Coordinates, range_in_kilometers "RangeInKilometers" f64) {}
  Groups () {dimensions "Dimensions" Vec<SegmentDimensions>,
    source_segments "SourceSegments" Vec<SourceSegments>, source_type "SourceType" String,
    r#type "Type" String}
  Location () {country "Country" SetDimension, gps_point "GPSPoint" GPSPoint}
  Recency (duration "Duration" String, recency_type "RecencyType" String) {}
  SegmentDimensions () {attributes "Attributes" Json, behavior "Behavior" Behavior,
    demographic "Demographic" Demographic, location "Location" Location, metrics "Metrics" Json,
    user_attributes "UserAttributes" Json}
  SegmentGroups () {groups "Groups" Vec<Groups>, include "Include" String}
  SetDimension () {dimension_type "DimensionType" String, values "Values" Vec<String>}
  SourceSegments (id "Id" String) {version "Version" i64}
}

resource! {
  SmsTemplate SmsTemplateRef "AWS::Pinpoint::SmsTemplate" (body "Body" String,
    template_name "TemplateName" String) {default_substitutions "DefaultSubstitutions" String,
    tags "Tags" Json, template_description "TemplateDescription" String} {attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  VoiceChannel VoiceChannelRef "AWS::Pinpoint::VoiceChannel" (application_id "ApplicationId" String)
    {enabled "Enabled" bool} {attr_id "Id" String}
}
