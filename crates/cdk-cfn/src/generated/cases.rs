// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Cases`, with the feature `cases`.

use crate::define::*;

resource! {
  Case CaseRef "AWS::Cases::Case" (cfn "cases-case") (customer_id "CustomerId" String as new,
    domain_id "DomainId" String as new, template_id "TemplateId" String as new,
    title "Title" String) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_case_id "CaseId" String}
}

resource! {
  CaseRule CaseRuleRef "AWS::Cases::CaseRule" (cfn "cases-caserule") (name "Name" String,
    rule "Rule" case_rule::CaseRuleDetails) {description "Description" String,
    domain_id "DomainId" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_case_rule_arn "CaseRuleArn" String, attr_case_rule_id "CaseRuleId" String,
    attr_created_time "CreatedTime" String, attr_last_modified_time "LastModifiedTime" String}
  mod case_rule
  BooleanCondition "booleancondition" () {equal_to "EqualTo" BooleanOperands,
    not_equal_to "NotEqualTo" BooleanOperands}
  BooleanOperands "booleanoperands" (operand_one "OperandOne" OperandOne,
    operand_two "OperandTwo" OperandTwo, result "Result" bool) {}
  CaseRuleDetails "caseruledetails" () {hidden "Hidden" HiddenCaseRule,
    required "Required" RequiredCaseRule}
  HiddenCaseRule "hiddencaserule" (conditions "Conditions" Vec<BooleanCondition>,
    default_value "DefaultValue" bool) {}
  OperandOne "operandone" (field_id "FieldId" String) {}
  OperandTwo "operandtwo" () {boolean_value "BooleanValue" bool, double_value "DoubleValue" f64,
    empty_value "EmptyValue" Json, string_value "StringValue" String}
  RequiredCaseRule "requiredcaserule" (conditions "Conditions" Vec<BooleanCondition>,
    default_value "DefaultValue" bool) {}
}

resource! {
  Domain DomainRef "AWS::Cases::Domain" (cfn "cases-domain") (name "Name" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_created_time "CreatedTime" String,
    attr_domain_arn "DomainArn" String, attr_domain_id "DomainId" String,
    attr_domain_status "DomainStatus" String}
}

resource! {
  Field FieldRef "AWS::Cases::Field" (cfn "cases-field") (name "Name" String,
    r#type "Type" String = "Text`, `Number`, `Boolean`, `DateTime`, `SingleSelect`, `Url`, `User" as new)
    {attributes "Attributes" field::FieldAttributes, description "Description" String,
    domain_id "DomainId" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_created_time "CreatedTime" String, attr_field_arn "FieldArn" String,
    attr_field_id "FieldId" String, attr_last_modified_time "LastModifiedTime" String,
    attr_namespace "Namespace" String}
  mod field
  FieldAttributes "fieldattributes" () {text "Text" TextAttributes}
  TextAttributes "textattributes" (is_multiline "IsMultiline" bool) {}
}

resource! {
  Layout LayoutRef "AWS::Cases::Layout" (cfn "cases-layout")
    (content "Content" layout::LayoutContent, name "Name" String)
    {domain_id "DomainId" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_created_time "CreatedTime" String, attr_last_modified_time "LastModifiedTime" String,
    attr_layout_arn "LayoutArn" String, attr_layout_id "LayoutId" String}
  mod layout
  BasicLayout "basiclayout" () {more_info "MoreInfo" LayoutSections,
    top_panel "TopPanel" LayoutSections}
  FieldGroup "fieldgroup" (fields "Fields" Vec<FieldItem>) {name "Name" String}
  FieldItem "fielditem" (id "Id" String) {}
  LayoutContent "layoutcontent" (basic "Basic" BasicLayout) {}
  LayoutSections "layoutsections" () {sections "Sections" Vec<Section>}
  Section "section" (field_group "FieldGroup" FieldGroup) {}
}

resource! {
  RelatedItem RelatedItemRef "AWS::Cases::RelatedItem" (cfn "cases-relateditem")
    (case_id "CaseId" String as new, content "Content" related_item::RelatedItemContent as new,
    domain_id "DomainId" String as new,
    r#type "Type" String = "Contact`, `Comment`, `File`, `Sla`, `ConnectCase`, `Custom" as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_related_item_arn "RelatedItemArn" String,
    attr_related_item_id "RelatedItemId" String}
  mod related_item
  CommentContent "commentcontent" (body "Body" String as new,
    content_type "ContentType" String = "Text/Plain" as new) {}
  RelatedItemContent "relateditemcontent" () {comment "Comment" CommentContent as new}
}

resource! {
  Template TemplateRef "AWS::Cases::Template" (cfn "cases-template") (name "Name" String)
    {description "Description" String, domain_id "DomainId" String as new,
    layout_configuration "LayoutConfiguration" template::LayoutConfiguration,
    required_fields "RequiredFields" Vec<template::RequiredField>,
    rules "Rules" Vec<template::TemplateRule>, status "Status" String = "Active`, `Inactive",
    tags "Tags" Vec<cfn::Tag>} {attr_created_time "CreatedTime" String,
    attr_last_modified_time "LastModifiedTime" String, attr_template_arn "TemplateArn" String,
    attr_template_id "TemplateId" String}
  mod template
  LayoutConfiguration "layoutconfiguration" () {default_layout "DefaultLayout" String}
  RequiredField "requiredfield" (field_id "FieldId" String) {}
  TemplateRule "templaterule" (case_rule_id "CaseRuleId" String) {field_id "FieldId" String}
}
