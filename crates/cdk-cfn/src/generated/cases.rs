// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Cases`, with the feature `cases`.

use crate::cfn::define::*;

resource! {
  Case CaseRef "AWS::Cases::Case" (customer_id "CustomerId" String, domain_id "DomainId" String,
    template_id "TemplateId" String, title "Title" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_case_id "CaseId" String}
}

resource! {
  CaseRule CaseRuleRef "AWS::Cases::CaseRule" (name "Name" String,
    rule "Rule" case_rule::CaseRuleDetails) {description "Description" String,
    domain_id "DomainId" String, tags "Tags" Vec<cfn::Tag>}
    {attr_case_rule_arn "CaseRuleArn" String, attr_case_rule_id "CaseRuleId" String,
    attr_created_time "CreatedTime" String, attr_last_modified_time "LastModifiedTime" String}
}
shapes! { case_rule "AWS::Cases::CaseRule"
  BooleanCondition () {equal_to "EqualTo" BooleanOperands,
    not_equal_to "NotEqualTo" BooleanOperands}
  BooleanOperands (operand_one "OperandOne" OperandOne, operand_two "OperandTwo" OperandTwo,
    result "Result" bool) {}
  CaseRuleDetails () {hidden "Hidden" HiddenCaseRule, required "Required" RequiredCaseRule}
  HiddenCaseRule (conditions "Conditions" Vec<BooleanCondition>, default_value "DefaultValue" bool)
    {}
  OperandOne (field_id "FieldId" String) {}
  OperandTwo () {boolean_value "BooleanValue" bool, double_value "DoubleValue" f64,
    empty_value "EmptyValue" Json, string_value "StringValue" String}
  RequiredCaseRule (conditions "Conditions" Vec<BooleanCondition>,
    default_value "DefaultValue" bool) {}
}

resource! {
  Domain DomainRef "AWS::Cases::Domain" (name "Name" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_created_time "CreatedTime" String, attr_domain_arn "DomainArn" String,
    attr_domain_id "DomainId" String, attr_domain_status "DomainStatus" String}
}

resource! {
  Field FieldRef "AWS::Cases::Field" (name "Name" String, r#type "Type" String)
    {attributes "Attributes" field::FieldAttributes, description "Description" String,
    domain_id "DomainId" String, tags "Tags" Vec<cfn::Tag>} {attr_created_time "CreatedTime" String,
    attr_field_arn "FieldArn" String, attr_field_id "FieldId" String,
    attr_last_modified_time "LastModifiedTime" String, attr_namespace "Namespace" String}
}
shapes! { field "AWS::Cases::Field"
  FieldAttributes () {text "Text" TextAttributes}
  TextAttributes (is_multiline "IsMultiline" bool) {}
}

resource! {
  Layout LayoutRef "AWS::Cases::Layout" (content "Content" layout::LayoutContent,
    name "Name" String) {domain_id "DomainId" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_time "CreatedTime" String, attr_last_modified_time "LastModifiedTime" String,
    attr_layout_arn "LayoutArn" String, attr_layout_id "LayoutId" String}
}
shapes! { layout "AWS::Cases::Layout"
  BasicLayout () {more_info "MoreInfo" LayoutSections, top_panel "TopPanel" LayoutSections}
  FieldGroup (fields "Fields" Vec<FieldItem>) {name "Name" String}
  FieldItem (id "Id" String) {}
  LayoutContent (basic "Basic" BasicLayout) {}
  LayoutSections () {sections "Sections" Vec<Section>}
  Section (field_group "FieldGroup" FieldGroup) {}
}

resource! {
  RelatedItem RelatedItemRef "AWS::Cases::RelatedItem" (case_id "CaseId" String,
    content "Content" related_item::RelatedItemContent, domain_id "DomainId" String,
    r#type "Type" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_related_item_arn "RelatedItemArn" String, attr_related_item_id "RelatedItemId" String}
}
shapes! { related_item "AWS::Cases::RelatedItem"
  CommentContent (body "Body" String, content_type "ContentType" String) {}
  RelatedItemContent () {comment "Comment" CommentContent}
}

resource! {
  Template TemplateRef "AWS::Cases::Template" (name "Name" String)
    {description "Description" String, domain_id "DomainId" String,
    layout_configuration "LayoutConfiguration" template::LayoutConfiguration,
    required_fields "RequiredFields" Vec<template::RequiredField>,
    rules "Rules" Vec<template::TemplateRule>, status "Status" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_time "CreatedTime" String, attr_last_modified_time "LastModifiedTime" String,
    attr_template_arn "TemplateArn" String, attr_template_id "TemplateId" String}
}
shapes! { template "AWS::Cases::Template"
  LayoutConfiguration () {default_layout "DefaultLayout" String}
  RequiredField (field_id "FieldId" String) {}
  TemplateRule (case_rule_id "CaseRuleId" String) {field_id "FieldId" String}
}
