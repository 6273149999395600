// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Outposts`, with the feature `outposts`.

use crate::cfn::define::*;

resource! {
  Outpost OutpostRef "AWS::Outposts::Outpost" (name "Name" String, site_id "SiteId" String)
    {availability_zone "AvailabilityZone" String, availability_zone_id "AvailabilityZoneId" String,
    description "Description" String, supported_hardware_type "SupportedHardwareType" String,
    tags "Tags" Vec<cfn::Tag>} {attr_life_cycle_status "LifeCycleStatus" String,
    attr_outpost_arn "OutpostArn" String, attr_outpost_id "OutpostId" String,
    attr_owner_id "OwnerId" String, attr_site_arn "SiteArn" String}
}

resource! {
  Site SiteRef "AWS::Outposts::Site" (name "Name" String) {description "Description" String,
    notes "Notes" String, operating_address "OperatingAddress" site::Address,
    rack_physical_properties "RackPhysicalProperties" site::RackPhysicalProperties,
    shipping_address "ShippingAddress" site::Address, tags "Tags" Vec<cfn::Tag>}
    {attr_site_arn "SiteArn" String, attr_site_id "SiteId" String}
}
shapes! { site "AWS::Outposts::Site"
  Address (address_line1 "AddressLine1" String, city "City" String,
    contact_name "ContactName" String, contact_phone_number "ContactPhoneNumber" String,
    country_code "CountryCode" String, postal_code "PostalCode" String,
    state_or_region "StateOrRegion" String) {address_line2 "AddressLine2" String,
    address_line3 "AddressLine3" String, district_or_county "DistrictOrCounty" String,
    municipality "Municipality" String}
  RackPhysicalProperties () {fiber_optic_cable_type "FiberOpticCableType" String,
    maximum_supported_weight_lbs "MaximumSupportedWeightLbs" String,
    optical_standard "OpticalStandard" String, power_connector "PowerConnector" String,
    power_draw_kva "PowerDrawKva" String, power_feed_drop "PowerFeedDrop" String,
    power_phase "PowerPhase" String, uplink_count "UplinkCount" String,
    uplink_gbps "UplinkGbps" String}
}
