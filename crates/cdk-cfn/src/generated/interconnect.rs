// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Interconnect`, with the feature `interconnect`.

use crate::define::*;

resource! {
  Connection ConnectionRef "AWS::Interconnect::Connection" (cfn "interconnect-connection")
    (attach_point "AttachPoint" connection::AttachPoint as new)
    {activation_key "ActivationKey" String as new, bandwidth "Bandwidth" String,
    description "Description" String, environment_id "EnvironmentId" String as new,
    remote_account "RemoteAccount" connection::RemoteAccount as new,
    remote_owner_account "RemoteOwnerAccount" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_billing_tier "BillingTier" i64,
    attr_connection_id "ConnectionId" String, attr_owner_account "OwnerAccount" String,
    attr_provider "Provider" Json, attr_shared_id "SharedId" String, attr_state "State" String,
    attr_type "Type" String}
  mod connection
  AttachPoint "attachpoint" () {arn "Arn" String as new,
    direct_connect_gateway "DirectConnectGateway" String as new}
  RemoteAccount "remoteaccount" (identifier "Identifier" String as new) {}
}
