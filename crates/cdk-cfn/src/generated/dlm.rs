// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DLM`, with the feature `dlm`.

use crate::define::*;

resource! {
  LifecyclePolicy LifecyclePolicyRef "AWS::DLM::LifecyclePolicy" (cfn "dlm-lifecyclepolicy") ()
    {copy_tags "CopyTags" bool, create_interval "CreateInterval" i64,
    cross_region_copy_targets "CrossRegionCopyTargets" Vec<lifecycle_policy::CrossRegionCopyTarget>,
    default_policy "DefaultPolicy" String, description "Description" String,
    exclusions "Exclusions" lifecycle_policy::Exclusions,
    execution_role_arn "ExecutionRoleArn" String, extend_deletion "ExtendDeletion" bool,
    policy_details "PolicyDetails" lifecycle_policy::PolicyDetails,
    retain_interval "RetainInterval" i64, state "State" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_policy_id "PolicyId" String}
  mod lifecycle_policy
  Action "action" (cross_region_copy "CrossRegionCopy" Vec<CrossRegionCopyAction>,
    name "Name" String) {}
  ArchiveRetainRule "archiveretainrule"
    (retention_archive_tier "RetentionArchiveTier" RetentionArchiveTier) {}
  ArchiveRule "archiverule" (retain_rule "RetainRule" ArchiveRetainRule) {}
  CreateRule "createrule" () {cron_expression "CronExpression" String, interval "Interval" i64,
    interval_unit "IntervalUnit" String, location "Location" String, scripts "Scripts" Vec<Script>,
    times "Times" Vec<String>}
  CrossRegionCopyAction "crossregioncopyaction"
    (encryption_configuration "EncryptionConfiguration" EncryptionConfiguration,
    target "Target" String) {retain_rule "RetainRule" CrossRegionCopyRetainRule}
  CrossRegionCopyDeprecateRule "crossregioncopydeprecaterule" (interval "Interval" i64,
    interval_unit "IntervalUnit" String) {}
  CrossRegionCopyRetainRule "crossregioncopyretainrule" (interval "Interval" i64,
    interval_unit "IntervalUnit" String) {}
  CrossRegionCopyRule "crossregioncopyrule" (encrypted "Encrypted" bool) {cmk_arn "CmkArn" String,
    copy_tags "CopyTags" bool, deprecate_rule "DeprecateRule" CrossRegionCopyDeprecateRule,
    retain_rule "RetainRule" CrossRegionCopyRetainRule, target "Target" String,
    target_region "TargetRegion" String}
  CrossRegionCopyTarget "crossregioncopytarget" () {target_region "TargetRegion" String}
  DeprecateRule "deprecaterule" () {count "Count" i64, interval "Interval" i64,
    interval_unit "IntervalUnit" String}
  EncryptionConfiguration "encryptionconfiguration" (encrypted "Encrypted" bool)
    {cmk_arn "CmkArn" String}
  EventParameters "eventparameters" (event_type "EventType" String,
    snapshot_owner "SnapshotOwner" Vec<String>) {description_regex "DescriptionRegex" String}
  EventSource "eventsource" (r#type "Type" String) {parameters "Parameters" EventParameters}
  Exclusions "exclusions" () {exclude_boot_volumes "ExcludeBootVolumes" bool,
    exclude_tags "ExcludeTags" Vec<cfn::Tag>, exclude_volume_types "ExcludeVolumeTypes" Vec<String>}
  FastRestoreRule "fastrestorerule" () {availability_zone_ids "AvailabilityZoneIds" Vec<String>,
    availability_zones "AvailabilityZones" Vec<String>, count "Count" i64, interval "Interval" i64,
    interval_unit "IntervalUnit" String}
  Parameters "parameters" () {exclude_boot_volume "ExcludeBootVolume" bool,
    exclude_data_volume_tags "ExcludeDataVolumeTags" Vec<cfn::Tag>, no_reboot "NoReboot" bool}
  PolicyDetails "policydetails" () {actions "Actions" Vec<Action>, copy_tags "CopyTags" bool,
    create_interval "CreateInterval" i64,
    cross_region_copy_targets "CrossRegionCopyTargets" Vec<CrossRegionCopyTarget>,
    event_source "EventSource" EventSource, exclusions "Exclusions" Exclusions,
    extend_deletion "ExtendDeletion" bool, parameters "Parameters" Parameters,
    policy_language "PolicyLanguage" String, policy_type "PolicyType" String,
    resource_locations "ResourceLocations" Vec<String>, resource_type "ResourceType" String,
    resource_types "ResourceTypes" Vec<String>, retain_interval "RetainInterval" i64,
    schedules "Schedules" Vec<Schedule>, target_tags "TargetTags" Vec<cfn::Tag>}
  RetainRule "retainrule" () {count "Count" i64, interval "Interval" i64,
    interval_unit "IntervalUnit" String}
  RetentionArchiveTier "retentionarchivetier" () {count "Count" i64, interval "Interval" i64,
    interval_unit "IntervalUnit" String}
  Schedule "schedule" () {archive_rule "ArchiveRule" ArchiveRule, copy_tags "CopyTags" bool,
    create_rule "CreateRule" CreateRule,
    cross_region_copy_rules "CrossRegionCopyRules" Vec<CrossRegionCopyRule>,
    deprecate_rule "DeprecateRule" DeprecateRule,
    fast_restore_rule "FastRestoreRule" FastRestoreRule, name "Name" String,
    retain_rule "RetainRule" RetainRule, share_rules "ShareRules" Vec<ShareRule>,
    tags_to_add "TagsToAdd" Vec<cfn::Tag>, variable_tags "VariableTags" Vec<cfn::Tag>}
  Script "script" () {execute_operation_on_script_failure "ExecuteOperationOnScriptFailure" bool,
    execution_handler "ExecutionHandler" String,
    execution_handler_service "ExecutionHandlerService" String,
    execution_timeout "ExecutionTimeout" i64, maximum_retry_count "MaximumRetryCount" i64,
    stages "Stages" Vec<String>}
  ShareRule "sharerule" () {target_accounts "TargetAccounts" Vec<String>,
    unshare_interval "UnshareInterval" i64, unshare_interval_unit "UnshareIntervalUnit" String}
}
