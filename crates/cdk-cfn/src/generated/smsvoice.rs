// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SMSVOICE`, with the feature `smsvoice`.

use crate::cfn::define::*;

resource! {
  ConfigurationSet ConfigurationSetRef "AWS::SMSVOICE::ConfigurationSet" ()
    {configuration_set_name "ConfigurationSetName" String,
    default_sender_id "DefaultSenderId" String,
    event_destinations "EventDestinations" Vec<configuration_set::EventDestination>,
    message_feedback_enabled "MessageFeedbackEnabled" bool,
    protect_configuration_id "ProtectConfigurationId" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}
shapes! { configuration_set "AWS::SMSVOICE::ConfigurationSet"
  CloudWatchLogsDestination (iam_role_arn "IamRoleArn" String, log_group_arn "LogGroupArn" String)
    {}
  EventDestination (enabled "Enabled" bool, event_destination_name "EventDestinationName" String,
    matching_event_types "MatchingEventTypes" Vec<String>)
    {cloud_watch_logs_destination "CloudWatchLogsDestination" CloudWatchLogsDestination,
    kinesis_firehose_destination "KinesisFirehoseDestination" KinesisFirehoseDestination,
    sns_destination "SnsDestination" SnsDestination}
  KinesisFirehoseDestination (delivery_stream_arn "DeliveryStreamArn" String,
    iam_role_arn "IamRoleArn" String) {}
  SnsDestination (topic_arn "TopicArn" String) {}
}

resource! {
  NotifyConfiguration NotifyConfigurationRef "AWS::SMSVOICE::NotifyConfiguration"
    (display_name "DisplayName" String, enabled_channels "EnabledChannels" Vec<String>,
    use_case "UseCase" String) {default_template_id "DefaultTemplateId" String,
    deletion_protection_enabled "DeletionProtectionEnabled" bool,
    enabled_countries "EnabledCountries" Vec<String>, pool_id "PoolId" String,
    tags "Tags" Vec<cfn::Tag>} {attr_created_timestamp "CreatedTimestamp" String,
    attr_notify_configuration_arn "NotifyConfigurationArn" String,
    attr_notify_configuration_id "NotifyConfigurationId" String, attr_status "Status" String,
    attr_tier "Tier" String, attr_tier_upgrade_status "TierUpgradeStatus" String}
}

resource! {
  OptOutList OptOutListRef "AWS::SMSVOICE::OptOutList" ()
    {opt_out_list_name "OptOutListName" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  PhoneNumber PhoneNumberRef "AWS::SMSVOICE::PhoneNumber" (iso_country_code "IsoCountryCode" String,
    mandatory_keywords "MandatoryKeywords" phone_number::MandatoryKeywords,
    number_capabilities "NumberCapabilities" Vec<String>, number_type "NumberType" String)
    {deletion_protection_enabled "DeletionProtectionEnabled" bool,
    optional_keywords "OptionalKeywords" Vec<phone_number::OptionalKeyword>,
    opt_out_list_name "OptOutListName" String,
    self_managed_opt_outs_enabled "SelfManagedOptOutsEnabled" bool, tags "Tags" Vec<cfn::Tag>,
    two_way "TwoWay" phone_number::TwoWay} {attr_arn "Arn" String,
    attr_phone_number "PhoneNumber" String, attr_phone_number_id "PhoneNumberId" String}
}
shapes! { phone_number "AWS::SMSVOICE::PhoneNumber"
  MandatoryKeyword (message "Message" String) {}
  MandatoryKeywords (help "HELP" MandatoryKeyword, stop "STOP" MandatoryKeyword) {}
  OptionalKeyword (action "Action" String, keyword "Keyword" String, message "Message" String) {}
  TwoWay (enabled "Enabled" bool) {channel_arn "ChannelArn" String,
    channel_role "ChannelRole" String}
}

resource! {
  Pool PoolRef "AWS::SMSVOICE::Pool"
    (mandatory_keywords "MandatoryKeywords" pool::MandatoryKeywords,
    origination_identities "OriginationIdentities" Vec<String>)
    {deletion_protection_enabled "DeletionProtectionEnabled" bool,
    optional_keywords "OptionalKeywords" Vec<pool::OptionalKeyword>,
    opt_out_list_name "OptOutListName" String,
    self_managed_opt_outs_enabled "SelfManagedOptOutsEnabled" bool,
    shared_routes_enabled "SharedRoutesEnabled" bool, tags "Tags" Vec<cfn::Tag>,
    two_way "TwoWay" pool::TwoWay} {attr_arn "Arn" String, attr_pool_id "PoolId" String}
}
shapes! { pool "AWS::SMSVOICE::Pool"
  MandatoryKeyword (message "Message" String) {}
  MandatoryKeywords (help "HELP" MandatoryKeyword, stop "STOP" MandatoryKeyword) {}
  OptionalKeyword (action "Action" String, keyword "Keyword" String, message "Message" String) {}
  TwoWay (enabled "Enabled" bool) {channel_arn "ChannelArn" String,
    channel_role "ChannelRole" String}
}

resource! {
  ProtectConfiguration ProtectConfigurationRef "AWS::SMSVOICE::ProtectConfiguration" ()
    {country_rule_set "CountryRuleSet" protect_configuration::CountryRuleSet,
    deletion_protection_enabled "DeletionProtectionEnabled" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_protect_configuration_id "ProtectConfigurationId" String}
}
shapes! { protect_configuration "AWS::SMSVOICE::ProtectConfiguration"
  CountryRule (country_code "CountryCode" String, protect_status "ProtectStatus" String) {}
  CountryRuleSet () {mms "MMS" Vec<CountryRule>, sms "SMS" Vec<CountryRule>,
    voice "VOICE" Vec<CountryRule>}
}

resource! {
  RcsAgent RcsAgentRef "AWS::SMSVOICE::RcsAgent" ()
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
  Registration RegistrationRef "AWS::SMSVOICE::Registration"
    (registration_type "RegistrationType" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_created_timestamp "CreatedTimestamp" String,
    attr_current_version_number "CurrentVersionNumber" i64,
    attr_registration_arn "RegistrationArn" String, attr_registration_id "RegistrationId" String,
    attr_registration_status "RegistrationStatus" String}
}

resource! {
  RegistrationAttachment RegistrationAttachmentRef "AWS::SMSVOICE::RegistrationAttachment" ()
    {attachment_body "AttachmentBody" String, attachment_url "AttachmentUrl" String,
    tags "Tags" Vec<cfn::Tag>} {attr_attachment_status "AttachmentStatus" String,
    attr_created_timestamp "CreatedTimestamp" String,
    attr_registration_attachment_arn "RegistrationAttachmentArn" String,
    attr_registration_attachment_id "RegistrationAttachmentId" String,
    attr_uploaded_attachment_url "UploadedAttachmentUrl" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::SMSVOICE::ResourcePolicy"
    (policy_document "PolicyDocument" Json, resource_arn "ResourceArn" String) {} {}
}

resource! {
  SenderId SenderIdRef "AWS::SMSVOICE::SenderId" (iso_country_code "IsoCountryCode" String,
    sender_id "SenderId" String) {deletion_protection_enabled "DeletionProtectionEnabled" bool,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  VerifiedDestinationNumber VerifiedDestinationNumberRef "AWS::SMSVOICE::VerifiedDestinationNumber"
    (destination_phone_number "DestinationPhoneNumber" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_created_timestamp "CreatedTimestamp" String, attr_status "Status" String,
    attr_verified_destination_number_arn "VerifiedDestinationNumberArn" String,
    attr_verified_destination_number_id "VerifiedDestinationNumberId" String}
}
