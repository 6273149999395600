// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EKS`, with the feature `eks`.

use crate::define::*;

resource! {
  AccessEntry AccessEntryRef "AWS::EKS::AccessEntry" (cfn "eks-accessentry")
    (cluster_name "ClusterName" String as new, principal_arn "PrincipalArn" String as new)
    {access_policies "AccessPolicies" Vec<access_entry::AccessPolicy>,
    kubernetes_groups "KubernetesGroups" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    r#type "Type" String as new, username "Username" String}
    {attr_access_entry_arn "AccessEntryArn" String}
  mod access_entry
  AccessPolicy "accesspolicy" (access_scope "AccessScope" AccessScope,
    policy_arn "PolicyArn" String) {}
  AccessScope "accessscope" (r#type "Type" String = "namespace`, `cluster")
    {namespaces "Namespaces" Vec<String>}
}

resource! {
  Addon AddonRef "AWS::EKS::Addon" (cfn "eks-addon") (addon_name "AddonName" String as new,
    cluster_name "ClusterName" String as new) {addon_version "AddonVersion" String,
    configuration_values "ConfigurationValues" String,
    namespace_config "NamespaceConfig" addon::NamespaceConfig as new,
    pod_identity_associations "PodIdentityAssociations" Vec<addon::PodIdentityAssociation>,
    preserve_on_delete "PreserveOnDelete" bool,
    resolve_conflicts "ResolveConflicts" String = "NONE`, `OVERWRITE`, `PRESERVE",
    service_account_role_arn "ServiceAccountRoleArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
  mod addon
  NamespaceConfig "namespaceconfig" (namespace "Namespace" String as new) {}
  PodIdentityAssociation "podidentityassociation" (role_arn "RoleArn" String,
    service_account "ServiceAccount" String) {}
}

resource! {
  Capability CapabilityRef "AWS::EKS::Capability" (cfn "eks-capability")
    (capability_name "CapabilityName" String as new, cluster_name "ClusterName" String as new,
    delete_propagation_policy "DeletePropagationPolicy" String = "RETAIN",
    role_arn "RoleArn" String, r#type "Type" String = "ARGOCD`, `ACK`, `KRO" as new)
    {configuration "Configuration" capability::CapabilityConfiguration, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String,
    attr_configuration_argo_cd_aws_idc_idc_managed_application_arn "Configuration.ArgoCd.AwsIdc.IdcManagedApplicationArn" String,
    attr_configuration_argo_cd_server_url "Configuration.ArgoCd.ServerUrl" String,
    attr_created_at "CreatedAt" String, attr_modified_at "ModifiedAt" String,
    attr_status "Status" String, attr_version "Version" String}
  mod capability
  Ack "ack" () {disabled_services "DisabledServices" Vec<String>,
    enable_cross_namespace "EnableCrossNamespace" bool}
  ArgoCd "argocd" (aws_idc "AwsIdc" AwsIdc as new) {endpoint_prefix "EndpointPrefix" String as new,
    namespace "Namespace" String as new, network_access "NetworkAccess" NetworkAccess,
    rbac_role_mappings "RbacRoleMappings" Vec<ArgoCdRoleMapping>, server_url "ServerUrl" String}
  ArgoCdRoleMapping "argocdrolemapping" (identities "Identities" Vec<SsoIdentity>,
    role "Role" String = "ADMIN`, `EDITOR`, `VIEWER") {}
  AwsIdc "awsidc" (idc_instance_arn "IdcInstanceArn" String as new)
    {idc_managed_application_arn "IdcManagedApplicationArn" String as new,
    idc_region "IdcRegion" String as new}
  CapabilityConfiguration "capabilityconfiguration" () {ack "Ack" Ack, argo_cd "ArgoCd" ArgoCd}
  NetworkAccess "networkaccess" () {vpce_ids "VpceIds" Vec<String>}
  SsoIdentity "ssoidentity" (id "Id" String, r#type "Type" String = "SSO_USER`, `SSO_GROUP") {}
}

resource! {
  CertificateAuthority CertificateAuthorityRef "AWS::EKS::CertificateAuthority"
    (cfn "eks-certificateauthority") (cluster_name "ClusterName" String as new) {}
    {attr_activated_at "ActivatedAt" String, attr_activated_by "ActivatedBy" String,
    attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String, attr_data "Data" String,
    attr_distribution_status "DistributionStatus" String, attr_id "Id" String,
    attr_rollback_available "RollbackAvailable" bool, attr_scheduled_events "ScheduledEvents" Json,
    attr_scheduled_events_final_auto_activation "ScheduledEvents.FinalAutoActivation" String,
    attr_scheduled_events_first_auto_activation "ScheduledEvents.FirstAutoActivation" String,
    attr_signing_status "SigningStatus" String, attr_validity "Validity" Json,
    attr_validity_not_after "Validity.NotAfter" String,
    attr_validity_not_before "Validity.NotBefore" String}
}

resource! {
  Cluster ClusterRef "AWS::EKS::Cluster" (cfn "eks-cluster")
    (resources_vpc_config "ResourcesVpcConfig" cluster::ResourcesVpcConfig,
    role_arn "RoleArn" String as new) {access_config "AccessConfig" cluster::AccessConfig,
    active_certificate_authority_id "ActiveCertificateAuthorityId" String,
    bootstrap_self_managed_addons "BootstrapSelfManagedAddons" bool as new,
    certificate_authority "CertificateAuthority" cluster::CertificateAuthority,
    compute_config "ComputeConfig" cluster::ComputeConfig,
    control_plane_scaling_config "ControlPlaneScalingConfig" cluster::ControlPlaneScalingConfig,
    deletion_protection "DeletionProtection" bool,
    encryption_config "EncryptionConfig" Vec<cluster::EncryptionConfig> as new, force "Force" bool,
    kube_api_server_config "KubeApiServerConfig" cluster::KubeApiServerConfig,
    kube_controller_manager_config "KubeControllerManagerConfig" cluster::KubeControllerManagerConfig,
    kubernetes_network_config "KubernetesNetworkConfig" cluster::KubernetesNetworkConfig as new,
    kube_scheduler_config "KubeSchedulerConfig" cluster::KubeSchedulerConfig,
    logging "Logging" cluster::Logging, name "Name" String as new,
    outpost_config "OutpostConfig" cluster::OutpostConfig as new,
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
  mod cluster
  AccessConfig "accessconfig" ()
    {authentication_mode "AuthenticationMode" String = "CONFIG_MAP`, `API_AND_CONFIG_MAP`, `API",
    bootstrap_cluster_creator_admin_permissions "BootstrapClusterCreatorAdminPermissions" bool as new}
  ActiveCertificateAuthority "activecertificateauthority" () {activated_by "ActivatedBy" String,
    id "Id" String}
  BlockStorage "blockstorage" () {enabled "Enabled" bool}
  CertificateAuthority "certificateauthority" () {active "Active" ActiveCertificateAuthority,
    data "Data" String}
  ClusterLogging "clusterlogging" () {enabled_types "EnabledTypes" Vec<LoggingTypeConfig>}
  ComputeConfig "computeconfig" () {enabled "Enabled" bool, node_pools "NodePools" Vec<String>,
    node_role_arn "NodeRoleArn" String}
  ControlPlanePlacement "controlplaneplacement" () {group_name "GroupName" String as new,
    spread_level "SpreadLevel" String as new}
  ControlPlaneScalingConfig "controlplanescalingconfig" ()
    {tier "Tier" String = "standard`, `tier-xl`, `tier-2xl`, `tier-4xl`, `tier-8xl`, `tier-ultra"}
  ElasticLoadBalancing "elasticloadbalancing" () {enabled "Enabled" bool as new,
    gateway_api "GatewayApi" GatewayApi as new}
  EncryptionConfig "encryptionconfig" () {provider "Provider" Provider as new,
    resources "Resources" Vec<String> as new}
  EtcdPlacement "etcdplacement" () {spread_level "SpreadLevel" String as new}
  GatewayApi "gatewayapi" (crds "Crds" GatewayApiCrds as new) {}
  GatewayApiCrds "gatewayapicrds" (managed "Managed" bool as new) {}
  HorizontalPodAutoscalerControllerConfig "horizontalpodautoscalercontrollerconfig" ()
    {horizontal_pod_autoscaler_sync_period "HorizontalPodAutoscalerSyncPeriod" String}
  KubeApiServerConfig "kubeapiserverconfig" () {event_ttl "EventTtl" String,
    service_node_port_range "ServiceNodePortRange" ServiceNodePortRange}
  KubeControllerManagerConfig "kubecontrollermanagerconfig" ()
    {horizontal_pod_autoscaler_controller_config "HorizontalPodAutoscalerControllerConfig" HorizontalPodAutoscalerControllerConfig,
    pod_gc_controller_config "PodGcControllerConfig" PodGcControllerConfig}
  KubeSchedulerConfig "kubeschedulerconfig" ()
    {node_resources_fit "NodeResourcesFit" NodeResourcesFitConfig}
  KubernetesNetworkConfig "kubernetesnetworkconfig" ()
    {elastic_load_balancing "ElasticLoadBalancing" ElasticLoadBalancing as new,
    ip_family "IpFamily" String = "ipv4`, `ipv6" as new,
    service_ipv4_cidr "ServiceIpv4Cidr" String as new,
    service_ipv6_cidr "ServiceIpv6Cidr" String as new}
  Logging "logging" () {cluster_logging "ClusterLogging" ClusterLogging}
  LoggingTypeConfig "loggingtypeconfig" ()
    {r#type "Type" String = "api`, `audit`, `authenticator`, `controllerManager`, `scheduler"}
  NodeResourcesFitConfig "noderesourcesfitconfig" ()
    {scoring_strategy "ScoringStrategy" ScoringStrategy}
  OutpostConfig "outpostconfig"
    (control_plane_instance_type "ControlPlaneInstanceType" String as new,
    outpost_arns "OutpostArns" Vec<String> as new)
    {control_plane_placement "ControlPlanePlacement" ControlPlanePlacement as new,
    etcd_instance_type "EtcdInstanceType" String as new,
    etcd_placement "EtcdPlacement" EtcdPlacement as new}
  PodGcControllerConfig "podgccontrollerconfig" ()
    {terminated_pod_gc_threshold "TerminatedPodGcThreshold" i64}
  Provider "provider" () {key_arn "KeyArn" String as new}
  RemoteNetworkConfig "remotenetworkconfig" ()
    {remote_node_networks "RemoteNodeNetworks" Vec<RemoteNodeNetwork>,
    remote_pod_networks "RemotePodNetworks" Vec<RemotePodNetwork>}
  RemoteNodeNetwork "remotenodenetwork" (cidrs "Cidrs" Vec<String>) {}
  RemotePodNetwork "remotepodnetwork" (cidrs "Cidrs" Vec<String>) {}
  ResourceWeight "resourceweight" () {name "Name" String, weight "Weight" i64}
  ResourcesVpcConfig "resourcesvpcconfig" (subnet_ids "SubnetIds" Vec<String> as new)
    {control_plane_egress_mode "ControlPlaneEgressMode" String,
    endpoint_private_access "EndpointPrivateAccess" bool,
    endpoint_public_access "EndpointPublicAccess" bool,
    public_access_cidrs "PublicAccessCidrs" Vec<String>,
    security_group_ids "SecurityGroupIds" Vec<String> as new}
  RollbackConfig "rollbackconfig" () {timeout_minutes "TimeoutMinutes" i64}
  ScoringStrategy "scoringstrategy" () {resources "Resources" Vec<ResourceWeight>,
    r#type "Type" String}
  ServiceNodePortRange "servicenodeportrange" () {max_port "MaxPort" i64, min_port "MinPort" i64}
  StorageConfig "storageconfig" () {block_storage "BlockStorage" BlockStorage}
  UpgradePolicy "upgradepolicy" () {support_type "SupportType" String = "STANDARD`, `EXTENDED"}
  ZonalShiftConfig "zonalshiftconfig" () {enabled "Enabled" bool}
}

resource! {
  FargateProfile FargateProfileRef "AWS::EKS::FargateProfile" (cfn "eks-fargateprofile")
    (cluster_name "ClusterName" String as new,
    pod_execution_role_arn "PodExecutionRoleArn" String as new,
    selectors "Selectors" Vec<fargate_profile::Selector> as new)
    {fargate_profile_name "FargateProfileName" String as new, subnets "Subnets" Vec<String> as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod fargate_profile
  Label "label" (key "Key" String as new, value "Value" String as new) {}
  Selector "selector" (namespace "Namespace" String as new) {labels "Labels" Vec<Label> as new}
}

resource! {
  IdentityProviderConfig IdentityProviderConfigRef "AWS::EKS::IdentityProviderConfig"
    (cfn "eks-identityproviderconfig") (cluster_name "ClusterName" String as new,
    r#type "Type" String = "oidc" as new)
    {identity_provider_config_name "IdentityProviderConfigName" String as new,
    oidc "Oidc" identity_provider_config::OidcIdentityProviderConfig as new,
    tags "Tags" Vec<cfn::Tag>}
    {attr_identity_provider_config_arn "IdentityProviderConfigArn" String}
  mod identity_provider_config
  OidcIdentityProviderConfig "oidcidentityproviderconfig" (client_id "ClientId" String as new,
    issuer_url "IssuerUrl" String as new) {groups_claim "GroupsClaim" String as new,
    groups_prefix "GroupsPrefix" String as new,
    required_claims "RequiredClaims" Vec<RequiredClaim> as new,
    username_claim "UsernameClaim" String as new, username_prefix "UsernamePrefix" String as new}
  RequiredClaim "requiredclaim" (key "Key" String as new, value "Value" String as new) {}
}

resource! {
  Nodegroup NodegroupRef "AWS::EKS::Nodegroup" (cfn "eks-nodegroup")
    (cluster_name "ClusterName" String as new, node_role "NodeRole" String as new,
    subnets "Subnets" Vec<String> as new) {ami_type "AmiType" String as new,
    capacity_type "CapacityType" String as new, disk_size "DiskSize" i64 as new,
    force_update_enabled "ForceUpdateEnabled" bool,
    instance_types "InstanceTypes" Vec<String> as new, labels "Labels" Dict<String>,
    launch_template "LaunchTemplate" nodegroup::LaunchTemplateSpecification,
    nodegroup_name "NodegroupName" String as new,
    node_repair_config "NodeRepairConfig" nodegroup::NodeRepairConfig,
    release_version "ReleaseVersion" String,
    remote_access "RemoteAccess" nodegroup::RemoteAccess as new,
    scaling_config "ScalingConfig" nodegroup::ScalingConfig, tags "Tags" Dict<String>,
    taints "Taints" Vec<nodegroup::Taint>, update_config "UpdateConfig" nodegroup::UpdateConfig,
    version "Version" String, warm_pool_config "WarmPoolConfig" nodegroup::WarmPoolConfig}
    {attr_arn "Arn" String, attr_cluster_name "ClusterName" String, attr_id "Id" String,
    attr_nodegroup_name "NodegroupName" String}
  mod nodegroup
  LaunchTemplateSpecification "launchtemplatespecification" () {id "Id" String, name "Name" String,
    version "Version" String}
  NodeRepairConfig "noderepairconfig" () {enabled "Enabled" bool,
    max_parallel_nodes_repaired_count "MaxParallelNodesRepairedCount" i64,
    max_parallel_nodes_repaired_percentage "MaxParallelNodesRepairedPercentage" i64,
    max_unhealthy_node_threshold_count "MaxUnhealthyNodeThresholdCount" i64,
    max_unhealthy_node_threshold_percentage "MaxUnhealthyNodeThresholdPercentage" i64,
    node_repair_config_overrides "NodeRepairConfigOverrides" Vec<NodeRepairConfigOverrides>}
  NodeRepairConfigOverrides "noderepairconfigoverrides" ()
    {min_repair_wait_time_mins "MinRepairWaitTimeMins" i64,
    node_monitoring_condition "NodeMonitoringCondition" String,
    node_unhealthy_reason "NodeUnhealthyReason" String,
    repair_action "RepairAction" String = "Replace`, `Reboot`, `NoAction"}
  RemoteAccess "remoteaccess" (ec2_ssh_key "Ec2SshKey" String as new)
    {source_security_groups "SourceSecurityGroups" Vec<String> as new}
  ScalingConfig "scalingconfig" () {desired_size "DesiredSize" i64, max_size "MaxSize" i64,
    min_size "MinSize" i64}
  Taint "taint" () {effect "Effect" String, key "Key" String, value "Value" String}
  UpdateConfig "updateconfig" () {max_unavailable "MaxUnavailable" f64,
    max_unavailable_percentage "MaxUnavailablePercentage" f64,
    update_strategy "UpdateStrategy" String}
  WarmPoolConfig "warmpoolconfig" () {enabled "Enabled" bool,
    max_group_prepared_capacity "MaxGroupPreparedCapacity" i64, min_size "MinSize" i64,
    pool_state "PoolState" String, reuse_on_scale_in "ReuseOnScaleIn" bool}
}

resource! {
  PodIdentityAssociation PodIdentityAssociationRef "AWS::EKS::PodIdentityAssociation"
    (cfn "eks-podidentityassociation") (cluster_name "ClusterName" String as new,
    namespace "Namespace" String as new, role_arn "RoleArn" String,
    service_account "ServiceAccount" String as new) {disable_session_tags "DisableSessionTags" bool,
    policy "Policy" String, tags "Tags" Vec<cfn::Tag>, target_role_arn "TargetRoleArn" String,
    workload_identity_config "WorkloadIdentityConfig" pod_identity_association::WorkloadIdentityConfig}
    {attr_association_arn "AssociationArn" String, attr_association_id "AssociationId" String,
    attr_external_id "ExternalId" String}
  mod pod_identity_association
  WorkloadIdentityConfig "workloadidentityconfig" (enabled "Enabled" bool)
    {provider_arn "ProviderArn" String, template_arn "TemplateArn" String}
}
