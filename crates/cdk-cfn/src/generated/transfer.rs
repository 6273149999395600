// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Transfer`, with the feature `transfer`.

use crate::define::*;

resource! {
  Agreement AgreementRef "AWS::Transfer::Agreement" (cfn "transfer-agreement")
    (access_role "AccessRole" String, local_profile_id "LocalProfileId" String,
    partner_profile_id "PartnerProfileId" String, server_id "ServerId" String as new)
    {base_directory "BaseDirectory" String,
    custom_directories "CustomDirectories" agreement::CustomDirectories,
    description "Description" String,
    enforce_message_signing "EnforceMessageSigning" String = "ENABLED`, `DISABLED",
    preserve_filename "PreserveFilename" String = "ENABLED`, `DISABLED",
    status "Status" String = "ACTIVE`, `INACTIVE", tags "Tags" Vec<cfn::Tag>}
    {attr_agreement_id "AgreementId" String, attr_arn "Arn" String}
  mod agreement
  CustomDirectories "customdirectories" (failed_files_directory "FailedFilesDirectory" String,
    mdn_files_directory "MdnFilesDirectory" String,
    payload_files_directory "PayloadFilesDirectory" String,
    status_files_directory "StatusFilesDirectory" String,
    temporary_files_directory "TemporaryFilesDirectory" String) {}
}

resource! {
  Certificate CertificateRef "AWS::Transfer::Certificate" (cfn "transfer-certificate")
    (certificate "Certificate" String as new, usage "Usage" String = "SIGNING`, `ENCRYPTION`, `TLS")
    {active_date "ActiveDate" String, certificate_chain "CertificateChain" String as new,
    description "Description" String, inactive_date "InactiveDate" String,
    private_key "PrivateKey" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_certificate_id "CertificateId" String, attr_not_after_date "NotAfterDate" String,
    attr_not_before_date "NotBeforeDate" String, attr_serial "Serial" String,
    attr_status "Status" String, attr_type "Type" String}
}

resource! {
  Connector ConnectorRef "AWS::Transfer::Connector" (cfn "transfer-connector")
    (access_role "AccessRole" String) {as2_config "As2Config" connector::As2Config,
    egress_config "EgressConfig" connector::ConnectorEgressConfig,
    egress_type "EgressType" String = "SERVICE_MANAGED`, `VPC_LATTICE",
    ip_address_type "IpAddressType" String = "IPV4`, `DUALSTACK", logging_role "LoggingRole" String,
    security_policy_name "SecurityPolicyName" String,
    sftp_config "SftpConfig" connector::SftpConfig, tags "Tags" Vec<cfn::Tag>, url "Url" String}
    {attr_arn "Arn" String, attr_connector_id "ConnectorId" String,
    attr_error_message "ErrorMessage" String,
    attr_service_managed_egress_ip_addresses "ServiceManagedEgressIpAddresses" Vec<String>,
    attr_status "Status" String}
  mod connector
  As2Config "as2config" () {async_mdn_config "AsyncMdnConfig" ConnectorAsyncMdnConfig,
    basic_auth_secret_id "BasicAuthSecretId" String,
    compression "Compression" String = "ZLIB`, `DISABLED",
    encryption_algorithm "EncryptionAlgorithm" String = "AES128_CBC`, `AES192_CBC`, `AES256_CBC`, `NONE`, `DES_EDE3_CBC",
    local_profile_id "LocalProfileId" String,
    mdn_response "MdnResponse" String = "SYNC`, `ASYNC`, `NONE",
    mdn_signing_algorithm "MdnSigningAlgorithm" String = "SHA256`, `SHA384`, `SHA512`, `SHA1`, `NONE`, `DEFAULT",
    message_subject "MessageSubject" String, partner_profile_id "PartnerProfileId" String,
    preserve_content_type "PreserveContentType" String = "ENABLED`, `DISABLED",
    signing_algorithm "SigningAlgorithm" String = "SHA256`, `SHA384`, `SHA512`, `SHA1`, `NONE"}
  ConnectorAsyncMdnConfig "connectorasyncmdnconfig" (server_ids "ServerIds" Vec<String>,
    url "Url" String) {}
  ConnectorEgressConfig "connectoregressconfig"
    (vpc_lattice "VpcLattice" ConnectorVpcLatticeEgressConfig) {}
  ConnectorVpcLatticeEgressConfig "connectorvpclatticeegressconfig"
    (resource_configuration_arn "ResourceConfigurationArn" String) {port_number "PortNumber" i64}
  SftpConfig "sftpconfig" () {max_concurrent_connections "MaxConcurrentConnections" i64,
    ordered_user_secret_version_stages "OrderedUserSecretVersionStages" Vec<String>,
    trusted_host_keys "TrustedHostKeys" Vec<String>, user_secret_id "UserSecretId" String}
}

resource! {
  HostKey HostKeyRef "AWS::Transfer::HostKey" (cfn "transfer-hostkey")
    (server_id "ServerId" String as new) {description "Description" String,
    host_key_body "HostKeyBody" String as new, kms_key "KmsKey" String,
    storage_type "StorageType" String = "SERVICE_MANAGED`, `SECRETS_MANAGER",
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_date_imported "DateImported" String,
    attr_host_key_fingerprint "HostKeyFingerprint" String, attr_host_key_id "HostKeyId" String,
    attr_secret_id "SecretId" String, attr_type "Type" String}
}

resource! {
  Profile ProfileRef "AWS::Transfer::Profile" (cfn "transfer-profile") (as2_id "As2Id" String,
    profile_type "ProfileType" String = "LOCAL`, `PARTNER" as new)
    {certificate_ids "CertificateIds" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_profile_id "ProfileId" String}
}

resource! {
  Server ServerRef "AWS::Transfer::Server" (cfn "transfer-server") ()
    {certificate "Certificate" String, create_with_host_key "CreateWithHostKey" bool,
    domain "Domain" String = "S3`, `EFS" as new,
    endpoint_details "EndpointDetails" server::EndpointDetails,
    endpoint_type "EndpointType" String = "PUBLIC`, `VPC`, `VPC_ENDPOINT",
    identity_provider_details "IdentityProviderDetails" server::IdentityProviderDetails,
    identity_provider_type "IdentityProviderType" String = "SERVICE_MANAGED`, `API_GATEWAY`, `AWS_DIRECTORY_SERVICE`, `AWS_LAMBDA" as new,
    ip_address_type "IpAddressType" String = "IPV4`, `DUALSTACK", logging_role "LoggingRole" String,
    post_authentication_login_banner "PostAuthenticationLoginBanner" String,
    pre_authentication_login_banner "PreAuthenticationLoginBanner" String,
    protocol_details "ProtocolDetails" server::ProtocolDetails, protocols "Protocols" Vec<String>,
    s3_storage_options "S3StorageOptions" server::S3StorageOptions,
    security_policy_name "SecurityPolicyName" String,
    structured_log_destinations "StructuredLogDestinations" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    workflow_details "WorkflowDetails" server::WorkflowDetails} {attr_arn "Arn" String,
    attr_as2_service_managed_egress_ip_addresses "As2ServiceManagedEgressIpAddresses" Vec<String>,
    attr_server_id "ServerId" String, attr_state "State" String}
  mod server
  EndpointDetails "endpointdetails" ()
    {address_allocation_ids "AddressAllocationIds" Vec<String> as maybe,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>,
    vpc_endpoint_id "VpcEndpointId" String, vpc_id "VpcId" String}
  IdentityProviderDetails "identityproviderdetails" () {directory_id "DirectoryId" String,
    function "Function" String, invocation_role "InvocationRole" String,
    sftp_authentication_methods "SftpAuthenticationMethods" String = "PASSWORD`, `PUBLIC_KEY`, `PUBLIC_KEY_OR_PASSWORD`, `PUBLIC_KEY_AND_PASSWORD",
    url "Url" String}
  ProtocolDetails "protocoldetails" () {as2_transports "As2Transports" Vec<String>,
    passive_ip "PassiveIp" String, proxy_config "ProxyConfig" ProxyConfig,
    set_stat_option "SetStatOption" String = "DEFAULT`, `ENABLE_NO_OP",
    sftp_ports "SftpPorts" Vec<SftpPortWithOptions>,
    tls_session_resumption_mode "TlsSessionResumptionMode" String = "DISABLED`, `ENABLED`, `ENFORCED"}
  ProxyConfig "proxyconfig" () {sftp_mode "SftpMode" String = "PROXY_PROTOCOL_V2_ENFORCED`, `NONE"}
  S3StorageOptions "s3storageoptions" ()
    {directory_listing_optimization "DirectoryListingOptimization" String = "ENABLED`, `DISABLED"}
  SftpPortWithOptions "sftpportwithoptions" (sftp_port "SftpPort" i64)
    {communication_mode "CommunicationMode" String = "CLIENT_TALK_FIRST`, `SERVER_TALK_FIRST"}
  WorkflowDetail "workflowdetail" (execution_role "ExecutionRole" String,
    workflow_id "WorkflowId" String) {}
  WorkflowDetails "workflowdetails" () {on_partial_upload "OnPartialUpload" Vec<WorkflowDetail>,
    on_upload "OnUpload" Vec<WorkflowDetail>}
}

resource! {
  User UserRef "AWS::Transfer::User" (cfn "transfer-user") (role "Role" String,
    server_id "ServerId" String as new, user_name "UserName" String as new)
    {home_directory "HomeDirectory" String,
    home_directory_mappings "HomeDirectoryMappings" Vec<user::HomeDirectoryMapEntry>,
    home_directory_type "HomeDirectoryType" String = "PATH`, `LOGICAL", policy "Policy" String,
    posix_profile "PosixProfile" user::PosixProfile, ssh_public_keys "SshPublicKeys" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_server_id "ServerId" String,
    attr_user_name "UserName" String}
  mod user
  HomeDirectoryMapEntry "homedirectorymapentry" (entry "Entry" String, target "Target" String)
    {r#type "Type" String = "FILE`, `DIRECTORY"}
  PosixProfile "posixprofile" (gid "Gid" f64, uid "Uid" f64)
    {secondary_gids "SecondaryGids" Vec<f64>}
}

resource! {
  WebApp WebAppRef "AWS::Transfer::WebApp" (cfn "transfer-webapp")
    (identity_provider_details "IdentityProviderDetails" web_app::IdentityProviderDetails)
    {access_endpoint "AccessEndpoint" String,
    endpoint_details "EndpointDetails" web_app::EndpointDetails, tags "Tags" Vec<cfn::Tag>,
    web_app_customization "WebAppCustomization" web_app::WebAppCustomization,
    web_app_endpoint_policy "WebAppEndpointPolicy" String = "STANDARD`, `FIPS" as new,
    web_app_units "WebAppUnits" web_app::WebAppUnits} {attr_arn "Arn" String,
    attr_identity_provider_details_application_arn "IdentityProviderDetails.ApplicationArn" String,
    attr_vpc_endpoint_id "VpcEndpointId" String, attr_web_app_id "WebAppId" String}
  mod web_app
  EndpointDetails "endpointdetails" () {vpc "Vpc" Vpc}
  IdentityProviderDetails "identityproviderdetails" () {application_arn "ApplicationArn" String,
    instance_arn "InstanceArn" String as new, role "Role" String}
  Vpc "vpc" () {ip_address_type "IpAddressType" String = "IPV4`, `DUALSTACK",
    security_group_ids "SecurityGroupIds" Vec<String> as new, subnet_ids "SubnetIds" Vec<String>,
    vpc_id "VpcId" String as new}
  WebAppCustomization "webappcustomization" () {favicon_file "FaviconFile" String,
    logo_file "LogoFile" String, title "Title" String}
  WebAppUnits "webappunits" (provisioned "Provisioned" i64) {}
}

resource! {
  Workflow WorkflowRef "AWS::Transfer::Workflow" (cfn "transfer-workflow")
    (steps "Steps" Vec<workflow::WorkflowStep> as new) {description "Description" String as new,
    on_exception_steps "OnExceptionSteps" Vec<workflow::WorkflowStep> as new,
    structured_log_destinations "StructuredLogDestinations" Vec<String> as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_workflow_id "WorkflowId" String}
  mod workflow
  CopyStepDetails "copystepdetails" ()
    {destination_file_location "DestinationFileLocation" S3FileLocation as new,
    name "Name" String as new,
    overwrite_existing "OverwriteExisting" String = "TRUE`, `FALSE" as new,
    source_file_location "SourceFileLocation" String as new}
  CustomStepDetails "customstepdetails" () {name "Name" String as new,
    source_file_location "SourceFileLocation" String as new, target "Target" String as new,
    timeout_seconds "TimeoutSeconds" i64 as new}
  DecryptStepDetails "decryptstepdetails"
    (destination_file_location "DestinationFileLocation" InputFileLocation as new,
    r#type "Type" String = "PGP" as new) {name "Name" String as new,
    overwrite_existing "OverwriteExisting" String = "TRUE`, `FALSE" as new,
    source_file_location "SourceFileLocation" String as new}
  DeleteStepDetails "deletestepdetails" () {name "Name" String as new,
    source_file_location "SourceFileLocation" String as new}
  EfsInputFileLocation "efsinputfilelocation" () {file_system_id "FileSystemId" String as new,
    path "Path" String as new}
  InputFileLocation "inputfilelocation" ()
    {efs_file_location "EfsFileLocation" EfsInputFileLocation as new,
    s3_file_location "S3FileLocation" S3InputFileLocation as new}
  S3FileLocation "s3filelocation" () {s3_file_location "S3FileLocation" S3InputFileLocation as new}
  S3InputFileLocation "s3inputfilelocation" () {bucket "Bucket" String as new,
    key "Key" String as new}
  S3Tag "s3tag" (key "Key" String as new, value "Value" String as new) {}
  TagStepDetails "tagstepdetails" () {name "Name" String as new,
    source_file_location "SourceFileLocation" String as new, tags "Tags" Vec<S3Tag> as new}
  WorkflowStep "workflowstep" () {copy_step_details "CopyStepDetails" CopyStepDetails as new,
    custom_step_details "CustomStepDetails" CustomStepDetails as new,
    decrypt_step_details "DecryptStepDetails" DecryptStepDetails as new,
    delete_step_details "DeleteStepDetails" DeleteStepDetails as new,
    tag_step_details "TagStepDetails" TagStepDetails as new,
    r#type "Type" String = "COPY`, `CUSTOM`, `DECRYPT`, `DELETE`, `TAG" as new}
}
