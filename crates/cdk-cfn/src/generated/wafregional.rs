// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WAFRegional`, with the feature `waf`.

use crate::define::*;

resource! {
  ByteMatchSet ByteMatchSetRef "AWS::WAFRegional::ByteMatchSet" (cfn "wafregional-bytematchset")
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
  GeoMatchSet GeoMatchSetRef "AWS::WAFRegional::GeoMatchSet" (cfn "wafregional-geomatchset")
    (name "Name" String as new)
    {geo_match_constraints "GeoMatchConstraints" Vec<geo_match_set::GeoMatchConstraint>}
    {attr_id "Id" String}
  mod geo_match_set
  GeoMatchConstraint "geomatchconstraint" (r#type "Type" String, value "Value" String) {}
}

resource! {
  IPSet IPSetRef "AWS::WAFRegional::IPSet" (cfn "wafregional-ipset") (name "Name" String as new)
    {ip_set_descriptors "IPSetDescriptors" Vec<ip_set::IPSetDescriptor>} {attr_id "Id" String}
  mod ip_set
  IPSetDescriptor "ipsetdescriptor" (r#type "Type" String, value "Value" String) {}
}

resource! {
  RateBasedRule RateBasedRuleRef "AWS::WAFRegional::RateBasedRule" (cfn "wafregional-ratebasedrule")
    (metric_name "MetricName" String as new, name "Name" String as new,
    rate_key "RateKey" String as new, rate_limit "RateLimit" i64)
    {match_predicates "MatchPredicates" Vec<rate_based_rule::Predicate>} {attr_id "Id" String}
  mod rate_based_rule
  Predicate "predicate" (data_id "DataId" String, negated "Negated" bool, r#type "Type" String) {}
}

resource! {
  RegexPatternSet RegexPatternSetRef "AWS::WAFRegional::RegexPatternSet"
    (cfn "wafregional-regexpatternset") (name "Name" String as new,
    regex_pattern_strings "RegexPatternStrings" Vec<String>) {} {attr_id "Id" String}
}

resource! {
  Rule RuleRef "AWS::WAFRegional::Rule" (cfn "wafregional-rule")
    (metric_name "MetricName" String as new, name "Name" String as new)
    {predicates "Predicates" Vec<rule::Predicate>} {attr_id "Id" String}
  mod rule
  Predicate "predicate" (data_id "DataId" String, negated "Negated" bool, r#type "Type" String) {}
}

resource! {
  SizeConstraintSet SizeConstraintSetRef "AWS::WAFRegional::SizeConstraintSet"
    (cfn "wafregional-sizeconstraintset") (name "Name" String as new)
    {size_constraints "SizeConstraints" Vec<size_constraint_set::SizeConstraint>}
    {attr_id "Id" String}
  mod size_constraint_set
  FieldToMatch "fieldtomatch" (r#type "Type" String) {data "Data" String}
  SizeConstraint "sizeconstraint" (comparison_operator "ComparisonOperator" String,
    field_to_match "FieldToMatch" FieldToMatch, size "Size" i64,
    text_transformation "TextTransformation" String) {}
}

resource! {
  SqlInjectionMatchSet SqlInjectionMatchSetRef "AWS::WAFRegional::SqlInjectionMatchSet"
    (cfn "wafregional-sqlinjectionmatchset") (name "Name" String as new)
    {sql_injection_match_tuples "SqlInjectionMatchTuples" Vec<sql_injection_match_set::SqlInjectionMatchTuple>}
    {attr_id "Id" String}
  mod sql_injection_match_set
  FieldToMatch "fieldtomatch" (r#type "Type" String) {data "Data" String}
  SqlInjectionMatchTuple "sqlinjectionmatchtuple" (field_to_match "FieldToMatch" FieldToMatch,
    text_transformation "TextTransformation" String) {}
}

resource! {
  WebACL WebACLRef "AWS::WAFRegional::WebACL" (cfn "wafregional-webacl")
    (default_action "DefaultAction" web_acl::Action, metric_name "MetricName" String as new,
    name "Name" String as new) {rules "Rules" Vec<web_acl::Rule>} {attr_id "Id" String}
  mod web_acl
  Action "action" (r#type "Type" String) {}
  Rule "rule" (action "Action" Action, priority "Priority" i64, rule_id "RuleId" String) {}
}

resource! {
  WebACLAssociation WebACLAssociationRef "AWS::WAFRegional::WebACLAssociation"
    (cfn "wafregional-webaclassociation") (resource_arn "ResourceArn" String as new,
    web_acl_id "WebACLId" String as new) {} {attr_id "Id" String}
}

resource! {
  XssMatchSet XssMatchSetRef "AWS::WAFRegional::XssMatchSet" (cfn "wafregional-xssmatchset")
    (name "Name" String as new)
    {xss_match_tuples "XssMatchTuples" Vec<xss_match_set::XssMatchTuple>} {attr_id "Id" String}
  mod xss_match_set
  FieldToMatch "fieldtomatch" (r#type "Type" String) {data "Data" String}
  XssMatchTuple "xssmatchtuple" (field_to_match "FieldToMatch" FieldToMatch,
    text_transformation "TextTransformation" String) {}
}
