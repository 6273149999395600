// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Backup`, with the feature `backup`.

use crate::define::*;

resource! {
  BackupAccessPoint BackupAccessPointRef "AWS::Backup::BackupAccessPoint"
    (cfn "backup-backupaccesspoint") (recovery_point_arn "RecoveryPointArn" String as new)
    {access_point_in_time "AccessPointInTime" String as new,
    access_point_policy "AccessPointPolicy" Json as new, name "Name" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_access_point_metadata "AccessPointMetadata" Json,
    attr_access_point_metadata_access_point_in_time "AccessPointMetadata.AccessPointInTime" String,
    attr_access_point_metadata_s3_access_point_alias "AccessPointMetadata.S3AccessPointAlias" String,
    attr_access_point_metadata_s3_access_point_arn "AccessPointMetadata.S3AccessPointArn" String,
    attr_arn "Arn" String, attr_backup_vault_arn "BackupVaultArn" String,
    attr_backup_vault_name "BackupVaultName" String, attr_creation_time "CreationTime" String,
    attr_resource_arn "ResourceArn" String, attr_resource_type "ResourceType" String,
    attr_status "Status" String}
}

resource! {
  BackupPlan BackupPlanRef "AWS::Backup::BackupPlan" (cfn "backup-backupplan")
    (backup_plan "BackupPlan" backup_plan::BackupPlanResourceType)
    {backup_plan_tags "BackupPlanTags" Dict<String>} {attr_backup_plan_arn "BackupPlanArn" String,
    attr_backup_plan_id "BackupPlanId" String, attr_version_id "VersionId" String}
  mod backup_plan
  AdvancedBackupSettingResourceType "advancedbackupsettingresourcetype"
    (backup_options "BackupOptions" Json, resource_type "ResourceType" String) {}
  BackupPlanResourceType "backupplanresourcetype" (backup_plan_name "BackupPlanName" String,
    backup_plan_rule "BackupPlanRule" Vec<BackupRuleResourceType>)
    {advanced_backup_settings "AdvancedBackupSettings" Vec<AdvancedBackupSettingResourceType>,
    scan_settings "ScanSettings" Vec<ScanSettingResourceType>}
  BackupRuleResourceType "backupruleresourcetype" (rule_name "RuleName" String,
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
  CopyActionResourceType "copyactionresourcetype"
    (destination_backup_vault_arn "DestinationBackupVaultArn" String)
    {lifecycle "Lifecycle" LifecycleResourceType}
  IndexActionsResourceType "indexactionsresourcetype" ()
    {resource_types "ResourceTypes" Vec<String>}
  LifecycleResourceType "lifecycleresourcetype" () {delete_after_days "DeleteAfterDays" f64,
    move_to_cold_storage_after_days "MoveToColdStorageAfterDays" f64,
    opt_in_to_archive_for_supported_resources "OptInToArchiveForSupportedResources" bool}
  ScanActionResourceType "scanactionresourcetype" ()
    {malware_scanner "MalwareScanner" String = "GUARDDUTY",
    scan_mode "ScanMode" String = "FULL_SCAN`, `INCREMENTAL_SCAN"}
  ScanSettingResourceType "scansettingresourcetype" ()
    {malware_scanner "MalwareScanner" String = "GUARDDUTY",
    resource_types "ResourceTypes" Vec<String>, scanner_role_arn "ScannerRoleArn" String}
}

resource! {
  BackupSelection BackupSelectionRef "AWS::Backup::BackupSelection" (cfn "backup-backupselection")
    (backup_plan_id "BackupPlanId" String as new,
    backup_selection "BackupSelection" backup_selection::BackupSelectionResourceType as new) {}
    {attr_backup_plan_id "BackupPlanId" String, attr_id "Id" String,
    attr_selection_id "SelectionId" String}
  mod backup_selection
  BackupSelectionResourceType "backupselectionresourcetype"
    (iam_role_arn "IamRoleArn" String as new, selection_name "SelectionName" String as new)
    {conditions "Conditions" Conditions as new,
    list_of_tags "ListOfTags" Vec<ConditionResourceType> as new,
    not_resources "NotResources" Vec<String> as new, resources "Resources" Vec<String> as new}
  ConditionParameter "conditionparameter" () {condition_key "ConditionKey" String as new,
    condition_value "ConditionValue" String as new}
  ConditionResourceType "conditionresourcetype" (condition_key "ConditionKey" String as new,
    condition_type "ConditionType" String as new, condition_value "ConditionValue" String as new) {}
  Conditions "conditions" () {string_equals "StringEquals" Vec<ConditionParameter> as new,
    string_like "StringLike" Vec<ConditionParameter> as new,
    string_not_equals "StringNotEquals" Vec<ConditionParameter> as new,
    string_not_like "StringNotLike" Vec<ConditionParameter> as new}
}

resource! {
  BackupVault BackupVaultRef "AWS::Backup::BackupVault" (cfn "backup-backupvault")
    (backup_vault_name "BackupVaultName" String as new) {access_policy "AccessPolicy" Json,
    backup_vault_tags "BackupVaultTags" Dict<String>,
    encryption_key_arn "EncryptionKeyArn" String as new,
    lock_configuration "LockConfiguration" backup_vault::LockConfigurationType,
    notifications "Notifications" backup_vault::NotificationObjectType}
    {attr_backup_vault_arn "BackupVaultArn" String, attr_backup_vault_name "BackupVaultName" String}
  mod backup_vault
  LockConfigurationType "lockconfigurationtype" (min_retention_days "MinRetentionDays" i64)
    {changeable_for_days "ChangeableForDays" i64, max_retention_days "MaxRetentionDays" i64}
  NotificationObjectType "notificationobjecttype"
    (backup_vault_events "BackupVaultEvents" Vec<String>, sns_topic_arn "SNSTopicArn" String) {}
}

resource! {
  Framework FrameworkRef "AWS::Backup::Framework" (cfn "backup-framework")
    (framework_controls "FrameworkControls" Vec<framework::FrameworkControl>)
    {framework_description "FrameworkDescription" String,
    framework_name "FrameworkName" String as new, framework_tags "FrameworkTags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String, attr_deployment_status "DeploymentStatus" String,
    attr_framework_arn "FrameworkArn" String, attr_framework_status "FrameworkStatus" String}
  mod framework
  ControlInputParameter "controlinputparameter" (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
  ControlScope "controlscope" () {compliance_resource_ids "ComplianceResourceIds" Vec<String>,
    compliance_resource_types "ComplianceResourceTypes" Vec<String>, tags "Tags" Vec<cfn::Tag>}
  FrameworkControl "frameworkcontrol" (control_name "ControlName" String)
    {control_input_parameters "ControlInputParameters" Vec<ControlInputParameter>,
    control_scope "ControlScope" ControlScope}
}

resource! {
  LegalHold LegalHoldRef "AWS::Backup::LegalHold" (cfn "backup-legalhold")
    (description "Description" String as new,
    recovery_point_selection "RecoveryPointSelection" legal_hold::RecoveryPointSelection as new,
    title "Title" String as new) {tags "Tags" Vec<legal_hold::TagsItems>} {attr_arn "Arn" String,
    attr_creation_date "CreationDate" String, attr_legal_hold_id "LegalHoldId" String,
    attr_status "Status" String}
  mod legal_hold
  DateRange "daterange" (from_date "FromDate" String as new, to_date "ToDate" String as new) {}
  RecoveryPointSelection "recoverypointselection" () {date_range "DateRange" DateRange as new,
    resource_identifiers "ResourceIdentifiers" Vec<String> as new,
    vault_names "VaultNames" Vec<String> as new}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  LogicallyAirGappedBackupVault LogicallyAirGappedBackupVaultRef "AWS::Backup::LogicallyAirGappedBackupVault"
    (cfn "backup-logicallyairgappedbackupvault") (backup_vault_name "BackupVaultName" String as new,
    max_retention_days "MaxRetentionDays" i64 as new,
    min_retention_days "MinRetentionDays" i64 as new) {access_policy "AccessPolicy" Json,
    backup_vault_tags "BackupVaultTags" Dict<String>,
    encryption_key_arn "EncryptionKeyArn" String as new,
    mpa_approval_team_arn "MpaApprovalTeamArn" String,
    notifications "Notifications" logically_air_gapped_backup_vault::NotificationObjectType}
    {attr_backup_vault_arn "BackupVaultArn" String, attr_vault_state "VaultState" String,
    attr_vault_type "VaultType" String}
  mod logically_air_gapped_backup_vault
  NotificationObjectType "notificationobjecttype"
    (backup_vault_events "BackupVaultEvents" Vec<String>, sns_topic_arn "SNSTopicArn" String) {}
}

resource! {
  ReportPlan ReportPlanRef "AWS::Backup::ReportPlan" (cfn "backup-reportplan")
    (report_delivery_channel "ReportDeliveryChannel" report_plan::ReportDeliveryChannel,
    report_setting "ReportSetting" report_plan::ReportSetting)
    {report_plan_description "ReportPlanDescription" String,
    report_plan_name "ReportPlanName" String as new,
    report_plan_tags "ReportPlanTags" Vec<cfn::Tag>} {attr_report_plan_arn "ReportPlanArn" String}
  mod report_plan
  ReportDeliveryChannel "reportdeliverychannel" (s3_bucket_name "S3BucketName" String)
    {formats "Formats" Vec<String>, s3_key_prefix "S3KeyPrefix" String}
  ReportSetting "reportsetting" (report_template "ReportTemplate" String)
    {accounts "Accounts" Vec<String>, framework_arns "FrameworkArns" Vec<String>,
    organization_units "OrganizationUnits" Vec<String>, regions "Regions" Vec<String>}
}

resource! {
  RestoreTestingPlan RestoreTestingPlanRef "AWS::Backup::RestoreTestingPlan"
    (cfn "backup-restoretestingplan")
    (recovery_point_selection "RecoveryPointSelection" restore_testing_plan::RestoreTestingRecoveryPointSelection,
    restore_testing_plan_name "RestoreTestingPlanName" String as new,
    schedule_expression "ScheduleExpression" String)
    {schedule_expression_timezone "ScheduleExpressionTimezone" String,
    start_window_hours "StartWindowHours" i64, tags "Tags" Vec<cfn::Tag>}
    {attr_restore_testing_plan_arn "RestoreTestingPlanArn" String}
  mod restore_testing_plan
  RestoreTestingRecoveryPointSelection "restoretestingrecoverypointselection"
    (algorithm "Algorithm" String = "LATEST_WITHIN_WINDOW`, `RANDOM_WITHIN_WINDOW",
    include_vaults "IncludeVaults" Vec<String>,
    recovery_point_types "RecoveryPointTypes" Vec<String> = "SNAPSHOT`, `CONTINUOUS")
    {exclude_vaults "ExcludeVaults" Vec<String>, selection_window_days "SelectionWindowDays" i64}
}

resource! {
  RestoreTestingSelection RestoreTestingSelectionRef "AWS::Backup::RestoreTestingSelection"
    (cfn "backup-restoretestingselection") (iam_role_arn "IamRoleArn" String,
    protected_resource_type "ProtectedResourceType" String as new,
    restore_testing_plan_name "RestoreTestingPlanName" String as new,
    restore_testing_selection_name "RestoreTestingSelectionName" String as new)
    {protected_resource_arns "ProtectedResourceArns" Vec<String>,
    protected_resource_conditions "ProtectedResourceConditions" restore_testing_selection::ProtectedResourceConditions,
    restore_metadata_overrides "RestoreMetadataOverrides" Dict<String>,
    validation_window_hours "ValidationWindowHours" i64} {}
  mod restore_testing_selection
  KeyValue "keyvalue" (key "Key" String, value "Value" String) {}
  ProtectedResourceConditions "protectedresourceconditions" ()
    {string_equals "StringEquals" Vec<KeyValue>, string_not_equals "StringNotEquals" Vec<KeyValue>}
}

resource! {
  TieringConfiguration TieringConfigurationRef "AWS::Backup::TieringConfiguration"
    (cfn "backup-tieringconfiguration") (backup_vault_name "BackupVaultName" String,
    resource_selection "ResourceSelection" Vec<tiering_configuration::ResourceSelection>,
    tiering_configuration_name "TieringConfigurationName" String as new)
    {tiering_configuration_tags "TieringConfigurationTags" Dict<String>}
    {attr_creation_time "CreationTime" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_tiering_configuration_arn "TieringConfigurationArn" String}
  mod tiering_configuration
  ResourceSelection "resourceselection" (resources "Resources" Vec<String>,
    resource_type "ResourceType" String,
    tiering_down_settings_in_days "TieringDownSettingsInDays" i64) {}
}
