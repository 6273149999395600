// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Backup`, with the feature `backup`.

use crate::cfn::define::*;

resource! {
  BackupAccessPoint BackupAccessPointRef "AWS::Backup::BackupAccessPoint"
    (recovery_point_arn "RecoveryPointArn" String) {access_point_in_time "AccessPointInTime" String,
    access_point_policy "AccessPointPolicy" Json, name "Name" String, tags "Tags" Vec<cfn::Tag>}
    {attr_access_point_metadata "AccessPointMetadata" Json,
    attr_access_point_metadata_access_point_in_time "AccessPointMetadata.AccessPointInTime" String,
    attr_access_point_metadata_s3_access_point_alias "AccessPointMetadata.S3AccessPointAlias" String,
    attr_access_point_metadata_s3_access_point_arn "AccessPointMetadata.S3AccessPointArn" String,
    attr_arn "Arn" String, attr_backup_vault_arn "BackupVaultArn" String,
    attr_backup_vault_name "BackupVaultName" String, attr_creation_time "CreationTime" String,
    attr_resource_arn "ResourceArn" String, attr_resource_type "ResourceType" String,
    attr_status "Status" String}
}

resource! {
  BackupPlan BackupPlanRef "AWS::Backup::BackupPlan"
    (backup_plan "BackupPlan" backup_plan::BackupPlanResourceType)
    {backup_plan_tags "BackupPlanTags" Dict<String>} {attr_backup_plan_arn "BackupPlanArn" String,
    attr_backup_plan_id "BackupPlanId" String, attr_version_id "VersionId" String}
}
shapes! { backup_plan "AWS::Backup::BackupPlan"
  AdvancedBackupSettingResourceType (backup_options "BackupOptions" Json,
    resource_type "ResourceType" String) {}
  BackupPlanResourceType (backup_plan_name "BackupPlanName" String,
    backup_plan_rule "BackupPlanRule" Vec<BackupRuleResourceType>)
    {advanced_backup_settings "AdvancedBackupSettings" Vec<AdvancedBackupSettingResourceType>,
    scan_settings "ScanSettings" Vec<ScanSettingResourceType>}
  BackupRuleResourceType (rule_name "RuleName" String,
    target_backup_vault "TargetBackupVault" String)
    {completion_window_minutes "CompletionWindowMinutes" f64,
    copy_actions "CopyActions" Vec<CopyActionResourceType>,
    enable_continuous_backup "EnableContinuousBackup" bool,
    index_actions "IndexActions" Vec<IndexActionsResourceType>,
    lifecycle "Lifecycle" LifecycleResourceType,
    recovery_point_tags "RecoveryPointTags" Dict<String>,
    scan_actions "ScanActions" Vec<ScanActionResourceType>,
    schedule_expression "ScheduleExpression" String,
    schedule_expression_timezone "ScheduleExpressionTimezone" String,
    start_window_minutes "StartWindowMinutes" f64,
    target_logically_air_gapped_backup_vault_arn "TargetLogicallyAirGappedBackupVaultArn" String}
  CopyActionResourceType (destination_backup_vault_arn "DestinationBackupVaultArn" String)
    {lifecycle "Lifecycle" LifecycleResourceType}
  IndexActionsResourceType () {resource_types "ResourceTypes" Vec<String>}
  LifecycleResourceType () {delete_after_days "DeleteAfterDays" f64,
    move_to_cold_storage_after_days "MoveToColdStorageAfterDays" f64,
    opt_in_to_archive_for_supported_resources "OptInToArchiveForSupportedResources" bool}
  ScanActionResourceType () {malware_scanner "MalwareScanner" String, scan_mode "ScanMode" String}
  ScanSettingResourceType () {malware_scanner "MalwareScanner" String,
    resource_types "ResourceTypes" Vec<String>, scanner_role_arn "ScannerRoleArn" String}
}

resource! {
  BackupSelection BackupSelectionRef "AWS::Backup::BackupSelection"
    (backup_plan_id "BackupPlanId" String,
    backup_selection "BackupSelection" backup_selection::BackupSelectionResourceType) {}
    {attr_backup_plan_id "BackupPlanId" String, attr_id "Id" String,
    attr_selection_id "SelectionId" String}
}
shapes! { backup_selection "AWS::Backup::BackupSelection"
  BackupSelectionResourceType (iam_role_arn "IamRoleArn" String,
    selection_name "SelectionName" String) {conditions "Conditions" Conditions,
    list_of_tags "ListOfTags" Vec<ConditionResourceType>, not_resources "NotResources" Vec<String>,
    resources "Resources" Vec<String>}
  ConditionParameter () {condition_key "ConditionKey" String,
    condition_value "ConditionValue" String}
  ConditionResourceType (condition_key "ConditionKey" String, condition_type "ConditionType" String,
    condition_value "ConditionValue" String) {}
  Conditions () {string_equals "StringEquals" Vec<ConditionParameter>,
    string_like "StringLike" Vec<ConditionParameter>,
    string_not_equals "StringNotEquals" Vec<ConditionParameter>,
    string_not_like "StringNotLike" Vec<ConditionParameter>}
}

resource! {
  BackupVault BackupVaultRef "AWS::Backup::BackupVault" (backup_vault_name "BackupVaultName" String)
    {access_policy "AccessPolicy" Json, backup_vault_tags "BackupVaultTags" Dict<String>,
    encryption_key_arn "EncryptionKeyArn" String,
    lock_configuration "LockConfiguration" backup_vault::LockConfigurationType,
    notifications "Notifications" backup_vault::NotificationObjectType}
    {attr_backup_vault_arn "BackupVaultArn" String, attr_backup_vault_name "BackupVaultName" String}
}
shapes! { backup_vault "AWS::Backup::BackupVault"
  LockConfigurationType (min_retention_days "MinRetentionDays" i64)
    {changeable_for_days "ChangeableForDays" i64, max_retention_days "MaxRetentionDays" i64}
  NotificationObjectType (backup_vault_events "BackupVaultEvents" Vec<String>,
    sns_topic_arn "SNSTopicArn" String) {}
}

resource! {
  Framework FrameworkRef "AWS::Backup::Framework"
    (framework_controls "FrameworkControls" Vec<framework::FrameworkControl>)
    {framework_description "FrameworkDescription" String, framework_name "FrameworkName" String,
    framework_tags "FrameworkTags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_deployment_status "DeploymentStatus" String, attr_framework_arn "FrameworkArn" String,
    attr_framework_status "FrameworkStatus" String}
}
shapes! { framework "AWS::Backup::Framework"
  ControlInputParameter (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
  ControlScope () {compliance_resource_ids "ComplianceResourceIds" Vec<String>,
    compliance_resource_types "ComplianceResourceTypes" Vec<String>, tags "Tags" Vec<cfn::Tag>}
  FrameworkControl (control_name "ControlName" String)
    {control_input_parameters "ControlInputParameters" Vec<ControlInputParameter>,
    control_scope "ControlScope" ControlScope}
}

resource! {
  LegalHold LegalHoldRef "AWS::Backup::LegalHold" (description "Description" String,
    recovery_point_selection "RecoveryPointSelection" legal_hold::RecoveryPointSelection,
    title "Title" String) {tags "Tags" Vec<legal_hold::TagsItems>} {attr_arn "Arn" String,
    attr_creation_date "CreationDate" String, attr_legal_hold_id "LegalHoldId" String,
    attr_status "Status" String}
}
shapes! { legal_hold "AWS::Backup::LegalHold"
  DateRange (from_date "FromDate" String, to_date "ToDate" String) {}
  RecoveryPointSelection () {date_range "DateRange" DateRange,
    resource_identifiers "ResourceIdentifiers" Vec<String>, vault_names "VaultNames" Vec<String>}
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  LogicallyAirGappedBackupVault LogicallyAirGappedBackupVaultRef "AWS::Backup::LogicallyAirGappedBackupVault"
    (backup_vault_name "BackupVaultName" String, max_retention_days "MaxRetentionDays" i64,
    min_retention_days "MinRetentionDays" i64) {access_policy "AccessPolicy" Json,
    backup_vault_tags "BackupVaultTags" Dict<String>, encryption_key_arn "EncryptionKeyArn" String,
    mpa_approval_team_arn "MpaApprovalTeamArn" String,
    notifications "Notifications" logically_air_gapped_backup_vault::NotificationObjectType}
    {attr_backup_vault_arn "BackupVaultArn" String, attr_vault_state "VaultState" String,
    attr_vault_type "VaultType" String}
}
shapes! { logically_air_gapped_backup_vault "AWS::Backup::LogicallyAirGappedBackupVault"
  NotificationObjectType (backup_vault_events "BackupVaultEvents" Vec<String>,
    sns_topic_arn "SNSTopicArn" String) {}
}

resource! {
  ReportPlan ReportPlanRef "AWS::Backup::ReportPlan"
    (report_delivery_channel "ReportDeliveryChannel" report_plan::ReportDeliveryChannel,
    report_setting "ReportSetting" report_plan::ReportSetting)
    {report_plan_description "ReportPlanDescription" String,
    report_plan_name "ReportPlanName" String, report_plan_tags "ReportPlanTags" Vec<cfn::Tag>}
    {attr_report_plan_arn "ReportPlanArn" String}
}
shapes! { report_plan "AWS::Backup::ReportPlan"
  ReportDeliveryChannel (s3_bucket_name "S3BucketName" String) {formats "Formats" Vec<String>,
    s3_key_prefix "S3KeyPrefix" String}
  ReportSetting (report_template "ReportTemplate" String) {accounts "Accounts" Vec<String>,
    framework_arns "FrameworkArns" Vec<String>, organization_units "OrganizationUnits" Vec<String>,
    regions "Regions" Vec<String>}
}

resource! {
  RestoreTestingPlan RestoreTestingPlanRef "AWS::Backup::RestoreTestingPlan"
    (recovery_point_selection "RecoveryPointSelection" restore_testing_plan::RestoreTestingRecoveryPointSelection,
    restore_testing_plan_name "RestoreTestingPlanName" String,
    schedule_expression "ScheduleExpression" String)
    {schedule_expression_timezone "ScheduleExpressionTimezone" String,
    start_window_hours "StartWindowHours" i64, tags "Tags" Vec<cfn::Tag>}
    {attr_restore_testing_plan_arn "RestoreTestingPlanArn" String}
}
shapes! { restore_testing_plan "AWS::Backup::RestoreTestingPlan"
  RestoreTestingRecoveryPointSelection (algorithm "Algorithm" String,
    include_vaults "IncludeVaults" Vec<String>,
    recovery_point_types "RecoveryPointTypes" Vec<String>)
    {exclude_vaults "ExcludeVaults" Vec<String>, selection_window_days "SelectionWindowDays" i64}
}

resource! {
  RestoreTestingSelection RestoreTestingSelectionRef "AWS::Backup::RestoreTestingSelection"
    (iam_role_arn "IamRoleArn" String, protected_resource_type "ProtectedResourceType" String,
    restore_testing_plan_name "RestoreTestingPlanName" String,
    restore_testing_selection_name "RestoreTestingSelectionName" String)
    {protected_resource_arns "ProtectedResourceArns" Vec<String>,
    protected_resource_conditions "ProtectedResourceConditions" restore_testing_selection::ProtectedResourceConditions,
    restore_metadata_overrides "RestoreMetadataOverrides" Dict<String>,
    validation_window_hours "ValidationWindowHours" i64} {}
}
shapes! { restore_testing_selection "AWS::Backup::RestoreTestingSelection"
  KeyValue (key "Key" String, value "Value" String) {}
  ProtectedResourceConditions () {string_equals "StringEquals" Vec<KeyValue>,
    string_not_equals "StringNotEquals" Vec<KeyValue>}
}

resource! {
  TieringConfiguration TieringConfigurationRef "AWS::Backup::TieringConfiguration"
    (backup_vault_name "BackupVaultName" String,
    resource_selection "ResourceSelection" Vec<tiering_configuration::ResourceSelection>,
    tiering_configuration_name "TieringConfigurationName" String)
    {tiering_configuration_tags "TieringConfigurationTags" Dict<String>}
    {attr_creation_time "CreationTime" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_tiering_configuration_arn "TieringConfigurationArn" String}
}
shapes! { tiering_configuration "AWS::Backup::TieringConfiguration"
  ResourceSelection (resources "Resources" Vec<String>, resource_type "ResourceType" String,
    tiering_down_settings_in_days "TieringDownSettingsInDays" i64) {}
}
