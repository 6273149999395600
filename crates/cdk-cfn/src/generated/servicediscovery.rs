// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ServiceDiscovery`, with the feature `servicediscovery`.

use crate::cfn::define::*;

resource! {
  HttpNamespace HttpNamespaceRef "AWS::ServiceDiscovery::HttpNamespace" (name "Name" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  Instance InstanceRef "AWS::ServiceDiscovery::Instance"
    (instance_attributes "InstanceAttributes" Json, service_id "ServiceId" String)
    {instance_id "InstanceId" String} {}
}

resource! {
  PrivateDnsNamespace PrivateDnsNamespaceRef "AWS::ServiceDiscovery::PrivateDnsNamespace"
    (name "Name" String) {description "Description" String,
    properties "Properties" private_dns_namespace::Properties, tags "Tags" Vec<cfn::Tag>,
    vpc "Vpc" String} {attr_arn "Arn" String, attr_hosted_zone_id "HostedZoneId" String,
    attr_id "Id" String}
}
shapes! { private_dns_namespace "AWS::ServiceDiscovery::PrivateDnsNamespace"
  PrivateDnsPropertiesMutable () {soa "SOA" SOA}
  Properties () {dns_properties "DnsProperties" PrivateDnsPropertiesMutable}
  SOA () {ttl "TTL" f64}
}

resource! {
  PublicDnsNamespace PublicDnsNamespaceRef "AWS::ServiceDiscovery::PublicDnsNamespace"
    (name "Name" String) {description "Description" String,
    properties "Properties" public_dns_namespace::Properties, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_hosted_zone_id "HostedZoneId" String, attr_id "Id" String}
}
shapes! { public_dns_namespace "AWS::ServiceDiscovery::PublicDnsNamespace"
  Properties () {dns_properties "DnsProperties" PublicDnsPropertiesMutable}
  PublicDnsPropertiesMutable () {soa "SOA" SOA}
  SOA () {ttl "TTL" f64}
}

resource! {
  Service ServiceRef "AWS::ServiceDiscovery::Service" () {description "Description" String,
    dns_config "DnsConfig" service::DnsConfig,
    health_check_config "HealthCheckConfig" service::HealthCheckConfig,
    health_check_custom_config "HealthCheckCustomConfig" service::HealthCheckCustomConfig,
    name "Name" String, namespace_id "NamespaceId" String,
    service_attributes "ServiceAttributes" Dict<String>, tags "Tags" Vec<cfn::Tag>,
    r#type "Type" String} {attr_arn "Arn" String, attr_id "Id" String, attr_name "Name" String}
}
shapes! { service "AWS::ServiceDiscovery::Service"
  DnsConfig (dns_records "DnsRecords" Vec<DnsRecord>) {namespace_id "NamespaceId" String,
    routing_policy "RoutingPolicy" String}
  DnsRecord (ttl "TTL" f64, r#type "Type" String) {}
  HealthCheckConfig (r#type "Type" String) {failure_threshold "FailureThreshold" f64,
    resource_path "ResourcePath" String}
  HealthCheckCustomConfig () {failure_threshold "FailureThreshold" f64}
}
