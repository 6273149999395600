// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::NetworkFirewall`, with the feature `networkfirewall`.

use crate::cfn::define::*;

resource! {
  ContainerAssociation ContainerAssociationRef "AWS::NetworkFirewall::ContainerAssociation"
    (container_association_name "ContainerAssociationName" String,
    container_monitoring_configurations "ContainerMonitoringConfigurations" Vec<container_association::ContainerMonitoringConfiguration>,
    r#type "Type" String) {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_container_association_arn "ContainerAssociationArn" String,
    attr_resolved_cidr_count "ResolvedCidrCount" i64, attr_status "Status" String}
}
shapes! { container_association "AWS::NetworkFirewall::ContainerAssociation"
  ContainerAttribute (key "Key" String, value "Value" String) {}
  ContainerMonitoringConfiguration (cluster_arn "ClusterArn" String)
    {attribute_filters "AttributeFilters" Vec<ContainerAttribute>}
}

resource! {
  Firewall FirewallRef "AWS::NetworkFirewall::Firewall" (firewall_name "FirewallName" String,
    firewall_policy_arn "FirewallPolicyArn" String)
    {availability_zone_change_protection "AvailabilityZoneChangeProtection" bool,
    availability_zone_mappings "AvailabilityZoneMappings" Vec<firewall::AvailabilityZoneMapping>,
    delete_protection "DeleteProtection" bool, description "Description" String,
    enabled_analysis_types "EnabledAnalysisTypes" Vec<String>,
    firewall_policy_change_protection "FirewallPolicyChangeProtection" bool,
    nat_gateway_mappings "NatGatewayMappings" Vec<firewall::NatGatewayMapping>,
    no_source_preservation "NoSourcePreservation" bool,
    proxy_settings "ProxySettings" firewall::ProxySettings,
    subnet_change_protection "SubnetChangeProtection" bool,
    subnet_mappings "SubnetMappings" Vec<firewall::SubnetMapping>, tags "Tags" Vec<cfn::Tag>,
    transit_gateway_id "TransitGatewayId" String, vpc_endpoint "VpcEndpoint" firewall::VpcEndpoint,
    vpc_id "VpcId" String} {attr_endpoint_ids "EndpointIds" Vec<String>,
    attr_firewall_arn "FirewallArn" String, attr_firewall_id "FirewallId" String,
    attr_number_of_associations "NumberOfAssociations" i64,
    attr_transit_gateway_attachment_id "TransitGatewayAttachmentId" String}
}
shapes! { firewall "AWS::NetworkFirewall::Firewall"
  AvailabilityZoneMapping (availability_zone "AvailabilityZone" String) {}
  ListenerProperty () {port "Port" i64, r#type "Type" String}
  NatGatewayMapping (nat_gateway_id "NatGatewayId" String) {}
  ProxySettings () {listener_properties "ListenerProperties" Vec<ListenerProperty>}
  SubnetMapping (subnet_id "SubnetId" String) {ip_address_type "IPAddressType" String}
  VpcEndpoint () {subnet_mappings "SubnetMappings" Vec<SubnetMapping>, vpc_id "VpcId" String}
}

resource! {
  FirewallPolicy FirewallPolicyRef "AWS::NetworkFirewall::FirewallPolicy"
    (firewall_policy "FirewallPolicy" firewall_policy::FirewallPolicy,
    firewall_policy_name "FirewallPolicyName" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_firewall_policy_arn "FirewallPolicyArn" String,
    attr_firewall_policy_id "FirewallPolicyId" String}
}
shapes! { firewall_policy "AWS::NetworkFirewall::FirewallPolicy"
  ActionDefinition () {publish_metric_action "PublishMetricAction" PublishMetricAction}
  Address (address_definition "AddressDefinition" String) {}
  CustomAction (action_definition "ActionDefinition" ActionDefinition,
    action_name "ActionName" String) {}
  Dimension (value "Value" String) {}
  FirewallPolicy (stateless_default_actions "StatelessDefaultActions" Vec<String>,
    stateless_fragment_default_actions "StatelessFragmentDefaultActions" Vec<String>)
    {enable_tls_session_holding "EnableTLSSessionHolding" bool,
    policy_variables "PolicyVariables" PolicyVariables,
    route53_resolved_ip_validation "Route53ResolvedIPValidation" Route53ResolvedIPValidation,
    stateful_default_actions "StatefulDefaultActions" Vec<String>,
    stateful_engine_options "StatefulEngineOptions" StatefulEngineOptions,
    stateful_rule_group_references "StatefulRuleGroupReferences" Vec<StatefulRuleGroupReference>,
    stateless_custom_actions "StatelessCustomActions" Vec<CustomAction>,
    stateless_rule_group_references "StatelessRuleGroupReferences" Vec<StatelessRuleGroupReference>,
    tls_inspection_configuration_arn "TLSInspectionConfigurationArn" String}
  FlowTimeouts () {tcp_idle_timeout_seconds "TcpIdleTimeoutSeconds" i64}
  IPSet () {definition "Definition" Vec<String>}
  PolicyVariables () {rule_variables "RuleVariables" Dict<IPSet>}
  PublishMetricAction (dimensions "Dimensions" Vec<Dimension>) {}
  Route53ResolvedIPValidation (action "Action" String,
    dns_expiry_exception_policy "DNSExpiryExceptionPolicy" String,
    dns_firewall_rule_group_id "DNSFirewallRuleGroupId" String)
    {bypass_destination_validation_ip_ranges "BypassDestinationValidationIPRanges" Vec<Address>,
    source_ip_ranges "SourceIPRanges" Vec<Address>}
  StatefulEngineOptions () {flow_timeouts "FlowTimeouts" FlowTimeouts,
    rule_order "RuleOrder" String, stream_exception_policy "StreamExceptionPolicy" String}
  StatefulRuleGroupOverride () {action "Action" String}
  StatefulRuleGroupReference (resource_arn "ResourceArn" String)
    {deep_threat_inspection "DeepThreatInspection" bool,
    r#override "Override" StatefulRuleGroupOverride, priority "Priority" i64}
  StatelessRuleGroupReference (priority "Priority" i64, resource_arn "ResourceArn" String) {}
}

resource! {
  LoggingConfiguration LoggingConfigurationRef "AWS::NetworkFirewall::LoggingConfiguration"
    (firewall_arn "FirewallArn" String,
    logging_configuration "LoggingConfiguration" logging_configuration::LoggingConfiguration)
    {enable_monitoring_dashboard "EnableMonitoringDashboard" bool,
    firewall_name "FirewallName" String} {}
}
shapes! { logging_configuration "AWS::NetworkFirewall::LoggingConfiguration"
  LogDestinationConfig (log_destination "LogDestination" Dict<String>,
    log_destination_type "LogDestinationType" String, log_type "LogType" String) {}
  LoggingConfiguration (log_destination_configs "LogDestinationConfigs" Vec<LogDestinationConfig>)
    {}
}

resource! {
  RuleGroup RuleGroupRef "AWS::NetworkFirewall::RuleGroup" (capacity "Capacity" i64,
    rule_group_name "RuleGroupName" String, r#type "Type" String) {description "Description" String,
    rule_group "RuleGroup" rule_group::RuleGroup,
    summary_configuration "SummaryConfiguration" rule_group::SummaryConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_rule_group_arn "RuleGroupArn" String,
    attr_rule_group_id "RuleGroupId" String}
}
shapes! { rule_group "AWS::NetworkFirewall::RuleGroup"
  ActionDefinition () {publish_metric_action "PublishMetricAction" PublishMetricAction}
  Address (address_definition "AddressDefinition" String) {}
  CustomAction (action_definition "ActionDefinition" ActionDefinition,
    action_name "ActionName" String) {}
  Dimension (value "Value" String) {}
  Header (destination "Destination" String, destination_port "DestinationPort" String,
    direction "Direction" String, protocol "Protocol" String, source "Source" String,
    source_port "SourcePort" String) {}
  IPSet () {definition "Definition" Vec<String>}
  IPSetReference () {reference_arn "ReferenceArn" String}
  MatchAttributes () {destination_ports "DestinationPorts" Vec<PortRange>,
    destinations "Destinations" Vec<Address>, protocols "Protocols" Vec<i64>,
    source_ports "SourcePorts" Vec<PortRange>, sources "Sources" Vec<Address>,
    tcp_flags "TCPFlags" Vec<TCPFlagField>}
  PortRange (from_port "FromPort" i64, to_port "ToPort" i64) {}
  PortSet () {definition "Definition" Vec<String>}
  PublishMetricAction (dimensions "Dimensions" Vec<Dimension>) {}
  ReferenceSets () {ip_set_references "IPSetReferences" Dict<IPSetReference>}
  RuleDefinition (actions "Actions" Vec<String>, match_attributes "MatchAttributes" MatchAttributes)
    {}
  RuleGroup (rules_source "RulesSource" RulesSource) {reference_sets "ReferenceSets" ReferenceSets,
    rule_variables "RuleVariables" RuleVariables,
    stateful_rule_options "StatefulRuleOptions" StatefulRuleOptions}
  RuleOption (keyword "Keyword" String) {settings "Settings" Vec<String>}
  RuleVariables () {ip_sets "IPSets" Dict<IPSet>, port_sets "PortSets" Dict<PortSet>}
  RulesSource () {rules_source_list "RulesSourceList" RulesSourceList,
    rules_string "RulesString" String, stateful_rules "StatefulRules" Vec<StatefulRule>,
    stateless_rules_and_custom_actions "StatelessRulesAndCustomActions" StatelessRulesAndCustomActions}
  RulesSourceList (generated_rules_type "GeneratedRulesType" String, targets "Targets" Vec<String>,
    target_types "TargetTypes" Vec<String>) {}
  StatefulRule (action "Action" String, header "Header" Header,
    rule_options "RuleOptions" Vec<RuleOption>) {}
  StatefulRuleOptions () {rule_order "RuleOrder" String}
  StatelessRule (priority "Priority" i64, rule_definition "RuleDefinition" RuleDefinition) {}
  StatelessRulesAndCustomActions (stateless_rules "StatelessRules" Vec<StatelessRule>)
    {custom_actions "CustomActions" Vec<CustomAction>}
  SummaryConfiguration () {rule_options "RuleOptions" Vec<String>}
  TCPFlagField (flags "Flags" Vec<String>) {masks "Masks" Vec<String>}
}

resource! {
  TLSInspectionConfiguration TLSInspectionConfigurationRef "AWS::NetworkFirewall::TLSInspectionConfiguration"
    (tls_inspection_configuration "TLSInspectionConfiguration" tls_inspection_configuration::TLSInspectionConfiguration,
    tls_inspection_configuration_name "TLSInspectionConfigurationName" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_tls_inspection_configuration_arn "TLSInspectionConfigurationArn" String,
    attr_tls_inspection_configuration_id "TLSInspectionConfigurationId" String}
}
shapes! { tls_inspection_configuration "AWS::NetworkFirewall::TLSInspectionConfiguration"
  Address (address_definition "AddressDefinition" String) {}
  CheckCertificateRevocationStatus () {revoked_status_action "RevokedStatusAction" String,
    unknown_status_action "UnknownStatusAction" String}
  PortRange (from_port "FromPort" i64, to_port "ToPort" i64) {}
  ServerCertificate () {resource_arn "ResourceArn" String}
  ServerCertificateConfiguration () {certificate_authority_arn "CertificateAuthorityArn" String,
    check_certificate_revocation_status "CheckCertificateRevocationStatus" CheckCertificateRevocationStatus,
    scopes "Scopes" Vec<ServerCertificateScope>,
    server_certificates "ServerCertificates" Vec<ServerCertificate>}
  ServerCertificateScope () {destination_ports "DestinationPorts" Vec<PortRange>,
    destinations "Destinations" Vec<Address>, protocols "Protocols" Vec<i64>,
    source_ports "SourcePorts" Vec<PortRange>, sources "Sources" Vec<Address>}
  TLSInspectionConfiguration ()
    {server_certificate_configurations "ServerCertificateConfigurations" Vec<ServerCertificateConfiguration>}
}

resource! {
  VpcEndpointAssociation VpcEndpointAssociationRef "AWS::NetworkFirewall::VpcEndpointAssociation"
    (firewall_arn "FirewallArn" String,
    subnet_mapping "SubnetMapping" vpc_endpoint_association::SubnetMapping, vpc_id "VpcId" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_endpoint_id "EndpointId" String,
    attr_vpc_endpoint_association_arn "VpcEndpointAssociationArn" String,
    attr_vpc_endpoint_association_id "VpcEndpointAssociationId" String}
}
shapes! { vpc_endpoint_association "AWS::NetworkFirewall::VpcEndpointAssociation"
  SubnetMapping (subnet_id "SubnetId" String) {ip_address_type "IPAddressType" String}
}
