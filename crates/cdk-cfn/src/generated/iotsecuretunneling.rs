// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoTSecureTunneling`, with the feature `iot`.

use crate::cfn::define::*;

resource! {
  Tunnel TunnelRef "AWS::IoTSecureTunneling::Tunnel" () {description "Description" String,
    destination_config "DestinationConfig" tunnel::DestinationConfig, tags "Tags" Vec<cfn::Tag>,
    timeout_config "TimeoutConfig" tunnel::TimeoutConfig} {attr_status "Status" String,
    attr_tunnel_arn "TunnelArn" String, attr_tunnel_id "TunnelId" String}
}
shapes! { tunnel "AWS::IoTSecureTunneling::Tunnel"
  DestinationConfig (services "Services" Vec<String>) {thing_name "ThingName" String}
  TimeoutConfig () {max_lifetime_timeout_minutes "MaxLifetimeTimeoutMinutes" i64}
}
