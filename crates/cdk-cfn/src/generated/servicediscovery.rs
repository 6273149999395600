// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ServiceDiscovery`, with the feature `servicediscovery`.

use crate::define::*;

resource! {
  HttpNamespace HttpNamespaceRef "AWS::ServiceDiscovery::HttpNamespace"
    (cfn "servicediscovery-httpnamespace") (name "Name" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  Instance InstanceRef "AWS::ServiceDiscovery::Instance" (cfn "servicediscovery-instance")
    (instance_attributes "InstanceAttributes" Json, service_id "ServiceId" String as new)
    {instance_id "InstanceId" String as new} {}
}

resource! {
  PrivateDnsNamespace PrivateDnsNamespaceRef "AWS::ServiceDiscovery::PrivateDnsNamespace"
    (cfn "servicediscovery-privatednsnamespace") (name "Name" String as new)
    {description "Description" String, properties "Properties" private_dns_namespace::Properties,
    tags "Tags" Vec<cfn::Tag>, vpc "Vpc" String as new} {attr_arn "Arn" String,
    attr_hosted_zone_id "HostedZoneId" String, attr_id "Id" String}
  mod private_dns_namespace
  PrivateDnsPropertiesMutable "privatednspropertiesmutable" () {soa "SOA" SOA}
  Properties "properties" () {dns_properties "DnsProperties" PrivateDnsPropertiesMutable}
  SOA "soa" () {ttl "TTL" f64}
}

resource! {
  PublicDnsNamespace PublicDnsNamespaceRef "AWS::ServiceDiscovery::PublicDnsNamespace"
    (cfn "servicediscovery-publicdnsnamespace") (name "Name" String as new)
    {description "Description" String, properties "Properties" public_dns_namespace::Properties,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_hosted_zone_id "HostedZoneId" String,
    attr_id "Id" String}
  mod public_dns_namespace
  Properties "properties" () {dns_properties "DnsProperties" PublicDnsPropertiesMutable}
  PublicDnsPropertiesMutable "publicdnspropertiesmutable" () {soa "SOA" SOA}
  SOA "soa" () {ttl "TTL" f64}
}

resource! {
  Service ServiceRef "AWS::ServiceDiscovery::Service" (cfn "servicediscovery-service") ()
    {description "Description" String, dns_config "DnsConfig" service::DnsConfig,
    health_check_config "HealthCheckConfig" service::HealthCheckConfig,
    health_check_custom_config "HealthCheckCustomConfig" service::HealthCheckCustomConfig as new,
    name "Name" String as new, namespace_id "NamespaceId" String as new,
    service_attributes "ServiceAttributes" Dict<String>, tags "Tags" Vec<cfn::Tag>,
    r#type "Type" String as new} {attr_arn "Arn" String, attr_id "Id" String,
    attr_name "Name" String}
  mod service
  DnsConfig "dnsconfig" (dns_records "DnsRecords" Vec<DnsRecord>)
    {namespace_id "NamespaceId" String as new, routing_policy "RoutingPolicy" String}
  DnsRecord "dnsrecord" (ttl "TTL" f64, r#type "Type" String) {}
  HealthCheckConfig "healthcheckconfig" (r#type "Type" String)
    {failure_threshold "FailureThreshold" f64, resource_path "ResourcePath" String}
  HealthCheckCustomConfig "healthcheckcustomconfig" ()
    {failure_threshold "FailureThreshold" f64 as new}
}
