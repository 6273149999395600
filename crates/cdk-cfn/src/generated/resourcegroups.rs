// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ResourceGroups`, with the feature `resourcegroups`.

use crate::define::*;

resource! {
  Group GroupRef "AWS::ResourceGroups::Group" (cfn "resourcegroups-group")
    (name "Name" String as new) {configuration "Configuration" Vec<group::ConfigurationItem>,
    description "Description" String, resource_query "ResourceQuery" group::ResourceQuery,
    resources "Resources" Vec<String>, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod group
  ConfigurationItem "configurationitem" () {parameters "Parameters" Vec<ConfigurationParameter>,
    r#type "Type" String}
  ConfigurationParameter "configurationparameter" () {name "Name" String,
    values "Values" Vec<String>}
  Query "query" () {resource_type_filters "ResourceTypeFilters" Vec<String>,
    stack_identifier "StackIdentifier" String, tag_filters "TagFilters" Vec<TagFilter>}
  ResourceQuery "resourcequery" () {query "Query" Query,
    r#type "Type" String = "TAG_FILTERS_1_0`, `CLOUDFORMATION_STACK_1_0"}
  TagFilter "tagfilter" () {key "Key" String, values "Values" Vec<String>}
}

resource! {
  TagSyncTask TagSyncTaskRef "AWS::ResourceGroups::TagSyncTask" (cfn "resourcegroups-tagsynctask")
    (group "Group" String as new, role_arn "RoleArn" String as new, tag_key "TagKey" String as new,
    tag_value "TagValue" String as new) {} {attr_group_arn "GroupArn" String,
    attr_group_name "GroupName" String, attr_status "Status" String, attr_task_arn "TaskArn" String}
}
