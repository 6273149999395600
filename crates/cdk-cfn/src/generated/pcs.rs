// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::PCS`, with the feature `pcs`.

use crate::cfn::define::*;

resource! {
  Cluster ClusterRef "AWS::PCS::Cluster" (networking "Networking" cluster::Networking,
    scheduler "Scheduler" cluster::Scheduler, size "Size" String) {name "Name" String,
    slurm_configuration "SlurmConfiguration" cluster::SlurmConfiguration, tags "Tags" Dict<String>}
    {attr_arn "Arn" String, attr_endpoints "Endpoints" Json, attr_error_info "ErrorInfo" Json,
    attr_id "Id" String, attr_status "Status" String}
}
shapes! { cluster "AWS::PCS::Cluster"
  Accounting (mode "Mode" String) {default_purge_time_in_days "DefaultPurgeTimeInDays" i64}
  AuthKey (secret_arn "SecretArn" String, secret_version "SecretVersion" String) {}
  CgroupCustomSetting (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
  JwtAuth () {jwt_key "JwtKey" JwtKey}
  JwtKey (secret_arn "SecretArn" String, secret_version "SecretVersion" String) {}
  Networking () {network_type "NetworkType" String,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>}
  Scheduler (r#type "Type" String, version "Version" String) {}
  SlurmConfiguration () {accounting "Accounting" Accounting, auth_key "AuthKey" AuthKey,
    cgroup_custom_settings "CgroupCustomSettings" Vec<CgroupCustomSetting>,
    jwt_auth "JwtAuth" JwtAuth, scale_down_idle_time_in_seconds "ScaleDownIdleTimeInSeconds" i64,
    slurm_custom_settings "SlurmCustomSettings" Vec<SlurmCustomSetting>,
    slurmdbd_custom_settings "SlurmdbdCustomSettings" Vec<SlurmdbdCustomSetting>,
    slurm_rest "SlurmRest" SlurmRest}
  SlurmCustomSetting (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
  SlurmRest (mode "Mode" String) {}
  SlurmdbdCustomSetting (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
}

resource! {
  ComputeNodeGroup ComputeNodeGroupRef "AWS::PCS::ComputeNodeGroup" (cluster_id "ClusterId" String,
    iam_instance_profile_arn "IamInstanceProfileArn" String,
    instance_configs "InstanceConfigs" Vec<compute_node_group::InstanceConfig>,
    scaling_configuration "ScalingConfiguration" compute_node_group::ScalingConfiguration,
    subnet_ids "SubnetIds" Vec<String>) {ami_id "AmiId" String,
    custom_launch_template "CustomLaunchTemplate" compute_node_group::CustomLaunchTemplate,
    launch_template_mode "LaunchTemplateMode" String, name "Name" String,
    node_lifecycle_actions "NodeLifecycleActions" compute_node_group::NodeLifecycleActions,
    purchase_option "PurchaseOption" String, security_group_ids "SecurityGroupIds" Vec<String>,
    slurm_configuration "SlurmConfiguration" compute_node_group::SlurmConfiguration,
    spot_options "SpotOptions" compute_node_group::SpotOptions, ssh_key_name "SshKeyName" String,
    tags "Tags" Dict<String>} {attr_arn "Arn" String, attr_error_info "ErrorInfo" Json,
    attr_id "Id" String, attr_status "Status" String}
}
shapes! { compute_node_group "AWS::PCS::ComputeNodeGroup"
  CustomLaunchTemplate () {template_id "TemplateId" String, version "Version" String}
  InstanceConfig () {instance_type "InstanceType" String}
  NodeLifecycleActions (stages "Stages" NodeLifecycleStages)
    {script_caching_policy "ScriptCachingPolicy" String}
  NodeLifecycleScript (name "Name" String, script_source "ScriptSource" ScriptSource)
    {arguments "Arguments" Vec<String>, execution_policy "ExecutionPolicy" String,
    on_error "OnError" String}
  NodeLifecycleStages () {node_bootstrapped "NodeBootstrapped" Vec<NodeLifecycleScript>,
    node_ready "NodeReady" Vec<NodeLifecycleScript>}
  ScalingConfiguration (max_instance_count "MaxInstanceCount" i64,
    min_instance_count "MinInstanceCount" i64) {}
  ScriptSource (script_location "ScriptLocation" String) {checksum "Checksum" String,
    s3_version_id "S3VersionId" String}
  SlurmConfiguration () {gres_custom_settings "GresCustomSettings" Vec<Dict<String>>,
    scale_down_idle_time_in_seconds "ScaleDownIdleTimeInSeconds" i64,
    slurm_custom_settings "SlurmCustomSettings" Vec<SlurmCustomSetting>}
  SlurmCustomSetting (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
  SpotOptions () {allocation_strategy "AllocationStrategy" String}
}

resource! {
  Queue QueueRef "AWS::PCS::Queue" (cluster_id "ClusterId" String)
    {compute_node_group_configurations "ComputeNodeGroupConfigurations" Vec<queue::ComputeNodeGroupConfiguration>,
    name "Name" String, slurm_configuration "SlurmConfiguration" queue::SlurmConfiguration,
    tags "Tags" Dict<String>} {attr_arn "Arn" String, attr_error_info "ErrorInfo" Json,
    attr_id "Id" String, attr_status "Status" String}
}
shapes! { queue "AWS::PCS::Queue"
  ComputeNodeGroupConfiguration () {compute_node_group_id "ComputeNodeGroupId" String}
  SlurmConfiguration () {slurm_custom_settings "SlurmCustomSettings" Vec<SlurmCustomSetting>}
  SlurmCustomSetting (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
}
