// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CloudFormation`, with the feature `cloudformation`.

use crate::cfn::define::*;

resource! {
  ChangeSet ChangeSetRef "AWS::CloudFormation::ChangeSet" (change_set_name "ChangeSetName" String,
    stack_name "StackName" String) {capabilities "Capabilities" Vec<String>,
    change_set_type "ChangeSetType" String, deployment_mode "DeploymentMode" String,
    description "Description" String, import_existing_resources "ImportExistingResources" bool,
    include_nested_stacks "IncludeNestedStacks" bool,
    notification_arns "NotificationARNs" Vec<String>, on_stack_failure "OnStackFailure" String,
    role_arn "RoleARN" String, tags "Tags" Vec<change_set::TagsItems>,
    template_body "TemplateBody" String, template_url "TemplateURL" String,
    use_previous_template "UsePreviousTemplate" bool} {attr_change_set_id "ChangeSetId" String,
    attr_creation_time "CreationTime" String, attr_stack_id "StackId" String}
}
shapes! { change_set "AWS::CloudFormation::ChangeSet"
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  CustomResource CustomResourceRef "AWS::CloudFormation::CustomResource"
    (service_token "ServiceToken" String) {service_timeout "ServiceTimeout" i64}
    {attr_id "Id" String}
}

resource! {
  GeneratedTemplate GeneratedTemplateRef "AWS::CloudFormation::GeneratedTemplate"
    (generated_template_name "GeneratedTemplateName" String) {stack_id "StackId" String,
    template_configuration "TemplateConfiguration" generated_template::TemplateConfiguration}
    {attr_creation_time "CreationTime" String,
    attr_generated_template_id "GeneratedTemplateId" String,
    attr_last_updated_time "LastUpdatedTime" String, attr_progress "Progress" Json,
    attr_status "Status" String, attr_total_warnings "TotalWarnings" i64}
}
shapes! { generated_template "AWS::CloudFormation::GeneratedTemplate"
  TemplateConfiguration () {deletion_policy "DeletionPolicy" String,
    update_replace_policy "UpdateReplacePolicy" String}
}

resource! {
  GuardHook GuardHookRef "AWS::CloudFormation::GuardHook" (alias "Alias" String,
    execution_role "ExecutionRole" String, failure_mode "FailureMode" String,
    hook_status "HookStatus" String, rule_location "RuleLocation" guard_hook::S3Location,
    target_operations "TargetOperations" Vec<String>) {log_bucket "LogBucket" String,
    options "Options" guard_hook::Options, stack_filters "StackFilters" guard_hook::StackFilters,
    target_filters "TargetFilters" guard_hook::TargetFilters} {attr_hook_arn "HookArn" String}
}
shapes! { guard_hook "AWS::CloudFormation::GuardHook"
  HookTarget (action "Action" String, invocation_point "InvocationPoint" String,
    target_name "TargetName" String) {}
  Options () {input_params "InputParams" Json}
  S3Location (uri "Uri" String) {version_id "VersionId" String}
  StackFilters (filtering_criteria "FilteringCriteria" String) {stack_names "StackNames" StackNames,
    stack_roles "StackRoles" StackRoles}
  StackNames () {exclude "Exclude" Vec<String>, include "Include" Vec<String>}
  StackRoles () {exclude "Exclude" Vec<String>, include "Include" Vec<String>}
  TargetFilters (targets "Targets" Vec<HookTarget>) {actions "Actions" Vec<String>,
    invocation_points "InvocationPoints" Vec<String>, target_names "TargetNames" Vec<String>}
}

resource! {
  HookDefaultVersion HookDefaultVersionRef "AWS::CloudFormation::HookDefaultVersion" ()
    {type_name "TypeName" String, type_version_arn "TypeVersionArn" String,
    version_id "VersionId" String} {attr_arn "Arn" String}
}

resource! {
  HookTypeConfig HookTypeConfigRef "AWS::CloudFormation::HookTypeConfig"
    (configuration "Configuration" String) {configuration_alias "ConfigurationAlias" String,
    type_arn "TypeArn" String, type_name "TypeName" String}
    {attr_configuration_arn "ConfigurationArn" String}
}

resource! {
  HookVersion HookVersionRef "AWS::CloudFormation::HookVersion"
    (schema_handler_package "SchemaHandlerPackage" String, type_name "TypeName" String)
    {execution_role_arn "ExecutionRoleArn" String,
    logging_config "LoggingConfig" hook_version::LoggingConfig} {attr_arn "Arn" String,
    attr_is_default_version "IsDefaultVersion" bool, attr_type_arn "TypeArn" String,
    attr_version_id "VersionId" String, attr_visibility "Visibility" String}
}
shapes! { hook_version "AWS::CloudFormation::HookVersion"
  LoggingConfig () {log_group_name "LogGroupName" String, log_role_arn "LogRoleArn" String}
}

resource! {
  LambdaHook LambdaHookRef "AWS::CloudFormation::LambdaHook" (alias "Alias" String,
    execution_role "ExecutionRole" String, failure_mode "FailureMode" String,
    hook_status "HookStatus" String, lambda_function "LambdaFunction" String,
    target_operations "TargetOperations" Vec<String>) {auto_update "AutoUpdate" bool,
    logging_config "LoggingConfig" lambda_hook::LoggingConfig,
    stack_filters "StackFilters" lambda_hook::StackFilters,
    target_filters "TargetFilters" lambda_hook::TargetFilters} {attr_hook_arn "HookArn" String}
}
shapes! { lambda_hook "AWS::CloudFormation::LambdaHook"
  HookTarget (action "Action" String, invocation_point "InvocationPoint" String,
    target_name "TargetName" String) {}
  LoggingConfig (log_group_name "LogGroupName" String, log_role_arn "LogRoleArn" String) {}
  StackFilters (filtering_criteria "FilteringCriteria" String) {stack_names "StackNames" StackNames,
    stack_roles "StackRoles" StackRoles}
  StackNames () {exclude "Exclude" Vec<String>, include "Include" Vec<String>}
  StackRoles () {exclude "Exclude" Vec<String>, include "Include" Vec<String>}
  TargetFilters (targets "Targets" Vec<HookTarget>) {actions "Actions" Vec<String>,
    invocation_points "InvocationPoints" Vec<String>, target_names "TargetNames" Vec<String>}
}

resource! {
  Macro MacroRef "AWS::CloudFormation::Macro" (function_name "FunctionName" String,
    name "Name" String) {description "Description" String, log_group_name "LogGroupName" String,
    log_role_arn "LogRoleARN" String} {attr_id "Id" String}
}

resource! {
  ModuleDefaultVersion ModuleDefaultVersionRef "AWS::CloudFormation::ModuleDefaultVersion" ()
    {arn "Arn" String, module_name "ModuleName" String, version_id "VersionId" String} {}
}

resource! {
  ModuleVersion ModuleVersionRef "AWS::CloudFormation::ModuleVersion"
    (module_name "ModuleName" String, module_package "ModulePackage" String) {}
    {attr_arn "Arn" String, attr_description "Description" String,
    attr_documentation_url "DocumentationUrl" String,
    attr_is_default_version "IsDefaultVersion" bool, attr_schema "Schema" String,
    attr_time_created "TimeCreated" String, attr_version_id "VersionId" String,
    attr_visibility "Visibility" String}
}

resource! {
  PublicTypeVersion PublicTypeVersionRef "AWS::CloudFormation::PublicTypeVersion" ()
    {arn "Arn" String, log_delivery_bucket "LogDeliveryBucket" String,
    public_version_number "PublicVersionNumber" String, r#type "Type" String,
    type_name "TypeName" String} {attr_public_type_arn "PublicTypeArn" String,
    attr_publisher_id "PublisherId" String, attr_type_version_arn "TypeVersionArn" String}
}

resource! {
  Publisher PublisherRef "AWS::CloudFormation::Publisher"
    (accept_terms_and_conditions "AcceptTermsAndConditions" bool)
    {connection_arn "ConnectionArn" String} {attr_identity_provider "IdentityProvider" String,
    attr_publisher_id "PublisherId" String, attr_publisher_profile "PublisherProfile" String,
    attr_publisher_status "PublisherStatus" String}
}

resource! {
  ResourceDefaultVersion ResourceDefaultVersionRef "AWS::CloudFormation::ResourceDefaultVersion" ()
    {type_name "TypeName" String, type_version_arn "TypeVersionArn" String,
    version_id "VersionId" String} {attr_arn "Arn" String}
}

resource! {
  ResourceVersion ResourceVersionRef "AWS::CloudFormation::ResourceVersion"
    (schema_handler_package "SchemaHandlerPackage" String, type_name "TypeName" String)
    {execution_role_arn "ExecutionRoleArn" String,
    logging_config "LoggingConfig" resource_version::LoggingConfig} {attr_arn "Arn" String,
    attr_is_default_version "IsDefaultVersion" bool,
    attr_provisioning_type "ProvisioningType" String, attr_type_arn "TypeArn" String,
    attr_version_id "VersionId" String, attr_visibility "Visibility" String}
}
shapes! { resource_version "AWS::CloudFormation::ResourceVersion"
  LoggingConfig () {log_group_name "LogGroupName" String, log_role_arn "LogRoleArn" String}
}

resource! {
  Stack StackRef "AWS::CloudFormation::Stack" () {notification_arns "NotificationARNs" Vec<String>,
    parameters "Parameters" Dict<String>, tags "Tags" Vec<cfn::Tag>,
    template_url "TemplateURL" String, timeout_in_minutes "TimeoutInMinutes" i64}
    {attr_change_set_id "ChangeSetId" String, attr_creation_time "CreationTime" String,
    attr_last_update_time "LastUpdateTime" String, attr_outputs "Outputs" Json,
    attr_parent_id "ParentId" String, attr_root_id "RootId" String, attr_stack_id "StackId" String,
    attr_stack_status "StackStatus" String}
}

resource! {
  StackSet StackSetRef "AWS::CloudFormation::StackSet" (permission_model "PermissionModel" String,
    stack_set_name "StackSetName" String) {administration_role_arn "AdministrationRoleARN" String,
    auto_deployment "AutoDeployment" stack_set::AutoDeployment, call_as "CallAs" String,
    capabilities "Capabilities" Vec<String>, description "Description" String,
    execution_role_name "ExecutionRoleName" String,
    managed_execution "ManagedExecution" stack_set::ManagedExecution,
    operation_preferences "OperationPreferences" stack_set::OperationPreferences,
    parameters "Parameters" Vec<stack_set::Parameter>,
    stack_instances_group "StackInstancesGroup" Vec<stack_set::StackInstances>,
    tags "Tags" Vec<cfn::Tag>, template_body "TemplateBody" String,
    template_url "TemplateURL" String} {attr_stack_set_id "StackSetId" String}
}
shapes! { stack_set "AWS::CloudFormation::StackSet"
  AutoDeployment () {depends_on "DependsOn" Vec<String>, enabled "Enabled" bool,
    retain_stacks_on_account_removal "RetainStacksOnAccountRemoval" bool}
  DeploymentTargets () {account_filter_type "AccountFilterType" String,
    accounts "Accounts" Vec<String>, accounts_url "AccountsUrl" String,
    organizational_unit_ids "OrganizationalUnitIds" Vec<String>}
  ManagedExecution () {active "Active" bool}
  OperationPreferences () {concurrency_mode "ConcurrencyMode" String,
    failure_tolerance_count "FailureToleranceCount" i64,
    failure_tolerance_percentage "FailureTolerancePercentage" i64,
    max_concurrent_count "MaxConcurrentCount" i64,
    max_concurrent_percentage "MaxConcurrentPercentage" i64,
    region_concurrency_type "RegionConcurrencyType" String, region_order "RegionOrder" Vec<String>}
  Parameter (parameter_key "ParameterKey" String, parameter_value "ParameterValue" String) {}
  StackInstances (deployment_targets "DeploymentTargets" DeploymentTargets,
    regions "Regions" Vec<String>) {parameter_overrides "ParameterOverrides" Vec<Parameter>}
}

resource! {
  TypeActivation TypeActivationRef "AWS::CloudFormation::TypeActivation" ()
    {auto_update "AutoUpdate" bool, execution_role_arn "ExecutionRoleArn" String,
    logging_config "LoggingConfig" type_activation::LoggingConfig,
    major_version "MajorVersion" String, public_type_arn "PublicTypeArn" String,
    publisher_id "PublisherId" String, r#type "Type" String, type_name "TypeName" String,
    type_name_alias "TypeNameAlias" String, version_bump "VersionBump" String}
    {attr_arn "Arn" String}
}
shapes! { type_activation "AWS::CloudFormation::TypeActivation"
  LoggingConfig () {log_group_name "LogGroupName" String, log_role_arn "LogRoleArn" String}
}

resource! {
  WaitCondition WaitConditionRef "AWS::CloudFormation::WaitCondition" () {count "Count" i64,
    handle "Handle" String, timeout "Timeout" String} {attr_data "Data" Json, attr_id "Id" String}
}

resource! {
  WaitConditionHandle WaitConditionHandleRef "AWS::CloudFormation::WaitConditionHandle" () {}
    {attr_id "Id" String}
}
