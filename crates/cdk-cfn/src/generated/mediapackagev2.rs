// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MediaPackageV2`, with the feature `mediapackagev2`.

use crate::define::*;

resource! {
  Channel ChannelRef "AWS::MediaPackageV2::Channel" (cfn "mediapackagev2-channel")
    (channel_group_name "ChannelGroupName" String as new, channel_name "ChannelName" String as new)
    {description "Description" String,
    input_switch_configuration "InputSwitchConfiguration" channel::InputSwitchConfiguration,
    input_type "InputType" String = "HLS`, `CMAF`, `MULTIVIEW" as new,
    multiview_configuration "MultiviewConfiguration" channel::MultiviewConfiguration,
    output_header_configuration "OutputHeaderConfiguration" channel::OutputHeaderConfiguration,
    output_locking_mode "OutputLockingMode" String = "EPOCH_LOCKED`, `NON_EPOCH_LOCKED" as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_attached_multiview_channels "AttachedMultiviewChannels" Vec<String>,
    attr_created_at "CreatedAt" String, attr_ingest_endpoints "IngestEndpoints" Json,
    attr_ingest_endpoint_urls "IngestEndpointUrls" Vec<String>,
    attr_modified_at "ModifiedAt" String}
  mod channel
  InputSwitchConfiguration "inputswitchconfiguration" ()
    {mqcs_input_switching "MQCSInputSwitching" bool, preferred_input "PreferredInput" i64}
  MultiviewConfiguration "multiviewconfiguration"
    (available_layouts "AvailableLayouts" Vec<String> = "LAYOUT_2EH`, `LAYOUT_2PL`, `LAYOUT_3EL`, `LAYOUT_3PL`, `LAYOUT_4E`, `LAYOUT_4PL",
    available_sources "AvailableSources" Vec<String>) {}
  OutputHeaderConfiguration "outputheaderconfiguration" () {publish_mqcs "PublishMQCS" bool}
}

resource! {
  ChannelGroup ChannelGroupRef "AWS::MediaPackageV2::ChannelGroup"
    (cfn "mediapackagev2-channelgroup") (channel_group_name "ChannelGroupName" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_egress_domain "EgressDomain" String,
    attr_modified_at "ModifiedAt" String}
}

resource! {
  ChannelPolicy ChannelPolicyRef "AWS::MediaPackageV2::ChannelPolicy"
    (cfn "mediapackagev2-channelpolicy") (channel_group_name "ChannelGroupName" String as new,
    channel_name "ChannelName" String as new, policy "Policy" Json) {} {}
}

resource! {
  OriginEndpoint OriginEndpointRef "AWS::MediaPackageV2::OriginEndpoint"
    (cfn "mediapackagev2-originendpoint") (channel_group_name "ChannelGroupName" String as new,
    channel_name "ChannelName" String as new,
    container_type "ContainerType" String = "TS`, `CMAF`, `ISM",
    origin_endpoint_name "OriginEndpointName" String as new)
    {dash_manifests "DashManifests" Vec<origin_endpoint::DashManifestConfiguration>,
    description "Description" String,
    force_endpoint_error_configuration "ForceEndpointErrorConfiguration" origin_endpoint::ForceEndpointErrorConfiguration,
    hls_manifests "HlsManifests" Vec<origin_endpoint::HlsManifestConfiguration>,
    low_latency_hls_manifests "LowLatencyHlsManifests" Vec<origin_endpoint::LowLatencyHlsManifestConfiguration>,
    mss_manifests "MssManifests" Vec<origin_endpoint::MssManifestConfiguration>,
    segment "Segment" origin_endpoint::Segment,
    startover_window_seconds "StartoverWindowSeconds" i64,
    stream_name_output_mode "StreamNameOutputMode" String = "INDEX`, `PASSTHROUGH_NAME",
    tags "Tags" Vec<cfn::Tag>, uri_separator "UriSeparator" String = "UNDERSCORE`, `HYPHEN"}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_dash_manifest_urls "DashManifestUrls" Vec<String>,
    attr_hls_manifest_urls "HlsManifestUrls" Vec<String>,
    attr_low_latency_hls_manifest_urls "LowLatencyHlsManifestUrls" Vec<String>,
    attr_modified_at "ModifiedAt" String, attr_mss_manifest_urls "MssManifestUrls" Vec<String>}
  mod origin_endpoint
  ContentKeyPeriodConfiguration "contentkeyperiodconfiguration" ()
    {content_key_period_timing "ContentKeyPeriodTiming" String = "INDEX_ONLY`, `START_END_ONLY`, `INDEX_WITH_START_END"}
  DashAvailabilityStartTimeConfiguration "dashavailabilitystarttimeconfiguration"
    (fixed_availability_start_time "FixedAvailabilityStartTime" String) {}
  DashBaseUrl "dashbaseurl" (url "Url" String) {dvb_priority "DvbPriority" i64,
    dvb_weight "DvbWeight" i64, service_location "ServiceLocation" String}
  DashDvbFontDownload "dashdvbfontdownload" () {font_family "FontFamily" String,
    mime_type "MimeType" String, url "Url" String}
  DashDvbMetricsReporting "dashdvbmetricsreporting" (reporting_url "ReportingUrl" String)
    {probability "Probability" i64}
  DashDvbSettings "dashdvbsettings" () {error_metrics "ErrorMetrics" Vec<DashDvbMetricsReporting>,
    font_download "FontDownload" DashDvbFontDownload}
  DashManifestConfiguration "dashmanifestconfiguration" (manifest_name "ManifestName" String)
    {audio_timeline_pattern "AudioTimelinePattern" String = "NONE`, `PATTERNED",
    availability_start_time_configuration "AvailabilityStartTimeConfiguration" DashAvailabilityStartTimeConfiguration,
    bandwidth_reporting_mode "BandwidthReportingMode" String = "AVERAGE`, `MAX",
    base_urls "BaseUrls" Vec<DashBaseUrl>, compactness "Compactness" String = "STANDARD`, `NONE",
    drm_signaling "DrmSignaling" String = "INDIVIDUAL`, `REFERENCED",
    dvb_settings "DvbSettings" DashDvbSettings,
    filter_configuration "FilterConfiguration" FilterConfiguration,
    manifest_window_seconds "ManifestWindowSeconds" i64,
    min_buffer_time_seconds "MinBufferTimeSeconds" i64,
    min_update_period_seconds "MinUpdatePeriodSeconds" i64,
    period_triggers "PeriodTriggers" Vec<String> = "AVAILS`, `DRM_KEY_ROTATION`, `SOURCE_CHANGES`, `SOURCE_DISRUPTIONS`, `NONE",
    profiles "Profiles" Vec<String> = "DVB_DASH",
    program_information "ProgramInformation" DashProgramInformation, scte_dash "ScteDash" ScteDash,
    segment_template_format "SegmentTemplateFormat" String = "NUMBER_WITH_TIMELINE",
    subtitle_configuration "SubtitleConfiguration" DashSubtitleConfiguration,
    suggested_presentation_delay_seconds "SuggestedPresentationDelaySeconds" i64,
    uri_path_type "UriPathType" String = "LEAF`, `ROOT", utc_timing "UtcTiming" DashUtcTiming}
  DashProgramInformation "dashprograminformation" () {copyright "Copyright" String,
    language_code "LanguageCode" String, more_information_url "MoreInformationUrl" String,
    source "Source" String, title "Title" String}
  DashSubtitleConfiguration "dashsubtitleconfiguration" ()
    {ttml_configuration "TtmlConfiguration" DashTtmlConfiguration}
  DashTtmlConfiguration "dashttmlconfiguration"
    (ttml_profile "TtmlProfile" String = "IMSC_1`, `EBU_TT_D_101") {}
  DashUtcTiming "dashutctiming" ()
    {timing_mode "TimingMode" String = "HTTP_HEAD`, `HTTP_ISO`, `HTTP_XSDATE`, `UTC_DIRECT",
    timing_source "TimingSource" String}
  Encryption "encryption" (encryption_method "EncryptionMethod" EncryptionMethod,
    speke_key_provider "SpekeKeyProvider" SpekeKeyProvider)
    {cmaf_exclude_segment_drm_metadata "CmafExcludeSegmentDrmMetadata" bool,
    constant_initialization_vector "ConstantInitializationVector" String,
    key_rotation_interval_seconds "KeyRotationIntervalSeconds" i64}
  EncryptionContractConfiguration "encryptioncontractconfiguration"
    (preset_speke20_audio "PresetSpeke20Audio" String = "PRESET_AUDIO_1`, `PRESET_AUDIO_2`, `PRESET_AUDIO_3`, `SHARED`, `UNENCRYPTED",
    preset_speke20_video "PresetSpeke20Video" String = "PRESET_VIDEO_1`, `PRESET_VIDEO_2`, `PRESET_VIDEO_3`, `PRESET_VIDEO_4`, `PRESET_VIDEO_5`, `PRESET_VIDEO_6`, `PRESET_VIDEO_7`, `PRESET_VIDEO_8`, `SHARED`, `UNENCRYPTED")
    {}
  EncryptionMethod "encryptionmethod" ()
    {cmaf_encryption_method "CmafEncryptionMethod" String = "CENC`, `CBCS",
    ism_encryption_method "IsmEncryptionMethod" String = "CENC",
    ts_encryption_method "TsEncryptionMethod" String = "AES_128`, `SAMPLE_AES"}
  FilterConfiguration "filterconfiguration" () {clip_start_time "ClipStartTime" String,
    drm_settings "DrmSettings" String, end "End" String, manifest_filter "ManifestFilter" String,
    multiview "Multiview" MultiviewFilterConfiguration, start "Start" String,
    time_delay_seconds "TimeDelaySeconds" i64}
  ForceEndpointErrorConfiguration "forceendpointerrorconfiguration" ()
    {endpoint_error_conditions "EndpointErrorConditions" Vec<String> = "STALE_MANIFEST`, `INCOMPLETE_MANIFEST`, `MISSING_DRM_KEY`, `SLATE_INPUT"}
  HlsManifestConfiguration "hlsmanifestconfiguration" (manifest_name "ManifestName" String)
    {child_manifest_name "ChildManifestName" String,
    filter_configuration "FilterConfiguration" FilterConfiguration,
    manifest_window_seconds "ManifestWindowSeconds" i64,
    program_date_time_interval_seconds "ProgramDateTimeIntervalSeconds" i64,
    scte_hls "ScteHls" ScteHls, start_tag "StartTag" StartTag,
    uri_path_type "UriPathType" String = "LEAF`, `ROOT", url "Url" String,
    url_encode_child_manifest "UrlEncodeChildManifest" bool}
  LowLatencyHlsFilterConfiguration "lowlatencyhlsfilterconfiguration" ()
    {clip_start_time "ClipStartTime" String, drm_settings "DrmSettings" String, end "End" String,
    manifest_filter "ManifestFilter" String, start "Start" String,
    time_delay_seconds "TimeDelaySeconds" i64}
  LowLatencyHlsManifestConfiguration "lowlatencyhlsmanifestconfiguration"
    (manifest_name "ManifestName" String) {child_manifest_name "ChildManifestName" String,
    filter_configuration "FilterConfiguration" LowLatencyHlsFilterConfiguration,
    manifest_window_seconds "ManifestWindowSeconds" i64,
    program_date_time_interval_seconds "ProgramDateTimeIntervalSeconds" i64,
    scte_hls "ScteHls" ScteHls, start_tag "StartTag" StartTag,
    uri_path_type "UriPathType" String = "LEAF`, `ROOT", url "Url" String,
    url_encode_child_manifest "UrlEncodeChildManifest" bool}
  MssFilterConfiguration "mssfilterconfiguration" () {clip_start_time "ClipStartTime" String,
    drm_settings "DrmSettings" String, end "End" String, manifest_filter "ManifestFilter" String,
    start "Start" String, time_delay_seconds "TimeDelaySeconds" i64}
  MssManifestConfiguration "mssmanifestconfiguration" (manifest_name "ManifestName" String)
    {filter_configuration "FilterConfiguration" MssFilterConfiguration,
    manifest_layout "ManifestLayout" String = "FULL`, `COMPACT",
    manifest_window_seconds "ManifestWindowSeconds" i64}
  MultiviewFilterConfiguration "multiviewfilterconfiguration"
    (layout "Layout" String = "LAYOUT_2EH`, `LAYOUT_2PL`, `LAYOUT_3EL`, `LAYOUT_3PL`, `LAYOUT_4E`, `LAYOUT_4PL",
    sources "Sources" Vec<String>) {}
  Scte "scte" ()
    {custom_ad_types "CustomAdTypes" Vec<String> = "PROGRAM`, `CHAPTER`, `UNSCHEDULED_EVENT`, `ALTERNATE_CONTENT_OPPORTUNITY`, `NETWORK",
    scte_filter "ScteFilter" Vec<String>,
    scte_in_segments "ScteInSegments" String = "NONE`, `ALL`, `MATCHES_FILTER"}
  ScteDash "sctedash" () {ad_marker_dash "AdMarkerDash" String = "BINARY`, `XML",
    scte_in_manifests "ScteInManifests" String = "ALL`, `MATCHES_FILTER"}
  ScteHls "sctehls" () {ad_marker_hls "AdMarkerHls" String = "DATERANGE`, `SCTE35_ENHANCED",
    scte_in_manifests "ScteInManifests" String = "ALL`, `MATCHES_FILTER"}
  Segment "segment" () {encryption "Encryption" Encryption,
    include_iframe_only_streams "IncludeIframeOnlyStreams" bool,
    output_timestamp_mode "OutputTimestampMode" String = "PASSTHROUGH`, `REBASED_TO_CHANNEL_START",
    scte "Scte" Scte, segment_duration_seconds "SegmentDurationSeconds" i64,
    segment_name "SegmentName" String, ts_include_dvb_subtitles "TsIncludeDvbSubtitles" bool,
    ts_use_audio_rendition_group "TsUseAudioRenditionGroup" bool}
  SpekeKeyProvider "spekekeyprovider" (drm_systems "DrmSystems" Vec<String>,
    encryption_contract_configuration "EncryptionContractConfiguration" EncryptionContractConfiguration,
    resource_id "ResourceId" String, role_arn "RoleArn" String, url "Url" String)
    {certificate_arn "CertificateArn" String,
    content_key_period_configuration "ContentKeyPeriodConfiguration" ContentKeyPeriodConfiguration,
    speke_version "SpekeVersion" String = "V2_0`, `V2_1"}
  StartTag "starttag" (time_offset "TimeOffset" f64) {precise "Precise" bool}
}

resource! {
  OriginEndpointPolicy OriginEndpointPolicyRef "AWS::MediaPackageV2::OriginEndpointPolicy"
    (cfn "mediapackagev2-originendpointpolicy")
    (channel_group_name "ChannelGroupName" String as new, channel_name "ChannelName" String as new,
    origin_endpoint_name "OriginEndpointName" String as new, policy "Policy" Json)
    {cdn_auth_configuration "CdnAuthConfiguration" origin_endpoint_policy::CdnAuthConfiguration} {}
  mod origin_endpoint_policy
  CdnAuthConfiguration "cdnauthconfiguration"
    (cdn_identifier_secret_arns "CdnIdentifierSecretArns" Vec<String>,
    secrets_role_arn "SecretsRoleArn" String) {}
}
