// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Transfer`, with the feature `transfer`.

use crate::cfn::define::*;

resource! {
  Agreement AgreementRef "AWS::Transfer::Agreement" (access_role "AccessRole" String,
    local_profile_id "LocalProfileId" String, partner_profile_id "PartnerProfileId" String,
    server_id "ServerId" String) {base_directory "BaseDirectory" String,
    custom_directories "CustomDirectories" agreement::CustomDirectories,
    description "Description" String, enforce_message_signing "EnforceMessageSigning" String,
    preserve_filename "PreserveFilename" String, status "Status" String, tags "Tags" Vec<cfn::Tag>}
    {attr_agreement_id "AgreementId" String, attr_arn "Arn" String}
}
shapes! { agreement "AWS::Transfer::Agreement"
  CustomDirectories (failed_files_directory "FailedFilesDirectory" String,
    mdn_files_directory "MdnFilesDirectory" String,
    payload_files_directory "PayloadFilesDirectory" String,
    status_files_directory "StatusFilesDirectory" String,
    temporary_files_directory "TemporaryFilesDirectory" String) {}
}

resource! {
  Certificate CertificateRef "AWS::Transfer::Certificate" (certificate "Certificate" String,
    usage "Usage" String) {active_date "ActiveDate" String,
    certificate_chain "CertificateChain" String, description "Description" String,
    inactive_date "InactiveDate" String, private_key "PrivateKey" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_certificate_id "CertificateId" String,
    attr_not_after_date "NotAfterDate" String, attr_not_before_date "NotBeforeDate" String,
    attr_serial "Serial" String, attr_status "Status" String, attr_type "Type" String}
}

resource! {
  Connector ConnectorRef "AWS::Transfer::Connector" (access_role "AccessRole" String)
    {as2_config "As2Config" connector::As2Config,
    egress_config "EgressConfig" connector::ConnectorEgressConfig, egress_type "EgressType" String,
    ip_address_type "IpAddressType" String, logging_role "LoggingRole" String,
    security_policy_name "SecurityPolicyName" String,
    sftp_config "SftpConfig" connector::SftpConfig, tags "Tags" Vec<cfn::Tag>, url "Url" String}
    {attr_arn "Arn" String, attr_connector_id "ConnectorId" String,
    attr_error_message "ErrorMessage" String,
    attr_service_managed_egress_ip_addresses "ServiceManagedEgressIpAddresses" Vec<String>,
    attr_status "Status" String}
}
shapes! { connector "AWS::Transfer::Connector"
  As2Config () {async_mdn_config "AsyncMdnConfig" ConnectorAsyncMdnConfig,
    basic_auth_secret_id "BasicAuthSecretId" String, compression "Compression" String,
    encryption_algorithm "EncryptionAlgorithm" String, local_profile_id "LocalProfileId" String,
    mdn_response "MdnResponse" String, mdn_signing_algorithm "MdnSigningAlgorithm" String,
    message_subject "MessageSubject" String, partner_profile_id "PartnerProfileId" String,
    preserve_content_type "PreserveContentType" String, signing_algorithm "SigningAlgorithm" String}
  ConnectorAsyncMdnConfig (server_ids "ServerIds" Vec<String>, url "Url" String) {}
  ConnectorEgressConfig (vpc_lattice "VpcLattice" ConnectorVpcLatticeEgressConfig) {}
  ConnectorVpcLatticeEgressConfig (resource_configuration_arn "ResourceConfigurationArn" String)
    {port_number "PortNumber" i64}
  SftpConfig () {max_concurrent_connections "MaxConcurrentConnections" i64,
    ordered_user_secret_version_stages "OrderedUserSecretVersionStages" Vec<String>,
    trusted_host_keys "TrustedHostKeys" Vec<String>, user_secret_id "UserSecretId" String}
}

resource! {
  HostKey HostKeyRef "AWS::Transfer::HostKey" (server_id "ServerId" String)
    {description "Description" String, host_key_body "HostKeyBody" String, kms_key "KmsKey" String,
    storage_type "StorageType" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_date_imported "DateImported" String, attr_host_key_fingerprint "HostKeyFingerprint" String,
    attr_host_key_id "HostKeyId" String, attr_secret_id "SecretId" String, attr_type "Type" String}
}

resource! {
  Profile ProfileRef "AWS::Transfer::Profile" (as2_id "As2Id" String,
    profile_type "ProfileType" String) {certificate_ids "CertificateIds" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_profile_id "ProfileId" String}
}

resource! {
  Server ServerRef "AWS::Transfer::Server" () {certificate "Certificate" String,
    create_with_host_key "CreateWithHostKey" bool, domain "Domain" String,
    endpoint_details "EndpointDetails" server::EndpointDetails, endpoint_type "EndpointType" String,
    identity_provider_details "IdentityProviderDetails" server::IdentityProviderDetails,
    identity_provider_type "IdentityProviderType" String, ip_address_type "IpAddressType" String,
    logging_role "LoggingRole" String,
    post_authentication_login_banner "PostAuthenticationLoginBanner" String,
    pre_authentication_login_banner "PreAuthenticationLoginBanner" String,
    protocol_details "ProtocolDetails" server::ProtocolDetails, protocols "Protocols" Vec<String>,
    s3_storage_options "S3StorageOptions" server::S3StorageOptions,
    security_policy_name "SecurityPolicyName" String,
    structured_log_destinations "StructuredLogDestinations" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    workflow_details "WorkflowDetails" server::WorkflowDetails} {attr_arn "Arn" String,
    attr_as2_service_managed_egress_ip_addresses "As2ServiceManagedEgressIpAddresses" Vec<String>,
    attr_server_id "ServerId" String, attr_state "State" String}
}
shapes! { server "AWS::Transfer::Server"
  EndpointDetails () {address_allocation_ids "AddressAllocationIds" Vec<String>,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>,
    vpc_endpoint_id "VpcEndpointId" String, vpc_id "VpcId" String}
  IdentityProviderDetails () {directory_id "DirectoryId" String, function "Function" String,
    invocation_role "InvocationRole" String,
    sftp_authentication_methods "SftpAuthenticationMethods" String, url "Url" String}
  ProtocolDetails () {as2_transports "As2Transports" Vec<String>, passive_ip "PassiveIp" String,
    proxy_config "ProxyConfig" ProxyConfig, set_stat_option "SetStatOption" String,
    sftp_ports "SftpPorts" Vec<SftpPortWithOptions>,
    tls_session_resumption_mode "TlsSessionResumptionMode" String}
  ProxyConfig () {sftp_mode "SftpMode" String}
  S3StorageOptions () {directory_listing_optimization "DirectoryListingOptimization" String}
  SftpPortWithOptions (sftp_port "SftpPort" i64) {communication_mode "CommunicationMode" String}
  WorkflowDetail (execution_role "ExecutionRole" String, workflow_id "WorkflowId" String) {}
  WorkflowDetails () {on_partial_upload "OnPartialUpload" Vec<WorkflowDetail>,
    on_upload "OnUpload" Vec<WorkflowDetail>}
}

resource! {
  User UserRef "AWS::Transfer::User" (role "Role" String, server_id "ServerId" String,
    user_name "UserName" String) {home_directory "HomeDirectory" String,
    home_directory_mappings "HomeDirectoryMappings" Vec<user::HomeDirectoryMapEntry>,
    home_directory_type "HomeDirectoryType" String, policy "Policy" String,
    posix_profile "PosixProfile" user::PosixProfile, ssh_public_keys "SshPublicKeys" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_server_id "ServerId" String,
    attr_user_name "UserName" String}
}
shapes! { user "AWS::Transfer::User"
  HomeDirectoryMapEntry (entry "Entry" String, target "Target" String) {r#type "Type" String}
  PosixProfile (gid "Gid" f64, uid "Uid" f64) {secondary_gids "SecondaryGids" Vec<f64>}
}

resource! {
  WebApp WebAppRef "AWS::Transfer::WebApp"
    (identity_provider_details "IdentityProviderDetails" web_app::IdentityProviderDetails)
    {access_endpoint "AccessEndpoint" String,
    endpoint_details "EndpointDetails" web_app::EndpointDetails, tags "Tags" Vec<cfn::Tag>,
    web_app_customization "WebAppCustomization" web_app::WebAppCustomization,
    web_app_endpoint_policy "WebAppEndpointPolicy" String,
    web_app_units "WebAppUnits" web_app::WebAppUnits} {attr_arn "Arn" String,
    attr_identity_provider_details_application_arn "IdentityProviderDetails.ApplicationArn" String,
    attr_vpc_endpoint_id "VpcEndpointId" String, attr_web_app_id "WebAppId" String}
}
shapes! { web_app "AWS::Transfer::WebApp"
  EndpointDetails () {vpc "Vpc" Vpc}
  IdentityProviderDetails () {application_arn "ApplicationArn" String,
    instance_arn "InstanceArn" String, role "Role" String}
  Vpc () {ip_address_type "IpAddressType" String, security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>, vpc_id "VpcId" String}
  WebAppCustomization () {favicon_file "FaviconFile" String, logo_file "LogoFile" String,
    title "Title" String}
  WebAppUnits (provisioned "Provisioned" i64) {}
}

resource! {
  Workflow WorkflowRef "AWS::Transfer::Workflow" (steps "Steps" Vec<workflow::WorkflowStep>)
    {description "Description" String,
    on_exception_steps "OnExceptionSteps" Vec<workflow::WorkflowStep>,
    structured_log_destinations "StructuredLogDestinations" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_workflow_id "WorkflowId" String}
}
shapes! { workflow "AWS::Transfer::Workflow"
  CopyStepDetails () {destination_file_location "DestinationFileLocation" S3FileLocation,
    name "Name" String, overwrite_existing "OverwriteExisting" String,
    source_file_location "SourceFileLocation" String}
  CustomStepDetails () {name "Name" String, source_file_location "SourceFileLocation" String,
    target "Target" String, timeout_seconds "TimeoutSeconds" i64}
  DecryptStepDetails (destination_file_location "DestinationFileLocation" InputFileLocation,
    r#type "Type" String) {name "Name" String, overwrite_existing "OverwriteExisting" String,
    source_file_location "SourceFileLocation" String}
  DeleteStepDetails () {name "Name" String, source_file_location "SourceFileLocation" String}
  EfsInputFileLocation () {file_system_id "FileSystemId" String, path "Path" String}
  InputFileLocation () {efs_file_location "EfsFileLocation" EfsInputFileLocation,
    s3_file_location "S3FileLocation" S3InputFileLocation}
  S3FileLocation () {s3_file_location "S3FileLocation" S3InputFileLocation}
  S3InputFileLocation () {bucket "Bucket" String, key "Key" String}
  S3Tag (key "Key" String, value "Value" String) {}
  TagStepDetails () {name "Name" String, source_file_location "SourceFileLocation" String,
    tags "Tags" Vec<S3Tag>}
  WorkflowStep () {copy_step_details "CopyStepDetails" CopyStepDetails,
    custom_step_details "CustomStepDetails" CustomStepDetails,
    decrypt_step_details "DecryptStepDetails" DecryptStepDetails,
    delete_step_details "DeleteStepDetails" DeleteStepDetails,
    tag_step_details "TagStepDetails" TagStepDetails, r#type "Type" String}
}
