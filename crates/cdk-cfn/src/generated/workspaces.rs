// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WorkSpaces`, with the feature `workspaces`.

use crate::cfn::define::*;

resource! {
  ConnectionAlias ConnectionAliasRef "AWS::WorkSpaces::ConnectionAlias"
    (connection_string "ConnectionString" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_alias_id "AliasId" String, attr_associations "Associations" Json,
    attr_connection_alias_state "ConnectionAliasState" String}
}

resource! {
  Directory DirectoryRef "AWS::WorkSpaces::Directory" ()
    {active_directory_config "ActiveDirectoryConfig" directory::ActiveDirectoryConfig,
    certificate_based_auth_properties "CertificateBasedAuthProperties" directory::CertificateBasedAuthProperties,
    enable_self_service "EnableSelfService" bool,
    endpoint_encryption_mode "EndpointEncryptionMode" String,
    idc_instance_arn "IdcInstanceArn" String, ip_group_ids "IpGroupIds" Vec<String>,
    microsoft_entra_config "MicrosoftEntraConfig" directory::MicrosoftEntraConfig,
    saml_properties "SamlProperties" directory::SamlProperties,
    selfservice_permissions "SelfservicePermissions" directory::SelfservicePermissions,
    streaming_properties "StreamingProperties" directory::StreamingProperties,
    subnet_ids "SubnetIds" Vec<String>, tags "Tags" Vec<cfn::Tag>, tenancy "Tenancy" String,
    user_identity_type "UserIdentityType" String,
    workspace_access_properties "WorkspaceAccessProperties" directory::WorkspaceAccessProperties,
    workspace_creation_properties "WorkspaceCreationProperties" directory::DefaultWorkspaceCreationProperties,
    workspace_directory_description "WorkspaceDirectoryDescription" String,
    workspace_directory_name "WorkspaceDirectoryName" String, workspace_type "WorkspaceType" String}
    {attr_alias "Alias" String, attr_arn "Arn" String,
    attr_customer_user_name "CustomerUserName" String, attr_directory_id "DirectoryId" String,
    attr_directory_name "DirectoryName" String, attr_directory_type "DirectoryType" String,
    attr_dns_ip_addresses "DnsIpAddresses" Vec<String>,
    attr_dns_ipv6_addresses "DnsIpv6Addresses" Vec<String>, attr_iam_role_id "IamRoleId" String,
    attr_idc_config "IDCConfig" Json, attr_registration_code "RegistrationCode" String,
    attr_state "State" String, attr_workspace_security_group_id "WorkspaceSecurityGroupId" String}
}
shapes! { directory "AWS::WorkSpaces::Directory"
  AccessEndpoint () {access_endpoint_type "AccessEndpointType" String,
    vpc_endpoint_id "VpcEndpointId" String}
  AccessEndpointConfig (access_endpoints "AccessEndpoints" Vec<AccessEndpoint>)
    {internet_fallback_protocols "InternetFallbackProtocols" Vec<String>}
  ActiveDirectoryConfig (domain_name "DomainName" String,
    service_account_secret_arn "ServiceAccountSecretArn" String) {}
  CertificateBasedAuthProperties () {certificate_authority_arn "CertificateAuthorityArn" String,
    status "Status" String}
  DefaultWorkspaceCreationProperties () {custom_security_group_id "CustomSecurityGroupId" String,
    default_ou "DefaultOu" String, enable_internet_access "EnableInternetAccess" bool,
    enable_maintenance_mode "EnableMaintenanceMode" bool,
    instance_iam_role_arn "InstanceIamRoleArn" String,
    user_enabled_as_local_administrator "UserEnabledAsLocalAdministrator" bool}
  GlobalAcceleratorForDirectory (mode "Mode" String) {preferred_protocol "PreferredProtocol" String}
  MicrosoftEntraConfig () {application_config_secret_arn "ApplicationConfigSecretArn" String,
    tenant_id "TenantId" String}
  SamlProperties () {relay_state_parameter_name "RelayStateParameterName" String,
    status "Status" String, user_access_url "UserAccessUrl" String}
  SelfservicePermissions () {change_compute_type "ChangeComputeType" String,
    increase_volume_size "IncreaseVolumeSize" String, rebuild_workspace "RebuildWorkspace" String,
    restart_workspace "RestartWorkspace" String, switch_running_mode "SwitchRunningMode" String}
  StorageConnector (connector_type "ConnectorType" String, status "Status" String) {}
  StreamingProperties () {global_accelerator "GlobalAccelerator" GlobalAcceleratorForDirectory,
    storage_connectors "StorageConnectors" Vec<StorageConnector>,
    streaming_experience_preferred_protocol "StreamingExperiencePreferredProtocol" String,
    user_settings "UserSettings" Vec<UserSetting>}
  UserSetting (action "Action" String, permission "Permission" String)
    {maximum_length "MaximumLength" i64}
  WorkspaceAccessProperties () {access_endpoint_config "AccessEndpointConfig" AccessEndpointConfig,
    device_type_android "DeviceTypeAndroid" String,
    device_type_chrome_os "DeviceTypeChromeOs" String, device_type_ios "DeviceTypeIos" String,
    device_type_linux "DeviceTypeLinux" String, device_type_osx "DeviceTypeOsx" String,
    device_type_web "DeviceTypeWeb" String, device_type_windows "DeviceTypeWindows" String,
    device_type_work_spaces_thin_client "DeviceTypeWorkSpacesThinClient" String,
    device_type_zero_client "DeviceTypeZeroClient" String}
}

resource! {
  Workspace WorkspaceRef "AWS::WorkSpaces::Workspace" (bundle_id "BundleId" String,
    directory_id "DirectoryId" String, user_name "UserName" String)
    {root_volume_encryption_enabled "RootVolumeEncryptionEnabled" bool, tags "Tags" Vec<cfn::Tag>,
    user_volume_encryption_enabled "UserVolumeEncryptionEnabled" bool,
    volume_encryption_key "VolumeEncryptionKey" String,
    workspace_properties "WorkspaceProperties" workspace::WorkspaceProperties} {attr_id "Id" String,
    attr_workspace_id "WorkspaceId" String}
}
shapes! { workspace "AWS::WorkSpaces::Workspace"
  WorkspaceProperties () {compute_type_name "ComputeTypeName" String,
    root_volume_size_gib "RootVolumeSizeGib" i64, running_mode "RunningMode" String,
    running_mode_auto_stop_timeout_in_minutes "RunningModeAutoStopTimeoutInMinutes" i64,
    user_volume_size_gib "UserVolumeSizeGib" i64}
}

resource! {
  WorkspaceIpGroup WorkspaceIpGroupRef "AWS::WorkSpaces::WorkspaceIpGroup"
    (group_name "GroupName" String) {group_desc "GroupDesc" String, tags "Tags" Vec<cfn::Tag>,
    user_rules "UserRules" Vec<workspace_ip_group::IpRuleItem>} {attr_arn "Arn" String,
    attr_group_id "GroupId" String}
}
shapes! { workspace_ip_group "AWS::WorkSpaces::WorkspaceIpGroup"
  IpRuleItem (ip_rule "IpRule" String) {rule_desc "RuleDesc" String}
}

resource! {
  WorkspacesPool WorkspacesPoolRef "AWS::WorkSpaces::WorkspacesPool" (bundle_id "BundleId" String,
    capacity "Capacity" workspaces_pool::Capacity, directory_id "DirectoryId" String,
    pool_name "PoolName" String)
    {application_settings "ApplicationSettings" workspaces_pool::ApplicationSettings,
    description "Description" String, running_mode "RunningMode" String, tags "Tags" Vec<cfn::Tag>,
    timeout_settings "TimeoutSettings" workspaces_pool::TimeoutSettings}
    {attr_created_at "CreatedAt" String, attr_pool_arn "PoolArn" String,
    attr_pool_id "PoolId" String}
}
shapes! { workspaces_pool "AWS::WorkSpaces::WorkspacesPool"
  ApplicationSettings (status "Status" String) {settings_group "SettingsGroup" String}
  Capacity (desired_user_sessions "DesiredUserSessions" i64) {}
  TimeoutSettings () {disconnect_timeout_in_seconds "DisconnectTimeoutInSeconds" i64,
    idle_disconnect_timeout_in_seconds "IdleDisconnectTimeoutInSeconds" i64,
    max_user_duration_in_seconds "MaxUserDurationInSeconds" i64}
}
