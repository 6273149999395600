// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeConnections`, with the feature `codeconnections`.

use crate::define::*;

resource! {
  Connection ConnectionRef "AWS::CodeConnections::Connection" (cfn "codeconnections-connection")
    (connection_name "ConnectionName" String as new) {host_arn "HostArn" String as new,
    provider_type "ProviderType" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_connection_arn "ConnectionArn" String, attr_connection_status "ConnectionStatus" String,
    attr_owner_account_id "OwnerAccountId" String}
}

resource! {
  Host HostRef "AWS::CodeConnections::Host" (cfn "codeconnections-host") (name "Name" String as new,
    provider_endpoint "ProviderEndpoint" String,
    provider_type "ProviderType" String = "Bitbucket`, `GitHub`, `GitHubEnterpriseServer`, `GitLab`, `GitLabSelfManaged`, `AzureDevOps" as new)
    {tags "Tags" Vec<cfn::Tag>, vpc_configuration "VpcConfiguration" host::VpcConfiguration}
    {attr_host_arn "HostArn" String, attr_host_id "HostId" String, attr_status "Status" String}
  mod host
  VpcConfiguration "vpcconfiguration" (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>, vpc_id "VpcId" String)
    {tls_certificate "TlsCertificate" String}
}
