// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeStarConnections`, with the feature `codestar`.

use crate::cfn::define::*;

resource! {
  Connection ConnectionRef "AWS::CodeStarConnections::Connection"
    (connection_name "ConnectionName" String) {host_arn "HostArn" String,
    provider_type "ProviderType" String, tags "Tags" Vec<cfn::Tag>}
    {attr_connection_arn "ConnectionArn" String, attr_connection_status "ConnectionStatus" String,
    attr_owner_account_id "OwnerAccountId" String}
}

resource! {
  RepositoryLink RepositoryLinkRef "AWS::CodeStarConnections::RepositoryLink"
    (connection_arn "ConnectionArn" String, owner_id "OwnerId" String,
    repository_name "RepositoryName" String) {encryption_key_arn "EncryptionKeyArn" String,
    tags "Tags" Vec<cfn::Tag>} {attr_provider_type "ProviderType" String,
    attr_repository_link_arn "RepositoryLinkArn" String,
    attr_repository_link_id "RepositoryLinkId" String}
}

resource! {
  SyncConfiguration SyncConfigurationRef "AWS::CodeStarConnections::SyncConfiguration"
    (branch "Branch" String, config_file "ConfigFile" String,
    repository_link_id "RepositoryLinkId" String, resource_name "ResourceName" String,
    role_arn "RoleArn" String, sync_type "SyncType" String)
    {publish_deployment_status "PublishDeploymentStatus" String,
    trigger_resource_update_on "TriggerResourceUpdateOn" String} {attr_owner_id "OwnerId" String,
    attr_provider_type "ProviderType" String, attr_repository_name "RepositoryName" String}
}
