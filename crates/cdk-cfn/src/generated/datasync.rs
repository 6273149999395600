// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DataSync`, with the feature `datasync`.

use crate::cfn::define::*;

resource! {
  Agent AgentRef "AWS::DataSync::Agent" () {activation_key "ActivationKey" String,
    agent_name "AgentName" String, security_group_arns "SecurityGroupArns" Vec<String>,
    subnet_arns "SubnetArns" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    vpc_endpoint_id "VpcEndpointId" String} {attr_agent_arn "AgentArn" String,
    attr_endpoint_type "EndpointType" String}
}

resource! {
  LocationAzureBlob LocationAzureBlobRef "AWS::DataSync::LocationAzureBlob"
    (azure_blob_authentication_type "AzureBlobAuthenticationType" String)
    {agent_arns "AgentArns" Vec<String>, azure_access_tier "AzureAccessTier" String,
    azure_blob_container_url "AzureBlobContainerUrl" String,
    azure_blob_sas_configuration "AzureBlobSasConfiguration" location_azure_blob::AzureBlobSasConfiguration,
    azure_blob_type "AzureBlobType" String,
    cmk_secret_config "CmkSecretConfig" location_azure_blob::CmkSecretConfig,
    custom_secret_config "CustomSecretConfig" location_azure_blob::CustomSecretConfig,
    federated_identity "FederatedIdentity" location_azure_blob::AzureFederatedIdentityConfig,
    subdirectory "Subdirectory" String, tags "Tags" Vec<cfn::Tag>}
    {attr_cmk_secret_config_secret_arn "CmkSecretConfig.SecretArn" String,
    attr_location_arn "LocationArn" String, attr_location_uri "LocationUri" String,
    attr_managed_secret_config "ManagedSecretConfig" Json}
}
shapes! { location_azure_blob "AWS::DataSync::LocationAzureBlob"
  AzureBlobSasConfiguration (azure_blob_sas_token "AzureBlobSasToken" String) {}
  AzureFederatedIdentityConfig () {aws_iam_role "AwsIamRole" String,
    azure_oidc "AzureOidc" AzureOidcConfig}
  AzureOidcConfig (client_id "ClientId" String, tenant_id "TenantId" String) {}
  CmkSecretConfig () {kms_key_arn "KmsKeyArn" String, secret_arn "SecretArn" String}
  CustomSecretConfig (secret_access_role_arn "SecretAccessRoleArn" String,
    secret_arn "SecretArn" String) {}
}

resource! {
  LocationEFS LocationEFSRef "AWS::DataSync::LocationEFS"
    (ec2_config "Ec2Config" location_efs::Ec2Config) {access_point_arn "AccessPointArn" String,
    efs_filesystem_arn "EfsFilesystemArn" String,
    file_system_access_role_arn "FileSystemAccessRoleArn" String,
    in_transit_encryption "InTransitEncryption" String, subdirectory "Subdirectory" String,
    tags "Tags" Vec<cfn::Tag>} {attr_location_arn "LocationArn" String,
    attr_location_uri "LocationUri" String}
}
shapes! { location_efs "AWS::DataSync::LocationEFS"
  Ec2Config (security_group_arns "SecurityGroupArns" Vec<String>, subnet_arn "SubnetArn" String) {}
}

resource! {
  LocationFSxLustre LocationFSxLustreRef "AWS::DataSync::LocationFSxLustre"
    (security_group_arns "SecurityGroupArns" Vec<String>)
    {fsx_filesystem_arn "FsxFilesystemArn" String, subdirectory "Subdirectory" String,
    tags "Tags" Vec<cfn::Tag>} {attr_location_arn "LocationArn" String,
    attr_location_uri "LocationUri" String}
}

resource! {
  LocationFSxONTAP LocationFSxONTAPRef "AWS::DataSync::LocationFSxONTAP"
    (security_group_arns "SecurityGroupArns" Vec<String>,
    storage_virtual_machine_arn "StorageVirtualMachineArn" String)
    {protocol "Protocol" location_f_sx_ontap::Protocol, subdirectory "Subdirectory" String,
    tags "Tags" Vec<cfn::Tag>} {attr_fsx_filesystem_arn "FsxFilesystemArn" String,
    attr_location_arn "LocationArn" String, attr_location_uri "LocationUri" String,
    attr_protocol_smb_cmk_secret_config_secret_arn "Protocol.SMB.CmkSecretConfig.SecretArn" String,
    attr_protocol_smb_managed_secret_config "Protocol.SMB.ManagedSecretConfig" Json}
}
shapes! { location_f_sx_ontap "AWS::DataSync::LocationFSxONTAP"
  CmkSecretConfig () {kms_key_arn "KmsKeyArn" String, secret_arn "SecretArn" String}
  CustomSecretConfig (secret_access_role_arn "SecretAccessRoleArn" String,
    secret_arn "SecretArn" String) {}
  ManagedSecretConfig (secret_arn "SecretArn" String) {}
  NFS (mount_options "MountOptions" NfsMountOptions) {}
  NfsMountOptions () {version "Version" String}
  Protocol () {nfs "NFS" NFS, smb "SMB" SMB}
  SMB (mount_options "MountOptions" SmbMountOptions, user "User" String)
    {cmk_secret_config "CmkSecretConfig" CmkSecretConfig,
    custom_secret_config "CustomSecretConfig" CustomSecretConfig, domain "Domain" String,
    managed_secret_config "ManagedSecretConfig" ManagedSecretConfig, password "Password" String}
  SmbMountOptions () {version "Version" String}
}

resource! {
  LocationFSxOpenZFS LocationFSxOpenZFSRef "AWS::DataSync::LocationFSxOpenZFS"
    (protocol "Protocol" location_f_sx_open_zfs::Protocol,
    security_group_arns "SecurityGroupArns" Vec<String>)
    {fsx_filesystem_arn "FsxFilesystemArn" String, subdirectory "Subdirectory" String,
    tags "Tags" Vec<cfn::Tag>} {attr_location_arn "LocationArn" String,
    attr_location_uri "LocationUri" String}
}
shapes! { location_f_sx_open_zfs "AWS::DataSync::LocationFSxOpenZFS"
  MountOptions () {version "Version" String}
  NFS (mount_options "MountOptions" MountOptions) {}
  Protocol () {nfs "NFS" NFS}
}

resource! {
  LocationFSxWindows LocationFSxWindowsRef "AWS::DataSync::LocationFSxWindows"
    (security_group_arns "SecurityGroupArns" Vec<String>, user "User" String)
    {cmk_secret_config "CmkSecretConfig" location_f_sx_windows::CmkSecretConfig,
    custom_secret_config "CustomSecretConfig" location_f_sx_windows::CustomSecretConfig,
    domain "Domain" String, fsx_filesystem_arn "FsxFilesystemArn" String,
    password "Password" String, subdirectory "Subdirectory" String, tags "Tags" Vec<cfn::Tag>}
    {attr_cmk_secret_config_secret_arn "CmkSecretConfig.SecretArn" String,
    attr_location_arn "LocationArn" String, attr_location_uri "LocationUri" String,
    attr_managed_secret_config "ManagedSecretConfig" Json}
}
shapes! { location_f_sx_windows "AWS::DataSync::LocationFSxWindows"
  CmkSecretConfig () {kms_key_arn "KmsKeyArn" String, secret_arn "SecretArn" String}
  CustomSecretConfig (secret_access_role_arn "SecretAccessRoleArn" String,
    secret_arn "SecretArn" String) {}
}

resource! {
  LocationHDFS LocationHDFSRef "AWS::DataSync::LocationHDFS" (agent_arns "AgentArns" Vec<String>,
    authentication_type "AuthenticationType" String,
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
}
shapes! { location_hdfs "AWS::DataSync::LocationHDFS"
  CmkSecretConfig () {kms_key_arn "KmsKeyArn" String, secret_arn "SecretArn" String}
  CustomSecretConfig (secret_access_role_arn "SecretAccessRoleArn" String,
    secret_arn "SecretArn" String) {}
  NameNode (hostname "Hostname" String, port "Port" i64) {}
  QopConfiguration () {data_transfer_protection "DataTransferProtection" String,
    rpc_protection "RpcProtection" String}
}

resource! {
  LocationNFS LocationNFSRef "AWS::DataSync::LocationNFS"
    (on_prem_config "OnPremConfig" location_nfs::OnPremConfig)
    {mount_options "MountOptions" location_nfs::MountOptions,
    server_hostname "ServerHostname" String, subdirectory "Subdirectory" String,
    tags "Tags" Vec<cfn::Tag>} {attr_location_arn "LocationArn" String,
    attr_location_uri "LocationUri" String}
}
shapes! { location_nfs "AWS::DataSync::LocationNFS"
  MountOptions () {version "Version" String}
  OnPremConfig (agent_arns "AgentArns" Vec<String>) {}
}

resource! {
  LocationObjectStorage LocationObjectStorageRef "AWS::DataSync::LocationObjectStorage" ()
    {access_key "AccessKey" String, agent_arns "AgentArns" Vec<String>,
    bucket_name "BucketName" String,
    cmk_secret_config "CmkSecretConfig" location_object_storage::CmkSecretConfig,
    custom_secret_config "CustomSecretConfig" location_object_storage::CustomSecretConfig,
    federated_identity "FederatedIdentity" location_object_storage::ObjectStorageFederatedIdentityConfig,
    secret_key "SecretKey" String, server_certificate "ServerCertificate" String,
    server_hostname "ServerHostname" String, server_port "ServerPort" i64,
    server_protocol "ServerProtocol" String, subdirectory "Subdirectory" String,
    tags "Tags" Vec<cfn::Tag>}
    {attr_cmk_secret_config_secret_arn "CmkSecretConfig.SecretArn" String,
    attr_location_arn "LocationArn" String, attr_location_uri "LocationUri" String,
    attr_managed_secret_config "ManagedSecretConfig" Json}
}
shapes! { location_object_storage "AWS::DataSync::LocationObjectStorage"
  CmkSecretConfig () {kms_key_arn "KmsKeyArn" String, secret_arn "SecretArn" String}
  CustomSecretConfig (secret_access_role_arn "SecretAccessRoleArn" String,
    secret_arn "SecretArn" String) {}
  GoogleOidcConfig (identity_pool_name "IdentityPoolName" String,
    identity_provider_name "IdentityProviderName" String, project_name "ProjectName" String,
    project_number "ProjectNumber" String) {}
  ObjectStorageExternalIdentityConfig () {google_oidc "GoogleOidc" GoogleOidcConfig}
  ObjectStorageFederatedIdentityConfig () {aws_iam_role "AwsIamRole" String,
    external_identity "ExternalIdentity" ObjectStorageExternalIdentityConfig}
}

resource! {
  LocationS3 LocationS3Ref "AWS::DataSync::LocationS3" (s3_config "S3Config" location_s3::S3Config)
    {s3_bucket_arn "S3BucketArn" String, s3_storage_class "S3StorageClass" String,
    subdirectory "Subdirectory" String, tags "Tags" Vec<cfn::Tag>}
    {attr_location_arn "LocationArn" String, attr_location_uri "LocationUri" String}
}
shapes! { location_s3 "AWS::DataSync::LocationS3"
  S3Config (bucket_access_role_arn "BucketAccessRoleArn" String) {}
}

resource! {
  LocationSMB LocationSMBRef "AWS::DataSync::LocationSMB" (agent_arns "AgentArns" Vec<String>)
    {authentication_type "AuthenticationType" String,
    cmk_secret_config "CmkSecretConfig" location_smb::CmkSecretConfig,
    custom_secret_config "CustomSecretConfig" location_smb::CustomSecretConfig,
    dns_ip_addresses "DnsIpAddresses" Vec<String>, domain "Domain" String,
    kerberos_keytab "KerberosKeytab" String, kerberos_krb5_conf "KerberosKrb5Conf" String,
    kerberos_principal "KerberosPrincipal" String,
    mount_options "MountOptions" location_smb::MountOptions, password "Password" String,
    server_hostname "ServerHostname" String, subdirectory "Subdirectory" String,
    tags "Tags" Vec<cfn::Tag>, user "User" String}
    {attr_cmk_secret_config_secret_arn "CmkSecretConfig.SecretArn" String,
    attr_location_arn "LocationArn" String, attr_location_uri "LocationUri" String,
    attr_managed_secret_config "ManagedSecretConfig" Json}
}
shapes! { location_smb "AWS::DataSync::LocationSMB"
  CmkSecretConfig () {kms_key_arn "KmsKeyArn" String, secret_arn "SecretArn" String}
  CustomSecretConfig (secret_access_role_arn "SecretAccessRoleArn" String,
    secret_arn "SecretArn" String) {}
  MountOptions () {version "Version" String}
}

resource! {
  Task TaskRef "AWS::DataSync::Task" (destination_location_arn "DestinationLocationArn" String,
    source_location_arn "SourceLocationArn" String)
    {cloud_watch_log_group_arn "CloudWatchLogGroupArn" String,
    excludes "Excludes" Vec<task::FilterRule>, includes "Includes" Vec<task::FilterRule>,
    manifest_config "ManifestConfig" task::ManifestConfig, name "Name" String,
    options "Options" task::Options, schedule "Schedule" task::TaskSchedule,
    tags "Tags" Vec<cfn::Tag>, task_mode "TaskMode" String,
    task_report_config "TaskReportConfig" task::TaskReportConfig}
    {attr_destination_network_interface_arns "DestinationNetworkInterfaceArns" Vec<String>,
    attr_source_network_interface_arns "SourceNetworkInterfaceArns" Vec<String>,
    attr_status "Status" String, attr_task_arn "TaskArn" String}
}
shapes! { task "AWS::DataSync::Task"
  Deleted () {report_level "ReportLevel" String}
  Destination () {s3 "S3" TaskReportConfigDestinationS3}
  FilterRule () {filter_type "FilterType" String, value "Value" String}
  ManifestConfig (source "Source" Source) {action "Action" String, format "Format" String}
  ManifestConfigSourceS3 () {bucket_access_role_arn "BucketAccessRoleArn" String,
    manifest_object_path "ManifestObjectPath" String,
    manifest_object_version_id "ManifestObjectVersionId" String, s3_bucket_arn "S3BucketArn" String}
  Options () {atime "Atime" String, bytes_per_second "BytesPerSecond" i64, gid "Gid" String,
    log_level "LogLevel" String, mtime "Mtime" String, object_metadata "ObjectMetadata" String,
    object_tags "ObjectTags" String, overwrite_mode "OverwriteMode" String,
    posix_permissions "PosixPermissions" String,
    preserve_deleted_files "PreserveDeletedFiles" String, preserve_devices "PreserveDevices" String,
    security_descriptor_copy_flags "SecurityDescriptorCopyFlags" String,
    task_queueing "TaskQueueing" String, transfer_mode "TransferMode" String, uid "Uid" String,
    verify_mode "VerifyMode" String}
  Overrides () {deleted "Deleted" Deleted, skipped "Skipped" Skipped,
    transferred "Transferred" Transferred, verified "Verified" Verified}
  Skipped () {report_level "ReportLevel" String}
  Source () {s3 "S3" ManifestConfigSourceS3}
  TaskReportConfig (destination "Destination" Destination, output_type "OutputType" String)
    {object_version_ids "ObjectVersionIds" String, overrides "Overrides" Overrides,
    report_level "ReportLevel" String}
  TaskReportConfigDestinationS3 () {bucket_access_role_arn "BucketAccessRoleArn" String,
    s3_bucket_arn "S3BucketArn" String, subdirectory "Subdirectory" String}
  TaskSchedule () {schedule_expression "ScheduleExpression" String, status "Status" String}
  Transferred () {report_level "ReportLevel" String}
  Verified () {report_level "ReportLevel" String}
}
