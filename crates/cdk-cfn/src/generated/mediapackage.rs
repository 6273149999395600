// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MediaPackage`, with the feature `mediapackage`.

use crate::define::*;

resource! {
  Asset AssetRef "AWS::MediaPackage::Asset" (cfn "mediapackage-asset") (id "Id" String as new,
    packaging_group_id "PackagingGroupId" String, source_arn "SourceArn" String,
    source_role_arn "SourceRoleArn" String)
    {egress_endpoints "EgressEndpoints" Vec<asset::EgressEndpoint>, resource_id "ResourceId" String,
    tags "Tags" Vec<cfn::Tag> as new} {attr_arn "Arn" String, attr_created_at "CreatedAt" String}
  mod asset
  EgressEndpoint "egressendpoint" (packaging_configuration_id "PackagingConfigurationId" String,
    url "Url" String) {}
}

resource! {
  Channel ChannelRef "AWS::MediaPackage::Channel" (cfn "mediapackage-channel")
    (id "Id" String as new) {description "Description" String,
    egress_access_logs "EgressAccessLogs" channel::LogConfiguration,
    hls_ingest "HlsIngest" channel::HlsIngest,
    ingress_access_logs "IngressAccessLogs" channel::LogConfiguration,
    tags "Tags" Vec<cfn::Tag> as new} {attr_arn "Arn" String}
  mod channel
  HlsIngest "hlsingest" () {ingest_endpoints "ingestEndpoints" Vec<IngestEndpoint>}
  IngestEndpoint "ingestendpoint" () {id "Id" String, password "Password" String, url "Url" String,
    username "Username" String}
  LogConfiguration "logconfiguration" () {log_group_name "LogGroupName" String}
}

resource! {
  OriginEndpoint OriginEndpointRef "AWS::MediaPackage::OriginEndpoint"
    (cfn "mediapackage-originendpoint") (channel_id "ChannelId" String, id "Id" String as new)
    {authorization "Authorization" origin_endpoint::Authorization,
    cmaf_package "CmafPackage" origin_endpoint::CmafPackage,
    dash_package "DashPackage" origin_endpoint::DashPackage, description "Description" String,
    hls_package "HlsPackage" origin_endpoint::HlsPackage, manifest_name "ManifestName" String,
    mss_package "MssPackage" origin_endpoint::MssPackage,
    origination "Origination" String = "ALLOW`, `DENY",
    startover_window_seconds "StartoverWindowSeconds" i64, tags "Tags" Vec<cfn::Tag>,
    time_delay_seconds "TimeDelaySeconds" i64, whitelist "Whitelist" Vec<String>}
    {attr_arn "Arn" String, attr_url "Url" String}
  mod origin_endpoint
  Authorization "authorization" (cdn_identifier_secret "CdnIdentifierSecret" String,
    secrets_role_arn "SecretsRoleArn" String) {}
  CmafEncryption "cmafencryption" (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider)
    {constant_initialization_vector "ConstantInitializationVector" String,
    encryption_method "EncryptionMethod" String = "SAMPLE_AES`, `AES_CTR",
    key_rotation_interval_seconds "KeyRotationIntervalSeconds" i64}
  CmafPackage "cmafpackage" () {encryption "Encryption" CmafEncryption,
    hls_manifests "HlsManifests" Vec<HlsManifest>,
    segment_duration_seconds "SegmentDurationSeconds" i64, segment_prefix "SegmentPrefix" String,
    stream_selection "StreamSelection" StreamSelection}
  DashEncryption "dashencryption" (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider)
    {key_rotation_interval_seconds "KeyRotationIntervalSeconds" i64}
  DashPackage "dashpackage" ()
    {ads_on_delivery_restrictions "AdsOnDeliveryRestrictions" String = "NONE`, `RESTRICTED`, `UNRESTRICTED`, `BOTH",
    ad_triggers "AdTriggers" Vec<String>, encryption "Encryption" DashEncryption,
    include_iframe_only_stream "IncludeIframeOnlyStream" bool,
    manifest_layout "ManifestLayout" String = "FULL`, `COMPACT`, `DRM_TOP_LEVEL_COMPACT",
    manifest_window_seconds "ManifestWindowSeconds" i64,
    min_buffer_time_seconds "MinBufferTimeSeconds" i64,
    min_update_period_seconds "MinUpdatePeriodSeconds" i64,
    period_triggers "PeriodTriggers" Vec<String>,
    profile "Profile" String = "NONE`, `HBBTV_1_5`, `HYBRIDCAST`, `DVB_DASH_2014",
    segment_duration_seconds "SegmentDurationSeconds" i64,
    segment_template_format "SegmentTemplateFormat" String = "NUMBER_WITH_TIMELINE`, `TIME_WITH_TIMELINE`, `NUMBER_WITH_DURATION",
    stream_selection "StreamSelection" StreamSelection,
    suggested_presentation_delay_seconds "SuggestedPresentationDelaySeconds" i64,
    utc_timing "UtcTiming" String = "HTTP-XSDATE`, `HTTP-ISO`, `HTTP-HEAD`, `NONE",
    utc_timing_uri "UtcTimingUri" String}
  EncryptionContractConfiguration "encryptioncontractconfiguration"
    (preset_speke20_audio "PresetSpeke20Audio" String = "PRESET-AUDIO-1`, `PRESET-AUDIO-2`, `PRESET-AUDIO-3`, `SHARED`, `UNENCRYPTED",
    preset_speke20_video "PresetSpeke20Video" String = "PRESET-VIDEO-1`, `PRESET-VIDEO-2`, `PRESET-VIDEO-3`, `PRESET-VIDEO-4`, `PRESET-VIDEO-5`, `PRESET-VIDEO-6`, `PRESET-VIDEO-7`, `PRESET-VIDEO-8`, `SHARED`, `UNENCRYPTED")
    {}
  HlsEncryption "hlsencryption" (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider)
    {constant_initialization_vector "ConstantInitializationVector" String,
    encryption_method "EncryptionMethod" String = "AES_128`, `SAMPLE_AES",
    key_rotation_interval_seconds "KeyRotationIntervalSeconds" i64,
    repeat_ext_x_key "RepeatExtXKey" bool}
  HlsManifest "hlsmanifest" (id "Id" String)
    {ad_markers "AdMarkers" String = "NONE`, `SCTE35_ENHANCED`, `PASSTHROUGH`, `DATERANGE",
    ads_on_delivery_restrictions "AdsOnDeliveryRestrictions" String = "NONE`, `RESTRICTED`, `UNRESTRICTED`, `BOTH",
    ad_triggers "AdTriggers" Vec<String>, include_iframe_only_stream "IncludeIframeOnlyStream" bool,
    manifest_name "ManifestName" String,
    playlist_type "PlaylistType" String = "NONE`, `EVENT`, `VOD",
    playlist_window_seconds "PlaylistWindowSeconds" i64,
    program_date_time_interval_seconds "ProgramDateTimeIntervalSeconds" i64, url "Url" String}
  HlsPackage "hlspackage" ()
    {ad_markers "AdMarkers" String = "NONE`, `SCTE35_ENHANCED`, `PASSTHROUGH`, `DATERANGE",
    ads_on_delivery_restrictions "AdsOnDeliveryRestrictions" String = "NONE`, `RESTRICTED`, `UNRESTRICTED`, `BOTH",
    ad_triggers "AdTriggers" Vec<String>, encryption "Encryption" HlsEncryption,
    include_dvb_subtitles "IncludeDvbSubtitles" bool,
    include_iframe_only_stream "IncludeIframeOnlyStream" bool,
    playlist_type "PlaylistType" String = "NONE`, `EVENT`, `VOD",
    playlist_window_seconds "PlaylistWindowSeconds" i64,
    program_date_time_interval_seconds "ProgramDateTimeIntervalSeconds" i64,
    segment_duration_seconds "SegmentDurationSeconds" i64,
    stream_selection "StreamSelection" StreamSelection,
    use_audio_rendition_group "UseAudioRenditionGroup" bool}
  MssEncryption "mssencryption" (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider) {}
  MssPackage "msspackage" () {encryption "Encryption" MssEncryption,
    manifest_window_seconds "ManifestWindowSeconds" i64,
    segment_duration_seconds "SegmentDurationSeconds" i64,
    stream_selection "StreamSelection" StreamSelection}
  SpekeKeyProvider "spekekeyprovider" (resource_id "ResourceId" String, role_arn "RoleArn" String,
    system_ids "SystemIds" Vec<String>, url "Url" String) {certificate_arn "CertificateArn" String,
    encryption_contract_configuration "EncryptionContractConfiguration" EncryptionContractConfiguration}
  StreamSelection "streamselection" () {max_video_bits_per_second "MaxVideoBitsPerSecond" i64,
    min_video_bits_per_second "MinVideoBitsPerSecond" i64,
    stream_order "StreamOrder" String = "ORIGINAL`, `VIDEO_BITRATE_ASCENDING`, `VIDEO_BITRATE_DESCENDING"}
}

resource! {
  PackagingConfiguration PackagingConfigurationRef "AWS::MediaPackage::PackagingConfiguration"
    (cfn "mediapackage-packagingconfiguration") (id "Id" String as new,
    packaging_group_id "PackagingGroupId" String)
    {cmaf_package "CmafPackage" packaging_configuration::CmafPackage,
    dash_package "DashPackage" packaging_configuration::DashPackage,
    hls_package "HlsPackage" packaging_configuration::HlsPackage,
    mss_package "MssPackage" packaging_configuration::MssPackage, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
  mod packaging_configuration
  CmafEncryption "cmafencryption" (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider) {}
  CmafPackage "cmafpackage" (hls_manifests "HlsManifests" Vec<HlsManifest>)
    {encryption "Encryption" CmafEncryption,
    include_encoder_configuration_in_segments "IncludeEncoderConfigurationInSegments" bool,
    segment_duration_seconds "SegmentDurationSeconds" i64}
  DashEncryption "dashencryption" (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider) {}
  DashManifest "dashmanifest" () {manifest_layout "ManifestLayout" String = "FULL`, `COMPACT",
    manifest_name "ManifestName" String, min_buffer_time_seconds "MinBufferTimeSeconds" i64,
    profile "Profile" String = "NONE`, `HBBTV_1_5",
    scte_markers_source "ScteMarkersSource" String = "SEGMENTS`, `MANIFEST",
    stream_selection "StreamSelection" StreamSelection}
  DashPackage "dashpackage" (dash_manifests "DashManifests" Vec<DashManifest>)
    {encryption "Encryption" DashEncryption,
    include_encoder_configuration_in_segments "IncludeEncoderConfigurationInSegments" bool,
    include_iframe_only_stream "IncludeIframeOnlyStream" bool,
    period_triggers "PeriodTriggers" Vec<String>,
    segment_duration_seconds "SegmentDurationSeconds" i64,
    segment_template_format "SegmentTemplateFormat" String = "NUMBER_WITH_TIMELINE`, `TIME_WITH_TIMELINE`, `NUMBER_WITH_DURATION"}
  EncryptionContractConfiguration "encryptioncontractconfiguration"
    (preset_speke20_audio "PresetSpeke20Audio" String = "PRESET-AUDIO-1`, `PRESET-AUDIO-2`, `PRESET-AUDIO-3`, `SHARED`, `UNENCRYPTED",
    preset_speke20_video "PresetSpeke20Video" String = "PRESET-VIDEO-1`, `PRESET-VIDEO-2`, `PRESET-VIDEO-3`, `PRESET-VIDEO-4`, `PRESET-VIDEO-5`, `PRESET-VIDEO-6`, `PRESET-VIDEO-7`, `PRESET-VIDEO-8`, `SHARED`, `UNENCRYPTED")
    {}
  HlsEncryption "hlsencryption" (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider)
    {constant_initialization_vector "ConstantInitializationVector" String,
    encryption_method "EncryptionMethod" String = "AES_128`, `SAMPLE_AES"}
  HlsManifest "hlsmanifest" ()
    {ad_markers "AdMarkers" String = "NONE`, `SCTE35_ENHANCED`, `PASSTHROUGH",
    include_iframe_only_stream "IncludeIframeOnlyStream" bool, manifest_name "ManifestName" String,
    program_date_time_interval_seconds "ProgramDateTimeIntervalSeconds" i64,
    repeat_ext_x_key "RepeatExtXKey" bool, stream_selection "StreamSelection" StreamSelection}
  HlsPackage "hlspackage" (hls_manifests "HlsManifests" Vec<HlsManifest>)
    {encryption "Encryption" HlsEncryption, include_dvb_subtitles "IncludeDvbSubtitles" bool,
    segment_duration_seconds "SegmentDurationSeconds" i64,
    use_audio_rendition_group "UseAudioRenditionGroup" bool}
  MssEncryption "mssencryption" (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider) {}
  MssManifest "mssmanifest" () {manifest_name "ManifestName" String,
    stream_selection "StreamSelection" StreamSelection}
  MssPackage "msspackage" (mss_manifests "MssManifests" Vec<MssManifest>)
    {encryption "Encryption" MssEncryption, segment_duration_seconds "SegmentDurationSeconds" i64}
  SpekeKeyProvider "spekekeyprovider" (role_arn "RoleArn" String,
    system_ids "SystemIds" Vec<String>, url "Url" String)
    {encryption_contract_configuration "EncryptionContractConfiguration" EncryptionContractConfiguration}
  StreamSelection "streamselection" () {max_video_bits_per_second "MaxVideoBitsPerSecond" i64,
    min_video_bits_per_second "MinVideoBitsPerSecond" i64,
    stream_order "StreamOrder" String = "ORIGINAL`, `VIDEO_BITRATE_ASCENDING`, `VIDEO_BITRATE_DESCENDING"}
}

resource! {
  PackagingGroup PackagingGroupRef "AWS::MediaPackage::PackagingGroup"
    (cfn "mediapackage-packaginggroup") (id "Id" String as new)
    {authorization "Authorization" packaging_group::Authorization,
    egress_access_logs "EgressAccessLogs" packaging_group::LogConfiguration,
    tags "Tags" Vec<cfn::Tag> as new} {attr_arn "Arn" String, attr_domain_name "DomainName" String}
  mod packaging_group
  Authorization "authorization" (cdn_identifier_secret "CdnIdentifierSecret" String,
    secrets_role_arn "SecretsRoleArn" String) {}
  LogConfiguration "logconfiguration" () {log_group_name "LogGroupName" String}
}
