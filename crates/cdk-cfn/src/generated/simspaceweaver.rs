// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SimSpaceWeaver`, with the feature `simspaceweaver`.

use crate::define::*;

resource! {
  Simulation SimulationRef "AWS::SimSpaceWeaver::Simulation" (cfn "simspaceweaver-simulation")
    (name "Name" String as new, role_arn "RoleArn" String as new)
    {maximum_duration "MaximumDuration" String as new,
    schema_s3_location "SchemaS3Location" simulation::S3Location as new,
    snapshot_s3_location "SnapshotS3Location" simulation::S3Location as new}
    {attr_describe_payload "DescribePayload" String}
  mod simulation
  S3Location "s3location" (bucket_name "BucketName" String as new,
    object_key "ObjectKey" String as new) {}
}
