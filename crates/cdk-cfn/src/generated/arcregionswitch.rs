// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ARCRegionSwitch`, with the feature `arcregionswitch`.

use crate::define::*;

resource! {
  Plan PlanRef "AWS::ARCRegionSwitch::Plan" (cfn "arcregionswitch-plan")
    (execution_role "ExecutionRole" String, name "Name" String as new,
    recovery_approach "RecoveryApproach" String = "activeActive`, `activePassive" as new,
    regions "Regions" Vec<String> as new, workflows "Workflows" Vec<plan::Workflow>)
    {associated_alarms "AssociatedAlarms" Dict<plan::AssociatedAlarm>,
    description "Description" String, primary_region "PrimaryRegion" String as new,
    recovery_time_objective_minutes "RecoveryTimeObjectiveMinutes" f64,
    report_configuration "ReportConfiguration" plan::ReportConfiguration,
    service_quota_checks_enabled "ServiceQuotaChecksEnabled" bool, tags "Tags" Dict<String>,
    triggers "Triggers" Vec<plan::Trigger>} {attr_arn "Arn" String,
    attr_health_checks_for_plan "HealthChecksForPlan" Json, attr_owner "Owner" String,
    attr_plan_health_checks "PlanHealthChecks" Vec<String>,
    attr_route53_health_checks "Route53HealthChecks" Json, attr_version "Version" String}
  mod plan
  ArcRoutingControlConfiguration "arcroutingcontrolconfiguration"
    (region_and_routing_controls "RegionAndRoutingControls" Dict<Vec<ArcRoutingControlState>>)
    {cross_account_role "CrossAccountRole" String, external_id "ExternalId" String,
    timeout_minutes "TimeoutMinutes" f64}
  ArcRoutingControlState "arcroutingcontrolstate" (routing_control_arn "RoutingControlArn" String,
    state "State" String = "On`, `Off") {}
  Asg "asg" () {arn "Arn" String, cross_account_role "CrossAccountRole" String,
    external_id "ExternalId" String}
  AssociatedAlarm "associatedalarm" (alarm_type "AlarmType" String = "applicationHealth`, `trigger",
    resource_identifier "ResourceIdentifier" String) {cross_account_role "CrossAccountRole" String,
    external_id "ExternalId" String}
  AuroraProvisionedScalingConfiguration "auroraprovisionedscalingconfiguration"
    (global_cluster_identifier "GlobalClusterIdentifier" String,
    instance_arns "InstanceArns" Dict<String>,
    region_database_cluster_arns "RegionDatabaseClusterArns" Dict<String>)
    {cross_account_role "CrossAccountRole" String, external_id "ExternalId" String,
    timeout_minutes "TimeoutMinutes" f64}
  AuroraServerlessScalingConfiguration "auroraserverlessscalingconfiguration"
    (global_cluster_identifier "GlobalClusterIdentifier" String,
    region_database_cluster_arns "RegionDatabaseClusterArns" Dict<String>)
    {cross_account_role "CrossAccountRole" String, external_id "ExternalId" String,
    target_percent "TargetPercent" f64, timeout_minutes "TimeoutMinutes" f64}
  CustomActionLambdaConfiguration "customactionlambdaconfiguration" (lambdas "Lambdas" Vec<Lambdas>,
    region_to_run "RegionToRun" String = "activatingRegion`, `deactivatingRegion`, `activeRegion`, `inactiveRegion",
    retry_interval_minutes "RetryIntervalMinutes" f64) {timeout_minutes "TimeoutMinutes" f64,
    ungraceful "Ungraceful" LambdaUngraceful}
  DocumentDbConfiguration "documentdbconfiguration"
    (behavior "Behavior" String = "switchoverOnly`, `failover",
    database_cluster_arns "DatabaseClusterArns" Vec<String>,
    global_cluster_identifier "GlobalClusterIdentifier" String)
    {cross_account_role "CrossAccountRole" String, external_id "ExternalId" String,
    timeout_minutes "TimeoutMinutes" f64, ungraceful "Ungraceful" DocumentDbUngraceful}
  DocumentDbUngraceful "documentdbungraceful" () {ungraceful "Ungraceful" String = "failover"}
  Ec2AsgCapacityIncreaseConfiguration "ec2asgcapacityincreaseconfiguration" (asgs "Asgs" Vec<Asg>)
    {capacity_monitoring_approach "CapacityMonitoringApproach" String = "sampledMaxInLast24Hours`, `autoscalingMaxInLast24Hours",
    target_percent "TargetPercent" f64, timeout_minutes "TimeoutMinutes" f64,
    ungraceful "Ungraceful" Ec2Ungraceful,
    wait_elb_target_group_healthy "WaitELBTargetGroupHealthy" String = "enabled`, `disabled"}
  Ec2Ungraceful "ec2ungraceful" (minimum_success_percentage "MinimumSuccessPercentage" f64) {}
  EcsCapacityIncreaseConfiguration "ecscapacityincreaseconfiguration"
    (services "Services" Vec<Service>)
    {capacity_monitoring_approach "CapacityMonitoringApproach" String = "sampledMaxInLast24Hours`, `containerInsightsMaxInLast24Hours",
    target_percent "TargetPercent" f64, timeout_minutes "TimeoutMinutes" f64,
    ungraceful "Ungraceful" EcsUngraceful,
    wait_elb_target_group_healthy "WaitELBTargetGroupHealthy" String = "enabled`, `disabled"}
  EcsUngraceful "ecsungraceful" (minimum_success_percentage "MinimumSuccessPercentage" f64) {}
  EksCluster "ekscluster" (cluster_arn "ClusterArn" String)
    {cross_account_role "CrossAccountRole" String, external_id "ExternalId" String}
  EksResourceScalingConfiguration "eksresourcescalingconfiguration"
    (kubernetes_resource_type "KubernetesResourceType" KubernetesResourceType)
    {capacity_monitoring_approach "CapacityMonitoringApproach" String = "sampledMaxInLast24Hours",
    eks_clusters "EksClusters" Vec<EksCluster>,
    scaling_resources "ScalingResources" Vec<Dict<Dict<KubernetesScalingResource>>>,
    target_percent "TargetPercent" f64, timeout_minutes "TimeoutMinutes" f64,
    ungraceful "Ungraceful" EksResourceScalingUngraceful}
  EksResourceScalingUngraceful "eksresourcescalingungraceful"
    (minimum_success_percentage "MinimumSuccessPercentage" f64) {}
  EventSourceMapping "eventsourcemapping" (arn "Arn" String)
    {cross_account_role "CrossAccountRole" String, external_id "ExternalId" String}
  ExecutionApprovalConfiguration "executionapprovalconfiguration"
    (approval_role "ApprovalRole" String) {timeout_minutes "TimeoutMinutes" f64}
  ExecutionBlockConfiguration "executionblockconfiguration" ()
    {arc_routing_control_config "ArcRoutingControlConfig" ArcRoutingControlConfiguration,
    aurora_provisioned_scaling_config "AuroraProvisionedScalingConfig" AuroraProvisionedScalingConfiguration,
    aurora_serverless_scaling_config "AuroraServerlessScalingConfig" AuroraServerlessScalingConfiguration,
    custom_action_lambda_config "CustomActionLambdaConfig" CustomActionLambdaConfiguration,
    document_db_config "DocumentDbConfig" DocumentDbConfiguration,
    ec2_asg_capacity_increase_config "Ec2AsgCapacityIncreaseConfig" Ec2AsgCapacityIncreaseConfiguration,
    ecs_capacity_increase_config "EcsCapacityIncreaseConfig" EcsCapacityIncreaseConfiguration,
    eks_resource_scaling_config "EksResourceScalingConfig" EksResourceScalingConfiguration,
    execution_approval_config "ExecutionApprovalConfig" ExecutionApprovalConfiguration,
    global_aurora_config "GlobalAuroraConfig" GlobalAuroraConfiguration,
    lambda_event_source_mapping_config "LambdaEventSourceMappingConfig" LambdaEventSourceMappingConfiguration,
    neptune_global_database_config "NeptuneGlobalDatabaseConfig" NeptuneGlobalDatabaseConfiguration,
    parallel_config "ParallelConfig" ParallelExecutionBlockConfiguration,
    rds_create_cross_region_read_replica_config "RdsCreateCrossRegionReadReplicaConfig" RdsCreateCrossRegionReplicaConfiguration,
    rds_promote_read_replica_config "RdsPromoteReadReplicaConfig" RdsPromoteReadReplicaConfiguration,
    rds_switchover_read_replica_config "RdsSwitchoverReadReplicaConfig" RdsSwitchoverReadReplicaConfiguration,
    region_switch_plan_config "RegionSwitchPlanConfig" RegionSwitchPlanConfiguration,
    route53_health_check_config "Route53HealthCheckConfig" Route53HealthCheckConfiguration,
    ssm_send_command_config "SsmSendCommandConfig" SsmSendCommandConfiguration}
  GlobalAuroraConfiguration "globalauroraconfiguration"
    (behavior "Behavior" String = "switchoverOnly`, `failover",
    database_cluster_arns "DatabaseClusterArns" Vec<String>,
    global_cluster_identifier "GlobalClusterIdentifier" String)
    {cross_account_role "CrossAccountRole" String, external_id "ExternalId" String,
    timeout_minutes "TimeoutMinutes" f64, ungraceful "Ungraceful" GlobalAuroraUngraceful}
  GlobalAuroraUngraceful "globalauroraungraceful" () {ungraceful "Ungraceful" String = "failover"}
  KubernetesResourceType "kubernetesresourcetype" (api_version "ApiVersion" String,
    kind "Kind" String) {}
  KubernetesScalingResource "kubernetesscalingresource" (name "Name" String,
    namespace "Namespace" String) {hpa_name "HpaName" String}
  LambdaEventSourceMappingConfiguration "lambdaeventsourcemappingconfiguration"
    (action "Action" String = "enable`, `disable",
    region_event_source_mappings "RegionEventSourceMappings" Dict<EventSourceMapping>)
    {timeout_minutes "TimeoutMinutes" f64,
    ungraceful "Ungraceful" LambdaEventSourceMappingUngraceful}
  LambdaEventSourceMappingUngraceful "lambdaeventsourcemappingungraceful" ()
    {behavior "Behavior" String = "skip"}
  LambdaUngraceful "lambdaungraceful" () {behavior "Behavior" String = "skip"}
  Lambdas "lambdas" () {arn "Arn" String, cross_account_role "CrossAccountRole" String,
    external_id "ExternalId" String, payload "Payload" String}
  NeptuneGlobalDatabaseConfiguration "neptuneglobaldatabaseconfiguration"
    (behavior "Behavior" String = "failover`, `switchoverOnly",
    global_cluster_identifier "GlobalClusterIdentifier" String,
    region_database_cluster_arns "RegionDatabaseClusterArns" Dict<String>)
    {cross_account_role "CrossAccountRole" String, external_id "ExternalId" String,
    timeout_minutes "TimeoutMinutes" f64, ungraceful "Ungraceful" NeptuneUngraceful}
  NeptuneUngraceful "neptuneungraceful" () {ungraceful "Ungraceful" String = "failover"}
  ParallelExecutionBlockConfiguration "parallelexecutionblockconfiguration"
    (steps "Steps" Vec<Step>) {}
  RdsCreateCrossRegionReplicaConfiguration "rdscreatecrossregionreplicaconfiguration"
    (db_instance_arn_map "DbInstanceArnMap" Dict<String>)
    {cross_account_role "CrossAccountRole" String, external_id "ExternalId" String,
    timeout_minutes "TimeoutMinutes" f64}
  RdsPromoteReadReplicaConfiguration "rdspromotereadreplicaconfiguration"
    (db_instance_arn_map "DbInstanceArnMap" Dict<String>)
    {cross_account_role "CrossAccountRole" String, external_id "ExternalId" String,
    timeout_minutes "TimeoutMinutes" f64}
  RdsSwitchoverReadReplicaConfiguration "rdsswitchoverreadreplicaconfiguration"
    (db_instance_arn_map "DbInstanceArnMap" Dict<String>)
    {cross_account_role "CrossAccountRole" String, external_id "ExternalId" String,
    timeout_minutes "TimeoutMinutes" f64, ungraceful "Ungraceful" RdsUngraceful}
  RdsUngraceful "rdsungraceful" () {ungraceful "Ungraceful" String = "promoteReadReplica"}
  RegionSwitchPlanConfiguration "regionswitchplanconfiguration" (arn "Arn" String)
    {cross_account_role "CrossAccountRole" String, external_id "ExternalId" String}
  ReportConfiguration "reportconfiguration" ()
    {report_output "ReportOutput" Vec<ReportOutputConfiguration>}
  ReportOutputConfiguration "reportoutputconfiguration"
    (s3_configuration "S3Configuration" S3ReportOutputConfiguration) {}
  Route53HealthCheckConfiguration "route53healthcheckconfiguration"
    (hosted_zone_id "HostedZoneId" String, record_name "RecordName" String)
    {cross_account_role "CrossAccountRole" String, external_id "ExternalId" String,
    record_sets "RecordSets" Vec<Route53ResourceRecordSet>, timeout_minutes "TimeoutMinutes" f64}
  Route53ResourceRecordSet "route53resourcerecordset" ()
    {record_set_identifier "RecordSetIdentifier" String, region "Region" String}
  S3ReportOutputConfiguration "s3reportoutputconfiguration" () {bucket_owner "BucketOwner" String,
    bucket_path "BucketPath" String}
  Service "service" () {cluster_arn "ClusterArn" String,
    cross_account_role "CrossAccountRole" String, external_id "ExternalId" String,
    service_arn "ServiceArn" String}
  SsmDocumentConfig "ssmdocumentconfig" (document_arn "DocumentArn" String,
    targets "Targets" Vec<SsmTarget>) {cross_account_role "CrossAccountRole" String,
    document_version "DocumentVersion" String, external_id "ExternalId" String,
    parameters "Parameters" Dict<Vec<String>>}
  SsmSendCommandConfiguration "ssmsendcommandconfiguration"
    (region_documents "RegionDocuments" Dict<SsmDocumentConfig>,
    retry_interval_minutes "RetryIntervalMinutes" f64) {timeout_minutes "TimeoutMinutes" f64,
    ungraceful "Ungraceful" SsmSendCommandUngraceful}
  SsmSendCommandUngraceful "ssmsendcommandungraceful" () {behavior "Behavior" String = "skip"}
  SsmTarget "ssmtarget" (key "Key" String, values "Values" Vec<String>) {}
  Step "step"
    (execution_block_configuration "ExecutionBlockConfiguration" ExecutionBlockConfiguration,
    execution_block_type "ExecutionBlockType" String = "ARCRegionSwitchPlan`, `ARCRoutingControl`, `AuroraGlobalDatabase`, `AuroraProvisionedScaling`, `AuroraServerlessScaling`, `CustomActionLambda`, `DocumentDb`, `EC2AutoScaling`, `ECSServiceScaling`, `EKSResourceScaling`, `LambdaEventSourceMapping`, `ManualApproval`, `NeptuneGlobalDatabase`, `Parallel`, `RdsCreateCrossRegionReplica`, `RdsPromoteReadReplica`, `RdsSwitchoverReadReplica`, `Route53HealthCheck`, `SSMSendCommand",
    name "Name" String) {description "Description" String}
  Trigger "trigger" (action "Action" String = "activate`, `deactivate`, `postRecovery",
    conditions "Conditions" Vec<TriggerCondition>,
    min_delay_minutes_between_executions "MinDelayMinutesBetweenExecutions" f64,
    target_region "TargetRegion" String) {description "Description" String}
  TriggerCondition "triggercondition" (associated_alarm_name "AssociatedAlarmName" String,
    condition "Condition" String = "red`, `green") {}
  Workflow "workflow"
    (workflow_target_action "WorkflowTargetAction" String = "activate`, `deactivate`, `postRecovery")
    {steps "Steps" Vec<Step>, workflow_description "WorkflowDescription" String,
    workflow_target_region "WorkflowTargetRegion" String}
}
