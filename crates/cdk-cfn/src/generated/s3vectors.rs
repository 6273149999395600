// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::S3Vectors`, with the feature `s3`.

use crate::cfn::define::*;

resource! {
  Index IndexRef "AWS::S3Vectors::Index" (data_type "DataType" String, dimension "Dimension" i64,
    distance_metric "DistanceMetric" String)
    {encryption_configuration "EncryptionConfiguration" index::EncryptionConfiguration,
    index_name "IndexName" String,
    metadata_configuration "MetadataConfiguration" index::MetadataConfiguration,
    tags "Tags" Vec<cfn::Tag>, vector_bucket_arn "VectorBucketArn" String,
    vector_bucket_name "VectorBucketName" String} {attr_creation_time "CreationTime" String,
    attr_index_arn "IndexArn" String}
}
shapes! { index "AWS::S3Vectors::Index"
  EncryptionConfiguration () {kms_key_arn "KmsKeyArn" String, sse_type "SseType" String}
  MetadataConfiguration () {non_filterable_metadata_keys "NonFilterableMetadataKeys" Vec<String>,
    text_search_configurations "TextSearchConfigurations" Vec<TextSearchConfiguration>}
  TextSearchConfiguration (metadata_key "MetadataKey" String) {language "Language" String}
}

resource! {
  VectorBucket VectorBucketRef "AWS::S3Vectors::VectorBucket" ()
    {encryption_configuration "EncryptionConfiguration" vector_bucket::EncryptionConfiguration,
    tags "Tags" Vec<cfn::Tag>, vector_bucket_name "VectorBucketName" String}
    {attr_creation_time "CreationTime" String, attr_vector_bucket_arn "VectorBucketArn" String}
}
shapes! { vector_bucket "AWS::S3Vectors::VectorBucket"
  EncryptionConfiguration () {kms_key_arn "KmsKeyArn" String, sse_type "SseType" String}
}

resource! {
  VectorBucketPolicy VectorBucketPolicyRef "AWS::S3Vectors::VectorBucketPolicy"
    (policy "Policy" Json) {vector_bucket_arn "VectorBucketArn" String,
    vector_bucket_name "VectorBucketName" String} {}
}
