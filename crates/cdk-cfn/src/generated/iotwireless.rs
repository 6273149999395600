// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoTWireless`, with the feature `iot`.

use crate::define::*;

resource! {
  Destination DestinationRef "AWS::IoTWireless::Destination" (cfn "iotwireless-destination")
    (expression "Expression" String,
    expression_type "ExpressionType" String = "RuleName`, `MqttTopic`, `SnsTopic",
    name "Name" String as new) {description "Description" String, role_arn "RoleArn" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  DeviceProfile DeviceProfileRef "AWS::IoTWireless::DeviceProfile" (cfn "iotwireless-deviceprofile")
    () {lo_ra_wan "LoRaWAN" device_profile::LoRaWANDeviceProfile as new, name "Name" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String}
  mod device_profile
  LoRaWANDeviceProfile "lorawandeviceprofile" () {class_b_timeout "ClassBTimeout" i64 as new,
    class_c_timeout "ClassCTimeout" i64 as new,
    factory_preset_freqs_list "FactoryPresetFreqsList" Vec<i64> as new,
    mac_version "MacVersion" String as new, max_duty_cycle "MaxDutyCycle" i64 as new,
    max_eirp "MaxEirp" i64 as new, ping_slot_dr "PingSlotDr" i64 as new,
    ping_slot_freq "PingSlotFreq" i64 as new, ping_slot_period "PingSlotPeriod" i64 as new,
    reg_params_revision "RegParamsRevision" String as new, rf_region "RfRegion" String as new,
    rx_data_rate2 "RxDataRate2" i64 as new, rx_delay1 "RxDelay1" i64 as new,
    rx_dr_offset1 "RxDrOffset1" i64 as new, rx_freq2 "RxFreq2" i64 as new,
    supports32_bit_f_cnt "Supports32BitFCnt" bool as new,
    supports_class_b "SupportsClassB" bool as new, supports_class_c "SupportsClassC" bool as new,
    supports_join "SupportsJoin" bool as new}
}

resource! {
  FuotaTask FuotaTaskRef "AWS::IoTWireless::FuotaTask" (cfn "iotwireless-fuotatask")
    (firmware_update_image "FirmwareUpdateImage" String,
    firmware_update_role "FirmwareUpdateRole" String, lo_ra_wan "LoRaWAN" fuota_task::LoRaWAN)
    {associate_multicast_group "AssociateMulticastGroup" String,
    associate_wireless_device "AssociateWirelessDevice" String, description "Description" String,
    disassociate_multicast_group "DisassociateMulticastGroup" String,
    disassociate_wireless_device "DisassociateWirelessDevice" String, name "Name" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_fuota_task_status "FuotaTaskStatus" String, attr_id "Id" String,
    attr_lo_ra_wan_start_time "LoRaWAN.StartTime" String}
  mod fuota_task
  LoRaWAN "lorawan" (rf_region "RfRegion" String) {start_time "StartTime" String}
}

resource! {
  MulticastGroup MulticastGroupRef "AWS::IoTWireless::MulticastGroup"
    (cfn "iotwireless-multicastgroup") (lo_ra_wan "LoRaWAN" multicast_group::LoRaWAN)
    {associate_wireless_device "AssociateWirelessDevice" String, description "Description" String,
    disassociate_wireless_device "DisassociateWirelessDevice" String, name "Name" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_lo_ra_wan_number_of_devices_in_group "LoRaWAN.NumberOfDevicesInGroup" i64,
    attr_lo_ra_wan_number_of_devices_requested "LoRaWAN.NumberOfDevicesRequested" i64,
    attr_status "Status" String}
  mod multicast_group
  LoRaWAN "lorawan" (dl_class "DlClass" String, rf_region "RfRegion" String)
    {number_of_devices_in_group "NumberOfDevicesInGroup" i64,
    number_of_devices_requested "NumberOfDevicesRequested" i64}
}

resource! {
  NetworkAnalyzerConfiguration NetworkAnalyzerConfigurationRef "AWS::IoTWireless::NetworkAnalyzerConfiguration"
    (cfn "iotwireless-networkanalyzerconfiguration") (name "Name" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag> as new,
    trace_content "TraceContent" network_analyzer_configuration::TraceContent,
    wireless_devices "WirelessDevices" Vec<String>,
    wireless_gateways "WirelessGateways" Vec<String>} {attr_arn "Arn" String}
  mod network_analyzer_configuration
  TraceContent "tracecontent" () {log_level "LogLevel" String = "INFO`, `ERROR`, `DISABLED",
    wireless_device_frame_info "WirelessDeviceFrameInfo" String = "ENABLED`, `DISABLED"}
}

resource! {
  PartnerAccount PartnerAccountRef "AWS::IoTWireless::PartnerAccount"
    (cfn "iotwireless-partneraccount") () {account_linked "AccountLinked" bool,
    partner_account_id "PartnerAccountId" String as new,
    partner_type "PartnerType" String = "Sidewalk",
    sidewalk "Sidewalk" partner_account::SidewalkAccountInfo,
    sidewalk_response "SidewalkResponse" partner_account::SidewalkAccountInfoWithFingerprint,
    sidewalk_update "SidewalkUpdate" partner_account::SidewalkUpdateAccount,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_fingerprint "Fingerprint" String}
  mod partner_account
  SidewalkAccountInfo "sidewalkaccountinfo" (app_server_private_key "AppServerPrivateKey" String) {}
  SidewalkAccountInfoWithFingerprint "sidewalkaccountinfowithfingerprint" ()
    {amazon_id "AmazonId" String, arn "Arn" String, fingerprint "Fingerprint" String}
  SidewalkUpdateAccount "sidewalkupdateaccount" ()
    {app_server_private_key "AppServerPrivateKey" String}
}

resource! {
  ServiceProfile ServiceProfileRef "AWS::IoTWireless::ServiceProfile"
    (cfn "iotwireless-serviceprofile") ()
    {lo_ra_wan "LoRaWAN" service_profile::LoRaWANServiceProfile as new, name "Name" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_lo_ra_wan_channel_mask "LoRaWAN.ChannelMask" String,
    attr_lo_ra_wan_dev_status_req_freq "LoRaWAN.DevStatusReqFreq" i64,
    attr_lo_ra_wan_dl_bucket_size "LoRaWAN.DlBucketSize" i64,
    attr_lo_ra_wan_dl_rate "LoRaWAN.DlRate" i64,
    attr_lo_ra_wan_dl_rate_policy "LoRaWAN.DlRatePolicy" String,
    attr_lo_ra_wan_dr_max "LoRaWAN.DrMax" i64, attr_lo_ra_wan_dr_min "LoRaWAN.DrMin" i64,
    attr_lo_ra_wan_hr_allowed "LoRaWAN.HrAllowed" bool,
    attr_lo_ra_wan_min_gw_diversity "LoRaWAN.MinGwDiversity" i64,
    attr_lo_ra_wan_nwk_geo_loc "LoRaWAN.NwkGeoLoc" bool,
    attr_lo_ra_wan_report_dev_status_battery "LoRaWAN.ReportDevStatusBattery" bool,
    attr_lo_ra_wan_report_dev_status_margin "LoRaWAN.ReportDevStatusMargin" bool,
    attr_lo_ra_wan_target_per "LoRaWAN.TargetPer" i64,
    attr_lo_ra_wan_ul_bucket_size "LoRaWAN.UlBucketSize" i64,
    attr_lo_ra_wan_ul_rate "LoRaWAN.UlRate" i64,
    attr_lo_ra_wan_ul_rate_policy "LoRaWAN.UlRatePolicy" String,
    attr_lo_ra_wan_response "LoRaWANResponse" Json}
  mod service_profile
  LoRaWANServiceProfile "lorawanserviceprofile" () {add_gw_metadata "AddGwMetadata" bool as new,
    channel_mask "ChannelMask" String as new, dev_status_req_freq "DevStatusReqFreq" i64 as new,
    dl_bucket_size "DlBucketSize" i64 as new, dl_rate "DlRate" i64 as new,
    dl_rate_policy "DlRatePolicy" String as new, dr_max "DrMax" i64 as new,
    dr_min "DrMin" i64 as new, hr_allowed "HrAllowed" bool as new,
    min_gw_diversity "MinGwDiversity" i64 as new, nwk_geo_loc "NwkGeoLoc" bool as new,
    pr_allowed "PrAllowed" bool as new, ra_allowed "RaAllowed" bool as new,
    report_dev_status_battery "ReportDevStatusBattery" bool as new,
    report_dev_status_margin "ReportDevStatusMargin" bool as new, target_per "TargetPer" i64 as new,
    ul_bucket_size "UlBucketSize" i64 as new, ul_rate "UlRate" i64 as new,
    ul_rate_policy "UlRatePolicy" String as new}
}

resource! {
  TaskDefinition TaskDefinitionRef "AWS::IoTWireless::TaskDefinition"
    (cfn "iotwireless-taskdefinition") (auto_create_tasks "AutoCreateTasks" bool)
    {lo_ra_wan_update_gateway_task_entry "LoRaWANUpdateGatewayTaskEntry" task_definition::LoRaWANUpdateGatewayTaskEntry,
    name "Name" String, tags "Tags" Vec<cfn::Tag>,
    task_definition_type "TaskDefinitionType" String = "UPDATE",
    update "Update" task_definition::UpdateWirelessGatewayTaskCreate} {attr_arn "Arn" String,
    attr_id "Id" String}
  mod task_definition
  LoRaWANGatewayVersion "lorawangatewayversion" () {model "Model" String,
    package_version "PackageVersion" String, station "Station" String}
  LoRaWANUpdateGatewayTaskCreate "lorawanupdategatewaytaskcreate" ()
    {current_version "CurrentVersion" LoRaWANGatewayVersion, sig_key_crc "SigKeyCrc" i64,
    update_signature "UpdateSignature" String, update_version "UpdateVersion" LoRaWANGatewayVersion}
  LoRaWANUpdateGatewayTaskEntry "lorawanupdategatewaytaskentry" ()
    {current_version "CurrentVersion" LoRaWANGatewayVersion,
    update_version "UpdateVersion" LoRaWANGatewayVersion}
  UpdateWirelessGatewayTaskCreate "updatewirelessgatewaytaskcreate" ()
    {lo_ra_wan "LoRaWAN" LoRaWANUpdateGatewayTaskCreate, update_data_role "UpdateDataRole" String,
    update_data_source "UpdateDataSource" String}
}

resource! {
  WirelessDevice WirelessDeviceRef "AWS::IoTWireless::WirelessDevice"
    (cfn "iotwireless-wirelessdevice") (destination_name "DestinationName" String,
    r#type "Type" String = "Sidewalk`, `LoRaWAN") {description "Description" String,
    last_uplink_received_at "LastUplinkReceivedAt" String,
    lo_ra_wan "LoRaWAN" wireless_device::LoRaWANDevice, name "Name" String,
    positioning "Positioning" String = "Enabled`, `Disabled", tags "Tags" Vec<cfn::Tag>,
    thing_arn "ThingArn" String} {attr_arn "Arn" String, attr_id "Id" String,
    attr_thing_name "ThingName" String}
  mod wireless_device
  AbpV10x "abpv10x" (dev_addr "DevAddr" String, session_keys "SessionKeys" SessionKeysAbpV10x) {}
  AbpV11 "abpv11" (dev_addr "DevAddr" String, session_keys "SessionKeys" SessionKeysAbpV11) {}
  Application "application" () {destination_name "DestinationName" String, f_port "FPort" i64,
    r#type "Type" String = "SemtechGeolocation`, `SemtechGNSS`, `SemtechGNSSNG`, `SemtechWiFi"}
  FPorts "fports" () {applications "Applications" Vec<Application>}
  LoRaWANDevice "lorawandevice" () {abp_v10x "AbpV10x" AbpV10x, abp_v11 "AbpV11" AbpV11,
    dev_eui "DevEui" String, device_profile_id "DeviceProfileId" String, f_ports "FPorts" FPorts,
    otaa_v10x "OtaaV10x" OtaaV10x, otaa_v11 "OtaaV11" OtaaV11,
    service_profile_id "ServiceProfileId" String}
  OtaaV10x "otaav10x" (app_eui "AppEui" String, app_key "AppKey" String) {}
  OtaaV11 "otaav11" (app_key "AppKey" String, join_eui "JoinEui" String, nwk_key "NwkKey" String) {}
  SessionKeysAbpV10x "sessionkeysabpv10x" (app_s_key "AppSKey" String, nwk_s_key "NwkSKey" String)
    {}
  SessionKeysAbpV11 "sessionkeysabpv11" (app_s_key "AppSKey" String,
    f_nwk_s_int_key "FNwkSIntKey" String, nwk_s_enc_key "NwkSEncKey" String,
    s_nwk_s_int_key "SNwkSIntKey" String) {}
}

resource! {
  WirelessDeviceImportTask WirelessDeviceImportTaskRef "AWS::IoTWireless::WirelessDeviceImportTask"
    (cfn "iotwireless-wirelessdeviceimporttask") (destination_name "DestinationName" String,
    sidewalk "Sidewalk" wireless_device_import_task::Sidewalk) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_creation_date "CreationDate" String,
    attr_failed_imported_devices_count "FailedImportedDevicesCount" i64, attr_id "Id" String,
    attr_initialized_imported_devices_count "InitializedImportedDevicesCount" i64,
    attr_onboarded_imported_devices_count "OnboardedImportedDevicesCount" i64,
    attr_pending_imported_devices_count "PendingImportedDevicesCount" i64,
    attr_sidewalk_device_creation_file_list "Sidewalk.DeviceCreationFileList" Vec<String>,
    attr_status "Status" String, attr_status_reason "StatusReason" String}
  mod wireless_device_import_task
  Sidewalk "sidewalk" () {device_creation_file "DeviceCreationFile" String,
    device_creation_file_list "DeviceCreationFileList" Vec<String>, role "Role" String,
    sidewalk_manufacturing_sn "SidewalkManufacturingSn" String}
}

resource! {
  WirelessGateway WirelessGatewayRef "AWS::IoTWireless::WirelessGateway"
    (cfn "iotwireless-wirelessgateway") (lo_ra_wan "LoRaWAN" wireless_gateway::LoRaWANGateway)
    {description "Description" String, last_uplink_received_at "LastUplinkReceivedAt" String,
    name "Name" String, tags "Tags" Vec<cfn::Tag>, thing_arn "ThingArn" String,
    thing_name "ThingName" String} {attr_arn "Arn" String, attr_id "Id" String}
  mod wireless_gateway
  LoRaWANGateway "lorawangateway" (gateway_eui "GatewayEui" String, rf_region "RfRegion" String) {}
}
