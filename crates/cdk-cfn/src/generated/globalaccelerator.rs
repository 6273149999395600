// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::GlobalAccelerator`, with the feature `globalaccelerator`.

use crate::define::*;

resource! {
  Accelerator AcceleratorRef "AWS::GlobalAccelerator::Accelerator"
    (cfn "globalaccelerator-accelerator") (name "Name" String) {enabled "Enabled" bool,
    flow_logs_enabled "FlowLogsEnabled" bool, flow_logs_s3_bucket "FlowLogsS3Bucket" String,
    flow_logs_s3_prefix "FlowLogsS3Prefix" String, ip_addresses "IpAddresses" Vec<String>,
    ip_address_type "IpAddressType" String = "IPV4`, `DUAL_STACK", tags "Tags" Vec<cfn::Tag>}
    {attr_accelerator_arn "AcceleratorArn" String, attr_dns_name "DnsName" String,
    attr_dual_stack_dns_name "DualStackDnsName" String,
    attr_ipv4_addresses "Ipv4Addresses" Vec<String>,
    attr_ipv6_addresses "Ipv6Addresses" Vec<String>}
}

resource! {
  CrossAccountAttachment CrossAccountAttachmentRef "AWS::GlobalAccelerator::CrossAccountAttachment"
    (cfn "globalaccelerator-crossaccountattachment") (name "Name" String)
    {principals "Principals" Vec<String>,
    resources "Resources" Vec<cross_account_attachment::Resource>, tags "Tags" Vec<cfn::Tag>}
    {attr_attachment_arn "AttachmentArn" String}
  mod cross_account_attachment
  Resource "resource" () {cidr "Cidr" String, endpoint_id "EndpointId" String,
    region "Region" String}
}

resource! {
  EndpointGroup EndpointGroupRef "AWS::GlobalAccelerator::EndpointGroup"
    (cfn "globalaccelerator-endpointgroup")
    (endpoint_group_region "EndpointGroupRegion" String as new,
    listener_arn "ListenerArn" String as new)
    {endpoint_configurations "EndpointConfigurations" Vec<endpoint_group::EndpointConfiguration>,
    health_check_interval_seconds "HealthCheckIntervalSeconds" i64,
    health_check_path "HealthCheckPath" String, health_check_port "HealthCheckPort" i64,
    health_check_protocol "HealthCheckProtocol" String = "TCP`, `HTTP`, `HTTPS",
    port_overrides "PortOverrides" Vec<endpoint_group::PortOverride>,
    threshold_count "ThresholdCount" i64, traffic_dial_percentage "TrafficDialPercentage" f64}
    {attr_endpoint_group_arn "EndpointGroupArn" String}
  mod endpoint_group
  EndpointConfiguration "endpointconfiguration" (endpoint_id "EndpointId" String)
    {attachment_arn "AttachmentArn" String,
    client_ip_preservation_enabled "ClientIPPreservationEnabled" bool, weight "Weight" i64}
  PortOverride "portoverride" (endpoint_port "EndpointPort" i64, listener_port "ListenerPort" i64)
    {}
}

resource! {
  Listener ListenerRef "AWS::GlobalAccelerator::Listener" (cfn "globalaccelerator-listener")
    (accelerator_arn "AcceleratorArn" String as new,
    port_ranges "PortRanges" Vec<listener::PortRange>, protocol "Protocol" String = "TCP`, `UDP")
    {client_affinity "ClientAffinity" String = "NONE`, `SOURCE_IP"}
    {attr_listener_arn "ListenerArn" String}
  mod listener
  PortRange "portrange" (from_port "FromPort" i64, to_port "ToPort" i64) {}
}
