// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WorkspacesInstances`, with the feature `workspaces`.

use crate::cfn::define::*;

resource! {
  Volume VolumeRef "AWS::WorkspacesInstances::Volume" (availability_zone "AvailabilityZone" String)
    {encrypted "Encrypted" bool, iops "Iops" i64, kms_key_id "KmsKeyId" String,
    size_in_gb "SizeInGB" i64, snapshot_id "SnapshotId" String,
    tag_specifications "TagSpecifications" Vec<volume::TagSpecification>,
    throughput "Throughput" i64, volume_type "VolumeType" String} {attr_volume_id "VolumeId" String}
}
shapes! { volume "AWS::WorkspacesInstances::Volume"
  TagSpecification () {resource_type "ResourceType" String, tags "Tags" Vec<cfn::Tag>}
}

resource! {
  VolumeAssociation VolumeAssociationRef "AWS::WorkspacesInstances::VolumeAssociation"
    (device "Device" String, volume_id "VolumeId" String,
    workspace_instance_id "WorkspaceInstanceId" String)
    {disassociate_mode "DisassociateMode" String} {}
}

resource! {
  WorkspaceInstance WorkspaceInstanceRef "AWS::WorkspacesInstances::WorkspaceInstance" ()
    {managed_instance "ManagedInstance" workspace_instance::ManagedInstance,
    tags "Tags" Vec<cfn::Tag>} {attr_ec2_managed_instance "EC2ManagedInstance" Json,
    attr_ec2_managed_instance_instance_id "EC2ManagedInstance.InstanceId" String,
    attr_provision_state "ProvisionState" String,
    attr_workspace_instance_id "WorkspaceInstanceId" String}
}
shapes! { workspace_instance "AWS::WorkspacesInstances::WorkspaceInstance"
  BlockDeviceMapping () {device_name "DeviceName" String, ebs "Ebs" EbsBlockDevice,
    no_device "NoDevice" String, virtual_name "VirtualName" String}
  CapacityReservationSpecification ()
    {capacity_reservation_preference "CapacityReservationPreference" String,
    capacity_reservation_target "CapacityReservationTarget" CapacityReservationTarget}
  CapacityReservationTarget () {capacity_reservation_id "CapacityReservationId" String,
    capacity_reservation_resource_group_arn "CapacityReservationResourceGroupArn" String}
  CpuOptionsRequest () {core_count "CoreCount" i64, threads_per_core "ThreadsPerCore" i64}
  CreditSpecificationRequest () {cpu_credits "CpuCredits" String}
  EbsBlockDevice () {encrypted "Encrypted" bool, iops "Iops" i64, kms_key_id "KmsKeyId" String,
    throughput "Throughput" i64, volume_size "VolumeSize" i64, volume_type "VolumeType" String}
  EnclaveOptionsRequest () {enabled "Enabled" bool}
  HibernationOptionsRequest () {configured "Configured" bool}
  IamInstanceProfileSpecification () {arn "Arn" String, name "Name" String}
  InstanceMaintenanceOptionsRequest () {auto_recovery "AutoRecovery" String}
  InstanceMetadataOptionsRequest () {http_endpoint "HttpEndpoint" String,
    http_protocol_ipv6 "HttpProtocolIpv6" String,
    http_put_response_hop_limit "HttpPutResponseHopLimit" i64, http_tokens "HttpTokens" String,
    instance_metadata_tags "InstanceMetadataTags" String}
  InstanceNetworkInterfaceSpecification () {description "Description" String,
    device_index "DeviceIndex" i64, groups "Groups" Vec<String>, subnet_id "SubnetId" String}
  InstanceNetworkPerformanceOptionsRequest () {bandwidth_weighting "BandwidthWeighting" String}
  LicenseConfigurationRequest () {license_configuration_arn "LicenseConfigurationArn" String}
  ManagedInstance (image_id "ImageId" String, instance_type "InstanceType" String)
    {block_device_mappings "BlockDeviceMappings" Vec<BlockDeviceMapping>,
    capacity_reservation_specification "CapacityReservationSpecification" CapacityReservationSpecification,
    cpu_options "CpuOptions" CpuOptionsRequest,
    credit_specification "CreditSpecification" CreditSpecificationRequest,
    disable_api_stop "DisableApiStop" bool, ebs_optimized "EbsOptimized" bool,
    enable_primary_ipv6 "EnablePrimaryIpv6" bool,
    enclave_options "EnclaveOptions" EnclaveOptionsRequest,
    hibernation_options "HibernationOptions" HibernationOptionsRequest,
    iam_instance_profile "IamInstanceProfile" IamInstanceProfileSpecification,
    ipv6_address_count "Ipv6AddressCount" i64, key_name "KeyName" String,
    license_specifications "LicenseSpecifications" Vec<LicenseConfigurationRequest>,
    maintenance_options "MaintenanceOptions" InstanceMaintenanceOptionsRequest,
    metadata_options "MetadataOptions" InstanceMetadataOptionsRequest,
    monitoring "Monitoring" RunInstancesMonitoringEnabled,
    network_interfaces "NetworkInterfaces" Vec<InstanceNetworkInterfaceSpecification>,
    network_performance_options "NetworkPerformanceOptions" InstanceNetworkPerformanceOptionsRequest,
    placement "Placement" Placement,
    private_dns_name_options "PrivateDnsNameOptions" PrivateDnsNameOptionsRequest,
    subnet_id "SubnetId" String, tag_specifications "TagSpecifications" Vec<TagSpecification>,
    user_data "UserData" String}
  Placement () {availability_zone "AvailabilityZone" String, group_id "GroupId" String,
    group_name "GroupName" String, partition_number "PartitionNumber" i64, tenancy "Tenancy" String}
  PrivateDnsNameOptionsRequest ()
    {enable_resource_name_dns_aaaa_record "EnableResourceNameDnsAAAARecord" bool,
    enable_resource_name_dns_a_record "EnableResourceNameDnsARecord" bool,
    hostname_type "HostnameType" String}
  RunInstancesMonitoringEnabled () {enabled "Enabled" bool}
  TagSpecification () {resource_type "ResourceType" String, tags "Tags" Vec<cfn::Tag>}
}
