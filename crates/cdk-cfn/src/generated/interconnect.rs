// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Interconnect`, with the feature `interconnect`.

use crate::cfn::define::*;

resource! {
  Connection ConnectionRef "AWS::Interconnect::Connection"
    (attach_point "AttachPoint" connection::AttachPoint) {activation_key "ActivationKey" String,
    bandwidth "Bandwidth" String, description "Description" String,
    environment_id "EnvironmentId" String, remote_account "RemoteAccount" connection::RemoteAccount,
    remote_owner_account "RemoteOwnerAccount" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_billing_tier "BillingTier" i64,
    attr_connection_id "ConnectionId" String, attr_owner_account "OwnerAccount" String,
    attr_provider "Provider" Json, attr_shared_id "SharedId" String, attr_state "State" String,
    attr_type "Type" String}
}
shapes! { connection "AWS::Interconnect::Connection"
  AttachPoint () {arn "Arn" String, direct_connect_gateway "DirectConnectGateway" String}
  RemoteAccount (identifier "Identifier" String) {}
}
