// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::PCS`, with the feature `pcs`.

use crate::define::*;

resource! {
  Cluster ClusterRef "AWS::PCS::Cluster" (cfn "pcs-cluster")
    (networking "Networking" cluster::Networking as new, scheduler "Scheduler" cluster::Scheduler,
    size "Size" String = "SMALL`, `MEDIUM`, `LARGE" as new) {name "Name" String as new,
    slurm_configuration "SlurmConfiguration" cluster::SlurmConfiguration, tags "Tags" Dict<String>}
    {attr_arn "Arn" String, attr_endpoints "Endpoints" Json, attr_error_info "ErrorInfo" Json,
    attr_id "Id" String, attr_status "Status" String}
  mod cluster
  Accounting "accounting" (mode "Mode" String = "STANDARD`, `NONE")
    {default_purge_time_in_days "DefaultPurgeTimeInDays" i64}
  AuthKey "authkey" (secret_arn "SecretArn" String, secret_version "SecretVersion" String) {}
  CgroupCustomSetting "cgroupcustomsetting" (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
  JwtAuth "jwtauth" () {jwt_key "JwtKey" JwtKey}
  JwtKey "jwtkey" (secret_arn "SecretArn" String, secret_version "SecretVersion" String) {}
  Networking "networking" () {network_type "NetworkType" String = "IPV4`, `IPV6" as new,
    security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new}
  Scheduler "scheduler" (r#type "Type" String = "SLURM", version "Version" String) {}
  SlurmConfiguration "slurmconfiguration" () {accounting "Accounting" Accounting,
    auth_key "AuthKey" AuthKey,
    cgroup_custom_settings "CgroupCustomSettings" Vec<CgroupCustomSetting>,
    jwt_auth "JwtAuth" JwtAuth, scale_down_idle_time_in_seconds "ScaleDownIdleTimeInSeconds" i64,
    slurm_custom_settings "SlurmCustomSettings" Vec<SlurmCustomSetting>,
    slurmdbd_custom_settings "SlurmdbdCustomSettings" Vec<SlurmdbdCustomSetting>,
    slurm_rest "SlurmRest" SlurmRest}
  SlurmCustomSetting "slurmcustomsetting" (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
  SlurmRest "slurmrest" (mode "Mode" String = "STANDARD`, `NONE") {}
  SlurmdbdCustomSetting "slurmdbdcustomsetting" (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
}

resource! {
  ComputeNodeGroup ComputeNodeGroupRef "AWS::PCS::ComputeNodeGroup" (cfn "pcs-computenodegroup")
    (cluster_id "ClusterId" String as new, iam_instance_profile_arn "IamInstanceProfileArn" String,
    instance_configs "InstanceConfigs" Vec<compute_node_group::InstanceConfig> as new,
    scaling_configuration "ScalingConfiguration" compute_node_group::ScalingConfiguration,
    subnet_ids "SubnetIds" Vec<String>) {ami_id "AmiId" String,
    custom_launch_template "CustomLaunchTemplate" compute_node_group::CustomLaunchTemplate,
    launch_template_mode "LaunchTemplateMode" String = "CUSTOM`, `MANAGED",
    name "Name" String as new,
    node_lifecycle_actions "NodeLifecycleActions" compute_node_group::NodeLifecycleActions,
    purchase_option "PurchaseOption" String = "ONDEMAND`, `SPOT`, `CAPACITY_BLOCK`, `INTERRUPTIBLE_CAPACITY_RESERVATION",
    security_group_ids "SecurityGroupIds" Vec<String>,
    slurm_configuration "SlurmConfiguration" compute_node_group::SlurmConfiguration,
    spot_options "SpotOptions" compute_node_group::SpotOptions, ssh_key_name "SshKeyName" String,
    tags "Tags" Dict<String>} {attr_arn "Arn" String, attr_error_info "ErrorInfo" Json,
    attr_id "Id" String, attr_status "Status" String}
  mod compute_node_group
  CustomLaunchTemplate "customlaunchtemplate" () {template_id "TemplateId" String,
    version "Version" String}
  InstanceConfig "instanceconfig" () {instance_type "InstanceType" String as new}
  NodeLifecycleActions "nodelifecycleactions" (stages "Stages" NodeLifecycleStages)
    {script_caching_policy "ScriptCachingPolicy" String = "CACHE_ONCE`, `REFRESH_ON_REBOOT"}
  NodeLifecycleScript "nodelifecyclescript" (name "Name" String,
    script_source "ScriptSource" ScriptSource) {arguments "Arguments" Vec<String>,
    execution_policy "ExecutionPolicy" String = "FIRST_BOOT_ONLY`, `EVERY_BOOT",
    on_error "OnError" String = "TERMINATE`, `STOP_SEQUENCE`, `CONTINUE"}
  NodeLifecycleStages "nodelifecyclestages" ()
    {node_bootstrapped "NodeBootstrapped" Vec<NodeLifecycleScript>,
    node_ready "NodeReady" Vec<NodeLifecycleScript>}
  ScalingConfiguration "scalingconfiguration" (max_instance_count "MaxInstanceCount" i64,
    min_instance_count "MinInstanceCount" i64) {}
  ScriptSource "scriptsource" (script_location "ScriptLocation" String) {checksum "Checksum" String,
    s3_version_id "S3VersionId" String}
  SlurmConfiguration "slurmconfiguration" ()
    {gres_custom_settings "GresCustomSettings" Vec<Dict<String>>,
    scale_down_idle_time_in_seconds "ScaleDownIdleTimeInSeconds" i64,
    slurm_custom_settings "SlurmCustomSettings" Vec<SlurmCustomSetting>}
  SlurmCustomSetting "slurmcustomsetting" (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
  SpotOptions "spotoptions" ()
    {allocation_strategy "AllocationStrategy" String = "lowest-price`, `capacity-optimized`, `price-capacity-optimized"}
}

resource! {
  Queue QueueRef "AWS::PCS::Queue" (cfn "pcs-queue") (cluster_id "ClusterId" String as new)
    {compute_node_group_configurations "ComputeNodeGroupConfigurations" Vec<queue::ComputeNodeGroupConfiguration>,
    name "Name" String as new, slurm_configuration "SlurmConfiguration" queue::SlurmConfiguration,
    tags "Tags" Dict<String>} {attr_arn "Arn" String, attr_error_info "ErrorInfo" Json,
    attr_id "Id" String, attr_status "Status" String}
  mod queue
  ComputeNodeGroupConfiguration "computenodegroupconfiguration" ()
    {compute_node_group_id "ComputeNodeGroupId" String}
  SlurmConfiguration "slurmconfiguration" ()
    {slurm_custom_settings "SlurmCustomSettings" Vec<SlurmCustomSetting>}
  SlurmCustomSetting "slurmcustomsetting" (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
}
