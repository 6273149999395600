// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MediaPackage`, with the feature `mediapackage`.

use crate::cfn::define::*;

resource! {
  Asset AssetRef "AWS::MediaPackage::Asset" (id "Id" String,
    packaging_group_id "PackagingGroupId" String, source_arn "SourceArn" String,
    source_role_arn "SourceRoleArn" String)
    {egress_endpoints "EgressEndpoints" Vec<asset::EgressEndpoint>, resource_id "ResourceId" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String}
}
shapes! { asset "AWS::MediaPackage::Asset"
  EgressEndpoint (packaging_configuration_id "PackagingConfigurationId" String, url "Url" String) {}
}

resource! {
  Channel ChannelRef "AWS::MediaPackage::Channel" (id "Id" String)
    {description "Description" String,
    egress_access_logs "EgressAccessLogs" channel::LogConfiguration,
    hls_ingest "HlsIngest" channel::HlsIngest,
    ingress_access_logs "IngressAccessLogs" channel::LogConfiguration, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}
shapes! { channel "AWS::MediaPackage::Channel"
  HlsIngest () {ingest_endpoints "ingestEndpoints" Vec<IngestEndpoint>}
  IngestEndpoint () {id "Id" String, password "Password" String, url "Url" String,
    username "Username" String}
  LogConfiguration () {log_group_name "LogGroupName" String}
}

resource! {
  OriginEndpoint OriginEndpointRef "AWS::MediaPackage::OriginEndpoint"
    (channel_id "ChannelId" String, id "Id" String)
    {authorization "Authorization" origin_endpoint::Authorization,
    cmaf_package "CmafPackage" origin_endpoint::CmafPackage,
    dash_package "DashPackage" origin_endpoint::DashPackage, description "Description" String,
    hls_package "HlsPackage" origin_endpoint::HlsPackage, manifest_name "ManifestName" String,
    mss_package "MssPackage" origin_endpoint::MssPackage, origination "Origination" String,
    startover_window_seconds "StartoverWindowSeconds" i64, tags "Tags" Vec<cfn::Tag>,
    time_delay_seconds "TimeDelaySeconds" i64, whitelist "Whitelist" Vec<String>}
    {attr_arn "Arn" String, attr_url "Url" String}
}
shapes! { origin_endpoint "AWS::MediaPackage::OriginEndpoint"
  Authorization (cdn_identifier_secret "CdnIdentifierSecret" String,
    secrets_role_arn "SecretsRoleArn" String) {}
  CmafEncryption (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider)
    {constant_initialization_vector "ConstantInitializationVector" String,
    encryption_method "EncryptionMethod" String,
    key_rotation_interval_seconds "KeyRotationIntervalSeconds" i64}
  CmafPackage () {encryption "Encryption" CmafEncryption,
    hls_manifests "HlsManifests" Vec<HlsManifest>,
    segment_duration_seconds "SegmentDurationSeconds" i64, segment_prefix "SegmentPrefix" String,
    stream_selection "StreamSelection" StreamSelection}
  DashEncryption (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider)
    {key_rotation_interval_seconds "KeyRotationIntervalSeconds" i64}
  DashPackage () {ads_on_delivery_restrictions "AdsOnDeliveryRestrictions" String,
    ad_triggers "AdTriggers" Vec<String>, encryption "Encryption" DashEncryption,
    include_iframe_only_stream "IncludeIframeOnlyStream" bool,
    manifest_layout "ManifestLayout" String, manifest_window_seconds "ManifestWindowSeconds" i64,
    min_buffer_time_seconds "MinBufferTimeSeconds" i64,
    min_update_period_seconds "MinUpdatePeriodSeconds" i64,
    period_triggers "PeriodTriggers" Vec<String>, profile "Profile" String,
    segment_duration_seconds "SegmentDurationSeconds" i64,
    segment_template_format "SegmentTemplateFormat" String,
    stream_selection "StreamSelection" StreamSelection,
    suggested_presentation_delay_seconds "SuggestedPresentationDelaySeconds" i64,
    utc_timing "UtcTiming" String, utc_timing_uri "UtcTimingUri" String}
  EncryptionContractConfiguration (preset_speke20_audio "PresetSpeke20Audio" String,
    preset_speke20_video "PresetSpeke20Video" String) {}
  HlsEncryption (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider)
    {constant_initialization_vector "ConstantInitializationVector" String,
    encryption_method "EncryptionMethod" String,
    key_rotation_interval_seconds "KeyRotationIntervalSeconds" i64,
    repeat_ext_x_key "RepeatExtXKey" bool}
  HlsManifest (id "Id" String) {ad_markers "AdMarkers" String,
    ads_on_delivery_restrictions "AdsOnDeliveryRestrictions" String,
    ad_triggers "AdTriggers" Vec<String>, include_iframe_only_stream "IncludeIframeOnlyStream" bool,
    manifest_name "ManifestName" String, playlist_type "PlaylistType" String,
    playlist_window_seconds "PlaylistWindowSeconds" i64,
    program_date_time_interval_seconds "ProgramDateTimeIntervalSeconds" i64, url "Url" String}
  HlsPackage () {ad_markers "AdMarkers" String,
    ads_on_delivery_restrictions "AdsOnDeliveryRestrictions" String,
    ad_triggers "AdTriggers" Vec<String>, encryption "Encryption" HlsEncryption,
    include_dvb_subtitles "IncludeDvbSubtitles" bool,
    include_iframe_only_stream "IncludeIframeOnlyStream" bool, playlist_type "PlaylistType" String,
    playlist_window_seconds "PlaylistWindowSeconds" i64,
    program_date_time_interval_seconds "ProgramDateTimeIntervalSeconds" i64,
    segment_duration_seconds "SegmentDurationSeconds" i64,
    stream_selection "StreamSelection" StreamSelection,
    use_audio_rendition_group "UseAudioRenditionGroup" bool}
  MssEncryption (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider) {}
  MssPackage () {encryption "Encryption" MssEncryption,
    manifest_window_seconds "ManifestWindowSeconds" i64,
    segment_duration_seconds "SegmentDurationSeconds" i64,
    stream_selection "StreamSelection" StreamSelection}
  SpekeKeyProvider (resource_id "ResourceId" String, role_arn "RoleArn" String,
    system_ids "SystemIds" Vec<String>, url "Url" String) {certificate_arn "CertificateArn" String,
    encryption_contract_configuration "EncryptionContractConfiguration" EncryptionContractConfiguration}
  StreamSelection () {max_video_bits_per_second "MaxVideoBitsPerSecond" i64,
    min_video_bits_per_second "MinVideoBitsPerSecond" i64, stream_order "StreamOrder" String}
}

resource! {
  PackagingConfiguration PackagingConfigurationRef "AWS::MediaPackage::PackagingConfiguration"
    (id "Id" String, packaging_group_id "PackagingGroupId" String)
    {cmaf_package "CmafPackage" packaging_configuration::CmafPackage,
    dash_package "DashPackage" packaging_configuration::DashPackage,
    hls_package "HlsPackage" packaging_configuration::HlsPackage,
    mss_package "MssPackage" packaging_configuration::MssPackage, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}
shapes! { packaging_configuration "AWS::MediaPackage::PackagingConfiguration"
  CmafEncryption (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider) {}
  CmafPackage (hls_manifests "HlsManifests" Vec<HlsManifest>)
    {encryption "Encryption" CmafEncryption,
    include_encoder_configuration_in_segments "IncludeEncoderConfigurationInSegments" bool,
    segment_duration_seconds "SegmentDurationSeconds" i64}
  DashEncryption (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider) {}
  DashManifest () {manifest_layout "ManifestLayout" String, manifest_name "ManifestName" String,
    min_buffer_time_seconds "MinBufferTimeSeconds" i64, profile "Profile" String,
    scte_markers_source "ScteMarkersSource" String,
    stream_selection "StreamSelection" StreamSelection}
  DashPackage (dash_manifests "DashManifests" Vec<DashManifest>)
    {encryption "Encryption" DashEncryption,
    include_encoder_configuration_in_segments "IncludeEncoderConfigurationInSegments" bool,
    include_iframe_only_stream "IncludeIframeOnlyStream" bool,
    period_triggers "PeriodTriggers" Vec<String>,
    segment_duration_seconds "SegmentDurationSeconds" i64,
    segment_template_format "SegmentTemplateFormat" String}
  EncryptionContractConfiguration (preset_speke20_audio "PresetSpeke20Audio" String,
    preset_speke20_video "PresetSpeke20Video" String) {}
  HlsEncryption (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider)
    {constant_initialization_vector "ConstantInitializationVector" String,
    encryption_method "EncryptionMethod" String}
  HlsManifest () {ad_markers "AdMarkers" String,
    include_iframe_only_stream "IncludeIframeOnlyStream" bool, manifest_name "ManifestName" String,
    program_date_time_interval_seconds "ProgramDateTimeIntervalSeconds" i64,
    repeat_ext_x_key "RepeatExtXKey" bool, stream_selection "StreamSelection" StreamSelection}
  HlsPackage (hls_manifests "HlsManifests" Vec<HlsManifest>) {encryption "Encryption" HlsEncryption,
    include_dvb_subtitles "IncludeDvbSubtitles" bool,
    segment_duration_seconds "SegmentDurationSeconds" i64,
    use_audio_rendition_group "UseAudioRenditionGroup" bool}
  MssEncryption (speke_key_provider "SpekeKeyProvider" SpekeKeyProvider) {}
  MssManifest () {manifest_name "ManifestName" String,
    stream_selection "StreamSelection" StreamSelection}
  MssPackage (mss_manifests "MssManifests" Vec<MssManifest>) {encryption "Encryption" MssEncryption,
    segment_duration_seconds "SegmentDurationSeconds" i64}
  SpekeKeyProvider (role_arn "RoleArn" String, system_ids "SystemIds" Vec<String>, url "Url" String)
    {encryption_contract_configuration "EncryptionContractConfiguration" EncryptionContractConfiguration}
  StreamSelection () {max_video_bits_per_second "MaxVideoBitsPerSecond" i64,
    min_video_bits_per_second "MinVideoBitsPerSecond" i64, stream_order "StreamOrder" String}
}

resource! {
  PackagingGroup PackagingGroupRef "AWS::MediaPackage::PackagingGroup" (id "Id" String)
    {authorization "Authorization" packaging_group::Authorization,
    egress_access_logs "EgressAccessLogs" packaging_group::LogConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_domain_name "DomainName" String}
}
shapes! { packaging_group "AWS::MediaPackage::PackagingGroup"
  Authorization (cdn_identifier_secret "CdnIdentifierSecret" String,
    secrets_role_arn "SecretsRoleArn" String) {}
  LogConfiguration () {log_group_name "LogGroupName" String}
}
