// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AccessAnalyzer`, with the feature `accessanalyzer`.

use crate::cfn::define::*;

resource! {
  Analyzer AnalyzerRef "AWS::AccessAnalyzer::Analyzer" (r#type "Type" String)
    {analyzer_configuration "AnalyzerConfiguration" analyzer::AnalyzerConfiguration,
    analyzer_name "AnalyzerName" String, archive_rules "ArchiveRules" Vec<analyzer::ArchiveRule>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { analyzer "AWS::AccessAnalyzer::Analyzer"
  AnalysisRule () {exclusions "Exclusions" Vec<AnalysisRuleCriteria>}
  AnalysisRuleCriteria () {account_ids "AccountIds" Vec<String>,
    resource_tags "ResourceTags" Vec<Vec<cfn::Tag>>}
  AnalyzerConfiguration ()
    {internal_access_configuration "InternalAccessConfiguration" InternalAccessConfiguration,
    unused_access_configuration "UnusedAccessConfiguration" UnusedAccessConfiguration}
  ArchiveRule (filter "Filter" Vec<Filter>, rule_name "RuleName" String) {}
  Filter (property "Property" String) {contains "Contains" Vec<String>, eq "Eq" Vec<String>,
    exists "Exists" bool, neq "Neq" Vec<String>}
  InternalAccessAnalysisRule () {inclusions "Inclusions" Vec<InternalAccessAnalysisRuleCriteria>}
  InternalAccessAnalysisRuleCriteria () {account_ids "AccountIds" Vec<String>,
    resource_arns "ResourceArns" Vec<String>, resource_types "ResourceTypes" Vec<String>}
  InternalAccessConfiguration ()
    {internal_access_analysis_rule "InternalAccessAnalysisRule" InternalAccessAnalysisRule}
  UnusedAccessConfiguration () {analysis_rule "AnalysisRule" AnalysisRule,
    unused_access_age "UnusedAccessAge" i64}
}

resource! {
  ArchiveRule ArchiveRuleRef "AWS::AccessAnalyzer::ArchiveRule"
    (analyzer_name "AnalyzerName" String, filter "Filter" Dict<archive_rule::FilterItems>,
    rule_name "RuleName" String) {} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { archive_rule "AWS::AccessAnalyzer::ArchiveRule"
  FilterItems () {contains "Contains" Vec<String>, eq "Eq" Vec<String>, exists "Exists" bool,
    neq "Neq" Vec<String>}
}
