// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SimSpaceWeaver`, with the feature `simspaceweaver`.

use crate::cfn::define::*;

resource! {
  Simulation SimulationRef "AWS::SimSpaceWeaver::Simulation" (name "Name" String,
    role_arn "RoleArn" String) {maximum_duration "MaximumDuration" String,
    schema_s3_location "SchemaS3Location" simulation::S3Location,
    snapshot_s3_location "SnapshotS3Location" simulation::S3Location}
    {attr_describe_payload "DescribePayload" String}
}
shapes! { simulation "AWS::SimSpaceWeaver::Simulation"
  S3Location (bucket_name "BucketName" String, object_key "ObjectKey" String) {}
}
