// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeStarConnections`, with the feature `codestar`.

use crate::define::*;

resource! {
  Connection ConnectionRef "AWS::CodeStarConnections::Connection"
    (cfn "codestarconnections-connection") (connection_name "ConnectionName" String as new)
    {host_arn "HostArn" String as new, provider_type "ProviderType" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_connection_arn "ConnectionArn" String,
    attr_connection_status "ConnectionStatus" String, attr_owner_account_id "OwnerAccountId" String}
}

resource! {
  RepositoryLink RepositoryLinkRef "AWS::CodeStarConnections::RepositoryLink"
    (cfn "codestarconnections-repositorylink") (connection_arn "ConnectionArn" String,
    owner_id "OwnerId" String as new, repository_name "RepositoryName" String as new)
    {encryption_key_arn "EncryptionKeyArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_provider_type "ProviderType" String, attr_repository_link_arn "RepositoryLinkArn" String,
    attr_repository_link_id "RepositoryLinkId" String}
}

resource! {
  SyncConfiguration SyncConfigurationRef "AWS::CodeStarConnections::SyncConfiguration"
    (cfn "codestarconnections-syncconfiguration") (branch "Branch" String,
    config_file "ConfigFile" String, repository_link_id "RepositoryLinkId" String,
    resource_name "ResourceName" String as new, role_arn "RoleArn" String,
    sync_type "SyncType" String as new)
    {publish_deployment_status "PublishDeploymentStatus" String = "ENABLED`, `DISABLED",
    trigger_resource_update_on "TriggerResourceUpdateOn" String = "ANY_CHANGE`, `FILE_CHANGE"}
    {attr_owner_id "OwnerId" String, attr_provider_type "ProviderType" String,
    attr_repository_name "RepositoryName" String}
}
