// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::HealthImaging`, with the feature `healthimaging`.

use crate::define::*;

resource! {
  Datastore DatastoreRef "AWS::HealthImaging::Datastore" (cfn "healthimaging-datastore") ()
    {datastore_name "DatastoreName" String as new, kms_key_arn "KmsKeyArn" String as new,
    tags "Tags" Dict<String> as new} {attr_created_at "CreatedAt" String,
    attr_datastore_arn "DatastoreArn" String, attr_datastore_id "DatastoreId" String,
    attr_datastore_status "DatastoreStatus" String, attr_updated_at "UpdatedAt" String}
}
