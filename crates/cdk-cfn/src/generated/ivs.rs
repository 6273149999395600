// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IVS`, with the feature `ivs`.

use crate::cfn::define::*;

resource! {
  AdConfiguration AdConfigurationRef "AWS::IVS::AdConfiguration"
    (media_tailor_playback_configurations "MediaTailorPlaybackConfigurations" Vec<ad_configuration::MediaTailorPlaybackConfiguration>)
    {name "Name" String,
    post_roll_configuration "PostRollConfiguration" ad_configuration::PostRollConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { ad_configuration "AWS::IVS::AdConfiguration"
  MediaTailorPlaybackConfiguration () {playback_configuration_arn "PlaybackConfigurationArn" String}
  PostRollConfiguration (duration_seconds "DurationSeconds" i64, enabled "Enabled" bool) {}
}

resource! {
  Channel ChannelRef "AWS::IVS::Channel" () {authorized "Authorized" bool,
    container_format "ContainerFormat" String, insecure_ingest "InsecureIngest" bool,
    latency_mode "LatencyMode" String,
    multitrack_input_configuration "MultitrackInputConfiguration" channel::MultitrackInputConfiguration,
    name "Name" String, preset "Preset" String,
    recording_configuration_arn "RecordingConfigurationArn" String, tags "Tags" Vec<cfn::Tag>,
    r#type "Type" String} {attr_arn "Arn" String, attr_ingest_endpoint "IngestEndpoint" String,
    attr_playback_url "PlaybackUrl" String}
}
shapes! { channel "AWS::IVS::Channel"
  MultitrackInputConfiguration () {enabled "Enabled" bool,
    maximum_resolution "MaximumResolution" String, policy "Policy" String}
}

resource! {
  EncoderConfiguration EncoderConfigurationRef "AWS::IVS::EncoderConfiguration" ()
    {name "Name" String, tags "Tags" Vec<cfn::Tag>, video "Video" encoder_configuration::Video}
    {attr_arn "Arn" String}
}
shapes! { encoder_configuration "AWS::IVS::EncoderConfiguration"
  Video () {bitrate "Bitrate" i64, framerate "Framerate" f64, height "Height" i64,
    width "Width" i64}
}

resource! {
  IngestConfiguration IngestConfigurationRef "AWS::IVS::IngestConfiguration" ()
    {ingest_protocol "IngestProtocol" String, insecure_ingest "InsecureIngest" bool,
    name "Name" String, stage_arn "StageArn" String, tags "Tags" Vec<cfn::Tag>,
    user_id "UserId" String} {attr_arn "Arn" String, attr_participant_id "ParticipantId" String,
    attr_state "State" String, attr_stream_key "StreamKey" String}
}

resource! {
  PlaybackKeyPair PlaybackKeyPairRef "AWS::IVS::PlaybackKeyPair" () {name "Name" String,
    public_key_material "PublicKeyMaterial" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_fingerprint "Fingerprint" String}
}

resource! {
  PlaybackRestrictionPolicy PlaybackRestrictionPolicyRef "AWS::IVS::PlaybackRestrictionPolicy" ()
    {allowed_countries "AllowedCountries" Vec<String>, allowed_origins "AllowedOrigins" Vec<String>,
    enable_strict_origin_enforcement "EnableStrictOriginEnforcement" bool, name "Name" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  PublicKey PublicKeyRef "AWS::IVS::PublicKey" () {name "Name" String,
    public_key_material "PublicKeyMaterial" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_fingerprint "Fingerprint" String}
}

resource! {
  RecordingConfiguration RecordingConfigurationRef "AWS::IVS::RecordingConfiguration"
    (destination_configuration "DestinationConfiguration" recording_configuration::DestinationConfiguration)
    {name "Name" String, recording_reconnect_window_seconds "RecordingReconnectWindowSeconds" i64,
    rendition_configuration "RenditionConfiguration" recording_configuration::RenditionConfiguration,
    tags "Tags" Vec<cfn::Tag>,
    thumbnail_configuration "ThumbnailConfiguration" recording_configuration::ThumbnailConfiguration}
    {attr_arn "Arn" String, attr_state "State" String}
}
shapes! { recording_configuration "AWS::IVS::RecordingConfiguration"
  DestinationConfiguration () {s3 "S3" S3DestinationConfiguration}
  RenditionConfiguration () {renditions "Renditions" Vec<String>,
    rendition_selection "RenditionSelection" String}
  S3DestinationConfiguration (bucket_name "BucketName" String) {}
  ThumbnailConfiguration () {recording_mode "RecordingMode" String, resolution "Resolution" String,
    storage "Storage" Vec<String>, target_interval_seconds "TargetIntervalSeconds" i64}
}

resource! {
  Stage StageRef "AWS::IVS::Stage" ()
    {auto_participant_recording_configuration "AutoParticipantRecordingConfiguration" stage::AutoParticipantRecordingConfiguration,
    name "Name" String, tags "Tags" Vec<cfn::Tag>} {attr_active_session_id "ActiveSessionId" String,
    attr_arn "Arn" String}
}
shapes! { stage "AWS::IVS::Stage"
  AutoParticipantRecordingConfiguration (storage_configuration_arn "StorageConfigurationArn" String)
    {hls_configuration "HlsConfiguration" HlsConfiguration, media_types "MediaTypes" Vec<String>,
    recording_reconnect_window_seconds "RecordingReconnectWindowSeconds" i64,
    thumbnail_configuration "ThumbnailConfiguration" ThumbnailConfiguration}
  HlsConfiguration ()
    {participant_recording_hls_configuration "ParticipantRecordingHlsConfiguration" ParticipantRecordingHlsConfiguration}
  ParticipantRecordingHlsConfiguration ()
    {target_segment_duration_seconds "TargetSegmentDurationSeconds" i64}
  ParticipantThumbnailConfiguration () {recording_mode "RecordingMode" String,
    storage "Storage" Vec<String>, target_interval_seconds "TargetIntervalSeconds" i64}
  ThumbnailConfiguration ()
    {participant_thumbnail_configuration "ParticipantThumbnailConfiguration" ParticipantThumbnailConfiguration}
}

resource! {
  StorageConfiguration StorageConfigurationRef "AWS::IVS::StorageConfiguration"
    (s3 "S3" storage_configuration::S3StorageConfiguration) {name "Name" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { storage_configuration "AWS::IVS::StorageConfiguration"
  S3StorageConfiguration (bucket_name "BucketName" String) {}
}

resource! {
  StreamKey StreamKeyRef "AWS::IVS::StreamKey" (channel_arn "ChannelArn" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_value "Value" String}
}
