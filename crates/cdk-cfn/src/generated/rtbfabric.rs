// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::RTBFabric`, with the feature `rtbfabric`.

use crate::cfn::define::*;

resource! {
  InboundExternalLink InboundExternalLinkRef "AWS::RTBFabric::InboundExternalLink"
    (gateway_id "GatewayId" String,
    link_log_settings "LinkLogSettings" inbound_external_link::LinkLogSettings)
    {link_attributes "LinkAttributes" inbound_external_link::LinkAttributes,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_timestamp "CreatedTimestamp" String, attr_domain_name "DomainName" String,
    attr_link_id "LinkId" String, attr_link_status "LinkStatus" String,
    attr_updated_timestamp "UpdatedTimestamp" String}
}
shapes! { inbound_external_link "AWS::RTBFabric::InboundExternalLink"
  ApplicationLogs
    (link_application_log_sampling "LinkApplicationLogSampling" LinkApplicationLogSampling) {}
  LinkApplicationLogSampling (error_log "ErrorLog" f64, filter_log "FilterLog" f64) {}
  LinkAttributes () {customer_provided_id "CustomerProvidedId" String,
    responder_error_masking "ResponderErrorMasking" Vec<ResponderErrorMaskingForHttpCode>}
  LinkLogSettings (application_logs "ApplicationLogs" ApplicationLogs) {}
  ResponderErrorMaskingForHttpCode (action "Action" String, http_code "HttpCode" String,
    logging_types "LoggingTypes" Vec<String>)
    {response_logging_percentage "ResponseLoggingPercentage" f64}
}

resource! {
  Link LinkRef "AWS::RTBFabric::Link" (gateway_id "GatewayId" String,
    link_log_settings "LinkLogSettings" link::LinkLogSettings,
    peer_gateway_id "PeerGatewayId" String) {http_responder_allowed "HttpResponderAllowed" bool,
    link_attributes "LinkAttributes" link::LinkAttributes,
    module_configuration_list "ModuleConfigurationList" Vec<link::ModuleConfiguration>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_timestamp "CreatedTimestamp" String, attr_link_direction "LinkDirection" String,
    attr_link_id "LinkId" String, attr_link_status "LinkStatus" String,
    attr_updated_timestamp "UpdatedTimestamp" String}
}
shapes! { link "AWS::RTBFabric::Link"
  Action (header_tag "HeaderTag" HeaderTagAction, no_bid "NoBid" NoBidAction) {}
  ApplicationLogs
    (link_application_log_sampling "LinkApplicationLogSampling" LinkApplicationLogSampling) {}
  Filter (criteria "Criteria" Vec<FilterCriterion>) {}
  FilterCriterion (path "Path" String, values "Values" Vec<String>) {}
  HeaderTagAction (name "Name" String, value "Value" String) {}
  LinkApplicationLogSampling (error_log "ErrorLog" f64, filter_log "FilterLog" f64) {}
  LinkAttributes () {customer_provided_id "CustomerProvidedId" String,
    responder_error_masking "ResponderErrorMasking" Vec<ResponderErrorMaskingForHttpCode>}
  LinkLogSettings (application_logs "ApplicationLogs" ApplicationLogs) {}
  ModuleConfiguration (name "Name" String) {depends_on "DependsOn" Vec<String>,
    module_parameters "ModuleParameters" ModuleParameters, version "Version" String}
  ModuleParameters () {no_bid "NoBid" NoBidModuleParameters,
    open_rtb_attribute "OpenRtbAttribute" OpenRtbAttributeModuleParameters}
  NoBidAction () {no_bid_reason_code "NoBidReasonCode" i64}
  NoBidModuleParameters () {pass_through_percentage "PassThroughPercentage" f64,
    reason "Reason" String, reason_code "ReasonCode" i64}
  OpenRtbAttributeModuleParameters (action "Action" Action,
    filter_configuration "FilterConfiguration" Vec<Filter>, filter_type "FilterType" String,
    holdback_percentage "HoldbackPercentage" f64) {}
  ResponderErrorMaskingForHttpCode (action "Action" String, http_code "HttpCode" String,
    logging_types "LoggingTypes" Vec<String>)
    {response_logging_percentage "ResponseLoggingPercentage" f64}
}

resource! {
  LinkRoutingRule LinkRoutingRuleRef "AWS::RTBFabric::LinkRoutingRule"
    (conditions "Conditions" link_routing_rule::RuleCondition, gateway_id "GatewayId" String,
    link_id "LinkId" String, priority "Priority" i64) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_timestamp "CreatedTimestamp" String,
    attr_rule_id "RuleId" String, attr_status "Status" String,
    attr_updated_timestamp "UpdatedTimestamp" String}
}
shapes! { link_routing_rule "AWS::RTBFabric::LinkRoutingRule"
  QueryStringKeyValuePair (key "Key" String, value "Value" String) {}
  RuleCondition () {host_header "HostHeader" String,
    host_header_wildcard "HostHeaderWildcard" String, path_exact "PathExact" String,
    path_prefix "PathPrefix" String,
    query_string_equals "QueryStringEquals" QueryStringKeyValuePair,
    query_string_exists "QueryStringExists" String}
}

resource! {
  OutboundExternalLink OutboundExternalLinkRef "AWS::RTBFabric::OutboundExternalLink"
    (gateway_id "GatewayId" String,
    link_log_settings "LinkLogSettings" outbound_external_link::LinkLogSettings,
    public_endpoint "PublicEndpoint" String)
    {link_attributes "LinkAttributes" outbound_external_link::LinkAttributes,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_timestamp "CreatedTimestamp" String, attr_link_id "LinkId" String,
    attr_link_status "LinkStatus" String, attr_updated_timestamp "UpdatedTimestamp" String}
}
shapes! { outbound_external_link "AWS::RTBFabric::OutboundExternalLink"
  ApplicationLogs
    (link_application_log_sampling "LinkApplicationLogSampling" LinkApplicationLogSampling) {}
  LinkApplicationLogSampling (error_log "ErrorLog" f64, filter_log "FilterLog" f64) {}
  LinkAttributes () {customer_provided_id "CustomerProvidedId" String,
    responder_error_masking "ResponderErrorMasking" Vec<ResponderErrorMaskingForHttpCode>}
  LinkLogSettings (application_logs "ApplicationLogs" ApplicationLogs) {}
  ResponderErrorMaskingForHttpCode (action "Action" String, http_code "HttpCode" String,
    logging_types "LoggingTypes" Vec<String>)
    {response_logging_percentage "ResponseLoggingPercentage" f64}
}

resource! {
  RequesterGateway RequesterGatewayRef "AWS::RTBFabric::RequesterGateway"
    (security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>,
    vpc_id "VpcId" String) {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_active_links_count "ActiveLinksCount" i64, attr_arn "Arn" String,
    attr_created_timestamp "CreatedTimestamp" String, attr_domain_name "DomainName" String,
    attr_gateway_id "GatewayId" String,
    attr_requester_gateway_status "RequesterGatewayStatus" String,
    attr_total_links_count "TotalLinksCount" i64, attr_updated_timestamp "UpdatedTimestamp" String}
}

resource! {
  ResponderGateway ResponderGatewayRef "AWS::RTBFabric::ResponderGateway" (port "Port" i64,
    protocol "Protocol" String, security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>, vpc_id "VpcId" String)
    {acm_certificate_arn "AcmCertificateArn" String, description "Description" String,
    domain_name "DomainName" String, gateway_type "GatewayType" String,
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
}
shapes! { responder_gateway "AWS::RTBFabric::ResponderGateway"
  AutoScalingGroupsConfiguration
    (auto_scaling_group_name_list "AutoScalingGroupNameList" Vec<String>, role_arn "RoleArn" String)
    {health_check_config "HealthCheckConfig" HealthCheckConfig}
  EksEndpointsConfiguration
    (cluster_api_server_ca_certificate_chain "ClusterApiServerCaCertificateChain" String,
    cluster_api_server_endpoint_uri "ClusterApiServerEndpointUri" String,
    cluster_name "ClusterName" String, endpoints_resource_name "EndpointsResourceName" String,
    endpoints_resource_namespace "EndpointsResourceNamespace" String, role_arn "RoleArn" String) {}
  HealthCheckConfig (path "Path" String, port "Port" i64)
    {healthy_threshold_count "HealthyThresholdCount" i64, interval_seconds "IntervalSeconds" i64,
    protocol "Protocol" String, status_code_matcher "StatusCodeMatcher" String,
    timeout_ms "TimeoutMs" i64, unhealthy_threshold_count "UnhealthyThresholdCount" i64}
  ListenerConfig (protocols "Protocols" Vec<String>) {}
  ManagedEndpointConfiguration ()
    {auto_scaling_groups_configuration "AutoScalingGroupsConfiguration" AutoScalingGroupsConfiguration,
    eks_endpoints_configuration "EksEndpointsConfiguration" EksEndpointsConfiguration}
  TrustStoreConfiguration
    (certificate_authority_certificates "CertificateAuthorityCertificates" Vec<String>) {}
}
