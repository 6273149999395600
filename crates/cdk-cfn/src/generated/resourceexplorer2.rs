// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ResourceExplorer2`, with the feature `resourceexplorer2`.

use crate::define::*;

resource! {
  DefaultViewAssociation DefaultViewAssociationRef "AWS::ResourceExplorer2::DefaultViewAssociation"
    (cfn "resourceexplorer2-defaultviewassociation") (view_arn "ViewArn" String) {}
    {attr_associated_aws_principal "AssociatedAwsPrincipal" String}
}

resource! {
  Index IndexRef "AWS::ResourceExplorer2::Index" (cfn "resourceexplorer2-index")
    (r#type "Type" String = "LOCAL`, `AGGREGATOR") {tags "Tags" Dict<String>}
    {attr_arn "Arn" String, attr_index_state "IndexState" String}
}

resource! {
  View ViewRef "AWS::ResourceExplorer2::View" (cfn "resourceexplorer2-view")
    (view_name "ViewName" String as new) {filters "Filters" view::SearchFilter,
    included_properties "IncludedProperties" Vec<view::IncludedProperty>,
    scope "Scope" String as new, tags "Tags" Dict<String>} {attr_view_arn "ViewArn" String}
  mod view
  IncludedProperty "includedproperty" (name "Name" String) {}
  SearchFilter "searchfilter" (filter_string "FilterString" String) {}
}
