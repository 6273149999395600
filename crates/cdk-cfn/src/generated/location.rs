// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Location`, with the feature `location`.

use crate::cfn::define::*;

resource! {
  APIKey APIKeyRef "AWS::Location::APIKey" (key_name "KeyName" String,
    restrictions "Restrictions" api_key::ApiKeyRestrictions) {description "Description" String,
    expire_time "ExpireTime" String, force_delete "ForceDelete" bool,
    force_update "ForceUpdate" bool, no_expiry "NoExpiry" bool, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_create_time "CreateTime" String, attr_key_arn "KeyArn" String,
    attr_update_time "UpdateTime" String}
}
shapes! { api_key "AWS::Location::APIKey"
  AndroidApp (certificate_fingerprint "CertificateFingerprint" String, package "Package" String) {}
  ApiKeyRestrictions (allow_actions "AllowActions" Vec<String>,
    allow_resources "AllowResources" Vec<String>)
    {allow_android_apps "AllowAndroidApps" Vec<AndroidApp>,
    allow_apple_apps "AllowAppleApps" Vec<AppleApp>, allow_referers "AllowReferers" Vec<String>}
  AppleApp (bundle_id "BundleId" String) {}
}

resource! {
  GeofenceCollection GeofenceCollectionRef "AWS::Location::GeofenceCollection"
    (collection_name "CollectionName" String) {description "Description" String,
    kms_key_id "KmsKeyId" String, pricing_plan "PricingPlan" String,
    pricing_plan_data_source "PricingPlanDataSource" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_collection_arn "CollectionArn" String,
    attr_create_time "CreateTime" String, attr_update_time "UpdateTime" String}
}

resource! {
  Map MapRef "AWS::Location::Map" (configuration "Configuration" map::MapConfiguration,
    map_name "MapName" String) {description "Description" String, pricing_plan "PricingPlan" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_create_time "CreateTime" String,
    attr_data_source "DataSource" String, attr_map_arn "MapArn" String,
    attr_update_time "UpdateTime" String}
}
shapes! { map "AWS::Location::Map"
  MapConfiguration (style "Style" String) {custom_layers "CustomLayers" Vec<String>,
    political_view "PoliticalView" String}
}

resource! {
  PlaceIndex PlaceIndexRef "AWS::Location::PlaceIndex" (data_source "DataSource" String,
    index_name "IndexName" String)
    {data_source_configuration "DataSourceConfiguration" place_index::DataSourceConfiguration,
    description "Description" String, pricing_plan "PricingPlan" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_create_time "CreateTime" String, attr_index_arn "IndexArn" String,
    attr_update_time "UpdateTime" String}
}
shapes! { place_index "AWS::Location::PlaceIndex"
  DataSourceConfiguration () {intended_use "IntendedUse" String}
}

resource! {
  RouteCalculator RouteCalculatorRef "AWS::Location::RouteCalculator"
    (calculator_name "CalculatorName" String, data_source "DataSource" String)
    {description "Description" String, pricing_plan "PricingPlan" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_calculator_arn "CalculatorArn" String,
    attr_create_time "CreateTime" String, attr_update_time "UpdateTime" String}
}

resource! {
  Tracker TrackerRef "AWS::Location::Tracker" (tracker_name "TrackerName" String)
    {description "Description" String, event_bridge_enabled "EventBridgeEnabled" bool,
    kms_key_enable_geospatial_queries "KmsKeyEnableGeospatialQueries" bool,
    kms_key_id "KmsKeyId" String, position_filtering "PositionFiltering" String,
    pricing_plan "PricingPlan" String, pricing_plan_data_source "PricingPlanDataSource" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_create_time "CreateTime" String,
    attr_tracker_arn "TrackerArn" String, attr_update_time "UpdateTime" String}
}

resource! {
  TrackerConsumer TrackerConsumerRef "AWS::Location::TrackerConsumer"
    (consumer_arn "ConsumerArn" String, tracker_name "TrackerName" String) {} {}
}
