// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DirectConnect`, with the feature `directconnect`.

use crate::define::*;

resource! {
  Connection ConnectionRef "AWS::DirectConnect::Connection" (cfn "directconnect-connection")
    (bandwidth "Bandwidth" String as new, connection_name "ConnectionName" String,
    location "Location" String as new) {lag_id "LagId" String,
    provider_name "ProviderName" String as new, request_mac_sec "RequestMACSec" bool as new,
    tags "Tags" Vec<cfn::Tag>} {attr_connection_arn "ConnectionArn" String,
    attr_connection_id "ConnectionId" String, attr_connection_state "ConnectionState" String}
}

resource! {
  DirectConnectGateway DirectConnectGatewayRef "AWS::DirectConnect::DirectConnectGateway"
    (cfn "directconnect-directconnectgateway")
    (direct_connect_gateway_name "DirectConnectGatewayName" String)
    {amazon_side_asn "AmazonSideAsn" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_direct_connect_gateway_arn "DirectConnectGatewayArn" String,
    attr_direct_connect_gateway_id "DirectConnectGatewayId" String}
}

resource! {
  DirectConnectGatewayAssociation DirectConnectGatewayAssociationRef "AWS::DirectConnect::DirectConnectGatewayAssociation"
    (cfn "directconnect-directconnectgatewayassociation")
    (associated_gateway_id "AssociatedGatewayId" String as new,
    direct_connect_gateway_id "DirectConnectGatewayId" String as new)
    {accept_direct_connect_gateway_association_proposal_role_arn "AcceptDirectConnectGatewayAssociationProposalRoleArn" String as new,
    allowed_prefixes_to_direct_connect_gateway "AllowedPrefixesToDirectConnectGateway" Vec<String>}
    {attr_association_id "AssociationId" String}
}

resource! {
  Lag LagRef "AWS::DirectConnect::Lag" (cfn "directconnect-lag")
    (connections_bandwidth "ConnectionsBandwidth" String as new, lag_name "LagName" String,
    location "Location" String as new) {minimum_links "MinimumLinks" i64,
    provider_name "ProviderName" String as new, request_mac_sec "RequestMACSec" bool as new,
    tags "Tags" Vec<cfn::Tag>} {attr_lag_arn "LagArn" String, attr_lag_id "LagId" String,
    attr_lag_state "LagState" String}
}

resource! {
  PrivateVirtualInterface PrivateVirtualInterfaceRef "AWS::DirectConnect::PrivateVirtualInterface"
    (cfn "directconnect-privatevirtualinterface")
    (bgp_peers "BgpPeers" Vec<private_virtual_interface::BgpPeer>,
    connection_id "ConnectionId" String, virtual_interface_name "VirtualInterfaceName" String,
    vlan "Vlan" i64 as new)
    {allocate_private_virtual_interface_role_arn "AllocatePrivateVirtualInterfaceRoleArn" String as new,
    direct_connect_gateway_id "DirectConnectGatewayId" String as new,
    enable_site_link "EnableSiteLink" bool, mtu "Mtu" i64, rate_limit "RateLimit" String,
    tags "Tags" Vec<cfn::Tag>, virtual_gateway_id "VirtualGatewayId" String as new}
    {attr_virtual_interface_arn "VirtualInterfaceArn" String,
    attr_virtual_interface_id "VirtualInterfaceId" String}
  mod private_virtual_interface
  BgpPeer "bgppeer" (address_family "AddressFamily" String, asn "Asn" String)
    {amazon_address "AmazonAddress" String, auth_key "AuthKey" String,
    bgp_peer_id "BgpPeerId" String, customer_address "CustomerAddress" String}
}

resource! {
  PublicVirtualInterface PublicVirtualInterfaceRef "AWS::DirectConnect::PublicVirtualInterface"
    (cfn "directconnect-publicvirtualinterface")
    (bgp_peers "BgpPeers" Vec<public_virtual_interface::BgpPeer>,
    connection_id "ConnectionId" String, virtual_interface_name "VirtualInterfaceName" String,
    vlan "Vlan" i64 as new)
    {allocate_public_virtual_interface_role_arn "AllocatePublicVirtualInterfaceRoleArn" String as new,
    rate_limit "RateLimit" String, route_filter_prefixes "RouteFilterPrefixes" Vec<String> as new,
    tags "Tags" Vec<cfn::Tag>} {attr_virtual_interface_arn "VirtualInterfaceArn" String,
    attr_virtual_interface_id "VirtualInterfaceId" String}
  mod public_virtual_interface
  BgpPeer "bgppeer" (address_family "AddressFamily" String, asn "Asn" String)
    {amazon_address "AmazonAddress" String, auth_key "AuthKey" String,
    bgp_peer_id "BgpPeerId" String, customer_address "CustomerAddress" String}
}

resource! {
  ResiliencyGroup ResiliencyGroupRef "AWS::DirectConnect::ResiliencyGroup"
    (cfn "directconnect-resiliencygroup") (resiliency_group_name "ResiliencyGroupName" String)
    {connection_arns "ConnectionArns" Vec<String>,
    intended_resiliency_model "IntendedResiliencyModel" String = "maximum-resiliency`, `high-resiliency`, `basic-resiliency" as new,
    tags "Tags" Vec<cfn::Tag>} {attr_resiliency_group_arn "ResiliencyGroupArn" String,
    attr_resiliency_group_id "ResiliencyGroupId" String}
}

resource! {
  TransitVirtualInterface TransitVirtualInterfaceRef "AWS::DirectConnect::TransitVirtualInterface"
    (cfn "directconnect-transitvirtualinterface")
    (bgp_peers "BgpPeers" Vec<transit_virtual_interface::BgpPeer>,
    connection_id "ConnectionId" String,
    direct_connect_gateway_id "DirectConnectGatewayId" String as new,
    virtual_interface_name "VirtualInterfaceName" String, vlan "Vlan" i64 as new)
    {allocate_transit_virtual_interface_role_arn "AllocateTransitVirtualInterfaceRoleArn" String as new,
    enable_site_link "EnableSiteLink" bool, mtu "Mtu" i64, rate_limit "RateLimit" String,
    tags "Tags" Vec<cfn::Tag>} {attr_virtual_interface_arn "VirtualInterfaceArn" String,
    attr_virtual_interface_id "VirtualInterfaceId" String}
  mod transit_virtual_interface
  BgpPeer "bgppeer" (address_family "AddressFamily" String, asn "Asn" String)
    {amazon_address "AmazonAddress" String, auth_key "AuthKey" String,
    bgp_peer_id "BgpPeerId" String, customer_address "CustomerAddress" String}
}
