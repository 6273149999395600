// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CloudFormation`, with the feature `cloudformation`.

use crate::define::*;

resource! {
  ChangeSet ChangeSetRef "AWS::CloudFormation::ChangeSet" (cfn "cloudformation-changeset")
    (change_set_name "ChangeSetName" String as new, stack_name "StackName" String as new)
    {capabilities "Capabilities" Vec<String> = "CAPABILITY_IAM`, `CAPABILITY_NAMED_IAM`, `CAPABILITY_AUTO_EXPAND" as new,
    change_set_type "ChangeSetType" String = "CREATE`, `UPDATE`, `IMPORT" as new,
    deployment_mode "DeploymentMode" String = "REVERT_DRIFT" as new,
    description "Description" String as new,
    import_existing_resources "ImportExistingResources" bool as new,
    include_nested_stacks "IncludeNestedStacks" bool as new,
    notification_arns "NotificationARNs" Vec<String> as new,
    on_stack_failure "OnStackFailure" String = "DO_NOTHING`, `ROLLBACK`, `DELETE" as new,
    role_arn "RoleARN" String as new, tags "Tags" Vec<change_set::TagsItems> as new,
    template_body "TemplateBody" String as new, template_url "TemplateURL" String as new,
    use_previous_template "UsePreviousTemplate" bool as new}
    {attr_change_set_id "ChangeSetId" String, attr_creation_time "CreationTime" String,
    attr_stack_id "StackId" String}
  mod change_set
  TagsItems "tagsitems" (key "Key" String as new, value "Value" String as new) {}
}

resource! {
  CustomResource CustomResourceRef "AWS::CloudFormation::CustomResource"
    (cfn "cloudformation-customresource") (service_token "ServiceToken" String as new)
    {service_timeout "ServiceTimeout" i64} {attr_id "Id" String}
}

resource! {
  GeneratedTemplate GeneratedTemplateRef "AWS::CloudFormation::GeneratedTemplate"
    (cfn "cloudformation-generatedtemplate")
    (generated_template_name "GeneratedTemplateName" String) {stack_id "StackId" String as new,
    template_configuration "TemplateConfiguration" generated_template::TemplateConfiguration}
    {attr_creation_time "CreationTime" String,
    attr_generated_template_id "GeneratedTemplateId" String,
    attr_last_updated_time "LastUpdatedTime" String, attr_progress "Progress" Json,
    attr_status "Status" String, attr_total_warnings "TotalWarnings" i64}
  mod generated_template
  TemplateConfiguration "templateconfiguration" ()
    {deletion_policy "DeletionPolicy" String = "DELETE`, `RETAIN",
    update_replace_policy "UpdateReplacePolicy" String = "DELETE`, `RETAIN"}
}

resource! {
  GuardHook GuardHookRef "AWS::CloudFormation::GuardHook" (cfn "cloudformation-guardhook")
    (alias "Alias" String as new, execution_role "ExecutionRole" String as new,
    failure_mode "FailureMode" String = "FAIL`, `WARN",
    hook_status "HookStatus" String = "ENABLED`, `DISABLED",
    rule_location "RuleLocation" guard_hook::S3Location,
    target_operations "TargetOperations" Vec<String> = "RESOURCE`, `STACK`, `CHANGE_SET`, `CLOUD_CONTROL")
    {log_bucket "LogBucket" String, options "Options" guard_hook::Options,
    stack_filters "StackFilters" guard_hook::StackFilters,
    target_filters "TargetFilters" guard_hook::TargetFilters} {attr_hook_arn "HookArn" String}
  mod guard_hook
  HookTarget "hooktarget" (action "Action" String = "CREATE`, `UPDATE`, `DELETE",
    invocation_point "InvocationPoint" String = "PRE_PROVISION", target_name "TargetName" String) {}
  Options "options" () {input_params "InputParams" Json}
  S3Location "s3location" (uri "Uri" String) {version_id "VersionId" String}
  StackFilters "stackfilters" (filtering_criteria "FilteringCriteria" String = "ALL`, `ANY")
    {stack_names "StackNames" StackNames, stack_roles "StackRoles" StackRoles}
  StackNames "stacknames" () {exclude "Exclude" Vec<String>, include "Include" Vec<String>}
  StackRoles "stackroles" () {exclude "Exclude" Vec<String>, include "Include" Vec<String>}
  TargetFilters "targetfilters" (targets "Targets" Vec<HookTarget>)
    {actions "Actions" Vec<String> = "CREATE`, `UPDATE`, `DELETE",
    invocation_points "InvocationPoints" Vec<String> = "PRE_PROVISION",
    target_names "TargetNames" Vec<String>}
}

resource! {
  HookDefaultVersion HookDefaultVersionRef "AWS::CloudFormation::HookDefaultVersion"
    (cfn "cloudformation-hookdefaultversion") () {type_name "TypeName" String,
    type_version_arn "TypeVersionArn" String, version_id "VersionId" String} {attr_arn "Arn" String}
}

resource! {
  HookTypeConfig HookTypeConfigRef "AWS::CloudFormation::HookTypeConfig"
    (cfn "cloudformation-hooktypeconfig") (configuration "Configuration" String)
    {configuration_alias "ConfigurationAlias" String = "default" as new, type_arn "TypeArn" String,
    type_name "TypeName" String} {attr_configuration_arn "ConfigurationArn" String}
}

resource! {
  HookVersion HookVersionRef "AWS::CloudFormation::HookVersion" (cfn "cloudformation-hookversion")
    (schema_handler_package "SchemaHandlerPackage" String as new,
    type_name "TypeName" String as new) {execution_role_arn "ExecutionRoleArn" String as new,
    logging_config "LoggingConfig" hook_version::LoggingConfig as new} {attr_arn "Arn" String,
    attr_is_default_version "IsDefaultVersion" bool, attr_type_arn "TypeArn" String,
    attr_version_id "VersionId" String, attr_visibility "Visibility" String}
  mod hook_version
  LoggingConfig "loggingconfig" () {log_group_name "LogGroupName" String as new,
    log_role_arn "LogRoleArn" String as new}
}

resource! {
  LambdaHook LambdaHookRef "AWS::CloudFormation::LambdaHook" (cfn "cloudformation-lambdahook")
    (alias "Alias" String as new, execution_role "ExecutionRole" String,
    failure_mode "FailureMode" String = "FAIL`, `WARN",
    hook_status "HookStatus" String = "ENABLED`, `DISABLED",
    lambda_function "LambdaFunction" String,
    target_operations "TargetOperations" Vec<String> = "RESOURCE`, `STACK`, `CHANGE_SET`, `CLOUD_CONTROL")
    {auto_update "AutoUpdate" bool as new,
    logging_config "LoggingConfig" lambda_hook::LoggingConfig as new,
    stack_filters "StackFilters" lambda_hook::StackFilters,
    target_filters "TargetFilters" lambda_hook::TargetFilters} {attr_hook_arn "HookArn" String}
  mod lambda_hook
  HookTarget "hooktarget" (action "Action" String = "CREATE`, `UPDATE`, `DELETE",
    invocation_point "InvocationPoint" String = "PRE_PROVISION", target_name "TargetName" String) {}
  LoggingConfig "loggingconfig" (log_group_name "LogGroupName" String as new,
    log_role_arn "LogRoleArn" String as new) {}
  StackFilters "stackfilters" (filtering_criteria "FilteringCriteria" String = "ALL`, `ANY")
    {stack_names "StackNames" StackNames, stack_roles "StackRoles" StackRoles}
  StackNames "stacknames" () {exclude "Exclude" Vec<String>, include "Include" Vec<String>}
  StackRoles "stackroles" () {exclude "Exclude" Vec<String>, include "Include" Vec<String>}
  TargetFilters "targetfilters" (targets "Targets" Vec<HookTarget>)
    {actions "Actions" Vec<String> = "CREATE`, `UPDATE`, `DELETE",
    invocation_points "InvocationPoints" Vec<String> = "PRE_PROVISION",
    target_names "TargetNames" Vec<String>}
}

resource! {
  Macro MacroRef "AWS::CloudFormation::Macro" (cfn "cloudformation-macro")
    (function_name "FunctionName" String, name "Name" String as new)
    {description "Description" String, log_group_name "LogGroupName" String,
    log_role_arn "LogRoleARN" String} {attr_id "Id" String}
}

resource! {
  ModuleDefaultVersion ModuleDefaultVersionRef "AWS::CloudFormation::ModuleDefaultVersion"
    (cfn "cloudformation-moduledefaultversion") () {arn "Arn" String as new,
    module_name "ModuleName" String as new, version_id "VersionId" String as new} {}
}

resource! {
  ModuleVersion ModuleVersionRef "AWS::CloudFormation::ModuleVersion"
    (cfn "cloudformation-moduleversion") (module_name "ModuleName" String as new,
    module_package "ModulePackage" String as new) {} {attr_arn "Arn" String,
    attr_description "Description" String, attr_documentation_url "DocumentationUrl" String,
    attr_is_default_version "IsDefaultVersion" bool, attr_schema "Schema" String,
    attr_time_created "TimeCreated" String, attr_version_id "VersionId" String,
    attr_visibility "Visibility" String}
}

resource! {
  PublicTypeVersion PublicTypeVersionRef "AWS::CloudFormation::PublicTypeVersion"
    (cfn "cloudformation-publictypeversion") () {arn "Arn" String as new,
    log_delivery_bucket "LogDeliveryBucket" String as new,
    public_version_number "PublicVersionNumber" String as new,
    r#type "Type" String = "RESOURCE`, `MODULE`, `HOOK" as new, type_name "TypeName" String as new}
    {attr_public_type_arn "PublicTypeArn" String, attr_publisher_id "PublisherId" String,
    attr_type_version_arn "TypeVersionArn" String}
}

resource! {
  Publisher PublisherRef "AWS::CloudFormation::Publisher" (cfn "cloudformation-publisher")
    (accept_terms_and_conditions "AcceptTermsAndConditions" bool as new)
    {connection_arn "ConnectionArn" String as new}
    {attr_identity_provider "IdentityProvider" String, attr_publisher_id "PublisherId" String,
    attr_publisher_profile "PublisherProfile" String,
    attr_publisher_status "PublisherStatus" String}
}

resource! {
  ResourceDefaultVersion ResourceDefaultVersionRef "AWS::CloudFormation::ResourceDefaultVersion"
    (cfn "cloudformation-resourcedefaultversion") () {type_name "TypeName" String,
    type_version_arn "TypeVersionArn" String, version_id "VersionId" String} {attr_arn "Arn" String}
}

resource! {
  ResourceVersion ResourceVersionRef "AWS::CloudFormation::ResourceVersion"
    (cfn "cloudformation-resourceversion")
    (schema_handler_package "SchemaHandlerPackage" String as new,
    type_name "TypeName" String as new) {execution_role_arn "ExecutionRoleArn" String as new,
    logging_config "LoggingConfig" resource_version::LoggingConfig as new} {attr_arn "Arn" String,
    attr_is_default_version "IsDefaultVersion" bool,
    attr_provisioning_type "ProvisioningType" String, attr_type_arn "TypeArn" String,
    attr_version_id "VersionId" String, attr_visibility "Visibility" String}
  mod resource_version
  LoggingConfig "loggingconfig" () {log_group_name "LogGroupName" String as new,
    log_role_arn "LogRoleArn" String as new}
}

resource! {
  Stack StackRef "AWS::CloudFormation::Stack" (cfn "cloudformation-stack") ()
    {notification_arns "NotificationARNs" Vec<String>, parameters "Parameters" Dict<String>,
    tags "Tags" Vec<cfn::Tag>, template_url "TemplateURL" String,
    timeout_in_minutes "TimeoutInMinutes" i64} {attr_change_set_id "ChangeSetId" String,
    attr_creation_time "CreationTime" String, attr_last_update_time "LastUpdateTime" String,
    attr_outputs "Outputs" Json, attr_parent_id "ParentId" String, attr_root_id "RootId" String,
    attr_stack_id "StackId" String, attr_stack_status "StackStatus" String}
}

resource! {
  StackSet StackSetRef "AWS::CloudFormation::StackSet" (cfn "cloudformation-stackset")
    (permission_model "PermissionModel" String = "SERVICE_MANAGED`, `SELF_MANAGED" as new,
    stack_set_name "StackSetName" String as new)
    {administration_role_arn "AdministrationRoleARN" String,
    auto_deployment "AutoDeployment" stack_set::AutoDeployment,
    call_as "CallAs" String = "SELF`, `DELEGATED_ADMIN", capabilities "Capabilities" Vec<String>,
    description "Description" String, execution_role_name "ExecutionRoleName" String,
    managed_execution "ManagedExecution" stack_set::ManagedExecution,
    operation_preferences "OperationPreferences" stack_set::OperationPreferences,
    parameters "Parameters" Vec<stack_set::Parameter>,
    stack_instances_group "StackInstancesGroup" Vec<stack_set::StackInstances>,
    tags "Tags" Vec<cfn::Tag>, template_body "TemplateBody" String,
    template_url "TemplateURL" String} {attr_stack_set_id "StackSetId" String}
  mod stack_set
  AutoDeployment "autodeployment" () {depends_on "DependsOn" Vec<String>, enabled "Enabled" bool,
    retain_stacks_on_account_removal "RetainStacksOnAccountRemoval" bool}
  DeploymentTargets "deploymenttargets" ()
    {account_filter_type "AccountFilterType" String = "NONE`, `UNION`, `INTERSECTION`, `DIFFERENCE",
    accounts "Accounts" Vec<String>, accounts_url "AccountsUrl" String,
    organizational_unit_ids "OrganizationalUnitIds" Vec<String>}
  ManagedExecution "managedexecution" () {active "Active" bool}
  OperationPreferences "operationpreferences" ()
    {concurrency_mode "ConcurrencyMode" String = "STRICT_FAILURE_TOLERANCE`, `SOFT_FAILURE_TOLERANCE",
    failure_tolerance_count "FailureToleranceCount" i64,
    failure_tolerance_percentage "FailureTolerancePercentage" i64,
    max_concurrent_count "MaxConcurrentCount" i64,
    max_concurrent_percentage "MaxConcurrentPercentage" i64,
    region_concurrency_type "RegionConcurrencyType" String = "SEQUENTIAL`, `PARALLEL",
    region_order "RegionOrder" Vec<String>}
  Parameter "parameter" (parameter_key "ParameterKey" String,
    parameter_value "ParameterValue" String) {}
  StackInstances "stackinstances" (deployment_targets "DeploymentTargets" DeploymentTargets,
    regions "Regions" Vec<String>) {parameter_overrides "ParameterOverrides" Vec<Parameter>}
}

resource! {
  TypeActivation TypeActivationRef "AWS::CloudFormation::TypeActivation"
    (cfn "cloudformation-typeactivation") () {auto_update "AutoUpdate" bool,
    execution_role_arn "ExecutionRoleArn" String,
    logging_config "LoggingConfig" type_activation::LoggingConfig as new,
    major_version "MajorVersion" String, public_type_arn "PublicTypeArn" String,
    publisher_id "PublisherId" String, r#type "Type" String = "RESOURCE`, `MODULE`, `HOOK",
    type_name "TypeName" String, type_name_alias "TypeNameAlias" String,
    version_bump "VersionBump" String = "MAJOR`, `MINOR"} {attr_arn "Arn" String}
  mod type_activation
  LoggingConfig "loggingconfig" () {log_group_name "LogGroupName" String as new,
    log_role_arn "LogRoleArn" String as new}
}

resource! {
  WaitCondition WaitConditionRef "AWS::CloudFormation::WaitCondition"
    (cfn "cloudformation-waitcondition") () {count "Count" i64, handle "Handle" String,
    timeout "Timeout" String} {attr_data "Data" Json, attr_id "Id" String}
}

resource! {
  WaitConditionHandle WaitConditionHandleRef "AWS::CloudFormation::WaitConditionHandle"
    (cfn "cloudformation-waitconditionhandle") () {} {attr_id "Id" String}
}
