// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EventSchemas`, with the feature `eventschemas`.

use crate::cfn::define::*;

resource! {
  Discoverer DiscovererRef "AWS::EventSchemas::Discoverer" (source_arn "SourceArn" String)
    {cross_account "CrossAccount" bool, description "Description" String,
    tags "Tags" Vec<discoverer::TagsEntry>} {attr_cross_account "CrossAccount" bool,
    attr_discoverer_arn "DiscovererArn" String, attr_discoverer_id "DiscovererId" String,
    attr_state "State" String}
}
shapes! { discoverer "AWS::EventSchemas::Discoverer"
  TagsEntry (key "Key" String, value "Value" String) {}
}

resource! {
  Registry RegistryRef "AWS::EventSchemas::Registry" () {description "Description" String,
    registry_name "RegistryName" String, tags "Tags" Vec<registry::TagsEntry>}
    {attr_registry_arn "RegistryArn" String, attr_registry_name "RegistryName" String}
}
shapes! { registry "AWS::EventSchemas::Registry"
  TagsEntry (key "Key" String, value "Value" String) {}
}

resource! {
  RegistryPolicy RegistryPolicyRef "AWS::EventSchemas::RegistryPolicy" (policy "Policy" Json,
    registry_name "RegistryName" String) {revision_id "RevisionId" String} {attr_id "Id" String,
    attr_revision_id "RevisionId" String}
}

resource! {
  Schema SchemaRef "AWS::EventSchemas::Schema" (content "Content" String,
    registry_name "RegistryName" String, r#type "Type" String) {description "Description" String,
    schema_name "SchemaName" String, tags "Tags" Vec<schema::TagsEntry>}
    {attr_last_modified "LastModified" String, attr_schema_arn "SchemaArn" String,
    attr_schema_name "SchemaName" String, attr_schema_version "SchemaVersion" String,
    attr_version_created_date "VersionCreatedDate" String}
}
shapes! { schema "AWS::EventSchemas::Schema"
  TagsEntry (key "Key" String, value "Value" String) {}
}
