// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Notifications`, with the feature `notifications`.

use crate::cfn::define::*;

resource! {
  ChannelAssociation ChannelAssociationRef "AWS::Notifications::ChannelAssociation"
    (arn "Arn" String, notification_configuration_arn "NotificationConfigurationArn" String) {} {}
}

resource! {
  EventRule EventRuleRef "AWS::Notifications::EventRule" (event_type "EventType" String,
    notification_configuration_arn "NotificationConfigurationArn" String,
    regions "Regions" Vec<String>, source "Source" String) {event_pattern "EventPattern" String}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_managed_rules "ManagedRules" Vec<String>,
    attr_status_summary_by_region "StatusSummaryByRegion" Json}
}

resource! {
  ManagedNotificationAccountContactAssociation ManagedNotificationAccountContactAssociationRef "AWS::Notifications::ManagedNotificationAccountContactAssociation"
    (contact_identifier "ContactIdentifier" String,
    managed_notification_configuration_arn "ManagedNotificationConfigurationArn" String)
    {is_sensitive_events_subscribed "IsSensitiveEventsSubscribed" bool} {}
}

resource! {
  ManagedNotificationAdditionalChannelAssociation ManagedNotificationAdditionalChannelAssociationRef "AWS::Notifications::ManagedNotificationAdditionalChannelAssociation"
    (channel_arn "ChannelArn" String,
    managed_notification_configuration_arn "ManagedNotificationConfigurationArn" String)
    {is_sensitive_events_subscribed "IsSensitiveEventsSubscribed" bool} {}
}

resource! {
  NotificationConfiguration NotificationConfigurationRef "AWS::Notifications::NotificationConfiguration"
    (description "Description" String, name "Name" String)
    {aggregation_duration "AggregationDuration" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String, attr_status "Status" String}
}

resource! {
  NotificationHub NotificationHubRef "AWS::Notifications::NotificationHub" (region "Region" String)
    {} {attr_creation_time "CreationTime" String,
    attr_notification_hub_status_summary "NotificationHubStatusSummary" Json}
}

resource! {
  OrganizationalUnitAssociation OrganizationalUnitAssociationRef "AWS::Notifications::OrganizationalUnitAssociation"
    (notification_configuration_arn "NotificationConfigurationArn" String,
    organizational_unit_id "OrganizationalUnitId" String) {} {}
}
