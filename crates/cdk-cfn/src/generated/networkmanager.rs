// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::NetworkManager`, with the feature `networkmanager`.

use crate::define::*;

resource! {
  ConnectAttachment ConnectAttachmentRef "AWS::NetworkManager::ConnectAttachment"
    (cfn "networkmanager-connectattachment") (core_network_id "CoreNetworkId" String as new,
    edge_location "EdgeLocation" String as new,
    options "Options" connect_attachment::ConnectAttachmentOptions as new,
    transport_attachment_id "TransportAttachmentId" String as new)
    {nat_gateway_rules "NatGatewayRules" Vec<connect_attachment::NatRule>,
    nat_gateway_support "NatGatewaySupport" String = "ENABLE`, `DISABLE",
    network_function_group_name "NetworkFunctionGroupName" String,
    proposed_segment_change "ProposedSegmentChange" connect_attachment::ProposedSegmentChange,
    routing_policy_label "RoutingPolicyLabel" String, tags "Tags" Vec<cfn::Tag>}
    {attr_attachment_id "AttachmentId" String,
    attr_attachment_policy_rule_number "AttachmentPolicyRuleNumber" i64,
    attr_attachment_type "AttachmentType" String, attr_core_network_arn "CoreNetworkArn" String,
    attr_created_at "CreatedAt" String,
    attr_last_modification_errors "LastModificationErrors" Vec<String>,
    attr_nat_system_route_support "NatSystemRouteSupport" bool,
    attr_owner_account_id "OwnerAccountId" String,
    attr_proposed_network_function_group_change "ProposedNetworkFunctionGroupChange" Json,
    attr_proposed_segment_change "ProposedSegmentChange" Json,
    attr_resource_arn "ResourceArn" String, attr_segment_name "SegmentName" String,
    attr_state "State" String, attr_updated_at "UpdatedAt" String}
  mod connect_attachment
  ConnectAttachmentOptions "connectattachmentoptions" () {protocol "Protocol" String as new}
  NatRule "natrule" (match_source_cidr "MatchSourceCidr" String, nat_cidr "NatCidr" String,
    rule_number "RuleNumber" i64) {}
  ProposedSegmentChange "proposedsegmentchange" ()
    {attachment_policy_rule_number "AttachmentPolicyRuleNumber" i64,
    segment_name "SegmentName" String, tags "Tags" Vec<cfn::Tag>}
}

resource! {
  ConnectPeer ConnectPeerRef "AWS::NetworkManager::ConnectPeer" (cfn "networkmanager-connectpeer")
    (connect_attachment_id "ConnectAttachmentId" String as new,
    peer_address "PeerAddress" String as new)
    {bgp_options "BgpOptions" connect_peer::BgpOptions as new,
    core_network_address "CoreNetworkAddress" String as new,
    inside_cidr_blocks "InsideCidrBlocks" Vec<String> as new, subnet_arn "SubnetArn" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_configuration "Configuration" Json,
    attr_configuration_bgp_configurations "Configuration.BgpConfigurations" Json,
    attr_configuration_core_network_address "Configuration.CoreNetworkAddress" String,
    attr_configuration_inside_cidr_blocks "Configuration.InsideCidrBlocks" Vec<String>,
    attr_configuration_peer_address "Configuration.PeerAddress" String,
    attr_configuration_protocol "Configuration.Protocol" String,
    attr_connect_peer_id "ConnectPeerId" String, attr_core_network_id "CoreNetworkId" String,
    attr_created_at "CreatedAt" String, attr_edge_location "EdgeLocation" String,
    attr_last_modification_errors "LastModificationErrors" Vec<String>, attr_state "State" String}
  mod connect_peer
  BgpOptions "bgpoptions" () {peer_asn "PeerAsn" f64 as new}
}

resource! {
  Connection ConnectionRef "AWS::NetworkManager::Connection" (cfn "networkmanager-connection")
    (connected_device_id "ConnectedDeviceId" String as new, device_id "DeviceId" String as new,
    global_network_id "GlobalNetworkId" String as new) {connected_link_id "ConnectedLinkId" String,
    description "Description" String, link_id "LinkId" String, tags "Tags" Vec<cfn::Tag>}
    {attr_connection_arn "ConnectionArn" String, attr_connection_id "ConnectionId" String,
    attr_created_at "CreatedAt" String, attr_state "State" String}
}

resource! {
  ContextStore ContextStoreRef "AWS::NetworkManager::ContextStore"
    (cfn "networkmanager-contextstore") () {description "Description" String,
    global_network_id "GlobalNetworkId" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_context_store_arn "ContextStoreArn" String, attr_context_store_id "ContextStoreId" String,
    attr_created_at "CreatedAt" String, attr_state "State" String}
}

resource! {
  ContextStoreAssociation ContextStoreAssociationRef "AWS::NetworkManager::ContextStoreAssociation"
    (cfn "networkmanager-contextstoreassociation") (context_store_id "ContextStoreId" String as new,
    resource_arn "ResourceArn" String as new) {} {attr_created_at "CreatedAt" String,
    attr_state "State" String}
}

resource! {
  CoreNetwork CoreNetworkRef "AWS::NetworkManager::CoreNetwork" (cfn "networkmanager-corenetwork")
    (global_network_id "GlobalNetworkId" String as new) {description "Description" String,
    policy_document "PolicyDocument" Json, tags "Tags" Vec<cfn::Tag>}
    {attr_core_network_arn "CoreNetworkArn" String, attr_core_network_id "CoreNetworkId" String,
    attr_created_at "CreatedAt" String, attr_edges "Edges" Json,
    attr_network_function_groups "NetworkFunctionGroups" Json,
    attr_owner_account "OwnerAccount" String, attr_segments "Segments" Json,
    attr_state "State" String}
}

resource! {
  CoreNetworkPrefixListAssociation CoreNetworkPrefixListAssociationRef "AWS::NetworkManager::CoreNetworkPrefixListAssociation"
    (cfn "networkmanager-corenetworkprefixlistassociation")
    (core_network_id "CoreNetworkId" String as new,
    prefix_list_alias "PrefixListAlias" String as new,
    prefix_list_arn "PrefixListArn" String as new) {} {}
}

resource! {
  CustomerGatewayAssociation CustomerGatewayAssociationRef "AWS::NetworkManager::CustomerGatewayAssociation"
    (cfn "networkmanager-customergatewayassociation")
    (customer_gateway_arn "CustomerGatewayArn" String as new, device_id "DeviceId" String as new,
    global_network_id "GlobalNetworkId" String as new) {link_id "LinkId" String as new} {}
}

resource! {
  Device DeviceRef "AWS::NetworkManager::Device" (cfn "networkmanager-device")
    (global_network_id "GlobalNetworkId" String as new)
    {aws_location "AWSLocation" device::AWSLocation, description "Description" String,
    location "Location" device::Location, model "Model" String, serial_number "SerialNumber" String,
    site_id "SiteId" String, tags "Tags" Vec<cfn::Tag>, r#type "Type" String,
    vendor "Vendor" String} {attr_created_at "CreatedAt" String, attr_device_arn "DeviceArn" String,
    attr_device_id "DeviceId" String, attr_state "State" String}
  mod device
  AWSLocation "awslocation" () {subnet_arn "SubnetArn" String, zone "Zone" String}
  Location "location" () {address "Address" String, latitude "Latitude" String,
    longitude "Longitude" String}
}

resource! {
  DirectConnectGatewayAttachment DirectConnectGatewayAttachmentRef "AWS::NetworkManager::DirectConnectGatewayAttachment"
    (cfn "networkmanager-directconnectgatewayattachment")
    (core_network_id "CoreNetworkId" String as new,
    direct_connect_gateway_arn "DirectConnectGatewayArn" String as new,
    edge_locations "EdgeLocations" Vec<String>)
    {nat_gateway_rules "NatGatewayRules" Vec<direct_connect_gateway_attachment::NatRule>,
    nat_gateway_support "NatGatewaySupport" String = "ENABLE`, `DISABLE",
    nat_system_route_support "NatSystemRouteSupport" bool,
    routing_policy_label "RoutingPolicyLabel" String, tags "Tags" Vec<cfn::Tag>}
    {attr_attachment_id "AttachmentId" String,
    attr_attachment_policy_rule_number "AttachmentPolicyRuleNumber" i64,
    attr_attachment_type "AttachmentType" String, attr_core_network_arn "CoreNetworkArn" String,
    attr_created_at "CreatedAt" String,
    attr_last_modification_errors "LastModificationErrors" Vec<String>,
    attr_network_function_group_name "NetworkFunctionGroupName" String,
    attr_owner_account_id "OwnerAccountId" String,
    attr_proposed_network_function_group_change "ProposedNetworkFunctionGroupChange" Json,
    attr_proposed_segment_change "ProposedSegmentChange" Json,
    attr_resource_arn "ResourceArn" String, attr_segment_name "SegmentName" String,
    attr_state "State" String, attr_updated_at "UpdatedAt" String}
  mod direct_connect_gateway_attachment
  NatRule "natrule" (match_source_cidr "MatchSourceCidr" String, nat_cidr "NatCidr" String,
    rule_number "RuleNumber" i64) {}
}

resource! {
  GlobalNetwork GlobalNetworkRef "AWS::NetworkManager::GlobalNetwork"
    (cfn "networkmanager-globalnetwork") () {created_at "CreatedAt" String,
    description "Description" String, state "State" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  Link LinkRef "AWS::NetworkManager::Link" (cfn "networkmanager-link")
    (bandwidth "Bandwidth" link::Bandwidth, global_network_id "GlobalNetworkId" String as new,
    site_id "SiteId" String as new) {description "Description" String, provider "Provider" String,
    tags "Tags" Vec<cfn::Tag>, r#type "Type" String} {attr_created_at "CreatedAt" String,
    attr_link_arn "LinkArn" String, attr_link_id "LinkId" String, attr_state "State" String}
  mod link
  Bandwidth "bandwidth" () {download_speed "DownloadSpeed" i64, upload_speed "UploadSpeed" i64}
}

resource! {
  LinkAssociation LinkAssociationRef "AWS::NetworkManager::LinkAssociation"
    (cfn "networkmanager-linkassociation") (device_id "DeviceId" String as new,
    global_network_id "GlobalNetworkId" String as new, link_id "LinkId" String as new) {} {}
}

resource! {
  Site SiteRef "AWS::NetworkManager::Site" (cfn "networkmanager-site")
    (global_network_id "GlobalNetworkId" String as new) {description "Description" String,
    location "Location" site::Location, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_site_arn "SiteArn" String,
    attr_site_id "SiteId" String, attr_state "State" String}
  mod site
  Location "location" () {address "Address" String, latitude "Latitude" String,
    longitude "Longitude" String}
}

resource! {
  SiteToSiteVpnAttachment SiteToSiteVpnAttachmentRef "AWS::NetworkManager::SiteToSiteVpnAttachment"
    (cfn "networkmanager-sitetositevpnattachment") (core_network_id "CoreNetworkId" String as new,
    vpn_connection_arn "VpnConnectionArn" String as new)
    {nat_gateway_rules "NatGatewayRules" Vec<site_to_site_vpn_attachment::NatRule>,
    nat_gateway_support "NatGatewaySupport" String = "ENABLE`, `DISABLE",
    nat_system_route_support "NatSystemRouteSupport" bool,
    network_function_group_name "NetworkFunctionGroupName" String,
    proposed_segment_change "ProposedSegmentChange" site_to_site_vpn_attachment::ProposedSegmentChange,
    routing_policy_label "RoutingPolicyLabel" String, tags "Tags" Vec<cfn::Tag>}
    {attr_attachment_id "AttachmentId" String,
    attr_attachment_policy_rule_number "AttachmentPolicyRuleNumber" i64,
    attr_attachment_type "AttachmentType" String, attr_core_network_arn "CoreNetworkArn" String,
    attr_created_at "CreatedAt" String, attr_edge_location "EdgeLocation" String,
    attr_last_modification_errors "LastModificationErrors" Vec<String>,
    attr_owner_account_id "OwnerAccountId" String,
    attr_proposed_network_function_group_change "ProposedNetworkFunctionGroupChange" Json,
    attr_proposed_segment_change "ProposedSegmentChange" Json,
    attr_resource_arn "ResourceArn" String, attr_segment_name "SegmentName" String,
    attr_state "State" String, attr_updated_at "UpdatedAt" String}
  mod site_to_site_vpn_attachment
  NatRule "natrule" (match_source_cidr "MatchSourceCidr" String, nat_cidr "NatCidr" String,
    rule_number "RuleNumber" i64) {}
  ProposedSegmentChange "proposedsegmentchange" ()
    {attachment_policy_rule_number "AttachmentPolicyRuleNumber" i64,
    segment_name "SegmentName" String, tags "Tags" Vec<cfn::Tag>}
}

resource! {
  SseConnect SseConnectRef "AWS::NetworkManager::SseConnect" (cfn "networkmanager-sseconnect")
    (sse_regions "SseRegions" Vec<sse_connect::SseRegion>,
    sse_vendor "SseVendor" String = "CISCO`, `PALO_ALTO`, `NETSKOPE`, `VERSA`, `MOCK" as new)
    {description "Description" String,
    sse_license_model "SseLicenseModel" String = "BRING_YOUR_OWN_LICENSE`, `AWS_MARKETPLACE" as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_partner_link_status "PartnerLinkStatus" String,
    attr_sse_connect_arn "SseConnectArn" String, attr_sse_connect_id "SseConnectId" String,
    attr_state "State" String}
  mod sse_connect
  SseRegion "sseregion" (region_name "RegionName" String) {}
}

resource! {
  SseConnectTransitGatewayAttachment SseConnectTransitGatewayAttachmentRef "AWS::NetworkManager::SseConnectTransitGatewayAttachment"
    (cfn "networkmanager-sseconnecttransitgatewayattachment")
    (sse_connect_id "SseConnectId" String as new,
    transit_gateway_arn "TransitGatewayArn" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_owner_account_id "OwnerAccountId" String,
    attr_sse_connect_transit_gateway_attachment_arn "SseConnectTransitGatewayAttachmentArn" String,
    attr_sse_connect_transit_gateway_attachment_id "SseConnectTransitGatewayAttachmentId" String,
    attr_state "State" String,
    attr_transit_gateway_attachment_id "TransitGatewayAttachmentId" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  TransitGatewayPeering TransitGatewayPeeringRef "AWS::NetworkManager::TransitGatewayPeering"
    (cfn "networkmanager-transitgatewaypeering") (core_network_id "CoreNetworkId" String as new,
    transit_gateway_arn "TransitGatewayArn" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_core_network_arn "CoreNetworkArn" String, attr_created_at "CreatedAt" String,
    attr_edge_location "EdgeLocation" String,
    attr_last_modification_errors "LastModificationErrors" Vec<String>,
    attr_owner_account_id "OwnerAccountId" String, attr_peering_id "PeeringId" String,
    attr_peering_type "PeeringType" String, attr_resource_arn "ResourceArn" String,
    attr_state "State" String,
    attr_transit_gateway_peering_attachment_id "TransitGatewayPeeringAttachmentId" String}
}

resource! {
  TransitGatewayRegistration TransitGatewayRegistrationRef "AWS::NetworkManager::TransitGatewayRegistration"
    (cfn "networkmanager-transitgatewayregistration")
    (global_network_id "GlobalNetworkId" String as new,
    transit_gateway_arn "TransitGatewayArn" String as new) {} {}
}

resource! {
  TransitGatewayRouteTableAttachment TransitGatewayRouteTableAttachmentRef "AWS::NetworkManager::TransitGatewayRouteTableAttachment"
    (cfn "networkmanager-transitgatewayroutetableattachment") (peering_id "PeeringId" String as new,
    transit_gateway_route_table_arn "TransitGatewayRouteTableArn" String as new)
    {network_function_group_name "NetworkFunctionGroupName" String,
    proposed_segment_change "ProposedSegmentChange" transit_gateway_route_table_attachment::ProposedSegmentChange,
    routing_policy_label "RoutingPolicyLabel" String, tags "Tags" Vec<cfn::Tag>}
    {attr_attachment_id "AttachmentId" String,
    attr_attachment_policy_rule_number "AttachmentPolicyRuleNumber" i64,
    attr_attachment_type "AttachmentType" String, attr_core_network_arn "CoreNetworkArn" String,
    attr_core_network_id "CoreNetworkId" String, attr_created_at "CreatedAt" String,
    attr_edge_location "EdgeLocation" String,
    attr_last_modification_errors "LastModificationErrors" Vec<String>,
    attr_owner_account_id "OwnerAccountId" String,
    attr_proposed_network_function_group_change "ProposedNetworkFunctionGroupChange" Json,
    attr_proposed_segment_change "ProposedSegmentChange" Json,
    attr_resource_arn "ResourceArn" String, attr_segment_name "SegmentName" String,
    attr_state "State" String, attr_updated_at "UpdatedAt" String}
  mod transit_gateway_route_table_attachment
  ProposedSegmentChange "proposedsegmentchange" ()
    {attachment_policy_rule_number "AttachmentPolicyRuleNumber" i64,
    segment_name "SegmentName" String, tags "Tags" Vec<cfn::Tag>}
}

resource! {
  VpcAttachment VpcAttachmentRef "AWS::NetworkManager::VpcAttachment"
    (cfn "networkmanager-vpcattachment") (core_network_id "CoreNetworkId" String as new,
    subnet_arns "SubnetArns" Vec<String>, vpc_arn "VpcArn" String as new)
    {nat_gateway_rules "NatGatewayRules" Vec<vpc_attachment::NatRule>,
    nat_gateway_support "NatGatewaySupport" String = "ENABLE`, `DISABLE",
    options "Options" vpc_attachment::VpcOptions,
    proposed_segment_change "ProposedSegmentChange" vpc_attachment::ProposedSegmentChange,
    routing_policy_label "RoutingPolicyLabel" String, tags "Tags" Vec<cfn::Tag>}
    {attr_attachment_id "AttachmentId" String,
    attr_attachment_policy_rule_number "AttachmentPolicyRuleNumber" i64,
    attr_attachment_type "AttachmentType" String, attr_core_network_arn "CoreNetworkArn" String,
    attr_created_at "CreatedAt" String, attr_edge_location "EdgeLocation" String,
    attr_last_modification_errors "LastModificationErrors" Vec<String>,
    attr_nat_system_route_support "NatSystemRouteSupport" bool,
    attr_network_function_group_name "NetworkFunctionGroupName" String,
    attr_owner_account_id "OwnerAccountId" String,
    attr_proposed_network_function_group_change "ProposedNetworkFunctionGroupChange" Json,
    attr_proposed_segment_change "ProposedSegmentChange" Json,
    attr_resource_arn "ResourceArn" String, attr_segment_name "SegmentName" String,
    attr_state "State" String, attr_updated_at "UpdatedAt" String}
  mod vpc_attachment
  NatRule "natrule" (match_source_cidr "MatchSourceCidr" String, nat_cidr "NatCidr" String,
    rule_number "RuleNumber" i64) {}
  ProposedSegmentChange "proposedsegmentchange" ()
    {attachment_policy_rule_number "AttachmentPolicyRuleNumber" i64,
    segment_name "SegmentName" String, tags "Tags" Vec<cfn::Tag>}
  VpcOptions "vpcoptions" () {appliance_mode_support "ApplianceModeSupport" bool,
    dns_support "DnsSupport" bool, ipv6_support "Ipv6Support" bool,
    security_group_referencing_support "SecurityGroupReferencingSupport" bool}
}
