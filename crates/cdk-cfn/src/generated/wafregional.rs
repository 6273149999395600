// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WAFRegional`, with the feature `waf`.

use crate::cfn::define::*;

resource! {
  ByteMatchSet ByteMatchSetRef "AWS::WAFRegional::ByteMatchSet" (name "Name" String)
    {byte_match_tuples "ByteMatchTuples" Vec<byte_match_set::ByteMatchTuple>} {attr_id "Id" String}
}
shapes! { byte_match_set "AWS::WAFRegional::ByteMatchSet"
  ByteMatchTuple (field_to_match "FieldToMatch" FieldToMatch,
    positional_constraint "PositionalConstraint" String,
    text_transformation "TextTransformation" String) {target_string "TargetString" String,
    target_string_base64 "TargetStringBase64" String}
  FieldToMatch (r#type "Type" String) {data "Data" String}
}

resource! {
  GeoMatchSet GeoMatchSetRef "AWS::WAFRegional::GeoMatchSet" (name "Name" String)
    {geo_match_constraints "GeoMatchConstraints" Vec<geo_match_set::GeoMatchConstraint>}
    {attr_id "Id" String}
}
shapes! { geo_match_set "AWS::WAFRegional::GeoMatchSet"
  GeoMatchConstraint (r#type "Type" String, value "Value" String) {}
}

resource! {
  IPSet IPSetRef "AWS::WAFRegional::IPSet" (name "Name" String)
    {ip_set_descriptors "IPSetDescriptors" Vec<ip_set::IPSetDescriptor>} {attr_id "Id" String}
}
shapes! { ip_set "AWS::WAFRegional::IPSet"
  IPSetDescriptor (r#type "Type" String, value "Value" String) {}
}

resource! {
  RateBasedRule RateBasedRuleRef "AWS::WAFRegional::RateBasedRule" (metric_name "MetricName" String,
    name "Name" String, rate_key "RateKey" String, rate_limit "RateLimit" i64)
    {match_predicates "MatchPredicates" Vec<rate_based_rule::Predicate>} {attr_id "Id" String}
}
shapes! { rate_based_rule "AWS::WAFRegional::RateBasedRule"
  Predicate (data_id "DataId" String, negated "Negated" bool, r#type "Type" String) {}
}

resource! {
  RegexPatternSet RegexPatternSetRef "AWS::WAFRegional::RegexPatternSet" (name "Name" String,
    regex_pattern_strings "RegexPatternStrings" Vec<String>) {} {attr_id "Id" String}
}

resource! {
  Rule RuleRef "AWS::WAFRegional::Rule" (metric_name "MetricName" String, name "Name" String)
    {predicates "Predicates" Vec<rule::Predicate>} {attr_id "Id" String}
}
shapes! { rule "AWS::WAFRegional::Rule"
  Predicate (data_id "DataId" String, negated "Negated" bool, r#type "Type" String) {}
}

resource! {
  SizeConstraintSet SizeConstraintSetRef "AWS::WAFRegional::SizeConstraintSet" (name "Name" String)
    {size_constraints "SizeConstraints" Vec<size_constraint_set::SizeConstraint>}
    {attr_id "Id" String}
}
shapes! { size_constraint_set "AWS::WAFRegional::SizeConstraintSet"
  FieldToMatch (r#type "Type" String) {data "Data" String}
  SizeConstraint (comparison_operator "ComparisonOperator" String,
    field_to_match "FieldToMatch" FieldToMatch, size "Size" i64,
    text_transformation "TextTransformation" String) {}
}

resource! {
  SqlInjectionMatchSet SqlInjectionMatchSetRef "AWS::WAFRegional::SqlInjectionMatchSet"
    (name "Name" String)
    {sql_injection_match_tuples "SqlInjectionMatchTuples" Vec<sql_injection_match_set::SqlInjectionMatchTuple>}
    {attr_id "Id" String}
}
shapes! { sql_injection_match_set "AWS::WAFRegional::SqlInjectionMatchSet"
  FieldToMatch (r#type "Type" String) {data "Data" String}
  SqlInjectionMatchTuple (field_to_match "FieldToMatch" FieldToMatch,
    text_transformation "TextTransformation" String) {}
}

resource! {
  WebACL WebACLRef "AWS::WAFRegional::WebACL" (default_action "DefaultAction" web_acl::Action,
    metric_name "MetricName" String, name "Name" String) {rules "Rules" Vec<web_acl::Rule>}
    {attr_id "Id" String}
}
shapes! { web_acl "AWS::WAFRegional::WebACL"
  Action (r#type "Type" String) {}
  Rule (action "Action" Action, priority "Priority" i64, rule_id "RuleId" String) {}
}

resource! {
  WebACLAssociation WebACLAssociationRef "AWS::WAFRegional::WebACLAssociation"
    (resource_arn "ResourceArn" String, web_acl_id "WebACLId" String) {} {attr_id "Id" String}
}

resource! {
  XssMatchSet XssMatchSetRef "AWS::WAFRegional::XssMatchSet" (name "Name" String)
    {xss_match_tuples "XssMatchTuples" Vec<xss_match_set::XssMatchTuple>} {attr_id "Id" String}
}
shapes! { xss_match_set "AWS::WAFRegional::XssMatchSet"
  FieldToMatch (r#type "Type" String) {data "Data" String}
  XssMatchTuple (field_to_match "FieldToMatch" FieldToMatch,
    text_transformation "TextTransformation" String) {}
}
