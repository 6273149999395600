// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppStream`, with the feature `appstream`.

use crate::cfn::define::*;

resource! {
  AppBlock AppBlockRef "AWS::AppStream::AppBlock" (name "Name" String,
    source_s3_location "SourceS3Location" app_block::S3Location) {description "Description" String,
    display_name "DisplayName" String, packaging_type "PackagingType" String,
    post_setup_script_details "PostSetupScriptDetails" app_block::ScriptDetails,
    setup_script_details "SetupScriptDetails" app_block::ScriptDetails,
    tags "Tags" Vec<app_block::Tag>} {attr_arn "Arn" String, attr_created_time "CreatedTime" String}
}
shapes! { app_block "AWS::AppStream::AppBlock"
  S3Location (s3_bucket "S3Bucket" String) {s3_key "S3Key" String}
  ScriptDetails (executable_path "ExecutablePath" String,
    script_s3_location "ScriptS3Location" S3Location, timeout_in_seconds "TimeoutInSeconds" i64)
    {executable_parameters "ExecutableParameters" String}
  Tag () {key "Key" String, tag_key "TagKey" String, tag_value "TagValue" String,
    value "Value" String}
}

resource! {
  AppBlockBuilder AppBlockBuilderRef "AWS::AppStream::AppBlockBuilder"
    (instance_type "InstanceType" String, name "Name" String, platform "Platform" String,
    vpc_config "VpcConfig" app_block_builder::VpcConfig)
    {access_endpoints "AccessEndpoints" Vec<app_block_builder::AccessEndpoint>,
    app_block_arns "AppBlockArns" Vec<String>, description "Description" String,
    disable_imdsv1 "DisableIMDSV1" bool, display_name "DisplayName" String,
    enable_default_internet_access "EnableDefaultInternetAccess" bool,
    iam_role_arn "IamRoleArn" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String}
}
shapes! { app_block_builder "AWS::AppStream::AppBlockBuilder"
  AccessEndpoint (endpoint_type "EndpointType" String, vpce_id "VpceId" String) {}
  VpcConfig () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>}
}

resource! {
  Application ApplicationRef "AWS::AppStream::Application" (app_block_arn "AppBlockArn" String,
    icon_s3_location "IconS3Location" application::S3Location,
    instance_families "InstanceFamilies" Vec<String>, launch_path "LaunchPath" String,
    name "Name" String, platforms "Platforms" Vec<String>)
    {attributes_to_delete "AttributesToDelete" Vec<String>, description "Description" String,
    display_name "DisplayName" String, launch_parameters "LaunchParameters" String,
    tags "Tags" Vec<application::Tag>, working_directory "WorkingDirectory" String}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" String}
}
shapes! { application "AWS::AppStream::Application"
  S3Location (s3_bucket "S3Bucket" String, s3_key "S3Key" String) {}
  Tag () {key "Key" String, tag_key "TagKey" String, tag_value "TagValue" String,
    value "Value" String}
}

resource! {
  ApplicationEntitlementAssociation ApplicationEntitlementAssociationRef "AWS::AppStream::ApplicationEntitlementAssociation"
    (application_identifier "ApplicationIdentifier" String,
    entitlement_name "EntitlementName" String, stack_name "StackName" String) {} {}
}

resource! {
  ApplicationFleetAssociation ApplicationFleetAssociationRef "AWS::AppStream::ApplicationFleetAssociation"
    (application_arn "ApplicationArn" String, fleet_name "FleetName" String) {} {}
}

resource! {
  DirectoryConfig DirectoryConfigRef "AWS::AppStream::DirectoryConfig"
    (directory_name "DirectoryName" String,
    organizational_unit_distinguished_names "OrganizationalUnitDistinguishedNames" Vec<String>,
    service_account_credentials "ServiceAccountCredentials" directory_config::ServiceAccountCredentials)
    {certificate_based_auth_properties "CertificateBasedAuthProperties" directory_config::CertificateBasedAuthProperties}
    {}
}
shapes! { directory_config "AWS::AppStream::DirectoryConfig"
  CertificateBasedAuthProperties () {certificate_authority_arn "CertificateAuthorityArn" String,
    status "Status" String}
  ServiceAccountCredentials (account_name "AccountName" String,
    account_password "AccountPassword" String) {}
}

resource! {
  Entitlement EntitlementRef "AWS::AppStream::Entitlement" (app_visibility "AppVisibility" String,
    attributes "Attributes" Vec<entitlement::Attribute>, name "Name" String,
    stack_name "StackName" String) {description "Description" String}
    {attr_created_time "CreatedTime" String, attr_last_modified_time "LastModifiedTime" String}
}
shapes! { entitlement "AWS::AppStream::Entitlement"
  Attribute (name "Name" String, value "Value" String) {}
}

resource! {
  Fleet FleetRef "AWS::AppStream::Fleet" (instance_type "InstanceType" String, name "Name" String)
    {attributes_to_delete "AttributesToDelete" Vec<String>,
    compute_capacity "ComputeCapacity" fleet::ComputeCapacity, description "Description" String,
    disable_imdsv1 "DisableIMDSV1" bool,
    disconnect_timeout_in_seconds "DisconnectTimeoutInSeconds" i64,
    display_name "DisplayName" String, domain_join_info "DomainJoinInfo" fleet::DomainJoinInfo,
    enable_default_internet_access "EnableDefaultInternetAccess" bool,
    fleet_type "FleetType" String, iam_role_arn "IamRoleArn" String,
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
}
shapes! { fleet "AWS::AppStream::Fleet"
  ComputeCapacity () {desired_instances "DesiredInstances" i64,
    desired_sessions "DesiredSessions" i64}
  DomainJoinInfo () {directory_name "DirectoryName" String,
    organizational_unit_distinguished_name "OrganizationalUnitDistinguishedName" String}
  S3Location (s3_bucket "S3Bucket" String, s3_key "S3Key" String) {}
  VolumeConfig () {volume_size_in_gb "VolumeSizeInGb" i64}
  VpcConfig () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>}
}

resource! {
  ImageBuilder ImageBuilderRef "AWS::AppStream::ImageBuilder" (instance_type "InstanceType" String,
    name "Name" String) {access_endpoints "AccessEndpoints" Vec<image_builder::AccessEndpoint>,
    agent_access_config "AgentAccessConfig" image_builder::AgentAccessConfig,
    appstream_agent_version "AppstreamAgentVersion" String, description "Description" String,
    disable_imdsv1 "DisableIMDSV1" bool, display_name "DisplayName" String,
    domain_join_info "DomainJoinInfo" image_builder::DomainJoinInfo,
    enable_default_internet_access "EnableDefaultInternetAccess" bool,
    iam_role_arn "IamRoleArn" String, image_arn "ImageArn" String, image_name "ImageName" String,
    root_volume_config "RootVolumeConfig" image_builder::VolumeConfig,
    softwares_to_install "SoftwaresToInstall" Vec<String>,
    softwares_to_uninstall "SoftwaresToUninstall" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    vpc_config "VpcConfig" image_builder::VpcConfig} {attr_streaming_url "StreamingUrl" String}
}
shapes! { image_builder "AWS::AppStream::ImageBuilder"
  AccessEndpoint (endpoint_type "EndpointType" String, vpce_id "VpceId" String) {}
  AgentAccessConfig (screen_image_format "ScreenImageFormat" String,
    screen_resolution "ScreenResolution" String, settings "Settings" Vec<AgentAccessSetting>)
    {s3_bucket_arn "S3BucketArn" String, screenshots_upload_enabled "ScreenshotsUploadEnabled" bool,
    user_control_mode "UserControlMode" String}
  AgentAccessSetting (agent_action "AgentAction" String, permission "Permission" String) {}
  DomainJoinInfo () {directory_name "DirectoryName" String,
    organizational_unit_distinguished_name "OrganizationalUnitDistinguishedName" String}
  VolumeConfig () {volume_size_in_gb "VolumeSizeInGb" i64}
  VpcConfig () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>}
}

resource! {
  Stack StackRef "AWS::AppStream::Stack" ()
    {access_endpoints "AccessEndpoints" Vec<stack::AccessEndpoint>,
    agent_access_config "AgentAccessConfig" stack::AgentAccessConfig,
    application_settings "ApplicationSettings" stack::ApplicationSettings,
    attributes_to_delete "AttributesToDelete" Vec<String>,
    content_redirection "ContentRedirection" stack::ContentRedirection,
    delete_storage_connectors "DeleteStorageConnectors" bool, description "Description" String,
    display_name "DisplayName" String, embed_host_domains "EmbedHostDomains" Vec<String>,
    feedback_url "FeedbackURL" String, name "Name" String, redirect_url "RedirectURL" String,
    storage_connector_authentication "StorageConnectorAuthentication" String,
    storage_connectors "StorageConnectors" Vec<stack::StorageConnector>,
    streaming_experience_settings "StreamingExperienceSettings" stack::StreamingExperienceSettings,
    tags "Tags" Vec<cfn::Tag>, user_settings "UserSettings" Vec<stack::UserSetting>} {}
}
shapes! { stack "AWS::AppStream::Stack"
  AccessEndpoint (endpoint_type "EndpointType" String, vpce_id "VpceId" String) {}
  AgentAccessConfig (screen_image_format "ScreenImageFormat" String,
    screen_resolution "ScreenResolution" String, settings "Settings" Vec<AgentAccessSetting>)
    {kms_key_arn "KmsKeyArn" String, replay_session_enabled "ReplaySessionEnabled" bool,
    s3_bucket_arn "S3BucketArn" String, screenshots_upload_enabled "ScreenshotsUploadEnabled" bool,
    user_control_mode "UserControlMode" String}
  AgentAccessSetting (agent_action "AgentAction" String, permission "Permission" String) {}
  ApplicationSettings (enabled "Enabled" bool) {settings_group "SettingsGroup" String}
  ContentRedirection () {host_to_client "HostToClient" UrlRedirectionConfig}
  StorageConnector (connector_type "ConnectorType" String) {domains "Domains" Vec<String>,
    resource_identifier "ResourceIdentifier" String}
  StreamingExperienceSettings () {preferred_protocol "PreferredProtocol" String}
  UrlRedirectionConfig (enabled "Enabled" bool) {allowed_urls "AllowedUrls" Vec<String>,
    denied_urls "DeniedUrls" Vec<String>}
  UserSetting (action "Action" String, permission "Permission" String)
    {maximum_length "MaximumLength" i64}
}

resource! {
  StackFleetAssociation StackFleetAssociationRef "AWS::AppStream::StackFleetAssociation"
    (fleet_name "FleetName" String, stack_name "StackName" String) {} {}
}

resource! {
  StackUserAssociation StackUserAssociationRef "AWS::AppStream::StackUserAssociation"
    (authentication_type "AuthenticationType" String, stack_name "StackName" String,
    user_name "UserName" String) {send_email_notification "SendEmailNotification" bool} {}
}

resource! {
  User UserRef "AWS::AppStream::User" (authentication_type "AuthenticationType" String,
    user_name "UserName" String) {first_name "FirstName" String, last_name "LastName" String,
    message_action "MessageAction" String} {attr_arn "Arn" String}
}
