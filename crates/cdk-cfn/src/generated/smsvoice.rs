// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SMSVOICE`, with the feature `smsvoice`.

use crate::define::*;

resource! {
  ConfigurationSet ConfigurationSetRef "AWS::SMSVOICE::ConfigurationSet"
    (cfn "smsvoice-configurationset") ()
    {configuration_set_name "ConfigurationSetName" String as new,
    default_sender_id "DefaultSenderId" String,
    event_destinations "EventDestinations" Vec<configuration_set::EventDestination>,
    message_feedback_enabled "MessageFeedbackEnabled" bool,
    protect_configuration_id "ProtectConfigurationId" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
  mod configuration_set
  CloudWatchLogsDestination "cloudwatchlogsdestination" (iam_role_arn "IamRoleArn" String,
    log_group_arn "LogGroupArn" String) {}
  EventDestination "eventdestination" (enabled "Enabled" bool,
    event_destination_name "EventDestinationName" String,
    matching_event_types "MatchingEventTypes" Vec<String>)
    {cloud_watch_logs_destination "CloudWatchLogsDestination" CloudWatchLogsDestination,
    kinesis_firehose_destination "KinesisFirehoseDestination" KinesisFirehoseDestination,
    sns_destination "SnsDestination" SnsDestination}
  KinesisFirehoseDestination "kinesisfirehosedestination"
    (delivery_stream_arn "DeliveryStreamArn" String, iam_role_arn "IamRoleArn" String) {}
  SnsDestination "snsdestination" (topic_arn "TopicArn" String) {}
}

resource! {
  NotifyConfiguration NotifyConfigurationRef "AWS::SMSVOICE::NotifyConfiguration"
    (cfn "smsvoice-notifyconfiguration") (display_name "DisplayName" String as new,
    enabled_channels "EnabledChannels" Vec<String> = "SMS`, `VOICE`, `MMS`, `RCS",
    use_case "UseCase" String = "CODE_VERIFICATION" as new)
    {default_template_id "DefaultTemplateId" String,
    deletion_protection_enabled "DeletionProtectionEnabled" bool,
    enabled_countries "EnabledCountries" Vec<String>, pool_id "PoolId" String,
    tags "Tags" Vec<cfn::Tag>} {attr_created_timestamp "CreatedTimestamp" String,
    attr_notify_configuration_arn "NotifyConfigurationArn" String,
    attr_notify_configuration_id "NotifyConfigurationId" String, attr_status "Status" String,
    attr_tier "Tier" String, attr_tier_upgrade_status "TierUpgradeStatus" String}
}

resource! {
  OptOutList OptOutListRef "AWS::SMSVOICE::OptOutList" (cfn "smsvoice-optoutlist") ()
    {opt_out_list_name "OptOutListName" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}

resource! {
  PhoneNumber PhoneNumberRef "AWS::SMSVOICE::PhoneNumber" (cfn "smsvoice-phonenumber")
    (iso_country_code "IsoCountryCode" String as new,
    mandatory_keywords "MandatoryKeywords" phone_number::MandatoryKeywords,
    number_capabilities "NumberCapabilities" Vec<String> = "SMS`, `VOICE`, `MMS" as new,
    number_type "NumberType" String = "LONG_CODE`, `TOLL_FREE`, `TEN_DLC`, `SIMULATOR" as new)
    {deletion_protection_enabled "DeletionProtectionEnabled" bool,
    optional_keywords "OptionalKeywords" Vec<phone_number::OptionalKeyword>,
    opt_out_list_name "OptOutListName" String,
    self_managed_opt_outs_enabled "SelfManagedOptOutsEnabled" bool, tags "Tags" Vec<cfn::Tag>,
    two_way "TwoWay" phone_number::TwoWay} {attr_arn "Arn" String,
    attr_phone_number "PhoneNumber" String, attr_phone_number_id "PhoneNumberId" String}
  mod phone_number
  MandatoryKeyword "mandatorykeyword" (message "Message" String) {}
  MandatoryKeywords "mandatorykeywords" (help "HELP" MandatoryKeyword, stop "STOP" MandatoryKeyword)
    {}
  OptionalKeyword "optionalkeyword"
    (action "Action" String = "AUTOMATIC_RESPONSE`, `OPT_OUT`, `OPT_IN", keyword "Keyword" String,
    message "Message" String) {}
  TwoWay "twoway" (enabled "Enabled" bool) {channel_arn "ChannelArn" String,
    channel_role "ChannelRole" String}
}

resource! {
  Pool PoolRef "AWS::SMSVOICE::Pool" (cfn "smsvoice-pool")
    (mandatory_keywords "MandatoryKeywords" pool::MandatoryKeywords,
    origination_identities "OriginationIdentities" Vec<String>)
    {deletion_protection_enabled "DeletionProtectionEnabled" bool,
    optional_keywords "OptionalKeywords" Vec<pool::OptionalKeyword>,
    opt_out_list_name "OptOutListName" String,
    self_managed_opt_outs_enabled "SelfManagedOptOutsEnabled" bool,
    shared_routes_enabled "SharedRoutesEnabled" bool, tags "Tags" Vec<cfn::Tag>,
    two_way "TwoWay" pool::TwoWay} {attr_arn "Arn" String, attr_pool_id "PoolId" String}
  mod pool
  MandatoryKeyword "mandatorykeyword" (message "Message" String) {}
  MandatoryKeywords "mandatorykeywords" (help "HELP" MandatoryKeyword, stop "STOP" MandatoryKeyword)
    {}
  OptionalKeyword "optionalkeyword"
    (action "Action" String = "AUTOMATIC_RESPONSE`, `OPT_OUT`, `OPT_IN", keyword "Keyword" String,
    message "Message" String) {}
  TwoWay "twoway" (enabled "Enabled" bool) {channel_arn "ChannelArn" String,
    channel_role "ChannelRole" String}
}

resource! {
  ProtectConfiguration ProtectConfigurationRef "AWS::SMSVOICE::ProtectConfiguration"
    (cfn "smsvoice-protectconfiguration") ()
    {country_rule_set "CountryRuleSet" protect_configuration::CountryRuleSet,
    deletion_protection_enabled "DeletionProtectionEnabled" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_protect_configuration_id "ProtectConfigurationId" String}
  mod protect_configuration
  CountryRule "countryrule" (country_code "CountryCode" String,
    protect_status "ProtectStatus" String = "ALLOW`, `BLOCK`, `MONITOR`, `FILTER") {}
  CountryRuleSet "countryruleset" () {mms "MMS" Vec<CountryRule>, sms "SMS" Vec<CountryRule>,
    voice "VOICE" Vec<CountryRule>}
}

resource! {
  RcsAgent RcsAgentRef "AWS::SMSVOICE::RcsAgent" (cfn "smsvoice-rcsagent") ()
    {deletion_protection_enabled "DeletionProtectionEnabled" bool,
    opt_out_list_name "OptOutListName" String,
    self_managed_opt_outs_enabled "SelfManagedOptOutsEnabled" bool, tags "Tags" Vec<cfn::Tag>,
    two_way_channel_arn "TwoWayChannelArn" String, two_way_channel_role "TwoWayChannelRole" String,
    two_way_enabled "TwoWayEnabled" bool,
    two_way_media_s3_bucket_name "TwoWayMediaS3BucketName" String,
    two_way_media_s3_key_prefix "TwoWayMediaS3KeyPrefix" String,
    two_way_media_s3_role "TwoWayMediaS3Role" String,
    two_way_rcs_events_enabled "TwoWayRcsEventsEnabled" Vec<String>}
    {attr_created_timestamp "CreatedTimestamp" String, attr_pool_id "PoolId" String,
    attr_rcs_agent_arn "RcsAgentArn" String, attr_rcs_agent_id "RcsAgentId" String,
    attr_status "Status" String, attr_testing_agent "TestingAgent" Json}
}

resource! {
  Registration RegistrationRef "AWS::SMSVOICE::Registration" (cfn "smsvoice-registration")
    (registration_type "RegistrationType" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_created_timestamp "CreatedTimestamp" String,
    attr_current_version_number "CurrentVersionNumber" i64,
    attr_registration_arn "RegistrationArn" String, attr_registration_id "RegistrationId" String,
    attr_registration_status "RegistrationStatus" String}
}

resource! {
  RegistrationAttachment RegistrationAttachmentRef "AWS::SMSVOICE::RegistrationAttachment"
    (cfn "smsvoice-registrationattachment") () {attachment_body "AttachmentBody" String as new,
    attachment_url "AttachmentUrl" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_attachment_status "AttachmentStatus" String,
    attr_created_timestamp "CreatedTimestamp" String,
    attr_registration_attachment_arn "RegistrationAttachmentArn" String,
    attr_registration_attachment_id "RegistrationAttachmentId" String,
    attr_uploaded_attachment_url "UploadedAttachmentUrl" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::SMSVOICE::ResourcePolicy" (cfn "smsvoice-resourcepolicy")
    (policy_document "PolicyDocument" Json, resource_arn "ResourceArn" String as new) {} {}
}

resource! {
  SenderId SenderIdRef "AWS::SMSVOICE::SenderId" (cfn "smsvoice-senderid")
    (iso_country_code "IsoCountryCode" String as new, sender_id "SenderId" String as new)
    {deletion_protection_enabled "DeletionProtectionEnabled" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}

resource! {
  VerifiedDestinationNumber VerifiedDestinationNumberRef "AWS::SMSVOICE::VerifiedDestinationNumber"
    (cfn "smsvoice-verifieddestinationnumber")
    (destination_phone_number "DestinationPhoneNumber" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_created_timestamp "CreatedTimestamp" String, attr_status "Status" String,
    attr_verified_destination_number_arn "VerifiedDestinationNumberArn" String,
    attr_verified_destination_number_id "VerifiedDestinationNumberId" String}
}
