// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SES`, with the feature `ses`.

use crate::cfn::define::*;

resource! {
  ConfigurationSet ConfigurationSetRef "AWS::SES::ConfigurationSet" ()
    {archiving_options "ArchivingOptions" configuration_set::ArchivingOptions,
    delivery_options "DeliveryOptions" configuration_set::DeliveryOptions, name "Name" String,
    reputation_options "ReputationOptions" configuration_set::ReputationOptions,
    sending_options "SendingOptions" configuration_set::SendingOptions,
    suppression_options "SuppressionOptions" configuration_set::SuppressionOptions,
    tags "Tags" Vec<cfn::Tag>,
    tracking_options "TrackingOptions" configuration_set::TrackingOptions,
    vdm_options "VdmOptions" configuration_set::VdmOptions} {}
}
shapes! { configuration_set "AWS::SES::ConfigurationSet"
  ArchivingOptions () {archive_arn "ArchiveArn" String}
  ConditionThreshold (condition_threshold_enabled "ConditionThresholdEnabled" String)
    {overall_confidence_threshold "OverallConfidenceThreshold" OverallConfidenceThreshold}
  DashboardOptions (engagement_metrics "EngagementMetrics" String) {}
  DeliveryOptions () {max_delivery_seconds "MaxDeliverySeconds" f64,
    sending_pool_name "SendingPoolName" String, tls_policy "TlsPolicy" String}
  GuardianOptions (optimized_shared_delivery "OptimizedSharedDelivery" String) {}
  OverallConfidenceThreshold (confidence_verdict_threshold "ConfidenceVerdictThreshold" String) {}
  ReputationOptions () {reputation_metrics_enabled "ReputationMetricsEnabled" bool}
  SendingOptions () {sending_enabled "SendingEnabled" bool}
  SuppressionOptions () {suppressed_reasons "SuppressedReasons" Vec<String>,
    validation_options "ValidationOptions" ValidationOptions}
  TrackingOptions () {custom_redirect_domain "CustomRedirectDomain" String,
    https_policy "HttpsPolicy" String}
  ValidationOptions (condition_threshold "ConditionThreshold" ConditionThreshold) {}
  VdmOptions () {dashboard_options "DashboardOptions" DashboardOptions,
    guardian_options "GuardianOptions" GuardianOptions}
}

resource! {
  ConfigurationSetEventDestination ConfigurationSetEventDestinationRef "AWS::SES::ConfigurationSetEventDestination"
    (configuration_set_name "ConfigurationSetName" String,
    event_destination "EventDestination" configuration_set_event_destination::EventDestination) {}
    {attr_id "Id" String}
}
shapes! { configuration_set_event_destination "AWS::SES::ConfigurationSetEventDestination"
  CloudWatchDestination ()
    {dimension_configurations "DimensionConfigurations" Vec<DimensionConfiguration>}
  DimensionConfiguration (default_dimension_value "DefaultDimensionValue" String,
    dimension_name "DimensionName" String, dimension_value_source "DimensionValueSource" String) {}
  EventBridgeDestination (event_bus_arn "EventBusArn" String) {}
  EventDestination (matching_event_types "MatchingEventTypes" Vec<String>)
    {cloud_watch_destination "CloudWatchDestination" CloudWatchDestination, enabled "Enabled" bool,
    event_bridge_destination "EventBridgeDestination" EventBridgeDestination,
    kinesis_firehose_destination "KinesisFirehoseDestination" KinesisFirehoseDestination,
    name "Name" String, sns_destination "SnsDestination" SnsDestination}
  KinesisFirehoseDestination (delivery_stream_arn "DeliveryStreamARN" String,
    iam_role_arn "IAMRoleARN" String) {}
  SnsDestination (topic_arn "TopicARN" String) {}
}

resource! {
  ContactList ContactListRef "AWS::SES::ContactList" () {contact_list_name "ContactListName" String,
    description "Description" String, tags "Tags" Vec<cfn::Tag>,
    topics "Topics" Vec<contact_list::Topic>} {}
}
shapes! { contact_list "AWS::SES::ContactList"
  Topic (default_subscription_status "DefaultSubscriptionStatus" String,
    display_name "DisplayName" String, topic_name "TopicName" String)
    {description "Description" String}
}

resource! {
  CustomVerificationEmailTemplate CustomVerificationEmailTemplateRef "AWS::SES::CustomVerificationEmailTemplate"
    (failure_redirection_url "FailureRedirectionURL" String,
    from_email_address "FromEmailAddress" String,
    success_redirection_url "SuccessRedirectionURL" String,
    template_content "TemplateContent" String, template_name "TemplateName" String,
    template_subject "TemplateSubject" String) {tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  DedicatedIpPool DedicatedIpPoolRef "AWS::SES::DedicatedIpPool" () {pool_name "PoolName" String,
    scaling_mode "ScalingMode" String, tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  EmailIdentity EmailIdentityRef "AWS::SES::EmailIdentity" (email_identity "EmailIdentity" String)
    {configuration_set_attributes "ConfigurationSetAttributes" email_identity::ConfigurationSetAttributes,
    dkim_attributes "DkimAttributes" email_identity::DkimAttributes,
    dkim_signing_attributes "DkimSigningAttributes" email_identity::DkimSigningAttributes,
    feedback_attributes "FeedbackAttributes" email_identity::FeedbackAttributes,
    mail_from_attributes "MailFromAttributes" email_identity::MailFromAttributes,
    tags "Tags" Vec<cfn::Tag>} {attr_dkim_dns_token_name1 "DkimDNSTokenName1" String,
    attr_dkim_dns_token_name2 "DkimDNSTokenName2" String,
    attr_dkim_dns_token_name3 "DkimDNSTokenName3" String,
    attr_dkim_dns_token_value1 "DkimDNSTokenValue1" String,
    attr_dkim_dns_token_value2 "DkimDNSTokenValue2" String,
    attr_dkim_dns_token_value3 "DkimDNSTokenValue3" String}
}
shapes! { email_identity "AWS::SES::EmailIdentity"
  ConfigurationSetAttributes () {configuration_set_name "ConfigurationSetName" String}
  DkimAttributes () {signing_enabled "SigningEnabled" bool}
  DkimSigningAttributes () {domain_signing_private_key "DomainSigningPrivateKey" String,
    domain_signing_selector "DomainSigningSelector" String,
    next_signing_key_length "NextSigningKeyLength" String}
  FeedbackAttributes () {email_forwarding_enabled "EmailForwardingEnabled" bool}
  MailFromAttributes () {behavior_on_mx_failure "BehaviorOnMxFailure" String,
    mail_from_domain "MailFromDomain" String}
}

resource! {
  EmailIdentityCertificate EmailIdentityCertificateRef "AWS::SES::EmailIdentityCertificate"
    (certificate_arn "CertificateArn" String, email_identity "EmailIdentity" String,
    from_address "FromAddress" String) {} {}
}

resource! {
  MailManagerAddonInstance MailManagerAddonInstanceRef "AWS::SES::MailManagerAddonInstance"
    (addon_subscription_id "AddonSubscriptionId" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_addon_instance_arn "AddonInstanceArn" String,
    attr_addon_instance_id "AddonInstanceId" String, attr_addon_name "AddonName" String}
}

resource! {
  MailManagerAddonSubscription MailManagerAddonSubscriptionRef "AWS::SES::MailManagerAddonSubscription"
    (addon_name "AddonName" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_addon_subscription_arn "AddonSubscriptionArn" String,
    attr_addon_subscription_id "AddonSubscriptionId" String}
}

resource! {
  MailManagerAddressList MailManagerAddressListRef "AWS::SES::MailManagerAddressList" ()
    {address_list_name "AddressListName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_address_list_arn "AddressListArn" String, attr_address_list_id "AddressListId" String}
}

resource! {
  MailManagerArchive MailManagerArchiveRef "AWS::SES::MailManagerArchive" ()
    {archive_name "ArchiveName" String, kms_key_arn "KmsKeyArn" String,
    retention "Retention" mail_manager_archive::ArchiveRetention, tags "Tags" Vec<cfn::Tag>}
    {attr_archive_arn "ArchiveArn" String, attr_archive_id "ArchiveId" String,
    attr_archive_state "ArchiveState" String}
}
shapes! { mail_manager_archive "AWS::SES::MailManagerArchive"
  ArchiveRetention (retention_period "RetentionPeriod" String) {}
}

resource! {
  MailManagerIngressPoint MailManagerIngressPointRef "AWS::SES::MailManagerIngressPoint"
    (rule_set_id "RuleSetId" String, traffic_policy_id "TrafficPolicyId" String,
    r#type "Type" String)
    {ingress_point_configuration "IngressPointConfiguration" mail_manager_ingress_point::IngressPointConfiguration,
    ingress_point_name "IngressPointName" String,
    network_configuration "NetworkConfiguration" mail_manager_ingress_point::NetworkConfiguration,
    status_to_update "StatusToUpdate" String, tags "Tags" Vec<cfn::Tag>,
    tls_policy "TlsPolicy" String} {attr_a_record "ARecord" String,
    attr_ingress_point_arn "IngressPointArn" String, attr_ingress_point_id "IngressPointId" String,
    attr_status "Status" String}
}
shapes! { mail_manager_ingress_point "AWS::SES::MailManagerIngressPoint"
  IngressPointConfiguration () {secret_arn "SecretArn" String, smtp_password "SmtpPassword" String,
    tls_auth_configuration "TlsAuthConfiguration" TlsAuthConfiguration}
  NetworkConfiguration ()
    {private_network_configuration "PrivateNetworkConfiguration" PrivateNetworkConfiguration,
    public_network_configuration "PublicNetworkConfiguration" PublicNetworkConfiguration}
  PrivateNetworkConfiguration (vpc_endpoint_id "VpcEndpointId" String) {}
  PublicNetworkConfiguration (ip_type "IpType" String) {}
  TlsAuthConfiguration (trust_store "TrustStore" TrustStore) {}
  TrustStore (ca_content "CAContent" String) {crl_content "CrlContent" String,
    kms_key_arn "KmsKeyArn" String}
}

resource! {
  MailManagerRelay MailManagerRelayRef "AWS::SES::MailManagerRelay"
    (authentication "Authentication" mail_manager_relay::RelayAuthentication,
    server_name "ServerName" String, server_port "ServerPort" f64) {relay_name "RelayName" String,
    tags "Tags" Vec<cfn::Tag>} {attr_relay_arn "RelayArn" String, attr_relay_id "RelayId" String}
}
shapes! { mail_manager_relay "AWS::SES::MailManagerRelay"
  RelayAuthentication () {no_authentication "NoAuthentication" Json, secret_arn "SecretArn" String}
}

resource! {
  MailManagerRuleSet MailManagerRuleSetRef "AWS::SES::MailManagerRuleSet"
    (rules "Rules" Vec<mail_manager_rule_set::Rule>) {rule_set_name "RuleSetName" String,
    tags "Tags" Vec<cfn::Tag>} {attr_rule_set_arn "RuleSetArn" String,
    attr_rule_set_id "RuleSetId" String}
}
shapes! { mail_manager_rule_set "AWS::SES::MailManagerRuleSet"
  AddHeaderAction (header_name "HeaderName" String, header_value "HeaderValue" String) {}
  Analysis (analyzer "Analyzer" String, result_field "ResultField" String) {}
  ArchiveAction (target_archive "TargetArchive" String)
    {action_failure_policy "ActionFailurePolicy" String}
  BounceAction (diagnostic_message "DiagnosticMessage" String, role_arn "RoleArn" String,
    sender "Sender" String, smtp_reply_code "SmtpReplyCode" String, status_code "StatusCode" String)
    {action_failure_policy "ActionFailurePolicy" String, message "Message" String}
  DeliverToMailboxAction (mailbox_arn "MailboxArn" String, role_arn "RoleArn" String)
    {action_failure_policy "ActionFailurePolicy" String}
  DeliverToQBusinessAction (application_id "ApplicationId" String, index_id "IndexId" String,
    role_arn "RoleArn" String) {action_failure_policy "ActionFailurePolicy" String}
  InvokeLambdaAction (function_arn "FunctionArn" String, invocation_type "InvocationType" String,
    role_arn "RoleArn" String) {action_failure_policy "ActionFailurePolicy" String,
    retry_time_minutes "RetryTimeMinutes" i64}
  RelayAction (relay "Relay" String) {action_failure_policy "ActionFailurePolicy" String,
    mail_from "MailFrom" String}
  ReplaceRecipientAction () {replace_with "ReplaceWith" Vec<String>}
  Rule (actions "Actions" Vec<RuleAction>) {conditions "Conditions" Vec<RuleCondition>,
    name "Name" String, unless "Unless" Vec<RuleCondition>}
  RuleAction () {add_header "AddHeader" AddHeaderAction, archive "Archive" ArchiveAction,
    bounce "Bounce" BounceAction, deliver_to_mailbox "DeliverToMailbox" DeliverToMailboxAction,
    deliver_to_q_business "DeliverToQBusiness" DeliverToQBusinessAction, drop "Drop" Json,
    invoke_lambda "InvokeLambda" InvokeLambdaAction, publish_to_sns "PublishToSns" SnsAction,
    relay "Relay" RelayAction, replace_recipient "ReplaceRecipient" ReplaceRecipientAction,
    send "Send" SendAction, write_to_s3 "WriteToS3" S3Action}
  RuleBooleanExpression (evaluate "Evaluate" RuleBooleanToEvaluate, operator "Operator" String) {}
  RuleBooleanToEvaluate () {analysis "Analysis" Analysis, attribute "Attribute" String,
    is_in_address_list "IsInAddressList" RuleIsInAddressList}
  RuleCondition () {boolean_expression "BooleanExpression" RuleBooleanExpression,
    dmarc_expression "DmarcExpression" RuleDmarcExpression,
    ip_expression "IpExpression" RuleIpExpression,
    number_expression "NumberExpression" RuleNumberExpression,
    string_expression "StringExpression" RuleStringExpression,
    verdict_expression "VerdictExpression" RuleVerdictExpression}
  RuleDmarcExpression (operator "Operator" String, values "Values" Vec<String>) {}
  RuleIpExpression (evaluate "Evaluate" RuleIpToEvaluate, operator "Operator" String,
    values "Values" Vec<String>) {}
  RuleIpToEvaluate (attribute "Attribute" String) {}
  RuleIsInAddressList (address_lists "AddressLists" Vec<String>, attribute "Attribute" String) {}
  RuleNumberExpression (evaluate "Evaluate" RuleNumberToEvaluate, operator "Operator" String,
    value "Value" f64) {}
  RuleNumberToEvaluate (attribute "Attribute" String) {}
  RuleStringExpression (evaluate "Evaluate" RuleStringToEvaluate, operator "Operator" String,
    values "Values" Vec<String>) {}
  RuleStringToEvaluate () {analysis "Analysis" Analysis, attribute "Attribute" String,
    client_certificate_attribute "ClientCertificateAttribute" String,
    mime_header_attribute "MimeHeaderAttribute" String}
  RuleVerdictExpression (evaluate "Evaluate" RuleVerdictToEvaluate, operator "Operator" String,
    values "Values" Vec<String>) {}
  RuleVerdictToEvaluate () {analysis "Analysis" Analysis, attribute "Attribute" String}
  S3Action (role_arn "RoleArn" String, s3_bucket "S3Bucket" String)
    {action_failure_policy "ActionFailurePolicy" String, s3_prefix "S3Prefix" String,
    s3_sse_kms_key_id "S3SseKmsKeyId" String}
  SendAction (role_arn "RoleArn" String) {action_failure_policy "ActionFailurePolicy" String}
  SnsAction (role_arn "RoleArn" String, topic_arn "TopicArn" String)
    {action_failure_policy "ActionFailurePolicy" String, encoding "Encoding" String,
    payload_type "PayloadType" String}
}

resource! {
  MailManagerTrafficPolicy MailManagerTrafficPolicyRef "AWS::SES::MailManagerTrafficPolicy"
    (default_action "DefaultAction" String,
    policy_statements "PolicyStatements" Vec<mail_manager_traffic_policy::PolicyStatement>)
    {max_message_size_bytes "MaxMessageSizeBytes" f64, tags "Tags" Vec<cfn::Tag>,
    traffic_policy_name "TrafficPolicyName" String}
    {attr_traffic_policy_arn "TrafficPolicyArn" String,
    attr_traffic_policy_id "TrafficPolicyId" String}
}
shapes! { mail_manager_traffic_policy "AWS::SES::MailManagerTrafficPolicy"
  IngressAnalysis (analyzer "Analyzer" String, result_field "ResultField" String) {}
  IngressBooleanExpression (evaluate "Evaluate" IngressBooleanToEvaluate,
    operator "Operator" String) {}
  IngressBooleanToEvaluate () {analysis "Analysis" IngressAnalysis,
    is_in_address_list "IsInAddressList" IngressIsInAddressList}
  IngressIpToEvaluate (attribute "Attribute" String) {}
  IngressIpv4Expression (evaluate "Evaluate" IngressIpToEvaluate, operator "Operator" String,
    values "Values" Vec<String>) {}
  IngressIpv6Expression (evaluate "Evaluate" IngressIpv6ToEvaluate, operator "Operator" String,
    values "Values" Vec<String>) {}
  IngressIpv6ToEvaluate (attribute "Attribute" String) {}
  IngressIsInAddressList (address_lists "AddressLists" Vec<String>, attribute "Attribute" String) {}
  IngressStringExpression (evaluate "Evaluate" IngressStringToEvaluate, operator "Operator" String,
    values "Values" Vec<String>) {}
  IngressStringToEvaluate () {analysis "Analysis" IngressAnalysis, attribute "Attribute" String}
  IngressTlsProtocolExpression (evaluate "Evaluate" IngressTlsProtocolToEvaluate,
    operator "Operator" String, value "Value" String) {}
  IngressTlsProtocolToEvaluate (attribute "Attribute" String) {}
  PolicyCondition () {boolean_expression "BooleanExpression" IngressBooleanExpression,
    ip_expression "IpExpression" IngressIpv4Expression,
    ipv6_expression "Ipv6Expression" IngressIpv6Expression,
    string_expression "StringExpression" IngressStringExpression,
    tls_expression "TlsExpression" IngressTlsProtocolExpression}
  PolicyStatement (action "Action" String, conditions "Conditions" Vec<PolicyCondition>) {}
}

resource! {
  MultiRegionEndpoint MultiRegionEndpointRef "AWS::SES::MultiRegionEndpoint"
    (details "Details" multi_region_endpoint::Details, endpoint_name "EndpointName" String)
    {tags "Tags" Vec<cfn::Tag>} {}
}
shapes! { multi_region_endpoint "AWS::SES::MultiRegionEndpoint"
  Details (route_details "RouteDetails" Vec<RouteDetailsItems>) {}
  RouteDetailsItems (region "Region" String) {}
}

resource! {
  ReceiptFilter ReceiptFilterRef "AWS::SES::ReceiptFilter" (filter "Filter" receipt_filter::Filter)
    {} {attr_id "Id" String}
}
shapes! { receipt_filter "AWS::SES::ReceiptFilter"
  Filter (ip_filter "IpFilter" IpFilter) {name "Name" String}
  IpFilter (cidr "Cidr" String, policy "Policy" String) {}
}

resource! {
  ReceiptRule ReceiptRuleRef "AWS::SES::ReceiptRule" (rule "Rule" receipt_rule::Rule,
    rule_set_name "RuleSetName" String) {after "After" String} {attr_id "Id" String,
    attr_rule_name "RuleName" String}
}
shapes! { receipt_rule "AWS::SES::ReceiptRule"
  Action () {add_header_action "AddHeaderAction" AddHeaderAction,
    bounce_action "BounceAction" BounceAction, connect_action "ConnectAction" ConnectAction,
    lambda_action "LambdaAction" LambdaAction, s3_action "S3Action" S3Action,
    sns_action "SNSAction" SNSAction, stop_action "StopAction" StopAction,
    workmail_action "WorkmailAction" WorkmailAction}
  AddHeaderAction (header_name "HeaderName" String, header_value "HeaderValue" String) {}
  BounceAction (message "Message" String, sender "Sender" String,
    smtp_reply_code "SmtpReplyCode" String) {status_code "StatusCode" String,
    topic_arn "TopicArn" String}
  ConnectAction (iam_role_arn "IAMRoleARN" String, instance_arn "InstanceARN" String) {}
  LambdaAction (function_arn "FunctionArn" String) {invocation_type "InvocationType" String,
    topic_arn "TopicArn" String}
  Rule () {actions "Actions" Vec<Action>, enabled "Enabled" bool, name "Name" String,
    recipients "Recipients" Vec<String>, scan_enabled "ScanEnabled" bool,
    tls_policy "TlsPolicy" String}
  S3Action (bucket_name "BucketName" String) {iam_role_arn "IamRoleArn" String,
    kms_key_arn "KmsKeyArn" String, object_key_prefix "ObjectKeyPrefix" String,
    topic_arn "TopicArn" String}
  SNSAction () {encoding "Encoding" String, topic_arn "TopicArn" String}
  StopAction (scope "Scope" String) {topic_arn "TopicArn" String}
  WorkmailAction (organization_arn "OrganizationArn" String) {topic_arn "TopicArn" String}
}

resource! {
  ReceiptRuleSet ReceiptRuleSetRef "AWS::SES::ReceiptRuleSet" ()
    {rule_set_name "RuleSetName" String} {}
}

resource! {
  Template TemplateRef "AWS::SES::Template" () {tags "Tags" Vec<cfn::Tag>,
    template "Template" template::Template} {attr_id "Id" String}
}
shapes! { template "AWS::SES::Template"
  Template (subject_part "SubjectPart" String) {html_part "HtmlPart" String,
    template_name "TemplateName" String, text_part "TextPart" String}
}

resource! {
  Tenant TenantRef "AWS::SES::Tenant" (tenant_name "TenantName" String)
    {reputation_entity "ReputationEntity" tenant::ReputationEntity,
    resource_associations "ResourceAssociations" Vec<tenant::ResourceAssociation>,
    suppression_attributes "SuppressionAttributes" tenant::TenantSuppressionAttributes,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { tenant "AWS::SES::Tenant"
  ReputationEntity (policy "Policy" ReputationPolicy) {}
  ReputationPolicy (reputation_entity_policy "ReputationEntityPolicy" String) {}
  ResourceAssociation (resource_arn "ResourceArn" String) {}
  TenantSuppressionAttributes (suppressed_reasons "SuppressedReasons" Vec<String>,
    suppression_scope "SuppressionScope" String) {}
}

resource! {
  VdmAttributes VdmAttributesRef "AWS::SES::VdmAttributes" ()
    {dashboard_attributes "DashboardAttributes" vdm_attributes::DashboardAttributes,
    guardian_attributes "GuardianAttributes" vdm_attributes::GuardianAttributes}
    {attr_vdm_attributes_resource_id "VdmAttributesResourceId" String}
}
shapes! { vdm_attributes "AWS::SES::VdmAttributes"
  DashboardAttributes () {engagement_metrics "EngagementMetrics" String}
  GuardianAttributes () {optimized_shared_delivery "OptimizedSharedDelivery" String}
}
