// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EC2`, with the feature `ec2`.

use crate::define::*;

resource! {
  ApplicationStatusCheck ApplicationStatusCheckRef "AWS::EC2::ApplicationStatusCheck"
    (cfn "ec2-applicationstatuscheck") (port "Port" i64,
    protocol "Protocol" String = "http`, `https")
    {aggregation "Aggregation" String = "included`, `excluded", device_index "DeviceIndex" i64,
    failure_threshold "FailureThreshold" i64,
    health_check_paths "HealthCheckPaths" Vec<application_status_check::HealthCheckPath>,
    initialization_grace_period_seconds "InitializationGracePeriodSeconds" i64,
    interval "Interval" i64 as new, ip_scope "IpScope" String = "private" as new,
    ip_version "IpVersion" String = "ipv4`, `ipv6", path "Path" String,
    status_code_matcher "StatusCodeMatcher" String, success_threshold "SuccessThreshold" i64,
    tags "Tags" Vec<cfn::Tag>, timeout "Timeout" i64}
    {attr_application_status_check_id "ApplicationStatusCheckId" String, attr_arn "Arn" String,
    attr_creation_time "CreationTime" String}
  mod application_status_check
  HealthCheckPath "healthcheckpath" () {destinations "Destinations" Vec<HealthCheckPathDestination>,
    source "Source" HealthCheckPathSource}
  HealthCheckPathDestination "healthcheckpathdestination" ()
    {security_group_id "SecurityGroupId" String, subnet_id "SubnetId" String}
  HealthCheckPathSource "healthcheckpathsource" () {security_group_id "SecurityGroupId" String,
    subnet_id "SubnetId" String}
}

resource! {
  CapacityManagerDataExport CapacityManagerDataExportRef "AWS::EC2::CapacityManagerDataExport"
    (cfn "ec2-capacitymanagerdataexport")
    (output_format "OutputFormat" String = "csv`, `parquet" as new,
    s3_bucket_name "S3BucketName" String as new, schedule "Schedule" String = "hourly" as new)
    {s3_bucket_prefix "S3BucketPrefix" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_capacity_manager_data_export_id "CapacityManagerDataExportId" String}
}

resource! {
  CapacityReservation CapacityReservationRef "AWS::EC2::CapacityReservation"
    (cfn "ec2-capacityreservation") (instance_count "InstanceCount" i64,
    instance_platform "InstancePlatform" String as new, instance_type "InstanceType" String as new)
    {availability_zone "AvailabilityZone" String as new,
    availability_zone_id "AvailabilityZoneId" String as new,
    ebs_optimized "EbsOptimized" bool as new, end_date "EndDate" String,
    end_date_type "EndDateType" String, ephemeral_storage "EphemeralStorage" bool as new,
    instance_match_criteria "InstanceMatchCriteria" String as new,
    out_post_arn "OutPostArn" String as new, placement_group_arn "PlacementGroupArn" String as new,
    tag_specifications "TagSpecifications" Vec<capacity_reservation::TagSpecification> as new,
    tenancy "Tenancy" String as new,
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
  mod capacity_reservation
  TagSpecification "tagspecification" () {resource_type "ResourceType" String as new,
    tags "Tags" Vec<cfn::Tag> as new}
}

resource! {
  CapacityReservationFleet CapacityReservationFleetRef "AWS::EC2::CapacityReservationFleet"
    (cfn "ec2-capacityreservationfleet") () {allocation_strategy "AllocationStrategy" String as new,
    end_date "EndDate" String as new,
    instance_match_criteria "InstanceMatchCriteria" String = "open" as new,
    instance_type_specifications "InstanceTypeSpecifications" Vec<capacity_reservation_fleet::InstanceTypeSpecification> as new,
    no_remove_end_date "NoRemoveEndDate" bool, remove_end_date "RemoveEndDate" bool,
    tag_specifications "TagSpecifications" Vec<capacity_reservation_fleet::TagSpecification> as new,
    tenancy "Tenancy" String = "default" as new, total_target_capacity "TotalTargetCapacity" i64}
    {attr_capacity_reservation_fleet_id "CapacityReservationFleetId" String}
  mod capacity_reservation_fleet
  InstanceTypeSpecification "instancetypespecification" ()
    {availability_zone "AvailabilityZone" String as new,
    availability_zone_id "AvailabilityZoneId" String as new,
    ebs_optimized "EbsOptimized" bool as new, instance_platform "InstancePlatform" String as new,
    instance_type "InstanceType" String as new, priority "Priority" i64 as new,
    weight "Weight" f64 as new}
  TagSpecification "tagspecification" () {resource_type "ResourceType" String as new,
    tags "Tags" Vec<cfn::Tag> as new}
}

resource! {
  CarrierGateway CarrierGatewayRef "AWS::EC2::CarrierGateway" (cfn "ec2-carriergateway")
    (vpc_id "VpcId" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_carrier_gateway_id "CarrierGatewayId" String, attr_owner_id "OwnerId" String,
    attr_state "State" String}
}

resource! {
  ClientVpnAuthorizationRule ClientVpnAuthorizationRuleRef "AWS::EC2::ClientVpnAuthorizationRule"
    (cfn "ec2-clientvpnauthorizationrule")
    (client_vpn_endpoint_id "ClientVpnEndpointId" String as new,
    target_network_cidr "TargetNetworkCidr" String as new)
    {access_group_id "AccessGroupId" String as new,
    authorize_all_groups "AuthorizeAllGroups" bool as new, description "Description" String as new}
    {attr_id "Id" String}
}

resource! {
  ClientVpnEndpoint ClientVpnEndpointRef "AWS::EC2::ClientVpnEndpoint" (cfn "ec2-clientvpnendpoint")
    (authentication_options "AuthenticationOptions" Vec<client_vpn_endpoint::ClientAuthenticationRequest> as new,
    connection_log_options "ConnectionLogOptions" client_vpn_endpoint::ConnectionLogOptions,
    server_certificate_arn "ServerCertificateArn" String)
    {authorization_policy "AuthorizationPolicy" client_vpn_endpoint::AuthorizationPolicy,
    client_cidr_block "ClientCidrBlock" String as new,
    client_connect_options "ClientConnectOptions" client_vpn_endpoint::ClientConnectOptions,
    client_login_banner_options "ClientLoginBannerOptions" client_vpn_endpoint::ClientLoginBannerOptions,
    client_route_enforcement_options "ClientRouteEnforcementOptions" client_vpn_endpoint::ClientRouteEnforcementOptions,
    description "Description" String,
    device_posture_options "DevicePostureOptions" client_vpn_endpoint::DevicePostureOptions,
    disconnect_on_session_timeout "DisconnectOnSessionTimeout" bool,
    dns_servers "DnsServers" Vec<String>,
    endpoint_ip_address_type "EndpointIpAddressType" String as new,
    security_group_ids "SecurityGroupIds" Vec<String>,
    self_service_portal "SelfServicePortal" String, session_timeout_hours "SessionTimeoutHours" i64,
    split_tunnel "SplitTunnel" bool,
    tag_specifications "TagSpecifications" Vec<client_vpn_endpoint::TagSpecification> as new,
    traffic_ip_address_type "TrafficIpAddressType" String as new,
    transit_gateway_configuration "TransitGatewayConfiguration" client_vpn_endpoint::TransitGatewayConfiguration as new,
    transport_protocol "TransportProtocol" String as new, vpc_id "VpcId" String,
    vpn_port "VpnPort" i64} {attr_id "Id" String}
  mod client_vpn_endpoint
  AuthorizationPolicy "authorizationpolicy" (policy_document "PolicyDocument" String)
    {description "Description" String, shadow_mode "ShadowMode" String}
  CertificateAuthenticationRequest "certificateauthenticationrequest"
    (client_root_certificate_chain_arn "ClientRootCertificateChainArn" String as new) {}
  ClientAuthenticationRequest "clientauthenticationrequest" (r#type "Type" String as new)
    {active_directory "ActiveDirectory" DirectoryServiceAuthenticationRequest as new,
    federated_authentication "FederatedAuthentication" FederatedAuthenticationRequest as new,
    mutual_authentication "MutualAuthentication" CertificateAuthenticationRequest as new}
  ClientConnectOptions "clientconnectoptions" (enabled "Enabled" bool)
    {lambda_function_arn "LambdaFunctionArn" String}
  ClientLoginBannerOptions "clientloginbanneroptions" (enabled "Enabled" bool)
    {banner_text "BannerText" String}
  ClientRouteEnforcementOptions "clientrouteenforcementoptions" () {enforced "Enforced" bool}
  ConnectionLogOptions "connectionlogoptions" (enabled "Enabled" bool)
    {cloudwatch_log_group "CloudwatchLogGroup" String,
    cloudwatch_log_stream "CloudwatchLogStream" String,
    include_authorization_policy_context "IncludeAuthorizationPolicyContext" bool}
  DevicePostureOptions "devicepostureoptions" (enabled "Enabled" bool,
    trust_providers "TrustProviders" Vec<DevicePostureTrustProvider>) {}
  DevicePostureTrustProvider "deviceposturetrustprovider" (tenant_id "TenantId" String,
    trust_provider_type "TrustProviderType" String)
    {public_signing_key_url "PublicSigningKeyUrl" String}
  DirectoryServiceAuthenticationRequest "directoryserviceauthenticationrequest"
    (directory_id "DirectoryId" String as new) {}
  FederatedAuthenticationRequest "federatedauthenticationrequest"
    (saml_provider_arn "SAMLProviderArn" String as new)
    {self_service_saml_provider_arn "SelfServiceSAMLProviderArn" String as new}
  TagSpecification "tagspecification" (resource_type "ResourceType" String as new,
    tags "Tags" Vec<cfn::Tag> as new) {}
  TransitGatewayConfiguration "transitgatewayconfiguration"
    (transit_gateway_id "TransitGatewayId" String as new)
    {availability_zone_ids "AvailabilityZoneIds" Vec<String> as new,
    availability_zones "AvailabilityZones" Vec<String> as new}
}

resource! {
  ClientVpnRoute ClientVpnRouteRef "AWS::EC2::ClientVpnRoute" (cfn "ec2-clientvpnroute")
    (client_vpn_endpoint_id "ClientVpnEndpointId" String as new,
    destination_cidr_block "DestinationCidrBlock" String as new)
    {description "Description" String as new,
    target_vpc_subnet_id "TargetVpcSubnetId" String as new} {attr_id "Id" String}
}

resource! {
  ClientVpnTargetNetworkAssociation ClientVpnTargetNetworkAssociationRef "AWS::EC2::ClientVpnTargetNetworkAssociation"
    (cfn "ec2-clientvpntargetnetworkassociation")
    (client_vpn_endpoint_id "ClientVpnEndpointId" String as new)
    {availability_zone "AvailabilityZone" String as new,
    availability_zone_id "AvailabilityZoneId" String as new, subnet_id "SubnetId" String as new}
    {attr_association_id "AssociationId" String}
}

resource! {
  CustomerGateway CustomerGatewayRef "AWS::EC2::CustomerGateway" (cfn "ec2-customergateway")
    (ip_address "IpAddress" String as new, r#type "Type" String as new)
    {bgp_asn "BgpAsn" i64 as new, bgp_asn_extended "BgpAsnExtended" f64 as new,
    certificate_arn "CertificateArn" String as new, device_name "DeviceName" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_customer_gateway_id "CustomerGatewayId" String}
}

resource! {
  DHCPOptions DHCPOptionsRef "AWS::EC2::DHCPOptions" (cfn "ec2-dhcpoptions") ()
    {domain_name "DomainName" String as new,
    domain_name_servers "DomainNameServers" Vec<String> as new,
    ipv6_address_preferred_lease_time "Ipv6AddressPreferredLeaseTime" i64 as new,
    netbios_name_servers "NetbiosNameServers" Vec<String> as new,
    netbios_node_type "NetbiosNodeType" i64 as new, ntp_servers "NtpServers" Vec<String> as new,
    tags "Tags" Vec<cfn::Tag>} {attr_dhcp_options_id "DhcpOptionsId" String}
}

resource! {
  EC2Fleet EC2FleetRef "AWS::EC2::EC2Fleet" (cfn "ec2-ec2fleet")
    (launch_template_configs "LaunchTemplateConfigs" Vec<ec2_fleet::FleetLaunchTemplateConfigRequest> as new,
    target_capacity_specification "TargetCapacitySpecification" ec2_fleet::TargetCapacitySpecificationRequest)
    {context "Context" String,
    excess_capacity_termination_policy "ExcessCapacityTerminationPolicy" String = "termination`, `no-termination",
    on_demand_options "OnDemandOptions" ec2_fleet::OnDemandOptionsRequest as new,
    replace_unhealthy_instances "ReplaceUnhealthyInstances" bool as new,
    reserved_capacity_options "ReservedCapacityOptions" ec2_fleet::ReservedCapacityOptionsRequest as new,
    spot_options "SpotOptions" ec2_fleet::SpotOptionsRequest as new,
    tag_specifications "TagSpecifications" Vec<ec2_fleet::TagSpecification> as new,
    terminate_instances_with_expiration "TerminateInstancesWithExpiration" bool as new,
    r#type "Type" String = "maintain`, `request`, `instant" as new,
    valid_from "ValidFrom" String as new, valid_until "ValidUntil" String as new}
    {attr_fleet_id "FleetId" String}
  mod ec2_fleet
  AcceleratorCountRequest "acceleratorcountrequest" () {max "Max" i64 as new, min "Min" i64 as new}
  AcceleratorTotalMemoryMiBRequest "acceleratortotalmemorymibrequest" () {max "Max" i64 as new,
    min "Min" i64 as new}
  BaselineEbsBandwidthMbpsRequest "baselineebsbandwidthmbpsrequest" () {max "Max" i64 as new,
    min "Min" i64 as new}
  BaselinePerformanceFactorsRequest "baselineperformancefactorsrequest" ()
    {cpu "Cpu" CpuPerformanceFactorRequest as new}
  BlockDeviceMapping "blockdevicemapping" () {device_name "DeviceName" String as new,
    ebs "Ebs" EbsBlockDevice as new, no_device "NoDevice" String as new,
    virtual_name "VirtualName" String as new}
  CapacityRebalance "capacityrebalance" ()
    {replacement_strategy "ReplacementStrategy" String = "launch`, `launch-before-terminate" as new,
    termination_delay "TerminationDelay" i64 as new}
  CapacityReservationOptionsRequest "capacityreservationoptionsrequest" ()
    {usage_strategy "UsageStrategy" String = "use-capacity-reservations-first" as new}
  CapacityReservationTargetRequest "capacityreservationtargetrequest" ()
    {capacity_reservation_ids "CapacityReservationIds" Vec<String> as new,
    capacity_reservation_resource_group_arns "CapacityReservationResourceGroupArns" Vec<String> as new}
  CpuPerformanceFactorRequest "cpuperformancefactorrequest" ()
    {references "References" Vec<PerformanceFactorReferenceRequest> as new}
  EbsBlockDevice "ebsblockdevice" () {delete_on_termination "DeleteOnTermination" bool as new,
    encrypted "Encrypted" bool as new, iops "Iops" i64 as new, kms_key_id "KmsKeyId" String as new,
    multi_availability_zone_configuration "MultiAvailabilityZoneConfiguration" MultiAvailabilityZoneConfiguration as new,
    snapshot_id "SnapshotId" String as new, volume_size "VolumeSize" i64 as new,
    volume_type "VolumeType" String as new}
  FleetLaunchTemplateConfigRequest "fleetlaunchtemplateconfigrequest" ()
    {launch_template_specification "LaunchTemplateSpecification" FleetLaunchTemplateSpecificationRequest as new,
    overrides "Overrides" Vec<FleetLaunchTemplateOverridesRequest> as new}
  FleetLaunchTemplateOverridesRequest "fleetlaunchtemplateoverridesrequest" ()
    {availability_zone "AvailabilityZone" String as new,
    availability_zone_id "AvailabilityZoneId" String as new,
    block_device_mappings "BlockDeviceMappings" Vec<BlockDeviceMapping> as new,
    iam_instance_profile "IamInstanceProfile" IamInstanceProfileSpecification as new,
    instance_requirements "InstanceRequirements" InstanceRequirementsRequest as new,
    instance_type "InstanceType" String as new, key_name "KeyName" String as new,
    max_price "MaxPrice" String as new,
    metadata_options "MetadataOptions" InstanceMetadataOptionsRequest as new,
    network_interfaces "NetworkInterfaces" Vec<NetworkInterfaceSpecificationRequest> as new,
    placement "Placement" Placement as new, priority "Priority" f64 as new,
    subnet_id "SubnetId" String as new, weighted_capacity "WeightedCapacity" f64 as new}
  FleetLaunchTemplateSpecificationRequest "fleetlaunchtemplatespecificationrequest"
    (version "Version" String as new) {launch_template_id "LaunchTemplateId" String as new,
    launch_template_name "LaunchTemplateName" String as new,
    launch_template_specification_user_data "LaunchTemplateSpecificationUserData" String as new}
  IamInstanceProfileSpecification "iaminstanceprofilespecification" () {arn "Arn" String as new,
    name "Name" String as new}
  InstanceMetadataOptionsRequest "instancemetadataoptionsrequest" ()
    {http_endpoint "HttpEndpoint" String = "disabled`, `enabled" as new,
    http_put_response_hop_limit "HttpPutResponseHopLimit" i64 as new,
    http_tokens "HttpTokens" String = "optional`, `required" as new}
  InstanceRequirementsRequest "instancerequirementsrequest" ()
    {accelerator_count "AcceleratorCount" AcceleratorCountRequest as new,
    accelerator_manufacturers "AcceleratorManufacturers" Vec<String> as new,
    accelerator_names "AcceleratorNames" Vec<String> as new,
    accelerator_total_memory_mi_b "AcceleratorTotalMemoryMiB" AcceleratorTotalMemoryMiBRequest as new,
    accelerator_types "AcceleratorTypes" Vec<String> as new,
    allowed_instance_types "AllowedInstanceTypes" Vec<String> as new,
    bare_metal "BareMetal" String = "included`, `required`, `excluded" as new,
    baseline_ebs_bandwidth_mbps "BaselineEbsBandwidthMbps" BaselineEbsBandwidthMbpsRequest as new,
    baseline_performance_factors "BaselinePerformanceFactors" BaselinePerformanceFactorsRequest as new,
    burstable_performance "BurstablePerformance" String = "included`, `required`, `excluded" as new,
    cpu_manufacturers "CpuManufacturers" Vec<String> as new,
    excluded_instance_types "ExcludedInstanceTypes" Vec<String> as new,
    instance_generations "InstanceGenerations" Vec<String> as new,
    local_storage "LocalStorage" String = "included`, `required`, `excluded" as new,
    local_storage_types "LocalStorageTypes" Vec<String> as new,
    max_spot_price_as_percentage_of_optimal_on_demand_price "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice" i64 as new,
    memory_gi_b_per_v_cpu "MemoryGiBPerVCpu" MemoryGiBPerVCpuRequest as new,
    memory_mi_b "MemoryMiB" MemoryMiBRequest as new,
    network_bandwidth_gbps "NetworkBandwidthGbps" NetworkBandwidthGbpsRequest as new,
    network_interface_count "NetworkInterfaceCount" NetworkInterfaceCountRequest as new,
    on_demand_max_price_percentage_over_lowest_price "OnDemandMaxPricePercentageOverLowestPrice" i64 as new,
    require_encryption_in_transit "RequireEncryptionInTransit" bool as new,
    require_hibernate_support "RequireHibernateSupport" bool as new,
    spot_max_price_percentage_over_lowest_price "SpotMaxPricePercentageOverLowestPrice" i64 as new,
    total_local_storage_gb "TotalLocalStorageGB" TotalLocalStorageGBRequest as new,
    v_cpu_count "VCpuCount" VCpuCountRangeRequest as new}
  Ipv6AddressRequest "ipv6addressrequest" () {ipv6_address "Ipv6Address" String as new}
  MaintenanceStrategies "maintenancestrategies" ()
    {capacity_rebalance "CapacityRebalance" CapacityRebalance as new}
  MemoryGiBPerVCpuRequest "memorygibpervcpurequest" () {max "Max" f64 as new, min "Min" f64 as new}
  MemoryMiBRequest "memorymibrequest" () {max "Max" i64 as new, min "Min" i64 as new}
  MultiAvailabilityZoneConfiguration "multiavailabilityzoneconfiguration" ()
    {configuration_type "ConfigurationType" String as new,
    standby_availability_zones "StandbyAvailabilityZones" Vec<StandbyAvailabilityZone> as new}
  NetworkBandwidthGbpsRequest "networkbandwidthgbpsrequest" () {max "Max" f64 as new,
    min "Min" f64 as new}
  NetworkInterfaceCountRequest "networkinterfacecountrequest" () {max "Max" i64 as new,
    min "Min" i64 as new}
  NetworkInterfaceSpecificationRequest "networkinterfacespecificationrequest" ()
    {associate_public_ip_address "AssociatePublicIpAddress" bool as new,
    delete_on_termination "DeleteOnTermination" bool as new,
    description "Description" String as new, device_index "DeviceIndex" i64 as new,
    groups "Groups" Vec<String> as new, interface_type "InterfaceType" String as new,
    ipv6_address_count "Ipv6AddressCount" i64 as new,
    ipv6_addresses "Ipv6Addresses" Vec<Ipv6AddressRequest> as new,
    network_card_index "NetworkCardIndex" i64 as new,
    network_interface_id "NetworkInterfaceId" String as new,
    private_ip_address "PrivateIpAddress" String as new,
    private_ip_addresses "PrivateIpAddresses" Vec<PrivateIpAddressSpecificationRequest> as new,
    secondary_private_ip_address_count "SecondaryPrivateIpAddressCount" i64 as new,
    subnet_id "SubnetId" String as new}
  OnDemandOptionsRequest "ondemandoptionsrequest" ()
    {allocation_strategy "AllocationStrategy" String as new,
    capacity_reservation_options "CapacityReservationOptions" CapacityReservationOptionsRequest as new,
    max_total_price "MaxTotalPrice" String as new,
    min_target_capacity "MinTargetCapacity" i64 as new,
    single_availability_zone "SingleAvailabilityZone" bool as new,
    single_instance_type "SingleInstanceType" bool as new}
  PerformanceFactorReferenceRequest "performancefactorreferencerequest" ()
    {instance_family "InstanceFamily" String as new}
  Placement "placement" () {affinity "Affinity" String as new,
    availability_zone "AvailabilityZone" String as new, group_name "GroupName" String as new,
    host_id "HostId" String as new, host_resource_group_arn "HostResourceGroupArn" String as new,
    partition_number "PartitionNumber" i64 as new, spread_domain "SpreadDomain" String as new,
    tenancy "Tenancy" String as new}
  PrivateIpAddressSpecificationRequest "privateipaddressspecificationrequest" ()
    {primary "Primary" bool as new, private_ip_address "PrivateIpAddress" String as new}
  ReservedCapacityFallbackOptionsRequest "reservedcapacityfallbackoptionsrequest" ()
    {market_types "MarketTypes" Vec<String> = "on-demand" as new}
  ReservedCapacityOptionsRequest "reservedcapacityoptionsrequest" ()
    {allocation_strategy "AllocationStrategy" String = "prioritized" as new,
    capacity_reservation_target "CapacityReservationTarget" CapacityReservationTargetRequest as new,
    reservation_types "ReservationTypes" Vec<String> = "on-demand-capacity-reservation`, `capacity-block`, `interruptible-capacity-reservation" as new,
    reserved_capacity_fallback_options "ReservedCapacityFallbackOptions" ReservedCapacityFallbackOptionsRequest as new}
  SpotOptionsRequest "spotoptionsrequest" ()
    {allocation_strategy "AllocationStrategy" String = "lowest-price`, `lowestPrice`, `diversified`, `capacityOptimized`, `capacity-optimized`, `capacityOptimizedPrioritized`, `capacity-optimized-prioritized`, `priceCapacityOptimized`, `price-capacity-optimized" as new,
    instance_interruption_behavior "InstanceInterruptionBehavior" String = "hibernate`, `stop`, `terminate" as new,
    instance_pools_to_use_count "InstancePoolsToUseCount" i64 as new,
    maintenance_strategies "MaintenanceStrategies" MaintenanceStrategies as new,
    max_total_price "MaxTotalPrice" String as new,
    min_target_capacity "MinTargetCapacity" i64 as new,
    single_availability_zone "SingleAvailabilityZone" bool as new,
    single_instance_type "SingleInstanceType" bool as new}
  StandbyAvailabilityZone "standbyavailabilityzone" ()
    {availability_zone "AvailabilityZone" String as new,
    availability_zone_id "AvailabilityZoneId" String as new}
  TagSpecification "tagspecification" ()
    {resource_type "ResourceType" String = "client-vpn-endpoint`, `customer-gateway`, `dedicated-host`, `dhcp-options`, `egress-only-internet-gateway`, `elastic-gpu`, `elastic-ip`, `export-image-task`, `export-instance-task`, `fleet`, `fpga-image`, `host-reservation`, `image`, `import-image-task`, `import-snapshot-task`, `instance`, `internet-gateway`, `key-pair`, `launch-template`, `local-gateway-route-table-vpc-association`, `natgateway`, `network-acl`, `network-insights-analysis`, `network-insights-path`, `network-interface`, `placement-group`, `reserved-instances`, `route-table`, `security-group`, `snapshot`, `spot-fleet-request`, `spot-instances-request`, `subnet`, `traffic-mirror-filter`, `traffic-mirror-session`, `traffic-mirror-target`, `transit-gateway`, `transit-gateway-attachment`, `transit-gateway-connect-peer`, `transit-gateway-multicast-domain`, `transit-gateway-route-table`, `volume`, `vpc`, `vpc-flow-log`, `vpc-peering-connection`, `vpn-connection`, `vpn-gateway" as new,
    tags "Tags" Vec<cfn::Tag> as new}
  TargetCapacitySpecificationRequest "targetcapacityspecificationrequest"
    (total_target_capacity "TotalTargetCapacity" i64)
    {default_target_capacity_type "DefaultTargetCapacityType" String = "on-demand`, `spot`, `capacity-block`, `reserved-capacity" as new,
    on_demand_target_capacity "OnDemandTargetCapacity" i64,
    spot_target_capacity "SpotTargetCapacity" i64,
    target_capacity_unit_type "TargetCapacityUnitType" String = "vcpu`, `memory-mib`, `units" as new}
  TotalLocalStorageGBRequest "totallocalstoragegbrequest" () {max "Max" f64 as new,
    min "Min" f64 as new}
  VCpuCountRangeRequest "vcpucountrangerequest" () {max "Max" i64 as new, min "Min" i64 as new}
}

resource! {
  EIP EIPRef "AWS::EC2::EIP" (cfn "ec2-eip") () {address "Address" String as new,
    domain "Domain" String as new, instance_id "InstanceId" String,
    ipam_pool_id "IpamPoolId" String as new,
    network_border_group "NetworkBorderGroup" String as new,
    public_ipv4_pool "PublicIpv4Pool" String, tags "Tags" Vec<cfn::Tag>,
    transfer_address "TransferAddress" String as new} {attr_allocation_id "AllocationId" String,
    attr_public_ip "PublicIp" String}
}

resource! {
  EIPAssociation EIPAssociationRef "AWS::EC2::EIPAssociation" (cfn "ec2-eipassociation") ()
    {allocation_id "AllocationId" String as new, eip "EIP" String as new,
    instance_id "InstanceId" String as new, network_interface_id "NetworkInterfaceId" String as new,
    private_ip_address "PrivateIpAddress" String as new} {attr_id "Id" String}
}

resource! {
  EgressOnlyInternetGateway EgressOnlyInternetGatewayRef "AWS::EC2::EgressOnlyInternetGateway"
    (cfn "ec2-egressonlyinternetgateway") (vpc_id "VpcId" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
}

resource! {
  EnclaveCertificateIamRoleAssociation EnclaveCertificateIamRoleAssociationRef "AWS::EC2::EnclaveCertificateIamRoleAssociation"
    (cfn "ec2-enclavecertificateiamroleassociation")
    (certificate_arn "CertificateArn" String as new, role_arn "RoleArn" String as new) {}
    {attr_certificate_s3_bucket_name "CertificateS3BucketName" String,
    attr_certificate_s3_object_key "CertificateS3ObjectKey" String,
    attr_encryption_kms_key_id "EncryptionKmsKeyId" String}
}

resource! {
  FcaPolicy FcaPolicyRef "AWS::EC2::FcaPolicy" (cfn "ec2-fcapolicy")
    (network_resource_type "NetworkResourceType" String = "natgw`, `pcx`, `ec2" as new)
    {description "Description" String,
    instance_fca_policy_document "InstanceFcaPolicyDocument" fca_policy::InstanceFcaPolicyDocument,
    nat_fca_policy_document "NatFcaPolicyDocument" fca_policy::NatFcaPolicyDocument,
    pcx_fca_policy_document "PcxFcaPolicyDocument" fca_policy::PcxFcaPolicyDocument,
    show_back_enabled "ShowBackEnabled" bool, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_fca_policy_id "FcaPolicyId" String, attr_latest_version "LatestVersion" i64,
    attr_owner_account "OwnerAccount" String, attr_policy_created_at "PolicyCreatedAt" String,
    attr_version_expected_effective_at "VersionExpectedEffectiveAt" String}
  mod fca_policy
  CidrMapping "cidrmapping" (cidr_label "CidrLabel" String, cidr_range "CidrRange" String) {}
  CidrRangeSpecifications "cidrrangespecifications" (prefixes "Prefixes" Vec<CidrMapping>,
    prefixes_type "PrefixesType" String) {}
  InstanceFcaPolicyDocument "instancefcapolicydocument"
    (dimensions "Dimensions" Vec<String> = "data-transfer`, `data-processing",
    reporting_granularity "ReportingGranularity" Vec<String> = "eni`, `ec2`, `subnet`, `vpc`, `account`, `peering-id`, `cidr")
    {cidr_range_specifications "CidrRangeSpecifications" CidrRangeSpecifications}
  NatFcaPolicyDocument "natfcapolicydocument"
    (dimensions "Dimensions" Vec<String> = "data-transfer`, `data-processing",
    reporting_granularity "ReportingGranularity" Vec<String> = "eni`, `ec2`, `subnet`, `vpc`, `account`, `peering-id`, `cidr")
    {cidr_range_specifications "CidrRangeSpecifications" CidrRangeSpecifications}
  PcxFcaPolicyDocument "pcxfcapolicydocument"
    (dimensions "Dimensions" Vec<String> = "data-transfer`, `data-processing",
    reporting_granularity "ReportingGranularity" Vec<String> = "eni`, `ec2`, `subnet`, `vpc`, `account`, `peering-id`, `cidr")
    {cidr_range_specifications "CidrRangeSpecifications" CidrRangeSpecifications}
}

resource! {
  FcaPolicyAssociation FcaPolicyAssociationRef "AWS::EC2::FcaPolicyAssociation"
    (cfn "ec2-fcapolicyassociation") (fca_policy_id "FcaPolicyId" String as new,
    network_resource_id "NetworkResourceId" String as new)
    {network_resource_scope_type "NetworkResourceScopeType" String = "account`, `vpc`, `subnet" as new}
    {attr_associated_at "AssociatedAt" String, attr_association_mode "AssociationMode" String,
    attr_expected_effective_at "ExpectedEffectiveAt" String,
    attr_fca_policy_association_id "FcaPolicyAssociationId" String,
    attr_managed_by "ManagedBy" String, attr_owner_account "OwnerAccount" String}
}

resource! {
  FlowLog FlowLogRef "AWS::EC2::FlowLog" (cfn "ec2-flowlog")
    (resource_id "ResourceId" String as new,
    resource_type "ResourceType" String = "NetworkInterface`, `Subnet`, `VPC`, `TransitGateway`, `TransitGatewayAttachment`, `RegionalNatGateway`, `CoreNetwork`, `CoreNetworkEdge`, `CoreNetworkAttachment" as new)
    {deliver_cross_account_role "DeliverCrossAccountRole" String as new,
    deliver_logs_permission_arn "DeliverLogsPermissionArn" String as new,
    destination_options "DestinationOptions" flow_log::DestinationOptions as new,
    log_destination "LogDestination" String as new,
    log_destination_type "LogDestinationType" String = "cloud-watch-logs`, `s3`, `kinesis-data-firehose" as new,
    log_format "LogFormat" String as new, log_group_name "LogGroupName" String as new,
    max_aggregation_interval "MaxAggregationInterval" i64 as new,
    tag_field_specifications "TagFieldSpecifications" Vec<flow_log::TagFieldSpecification> as new,
    tags "Tags" Vec<cfn::Tag>, traffic_type "TrafficType" String = "ACCEPT`, `ALL`, `REJECT" as new}
    {attr_id "Id" String}
  mod flow_log
  DestinationOptions "destinationoptions"
    (file_format "FileFormat" String = "plain-text`, `parquet" as new,
    hive_compatible_partitions "HiveCompatiblePartitions" bool as new,
    per_hour_partition "PerHourPartition" bool as new) {}
  TagFieldSpecification "tagfieldspecification" (resource_type "ResourceType" String as new,
    tag_keys "TagKeys" Vec<String> as new) {}
}

resource! {
  FpgaImage FpgaImageRef "AWS::EC2::FpgaImage" (cfn "ec2-fpgaimage") ()
    {description "Description" String,
    input_storage_location "InputStorageLocation" fpga_image::StorageLocation as new,
    logs_storage_location "LogsStorageLocation" fpga_image::StorageLocation as new,
    name "Name" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_create_time "CreateTime" String, attr_data_retention_support "DataRetentionSupport" bool,
    attr_fpga_image_global_id "FpgaImageGlobalId" String, attr_fpga_image_id "FpgaImageId" String,
    attr_owner_id "OwnerId" String, attr_public "Public" bool, attr_state "State" String,
    attr_update_time "UpdateTime" String}
  mod fpga_image
  StorageLocation "storagelocation" () {bucket "Bucket" String as new, key "Key" String as new}
}

resource! {
  GatewayRouteTableAssociation GatewayRouteTableAssociationRef "AWS::EC2::GatewayRouteTableAssociation"
    (cfn "ec2-gatewayroutetableassociation") (gateway_id "GatewayId" String as new,
    route_table_id "RouteTableId" String) {} {attr_association_id "AssociationId" String}
}

resource! {
  Host HostRef "AWS::EC2::Host" (cfn "ec2-host")
    (availability_zone "AvailabilityZone" String as new) {asset_id "AssetId" String as new,
    auto_placement "AutoPlacement" String = "on`, `off",
    host_maintenance "HostMaintenance" String = "on`, `off",
    host_recovery "HostRecovery" String = "on`, `off",
    instance_family "InstanceFamily" String as new, instance_type "InstanceType" String as new,
    outpost_arn "OutpostArn" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_host_id "HostId" String}
}

resource! {
  IPAM IPAMRef "AWS::EC2::IPAM" (cfn "ec2-ipam") ()
    {default_resource_discovery_organizational_unit_exclusions "DefaultResourceDiscoveryOrganizationalUnitExclusions" Vec<ipam::IpamOrganizationalUnitExclusion>,
    description "Description" String, enable_private_gua "EnablePrivateGua" bool,
    metered_account "MeteredAccount" String = "ipam-owner`, `resource-owner",
    operating_regions "OperatingRegions" Vec<ipam::IpamOperatingRegion>, tags "Tags" Vec<cfn::Tag>,
    tier "Tier" String = "free`, `advanced"} {attr_arn "Arn" String,
    attr_default_resource_discovery_association_id "DefaultResourceDiscoveryAssociationId" String,
    attr_default_resource_discovery_id "DefaultResourceDiscoveryId" String,
    attr_ipam_id "IpamId" String, attr_private_default_scope_id "PrivateDefaultScopeId" String,
    attr_public_default_scope_id "PublicDefaultScopeId" String,
    attr_resource_discovery_association_count "ResourceDiscoveryAssociationCount" i64,
    attr_scope_count "ScopeCount" i64}
  mod ipam
  IpamOperatingRegion "ipamoperatingregion" (region_name "RegionName" String) {}
  IpamOrganizationalUnitExclusion "ipamorganizationalunitexclusion"
    (organizations_entity_path "OrganizationsEntityPath" String) {}
}

resource! {
  IPAMAllocation IPAMAllocationRef "AWS::EC2::IPAMAllocation" (cfn "ec2-ipamallocation")
    (ipam_pool_id "IpamPoolId" String as new) {cidr "Cidr" String as new,
    description "Description" String as new, netmask_length "NetmaskLength" i64 as new}
    {attr_ipam_pool_allocation_id "IpamPoolAllocationId" String}
}

resource! {
  IPAMPool IPAMPoolRef "AWS::EC2::IPAMPool" (cfn "ec2-ipampool")
    (address_family "AddressFamily" String as new, ipam_scope_id "IpamScopeId" String as new)
    {allocation_default_netmask_length "AllocationDefaultNetmaskLength" i64,
    allocation_max_netmask_length "AllocationMaxNetmaskLength" i64,
    allocation_min_netmask_length "AllocationMinNetmaskLength" i64,
    allocation_resource_tags "AllocationResourceTags" Vec<cfn::Tag>, auto_import "AutoImport" bool,
    aws_service "AwsService" String = "ec2`, `global-services" as new,
    description "Description" String, locale "Locale" String as new,
    provisioned_cidrs "ProvisionedCidrs" Vec<ipam_pool::ProvisionedCidr>,
    public_ip_source "PublicIpSource" String = "byoip`, `amazon" as new,
    publicly_advertisable "PubliclyAdvertisable" bool as new,
    source_ipam_pool_id "SourceIpamPoolId" String as new,
    source_resource "SourceResource" ipam_pool::SourceResource as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_ipam_arn "IpamArn" String, attr_ipam_pool_id "IpamPoolId" String,
    attr_ipam_scope_arn "IpamScopeArn" String, attr_ipam_scope_type "IpamScopeType" String,
    attr_pool_depth "PoolDepth" i64, attr_state "State" String,
    attr_state_message "StateMessage" String}
  mod ipam_pool
  ProvisionedCidr "provisionedcidr" (cidr "Cidr" String) {}
  SourceResource "sourceresource" (resource_id "ResourceId" String as new,
    resource_owner "ResourceOwner" String as new, resource_region "ResourceRegion" String as new,
    resource_type "ResourceType" String as new) {}
}

resource! {
  IPAMPoolCidr IPAMPoolCidrRef "AWS::EC2::IPAMPoolCidr" (cfn "ec2-ipampoolcidr")
    (ipam_pool_id "IpamPoolId" String as new) {cidr "Cidr" String as new,
    netmask_length "NetmaskLength" i64 as new} {attr_ipam_pool_cidr_id "IpamPoolCidrId" String,
    attr_state "State" String}
}

resource! {
  IPAMPrefixListResolver IPAMPrefixListResolverRef "AWS::EC2::IPAMPrefixListResolver"
    (cfn "ec2-ipamprefixlistresolver") (address_family "AddressFamily" String as new)
    {description "Description" String, ipam_id "IpamId" String as new,
    rules "Rules" Vec<ipam_prefix_list_resolver::IpamPrefixListResolverRule>,
    tags "Tags" Vec<cfn::Tag>} {attr_ipam_arn "IpamArn" String,
    attr_ipam_prefix_list_resolver_arn "IpamPrefixListResolverArn" String,
    attr_ipam_prefix_list_resolver_id "IpamPrefixListResolverId" String}
  mod ipam_prefix_list_resolver
  IpamPrefixListResolverRule "ipamprefixlistresolverrule"
    (rule_type "RuleType" String = "static-cidr`, `ipam-resource-cidr`, `ipam-pool-cidr")
    {conditions "Conditions" Vec<IpamPrefixListResolverRuleCondition>,
    ipam_scope_id "IpamScopeId" String,
    resource_type "ResourceType" String = "vpc`, `subnet`, `eip`, `public-ipv4-pool",
    static_cidr "StaticCidr" String}
  IpamPrefixListResolverRuleCondition "ipamprefixlistresolverrulecondition"
    (operation "Operation" String = "equals`, `not-equals`, `subnet-of") {cidr "Cidr" String,
    ipam_pool_id "IpamPoolId" String, resource_id "ResourceId" String,
    resource_owner "ResourceOwner" String, resource_region "ResourceRegion" String,
    resource_tag "ResourceTag" cfn::Tag}
}

resource! {
  IPAMPrefixListResolverTarget IPAMPrefixListResolverTargetRef "AWS::EC2::IPAMPrefixListResolverTarget"
    (cfn "ec2-ipamprefixlistresolvertarget")
    (ipam_prefix_list_resolver_id "IpamPrefixListResolverId" String as new,
    prefix_list_id "PrefixListId" String as new,
    prefix_list_region "PrefixListRegion" String as new,
    track_latest_version "TrackLatestVersion" bool) {desired_version "DesiredVersion" i64,
    tags "Tags" Vec<cfn::Tag>}
    {attr_ipam_prefix_list_resolver_target_arn "IpamPrefixListResolverTargetArn" String,
    attr_ipam_prefix_list_resolver_target_id "IpamPrefixListResolverTargetId" String}
}

resource! {
  IPAMResourceDiscovery IPAMResourceDiscoveryRef "AWS::EC2::IPAMResourceDiscovery"
    (cfn "ec2-ipamresourcediscovery") () {description "Description" String,
    operating_regions "OperatingRegions" Vec<ipam_resource_discovery::IpamOperatingRegion>,
    organizational_unit_exclusions "OrganizationalUnitExclusions" Vec<ipam_resource_discovery::IpamResourceDiscoveryOrganizationalUnitExclusion>,
    tags "Tags" Vec<cfn::Tag>} {attr_ipam_resource_discovery_arn "IpamResourceDiscoveryArn" String,
    attr_ipam_resource_discovery_id "IpamResourceDiscoveryId" String,
    attr_ipam_resource_discovery_region "IpamResourceDiscoveryRegion" String,
    attr_is_default "IsDefault" bool, attr_owner_id "OwnerId" String, attr_state "State" String}
  mod ipam_resource_discovery
  IpamOperatingRegion "ipamoperatingregion" (region_name "RegionName" String) {}
  IpamResourceDiscoveryOrganizationalUnitExclusion "ipamresourcediscoveryorganizationalunitexclusion"
    (organizations_entity_path "OrganizationsEntityPath" String) {}
}

resource! {
  IPAMResourceDiscoveryAssociation IPAMResourceDiscoveryAssociationRef "AWS::EC2::IPAMResourceDiscoveryAssociation"
    (cfn "ec2-ipamresourcediscoveryassociation") (ipam_id "IpamId" String as new,
    ipam_resource_discovery_id "IpamResourceDiscoveryId" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_ipam_arn "IpamArn" String, attr_ipam_region "IpamRegion" String,
    attr_ipam_resource_discovery_association_arn "IpamResourceDiscoveryAssociationArn" String,
    attr_ipam_resource_discovery_association_id "IpamResourceDiscoveryAssociationId" String,
    attr_is_default "IsDefault" bool, attr_owner_id "OwnerId" String,
    attr_resource_discovery_status "ResourceDiscoveryStatus" String, attr_state "State" String}
}

resource! {
  IPAMScope IPAMScopeRef "AWS::EC2::IPAMScope" (cfn "ec2-ipamscope")
    (ipam_id "IpamId" String as new) {description "Description" String,
    external_authority_configuration "ExternalAuthorityConfiguration" ipam_scope::IpamScopeExternalAuthorityConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_ipam_arn "IpamArn" String,
    attr_ipam_scope_id "IpamScopeId" String, attr_ipam_scope_type "IpamScopeType" String,
    attr_is_default "IsDefault" bool, attr_pool_count "PoolCount" i64}
  mod ipam_scope
  IpamScopeExternalAuthorityConfiguration "ipamscopeexternalauthorityconfiguration"
    (external_resource_identifier "ExternalResourceIdentifier" String,
    ipam_scope_external_authority_type "IpamScopeExternalAuthorityType" String = "infoblox") {}
}

resource! {
  IPv4Pool IPv4PoolRef "AWS::EC2::IPv4Pool" (cfn "ec2-ipv4pool") () {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_description "Description" String,
    attr_network_border_group "NetworkBorderGroup" String, attr_pool_id "PoolId" String,
    attr_total_address_count "TotalAddressCount" i64,
    attr_total_available_address_count "TotalAvailableAddressCount" i64}
}

resource! {
  Instance InstanceRef "AWS::EC2::Instance" (cfn "ec2-instance") ()
    {additional_info "AdditionalInfo" String as maybe,
    affinity "Affinity" String = "default`, `host" as maybe,
    availability_zone "AvailabilityZone" String as new,
    block_device_mappings "BlockDeviceMappings" Vec<instance::BlockDeviceMapping> as maybe,
    cpu_options "CpuOptions" instance::CpuOptions as new,
    credit_specification "CreditSpecification" instance::CreditSpecification,
    disable_api_termination "DisableApiTermination" bool,
    ebs_optimized "EbsOptimized" bool as maybe,
    elastic_gpu_specifications "ElasticGpuSpecifications" Vec<instance::ElasticGpuSpecification> as new,
    elastic_inference_accelerators "ElasticInferenceAccelerators" Vec<instance::ElasticInferenceAccelerator> as new,
    enclave_options "EnclaveOptions" instance::EnclaveOptions as new,
    hibernation_options "HibernationOptions" instance::HibernationOptions as new,
    host_id "HostId" String as maybe, host_resource_group_arn "HostResourceGroupArn" String as new,
    iam_instance_profile "IamInstanceProfile" String, image_id "ImageId" String as new,
    instance_initiated_shutdown_behavior "InstanceInitiatedShutdownBehavior" String,
    instance_type "InstanceType" String as maybe, ipv6_address_count "Ipv6AddressCount" i64 as new,
    ipv6_addresses "Ipv6Addresses" Vec<instance::InstanceIpv6Address> as new,
    kernel_id "KernelId" String as maybe, key_name "KeyName" String as new,
    launch_template "LaunchTemplate" instance::LaunchTemplateSpecification as new,
    license_specifications "LicenseSpecifications" Vec<instance::LicenseSpecification> as new,
    metadata_options "MetadataOptions" instance::MetadataOptions, monitoring "Monitoring" bool,
    network_interfaces "NetworkInterfaces" Vec<instance::NetworkInterface> as new,
    placement_group_name "PlacementGroupName" String as new,
    private_dns_name_options "PrivateDnsNameOptions" instance::PrivateDnsNameOptions as maybe,
    private_ip_address "PrivateIpAddress" String as new,
    propagate_tags_to_volume_on_creation "PropagateTagsToVolumeOnCreation" bool,
    ramdisk_id "RamdiskId" String as maybe,
    security_group_ids "SecurityGroupIds" Vec<String> as maybe,
    security_groups "SecurityGroups" Vec<String> as new, source_dest_check "SourceDestCheck" bool,
    ssm_associations "SsmAssociations" Vec<instance::SsmAssociation>,
    subnet_id "SubnetId" String as new, tags "Tags" Vec<cfn::Tag>,
    tenancy "Tenancy" String as maybe, user_data "UserData" String as maybe,
    volumes "Volumes" Vec<instance::Volume>} {attr_availability_zone "AvailabilityZone" String,
    attr_instance_id "InstanceId" String, attr_private_dns_name "PrivateDnsName" String,
    attr_private_ip "PrivateIp" String, attr_public_dns_name "PublicDnsName" String,
    attr_public_ip "PublicIp" String, attr_state "State" Json, attr_vpc_id "VpcId" String}
  mod instance
  AssociationParameter "associationparameter" (key "Key" String, value "Value" Vec<String>) {}
  BlockDeviceMapping "blockdevicemapping" (device_name "DeviceName" String as maybe)
    {ebs "Ebs" Ebs as maybe, no_device "NoDevice" Json as maybe,
    virtual_name "VirtualName" String as maybe}
  CpuOptions "cpuoptions" () {core_count "CoreCount" i64 as new,
    threads_per_core "ThreadsPerCore" i64 as new}
  CreditSpecification "creditspecification" () {cpu_credits "CPUCredits" String}
  Ebs "ebs" () {delete_on_termination "DeleteOnTermination" bool as maybe,
    encrypted "Encrypted" bool as maybe, iops "Iops" i64 as maybe,
    kms_key_id "KmsKeyId" String as new, snapshot_id "SnapshotId" String as maybe,
    volume_size "VolumeSize" i64 as maybe, volume_type "VolumeType" String as maybe}
  ElasticGpuSpecification "elasticgpuspecification" (r#type "Type" String as new) {}
  ElasticInferenceAccelerator "elasticinferenceaccelerator" (r#type "Type" String as new)
    {count "Count" i64 as new}
  EnaSrdSpecification "enasrdspecification" () {ena_srd_enabled "EnaSrdEnabled" bool as new,
    ena_srd_udp_specification "EnaSrdUdpSpecification" EnaSrdUdpSpecification as new}
  EnaSrdUdpSpecification "enasrdudpspecification" ()
    {ena_srd_udp_enabled "EnaSrdUdpEnabled" bool as new}
  EnclaveOptions "enclaveoptions" () {enabled "Enabled" bool as new}
  HibernationOptions "hibernationoptions" () {configured "Configured" bool as new}
  InstanceIpv6Address "instanceipv6address" (ipv6_address "Ipv6Address" String as new) {}
  LaunchTemplateSpecification "launchtemplatespecification" (version "Version" String as new)
    {launch_template_id "LaunchTemplateId" String as new,
    launch_template_name "LaunchTemplateName" String as new}
  LicenseSpecification "licensespecification"
    (license_configuration_arn "LicenseConfigurationArn" String as new) {}
  MetadataOptions "metadataoptions" () {http_endpoint "HttpEndpoint" String = "disabled`, `enabled",
    http_protocol_ipv6 "HttpProtocolIpv6" String = "disabled`, `enabled",
    http_put_response_hop_limit "HttpPutResponseHopLimit" i64,
    http_tokens "HttpTokens" String = "optional`, `required",
    instance_metadata_tags "InstanceMetadataTags" String = "disabled`, `enabled"}
  NetworkInterface "networkinterface" (device_index "DeviceIndex" String as new)
    {associate_carrier_ip_address "AssociateCarrierIpAddress" bool as new,
    associate_public_ip_address "AssociatePublicIpAddress" bool as new,
    delete_on_termination "DeleteOnTermination" bool as new,
    description "Description" String as new,
    ena_srd_specification "EnaSrdSpecification" EnaSrdSpecification as new,
    group_set "GroupSet" Vec<String> as new, ipv6_address_count "Ipv6AddressCount" i64 as new,
    ipv6_addresses "Ipv6Addresses" Vec<InstanceIpv6Address> as new,
    network_interface_id "NetworkInterfaceId" String as new,
    private_ip_address "PrivateIpAddress" String as new,
    private_ip_addresses "PrivateIpAddresses" Vec<PrivateIpAddressSpecification> as new,
    secondary_private_ip_address_count "SecondaryPrivateIpAddressCount" i64 as new,
    subnet_id "SubnetId" String as new}
  PrivateDnsNameOptions "privatednsnameoptions" ()
    {enable_resource_name_dns_aaaa_record "EnableResourceNameDnsAAAARecord" bool as maybe,
    enable_resource_name_dns_a_record "EnableResourceNameDnsARecord" bool as maybe,
    hostname_type "HostnameType" String = "ip-name`, `resource-name" as maybe}
  PrivateIpAddressSpecification "privateipaddressspecification" (primary "Primary" bool as new,
    private_ip_address "PrivateIpAddress" String as new) {}
  SsmAssociation "ssmassociation" (document_name "DocumentName" String)
    {association_parameters "AssociationParameters" Vec<AssociationParameter>}
  Volume "volume" (device "Device" String, volume_id "VolumeId" String) {}
}

resource! {
  InstanceConnectEndpoint InstanceConnectEndpointRef "AWS::EC2::InstanceConnectEndpoint"
    (cfn "ec2-instanceconnectendpoint") (subnet_id "SubnetId" String as new)
    {client_token "ClientToken" String as new, preserve_client_ip "PreserveClientIp" bool as new,
    security_group_ids "SecurityGroupIds" Vec<String> as new, tags "Tags" Vec<cfn::Tag>}
    {attr_availability_zone "AvailabilityZone" String,
    attr_availability_zone_id "AvailabilityZoneId" String, attr_created_at "CreatedAt" String,
    attr_id "Id" String, attr_instance_connect_endpoint_arn "InstanceConnectEndpointArn" String,
    attr_network_interface_ids "NetworkInterfaceIds" Vec<String>, attr_owner_id "OwnerId" String,
    attr_public_dns_names "PublicDnsNames" Json, attr_state "State" String,
    attr_state_message "StateMessage" String, attr_vpc_id "VpcId" String}
}

resource! {
  InstanceEventWindow InstanceEventWindowRef "AWS::EC2::InstanceEventWindow"
    (cfn "ec2-instanceeventwindow") () {cron_expression "CronExpression" String, name "Name" String,
    tags "Tags" Vec<cfn::Tag>, time_ranges "TimeRanges" Vec<instance_event_window::TimeRange>}
    {attr_arn "Arn" String, attr_instance_event_window_id "InstanceEventWindowId" String,
    attr_state "State" String}
  mod instance_event_window
  TimeRange "timerange" () {end_hour "EndHour" i64,
    end_week_day "EndWeekDay" String = "sunday`, `monday`, `tuesday`, `wednesday`, `thursday`, `friday`, `saturday",
    start_hour "StartHour" i64,
    start_week_day "StartWeekDay" String = "sunday`, `monday`, `tuesday`, `wednesday`, `thursday`, `friday`, `saturday"}
}

resource! {
  InternetGateway InternetGatewayRef "AWS::EC2::InternetGateway" (cfn "ec2-internetgateway") ()
    {tags "Tags" Vec<cfn::Tag>} {attr_internet_gateway_id "InternetGatewayId" String}
}

resource! {
  IpPoolRouteTableAssociation IpPoolRouteTableAssociationRef "AWS::EC2::IpPoolRouteTableAssociation"
    (cfn "ec2-ippoolroutetableassociation") (public_ipv4_pool "PublicIpv4Pool" String as new,
    route_table_id "RouteTableId" String as new) {} {attr_association_id "AssociationId" String}
}

resource! {
  IpamExternalResourceVerificationToken IpamExternalResourceVerificationTokenRef "AWS::EC2::IpamExternalResourceVerificationToken"
    (cfn "ec2-ipamexternalresourceverificationtoken") (ipam_id "IpamId" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_ipam_arn "IpamArn" String,
    attr_ipam_external_resource_verification_token_arn "IpamExternalResourceVerificationTokenArn" String,
    attr_ipam_external_resource_verification_token_id "IpamExternalResourceVerificationTokenId" String,
    attr_ipam_region "IpamRegion" String, attr_not_after "NotAfter" String,
    attr_state "State" String, attr_status "Status" String, attr_token_name "TokenName" String,
    attr_token_value "TokenValue" String}
}

resource! {
  IpamInternetRegistryAssociation IpamInternetRegistryAssociationRef "AWS::EC2::IpamInternetRegistryAssociation"
    (cfn "ec2-ipaminternetregistryassociation") (ipam_id "IpamId" String as new,
    organization_handle "OrganizationHandle" String as new,
    rir "Rir" String = "RIPE`, `APNIC`, `ARIN`, `LACNIC" as new)
    {description "Description" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_child_request_xml "ChildRequestXml" String,
    attr_ipam_internet_registry_association_arn "IpamInternetRegistryAssociationArn" String,
    attr_ipam_internet_registry_association_id "IpamInternetRegistryAssociationId" String,
    attr_ipam_region "IpamRegion" String, attr_owner_id "OwnerId" String, attr_state "State" String}
}

resource! {
  KeyPair KeyPairRef "AWS::EC2::KeyPair" (cfn "ec2-keypair") (key_name "KeyName" String as new)
    {key_format "KeyFormat" String = "pem`, `ppk" as new,
    key_type "KeyType" String = "rsa`, `ed25519" as new,
    public_key_material "PublicKeyMaterial" String as new, tags "Tags" Vec<cfn::Tag> as new}
    {attr_key_fingerprint "KeyFingerprint" String, attr_key_pair_id "KeyPairId" String}
}

resource! {
  LaunchTemplate LaunchTemplateRef "AWS::EC2::LaunchTemplate" (cfn "ec2-launchtemplate")
    (launch_template_data "LaunchTemplateData" launch_template::LaunchTemplateData)
    {launch_template_name "LaunchTemplateName" String as new,
    tag_specifications "TagSpecifications" Vec<launch_template::LaunchTemplateTagSpecification>,
    version_description "VersionDescription" String}
    {attr_default_version_number "DefaultVersionNumber" String,
    attr_latest_version_number "LatestVersionNumber" String,
    attr_launch_template_id "LaunchTemplateId" String}
  mod launch_template
  AcceleratorCount "acceleratorcount" () {max "Max" i64, min "Min" i64}
  AcceleratorTotalMemoryMiB "acceleratortotalmemorymib" () {max "Max" i64, min "Min" i64}
  BaselineEbsBandwidthMbps "baselineebsbandwidthmbps" () {max "Max" i64, min "Min" i64}
  BaselinePerformanceFactors "baselineperformancefactors" () {cpu "Cpu" Cpu}
  BlockDeviceMapping "blockdevicemapping" () {device_name "DeviceName" String, ebs "Ebs" Ebs,
    no_device "NoDevice" String, virtual_name "VirtualName" String}
  CapacityReservationSpecification "capacityreservationspecification" ()
    {capacity_reservation_preference "CapacityReservationPreference" String,
    capacity_reservation_target "CapacityReservationTarget" CapacityReservationTarget}
  CapacityReservationTarget "capacityreservationtarget" ()
    {capacity_reservation_id "CapacityReservationId" String,
    capacity_reservation_resource_group_arn "CapacityReservationResourceGroupArn" String}
  ConnectionTrackingSpecification "connectiontrackingspecification" ()
    {tcp_established_timeout "TcpEstablishedTimeout" i64, udp_stream_timeout "UdpStreamTimeout" i64,
    udp_timeout "UdpTimeout" i64}
  Cpu "cpu" () {references "References" Vec<Reference>}
  CpuOptions "cpuoptions" () {amd_sev_snp "AmdSevSnp" String = "enabled`, `disabled",
    core_count "CoreCount" i64,
    nested_virtualization "NestedVirtualization" String = "enabled`, `disabled",
    threads_per_core "ThreadsPerCore" i64}
  CreditSpecification "creditspecification" () {cpu_credits "CpuCredits" String}
  Ebs "ebs" () {delete_on_termination "DeleteOnTermination" bool, ebs_card_index "EbsCardIndex" i64,
    encrypted "Encrypted" bool, iops "Iops" i64, kms_key_id "KmsKeyId" String,
    snapshot_id "SnapshotId" String, throughput "Throughput" i64,
    volume_initialization_rate "VolumeInitializationRate" i64, volume_size "VolumeSize" i64,
    volume_type "VolumeType" String}
  ElasticGpuSpecification "elasticgpuspecification" () {r#type "Type" String}
  EnaSrdSpecification "enasrdspecification" () {ena_srd_enabled "EnaSrdEnabled" bool,
    ena_srd_udp_specification "EnaSrdUdpSpecification" EnaSrdUdpSpecification}
  EnaSrdUdpSpecification "enasrdudpspecification" () {ena_srd_udp_enabled "EnaSrdUdpEnabled" bool}
  EnclaveOptions "enclaveoptions" () {enabled "Enabled" bool}
  HibernationOptions "hibernationoptions" () {configured "Configured" bool}
  IamInstanceProfile "iaminstanceprofile" () {arn "Arn" String, name "Name" String}
  InstanceMarketOptions "instancemarketoptions" () {market_type "MarketType" String,
    spot_options "SpotOptions" SpotOptions}
  InstanceRequirements "instancerequirements" ()
    {accelerator_count "AcceleratorCount" AcceleratorCount,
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
  Ipv4PrefixSpecification "ipv4prefixspecification" () {ipv4_prefix "Ipv4Prefix" String}
  Ipv6Add "ipv6add" () {ipv6_address "Ipv6Address" String}
  Ipv6PrefixSpecification "ipv6prefixspecification" () {ipv6_prefix "Ipv6Prefix" String}
  LaunchTemplateData "launchtemplatedata" ()
    {block_device_mappings "BlockDeviceMappings" Vec<BlockDeviceMapping>,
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
  LaunchTemplateElasticInferenceAccelerator "launchtemplateelasticinferenceaccelerator" ()
    {count "Count" i64, r#type "Type" String}
  LaunchTemplateTagSpecification "launchtemplatetagspecification" ()
    {resource_type "ResourceType" String, tags "Tags" Vec<cfn::Tag>}
  LicenseSpecification "licensespecification" ()
    {license_configuration_arn "LicenseConfigurationArn" String}
  MaintenanceOptions "maintenanceoptions" () {auto_recovery "AutoRecovery" String}
  MemoryGiBPerVCpu "memorygibpervcpu" () {max "Max" f64, min "Min" f64}
  MemoryMiB "memorymib" () {max "Max" i64, min "Min" i64}
  MetadataOptions "metadataoptions" () {http_endpoint "HttpEndpoint" String,
    http_protocol_ipv6 "HttpProtocolIpv6" String,
    http_put_response_hop_limit "HttpPutResponseHopLimit" i64, http_tokens "HttpTokens" String,
    instance_metadata_tags "InstanceMetadataTags" String}
  Monitoring "monitoring" () {enabled "Enabled" bool}
  NetworkBandwidthGbps "networkbandwidthgbps" () {max "Max" f64, min "Min" f64}
  NetworkInterface "networkinterface" ()
    {associate_carrier_ip_address "AssociateCarrierIpAddress" bool,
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
  NetworkInterfaceCount "networkinterfacecount" () {max "Max" i64, min "Min" i64}
  NetworkPerformanceOptions "networkperformanceoptions" ()
    {bandwidth_weighting "BandwidthWeighting" String}
  Placement "placement" () {affinity "Affinity" String, availability_zone "AvailabilityZone" String,
    group_id "GroupId" String, group_name "GroupName" String, host_id "HostId" String,
    host_resource_group_arn "HostResourceGroupArn" String, partition_number "PartitionNumber" i64,
    spread_domain "SpreadDomain" String, tenancy "Tenancy" String}
  PrivateDnsNameOptions "privatednsnameoptions" ()
    {enable_resource_name_dns_aaaa_record "EnableResourceNameDnsAAAARecord" bool,
    enable_resource_name_dns_a_record "EnableResourceNameDnsARecord" bool,
    hostname_type "HostnameType" String}
  PrivateIpAdd "privateipadd" () {primary "Primary" bool,
    private_ip_address "PrivateIpAddress" String}
  Reference "reference" () {instance_family "InstanceFamily" String}
  SpotOptions "spotoptions" () {block_duration_minutes "BlockDurationMinutes" i64,
    instance_interruption_behavior "InstanceInterruptionBehavior" String,
    max_price "MaxPrice" String, spot_instance_type "SpotInstanceType" String,
    valid_until "ValidUntil" String}
  TagSpecification "tagspecification" () {resource_type "ResourceType" String,
    tags "Tags" Vec<cfn::Tag>}
  TotalLocalStorageGB "totallocalstoragegb" () {max "Max" f64, min "Min" f64}
  VCpuCount "vcpucount" () {max "Max" i64, min "Min" i64}
}

resource! {
  LocalGatewayRoute LocalGatewayRouteRef "AWS::EC2::LocalGatewayRoute" (cfn "ec2-localgatewayroute")
    (destination_cidr_block "DestinationCidrBlock" String as new,
    local_gateway_route_table_id "LocalGatewayRouteTableId" String as new)
    {local_gateway_virtual_interface_group_id "LocalGatewayVirtualInterfaceGroupId" String,
    network_interface_id "NetworkInterfaceId" String} {attr_state "State" String,
    attr_type "Type" String}
}

resource! {
  LocalGatewayRouteTable LocalGatewayRouteTableRef "AWS::EC2::LocalGatewayRouteTable"
    (cfn "ec2-localgatewayroutetable") (local_gateway_id "LocalGatewayId" String as new)
    {mode "Mode" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_local_gateway_route_table_arn "LocalGatewayRouteTableArn" String,
    attr_local_gateway_route_table_id "LocalGatewayRouteTableId" String,
    attr_outpost_arn "OutpostArn" String, attr_owner_id "OwnerId" String, attr_state "State" String}
}

resource! {
  LocalGatewayRouteTableVPCAssociation LocalGatewayRouteTableVPCAssociationRef "AWS::EC2::LocalGatewayRouteTableVPCAssociation"
    (cfn "ec2-localgatewayroutetablevpcassociation")
    (local_gateway_route_table_id "LocalGatewayRouteTableId" String as new,
    vpc_id "VpcId" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_local_gateway_id "LocalGatewayId" String,
    attr_local_gateway_route_table_vpc_association_id "LocalGatewayRouteTableVpcAssociationId" String,
    attr_state "State" String}
}

resource! {
  LocalGatewayRouteTableVirtualInterfaceGroupAssociation LocalGatewayRouteTableVirtualInterfaceGroupAssociationRef "AWS::EC2::LocalGatewayRouteTableVirtualInterfaceGroupAssociation"
    (cfn "ec2-localgatewayroutetablevirtualinterfacegroupassociation")
    (local_gateway_route_table_id "LocalGatewayRouteTableId" String as new,
    local_gateway_virtual_interface_group_id "LocalGatewayVirtualInterfaceGroupId" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_local_gateway_id "LocalGatewayId" String,
    attr_local_gateway_route_table_arn "LocalGatewayRouteTableArn" String,
    attr_local_gateway_route_table_virtual_interface_group_association_id "LocalGatewayRouteTableVirtualInterfaceGroupAssociationId" String,
    attr_owner_id "OwnerId" String, attr_state "State" String}
}

resource! {
  LocalGatewayVirtualInterface LocalGatewayVirtualInterfaceRef "AWS::EC2::LocalGatewayVirtualInterface"
    (cfn "ec2-localgatewayvirtualinterface") (local_address "LocalAddress" String as new,
    local_gateway_virtual_interface_group_id "LocalGatewayVirtualInterfaceGroupId" String as new,
    outpost_lag_id "OutpostLagId" String as new, peer_address "PeerAddress" String as new,
    vlan "Vlan" i64 as new) {peer_bgp_asn "PeerBgpAsn" i64 as new,
    peer_bgp_asn_extended "PeerBgpAsnExtended" i64 as new, tags "Tags" Vec<cfn::Tag>}
    {attr_configuration_state "ConfigurationState" String, attr_local_bgp_asn "LocalBgpAsn" i64,
    attr_local_gateway_id "LocalGatewayId" String,
    attr_local_gateway_virtual_interface_id "LocalGatewayVirtualInterfaceId" String,
    attr_owner_id "OwnerId" String}
}

resource! {
  LocalGatewayVirtualInterfaceGroup LocalGatewayVirtualInterfaceGroupRef "AWS::EC2::LocalGatewayVirtualInterfaceGroup"
    (cfn "ec2-localgatewayvirtualinterfacegroup") (local_gateway_id "LocalGatewayId" String as new)
    {local_bgp_asn "LocalBgpAsn" i64 as new,
    local_bgp_asn_extended "LocalBgpAsnExtended" i64 as new, tags "Tags" Vec<cfn::Tag>}
    {attr_configuration_state "ConfigurationState" String,
    attr_local_gateway_virtual_interface_group_arn "LocalGatewayVirtualInterfaceGroupArn" String,
    attr_local_gateway_virtual_interface_group_id "LocalGatewayVirtualInterfaceGroupId" String,
    attr_local_gateway_virtual_interface_ids "LocalGatewayVirtualInterfaceIds" Vec<String>,
    attr_owner_id "OwnerId" String}
}

resource! {
  NatGateway NatGatewayRef "AWS::EC2::NatGateway" (cfn "ec2-natgateway") ()
    {allocation_id "AllocationId" String as new, availability_mode "AvailabilityMode" String as new,
    availability_zone_addresses "AvailabilityZoneAddresses" Vec<nat_gateway::AvailabilityZoneAddress>,
    connectivity_type "ConnectivityType" String as new,
    max_drain_duration_seconds "MaxDrainDurationSeconds" i64,
    private_ip_address "PrivateIpAddress" String as new,
    secondary_allocation_ids "SecondaryAllocationIds" Vec<String>,
    secondary_private_ip_address_count "SecondaryPrivateIpAddressCount" i64,
    secondary_private_ip_addresses "SecondaryPrivateIpAddresses" Vec<String>,
    subnet_id "SubnetId" String as new, tags "Tags" Vec<cfn::Tag>, vpc_id "VpcId" String as new}
    {attr_auto_provision_zones "AutoProvisionZones" String,
    attr_auto_scaling_ips "AutoScalingIps" String, attr_eni_id "EniId" String,
    attr_nat_gateway_id "NatGatewayId" String, attr_route_table_id "RouteTableId" String}
  mod nat_gateway
  AvailabilityZoneAddress "availabilityzoneaddress" (allocation_ids "AllocationIds" Vec<String>)
    {availability_zone "AvailabilityZone" String, availability_zone_id "AvailabilityZoneId" String}
}

resource! {
  NetworkAcl NetworkAclRef "AWS::EC2::NetworkAcl" (cfn "ec2-networkacl")
    (vpc_id "VpcId" String as new) {tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}

resource! {
  NetworkAclEntry NetworkAclEntryRef "AWS::EC2::NetworkAclEntry" (cfn "ec2-networkaclentry")
    (network_acl_id "NetworkAclId" String as new, protocol "Protocol" i64,
    rule_action "RuleAction" String, rule_number "RuleNumber" i64 as new)
    {cidr_block "CidrBlock" String, egress "Egress" bool as new,
    icmp "Icmp" network_acl_entry::Icmp, ipv6_cidr_block "Ipv6CidrBlock" String,
    port_range "PortRange" network_acl_entry::PortRange} {attr_id "Id" String}
  mod network_acl_entry
  Icmp "icmp" () {code "Code" i64, r#type "Type" i64}
  PortRange "portrange" () {from "From" i64, to "To" i64}
}

resource! {
  NetworkInsightsAccessScope NetworkInsightsAccessScopeRef "AWS::EC2::NetworkInsightsAccessScope"
    (cfn "ec2-networkinsightsaccessscope") ()
    {exclude_paths "ExcludePaths" Vec<network_insights_access_scope::AccessScopePathRequest> as new,
    match_paths "MatchPaths" Vec<network_insights_access_scope::AccessScopePathRequest> as new,
    tags "Tags" Vec<cfn::Tag>} {attr_created_date "CreatedDate" String,
    attr_network_insights_access_scope_arn "NetworkInsightsAccessScopeArn" String,
    attr_network_insights_access_scope_id "NetworkInsightsAccessScopeId" String,
    attr_updated_date "UpdatedDate" String}
  mod network_insights_access_scope
  AccessScopePathRequest "accessscopepathrequest" ()
    {destination "Destination" PathStatementRequest as new,
    source "Source" PathStatementRequest as new,
    through_resources "ThroughResources" Vec<ThroughResourcesStatementRequest> as new}
  PacketHeaderStatementRequest "packetheaderstatementrequest" ()
    {destination_addresses "DestinationAddresses" Vec<String> as new,
    destination_ports "DestinationPorts" Vec<String> as new,
    destination_prefix_lists "DestinationPrefixLists" Vec<String> as new,
    protocols "Protocols" Vec<String> as new, source_addresses "SourceAddresses" Vec<String> as new,
    source_ports "SourcePorts" Vec<String> as new,
    source_prefix_lists "SourcePrefixLists" Vec<String> as new}
  PathStatementRequest "pathstatementrequest" ()
    {packet_header_statement "PacketHeaderStatement" PacketHeaderStatementRequest as new,
    resource_statement "ResourceStatement" ResourceStatementRequest as new}
  ResourceStatementRequest "resourcestatementrequest" () {resources "Resources" Vec<String> as new,
    resource_types "ResourceTypes" Vec<String> as new}
  ThroughResourcesStatementRequest "throughresourcesstatementrequest" ()
    {resource_statement "ResourceStatement" ResourceStatementRequest as new}
}

resource! {
  NetworkInsightsAccessScopeAnalysis NetworkInsightsAccessScopeAnalysisRef "AWS::EC2::NetworkInsightsAccessScopeAnalysis"
    (cfn "ec2-networkinsightsaccessscopeanalysis")
    (network_insights_access_scope_id "NetworkInsightsAccessScopeId" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_analyzed_eni_count "AnalyzedEniCount" i64,
    attr_end_date "EndDate" String, attr_findings_found "FindingsFound" String,
    attr_network_insights_access_scope_analysis_arn "NetworkInsightsAccessScopeAnalysisArn" String,
    attr_network_insights_access_scope_analysis_id "NetworkInsightsAccessScopeAnalysisId" String,
    attr_start_date "StartDate" String, attr_status "Status" String,
    attr_status_message "StatusMessage" String}
}

resource! {
  NetworkInsightsAnalysis NetworkInsightsAnalysisRef "AWS::EC2::NetworkInsightsAnalysis"
    (cfn "ec2-networkinsightsanalysis")
    (network_insights_path_id "NetworkInsightsPathId" String as new)
    {additional_accounts "AdditionalAccounts" Vec<String>,
    filter_in_arns "FilterInArns" Vec<String> as new,
    filter_out_arns "FilterOutArns" Vec<String> as new, tags "Tags" Vec<cfn::Tag>}
    {attr_alternate_path_hints "AlternatePathHints" Json, attr_explanations "Explanations" Json,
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
    (cfn "ec2-networkinsightspath") (protocol "Protocol" String = "tcp`, `udp" as new,
    source "Source" String as new) {destination "Destination" String as new,
    destination_ip "DestinationIp" String as new, destination_port "DestinationPort" i64 as new,
    filter_at_destination "FilterAtDestination" network_insights_path::PathFilter as new,
    filter_at_source "FilterAtSource" network_insights_path::PathFilter as new,
    source_ip "SourceIp" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_created_date "CreatedDate" String, attr_destination_arn "DestinationArn" String,
    attr_network_insights_path_arn "NetworkInsightsPathArn" String,
    attr_network_insights_path_id "NetworkInsightsPathId" String,
    attr_source_arn "SourceArn" String}
  mod network_insights_path
  FilterPortRange "filterportrange" () {from_port "FromPort" i64 as new,
    to_port "ToPort" i64 as new}
  PathFilter "pathfilter" () {destination_address "DestinationAddress" String as new,
    destination_port_range "DestinationPortRange" FilterPortRange as new,
    source_address "SourceAddress" String as new,
    source_port_range "SourcePortRange" FilterPortRange as new}
}

resource! {
  NetworkInterface NetworkInterfaceRef "AWS::EC2::NetworkInterface" (cfn "ec2-networkinterface")
    (subnet_id "SubnetId" String as new)
    {connection_tracking_specification "ConnectionTrackingSpecification" network_interface::ConnectionTrackingSpecification,
    description "Description" String, enable_primary_ipv6 "EnablePrimaryIpv6" bool,
    group_set "GroupSet" Vec<String>, interface_type "InterfaceType" String as new,
    ipv4_prefix_count "Ipv4PrefixCount" i64,
    ipv4_prefixes "Ipv4Prefixes" Vec<network_interface::Ipv4PrefixSpecification>,
    ipv6_address_count "Ipv6AddressCount" i64,
    ipv6_addresses "Ipv6Addresses" Vec<network_interface::InstanceIpv6Address>,
    ipv6_prefix_count "Ipv6PrefixCount" i64,
    ipv6_prefixes "Ipv6Prefixes" Vec<network_interface::Ipv6PrefixSpecification>,
    private_ip_address "PrivateIpAddress" String as new,
    private_ip_addresses "PrivateIpAddresses" Vec<network_interface::PrivateIpAddressSpecification> as maybe,
    public_ip_dns_hostname_type_specification "PublicIpDnsHostnameTypeSpecification" String = "public-dual-stack-dns-name`, `public-ipv4-dns-name`, `public-ipv6-dns-name",
    secondary_private_ip_address_count "SecondaryPrivateIpAddressCount" i64,
    source_dest_check "SourceDestCheck" bool, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String,
    attr_primary_ipv6_address "PrimaryIpv6Address" String,
    attr_primary_private_ip_address "PrimaryPrivateIpAddress" String,
    attr_public_ip_dns_name_options "PublicIpDnsNameOptions" Json,
    attr_secondary_private_ip_addresses "SecondaryPrivateIpAddresses" Vec<String>,
    attr_vpc_id "VpcId" String}
  mod network_interface
  ConnectionTrackingSpecification "connectiontrackingspecification" ()
    {tcp_established_timeout "TcpEstablishedTimeout" i64, udp_stream_timeout "UdpStreamTimeout" i64,
    udp_timeout "UdpTimeout" i64}
  InstanceIpv6Address "instanceipv6address" (ipv6_address "Ipv6Address" String) {}
  Ipv4PrefixSpecification "ipv4prefixspecification" (ipv4_prefix "Ipv4Prefix" String) {}
  Ipv6PrefixSpecification "ipv6prefixspecification" (ipv6_prefix "Ipv6Prefix" String) {}
  PrivateIpAddressSpecification "privateipaddressspecification" (primary "Primary" bool as maybe,
    private_ip_address "PrivateIpAddress" String as maybe) {}
}

resource! {
  NetworkInterfaceAttachment NetworkInterfaceAttachmentRef "AWS::EC2::NetworkInterfaceAttachment"
    (cfn "ec2-networkinterfaceattachment") (device_index "DeviceIndex" String as new,
    instance_id "InstanceId" String as new, network_interface_id "NetworkInterfaceId" String as new)
    {delete_on_termination "DeleteOnTermination" bool, ena_queue_count "EnaQueueCount" i64,
    ena_srd_specification "EnaSrdSpecification" network_interface_attachment::EnaSrdSpecification}
    {attr_attachment_id "AttachmentId" String}
  mod network_interface_attachment
  EnaSrdSpecification "enasrdspecification" () {ena_srd_enabled "EnaSrdEnabled" bool,
    ena_srd_udp_specification "EnaSrdUdpSpecification" EnaSrdUdpSpecification}
  EnaSrdUdpSpecification "enasrdudpspecification" () {ena_srd_udp_enabled "EnaSrdUdpEnabled" bool}
}

resource! {
  NetworkInterfacePermission NetworkInterfacePermissionRef "AWS::EC2::NetworkInterfacePermission"
    (cfn "ec2-networkinterfacepermission") (aws_account_id "AwsAccountId" String as new,
    network_interface_id "NetworkInterfaceId" String as new, permission "Permission" String as new)
    {} {attr_id "Id" String}
}

resource! {
  NetworkPerformanceMetricSubscription NetworkPerformanceMetricSubscriptionRef "AWS::EC2::NetworkPerformanceMetricSubscription"
    (cfn "ec2-networkperformancemetricsubscription") (destination "Destination" String as new,
    metric "Metric" String as new, source "Source" String as new,
    statistic "Statistic" String as new) {} {}
}

resource! {
  PlacementGroup PlacementGroupRef "AWS::EC2::PlacementGroup" (cfn "ec2-placementgroup") ()
    {parent_group_id "ParentGroupId" String as new, partition_count "PartitionCount" i64 as new,
    spread_level "SpreadLevel" String as new, strategy "Strategy" String as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_group_id "GroupId" String,
    attr_group_name "GroupName" String}
}

resource! {
  PrefixList PrefixListRef "AWS::EC2::PrefixList" (cfn "ec2-prefixlist")
    (address_family "AddressFamily" String = "IPv4`, `IPv6",
    prefix_list_name "PrefixListName" String) {entries "Entries" Vec<prefix_list::Entry>,
    max_entries "MaxEntries" i64, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_owner_id "OwnerId" String, attr_prefix_list_id "PrefixListId" String,
    attr_version "Version" i64}
  mod prefix_list
  Entry "entry" (cidr "Cidr" String) {description "Description" String}
}

resource! {
  Route RouteRef "AWS::EC2::Route" (cfn "ec2-route") (route_table_id "RouteTableId" String as new)
    {carrier_gateway_id "CarrierGatewayId" String, core_network_arn "CoreNetworkArn" String,
    destination_cidr_block "DestinationCidrBlock" String as new,
    destination_ipv6_cidr_block "DestinationIpv6CidrBlock" String as new,
    destination_prefix_list_id "DestinationPrefixListId" String as new,
    egress_only_internet_gateway_id "EgressOnlyInternetGatewayId" String,
    gateway_id "GatewayId" String, instance_id "InstanceId" String,
    local_gateway_id "LocalGatewayId" String, nat_gateway_id "NatGatewayId" String,
    network_interface_id "NetworkInterfaceId" String, odb_network_arn "OdbNetworkArn" String,
    transit_gateway_id "TransitGatewayId" String, vpc_endpoint_id "VpcEndpointId" String,
    vpc_peering_connection_id "VpcPeeringConnectionId" String} {attr_cidr_block "CidrBlock" String}
}

resource! {
  RouteServer RouteServerRef "AWS::EC2::RouteServer" (cfn "ec2-routeserver")
    (amazon_side_asn "AmazonSideAsn" i64 as new)
    {persist_routes "PersistRoutes" String = "enable`, `disable",
    persist_routes_duration "PersistRoutesDuration" i64,
    sns_notifications_enabled "SnsNotificationsEnabled" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  RouteServerAssociation RouteServerAssociationRef "AWS::EC2::RouteServerAssociation"
    (cfn "ec2-routeserverassociation") (route_server_id "RouteServerId" String as new,
    vpc_id "VpcId" String as new) {} {}
}

resource! {
  RouteServerEndpoint RouteServerEndpointRef "AWS::EC2::RouteServerEndpoint"
    (cfn "ec2-routeserverendpoint") (route_server_id "RouteServerId" String as new,
    subnet_id "SubnetId" String as new) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_eni_address "EniAddress" String, attr_eni_id "EniId" String, attr_id "Id" String,
    attr_vpc_id "VpcId" String}
}

resource! {
  RouteServerPeer RouteServerPeerRef "AWS::EC2::RouteServerPeer" (cfn "ec2-routeserverpeer")
    (bgp_options "BgpOptions" route_server_peer::BgpOptions as new,
    peer_address "PeerAddress" String as new,
    route_server_endpoint_id "RouteServerEndpointId" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_endpoint_eni_address "EndpointEniAddress" String,
    attr_endpoint_eni_id "EndpointEniId" String, attr_id "Id" String,
    attr_route_server_id "RouteServerId" String, attr_subnet_id "SubnetId" String,
    attr_vpc_id "VpcId" String}
  mod route_server_peer
  BgpOptions "bgpoptions" () {peer_asn "PeerAsn" i64 as new,
    peer_liveness_detection "PeerLivenessDetection" String = "bfd`, `bgp-keepalive" as new}
}

resource! {
  RouteServerPropagation RouteServerPropagationRef "AWS::EC2::RouteServerPropagation"
    (cfn "ec2-routeserverpropagation") (route_server_id "RouteServerId" String as new,
    route_table_id "RouteTableId" String as new) {} {}
}

resource! {
  RouteTable RouteTableRef "AWS::EC2::RouteTable" (cfn "ec2-routetable")
    (vpc_id "VpcId" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_route_table_id "RouteTableId" String}
}

resource! {
  SecondaryNetwork SecondaryNetworkRef "AWS::EC2::SecondaryNetwork" (cfn "ec2-secondarynetwork")
    (ipv4_cidr_block "Ipv4CidrBlock" String as new,
    network_type "NetworkType" String = "rdma" as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_ipv4_cidr_block_associations "Ipv4CidrBlockAssociations" Json,
    attr_owner_id "OwnerId" String, attr_secondary_network_arn "SecondaryNetworkArn" String,
    attr_secondary_network_id "SecondaryNetworkId" String}
}

resource! {
  SecurityGroup SecurityGroupRef "AWS::EC2::SecurityGroup" (cfn "ec2-securitygroup")
    (group_description "GroupDescription" String as new) {group_name "GroupName" String as new,
    security_group_egress "SecurityGroupEgress" Vec<security_group::Egress>,
    security_group_ingress "SecurityGroupIngress" Vec<security_group::Ingress>,
    tags "Tags" Vec<cfn::Tag>, vpc_id "VpcId" String as new} {attr_group_id "GroupId" String,
    attr_id "Id" String, attr_vpc_id "VpcId" String}
  mod security_group
  Egress "egress" (ip_protocol "IpProtocol" String) {cidr_ip "CidrIp" String,
    cidr_ipv6 "CidrIpv6" String, description "Description" String,
    destination_prefix_list_id "DestinationPrefixListId" String,
    destination_security_group_id "DestinationSecurityGroupId" String, from_port "FromPort" i64,
    to_port "ToPort" i64}
  Ingress "ingress" (ip_protocol "IpProtocol" String) {cidr_ip "CidrIp" String,
    cidr_ipv6 "CidrIpv6" String, description "Description" String, from_port "FromPort" i64,
    source_prefix_list_id "SourcePrefixListId" String,
    source_security_group_id "SourceSecurityGroupId" String,
    source_security_group_name "SourceSecurityGroupName" String,
    source_security_group_owner_id "SourceSecurityGroupOwnerId" String, to_port "ToPort" i64}
}

resource! {
  SecurityGroupEgress SecurityGroupEgressRef "AWS::EC2::SecurityGroupEgress"
    (cfn "ec2-securitygroupegress") (group_id "GroupId" String as new,
    ip_protocol "IpProtocol" String as new) {cidr_ip "CidrIp" String as new,
    cidr_ipv6 "CidrIpv6" String as new, description "Description" String,
    destination_prefix_list_id "DestinationPrefixListId" String as new,
    destination_security_group_id "DestinationSecurityGroupId" String as new,
    from_port "FromPort" i64 as new, to_port "ToPort" i64 as new} {attr_id "Id" String}
}

resource! {
  SecurityGroupIngress SecurityGroupIngressRef "AWS::EC2::SecurityGroupIngress"
    (cfn "ec2-securitygroupingress") (ip_protocol "IpProtocol" String as new)
    {cidr_ip "CidrIp" String as new, cidr_ipv6 "CidrIpv6" String as new,
    description "Description" String, from_port "FromPort" i64 as new,
    group_id "GroupId" String as new, group_name "GroupName" String as new,
    source_prefix_list_id "SourcePrefixListId" String as new,
    source_security_group_id "SourceSecurityGroupId" String as new,
    source_security_group_name "SourceSecurityGroupName" String as new,
    source_security_group_owner_id "SourceSecurityGroupOwnerId" String as new,
    to_port "ToPort" i64 as new} {attr_id "Id" String}
}

resource! {
  SecurityGroupVpcAssociation SecurityGroupVpcAssociationRef "AWS::EC2::SecurityGroupVpcAssociation"
    (cfn "ec2-securitygroupvpcassociation") (group_id "GroupId" String as new,
    vpc_id "VpcId" String as new) {} {attr_state "State" String,
    attr_state_reason "StateReason" String, attr_vpc_owner_id "VpcOwnerId" String}
}

resource! {
  Snapshot SnapshotRef "AWS::EC2::Snapshot" (cfn "ec2-snapshot")
    (volume_id "VolumeId" String as new) {description "Description" String as new,
    tags "Tags" Vec<snapshot::TagsItems>} {attr_arn "Arn" String, attr_encrypted "Encrypted" bool,
    attr_kms_key_id "KmsKeyId" String, attr_owner_id "OwnerId" String,
    attr_progress "Progress" String, attr_snapshot_id "SnapshotId" String,
    attr_start_time "StartTime" String, attr_state "State" String,
    attr_storage_tier "StorageTier" String, attr_volume_size "VolumeSize" i64}
  mod snapshot
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  SnapshotBlockPublicAccess SnapshotBlockPublicAccessRef "AWS::EC2::SnapshotBlockPublicAccess"
    (cfn "ec2-snapshotblockpublicaccess")
    (state "State" String = "block-all-sharing`, `block-new-sharing") {}
    {attr_account_id "AccountId" String}
}

resource! {
  SpotFleet SpotFleetRef "AWS::EC2::SpotFleet" (cfn "ec2-spotfleet")
    (spot_fleet_request_config_data "SpotFleetRequestConfigData" spot_fleet::SpotFleetRequestConfigData)
    {tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
  mod spot_fleet
  AcceleratorCountRequest "acceleratorcountrequest" () {max "Max" i64 as new, min "Min" i64 as new}
  AcceleratorTotalMemoryMiBRequest "acceleratortotalmemorymibrequest" () {max "Max" i64 as new,
    min "Min" i64 as new}
  BaselineEbsBandwidthMbpsRequest "baselineebsbandwidthmbpsrequest" () {max "Max" i64 as new,
    min "Min" i64 as new}
  BaselinePerformanceFactorsRequest "baselineperformancefactorsrequest" ()
    {cpu "Cpu" CpuPerformanceFactorRequest as new}
  BlockDeviceMapping "blockdevicemapping" (device_name "DeviceName" String as new)
    {ebs "Ebs" EbsBlockDevice as new, no_device "NoDevice" String as new,
    virtual_name "VirtualName" String as new}
  ClassicLoadBalancer "classicloadbalancer" (name "Name" String as new) {}
  ClassicLoadBalancersConfig "classicloadbalancersconfig"
    (classic_load_balancers "ClassicLoadBalancers" Vec<ClassicLoadBalancer> as new) {}
  CpuPerformanceFactorRequest "cpuperformancefactorrequest" ()
    {references "References" Vec<PerformanceFactorReferenceRequest> as new}
  EbsBlockDevice "ebsblockdevice" () {delete_on_termination "DeleteOnTermination" bool as new,
    encrypted "Encrypted" bool as new, iops "Iops" i64 as new,
    snapshot_id "SnapshotId" String as new, volume_size "VolumeSize" i64 as new,
    volume_type "VolumeType" String as new}
  FleetLaunchTemplateSpecification "fleetlaunchtemplatespecification"
    (version "Version" String as new) {launch_template_id "LaunchTemplateId" String as new,
    launch_template_name "LaunchTemplateName" String as new}
  GroupIdentifier "groupidentifier" (group_id "GroupId" String as new) {}
  IamInstanceProfileSpecification "iaminstanceprofilespecification" () {arn "Arn" String as new}
  InstanceIpv6Address "instanceipv6address" (ipv6_address "Ipv6Address" String as new) {}
  InstanceNetworkInterfaceSpecification "instancenetworkinterfacespecification" ()
    {associate_public_ip_address "AssociatePublicIpAddress" bool as new,
    delete_on_termination "DeleteOnTermination" bool as new,
    description "Description" String as new, device_index "DeviceIndex" i64 as new,
    groups "Groups" Vec<String> as new, ipv6_address_count "Ipv6AddressCount" i64 as new,
    ipv6_addresses "Ipv6Addresses" Vec<InstanceIpv6Address> as new,
    network_interface_id "NetworkInterfaceId" String as new,
    private_ip_addresses "PrivateIpAddresses" Vec<PrivateIpAddressSpecification> as new,
    secondary_private_ip_address_count "SecondaryPrivateIpAddressCount" i64 as new,
    subnet_id "SubnetId" String as new}
  InstanceRequirementsRequest "instancerequirementsrequest" ()
    {accelerator_count "AcceleratorCount" AcceleratorCountRequest as new,
    accelerator_manufacturers "AcceleratorManufacturers" Vec<String> as new,
    accelerator_names "AcceleratorNames" Vec<String> as new,
    accelerator_total_memory_mi_b "AcceleratorTotalMemoryMiB" AcceleratorTotalMemoryMiBRequest as new,
    accelerator_types "AcceleratorTypes" Vec<String> as new,
    allowed_instance_types "AllowedInstanceTypes" Vec<String> as new,
    bare_metal "BareMetal" String = "included`, `required`, `excluded" as new,
    baseline_ebs_bandwidth_mbps "BaselineEbsBandwidthMbps" BaselineEbsBandwidthMbpsRequest as new,
    baseline_performance_factors "BaselinePerformanceFactors" BaselinePerformanceFactorsRequest as new,
    burstable_performance "BurstablePerformance" String = "included`, `required`, `excluded" as new,
    cpu_manufacturers "CpuManufacturers" Vec<String> as new,
    excluded_instance_types "ExcludedInstanceTypes" Vec<String> as new,
    instance_generations "InstanceGenerations" Vec<String> as new,
    local_storage "LocalStorage" String = "included`, `required`, `excluded" as new,
    local_storage_types "LocalStorageTypes" Vec<String> as new,
    max_spot_price_as_percentage_of_optimal_on_demand_price "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice" i64 as new,
    memory_gi_b_per_v_cpu "MemoryGiBPerVCpu" MemoryGiBPerVCpuRequest as new,
    memory_mi_b "MemoryMiB" MemoryMiBRequest as new,
    network_bandwidth_gbps "NetworkBandwidthGbps" NetworkBandwidthGbpsRequest as new,
    network_interface_count "NetworkInterfaceCount" NetworkInterfaceCountRequest as new,
    on_demand_max_price_percentage_over_lowest_price "OnDemandMaxPricePercentageOverLowestPrice" i64 as new,
    require_encryption_in_transit "RequireEncryptionInTransit" bool as new,
    require_hibernate_support "RequireHibernateSupport" bool as new,
    spot_max_price_percentage_over_lowest_price "SpotMaxPricePercentageOverLowestPrice" i64 as new,
    total_local_storage_gb "TotalLocalStorageGB" TotalLocalStorageGBRequest as new,
    v_cpu_count "VCpuCount" VCpuCountRangeRequest as new}
  LaunchTemplateConfig "launchtemplateconfig" ()
    {launch_template_specification "LaunchTemplateSpecification" FleetLaunchTemplateSpecification as new,
    overrides "Overrides" Vec<LaunchTemplateOverrides> as new}
  LaunchTemplateOverrides "launchtemplateoverrides" ()
    {availability_zone "AvailabilityZone" String as new,
    availability_zone_id "AvailabilityZoneId" String as new,
    instance_requirements "InstanceRequirements" InstanceRequirementsRequest as new,
    instance_type "InstanceType" String as new, priority "Priority" f64 as new,
    spot_price "SpotPrice" String as new, subnet_id "SubnetId" String as new,
    weighted_capacity "WeightedCapacity" f64 as new}
  LoadBalancersConfig "loadbalancersconfig" ()
    {classic_load_balancers_config "ClassicLoadBalancersConfig" ClassicLoadBalancersConfig as new,
    target_groups_config "TargetGroupsConfig" TargetGroupsConfig as new}
  MemoryGiBPerVCpuRequest "memorygibpervcpurequest" () {max "Max" f64 as new, min "Min" f64 as new}
  MemoryMiBRequest "memorymibrequest" () {max "Max" i64 as new, min "Min" i64 as new}
  NetworkBandwidthGbpsRequest "networkbandwidthgbpsrequest" () {max "Max" f64 as new,
    min "Min" f64 as new}
  NetworkInterfaceCountRequest "networkinterfacecountrequest" () {max "Max" i64 as new,
    min "Min" i64 as new}
  PerformanceFactorReferenceRequest "performancefactorreferencerequest" ()
    {instance_family "InstanceFamily" String as new}
  PrivateIpAddressSpecification "privateipaddressspecification"
    (private_ip_address "PrivateIpAddress" String as new) {primary "Primary" bool as new}
  SpotCapacityRebalance "spotcapacityrebalance" ()
    {replacement_strategy "ReplacementStrategy" String = "launch`, `launch-before-terminate" as new,
    termination_delay "TerminationDelay" i64 as new}
  SpotFleetLaunchSpecification "spotfleetlaunchspecification" (image_id "ImageId" String as new)
    {block_device_mappings "BlockDeviceMappings" Vec<BlockDeviceMapping> as new,
    ebs_optimized "EbsOptimized" bool as new,
    iam_instance_profile "IamInstanceProfile" IamInstanceProfileSpecification as new,
    instance_requirements "InstanceRequirements" InstanceRequirementsRequest as new,
    instance_type "InstanceType" String as new, kernel_id "KernelId" String as new,
    key_name "KeyName" String as new, monitoring "Monitoring" SpotFleetMonitoring as new,
    network_interfaces "NetworkInterfaces" Vec<InstanceNetworkInterfaceSpecification> as new,
    placement "Placement" SpotPlacement as new, ramdisk_id "RamdiskId" String as new,
    security_groups "SecurityGroups" Vec<GroupIdentifier> as new,
    spot_price "SpotPrice" String as new, subnet_id "SubnetId" String as new,
    tag_specifications "TagSpecifications" Vec<SpotFleetTagSpecification> as new,
    user_data "UserData" String as new, weighted_capacity "WeightedCapacity" f64 as new}
  SpotFleetMonitoring "spotfleetmonitoring" () {enabled "Enabled" bool as new}
  SpotFleetRequestConfigData "spotfleetrequestconfigdata"
    (iam_fleet_role "IamFleetRole" String as new, target_capacity "TargetCapacity" i64)
    {allocation_strategy "AllocationStrategy" String = "capacityOptimized`, `capacityOptimizedPrioritized`, `diversified`, `lowestPrice`, `priceCapacityOptimized" as new,
    context "Context" String,
    excess_capacity_termination_policy "ExcessCapacityTerminationPolicy" String = "Default`, `NoTermination`, `default`, `noTermination",
    instance_interruption_behavior "InstanceInterruptionBehavior" String = "hibernate`, `stop`, `terminate" as new,
    instance_pools_to_use_count "InstancePoolsToUseCount" i64 as new,
    launch_specifications "LaunchSpecifications" Vec<SpotFleetLaunchSpecification> as new,
    launch_template_configs "LaunchTemplateConfigs" Vec<LaunchTemplateConfig> as new,
    load_balancers_config "LoadBalancersConfig" LoadBalancersConfig as new,
    on_demand_allocation_strategy "OnDemandAllocationStrategy" String as new,
    on_demand_max_total_price "OnDemandMaxTotalPrice" String as new,
    on_demand_target_capacity "OnDemandTargetCapacity" i64 as new,
    replace_unhealthy_instances "ReplaceUnhealthyInstances" bool as new,
    spot_maintenance_strategies "SpotMaintenanceStrategies" SpotMaintenanceStrategies as new,
    spot_max_total_price "SpotMaxTotalPrice" String as new, spot_price "SpotPrice" String as new,
    tag_specifications "TagSpecifications" Vec<SpotFleetTagSpecification> as new,
    target_capacity_unit_type "TargetCapacityUnitType" String = "vcpu`, `memory-mib`, `units",
    terminate_instances_with_expiration "TerminateInstancesWithExpiration" bool as new,
    r#type "Type" String = "maintain`, `request" as new, valid_from "ValidFrom" String as new,
    valid_until "ValidUntil" String as new}
  SpotFleetTagSpecification "spotfleettagspecification" ()
    {resource_type "ResourceType" String = "client-vpn-endpoint`, `customer-gateway`, `dedicated-host`, `dhcp-options`, `egress-only-internet-gateway`, `elastic-gpu`, `elastic-ip`, `export-image-task`, `export-instance-task`, `fleet`, `fpga-image`, `host-reservation`, `image`, `import-image-task`, `import-snapshot-task`, `instance`, `internet-gateway`, `key-pair`, `launch-template`, `local-gateway-route-table-vpc-association`, `natgateway`, `network-acl`, `network-insights-analysis`, `network-insights-path`, `network-interface`, `placement-group`, `reserved-instances`, `route-table`, `security-group`, `snapshot`, `spot-fleet-request`, `spot-instances-request`, `subnet`, `traffic-mirror-filter`, `traffic-mirror-session`, `traffic-mirror-target`, `transit-gateway`, `transit-gateway-attachment`, `transit-gateway-connect-peer`, `transit-gateway-multicast-domain`, `transit-gateway-route-table`, `volume`, `vpc`, `vpc-flow-log`, `vpc-peering-connection`, `vpn-connection`, `vpn-gateway" as new,
    tags "Tags" Vec<cfn::Tag> as new}
  SpotMaintenanceStrategies "spotmaintenancestrategies" ()
    {capacity_rebalance "CapacityRebalance" SpotCapacityRebalance as new}
  SpotPlacement "spotplacement" () {availability_zone "AvailabilityZone" String as new,
    availability_zone_id "AvailabilityZoneId" String as new, group_name "GroupName" String as new,
    tenancy "Tenancy" String = "dedicated`, `default`, `host" as new}
  TargetGroup "targetgroup" (arn "Arn" String as new) {}
  TargetGroupsConfig "targetgroupsconfig" (target_groups "TargetGroups" Vec<TargetGroup> as new) {}
  TotalLocalStorageGBRequest "totallocalstoragegbrequest" () {max "Max" f64 as new,
    min "Min" f64 as new}
  VCpuCountRangeRequest "vcpucountrangerequest" () {max "Max" i64 as new, min "Min" i64 as new}
}

resource! {
  SqlHaStandbyDetectedInstance SqlHaStandbyDetectedInstanceRef "AWS::EC2::SqlHaStandbyDetectedInstance"
    (cfn "ec2-sqlhastandbydetectedinstance") (instance_id "InstanceId" String as new)
    {sql_server_credentials "SqlServerCredentials" String} {attr_ha_status "HaStatus" String,
    attr_last_updated_time "LastUpdatedTime" String,
    attr_sql_server_license_usage "SqlServerLicenseUsage" String}
}

resource! {
  Subnet SubnetRef "AWS::EC2::Subnet" (cfn "ec2-subnet") (vpc_id "VpcId" String as new)
    {assign_ipv6_address_on_creation "AssignIpv6AddressOnCreation" bool,
    availability_zone "AvailabilityZone" String as new,
    availability_zone_id "AvailabilityZoneId" String as new, cidr_block "CidrBlock" String as new,
    enable_dns64 "EnableDns64" bool, enable_lni_at_device_index "EnableLniAtDeviceIndex" i64,
    ipv4_ipam_pool_id "Ipv4IpamPoolId" String as new,
    ipv4_netmask_length "Ipv4NetmaskLength" i64 as new,
    ipv6_cidr_block "Ipv6CidrBlock" String as maybe,
    ipv6_ipam_pool_id "Ipv6IpamPoolId" String as new, ipv6_native "Ipv6Native" bool as new,
    ipv6_netmask_length "Ipv6NetmaskLength" i64 as new,
    map_public_ip_on_launch "MapPublicIpOnLaunch" bool, outpost_arn "OutpostArn" String as new,
    private_dns_name_options_on_launch "PrivateDnsNameOptionsOnLaunch" subnet::PrivateDnsNameOptionsOnLaunch,
    tags "Tags" Vec<cfn::Tag>} {attr_availability_zone "AvailabilityZone" String,
    attr_availability_zone_id "AvailabilityZoneId" String,
    attr_block_public_access_states "BlockPublicAccessStates" Json,
    attr_cidr_block "CidrBlock" String, attr_ipv6_cidr_blocks "Ipv6CidrBlocks" Vec<String>,
    attr_network_acl_association_id "NetworkAclAssociationId" String,
    attr_outpost_arn "OutpostArn" String, attr_subnet_id "SubnetId" String,
    attr_vpc_id "VpcId" String}
  mod subnet
  PrivateDnsNameOptionsOnLaunch "privatednsnameoptionsonlaunch" ()
    {enable_resource_name_dns_aaaa_record "EnableResourceNameDnsAAAARecord" bool,
    enable_resource_name_dns_a_record "EnableResourceNameDnsARecord" bool,
    hostname_type "HostnameType" String}
}

resource! {
  SubnetCidrBlock SubnetCidrBlockRef "AWS::EC2::SubnetCidrBlock" (cfn "ec2-subnetcidrblock")
    (subnet_id "SubnetId" String as new) {ipv6_cidr_block "Ipv6CidrBlock" String as new,
    ipv6_ipam_pool_id "Ipv6IpamPoolId" String as new,
    ipv6_netmask_length "Ipv6NetmaskLength" i64 as new} {attr_id "Id" String,
    attr_ip_source "IpSource" String, attr_ipv6_address_attribute "Ipv6AddressAttribute" String}
}

resource! {
  SubnetCidrReservation SubnetCidrReservationRef "AWS::EC2::SubnetCidrReservation"
    (cfn "ec2-subnetcidrreservation") (cidr "Cidr" String as new,
    reservation_type "ReservationType" String = "prefix`, `explicit" as new,
    subnet_id "SubnetId" String as new) {description "Description" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_owner_id "OwnerId" String,
    attr_subnet_cidr_reservation_id "SubnetCidrReservationId" String}
}

resource! {
  SubnetNetworkAclAssociation SubnetNetworkAclAssociationRef "AWS::EC2::SubnetNetworkAclAssociation"
    (cfn "ec2-subnetnetworkaclassociation") (network_acl_id "NetworkAclId" String as new,
    subnet_id "SubnetId" String as new) {} {attr_association_id "AssociationId" String}
}

resource! {
  SubnetRouteTableAssociation SubnetRouteTableAssociationRef "AWS::EC2::SubnetRouteTableAssociation"
    (cfn "ec2-subnetroutetableassociation") (route_table_id "RouteTableId" String as new,
    subnet_id "SubnetId" String as new) {} {attr_id "Id" String}
}

resource! {
  TrafficMirrorFilter TrafficMirrorFilterRef "AWS::EC2::TrafficMirrorFilter"
    (cfn "ec2-trafficmirrorfilter") () {description "Description" String as new,
    network_services "NetworkServices" Vec<String>, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}

resource! {
  TrafficMirrorFilterRule TrafficMirrorFilterRuleRef "AWS::EC2::TrafficMirrorFilterRule"
    (cfn "ec2-trafficmirrorfilterrule") (destination_cidr_block "DestinationCidrBlock" String,
    rule_action "RuleAction" String, rule_number "RuleNumber" i64,
    source_cidr_block "SourceCidrBlock" String, traffic_direction "TrafficDirection" String,
    traffic_mirror_filter_id "TrafficMirrorFilterId" String as new)
    {description "Description" String,
    destination_port_range "DestinationPortRange" traffic_mirror_filter_rule::TrafficMirrorPortRange,
    protocol "Protocol" i64,
    source_port_range "SourcePortRange" traffic_mirror_filter_rule::TrafficMirrorPortRange,
    tags "Tags" Vec<cfn::Tag>}
    {attr_traffic_mirror_filter_rule_id "TrafficMirrorFilterRuleId" String}
  mod traffic_mirror_filter_rule
  TrafficMirrorPortRange "trafficmirrorportrange" (from_port "FromPort" i64, to_port "ToPort" i64)
    {}
}

resource! {
  TrafficMirrorSession TrafficMirrorSessionRef "AWS::EC2::TrafficMirrorSession"
    (cfn "ec2-trafficmirrorsession") (network_interface_id "NetworkInterfaceId" String as new,
    session_number "SessionNumber" i64, traffic_mirror_filter_id "TrafficMirrorFilterId" String,
    traffic_mirror_target_id "TrafficMirrorTargetId" String) {description "Description" String,
    owner_id "OwnerId" String, packet_length "PacketLength" i64, tags "Tags" Vec<cfn::Tag>,
    virtual_network_id "VirtualNetworkId" i64} {attr_id "Id" String}
}

resource! {
  TrafficMirrorTarget TrafficMirrorTargetRef "AWS::EC2::TrafficMirrorTarget"
    (cfn "ec2-trafficmirrortarget") () {description "Description" String as new,
    gateway_load_balancer_endpoint_id "GatewayLoadBalancerEndpointId" String as new,
    network_interface_id "NetworkInterfaceId" String as new,
    network_load_balancer_arn "NetworkLoadBalancerArn" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
}

resource! {
  TransitGateway TransitGatewayRef "AWS::EC2::TransitGateway" (cfn "ec2-transitgateway") ()
    {amazon_side_asn "AmazonSideAsn" i64 as new,
    association_default_route_table_id "AssociationDefaultRouteTableId" String,
    auto_accept_shared_attachments "AutoAcceptSharedAttachments" String,
    default_route_table_association "DefaultRouteTableAssociation" String,
    default_route_table_propagation "DefaultRouteTablePropagation" String,
    description "Description" String, dns_support "DnsSupport" String,
    encryption_support "EncryptionSupport" String = "disable`, `enable",
    multicast_support "MulticastSupport" String as new,
    propagation_default_route_table_id "PropagationDefaultRouteTableId" String,
    security_group_referencing_support "SecurityGroupReferencingSupport" String,
    tags "Tags" Vec<cfn::Tag>, transit_gateway_cidr_blocks "TransitGatewayCidrBlocks" Vec<String>,
    vpn_ecmp_support "VpnEcmpSupport" String}
    {attr_encryption_support_state "EncryptionSupportState" String, attr_id "Id" String,
    attr_transit_gateway_arn "TransitGatewayArn" String}
}

resource! {
  TransitGatewayAttachment TransitGatewayAttachmentRef "AWS::EC2::TransitGatewayAttachment"
    (cfn "ec2-transitgatewayattachment") (subnet_ids "SubnetIds" Vec<String>,
    transit_gateway_id "TransitGatewayId" String as new, vpc_id "VpcId" String as new)
    {options "Options" transit_gateway_attachment::Options, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
  mod transit_gateway_attachment
  Options "options" () {appliance_mode_support "ApplianceModeSupport" String,
    dns_support "DnsSupport" String, ipv6_support "Ipv6Support" String,
    security_group_referencing_support "SecurityGroupReferencingSupport" String}
}

resource! {
  TransitGatewayAttachmentNatConfiguration TransitGatewayAttachmentNatConfigurationRef "AWS::EC2::TransitGatewayAttachmentNatConfiguration"
    (cfn "ec2-transitgatewayattachmentnatconfiguration")
    (nat_gateway_rules "NatGatewayRules" Vec<transit_gateway_attachment_nat_configuration::NatRule>,
    nat_gateway_support "NatGatewaySupport" String = "enable`, `disable",
    transit_gateway_attachment_id "TransitGatewayAttachmentId" String as new)
    {nat_system_route_support "NatSystemRouteSupport" String = "enable`, `disable"}
    {attr_arn "Arn" String}
  mod transit_gateway_attachment_nat_configuration
  NatRule "natrule" (match_source_cidr "MatchSourceCidr" String, nat_cidr "NatCidr" String,
    rule_number "RuleNumber" i64) {}
}

resource! {
  TransitGatewayConnect TransitGatewayConnectRef "AWS::EC2::TransitGatewayConnect"
    (cfn "ec2-transitgatewayconnect")
    (options "Options" transit_gateway_connect::TransitGatewayConnectOptions as new,
    transport_transit_gateway_attachment_id "TransportTransitGatewayAttachmentId" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_state "State" String,
    attr_transit_gateway_attachment_id "TransitGatewayAttachmentId" String,
    attr_transit_gateway_id "TransitGatewayId" String}
  mod transit_gateway_connect
  TransitGatewayConnectOptions "transitgatewayconnectoptions" () {protocol "Protocol" String as new}
}

resource! {
  TransitGatewayConnectPeer TransitGatewayConnectPeerRef "AWS::EC2::TransitGatewayConnectPeer"
    (cfn "ec2-transitgatewayconnectpeer")
    (connect_peer_configuration "ConnectPeerConfiguration" transit_gateway_connect_peer::TransitGatewayConnectPeerConfiguration as new,
    transit_gateway_attachment_id "TransitGatewayAttachmentId" String as new)
    {tags "Tags" Vec<cfn::Tag>}
    {attr_connect_peer_configuration_bgp_configurations "ConnectPeerConfiguration.BgpConfigurations" Json,
    attr_connect_peer_configuration_protocol "ConnectPeerConfiguration.Protocol" String,
    attr_creation_time "CreationTime" String, attr_state "State" String,
    attr_transit_gateway_connect_peer_id "TransitGatewayConnectPeerId" String}
  mod transit_gateway_connect_peer
  TransitGatewayAttachmentBgpConfiguration "transitgatewayattachmentbgpconfiguration" ()
    {bgp_status "BgpStatus" String as new, peer_address "PeerAddress" String as new,
    peer_asn "PeerAsn" f64 as new, transit_gateway_address "TransitGatewayAddress" String as new,
    transit_gateway_asn "TransitGatewayAsn" f64 as new}
  TransitGatewayConnectPeerConfiguration "transitgatewayconnectpeerconfiguration"
    (inside_cidr_blocks "InsideCidrBlocks" Vec<String> as new,
    peer_address "PeerAddress" String as new)
    {bgp_configurations "BgpConfigurations" Vec<TransitGatewayAttachmentBgpConfiguration> as new,
    protocol "Protocol" String as new,
    transit_gateway_address "TransitGatewayAddress" String as new}
}

resource! {
  TransitGatewayMeteringPolicy TransitGatewayMeteringPolicyRef "AWS::EC2::TransitGatewayMeteringPolicy"
    (cfn "ec2-transitgatewaymeteringpolicy") (transit_gateway_id "TransitGatewayId" String as new)
    {middlebox_attachment_ids "MiddleboxAttachmentIds" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_state "State" String,
    attr_transit_gateway_metering_policy_id "TransitGatewayMeteringPolicyId" String,
    attr_update_effective_at "UpdateEffectiveAt" String}
}

resource! {
  TransitGatewayMeteringPolicyEntry TransitGatewayMeteringPolicyEntryRef "AWS::EC2::TransitGatewayMeteringPolicyEntry"
    (cfn "ec2-transitgatewaymeteringpolicyentry")
    (metered_account "MeteredAccount" String = "source-attachment-owner`, `destination-attachment-owner`, `transit-gateway-owner" as new,
    policy_rule_number "PolicyRuleNumber" i64 as new,
    transit_gateway_metering_policy_id "TransitGatewayMeteringPolicyId" String as new)
    {destination_cidr_block "DestinationCidrBlock" String as new,
    destination_port_range "DestinationPortRange" String as new,
    destination_transit_gateway_attachment_id "DestinationTransitGatewayAttachmentId" String as new,
    destination_transit_gateway_attachment_type "DestinationTransitGatewayAttachmentType" String = "vpc`, `vpn`, `direct-connect-gateway`, `peering`, `network-function`, `vpn-concentrator`, `client-vpn" as new,
    protocol "Protocol" String as new, source_cidr_block "SourceCidrBlock" String as new,
    source_port_range "SourcePortRange" String as new,
    source_transit_gateway_attachment_id "SourceTransitGatewayAttachmentId" String as new,
    source_transit_gateway_attachment_type "SourceTransitGatewayAttachmentType" String = "vpc`, `vpn`, `direct-connect-gateway`, `peering`, `network-function`, `vpn-concentrator`, `client-vpn" as new}
    {attr_state "State" String, attr_update_effective_at "UpdateEffectiveAt" String}
}

resource! {
  TransitGatewayMulticastDomain TransitGatewayMulticastDomainRef "AWS::EC2::TransitGatewayMulticastDomain"
    (cfn "ec2-transitgatewaymulticastdomain") (transit_gateway_id "TransitGatewayId" String as new)
    {options "Options" transit_gateway_multicast_domain::Options, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String, attr_state "State" String,
    attr_transit_gateway_multicast_domain_arn "TransitGatewayMulticastDomainArn" String,
    attr_transit_gateway_multicast_domain_id "TransitGatewayMulticastDomainId" String}
  mod transit_gateway_multicast_domain
  Options "options" () {auto_accept_shared_associations "AutoAcceptSharedAssociations" String,
    igmpv2_support "Igmpv2Support" String, static_sources_support "StaticSourcesSupport" String}
}

resource! {
  TransitGatewayMulticastDomainAssociation TransitGatewayMulticastDomainAssociationRef "AWS::EC2::TransitGatewayMulticastDomainAssociation"
    (cfn "ec2-transitgatewaymulticastdomainassociation") (subnet_id "SubnetId" String as new,
    transit_gateway_attachment_id "TransitGatewayAttachmentId" String as new,
    transit_gateway_multicast_domain_id "TransitGatewayMulticastDomainId" String as new) {}
    {attr_resource_id "ResourceId" String, attr_resource_type "ResourceType" String,
    attr_state "State" String}
}

resource! {
  TransitGatewayMulticastGroupMember TransitGatewayMulticastGroupMemberRef "AWS::EC2::TransitGatewayMulticastGroupMember"
    (cfn "ec2-transitgatewaymulticastgroupmember") (group_ip_address "GroupIpAddress" String as new,
    network_interface_id "NetworkInterfaceId" String as new,
    transit_gateway_multicast_domain_id "TransitGatewayMulticastDomainId" String as new) {}
    {attr_group_member "GroupMember" bool, attr_group_source "GroupSource" bool,
    attr_member_type "MemberType" String, attr_resource_id "ResourceId" String,
    attr_resource_type "ResourceType" String, attr_source_type "SourceType" String,
    attr_subnet_id "SubnetId" String,
    attr_transit_gateway_attachment_id "TransitGatewayAttachmentId" String}
}

resource! {
  TransitGatewayMulticastGroupSource TransitGatewayMulticastGroupSourceRef "AWS::EC2::TransitGatewayMulticastGroupSource"
    (cfn "ec2-transitgatewaymulticastgroupsource") (group_ip_address "GroupIpAddress" String as new,
    network_interface_id "NetworkInterfaceId" String as new,
    transit_gateway_multicast_domain_id "TransitGatewayMulticastDomainId" String as new) {}
    {attr_group_member "GroupMember" bool, attr_group_source "GroupSource" bool,
    attr_member_type "MemberType" String, attr_resource_id "ResourceId" String,
    attr_resource_type "ResourceType" String, attr_source_type "SourceType" String,
    attr_subnet_id "SubnetId" String,
    attr_transit_gateway_attachment_id "TransitGatewayAttachmentId" String}
}

resource! {
  TransitGatewayNetworkFunctionAttachment TransitGatewayNetworkFunctionAttachmentRef "AWS::EC2::TransitGatewayNetworkFunctionAttachment"
    (cfn "ec2-transitgatewaynetworkfunctionattachment")
    (transit_gateway_id "TransitGatewayId" String as new)
    {availability_zone_ids "AvailabilityZoneIds" Vec<String>,
    availability_zones "AvailabilityZones" Vec<String>, service_name "ServiceName" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_resource_id "ResourceId" String, attr_state "State" String,
    attr_transit_gateway_attachment_id "TransitGatewayAttachmentId" String}
}

resource! {
  TransitGatewayPeeringAttachment TransitGatewayPeeringAttachmentRef "AWS::EC2::TransitGatewayPeeringAttachment"
    (cfn "ec2-transitgatewaypeeringattachment") (peer_account_id "PeerAccountId" String as new,
    peer_region "PeerRegion" String as new,
    peer_transit_gateway_id "PeerTransitGatewayId" String as new,
    transit_gateway_id "TransitGatewayId" String as new)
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
  mod transit_gateway_peering_attachment
  TransitGatewayPeeringAttachmentOptions "transitgatewaypeeringattachmentoptions" ()
    {allow_multipath_resilience "AllowMultipathResilience" bool,
    multipath_resilience_mode "MultipathResilienceMode" String = "always-on"}
}

resource! {
  TransitGatewayPolicyTable TransitGatewayPolicyTableRef "AWS::EC2::TransitGatewayPolicyTable"
    (cfn "ec2-transitgatewaypolicytable") (transit_gateway_id "TransitGatewayId" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_state "State" String,
    attr_transit_gateway_policy_table_id "TransitGatewayPolicyTableId" String}
}

resource! {
  TransitGatewayPolicyTableAssociation TransitGatewayPolicyTableAssociationRef "AWS::EC2::TransitGatewayPolicyTableAssociation"
    (cfn "ec2-transitgatewaypolicytableassociation")
    (transit_gateway_attachment_id "TransitGatewayAttachmentId" String as new,
    transit_gateway_policy_table_id "TransitGatewayPolicyTableId" String as new) {}
    {attr_state "State" String}
}

resource! {
  TransitGatewayPolicyTableEntry TransitGatewayPolicyTableEntryRef "AWS::EC2::TransitGatewayPolicyTableEntry"
    (cfn "ec2-transitgatewaypolicytableentry")
    (policy_rule "PolicyRule" transit_gateway_policy_table_entry::TransitGatewayPolicyRule,
    policy_rule_number "PolicyRuleNumber" String as new,
    target_route_table_id "TargetRouteTableId" String,
    transit_gateway_policy_table_id "TransitGatewayPolicyTableId" String as new) {}
    {attr_state "State" String}
  mod transit_gateway_policy_table_entry
  TransitGatewayPolicyRule "transitgatewaypolicyrule" ()
    {destination_cidr_block "DestinationCidrBlock" String,
    destination_port_range "DestinationPortRange" String, protocol "Protocol" String,
    source_cidr_block "SourceCidrBlock" String, source_port_range "SourcePortRange" String}
}

resource! {
  TransitGatewayRoute TransitGatewayRouteRef "AWS::EC2::TransitGatewayRoute"
    (cfn "ec2-transitgatewayroute") (destination_cidr_block "DestinationCidrBlock" String as new,
    transit_gateway_route_table_id "TransitGatewayRouteTableId" String as new)
    {blackhole "Blackhole" bool as new,
    transit_gateway_attachment_id "TransitGatewayAttachmentId" String as new} {}
}

resource! {
  TransitGatewayRouteTable TransitGatewayRouteTableRef "AWS::EC2::TransitGatewayRouteTable"
    (cfn "ec2-transitgatewayroutetable") (transit_gateway_id "TransitGatewayId" String as new)
    {tags "Tags" Vec<cfn::Tag> as new}
    {attr_transit_gateway_route_table_id "TransitGatewayRouteTableId" String}
}

resource! {
  TransitGatewayRouteTableAssociation TransitGatewayRouteTableAssociationRef "AWS::EC2::TransitGatewayRouteTableAssociation"
    (cfn "ec2-transitgatewayroutetableassociation")
    (transit_gateway_attachment_id "TransitGatewayAttachmentId" String as new,
    transit_gateway_route_table_id "TransitGatewayRouteTableId" String as new) {} {}
}

resource! {
  TransitGatewayRouteTablePropagation TransitGatewayRouteTablePropagationRef "AWS::EC2::TransitGatewayRouteTablePropagation"
    (cfn "ec2-transitgatewayroutetablepropagation")
    (transit_gateway_attachment_id "TransitGatewayAttachmentId" String as new,
    transit_gateway_route_table_id "TransitGatewayRouteTableId" String as new) {} {}
}

resource! {
  TransitGatewayVpcAttachment TransitGatewayVpcAttachmentRef "AWS::EC2::TransitGatewayVpcAttachment"
    (cfn "ec2-transitgatewayvpcattachment") (subnet_ids "SubnetIds" Vec<String> as new,
    transit_gateway_id "TransitGatewayId" String as new, vpc_id "VpcId" String as new)
    {add_subnet_ids "AddSubnetIds" Vec<String>,
    options "Options" transit_gateway_vpc_attachment::Options,
    remove_subnet_ids "RemoveSubnetIds" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
  mod transit_gateway_vpc_attachment
  Options "options" () {appliance_mode_support "ApplianceModeSupport" String,
    dns_support "DnsSupport" String, ipv6_support "Ipv6Support" String,
    security_group_referencing_support "SecurityGroupReferencingSupport" String}
}

resource! {
  VPC VPCRef "AWS::EC2::VPC" (cfn "ec2-vpc") () {cidr_block "CidrBlock" String as new,
    enable_dns_hostnames "EnableDnsHostnames" bool, enable_dns_support "EnableDnsSupport" bool,
    instance_tenancy "InstanceTenancy" String as maybe,
    ipv4_ipam_pool_id "Ipv4IpamPoolId" String as new,
    ipv4_netmask_length "Ipv4NetmaskLength" i64 as new, tags "Tags" Vec<cfn::Tag>,
    vpc_encryption_control "VpcEncryptionControl" vpc::VpcEncryptionControl as new}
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
  mod vpc
  VpcEncryptionControl "vpcencryptioncontrol" ()
    {egress_only_internet_gateway_exclusion "EgressOnlyInternetGatewayExclusion" String = "enable`, `disable" as new,
    elastic_file_system_exclusion "ElasticFileSystemExclusion" String = "enable`, `disable" as new,
    internet_gateway_exclusion "InternetGatewayExclusion" String = "enable`, `disable" as new,
    lambda_exclusion "LambdaExclusion" String = "enable`, `disable" as new,
    mode "Mode" String = "monitor`, `enforce" as new,
    nat_gateway_exclusion "NatGatewayExclusion" String = "enable`, `disable" as new,
    resource_exclusions "ResourceExclusions" VpcEncryptionControlExclusions as new,
    state "State" String as new, state_message "StateMessage" String as new,
    virtual_private_gateway_exclusion "VirtualPrivateGatewayExclusion" String = "enable`, `disable" as new,
    vpc_encryption_control_id "VpcEncryptionControlId" String as new, vpc_id "VpcId" String as new,
    vpc_lattice_exclusion "VpcLatticeExclusion" String = "enable`, `disable" as new,
    vpc_peering_exclusion "VpcPeeringExclusion" String = "enable`, `disable" as new}
  VpcEncryptionControlExclusion "vpcencryptioncontrolexclusion" () {state "State" String as new,
    state_message "StateMessage" String as new}
  VpcEncryptionControlExclusions "vpcencryptioncontrolexclusions" ()
    {egress_only_internet_gateway "EgressOnlyInternetGateway" VpcEncryptionControlExclusion as new,
    elastic_file_system "ElasticFileSystem" VpcEncryptionControlExclusion as new,
    internet_gateway "InternetGateway" VpcEncryptionControlExclusion as new,
    lambda "Lambda" VpcEncryptionControlExclusion as new,
    nat_gateway "NatGateway" VpcEncryptionControlExclusion as new,
    virtual_private_gateway "VirtualPrivateGateway" VpcEncryptionControlExclusion as new,
    vpc_lattice "VpcLattice" VpcEncryptionControlExclusion as new,
    vpc_peering "VpcPeering" VpcEncryptionControlExclusion as new}
}

resource! {
  VPCBlockPublicAccessExclusion VPCBlockPublicAccessExclusionRef "AWS::EC2::VPCBlockPublicAccessExclusion"
    (cfn "ec2-vpcblockpublicaccessexclusion")
    (internet_gateway_exclusion_mode "InternetGatewayExclusionMode" String = "allow-bidirectional`, `allow-egress")
    {subnet_id "SubnetId" String as new, tags "Tags" Vec<cfn::Tag>, vpc_id "VpcId" String as new}
    {attr_exclusion_id "ExclusionId" String}
}

resource! {
  VPCBlockPublicAccessOptions VPCBlockPublicAccessOptionsRef "AWS::EC2::VPCBlockPublicAccessOptions"
    (cfn "ec2-vpcblockpublicaccessoptions")
    (internet_gateway_block_mode "InternetGatewayBlockMode" String = "block-bidirectional`, `block-ingress")
    {} {attr_account_id "AccountId" String, attr_exclusions_allowed "ExclusionsAllowed" String}
}

resource! {
  VPCCidrBlock VPCCidrBlockRef "AWS::EC2::VPCCidrBlock" (cfn "ec2-vpccidrblock")
    (vpc_id "VpcId" String as new)
    {amazon_provided_ipv6_cidr_block "AmazonProvidedIpv6CidrBlock" bool as new,
    cidr_block "CidrBlock" String as new, ipv4_ipam_pool_id "Ipv4IpamPoolId" String as new,
    ipv4_netmask_length "Ipv4NetmaskLength" i64 as new,
    ipv6_cidr_block "Ipv6CidrBlock" String as new,
    ipv6_cidr_block_network_border_group "Ipv6CidrBlockNetworkBorderGroup" String as new,
    ipv6_ipam_pool_id "Ipv6IpamPoolId" String as new,
    ipv6_netmask_length "Ipv6NetmaskLength" i64 as new, ipv6_pool "Ipv6Pool" String as new}
    {attr_id "Id" String, attr_ip_source "IpSource" String,
    attr_ipv6_address_attribute "Ipv6AddressAttribute" String}
}

resource! {
  VPCDHCPOptionsAssociation VPCDHCPOptionsAssociationRef "AWS::EC2::VPCDHCPOptionsAssociation"
    (cfn "ec2-vpcdhcpoptionsassociation") (dhcp_options_id "DhcpOptionsId" String as new,
    vpc_id "VpcId" String as new) {} {}
}

resource! {
  VPCEncryptionControl VPCEncryptionControlRef "AWS::EC2::VPCEncryptionControl"
    (cfn "ec2-vpcencryptioncontrol") ()
    {egress_only_internet_gateway_exclusion_input "EgressOnlyInternetGatewayExclusionInput" String = "enable`, `disable",
    elastic_file_system_exclusion_input "ElasticFileSystemExclusionInput" String = "enable`, `disable",
    internet_gateway_exclusion_input "InternetGatewayExclusionInput" String = "enable`, `disable",
    lambda_exclusion_input "LambdaExclusionInput" String = "enable`, `disable",
    mode "Mode" String = "monitor`, `enforce",
    nat_gateway_exclusion_input "NatGatewayExclusionInput" String = "enable`, `disable",
    tags "Tags" Vec<cfn::Tag>,
    virtual_private_gateway_exclusion_input "VirtualPrivateGatewayExclusionInput" String = "enable`, `disable",
    vpc_id "VpcId" String as new,
    vpc_lattice_exclusion_input "VpcLatticeExclusionInput" String = "enable`, `disable",
    vpc_peering_exclusion_input "VpcPeeringExclusionInput" String = "enable`, `disable"}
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
  VPCEndpoint VPCEndpointRef "AWS::EC2::VPCEndpoint" (cfn "ec2-vpcendpoint")
    (vpc_id "VpcId" String as new) {dns_options "DnsOptions" vpc_endpoint::DnsOptionsSpecification,
    ip_address_type "IpAddressType" String = "ipv4`, `ipv6`, `dualstack`, `not-specified",
    policy_document "PolicyDocument" Json, private_dns_enabled "PrivateDnsEnabled" bool,
    resource_configuration_arn "ResourceConfigurationArn" String as new,
    route_table_ids "RouteTableIds" Vec<String>, security_group_ids "SecurityGroupIds" Vec<String>,
    service_name "ServiceName" String as new, service_network_arn "ServiceNetworkArn" String as new,
    service_region "ServiceRegion" String as new, subnet_ids "SubnetIds" Vec<String>,
    tags "Tags" Vec<cfn::Tag>,
    vpc_endpoint_type "VpcEndpointType" String = "Interface`, `Gateway`, `GatewayLoadBalancer`, `ServiceNetwork`, `Resource`, `Tunnel" as new}
    {attr_creation_timestamp "CreationTimestamp" String, attr_dns_entries "DnsEntries" Vec<String>,
    attr_id "Id" String, attr_network_interface_ids "NetworkInterfaceIds" Vec<String>}
  mod vpc_endpoint
  DnsOptionsSpecification "dnsoptionsspecification" ()
    {dns_record_ip_type "DnsRecordIpType" String = "ipv4`, `ipv6`, `dualstack`, `service-defined`, `not-specified",
    private_dns_only_for_inbound_resolver_endpoint "PrivateDnsOnlyForInboundResolverEndpoint" String = "OnlyInboundResolver`, `AllResolvers`, `NotSpecified",
    private_dns_preference "PrivateDnsPreference" String = "VERIFIED_DOMAINS_ONLY`, `ALL_DOMAINS`, `VERIFIED_DOMAINS_AND_SPECIFIED_DOMAINS`, `SPECIFIED_DOMAINS_ONLY" as new,
    private_dns_specified_domains "PrivateDnsSpecifiedDomains" Vec<String> as new}
}

resource! {
  VPCEndpointConnectionNotification VPCEndpointConnectionNotificationRef "AWS::EC2::VPCEndpointConnectionNotification"
    (cfn "ec2-vpcendpointconnectionnotification") (connection_events "ConnectionEvents" Vec<String>,
    connection_notification_arn "ConnectionNotificationArn" String)
    {service_id "ServiceId" String as new, vpc_endpoint_id "VPCEndpointId" String as new}
    {attr_vpc_endpoint_connection_notification_id "VPCEndpointConnectionNotificationId" String}
}

resource! {
  VPCEndpointService VPCEndpointServiceRef "AWS::EC2::VPCEndpointService"
    (cfn "ec2-vpcendpointservice") () {acceptance_required "AcceptanceRequired" bool,
    contributor_insights_enabled "ContributorInsightsEnabled" bool,
    gateway_load_balancer_arns "GatewayLoadBalancerArns" Vec<String>,
    network_load_balancer_arns "NetworkLoadBalancerArns" Vec<String>,
    payer_responsibility "PayerResponsibility" String, private_dns_name "PrivateDnsName" String,
    private_dns_name_configuration "PrivateDnsNameConfiguration" vpc_endpoint_service::PrivateDnsNameConfiguration,
    supported_ip_address_types "SupportedIpAddressTypes" Vec<String> = "ipv4`, `ipv6",
    supported_regions "SupportedRegions" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_private_dns_name_configuration_name "PrivateDnsNameConfiguration.Name" String,
    attr_private_dns_name_configuration_state "PrivateDnsNameConfiguration.State" String,
    attr_private_dns_name_configuration_type "PrivateDnsNameConfiguration.Type" String,
    attr_private_dns_name_configuration_value "PrivateDnsNameConfiguration.Value" String,
    attr_service_id "ServiceId" String}
  mod vpc_endpoint_service
  PrivateDnsNameConfiguration "privatednsnameconfiguration" () {name "Name" String,
    state "State" String, r#type "Type" String, value "Value" String}
}

resource! {
  VPCEndpointServicePermissions VPCEndpointServicePermissionsRef "AWS::EC2::VPCEndpointServicePermissions"
    (cfn "ec2-vpcendpointservicepermissions") (service_id "ServiceId" String as new)
    {allowed_principals "AllowedPrincipals" Vec<String>,
    transit_gateway_attachment_allowed_principals "TransitGatewayAttachmentAllowedPrincipals" Vec<String>}
    {}
}

resource! {
  VPCGatewayAttachment VPCGatewayAttachmentRef "AWS::EC2::VPCGatewayAttachment"
    (cfn "ec2-vpcgatewayattachment") (vpc_id "VpcId" String as new)
    {internet_gateway_id "InternetGatewayId" String, vpn_gateway_id "VpnGatewayId" String}
    {attr_attachment_type "AttachmentType" String}
}

resource! {
  VPCPeeringConnection VPCPeeringConnectionRef "AWS::EC2::VPCPeeringConnection"
    (cfn "ec2-vpcpeeringconnection") (peer_vpc_id "PeerVpcId" String as new,
    vpc_id "VpcId" String as new) {assume_role_region "AssumeRoleRegion" String,
    peer_owner_id "PeerOwnerId" String as new, peer_region "PeerRegion" String as new,
    peer_role_arn "PeerRoleArn" String as new,
    peer_vpc_peering_connection_options "PeerVpcPeeringConnectionOptions" vpc_peering_connection::VpcPeeringConnectionOptions,
    tags "Tags" Vec<cfn::Tag>,
    vpc_peering_connection_options "VpcPeeringConnectionOptions" vpc_peering_connection::VpcPeeringConnectionOptions}
    {attr_id "Id" String, attr_multipath_resilience_status "MultipathResilienceStatus" String}
  mod vpc_peering_connection
  VpcPeeringConnectionOptions "vpcpeeringconnectionoptions" ()
    {allow_dns_resolution_from_remote_vpc "AllowDnsResolutionFromRemoteVpc" bool,
    allow_multipath_resilience "AllowMultipathResilience" bool,
    multipath_resilience_mode "MultipathResilienceMode" String = "always-on"}
}

resource! {
  VPNConcentrator VPNConcentratorRef "AWS::EC2::VPNConcentrator" (cfn "ec2-vpnconcentrator")
    (r#type "Type" String as new) {tags "Tags" Vec<cfn::Tag>,
    transit_gateway_id "TransitGatewayId" String as new}
    {attr_transit_gateway_attachment_id "TransitGatewayAttachmentId" String,
    attr_vpn_concentrator_id "VpnConcentratorId" String}
}

resource! {
  VPNConnection VPNConnectionRef "AWS::EC2::VPNConnection" (cfn "ec2-vpnconnection")
    (customer_gateway_id "CustomerGatewayId" String as new, r#type "Type" String as new)
    {enable_acceleration "EnableAcceleration" bool as new,
    local_ipv4_network_cidr "LocalIpv4NetworkCidr" String as new,
    local_ipv6_network_cidr "LocalIpv6NetworkCidr" String as new,
    outside_ip_address_type "OutsideIpAddressType" String as new,
    pre_shared_key_storage "PreSharedKeyStorage" String = "Standard`, `SecretsManager" as new,
    remote_ipv4_network_cidr "RemoteIpv4NetworkCidr" String as new,
    remote_ipv6_network_cidr "RemoteIpv6NetworkCidr" String as new,
    static_routes_only "StaticRoutesOnly" bool as new, tags "Tags" Vec<cfn::Tag>,
    transit_gateway_id "TransitGatewayId" String as new,
    transport_transit_gateway_attachment_id "TransportTransitGatewayAttachmentId" String as new,
    tunnel_bandwidth "TunnelBandwidth" String = "standard`, `large",
    tunnel_inside_ip_version "TunnelInsideIpVersion" String as new,
    vpn_concentrator_id "VpnConcentratorId" String as new,
    vpn_gateway_id "VpnGatewayId" String as new,
    vpn_tunnel_options_specifications "VpnTunnelOptionsSpecifications" Vec<vpn_connection::VpnTunnelOptionsSpecification> as new}
    {attr_vpn_connection_id "VpnConnectionId" String}
  mod vpn_connection
  CloudwatchLogOptionsSpecification "cloudwatchlogoptionsspecification" ()
    {bgp_log_enabled "BgpLogEnabled" bool as new, bgp_log_group_arn "BgpLogGroupArn" String as new,
    bgp_log_output_format "BgpLogOutputFormat" String = "json`, `text" as new,
    log_enabled "LogEnabled" bool as new, log_group_arn "LogGroupArn" String as new,
    log_output_format "LogOutputFormat" String = "json`, `text" as new}
  IKEVersionsRequestListValue "ikeversionsrequestlistvalue" ()
    {value "Value" String = "ikev1`, `ikev2" as new}
  Phase1DHGroupNumbersRequestListValue "phase1dhgroupnumbersrequestlistvalue" ()
    {value "Value" i64 = "2`, `14`, `15`, `16`, `17`, `18`, `19`, `20`, `21`, `22`, `23`, `24`, `35" as new}
  Phase1EncryptionAlgorithmsRequestListValue "phase1encryptionalgorithmsrequestlistvalue" ()
    {value "Value" String = "AES128`, `AES256`, `AES128-GCM-16`, `AES256-GCM-16" as new}
  Phase1IntegrityAlgorithmsRequestListValue "phase1integrityalgorithmsrequestlistvalue" ()
    {value "Value" String = "SHA1`, `SHA2-256`, `SHA2-384`, `SHA2-512" as new}
  Phase2DHGroupNumbersRequestListValue "phase2dhgroupnumbersrequestlistvalue" ()
    {value "Value" i64 = "2`, `5`, `14`, `15`, `16`, `17`, `18`, `19`, `20`, `21`, `22`, `23`, `24`, `35`, `36`, `37" as new}
  Phase2EncryptionAlgorithmsRequestListValue "phase2encryptionalgorithmsrequestlistvalue" ()
    {value "Value" String = "AES128`, `AES256`, `AES128-GCM-16`, `AES256-GCM-16" as new}
  Phase2IntegrityAlgorithmsRequestListValue "phase2integrityalgorithmsrequestlistvalue" ()
    {value "Value" String = "SHA1`, `SHA2-256`, `SHA2-384`, `SHA2-512" as new}
  VpnTunnelLogOptionsSpecification "vpntunnellogoptionsspecification" ()
    {cloudwatch_log_options "CloudwatchLogOptions" CloudwatchLogOptionsSpecification as new}
  VpnTunnelOptionsSpecification "vpntunneloptionsspecification" ()
    {dpd_timeout_action "DPDTimeoutAction" String = "clear`, `none`, `restart" as new,
    dpd_timeout_seconds "DPDTimeoutSeconds" i64 as new,
    enable_tunnel_lifecycle_control "EnableTunnelLifecycleControl" bool as new,
    ike_versions "IKEVersions" Vec<IKEVersionsRequestListValue> as new,
    log_options "LogOptions" VpnTunnelLogOptionsSpecification as new,
    phase1_additional_key_exchanges "Phase1AdditionalKeyExchanges" Vec<Json> as new,
    phase1_dh_group_numbers "Phase1DHGroupNumbers" Vec<Phase1DHGroupNumbersRequestListValue> as new,
    phase1_encryption_algorithms "Phase1EncryptionAlgorithms" Vec<Phase1EncryptionAlgorithmsRequestListValue> as new,
    phase1_integrity_algorithms "Phase1IntegrityAlgorithms" Vec<Phase1IntegrityAlgorithmsRequestListValue> as new,
    phase1_lifetime_seconds "Phase1LifetimeSeconds" i64 as new,
    phase2_additional_key_exchanges "Phase2AdditionalKeyExchanges" Vec<Json> as new,
    phase2_dh_group_numbers "Phase2DHGroupNumbers" Vec<Phase2DHGroupNumbersRequestListValue> as new,
    phase2_encryption_algorithms "Phase2EncryptionAlgorithms" Vec<Phase2EncryptionAlgorithmsRequestListValue> as new,
    phase2_integrity_algorithms "Phase2IntegrityAlgorithms" Vec<Phase2IntegrityAlgorithmsRequestListValue> as new,
    phase2_lifetime_seconds "Phase2LifetimeSeconds" i64 as new,
    pre_shared_key "PreSharedKey" String as new,
    rekey_fuzz_percentage "RekeyFuzzPercentage" i64 as new,
    rekey_margin_time_seconds "RekeyMarginTimeSeconds" i64 as new,
    replay_window_size "ReplayWindowSize" i64 as new,
    startup_action "StartupAction" String = "add`, `start" as new,
    tunnel_inside_cidr "TunnelInsideCidr" String as new,
    tunnel_inside_ipv6_cidr "TunnelInsideIpv6Cidr" String as new}
}

resource! {
  VPNConnectionRoute VPNConnectionRouteRef "AWS::EC2::VPNConnectionRoute"
    (cfn "ec2-vpnconnectionroute") (destination_cidr_block "DestinationCidrBlock" String as new,
    vpn_connection_id "VpnConnectionId" String as new) {} {}
}

resource! {
  VPNGateway VPNGatewayRef "AWS::EC2::VPNGateway" (cfn "ec2-vpngateway")
    (r#type "Type" String as new) {amazon_side_asn "AmazonSideAsn" i64 as new,
    tags "Tags" Vec<cfn::Tag>} {attr_vpn_gateway_id "VPNGatewayId" String}
}

resource! {
  VPNGatewayRoutePropagation VPNGatewayRoutePropagationRef "AWS::EC2::VPNGatewayRoutePropagation"
    (cfn "ec2-vpngatewayroutepropagation") (route_table_ids "RouteTableIds" Vec<String>,
    vpn_gateway_id "VpnGatewayId" String) {} {attr_id "Id" String}
}

resource! {
  VerifiedAccessEndpoint VerifiedAccessEndpointRef "AWS::EC2::VerifiedAccessEndpoint"
    (cfn "ec2-verifiedaccessendpoint") (attachment_type "AttachmentType" String as new,
    endpoint_type "EndpointType" String as new,
    verified_access_group_id "VerifiedAccessGroupId" String)
    {application_domain "ApplicationDomain" String as new,
    cidr_options "CidrOptions" verified_access_endpoint::CidrOptions,
    description "Description" String, domain_certificate_arn "DomainCertificateArn" String as new,
    endpoint_domain_prefix "EndpointDomainPrefix" String as new,
    load_balancer_options "LoadBalancerOptions" verified_access_endpoint::LoadBalancerOptions,
    network_interface_options "NetworkInterfaceOptions" verified_access_endpoint::NetworkInterfaceOptions,
    policy_document "PolicyDocument" String, policy_enabled "PolicyEnabled" bool,
    rds_options "RdsOptions" verified_access_endpoint::RdsOptions,
    security_group_ids "SecurityGroupIds" Vec<String> as new,
    sse_specification "SseSpecification" verified_access_endpoint::SseSpecification,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_device_validation_domain "DeviceValidationDomain" String,
    attr_endpoint_domain "EndpointDomain" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_status "Status" String, attr_verified_access_endpoint_id "VerifiedAccessEndpointId" String,
    attr_verified_access_instance_id "VerifiedAccessInstanceId" String}
  mod verified_access_endpoint
  CidrOptions "cidroptions" () {cidr "Cidr" String as new, port_ranges "PortRanges" Vec<PortRange>,
    protocol "Protocol" String as new, subnet_ids "SubnetIds" Vec<String> as new}
  LoadBalancerOptions "loadbalanceroptions" () {load_balancer_arn "LoadBalancerArn" String as new,
    port "Port" i64, port_ranges "PortRanges" Vec<PortRange>, protocol "Protocol" String,
    subnet_ids "SubnetIds" Vec<String>}
  NetworkInterfaceOptions "networkinterfaceoptions" ()
    {network_interface_id "NetworkInterfaceId" String as new, port "Port" i64,
    port_ranges "PortRanges" Vec<PortRange>, protocol "Protocol" String}
  PortRange "portrange" () {from_port "FromPort" i64, to_port "ToPort" i64}
  RdsOptions "rdsoptions" () {port "Port" i64, protocol "Protocol" String as new,
    rds_db_cluster_arn "RdsDbClusterArn" String as new,
    rds_db_instance_arn "RdsDbInstanceArn" String as new,
    rds_db_proxy_arn "RdsDbProxyArn" String as new, rds_endpoint "RdsEndpoint" String,
    subnet_ids "SubnetIds" Vec<String>}
  SseSpecification "ssespecification" ()
    {customer_managed_key_enabled "CustomerManagedKeyEnabled" bool, kms_key_arn "KmsKeyArn" String}
}

resource! {
  VerifiedAccessGroup VerifiedAccessGroupRef "AWS::EC2::VerifiedAccessGroup"
    (cfn "ec2-verifiedaccessgroup") (verified_access_instance_id "VerifiedAccessInstanceId" String)
    {description "Description" String, policy_document "PolicyDocument" String,
    policy_enabled "PolicyEnabled" bool,
    sse_specification "SseSpecification" verified_access_group::SseSpecification,
    tags "Tags" Vec<cfn::Tag>} {attr_creation_time "CreationTime" String,
    attr_last_updated_time "LastUpdatedTime" String, attr_owner "Owner" String,
    attr_verified_access_group_arn "VerifiedAccessGroupArn" String,
    attr_verified_access_group_id "VerifiedAccessGroupId" String}
  mod verified_access_group
  SseSpecification "ssespecification" ()
    {customer_managed_key_enabled "CustomerManagedKeyEnabled" bool, kms_key_arn "KmsKeyArn" String}
}

resource! {
  VerifiedAccessInstance VerifiedAccessInstanceRef "AWS::EC2::VerifiedAccessInstance"
    (cfn "ec2-verifiedaccessinstance") ()
    {cidr_endpoints_custom_sub_domain "CidrEndpointsCustomSubDomain" String,
    description "Description" String, fips_enabled "FipsEnabled" bool,
    logging_configurations "LoggingConfigurations" verified_access_instance::VerifiedAccessLogs,
    tags "Tags" Vec<cfn::Tag>,
    verified_access_trust_provider_ids "VerifiedAccessTrustProviderIds" Vec<String>,
    verified_access_trust_providers "VerifiedAccessTrustProviders" Vec<verified_access_instance::VerifiedAccessTrustProvider>}
    {attr_cidr_endpoints_custom_sub_domain_name_servers "CidrEndpointsCustomSubDomainNameServers" Vec<String>,
    attr_creation_time "CreationTime" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_verified_access_instance_id "VerifiedAccessInstanceId" String}
  mod verified_access_instance
  CloudWatchLogs "cloudwatchlogs" () {enabled "Enabled" bool, log_group "LogGroup" String}
  KinesisDataFirehose "kinesisdatafirehose" () {delivery_stream "DeliveryStream" String,
    enabled "Enabled" bool}
  S3 "s3" () {bucket_name "BucketName" String, bucket_owner "BucketOwner" String,
    enabled "Enabled" bool, prefix "Prefix" String}
  VerifiedAccessLogs "verifiedaccesslogs" () {cloud_watch_logs "CloudWatchLogs" CloudWatchLogs,
    include_trust_context "IncludeTrustContext" bool,
    kinesis_data_firehose "KinesisDataFirehose" KinesisDataFirehose,
    log_version "LogVersion" String, s3 "S3" S3}
  VerifiedAccessTrustProvider "verifiedaccesstrustprovider" () {description "Description" String,
    device_trust_provider_type "DeviceTrustProviderType" String,
    trust_provider_type "TrustProviderType" String,
    user_trust_provider_type "UserTrustProviderType" String,
    verified_access_trust_provider_id "VerifiedAccessTrustProviderId" String}
}

resource! {
  VerifiedAccessTrustProvider VerifiedAccessTrustProviderRef "AWS::EC2::VerifiedAccessTrustProvider"
    (cfn "ec2-verifiedaccesstrustprovider")
    (policy_reference_name "PolicyReferenceName" String as new,
    trust_provider_type "TrustProviderType" String as new) {description "Description" String,
    device_options "DeviceOptions" verified_access_trust_provider::DeviceOptions as new,
    device_trust_provider_type "DeviceTrustProviderType" String as new,
    native_application_oidc_options "NativeApplicationOidcOptions" verified_access_trust_provider::NativeApplicationOidcOptions,
    oidc_options "OidcOptions" verified_access_trust_provider::OidcOptions,
    sse_specification "SseSpecification" verified_access_trust_provider::SseSpecification,
    tags "Tags" Vec<cfn::Tag>, user_trust_provider_type "UserTrustProviderType" String as new}
    {attr_creation_time "CreationTime" String, attr_last_updated_time "LastUpdatedTime" String,
    attr_verified_access_trust_provider_id "VerifiedAccessTrustProviderId" String}
  mod verified_access_trust_provider
  DeviceOptions "deviceoptions" () {public_signing_key_url "PublicSigningKeyUrl" String as new,
    tenant_id "TenantId" String as new}
  NativeApplicationOidcOptions "nativeapplicationoidcoptions" ()
    {authorization_endpoint "AuthorizationEndpoint" String, client_id "ClientId" String,
    client_secret "ClientSecret" String, issuer "Issuer" String,
    public_signing_key_endpoint "PublicSigningKeyEndpoint" String, scope "Scope" String,
    token_endpoint "TokenEndpoint" String, user_info_endpoint "UserInfoEndpoint" String}
  OidcOptions "oidcoptions" () {authorization_endpoint "AuthorizationEndpoint" String,
    client_id "ClientId" String, client_secret "ClientSecret" String, issuer "Issuer" String,
    scope "Scope" String, token_endpoint "TokenEndpoint" String,
    user_info_endpoint "UserInfoEndpoint" String}
  SseSpecification "ssespecification" ()
    {customer_managed_key_enabled "CustomerManagedKeyEnabled" bool, kms_key_arn "KmsKeyArn" String}
}

resource! {
  Volume VolumeRef "AWS::EC2::Volume" (cfn "ec2-volume") () {auto_enable_io "AutoEnableIO" bool,
    availability_zone "AvailabilityZone" String, availability_zone_id "AvailabilityZoneId" String,
    encrypted "Encrypted" bool, iops "Iops" i64, kms_key_id "KmsKeyId" String,
    multi_attach_enabled "MultiAttachEnabled" bool, outpost_arn "OutpostArn" String,
    size "Size" i64, snapshot_id "SnapshotId" String, source_volume_id "SourceVolumeId" String,
    tags "Tags" Vec<cfn::Tag>, throughput "Throughput" i64,
    volume_initialization_rate "VolumeInitializationRate" i64, volume_type "VolumeType" String}
    {attr_volume_id "VolumeId" String}
}

resource! {
  VolumeAttachment VolumeAttachmentRef "AWS::EC2::VolumeAttachment" (cfn "ec2-volumeattachment")
    (instance_id "InstanceId" String as new, volume_id "VolumeId" String as new)
    {device "Device" String as new, ebs_card_index "EbsCardIndex" i64 as new} {}
}
