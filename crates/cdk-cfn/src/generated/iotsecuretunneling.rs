// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoTSecureTunneling`, with the feature `iot`.

use crate::define::*;

resource! {
  Tunnel TunnelRef "AWS::IoTSecureTunneling::Tunnel" (cfn "iotsecuretunneling-tunnel") ()
    {description "Description" String as new,
    destination_config "DestinationConfig" tunnel::DestinationConfig as new,
    tags "Tags" Vec<cfn::Tag>, timeout_config "TimeoutConfig" tunnel::TimeoutConfig as new}
    {attr_status "Status" String, attr_tunnel_arn "TunnelArn" String,
    attr_tunnel_id "TunnelId" String}
  mod tunnel
  DestinationConfig "destinationconfig" (services "Services" Vec<String> as new)
    {thing_name "ThingName" String as new}
  TimeoutConfig "timeoutconfig" ()
    {max_lifetime_timeout_minutes "MaxLifetimeTimeoutMinutes" i64 as new}
}
