// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DataSync`, with the feature `datasync`.

use crate::define::*;

resource! {
  Agent AgentRef "AWS::DataSync::Agent" (cfn "datasync-agent") ()
    {activation_key "ActivationKey" String as new, agent_name "AgentName" String,
    security_group_arns "SecurityGroupArns" Vec<String> as new,
    subnet_arns "SubnetArns" Vec<String> as new, tags "Tags" Vec<cfn::Tag>,
    vpc_endpoint_id "VpcEndpointId" String as new} {attr_agent_arn "AgentArn" String,
    attr_endpoint_type "EndpointType" String}
}

resource! {
  LocationAzureBlob LocationAzureBlobRef "AWS::DataSync::LocationAzureBlob"
    (cfn "datasync-locationazureblob")
    (azure_blob_authentication_type "AzureBlobAuthenticationType" String = "SAS`, `NONE`, `OIDC")
    {agent_arns "AgentArns" Vec<String>,
    azure_access_tier "AzureAccessTier" String = "HOT`, `COOL`, `ARCHIVE",
    azure_blob_container_url "AzureBlobContainerUrl" String as new,
    azure_blob_sas_configuration "AzureBlobSasConfiguration" location_azure_blob::AzureBlobSasConfiguration,
    azure_blob_type "AzureBlobType" String = "BLOCK",
    cmk_secret_config "CmkSecretConfig" location_azure_blob::CmkSecretConfig,
    custom_secret_config "CustomSecretConfig" location_azure_blob::CustomSecretConfig,
    federated_identity "FederatedIdentity" location_azure_blob::AzureFederatedIdentityConfig,
    subdirectory "Subdirectory" String, tags "Tags" Vec<cfn::Tag>}
    {attr_cmk_secret_config_secret_arn "CmkSecretConfig.SecretArn" String,
    attr_location_arn "LocationArn" String, attr_location_uri "LocationUri" String,
    attr_managed_secret_config "ManagedSecretConfig" Json}
  mod location_azure_blob
  AzureBlobSasConfiguration "azureblobsasconfiguration"
    (azure_blob_sas_token "AzureBlobSasToken" String) {}
  AzureFederatedIdentityConfig "azurefederatedidentityconfig" () {aws_iam_role "AwsIamRole" String,
    azure_oidc "AzureOidc" AzureOidcConfig}
  AzureOidcConfig "azureoidcconfig" (client_id "ClientId" String, tenant_id "TenantId" String) {}
  CmkSecretConfig "cmksecretconfig" () {kms_key_arn "KmsKeyArn" String,
    secret_arn "SecretArn" String}
  CustomSecretConfig "customsecretconfig" (secret_access_role_arn "SecretAccessRoleArn" String,
    secret_arn "SecretArn" String) {}
}

resource! {
  LocationEFS LocationEFSRef "AWS::DataSync::LocationEFS" (cfn "datasync-locationefs")
    (ec2_config "Ec2Config" location_efs::Ec2Config as new)
    {access_point_arn "AccessPointArn" String as new,
    efs_filesystem_arn "EfsFilesystemArn" String as new,
    file_system_access_role_arn "FileSystemAccessRoleArn" String as new,
    in_transit_encryption "InTransitEncryption" String = "NONE`, `TLS1_2" as new,
    subdirectory "Subdirectory" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_location_arn "LocationArn" String, attr_location_uri "LocationUri" String}
  mod location_efs
  Ec2Config "ec2config" (security_group_arns "SecurityGroupArns" Vec<String> as new,
    subnet_arn "SubnetArn" String as new) {}
}

resource! {
  LocationFSxLustre LocationFSxLustreRef "AWS::DataSync::LocationFSxLustre"
    (cfn "datasync-locationfsxlustre") (security_group_arns "SecurityGroupArns" Vec<String> as new)
    {fsx_filesystem_arn "FsxFilesystemArn" String as new, subdirectory "Subdirectory" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_location_arn "LocationArn" String,
    attr_location_uri "LocationUri" String}
}

resource! {
  LocationFSxONTAP LocationFSxONTAPRef "AWS::DataSync::LocationFSxONTAP"
    (cfn "datasync-locationfsxontap") (security_group_arns "SecurityGroupArns" Vec<String> as new,
    storage_virtual_machine_arn "StorageVirtualMachineArn" String as new)
    {protocol "Protocol" location_f_sx_ontap::Protocol as new,
    subdirectory "Subdirectory" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_fsx_filesystem_arn "FsxFilesystemArn" String, attr_location_arn "LocationArn" String,
    attr_location_uri "LocationUri" String,
    attr_protocol_smb_cmk_secret_config_secret_arn "Protocol.SMB.CmkSecretConfig.SecretArn" String,
    attr_protocol_smb_managed_secret_config "Protocol.SMB.ManagedSecretConfig" Json}
  mod location_f_sx_ontap
  CmkSecretConfig "cmksecretconfig" () {kms_key_arn "KmsKeyArn" String as new,
    secret_arn "SecretArn" String as new}
  CustomSecretConfig "customsecretconfig"
    (secret_access_role_arn "SecretAccessRoleArn" String as new,
    secret_arn "SecretArn" String as new) {}
  ManagedSecretConfig "managedsecretconfig" (secret_arn "SecretArn" String as new) {}
  NFS "nfs" (mount_options "MountOptions" NfsMountOptions as new) {}
  NfsMountOptions "nfsmountoptions" ()
    {version "Version" String = "AUTOMATIC`, `NFS3`, `NFS4_0`, `NFS4_1" as new}
  Protocol "protocol" () {nfs "NFS" NFS as new, smb "SMB" SMB as new}
  SMB "smb" (mount_options "MountOptions" SmbMountOptions as new, user "User" String as new)
    {cmk_secret_config "CmkSecretConfig" CmkSecretConfig as new,
    custom_secret_config "CustomSecretConfig" CustomSecretConfig as new,
    domain "Domain" String as new,
    managed_secret_config "ManagedSecretConfig" ManagedSecretConfig as new,
    password "Password" String as new}
  SmbMountOptions "smbmountoptions" ()
    {version "Version" String = "AUTOMATIC`, `SMB2`, `SMB3" as new}
}

resource! {
  LocationFSxOpenZFS LocationFSxOpenZFSRef "AWS::DataSync::LocationFSxOpenZFS"
    (cfn "datasync-locationfsxopenzfs")
    (protocol "Protocol" location_f_sx_open_zfs::Protocol as new,
    security_group_arns "SecurityGroupArns" Vec<String> as new)
    {fsx_filesystem_arn "FsxFilesystemArn" String as new, subdirectory "Subdirectory" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_location_arn "LocationArn" String,
    attr_location_uri "LocationUri" String}
  mod location_f_sx_open_zfs
  MountOptions "mountoptions" ()
    {version "Version" String = "AUTOMATIC`, `NFS3`, `NFS4_0`, `NFS4_1`, `NFS4_2" as new}
  NFS "nfs" (mount_options "MountOptions" MountOptions as new) {}
  Protocol "protocol" () {nfs "NFS" NFS as new}
}

resource! {
  LocationFSxWindows LocationFSxWindowsRef "AWS::DataSync::LocationFSxWindows"
    (cfn "datasync-locationfsxwindows") (security_group_arns "SecurityGroupArns" Vec<String> as new,
    user "User" String as new)
    {cmk_secret_config "CmkSecretConfig" location_f_sx_windows::CmkSecretConfig,
    custom_secret_config "CustomSecretConfig" location_f_sx_windows::CustomSecretConfig,
    domain "Domain" String as new, fsx_filesystem_arn "FsxFilesystemArn" String as new,
    password "Password" String as new, subdirectory "Subdirectory" String as new,
    tags "Tags" Vec<cfn::Tag>}
    {attr_cmk_secret_config_secret_arn "CmkSecretConfig.SecretArn" String,
    attr_location_arn "LocationArn" String, attr_location_uri "LocationUri" String,
    attr_managed_secret_config "ManagedSecretConfig" Json}
  mod location_f_sx_windows
  CmkSecretConfig "cmksecretconfig" () {kms_key_arn "KmsKeyArn" String,
    secret_arn "SecretArn" String}
  CustomSecretConfig "customsecretconfig" (secret_access_role_arn "SecretAccessRoleArn" String,
    secret_arn "SecretArn" String) {}
}

resource! {
  LocationHDFS LocationHDFSRef "AWS::DataSync::LocationHDFS" (cfn "datasync-locationhdfs")
    (agent_arns "AgentArns" Vec<String>,
    authentication_type "AuthenticationType" String = "SIMPLE`, `KERBEROS",
    name_nodes "NameNodes" Vec<location_hdfs::NameNode>) {block_size "BlockSize" i64,
    cmk_secret_config "CmkSecretConfig" location_hdfs::CmkSecretConfig,
    custom_secret_config "CustomSecretConfig" location_hdfs::CustomSecretConfig,
    kerberos_keytab "KerberosKeytab" String, kerberos_krb5_conf "KerberosKrb5Conf" String,
    kerberos_principal "KerberosPrincipal" String, kms_key_provider_uri "KmsKeyProviderUri" String,
    qop_configuration "QopConfiguration" location_hdfs::QopConfiguration,
    replication_factor "ReplicationFactor" i64, simple_user "SimpleUser" String,
    subdirectory "Subdirectory" String, tags "Tags" Vec<cfn::Tag>}
    {attr_cmk_secret_config_secret_arn "CmkSecretConfig.SecretArn" String,
    attr_location_arn "LocationArn" String, attr_location_uri "LocationUri" String,
    attr_managed_secret_config "ManagedSecretConfig" Json}
  mod location_hdfs
  CmkSecretConfig "cmksecretconfig" () {kms_key_arn "KmsKeyArn" String,
    secret_arn "SecretArn" String}
  CustomSecretConfig "customsecretconfig" (secret_access_role_arn "SecretAccessRoleArn" String,
    secret_arn "SecretArn" String) {}
  NameNode "namenode" (hostname "Hostname" String, port "Port" i64) {}
  QopConfiguration "qopconfiguration" ()
    {data_transfer_protection "DataTransferProtection" String = "AUTHENTICATION`, `INTEGRITY`, `PRIVACY`, `DISABLED",
    rpc_protection "RpcProtection" String = "AUTHENTICATION`, `INTEGRITY`, `PRIVACY`, `DISABLED"}
}

resource! {
  LocationNFS LocationNFSRef "AWS::DataSync::LocationNFS" (cfn "datasync-locationnfs")
    (on_prem_config "OnPremConfig" location_nfs::OnPremConfig)
    {mount_options "MountOptions" location_nfs::MountOptions,
    server_hostname "ServerHostname" String as new, subdirectory "Subdirectory" String,
    tags "Tags" Vec<cfn::Tag>} {attr_location_arn "LocationArn" String,
    attr_location_uri "LocationUri" String}
  mod location_nfs
  MountOptions "mountoptions" ()
    {version "Version" String = "AUTOMATIC`, `NFS3`, `NFS4_0`, `NFS4_1`, `NFS4_2"}
  OnPremConfig "onpremconfig" (agent_arns "AgentArns" Vec<String>) {}
}

resource! {
  LocationObjectStorage LocationObjectStorageRef "AWS::DataSync::LocationObjectStorage"
    (cfn "datasync-locationobjectstorage") () {access_key "AccessKey" String,
    agent_arns "AgentArns" Vec<String>, bucket_name "BucketName" String as new,
    cmk_secret_config "CmkSecretConfig" location_object_storage::CmkSecretConfig,
    custom_secret_config "CustomSecretConfig" location_object_storage::CustomSecretConfig,
    federated_identity "FederatedIdentity" location_object_storage::ObjectStorageFederatedIdentityConfig,
    secret_key "SecretKey" String, server_certificate "ServerCertificate" String,
    server_hostname "ServerHostname" String as new, server_port "ServerPort" i64,
    server_protocol "ServerProtocol" String = "HTTPS`, `HTTP", subdirectory "Subdirectory" String,
    tags "Tags" Vec<cfn::Tag>}
    {attr_cmk_secret_config_secret_arn "CmkSecretConfig.SecretArn" String,
    attr_location_arn "LocationArn" String, attr_location_uri "LocationUri" String,
    attr_managed_secret_config "ManagedSecretConfig" Json}
  mod location_object_storage
  CmkSecretConfig "cmksecretconfig" () {kms_key_arn "KmsKeyArn" String,
    secret_arn "SecretArn" String}
  CustomSecretConfig "customsecretconfig" (secret_access_role_arn "SecretAccessRoleArn" String,
    secret_arn "SecretArn" String) {}
  GoogleOidcConfig "googleoidcconfig" (identity_pool_name "IdentityPoolName" String,
    identity_provider_name "IdentityProviderName" String, project_name "ProjectName" String,
    project_number "ProjectNumber" String) {}
  ObjectStorageExternalIdentityConfig "objectstorageexternalidentityconfig" ()
    {google_oidc "GoogleOidc" GoogleOidcConfig}
  ObjectStorageFederatedIdentityConfig "objectstoragefederatedidentityconfig" ()
    {aws_iam_role "AwsIamRole" String,
    external_identity "ExternalIdentity" ObjectStorageExternalIdentityConfig}
}

resource! {
  LocationS3 LocationS3Ref "AWS::DataSync::LocationS3" (cfn "datasync-locations3")
    (s3_config "S3Config" location_s3::S3Config as new) {s3_bucket_arn "S3BucketArn" String as new,
    s3_storage_class "S3StorageClass" String = "STANDARD`, `STANDARD_IA`, `ONEZONE_IA`, `INTELLIGENT_TIERING`, `GLACIER`, `GLACIER_INSTANT_RETRIEVAL`, `DEEP_ARCHIVE" as new,
    subdirectory "Subdirectory" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_location_arn "LocationArn" String, attr_location_uri "LocationUri" String}
  mod location_s3
  S3Config "s3config" (bucket_access_role_arn "BucketAccessRoleArn" String as new) {}
}

resource! {
  LocationSMB LocationSMBRef "AWS::DataSync::LocationSMB" (cfn "datasync-locationsmb")
    (agent_arns "AgentArns" Vec<String>)
    {authentication_type "AuthenticationType" String = "NTLM`, `KERBEROS",
    cmk_secret_config "CmkSecretConfig" location_smb::CmkSecretConfig,
    custom_secret_config "CustomSecretConfig" location_smb::CustomSecretConfig,
    dns_ip_addresses "DnsIpAddresses" Vec<String>, domain "Domain" String,
    kerberos_keytab "KerberosKeytab" String, kerberos_krb5_conf "KerberosKrb5Conf" String,
    kerberos_principal "KerberosPrincipal" String,
    mount_options "MountOptions" location_smb::MountOptions, password "Password" String,
    server_hostname "ServerHostname" String as new, subdirectory "Subdirectory" String,
    tags "Tags" Vec<cfn::Tag>, user "User" String}
    {attr_cmk_secret_config_secret_arn "CmkSecretConfig.SecretArn" String,
    attr_location_arn "LocationArn" String, attr_location_uri "LocationUri" String,
    attr_managed_secret_config "ManagedSecretConfig" Json}
  mod location_smb
  CmkSecretConfig "cmksecretconfig" () {kms_key_arn "KmsKeyArn" String,
    secret_arn "SecretArn" String}
  CustomSecretConfig "customsecretconfig" (secret_access_role_arn "SecretAccessRoleArn" String,
    secret_arn "SecretArn" String) {}
  MountOptions "mountoptions" ()
    {version "Version" String = "AUTOMATIC`, `SMB1`, `SMB2_0`, `SMB2`, `SMB3"}
}

resource! {
  Task TaskRef "AWS::DataSync::Task" (cfn "datasync-task")
    (destination_location_arn "DestinationLocationArn" String as new,
    source_location_arn "SourceLocationArn" String as new)
    {cloud_watch_log_group_arn "CloudWatchLogGroupArn" String,
    excludes "Excludes" Vec<task::FilterRule>, includes "Includes" Vec<task::FilterRule>,
    manifest_config "ManifestConfig" task::ManifestConfig, name "Name" String,
    options "Options" task::Options, schedule "Schedule" task::TaskSchedule,
    tags "Tags" Vec<cfn::Tag>, task_mode "TaskMode" String = "BASIC`, `ENHANCED" as new,
    task_report_config "TaskReportConfig" task::TaskReportConfig}
    {attr_destination_network_interface_arns "DestinationNetworkInterfaceArns" Vec<String>,
    attr_source_network_interface_arns "SourceNetworkInterfaceArns" Vec<String>,
    attr_status "Status" String, attr_task_arn "TaskArn" String}
  mod task
  Deleted "deleted" () {report_level "ReportLevel" String = "ERRORS_ONLY`, `SUCCESSES_AND_ERRORS"}
  Destination "destination" () {s3 "S3" TaskReportConfigDestinationS3}
  FilterRule "filterrule" () {filter_type "FilterType" String = "SIMPLE_PATTERN",
    value "Value" String}
  ManifestConfig "manifestconfig" (source "Source" Source) {action "Action" String = "TRANSFER",
    format "Format" String = "CSV"}
  ManifestConfigSourceS3 "manifestconfigsources3" ()
    {bucket_access_role_arn "BucketAccessRoleArn" String,
    manifest_object_path "ManifestObjectPath" String,
    manifest_object_version_id "ManifestObjectVersionId" String, s3_bucket_arn "S3BucketArn" String}
  Options "options" () {atime "Atime" String = "NONE`, `BEST_EFFORT",
    bytes_per_second "BytesPerSecond" i64, gid "Gid" String = "NONE`, `INT_VALUE`, `NAME`, `BOTH",
    log_level "LogLevel" String = "OFF`, `BASIC`, `TRANSFER",
    mtime "Mtime" String = "NONE`, `PRESERVE",
    object_metadata "ObjectMetadata" String = "PRESERVE`, `NONE",
    object_tags "ObjectTags" String = "PRESERVE`, `NONE",
    overwrite_mode "OverwriteMode" String = "ALWAYS`, `NEVER",
    posix_permissions "PosixPermissions" String = "NONE`, `PRESERVE",
    preserve_deleted_files "PreserveDeletedFiles" String = "PRESERVE`, `REMOVE",
    preserve_devices "PreserveDevices" String = "NONE`, `PRESERVE",
    security_descriptor_copy_flags "SecurityDescriptorCopyFlags" String = "NONE`, `OWNER_DACL`, `OWNER_DACL_SACL",
    task_queueing "TaskQueueing" String = "ENABLED`, `DISABLED",
    transfer_mode "TransferMode" String = "CHANGED`, `ALL",
    uid "Uid" String = "NONE`, `INT_VALUE`, `NAME`, `BOTH",
    verify_mode "VerifyMode" String = "POINT_IN_TIME_CONSISTENT`, `ONLY_FILES_TRANSFERRED`, `NONE"}
  Overrides "overrides" () {deleted "Deleted" Deleted, skipped "Skipped" Skipped,
    transferred "Transferred" Transferred, verified "Verified" Verified}
  Skipped "skipped" () {report_level "ReportLevel" String = "ERRORS_ONLY`, `SUCCESSES_AND_ERRORS"}
  Source "source" () {s3 "S3" ManifestConfigSourceS3}
  TaskReportConfig "taskreportconfig" (destination "Destination" Destination,
    output_type "OutputType" String = "SUMMARY_ONLY`, `STANDARD")
    {object_version_ids "ObjectVersionIds" String = "INCLUDE`, `NONE",
    overrides "Overrides" Overrides,
    report_level "ReportLevel" String = "ERRORS_ONLY`, `SUCCESSES_AND_ERRORS"}
  TaskReportConfigDestinationS3 "taskreportconfigdestinations3" ()
    {bucket_access_role_arn "BucketAccessRoleArn" String, s3_bucket_arn "S3BucketArn" String,
    subdirectory "Subdirectory" String}
  TaskSchedule "taskschedule" () {schedule_expression "ScheduleExpression" String,
    status "Status" String = "ENABLED`, `DISABLED"}
  Transferred "transferred" ()
    {report_level "ReportLevel" String = "ERRORS_ONLY`, `SUCCESSES_AND_ERRORS"}
  Verified "verified" () {report_level "ReportLevel" String = "ERRORS_ONLY`, `SUCCESSES_AND_ERRORS"}
}
