// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ElasticLoadBalancingProxy`, with the feature `elasticloadbalancingproxy`.

use crate::define::*;

resource! {
  CertificateAssociation CertificateAssociationRef "AWS::ElasticLoadBalancingProxy::CertificateAssociation"
    (cfn "elasticloadbalancingproxy-certificateassociation")
    (certificate_arn "CertificateArn" String as new, proxy_arn "ProxyArn" String as new) {}
    {attr_arn "Arn" String, attr_certificate_id "CertificateId" String,
    attr_created_at "CreatedAt" String, attr_proxy_id "ProxyId" String,
    attr_proxy_name "ProxyName" String, attr_status "Status" String}
}

resource! {
  Proxy ProxyRef "AWS::ElasticLoadBalancingProxy::Proxy" (cfn "elasticloadbalancingproxy-proxy")
    (ip_addressing_configuration "IpAddressingConfiguration" proxy::IpAddressingConfiguration as new,
    name "Name" String as new, proxy_version "ProxyVersion" String as new,
    role_arn "RoleArn" String as new, security_groups "SecurityGroups" Vec<String>,
    subnets "Subnets" Vec<String>, r#type "Type" String = "envoy" as new)
    {attributes "Attributes" Vec<proxy::Attribute>,
    configuration_archive "ConfigurationArchive" proxy::ConfigurationArchive,
    configuration_file "ConfigurationFile" proxy::ConfigurationFile,
    customer_kms_key_arn "CustomerKmsKeyArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_availability_zones "AvailabilityZones" Json,
    attr_configuration_metadata "ConfigurationMetadata" Json,
    attr_configuration_metadata_config_archive_hash "ConfigurationMetadata.ConfigArchiveHash" String,
    attr_configuration_metadata_config_archive_last_updated_at "ConfigurationMetadata.ConfigArchiveLastUpdatedAt" String,
    attr_configuration_metadata_config_file_hash "ConfigurationMetadata.ConfigFileHash" String,
    attr_configuration_metadata_config_file_last_updated_at "ConfigurationMetadata.ConfigFileLastUpdatedAt" String,
    attr_created_at "CreatedAt" String, attr_dns_name "DnsName" String, attr_status "Status" String,
    attr_vpc_id "VpcId" String}
  mod proxy
  Attribute "attribute" (key "Key" String, value "Value" String) {}
  ConfigurationArchive "configurationarchive" (configuration_bytes "ConfigurationBytes" String) {}
  ConfigurationFile "configurationfile" (configuration_bytes "ConfigurationBytes" String) {}
  IpAddressingConfiguration "ipaddressingconfiguration"
    (ipv4_addressability "Ipv4Addressability" String = "off`, `internet-facing`, `internal" as new,
    ipv6_addressability "Ipv6Addressability" String = "off`, `internet-facing`, `internal" as new)
    {}
}
