// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ResourceGroups`, with the feature `resourcegroups`.

use crate::cfn::define::*;

resource! {
  Group GroupRef "AWS::ResourceGroups::Group" (name "Name" String)
    {configuration "Configuration" Vec<group::ConfigurationItem>, description "Description" String,
    resource_query "ResourceQuery" group::ResourceQuery, resources "Resources" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { group "AWS::ResourceGroups::Group"
  ConfigurationItem () {parameters "Parameters" Vec<ConfigurationParameter>, r#type "Type" String}
  ConfigurationParameter () {name "Name" String, values "Values" Vec<String>}
  Query () {resource_type_filters "ResourceTypeFilters" Vec<String>,
    stack_identifier "StackIdentifier" String, tag_filters "TagFilters" Vec<TagFilter>}
  ResourceQuery () {query "Query" Query, r#type "Type" String}
  TagFilter () {key "Key" String, values "Values" Vec<String>}
}

resource! {
  TagSyncTask TagSyncTaskRef "AWS::ResourceGroups::TagSyncTask" (group "Group" String,
    role_arn "RoleArn" String, tag_key "TagKey" String, tag_value "TagValue" String) {}
    {attr_group_arn "GroupArn" String, attr_group_name "GroupName" String,
    attr_status "Status" String, attr_task_arn "TaskArn" String}
}
