// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppStream`, with the feature `appstream`.

use crate::define::*;

resource! {
  AppBlock AppBlockRef "AWS::AppStream::AppBlock" (cfn "appstream-appblock")
    (name "Name" String as new, source_s3_location "SourceS3Location" app_block::S3Location as new)
    {description "Description" String as new, display_name "DisplayName" String as new,
    packaging_type "PackagingType" String as new,
    post_setup_script_details "PostSetupScriptDetails" app_block::ScriptDetails as new,
    setup_script_details "SetupScriptDetails" app_block::ScriptDetails as new,
    tags "Tags" Vec<app_block::Tag>} {attr_arn "Arn" String, attr_created_time "CreatedTime" String}
  mod app_block
  S3Location "s3location" (s3_bucket "S3Bucket" String as new) {s3_key "S3Key" String as new}
  ScriptDetails "scriptdetails" (executable_path "ExecutablePath" String as new,
    script_s3_location "ScriptS3Location" S3Location as new,
    timeout_in_seconds "TimeoutInSeconds" i64 as new)
    {executable_parameters "ExecutableParameters" String as new}
  Tag "tag" () {key "Key" String, tag_key "TagKey" String, tag_value "TagValue" String,
    value "Value" String}
}

resource! {
  AppBlockBuilder AppBlockBuilderRef "AWS::AppStream::AppBlockBuilder"
    (cfn "appstream-appblockbuilder") (instance_type "InstanceType" String,
    name "Name" String as new, platform "Platform" String,
    vpc_config "VpcConfig" app_block_builder::VpcConfig)
    {access_endpoints "AccessEndpoints" Vec<app_block_builder::AccessEndpoint>,
    app_block_arns "AppBlockArns" Vec<String>, description "Description" String,
    disable_imdsv1 "DisableIMDSV1" bool, display_name "DisplayName" String,
    enable_default_internet_access "EnableDefaultInternetAccess" bool,
    iam_role_arn "IamRoleArn" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String}
  mod app_block_builder
  AccessEndpoint "accessendpoint" (endpoint_type "EndpointType" String, vpce_id "VpceId" String) {}
  VpcConfig "vpcconfig" () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>}
}

resource! {
  Application ApplicationRef "AWS::AppStream::Application" (cfn "appstream-application")
    (app_block_arn "AppBlockArn" String, icon_s3_location "IconS3Location" application::S3Location,
    instance_families "InstanceFamilies" Vec<String> as new, launch_path "LaunchPath" String,
    name "Name" String as new, platforms "Platforms" Vec<String> as new)
    {attributes_to_delete "AttributesToDelete" Vec<String>, description "Description" String,
    display_name "DisplayName" String, launch_parameters "LaunchParameters" String,
    tags "Tags" Vec<application::Tag>, working_directory "WorkingDirectory" String}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" String}
  mod application
  S3Location "s3location" (s3_bucket "S3Bucket" String, s3_key "S3Key" String) {}
  Tag "tag" () {key "Key" String, tag_key "TagKey" String, tag_value "TagValue" String,
    value "Value" String}
}

resource! {
  ApplicationEntitlementAssociation ApplicationEntitlementAssociationRef "AWS::AppStream::ApplicationEntitlementAssociation"
    (cfn "appstream-applicationentitlementassociation")
    (application_identifier "ApplicationIdentifier" String as new,
    entitlement_name "EntitlementName" String as new, stack_name "StackName" String as new) {} {}
}

resource! {
  ApplicationFleetAssociation ApplicationFleetAssociationRef "AWS::AppStream::ApplicationFleetAssociation"
    (cfn "appstream-applicationfleetassociation") (application_arn "ApplicationArn" String as new,
    fleet_name "FleetName" String as new) {} {}
}

resource! {
  DirectoryConfig DirectoryConfigRef "AWS::AppStream::DirectoryConfig"
    (cfn "appstream-directoryconfig") (directory_name "DirectoryName" String as new,
    organizational_unit_distinguished_names "OrganizationalUnitDistinguishedNames" Vec<String>,
    service_account_credentials "ServiceAccountCredentials" directory_config::ServiceAccountCredentials)
    {certificate_based_auth_properties "CertificateBasedAuthProperties" directory_config::CertificateBasedAuthProperties}
    {}
  mod directory_config
  CertificateBasedAuthProperties "certificatebasedauthproperties" ()
    {certificate_authority_arn "CertificateAuthorityArn" String, status "Status" String}
  ServiceAccountCredentials "serviceaccountcredentials" (account_name "AccountName" String,
    account_password "AccountPassword" String) {}
}

resource! {
  Entitlement EntitlementRef "AWS::AppStream::Entitlement" (cfn "appstream-entitlement")
    (app_visibility "AppVisibility" String, attributes "Attributes" Vec<entitlement::Attribute>,
    name "Name" String as new, stack_name "StackName" String as new)
    {description "Description" String} {attr_created_time "CreatedTime" String,
    attr_last_modified_time "LastModifiedTime" String}
  mod entitlement
  Attribute "attribute" (name "Name" String, value "Value" String) {}
}

resource! {
  Fleet FleetRef "AWS::AppStream::Fleet" (cfn "appstream-fleet")
    (instance_type "InstanceType" String, name "Name" String as new)
    {attributes_to_delete "AttributesToDelete" Vec<String> = "VPC_CONFIGURATION`, `VPC_CONFIGURATION_SECURITY_GROUP_IDS`, `DOMAIN_JOIN_INFO`, `IAM_ROLE_ARN`, `USB_DEVICE_FILTER_STRINGS`, `SESSION_SCRIPT_S3_LOCATION`, `MAX_SESSIONS_PER_INSTANCE",
    compute_capacity "ComputeCapacity" fleet::ComputeCapacity, description "Description" String,
    disable_imdsv1 "DisableIMDSV1" bool,
    disconnect_timeout_in_seconds "DisconnectTimeoutInSeconds" i64,
    display_name "DisplayName" String, domain_join_info "DomainJoinInfo" fleet::DomainJoinInfo,
    enable_default_internet_access "EnableDefaultInternetAccess" bool,
    fleet_type "FleetType" String as new, iam_role_arn "IamRoleArn" String,
    idle_disconnect_timeout_in_seconds "IdleDisconnectTimeoutInSeconds" i64,
    image_arn "ImageArn" String, image_name "ImageName" String,
    max_concurrent_sessions "MaxConcurrentSessions" i64,
    max_sessions_per_instance "MaxSessionsPerInstance" i64,
    max_user_duration_in_seconds "MaxUserDurationInSeconds" i64, platform "Platform" String,
    root_volume_config "RootVolumeConfig" fleet::VolumeConfig,
    session_script_s3_location "SessionScriptS3Location" fleet::S3Location,
    stream_view "StreamView" String, tags "Tags" Vec<cfn::Tag>,
    usb_device_filter_strings "UsbDeviceFilterStrings" Vec<String>,
    vpc_config "VpcConfig" fleet::VpcConfig} {attr_arn "Arn" String}
  mod fleet
  ComputeCapacity "computecapacity" () {desired_instances "DesiredInstances" i64,
    desired_sessions "DesiredSessions" i64}
  DomainJoinInfo "domainjoininfo" () {directory_name "DirectoryName" String,
    organizational_unit_distinguished_name "OrganizationalUnitDistinguishedName" String}
  S3Location "s3location" (s3_bucket "S3Bucket" String, s3_key "S3Key" String) {}
  VolumeConfig "volumeconfig" () {volume_size_in_gb "VolumeSizeInGb" i64}
  VpcConfig "vpcconfig" () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>}
}

resource! {
  ImageBuilder ImageBuilderRef "AWS::AppStream::ImageBuilder" (cfn "appstream-imagebuilder")
    (instance_type "InstanceType" String as new, name "Name" String as new)
    {access_endpoints "AccessEndpoints" Vec<image_builder::AccessEndpoint> as new,
    agent_access_config "AgentAccessConfig" image_builder::AgentAccessConfig,
    appstream_agent_version "AppstreamAgentVersion" String as new, description "Description" String,
    disable_imdsv1 "DisableIMDSV1" bool as new, display_name "DisplayName" String,
    domain_join_info "DomainJoinInfo" image_builder::DomainJoinInfo as new,
    enable_default_internet_access "EnableDefaultInternetAccess" bool as new,
    iam_role_arn "IamRoleArn" String as new, image_arn "ImageArn" String as new,
    image_name "ImageName" String as new,
    root_volume_config "RootVolumeConfig" image_builder::VolumeConfig as new,
    softwares_to_install "SoftwaresToInstall" Vec<String> as new,
    softwares_to_uninstall "SoftwaresToUninstall" Vec<String> as new, tags "Tags" Vec<cfn::Tag>,
    vpc_config "VpcConfig" image_builder::VpcConfig as new}
    {attr_streaming_url "StreamingUrl" String}
  mod image_builder
  AccessEndpoint "accessendpoint" (endpoint_type "EndpointType" String as new,
    vpce_id "VpceId" String as new) {}
  AgentAccessConfig "agentaccessconfig" (screen_image_format "ScreenImageFormat" String,
    screen_resolution "ScreenResolution" String, settings "Settings" Vec<AgentAccessSetting>)
    {s3_bucket_arn "S3BucketArn" String, screenshots_upload_enabled "ScreenshotsUploadEnabled" bool,
    user_control_mode "UserControlMode" String}
  AgentAccessSetting "agentaccesssetting" (agent_action "AgentAction" String,
    permission "Permission" String) {}
  DomainJoinInfo "domainjoininfo" () {directory_name "DirectoryName" String as new,
    organizational_unit_distinguished_name "OrganizationalUnitDistinguishedName" String as new}
  VolumeConfig "volumeconfig" () {volume_size_in_gb "VolumeSizeInGb" i64 as new}
  VpcConfig "vpcconfig" () {security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new}
}

resource! {
  Stack StackRef "AWS::AppStream::Stack" (cfn "appstream-stack") ()
    {access_endpoints "AccessEndpoints" Vec<stack::AccessEndpoint>,
    agent_access_config "AgentAccessConfig" stack::AgentAccessConfig,
    application_settings "ApplicationSettings" stack::ApplicationSettings,
    attributes_to_delete "AttributesToDelete" Vec<String>,
    content_redirection "ContentRedirection" stack::ContentRedirection,
    delete_storage_connectors "DeleteStorageConnectors" bool, description "Description" String,
    display_name "DisplayName" String, embed_host_domains "EmbedHostDomains" Vec<String>,
    feedback_url "FeedbackURL" String, name "Name" String as new, redirect_url "RedirectURL" String,
    storage_connector_authentication "StorageConnectorAuthentication" String,
    storage_connectors "StorageConnectors" Vec<stack::StorageConnector>,
    streaming_experience_settings "StreamingExperienceSettings" stack::StreamingExperienceSettings,
    tags "Tags" Vec<cfn::Tag>, user_settings "UserSettings" Vec<stack::UserSetting>} {}
  mod stack
  AccessEndpoint "accessendpoint" (endpoint_type "EndpointType" String, vpce_id "VpceId" String) {}
  AgentAccessConfig "agentaccessconfig" (screen_image_format "ScreenImageFormat" String,
    screen_resolution "ScreenResolution" String, settings "Settings" Vec<AgentAccessSetting>)
    {kms_key_arn "KmsKeyArn" String, replay_session_enabled "ReplaySessionEnabled" bool,
    s3_bucket_arn "S3BucketArn" String, screenshots_upload_enabled "ScreenshotsUploadEnabled" bool,
    user_control_mode "UserControlMode" String}
  AgentAccessSetting "agentaccesssetting" (agent_action "AgentAction" String,
    permission "Permission" String) {}
  ApplicationSettings "applicationsettings" (enabled "Enabled" bool)
    {settings_group "SettingsGroup" String}
  ContentRedirection "contentredirection" () {host_to_client "HostToClient" UrlRedirectionConfig}
  StorageConnector "storageconnector" (connector_type "ConnectorType" String)
    {domains "Domains" Vec<String>, resource_identifier "ResourceIdentifier" String}
  StreamingExperienceSettings "streamingexperiencesettings" ()
    {preferred_protocol "PreferredProtocol" String}
  UrlRedirectionConfig "urlredirectionconfig" (enabled "Enabled" bool)
    {allowed_urls "AllowedUrls" Vec<String>, denied_urls "DeniedUrls" Vec<String>}
  UserSetting "usersetting" (action "Action" String, permission "Permission" String)
    {maximum_length "MaximumLength" i64}
}

resource! {
  StackFleetAssociation StackFleetAssociationRef "AWS::AppStream::StackFleetAssociation"
    (cfn "appstream-stackfleetassociation") (fleet_name "FleetName" String,
    stack_name "StackName" String) {} {}
}

resource! {
  StackUserAssociation StackUserAssociationRef "AWS::AppStream::StackUserAssociation"
    (cfn "appstream-stackuserassociation") (authentication_type "AuthenticationType" String as new,
    stack_name "StackName" String as new, user_name "UserName" String as new)
    {send_email_notification "SendEmailNotification" bool as new} {}
}

resource! {
  User UserRef "AWS::AppStream::User" (cfn "appstream-user")
    (authentication_type "AuthenticationType" String as new, user_name "UserName" String as new)
    {first_name "FirstName" String as new, last_name "LastName" String as new,
    message_action "MessageAction" String as new} {attr_arn "Arn" String}
}
