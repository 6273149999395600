// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EVS`, with the feature `evs`.

use crate::define::*;

resource! {
  Environment EnvironmentRef "AWS::EVS::Environment" (cfn "evs-environment")
    (service_access_subnet_id "ServiceAccessSubnetId" String as new,
    terms_accepted "TermsAccepted" bool as new,
    vcf_version "VcfVersion" String = "VCF-5.2.1`, `VCF-5.2.2`, `SELF_DEPLOYED" as new,
    vpc_id "VpcId" String as new)
    {connectivity_info "ConnectivityInfo" environment::ConnectivityInfo as new,
    environment_name "EnvironmentName" String as new,
    hosts "Hosts" Vec<environment::HostInfoForCreate>,
    initial_vlans "InitialVlans" environment::InitialVlans, kms_key_id "KmsKeyId" String as new,
    license_info "LicenseInfo" environment::LicenseInfo as new,
    service_access_security_groups "ServiceAccessSecurityGroups" environment::ServiceAccessSecurityGroups as new,
    site_id "SiteId" String as new, tags "Tags" Vec<cfn::Tag>,
    vcf_hostnames "VcfHostnames" environment::VcfHostnames as new} {attr_checks "Checks" Json,
    attr_created_at "CreatedAt" String, attr_credentials "Credentials" Json,
    attr_environment_arn "EnvironmentArn" String, attr_environment_id "EnvironmentId" String,
    attr_environment_state "EnvironmentState" String, attr_modified_at "ModifiedAt" String,
    attr_state_details "StateDetails" String}
  mod environment
  ConnectivityInfo "connectivityinfo"
    (private_route_server_peerings "PrivateRouteServerPeerings" Vec<String> as new) {}
  HostInfoForCreate "hostinfoforcreate" (host_name "HostName" String,
    instance_type "InstanceType" String = "i4i.metal`, `i7i.metal-24xl`, `i7i.metal-48xl`, `r7i.metal-24xl`, `r7i.metal-48xl",
    key_name "KeyName" String) {dedicated_host_id "DedicatedHostId" String,
    placement_group_id "PlacementGroupId" String}
  InitialVlanInfo "initialvlaninfo" (cidr "Cidr" String) {}
  InitialVlans "initialvlans" (edge_v_tep "EdgeVTep" InitialVlanInfo,
    expansion_vlan1 "ExpansionVlan1" InitialVlanInfo,
    expansion_vlan2 "ExpansionVlan2" InitialVlanInfo, hcx "Hcx" InitialVlanInfo,
    nsx_up_link "NsxUpLink" InitialVlanInfo, vmk_management "VmkManagement" InitialVlanInfo,
    vm_management "VmManagement" InitialVlanInfo, v_motion "VMotion" InitialVlanInfo,
    v_san "VSan" InitialVlanInfo, v_tep "VTep" InitialVlanInfo)
    {hcx_network_acl_id "HcxNetworkAclId" String, is_hcx_public "IsHcxPublic" bool}
  LicenseInfo "licenseinfo" (solution_key "SolutionKey" String as new,
    vsan_key "VsanKey" String as new) {}
  ServiceAccessSecurityGroups "serviceaccesssecuritygroups" ()
    {security_groups "SecurityGroups" Vec<String> as new}
  VcfHostnames "vcfhostnames" (cloud_builder "CloudBuilder" String as new, nsx "Nsx" String as new,
    nsx_edge1 "NsxEdge1" String as new, nsx_edge2 "NsxEdge2" String as new,
    nsx_manager1 "NsxManager1" String as new, nsx_manager2 "NsxManager2" String as new,
    nsx_manager3 "NsxManager3" String as new, sddc_manager "SddcManager" String as new,
    v_center "VCenter" String as new) {}
}
