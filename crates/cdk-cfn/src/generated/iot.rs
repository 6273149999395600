// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoT`, with the feature `iot`.

use crate::cfn::define::*;

resource! {
  AccountAuditConfiguration AccountAuditConfigurationRef "AWS::IoT::AccountAuditConfiguration"
    (account_id "AccountId" String,
    audit_check_configurations "AuditCheckConfigurations" account_audit_configuration::AuditCheckConfigurations,
    role_arn "RoleArn" String)
    {audit_notification_target_configurations "AuditNotificationTargetConfigurations" account_audit_configuration::AuditNotificationTargetConfigurations}
    {}
}
shapes! { account_audit_configuration "AWS::IoT::AccountAuditConfiguration"
  AuditCheckConfiguration () {enabled "Enabled" bool}
  AuditCheckConfigurations ()
    {authenticated_cognito_role_overly_permissive_check "AuthenticatedCognitoRoleOverlyPermissiveCheck" AuditCheckConfiguration,
    ca_certificate_expiring_check "CaCertificateExpiringCheck" AuditCheckConfiguration,
    ca_certificate_key_quality_check "CaCertificateKeyQualityCheck" AuditCheckConfiguration,
    conflicting_client_ids_check "ConflictingClientIdsCheck" AuditCheckConfiguration,
    device_certificate_age_check "DeviceCertificateAgeCheck" DeviceCertAgeAuditCheckConfiguration,
    device_certificate_expiring_check "DeviceCertificateExpiringCheck" DeviceCertExpirationAuditCheckConfiguration,
    device_certificate_key_quality_check "DeviceCertificateKeyQualityCheck" AuditCheckConfiguration,
    device_certificate_shared_check "DeviceCertificateSharedCheck" AuditCheckConfiguration,
    intermediate_ca_revoked_for_active_device_certificates_check "IntermediateCaRevokedForActiveDeviceCertificatesCheck" AuditCheckConfiguration,
    iot_policy_overly_permissive_check "IotPolicyOverlyPermissiveCheck" AuditCheckConfiguration,
    io_t_policy_potential_mis_configuration_check "IoTPolicyPotentialMisConfigurationCheck" AuditCheckConfiguration,
    iot_role_alias_allows_access_to_unused_services_check "IotRoleAliasAllowsAccessToUnusedServicesCheck" AuditCheckConfiguration,
    iot_role_alias_overly_permissive_check "IotRoleAliasOverlyPermissiveCheck" AuditCheckConfiguration,
    logging_disabled_check "LoggingDisabledCheck" AuditCheckConfiguration,
    revoked_ca_certificate_still_active_check "RevokedCaCertificateStillActiveCheck" AuditCheckConfiguration,
    revoked_device_certificate_still_active_check "RevokedDeviceCertificateStillActiveCheck" AuditCheckConfiguration,
    unauthenticated_cognito_role_overly_permissive_check "UnauthenticatedCognitoRoleOverlyPermissiveCheck" AuditCheckConfiguration}
  AuditNotificationTarget () {enabled "Enabled" bool, role_arn "RoleArn" String,
    target_arn "TargetArn" String}
  AuditNotificationTargetConfigurations () {sns "Sns" AuditNotificationTarget}
  CertAgeCheckCustomConfiguration () {cert_age_threshold_in_days "CertAgeThresholdInDays" String}
  CertExpirationCheckCustomConfiguration ()
    {cert_expiration_threshold_in_days "CertExpirationThresholdInDays" String}
  DeviceCertAgeAuditCheckConfiguration ()
    {configuration "Configuration" CertAgeCheckCustomConfiguration, enabled "Enabled" bool}
  DeviceCertExpirationAuditCheckConfiguration ()
    {configuration "Configuration" CertExpirationCheckCustomConfiguration, enabled "Enabled" bool}
}

resource! {
  Authorizer AuthorizerRef "AWS::IoT::Authorizer"
    (authorizer_function_arn "AuthorizerFunctionArn" String)
    {authorizer_name "AuthorizerName" String, enable_caching_for_http "EnableCachingForHttp" bool,
    signing_disabled "SigningDisabled" bool, status "Status" String, tags "Tags" Vec<cfn::Tag>,
    token_key_name "TokenKeyName" String,
    token_signing_public_keys "TokenSigningPublicKeys" Dict<String>} {attr_arn "Arn" String}
}

resource! {
  BillingGroup BillingGroupRef "AWS::IoT::BillingGroup" ()
    {billing_group_name "BillingGroupName" String,
    billing_group_properties "BillingGroupProperties" billing_group::BillingGroupProperties,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { billing_group "AWS::IoT::BillingGroup"
  BillingGroupProperties () {billing_group_description "BillingGroupDescription" String}
}

resource! {
  CACertificate CACertificateRef "AWS::IoT::CACertificate"
    (ca_certificate_pem "CACertificatePem" String, status "Status" String)
    {auto_registration_status "AutoRegistrationStatus" String,
    certificate_mode "CertificateMode" String,
    registration_config "RegistrationConfig" ca_certificate::RegistrationConfig,
    remove_auto_registration "RemoveAutoRegistration" bool, tags "Tags" Vec<cfn::Tag>,
    verification_certificate_pem "VerificationCertificatePem" String} {attr_arn "Arn" String,
    attr_id "Id" String}
}
shapes! { ca_certificate "AWS::IoT::CACertificate"
  RegistrationConfig () {role_arn "RoleArn" String, template_body "TemplateBody" String,
    template_name "TemplateName" String}
}

resource! {
  Certificate CertificateRef "AWS::IoT::Certificate" (status "Status" String)
    {ca_certificate_pem "CACertificatePem" String, certificate_mode "CertificateMode" String,
    certificate_pem "CertificatePem" String,
    certificate_signing_request "CertificateSigningRequest" String} {attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  CertificateProvider CertificateProviderRef "AWS::IoT::CertificateProvider"
    (account_default_for_operations "AccountDefaultForOperations" Vec<String>,
    lambda_function_arn "LambdaFunctionArn" String)
    {certificate_provider_name "CertificateProviderName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}

resource! {
  Command CommandRef "AWS::IoT::Command" (command_id "CommandId" String)
    {created_at "CreatedAt" String, deprecated "Deprecated" bool, description "Description" String,
    display_name "DisplayName" String, last_updated_at "LastUpdatedAt" String,
    mandatory_parameters "MandatoryParameters" Vec<command::CommandParameter>,
    namespace "Namespace" String, payload "Payload" command::CommandPayload,
    payload_template "PayloadTemplate" String, pending_deletion "PendingDeletion" bool,
    preprocessor "Preprocessor" command::CommandPreprocessor, role_arn "RoleArn" String,
    tags "Tags" Vec<cfn::Tag>} {attr_command_arn "CommandArn" String}
}
shapes! { command "AWS::IoT::Command"
  AwsJsonSubstitutionCommandPreprocessorConfig (output_format "OutputFormat" String) {}
  CommandParameter (name "Name" String) {default_value "DefaultValue" CommandParameterValue,
    description "Description" String, r#type "Type" String, value "Value" CommandParameterValue,
    value_conditions "ValueConditions" Vec<CommandParameterValueCondition>}
  CommandParameterValue () {b "B" bool, bin "BIN" String, d "D" f64, i "I" i64, l "L" String,
    s "S" String, ul "UL" String}
  CommandParameterValueComparisonOperand () {number "Number" String,
    number_range "NumberRange" CommandParameterValueNumberRange, numbers "Numbers" Vec<String>,
    string "String" String, strings "Strings" Vec<String>}
  CommandParameterValueCondition (comparison_operator "ComparisonOperator" String,
    operand "Operand" CommandParameterValueComparisonOperand) {}
  CommandParameterValueNumberRange (max "Max" String, min "Min" String) {}
  CommandPayload () {content "Content" String, content_type "ContentType" String}
  CommandPreprocessor ()
    {aws_json_substitution "AwsJsonSubstitution" AwsJsonSubstitutionCommandPreprocessorConfig}
}

resource! {
  CustomMetric CustomMetricRef "AWS::IoT::CustomMetric" (metric_type "MetricType" String)
    {display_name "DisplayName" String, metric_name "MetricName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_metric_arn "MetricArn" String}
}

resource! {
  Dimension DimensionRef "AWS::IoT::Dimension" (string_values "StringValues" Vec<String>,
    r#type "Type" String) {name "Name" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  DomainConfiguration DomainConfigurationRef "AWS::IoT::DomainConfiguration" ()
    {application_protocol "ApplicationProtocol" String,
    authentication_type "AuthenticationType" String,
    authorizer_config "AuthorizerConfig" domain_configuration::AuthorizerConfig,
    client_certificate_config "ClientCertificateConfig" domain_configuration::ClientCertificateConfig,
    domain_configuration_name "DomainConfigurationName" String,
    domain_configuration_status "DomainConfigurationStatus" String, domain_name "DomainName" String,
    server_certificate_arns "ServerCertificateArns" Vec<String>,
    server_certificate_config "ServerCertificateConfig" domain_configuration::ServerCertificateConfig,
    service_type "ServiceType" String, tags "Tags" Vec<cfn::Tag>,
    tls_config "TlsConfig" domain_configuration::TlsConfig,
    validation_certificate_arn "ValidationCertificateArn" String} {attr_arn "Arn" String,
    attr_domain_type "DomainType" String, attr_server_certificates "ServerCertificates" Json}
}
shapes! { domain_configuration "AWS::IoT::DomainConfiguration"
  AuthorizerConfig () {allow_authorizer_override "AllowAuthorizerOverride" bool,
    default_authorizer_name "DefaultAuthorizerName" String}
  ClientCertificateConfig () {client_certificate_callback_arn "ClientCertificateCallbackArn" String}
  ServerCertificateConfig () {enable_ocsp_check "EnableOCSPCheck" bool,
    ocsp_authorized_responder_arn "OcspAuthorizedResponderArn" String,
    ocsp_lambda_arn "OcspLambdaArn" String}
  TlsConfig () {security_policy "SecurityPolicy" String}
}

resource! {
  EncryptionConfiguration EncryptionConfigurationRef "AWS::IoT::EncryptionConfiguration"
    (encryption_type "EncryptionType" String) {kms_access_role_arn "KmsAccessRoleArn" String,
    kms_key_arn "KmsKeyArn" String} {attr_account_id "AccountId" String,
    attr_configuration_details "ConfigurationDetails" Json,
    attr_last_modified_date "LastModifiedDate" String}
}

resource! {
  FleetMetric FleetMetricRef "AWS::IoT::FleetMetric" (metric_name "MetricName" String)
    {aggregation_field "AggregationField" String,
    aggregation_type "AggregationType" fleet_metric::AggregationType,
    description "Description" String, index_name "IndexName" String, period "Period" i64,
    query_string "QueryString" String, query_version "QueryVersion" String,
    tags "Tags" Vec<cfn::Tag>, unit "Unit" String} {attr_creation_date "CreationDate" String,
    attr_last_modified_date "LastModifiedDate" String, attr_metric_arn "MetricArn" String,
    attr_version "Version" f64}
}
shapes! { fleet_metric "AWS::IoT::FleetMetric"
  AggregationType (name "Name" String, values "Values" Vec<String>) {}
}

resource! {
  Job JobRef "AWS::IoT::Job" (job_id "JobId" String, targets "Targets" Vec<String>)
    {abort_config "AbortConfig" job::AbortConfig, description "Description" String,
    destination_package_versions "DestinationPackageVersions" Vec<String>,
    document "Document" String, document_parameters "DocumentParameters" Dict<String>,
    document_source "DocumentSource" String,
    job_executions_retry_config "JobExecutionsRetryConfig" job::JobExecutionsRetryConfig,
    job_executions_rollout_config "JobExecutionsRolloutConfig" job::JobExecutionsRolloutConfig,
    job_template_arn "JobTemplateArn" String,
    presigned_url_config "PresignedUrlConfig" job::PresignedUrlConfig,
    scheduling_config "SchedulingConfig" job::SchedulingConfig, tags "Tags" Vec<cfn::Tag>,
    target_selection "TargetSelection" String, timeout_config "TimeoutConfig" job::TimeoutConfig}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String}
}
shapes! { job "AWS::IoT::Job"
  AbortConfig (criteria_list "CriteriaList" Vec<AbortCriteria>) {}
  AbortCriteria (action "Action" String, failure_type "FailureType" String,
    min_number_of_executed_things "MinNumberOfExecutedThings" i64,
    threshold_percentage "ThresholdPercentage" f64) {}
  ExponentialRolloutRate (base_rate_per_minute "BaseRatePerMinute" i64,
    increment_factor "IncrementFactor" f64,
    rate_increase_criteria "RateIncreaseCriteria" RateIncreaseCriteria) {}
  JobExecutionsRetryConfig (criteria_list "CriteriaList" Vec<RetryCriteria>) {}
  JobExecutionsRolloutConfig () {exponential_rate "ExponentialRate" ExponentialRolloutRate,
    maximum_per_minute "MaximumPerMinute" i64}
  MaintenanceWindow (duration_in_minutes "DurationInMinutes" i64, start_time "StartTime" String) {}
  PresignedUrlConfig () {expires_in_sec "ExpiresInSec" i64, role_arn "RoleArn" String}
  RateIncreaseCriteria () {number_of_notified_things "NumberOfNotifiedThings" i64,
    number_of_succeeded_things "NumberOfSucceededThings" i64}
  RetryCriteria (failure_type "FailureType" String, number_of_retries "NumberOfRetries" i64) {}
  SchedulingConfig () {end_behavior "EndBehavior" String, end_time "EndTime" String,
    maintenance_windows "MaintenanceWindows" Vec<MaintenanceWindow>, start_time "StartTime" String}
  TimeoutConfig () {in_progress_timeout_in_minutes "InProgressTimeoutInMinutes" i64}
}

resource! {
  JobTemplate JobTemplateRef "AWS::IoT::JobTemplate" (description "Description" String,
    job_template_id "JobTemplateId" String) {abort_config "AbortConfig" job_template::AbortConfig,
    destination_package_versions "DestinationPackageVersions" Vec<String>,
    document "Document" String, document_source "DocumentSource" String, job_arn "JobArn" String,
    job_executions_retry_config "JobExecutionsRetryConfig" job_template::JobExecutionsRetryConfig,
    job_executions_rollout_config "JobExecutionsRolloutConfig" job_template::JobExecutionsRolloutConfig,
    maintenance_windows "MaintenanceWindows" Vec<job_template::MaintenanceWindow>,
    presigned_url_config "PresignedUrlConfig" job_template::PresignedUrlConfig,
    tags "Tags" Vec<cfn::Tag>, timeout_config "TimeoutConfig" job_template::TimeoutConfig}
    {attr_arn "Arn" String}
}
shapes! { job_template "AWS::IoT::JobTemplate"
  AbortConfig (criteria_list "CriteriaList" Vec<AbortCriteria>) {}
  AbortCriteria (action "Action" String, failure_type "FailureType" String,
    min_number_of_executed_things "MinNumberOfExecutedThings" i64,
    threshold_percentage "ThresholdPercentage" f64) {}
  ExponentialRolloutRate (base_rate_per_minute "BaseRatePerMinute" i64,
    increment_factor "IncrementFactor" f64,
    rate_increase_criteria "RateIncreaseCriteria" RateIncreaseCriteria) {}
  JobExecutionsRetryConfig () {retry_criteria_list "RetryCriteriaList" Vec<RetryCriteria>}
  JobExecutionsRolloutConfig ()
    {exponential_rollout_rate "ExponentialRolloutRate" ExponentialRolloutRate,
    maximum_per_minute "MaximumPerMinute" i64}
  MaintenanceWindow () {duration_in_minutes "DurationInMinutes" i64, start_time "StartTime" String}
  PresignedUrlConfig (role_arn "RoleArn" String) {expires_in_sec "ExpiresInSec" i64}
  RateIncreaseCriteria () {number_of_notified_things "NumberOfNotifiedThings" i64,
    number_of_succeeded_things "NumberOfSucceededThings" i64}
  RetryCriteria () {failure_type "FailureType" String, number_of_retries "NumberOfRetries" i64}
  TimeoutConfig (in_progress_timeout_in_minutes "InProgressTimeoutInMinutes" i64) {}
}

resource! {
  Logging LoggingRef "AWS::IoT::Logging" (account_id "AccountId" String,
    default_log_level "DefaultLogLevel" String, role_arn "RoleArn" String)
    {event_configurations "EventConfigurations" Vec<logging::EventConfiguration>} {}
}
shapes! { logging "AWS::IoT::Logging"
  EventConfiguration (event_type "EventType" String) {log_destination "LogDestination" String,
    log_level "LogLevel" String}
}

resource! {
  MitigationAction MitigationActionRef "AWS::IoT::MitigationAction"
    (action_params "ActionParams" mitigation_action::ActionParams, role_arn "RoleArn" String)
    {action_name "ActionName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_mitigation_action_arn "MitigationActionArn" String,
    attr_mitigation_action_id "MitigationActionId" String}
}
shapes! { mitigation_action "AWS::IoT::MitigationAction"
  ActionParams ()
    {add_things_to_thing_group_params "AddThingsToThingGroupParams" AddThingsToThingGroupParams,
    enable_io_t_logging_params "EnableIoTLoggingParams" EnableIoTLoggingParams,
    publish_finding_to_sns_params "PublishFindingToSnsParams" PublishFindingToSnsParams,
    replace_default_policy_version_params "ReplaceDefaultPolicyVersionParams" ReplaceDefaultPolicyVersionParams,
    update_ca_certificate_params "UpdateCACertificateParams" UpdateCACertificateParams,
    update_device_certificate_params "UpdateDeviceCertificateParams" UpdateDeviceCertificateParams}
  AddThingsToThingGroupParams (thing_group_names "ThingGroupNames" Vec<String>)
    {override_dynamic_groups "OverrideDynamicGroups" bool}
  EnableIoTLoggingParams (log_level "LogLevel" String,
    role_arn_for_logging "RoleArnForLogging" String) {}
  PublishFindingToSnsParams (topic_arn "TopicArn" String) {}
  ReplaceDefaultPolicyVersionParams (template_name "TemplateName" String) {}
  UpdateCACertificateParams (action "Action" String) {}
  UpdateDeviceCertificateParams (action "Action" String) {}
}

resource! {
  OTAUpdate OTAUpdateRef "AWS::IoT::OTAUpdate" (files "Files" Vec<ota_update::OTAUpdateFile>,
    ota_update_id "OtaUpdateId" String, targets "Targets" Vec<String>)
    {additional_parameters "AdditionalParameters" Dict<String>,
    aws_job_abort_config "AwsJobAbortConfig" ota_update::AwsJobAbortConfig,
    aws_job_executions_rollout_config "AwsJobExecutionsRolloutConfig" ota_update::AwsJobExecutionsRolloutConfig,
    aws_job_presigned_url_config "AwsJobPresignedUrlConfig" ota_update::AwsJobPresignedUrlConfig,
    aws_job_timeout_config "AwsJobTimeoutConfig" ota_update::AwsJobTimeoutConfig,
    description "Description" String, protocols "Protocols" Vec<String>, role_arn "RoleArn" String,
    tags "Tags" Vec<cfn::Tag>, target_selection "TargetSelection" String}
    {attr_creation_date "CreationDate" String, attr_last_modified_date "LastModifiedDate" String,
    attr_ota_update_arn "OtaUpdateArn" String, attr_ota_update_status "OtaUpdateStatus" String}
}
shapes! { ota_update "AWS::IoT::OTAUpdate"
  AwsJobAbortConfig (abort_criteria_list "AbortCriteriaList" Vec<AwsJobAbortCriteria>) {}
  AwsJobAbortCriteria (action "Action" String, failure_type "FailureType" String,
    min_number_of_executed_things "MinNumberOfExecutedThings" i64,
    threshold_percentage "ThresholdPercentage" f64) {}
  AwsJobExecutionsRolloutConfig () {exponential_rate "ExponentialRate" AwsJobExponentialRolloutRate,
    maximum_per_minute "MaximumPerMinute" i64}
  AwsJobExponentialRolloutRate (base_rate_per_minute "BaseRatePerMinute" i64,
    increment_factor "IncrementFactor" f64,
    rate_increase_criteria "RateIncreaseCriteria" AwsJobRateIncreaseCriteria) {}
  AwsJobPresignedUrlConfig () {expires_in_sec "ExpiresInSec" i64}
  AwsJobRateIncreaseCriteria () {number_of_notified_things "NumberOfNotifiedThings" i64,
    number_of_succeeded_things "NumberOfSucceededThings" i64}
  AwsJobTimeoutConfig () {in_progress_timeout_in_minutes "InProgressTimeoutInMinutes" i64}
  CodeSigning () {aws_signer_job_id "AwsSignerJobId" String,
    custom_code_signing "CustomCodeSigning" CustomCodeSigning,
    start_signing_job_parameter "StartSigningJobParameter" StartSigningJobParameter}
  CodeSigningCertificateChain () {certificate_name "CertificateName" String,
    inline_document "InlineDocument" String}
  CodeSigningSignature () {inline_document "InlineDocument" String}
  CustomCodeSigning () {certificate_chain "CertificateChain" CodeSigningCertificateChain,
    hash_algorithm "HashAlgorithm" String, signature "Signature" CodeSigningSignature,
    signature_algorithm "SignatureAlgorithm" String}
  Destination () {s3_destination "S3Destination" S3Destination}
  FileLocation () {s3_location "S3Location" S3Location, stream "Stream" Stream}
  OTAUpdateFile () {attributes "Attributes" Dict<String>, code_signing "CodeSigning" CodeSigning,
    file_location "FileLocation" FileLocation, file_name "FileName" String,
    file_type "FileType" i64, file_version "FileVersion" String}
  S3Destination () {bucket "Bucket" String, prefix "Prefix" String}
  S3Location () {bucket "Bucket" String, key "Key" String, version "Version" String}
  SigningProfileParameter () {certificate_arn "CertificateArn" String,
    certificate_path_on_device "CertificatePathOnDevice" String, platform "Platform" String}
  StartSigningJobParameter () {destination "Destination" Destination,
    signing_profile_name "SigningProfileName" String,
    signing_profile_parameter "SigningProfileParameter" SigningProfileParameter}
  Stream () {file_id "FileId" i64, stream_id "StreamId" String}
}

resource! {
  Policy PolicyRef "AWS::IoT::Policy" (policy_document "PolicyDocument" Json)
    {policy_name "PolicyName" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  PolicyPrincipalAttachment PolicyPrincipalAttachmentRef "AWS::IoT::PolicyPrincipalAttachment"
    (policy_name "PolicyName" String, principal "Principal" String) {} {}
}

resource! {
  ProvisioningTemplate ProvisioningTemplateRef "AWS::IoT::ProvisioningTemplate"
    (provisioning_role_arn "ProvisioningRoleArn" String, template_body "TemplateBody" String)
    {description "Description" String, enabled "Enabled" bool,
    pre_provisioning_hook "PreProvisioningHook" provisioning_template::ProvisioningHook,
    tags "Tags" Vec<cfn::Tag>, template_name "TemplateName" String,
    template_type "TemplateType" String} {attr_template_arn "TemplateArn" String}
}
shapes! { provisioning_template "AWS::IoT::ProvisioningTemplate"
  ProvisioningHook () {payload_version "PayloadVersion" String, target_arn "TargetArn" String}
}

resource! {
  ResourceSpecificLogging ResourceSpecificLoggingRef "AWS::IoT::ResourceSpecificLogging"
    (log_level "LogLevel" String, target_name "TargetName" String, target_type "TargetType" String)
    {} {attr_target_id "TargetId" String}
}

resource! {
  RoleAlias RoleAliasRef "AWS::IoT::RoleAlias" (role_arn "RoleArn" String)
    {credential_duration_seconds "CredentialDurationSeconds" i64, role_alias "RoleAlias" String,
    tags "Tags" Vec<cfn::Tag>} {attr_role_alias_arn "RoleAliasArn" String}
}

resource! {
  ScheduledAudit ScheduledAuditRef "AWS::IoT::ScheduledAudit" (frequency "Frequency" String,
    target_check_names "TargetCheckNames" Vec<String>) {day_of_month "DayOfMonth" String,
    day_of_week "DayOfWeek" String, scheduled_audit_name "ScheduledAuditName" String,
    tags "Tags" Vec<cfn::Tag>} {attr_scheduled_audit_arn "ScheduledAuditArn" String}
}

resource! {
  SecurityProfile SecurityProfileRef "AWS::IoT::SecurityProfile" ()
    {additional_metrics_to_retain_v2 "AdditionalMetricsToRetainV2" Vec<security_profile::MetricToRetain>,
    alert_targets "AlertTargets" Dict<security_profile::AlertTarget>,
    behaviors "Behaviors" Vec<security_profile::Behavior>,
    metrics_export_config "MetricsExportConfig" security_profile::MetricsExportConfig,
    security_profile_description "SecurityProfileDescription" String,
    security_profile_name "SecurityProfileName" String, tags "Tags" Vec<cfn::Tag>,
    target_arns "TargetArns" Vec<String>} {attr_security_profile_arn "SecurityProfileArn" String}
}
shapes! { security_profile "AWS::IoT::SecurityProfile"
  AlertTarget (alert_target_arn "AlertTargetArn" String, role_arn "RoleArn" String) {}
  Behavior (name "Name" String) {criteria "Criteria" BehaviorCriteria,
    export_metric "ExportMetric" bool, metric "Metric" String,
    metric_dimension "MetricDimension" MetricDimension, suppress_alerts "SuppressAlerts" bool}
  BehaviorCriteria () {comparison_operator "ComparisonOperator" String,
    consecutive_datapoints_to_alarm "ConsecutiveDatapointsToAlarm" i64,
    consecutive_datapoints_to_clear "ConsecutiveDatapointsToClear" i64,
    duration_seconds "DurationSeconds" i64,
    ml_detection_config "MlDetectionConfig" MachineLearningDetectionConfig,
    statistical_threshold "StatisticalThreshold" StatisticalThreshold, value "Value" MetricValue}
  MachineLearningDetectionConfig () {confidence_level "ConfidenceLevel" String}
  MetricDimension (dimension_name "DimensionName" String) {operator "Operator" String}
  MetricToRetain (metric "Metric" String) {export_metric "ExportMetric" bool,
    metric_dimension "MetricDimension" MetricDimension}
  MetricValue () {cidrs "Cidrs" Vec<String>, count "Count" String, number "Number" f64,
    numbers "Numbers" Vec<f64>, ports "Ports" Vec<i64>, strings "Strings" Vec<String>}
  MetricsExportConfig (mqtt_topic "MqttTopic" String, role_arn "RoleArn" String) {}
  StatisticalThreshold () {statistic "Statistic" String}
}

resource! {
  SoftwarePackage SoftwarePackageRef "AWS::IoT::SoftwarePackage" ()
    {description "Description" String, package_name "PackageName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_package_arn "PackageArn" String}
}

resource! {
  SoftwarePackageVersion SoftwarePackageVersionRef "AWS::IoT::SoftwarePackageVersion"
    (package_name "PackageName" String)
    {artifact "Artifact" software_package_version::PackageVersionArtifact,
    attributes "Attributes" Dict<String>, description "Description" String, recipe "Recipe" String,
    sbom "Sbom" software_package_version::Sbom, tags "Tags" Vec<cfn::Tag>,
    version_name "VersionName" String} {attr_error_reason "ErrorReason" String,
    attr_package_version_arn "PackageVersionArn" String,
    attr_sbom_validation_status "SbomValidationStatus" String, attr_status "Status" String}
}
shapes! { software_package_version "AWS::IoT::SoftwarePackageVersion"
  PackageVersionArtifact (s3_location "S3Location" S3Location) {}
  S3Location (bucket "Bucket" String, key "Key" String, version "Version" String) {}
  Sbom (s3_location "S3Location" S3Location) {}
}

resource! {
  Stream StreamRef "AWS::IoT::Stream" (files "Files" Vec<stream::StreamFile>,
    role_arn "RoleArn" String, stream_id "StreamId" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_stream_version "StreamVersion" i64}
}
shapes! { stream "AWS::IoT::Stream"
  S3Location () {bucket "Bucket" String, key "Key" String, version "Version" String}
  StreamFile () {file_id "FileId" i64, s3_location "S3Location" S3Location}
}

resource! {
  Thing ThingRef "AWS::IoT::Thing" () {attribute_payload "AttributePayload" thing::AttributePayload,
    thing_name "ThingName" String} {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { thing "AWS::IoT::Thing"
  AttributePayload () {attributes "Attributes" Dict<String>}
}

resource! {
  ThingGroup ThingGroupRef "AWS::IoT::ThingGroup" () {parent_group_name "ParentGroupName" String,
    query_string "QueryString" String, tags "Tags" Vec<cfn::Tag>,
    thing_group_name "ThingGroupName" String,
    thing_group_properties "ThingGroupProperties" thing_group::ThingGroupProperties}
    {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { thing_group "AWS::IoT::ThingGroup"
  AttributePayload () {attributes "Attributes" Dict<String>}
  ThingGroupProperties () {attribute_payload "AttributePayload" AttributePayload,
    thing_group_description "ThingGroupDescription" String}
}

resource! {
  ThingPrincipalAttachment ThingPrincipalAttachmentRef "AWS::IoT::ThingPrincipalAttachment"
    (principal "Principal" String, thing_name "ThingName" String)
    {thing_principal_type "ThingPrincipalType" String} {}
}

resource! {
  ThingType ThingTypeRef "AWS::IoT::ThingType" () {deprecate_thing_type "DeprecateThingType" bool,
    tags "Tags" Vec<cfn::Tag>, thing_type_name "ThingTypeName" String,
    thing_type_properties "ThingTypeProperties" thing_type::ThingTypeProperties}
    {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { thing_type "AWS::IoT::ThingType"
  Mqtt5Configuration () {propagating_attributes "PropagatingAttributes" Vec<PropagatingAttribute>}
  PropagatingAttribute (user_property_key "UserPropertyKey" String)
    {connection_attribute "ConnectionAttribute" String, thing_attribute "ThingAttribute" String}
  ThingTypeProperties () {mqtt5_configuration "Mqtt5Configuration" Mqtt5Configuration,
    searchable_attributes "SearchableAttributes" Vec<String>,
    thing_type_description "ThingTypeDescription" String}
}

resource! {
  TopicRule TopicRuleRef "AWS::IoT::TopicRule"
    (topic_rule_payload "TopicRulePayload" topic_rule::TopicRulePayload)
    {rule_name "RuleName" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { topic_rule "AWS::IoT::TopicRule"
  Action () {cloudwatch_alarm "CloudwatchAlarm" CloudwatchAlarmAction,
    cloudwatch_logs "CloudwatchLogs" CloudwatchLogsAction,
    cloudwatch_metric "CloudwatchMetric" CloudwatchMetricAction,
    dynamo_db "DynamoDB" DynamoDBAction, dynamo_d_bv2 "DynamoDBv2" DynamoDBv2Action,
    elasticsearch "Elasticsearch" ElasticsearchAction, firehose "Firehose" FirehoseAction,
    http "Http" HttpAction, influx_db "InfluxDB" InfluxDBAction,
    iot_analytics "IotAnalytics" IotAnalyticsAction, iot_events "IotEvents" IotEventsAction,
    iot_site_wise "IotSiteWise" IotSiteWiseAction, kafka "Kafka" KafkaAction,
    kinesis "Kinesis" KinesisAction, lambda "Lambda" LambdaAction,
    location "Location" LocationAction, open_search "OpenSearch" OpenSearchAction,
    republish "Republish" RepublishAction, s3 "S3" S3Action, sns "Sns" SnsAction,
    sqs "Sqs" SqsAction, step_functions "StepFunctions" StepFunctionsAction,
    timestream "Timestream" TimestreamAction}
  AssetPropertyTimestamp (time_in_seconds "TimeInSeconds" String)
    {offset_in_nanos "OffsetInNanos" String}
  AssetPropertyValue (timestamp "Timestamp" AssetPropertyTimestamp,
    value "Value" AssetPropertyVariant) {quality "Quality" String}
  AssetPropertyVariant () {boolean_value "BooleanValue" String, double_value "DoubleValue" String,
    integer_value "IntegerValue" String, string_value "StringValue" String}
  BatchConfig () {batch_across_topics "BatchAcrossTopics" bool,
    max_batch_open_ms "MaxBatchOpenMs" i64, max_batch_size "MaxBatchSize" i64,
    max_batch_size_bytes "MaxBatchSizeBytes" i64}
  CloudwatchAlarmAction (alarm_name "AlarmName" String, role_arn "RoleArn" String,
    state_reason "StateReason" String, state_value "StateValue" String) {}
  CloudwatchLogsAction (log_group_name "LogGroupName" String, role_arn "RoleArn" String)
    {batch_mode "BatchMode" bool}
  CloudwatchMetricAction (metric_name "MetricName" String,
    metric_namespace "MetricNamespace" String, metric_unit "MetricUnit" String,
    metric_value "MetricValue" String, role_arn "RoleArn" String)
    {metric_timestamp "MetricTimestamp" String}
  DynamoDBAction (hash_key_field "HashKeyField" String, hash_key_value "HashKeyValue" String,
    role_arn "RoleArn" String, table_name "TableName" String) {hash_key_type "HashKeyType" String,
    payload_field "PayloadField" String, range_key_field "RangeKeyField" String,
    range_key_type "RangeKeyType" String, range_key_value "RangeKeyValue" String}
  DynamoDBv2Action () {put_item "PutItem" PutItemInput, role_arn "RoleArn" String}
  ElasticsearchAction (endpoint "Endpoint" String, id "Id" String, index "Index" String,
    role_arn "RoleArn" String, r#type "Type" String) {}
  FirehoseAction (delivery_stream_name "DeliveryStreamName" String, role_arn "RoleArn" String)
    {batch_mode "BatchMode" bool, separator "Separator" String}
  HttpAction (url "Url" String) {auth "Auth" HttpAuthorization,
    batch_config "BatchConfig" BatchConfig, confirmation_url "ConfirmationUrl" String,
    enable_batching "EnableBatching" bool, headers "Headers" Vec<HttpActionHeader>}
  HttpActionHeader (key "Key" String, value "Value" String) {}
  HttpAuthorization () {sigv4 "Sigv4" SigV4Authorization}
  InfluxDBAction (database_name "DatabaseName" String, destination_arn "DestinationArn" String,
    role_arn "RoleArn" String, table_name "TableName" String)
    {batch_config "BatchConfig" InfluxDBBatchConfig, organization "Organization" String,
    tags "Tags" Dict<String>, timestamp_unit "TimestampUnit" String}
  InfluxDBBatchConfig () {batch_across_topics "BatchAcrossTopics" bool,
    max_batch_open_ms "MaxBatchOpenMs" i64, max_batch_size "MaxBatchSize" i64,
    max_batch_size_bytes "MaxBatchSizeBytes" i64}
  IotAnalyticsAction (channel_name "ChannelName" String, role_arn "RoleArn" String)
    {batch_mode "BatchMode" bool}
  IotEventsAction (input_name "InputName" String, role_arn "RoleArn" String)
    {batch_mode "BatchMode" bool, message_id "MessageId" String}
  IotSiteWiseAction
    (put_asset_property_value_entries "PutAssetPropertyValueEntries" Vec<PutAssetPropertyValueEntry>,
    role_arn "RoleArn" String) {}
  KafkaAction (client_properties "ClientProperties" Dict<String>,
    destination_arn "DestinationArn" String, topic "Topic" String)
    {headers "Headers" Vec<KafkaActionHeader>, key "Key" String, partition "Partition" String}
  KafkaActionHeader (key "Key" String, value "Value" String) {}
  KinesisAction (role_arn "RoleArn" String, stream_name "StreamName" String)
    {partition_key "PartitionKey" String}
  LambdaAction () {function_arn "FunctionArn" String}
  LocationAction (device_id "DeviceId" String, latitude "Latitude" String,
    longitude "Longitude" String, role_arn "RoleArn" String, tracker_name "TrackerName" String)
    {timestamp "Timestamp" Timestamp}
  OpenSearchAction (endpoint "Endpoint" String, id "Id" String, index "Index" String,
    role_arn "RoleArn" String, r#type "Type" String) {}
  PutAssetPropertyValueEntry (property_values "PropertyValues" Vec<AssetPropertyValue>)
    {asset_id "AssetId" String, entry_id "EntryId" String, property_alias "PropertyAlias" String,
    property_id "PropertyId" String}
  PutItemInput (table_name "TableName" String) {}
  RepublishAction (role_arn "RoleArn" String, topic "Topic" String)
    {headers "Headers" RepublishActionHeaders, qos "Qos" i64}
  RepublishActionHeaders () {content_type "ContentType" String,
    correlation_data "CorrelationData" String, message_expiry "MessageExpiry" String,
    payload_format_indicator "PayloadFormatIndicator" String, response_topic "ResponseTopic" String,
    user_properties "UserProperties" Vec<UserProperty>}
  S3Action (bucket_name "BucketName" String, key "Key" String, role_arn "RoleArn" String)
    {canned_acl "CannedAcl" String}
  SigV4Authorization (role_arn "RoleArn" String, service_name "ServiceName" String,
    signing_region "SigningRegion" String) {}
  SnsAction (role_arn "RoleArn" String, target_arn "TargetArn" String)
    {message_format "MessageFormat" String}
  SqsAction (queue_url "QueueUrl" String, role_arn "RoleArn" String) {use_base64 "UseBase64" bool}
  StepFunctionsAction (role_arn "RoleArn" String, state_machine_name "StateMachineName" String)
    {execution_name_prefix "ExecutionNamePrefix" String}
  Timestamp (value "Value" String) {unit "Unit" String}
  TimestreamAction (database_name "DatabaseName" String,
    dimensions "Dimensions" Vec<TimestreamDimension>, role_arn "RoleArn" String,
    table_name "TableName" String) {timestamp "Timestamp" TimestreamTimestamp}
  TimestreamDimension (name "Name" String, value "Value" String) {}
  TimestreamTimestamp (unit "Unit" String, value "Value" String) {}
  TopicRulePayload (actions "Actions" Vec<Action>, sql "Sql" String)
    {aws_iot_sql_version "AwsIotSqlVersion" String, description "Description" String,
    error_action "ErrorAction" Action, rule_disabled "RuleDisabled" bool}
  UserProperty (key "Key" String, value "Value" String) {}
}

resource! {
  TopicRuleDestination TopicRuleDestinationRef "AWS::IoT::TopicRuleDestination" ()
    {http_url_properties "HttpUrlProperties" topic_rule_destination::HttpUrlDestinationSummary,
    influx_db_properties "InfluxDBProperties" topic_rule_destination::InfluxDBDestinationProperties,
    status "Status" String,
    vpc_properties "VpcProperties" topic_rule_destination::VpcDestinationProperties}
    {attr_arn "Arn" String, attr_status_reason "StatusReason" String}
}
shapes! { topic_rule_destination "AWS::IoT::TopicRuleDestination"
  HttpUrlDestinationSummary () {confirmation_url "ConfirmationUrl" String}
  InfluxDBDestinationProperties (endpoint "Endpoint" String,
    influx_db_version "InfluxDBVersion" String, secret_id "SecretId" String)
    {secret_key "SecretKey" String, secret_type "SecretType" String}
  VpcDestinationProperties () {role_arn "RoleArn" String,
    security_groups "SecurityGroups" Vec<String>, subnet_ids "SubnetIds" Vec<String>,
    vpc_id "VpcId" String}
}
