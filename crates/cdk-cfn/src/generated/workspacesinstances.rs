// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WorkspacesInstances`, with the feature `workspaces`.

use crate::define::*;

resource! {
  Volume VolumeRef "AWS::WorkspacesInstances::Volume" (cfn "workspacesinstances-volume")
    (availability_zone "AvailabilityZone" String as new) {encrypted "Encrypted" bool as new,
    iops "Iops" i64 as new, kms_key_id "KmsKeyId" String as new, size_in_gb "SizeInGB" i64 as new,
    snapshot_id "SnapshotId" String as new,
    tag_specifications "TagSpecifications" Vec<volume::TagSpecification> as new,
    throughput "Throughput" i64 as new,
    volume_type "VolumeType" String = "standard`, `io1`, `io2`, `gp2`, `sc1`, `st1`, `gp3" as new}
    {attr_volume_id "VolumeId" String}
  mod volume
  TagSpecification "tagspecification" ()
    {resource_type "ResourceType" String = "instance`, `volume`, `spot-instances-request`, `network-interface" as new,
    tags "Tags" Vec<cfn::Tag> as new}
}

resource! {
  VolumeAssociation VolumeAssociationRef "AWS::WorkspacesInstances::VolumeAssociation"
    (cfn "workspacesinstances-volumeassociation") (device "Device" String as new,
    volume_id "VolumeId" String as new, workspace_instance_id "WorkspaceInstanceId" String as new)
    {disassociate_mode "DisassociateMode" String = "FORCE`, `NO_FORCE"} {}
}

resource! {
  WorkspaceInstance WorkspaceInstanceRef "AWS::WorkspacesInstances::WorkspaceInstance"
    (cfn "workspacesinstances-workspaceinstance") ()
    {managed_instance "ManagedInstance" workspace_instance::ManagedInstance as new,
    tags "Tags" Vec<cfn::Tag>} {attr_ec2_managed_instance "EC2ManagedInstance" Json,
    attr_ec2_managed_instance_instance_id "EC2ManagedInstance.InstanceId" String,
    attr_provision_state "ProvisionState" String,
    attr_workspace_instance_id "WorkspaceInstanceId" String}
  mod workspace_instance
  BlockDeviceMapping "blockdevicemapping" () {device_name "DeviceName" String as new,
    ebs "Ebs" EbsBlockDevice as new, no_device "NoDevice" String as new,
    virtual_name "VirtualName" String as new}
  CapacityReservationSpecification "capacityreservationspecification" ()
    {capacity_reservation_preference "CapacityReservationPreference" String = "capacity-reservations-only`, `open`, `none" as new,
    capacity_reservation_target "CapacityReservationTarget" CapacityReservationTarget as new}
  CapacityReservationTarget "capacityreservationtarget" ()
    {capacity_reservation_id "CapacityReservationId" String as new,
    capacity_reservation_resource_group_arn "CapacityReservationResourceGroupArn" String as new}
  CpuOptionsRequest "cpuoptionsrequest" () {core_count "CoreCount" i64 as new,
    threads_per_core "ThreadsPerCore" i64 as new}
  CreditSpecificationRequest "creditspecificationrequest" ()
    {cpu_credits "CpuCredits" String = "standard`, `unlimited" as new}
  EbsBlockDevice "ebsblockdevice" () {encrypted "Encrypted" bool as new, iops "Iops" i64 as new,
    kms_key_id "KmsKeyId" String as new, throughput "Throughput" i64 as new,
    volume_size "VolumeSize" i64 as new,
    volume_type "VolumeType" String = "standard`, `io1`, `io2`, `gp2`, `sc1`, `st1`, `gp3" as new}
  EnclaveOptionsRequest "enclaveoptionsrequest" () {enabled "Enabled" bool as new}
  HibernationOptionsRequest "hibernationoptionsrequest" () {configured "Configured" bool as new}
  IamInstanceProfileSpecification "iaminstanceprofilespecification" () {arn "Arn" String as new,
    name "Name" String as new}
  InstanceMaintenanceOptionsRequest "instancemaintenanceoptionsrequest" ()
    {auto_recovery "AutoRecovery" String = "disabled`, `default" as new}
  InstanceMetadataOptionsRequest "instancemetadataoptionsrequest" ()
    {http_endpoint "HttpEndpoint" String = "enabled`, `disabled" as new,
    http_protocol_ipv6 "HttpProtocolIpv6" String = "enabled`, `disabled" as new,
    http_put_response_hop_limit "HttpPutResponseHopLimit" i64 as new,
    http_tokens "HttpTokens" String = "optional`, `required" as new,
    instance_metadata_tags "InstanceMetadataTags" String = "enabled`, `disabled" as new}
  InstanceNetworkInterfaceSpecification "instancenetworkinterfacespecification" ()
    {description "Description" String as new, device_index "DeviceIndex" i64 as new,
    groups "Groups" Vec<String> as new, subnet_id "SubnetId" String as new}
  InstanceNetworkPerformanceOptionsRequest "instancenetworkperformanceoptionsrequest" ()
    {bandwidth_weighting "BandwidthWeighting" String = "default`, `vpc-1`, `ebs-1" as new}
  LicenseConfigurationRequest "licenseconfigurationrequest" ()
    {license_configuration_arn "LicenseConfigurationArn" String as new}
  ManagedInstance "managedinstance" (image_id "ImageId" String as new,
    instance_type "InstanceType" String as new)
    {block_device_mappings "BlockDeviceMappings" Vec<BlockDeviceMapping> as new,
    capacity_reservation_specification "CapacityReservationSpecification" CapacityReservationSpecification as new,
    cpu_options "CpuOptions" CpuOptionsRequest as new,
    credit_specification "CreditSpecification" CreditSpecificationRequest as new,
    disable_api_stop "DisableApiStop" bool as new, ebs_optimized "EbsOptimized" bool as new,
    enable_primary_ipv6 "EnablePrimaryIpv6" bool as new,
    enclave_options "EnclaveOptions" EnclaveOptionsRequest as new,
    hibernation_options "HibernationOptions" HibernationOptionsRequest as new,
    iam_instance_profile "IamInstanceProfile" IamInstanceProfileSpecification as new,
    ipv6_address_count "Ipv6AddressCount" i64 as new, key_name "KeyName" String as new,
    license_specifications "LicenseSpecifications" Vec<LicenseConfigurationRequest> as new,
    maintenance_options "MaintenanceOptions" InstanceMaintenanceOptionsRequest as new,
    metadata_options "MetadataOptions" InstanceMetadataOptionsRequest as new,
    monitoring "Monitoring" RunInstancesMonitoringEnabled as new,
    network_interfaces "NetworkInterfaces" Vec<InstanceNetworkInterfaceSpecification> as new,
    network_performance_options "NetworkPerformanceOptions" InstanceNetworkPerformanceOptionsRequest as new,
    placement "Placement" Placement as new,
    private_dns_name_options "PrivateDnsNameOptions" PrivateDnsNameOptionsRequest as new,
    subnet_id "SubnetId" String as new,
    tag_specifications "TagSpecifications" Vec<TagSpecification> as new,
    user_data "UserData" String as new}
  Placement "placement" () {availability_zone "AvailabilityZone" String as new,
    group_id "GroupId" String as new, group_name "GroupName" String as new,
    partition_number "PartitionNumber" i64 as new,
    tenancy "Tenancy" String = "default`, `dedicated`, `host" as new}
  PrivateDnsNameOptionsRequest "privatednsnameoptionsrequest" ()
    {enable_resource_name_dns_aaaa_record "EnableResourceNameDnsAAAARecord" bool as new,
    enable_resource_name_dns_a_record "EnableResourceNameDnsARecord" bool as new,
    hostname_type "HostnameType" String = "ip-name`, `resource-name" as new}
  RunInstancesMonitoringEnabled "runinstancesmonitoringenabled" () {enabled "Enabled" bool as new}
  TagSpecification "tagspecification" ()
    {resource_type "ResourceType" String = "instance`, `volume`, `spot-instances-request`, `network-interface" as new,
    tags "Tags" Vec<cfn::Tag> as new}
}
