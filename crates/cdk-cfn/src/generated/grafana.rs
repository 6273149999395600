// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Grafana`, with the feature `grafana`.

use crate::cfn::define::*;

resource! {
  Workspace WorkspaceRef "AWS::Grafana::Workspace" (account_access_type "AccountAccessType" String,
    authentication_providers "AuthenticationProviders" Vec<String>,
    permission_type "PermissionType" String) {client_token "ClientToken" String,
    data_sources "DataSources" Vec<String>, description "Description" String,
    grafana_version "GrafanaVersion" String, name "Name" String,
    network_access_control "NetworkAccessControl" workspace::NetworkAccessControl,
    notification_destinations "NotificationDestinations" Vec<String>,
    organizational_units "OrganizationalUnits" Vec<String>,
    organization_role_name "OrganizationRoleName" String,
    plugin_admin_enabled "PluginAdminEnabled" bool, role_arn "RoleArn" String,
    saml_configuration "SamlConfiguration" workspace::SamlConfiguration,
    stack_set_name "StackSetName" String, tags "Tags" Vec<workspace::TagsItems>,
    vpc_configuration "VpcConfiguration" workspace::VpcConfiguration}
    {attr_creation_timestamp "CreationTimestamp" String, attr_endpoint "Endpoint" String,
    attr_grafana_version "GrafanaVersion" String, attr_id "Id" String,
    attr_modification_timestamp "ModificationTimestamp" String,
    attr_saml_configuration_status "SamlConfigurationStatus" String,
    attr_sso_client_id "SsoClientId" String, attr_status "Status" String}
}
shapes! { workspace "AWS::Grafana::Workspace"
  AssertionAttributes () {email "Email" String, groups "Groups" String, login "Login" String,
    name "Name" String, org "Org" String, role "Role" String}
  IdpMetadata () {url "Url" String, xml "Xml" String}
  NetworkAccessControl () {prefix_list_ids "PrefixListIds" Vec<String>,
    vpce_ids "VpceIds" Vec<String>}
  RoleValues () {admin "Admin" Vec<String>, editor "Editor" Vec<String>}
  SamlConfiguration (idp_metadata "IdpMetadata" IdpMetadata)
    {allowed_organizations "AllowedOrganizations" Vec<String>,
    assertion_attributes "AssertionAttributes" AssertionAttributes,
    login_validity_duration "LoginValidityDuration" f64, role_values "RoleValues" RoleValues}
  TagsItems (key "Key" String, value "Value" String) {}
  VpcConfiguration (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>) {}
}
