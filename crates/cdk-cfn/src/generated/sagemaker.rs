// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SageMaker`, with the feature `sagemaker`.

use crate::define::*;

resource! {
  AIWorkloadConfig AIWorkloadConfigRef "AWS::SageMaker::AIWorkloadConfig"
    (cfn "sagemaker-aiworkloadconfig")
    (ai_workload_config_name "AIWorkloadConfigName" String as new)
    {ai_workload_configs "AIWorkloadConfigs" ai_workload_config::AIWorkloadConfigs as new,
    dataset_config "DatasetConfig" ai_workload_config::AIDatasetConfig as new,
    tags "Tags" Vec<cfn::Tag>} {attr_ai_workload_config_arn "AIWorkloadConfigArn" String,
    attr_creation_time "CreationTime" String}
  mod ai_workload_config
  AIDatasetConfig "aidatasetconfig"
    (input_data_config "InputDataConfig" Vec<AIWorkloadInputDataConfig> as new) {}
  AIWorkloadConfigs "aiworkloadconfigs" (workload_spec "WorkloadSpec" WorkloadSpec as new) {}
  AIWorkloadDataSource "aiworkloaddatasource" ()
    {s3_data_source "S3DataSource" AIWorkloadS3DataSource as new}
  AIWorkloadInputDataConfig "aiworkloadinputdataconfig" (channel_name "ChannelName" String as new,
    data_source "DataSource" AIWorkloadDataSource as new) {}
  AIWorkloadS3DataSource "aiworkloads3datasource" (s3_uri "S3Uri" String as new) {}
  WorkloadSpec "workloadspec" (inline "Inline" String as new) {}
}

resource! {
  Action ActionRef "AWS::SageMaker::Action" (cfn "sagemaker-action")
    (action_name "ActionName" String as new, action_type "ActionType" String as new,
    source "Source" action::ActionSource as new) {description "Description" String,
    metadata_properties "MetadataProperties" action::MetadataProperties as new,
    properties "Properties" Dict<String>,
    status "Status" String = "Unknown`, `InProgress`, `Completed`, `Failed`, `Stopping`, `Stopped",
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_last_modified_time "LastModifiedTime" String}
  mod action
  ActionSource "actionsource" (source_uri "SourceUri" String as new)
    {source_id "SourceId" String as new, source_type "SourceType" String as new}
  MetadataProperties "metadataproperties" () {commit_id "CommitId" String as new,
    generated_by "GeneratedBy" String as new, project_id "ProjectId" String as new,
    repository "Repository" String as new}
}

resource! {
  Algorithm AlgorithmRef "AWS::SageMaker::Algorithm" (cfn "sagemaker-algorithm")
    (algorithm_name "AlgorithmName" String as new,
    training_specification "TrainingSpecification" algorithm::TrainingSpecification as new)
    {algorithm_description "AlgorithmDescription" String as new,
    certify_for_marketplace "CertifyForMarketplace" bool as new,
    inference_specification "InferenceSpecification" algorithm::InferenceSpecification as new,
    tags "Tags" Vec<cfn::Tag>} {attr_algorithm_arn "AlgorithmArn" String,
    attr_creation_time "CreationTime" String}
  mod algorithm
  CategoricalParameterRangeSpecification "categoricalparameterrangespecification"
    (values "Values" Vec<String> as new) {}
  ChannelSpecification "channelspecification" (name "Name" String as new,
    supported_content_types "SupportedContentTypes" Vec<String> as new,
    supported_input_modes "SupportedInputModes" Vec<String> = "Pipe`, `File`, `FastFile" as new)
    {description "Description" String as new, is_required "IsRequired" bool as new,
    supported_compression_types "SupportedCompressionTypes" Vec<String> = "None`, `Gzip" as new}
  ContinuousParameterRangeSpecification "continuousparameterrangespecification"
    (max_value "MaxValue" String as new, min_value "MinValue" String as new) {}
  HyperParameterSpecification "hyperparameterspecification" (name "Name" String as new,
    r#type "Type" String = "Integer`, `Continuous`, `Categorical`, `FreeText" as new)
    {default_value "DefaultValue" String as new, description "Description" String as new,
    is_required "IsRequired" bool as new, is_tunable "IsTunable" bool as new,
    range "Range" ParameterRange as new}
  HyperParameterTuningJobObjective "hyperparametertuningjobobjective"
    (metric_name "MetricName" String as new, r#type "Type" String = "Maximize`, `Minimize" as new)
    {}
  InferenceSpecification "inferencespecification"
    (containers "Containers" Vec<ModelPackageContainerDefinition> as new)
    {supported_content_types "SupportedContentTypes" Vec<String> as new,
    supported_realtime_inference_instance_types "SupportedRealtimeInferenceInstanceTypes" Vec<String> as new,
    supported_response_mime_types "SupportedResponseMIMETypes" Vec<String> as new,
    supported_transform_instance_types "SupportedTransformInstanceTypes" Vec<String> as new}
  IntegerParameterRangeSpecification "integerparameterrangespecification"
    (max_value "MaxValue" String as new, min_value "MinValue" String as new) {}
  MetricDefinition "metricdefinition" (name "Name" String as new, regex "Regex" String as new) {}
  ModelInput "modelinput" (data_input_config "DataInputConfig" String as new) {}
  ModelPackageContainerDefinition "modelpackagecontainerdefinition" (image "Image" String as new)
    {container_hostname "ContainerHostname" String as new,
    environment "Environment" Dict<String> as new, framework "Framework" String as new,
    framework_version "FrameworkVersion" String as new, image_digest "ImageDigest" String as new,
    is_checkpoint "IsCheckpoint" bool as new, model_input "ModelInput" ModelInput as new,
    nearest_model_name "NearestModelName" String as new}
  ParameterRange "parameterrange" ()
    {categorical_parameter_range_specification "CategoricalParameterRangeSpecification" CategoricalParameterRangeSpecification as new,
    continuous_parameter_range_specification "ContinuousParameterRangeSpecification" ContinuousParameterRangeSpecification as new,
    integer_parameter_range_specification "IntegerParameterRangeSpecification" IntegerParameterRangeSpecification as new}
  TrainingSpecification "trainingspecification"
    (supported_training_instance_types "SupportedTrainingInstanceTypes" Vec<String> as new,
    training_channels "TrainingChannels" Vec<ChannelSpecification> as new,
    training_image "TrainingImage" String as new)
    {metric_definitions "MetricDefinitions" Vec<MetricDefinition> as new,
    supported_hyper_parameters "SupportedHyperParameters" Vec<HyperParameterSpecification> as new,
    supported_tuning_job_objective_metrics "SupportedTuningJobObjectiveMetrics" Vec<HyperParameterTuningJobObjective> as new,
    supports_distributed_training "SupportsDistributedTraining" bool as new,
    training_image_digest "TrainingImageDigest" String as new}
}

resource! {
  App AppRef "AWS::SageMaker::App" (cfn "sagemaker-app") (app_name "AppName" String as new,
    app_type "AppType" String = "JupyterServer`, `KernelGateway`, `RStudioServerPro`, `RSessionGateway`, `Canvas" as new,
    domain_id "DomainId" String as new, user_profile_name "UserProfileName" String as new)
    {recovery_mode "RecoveryMode" bool, resource_spec "ResourceSpec" app::ResourceSpec as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_app_arn "AppArn" String,
    attr_built_in_lifecycle_config_arn "BuiltInLifecycleConfigArn" String}
  mod app
  ResourceSpec "resourcespec" ()
    {instance_type "InstanceType" String = "system`, `ml.t3.micro`, `ml.t3.small`, `ml.t3.medium`, `ml.t3.large`, `ml.t3.xlarge`, `ml.t3.2xlarge`, `ml.m5.large`, `ml.m5.xlarge`, `ml.m5.2xlarge`, `ml.m5.4xlarge`, `ml.m5.8xlarge`, `ml.m5.12xlarge`, `ml.m5.16xlarge`, `ml.m5.24xlarge`, `ml.m5d.large`, `ml.m5d.xlarge`, `ml.m5d.2xlarge`, `ml.m5d.4xlarge`, `ml.m5d.8xlarge`, `ml.m5d.12xlarge`, `ml.m5d.16xlarge`, `ml.m5d.24xlarge`, `ml.c5.large`, `ml.c5.xlarge`, `ml.c5.2xlarge`, `ml.c5.4xlarge`, `ml.c5.9xlarge`, `ml.c5.12xlarge`, `ml.c5.18xlarge`, `ml.c5.24xlarge`, `ml.p3.2xlarge`, `ml.p3.8xlarge`, `ml.p3.16xlarge`, `ml.p3dn.24xlarge`, `ml.g4dn.xlarge`, `ml.g4dn.2xlarge`, `ml.g4dn.4xlarge`, `ml.g4dn.8xlarge`, `ml.g4dn.12xlarge`, `ml.g4dn.16xlarge`, `ml.r5.large`, `ml.r5.xlarge`, `ml.r5.2xlarge`, `ml.r5.4xlarge`, `ml.r5.8xlarge`, `ml.r5.12xlarge`, `ml.r5.16xlarge`, `ml.r5.24xlarge`, `ml.g5.xlarge`, `ml.g5.2xlarge`, `ml.g5.4xlarge`, `ml.g5.8xlarge`, `ml.g5.12xlarge`, `ml.g5.16xlarge`, `ml.g5.24xlarge`, `ml.g5.48xlarge`, `ml.g6.xlarge`, `ml.g6.2xlarge`, `ml.g6.4xlarge`, `ml.g6.8xlarge`, `ml.g6.12xlarge`, `ml.g6.16xlarge`, `ml.g6.24xlarge`, `ml.g6.48xlarge`, `ml.g6e.xlarge`, `ml.g6e.2xlarge`, `ml.g6e.4xlarge`, `ml.g6e.8xlarge`, `ml.g6e.12xlarge`, `ml.g6e.16xlarge`, `ml.g6e.24xlarge`, `ml.g6e.48xlarge`, `ml.geospatial.interactive`, `ml.p4d.24xlarge`, `ml.p4de.24xlarge`, `ml.trn1.2xlarge`, `ml.trn1.32xlarge`, `ml.trn1n.32xlarge`, `ml.p5.48xlarge`, `ml.p5e.48xlarge`, `ml.p5en.48xlarge`, `ml.m6i.large`, `ml.m6i.xlarge`, `ml.m6i.2xlarge`, `ml.m6i.4xlarge`, `ml.m6i.8xlarge`, `ml.m6i.12xlarge`, `ml.m6i.16xlarge`, `ml.m6i.24xlarge`, `ml.m6i.32xlarge`, `ml.m7i.large`, `ml.m7i.xlarge`, `ml.m7i.2xlarge`, `ml.m7i.4xlarge`, `ml.m7i.8xlarge`, `ml.m7i.12xlarge`, `ml.m7i.16xlarge`, `ml.m7i.24xlarge`, `ml.m7i.48xlarge`, `ml.c6i.large`, `ml.c6i.xlarge`, `ml.c6i.2xlarge`, `ml.c6i.4xlarge`, `ml.c6i.8xlarge`, `ml.c6i.12xlarge`, `ml.c6i.16xlarge`, `ml.c6i.24xlarge`, `ml.c6i.32xlarge`, `ml.c7i.large`, `ml.c7i.xlarge`, `ml.c7i.2xlarge`, `ml.c7i.4xlarge`, `ml.c7i.8xlarge`, `ml.c7i.12xlarge`, `ml.c7i.16xlarge`, `ml.c7i.24xlarge`, `ml.c7i.48xlarge`, `ml.r6i.large`, `ml.r6i.xlarge`, `ml.r6i.2xlarge`, `ml.r6i.4xlarge`, `ml.r6i.8xlarge`, `ml.r6i.12xlarge`, `ml.r6i.16xlarge`, `ml.r6i.24xlarge`, `ml.r6i.32xlarge`, `ml.r7i.large`, `ml.r7i.xlarge`, `ml.r7i.2xlarge`, `ml.r7i.4xlarge`, `ml.r7i.8xlarge`, `ml.r7i.12xlarge`, `ml.r7i.16xlarge`, `ml.r7i.24xlarge`, `ml.r7i.48xlarge`, `ml.m6id.large`, `ml.m6id.xlarge`, `ml.m6id.2xlarge`, `ml.m6id.4xlarge`, `ml.m6id.8xlarge`, `ml.m6id.12xlarge`, `ml.m6id.16xlarge`, `ml.m6id.24xlarge`, `ml.m6id.32xlarge`, `ml.c6id.large`, `ml.c6id.xlarge`, `ml.c6id.2xlarge`, `ml.c6id.4xlarge`, `ml.c6id.8xlarge`, `ml.c6id.12xlarge`, `ml.c6id.16xlarge`, `ml.c6id.24xlarge`, `ml.c6id.32xlarge`, `ml.r6id.large`, `ml.r6id.xlarge`, `ml.r6id.2xlarge`, `ml.r6id.4xlarge`, `ml.r6id.8xlarge`, `ml.r6id.12xlarge`, `ml.r6id.16xlarge`, `ml.r6id.24xlarge`, `ml.r6id.32xlarge" as new,
    lifecycle_config_arn "LifecycleConfigArn" String as new,
    sage_maker_image_arn "SageMakerImageArn" String as new,
    sage_maker_image_version_arn "SageMakerImageVersionArn" String as new}
}

resource! {
  AppImageConfig AppImageConfigRef "AWS::SageMaker::AppImageConfig" (cfn "sagemaker-appimageconfig")
    (app_image_config_name "AppImageConfigName" String as new)
    {code_editor_app_image_config "CodeEditorAppImageConfig" app_image_config::CodeEditorAppImageConfig,
    jupyter_lab_app_image_config "JupyterLabAppImageConfig" app_image_config::JupyterLabAppImageConfig,
    kernel_gateway_image_config "KernelGatewayImageConfig" app_image_config::KernelGatewayImageConfig,
    tags "Tags" Vec<cfn::Tag> as new} {attr_app_image_config_arn "AppImageConfigArn" String}
  mod app_image_config
  CodeEditorAppImageConfig "codeeditorappimageconfig" ()
    {container_config "ContainerConfig" ContainerConfig}
  ContainerConfig "containerconfig" () {container_arguments "ContainerArguments" Vec<String>,
    container_entrypoint "ContainerEntrypoint" Vec<String>,
    container_environment_variables "ContainerEnvironmentVariables" Vec<CustomImageContainerEnvironmentVariable>}
  CustomImageContainerEnvironmentVariable "customimagecontainerenvironmentvariable"
    (key "Key" String, value "Value" String) {}
  FileSystemConfig "filesystemconfig" () {default_gid "DefaultGid" i64,
    default_uid "DefaultUid" i64, mount_path "MountPath" String}
  JupyterLabAppImageConfig "jupyterlabappimageconfig" ()
    {container_config "ContainerConfig" ContainerConfig}
  KernelGatewayImageConfig "kernelgatewayimageconfig" (kernel_specs "KernelSpecs" Vec<KernelSpec>)
    {file_system_config "FileSystemConfig" FileSystemConfig}
  KernelSpec "kernelspec" (name "Name" String) {display_name "DisplayName" String}
}

resource! {
  Artifact ArtifactRef "AWS::SageMaker::Artifact" (cfn "sagemaker-artifact")
    (artifact_type "ArtifactType" String as new, source "Source" artifact::ArtifactSource as new)
    {artifact_name "ArtifactName" String,
    metadata_properties "MetadataProperties" artifact::MetadataProperties as new,
    properties "Properties" Dict<String>, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_last_modified_time "LastModifiedTime" String}
  mod artifact
  ArtifactSource "artifactsource" (source_uri "SourceUri" String as new)
    {source_types "SourceTypes" Vec<ArtifactSourceType> as new}
  ArtifactSourceType "artifactsourcetype"
    (source_id_type "SourceIdType" String = "MD5Hash`, `S3ETag`, `S3Version`, `Custom" as new,
    value "Value" String as new) {}
  MetadataProperties "metadataproperties" () {commit_id "CommitId" String as new,
    generated_by "GeneratedBy" String as new, project_id "ProjectId" String as new,
    repository "Repository" String as new}
}

resource! {
  Cluster ClusterRef "AWS::SageMaker::Cluster" (cfn "sagemaker-cluster") ()
    {auto_scaling "AutoScaling" cluster::ClusterAutoScalingConfig,
    cluster_name "ClusterName" String as new, cluster_role "ClusterRole" String,
    instance_groups "InstanceGroups" Vec<cluster::ClusterInstanceGroup>,
    node_provisioning_mode "NodeProvisioningMode" String = "Continuous",
    node_recovery "NodeRecovery" String = "Automatic`, `None",
    orchestrator "Orchestrator" cluster::Orchestrator,
    restricted_instance_groups "RestrictedInstanceGroups" Vec<cluster::ClusterRestrictedInstanceGroup>,
    restricted_instance_groups_config "RestrictedInstanceGroupsConfig" cluster::RestrictedInstanceGroupsConfig,
    tags "Tags" Vec<cfn::Tag>,
    tiered_storage_config "TieredStorageConfig" cluster::TieredStorageConfig,
    vpc_config "VpcConfig" cluster::VpcConfig as new} {attr_cluster_arn "ClusterArn" String,
    attr_cluster_status "ClusterStatus" String, attr_creation_time "CreationTime" String,
    attr_failure_message "FailureMessage" String}
  mod cluster
  AlarmDetails "alarmdetails" (alarm_name "AlarmName" String) {}
  AutoPatchConfig "autopatchconfig"
    (patching_strategy "PatchingStrategy" String = "WhenIdle`, `WhenAllIdle")
    {deployment_config "DeploymentConfig" DeploymentConfig,
    patch_schedule "PatchSchedule" PatchSchedule}
  CapacitySizeConfig "capacitysizeconfig" (r#type "Type" String, value "Value" i64) {}
  ClusterAccountingDatabase "clusteraccountingdatabase" (endpoint "Endpoint" String,
    secret_arn "SecretArn" String) {name "Name" String, port "Port" i64}
  ClusterAutoScalingConfig "clusterautoscalingconfig" (mode "Mode" String = "Enable`, `Disable")
    {auto_scaler_type "AutoScalerType" String = "Karpenter"}
  ClusterCapacityRequirements "clustercapacityrequirements" () {on_demand "OnDemand" Json,
    spot "Spot" Json}
  ClusterEbsVolumeConfig "clusterebsvolumeconfig" () {root_volume "RootVolume" bool,
    volume_kms_key_id "VolumeKmsKeyId" String, volume_size_in_gb "VolumeSizeInGB" i64}
  ClusterFsxLustreConfig "clusterfsxlustreconfig" (dns_name "DnsName" String,
    mount_name "MountName" String) {mount_path "MountPath" String}
  ClusterFsxOpenZfsConfig "clusterfsxopenzfsconfig" (dns_name "DnsName" String)
    {mount_path "MountPath" String}
  ClusterInstanceGroup "clusterinstancegroup" (execution_role "ExecutionRole" String,
    instance_count "InstanceCount" i64, instance_group_name "InstanceGroupName" String)
    {auto_patch_config "AutoPatchConfig" AutoPatchConfig,
    capacity_requirements "CapacityRequirements" ClusterCapacityRequirements,
    current_count "CurrentCount" i64, image_id "ImageId" String,
    image_release_version "ImageReleaseVersion" String,
    instance_requirements "InstanceRequirements" InstanceRequirements,
    instance_storage_configs "InstanceStorageConfigs" Vec<ClusterInstanceStorageConfig>,
    instance_type "InstanceType" String,
    kubernetes_config "KubernetesConfig" ClusterKubernetesConfig,
    life_cycle_config "LifeCycleConfig" ClusterLifeCycleConfig,
    min_instance_count "MinInstanceCount" i64,
    network_interface "NetworkInterface" ClusterNetworkInterface,
    on_start_deep_health_checks "OnStartDeepHealthChecks" Vec<String> = "InstanceStress`, `InstanceConnectivity`, `MultiNodeTrainingValidation",
    override_vpc_config "OverrideVpcConfig" VpcConfig,
    scheduled_update_config "ScheduledUpdateConfig" ScheduledUpdateConfig,
    slurm_config "SlurmConfig" ClusterSlurmConfig, threads_per_core "ThreadsPerCore" i64,
    training_plan_arn "TrainingPlanArn" String}
  ClusterInstanceStorageConfig "clusterinstancestorageconfig" ()
    {ebs_volume_config "EbsVolumeConfig" ClusterEbsVolumeConfig,
    fsx_lustre_config "FsxLustreConfig" ClusterFsxLustreConfig,
    fsx_open_zfs_config "FsxOpenZfsConfig" ClusterFsxOpenZfsConfig}
  ClusterKubernetesConfig "clusterkubernetesconfig" () {labels "Labels" Dict<String>,
    taints "Taints" Vec<ClusterKubernetesTaint>}
  ClusterKubernetesTaint "clusterkubernetestaint"
    (effect "Effect" String = "NoSchedule`, `PreferNoSchedule`, `NoExecute", key "Key" String)
    {value "Value" String}
  ClusterLifeCycleConfig "clusterlifecycleconfig" () {on_create "OnCreate" String,
    on_init_complete "OnInitComplete" String, source_s3_uri "SourceS3Uri" String}
  ClusterNetworkInterface "clusternetworkinterface"
    (interface_type "InterfaceType" String = "efa`, `efa-only") {}
  ClusterOrchestratorEksConfig "clusterorchestratoreksconfig"
    (cluster_arn "ClusterArn" String as new) {}
  ClusterOrchestratorSlurmConfig "clusterorchestratorslurmconfig" ()
    {accounting_database "AccountingDatabase" ClusterAccountingDatabase,
    slurm_config_strategy "SlurmConfigStrategy" String = "Overwrite`, `Managed`, `Merge"}
  ClusterRestrictedInstanceGroup "clusterrestrictedinstancegroup"
    (execution_role "ExecutionRole" String, instance_count "InstanceCount" i64,
    instance_group_name "InstanceGroupName" String, instance_type "InstanceType" String)
    {current_count "CurrentCount" i64, environment_config "EnvironmentConfig" EnvironmentConfig,
    instance_storage_configs "InstanceStorageConfigs" Vec<ClusterInstanceStorageConfig>,
    on_start_deep_health_checks "OnStartDeepHealthChecks" Vec<String> = "InstanceStress`, `InstanceConnectivity`, `MultiNodeTrainingValidation",
    override_vpc_config "OverrideVpcConfig" VpcConfig, threads_per_core "ThreadsPerCore" i64,
    training_plan_arn "TrainingPlanArn" String}
  ClusterSlurmConfig "clusterslurmconfig"
    (node_type "NodeType" String = "Controller`, `Login`, `Compute")
    {partition_names "PartitionNames" Vec<String>}
  DeploymentConfig "deploymentconfig" ()
    {auto_rollback_configuration "AutoRollbackConfiguration" Vec<AlarmDetails>,
    rolling_update_policy "RollingUpdatePolicy" RollingUpdatePolicy,
    wait_interval_in_seconds "WaitIntervalInSeconds" i64}
  EnvironmentConfig "environmentconfig" () {f_sx_lustre_config "FSxLustreConfig" FSxLustreConfig}
  FSxLustreConfig "fsxlustreconfig" (per_unit_storage_throughput "PerUnitStorageThroughput" i64,
    size_in_gi_b "SizeInGiB" i64) {}
  InstanceRequirements "instancerequirements" (instance_types "InstanceTypes" Vec<String>) {}
  Orchestrator "orchestrator" () {eks "Eks" ClusterOrchestratorEksConfig as new,
    slurm "Slurm" ClusterOrchestratorSlurmConfig}
  PatchSchedule "patchschedule" () {next_patch_date "NextPatchDate" String}
  RestrictedInstanceGroupsConfig "restrictedinstancegroupsconfig"
    (shared_environment_config "SharedEnvironmentConfig" SharedEnvironmentConfig) {}
  RollingUpdatePolicy "rollingupdatepolicy"
    (maximum_batch_size "MaximumBatchSize" CapacitySizeConfig)
    {rollback_maximum_batch_size "RollbackMaximumBatchSize" CapacitySizeConfig}
  ScheduledUpdateConfig "scheduledupdateconfig" (schedule_expression "ScheduleExpression" String)
    {deployment_config "DeploymentConfig" DeploymentConfig}
  SharedEnvironmentConfig "sharedenvironmentconfig"
    (f_sx_lustre_deletion_policy "FSxLustreDeletionPolicy" String = "Keep`, `DeleteIfNotUsed")
    {f_sx_lustre_config "FSxLustreConfig" FSxLustreConfig}
  TieredStorageConfig "tieredstorageconfig" (mode "Mode" String = "Enable`, `Disable")
    {instance_memory_allocation_percentage "InstanceMemoryAllocationPercentage" i64}
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String> as maybe,
    subnets "Subnets" Vec<String> as maybe) {}
}

resource! {
  ClusterSchedulerConfig ClusterSchedulerConfigRef "AWS::SageMaker::ClusterSchedulerConfig"
    (cfn "sagemaker-clusterschedulerconfig") (cluster_arn "ClusterArn" String as new,
    name "Name" String as new,
    scheduler_config "SchedulerConfig" cluster_scheduler_config::SchedulerConfig)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_cluster_scheduler_config_arn "ClusterSchedulerConfigArn" String,
    attr_cluster_scheduler_config_id "ClusterSchedulerConfigId" String,
    attr_cluster_scheduler_config_version "ClusterSchedulerConfigVersion" i64,
    attr_creation_time "CreationTime" String, attr_status "Status" String}
  mod cluster_scheduler_config
  PriorityClass "priorityclass" (name "Name" String, weight "Weight" i64) {}
  SchedulerConfig "schedulerconfig" () {fair_share "FairShare" String = "Enabled`, `Disabled",
    idle_resource_sharing "IdleResourceSharing" String = "Enabled`, `Disabled",
    priority_classes "PriorityClasses" Vec<PriorityClass>}
}

resource! {
  CodeRepository CodeRepositoryRef "AWS::SageMaker::CodeRepository" (cfn "sagemaker-coderepository")
    (git_config "GitConfig" code_repository::GitConfig)
    {code_repository_name "CodeRepositoryName" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_code_repository_arn "CodeRepositoryArn" String,
    attr_code_repository_name "CodeRepositoryName" String}
  mod code_repository
  GitConfig "gitconfig" (repository_url "RepositoryUrl" String as new)
    {branch "Branch" String as new, secret_arn "SecretArn" String}
}

resource! {
  ComputeQuota ComputeQuotaRef "AWS::SageMaker::ComputeQuota" (cfn "sagemaker-computequota")
    (cluster_arn "ClusterArn" String as new,
    compute_quota_config "ComputeQuotaConfig" compute_quota::ComputeQuotaConfig,
    compute_quota_target "ComputeQuotaTarget" compute_quota::ComputeQuotaTarget,
    name "Name" String as new) {activation_state "ActivationState" String = "Enabled`, `Disabled",
    description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_compute_quota_arn "ComputeQuotaArn" String, attr_compute_quota_id "ComputeQuotaId" String,
    attr_compute_quota_version "ComputeQuotaVersion" i64, attr_creation_time "CreationTime" String,
    attr_last_modified_time "LastModifiedTime" String, attr_status "Status" String}
  mod compute_quota
  AcceleratorPartitionConfig "acceleratorpartitionconfig" (count "Count" i64,
    r#type "Type" String = "mig-1g.5gb`, `mig-1g.10gb`, `mig-1g.18gb`, `mig-1g.20gb`, `mig-1g.23gb`, `mig-1g.35gb`, `mig-1g.45gb`, `mig-1g.47gb`, `mig-2g.10gb`, `mig-2g.20gb`, `mig-2g.35gb`, `mig-2g.45gb`, `mig-2g.47gb`, `mig-3g.20gb`, `mig-3g.40gb`, `mig-3g.71gb`, `mig-3g.90gb`, `mig-3g.93gb`, `mig-4g.20gb`, `mig-4g.40gb`, `mig-4g.71gb`, `mig-4g.90gb`, `mig-4g.93gb`, `mig-7g.40gb`, `mig-7g.80gb`, `mig-7g.141gb`, `mig-7g.180gb`, `mig-7g.186gb")
    {}
  ComputeQuotaConfig "computequotaconfig" ()
    {compute_quota_resources "ComputeQuotaResources" Vec<ComputeQuotaResourceConfig>,
    preempt_team_tasks "PreemptTeamTasks" String = "Never`, `LowerPriority",
    resource_sharing_config "ResourceSharingConfig" ResourceSharingConfig}
  ComputeQuotaResourceConfig "computequotaresourceconfig" (instance_type "InstanceType" String)
    {accelerator_partition "AcceleratorPartition" AcceleratorPartitionConfig,
    accelerators "Accelerators" i64, count "Count" i64, memory_in_gi_b "MemoryInGiB" f64,
    v_cpu "VCpu" f64}
  ComputeQuotaTarget "computequotatarget" (team_name "TeamName" String as new)
    {fair_share_weight "FairShareWeight" i64}
  ResourceSharingConfig "resourcesharingconfig"
    (strategy "Strategy" String = "Lend`, `DontLend`, `LendAndBorrow")
    {absolute_borrow_limits "AbsoluteBorrowLimits" Vec<ComputeQuotaResourceConfig>,
    borrow_limit "BorrowLimit" i64}
}

resource! {
  Context ContextRef "AWS::SageMaker::Context" (cfn "sagemaker-context")
    (context_name "ContextName" String as new, context_type "ContextType" String as new,
    source "Source" context::Source as new) {description "Description" String,
    properties "Properties" Dict<String>, tags "Tags" Vec<context::TagsItems>}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_last_modified_time "LastModifiedTime" String}
  mod context
  Source "source" (source_uri "SourceUri" String as new) {source_id "SourceId" String as new,
    source_type "SourceType" String as new}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  DataQualityJobDefinition DataQualityJobDefinitionRef "AWS::SageMaker::DataQualityJobDefinition"
    (cfn "sagemaker-dataqualityjobdefinition")
    (data_quality_app_specification "DataQualityAppSpecification" data_quality_job_definition::DataQualityAppSpecification as new,
    data_quality_job_input "DataQualityJobInput" data_quality_job_definition::DataQualityJobInput as new,
    data_quality_job_output_config "DataQualityJobOutputConfig" data_quality_job_definition::MonitoringOutputConfig as new,
    job_resources "JobResources" data_quality_job_definition::MonitoringResources as new,
    role_arn "RoleArn" String as new)
    {data_quality_baseline_config "DataQualityBaselineConfig" data_quality_job_definition::DataQualityBaselineConfig as new,
    endpoint_name "EndpointName" String as new,
    job_definition_name "JobDefinitionName" String as new,
    network_config "NetworkConfig" data_quality_job_definition::NetworkConfig as new,
    stopping_condition "StoppingCondition" data_quality_job_definition::StoppingCondition as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_creation_time "CreationTime" String,
    attr_job_definition_arn "JobDefinitionArn" String}
  mod data_quality_job_definition
  BatchTransformInput "batchtransforminput"
    (data_captured_destination_s3_uri "DataCapturedDestinationS3Uri" String as new,
    dataset_format "DatasetFormat" DatasetFormat as new, local_path "LocalPath" String as new)
    {exclude_features_attribute "ExcludeFeaturesAttribute" String as new,
    s3_data_distribution_type "S3DataDistributionType" String = "FullyReplicated`, `ShardedByS3Key" as new,
    s3_input_mode "S3InputMode" String = "Pipe`, `File" as new}
  ClusterConfig "clusterconfig" (instance_count "InstanceCount" i64 as new,
    instance_type "InstanceType" String as new, volume_size_in_gb "VolumeSizeInGB" i64 as new)
    {volume_kms_key_id "VolumeKmsKeyId" String as new}
  ConstraintsResource "constraintsresource" () {s3_uri "S3Uri" String as new}
  Csv "csv" () {header "Header" bool as new}
  DataQualityAppSpecification "dataqualityappspecification" (image_uri "ImageUri" String as new)
    {container_arguments "ContainerArguments" Vec<String> as new,
    container_entrypoint "ContainerEntrypoint" Vec<String> as new,
    environment "Environment" Dict<String> as new,
    post_analytics_processor_source_uri "PostAnalyticsProcessorSourceUri" String as new,
    record_preprocessor_source_uri "RecordPreprocessorSourceUri" String as new}
  DataQualityBaselineConfig "dataqualitybaselineconfig" ()
    {baselining_job_name "BaseliningJobName" String as new,
    constraints_resource "ConstraintsResource" ConstraintsResource as new,
    statistics_resource "StatisticsResource" StatisticsResource as new}
  DataQualityJobInput "dataqualityjobinput" ()
    {batch_transform_input "BatchTransformInput" BatchTransformInput as new,
    endpoint_input "EndpointInput" EndpointInput as new}
  DatasetFormat "datasetformat" () {csv "Csv" Csv as new, json "Json" JsonProperty as new,
    parquet "Parquet" bool as new}
  EndpointInput "endpointinput" (endpoint_name "EndpointName" String as new,
    local_path "LocalPath" String as new)
    {exclude_features_attribute "ExcludeFeaturesAttribute" String as new,
    s3_data_distribution_type "S3DataDistributionType" String = "FullyReplicated`, `ShardedByS3Key" as new,
    s3_input_mode "S3InputMode" String = "Pipe`, `File" as new}
  JsonProperty "json" () {line "Line" bool as new}
  MonitoringOutput "monitoringoutput" (s3_output "S3Output" S3Output as new) {}
  MonitoringOutputConfig "monitoringoutputconfig"
    (monitoring_outputs "MonitoringOutputs" Vec<MonitoringOutput> as new)
    {kms_key_id "KmsKeyId" String as new}
  MonitoringResources "monitoringresources" (cluster_config "ClusterConfig" ClusterConfig as new) {}
  NetworkConfig "networkconfig" ()
    {enable_inter_container_traffic_encryption "EnableInterContainerTrafficEncryption" bool as new,
    enable_network_isolation "EnableNetworkIsolation" bool as new,
    vpc_config "VpcConfig" VpcConfig as new}
  S3Output "s3output" (local_path "LocalPath" String as new, s3_uri "S3Uri" String as new)
    {s3_upload_mode "S3UploadMode" String = "Continuous`, `EndOfJob" as new}
  StatisticsResource "statisticsresource" () {s3_uri "S3Uri" String as new}
  StoppingCondition "stoppingcondition" (max_runtime_in_seconds "MaxRuntimeInSeconds" i64 as new) {}
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnets "Subnets" Vec<String> as new) {}
}

resource! {
  Device DeviceRef "AWS::SageMaker::Device" (cfn "sagemaker-device")
    (device_fleet_name "DeviceFleetName" String) {device "Device" device::Device,
    tags "Tags" Vec<cfn::Tag>} {}
  mod device
  Device "device" (device_name "DeviceName" String as new) {description "Description" String,
    iot_thing_name "IotThingName" String}
}

resource! {
  DeviceFleet DeviceFleetRef "AWS::SageMaker::DeviceFleet" (cfn "sagemaker-devicefleet")
    (device_fleet_name "DeviceFleetName" String as new,
    output_config "OutputConfig" device_fleet::EdgeOutputConfig, role_arn "RoleArn" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {}
  mod device_fleet
  EdgeOutputConfig "edgeoutputconfig" (s3_output_location "S3OutputLocation" String)
    {kms_key_id "KmsKeyId" String}
}

resource! {
  Domain DomainRef "AWS::SageMaker::Domain" (cfn "sagemaker-domain")
    (auth_mode "AuthMode" String = "SSO`, `IAM" as new,
    default_user_settings "DefaultUserSettings" domain::UserSettings,
    domain_name "DomainName" String as new)
    {app_network_access_type "AppNetworkAccessType" String = "PublicInternetOnly`, `VpcOnly" as new,
    app_security_group_management "AppSecurityGroupManagement" String = "Service`, `Customer",
    default_space_settings "DefaultSpaceSettings" domain::DefaultSpaceSettings,
    domain_settings "DomainSettings" domain::DomainSettings,
    home_efs_file_system_creation "HomeEfsFileSystemCreation" String = "Enabled`, `Disabled",
    kms_key_id "KmsKeyId" String as new, subnet_ids "SubnetIds" Vec<String> as new,
    tag_propagation "TagPropagation" String = "ENABLED`, `DISABLED",
    tags "Tags" Vec<cfn::Tag> as new, vpc_id "VpcId" String as new}
    {attr_domain_arn "DomainArn" String, attr_domain_id "DomainId" String,
    attr_home_efs_file_system_id "HomeEfsFileSystemId" String,
    attr_security_group_id_for_domain_boundary "SecurityGroupIdForDomainBoundary" String,
    attr_single_sign_on_application_arn "SingleSignOnApplicationArn" String,
    attr_single_sign_on_managed_application_instance_id "SingleSignOnManagedApplicationInstanceId" String,
    attr_url "Url" String}
  mod domain
  AppLifecycleManagement "applifecyclemanagement" () {idle_settings "IdleSettings" IdleSettings}
  CodeEditorAppSettings "codeeditorappsettings" ()
    {app_lifecycle_management "AppLifecycleManagement" AppLifecycleManagement,
    built_in_lifecycle_config_arn "BuiltInLifecycleConfigArn" String,
    custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  CodeRepository "coderepository" (repository_url "RepositoryUrl" String) {}
  CustomFileSystemConfig "customfilesystemconfig" ()
    {efs_file_system_config "EFSFileSystemConfig" EFSFileSystemConfig,
    f_sx_lustre_file_system_config "FSxLustreFileSystemConfig" FSxLustreFileSystemConfig,
    s3_file_system_config "S3FileSystemConfig" S3FileSystemConfig}
  CustomImage "customimage" (app_image_config_name "AppImageConfigName" String,
    image_name "ImageName" String) {image_version_number "ImageVersionNumber" i64}
  CustomPosixUserConfig "customposixuserconfig" (gid "Gid" i64, uid "Uid" i64) {}
  DefaultEbsStorageSettings "defaultebsstoragesettings"
    (default_ebs_volume_size_in_gb "DefaultEbsVolumeSizeInGb" i64,
    maximum_ebs_volume_size_in_gb "MaximumEbsVolumeSizeInGb" i64) {}
  DefaultSpaceSettings "defaultspacesettings" (execution_role "ExecutionRole" String)
    {custom_file_system_configs "CustomFileSystemConfigs" Vec<CustomFileSystemConfig>,
    custom_posix_user_config "CustomPosixUserConfig" CustomPosixUserConfig,
    jupyter_lab_app_settings "JupyterLabAppSettings" JupyterLabAppSettings,
    jupyter_server_app_settings "JupyterServerAppSettings" JupyterServerAppSettings,
    kernel_gateway_app_settings "KernelGatewayAppSettings" KernelGatewayAppSettings,
    security_groups "SecurityGroups" Vec<String>,
    space_storage_settings "SpaceStorageSettings" DefaultSpaceStorageSettings}
  DefaultSpaceStorageSettings "defaultspacestoragesettings" ()
    {default_ebs_storage_settings "DefaultEbsStorageSettings" DefaultEbsStorageSettings}
  DockerSettings "dockersettings" ()
    {enable_docker_access "EnableDockerAccess" String = "ENABLED`, `DISABLED",
    vpc_only_trusted_accounts "VpcOnlyTrustedAccounts" Vec<String>}
  DomainSettings "domainsettings" () {docker_settings "DockerSettings" DockerSettings,
    execution_role_identity_config "ExecutionRoleIdentityConfig" String = "USER_PROFILE_NAME`, `DISABLED",
    ip_address_type "IpAddressType" String = "IPV4`, `DUALSTACK",
    r_studio_server_pro_domain_settings "RStudioServerProDomainSettings" RStudioServerProDomainSettings,
    security_group_ids "SecurityGroupIds" Vec<String>,
    unified_studio_settings "UnifiedStudioSettings" UnifiedStudioSettings}
  EFSFileSystemConfig "efsfilesystemconfig" (file_system_id "FileSystemId" String)
    {file_system_path "FileSystemPath" String}
  FSxLustreFileSystemConfig "fsxlustrefilesystemconfig" (file_system_id "FileSystemId" String)
    {file_system_path "FileSystemPath" String}
  HiddenSageMakerImage "hiddensagemakerimage" ()
    {sage_maker_image_name "SageMakerImageName" String = "sagemaker_distribution",
    version_aliases "VersionAliases" Vec<String>}
  IdleSettings "idlesettings" () {idle_timeout_in_minutes "IdleTimeoutInMinutes" i64,
    lifecycle_management "LifecycleManagement" String = "ENABLED`, `DISABLED",
    max_idle_timeout_in_minutes "MaxIdleTimeoutInMinutes" i64,
    min_idle_timeout_in_minutes "MinIdleTimeoutInMinutes" i64}
  JupyterLabAppSettings "jupyterlabappsettings" ()
    {app_lifecycle_management "AppLifecycleManagement" AppLifecycleManagement,
    built_in_lifecycle_config_arn "BuiltInLifecycleConfigArn" String,
    code_repositories "CodeRepositories" Vec<CodeRepository>,
    custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  JupyterServerAppSettings "jupyterserverappsettings" ()
    {default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  KernelGatewayAppSettings "kernelgatewayappsettings" ()
    {custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  RSessionAppSettings "rsessionappsettings" () {custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec}
  RStudioServerProAppSettings "rstudioserverproappsettings" ()
    {access_status "AccessStatus" String = "ENABLED`, `DISABLED",
    user_group "UserGroup" String = "R_STUDIO_ADMIN`, `R_STUDIO_USER"}
  RStudioServerProDomainSettings "rstudioserverprodomainsettings"
    (domain_execution_role_arn "DomainExecutionRoleArn" String)
    {default_resource_spec "DefaultResourceSpec" ResourceSpec as new,
    r_studio_connect_url "RStudioConnectUrl" String,
    r_studio_package_manager_url "RStudioPackageManagerUrl" String}
  ResourceSpec "resourcespec" ()
    {instance_type "InstanceType" String = "system`, `ml.t3.micro`, `ml.t3.small`, `ml.t3.medium`, `ml.t3.large`, `ml.t3.xlarge`, `ml.t3.2xlarge`, `ml.m5.large`, `ml.m5.xlarge`, `ml.m5.2xlarge`, `ml.m5.4xlarge`, `ml.m5.8xlarge`, `ml.m5.12xlarge`, `ml.m5.16xlarge`, `ml.m5.24xlarge`, `ml.m5d.large`, `ml.m5d.xlarge`, `ml.m5d.2xlarge`, `ml.m5d.4xlarge`, `ml.m5d.8xlarge`, `ml.m5d.12xlarge`, `ml.m5d.16xlarge`, `ml.m5d.24xlarge`, `ml.c5.large`, `ml.c5.xlarge`, `ml.c5.2xlarge`, `ml.c5.4xlarge`, `ml.c5.9xlarge`, `ml.c5.12xlarge`, `ml.c5.18xlarge`, `ml.c5.24xlarge`, `ml.p3.2xlarge`, `ml.p3.8xlarge`, `ml.p3.16xlarge`, `ml.p3dn.24xlarge`, `ml.g4dn.xlarge`, `ml.g4dn.2xlarge`, `ml.g4dn.4xlarge`, `ml.g4dn.8xlarge`, `ml.g4dn.12xlarge`, `ml.g4dn.16xlarge`, `ml.r5.large`, `ml.r5.xlarge`, `ml.r5.2xlarge`, `ml.r5.4xlarge`, `ml.r5.8xlarge`, `ml.r5.12xlarge`, `ml.r5.16xlarge`, `ml.r5.24xlarge`, `ml.g5.xlarge`, `ml.g5.2xlarge`, `ml.g5.4xlarge`, `ml.g5.8xlarge`, `ml.g5.12xlarge`, `ml.g5.16xlarge`, `ml.g5.24xlarge`, `ml.g5.48xlarge`, `ml.g6.xlarge`, `ml.g6.2xlarge`, `ml.g6.4xlarge`, `ml.g6.8xlarge`, `ml.g6.12xlarge`, `ml.g6.16xlarge`, `ml.g6.24xlarge`, `ml.g6.48xlarge`, `ml.g6e.xlarge`, `ml.g6e.2xlarge`, `ml.g6e.4xlarge`, `ml.g6e.8xlarge`, `ml.g6e.12xlarge`, `ml.g6e.16xlarge`, `ml.g6e.24xlarge`, `ml.g6e.48xlarge`, `ml.geospatial.interactive`, `ml.p4d.24xlarge`, `ml.p4de.24xlarge`, `ml.trn1.2xlarge`, `ml.trn1.32xlarge`, `ml.trn1n.32xlarge`, `ml.p5.48xlarge`, `ml.p5e.48xlarge`, `ml.p5en.48xlarge`, `ml.m6i.large`, `ml.m6i.xlarge`, `ml.m6i.2xlarge`, `ml.m6i.4xlarge`, `ml.m6i.8xlarge`, `ml.m6i.12xlarge`, `ml.m6i.16xlarge`, `ml.m6i.24xlarge`, `ml.m6i.32xlarge`, `ml.m7i.large`, `ml.m7i.xlarge`, `ml.m7i.2xlarge`, `ml.m7i.4xlarge`, `ml.m7i.8xlarge`, `ml.m7i.12xlarge`, `ml.m7i.16xlarge`, `ml.m7i.24xlarge`, `ml.m7i.48xlarge`, `ml.c6i.large`, `ml.c6i.xlarge`, `ml.c6i.2xlarge`, `ml.c6i.4xlarge`, `ml.c6i.8xlarge`, `ml.c6i.12xlarge`, `ml.c6i.16xlarge`, `ml.c6i.24xlarge`, `ml.c6i.32xlarge`, `ml.c7i.large`, `ml.c7i.xlarge`, `ml.c7i.2xlarge`, `ml.c7i.4xlarge`, `ml.c7i.8xlarge`, `ml.c7i.12xlarge`, `ml.c7i.16xlarge`, `ml.c7i.24xlarge`, `ml.c7i.48xlarge`, `ml.r6i.large`, `ml.r6i.xlarge`, `ml.r6i.2xlarge`, `ml.r6i.4xlarge`, `ml.r6i.8xlarge`, `ml.r6i.12xlarge`, `ml.r6i.16xlarge`, `ml.r6i.24xlarge`, `ml.r6i.32xlarge`, `ml.r7i.large`, `ml.r7i.xlarge`, `ml.r7i.2xlarge`, `ml.r7i.4xlarge`, `ml.r7i.8xlarge`, `ml.r7i.12xlarge`, `ml.r7i.16xlarge`, `ml.r7i.24xlarge`, `ml.r7i.48xlarge`, `ml.m6id.large`, `ml.m6id.xlarge`, `ml.m6id.2xlarge`, `ml.m6id.4xlarge`, `ml.m6id.8xlarge`, `ml.m6id.12xlarge`, `ml.m6id.16xlarge`, `ml.m6id.24xlarge`, `ml.m6id.32xlarge`, `ml.c6id.large`, `ml.c6id.xlarge`, `ml.c6id.2xlarge`, `ml.c6id.4xlarge`, `ml.c6id.8xlarge`, `ml.c6id.12xlarge`, `ml.c6id.16xlarge`, `ml.c6id.24xlarge`, `ml.c6id.32xlarge`, `ml.r6id.large`, `ml.r6id.xlarge`, `ml.r6id.2xlarge`, `ml.r6id.4xlarge`, `ml.r6id.8xlarge`, `ml.r6id.12xlarge`, `ml.r6id.16xlarge`, `ml.r6id.24xlarge`, `ml.r6id.32xlarge`, `ml.p5.4xlarge`, `ml.p6-b200.48xlarge`, `ml.g7e.2xlarge`, `ml.g7e.4xlarge`, `ml.g7e.8xlarge`, `ml.g7e.12xlarge`, `ml.g7e.24xlarge`, `ml.g7e.48xlarge" as maybe,
    lifecycle_config_arn "LifecycleConfigArn" String as maybe,
    sage_maker_image_arn "SageMakerImageArn" String as maybe,
    sage_maker_image_version_arn "SageMakerImageVersionArn" String as maybe,
    training_plan_arn "TrainingPlanArn" String as maybe}
  S3FileSystemConfig "s3filesystemconfig" () {mount_path "MountPath" String, s3_uri "S3Uri" String}
  SharingSettings "sharingsettings" ()
    {notebook_output_option "NotebookOutputOption" String = "Allowed`, `Disabled",
    s3_kms_key_id "S3KmsKeyId" String, s3_output_path "S3OutputPath" String}
  StudioWebPortalSettings "studiowebportalsettings" ()
    {hidden_app_types "HiddenAppTypes" Vec<String> = "JupyterServer`, `TensorBoard`, `RStudioServerPro`, `JupyterLab`, `CodeEditor`, `DetailedProfiler`, `Canvas",
    hidden_instance_types "HiddenInstanceTypes" Vec<String> = "system`, `ml.t3.micro`, `ml.t3.small`, `ml.t3.medium`, `ml.t3.large`, `ml.t3.xlarge`, `ml.t3.2xlarge`, `ml.m5.large`, `ml.m5.xlarge`, `ml.m5.2xlarge`, `ml.m5.4xlarge`, `ml.m5.8xlarge`, `ml.m5.12xlarge`, `ml.m5.16xlarge`, `ml.m5.24xlarge`, `ml.m5d.large`, `ml.m5d.xlarge`, `ml.m5d.2xlarge`, `ml.m5d.4xlarge`, `ml.m5d.8xlarge`, `ml.m5d.12xlarge`, `ml.m5d.16xlarge`, `ml.m5d.24xlarge`, `ml.c5.large`, `ml.c5.xlarge`, `ml.c5.2xlarge`, `ml.c5.4xlarge`, `ml.c5.9xlarge`, `ml.c5.12xlarge`, `ml.c5.18xlarge`, `ml.c5.24xlarge`, `ml.p3.2xlarge`, `ml.p3.8xlarge`, `ml.p3.16xlarge`, `ml.p3dn.24xlarge`, `ml.g4dn.xlarge`, `ml.g4dn.2xlarge`, `ml.g4dn.4xlarge`, `ml.g4dn.8xlarge`, `ml.g4dn.12xlarge`, `ml.g4dn.16xlarge`, `ml.r5.large`, `ml.r5.xlarge`, `ml.r5.2xlarge`, `ml.r5.4xlarge`, `ml.r5.8xlarge`, `ml.r5.12xlarge`, `ml.r5.16xlarge`, `ml.r5.24xlarge`, `ml.g5.xlarge`, `ml.g5.2xlarge`, `ml.g5.4xlarge`, `ml.g5.8xlarge`, `ml.g5.12xlarge`, `ml.g5.16xlarge`, `ml.g5.24xlarge`, `ml.g5.48xlarge`, `ml.g6.xlarge`, `ml.g6.2xlarge`, `ml.g6.4xlarge`, `ml.g6.8xlarge`, `ml.g6.12xlarge`, `ml.g6.16xlarge`, `ml.g6.24xlarge`, `ml.g6.48xlarge`, `ml.g6e.xlarge`, `ml.g6e.2xlarge`, `ml.g6e.4xlarge`, `ml.g6e.8xlarge`, `ml.g6e.12xlarge`, `ml.g6e.16xlarge`, `ml.g6e.24xlarge`, `ml.g6e.48xlarge`, `ml.geospatial.interactive`, `ml.p4d.24xlarge`, `ml.p4de.24xlarge`, `ml.trn1.2xlarge`, `ml.trn1.32xlarge`, `ml.trn1n.32xlarge`, `ml.p5.48xlarge`, `ml.p5e.48xlarge`, `ml.p5en.48xlarge`, `ml.m6i.large`, `ml.m6i.xlarge`, `ml.m6i.2xlarge`, `ml.m6i.4xlarge`, `ml.m6i.8xlarge`, `ml.m6i.12xlarge`, `ml.m6i.16xlarge`, `ml.m6i.24xlarge`, `ml.m6i.32xlarge`, `ml.m7i.large`, `ml.m7i.xlarge`, `ml.m7i.2xlarge`, `ml.m7i.4xlarge`, `ml.m7i.8xlarge`, `ml.m7i.12xlarge`, `ml.m7i.16xlarge`, `ml.m7i.24xlarge`, `ml.m7i.48xlarge`, `ml.c6i.large`, `ml.c6i.xlarge`, `ml.c6i.2xlarge`, `ml.c6i.4xlarge`, `ml.c6i.8xlarge`, `ml.c6i.12xlarge`, `ml.c6i.16xlarge`, `ml.c6i.24xlarge`, `ml.c6i.32xlarge`, `ml.c7i.large`, `ml.c7i.xlarge`, `ml.c7i.2xlarge`, `ml.c7i.4xlarge`, `ml.c7i.8xlarge`, `ml.c7i.12xlarge`, `ml.c7i.16xlarge`, `ml.c7i.24xlarge`, `ml.c7i.48xlarge`, `ml.r6i.large`, `ml.r6i.xlarge`, `ml.r6i.2xlarge`, `ml.r6i.4xlarge`, `ml.r6i.8xlarge`, `ml.r6i.12xlarge`, `ml.r6i.16xlarge`, `ml.r6i.24xlarge`, `ml.r6i.32xlarge`, `ml.r7i.large`, `ml.r7i.xlarge`, `ml.r7i.2xlarge`, `ml.r7i.4xlarge`, `ml.r7i.8xlarge`, `ml.r7i.12xlarge`, `ml.r7i.16xlarge`, `ml.r7i.24xlarge`, `ml.r7i.48xlarge`, `ml.m6id.large`, `ml.m6id.xlarge`, `ml.m6id.2xlarge`, `ml.m6id.4xlarge`, `ml.m6id.8xlarge`, `ml.m6id.12xlarge`, `ml.m6id.16xlarge`, `ml.m6id.24xlarge`, `ml.m6id.32xlarge`, `ml.c6id.large`, `ml.c6id.xlarge`, `ml.c6id.2xlarge`, `ml.c6id.4xlarge`, `ml.c6id.8xlarge`, `ml.c6id.12xlarge`, `ml.c6id.16xlarge`, `ml.c6id.24xlarge`, `ml.c6id.32xlarge`, `ml.r6id.large`, `ml.r6id.xlarge`, `ml.r6id.2xlarge`, `ml.r6id.4xlarge`, `ml.r6id.8xlarge`, `ml.r6id.12xlarge`, `ml.r6id.16xlarge`, `ml.r6id.24xlarge`, `ml.r6id.32xlarge`, `ml.p5.4xlarge`, `ml.p6-b200.48xlarge`, `ml.g7e.2xlarge`, `ml.g7e.4xlarge`, `ml.g7e.8xlarge`, `ml.g7e.12xlarge`, `ml.g7e.24xlarge`, `ml.g7e.48xlarge",
    hidden_ml_tools "HiddenMlTools" Vec<String> = "DataWrangler`, `FeatureStore`, `EmrClusters`, `AutoMl`, `Experiments`, `Training`, `ModelEvaluation`, `Pipelines`, `Models`, `JumpStart`, `InferenceRecommender`, `Endpoints`, `Projects`, `InferenceOptimization`, `HyperPodClusters`, `Comet`, `DeepchecksLLMEvaluation`, `Fiddler`, `LakeraGuard`, `PerformanceEvaluation",
    hidden_sage_maker_image_version_aliases "HiddenSageMakerImageVersionAliases" Vec<HiddenSageMakerImage>}
  UnifiedStudioSettings "unifiedstudiosettings" () {domain_account_id "DomainAccountId" String,
    domain_id "DomainId" String, domain_region "DomainRegion" String,
    environment_id "EnvironmentId" String, project_id "ProjectId" String,
    project_s3_path "ProjectS3Path" String,
    studio_web_portal_access "StudioWebPortalAccess" String = "ENABLED`, `DISABLED"}
  UserSettings "usersettings" (execution_role "ExecutionRole" String)
    {auto_mount_home_efs "AutoMountHomeEFS" String = "Enabled`, `Disabled`, `DefaultAsDomain",
    code_editor_app_settings "CodeEditorAppSettings" CodeEditorAppSettings,
    custom_file_system_configs "CustomFileSystemConfigs" Vec<CustomFileSystemConfig>,
    custom_posix_user_config "CustomPosixUserConfig" CustomPosixUserConfig,
    default_landing_uri "DefaultLandingUri" String,
    jupyter_lab_app_settings "JupyterLabAppSettings" JupyterLabAppSettings,
    jupyter_server_app_settings "JupyterServerAppSettings" JupyterServerAppSettings,
    kernel_gateway_app_settings "KernelGatewayAppSettings" KernelGatewayAppSettings,
    r_session_app_settings "RSessionAppSettings" RSessionAppSettings,
    r_studio_server_pro_app_settings "RStudioServerProAppSettings" RStudioServerProAppSettings,
    security_groups "SecurityGroups" Vec<String>,
    sharing_settings "SharingSettings" SharingSettings,
    space_storage_settings "SpaceStorageSettings" DefaultSpaceStorageSettings,
    studio_web_portal "StudioWebPortal" String = "ENABLED`, `DISABLED",
    studio_web_portal_settings "StudioWebPortalSettings" StudioWebPortalSettings}
}

resource! {
  Endpoint EndpointRef "AWS::SageMaker::Endpoint" (cfn "sagemaker-endpoint")
    (endpoint_config_name "EndpointConfigName" String)
    {deployment_config "DeploymentConfig" endpoint::DeploymentConfig,
    endpoint_name "EndpointName" String as new,
    exclude_retained_variant_properties "ExcludeRetainedVariantProperties" Vec<endpoint::VariantProperty>,
    retain_all_variant_properties "RetainAllVariantProperties" bool,
    retain_deployment_config "RetainDeploymentConfig" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_endpoint_arn "EndpointArn" String, attr_endpoint_name "EndpointName" String}
  mod endpoint
  Alarm "alarm" (alarm_name "AlarmName" String) {}
  AutoRollbackConfig "autorollbackconfig" (alarms "Alarms" Vec<Alarm>) {}
  BlueGreenUpdatePolicy "bluegreenupdatepolicy"
    (traffic_routing_configuration "TrafficRoutingConfiguration" TrafficRoutingConfig)
    {maximum_execution_timeout_in_seconds "MaximumExecutionTimeoutInSeconds" i64,
    termination_wait_in_seconds "TerminationWaitInSeconds" i64}
  CapacitySize "capacitysize" (r#type "Type" String, value "Value" i64) {}
  DeploymentConfig "deploymentconfig" ()
    {auto_rollback_configuration "AutoRollbackConfiguration" AutoRollbackConfig,
    blue_green_update_policy "BlueGreenUpdatePolicy" BlueGreenUpdatePolicy,
    rolling_update_policy "RollingUpdatePolicy" RollingUpdatePolicy}
  RollingUpdatePolicy "rollingupdatepolicy" (maximum_batch_size "MaximumBatchSize" CapacitySize,
    wait_interval_in_seconds "WaitIntervalInSeconds" i64)
    {maximum_execution_timeout_in_seconds "MaximumExecutionTimeoutInSeconds" i64,
    rollback_maximum_batch_size "RollbackMaximumBatchSize" CapacitySize}
  TrafficRoutingConfig "trafficroutingconfig" (r#type "Type" String)
    {canary_size "CanarySize" CapacitySize, linear_step_size "LinearStepSize" CapacitySize,
    wait_interval_in_seconds "WaitIntervalInSeconds" i64}
  VariantProperty "variantproperty" () {variant_property_type "VariantPropertyType" String}
}

resource! {
  EndpointConfig EndpointConfigRef "AWS::SageMaker::EndpointConfig" (cfn "sagemaker-endpointconfig")
    (production_variants "ProductionVariants" Vec<endpoint_config::ProductionVariant> as new)
    {async_inference_config "AsyncInferenceConfig" endpoint_config::AsyncInferenceConfig as new,
    cross_region_traffic_config "CrossRegionTrafficConfig" endpoint_config::CrossRegionTrafficConfig as new,
    data_capture_config "DataCaptureConfig" endpoint_config::DataCaptureConfig as new,
    enable_network_isolation "EnableNetworkIsolation" bool as new,
    endpoint_config_name "EndpointConfigName" String as new,
    execution_role_arn "ExecutionRoleArn" String as new,
    explainer_config "ExplainerConfig" endpoint_config::ExplainerConfig as new,
    kms_key_id "KmsKeyId" String as new,
    metrics_config "MetricsConfig" endpoint_config::MetricsConfig as new,
    shadow_production_variants "ShadowProductionVariants" Vec<endpoint_config::ProductionVariant> as new,
    tags "Tags" Vec<cfn::Tag>, vpc_config "VpcConfig" endpoint_config::VpcConfig as new}
    {attr_endpoint_config_arn "EndpointConfigArn" String,
    attr_endpoint_config_name "EndpointConfigName" String}
  mod endpoint_config
  AsyncInferenceClientConfig "asyncinferenceclientconfig" ()
    {max_concurrent_invocations_per_instance "MaxConcurrentInvocationsPerInstance" i64 as new}
  AsyncInferenceConfig "asyncinferenceconfig"
    (output_config "OutputConfig" AsyncInferenceOutputConfig as new)
    {client_config "ClientConfig" AsyncInferenceClientConfig as new}
  AsyncInferenceNotificationConfig "asyncinferencenotificationconfig" ()
    {error_topic "ErrorTopic" String as new,
    include_inference_response_in "IncludeInferenceResponseIn" Vec<String> as new,
    success_topic "SuccessTopic" String as new}
  AsyncInferenceOutputConfig "asyncinferenceoutputconfig" () {kms_key_id "KmsKeyId" String as new,
    notification_config "NotificationConfig" AsyncInferenceNotificationConfig as new,
    s3_failure_path "S3FailurePath" String as new, s3_output_path "S3OutputPath" String as new}
  CapacityReservationConfig "capacityreservationconfig" ()
    {capacity_reservation_preference "CapacityReservationPreference" String as new,
    ml_reservation_arn "MlReservationArn" String as new}
  CaptureContentTypeHeader "capturecontenttypeheader" ()
    {csv_content_types "CsvContentTypes" Vec<String> as new,
    json_content_types "JsonContentTypes" Vec<String> as new}
  CaptureOption "captureoption" (capture_mode "CaptureMode" String as new) {}
  ClarifyExplainerConfig "clarifyexplainerconfig"
    (shap_config "ShapConfig" ClarifyShapConfig as new)
    {enable_explanations "EnableExplanations" String as new,
    inference_config "InferenceConfig" ClarifyInferenceConfig as new}
  ClarifyInferenceConfig "clarifyinferenceconfig" ()
    {content_template "ContentTemplate" String as new,
    feature_headers "FeatureHeaders" Vec<String> as new,
    features_attribute "FeaturesAttribute" String as new,
    feature_types "FeatureTypes" Vec<String> as new, label_attribute "LabelAttribute" String as new,
    label_headers "LabelHeaders" Vec<String> as new, label_index "LabelIndex" i64 as new,
    max_payload_in_mb "MaxPayloadInMB" i64 as new, max_record_count "MaxRecordCount" i64 as new,
    probability_attribute "ProbabilityAttribute" String as new,
    probability_index "ProbabilityIndex" i64 as new}
  ClarifyShapBaselineConfig "clarifyshapbaselineconfig" () {mime_type "MimeType" String as new,
    shap_baseline "ShapBaseline" String as new, shap_baseline_uri "ShapBaselineUri" String as new}
  ClarifyShapConfig "clarifyshapconfig"
    (shap_baseline_config "ShapBaselineConfig" ClarifyShapBaselineConfig as new)
    {number_of_samples "NumberOfSamples" i64 as new, seed "Seed" i64 as new,
    text_config "TextConfig" ClarifyTextConfig as new, use_logit "UseLogit" bool as new}
  ClarifyTextConfig "clarifytextconfig" (granularity "Granularity" String as new,
    language "Language" String as new) {}
  CoreDumpConfig "coredumpconfig" (destination_s3_uri "DestinationS3Uri" String as new)
    {kms_key_id "KmsKeyId" String as new}
  CrossRegionTrafficConfig "crossregiontrafficconfig"
    (max_cross_region_percent_per_endpoint "MaxCrossRegionPercentPerEndpoint" i64 as new,
    max_invocations_per_second_per_instance "MaxInvocationsPerSecondPerInstance" i64 as new) {}
  DataCaptureConfig "datacaptureconfig" (capture_options "CaptureOptions" Vec<CaptureOption> as new,
    destination_s3_uri "DestinationS3Uri" String as new,
    initial_sampling_percentage "InitialSamplingPercentage" i64 as new)
    {capture_content_type_header "CaptureContentTypeHeader" CaptureContentTypeHeader as new,
    enable_capture "EnableCapture" bool as new, kms_key_id "KmsKeyId" String as new}
  ExplainerConfig "explainerconfig" ()
    {clarify_explainer_config "ClarifyExplainerConfig" ClarifyExplainerConfig as new}
  InstancePool "instancepool" (instance_type "InstanceType" String as new,
    priority "Priority" i64 as new) {model_name_override "ModelNameOverride" String as new}
  ManagedInstanceScaling "managedinstancescaling" ()
    {max_instance_count "MaxInstanceCount" i64 as new,
    min_instance_count "MinInstanceCount" i64 as new,
    scale_in_policy "ScaleInPolicy" ScaleInPolicy as new, status "Status" String as new}
  MetricsConfig "metricsconfig" ()
    {enable_detailed_observability "EnableDetailedObservability" bool as new,
    enable_enhanced_metrics "EnableEnhancedMetrics" bool as new,
    metric_publish_frequency_in_seconds "MetricPublishFrequencyInSeconds" i64 = "10`, `30`, `60`, `120`, `180`, `240`, `300" as new}
  PrefixAwareRoutingConfig "prefixawareroutingconfig" ()
    {concurrency_threshold "ConcurrencyThreshold" i64 as new,
    prefix_length "PrefixLength" i64 as new}
  ProductionVariant "productionvariant" (variant_name "VariantName" String as new)
    {accelerator_type "AcceleratorType" String as new,
    capacity_reservation_config "CapacityReservationConfig" CapacityReservationConfig as new,
    container_startup_health_check_timeout_in_seconds "ContainerStartupHealthCheckTimeoutInSeconds" i64 as new,
    core_dump_config "CoreDumpConfig" CoreDumpConfig as new,
    enable_ssm_access "EnableSSMAccess" bool as new,
    inference_ami_version "InferenceAmiVersion" String as new,
    initial_instance_count "InitialInstanceCount" i64 as new,
    initial_variant_weight "InitialVariantWeight" f64 as new,
    instance_pools "InstancePools" Vec<InstancePool> as new,
    instance_type "InstanceType" String as new,
    managed_instance_scaling "ManagedInstanceScaling" ManagedInstanceScaling as new,
    model_data_download_timeout_in_seconds "ModelDataDownloadTimeoutInSeconds" i64 as new,
    model_name "ModelName" String as new, routing_config "RoutingConfig" RoutingConfig as new,
    serverless_config "ServerlessConfig" ServerlessConfig as new,
    variant_instance_provision_timeout_in_seconds "VariantInstanceProvisionTimeoutInSeconds" i64 as new,
    volume_size_in_gb "VolumeSizeInGB" i64 as new}
  RoutingConfig "routingconfig" ()
    {prefix_aware_routing_config "PrefixAwareRoutingConfig" PrefixAwareRoutingConfig as new,
    routing_strategy "RoutingStrategy" String as new}
  ScaleInPolicy "scaleinpolicy" (strategy "Strategy" String as new)
    {cooldown_in_minutes "CooldownInMinutes" i64 as new,
    maximum_step_size "MaximumStepSize" i64 as new}
  ServerlessConfig "serverlessconfig" (max_concurrency "MaxConcurrency" i64 as new,
    memory_size_in_mb "MemorySizeInMB" i64 as new)
    {provisioned_concurrency "ProvisionedConcurrency" i64 as new}
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnets "Subnets" Vec<String> as new) {}
}

resource! {
  EndpointPolicy EndpointPolicyRef "AWS::SageMaker::EndpointPolicy" (cfn "sagemaker-endpointpolicy")
    (endpoint_arn "EndpointArn" String as new, policy_document "PolicyDocument" Json) {}
    {attr_endpoint_name "EndpointName" String}
}

resource! {
  Experiment ExperimentRef "AWS::SageMaker::Experiment" (cfn "sagemaker-experiment")
    (experiment_name "ExperimentName" String as new) {description "Description" String,
    display_name "DisplayName" String, tags "Tags" Vec<experiment::TagsItems>}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_last_modified_time "LastModifiedTime" String}
  mod experiment
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  ExperimentTrialComponent ExperimentTrialComponentRef "AWS::SageMaker::ExperimentTrialComponent"
    (cfn "sagemaker-experimenttrialcomponent")
    (trial_component_name "TrialComponentName" String as new) {display_name "DisplayName" String,
    end_time "EndTime" String,
    metadata_properties "MetadataProperties" experiment_trial_component::MetadataProperties as new,
    start_time "StartTime" String, status "Status" experiment_trial_component::Status,
    tags "Tags" Vec<experiment_trial_component::TagsItems>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String,
    attr_lineage_group_arn "LineageGroupArn" String}
  mod experiment_trial_component
  MetadataProperties "metadataproperties" () {commit_id "CommitId" String as new,
    generated_by "GeneratedBy" String as new, project_id "ProjectId" String as new,
    repository "Repository" String as new}
  Status "status" () {message "Message" String, primary_status "PrimaryStatus" String}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  Extension ExtensionRef "AWS::SageMaker::Extension" (cfn "sagemaker-extension")
    (cluster_arn "ClusterArn" String as new, extension_name "ExtensionName" String as new)
    {configuration_values "ConfigurationValues" String, extension_version "ExtensionVersion" String,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_extension_arn "ExtensionArn" String, attr_last_modified_time "LastModifiedTime" String,
    attr_node_summary "NodeSummary" Json, attr_status "Status" String}
}

resource! {
  FeatureGroup FeatureGroupRef "AWS::SageMaker::FeatureGroup" (cfn "sagemaker-featuregroup")
    (event_time_feature_name "EventTimeFeatureName" String as new,
    feature_definitions "FeatureDefinitions" Vec<feature_group::FeatureDefinition>,
    feature_group_name "FeatureGroupName" String as new,
    record_identifier_feature_name "RecordIdentifierFeatureName" String as new)
    {description "Description" String as new,
    offline_store_config "OfflineStoreConfig" feature_group::OfflineStoreConfig as new,
    online_store_config "OnlineStoreConfig" feature_group::OnlineStoreConfig as new,
    role_arn "RoleArn" String as new, tags "Tags" Vec<cfn::Tag> as new,
    throughput_config "ThroughputConfig" feature_group::ThroughputConfig}
    {attr_creation_time "CreationTime" String,
    attr_feature_group_status "FeatureGroupStatus" String}
  mod feature_group
  DataCatalogConfig "datacatalogconfig" (catalog "Catalog" String as new,
    database "Database" String as new, table_name "TableName" String as new) {}
  FeatureDefinition "featuredefinition" (feature_name "FeatureName" String,
    feature_type "FeatureType" String = "Integral`, `Fractional`, `String") {}
  OfflineStoreConfig "offlinestoreconfig"
    (s3_storage_config "S3StorageConfig" S3StorageConfig as new)
    {data_catalog_config "DataCatalogConfig" DataCatalogConfig as new,
    disable_glue_table_creation "DisableGlueTableCreation" bool as new,
    table_format "TableFormat" String = "Iceberg`, `Glue" as new}
  OnlineStoreConfig "onlinestoreconfig" () {enable_online_store "EnableOnlineStore" bool as new,
    security_config "SecurityConfig" OnlineStoreSecurityConfig as new,
    storage_type "StorageType" String = "Standard`, `InMemory" as new,
    ttl_duration "TtlDuration" TtlDuration as new}
  OnlineStoreSecurityConfig "onlinestoresecurityconfig" () {kms_key_id "KmsKeyId" String as new}
  S3StorageConfig "s3storageconfig" (s3_uri "S3Uri" String as new)
    {kms_key_id "KmsKeyId" String as new}
  ThroughputConfig "throughputconfig"
    (throughput_mode "ThroughputMode" String = "OnDemand`, `Provisioned")
    {provisioned_read_capacity_units "ProvisionedReadCapacityUnits" i64,
    provisioned_write_capacity_units "ProvisionedWriteCapacityUnits" i64}
  TtlDuration "ttlduration" ()
    {unit "Unit" String = "Seconds`, `Minutes`, `Hours`, `Days`, `Weeks" as new,
    value "Value" i64 as new}
}

resource! {
  Hub HubRef "AWS::SageMaker::Hub" (cfn "sagemaker-hub") (hub_description "HubDescription" String,
    hub_name "HubName" String as new) {hub_display_name "HubDisplayName" String,
    hub_search_keywords "HubSearchKeywords" Vec<String>,
    s3_storage_config "S3StorageConfig" hub::S3StorageConfig as new, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String, attr_hub_arn "HubArn" String,
    attr_hub_status "HubStatus" String, attr_last_modified_time "LastModifiedTime" String}
  mod hub
  S3StorageConfig "s3storageconfig" () {s3_output_path "S3OutputPath" String as new}
}

resource! {
  HumanTaskUi HumanTaskUiRef "AWS::SageMaker::HumanTaskUi" (cfn "sagemaker-humantaskui")
    (human_task_ui_name "HumanTaskUiName" String as new) {tags "Tags" Vec<cfn::Tag>,
    ui_template "UiTemplate" human_task_ui::UiTemplate as new}
    {attr_creation_time "CreationTime" String, attr_human_task_ui_arn "HumanTaskUiArn" String}
  mod human_task_ui
  UiTemplate "uitemplate" (content "Content" String as new) {}
}

resource! {
  Image ImageRef "AWS::SageMaker::Image" (cfn "sagemaker-image")
    (image_name "ImageName" String as new, image_role_arn "ImageRoleArn" String)
    {image_description "ImageDescription" String, image_display_name "ImageDisplayName" String,
    tags "Tags" Vec<cfn::Tag>} {attr_image_arn "ImageArn" String}
}

resource! {
  ImageVersion ImageVersionRef "AWS::SageMaker::ImageVersion" (cfn "sagemaker-imageversion")
    (base_image "BaseImage" String as new, image_name "ImageName" String as new)
    {alias "Alias" String, aliases "Aliases" Vec<String>, horovod "Horovod" bool,
    job_type "JobType" String = "TRAINING`, `INFERENCE`, `NOTEBOOK_KERNEL",
    ml_framework "MLFramework" String, processor "Processor" String = "CPU`, `GPU",
    programming_lang "ProgrammingLang" String, release_notes "ReleaseNotes" String,
    vendor_guidance "VendorGuidance" String = "NOT_PROVIDED`, `STABLE`, `TO_BE_ARCHIVED`, `ARCHIVED"}
    {attr_container_image "ContainerImage" String, attr_image_arn "ImageArn" String,
    attr_image_version_arn "ImageVersionArn" String, attr_version "Version" i64}
}

resource! {
  InferenceComponent InferenceComponentRef "AWS::SageMaker::InferenceComponent"
    (cfn "sagemaker-inferencecomponent") (endpoint_name "EndpointName" String)
    {deployment_config "DeploymentConfig" inference_component::InferenceComponentDeploymentConfig,
    endpoint_arn "EndpointArn" String, inference_component_name "InferenceComponentName" String,
    runtime_config "RuntimeConfig" inference_component::InferenceComponentRuntimeConfig,
    specification "Specification" inference_component::InferenceComponentSpecification,
    specifications "Specifications" Vec<inference_component::InferenceComponentSpecificationForInstanceType>,
    tags "Tags" Vec<cfn::Tag>, variant_name "VariantName" String}
    {attr_creation_time "CreationTime" String, attr_failure_reason "FailureReason" String,
    attr_inference_component_arn "InferenceComponentArn" String,
    attr_inference_component_status "InferenceComponentStatus" String,
    attr_last_modified_time "LastModifiedTime" String,
    attr_runtime_config_current_copy_count "RuntimeConfig.CurrentCopyCount" i64,
    attr_runtime_config_desired_copy_count "RuntimeConfig.DesiredCopyCount" i64,
    attr_runtime_config_placement_status "RuntimeConfig.PlacementStatus" Json,
    attr_specification_container_deployed_image "Specification.Container.DeployedImage" Json,
    attr_specification_current_data_cache_config "Specification.CurrentDataCacheConfig" Json}
  mod inference_component
  Alarm "alarm" (alarm_name "AlarmName" String) {}
  AutoRollbackConfiguration "autorollbackconfiguration" (alarms "Alarms" Vec<Alarm>) {}
  ContainerMetricsConfig "containermetricsconfig"
    (metrics_endpoints "MetricsEndpoints" Vec<MetricsEndpoint>) {}
  DeployedImage "deployedimage" () {resolution_time "ResolutionTime" String,
    resolved_image "ResolvedImage" String, specified_image "SpecifiedImage" String}
  InferenceComponentAvailabilityZoneBalance "inferencecomponentavailabilityzonebalance"
    (enforcement_mode "EnforcementMode" String = "PERMISSIVE") {max_imbalance "MaxImbalance" i64}
  InferenceComponentCapacitySize "inferencecomponentcapacitysize"
    (r#type "Type" String = "COPY_COUNT`, `CAPACITY_PERCENT", value "Value" i64) {}
  InferenceComponentComputeResourceRequirements "inferencecomponentcomputeresourcerequirements" ()
    {max_memory_required_in_mb "MaxMemoryRequiredInMb" i64,
    min_memory_required_in_mb "MinMemoryRequiredInMb" i64,
    number_of_accelerator_devices_required "NumberOfAcceleratorDevicesRequired" f64,
    number_of_cpu_cores_required "NumberOfCpuCoresRequired" f64}
  InferenceComponentContainerSpecification "inferencecomponentcontainerspecification" ()
    {artifact_url "ArtifactUrl" String,
    container_metrics_config "ContainerMetricsConfig" ContainerMetricsConfig,
    deployed_image "DeployedImage" DeployedImage, environment "Environment" Dict<String>,
    image "Image" String}
  InferenceComponentContainerSpecificationForInstanceType "inferencecomponentcontainerspecificationforinstancetype"
    () {artifact_url "ArtifactUrl" String,
    container_metrics_config "ContainerMetricsConfig" ContainerMetricsConfig,
    environment "Environment" Dict<String>, image "Image" String}
  InferenceComponentDataCacheConfig "inferencecomponentdatacacheconfig"
    (enable_caching "EnableCaching" bool) {}
  InferenceComponentDeploymentConfig "inferencecomponentdeploymentconfig" ()
    {auto_rollback_configuration "AutoRollbackConfiguration" AutoRollbackConfiguration,
    rolling_update_policy "RollingUpdatePolicy" InferenceComponentRollingUpdatePolicy}
  InferenceComponentPlacementStatus "inferencecomponentplacementstatus"
    (current_copy_count "CurrentCopyCount" i64, instance_type "InstanceType" String) {}
  InferenceComponentRollingUpdatePolicy "inferencecomponentrollingupdatepolicy" ()
    {maximum_batch_size "MaximumBatchSize" InferenceComponentCapacitySize,
    maximum_execution_timeout_in_seconds "MaximumExecutionTimeoutInSeconds" i64,
    rollback_maximum_batch_size "RollbackMaximumBatchSize" InferenceComponentCapacitySize,
    wait_interval_in_seconds "WaitIntervalInSeconds" i64}
  InferenceComponentRuntimeConfig "inferencecomponentruntimeconfig" () {copy_count "CopyCount" i64,
    current_copy_count "CurrentCopyCount" i64, desired_copy_count "DesiredCopyCount" i64,
    placement_status "PlacementStatus" Vec<InferenceComponentPlacementStatus>}
  InferenceComponentSchedulingConfig "inferencecomponentschedulingconfig"
    (availability_zone_balance "AvailabilityZoneBalance" InferenceComponentAvailabilityZoneBalance,
    placement_strategy "PlacementStrategy" String = "SPREAD`, `BINPACK") {}
  InferenceComponentSpecification "inferencecomponentspecification" ()
    {base_inference_component_name "BaseInferenceComponentName" String,
    compute_resource_requirements "ComputeResourceRequirements" InferenceComponentComputeResourceRequirements,
    container "Container" InferenceComponentContainerSpecification,
    current_data_cache_config "CurrentDataCacheConfig" InferenceComponentDataCacheConfig,
    data_cache_config "DataCacheConfig" InferenceComponentDataCacheConfig,
    model_name "ModelName" String,
    scheduling_config "SchedulingConfig" InferenceComponentSchedulingConfig,
    startup_parameters "StartupParameters" InferenceComponentStartupParameters}
  InferenceComponentSpecificationForInstanceType "inferencecomponentspecificationforinstancetype"
    (instance_type "InstanceType" String)
    {compute_resource_requirements "ComputeResourceRequirements" InferenceComponentComputeResourceRequirements,
    container "Container" InferenceComponentContainerSpecificationForInstanceType,
    current_data_cache_config "CurrentDataCacheConfig" InferenceComponentDataCacheConfig,
    data_cache_config "DataCacheConfig" InferenceComponentDataCacheConfig,
    model_name "ModelName" String,
    scheduling_config "SchedulingConfig" InferenceComponentSchedulingConfig,
    startup_parameters "StartupParameters" InferenceComponentStartupParameters}
  InferenceComponentStartupParameters "inferencecomponentstartupparameters" ()
    {container_startup_health_check_timeout_in_seconds "ContainerStartupHealthCheckTimeoutInSeconds" i64,
    model_data_download_timeout_in_seconds "ModelDataDownloadTimeoutInSeconds" i64}
  MetricsEndpoint "metricsendpoint" (metrics_endpoint_path "MetricsEndpointPath" String)
    {metric_publish_frequency_in_seconds "MetricPublishFrequencyInSeconds" i64}
}

resource! {
  InferenceExperiment InferenceExperimentRef "AWS::SageMaker::InferenceExperiment"
    (cfn "sagemaker-inferenceexperiment") (endpoint_name "EndpointName" String as new,
    model_variants "ModelVariants" Vec<inference_experiment::ModelVariantConfig>,
    name "Name" String as new, role_arn "RoleArn" String as new,
    r#type "Type" String = "ShadowMode" as new)
    {data_storage_config "DataStorageConfig" inference_experiment::DataStorageConfig,
    description "Description" String,
    desired_state "DesiredState" String = "Running`, `Completed`, `Cancelled",
    kms_key "KmsKey" String as new,
    schedule "Schedule" inference_experiment::InferenceExperimentSchedule,
    shadow_mode_config "ShadowModeConfig" inference_experiment::ShadowModeConfig,
    status_reason "StatusReason" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_endpoint_metadata "EndpointMetadata" Json,
    attr_endpoint_metadata_endpoint_config_name "EndpointMetadata.EndpointConfigName" String,
    attr_endpoint_metadata_endpoint_name "EndpointMetadata.EndpointName" String,
    attr_endpoint_metadata_endpoint_status "EndpointMetadata.EndpointStatus" String,
    attr_last_modified_time "LastModifiedTime" String, attr_status "Status" String}
  mod inference_experiment
  CaptureContentTypeHeader "capturecontenttypeheader" ()
    {csv_content_types "CsvContentTypes" Vec<String>,
    json_content_types "JsonContentTypes" Vec<String>}
  DataStorageConfig "datastorageconfig" (destination "Destination" String)
    {content_type "ContentType" CaptureContentTypeHeader, kms_key "KmsKey" String}
  InferenceExperimentSchedule "inferenceexperimentschedule" () {end_time "EndTime" String,
    start_time "StartTime" String}
  ModelInfrastructureConfig "modelinfrastructureconfig"
    (infrastructure_type "InfrastructureType" String = "RealTimeInference",
    real_time_inference_config "RealTimeInferenceConfig" RealTimeInferenceConfig) {}
  ModelVariantConfig "modelvariantconfig"
    (infrastructure_config "InfrastructureConfig" ModelInfrastructureConfig,
    model_name "ModelName" String, variant_name "VariantName" String) {}
  RealTimeInferenceConfig "realtimeinferenceconfig" (instance_count "InstanceCount" i64,
    instance_type "InstanceType" String) {}
  ShadowModeConfig "shadowmodeconfig"
    (shadow_model_variants "ShadowModelVariants" Vec<ShadowModelVariantConfig>,
    source_model_variant_name "SourceModelVariantName" String) {}
  ShadowModelVariantConfig "shadowmodelvariantconfig" (sampling_percentage "SamplingPercentage" i64,
    shadow_model_variant_name "ShadowModelVariantName" String) {}
}

resource! {
  InferenceRouter InferenceRouterRef "AWS::SageMaker::InferenceRouter"
    (cfn "sagemaker-inferencerouter")
    (routing_targets "RoutingTargets" Vec<inference_router::RoutingTarget>)
    {inference_router_name "InferenceRouterName" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String,
    attr_inference_router_arn "InferenceRouterArn" String,
    attr_last_modified_time "LastModifiedTime" String, attr_status "Status" String}
  mod inference_router
  AsyncInferenceClientConfig "asyncinferenceclientconfig" ()
    {max_time_in_backlog_seconds "MaxTimeInBacklogSeconds" i64}
  AsyncInferenceConfig "asyncinferenceconfig"
    (output_config "OutputConfig" AsyncInferenceOutputConfig)
    {client_config "ClientConfig" AsyncInferenceClientConfig}
  AsyncInferenceNotificationConfig "asyncinferencenotificationconfig" ()
    {error_topic "ErrorTopic" String, success_topic "SuccessTopic" String}
  AsyncInferenceOutputConfig "asyncinferenceoutputconfig" (s3_failure_path "S3FailurePath" String,
    s3_output_path "S3OutputPath" String) {kms_key_id "KmsKeyId" String,
    notification_config "NotificationConfig" AsyncInferenceNotificationConfig}
  Destination "destination" (resource_arn "ResourceArn" String) {}
  RoutingTarget "routingtarget" (destinations "Destinations" Vec<Destination>, name "Name" String)
    {async_inference_config "AsyncInferenceConfig" AsyncInferenceConfig,
    routing_preference "RoutingPreference" String = "LocalRegionFirst`, `InstancePoolOrder"}
}

resource! {
  MlflowApp MlflowAppRef "AWS::SageMaker::MlflowApp" (cfn "sagemaker-mlflowapp")
    (artifact_store_uri "ArtifactStoreUri" String, name "Name" String as new,
    role_arn "RoleArn" String as new)
    {model_registration_mode "ModelRegistrationMode" String = "AutoModelRegistrationEnabled`, `AutoModelRegistrationDisabled",
    tags "Tags" Vec<cfn::Tag>,
    weekly_maintenance_window_start "WeeklyMaintenanceWindowStart" String} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_last_modified_time "LastModifiedTime" String,
    attr_mlflow_app_id "MlflowAppId" String, attr_mlflow_version "MlflowVersion" String,
    attr_status "Status" String}
}

resource! {
  MlflowTrackingServer MlflowTrackingServerRef "AWS::SageMaker::MlflowTrackingServer"
    (cfn "sagemaker-mlflowtrackingserver") (artifact_store_uri "ArtifactStoreUri" String,
    role_arn "RoleArn" String, tracking_server_name "TrackingServerName" String as new)
    {automatic_model_registration "AutomaticModelRegistration" bool,
    mlflow_version "MlflowVersion" String, tags "Tags" Vec<cfn::Tag>,
    tracking_server_size "TrackingServerSize" String = "Small`, `Medium`, `Large",
    weekly_maintenance_window_start "WeeklyMaintenanceWindowStart" String}
    {attr_tracking_server_arn "TrackingServerArn" String}
}

resource! {
  Model ModelRef "AWS::SageMaker::Model" (cfn "sagemaker-model") ()
    {containers "Containers" Vec<model::ContainerDefinition> as new,
    enable_network_isolation "EnableNetworkIsolation" bool as new,
    execution_role_arn "ExecutionRoleArn" String as new,
    inference_execution_config "InferenceExecutionConfig" model::InferenceExecutionConfig as new,
    model_name "ModelName" String as new,
    primary_container "PrimaryContainer" model::ContainerDefinition as new,
    tags "Tags" Vec<cfn::Tag>, vpc_config "VpcConfig" model::VpcConfig as new}
    {attr_model_arn "ModelArn" String, attr_model_name "ModelName" String}
  mod model
  ContainerDefinition "containerdefinition" ()
    {container_hostname "ContainerHostname" String as new, environment "Environment" Json as new,
    image "Image" String as new, image_config "ImageConfig" ImageConfig as new,
    inference_specification_name "InferenceSpecificationName" String as new,
    mode "Mode" String = "SingleModel`, `MultiModel" as new,
    model_data_source "ModelDataSource" ModelDataSource as new,
    model_data_url "ModelDataUrl" String as new,
    model_package_name "ModelPackageName" String as new,
    multi_model_config "MultiModelConfig" MultiModelConfig as new}
  HubAccessConfig "hubaccessconfig" (hub_content_arn "HubContentArn" String as new) {}
  ImageConfig "imageconfig"
    (repository_access_mode "RepositoryAccessMode" String = "Platform`, `Vpc" as new)
    {repository_auth_config "RepositoryAuthConfig" RepositoryAuthConfig as new}
  InferenceExecutionConfig "inferenceexecutionconfig"
    (mode "Mode" String = "Serial`, `Direct" as new) {}
  ModelAccessConfig "modelaccessconfig" (accept_eula "AcceptEula" bool as new) {}
  ModelDataSource "modeldatasource" (s3_data_source "S3DataSource" S3DataSource as new) {}
  MultiModelConfig "multimodelconfig" ()
    {model_cache_setting "ModelCacheSetting" String = "Enabled`, `Disabled" as new}
  RepositoryAuthConfig "repositoryauthconfig"
    (repository_credentials_provider_arn "RepositoryCredentialsProviderArn" String as new) {}
  S3DataSource "s3datasource" (compression_type "CompressionType" String = "None`, `Gzip" as new,
    s3_data_type "S3DataType" String = "S3Prefix`, `S3Object" as new, s3_uri "S3Uri" String as new)
    {hub_access_config "HubAccessConfig" HubAccessConfig as new,
    model_access_config "ModelAccessConfig" ModelAccessConfig as new}
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnets "Subnets" Vec<String> as new) {}
}

resource! {
  ModelBiasJobDefinition ModelBiasJobDefinitionRef "AWS::SageMaker::ModelBiasJobDefinition"
    (cfn "sagemaker-modelbiasjobdefinition")
    (job_resources "JobResources" model_bias_job_definition::MonitoringResources as new,
    model_bias_app_specification "ModelBiasAppSpecification" model_bias_job_definition::ModelBiasAppSpecification as new,
    model_bias_job_input "ModelBiasJobInput" model_bias_job_definition::ModelBiasJobInput as new,
    model_bias_job_output_config "ModelBiasJobOutputConfig" model_bias_job_definition::MonitoringOutputConfig as new,
    role_arn "RoleArn" String as new) {endpoint_name "EndpointName" String as new,
    job_definition_name "JobDefinitionName" String as new,
    model_bias_baseline_config "ModelBiasBaselineConfig" model_bias_job_definition::ModelBiasBaselineConfig as new,
    network_config "NetworkConfig" model_bias_job_definition::NetworkConfig as new,
    stopping_condition "StoppingCondition" model_bias_job_definition::StoppingCondition as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_creation_time "CreationTime" String,
    attr_job_definition_arn "JobDefinitionArn" String}
  mod model_bias_job_definition
  BatchTransformInput "batchtransforminput"
    (data_captured_destination_s3_uri "DataCapturedDestinationS3Uri" String as new,
    dataset_format "DatasetFormat" DatasetFormat as new, local_path "LocalPath" String as new)
    {end_time_offset "EndTimeOffset" String as new,
    features_attribute "FeaturesAttribute" String as new,
    inference_attribute "InferenceAttribute" String as new,
    probability_attribute "ProbabilityAttribute" String as new,
    probability_threshold_attribute "ProbabilityThresholdAttribute" f64 as new,
    s3_data_distribution_type "S3DataDistributionType" String = "FullyReplicated`, `ShardedByS3Key" as new,
    s3_input_mode "S3InputMode" String = "Pipe`, `File" as new,
    start_time_offset "StartTimeOffset" String as new}
  ClusterConfig "clusterconfig" (instance_count "InstanceCount" i64 as new,
    instance_type "InstanceType" String as new, volume_size_in_gb "VolumeSizeInGB" i64 as new)
    {volume_kms_key_id "VolumeKmsKeyId" String as new}
  ConstraintsResource "constraintsresource" () {s3_uri "S3Uri" String as new}
  Csv "csv" () {header "Header" bool as new}
  DatasetFormat "datasetformat" () {csv "Csv" Csv as new, json "Json" JsonProperty as new,
    parquet "Parquet" bool as new}
  EndpointInput "endpointinput" (endpoint_name "EndpointName" String as new,
    local_path "LocalPath" String as new) {end_time_offset "EndTimeOffset" String as new,
    features_attribute "FeaturesAttribute" String as new,
    inference_attribute "InferenceAttribute" String as new,
    probability_attribute "ProbabilityAttribute" String as new,
    probability_threshold_attribute "ProbabilityThresholdAttribute" f64 as new,
    s3_data_distribution_type "S3DataDistributionType" String = "FullyReplicated`, `ShardedByS3Key" as new,
    s3_input_mode "S3InputMode" String = "Pipe`, `File" as new,
    start_time_offset "StartTimeOffset" String as new}
  JsonProperty "json" () {line "Line" bool as new}
  ModelBiasAppSpecification "modelbiasappspecification" (config_uri "ConfigUri" String as new,
    image_uri "ImageUri" String as new) {environment "Environment" Dict<String> as new}
  ModelBiasBaselineConfig "modelbiasbaselineconfig" ()
    {baselining_job_name "BaseliningJobName" String as new,
    constraints_resource "ConstraintsResource" ConstraintsResource as new}
  ModelBiasJobInput "modelbiasjobinput"
    (ground_truth_s3_input "GroundTruthS3Input" MonitoringGroundTruthS3Input as new)
    {batch_transform_input "BatchTransformInput" BatchTransformInput as new,
    endpoint_input "EndpointInput" EndpointInput as new}
  MonitoringGroundTruthS3Input "monitoringgroundtruths3input" (s3_uri "S3Uri" String as new) {}
  MonitoringOutput "monitoringoutput" (s3_output "S3Output" S3Output as new) {}
  MonitoringOutputConfig "monitoringoutputconfig"
    (monitoring_outputs "MonitoringOutputs" Vec<MonitoringOutput> as new)
    {kms_key_id "KmsKeyId" String as new}
  MonitoringResources "monitoringresources" (cluster_config "ClusterConfig" ClusterConfig as new) {}
  NetworkConfig "networkconfig" ()
    {enable_inter_container_traffic_encryption "EnableInterContainerTrafficEncryption" bool as new,
    enable_network_isolation "EnableNetworkIsolation" bool as new,
    vpc_config "VpcConfig" VpcConfig as new}
  S3Output "s3output" (local_path "LocalPath" String as new, s3_uri "S3Uri" String as new)
    {s3_upload_mode "S3UploadMode" String = "Continuous`, `EndOfJob" as new}
  StoppingCondition "stoppingcondition" (max_runtime_in_seconds "MaxRuntimeInSeconds" i64 as new) {}
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnets "Subnets" Vec<String> as new) {}
}

resource! {
  ModelCard ModelCardRef "AWS::SageMaker::ModelCard" (cfn "sagemaker-modelcard")
    (content "Content" model_card::Content, model_card_name "ModelCardName" String as new,
    model_card_status "ModelCardStatus" String = "Draft`, `PendingReview`, `Approved`, `Archived")
    {created_by "CreatedBy" model_card::UserContext,
    last_modified_by "LastModifiedBy" model_card::UserContext,
    security_config "SecurityConfig" model_card::SecurityConfig as new, tags "Tags" Vec<cfn::Tag>}
    {attr_created_by_domain_id "CreatedBy.DomainId" String,
    attr_created_by_user_profile_arn "CreatedBy.UserProfileArn" String,
    attr_created_by_user_profile_name "CreatedBy.UserProfileName" String,
    attr_creation_time "CreationTime" String,
    attr_last_modified_by_domain_id "LastModifiedBy.DomainId" String,
    attr_last_modified_by_user_profile_arn "LastModifiedBy.UserProfileArn" String,
    attr_last_modified_by_user_profile_name "LastModifiedBy.UserProfileName" String,
    attr_last_modified_time "LastModifiedTime" String, attr_model_card_arn "ModelCardArn" String,
    attr_model_card_processing_status "ModelCardProcessingStatus" String,
    attr_model_card_version "ModelCardVersion" i64}
  mod model_card
  AdditionalInformation "additionalinformation" ()
    {caveats_and_recommendations "CaveatsAndRecommendations" String,
    custom_details "CustomDetails" Dict<String>,
    ethical_considerations "EthicalConsiderations" String}
  BusinessDetails "businessdetails" () {business_problem "BusinessProblem" String,
    business_stakeholders "BusinessStakeholders" String, line_of_business "LineOfBusiness" String}
  Container "container" (image "Image" String) {model_data_url "ModelDataUrl" String,
    nearest_model_name "NearestModelName" String}
  Content "content" () {additional_information "AdditionalInformation" AdditionalInformation,
    business_details "BusinessDetails" BusinessDetails,
    evaluation_details "EvaluationDetails" Vec<EvaluationDetail>,
    intended_uses "IntendedUses" IntendedUses, model_overview "ModelOverview" ModelOverview,
    model_package_details "ModelPackageDetails" ModelPackageDetails,
    training_details "TrainingDetails" TrainingDetails}
  EvaluationDetail "evaluationdetail" (name "Name" String) {datasets "Datasets" Vec<String>,
    evaluation_job_arn "EvaluationJobArn" String,
    evaluation_observation "EvaluationObservation" String, metadata "Metadata" Dict<String>,
    metric_groups "MetricGroups" Vec<MetricGroup>}
  Function "function" () {condition "Condition" String, facet "Facet" String,
    function "Function" String = "Maximize`, `Minimize"}
  InferenceEnvironment "inferenceenvironment" () {container_image "ContainerImage" Vec<String>}
  InferenceSpecification "inferencespecification" (containers "Containers" Vec<Container>) {}
  IntendedUses "intendeduses" () {explanations_for_risk_rating "ExplanationsForRiskRating" String,
    factors_affecting_model_efficiency "FactorsAffectingModelEfficiency" String,
    intended_uses "IntendedUses" String, purpose_of_model "PurposeOfModel" String,
    risk_rating "RiskRating" String = "High`, `Medium`, `Low`, `Unknown"}
  MetricDataItems "metricdataitems" (name "Name" String,
    r#type "Type" String = "number`, `string`, `boolean`, `linear_graph`, `bar_chart`, `matrix",
    value "Value" Json) {notes "Notes" String, x_axis_name "XAxisName" Vec<String>,
    y_axis_name "YAxisName" Vec<String>}
  MetricGroup "metricgroup" (metric_data "MetricData" Vec<MetricDataItems>, name "Name" String) {}
  ModelOverview "modeloverview" () {algorithm_type "AlgorithmType" String,
    inference_environment "InferenceEnvironment" InferenceEnvironment,
    model_artifact "ModelArtifact" Vec<String>, model_creator "ModelCreator" String,
    model_description "ModelDescription" String, model_id "ModelId" String,
    model_name "ModelName" String, model_owner "ModelOwner" String,
    model_version "ModelVersion" f64, problem_type "ProblemType" String}
  ModelPackageCreator "modelpackagecreator" () {user_profile_name "UserProfileName" String}
  ModelPackageDetails "modelpackagedetails" () {approval_description "ApprovalDescription" String,
    created_by "CreatedBy" ModelPackageCreator, domain "Domain" String,
    inference_specification "InferenceSpecification" InferenceSpecification,
    model_approval_status "ModelApprovalStatus" String = "Approved`, `Rejected`, `PendingManualApproval",
    model_package_arn "ModelPackageArn" String,
    model_package_description "ModelPackageDescription" String,
    model_package_group_name "ModelPackageGroupName" String,
    model_package_name "ModelPackageName" String,
    model_package_status "ModelPackageStatus" String = "Pending`, `InProgress`, `Completed`, `Failed`, `Deleting",
    model_package_version "ModelPackageVersion" f64,
    source_algorithms "SourceAlgorithms" Vec<SourceAlgorithm>, task "Task" String}
  ObjectiveFunction "objectivefunction" () {function "Function" Function, notes "Notes" String}
  SecurityConfig "securityconfig" () {kms_key_id "KmsKeyId" String as new}
  SourceAlgorithm "sourcealgorithm" (algorithm_name "AlgorithmName" String)
    {model_data_url "ModelDataUrl" String}
  TrainingDetails "trainingdetails" () {objective_function "ObjectiveFunction" ObjectiveFunction,
    training_job_details "TrainingJobDetails" TrainingJobDetails,
    training_observations "TrainingObservations" String}
  TrainingEnvironment "trainingenvironment" () {container_image "ContainerImage" Vec<String>}
  TrainingHyperParameter "traininghyperparameter" (name "Name" String, value "Value" String) {}
  TrainingJobDetails "trainingjobdetails" ()
    {hyper_parameters "HyperParameters" Vec<TrainingHyperParameter>,
    training_arn "TrainingArn" String, training_datasets "TrainingDatasets" Vec<String>,
    training_environment "TrainingEnvironment" TrainingEnvironment,
    training_metrics "TrainingMetrics" Vec<TrainingMetric>,
    user_provided_hyper_parameters "UserProvidedHyperParameters" Vec<TrainingHyperParameter>,
    user_provided_training_metrics "UserProvidedTrainingMetrics" Vec<TrainingMetric>}
  TrainingMetric "trainingmetric" (name "Name" String, value "Value" f64) {notes "Notes" String}
  UserContext "usercontext" () {domain_id "DomainId" String,
    user_profile_arn "UserProfileArn" String, user_profile_name "UserProfileName" String}
}

resource! {
  ModelExplainabilityJobDefinition ModelExplainabilityJobDefinitionRef "AWS::SageMaker::ModelExplainabilityJobDefinition"
    (cfn "sagemaker-modelexplainabilityjobdefinition")
    (job_resources "JobResources" model_explainability_job_definition::MonitoringResources as new,
    model_explainability_app_specification "ModelExplainabilityAppSpecification" model_explainability_job_definition::ModelExplainabilityAppSpecification as new,
    model_explainability_job_input "ModelExplainabilityJobInput" model_explainability_job_definition::ModelExplainabilityJobInput as new,
    model_explainability_job_output_config "ModelExplainabilityJobOutputConfig" model_explainability_job_definition::MonitoringOutputConfig as new,
    role_arn "RoleArn" String as new) {endpoint_name "EndpointName" String as new,
    job_definition_name "JobDefinitionName" String as new,
    model_explainability_baseline_config "ModelExplainabilityBaselineConfig" model_explainability_job_definition::ModelExplainabilityBaselineConfig as new,
    network_config "NetworkConfig" model_explainability_job_definition::NetworkConfig as new,
    stopping_condition "StoppingCondition" model_explainability_job_definition::StoppingCondition as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_creation_time "CreationTime" String,
    attr_job_definition_arn "JobDefinitionArn" String}
  mod model_explainability_job_definition
  BatchTransformInput "batchtransforminput"
    (data_captured_destination_s3_uri "DataCapturedDestinationS3Uri" String as new,
    dataset_format "DatasetFormat" DatasetFormat as new, local_path "LocalPath" String as new)
    {features_attribute "FeaturesAttribute" String as new,
    inference_attribute "InferenceAttribute" String as new,
    probability_attribute "ProbabilityAttribute" String as new,
    s3_data_distribution_type "S3DataDistributionType" String = "FullyReplicated`, `ShardedByS3Key" as new,
    s3_input_mode "S3InputMode" String = "Pipe`, `File" as new}
  ClusterConfig "clusterconfig" (instance_count "InstanceCount" i64 as new,
    instance_type "InstanceType" String as new, volume_size_in_gb "VolumeSizeInGB" i64 as new)
    {volume_kms_key_id "VolumeKmsKeyId" String as new}
  ConstraintsResource "constraintsresource" () {s3_uri "S3Uri" String as new}
  Csv "csv" () {header "Header" bool as new}
  DatasetFormat "datasetformat" () {csv "Csv" Csv as new, json "Json" JsonProperty as new,
    parquet "Parquet" bool as new}
  EndpointInput "endpointinput" (endpoint_name "EndpointName" String as new,
    local_path "LocalPath" String as new) {features_attribute "FeaturesAttribute" String as new,
    inference_attribute "InferenceAttribute" String as new,
    probability_attribute "ProbabilityAttribute" String as new,
    s3_data_distribution_type "S3DataDistributionType" String = "FullyReplicated`, `ShardedByS3Key" as new,
    s3_input_mode "S3InputMode" String = "Pipe`, `File" as new}
  JsonProperty "json" () {line "Line" bool as new}
  ModelExplainabilityAppSpecification "modelexplainabilityappspecification"
    (config_uri "ConfigUri" String as new, image_uri "ImageUri" String as new)
    {environment "Environment" Dict<String> as new}
  ModelExplainabilityBaselineConfig "modelexplainabilitybaselineconfig" ()
    {baselining_job_name "BaseliningJobName" String as new,
    constraints_resource "ConstraintsResource" ConstraintsResource as new}
  ModelExplainabilityJobInput "modelexplainabilityjobinput" ()
    {batch_transform_input "BatchTransformInput" BatchTransformInput as new,
    endpoint_input "EndpointInput" EndpointInput as new}
  MonitoringOutput "monitoringoutput" (s3_output "S3Output" S3Output as new) {}
  MonitoringOutputConfig "monitoringoutputconfig"
    (monitoring_outputs "MonitoringOutputs" Vec<MonitoringOutput> as new)
    {kms_key_id "KmsKeyId" String as new}
  MonitoringResources "monitoringresources" (cluster_config "ClusterConfig" ClusterConfig as new) {}
  NetworkConfig "networkconfig" ()
    {enable_inter_container_traffic_encryption "EnableInterContainerTrafficEncryption" bool as new,
    enable_network_isolation "EnableNetworkIsolation" bool as new,
    vpc_config "VpcConfig" VpcConfig as new}
  S3Output "s3output" (local_path "LocalPath" String as new, s3_uri "S3Uri" String as new)
    {s3_upload_mode "S3UploadMode" String = "Continuous`, `EndOfJob" as new}
  StoppingCondition "stoppingcondition" (max_runtime_in_seconds "MaxRuntimeInSeconds" i64 as new) {}
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnets "Subnets" Vec<String> as new) {}
}

resource! {
  ModelPackage ModelPackageRef "AWS::SageMaker::ModelPackage" (cfn "sagemaker-modelpackage") ()
    {additional_inference_specifications "AdditionalInferenceSpecifications" Vec<model_package::AdditionalInferenceSpecificationDefinition>,
    additional_inference_specifications_to_add "AdditionalInferenceSpecificationsToAdd" Vec<model_package::AdditionalInferenceSpecificationDefinition>,
    approval_description "ApprovalDescription" String,
    certify_for_marketplace "CertifyForMarketplace" bool, client_token "ClientToken" String as new,
    customer_metadata_properties "CustomerMetadataProperties" Dict<String>,
    domain "Domain" String as new,
    drift_check_baselines "DriftCheckBaselines" model_package::DriftCheckBaselines as new,
    inference_specification "InferenceSpecification" model_package::InferenceSpecification as new,
    last_modified_time "LastModifiedTime" String,
    metadata_properties "MetadataProperties" model_package::MetadataProperties as new,
    model_approval_status "ModelApprovalStatus" String = "Approved`, `Rejected`, `PendingManualApproval",
    model_card "ModelCard" model_package::ModelCard,
    model_metrics "ModelMetrics" model_package::ModelMetrics as new,
    model_package_description "ModelPackageDescription" String as new,
    model_package_group_name "ModelPackageGroupName" String as new,
    model_package_name "ModelPackageName" String,
    model_package_status_details "ModelPackageStatusDetails" model_package::ModelPackageStatusDetails,
    model_package_version "ModelPackageVersion" i64,
    sample_payload_url "SamplePayloadUrl" String as new,
    security_config "SecurityConfig" model_package::SecurityConfig as new,
    skip_model_validation "SkipModelValidation" String = "None`, `All",
    source_algorithm_specification "SourceAlgorithmSpecification" model_package::SourceAlgorithmSpecification as new,
    source_uri "SourceUri" String, tags "Tags" Vec<cfn::Tag>, task "Task" String as new,
    validation_specification "ValidationSpecification" model_package::ValidationSpecification as new}
    {attr_creation_time "CreationTime" String, attr_last_modified_time "LastModifiedTime" String,
    attr_model_package_arn "ModelPackageArn" String,
    attr_model_package_status "ModelPackageStatus" String}
  mod model_package
  AdditionalInferenceSpecificationDefinition "additionalinferencespecificationdefinition"
    (containers "Containers" Vec<ModelPackageContainerDefinition>, name "Name" String)
    {description "Description" String, supported_content_types "SupportedContentTypes" Vec<String>,
    supported_realtime_inference_instance_types "SupportedRealtimeInferenceInstanceTypes" Vec<String>,
    supported_response_mime_types "SupportedResponseMIMETypes" Vec<String>,
    supported_transform_instance_types "SupportedTransformInstanceTypes" Vec<String>}
  Bias "bias" () {post_training_report "PostTrainingReport" MetricsSource as new,
    pre_training_report "PreTrainingReport" MetricsSource as new,
    report "Report" MetricsSource as new}
  DataSource "datasource" (s3_data_source "S3DataSource" S3DataSource as new) {}
  DriftCheckBaselines "driftcheckbaselines" () {bias "Bias" DriftCheckBias as new,
    explainability "Explainability" DriftCheckExplainability as new,
    model_data_quality "ModelDataQuality" DriftCheckModelDataQuality as new,
    model_quality "ModelQuality" DriftCheckModelQuality as new}
  DriftCheckBias "driftcheckbias" () {config_file "ConfigFile" FileSource as new,
    post_training_constraints "PostTrainingConstraints" MetricsSource as new,
    pre_training_constraints "PreTrainingConstraints" MetricsSource as new}
  DriftCheckExplainability "driftcheckexplainability" ()
    {config_file "ConfigFile" FileSource as new, constraints "Constraints" MetricsSource as new}
  DriftCheckModelDataQuality "driftcheckmodeldataquality" ()
    {constraints "Constraints" MetricsSource as new, statistics "Statistics" MetricsSource as new}
  DriftCheckModelQuality "driftcheckmodelquality" ()
    {constraints "Constraints" MetricsSource as new, statistics "Statistics" MetricsSource as new}
  Explainability "explainability" () {report "Report" MetricsSource as new}
  FileSource "filesource" (s3_uri "S3Uri" String as new)
    {content_digest "ContentDigest" String as new, content_type "ContentType" String as new}
  InferenceSpecification "inferencespecification"
    (containers "Containers" Vec<ModelPackageContainerDefinition> as new,
    supported_content_types "SupportedContentTypes" Vec<String> as new,
    supported_response_mime_types "SupportedResponseMIMETypes" Vec<String> as new)
    {supported_realtime_inference_instance_types "SupportedRealtimeInferenceInstanceTypes" Vec<String> as new,
    supported_transform_instance_types "SupportedTransformInstanceTypes" Vec<String> as new}
  MetadataProperties "metadataproperties" () {commit_id "CommitId" String as new,
    generated_by "GeneratedBy" String as new, project_id "ProjectId" String as new,
    repository "Repository" String as new}
  MetricsSource "metricssource" (content_type "ContentType" String as new,
    s3_uri "S3Uri" String as new) {content_digest "ContentDigest" String as new}
  ModelAccessConfig "modelaccessconfig" (accept_eula "AcceptEula" bool as maybe) {}
  ModelCard "modelcard" (model_card_content "ModelCardContent" String,
    model_card_status "ModelCardStatus" String = "Draft`, `PendingReview`, `Approved`, `Archived")
    {}
  ModelDataQuality "modeldataquality" () {constraints "Constraints" MetricsSource as new,
    statistics "Statistics" MetricsSource as new}
  ModelDataSource "modeldatasource" () {s3_data_source "S3DataSource" S3ModelDataSource as maybe}
  ModelInput "modelinput" (data_input_config "DataInputConfig" String as maybe) {}
  ModelMetrics "modelmetrics" () {bias "Bias" Bias as new,
    explainability "Explainability" Explainability as new,
    model_data_quality "ModelDataQuality" ModelDataQuality as new,
    model_quality "ModelQuality" ModelQuality as new}
  ModelPackageContainerDefinition "modelpackagecontainerdefinition" (image "Image" String as maybe)
    {container_hostname "ContainerHostname" String as maybe,
    environment "Environment" Dict<String> as maybe, framework "Framework" String as maybe,
    framework_version "FrameworkVersion" String as maybe,
    image_digest "ImageDigest" String as maybe,
    model_data_source "ModelDataSource" ModelDataSource as maybe,
    model_data_url "ModelDataUrl" String as maybe, model_input "ModelInput" ModelInput as maybe,
    nearest_model_name "NearestModelName" String as maybe}
  ModelPackageStatusDetails "modelpackagestatusdetails" ()
    {validation_statuses "ValidationStatuses" Vec<ModelPackageStatusItem>}
  ModelPackageStatusItem "modelpackagestatusitem" (name "Name" String,
    status "Status" String = "NotStarted`, `Failed`, `InProgress`, `Completed")
    {failure_reason "FailureReason" String}
  ModelQuality "modelquality" () {constraints "Constraints" MetricsSource as new,
    statistics "Statistics" MetricsSource as new}
  S3DataSource "s3datasource"
    (s3_data_type "S3DataType" String = "ManifestFile`, `S3Prefix`, `AugmentedManifestFile" as new,
    s3_uri "S3Uri" String as new) {}
  S3ModelDataSource "s3modeldatasource"
    (compression_type "CompressionType" String = "None`, `Gzip" as maybe,
    s3_data_type "S3DataType" String = "S3Prefix`, `S3Object" as maybe,
    s3_uri "S3Uri" String as maybe)
    {model_access_config "ModelAccessConfig" ModelAccessConfig as maybe}
  SecurityConfig "securityconfig" (kms_key_id "KmsKeyId" String as new) {}
  SourceAlgorithm "sourcealgorithm" (algorithm_name "AlgorithmName" String as new)
    {model_data_url "ModelDataUrl" String as new}
  SourceAlgorithmSpecification "sourcealgorithmspecification"
    (source_algorithms "SourceAlgorithms" Vec<SourceAlgorithm> as new) {}
  TransformInput "transforminput" (data_source "DataSource" DataSource as new)
    {compression_type "CompressionType" String = "None`, `Gzip" as new,
    content_type "ContentType" String as new,
    split_type "SplitType" String = "None`, `TFRecord`, `Line`, `RecordIO" as new}
  TransformJobDefinition "transformjobdefinition"
    (transform_input "TransformInput" TransformInput as new,
    transform_output "TransformOutput" TransformOutput as new,
    transform_resources "TransformResources" TransformResources as new)
    {batch_strategy "BatchStrategy" String = "MultiRecord`, `SingleRecord" as new,
    environment "Environment" Dict<String> as new,
    max_concurrent_transforms "MaxConcurrentTransforms" i64 as new,
    max_payload_in_mb "MaxPayloadInMB" i64 as new}
  TransformOutput "transformoutput" (s3_output_path "S3OutputPath" String as new)
    {accept "Accept" String as new, assemble_with "AssembleWith" String = "None`, `Line" as new,
    kms_key_id "KmsKeyId" String as new}
  TransformResources "transformresources" (instance_count "InstanceCount" i64 as new,
    instance_type "InstanceType" String as new) {volume_kms_key_id "VolumeKmsKeyId" String as new}
  ValidationProfile "validationprofile" (profile_name "ProfileName" String as new,
    transform_job_definition "TransformJobDefinition" TransformJobDefinition as new) {}
  ValidationSpecification "validationspecification"
    (validation_profiles "ValidationProfiles" Vec<ValidationProfile> as new,
    validation_role "ValidationRole" String as new) {}
}

resource! {
  ModelPackageGroup ModelPackageGroupRef "AWS::SageMaker::ModelPackageGroup"
    (cfn "sagemaker-modelpackagegroup")
    (model_package_group_name "ModelPackageGroupName" String as new)
    {model_package_group_description "ModelPackageGroupDescription" String as new,
    model_package_group_policy "ModelPackageGroupPolicy" Json, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String,
    attr_model_package_group_arn "ModelPackageGroupArn" String,
    attr_model_package_group_status "ModelPackageGroupStatus" String}
}

resource! {
  ModelQualityJobDefinition ModelQualityJobDefinitionRef "AWS::SageMaker::ModelQualityJobDefinition"
    (cfn "sagemaker-modelqualityjobdefinition")
    (job_resources "JobResources" model_quality_job_definition::MonitoringResources as new,
    model_quality_app_specification "ModelQualityAppSpecification" model_quality_job_definition::ModelQualityAppSpecification as new,
    model_quality_job_input "ModelQualityJobInput" model_quality_job_definition::ModelQualityJobInput as new,
    model_quality_job_output_config "ModelQualityJobOutputConfig" model_quality_job_definition::MonitoringOutputConfig as new,
    role_arn "RoleArn" String as new) {endpoint_name "EndpointName" String as new,
    job_definition_name "JobDefinitionName" String as new,
    model_quality_baseline_config "ModelQualityBaselineConfig" model_quality_job_definition::ModelQualityBaselineConfig as new,
    network_config "NetworkConfig" model_quality_job_definition::NetworkConfig as new,
    stopping_condition "StoppingCondition" model_quality_job_definition::StoppingCondition as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_creation_time "CreationTime" String,
    attr_job_definition_arn "JobDefinitionArn" String}
  mod model_quality_job_definition
  BatchTransformInput "batchtransforminput"
    (data_captured_destination_s3_uri "DataCapturedDestinationS3Uri" String as new,
    dataset_format "DatasetFormat" DatasetFormat as new, local_path "LocalPath" String as new)
    {end_time_offset "EndTimeOffset" String as new,
    inference_attribute "InferenceAttribute" String as new,
    probability_attribute "ProbabilityAttribute" String as new,
    probability_threshold_attribute "ProbabilityThresholdAttribute" f64 as new,
    s3_data_distribution_type "S3DataDistributionType" String = "FullyReplicated`, `ShardedByS3Key" as new,
    s3_input_mode "S3InputMode" String = "Pipe`, `File" as new,
    start_time_offset "StartTimeOffset" String as new}
  ClusterConfig "clusterconfig" (instance_count "InstanceCount" i64 as new,
    instance_type "InstanceType" String as new, volume_size_in_gb "VolumeSizeInGB" i64 as new)
    {volume_kms_key_id "VolumeKmsKeyId" String as new}
  ConstraintsResource "constraintsresource" () {s3_uri "S3Uri" String as new}
  Csv "csv" () {header "Header" bool as new}
  DatasetFormat "datasetformat" () {csv "Csv" Csv as new, json "Json" JsonProperty as new,
    parquet "Parquet" bool as new}
  EndpointInput "endpointinput" (endpoint_name "EndpointName" String as new,
    local_path "LocalPath" String as new) {end_time_offset "EndTimeOffset" String as new,
    inference_attribute "InferenceAttribute" String as new,
    probability_attribute "ProbabilityAttribute" String as new,
    probability_threshold_attribute "ProbabilityThresholdAttribute" f64 as new,
    s3_data_distribution_type "S3DataDistributionType" String = "FullyReplicated`, `ShardedByS3Key" as new,
    s3_input_mode "S3InputMode" String = "Pipe`, `File" as new,
    start_time_offset "StartTimeOffset" String as new}
  JsonProperty "json" () {line "Line" bool as new}
  ModelQualityAppSpecification "modelqualityappspecification" (image_uri "ImageUri" String as new,
    problem_type "ProblemType" String = "BinaryClassification`, `MulticlassClassification`, `Regression" as new)
    {container_arguments "ContainerArguments" Vec<String> as new,
    container_entrypoint "ContainerEntrypoint" Vec<String> as new,
    environment "Environment" Dict<String> as new,
    post_analytics_processor_source_uri "PostAnalyticsProcessorSourceUri" String as new,
    record_preprocessor_source_uri "RecordPreprocessorSourceUri" String as new}
  ModelQualityBaselineConfig "modelqualitybaselineconfig" ()
    {baselining_job_name "BaseliningJobName" String as new,
    constraints_resource "ConstraintsResource" ConstraintsResource as new}
  ModelQualityJobInput "modelqualityjobinput"
    (ground_truth_s3_input "GroundTruthS3Input" MonitoringGroundTruthS3Input as new)
    {batch_transform_input "BatchTransformInput" BatchTransformInput as new,
    endpoint_input "EndpointInput" EndpointInput as new}
  MonitoringGroundTruthS3Input "monitoringgroundtruths3input" (s3_uri "S3Uri" String as new) {}
  MonitoringOutput "monitoringoutput" (s3_output "S3Output" S3Output as new) {}
  MonitoringOutputConfig "monitoringoutputconfig"
    (monitoring_outputs "MonitoringOutputs" Vec<MonitoringOutput> as new)
    {kms_key_id "KmsKeyId" String as new}
  MonitoringResources "monitoringresources" (cluster_config "ClusterConfig" ClusterConfig as new) {}
  NetworkConfig "networkconfig" ()
    {enable_inter_container_traffic_encryption "EnableInterContainerTrafficEncryption" bool as new,
    enable_network_isolation "EnableNetworkIsolation" bool as new,
    vpc_config "VpcConfig" VpcConfig as new}
  S3Output "s3output" (local_path "LocalPath" String as new, s3_uri "S3Uri" String as new)
    {s3_upload_mode "S3UploadMode" String = "Continuous`, `EndOfJob" as new}
  StoppingCondition "stoppingcondition" (max_runtime_in_seconds "MaxRuntimeInSeconds" i64 as new) {}
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnets "Subnets" Vec<String> as new) {}
}

resource! {
  MonitoringSchedule MonitoringScheduleRef "AWS::SageMaker::MonitoringSchedule"
    (cfn "sagemaker-monitoringschedule")
    (monitoring_schedule_config "MonitoringScheduleConfig" monitoring_schedule::MonitoringScheduleConfig,
    monitoring_schedule_name "MonitoringScheduleName" String as new)
    {endpoint_name "EndpointName" String, failure_reason "FailureReason" String,
    last_monitoring_execution_summary "LastMonitoringExecutionSummary" monitoring_schedule::MonitoringExecutionSummary,
    monitoring_schedule_status "MonitoringScheduleStatus" String = "Pending`, `Failed`, `Scheduled`, `Stopped",
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_last_modified_time "LastModifiedTime" String,
    attr_monitoring_schedule_arn "MonitoringScheduleArn" String}
  mod monitoring_schedule
  BaselineConfig "baselineconfig" ()
    {constraints_resource "ConstraintsResource" ConstraintsResource,
    statistics_resource "StatisticsResource" StatisticsResource}
  BatchTransformInput "batchtransforminput"
    (data_captured_destination_s3_uri "DataCapturedDestinationS3Uri" String,
    dataset_format "DatasetFormat" DatasetFormat, local_path "LocalPath" String)
    {exclude_features_attribute "ExcludeFeaturesAttribute" String,
    s3_data_distribution_type "S3DataDistributionType" String = "FullyReplicated`, `ShardedByS3Key",
    s3_input_mode "S3InputMode" String = "Pipe`, `File"}
  ClusterConfig "clusterconfig" (instance_count "InstanceCount" i64,
    instance_type "InstanceType" String, volume_size_in_gb "VolumeSizeInGB" i64)
    {volume_kms_key_id "VolumeKmsKeyId" String}
  ConstraintsResource "constraintsresource" () {s3_uri "S3Uri" String}
  Csv "csv" () {header "Header" bool}
  DatasetFormat "datasetformat" () {csv "Csv" Csv, json "Json" JsonProperty, parquet "Parquet" bool}
  EndpointInput "endpointinput" (endpoint_name "EndpointName" String, local_path "LocalPath" String)
    {exclude_features_attribute "ExcludeFeaturesAttribute" String,
    s3_data_distribution_type "S3DataDistributionType" String = "FullyReplicated`, `ShardedByS3Key",
    s3_input_mode "S3InputMode" String = "Pipe`, `File"}
  JsonProperty "json" () {line "Line" bool}
  MonitoringAppSpecification "monitoringappspecification" (image_uri "ImageUri" String)
    {container_arguments "ContainerArguments" Vec<String>,
    container_entrypoint "ContainerEntrypoint" Vec<String>,
    post_analytics_processor_source_uri "PostAnalyticsProcessorSourceUri" String,
    record_preprocessor_source_uri "RecordPreprocessorSourceUri" String}
  MonitoringExecutionSummary "monitoringexecutionsummary" (creation_time "CreationTime" String,
    last_modified_time "LastModifiedTime" String,
    monitoring_execution_status "MonitoringExecutionStatus" String = "Pending`, `Completed`, `CompletedWithViolations`, `InProgress`, `Failed`, `Stopping`, `Stopped",
    monitoring_schedule_name "MonitoringScheduleName" String, scheduled_time "ScheduledTime" String)
    {endpoint_name "EndpointName" String, failure_reason "FailureReason" String,
    processing_job_arn "ProcessingJobArn" String}
  MonitoringInput "monitoringinput" ()
    {batch_transform_input "BatchTransformInput" BatchTransformInput,
    endpoint_input "EndpointInput" EndpointInput}
  MonitoringJobDefinition "monitoringjobdefinition"
    (monitoring_app_specification "MonitoringAppSpecification" MonitoringAppSpecification,
    monitoring_inputs "MonitoringInputs" Vec<MonitoringInput>,
    monitoring_output_config "MonitoringOutputConfig" MonitoringOutputConfig,
    monitoring_resources "MonitoringResources" MonitoringResources, role_arn "RoleArn" String)
    {baseline_config "BaselineConfig" BaselineConfig, environment "Environment" Dict<String>,
    network_config "NetworkConfig" NetworkConfig,
    stopping_condition "StoppingCondition" StoppingCondition}
  MonitoringOutput "monitoringoutput" (s3_output "S3Output" S3Output) {}
  MonitoringOutputConfig "monitoringoutputconfig"
    (monitoring_outputs "MonitoringOutputs" Vec<MonitoringOutput>) {kms_key_id "KmsKeyId" String}
  MonitoringResources "monitoringresources" (cluster_config "ClusterConfig" ClusterConfig) {}
  MonitoringScheduleConfig "monitoringscheduleconfig" ()
    {monitoring_job_definition "MonitoringJobDefinition" MonitoringJobDefinition,
    monitoring_job_definition_name "MonitoringJobDefinitionName" String,
    monitoring_type "MonitoringType" String = "DataQuality`, `ModelQuality`, `ModelBias`, `ModelExplainability",
    schedule_config "ScheduleConfig" ScheduleConfig}
  NetworkConfig "networkconfig" ()
    {enable_inter_container_traffic_encryption "EnableInterContainerTrafficEncryption" bool,
    enable_network_isolation "EnableNetworkIsolation" bool, vpc_config "VpcConfig" VpcConfig}
  S3Output "s3output" (local_path "LocalPath" String, s3_uri "S3Uri" String)
    {s3_upload_mode "S3UploadMode" String = "Continuous`, `EndOfJob"}
  ScheduleConfig "scheduleconfig" (schedule_expression "ScheduleExpression" String)
    {data_analysis_end_time "DataAnalysisEndTime" String,
    data_analysis_start_time "DataAnalysisStartTime" String}
  StatisticsResource "statisticsresource" () {s3_uri "S3Uri" String}
  StoppingCondition "stoppingcondition" (max_runtime_in_seconds "MaxRuntimeInSeconds" i64) {}
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String>,
    subnets "Subnets" Vec<String>) {}
}

resource! {
  NotebookInstance NotebookInstanceRef "AWS::SageMaker::NotebookInstance"
    (cfn "sagemaker-notebookinstance") (instance_type "InstanceType" String,
    role_arn "RoleArn" String) {accelerator_types "AcceleratorTypes" Vec<String>,
    additional_code_repositories "AdditionalCodeRepositories" Vec<String>,
    default_code_repository "DefaultCodeRepository" String,
    direct_internet_access "DirectInternetAccess" String as new,
    instance_metadata_service_configuration "InstanceMetadataServiceConfiguration" notebook_instance::InstanceMetadataServiceConfiguration,
    kms_key_id "KmsKeyId" String as new, lifecycle_config_name "LifecycleConfigName" String,
    notebook_instance_name "NotebookInstanceName" String as new,
    platform_identifier "PlatformIdentifier" String as new, root_access "RootAccess" String,
    security_group_ids "SecurityGroupIds" Vec<String> as new, subnet_id "SubnetId" String as new,
    tags "Tags" Vec<cfn::Tag>, volume_size_in_gb "VolumeSizeInGB" i64}
    {attr_notebook_instance_arn "NotebookInstanceArn" String,
    attr_notebook_instance_name "NotebookInstanceName" String}
  mod notebook_instance
  InstanceMetadataServiceConfiguration "instancemetadataserviceconfiguration"
    (minimum_instance_metadata_service_version "MinimumInstanceMetadataServiceVersion" String) {}
}

resource! {
  NotebookInstanceLifecycleConfig NotebookInstanceLifecycleConfigRef "AWS::SageMaker::NotebookInstanceLifecycleConfig"
    (cfn "sagemaker-notebookinstancelifecycleconfig") ()
    {notebook_instance_lifecycle_config_name "NotebookInstanceLifecycleConfigName" String as new,
    on_create "OnCreate" Vec<notebook_instance_lifecycle_config::NotebookInstanceLifecycleHook>,
    on_start "OnStart" Vec<notebook_instance_lifecycle_config::NotebookInstanceLifecycleHook>,
    tags "Tags" Vec<cfn::Tag>}
    {attr_notebook_instance_lifecycle_config_arn "NotebookInstanceLifecycleConfigArn" String,
    attr_notebook_instance_lifecycle_config_name "NotebookInstanceLifecycleConfigName" String}
  mod notebook_instance_lifecycle_config
  NotebookInstanceLifecycleHook "notebookinstancelifecyclehook" () {content "Content" String}
}

resource! {
  PartnerApp PartnerAppRef "AWS::SageMaker::PartnerApp" (cfn "sagemaker-partnerapp")
    (auth_type "AuthType" String = "IAM" as new,
    execution_role_arn "ExecutionRoleArn" String as new, name "Name" String as new,
    tier "Tier" String,
    r#type "Type" String = "lakera-guard`, `comet`, `deepchecks-llm-evaluation`, `fiddler" as new)
    {application_config "ApplicationConfig" partner_app::PartnerAppConfig,
    app_version "AppVersion" String, client_token "ClientToken" String,
    enable_auto_minor_version_upgrade "EnableAutoMinorVersionUpgrade" bool,
    enable_iam_session_based_identity "EnableIamSessionBasedIdentity" bool,
    kms_key_id "KmsKeyId" String as new,
    maintenance_config "MaintenanceConfig" partner_app::PartnerAppMaintenanceConfig,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_base_url "BaseUrl" String,
    attr_current_version_eol_date "CurrentVersionEolDate" String}
  mod partner_app
  PartnerAppConfig "partnerappconfig" () {admin_users "AdminUsers" Vec<String>,
    arguments "Arguments" Dict<String>}
  PartnerAppMaintenanceConfig "partnerappmaintenanceconfig"
    (maintenance_window_start "MaintenanceWindowStart" String) {}
}

resource! {
  Pipeline PipelineRef "AWS::SageMaker::Pipeline" (cfn "sagemaker-pipeline")
    (pipeline_definition "PipelineDefinition" pipeline::PipelineDefinition,
    pipeline_name "PipelineName" String as new, role_arn "RoleArn" String)
    {parallelism_configuration "ParallelismConfiguration" pipeline::ParallelismConfiguration,
    pipeline_description "PipelineDescription" String,
    pipeline_display_name "PipelineDisplayName" String, tags "Tags" Vec<cfn::Tag>} {}
  mod pipeline
  ParallelismConfiguration "parallelismconfiguration"
    (max_parallel_execution_steps "MaxParallelExecutionSteps" i64) {}
  PipelineDefinition "pipelinedefinition" (pipeline_definition_body "PipelineDefinitionBody" String)
    {pipeline_definition_s3_location "PipelineDefinitionS3Location" S3Location}
  S3Location "s3location" (bucket "Bucket" String, key "Key" String) {e_tag "ETag" String,
    version "Version" String}
}

resource! {
  ProcessingJob ProcessingJobRef "AWS::SageMaker::ProcessingJob" (cfn "sagemaker-processingjob")
    (app_specification "AppSpecification" processing_job::AppSpecification as new,
    processing_resources "ProcessingResources" processing_job::ProcessingResources as new,
    role_arn "RoleArn" String as new) {environment "Environment" Dict<String> as new,
    experiment_config "ExperimentConfig" processing_job::ExperimentConfig as new,
    network_config "NetworkConfig" processing_job::NetworkConfig as new,
    processing_inputs "ProcessingInputs" Vec<processing_job::ProcessingInputsObject> as new,
    processing_job_name "ProcessingJobName" String as new,
    processing_output_config "ProcessingOutputConfig" processing_job::ProcessingOutputConfig as new,
    stopping_condition "StoppingCondition" processing_job::StoppingCondition as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_auto_ml_job_arn "AutoMLJobArn" String,
    attr_creation_time "CreationTime" String, attr_exit_message "ExitMessage" String,
    attr_failure_reason "FailureReason" String, attr_last_modified_time "LastModifiedTime" String,
    attr_monitoring_schedule_arn "MonitoringScheduleArn" String,
    attr_processing_end_time "ProcessingEndTime" String,
    attr_processing_job_arn "ProcessingJobArn" String,
    attr_processing_job_status "ProcessingJobStatus" String,
    attr_processing_start_time "ProcessingStartTime" String,
    attr_training_job_arn "TrainingJobArn" String}
  mod processing_job
  AppSpecification "appspecification" (image_uri "ImageUri" String as new)
    {container_arguments "ContainerArguments" Vec<String> as new,
    container_entrypoint "ContainerEntrypoint" Vec<String> as new}
  AthenaDatasetDefinition "athenadatasetdefinition" (catalog "Catalog" String as new,
    database "Database" String as new,
    output_format "OutputFormat" String = "PARQUET`, `AVRO`, `ORC`, `JSON`, `TEXTFILE" as new,
    output_s3_uri "OutputS3Uri" String as new, query_string "QueryString" String as new)
    {kms_key_id "KmsKeyId" String as new,
    output_compression "OutputCompression" String = "GZIP`, `SNAPPY`, `ZLIB" as new,
    work_group "WorkGroup" String as new}
  ClusterConfig "clusterconfig" (instance_count "InstanceCount" i64 as new,
    instance_type "InstanceType" String = "ml.t3.medium`, `ml.t3.large`, `ml.t3.xlarge`, `ml.t3.2xlarge`, `ml.m4.xlarge`, `ml.m4.2xlarge`, `ml.m4.4xlarge`, `ml.m4.10xlarge`, `ml.m4.16xlarge`, `ml.c4.xlarge`, `ml.c4.2xlarge`, `ml.c4.4xlarge`, `ml.c4.8xlarge`, `ml.c5.xlarge`, `ml.c5.2xlarge`, `ml.c5.4xlarge`, `ml.c5.9xlarge`, `ml.c5.18xlarge`, `ml.m5.large`, `ml.m5.xlarge`, `ml.m5.2xlarge`, `ml.m5.4xlarge`, `ml.m5.12xlarge`, `ml.m5.24xlarge`, `ml.r5.large`, `ml.r5.xlarge`, `ml.r5.2xlarge`, `ml.r5.4xlarge`, `ml.r5.8xlarge`, `ml.r5.12xlarge`, `ml.r5.16xlarge`, `ml.r5.24xlarge`, `ml.g4dn.xlarge`, `ml.g4dn.2xlarge`, `ml.g4dn.4xlarge`, `ml.g4dn.8xlarge`, `ml.g4dn.12xlarge`, `ml.g4dn.16xlarge`, `ml.g5.xlarge`, `ml.g5.2xlarge`, `ml.g5.4xlarge`, `ml.g5.8xlarge`, `ml.g5.16xlarge`, `ml.g5.12xlarge`, `ml.g5.24xlarge`, `ml.g5.48xlarge`, `ml.r5d.large`, `ml.r5d.xlarge`, `ml.r5d.2xlarge`, `ml.r5d.4xlarge`, `ml.r5d.8xlarge`, `ml.r5d.12xlarge`, `ml.r5d.16xlarge`, `ml.r5d.24xlarge`, `ml.g6.xlarge`, `ml.g6.2xlarge`, `ml.g6.4xlarge`, `ml.g6.8xlarge`, `ml.g6.12xlarge`, `ml.g6.16xlarge`, `ml.g6.24xlarge`, `ml.g6.48xlarge`, `ml.g6e.xlarge`, `ml.g6e.2xlarge`, `ml.g6e.4xlarge`, `ml.g6e.8xlarge`, `ml.g6e.12xlarge`, `ml.g6e.16xlarge`, `ml.g6e.24xlarge`, `ml.g6e.48xlarge`, `ml.m6i.large`, `ml.m6i.xlarge`, `ml.m6i.2xlarge`, `ml.m6i.4xlarge`, `ml.m6i.8xlarge`, `ml.m6i.12xlarge`, `ml.m6i.16xlarge`, `ml.m6i.24xlarge`, `ml.m6i.32xlarge`, `ml.c6i.xlarge`, `ml.c6i.2xlarge`, `ml.c6i.4xlarge`, `ml.c6i.8xlarge`, `ml.c6i.12xlarge`, `ml.c6i.16xlarge`, `ml.c6i.24xlarge`, `ml.c6i.32xlarge`, `ml.m7i.large`, `ml.m7i.xlarge`, `ml.m7i.2xlarge`, `ml.m7i.4xlarge`, `ml.m7i.8xlarge`, `ml.m7i.12xlarge`, `ml.m7i.16xlarge`, `ml.m7i.24xlarge`, `ml.m7i.48xlarge`, `ml.c7i.large`, `ml.c7i.xlarge`, `ml.c7i.2xlarge`, `ml.c7i.4xlarge`, `ml.c7i.8xlarge`, `ml.c7i.12xlarge`, `ml.c7i.16xlarge`, `ml.c7i.24xlarge`, `ml.c7i.48xlarge`, `ml.r7i.large`, `ml.r7i.xlarge`, `ml.r7i.2xlarge`, `ml.r7i.4xlarge`, `ml.r7i.8xlarge`, `ml.r7i.12xlarge`, `ml.r7i.16xlarge`, `ml.r7i.24xlarge`, `ml.r7i.48xlarge" as new,
    volume_size_in_gb "VolumeSizeInGB" i64 as new)
    {volume_kms_key_id "VolumeKmsKeyId" String as new}
  DatasetDefinition "datasetdefinition" ()
    {athena_dataset_definition "AthenaDatasetDefinition" AthenaDatasetDefinition as new,
    data_distribution_type "DataDistributionType" String = "FullyReplicated`, `ShardedByS3Key" as new,
    input_mode "InputMode" String = "File`, `Pipe" as new, local_path "LocalPath" String as new,
    redshift_dataset_definition "RedshiftDatasetDefinition" RedshiftDatasetDefinition as new}
  ExperimentConfig "experimentconfig" () {experiment_name "ExperimentName" String as new,
    run_name "RunName" String as new,
    trial_component_display_name "TrialComponentDisplayName" String as new,
    trial_name "TrialName" String as new}
  FeatureStoreOutput "featurestoreoutput" (feature_group_name "FeatureGroupName" String as new) {}
  NetworkConfig "networkconfig" ()
    {enable_inter_container_traffic_encryption "EnableInterContainerTrafficEncryption" bool as new,
    enable_network_isolation "EnableNetworkIsolation" bool as new,
    vpc_config "VpcConfig" VpcConfig as new}
  ProcessingInputsObject "processinginputsobject" (input_name "InputName" String as new)
    {app_managed "AppManaged" bool as new,
    dataset_definition "DatasetDefinition" DatasetDefinition as new,
    s3_input "S3Input" S3Input as new}
  ProcessingOutputConfig "processingoutputconfig"
    (outputs "Outputs" Vec<ProcessingOutputsObject> as new) {kms_key_id "KmsKeyId" String as new}
  ProcessingOutputsObject "processingoutputsobject" (output_name "OutputName" String as new)
    {app_managed "AppManaged" bool as new,
    feature_store_output "FeatureStoreOutput" FeatureStoreOutput as new,
    s3_output "S3Output" S3Output as new}
  ProcessingResources "processingresources" (cluster_config "ClusterConfig" ClusterConfig as new) {}
  RedshiftDatasetDefinition "redshiftdatasetdefinition" (cluster_id "ClusterId" String as new,
    cluster_role_arn "ClusterRoleArn" String as new, database "Database" String as new,
    db_user "DbUser" String as new, output_format "OutputFormat" String = "PARQUET`, `CSV" as new,
    output_s3_uri "OutputS3Uri" String as new, query_string "QueryString" String as new)
    {kms_key_id "KmsKeyId" String as new,
    output_compression "OutputCompression" String = "None`, `GZIP`, `SNAPPY`, `ZSTD`, `BZIP2" as new}
  S3Input "s3input" (s3_data_type "S3DataType" String = "ManifestFile`, `S3Prefix" as new,
    s3_uri "S3Uri" String as new) {local_path "LocalPath" String as new,
    s3_compression_type "S3CompressionType" String = "None`, `Gzip" as new,
    s3_data_distribution_type "S3DataDistributionType" String = "FullyReplicated`, `ShardedByS3Key" as new,
    s3_input_mode "S3InputMode" String = "File`, `Pipe" as new}
  S3Output "s3output" (s3_upload_mode "S3UploadMode" String = "Continuous`, `EndOfJob" as new,
    s3_uri "S3Uri" String as new) {local_path "LocalPath" String as new}
  StoppingCondition "stoppingcondition" (max_runtime_in_seconds "MaxRuntimeInSeconds" i64 as new) {}
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnets "Subnets" Vec<String> as new) {}
}

resource! {
  Project ProjectRef "AWS::SageMaker::Project" (cfn "sagemaker-project")
    (project_name "ProjectName" String as new)
    {project_description "ProjectDescription" String as new,
    service_catalog_provisioned_product_details "ServiceCatalogProvisionedProductDetails" project::ServiceCatalogProvisionedProductDetails,
    service_catalog_provisioning_details "ServiceCatalogProvisioningDetails" project::ServiceCatalogProvisioningDetails as new,
    tags "Tags" Vec<cfn::Tag> as new,
    template_provider_details "TemplateProviderDetails" Vec<project::TemplateProviderDetail> as new}
    {attr_creation_time "CreationTime" String, attr_project_arn "ProjectArn" String,
    attr_project_id "ProjectId" String, attr_project_status "ProjectStatus" String}
  mod project
  CfnStackParameter "cfnstackparameter" (key "Key" String as new, value "Value" String as new) {}
  CfnTemplateProviderDetail "cfntemplateproviderdetail" (template_name "TemplateName" String as new,
    template_url "TemplateURL" String as new)
    {parameters "Parameters" Vec<CfnStackParameter> as new, role_arn "RoleARN" String as new}
  ProvisioningParameter "provisioningparameter" (key "Key" String as new,
    value "Value" String as new) {}
  ServiceCatalogProvisionedProductDetails "servicecatalogprovisionedproductdetails" ()
    {provisioned_product_id "ProvisionedProductId" String,
    provisioned_product_status_message "ProvisionedProductStatusMessage" String}
  ServiceCatalogProvisioningDetails "servicecatalogprovisioningdetails"
    (product_id "ProductId" String as new) {path_id "PathId" String as new,
    provisioning_artifact_id "ProvisioningArtifactId" String as new,
    provisioning_parameters "ProvisioningParameters" Vec<ProvisioningParameter> as new}
  TemplateProviderDetail "templateproviderdetail"
    (cfn_template_provider_detail "CfnTemplateProviderDetail" CfnTemplateProviderDetail as new) {}
}

resource! {
  Space SpaceRef "AWS::SageMaker::Space" (cfn "sagemaker-space")
    (domain_id "DomainId" String as new, space_name "SpaceName" String as new)
    {ownership_settings "OwnershipSettings" space::OwnershipSettings as new,
    space_display_name "SpaceDisplayName" String,
    space_settings "SpaceSettings" space::SpaceSettings,
    space_sharing_settings "SpaceSharingSettings" space::SpaceSharingSettings as new,
    tags "Tags" Vec<cfn::Tag>} {attr_space_arn "SpaceArn" String, attr_url "Url" String}
  mod space
  CodeRepository "coderepository" (repository_url "RepositoryUrl" String) {}
  CustomFileSystem "customfilesystem" () {efs_file_system "EFSFileSystem" EFSFileSystem,
    f_sx_lustre_file_system "FSxLustreFileSystem" FSxLustreFileSystem,
    s3_file_system "S3FileSystem" S3FileSystem}
  CustomImage "customimage" (app_image_config_name "AppImageConfigName" String,
    image_name "ImageName" String) {image_version_number "ImageVersionNumber" i64}
  EFSFileSystem "efsfilesystem" (file_system_id "FileSystemId" String) {}
  EbsStorageSettings "ebsstoragesettings" (ebs_volume_size_in_gb "EbsVolumeSizeInGb" i64) {}
  FSxLustreFileSystem "fsxlustrefilesystem" (file_system_id "FileSystemId" String) {}
  JupyterServerAppSettings "jupyterserverappsettings" ()
    {default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  KernelGatewayAppSettings "kernelgatewayappsettings" ()
    {custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  OwnershipSettings "ownershipsettings"
    (owner_user_profile_name "OwnerUserProfileName" String as new) {}
  ResourceSpec "resourcespec" ()
    {instance_type "InstanceType" String = "system`, `ml.t3.micro`, `ml.t3.small`, `ml.t3.medium`, `ml.t3.large`, `ml.t3.xlarge`, `ml.t3.2xlarge`, `ml.m5.large`, `ml.m5.xlarge`, `ml.m5.2xlarge`, `ml.m5.4xlarge`, `ml.m5.8xlarge`, `ml.m5.12xlarge`, `ml.m5.16xlarge`, `ml.m5.24xlarge`, `ml.m5d.large`, `ml.m5d.xlarge`, `ml.m5d.2xlarge`, `ml.m5d.4xlarge`, `ml.m5d.8xlarge`, `ml.m5d.12xlarge`, `ml.m5d.16xlarge`, `ml.m5d.24xlarge`, `ml.c5.large`, `ml.c5.xlarge`, `ml.c5.2xlarge`, `ml.c5.4xlarge`, `ml.c5.9xlarge`, `ml.c5.12xlarge`, `ml.c5.18xlarge`, `ml.c5.24xlarge`, `ml.p3.2xlarge`, `ml.p3.8xlarge`, `ml.p3.16xlarge`, `ml.p3dn.24xlarge`, `ml.g4dn.xlarge`, `ml.g4dn.2xlarge`, `ml.g4dn.4xlarge`, `ml.g4dn.8xlarge`, `ml.g4dn.12xlarge`, `ml.g4dn.16xlarge`, `ml.r5.large`, `ml.r5.xlarge`, `ml.r5.2xlarge`, `ml.r5.4xlarge`, `ml.r5.8xlarge`, `ml.r5.12xlarge`, `ml.r5.16xlarge`, `ml.r5.24xlarge`, `ml.g5.xlarge`, `ml.g5.2xlarge`, `ml.g5.4xlarge`, `ml.g5.8xlarge`, `ml.g5.12xlarge`, `ml.g5.16xlarge`, `ml.g5.24xlarge`, `ml.g5.48xlarge`, `ml.g6.xlarge`, `ml.g6.2xlarge`, `ml.g6.4xlarge`, `ml.g6.8xlarge`, `ml.g6.12xlarge`, `ml.g6.16xlarge`, `ml.g6.24xlarge`, `ml.g6.48xlarge`, `ml.g6e.xlarge`, `ml.g6e.2xlarge`, `ml.g6e.4xlarge`, `ml.g6e.8xlarge`, `ml.g6e.12xlarge`, `ml.g6e.16xlarge`, `ml.g6e.24xlarge`, `ml.g6e.48xlarge`, `ml.geospatial.interactive`, `ml.p4d.24xlarge`, `ml.p4de.24xlarge`, `ml.trn1.2xlarge`, `ml.trn1.32xlarge`, `ml.trn1n.32xlarge`, `ml.p5.48xlarge`, `ml.p5e.48xlarge`, `ml.p5en.48xlarge`, `ml.m6i.large`, `ml.m6i.xlarge`, `ml.m6i.2xlarge`, `ml.m6i.4xlarge`, `ml.m6i.8xlarge`, `ml.m6i.12xlarge`, `ml.m6i.16xlarge`, `ml.m6i.24xlarge`, `ml.m6i.32xlarge`, `ml.m7i.large`, `ml.m7i.xlarge`, `ml.m7i.2xlarge`, `ml.m7i.4xlarge`, `ml.m7i.8xlarge`, `ml.m7i.12xlarge`, `ml.m7i.16xlarge`, `ml.m7i.24xlarge`, `ml.m7i.48xlarge`, `ml.c6i.large`, `ml.c6i.xlarge`, `ml.c6i.2xlarge`, `ml.c6i.4xlarge`, `ml.c6i.8xlarge`, `ml.c6i.12xlarge`, `ml.c6i.16xlarge`, `ml.c6i.24xlarge`, `ml.c6i.32xlarge`, `ml.c7i.large`, `ml.c7i.xlarge`, `ml.c7i.2xlarge`, `ml.c7i.4xlarge`, `ml.c7i.8xlarge`, `ml.c7i.12xlarge`, `ml.c7i.16xlarge`, `ml.c7i.24xlarge`, `ml.c7i.48xlarge`, `ml.r6i.large`, `ml.r6i.xlarge`, `ml.r6i.2xlarge`, `ml.r6i.4xlarge`, `ml.r6i.8xlarge`, `ml.r6i.12xlarge`, `ml.r6i.16xlarge`, `ml.r6i.24xlarge`, `ml.r6i.32xlarge`, `ml.r7i.large`, `ml.r7i.xlarge`, `ml.r7i.2xlarge`, `ml.r7i.4xlarge`, `ml.r7i.8xlarge`, `ml.r7i.12xlarge`, `ml.r7i.16xlarge`, `ml.r7i.24xlarge`, `ml.r7i.48xlarge`, `ml.m6id.large`, `ml.m6id.xlarge`, `ml.m6id.2xlarge`, `ml.m6id.4xlarge`, `ml.m6id.8xlarge`, `ml.m6id.12xlarge`, `ml.m6id.16xlarge`, `ml.m6id.24xlarge`, `ml.m6id.32xlarge`, `ml.c6id.large`, `ml.c6id.xlarge`, `ml.c6id.2xlarge`, `ml.c6id.4xlarge`, `ml.c6id.8xlarge`, `ml.c6id.12xlarge`, `ml.c6id.16xlarge`, `ml.c6id.24xlarge`, `ml.c6id.32xlarge`, `ml.r6id.large`, `ml.r6id.xlarge`, `ml.r6id.2xlarge`, `ml.r6id.4xlarge`, `ml.r6id.8xlarge`, `ml.r6id.12xlarge`, `ml.r6id.16xlarge`, `ml.r6id.24xlarge`, `ml.r6id.32xlarge`, `ml.p5.4xlarge`, `ml.p6-b200.48xlarge`, `ml.g7.2xlarge`, `ml.g7.4xlarge`, `ml.g7.8xlarge`, `ml.g7.12xlarge`, `ml.g7.24xlarge`, `ml.g7.48xlarge`, `ml.g7e.2xlarge`, `ml.g7e.4xlarge`, `ml.g7e.8xlarge`, `ml.g7e.12xlarge`, `ml.g7e.24xlarge`, `ml.g7e.48xlarge",
    lifecycle_config_arn "LifecycleConfigArn" String,
    sage_maker_image_arn "SageMakerImageArn" String,
    sage_maker_image_version_arn "SageMakerImageVersionArn" String,
    training_plan_arn "TrainingPlanArn" String}
  S3FileSystem "s3filesystem" () {s3_uri "S3Uri" String}
  SpaceAppLifecycleManagement "spaceapplifecyclemanagement" ()
    {idle_settings "IdleSettings" SpaceIdleSettings}
  SpaceCodeEditorAppSettings "spacecodeeditorappsettings" ()
    {app_lifecycle_management "AppLifecycleManagement" SpaceAppLifecycleManagement,
    default_resource_spec "DefaultResourceSpec" ResourceSpec}
  SpaceIdleSettings "spaceidlesettings" () {idle_timeout_in_minutes "IdleTimeoutInMinutes" i64}
  SpaceJupyterLabAppSettings "spacejupyterlabappsettings" ()
    {app_lifecycle_management "AppLifecycleManagement" SpaceAppLifecycleManagement,
    code_repositories "CodeRepositories" Vec<CodeRepository>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec}
  SpaceSettings "spacesettings" ()
    {app_type "AppType" String = "JupyterServer`, `KernelGateway`, `TensorBoard`, `RStudioServerPro`, `RSessionGateway`, `JupyterLab`, `CodeEditor",
    code_editor_app_settings "CodeEditorAppSettings" SpaceCodeEditorAppSettings,
    custom_file_systems "CustomFileSystems" Vec<CustomFileSystem>,
    jupyter_lab_app_settings "JupyterLabAppSettings" SpaceJupyterLabAppSettings,
    jupyter_server_app_settings "JupyterServerAppSettings" JupyterServerAppSettings,
    kernel_gateway_app_settings "KernelGatewayAppSettings" KernelGatewayAppSettings,
    remote_access "RemoteAccess" String = "ENABLED`, `DISABLED",
    space_managed_resources "SpaceManagedResources" String = "ENABLED`, `DISABLED",
    space_storage_settings "SpaceStorageSettings" SpaceStorageSettings}
  SpaceSharingSettings "spacesharingsettings"
    (sharing_type "SharingType" String = "Private`, `Shared" as new) {}
  SpaceStorageSettings "spacestoragesettings" ()
    {ebs_storage_settings "EbsStorageSettings" EbsStorageSettings}
}

resource! {
  StudioLifecycleConfig StudioLifecycleConfigRef "AWS::SageMaker::StudioLifecycleConfig"
    (cfn "sagemaker-studiolifecycleconfig")
    (studio_lifecycle_config_app_type "StudioLifecycleConfigAppType" String = "JupyterServer`, `KernelGateway`, `CodeEditor`, `JupyterLab" as new,
    studio_lifecycle_config_content "StudioLifecycleConfigContent" String as new,
    studio_lifecycle_config_name "StudioLifecycleConfigName" String as new)
    {tags "Tags" Vec<cfn::Tag> as new}
    {attr_studio_lifecycle_config_arn "StudioLifecycleConfigArn" String}
}

resource! {
  TrialComponent TrialComponentRef "AWS::SageMaker::TrialComponent" (cfn "sagemaker-trialcomponent")
    (trial_component_name "TrialComponentName" String as new) {display_name "DisplayName" String,
    input_artifacts "InputArtifacts" Dict<trial_component::TrialComponentArtifact>,
    metadata_properties "MetadataProperties" trial_component::MetadataProperties as new,
    output_artifacts "OutputArtifacts" Dict<trial_component::TrialComponentArtifact>,
    parameters "Parameters" Dict<trial_component::TrialComponentParameterValue>,
    status "Status" trial_component::TrialComponentStatus,
    tags "Tags" Vec<trial_component::TagsItems>} {attr_creation_time "CreationTime" String,
    attr_last_modified_time "LastModifiedTime" String,
    attr_lineage_group_arn "LineageGroupArn" String,
    attr_trial_component_arn "TrialComponentArn" String}
  mod trial_component
  MetadataProperties "metadataproperties" () {commit_id "CommitId" String as new,
    generated_by "GeneratedBy" String as new, project_id "ProjectId" String as new,
    repository "Repository" String as new}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
  TrialComponentArtifact "trialcomponentartifact" (value "Value" String)
    {media_type "MediaType" String}
  TrialComponentParameterValue "trialcomponentparametervalue" () {number_value "NumberValue" f64,
    string_value "StringValue" String}
  TrialComponentStatus "trialcomponentstatus" () {message "Message" String,
    primary_status "PrimaryStatus" String = "InProgress`, `Completed`, `Failed`, `Stopping`, `Stopped"}
}

resource! {
  UserProfile UserProfileRef "AWS::SageMaker::UserProfile" (cfn "sagemaker-userprofile")
    (domain_id "DomainId" String as new, user_profile_name "UserProfileName" String as new)
    {single_sign_on_user_identifier "SingleSignOnUserIdentifier" String as new,
    single_sign_on_user_value "SingleSignOnUserValue" String as new,
    tags "Tags" Vec<cfn::Tag> as new, user_settings "UserSettings" user_profile::UserSettings}
    {attr_user_profile_arn "UserProfileArn" String}
  mod user_profile
  AppLifecycleManagement "applifecyclemanagement" () {idle_settings "IdleSettings" IdleSettings}
  CodeEditorAppSettings "codeeditorappsettings" ()
    {app_lifecycle_management "AppLifecycleManagement" AppLifecycleManagement,
    built_in_lifecycle_config_arn "BuiltInLifecycleConfigArn" String,
    custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  CodeRepository "coderepository" (repository_url "RepositoryUrl" String) {}
  CustomFileSystemConfig "customfilesystemconfig" ()
    {efs_file_system_config "EFSFileSystemConfig" EFSFileSystemConfig,
    f_sx_lustre_file_system_config "FSxLustreFileSystemConfig" FSxLustreFileSystemConfig,
    s3_file_system_config "S3FileSystemConfig" S3FileSystemConfig}
  CustomImage "customimage" (app_image_config_name "AppImageConfigName" String,
    image_name "ImageName" String) {image_version_number "ImageVersionNumber" i64}
  CustomPosixUserConfig "customposixuserconfig" (gid "Gid" i64, uid "Uid" i64) {}
  DefaultEbsStorageSettings "defaultebsstoragesettings"
    (default_ebs_volume_size_in_gb "DefaultEbsVolumeSizeInGb" i64,
    maximum_ebs_volume_size_in_gb "MaximumEbsVolumeSizeInGb" i64) {}
  DefaultSpaceStorageSettings "defaultspacestoragesettings" ()
    {default_ebs_storage_settings "DefaultEbsStorageSettings" DefaultEbsStorageSettings}
  EFSFileSystemConfig "efsfilesystemconfig" (file_system_id "FileSystemId" String)
    {file_system_path "FileSystemPath" String}
  EmrSettings "emrsettings" () {assumable_role_arns "AssumableRoleArns" Vec<String>,
    execution_role_arns "ExecutionRoleArns" Vec<String>}
  FSxLustreFileSystemConfig "fsxlustrefilesystemconfig" (file_system_id "FileSystemId" String)
    {file_system_path "FileSystemPath" String}
  HiddenSageMakerImage "hiddensagemakerimage" ()
    {sage_maker_image_name "SageMakerImageName" String = "sagemaker_distribution",
    version_aliases "VersionAliases" Vec<String>}
  IdleSettings "idlesettings" () {idle_timeout_in_minutes "IdleTimeoutInMinutes" i64,
    lifecycle_management "LifecycleManagement" String = "ENABLED`, `DISABLED",
    max_idle_timeout_in_minutes "MaxIdleTimeoutInMinutes" i64,
    min_idle_timeout_in_minutes "MinIdleTimeoutInMinutes" i64}
  JupyterLabAppSettings "jupyterlabappsettings" ()
    {app_lifecycle_management "AppLifecycleManagement" AppLifecycleManagement,
    built_in_lifecycle_config_arn "BuiltInLifecycleConfigArn" String,
    code_repositories "CodeRepositories" Vec<CodeRepository>,
    custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec,
    emr_settings "EmrSettings" EmrSettings, lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  JupyterServerAppSettings "jupyterserverappsettings" ()
    {default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  KernelGatewayAppSettings "kernelgatewayappsettings" ()
    {custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  RStudioServerProAppSettings "rstudioserverproappsettings" ()
    {access_status "AccessStatus" String = "ENABLED`, `DISABLED" as new,
    user_group "UserGroup" String = "R_STUDIO_ADMIN`, `R_STUDIO_USER" as new}
  ResourceSpec "resourcespec" ()
    {instance_type "InstanceType" String = "system`, `ml.t3.micro`, `ml.t3.small`, `ml.t3.medium`, `ml.t3.large`, `ml.t3.xlarge`, `ml.t3.2xlarge`, `ml.m5.large`, `ml.m5.xlarge`, `ml.m5.2xlarge`, `ml.m5.4xlarge`, `ml.m5.8xlarge`, `ml.m5.12xlarge`, `ml.m5.16xlarge`, `ml.m5.24xlarge`, `ml.m5d.large`, `ml.m5d.xlarge`, `ml.m5d.2xlarge`, `ml.m5d.4xlarge`, `ml.m5d.8xlarge`, `ml.m5d.12xlarge`, `ml.m5d.16xlarge`, `ml.m5d.24xlarge`, `ml.c5.large`, `ml.c5.xlarge`, `ml.c5.2xlarge`, `ml.c5.4xlarge`, `ml.c5.9xlarge`, `ml.c5.12xlarge`, `ml.c5.18xlarge`, `ml.c5.24xlarge`, `ml.p3.2xlarge`, `ml.p3.8xlarge`, `ml.p3.16xlarge`, `ml.p3dn.24xlarge`, `ml.g4dn.xlarge`, `ml.g4dn.2xlarge`, `ml.g4dn.4xlarge`, `ml.g4dn.8xlarge`, `ml.g4dn.12xlarge`, `ml.g4dn.16xlarge`, `ml.r5.large`, `ml.r5.xlarge`, `ml.r5.2xlarge`, `ml.r5.4xlarge`, `ml.r5.8xlarge`, `ml.r5.12xlarge`, `ml.r5.16xlarge`, `ml.r5.24xlarge`, `ml.g5.xlarge`, `ml.g5.2xlarge`, `ml.g5.4xlarge`, `ml.g5.8xlarge`, `ml.g5.12xlarge`, `ml.g5.16xlarge`, `ml.g5.24xlarge`, `ml.g5.48xlarge`, `ml.g6.xlarge`, `ml.g6.2xlarge`, `ml.g6.4xlarge`, `ml.g6.8xlarge`, `ml.g6.12xlarge`, `ml.g6.16xlarge`, `ml.g6.24xlarge`, `ml.g6.48xlarge`, `ml.g6e.xlarge`, `ml.g6e.2xlarge`, `ml.g6e.4xlarge`, `ml.g6e.8xlarge`, `ml.g6e.12xlarge`, `ml.g6e.16xlarge`, `ml.g6e.24xlarge`, `ml.g6e.48xlarge`, `ml.geospatial.interactive`, `ml.p4d.24xlarge`, `ml.p4de.24xlarge`, `ml.trn1.2xlarge`, `ml.trn1.32xlarge`, `ml.trn1n.32xlarge`, `ml.p5.48xlarge`, `ml.p5e.48xlarge`, `ml.p5en.48xlarge`, `ml.m6i.large`, `ml.m6i.xlarge`, `ml.m6i.2xlarge`, `ml.m6i.4xlarge`, `ml.m6i.8xlarge`, `ml.m6i.12xlarge`, `ml.m6i.16xlarge`, `ml.m6i.24xlarge`, `ml.m6i.32xlarge`, `ml.m7i.large`, `ml.m7i.xlarge`, `ml.m7i.2xlarge`, `ml.m7i.4xlarge`, `ml.m7i.8xlarge`, `ml.m7i.12xlarge`, `ml.m7i.16xlarge`, `ml.m7i.24xlarge`, `ml.m7i.48xlarge`, `ml.c6i.large`, `ml.c6i.xlarge`, `ml.c6i.2xlarge`, `ml.c6i.4xlarge`, `ml.c6i.8xlarge`, `ml.c6i.12xlarge`, `ml.c6i.16xlarge`, `ml.c6i.24xlarge`, `ml.c6i.32xlarge`, `ml.c7i.large`, `ml.c7i.xlarge`, `ml.c7i.2xlarge`, `ml.c7i.4xlarge`, `ml.c7i.8xlarge`, `ml.c7i.12xlarge`, `ml.c7i.16xlarge`, `ml.c7i.24xlarge`, `ml.c7i.48xlarge`, `ml.r6i.large`, `ml.r6i.xlarge`, `ml.r6i.2xlarge`, `ml.r6i.4xlarge`, `ml.r6i.8xlarge`, `ml.r6i.12xlarge`, `ml.r6i.16xlarge`, `ml.r6i.24xlarge`, `ml.r6i.32xlarge`, `ml.r7i.large`, `ml.r7i.xlarge`, `ml.r7i.2xlarge`, `ml.r7i.4xlarge`, `ml.r7i.8xlarge`, `ml.r7i.12xlarge`, `ml.r7i.16xlarge`, `ml.r7i.24xlarge`, `ml.r7i.48xlarge`, `ml.m6id.large`, `ml.m6id.xlarge`, `ml.m6id.2xlarge`, `ml.m6id.4xlarge`, `ml.m6id.8xlarge`, `ml.m6id.12xlarge`, `ml.m6id.16xlarge`, `ml.m6id.24xlarge`, `ml.m6id.32xlarge`, `ml.c6id.large`, `ml.c6id.xlarge`, `ml.c6id.2xlarge`, `ml.c6id.4xlarge`, `ml.c6id.8xlarge`, `ml.c6id.12xlarge`, `ml.c6id.16xlarge`, `ml.c6id.24xlarge`, `ml.c6id.32xlarge`, `ml.r6id.large`, `ml.r6id.xlarge`, `ml.r6id.2xlarge`, `ml.r6id.4xlarge`, `ml.r6id.8xlarge`, `ml.r6id.12xlarge`, `ml.r6id.16xlarge`, `ml.r6id.24xlarge`, `ml.r6id.32xlarge`, `ml.p5.4xlarge`, `ml.p6-b200.48xlarge`, `ml.g7.2xlarge`, `ml.g7.4xlarge`, `ml.g7.8xlarge`, `ml.g7.12xlarge`, `ml.g7.24xlarge`, `ml.g7.48xlarge`, `ml.g7e.2xlarge`, `ml.g7e.4xlarge`, `ml.g7e.8xlarge`, `ml.g7e.12xlarge`, `ml.g7e.24xlarge`, `ml.g7e.48xlarge",
    lifecycle_config_arn "LifecycleConfigArn" String,
    sage_maker_image_arn "SageMakerImageArn" String,
    sage_maker_image_version_arn "SageMakerImageVersionArn" String,
    training_plan_arn "TrainingPlanArn" String}
  S3FileSystemConfig "s3filesystemconfig" () {mount_path "MountPath" String, s3_uri "S3Uri" String}
  SharingSettings "sharingsettings" ()
    {notebook_output_option "NotebookOutputOption" String = "Allowed`, `Disabled",
    s3_kms_key_id "S3KmsKeyId" String, s3_output_path "S3OutputPath" String}
  StudioWebPortalSettings "studiowebportalsettings" ()
    {hidden_app_types "HiddenAppTypes" Vec<String> = "JupyterServer`, `TensorBoard`, `RStudioServerPro`, `JupyterLab`, `CodeEditor`, `DetailedProfiler`, `Canvas",
    hidden_instance_types "HiddenInstanceTypes" Vec<String> = "system`, `ml.t3.micro`, `ml.t3.small`, `ml.t3.medium`, `ml.t3.large`, `ml.t3.xlarge`, `ml.t3.2xlarge`, `ml.m5.large`, `ml.m5.xlarge`, `ml.m5.2xlarge`, `ml.m5.4xlarge`, `ml.m5.8xlarge`, `ml.m5.12xlarge`, `ml.m5.16xlarge`, `ml.m5.24xlarge`, `ml.m5d.large`, `ml.m5d.xlarge`, `ml.m5d.2xlarge`, `ml.m5d.4xlarge`, `ml.m5d.8xlarge`, `ml.m5d.12xlarge`, `ml.m5d.16xlarge`, `ml.m5d.24xlarge`, `ml.c5.large`, `ml.c5.xlarge`, `ml.c5.2xlarge`, `ml.c5.4xlarge`, `ml.c5.9xlarge`, `ml.c5.12xlarge`, `ml.c5.18xlarge`, `ml.c5.24xlarge`, `ml.p3.2xlarge`, `ml.p3.8xlarge`, `ml.p3.16xlarge`, `ml.p3dn.24xlarge`, `ml.g4dn.xlarge`, `ml.g4dn.2xlarge`, `ml.g4dn.4xlarge`, `ml.g4dn.8xlarge`, `ml.g4dn.12xlarge`, `ml.g4dn.16xlarge`, `ml.r5.large`, `ml.r5.xlarge`, `ml.r5.2xlarge`, `ml.r5.4xlarge`, `ml.r5.8xlarge`, `ml.r5.12xlarge`, `ml.r5.16xlarge`, `ml.r5.24xlarge`, `ml.g5.xlarge`, `ml.g5.2xlarge`, `ml.g5.4xlarge`, `ml.g5.8xlarge`, `ml.g5.12xlarge`, `ml.g5.16xlarge`, `ml.g5.24xlarge`, `ml.g5.48xlarge`, `ml.g6.xlarge`, `ml.g6.2xlarge`, `ml.g6.4xlarge`, `ml.g6.8xlarge`, `ml.g6.12xlarge`, `ml.g6.16xlarge`, `ml.g6.24xlarge`, `ml.g6.48xlarge`, `ml.g6e.xlarge`, `ml.g6e.2xlarge`, `ml.g6e.4xlarge`, `ml.g6e.8xlarge`, `ml.g6e.12xlarge`, `ml.g6e.16xlarge`, `ml.g6e.24xlarge`, `ml.g6e.48xlarge`, `ml.geospatial.interactive`, `ml.p4d.24xlarge`, `ml.p4de.24xlarge`, `ml.trn1.2xlarge`, `ml.trn1.32xlarge`, `ml.trn1n.32xlarge`, `ml.p5.48xlarge`, `ml.p5e.48xlarge`, `ml.p5en.48xlarge`, `ml.m6i.large`, `ml.m6i.xlarge`, `ml.m6i.2xlarge`, `ml.m6i.4xlarge`, `ml.m6i.8xlarge`, `ml.m6i.12xlarge`, `ml.m6i.16xlarge`, `ml.m6i.24xlarge`, `ml.m6i.32xlarge`, `ml.m7i.large`, `ml.m7i.xlarge`, `ml.m7i.2xlarge`, `ml.m7i.4xlarge`, `ml.m7i.8xlarge`, `ml.m7i.12xlarge`, `ml.m7i.16xlarge`, `ml.m7i.24xlarge`, `ml.m7i.48xlarge`, `ml.c6i.large`, `ml.c6i.xlarge`, `ml.c6i.2xlarge`, `ml.c6i.4xlarge`, `ml.c6i.8xlarge`, `ml.c6i.12xlarge`, `ml.c6i.16xlarge`, `ml.c6i.24xlarge`, `ml.c6i.32xlarge`, `ml.c7i.large`, `ml.c7i.xlarge`, `ml.c7i.2xlarge`, `ml.c7i.4xlarge`, `ml.c7i.8xlarge`, `ml.c7i.12xlarge`, `ml.c7i.16xlarge`, `ml.c7i.24xlarge`, `ml.c7i.48xlarge`, `ml.r6i.large`, `ml.r6i.xlarge`, `ml.r6i.2xlarge`, `ml.r6i.4xlarge`, `ml.r6i.8xlarge`, `ml.r6i.12xlarge`, `ml.r6i.16xlarge`, `ml.r6i.24xlarge`, `ml.r6i.32xlarge`, `ml.r7i.large`, `ml.r7i.xlarge`, `ml.r7i.2xlarge`, `ml.r7i.4xlarge`, `ml.r7i.8xlarge`, `ml.r7i.12xlarge`, `ml.r7i.16xlarge`, `ml.r7i.24xlarge`, `ml.r7i.48xlarge`, `ml.m6id.large`, `ml.m6id.xlarge`, `ml.m6id.2xlarge`, `ml.m6id.4xlarge`, `ml.m6id.8xlarge`, `ml.m6id.12xlarge`, `ml.m6id.16xlarge`, `ml.m6id.24xlarge`, `ml.m6id.32xlarge`, `ml.c6id.large`, `ml.c6id.xlarge`, `ml.c6id.2xlarge`, `ml.c6id.4xlarge`, `ml.c6id.8xlarge`, `ml.c6id.12xlarge`, `ml.c6id.16xlarge`, `ml.c6id.24xlarge`, `ml.c6id.32xlarge`, `ml.r6id.large`, `ml.r6id.xlarge`, `ml.r6id.2xlarge`, `ml.r6id.4xlarge`, `ml.r6id.8xlarge`, `ml.r6id.12xlarge`, `ml.r6id.16xlarge`, `ml.r6id.24xlarge`, `ml.r6id.32xlarge`, `ml.p5.4xlarge`, `ml.p6-b200.48xlarge`, `ml.g7.2xlarge`, `ml.g7.4xlarge`, `ml.g7.8xlarge`, `ml.g7.12xlarge`, `ml.g7.24xlarge`, `ml.g7.48xlarge`, `ml.g7e.2xlarge`, `ml.g7e.4xlarge`, `ml.g7e.8xlarge`, `ml.g7e.12xlarge`, `ml.g7e.24xlarge`, `ml.g7e.48xlarge",
    hidden_ml_tools "HiddenMlTools" Vec<String> = "DataWrangler`, `FeatureStore`, `EmrClusters`, `AutoMl`, `Experiments`, `Training`, `ModelEvaluation`, `Pipelines`, `Models`, `JumpStart`, `InferenceRecommender`, `Endpoints`, `Projects`, `InferenceOptimization`, `HyperPodClusters`, `Comet`, `DeepchecksLLMEvaluation`, `Fiddler`, `LakeraGuard`, `PerformanceEvaluation",
    hidden_sage_maker_image_version_aliases "HiddenSageMakerImageVersionAliases" Vec<HiddenSageMakerImage>}
  UserSettings "usersettings" ()
    {auto_mount_home_efs "AutoMountHomeEFS" String = "Enabled`, `Disabled`, `DefaultAsDomain",
    code_editor_app_settings "CodeEditorAppSettings" CodeEditorAppSettings,
    custom_file_system_configs "CustomFileSystemConfigs" Vec<CustomFileSystemConfig>,
    custom_posix_user_config "CustomPosixUserConfig" CustomPosixUserConfig,
    default_landing_uri "DefaultLandingUri" String, execution_role "ExecutionRole" String,
    jupyter_lab_app_settings "JupyterLabAppSettings" JupyterLabAppSettings,
    jupyter_server_app_settings "JupyterServerAppSettings" JupyterServerAppSettings,
    kernel_gateway_app_settings "KernelGatewayAppSettings" KernelGatewayAppSettings,
    r_studio_server_pro_app_settings "RStudioServerProAppSettings" RStudioServerProAppSettings,
    security_groups "SecurityGroups" Vec<String>,
    sharing_settings "SharingSettings" SharingSettings,
    space_storage_settings "SpaceStorageSettings" DefaultSpaceStorageSettings,
    studio_web_portal "StudioWebPortal" String = "ENABLED`, `DISABLED",
    studio_web_portal_settings "StudioWebPortalSettings" StudioWebPortalSettings}
}

resource! {
  Workforce WorkforceRef "AWS::SageMaker::Workforce" (cfn "sagemaker-workforce")
    (workforce_name "WorkforceName" String as new)
    {cognito_config "CognitoConfig" workforce::CognitoConfig as new,
    ip_address_type "IpAddressType" String = "ipv4`, `dualstack",
    oidc_config "OidcConfig" workforce::OidcConfig,
    source_ip_config "SourceIpConfig" workforce::SourceIpConfig, tags "Tags" Vec<cfn::Tag>,
    workforce_vpc_config "WorkforceVpcConfig" workforce::WorkforceVpcConfigRequest}
    {attr_sub_domain "SubDomain" String, attr_workforce_arn "WorkforceArn" String}
  mod workforce
  CognitoConfig "cognitoconfig" (client_id "ClientId" String as new,
    user_pool "UserPool" String as new) {}
  OidcConfig "oidcconfig" (authorization_endpoint "AuthorizationEndpoint" String,
    client_id "ClientId" String, issuer "Issuer" String, jwks_uri "JwksUri" String,
    logout_endpoint "LogoutEndpoint" String, token_endpoint "TokenEndpoint" String,
    user_info_endpoint "UserInfoEndpoint" String)
    {authentication_request_extra_params "AuthenticationRequestExtraParams" Dict<String>,
    client_secret "ClientSecret" String, scope "Scope" String}
  SourceIpConfig "sourceipconfig" (cidrs "Cidrs" Vec<String>) {}
  WorkforceVpcConfigRequest "workforcevpcconfigrequest" ()
    {security_group_ids "SecurityGroupIds" Vec<String>, subnets "Subnets" Vec<String>,
    vpc_id "VpcId" String}
}

resource! {
  Workteam WorkteamRef "AWS::SageMaker::Workteam" (cfn "sagemaker-workteam")
    (description "Description" String,
    member_definitions "MemberDefinitions" Vec<workteam::MemberDefinition>)
    {notification_configuration "NotificationConfiguration" workteam::NotificationConfiguration,
    tags "Tags" Vec<cfn::Tag>, workforce_name "WorkforceName" String as new,
    workteam_name "WorkteamName" String as new} {attr_workteam_arn "WorkteamArn" String,
    attr_workteam_name "WorkteamName" String}
  mod workteam
  CognitoMemberDefinition "cognitomemberdefinition" (cognito_client_id "CognitoClientId" String,
    cognito_user_group "CognitoUserGroup" String, cognito_user_pool "CognitoUserPool" String as new)
    {}
  MemberDefinition "memberdefinition" ()
    {cognito_member_definition "CognitoMemberDefinition" CognitoMemberDefinition,
    oidc_member_definition "OidcMemberDefinition" OidcMemberDefinition}
  NotificationConfiguration "notificationconfiguration"
    (notification_topic_arn "NotificationTopicArn" String) {}
  OidcMemberDefinition "oidcmemberdefinition" (oidc_groups "OidcGroups" Vec<String>) {}
}
