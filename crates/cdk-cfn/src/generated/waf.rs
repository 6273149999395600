// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WAF`, with the feature `waf`.

use crate::define::*;

resource! {
  ByteMatchSet ByteMatchSetRef "AWS::WAF::ByteMatchSet" (cfn "waf-bytematchset")
    (name "Name" String as new)
    {byte_match_tuples "ByteMatchTuples" Vec<byte_match_set::ByteMatchTuple>} {attr_id "Id" String}
  mod byte_match_set
  ByteMatchTuple "bytematchtuple" (field_to_match "FieldToMatch" FieldToMatch,
    positional_constraint "PositionalConstraint" String,
    text_transformation "TextTransformation" String) {target_string "TargetString" String,
    target_string_base64 "TargetStringBase64" String}
  FieldToMatch "fieldtomatch" (r#type "Type" String) {data "Data" String}
}

resource! {
  IPSet IPSetRef "AWS::WAF::IPSet" (cfn "waf-ipset") (name "Name" String as new)
    {ip_set_descriptors "IPSetDescriptors" Vec<ip_set::IPSetDescriptor>} {attr_id "Id" String}
  mod ip_set
  IPSetDescriptor "ipsetdescriptor" (r#type "Type" String, value "Value" String) {}
}

resource! {
  Rule RuleRef "AWS::WAF::Rule" (cfn "waf-rule") (metric_name "MetricName" String as new,
    name "Name" String as new) {predicates "Predicates" Vec<rule::Predicate>} {attr_id "Id" String}
  mod rule
  Predicate "predicate" (data_id "DataId" String, negated "Negated" bool, r#type "Type" String) {}
}

resource! {
  SizeConstraintSet SizeConstraintSetRef "AWS::WAF::SizeConstraintSet" (cfn "waf-sizeconstraintset")
    (name "Name" String as new,
    size_constraints "SizeConstraints" Vec<size_constraint_set::SizeConstraint>) {}
    {attr_id "Id" String}
  mod size_constraint_set
  FieldToMatch "fieldtomatch" (r#type "Type" String) {data "Data" String}
  SizeConstraint "sizeconstraint" (comparison_operator "ComparisonOperator" String,
    field_to_match "FieldToMatch" FieldToMatch, size "Size" i64,
    text_transformation "TextTransformation" String) {}
}

resource! {
  SqlInjectionMatchSet SqlInjectionMatchSetRef "AWS::WAF::SqlInjectionMatchSet"
    (cfn "waf-sqlinjectionmatchset") (name "Name" String as new)
    {sql_injection_match_tuples "SqlInjectionMatchTuples" Vec<sql_injection_match_set::SqlInjectionMatchTuple>}
    {attr_id "Id" String}
  mod sql_injection_match_set
  FieldToMatch "fieldtomatch" (r#type "Type" String) {data "Data" String}
  SqlInjectionMatchTuple "sqlinjectionmatchtuple" (field_to_match "FieldToMatch" FieldToMatch,
    text_transformation "TextTransformation" String) {}
}

resource! {
  WebACL WebACLRef "AWS::WAF::WebACL" (cfn "waf-webacl")
    (default_action "DefaultAction" web_acl::WafAction, metric_name "MetricName" String as new,
    name "Name" String as new) {rules "Rules" Vec<web_acl::ActivatedRule>} {attr_id "Id" String}
  mod web_acl
  ActivatedRule "activatedrule" (priority "Priority" i64, rule_id "RuleId" String)
    {action "Action" WafAction}
  WafAction "wafaction" (r#type "Type" String) {}
}

resource! {
  XssMatchSet XssMatchSetRef "AWS::WAF::XssMatchSet" (cfn "waf-xssmatchset")
    (name "Name" String as new, xss_match_tuples "XssMatchTuples" Vec<xss_match_set::XssMatchTuple>)
    {} {attr_id "Id" String}
  mod xss_match_set
  FieldToMatch "fieldtomatch" (r#type "Type" String) {data "Data" String}
  XssMatchTuple "xssmatchtuple" (field_to_match "FieldToMatch" FieldToMatch,
    text_transformation "TextTransformation" String) {}
}
