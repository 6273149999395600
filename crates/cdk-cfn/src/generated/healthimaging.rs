// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::HealthImaging`, with the feature `healthimaging`.

use crate::cfn::define::*;

resource! {
  Datastore DatastoreRef "AWS::HealthImaging::Datastore" () {datastore_name "DatastoreName" String,
    kms_key_arn "KmsKeyArn" String, tags "Tags" Dict<String>} {attr_created_at "CreatedAt" String,
    attr_datastore_arn "DatastoreArn" String, attr_datastore_id "DatastoreId" String,
    attr_datastore_status "DatastoreStatus" String, attr_updated_at "UpdatedAt" String}
}
