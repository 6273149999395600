// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::BedrockMantle`, with the feature `bedrock`.

use crate::define::*;

resource! {
  Project ProjectRef "AWS::BedrockMantle::Project" (cfn "bedrockmantle-project")
    (name "Name" String) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_id "Id" String}
}
