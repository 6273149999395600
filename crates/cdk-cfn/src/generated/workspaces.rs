// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WorkSpaces`, with the feature `workspaces`.

use crate::define::*;

resource! {
  ConnectionAlias ConnectionAliasRef "AWS::WorkSpaces::ConnectionAlias"
    (cfn "workspaces-connectionalias") (connection_string "ConnectionString" String as new)
    {tags "Tags" Vec<cfn::Tag> as new} {attr_alias_id "AliasId" String,
    attr_associations "Associations" Json,
    attr_connection_alias_state "ConnectionAliasState" String}
}

resource! {
  Directory DirectoryRef "AWS::WorkSpaces::Directory" (cfn "workspaces-directory") ()
    {active_directory_config "ActiveDirectoryConfig" directory::ActiveDirectoryConfig as new,
    certificate_based_auth_properties "CertificateBasedAuthProperties" directory::CertificateBasedAuthProperties,
    enable_self_service "EnableSelfService" bool as new,
    endpoint_encryption_mode "EndpointEncryptionMode" String = "STANDARD_TLS`, `FIPS_VALIDATED",
    idc_instance_arn "IdcInstanceArn" String as new, ip_group_ids "IpGroupIds" Vec<String>,
    microsoft_entra_config "MicrosoftEntraConfig" directory::MicrosoftEntraConfig as new,
    saml_properties "SamlProperties" directory::SamlProperties,
    selfservice_permissions "SelfservicePermissions" directory::SelfservicePermissions,
    streaming_properties "StreamingProperties" directory::StreamingProperties,
    subnet_ids "SubnetIds" Vec<String> as new, tags "Tags" Vec<cfn::Tag>,
    tenancy "Tenancy" String = "DEDICATED`, `SHARED" as new,
    user_identity_type "UserIdentityType" String = "CUSTOMER_MANAGED`, `AWS_DIRECTORY_SERVICE`, `AWS_IAM_IDENTITY_CENTER" as new,
    workspace_access_properties "WorkspaceAccessProperties" directory::WorkspaceAccessProperties,
    workspace_creation_properties "WorkspaceCreationProperties" directory::DefaultWorkspaceCreationProperties,
    workspace_directory_description "WorkspaceDirectoryDescription" String as new,
    workspace_directory_name "WorkspaceDirectoryName" String as new,
    workspace_type "WorkspaceType" String = "PERSONAL`, `POOLS" as new} {attr_alias "Alias" String,
    attr_arn "Arn" String, attr_customer_user_name "CustomerUserName" String,
    attr_directory_id "DirectoryId" String, attr_directory_name "DirectoryName" String,
    attr_directory_type "DirectoryType" String, attr_dns_ip_addresses "DnsIpAddresses" Vec<String>,
    attr_dns_ipv6_addresses "DnsIpv6Addresses" Vec<String>, attr_iam_role_id "IamRoleId" String,
    attr_idc_config "IDCConfig" Json, attr_registration_code "RegistrationCode" String,
    attr_state "State" String, attr_workspace_security_group_id "WorkspaceSecurityGroupId" String}
  mod directory
  AccessEndpoint "accessendpoint" ()
    {access_endpoint_type "AccessEndpointType" String = "STREAMING_WSP",
    vpc_endpoint_id "VpcEndpointId" String}
  AccessEndpointConfig "accessendpointconfig"
    (access_endpoints "AccessEndpoints" Vec<AccessEndpoint>)
    {internet_fallback_protocols "InternetFallbackProtocols" Vec<String> = "PCOIP"}
  ActiveDirectoryConfig "activedirectoryconfig" (domain_name "DomainName" String as new,
    service_account_secret_arn "ServiceAccountSecretArn" String as new) {}
  CertificateBasedAuthProperties "certificatebasedauthproperties" ()
    {certificate_authority_arn "CertificateAuthorityArn" String,
    status "Status" String = "DISABLED`, `ENABLED"}
  DefaultWorkspaceCreationProperties "defaultworkspacecreationproperties" ()
    {custom_security_group_id "CustomSecurityGroupId" String, default_ou "DefaultOu" String,
    enable_internet_access "EnableInternetAccess" bool,
    enable_maintenance_mode "EnableMaintenanceMode" bool,
    instance_iam_role_arn "InstanceIamRoleArn" String,
    user_enabled_as_local_administrator "UserEnabledAsLocalAdministrator" bool}
  GlobalAcceleratorForDirectory "globalacceleratorfordirectory"
    (mode "Mode" String = "ENABLED_AUTO`, `DISABLED")
    {preferred_protocol "PreferredProtocol" String = "TCP`, `NONE"}
  MicrosoftEntraConfig "microsoftentraconfig" ()
    {application_config_secret_arn "ApplicationConfigSecretArn" String as new,
    tenant_id "TenantId" String as new}
  SamlProperties "samlproperties" () {relay_state_parameter_name "RelayStateParameterName" String,
    status "Status" String = "DISABLED`, `ENABLED`, `ENABLED_WITH_DIRECTORY_LOGIN_FALLBACK",
    user_access_url "UserAccessUrl" String}
  SelfservicePermissions "selfservicepermissions" ()
    {change_compute_type "ChangeComputeType" String = "ENABLED`, `DISABLED",
    increase_volume_size "IncreaseVolumeSize" String = "ENABLED`, `DISABLED",
    rebuild_workspace "RebuildWorkspace" String = "ENABLED`, `DISABLED",
    restart_workspace "RestartWorkspace" String = "ENABLED`, `DISABLED",
    switch_running_mode "SwitchRunningMode" String = "ENABLED`, `DISABLED"}
  StorageConnector "storageconnector" (connector_type "ConnectorType" String = "HOME_FOLDER",
    status "Status" String = "ENABLED`, `DISABLED") {}
  StreamingProperties "streamingproperties" ()
    {global_accelerator "GlobalAccelerator" GlobalAcceleratorForDirectory,
    storage_connectors "StorageConnectors" Vec<StorageConnector>,
    streaming_experience_preferred_protocol "StreamingExperiencePreferredProtocol" String = "TCP`, `UDP",
    user_settings "UserSettings" Vec<UserSetting>}
  UserSetting "usersetting"
    (action "Action" String = "CLIPBOARD_COPY_FROM_LOCAL_DEVICE`, `CLIPBOARD_COPY_TO_LOCAL_DEVICE`, `PRINTING_TO_LOCAL_DEVICE`, `SMART_CARD",
    permission "Permission" String = "ENABLED`, `DISABLED") {maximum_length "MaximumLength" i64}
  WorkspaceAccessProperties "workspaceaccessproperties" ()
    {access_endpoint_config "AccessEndpointConfig" AccessEndpointConfig,
    device_type_android "DeviceTypeAndroid" String = "ALLOW`, `DENY",
    device_type_chrome_os "DeviceTypeChromeOs" String = "ALLOW`, `DENY",
    device_type_ios "DeviceTypeIos" String = "ALLOW`, `DENY",
    device_type_linux "DeviceTypeLinux" String = "ALLOW`, `DENY",
    device_type_osx "DeviceTypeOsx" String = "ALLOW`, `DENY",
    device_type_web "DeviceTypeWeb" String = "ALLOW`, `DENY",
    device_type_windows "DeviceTypeWindows" String = "ALLOW`, `DENY",
    device_type_work_spaces_thin_client "DeviceTypeWorkSpacesThinClient" String = "ALLOW`, `DENY",
    device_type_zero_client "DeviceTypeZeroClient" String = "ALLOW`, `DENY"}
}

resource! {
  Workspace WorkspaceRef "AWS::WorkSpaces::Workspace" (cfn "workspaces-workspace")
    (bundle_id "BundleId" String as maybe, directory_id "DirectoryId" String as new,
    user_name "UserName" String as new)
    {root_volume_encryption_enabled "RootVolumeEncryptionEnabled" bool as maybe,
    tags "Tags" Vec<cfn::Tag>,
    user_volume_encryption_enabled "UserVolumeEncryptionEnabled" bool as maybe,
    volume_encryption_key "VolumeEncryptionKey" String as maybe,
    workspace_properties "WorkspaceProperties" workspace::WorkspaceProperties} {attr_id "Id" String,
    attr_workspace_id "WorkspaceId" String}
  mod workspace
  WorkspaceProperties "workspaceproperties" () {compute_type_name "ComputeTypeName" String,
    root_volume_size_gib "RootVolumeSizeGib" i64, running_mode "RunningMode" String,
    running_mode_auto_stop_timeout_in_minutes "RunningModeAutoStopTimeoutInMinutes" i64,
    user_volume_size_gib "UserVolumeSizeGib" i64}
}

resource! {
  WorkspaceIpGroup WorkspaceIpGroupRef "AWS::WorkSpaces::WorkspaceIpGroup"
    (cfn "workspaces-workspaceipgroup") (group_name "GroupName" String as new)
    {group_desc "GroupDesc" String as new, tags "Tags" Vec<cfn::Tag>,
    user_rules "UserRules" Vec<workspace_ip_group::IpRuleItem>} {attr_arn "Arn" String,
    attr_group_id "GroupId" String}
  mod workspace_ip_group
  IpRuleItem "ipruleitem" (ip_rule "IpRule" String) {rule_desc "RuleDesc" String}
}

resource! {
  WorkspacesPool WorkspacesPoolRef "AWS::WorkSpaces::WorkspacesPool"
    (cfn "workspaces-workspacespool") (bundle_id "BundleId" String,
    capacity "Capacity" workspaces_pool::Capacity, directory_id "DirectoryId" String,
    pool_name "PoolName" String as new)
    {application_settings "ApplicationSettings" workspaces_pool::ApplicationSettings,
    description "Description" String, running_mode "RunningMode" String = "ALWAYS_ON`, `AUTO_STOP",
    tags "Tags" Vec<cfn::Tag>, timeout_settings "TimeoutSettings" workspaces_pool::TimeoutSettings}
    {attr_created_at "CreatedAt" String, attr_pool_arn "PoolArn" String,
    attr_pool_id "PoolId" String}
  mod workspaces_pool
  ApplicationSettings "applicationsettings" (status "Status" String = "DISABLED`, `ENABLED")
    {settings_group "SettingsGroup" String}
  Capacity "capacity" (desired_user_sessions "DesiredUserSessions" i64) {}
  TimeoutSettings "timeoutsettings" ()
    {disconnect_timeout_in_seconds "DisconnectTimeoutInSeconds" i64,
    idle_disconnect_timeout_in_seconds "IdleDisconnectTimeoutInSeconds" i64,
    max_user_duration_in_seconds "MaxUserDurationInSeconds" i64}
}
