// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AccessAnalyzer`, with the feature `accessanalyzer`.

use crate::define::*;

resource! {
  Analyzer AnalyzerRef "AWS::AccessAnalyzer::Analyzer" (cfn "accessanalyzer-analyzer")
    (r#type "Type" String as new)
    {analyzer_configuration "AnalyzerConfiguration" analyzer::AnalyzerConfiguration,
    analyzer_name "AnalyzerName" String as new,
    archive_rules "ArchiveRules" Vec<analyzer::ArchiveRule>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
  mod analyzer
  AnalysisRule "analysisrule" () {exclusions "Exclusions" Vec<AnalysisRuleCriteria>}
  AnalysisRuleCriteria "analysisrulecriteria" () {account_ids "AccountIds" Vec<String>,
    resource_tags "ResourceTags" Vec<Vec<cfn::Tag>>}
  AnalyzerConfiguration "analyzerconfiguration" ()
    {internal_access_configuration "InternalAccessConfiguration" InternalAccessConfiguration,
    unused_access_configuration "UnusedAccessConfiguration" UnusedAccessConfiguration}
  ArchiveRule "archiverule" (filter "Filter" Vec<Filter>, rule_name "RuleName" String) {}
  Filter "filter" (property "Property" String) {contains "Contains" Vec<String>,
    eq "Eq" Vec<String>, exists "Exists" bool, neq "Neq" Vec<String>}
  InternalAccessAnalysisRule "internalaccessanalysisrule" ()
    {inclusions "Inclusions" Vec<InternalAccessAnalysisRuleCriteria>}
  InternalAccessAnalysisRuleCriteria "internalaccessanalysisrulecriteria" ()
    {account_ids "AccountIds" Vec<String>, resource_arns "ResourceArns" Vec<String>,
    resource_types "ResourceTypes" Vec<String>}
  InternalAccessConfiguration "internalaccessconfiguration" ()
    {internal_access_analysis_rule "InternalAccessAnalysisRule" InternalAccessAnalysisRule}
  UnusedAccessConfiguration "unusedaccessconfiguration" ()
    {analysis_rule "AnalysisRule" AnalysisRule, unused_access_age "UnusedAccessAge" i64}
}

resource! {
  ArchiveRule ArchiveRuleRef "AWS::AccessAnalyzer::ArchiveRule" (cfn "accessanalyzer-archiverule")
    (analyzer_name "AnalyzerName" String as new, filter "Filter" Dict<archive_rule::FilterItems>,
    rule_name "RuleName" String as new) {} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_updated_at "UpdatedAt" String}
  mod archive_rule
  FilterItems "filteritems" () {contains "Contains" Vec<String>, eq "Eq" Vec<String>,
    exists "Exists" bool, neq "Neq" Vec<String>}
}
