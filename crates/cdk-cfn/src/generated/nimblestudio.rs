// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::NimbleStudio`, with the feature `nimblestudio`.

use crate::define::*;

resource! {
  LaunchProfile LaunchProfileRef "AWS::NimbleStudio::LaunchProfile"
    (cfn "nimblestudio-launchprofile") (ec2_subnet_ids "Ec2SubnetIds" Vec<String> as new,
    launch_profile_protocol_versions "LaunchProfileProtocolVersions" Vec<String>,
    name "Name" String,
    stream_configuration "StreamConfiguration" launch_profile::StreamConfiguration,
    studio_component_ids "StudioComponentIds" Vec<String>, studio_id "StudioId" String as new)
    {description "Description" String, tags "Tags" Dict<String> as new}
    {attr_launch_profile_id "LaunchProfileId" String}
  mod launch_profile
  StreamConfiguration "streamconfiguration" (clipboard_mode "ClipboardMode" String,
    ec2_instance_types "Ec2InstanceTypes" Vec<String>,
    streaming_image_ids "StreamingImageIds" Vec<String>)
    {automatic_termination_mode "AutomaticTerminationMode" String,
    max_session_length_in_minutes "MaxSessionLengthInMinutes" f64,
    max_stopped_session_length_in_minutes "MaxStoppedSessionLengthInMinutes" f64,
    session_backup "SessionBackup" StreamConfigurationSessionBackup,
    session_persistence_mode "SessionPersistenceMode" String,
    session_storage "SessionStorage" StreamConfigurationSessionStorage,
    volume_configuration "VolumeConfiguration" VolumeConfiguration}
  StreamConfigurationSessionBackup "streamconfigurationsessionbackup" ()
    {max_backups_to_retain "MaxBackupsToRetain" f64, mode "Mode" String}
  StreamConfigurationSessionStorage "streamconfigurationsessionstorage" (mode "Mode" Vec<String>)
    {root "Root" StreamingSessionStorageRoot}
  StreamingSessionStorageRoot "streamingsessionstorageroot" () {linux "Linux" String,
    windows "Windows" String}
  VolumeConfiguration "volumeconfiguration" () {iops "Iops" f64, size "Size" f64,
    throughput "Throughput" f64}
}

resource! {
  StreamingImage StreamingImageRef "AWS::NimbleStudio::StreamingImage"
    (cfn "nimblestudio-streamingimage") (ec2_image_id "Ec2ImageId" String as new,
    name "Name" String, studio_id "StudioId" String as new) {description "Description" String,
    tags "Tags" Dict<String> as new} {attr_encryption_configuration "EncryptionConfiguration" Json,
    attr_encryption_configuration_key_arn "EncryptionConfiguration.KeyArn" String,
    attr_encryption_configuration_key_type "EncryptionConfiguration.KeyType" String,
    attr_eula_ids "EulaIds" Vec<String>, attr_owner "Owner" String, attr_platform "Platform" String,
    attr_streaming_image_id "StreamingImageId" String}
}

resource! {
  Studio StudioRef "AWS::NimbleStudio::Studio" (cfn "nimblestudio-studio")
    (admin_role_arn "AdminRoleArn" String, display_name "DisplayName" String,
    studio_name "StudioName" String as new, user_role_arn "UserRoleArn" String)
    {studio_encryption_configuration "StudioEncryptionConfiguration" studio::StudioEncryptionConfiguration,
    tags "Tags" Dict<String> as new} {attr_home_region "HomeRegion" String,
    attr_sso_client_id "SsoClientId" String, attr_studio_id "StudioId" String,
    attr_studio_url "StudioUrl" String}
  mod studio
  StudioEncryptionConfiguration "studioencryptionconfiguration"
    (key_type "KeyType" String = "AWS_OWNED_KEY`, `CUSTOMER_MANAGED_KEY") {key_arn "KeyArn" String}
}

resource! {
  StudioComponent StudioComponentRef "AWS::NimbleStudio::StudioComponent"
    (cfn "nimblestudio-studiocomponent") (name "Name" String, studio_id "StudioId" String as new,
    r#type "Type" String)
    {configuration "Configuration" studio_component::StudioComponentConfiguration,
    description "Description" String, ec2_security_group_ids "Ec2SecurityGroupIds" Vec<String>,
    initialization_scripts "InitializationScripts" Vec<studio_component::StudioComponentInitializationScript>,
    script_parameters "ScriptParameters" Vec<studio_component::ScriptParameterKeyValue>,
    subtype "Subtype" String as new, tags "Tags" Dict<String> as new}
    {attr_studio_component_id "StudioComponentId" String}
  mod studio_component
  ActiveDirectoryComputerAttribute "activedirectorycomputerattribute" () {name "Name" String,
    value "Value" String}
  ActiveDirectoryConfiguration "activedirectoryconfiguration" ()
    {computer_attributes "ComputerAttributes" Vec<ActiveDirectoryComputerAttribute>,
    directory_id "DirectoryId" String,
    organizational_unit_distinguished_name "OrganizationalUnitDistinguishedName" String}
  ComputeFarmConfiguration "computefarmconfiguration" ()
    {active_directory_user "ActiveDirectoryUser" String, endpoint "Endpoint" String}
  LicenseServiceConfiguration "licenseserviceconfiguration" () {endpoint "Endpoint" String}
  ScriptParameterKeyValue "scriptparameterkeyvalue" () {key "Key" String, value "Value" String}
  SharedFileSystemConfiguration "sharedfilesystemconfiguration" () {endpoint "Endpoint" String,
    file_system_id "FileSystemId" String, linux_mount_point "LinuxMountPoint" String,
    share_name "ShareName" String, windows_mount_drive "WindowsMountDrive" String}
  StudioComponentConfiguration "studiocomponentconfiguration" ()
    {active_directory_configuration "ActiveDirectoryConfiguration" ActiveDirectoryConfiguration,
    compute_farm_configuration "ComputeFarmConfiguration" ComputeFarmConfiguration,
    license_service_configuration "LicenseServiceConfiguration" LicenseServiceConfiguration,
    shared_file_system_configuration "SharedFileSystemConfiguration" SharedFileSystemConfiguration}
  StudioComponentInitializationScript "studiocomponentinitializationscript" ()
    {launch_profile_protocol_version "LaunchProfileProtocolVersion" String,
    platform "Platform" String, run_context "RunContext" String, script "Script" String}
}
