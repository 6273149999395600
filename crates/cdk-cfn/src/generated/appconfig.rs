// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppConfig`, with the feature `appconfig`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::AppConfig::Application" (name "Name" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_application_id "ApplicationId" String}
}

resource! {
  ConfigurationProfile ConfigurationProfileRef "AWS::AppConfig::ConfigurationProfile"
    (application_id "ApplicationId" String, location_uri "LocationUri" String, name "Name" String)
    {deletion_protection_check "DeletionProtectionCheck" String, description "Description" String,
    kms_key_identifier "KmsKeyIdentifier" String, retrieval_role_arn "RetrievalRoleArn" String,
    tags "Tags" Vec<cfn::Tag>, r#type "Type" String,
    validators "Validators" Vec<configuration_profile::Validators>}
    {attr_configuration_profile_id "ConfigurationProfileId" String,
    attr_kms_key_arn "KmsKeyArn" String}
}
shapes! { configuration_profile "AWS::AppConfig::ConfigurationProfile"
  Validators () {content "Content" String, r#type "Type" String}
}

resource! {
  Deployment DeploymentRef "AWS::AppConfig::Deployment" (application_id "ApplicationId" String,
    configuration_profile_id "ConfigurationProfileId" String,
    configuration_version "ConfigurationVersion" String,
    deployment_strategy_id "DeploymentStrategyId" String, environment_id "EnvironmentId" String)
    {description "Description" String,
    dynamic_extension_parameters "DynamicExtensionParameters" Vec<deployment::DynamicExtensionParameters>,
    kms_key_identifier "KmsKeyIdentifier" String, tags "Tags" Vec<cfn::Tag>}
    {attr_deployment_number "DeploymentNumber" String, attr_state "State" String}
}
shapes! { deployment "AWS::AppConfig::Deployment"
  DynamicExtensionParameters () {extension_reference "ExtensionReference" String,
    parameter_name "ParameterName" String, parameter_value "ParameterValue" String}
}

resource! {
  DeploymentStrategy DeploymentStrategyRef "AWS::AppConfig::DeploymentStrategy"
    (deployment_duration_in_minutes "DeploymentDurationInMinutes" f64,
    growth_factor "GrowthFactor" f64, name "Name" String, replicate_to "ReplicateTo" String)
    {description "Description" String, final_bake_time_in_minutes "FinalBakeTimeInMinutes" f64,
    growth_type "GrowthType" String, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}

resource! {
  Environment EnvironmentRef "AWS::AppConfig::Environment" (application_id "ApplicationId" String,
    name "Name" String) {deletion_protection_check "DeletionProtectionCheck" String,
    description "Description" String, monitors "Monitors" Vec<environment::Monitor>,
    tags "Tags" Vec<cfn::Tag>} {attr_environment_id "EnvironmentId" String}
}
shapes! { environment "AWS::AppConfig::Environment"
  Monitor (alarm_arn "AlarmArn" String) {alarm_role_arn "AlarmRoleArn" String}
}

resource! {
  ExperimentDefinition ExperimentDefinitionRef "AWS::AppConfig::ExperimentDefinition"
    (application_identifier "ApplicationIdentifier" String, audience_rule "AudienceRule" String,
    configuration_profile_identifier "ConfigurationProfileIdentifier" String,
    control "Control" experiment_definition::Treatment,
    environment_identifier "EnvironmentIdentifier" String, flag_key "FlagKey" String,
    name "Name" String, treatments "Treatments" Vec<experiment_definition::Treatment>)
    {audience_description "AudienceDescription" String, hypothesis "Hypothesis" String,
    launch_criteria "LaunchCriteria" String, tags "Tags" Vec<cfn::Tag>}
    {attr_application_id "ApplicationId" String, attr_control_key "Control.Key" String,
    attr_created_at "CreatedAt" String, attr_id "Id" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { experiment_definition "AWS::AppConfig::ExperimentDefinition"
  AttributeValue () {boolean_value "BooleanValue" bool, number_array "NumberArray" Vec<f64>,
    number_value "NumberValue" f64, string_array "StringArray" Vec<String>,
    string_value "StringValue" String}
  Treatment (enabled "Enabled" bool, weight "Weight" f64)
    {attribute_values "AttributeValues" Dict<AttributeValue>, description "Description" String,
    key "Key" String}
}

resource! {
  ExperimentRun ExperimentRunRef "AWS::AppConfig::ExperimentRun"
    (application_identifier "ApplicationIdentifier" String,
    experiment_definition_identifier "ExperimentDefinitionIdentifier" String,
    exposure_percentage "ExposurePercentage" f64) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>,
    treatment_overrides "TreatmentOverrides" experiment_run::TreatmentOverrides}
    {attr_application_id "ApplicationId" String,
    attr_experiment_definition_id "ExperimentDefinitionId" String, attr_run "Run" String,
    attr_started_at "StartedAt" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { experiment_run "AWS::AppConfig::ExperimentRun"
  TreatmentOverrides () {inline "Inline" Dict<String>}
}

resource! {
  Extension ExtensionRef "AWS::AppConfig::Extension"
    (actions "Actions" Dict<Vec<extension::Action>>, name "Name" String)
    {description "Description" String, latest_version_number "LatestVersionNumber" i64,
    parameters "Parameters" Dict<extension::Parameter>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String, attr_version_number "VersionNumber" i64}
}
shapes! { extension "AWS::AppConfig::Extension"
  Action (name "Name" String, uri "Uri" String) {description "Description" String,
    role_arn "RoleArn" String}
  Parameter (required "Required" bool) {description "Description" String, dynamic "Dynamic" bool}
}

resource! {
  ExtensionAssociation ExtensionAssociationRef "AWS::AppConfig::ExtensionAssociation" ()
    {extension_identifier "ExtensionIdentifier" String,
    extension_version_number "ExtensionVersionNumber" i64, parameters "Parameters" Dict<String>,
    resource_identifier "ResourceIdentifier" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_extension_arn "ExtensionArn" String, attr_id "Id" String,
    attr_resource_arn "ResourceArn" String}
}

resource! {
  HostedConfigurationVersion HostedConfigurationVersionRef "AWS::AppConfig::HostedConfigurationVersion"
    (application_id "ApplicationId" String,
    configuration_profile_id "ConfigurationProfileId" String, content "Content" String,
    content_type "ContentType" String) {description "Description" String,
    latest_version_number "LatestVersionNumber" i64, version_label "VersionLabel" String}
    {attr_version_number "VersionNumber" String}
}
