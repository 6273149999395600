// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MediaTailor`, with the feature `mediatailor`.

use crate::define::*;

resource! {
  Channel ChannelRef "AWS::MediaTailor::Channel" (cfn "mediatailor-channel")
    (channel_name "ChannelName" String as new, outputs "Outputs" Vec<channel::RequestOutputItem>,
    playback_mode "PlaybackMode" String = "LOOP`, `LINEAR") {audiences "Audiences" Vec<String>,
    filler_slate "FillerSlate" channel::SlateSource,
    log_configuration "LogConfiguration" channel::LogConfigurationForChannel,
    tags "Tags" Vec<cfn::Tag>, tier "Tier" String = "BASIC`, `STANDARD" as new,
    time_shift_configuration "TimeShiftConfiguration" channel::TimeShiftConfiguration}
    {attr_arn "Arn" String}
  mod channel
  DashPlaylistSettings "dashplaylistsettings" ()
    {manifest_window_seconds "ManifestWindowSeconds" f64,
    min_buffer_time_seconds "MinBufferTimeSeconds" f64,
    min_update_period_seconds "MinUpdatePeriodSeconds" f64,
    suggested_presentation_delay_seconds "SuggestedPresentationDelaySeconds" f64}
  HlsPlaylistSettings "hlsplaylistsettings" () {ad_markup_type "AdMarkupType" Vec<String>,
    manifest_window_seconds "ManifestWindowSeconds" f64}
  LogConfigurationForChannel "logconfigurationforchannel" () {log_types "LogTypes" Vec<String>}
  RequestOutputItem "requestoutputitem" (manifest_name "ManifestName" String,
    source_group "SourceGroup" String)
    {dash_playlist_settings "DashPlaylistSettings" DashPlaylistSettings,
    hls_playlist_settings "HlsPlaylistSettings" HlsPlaylistSettings}
  SlateSource "slatesource" () {source_location_name "SourceLocationName" String,
    vod_source_name "VodSourceName" String}
  TimeShiftConfiguration "timeshiftconfiguration" (max_time_delay_seconds "MaxTimeDelaySeconds" f64)
    {}
}

resource! {
  ChannelPolicy ChannelPolicyRef "AWS::MediaTailor::ChannelPolicy" (cfn "mediatailor-channelpolicy")
    (channel_name "ChannelName" String as new, policy "Policy" Json) {} {}
}

resource! {
  Function FunctionRef "AWS::MediaTailor::Function" (cfn "mediatailor-function")
    (function_id "FunctionId" String as new,
    function_type "FunctionType" String = "HTTP_REQUEST`, `AWS_SERVICE_REQUEST`, `CUSTOM_OUTPUT`, `CONCURRENT_EXECUTOR`, `SEQUENTIAL_EXECUTOR`, `VAST_REQUEST")
    {aws_service_request_configuration "AwsServiceRequestConfiguration" function::AwsServiceRequestConfiguration,
    concurrent_executor_configuration "ConcurrentExecutorConfiguration" function::ConcurrentExecutorConfiguration,
    custom_output_configuration "CustomOutputConfiguration" function::CustomOutputConfiguration,
    description "Description" String,
    http_request_configuration "HttpRequestConfiguration" function::HttpRequestConfiguration,
    sequential_executor_configuration "SequentialExecutorConfiguration" function::SequentialExecutorConfiguration,
    tags "Tags" Vec<cfn::Tag>,
    vast_request_configuration "VastRequestConfiguration" function::VastRequestConfiguration}
    {attr_arn "Arn" String}
  mod function
  AwsServiceRequestConfiguration "awsservicerequestconfiguration"
    (method_type "MethodType" String = "GET`, `POST",
    request_timeout_milliseconds "RequestTimeoutMilliseconds" i64,
    runtime "Runtime" String = "JSONATA", target_region "TargetRegion" String,
    target_service "TargetService" String, url "Url" String) {body "Body" String,
    cache "Cache" HttpRequestCacheConfiguration, headers "Headers" Dict<String>,
    output "Output" Dict<String>}
  ConcurrentExecutorConfiguration "concurrentexecutorconfiguration"
    (function_list "FunctionList" Vec<FunctionRef>, max_concurrency "MaxConcurrency" i64,
    output "Output" Dict<String>, runtime "Runtime" String = "JSONATA",
    timeout_milliseconds "TimeoutMilliseconds" i64) {}
  CustomOutputConfiguration "customoutputconfiguration" (runtime "Runtime" String = "JSONATA")
    {output "Output" Dict<String>}
  FunctionRef "functionref" () {alias "Alias" String, function_id "FunctionId" String,
    run_condition "RunCondition" String}
  HttpRequestCacheConfiguration "httprequestcacheconfiguration"
    (ttl_maximum_seconds "TtlMaximumSeconds" i64, ttl_minimum_seconds "TtlMinimumSeconds" i64)
    {key "Key" String}
  HttpRequestConfiguration "httprequestconfiguration"
    (method_type "MethodType" String = "GET`, `POST",
    request_timeout_milliseconds "RequestTimeoutMilliseconds" i64,
    runtime "Runtime" String = "JSONATA", url "Url" String) {body "Body" String,
    cache "Cache" HttpRequestCacheConfiguration, headers "Headers" Dict<String>,
    output "Output" Dict<String>}
  SequentialExecutorConfiguration "sequentialexecutorconfiguration"
    (function_list "FunctionList" Vec<FunctionRef>, runtime "Runtime" String = "JSONATA",
    timeout_milliseconds "TimeoutMilliseconds" i64) {output "Output" Dict<String>}
  VastRequestConfiguration "vastrequestconfiguration"
    (method_type "MethodType" String = "GET`, `POST",
    request_timeout_milliseconds "RequestTimeoutMilliseconds" i64,
    runtime "Runtime" String = "JSONATA", url "Url" String) {body "Body" String,
    cache "Cache" HttpRequestCacheConfiguration, headers "Headers" Dict<String>,
    output "Output" Dict<String>}
}

resource! {
  LiveSource LiveSourceRef "AWS::MediaTailor::LiveSource" (cfn "mediatailor-livesource")
    (http_package_configurations "HttpPackageConfigurations" Vec<live_source::HttpPackageConfiguration>,
    live_source_name "LiveSourceName" String as new,
    source_location_name "SourceLocationName" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
  mod live_source
  HttpPackageConfiguration "httppackageconfiguration" (path "Path" String,
    source_group "SourceGroup" String, r#type "Type" String = "DASH`, `HLS") {}
}

resource! {
  PlaybackConfiguration PlaybackConfigurationRef "AWS::MediaTailor::PlaybackConfiguration"
    (cfn "mediatailor-playbackconfiguration") (ad_decision_server_url "AdDecisionServerUrl" String,
    name "Name" String as new, video_content_source_url "VideoContentSourceUrl" String)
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
    insertion_mode "InsertionMode" String = "STITCHED_ONLY`, `PLAYER_SELECT",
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
  mod playback_configuration
  AdConditioningConfiguration "adconditioningconfiguration"
    (streaming_media_file_conditioning "StreamingMediaFileConditioning" String = "TRANSCODE`, `NONE")
    {}
  AdDecisionServerConfiguration "addecisionserverconfiguration" ()
    {http_request "HttpRequest" HttpRequest, vast_response "VastResponse" VastResponse}
  AdMarkerPassthrough "admarkerpassthrough" () {enabled "Enabled" bool}
  AdsInteractionLog "adsinteractionlog" () {exclude_event_types "ExcludeEventTypes" Vec<String>,
    publish_opt_in_event_types "PublishOptInEventTypes" Vec<String>}
  AdsPersonalizationConcurrency "adspersonalizationconcurrency" ()
    {enable_vod_vast_parallelization "EnableVodVastParallelization" bool,
    max_concurrent_ads_requests "MaxConcurrentAdsRequests" i64}
  AdsPersonalizationTimeouts "adspersonalizationtimeouts" ()
    {ads_request_timeout_milliseconds "AdsRequestTimeoutMilliseconds" i64,
    live_maximum_ads_personalization_time_milliseconds "LiveMaximumAdsPersonalizationTimeMilliseconds" i64,
    prefetch_ads_request_timeout_milliseconds "PrefetchAdsRequestTimeoutMilliseconds" i64,
    prefetch_maximum_ads_personalization_time_milliseconds "PrefetchMaximumAdsPersonalizationTimeMilliseconds" i64,
    vod_maximum_ads_personalization_time_milliseconds "VodMaximumAdsPersonalizationTimeMilliseconds" i64}
  AvailSuppression "availsuppression" ()
    {fill_policy "FillPolicy" String = "PARTIAL_AVAIL`, `FULL_AVAIL_ONLY",
    mode "Mode" String = "OFF`, `BEHIND_LIVE_EDGE`, `AFTER_LIVE_EDGE", value "Value" String}
  BeaconingConfiguration "beaconingconfiguration" ()
    {client_side "ClientSide" ClientSideBeaconingConfiguration}
  Bumper "bumper" () {end_url "EndUrl" String, start_url "StartUrl" String}
  CdnConfiguration "cdnconfiguration" () {ad_segment_url_prefix "AdSegmentUrlPrefix" String,
    content_segment_url_prefix "ContentSegmentUrlPrefix" String}
  ClientSideBeaconingConfiguration "clientsidebeaconingconfiguration"
    (reporting_mode "ReportingMode" String = "DISABLED`, `INSIGHTS")
    {additional_event_types "AdditionalEventTypes" Vec<String> = "MUTE`, `UNMUTE`, `PAUSE`, `SKIP"}
  DashConfiguration "dashconfiguration" ()
    {manifest_endpoint_prefix "ManifestEndpointPrefix" String, mpd_location "MpdLocation" String,
    origin_manifest_type "OriginManifestType" String = "SINGLE_PERIOD`, `MULTI_PERIOD"}
  HlsConfiguration "hlsconfiguration" () {manifest_endpoint_prefix "ManifestEndpointPrefix" String}
  HttpRequest "httprequest" () {body "Body" String,
    compress_request "CompressRequest" String = "NONE`, `GZIP", headers "Headers" Dict<String>,
    http_method "HttpMethod" String = "GET`, `POST"}
  LivePreRollConfiguration "liveprerollconfiguration" ()
    {ad_decision_server_configuration "AdDecisionServerConfiguration" PreRollAdDecisionServerConfiguration,
    ad_decision_server_url "AdDecisionServerUrl" String,
    max_duration_seconds "MaxDurationSeconds" i64}
  LogConfiguration "logconfiguration" (percent_enabled "PercentEnabled" i64)
    {ads_interaction_log "AdsInteractionLog" AdsInteractionLog,
    enabled_logging_strategies "EnabledLoggingStrategies" Vec<String>,
    manifest_service_interaction_log "ManifestServiceInteractionLog" ManifestServiceInteractionLog}
  ManifestProcessingRules "manifestprocessingrules" ()
    {ad_marker_passthrough "AdMarkerPassthrough" AdMarkerPassthrough}
  ManifestServiceInteractionLog "manifestserviceinteractionlog" ()
    {exclude_event_types "ExcludeEventTypes" Vec<String>}
  PreRollAdDecisionServerConfiguration "prerolladdecisionserverconfiguration" ()
    {vast_response "VastResponse" PreRollVastResponse}
  PreRollVastResponse "prerollvastresponse" ()
    {ad_sequencing_mode "AdSequencingMode" String = "FOLLOW_AD_SEQUENCE`, `IGNORE_AD_SEQUENCE"}
  VastResponse "vastresponse" ()
    {ad_sequencing_mode "AdSequencingMode" String = "FOLLOW_AD_SEQUENCE`, `IGNORE_AD_SEQUENCE`, `FOLLOW_AD_SEQUENCE_ONLY_LIVE`, `FOLLOW_AD_SEQUENCE_ONLY_VOD"}
}

resource! {
  PrefetchSchedule PrefetchScheduleRef "AWS::MediaTailor::PrefetchSchedule"
    (cfn "mediatailor-prefetchschedule") (name "Name" String as new,
    playback_configuration_name "PlaybackConfigurationName" String as new)
    {consumption "Consumption" prefetch_schedule::PrefetchConsumption as new,
    recurring_prefetch_configuration "RecurringPrefetchConfiguration" prefetch_schedule::RecurringPrefetchConfiguration as new,
    retrieval "Retrieval" prefetch_schedule::PrefetchRetrieval as new,
    schedule_type "ScheduleType" String = "SINGLE`, `RECURRING" as new,
    stream_id "StreamId" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod prefetch_schedule
  AvailMatchingCriteria "availmatchingcriteria" (dynamic_variable "DynamicVariable" String as new,
    operator "Operator" String = "EQUALS" as new) {}
  PrefetchConsumption "prefetchconsumption" (end_time "EndTime" String as new)
    {avail_matching_criteria "AvailMatchingCriteria" Vec<AvailMatchingCriteria> as new,
    start_time "StartTime" String as new}
  PrefetchRetrieval "prefetchretrieval" (end_time "EndTime" String as new)
    {dynamic_variables "DynamicVariables" Dict<String> as new, start_time "StartTime" String as new,
    traffic_shaping_retrieval_window "TrafficShapingRetrievalWindow" TrafficShapingRetrievalWindow as new,
    traffic_shaping_tps_configuration "TrafficShapingTpsConfiguration" TrafficShapingTpsConfiguration as new,
    traffic_shaping_type "TrafficShapingType" String = "RETRIEVAL_WINDOW`, `TPS" as new}
  RecurringConsumption "recurringconsumption" ()
    {avail_matching_criteria "AvailMatchingCriteria" Vec<AvailMatchingCriteria> as new,
    retrieved_ad_expiration_seconds "RetrievedAdExpirationSeconds" i64 as new}
  RecurringPrefetchConfiguration "recurringprefetchconfiguration" (end_time "EndTime" String as new,
    recurring_consumption "RecurringConsumption" RecurringConsumption as new,
    recurring_retrieval "RecurringRetrieval" RecurringRetrieval as new)
    {start_time "StartTime" String as new}
  RecurringRetrieval "recurringretrieval" ()
    {delay_after_avail_end_seconds "DelayAfterAvailEndSeconds" i64 as new,
    dynamic_variables "DynamicVariables" Dict<String> as new,
    traffic_shaping_retrieval_window "TrafficShapingRetrievalWindow" TrafficShapingRetrievalWindow as new,
    traffic_shaping_tps_configuration "TrafficShapingTpsConfiguration" TrafficShapingTpsConfiguration as new,
    traffic_shaping_type "TrafficShapingType" String = "RETRIEVAL_WINDOW`, `TPS" as new}
  TrafficShapingRetrievalWindow "trafficshapingretrievalwindow" ()
    {retrieval_window_duration_seconds "RetrievalWindowDurationSeconds" i64 as new}
  TrafficShapingTpsConfiguration "trafficshapingtpsconfiguration" ()
    {peak_concurrent_users "PeakConcurrentUsers" i64 as new, peak_tps "PeakTps" i64 as new}
}

resource! {
  Program ProgramRef "AWS::MediaTailor::Program" (cfn "mediatailor-program")
    (channel_name "ChannelName" String as new, program_name "ProgramName" String as new,
    source_location_name "SourceLocationName" String as new)
    {ad_breaks "AdBreaks" Vec<program::AdBreak>,
    audience_media "AudienceMedia" Vec<program::AudienceMedia>,
    live_source_name "LiveSourceName" String as new,
    schedule_configuration "ScheduleConfiguration" program::ScheduleConfiguration,
    vod_source_name "VodSourceName" String as new} {attr_arn "Arn" String,
    attr_clip_range "ClipRange" Json, attr_creation_time "CreationTime" String,
    attr_duration_millis "DurationMillis" i64,
    attr_scheduled_start_time "ScheduledStartTime" String}
  mod program
  AdBreak "adbreak" (offset_millis "OffsetMillis" i64)
    {ad_break_metadata "AdBreakMetadata" Vec<KeyValuePair>,
    message_type "MessageType" String = "SPLICE_INSERT`, `TIME_SIGNAL", slate "Slate" SlateSource,
    splice_insert_message "SpliceInsertMessage" SpliceInsertMessage,
    time_signal_message "TimeSignalMessage" TimeSignalMessage}
  AlternateMedia "alternatemedia" () {ad_breaks "AdBreaks" Vec<AdBreak>,
    clip_range "ClipRange" ClipRange, duration_millis "DurationMillis" i64,
    live_source_name "LiveSourceName" String,
    scheduled_start_time_millis "ScheduledStartTimeMillis" i64,
    source_location_name "SourceLocationName" String, vod_source_name "VodSourceName" String}
  AudienceMedia "audiencemedia" () {alternate_media "AlternateMedia" Vec<AlternateMedia>,
    audience "Audience" String}
  ClipRange "cliprange" () {end_offset_millis "EndOffsetMillis" i64,
    start_offset_millis "StartOffsetMillis" i64}
  KeyValuePair "keyvaluepair" (key "Key" String, value "Value" String) {}
  ScheduleConfiguration "scheduleconfiguration" (transition "Transition" Transition)
    {clip_range "ClipRange" ClipRange}
  SegmentationDescriptor "segmentationdescriptor" ()
    {segmentation_event_id "SegmentationEventId" i64, segmentation_type_id "SegmentationTypeId" i64,
    segmentation_upid "SegmentationUpid" String, segmentation_upid_type "SegmentationUpidType" i64,
    segment_num "SegmentNum" i64, segments_expected "SegmentsExpected" i64,
    sub_segment_num "SubSegmentNum" i64, sub_segments_expected "SubSegmentsExpected" i64}
  SlateSource "slatesource" () {source_location_name "SourceLocationName" String,
    vod_source_name "VodSourceName" String}
  SpliceInsertMessage "spliceinsertmessage" () {avail_num "AvailNum" i64,
    avails_expected "AvailsExpected" i64, splice_event_id "SpliceEventId" i64,
    unique_program_id "UniqueProgramId" i64}
  TimeSignalMessage "timesignalmessage" ()
    {segmentation_descriptors "SegmentationDescriptors" Vec<SegmentationDescriptor>}
  Transition "transition"
    (relative_position "RelativePosition" String = "BEFORE_PROGRAM`, `AFTER_PROGRAM",
    r#type "Type" String) {duration_millis "DurationMillis" i64,
    relative_program "RelativeProgram" String,
    scheduled_start_time_millis "ScheduledStartTimeMillis" i64}
}

resource! {
  SourceLocation SourceLocationRef "AWS::MediaTailor::SourceLocation"
    (cfn "mediatailor-sourcelocation")
    (http_configuration "HttpConfiguration" source_location::HttpConfiguration,
    source_location_name "SourceLocationName" String as new)
    {access_configuration "AccessConfiguration" source_location::AccessConfiguration,
    default_segment_delivery_configuration "DefaultSegmentDeliveryConfiguration" source_location::DefaultSegmentDeliveryConfiguration,
    segment_delivery_configurations "SegmentDeliveryConfigurations" Vec<source_location::SegmentDeliveryConfiguration>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod source_location
  AccessConfiguration "accessconfiguration" ()
    {access_type "AccessType" String = "S3_SIGV4`, `SECRETS_MANAGER_ACCESS_TOKEN`, `AUTODETECT_SIGV4",
    secrets_manager_access_token_configuration "SecretsManagerAccessTokenConfiguration" SecretsManagerAccessTokenConfiguration}
  DefaultSegmentDeliveryConfiguration "defaultsegmentdeliveryconfiguration" ()
    {base_url "BaseUrl" String}
  HttpConfiguration "httpconfiguration" (base_url "BaseUrl" String) {}
  SecretsManagerAccessTokenConfiguration "secretsmanageraccesstokenconfiguration" ()
    {header_name "HeaderName" String, secret_arn "SecretArn" String,
    secret_string_key "SecretStringKey" String}
  SegmentDeliveryConfiguration "segmentdeliveryconfiguration" () {base_url "BaseUrl" String,
    name "Name" String}
}

resource! {
  VodSource VodSourceRef "AWS::MediaTailor::VodSource" (cfn "mediatailor-vodsource")
    (http_package_configurations "HttpPackageConfigurations" Vec<vod_source::HttpPackageConfiguration>,
    source_location_name "SourceLocationName" String as new,
    vod_source_name "VodSourceName" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
  mod vod_source
  HttpPackageConfiguration "httppackageconfiguration" (path "Path" String,
    source_group "SourceGroup" String, r#type "Type" String = "DASH`, `HLS") {}
}
