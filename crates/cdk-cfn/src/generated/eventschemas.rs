// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::EventSchemas`, with the feature `eventschemas`.

use crate::define::*;

resource! {
  Discoverer DiscovererRef "AWS::EventSchemas::Discoverer" (cfn "eventschemas-discoverer")
    (source_arn "SourceArn" String as new) {cross_account "CrossAccount" bool,
    description "Description" String, tags "Tags" Vec<discoverer::TagsEntry>}
    {attr_cross_account "CrossAccount" bool, attr_discoverer_arn "DiscovererArn" String,
    attr_discoverer_id "DiscovererId" String, attr_state "State" String}
  mod discoverer
  TagsEntry "tagsentry" (key "Key" String, value "Value" String) {}
}

resource! {
  Registry RegistryRef "AWS::EventSchemas::Registry" (cfn "eventschemas-registry") ()
    {description "Description" String, registry_name "RegistryName" String as new,
    tags "Tags" Vec<registry::TagsEntry>} {attr_registry_arn "RegistryArn" String,
    attr_registry_name "RegistryName" String}
  mod registry
  TagsEntry "tagsentry" (key "Key" String, value "Value" String) {}
}

resource! {
  RegistryPolicy RegistryPolicyRef "AWS::EventSchemas::RegistryPolicy"
    (cfn "eventschemas-registrypolicy") (policy "Policy" Json, registry_name "RegistryName" String)
    {revision_id "RevisionId" String} {attr_id "Id" String, attr_revision_id "RevisionId" String}
}

resource! {
  Schema SchemaRef "AWS::EventSchemas::Schema" (cfn "eventschemas-schema")
    (content "Content" String, registry_name "RegistryName" String as new, r#type "Type" String)
    {description "Description" String, schema_name "SchemaName" String as new,
    tags "Tags" Vec<schema::TagsEntry>} {attr_last_modified "LastModified" String,
    attr_schema_arn "SchemaArn" String, attr_schema_name "SchemaName" String,
    attr_schema_version "SchemaVersion" String,
    attr_version_created_date "VersionCreatedDate" String}
  mod schema
  TagsEntry "tagsentry" (key "Key" String, value "Value" String) {}
}
