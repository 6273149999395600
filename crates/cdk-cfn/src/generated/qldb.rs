// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::QLDB`, with the feature `qldb`.

use crate::cfn::define::*;

resource! {
  Ledger LedgerRef "AWS::QLDB::Ledger" (permissions_mode "PermissionsMode" String)
    {deletion_protection "DeletionProtection" bool, kms_key "KmsKey" String, name "Name" String,
    tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}

resource! {
  Stream StreamRef "AWS::QLDB::Stream" (inclusive_start_time "InclusiveStartTime" String,
    kinesis_configuration "KinesisConfiguration" stream::KinesisConfiguration,
    ledger_name "LedgerName" String, role_arn "RoleArn" String, stream_name "StreamName" String)
    {exclusive_end_time "ExclusiveEndTime" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { stream "AWS::QLDB::Stream"
  KinesisConfiguration () {aggregation_enabled "AggregationEnabled" bool,
    stream_arn "StreamArn" String}
}
