// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Outposts`, with the feature `outposts`.

use crate::define::*;

resource! {
  Outpost OutpostRef "AWS::Outposts::Outpost" (cfn "outposts-outpost") (name "Name" String,
    site_id "SiteId" String as new) {availability_zone "AvailabilityZone" String as new,
    availability_zone_id "AvailabilityZoneId" String as new, description "Description" String,
    supported_hardware_type "SupportedHardwareType" String = "RACK`, `SERVER",
    tags "Tags" Vec<cfn::Tag>} {attr_life_cycle_status "LifeCycleStatus" String,
    attr_outpost_arn "OutpostArn" String, attr_outpost_id "OutpostId" String,
    attr_owner_id "OwnerId" String, attr_site_arn "SiteArn" String}
}

resource! {
  Site SiteRef "AWS::Outposts::Site" (cfn "outposts-site") (name "Name" String)
    {description "Description" String, notes "Notes" String,
    operating_address "OperatingAddress" site::Address as new,
    rack_physical_properties "RackPhysicalProperties" site::RackPhysicalProperties,
    shipping_address "ShippingAddress" site::Address as new, tags "Tags" Vec<cfn::Tag>}
    {attr_site_arn "SiteArn" String, attr_site_id "SiteId" String}
  mod site
  Address "address" (address_line1 "AddressLine1" String as new, city "City" String as new,
    contact_name "ContactName" String as new,
    contact_phone_number "ContactPhoneNumber" String as new,
    country_code "CountryCode" String as new, postal_code "PostalCode" String as new,
    state_or_region "StateOrRegion" String as new) {address_line2 "AddressLine2" String as new,
    address_line3 "AddressLine3" String as new, district_or_county "DistrictOrCounty" String as new,
    municipality "Municipality" String as new}
  RackPhysicalProperties "rackphysicalproperties" ()
    {fiber_optic_cable_type "FiberOpticCableType" String = "SINGLE_MODE`, `MULTI_MODE",
    maximum_supported_weight_lbs "MaximumSupportedWeightLbs" String = "NO_LIMIT`, `MAX_1400_LBS`, `MAX_1600_LBS`, `MAX_1800_LBS`, `MAX_2000_LBS",
    optical_standard "OpticalStandard" String = "OPTIC_10GBASE_SR`, `OPTIC_10GBASE_IR`, `OPTIC_10GBASE_LR`, `OPTIC_40GBASE_SR`, `OPTIC_40GBASE_ESR`, `OPTIC_40GBASE_IR4_LR4L`, `OPTIC_40GBASE_LR4`, `OPTIC_100GBASE_SR4`, `OPTIC_100GBASE_CWDM4`, `OPTIC_100GBASE_LR4`, `OPTIC_100G_PSM4_MSA`, `OPTIC_1000BASE_LX`, `OPTIC_1000BASE_SX",
    power_connector "PowerConnector" String = "L6_30P`, `IEC309`, `AH530P7W`, `AH532P6W`, `CS8365C",
    power_draw_kva "PowerDrawKva" String = "POWER_5_KVA`, `POWER_10_KVA`, `POWER_15_KVA`, `POWER_30_KVA",
    power_feed_drop "PowerFeedDrop" String = "ABOVE_RACK`, `BELOW_RACK",
    power_phase "PowerPhase" String = "SINGLE_PHASE`, `THREE_PHASE",
    uplink_count "UplinkCount" String = "UPLINK_COUNT_1`, `UPLINK_COUNT_2`, `UPLINK_COUNT_3`, `UPLINK_COUNT_4`, `UPLINK_COUNT_5`, `UPLINK_COUNT_6`, `UPLINK_COUNT_7`, `UPLINK_COUNT_8`, `UPLINK_COUNT_12`, `UPLINK_COUNT_16",
    uplink_gbps "UplinkGbps" String = "UPLINK_1G`, `UPLINK_10G`, `UPLINK_40G`, `UPLINK_100G"}
}
