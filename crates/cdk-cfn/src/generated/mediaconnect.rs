// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MediaConnect`, with the feature `mediaconnect`.

use crate::cfn::define::*;

resource! {
  Bridge BridgeRef "AWS::MediaConnect::Bridge" (name "Name" String,
    placement_arn "PlacementArn" String, sources "Sources" Vec<bridge::BridgeSource>)
    {egress_gateway_bridge "EgressGatewayBridge" bridge::EgressGatewayBridge,
    ingress_gateway_bridge "IngressGatewayBridge" bridge::IngressGatewayBridge,
    outputs "Outputs" Vec<bridge::BridgeOutput>,
    source_failover_config "SourceFailoverConfig" bridge::FailoverConfig}
    {attr_bridge_arn "BridgeArn" String, attr_bridge_state "BridgeState" String}
}
shapes! { bridge "AWS::MediaConnect::Bridge"
  BridgeFlowSource (flow_arn "FlowArn" String, name "Name" String)
    {flow_vpc_interface_attachment "FlowVpcInterfaceAttachment" VpcInterfaceAttachment}
  BridgeNetworkOutput (ip_address "IpAddress" String, name "Name" String,
    network_name "NetworkName" String, port "Port" i64, protocol "Protocol" String, ttl "Ttl" i64)
    {}
  BridgeNetworkSource (multicast_ip "MulticastIp" String, name "Name" String,
    network_name "NetworkName" String, port "Port" i64, protocol "Protocol" String)
    {multicast_source_settings "MulticastSourceSettings" MulticastSourceSettings}
  BridgeOutput () {network_output "NetworkOutput" BridgeNetworkOutput}
  BridgeSource () {flow_source "FlowSource" BridgeFlowSource,
    network_source "NetworkSource" BridgeNetworkSource}
  EgressGatewayBridge (max_bitrate "MaxBitrate" i64) {}
  FailoverConfig (failover_mode "FailoverMode" String)
    {source_priority "SourcePriority" SourcePriority, state "State" String}
  IngressGatewayBridge (max_bitrate "MaxBitrate" i64, max_outputs "MaxOutputs" i64) {}
  MulticastSourceSettings () {multicast_source_ip "MulticastSourceIp" String}
  SourcePriority () {primary_source "PrimarySource" String}
  VpcInterfaceAttachment () {vpc_interface_name "VpcInterfaceName" String}
}

resource! {
  BridgeOutput BridgeOutputRef "AWS::MediaConnect::BridgeOutput" (bridge_arn "BridgeArn" String,
    name "Name" String, network_output "NetworkOutput" bridge_output::BridgeNetworkOutput) {} {}
}
shapes! { bridge_output "AWS::MediaConnect::BridgeOutput"
  BridgeNetworkOutput (ip_address "IpAddress" String, network_name "NetworkName" String,
    port "Port" i64, protocol "Protocol" String, ttl "Ttl" i64) {}
}

resource! {
  BridgeSource BridgeSourceRef "AWS::MediaConnect::BridgeSource" (bridge_arn "BridgeArn" String,
    name "Name" String) {flow_source "FlowSource" bridge_source::BridgeFlowSource,
    network_source "NetworkSource" bridge_source::BridgeNetworkSource} {}
}
shapes! { bridge_source "AWS::MediaConnect::BridgeSource"
  BridgeFlowSource (flow_arn "FlowArn" String)
    {flow_vpc_interface_attachment "FlowVpcInterfaceAttachment" VpcInterfaceAttachment}
  BridgeNetworkSource (multicast_ip "MulticastIp" String, network_name "NetworkName" String,
    port "Port" i64, protocol "Protocol" String)
    {multicast_source_settings "MulticastSourceSettings" MulticastSourceSettings}
  MulticastSourceSettings () {multicast_source_ip "MulticastSourceIp" String}
  VpcInterfaceAttachment () {vpc_interface_name "VpcInterfaceName" String}
}

resource! {
  DestinationEndpoint DestinationEndpointRef "AWS::MediaConnect::DestinationEndpoint"
    (configuration "Configuration" destination_endpoint::DestinationEndpointConfiguration)
    {description "Description" String, region_name "RegionName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_associated_resource_details "AssociatedResourceDetails" Json,
    attr_availability_zone "AvailabilityZone" String,
    attr_availability_zone_id "AvailabilityZoneId" String,
    attr_connection_state "ConnectionState" String, attr_created_at "CreatedAt" String,
    attr_destination_type "DestinationType" String, attr_id "Id" String,
    attr_lifecycle_management "LifecycleManagement" String, attr_name "Name" String,
    attr_registration_state "RegistrationState" String, attr_updated_at "UpdatedAt" String}
}
shapes! { destination_endpoint "AWS::MediaConnect::DestinationEndpoint"
  DestinationEndpointConfiguration ()
    {router_input "RouterInput" RouterInputDestinationEndpointConfiguration,
    standard "Standard" StandardDestinationEndpointConfiguration}
  EndpointEncryptionSecretConfiguration (secret_arn "SecretArn" String) {}
  PublicDestinationEndpointNetworkingConfiguration
    (destination_allow_rules "DestinationAllowRules" Vec<PublicDestinationEndpointNetworkingConfigurationAllowRule>)
    {}
  PublicDestinationEndpointNetworkingConfigurationAllowRule (cidr "Cidr" String) {}
  RistStandardDestinationEndpointConfiguration (destination_address "DestinationAddress" String,
    destination_ingest_port "DestinationIngestPort" i64) {}
  RouterInputDestinationEndpointConfiguration (router_input_arn "RouterInputArn" String) {}
  RtpStandardDestinationEndpointConfiguration (destination_address "DestinationAddress" String,
    destination_ingest_port "DestinationIngestPort" i64,
    forward_error_correction_state "ForwardErrorCorrectionState" String) {}
  SrtCallerStandardDestinationEndpointConfiguration
    (minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64,
    source_listener_port "SourceListenerPort" i64)
    {encryption_passphrase "EncryptionPassphrase" EndpointEncryptionSecretConfiguration}
  SrtListenerStandardDestinationEndpointConfiguration
    (destination_address "DestinationAddress" String,
    destination_ingest_port "DestinationIngestPort" i64,
    minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64)
    {encryption_passphrase "EncryptionPassphrase" EndpointEncryptionSecretConfiguration,
    stream_id "StreamId" String}
  StandardDestinationEndpointConfiguration
    (destination_networking_configuration "DestinationNetworkingConfiguration" StandardDestinationEndpointNetworkingConfiguration,
    name "Name" String,
    protocol_configuration "ProtocolConfiguration" StandardDestinationEndpointProtocolConfiguration)
    {destination_networking_type "DestinationNetworkingType" String, protocol "Protocol" String}
  StandardDestinationEndpointNetworkingConfiguration ()
    {public "Public" PublicDestinationEndpointNetworkingConfiguration,
    vpc "Vpc" VpcDestinationEndpointNetworkingConfiguration}
  StandardDestinationEndpointProtocolConfiguration ()
    {rist "Rist" RistStandardDestinationEndpointConfiguration,
    rtp "Rtp" RtpStandardDestinationEndpointConfiguration,
    srt_caller "SrtCaller" SrtCallerStandardDestinationEndpointConfiguration,
    srt_listener "SrtListener" SrtListenerStandardDestinationEndpointConfiguration}
  VpcDestinationEndpointNetworkingConfiguration (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_id "SubnetId" String) {}
}

resource! {
  Flow FlowRef "AWS::MediaConnect::Flow" (name "Name" String, source "Source" flow::Source)
    {availability_zone "AvailabilityZone" String,
    encoding_config "EncodingConfig" flow::EncodingConfig, flow_size "FlowSize" String,
    maintenance "Maintenance" flow::Maintenance,
    media_streams "MediaStreams" Vec<flow::MediaStream>, ndi_config "NdiConfig" flow::NdiConfig,
    source_failover_config "SourceFailoverConfig" flow::FailoverConfig,
    source_monitoring_config "SourceMonitoringConfig" flow::SourceMonitoringConfig,
    tags "Tags" Vec<cfn::Tag>, vpc_interfaces "VpcInterfaces" Vec<flow::VpcInterface>}
    {attr_egress_ip "EgressIp" String, attr_flow_arn "FlowArn" String,
    attr_flow_availability_zone "FlowAvailabilityZone" String,
    attr_flow_ndi_machine_name "FlowNdiMachineName" String,
    attr_source_ingest_ip "Source.IngestIp" String,
    attr_source_rtmp_push_details "Source.RtmpPushDetails" Json,
    attr_source_rtmp_push_details_application_name "Source.RtmpPushDetails.ApplicationName" String,
    attr_source_rtmp_push_details_stream_name "Source.RtmpPushDetails.StreamName" String,
    attr_source_source_arn "Source.SourceArn" String,
    attr_source_source_ingest_port "Source.SourceIngestPort" String}
}
shapes! { flow "AWS::MediaConnect::Flow"
  AudioMonitoringSetting () {silent_audio "SilentAudio" SilentAudio}
  BlackFrames () {state "State" String, threshold_seconds "ThresholdSeconds" i64}
  EncodingConfig () {encoding_profile "EncodingProfile" String,
    video_max_bitrate "VideoMaxBitrate" i64}
  Encryption (role_arn "RoleArn" String) {algorithm "Algorithm" String,
    constant_initialization_vector "ConstantInitializationVector" String,
    device_id "DeviceId" String, key_type "KeyType" String, region "Region" String,
    resource_id "ResourceId" String, secret_arn "SecretArn" String, url "Url" String}
  FailoverConfig () {failover_mode "FailoverMode" String, recovery_window "RecoveryWindow" i64,
    source_priority "SourcePriority" SourcePriority, state "State" String}
  FlowTransitEncryption
    (encryption_key_configuration "EncryptionKeyConfiguration" FlowTransitEncryptionKeyConfiguration)
    {encryption_key_type "EncryptionKeyType" String}
  FlowTransitEncryptionKeyConfiguration () {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEncryptionKeyConfiguration}
  Fmtp () {channel_order "ChannelOrder" String, colorimetry "Colorimetry" String,
    exact_framerate "ExactFramerate" String, par "Par" String, range "Range" String,
    scan_mode "ScanMode" String, tcs "Tcs" String}
  FrozenFrames () {state "State" String, threshold_seconds "ThresholdSeconds" i64}
  GatewayBridgeSource (bridge_arn "BridgeArn" String)
    {vpc_interface_attachment "VpcInterfaceAttachment" VpcInterfaceAttachment}
  InputConfiguration (input_port "InputPort" i64, interface "Interface" Interface) {}
  Interface (name "Name" String) {}
  Maintenance (maintenance_day "MaintenanceDay" String,
    maintenance_start_hour "MaintenanceStartHour" String) {}
  ManualRtmpPushNamingConfiguration (application_name "ApplicationName" String,
    stream_name "StreamName" String) {}
  MediaStream (media_stream_id "MediaStreamId" i64, media_stream_name "MediaStreamName" String,
    media_stream_type "MediaStreamType" String) {attributes "Attributes" MediaStreamAttributes,
    clock_rate "ClockRate" i64, description "Description" String, fmt "Fmt" i64,
    tags "Tags" Vec<cfn::Tag>, video_format "VideoFormat" String}
  MediaStreamAttributes () {fmtp "Fmtp" Fmtp, lang "Lang" String}
  MediaStreamSourceConfiguration (encoding_name "EncodingName" String,
    media_stream_name "MediaStreamName" String)
    {input_configurations "InputConfigurations" Vec<InputConfiguration>}
  NdiConfig () {machine_name "MachineName" String,
    ndi_discovery_servers "NdiDiscoveryServers" Vec<NdiDiscoveryServerConfig>,
    ndi_state "NdiState" String}
  NdiDiscoveryServerConfig (discovery_server_address "DiscoveryServerAddress" String,
    vpc_interface_adapter "VpcInterfaceAdapter" String)
    {discovery_server_port "DiscoveryServerPort" i64}
  NdiSourceSettings () {audio_reference_level "AudioReferenceLevel" i64,
    source_name "SourceName" String}
  RtmpPushDetails (application_name "ApplicationName" String, stream_name "StreamName" String) {}
  RtmpPushNamingConfiguration () {automatic "Automatic" Json,
    manual "Manual" ManualRtmpPushNamingConfiguration}
  RtmpPushSettings (naming_configuration "NamingConfiguration" RtmpPushNamingConfiguration) {}
  SecretsManagerEncryptionKeyConfiguration (role_arn "RoleArn" String,
    secret_arn "SecretArn" String) {}
  SilentAudio () {state "State" String, threshold_seconds "ThresholdSeconds" i64}
  Source () {decryption "Decryption" Encryption, description "Description" String,
    entitlement_arn "EntitlementArn" String,
    gateway_bridge_source "GatewayBridgeSource" GatewayBridgeSource, ingest_ip "IngestIp" String,
    ingest_port "IngestPort" i64, max_bitrate "MaxBitrate" i64, max_latency "MaxLatency" i64,
    max_sync_buffer "MaxSyncBuffer" i64,
    media_stream_source_configurations "MediaStreamSourceConfigurations" Vec<MediaStreamSourceConfiguration>,
    min_latency "MinLatency" i64, name "Name" String,
    ndi_source_settings "NdiSourceSettings" NdiSourceSettings, protocol "Protocol" String,
    router_integration_state "RouterIntegrationState" String,
    router_integration_transit_decryption "RouterIntegrationTransitDecryption" FlowTransitEncryption,
    rtmp_push_details "RtmpPushDetails" RtmpPushDetails,
    rtmp_push_settings "RtmpPushSettings" RtmpPushSettings,
    sender_control_port "SenderControlPort" i64, sender_ip_address "SenderIpAddress" String,
    source_arn "SourceArn" String, source_ingest_port "SourceIngestPort" String,
    source_listener_address "SourceListenerAddress" String,
    source_listener_port "SourceListenerPort" i64, stream_id "StreamId" String,
    tags "Tags" Vec<cfn::Tag>, vpc_interface_name "VpcInterfaceName" String,
    whitelist_cidr "WhitelistCidr" String}
  SourceMonitoringConfig ()
    {audio_monitoring_settings "AudioMonitoringSettings" Vec<AudioMonitoringSetting>,
    content_quality_analysis_state "ContentQualityAnalysisState" String,
    thumbnail_state "ThumbnailState" String,
    video_monitoring_settings "VideoMonitoringSettings" Vec<VideoMonitoringSetting>}
  SourcePriority (primary_source "PrimarySource" String) {}
  VideoMonitoringSetting () {black_frames "BlackFrames" BlackFrames,
    frozen_frames "FrozenFrames" FrozenFrames}
  VpcInterface (name "Name" String, role_arn "RoleArn" String,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_id "SubnetId" String)
    {network_interface_ids "NetworkInterfaceIds" Vec<String>,
    network_interface_type "NetworkInterfaceType" String, tags "Tags" Vec<cfn::Tag>}
  VpcInterfaceAttachment () {vpc_interface_name "VpcInterfaceName" String}
}

resource! {
  FlowEntitlement FlowEntitlementRef "AWS::MediaConnect::FlowEntitlement"
    (description "Description" String, flow_arn "FlowArn" String, name "Name" String,
    subscribers "Subscribers" Vec<String>)
    {data_transfer_subscriber_fee_percent "DataTransferSubscriberFeePercent" i64,
    encryption "Encryption" flow_entitlement::Encryption,
    entitlement_status "EntitlementStatus" String, tags "Tags" Vec<cfn::Tag>}
    {attr_entitlement_arn "EntitlementArn" String}
}
shapes! { flow_entitlement "AWS::MediaConnect::FlowEntitlement"
  Encryption (algorithm "Algorithm" String, role_arn "RoleArn" String)
    {constant_initialization_vector "ConstantInitializationVector" String,
    device_id "DeviceId" String, key_type "KeyType" String, region "Region" String,
    resource_id "ResourceId" String, secret_arn "SecretArn" String, url "Url" String}
}

resource! {
  FlowMediaStream FlowMediaStreamRef "AWS::MediaConnect::FlowMediaStream"
    (flow_arn "FlowArn" String, media_stream_id "MediaStreamId" i64,
    media_stream_name "MediaStreamName" String, media_stream_type "MediaStreamType" String)
    {attributes "Attributes" flow_media_stream::MediaStreamAttributes, clock_rate "ClockRate" i64,
    description "Description" String, tags "Tags" Vec<cfn::Tag>, video_format "VideoFormat" String}
    {attr_arn "Arn" String, attr_fmt "Fmt" i64}
}
shapes! { flow_media_stream "AWS::MediaConnect::FlowMediaStream"
  Fmtp () {channel_order "ChannelOrder" String, colorimetry "Colorimetry" String,
    exact_framerate "ExactFramerate" String, par "Par" String, range "Range" String,
    scan_mode "ScanMode" String, tcs "Tcs" String}
  MediaStreamAttributes () {fmtp "Fmtp" Fmtp, lang "Lang" String}
}

resource! {
  FlowOutput FlowOutputRef "AWS::MediaConnect::FlowOutput" (flow_arn "FlowArn" String)
    {cidr_allow_list "CidrAllowList" Vec<String>, description "Description" String,
    destination "Destination" String, encryption "Encryption" flow_output::Encryption,
    max_latency "MaxLatency" i64,
    media_stream_output_configurations "MediaStreamOutputConfigurations" Vec<flow_output::MediaStreamOutputConfiguration>,
    min_latency "MinLatency" i64, name "Name" String,
    ndi_audio_reference_level "NdiAudioReferenceLevel" i64,
    ndi_output_timecode_source "NdiOutputTimecodeSource" String,
    ndi_program_name "NdiProgramName" String, ndi_speed_hq_quality "NdiSpeedHqQuality" i64,
    output_status "OutputStatus" String, port "Port" i64, protocol "Protocol" String,
    remote_id "RemoteId" String, router_integration_state "RouterIntegrationState" String,
    router_integration_transit_encryption "RouterIntegrationTransitEncryption" flow_output::FlowTransitEncryption,
    rtmp_push_settings "RtmpPushSettings" flow_output::RtmpPushSettings,
    smoothing_latency "SmoothingLatency" i64, stream_id "StreamId" String,
    tags "Tags" Vec<cfn::Tag>,
    vpc_interface_attachment "VpcInterfaceAttachment" flow_output::VpcInterfaceAttachment}
    {attr_output_arn "OutputArn" String}
}
shapes! { flow_output "AWS::MediaConnect::FlowOutput"
  DestinationConfiguration (destination_ip "DestinationIp" String,
    destination_port "DestinationPort" i64, interface "Interface" Interface) {}
  EncodingParameters (compression_factor "CompressionFactor" f64)
    {encoder_profile "EncoderProfile" String}
  Encryption (role_arn "RoleArn" String, secret_arn "SecretArn" String)
    {algorithm "Algorithm" String, key_type "KeyType" String}
  FlowTransitEncryption
    (encryption_key_configuration "EncryptionKeyConfiguration" FlowTransitEncryptionKeyConfiguration)
    {encryption_key_type "EncryptionKeyType" String}
  FlowTransitEncryptionKeyConfiguration () {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEncryptionKeyConfiguration}
  Interface (name "Name" String) {}
  MediaStreamOutputConfiguration (encoding_name "EncodingName" String,
    media_stream_name "MediaStreamName" String)
    {destination_configurations "DestinationConfigurations" Vec<DestinationConfiguration>,
    encoding_parameters "EncodingParameters" EncodingParameters}
  RtmpPushSettings (application_name "ApplicationName" String, stream_name "StreamName" String)
    {tls_encryption "TlsEncryption" TlsEncryption}
  SecretsManagerEncryptionKeyConfiguration (role_arn "RoleArn" String,
    secret_arn "SecretArn" String) {}
  TlsEncryption (encryption_configuration "EncryptionConfiguration" TlsEncryptionConfiguration)
    {encryption_type "EncryptionType" String}
  TlsEncryptionConfiguration (public "Public" Json) {}
  VpcInterfaceAttachment () {vpc_interface_name "VpcInterfaceName" String}
}

resource! {
  FlowSource FlowSourceRef "AWS::MediaConnect::FlowSource" (description "Description" String,
    flow_arn "FlowArn" String, name "Name" String) {decryption "Decryption" flow_source::Encryption,
    entitlement_arn "EntitlementArn" String,
    gateway_bridge_source "GatewayBridgeSource" flow_source::GatewayBridgeSource,
    ingest_port "IngestPort" i64, max_bitrate "MaxBitrate" i64, max_latency "MaxLatency" i64,
    min_latency "MinLatency" i64, protocol "Protocol" String,
    rtmp_push_settings "RtmpPushSettings" flow_source::RtmpPushSettings,
    sender_control_port "SenderControlPort" i64, sender_ip_address "SenderIpAddress" String,
    source_listener_address "SourceListenerAddress" String,
    source_listener_port "SourceListenerPort" i64, stream_id "StreamId" String,
    tags "Tags" Vec<cfn::Tag>, vpc_interface_name "VpcInterfaceName" String,
    whitelist_cidr "WhitelistCidr" String} {attr_ingest_ip "IngestIp" String,
    attr_rtmp_push_details "RtmpPushDetails" Json,
    attr_rtmp_push_details_application_name "RtmpPushDetails.ApplicationName" String,
    attr_rtmp_push_details_stream_name "RtmpPushDetails.StreamName" String,
    attr_source_arn "SourceArn" String, attr_source_ingest_port "SourceIngestPort" String}
}
shapes! { flow_source "AWS::MediaConnect::FlowSource"
  Encryption (role_arn "RoleArn" String) {algorithm "Algorithm" String,
    constant_initialization_vector "ConstantInitializationVector" String,
    device_id "DeviceId" String, key_type "KeyType" String, region "Region" String,
    resource_id "ResourceId" String, secret_arn "SecretArn" String, url "Url" String}
  GatewayBridgeSource (bridge_arn "BridgeArn" String)
    {vpc_interface_attachment "VpcInterfaceAttachment" VpcInterfaceAttachment}
  ManualRtmpPushNamingConfiguration (application_name "ApplicationName" String,
    stream_name "StreamName" String) {}
  RtmpPushNamingConfiguration () {automatic "Automatic" Json,
    manual "Manual" ManualRtmpPushNamingConfiguration}
  RtmpPushSettings (naming_configuration "NamingConfiguration" RtmpPushNamingConfiguration) {}
  VpcInterfaceAttachment () {vpc_interface_name "VpcInterfaceName" String}
}

resource! {
  FlowVpcInterface FlowVpcInterfaceRef "AWS::MediaConnect::FlowVpcInterface"
    (flow_arn "FlowArn" String, name "Name" String, role_arn "RoleArn" String,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_id "SubnetId" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_network_interface_ids "NetworkInterfaceIds" Vec<String>}
}

resource! {
  Gateway GatewayRef "AWS::MediaConnect::Gateway"
    (egress_cidr_blocks "EgressCidrBlocks" Vec<String>, name "Name" String,
    networks "Networks" Vec<gateway::GatewayNetwork>) {} {attr_gateway_arn "GatewayArn" String,
    attr_gateway_state "GatewayState" String}
}
shapes! { gateway "AWS::MediaConnect::Gateway"
  GatewayNetwork (cidr_block "CidrBlock" String, name "Name" String) {}
}

resource! {
  RouterInput RouterInputRef "AWS::MediaConnect::RouterInput"
    (configuration "Configuration" router_input::RouterInputConfiguration,
    maximum_bitrate "MaximumBitrate" i64, name "Name" String, routing_scope "RoutingScope" String,
    tier "Tier" String) {availability_zone "AvailabilityZone" String,
    content_quality_analysis_configuration "ContentQualityAnalysisConfiguration" router_input::RouterContentQualityAnalysisConfiguration,
    maintenance_configuration "MaintenanceConfiguration" router_input::MaintenanceConfiguration,
    region_name "RegionName" String, tags "Tags" Vec<cfn::Tag>,
    transit_encryption "TransitEncryption" router_input::RouterInputTransitEncryption}
    {attr_arn "Arn" String,
    attr_associated_destination_endpoint_arns "AssociatedDestinationEndpointArns" Vec<String>,
    attr_content_quality_analysis_type "ContentQualityAnalysisType" String,
    attr_created_at "CreatedAt" String, attr_id "Id" String, attr_input_type "InputType" String,
    attr_ip_address "IpAddress" String, attr_maintenance_type "MaintenanceType" String,
    attr_routed_outputs "RoutedOutputs" i64, attr_state "State" String,
    attr_stream_details "StreamDetails" Json,
    attr_stream_details_failover_source_index_one_stream_details_rtmp_push_application_name "StreamDetails.Failover.SourceIndexOneStreamDetails.RtmpPush.ApplicationName" String,
    attr_stream_details_failover_source_index_one_stream_details_rtmp_push_stream_name "StreamDetails.Failover.SourceIndexOneStreamDetails.RtmpPush.StreamName" String,
    attr_stream_details_failover_source_index_zero_stream_details_rtmp_push_application_name "StreamDetails.Failover.SourceIndexZeroStreamDetails.RtmpPush.ApplicationName" String,
    attr_stream_details_failover_source_index_zero_stream_details_rtmp_push_stream_name "StreamDetails.Failover.SourceIndexZeroStreamDetails.RtmpPush.StreamName" String,
    attr_stream_details_standard_rtmp_push_application_name "StreamDetails.Standard.RtmpPush.ApplicationName" String,
    attr_stream_details_standard_rtmp_push_stream_name "StreamDetails.Standard.RtmpPush.StreamName" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { router_input "AWS::MediaConnect::RouterInput"
  BlackFramesConfiguration (state "State" String, threshold_seconds "ThresholdSeconds" i64) {}
  ContentQualityAnalysisFeatureConfiguration ()
    {black_frames "BlackFrames" BlackFramesConfiguration,
    frozen_frames "FrozenFrames" FrozenFramesConfiguration,
    silent_audio "SilentAudio" SilentAudioConfiguration}
  DestinationEndpointRouterInputConfiguration
    (endpoint_lifecycle_management "EndpointLifecycleManagement" String,
    source_transit_decryption "SourceTransitDecryption" EndpointEncryptionConfiguration)
    {source_transit_decryption_type "SourceTransitDecryptionType" String}
  EndpointEncryptionConfiguration () {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEndpointEncryptionConfiguration}
  EndpointEncryptionSecretConfiguration (secret_arn "SecretArn" String) {}
  FailoverRouterInputConfiguration (network_interface_arn "NetworkInterfaceArn" String,
    protocol_configurations "ProtocolConfigurations" Vec<FailoverRouterInputProtocolConfiguration>,
    source_priority_mode "SourcePriorityMode" String)
    {primary_source_index "PrimarySourceIndex" i64}
  FailoverRouterInputProtocolConfiguration () {rist "Rist" RistRouterInputConfiguration,
    rtmp_push "RtmpPush" RtmpPushRouterInputConfiguration, rtp "Rtp" RtpRouterInputConfiguration,
    srt_caller "SrtCaller" SrtCallerRouterInputConfiguration,
    srt_listener "SrtListener" SrtListenerRouterInputConfiguration}
  FlowTransitEncryption
    (encryption_key_configuration "EncryptionKeyConfiguration" FlowTransitEncryptionKeyConfiguration)
    {encryption_key_type "EncryptionKeyType" String}
  FlowTransitEncryptionKeyConfiguration () {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEncryptionKeyConfiguration}
  FrozenFramesConfiguration (state "State" String, threshold_seconds "ThresholdSeconds" i64) {}
  MaintenanceConfiguration () {default "Default" Json,
    preferred_day_time "PreferredDayTime" PreferredDayTimeMaintenanceConfiguration}
  ManualRtmpPushNamingConfiguration (application_name "ApplicationName" String,
    stream_name "StreamName" String) {}
  MediaConnectFlowRouterInputConfiguration
    (source_transit_decryption "SourceTransitDecryption" FlowTransitEncryption)
    {flow_arn "FlowArn" String, flow_output_arn "FlowOutputArn" String}
  MediaLiveChannelRouterInputConfiguration
    (source_transit_decryption "SourceTransitDecryption" MediaLiveTransitEncryption)
    {media_live_channel_arn "MediaLiveChannelArn" String,
    media_live_channel_output_name "MediaLiveChannelOutputName" String,
    media_live_pipeline_id "MediaLivePipelineId" String}
  MediaLiveTransitEncryption
    (encryption_key_configuration "EncryptionKeyConfiguration" MediaLiveTransitEncryptionKeyConfiguration)
    {encryption_key_type "EncryptionKeyType" String}
  MediaLiveTransitEncryptionKeyConfiguration () {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEncryptionKeyConfiguration}
  MergeRouterInputConfiguration
    (merge_recovery_window_milliseconds "MergeRecoveryWindowMilliseconds" i64,
    network_interface_arn "NetworkInterfaceArn" String,
    protocol_configurations "ProtocolConfigurations" Vec<MergeRouterInputProtocolConfiguration>) {}
  MergeRouterInputProtocolConfiguration () {rist "Rist" RistRouterInputConfiguration,
    rtp "Rtp" RtpRouterInputConfiguration, srt_caller "SrtCaller" SrtCallerRouterInputConfiguration,
    srt_listener "SrtListener" SrtListenerRouterInputConfiguration}
  PreferredDayTimeMaintenanceConfiguration (day "Day" String, time "Time" String) {}
  RistRouterInputConfiguration (port "Port" i64,
    recovery_latency_milliseconds "RecoveryLatencyMilliseconds" i64) {}
  RouterContentQualityAnalysisConfiguration
    (content_level "ContentLevel" ContentQualityAnalysisFeatureConfiguration) {}
  RouterInputConfiguration ()
    {destination_endpoint "DestinationEndpoint" DestinationEndpointRouterInputConfiguration,
    failover "Failover" FailoverRouterInputConfiguration,
    media_connect_flow "MediaConnectFlow" MediaConnectFlowRouterInputConfiguration,
    media_live_channel "MediaLiveChannel" MediaLiveChannelRouterInputConfiguration,
    merge "Merge" MergeRouterInputConfiguration,
    standard "Standard" StandardRouterInputConfiguration}
  RouterInputProtocolConfiguration () {rist "Rist" RistRouterInputConfiguration,
    rtmp_push "RtmpPush" RtmpPushRouterInputConfiguration, rtp "Rtp" RtpRouterInputConfiguration,
    srt_caller "SrtCaller" SrtCallerRouterInputConfiguration,
    srt_listener "SrtListener" SrtListenerRouterInputConfiguration}
  RouterInputTransitEncryption
    (encryption_key_configuration "EncryptionKeyConfiguration" RouterInputTransitEncryptionKeyConfiguration)
    {encryption_key_type "EncryptionKeyType" String}
  RouterInputTransitEncryptionKeyConfiguration () {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEncryptionKeyConfiguration}
  RtmpPushNamingConfiguration () {automatic "Automatic" Json,
    manual "Manual" ManualRtmpPushNamingConfiguration}
  RtmpPushRouterInputConfiguration
    (naming_configuration "NamingConfiguration" RtmpPushNamingConfiguration, port "Port" i64)
    {naming_type "NamingType" String}
  RtpRouterInputConfiguration (port "Port" i64)
    {forward_error_correction "ForwardErrorCorrection" String}
  SecretsManagerEncryptionKeyConfiguration (role_arn "RoleArn" String,
    secret_arn "SecretArn" String) {}
  SecretsManagerEndpointEncryptionConfiguration
    (encryption_secret "EncryptionSecret" EndpointEncryptionSecretConfiguration)
    {encryption_secret_type "EncryptionSecretType" String}
  SilentAudioConfiguration (state "State" String, threshold_seconds "ThresholdSeconds" i64) {}
  SrtCallerRouterInputConfiguration (minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64,
    source_address "SourceAddress" String, source_port "SourcePort" i64)
    {decryption_configuration "DecryptionConfiguration" SrtDecryptionConfiguration,
    stream_id "StreamId" String}
  SrtDecryptionConfiguration
    (encryption_key "EncryptionKey" SecretsManagerEncryptionKeyConfiguration) {}
  SrtListenerRouterInputConfiguration
    (minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64, port "Port" i64)
    {decryption_configuration "DecryptionConfiguration" SrtDecryptionConfiguration}
  StandardRouterInputConfiguration (network_interface_arn "NetworkInterfaceArn" String,
    protocol_configuration "ProtocolConfiguration" RouterInputProtocolConfiguration)
    {protocol "Protocol" String}
}

resource! {
  RouterNetworkInterface RouterNetworkInterfaceRef "AWS::MediaConnect::RouterNetworkInterface"
    (configuration "Configuration" router_network_interface::RouterNetworkInterfaceConfiguration,
    name "Name" String) {region_name "RegionName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_associated_input_count "AssociatedInputCount" i64,
    attr_associated_output_count "AssociatedOutputCount" i64, attr_created_at "CreatedAt" String,
    attr_id "Id" String, attr_network_interface_type "NetworkInterfaceType" String,
    attr_state "State" String, attr_updated_at "UpdatedAt" String}
}
shapes! { router_network_interface "AWS::MediaConnect::RouterNetworkInterface"
  PublicRouterNetworkInterfaceConfiguration
    (allow_rules "AllowRules" Vec<PublicRouterNetworkInterfaceRule>) {}
  PublicRouterNetworkInterfaceRule (cidr "Cidr" String) {}
  RouterNetworkInterfaceConfiguration () {public "Public" PublicRouterNetworkInterfaceConfiguration,
    vpc "Vpc" VpcRouterNetworkInterfaceConfiguration}
  VpcRouterNetworkInterfaceConfiguration (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_id "SubnetId" String) {}
}

resource! {
  RouterOutput RouterOutputRef "AWS::MediaConnect::RouterOutput"
    (configuration "Configuration" router_output::RouterOutputConfiguration,
    maximum_bitrate "MaximumBitrate" i64, name "Name" String, routing_scope "RoutingScope" String,
    tier "Tier" String) {availability_zone "AvailabilityZone" String,
    fabric_configuration "FabricConfiguration" router_output::FabricConfiguration,
    maintenance_configuration "MaintenanceConfiguration" router_output::MaintenanceConfiguration,
    region_name "RegionName" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_associated_source_endpoint_arns "AssociatedSourceEndpointArns" Vec<String>,
    attr_created_at "CreatedAt" String, attr_id "Id" String, attr_ip_address "IpAddress" String,
    attr_maintenance_type "MaintenanceType" String, attr_output_type "OutputType" String,
    attr_routed_state "RoutedState" String, attr_state "State" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { router_output "AWS::MediaConnect::RouterOutput"
  EndpointEncryptionConfiguration () {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEndpointEncryptionConfiguration}
  EndpointEncryptionSecretConfiguration (secret_arn "SecretArn" String) {}
  FabricConfiguration (recovery_latency_mode "RecoveryLatencyMode" String) {}
  FlowTransitEncryption
    (encryption_key_configuration "EncryptionKeyConfiguration" FlowTransitEncryptionKeyConfiguration)
    {encryption_key_type "EncryptionKeyType" String}
  FlowTransitEncryptionKeyConfiguration () {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEncryptionKeyConfiguration}
  MaintenanceConfiguration () {default "Default" Json,
    preferred_day_time "PreferredDayTime" PreferredDayTimeMaintenanceConfiguration}
  MediaConnectFlowRouterOutputConfiguration
    (destination_transit_encryption "DestinationTransitEncryption" FlowTransitEncryption)
    {flow_arn "FlowArn" String, flow_source_arn "FlowSourceArn" String}
  MediaLiveInputRouterOutputConfiguration
    (destination_transit_encryption "DestinationTransitEncryption" MediaLiveTransitEncryption)
    {media_live_input_arn "MediaLiveInputArn" String,
    media_live_pipeline_id "MediaLivePipelineId" String}
  MediaLiveTransitEncryption
    (encryption_key_configuration "EncryptionKeyConfiguration" MediaLiveTransitEncryptionKeyConfiguration)
    {encryption_key_type "EncryptionKeyType" String}
  MediaLiveTransitEncryptionKeyConfiguration () {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEncryptionKeyConfiguration}
  PreferredDayTimeMaintenanceConfiguration (day "Day" String, time "Time" String) {}
  RistRouterOutputConfiguration (destination_address "DestinationAddress" String,
    destination_port "DestinationPort" i64) {}
  RouterOutputConfiguration ()
    {media_connect_flow "MediaConnectFlow" MediaConnectFlowRouterOutputConfiguration,
    media_live_input "MediaLiveInput" MediaLiveInputRouterOutputConfiguration,
    source_endpoint "SourceEndpoint" SourceEndpointRouterOutputConfiguration,
    standard "Standard" StandardRouterOutputConfiguration}
  RouterOutputProtocolConfiguration () {rist "Rist" RistRouterOutputConfiguration,
    rtmp_push "RtmpPush" RtmpPushRouterOutputConfiguration, rtp "Rtp" RtpRouterOutputConfiguration,
    srt_caller "SrtCaller" SrtCallerRouterOutputConfiguration,
    srt_listener "SrtListener" SrtListenerRouterOutputConfiguration}
  RtmpPushRouterOutputConfiguration (application_name "ApplicationName" String,
    destination_address "DestinationAddress" String, destination_port "DestinationPort" i64,
    stream_name "StreamName" String) {tls_encryption "TlsEncryption" TlsEncryption}
  RtpRouterOutputConfiguration (destination_address "DestinationAddress" String,
    destination_port "DestinationPort" i64)
    {forward_error_correction "ForwardErrorCorrection" String}
  SecretsManagerEncryptionKeyConfiguration (role_arn "RoleArn" String,
    secret_arn "SecretArn" String) {}
  SecretsManagerEndpointEncryptionConfiguration
    (encryption_secret "EncryptionSecret" EndpointEncryptionSecretConfiguration)
    {encryption_secret_type "EncryptionSecretType" String}
  SourceEndpointRouterOutputConfiguration
    (destination_transit_encryption "DestinationTransitEncryption" EndpointEncryptionConfiguration,
    endpoint_lifecycle_management "EndpointLifecycleManagement" String)
    {destination_transit_encryption_type "DestinationTransitEncryptionType" String}
  SrtCallerRouterOutputConfiguration (destination_address "DestinationAddress" String,
    destination_port "DestinationPort" i64,
    minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64)
    {encryption_configuration "EncryptionConfiguration" SrtEncryptionConfiguration,
    stream_id "StreamId" String}
  SrtEncryptionConfiguration
    (encryption_key "EncryptionKey" SecretsManagerEncryptionKeyConfiguration) {}
  SrtListenerRouterOutputConfiguration
    (minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64, port "Port" i64)
    {encryption_configuration "EncryptionConfiguration" SrtEncryptionConfiguration}
  StandardRouterOutputConfiguration (network_interface_arn "NetworkInterfaceArn" String,
    protocol_configuration "ProtocolConfiguration" RouterOutputProtocolConfiguration)
    {protocol "Protocol" String}
  TlsEncryption (encryption_configuration "EncryptionConfiguration" TlsEncryptionConfiguration)
    {encryption_type "EncryptionType" String}
  TlsEncryptionConfiguration (public "Public" Json) {}
}

resource! {
  SourceEndpoint SourceEndpointRef "AWS::MediaConnect::SourceEndpoint"
    (configuration "Configuration" source_endpoint::SourceEndpointConfiguration)
    {description "Description" String, region_name "RegionName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_associated_resource_details "AssociatedResourceDetails" Json,
    attr_availability_zone "AvailabilityZone" String,
    attr_availability_zone_id "AvailabilityZoneId" String,
    attr_connection_state "ConnectionState" String, attr_created_at "CreatedAt" String,
    attr_id "Id" String, attr_lifecycle_management "LifecycleManagement" String,
    attr_name "Name" String, attr_registration_state "RegistrationState" String,
    attr_source_type "SourceType" String, attr_updated_at "UpdatedAt" String}
}
shapes! { source_endpoint "AWS::MediaConnect::SourceEndpoint"
  EndpointEncryptionSecretConfiguration (secret_arn "SecretArn" String) {}
  PublicSourceEndpointNetworkingConfiguration
    (source_allow_rules "SourceAllowRules" Vec<PublicSourceEndpointNetworkingConfigurationAllowRule>)
    {}
  PublicSourceEndpointNetworkingConfigurationAllowRule (cidr "Cidr" String) {}
  RistStandardSourceEndpointConfiguration (destination_ingest_port "DestinationIngestPort" i64,
    recovery_latency_milliseconds "RecoveryLatencyMilliseconds" i64) {}
  RouterOutputSourceEndpointConfiguration (router_output_arn "RouterOutputArn" String) {}
  RtpStandardSourceEndpointConfiguration (destination_ingest_port "DestinationIngestPort" i64,
    forward_error_correction_state "ForwardErrorCorrectionState" String) {}
  SourceEndpointConfiguration ()
    {router_output "RouterOutput" RouterOutputSourceEndpointConfiguration,
    standard "Standard" StandardSourceEndpointConfiguration}
  SrtCallerStandardSourceEndpointConfiguration (destination_ingest_port "DestinationIngestPort" i64,
    minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64)
    {encryption_passphrase "EncryptionPassphrase" EndpointEncryptionSecretConfiguration}
  SrtListenerStandardSourceEndpointConfiguration
    (minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64,
    source_address "SourceAddress" String, source_listener_port "SourceListenerPort" i64)
    {encryption_passphrase "EncryptionPassphrase" EndpointEncryptionSecretConfiguration,
    stream_id "StreamId" String}
  StandardSourceEndpointConfiguration (name "Name" String,
    protocol_configuration "ProtocolConfiguration" StandardSourceEndpointProtocolConfiguration,
    source_networking_configuration "SourceNetworkingConfiguration" StandardSourceEndpointNetworkingConfiguration)
    {protocol "Protocol" String, source_networking_type "SourceNetworkingType" String}
  StandardSourceEndpointNetworkingConfiguration ()
    {public "Public" PublicSourceEndpointNetworkingConfiguration,
    vpc "Vpc" VpcSourceEndpointNetworkingConfiguration}
  StandardSourceEndpointProtocolConfiguration ()
    {rist "Rist" RistStandardSourceEndpointConfiguration,
    rtp "Rtp" RtpStandardSourceEndpointConfiguration,
    srt_caller "SrtCaller" SrtCallerStandardSourceEndpointConfiguration,
    srt_listener "SrtListener" SrtListenerStandardSourceEndpointConfiguration}
  VpcSourceEndpointNetworkingConfiguration (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_id "SubnetId" String) {}
}
