// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::GroundStation`, with the feature `groundstation`.

use crate::define::*;

resource! {
  Config ConfigRef "AWS::GroundStation::Config" (cfn "groundstation-config")
    (config_data "ConfigData" config::ConfigData, name "Name" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String, attr_type "Type" String}
  mod config
  AntennaDownlinkConfig "antennadownlinkconfig" () {spectrum_config "SpectrumConfig" SpectrumConfig}
  AntennaDownlinkDemodDecodeConfig "antennadownlinkdemoddecodeconfig" ()
    {decode_config "DecodeConfig" DecodeConfig,
    demodulation_config "DemodulationConfig" DemodulationConfig,
    spectrum_config "SpectrumConfig" SpectrumConfig}
  AntennaUplinkConfig "antennauplinkconfig" ()
    {spectrum_config "SpectrumConfig" UplinkSpectrumConfig, target_eirp "TargetEirp" Eirp,
    transmit_disabled "TransmitDisabled" bool}
  ConfigData "configdata" () {antenna_downlink_config "AntennaDownlinkConfig" AntennaDownlinkConfig,
    antenna_downlink_demod_decode_config "AntennaDownlinkDemodDecodeConfig" AntennaDownlinkDemodDecodeConfig,
    antenna_uplink_config "AntennaUplinkConfig" AntennaUplinkConfig,
    dataflow_endpoint_config "DataflowEndpointConfig" DataflowEndpointConfig,
    s3_recording_config "S3RecordingConfig" S3RecordingConfig,
    telemetry_sink_config "TelemetrySinkConfig" TelemetrySinkConfig,
    tracking_config "TrackingConfig" TrackingConfig,
    uplink_echo_config "UplinkEchoConfig" UplinkEchoConfig}
  DataflowEndpointConfig "dataflowendpointconfig" ()
    {dataflow_endpoint_name "DataflowEndpointName" String,
    dataflow_endpoint_region "DataflowEndpointRegion" String}
  DecodeConfig "decodeconfig" () {unvalidated_json "UnvalidatedJSON" String}
  DemodulationConfig "demodulationconfig" () {unvalidated_json "UnvalidatedJSON" String}
  Eirp "eirp" () {units "Units" String = "dBW", value "Value" f64}
  Frequency "frequency" () {units "Units" String = "GHz`, `MHz`, `kHz", value "Value" f64}
  FrequencyBandwidth "frequencybandwidth" () {units "Units" String = "GHz`, `MHz`, `kHz",
    value "Value" f64}
  KinesisDataStreamData "kinesisdatastreamdata"
    (kinesis_data_stream_arn "KinesisDataStreamArn" String,
    kinesis_role_arn "KinesisRoleArn" String) {}
  S3RecordingConfig "s3recordingconfig" () {bucket_arn "BucketArn" String, prefix "Prefix" String,
    role_arn "RoleArn" String}
  SpectrumConfig "spectrumconfig" () {bandwidth "Bandwidth" FrequencyBandwidth,
    center_frequency "CenterFrequency" Frequency,
    polarization "Polarization" String = "LEFT_HAND`, `RIGHT_HAND`, `NONE"}
  TelemetrySinkConfig "telemetrysinkconfig"
    (telemetry_sink_data "TelemetrySinkData" TelemetrySinkData,
    telemetry_sink_type "TelemetrySinkType" String = "KINESIS_DATA_STREAM") {}
  TelemetrySinkData "telemetrysinkdata"
    (kinesis_data_stream_data "KinesisDataStreamData" KinesisDataStreamData) {}
  TrackingConfig "trackingconfig" ()
    {autotrack "Autotrack" String = "REQUIRED`, `PREFERRED`, `REMOVED"}
  UplinkEchoConfig "uplinkechoconfig" () {antenna_uplink_config_arn "AntennaUplinkConfigArn" String,
    enabled "Enabled" bool}
  UplinkSpectrumConfig "uplinkspectrumconfig" () {center_frequency "CenterFrequency" Frequency,
    polarization "Polarization" String = "LEFT_HAND`, `RIGHT_HAND`, `NONE"}
}

resource! {
  DataflowEndpointGroup DataflowEndpointGroupRef "AWS::GroundStation::DataflowEndpointGroup"
    (cfn "groundstation-dataflowendpointgroup")
    (endpoint_details "EndpointDetails" Vec<dataflow_endpoint_group::EndpointDetails> as new)
    {contact_post_pass_duration_seconds "ContactPostPassDurationSeconds" i64 as new,
    contact_pre_pass_duration_seconds "ContactPrePassDurationSeconds" i64 as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String}
  mod dataflow_endpoint_group
  AwsGroundStationAgentEndpoint "awsgroundstationagentendpoint" ()
    {agent_status "AgentStatus" String = "SUCCESS`, `FAILED`, `ACTIVE`, `INACTIVE" as new,
    audit_results "AuditResults" String = "HEALTHY`, `UNHEALTHY" as new,
    egress_address "EgressAddress" ConnectionDetails as new,
    ingress_address "IngressAddress" RangedConnectionDetails as new, name "Name" String as new}
  ConnectionDetails "connectiondetails" () {mtu "Mtu" i64 as new,
    socket_address "SocketAddress" SocketAddress as new}
  DataflowEndpoint "dataflowendpoint" () {address "Address" SocketAddress as new,
    mtu "Mtu" i64 as new, name "Name" String as new}
  EndpointDetails "endpointdetails" ()
    {aws_ground_station_agent_endpoint "AwsGroundStationAgentEndpoint" AwsGroundStationAgentEndpoint as new,
    endpoint "Endpoint" DataflowEndpoint as new,
    security_details "SecurityDetails" SecurityDetails as new}
  IntegerRange "integerrange" () {maximum "Maximum" i64 as new, minimum "Minimum" i64 as new}
  RangedConnectionDetails "rangedconnectiondetails" () {mtu "Mtu" i64 as new,
    socket_address "SocketAddress" RangedSocketAddress as new}
  RangedSocketAddress "rangedsocketaddress" () {name "Name" String as new,
    port_range "PortRange" IntegerRange as new}
  SecurityDetails "securitydetails" () {role_arn "RoleArn" String as new,
    security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new}
  SocketAddress "socketaddress" () {name "Name" String as new, port "Port" i64 as new}
}

resource! {
  DataflowEndpointGroupV2 DataflowEndpointGroupV2Ref "AWS::GroundStation::DataflowEndpointGroupV2"
    (cfn "groundstation-dataflowendpointgroupv2") ()
    {contact_post_pass_duration_seconds "ContactPostPassDurationSeconds" i64 as new,
    contact_pre_pass_duration_seconds "ContactPrePassDurationSeconds" i64 as new,
    endpoints "Endpoints" Vec<dataflow_endpoint_group_v2::CreateEndpointDetails> as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_endpoint_details "EndpointDetails" Json,
    attr_id "Id" String}
  mod dataflow_endpoint_group_v2
  ConnectionDetails "connectiondetails" (socket_address "SocketAddress" SocketAddress as new)
    {mtu "Mtu" i64 as new}
  CreateEndpointDetails "createendpointdetails" ()
    {downlink_aws_ground_station_agent_endpoint "DownlinkAwsGroundStationAgentEndpoint" DownlinkAwsGroundStationAgentEndpoint as new,
    uplink_aws_ground_station_agent_endpoint "UplinkAwsGroundStationAgentEndpoint" UplinkAwsGroundStationAgentEndpoint as new}
  DownlinkAwsGroundStationAgentEndpoint "downlinkawsgroundstationagentendpoint"
    (dataflow_details "DataflowDetails" DownlinkDataflowDetails as new, name "Name" String as new)
    {}
  DownlinkConnectionDetails "downlinkconnectiondetails"
    (agent_ip_and_port_address "AgentIpAndPortAddress" RangedConnectionDetails as new,
    egress_address_and_port "EgressAddressAndPort" ConnectionDetails as new) {}
  DownlinkDataflowDetails "downlinkdataflowdetails"
    (agent_connection_details "AgentConnectionDetails" DownlinkConnectionDetails as new) {}
  IntegerRange "integerrange" (maximum "Maximum" i64 as new, minimum "Minimum" i64 as new) {}
  RangedConnectionDetails "rangedconnectiondetails"
    (socket_address "SocketAddress" RangedSocketAddress as new) {mtu "Mtu" i64 as new}
  RangedSocketAddress "rangedsocketaddress" (name "Name" String as new,
    port_range "PortRange" IntegerRange as new) {}
  SocketAddress "socketaddress" (name "Name" String as new, port "Port" i64 as new) {}
  UplinkAwsGroundStationAgentEndpoint "uplinkawsgroundstationagentendpoint"
    (dataflow_details "DataflowDetails" UplinkDataflowDetails as new, name "Name" String as new) {}
  UplinkConnectionDetails "uplinkconnectiondetails"
    (agent_ip_and_port_address "AgentIpAndPortAddress" RangedConnectionDetails as new,
    ingress_address_and_port "IngressAddressAndPort" ConnectionDetails as new) {}
  UplinkDataflowDetails "uplinkdataflowdetails"
    (agent_connection_details "AgentConnectionDetails" UplinkConnectionDetails as new) {}
}

resource! {
  MissionProfile MissionProfileRef "AWS::GroundStation::MissionProfile"
    (cfn "groundstation-missionprofile")
    (dataflow_edges "DataflowEdges" Vec<mission_profile::DataflowEdge>,
    minimum_viable_contact_duration_seconds "MinimumViableContactDurationSeconds" i64,
    name "Name" String, tracking_config_arn "TrackingConfigArn" String)
    {contact_post_pass_duration_seconds "ContactPostPassDurationSeconds" i64,
    contact_pre_pass_duration_seconds "ContactPrePassDurationSeconds" i64,
    streams_kms_key "StreamsKmsKey" mission_profile::StreamsKmsKey,
    streams_kms_role "StreamsKmsRole" String, tags "Tags" Vec<cfn::Tag>,
    telemetry_sink_config_arn "TelemetrySinkConfigArn" String} {attr_arn "Arn" String,
    attr_id "Id" String, attr_region "Region" String}
  mod mission_profile
  DataflowEdge "dataflowedge" () {destination "Destination" String, source "Source" String}
  StreamsKmsKey "streamskmskey" () {kms_alias_arn "KmsAliasArn" String,
    kms_alias_name "KmsAliasName" String, kms_key_arn "KmsKeyArn" String}
}
