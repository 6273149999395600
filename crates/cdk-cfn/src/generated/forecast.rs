// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Forecast`, with the feature `forecast`.

use crate::cfn::define::*;

resource! {
  Dataset DatasetRef "AWS::Forecast::Dataset" (dataset_name "DatasetName" String,
    dataset_type "DatasetType" String, domain "Domain" String, schema "Schema" dataset::Schema)
    {data_frequency "DataFrequency" String,
    encryption_config "EncryptionConfig" dataset::EncryptionConfig,
    tags "Tags" Vec<dataset::TagsItems>} {attr_arn "Arn" String}
}
shapes! { dataset "AWS::Forecast::Dataset"
  AttributesItems () {attribute_name "AttributeName" String, attribute_type "AttributeType" String}
  EncryptionConfig () {kms_key_arn "KmsKeyArn" String, role_arn "RoleArn" String}
  Schema () {attributes "Attributes" Vec<AttributesItems>}
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  DatasetGroup DatasetGroupRef "AWS::Forecast::DatasetGroup"
    (dataset_group_name "DatasetGroupName" String, domain "Domain" String)
    {dataset_arns "DatasetArns" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_dataset_group_arn "DatasetGroupArn" String}
}
