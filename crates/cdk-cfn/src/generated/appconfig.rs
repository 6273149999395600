// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppConfig`, with the feature `appconfig`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::AppConfig::Application" (cfn "appconfig-application")
    (name "Name" String) {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_application_id "ApplicationId" String}
}

resource! {
  ConfigurationProfile ConfigurationProfileRef "AWS::AppConfig::ConfigurationProfile"
    (cfn "appconfig-configurationprofile") (application_id "ApplicationId" String as new,
    location_uri "LocationUri" String as new, name "Name" String)
    {deletion_protection_check "DeletionProtectionCheck" String = "ACCOUNT_DEFAULT`, `APPLY`, `BYPASS",
    description "Description" String, kms_key_identifier "KmsKeyIdentifier" String,
    retrieval_role_arn "RetrievalRoleArn" String, tags "Tags" Vec<cfn::Tag>,
    r#type "Type" String as new, validators "Validators" Vec<configuration_profile::Validators>}
    {attr_configuration_profile_id "ConfigurationProfileId" String,
    attr_kms_key_arn "KmsKeyArn" String}
  mod configuration_profile
  Validators "validators" () {content "Content" String, r#type "Type" String}
}

resource! {
  Deployment DeploymentRef "AWS::AppConfig::Deployment" (cfn "appconfig-deployment")
    (application_id "ApplicationId" String as new,
    configuration_profile_id "ConfigurationProfileId" String as new,
    configuration_version "ConfigurationVersion" String as new,
    deployment_strategy_id "DeploymentStrategyId" String as new,
    environment_id "EnvironmentId" String as new) {description "Description" String as new,
    dynamic_extension_parameters "DynamicExtensionParameters" Vec<deployment::DynamicExtensionParameters> as new,
    kms_key_identifier "KmsKeyIdentifier" String as new, tags "Tags" Vec<cfn::Tag> as new}
    {attr_deployment_number "DeploymentNumber" String, attr_state "State" String}
  mod deployment
  DynamicExtensionParameters "dynamicextensionparameters" ()
    {extension_reference "ExtensionReference" String as new,
    parameter_name "ParameterName" String as new, parameter_value "ParameterValue" String as new}
}

resource! {
  DeploymentStrategy DeploymentStrategyRef "AWS::AppConfig::DeploymentStrategy"
    (cfn "appconfig-deploymentstrategy")
    (deployment_duration_in_minutes "DeploymentDurationInMinutes" f64,
    growth_factor "GrowthFactor" f64, name "Name" String as new,
    replicate_to "ReplicateTo" String = "NONE`, `SSM_DOCUMENT" as new)
    {description "Description" String, final_bake_time_in_minutes "FinalBakeTimeInMinutes" f64,
    growth_type "GrowthType" String = "EXPONENTIAL`, `LINEAR", tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
}

resource! {
  Environment EnvironmentRef "AWS::AppConfig::Environment" (cfn "appconfig-environment")
    (application_id "ApplicationId" String as new, name "Name" String)
    {deletion_protection_check "DeletionProtectionCheck" String = "ACCOUNT_DEFAULT`, `APPLY`, `BYPASS",
    description "Description" String, monitors "Monitors" Vec<environment::Monitor>,
    tags "Tags" Vec<cfn::Tag>} {attr_environment_id "EnvironmentId" String}
  mod environment
  Monitor "monitor" (alarm_arn "AlarmArn" String) {alarm_role_arn "AlarmRoleArn" String}
}

resource! {
  ExperimentDefinition ExperimentDefinitionRef "AWS::AppConfig::ExperimentDefinition"
    (cfn "appconfig-experimentdefinition")
    (application_identifier "ApplicationIdentifier" String as new,
    audience_rule "AudienceRule" String,
    configuration_profile_identifier "ConfigurationProfileIdentifier" String as new,
    control "Control" experiment_definition::Treatment,
    environment_identifier "EnvironmentIdentifier" String as new, flag_key "FlagKey" String as new,
    name "Name" String as new, treatments "Treatments" Vec<experiment_definition::Treatment>)
    {audience_description "AudienceDescription" String, hypothesis "Hypothesis" String,
    launch_criteria "LaunchCriteria" String, tags "Tags" Vec<cfn::Tag>}
    {attr_application_id "ApplicationId" String, attr_control_key "Control.Key" String,
    attr_created_at "CreatedAt" String, attr_id "Id" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod experiment_definition
  AttributeValue "attributevalue" () {boolean_value "BooleanValue" bool,
    number_array "NumberArray" Vec<f64>, number_value "NumberValue" f64,
    string_array "StringArray" Vec<String>, string_value "StringValue" String}
  Treatment "treatment" (enabled "Enabled" bool, weight "Weight" f64)
    {attribute_values "AttributeValues" Dict<AttributeValue>, description "Description" String,
    key "Key" String}
}

resource! {
  ExperimentRun ExperimentRunRef "AWS::AppConfig::ExperimentRun" (cfn "appconfig-experimentrun")
    (application_identifier "ApplicationIdentifier" String as new,
    experiment_definition_identifier "ExperimentDefinitionIdentifier" String as new,
    exposure_percentage "ExposurePercentage" f64) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>,
    treatment_overrides "TreatmentOverrides" experiment_run::TreatmentOverrides}
    {attr_application_id "ApplicationId" String,
    attr_experiment_definition_id "ExperimentDefinitionId" String, attr_run "Run" String,
    attr_started_at "StartedAt" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod experiment_run
  TreatmentOverrides "treatmentoverrides" () {inline "Inline" Dict<String>}
}

resource! {
  Extension ExtensionRef "AWS::AppConfig::Extension" (cfn "appconfig-extension")
    (actions "Actions" Dict<Vec<extension::Action>>, name "Name" String as new)
    {description "Description" String, latest_version_number "LatestVersionNumber" i64,
    parameters "Parameters" Dict<extension::Parameter>, tags "Tags" Vec<cfn::Tag> as new}
    {attr_arn "Arn" String, attr_id "Id" String, attr_version_number "VersionNumber" i64}
  mod extension
  Action "action" (name "Name" String, uri "Uri" String) {description "Description" String,
    role_arn "RoleArn" String}
  Parameter "parameter" (required "Required" bool) {description "Description" String,
    dynamic "Dynamic" bool}
}

resource! {
  ExtensionAssociation ExtensionAssociationRef "AWS::AppConfig::ExtensionAssociation"
    (cfn "appconfig-extensionassociation") ()
    {extension_identifier "ExtensionIdentifier" String as new,
    extension_version_number "ExtensionVersionNumber" i64 as new,
    parameters "Parameters" Dict<String>, resource_identifier "ResourceIdentifier" String as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_arn "Arn" String,
    attr_extension_arn "ExtensionArn" String, attr_id "Id" String,
    attr_resource_arn "ResourceArn" String}
}

resource! {
  HostedConfigurationVersion HostedConfigurationVersionRef "AWS::AppConfig::HostedConfigurationVersion"
    (cfn "appconfig-hostedconfigurationversion") (application_id "ApplicationId" String as new,
    configuration_profile_id "ConfigurationProfileId" String as new,
    content "Content" String as new, content_type "ContentType" String as new)
    {description "Description" String as new,
    latest_version_number "LatestVersionNumber" i64 as new,
    version_label "VersionLabel" String as new} {attr_version_number "VersionNumber" String}
}
