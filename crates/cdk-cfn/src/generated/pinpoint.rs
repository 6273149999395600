// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Pinpoint`, with the feature `pinpoint`.

use crate::define::*;

resource! {
  ADMChannel ADMChannelRef "AWS::Pinpoint::ADMChannel" (cfn "pinpoint-admchannel")
    (application_id "ApplicationId" String as new, client_id "ClientId" String,
    client_secret "ClientSecret" String) {enabled "Enabled" bool} {attr_id "Id" String}
}

resource! {
  APNSChannel APNSChannelRef "AWS::Pinpoint::APNSChannel" (cfn "pinpoint-apnschannel")
    (application_id "ApplicationId" String as new) {bundle_id "BundleId" String,
    certificate "Certificate" String,
    default_authentication_method "DefaultAuthenticationMethod" String, enabled "Enabled" bool,
    private_key "PrivateKey" String, team_id "TeamId" String, token_key "TokenKey" String,
    token_key_id "TokenKeyId" String} {attr_id "Id" String}
}

resource! {
  APNSSandboxChannel APNSSandboxChannelRef "AWS::Pinpoint::APNSSandboxChannel"
    (cfn "pinpoint-apnssandboxchannel") (application_id "ApplicationId" String as new)
    {bundle_id "BundleId" String, certificate "Certificate" String,
    default_authentication_method "DefaultAuthenticationMethod" String, enabled "Enabled" bool,
    private_key "PrivateKey" String, team_id "TeamId" String, token_key "TokenKey" String,
    token_key_id "TokenKeyId" String} {attr_id "Id" String}
}

resource! {
  APNSVoipChannel APNSVoipChannelRef "AWS::Pinpoint::APNSVoipChannel"
    (cfn "pinpoint-apnsvoipchannel") (application_id "ApplicationId" String as new)
    {bundle_id "BundleId" String, certificate "Certificate" String,
    default_authentication_method "DefaultAuthenticationMethod" String, enabled "Enabled" bool,
    private_key "PrivateKey" String, team_id "TeamId" String, token_key "TokenKey" String,
    token_key_id "TokenKeyId" String} {attr_id "Id" String}
}

resource! {
  APNSVoipSandboxChannel APNSVoipSandboxChannelRef "AWS::Pinpoint::APNSVoipSandboxChannel"
    (cfn "pinpoint-apnsvoipsandboxchannel") (application_id "ApplicationId" String as new)
    {bundle_id "BundleId" String, certificate "Certificate" String,
    default_authentication_method "DefaultAuthenticationMethod" String, enabled "Enabled" bool,
    private_key "PrivateKey" String, team_id "TeamId" String, token_key "TokenKey" String,
    token_key_id "TokenKeyId" String} {attr_id "Id" String}
}

resource! {
  App AppRef "AWS::Pinpoint::App" (cfn "pinpoint-app") (name "Name" String as new)
    {tags "Tags" Json} {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  ApplicationSettings ApplicationSettingsRef "AWS::Pinpoint::ApplicationSettings"
    (cfn "pinpoint-applicationsettings") (application_id "ApplicationId" String as new)
    {campaign_hook "CampaignHook" application_settings::CampaignHook,
    cloud_watch_metrics_enabled "CloudWatchMetricsEnabled" bool,
    limits "Limits" application_settings::Limits,
    quiet_time "QuietTime" application_settings::QuietTime} {attr_id "Id" String}
  mod application_settings
  CampaignHook "campaignhook" () {lambda_function_name "LambdaFunctionName" String,
    mode "Mode" String, web_url "WebUrl" String}
  Limits "limits" () {daily "Daily" i64, maximum_duration "MaximumDuration" i64,
    messages_per_second "MessagesPerSecond" i64, total "Total" i64}
  QuietTime "quiettime" (end "End" String, start "Start" String) {}
}

resource! {
  BaiduChannel BaiduChannelRef "AWS::Pinpoint::BaiduChannel" (cfn "pinpoint-baiduchannel")
    (api_key "ApiKey" String, application_id "ApplicationId" String as new,
    secret_key "SecretKey" String) {enabled "Enabled" bool} {attr_id "Id" String}
}

resource! {
  Campaign CampaignRef "AWS::Pinpoint::Campaign" (cfn "pinpoint-campaign")
    (application_id "ApplicationId" String as new, name "Name" String,
    schedule "Schedule" campaign::Schedule, segment_id "SegmentId" String)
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
  mod campaign
  CampaignCustomMessage "campaigncustommessage" () {data "Data" String}
  CampaignEmailMessage "campaignemailmessage" () {body "Body" String,
    from_address "FromAddress" String, html_body "HtmlBody" String, title "Title" String}
  CampaignEventFilter "campaigneventfilter" () {dimensions "Dimensions" EventDimensions,
    filter_type "FilterType" String}
  CampaignHook "campaignhook" () {lambda_function_name "LambdaFunctionName" String,
    mode "Mode" String, web_url "WebUrl" String}
  CampaignInAppMessage "campaigninappmessage" () {content "Content" Vec<InAppMessageContent>,
    custom_config "CustomConfig" Json, layout "Layout" String}
  CampaignSmsMessage "campaignsmsmessage" () {body "Body" String, entity_id "EntityId" String,
    message_type "MessageType" String, origination_number "OriginationNumber" String,
    sender_id "SenderId" String, template_id "TemplateId" String}
  CustomDeliveryConfiguration "customdeliveryconfiguration" () {delivery_uri "DeliveryUri" String,
    endpoint_types "EndpointTypes" Vec<String>}
  DefaultButtonConfiguration "defaultbuttonconfiguration" ()
    {background_color "BackgroundColor" String, border_radius "BorderRadius" i64,
    button_action "ButtonAction" String, link "Link" String, text "Text" String,
    text_color "TextColor" String}
  EventDimensions "eventdimensions" () {attributes "Attributes" Json,
    event_type "EventType" SetDimension, metrics "Metrics" Json}
  InAppMessageBodyConfig "inappmessagebodyconfig" () {alignment "Alignment" String,
    body "Body" String, text_color "TextColor" String}
  InAppMessageButton "inappmessagebutton" () {android "Android" OverrideButtonConfiguration,
    default_config "DefaultConfig" DefaultButtonConfiguration,
    ios "IOS" OverrideButtonConfiguration, web "Web" OverrideButtonConfiguration}
  InAppMessageContent "inappmessagecontent" () {background_color "BackgroundColor" String,
    body_config "BodyConfig" InAppMessageBodyConfig,
    header_config "HeaderConfig" InAppMessageHeaderConfig, image_url "ImageUrl" String,
    primary_btn "PrimaryBtn" InAppMessageButton, secondary_btn "SecondaryBtn" InAppMessageButton}
  InAppMessageHeaderConfig "inappmessageheaderconfig" () {alignment "Alignment" String,
    header "Header" String, text_color "TextColor" String}
  Limits "limits" () {daily "Daily" i64, maximum_duration "MaximumDuration" i64,
    messages_per_second "MessagesPerSecond" i64, session "Session" i64, total "Total" i64}
  Message "message" () {action "Action" String, body "Body" String,
    image_icon_url "ImageIconUrl" String, image_small_icon_url "ImageSmallIconUrl" String,
    image_url "ImageUrl" String, json_body "JsonBody" String, media_url "MediaUrl" String,
    raw_content "RawContent" String, silent_push "SilentPush" bool, time_to_live "TimeToLive" i64,
    title "Title" String, url "Url" String}
  MessageConfiguration "messageconfiguration" () {adm_message "ADMMessage" Message,
    apns_message "APNSMessage" Message, baidu_message "BaiduMessage" Message,
    custom_message "CustomMessage" CampaignCustomMessage, default_message "DefaultMessage" Message,
    email_message "EmailMessage" CampaignEmailMessage, gcm_message "GCMMessage" Message,
    in_app_message "InAppMessage" CampaignInAppMessage, sms_message "SMSMessage" CampaignSmsMessage}
  OverrideButtonConfiguration "overridebuttonconfiguration" () {button_action "ButtonAction" String,
    link "Link" String}
  QuietTime "quiettime" (end "End" String, start "Start" String) {}
  Schedule "schedule" () {end_time "EndTime" String, event_filter "EventFilter" CampaignEventFilter,
    frequency "Frequency" String, is_local_time "IsLocalTime" bool,
    quiet_time "QuietTime" QuietTime, start_time "StartTime" String, time_zone "TimeZone" String}
  SetDimension "setdimension" () {dimension_type "DimensionType" String,
    values "Values" Vec<String>}
  Template "template" () {name "Name" String, version "Version" String}
  TemplateConfiguration "templateconfiguration" () {email_template "EmailTemplate" Template,
    push_template "PushTemplate" Template, sms_template "SMSTemplate" Template,
    voice_template "VoiceTemplate" Template}
  WriteTreatmentResource "writetreatmentresource" ()
    {custom_delivery_configuration "CustomDeliveryConfiguration" CustomDeliveryConfiguration,
    message_configuration "MessageConfiguration" MessageConfiguration, schedule "Schedule" Schedule,
    size_percent "SizePercent" i64,
    template_configuration "TemplateConfiguration" TemplateConfiguration,
    treatment_description "TreatmentDescription" String, treatment_name "TreatmentName" String}
}

resource! {
  EmailChannel EmailChannelRef "AWS::Pinpoint::EmailChannel" (cfn "pinpoint-emailchannel")
    (application_id "ApplicationId" String as new, from_address "FromAddress" String,
    identity "Identity" String) {configuration_set "ConfigurationSet" String,
    enabled "Enabled" bool, orchestration_sending_role_arn "OrchestrationSendingRoleArn" String,
    role_arn "RoleArn" String} {attr_id "Id" String}
}

resource! {
  EmailTemplate EmailTemplateRef "AWS::Pinpoint::EmailTemplate" (cfn "pinpoint-emailtemplate")
    (subject "Subject" String, template_name "TemplateName" String as new)
    {default_substitutions "DefaultSubstitutions" String, html_part "HtmlPart" String,
    tags "Tags" Json, template_description "TemplateDescription" String,
    text_part "TextPart" String} {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  EventStream EventStreamRef "AWS::Pinpoint::EventStream" (cfn "pinpoint-eventstream")
    (application_id "ApplicationId" String as new,
    destination_stream_arn "DestinationStreamArn" String, role_arn "RoleArn" String) {}
    {attr_id "Id" String}
}

resource! {
  GCMChannel GCMChannelRef "AWS::Pinpoint::GCMChannel" (cfn "pinpoint-gcmchannel")
    (application_id "ApplicationId" String as new) {api_key "ApiKey" String,
    default_authentication_method "DefaultAuthenticationMethod" String, enabled "Enabled" bool,
    service_json "ServiceJson" String} {attr_id "Id" String}
}

resource! {
  InAppTemplate InAppTemplateRef "AWS::Pinpoint::InAppTemplate" (cfn "pinpoint-inapptemplate")
    (template_name "TemplateName" String as new)
    {content "Content" Vec<in_app_template::InAppMessageContent>, custom_config "CustomConfig" Json,
    layout "Layout" String = "BOTTOM_BANNER`, `TOP_BANNER`, `OVERLAYS`, `MOBILE_FEED`, `MIDDLE_BANNER`, `CAROUSEL",
    tags "Tags" Json, template_description "TemplateDescription" String} {attr_arn "Arn" String}
  mod in_app_template
  BodyConfig "bodyconfig" () {alignment "Alignment" String = "LEFT`, `CENTER`, `RIGHT",
    body "Body" String, text_color "TextColor" String}
  ButtonConfig "buttonconfig" () {android "Android" OverrideButtonConfiguration,
    default_config "DefaultConfig" DefaultButtonConfiguration,
    ios "IOS" OverrideButtonConfiguration, web "Web" OverrideButtonConfiguration}
  DefaultButtonConfiguration "defaultbuttonconfiguration" ()
    {background_color "BackgroundColor" String, border_radius "BorderRadius" i64,
    button_action "ButtonAction" String = "LINK`, `DEEP_LINK`, `CLOSE", link "Link" String,
    text "Text" String, text_color "TextColor" String}
  HeaderConfig "headerconfig" () {alignment "Alignment" String = "LEFT`, `CENTER`, `RIGHT",
    header "Header" String, text_color "TextColor" String}
  InAppMessageContent "inappmessagecontent" () {background_color "BackgroundColor" String,
    body_config "BodyConfig" BodyConfig, header_config "HeaderConfig" HeaderConfig,
    image_url "ImageUrl" String, primary_btn "PrimaryBtn" ButtonConfig,
    secondary_btn "SecondaryBtn" ButtonConfig}
  OverrideButtonConfiguration "overridebuttonconfiguration" ()
    {button_action "ButtonAction" String = "LINK`, `DEEP_LINK`, `CLOSE", link "Link" String}
}

resource! {
  PushTemplate PushTemplateRef "AWS::Pinpoint::PushTemplate" (cfn "pinpoint-pushtemplate")
    (template_name "TemplateName" String as new)
    {adm "ADM" push_template::AndroidPushNotificationTemplate,
    apns "APNS" push_template::APNSPushNotificationTemplate,
    baidu "Baidu" push_template::AndroidPushNotificationTemplate,
    default "Default" push_template::DefaultPushNotificationTemplate,
    default_substitutions "DefaultSubstitutions" String,
    gcm "GCM" push_template::AndroidPushNotificationTemplate, tags "Tags" Json,
    template_description "TemplateDescription" String} {attr_arn "Arn" String, attr_id "Id" String}
  mod push_template
  APNSPushNotificationTemplate "apnspushnotificationtemplate" () {action "Action" String,
    body "Body" String, media_url "MediaUrl" String, sound "Sound" String, title "Title" String,
    url "Url" String}
  AndroidPushNotificationTemplate "androidpushnotificationtemplate" () {action "Action" String,
    body "Body" String, image_icon_url "ImageIconUrl" String, image_url "ImageUrl" String,
    small_image_icon_url "SmallImageIconUrl" String, sound "Sound" String, title "Title" String,
    url "Url" String}
  DefaultPushNotificationTemplate "defaultpushnotificationtemplate" () {action "Action" String,
    body "Body" String, sound "Sound" String, title "Title" String, url "Url" String}
}

resource! {
  SMSChannel SMSChannelRef "AWS::Pinpoint::SMSChannel" (cfn "pinpoint-smschannel")
    (application_id "ApplicationId" String as new) {enabled "Enabled" bool,
    sender_id "SenderId" String, short_code "ShortCode" String} {attr_id "Id" String}
}

resource! {
  Segment SegmentRef "AWS::Pinpoint::Segment" (cfn "pinpoint-segment")
    (application_id "ApplicationId" String as new, name "Name" String)
    {dimensions "Dimensions" segment::SegmentDimensions,
    segment_groups "SegmentGroups" segment::SegmentGroups, tags "Tags" Json} {attr_arn "Arn" String,
    attr_segment_id "SegmentId" String}
  mod segment
  Behavior "behavior" () {recency "Recency" Recency}
  Coordinates "coordinates" (latitude "Latitude" f64, longitude "Longitude" f64) {}
  Demographic "demographic" () {app_version "AppVersion" SetDimension,
    channel "Channel" SetDimension, device_type "DeviceType" SetDimension, make "Make" SetDimension,
    model "Model" SetDimension, platform "Platform" SetDimension}
  GPSPoint "gpspoint" (coordinates "Coordinates" Coordinates,
    range_in_kilometers "RangeInKilometers" f64) {}
  Groups "groups" () {dimensions "Dimensions" Vec<SegmentDimensions>,
    source_segments "SourceSegments" Vec<SourceSegments>, source_type "SourceType" String,
    r#type "Type" String}
  Location "location" () {country "Country" SetDimension, gps_point "GPSPoint" GPSPoint}
  Recency "recency" (duration "Duration" String, recency_type "RecencyType" String) {}
  SegmentDimensions "segmentdimensions" () {attributes "Attributes" Json,
    behavior "Behavior" Behavior, demographic "Demographic" Demographic,
    location "Location" Location, metrics "Metrics" Json, user_attributes "UserAttributes" Json}
  SegmentGroups "segmentgroups" () {groups "Groups" Vec<Groups>, include "Include" String}
  SetDimension "setdimension" () {dimension_type "DimensionType" String,
    values "Values" Vec<String>}
  SourceSegments "sourcesegments" (id "Id" String) {version "Version" i64}
}

resource! {
  SmsTemplate SmsTemplateRef "AWS::Pinpoint::SmsTemplate" (cfn "pinpoint-smstemplate")
    (body "Body" String, template_name "TemplateName" String as new)
    {default_substitutions "DefaultSubstitutions" String, tags "Tags" Json,
    template_description "TemplateDescription" String} {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  VoiceChannel VoiceChannelRef "AWS::Pinpoint::VoiceChannel" (cfn "pinpoint-voicechannel")
    (application_id "ApplicationId" String as new) {enabled "Enabled" bool} {attr_id "Id" String}
}
