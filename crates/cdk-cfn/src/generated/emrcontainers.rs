// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EMRContainers`, with the feature `emr`.

use crate::define::*;

resource! {
  Endpoint EndpointRef "AWS::EMRContainers::Endpoint" (cfn "emrcontainers-endpoint")
    (execution_role_arn "ExecutionRoleArn" String as new,
    release_label "ReleaseLabel" String as new, r#type "Type" String as new,
    virtual_cluster_id "VirtualClusterId" String as new)
    {configuration_overrides "ConfigurationOverrides" endpoint::ConfigurationOverrides as new,
    name "Name" String as new,
    session_idle_timeout_in_minutes "SessionIdleTimeoutInMinutes" i64 as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_auth_proxy_url "AuthProxyUrl" String,
    attr_certificate_authority "CertificateAuthority" Json, attr_created_at "CreatedAt" String,
    attr_failure_reason "FailureReason" String, attr_id "Id" String,
    attr_security_group "SecurityGroup" String, attr_server_url "ServerUrl" String,
    attr_state "State" String, attr_state_details "StateDetails" String}
  mod endpoint
  CloudWatchMonitoringConfiguration "cloudwatchmonitoringconfiguration"
    (log_group_name "LogGroupName" String as new)
    {log_stream_name_prefix "LogStreamNamePrefix" String as new}
  ConfigurationOverrides "configurationoverrides" ()
    {application_configuration "ApplicationConfiguration" Vec<EMREKSConfiguration> as new,
    monitoring_configuration "MonitoringConfiguration" MonitoringConfiguration as new}
  ContainerLogRotationConfiguration "containerlogrotationconfiguration"
    (max_files_to_keep "MaxFilesToKeep" i64 as new, rotation_size "RotationSize" String as new) {}
  EMREKSConfiguration "emreksconfiguration" (classification "Classification" String as new)
    {configurations "Configurations" Vec<EMREKSConfiguration> as new,
    properties "Properties" Dict<String> as new}
  MonitoringConfiguration "monitoringconfiguration" ()
    {cloud_watch_monitoring_configuration "CloudWatchMonitoringConfiguration" CloudWatchMonitoringConfiguration as new,
    container_log_rotation_configuration "ContainerLogRotationConfiguration" ContainerLogRotationConfiguration as new,
    persistent_app_ui "PersistentAppUI" String = "ENABLED`, `DISABLED" as new,
    s3_monitoring_configuration "S3MonitoringConfiguration" S3MonitoringConfiguration as new}
  S3MonitoringConfiguration "s3monitoringconfiguration" (log_uri "LogUri" String as new) {}
}

resource! {
  JobTemplate JobTemplateRef "AWS::EMRContainers::JobTemplate" (cfn "emrcontainers-jobtemplate")
    (job_template_data "JobTemplateData" job_template::JobTemplateData as new,
    name "Name" String as new) {tags "Tags" Vec<cfn::Tag> as new} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String, attr_id "Id" String}
  mod job_template
  Configuration "configuration" (classification "Classification" String as new)
    {configurations "Configurations" Vec<Configuration> as new,
    properties "Properties" Dict<String> as new}
  JobDriver "jobdriver" () {spark_sql_job_driver "SparkSqlJobDriver" SparkSqlJobDriver as new,
    spark_submit_job_driver "SparkSubmitJobDriver" SparkSubmitJobDriver as new}
  JobTemplateData "jobtemplatedata" (execution_role_arn "ExecutionRoleArn" String as new,
    job_driver "JobDriver" JobDriver as new, release_label "ReleaseLabel" String as new)
    {configuration_overrides "ConfigurationOverrides" ParametricConfigurationOverrides as new,
    job_tags "JobTags" Dict<String> as new,
    parameter_configuration "ParameterConfiguration" Dict<TemplateParameterConfiguration> as new}
  ParametricCloudWatchMonitoringConfiguration "parametriccloudwatchmonitoringconfiguration" ()
    {log_group_name "LogGroupName" String as new,
    log_stream_name_prefix "LogStreamNamePrefix" String as new}
  ParametricConfigurationOverrides "parametricconfigurationoverrides" ()
    {application_configuration "ApplicationConfiguration" Vec<Configuration> as new,
    monitoring_configuration "MonitoringConfiguration" ParametricMonitoringConfiguration as new}
  ParametricMonitoringConfiguration "parametricmonitoringconfiguration" ()
    {cloud_watch_monitoring_configuration "CloudWatchMonitoringConfiguration" ParametricCloudWatchMonitoringConfiguration as new,
    persistent_app_ui "PersistentAppUI" String as new,
    s3_monitoring_configuration "S3MonitoringConfiguration" ParametricS3MonitoringConfiguration as new}
  ParametricS3MonitoringConfiguration "parametrics3monitoringconfiguration" ()
    {log_uri "LogUri" String as new}
  SparkSqlJobDriver "sparksqljobdriver" () {entry_point "EntryPoint" String as new,
    spark_sql_parameters "SparkSqlParameters" String as new}
  SparkSubmitJobDriver "sparksubmitjobdriver" (entry_point "EntryPoint" String as new)
    {entry_point_arguments "EntryPointArguments" Vec<String> as new,
    spark_submit_parameters "SparkSubmitParameters" String as new}
  TemplateParameterConfiguration "templateparameterconfiguration" ()
    {default_value "DefaultValue" String as new, r#type "Type" String = "NUMBER`, `STRING" as new}
}

resource! {
  SecurityConfiguration SecurityConfigurationRef "AWS::EMRContainers::SecurityConfiguration"
    (cfn "emrcontainers-securityconfiguration")
    (security_configuration_data "SecurityConfigurationData" security_configuration::SecurityConfigurationData as new)
    {container_provider "ContainerProvider" security_configuration::ContainerProvider as new,
    name "Name" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
  mod security_configuration
  AtRestEncryptionConfiguration "atrestencryptionconfiguration" ()
    {local_disk_encryption_configuration "LocalDiskEncryptionConfiguration" LocalDiskEncryptionConfiguration as new,
    s3_encryption_configuration "S3EncryptionConfiguration" S3EncryptionConfiguration as new}
  AuthenticationConfiguration "authenticationconfiguration" ()
    {iam_configuration "IAMConfiguration" IAMConfiguration as new,
    identity_center_configuration "IdentityCenterConfiguration" IdentityCenterConfiguration as new}
  AuthorizationConfiguration "authorizationconfiguration" ()
    {lake_formation_configuration "LakeFormationConfiguration" LakeFormationConfiguration as new}
  ContainerInfo "containerinfo" () {eks_info "EksInfo" EksInfo as new}
  ContainerProvider "containerprovider" (id "Id" String as new, r#type "Type" String = "EKS" as new)
    {info "Info" ContainerInfo as new}
  EksInfo "eksinfo" () {namespace "Namespace" String as new}
  EncryptionConfiguration "encryptionconfiguration" ()
    {at_rest_encryption_configuration "AtRestEncryptionConfiguration" AtRestEncryptionConfiguration as new,
    in_transit_encryption_configuration "InTransitEncryptionConfiguration" InTransitEncryptionConfiguration as new}
  IAMConfiguration "iamconfiguration" () {system_role "SystemRole" String as new}
  IdentityCenterConfiguration "identitycenterconfiguration" ()
    {enable_identity_center "EnableIdentityCenter" bool as new,
    identity_center_application_assignment_required "IdentityCenterApplicationAssignmentRequired" bool as new,
    identity_center_instance_arn "IdentityCenterInstanceARN" String as new}
  InTransitEncryptionConfiguration "intransitencryptionconfiguration" ()
    {tls_certificate_configuration "TLSCertificateConfiguration" TLSCertificateConfiguration as new}
  LakeFormationConfiguration "lakeformationconfiguration" ()
    {authorized_session_tag_value "AuthorizedSessionTagValue" String as new,
    query_access_control_enabled "QueryAccessControlEnabled" bool as new,
    query_engine_role_arn "QueryEngineRoleArn" String as new,
    secure_namespace_info "SecureNamespaceInfo" SecureNamespaceInfo as new}
  LocalDiskEncryptionConfiguration "localdiskencryptionconfiguration" ()
    {aws_kms_key_id "AwsKmsKeyId" String as new,
    encryption_key_provider_type "EncryptionKeyProviderType" String = "AwsKms" as new}
  S3EncryptionConfiguration "s3encryptionconfiguration" ()
    {encryption_option "EncryptionOption" String = "SSE-S3`, `SSE-KMS`, `CSE-KMS" as new,
    kms_key_id "KMSKeyId" String as new}
  SecureNamespaceInfo "securenamespaceinfo" () {cluster_id "ClusterId" String as new,
    namespace "Namespace" String as new}
  SecurityConfigurationData "securityconfigurationdata" ()
    {authentication_configuration "AuthenticationConfiguration" AuthenticationConfiguration as new,
    authorization_configuration "AuthorizationConfiguration" AuthorizationConfiguration as new,
    encryption_configuration "EncryptionConfiguration" EncryptionConfiguration as new}
  TLSCertificateConfiguration "tlscertificateconfiguration" ()
    {certificate_provider_type "CertificateProviderType" String = "PEM" as new,
    private_key_secret_arn "PrivateKeySecretArn" String as new,
    public_key_secret_arn "PublicKeySecretArn" String as new}
}

resource! {
  VirtualCluster VirtualClusterRef "AWS::EMRContainers::VirtualCluster"
    (cfn "emrcontainers-virtualcluster")
    (container_provider "ContainerProvider" virtual_cluster::ContainerProvider as new,
    name "Name" String as new) {security_configuration_id "SecurityConfigurationId" String as new,
    session_enabled "SessionEnabled" bool as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
  mod virtual_cluster
  ContainerInfo "containerinfo" (eks_info "EksInfo" EksInfo as new) {}
  ContainerProvider "containerprovider" (id "Id" String as new, info "Info" ContainerInfo as new,
    r#type "Type" String as new) {}
  EksInfo "eksinfo" (namespace "Namespace" String as new) {}
}
