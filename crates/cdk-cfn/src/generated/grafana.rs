// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Grafana`, with the feature `grafana`.

use crate::define::*;

resource! {
  Workspace WorkspaceRef "AWS::Grafana::Workspace" (cfn "grafana-workspace")
    (account_access_type "AccountAccessType" String = "CURRENT_ACCOUNT`, `ORGANIZATION",
    authentication_providers "AuthenticationProviders" Vec<String>,
    permission_type "PermissionType" String = "CUSTOMER_MANAGED`, `SERVICE_MANAGED")
    {client_token "ClientToken" String as new, data_sources "DataSources" Vec<String>,
    description "Description" String, grafana_version "GrafanaVersion" String, name "Name" String,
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
  mod workspace
  AssertionAttributes "assertionattributes" () {email "Email" String, groups "Groups" String,
    login "Login" String, name "Name" String, org "Org" String, role "Role" String}
  IdpMetadata "idpmetadata" () {url "Url" String, xml "Xml" String}
  NetworkAccessControl "networkaccesscontrol" () {prefix_list_ids "PrefixListIds" Vec<String>,
    vpce_ids "VpceIds" Vec<String>}
  RoleValues "rolevalues" () {admin "Admin" Vec<String>, editor "Editor" Vec<String>}
  SamlConfiguration "samlconfiguration" (idp_metadata "IdpMetadata" IdpMetadata)
    {allowed_organizations "AllowedOrganizations" Vec<String>,
    assertion_attributes "AssertionAttributes" AssertionAttributes,
    login_validity_duration "LoginValidityDuration" f64, role_values "RoleValues" RoleValues}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
  VpcConfiguration "vpcconfiguration" (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>) {}
}
