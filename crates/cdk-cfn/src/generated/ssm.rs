// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SSM`, with the feature `ssm`.

use crate::define::*;

resource! {
  Association AssociationRef "AWS::SSM::Association" (cfn "ssm-association") (name "Name" String)
    {apply_only_at_cron_interval "ApplyOnlyAtCronInterval" bool,
    association_dispatch_assume_role "AssociationDispatchAssumeRole" String,
    association_name "AssociationName" String,
    automation_target_parameter_name "AutomationTargetParameterName" String,
    calendar_names "CalendarNames" Vec<String>,
    compliance_severity "ComplianceSeverity" String = "CRITICAL`, `HIGH`, `MEDIUM`, `LOW`, `UNSPECIFIED",
    document_version "DocumentVersion" String, instance_id "InstanceId" String as new,
    max_concurrency "MaxConcurrency" String, max_errors "MaxErrors" String,
    output_location "OutputLocation" association::InstanceAssociationOutputLocation,
    parameters "Parameters" Dict<Vec<String>>, schedule_expression "ScheduleExpression" String,
    schedule_offset "ScheduleOffset" i64,
    sync_compliance "SyncCompliance" String = "AUTO`, `MANUAL", tags "Tags" Vec<cfn::Tag>,
    targets "Targets" Vec<association::Target>,
    wait_for_success_timeout_seconds "WaitForSuccessTimeoutSeconds" i64}
    {attr_association_id "AssociationId" String}
  mod association
  InstanceAssociationOutputLocation "instanceassociationoutputlocation" ()
    {s3_location "S3Location" S3OutputLocation}
  S3OutputLocation "s3outputlocation" () {output_s3_bucket_name "OutputS3BucketName" String,
    output_s3_key_prefix "OutputS3KeyPrefix" String, output_s3_region "OutputS3Region" String}
  Target "target" (key "Key" String, values "Values" Vec<String>) {}
}

resource! {
  CloudConnector CloudConnectorRef "AWS::SSM::CloudConnector" (cfn "ssm-cloudconnector")
    (config_connector_arn "ConfigConnectorArn" String as new,
    configuration "Configuration" cloud_connector::CloudConnectorConfiguration,
    display_name "DisplayName" String, role_arn "RoleArn" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_cloud_connector_arn "CloudConnectorArn" String,
    attr_cloud_connector_id "CloudConnectorId" String, attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String}
  mod cloud_connector
  AzureConfiguration "azureconfiguration" (application_id "ApplicationId" String,
    tenant_id "TenantId" String as new) {application_display_name "ApplicationDisplayName" String,
    targets "Targets" ConfigurationTargets, tenant_display_name "TenantDisplayName" String}
  AzureSubscription "azuresubscription" (id "Id" String) {display_name "DisplayName" String}
  CloudConnectorConfiguration "cloudconnectorconfiguration" ()
    {azure_configuration "AzureConfiguration" AzureConfiguration,
    gcp_configuration "GcpConfiguration" GcpConfiguration}
  ConfigurationTargets "configurationtargets" (subscriptions "Subscriptions" Vec<AzureSubscription>)
    {}
  GcpConfiguration "gcpconfiguration" (service_account_email "ServiceAccountEmail" String as new,
    workload_identity_pool_provider "WorkloadIdentityPoolProvider" String)
    {organization_id "OrganizationId" String as new, targets "Targets" GcpConfigurationTargets}
  GcpConfigurationTargets "gcpconfigurationtargets" (projects "Projects" Vec<GcpProject>) {}
  GcpProject "gcpproject" (project_id "ProjectId" String)
    {project_display_name "ProjectDisplayName" String}
}

resource! {
  DefaultHostManagementConfiguration DefaultHostManagementConfigurationRef "AWS::SSM::DefaultHostManagementConfiguration"
    (cfn "ssm-defaulthostmanagementconfiguration")
    (permission_model "PermissionModel" String = "SERVICE_MANAGED`, `SELF_MANAGED")
    {customer_managed_role_arn "CustomerManagedRoleArn" String}
    {attr_last_modified_date "LastModifiedDate" String,
    attr_last_modified_user "LastModifiedUser" String, attr_role_arn "RoleArn" String,
    attr_setting_arn "SettingArn" String, attr_setting_id "SettingId" String,
    attr_status "Status" String}
}

resource! {
  Document DocumentRef "AWS::SSM::Document" (cfn "ssm-document") (content "Content" Json as maybe)
    {attachments "Attachments" Vec<document::AttachmentsSource> as maybe,
    document_format "DocumentFormat" String = "YAML`, `JSON`, `TEXT" as maybe,
    document_type "DocumentType" String = "ApplicationConfiguration`, `ApplicationConfigurationSchema`, `Automation`, `Automation.ChangeTemplate`, `AutoApprovalPolicy`, `ChangeCalendar`, `CloudFormation`, `Command`, `DeploymentStrategy`, `ManualApprovalPolicy`, `Package`, `Policy`, `ProblemAnalysis`, `ProblemAnalysisTemplate`, `Session" as new,
    name "Name" String as new, requires "Requires" Vec<document::DocumentRequires> as maybe,
    tags "Tags" Vec<cfn::Tag>, target_type "TargetType" String as maybe,
    update_method "UpdateMethod" String = "Replace`, `NewVersion",
    version_name "VersionName" String as maybe} {}
  mod document
  AttachmentsSource "attachmentssource" ()
    {key "Key" String = "SourceUrl`, `S3FileUrl`, `AttachmentReference" as maybe,
    name "Name" String as maybe, values "Values" Vec<String> as maybe}
  DocumentRequires "documentrequires" () {name "Name" String as maybe,
    version "Version" String as maybe}
}

resource! {
  MaintenanceWindow MaintenanceWindowRef "AWS::SSM::MaintenanceWindow" (cfn "ssm-maintenancewindow")
    (allow_unassociated_targets "AllowUnassociatedTargets" bool, cutoff "Cutoff" i64,
    duration "Duration" i64, name "Name" String, schedule "Schedule" String)
    {description "Description" String, end_date "EndDate" String,
    schedule_offset "ScheduleOffset" i64, schedule_timezone "ScheduleTimezone" String,
    start_date "StartDate" String, tags "Tags" Vec<cfn::Tag>} {attr_window_id "WindowId" String}
}

resource! {
  MaintenanceWindowTarget MaintenanceWindowTargetRef "AWS::SSM::MaintenanceWindowTarget"
    (cfn "ssm-maintenancewindowtarget") (resource_type "ResourceType" String,
    targets "Targets" Vec<maintenance_window_target::Targets>, window_id "WindowId" String as new)
    {description "Description" String, name "Name" String,
    owner_information "OwnerInformation" String} {attr_window_target_id "WindowTargetId" String}
  mod maintenance_window_target
  Targets "targets" (key "Key" String, values "Values" Vec<String>) {}
}

resource! {
  MaintenanceWindowTask MaintenanceWindowTaskRef "AWS::SSM::MaintenanceWindowTask"
    (cfn "ssm-maintenancewindowtask") (priority "Priority" i64, task_arn "TaskArn" String,
    task_type "TaskType" String as new, window_id "WindowId" String as new)
    {cutoff_behavior "CutoffBehavior" String, description "Description" String,
    logging_info "LoggingInfo" maintenance_window_task::LoggingInfo,
    max_concurrency "MaxConcurrency" String, max_errors "MaxErrors" String, name "Name" String,
    service_role_arn "ServiceRoleArn" String,
    targets "Targets" Vec<maintenance_window_task::Target>,
    task_invocation_parameters "TaskInvocationParameters" maintenance_window_task::TaskInvocationParameters,
    task_parameters "TaskParameters" Json} {attr_window_task_id "WindowTaskId" String}
  mod maintenance_window_task
  CloudWatchOutputConfig "cloudwatchoutputconfig" ()
    {cloud_watch_log_group_name "CloudWatchLogGroupName" String,
    cloud_watch_output_enabled "CloudWatchOutputEnabled" bool}
  LoggingInfo "logginginfo" (region "Region" String, s3_bucket "S3Bucket" String)
    {s3_prefix "S3Prefix" String}
  MaintenanceWindowAutomationParameters "maintenancewindowautomationparameters" ()
    {document_version "DocumentVersion" String, parameters "Parameters" Json}
  MaintenanceWindowLambdaParameters "maintenancewindowlambdaparameters" ()
    {client_context "ClientContext" String, payload "Payload" String, qualifier "Qualifier" String}
  MaintenanceWindowRunCommandParameters "maintenancewindowruncommandparameters" ()
    {cloud_watch_output_config "CloudWatchOutputConfig" CloudWatchOutputConfig,
    comment "Comment" String, document_hash "DocumentHash" String,
    document_hash_type "DocumentHashType" String, document_version "DocumentVersion" String,
    notification_config "NotificationConfig" NotificationConfig,
    output_s3_bucket_name "OutputS3BucketName" String,
    output_s3_key_prefix "OutputS3KeyPrefix" String, parameters "Parameters" Json,
    service_role_arn "ServiceRoleArn" String, timeout_seconds "TimeoutSeconds" i64}
  MaintenanceWindowStepFunctionsParameters "maintenancewindowstepfunctionsparameters" ()
    {input "Input" String, name "Name" String}
  NotificationConfig "notificationconfig" (notification_arn "NotificationArn" String)
    {notification_events "NotificationEvents" Vec<String>,
    notification_type "NotificationType" String}
  Target "target" (key "Key" String, values "Values" Vec<String>) {}
  TaskInvocationParameters "taskinvocationparameters" ()
    {maintenance_window_automation_parameters "MaintenanceWindowAutomationParameters" MaintenanceWindowAutomationParameters,
    maintenance_window_lambda_parameters "MaintenanceWindowLambdaParameters" MaintenanceWindowLambdaParameters,
    maintenance_window_run_command_parameters "MaintenanceWindowRunCommandParameters" MaintenanceWindowRunCommandParameters,
    maintenance_window_step_functions_parameters "MaintenanceWindowStepFunctionsParameters" MaintenanceWindowStepFunctionsParameters}
}

resource! {
  OpsItem OpsItemRef "AWS::SSM::OpsItem" (cfn "ssm-opsitem") (description "Description" String,
    source "Source" String as new, title "Title" String) {category "Category" String,
    priority "Priority" i64, severity "Severity" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_by "CreatedBy" String, attr_created_time "CreatedTime" String,
    attr_last_modified_by "LastModifiedBy" String,
    attr_last_modified_time "LastModifiedTime" String, attr_ops_item_arn "OpsItemArn" String,
    attr_ops_item_id "OpsItemId" String, attr_ops_item_type "OpsItemType" String,
    attr_status "Status" String, attr_version "Version" String}
}

resource! {
  Parameter ParameterRef "AWS::SSM::Parameter" (cfn "ssm-parameter")
    (r#type "Type" String = "String`, `StringList", value "Value" String)
    {allowed_pattern "AllowedPattern" String, data_type "DataType" String = "text`, `aws:ec2:image",
    description "Description" String, name "Name" String as new, policies "Policies" String,
    tags "Tags" Dict<String>, tier "Tier" String = "Standard`, `Advanced`, `Intelligent-Tiering"}
    {attr_arn "Arn" String, attr_type "Type" String, attr_value "Value" String}
}

resource! {
  PatchBaseline PatchBaselineRef "AWS::SSM::PatchBaseline" (cfn "ssm-patchbaseline")
    (name "Name" String) {approval_rules "ApprovalRules" patch_baseline::RuleGroup,
    approved_patches "ApprovedPatches" Vec<String>,
    approved_patches_compliance_level "ApprovedPatchesComplianceLevel" String = "CRITICAL`, `HIGH`, `MEDIUM`, `LOW`, `INFORMATIONAL`, `UNSPECIFIED",
    approved_patches_enable_non_security "ApprovedPatchesEnableNonSecurity" bool,
    available_security_updates_compliance_status "AvailableSecurityUpdatesComplianceStatus" String = "NON_COMPLIANT`, `COMPLIANT",
    default_baseline "DefaultBaseline" bool, description "Description" String,
    global_filters "GlobalFilters" patch_baseline::PatchFilterGroup,
    operating_system "OperatingSystem" String = "WINDOWS`, `AMAZON_LINUX`, `AMAZON_LINUX_2`, `AMAZON_LINUX_2022`, `AMAZON_LINUX_2023`, `UBUNTU`, `REDHAT_ENTERPRISE_LINUX`, `SUSE`, `CENTOS`, `ORACLE_LINUX`, `DEBIAN`, `MACOS`, `RASPBIAN`, `ROCKY_LINUX`, `ALMA_LINUX" as new,
    patch_groups "PatchGroups" Vec<String>, rejected_patches "RejectedPatches" Vec<String>,
    rejected_patches_action "RejectedPatchesAction" String = "ALLOW_AS_DEPENDENCY`, `BLOCK",
    sources "Sources" Vec<patch_baseline::PatchSource>, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
  mod patch_baseline
  PatchFilter "patchfilter" ()
    {key "Key" String = "ADVISORY_ID`, `ARCH`, `BUGZILLA_ID`, `CLASSIFICATION`, `CVE_ID`, `EPOCH`, `MSRC_SEVERITY`, `NAME`, `PATCH_ID`, `PATCH_SET`, `PRIORITY`, `PRODUCT`, `PRODUCT_FAMILY`, `RELEASE`, `REPOSITORY`, `SECTION`, `SECURITY`, `SEVERITY`, `VERSION",
    values "Values" Vec<String>}
  PatchFilterGroup "patchfiltergroup" () {patch_filters "PatchFilters" Vec<PatchFilter>}
  PatchSource "patchsource" () {configuration "Configuration" String, name "Name" String,
    products "Products" Vec<String>}
  Rule "rule" () {approve_after_days "ApproveAfterDays" i64,
    approve_until_date "ApproveUntilDate" String,
    compliance_level "ComplianceLevel" String = "CRITICAL`, `HIGH`, `INFORMATIONAL`, `LOW`, `MEDIUM`, `UNSPECIFIED",
    enable_non_security "EnableNonSecurity" bool,
    patch_filter_group "PatchFilterGroup" PatchFilterGroup}
  RuleGroup "rulegroup" () {patch_rules "PatchRules" Vec<Rule>}
}

resource! {
  ResourceDataSync ResourceDataSyncRef "AWS::SSM::ResourceDataSync" (cfn "ssm-resourcedatasync")
    (sync_name "SyncName" String as new) {bucket_name "BucketName" String as new,
    bucket_prefix "BucketPrefix" String as new, bucket_region "BucketRegion" String as new,
    kms_key_arn "KMSKeyArn" String as new,
    s3_destination "S3Destination" resource_data_sync::S3Destination as new,
    sync_format "SyncFormat" String as new, sync_source "SyncSource" resource_data_sync::SyncSource,
    sync_type "SyncType" String as new} {attr_sync_name "SyncName" String}
  mod resource_data_sync
  AwsOrganizationsSource "awsorganizationssource"
    (organization_source_type "OrganizationSourceType" String)
    {organizational_units "OrganizationalUnits" Vec<String>}
  S3Destination "s3destination" (bucket_name "BucketName" String as new,
    bucket_region "BucketRegion" String as new, sync_format "SyncFormat" String as new)
    {bucket_prefix "BucketPrefix" String as new, kms_key_arn "KMSKeyArn" String as new}
  SyncSource "syncsource" (source_regions "SourceRegions" Vec<String>,
    source_type "SourceType" String)
    {aws_organizations_source "AwsOrganizationsSource" AwsOrganizationsSource,
    include_future_regions "IncludeFutureRegions" bool}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::SSM::ResourcePolicy" (cfn "ssm-resourcepolicy")
    (policy "Policy" Json, resource_arn "ResourceArn" String as new) {}
    {attr_policy_hash "PolicyHash" String, attr_policy_id "PolicyId" String}
}

resource! {
  ServiceSetting ServiceSettingRef "AWS::SSM::ServiceSetting" (cfn "ssm-servicesetting")
    (setting_id "SettingId" String as new, setting_value "SettingValue" String) {}
    {attr_arn "Arn" String, attr_last_modified_date "LastModifiedDate" String,
    attr_last_modified_user "LastModifiedUser" String, attr_status "Status" String}
}
