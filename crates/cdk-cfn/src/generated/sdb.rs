// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SDB`, with the feature `sdb`.

use crate::define::*;

resource! {
  Domain DomainRef "AWS::SDB::Domain" (cfn "sdb-domain") () {description "Description" String}
    {attr_id "Id" String}
}
