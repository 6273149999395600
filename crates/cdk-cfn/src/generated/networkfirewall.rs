// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::NetworkFirewall`, with the feature `networkfirewall`.

use crate::define::*;

resource! {
  ContainerAssociation ContainerAssociationRef "AWS::NetworkFirewall::ContainerAssociation"
    (cfn "networkfirewall-containerassociation")
    (container_association_name "ContainerAssociationName" String as new,
    container_monitoring_configurations "ContainerMonitoringConfigurations" Vec<container_association::ContainerMonitoringConfiguration>,
    r#type "Type" String = "ECS`, `EKS" as new) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_container_association_arn "ContainerAssociationArn" String,
    attr_resolved_cidr_count "ResolvedCidrCount" i64, attr_status "Status" String}
  mod container_association
  ContainerAttribute "containerattribute" (key "Key" String, value "Value" String) {}
  ContainerMonitoringConfiguration "containermonitoringconfiguration"
    (cluster_arn "ClusterArn" String) {attribute_filters "AttributeFilters" Vec<ContainerAttribute>}
}

resource! {
  Firewall FirewallRef "AWS::NetworkFirewall::Firewall" (cfn "networkfirewall-firewall")
    (firewall_name "FirewallName" String as new, firewall_policy_arn "FirewallPolicyArn" String)
    {availability_zone_change_protection "AvailabilityZoneChangeProtection" bool,
    availability_zone_mappings "AvailabilityZoneMappings" Vec<firewall::AvailabilityZoneMapping>,
    delete_protection "DeleteProtection" bool, description "Description" String,
    enabled_analysis_types "EnabledAnalysisTypes" Vec<String> = "TLS_SNI`, `HTTP_HOST",
    firewall_policy_change_protection "FirewallPolicyChangeProtection" bool,
    nat_gateway_mappings "NatGatewayMappings" Vec<firewall::NatGatewayMapping> as new,
    no_source_preservation "NoSourcePreservation" bool as new,
    proxy_settings "ProxySettings" firewall::ProxySettings,
    subnet_change_protection "SubnetChangeProtection" bool,
    subnet_mappings "SubnetMappings" Vec<firewall::SubnetMapping>, tags "Tags" Vec<cfn::Tag>,
    transit_gateway_id "TransitGatewayId" String,
    vpc_endpoint "VpcEndpoint" firewall::VpcEndpoint as new, vpc_id "VpcId" String as new}
    {attr_endpoint_ids "EndpointIds" Vec<String>, attr_firewall_arn "FirewallArn" String,
    attr_firewall_id "FirewallId" String, attr_number_of_associations "NumberOfAssociations" i64,
    attr_transit_gateway_attachment_id "TransitGatewayAttachmentId" String}
  mod firewall
  AvailabilityZoneMapping "availabilityzonemapping" (availability_zone "AvailabilityZone" String) {}
  ListenerProperty "listenerproperty" () {port "Port" i64, r#type "Type" String = "HTTP`, `HTTPS"}
  NatGatewayMapping "natgatewaymapping" (nat_gateway_id "NatGatewayId" String as new) {}
  ProxySettings "proxysettings" () {listener_properties "ListenerProperties" Vec<ListenerProperty>}
  SubnetMapping "subnetmapping" (subnet_id "SubnetId" String as maybe)
    {ip_address_type "IPAddressType" String as maybe}
  VpcEndpoint "vpcendpoint" () {subnet_mappings "SubnetMappings" Vec<SubnetMapping> as new,
    vpc_id "VpcId" String as new}
}

resource! {
  FirewallPolicy FirewallPolicyRef "AWS::NetworkFirewall::FirewallPolicy"
    (cfn "networkfirewall-firewallpolicy")
    (firewall_policy "FirewallPolicy" firewall_policy::FirewallPolicy,
    firewall_policy_name "FirewallPolicyName" String as new) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_firewall_policy_arn "FirewallPolicyArn" String,
    attr_firewall_policy_id "FirewallPolicyId" String}
  mod firewall_policy
  ActionDefinition "actiondefinition" ()
    {publish_metric_action "PublishMetricAction" PublishMetricAction}
  Address "address" (address_definition "AddressDefinition" String) {}
  CustomAction "customaction" (action_definition "ActionDefinition" ActionDefinition,
    action_name "ActionName" String) {}
  Dimension "dimension" (value "Value" String) {}
  FirewallPolicy "firewallpolicy" (stateless_default_actions "StatelessDefaultActions" Vec<String>,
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
  FlowTimeouts "flowtimeouts" () {tcp_idle_timeout_seconds "TcpIdleTimeoutSeconds" i64}
  IPSet "ipset" () {definition "Definition" Vec<String>}
  PolicyVariables "policyvariables" () {rule_variables "RuleVariables" Dict<IPSet>}
  PublishMetricAction "publishmetricaction" (dimensions "Dimensions" Vec<Dimension>) {}
  Route53ResolvedIPValidation "route53resolvedipvalidation"
    (action "Action" String = "REJECT`, `DROP`, `ALERT",
    dns_expiry_exception_policy "DNSExpiryExceptionPolicy" String = "REJECT`, `DROP`, `CONTINUE",
    dns_firewall_rule_group_id "DNSFirewallRuleGroupId" String)
    {bypass_destination_validation_ip_ranges "BypassDestinationValidationIPRanges" Vec<Address>,
    source_ip_ranges "SourceIPRanges" Vec<Address>}
  StatefulEngineOptions "statefulengineoptions" () {flow_timeouts "FlowTimeouts" FlowTimeouts,
    rule_order "RuleOrder" String = "DEFAULT_ACTION_ORDER`, `STRICT_ORDER",
    stream_exception_policy "StreamExceptionPolicy" String = "DROP`, `CONTINUE`, `REJECT"}
  StatefulRuleGroupOverride "statefulrulegroupoverride" ()
    {action "Action" String = "DROP_TO_ALERT"}
  StatefulRuleGroupReference "statefulrulegroupreference" (resource_arn "ResourceArn" String)
    {deep_threat_inspection "DeepThreatInspection" bool,
    r#override "Override" StatefulRuleGroupOverride, priority "Priority" i64}
  StatelessRuleGroupReference "statelessrulegroupreference" (priority "Priority" i64,
    resource_arn "ResourceArn" String) {}
}

resource! {
  LoggingConfiguration LoggingConfigurationRef "AWS::NetworkFirewall::LoggingConfiguration"
    (cfn "networkfirewall-loggingconfiguration") (firewall_arn "FirewallArn" String as new,
    logging_configuration "LoggingConfiguration" logging_configuration::LoggingConfiguration)
    {enable_monitoring_dashboard "EnableMonitoringDashboard" bool,
    firewall_name "FirewallName" String as new} {}
  mod logging_configuration
  LogDestinationConfig "logdestinationconfig" (log_destination "LogDestination" Dict<String>,
    log_destination_type "LogDestinationType" String = "S3`, `CloudWatchLogs`, `KinesisDataFirehose",
    log_type "LogType" String = "ALERT`, `FLOW`, `TLS") {}
  LoggingConfiguration "loggingconfiguration"
    (log_destination_configs "LogDestinationConfigs" Vec<LogDestinationConfig>) {}
}

resource! {
  RuleGroup RuleGroupRef "AWS::NetworkFirewall::RuleGroup" (cfn "networkfirewall-rulegroup")
    (capacity "Capacity" i64 as new, rule_group_name "RuleGroupName" String as new,
    r#type "Type" String = "STATELESS`, `STATEFUL" as new) {description "Description" String,
    rule_group "RuleGroup" rule_group::RuleGroup,
    summary_configuration "SummaryConfiguration" rule_group::SummaryConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_rule_group_arn "RuleGroupArn" String,
    attr_rule_group_id "RuleGroupId" String}
  mod rule_group
  ActionDefinition "actiondefinition" ()
    {publish_metric_action "PublishMetricAction" PublishMetricAction}
  Address "address" (address_definition "AddressDefinition" String) {}
  CustomAction "customaction" (action_definition "ActionDefinition" ActionDefinition,
    action_name "ActionName" String) {}
  Dimension "dimension" (value "Value" String) {}
  Header "header" (destination "Destination" String, destination_port "DestinationPort" String,
    direction "Direction" String = "FORWARD`, `ANY",
    protocol "Protocol" String = "IP`, `TCP`, `UDP`, `ICMP`, `HTTP`, `FTP`, `TLS`, `SMB`, `DNS`, `DCERPC`, `SSH`, `SMTP`, `IMAP`, `MSN`, `KRB5`, `IKEV2`, `TFTP`, `NTP`, `DHCP",
    source "Source" String, source_port "SourcePort" String) {}
  IPSet "ipset" () {definition "Definition" Vec<String>}
  IPSetReference "ipsetreference" () {reference_arn "ReferenceArn" String}
  MatchAttributes "matchattributes" () {destination_ports "DestinationPorts" Vec<PortRange>,
    destinations "Destinations" Vec<Address>, protocols "Protocols" Vec<i64>,
    source_ports "SourcePorts" Vec<PortRange>, sources "Sources" Vec<Address>,
    tcp_flags "TCPFlags" Vec<TCPFlagField>}
  PortRange "portrange" (from_port "FromPort" i64, to_port "ToPort" i64) {}
  PortSet "portset" () {definition "Definition" Vec<String>}
  PublishMetricAction "publishmetricaction" (dimensions "Dimensions" Vec<Dimension>) {}
  ReferenceSets "referencesets" () {ip_set_references "IPSetReferences" Dict<IPSetReference>}
  RuleDefinition "ruledefinition" (actions "Actions" Vec<String>,
    match_attributes "MatchAttributes" MatchAttributes) {}
  RuleGroup "rulegroup" (rules_source "RulesSource" RulesSource)
    {reference_sets "ReferenceSets" ReferenceSets, rule_variables "RuleVariables" RuleVariables,
    stateful_rule_options "StatefulRuleOptions" StatefulRuleOptions}
  RuleOption "ruleoption" (keyword "Keyword" String) {settings "Settings" Vec<String>}
  RuleVariables "rulevariables" () {ip_sets "IPSets" Dict<IPSet>,
    port_sets "PortSets" Dict<PortSet>}
  RulesSource "rulessource" () {rules_source_list "RulesSourceList" RulesSourceList,
    rules_string "RulesString" String, stateful_rules "StatefulRules" Vec<StatefulRule>,
    stateless_rules_and_custom_actions "StatelessRulesAndCustomActions" StatelessRulesAndCustomActions}
  RulesSourceList "rulessourcelist"
    (generated_rules_type "GeneratedRulesType" String = "ALLOWLIST`, `DENYLIST`, `ALERTLIST`, `REJECTLIST",
    targets "Targets" Vec<String>, target_types "TargetTypes" Vec<String>) {}
  StatefulRule "statefulrule" (action "Action" String = "PASS`, `DROP`, `ALERT`, `REJECT",
    header "Header" Header, rule_options "RuleOptions" Vec<RuleOption>) {}
  StatefulRuleOptions "statefulruleoptions" ()
    {rule_order "RuleOrder" String = "DEFAULT_ACTION_ORDER`, `STRICT_ORDER"}
  StatelessRule "statelessrule" (priority "Priority" i64,
    rule_definition "RuleDefinition" RuleDefinition) {}
  StatelessRulesAndCustomActions "statelessrulesandcustomactions"
    (stateless_rules "StatelessRules" Vec<StatelessRule>)
    {custom_actions "CustomActions" Vec<CustomAction>}
  SummaryConfiguration "summaryconfiguration" ()
    {rule_options "RuleOptions" Vec<String> = "SID`, `MSG`, `METADATA"}
  TCPFlagField "tcpflagfield" (flags "Flags" Vec<String>) {masks "Masks" Vec<String>}
}

resource! {
  TLSInspectionConfiguration TLSInspectionConfigurationRef "AWS::NetworkFirewall::TLSInspectionConfiguration"
    (cfn "networkfirewall-tlsinspectionconfiguration")
    (tls_inspection_configuration "TLSInspectionConfiguration" tls_inspection_configuration::TLSInspectionConfiguration,
    tls_inspection_configuration_name "TLSInspectionConfigurationName" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_tls_inspection_configuration_arn "TLSInspectionConfigurationArn" String,
    attr_tls_inspection_configuration_id "TLSInspectionConfigurationId" String}
  mod tls_inspection_configuration
  Address "address" (address_definition "AddressDefinition" String) {}
  CheckCertificateRevocationStatus "checkcertificaterevocationstatus" ()
    {revoked_status_action "RevokedStatusAction" String = "PASS`, `DROP`, `REJECT",
    unknown_status_action "UnknownStatusAction" String = "PASS`, `DROP`, `REJECT"}
  PortRange "portrange" (from_port "FromPort" i64, to_port "ToPort" i64) {}
  ServerCertificate "servercertificate" () {resource_arn "ResourceArn" String}
  ServerCertificateConfiguration "servercertificateconfiguration" ()
    {certificate_authority_arn "CertificateAuthorityArn" String,
    check_certificate_revocation_status "CheckCertificateRevocationStatus" CheckCertificateRevocationStatus,
    scopes "Scopes" Vec<ServerCertificateScope>,
    server_certificates "ServerCertificates" Vec<ServerCertificate>}
  ServerCertificateScope "servercertificatescope" ()
    {destination_ports "DestinationPorts" Vec<PortRange>, destinations "Destinations" Vec<Address>,
    protocols "Protocols" Vec<i64>, source_ports "SourcePorts" Vec<PortRange>,
    sources "Sources" Vec<Address>}
  TLSInspectionConfiguration "tlsinspectionconfiguration" ()
    {server_certificate_configurations "ServerCertificateConfigurations" Vec<ServerCertificateConfiguration>}
}

resource! {
  VpcEndpointAssociation VpcEndpointAssociationRef "AWS::NetworkFirewall::VpcEndpointAssociation"
    (cfn "networkfirewall-vpcendpointassociation") (firewall_arn "FirewallArn" String as new,
    subnet_mapping "SubnetMapping" vpc_endpoint_association::SubnetMapping as new,
    vpc_id "VpcId" String as new) {description "Description" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_endpoint_id "EndpointId" String,
    attr_vpc_endpoint_association_arn "VpcEndpointAssociationArn" String,
    attr_vpc_endpoint_association_id "VpcEndpointAssociationId" String}
  mod vpc_endpoint_association
  SubnetMapping "subnetmapping" (subnet_id "SubnetId" String as new)
    {ip_address_type "IPAddressType" String as new}
}
