// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::GroundStation`, with the feature `groundstation`.

use crate::cfn::define::*;

resource! {
  Config ConfigRef "AWS::GroundStation::Config" (config_data "ConfigData" config::ConfigData,
    name "Name" String) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_type "Type" String}
}
shapes! { config "AWS::GroundStation::Config"
  AntennaDownlinkConfig () {spectrum_config "SpectrumConfig" SpectrumConfig}
  AntennaDownlinkDemodDecodeConfig () {decode_config "DecodeConfig" DecodeConfig,
    demodulation_config "DemodulationConfig" DemodulationConfig,
    spectrum_config "SpectrumConfig" SpectrumConfig}
  AntennaUplinkConfig () {spectrum_config "SpectrumConfig" UplinkSpectrumConfig,
    target_eirp "TargetEirp" Eirp, transmit_disabled "TransmitDisabled" bool}
  ConfigData () {antenna_downlink_config "AntennaDownlinkConfig" AntennaDownlinkConfig,
    antenna_downlink_demod_decode_config "AntennaDownlinkDemodDecodeConfig" AntennaDownlinkDemodDecodeConfig,
    antenna_uplink_config "AntennaUplinkConfig" AntennaUplinkConfig,
    dataflow_endpoint_config "DataflowEndpointConfig" DataflowEndpointConfig,
    s3_recording_config "S3RecordingConfig" S3RecordingConfig,
    telemetry_sink_config "TelemetrySinkConfig" TelemetrySinkConfig,
    tracking_config "TrackingConfig" TrackingConfig,
    uplink_echo_config "UplinkEchoConfig" UplinkEchoConfig}
  DataflowEndpointConfig () {dataflow_endpoint_name "DataflowEndpointName" String,
    dataflow_endpoint_region "DataflowEndpointRegion" String}
  DecodeConfig () {unvalidated_json "UnvalidatedJSON" String}
  DemodulationConfig () {unvalidated_json "UnvalidatedJSON" String}
  Eirp () {units "Units" String, value "Value" f64}
  Frequency () {units "Units" String, value "Value" f64}
  FrequencyBandwidth () {units "Units" String, value "Value" f64}
  KinesisDataStreamData (kinesis_data_stream_arn "KinesisDataStreamArn" String,
    kinesis_role_arn "KinesisRoleArn" String) {}
  S3RecordingConfig () {bucket_arn "BucketArn" String, prefix "Prefix" String,
    role_arn "RoleArn" String}
  SpectrumConfig () {bandwidth "Bandwidth" FrequencyBandwidth,
    center_frequency "CenterFrequency" Frequency, polarization "Polarization" String}
  TelemetrySinkConfig (telemetry_sink_data "TelemetrySinkData" TelemetrySinkData,
    telemetry_sink_type "TelemetrySinkType" String) {}
  TelemetrySinkData (kinesis_data_stream_data "KinesisDataStreamData" KinesisDataStreamData) {}
  TrackingConfig () {autotrack "Autotrack" String}
  UplinkEchoConfig () {antenna_uplink_config_arn "AntennaUplinkConfigArn" String,
    enabled "Enabled" bool}
  UplinkSpectrumConfig () {center_frequency "CenterFrequency" Frequency,
    polarization "Polarization" String}
}

resource! {
  DataflowEndpointGroup DataflowEndpointGroupRef "AWS::GroundStation::DataflowEndpointGroup"
    (endpoint_details "EndpointDetails" Vec<dataflow_endpoint_group::EndpointDetails>)
    {contact_post_pass_duration_seconds "ContactPostPassDurationSeconds" i64,
    contact_pre_pass_duration_seconds "ContactPrePassDurationSeconds" i64,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { dataflow_endpoint_group "AWS::GroundStation::DataflowEndpointGroup"
  AwsGroundStationAgentEndpoint () {agent_status "AgentStatus" String,
    audit_results "AuditResults" String, egress_address "EgressAddress" ConnectionDetails,
    ingress_address "IngressAddress" RangedConnectionDetails, name "Name" String}
  ConnectionDetails () {mtu "Mtu" i64, socket_address "SocketAddress" SocketAddress}
  DataflowEndpoint () {address "Address" SocketAddress, mtu "Mtu" i64, name "Name" String}
  EndpointDetails ()
    {aws_ground_station_agent_endpoint "AwsGroundStationAgentEndpoint" AwsGroundStationAgentEndpoint,
    endpoint "Endpoint" DataflowEndpoint, security_details "SecurityDetails" SecurityDetails}
  IntegerRange () {maximum "Maximum" i64, minimum "Minimum" i64}
  RangedConnectionDetails () {mtu "Mtu" i64, socket_address "SocketAddress" RangedSocketAddress}
  RangedSocketAddress () {name "Name" String, port_range "PortRange" IntegerRange}
  SecurityDetails () {role_arn "RoleArn" String, security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>}
  SocketAddress () {name "Name" String, port "Port" i64}
}

resource! {
  DataflowEndpointGroupV2 DataflowEndpointGroupV2Ref "AWS::GroundStation::DataflowEndpointGroupV2"
    () {contact_post_pass_duration_seconds "ContactPostPassDurationSeconds" i64,
    contact_pre_pass_duration_seconds "ContactPrePassDurationSeconds" i64,
    endpoints "Endpoints" Vec<dataflow_endpoint_group_v2::CreateEndpointDetails>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_endpoint_details "EndpointDetails" Json,
    attr_id "Id" String}
}
shapes! { dataflow_endpoint_group_v2 "AWS::GroundStation::DataflowEndpointGroupV2"
  ConnectionDetails (socket_address "SocketAddress" SocketAddress) {mtu "Mtu" i64}
  CreateEndpointDetails ()
    {downlink_aws_ground_station_agent_endpoint "DownlinkAwsGroundStationAgentEndpoint" DownlinkAwsGroundStationAgentEndpoint,
    uplink_aws_ground_station_agent_endpoint "UplinkAwsGroundStationAgentEndpoint" UplinkAwsGroundStationAgentEndpoint}
  DownlinkAwsGroundStationAgentEndpoint (dataflow_details "DataflowDetails" DownlinkDataflowDetails,
    name "Name" String) {}
  DownlinkConnectionDetails
    (agent_ip_and_port_address "AgentIpAndPortAddress" RangedConnectionDetails,
    egress_address_and_port "EgressAddressAndPort" ConnectionDetails) {}
  DownlinkDataflowDetails
    (agent_connection_details "AgentConnectionDetails" DownlinkConnectionDetails) {}
  IntegerRange (maximum "Maximum" i64, minimum "Minimum" i64) {}
  RangedConnectionDetails (socket_address "SocketAddress" RangedSocketAddress) {mtu "Mtu" i64}
  RangedSocketAddress (name "Name" String, port_range "PortRange" IntegerRange) {}
  SocketAddress (name "Name" String, port "Port" i64) {}
  UplinkAwsGroundStationAgentEndpoint (dataflow_details "DataflowDetails" UplinkDataflowDetails,
    name "Name" String) {}
  UplinkConnectionDetails
    (agent_ip_and_port_address "AgentIpAndPortAddress" RangedConnectionDetails,
    ingress_address_and_port "IngressAddressAndPort" ConnectionDetails) {}
  UplinkDataflowDetails (agent_connection_details "AgentConnectionDetails" UplinkConnectionDetails)
    {}
}

resource! {
  MissionProfile MissionProfileRef "AWS::GroundStation::MissionProfile"
    (dataflow_edges "DataflowEdges" Vec<mission_profile::DataflowEdge>,
    minimum_viable_contact_duration_seconds "MinimumViableContactDurationSeconds" i64,
    name "Name" String, tracking_config_arn "TrackingConfigArn" String)
    {contact_post_pass_duration_seconds "ContactPostPassDurationSeconds" i64,
    contact_pre_pass_duration_seconds "ContactPrePassDurationSeconds" i64,
    streams_kms_key "StreamsKmsKey" mission_profile::StreamsKmsKey,
    streams_kms_role "StreamsKmsRole" String, tags "Tags" Vec<cfn::Tag>,
    telemetry_sink_config_arn "TelemetrySinkConfigArn" String} {attr_arn "Arn" String,
    attr_id "Id" String, attr_region "Region" String}
}
shapes! { mission_profile "AWS::GroundStation::MissionProfile"
  DataflowEdge () {destination "Destination" String, source "Source" String}
  StreamsKmsKey () {kms_alias_arn "KmsAliasArn" String, kms_alias_name "KmsAliasName" String,
    kms_key_arn "KmsKeyArn" String}
}
