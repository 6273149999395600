// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ServiceCatalogAppRegistry`, with the feature `servicecatalogappregistry`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::ServiceCatalogAppRegistry::Application" (name "Name" String)
    {description "Description" String, tags "Tags" Dict<String>}
    {attr_application_name "ApplicationName" String,
    attr_application_tag_key "ApplicationTagKey" String,
    attr_application_tag_value "ApplicationTagValue" String, attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  AttributeGroup AttributeGroupRef "AWS::ServiceCatalogAppRegistry::AttributeGroup"
    (attributes "Attributes" Json, name "Name" String) {description "Description" String,
    tags "Tags" Dict<String>} {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  AttributeGroupAssociation AttributeGroupAssociationRef "AWS::ServiceCatalogAppRegistry::AttributeGroupAssociation"
    (application "Application" String, attribute_group "AttributeGroup" String) {}
    {attr_application_arn "ApplicationArn" String,
    attr_attribute_group_arn "AttributeGroupArn" String, attr_id "Id" String}
}

resource! {
  ResourceAssociation ResourceAssociationRef "AWS::ServiceCatalogAppRegistry::ResourceAssociation"
    (application "Application" String, resource "Resource" String,
    resource_type "ResourceType" String) {} {attr_application_arn "ApplicationArn" String,
    attr_id "Id" String, attr_resource_arn "ResourceArn" String}
}
