// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SageMaker`, with the feature `sagemaker`.

use crate::cfn::define::*;

resource! {
  AIWorkloadConfig AIWorkloadConfigRef "AWS::SageMaker::AIWorkloadConfig"
    (ai_workload_config_name "AIWorkloadConfigName" String)
    {ai_workload_configs "AIWorkloadConfigs" ai_workload_config::AIWorkloadConfigs,
    dataset_config "DatasetConfig" ai_workload_config::AIDatasetConfig, tags "Tags" Vec<cfn::Tag>}
    {attr_ai_workload_config_arn "AIWorkloadConfigArn" String,
    attr_creation_time "CreationTime" String}
}
shapes! { ai_workload_config "AWS::SageMaker::AIWorkloadConfig"
  AIDatasetConfig (input_data_config "InputDataConfig" Vec<AIWorkloadInputDataConfig>) {}
  AIWorkloadConfigs (workload_spec "WorkloadSpec" WorkloadSpec) {}
  AIWorkloadDataSource () {s3_data_source "S3DataSource" AIWorkloadS3DataSource}
  AIWorkloadInputDataConfig (channel_name "ChannelName" String,
    data_source "DataSource" AIWorkloadDataSource) {}
  AIWorkloadS3DataSource (s3_uri "S3Uri" String) {}
  WorkloadSpec (inline "Inline" String) {}
}

resource! {
  Action ActionRef "AWS::SageMaker::Action" (action_name "ActionName" String,
    action_type "ActionType" String, source "Source" action::ActionSource)
    {description "Description" String,
    metadata_properties "MetadataProperties" action::MetadataProperties,
    properties "Properties" Dict<String>, status "Status" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_last_modified_time "LastModifiedTime" String}
}
shapes! { action "AWS::SageMaker::Action"
  ActionSource (source_uri "SourceUri" String) {source_id "SourceId" String,
    source_type "SourceType" String}
  MetadataProperties () {commit_id "CommitId" String, generated_by "GeneratedBy" String,
    project_id "ProjectId" String, repository "Repository" String}
}

resource! {
  Algorithm AlgorithmRef "AWS::SageMaker::Algorithm" (algorithm_name "AlgorithmName" String,
    training_specification "TrainingSpecification" algorithm::TrainingSpecification)
    {algorithm_description "AlgorithmDescription" String,
    certify_for_marketplace "CertifyForMarketplace" bool,
    inference_specification "InferenceSpecification" algorithm::InferenceSpecification,
    tags "Tags" Vec<cfn::Tag>} {attr_algorithm_arn "AlgorithmArn" String,
    attr_creation_time "CreationTime" String}
}
shapes! { algorithm "AWS::SageMaker::Algorithm"
  CategoricalParameterRangeSpecification (values "Values" Vec<String>) {}
  ChannelSpecification (name "Name" String,
    supported_content_types "SupportedContentTypes" Vec<String>,
    supported_input_modes "SupportedInputModes" Vec<String>) {description "Description" String,
    is_required "IsRequired" bool,
    supported_compression_types "SupportedCompressionTypes" Vec<String>}
  ContinuousParameterRangeSpecification (max_value "MaxValue" String, min_value "MinValue" String)
    {}
  HyperParameterSpecification (name "Name" String, r#type "Type" String)
    {default_value "DefaultValue" String, description "Description" String,
    is_required "IsRequired" bool, is_tunable "IsTunable" bool, range "Range" ParameterRange}
  HyperParameterTuningJobObjective (metric_name "MetricName" String, r#type "Type" String) {}
  InferenceSpecification (containers "Containers" Vec<ModelPackageContainerDefinition>)
    {supported_content_types "SupportedContentTypes" Vec<String>,
    supported_realtime_inference_instance_types "SupportedRealtimeInferenceInstanceTypes" Vec<String>,
    supported_response_mime_types "SupportedResponseMIMETypes" Vec<String>,
    supported_transform_instance_types "SupportedTransformInstanceTypes" Vec<String>}
  IntegerParameterRangeSpecification (max_value "MaxValue" String, min_value "MinValue" String) {}
  MetricDefinition (name "Name" String, regex "Regex" String) {}
  ModelInput (data_input_config "DataInputConfig" String) {}
  ModelPackageContainerDefinition (image "Image" String)
    {container_hostname "ContainerHostname" String, environment "Environment" Dict<String>,
    framework "Framework" String, framework_version "FrameworkVersion" String,
    image_digest "ImageDigest" String, is_checkpoint "IsCheckpoint" bool,
    model_input "ModelInput" ModelInput, nearest_model_name "NearestModelName" String}
  ParameterRange ()
    {categorical_parameter_range_specification "CategoricalParameterRangeSpecification" CategoricalParameterRangeSpecification,
    continuous_parameter_range_specification "ContinuousParameterRangeSpecification" ContinuousParameterRangeSpecification,
    integer_parameter_range_specification "IntegerParameterRangeSpecification" IntegerParameterRangeSpecification}
  TrainingSpecification
    (supported_training_instance_types "SupportedTrainingInstanceTypes" Vec<String>,
    training_channels "TrainingChannels" Vec<ChannelSpecification>,
    training_image "TrainingImage" String)
    {metric_definitions "MetricDefinitions" Vec<MetricDefinition>,
    supported_hyper_parameters "SupportedHyperParameters" Vec<HyperParameterSpecification>,
    supported_tuning_job_objective_metrics "SupportedTuningJobObjectiveMetrics" Vec<HyperParameterTuningJobObjective>,
    supports_distributed_training "SupportsDistributedTraining" bool,
    training_image_digest "TrainingImageDigest" String}
}

resource! {
  App AppRef "AWS::SageMaker::App" (app_name "AppName" String, app_type "AppType" String,
    domain_id "DomainId" String, user_profile_name "UserProfileName" String)
    {recovery_mode "RecoveryMode" bool, resource_spec "ResourceSpec" app::ResourceSpec,
    tags "Tags" Vec<cfn::Tag>} {attr_app_arn "AppArn" String,
    attr_built_in_lifecycle_config_arn "BuiltInLifecycleConfigArn" String}
}
shapes! { app "AWS::SageMaker::App"
  ResourceSpec () {instance_type "InstanceType" String,
    lifecycle_config_arn "LifecycleConfigArn" String,
    sage_maker_image_arn "SageMakerImageArn" String,
    sage_maker_image_version_arn "SageMakerImageVersionArn" String}
}

resource! {
  AppImageConfig AppImageConfigRef "AWS::SageMaker::AppImageConfig"
    (app_image_config_name "AppImageConfigName" String)
    {code_editor_app_image_config "CodeEditorAppImageConfig" app_image_config::CodeEditorAppImageConfig,
    jupyter_lab_app_image_config "JupyterLabAppImageConfig" app_image_config::JupyterLabAppImageConfig,
    kernel_gateway_image_config "KernelGatewayImageConfig" app_image_config::KernelGatewayImageConfig,
    tags "Tags" Vec<cfn::Tag>} {attr_app_image_config_arn "AppImageConfigArn" String}
}
shapes! { app_image_config "AWS::SageMaker::AppImageConfig"
  CodeEditorAppImageConfig () {container_config "ContainerConfig" ContainerConfig}
  ContainerConfig () {container_arguments "ContainerArguments" Vec<String>,
    container_entrypoint "ContainerEntrypoint" Vec<String>,
    container_environment_variables "ContainerEnvironmentVariables" Vec<CustomImageContainerEnvironmentVariable>}
  CustomImageContainerEnvironmentVariable (key "Key" String, value "Value" String) {}
  FileSystemConfig () {default_gid "DefaultGid" i64, default_uid "DefaultUid" i64,
    mount_path "MountPath" String}
  JupyterLabAppImageConfig () {container_config "ContainerConfig" ContainerConfig}
  KernelGatewayImageConfig (kernel_specs "KernelSpecs" Vec<KernelSpec>)
    {file_system_config "FileSystemConfig" FileSystemConfig}
  KernelSpec (name "Name" String) {display_name "DisplayName" String}
}

resource! {
  Artifact ArtifactRef "AWS::SageMaker::Artifact" (artifact_type "ArtifactType" String,
    source "Source" artifact::ArtifactSource) {artifact_name "ArtifactName" String,
    metadata_properties "MetadataProperties" artifact::MetadataProperties,
    properties "Properties" Dict<String>, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_last_modified_time "LastModifiedTime" String}
}
shapes! { artifact "AWS::SageMaker::Artifact"
  ArtifactSource (source_uri "SourceUri" String)
    {source_types "SourceTypes" Vec<ArtifactSourceType>}
  ArtifactSourceType (source_id_type "SourceIdType" String, value "Value" String) {}
  MetadataProperties () {commit_id "CommitId" String, generated_by "GeneratedBy" String,
    project_id "ProjectId" String, repository "Repository" String}
}

resource! {
  Cluster ClusterRef "AWS::SageMaker::Cluster" ()
    {auto_scaling "AutoScaling" cluster::ClusterAutoScalingConfig,
    cluster_name "ClusterName" String, cluster_role "ClusterRole" String,
    instance_groups "InstanceGroups" Vec<cluster::ClusterInstanceGroup>,
    node_provisioning_mode "NodeProvisioningMode" String, node_recovery "NodeRecovery" String,
    orchestrator "Orchestrator" cluster::Orchestrator,
    restricted_instance_groups "RestrictedInstanceGroups" Vec<cluster::ClusterRestrictedInstanceGroup>,
    restricted_instance_groups_config "RestrictedInstanceGroupsConfig" cluster::RestrictedInstanceGroupsConfig,
    tags "Tags" Vec<cfn::Tag>,
    tiered_storage_config "TieredStorageConfig" cluster::TieredStorageConfig,
    vpc_config "VpcConfig" cluster::VpcConfig} {attr_cluster_arn "ClusterArn" String,
    attr_cluster_status "ClusterStatus" String, attr_creation_time "CreationTime" String,
    attr_failure_message "FailureMessage" String}
}
shapes! { cluster "AWS::SageMaker::Cluster"
  AlarmDetails (alarm_name "AlarmName" String) {}
  AutoPatchConfig (patching_strategy "PatchingStrategy" String)
    {deployment_config "DeploymentConfig" DeploymentConfig,
    patch_schedule "PatchSchedule" PatchSchedule}
  CapacitySizeConfig (r#type "Type" String, value "Value" i64) {}
  ClusterAccountingDatabase (endpoint "Endpoint" String, secret_arn "SecretArn" String)
    {name "Name" String, port "Port" i64}
  ClusterAutoScalingConfig (mode "Mode" String) {auto_scaler_type "AutoScalerType" String}
  ClusterCapacityRequirements () {on_demand "OnDemand" Json, spot "Spot" Json}
  ClusterEbsVolumeConfig () {root_volume "RootVolume" bool,
    volume_kms_key_id "VolumeKmsKeyId" String, volume_size_in_gb "VolumeSizeInGB" i64}
  ClusterFsxLustreConfig (dns_name "DnsName" String, mount_name "MountName" String)
    {mount_path "MountPath" String}
  ClusterFsxOpenZfsConfig (dns_name "DnsName" String) {mount_path "MountPath" String}
  ClusterInstanceGroup (execution_role "ExecutionRole" String, instance_count "InstanceCount" i64,
    instance_group_name "InstanceGroupName" String)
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
    on_start_deep_health_checks "OnStartDeepHealthChecks" Vec<String>,
    override_vpc_config "OverrideVpcConfig" VpcConfig,
    scheduled_update_config "ScheduledUpdateConfig" ScheduledUpdateConfig,
    slurm_config "SlurmConfig" ClusterSlurmConfig, threads_per_core "ThreadsPerCore" i64,
    training_plan_arn "TrainingPlanArn" String}
  ClusterInstanceStorageConfig () {ebs_volume_config "EbsVolumeConfig" ClusterEbsVolumeConfig,
    fsx_lustre_config "FsxLustreConfig" ClusterFsxLustreConfig,
    fsx_open_zfs_config "FsxOpenZfsConfig" ClusterFsxOpenZfsConfig}
  ClusterKubernetesConfig () {labels "Labels" Dict<String>,
    taints "Taints" Vec<ClusterKubernetesTaint>}
  ClusterKubernetesTaint (effect "Effect" String, key "Key" String) {value "Value" String}
  ClusterLifeCycleConfig () {on_create "OnCreate" String, on_init_complete "OnInitComplete" String,
    source_s3_uri "SourceS3Uri" String}
  ClusterNetworkInterface (interface_type "InterfaceType" String) {}
  ClusterOrchestratorEksConfig (cluster_arn "ClusterArn" String) {}
  ClusterOrchestratorSlurmConfig ()
    {accounting_database "AccountingDatabase" ClusterAccountingDatabase,
    slurm_config_strategy "SlurmConfigStrategy" String}
  ClusterRestrictedInstanceGroup (execution_role "ExecutionRole" String,
    instance_count "InstanceCount" i64, instance_group_name "InstanceGroupName" String,
    instance_type "InstanceType" String) {current_count "CurrentCount" i64,
    environment_config "EnvironmentConfig" EnvironmentConfig,
    instance_storage_configs "InstanceStorageConfigs" Vec<ClusterInstanceStorageConfig>,
    on_start_deep_health_checks "OnStartDeepHealthChecks" Vec<String>,
    override_vpc_config "OverrideVpcConfig" VpcConfig, threads_per_core "ThreadsPerCore" i64,
    training_plan_arn "TrainingPlanArn" String}
  ClusterSlurmConfig (node_type "NodeType" String) {partition_names "PartitionNames" Vec<String>}
  DeploymentConfig () {auto_rollback_configuration "AutoRollbackConfiguration" Vec<AlarmDetails>,
    rolling_update_policy "RollingUpdatePolicy" RollingUpdatePolicy,
    wait_interval_in_seconds "WaitIntervalInSeconds" i64}
  EnvironmentConfig () {f_sx_lustre_config "FSxLustreConfig" FSxLustreConfig}
  FSxLustreConfig (per_unit_storage_throughput "PerUnitStorageThroughput" i64,
    size_in_gi_b "SizeInGiB" i64) {}
  InstanceRequirements (instance_types "InstanceTypes" Vec<String>) {}
  Orchestrator () {eks "Eks" ClusterOrchestratorEksConfig,
    slurm "Slurm" ClusterOrchestratorSlurmConfig}
  PatchSchedule () {next_patch_date "NextPatchDate" String}
  RestrictedInstanceGroupsConfig
    (shared_environment_config "SharedEnvironmentConfig" SharedEnvironmentConfig) {}
  RollingUpdatePolicy (maximum_batch_size "MaximumBatchSize" CapacitySizeConfig)
    {rollback_maximum_batch_size "RollbackMaximumBatchSize" CapacitySizeConfig}
  ScheduledUpdateConfig (schedule_expression "ScheduleExpression" String)
    {deployment_config "DeploymentConfig" DeploymentConfig}
  SharedEnvironmentConfig (f_sx_lustre_deletion_policy "FSxLustreDeletionPolicy" String)
    {f_sx_lustre_config "FSxLustreConfig" FSxLustreConfig}
  TieredStorageConfig (mode "Mode" String)
    {instance_memory_allocation_percentage "InstanceMemoryAllocationPercentage" i64}
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  ClusterSchedulerConfig ClusterSchedulerConfigRef "AWS::SageMaker::ClusterSchedulerConfig"
    (cluster_arn "ClusterArn" String, name "Name" String,
    scheduler_config "SchedulerConfig" cluster_scheduler_config::SchedulerConfig)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_cluster_scheduler_config_arn "ClusterSchedulerConfigArn" String,
    attr_cluster_scheduler_config_id "ClusterSchedulerConfigId" String,
    attr_cluster_scheduler_config_version "ClusterSchedulerConfigVersion" i64,
    attr_creation_time "CreationTime" String, attr_status "Status" String}
}
shapes! { cluster_scheduler_config "AWS::SageMaker::ClusterSchedulerConfig"
  PriorityClass (name "Name" String, weight "Weight" i64) {}
  SchedulerConfig () {fair_share "FairShare" String,
    idle_resource_sharing "IdleResourceSharing" String,
    priority_classes "PriorityClasses" Vec<PriorityClass>}
}

resource! {
  CodeRepository CodeRepositoryRef "AWS::SageMaker::CodeRepository"
    (git_config "GitConfig" code_repository::GitConfig)
    {code_repository_name "CodeRepositoryName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_code_repository_arn "CodeRepositoryArn" String,
    attr_code_repository_name "CodeRepositoryName" String}
}
shapes! { code_repository "AWS::SageMaker::CodeRepository"
  GitConfig (repository_url "RepositoryUrl" String) {branch "Branch" String,
    secret_arn "SecretArn" String}
}

resource! {
  ComputeQuota ComputeQuotaRef "AWS::SageMaker::ComputeQuota" (cluster_arn "ClusterArn" String,
    compute_quota_config "ComputeQuotaConfig" compute_quota::ComputeQuotaConfig,
    compute_quota_target "ComputeQuotaTarget" compute_quota::ComputeQuotaTarget, name "Name" String)
    {activation_state "ActivationState" String, description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_compute_quota_arn "ComputeQuotaArn" String,
    attr_compute_quota_id "ComputeQuotaId" String,
    attr_compute_quota_version "ComputeQuotaVersion" i64, attr_creation_time "CreationTime" String,
    attr_last_modified_time "LastModifiedTime" String, attr_status "Status" String}
}
shapes! { compute_quota "AWS::SageMaker::ComputeQuota"
  AcceleratorPartitionConfig (count "Count" i64, r#type "Type" String) {}
  ComputeQuotaConfig ()
    {compute_quota_resources "ComputeQuotaResources" Vec<ComputeQuotaResourceConfig>,
    preempt_team_tasks "PreemptTeamTasks" String,
    resource_sharing_config "ResourceSharingConfig" ResourceSharingConfig}
  ComputeQuotaResourceConfig (instance_type "InstanceType" String)
    {accelerator_partition "AcceleratorPartition" AcceleratorPartitionConfig,
    accelerators "Accelerators" i64, count "Count" i64, memory_in_gi_b "MemoryInGiB" f64,
    v_cpu "VCpu" f64}
  ComputeQuotaTarget (team_name "TeamName" String) {fair_share_weight "FairShareWeight" i64}
  ResourceSharingConfig (strategy "Strategy" String)
    {absolute_borrow_limits "AbsoluteBorrowLimits" Vec<ComputeQuotaResourceConfig>,
    borrow_limit "BorrowLimit" i64}
}

resource! {
  Context ContextRef "AWS::SageMaker::Context" (context_name "ContextName" String,
    context_type "ContextType" String, source "Source" context::Source)
    {description "Description" String, properties "Properties" Dict<String>,
    tags "Tags" Vec<context::TagsItems>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_last_modified_time "LastModifiedTime" String}
}
shapes! { context "AWS::SageMaker::Context"
  Source (source_uri "SourceUri" String) {source_id "SourceId" String,
    source_type "SourceType" String}
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  DataQualityJobDefinition DataQualityJobDefinitionRef "AWS::SageMaker::DataQualityJobDefinition"
    (data_quality_app_specification "DataQualityAppSpecification" data_quality_job_definition::DataQualityAppSpecification,
    data_quality_job_input "DataQualityJobInput" data_quality_job_definition::DataQualityJobInput,
    data_quality_job_output_config "DataQualityJobOutputConfig" data_quality_job_definition::MonitoringOutputConfig,
    job_resources "JobResources" data_quality_job_definition::MonitoringResources,
    role_arn "RoleArn" String)
    {data_quality_baseline_config "DataQualityBaselineConfig" data_quality_job_definition::DataQualityBaselineConfig,
    endpoint_name "EndpointName" String, job_definition_name "JobDefinitionName" String,
    network_config "NetworkConfig" data_quality_job_definition::NetworkConfig,
    stopping_condition "StoppingCondition" data_quality_job_definition::StoppingCondition,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_job_definition_arn "JobDefinitionArn" String}
}
shapes! { data_quality_job_definition "AWS::SageMaker::DataQualityJobDefinition"
  BatchTransformInput (data_captured_destination_s3_uri "DataCapturedDestinationS3Uri" String,
    dataset_format "DatasetFormat" DatasetFormat, local_path "LocalPath" String)
    {exclude_features_attribute "ExcludeFeaturesAttribute" String,
    s3_data_distribution_type "S3DataDistributionType" String, s3_input_mode "S3InputMode" String}
  ClusterConfig (instance_count "InstanceCount" i64, instance_type "InstanceType" String,
    volume_size_in_gb "VolumeSizeInGB" i64) {volume_kms_key_id "VolumeKmsKeyId" String}
  ConstraintsResource () {s3_uri "S3Uri" String}
  Csv () {header "Header" bool}
  DataQualityAppSpecification (image_uri "ImageUri" String)
    {container_arguments "ContainerArguments" Vec<String>,
    container_entrypoint "ContainerEntrypoint" Vec<String>, environment "Environment" Dict<String>,
    post_analytics_processor_source_uri "PostAnalyticsProcessorSourceUri" String,
    record_preprocessor_source_uri "RecordPreprocessorSourceUri" String}
  DataQualityBaselineConfig () {baselining_job_name "BaseliningJobName" String,
    constraints_resource "ConstraintsResource" ConstraintsResource,
    statistics_resource "StatisticsResource" StatisticsResource}
  DataQualityJobInput () {batch_transform_input "BatchTransformInput" BatchTransformInput,
    endpoint_input "EndpointInput" EndpointInput}
  DatasetFormat () {csv "Csv" Csv, json "Json" JsonProperty, parquet "Parquet" bool}
  EndpointInput (endpoint_name "EndpointName" String, local_path "LocalPath" String)
    {exclude_features_attribute "ExcludeFeaturesAttribute" String,
    s3_data_distribution_type "S3DataDistributionType" String, s3_input_mode "S3InputMode" String}
  JsonProperty () {line "Line" bool}
  MonitoringOutput (s3_output "S3Output" S3Output) {}
  MonitoringOutputConfig (monitoring_outputs "MonitoringOutputs" Vec<MonitoringOutput>)
    {kms_key_id "KmsKeyId" String}
  MonitoringResources (cluster_config "ClusterConfig" ClusterConfig) {}
  NetworkConfig ()
    {enable_inter_container_traffic_encryption "EnableInterContainerTrafficEncryption" bool,
    enable_network_isolation "EnableNetworkIsolation" bool, vpc_config "VpcConfig" VpcConfig}
  S3Output (local_path "LocalPath" String, s3_uri "S3Uri" String)
    {s3_upload_mode "S3UploadMode" String}
  StatisticsResource () {s3_uri "S3Uri" String}
  StoppingCondition (max_runtime_in_seconds "MaxRuntimeInSeconds" i64) {}
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  Device DeviceRef "AWS::SageMaker::Device" (device_fleet_name "DeviceFleetName" String)
    {device "Device" device::Device, tags "Tags" Vec<cfn::Tag>} {}
}
shapes! { device "AWS::SageMaker::Device"
  Device (device_name "DeviceName" String) {description "Description" String,
    iot_thing_name "IotThingName" String}
}

resource! {
  DeviceFleet DeviceFleetRef "AWS::SageMaker::DeviceFleet"
    (device_fleet_name "DeviceFleetName" String,
    output_config "OutputConfig" device_fleet::EdgeOutputConfig, role_arn "RoleArn" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {}
}
shapes! { device_fleet "AWS::SageMaker::DeviceFleet"
  EdgeOutputConfig (s3_output_location "S3OutputLocation" String) {kms_key_id "KmsKeyId" String}
}

resource! {
  Domain DomainRef "AWS::SageMaker::Domain" (auth_mode "AuthMode" String,
    default_user_settings "DefaultUserSettings" domain::UserSettings,
    domain_name "DomainName" String) {app_network_access_type "AppNetworkAccessType" String,
    app_security_group_management "AppSecurityGroupManagement" String,
    default_space_settings "DefaultSpaceSettings" domain::DefaultSpaceSettings,
    domain_settings "DomainSettings" domain::DomainSettings,
    home_efs_file_system_creation "HomeEfsFileSystemCreation" String, kms_key_id "KmsKeyId" String,
    subnet_ids "SubnetIds" Vec<String>, tag_propagation "TagPropagation" String,
    tags "Tags" Vec<cfn::Tag>, vpc_id "VpcId" String} {attr_domain_arn "DomainArn" String,
    attr_domain_id "DomainId" String, attr_home_efs_file_system_id "HomeEfsFileSystemId" String,
    attr_security_group_id_for_domain_boundary "SecurityGroupIdForDomainBoundary" String,
    attr_single_sign_on_application_arn "SingleSignOnApplicationArn" String,
    attr_single_sign_on_managed_application_instance_id "SingleSignOnManagedApplicationInstanceId" String,
    attr_url "Url" String}
}
shapes! { domain "AWS::SageMaker::Domain"
  AppLifecycleManagement () {idle_settings "IdleSettings" IdleSettings}
  CodeEditorAppSettings ()
    {app_lifecycle_management "AppLifecycleManagement" AppLifecycleManagement,
    built_in_lifecycle_config_arn "BuiltInLifecycleConfigArn" String,
    custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  CodeRepository (repository_url "RepositoryUrl" String) {}
  CustomFileSystemConfig () {efs_file_system_config "EFSFileSystemConfig" EFSFileSystemConfig,
    f_sx_lustre_file_system_config "FSxLustreFileSystemConfig" FSxLustreFileSystemConfig,
    s3_file_system_config "S3FileSystemConfig" S3FileSystemConfig}
  CustomImage (app_image_config_name "AppImageConfigName" String, image_name "ImageName" String)
    {image_version_number "ImageVersionNumber" i64}
  CustomPosixUserConfig (gid "Gid" i64, uid "Uid" i64) {}
  DefaultEbsStorageSettings (default_ebs_volume_size_in_gb "DefaultEbsVolumeSizeInGb" i64,
    maximum_ebs_volume_size_in_gb "MaximumEbsVolumeSizeInGb" i64) {}
  DefaultSpaceSettings (execution_role "ExecutionRole" String)
    {custom_file_system_configs "CustomFileSystemConfigs" Vec<CustomFileSystemConfig>,
    custom_posix_user_config "CustomPosixUserConfig" CustomPosixUserConfig,
    jupyter_lab_app_settings "JupyterLabAppSettings" JupyterLabAppSettings,
    jupyter_server_app_settings "JupyterServerAppSettings" JupyterServerAppSettings,
    kernel_gateway_app_settings "KernelGatewayAppSettings" KernelGatewayAppSettings,
    security_groups "SecurityGroups" Vec<String>,
    space_storage_settings "SpaceStorageSettings" DefaultSpaceStorageSettings}
  DefaultSpaceStorageSettings ()
    {default_ebs_storage_settings "DefaultEbsStorageSettings" DefaultEbsStorageSettings}
  DockerSettings () {enable_docker_access "EnableDockerAccess" String,
    vpc_only_trusted_accounts "VpcOnlyTrustedAccounts" Vec<String>}
  DomainSettings () {docker_settings "DockerSettings" DockerSettings,
    execution_role_identity_config "ExecutionRoleIdentityConfig" String,
    ip_address_type "IpAddressType" String,
    r_studio_server_pro_domain_settings "RStudioServerProDomainSettings" RStudioServerProDomainSettings,
    security_group_ids "SecurityGroupIds" Vec<String>,
    unified_studio_settings "UnifiedStudioSettings" UnifiedStudioSettings}
  EFSFileSystemConfig (file_system_id "FileSystemId" String)
    {file_system_path "FileSystemPath" String}
  FSxLustreFileSystemConfig (file_system_id "FileSystemId" String)
    {file_system_path "FileSystemPath" String}
  HiddenSageMakerImage () {sage_maker_image_name "SageMakerImageName" String,
    version_aliases "VersionAliases" Vec<String>}
  IdleSettings () {idle_timeout_in_minutes "IdleTimeoutInMinutes" i64,
    lifecycle_management "LifecycleManagement" String,
    max_idle_timeout_in_minutes "MaxIdleTimeoutInMinutes" i64,
    min_idle_timeout_in_minutes "MinIdleTimeoutInMinutes" i64}
  JupyterLabAppSettings ()
    {app_lifecycle_management "AppLifecycleManagement" AppLifecycleManagement,
    built_in_lifecycle_config_arn "BuiltInLifecycleConfigArn" String,
    code_repositories "CodeRepositories" Vec<CodeRepository>,
    custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  JupyterServerAppSettings () {default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  KernelGatewayAppSettings () {custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  RSessionAppSettings () {custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec}
  RStudioServerProAppSettings () {access_status "AccessStatus" String,
    user_group "UserGroup" String}
  RStudioServerProDomainSettings (domain_execution_role_arn "DomainExecutionRoleArn" String)
    {default_resource_spec "DefaultResourceSpec" ResourceSpec,
    r_studio_connect_url "RStudioConnectUrl" String,
    r_studio_package_manager_url "RStudioPackageManagerUrl" String}
  ResourceSpec () {instance_type "InstanceType" String,
    lifecycle_config_arn "LifecycleConfigArn" String,
    sage_maker_image_arn "SageMakerImageArn" String,
    sage_maker_image_version_arn "SageMakerImageVersionArn" String,
    training_plan_arn "TrainingPlanArn" String}
  S3FileSystemConfig () {mount_path "MountPath" String, s3_uri "S3Uri" String}
  SharingSettings () {notebook_output_option "NotebookOutputOption" String,
    s3_kms_key_id "S3KmsKeyId" String, s3_output_path "S3OutputPath" String}
  StudioWebPortalSettings () {hidden_app_types "HiddenAppTypes" Vec<String>,
    hidden_instance_types "HiddenInstanceTypes" Vec<String>,
    hidden_ml_tools "HiddenMlTools" Vec<String>,
    hidden_sage_maker_image_version_aliases "HiddenSageMakerImageVersionAliases" Vec<HiddenSageMakerImage>}
  UnifiedStudioSettings () {domain_account_id "DomainAccountId" String, domain_id "DomainId" String,
    domain_region "DomainRegion" String, environment_id "EnvironmentId" String,
    project_id "ProjectId" String, project_s3_path "ProjectS3Path" String,
    studio_web_portal_access "StudioWebPortalAccess" String}
  UserSettings (execution_role "ExecutionRole" String)
    {auto_mount_home_efs "AutoMountHomeEFS" String,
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
    studio_web_portal "StudioWebPortal" String,
    studio_web_portal_settings "StudioWebPortalSettings" StudioWebPortalSettings}
}

resource! {
  Endpoint EndpointRef "AWS::SageMaker::Endpoint" (endpoint_config_name "EndpointConfigName" String)
    {deployment_config "DeploymentConfig" endpoint::DeploymentConfig,
    endpoint_name "EndpointName" String,
    exclude_retained_variant_properties "ExcludeRetainedVariantProperties" Vec<endpoint::VariantProperty>,
    retain_all_variant_properties "RetainAllVariantProperties" bool,
    retain_deployment_config "RetainDeploymentConfig" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_endpoint_arn "EndpointArn" String, attr_endpoint_name "EndpointName" String}
}
shapes! { endpoint "AWS::SageMaker::Endpoint"
  Alarm (alarm_name "AlarmName" String) {}
  AutoRollbackConfig (alarms "Alarms" Vec<Alarm>) {}
  BlueGreenUpdatePolicy
    (traffic_routing_configuration "TrafficRoutingConfiguration" TrafficRoutingConfig)
    {maximum_execution_timeout_in_seconds "MaximumExecutionTimeoutInSeconds" i64,
    termination_wait_in_seconds "TerminationWaitInSeconds" i64}
  CapacitySize (r#type "Type" String, value "Value" i64) {}
  DeploymentConfig () {auto_rollback_configuration "AutoRollbackConfiguration" AutoRollbackConfig,
    blue_green_update_policy "BlueGreenUpdatePolicy" BlueGreenUpdatePolicy,
    rolling_update_policy "RollingUpdatePolicy" RollingUpdatePolicy}
  RollingUpdatePolicy (maximum_batch_size "MaximumBatchSize" CapacitySize,
    wait_interval_in_seconds "WaitIntervalInSeconds" i64)
    {maximum_execution_timeout_in_seconds "MaximumExecutionTimeoutInSeconds" i64,
    rollback_maximum_batch_size "RollbackMaximumBatchSize" CapacitySize}
  TrafficRoutingConfig (r#type "Type" String) {canary_size "CanarySize" CapacitySize,
    linear_step_size "LinearStepSize" CapacitySize,
    wait_interval_in_seconds "WaitIntervalInSeconds" i64}
  VariantProperty () {variant_property_type "VariantPropertyType" String}
}

resource! {
  EndpointConfig EndpointConfigRef "AWS::SageMaker::EndpointConfig"
    (production_variants "ProductionVariants" Vec<endpoint_config::ProductionVariant>)
    {async_inference_config "AsyncInferenceConfig" endpoint_config::AsyncInferenceConfig,
    cross_region_traffic_config "CrossRegionTrafficConfig" endpoint_config::CrossRegionTrafficConfig,
    data_capture_config "DataCaptureConfig" endpoint_config::DataCaptureConfig,
    enable_network_isolation "EnableNetworkIsolation" bool,
    endpoint_config_name "EndpointConfigName" String, execution_role_arn "ExecutionRoleArn" String,
    explainer_config "ExplainerConfig" endpoint_config::ExplainerConfig,
    kms_key_id "KmsKeyId" String, metrics_config "MetricsConfig" endpoint_config::MetricsConfig,
    shadow_production_variants "ShadowProductionVariants" Vec<endpoint_config::ProductionVariant>,
    tags "Tags" Vec<cfn::Tag>, vpc_config "VpcConfig" endpoint_config::VpcConfig}
    {attr_endpoint_config_arn "EndpointConfigArn" String,
    attr_endpoint_config_name "EndpointConfigName" String}
}
shapes! { endpoint_config "AWS::SageMaker::EndpointConfig"
  AsyncInferenceClientConfig ()
    {max_concurrent_invocations_per_instance "MaxConcurrentInvocationsPerInstance" i64}
  AsyncInferenceConfig (output_config "OutputConfig" AsyncInferenceOutputConfig)
    {client_config "ClientConfig" AsyncInferenceClientConfig}
  AsyncInferenceNotificationConfig () {error_topic "ErrorTopic" String,
    include_inference_response_in "IncludeInferenceResponseIn" Vec<String>,
    success_topic "SuccessTopic" String}
  AsyncInferenceOutputConfig () {kms_key_id "KmsKeyId" String,
    notification_config "NotificationConfig" AsyncInferenceNotificationConfig,
    s3_failure_path "S3FailurePath" String, s3_output_path "S3OutputPath" String}
  CapacityReservationConfig ()
    {capacity_reservation_preference "CapacityReservationPreference" String,
    ml_reservation_arn "MlReservationArn" String}
  CaptureContentTypeHeader () {csv_content_types "CsvContentTypes" Vec<String>,
    json_content_types "JsonContentTypes" Vec<String>}
  CaptureOption (capture_mode "CaptureMode" String) {}
  ClarifyExplainerConfig (shap_config "ShapConfig" ClarifyShapConfig)
    {enable_explanations "EnableExplanations" String,
    inference_config "InferenceConfig" ClarifyInferenceConfig}
  ClarifyInferenceConfig () {content_template "ContentTemplate" String,
    feature_headers "FeatureHeaders" Vec<String>, features_attribute "FeaturesAttribute" String,
    feature_types "FeatureTypes" Vec<String>, label_attribute "LabelAttribute" String,
    label_headers "LabelHeaders" Vec<String>, label_index "LabelIndex" i64,
    max_payload_in_mb "MaxPayloadInMB" i64, max_record_count "MaxRecordCount" i64,
    probability_attribute "ProbabilityAttribute" String, probability_index "ProbabilityIndex" i64}
  ClarifyShapBaselineConfig () {mime_type "MimeType" String, shap_baseline "ShapBaseline" String,
    shap_baseline_uri "ShapBaselineUri" String}
  ClarifyShapConfig (shap_baseline_config "ShapBaselineConfig" ClarifyShapBaselineConfig)
    {number_of_samples "NumberOfSamples" i64, seed "Seed" i64,
    text_config "TextConfig" ClarifyTextConfig, use_logit "UseLogit" bool}
  ClarifyTextConfig (granularity "Granularity" String, language "Language" String) {}
  CoreDumpConfig (destination_s3_uri "DestinationS3Uri" String) {kms_key_id "KmsKeyId" String}
  CrossRegionTrafficConfig
    (max_cross_region_percent_per_endpoint "MaxCrossRegionPercentPerEndpoint" i64,
    max_invocations_per_second_per_instance "MaxInvocationsPerSecondPerInstance" i64) {}
  DataCaptureConfig (capture_options "CaptureOptions" Vec<CaptureOption>,
    destination_s3_uri "DestinationS3Uri" String,
    initial_sampling_percentage "InitialSamplingPercentage" i64)
    {capture_content_type_header "CaptureContentTypeHeader" CaptureContentTypeHeader,
    enable_capture "EnableCapture" bool, kms_key_id "KmsKeyId" String}
  ExplainerConfig () {clarify_explainer_config "ClarifyExplainerConfig" ClarifyExplainerConfig}
  InstancePool (instance_type "InstanceType" String, priority "Priority" i64)
    {model_name_override "ModelNameOverride" String}
  ManagedInstanceScaling () {max_instance_count "MaxInstanceCount" i64,
    min_instance_count "MinInstanceCount" i64, scale_in_policy "ScaleInPolicy" ScaleInPolicy,
    status "Status" String}
  MetricsConfig () {enable_detailed_observability "EnableDetailedObservability" bool,
    enable_enhanced_metrics "EnableEnhancedMetrics" bool,
    metric_publish_frequency_in_seconds "MetricPublishFrequencyInSeconds" i64}
  PrefixAwareRoutingConfig () {concurrency_threshold "ConcurrencyThreshold" i64,
    prefix_length "PrefixLength" i64}
  ProductionVariant (variant_name "VariantName" String) {accelerator_type "AcceleratorType" String,
    capacity_reservation_config "CapacityReservationConfig" CapacityReservationConfig,
    container_startup_health_check_timeout_in_seconds "ContainerStartupHealthCheckTimeoutInSeconds" i64,
    core_dump_config "CoreDumpConfig" CoreDumpConfig, enable_ssm_access "EnableSSMAccess" bool,
    inference_ami_version "InferenceAmiVersion" String,
    initial_instance_count "InitialInstanceCount" i64,
    initial_variant_weight "InitialVariantWeight" f64,
    instance_pools "InstancePools" Vec<InstancePool>, instance_type "InstanceType" String,
    managed_instance_scaling "ManagedInstanceScaling" ManagedInstanceScaling,
    model_data_download_timeout_in_seconds "ModelDataDownloadTimeoutInSeconds" i64,
    model_name "ModelName" String, routing_config "RoutingConfig" RoutingConfig,
    serverless_config "ServerlessConfig" ServerlessConfig,
    variant_instance_provision_timeout_in_seconds "VariantInstanceProvisionTimeoutInSeconds" i64,
    volume_size_in_gb "VolumeSizeInGB" i64}
  RoutingConfig () {prefix_aware_routing_config "PrefixAwareRoutingConfig" PrefixAwareRoutingConfig,
    routing_strategy "RoutingStrategy" String}
  ScaleInPolicy (strategy "Strategy" String) {cooldown_in_minutes "CooldownInMinutes" i64,
    maximum_step_size "MaximumStepSize" i64}
  ServerlessConfig (max_concurrency "MaxConcurrency" i64, memory_size_in_mb "MemorySizeInMB" i64)
    {provisioned_concurrency "ProvisionedConcurrency" i64}
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  EndpointPolicy EndpointPolicyRef "AWS::SageMaker::EndpointPolicy"
    (endpoint_arn "EndpointArn" String, policy_document "PolicyDocument" Json) {}
    {attr_endpoint_name "EndpointName" String}
}

resource! {
  Experiment ExperimentRef "AWS::SageMaker::Experiment" (experiment_name "ExperimentName" String)
    {description "Description" String, display_name "DisplayName" String,
    tags "Tags" Vec<experiment::TagsItems>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_last_modified_time "LastModifiedTime" String}
}
shapes! { experiment "AWS::SageMaker::Experiment"
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  ExperimentTrialComponent ExperimentTrialComponentRef "AWS::SageMaker::ExperimentTrialComponent"
    (trial_component_name "TrialComponentName" String) {display_name "DisplayName" String,
    end_time "EndTime" String,
    metadata_properties "MetadataProperties" experiment_trial_component::MetadataProperties,
    start_time "StartTime" String, status "Status" experiment_trial_component::Status,
    tags "Tags" Vec<experiment_trial_component::TagsItems>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_id "Id" String,
    attr_last_modified_time "LastModifiedTime" String,
    attr_lineage_group_arn "LineageGroupArn" String}
}
shapes! { experiment_trial_component "AWS::SageMaker::ExperimentTrialComponent"
  MetadataProperties () {commit_id "CommitId" String, generated_by "GeneratedBy" String,
    project_id "ProjectId" String, repository "Repository" String}
  Status () {message "Message" String, primary_status "PrimaryStatus" String}
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  Extension ExtensionRef "AWS::SageMaker::Extension" (cluster_arn "ClusterArn" String,
    extension_name "ExtensionName" String) {configuration_values "ConfigurationValues" String,
    extension_version "ExtensionVersion" String, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String, attr_extension_arn "ExtensionArn" String,
    attr_last_modified_time "LastModifiedTime" String, attr_node_summary "NodeSummary" Json,
    attr_status "Status" String}
}

resource! {
  FeatureGroup FeatureGroupRef "AWS::SageMaker::FeatureGroup"
    (event_time_feature_name "EventTimeFeatureName" String,
    feature_definitions "FeatureDefinitions" Vec<feature_group::FeatureDefinition>,
    feature_group_name "FeatureGroupName" String,
    record_identifier_feature_name "RecordIdentifierFeatureName" String)
    {description "Description" String,
    offline_store_config "OfflineStoreConfig" feature_group::OfflineStoreConfig,
    online_store_config "OnlineStoreConfig" feature_group::OnlineStoreConfig,
    role_arn "RoleArn" String, tags "Tags" Vec<cfn::Tag>,
    throughput_config "ThroughputConfig" feature_group::ThroughputConfig}
    {attr_creation_time "CreationTime" String,
    attr_feature_group_status "FeatureGroupStatus" String}
}
shapes! { feature_group "AWS::SageMaker::FeatureGroup"
  DataCatalogConfig (catalog "Catalog" String, database "Database" String,
    table_name "TableName" String) {}
  FeatureDefinition (feature_name "FeatureName" String, feature_type "FeatureType" String) {}
  OfflineStoreConfig (s3_storage_config "S3StorageConfig" S3StorageConfig)
    {data_catalog_config "DataCatalogConfig" DataCatalogConfig,
    disable_glue_table_creation "DisableGlueTableCreation" bool, table_format "TableFormat" String}
  OnlineStoreConfig () {enable_online_store "EnableOnlineStore" bool,
    security_config "SecurityConfig" OnlineStoreSecurityConfig, storage_type "StorageType" String,
    ttl_duration "TtlDuration" TtlDuration}
  OnlineStoreSecurityConfig () {kms_key_id "KmsKeyId" String}
  S3StorageConfig (s3_uri "S3Uri" String) {kms_key_id "KmsKeyId" String}
  ThroughputConfig (throughput_mode "ThroughputMode" String)
    {provisioned_read_capacity_units "ProvisionedReadCapacityUnits" i64,
    provisioned_write_capacity_units "ProvisionedWriteCapacityUnits" i64}
  TtlDuration () {unit "Unit" String, value "Value" i64}
}

resource! {
  Hub HubRef "AWS::SageMaker::Hub" (hub_description "HubDescription" String,
    hub_name "HubName" String) {hub_display_name "HubDisplayName" String,
    hub_search_keywords "HubSearchKeywords" Vec<String>,
    s3_storage_config "S3StorageConfig" hub::S3StorageConfig, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String, attr_hub_arn "HubArn" String,
    attr_hub_status "HubStatus" String, attr_last_modified_time "LastModifiedTime" String}
}
shapes! { hub "AWS::SageMaker::Hub"
  S3StorageConfig () {s3_output_path "S3OutputPath" String}
}

resource! {
  HumanTaskUi HumanTaskUiRef "AWS::SageMaker::HumanTaskUi"
    (human_task_ui_name "HumanTaskUiName" String) {tags "Tags" Vec<cfn::Tag>,
    ui_template "UiTemplate" human_task_ui::UiTemplate} {attr_creation_time "CreationTime" String,
    attr_human_task_ui_arn "HumanTaskUiArn" String}
}
shapes! { human_task_ui "AWS::SageMaker::HumanTaskUi"
  UiTemplate (content "Content" String) {}
}

resource! {
  Image ImageRef "AWS::SageMaker::Image" (image_name "ImageName" String,
    image_role_arn "ImageRoleArn" String) {image_description "ImageDescription" String,
    image_display_name "ImageDisplayName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_image_arn "ImageArn" String}
}

resource! {
  ImageVersion ImageVersionRef "AWS::SageMaker::ImageVersion" (base_image "BaseImage" String,
    image_name "ImageName" String) {alias "Alias" String, aliases "Aliases" Vec<String>,
    horovod "Horovod" bool, job_type "JobType" String, ml_framework "MLFramework" String,
    processor "Processor" String, programming_lang "ProgrammingLang" String,
    release_notes "ReleaseNotes" String, vendor_guidance "VendorGuidance" String}
    {attr_container_image "ContainerImage" String, attr_image_arn "ImageArn" String,
    attr_image_version_arn "ImageVersionArn" String, attr_version "Version" i64}
}

resource! {
  InferenceComponent InferenceComponentRef "AWS::SageMaker::InferenceComponent"
    (endpoint_name "EndpointName" String)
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
}
shapes! { inference_component "AWS::SageMaker::InferenceComponent"
  Alarm (alarm_name "AlarmName" String) {}
  AutoRollbackConfiguration (alarms "Alarms" Vec<Alarm>) {}
  ContainerMetricsConfig (metrics_endpoints "MetricsEndpoints" Vec<MetricsEndpoint>) {}
  DeployedImage () {resolution_time "ResolutionTime" String, resolved_image "ResolvedImage" String,
    specified_image "SpecifiedImage" String}
  InferenceComponentAvailabilityZoneBalance (enforcement_mode "EnforcementMode" String)
    {max_imbalance "MaxImbalance" i64}
  InferenceComponentCapacitySize (r#type "Type" String, value "Value" i64) {}
  InferenceComponentComputeResourceRequirements ()
    {max_memory_required_in_mb "MaxMemoryRequiredInMb" i64,
    min_memory_required_in_mb "MinMemoryRequiredInMb" i64,
    number_of_accelerator_devices_required "NumberOfAcceleratorDevicesRequired" f64,
    number_of_cpu_cores_required "NumberOfCpuCoresRequired" f64}
  InferenceComponentContainerSpecification () {artifact_url "ArtifactUrl" String,
    container_metrics_config "ContainerMetricsConfig" ContainerMetricsConfig,
    deployed_image "DeployedImage" DeployedImage, environment "Environment" Dict<String>,
    image "Image" String}
  InferenceComponentContainerSpecificationForInstanceType () {artifact_url "ArtifactUrl" String,
    container_metrics_config "ContainerMetricsConfig" ContainerMetricsConfig,
    environment "Environment" Dict<String>, image "Image" String}
  InferenceComponentDataCacheConfig (enable_caching "EnableCaching" bool) {}
  InferenceComponentDeploymentConfig ()
    {auto_rollback_configuration "AutoRollbackConfiguration" AutoRollbackConfiguration,
    rolling_update_policy "RollingUpdatePolicy" InferenceComponentRollingUpdatePolicy}
  InferenceComponentPlacementStatus (current_copy_count "CurrentCopyCount" i64,
    instance_type "InstanceType" String) {}
  InferenceComponentRollingUpdatePolicy ()
    {maximum_batch_size "MaximumBatchSize" InferenceComponentCapacitySize,
    maximum_execution_timeout_in_seconds "MaximumExecutionTimeoutInSeconds" i64,
    rollback_maximum_batch_size "RollbackMaximumBatchSize" InferenceComponentCapacitySize,
    wait_interval_in_seconds "WaitIntervalInSeconds" i64}
  InferenceComponentRuntimeConfig () {copy_count "CopyCount" i64,
    current_copy_count "CurrentCopyCount" i64, desired_copy_count "DesiredCopyCount" i64,
    placement_status "PlacementStatus" Vec<InferenceComponentPlacementStatus>}
  InferenceComponentSchedulingConfig
    (availability_zone_balance "AvailabilityZoneBalance" InferenceComponentAvailabilityZoneBalance,
    placement_strategy "PlacementStrategy" String) {}
  InferenceComponentSpecification ()
    {base_inference_component_name "BaseInferenceComponentName" String,
    compute_resource_requirements "ComputeResourceRequirements" InferenceComponentComputeResourceRequirements,
    container "Container" InferenceComponentContainerSpecification,
    current_data_cache_config "CurrentDataCacheConfig" InferenceComponentDataCacheConfig,
    data_cache_config "DataCacheConfig" InferenceComponentDataCacheConfig,
    model_name "ModelName" String,
    scheduling_config "SchedulingConfig" InferenceComponentSchedulingConfig,
    startup_parameters "StartupParameters" InferenceComponentStartupParameters}
  InferenceComponentSpecificationForInstanceType (instance_type "InstanceType" String)
    {compute_resource_requirements "ComputeResourceRequirements" InferenceComponentComputeResourceRequirements,
    container "Container" InferenceComponentContainerSpecificationForInstanceType,
    current_data_cache_config "CurrentDataCacheConfig" InferenceComponentDataCacheConfig,
    data_cache_config "DataCacheConfig" InferenceComponentDataCacheConfig,
    model_name "ModelName" String,
    scheduling_config "SchedulingConfig" InferenceComponentSchedulingConfig,
    startup_parameters "StartupParameters" InferenceComponentStartupParameters}
  InferenceComponentStartupParameters ()
    {container_startup_health_check_timeout_in_seconds "ContainerStartupHealthCheckTimeoutInSeconds" i64,
    model_data_download_timeout_in_seconds "ModelDataDownloadTimeoutInSeconds" i64}
  MetricsEndpoint (metrics_endpoint_path "MetricsEndpointPath" String)
    {metric_publish_frequency_in_seconds "MetricPublishFrequencyInSeconds" i64}
}

resource! {
  InferenceExperiment InferenceExperimentRef "AWS::SageMaker::InferenceExperiment"
    (endpoint_name "EndpointName" String,
    model_variants "ModelVariants" Vec<inference_experiment::ModelVariantConfig>,
    name "Name" String, role_arn "RoleArn" String, r#type "Type" String)
    {data_storage_config "DataStorageConfig" inference_experiment::DataStorageConfig,
    description "Description" String, desired_state "DesiredState" String, kms_key "KmsKey" String,
    schedule "Schedule" inference_experiment::InferenceExperimentSchedule,
    shadow_mode_config "ShadowModeConfig" inference_experiment::ShadowModeConfig,
    status_reason "StatusReason" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_endpoint_metadata "EndpointMetadata" Json,
    attr_endpoint_metadata_endpoint_config_name "EndpointMetadata.EndpointConfigName" String,
    attr_endpoint_metadata_endpoint_name "EndpointMetadata.EndpointName" String,
    attr_endpoint_metadata_endpoint_status "EndpointMetadata.EndpointStatus" String,
    attr_last_modified_time "LastModifiedTime" String, attr_status "Status" String}
}
shapes! { inference_experiment "AWS::SageMaker::InferenceExperiment"
  CaptureContentTypeHeader () {csv_content_types "CsvContentTypes" Vec<String>,
    json_content_types "JsonContentTypes" Vec<String>}
  DataStorageConfig (destination "Destination" String)
    {content_type "ContentType" CaptureContentTypeHeader, kms_key "KmsKey" String}
  InferenceExperimentSchedule () {end_time "EndTime" String, start_time "StartTime" String}
  ModelInfrastructureConfig (infrastructure_type "InfrastructureType" String,
    real_time_inference_config "RealTimeInferenceConfig" RealTimeInferenceConfig) {}
  ModelVariantConfig (infrastructure_config "InfrastructureConfig" ModelInfrastructureConfig,
    model_name "ModelName" String, variant_name "VariantName" String) {}
  RealTimeInferenceConfig (instance_count "InstanceCount" i64, instance_type "InstanceType" String)
    {}
  ShadowModeConfig (shadow_model_variants "ShadowModelVariants" Vec<ShadowModelVariantConfig>,
    source_model_variant_name "SourceModelVariantName" String) {}
  ShadowModelVariantConfig (sampling_percentage "SamplingPercentage" i64,
    shadow_model_variant_name "ShadowModelVariantName" String) {}
}

resource! {
  InferenceRouter InferenceRouterRef "AWS::SageMaker::InferenceRouter"
    (routing_targets "RoutingTargets" Vec<inference_router::RoutingTarget>)
    {inference_router_name "InferenceRouterName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String,
    attr_inference_router_arn "InferenceRouterArn" String,
    attr_last_modified_time "LastModifiedTime" String, attr_status "Status" String}
}
shapes! { inference_router "AWS::SageMaker::InferenceRouter"
  AsyncInferenceClientConfig () {max_time_in_backlog_seconds "MaxTimeInBacklogSeconds" i64}
  AsyncInferenceConfig (output_config "OutputConfig" AsyncInferenceOutputConfig)
    {client_config "ClientConfig" AsyncInferenceClientConfig}
  AsyncInferenceNotificationConfig () {error_topic "ErrorTopic" String,
    success_topic "SuccessTopic" String}
  AsyncInferenceOutputConfig (s3_failure_path "S3FailurePath" String,
    s3_output_path "S3OutputPath" String) {kms_key_id "KmsKeyId" String,
    notification_config "NotificationConfig" AsyncInferenceNotificationConfig}
  Destination (resource_arn "ResourceArn" String) {}
  RoutingTarget (destinations "Destinations" Vec<Destination>, name "Name" String)
    {async_inference_config "AsyncInferenceConfig" AsyncInferenceConfig,
    routing_preference "RoutingPreference" String}
}

resource! {
  MlflowApp MlflowAppRef "AWS::SageMaker::MlflowApp" (artifact_store_uri "ArtifactStoreUri" String,
    name "Name" String, role_arn "RoleArn" String)
    {model_registration_mode "ModelRegistrationMode" String, tags "Tags" Vec<cfn::Tag>,
    weekly_maintenance_window_start "WeeklyMaintenanceWindowStart" String} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String, attr_last_modified_time "LastModifiedTime" String,
    attr_mlflow_app_id "MlflowAppId" String, attr_mlflow_version "MlflowVersion" String,
    attr_status "Status" String}
}

resource! {
  MlflowTrackingServer MlflowTrackingServerRef "AWS::SageMaker::MlflowTrackingServer"
    (artifact_store_uri "ArtifactStoreUri" String, role_arn "RoleArn" String,
    tracking_server_name "TrackingServerName" String)
    {automatic_model_registration "AutomaticModelRegistration" bool,
    mlflow_version "MlflowVersion" String, tags "Tags" Vec<cfn::Tag>,
    tracking_server_size "TrackingServerSize" String,
    weekly_maintenance_window_start "WeeklyMaintenanceWindowStart" String}
    {attr_tracking_server_arn "TrackingServerArn" String}
}

resource! {
  Model ModelRef "AWS::SageMaker::Model" ()
    {containers "Containers" Vec<model::ContainerDefinition>,
    enable_network_isolation "EnableNetworkIsolation" bool,
    execution_role_arn "ExecutionRoleArn" String,
    inference_execution_config "InferenceExecutionConfig" model::InferenceExecutionConfig,
    model_name "ModelName" String, primary_container "PrimaryContainer" model::ContainerDefinition,
    tags "Tags" Vec<cfn::Tag>, vpc_config "VpcConfig" model::VpcConfig}
    {attr_model_arn "ModelArn" String, attr_model_name "ModelName" String}
}
shapes! { model "AWS::SageMaker::Model"
  ContainerDefinition () {container_hostname "ContainerHostname" String,
    environment "Environment" Json, image "Image" String, image_config "ImageConfig" ImageConfig,
    inference_specification_name "InferenceSpecificationName" String, mode "Mode" String,
    model_data_source "ModelDataSource" ModelDataSource, model_data_url "ModelDataUrl" String,
    model_package_name "ModelPackageName" String,
    multi_model_config "MultiModelConfig" MultiModelConfig}
  HubAccessConfig (hub_content_arn "HubContentArn" String) {}
  ImageConfig (repository_access_mode "RepositoryAccessMode" String)
    {repository_auth_config "RepositoryAuthConfig" RepositoryAuthConfig}
  InferenceExecutionConfig (mode "Mode" String) {}
  ModelAccessConfig (accept_eula "AcceptEula" bool) {}
  ModelDataSource (s3_data_source "S3DataSource" S3DataSource) {}
  MultiModelConfig () {model_cache_setting "ModelCacheSetting" String}
  RepositoryAuthConfig
    (repository_credentials_provider_arn "RepositoryCredentialsProviderArn" String) {}
  S3DataSource (compression_type "CompressionType" String, s3_data_type "S3DataType" String,
    s3_uri "S3Uri" String) {hub_access_config "HubAccessConfig" HubAccessConfig,
    model_access_config "ModelAccessConfig" ModelAccessConfig}
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  ModelBiasJobDefinition ModelBiasJobDefinitionRef "AWS::SageMaker::ModelBiasJobDefinition"
    (job_resources "JobResources" model_bias_job_definition::MonitoringResources,
    model_bias_app_specification "ModelBiasAppSpecification" model_bias_job_definition::ModelBiasAppSpecification,
    model_bias_job_input "ModelBiasJobInput" model_bias_job_definition::ModelBiasJobInput,
    model_bias_job_output_config "ModelBiasJobOutputConfig" model_bias_job_definition::MonitoringOutputConfig,
    role_arn "RoleArn" String) {endpoint_name "EndpointName" String,
    job_definition_name "JobDefinitionName" String,
    model_bias_baseline_config "ModelBiasBaselineConfig" model_bias_job_definition::ModelBiasBaselineConfig,
    network_config "NetworkConfig" model_bias_job_definition::NetworkConfig,
    stopping_condition "StoppingCondition" model_bias_job_definition::StoppingCondition,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_job_definition_arn "JobDefinitionArn" String}
}
shapes! { model_bias_job_definition "AWS::SageMaker::ModelBiasJobDefinition"
  BatchTransformInput (data_captured_destination_s3_uri "DataCapturedDestinationS3Uri" String,
    dataset_format "DatasetFormat" DatasetFormat, local_path "LocalPath" String)
    {end_time_offset "EndTimeOffset" String, features_attribute "FeaturesAttribute" String,
    inference_attribute "InferenceAttribute" String,
    probability_attribute "ProbabilityAttribute" String,
    probability_threshold_attribute "ProbabilityThresholdAttribute" f64,
    s3_data_distribution_type "S3DataDistributionType" String, s3_input_mode "S3InputMode" String,
    start_time_offset "StartTimeOffset" String}
  ClusterConfig (instance_count "InstanceCount" i64, instance_type "InstanceType" String,
    volume_size_in_gb "VolumeSizeInGB" i64) {volume_kms_key_id "VolumeKmsKeyId" String}
  ConstraintsResource () {s3_uri "S3Uri" String}
  Csv () {header "Header" bool}
  DatasetFormat () {csv "Csv" Csv, json "Json" JsonProperty, parquet "Parquet" bool}
  EndpointInput (endpoint_name "EndpointName" String, local_path "LocalPath" String)
    {end_time_offset "EndTimeOffset" String, features_attribute "FeaturesAttribute" String,
    inference_attribute "InferenceAttribute" String,
    probability_attribute "ProbabilityAttribute" String,
    probability_threshold_attribute "ProbabilityThresholdAttribute" f64,
    s3_data_distribution_type "S3DataDistributionType" String, s3_input_mode "S3InputMode" String,
    start_time_offset "StartTimeOffset" String}
  JsonProperty () {line "Line" bool}
  ModelBiasAppSpecification (config_uri "ConfigUri" String, image_uri "ImageUri" String)
    {environment "Environment" Dict<String>}
  ModelBiasBaselineConfig () {baselining_job_name "BaseliningJobName" String,
    constraints_resource "ConstraintsResource" ConstraintsResource}
  ModelBiasJobInput (ground_truth_s3_input "GroundTruthS3Input" MonitoringGroundTruthS3Input)
    {batch_transform_input "BatchTransformInput" BatchTransformInput,
    endpoint_input "EndpointInput" EndpointInput}
  MonitoringGroundTruthS3Input (s3_uri "S3Uri" String) {}
  MonitoringOutput (s3_output "S3Output" S3Output) {}
  MonitoringOutputConfig (monitoring_outputs "MonitoringOutputs" Vec<MonitoringOutput>)
    {kms_key_id "KmsKeyId" String}
  MonitoringResources (cluster_config "ClusterConfig" ClusterConfig) {}
  NetworkConfig ()
    {enable_inter_container_traffic_encryption "EnableInterContainerTrafficEncryption" bool,
    enable_network_isolation "EnableNetworkIsolation" bool, vpc_config "VpcConfig" VpcConfig}
  S3Output (local_path "LocalPath" String, s3_uri "S3Uri" String)
    {s3_upload_mode "S3UploadMode" String}
  StoppingCondition (max_runtime_in_seconds "MaxRuntimeInSeconds" i64) {}
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  ModelCard ModelCardRef "AWS::SageMaker::ModelCard" (content "Content" model_card::Content,
    model_card_name "ModelCardName" String, model_card_status "ModelCardStatus" String)
    {created_by "CreatedBy" model_card::UserContext,
    last_modified_by "LastModifiedBy" model_card::UserContext,
    security_config "SecurityConfig" model_card::SecurityConfig, tags "Tags" Vec<cfn::Tag>}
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
}
shapes! { model_card "AWS::SageMaker::ModelCard"
  AdditionalInformation () {caveats_and_recommendations "CaveatsAndRecommendations" String,
    custom_details "CustomDetails" Dict<String>,
    ethical_considerations "EthicalConsiderations" String}
  BusinessDetails () {business_problem "BusinessProblem" String,
    business_stakeholders "BusinessStakeholders" String, line_of_business "LineOfBusiness" String}
  Container (image "Image" String) {model_data_url "ModelDataUrl" String,
    nearest_model_name "NearestModelName" String}
  Content () {additional_information "AdditionalInformation" AdditionalInformation,
    business_details "BusinessDetails" BusinessDetails,
    evaluation_details "EvaluationDetails" Vec<EvaluationDetail>,
    intended_uses "IntendedUses" IntendedUses, model_overview "ModelOverview" ModelOverview,
    model_package_details "ModelPackageDetails" ModelPackageDetails,
    training_details "TrainingDetails" TrainingDetails}
  EvaluationDetail (name "Name" String) {datasets "Datasets" Vec<String>,
    evaluation_job_arn "EvaluationJobArn" String,
    evaluation_observation "EvaluationObservation" String, metadata "Metadata" Dict<String>,
    metric_groups "MetricGroups" Vec<MetricGroup>}
  Function () {condition "Condition" String, facet "Facet" String, function "Function" String}
  InferenceEnvironment () {container_image "ContainerImage" Vec<String>}
  InferenceSpecification (containers "Containers" Vec<Container>) {}
  IntendedUses () {explanations_for_risk_rating "ExplanationsForRiskRating" String,
    factors_affecting_model_efficiency "FactorsAffectingModelEfficiency" String,
    intended_uses "IntendedUses" String, purpose_of_model "PurposeOfModel" String,
    risk_rating "RiskRating" String}
  MetricDataItems (name "Name" String, r#type "Type" String, value "Value" Json)
    {notes "Notes" String, x_axis_name "XAxisName" Vec<String>, y_axis_name "YAxisName" Vec<String>}
  MetricGroup (metric_data "MetricData" Vec<MetricDataItems>, name "Name" String) {}
  ModelOverview () {algorithm_type "AlgorithmType" String,
    inference_environment "InferenceEnvironment" InferenceEnvironment,
    model_artifact "ModelArtifact" Vec<String>, model_creator "ModelCreator" String,
    model_description "ModelDescription" String, model_id "ModelId" String,
    model_name "ModelName" String, model_owner "ModelOwner" String,
    model_version "ModelVersion" f64, problem_type "ProblemType" String}
  ModelPackageCreator () {user_profile_name "UserProfileName" String}
  ModelPackageDetails () {approval_description "ApprovalDescription" String,
    created_by "CreatedBy" ModelPackageCreator, domain "Domain" String,
    inference_specification "InferenceSpecification" InferenceSpecification,
    model_approval_status "ModelApprovalStatus" String, model_package_arn "ModelPackageArn" String,
    model_package_description "ModelPackageDescription" String,
    model_package_group_name "ModelPackageGroupName" String,
    model_package_name "ModelPackageName" String, model_package_status "ModelPackageStatus" String,
    model_package_version "ModelPackageVersion" f64,
    source_algorithms "SourceAlgorithms" Vec<SourceAlgorithm>, task "Task" String}
  ObjectiveFunction () {function "Function" Function, notes "Notes" String}
  SecurityConfig () {kms_key_id "KmsKeyId" String}
  SourceAlgorithm (algorithm_name "AlgorithmName" String) {model_data_url "ModelDataUrl" String}
  TrainingDetails () {objective_function "ObjectiveFunction" ObjectiveFunction,
    training_job_details "TrainingJobDetails" TrainingJobDetails,
    training_observations "TrainingObservations" String}
  TrainingEnvironment () {container_image "ContainerImage" Vec<String>}
  TrainingHyperParameter (name "Name" String, value "Value" String) {}
  TrainingJobDetails () {hyper_parameters "HyperParameters" Vec<TrainingHyperParameter>,
    training_arn "TrainingArn" String, training_datasets "TrainingDatasets" Vec<String>,
    training_environment "TrainingEnvironment" TrainingEnvironment,
    training_metrics "TrainingMetrics" Vec<TrainingMetric>,
    user_provided_hyper_parameters "UserProvidedHyperParameters" Vec<TrainingHyperParameter>,
    user_provided_training_metrics "UserProvidedTrainingMetrics" Vec<TrainingMetric>}
  TrainingMetric (name "Name" String, value "Value" f64) {notes "Notes" String}
  UserContext () {domain_id "DomainId" String, user_profile_arn "UserProfileArn" String,
    user_profile_name "UserProfileName" String}
}

resource! {
  ModelExplainabilityJobDefinition ModelExplainabilityJobDefinitionRef "AWS::SageMaker::ModelExplainabilityJobDefinition"
    (job_resources "JobResources" model_explainability_job_definition::MonitoringResources,
    model_explainability_app_specification "ModelExplainabilityAppSpecification" model_explainability_job_definition::ModelExplainabilityAppSpecification,
    model_explainability_job_input "ModelExplainabilityJobInput" model_explainability_job_definition::ModelExplainabilityJobInput,
    model_explainability_job_output_config "ModelExplainabilityJobOutputConfig" model_explainability_job_definition::MonitoringOutputConfig,
    role_arn "RoleArn" String) {endpoint_name "EndpointName" String,
    job_definition_name "JobDefinitionName" String,
    model_explainability_baseline_config "ModelExplainabilityBaselineConfig" model_explainability_job_definition::ModelExplainabilityBaselineConfig,
    network_config "NetworkConfig" model_explainability_job_definition::NetworkConfig,
    stopping_condition "StoppingCondition" model_explainability_job_definition::StoppingCondition,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_job_definition_arn "JobDefinitionArn" String}
}
shapes! { model_explainability_job_definition "AWS::SageMaker::ModelExplainabilityJobDefinition"
  BatchTransformInput (data_captured_destination_s3_uri "DataCapturedDestinationS3Uri" String,
    dataset_format "DatasetFormat" DatasetFormat, local_path "LocalPath" String)
    {features_attribute "FeaturesAttribute" String, inference_attribute "InferenceAttribute" String,
    probability_attribute "ProbabilityAttribute" String,
    s3_data_distribution_type "S3DataDistributionType" String, s3_input_mode "S3InputMode" String}
  ClusterConfig (instance_count "InstanceCount" i64, instance_type "InstanceType" String,
    volume_size_in_gb "VolumeSizeInGB" i64) {volume_kms_key_id "VolumeKmsKeyId" String}
  ConstraintsResource () {s3_uri "S3Uri" String}
  Csv () {header "Header" bool}
  DatasetFormat () {csv "Csv" Csv, json "Json" JsonProperty, parquet "Parquet" bool}
  EndpointInput (endpoint_name "EndpointName" String, local_path "LocalPath" String)
    {features_attribute "FeaturesAttribute" String, inference_attribute "InferenceAttribute" String,
    probability_attribute "ProbabilityAttribute" String,
    s3_data_distribution_type "S3DataDistributionType" String, s3_input_mode "S3InputMode" String}
  JsonProperty () {line "Line" bool}
  ModelExplainabilityAppSpecification (config_uri "ConfigUri" String, image_uri "ImageUri" String)
    {environment "Environment" Dict<String>}
  ModelExplainabilityBaselineConfig () {baselining_job_name "BaseliningJobName" String,
    constraints_resource "ConstraintsResource" ConstraintsResource}
  ModelExplainabilityJobInput () {batch_transform_input "BatchTransformInput" BatchTransformInput,
    endpoint_input "EndpointInput" EndpointInput}
  MonitoringOutput (s3_output "S3Output" S3Output) {}
  MonitoringOutputConfig (monitoring_outputs "MonitoringOutputs" Vec<MonitoringOutput>)
    {kms_key_id "KmsKeyId" String}
  MonitoringResources (cluster_config "ClusterConfig" ClusterConfig) {}
  NetworkConfig ()
    {enable_inter_container_traffic_encryption "EnableInterContainerTrafficEncryption" bool,
    enable_network_isolation "EnableNetworkIsolation" bool, vpc_config "VpcConfig" VpcConfig}
  S3Output (local_path "LocalPath" String, s3_uri "S3Uri" String)
    {s3_upload_mode "S3UploadMode" String}
  StoppingCondition (max_runtime_in_seconds "MaxRuntimeInSeconds" i64) {}
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  ModelPackage ModelPackageRef "AWS::SageMaker::ModelPackage" ()
    {additional_inference_specifications "AdditionalInferenceSpecifications" Vec<model_package::AdditionalInferenceSpecificationDefinition>,
    additional_inference_specifications_to_add "AdditionalInferenceSpecificationsToAdd" Vec<model_package::AdditionalInferenceSpecificationDefinition>,
    approval_description "ApprovalDescription" String,
    certify_for_marketplace "CertifyForMarketplace" bool, client_token "ClientToken" String,
    customer_metadata_properties "CustomerMetadataProperties" Dict<String>, domain "Domain" String,
    drift_check_baselines "DriftCheckBaselines" model_package::DriftCheckBaselines,
    inference_specification "InferenceSpecification" model_package::InferenceSpecification,
    last_modified_time "LastModifiedTime" String,
    metadata_properties "MetadataProperties" model_package::MetadataProperties,
    model_approval_status "ModelApprovalStatus" String,
    model_card "ModelCard" model_package::ModelCard,
    model_metrics "ModelMetrics" model_package::ModelMetrics,
    model_package_description "ModelPackageDescription" String,
    model_package_group_name "ModelPackageGroupName" String,
    model_package_name "ModelPackageName" String,
    model_package_status_details "ModelPackageStatusDetails" model_package::ModelPackageStatusDetails,
    model_package_version "ModelPackageVersion" i64, sample_payload_url "SamplePayloadUrl" String,
    security_config "SecurityConfig" model_package::SecurityConfig,
    skip_model_validation "SkipModelValidation" String,
    source_algorithm_specification "SourceAlgorithmSpecification" model_package::SourceAlgorithmSpecification,
    source_uri "SourceUri" String, tags "Tags" Vec<cfn::Tag>, task "Task" String,
    validation_specification "ValidationSpecification" model_package::ValidationSpecification}
    {attr_creation_time "CreationTime" String, attr_last_modified_time "LastModifiedTime" String,
    attr_model_package_arn "ModelPackageArn" String,
    attr_model_package_status "ModelPackageStatus" String}
}
shapes! { model_package "AWS::SageMaker::ModelPackage"
  AdditionalInferenceSpecificationDefinition
    (containers "Containers" Vec<ModelPackageContainerDefinition>, name "Name" String)
    {description "Description" String, supported_content_types "SupportedContentTypes" Vec<String>,
    supported_realtime_inference_instance_types "SupportedRealtimeInferenceInstanceTypes" Vec<String>,
    supported_response_mime_types "SupportedResponseMIMETypes" Vec<String>,
    supported_transform_instance_types "SupportedTransformInstanceTypes" Vec<String>}
  Bias () {post_training_report "PostTrainingReport" MetricsSource,
    pre_training_report "PreTrainingReport" MetricsSource, report "Report" MetricsSource}
  DataSource (s3_data_source "S3DataSource" S3DataSource) {}
  DriftCheckBaselines () {bias "Bias" DriftCheckBias,
    explainability "Explainability" DriftCheckExplainability,
    model_data_quality "ModelDataQuality" DriftCheckModelDataQuality,
    model_quality "ModelQuality" DriftCheckModelQuality}
  DriftCheckBias () {config_file "ConfigFile" FileSource,
    post_training_constraints "PostTrainingConstraints" MetricsSource,
    pre_training_constraints "PreTrainingConstraints" MetricsSource}
  DriftCheckExplainability () {config_file "ConfigFile" FileSource,
    constraints "Constraints" MetricsSource}
  DriftCheckModelDataQuality () {constraints "Constraints" MetricsSource,
    statistics "Statistics" MetricsSource}
  DriftCheckModelQuality () {constraints "Constraints" MetricsSource,
    statistics "Statistics" MetricsSource}
  Explainability () {report "Report" MetricsSource}
  FileSource (s3_uri "S3Uri" String) {content_digest "ContentDigest" String,
    content_type "ContentType" String}
  InferenceSpecification (containers "Containers" Vec<ModelPackageContainerDefinition>,
    supported_content_types "SupportedContentTypes" Vec<String>,
    supported_response_mime_types "SupportedResponseMIMETypes" Vec<String>)
    {supported_realtime_inference_instance_types "SupportedRealtimeInferenceInstanceTypes" Vec<String>,
    supported_transform_instance_types "SupportedTransformInstanceTypes" Vec<String>}
  MetadataProperties () {commit_id "CommitId" String, generated_by "GeneratedBy" String,
    project_id "ProjectId" String, repository "Repository" String}
  MetricsSource (content_type "ContentType" String, s3_uri "S3Uri" String)
    {content_digest "ContentDigest" String}
  ModelAccessConfig (accept_eula "AcceptEula" bool) {}
  ModelCard (model_card_content "ModelCardContent" String,
    model_card_status "ModelCardStatus" String) {}
  ModelDataQuality () {constraints "Constraints" MetricsSource,
    statistics "Statistics" MetricsSource}
  ModelDataSource () {s3_data_source "S3DataSource" S3ModelDataSource}
  ModelInput (data_input_config "DataInputConfig" String) {}
  ModelMetrics () {bias "Bias" Bias, explainability "Explainability" Explainability,
    model_data_quality "ModelDataQuality" ModelDataQuality,
    model_quality "ModelQuality" ModelQuality}
  ModelPackageContainerDefinition (image "Image" String)
    {container_hostname "ContainerHostname" String, environment "Environment" Dict<String>,
    framework "Framework" String, framework_version "FrameworkVersion" String,
    image_digest "ImageDigest" String, model_data_source "ModelDataSource" ModelDataSource,
    model_data_url "ModelDataUrl" String, model_input "ModelInput" ModelInput,
    nearest_model_name "NearestModelName" String}
  ModelPackageStatusDetails ()
    {validation_statuses "ValidationStatuses" Vec<ModelPackageStatusItem>}
  ModelPackageStatusItem (name "Name" String, status "Status" String)
    {failure_reason "FailureReason" String}
  ModelQuality () {constraints "Constraints" MetricsSource, statistics "Statistics" MetricsSource}
  S3DataSource (s3_data_type "S3DataType" String, s3_uri "S3Uri" String) {}
  S3ModelDataSource (compression_type "CompressionType" String, s3_data_type "S3DataType" String,
    s3_uri "S3Uri" String) {model_access_config "ModelAccessConfig" ModelAccessConfig}
  SecurityConfig (kms_key_id "KmsKeyId" String) {}
  SourceAlgorithm (algorithm_name "AlgorithmName" String) {model_data_url "ModelDataUrl" String}
  SourceAlgorithmSpecification (source_algorithms "SourceAlgorithms" Vec<SourceAlgorithm>) {}
  TransformInput (data_source "DataSource" DataSource) {compression_type "CompressionType" String,
    content_type "ContentType" String, split_type "SplitType" String}
  TransformJobDefinition (transform_input "TransformInput" TransformInput,
    transform_output "TransformOutput" TransformOutput,
    transform_resources "TransformResources" TransformResources)
    {batch_strategy "BatchStrategy" String, environment "Environment" Dict<String>,
    max_concurrent_transforms "MaxConcurrentTransforms" i64, max_payload_in_mb "MaxPayloadInMB" i64}
  TransformOutput (s3_output_path "S3OutputPath" String) {accept "Accept" String,
    assemble_with "AssembleWith" String, kms_key_id "KmsKeyId" String}
  TransformResources (instance_count "InstanceCount" i64, instance_type "InstanceType" String)
    {volume_kms_key_id "VolumeKmsKeyId" String}
  ValidationProfile (profile_name "ProfileName" String,
    transform_job_definition "TransformJobDefinition" TransformJobDefinition) {}
  ValidationSpecification (validation_profiles "ValidationProfiles" Vec<ValidationProfile>,
    validation_role "ValidationRole" String) {}
}

resource! {
  ModelPackageGroup ModelPackageGroupRef "AWS::SageMaker::ModelPackageGroup"
    (model_package_group_name "ModelPackageGroupName" String)
    {model_package_group_description "ModelPackageGroupDescription" String,
    model_package_group_policy "ModelPackageGroupPolicy" Json, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String,
    attr_model_package_group_arn "ModelPackageGroupArn" String,
    attr_model_package_group_status "ModelPackageGroupStatus" String}
}

resource! {
  ModelQualityJobDefinition ModelQualityJobDefinitionRef "AWS::SageMaker::ModelQualityJobDefinition"
    (job_resources "JobResources" model_quality_job_definition::MonitoringResources,
    model_quality_app_specification "ModelQualityAppSpecification" model_quality_job_definition::ModelQualityAppSpecification,
    model_quality_job_input "ModelQualityJobInput" model_quality_job_definition::ModelQualityJobInput,
    model_quality_job_output_config "ModelQualityJobOutputConfig" model_quality_job_definition::MonitoringOutputConfig,
    role_arn "RoleArn" String) {endpoint_name "EndpointName" String,
    job_definition_name "JobDefinitionName" String,
    model_quality_baseline_config "ModelQualityBaselineConfig" model_quality_job_definition::ModelQualityBaselineConfig,
    network_config "NetworkConfig" model_quality_job_definition::NetworkConfig,
    stopping_condition "StoppingCondition" model_quality_job_definition::StoppingCondition,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_job_definition_arn "JobDefinitionArn" String}
}
shapes! { model_quality_job_definition "AWS::SageMaker::ModelQualityJobDefinition"
  BatchTransformInput (data_captured_destination_s3_uri "DataCapturedDestinationS3Uri" String,
    dataset_format "DatasetFormat" DatasetFormat, local_path "LocalPath" String)
    {end_time_offset "EndTimeOffset" String, inference_attribute "InferenceAttribute" String,
    probability_attribute "ProbabilityAttribute" String,
    probability_threshold_attribute "ProbabilityThresholdAttribute" f64,
    s3_data_distribution_type "S3DataDistributionType" String, s3_input_mode "S3InputMode" String,
    start_time_offset "StartTimeOffset" String}
  ClusterConfig (instance_count "InstanceCount" i64, instance_type "InstanceType" String,
    volume_size_in_gb "VolumeSizeInGB" i64) {volume_kms_key_id "VolumeKmsKeyId" String}
  ConstraintsResource () {s3_uri "S3Uri" String}
  Csv () {header "Header" bool}
  DatasetFormat () {csv "Csv" Csv, json "Json" JsonProperty, parquet "Parquet" bool}
  EndpointInput (endpoint_name "EndpointName" String, local_path "LocalPath" String)
    {end_time_offset "EndTimeOffset" String, inference_attribute "InferenceAttribute" String,
    probability_attribute "ProbabilityAttribute" String,
    probability_threshold_attribute "ProbabilityThresholdAttribute" f64,
    s3_data_distribution_type "S3DataDistributionType" String, s3_input_mode "S3InputMode" String,
    start_time_offset "StartTimeOffset" String}
  JsonProperty () {line "Line" bool}
  ModelQualityAppSpecification (image_uri "ImageUri" String, problem_type "ProblemType" String)
    {container_arguments "ContainerArguments" Vec<String>,
    container_entrypoint "ContainerEntrypoint" Vec<String>, environment "Environment" Dict<String>,
    post_analytics_processor_source_uri "PostAnalyticsProcessorSourceUri" String,
    record_preprocessor_source_uri "RecordPreprocessorSourceUri" String}
  ModelQualityBaselineConfig () {baselining_job_name "BaseliningJobName" String,
    constraints_resource "ConstraintsResource" ConstraintsResource}
  ModelQualityJobInput (ground_truth_s3_input "GroundTruthS3Input" MonitoringGroundTruthS3Input)
    {batch_transform_input "BatchTransformInput" BatchTransformInput,
    endpoint_input "EndpointInput" EndpointInput}
  MonitoringGroundTruthS3Input (s3_uri "S3Uri" String) {}
  MonitoringOutput (s3_output "S3Output" S3Output) {}
  MonitoringOutputConfig (monitoring_outputs "MonitoringOutputs" Vec<MonitoringOutput>)
    {kms_key_id "KmsKeyId" String}
  MonitoringResources (cluster_config "ClusterConfig" ClusterConfig) {}
  NetworkConfig ()
    {enable_inter_container_traffic_encryption "EnableInterContainerTrafficEncryption" bool,
    enable_network_isolation "EnableNetworkIsolation" bool, vpc_config "VpcConfig" VpcConfig}
  S3Output (local_path "LocalPath" String, s3_uri "S3Uri" String)
    {s3_upload_mode "S3UploadMode" String}
  StoppingCondition (max_runtime_in_seconds "MaxRuntimeInSeconds" i64) {}
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  MonitoringSchedule MonitoringScheduleRef "AWS::SageMaker::MonitoringSchedule"
    (monitoring_schedule_config "MonitoringScheduleConfig" monitoring_schedule::MonitoringScheduleConfig,
    monitoring_schedule_name "MonitoringScheduleName" String) {endpoint_name "EndpointName" String,
    failure_reason "FailureReason" String,
    last_monitoring_execution_summary "LastMonitoringExecutionSummary" monitoring_schedule::MonitoringExecutionSummary,
    monitoring_schedule_status "MonitoringScheduleStatus" String, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String, attr_last_modified_time "LastModifiedTime" String,
    attr_monitoring_schedule_arn "MonitoringScheduleArn" String}
}
shapes! { monitoring_schedule "AWS::SageMaker::MonitoringSchedule"
  BaselineConfig () {constraints_resource "ConstraintsResource" ConstraintsResource,
    statistics_resource "StatisticsResource" StatisticsResource}
  BatchTransformInput (data_captured_destination_s3_uri "DataCapturedDestinationS3Uri" String,
    dataset_format "DatasetFormat" DatasetFormat, local_path "LocalPath" String)
    {exclude_features_attribute "ExcludeFeaturesAttribute" String,
    s3_data_distribution_type "S3DataDistributionType" String, s3_input_mode "S3InputMode" String}
  ClusterConfig (instance_count "InstanceCount" i64, instance_type "InstanceType" String,
    volume_size_in_gb "VolumeSizeInGB" i64) {volume_kms_key_id "VolumeKmsKeyId" String}
  ConstraintsResource () {s3_uri "S3Uri" String}
  Csv () {header "Header" bool}
  DatasetFormat () {csv "Csv" Csv, json "Json" JsonProperty, parquet "Parquet" bool}
  EndpointInput (endpoint_name "EndpointName" String, local_path "LocalPath" String)
    {exclude_features_attribute "ExcludeFeaturesAttribute" String,
    s3_data_distribution_type "S3DataDistributionType" String, s3_input_mode "S3InputMode" String}
  JsonProperty () {line "Line" bool}
  MonitoringAppSpecification (image_uri "ImageUri" String)
    {container_arguments "ContainerArguments" Vec<String>,
    container_entrypoint "ContainerEntrypoint" Vec<String>,
    post_analytics_processor_source_uri "PostAnalyticsProcessorSourceUri" String,
    record_preprocessor_source_uri "RecordPreprocessorSourceUri" String}
  MonitoringExecutionSummary (creation_time "CreationTime" String,
    last_modified_time "LastModifiedTime" String,
    monitoring_execution_status "MonitoringExecutionStatus" String,
    monitoring_schedule_name "MonitoringScheduleName" String, scheduled_time "ScheduledTime" String)
    {endpoint_name "EndpointName" String, failure_reason "FailureReason" String,
    processing_job_arn "ProcessingJobArn" String}
  MonitoringInput () {batch_transform_input "BatchTransformInput" BatchTransformInput,
    endpoint_input "EndpointInput" EndpointInput}
  MonitoringJobDefinition
    (monitoring_app_specification "MonitoringAppSpecification" MonitoringAppSpecification,
    monitoring_inputs "MonitoringInputs" Vec<MonitoringInput>,
    monitoring_output_config "MonitoringOutputConfig" MonitoringOutputConfig,
    monitoring_resources "MonitoringResources" MonitoringResources, role_arn "RoleArn" String)
    {baseline_config "BaselineConfig" BaselineConfig, environment "Environment" Dict<String>,
    network_config "NetworkConfig" NetworkConfig,
    stopping_condition "StoppingCondition" StoppingCondition}
  MonitoringOutput (s3_output "S3Output" S3Output) {}
  MonitoringOutputConfig (monitoring_outputs "MonitoringOutputs" Vec<MonitoringOutput>)
    {kms_key_id "KmsKeyId" String}
  MonitoringResources (cluster_config "ClusterConfig" ClusterConfig) {}
  MonitoringScheduleConfig ()
    {monitoring_job_definition "MonitoringJobDefinition" MonitoringJobDefinition,
    monitoring_job_definition_name "MonitoringJobDefinitionName" String,
    monitoring_type "MonitoringType" String, schedule_config "ScheduleConfig" ScheduleConfig}
  NetworkConfig ()
    {enable_inter_container_traffic_encryption "EnableInterContainerTrafficEncryption" bool,
    enable_network_isolation "EnableNetworkIsolation" bool, vpc_config "VpcConfig" VpcConfig}
  S3Output (local_path "LocalPath" String, s3_uri "S3Uri" String)
    {s3_upload_mode "S3UploadMode" String}
  ScheduleConfig (schedule_expression "ScheduleExpression" String)
    {data_analysis_end_time "DataAnalysisEndTime" String,
    data_analysis_start_time "DataAnalysisStartTime" String}
  StatisticsResource () {s3_uri "S3Uri" String}
  StoppingCondition (max_runtime_in_seconds "MaxRuntimeInSeconds" i64) {}
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  NotebookInstance NotebookInstanceRef "AWS::SageMaker::NotebookInstance"
    (instance_type "InstanceType" String, role_arn "RoleArn" String)
    {accelerator_types "AcceleratorTypes" Vec<String>,
    additional_code_repositories "AdditionalCodeRepositories" Vec<String>,
    default_code_repository "DefaultCodeRepository" String,
    direct_internet_access "DirectInternetAccess" String,
    instance_metadata_service_configuration "InstanceMetadataServiceConfiguration" notebook_instance::InstanceMetadataServiceConfiguration,
    kms_key_id "KmsKeyId" String, lifecycle_config_name "LifecycleConfigName" String,
    notebook_instance_name "NotebookInstanceName" String,
    platform_identifier "PlatformIdentifier" String, root_access "RootAccess" String,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_id "SubnetId" String,
    tags "Tags" Vec<cfn::Tag>, volume_size_in_gb "VolumeSizeInGB" i64}
    {attr_notebook_instance_arn "NotebookInstanceArn" String,
    attr_notebook_instance_name "NotebookInstanceName" String}
}
shapes! { notebook_instance "AWS::SageMaker::NotebookInstance"
  InstanceMetadataServiceConfiguration
    (minimum_instance_metadata_service_version "MinimumInstanceMetadataServiceVersion" String) {}
}

resource! {
  NotebookInstanceLifecycleConfig NotebookInstanceLifecycleConfigRef "AWS::SageMaker::NotebookInstanceLifecycleConfig"
    () {notebook_instance_lifecycle_config_name "NotebookInstanceLifecycleConfigName" String,
    on_create "OnCreate" Vec<notebook_instance_lifecycle_config::NotebookInstanceLifecycleHook>,
    on_start "OnStart" Vec<notebook_instance_lifecycle_config::NotebookInstanceLifecycleHook>,
    tags "Tags" Vec<cfn::Tag>}
    {attr_notebook_instance_lifecycle_config_arn "NotebookInstanceLifecycleConfigArn" String,
    attr_notebook_instance_lifecycle_config_name "NotebookInstanceLifecycleConfigName" String}
}
shapes! { notebook_instance_lifecycle_config "AWS::SageMaker::NotebookInstanceLifecycleConfig"
  NotebookInstanceLifecycleHook () {content "Content" String}
}

resource! {
  PartnerApp PartnerAppRef "AWS::SageMaker::PartnerApp" (auth_type "AuthType" String,
    execution_role_arn "ExecutionRoleArn" String, name "Name" String, tier "Tier" String,
    r#type "Type" String) {application_config "ApplicationConfig" partner_app::PartnerAppConfig,
    app_version "AppVersion" String, client_token "ClientToken" String,
    enable_auto_minor_version_upgrade "EnableAutoMinorVersionUpgrade" bool,
    enable_iam_session_based_identity "EnableIamSessionBasedIdentity" bool,
    kms_key_id "KmsKeyId" String,
    maintenance_config "MaintenanceConfig" partner_app::PartnerAppMaintenanceConfig,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_base_url "BaseUrl" String,
    attr_current_version_eol_date "CurrentVersionEolDate" String}
}
shapes! { partner_app "AWS::SageMaker::PartnerApp"
  PartnerAppConfig () {admin_users "AdminUsers" Vec<String>, arguments "Arguments" Dict<String>}
  PartnerAppMaintenanceConfig (maintenance_window_start "MaintenanceWindowStart" String) {}
}

resource! {
  Pipeline PipelineRef "AWS::SageMaker::Pipeline"
    (pipeline_definition "PipelineDefinition" pipeline::PipelineDefinition,
    pipeline_name "PipelineName" String, role_arn "RoleArn" String)
    {parallelism_configuration "ParallelismConfiguration" pipeline::ParallelismConfiguration,
    pipeline_description "PipelineDescription" String,
    pipeline_display_name "PipelineDisplayName" String, tags "Tags" Vec<cfn::Tag>} {}
}
shapes! { pipeline "AWS::SageMaker::Pipeline"
  ParallelismConfiguration (max_parallel_execution_steps "MaxParallelExecutionSteps" i64) {}
  PipelineDefinition (pipeline_definition_body "PipelineDefinitionBody" String)
    {pipeline_definition_s3_location "PipelineDefinitionS3Location" S3Location}
  S3Location (bucket "Bucket" String, key "Key" String) {e_tag "ETag" String,
    version "Version" String}
}

resource! {
  ProcessingJob ProcessingJobRef "AWS::SageMaker::ProcessingJob"
    (app_specification "AppSpecification" processing_job::AppSpecification,
    processing_resources "ProcessingResources" processing_job::ProcessingResources,
    role_arn "RoleArn" String) {environment "Environment" Dict<String>,
    experiment_config "ExperimentConfig" processing_job::ExperimentConfig,
    network_config "NetworkConfig" processing_job::NetworkConfig,
    processing_inputs "ProcessingInputs" Vec<processing_job::ProcessingInputsObject>,
    processing_job_name "ProcessingJobName" String,
    processing_output_config "ProcessingOutputConfig" processing_job::ProcessingOutputConfig,
    stopping_condition "StoppingCondition" processing_job::StoppingCondition,
    tags "Tags" Vec<cfn::Tag>} {attr_auto_ml_job_arn "AutoMLJobArn" String,
    attr_creation_time "CreationTime" String, attr_exit_message "ExitMessage" String,
    attr_failure_reason "FailureReason" String, attr_last_modified_time "LastModifiedTime" String,
    attr_monitoring_schedule_arn "MonitoringScheduleArn" String,
    attr_processing_end_time "ProcessingEndTime" String,
    attr_processing_job_arn "ProcessingJobArn" String,
    attr_processing_job_status "ProcessingJobStatus" String,
    attr_processing_start_time "ProcessingStartTime" String,
    attr_training_job_arn "TrainingJobArn" String}
}
shapes! { processing_job "AWS::SageMaker::ProcessingJob"
  AppSpecification (image_uri "ImageUri" String)
    {container_arguments "ContainerArguments" Vec<String>,
    container_entrypoint "ContainerEntrypoint" Vec<String>}
  AthenaDatasetDefinition (catalog "Catalog" String, database "Database" String,
    output_format "OutputFormat" String, output_s3_uri "OutputS3Uri" String,
    query_string "QueryString" String) {kms_key_id "KmsKeyId" String,
    output_compression "OutputCompression" String, work_group "WorkGroup" String}
  ClusterConfig (instance_count "InstanceCount" i64, instance_type "InstanceType" String,
    volume_size_in_gb "VolumeSizeInGB" i64) {volume_kms_key_id "VolumeKmsKeyId" String}
  DatasetDefinition () {athena_dataset_definition "AthenaDatasetDefinition" AthenaDatasetDefinition,
    data_distribution_type "DataDistributionType" String, input_mode "InputMode" String,
    local_path "LocalPath" String,
    redshift_dataset_definition "RedshiftDatasetDefinition" RedshiftDatasetDefinition}
  ExperimentConfig () {experiment_name "ExperimentName" String, run_name "RunName" String,
    trial_component_display_name "TrialComponentDisplayName" String, trial_name "TrialName" String}
  FeatureStoreOutput (feature_group_name "FeatureGroupName" String) {}
  NetworkConfig ()
    {enable_inter_container_traffic_encryption "EnableInterContainerTrafficEncryption" bool,
    enable_network_isolation "EnableNetworkIsolation" bool, vpc_config "VpcConfig" VpcConfig}
  ProcessingInputsObject (input_name "InputName" String) {app_managed "AppManaged" bool,
    dataset_definition "DatasetDefinition" DatasetDefinition, s3_input "S3Input" S3Input}
  ProcessingOutputConfig (outputs "Outputs" Vec<ProcessingOutputsObject>)
    {kms_key_id "KmsKeyId" String}
  ProcessingOutputsObject (output_name "OutputName" String) {app_managed "AppManaged" bool,
    feature_store_output "FeatureStoreOutput" FeatureStoreOutput, s3_output "S3Output" S3Output}
  ProcessingResources (cluster_config "ClusterConfig" ClusterConfig) {}
  RedshiftDatasetDefinition (cluster_id "ClusterId" String,
    cluster_role_arn "ClusterRoleArn" String, database "Database" String, db_user "DbUser" String,
    output_format "OutputFormat" String, output_s3_uri "OutputS3Uri" String,
    query_string "QueryString" String) {kms_key_id "KmsKeyId" String,
    output_compression "OutputCompression" String}
  S3Input (s3_data_type "S3DataType" String, s3_uri "S3Uri" String) {local_path "LocalPath" String,
    s3_compression_type "S3CompressionType" String,
    s3_data_distribution_type "S3DataDistributionType" String, s3_input_mode "S3InputMode" String}
  S3Output (s3_upload_mode "S3UploadMode" String, s3_uri "S3Uri" String)
    {local_path "LocalPath" String}
  StoppingCondition (max_runtime_in_seconds "MaxRuntimeInSeconds" i64) {}
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  Project ProjectRef "AWS::SageMaker::Project" (project_name "ProjectName" String)
    {project_description "ProjectDescription" String,
    service_catalog_provisioned_product_details "ServiceCatalogProvisionedProductDetails" project::ServiceCatalogProvisionedProductDetails,
    service_catalog_provisioning_details "ServiceCatalogProvisioningDetails" project::ServiceCatalogProvisioningDetails,
    tags "Tags" Vec<cfn::Tag>,
    template_provider_details "TemplateProviderDetails" Vec<project::TemplateProviderDetail>}
    {attr_creation_time "CreationTime" String, attr_project_arn "ProjectArn" String,
    attr_project_id "ProjectId" String, attr_project_status "ProjectStatus" String}
}
shapes! { project "AWS::SageMaker::Project"
  CfnStackParameter (key "Key" String, value "Value" String) {}
  CfnTemplateProviderDetail (template_name "TemplateName" String, template_url "TemplateURL" String)
    {parameters "Parameters" Vec<CfnStackParameter>, role_arn "RoleARN" String}
  ProvisioningParameter (key "Key" String, value "Value" String) {}
  ServiceCatalogProvisionedProductDetails () {provisioned_product_id "ProvisionedProductId" String,
    provisioned_product_status_message "ProvisionedProductStatusMessage" String}
  ServiceCatalogProvisioningDetails (product_id "ProductId" String) {path_id "PathId" String,
    provisioning_artifact_id "ProvisioningArtifactId" String,
    provisioning_parameters "ProvisioningParameters" Vec<ProvisioningParameter>}
  TemplateProviderDetail
    (cfn_template_provider_detail "CfnTemplateProviderDetail" CfnTemplateProviderDetail) {}
}

resource! {
  Space SpaceRef "AWS::SageMaker::Space" (domain_id "DomainId" String,
    space_name "SpaceName" String) {ownership_settings "OwnershipSettings" space::OwnershipSettings,
    space_display_name "SpaceDisplayName" String,
    space_settings "SpaceSettings" space::SpaceSettings,
    space_sharing_settings "SpaceSharingSettings" space::SpaceSharingSettings,
    tags "Tags" Vec<cfn::Tag>} {attr_space_arn "SpaceArn" String, attr_url "Url" String}
}
shapes! { space "AWS::SageMaker::Space"
  CodeRepository (repository_url "RepositoryUrl" String) {}
  CustomFileSystem () {efs_file_system "EFSFileSystem" EFSFileSystem,
    f_sx_lustre_file_system "FSxLustreFileSystem" FSxLustreFileSystem,
    s3_file_system "S3FileSystem" S3FileSystem}
  CustomImage (app_image_config_name "AppImageConfigName" String, image_name "ImageName" String)
    {image_version_number "ImageVersionNumber" i64}
  EFSFileSystem (file_system_id "FileSystemId" String) {}
  EbsStorageSettings (ebs_volume_size_in_gb "EbsVolumeSizeInGb" i64) {}
  FSxLustreFileSystem (file_system_id "FileSystemId" String) {}
  JupyterServerAppSettings () {default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  KernelGatewayAppSettings () {custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  OwnershipSettings (owner_user_profile_name "OwnerUserProfileName" String) {}
  ResourceSpec () {instance_type "InstanceType" String,
    lifecycle_config_arn "LifecycleConfigArn" String,
    sage_maker_image_arn "SageMakerImageArn" String,
    sage_maker_image_version_arn "SageMakerImageVersionArn" String,
    training_plan_arn "TrainingPlanArn" String}
  S3FileSystem () {s3_uri "S3Uri" String}
  SpaceAppLifecycleManagement () {idle_settings "IdleSettings" SpaceIdleSettings}
  SpaceCodeEditorAppSettings ()
    {app_lifecycle_management "AppLifecycleManagement" SpaceAppLifecycleManagement,
    default_resource_spec "DefaultResourceSpec" ResourceSpec}
  SpaceIdleSettings () {idle_timeout_in_minutes "IdleTimeoutInMinutes" i64}
  SpaceJupyterLabAppSettings ()
    {app_lifecycle_management "AppLifecycleManagement" SpaceAppLifecycleManagement,
    code_repositories "CodeRepositories" Vec<CodeRepository>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec}
  SpaceSettings () {app_type "AppType" String,
    code_editor_app_settings "CodeEditorAppSettings" SpaceCodeEditorAppSettings,
    custom_file_systems "CustomFileSystems" Vec<CustomFileSystem>,
    jupyter_lab_app_settings "JupyterLabAppSettings" SpaceJupyterLabAppSettings,
    jupyter_server_app_settings "JupyterServerAppSettings" JupyterServerAppSettings,
    kernel_gateway_app_settings "KernelGatewayAppSettings" KernelGatewayAppSettings,
    remote_access "RemoteAccess" String, space_managed_resources "SpaceManagedResources" String,
    space_storage_settings "SpaceStorageSettings" SpaceStorageSettings}
  SpaceSharingSettings (sharing_type "SharingType" String) {}
  SpaceStorageSettings () {ebs_storage_settings "EbsStorageSettings" EbsStorageSettings}
}

resource! {
  StudioLifecycleConfig StudioLifecycleConfigRef "AWS::SageMaker::StudioLifecycleConfig"
    (studio_lifecycle_config_app_type "StudioLifecycleConfigAppType" String,
    studio_lifecycle_config_content "StudioLifecycleConfigContent" String,
    studio_lifecycle_config_name "StudioLifecycleConfigName" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_studio_lifecycle_config_arn "StudioLifecycleConfigArn" String}
}

resource! {
  TrialComponent TrialComponentRef "AWS::SageMaker::TrialComponent"
    (trial_component_name "TrialComponentName" String) {display_name "DisplayName" String,
    input_artifacts "InputArtifacts" Dict<trial_component::TrialComponentArtifact>,
    metadata_properties "MetadataProperties" trial_component::MetadataProperties,
    output_artifacts "OutputArtifacts" Dict<trial_component::TrialComponentArtifact>,
    parameters "Parameters" Dict<trial_component::TrialComponentParameterValue>,
    status "Status" trial_component::TrialComponentStatus,
    tags "Tags" Vec<trial_component::TagsItems>} {attr_creation_time "CreationTime" String,
    attr_last_modified_time "LastModifiedTime" String,
    attr_lineage_group_arn "LineageGroupArn" String,
    attr_trial_component_arn "TrialComponentArn" String}
}
shapes! { trial_component "AWS::SageMaker::TrialComponent"
  MetadataProperties () {commit_id "CommitId" String, generated_by "GeneratedBy" String,
    project_id "ProjectId" String, repository "Repository" String}
  TagsItems (key "Key" String, value "Value" String) {}
  TrialComponentArtifact (value "Value" String) {media_type "MediaType" String}
  TrialComponentParameterValue () {number_value "NumberValue" f64,
    string_value "StringValue" String}
  TrialComponentStatus () {message "Message" String, primary_status "PrimaryStatus" String}
}

resource! {
  UserProfile UserProfileRef "AWS::SageMaker::UserProfile" (domain_id "DomainId" String,
    user_profile_name "UserProfileName" String)
    {single_sign_on_user_identifier "SingleSignOnUserIdentifier" String,
    single_sign_on_user_value "SingleSignOnUserValue" String, tags "Tags" Vec<cfn::Tag>,
    user_settings "UserSettings" user_profile::UserSettings}
    {attr_user_profile_arn "UserProfileArn" String}
}
shapes! { user_profile "AWS::SageMaker::UserProfile"
  AppLifecycleManagement () {idle_settings "IdleSettings" IdleSettings}
  CodeEditorAppSettings ()
    {app_lifecycle_management "AppLifecycleManagement" AppLifecycleManagement,
    built_in_lifecycle_config_arn "BuiltInLifecycleConfigArn" String,
    custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  CodeRepository (repository_url "RepositoryUrl" String) {}
  CustomFileSystemConfig () {efs_file_system_config "EFSFileSystemConfig" EFSFileSystemConfig,
    f_sx_lustre_file_system_config "FSxLustreFileSystemConfig" FSxLustreFileSystemConfig,
    s3_file_system_config "S3FileSystemConfig" S3FileSystemConfig}
  CustomImage (app_image_config_name "AppImageConfigName" String, image_name "ImageName" String)
    {image_version_number "ImageVersionNumber" i64}
  CustomPosixUserConfig (gid "Gid" i64, uid "Uid" i64) {}
  DefaultEbsStorageSettings (default_ebs_volume_size_in_gb "DefaultEbsVolumeSizeInGb" i64,
    maximum_ebs_volume_size_in_gb "MaximumEbsVolumeSizeInGb" i64) {}
  DefaultSpaceStorageSettings ()
    {default_ebs_storage_settings "DefaultEbsStorageSettings" DefaultEbsStorageSettings}
  EFSFileSystemConfig (file_system_id "FileSystemId" String)
    {file_system_path "FileSystemPath" String}
  EmrSettings () {assumable_role_arns "AssumableRoleArns" Vec<String>,
    execution_role_arns "ExecutionRoleArns" Vec<String>}
  FSxLustreFileSystemConfig (file_system_id "FileSystemId" String)
    {file_system_path "FileSystemPath" String}
  HiddenSageMakerImage () {sage_maker_image_name "SageMakerImageName" String,
    version_aliases "VersionAliases" Vec<String>}
  IdleSettings () {idle_timeout_in_minutes "IdleTimeoutInMinutes" i64,
    lifecycle_management "LifecycleManagement" String,
    max_idle_timeout_in_minutes "MaxIdleTimeoutInMinutes" i64,
    min_idle_timeout_in_minutes "MinIdleTimeoutInMinutes" i64}
  JupyterLabAppSettings ()
    {app_lifecycle_management "AppLifecycleManagement" AppLifecycleManagement,
    built_in_lifecycle_config_arn "BuiltInLifecycleConfigArn" String,
    code_repositories "CodeRepositories" Vec<CodeRepository>,
    custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec,
    emr_settings "EmrSettings" EmrSettings, lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  JupyterServerAppSettings () {default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  KernelGatewayAppSettings () {custom_images "CustomImages" Vec<CustomImage>,
    default_resource_spec "DefaultResourceSpec" ResourceSpec,
    lifecycle_config_arns "LifecycleConfigArns" Vec<String>}
  RStudioServerProAppSettings () {access_status "AccessStatus" String,
    user_group "UserGroup" String}
  ResourceSpec () {instance_type "InstanceType" String,
    lifecycle_config_arn "LifecycleConfigArn" String,
    sage_maker_image_arn "SageMakerImageArn" String,
    sage_maker_image_version_arn "SageMakerImageVersionArn" String,
    training_plan_arn "TrainingPlanArn" String}
  S3FileSystemConfig () {mount_path "MountPath" String, s3_uri "S3Uri" String}
  SharingSettings () {notebook_output_option "NotebookOutputOption" String,
    s3_kms_key_id "S3KmsKeyId" String, s3_output_path "S3OutputPath" String}
  StudioWebPortalSettings () {hidden_app_types "HiddenAppTypes" Vec<String>,
    hidden_instance_types "HiddenInstanceTypes" Vec<String>,
    hidden_ml_tools "HiddenMlTools" Vec<String>,
    hidden_sage_maker_image_version_aliases "HiddenSageMakerImageVersionAliases" Vec<HiddenSageMakerImage>}
  UserSettings () {auto_mount_home_efs "AutoMountHomeEFS" String,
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
    studio_web_portal "StudioWebPortal" String,
    studio_web_portal_settings "StudioWebPortalSettings" StudioWebPortalSettings}
}

resource! {
  Workforce WorkforceRef "AWS::SageMaker::Workforce" (workforce_name "WorkforceName" String)
    {cognito_config "CognitoConfig" workforce::CognitoConfig,
    ip_address_type "IpAddressType" String, oidc_config "OidcConfig" workforce::OidcConfig,
    source_ip_config "SourceIpConfig" workforce::SourceIpConfig, tags "Tags" Vec<cfn::Tag>,
    workforce_vpc_config "WorkforceVpcConfig" workforce::WorkforceVpcConfigRequest}
    {attr_sub_domain "SubDomain" String, attr_workforce_arn "WorkforceArn" String}
}
shapes! { workforce "AWS::SageMaker::Workforce"
  CognitoConfig (client_id "ClientId" String, user_pool "UserPool" String) {}
  OidcConfig (authorization_endpoint "AuthorizationEndpoint" String, client_id "ClientId" String,
    issuer "Issuer" String, jwks_uri "JwksUri" String, logout_endpoint "LogoutEndpoint" String,
    token_endpoint "TokenEndpoint" String, user_info_endpoint "UserInfoEndpoint" String)
    {authentication_request_extra_params "AuthenticationRequestExtraParams" Dict<String>,
    client_secret "ClientSecret" String, scope "Scope" String}
  SourceIpConfig (cidrs "Cidrs" Vec<String>) {}
  WorkforceVpcConfigRequest () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnets "Subnets" Vec<String>, vpc_id "VpcId" String}
}

resource! {
  Workteam WorkteamRef "AWS::SageMaker::Workteam" (description "Description" String,
    member_definitions "MemberDefinitions" Vec<workteam::MemberDefinition>)
    {notification_configuration "NotificationConfiguration" workteam::NotificationConfiguration,
    tags "Tags" Vec<cfn::Tag>, workforce_name "WorkforceName" String,
    workteam_name "WorkteamName" String} {attr_workteam_arn "WorkteamArn" String,
    attr_workteam_name "WorkteamName" String}
}
shapes! { workteam "AWS::SageMaker::Workteam"
  CognitoMemberDefinition (cognito_client_id "CognitoClientId" String,
    cognito_user_group "CognitoUserGroup" String, cognito_user_pool "CognitoUserPool" String) {}
  MemberDefinition () {cognito_member_definition "CognitoMemberDefinition" CognitoMemberDefinition,
    oidc_member_definition "OidcMemberDefinition" OidcMemberDefinition}
  NotificationConfiguration (notification_topic_arn "NotificationTopicArn" String) {}
  OidcMemberDefinition (oidc_groups "OidcGroups" Vec<String>) {}
}
