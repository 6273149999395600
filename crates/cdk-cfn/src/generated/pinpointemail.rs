// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::PinpointEmail`, with the feature `pinpointemail`.

use crate::define::*;

resource! {
  ConfigurationSet ConfigurationSetRef "AWS::PinpointEmail::ConfigurationSet"
    (cfn "pinpointemail-configurationset") (name "Name" String as new)
    {delivery_options "DeliveryOptions" configuration_set::DeliveryOptions,
    reputation_options "ReputationOptions" configuration_set::ReputationOptions,
    sending_options "SendingOptions" configuration_set::SendingOptions, tags "Tags" Vec<cfn::Tag>,
    tracking_options "TrackingOptions" configuration_set::TrackingOptions} {attr_id "Id" String}
  mod configuration_set
  DeliveryOptions "deliveryoptions" () {sending_pool_name "SendingPoolName" String}
  ReputationOptions "reputationoptions" ()
    {reputation_metrics_enabled "ReputationMetricsEnabled" bool}
  SendingOptions "sendingoptions" () {sending_enabled "SendingEnabled" bool}
  TrackingOptions "trackingoptions" () {custom_redirect_domain "CustomRedirectDomain" String}
}

resource! {
  ConfigurationSetEventDestination ConfigurationSetEventDestinationRef "AWS::PinpointEmail::ConfigurationSetEventDestination"
    (cfn "pinpointemail-configurationseteventdestination")
    (configuration_set_name "ConfigurationSetName" String as new,
    event_destination_name "EventDestinationName" String as new)
    {event_destination "EventDestination" configuration_set_event_destination::EventDestination}
    {attr_id "Id" String}
  mod configuration_set_event_destination
  CloudWatchDestination "cloudwatchdestination" ()
    {dimension_configurations "DimensionConfigurations" Vec<DimensionConfiguration>}
  DimensionConfiguration "dimensionconfiguration"
    (default_dimension_value "DefaultDimensionValue" String, dimension_name "DimensionName" String,
    dimension_value_source "DimensionValueSource" String) {}
  EventDestination "eventdestination" (matching_event_types "MatchingEventTypes" Vec<String>)
    {cloud_watch_destination "CloudWatchDestination" CloudWatchDestination, enabled "Enabled" bool,
    kinesis_firehose_destination "KinesisFirehoseDestination" KinesisFirehoseDestination,
    pinpoint_destination "PinpointDestination" PinpointDestination,
    sns_destination "SnsDestination" SnsDestination}
  KinesisFirehoseDestination "kinesisfirehosedestination"
    (delivery_stream_arn "DeliveryStreamArn" String, iam_role_arn "IamRoleArn" String) {}
  PinpointDestination "pinpointdestination" () {application_arn "ApplicationArn" String}
  SnsDestination "snsdestination" (topic_arn "TopicArn" String) {}
}

resource! {
  DedicatedIpPool DedicatedIpPoolRef "AWS::PinpointEmail::DedicatedIpPool"
    (cfn "pinpointemail-dedicatedippool") () {pool_name "PoolName" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}

resource! {
  Identity IdentityRef "AWS::PinpointEmail::Identity" (cfn "pinpointemail-identity")
    (name "Name" String as new) {dkim_signing_enabled "DkimSigningEnabled" bool,
    feedback_forwarding_enabled "FeedbackForwardingEnabled" bool,
    mail_from_attributes "MailFromAttributes" identity::MailFromAttributes,
    tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String,
    attr_identity_dns_record_name1 "IdentityDNSRecordName1" String,
    attr_identity_dns_record_name2 "IdentityDNSRecordName2" String,
    attr_identity_dns_record_name3 "IdentityDNSRecordName3" String,
    attr_identity_dns_record_value1 "IdentityDNSRecordValue1" String,
    attr_identity_dns_record_value2 "IdentityDNSRecordValue2" String,
    attr_identity_dns_record_value3 "IdentityDNSRecordValue3" String}
  mod identity
  MailFromAttributes "mailfromattributes" () {behavior_on_mx_failure "BehaviorOnMxFailure" String,
    mail_from_domain "MailFromDomain" String}
}
