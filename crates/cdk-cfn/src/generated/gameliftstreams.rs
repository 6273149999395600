// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::GameLiftStreams`, with the feature `gameliftstreams`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::GameLiftStreams::Application" (cfn "gameliftstreams-application")
    (application_source_uri "ApplicationSourceUri" String as new, description "Description" String,
    executable_path "ExecutablePath" String as new,
    runtime_environment "RuntimeEnvironment" application::RuntimeEnvironment as new)
    {application_log_output_uri "ApplicationLogOutputUri" String,
    application_log_paths "ApplicationLogPaths" Vec<String>, tags "Tags" Dict<String>}
    {attr_arn "Arn" String, attr_id "Id" String}
  mod application
  RuntimeEnvironment "runtimeenvironment" (r#type "Type" String as new,
    version "Version" String as new) {}
}

resource! {
  StreamGroup StreamGroupRef "AWS::GameLiftStreams::StreamGroup" (cfn "gameliftstreams-streamgroup")
    (description "Description" String,
    location_configurations "LocationConfigurations" Vec<stream_group::LocationConfiguration>,
    stream_class "StreamClass" String as new)
    {default_application "DefaultApplication" stream_group::DefaultApplication,
    tags "Tags" Dict<String>} {attr_arn "Arn" String, attr_id "Id" String}
  mod stream_group
  DefaultApplication "defaultapplication" () {arn "Arn" String, id "Id" String as new}
  LocationConfiguration "locationconfiguration" (location_name "LocationName" String)
    {always_on_capacity "AlwaysOnCapacity" i64, maximum_capacity "MaximumCapacity" i64,
    on_demand_capacity "OnDemandCapacity" i64, target_idle_capacity "TargetIdleCapacity" i64,
    vpc_transit_configuration "VpcTransitConfiguration" VpcTransitConfiguration}
  VpcTransitConfiguration "vpctransitconfiguration" (ipv4_cidr_blocks "Ipv4CidrBlocks" Vec<String>,
    vpc_id "VpcId" String) {}
}
