// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DirectoryService`, with the feature `directoryservice`.

use crate::cfn::define::*;

resource! {
  MicrosoftAD MicrosoftADRef "AWS::DirectoryService::MicrosoftAD" (name "Name" String,
    vpc_settings "VpcSettings" microsoft_ad::VpcSettings) {create_alias "CreateAlias" bool,
    edition "Edition" String, enable_sso "EnableSso" bool, password "Password" String,
    short_name "ShortName" String} {attr_alias "Alias" String,
    attr_directory_id "DirectoryId" String, attr_dns_ip_addresses "DnsIpAddresses" Vec<String>}
}
shapes! { microsoft_ad "AWS::DirectoryService::MicrosoftAD"
  VpcSettings (subnet_ids "SubnetIds" Vec<String>, vpc_id "VpcId" String) {}
}

resource! {
  SimpleAD SimpleADRef "AWS::DirectoryService::SimpleAD" (name "Name" String, size "Size" String,
    vpc_settings "VpcSettings" simple_ad::VpcSettings) {create_alias "CreateAlias" bool,
    description "Description" String, enable_sso "EnableSso" bool, password "Password" String,
    short_name "ShortName" String, tags "Tags" Vec<cfn::Tag>} {attr_alias "Alias" String,
    attr_directory_id "DirectoryId" String, attr_dns_ip_addresses "DnsIpAddresses" Vec<String>,
    attr_id "Id" String}
}
shapes! { simple_ad "AWS::DirectoryService::SimpleAD"
  VpcSettings (subnet_ids "SubnetIds" Vec<String>, vpc_id "VpcId" String) {}
}
