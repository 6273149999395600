// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SSM`, with the feature `ssm`.

use crate::cfn::define::*;

resource! {
  Association AssociationRef "AWS::SSM::Association" (name "Name" String)
    {apply_only_at_cron_interval "ApplyOnlyAtCronInterval" bool,
    association_dispatch_assume_role "AssociationDispatchAssumeRole" String,
    association_name "AssociationName" String,
    automation_target_parameter_name "AutomationTargetParameterName" String,
    calendar_names "CalendarNames" Vec<String>, compliance_severity "ComplianceSeverity" String,
    document_version "DocumentVersion" String, instance_id "InstanceId" String,
    max_concurrency "MaxConcurrency" String, max_errors "MaxErrors" String,
    output_location "OutputLocation" association::InstanceAssociationOutputLocation,
    parameters "Parameters" Dict<Vec<String>>, schedule_expression "ScheduleExpression" String,
    schedule_offset "ScheduleOffset" i64, sync_compliance "SyncCompliance" String,
    tags "Tags" Vec<cfn::Tag>, targets "Targets" Vec<association::Target>,
    wait_for_success_timeout_seconds "WaitForSuccessTimeoutSeconds" i64}
    {attr_association_id "AssociationId" String}
}
shapes! { association "AWS::SSM::Association"
  InstanceAssociationOutputLocation () {s3_location "S3Location" S3OutputLocation}
  S3OutputLocation () {output_s3_bucket_name "OutputS3BucketName" String,
    output_s3_key_prefix "OutputS3KeyPrefix" String, output_s3_region "OutputS3Region" String}
  Target (key "Key" String, values "Values" Vec<String>) {}
}

resource! {
  CloudConnector CloudConnectorRef "AWS::SSM::CloudConnector"
    (config_connector_arn "ConfigConnectorArn" String,
    configuration "Configuration" cloud_connector::CloudConnectorConfiguration,
    display_name "DisplayName" String, role_arn "RoleArn" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_cloud_connector_arn "CloudConnectorArn" String,
    attr_cloud_connector_id "CloudConnectorId" String, attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { cloud_connector "AWS::SSM::CloudConnector"
  AzureConfiguration (application_id "ApplicationId" String, tenant_id "TenantId" String)
    {application_display_name "ApplicationDisplayName" String,
    targets "Targets" ConfigurationTargets, tenant_display_name "TenantDisplayName" String}
  AzureSubscription (id "Id" String) {display_name "DisplayName" String}
  CloudConnectorConfiguration () {azure_configuration "AzureConfiguration" AzureConfiguration,
    gcp_configuration "GcpConfiguration" GcpConfiguration}
  ConfigurationTargets (subscriptions "Subscriptions" Vec<AzureSubscription>) {}
  GcpConfiguration (service_account_email "ServiceAccountEmail" String,
    workload_identity_pool_provider "WorkloadIdentityPoolProvider" String)
    {organization_id "OrganizationId" String, targets "Targets" GcpConfigurationTargets}
  GcpConfigurationTargets (projects "Projects" Vec<GcpProject>) {}
  GcpProject (project_id "ProjectId" String) {project_display_name "ProjectDisplayName" String}
}

resource! {
  DefaultHostManagementConfiguration DefaultHostManagementConfigurationRef "AWS::SSM::DefaultHostManagementConfiguration"
    (permission_model "PermissionModel" String)
    {customer_managed_role_arn "CustomerManagedRoleArn" String}
    {attr_last_modified_date "LastModifiedDate" String,
    attr_last_modified_user "LastModifiedUser" String, attr_role_arn "RoleArn" String,
    attr_setting_arn "SettingArn" String, attr_setting_id "SettingId" String,
    attr_status "Status" String}
}

resource! {
  Document DocumentRef "AWS::SSM::Document" (content "Content" Json)
    {attachments "Attachments" Vec<document::AttachmentsSource>,
    document_format "DocumentFormat" String, document_type "DocumentType" String,
    name "Name" String, requires "Requires" Vec<document::DocumentRequires>,
    tags "Tags" Vec<cfn::Tag>, target_type "TargetType" String, update_method "UpdateMethod" String,
    version_name "VersionName" String} {}
}
shapes! { document "AWS::SSM::Document"
  AttachmentsSource () {key "Key" String, name "Name" String, values "Values" Vec<String>}
  DocumentRequires () {name "Name" String, version "Version" String}
}

resource! {
  MaintenanceWindow MaintenanceWindowRef "AWS::SSM::MaintenanceWindow"
    (allow_unassociated_targets "AllowUnassociatedTargets" bool, cutoff "Cutoff" i64,
    duration "Duration" i64, name "Name" String, schedule "Schedule" String)
    {description "Description" String, end_date "EndDate" String,
    schedule_offset "ScheduleOffset" i64, schedule_timezone "ScheduleTimezone" String,
    start_date "StartDate" String, tags "Tags" Vec<cfn::Tag>} {attr_window_id "WindowId" String}
}

resource! {
  MaintenanceWindowTarget MaintenanceWindowTargetRef "AWS::SSM::MaintenanceWindowTarget"
    (resource_type "ResourceType" String, targets "Targets" Vec<maintenance_window_target::Targets>,
    window_id "WindowId" String) {description "Description" String, name "Name" String,
    owner_information "OwnerInformation" String} {attr_window_target_id "WindowTargetId" String}
}
shapes! { maintenance_window_target "AWS::SSM::MaintenanceWindowTarget"
  Targets (key "Key" String, values "Values" Vec<String>) {}
}

resource! {
  MaintenanceWindowTask MaintenanceWindowTaskRef "AWS::SSM::MaintenanceWindowTask"
    (priority "Priority" i64, task_arn "TaskArn" String, task_type "TaskType" String,
    window_id "WindowId" String) {cutoff_behavior "CutoffBehavior" String,
    description "Description" String,
    logging_info "LoggingInfo" maintenance_window_task::LoggingInfo,
    max_concurrency "MaxConcurrency" String, max_errors "MaxErrors" String, name "Name" String,
    service_role_arn "ServiceRoleArn" String,
    targets "Targets" Vec<maintenance_window_task::Target>,
    task_invocation_parameters "TaskInvocationParameters" maintenance_window_task::TaskInvocationParameters,
    task_parameters "TaskParameters" Json} {attr_window_task_id "WindowTaskId" String}
}
shapes! { maintenance_window_task "AWS::SSM::MaintenanceWindowTask"
  CloudWatchOutputConfig () {cloud_watch_log_group_name "CloudWatchLogGroupName" String,
    cloud_watch_output_enabled "CloudWatchOutputEnabled" bool}
  LoggingInfo (region "Region" String, s3_bucket "S3Bucket" String) {s3_prefix "S3Prefix" String}
  MaintenanceWindowAutomationParameters () {document_version "DocumentVersion" String,
    parameters "Parameters" Json}
  MaintenanceWindowLambdaParameters () {client_context "ClientContext" String,
    payload "Payload" String, qualifier "Qualifier" String}
  MaintenanceWindowRunCommandParameters ()
    {cloud_watch_output_config "CloudWatchOutputConfig" CloudWatchOutputConfig,
    comment "Comment" String, document_hash "DocumentHash" String,
    document_hash_type "DocumentHashType" String, document_version "DocumentVersion" String,
    notification_config "NotificationConfig" NotificationConfig,
    output_s3_bucket_name "OutputS3BucketName" String,
    output_s3_key_prefix "OutputS3KeyPrefix" String, parameters "Parameters" Json,
    service_role_arn "ServiceRoleArn" String, timeout_seconds "TimeoutSeconds" i64}
  MaintenanceWindowStepFunctionsParameters () {input "Input" String, name "Name" String}
  NotificationConfig (notification_arn "NotificationArn" String)
    {notification_events "NotificationEvents" Vec<String>,
    notification_type "NotificationType" String}
  Target (key "Key" String, values "Values" Vec<String>) {}
  TaskInvocationParameters ()
    {maintenance_window_automation_parameters "MaintenanceWindowAutomationParameters" MaintenanceWindowAutomationParameters,
    maintenance_window_lambda_parameters "MaintenanceWindowLambdaParameters" MaintenanceWindowLambdaParameters,
    maintenance_window_run_command_parameters "MaintenanceWindowRunCommandParameters" MaintenanceWindowRunCommandParameters,
    maintenance_window_step_functions_parameters "MaintenanceWindowStepFunctionsParameters" MaintenanceWindowStepFunctionsParameters}
}

resource! {
  OpsItem OpsItemRef "AWS::SSM::OpsItem" (description "Description" String, source "Source" String,
    title "Title" String) {category "Category" String, priority "Priority" i64,
    severity "Severity" String, tags "Tags" Vec<cfn::Tag>} {attr_created_by "CreatedBy" String,
    attr_created_time "CreatedTime" String, attr_last_modified_by "LastModifiedBy" String,
    attr_last_modified_time "LastModifiedTime" String, attr_ops_item_arn "OpsItemArn" String,
    attr_ops_item_id "OpsItemId" String, attr_ops_item_type "OpsItemType" String,
    attr_status "Status" String, attr_version "Version" String}
}

resource! {
  Parameter ParameterRef "AWS::SSM::Parameter" (r#type "Type" String, value "Value" String)
    {allowed_pattern "AllowedPattern" String, data_type "DataType" String,
    description "Description" String, name "Name" String, policies "Policies" String,
    tags "Tags" Dict<String>, tier "Tier" String} {attr_arn "Arn" String, attr_type "Type" String,
    attr_value "Value" String}
}

resource! {
  PatchBaseline PatchBaselineRef "AWS::SSM::PatchBaseline" (name "Name" String)
    {approval_rules "ApprovalRules" patch_baseline::RuleGroup,
    approved_patches "ApprovedPatches" Vec<String>,
    approved_patches_compliance_level "ApprovedPatchesComplianceLevel" String,
    approved_patches_enable_non_security "ApprovedPatchesEnableNonSecurity" bool,
    available_security_updates_compliance_status "AvailableSecurityUpdatesComplianceStatus" String,
    default_baseline "DefaultBaseline" bool, description "Description" String,
    global_filters "GlobalFilters" patch_baseline::PatchFilterGroup,
    operating_system "OperatingSystem" String, patch_groups "PatchGroups" Vec<String>,
    rejected_patches "RejectedPatches" Vec<String>,
    rejected_patches_action "RejectedPatchesAction" String,
    sources "Sources" Vec<patch_baseline::PatchSource>, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
}
shapes! { patch_baseline "AWS::SSM::PatchBaseline"
  PatchFilter () {key "Key" String, values "Values" Vec<String>}
  PatchFilterGroup () {patch_filters "PatchFilters" Vec<PatchFilter>}
  PatchSource () {configuration "Configuration" String, name "Name" String,
    products "Products" Vec<String>}
  Rule () {approve_after_days "ApproveAfterDays" i64, approve_until_date "ApproveUntilDate" String,
    compliance_level "ComplianceLevel" String, enable_non_security "EnableNonSecurity" bool,
    patch_filter_group "PatchFilterGroup" PatchFilterGroup}
  RuleGroup () {patch_rules "PatchRules" Vec<Rule>}
}

resource! {
  ResourceDataSync ResourceDataSyncRef "AWS::SSM::ResourceDataSync" (sync_name "SyncName" String)
    {bucket_name "BucketName" String, bucket_prefix "BucketPrefix" String,
    bucket_region "BucketRegion" String, kms_key_arn "KMSKeyArn" String,
    s3_destination "S3Destination" resource_data_sync::S3Destination,
    sync_format "SyncFormat" String, sync_source "SyncSource" resource_data_sync::SyncSource,
    sync_type "SyncType" String} {attr_sync_name "SyncName" String}
}
shapes! { resource_data_sync "AWS::SSM::ResourceDataSync"
  AwsOrganizationsSource (organization_source_type "OrganizationSourceType" String)
    {organizational_units "OrganizationalUnits" Vec<String>}
  S3Destination (bucket_name "BucketName" String, bucket_region "BucketRegion" String,
    sync_format "SyncFormat" String) {bucket_prefix "BucketPrefix" String,
    kms_key_arn "KMSKeyArn" String}
  SyncSource (source_regions "SourceRegions" Vec<String>, source_type "SourceType" String)
    {aws_organizations_source "AwsOrganizationsSource" AwsOrganizationsSource,
    include_future_regions "IncludeFutureRegions" bool}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::SSM::ResourcePolicy" (policy "Policy" Json,
    resource_arn "ResourceArn" String) {} {attr_policy_hash "PolicyHash" String,
    attr_policy_id "PolicyId" String}
}

resource! {
  ServiceSetting ServiceSettingRef "AWS::SSM::ServiceSetting" (setting_id "SettingId" String,
    setting_value "SettingValue" String) {} {attr_arn "Arn" String,
    attr_last_modified_date "LastModifiedDate" String,
    attr_last_modified_user "LastModifiedUser" String, attr_status "Status" String}
}
