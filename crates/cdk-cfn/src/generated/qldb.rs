// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::QLDB`, with the feature `qldb`.

use crate::define::*;

resource! {
  Ledger LedgerRef "AWS::QLDB::Ledger" (cfn "qldb-ledger")
    (permissions_mode "PermissionsMode" String) {deletion_protection "DeletionProtection" bool,
    kms_key "KmsKey" String, name "Name" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
}

resource! {
  Stream StreamRef "AWS::QLDB::Stream" (cfn "qldb-stream")
    (inclusive_start_time "InclusiveStartTime" String as new,
    kinesis_configuration "KinesisConfiguration" stream::KinesisConfiguration as new,
    ledger_name "LedgerName" String as new, role_arn "RoleArn" String as new,
    stream_name "StreamName" String as new) {exclusive_end_time "ExclusiveEndTime" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String}
  mod stream
  KinesisConfiguration "kinesisconfiguration" ()
    {aggregation_enabled "AggregationEnabled" bool as new, stream_arn "StreamArn" String as new}
}
