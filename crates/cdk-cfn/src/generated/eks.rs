// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EKS`, with the feature `eks`.

use crate::cfn::define::*;

resource! {
  AccessEntry AccessEntryRef "AWS::EKS::AccessEntry" (cluster_name "ClusterName" String,
    principal_arn "PrincipalArn" String)
    {access_policies "AccessPolicies" Vec<access_entry::AccessPolicy>,
    kubernetes_groups "KubernetesGroups" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    r#type "Type" String, username "Username" String}
    {attr_access_entry_arn "AccessEntryArn" String}
}
shapes! { access_entry "AWS::EKS::AccessEntry"
  AccessPolicy (access_scope "AccessScope" AccessScope, policy_arn "PolicyArn" String) {}
  AccessScope (r#type "Type" String) {namespaces "Namespaces" Vec<String>}
}

resource! {
  Addon AddonRef "AWS::EKS::Addon" (addon_name "AddonName" String,
    cluster_name "ClusterName" String) {addon_version "AddonVersion" String,
    configuration_values "ConfigurationValues" String,
    namespace_config "NamespaceConfig" addon::NamespaceConfig,
    pod_identity_associations "PodIdentityAssociations" Vec<addon::PodIdentityAssociation>,
    preserve_on_delete "PreserveOnDelete" bool, resolve_conflicts "ResolveConflicts" String,
    service_account_role_arn "ServiceAccountRoleArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}
shapes! { addon "AWS::EKS::Addon"
  NamespaceConfig (namespace "Namespace" String) {}
  PodIdentityAssociation (role_arn "RoleArn" String, service_account "ServiceAccount" String) {}
}

resource! {
  Capability CapabilityRef "AWS::EKS::Capability" (capability_name "CapabilityName" String,
    cluster_name "ClusterName" String, delete_propagation_policy "DeletePropagationPolicy" String,
    role_arn "RoleArn" String, r#type "Type" String)
    {configuration "Configuration" capability::CapabilityConfiguration, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String,
    attr_configuration_argo_cd_aws_idc_idc_managed_application_arn "Configuration.ArgoCd.AwsIdc.IdcManagedApplicationArn" String,
    attr_configuration_argo_cd_server_url "Configuration.ArgoCd.ServerUrl" String,
    attr_created_at "CreatedAt" String, attr_modified_at "ModifiedAt" String,
    attr_status "Status" String, attr_version "Version" String}
}
shapes! { capability "AWS::EKS::Capability"
  Ack () {disabled_services "DisabledServices" Vec<String>,
    enable_cross_namespace "EnableCrossNamespace" bool}
  ArgoCd (aws_idc "AwsIdc" AwsIdc) {endpoint_prefix "EndpointPrefix" String,
    namespace "Namespace" String, network_access "NetworkAccess" NetworkAccess,
    rbac_role_mappings "RbacRoleMappings" Vec<ArgoCdRoleMapping>, server_url "ServerUrl" String}
  ArgoCdRoleMapping (identities "Identities" Vec<SsoIdentity>, role "Role" String) {}
  AwsIdc (idc_instance_arn "IdcInstanceArn" String)
    {idc_managed_application_arn "IdcManagedApplicationArn" String, idc_region "IdcRegion" String}
  CapabilityConfiguration () {ack "Ack" Ack, argo_cd "ArgoCd" ArgoCd}
  NetworkAccess () {vpce_ids "VpceIds" Vec<String>}
  SsoIdentity (id "Id" String, r#type "Type" String) {}
}

resource! {
  CertificateAuthority CertificateAuthorityRef "AWS::EKS::CertificateAuthority"
    (cluster_name "ClusterName" String) {} {attr_activated_at "ActivatedAt" String,
    attr_activated_by "ActivatedBy" String, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_data "Data" String,
    attr_distribution_status "DistributionStatus" String, attr_id "Id" String,
    attr_rollback_available "RollbackAvailable" bool, attr_scheduled_events "ScheduledEvents" Json,
    attr_scheduled_events_final_auto_activation "ScheduledEvents.FinalAutoActivation" String,
    attr_scheduled_events_first_auto_activation "ScheduledEvents.FirstAutoActivation" String,
    attr_signing_status "SigningStatus" String, attr_validity "Validity" Json,
    attr_validity_not_after "Validity.NotAfter" String,
    attr_validity_not_before "Validity.NotBefore" String}
}

resource! {
  Cluster ClusterRef "AWS::EKS::Cluster"
    (resources_vpc_config "ResourcesVpcConfig" cluster::ResourcesVpcConfig,
    role_arn "RoleArn" String) {access_config "AccessConfig" cluster::AccessConfig,
    active_certificate_authority_id "ActiveCertificateAuthorityId" String,
    bootstrap_self_managed_addons "BootstrapSelfManagedAddons" bool,
    certificate_authority "CertificateAuthority" cluster::CertificateAuthority,
    compute_config "ComputeConfig" cluster::ComputeConfig,
    control_plane_scaling_config "ControlPlaneScalingConfig" cluster::ControlPlaneScalingConfig,
    deletion_protection "DeletionProtection" bool,
    encryption_config "EncryptionConfig" Vec<cluster::EncryptionConfig>, force "Force" bool,
    kube_api_server_config "KubeApiServerConfig" cluster::KubeApiServerConfig,
    kube_controller_manager_config "KubeControllerManagerConfig" cluster::KubeControllerManagerConfig,
    kubernetes_network_config "KubernetesNetworkConfig" cluster::KubernetesNetworkConfig,
    kube_scheduler_config "KubeSchedulerConfig" cluster::KubeSchedulerConfig,
    logging "Logging" cluster::Logging, name "Name" String,
    outpost_config "OutpostConfig" cluster::OutpostConfig,
    remote_network_config "RemoteNetworkConfig" cluster::RemoteNetworkConfig,
    rollback_config "RollbackConfig" cluster::RollbackConfig,
    storage_config "StorageConfig" cluster::StorageConfig, tags "Tags" Vec<cfn::Tag>,
    upgrade_policy "UpgradePolicy" cluster::UpgradePolicy, version "Version" String,
    zonal_shift_config "ZonalShiftConfig" cluster::ZonalShiftConfig} {attr_arn "Arn" String,
    attr_certificate_authority_active_activated_by "CertificateAuthority.Active.ActivatedBy" String,
    attr_certificate_authority_active_id "CertificateAuthority.Active.Id" String,
    attr_certificate_authority_data "CertificateAuthority.Data" String,
    attr_certificate_authority_data_ "CertificateAuthorityData" String,
    attr_cluster_security_group_id "ClusterSecurityGroupId" String,
    attr_encryption_config_key_arn "EncryptionConfigKeyArn" String, attr_endpoint "Endpoint" String,
    attr_id "Id" String,
    attr_kubernetes_network_config_service_ipv6_cidr "KubernetesNetworkConfig.ServiceIpv6Cidr" String,
    attr_open_id_connect_issuer_url "OpenIdConnectIssuerUrl" String}
}
shapes! { cluster "AWS::EKS::Cluster"
  AccessConfig () {authentication_mode "AuthenticationMode" String,
    bootstrap_cluster_creator_admin_permissions "BootstrapClusterCreatorAdminPermissions" bool}
  ActiveCertificateAuthority () {activated_by "ActivatedBy" String, id "Id" String}
  BlockStorage () {enabled "Enabled" bool}
  CertificateAuthority () {active "Active" ActiveCertificateAuthority, data "Data" String}
  ClusterLogging () {enabled_types "EnabledTypes" Vec<LoggingTypeConfig>}
  ComputeConfig () {enabled "Enabled" bool, node_pools "NodePools" Vec<String>,
    node_role_arn "NodeRoleArn" String}
  ControlPlanePlacement () {group_name "GroupName" String, spread_level "SpreadLevel" String}
  ControlPlaneScalingConfig () {tier "Tier" String}
  ElasticLoadBalancing () {enabled "Enabled" bool, gateway_api "GatewayApi" GatewayApi}
  EncryptionConfig () {provider "Provider" Provider, resources "Resources" Vec<String>}
  EtcdPlacement () {spread_level "SpreadLevel" String}
  GatewayApi (crds "Crds" GatewayApiCrds) {}
  GatewayApiCrds (managed "Managed" bool) {}
  HorizontalPodAutoscalerControllerConfig ()
    {horizontal_pod_autoscaler_sync_period "HorizontalPodAutoscalerSyncPeriod" String}
  KubeApiServerConfig () {event_ttl "EventTtl" String,
    service_node_port_range "ServiceNodePortRange" ServiceNodePortRange}
  KubeControllerManagerConfig ()
    {horizontal_pod_autoscaler_controller_config "HorizontalPodAutoscalerControllerConfig" HorizontalPodAutoscalerControllerConfig,
    pod_gc_controller_config "PodGcControllerConfig" PodGcControllerConfig}
  KubeSchedulerConfig () {node_resources_fit "NodeResourcesFit" NodeResourcesFitConfig}
  KubernetesNetworkConfig () {elastic_load_balancing "ElasticLoadBalancing" ElasticLoadBalancing,
    ip_family "IpFamily" String, service_ipv4_cidr "ServiceIpv4Cidr" String,
    service_ipv6_cidr "ServiceIpv6Cidr" String}
  Logging () {cluster_logging "ClusterLogging" ClusterLogging}
  LoggingTypeConfig () {r#type "Type" String}
  NodeResourcesFitConfig () {scoring_strategy "ScoringStrategy" ScoringStrategy}
  OutpostConfig (control_plane_instance_type "ControlPlaneInstanceType" String,
    outpost_arns "OutpostArns" Vec<String>)
    {control_plane_placement "ControlPlanePlacement" ControlPlanePlacement,
    etcd_instance_type "EtcdInstanceType" String, etcd_placement "EtcdPlacement" EtcdPlacement}
  PodGcControllerConfig () {terminated_pod_gc_threshold "TerminatedPodGcThreshold" i64}
  Provider () {key_arn "KeyArn" String}
  RemoteNetworkConfig () {remote_node_networks "RemoteNodeNetworks" Vec<RemoteNodeNetwork>,
    remote_pod_networks "RemotePodNetworks" Vec<RemotePodNetwork>}
  RemoteNodeNetwork (cidrs "Cidrs" Vec<String>) {}
  RemotePodNetwork (cidrs "Cidrs" Vec<String>) {}
  ResourceWeight () {name "Name" String, weight "Weight" i64}
  ResourcesVpcConfig (subnet_ids "SubnetIds" Vec<String>)
    {control_plane_egress_mode "ControlPlaneEgressMode" String,
    endpoint_private_access "EndpointPrivateAccess" bool,
    endpoint_public_access "EndpointPublicAccess" bool,
    public_access_cidrs "PublicAccessCidrs" Vec<String>,
    security_group_ids "SecurityGroupIds" Vec<String>}
  RollbackConfig () {timeout_minutes "TimeoutMinutes" i64}
  ScoringStrategy () {resources "Resources" Vec<ResourceWeight>, r#type "Type" String}
  ServiceNodePortRange () {max_port "MaxPort" i64, min_port "MinPort" i64}
  StorageConfig () {block_storage "BlockStorage" BlockStorage}
  UpgradePolicy () {support_type "SupportType" String}
  ZonalShiftConfig () {enabled "Enabled" bool}
}

resource! {
  FargateProfile FargateProfileRef "AWS::EKS::FargateProfile" (cluster_name "ClusterName" String,
    pod_execution_role_arn "PodExecutionRoleArn" String,
    selectors "Selectors" Vec<fargate_profile::Selector>)
    {fargate_profile_name "FargateProfileName" String, subnets "Subnets" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { fargate_profile "AWS::EKS::FargateProfile"
  Label (key "Key" String, value "Value" String) {}
  Selector (namespace "Namespace" String) {labels "Labels" Vec<Label>}
}

resource! {
  IdentityProviderConfig IdentityProviderConfigRef "AWS::EKS::IdentityProviderConfig"
    (cluster_name "ClusterName" String, r#type "Type" String)
    {identity_provider_config_name "IdentityProviderConfigName" String,
    oidc "Oidc" identity_provider_config::OidcIdentityProviderConfig, tags "Tags" Vec<cfn::Tag>}
    {attr_identity_provider_config_arn "IdentityProviderConfigArn" String}
}
shapes! { identity_provider_config "AWS::EKS::IdentityProviderConfig"
  OidcIdentityProviderConfig (client_id "ClientId" String, issuer_url "IssuerUrl" String)
    {groups_claim "GroupsClaim" String, groups_prefix "GroupsPrefix" String,
    required_claims "RequiredClaims" Vec<RequiredClaim>, username_claim "UsernameClaim" String,
    username_prefix "UsernamePrefix" String}
  RequiredClaim (key "Key" String, value "Value" String) {}
}

resource! {
  Nodegroup NodegroupRef "AWS::EKS::Nodegroup" (cluster_name "ClusterName" String,
    node_role "NodeRole" String, subnets "Subnets" Vec<String>) {ami_type "AmiType" String,
    capacity_type "CapacityType" String, disk_size "DiskSize" i64,
    force_update_enabled "ForceUpdateEnabled" bool, instance_types "InstanceTypes" Vec<String>,
    labels "Labels" Dict<String>,
    launch_template "LaunchTemplate" nodegroup::LaunchTemplateSpecification,
    nodegroup_name "NodegroupName" String,
    node_repair_config "NodeRepairConfig" nodegroup::NodeRepairConfig,
    release_version "ReleaseVersion" String, remote_access "RemoteAccess" nodegroup::RemoteAccess,
    scaling_config "ScalingConfig" nodegroup::ScalingConfig, tags "Tags" Dict<String>,
    taints "Taints" Vec<nodegroup::Taint>, update_config "UpdateConfig" nodegroup::UpdateConfig,
    version "Version" String, warm_pool_config "WarmPoolConfig" nodegroup::WarmPoolConfig}
    {attr_arn "Arn" String, attr_cluster_name "ClusterName" String, attr_id "Id" String,
    attr_nodegroup_name "NodegroupName" String}
}
shapes! { nodegroup "AWS::EKS::Nodegroup"
  LaunchTemplateSpecification () {id "Id" String, name "Name" String, version "Version" String}
  NodeRepairConfig () {enabled "Enabled" bool,
    max_parallel_nodes_repaired_count "MaxParallelNodesRepairedCount" i64,
    max_parallel_nodes_repaired_percentage "MaxParallelNodesRepairedPercentage" i64,
    max_unhealthy_node_threshold_count "MaxUnhealthyNodeThresholdCount" i64,
    max_unhealthy_node_threshold_percentage "MaxUnhealthyNodeThresholdPercentage" i64,
    node_repair_config_overrides "NodeRepairConfigOverrides" Vec<NodeRepairConfigOverrides>}
  NodeRepairConfigOverrides () {min_repair_wait_time_mins "MinRepairWaitTimeMins" i64,
    node_monitoring_condition "NodeMonitoringCondition" String,
    node_unhealthy_reason "NodeUnhealthyReason" String, repair_action "RepairAction" String}
  RemoteAccess (ec2_ssh_key "Ec2SshKey" String)
    {source_security_groups "SourceSecurityGroups" Vec<String>}
  ScalingConfig () {desired_size "DesiredSize" i64, max_size "MaxSize" i64, min_size "MinSize" i64}
  Taint () {effect "Effect" String, key "Key" String, value "Value" String}
  UpdateConfig () {max_unavailable "MaxUnavailable" f64,
    max_unavailable_percentage "MaxUnavailablePercentage" f64,
    update_strategy "UpdateStrategy" String}
  WarmPoolConfig () {enabled "Enabled" bool,
    max_group_prepared_capacity "MaxGroupPreparedCapacity" i64, min_size "MinSize" i64,
    pool_state "PoolState" String, reuse_on_scale_in "ReuseOnScaleIn" bool}
}

resource! {
  PodIdentityAssociation PodIdentityAssociationRef "AWS::EKS::PodIdentityAssociation"
    (cluster_name "ClusterName" String, namespace "Namespace" String, role_arn "RoleArn" String,
    service_account "ServiceAccount" String) {disable_session_tags "DisableSessionTags" bool,
    policy "Policy" String, tags "Tags" Vec<cfn::Tag>, target_role_arn "TargetRoleArn" String,
    workload_identity_config "WorkloadIdentityConfig" pod_identity_association::WorkloadIdentityConfig}
    {attr_association_arn "AssociationArn" String, attr_association_id "AssociationId" String,
    attr_external_id "ExternalId" String}
}
shapes! { pod_identity_association "AWS::EKS::PodIdentityAssociation"
  WorkloadIdentityConfig (enabled "Enabled" bool) {provider_arn "ProviderArn" String,
    template_arn "TemplateArn" String}
}
