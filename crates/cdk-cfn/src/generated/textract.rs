// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Textract`, with the feature `textract`.

use crate::define::*;

resource! {
  Adapter AdapterRef "AWS::Textract::Adapter" (cfn "textract-adapter")
    (adapter_name "AdapterName" String, feature_types "FeatureTypes" Vec<String> = "QUERIES" as new)
    {auto_update "AutoUpdate" String = "ENABLED`, `DISABLED", description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_adapter_id "AdapterId" String, attr_arn "Arn" String,
    attr_creation_time "CreationTime" String}
}
