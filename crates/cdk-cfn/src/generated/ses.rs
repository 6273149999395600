// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SES`, with the feature `ses`.

use crate::define::*;

resource! {
  ConfigurationSet ConfigurationSetRef "AWS::SES::ConfigurationSet" (cfn "ses-configurationset") ()
    {archiving_options "ArchivingOptions" configuration_set::ArchivingOptions,
    delivery_options "DeliveryOptions" configuration_set::DeliveryOptions,
    name "Name" String as new,
    reputation_options "ReputationOptions" configuration_set::ReputationOptions,
    sending_options "SendingOptions" configuration_set::SendingOptions,
    suppression_options "SuppressionOptions" configuration_set::SuppressionOptions,
    tags "Tags" Vec<cfn::Tag>,
    tracking_options "TrackingOptions" configuration_set::TrackingOptions,
    vdm_options "VdmOptions" configuration_set::VdmOptions} {}
  mod configuration_set
  ArchivingOptions "archivingoptions" () {archive_arn "ArchiveArn" String}
  ConditionThreshold "conditionthreshold"
    (condition_threshold_enabled "ConditionThresholdEnabled" String)
    {overall_confidence_threshold "OverallConfidenceThreshold" OverallConfidenceThreshold}
  DashboardOptions "dashboardoptions" (engagement_metrics "EngagementMetrics" String) {}
  DeliveryOptions "deliveryoptions" () {max_delivery_seconds "MaxDeliverySeconds" f64,
    sending_pool_name "SendingPoolName" String, tls_policy "TlsPolicy" String}
  GuardianOptions "guardianoptions" (optimized_shared_delivery "OptimizedSharedDelivery" String) {}
  OverallConfidenceThreshold "overallconfidencethreshold"
    (confidence_verdict_threshold "ConfidenceVerdictThreshold" String) {}
  ReputationOptions "reputationoptions" ()
    {reputation_metrics_enabled "ReputationMetricsEnabled" bool}
  SendingOptions "sendingoptions" () {sending_enabled "SendingEnabled" bool}
  SuppressionOptions "suppressionoptions" () {suppressed_reasons "SuppressedReasons" Vec<String>,
    validation_options "ValidationOptions" ValidationOptions}
  TrackingOptions "trackingoptions" () {custom_redirect_domain "CustomRedirectDomain" String,
    https_policy "HttpsPolicy" String}
  ValidationOptions "validationoptions"
    (condition_threshold "ConditionThreshold" ConditionThreshold) {}
  VdmOptions "vdmoptions" () {dashboard_options "DashboardOptions" DashboardOptions,
    guardian_options "GuardianOptions" GuardianOptions}
}

resource! {
  ConfigurationSetEventDestination ConfigurationSetEventDestinationRef "AWS::SES::ConfigurationSetEventDestination"
    (cfn "ses-configurationseteventdestination")
    (configuration_set_name "ConfigurationSetName" String as new,
    event_destination "EventDestination" configuration_set_event_destination::EventDestination) {}
    {attr_id "Id" String}
  mod configuration_set_event_destination
  CloudWatchDestination "cloudwatchdestination" ()
    {dimension_configurations "DimensionConfigurations" Vec<DimensionConfiguration>}
  DimensionConfiguration "dimensionconfiguration"
    (default_dimension_value "DefaultDimensionValue" String, dimension_name "DimensionName" String,
    dimension_value_source "DimensionValueSource" String) {}
  EventBridgeDestination "eventbridgedestination" (event_bus_arn "EventBusArn" String) {}
  EventDestination "eventdestination" (matching_event_types "MatchingEventTypes" Vec<String>)
    {cloud_watch_destination "CloudWatchDestination" CloudWatchDestination, enabled "Enabled" bool,
    event_bridge_destination "EventBridgeDestination" EventBridgeDestination,
    kinesis_firehose_destination "KinesisFirehoseDestination" KinesisFirehoseDestination,
    name "Name" String, sns_destination "SnsDestination" SnsDestination}
  KinesisFirehoseDestination "kinesisfirehosedestination"
    (delivery_stream_arn "DeliveryStreamARN" String, iam_role_arn "IAMRoleARN" String) {}
  SnsDestination "snsdestination" (topic_arn "TopicARN" String) {}
}

resource! {
  ContactList ContactListRef "AWS::SES::ContactList" (cfn "ses-contactlist") ()
    {contact_list_name "ContactListName" String as new, description "Description" String,
    tags "Tags" Vec<cfn::Tag>, topics "Topics" Vec<contact_list::Topic>} {}
  mod contact_list
  Topic "topic" (default_subscription_status "DefaultSubscriptionStatus" String,
    display_name "DisplayName" String, topic_name "TopicName" String)
    {description "Description" String}
}

resource! {
  CustomVerificationEmailTemplate CustomVerificationEmailTemplateRef "AWS::SES::CustomVerificationEmailTemplate"
    (cfn "ses-customverificationemailtemplate")
    (failure_redirection_url "FailureRedirectionURL" String,
    from_email_address "FromEmailAddress" String,
    success_redirection_url "SuccessRedirectionURL" String,
    template_content "TemplateContent" String, template_name "TemplateName" String as new,
    template_subject "TemplateSubject" String) {tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  DedicatedIpPool DedicatedIpPoolRef "AWS::SES::DedicatedIpPool" (cfn "ses-dedicatedippool") ()
    {pool_name "PoolName" String as new, scaling_mode "ScalingMode" String as maybe,
    tags "Tags" Vec<cfn::Tag>} {}
}

resource! {
  EmailIdentity EmailIdentityRef "AWS::SES::EmailIdentity" (cfn "ses-emailidentity")
    (email_identity "EmailIdentity" String as new)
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
  mod email_identity
  ConfigurationSetAttributes "configurationsetattributes" ()
    {configuration_set_name "ConfigurationSetName" String}
  DkimAttributes "dkimattributes" () {signing_enabled "SigningEnabled" bool}
  DkimSigningAttributes "dkimsigningattributes" ()
    {domain_signing_private_key "DomainSigningPrivateKey" String,
    domain_signing_selector "DomainSigningSelector" String,
    next_signing_key_length "NextSigningKeyLength" String}
  FeedbackAttributes "feedbackattributes" ()
    {email_forwarding_enabled "EmailForwardingEnabled" bool}
  MailFromAttributes "mailfromattributes" () {behavior_on_mx_failure "BehaviorOnMxFailure" String,
    mail_from_domain "MailFromDomain" String}
}

resource! {
  EmailIdentityCertificate EmailIdentityCertificateRef "AWS::SES::EmailIdentityCertificate"
    (cfn "ses-emailidentitycertificate") (certificate_arn "CertificateArn" String as new,
    email_identity "EmailIdentity" String as new, from_address "FromAddress" String as new) {} {}
}

resource! {
  MailManagerAddonInstance MailManagerAddonInstanceRef "AWS::SES::MailManagerAddonInstance"
    (cfn "ses-mailmanageraddoninstance") (addon_subscription_id "AddonSubscriptionId" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_addon_instance_arn "AddonInstanceArn" String,
    attr_addon_instance_id "AddonInstanceId" String, attr_addon_name "AddonName" String}
}

resource! {
  MailManagerAddonSubscription MailManagerAddonSubscriptionRef "AWS::SES::MailManagerAddonSubscription"
    (cfn "ses-mailmanageraddonsubscription") (addon_name "AddonName" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_addon_subscription_arn "AddonSubscriptionArn" String,
    attr_addon_subscription_id "AddonSubscriptionId" String}
}

resource! {
  MailManagerAddressList MailManagerAddressListRef "AWS::SES::MailManagerAddressList"
    (cfn "ses-mailmanageraddresslist") () {address_list_name "AddressListName" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_address_list_arn "AddressListArn" String,
    attr_address_list_id "AddressListId" String}
}

resource! {
  MailManagerArchive MailManagerArchiveRef "AWS::SES::MailManagerArchive"
    (cfn "ses-mailmanagerarchive") () {archive_name "ArchiveName" String,
    kms_key_arn "KmsKeyArn" String as new,
    retention "Retention" mail_manager_archive::ArchiveRetention, tags "Tags" Vec<cfn::Tag>}
    {attr_archive_arn "ArchiveArn" String, attr_archive_id "ArchiveId" String,
    attr_archive_state "ArchiveState" String}
  mod mail_manager_archive
  ArchiveRetention "archiveretention"
    (retention_period "RetentionPeriod" String = "THREE_MONTHS`, `SIX_MONTHS`, `NINE_MONTHS`, `ONE_YEAR`, `EIGHTEEN_MONTHS`, `TWO_YEARS`, `THIRTY_MONTHS`, `THREE_YEARS`, `FOUR_YEARS`, `FIVE_YEARS`, `SIX_YEARS`, `SEVEN_YEARS`, `EIGHT_YEARS`, `NINE_YEARS`, `TEN_YEARS`, `PERMANENT")
    {}
}

resource! {
  MailManagerIngressPoint MailManagerIngressPointRef "AWS::SES::MailManagerIngressPoint"
    (cfn "ses-mailmanageringresspoint") (rule_set_id "RuleSetId" String,
    traffic_policy_id "TrafficPolicyId" String,
    r#type "Type" String = "OPEN`, `AUTH`, `MTLS" as new)
    {ingress_point_configuration "IngressPointConfiguration" mail_manager_ingress_point::IngressPointConfiguration,
    ingress_point_name "IngressPointName" String,
    network_configuration "NetworkConfiguration" mail_manager_ingress_point::NetworkConfiguration as new,
    status_to_update "StatusToUpdate" String = "ACTIVE`, `CLOSED", tags "Tags" Vec<cfn::Tag>,
    tls_policy "TlsPolicy" String = "REQUIRED`, `OPTIONAL`, `FIPS"} {attr_a_record "ARecord" String,
    attr_ingress_point_arn "IngressPointArn" String, attr_ingress_point_id "IngressPointId" String,
    attr_status "Status" String}
  mod mail_manager_ingress_point
  IngressPointConfiguration "ingresspointconfiguration" () {secret_arn "SecretArn" String,
    smtp_password "SmtpPassword" String,
    tls_auth_configuration "TlsAuthConfiguration" TlsAuthConfiguration}
  NetworkConfiguration "networkconfiguration" ()
    {private_network_configuration "PrivateNetworkConfiguration" PrivateNetworkConfiguration as new,
    public_network_configuration "PublicNetworkConfiguration" PublicNetworkConfiguration as new}
  PrivateNetworkConfiguration "privatenetworkconfiguration"
    (vpc_endpoint_id "VpcEndpointId" String as new) {}
  PublicNetworkConfiguration "publicnetworkconfiguration"
    (ip_type "IpType" String = "IPV4`, `DUAL_STACK" as new) {}
  TlsAuthConfiguration "tlsauthconfiguration" (trust_store "TrustStore" TrustStore) {}
  TrustStore "truststore" (ca_content "CAContent" String) {crl_content "CrlContent" String,
    kms_key_arn "KmsKeyArn" String}
}

resource! {
  MailManagerRelay MailManagerRelayRef "AWS::SES::MailManagerRelay" (cfn "ses-mailmanagerrelay")
    (authentication "Authentication" mail_manager_relay::RelayAuthentication,
    server_name "ServerName" String, server_port "ServerPort" f64) {relay_name "RelayName" String,
    tags "Tags" Vec<cfn::Tag>} {attr_relay_arn "RelayArn" String, attr_relay_id "RelayId" String}
  mod mail_manager_relay
  RelayAuthentication "relayauthentication" () {no_authentication "NoAuthentication" Json,
    secret_arn "SecretArn" String}
}

resource! {
  MailManagerRuleSet MailManagerRuleSetRef "AWS::SES::MailManagerRuleSet"
    (cfn "ses-mailmanagerruleset") (rules "Rules" Vec<mail_manager_rule_set::Rule>)
    {rule_set_name "RuleSetName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_rule_set_arn "RuleSetArn" String, attr_rule_set_id "RuleSetId" String}
  mod mail_manager_rule_set
  AddHeaderAction "addheaderaction" (header_name "HeaderName" String,
    header_value "HeaderValue" String) {}
  Analysis "analysis" (analyzer "Analyzer" String, result_field "ResultField" String) {}
  ArchiveAction "archiveaction" (target_archive "TargetArchive" String)
    {action_failure_policy "ActionFailurePolicy" String = "CONTINUE`, `DROP"}
  BounceAction "bounceaction" (diagnostic_message "DiagnosticMessage" String,
    role_arn "RoleArn" String, sender "Sender" String, smtp_reply_code "SmtpReplyCode" String,
    status_code "StatusCode" String)
    {action_failure_policy "ActionFailurePolicy" String = "CONTINUE`, `DROP",
    message "Message" String}
  DeliverToMailboxAction "delivertomailboxaction" (mailbox_arn "MailboxArn" String,
    role_arn "RoleArn" String)
    {action_failure_policy "ActionFailurePolicy" String = "CONTINUE`, `DROP"}
  DeliverToQBusinessAction "delivertoqbusinessaction" (application_id "ApplicationId" String,
    index_id "IndexId" String, role_arn "RoleArn" String)
    {action_failure_policy "ActionFailurePolicy" String = "CONTINUE`, `DROP"}
  InvokeLambdaAction "invokelambdaaction" (function_arn "FunctionArn" String,
    invocation_type "InvocationType" String = "EVENT`, `REQUEST_RESPONSE",
    role_arn "RoleArn" String)
    {action_failure_policy "ActionFailurePolicy" String = "CONTINUE`, `DROP",
    retry_time_minutes "RetryTimeMinutes" i64}
  RelayAction "relayaction" (relay "Relay" String)
    {action_failure_policy "ActionFailurePolicy" String = "CONTINUE`, `DROP",
    mail_from "MailFrom" String = "REPLACE`, `PRESERVE"}
  ReplaceRecipientAction "replacerecipientaction" () {replace_with "ReplaceWith" Vec<String>}
  Rule "rule" (actions "Actions" Vec<RuleAction>) {conditions "Conditions" Vec<RuleCondition>,
    name "Name" String, unless "Unless" Vec<RuleCondition>}
  RuleAction "ruleaction" () {add_header "AddHeader" AddHeaderAction,
    archive "Archive" ArchiveAction, bounce "Bounce" BounceAction,
    deliver_to_mailbox "DeliverToMailbox" DeliverToMailboxAction,
    deliver_to_q_business "DeliverToQBusiness" DeliverToQBusinessAction, drop "Drop" Json,
    invoke_lambda "InvokeLambda" InvokeLambdaAction, publish_to_sns "PublishToSns" SnsAction,
    relay "Relay" RelayAction, replace_recipient "ReplaceRecipient" ReplaceRecipientAction,
    send "Send" SendAction, write_to_s3 "WriteToS3" S3Action}
  RuleBooleanExpression "rulebooleanexpression" (evaluate "Evaluate" RuleBooleanToEvaluate,
    operator "Operator" String = "IS_TRUE`, `IS_FALSE") {}
  RuleBooleanToEvaluate "rulebooleantoevaluate" () {analysis "Analysis" Analysis,
    attribute "Attribute" String = "READ_RECEIPT_REQUESTED`, `TLS`, `TLS_WRAPPED",
    is_in_address_list "IsInAddressList" RuleIsInAddressList}
  RuleCondition "rulecondition" () {boolean_expression "BooleanExpression" RuleBooleanExpression,
    dmarc_expression "DmarcExpression" RuleDmarcExpression,
    ip_expression "IpExpression" RuleIpExpression,
    number_expression "NumberExpression" RuleNumberExpression,
    string_expression "StringExpression" RuleStringExpression,
    verdict_expression "VerdictExpression" RuleVerdictExpression}
  RuleDmarcExpression "ruledmarcexpression" (operator "Operator" String = "EQUALS`, `NOT_EQUALS",
    values "Values" Vec<String> = "NONE`, `QUARANTINE`, `REJECT") {}
  RuleIpExpression "ruleipexpression" (evaluate "Evaluate" RuleIpToEvaluate,
    operator "Operator" String = "CIDR_MATCHES`, `NOT_CIDR_MATCHES", values "Values" Vec<String>) {}
  RuleIpToEvaluate "ruleiptoevaluate" (attribute "Attribute" String = "SOURCE_IP") {}
  RuleIsInAddressList "ruleisinaddresslist" (address_lists "AddressLists" Vec<String>,
    attribute "Attribute" String = "RECIPIENT`, `MAIL_FROM`, `SENDER`, `FROM`, `TO`, `CC") {}
  RuleNumberExpression "rulenumberexpression" (evaluate "Evaluate" RuleNumberToEvaluate,
    operator "Operator" String = "EQUALS`, `NOT_EQUALS`, `LESS_THAN`, `GREATER_THAN`, `LESS_THAN_OR_EQUAL`, `GREATER_THAN_OR_EQUAL",
    value "Value" f64) {}
  RuleNumberToEvaluate "rulenumbertoevaluate" (attribute "Attribute" String = "MESSAGE_SIZE") {}
  RuleStringExpression "rulestringexpression" (evaluate "Evaluate" RuleStringToEvaluate,
    operator "Operator" String = "EQUALS`, `NOT_EQUALS`, `STARTS_WITH`, `ENDS_WITH`, `CONTAINS",
    values "Values" Vec<String>) {}
  RuleStringToEvaluate "rulestringtoevaluate" () {analysis "Analysis" Analysis,
    attribute "Attribute" String = "MAIL_FROM`, `HELO`, `RECIPIENT`, `SENDER`, `FROM`, `SUBJECT`, `TO`, `CC",
    client_certificate_attribute "ClientCertificateAttribute" String = "CN`, `SAN_RFC822_NAME`, `SAN_DNS_NAME`, `SAN_DIRECTORY_NAME`, `SAN_UNIFORM_RESOURCE_IDENTIFIER`, `SAN_IP_ADDRESS`, `SAN_REGISTERED_ID`, `SERIAL_NUMBER",
    mime_header_attribute "MimeHeaderAttribute" String}
  RuleVerdictExpression "ruleverdictexpression" (evaluate "Evaluate" RuleVerdictToEvaluate,
    operator "Operator" String = "EQUALS`, `NOT_EQUALS",
    values "Values" Vec<String> = "PASS`, `FAIL`, `GRAY`, `PROCESSING_FAILED") {}
  RuleVerdictToEvaluate "ruleverdicttoevaluate" () {analysis "Analysis" Analysis,
    attribute "Attribute" String = "SPF`, `DKIM"}
  S3Action "s3action" (role_arn "RoleArn" String, s3_bucket "S3Bucket" String)
    {action_failure_policy "ActionFailurePolicy" String = "CONTINUE`, `DROP",
    s3_prefix "S3Prefix" String, s3_sse_kms_key_id "S3SseKmsKeyId" String}
  SendAction "sendaction" (role_arn "RoleArn" String)
    {action_failure_policy "ActionFailurePolicy" String = "CONTINUE`, `DROP"}
  SnsAction "snsaction" (role_arn "RoleArn" String, topic_arn "TopicArn" String)
    {action_failure_policy "ActionFailurePolicy" String = "CONTINUE`, `DROP",
    encoding "Encoding" String = "UTF-8`, `BASE64",
    payload_type "PayloadType" String = "CONTENT`, `HEADERS"}
}

resource! {
  MailManagerTrafficPolicy MailManagerTrafficPolicyRef "AWS::SES::MailManagerTrafficPolicy"
    (cfn "ses-mailmanagertrafficpolicy") (default_action "DefaultAction" String = "ALLOW`, `DENY",
    policy_statements "PolicyStatements" Vec<mail_manager_traffic_policy::PolicyStatement>)
    {max_message_size_bytes "MaxMessageSizeBytes" f64, tags "Tags" Vec<cfn::Tag>,
    traffic_policy_name "TrafficPolicyName" String}
    {attr_traffic_policy_arn "TrafficPolicyArn" String,
    attr_traffic_policy_id "TrafficPolicyId" String}
  mod mail_manager_traffic_policy
  IngressAnalysis "ingressanalysis" (analyzer "Analyzer" String, result_field "ResultField" String)
    {}
  IngressBooleanExpression "ingressbooleanexpression" (evaluate "Evaluate" IngressBooleanToEvaluate,
    operator "Operator" String = "IS_TRUE`, `IS_FALSE") {}
  IngressBooleanToEvaluate "ingressbooleantoevaluate" () {analysis "Analysis" IngressAnalysis,
    is_in_address_list "IsInAddressList" IngressIsInAddressList}
  IngressIpToEvaluate "ingressiptoevaluate" (attribute "Attribute" String = "SENDER_IP") {}
  IngressIpv4Expression "ingressipv4expression" (evaluate "Evaluate" IngressIpToEvaluate,
    operator "Operator" String = "CIDR_MATCHES`, `NOT_CIDR_MATCHES", values "Values" Vec<String>) {}
  IngressIpv6Expression "ingressipv6expression" (evaluate "Evaluate" IngressIpv6ToEvaluate,
    operator "Operator" String = "CIDR_MATCHES`, `NOT_CIDR_MATCHES", values "Values" Vec<String>) {}
  IngressIpv6ToEvaluate "ingressipv6toevaluate" (attribute "Attribute" String = "SENDER_IPV6") {}
  IngressIsInAddressList "ingressisinaddresslist" (address_lists "AddressLists" Vec<String>,
    attribute "Attribute" String = "RECIPIENT") {}
  IngressStringExpression "ingressstringexpression" (evaluate "Evaluate" IngressStringToEvaluate,
    operator "Operator" String = "EQUALS`, `NOT_EQUALS`, `STARTS_WITH`, `ENDS_WITH`, `CONTAINS",
    values "Values" Vec<String>) {}
  IngressStringToEvaluate "ingressstringtoevaluate" () {analysis "Analysis" IngressAnalysis,
    attribute "Attribute" String = "RECIPIENT"}
  IngressTlsProtocolExpression "ingresstlsprotocolexpression"
    (evaluate "Evaluate" IngressTlsProtocolToEvaluate,
    operator "Operator" String = "MINIMUM_TLS_VERSION`, `IS",
    value "Value" String = "TLS1_2`, `TLS1_3") {}
  IngressTlsProtocolToEvaluate "ingresstlsprotocoltoevaluate"
    (attribute "Attribute" String = "TLS_PROTOCOL") {}
  PolicyCondition "policycondition" ()
    {boolean_expression "BooleanExpression" IngressBooleanExpression,
    ip_expression "IpExpression" IngressIpv4Expression,
    ipv6_expression "Ipv6Expression" IngressIpv6Expression,
    string_expression "StringExpression" IngressStringExpression,
    tls_expression "TlsExpression" IngressTlsProtocolExpression}
  PolicyStatement "policystatement" (action "Action" String = "ALLOW`, `DENY",
    conditions "Conditions" Vec<PolicyCondition>) {}
}

resource! {
  MultiRegionEndpoint MultiRegionEndpointRef "AWS::SES::MultiRegionEndpoint"
    (cfn "ses-multiregionendpoint") (details "Details" multi_region_endpoint::Details as new,
    endpoint_name "EndpointName" String as new) {tags "Tags" Vec<cfn::Tag>} {}
  mod multi_region_endpoint
  Details "details" (route_details "RouteDetails" Vec<RouteDetailsItems> as new) {}
  RouteDetailsItems "routedetailsitems" (region "Region" String as new) {}
}

resource! {
  ReceiptFilter ReceiptFilterRef "AWS::SES::ReceiptFilter" (cfn "ses-receiptfilter")
    (filter "Filter" receipt_filter::Filter as new) {} {attr_id "Id" String}
  mod receipt_filter
  Filter "filter" (ip_filter "IpFilter" IpFilter as new) {name "Name" String as new}
  IpFilter "ipfilter" (cidr "Cidr" String as new, policy "Policy" String as new) {}
}

resource! {
  ReceiptRule ReceiptRuleRef "AWS::SES::ReceiptRule" (cfn "ses-receiptrule")
    (rule "Rule" receipt_rule::Rule, rule_set_name "RuleSetName" String as new)
    {after "After" String} {attr_id "Id" String, attr_rule_name "RuleName" String}
  mod receipt_rule
  Action "action" () {add_header_action "AddHeaderAction" AddHeaderAction,
    bounce_action "BounceAction" BounceAction, connect_action "ConnectAction" ConnectAction,
    lambda_action "LambdaAction" LambdaAction, s3_action "S3Action" S3Action,
    sns_action "SNSAction" SNSAction, stop_action "StopAction" StopAction,
    workmail_action "WorkmailAction" WorkmailAction}
  AddHeaderAction "addheaderaction" (header_name "HeaderName" String,
    header_value "HeaderValue" String) {}
  BounceAction "bounceaction" (message "Message" String, sender "Sender" String,
    smtp_reply_code "SmtpReplyCode" String) {status_code "StatusCode" String,
    topic_arn "TopicArn" String}
  ConnectAction "connectaction" (iam_role_arn "IAMRoleARN" String,
    instance_arn "InstanceARN" String) {}
  LambdaAction "lambdaaction" (function_arn "FunctionArn" String)
    {invocation_type "InvocationType" String, topic_arn "TopicArn" String}
  Rule "rule" () {actions "Actions" Vec<Action>, enabled "Enabled" bool, name "Name" String as new,
    recipients "Recipients" Vec<String>, scan_enabled "ScanEnabled" bool,
    tls_policy "TlsPolicy" String}
  S3Action "s3action" (bucket_name "BucketName" String) {iam_role_arn "IamRoleArn" String,
    kms_key_arn "KmsKeyArn" String, object_key_prefix "ObjectKeyPrefix" String,
    topic_arn "TopicArn" String}
  SNSAction "snsaction" () {encoding "Encoding" String, topic_arn "TopicArn" String}
  StopAction "stopaction" (scope "Scope" String) {topic_arn "TopicArn" String}
  WorkmailAction "workmailaction" (organization_arn "OrganizationArn" String)
    {topic_arn "TopicArn" String}
}

resource! {
  ReceiptRuleSet ReceiptRuleSetRef "AWS::SES::ReceiptRuleSet" (cfn "ses-receiptruleset") ()
    {rule_set_name "RuleSetName" String as new} {}
}

resource! {
  Template TemplateRef "AWS::SES::Template" (cfn "ses-template") () {tags "Tags" Vec<cfn::Tag>,
    template "Template" template::Template} {attr_id "Id" String}
  mod template
  Template "template" (subject_part "SubjectPart" String) {html_part "HtmlPart" String,
    template_name "TemplateName" String as new, text_part "TextPart" String}
}

resource! {
  Tenant TenantRef "AWS::SES::Tenant" (cfn "ses-tenant") (tenant_name "TenantName" String as new)
    {reputation_entity "ReputationEntity" tenant::ReputationEntity,
    resource_associations "ResourceAssociations" Vec<tenant::ResourceAssociation>,
    suppression_attributes "SuppressionAttributes" tenant::TenantSuppressionAttributes,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod tenant
  ReputationEntity "reputationentity" (policy "Policy" ReputationPolicy) {}
  ReputationPolicy "reputationpolicy" (reputation_entity_policy "ReputationEntityPolicy" String) {}
  ResourceAssociation "resourceassociation" (resource_arn "ResourceArn" String) {}
  TenantSuppressionAttributes "tenantsuppressionattributes"
    (suppressed_reasons "SuppressedReasons" Vec<String> = "BOUNCE`, `COMPLAINT",
    suppression_scope "SuppressionScope" String = "ACCOUNT`, `TENANT") {}
}

resource! {
  VdmAttributes VdmAttributesRef "AWS::SES::VdmAttributes" (cfn "ses-vdmattributes") ()
    {dashboard_attributes "DashboardAttributes" vdm_attributes::DashboardAttributes,
    guardian_attributes "GuardianAttributes" vdm_attributes::GuardianAttributes}
    {attr_vdm_attributes_resource_id "VdmAttributesResourceId" String}
  mod vdm_attributes
  DashboardAttributes "dashboardattributes" () {engagement_metrics "EngagementMetrics" String}
  GuardianAttributes "guardianattributes" ()
    {optimized_shared_delivery "OptimizedSharedDelivery" String}
}
