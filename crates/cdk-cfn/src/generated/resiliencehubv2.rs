// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ResilienceHubV2`, with the feature `resiliencehubv2`.

use crate::define::*;

resource! {
  Policy PolicyRef "AWS::ResilienceHubV2::Policy" (cfn "resiliencehubv2-policy")
    (name "Name" String as new) {availability_slo "AvailabilitySlo" policy::AvailabilitySlo,
    data_recovery "DataRecovery" policy::DataRecoveryTargets, description "Description" String,
    kms_key_id "KmsKeyId" String as new, multi_az "MultiAz" policy::MultiAzTargets,
    multi_region "MultiRegion" policy::MultiRegionTargets, sharing_enabled "SharingEnabled" bool,
    tags "Tags" Vec<cfn::Tag>} {attr_associated_service_count "AssociatedServiceCount" i64,
    attr_created_at "CreatedAt" String, attr_policy_arn "PolicyArn" String,
    attr_updated_at "UpdatedAt" String}
  mod policy
  AvailabilitySlo "availabilityslo" () {target "Target" f64}
  DataRecoveryTargets "datarecoverytargets" ()
    {time_between_backups_in_minutes "TimeBetweenBackupsInMinutes" i64}
  MultiAzTargets "multiaztargets" ()
    {disaster_recovery_approach "DisasterRecoveryApproach" String = "ACTIVE_ACTIVE`, `HOT_STANDBY`, `WARM_STANDBY`, `PILOT_LIGHT`, `BACKUP_AND_RESTORE",
    rpo_in_minutes "RpoInMinutes" i64, rto_in_minutes "RtoInMinutes" i64}
  MultiRegionTargets "multiregiontargets" ()
    {disaster_recovery_approach "DisasterRecoveryApproach" String = "ACTIVE_ACTIVE`, `HOT_STANDBY`, `WARM_STANDBY`, `PILOT_LIGHT`, `BACKUP_AND_RESTORE",
    rpo_in_minutes "RpoInMinutes" i64, rto_in_minutes "RtoInMinutes" i64}
}

resource! {
  Service ServiceRef "AWS::ResilienceHubV2::Service" (cfn "resiliencehubv2-service")
    (name "Name" String as new, regions "Regions" Vec<String> as new)
    {assertions "Assertions" Vec<service::AssertionDefinition>,
    associated_systems "AssociatedSystems" Vec<service::AssociatedSystem>,
    dependency_discovery "DependencyDiscovery" String = "ENABLED`, `DISABLED`, `INITIALIZING",
    description "Description" String,
    dev_ops_agent_configuration "DevOpsAgentConfiguration" service::DevOpsAgentConfiguration,
    input_sources "InputSources" Vec<service::InputSourceDefinition>,
    kms_key_id "KmsKeyId" String as new,
    permission_model "PermissionModel" service::PermissionModel, policy_arn "PolicyArn" String,
    report_configuration "ReportConfiguration" service::ServiceReportConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_effective_policy_values "EffectivePolicyValues" Json, attr_service_arn "ServiceArn" String,
    attr_updated_at "UpdatedAt" String}
  mod service
  AssertionDefinition "assertiondefinition" (text "Text" String) {}
  AssociatedSystem "associatedsystem" (system_arn "SystemArn" String)
    {user_journey_ids "UserJourneyIds" Vec<String>}
  CrossAccountRoleConfiguration "crossaccountroleconfiguration"
    (cross_account_role_arn "CrossAccountRoleArn" String) {external_id "ExternalId" String}
  DevOpsAgentConfiguration "devopsagentconfiguration" (agent_space_arn "AgentSpaceArn" String) {}
  EksLabelSelector "ekslabelselector" ()
    {match_expressions "MatchExpressions" Vec<EksLabelSelectorRequirement>,
    match_labels "MatchLabels" Dict<String>}
  EksLabelSelectorRequirement "ekslabelselectorrequirement" (key "Key" String,
    operator "Operator" String = "IN`, `NOT_IN`, `EXISTS`, `DOES_NOT_EXIST")
    {values "Values" Vec<String>}
  EksSource "ekssource" (cluster_arn "ClusterArn" String, namespaces "Namespaces" Vec<String>)
    {label_selector "LabelSelector" EksLabelSelector}
  InputSourceDefinition "inputsourcedefinition"
    (resource_configuration "ResourceConfiguration" ResourceConfiguration) {}
  PermissionModel "permissionmodel" (invoker_role_name "InvokerRoleName" String)
    {cross_account_role_arns "CrossAccountRoleArns" Vec<CrossAccountRoleConfiguration>}
  ReportOutputConfiguration "reportoutputconfiguration" (s3 "S3" S3ReportOutputConfiguration) {}
  ResourceConfiguration "resourceconfiguration" () {cfn_stack_arn "CfnStackArn" String,
    design_file_s3_url "DesignFileS3Url" String, eks "Eks" EksSource,
    resource_tags "ResourceTags" Vec<ResourceTag>, tf_state_file_url "TfStateFileUrl" String}
  ResourceTag "resourcetag" (key "Key" String, values "Values" Vec<String>) {}
  S3ReportOutputConfiguration "s3reportoutputconfiguration" (bucket_owner "BucketOwner" String,
    bucket_path "BucketPath" String) {}
  ServiceReportConfiguration "servicereportconfiguration"
    (report_output "ReportOutput" Vec<ReportOutputConfiguration>) {}
}

resource! {
  ServiceFunction ServiceFunctionRef "AWS::ResilienceHubV2::ServiceFunction"
    (cfn "resiliencehubv2-servicefunction")
    (criticality "Criticality" String = "PRIMARY`, `SUPPLEMENTAL", name "Name" String,
    service_arn "ServiceArn" String as new) {description "Description" String}
    {attr_created_at "CreatedAt" String, attr_resource_count "ResourceCount" i64,
    attr_service_function_id "ServiceFunctionId" String, attr_source "Source" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  System SystemRef "AWS::ResilienceHubV2::System" (cfn "resiliencehubv2-system")
    (name "Name" String as new) {description "Description" String,
    kms_key_id "KmsKeyId" String as new, sharing_enabled "SharingEnabled" bool,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_system_arn "SystemArn" String, attr_system_id "SystemId" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  UserJourney UserJourneyRef "AWS::ResilienceHubV2::UserJourney" (cfn "resiliencehubv2-userjourney")
    (name "Name" String as new, system_identifier "SystemIdentifier" String as new)
    {description "Description" String, policy_arn "PolicyArn" String}
    {attr_created_at "CreatedAt" String, attr_updated_at "UpdatedAt" String,
    attr_user_journey_id "UserJourneyId" String}
}
