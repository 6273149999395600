// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::S3Vectors`, with the feature `s3`.

use crate::define::*;

resource! {
  Index IndexRef "AWS::S3Vectors::Index" (cfn "s3vectors-index")
    (data_type "DataType" String = "float32" as new, dimension "Dimension" i64 as new,
    distance_metric "DistanceMetric" String = "cosine`, `euclidean" as new)
    {encryption_configuration "EncryptionConfiguration" index::EncryptionConfiguration as new,
    index_name "IndexName" String as new,
    metadata_configuration "MetadataConfiguration" index::MetadataConfiguration,
    tags "Tags" Vec<cfn::Tag>, vector_bucket_arn "VectorBucketArn" String as new,
    vector_bucket_name "VectorBucketName" String as new} {attr_creation_time "CreationTime" String,
    attr_index_arn "IndexArn" String}
  mod index
  EncryptionConfiguration "encryptionconfiguration" () {kms_key_arn "KmsKeyArn" String as new,
    sse_type "SseType" String = "AES256`, `aws:kms" as new}
  MetadataConfiguration "metadataconfiguration" ()
    {non_filterable_metadata_keys "NonFilterableMetadataKeys" Vec<String> as new,
    text_search_configurations "TextSearchConfigurations" Vec<TextSearchConfiguration>}
  TextSearchConfiguration "textsearchconfiguration" (metadata_key "MetadataKey" String)
    {language "Language" String = "en`, `fr`, `es`, `pt`, `it`, `de`, `nl`, `zh`, `ja`, `ko"}
}

resource! {
  VectorBucket VectorBucketRef "AWS::S3Vectors::VectorBucket" (cfn "s3vectors-vectorbucket") ()
    {encryption_configuration "EncryptionConfiguration" vector_bucket::EncryptionConfiguration as new,
    tags "Tags" Vec<cfn::Tag>, vector_bucket_name "VectorBucketName" String as new}
    {attr_creation_time "CreationTime" String, attr_vector_bucket_arn "VectorBucketArn" String}
  mod vector_bucket
  EncryptionConfiguration "encryptionconfiguration" () {kms_key_arn "KmsKeyArn" String as new,
    sse_type "SseType" String = "AES256`, `aws:kms" as new}
}

resource! {
  VectorBucketPolicy VectorBucketPolicyRef "AWS::S3Vectors::VectorBucketPolicy"
    (cfn "s3vectors-vectorbucketpolicy") (policy "Policy" Json)
    {vector_bucket_arn "VectorBucketArn" String as new,
    vector_bucket_name "VectorBucketName" String as new} {}
}
