// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IVS`, with the feature `ivs`.

use crate::define::*;

resource! {
  AdConfiguration AdConfigurationRef "AWS::IVS::AdConfiguration" (cfn "ivs-adconfiguration")
    (media_tailor_playback_configurations "MediaTailorPlaybackConfigurations" Vec<ad_configuration::MediaTailorPlaybackConfiguration>)
    {name "Name" String,
    post_roll_configuration "PostRollConfiguration" ad_configuration::PostRollConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod ad_configuration
  MediaTailorPlaybackConfiguration "mediatailorplaybackconfiguration" ()
    {playback_configuration_arn "PlaybackConfigurationArn" String}
  PostRollConfiguration "postrollconfiguration" (duration_seconds "DurationSeconds" i64,
    enabled "Enabled" bool) {}
}

resource! {
  Channel ChannelRef "AWS::IVS::Channel" (cfn "ivs-channel") () {authorized "Authorized" bool,
    container_format "ContainerFormat" String = "TS`, `FRAGMENTED_MP4",
    insecure_ingest "InsecureIngest" bool, latency_mode "LatencyMode" String = "NORMAL`, `LOW",
    multitrack_input_configuration "MultitrackInputConfiguration" channel::MultitrackInputConfiguration,
    name "Name" String,
    preset "Preset" String = "`, `HIGHER_BANDWIDTH_DELIVERY`, `CONSTRAINED_BANDWIDTH_DELIVERY",
    recording_configuration_arn "RecordingConfigurationArn" String, tags "Tags" Vec<cfn::Tag>,
    r#type "Type" String = "STANDARD`, `BASIC`, `ADVANCED_SD`, `ADVANCED_HD"}
    {attr_arn "Arn" String, attr_ingest_endpoint "IngestEndpoint" String,
    attr_playback_url "PlaybackUrl" String}
  mod channel
  MultitrackInputConfiguration "multitrackinputconfiguration" () {enabled "Enabled" bool,
    maximum_resolution "MaximumResolution" String = "SD`, `HD`, `FULL_HD",
    policy "Policy" String = "ALLOW`, `REQUIRE"}
}

resource! {
  EncoderConfiguration EncoderConfigurationRef "AWS::IVS::EncoderConfiguration"
    (cfn "ivs-encoderconfiguration") () {name "Name" String as new, tags "Tags" Vec<cfn::Tag>,
    video "Video" encoder_configuration::Video as new} {attr_arn "Arn" String}
  mod encoder_configuration
  Video "video" () {bitrate "Bitrate" i64 as new, framerate "Framerate" f64 as new,
    height "Height" i64 as new, width "Width" i64 as new}
}

resource! {
  IngestConfiguration IngestConfigurationRef "AWS::IVS::IngestConfiguration"
    (cfn "ivs-ingestconfiguration") ()
    {ingest_protocol "IngestProtocol" String = "RTMP`, `RTMPS" as new,
    insecure_ingest "InsecureIngest" bool as new, name "Name" String as new,
    stage_arn "StageArn" String, tags "Tags" Vec<cfn::Tag>, user_id "UserId" String as new}
    {attr_arn "Arn" String, attr_participant_id "ParticipantId" String, attr_state "State" String,
    attr_stream_key "StreamKey" String}
}

resource! {
  PlaybackKeyPair PlaybackKeyPairRef "AWS::IVS::PlaybackKeyPair" (cfn "ivs-playbackkeypair") ()
    {name "Name" String as new, public_key_material "PublicKeyMaterial" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_fingerprint "Fingerprint" String}
}

resource! {
  PlaybackRestrictionPolicy PlaybackRestrictionPolicyRef "AWS::IVS::PlaybackRestrictionPolicy"
    (cfn "ivs-playbackrestrictionpolicy") () {allowed_countries "AllowedCountries" Vec<String>,
    allowed_origins "AllowedOrigins" Vec<String>,
    enable_strict_origin_enforcement "EnableStrictOriginEnforcement" bool, name "Name" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  PublicKey PublicKeyRef "AWS::IVS::PublicKey" (cfn "ivs-publickey") () {name "Name" String as new,
    public_key_material "PublicKeyMaterial" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_fingerprint "Fingerprint" String}
}

resource! {
  RecordingConfiguration RecordingConfigurationRef "AWS::IVS::RecordingConfiguration"
    (cfn "ivs-recordingconfiguration")
    (destination_configuration "DestinationConfiguration" recording_configuration::DestinationConfiguration as new)
    {name "Name" String as new,
    recording_reconnect_window_seconds "RecordingReconnectWindowSeconds" i64 as new,
    rendition_configuration "RenditionConfiguration" recording_configuration::RenditionConfiguration as new,
    tags "Tags" Vec<cfn::Tag>,
    thumbnail_configuration "ThumbnailConfiguration" recording_configuration::ThumbnailConfiguration as new}
    {attr_arn "Arn" String, attr_state "State" String}
  mod recording_configuration
  DestinationConfiguration "destinationconfiguration" () {s3 "S3" S3DestinationConfiguration as new}
  RenditionConfiguration "renditionconfiguration" () {renditions "Renditions" Vec<String> as new,
    rendition_selection "RenditionSelection" String = "ALL`, `NONE`, `CUSTOM" as new}
  S3DestinationConfiguration "s3destinationconfiguration" (bucket_name "BucketName" String as new)
    {}
  ThumbnailConfiguration "thumbnailconfiguration" ()
    {recording_mode "RecordingMode" String = "INTERVAL`, `DISABLED" as new,
    resolution "Resolution" String = "FULL_HD`, `HD`, `SD`, `LOWEST_RESOLUTION" as new,
    storage "Storage" Vec<String> as new,
    target_interval_seconds "TargetIntervalSeconds" i64 as new}
}

resource! {
  Stage StageRef "AWS::IVS::Stage" (cfn "ivs-stage") ()
    {auto_participant_recording_configuration "AutoParticipantRecordingConfiguration" stage::AutoParticipantRecordingConfiguration,
    name "Name" String, tags "Tags" Vec<cfn::Tag>} {attr_active_session_id "ActiveSessionId" String,
    attr_arn "Arn" String}
  mod stage
  AutoParticipantRecordingConfiguration "autoparticipantrecordingconfiguration"
    (storage_configuration_arn "StorageConfigurationArn" String)
    {hls_configuration "HlsConfiguration" HlsConfiguration,
    media_types "MediaTypes" Vec<String> = "AUDIO_VIDEO`, `AUDIO_ONLY",
    recording_reconnect_window_seconds "RecordingReconnectWindowSeconds" i64,
    thumbnail_configuration "ThumbnailConfiguration" ThumbnailConfiguration}
  HlsConfiguration "hlsconfiguration" ()
    {participant_recording_hls_configuration "ParticipantRecordingHlsConfiguration" ParticipantRecordingHlsConfiguration}
  ParticipantRecordingHlsConfiguration "participantrecordinghlsconfiguration" ()
    {target_segment_duration_seconds "TargetSegmentDurationSeconds" i64}
  ParticipantThumbnailConfiguration "participantthumbnailconfiguration" ()
    {recording_mode "RecordingMode" String = "INTERVAL`, `DISABLED",
    storage "Storage" Vec<String> = "SEQUENTIAL`, `LATEST",
    target_interval_seconds "TargetIntervalSeconds" i64}
  ThumbnailConfiguration "thumbnailconfiguration" ()
    {participant_thumbnail_configuration "ParticipantThumbnailConfiguration" ParticipantThumbnailConfiguration}
}

resource! {
  StorageConfiguration StorageConfigurationRef "AWS::IVS::StorageConfiguration"
    (cfn "ivs-storageconfiguration") (s3 "S3" storage_configuration::S3StorageConfiguration as new)
    {name "Name" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod storage_configuration
  S3StorageConfiguration "s3storageconfiguration" (bucket_name "BucketName" String as new) {}
}

resource! {
  StreamKey StreamKeyRef "AWS::IVS::StreamKey" (cfn "ivs-streamkey")
    (channel_arn "ChannelArn" String as new) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_value "Value" String}
}
