// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Notifications`, with the feature `notifications`.

use crate::define::*;

resource! {
  ChannelAssociation ChannelAssociationRef "AWS::Notifications::ChannelAssociation"
    (cfn "notifications-channelassociation") (arn "Arn" String as new,
    notification_configuration_arn "NotificationConfigurationArn" String as new) {} {}
}

resource! {
  EventRule EventRuleRef "AWS::Notifications::EventRule" (cfn "notifications-eventrule")
    (event_type "EventType" String as new,
    notification_configuration_arn "NotificationConfigurationArn" String as new,
    regions "Regions" Vec<String>, source "Source" String as new)
    {event_pattern "EventPattern" String} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_managed_rules "ManagedRules" Vec<String>,
    attr_status_summary_by_region "StatusSummaryByRegion" Json}
}

resource! {
  ManagedNotificationAccountContactAssociation ManagedNotificationAccountContactAssociationRef "AWS::Notifications::ManagedNotificationAccountContactAssociation"
    (cfn "notifications-managednotificationaccountcontactassociation")
    (contact_identifier "ContactIdentifier" String = "ACCOUNT_PRIMARY`, `ACCOUNT_ALTERNATE_SECURITY`, `ACCOUNT_ALTERNATE_OPERATIONS`, `ACCOUNT_ALTERNATE_BILLING" as new,
    managed_notification_configuration_arn "ManagedNotificationConfigurationArn" String as new)
    {is_sensitive_events_subscribed "IsSensitiveEventsSubscribed" bool} {}
}

resource! {
  ManagedNotificationAdditionalChannelAssociation ManagedNotificationAdditionalChannelAssociationRef "AWS::Notifications::ManagedNotificationAdditionalChannelAssociation"
    (cfn "notifications-managednotificationadditionalchannelassociation")
    (channel_arn "ChannelArn" String as new,
    managed_notification_configuration_arn "ManagedNotificationConfigurationArn" String as new)
    {is_sensitive_events_subscribed "IsSensitiveEventsSubscribed" bool} {}
}

resource! {
  NotificationConfiguration NotificationConfigurationRef "AWS::Notifications::NotificationConfiguration"
    (cfn "notifications-notificationconfiguration") (description "Description" String,
    name "Name" String)
    {aggregation_duration "AggregationDuration" String = "LONG`, `SHORT`, `NONE",
    tags "Tags" Vec<cfn::Tag> as new} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_status "Status" String}
}

resource! {
  NotificationHub NotificationHubRef "AWS::Notifications::NotificationHub"
    (cfn "notifications-notificationhub") (region "Region" String as new) {}
    {attr_creation_time "CreationTime" String,
    attr_notification_hub_status_summary "NotificationHubStatusSummary" Json}
}

resource! {
  OrganizationalUnitAssociation OrganizationalUnitAssociationRef "AWS::Notifications::OrganizationalUnitAssociation"
    (cfn "notifications-organizationalunitassociation")
    (notification_configuration_arn "NotificationConfigurationArn" String as new,
    organizational_unit_id "OrganizationalUnitId" String as new) {} {}
}
