// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::RTBFabric`, with the feature `rtbfabric`.

use crate::define::*;

resource! {
  InboundExternalLink InboundExternalLinkRef "AWS::RTBFabric::InboundExternalLink"
    (cfn "rtbfabric-inboundexternallink") (gateway_id "GatewayId" String,
    link_log_settings "LinkLogSettings" inbound_external_link::LinkLogSettings)
    {link_attributes "LinkAttributes" inbound_external_link::LinkAttributes,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_timestamp "CreatedTimestamp" String, attr_domain_name "DomainName" String,
    attr_link_id "LinkId" String, attr_link_status "LinkStatus" String,
    attr_updated_timestamp "UpdatedTimestamp" String}
  mod inbound_external_link
  ApplicationLogs "applicationlogs"
    (link_application_log_sampling "LinkApplicationLogSampling" LinkApplicationLogSampling) {}
  LinkApplicationLogSampling "linkapplicationlogsampling" (error_log "ErrorLog" f64,
    filter_log "FilterLog" f64) {}
  LinkAttributes "linkattributes" () {customer_provided_id "CustomerProvidedId" String,
    responder_error_masking "ResponderErrorMasking" Vec<ResponderErrorMaskingForHttpCode>}
  LinkLogSettings "linklogsettings" (application_logs "ApplicationLogs" ApplicationLogs) {}
  ResponderErrorMaskingForHttpCode "respondererrormaskingforhttpcode"
    (action "Action" String = "NO_BID`, `PASSTHROUGH", http_code "HttpCode" String,
    logging_types "LoggingTypes" Vec<String> = "NONE`, `METRIC`, `RESPONSE")
    {response_logging_percentage "ResponseLoggingPercentage" f64}
}

resource! {
  Link LinkRef "AWS::RTBFabric::Link" (cfn "rtbfabric-link") (gateway_id "GatewayId" String,
    link_log_settings "LinkLogSettings" link::LinkLogSettings,
    peer_gateway_id "PeerGatewayId" String) {http_responder_allowed "HttpResponderAllowed" bool,
    link_attributes "LinkAttributes" link::LinkAttributes,
    module_configuration_list "ModuleConfigurationList" Vec<link::ModuleConfiguration>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_timestamp "CreatedTimestamp" String, attr_link_direction "LinkDirection" String,
    attr_link_id "LinkId" String, attr_link_status "LinkStatus" String,
    attr_updated_timestamp "UpdatedTimestamp" String}
  mod link
  Action "action" (header_tag "HeaderTag" HeaderTagAction, no_bid "NoBid" NoBidAction) {}
  ApplicationLogs "applicationlogs"
    (link_application_log_sampling "LinkApplicationLogSampling" LinkApplicationLogSampling) {}
  Filter "filter" (criteria "Criteria" Vec<FilterCriterion>) {}
  FilterCriterion "filtercriterion" (path "Path" String, values "Values" Vec<String>) {}
  HeaderTagAction "headertagaction" (name "Name" String, value "Value" String) {}
  LinkApplicationLogSampling "linkapplicationlogsampling" (error_log "ErrorLog" f64,
    filter_log "FilterLog" f64) {}
  LinkAttributes "linkattributes" () {customer_provided_id "CustomerProvidedId" String,
    responder_error_masking "ResponderErrorMasking" Vec<ResponderErrorMaskingForHttpCode>}
  LinkLogSettings "linklogsettings" (application_logs "ApplicationLogs" ApplicationLogs) {}
  ModuleConfiguration "moduleconfiguration" (name "Name" String)
    {depends_on "DependsOn" Vec<String>, module_parameters "ModuleParameters" ModuleParameters,
    version "Version" String}
  ModuleParameters "moduleparameters" () {no_bid "NoBid" NoBidModuleParameters,
    open_rtb_attribute "OpenRtbAttribute" OpenRtbAttributeModuleParameters}
  NoBidAction "nobidaction" () {no_bid_reason_code "NoBidReasonCode" i64}
  NoBidModuleParameters "nobidmoduleparameters" ()
    {pass_through_percentage "PassThroughPercentage" f64, reason "Reason" String,
    reason_code "ReasonCode" i64}
  OpenRtbAttributeModuleParameters "openrtbattributemoduleparameters" (action "Action" Action,
    filter_configuration "FilterConfiguration" Vec<Filter>,
    filter_type "FilterType" String = "INCLUDE`, `EXCLUDE",
    holdback_percentage "HoldbackPercentage" f64) {}
  ResponderErrorMaskingForHttpCode "respondererrormaskingforhttpcode"
    (action "Action" String = "NO_BID`, `PASSTHROUGH", http_code "HttpCode" String,
    logging_types "LoggingTypes" Vec<String> = "NONE`, `METRIC`, `RESPONSE")
    {response_logging_percentage "ResponseLoggingPercentage" f64}
}

resource! {
  LinkRoutingRule LinkRoutingRuleRef "AWS::RTBFabric::LinkRoutingRule"
    (cfn "rtbfabric-linkroutingrule") (conditions "Conditions" link_routing_rule::RuleCondition,
    gateway_id "GatewayId" String, link_id "LinkId" String, priority "Priority" i64)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_timestamp "CreatedTimestamp" String, attr_rule_id "RuleId" String,
    attr_status "Status" String, attr_updated_timestamp "UpdatedTimestamp" String}
  mod link_routing_rule
  QueryStringKeyValuePair "querystringkeyvaluepair" (key "Key" String, value "Value" String) {}
  RuleCondition "rulecondition" () {host_header "HostHeader" String,
    host_header_wildcard "HostHeaderWildcard" String, path_exact "PathExact" String,
    path_prefix "PathPrefix" String,
    query_string_equals "QueryStringEquals" QueryStringKeyValuePair,
    query_string_exists "QueryStringExists" String}
}

resource! {
  OutboundExternalLink OutboundExternalLinkRef "AWS::RTBFabric::OutboundExternalLink"
    (cfn "rtbfabric-outboundexternallink") (gateway_id "GatewayId" String,
    link_log_settings "LinkLogSettings" outbound_external_link::LinkLogSettings,
    public_endpoint "PublicEndpoint" String)
    {link_attributes "LinkAttributes" outbound_external_link::LinkAttributes,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_timestamp "CreatedTimestamp" String, attr_link_id "LinkId" String,
    attr_link_status "LinkStatus" String, attr_updated_timestamp "UpdatedTimestamp" String}
  mod outbound_external_link
  ApplicationLogs "applicationlogs"
    (link_application_log_sampling "LinkApplicationLogSampling" LinkApplicationLogSampling) {}
  LinkApplicationLogSampling "linkapplicationlogsampling" (error_log "ErrorLog" f64,
    filter_log "FilterLog" f64) {}
  LinkAttributes "linkattributes" () {customer_provided_id "CustomerProvidedId" String,
    responder_error_masking "ResponderErrorMasking" Vec<ResponderErrorMaskingForHttpCode>}
  LinkLogSettings "linklogsettings" (application_logs "ApplicationLogs" ApplicationLogs) {}
  ResponderErrorMaskingForHttpCode "respondererrormaskingforhttpcode"
    (action "Action" String = "NO_BID`, `PASSTHROUGH", http_code "HttpCode" String,
    logging_types "LoggingTypes" Vec<String> = "NONE`, `METRIC`, `RESPONSE")
    {response_logging_percentage "ResponseLoggingPercentage" f64}
}

resource! {
  RequesterGateway RequesterGatewayRef "AWS::RTBFabric::RequesterGateway"
    (cfn "rtbfabric-requestergateway") (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>, vpc_id "VpcId" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_active_links_count "ActiveLinksCount" i64,
    attr_arn "Arn" String, attr_created_timestamp "CreatedTimestamp" String,
    attr_domain_name "DomainName" String, attr_gateway_id "GatewayId" String,
    attr_requester_gateway_status "RequesterGatewayStatus" String,
    attr_total_links_count "TotalLinksCount" i64, attr_updated_timestamp "UpdatedTimestamp" String}
}

resource! {
  ResponderGateway ResponderGatewayRef "AWS::RTBFabric::ResponderGateway"
    (cfn "rtbfabric-respondergateway") (port "Port" i64,
    protocol "Protocol" String = "HTTP`, `HTTPS", security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>, vpc_id "VpcId" String)
    {acm_certificate_arn "AcmCertificateArn" String, description "Description" String,
    domain_name "DomainName" String, gateway_type "GatewayType" String = "EXTERNAL`, `INTERNAL",
    listener_config "ListenerConfig" responder_gateway::ListenerConfig,
    managed_endpoint_configuration "ManagedEndpointConfiguration" responder_gateway::ManagedEndpointConfiguration,
    tags "Tags" Vec<cfn::Tag>,
    trust_store_configuration "TrustStoreConfiguration" responder_gateway::TrustStoreConfiguration}
    {attr_arn "Arn" String,
    attr_certificate_association_status "CertificateAssociationStatus" String,
    attr_created_timestamp "CreatedTimestamp" String,
    attr_external_inbound_endpoint "ExternalInboundEndpoint" String,
    attr_gateway_id "GatewayId" String,
    attr_responder_gateway_status "ResponderGatewayStatus" String,
    attr_updated_timestamp "UpdatedTimestamp" String}
  mod responder_gateway
  AutoScalingGroupsConfiguration "autoscalinggroupsconfiguration"
    (auto_scaling_group_name_list "AutoScalingGroupNameList" Vec<String>, role_arn "RoleArn" String)
    {health_check_config "HealthCheckConfig" HealthCheckConfig}
  EksEndpointsConfiguration "eksendpointsconfiguration"
    (cluster_api_server_ca_certificate_chain "ClusterApiServerCaCertificateChain" String,
    cluster_api_server_endpoint_uri "ClusterApiServerEndpointUri" String,
    cluster_name "ClusterName" String, endpoints_resource_name "EndpointsResourceName" String,
    endpoints_resource_namespace "EndpointsResourceNamespace" String, role_arn "RoleArn" String) {}
  HealthCheckConfig "healthcheckconfig" (path "Path" String, port "Port" i64)
    {healthy_threshold_count "HealthyThresholdCount" i64, interval_seconds "IntervalSeconds" i64,
    protocol "Protocol" String = "HTTP`, `HTTPS", status_code_matcher "StatusCodeMatcher" String,
    timeout_ms "TimeoutMs" i64, unhealthy_threshold_count "UnhealthyThresholdCount" i64}
  ListenerConfig "listenerconfig" (protocols "Protocols" Vec<String> = "HTTP`, `HTTPS") {}
  ManagedEndpointConfiguration "managedendpointconfiguration" ()
    {auto_scaling_groups_configuration "AutoScalingGroupsConfiguration" AutoScalingGroupsConfiguration,
    eks_endpoints_configuration "EksEndpointsConfiguration" EksEndpointsConfiguration}
  TrustStoreConfiguration "truststoreconfiguration"
    (certificate_authority_certificates "CertificateAuthorityCertificates" Vec<String>) {}
}
