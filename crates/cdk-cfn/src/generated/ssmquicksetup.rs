// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SSMQuickSetup`, with the feature `ssm`.

use crate::define::*;

resource! {
  ConfigurationManager ConfigurationManagerRef "AWS::SSMQuickSetup::ConfigurationManager"
    (cfn "ssmquicksetup-configurationmanager")
    (configuration_definitions "ConfigurationDefinitions" Vec<configuration_manager::ConfigurationDefinition>)
    {description "Description" String, name "Name" String, tags "Tags" Dict<String>}
    {attr_created_at "CreatedAt" String, attr_last_modified_at "LastModifiedAt" String,
    attr_manager_arn "ManagerArn" String, attr_status_summaries "StatusSummaries" Json}
  mod configuration_manager
  ConfigurationDefinition "configurationdefinition" (parameters "Parameters" Dict<String>,
    r#type "Type" String as new) {id "id" String,
    local_deployment_administration_role_arn "LocalDeploymentAdministrationRoleArn" String,
    local_deployment_execution_role_name "LocalDeploymentExecutionRoleName" String,
    type_version "TypeVersion" String as new}
}

resource! {
  LifecycleAutomation LifecycleAutomationRef "AWS::SSMQuickSetup::LifecycleAutomation"
    (cfn "ssmquicksetup-lifecycleautomation") (automation_document "AutomationDocument" String,
    automation_parameters "AutomationParameters" Dict<Vec<String>>,
    resource_key "ResourceKey" String as new) {tags "Tags" Dict<String>}
    {attr_association_id "AssociationId" String}
}
