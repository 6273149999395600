// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MediaPackageV2`, with the feature `mediapackagev2`.

use crate::cfn::define::*;

resource! {
  Channel ChannelRef "AWS::MediaPackageV2::Channel" (channel_group_name "ChannelGroupName" String,
    channel_name "ChannelName" String) {description "Description" String,
    input_switch_configuration "InputSwitchConfiguration" channel::InputSwitchConfiguration,
    input_type "InputType" String,
    multiview_configuration "MultiviewConfiguration" channel::MultiviewConfiguration,
    output_header_configuration "OutputHeaderConfiguration" channel::OutputHeaderConfiguration,
    output_locking_mode "OutputLockingMode" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String,
    attr_attached_multiview_channels "AttachedMultiviewChannels" Vec<String>,
    attr_created_at "CreatedAt" String, attr_ingest_endpoints "IngestEndpoints" Json,
    attr_ingest_endpoint_urls "IngestEndpointUrls" Vec<String>,
    attr_modified_at "ModifiedAt" String}
}
shapes! { channel "AWS::MediaPackageV2::Channel"
  InputSwitchConfiguration () {mqcs_input_switching "MQCSInputSwitching" bool,
    preferred_input "PreferredInput" i64}
  MultiviewConfiguration (available_layouts "AvailableLayouts" Vec<String>,
    available_sources "AvailableSources" Vec<String>) {}
  OutputHeaderConfiguration () {publish_mqcs "PublishMQCS" bool}
}

resource! {
  ChannelGroup ChannelGroupRef "AWS::MediaPackageV2::ChannelGroup"
    (channel_group_name "ChannelGroupName" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_egress_domain "EgressDomain" String, attr_modified_at "ModifiedAt" String}
}

resource! {
  ChannelPolicy ChannelPolicyRef "AWS::MediaPackageV2::ChannelPolicy"
    (channel_group_name "ChannelGroupName" String, channel_name "ChannelName" String,
    policy "Policy" Json) {} {}
}

resource! {
  OriginEndpoint OriginEndpointRef "AWS::MediaPackageV2::OriginEndpoint"
    (channel_group_name "ChannelGroupName" String, channel_name "ChannelName" String,
    container_type "ContainerType" String, origin_endpoint_name "OriginEndpointName" String)
    {dash_manifests "DashManifests" Vec<origin_endpoint::DashManifestConfiguration>,
    description "Description" String,
    force_endpoint_error_configuration "ForceEndpointErrorConfiguration" origin_endpoint::ForceEndpointErrorConfiguration,
    hls_manifests "HlsManifests" Vec<origin_endpoint::HlsManifestConfiguration>,
    low_latency_hls_manifests "LowLatencyHlsManifests" Vec<origin_endpoint::LowLatencyHlsManifestConfiguration>,
    mss_manifests "MssManifests" Vec<origin_endpoint::MssManifestConfiguration>,
    segment "Segment" origin_endpoint::Segment,
    startover_window_seconds "StartoverWindowSeconds" i64,
    stream_name_output_mode "StreamNameOutputMode" String, tags "Tags" Vec<cfn::Tag>,
    uri_separator "UriSeparator" String} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_dash_manifest_urls "DashManifestUrls" Vec<String>,
    attr_hls_manifest_urls "HlsManifestUrls" Vec<String>,
    attr_low_latency_hls_manifest_urls "LowLatencyHlsManifestUrls" Vec<String>,
    attr_modified_at "ModifiedAt" String, attr_mss_manifest_urls "MssManifestUrls" Vec<String>}
}
shapes! { origin_endpoint "AWS::MediaPackageV2::OriginEndpoint"
  ContentKeyPeriodConfiguration () {content_key_period_timing "ContentKeyPeriodTiming" String}
  DashAvailabilityStartTimeConfiguration
    (fixed_availability_start_time "FixedAvailabilityStartTime" String) {}
  DashBaseUrl (url "Url" String) {dvb_priority "DvbPriority" i64, dvb_weight "DvbWeight" i64,
    service_location "ServiceLocation" String}
  DashDvbFontDownload () {font_family "FontFamily" String, mime_type "MimeType" String,
    url "Url" String}
  DashDvbMetricsReporting (reporting_url "ReportingUrl" String) {probability "Probability" i64}
  DashDvbSettings () {error_metrics "ErrorMetrics" Vec<DashDvbMetricsReporting>,
    font_download "FontDownload" DashDvbFontDownload}
  DashManifestConfiguration (manifest_name "ManifestName" String)
    {audio_timeline_pattern "AudioTimelinePattern" String,
    availability_start_time_configuration "AvailabilityStartTimeConfiguration" DashAvailabilityStartTimeConfiguration,
    bandwidth_reporting_mode "BandwidthReportingMode" String, base_urls "BaseUrls" Vec<DashBaseUrl>,
    compactness "Compactness" String, drm_signaling "DrmSignaling" String,
    dvb_settings "DvbSettings" DashDvbSettings,
    filter_configuration "FilterConfiguration" FilterConfiguration,
    manifest_window_seconds "ManifestWindowSeconds" i64,
    min_buffer_time_seconds "MinBufferTimeSeconds" i64,
    min_update_period_seconds "MinUpdatePeriodSeconds" i64,
    period_triggers "PeriodTriggers" Vec<String>, profiles "Profiles" Vec<String>,
    program_information "ProgramInformation" DashProgramInformation, scte_dash "ScteDash" ScteDash,
    segment_template_format "SegmentTemplateFormat" String,
    subtitle_configuration "SubtitleConfiguration" DashSubtitleConfiguration,
    suggested_presentation_delay_seconds "SuggestedPresentationDelaySeconds" i64,
    uri_path_type "UriPathType" String, utc_timing "UtcTiming" DashUtcTiming}
  DashProgramInformation () {copyright "Copyright" String, language_code "LanguageCode" String,
    more_information_url "MoreInformationUrl" String, source "Source" String, title "Title" String}
  DashSubtitleConfiguration () {ttml_configuration "TtmlConfiguration" DashTtmlConfiguration}
  DashTtmlConfiguration (ttml_profile "TtmlProfile" String) {}
  DashUtcTiming () {timing_mode "TimingMode" String, timing_source "TimingSource" String}
  Encryption (encryption_method "EncryptionMethod" EncryptionMethod,
    speke_key_provider "SpekeKeyProvider" SpekeKeyProvider)
    {cmaf_exclude_segment_drm_metadata "CmafExcludeSegmentDrmMetadata" bool,
    constant_initialization_vector "ConstantInitializationVector" String,
    key_rotation_interval_seconds "KeyRotationIntervalSeconds" i64}
  EncryptionContractConfiguration (preset_speke20_audio "PresetSpeke20Audio" String,
    preset_speke20_video "PresetSpeke20Video" String) {}
  EncryptionMethod () {cmaf_encryption_method "CmafEncryptionMethod" String,
    ism_encryption_method "IsmEncryptionMethod" String,
    ts_encryption_method "TsEncryptionMethod" String}
  FilterConfiguration () {clip_start_time "ClipStartTime" String, drm_settings "DrmSettings" String,
    end "End" String, manifest_filter "ManifestFilter" String,
    multiview "Multiview" MultiviewFilterConfiguration, start "Start" String,
    time_delay_seconds "TimeDelaySeconds" i64}
  ForceEndpointErrorConfiguration ()
    {endpoint_error_conditions "EndpointErrorConditions" Vec<String>}
  HlsManifestConfiguration (manifest_name "ManifestName" String)
    {child_manifest_name "ChildManifestName" String,
    filter_configuration "FilterConfiguration" FilterConfiguration,
    manifest_window_seconds "ManifestWindowSeconds" i64,
    program_date_time_interval_seconds "ProgramDateTimeIntervalSeconds" i64,
    scte_hls "ScteHls" ScteHls, start_tag "StartTag" StartTag, uri_path_type "UriPathType" String,
    url "Url" String, url_encode_child_manifest "UrlEncodeChildManifest" bool}
  LowLatencyHlsFilterConfiguration () {clip_start_time "ClipStartTime" String,
    drm_settings "DrmSettings" String, end "End" String, manifest_filter "ManifestFilter" String,
    start "Start" String, time_delay_seconds "TimeDelaySeconds" i64}
  LowLatencyHlsManifestConfiguration (manifest_name "ManifestName" String)
    {child_manifest_name "ChildManifestName" String,
    filter_configuration "FilterConfiguration" LowLatencyHlsFilterConfiguration,
    manifest_window_seconds "ManifestWindowSeconds" i64,
    program_date_time_interval_seconds "ProgramDateTimeIntervalSeconds" i64,
    scte_hls "ScteHls" ScteHls, start_tag "StartTag" StartTag, uri_path_type "UriPathType" String,
    url "Url" String, url_encode_child_manifest "UrlEncodeChildManifest" bool}
  MssFilterConfiguration () {clip_start_time "ClipStartTime" String,
    drm_settings "DrmSettings" String, end "End" String, manifest_filter "ManifestFilter" String,
    start "Start" String, time_delay_seconds "TimeDelaySeconds" i64}
  MssManifestConfiguration (manifest_name "ManifestName" String)
    {filter_configuration "FilterConfiguration" MssFilterConfiguration,
    manifest_layout "ManifestLayout" String, manifest_window_seconds "ManifestWindowSeconds" i64}
  MultiviewFilterConfiguration (layout "Layout" String, sources "Sources" Vec<String>) {}
  Scte () {custom_ad_types "CustomAdTypes" Vec<String>, scte_filter "ScteFilter" Vec<String>,
    scte_in_segments "ScteInSegments" String}
  ScteDash () {ad_marker_dash "AdMarkerDash" String, scte_in_manifests "ScteInManifests" String}
  ScteHls () {ad_marker_hls "AdMarkerHls" String, scte_in_manifests "ScteInManifests" String}
  Segment () {encryption "Encryption" Encryption,
    include_iframe_only_streams "IncludeIframeOnlyStreams" bool,
    output_timestamp_mode "OutputTimestampMode" String, scte "Scte" Scte,
    segment_duration_seconds "SegmentDurationSeconds" i64, segment_name "SegmentName" String,
    ts_include_dvb_subtitles "TsIncludeDvbSubtitles" bool,
    ts_use_audio_rendition_group "TsUseAudioRenditionGroup" bool}
  SpekeKeyProvider (drm_systems "DrmSystems" Vec<String>,
    encryption_contract_configuration "EncryptionContractConfiguration" EncryptionContractConfiguration,
    resource_id "ResourceId" String, role_arn "RoleArn" String, url "Url" String)
    {certificate_arn "CertificateArn" String,
    content_key_period_configuration "ContentKeyPeriodConfiguration" ContentKeyPeriodConfiguration,
    speke_version "SpekeVersion" String}
  StartTag (time_offset "TimeOffset" f64) {precise "Precise" bool}
}

resource! {
  OriginEndpointPolicy OriginEndpointPolicyRef "AWS::MediaPackageV2::OriginEndpointPolicy"
    (channel_group_name "ChannelGroupName" String, channel_name "ChannelName" String,
    origin_endpoint_name "OriginEndpointName" String, policy "Policy" Json)
    {cdn_auth_configuration "CdnAuthConfiguration" origin_endpoint_policy::CdnAuthConfiguration} {}
}
shapes! { origin_endpoint_policy "AWS::MediaPackageV2::OriginEndpointPolicy"
  CdnAuthConfiguration (cdn_identifier_secret_arns "CdnIdentifierSecretArns" Vec<String>,
    secrets_role_arn "SecretsRoleArn" String) {}
}
