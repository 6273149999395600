// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Location`, with the feature `location`.

use crate::define::*;

resource! {
  APIKey APIKeyRef "AWS::Location::APIKey" (cfn "location-apikey")
    (key_name "KeyName" String as new, restrictions "Restrictions" api_key::ApiKeyRestrictions)
    {description "Description" String, expire_time "ExpireTime" String,
    force_delete "ForceDelete" bool, force_update "ForceUpdate" bool, no_expiry "NoExpiry" bool,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_create_time "CreateTime" String,
    attr_key_arn "KeyArn" String, attr_update_time "UpdateTime" String}
  mod api_key
  AndroidApp "androidapp" (certificate_fingerprint "CertificateFingerprint" String,
    package "Package" String) {}
  ApiKeyRestrictions "apikeyrestrictions" (allow_actions "AllowActions" Vec<String>,
    allow_resources "AllowResources" Vec<String>)
    {allow_android_apps "AllowAndroidApps" Vec<AndroidApp>,
    allow_apple_apps "AllowAppleApps" Vec<AppleApp>, allow_referers "AllowReferers" Vec<String>}
  AppleApp "appleapp" (bundle_id "BundleId" String) {}
}

resource! {
  GeofenceCollection GeofenceCollectionRef "AWS::Location::GeofenceCollection"
    (cfn "location-geofencecollection") (collection_name "CollectionName" String as new)
    {description "Description" String as new, kms_key_id "KmsKeyId" String as new,
    pricing_plan "PricingPlan" String = "RequestBasedUsage",
    pricing_plan_data_source "PricingPlanDataSource" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_collection_arn "CollectionArn" String,
    attr_create_time "CreateTime" String, attr_update_time "UpdateTime" String}
}

resource! {
  Map MapRef "AWS::Location::Map" (cfn "location-map")
    (configuration "Configuration" map::MapConfiguration as new, map_name "MapName" String as new)
    {description "Description" String as new,
    pricing_plan "PricingPlan" String = "RequestBasedUsage" as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_create_time "CreateTime" String,
    attr_data_source "DataSource" String, attr_map_arn "MapArn" String,
    attr_update_time "UpdateTime" String}
  mod map
  MapConfiguration "mapconfiguration" (style "Style" String as new)
    {custom_layers "CustomLayers" Vec<String> as new, political_view "PoliticalView" String as new}
}

resource! {
  PlaceIndex PlaceIndexRef "AWS::Location::PlaceIndex" (cfn "location-placeindex")
    (data_source "DataSource" String as new, index_name "IndexName" String as new)
    {data_source_configuration "DataSourceConfiguration" place_index::DataSourceConfiguration as new,
    description "Description" String as new,
    pricing_plan "PricingPlan" String = "RequestBasedUsage" as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_create_time "CreateTime" String, attr_index_arn "IndexArn" String,
    attr_update_time "UpdateTime" String}
  mod place_index
  DataSourceConfiguration "datasourceconfiguration" ()
    {intended_use "IntendedUse" String = "SingleUse`, `Storage" as new}
}

resource! {
  RouteCalculator RouteCalculatorRef "AWS::Location::RouteCalculator"
    (cfn "location-routecalculator") (calculator_name "CalculatorName" String as new,
    data_source "DataSource" String as new) {description "Description" String as new,
    pricing_plan "PricingPlan" String = "RequestBasedUsage" as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_calculator_arn "CalculatorArn" String,
    attr_create_time "CreateTime" String, attr_update_time "UpdateTime" String}
}

resource! {
  Tracker TrackerRef "AWS::Location::Tracker" (cfn "location-tracker")
    (tracker_name "TrackerName" String as new) {description "Description" String as new,
    event_bridge_enabled "EventBridgeEnabled" bool,
    kms_key_enable_geospatial_queries "KmsKeyEnableGeospatialQueries" bool,
    kms_key_id "KmsKeyId" String as new,
    position_filtering "PositionFiltering" String = "TimeBased`, `DistanceBased`, `AccuracyBased" as new,
    pricing_plan "PricingPlan" String = "RequestBasedUsage",
    pricing_plan_data_source "PricingPlanDataSource" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_create_time "CreateTime" String,
    attr_tracker_arn "TrackerArn" String, attr_update_time "UpdateTime" String}
}

resource! {
  TrackerConsumer TrackerConsumerRef "AWS::Location::TrackerConsumer"
    (cfn "location-trackerconsumer") (consumer_arn "ConsumerArn" String as new,
    tracker_name "TrackerName" String as new) {} {}
}
