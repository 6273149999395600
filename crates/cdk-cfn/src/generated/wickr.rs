// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Wickr`, with the feature `wickr`.

use crate::define::*;

resource! {
  Network NetworkRef "AWS::Wickr::Network" (cfn "wickr-network")
    (access_level "AccessLevel" String = "STANDARD`, `PREMIUM" as new,
    network_name "NetworkName" String) {} {attr_aws_account_id "AwsAccountId" String,
    attr_migration_state "MigrationState" i64, attr_network_arn "NetworkArn" String,
    attr_network_id "NetworkId" String, attr_standing "Standing" i64}
}
