// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Forecast`, with the feature `forecast`.

use crate::define::*;

resource! {
  Dataset DatasetRef "AWS::Forecast::Dataset" (cfn "forecast-dataset")
    (dataset_name "DatasetName" String as new,
    dataset_type "DatasetType" String = "TARGET_TIME_SERIES`, `RELATED_TIME_SERIES`, `ITEM_METADATA",
    domain "Domain" String = "RETAIL`, `CUSTOM`, `INVENTORY_PLANNING`, `EC2_CAPACITY`, `WORK_FORCE`, `WEB_TRAFFIC`, `METRICS",
    schema "Schema" dataset::Schema) {data_frequency "DataFrequency" String,
    encryption_config "EncryptionConfig" dataset::EncryptionConfig,
    tags "Tags" Vec<dataset::TagsItems>} {attr_arn "Arn" String}
  mod dataset
  AttributesItems "attributesitems" () {attribute_name "AttributeName" String,
    attribute_type "AttributeType" String = "string`, `integer`, `float`, `timestamp`, `geolocation"}
  EncryptionConfig "encryptionconfig" () {kms_key_arn "KmsKeyArn" String, role_arn "RoleArn" String}
  Schema "schema" () {attributes "Attributes" Vec<AttributesItems>}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  DatasetGroup DatasetGroupRef "AWS::Forecast::DatasetGroup" (cfn "forecast-datasetgroup")
    (dataset_group_name "DatasetGroupName" String as new,
    domain "Domain" String = "RETAIL`, `CUSTOM`, `INVENTORY_PLANNING`, `EC2_CAPACITY`, `WORK_FORCE`, `WEB_TRAFFIC`, `METRICS")
    {dataset_arns "DatasetArns" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_dataset_group_arn "DatasetGroupArn" String}
}
