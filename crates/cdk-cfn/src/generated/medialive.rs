// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MediaLive`, with the feature `medialive`.

use crate::define::*;

resource! {
  Channel ChannelRef "AWS::MediaLive::Channel" (cfn "medialive-channel") ()
    {anywhere_settings "AnywhereSettings" channel::AnywhereSettings,
    cdi_input_specification "CdiInputSpecification" channel::CdiInputSpecification,
    channel_class "ChannelClass" String,
    channel_engine_version "ChannelEngineVersion" channel::ChannelEngineVersionRequest,
    channel_security_groups "ChannelSecurityGroups" Vec<String>,
    destinations "Destinations" Vec<channel::OutputDestination>, dry_run "DryRun" bool,
    encoder_settings "EncoderSettings" channel::EncoderSettings,
    inference_settings "InferenceSettings" channel::InferenceSettings,
    input_attachments "InputAttachments" Vec<channel::InputAttachment>,
    input_specification "InputSpecification" channel::InputSpecification,
    linked_channel_settings "LinkedChannelSettings" channel::LinkedChannelSettings,
    log_level "LogLevel" String, maintenance "Maintenance" channel::MaintenanceCreateSettings,
    name "Name" String, role_arn "RoleArn" String, tags "Tags" Json,
    vpc "Vpc" channel::VpcOutputSettings as new} {attr_arn "Arn" String, attr_id "Id" String,
    attr_inputs "Inputs" Vec<String>}
  mod channel
  AacSettings "aacsettings" () {bitrate "Bitrate" f64, coding_mode "CodingMode" String,
    input_type "InputType" String, profile "Profile" String,
    rate_control_mode "RateControlMode" String, raw_format "RawFormat" String,
    sample_rate "SampleRate" f64, spec "Spec" String, vbr_quality "VbrQuality" String}
  AbWatermarkingCustomProfile "abwatermarkingcustomprofile" ()
    {embedding_frequency "EmbeddingFrequency" f64, scene_cut "SceneCut" f64,
    target_psnr "TargetPsnr" f64}
  Ac3Settings "ac3settings" () {attenuation_control "AttenuationControl" String,
    bitrate "Bitrate" f64, bitstream_mode "BitstreamMode" String, coding_mode "CodingMode" String,
    dialnorm "Dialnorm" i64, drc_profile "DrcProfile" String, lfe_filter "LfeFilter" String,
    metadata_control "MetadataControl" String}
  AdditionalDestinations "additionaldestinations" () {destination "Destination" OutputLocationRef}
  AncillarySourceSettings "ancillarysourcesettings" ()
    {source_ancillary_channel_number "SourceAncillaryChannelNumber" i64}
  AnywhereSettings "anywheresettings" ()
    {channel_placement_group_id "ChannelPlacementGroupId" String, cluster_id "ClusterId" String}
  ArchiveCdnSettings "archivecdnsettings" ()
    {archive_s3_settings "ArchiveS3Settings" ArchiveFrameCaptureHlsS3Settings}
  ArchiveContainerSettings "archivecontainersettings" () {m2ts_settings "M2tsSettings" M2tsSettings,
    raw_settings "RawSettings" Json}
  ArchiveFrameCaptureHlsS3Settings "archiveframecapturehlss3settings" ()
    {canned_acl "CannedAcl" String}
  ArchiveGroupSettings "archivegroupsettings" ()
    {archive_cdn_settings "ArchiveCdnSettings" ArchiveCdnSettings,
    destination "Destination" OutputLocationRef, rollover_interval "RolloverInterval" i64}
  ArchiveOutputSettings "archiveoutputsettings" ()
    {container_settings "ContainerSettings" ArchiveContainerSettings, extension "Extension" String,
    name_modifier "NameModifier" String}
  AudioChannelMapping "audiochannelmapping" ()
    {input_channel_levels "InputChannelLevels" Vec<InputChannelLevel>,
    output_channel "OutputChannel" i64}
  AudioCodecSettings "audiocodecsettings" () {aac_settings "AacSettings" AacSettings,
    ac3_settings "Ac3Settings" Ac3Settings,
    eac3_atmos_settings "Eac3AtmosSettings" Eac3AtmosSettings,
    eac3_settings "Eac3Settings" Eac3Settings, mp2_settings "Mp2Settings" Mp2Settings,
    pass_through_settings "PassThroughSettings" Json, wav_settings "WavSettings" WavSettings}
  AudioDescription "audiodescription" () {audio_dash_roles "AudioDashRoles" Vec<String>,
    audio_normalization_settings "AudioNormalizationSettings" AudioNormalizationSettings,
    audio_selector_name "AudioSelectorName" String, audio_type "AudioType" String,
    audio_type_control "AudioTypeControl" String,
    audio_watermarking_settings "AudioWatermarkingSettings" AudioWatermarkSettings,
    codec_settings "CodecSettings" AudioCodecSettings,
    dvb_dash_accessibility "DvbDashAccessibility" String, language_code "LanguageCode" String,
    language_code_control "LanguageCodeControl" String, name "Name" String,
    remix_settings "RemixSettings" RemixSettings, stream_name "StreamName" String}
  AudioDolbyEDecode "audiodolbyedecode" () {program_selection "ProgramSelection" String}
  AudioFeedInput "audiofeedinput" () {audio_selector_name "AudioSelectorName" String,
    feed_input "FeedInput" String}
  AudioHlsRenditionSelection "audiohlsrenditionselection" () {group_id "GroupId" String,
    name "Name" String}
  AudioLanguageSelection "audiolanguageselection" () {language_code "LanguageCode" String,
    language_selection_policy "LanguageSelectionPolicy" String}
  AudioNormalizationSettings "audionormalizationsettings" () {algorithm "Algorithm" String,
    algorithm_control "AlgorithmControl" String, peak_calculation "PeakCalculation" String,
    peak_limiter_threshold "PeakLimiterThreshold" f64, target_lkfs "TargetLkfs" f64}
  AudioOnlyHlsSettings "audioonlyhlssettings" () {audio_group_id "AudioGroupId" String,
    audio_only_image "AudioOnlyImage" InputLocation, audio_track_type "AudioTrackType" String,
    segment_type "SegmentType" String}
  AudioPid "audiopid" () {dolby_e_decode "DolbyEDecode" AudioDolbyEDecode, pid "Pid" i64,
    premix_settings "PremixSettings" AudioPreMixerSettings}
  AudioPidSelection "audiopidselection" () {pid "Pid" i64, pids "Pids" Vec<AudioPid>}
  AudioPreMixerSettings "audiopremixersettings" ()
    {audio_normalization_settings "AudioNormalizationSettings" AudioNormalizationSettings,
    channels "Channels" i64, gain_db "GainDb" f64, remix_settings "RemixSettings" RemixSettings}
  AudioSelector "audioselector" () {name "Name" String,
    selector_settings "SelectorSettings" AudioSelectorSettings}
  AudioSelectorSettings "audioselectorsettings" ()
    {audio_hls_rendition_selection "AudioHlsRenditionSelection" AudioHlsRenditionSelection,
    audio_language_selection "AudioLanguageSelection" AudioLanguageSelection,
    audio_pid_selection "AudioPidSelection" AudioPidSelection,
    audio_track_selection "AudioTrackSelection" AudioTrackSelection}
  AudioSilenceFailoverSettings "audiosilencefailoversettings" ()
    {audio_selector_name "AudioSelectorName" String,
    audio_silence_threshold_msec "AudioSilenceThresholdMsec" i64}
  AudioTrack "audiotrack" () {premix_settings "PremixSettings" AudioPreMixerSettings,
    track "Track" i64}
  AudioTrackSelection "audiotrackselection" () {dolby_e_decode "DolbyEDecode" AudioDolbyEDecode,
    tracks "Tracks" Vec<AudioTrack>}
  AudioWatermarkSettings "audiowatermarksettings" ()
    {nielsen_watermarks_settings "NielsenWatermarksSettings" NielsenWatermarksSettings}
  AutomaticInputFailoverSettings "automaticinputfailoversettings" ()
    {error_clear_time_msec "ErrorClearTimeMsec" i64,
    failover_conditions "FailoverConditions" Vec<FailoverCondition>,
    input_preference "InputPreference" String, secondary_input_id "SecondaryInputId" String}
  Av1ColorSpaceSettings "av1colorspacesettings" ()
    {color_space_passthrough_settings "ColorSpacePassthroughSettings" Json,
    hdr10_settings "Hdr10Settings" Hdr10Settings, hlg2020_settings "Hlg2020Settings" Json,
    rec601_settings "Rec601Settings" Json, rec709_settings "Rec709Settings" Json}
  Av1FilterSettings "av1filtersettings" () {auto_filter_settings "AutoFilterSettings" Json,
    none_filter_settings "NoneFilterSettings" Json,
    perceptual_filter_settings "PerceptualFilterSettings" PerceptualFilterSettings}
  Av1Settings "av1settings" () {afd_signaling "AfdSignaling" String, bit_depth "BitDepth" String,
    bitrate "Bitrate" i64, buf_size "BufSize" i64,
    color_space_settings "ColorSpaceSettings" Av1ColorSpaceSettings,
    filter_settings "FilterSettings" Av1FilterSettings, fixed_afd "FixedAfd" String,
    framerate_denominator "FramerateDenominator" i64, framerate_numerator "FramerateNumerator" i64,
    gop_size "GopSize" f64, gop_size_units "GopSizeUnits" String, level "Level" String,
    look_ahead_rate_control "LookAheadRateControl" String, max_bitrate "MaxBitrate" i64,
    min_bitrate "MinBitrate" i64, min_i_interval "MinIInterval" i64,
    par_denominator "ParDenominator" i64, par_numerator "ParNumerator" i64,
    qvbr_quality_level "QvbrQualityLevel" i64, rate_control_mode "RateControlMode" String,
    scene_change_detect "SceneChangeDetect" String, spatial_aq "SpatialAq" String,
    temporal_aq "TemporalAq" String,
    timecode_burnin_settings "TimecodeBurninSettings" TimecodeBurninSettings,
    timecode_insertion "TimecodeInsertion" String}
  AvailBlanking "availblanking" () {avail_blanking_image "AvailBlankingImage" InputLocation,
    state "State" String}
  AvailConfiguration "availconfiguration" () {avail_settings "AvailSettings" AvailSettings,
    scte35_segmentation_scope "Scte35SegmentationScope" String}
  AvailSettings "availsettings" () {esam "Esam" Esam,
    scte35_splice_insert "Scte35SpliceInsert" Scte35SpliceInsertTimeSignalAposSettings,
    scte35_time_signal_apos "Scte35TimeSignalApos" Scte35SpliceInsertTimeSignalAposSettings}
  BandwidthReductionFilterSettings "bandwidthreductionfiltersettings" ()
    {post_filter_sharpening "PostFilterSharpening" String, strength "Strength" String}
  BlackoutSlate "blackoutslate" () {blackout_slate_image "BlackoutSlateImage" InputLocation,
    network_end_blackout "NetworkEndBlackout" String,
    network_end_blackout_image "NetworkEndBlackoutImage" InputLocation,
    network_id "NetworkId" String, state "State" String}
  BurnInDestinationSettings "burnindestinationsettings" () {alignment "Alignment" String,
    background_color "BackgroundColor" String, background_opacity "BackgroundOpacity" i64,
    font "Font" InputLocation, font_color "FontColor" String, font_opacity "FontOpacity" i64,
    font_resolution "FontResolution" i64, font_size "FontSize" String,
    outline_color "OutlineColor" String, outline_size "OutlineSize" i64,
    shadow_color "ShadowColor" String, shadow_opacity "ShadowOpacity" i64,
    shadow_x_offset "ShadowXOffset" i64, shadow_y_offset "ShadowYOffset" i64,
    subtitle_rows "SubtitleRows" String, teletext_grid_control "TeletextGridControl" String,
    x_position "XPosition" i64, y_position "YPosition" i64}
  CaptionDescription "captiondescription" () {accessibility "Accessibility" String,
    caption_dash_roles "CaptionDashRoles" Vec<String>,
    caption_selector_name "CaptionSelectorName" String,
    destination_settings "DestinationSettings" CaptionDestinationSettings,
    dvb_dash_accessibility "DvbDashAccessibility" String, language_code "LanguageCode" String,
    language_description "LanguageDescription" String, name "Name" String}
  CaptionDestinationSettings "captiondestinationsettings" ()
    {arib_destination_settings "AribDestinationSettings" Json,
    burn_in_destination_settings "BurnInDestinationSettings" BurnInDestinationSettings,
    dvb_sub_destination_settings "DvbSubDestinationSettings" DvbSubDestinationSettings,
    ebu_tt_d_destination_settings "EbuTtDDestinationSettings" EbuTtDDestinationSettings,
    embedded_destination_settings "EmbeddedDestinationSettings" EmbeddedDestinationSettings,
    embedded_plus_scte20_destination_settings "EmbeddedPlusScte20DestinationSettings" Json,
    rtmp_caption_info_destination_settings "RtmpCaptionInfoDestinationSettings" Json,
    scte20_plus_embedded_destination_settings "Scte20PlusEmbeddedDestinationSettings" Json,
    scte27_destination_settings "Scte27DestinationSettings" Json,
    smpte_tt_destination_settings "SmpteTtDestinationSettings" Json,
    teletext_destination_settings "TeletextDestinationSettings" Json,
    ttml_destination_settings "TtmlDestinationSettings" TtmlDestinationSettings,
    webvtt_destination_settings "WebvttDestinationSettings" WebvttDestinationSettings}
  CaptionLanguageMapping "captionlanguagemapping" () {caption_channel "CaptionChannel" i64,
    language_code "LanguageCode" String, language_description "LanguageDescription" String}
  CaptionRectangle "captionrectangle" () {height "Height" f64, left_offset "LeftOffset" f64,
    top_offset "TopOffset" f64, width "Width" f64}
  CaptionSelector "captionselector" () {language_code "LanguageCode" String, name "Name" String,
    selector_settings "SelectorSettings" CaptionSelectorSettings}
  CaptionSelectorSettings "captionselectorsettings" ()
    {ancillary_source_settings "AncillarySourceSettings" AncillarySourceSettings,
    arib_source_settings "AribSourceSettings" Json,
    dvb_sub_source_settings "DvbSubSourceSettings" Scte27DvbSubSourceSettings,
    embedded_source_settings "EmbeddedSourceSettings" EmbeddedSourceSettings,
    scte20_source_settings "Scte20SourceSettings" Scte20SourceSettings,
    scte27_source_settings "Scte27SourceSettings" Scte27DvbSubSourceSettings,
    smart_subtitle_source_settings "SmartSubtitleSourceSettings" SmartSubtitleSourceSettings,
    teletext_source_settings "TeletextSourceSettings" TeletextSourceSettings}
  CdiInputSpecification "cdiinputspecification" () {resolution "Resolution" String}
  ChannelEngineVersionRequest "channelengineversionrequest" () {version "Version" String}
  CmafIngestCaptionLanguageMapping "cmafingestcaptionlanguagemapping" ()
    {caption_channel "CaptionChannel" i64, language_code "LanguageCode" String}
  CmafIngestGroupSettings "cmafingestgroupsettings" ()
    {additional_destinations "AdditionalDestinations" Vec<AdditionalDestinations>,
    caption_language_mappings "CaptionLanguageMappings" Vec<CmafIngestCaptionLanguageMapping>,
    destination "Destination" OutputLocationRef, id3_behavior "Id3Behavior" String,
    id3_name_modifier "Id3NameModifier" String, klv_behavior "KlvBehavior" String,
    klv_name_modifier "KlvNameModifier" String, nielsen_id3_behavior "NielsenId3Behavior" String,
    nielsen_id3_name_modifier "NielsenId3NameModifier" String,
    scte35_name_modifier "Scte35NameModifier" String, scte35_type "Scte35Type" String,
    segment_length "SegmentLength" i64, segment_length_units "SegmentLengthUnits" String,
    send_delay_ms "SendDelayMs" i64, timed_metadata_id3_frame "TimedMetadataId3Frame" String,
    timed_metadata_id3_period "TimedMetadataId3Period" i64,
    timed_metadata_passthrough "TimedMetadataPassthrough" String,
    watermarking_settings "WatermarkingSettings" CmafIngestWatermarkingSettings}
  CmafIngestMediaPackageV2AbWatermarkerIrdetoSettings "cmafingestmediapackagev2abwatermarkerirdetosettings"
    ()
    {additional_destinations_alternate_destinations "AdditionalDestinationsAlternateDestinations" Vec<OutputLocationRef>,
    alternate_destination "AlternateDestination" OutputLocationRef,
    custom_profile "CustomProfile" AbWatermarkingCustomProfile, license "License" String,
    operator_id "OperatorId" i64, poly_period "PolyPeriod" i64, profile "Profile" String,
    watermark_id_length "WatermarkIdLength" String}
  CmafIngestOutputSettings "cmafingestoutputsettings" () {name_modifier "NameModifier" String}
  CmafIngestWatermarkingSettings "cmafingestwatermarkingsettings" ()
    {cmaf_ingest_ab_watermarker_irdeto_settings "CmafIngestAbWatermarkerIrdetoSettings" CmafIngestMediaPackageV2AbWatermarkerIrdetoSettings}
  ColorCorrection "colorcorrection" () {input_color_space "InputColorSpace" String,
    output_color_space "OutputColorSpace" String, uri "Uri" String}
  ColorCorrectionSettings "colorcorrectionsettings" ()
    {global_color_corrections "GlobalColorCorrections" Vec<ColorCorrection>}
  DisabledLockingSettings "disabledlockingsettings" () {custom_epoch "CustomEpoch" String}
  DvbNitSettings "dvbnitsettings" () {network_id "NetworkId" i64, network_name "NetworkName" String,
    rep_interval "RepInterval" i64}
  DvbSdtSettings "dvbsdtsettings" () {output_sdt "OutputSdt" String, rep_interval "RepInterval" i64,
    service_name "ServiceName" String, service_provider_name "ServiceProviderName" String}
  DvbSubDestinationSettings "dvbsubdestinationsettings" () {alignment "Alignment" String,
    background_color "BackgroundColor" String, background_opacity "BackgroundOpacity" i64,
    font "Font" InputLocation, font_color "FontColor" String, font_opacity "FontOpacity" i64,
    font_resolution "FontResolution" i64, font_size "FontSize" String,
    outline_color "OutlineColor" String, outline_size "OutlineSize" i64,
    shadow_color "ShadowColor" String, shadow_opacity "ShadowOpacity" i64,
    shadow_x_offset "ShadowXOffset" i64, shadow_y_offset "ShadowYOffset" i64,
    subtitle_rows "SubtitleRows" String, teletext_grid_control "TeletextGridControl" String,
    x_position "XPosition" i64, y_position "YPosition" i64}
  DvbTdtSettings "dvbtdtsettings" () {rep_interval "RepInterval" i64}
  Eac3AtmosSettings "eac3atmossettings" () {bitrate "Bitrate" f64, coding_mode "CodingMode" String,
    dialnorm "Dialnorm" i64, drc_line "DrcLine" String, drc_rf "DrcRf" String,
    height_trim "HeightTrim" f64, surround_trim "SurroundTrim" f64}
  Eac3Settings "eac3settings" () {attenuation_control "AttenuationControl" String,
    bitrate "Bitrate" f64, bitstream_mode "BitstreamMode" String, coding_mode "CodingMode" String,
    dc_filter "DcFilter" String, dialnorm "Dialnorm" i64, drc_line "DrcLine" String,
    drc_rf "DrcRf" String, lfe_control "LfeControl" String, lfe_filter "LfeFilter" String,
    lo_ro_center_mix_level "LoRoCenterMixLevel" f64,
    lo_ro_surround_mix_level "LoRoSurroundMixLevel" f64,
    lt_rt_center_mix_level "LtRtCenterMixLevel" f64,
    lt_rt_surround_mix_level "LtRtSurroundMixLevel" f64, metadata_control "MetadataControl" String,
    passthrough_control "PassthroughControl" String, phase_control "PhaseControl" String,
    stereo_downmix "StereoDownmix" String, surround_ex_mode "SurroundExMode" String,
    surround_mode "SurroundMode" String}
  EbuTtDDestinationSettings "ebuttddestinationsettings" ()
    {copyright_holder "CopyrightHolder" String, default_font_size "DefaultFontSize" i64,
    default_line_height "DefaultLineHeight" i64, fill_line_gap "FillLineGap" String,
    font_family "FontFamily" String, style_control "StyleControl" String}
  EmbeddedCaptionPositionSettings "embeddedcaptionpositionsettings" ()
    {y_position_line "YPositionLine" i64}
  EmbeddedDestinationSettings "embeddeddestinationsettings" ()
    {position "Position" EmbeddedCaptionPositionSettings, style_control "StyleControl" String}
  EmbeddedSourceSettings "embeddedsourcesettings" () {convert608_to708 "Convert608To708" String,
    scte20_detection "Scte20Detection" String,
    source608_channel_number "Source608ChannelNumber" i64,
    source608_track_number "Source608TrackNumber" i64}
  EncoderSettings "encodersettings" ()
    {audio_descriptions "AudioDescriptions" Vec<AudioDescription>,
    avail_blanking "AvailBlanking" AvailBlanking,
    avail_configuration "AvailConfiguration" AvailConfiguration,
    blackout_slate "BlackoutSlate" BlackoutSlate,
    caption_descriptions "CaptionDescriptions" Vec<CaptionDescription>,
    color_correction_settings "ColorCorrectionSettings" ColorCorrectionSettings,
    feature_activations "FeatureActivations" FeatureActivations,
    global_configuration "GlobalConfiguration" GlobalConfiguration,
    motion_graphics_configuration "MotionGraphicsConfiguration" MotionGraphicsConfiguration,
    nielsen_configuration "NielsenConfiguration" NielsenConfiguration,
    output_groups "OutputGroups" Vec<OutputGroup>,
    thumbnail_configuration "ThumbnailConfiguration" ThumbnailConfiguration,
    timecode_config "TimecodeConfig" TimecodeConfig,
    video_descriptions "VideoDescriptions" Vec<VideoDescription>}
  EpochLockingSettings "epochlockingsettings" () {custom_epoch "CustomEpoch" String,
    jam_sync_time "JamSyncTime" String}
  Esam "esam" () {acquisition_point_id "AcquisitionPointId" String,
    ad_avail_offset "AdAvailOffset" i64, password_param "PasswordParam" String,
    pois_endpoint "PoisEndpoint" String, username "Username" String,
    zone_identity "ZoneIdentity" String}
  FailoverCondition "failovercondition" ()
    {failover_condition_settings "FailoverConditionSettings" FailoverConditionSettings}
  FailoverConditionSettings "failoverconditionsettings" ()
    {audio_silence_settings "AudioSilenceSettings" AudioSilenceFailoverSettings,
    input_loss_settings "InputLossSettings" InputLossFailoverSettings,
    video_black_settings "VideoBlackSettings" VideoBlackFailoverSettings}
  FeatureActivations "featureactivations" ()
    {input_prepare_schedule_actions "InputPrepareScheduleActions" String,
    output_static_image_overlay_schedule_actions "OutputStaticImageOverlayScheduleActions" String}
  FecOutputSettings "fecoutputsettings" () {column_depth "ColumnDepth" i64,
    include_fec "IncludeFec" String, row_length "RowLength" i64}
  Fmp4HlsSettings "fmp4hlssettings" () {audio_rendition_sets "AudioRenditionSets" String,
    nielsen_id3_behavior "NielsenId3Behavior" String,
    timed_metadata_behavior "TimedMetadataBehavior" String}
  FollowerChannelSettings "followerchannelsettings" ()
    {linked_channel_type "LinkedChannelType" String, primary_channel_arn "PrimaryChannelArn" String}
  FrameCaptureCdnSettings "framecapturecdnsettings" ()
    {frame_capture_s3_settings "FrameCaptureS3Settings" ArchiveFrameCaptureHlsS3Settings}
  FrameCaptureGroupSettings "framecapturegroupsettings" ()
    {destination "Destination" OutputLocationRef,
    frame_capture_cdn_settings "FrameCaptureCdnSettings" FrameCaptureCdnSettings}
  FrameCaptureOutputSettings "framecaptureoutputsettings" () {name_modifier "NameModifier" String}
  FrameCaptureSettings "framecapturesettings" () {capture_interval "CaptureInterval" i64,
    capture_interval_units "CaptureIntervalUnits" String,
    timecode_burnin_settings "TimecodeBurninSettings" TimecodeBurninSettings}
  GlobalConfiguration "globalconfiguration" () {initial_audio_gain "InitialAudioGain" i64,
    input_end_action "InputEndAction" String,
    input_loss_behavior "InputLossBehavior" InputLossBehavior,
    output_locking_mode "OutputLockingMode" String,
    output_locking_settings "OutputLockingSettings" OutputLockingSettings,
    output_timing_source "OutputTimingSource" String,
    support_low_framerate_inputs "SupportLowFramerateInputs" String}
  H264ColorSpaceSettings "h264colorspacesettings" ()
    {color_space_passthrough_settings "ColorSpacePassthroughSettings" Json,
    rec601_settings "Rec601Settings" Json, rec709_settings "Rec709Settings" Json}
  H264FilterSettings "h264filtersettings" () {auto_filter_settings "AutoFilterSettings" Json,
    bandwidth_reduction_filter_settings "BandwidthReductionFilterSettings" BandwidthReductionFilterSettings,
    none_filter_settings "NoneFilterSettings" Json,
    perceptual_filter_settings "PerceptualFilterSettings" PerceptualFilterSettings,
    temporal_filter_settings "TemporalFilterSettings" TemporalFilterSettings}
  H264Settings "h264settings" () {adaptive_quantization "AdaptiveQuantization" String,
    afd_signaling "AfdSignaling" String,
    allow_explicit_weighted_prediction "AllowExplicitWeightedPrediction" String,
    bitrate "Bitrate" i64, buf_fill_pct "BufFillPct" i64, buf_size "BufSize" i64,
    color_metadata "ColorMetadata" String,
    color_space_settings "ColorSpaceSettings" H264ColorSpaceSettings,
    entropy_encoding "EntropyEncoding" String, filter_settings "FilterSettings" H264FilterSettings,
    fixed_afd "FixedAfd" String, flicker_aq "FlickerAq" String,
    force_field_pictures "ForceFieldPictures" String, framerate_control "FramerateControl" String,
    framerate_denominator "FramerateDenominator" i64, framerate_numerator "FramerateNumerator" i64,
    gop_b_reference "GopBReference" String, gop_closed_cadence "GopClosedCadence" i64,
    gop_num_b_frames "GopNumBFrames" i64, gop_size "GopSize" f64,
    gop_size_units "GopSizeUnits" String, level "Level" String,
    look_ahead_rate_control "LookAheadRateControl" String, max_bitrate "MaxBitrate" i64,
    min_bitrate "MinBitrate" i64, min_i_interval "MinIInterval" i64, min_qp "MinQp" i64,
    num_ref_frames "NumRefFrames" i64, par_control "ParControl" String,
    par_denominator "ParDenominator" i64, par_numerator "ParNumerator" i64,
    profile "Profile" String, quality_level "QualityLevel" String,
    qvbr_quality_level "QvbrQualityLevel" i64, rate_control_mode "RateControlMode" String,
    scan_type "ScanType" String, scene_change_detect "SceneChangeDetect" String,
    slices "Slices" i64, softness "Softness" i64, spatial_aq "SpatialAq" String,
    subgop_length "SubgopLength" String, syntax "Syntax" String, temporal_aq "TemporalAq" String,
    timecode_burnin_settings "TimecodeBurninSettings" TimecodeBurninSettings,
    timecode_insertion "TimecodeInsertion" String}
  H265ColorSpaceSettings "h265colorspacesettings" ()
    {color_space_passthrough_settings "ColorSpacePassthroughSettings" Json,
    dolby_vision81_settings "DolbyVision81Settings" Json,
    hdr10_settings "Hdr10Settings" Hdr10Settings, hlg2020_settings "Hlg2020Settings" Json,
    rec601_settings "Rec601Settings" Json, rec709_settings "Rec709Settings" Json}
  H265FilterSettings "h265filtersettings" () {auto_filter_settings "AutoFilterSettings" Json,
    bandwidth_reduction_filter_settings "BandwidthReductionFilterSettings" BandwidthReductionFilterSettings,
    none_filter_settings "NoneFilterSettings" Json,
    perceptual_filter_settings "PerceptualFilterSettings" PerceptualFilterSettings,
    temporal_filter_settings "TemporalFilterSettings" TemporalFilterSettings}
  H265Settings "h265settings" () {adaptive_quantization "AdaptiveQuantization" String,
    afd_signaling "AfdSignaling" String,
    alternative_transfer_function "AlternativeTransferFunction" String, bitrate "Bitrate" i64,
    buf_size "BufSize" i64, color_metadata "ColorMetadata" String,
    color_space_settings "ColorSpaceSettings" H265ColorSpaceSettings,
    deblocking "Deblocking" String, filter_settings "FilterSettings" H265FilterSettings,
    fixed_afd "FixedAfd" String, flicker_aq "FlickerAq" String,
    framerate_denominator "FramerateDenominator" i64, framerate_numerator "FramerateNumerator" i64,
    gop_b_reference "GopBReference" String, gop_closed_cadence "GopClosedCadence" i64,
    gop_num_b_frames "GopNumBFrames" i64, gop_size "GopSize" f64,
    gop_size_units "GopSizeUnits" String, level "Level" String,
    look_ahead_rate_control "LookAheadRateControl" String, max_bitrate "MaxBitrate" i64,
    min_bitrate "MinBitrate" i64, min_i_interval "MinIInterval" i64, min_qp "MinQp" i64,
    mv_over_picture_boundaries "MvOverPictureBoundaries" String,
    mv_temporal_predictor "MvTemporalPredictor" String, par_denominator "ParDenominator" i64,
    par_numerator "ParNumerator" i64, profile "Profile" String,
    qvbr_quality_level "QvbrQualityLevel" i64, rate_control_mode "RateControlMode" String,
    scan_type "ScanType" String, scene_change_detect "SceneChangeDetect" String,
    slices "Slices" i64, subgop_length "SubgopLength" String, tier "Tier" String,
    tile_height "TileHeight" i64, tile_padding "TilePadding" String, tile_width "TileWidth" i64,
    timecode_burnin_settings "TimecodeBurninSettings" TimecodeBurninSettings,
    timecode_insertion "TimecodeInsertion" String, treeblock_size "TreeblockSize" String}
  Hdr10Settings "hdr10settings" () {max_cll "MaxCll" i64, max_fall "MaxFall" i64}
  HlsAkamaiSettings "hlsakamaisettings" () {connection_retry_interval "ConnectionRetryInterval" i64,
    filecache_duration "FilecacheDuration" i64, http_transfer_mode "HttpTransferMode" String,
    num_retries "NumRetries" i64, restart_delay "RestartDelay" i64, salt "Salt" String,
    token "Token" String}
  HlsBasicPutSettings "hlsbasicputsettings" ()
    {connection_retry_interval "ConnectionRetryInterval" i64,
    filecache_duration "FilecacheDuration" i64, num_retries "NumRetries" i64,
    restart_delay "RestartDelay" i64}
  HlsCdnSettings "hlscdnsettings" () {hls_akamai_settings "HlsAkamaiSettings" HlsAkamaiSettings,
    hls_basic_put_settings "HlsBasicPutSettings" HlsBasicPutSettings,
    hls_media_store_settings "HlsMediaStoreSettings" HlsMediaStoreSettings,
    hls_s3_settings "HlsS3Settings" ArchiveFrameCaptureHlsS3Settings,
    hls_webdav_settings "HlsWebdavSettings" HlsWebdavSettings}
  HlsGroupSettings "hlsgroupsettings" () {ad_markers "AdMarkers" Vec<String>,
    base_url_content "BaseUrlContent" String, base_url_content1 "BaseUrlContent1" String,
    base_url_manifest "BaseUrlManifest" String, base_url_manifest1 "BaseUrlManifest1" String,
    caption_language_mappings "CaptionLanguageMappings" Vec<CaptionLanguageMapping>,
    caption_language_setting "CaptionLanguageSetting" String, client_cache "ClientCache" String,
    codec_specification "CodecSpecification" String, constant_iv "ConstantIv" String,
    destination "Destination" OutputLocationRef, directory_structure "DirectoryStructure" String,
    discontinuity_tags "DiscontinuityTags" String, encryption_type "EncryptionType" String,
    hls_cdn_settings "HlsCdnSettings" HlsCdnSettings,
    hls_id3_segment_tagging "HlsId3SegmentTagging" String,
    i_frame_only_playlists "IFrameOnlyPlaylists" String,
    incomplete_segment_behavior "IncompleteSegmentBehavior" String,
    index_n_segments "IndexNSegments" i64, input_loss_action "InputLossAction" String,
    iv_in_manifest "IvInManifest" String, iv_source "IvSource" String,
    keep_segments "KeepSegments" i64, key_format "KeyFormat" String,
    key_format_versions "KeyFormatVersions" String,
    key_provider_settings "KeyProviderSettings" KeyProviderSettings,
    manifest_compression "ManifestCompression" String,
    manifest_duration_format "ManifestDurationFormat" String,
    min_segment_length "MinSegmentLength" i64, mode "Mode" String,
    output_selection "OutputSelection" String, program_date_time "ProgramDateTime" String,
    program_date_time_clock "ProgramDateTimeClock" String,
    program_date_time_period "ProgramDateTimePeriod" i64,
    redundant_manifest "RedundantManifest" String, segmentation_mode "SegmentationMode" String,
    segment_length "SegmentLength" i64, segments_per_subdirectory "SegmentsPerSubdirectory" i64,
    stream_inf_resolution "StreamInfResolution" String,
    timed_metadata_id3_frame "TimedMetadataId3Frame" String,
    timed_metadata_id3_period "TimedMetadataId3Period" i64,
    timestamp_delta_milliseconds "TimestampDeltaMilliseconds" i64, ts_file_mode "TsFileMode" String}
  HlsInputSettings "hlsinputsettings" () {bandwidth "Bandwidth" i64,
    buffer_segments "BufferSegments" i64, retries "Retries" i64, retry_interval "RetryInterval" i64,
    scte35_source "Scte35Source" String}
  HlsMediaStoreSettings "hlsmediastoresettings" ()
    {connection_retry_interval "ConnectionRetryInterval" i64,
    filecache_duration "FilecacheDuration" i64,
    media_store_storage_class "MediaStoreStorageClass" String, num_retries "NumRetries" i64,
    restart_delay "RestartDelay" i64}
  HlsOutputSettings "hlsoutputsettings" () {h265_packaging_type "H265PackagingType" String,
    hls_settings "HlsSettings" HlsSettings, name_modifier "NameModifier" String,
    segment_modifier "SegmentModifier" String}
  HlsSettings "hlssettings" () {audio_only_hls_settings "AudioOnlyHlsSettings" AudioOnlyHlsSettings,
    fmp4_hls_settings "Fmp4HlsSettings" Fmp4HlsSettings,
    frame_capture_hls_settings "FrameCaptureHlsSettings" Json,
    standard_hls_settings "StandardHlsSettings" StandardHlsSettings}
  HlsWebdavSettings "hlswebdavsettings" () {connection_retry_interval "ConnectionRetryInterval" i64,
    filecache_duration "FilecacheDuration" i64, http_transfer_mode "HttpTransferMode" String,
    num_retries "NumRetries" i64, restart_delay "RestartDelay" i64}
  InferenceSettings "inferencesettings" () {audio_feed_inputs "AudioFeedInputs" Vec<AudioFeedInput>,
    enrichment_methods "EnrichmentMethods" Vec<String>, feed_arn "FeedArn" String}
  InputAttachment "inputattachment" ()
    {automatic_input_failover_settings "AutomaticInputFailoverSettings" AutomaticInputFailoverSettings,
    input_attachment_name "InputAttachmentName" String, input_id "InputId" String as new,
    input_settings "InputSettings" InputSettings,
    logical_interface_names "LogicalInterfaceNames" Vec<String>}
  InputChannelLevel "inputchannellevel" () {gain "Gain" i64, input_channel "InputChannel" i64}
  InputLocation "inputlocation" () {password_param "PasswordParam" String, uri "Uri" String,
    username "Username" String}
  InputLossBehavior "inputlossbehavior" () {black_frame_msec "BlackFrameMsec" i64,
    input_loss_image_color "InputLossImageColor" String,
    input_loss_image_slate "InputLossImageSlate" InputLocation,
    input_loss_image_type "InputLossImageType" String, repeat_frame_msec "RepeatFrameMsec" i64}
  InputLossFailoverSettings "inputlossfailoversettings" ()
    {input_loss_threshold_msec "InputLossThresholdMsec" i64}
  InputSettings "inputsettings" () {audio_selectors "AudioSelectors" Vec<AudioSelector>,
    caption_selectors "CaptionSelectors" Vec<CaptionSelector>,
    deblock_filter "DeblockFilter" String, denoise_filter "DenoiseFilter" String,
    filter_strength "FilterStrength" i64, input_filter "InputFilter" String,
    network_input_settings "NetworkInputSettings" NetworkInputSettings, scte35_pid "Scte35Pid" i64,
    smpte2038_data_preference "Smpte2038DataPreference" String,
    source_end_behavior "SourceEndBehavior" String, video_selector "VideoSelector" VideoSelector}
  InputSpecification "inputspecification" () {codec "Codec" String,
    maximum_bitrate "MaximumBitrate" String, resolution "Resolution" String}
  KeyProviderSettings "keyprovidersettings" ()
    {static_key_settings "StaticKeySettings" StaticKeySettings}
  LinkedChannelSettings "linkedchannelsettings" ()
    {follower_channel_settings "FollowerChannelSettings" FollowerChannelSettings,
    primary_channel_settings "PrimaryChannelSettings" PrimaryChannelSettings}
  M2tsSettings "m2tssettings" () {absent_input_audio_behavior "AbsentInputAudioBehavior" String,
    arib "Arib" String, arib_captions_pid "AribCaptionsPid" String,
    arib_captions_pid_control "AribCaptionsPidControl" String,
    audio_buffer_model "AudioBufferModel" String, audio_frames_per_pes "AudioFramesPerPes" i64,
    audio_pids "AudioPids" String, audio_stream_type "AudioStreamType" String,
    bitrate "Bitrate" i64, buffer_model "BufferModel" String, cc_descriptor "CcDescriptor" String,
    dvb_nit_settings "DvbNitSettings" DvbNitSettings,
    dvb_sdt_settings "DvbSdtSettings" DvbSdtSettings, dvb_sub_pids "DvbSubPids" String,
    dvb_tdt_settings "DvbTdtSettings" DvbTdtSettings, dvb_teletext_pid "DvbTeletextPid" String,
    ebif "Ebif" String, ebp_audio_interval "EbpAudioInterval" String,
    ebp_lookahead_ms "EbpLookaheadMs" i64, ebp_placement "EbpPlacement" String,
    ecm_pid "EcmPid" String, es_rate_in_pes "EsRateInPes" String,
    etv_platform_pid "EtvPlatformPid" String, etv_signal_pid "EtvSignalPid" String,
    fragment_time "FragmentTime" f64, klv "Klv" String, klv_data_pids "KlvDataPids" String,
    nielsen_id3_behavior "NielsenId3Behavior" String, null_packet_bitrate "NullPacketBitrate" f64,
    pat_interval "PatInterval" i64, pcr_control "PcrControl" String, pcr_period "PcrPeriod" i64,
    pcr_pid "PcrPid" String, pmt_interval "PmtInterval" i64, pmt_pid "PmtPid" String,
    program_num "ProgramNum" i64, rate_mode "RateMode" String, scte27_pids "Scte27Pids" String,
    scte35_control "Scte35Control" String, scte35_pid "Scte35Pid" String,
    scte35_preroll_pullup_milliseconds "Scte35PrerollPullupMilliseconds" f64,
    segmentation_markers "SegmentationMarkers" String,
    segmentation_style "SegmentationStyle" String, segmentation_time "SegmentationTime" f64,
    timed_metadata_behavior "TimedMetadataBehavior" String,
    timed_metadata_pid "TimedMetadataPid" String, transport_stream_id "TransportStreamId" i64,
    video_pid "VideoPid" String}
  M3u8Settings "m3u8settings" () {audio_frames_per_pes "AudioFramesPerPes" i64,
    audio_pids "AudioPids" String, ecm_pid "EcmPid" String, klv_behavior "KlvBehavior" String,
    klv_data_pids "KlvDataPids" String, nielsen_id3_behavior "NielsenId3Behavior" String,
    pat_interval "PatInterval" i64, pcr_control "PcrControl" String, pcr_period "PcrPeriod" i64,
    pcr_pid "PcrPid" String, pmt_interval "PmtInterval" i64, pmt_pid "PmtPid" String,
    program_num "ProgramNum" i64, scte35_behavior "Scte35Behavior" String,
    scte35_pid "Scte35Pid" String, timed_metadata_behavior "TimedMetadataBehavior" String,
    timed_metadata_pid "TimedMetadataPid" String, transport_stream_id "TransportStreamId" i64,
    video_pid "VideoPid" String}
  MaintenanceCreateSettings "maintenancecreatesettings" () {maintenance_day "MaintenanceDay" String,
    maintenance_start_time "MaintenanceStartTime" String}
  MediaConnectRouterGroupSettings "mediaconnectroutergroupsettings" ()
    {availability_zones "AvailabilityZones" Vec<String>}
  MediaConnectRouterOutputConnectionMap "mediaconnectrouteroutputconnectionmap" ()
    {pipeline0 "Pipeline0" String, pipeline1 "Pipeline1" String}
  MediaConnectRouterOutputDestinationSettings "mediaconnectrouteroutputdestinationsettings" ()
    {encryption_type "EncryptionType" String, secret_arn "SecretArn" String}
  MediaConnectRouterOutputSettings "mediaconnectrouteroutputsettings" ()
    {connected_router_inputs "ConnectedRouterInputs" MediaConnectRouterOutputConnectionMap,
    container_settings "ContainerSettings" UdpMediaConnectRouterContainerSettings,
    destination "Destination" OutputLocationRef}
  MediaPackageGroupSettings "mediapackagegroupsettings" ()
    {destination "Destination" OutputLocationRef,
    mediapackage_v2_group_settings "MediapackageV2GroupSettings" MediaPackageV2GroupSettings}
  MediaPackageOutputDestinationSettings "mediapackageoutputdestinationsettings" ()
    {channel_endpoint_id "ChannelEndpointId" String, channel_group "ChannelGroup" String,
    channel_id "ChannelId" String, channel_name "ChannelName" String,
    media_package_region_name "MediaPackageRegionName" String}
  MediaPackageOutputSettings "mediapackageoutputsettings" ()
    {media_package_v2_destination_settings "MediaPackageV2DestinationSettings" MediaPackageV2DestinationSettings}
  MediaPackageV2DestinationSettings "mediapackagev2destinationsettings" ()
    {audio_group_id "AudioGroupId" String, audio_rendition_sets "AudioRenditionSets" String,
    hls_auto_select "HlsAutoSelect" String, hls_default "HlsDefault" String,
    output_usage "OutputUsage" Vec<String>}
  MediaPackageV2GroupSettings "mediapackagev2groupsettings" ()
    {additional_destinations "AdditionalDestinations" Vec<AdditionalDestinations>,
    caption_language_mappings "CaptionLanguageMappings" Vec<CaptionLanguageMapping>,
    caption_language_setting "CaptionLanguageSetting" String, id3_behavior "Id3Behavior" String,
    klv_behavior "KlvBehavior" String, nielsen_id3_behavior "NielsenId3Behavior" String,
    scte35_type "Scte35Type" String, segment_length "SegmentLength" i64,
    segment_length_units "SegmentLengthUnits" String,
    timed_metadata_id3_frame "TimedMetadataId3Frame" String,
    timed_metadata_id3_period "TimedMetadataId3Period" i64,
    timed_metadata_passthrough "TimedMetadataPassthrough" String,
    watermarking_settings "WatermarkingSettings" MediaPackageV2WatermarkingSettings}
  MediaPackageV2WatermarkingSettings "mediapackagev2watermarkingsettings" ()
    {media_package_v2_ab_watermarker_irdeto_settings "MediaPackageV2AbWatermarkerIrdetoSettings" CmafIngestMediaPackageV2AbWatermarkerIrdetoSettings}
  MotionGraphicsConfiguration "motiongraphicsconfiguration" ()
    {motion_graphics_insertion "MotionGraphicsInsertion" String,
    motion_graphics_settings "MotionGraphicsSettings" MotionGraphicsSettings}
  MotionGraphicsSettings "motiongraphicssettings" ()
    {html_motion_graphics_settings "HtmlMotionGraphicsSettings" Json}
  Mp2Settings "mp2settings" () {bitrate "Bitrate" f64, coding_mode "CodingMode" String,
    sample_rate "SampleRate" f64}
  Mpeg2FilterSettings "mpeg2filtersettings" ()
    {temporal_filter_settings "TemporalFilterSettings" TemporalFilterSettings}
  Mpeg2Settings "mpeg2settings" () {adaptive_quantization "AdaptiveQuantization" String,
    afd_signaling "AfdSignaling" String, color_metadata "ColorMetadata" String,
    color_space "ColorSpace" String, display_aspect_ratio "DisplayAspectRatio" String,
    filter_settings "FilterSettings" Mpeg2FilterSettings, fixed_afd "FixedAfd" String,
    framerate_denominator "FramerateDenominator" i64, framerate_numerator "FramerateNumerator" i64,
    gop_closed_cadence "GopClosedCadence" i64, gop_num_b_frames "GopNumBFrames" i64,
    gop_size "GopSize" f64, gop_size_units "GopSizeUnits" String, scan_type "ScanType" String,
    subgop_length "SubgopLength" String,
    timecode_burnin_settings "TimecodeBurninSettings" TimecodeBurninSettings,
    timecode_insertion "TimecodeInsertion" String}
  MsSmoothGroupSettings "mssmoothgroupsettings" ()
    {acquisition_point_id "AcquisitionPointId" String,
    audio_only_timecode_control "AudioOnlyTimecodeControl" String,
    certificate_mode "CertificateMode" String,
    connection_retry_interval "ConnectionRetryInterval" i64,
    destination "Destination" OutputLocationRef, event_id "EventId" String,
    event_id_mode "EventIdMode" String, event_stop_behavior "EventStopBehavior" String,
    filecache_duration "FilecacheDuration" i64, fragment_length "FragmentLength" i64,
    input_loss_action "InputLossAction" String, num_retries "NumRetries" i64,
    restart_delay "RestartDelay" i64, segmentation_mode "SegmentationMode" String,
    send_delay_ms "SendDelayMs" i64, sparse_track_type "SparseTrackType" String,
    stream_manifest_behavior "StreamManifestBehavior" String,
    timestamp_offset "TimestampOffset" String, timestamp_offset_mode "TimestampOffsetMode" String}
  MsSmoothOutputSettings "mssmoothoutputsettings" ()
    {h265_packaging_type "H265PackagingType" String, name_modifier "NameModifier" String}
  MulticastInputSettings "multicastinputsettings" () {source_ip_address "SourceIpAddress" String}
  MultiplexContainerSettings "multiplexcontainersettings" ()
    {multiplex_m2ts_settings "MultiplexM2tsSettings" MultiplexM2tsSettings}
  MultiplexM2tsSettings "multiplexm2tssettings" ()
    {absent_input_audio_behavior "AbsentInputAudioBehavior" String, arib "Arib" String,
    audio_buffer_model "AudioBufferModel" String, audio_frames_per_pes "AudioFramesPerPes" i64,
    audio_stream_type "AudioStreamType" String, cc_descriptor "CcDescriptor" String,
    ebif "Ebif" String, es_rate_in_pes "EsRateInPes" String, klv "Klv" String,
    nielsen_id3_behavior "NielsenId3Behavior" String, pcr_control "PcrControl" String,
    pcr_period "PcrPeriod" i64, scte35_control "Scte35Control" String,
    scte35_preroll_pullup_milliseconds "Scte35PrerollPullupMilliseconds" f64}
  MultiplexOutputSettings "multiplexoutputsettings" ()
    {container_settings "ContainerSettings" MultiplexContainerSettings,
    destination "Destination" OutputLocationRef}
  MultiplexProgramChannelDestinationSettings "multiplexprogramchanneldestinationsettings" ()
    {multiplex_id "MultiplexId" String, program_name "ProgramName" String}
  NetworkInputSettings "networkinputsettings" ()
    {hls_input_settings "HlsInputSettings" HlsInputSettings,
    multicast_input_settings "MulticastInputSettings" MulticastInputSettings,
    server_validation "ServerValidation" String}
  NielsenCBET "nielsencbet" () {cbet_check_digit_string "CbetCheckDigitString" String,
    cbet_stepaside "CbetStepaside" String, csid "Csid" String}
  NielsenConfiguration "nielsenconfiguration" () {distributor_id "DistributorId" String,
    nielsen_pcm_to_id3_tagging "NielsenPcmToId3Tagging" String}
  NielsenNaesIiNwOnlySettings "nielsennaesiinwonlysettings" ()
    {check_digit_string "CheckDigitString" String, sid "Sid" f64, timezone "Timezone" String}
  NielsenWatermarksSettings "nielsenwatermarkssettings" ()
    {nielsen_cbet_settings "NielsenCbetSettings" NielsenCBET,
    nielsen_distribution_type "NielsenDistributionType" String,
    nielsen_naes_ii_nw_settings "NielsenNaesIiNwSettings" NielsenNaesIiNwOnlySettings,
    nielsen_nw_only_settings "NielsenNwOnlySettings" NielsenNaesIiNwOnlySettings}
  Output "output" () {audio_description_names "AudioDescriptionNames" Vec<String>,
    caption_description_names "CaptionDescriptionNames" Vec<String>,
    output_name "OutputName" String, output_settings "OutputSettings" OutputSettings,
    video_description_name "VideoDescriptionName" String}
  OutputDestination "outputdestination" () {id "Id" String,
    logical_interface_names "LogicalInterfaceNames" Vec<String>,
    media_connect_router_settings "MediaConnectRouterSettings" Vec<MediaConnectRouterOutputDestinationSettings>,
    media_package_settings "MediaPackageSettings" Vec<MediaPackageOutputDestinationSettings>,
    multiplex_settings "MultiplexSettings" MultiplexProgramChannelDestinationSettings,
    settings "Settings" Vec<OutputDestinationSettings>,
    srt_settings "SrtSettings" Vec<SrtOutputDestinationSettings>}
  OutputDestinationSettings "outputdestinationsettings" () {password_param "PasswordParam" String,
    stream_name "StreamName" String, url "Url" String, username "Username" String,
    virtual_source_address "VirtualSourceAddress" String}
  OutputGroup "outputgroup" () {name "Name" String,
    output_group_settings "OutputGroupSettings" OutputGroupSettings, outputs "Outputs" Vec<Output>}
  OutputGroupSettings "outputgroupsettings" ()
    {archive_group_settings "ArchiveGroupSettings" ArchiveGroupSettings,
    cmaf_ingest_group_settings "CmafIngestGroupSettings" CmafIngestGroupSettings,
    frame_capture_group_settings "FrameCaptureGroupSettings" FrameCaptureGroupSettings,
    hls_group_settings "HlsGroupSettings" HlsGroupSettings,
    media_connect_router_group_settings "MediaConnectRouterGroupSettings" MediaConnectRouterGroupSettings,
    media_package_group_settings "MediaPackageGroupSettings" MediaPackageGroupSettings,
    ms_smooth_group_settings "MsSmoothGroupSettings" MsSmoothGroupSettings,
    multiplex_group_settings "MultiplexGroupSettings" Json,
    rtmp_group_settings "RtmpGroupSettings" RtmpGroupSettings,
    srt_group_settings "SrtGroupSettings" SrtGroupSettings,
    udp_group_settings "UdpGroupSettings" UdpGroupSettings}
  OutputLocationRef "outputlocationref" () {destination_ref_id "DestinationRefId" String}
  OutputLockingSettings "outputlockingsettings" ()
    {disabled_locking_settings "DisabledLockingSettings" DisabledLockingSettings,
    epoch_locking_settings "EpochLockingSettings" EpochLockingSettings,
    pipeline_locking_settings "PipelineLockingSettings" PipelineLockingSettings}
  OutputSettings "outputsettings" ()
    {archive_output_settings "ArchiveOutputSettings" ArchiveOutputSettings,
    cmaf_ingest_output_settings "CmafIngestOutputSettings" CmafIngestOutputSettings,
    frame_capture_output_settings "FrameCaptureOutputSettings" FrameCaptureOutputSettings,
    hls_output_settings "HlsOutputSettings" HlsOutputSettings,
    media_connect_router_output_settings "MediaConnectRouterOutputSettings" MediaConnectRouterOutputSettings,
    media_package_output_settings "MediaPackageOutputSettings" MediaPackageOutputSettings,
    ms_smooth_output_settings "MsSmoothOutputSettings" MsSmoothOutputSettings,
    multiplex_output_settings "MultiplexOutputSettings" MultiplexOutputSettings,
    rtmp_output_settings "RtmpOutputSettings" RtmpOutputSettings,
    srt_output_settings "SrtOutputSettings" SrtOutputSettings,
    udp_output_settings "UdpOutputSettings" UdpOutputSettings}
  PerceptualFilterSettings "perceptualfiltersettings" () {strength "Strength" String}
  PipelineLockingSettings "pipelinelockingsettings" () {custom_epoch "CustomEpoch" String,
    pipeline_locking_method "PipelineLockingMethod" String}
  PrimaryChannelSettings "primarychannelsettings" ()
    {linked_channel_type "LinkedChannelType" String}
  RemixSettings "remixsettings" () {channel_mappings "ChannelMappings" Vec<AudioChannelMapping>,
    channels_in "ChannelsIn" i64, channels_out "ChannelsOut" i64}
  RtmpGroupSettings "rtmpgroupsettings" () {ad_markers "AdMarkers" Vec<String>,
    authentication_scheme "AuthenticationScheme" String,
    cache_full_behavior "CacheFullBehavior" String, cache_length "CacheLength" i64,
    caption_data "CaptionData" String, include_filler_nal_units "IncludeFillerNalUnits" String,
    input_loss_action "InputLossAction" String, restart_delay "RestartDelay" i64}
  RtmpOutputSettings "rtmpoutputsettings" () {certificate_mode "CertificateMode" String,
    connection_retry_interval "ConnectionRetryInterval" i64,
    destination "Destination" OutputLocationRef, num_retries "NumRetries" i64}
  Scte20SourceSettings "scte20sourcesettings" () {convert608_to708 "Convert608To708" String,
    source608_channel_number "Source608ChannelNumber" i64}
  Scte27DvbSubSourceSettings "scte27dvbsubsourcesettings" () {ocr_language "OcrLanguage" String,
    pid "Pid" i64}
  Scte35SpliceInsertTimeSignalAposSettings "scte35spliceinserttimesignalapossettings" ()
    {ad_avail_offset "AdAvailOffset" i64, no_regional_blackout_flag "NoRegionalBlackoutFlag" String,
    web_delivery_allowed_flag "WebDeliveryAllowedFlag" String}
  SmartSubtitleSourceSettings "smartsubtitlesourcesettings" ()
    {caption_synchronization_mode "CaptionSynchronizationMode" String,
    inference_feed_output "InferenceFeedOutput" String}
  SrtGroupSettings "srtgroupsettings" () {input_loss_action "InputLossAction" String}
  SrtOutputDestinationSettings "srtoutputdestinationsettings" ()
    {connection_mode "ConnectionMode" String,
    encryption_passphrase_secret_arn "EncryptionPassphraseSecretArn" String,
    listener_port "ListenerPort" i64, stream_id "StreamId" String, url "Url" String}
  SrtOutputSettings "srtoutputsettings" () {buffer_msec "BufferMsec" i64,
    container_settings "ContainerSettings" UdpMediaConnectRouterContainerSettings,
    destination "Destination" OutputLocationRef, encryption_type "EncryptionType" String,
    latency "Latency" i64}
  StandardHlsSettings "standardhlssettings" () {audio_rendition_sets "AudioRenditionSets" String,
    m3u8_settings "M3u8Settings" M3u8Settings}
  StaticKeySettings "statickeysettings" () {key_provider_server "KeyProviderServer" InputLocation,
    static_key_value "StaticKeyValue" String}
  TeletextSourceSettings "teletextsourcesettings" ()
    {output_rectangle "OutputRectangle" CaptionRectangle, page_number "PageNumber" String}
  TemporalFilterSettings "temporalfiltersettings" ()
    {post_filter_sharpening "PostFilterSharpening" String, strength "Strength" String}
  TextCaptionPositionSettings "textcaptionpositionsettings" ()
    {y_position_percentage "YPositionPercentage" i64}
  ThumbnailConfiguration "thumbnailconfiguration" () {state "State" String}
  TimecodeBurninSettings "timecodeburninsettings" () {font_size "FontSize" String,
    position "Position" String, prefix "Prefix" String}
  TimecodeConfig "timecodeconfig" () {source "Source" String, sync_threshold "SyncThreshold" i64}
  TtmlDestinationSettings "ttmldestinationsettings" ()
    {position "Position" TextCaptionPositionSettings, style_control "StyleControl" String}
  UdpGroupSettings "udpgroupsettings" () {input_loss_action "InputLossAction" String,
    timed_metadata_id3_frame "TimedMetadataId3Frame" String,
    timed_metadata_id3_period "TimedMetadataId3Period" i64}
  UdpMediaConnectRouterContainerSettings "udpmediaconnectroutercontainersettings" ()
    {m2ts_settings "M2tsSettings" M2tsSettings}
  UdpOutputSettings "udpoutputsettings" () {buffer_msec "BufferMsec" i64,
    container_settings "ContainerSettings" UdpMediaConnectRouterContainerSettings,
    destination "Destination" OutputLocationRef,
    fec_output_settings "FecOutputSettings" FecOutputSettings}
  VideoBlackFailoverSettings "videoblackfailoversettings" ()
    {black_detect_threshold "BlackDetectThreshold" f64,
    video_black_threshold_msec "VideoBlackThresholdMsec" i64}
  VideoCodecSettings "videocodecsettings" () {av1_settings "Av1Settings" Av1Settings,
    frame_capture_settings "FrameCaptureSettings" FrameCaptureSettings,
    h264_settings "H264Settings" H264Settings, h265_settings "H265Settings" H265Settings,
    mpeg2_settings "Mpeg2Settings" Mpeg2Settings}
  VideoDescription "videodescription" () {border "Border" i64,
    codec_settings "CodecSettings" VideoCodecSettings,
    crop_rectangle "CropRectangle" VideoPositionRectangle, height "Height" i64, name "Name" String,
    output_position_rectangle "OutputPositionRectangle" VideoPositionRectangle,
    respond_to_afd "RespondToAfd" String, scaling_behavior "ScalingBehavior" String,
    sharpness "Sharpness" i64, width "Width" i64}
  VideoPositionRectangle "videopositionrectangle" () {height "Height" i64, width "Width" i64,
    x "X" i64, y "Y" i64}
  VideoSelector "videoselector" () {color_space "ColorSpace" String,
    color_space_settings "ColorSpaceSettings" VideoSelectorColorSpaceSettings,
    color_space_usage "ColorSpaceUsage" String,
    selector_settings "SelectorSettings" VideoSelectorSettings}
  VideoSelectorColorSpaceSettings "videoselectorcolorspacesettings" ()
    {hdr10_settings "Hdr10Settings" Hdr10Settings}
  VideoSelectorPid "videoselectorpid" () {pid "Pid" i64}
  VideoSelectorProgramId "videoselectorprogramid" () {program_id "ProgramId" i64}
  VideoSelectorSettings "videoselectorsettings" ()
    {video_selector_pid "VideoSelectorPid" VideoSelectorPid,
    video_selector_program_id "VideoSelectorProgramId" VideoSelectorProgramId}
  VpcOutputSettings "vpcoutputsettings" ()
    {public_address_allocation_ids "PublicAddressAllocationIds" Vec<String> as new,
    security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new}
  WavSettings "wavsettings" () {bit_depth "BitDepth" f64, coding_mode "CodingMode" String,
    sample_rate "SampleRate" f64}
  WebvttDestinationSettings "webvttdestinationsettings" ()
    {position "Position" TextCaptionPositionSettings, style_control "StyleControl" String}
}

resource! {
  ChannelPlacementGroup ChannelPlacementGroupRef "AWS::MediaLive::ChannelPlacementGroup"
    (cfn "medialive-channelplacementgroup") () {cluster_id "ClusterId" String as new,
    name "Name" String, nodes "Nodes" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_channels "Channels" Vec<String>, attr_id "Id" String,
    attr_state "State" String}
}

resource! {
  CloudWatchAlarmTemplate CloudWatchAlarmTemplateRef "AWS::MediaLive::CloudWatchAlarmTemplate"
    (cfn "medialive-cloudwatchalarmtemplate")
    (comparison_operator "ComparisonOperator" String = "GreaterThanOrEqualToThreshold`, `GreaterThanThreshold`, `LessThanThreshold`, `LessThanOrEqualToThreshold",
    evaluation_periods "EvaluationPeriods" f64, metric_name "MetricName" String, name "Name" String,
    period "Period" f64,
    statistic "Statistic" String = "SampleCount`, `Average`, `Sum`, `Minimum`, `Maximum",
    target_resource_type "TargetResourceType" String = "CLOUDFRONT_DISTRIBUTION`, `ELEMENTAL_INFERENCE_FEED`, `MEDIALIVE_MULTIPLEX`, `MEDIALIVE_CHANNEL`, `MEDIALIVE_INPUT_DEVICE`, `MEDIAPACKAGE_CHANNEL`, `MEDIAPACKAGE_ORIGIN_ENDPOINT`, `MEDIACONNECT_FLOW`, `MEDIATAILOR_PLAYBACK_CONFIGURATION`, `S3_BUCKET",
    threshold "Threshold" f64,
    treat_missing_data "TreatMissingData" String = "notBreaching`, `breaching`, `ignore`, `missing")
    {datapoints_to_alarm "DatapointsToAlarm" f64, description "Description" String,
    group_identifier "GroupIdentifier" String, tags "Tags" Dict<String> as new}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_group_id "GroupId" String,
    attr_id "Id" String, attr_identifier "Identifier" String, attr_modified_at "ModifiedAt" String}
}

resource! {
  CloudWatchAlarmTemplateGroup CloudWatchAlarmTemplateGroupRef "AWS::MediaLive::CloudWatchAlarmTemplateGroup"
    (cfn "medialive-cloudwatchalarmtemplategroup") (name "Name" String as new)
    {description "Description" String, tags "Tags" Dict<String> as new} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_id "Id" String, attr_identifier "Identifier" String,
    attr_modified_at "ModifiedAt" String}
}

resource! {
  Cluster ClusterRef "AWS::MediaLive::Cluster" (cfn "medialive-cluster") ()
    {cluster_type "ClusterType" String = "ON_PREMISES`, `OUTPOSTS_RACK`, `OUTPOSTS_SERVER`, `EC2" as new,
    instance_role_arn "InstanceRoleArn" String as new, name "Name" String,
    network_settings "NetworkSettings" cluster::ClusterNetworkSettings, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_channel_ids "ChannelIds" Vec<String>, attr_id "Id" String,
    attr_state "State" String}
  mod cluster
  ClusterNetworkSettings "clusternetworksettings" () {default_route "DefaultRoute" String,
    interface_mappings "InterfaceMappings" Vec<InterfaceMapping>}
  InterfaceMapping "interfacemapping" () {logical_interface_name "LogicalInterfaceName" String,
    network_id "NetworkId" String}
}

resource! {
  EventBridgeRuleTemplate EventBridgeRuleTemplateRef "AWS::MediaLive::EventBridgeRuleTemplate"
    (cfn "medialive-eventbridgeruletemplate")
    (event_type "EventType" String = "MEDIALIVE_MULTIPLEX_ALERT`, `MEDIALIVE_MULTIPLEX_STATE_CHANGE`, `MEDIALIVE_CHANNEL_ALERT`, `MEDIALIVE_CHANNEL_INPUT_CHANGE`, `MEDIALIVE_CHANNEL_STATE_CHANGE`, `MEDIAPACKAGE_INPUT_NOTIFICATION`, `MEDIAPACKAGE_KEY_PROVIDER_NOTIFICATION`, `MEDIAPACKAGE_HARVEST_JOB_NOTIFICATION`, `SIGNAL_MAP_ACTIVE_ALARM`, `MEDIACONNECT_ALERT`, `MEDIACONNECT_SOURCE_HEALTH`, `MEDIACONNECT_OUTPUT_HEALTH`, `MEDIACONNECT_FLOW_STATUS_CHANGE",
    name "Name" String) {description "Description" String,
    event_targets "EventTargets" Vec<event_bridge_rule_template::EventBridgeRuleTemplateTarget>,
    group_identifier "GroupIdentifier" String, tags "Tags" Dict<String> as new}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_group_id "GroupId" String,
    attr_id "Id" String, attr_identifier "Identifier" String, attr_modified_at "ModifiedAt" String}
  mod event_bridge_rule_template
  EventBridgeRuleTemplateTarget "eventbridgeruletemplatetarget" (arn "Arn" String) {}
}

resource! {
  EventBridgeRuleTemplateGroup EventBridgeRuleTemplateGroupRef "AWS::MediaLive::EventBridgeRuleTemplateGroup"
    (cfn "medialive-eventbridgeruletemplategroup") (name "Name" String as new)
    {description "Description" String, tags "Tags" Dict<String> as new} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_id "Id" String, attr_identifier "Identifier" String,
    attr_modified_at "ModifiedAt" String}
}

resource! {
  Input InputRef "AWS::MediaLive::Input" (cfn "medialive-input") ()
    {destinations "Destinations" Vec<input::InputDestination>,
    input_devices "InputDevices" Vec<input::InputDeviceSettings>,
    input_network_location "InputNetworkLocation" String = "AWS`, `ON_PREMISES" as new,
    input_security_groups "InputSecurityGroups" Vec<String>,
    media_connect_flows "MediaConnectFlows" Vec<input::MediaConnectFlow>,
    multicast_settings "MulticastSettings" input::MulticastSettings, name "Name" String,
    role_arn "RoleArn" String, router_settings "RouterSettings" input::RouterSettings as new,
    sdi_sources "SdiSources" Vec<String>,
    smpte2110_receiver_group_settings "Smpte2110ReceiverGroupSettings" input::Smpte2110ReceiverGroupSettings,
    sources "Sources" Vec<input::InputSource>, srt_settings "SrtSettings" input::SrtSettings,
    tags "Tags" Dict<String>,
    r#type "Type" String = "UDP_PUSH`, `RTP_PUSH`, `RTMP_PUSH`, `RTMP_PULL`, `URL_PULL`, `MP4_FILE`, `MEDIACONNECT`, `INPUT_DEVICE`, `AWS_CDI`, `TS_FILE`, `SRT_CALLER`, `MULTICAST`, `SMPTE_2110_RECEIVER_GROUP`, `SDI`, `MEDIACONNECT_ROUTER`, `SRT_LISTENER" as new,
    vpc "Vpc" input::InputVpcRequest as new} {attr_arn "Arn" String,
    attr_attached_channels "AttachedChannels" Vec<String>,
    attr_destinations "Destinations" Vec<String>,
    attr_destination_urls "DestinationUrls" Vec<String>, attr_id "Id" String,
    attr_input_class "InputClass" String, attr_input_partner_ids "InputPartnerIds" Vec<String>,
    attr_input_source_type "InputSourceType" String,
    attr_security_groups "SecurityGroups" Vec<String>, attr_sources "Sources" Vec<String>,
    attr_source_urls "SourceUrls" Vec<String>, attr_state "State" String}
  mod input
  InputDestination "inputdestination" () {ip "Ip" String, network "Network" String,
    network_routes "NetworkRoutes" Vec<InputDestinationRoute>, port "Port" String,
    static_ip_address "StaticIpAddress" String, stream_name "StreamName" String, url "Url" String,
    vpc "Vpc" InputDestinationVpc}
  InputDestinationRoute "inputdestinationroute" () {cidr "Cidr" String, gateway "Gateway" String}
  InputDestinationVpc "inputdestinationvpc" () {availability_zone "AvailabilityZone" String,
    network_interface_id "NetworkInterfaceId" String}
  InputDeviceSettings "inputdevicesettings" () {id "Id" String}
  InputSdpLocation "inputsdplocation" () {media_index "MediaIndex" i64, sdp_url "SdpUrl" String}
  InputSource "inputsource" () {password_param "PasswordParam" String, url "Url" String,
    username "Username" String}
  InputVpcRequest "inputvpcrequest" () {security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new}
  MediaConnectFlow "mediaconnectflow" () {flow_arn "FlowArn" String}
  MulticastSettings "multicastsettings" () {sources "Sources" Vec<MulticastSource>}
  MulticastSource "multicastsource" (url "Url" String) {source_ip "SourceIp" String}
  RouterDestinationSettings "routerdestinationsettings"
    (availability_zone_name "AvailabilityZoneName" String as new)
    {router_output_arn "RouterOutputArn" String as new}
  RouterSettings "routersettings" ()
    {destinations "Destinations" Vec<RouterDestinationSettings> as new,
    encryption_type "EncryptionType" String = "AUTOMATIC`, `SECRETS_MANAGER" as new,
    secret_arn "SecretArn" String as new}
  Smpte2110ReceiverGroup "smpte2110receivergroup" ()
    {sdp_settings "SdpSettings" Smpte2110ReceiverGroupSdpSettings}
  Smpte2110ReceiverGroupSdpSettings "smpte2110receivergroupsdpsettings" ()
    {ancillary_sdps "AncillarySdps" Vec<InputSdpLocation>,
    audio_sdps "AudioSdps" Vec<InputSdpLocation>, video_sdp "VideoSdp" InputSdpLocation}
  Smpte2110ReceiverGroupSettings "smpte2110receivergroupsettings" ()
    {smpte2110_receiver_groups "Smpte2110ReceiverGroups" Vec<Smpte2110ReceiverGroup>}
  SrtCallerDecryption "srtcallerdecryption" ()
    {algorithm "Algorithm" String = "AES128`, `AES192`, `AES256",
    passphrase_secret_arn "PassphraseSecretArn" String}
  SrtCallerSource "srtcallersource" () {decryption "Decryption" SrtCallerDecryption,
    minimum_latency "MinimumLatency" i64, srt_listener_address "SrtListenerAddress" String,
    srt_listener_port "SrtListenerPort" String, stream_id "StreamId" String}
  SrtListenerDecryption "srtlistenerdecryption" ()
    {algorithm "Algorithm" String = "AES128`, `AES192`, `AES256",
    passphrase_secret_arn "PassphraseSecretArn" String}
  SrtListenerSettings "srtlistenersettings" () {decryption "Decryption" SrtListenerDecryption,
    minimum_latency "MinimumLatency" i64, stream_id "StreamId" String}
  SrtSettings "srtsettings" () {srt_caller_sources "SrtCallerSources" Vec<SrtCallerSource>,
    srt_listener_settings "SrtListenerSettings" SrtListenerSettings}
}

resource! {
  InputSecurityGroup InputSecurityGroupRef "AWS::MediaLive::InputSecurityGroup"
    (cfn "medialive-inputsecuritygroup") () {tags "Tags" Dict<String>,
    whitelist_rules "WhitelistRules" Vec<input_security_group::InputWhitelistRule>}
    {attr_arn "Arn" String, attr_id "Id" String, attr_inputs "Inputs" Vec<String>}
  mod input_security_group
  InputWhitelistRule "inputwhitelistrule" () {cidr "Cidr" String}
}

resource! {
  Multiplex MultiplexRef "AWS::MediaLive::Multiplex" (cfn "medialive-multiplex")
    (availability_zones "AvailabilityZones" Vec<String> as new,
    multiplex_settings "MultiplexSettings" multiplex::MultiplexSettings, name "Name" String)
    {destinations "Destinations" Vec<multiplex::MultiplexOutputDestination>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_pipelines_running_count "PipelinesRunningCount" i64, attr_program_count "ProgramCount" i64,
    attr_state "State" String}
  mod multiplex
  MultiplexMediaConnectOutputDestinationSettings "multiplexmediaconnectoutputdestinationsettings" ()
    {entitlement_arn "EntitlementArn" String}
  MultiplexOutputDestination "multiplexoutputdestination" ()
    {multiplex_media_connect_output_destination_settings "MultiplexMediaConnectOutputDestinationSettings" MultiplexMediaConnectOutputDestinationSettings}
  MultiplexSettings "multiplexsettings" (transport_stream_bitrate "TransportStreamBitrate" i64,
    transport_stream_id "TransportStreamId" i64)
    {maximum_video_buffer_delay_milliseconds "MaximumVideoBufferDelayMilliseconds" i64,
    transport_stream_reserved_bitrate "TransportStreamReservedBitrate" i64}
}

resource! {
  Multiplexprogram MultiplexprogramRef "AWS::MediaLive::Multiplexprogram"
    (cfn "medialive-multiplexprogram") () {multiplex_id "MultiplexId" String as new,
    multiplex_program_settings "MultiplexProgramSettings" multiplexprogram::MultiplexProgramSettings,
    packet_identifiers_map "PacketIdentifiersMap" multiplexprogram::MultiplexProgramPacketIdentifiersMap,
    pipeline_details "PipelineDetails" Vec<multiplexprogram::MultiplexProgramPipelineDetail>,
    preferred_channel_pipeline "PreferredChannelPipeline" String = "CURRENTLY_ACTIVE`, `PIPELINE_0`, `PIPELINE_1",
    program_name "ProgramName" String as new} {attr_channel_id "ChannelId" String}
  mod multiplexprogram
  MultiplexProgramPacketIdentifiersMap "multiplexprogrampacketidentifiersmap" ()
    {audio_pids "AudioPids" Vec<i64>, dvb_sub_pids "DvbSubPids" Vec<i64>,
    dvb_teletext_pid "DvbTeletextPid" i64, etv_platform_pid "EtvPlatformPid" i64,
    etv_signal_pid "EtvSignalPid" i64, klv_data_pids "KlvDataPids" Vec<i64>, pcr_pid "PcrPid" i64,
    pmt_pid "PmtPid" i64, private_metadata_pid "PrivateMetadataPid" i64,
    scte27_pids "Scte27Pids" Vec<i64>, scte35_pid "Scte35Pid" i64,
    timed_metadata_pid "TimedMetadataPid" i64, video_pid "VideoPid" i64}
  MultiplexProgramPipelineDetail "multiplexprogrampipelinedetail" ()
    {active_channel_pipeline "ActiveChannelPipeline" String, pipeline_id "PipelineId" String}
  MultiplexProgramServiceDescriptor "multiplexprogramservicedescriptor"
    (provider_name "ProviderName" String, service_name "ServiceName" String) {}
  MultiplexProgramSettings "multiplexprogramsettings" (program_number "ProgramNumber" i64)
    {preferred_channel_pipeline "PreferredChannelPipeline" String = "CURRENTLY_ACTIVE`, `PIPELINE_0`, `PIPELINE_1",
    service_descriptor "ServiceDescriptor" MultiplexProgramServiceDescriptor,
    video_settings "VideoSettings" MultiplexVideoSettings}
  MultiplexStatmuxVideoSettings "multiplexstatmuxvideosettings" ()
    {maximum_bitrate "MaximumBitrate" i64, minimum_bitrate "MinimumBitrate" i64,
    priority "Priority" i64}
  MultiplexVideoSettings "multiplexvideosettings" () {constant_bitrate "ConstantBitrate" i64,
    statmux_settings "StatmuxSettings" MultiplexStatmuxVideoSettings}
}

resource! {
  Network NetworkRef "AWS::MediaLive::Network" (cfn "medialive-network")
    (ip_pools "IpPools" Vec<network::IpPool>, name "Name" String)
    {routes "Routes" Vec<network::Route>, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_associated_cluster_ids "AssociatedClusterIds" Vec<String>, attr_id "Id" String,
    attr_state "State" String}
  mod network
  IpPool "ippool" () {cidr "Cidr" String}
  Route "route" () {cidr "Cidr" String, gateway "Gateway" String}
}

resource! {
  Node NodeRef "AWS::MediaLive::Node" (cfn "medialive-node") (cluster_id "ClusterId" String as new)
    {name "Name" String,
    node_interface_mappings "NodeInterfaceMappings" Vec<node::NodeInterfaceMapping> as new,
    role "Role" String = "BACKUP`, `ACTIVE",
    sdi_source_mappings "SdiSourceMappings" Vec<node::SdiSourceMapping>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_channel_placement_groups "ChannelPlacementGroups" Vec<String>,
    attr_connection_state "ConnectionState" String, attr_id "Id" String,
    attr_instance_arn "InstanceArn" String, attr_state "State" String}
  mod node
  NodeInterfaceMapping "nodeinterfacemapping" ()
    {logical_interface_name "LogicalInterfaceName" String as new,
    network_interface_mode "NetworkInterfaceMode" String = "NAT`, `BRIDGE" as new,
    physical_interface_name "PhysicalInterfaceName" String as new}
  SdiSourceMapping "sdisourcemapping" () {card_number "CardNumber" i64,
    channel_number "ChannelNumber" i64, sdi_source "SdiSource" String}
}

resource! {
  SdiSource SdiSourceRef "AWS::MediaLive::SdiSource" (cfn "medialive-sdisource")
    (name "Name" String, r#type "Type" String = "SINGLE`, `QUAD")
    {mode "Mode" String = "QUADRANT`, `INTERLEAVE", tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String, attr_inputs "Inputs" Vec<String>,
    attr_state "State" String}
}

resource! {
  SignalMap SignalMapRef "AWS::MediaLive::SignalMap" (cfn "medialive-signalmap")
    (discovery_entry_point_arn "DiscoveryEntryPointArn" String, name "Name" String)
    {cloud_watch_alarm_template_group_identifiers "CloudWatchAlarmTemplateGroupIdentifiers" Vec<String>,
    description "Description" String,
    event_bridge_rule_template_group_identifiers "EventBridgeRuleTemplateGroupIdentifiers" Vec<String>,
    force_rediscovery "ForceRediscovery" bool, tags "Tags" Dict<String> as new}
    {attr_arn "Arn" String,
    attr_cloud_watch_alarm_template_group_ids "CloudWatchAlarmTemplateGroupIds" Vec<String>,
    attr_created_at "CreatedAt" String, attr_error_message "ErrorMessage" String,
    attr_event_bridge_rule_template_group_ids "EventBridgeRuleTemplateGroupIds" Vec<String>,
    attr_failed_media_resource_map "FailedMediaResourceMap" Json, attr_id "Id" String,
    attr_identifier "Identifier" String, attr_last_discovered_at "LastDiscoveredAt" String,
    attr_last_successful_monitor_deployment "LastSuccessfulMonitorDeployment" Json,
    attr_media_resource_map "MediaResourceMap" Json, attr_modified_at "ModifiedAt" String,
    attr_monitor_changes_pending_deployment "MonitorChangesPendingDeployment" bool,
    attr_monitor_deployment "MonitorDeployment" Json, attr_status "Status" String}
}
