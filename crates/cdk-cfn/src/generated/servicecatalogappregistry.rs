// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ServiceCatalogAppRegistry`, with the feature `servicecatalogappregistry`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::ServiceCatalogAppRegistry::Application"
    (cfn "servicecatalogappregistry-application") (name "Name" String)
    {description "Description" String, tags "Tags" Dict<String>}
    {attr_application_name "ApplicationName" String,
    attr_application_tag_key "ApplicationTagKey" String,
    attr_application_tag_value "ApplicationTagValue" String, attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  AttributeGroup AttributeGroupRef "AWS::ServiceCatalogAppRegistry::AttributeGroup"
    (cfn "servicecatalogappregistry-attributegroup") (attributes "Attributes" Json,
    name "Name" String) {description "Description" String, tags "Tags" Dict<String>}
    {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  AttributeGroupAssociation AttributeGroupAssociationRef "AWS::ServiceCatalogAppRegistry::AttributeGroupAssociation"
    (cfn "servicecatalogappregistry-attributegroupassociation")
    (application "Application" String as new, attribute_group "AttributeGroup" String as new) {}
    {attr_application_arn "ApplicationArn" String,
    attr_attribute_group_arn "AttributeGroupArn" String, attr_id "Id" String}
}

resource! {
  ResourceAssociation ResourceAssociationRef "AWS::ServiceCatalogAppRegistry::ResourceAssociation"
    (cfn "servicecatalogappregistry-resourceassociation") (application "Application" String as new,
    resource "Resource" String as new, resource_type "ResourceType" String = "CFN_STACK" as new) {}
    {attr_application_arn "ApplicationArn" String, attr_id "Id" String,
    attr_resource_arn "ResourceArn" String}
}
