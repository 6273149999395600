// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DirectoryService`, with the feature `directoryservice`.

use crate::define::*;

resource! {
  MicrosoftAD MicrosoftADRef "AWS::DirectoryService::MicrosoftAD"
    (cfn "directoryservice-microsoftad") (name "Name" String as new,
    vpc_settings "VpcSettings" microsoft_ad::VpcSettings as new)
    {create_alias "CreateAlias" bool as new,
    edition "Edition" String = "Enterprise`, `Standard" as new, enable_sso "EnableSso" bool,
    password "Password" String as new, short_name "ShortName" String as new}
    {attr_alias "Alias" String, attr_directory_id "DirectoryId" String,
    attr_dns_ip_addresses "DnsIpAddresses" Vec<String>}
  mod microsoft_ad
  VpcSettings "vpcsettings" (subnet_ids "SubnetIds" Vec<String> as new,
    vpc_id "VpcId" String as new) {}
}

resource! {
  SimpleAD SimpleADRef "AWS::DirectoryService::SimpleAD" (cfn "directoryservice-simplead")
    (name "Name" String as new, size "Size" String as new,
    vpc_settings "VpcSettings" simple_ad::VpcSettings as new)
    {create_alias "CreateAlias" bool as new, description "Description" String as new,
    enable_sso "EnableSso" bool, password "Password" String as new,
    short_name "ShortName" String as new, tags "Tags" Vec<cfn::Tag>} {attr_alias "Alias" String,
    attr_directory_id "DirectoryId" String, attr_dns_ip_addresses "DnsIpAddresses" Vec<String>,
    attr_id "Id" String}
  mod simple_ad
  VpcSettings "vpcsettings" (subnet_ids "SubnetIds" Vec<String> as new,
    vpc_id "VpcId" String as new) {}
}
