// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ResourceExplorer2`, with the feature `resourceexplorer2`.

use crate::cfn::define::*;

resource! {
  DefaultViewAssociation DefaultViewAssociationRef "AWS::ResourceExplorer2::DefaultViewAssociation"
    (view_arn "ViewArn" String) {} {attr_associated_aws_principal "AssociatedAwsPrincipal" String}
}

resource! {
  Index IndexRef "AWS::ResourceExplorer2::Index" (r#type "Type" String) {tags "Tags" Dict<String>}
    {attr_arn "Arn" String, attr_index_state "IndexState" String}
}

resource! {
  View ViewRef "AWS::ResourceExplorer2::View" (view_name "ViewName" String)
    {filters "Filters" view::SearchFilter,
    included_properties "IncludedProperties" Vec<view::IncludedProperty>, scope "Scope" String,
    tags "Tags" Dict<String>} {attr_view_arn "ViewArn" String}
}
shapes! { view "AWS::ResourceExplorer2::View"
  IncludedProperty (name "Name" String) {}
  SearchFilter (filter_string "FilterString" String) {}
}
