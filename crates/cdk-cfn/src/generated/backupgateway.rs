// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::BackupGateway`, with the feature `backupgateway`.

use crate::define::*;

resource! {
  Hypervisor HypervisorRef "AWS::BackupGateway::Hypervisor" (cfn "backupgateway-hypervisor") ()
    {host "Host" String, kms_key_arn "KmsKeyArn" String as new, log_group_arn "LogGroupArn" String,
    name "Name" String, password "Password" String, tags "Tags" Vec<cfn::Tag> as new,
    username "Username" String} {attr_hypervisor_arn "HypervisorArn" String}
}
