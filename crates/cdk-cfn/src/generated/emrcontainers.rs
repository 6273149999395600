// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EMRContainers`, with the feature `emr`.

use crate::cfn::define::*;

resource! {
  Endpoint EndpointRef "AWS::EMRContainers::Endpoint" (execution_role_arn "ExecutionRoleArn" String,
    release_label "ReleaseLabel" String, r#type "Type" String,
    virtual_cluster_id "VirtualClusterId" String)
    {configuration_overrides "ConfigurationOverrides" endpoint::ConfigurationOverrides,
    name "Name" String, session_idle_timeout_in_minutes "SessionIdleTimeoutInMinutes" i64,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_auth_proxy_url "AuthProxyUrl" String,
    attr_certificate_authority "CertificateAuthority" Json, attr_created_at "CreatedAt" String,
    attr_failure_reason "FailureReason" String, attr_id "Id" String,
    attr_security_group "SecurityGroup" String, attr_server_url "ServerUrl" String,
    attr_state "State" String, attr_state_details "StateDetails" String}
}
shapes! { endpoint "AWS::EMRContainers::Endpoint"
  CloudWatchMonitoringConfiguration (log_group_name "LogGroupName" String)
    {log_stream_name_prefix "LogStreamNamePrefix" String}
  ConfigurationOverrides ()
    {application_configuration "ApplicationConfiguration" Vec<EMREKSConfiguration>,
    monitoring_configuration "MonitoringConfiguration" MonitoringConfiguration}
  ContainerLogRotationConfiguration (max_files_to_keep "MaxFilesToKeep" i64,
    rotation_size "RotationSize" String) {}
  EMREKSConfiguration (classification "Classification" String)
    {configurations "Configurations" Vec<EMREKSConfiguration>, properties "Properties" Dict<String>}
  MonitoringConfiguration ()
    {cloud_watch_monitoring_configuration "CloudWatchMonitoringConfiguration" CloudWatchMonitoringConfiguration,
    container_log_rotation_configuration "ContainerLogRotationConfiguration" ContainerLogRotationConfiguration,
    persistent_app_ui "PersistentAppUI" String,
    s3_monitoring_configuration "S3MonitoringConfiguration" S3MonitoringConfiguration}
  S3MonitoringConfiguration (log_uri "LogUri" String) {}
}

resource! {
  JobTemplate JobTemplateRef "AWS::EMRContainers::JobTemplate"
    (job_template_data "JobTemplateData" job_template::JobTemplateData, name "Name" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_id "Id" String}
}
shapes! { job_template "AWS::EMRContainers::JobTemplate"
  Configuration (classification "Classification" String)
    {configurations "Configurations" Vec<Configuration>, properties "Properties" Dict<String>}
  JobDriver () {spark_sql_job_driver "SparkSqlJobDriver" SparkSqlJobDriver,
    spark_submit_job_driver "SparkSubmitJobDriver" SparkSubmitJobDriver}
  JobTemplateData (execution_role_arn "ExecutionRoleArn" String, job_driver "JobDriver" JobDriver,
    release_label "ReleaseLabel" String)
    {configuration_overrides "ConfigurationOverrides" ParametricConfigurationOverrides,
    job_tags "JobTags" Dict<String>,
    parameter_configuration "ParameterConfiguration" Dict<TemplateParameterConfiguration>}
  ParametricCloudWatchMonitoringConfiguration () {log_group_name "LogGroupName" String,
    log_stream_name_prefix "LogStreamNamePrefix" String}
  ParametricConfigurationOverrides ()
    {application_configuration "ApplicationConfiguration" Vec<Configuration>,
    monitoring_configuration "MonitoringConfiguration" ParametricMonitoringConfiguration}
  ParametricMonitoringConfiguration ()
    {cloud_watch_monitoring_configuration "CloudWatchMonitoringConfiguration" ParametricCloudWatchMonitoringConfiguration,
    persistent_app_ui "PersistentAppUI" String,
    s3_monitoring_configuration "S3MonitoringConfiguration" ParametricS3MonitoringConfiguration}
  ParametricS3MonitoringConfiguration () {log_uri "LogUri" String}
  SparkSqlJobDriver () {entry_point "EntryPoint" String,
    spark_sql_parameters "SparkSqlParameters" String}
  SparkSubmitJobDriver (entry_point "EntryPoint" String)
    {entry_point_arguments "EntryPointArguments" Vec<String>,
    spark_submit_parameters "SparkSubmitParameters" String}
  TemplateParameterConfiguration () {default_value "DefaultValue" String, r#type "Type" String}
}

resource! {
  SecurityConfiguration SecurityConfigurationRef "AWS::EMRContainers::SecurityConfiguration"
    (security_configuration_data "SecurityConfigurationData" security_configuration::SecurityConfigurationData)
    {container_provider "ContainerProvider" security_configuration::ContainerProvider,
    name "Name" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { security_configuration "AWS::EMRContainers::SecurityConfiguration"
  AtRestEncryptionConfiguration ()
    {local_disk_encryption_configuration "LocalDiskEncryptionConfiguration" LocalDiskEncryptionConfiguration,
    s3_encryption_configuration "S3EncryptionConfiguration" S3EncryptionConfiguration}
  AuthenticationConfiguration () {iam_configuration "IAMConfiguration" IAMConfiguration,
    identity_center_configuration "IdentityCenterConfiguration" IdentityCenterConfiguration}
  AuthorizationConfiguration ()
    {lake_formation_configuration "LakeFormationConfiguration" LakeFormationConfiguration}
  ContainerInfo () {eks_info "EksInfo" EksInfo}
  ContainerProvider (id "Id" String, r#type "Type" String) {info "Info" ContainerInfo}
  EksInfo () {namespace "Namespace" String}
  EncryptionConfiguration ()
    {at_rest_encryption_configuration "AtRestEncryptionConfiguration" AtRestEncryptionConfiguration,
    in_transit_encryption_configuration "InTransitEncryptionConfiguration" InTransitEncryptionConfiguration}
  IAMConfiguration () {system_role "SystemRole" String}
  IdentityCenterConfiguration () {enable_identity_center "EnableIdentityCenter" bool,
    identity_center_application_assignment_required "IdentityCenterApplicationAssignmentRequired" bool,
    identity_center_instance_arn "IdentityCenterInstanceARN" String}
  InTransitEncryptionConfiguration ()
    {tls_certificate_configuration "TLSCertificateConfiguration" TLSCertificateConfiguration}
  LakeFormationConfiguration () {authorized_session_tag_value "AuthorizedSessionTagValue" String,
    query_access_control_enabled "QueryAccessControlEnabled" bool,
    query_engine_role_arn "QueryEngineRoleArn" String,
    secure_namespace_info "SecureNamespaceInfo" SecureNamespaceInfo}
  LocalDiskEncryptionConfiguration () {aws_kms_key_id "AwsKmsKeyId" String,
    encryption_key_provider_type "EncryptionKeyProviderType" String}
  S3EncryptionConfiguration () {encryption_option "EncryptionOption" String,
    kms_key_id "KMSKeyId" String}
  SecureNamespaceInfo () {cluster_id "ClusterId" String, namespace "Namespace" String}
  SecurityConfigurationData ()
    {authentication_configuration "AuthenticationConfiguration" AuthenticationConfiguration,
    authorization_configuration "AuthorizationConfiguration" AuthorizationConfiguration,
    encryption_configuration "EncryptionConfiguration" EncryptionConfiguration}
  TLSCertificateConfiguration () {certificate_provider_type "CertificateProviderType" String,
    private_key_secret_arn "PrivateKeySecretArn" String,
    public_key_secret_arn "PublicKeySecretArn" String}
}

resource! {
  VirtualCluster VirtualClusterRef "AWS::EMRContainers::VirtualCluster"
    (container_provider "ContainerProvider" virtual_cluster::ContainerProvider, name "Name" String)
    {security_configuration_id "SecurityConfigurationId" String,
    session_enabled "SessionEnabled" bool, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
}
shapes! { virtual_cluster "AWS::EMRContainers::VirtualCluster"
  ContainerInfo (eks_info "EksInfo" EksInfo) {}
  ContainerProvider (id "Id" String, info "Info" ContainerInfo, r#type "Type" String) {}
  EksInfo (namespace "Namespace" String) {}
}
