// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::GameLiftStreams`, with the feature `gameliftstreams`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::GameLiftStreams::Application"
    (application_source_uri "ApplicationSourceUri" String, description "Description" String,
    executable_path "ExecutablePath" String,
    runtime_environment "RuntimeEnvironment" application::RuntimeEnvironment)
    {application_log_output_uri "ApplicationLogOutputUri" String,
    application_log_paths "ApplicationLogPaths" Vec<String>, tags "Tags" Dict<String>}
    {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { application "AWS::GameLiftStreams::Application"
  RuntimeEnvironment (r#type "Type" String, version "Version" String) {}
}

resource! {
  StreamGroup StreamGroupRef "AWS::GameLiftStreams::StreamGroup" (description "Description" String,
    location_configurations "LocationConfigurations" Vec<stream_group::LocationConfiguration>,
    stream_class "StreamClass" String)
    {default_application "DefaultApplication" stream_group::DefaultApplication,
    tags "Tags" Dict<String>} {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { stream_group "AWS::GameLiftStreams::StreamGroup"
  DefaultApplication () {arn "Arn" String, id "Id" String}
  LocationConfiguration (location_name "LocationName" String)
    {always_on_capacity "AlwaysOnCapacity" i64, maximum_capacity "MaximumCapacity" i64,
    on_demand_capacity "OnDemandCapacity" i64, target_idle_capacity "TargetIdleCapacity" i64,
    vpc_transit_configuration "VpcTransitConfiguration" VpcTransitConfiguration}
  VpcTransitConfiguration (ipv4_cidr_blocks "Ipv4CidrBlocks" Vec<String>, vpc_id "VpcId" String) {}
}
