// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EVS`, with the feature `evs`.

use crate::cfn::define::*;

resource! {
  Environment EnvironmentRef "AWS::EVS::Environment"
    (service_access_subnet_id "ServiceAccessSubnetId" String, terms_accepted "TermsAccepted" bool,
    vcf_version "VcfVersion" String, vpc_id "VpcId" String)
    {connectivity_info "ConnectivityInfo" environment::ConnectivityInfo,
    environment_name "EnvironmentName" String, hosts "Hosts" Vec<environment::HostInfoForCreate>,
    initial_vlans "InitialVlans" environment::InitialVlans, kms_key_id "KmsKeyId" String,
    license_info "LicenseInfo" environment::LicenseInfo,
    service_access_security_groups "ServiceAccessSecurityGroups" environment::ServiceAccessSecurityGroups,
    site_id "SiteId" String, tags "Tags" Vec<cfn::Tag>,
    vcf_hostnames "VcfHostnames" environment::VcfHostnames} {attr_checks "Checks" Json,
    attr_created_at "CreatedAt" String, attr_credentials "Credentials" Json,
    attr_environment_arn "EnvironmentArn" String, attr_environment_id "EnvironmentId" String,
    attr_environment_state "EnvironmentState" String, attr_modified_at "ModifiedAt" String,
    attr_state_details "StateDetails" String}
}
shapes! { environment "AWS::EVS::Environment"
  ConnectivityInfo (private_route_server_peerings "PrivateRouteServerPeerings" Vec<String>) {}
  HostInfoForCreate (host_name "HostName" String, instance_type "InstanceType" String,
    key_name "KeyName" String) {dedicated_host_id "DedicatedHostId" String,
    placement_group_id "PlacementGroupId" String}
  InitialVlanInfo (cidr "Cidr" String) {}
  InitialVlans (edge_v_tep "EdgeVTep" InitialVlanInfo,
    expansion_vlan1 "ExpansionVlan1" InitialVlanInfo,
    expansion_vlan2 "ExpansionVlan2" InitialVlanInfo, hcx "Hcx" InitialVlanInfo,
    nsx_up_link "NsxUpLink" InitialVlanInfo, vmk_management "VmkManagement" InitialVlanInfo,
    vm_management "VmManagement" InitialVlanInfo, v_motion "VMotion" InitialVlanInfo,
    v_san "VSan" InitialVlanInfo, v_tep "VTep" InitialVlanInfo)
    {hcx_network_acl_id "HcxNetworkAclId" String, is_hcx_public "IsHcxPublic" bool}
  LicenseInfo (solution_key "SolutionKey" String, vsan_key "VsanKey" String) {}
  ServiceAccessSecurityGroups () {security_groups "SecurityGroups" Vec<String>}
  VcfHostnames (cloud_builder "CloudBuilder" String, nsx "Nsx" String, nsx_edge1 "NsxEdge1" String,
    nsx_edge2 "NsxEdge2" String, nsx_manager1 "NsxManager1" String,
    nsx_manager2 "NsxManager2" String, nsx_manager3 "NsxManager3" String,
    sddc_manager "SddcManager" String, v_center "VCenter" String) {}
}
