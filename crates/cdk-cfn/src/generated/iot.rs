// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoT`, with the feature `iot`.

use crate::define::*;

resource! {
  AccountAuditConfiguration AccountAuditConfigurationRef "AWS::IoT::AccountAuditConfiguration"
    (cfn "iot-accountauditconfiguration") (account_id "AccountId" String as new,
    audit_check_configurations "AuditCheckConfigurations" account_audit_configuration::AuditCheckConfigurations,
    role_arn "RoleArn" String)
    {audit_notification_target_configurations "AuditNotificationTargetConfigurations" account_audit_configuration::AuditNotificationTargetConfigurations}
    {}
  mod account_audit_configuration
  AuditCheckConfiguration "auditcheckconfiguration" () {enabled "Enabled" bool}
  AuditCheckConfigurations "auditcheckconfigurations" ()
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
  AuditNotificationTarget "auditnotificationtarget" () {enabled "Enabled" bool,
    role_arn "RoleArn" String, target_arn "TargetArn" String}
  AuditNotificationTargetConfigurations "auditnotificationtargetconfigurations" ()
    {sns "Sns" AuditNotificationTarget}
  CertAgeCheckCustomConfiguration "certagecheckcustomconfiguration" ()
    {cert_age_threshold_in_days "CertAgeThresholdInDays" String}
  CertExpirationCheckCustomConfiguration "certexpirationcheckcustomconfiguration" ()
    {cert_expiration_threshold_in_days "CertExpirationThresholdInDays" String}
  DeviceCertAgeAuditCheckConfiguration "devicecertageauditcheckconfiguration" ()
    {configuration "Configuration" CertAgeCheckCustomConfiguration, enabled "Enabled" bool}
  DeviceCertExpirationAuditCheckConfiguration "devicecertexpirationauditcheckconfiguration" ()
    {configuration "Configuration" CertExpirationCheckCustomConfiguration, enabled "Enabled" bool}
}

resource! {
  Authorizer AuthorizerRef "AWS::IoT::Authorizer" (cfn "iot-authorizer")
    (authorizer_function_arn "AuthorizerFunctionArn" String)
    {authorizer_name "AuthorizerName" String as new,
    enable_caching_for_http "EnableCachingForHttp" bool,
    signing_disabled "SigningDisabled" bool as new, status "Status" String = "ACTIVE`, `INACTIVE",
    tags "Tags" Vec<cfn::Tag>, token_key_name "TokenKeyName" String,
    token_signing_public_keys "TokenSigningPublicKeys" Dict<String>} {attr_arn "Arn" String}
}

resource! {
  BillingGroup BillingGroupRef "AWS::IoT::BillingGroup" (cfn "iot-billinggroup") ()
    {billing_group_name "BillingGroupName" String as new,
    billing_group_properties "BillingGroupProperties" billing_group::BillingGroupProperties,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String}
  mod billing_group
  BillingGroupProperties "billinggroupproperties" ()
    {billing_group_description "BillingGroupDescription" String}
}

resource! {
  CACertificate CACertificateRef "AWS::IoT::CACertificate" (cfn "iot-cacertificate")
    (ca_certificate_pem "CACertificatePem" String as new,
    status "Status" String = "ACTIVE`, `INACTIVE")
    {auto_registration_status "AutoRegistrationStatus" String = "ENABLE`, `DISABLE",
    certificate_mode "CertificateMode" String = "DEFAULT`, `SNI_ONLY" as new,
    registration_config "RegistrationConfig" ca_certificate::RegistrationConfig,
    remove_auto_registration "RemoveAutoRegistration" bool, tags "Tags" Vec<cfn::Tag>,
    verification_certificate_pem "VerificationCertificatePem" String as new} {attr_arn "Arn" String,
    attr_id "Id" String}
  mod ca_certificate
  RegistrationConfig "registrationconfig" () {role_arn "RoleArn" String,
    template_body "TemplateBody" String, template_name "TemplateName" String}
}

resource! {
  Certificate CertificateRef "AWS::IoT::Certificate" (cfn "iot-certificate")
    (status "Status" String = "ACTIVE`, `INACTIVE`, `REVOKED`, `PENDING_TRANSFER`, `PENDING_ACTIVATION")
    {ca_certificate_pem "CACertificatePem" String as new,
    certificate_mode "CertificateMode" String = "DEFAULT`, `SNI_ONLY" as new,
    certificate_pem "CertificatePem" String as new,
    certificate_signing_request "CertificateSigningRequest" String as new} {attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  CertificateProvider CertificateProviderRef "AWS::IoT::CertificateProvider"
    (cfn "iot-certificateprovider")
    (account_default_for_operations "AccountDefaultForOperations" Vec<String> = "CreateCertificateFromCsr",
    lambda_function_arn "LambdaFunctionArn" String)
    {certificate_provider_name "CertificateProviderName" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}

resource! {
  Command CommandRef "AWS::IoT::Command" (cfn "iot-command") (command_id "CommandId" String as new)
    {created_at "CreatedAt" String, deprecated "Deprecated" bool, description "Description" String,
    display_name "DisplayName" String, last_updated_at "LastUpdatedAt" String,
    mandatory_parameters "MandatoryParameters" Vec<command::CommandParameter>,
    namespace "Namespace" String = "AWS-IoT`, `AWS-IoT-FleetWise",
    payload "Payload" command::CommandPayload, payload_template "PayloadTemplate" String as new,
    pending_deletion "PendingDeletion" bool,
    preprocessor "Preprocessor" command::CommandPreprocessor as new, role_arn "RoleArn" String,
    tags "Tags" Vec<cfn::Tag>} {attr_command_arn "CommandArn" String}
  mod command
  AwsJsonSubstitutionCommandPreprocessorConfig "awsjsonsubstitutioncommandpreprocessorconfig"
    (output_format "OutputFormat" String = "JSON`, `CBOR" as new) {}
  CommandParameter "commandparameter" (name "Name" String)
    {default_value "DefaultValue" CommandParameterValue, description "Description" String,
    r#type "Type" String = "STRING`, `INTEGER`, `DOUBLE`, `LONG`, `UNSIGNEDLONG`, `BOOLEAN`, `BINARY",
    value "Value" CommandParameterValue,
    value_conditions "ValueConditions" Vec<CommandParameterValueCondition>}
  CommandParameterValue "commandparametervalue" () {b "B" bool, bin "BIN" String, d "D" f64,
    i "I" i64, l "L" String, s "S" String, ul "UL" String}
  CommandParameterValueComparisonOperand "commandparametervaluecomparisonoperand" ()
    {number "Number" String, number_range "NumberRange" CommandParameterValueNumberRange,
    numbers "Numbers" Vec<String>, string "String" String, strings "Strings" Vec<String>}
  CommandParameterValueCondition "commandparametervaluecondition"
    (comparison_operator "ComparisonOperator" String = "EQUALS`, `NOT_EQUALS`, `LESS_THAN`, `LESS_THAN_EQUALS`, `GREATER_THAN`, `GREATER_THAN_EQUALS`, `IN_SET`, `NOT_IN_SET`, `IN_RANGE`, `NOT_IN_RANGE",
    operand "Operand" CommandParameterValueComparisonOperand) {}
  CommandParameterValueNumberRange "commandparametervaluenumberrange" (max "Max" String,
    min "Min" String) {}
  CommandPayload "commandpayload" () {content "Content" String, content_type "ContentType" String}
  CommandPreprocessor "commandpreprocessor" ()
    {aws_json_substitution "AwsJsonSubstitution" AwsJsonSubstitutionCommandPreprocessorConfig as new}
}

resource! {
  CustomMetric CustomMetricRef "AWS::IoT::CustomMetric" (cfn "iot-custommetric")
    (metric_type "MetricType" String = "string-list`, `ip-address-list`, `number-list`, `number" as new)
    {display_name "DisplayName" String, metric_name "MetricName" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_metric_arn "MetricArn" String}
}

resource! {
  Dimension DimensionRef "AWS::IoT::Dimension" (cfn "iot-dimension")
    (string_values "StringValues" Vec<String>, r#type "Type" String = "TOPIC_FILTER" as new)
    {name "Name" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  DomainConfiguration DomainConfigurationRef "AWS::IoT::DomainConfiguration"
    (cfn "iot-domainconfiguration") ()
    {application_protocol "ApplicationProtocol" String = "SECURE_MQTT`, `MQTT_WSS`, `HTTPS`, `DEFAULT",
    authentication_type "AuthenticationType" String = "AWS_X509`, `CUSTOM_AUTH`, `AWS_SIGV4`, `CUSTOM_AUTH_X509`, `DEFAULT",
    authorizer_config "AuthorizerConfig" domain_configuration::AuthorizerConfig,
    client_certificate_config "ClientCertificateConfig" domain_configuration::ClientCertificateConfig,
    domain_configuration_name "DomainConfigurationName" String as new,
    domain_configuration_status "DomainConfigurationStatus" String = "ENABLED`, `DISABLED",
    domain_name "DomainName" String as new,
    server_certificate_arns "ServerCertificateArns" Vec<String> as new,
    server_certificate_config "ServerCertificateConfig" domain_configuration::ServerCertificateConfig,
    service_type "ServiceType" String = "DATA`, `CREDENTIAL_PROVIDER`, `JOBS" as new,
    tags "Tags" Vec<cfn::Tag>, tls_config "TlsConfig" domain_configuration::TlsConfig,
    validation_certificate_arn "ValidationCertificateArn" String as new} {attr_arn "Arn" String,
    attr_domain_type "DomainType" String, attr_server_certificates "ServerCertificates" Json}
  mod domain_configuration
  AuthorizerConfig "authorizerconfig" () {allow_authorizer_override "AllowAuthorizerOverride" bool,
    default_authorizer_name "DefaultAuthorizerName" String}
  ClientCertificateConfig "clientcertificateconfig" ()
    {client_certificate_callback_arn "ClientCertificateCallbackArn" String}
  ServerCertificateConfig "servercertificateconfig" () {enable_ocsp_check "EnableOCSPCheck" bool,
    ocsp_authorized_responder_arn "OcspAuthorizedResponderArn" String,
    ocsp_lambda_arn "OcspLambdaArn" String}
  TlsConfig "tlsconfig" () {security_policy "SecurityPolicy" String}
}

resource! {
  EncryptionConfiguration EncryptionConfigurationRef "AWS::IoT::EncryptionConfiguration"
    (cfn "iot-encryptionconfiguration")
    (encryption_type "EncryptionType" String = "CUSTOMER_MANAGED_KMS_KEY`, `AWS_OWNED_KMS_KEY")
    {kms_access_role_arn "KmsAccessRoleArn" String, kms_key_arn "KmsKeyArn" String}
    {attr_account_id "AccountId" String, attr_configuration_details "ConfigurationDetails" Json,
    attr_last_modified_date "LastModifiedDate" String}
}

resource! {
  FleetMetric FleetMetricRef "AWS::IoT::FleetMetric" (cfn "iot-fleetmetric")
    (metric_name "MetricName" String as new) {aggregation_field "AggregationField" String,
    aggregation_type "AggregationType" fleet_metric::AggregationType,
    description "Description" String, index_name "IndexName" String, period "Period" i64,
    query_string "QueryString" String, query_version "QueryVersion" String,
    tags "Tags" Vec<cfn::Tag>, unit "Unit" String} {attr_creation_date "CreationDate" String,
    attr_last_modified_date "LastModifiedDate" String, attr_metric_arn "MetricArn" String,
    attr_version "Version" f64}
  mod fleet_metric
  AggregationType "aggregationtype" (name "Name" String, values "Values" Vec<String>) {}
}

resource! {
  Job JobRef "AWS::IoT::Job" (cfn "iot-job") (job_id "JobId" String as new,
    targets "Targets" Vec<String> as new) {abort_config "AbortConfig" job::AbortConfig,
    description "Description" String,
    destination_package_versions "DestinationPackageVersions" Vec<String> as new,
    document "Document" String as new, document_parameters "DocumentParameters" Dict<String> as new,
    document_source "DocumentSource" String as new,
    job_executions_retry_config "JobExecutionsRetryConfig" job::JobExecutionsRetryConfig as new,
    job_executions_rollout_config "JobExecutionsRolloutConfig" job::JobExecutionsRolloutConfig,
    job_template_arn "JobTemplateArn" String as new,
    presigned_url_config "PresignedUrlConfig" job::PresignedUrlConfig,
    scheduling_config "SchedulingConfig" job::SchedulingConfig as new, tags "Tags" Vec<cfn::Tag>,
    target_selection "TargetSelection" String = "CONTINUOUS`, `SNAPSHOT" as new,
    timeout_config "TimeoutConfig" job::TimeoutConfig} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String}
  mod job
  AbortConfig "abortconfig" (criteria_list "CriteriaList" Vec<AbortCriteria>) {}
  AbortCriteria "abortcriteria" (action "Action" String = "CANCEL",
    failure_type "FailureType" String = "FAILED`, `REJECTED`, `TIMED_OUT`, `ALL",
    min_number_of_executed_things "MinNumberOfExecutedThings" i64,
    threshold_percentage "ThresholdPercentage" f64) {}
  ExponentialRolloutRate "exponentialrolloutrate" (base_rate_per_minute "BaseRatePerMinute" i64,
    increment_factor "IncrementFactor" f64,
    rate_increase_criteria "RateIncreaseCriteria" RateIncreaseCriteria) {}
  JobExecutionsRetryConfig "jobexecutionsretryconfig"
    (criteria_list "CriteriaList" Vec<RetryCriteria> as new) {}
  JobExecutionsRolloutConfig "jobexecutionsrolloutconfig" ()
    {exponential_rate "ExponentialRate" ExponentialRolloutRate,
    maximum_per_minute "MaximumPerMinute" i64}
  MaintenanceWindow "maintenancewindow" (duration_in_minutes "DurationInMinutes" i64 as new,
    start_time "StartTime" String as new) {}
  PresignedUrlConfig "presignedurlconfig" () {expires_in_sec "ExpiresInSec" i64,
    role_arn "RoleArn" String}
  RateIncreaseCriteria "rateincreasecriteria" ()
    {number_of_notified_things "NumberOfNotifiedThings" i64,
    number_of_succeeded_things "NumberOfSucceededThings" i64}
  RetryCriteria "retrycriteria"
    (failure_type "FailureType" String = "FAILED`, `TIMED_OUT`, `ALL" as new,
    number_of_retries "NumberOfRetries" i64 as new) {}
  SchedulingConfig "schedulingconfig" ()
    {end_behavior "EndBehavior" String = "STOP_ROLLOUT`, `CANCEL`, `FORCE_CANCEL" as new,
    end_time "EndTime" String as new,
    maintenance_windows "MaintenanceWindows" Vec<MaintenanceWindow> as new,
    start_time "StartTime" String as new}
  TimeoutConfig "timeoutconfig" () {in_progress_timeout_in_minutes "InProgressTimeoutInMinutes" i64}
}

resource! {
  JobTemplate JobTemplateRef "AWS::IoT::JobTemplate" (cfn "iot-jobtemplate")
    (description "Description" String as new, job_template_id "JobTemplateId" String as new)
    {abort_config "AbortConfig" job_template::AbortConfig as new,
    destination_package_versions "DestinationPackageVersions" Vec<String> as new,
    document "Document" String as new, document_source "DocumentSource" String as new,
    job_arn "JobArn" String as new,
    job_executions_retry_config "JobExecutionsRetryConfig" job_template::JobExecutionsRetryConfig as new,
    job_executions_rollout_config "JobExecutionsRolloutConfig" job_template::JobExecutionsRolloutConfig as new,
    maintenance_windows "MaintenanceWindows" Vec<job_template::MaintenanceWindow> as new,
    presigned_url_config "PresignedUrlConfig" job_template::PresignedUrlConfig as new,
    tags "Tags" Vec<cfn::Tag> as new,
    timeout_config "TimeoutConfig" job_template::TimeoutConfig as new} {attr_arn "Arn" String}
  mod job_template
  AbortConfig "abortconfig" (criteria_list "CriteriaList" Vec<AbortCriteria> as new) {}
  AbortCriteria "abortcriteria" (action "Action" String = "CANCEL" as new,
    failure_type "FailureType" String = "FAILED`, `REJECTED`, `TIMED_OUT`, `ALL" as new,
    min_number_of_executed_things "MinNumberOfExecutedThings" i64 as new,
    threshold_percentage "ThresholdPercentage" f64 as new) {}
  ExponentialRolloutRate "exponentialrolloutrate"
    (base_rate_per_minute "BaseRatePerMinute" i64 as new,
    increment_factor "IncrementFactor" f64 as new,
    rate_increase_criteria "RateIncreaseCriteria" RateIncreaseCriteria as new) {}
  JobExecutionsRetryConfig "jobexecutionsretryconfig" ()
    {retry_criteria_list "RetryCriteriaList" Vec<RetryCriteria> as new}
  JobExecutionsRolloutConfig "jobexecutionsrolloutconfig" ()
    {exponential_rollout_rate "ExponentialRolloutRate" ExponentialRolloutRate as new,
    maximum_per_minute "MaximumPerMinute" i64 as new}
  MaintenanceWindow "maintenancewindow" () {duration_in_minutes "DurationInMinutes" i64 as new,
    start_time "StartTime" String as new}
  PresignedUrlConfig "presignedurlconfig" (role_arn "RoleArn" String as new)
    {expires_in_sec "ExpiresInSec" i64 as new}
  RateIncreaseCriteria "rateincreasecriteria" ()
    {number_of_notified_things "NumberOfNotifiedThings" i64 as new,
    number_of_succeeded_things "NumberOfSucceededThings" i64 as new}
  RetryCriteria "retrycriteria" ()
    {failure_type "FailureType" String = "FAILED`, `TIMED_OUT`, `ALL" as new,
    number_of_retries "NumberOfRetries" i64 as new}
  TimeoutConfig "timeoutconfig"
    (in_progress_timeout_in_minutes "InProgressTimeoutInMinutes" i64 as new) {}
}

resource! {
  Logging LoggingRef "AWS::IoT::Logging" (cfn "iot-logging") (account_id "AccountId" String as new,
    default_log_level "DefaultLogLevel" String = "ERROR`, `WARN`, `INFO`, `DEBUG`, `DISABLED",
    role_arn "RoleArn" String)
    {event_configurations "EventConfigurations" Vec<logging::EventConfiguration>} {}
  mod logging
  EventConfiguration "eventconfiguration" (event_type "EventType" String)
    {log_destination "LogDestination" String,
    log_level "LogLevel" String = "ERROR`, `WARN`, `INFO`, `DEBUG`, `DISABLED"}
}

resource! {
  MitigationAction MitigationActionRef "AWS::IoT::MitigationAction" (cfn "iot-mitigationaction")
    (action_params "ActionParams" mitigation_action::ActionParams, role_arn "RoleArn" String)
    {action_name "ActionName" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_mitigation_action_arn "MitigationActionArn" String,
    attr_mitigation_action_id "MitigationActionId" String}
  mod mitigation_action
  ActionParams "actionparams" ()
    {add_things_to_thing_group_params "AddThingsToThingGroupParams" AddThingsToThingGroupParams,
    enable_io_t_logging_params "EnableIoTLoggingParams" EnableIoTLoggingParams,
    publish_finding_to_sns_params "PublishFindingToSnsParams" PublishFindingToSnsParams,
    replace_default_policy_version_params "ReplaceDefaultPolicyVersionParams" ReplaceDefaultPolicyVersionParams,
    update_ca_certificate_params "UpdateCACertificateParams" UpdateCACertificateParams,
    update_device_certificate_params "UpdateDeviceCertificateParams" UpdateDeviceCertificateParams}
  AddThingsToThingGroupParams "addthingstothinggroupparams"
    (thing_group_names "ThingGroupNames" Vec<String>)
    {override_dynamic_groups "OverrideDynamicGroups" bool}
  EnableIoTLoggingParams "enableiotloggingparams"
    (log_level "LogLevel" String = "DEBUG`, `INFO`, `ERROR`, `WARN`, `UNSET_VALUE",
    role_arn_for_logging "RoleArnForLogging" String) {}
  PublishFindingToSnsParams "publishfindingtosnsparams" (topic_arn "TopicArn" String) {}
  ReplaceDefaultPolicyVersionParams "replacedefaultpolicyversionparams"
    (template_name "TemplateName" String = "BLANK_POLICY`, `UNSET_VALUE") {}
  UpdateCACertificateParams "updatecacertificateparams"
    (action "Action" String = "DEACTIVATE`, `UNSET_VALUE") {}
  UpdateDeviceCertificateParams "updatedevicecertificateparams"
    (action "Action" String = "DEACTIVATE`, `UNSET_VALUE") {}
}

resource! {
  OTAUpdate OTAUpdateRef "AWS::IoT::OTAUpdate" (cfn "iot-otaupdate")
    (files "Files" Vec<ota_update::OTAUpdateFile> as new, ota_update_id "OtaUpdateId" String as new,
    targets "Targets" Vec<String> as new)
    {additional_parameters "AdditionalParameters" Dict<String> as new,
    aws_job_abort_config "AwsJobAbortConfig" ota_update::AwsJobAbortConfig as new,
    aws_job_executions_rollout_config "AwsJobExecutionsRolloutConfig" ota_update::AwsJobExecutionsRolloutConfig as new,
    aws_job_presigned_url_config "AwsJobPresignedUrlConfig" ota_update::AwsJobPresignedUrlConfig as new,
    aws_job_timeout_config "AwsJobTimeoutConfig" ota_update::AwsJobTimeoutConfig as new,
    description "Description" String as new,
    protocols "Protocols" Vec<String> = "MQTT`, `HTTP" as new, role_arn "RoleArn" String as new,
    tags "Tags" Vec<cfn::Tag>,
    target_selection "TargetSelection" String = "CONTINUOUS`, `SNAPSHOT" as new}
    {attr_creation_date "CreationDate" String, attr_last_modified_date "LastModifiedDate" String,
    attr_ota_update_arn "OtaUpdateArn" String, attr_ota_update_status "OtaUpdateStatus" String}
  mod ota_update
  AwsJobAbortConfig "awsjobabortconfig"
    (abort_criteria_list "AbortCriteriaList" Vec<AwsJobAbortCriteria> as new) {}
  AwsJobAbortCriteria "awsjobabortcriteria" (action "Action" String = "CANCEL" as new,
    failure_type "FailureType" String = "FAILED`, `REJECTED`, `TIMED_OUT`, `ALL" as new,
    min_number_of_executed_things "MinNumberOfExecutedThings" i64 as new,
    threshold_percentage "ThresholdPercentage" f64 as new) {}
  AwsJobExecutionsRolloutConfig "awsjobexecutionsrolloutconfig" ()
    {exponential_rate "ExponentialRate" AwsJobExponentialRolloutRate as new,
    maximum_per_minute "MaximumPerMinute" i64 as new}
  AwsJobExponentialRolloutRate "awsjobexponentialrolloutrate"
    (base_rate_per_minute "BaseRatePerMinute" i64 as new,
    increment_factor "IncrementFactor" f64 as new,
    rate_increase_criteria "RateIncreaseCriteria" AwsJobRateIncreaseCriteria as new) {}
  AwsJobPresignedUrlConfig "awsjobpresignedurlconfig" () {expires_in_sec "ExpiresInSec" i64 as new}
  AwsJobRateIncreaseCriteria "awsjobrateincreasecriteria" ()
    {number_of_notified_things "NumberOfNotifiedThings" i64 as new,
    number_of_succeeded_things "NumberOfSucceededThings" i64 as new}
  AwsJobTimeoutConfig "awsjobtimeoutconfig" ()
    {in_progress_timeout_in_minutes "InProgressTimeoutInMinutes" i64 as new}
  CodeSigning "codesigning" () {aws_signer_job_id "AwsSignerJobId" String as new,
    custom_code_signing "CustomCodeSigning" CustomCodeSigning as new,
    start_signing_job_parameter "StartSigningJobParameter" StartSigningJobParameter as new}
  CodeSigningCertificateChain "codesigningcertificatechain" ()
    {certificate_name "CertificateName" String as new,
    inline_document "InlineDocument" String as new}
  CodeSigningSignature "codesigningsignature" () {inline_document "InlineDocument" String as new}
  CustomCodeSigning "customcodesigning" ()
    {certificate_chain "CertificateChain" CodeSigningCertificateChain as new,
    hash_algorithm "HashAlgorithm" String as new, signature "Signature" CodeSigningSignature as new,
    signature_algorithm "SignatureAlgorithm" String as new}
  Destination "destination" () {s3_destination "S3Destination" S3Destination as new}
  FileLocation "filelocation" () {s3_location "S3Location" S3Location as new,
    stream "Stream" Stream as new}
  OTAUpdateFile "otaupdatefile" () {attributes "Attributes" Dict<String> as new,
    code_signing "CodeSigning" CodeSigning as new, file_location "FileLocation" FileLocation as new,
    file_name "FileName" String as new, file_type "FileType" i64 as new,
    file_version "FileVersion" String as new}
  S3Destination "s3destination" () {bucket "Bucket" String as new, prefix "Prefix" String as new}
  S3Location "s3location" () {bucket "Bucket" String as new, key "Key" String as new,
    version "Version" String as new}
  SigningProfileParameter "signingprofileparameter" ()
    {certificate_arn "CertificateArn" String as new,
    certificate_path_on_device "CertificatePathOnDevice" String as new,
    platform "Platform" String as new}
  StartSigningJobParameter "startsigningjobparameter" ()
    {destination "Destination" Destination as new,
    signing_profile_name "SigningProfileName" String as new,
    signing_profile_parameter "SigningProfileParameter" SigningProfileParameter as new}
  Stream "stream" () {file_id "FileId" i64 as new, stream_id "StreamId" String as new}
}

resource! {
  Policy PolicyRef "AWS::IoT::Policy" (cfn "iot-policy") (policy_document "PolicyDocument" Json)
    {policy_name "PolicyName" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  PolicyPrincipalAttachment PolicyPrincipalAttachmentRef "AWS::IoT::PolicyPrincipalAttachment"
    (cfn "iot-policyprincipalattachment") (policy_name "PolicyName" String as new,
    principal "Principal" String as new) {} {}
}

resource! {
  ProvisioningTemplate ProvisioningTemplateRef "AWS::IoT::ProvisioningTemplate"
    (cfn "iot-provisioningtemplate") (provisioning_role_arn "ProvisioningRoleArn" String,
    template_body "TemplateBody" String) {description "Description" String, enabled "Enabled" bool,
    pre_provisioning_hook "PreProvisioningHook" provisioning_template::ProvisioningHook,
    tags "Tags" Vec<cfn::Tag>, template_name "TemplateName" String as new,
    template_type "TemplateType" String = "FLEET_PROVISIONING`, `JITP" as new}
    {attr_template_arn "TemplateArn" String}
  mod provisioning_template
  ProvisioningHook "provisioninghook" () {payload_version "PayloadVersion" String,
    target_arn "TargetArn" String}
}

resource! {
  ResourceSpecificLogging ResourceSpecificLoggingRef "AWS::IoT::ResourceSpecificLogging"
    (cfn "iot-resourcespecificlogging")
    (log_level "LogLevel" String = "ERROR`, `WARN`, `INFO`, `DEBUG`, `DISABLED",
    target_name "TargetName" String as new,
    target_type "TargetType" String = "THING_GROUP`, `CLIENT_ID`, `SOURCE_IP`, `PRINCIPAL_ID`, `EVENT_TYPE" as new)
    {} {attr_target_id "TargetId" String}
}

resource! {
  RoleAlias RoleAliasRef "AWS::IoT::RoleAlias" (cfn "iot-rolealias") (role_arn "RoleArn" String)
    {credential_duration_seconds "CredentialDurationSeconds" i64,
    role_alias "RoleAlias" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_role_alias_arn "RoleAliasArn" String}
}

resource! {
  ScheduledAudit ScheduledAuditRef "AWS::IoT::ScheduledAudit" (cfn "iot-scheduledaudit")
    (frequency "Frequency" String = "DAILY`, `WEEKLY`, `BIWEEKLY`, `MONTHLY",
    target_check_names "TargetCheckNames" Vec<String>) {day_of_month "DayOfMonth" String,
    day_of_week "DayOfWeek" String = "SUN`, `MON`, `TUE`, `WED`, `THU`, `FRI`, `SAT`, `UNSET_VALUE",
    scheduled_audit_name "ScheduledAuditName" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_scheduled_audit_arn "ScheduledAuditArn" String}
}

resource! {
  SecurityProfile SecurityProfileRef "AWS::IoT::SecurityProfile" (cfn "iot-securityprofile") ()
    {additional_metrics_to_retain_v2 "AdditionalMetricsToRetainV2" Vec<security_profile::MetricToRetain>,
    alert_targets "AlertTargets" Dict<security_profile::AlertTarget>,
    behaviors "Behaviors" Vec<security_profile::Behavior>,
    metrics_export_config "MetricsExportConfig" security_profile::MetricsExportConfig,
    security_profile_description "SecurityProfileDescription" String,
    security_profile_name "SecurityProfileName" String as new, tags "Tags" Vec<cfn::Tag>,
    target_arns "TargetArns" Vec<String>} {attr_security_profile_arn "SecurityProfileArn" String}
  mod security_profile
  AlertTarget "alerttarget" (alert_target_arn "AlertTargetArn" String, role_arn "RoleArn" String) {}
  Behavior "behavior" (name "Name" String) {criteria "Criteria" BehaviorCriteria,
    export_metric "ExportMetric" bool, metric "Metric" String,
    metric_dimension "MetricDimension" MetricDimension, suppress_alerts "SuppressAlerts" bool}
  BehaviorCriteria "behaviorcriteria" ()
    {comparison_operator "ComparisonOperator" String = "less-than`, `less-than-equals`, `greater-than`, `greater-than-equals`, `in-cidr-set`, `not-in-cidr-set`, `in-port-set`, `not-in-port-set`, `in-set`, `not-in-set",
    consecutive_datapoints_to_alarm "ConsecutiveDatapointsToAlarm" i64,
    consecutive_datapoints_to_clear "ConsecutiveDatapointsToClear" i64,
    duration_seconds "DurationSeconds" i64,
    ml_detection_config "MlDetectionConfig" MachineLearningDetectionConfig,
    statistical_threshold "StatisticalThreshold" StatisticalThreshold, value "Value" MetricValue}
  MachineLearningDetectionConfig "machinelearningdetectionconfig" ()
    {confidence_level "ConfidenceLevel" String = "LOW`, `MEDIUM`, `HIGH"}
  MetricDimension "metricdimension" (dimension_name "DimensionName" String)
    {operator "Operator" String = "IN`, `NOT_IN"}
  MetricToRetain "metrictoretain" (metric "Metric" String) {export_metric "ExportMetric" bool,
    metric_dimension "MetricDimension" MetricDimension}
  MetricValue "metricvalue" () {cidrs "Cidrs" Vec<String>, count "Count" String,
    number "Number" f64, numbers "Numbers" Vec<f64>, ports "Ports" Vec<i64>,
    strings "Strings" Vec<String>}
  MetricsExportConfig "metricsexportconfig" (mqtt_topic "MqttTopic" String,
    role_arn "RoleArn" String) {}
  StatisticalThreshold "statisticalthreshold" ()
    {statistic "Statistic" String = "Average`, `p0`, `p0.1`, `p0.01`, `p1`, `p10`, `p50`, `p90`, `p99`, `p99.9`, `p99.99`, `p100"}
}

resource! {
  SoftwarePackage SoftwarePackageRef "AWS::IoT::SoftwarePackage" (cfn "iot-softwarepackage") ()
    {description "Description" String, package_name "PackageName" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_package_arn "PackageArn" String}
}

resource! {
  SoftwarePackageVersion SoftwarePackageVersionRef "AWS::IoT::SoftwarePackageVersion"
    (cfn "iot-softwarepackageversion") (package_name "PackageName" String as new)
    {artifact "Artifact" software_package_version::PackageVersionArtifact,
    attributes "Attributes" Dict<String>, description "Description" String, recipe "Recipe" String,
    sbom "Sbom" software_package_version::Sbom, tags "Tags" Vec<cfn::Tag>,
    version_name "VersionName" String as new} {attr_error_reason "ErrorReason" String,
    attr_package_version_arn "PackageVersionArn" String,
    attr_sbom_validation_status "SbomValidationStatus" String, attr_status "Status" String}
  mod software_package_version
  PackageVersionArtifact "packageversionartifact" (s3_location "S3Location" S3Location) {}
  S3Location "s3location" (bucket "Bucket" String, key "Key" String, version "Version" String) {}
  Sbom "sbom" (s3_location "S3Location" S3Location) {}
}

resource! {
  Stream StreamRef "AWS::IoT::Stream" (cfn "iot-stream") (files "Files" Vec<stream::StreamFile>,
    role_arn "RoleArn" String, stream_id "StreamId" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_stream_version "StreamVersion" i64}
  mod stream
  S3Location "s3location" () {bucket "Bucket" String, key "Key" String, version "Version" String}
  StreamFile "streamfile" () {file_id "FileId" i64, s3_location "S3Location" S3Location}
}

resource! {
  Thing ThingRef "AWS::IoT::Thing" (cfn "iot-thing") ()
    {attribute_payload "AttributePayload" thing::AttributePayload,
    thing_name "ThingName" String as new} {attr_arn "Arn" String, attr_id "Id" String}
  mod thing
  AttributePayload "attributepayload" () {attributes "Attributes" Dict<String>}
}

resource! {
  ThingGroup ThingGroupRef "AWS::IoT::ThingGroup" (cfn "iot-thinggroup") ()
    {parent_group_name "ParentGroupName" String as new, query_string "QueryString" String,
    tags "Tags" Vec<cfn::Tag>, thing_group_name "ThingGroupName" String as new,
    thing_group_properties "ThingGroupProperties" thing_group::ThingGroupProperties}
    {attr_arn "Arn" String, attr_id "Id" String}
  mod thing_group
  AttributePayload "attributepayload" () {attributes "Attributes" Dict<String>}
  ThingGroupProperties "thinggroupproperties" ()
    {attribute_payload "AttributePayload" AttributePayload,
    thing_group_description "ThingGroupDescription" String}
}

resource! {
  ThingPrincipalAttachment ThingPrincipalAttachmentRef "AWS::IoT::ThingPrincipalAttachment"
    (cfn "iot-thingprincipalattachment") (principal "Principal" String as new,
    thing_name "ThingName" String as new) {thing_principal_type "ThingPrincipalType" String as new}
    {}
}

resource! {
  ThingType ThingTypeRef "AWS::IoT::ThingType" (cfn "iot-thingtype") ()
    {deprecate_thing_type "DeprecateThingType" bool, tags "Tags" Vec<cfn::Tag>,
    thing_type_name "ThingTypeName" String as new,
    thing_type_properties "ThingTypeProperties" thing_type::ThingTypeProperties as new}
    {attr_arn "Arn" String, attr_id "Id" String}
  mod thing_type
  Mqtt5Configuration "mqtt5configuration" ()
    {propagating_attributes "PropagatingAttributes" Vec<PropagatingAttribute> as new}
  PropagatingAttribute "propagatingattribute" (user_property_key "UserPropertyKey" String as new)
    {connection_attribute "ConnectionAttribute" String = "iot:ClientId`, `iot:Thing.ThingName" as new,
    thing_attribute "ThingAttribute" String as new}
  ThingTypeProperties "thingtypeproperties" ()
    {mqtt5_configuration "Mqtt5Configuration" Mqtt5Configuration as new,
    searchable_attributes "SearchableAttributes" Vec<String> as new,
    thing_type_description "ThingTypeDescription" String as new}
}

resource! {
  TopicRule TopicRuleRef "AWS::IoT::TopicRule" (cfn "iot-topicrule")
    (topic_rule_payload "TopicRulePayload" topic_rule::TopicRulePayload)
    {rule_name "RuleName" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod topic_rule
  Action "action" () {cloudwatch_alarm "CloudwatchAlarm" CloudwatchAlarmAction,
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
  AssetPropertyTimestamp "assetpropertytimestamp" (time_in_seconds "TimeInSeconds" String)
    {offset_in_nanos "OffsetInNanos" String}
  AssetPropertyValue "assetpropertyvalue" (timestamp "Timestamp" AssetPropertyTimestamp,
    value "Value" AssetPropertyVariant) {quality "Quality" String}
  AssetPropertyVariant "assetpropertyvariant" () {boolean_value "BooleanValue" String,
    double_value "DoubleValue" String, integer_value "IntegerValue" String,
    string_value "StringValue" String}
  BatchConfig "batchconfig" () {batch_across_topics "BatchAcrossTopics" bool,
    max_batch_open_ms "MaxBatchOpenMs" i64, max_batch_size "MaxBatchSize" i64,
    max_batch_size_bytes "MaxBatchSizeBytes" i64}
  CloudwatchAlarmAction "cloudwatchalarmaction" (alarm_name "AlarmName" String,
    role_arn "RoleArn" String, state_reason "StateReason" String, state_value "StateValue" String)
    {}
  CloudwatchLogsAction "cloudwatchlogsaction" (log_group_name "LogGroupName" String,
    role_arn "RoleArn" String) {batch_mode "BatchMode" bool}
  CloudwatchMetricAction "cloudwatchmetricaction" (metric_name "MetricName" String,
    metric_namespace "MetricNamespace" String, metric_unit "MetricUnit" String,
    metric_value "MetricValue" String, role_arn "RoleArn" String)
    {metric_timestamp "MetricTimestamp" String}
  DynamoDBAction "dynamodbaction" (hash_key_field "HashKeyField" String,
    hash_key_value "HashKeyValue" String, role_arn "RoleArn" String, table_name "TableName" String)
    {hash_key_type "HashKeyType" String, payload_field "PayloadField" String,
    range_key_field "RangeKeyField" String, range_key_type "RangeKeyType" String,
    range_key_value "RangeKeyValue" String}
  DynamoDBv2Action "dynamodbv2action" () {put_item "PutItem" PutItemInput,
    role_arn "RoleArn" String}
  ElasticsearchAction "elasticsearchaction" (endpoint "Endpoint" String, id "Id" String,
    index "Index" String, role_arn "RoleArn" String, r#type "Type" String) {}
  FirehoseAction "firehoseaction" (delivery_stream_name "DeliveryStreamName" String,
    role_arn "RoleArn" String) {batch_mode "BatchMode" bool, separator "Separator" String}
  HttpAction "httpaction" (url "Url" String) {auth "Auth" HttpAuthorization,
    batch_config "BatchConfig" BatchConfig, confirmation_url "ConfirmationUrl" String,
    enable_batching "EnableBatching" bool, headers "Headers" Vec<HttpActionHeader>}
  HttpActionHeader "httpactionheader" (key "Key" String, value "Value" String) {}
  HttpAuthorization "httpauthorization" () {sigv4 "Sigv4" SigV4Authorization}
  InfluxDBAction "influxdbaction" (database_name "DatabaseName" String,
    destination_arn "DestinationArn" String, role_arn "RoleArn" String,
    table_name "TableName" String) {batch_config "BatchConfig" InfluxDBBatchConfig,
    organization "Organization" String, tags "Tags" Dict<String>,
    timestamp_unit "TimestampUnit" String}
  InfluxDBBatchConfig "influxdbbatchconfig" () {batch_across_topics "BatchAcrossTopics" bool,
    max_batch_open_ms "MaxBatchOpenMs" i64, max_batch_size "MaxBatchSize" i64,
    max_batch_size_bytes "MaxBatchSizeBytes" i64}
  IotAnalyticsAction "iotanalyticsaction" (channel_name "ChannelName" String,
    role_arn "RoleArn" String) {batch_mode "BatchMode" bool}
  IotEventsAction "ioteventsaction" (input_name "InputName" String, role_arn "RoleArn" String)
    {batch_mode "BatchMode" bool, message_id "MessageId" String}
  IotSiteWiseAction "iotsitewiseaction"
    (put_asset_property_value_entries "PutAssetPropertyValueEntries" Vec<PutAssetPropertyValueEntry>,
    role_arn "RoleArn" String) {}
  KafkaAction "kafkaaction" (client_properties "ClientProperties" Dict<String>,
    destination_arn "DestinationArn" String, topic "Topic" String)
    {headers "Headers" Vec<KafkaActionHeader>, key "Key" String, partition "Partition" String}
  KafkaActionHeader "kafkaactionheader" (key "Key" String, value "Value" String) {}
  KinesisAction "kinesisaction" (role_arn "RoleArn" String, stream_name "StreamName" String)
    {partition_key "PartitionKey" String}
  LambdaAction "lambdaaction" () {function_arn "FunctionArn" String}
  LocationAction "locationaction" (device_id "DeviceId" String, latitude "Latitude" String,
    longitude "Longitude" String, role_arn "RoleArn" String, tracker_name "TrackerName" String)
    {timestamp "Timestamp" Timestamp}
  OpenSearchAction "opensearchaction" (endpoint "Endpoint" String, id "Id" String,
    index "Index" String, role_arn "RoleArn" String, r#type "Type" String) {}
  PutAssetPropertyValueEntry "putassetpropertyvalueentry"
    (property_values "PropertyValues" Vec<AssetPropertyValue>) {asset_id "AssetId" String,
    entry_id "EntryId" String, property_alias "PropertyAlias" String,
    property_id "PropertyId" String}
  PutItemInput "putiteminput" (table_name "TableName" String) {}
  RepublishAction "republishaction" (role_arn "RoleArn" String, topic "Topic" String)
    {headers "Headers" RepublishActionHeaders, qos "Qos" i64}
  RepublishActionHeaders "republishactionheaders" () {content_type "ContentType" String,
    correlation_data "CorrelationData" String, message_expiry "MessageExpiry" String,
    payload_format_indicator "PayloadFormatIndicator" String, response_topic "ResponseTopic" String,
    user_properties "UserProperties" Vec<UserProperty>}
  S3Action "s3action" (bucket_name "BucketName" String, key "Key" String, role_arn "RoleArn" String)
    {canned_acl "CannedAcl" String = "private`, `public-read`, `public-read-write`, `aws-exec-read`, `authenticated-read`, `bucket-owner-read`, `bucket-owner-full-control`, `log-delivery-write"}
  SigV4Authorization "sigv4authorization" (role_arn "RoleArn" String,
    service_name "ServiceName" String, signing_region "SigningRegion" String) {}
  SnsAction "snsaction" (role_arn "RoleArn" String, target_arn "TargetArn" String)
    {message_format "MessageFormat" String}
  SqsAction "sqsaction" (queue_url "QueueUrl" String, role_arn "RoleArn" String)
    {use_base64 "UseBase64" bool}
  StepFunctionsAction "stepfunctionsaction" (role_arn "RoleArn" String,
    state_machine_name "StateMachineName" String)
    {execution_name_prefix "ExecutionNamePrefix" String}
  Timestamp "timestamp" (value "Value" String) {unit "Unit" String}
  TimestreamAction "timestreamaction" (database_name "DatabaseName" String,
    dimensions "Dimensions" Vec<TimestreamDimension>, role_arn "RoleArn" String,
    table_name "TableName" String) {timestamp "Timestamp" TimestreamTimestamp}
  TimestreamDimension "timestreamdimension" (name "Name" String, value "Value" String) {}
  TimestreamTimestamp "timestreamtimestamp" (unit "Unit" String, value "Value" String) {}
  TopicRulePayload "topicrulepayload" (actions "Actions" Vec<Action>, sql "Sql" String)
    {aws_iot_sql_version "AwsIotSqlVersion" String, description "Description" String,
    error_action "ErrorAction" Action, rule_disabled "RuleDisabled" bool}
  UserProperty "userproperty" (key "Key" String, value "Value" String) {}
}

resource! {
  TopicRuleDestination TopicRuleDestinationRef "AWS::IoT::TopicRuleDestination"
    (cfn "iot-topicruledestination") ()
    {http_url_properties "HttpUrlProperties" topic_rule_destination::HttpUrlDestinationSummary as new,
    influx_db_properties "InfluxDBProperties" topic_rule_destination::InfluxDBDestinationProperties as new,
    status "Status" String = "ENABLED`, `IN_PROGRESS`, `DISABLED`, `ERROR",
    vpc_properties "VpcProperties" topic_rule_destination::VpcDestinationProperties as new}
    {attr_arn "Arn" String, attr_status_reason "StatusReason" String}
  mod topic_rule_destination
  HttpUrlDestinationSummary "httpurldestinationsummary" ()
    {confirmation_url "ConfirmationUrl" String as new}
  InfluxDBDestinationProperties "influxdbdestinationproperties" (endpoint "Endpoint" String as new,
    influx_db_version "InfluxDBVersion" String as new, secret_id "SecretId" String as new)
    {secret_key "SecretKey" String as new, secret_type "SecretType" String as new}
  VpcDestinationProperties "vpcdestinationproperties" () {role_arn "RoleArn" String as new,
    security_groups "SecurityGroups" Vec<String> as new, subnet_ids "SubnetIds" Vec<String> as new,
    vpc_id "VpcId" String as new}
}
