// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::HealthAgent`, with the feature `healthagent`.

use crate::define::*;

resource! {
  Domain DomainRef "AWS::HealthAgent::Domain" (cfn "healthagent-domain") (name "Name" String as new)
    {tags "Tags" Vec<domain::TagsItems>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_domain_id "DomainId" String, attr_encryption_context "EncryptionContext" Json,
    attr_status "Status" String}
  mod domain
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}
