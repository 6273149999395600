// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EC2`, with the feature `ec2`.

use crate::cfn::define::*;

resource! {
  ApplicationStatusCheck ApplicationStatusCheckRef "AWS::EC2::ApplicationStatusCheck"
    (port "Port" i64, protocol "Protocol" String) {aggregation "Aggregation" String,
    device_index "DeviceIndex" i64, failure_threshold "FailureThreshold" i64,
    health_check_paths "HealthCheckPaths" Vec<application_status_check::HealthCheckPath>,
    initialization_grace_period_seconds "InitializationGracePeriodSeconds" i64,
    interval "Interval" i64, ip_scope "IpScope" String, ip_version "IpVersion" String,
    path "Path" String, status_code_matcher "StatusCodeMatcher" String,
    success_threshold "SuccessThreshold" i64, tags "Tags" Vec<cfn::Tag>, timeout "Timeout" i64}
    {attr_application_status_check_id "ApplicationStatusCheckId" String, attr_arn "Arn" String,
    attr_creation_time "CreationTime" String}
}
shapes! { application_status_check "AWS::EC2::ApplicationStatusCheck"
  HealthCheckPath () {destinations "Destinations" Vec<HealthCheckPathDestination>,
    source "Source" HealthCheckPathSource}
  HealthCheckPathDestination () {security_group_id "SecurityGroupId" String,
    subnet_id "SubnetId" String}
  HealthCheckPathSource () {security_group_id "SecurityGroupId" String, subnet_id "SubnetId" String}
}

resource! {
  CapacityManagerDataExport CapacityManagerDataExportRef "AWS::EC2::CapacityManagerDataExport"
    (output_format "OutputFormat" String, s3_bucket_name "S3BucketName" String,
    schedule "Schedule" String) {s3_bucket_prefix "S3BucketPrefix" String,
    tags "Tags" Vec<cfn::Tag>}
    {attr_capacity_manager_data_export_id "CapacityManagerDataExportId" String}
}

resource! {
  CapacityReservation CapacityReservationRef "AWS::EC2::CapacityReservation"
    (instance_count "InstanceCount" i64, instance_platform "InstancePlatform" String,
    instance_type "InstanceType" String) {availability_zone "AvailabilityZone" String,
    availability_zone_id "AvailabilityZoneId" String, ebs_optimized "EbsOptimized" bool,
    end_date "EndDate" String, end_date_type "EndDateType" String,
    ephemeral_storage "EphemeralStorage" bool,
    instance_match_criteria "InstanceMatchCriteria" String, out_post_arn "OutPostArn" String,
    placement_group_arn "PlacementGroupArn" String,
    tag_specifications "TagSpecifications" Vec<capacity_reservation::TagSpecification>,
    tenancy "Tenancy" String,
    unused_reservation_billing_owner_id "UnusedReservationBillingOwnerId" String}
    {attr_availability_zone "AvailabilityZone" String,
    attr_available_instance_count "AvailableInstanceCount" i64,
    attr_capacity_allocation_set "CapacityAllocationSet" Json,
    attr_capacity_reservation_arn "CapacityReservationArn" String,
    attr_capacity_reservation_fleet_id "CapacityReservationFleetId" String,
    attr_commitment_info "CommitmentInfo" Json, attr_create_date "CreateDate" String,
    attr_delivery_preference "DeliveryPreference" String, attr_id "Id" String,
    attr_instance_type "InstanceType" String, attr_owner_id "OwnerId" String,
    attr_reservation_type "ReservationType" String, attr_start_date "StartDate" String,
    attr_state "State" String, attr_tenancy "Tenancy" String,
    attr_total_instance_count "TotalInstanceCount" i64}
}
shapes! { capacity_reservation "AWS::EC2::CapacityReservation"
  TagSpecification () {resource_type "ResourceType" String, tags "Tags" Vec<cfn::Tag>}
}

resource! {
  CapacityReservationFleet CapacityReservationFleetRef "AWS::EC2::CapacityReservationFleet" ()
    {allocation_strategy "AllocationStrategy" String, end_date "EndDate" String,
    instance_match_criteria "InstanceMatchCriteria" String,
    instance_type_specifications "InstanceTypeSpecifications" Vec<capacity_reservation_fleet::InstanceTypeSpecification>,
    no_remove_end_date "NoRemoveEndDate" bool, remove_end_date "RemoveEndDate" bool,
    tag_specifications "TagSpecifications" Vec<capacity_reservation_fleet::TagSpecification>,
    tenancy "Tenancy" String, total_target_capacity "TotalTargetCapacity" i64}
    {attr_capacity_reservation_fleet_id "CapacityReservationFleetId" String}
}
shapes! { capacity_reservation_fleet "AWS::EC2::CapacityReservationFleet"
  InstanceTypeSpecification () {availability_zone "AvailabilityZone" String,
    availability_zone_id "AvailabilityZoneId" String, ebs_optimized "EbsOptimized" bool,
    instance_platform "InstancePlatform" String, instance_type "InstanceType" String,
    priority "Priority" i64, weight "Weight" f64}
  TagSpecification () {resource_type "ResourceType" String, tags "Tags" Vec<cfn::Tag>}
}

resource! {
  CarrierGateway CarrierGatewayRef "AWS::EC2::CarrierGateway" (vpc_id "VpcId" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_carrier_gateway_id "CarrierGatewayId" String,
    attr_owner_id "OwnerId" String, attr_state "State" String}
}

resource! {
  ClientVpnAuthorizationRule ClientVpnAuthorizationRuleRef "AWS::EC2::ClientVpnAuthorizationRule"
    (client_vpn_endpoint_id "ClientVpnEndpointId" String,
    target_network_cidr "TargetNetworkCidr" String) {access_group_id "AccessGroupId" String,
    authorize_all_groups "AuthorizeAllGroups" bool, description "Description" String}
    {attr_id "Id" String}
}

resource! {
  ClientVpnEndpoint ClientVpnEndpointRef "AWS::EC2::ClientVpnEndpoint"
    (authentication_options "AuthenticationOptions" Vec<client_vpn_endpoint::ClientAuthenticationRequest>,
    connection_log_options "ConnectionLogOptions" client_vpn_endpoint::ConnectionLogOptions,
    server_certificate_arn "ServerCertificateArn" String)
    {authorization_policy "AuthorizationPolicy" client_vpn_endpoint::AuthorizationPolicy,
    client_cidr_block "ClientCidrBlock" String,
    client_connect_options "ClientConnectOptions" client_vpn_endpoint::ClientConnectOptions,
    client_login_banner_options "ClientLoginBannerOptions" client_vpn_endpoint::ClientLoginBannerOptions,
    client_route_enforcement_options "ClientRouteEnforcementOptions" client_vpn_endpoint::ClientRouteEnforcementOptions,
    description "Description" String,
    device_posture_options "DevicePostureOptions" client_vpn_endpoint::DevicePostureOptions,
    disconnect_on_session_timeout "DisconnectOnSessionTimeout" bool,
    dns_servers "DnsServers" Vec<String>, endpoint_ip_address_type "EndpointIpAddressType" String,
    security_group_ids "SecurityGroupIds" Vec<String>,
    self_service_portal "SelfServicePortal" String, session_timeout_hours "SessionTimeoutHours" i64,
    split_tunnel "SplitTunnel" bool,
    tag_specifications "TagSpecifications" Vec<client_vpn_endpoint::TagSpecification>,
    traffic_ip_address_type "TrafficIpAddressType" String,
    transit_gateway_configuration "TransitGatewayConfiguration" client_vpn_endpoint::TransitGatewayConfiguration,
    transport_protocol "TransportProtocol" String, vpc_id "VpcId" String, vpn_port "VpnPort" i64}
    {attr_id "Id" String}
}
shapes! { client_vpn_endpoint "AWS::EC2::ClientVpnEndpoint"
  AuthorizationPolicy (policy_document "PolicyDocument" String) {description "Description" String,
    shadow_mode "ShadowMode" String}
  CertificateAuthenticationRequest
    (client_root_certificate_chain_arn "ClientRootCertificateChainArn" String) {}
  ClientAuthenticationRequest (r#type "Type" String)
    {active_directory "ActiveDirectory" DirectoryServiceAuthenticationRequest,
    federated_authentication "FederatedAuthentication" FederatedAuthenticationRequest,
    mutual_authentication "MutualAuthentication" CertificateAuthenticationRequest}
  ClientConnectOptions (enabled "Enabled" bool) {lambda_function_arn "LambdaFunctionArn" String}
  ClientLoginBannerOptions (enabled "Enabled" bool) {banner_text "BannerText" String}
  ClientRouteEnforcementOptions () {enforced "Enforced" bool}
  ConnectionLogOptions (enabled "Enabled" bool) {cloudwatch_log_group "CloudwatchLogGroup" String,
    cloudwatch_log_stream "CloudwatchLogStream" String,
    include_authorization_policy_context "IncludeAuthorizationPolicyContext" bool}
  DevicePostureOptions (enabled "Enabled" bool,
    trust_providers "TrustProviders" Vec<DevicePostureTrustProvider>) {}
  DevicePostureTrustProvider (tenant_id "TenantId" String,
    trust_provider_type "TrustProviderType" String)
    {public_signing_key_url "PublicSigningKeyUrl" String}
  DirectoryServiceAuthenticationRequest (directory_id "DirectoryId" String) {}
  FederatedAuthenticationRequest (saml_provider_arn "SAMLProviderArn" String)
    {self_service_saml_provider_arn "SelfServiceSAMLProviderArn" String}
  TagSpecification (resource_type "ResourceType" String, tags "Tags" Vec<cfn::Tag>) {}
  TransitGatewayConfiguration (transit_gateway_id "TransitGatewayId" String)
    {availability_zone_ids "AvailabilityZoneIds" Vec<String>,
    availability_zones "AvailabilityZones" Vec<String>}
}

resource! {
  ClientVpnRoute ClientVpnRouteRef "AWS::EC2::ClientVpnRoute"
    (client_vpn_endpoint_id "ClientVpnEndpointId" String,
    destination_cidr_block "DestinationCidrBlock" String) {description "Description" String,
    target_vpc_subnet_id "TargetVpcSubnetId" String} {attr_id "Id" String}
}

resource! {
  ClientVpnTargetNetworkAssociation ClientVpnTargetNetworkAssociationRef "AWS::EC2::ClientVpnTargetNetworkAssociation"
    (client_vpn_endpoint_id "ClientVpnEndpointId" String)
    {availability_zone "AvailabilityZone" String, availability_zone_id "AvailabilityZoneId" String,
    subnet_id "SubnetId" String} {attr_association_id "AssociationId" String}
}

resource! {
  CustomerGateway CustomerGatewayRef "AWS::EC2::CustomerGateway" (ip_address "IpAddress" String,
    r#type "Type" String) {bgp_asn "BgpAsn" i64, bgp_asn_extended "BgpAsnExtended" f64,
    certificate_arn "CertificateArn" String, device_name "DeviceName" String,
    tags "Tags" Vec<cfn::Tag>} {attr_customer_gateway_id "CustomerGatewayId" String}
}

resource! {
  DHCPOptions DHCPOptionsRef "AWS::EC2::DHCPOptions" () {domain_name "DomainName" String,
    domain_name_servers "DomainNameServers" Vec<String>,
    ipv6_address_preferred_lease_time "Ipv6AddressPreferredLeaseTime" i64,
    netbios_name_servers "NetbiosNameServers" Vec<String>, netbios_node_type "NetbiosNodeType" i64,
    ntp_servers "NtpServers" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_dhcp_options_id "DhcpOptionsId" String}
}

resource! {
  EC2Fleet EC2FleetRef "AWS::EC2::EC2Fleet"
    (launch_template_configs "LaunchTemplateConfigs" Vec<ec2_fleet::FleetLaunchTemplateConfigRequest>,
    target_capacity_specification "TargetCapacitySpecification" ec2_fleet::TargetCapacitySpecificationRequest)
    {context "Context" String,
    excess_capacity_termination_policy "ExcessCapacityTerminationPolicy" String,
    on_demand_options "OnDemandOptions" ec2_fleet::OnDemandOptionsRequest,
    replace_unhealthy_instances "ReplaceUnhealthyInstances" bool,
    reserved_capacity_options "ReservedCapacityOptions" ec2_fleet::ReservedCapacityOptionsRequest,
    spot_options "SpotOptions" ec2_fleet::SpotOptionsRequest,
    tag_specifications "TagSpecifications" Vec<ec2_fleet::TagSpecification>,
    terminate_instances_with_expiration "TerminateInstancesWithExpiration" bool,
    r#type "Type" String, valid_from "ValidFrom" String, valid_until "ValidUntil" String}
    {attr_fleet_id "FleetId" String}
}
shapes! { ec2_fleet "AWS::EC2::EC2Fleet"
  AcceleratorCountRequest () {max "Max" i64, min "Min" i64}
  AcceleratorTotalMemoryMiBRequest () {max "Max" i64, min "Min" i64}
  BaselineEbsBandwidthMbpsRequest () {max "Max" i64, min "Min" i64}
  BaselinePerformanceFactorsRequest () {cpu "Cpu" CpuPerformanceFactorRequest}
  BlockDeviceMapping () {device_name "DeviceName" String, ebs "Ebs" EbsBlockDevice,
    no_device "NoDevice" String, virtual_name "VirtualName" String}
  CapacityRebalance () {replacement_strategy "ReplacementStrategy" String,
    termination_delay "TerminationDelay" i64}
  CapacityReservationOptionsRequest () {usage_strategy "UsageStrategy" String}
  CapacityReservationTargetRequest ()
    {capacity_reservation_ids "CapacityReservationIds" Vec<String>,
    capacity_reservation_resource_group_arns "CapacityReservationResourceGroupArns" Vec<String>}
  CpuPerformanceFactorRequest () {references "References" Vec<PerformanceFactorReferenceRequest>}
  EbsBlockDevice () {delete_on_termination "DeleteOnTermination" bool, encrypted "Encrypted" bool,
    iops "Iops" i64, kms_key_id "KmsKeyId" String,
    multi_availability_zone_configuration "MultiAvailabilityZoneConfiguration" MultiAvailabilityZoneConfiguration,
    snapshot_id "SnapshotId" String, volume_size "VolumeSize" i64, volume_type "VolumeType" String}
  FleetLaunchTemplateConfigRequest ()
    {launch_template_specification "LaunchTemplateSpecification" FleetLaunchTemplateSpecificationRequest,
    overrides "Overrides" Vec<FleetLaunchTemplateOverridesRequest>}
  FleetLaunchTemplateOverridesRequest () {availability_zone "AvailabilityZone" String,
    availability_zone_id "AvailabilityZoneId" String,
    block_device_mappings "BlockDeviceMappings" Vec<BlockDeviceMapping>,
    iam_instance_profile "IamInstanceProfile" IamInstanceProfileSpecification,
    instance_requirements "InstanceRequirements" InstanceRequirementsRequest,
    instance_type "InstanceType" String, key_name "KeyName" String, max_price "MaxPrice" String,
    metadata_options "MetadataOptions" InstanceMetadataOptionsRequest,
    network_interfaces "NetworkInterfaces" Vec<NetworkInterfaceSpecificationRequest>,
    placement "Placement" Placement, priority "Priority" f64, subnet_id "SubnetId" String,
    weighted_capacity "WeightedCapacity" f64}
  FleetLaunchTemplateSpecificationRequest (version "Version" String)
    {launch_template_id "LaunchTemplateId" String, launch_template_name "LaunchTemplateName" String,
    launch_template_specification_user_data "LaunchTemplateSpecificationUserData" String}
  IamInstanceProfileSpecification () {arn "Arn" String, name "Name" String}
  InstanceMetadataOptionsRequest () {http_endpoint "HttpEndpoint" String,
    http_put_response_hop_limit "HttpPutResponseHopLimit" i64, http_tokens "HttpTokens" String}
  InstanceRequirementsRequest () {accelerator_count "AcceleratorCount" AcceleratorCountRequest,
    accelerator_manufacturers "AcceleratorManufacturers" Vec<String>,
    accelerator_names "AcceleratorNames" Vec<String>,
    accelerator_total_memory_mi_b "AcceleratorTotalMemoryMiB" AcceleratorTotalMemoryMiBRequest,
    accelerator_types "AcceleratorTypes" Vec<String>,
    allowed_instance_types "AllowedInstanceTypes" Vec<String>, bare_metal "BareMetal" String,
    baseline_ebs_bandwidth_mbps "BaselineEbsBandwidthMbps" BaselineEbsBandwidthMbpsRequest,
    baseline_performance_factors "BaselinePerformanceFactors" BaselinePerformanceFactorsRequest,
    burstable_performance "BurstablePerformance" String,
    cpu_manufacturers "CpuManufacturers" Vec<String>,
    excluded_instance_types "ExcludedInstanceTypes" Vec<String>,
    instance_generations "InstanceGenerations" Vec<String>, local_storage "LocalStorage" String,
    local_storage_types "LocalStorageTypes" Vec<String>,
    max_spot_price_as_percentage_of_optimal_on_demand_price "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice" i64,
    memory_gi_b_per_v_cpu "MemoryGiBPerVCpu" MemoryGiBPerVCpuRequest,
    memory_mi_b "MemoryMiB" MemoryMiBRequest,
    network_bandwidth_gbps "NetworkBandwidthGbps" NetworkBandwidthGbpsRequest,
    network_interface_count "NetworkInterfaceCount" NetworkInterfaceCountRequest,
    on_demand_max_price_percentage_over_lowest_price "OnDemandMaxPricePercentageOverLowestPrice" i64,
    require_encryption_in_transit "RequireEncryptionInTransit" bool,
    require_hibernate_support "RequireHibernateSupport" bool,
    spot_max_price_percentage_over_lowest_price "SpotMaxPricePercentageOverLowestPrice" i64,
    total_local_storage_gb "TotalLocalStorageGB" TotalLocalStorageGBRequest,
    v_cpu_count "VCpuCount" VCpuCountRangeRequest}
  Ipv6AddressRequest () {ipv6_address "Ipv6Address" String}
  MaintenanceStrategies () {capacity_rebalance "CapacityRebalance" CapacityRebalance}
  MemoryGiBPerVCpuRequest () {max "Max" f64, min "Min" f64}
  MemoryMiBRequest () {max "Max" i64, min "Min" i64}
  MultiAvailabilityZoneConfiguration () {configuration_type "ConfigurationType" String,
    standby_availability_zones "StandbyAvailabilityZones" Vec<StandbyAvailabilityZone>}
  NetworkBandwidthGbpsRequest () {max "Max" f64, min "Min" f64}
  NetworkInterfaceCountRequest () {max "Max" i64, min "Min" i64}
  NetworkInterfaceSpecificationRequest ()
    {associate_public_ip_address "AssociatePublicIpAddress" bool,
    delete_on_termination "DeleteOnTermination" bool, description "Description" String,
    device_index "DeviceIndex" i64, groups "Groups" Vec<String>,
    interface_type "InterfaceType" String, ipv6_address_count "Ipv6AddressCount" i64,
    ipv6_addresses "Ipv6Addresses" Vec<Ipv6AddressRequest>,
    network_card_index "NetworkCardIndex" i64, network_interface_id "NetworkInterfaceId" String,
    private_ip_address "PrivateIpAddress" String,
    private_ip_addresses "PrivateIpAddresses" Vec<PrivateIpAddressSpecificationRequest>,
    secondary_private_ip_address_count "SecondaryPrivateIpAddressCount" i64,
    subnet_id "SubnetId" String}
  OnDemandOptionsRequest () {allocation_strategy "AllocationStrategy" String,
    capacity_reservation_options "CapacityReservationOptions" CapacityReservationOptionsRequest,
    max_total_price "MaxTotalPrice" String, min_target_capacity "MinTargetCapacity" i64,
    single_availability_zone "SingleAvailabilityZone" bool,
    single_instance_type "SingleInstanceType" bool}
  PerformanceFactorReferenceRequest () {instance_family "InstanceFamily" String}
  Placement () {affinity "Affinity" String, availability_zone "AvailabilityZone" String,
    group_name "GroupName" String, host_id "HostId" String,
    host_resource_group_arn "HostResourceGroupArn" String, partition_number "PartitionNumber" i64,
    spread_domain "SpreadDomain" String, tenancy "Tenancy" String}
  PrivateIpAddressSpecificationRequest () {primary "Primary" bool,
    private_ip_address "PrivateIpAddress" String}
  ReservedCapacityFallbackOptionsRequest () {market_types "MarketTypes" Vec<String>}
  ReservedCapacityOptionsRequest () {allocation_strategy "AllocationStrategy" String,
    capacity_reservation_target "CapacityReservationTarget" CapacityReservationTargetRequest,
    reservation_types "ReservationTypes" Vec<String>,
    reserved_capacity_fallback_options "ReservedCapacityFallbackOptions" ReservedCapacityFallbackOptionsRequest}
  SpotOptionsRequest () {allocation_strategy "AllocationStrategy" String,
    instance_interruption_behavior "InstanceInterruptionBehavior" String,
    instance_pools_to_use_count "InstancePoolsToUseCount" i64,
    maintenance_strategies "MaintenanceStrategies" MaintenanceStrategies,
    max_total_price "MaxTotalPrice" String, min_target_capacity "MinTargetCapacity" i64,
    single_availability_zone "SingleAvailabilityZone" bool,
    single_instance_type "SingleInstanceType" bool}
  StandbyAvailabilityZone () {availability_zone "AvailabilityZone" String,
    availability_zone_id "AvailabilityZoneId" String}
  TagSpecification () {resource_type "ResourceType" String, tags "Tags" Vec<cfn::Tag>}
  TargetCapacitySpecificationRequest (total_target_capacity "TotalTargetCapacity" i64)
    {default_target_capacity_type "DefaultTargetCapacityType" String,
    on_demand_target_capacity "OnDemandTargetCapacity" i64,
    spot_target_capacity "SpotTargetCapacity" i64,
    target_capacity_unit_type "TargetCapacityUnitType" String}
  TotalLocalStorageGBRequest () {max "Max" f64, min "Min" f64}
  VCpuCountRangeRequest () {max "Max" i64, min "Min" i64}
}

resource! {
  EIP EIPRef "AWS::EC2::EIP" () {address "Address" String, domain "Domain" String,
    instance_id "InstanceId" String, ipam_pool_id "IpamPoolId" String,
    network_border_group "NetworkBorderGroup" String, public_ipv4_pool "PublicIpv4Pool" String,
    tags "Tags" Vec<cfn::Tag>, transfer_address "TransferAddress" String}
    {attr_allocation_id "AllocationId" String, attr_public_ip "PublicIp" String}
}

resource! {
  EIPAssociation EIPAssociationRef "AWS::EC2::EIPAssociation" ()
    {allocation_id "AllocationId" String, eip "EIP" String, instance_id "InstanceId" String,
    network_interface_id "NetworkInterfaceId" String, private_ip_address "PrivateIpAddress" String}
    {attr_id "Id" String}
}

resource! {
  EgressOnlyInternetGateway EgressOnlyInternetGatewayRef "AWS::EC2::EgressOnlyInternetGateway"
    (vpc_id "VpcId" String) {tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}

resource! {
  EnclaveCertificateIamRoleAssociation EnclaveCertificateIamRoleAssociationRef "AWS::EC2::EnclaveCertificateIamRoleAssociation"
    (certificate_arn "CertificateArn" String, role_arn "RoleArn" String) {}
    {attr_certificate_s3_bucket_name "CertificateS3BucketName" String,
    attr_certificate_s3_object_key "CertificateS3ObjectKey" String,
    attr_encryption_kms_key_id "EncryptionKmsKeyId" String}
}

resource! {
  FcaPolicy FcaPolicyRef "AWS::EC2::FcaPolicy" (network_resource_type "NetworkResourceType" String)
    {description "Description" String,
    instance_fca_policy_document "InstanceFcaPolicyDocument" fca_policy::InstanceFcaPolicyDocument,
    nat_fca_policy_document "NatFcaPolicyDocument" fca_policy::NatFcaPolicyDocument,
    pcx_fca_policy_document "PcxFcaPolicyDocument" fca_policy::PcxFcaPolicyDocument,
    show_back_enabled "ShowBackEnabled" bool, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_fca_policy_id "FcaPolicyId" String, attr_latest_version "LatestVersion" i64,
    attr_owner_account "OwnerAccount" String, attr_policy_created_at "PolicyCreatedAt" String,
    attr_version_expected_effective_at "VersionExpectedEffectiveAt" String}
}
shapes! { fca_policy "AWS::EC2::FcaPolicy"
  CidrMapping (cidr_label "CidrLabel" String, cidr_range "CidrRange" String) {}
  CidrRangeSpecifications (prefixes "Prefixes" Vec<CidrMapping>,
    prefixes_type "PrefixesType" String) {}
  InstanceFcaPolicyDocument (dimensions "Dimensions" Vec<String>,
    reporting_granularity "ReportingGranularity" Vec<String>)
    {cidr_range_specifications "CidrRangeSpecifications" CidrRangeSpecifications}
  NatFcaPolicyDocument (dimensions "Dimensions" Vec<String>,
    reporting_granularity "ReportingGranularity" Vec<String>)
    {cidr_range_specifications "CidrRangeSpecifications" CidrRangeSpecifications}
  PcxFcaPolicyDocument (dimensions "Dimensions" Vec<String>,
    reporting_granularity "ReportingGranularity" Vec<String>)
    {cidr_range_specifications "CidrRangeSpecifications" CidrRangeSpecifications}
}

resource! {
  FcaPolicyAssociation FcaPolicyAssociationRef "AWS::EC2::FcaPolicyAssociation"
    (fca_policy_id "FcaPolicyId" String, network_resource_id "NetworkResourceId" String)
    {network_resource_scope_type "NetworkResourceScopeType" String}
    {attr_associated_at "AssociatedAt" String, attr_association_mode "AssociationMode" String,
    attr_expected_effective_at "ExpectedEffectiveAt" String,
    attr_fca_policy_association_id "FcaPolicyAssociationId" String,
    attr_managed_by "ManagedBy" String, attr_owner_account "OwnerAccount" String}
}

resource! {
  FlowLog FlowLogRef "AWS::EC2::FlowLog" (resource_id "ResourceId" String,
    resource_type "ResourceType" String)
    {deliver_cross_account_role "DeliverCrossAccountRole" String,
    deliver_logs_permission_arn "DeliverLogsPermissionArn" String,
    destination_options "DestinationOptions" flow_log::DestinationOptions,
    log_destination "LogDestination" String, log_destination_type "LogDestinationType" String,
    log_format "LogFormat" String, log_group_name "LogGroupName" String,
    max_aggregation_interval "MaxAggregationInterval" i64,
    tag_field_specifications "TagFieldSpecifications" Vec<flow_log::TagFieldSpecification>,
    tags "Tags" Vec<cfn::Tag>, traffic_type "TrafficType" String} {attr_id "Id" String}
}
shapes! { flow_log "AWS::EC2::FlowLog"
  DestinationOptions (file_format "FileFormat" String,
    hive_compatible_partitions "HiveCompatiblePartitions" bool,
    per_hour_partition "PerHourPartition" bool) {}
  TagFieldSpecification (resource_type "ResourceType" String, tag_keys "TagKeys" Vec<String>) {}
}

resource! {
  FpgaImage FpgaImageRef "AWS::EC2::FpgaImage" () {description "Description" String,
    input_storage_location "InputStorageLocation" fpga_image::StorageLocation,
    logs_storage_location "LogsStorageLocation" fpga_image::StorageLocation, name "Name" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_create_time "CreateTime" String,
    attr_data_retention_support "DataRetentionSupport" bool,
    attr_fpga_image_global_id "FpgaImageGlobalId" String, attr_fpga_image_id "FpgaImageId" String,
    attr_owner_id "OwnerId" String, attr_public "Public" bool, attr_state "State" String,
    attr_update_time "UpdateTime" String}
}
shapes! { fpga_image "AWS::EC2::FpgaImage"
  StorageLocation () {bucket "Bucket" String, key "Key" String}
}

resource! {
  GatewayRouteTableAssociation GatewayRouteTableAssociationRef "AWS::EC2::GatewayRouteTableAssociation"
    (gateway_id "GatewayId" String, route_table_id "RouteTableId" String) {}
    {attr_association_id "AssociationId" String}
}

resource! {
  Host HostRef "AWS::EC2::Host" (availability_zone "AvailabilityZone" String)
    {asset_id "AssetId" String, auto_placement "AutoPlacement" String,
    host_maintenance "HostMaintenance" String, host_recovery "HostRecovery" String,
    instance_family "InstanceFamily" String, instance_type "InstanceType" String,
    outpost_arn "OutpostArn" String, tags "Tags" Vec<cfn::Tag>} {attr_host_id "HostId" String}
}

resource! {
  IPAM IPAMRef "AWS::EC2::IPAM" ()
    {default_resource_discovery_organizational_unit_exclusions "DefaultResourceDiscoveryOrganizationalUnitExclusions" Vec<ipam::IpamOrganizationalUnitExclusion>,
    description "Description" String, enable_private_gua "EnablePrivateGua" bool,
    metered_account "MeteredAccount" String,
    operating_regions "OperatingRegions" Vec<ipam::IpamOperatingRegion>, tags "Tags" Vec<cfn::Tag>,
    tier "Tier" String} {attr_arn "Arn" String,
    attr_default_resource_discovery_association_id "DefaultResourceDiscoveryAssociationId" String,
    attr_default_resource_discovery_id "DefaultResourceDiscoveryId" String,
    attr_ipam_id "IpamId" String, attr_private_default_scope_id "PrivateDefaultScopeId" String,
    attr_public_default_scope_id "PublicDefaultScopeId" String,
    attr_resource_discovery_association_count "ResourceDiscoveryAssociationCount" i64,
    attr_scope_count "ScopeCount" i64}
}
shapes! { ipam "AWS::EC2::IPAM"
  IpamOperatingRegion (region_name "RegionName" String) {}
  IpamOrganizationalUnitExclusion (organizations_entity_path "OrganizationsEntityPath" String) {}
}

resource! {
  IPAMAllocation IPAMAllocationRef "AWS::EC2::IPAMAllocation" (ipam_pool_id "IpamPoolId" String)
    {cidr "Cidr" String, description "Description" String, netmask_length "NetmaskLength" i64}
    {attr_ipam_pool_allocation_id "IpamPoolAllocationId" String}
}

resource! {
  IPAMPool IPAMPoolRef "AWS::EC2::IPAMPool" (address_family "AddressFamily" String,
    ipam_scope_id "IpamScopeId" String)
    {allocation_default_netmask_length "AllocationDefaultNetmaskLength" i64,
    allocation_max_netmask_length "AllocationMaxNetmaskLength" i64,
    allocation_min_netmask_length "AllocationMinNetmaskLength" i64,
    allocation_resource_tags "AllocationResourceTags" Vec<cfn::Tag>, auto_import "AutoImport" bool,
    aws_service "AwsService" String, description "Description" String, locale "Locale" String,
    provisioned_cidrs "ProvisionedCidrs" Vec<ipam_pool::ProvisionedCidr>,
    public_ip_source "PublicIpSource" String, publicly_advertisable "PubliclyAdvertisable" bool,
    source_ipam_pool_id "SourceIpamPoolId" String,
    source_resource "SourceResource" ipam_pool::SourceResource, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_ipam_arn "IpamArn" String, attr_ipam_pool_id "IpamPoolId" String,
    attr_ipam_scope_arn "IpamScopeArn" String, attr_ipam_scope_type "IpamScopeType" String,
    attr_pool_depth "PoolDepth" i64, attr_state "State" String,
    attr_state_message "StateMessage" String}
}
shapes! { ipam_pool "AWS::EC2::IPAMPool"
  ProvisionedCidr (cidr "Cidr" String) {}
  SourceResource (resource_id "ResourceId" String, resource_owner "ResourceOwner" String,
    resource_region "ResourceRegion" String, resource_type "ResourceType" String) {}
}

resource! {
  IPAMPoolCidr IPAMPoolCidrRef "AWS::EC2::IPAMPoolCidr" (ipam_pool_id "IpamPoolId" String)
    {cidr "Cidr" String, netmask_length "NetmaskLength" i64}
    {attr_ipam_pool_cidr_id "IpamPoolCidrId" String, attr_state "State" String}
}

resource! {
  IPAMPrefixListResolver IPAMPrefixListResolverRef "AWS::EC2::IPAMPrefixListResolver"
    (address_family "AddressFamily" String) {description "Description" String,
    ipam_id "IpamId" String,
    rules "Rules" Vec<ipam_prefix_list_resolver::IpamPrefixListResolverRule>,
    tags "Tags" Vec<cfn::Tag>} {attr_ipam_arn "IpamArn" String,
    attr_ipam_prefix_list_resolver_arn "IpamPrefixListResolverArn" String,
    attr_ipam_prefix_list_resolver_id "IpamPrefixListResolverId" String}
}
shapes! { ipam_prefix_list_resolver "AWS::EC2::IPAMPrefixListResolver"
  IpamPrefixListResolverRule (rule_type "RuleType" String)
    {conditions "Conditions" Vec<IpamPrefixListResolverRuleCondition>,
    ipam_scope_id "IpamScopeId" String, resource_type "ResourceType" String,
    static_cidr "StaticCidr" String}
  IpamPrefixListResolverRuleCondition (operation "Operation" String) {cidr "Cidr" String,
    ipam_pool_id "IpamPoolId" String, resource_id "ResourceId" String,
    resource_owner "ResourceOwner" String, resource_region "ResourceRegion" String,
    resource_tag "ResourceTag" cfn::Tag}
}

resource! {
  IPAMPrefixListResolverTarget IPAMPrefixListResolverTargetRef "AWS::EC2::IPAMPrefixListResolverTarget"
    (ipam_prefix_list_resolver_id "IpamPrefixListResolverId" String,
    prefix_list_id "PrefixListId" String, prefix_list_region "PrefixListRegion" String,
    track_latest_version "TrackLatestVersion" bool) {desired_version "DesiredVersion" i64,
    tags "Tags" Vec<cfn::Tag>}
    {attr_ipam_prefix_list_resolver_target_arn "IpamPrefixListResolverTargetArn" String,
    attr_ipam_prefix_list_resolver_target_id "IpamPrefixListResolverTargetId" String}
}

resource! {
  IPAMResourceDiscovery IPAMResourceDiscoveryRef "AWS::EC2::IPAMResourceDiscovery" ()
    {description "Description" String,
    operating_regions "OperatingRegions" Vec<ipam_resource_discovery::IpamOperatingRegion>,
    organizational_unit_exclusions "OrganizationalUnitExclusions" Vec<ipam_resource_discovery::IpamResourceDiscoveryOrganizationalUnitExclusion>,
    tags "Tags" Vec<cfn::Tag>} {attr_ipam_resource_discovery_arn "IpamResourceDiscoveryArn" String,
    attr_ipam_resource_discovery_id "IpamResourceDiscoveryId" String,
    attr_ipam_resource_discovery_region "IpamResourceDiscoveryRegion" String,
    attr_is_default "IsDefault" bool, attr_owner_id "OwnerId" String, attr_state "State" String}
}
shapes! { ipam_resource_discovery "AWS::EC2::IPAMResourceDiscovery"
  IpamOperatingRegion (region_name "RegionName" String) {}
  IpamResourceDiscoveryOrganizationalUnitExclusion
    (organizations_entity_path "OrganizationsEntityPath" String) {}
}

resource! {
  IPAMResourceDiscoveryAssociation IPAMResourceDiscoveryAssociationRef "AWS::EC2::IPAMResourceDiscoveryAssociation"
    (ipam_id "IpamId" String, ipam_resource_discovery_id "IpamResourceDiscoveryId" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_ipam_arn "IpamArn" String,
    attr_ipam_region "IpamRegion" String,
    attr_ipam_resource_discovery_association_arn "IpamResourceDiscoveryAssociationArn" String,
    attr_ipam_resource_discovery_association_id "IpamResourceDiscoveryAssociationId" String,
    attr_is_default "IsDefault" bool, attr_owner_id "OwnerId" String,
    attr_resource_discovery_status "ResourceDiscoveryStatus" String, attr_state "State" String}
}

resource! {
  IPAMScope IPAMScopeRef "AWS::EC2::IPAMScope" (ipam_id "IpamId" String)
    {description "Description" String,
    external_authority_configuration "ExternalAuthorityConfiguration" ipam_scope::IpamScopeExternalAuthorityConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_ipam_arn "IpamArn" String,
    attr_ipam_scope_id "IpamScopeId" String, attr_ipam_scope_type "IpamScopeType" String,
    attr_is_default "IsDefault" bool, attr_pool_count "PoolCount" i64}
}
shapes! { ipam_scope "AWS::EC2::IPAMScope"
  IpamScopeExternalAuthorityConfiguration
    (external_resource_identifier "ExternalResourceIdentifier" String,
    ipam_scope_external_authority_type "IpamScopeExternalAuthorityType" String) {}
}

resource! {
  IPv4Pool IPv4PoolRef "AWS::EC2::IPv4Pool" () {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_description "Description" String, attr_network_border_group "NetworkBorderGroup" String,
    attr_pool_id "PoolId" String, attr_total_address_count "TotalAddressCount" i64,
    attr_total_available_address_count "TotalAvailableAddressCount" i64}
}

resource! {
  Instance InstanceRef "AWS::EC2::Instance" () {additional_info "AdditionalInfo" String,
    affinity "Affinity" String, availability_zone "AvailabilityZone" String,
    block_device_mappings "BlockDeviceMappings" Vec<instance::BlockDeviceMapping>,
    cpu_options "CpuOptions" instance::CpuOptions,
    credit_specification "CreditSpecification" instance::CreditSpecification,
    disable_api_termination "DisableApiTermination" bool, ebs_optimized "EbsOptimized" bool,
    elastic_gpu_specifications "ElasticGpuSpecifications" Vec<instance::ElasticGpuSpecification>,
    elastic_inference_accelerators "ElasticInferenceAccelerators" Vec<instance::ElasticInferenceAccelerator>,
    enclave_options "EnclaveOptions" instance::EnclaveOptions,
    hibernation_options "HibernationOptions" instance::HibernationOptions, host_id "HostId" String,
    host_resource_group_arn "HostResourceGroupArn" String,
    iam_instance_profile "IamInstanceProfile" String, image_id "ImageId" String,
    instance_initiated_shutdown_behavior "InstanceInitiatedShutdownBehavior" String,
    instance_type "InstanceType" String, ipv6_address_count "Ipv6AddressCount" i64,
    ipv6_addresses "Ipv6Addresses" Vec<instance::InstanceIpv6Address>, kernel_id "KernelId" String,
    key_name "KeyName" String,
    launch_template "LaunchTemplate" instance::LaunchTemplateSpecification,
    license_specifications "LicenseSpecifications" Vec<instance::LicenseSpecification>,
    metadata_options "MetadataOptions" instance::MetadataOptions, monitoring "Monitoring" bool,
    network_interfaces "NetworkInterfaces" Vec<instance::NetworkInterface>,
    placement_group_name "PlacementGroupName" String,
    private_dns_name_options "PrivateDnsNameOptions" instance::PrivateDnsNameOptions,
    private_ip_address "PrivateIpAddress" String,
    propagate_tags_to_volume_on_creation "PropagateTagsToVolumeOnCreation" bool,
    ramdisk_id "RamdiskId" String, security_group_ids "SecurityGroupIds" Vec<String>,
    security_groups "SecurityGroups" Vec<String>, source_dest_check "SourceDestCheck" bool,
    ssm_associations "SsmAssociations" Vec<instance::SsmAssociation>, subnet_id "SubnetId" String,
    tags "Tags" Vec<cfn::Tag>, tenancy "Tenancy" String, user_data "UserData" String,
    volumes "Volumes" Vec<instance::Volume>} {attr_availability_zone "AvailabilityZone" String,
    attr_instance_id "InstanceId" String, attr_private_dns_name "PrivateDnsName" String,
    attr_private_ip "PrivateIp" String, attr_public_dns_name "PublicDnsName" String,
    attr_public_ip "PublicIp" String, attr_state "State" Json, attr_vpc_id "VpcId" String}
}
shapes! { instance "AWS::EC2::Instance"
  AssociationParameter (key "Key" String, value "Value" Vec<String>) {}
  BlockDeviceMapping (device_name "DeviceName" String) {ebs "Ebs" Ebs, no_device "NoDevice" Json,
    virtual_name "VirtualName" String}
  CpuOptions () {core_count "CoreCount" i64, threads_per_core "ThreadsPerCore" i64}
  CreditSpecification () {cpu_credits "CPUCredits" String}
  Ebs () {delete_on_termination "DeleteOnTermination" bool, encrypted "Encrypted" bool,
    iops "Iops" i64, kms_key_id "KmsKeyId" String, snapshot_id "SnapshotId" String,
    volume_size "VolumeSize" i64, volume_type "VolumeType" String}
  ElasticGpuSpecification (r#type "Type" String) {}
  ElasticInferenceAccelerator (r#type "Type" String) {count "Count" i64}
  EnaSrdSpecification () {ena_srd_enabled "EnaSrdEnabled" bool,
    ena_srd_udp_specification "EnaSrdUdpSpecification" EnaSrdUdpSpecification}
  EnaSrdUdpSpecification () {ena_srd_udp_enabled "EnaSrdUdpEnabled" bool}
  EnclaveOptions () {enabled "Enabled" bool}
  HibernationOptions () {configured "Configured" bool}
  InstanceIpv6Address (ipv6_address "Ipv6Address" String) {}
  LaunchTemplateSpecification (version "Version" String)
    {launch_template_id "LaunchTemplateId" String, launch_template_name "LaunchTemplateName" String}
  LicenseSpecification (license_configuration_arn "LicenseConfigurationArn" String) {}
  MetadataOptions () {http_endpoint "HttpEndpoint" String,
    http_protocol_ipv6 "HttpProtocolIpv6" String,
    http_put_response_hop_limit "HttpPutResponseHopLimit" i64, http_tokens "HttpTokens" String,
    instance_metadata_tags "InstanceMetadataTags" String}
  NetworkInterface (device_index "DeviceIndex" String)
    {associate_carrier_ip_address "AssociateCarrierIpAddress" bool,
    associate_public_ip_address "AssociatePublicIpAddress" bool,
    delete_on_termination "DeleteOnTermination" bool, description "Description" String,
    ena_srd_specification "EnaSrdSpecification" EnaSrdSpecification,
    group_set "GroupSet" Vec<String>, ipv6_address_count "Ipv6AddressCount" i64,
    ipv6_addresses "Ipv6Addresses" Vec<InstanceIpv6Address>,
    network_interface_id "NetworkInterfaceId" String, private_ip_address "PrivateIpAddress" String,
    private_ip_addresses "PrivateIpAddresses" Vec<PrivateIpAddressSpecification>,
    secondary_private_ip_address_count "SecondaryPrivateIpAddressCount" i64,
    subnet_id "SubnetId" String}
  PrivateDnsNameOptions ()
    {enable_resource_name_dns_aaaa_record "EnableResourceNameDnsAAAARecord" bool,
    enable_resource_name_dns_a_record "EnableResourceNameDnsARecord" bool,
    hostname_type "HostnameType" String}
  PrivateIpAddressSpecification (primary "Primary" bool,
    private_ip_address "PrivateIpAddress" String) {}
  SsmAssociation (document_name "DocumentName" String)
    {association_parameters "AssociationParameters" Vec<AssociationParameter>}
  Volume (device "Device" String, volume_id "VolumeId" String) {}
}

resource! {
  InstanceConnectEndpoint InstanceConnectEndpointRef "AWS::EC2::InstanceConnectEndpoint"
    (subnet_id "SubnetId" String) {client_token "ClientToken" String,
    preserve_client_ip "PreserveClientIp" bool, security_group_ids "SecurityGroupIds" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_availability_zone "AvailabilityZone" String,
    attr_availability_zone_id "AvailabilityZoneId" String, attr_created_at "CreatedAt" String,
    attr_id "Id" String, attr_instance_connect_endpoint_arn "InstanceConnectEndpointArn" String,
    attr_network_interface_ids "NetworkInterfaceIds" Vec<String>, attr_owner_id "OwnerId" String,
    attr_public_dns_names "PublicDnsNames" Json, attr_state "State" String,
    attr_state_message "StateMessage" String, attr_vpc_id "VpcId" String}
}

resource! {
  InstanceEventWindow InstanceEventWindowRef "AWS::EC2::InstanceEventWindow" ()
    {cron_expression "CronExpression" String, name "Name" String, tags "Tags" Vec<cfn::Tag>,
    time_ranges "TimeRanges" Vec<instance_event_window::TimeRange>} {attr_arn "Arn" String,
    attr_instance_event_window_id "InstanceEventWindowId" String, attr_state "State" String}
}
shapes! { instance_event_window "AWS::EC2::InstanceEventWindow"
  TimeRange () {end_hour "EndHour" i64, end_week_day "EndWeekDay" String,
    start_hour "StartHour" i64, start_week_day "StartWeekDay" String}
}

resource! {
  InternetGateway InternetGatewayRef "AWS::EC2::InternetGateway" () {tags "Tags" Vec<cfn::Tag>}
    {attr_internet_gateway_id "InternetGatewayId" String}
}

resource! {
  IpPoolRouteTableAssociation IpPoolRouteTableAssociationRef "AWS::EC2::IpPoolRouteTableAssociation"
    (public_ipv4_pool "PublicIpv4Pool" String, route_table_id "RouteTableId" String) {}
    {attr_association_id "AssociationId" String}
}

resource! {
  IpamExternalResourceVerificationToken IpamExternalResourceVerificationTokenRef "AWS::EC2::IpamExternalResourceVerificationToken"
    (ipam_id "IpamId" String) {tags "Tags" Vec<cfn::Tag>} {attr_ipam_arn "IpamArn" String,
    attr_ipam_external_resource_verification_token_arn "IpamExternalResourceVerificationTokenArn" String,
    attr_ipam_external_resource_verification_token_id "IpamExternalResourceVerificationTokenId" String,
    attr_ipam_region "IpamRegion" String, attr_not_after "NotAfter" String,
    attr_state "State" String, attr_status "Status" String, attr_token_name "TokenName" String,
    attr_token_value "TokenValue" String}
}

resource! {
  IpamInternetRegistryAssociation IpamInternetRegistryAssociationRef "AWS::EC2::IpamInternetRegistryAssociation"
    (ipam_id "IpamId" String, organization_handle "OrganizationHandle" String, rir "Rir" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_child_request_xml "ChildRequestXml" String,
    attr_ipam_internet_registry_association_arn "IpamInternetRegistryAssociationArn" String,
    attr_ipam_internet_registry_association_id "IpamInternetRegistryAssociationId" String,
    attr_ipam_region "IpamRegion" String, attr_owner_id "OwnerId" String, attr_state "State" String}
}

resource! {
  KeyPair KeyPairRef "AWS::EC2::KeyPair" (key_name "KeyName" String) {key_format "KeyFormat" String,
    key_type "KeyType" String, public_key_material "PublicKeyMaterial" String,
    tags "Tags" Vec<cfn::Tag>} {attr_key_fingerprint "KeyFingerprint" String,
    attr_key_pair_id "KeyPairId" String}
}

resource! {
  LaunchTemplate LaunchTemplateRef "AWS::EC2::LaunchTemplate"
    (launch_template_data "LaunchTemplateData" launch_template::LaunchTemplateData)
    {launch_template_name "LaunchTemplateName" String,
    tag_specifications "TagSpecifications" Vec<launch_template::LaunchTemplateTagSpecification>,
    version_description "VersionDescription" String}
    {attr_default_version_number "DefaultVersionNumber" String,
    attr_latest_version_number "LatestVersionNumber" String,
    attr_launch_template_id "LaunchTemplateId" String}
}
shapes! { launch_template "AWS::EC2::LaunchTemplate"
  AcceleratorCount () {max "Max" i64, min "Min" i64}
  AcceleratorTotalMemoryMiB () {max "Max" i64, min "Min" i64}
  BaselineEbsBandwidthMbps () {max "Max" i64, min "Min" i64}
  BaselinePerformanceFactors () {cpu "Cpu" Cpu}
  BlockDeviceMapping () {device_name "DeviceName" String, ebs "Ebs" Ebs,
    no_device "NoDevice" String, virtual_name "VirtualName" String}
  CapacityReservationSpecification ()
    {capacity_reservation_preference "CapacityReservationPreference" String,
    capacity_reservation_target "CapacityReservationTarget" CapacityReservationTarget}
  CapacityReservationTarget () {capacity_reservation_id "CapacityReservationId" String,
    capacity_reservation_resource_group_arn "CapacityReservationResourceGroupArn" String}
  ConnectionTrackingSpecification () {tcp_established_timeout "TcpEstablishedTimeout" i64,
    udp_stream_timeout "UdpStreamTimeout" i64, udp_timeout "UdpTimeout" i64}
  Cpu () {references "References" Vec<Reference>}
  CpuOptions () {amd_sev_snp "AmdSevSnp" String, core_count "CoreCount" i64,
    nested_virtualization "NestedVirtualization" String, threads_per_core "ThreadsPerCore" i64}
  CreditSpecification () {cpu_credits "CpuCredits" String}
  Ebs () {delete_on_termination "DeleteOnTermination" bool, ebs_card_index "EbsCardIndex" i64,
    encrypted "Encrypted" bool, iops "Iops" i64, kms_key_id "KmsKeyId" String,
    snapshot_id "SnapshotId" String, throughput "Throughput" i64,
    volume_initialization_rate "VolumeInitializationRate" i64, volume_size "VolumeSize" i64,
    volume_type "VolumeType" String}
  ElasticGpuSpecification () {r#type "Type" String}
  EnaSrdSpecification () {ena_srd_enabled "EnaSrdEnabled" bool,
    ena_srd_udp_specification "EnaSrdUdpSpecification" EnaSrdUdpSpecification}
  EnaSrdUdpSpecification () {ena_srd_udp_enabled "EnaSrdUdpEnabled" bool}
  EnclaveOptions () {enabled "Enabled" bool}
  HibernationOptions () {configured "Configured" bool}
  IamInstanceProfile () {arn "Arn" String, name "Name" String}
  InstanceMarketOptions () {market_type "MarketType" String, spot_options "SpotOptions" SpotOptions}
  InstanceRequirements () {accelerator_count "AcceleratorCount" AcceleratorCount,
    accelerator_manufacturers "AcceleratorManufacturers" Vec<String>,
    accelerator_names "AcceleratorNames" Vec<String>,
    accelerator_total_memory_mi_b "AcceleratorTotalMemoryMiB" AcceleratorTotalMemoryMiB,
    accelerator_types "AcceleratorTypes" Vec<String>,
    allowed_instance_types "AllowedInstanceTypes" Vec<String>, bare_metal "BareMetal" String,
    baseline_ebs_bandwidth_mbps "BaselineEbsBandwidthMbps" BaselineEbsBandwidthMbps,
    baseline_performance_factors "BaselinePerformanceFactors" BaselinePerformanceFactors,
    burstable_performance "BurstablePerformance" String,
    cpu_manufacturers "CpuManufacturers" Vec<String>,
    excluded_instance_types "ExcludedInstanceTypes" Vec<String>,
    instance_generations "InstanceGenerations" Vec<String>, local_storage "LocalStorage" String,
    local_storage_types "LocalStorageTypes" Vec<String>,
    max_spot_price_as_percentage_of_optimal_on_demand_price "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice" i64,
    memory_gi_b_per_v_cpu "MemoryGiBPerVCpu" MemoryGiBPerVCpu, memory_mi_b "MemoryMiB" MemoryMiB,
    network_bandwidth_gbps "NetworkBandwidthGbps" NetworkBandwidthGbps,
    network_interface_count "NetworkInterfaceCount" NetworkInterfaceCount,
    on_demand_max_price_percentage_over_lowest_price "OnDemandMaxPricePercentageOverLowestPrice" i64,
    require_hibernate_support "RequireHibernateSupport" bool,
    spot_max_price_percentage_over_lowest_price "SpotMaxPricePercentageOverLowestPrice" i64,
    total_local_storage_gb "TotalLocalStorageGB" TotalLocalStorageGB,
    v_cpu_count "VCpuCount" VCpuCount}
  Ipv4PrefixSpecification () {ipv4_prefix "Ipv4Prefix" String}
  Ipv6Add () {ipv6_address "Ipv6Address" String}
  Ipv6PrefixSpecification () {ipv6_prefix "Ipv6Prefix" String}
  LaunchTemplateData () {block_device_mappings "BlockDeviceMappings" Vec<BlockDeviceMapping>,
    capacity_reservation_specification "CapacityReservationSpecification" CapacityReservationSpecification,
    cpu_options "CpuOptions" CpuOptions,
    credit_specification "CreditSpecification" CreditSpecification,
    disable_api_stop "DisableApiStop" bool, disable_api_termination "DisableApiTermination" bool,
    ebs_optimized "EbsOptimized" bool,
    elastic_gpu_specifications "ElasticGpuSpecifications" Vec<ElasticGpuSpecification>,
    elastic_inference_accelerators "ElasticInferenceAccelerators" Vec<LaunchTemplateElasticInferenceAccelerator>,
    enclave_options "EnclaveOptions" EnclaveOptions,
    hibernation_options "HibernationOptions" HibernationOptions,
    iam_instance_profile "IamInstanceProfile" IamInstanceProfile, image_id "ImageId" String,
    instance_initiated_shutdown_behavior "InstanceInitiatedShutdownBehavior" String,
    instance_market_options "InstanceMarketOptions" InstanceMarketOptions,
    instance_requirements "InstanceRequirements" InstanceRequirements,
    instance_type "InstanceType" String, kernel_id "KernelId" String, key_name "KeyName" String,
    license_specifications "LicenseSpecifications" Vec<LicenseSpecification>,
    maintenance_options "MaintenanceOptions" MaintenanceOptions,
    metadata_options "MetadataOptions" MetadataOptions, monitoring "Monitoring" Monitoring,
    network_interfaces "NetworkInterfaces" Vec<NetworkInterface>,
    network_performance_options "NetworkPerformanceOptions" NetworkPerformanceOptions,
    placement "Placement" Placement,
    private_dns_name_options "PrivateDnsNameOptions" PrivateDnsNameOptions,
    ram_disk_id "RamDiskId" String, security_group_ids "SecurityGroupIds" Vec<String>,
    security_groups "SecurityGroups" Vec<String>,
    tag_specifications "TagSpecifications" Vec<TagSpecification>, user_data "UserData" String}
  LaunchTemplateElasticInferenceAccelerator () {count "Count" i64, r#type "Type" String}
  LaunchTemplateTagSpecification () {resource_type "ResourceType" String, tags "Tags" Vec<cfn::Tag>}
  LicenseSpecification () {license_configuration_arn "LicenseConfigurationArn" String}
  MaintenanceOptions () {auto_recovery "AutoRecovery" String}
  MemoryGiBPerVCpu () {max "Max" f64, min "Min" f64}
  MemoryMiB () {max "Max" i64, min "Min" i64}
  MetadataOptions () {http_endpoint "HttpEndpoint" String,
    http_protocol_ipv6 "HttpProtocolIpv6" String,
    http_put_response_hop_limit "HttpPutResponseHopLimit" i64, http_tokens "HttpTokens" String,
    instance_metadata_tags "InstanceMetadataTags" String}
  Monitoring () {enabled "Enabled" bool}
  NetworkBandwidthGbps () {max "Max" f64, min "Min" f64}
  NetworkInterface () {associate_carrier_ip_address "AssociateCarrierIpAddress" bool,
    associate_public_ip_address "AssociatePublicIpAddress" bool,
    connection_tracking_specification "ConnectionTrackingSpecification" ConnectionTrackingSpecification,
    delete_on_termination "DeleteOnTermination" bool, description "Description" String,
    device_index "DeviceIndex" i64, ena_queue_count "EnaQueueCount" i64,
    ena_srd_specification "EnaSrdSpecification" EnaSrdSpecification, groups "Groups" Vec<String>,
    interface_type "InterfaceType" String, ipv4_prefix_count "Ipv4PrefixCount" i64,
    ipv4_prefixes "Ipv4Prefixes" Vec<Ipv4PrefixSpecification>,
    ipv6_address_count "Ipv6AddressCount" i64, ipv6_addresses "Ipv6Addresses" Vec<Ipv6Add>,
    ipv6_prefix_count "Ipv6PrefixCount" i64,
    ipv6_prefixes "Ipv6Prefixes" Vec<Ipv6PrefixSpecification>,
    network_card_index "NetworkCardIndex" i64, network_interface_id "NetworkInterfaceId" String,
    primary_ipv6 "PrimaryIpv6" bool, private_ip_address "PrivateIpAddress" String,
    private_ip_addresses "PrivateIpAddresses" Vec<PrivateIpAdd>,
    secondary_private_ip_address_count "SecondaryPrivateIpAddressCount" i64,
    subnet_id "SubnetId" String}
  NetworkInterfaceCount () {max "Max" i64, min "Min" i64}
  NetworkPerformanceOptions () {bandwidth_weighting "BandwidthWeighting" String}
  Placement () {affinity "Affinity" String, availability_zone "AvailabilityZone" String,
    group_id "GroupId" String, group_name "GroupName" String, host_id "HostId" String,
    host_resource_group_arn "HostResourceGroupArn" String, partition_number "PartitionNumber" i64,
    spread_domain "SpreadDomain" String, tenancy "Tenancy" String}
  PrivateDnsNameOptions ()
    {enable_resource_name_dns_aaaa_record "EnableResourceNameDnsAAAARecord" bool,
    enable_resource_name_dns_a_record "EnableResourceNameDnsARecord" bool,
    hostname_type "HostnameType" String}
  PrivateIpAdd () {primary "Primary" bool, private_ip_address "PrivateIpAddress" String}
  Reference () {instance_family "InstanceFamily" String}
  SpotOptions () {block_duration_minutes "BlockDurationMinutes" i64,
    instance_interruption_behavior "InstanceInterruptionBehavior" String,
    max_price "MaxPrice" String, spot_instance_type "SpotInstanceType" String,
    valid_until "ValidUntil" String}
  TagSpecification () {resource_type "ResourceType" String, tags "Tags" Vec<cfn::Tag>}
  TotalLocalStorageGB () {max "Max" f64, min "Min" f64}
  VCpuCount () {max "Max" i64, min "Min" i64}
}

resource! {
  LocalGatewayRoute LocalGatewayRouteRef "AWS::EC2::LocalGatewayRoute"
    (destination_cidr_block "DestinationCidrBlock" String,
    local_gateway_route_table_id "LocalGatewayRouteTableId" String)
    {local_gateway_virtual_interface_group_id "LocalGatewayVirtualInterfaceGroupId" String,
    network_interface_id "NetworkInterfaceId" String} {attr_state "State" String,
    attr_type "Type" String}
}

resource! {
  LocalGatewayRouteTable LocalGatewayRouteTableRef "AWS::EC2::LocalGatewayRouteTable"
    (local_gateway_id "LocalGatewayId" String) {mode "Mode" String, tags "Tags" Vec<cfn::Tag>}
    {attr_local_gateway_route_table_arn "LocalGatewayRouteTableArn" String,
    attr_local_gateway_route_table_id "LocalGatewayRouteTableId" String,
    attr_outpost_arn "OutpostArn" String, attr_owner_id "OwnerId" String, attr_state "State" String}
}

resource! {
  LocalGatewayRouteTableVPCAssociation LocalGatewayRouteTableVPCAssociationRef "AWS::EC2::LocalGatewayRouteTableVPCAssociation"
    (local_gateway_route_table_id "LocalGatewayRouteTableId" String, vpc_id "VpcId" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_local_gateway_id "LocalGatewayId" String,
    attr_local_gateway_route_table_vpc_association_id "LocalGatewayRouteTableVpcAssociationId" String,
    attr_state "State" String}
}

resource! {
  LocalGatewayRouteTableVirtualInterfaceGroupAssociation LocalGatewayRouteTableVirtualInterfaceGroupAssociationRef "AWS::EC2::LocalGatewayRouteTableVirtualInterfaceGroupAssociation"
    (local_gateway_route_table_id "LocalGatewayRouteTableId" String,
    local_gateway_virtual_interface_group_id "LocalGatewayVirtualInterfaceGroupId" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_local_gateway_id "LocalGatewayId" String,
    attr_local_gateway_route_table_arn "LocalGatewayRouteTableArn" String,
    attr_local_gateway_route_table_virtual_interface_group_association_id "LocalGatewayRouteTableVirtualInterfaceGroupAssociationId" String,
    attr_owner_id "OwnerId" String, attr_state "State" String}
}

resource! {
  LocalGatewayVirtualInterface LocalGatewayVirtualInterfaceRef "AWS::EC2::LocalGatewayVirtualInterface"
    (local_address "LocalAddress" String,
    local_gateway_virtual_interface_group_id "LocalGatewayVirtualInterfaceGroupId" String,
    outpost_lag_id "OutpostLagId" String, peer_address "PeerAddress" String, vlan "Vlan" i64)
    {peer_bgp_asn "PeerBgpAsn" i64, peer_bgp_asn_extended "PeerBgpAsnExtended" i64,
    tags "Tags" Vec<cfn::Tag>} {attr_configuration_state "ConfigurationState" String,
    attr_local_bgp_asn "LocalBgpAsn" i64, attr_local_gateway_id "LocalGatewayId" String,
    attr_local_gateway_virtual_interface_id "LocalGatewayVirtualInterfaceId" String,
    attr_owner_id "OwnerId" String}
}

resource! {
  LocalGatewayVirtualInterfaceGroup LocalGatewayVirtualInterfaceGroupRef "AWS::EC2::LocalGatewayVirtualInterfaceGroup"
    (local_gateway_id "LocalGatewayId" String) {local_bgp_asn "LocalBgpAsn" i64,
    local_bgp_asn_extended "LocalBgpAsnExtended" i64, tags "Tags" Vec<cfn::Tag>}
    {attr_configuration_state "ConfigurationState" String,
    attr_local_gateway_virtual_interface_group_arn "LocalGatewayVirtualInterfaceGroupArn" String,
    attr_local_gateway_virtual_interface_group_id "LocalGatewayVirtualInterfaceGroupId" String,
    attr_local_gateway_virtual_interface_ids "LocalGatewayVirtualInterfaceIds" Vec<String>,
    attr_owner_id "OwnerId" String}
}

resource! {
  NatGateway NatGatewayRef "AWS::EC2::NatGateway" () {allocation_id "AllocationId" String,
    availability_mode "AvailabilityMode" String,
    availability_zone_addresses "AvailabilityZoneAddresses" Vec<nat_gateway::AvailabilityZoneAddress>,
    connectivity_type "ConnectivityType" String,
    max_drain_duration_seconds "MaxDrainDurationSeconds" i64,
    private_ip_address "PrivateIpAddress" String,
    secondary_allocation_ids "SecondaryAllocationIds" Vec<String>,
    secondary_private_ip_address_count "SecondaryPrivateIpAddressCount" i64,
    secondary_private_ip_addresses "SecondaryPrivateIpAddresses" Vec<String>,
    subnet_id "SubnetId" String, tags "Tags" Vec<cfn::Tag>, vpc_id "VpcId" String}
    {attr_auto_provision_zones "AutoProvisionZones" String,
    attr_auto_scaling_ips "AutoScalingIps" String, attr_eni_id "EniId" String,
    attr_nat_gateway_id "NatGatewayId" String, attr_route_table_id "RouteTableId" String}
}
shapes! { nat_gateway "AWS::EC2::NatGateway"
  AvailabilityZoneAddress (allocation_ids "AllocationIds" Vec<String>)
    {availability_zone "AvailabilityZone" String, availability_zone_id "AvailabilityZoneId" String}
}

resource! {
  NetworkAcl NetworkAclRef "AWS::EC2::NetworkAcl" (vpc_id "VpcId" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}

resource! {
  NetworkAclEntry NetworkAclEntryRef "AWS::EC2::NetworkAclEntry"
    (network_acl_id "NetworkAclId" String, protocol "Protocol" i64, rule_action "RuleAction" String,
    rule_number "RuleNumber" i64) {cidr_block "CidrBlock" String, egress "Egress" bool,
    icmp "Icmp" network_acl_entry::Icmp, ipv6_cidr_block "Ipv6CidrBlock" String,
    port_range "PortRange" network_acl_entry::PortRange} {attr_id "Id" String}
}
shapes! { network_acl_entry "AWS::EC2::NetworkAclEntry"
  Icmp () {code "Code" i64, r#type "Type" i64}
  PortRange () {from "From" i64, to "To" i64}
}

resource! {
  NetworkInsightsAccessScope NetworkInsightsAccessScopeRef "AWS::EC2::NetworkInsightsAccessScope" ()
    {exclude_paths "ExcludePaths" Vec<network_insights_access_scope::AccessScopePathRequest>,
    match_paths "MatchPaths" Vec<network_insights_access_scope::AccessScopePathRequest>,
    tags "Tags" Vec<cfn::Tag>} {attr_created_date "CreatedDate" String,
    attr_network_insights_access_scope_arn "NetworkInsightsAccessScopeArn" String,
    attr_network_insights_access_scope_id "NetworkInsightsAccessScopeId" String,
    attr_updated_date "UpdatedDate" String}
}
shapes! { network_insights_access_scope "AWS::EC2::NetworkInsightsAccessScope"
  AccessScopePathRequest () {destination "Destination" PathStatementRequest,
    source "Source" PathStatementRequest,
    through_resources "ThroughResources" Vec<ThroughResourcesStatementRequest>}
  PacketHeaderStatementRequest () {destination_addresses "DestinationAddresses" Vec<String>,
    destination_ports "DestinationPorts" Vec<String>,
    destination_prefix_lists "DestinationPrefixLists" Vec<String>,
    protocols "Protocols" Vec<String>, source_addresses "SourceAddresses" Vec<String>,
    source_ports "SourcePorts" Vec<String>, source_prefix_lists "SourcePrefixLists" Vec<String>}
  PathStatementRequest ()
    {packet_header_statement "PacketHeaderStatement" PacketHeaderStatementRequest,
    resource_statement "ResourceStatement" ResourceStatementRequest}
  ResourceStatementRequest () {resources "Resources" Vec<String>,
    resource_types "ResourceTypes" Vec<String>}
  ThroughResourcesStatementRequest ()
    {resource_statement "ResourceStatement" ResourceStatementRequest}
}

resource! {
  NetworkInsightsAccessScopeAnalysis NetworkInsightsAccessScopeAnalysisRef "AWS::EC2::NetworkInsightsAccessScopeAnalysis"
    (network_insights_access_scope_id "NetworkInsightsAccessScopeId" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_analyzed_eni_count "AnalyzedEniCount" i64,
    attr_end_date "EndDate" String, attr_findings_found "FindingsFound" String,
    attr_network_insights_access_scope_analysis_arn "NetworkInsightsAccessScopeAnalysisArn" String,
    attr_network_insights_access_scope_analysis_id "NetworkInsightsAccessScopeAnalysisId" String,
    attr_start_date "StartDate" String, attr_status "Status" String,
    attr_status_message "StatusMessage" String}
}

resource! {
  NetworkInsightsAnalysis NetworkInsightsAnalysisRef "AWS::EC2::NetworkInsightsAnalysis"
    (network_insights_path_id "NetworkInsightsPathId" String)
    {additional_accounts "AdditionalAccounts" Vec<String>,
    filter_in_arns "FilterInArns" Vec<String>, filter_out_arns "FilterOutArns" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_alternate_path_hints "AlternatePathHints" Json,
    attr_explanations "Explanations" Json,
    attr_forward_path_components "ForwardPathComponents" Json,
    attr_network_insights_analysis_arn "NetworkInsightsAnalysisArn" String,
    attr_network_insights_analysis_id "NetworkInsightsAnalysisId" String,
    attr_network_path_found "NetworkPathFound" bool,
    attr_return_path_components "ReturnPathComponents" Json, attr_start_date "StartDate" String,
    attr_status "Status" String, attr_status_message "StatusMessage" String,
    attr_suggested_accounts "SuggestedAccounts" Vec<String>}
}

resource! {
  NetworkInsightsPath NetworkInsightsPathRef "AWS::EC2::NetworkInsightsPath"
    (protocol "Protocol" String, source "Source" String) {destination "Destination" String,
    destination_ip "DestinationIp" String, destination_port "DestinationPort" i64,
    filter_at_destination "FilterAtDestination" network_insights_path::PathFilter,
    filter_at_source "FilterAtSource" network_insights_path::PathFilter,
    source_ip "SourceIp" String, tags "Tags" Vec<cfn::Tag>} {attr_created_date "CreatedDate" String,
    attr_destination_arn "DestinationArn" String,
    attr_network_insights_path_arn "NetworkInsightsPathArn" String,
    attr_network_insights_path_id "NetworkInsightsPathId" String,
    attr_source_arn "SourceArn" String}
}
shapes! { network_insights_path "AWS::EC2::NetworkInsightsPath"
  FilterPortRange () {from_port "FromPort" i64, to_port "ToPort" i64}
  PathFilter () {destination_address "DestinationAddress" String,
    destination_port_range "DestinationPortRange" FilterPortRange,
    source_address "SourceAddress" String, source_port_range "SourcePortRange" FilterPortRange}
}

resource! {
  NetworkInterface NetworkInterfaceRef "AWS::EC2::NetworkInterface" (subnet_id "SubnetId" String)
    {connection_tracking_specification "ConnectionTrackingSpecification" network_interface::ConnectionTrackingSpecification,
    description "Description" String, enable_primary_ipv6 "EnablePrimaryIpv6" bool,
    group_set "GroupSet" Vec<String>, interface_type "InterfaceType" String,
    ipv4_prefix_count "Ipv4PrefixCount" i64,
    ipv4_prefixes "Ipv4Prefixes" Vec<network_interface::Ipv4PrefixSpecification>,
    ipv6_address_count "Ipv6AddressCount" i64,
    ipv6_addresses "Ipv6Addresses" Vec<network_interface::InstanceIpv6Address>,
    ipv6_prefix_count "Ipv6PrefixCount" i64,
    ipv6_prefixes "Ipv6Prefixes" Vec<network_interface::Ipv6PrefixSpecification>,
    private_ip_address "PrivateIpAddress" String,
    private_ip_addresses "PrivateIpAddresses" Vec<network_interface::PrivateIpAddressSpecification>,
    public_ip_dns_hostname_type_specification "PublicIpDnsHostnameTypeSpecification" String,
    secondary_private_ip_address_count "SecondaryPrivateIpAddressCount" i64,
    source_dest_check "SourceDestCheck" bool, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String,
    attr_primary_ipv6_address "PrimaryIpv6Address" String,
    attr_primary_private_ip_address "PrimaryPrivateIpAddress" String,
    attr_public_ip_dns_name_options "PublicIpDnsNameOptions" Json,
    attr_secondary_private_ip_addresses "SecondaryPrivateIpAddresses" Vec<String>,
    attr_vpc_id "VpcId" String}
}
shapes! { network_interface "AWS::EC2::NetworkInterface"
  ConnectionTrackingSpecification () {tcp_established_timeout "TcpEstablishedTimeout" i64,
    udp_stream_timeout "UdpStreamTimeout" i64, udp_timeout "UdpTimeout" i64}
  InstanceIpv6Address (ipv6_address "Ipv6Address" String) {}
  Ipv4PrefixSpecification (ipv4_prefix "Ipv4Prefix" String) {}
  Ipv6PrefixSpecification (ipv6_prefix "Ipv6Prefix" String) {}
  PrivateIpAddressSpecification (primary "Primary" bool,
    private_ip_address "PrivateIpAddress" String) {}
}

resource! {
  NetworkInterfaceAttachment NetworkInterfaceAttachmentRef "AWS::EC2::NetworkInterfaceAttachment"
    (device_index "DeviceIndex" String, instance_id "InstanceId" String,
    network_interface_id "NetworkInterfaceId" String)
    {delete_on_termination "DeleteOnTermination" bool, ena_queue_count "EnaQueueCount" i64,
    ena_srd_specification "EnaSrdSpecification" network_interface_attachment::EnaSrdSpecification}
    {attr_attachment_id "AttachmentId" String}
}
shapes! { network_interface_attachment "AWS::EC2::NetworkInterfaceAttachment"
  EnaSrdSpecification () {ena_srd_enabled "EnaSrdEnabled" bool,
    ena_srd_udp_specification "EnaSrdUdpSpecification" EnaSrdUdpSpecification}
  EnaSrdUdpSpecification () {ena_srd_udp_enabled "EnaSrdUdpEnabled" bool}
}

resource! {
  NetworkInterfacePermission NetworkInterfacePermissionRef "AWS::EC2::NetworkInterfacePermission"
    (aws_account_id "AwsAccountId" String, network_interface_id "NetworkInterfaceId" String,
    permission "Permission" String) {} {attr_id "Id" String}
}

resource! {
  NetworkPerformanceMetricSubscription NetworkPerformanceMetricSubscriptionRef "AWS::EC2::NetworkPerformanceMetricSubscription"
    (destination "Destination" String, metric "Metric" String, source "Source" String,
    statistic "Statistic" String) {} {}
}

resource! {
  PlacementGroup PlacementGroupRef "AWS::EC2::PlacementGroup" ()
    {parent_group_id "ParentGroupId" String, partition_count "PartitionCount" i64,
    spread_level "SpreadLevel" String, strategy "Strategy" String, tags "Tags" Vec<cfn::Tag>}
    {attr_group_id "GroupId" String, attr_group_name "GroupName" String}
}

resource! {
  PrefixList PrefixListRef "AWS::EC2::PrefixList" (address_family "AddressFamily" String,
    prefix_list_name "PrefixListName" String) {entries "Entries" Vec<prefix_list::Entry>,
    max_entries "MaxEntries" i64, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_owner_id "OwnerId" String, attr_prefix_list_id "PrefixListId" String,
    attr_version "Version" i64}
}
shapes! { prefix_list "AWS::EC2::PrefixList"
  Entry (cidr "Cidr" String) {description "Description" String}
}

resource! {
  Route RouteRef "AWS::EC2::Route" (route_table_id "RouteTableId" String)
    {carrier_gateway_id "CarrierGatewayId" String, core_network_arn "CoreNetworkArn" String,
    destination_cidr_block "DestinationCidrBlock" String,
    destination_ipv6_cidr_block "DestinationIpv6CidrBlock" String,
    destination_prefix_list_id "DestinationPrefixListId" String,
    egress_only_internet_gateway_id "EgressOnlyInternetGatewayId" String,
    gateway_id "GatewayId" String, instance_id "InstanceId" String,
    local_gateway_id "LocalGatewayId" String, nat_gateway_id "NatGatewayId" String,
    network_interface_id "NetworkInterfaceId" String, odb_network_arn "OdbNetworkArn" String,
    transit_gateway_id "TransitGatewayId" String, vpc_endpoint_id "VpcEndpointId" String,
    vpc_peering_connection_id "VpcPeeringConnectionId" String} {attr_cidr_block "CidrBlock" String}
}

resource! {
  RouteServer RouteServerRef "AWS::EC2::RouteServer" (amazon_side_asn "AmazonSideAsn" i64)
    {persist_routes "PersistRoutes" String, persist_routes_duration "PersistRoutesDuration" i64,
    sns_notifications_enabled "SnsNotificationsEnabled" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  RouteServerAssociation RouteServerAssociationRef "AWS::EC2::RouteServerAssociation"
    (route_server_id "RouteServerId" String, vpc_id "VpcId" String) {} {}
}

resource! {
  RouteServerEndpoint RouteServerEndpointRef "AWS::EC2::RouteServerEndpoint"
    (route_server_id "RouteServerId" String, subnet_id "SubnetId" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_eni_address "EniAddress" String,
    attr_eni_id "EniId" String, attr_id "Id" String, attr_vpc_id "VpcId" String}
}

resource! {
  RouteServerPeer RouteServerPeerRef "AWS::EC2::RouteServerPeer"
    (bgp_options "BgpOptions" route_server_peer::BgpOptions, peer_address "PeerAddress" String,
    route_server_endpoint_id "RouteServerEndpointId" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_endpoint_eni_address "EndpointEniAddress" String,
    attr_endpoint_eni_id "EndpointEniId" String, attr_id "Id" String,
    attr_route_server_id "RouteServerId" String, attr_subnet_id "SubnetId" String,
    attr_vpc_id "VpcId" String}
}
shapes! { route_server_peer "AWS::EC2::RouteServerPeer"
  BgpOptions () {peer_asn "PeerAsn" i64, peer_liveness_detection "PeerLivenessDetection" String}
}

resource! {
  RouteServerPropagation RouteServerPropagationRef "AWS::EC2::RouteServerPropagation"
    (route_server_id "RouteServerId" String, route_table_id "RouteTableId" String) {} {}
}

resource! {
  RouteTable RouteTableRef "AWS::EC2::RouteTable" (vpc_id "VpcId" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_route_table_id "RouteTableId" String}
}

resource! {
  SecondaryNetwork SecondaryNetworkRef "AWS::EC2::SecondaryNetwork"
    (ipv4_cidr_block "Ipv4CidrBlock" String, network_type "NetworkType" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_ipv4_cidr_block_associations "Ipv4CidrBlockAssociations" Json,
    attr_owner_id "OwnerId" String, attr_secondary_network_arn "SecondaryNetworkArn" String,
    attr_secondary_network_id "SecondaryNetworkId" String}
}

resource! {
  SecurityGroup SecurityGroupRef "AWS::EC2::SecurityGroup"
    (group_description "GroupDescription" String) {group_name "GroupName" String,
    security_group_egress "SecurityGroupEgress" Vec<security_group::Egress>,
    security_group_ingress "SecurityGroupIngress" Vec<security_group::Ingress>,
    tags "Tags" Vec<cfn::Tag>, vpc_id "VpcId" String} {attr_group_id "GroupId" String,
    attr_id "Id" String, attr_vpc_id "VpcId" String}
}
shapes! { security_group "AWS::EC2::SecurityGroup"
  Egress (ip_protocol "IpProtocol" String) {cidr_ip "CidrIp" String, cidr_ipv6 "CidrIpv6" String,
    description "Description" String, destination_prefix_list_id "DestinationPrefixListId" String,
    destination_security_group_id "DestinationSecurityGroupId" String, from_port "FromPort" i64,
    to_port "ToPort" i64}
  Ingress (ip_protocol "IpProtocol" String) {cidr_ip "CidrIp" String, cidr_ipv6 "CidrIpv6" String,
    description "Description" String, from_port "FromPort" i64,
    source_prefix_list_id "SourcePrefixListId" String,
    source_security_group_id "SourceSecurityGroupId" String,
    source_security_group_name "SourceSecurityGroupName" String,
    source_security_group_owner_id "SourceSecurityGroupOwnerId" String, to_port "ToPort" i64}
}

resource! {
  SecurityGroupEgress SecurityGroupEgressRef "AWS::EC2::SecurityGroupEgress"
    (group_id "GroupId" String, ip_protocol "IpProtocol" String) {cidr_ip "CidrIp" String,
    cidr_ipv6 "CidrIpv6" String, description "Description" String,
    destination_prefix_list_id "DestinationPrefixListId" String,
    destination_security_group_id "DestinationSecurityGroupId" String, from_port "FromPort" i64,
    to_port "ToPort" i64} {attr_id "Id" String}
}

resource! {
  SecurityGroupIngress SecurityGroupIngressRef "AWS::EC2::SecurityGroupIngress"
    (ip_protocol "IpProtocol" String) {cidr_ip "CidrIp" String, cidr_ipv6 "CidrIpv6" String,
    description "Description" String, from_port "FromPort" i64, group_id "GroupId" String,
    group_name "GroupName" String, source_prefix_list_id "SourcePrefixListId" String,
    source_security_group_id "SourceSecurityGroupId" String,
    source_security_group_name "SourceSecurityGroupName" String,
    source_security_group_owner_id "SourceSecurityGroupOwnerId" String, to_port "ToPort" i64}
    {attr_id "Id" String}
}

resource! {
  SecurityGroupVpcAssociation SecurityGroupVpcAssociationRef "AWS::EC2::SecurityGroupVpcAssociation"
    (group_id "GroupId" String, vpc_id "VpcId" String) {} {attr_state "State" String,
    attr_state_reason "StateReason" String, attr_vpc_owner_id "VpcOwnerId" String}
}

resource! {
  Snapshot SnapshotRef "AWS::EC2::Snapshot" (volume_id "VolumeId" String)
    {description "Description" String, tags "Tags" Vec<snapshot::TagsItems>} {attr_arn "Arn" String,
    attr_encrypted "Encrypted" bool, attr_kms_key_id "KmsKeyId" String,
    attr_owner_id "OwnerId" String, attr_progress "Progress" String,
    attr_snapshot_id "SnapshotId" String, attr_start_time "StartTime" String,
    attr_state "State" String, attr_storage_tier "StorageTier" String,
    attr_volume_size "VolumeSize" i64}
}
shapes! { snapshot "AWS::EC2::Snapshot"
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  SnapshotBlockPublicAccess SnapshotBlockPublicAccessRef "AWS::EC2::SnapshotBlockPublicAccess"
    (state "State" String) {} {attr_account_id "AccountId" String}
}

resource! {
  SpotFleet SpotFleetRef "AWS::EC2::SpotFleet"
    (spot_fleet_request_config_data "SpotFleetRequestConfigData" spot_fleet::SpotFleetRequestConfigData)
    {tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}
shapes! { spot_fleet "AWS::EC2::SpotFleet"
  AcceleratorCountRequest () {max "Max" i64, min "Min" i64}
  AcceleratorTotalMemoryMiBRequest () {max "Max" i64, min "Min" i64}
  BaselineEbsBandwidthMbpsRequest () {max "Max" i64, min "Min" i64}
  BaselinePerformanceFactorsRequest () {cpu "Cpu" CpuPerformanceFactorRequest}
  BlockDeviceMapping (device_name "DeviceName" String) {ebs "Ebs" EbsBlockDevice,
    no_device "NoDevice" String, virtual_name "VirtualName" String}
  ClassicLoadBalancer (name "Name" String) {}
  ClassicLoadBalancersConfig
    (classic_load_balancers "ClassicLoadBalancers" Vec<ClassicLoadBalancer>) {}
  CpuPerformanceFactorRequest () {references "References" Vec<PerformanceFactorReferenceRequest>}
  EbsBlockDevice () {delete_on_termination "DeleteOnTermination" bool, encrypted "Encrypted" bool,
    iops "Iops" i64, snapshot_id "SnapshotId" String, volume_size "VolumeSize" i64,
    volume_type "VolumeType" String}
  FleetLaunchTemplateSpecification (version "Version" String)
    {launch_template_id "LaunchTemplateId" String, launch_template_name "LaunchTemplateName" String}
  GroupIdentifier (group_id "GroupId" String) {}
  IamInstanceProfileSpecification () {arn "Arn" String}
  InstanceIpv6Address (ipv6_address "Ipv6Address" String) {}
  InstanceNetworkInterfaceSpecification ()
    {associate_public_ip_address "AssociatePublicIpAddress" bool,
    delete_on_termination "DeleteOnTermination" bool, description "Description" String,
    device_index "DeviceIndex" i64, groups "Groups" Vec<String>,
    ipv6_address_count "Ipv6AddressCount" i64,
    ipv6_addresses "Ipv6Addresses" Vec<InstanceIpv6Address>,
    network_interface_id "NetworkInterfaceId" String,
    private_ip_addresses "PrivateIpAddresses" Vec<PrivateIpAddressSpecification>,
    secondary_private_ip_address_count "SecondaryPrivateIpAddressCount" i64,
    subnet_id "SubnetId" String}
  InstanceRequirementsRequest () {accelerator_count "AcceleratorCount" AcceleratorCountRequest,
    accelerator_manufacturers "AcceleratorManufacturers" Vec<String>,
    accelerator_names "AcceleratorNames" Vec<String>,
    accelerator_total_memory_mi_b "AcceleratorTotalMemoryMiB" AcceleratorTotalMemoryMiBRequest,
    accelerator_types "AcceleratorTypes" Vec<String>,
    allowed_instance_types "AllowedInstanceTypes" Vec<String>, bare_metal "BareMetal" String,
    baseline_ebs_bandwidth_mbps "BaselineEbsBandwidthMbps" BaselineEbsBandwidthMbpsRequest,
    baseline_performance_factors "BaselinePerformanceFactors" BaselinePerformanceFactorsRequest,
    burstable_performance "BurstablePerformance" String,
    cpu_manufacturers "CpuManufacturers" Vec<String>,
    excluded_instance_types "ExcludedInstanceTypes" Vec<String>,
    instance_generations "InstanceGenerations" Vec<String>, local_storage "LocalStorage" String,
    local_storage_types "LocalStorageTypes" Vec<String>,
    max_spot_price_as_percentage_of_optimal_on_demand_price "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice" i64,
    memory_gi_b_per_v_cpu "MemoryGiBPerVCpu" MemoryGiBPerVCpuRequest,
    memory_mi_b "MemoryMiB" MemoryMiBRequest,
    network_bandwidth_gbps "NetworkBandwidthGbps" NetworkBandwidthGbpsRequest,
    network_interface_count "NetworkInterfaceCount" NetworkInterfaceCountRequest,
    on_demand_max_price_percentage_over_lowest_price "OnDemandMaxPricePercentageOverLowestPrice" i64,
    require_encryption_in_transit "RequireEncryptionInTransit" bool,
    require_hibernate_support "RequireHibernateSupport" bool,
    spot_max_price_percentage_over_lowest_price "SpotMaxPricePercentageOverLowestPrice" i64,
    total_local_storage_gb "TotalLocalStorageGB" TotalLocalStorageGBRequest,
    v_cpu_count "VCpuCount" VCpuCountRangeRequest}
  LaunchTemplateConfig ()
    {launch_template_specification "LaunchTemplateSpecification" FleetLaunchTemplateSpecification,
    overrides "Overrides" Vec<LaunchTemplateOverrides>}
  LaunchTemplateOverrides () {availability_zone "AvailabilityZone" String,
    availability_zone_id "AvailabilityZoneId" String,
    instance_requirements "InstanceRequirements" InstanceRequirementsRequest,
    instance_type "InstanceType" String, priority "Priority" f64, spot_price "SpotPrice" String,
    subnet_id "SubnetId" String, weighted_capacity "WeightedCapacity" f64}
  LoadBalancersConfig ()
    {classic_load_balancers_config "ClassicLoadBalancersConfig" ClassicLoadBalancersConfig,
    target_groups_config "TargetGroupsConfig" TargetGroupsConfig}
  MemoryGiBPerVCpuRequest () {max "Max" f64, min "Min" f64}
  MemoryMiBRequest () {max "Max" i64, min "Min" i64}
  NetworkBandwidthGbpsRequest () {max "Max" f64, min "Min" f64}
  NetworkInterfaceCountRequest () {max "Max" i64, min "Min" i64}
  PerformanceFactorReferenceRequest () {instance_family "InstanceFamily" String}
  PrivateIpAddressSpecification (private_ip_address "PrivateIpAddress" String)
    {primary "Primary" bool}
  SpotCapacityRebalance () {replacement_strategy "ReplacementStrategy" String,
    termination_delay "TerminationDelay" i64}
  SpotFleetLaunchSpecification (image_id "ImageId" String)
    {block_device_mappings "BlockDeviceMappings" Vec<BlockDeviceMapping>,
    ebs_optimized "EbsOptimized" bool,
    iam_instance_profile "IamInstanceProfile" IamInstanceProfileSpecification,
    instance_requirements "InstanceRequirements" InstanceRequirementsRequest,
    instance_type "InstanceType" String, kernel_id "KernelId" String, key_name "KeyName" String,
    monitoring "Monitoring" SpotFleetMonitoring,
    network_interfaces "NetworkInterfaces" Vec<InstanceNetworkInterfaceSpecification>,
    placement "Placement" SpotPlacement, ramdisk_id "RamdiskId" String,
    security_groups "SecurityGroups" Vec<GroupIdentifier>, spot_price "SpotPrice" String,
    subnet_id "SubnetId" String,
    tag_specifications "TagSpecifications" Vec<SpotFleetTagSpecification>,
    user_data "UserData" String, weighted_capacity "WeightedCapacity" f64}
  SpotFleetMonitoring () {enabled "Enabled" bool}
  SpotFleetRequestConfigData (iam_fleet_role "IamFleetRole" String,
    target_capacity "TargetCapacity" i64) {allocation_strategy "AllocationStrategy" String,
    context "Context" String,
    excess_capacity_termination_policy "ExcessCapacityTerminationPolicy" String,
    instance_interruption_behavior "InstanceInterruptionBehavior" String,
    instance_pools_to_use_count "InstancePoolsToUseCount" i64,
    launch_specifications "LaunchSpecifications" Vec<SpotFleetLaunchSpecification>,
    launch_template_configs "LaunchTemplateConfigs" Vec<LaunchTemplateConfig>,
    load_balancers_config "LoadBalancersConfig" LoadBalancersConfig,
    on_demand_allocation_strategy "OnDemandAllocationStrategy" String,
    on_demand_max_total_price "OnDemandMaxTotalPrice" String,
    on_demand_target_capacity "OnDemandTargetCapacity" i64,
    replace_unhealthy_instances "ReplaceUnhealthyInstances" bool,
    spot_maintenance_strategies "SpotMaintenanceStrategies" SpotMaintenanceStrategies,
    spot_max_total_price "SpotMaxTotalPrice" String, spot_price "SpotPrice" String,
    tag_specifications "TagSpecifications" Vec<SpotFleetTagSpecification>,
    target_capacity_unit_type "TargetCapacityUnitType" String,
    terminate_instances_with_expiration "TerminateInstancesWithExpiration" bool,
    r#type "Type" String, valid_from "ValidFrom" String, valid_until "ValidUntil" String}
  SpotFleetTagSpecification () {resource_type "ResourceType" String, tags "Tags" Vec<cfn::Tag>}
  SpotMaintenanceStrategies () {capacity_rebalance "CapacityRebalance" SpotCapacityRebalance}
  SpotPlacement () {availability_zone "AvailabilityZone" String,
    availability_zone_id "AvailabilityZoneId" String, group_name "GroupName" String,
    tenancy "Tenancy" String}
  TargetGroup (arn "Arn" String) {}
  TargetGroupsConfig (target_groups "TargetGroups" Vec<TargetGroup>) {}
  TotalLocalStorageGBRequest () {max "Max" f64, min "Min" f64}
  VCpuCountRangeRequest () {max "Max" i64, min "Min" i64}
}

resource! {
  SqlHaStandbyDetectedInstance SqlHaStandbyDetectedInstanceRef "AWS::EC2::SqlHaStandbyDetectedInstance"
    (instance_id "InstanceId" String) {sql_server_credentials "SqlServerCredentials" String}
    {attr_ha_status "HaStatus" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_sql_server_license_usage "SqlServerLicenseUsage" String}
}

resource! {
  Subnet SubnetRef "AWS::EC2::Subnet" (vpc_id "VpcId" String)
    {assign_ipv6_address_on_creation "AssignIpv6AddressOnCreation" bool,
    availability_zone "AvailabilityZone" String, availability_zone_id "AvailabilityZoneId" String,
    cidr_block "CidrBlock" String, enable_dns64 "EnableDns64" bool,
    enable_lni_at_device_index "EnableLniAtDeviceIndex" i64,
    ipv4_ipam_pool_id "Ipv4IpamPoolId" String, ipv4_netmask_length "Ipv4NetmaskLength" i64,
    ipv6_cidr_block "Ipv6CidrBlock" String, ipv6_ipam_pool_id "Ipv6IpamPoolId" String,
    ipv6_native "Ipv6Native" bool, ipv6_netmask_length "Ipv6NetmaskLength" i64,
    map_public_ip_on_launch "MapPublicIpOnLaunch" bool, outpost_arn "OutpostArn" String,
    private_dns_name_options_on_launch "PrivateDnsNameOptionsOnLaunch" subnet::PrivateDnsNameOptionsOnLaunch,
    tags "Tags" Vec<cfn::Tag>} {attr_availability_zone "AvailabilityZone" String,
    attr_availability_zone_id "AvailabilityZoneId" String,
    attr_block_public_access_states "BlockPublicAccessStates" Json,
    attr_cidr_block "CidrBlock" String, attr_ipv6_cidr_blocks "Ipv6CidrBlocks" Vec<String>,
    attr_network_acl_association_id "NetworkAclAssociationId" String,
    attr_outpost_arn "OutpostArn" String, attr_subnet_id "SubnetId" String,
    attr_vpc_id "VpcId" String}
}
shapes! { subnet "AWS::EC2::Subnet"
  PrivateDnsNameOptionsOnLaunch ()
    {enable_resource_name_dns_aaaa_record "EnableResourceNameDnsAAAARecord" bool,
    enable_resource_name_dns_a_record "EnableResourceNameDnsARecord" bool,
    hostname_type "HostnameType" String}
}

resource! {
  SubnetCidrBlock SubnetCidrBlockRef "AWS::EC2::SubnetCidrBlock" (subnet_id "SubnetId" String)
    {ipv6_cidr_block "Ipv6CidrBlock" String, ipv6_ipam_pool_id "Ipv6IpamPoolId" String,
    ipv6_netmask_length "Ipv6NetmaskLength" i64} {attr_id "Id" String,
    attr_ip_source "IpSource" String, attr_ipv6_address_attribute "Ipv6AddressAttribute" String}
}

resource! {
  SubnetCidrReservation SubnetCidrReservationRef "AWS::EC2::SubnetCidrReservation"
    (cidr "Cidr" String, reservation_type "ReservationType" String, subnet_id "SubnetId" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_owner_id "OwnerId" String,
    attr_subnet_cidr_reservation_id "SubnetCidrReservationId" String}
}

resource! {
  SubnetNetworkAclAssociation SubnetNetworkAclAssociationRef "AWS::EC2::SubnetNetworkAclAssociation"
    (network_acl_id "NetworkAclId" String, subnet_id "SubnetId" String) {}
    {attr_association_id "AssociationId" String}
}

resource! {
  SubnetRouteTableAssociation SubnetRouteTableAssociationRef "AWS::EC2::SubnetRouteTableAssociation"
    (route_table_id "RouteTableId" String, subnet_id "SubnetId" String) {} {attr_id "Id" String}
}

resource! {
  TrafficMirrorFilter TrafficMirrorFilterRef "AWS::EC2::TrafficMirrorFilter" ()
    {description "Description" String, network_services "NetworkServices" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}

resource! {
  TrafficMirrorFilterRule TrafficMirrorFilterRuleRef "AWS::EC2::TrafficMirrorFilterRule"
    (destination_cidr_block "DestinationCidrBlock" String, rule_action "RuleAction" String,
    rule_number "RuleNumber" i64, source_cidr_block "SourceCidrBlock" String,
    traffic_direction "TrafficDirection" String,
    traffic_mirror_filter_id "TrafficMirrorFilterId" String) {description "Description" String,
    destination_port_range "DestinationPortRange" traffic_mirror_filter_rule::TrafficMirrorPortRange,
    protocol "Protocol" i64,
    source_port_range "SourcePortRange" traffic_mirror_filter_rule::TrafficMirrorPortRange,
    tags "Tags" Vec<cfn::Tag>}
    {attr_traffic_mirror_filter_rule_id "TrafficMirrorFilterRuleId" String}
}
shapes! { traffic_mirror_filter_rule "AWS::EC2::TrafficMirrorFilterRule"
  TrafficMirrorPortRange (from_port "FromPort" i64, to_port "ToPort" i64) {}
}

resource! {
  TrafficMirrorSession TrafficMirrorSessionRef "AWS::EC2::TrafficMirrorSession"
    (network_interface_id "NetworkInterfaceId" String, session_number "SessionNumber" i64,
    traffic_mirror_filter_id "TrafficMirrorFilterId" String,
    traffic_mirror_target_id "TrafficMirrorTargetId" String) {description "Description" String,
    owner_id "OwnerId" String, packet_length "PacketLength" i64, tags "Tags" Vec<cfn::Tag>,
    virtual_network_id "VirtualNetworkId" i64} {attr_id "Id" String}
}

resource! {
  TrafficMirrorTarget TrafficMirrorTargetRef "AWS::EC2::TrafficMirrorTarget" ()
    {description "Description" String,
    gateway_load_balancer_endpoint_id "GatewayLoadBalancerEndpointId" String,
    network_interface_id "NetworkInterfaceId" String,
    network_load_balancer_arn "NetworkLoadBalancerArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
}

resource! {
  TransitGateway TransitGatewayRef "AWS::EC2::TransitGateway" ()
    {amazon_side_asn "AmazonSideAsn" i64,
    association_default_route_table_id "AssociationDefaultRouteTableId" String,
    auto_accept_shared_attachments "AutoAcceptSharedAttachments" String,
    default_route_table_association "DefaultRouteTableAssociation" String,
    default_route_table_propagation "DefaultRouteTablePropagation" String,
    description "Description" String, dns_support "DnsSupport" String,
    encryption_support "EncryptionSupport" String, multicast_support "MulticastSupport" String,
    propagation_default_route_table_id "PropagationDefaultRouteTableId" String,
    security_group_referencing_support "SecurityGroupReferencingSupport" String,
    tags "Tags" Vec<cfn::Tag>, transit_gateway_cidr_blocks "TransitGatewayCidrBlocks" Vec<String>,
    vpn_ecmp_support "VpnEcmpSupport" String}
    {attr_encryption_support_state "EncryptionSupportState" String, attr_id "Id" String,
    attr_transit_gateway_arn "TransitGatewayArn" String}
}

resource! {
  TransitGatewayAttachment TransitGatewayAttachmentRef "AWS::EC2::TransitGatewayAttachment"
    (subnet_ids "SubnetIds" Vec<String>, transit_gateway_id "TransitGatewayId" String,
    vpc_id "VpcId" String) {options "Options" transit_gateway_attachment::Options,
    tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}
shapes! { transit_gateway_attachment "AWS::EC2::TransitGatewayAttachment"
  Options () {appliance_mode_support "ApplianceModeSupport" String, dns_support "DnsSupport" String,
    ipv6_support "Ipv6Support" String,
    security_group_referencing_support "SecurityGroupReferencingSupport" String}
}

resource! {
  TransitGatewayAttachmentNatConfiguration TransitGatewayAttachmentNatConfigurationRef "AWS::EC2::TransitGatewayAttachmentNatConfiguration"
    (nat_gateway_rules "NatGatewayRules" Vec<transit_gateway_attachment_nat_configuration::NatRule>,
    nat_gateway_support "NatGatewaySupport" String,
    transit_gateway_attachment_id "TransitGatewayAttachmentId" String)
    {nat_system_route_support "NatSystemRouteSupport" String} {attr_arn "Arn" String}
}
shapes! { transit_gateway_attachment_nat_configuration "AWS::EC2::TransitGatewayAttachmentNatConfiguration"
  NatRule (match_source_cidr "MatchSourceCidr" String, nat_cidr "NatCidr" String,
    rule_number "RuleNumber" i64) {}
}

resource! {
  TransitGatewayConnect TransitGatewayConnectRef "AWS::EC2::TransitGatewayConnect"
    (options "Options" transit_gateway_connect::TransitGatewayConnectOptions,
    transport_transit_gateway_attachment_id "TransportTransitGatewayAttachmentId" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_state "State" String,
    attr_transit_gateway_attachment_id "TransitGatewayAttachmentId" String,
    attr_transit_gateway_id "TransitGatewayId" String}
}
shapes! { transit_gateway_connect "AWS::EC2::TransitGatewayConnect"
  TransitGatewayConnectOptions () {protocol "Protocol" String}
}

resource! {
  TransitGatewayConnectPeer TransitGatewayConnectPeerRef "AWS::EC2::TransitGatewayConnectPeer"
    (connect_peer_configuration "ConnectPeerConfiguration" transit_gateway_connect_peer::TransitGatewayConnectPeerConfiguration,
    transit_gateway_attachment_id "TransitGatewayAttachmentId" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_connect_peer_configuration_bgp_configurations "ConnectPeerConfiguration.BgpConfigurations" Json,
    attr_connect_peer_configuration_protocol "ConnectPeerConfiguration.Protocol" String,
    attr_creation_time "CreationTime" String, attr_state "State" String,
    attr_transit_gateway_connect_peer_id "TransitGatewayConnectPeerId" String}
}
shapes! { transit_gateway_connect_peer "AWS::EC2::TransitGatewayConnectPeer"
  TransitGatewayAttachmentBgpConfiguration () {bgp_status "BgpStatus" String,
    peer_address "PeerAddress" String, peer_asn "PeerAsn" f64,
    transit_gateway_address "TransitGatewayAddress" String,
    transit_gateway_asn "TransitGatewayAsn" f64}
  TransitGatewayConnectPeerConfiguration (inside_cidr_blocks "InsideCidrBlocks" Vec<String>,
    peer_address "PeerAddress" String)
    {bgp_configurations "BgpConfigurations" Vec<TransitGatewayAttachmentBgpConfiguration>,
    protocol "Protocol" String, transit_gateway_address "TransitGatewayAddress" String}
}

resource! {
  TransitGatewayMeteringPolicy TransitGatewayMeteringPolicyRef "AWS::EC2::TransitGatewayMeteringPolicy"
    (transit_gateway_id "TransitGatewayId" String)
    {middlebox_attachment_ids "MiddleboxAttachmentIds" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_state "State" String,
    attr_transit_gateway_metering_policy_id "TransitGatewayMeteringPolicyId" String,
    attr_update_effective_at "UpdateEffectiveAt" String}
}

resource! {
  TransitGatewayMeteringPolicyEntry TransitGatewayMeteringPolicyEntryRef "AWS::EC2::TransitGatewayMeteringPolicyEntry"
    (metered_account "MeteredAccount" String, policy_rule_number "PolicyRuleNumber" i64,
    transit_gateway_metering_policy_id "TransitGatewayMeteringPolicyId" String)
    {destination_cidr_block "DestinationCidrBlock" String,
    destination_port_range "DestinationPortRange" String,
    destination_transit_gateway_attachment_id "DestinationTransitGatewayAttachmentId" String,
    destination_transit_gateway_attachment_type "DestinationTransitGatewayAttachmentType" String,
    protocol "Protocol" String, source_cidr_block "SourceCidrBlock" String,
    source_port_range "SourcePortRange" String,
    source_transit_gateway_attachment_id "SourceTransitGatewayAttachmentId" String,
    source_transit_gateway_attachment_type "SourceTransitGatewayAttachmentType" String}
    {attr_state "State" String, attr_update_effective_at "UpdateEffectiveAt" String}
}

resource! {
  TransitGatewayMulticastDomain TransitGatewayMulticastDomainRef "AWS::EC2::TransitGatewayMulticastDomain"
    (transit_gateway_id "TransitGatewayId" String)
    {options "Options" transit_gateway_multicast_domain::Options, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String, attr_state "State" String,
    attr_transit_gateway_multicast_domain_arn "TransitGatewayMulticastDomainArn" String,
    attr_transit_gateway_multicast_domain_id "TransitGatewayMulticastDomainId" String}
}
shapes! { transit_gateway_multicast_domain "AWS::EC2::TransitGatewayMulticastDomain"
  Options () {auto_accept_shared_associations "AutoAcceptSharedAssociations" String,
    igmpv2_support "Igmpv2Support" String, static_sources_support "StaticSourcesSupport" String}
}

resource! {
  TransitGatewayMulticastDomainAssociation TransitGatewayMulticastDomainAssociationRef "AWS::EC2::TransitGatewayMulticastDomainAssociation"
    (subnet_id "SubnetId" String, transit_gateway_attachment_id "TransitGatewayAttachmentId" String,
    transit_gateway_multicast_domain_id "TransitGatewayMulticastDomainId" String) {}
    {attr_resource_id "ResourceId" String, attr_resource_type "ResourceType" String,
    attr_state "State" String}
}

resource! {
  TransitGatewayMulticastGroupMember TransitGatewayMulticastGroupMemberRef "AWS::EC2::TransitGatewayMulticastGroupMember"
    (group_ip_address "GroupIpAddress" String, network_interface_id "NetworkInterfaceId" String,
    transit_gateway_multicast_domain_id "TransitGatewayMulticastDomainId" String) {}
    {attr_group_member "GroupMember" bool, attr_group_source "GroupSource" bool,
    attr_member_type "MemberType" String, attr_resource_id "ResourceId" String,
    attr_resource_type "ResourceType" String, attr_source_type "SourceType" String,
    attr_subnet_id "SubnetId" String,
    attr_transit_gateway_attachment_id "TransitGatewayAttachmentId" String}
}

resource! {
  TransitGatewayMulticastGroupSource TransitGatewayMulticastGroupSourceRef "AWS::EC2::TransitGatewayMulticastGroupSource"
    (group_ip_address "GroupIpAddress" String, network_interface_id "NetworkInterfaceId" String,
    transit_gateway_multicast_domain_id "TransitGatewayMulticastDomainId" String) {}
    {attr_group_member "GroupMember" bool, attr_group_source "GroupSource" bool,
    attr_member_type "MemberType" String, attr_resource_id "ResourceId" String,
    attr_resource_type "ResourceType" String, attr_source_type "SourceType" String,
    attr_subnet_id "SubnetId" String,
    attr_transit_gateway_attachment_id "TransitGatewayAttachmentId" String}
}

resource! {
  TransitGatewayNetworkFunctionAttachment TransitGatewayNetworkFunctionAttachmentRef "AWS::EC2::TransitGatewayNetworkFunctionAttachment"
    (transit_gateway_id "TransitGatewayId" String)
    {availability_zone_ids "AvailabilityZoneIds" Vec<String>,
    availability_zones "AvailabilityZones" Vec<String>, service_name "ServiceName" String,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_resource_id "ResourceId" String, attr_state "State" String,
    attr_transit_gateway_attachment_id "TransitGatewayAttachmentId" String}
}

resource! {
  TransitGatewayPeeringAttachment TransitGatewayPeeringAttachmentRef "AWS::EC2::TransitGatewayPeeringAttachment"
    (peer_account_id "PeerAccountId" String, peer_region "PeerRegion" String,
    peer_transit_gateway_id "PeerTransitGatewayId" String,
    transit_gateway_id "TransitGatewayId" String)
    {options "Options" transit_gateway_peering_attachment::TransitGatewayPeeringAttachmentOptions,
    tags "Tags" Vec<cfn::Tag>}
    {attr_accepter_allow_multipath_resilience "AccepterAllowMultipathResilience" bool,
    attr_creation_time "CreationTime" String,
    attr_multipath_resilience_status "MultipathResilienceStatus" String,
    attr_requester_allow_multipath_resilience "RequesterAllowMultipathResilience" bool,
    attr_requester_multipath_resilience_mode "RequesterMultipathResilienceMode" String,
    attr_state "State" String, attr_status "Status" Json, attr_status_code "Status.Code" String,
    attr_status_message "Status.Message" String,
    attr_transit_gateway_attachment_id "TransitGatewayAttachmentId" String}
}
shapes! { transit_gateway_peering_attachment "AWS::EC2::TransitGatewayPeeringAttachment"
  TransitGatewayPeeringAttachmentOptions ()
    {allow_multipath_resilience "AllowMultipathResilience" bool,
    multipath_resilience_mode "MultipathResilienceMode" String}
}

resource! {
  TransitGatewayPolicyTable TransitGatewayPolicyTableRef "AWS::EC2::TransitGatewayPolicyTable"
    (transit_gateway_id "TransitGatewayId" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String, attr_state "State" String,
    attr_transit_gateway_policy_table_id "TransitGatewayPolicyTableId" String}
}

resource! {
  TransitGatewayPolicyTableAssociation TransitGatewayPolicyTableAssociationRef "AWS::EC2::TransitGatewayPolicyTableAssociation"
    (transit_gateway_attachment_id "TransitGatewayAttachmentId" String,
    transit_gateway_policy_table_id "TransitGatewayPolicyTableId" String) {}
    {attr_state "State" String}
}

resource! {
  TransitGatewayPolicyTableEntry TransitGatewayPolicyTableEntryRef "AWS::EC2::TransitGatewayPolicyTableEntry"
    (policy_rule "PolicyRule" transit_gateway_policy_table_entry::TransitGatewayPolicyRule,
    policy_rule_number "PolicyRuleNumber" String, target_route_table_id "TargetRouteTableId" String,
    transit_gateway_policy_table_id "TransitGatewayPolicyTableId" String) {}
    {attr_state "State" String}
}
shapes! { transit_gateway_policy_table_entry "AWS::EC2::TransitGatewayPolicyTableEntry"
  TransitGatewayPolicyRule () {destination_cidr_block "DestinationCidrBlock" String,
    destination_port_range "DestinationPortRange" String, protocol "Protocol" String,
    source_cidr_block "SourceCidrBlock" String, source_port_range "SourcePortRange" String}
}

resource! {
  TransitGatewayRoute TransitGatewayRouteRef "AWS::EC2::TransitGatewayRoute"
    (destination_cidr_block "DestinationCidrBlock" String,
    transit_gateway_route_table_id "TransitGatewayRouteTableId" String) {blackhole "Blackhole" bool,
    transit_gateway_attachment_id "TransitGatewayAttachmentId" String} {}
}

resource! {
  TransitGatewayRouteTable TransitGatewayRouteTableRef "AWS::EC2::TransitGatewayRouteTable"
    (transit_gateway_id "TransitGatewayId" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_transit_gateway_route_table_id "TransitGatewayRouteTableId" String}
}

resource! {
  TransitGatewayRouteTableAssociation TransitGatewayRouteTableAssociationRef "AWS::EC2::TransitGatewayRouteTableAssociation"
    (transit_gateway_attachment_id "TransitGatewayAttachmentId" String,
    transit_gateway_route_table_id "TransitGatewayRouteTableId" String) {} {}
}

resource! {
  TransitGatewayRouteTablePropagation TransitGatewayRouteTablePropagationRef "AWS::EC2::TransitGatewayRouteTablePropagation"
    (transit_gateway_attachment_id "TransitGatewayAttachmentId" String,
    transit_gateway_route_table_id "TransitGatewayRouteTableId" String) {} {}
}

resource! {
  TransitGatewayVpcAttachment TransitGatewayVpcAttachmentRef "AWS::EC2::TransitGatewayVpcAttachment"
    (subnet_ids "SubnetIds" Vec<String>, transit_gateway_id "TransitGatewayId" String,
    vpc_id "VpcId" String) {add_subnet_ids "AddSubnetIds" Vec<String>,
    options "Options" transit_gateway_vpc_attachment::Options,
    remove_subnet_ids "RemoveSubnetIds" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
}
shapes! { transit_gateway_vpc_attachment "AWS::EC2::TransitGatewayVpcAttachment"
  Options () {appliance_mode_support "ApplianceModeSupport" String, dns_support "DnsSupport" String,
    ipv6_support "Ipv6Support" String,
    security_group_referencing_support "SecurityGroupReferencingSupport" String}
}

resource! {
  VPC VPCRef "AWS::EC2::VPC" () {cidr_block "CidrBlock" String,
    enable_dns_hostnames "EnableDnsHostnames" bool, enable_dns_support "EnableDnsSupport" bool,
    instance_tenancy "InstanceTenancy" String, ipv4_ipam_pool_id "Ipv4IpamPoolId" String,
    ipv4_netmask_length "Ipv4NetmaskLength" i64, tags "Tags" Vec<cfn::Tag>,
    vpc_encryption_control "VpcEncryptionControl" vpc::VpcEncryptionControl}
    {attr_cidr_block "CidrBlock" String,
    attr_cidr_block_associations "CidrBlockAssociations" Vec<String>,
    attr_default_network_acl "DefaultNetworkAcl" String,
    attr_default_security_group "DefaultSecurityGroup" String,
    attr_ipv6_cidr_blocks "Ipv6CidrBlocks" Vec<String>,
    attr_vpc_encryption_control_resource_exclusions "VpcEncryptionControl.ResourceExclusions" Json,
    attr_vpc_encryption_control_resource_exclusions_egress_only_internet_gateway "VpcEncryptionControl.ResourceExclusions.EgressOnlyInternetGateway" Json,
    attr_vpc_encryption_control_resource_exclusions_egress_only_internet_gateway_state "VpcEncryptionControl.ResourceExclusions.EgressOnlyInternetGateway.State" String,
    attr_vpc_encryption_control_resource_exclusions_egress_only_internet_gateway_state_message "VpcEncryptionControl.ResourceExclusions.EgressOnlyInternetGateway.StateMessage" String,
    attr_vpc_encryption_control_resource_exclusions_elastic_file_system "VpcEncryptionControl.ResourceExclusions.ElasticFileSystem" Json,
    attr_vpc_encryption_control_resource_exclusions_elastic_file_system_state "VpcEncryptionControl.ResourceExclusions.ElasticFileSystem.State" String,
    attr_vpc_encryption_control_resource_exclusions_elastic_file_system_state_message "VpcEncryptionControl.ResourceExclusions.ElasticFileSystem.StateMessage" String,
    attr_vpc_encryption_control_resource_exclusions_internet_gateway "VpcEncryptionControl.ResourceExclusions.InternetGateway" Json,
    attr_vpc_encryption_control_resource_exclusions_internet_gateway_state "VpcEncryptionControl.ResourceExclusions.InternetGateway.State" String,
    attr_vpc_encryption_control_resource_exclusions_internet_gateway_state_message "VpcEncryptionControl.ResourceExclusions.InternetGateway.StateMessage" String,
    attr_vpc_encryption_control_resource_exclusions_lambda "VpcEncryptionControl.ResourceExclusions.Lambda" Json,
    attr_vpc_encryption_control_resource_exclusions_lambda_state "VpcEncryptionControl.ResourceExclusions.Lambda.State" String,
    attr_vpc_encryption_control_resource_exclusions_lambda_state_message "VpcEncryptionControl.ResourceExclusions.Lambda.StateMessage" String,
    attr_vpc_encryption_control_resource_exclusions_nat_gateway "VpcEncryptionControl.ResourceExclusions.NatGateway" Json,
    attr_vpc_encryption_control_resource_exclusions_nat_gateway_state "VpcEncryptionControl.ResourceExclusions.NatGateway.State" String,
    attr_vpc_encryption_control_resource_exclusions_nat_gateway_state_message "VpcEncryptionControl.ResourceExclusions.NatGateway.StateMessage" String,
    attr_vpc_encryption_control_resource_exclusions_virtual_private_gateway "VpcEncryptionControl.ResourceExclusions.VirtualPrivateGateway" Json,
    attr_vpc_encryption_control_resource_exclusions_virtual_private_gateway_state "VpcEncryptionControl.ResourceExclusions.VirtualPrivateGateway.State" String,
    attr_vpc_encryption_control_resource_exclusions_virtual_private_gateway_state_message "VpcEncryptionControl.ResourceExclusions.VirtualPrivateGateway.StateMessage" String,
    attr_vpc_encryption_control_resource_exclusions_vpc_lattice "VpcEncryptionControl.ResourceExclusions.VpcLattice" Json,
    attr_vpc_encryption_control_resource_exclusions_vpc_lattice_state "VpcEncryptionControl.ResourceExclusions.VpcLattice.State" String,
    attr_vpc_encryption_control_resource_exclusions_vpc_lattice_state_message "VpcEncryptionControl.ResourceExclusions.VpcLattice.StateMessage" String,
    attr_vpc_encryption_control_resource_exclusions_vpc_peering "VpcEncryptionControl.ResourceExclusions.VpcPeering" Json,
    attr_vpc_encryption_control_resource_exclusions_vpc_peering_state "VpcEncryptionControl.ResourceExclusions.VpcPeering.State" String,
    attr_vpc_encryption_control_resource_exclusions_vpc_peering_state_message "VpcEncryptionControl.ResourceExclusions.VpcPeering.StateMessage" String,
    attr_vpc_encryption_control_state "VpcEncryptionControl.State" String,
    attr_vpc_encryption_control_state_message "VpcEncryptionControl.StateMessage" String,
    attr_vpc_encryption_control_vpc_encryption_control_id "VpcEncryptionControl.VpcEncryptionControlId" String,
    attr_vpc_encryption_control_vpc_id "VpcEncryptionControl.VpcId" String,
    attr_vpc_id "VpcId" String}
}
shapes! { vpc "AWS::EC2::VPC"
  VpcEncryptionControl ()
    {egress_only_internet_gateway_exclusion "EgressOnlyInternetGatewayExclusion" String,
    elastic_file_system_exclusion "ElasticFileSystemExclusion" String,
    internet_gateway_exclusion "InternetGatewayExclusion" String,
    lambda_exclusion "LambdaExclusion" String, mode "Mode" String,
    nat_gateway_exclusion "NatGatewayExclusion" String,
    resource_exclusions "ResourceExclusions" VpcEncryptionControlExclusions, state "State" String,
    state_message "StateMessage" String,
    virtual_private_gateway_exclusion "VirtualPrivateGatewayExclusion" String,
    vpc_encryption_control_id "VpcEncryptionControlId" String, vpc_id "VpcId" String,
    vpc_lattice_exclusion "VpcLatticeExclusion" String,
    vpc_peering_exclusion "VpcPeeringExclusion" String}
  VpcEncryptionControlExclusion () {state "State" String, state_message "StateMessage" String}
  VpcEncryptionControlExclusions ()
    {egress_only_internet_gateway "EgressOnlyInternetGateway" VpcEncryptionControlExclusion,
    elastic_file_system "ElasticFileSystem" VpcEncryptionControlExclusion,
    internet_gateway "InternetGateway" VpcEncryptionControlExclusion,
    lambda "Lambda" VpcEncryptionControlExclusion,
    nat_gateway "NatGateway" VpcEncryptionControlExclusion,
    virtual_private_gateway "VirtualPrivateGateway" VpcEncryptionControlExclusion,
    vpc_lattice "VpcLattice" VpcEncryptionControlExclusion,
    vpc_peering "VpcPeering" VpcEncryptionControlExclusion}
}

resource! {
  VPCBlockPublicAccessExclusion VPCBlockPublicAccessExclusionRef "AWS::EC2::VPCBlockPublicAccessExclusion"
    (internet_gateway_exclusion_mode "InternetGatewayExclusionMode" String)
    {subnet_id "SubnetId" String, tags "Tags" Vec<cfn::Tag>, vpc_id "VpcId" String}
    {attr_exclusion_id "ExclusionId" String}
}

resource! {
  VPCBlockPublicAccessOptions VPCBlockPublicAccessOptionsRef "AWS::EC2::VPCBlockPublicAccessOptions"
    (internet_gateway_block_mode "InternetGatewayBlockMode" String) {}
    {attr_account_id "AccountId" String, attr_exclusions_allowed "ExclusionsAllowed" String}
}

resource! {
  VPCCidrBlock VPCCidrBlockRef "AWS::EC2::VPCCidrBlock" (vpc_id "VpcId" String)
    {amazon_provided_ipv6_cidr_block "AmazonProvidedIpv6CidrBlock" bool,
    cidr_block "CidrBlock" String, ipv4_ipam_pool_id "Ipv4IpamPoolId" String,
    ipv4_netmask_length "Ipv4NetmaskLength" i64, ipv6_cidr_block "Ipv6CidrBlock" String,
    ipv6_cidr_block_network_border_group "Ipv6CidrBlockNetworkBorderGroup" String,
    ipv6_ipam_pool_id "Ipv6IpamPoolId" String, ipv6_netmask_length "Ipv6NetmaskLength" i64,
    ipv6_pool "Ipv6Pool" String} {attr_id "Id" String, attr_ip_source "IpSource" String,
    attr_ipv6_address_attribute "Ipv6AddressAttribute" String}
}

resource! {
  VPCDHCPOptionsAssociation VPCDHCPOptionsAssociationRef "AWS::EC2::VPCDHCPOptionsAssociation"
    (dhcp_options_id "DhcpOptionsId" String, vpc_id "VpcId" String) {} {}
}

resource! {
  VPCEncryptionControl VPCEncryptionControlRef "AWS::EC2::VPCEncryptionControl" ()
    {egress_only_internet_gateway_exclusion_input "EgressOnlyInternetGatewayExclusionInput" String,
    elastic_file_system_exclusion_input "ElasticFileSystemExclusionInput" String,
    internet_gateway_exclusion_input "InternetGatewayExclusionInput" String,
    lambda_exclusion_input "LambdaExclusionInput" String, mode "Mode" String,
    nat_gateway_exclusion_input "NatGatewayExclusionInput" String, tags "Tags" Vec<cfn::Tag>,
    virtual_private_gateway_exclusion_input "VirtualPrivateGatewayExclusionInput" String,
    vpc_id "VpcId" String, vpc_lattice_exclusion_input "VpcLatticeExclusionInput" String,
    vpc_peering_exclusion_input "VpcPeeringExclusionInput" String}
    {attr_resource_exclusions "ResourceExclusions" Json,
    attr_resource_exclusions_egress_only_internet_gateway "ResourceExclusions.EgressOnlyInternetGateway" Json,
    attr_resource_exclusions_egress_only_internet_gateway_state "ResourceExclusions.EgressOnlyInternetGateway.State" String,
    attr_resource_exclusions_egress_only_internet_gateway_state_message "ResourceExclusions.EgressOnlyInternetGateway.StateMessage" String,
    attr_resource_exclusions_elastic_file_system "ResourceExclusions.ElasticFileSystem" Json,
    attr_resource_exclusions_elastic_file_system_state "ResourceExclusions.ElasticFileSystem.State" String,
    attr_resource_exclusions_elastic_file_system_state_message "ResourceExclusions.ElasticFileSystem.StateMessage" String,
    attr_resource_exclusions_internet_gateway "ResourceExclusions.InternetGateway" Json,
    attr_resource_exclusions_internet_gateway_state "ResourceExclusions.InternetGateway.State" String,
    attr_resource_exclusions_internet_gateway_state_message "ResourceExclusions.InternetGateway.StateMessage" String,
    attr_resource_exclusions_lambda "ResourceExclusions.Lambda" Json,
    attr_resource_exclusions_lambda_state "ResourceExclusions.Lambda.State" String,
    attr_resource_exclusions_lambda_state_message "ResourceExclusions.Lambda.StateMessage" String,
    attr_resource_exclusions_nat_gateway "ResourceExclusions.NatGateway" Json,
    attr_resource_exclusions_nat_gateway_state "ResourceExclusions.NatGateway.State" String,
    attr_resource_exclusions_nat_gateway_state_message "ResourceExclusions.NatGateway.StateMessage" String,
    attr_resource_exclusions_virtual_private_gateway "ResourceExclusions.VirtualPrivateGateway" Json,
    attr_resource_exclusions_virtual_private_gateway_state "ResourceExclusions.VirtualPrivateGateway.State" String,
    attr_resource_exclusions_virtual_private_gateway_state_message "ResourceExclusions.VirtualPrivateGateway.StateMessage" String,
    attr_resource_exclusions_vpc_lattice "ResourceExclusions.VpcLattice" Json,
    attr_resource_exclusions_vpc_lattice_state "ResourceExclusions.VpcLattice.State" String,
    attr_resource_exclusions_vpc_lattice_state_message "ResourceExclusions.VpcLattice.StateMessage" String,
    attr_resource_exclusions_vpc_peering "ResourceExclusions.VpcPeering" Json,
    attr_resource_exclusions_vpc_peering_state "ResourceExclusions.VpcPeering.State" String,
    attr_resource_exclusions_vpc_peering_state_message "ResourceExclusions.VpcPeering.StateMessage" String,
    attr_state "State" String, attr_state_message "StateMessage" String,
    attr_vpc_encryption_control_id "VpcEncryptionControlId" String}
}

resource! {
  VPCEndpoint VPCEndpointRef "AWS::EC2::VPCEndpoint" (vpc_id "VpcId" String)
    {dns_options "DnsOptions" vpc_endpoint::DnsOptionsSpecification,
    ip_address_type "IpAddressType" String, policy_document "PolicyDocument" Json,
    private_dns_enabled "PrivateDnsEnabled" bool,
    resource_configuration_arn "ResourceConfigurationArn" String,
    route_table_ids "RouteTableIds" Vec<String>, security_group_ids "SecurityGroupIds" Vec<String>,
    service_name "ServiceName" String, service_network_arn "ServiceNetworkArn" String,
    service_region "ServiceRegion" String, subnet_ids "SubnetIds" Vec<String>,
    tags "Tags" Vec<cfn::Tag>, vpc_endpoint_type "VpcEndpointType" String}
    {attr_creation_timestamp "CreationTimestamp" String, attr_dns_entries "DnsEntries" Vec<String>,
    attr_id "Id" String, attr_network_interface_ids "NetworkInterfaceIds" Vec<String>}
}
shapes! { vpc_endpoint "AWS::EC2::VPCEndpoint"
  DnsOptionsSpecification () {dns_record_ip_type "DnsRecordIpType" String,
    private_dns_only_for_inbound_resolver_endpoint "PrivateDnsOnlyForInboundResolverEndpoint" String,
    private_dns_preference "PrivateDnsPreference" String,
    private_dns_specified_domains "PrivateDnsSpecifiedDomains" Vec<String>}
}

resource! {
  VPCEndpointConnectionNotification VPCEndpointConnectionNotificationRef "AWS::EC2::VPCEndpointConnectionNotification"
    (connection_events "ConnectionEvents" Vec<String>,
    connection_notification_arn "ConnectionNotificationArn" String) {service_id "ServiceId" String,
    vpc_endpoint_id "VPCEndpointId" String}
    {attr_vpc_endpoint_connection_notification_id "VPCEndpointConnectionNotificationId" String}
}

resource! {
  VPCEndpointService VPCEndpointServiceRef "AWS::EC2::VPCEndpointService" ()
    {acceptance_required "AcceptanceRequired" bool,
    contributor_insights_enabled "ContributorInsightsEnabled" bool,
    gateway_load_balancer_arns "GatewayLoadBalancerArns" Vec<String>,
    network_load_balancer_arns "NetworkLoadBalancerArns" Vec<String>,
    payer_responsibility "PayerResponsibility" String, private_dns_name "PrivateDnsName" String,
    private_dns_name_configuration "PrivateDnsNameConfiguration" vpc_endpoint_service::PrivateDnsNameConfiguration,
    supported_ip_address_types "SupportedIpAddressTypes" Vec<String>,
    supported_regions "SupportedRegions" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_private_dns_name_configuration_name "PrivateDnsNameConfiguration.Name" String,
    attr_private_dns_name_configuration_state "PrivateDnsNameConfiguration.State" String,
    attr_private_dns_name_configuration_type "PrivateDnsNameConfiguration.Type" String,
    attr_private_dns_name_configuration_value "PrivateDnsNameConfiguration.Value" String,
    attr_service_id "ServiceId" String}
}
shapes! { vpc_endpoint_service "AWS::EC2::VPCEndpointService"
  PrivateDnsNameConfiguration () {name "Name" String, state "State" String, r#type "Type" String,
    value "Value" String}
}

resource! {
  VPCEndpointServicePermissions VPCEndpointServicePermissionsRef "AWS::EC2::VPCEndpointServicePermissions"
    (service_id "ServiceId" String) {allowed_principals "AllowedPrincipals" Vec<String>,
    transit_gateway_attachment_allowed_principals "TransitGatewayAttachmentAllowedPrincipals" Vec<String>}
    {}
}

resource! {
  VPCGatewayAttachment VPCGatewayAttachmentRef "AWS::EC2::VPCGatewayAttachment"
    (vpc_id "VpcId" String) {internet_gateway_id "InternetGatewayId" String,
    vpn_gateway_id "VpnGatewayId" String} {attr_attachment_type "AttachmentType" String}
}

resource! {
  VPCPeeringConnection VPCPeeringConnectionRef "AWS::EC2::VPCPeeringConnection"
    (peer_vpc_id "PeerVpcId" String, vpc_id "VpcId" String)
    {assume_role_region "AssumeRoleRegion" String, peer_owner_id "PeerOwnerId" String,
    peer_region "PeerRegion" String, peer_role_arn "PeerRoleArn" String,
    peer_vpc_peering_connection_options "PeerVpcPeeringConnectionOptions" vpc_peering_connection::VpcPeeringConnectionOptions,
    tags "Tags" Vec<cfn::Tag>,
    vpc_peering_connection_options "VpcPeeringConnectionOptions" vpc_peering_connection::VpcPeeringConnectionOptions}
    {attr_id "Id" String, attr_multipath_resilience_status "MultipathResilienceStatus" String}
}
shapes! { vpc_peering_connection "AWS::EC2::VPCPeeringConnection"
  VpcPeeringConnectionOptions ()
    {allow_dns_resolution_from_remote_vpc "AllowDnsResolutionFromRemoteVpc" bool,
    allow_multipath_resilience "AllowMultipathResilience" bool,
    multipath_resilience_mode "MultipathResilienceMode" String}
}

resource! {
  VPNConcentrator VPNConcentratorRef "AWS::EC2::VPNConcentrator" (r#type "Type" String)
    {tags "Tags" Vec<cfn::Tag>, transit_gateway_id "TransitGatewayId" String}
    {attr_transit_gateway_attachment_id "TransitGatewayAttachmentId" String,
    attr_vpn_concentrator_id "VpnConcentratorId" String}
}

resource! {
  VPNConnection VPNConnectionRef "AWS::EC2::VPNConnection"
    (customer_gateway_id "CustomerGatewayId" String, r#type "Type" String)
    {enable_acceleration "EnableAcceleration" bool,
    local_ipv4_network_cidr "LocalIpv4NetworkCidr" String,
    local_ipv6_network_cidr "LocalIpv6NetworkCidr" String,
    outside_ip_address_type "OutsideIpAddressType" String,
    pre_shared_key_storage "PreSharedKeyStorage" String,
    remote_ipv4_network_cidr "RemoteIpv4NetworkCidr" String,
    remote_ipv6_network_cidr "RemoteIpv6NetworkCidr" String,
    static_routes_only "StaticRoutesOnly" bool, tags "Tags" Vec<cfn::Tag>,
    transit_gateway_id "TransitGatewayId" String,
    transport_transit_gateway_attachment_id "TransportTransitGatewayAttachmentId" String,
    tunnel_bandwidth "TunnelBandwidth" String,
    tunnel_inside_ip_version "TunnelInsideIpVersion" String,
    vpn_concentrator_id "VpnConcentratorId" String, vpn_gateway_id "VpnGatewayId" String,
    vpn_tunnel_options_specifications "VpnTunnelOptionsSpecifications" Vec<vpn_connection::VpnTunnelOptionsSpecification>}
    {attr_vpn_connection_id "VpnConnectionId" String}
}
shapes! { vpn_connection "AWS::EC2::VPNConnection"
  CloudwatchLogOptionsSpecification () {bgp_log_enabled "BgpLogEnabled" bool,
    bgp_log_group_arn "BgpLogGroupArn" String, bgp_log_output_format "BgpLogOutputFormat" String,
    log_enabled "LogEnabled" bool, log_group_arn "LogGroupArn" String,
    log_output_format "LogOutputFormat" String}
  IKEVersionsRequestListValue () {value "Value" String}
  Phase1DHGroupNumbersRequestListValue () {value "Value" i64}
  Phase1EncryptionAlgorithmsRequestListValue () {value "Value" String}
  Phase1IntegrityAlgorithmsRequestListValue () {value "Value" String}
  Phase2DHGroupNumbersRequestListValue () {value "Value" i64}
  Phase2EncryptionAlgorithmsRequestListValue () {value "Value" String}
  Phase2IntegrityAlgorithmsRequestListValue () {value "Value" String}
  VpnTunnelLogOptionsSpecification ()
    {cloudwatch_log_options "CloudwatchLogOptions" CloudwatchLogOptionsSpecification}
  VpnTunnelOptionsSpecification () {dpd_timeout_action "DPDTimeoutAction" String,
    dpd_timeout_seconds "DPDTimeoutSeconds" i64,
    enable_tunnel_lifecycle_control "EnableTunnelLifecycleControl" bool,
    ike_versions "IKEVersions" Vec<IKEVersionsRequestListValue>,
    log_options "LogOptions" VpnTunnelLogOptionsSpecification,
    phase1_additional_key_exchanges "Phase1AdditionalKeyExchanges" Vec<Json>,
    phase1_dh_group_numbers "Phase1DHGroupNumbers" Vec<Phase1DHGroupNumbersRequestListValue>,
    phase1_encryption_algorithms "Phase1EncryptionAlgorithms" Vec<Phase1EncryptionAlgorithmsRequestListValue>,
    phase1_integrity_algorithms "Phase1IntegrityAlgorithms" Vec<Phase1IntegrityAlgorithmsRequestListValue>,
    phase1_lifetime_seconds "Phase1LifetimeSeconds" i64,
    phase2_additional_key_exchanges "Phase2AdditionalKeyExchanges" Vec<Json>,
    phase2_dh_group_numbers "Phase2DHGroupNumbers" Vec<Phase2DHGroupNumbersRequestListValue>,
    phase2_encryption_algorithms "Phase2EncryptionAlgorithms" Vec<Phase2EncryptionAlgorithmsRequestListValue>,
    phase2_integrity_algorithms "Phase2IntegrityAlgorithms" Vec<Phase2IntegrityAlgorithmsRequestListValue>,
    phase2_lifetime_seconds "Phase2LifetimeSeconds" i64, pre_shared_key "PreSharedKey" String,
    rekey_fuzz_percentage "RekeyFuzzPercentage" i64,
    rekey_margin_time_seconds "RekeyMarginTimeSeconds" i64,
    replay_window_size "ReplayWindowSize" i64, startup_action "StartupAction" String,
    tunnel_inside_cidr "TunnelInsideCidr" String,
    tunnel_inside_ipv6_cidr "TunnelInsideIpv6Cidr" String}
}

resource! {
  VPNConnectionRoute VPNConnectionRouteRef "AWS::EC2::VPNConnectionRoute"
    (destination_cidr_block "DestinationCidrBlock" String,
    vpn_connection_id "VpnConnectionId" String) {} {}
}

resource! {
  VPNGateway VPNGatewayRef "AWS::EC2::VPNGateway" (r#type "Type" String)
    {amazon_side_asn "AmazonSideAsn" i64, tags "Tags" Vec<cfn::Tag>}
    {attr_vpn_gateway_id "VPNGatewayId" String}
}

resource! {
  VPNGatewayRoutePropagation VPNGatewayRoutePropagationRef "AWS::EC2::VPNGatewayRoutePropagation"
    (route_table_ids "RouteTableIds" Vec<String>, vpn_gateway_id "VpnGatewayId" String) {}
    {attr_id "Id" String}
}

resource! {
  VerifiedAccessEndpoint VerifiedAccessEndpointRef "AWS::EC2::VerifiedAccessEndpoint"
    (attachment_type "AttachmentType" String, endpoint_type "EndpointType" String,
    verified_access_group_id "VerifiedAccessGroupId" String)
    {application_domain "ApplicationDomain" String,
    cidr_options "CidrOptions" verified_access_endpoint::CidrOptions,
    description "Description" String, domain_certificate_arn "DomainCertificateArn" String,
    endpoint_domain_prefix "EndpointDomainPrefix" String,
    load_balancer_options "LoadBalancerOptions" verified_access_endpoint::LoadBalancerOptions,
    network_interface_options "NetworkInterfaceOptions" verified_access_endpoint::NetworkInterfaceOptions,
    policy_document "PolicyDocument" String, policy_enabled "PolicyEnabled" bool,
    rds_options "RdsOptions" verified_access_endpoint::RdsOptions,
    security_group_ids "SecurityGroupIds" Vec<String>,
    sse_specification "SseSpecification" verified_access_endpoint::SseSpecification,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_device_validation_domain "DeviceValidationDomain" String,
    attr_endpoint_domain "EndpointDomain" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_status "Status" String, attr_verified_access_endpoint_id "VerifiedAccessEndpointId" String,
    attr_verified_access_instance_id "VerifiedAccessInstanceId" String}
}
shapes! { verified_access_endpoint "AWS::EC2::VerifiedAccessEndpoint"
  CidrOptions () {cidr "Cidr" String, port_ranges "PortRanges" Vec<PortRange>,
    protocol "Protocol" String, subnet_ids "SubnetIds" Vec<String>}
  LoadBalancerOptions () {load_balancer_arn "LoadBalancerArn" String, port "Port" i64,
    port_ranges "PortRanges" Vec<PortRange>, protocol "Protocol" String,
    subnet_ids "SubnetIds" Vec<String>}
  NetworkInterfaceOptions () {network_interface_id "NetworkInterfaceId" String, port "Port" i64,
    port_ranges "PortRanges" Vec<PortRange>, protocol "Protocol" String}
  PortRange () {from_port "FromPort" i64, to_port "ToPort" i64}
  RdsOptions () {port "Port" i64, protocol "Protocol" String,
    rds_db_cluster_arn "RdsDbClusterArn" String, rds_db_instance_arn "RdsDbInstanceArn" String,
    rds_db_proxy_arn "RdsDbProxyArn" String, rds_endpoint "RdsEndpoint" String,
    subnet_ids "SubnetIds" Vec<String>}
  SseSpecification () {customer_managed_key_enabled "CustomerManagedKeyEnabled" bool,
    kms_key_arn "KmsKeyArn" String}
}

resource! {
  VerifiedAccessGroup VerifiedAccessGroupRef "AWS::EC2::VerifiedAccessGroup"
    (verified_access_instance_id "VerifiedAccessInstanceId" String)
    {description "Description" String, policy_document "PolicyDocument" String,
    policy_enabled "PolicyEnabled" bool,
    sse_specification "SseSpecification" verified_access_group::SseSpecification,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_last_updated_time "LastUpdatedTime" String, attr_owner "Owner" String,
    attr_verified_access_group_arn "VerifiedAccessGroupArn" String,
    attr_verified_access_group_id "VerifiedAccessGroupId" String}
}
shapes! { verified_access_group "AWS::EC2::VerifiedAccessGroup"
  SseSpecification () {customer_managed_key_enabled "CustomerManagedKeyEnabled" bool,
    kms_key_arn "KmsKeyArn" String}
}

resource! {
  VerifiedAccessInstance VerifiedAccessInstanceRef "AWS::EC2::VerifiedAccessInstance" ()
    {cidr_endpoints_custom_sub_domain "CidrEndpointsCustomSubDomain" String,
    description "Description" String, fips_enabled "FipsEnabled" bool,
    logging_configurations "LoggingConfigurations" verified_access_instance::VerifiedAccessLogs,
    tags "Tags" Vec<cfn::Tag>,
    verified_access_trust_provider_ids "VerifiedAccessTrustProviderIds" Vec<String>,
    verified_access_trust_providers "VerifiedAccessTrustProviders" Vec<verified_access_instance::VerifiedAccessTrustProvider>}
    {attr_cidr_endpoints_custom_sub_domain_name_servers "CidrEndpointsCustomSubDomainNameServers" Vec<String>,
    attr_creation_time "CreationTime" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_verified_access_instance_id "VerifiedAccessInstanceId" String}
}
shapes! { verified_access_instance "AWS::EC2::VerifiedAccessInstance"
  CloudWatchLogs () {enabled "Enabled" bool, log_group "LogGroup" String}
  KinesisDataFirehose () {delivery_stream "DeliveryStream" String, enabled "Enabled" bool}
  S3 () {bucket_name "BucketName" String, bucket_owner "BucketOwner" String, enabled "Enabled" bool,
    prefix "Prefix" String}
  VerifiedAccessLogs () {cloud_watch_logs "CloudWatchLogs" CloudWatchLogs,
    include_trust_context "IncludeTrustContext" bool,
    kinesis_data_firehose "KinesisDataFirehose" KinesisDataFirehose,
    log_version "LogVersion" String, s3 "S3" S3}
  VerifiedAccessTrustProvider () {description "Description" String,
    device_trust_provider_type "DeviceTrustProviderType" String,
    trust_provider_type "TrustProviderType" String,
    user_trust_provider_type "UserTrustProviderType" String,
    verified_access_trust_provider_id "VerifiedAccessTrustProviderId" String}
}

resource! {
  VerifiedAccessTrustProvider VerifiedAccessTrustProviderRef "AWS::EC2::VerifiedAccessTrustProvider"
    (policy_reference_name "PolicyReferenceName" String,
    trust_provider_type "TrustProviderType" String) {description "Description" String,
    device_options "DeviceOptions" verified_access_trust_provider::DeviceOptions,
    device_trust_provider_type "DeviceTrustProviderType" String,
    native_application_oidc_options "NativeApplicationOidcOptions" verified_access_trust_provider::NativeApplicationOidcOptions,
    oidc_options "OidcOptions" verified_access_trust_provider::OidcOptions,
    sse_specification "SseSpecification" verified_access_trust_provider::SseSpecification,
    tags "Tags" Vec<cfn::Tag>, user_trust_provider_type "UserTrustProviderType" String}
    {attr_creation_time "CreationTime" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_verified_access_trust_provider_id "VerifiedAccessTrustProviderId" String}
}
shapes! { verified_access_trust_provider "AWS::EC2::VerifiedAccessTrustProvider"
  DeviceOptions () {public_signing_key_url "PublicSigningKeyUrl" String,
    tenant_id "TenantId" String}
  NativeApplicationOidcOptions () {authorization_endpoint "AuthorizationEndpoint" String,
    client_id "ClientId" String, client_secret "ClientSecret" String, issuer "Issuer" String,
    public_signing_key_endpoint "PublicSigningKeyEndpoint" String, scope "Scope" String,
    token_endpoint "TokenEndpoint" String, user_info_endpoint "UserInfoEndpoint" String}
  OidcOptions () {authorization_endpoint "AuthorizationEndpoint" String,
    client_id "ClientId" String, client_secret "ClientSecret" String, issuer "Issuer" String,
    scope "Scope" String, token_endpoint "TokenEndpoint" String,
    user_info_endpoint "UserInfoEndpoint" String}
  SseSpecification () {customer_managed_key_enabled "CustomerManagedKeyEnabled" bool,
    kms_key_arn "KmsKeyArn" String}
}

resource! {
  Volume VolumeRef "AWS::EC2::Volume" () {auto_enable_io "AutoEnableIO" bool,
    availability_zone "AvailabilityZone" String, availability_zone_id "AvailabilityZoneId" String,
    encrypted "Encrypted" bool, iops "Iops" i64, kms_key_id "KmsKeyId" String,
    multi_attach_enabled "MultiAttachEnabled" bool, outpost_arn "OutpostArn" String,
    size "Size" i64, snapshot_id "SnapshotId" String, source_volume_id "SourceVolumeId" String,
    tags "Tags" Vec<cfn::Tag>, throughput "Throughput" i64,
    volume_initialization_rate "VolumeInitializationRate" i64, volume_type "VolumeType" String}
    {attr_volume_id "VolumeId" String}
}

resource! {
  VolumeAttachment VolumeAttachmentRef "AWS::EC2::VolumeAttachment"
    (instance_id "InstanceId" String, volume_id "VolumeId" String) {device "Device" String,
    ebs_card_index "EbsCardIndex" i64} {}
}
