// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MediaConnect`, with the feature `mediaconnect`.

use crate::define::*;

resource! {
  Bridge BridgeRef "AWS::MediaConnect::Bridge" (cfn "mediaconnect-bridge") (name "Name" String,
    placement_arn "PlacementArn" String, sources "Sources" Vec<bridge::BridgeSource>)
    {egress_gateway_bridge "EgressGatewayBridge" bridge::EgressGatewayBridge,
    ingress_gateway_bridge "IngressGatewayBridge" bridge::IngressGatewayBridge,
    outputs "Outputs" Vec<bridge::BridgeOutput>,
    source_failover_config "SourceFailoverConfig" bridge::FailoverConfig}
    {attr_bridge_arn "BridgeArn" String, attr_bridge_state "BridgeState" String}
  mod bridge
  BridgeFlowSource "bridgeflowsource" (flow_arn "FlowArn" String, name "Name" String)
    {flow_vpc_interface_attachment "FlowVpcInterfaceAttachment" VpcInterfaceAttachment}
  BridgeNetworkOutput "bridgenetworkoutput" (ip_address "IpAddress" String, name "Name" String,
    network_name "NetworkName" String, port "Port" i64,
    protocol "Protocol" String = "rtp-fec`, `rtp`, `udp", ttl "Ttl" i64) {}
  BridgeNetworkSource "bridgenetworksource" (multicast_ip "MulticastIp" String, name "Name" String,
    network_name "NetworkName" String, port "Port" i64,
    protocol "Protocol" String = "rtp-fec`, `rtp`, `udp")
    {multicast_source_settings "MulticastSourceSettings" MulticastSourceSettings}
  BridgeOutput "bridgeoutput" () {network_output "NetworkOutput" BridgeNetworkOutput}
  BridgeSource "bridgesource" () {flow_source "FlowSource" BridgeFlowSource,
    network_source "NetworkSource" BridgeNetworkSource}
  EgressGatewayBridge "egressgatewaybridge" (max_bitrate "MaxBitrate" i64) {}
  FailoverConfig "failoverconfig" (failover_mode "FailoverMode" String = "FAILOVER")
    {source_priority "SourcePriority" SourcePriority, state "State" String = "ENABLED`, `DISABLED"}
  IngressGatewayBridge "ingressgatewaybridge" (max_bitrate "MaxBitrate" i64,
    max_outputs "MaxOutputs" i64) {}
  MulticastSourceSettings "multicastsourcesettings" ()
    {multicast_source_ip "MulticastSourceIp" String}
  SourcePriority "sourcepriority" () {primary_source "PrimarySource" String}
  VpcInterfaceAttachment "vpcinterfaceattachment" () {vpc_interface_name "VpcInterfaceName" String}
}

resource! {
  BridgeOutput BridgeOutputRef "AWS::MediaConnect::BridgeOutput" (cfn "mediaconnect-bridgeoutput")
    (bridge_arn "BridgeArn" String as new, name "Name" String as new,
    network_output "NetworkOutput" bridge_output::BridgeNetworkOutput) {} {}
  mod bridge_output
  BridgeNetworkOutput "bridgenetworkoutput" (ip_address "IpAddress" String,
    network_name "NetworkName" String, port "Port" i64,
    protocol "Protocol" String = "rtp-fec`, `rtp`, `udp", ttl "Ttl" i64) {}
}

resource! {
  BridgeSource BridgeSourceRef "AWS::MediaConnect::BridgeSource" (cfn "mediaconnect-bridgesource")
    (bridge_arn "BridgeArn" String as new, name "Name" String as new)
    {flow_source "FlowSource" bridge_source::BridgeFlowSource,
    network_source "NetworkSource" bridge_source::BridgeNetworkSource} {}
  mod bridge_source
  BridgeFlowSource "bridgeflowsource" (flow_arn "FlowArn" String)
    {flow_vpc_interface_attachment "FlowVpcInterfaceAttachment" VpcInterfaceAttachment}
  BridgeNetworkSource "bridgenetworksource" (multicast_ip "MulticastIp" String,
    network_name "NetworkName" String, port "Port" i64,
    protocol "Protocol" String = "rtp-fec`, `rtp`, `udp")
    {multicast_source_settings "MulticastSourceSettings" MulticastSourceSettings}
  MulticastSourceSettings "multicastsourcesettings" ()
    {multicast_source_ip "MulticastSourceIp" String}
  VpcInterfaceAttachment "vpcinterfaceattachment" () {vpc_interface_name "VpcInterfaceName" String}
}

resource! {
  DestinationEndpoint DestinationEndpointRef "AWS::MediaConnect::DestinationEndpoint"
    (cfn "mediaconnect-destinationendpoint")
    (configuration "Configuration" destination_endpoint::DestinationEndpointConfiguration)
    {description "Description" String, region_name "RegionName" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_associated_resource_details "AssociatedResourceDetails" Json,
    attr_availability_zone "AvailabilityZone" String,
    attr_availability_zone_id "AvailabilityZoneId" String,
    attr_connection_state "ConnectionState" String, attr_created_at "CreatedAt" String,
    attr_destination_type "DestinationType" String, attr_id "Id" String,
    attr_lifecycle_management "LifecycleManagement" String, attr_name "Name" String,
    attr_registration_state "RegistrationState" String, attr_updated_at "UpdatedAt" String}
  mod destination_endpoint
  DestinationEndpointConfiguration "destinationendpointconfiguration" ()
    {router_input "RouterInput" RouterInputDestinationEndpointConfiguration as new,
    standard "Standard" StandardDestinationEndpointConfiguration}
  EndpointEncryptionSecretConfiguration "endpointencryptionsecretconfiguration"
    (secret_arn "SecretArn" String) {}
  PublicDestinationEndpointNetworkingConfiguration "publicdestinationendpointnetworkingconfiguration"
    (destination_allow_rules "DestinationAllowRules" Vec<PublicDestinationEndpointNetworkingConfigurationAllowRule>)
    {}
  PublicDestinationEndpointNetworkingConfigurationAllowRule "publicdestinationendpointnetworkingconfigurationallowrule"
    (cidr "Cidr" String) {}
  RistStandardDestinationEndpointConfiguration "riststandarddestinationendpointconfiguration"
    (destination_address "DestinationAddress" String,
    destination_ingest_port "DestinationIngestPort" i64) {}
  RouterInputDestinationEndpointConfiguration "routerinputdestinationendpointconfiguration"
    (router_input_arn "RouterInputArn" String as new) {}
  RtpStandardDestinationEndpointConfiguration "rtpstandarddestinationendpointconfiguration"
    (destination_address "DestinationAddress" String,
    destination_ingest_port "DestinationIngestPort" i64,
    forward_error_correction_state "ForwardErrorCorrectionState" String = "ENABLED`, `DISABLED") {}
  SrtCallerStandardDestinationEndpointConfiguration "srtcallerstandarddestinationendpointconfiguration"
    (minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64,
    source_listener_port "SourceListenerPort" i64)
    {encryption_passphrase "EncryptionPassphrase" EndpointEncryptionSecretConfiguration}
  SrtListenerStandardDestinationEndpointConfiguration "srtlistenerstandarddestinationendpointconfiguration"
    (destination_address "DestinationAddress" String,
    destination_ingest_port "DestinationIngestPort" i64,
    minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64)
    {encryption_passphrase "EncryptionPassphrase" EndpointEncryptionSecretConfiguration,
    stream_id "StreamId" String}
  StandardDestinationEndpointConfiguration "standarddestinationendpointconfiguration"
    (destination_networking_configuration "DestinationNetworkingConfiguration" StandardDestinationEndpointNetworkingConfiguration,
    name "Name" String,
    protocol_configuration "ProtocolConfiguration" StandardDestinationEndpointProtocolConfiguration)
    {destination_networking_type "DestinationNetworkingType" String = "PUBLIC`, `VPC",
    protocol "Protocol" String = "RTP`, `RIST`, `SRT_CALLER`, `SRT_LISTENER"}
  StandardDestinationEndpointNetworkingConfiguration "standarddestinationendpointnetworkingconfiguration"
    () {public "Public" PublicDestinationEndpointNetworkingConfiguration,
    vpc "Vpc" VpcDestinationEndpointNetworkingConfiguration as new}
  StandardDestinationEndpointProtocolConfiguration "standarddestinationendpointprotocolconfiguration"
    () {rist "Rist" RistStandardDestinationEndpointConfiguration,
    rtp "Rtp" RtpStandardDestinationEndpointConfiguration,
    srt_caller "SrtCaller" SrtCallerStandardDestinationEndpointConfiguration,
    srt_listener "SrtListener" SrtListenerStandardDestinationEndpointConfiguration}
  VpcDestinationEndpointNetworkingConfiguration "vpcdestinationendpointnetworkingconfiguration"
    (security_group_ids "SecurityGroupIds" Vec<String> as new, subnet_id "SubnetId" String as new)
    {}
}

resource! {
  Flow FlowRef "AWS::MediaConnect::Flow" (cfn "mediaconnect-flow") (name "Name" String as new,
    source "Source" flow::Source) {availability_zone "AvailabilityZone" String as new,
    encoding_config "EncodingConfig" flow::EncodingConfig,
    flow_size "FlowSize" String = "MEDIUM`, `LARGE`, `LARGE_4X",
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
  mod flow
  AudioMonitoringSetting "audiomonitoringsetting" () {silent_audio "SilentAudio" SilentAudio}
  BlackFrames "blackframes" () {state "State" String = "ENABLED`, `DISABLED",
    threshold_seconds "ThresholdSeconds" i64}
  EncodingConfig "encodingconfig" ()
    {encoding_profile "EncodingProfile" String = "DISTRIBUTION_H264_DEFAULT`, `CONTRIBUTION_H264_DEFAULT",
    video_max_bitrate "VideoMaxBitrate" i64}
  Encryption "encryption" (role_arn "RoleArn" String)
    {algorithm "Algorithm" String = "aes128`, `aes192`, `aes256",
    constant_initialization_vector "ConstantInitializationVector" String,
    device_id "DeviceId" String, key_type "KeyType" String = "speke`, `static-key`, `srt-password",
    region "Region" String, resource_id "ResourceId" String, secret_arn "SecretArn" String,
    url "Url" String}
  FailoverConfig "failoverconfig" () {failover_mode "FailoverMode" String = "MERGE`, `FAILOVER",
    recovery_window "RecoveryWindow" i64, source_priority "SourcePriority" SourcePriority,
    state "State" String = "ENABLED`, `DISABLED"}
  FlowTransitEncryption "flowtransitencryption"
    (encryption_key_configuration "EncryptionKeyConfiguration" FlowTransitEncryptionKeyConfiguration)
    {encryption_key_type "EncryptionKeyType" String = "SECRETS_MANAGER`, `AUTOMATIC"}
  FlowTransitEncryptionKeyConfiguration "flowtransitencryptionkeyconfiguration" ()
    {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEncryptionKeyConfiguration}
  Fmtp "fmtp" () {channel_order "ChannelOrder" String,
    colorimetry "Colorimetry" String = "BT601`, `BT709`, `BT2020`, `BT2100`, `ST2065-1`, `ST2065-3`, `XYZ",
    exact_framerate "ExactFramerate" String, par "Par" String,
    range "Range" String = "NARROW`, `FULL`, `FULLPROTECT",
    scan_mode "ScanMode" String = "progressive`, `interlace`, `progressive-segmented-frame",
    tcs "Tcs" String = "SDR`, `PQ`, `HLG`, `LINEAR`, `BT2100LINPQ`, `BT2100LINHLG`, `ST2065-1`, `ST428-1`, `DENSITY"}
  FrozenFrames "frozenframes" () {state "State" String = "ENABLED`, `DISABLED",
    threshold_seconds "ThresholdSeconds" i64}
  GatewayBridgeSource "gatewaybridgesource" (bridge_arn "BridgeArn" String)
    {vpc_interface_attachment "VpcInterfaceAttachment" VpcInterfaceAttachment}
  InputConfiguration "inputconfiguration" (input_port "InputPort" i64,
    interface "Interface" Interface) {}
  Interface "interface" (name "Name" String) {}
  Maintenance "maintenance"
    (maintenance_day "MaintenanceDay" String = "Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`, `Sunday",
    maintenance_start_hour "MaintenanceStartHour" String) {}
  ManualRtmpPushNamingConfiguration "manualrtmppushnamingconfiguration"
    (application_name "ApplicationName" String, stream_name "StreamName" String) {}
  MediaStream "mediastream" (media_stream_id "MediaStreamId" i64,
    media_stream_name "MediaStreamName" String,
    media_stream_type "MediaStreamType" String = "video`, `audio`, `ancillary-data")
    {attributes "Attributes" MediaStreamAttributes, clock_rate "ClockRate" i64,
    description "Description" String, fmt "Fmt" i64, tags "Tags" Vec<cfn::Tag>,
    video_format "VideoFormat" String = "2160p`, `1080p`, `1080i`, `720p`, `480p"}
  MediaStreamAttributes "mediastreamattributes" () {fmtp "Fmtp" Fmtp, lang "Lang" String}
  MediaStreamSourceConfiguration "mediastreamsourceconfiguration"
    (encoding_name "EncodingName" String = "jxsv`, `raw`, `smpte291`, `pcm",
    media_stream_name "MediaStreamName" String)
    {input_configurations "InputConfigurations" Vec<InputConfiguration>}
  NdiConfig "ndiconfig" () {machine_name "MachineName" String,
    ndi_discovery_servers "NdiDiscoveryServers" Vec<NdiDiscoveryServerConfig>,
    ndi_state "NdiState" String = "ENABLED`, `DISABLED"}
  NdiDiscoveryServerConfig "ndidiscoveryserverconfig"
    (discovery_server_address "DiscoveryServerAddress" String,
    vpc_interface_adapter "VpcInterfaceAdapter" String)
    {discovery_server_port "DiscoveryServerPort" i64}
  NdiSourceSettings "ndisourcesettings" () {audio_reference_level "AudioReferenceLevel" i64,
    source_name "SourceName" String}
  RtmpPushDetails "rtmppushdetails" (application_name "ApplicationName" String,
    stream_name "StreamName" String) {}
  RtmpPushNamingConfiguration "rtmppushnamingconfiguration" () {automatic "Automatic" Json,
    manual "Manual" ManualRtmpPushNamingConfiguration}
  RtmpPushSettings "rtmppushsettings"
    (naming_configuration "NamingConfiguration" RtmpPushNamingConfiguration) {}
  SecretsManagerEncryptionKeyConfiguration "secretsmanagerencryptionkeyconfiguration"
    (role_arn "RoleArn" String, secret_arn "SecretArn" String) {}
  SilentAudio "silentaudio" () {state "State" String = "ENABLED`, `DISABLED",
    threshold_seconds "ThresholdSeconds" i64}
  Source "source" () {decryption "Decryption" Encryption, description "Description" String,
    entitlement_arn "EntitlementArn" String,
    gateway_bridge_source "GatewayBridgeSource" GatewayBridgeSource, ingest_ip "IngestIp" String,
    ingest_port "IngestPort" i64, max_bitrate "MaxBitrate" i64, max_latency "MaxLatency" i64,
    max_sync_buffer "MaxSyncBuffer" i64,
    media_stream_source_configurations "MediaStreamSourceConfigurations" Vec<MediaStreamSourceConfiguration>,
    min_latency "MinLatency" i64, name "Name" String as new,
    ndi_source_settings "NdiSourceSettings" NdiSourceSettings,
    protocol "Protocol" String = "zixi-push`, `rtp-fec`, `rtp`, `rist`, `srt-listener`, `srt-caller`, `st2110-jpegxs`, `cdi`, `ndi-speed-hq`, `rtmp-push",
    router_integration_state "RouterIntegrationState" String = "ENABLED`, `DISABLED",
    router_integration_transit_decryption "RouterIntegrationTransitDecryption" FlowTransitEncryption,
    rtmp_push_details "RtmpPushDetails" RtmpPushDetails,
    rtmp_push_settings "RtmpPushSettings" RtmpPushSettings,
    sender_control_port "SenderControlPort" i64, sender_ip_address "SenderIpAddress" String,
    source_arn "SourceArn" String, source_ingest_port "SourceIngestPort" String,
    source_listener_address "SourceListenerAddress" String,
    source_listener_port "SourceListenerPort" i64, stream_id "StreamId" String,
    tags "Tags" Vec<cfn::Tag>, vpc_interface_name "VpcInterfaceName" String,
    whitelist_cidr "WhitelistCidr" String}
  SourceMonitoringConfig "sourcemonitoringconfig" ()
    {audio_monitoring_settings "AudioMonitoringSettings" Vec<AudioMonitoringSetting>,
    content_quality_analysis_state "ContentQualityAnalysisState" String = "ENABLED`, `DISABLED",
    thumbnail_state "ThumbnailState" String = "ENABLED`, `DISABLED",
    video_monitoring_settings "VideoMonitoringSettings" Vec<VideoMonitoringSetting>}
  SourcePriority "sourcepriority" (primary_source "PrimarySource" String) {}
  VideoMonitoringSetting "videomonitoringsetting" () {black_frames "BlackFrames" BlackFrames,
    frozen_frames "FrozenFrames" FrozenFrames}
  VpcInterface "vpcinterface" (name "Name" String, role_arn "RoleArn" String,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_id "SubnetId" String)
    {network_interface_ids "NetworkInterfaceIds" Vec<String>,
    network_interface_type "NetworkInterfaceType" String = "ena`, `efa", tags "Tags" Vec<cfn::Tag>}
  VpcInterfaceAttachment "vpcinterfaceattachment" () {vpc_interface_name "VpcInterfaceName" String}
}

resource! {
  FlowEntitlement FlowEntitlementRef "AWS::MediaConnect::FlowEntitlement"
    (cfn "mediaconnect-flowentitlement") (description "Description" String,
    flow_arn "FlowArn" String as new, name "Name" String as new,
    subscribers "Subscribers" Vec<String>)
    {data_transfer_subscriber_fee_percent "DataTransferSubscriberFeePercent" i64 as new,
    encryption "Encryption" flow_entitlement::Encryption,
    entitlement_status "EntitlementStatus" String = "ENABLED`, `DISABLED",
    tags "Tags" Vec<cfn::Tag>} {attr_entitlement_arn "EntitlementArn" String}
  mod flow_entitlement
  Encryption "encryption" (algorithm "Algorithm" String = "aes128`, `aes192`, `aes256",
    role_arn "RoleArn" String)
    {constant_initialization_vector "ConstantInitializationVector" String,
    device_id "DeviceId" String, key_type "KeyType" String = "speke`, `static-key",
    region "Region" String, resource_id "ResourceId" String, secret_arn "SecretArn" String,
    url "Url" String}
}

resource! {
  FlowMediaStream FlowMediaStreamRef "AWS::MediaConnect::FlowMediaStream"
    (cfn "mediaconnect-flowmediastream") (flow_arn "FlowArn" String as new,
    media_stream_id "MediaStreamId" i64 as new, media_stream_name "MediaStreamName" String as new,
    media_stream_type "MediaStreamType" String = "video`, `audio`, `ancillary-data")
    {attributes "Attributes" flow_media_stream::MediaStreamAttributes, clock_rate "ClockRate" i64,
    description "Description" String, tags "Tags" Vec<cfn::Tag>, video_format "VideoFormat" String}
    {attr_arn "Arn" String, attr_fmt "Fmt" i64}
  mod flow_media_stream
  Fmtp "fmtp" () {channel_order "ChannelOrder" String,
    colorimetry "Colorimetry" String = "BT601`, `BT709`, `BT2020`, `BT2100`, `ST2065-1`, `ST2065-3`, `XYZ",
    exact_framerate "ExactFramerate" String, par "Par" String,
    range "Range" String = "NARROW`, `FULL`, `FULLPROTECT",
    scan_mode "ScanMode" String = "progressive`, `interlace`, `progressive-segmented-frame",
    tcs "Tcs" String = "SDR`, `PQ`, `HLG`, `LINEAR`, `BT2100LINPQ`, `BT2100LINHLG`, `ST2065-1`, `ST428-1`, `DENSITY"}
  MediaStreamAttributes "mediastreamattributes" () {fmtp "Fmtp" Fmtp, lang "Lang" String}
}

resource! {
  FlowOutput FlowOutputRef "AWS::MediaConnect::FlowOutput" (cfn "mediaconnect-flowoutput")
    (flow_arn "FlowArn" String as new) {cidr_allow_list "CidrAllowList" Vec<String>,
    description "Description" String, destination "Destination" String,
    encryption "Encryption" flow_output::Encryption, max_latency "MaxLatency" i64,
    media_stream_output_configurations "MediaStreamOutputConfigurations" Vec<flow_output::MediaStreamOutputConfiguration>,
    min_latency "MinLatency" i64, name "Name" String as new,
    ndi_audio_reference_level "NdiAudioReferenceLevel" i64,
    ndi_output_timecode_source "NdiOutputTimecodeSource" String = "EMBEDDED_TIMECODE`, `UTC_SYSTEM_TIME",
    ndi_program_name "NdiProgramName" String, ndi_speed_hq_quality "NdiSpeedHqQuality" i64,
    output_status "OutputStatus" String = "ENABLED`, `DISABLED", port "Port" i64,
    protocol "Protocol" String = "zixi-push`, `rtp-fec`, `rtp`, `zixi-pull`, `rist`, `srt-listener`, `srt-caller`, `st2110-jpegxs`, `cdi`, `ndi-speed-hq`, `rtmp-push",
    remote_id "RemoteId" String,
    router_integration_state "RouterIntegrationState" String = "ENABLED`, `DISABLED",
    router_integration_transit_encryption "RouterIntegrationTransitEncryption" flow_output::FlowTransitEncryption,
    rtmp_push_settings "RtmpPushSettings" flow_output::RtmpPushSettings,
    smoothing_latency "SmoothingLatency" i64, stream_id "StreamId" String,
    tags "Tags" Vec<cfn::Tag>,
    vpc_interface_attachment "VpcInterfaceAttachment" flow_output::VpcInterfaceAttachment}
    {attr_output_arn "OutputArn" String}
  mod flow_output
  DestinationConfiguration "destinationconfiguration" (destination_ip "DestinationIp" String,
    destination_port "DestinationPort" i64, interface "Interface" Interface) {}
  EncodingParameters "encodingparameters" (compression_factor "CompressionFactor" f64)
    {encoder_profile "EncoderProfile" String = "main`, `high"}
  Encryption "encryption" (role_arn "RoleArn" String, secret_arn "SecretArn" String)
    {algorithm "Algorithm" String = "aes128`, `aes192`, `aes256",
    key_type "KeyType" String = "static-key`, `srt-password"}
  FlowTransitEncryption "flowtransitencryption"
    (encryption_key_configuration "EncryptionKeyConfiguration" FlowTransitEncryptionKeyConfiguration)
    {encryption_key_type "EncryptionKeyType" String = "SECRETS_MANAGER`, `AUTOMATIC"}
  FlowTransitEncryptionKeyConfiguration "flowtransitencryptionkeyconfiguration" ()
    {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEncryptionKeyConfiguration}
  Interface "interface" (name "Name" String) {}
  MediaStreamOutputConfiguration "mediastreamoutputconfiguration"
    (encoding_name "EncodingName" String = "jxsv`, `raw`, `smpte291`, `pcm",
    media_stream_name "MediaStreamName" String)
    {destination_configurations "DestinationConfigurations" Vec<DestinationConfiguration>,
    encoding_parameters "EncodingParameters" EncodingParameters}
  RtmpPushSettings "rtmppushsettings" (application_name "ApplicationName" String,
    stream_name "StreamName" String) {tls_encryption "TlsEncryption" TlsEncryption}
  SecretsManagerEncryptionKeyConfiguration "secretsmanagerencryptionkeyconfiguration"
    (role_arn "RoleArn" String, secret_arn "SecretArn" String) {}
  TlsEncryption "tlsencryption"
    (encryption_configuration "EncryptionConfiguration" TlsEncryptionConfiguration)
    {encryption_type "EncryptionType" String = "PUBLIC"}
  TlsEncryptionConfiguration "tlsencryptionconfiguration" (public "Public" Json) {}
  VpcInterfaceAttachment "vpcinterfaceattachment" () {vpc_interface_name "VpcInterfaceName" String}
}

resource! {
  FlowSource FlowSourceRef "AWS::MediaConnect::FlowSource" (cfn "mediaconnect-flowsource")
    (description "Description" String, flow_arn "FlowArn" String as new, name "Name" String as new)
    {decryption "Decryption" flow_source::Encryption, entitlement_arn "EntitlementArn" String,
    gateway_bridge_source "GatewayBridgeSource" flow_source::GatewayBridgeSource,
    ingest_port "IngestPort" i64, max_bitrate "MaxBitrate" i64, max_latency "MaxLatency" i64,
    min_latency "MinLatency" i64,
    protocol "Protocol" String = "zixi-push`, `rtp-fec`, `rtp`, `rist`, `srt-listener`, `srt-caller`, `rtmp-push" as new,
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
  mod flow_source
  Encryption "encryption" (role_arn "RoleArn" String)
    {algorithm "Algorithm" String = "aes128`, `aes192`, `aes256",
    constant_initialization_vector "ConstantInitializationVector" String,
    device_id "DeviceId" String, key_type "KeyType" String = "speke`, `static-key`, `srt-password",
    region "Region" String, resource_id "ResourceId" String, secret_arn "SecretArn" String,
    url "Url" String}
  GatewayBridgeSource "gatewaybridgesource" (bridge_arn "BridgeArn" String)
    {vpc_interface_attachment "VpcInterfaceAttachment" VpcInterfaceAttachment}
  ManualRtmpPushNamingConfiguration "manualrtmppushnamingconfiguration"
    (application_name "ApplicationName" String, stream_name "StreamName" String) {}
  RtmpPushNamingConfiguration "rtmppushnamingconfiguration" () {automatic "Automatic" Json,
    manual "Manual" ManualRtmpPushNamingConfiguration}
  RtmpPushSettings "rtmppushsettings"
    (naming_configuration "NamingConfiguration" RtmpPushNamingConfiguration) {}
  VpcInterfaceAttachment "vpcinterfaceattachment" () {vpc_interface_name "VpcInterfaceName" String}
}

resource! {
  FlowVpcInterface FlowVpcInterfaceRef "AWS::MediaConnect::FlowVpcInterface"
    (cfn "mediaconnect-flowvpcinterface") (flow_arn "FlowArn" String as new,
    name "Name" String as new, role_arn "RoleArn" String,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_id "SubnetId" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_network_interface_ids "NetworkInterfaceIds" Vec<String>}
}

resource! {
  Gateway GatewayRef "AWS::MediaConnect::Gateway" (cfn "mediaconnect-gateway")
    (egress_cidr_blocks "EgressCidrBlocks" Vec<String> as new, name "Name" String as new,
    networks "Networks" Vec<gateway::GatewayNetwork> as new) {}
    {attr_gateway_arn "GatewayArn" String, attr_gateway_state "GatewayState" String}
  mod gateway
  GatewayNetwork "gatewaynetwork" (cidr_block "CidrBlock" String as new, name "Name" String as new)
    {}
}

resource! {
  RouterInput RouterInputRef "AWS::MediaConnect::RouterInput" (cfn "mediaconnect-routerinput")
    (configuration "Configuration" router_input::RouterInputConfiguration,
    maximum_bitrate "MaximumBitrate" i64, name "Name" String,
    routing_scope "RoutingScope" String = "REGIONAL`, `GLOBAL",
    tier "Tier" String = "INPUT_100`, `INPUT_50`, `INPUT_20`, `INPUT_500`, `INPUT_250")
    {availability_zone "AvailabilityZone" String as new,
    content_quality_analysis_configuration "ContentQualityAnalysisConfiguration" router_input::RouterContentQualityAnalysisConfiguration,
    maintenance_configuration "MaintenanceConfiguration" router_input::MaintenanceConfiguration,
    region_name "RegionName" String as new, tags "Tags" Vec<cfn::Tag>,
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
  mod router_input
  BlackFramesConfiguration "blackframesconfiguration" (state "State" String = "ENABLED`, `DISABLED",
    threshold_seconds "ThresholdSeconds" i64) {}
  ContentQualityAnalysisFeatureConfiguration "contentqualityanalysisfeatureconfiguration" ()
    {black_frames "BlackFrames" BlackFramesConfiguration,
    frozen_frames "FrozenFrames" FrozenFramesConfiguration,
    silent_audio "SilentAudio" SilentAudioConfiguration}
  DestinationEndpointRouterInputConfiguration "destinationendpointrouterinputconfiguration"
    (endpoint_lifecycle_management "EndpointLifecycleManagement" String = "MANAGED`, `UNMANAGED",
    source_transit_decryption "SourceTransitDecryption" EndpointEncryptionConfiguration)
    {source_transit_decryption_type "SourceTransitDecryptionType" String = "SECRETS_MANAGER`, `AUTOMATIC"}
  EndpointEncryptionConfiguration "endpointencryptionconfiguration" () {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEndpointEncryptionConfiguration}
  EndpointEncryptionSecretConfiguration "endpointencryptionsecretconfiguration"
    (secret_arn "SecretArn" String) {}
  FailoverRouterInputConfiguration "failoverrouterinputconfiguration"
    (network_interface_arn "NetworkInterfaceArn" String as new,
    protocol_configurations "ProtocolConfigurations" Vec<FailoverRouterInputProtocolConfiguration>,
    source_priority_mode "SourcePriorityMode" String = "NO_PRIORITY`, `PRIMARY_SECONDARY")
    {primary_source_index "PrimarySourceIndex" i64}
  FailoverRouterInputProtocolConfiguration "failoverrouterinputprotocolconfiguration" ()
    {rist "Rist" RistRouterInputConfiguration,
    rtmp_push "RtmpPush" RtmpPushRouterInputConfiguration, rtp "Rtp" RtpRouterInputConfiguration,
    srt_caller "SrtCaller" SrtCallerRouterInputConfiguration,
    srt_listener "SrtListener" SrtListenerRouterInputConfiguration}
  FlowTransitEncryption "flowtransitencryption"
    (encryption_key_configuration "EncryptionKeyConfiguration" FlowTransitEncryptionKeyConfiguration)
    {encryption_key_type "EncryptionKeyType" String = "SECRETS_MANAGER`, `AUTOMATIC"}
  FlowTransitEncryptionKeyConfiguration "flowtransitencryptionkeyconfiguration" ()
    {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEncryptionKeyConfiguration}
  FrozenFramesConfiguration "frozenframesconfiguration"
    (state "State" String = "ENABLED`, `DISABLED", threshold_seconds "ThresholdSeconds" i64) {}
  MaintenanceConfiguration "maintenanceconfiguration" () {default "Default" Json,
    preferred_day_time "PreferredDayTime" PreferredDayTimeMaintenanceConfiguration}
  ManualRtmpPushNamingConfiguration "manualrtmppushnamingconfiguration"
    (application_name "ApplicationName" String, stream_name "StreamName" String) {}
  MediaConnectFlowRouterInputConfiguration "mediaconnectflowrouterinputconfiguration"
    (source_transit_decryption "SourceTransitDecryption" FlowTransitEncryption)
    {flow_arn "FlowArn" String, flow_output_arn "FlowOutputArn" String}
  MediaLiveChannelRouterInputConfiguration "medialivechannelrouterinputconfiguration"
    (source_transit_decryption "SourceTransitDecryption" MediaLiveTransitEncryption)
    {media_live_channel_arn "MediaLiveChannelArn" String,
    media_live_channel_output_name "MediaLiveChannelOutputName" String,
    media_live_pipeline_id "MediaLivePipelineId" String = "PIPELINE_0`, `PIPELINE_1"}
  MediaLiveTransitEncryption "medialivetransitencryption"
    (encryption_key_configuration "EncryptionKeyConfiguration" MediaLiveTransitEncryptionKeyConfiguration)
    {encryption_key_type "EncryptionKeyType" String = "SECRETS_MANAGER`, `AUTOMATIC"}
  MediaLiveTransitEncryptionKeyConfiguration "medialivetransitencryptionkeyconfiguration" ()
    {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEncryptionKeyConfiguration}
  MergeRouterInputConfiguration "mergerouterinputconfiguration"
    (merge_recovery_window_milliseconds "MergeRecoveryWindowMilliseconds" i64,
    network_interface_arn "NetworkInterfaceArn" String as new,
    protocol_configurations "ProtocolConfigurations" Vec<MergeRouterInputProtocolConfiguration>) {}
  MergeRouterInputProtocolConfiguration "mergerouterinputprotocolconfiguration" ()
    {rist "Rist" RistRouterInputConfiguration, rtp "Rtp" RtpRouterInputConfiguration,
    srt_caller "SrtCaller" SrtCallerRouterInputConfiguration,
    srt_listener "SrtListener" SrtListenerRouterInputConfiguration}
  PreferredDayTimeMaintenanceConfiguration "preferreddaytimemaintenanceconfiguration"
    (day "Day" String = "MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY`, `SUNDAY",
    time "Time" String) {}
  RistRouterInputConfiguration "ristrouterinputconfiguration" (port "Port" i64,
    recovery_latency_milliseconds "RecoveryLatencyMilliseconds" i64) {}
  RouterContentQualityAnalysisConfiguration "routercontentqualityanalysisconfiguration"
    (content_level "ContentLevel" ContentQualityAnalysisFeatureConfiguration) {}
  RouterInputConfiguration "routerinputconfiguration" ()
    {destination_endpoint "DestinationEndpoint" DestinationEndpointRouterInputConfiguration,
    failover "Failover" FailoverRouterInputConfiguration,
    media_connect_flow "MediaConnectFlow" MediaConnectFlowRouterInputConfiguration,
    media_live_channel "MediaLiveChannel" MediaLiveChannelRouterInputConfiguration,
    merge "Merge" MergeRouterInputConfiguration,
    standard "Standard" StandardRouterInputConfiguration}
  RouterInputProtocolConfiguration "routerinputprotocolconfiguration" ()
    {rist "Rist" RistRouterInputConfiguration,
    rtmp_push "RtmpPush" RtmpPushRouterInputConfiguration, rtp "Rtp" RtpRouterInputConfiguration,
    srt_caller "SrtCaller" SrtCallerRouterInputConfiguration,
    srt_listener "SrtListener" SrtListenerRouterInputConfiguration}
  RouterInputTransitEncryption "routerinputtransitencryption"
    (encryption_key_configuration "EncryptionKeyConfiguration" RouterInputTransitEncryptionKeyConfiguration)
    {encryption_key_type "EncryptionKeyType" String = "SECRETS_MANAGER`, `AUTOMATIC"}
  RouterInputTransitEncryptionKeyConfiguration "routerinputtransitencryptionkeyconfiguration" ()
    {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEncryptionKeyConfiguration}
  RtmpPushNamingConfiguration "rtmppushnamingconfiguration" () {automatic "Automatic" Json,
    manual "Manual" ManualRtmpPushNamingConfiguration}
  RtmpPushRouterInputConfiguration "rtmppushrouterinputconfiguration"
    (naming_configuration "NamingConfiguration" RtmpPushNamingConfiguration, port "Port" i64)
    {naming_type "NamingType" String = "MANUAL`, `AUTOMATIC"}
  RtpRouterInputConfiguration "rtprouterinputconfiguration" (port "Port" i64)
    {forward_error_correction "ForwardErrorCorrection" String = "ENABLED`, `DISABLED"}
  SecretsManagerEncryptionKeyConfiguration "secretsmanagerencryptionkeyconfiguration"
    (role_arn "RoleArn" String, secret_arn "SecretArn" String) {}
  SecretsManagerEndpointEncryptionConfiguration "secretsmanagerendpointencryptionconfiguration"
    (encryption_secret "EncryptionSecret" EndpointEncryptionSecretConfiguration)
    {encryption_secret_type "EncryptionSecretType" String = "AES_128_KEY`, `AES_192_KEY`, `AES_256_KEY`, `SRT_PASSPHRASE"}
  SilentAudioConfiguration "silentaudioconfiguration" (state "State" String = "ENABLED`, `DISABLED",
    threshold_seconds "ThresholdSeconds" i64) {}
  SrtCallerRouterInputConfiguration "srtcallerrouterinputconfiguration"
    (minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64,
    source_address "SourceAddress" String, source_port "SourcePort" i64)
    {decryption_configuration "DecryptionConfiguration" SrtDecryptionConfiguration,
    stream_id "StreamId" String}
  SrtDecryptionConfiguration "srtdecryptionconfiguration"
    (encryption_key "EncryptionKey" SecretsManagerEncryptionKeyConfiguration) {}
  SrtListenerRouterInputConfiguration "srtlistenerrouterinputconfiguration"
    (minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64, port "Port" i64)
    {decryption_configuration "DecryptionConfiguration" SrtDecryptionConfiguration}
  StandardRouterInputConfiguration "standardrouterinputconfiguration"
    (network_interface_arn "NetworkInterfaceArn" String as new,
    protocol_configuration "ProtocolConfiguration" RouterInputProtocolConfiguration)
    {protocol "Protocol" String = "RTP`, `RIST`, `SRT_CALLER`, `SRT_LISTENER`, `RTMP_PUSH"}
}

resource! {
  RouterNetworkInterface RouterNetworkInterfaceRef "AWS::MediaConnect::RouterNetworkInterface"
    (cfn "mediaconnect-routernetworkinterface")
    (configuration "Configuration" router_network_interface::RouterNetworkInterfaceConfiguration,
    name "Name" String) {region_name "RegionName" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_associated_input_count "AssociatedInputCount" i64,
    attr_associated_output_count "AssociatedOutputCount" i64, attr_created_at "CreatedAt" String,
    attr_id "Id" String, attr_network_interface_type "NetworkInterfaceType" String,
    attr_state "State" String, attr_updated_at "UpdatedAt" String}
  mod router_network_interface
  PublicRouterNetworkInterfaceConfiguration "publicrouternetworkinterfaceconfiguration"
    (allow_rules "AllowRules" Vec<PublicRouterNetworkInterfaceRule>) {}
  PublicRouterNetworkInterfaceRule "publicrouternetworkinterfacerule" (cidr "Cidr" String) {}
  RouterNetworkInterfaceConfiguration "routernetworkinterfaceconfiguration" ()
    {public "Public" PublicRouterNetworkInterfaceConfiguration,
    vpc "Vpc" VpcRouterNetworkInterfaceConfiguration}
  VpcRouterNetworkInterfaceConfiguration "vpcrouternetworkinterfaceconfiguration"
    (security_group_ids "SecurityGroupIds" Vec<String>, subnet_id "SubnetId" String) {}
}

resource! {
  RouterOutput RouterOutputRef "AWS::MediaConnect::RouterOutput" (cfn "mediaconnect-routeroutput")
    (configuration "Configuration" router_output::RouterOutputConfiguration,
    maximum_bitrate "MaximumBitrate" i64, name "Name" String,
    routing_scope "RoutingScope" String = "REGIONAL`, `GLOBAL",
    tier "Tier" String = "OUTPUT_100`, `OUTPUT_50`, `OUTPUT_20`, `OUTPUT_500`, `OUTPUT_250")
    {availability_zone "AvailabilityZone" String as new,
    fabric_configuration "FabricConfiguration" router_output::FabricConfiguration,
    maintenance_configuration "MaintenanceConfiguration" router_output::MaintenanceConfiguration,
    region_name "RegionName" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_associated_source_endpoint_arns "AssociatedSourceEndpointArns" Vec<String>,
    attr_created_at "CreatedAt" String, attr_id "Id" String, attr_ip_address "IpAddress" String,
    attr_maintenance_type "MaintenanceType" String, attr_output_type "OutputType" String,
    attr_routed_state "RoutedState" String, attr_state "State" String,
    attr_updated_at "UpdatedAt" String}
  mod router_output
  EndpointEncryptionConfiguration "endpointencryptionconfiguration" () {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEndpointEncryptionConfiguration}
  EndpointEncryptionSecretConfiguration "endpointencryptionsecretconfiguration"
    (secret_arn "SecretArn" String) {}
  FabricConfiguration "fabricconfiguration"
    (recovery_latency_mode "RecoveryLatencyMode" String = "BALANCED`, `LOW_LATENCY") {}
  FlowTransitEncryption "flowtransitencryption"
    (encryption_key_configuration "EncryptionKeyConfiguration" FlowTransitEncryptionKeyConfiguration)
    {encryption_key_type "EncryptionKeyType" String = "SECRETS_MANAGER`, `AUTOMATIC"}
  FlowTransitEncryptionKeyConfiguration "flowtransitencryptionkeyconfiguration" ()
    {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEncryptionKeyConfiguration}
  MaintenanceConfiguration "maintenanceconfiguration" () {default "Default" Json,
    preferred_day_time "PreferredDayTime" PreferredDayTimeMaintenanceConfiguration}
  MediaConnectFlowRouterOutputConfiguration "mediaconnectflowrouteroutputconfiguration"
    (destination_transit_encryption "DestinationTransitEncryption" FlowTransitEncryption)
    {flow_arn "FlowArn" String, flow_source_arn "FlowSourceArn" String}
  MediaLiveInputRouterOutputConfiguration "medialiveinputrouteroutputconfiguration"
    (destination_transit_encryption "DestinationTransitEncryption" MediaLiveTransitEncryption)
    {media_live_input_arn "MediaLiveInputArn" String,
    media_live_pipeline_id "MediaLivePipelineId" String = "PIPELINE_0`, `PIPELINE_1"}
  MediaLiveTransitEncryption "medialivetransitencryption"
    (encryption_key_configuration "EncryptionKeyConfiguration" MediaLiveTransitEncryptionKeyConfiguration)
    {encryption_key_type "EncryptionKeyType" String = "SECRETS_MANAGER`, `AUTOMATIC"}
  MediaLiveTransitEncryptionKeyConfiguration "medialivetransitencryptionkeyconfiguration" ()
    {automatic "Automatic" Json,
    secrets_manager "SecretsManager" SecretsManagerEncryptionKeyConfiguration}
  PreferredDayTimeMaintenanceConfiguration "preferreddaytimemaintenanceconfiguration"
    (day "Day" String = "MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY`, `SUNDAY",
    time "Time" String) {}
  RistRouterOutputConfiguration "ristrouteroutputconfiguration"
    (destination_address "DestinationAddress" String, destination_port "DestinationPort" i64) {}
  RouterOutputConfiguration "routeroutputconfiguration" ()
    {media_connect_flow "MediaConnectFlow" MediaConnectFlowRouterOutputConfiguration,
    media_live_input "MediaLiveInput" MediaLiveInputRouterOutputConfiguration,
    source_endpoint "SourceEndpoint" SourceEndpointRouterOutputConfiguration,
    standard "Standard" StandardRouterOutputConfiguration}
  RouterOutputProtocolConfiguration "routeroutputprotocolconfiguration" ()
    {rist "Rist" RistRouterOutputConfiguration,
    rtmp_push "RtmpPush" RtmpPushRouterOutputConfiguration, rtp "Rtp" RtpRouterOutputConfiguration,
    srt_caller "SrtCaller" SrtCallerRouterOutputConfiguration,
    srt_listener "SrtListener" SrtListenerRouterOutputConfiguration}
  RtmpPushRouterOutputConfiguration "rtmppushrouteroutputconfiguration"
    (application_name "ApplicationName" String, destination_address "DestinationAddress" String,
    destination_port "DestinationPort" i64, stream_name "StreamName" String)
    {tls_encryption "TlsEncryption" TlsEncryption}
  RtpRouterOutputConfiguration "rtprouteroutputconfiguration"
    (destination_address "DestinationAddress" String, destination_port "DestinationPort" i64)
    {forward_error_correction "ForwardErrorCorrection" String = "ENABLED`, `DISABLED"}
  SecretsManagerEncryptionKeyConfiguration "secretsmanagerencryptionkeyconfiguration"
    (role_arn "RoleArn" String, secret_arn "SecretArn" String) {}
  SecretsManagerEndpointEncryptionConfiguration "secretsmanagerendpointencryptionconfiguration"
    (encryption_secret "EncryptionSecret" EndpointEncryptionSecretConfiguration)
    {encryption_secret_type "EncryptionSecretType" String = "AES_128_KEY`, `AES_192_KEY`, `AES_256_KEY`, `SRT_PASSPHRASE"}
  SourceEndpointRouterOutputConfiguration "sourceendpointrouteroutputconfiguration"
    (destination_transit_encryption "DestinationTransitEncryption" EndpointEncryptionConfiguration,
    endpoint_lifecycle_management "EndpointLifecycleManagement" String = "MANAGED`, `UNMANAGED")
    {destination_transit_encryption_type "DestinationTransitEncryptionType" String = "SECRETS_MANAGER`, `AUTOMATIC"}
  SrtCallerRouterOutputConfiguration "srtcallerrouteroutputconfiguration"
    (destination_address "DestinationAddress" String, destination_port "DestinationPort" i64,
    minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64)
    {encryption_configuration "EncryptionConfiguration" SrtEncryptionConfiguration,
    stream_id "StreamId" String}
  SrtEncryptionConfiguration "srtencryptionconfiguration"
    (encryption_key "EncryptionKey" SecretsManagerEncryptionKeyConfiguration) {}
  SrtListenerRouterOutputConfiguration "srtlistenerrouteroutputconfiguration"
    (minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64, port "Port" i64)
    {encryption_configuration "EncryptionConfiguration" SrtEncryptionConfiguration}
  StandardRouterOutputConfiguration "standardrouteroutputconfiguration"
    (network_interface_arn "NetworkInterfaceArn" String as new,
    protocol_configuration "ProtocolConfiguration" RouterOutputProtocolConfiguration)
    {protocol "Protocol" String = "RTP`, `RIST`, `SRT_CALLER`, `SRT_LISTENER`, `RTMP_PUSH"}
  TlsEncryption "tlsencryption"
    (encryption_configuration "EncryptionConfiguration" TlsEncryptionConfiguration)
    {encryption_type "EncryptionType" String = "PUBLIC"}
  TlsEncryptionConfiguration "tlsencryptionconfiguration" (public "Public" Json) {}
}

resource! {
  SourceEndpoint SourceEndpointRef "AWS::MediaConnect::SourceEndpoint"
    (cfn "mediaconnect-sourceendpoint")
    (configuration "Configuration" source_endpoint::SourceEndpointConfiguration)
    {description "Description" String, region_name "RegionName" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_associated_resource_details "AssociatedResourceDetails" Json,
    attr_availability_zone "AvailabilityZone" String,
    attr_availability_zone_id "AvailabilityZoneId" String,
    attr_connection_state "ConnectionState" String, attr_created_at "CreatedAt" String,
    attr_id "Id" String, attr_lifecycle_management "LifecycleManagement" String,
    attr_name "Name" String, attr_registration_state "RegistrationState" String,
    attr_source_type "SourceType" String, attr_updated_at "UpdatedAt" String}
  mod source_endpoint
  EndpointEncryptionSecretConfiguration "endpointencryptionsecretconfiguration"
    (secret_arn "SecretArn" String) {}
  PublicSourceEndpointNetworkingConfiguration "publicsourceendpointnetworkingconfiguration"
    (source_allow_rules "SourceAllowRules" Vec<PublicSourceEndpointNetworkingConfigurationAllowRule>)
    {}
  PublicSourceEndpointNetworkingConfigurationAllowRule "publicsourceendpointnetworkingconfigurationallowrule"
    (cidr "Cidr" String) {}
  RistStandardSourceEndpointConfiguration "riststandardsourceendpointconfiguration"
    (destination_ingest_port "DestinationIngestPort" i64,
    recovery_latency_milliseconds "RecoveryLatencyMilliseconds" i64) {}
  RouterOutputSourceEndpointConfiguration "routeroutputsourceendpointconfiguration"
    (router_output_arn "RouterOutputArn" String as new) {}
  RtpStandardSourceEndpointConfiguration "rtpstandardsourceendpointconfiguration"
    (destination_ingest_port "DestinationIngestPort" i64,
    forward_error_correction_state "ForwardErrorCorrectionState" String = "ENABLED`, `DISABLED") {}
  SourceEndpointConfiguration "sourceendpointconfiguration" ()
    {router_output "RouterOutput" RouterOutputSourceEndpointConfiguration as new,
    standard "Standard" StandardSourceEndpointConfiguration}
  SrtCallerStandardSourceEndpointConfiguration "srtcallerstandardsourceendpointconfiguration"
    (destination_ingest_port "DestinationIngestPort" i64,
    minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64)
    {encryption_passphrase "EncryptionPassphrase" EndpointEncryptionSecretConfiguration}
  SrtListenerStandardSourceEndpointConfiguration "srtlistenerstandardsourceendpointconfiguration"
    (minimum_latency_milliseconds "MinimumLatencyMilliseconds" i64,
    source_address "SourceAddress" String, source_listener_port "SourceListenerPort" i64)
    {encryption_passphrase "EncryptionPassphrase" EndpointEncryptionSecretConfiguration,
    stream_id "StreamId" String}
  StandardSourceEndpointConfiguration "standardsourceendpointconfiguration" (name "Name" String,
    protocol_configuration "ProtocolConfiguration" StandardSourceEndpointProtocolConfiguration,
    source_networking_configuration "SourceNetworkingConfiguration" StandardSourceEndpointNetworkingConfiguration)
    {protocol "Protocol" String = "RTP`, `RIST`, `SRT_CALLER`, `SRT_LISTENER",
    source_networking_type "SourceNetworkingType" String = "PUBLIC`, `VPC"}
  StandardSourceEndpointNetworkingConfiguration "standardsourceendpointnetworkingconfiguration" ()
    {public "Public" PublicSourceEndpointNetworkingConfiguration,
    vpc "Vpc" VpcSourceEndpointNetworkingConfiguration as new}
  StandardSourceEndpointProtocolConfiguration "standardsourceendpointprotocolconfiguration" ()
    {rist "Rist" RistStandardSourceEndpointConfiguration,
    rtp "Rtp" RtpStandardSourceEndpointConfiguration,
    srt_caller "SrtCaller" SrtCallerStandardSourceEndpointConfiguration,
    srt_listener "SrtListener" SrtListenerStandardSourceEndpointConfiguration}
  VpcSourceEndpointNetworkingConfiguration "vpcsourceendpointnetworkingconfiguration"
    (security_group_ids "SecurityGroupIds" Vec<String> as new, subnet_id "SubnetId" String as new)
    {}
}
