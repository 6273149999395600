// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WAF`, with the feature `waf`.

use crate::cfn::define::*;

resource! {
  ByteMatchSet ByteMatchSetRef "AWS::WAF::ByteMatchSet" (name "Name" String)
    {byte_match_tuples "ByteMatchTuples" Vec<byte_match_set::ByteMatchTuple>} {attr_id "Id" String}
}
shapes! { byte_match_set "AWS::WAF::ByteMatchSet"
  ByteMatchTuple (field_to_match "FieldToMatch" FieldToMatch,
    positional_constraint "PositionalConstraint" String,
    text_transformation "TextTransformation" String) {target_string "TargetString" String,
    target_string_base64 "TargetStringBase64" String}
  FieldToMatch (r#type "Type" String) {data "Data" String}
}

resource! {
  IPSet IPSetRef "AWS::WAF::IPSet" (name "Name" String)
    {ip_set_descriptors "IPSetDescriptors" Vec<ip_set::IPSetDescriptor>} {attr_id "Id" String}
}
shapes! { ip_set "AWS::WAF::IPSet"
  IPSetDescriptor (r#type "Type" String, value "Value" String) {}
}

resource! {
  Rule RuleRef "AWS::WAF::Rule" (metric_name "MetricName" String, name "Name" String)
    {predicates "Predicates" Vec<rule::Predicate>} {attr_id "Id" String}
}
shapes! { rule "AWS::WAF::Rule"
  Predicate (data_id "DataId" String, negated "Negated" bool, r#type "Type" String) {}
}

resource! {
  SizeConstraintSet SizeConstraintSetRef "AWS::WAF::SizeConstraintSet" (name "Name" String,
    size_constraints "SizeConstraints" Vec<size_constraint_set::SizeConstraint>) {}
    {attr_id "Id" String}
}
shapes! { size_constraint_set "AWS::WAF::SizeConstraintSet"
  FieldToMatch (r#type "Type" String) {data "Data" String}
  SizeConstraint (comparison_operator "ComparisonOperator" String,
    field_to_match "FieldToMatch" FieldToMatch, size "Size" i64,
    text_transformation "TextTransformation" String) {}
}

resource! {
  SqlInjectionMatchSet SqlInjectionMatchSetRef "AWS::WAF::SqlInjectionMatchSet" (name "Name" String)
    {sql_injection_match_tuples "SqlInjectionMatchTuples" Vec<sql_injection_match_set::SqlInjectionMatchTuple>}
    {attr_id "Id" String}
}
shapes! { sql_injection_match_set "AWS::WAF::SqlInjectionMatchSet"
  FieldToMatch (r#type "Type" String) {data "Data" String}
  SqlInjectionMatchTuple (field_to_match "FieldToMatch" FieldToMatch,
    text_transformation "TextTransformation" String) {}
}

resource! {
  WebACL WebACLRef "AWS::WAF::WebACL" (default_action "DefaultAction" web_acl::WafAction,
    metric_name "MetricName" String, name "Name" String) {rules "Rules" Vec<web_acl::ActivatedRule>}
    {attr_id "Id" String}
}
shapes! { web_acl "AWS::WAF::WebACL"
  ActivatedRule (priority "Priority" i64, rule_id "RuleId" String) {action "Action" WafAction}
  WafAction (r#type "Type" String) {}
}

resource! {
  XssMatchSet XssMatchSetRef "AWS::WAF::XssMatchSet" (name "Name" String,
    xss_match_tuples "XssMatchTuples" Vec<xss_match_set::XssMatchTuple>) {} {attr_id "Id" String}
}
shapes! { xss_match_set "AWS::WAF::XssMatchSet"
  FieldToMatch (r#type "Type" String) {data "Data" String}
  XssMatchTuple (field_to_match "FieldToMatch" FieldToMatch,
    text_transformation "TextTransformation" String) {}
}
