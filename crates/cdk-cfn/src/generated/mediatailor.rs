// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MediaTailor`, with the feature `mediatailor`.

use crate::cfn::define::*;

resource! {
  Channel ChannelRef "AWS::MediaTailor::Channel" (channel_name "ChannelName" String,
    outputs "Outputs" Vec<channel::RequestOutputItem>, playback_mode "PlaybackMode" String)
    {audiences "Audiences" Vec<String>, filler_slate "FillerSlate" channel::SlateSource,
    log_configuration "LogConfiguration" channel::LogConfigurationForChannel,
    tags "Tags" Vec<cfn::Tag>, tier "Tier" String,
    time_shift_configuration "TimeShiftConfiguration" channel::TimeShiftConfiguration}
    {attr_arn "Arn" String}
}
shapes! { channel "AWS::MediaTailor::Channel"
  DashPlaylistSettings () {manifest_window_seconds "ManifestWindowSeconds" f64,
    min_buffer_time_seconds "MinBufferTimeSeconds" f64,
    min_update_period_seconds "MinUpdatePeriodSeconds" f64,
    suggested_presentation_delay_seconds "SuggestedPresentationDelaySeconds" f64}
  HlsPlaylistSettings () {ad_markup_type "AdMarkupType" Vec<String>,
    manifest_window_seconds "ManifestWindowSeconds" f64}
  LogConfigurationForChannel () {log_types "LogTypes" Vec<String>}
  RequestOutputItem (manifest_name "ManifestName" String, source_group "SourceGroup" String)
    {dash_playlist_settings "DashPlaylistSettings" DashPlaylistSettings,
    hls_playlist_settings "HlsPlaylistSettings" HlsPlaylistSettings}
  SlateSource () {source_location_name "SourceLocationName" String,
    vod_source_name "VodSourceName" String}
  TimeShiftConfiguration (max_time_delay_seconds "MaxTimeDelaySeconds" f64) {}
}

resource! {
  ChannelPolicy ChannelPolicyRef "AWS::MediaTailor::ChannelPolicy"
    (channel_name "ChannelName" String, policy "Policy" Json) {} {}
}

resource! {
  Function FunctionRef "AWS::MediaTailor::Function" (function_id "FunctionId" String,
    function_type "FunctionType" String)
    {aws_service_request_configuration "AwsServiceRequestConfiguration" function::AwsServiceRequestConfiguration,
    concurrent_executor_configuration "ConcurrentExecutorConfiguration" function::ConcurrentExecutorConfiguration,
    custom_output_configuration "CustomOutputConfiguration" function::CustomOutputConfiguration,
    description "Description" String,
    http_request_configuration "HttpRequestConfiguration" function::HttpRequestConfiguration,
    sequential_executor_configuration "SequentialExecutorConfiguration" function::SequentialExecutorConfiguration,
    tags "Tags" Vec<cfn::Tag>,
    vast_request_configuration "VastRequestConfiguration" function::VastRequestConfiguration}
    {attr_arn "Arn" String}
}
shapes! { function "AWS::MediaTailor::Function"
  AwsServiceRequestConfiguration (method_type "MethodType" String,
    request_timeout_milliseconds "RequestTimeoutMilliseconds" i64, runtime "Runtime" String,
    target_region "TargetRegion" String, target_service "TargetService" String, url "Url" String)
    {body "Body" String, cache "Cache" HttpRequestCacheConfiguration,
    headers "Headers" Dict<String>, output "Output" Dict<String>}
  ConcurrentExecutorConfiguration (function_list "FunctionList" Vec<FunctionRef>,
    max_concurrency "MaxConcurrency" i64, output "Output" Dict<String>, runtime "Runtime" String,
    timeout_milliseconds "TimeoutMilliseconds" i64) {}
  CustomOutputConfiguration (runtime "Runtime" String) {output "Output" Dict<String>}
  FunctionRef () {alias "Alias" String, function_id "FunctionId" String,
    run_condition "RunCondition" String}
  HttpRequestCacheConfiguration (ttl_maximum_seconds "TtlMaximumSeconds" i64,
    ttl_minimum_seconds "TtlMinimumSeconds" i64) {key "Key" String}
  HttpRequestConfiguration (method_type "MethodType" String,
    request_timeout_milliseconds "RequestTimeoutMilliseconds" i64, runtime "Runtime" String,
    url "Url" String) {body "Body" String, cache "Cache" HttpRequestCacheConfiguration,
    headers "Headers" Dict<String>, output "Output" Dict<String>}
  SequentialExecutorConfiguration (function_list "FunctionList" Vec<FunctionRef>,
    runtime "Runtime" String, timeout_milliseconds "TimeoutMilliseconds" i64)
    {output "Output" Dict<String>}
  VastRequestConfiguration (method_type "MethodType" String,
    request_timeout_milliseconds "RequestTimeoutMilliseconds" i64, runtime "Runtime" String,
    url "Url" String) {body "Body" String, cache "Cache" HttpRequestCacheConfiguration,
    headers "Headers" Dict<String>, output "Output" Dict<String>}
}

resource! {
  LiveSource LiveSourceRef "AWS::MediaTailor::LiveSource"
    (http_package_configurations "HttpPackageConfigurations" Vec<live_source::HttpPackageConfiguration>,
    live_source_name "LiveSourceName" String, source_location_name "SourceLocationName" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { live_source "AWS::MediaTailor::LiveSource"
  HttpPackageConfiguration (path "Path" String, source_group "SourceGroup" String,
    r#type "Type" String) {}
}

resource! {
  PlaybackConfiguration PlaybackConfigurationRef "AWS::MediaTailor::PlaybackConfiguration"
    (ad_decision_server_url "AdDecisionServerUrl" String, name "Name" String,
    video_content_source_url "VideoContentSourceUrl" String)
    {ad_conditioning_configuration "AdConditioningConfiguration" playback_configuration::AdConditioningConfiguration,
    ad_decision_server_configuration "AdDecisionServerConfiguration" playback_configuration::AdDecisionServerConfiguration,
    ads_personalization_concurrency "AdsPersonalizationConcurrency" playback_configuration::AdsPersonalizationConcurrency,
    ads_personalization_timeouts "AdsPersonalizationTimeouts" playback_configuration::AdsPersonalizationTimeouts,
    avail_suppression "AvailSuppression" playback_configuration::AvailSuppression,
    beaconing_configuration "BeaconingConfiguration" playback_configuration::BeaconingConfiguration,
    bumper "Bumper" playback_configuration::Bumper,
    cdn_configuration "CdnConfiguration" playback_configuration::CdnConfiguration,
    configuration_aliases "ConfigurationAliases" Dict<Json>,
    dash_configuration "DashConfiguration" playback_configuration::DashConfiguration,
    function_mapping "FunctionMapping" Dict<String>,
    hls_configuration "HlsConfiguration" playback_configuration::HlsConfiguration,
    insertion_mode "InsertionMode" String,
    live_pre_roll_configuration "LivePreRollConfiguration" playback_configuration::LivePreRollConfiguration,
    log_configuration "LogConfiguration" playback_configuration::LogConfiguration,
    manifest_processing_rules "ManifestProcessingRules" playback_configuration::ManifestProcessingRules,
    personalization_threshold_seconds "PersonalizationThresholdSeconds" i64,
    slate_ad_url "SlateAdUrl" String, tags "Tags" Vec<cfn::Tag>,
    transcode_profile_name "TranscodeProfileName" String}
    {attr_dash_configuration_manifest_endpoint_prefix "DashConfiguration.ManifestEndpointPrefix" String,
    attr_hls_configuration_manifest_endpoint_prefix "HlsConfiguration.ManifestEndpointPrefix" String,
    attr_playback_configuration_arn "PlaybackConfigurationArn" String,
    attr_playback_endpoint_prefix "PlaybackEndpointPrefix" String,
    attr_session_initialization_endpoint_prefix "SessionInitializationEndpointPrefix" String}
}
shapes! { playback_configuration "AWS::MediaTailor::PlaybackConfiguration"
  AdConditioningConfiguration
    (streaming_media_file_conditioning "StreamingMediaFileConditioning" String) {}
  AdDecisionServerConfiguration () {http_request "HttpRequest" HttpRequest,
    vast_response "VastResponse" VastResponse}
  AdMarkerPassthrough () {enabled "Enabled" bool}
  AdsInteractionLog () {exclude_event_types "ExcludeEventTypes" Vec<String>,
    publish_opt_in_event_types "PublishOptInEventTypes" Vec<String>}
  AdsPersonalizationConcurrency ()
    {enable_vod_vast_parallelization "EnableVodVastParallelization" bool,
    max_concurrent_ads_requests "MaxConcurrentAdsRequests" i64}
  AdsPersonalizationTimeouts ()
    {ads_request_timeout_milliseconds "AdsRequestTimeoutMilliseconds" i64,
    live_maximum_ads_personalization_time_milliseconds "LiveMaximumAdsPersonalizationTimeMilliseconds" i64,
    prefetch_ads_request_timeout_milliseconds "PrefetchAdsRequestTimeoutMilliseconds" i64,
    prefetch_maximum_ads_personalization_time_milliseconds "PrefetchMaximumAdsPersonalizationTimeMilliseconds" i64,
    vod_maximum_ads_personalization_time_milliseconds "VodMaximumAdsPersonalizationTimeMilliseconds" i64}
  AvailSuppression () {fill_policy "FillPolicy" String, mode "Mode" String, value "Value" String}
  BeaconingConfiguration () {client_side "ClientSide" ClientSideBeaconingConfiguration}
  Bumper () {end_url "EndUrl" String, start_url "StartUrl" String}
  CdnConfiguration () {ad_segment_url_prefix "AdSegmentUrlPrefix" String,
    content_segment_url_prefix "ContentSegmentUrlPrefix" String}
  ClientSideBeaconingConfiguration (reporting_mode "ReportingMode" String)
    {additional_event_types "AdditionalEventTypes" Vec<String>}
  DashConfiguration () {manifest_endpoint_prefix "ManifestEndpointPrefix" String,
    mpd_location "MpdLocation" String, origin_manifest_type "OriginManifestType" String}
  HlsConfiguration () {manifest_endpoint_prefix "ManifestEndpointPrefix" String}
  HttpRequest () {body "Body" String, compress_request "CompressRequest" String,
    headers "Headers" Dict<String>, http_method "HttpMethod" String}
  LivePreRollConfiguration ()
    {ad_decision_server_configuration "AdDecisionServerConfiguration" PreRollAdDecisionServerConfiguration,
    ad_decision_server_url "AdDecisionServerUrl" String,
    max_duration_seconds "MaxDurationSeconds" i64}
  LogConfiguration (percent_enabled "PercentEnabled" i64)
    {ads_interaction_log "AdsInteractionLog" AdsInteractionLog,
    enabled_logging_strategies "EnabledLoggingStrategies" Vec<String>,
    manifest_service_interaction_log "ManifestServiceInteractionLog" ManifestServiceInteractionLog}
  ManifestProcessingRules () {ad_marker_passthrough "AdMarkerPassthrough" AdMarkerPassthrough}
  ManifestServiceInteractionLog () {exclude_event_types "ExcludeEventTypes" Vec<String>}
  PreRollAdDecisionServerConfiguration () {vast_response "VastResponse" PreRollVastResponse}
  PreRollVastResponse () {ad_sequencing_mode "AdSequencingMode" String}
  VastResponse () {ad_sequencing_mode "AdSequencingMode" String}
}

resource! {
  PrefetchSchedule PrefetchScheduleRef "AWS::MediaTailor::PrefetchSchedule" (name "Name" String,
    playback_configuration_name "PlaybackConfigurationName" String)
    {consumption "Consumption" prefetch_schedule::PrefetchConsumption,
    recurring_prefetch_configuration "RecurringPrefetchConfiguration" prefetch_schedule::RecurringPrefetchConfiguration,
    retrieval "Retrieval" prefetch_schedule::PrefetchRetrieval, schedule_type "ScheduleType" String,
    stream_id "StreamId" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { prefetch_schedule "AWS::MediaTailor::PrefetchSchedule"
  AvailMatchingCriteria (dynamic_variable "DynamicVariable" String, operator "Operator" String) {}
  PrefetchConsumption (end_time "EndTime" String)
    {avail_matching_criteria "AvailMatchingCriteria" Vec<AvailMatchingCriteria>,
    start_time "StartTime" String}
  PrefetchRetrieval (end_time "EndTime" String) {dynamic_variables "DynamicVariables" Dict<String>,
    start_time "StartTime" String,
    traffic_shaping_retrieval_window "TrafficShapingRetrievalWindow" TrafficShapingRetrievalWindow,
    traffic_shaping_tps_configuration "TrafficShapingTpsConfiguration" TrafficShapingTpsConfiguration,
    traffic_shaping_type "TrafficShapingType" String}
  RecurringConsumption ()
    {avail_matching_criteria "AvailMatchingCriteria" Vec<AvailMatchingCriteria>,
    retrieved_ad_expiration_seconds "RetrievedAdExpirationSeconds" i64}
  RecurringPrefetchConfiguration (end_time "EndTime" String,
    recurring_consumption "RecurringConsumption" RecurringConsumption,
    recurring_retrieval "RecurringRetrieval" RecurringRetrieval) {start_time "StartTime" String}
  RecurringRetrieval () {delay_after_avail_end_seconds "DelayAfterAvailEndSeconds" i64,
    dynamic_variables "DynamicVariables" Dict<String>,
    traffic_shaping_retrieval_window "TrafficShapingRetrievalWindow" TrafficShapingRetrievalWindow,
    traffic_shaping_tps_configuration "TrafficShapingTpsConfiguration" TrafficShapingTpsConfiguration,
    traffic_shaping_type "TrafficShapingType" String}
  TrafficShapingRetrievalWindow ()
    {retrieval_window_duration_seconds "RetrievalWindowDurationSeconds" i64}
  TrafficShapingTpsConfiguration () {peak_concurrent_users "PeakConcurrentUsers" i64,
    peak_tps "PeakTps" i64}
}

resource! {
  Program ProgramRef "AWS::MediaTailor::Program" (channel_name "ChannelName" String,
    program_name "ProgramName" String, source_location_name "SourceLocationName" String)
    {ad_breaks "AdBreaks" Vec<program::AdBreak>,
    audience_media "AudienceMedia" Vec<program::AudienceMedia>,
    live_source_name "LiveSourceName" String,
    schedule_configuration "ScheduleConfiguration" program::ScheduleConfiguration,
    vod_source_name "VodSourceName" String} {attr_arn "Arn" String,
    attr_clip_range "ClipRange" Json, attr_creation_time "CreationTime" String,
    attr_duration_millis "DurationMillis" i64,
    attr_scheduled_start_time "ScheduledStartTime" String}
}
shapes! { program "AWS::MediaTailor::Program"
  AdBreak (offset_millis "OffsetMillis" i64) {ad_break_metadata "AdBreakMetadata" Vec<KeyValuePair>,
    message_type "MessageType" String, slate "Slate" SlateSource,
    splice_insert_message "SpliceInsertMessage" SpliceInsertMessage,
    time_signal_message "TimeSignalMessage" TimeSignalMessage}
  AlternateMedia () {ad_breaks "AdBreaks" Vec<AdBreak>, clip_range "ClipRange" ClipRange,
    duration_millis "DurationMillis" i64, live_source_name "LiveSourceName" String,
    scheduled_start_time_millis "ScheduledStartTimeMillis" i64,
    source_location_name "SourceLocationName" String, vod_source_name "VodSourceName" String}
  AudienceMedia () {alternate_media "AlternateMedia" Vec<AlternateMedia>,
    audience "Audience" String}
  ClipRange () {end_offset_millis "EndOffsetMillis" i64,
    start_offset_millis "StartOffsetMillis" i64}
  KeyValuePair (key "Key" String, value "Value" String) {}
  ScheduleConfiguration (transition "Transition" Transition) {clip_range "ClipRange" ClipRange}
  SegmentationDescriptor () {segmentation_event_id "SegmentationEventId" i64,
    segmentation_type_id "SegmentationTypeId" i64, segmentation_upid "SegmentationUpid" String,
    segmentation_upid_type "SegmentationUpidType" i64, segment_num "SegmentNum" i64,
    segments_expected "SegmentsExpected" i64, sub_segment_num "SubSegmentNum" i64,
    sub_segments_expected "SubSegmentsExpected" i64}
  SlateSource () {source_location_name "SourceLocationName" String,
    vod_source_name "VodSourceName" String}
  SpliceInsertMessage () {avail_num "AvailNum" i64, avails_expected "AvailsExpected" i64,
    splice_event_id "SpliceEventId" i64, unique_program_id "UniqueProgramId" i64}
  TimeSignalMessage ()
    {segmentation_descriptors "SegmentationDescriptors" Vec<SegmentationDescriptor>}
  Transition (relative_position "RelativePosition" String, r#type "Type" String)
    {duration_millis "DurationMillis" i64, relative_program "RelativeProgram" String,
    scheduled_start_time_millis "ScheduledStartTimeMillis" i64}
}

resource! {
  SourceLocation SourceLocationRef "AWS::MediaTailor::SourceLocation"
    (http_configuration "HttpConfiguration" source_location::HttpConfiguration,
    source_location_name "SourceLocationName" String)
    {access_configuration "AccessConfiguration" source_location::AccessConfiguration,
    default_segment_delivery_configuration "DefaultSegmentDeliveryConfiguration" source_location::DefaultSegmentDeliveryConfiguration,
    segment_delivery_configurations "SegmentDeliveryConfigurations" Vec<source_location::SegmentDeliveryConfiguration>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { source_location "AWS::MediaTailor::SourceLocation"
  AccessConfiguration () {access_type "AccessType" String,
    secrets_manager_access_token_configuration "SecretsManagerAccessTokenConfiguration" SecretsManagerAccessTokenConfiguration}
  DefaultSegmentDeliveryConfiguration () {base_url "BaseUrl" String}
  HttpConfiguration (base_url "BaseUrl" String) {}
  SecretsManagerAccessTokenConfiguration () {header_name "HeaderName" String,
    secret_arn "SecretArn" String, secret_string_key "SecretStringKey" String}
  SegmentDeliveryConfiguration () {base_url "BaseUrl" String, name "Name" String}
}

resource! {
  VodSource VodSourceRef "AWS::MediaTailor::VodSource"
    (http_package_configurations "HttpPackageConfigurations" Vec<vod_source::HttpPackageConfiguration>,
    source_location_name "SourceLocationName" String, vod_source_name "VodSourceName" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { vod_source "AWS::MediaTailor::VodSource"
  HttpPackageConfiguration (path "Path" String, source_group "SourceGroup" String,
    r#type "Type" String) {}
}
