// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::LicenseManager`, with the feature `licensemanager`.

use crate::define::*;

resource! {
  Grant GrantRef "AWS::LicenseManager::Grant" (cfn "licensemanager-grant") ()
    {allowed_operations "AllowedOperations" Vec<String>, grant_name "GrantName" String,
    home_region "HomeRegion" String, license_arn "LicenseArn" String,
    principals "Principals" Vec<String>, status "Status" String, tags "Tags" Vec<cfn::Tag>}
    {attr_grant_arn "GrantArn" String, attr_version "Version" String}
}

resource! {
  License LicenseRef "AWS::LicenseManager::License" (cfn "licensemanager-license")
    (beneficiary "Beneficiary" String,
    consumption_configuration "ConsumptionConfiguration" license::ConsumptionConfiguration,
    entitlements "Entitlements" Vec<license::Entitlement>, home_region "HomeRegion" String,
    issuer "Issuer" license::IssuerData, license_name "LicenseName" String,
    product_name "ProductName" String, product_sku "ProductSKU" String,
    validity "Validity" license::ValidityDateFormat)
    {license_metadata "LicenseMetadata" Vec<license::Metadata>, status "Status" String,
    tags "Tags" Vec<cfn::Tag>} {attr_license_arn "LicenseArn" String, attr_version "Version" String}
  mod license
  BorrowConfiguration "borrowconfiguration" (allow_early_check_in "AllowEarlyCheckIn" bool,
    max_time_to_live_in_minutes "MaxTimeToLiveInMinutes" i64) {}
  ConsumptionConfiguration "consumptionconfiguration" ()
    {borrow_configuration "BorrowConfiguration" BorrowConfiguration,
    provisional_configuration "ProvisionalConfiguration" ProvisionalConfiguration,
    renew_type "RenewType" String}
  Entitlement "entitlement" (name "Name" String, unit "Unit" String)
    {allow_check_in "AllowCheckIn" bool, max_count "MaxCount" i64, overage "Overage" bool,
    value "Value" String}
  IssuerData "issuerdata" (name "Name" String) {sign_key "SignKey" String}
  Metadata "metadata" (name "Name" String, value "Value" String) {}
  ProvisionalConfiguration "provisionalconfiguration"
    (max_time_to_live_in_minutes "MaxTimeToLiveInMinutes" i64) {}
  ValidityDateFormat "validitydateformat" (begin "Begin" String, end "End" String) {}
}

resource! {
  LicenseAssetGroup LicenseAssetGroupRef "AWS::LicenseManager::LicenseAssetGroup"
    (cfn "licensemanager-licenseassetgroup")
    (associated_license_asset_ruleset_arns "AssociatedLicenseAssetRulesetARNs" Vec<String>,
    license_asset_group_configurations "LicenseAssetGroupConfigurations" Vec<license_asset_group::LicenseAssetGroupConfiguration> as new,
    name "Name" String) {description "Description" String,
    properties "Properties" Vec<license_asset_group::LicenseAssetGroupProperty>,
    tags "Tags" Vec<cfn::Tag>} {attr_license_asset_group_arn "LicenseAssetGroupArn" String}
  mod license_asset_group
  LicenseAssetGroupConfiguration "licenseassetgroupconfiguration" ()
    {usage_dimension "UsageDimension" String as new}
  LicenseAssetGroupProperty "licenseassetgroupproperty" () {key "Key" String, value "Value" String}
}

resource! {
  LicenseAssetRuleSet LicenseAssetRuleSetRef "AWS::LicenseManager::LicenseAssetRuleSet"
    (cfn "licensemanager-licenseassetruleset") (name "Name" String,
    rules "Rules" Vec<license_asset_rule_set::LicenseAssetRule>) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_license_asset_ruleset_arn "LicenseAssetRulesetArn" String}
  mod license_asset_rule_set
  AndRuleStatement "andrulestatement" ()
    {matching_rule_statements "MatchingRuleStatements" Vec<MatchingRuleStatement>}
  InstanceRuleStatement "instancerulestatement" ()
    {and_rule_statement "AndRuleStatement" AndRuleStatement,
    matching_rule_statement "MatchingRuleStatement" MatchingRuleStatement,
    or_rule_statement "OrRuleStatement" OrRuleStatement}
  LicenseAssetRule "licenseassetrule" (rule_statement "RuleStatement" RuleStatement) {}
  LicenseConfigurationRuleStatement "licenseconfigurationrulestatement" ()
    {and_rule_statement "AndRuleStatement" AndRuleStatement,
    matching_rule_statement "MatchingRuleStatement" MatchingRuleStatement,
    or_rule_statement "OrRuleStatement" OrRuleStatement}
  LicenseRuleStatement "licenserulestatement" ()
    {and_rule_statement "AndRuleStatement" AndRuleStatement,
    matching_rule_statement "MatchingRuleStatement" MatchingRuleStatement,
    or_rule_statement "OrRuleStatement" OrRuleStatement}
  MatchingRuleStatement "matchingrulestatement" (constraint "Constraint" String,
    key_to_match "KeyToMatch" String, value_to_match "ValueToMatch" Vec<String>) {}
  OrRuleStatement "orrulestatement" ()
    {matching_rule_statements "MatchingRuleStatements" Vec<MatchingRuleStatement>}
  RuleStatement "rulestatement" ()
    {instance_rule_statement "InstanceRuleStatement" InstanceRuleStatement,
    license_configuration_rule_statement "LicenseConfigurationRuleStatement" LicenseConfigurationRuleStatement,
    license_rule_statement "LicenseRuleStatement" LicenseRuleStatement}
}

resource! {
  LicenseConfiguration LicenseConfigurationRef "AWS::LicenseManager::LicenseConfiguration"
    (cfn "licensemanager-licenseconfiguration")
    (license_counting_type "LicenseCountingType" String = "vCPU`, `Instance`, `Core`, `Socket" as new,
    name "Name" String) {description "Description" String,
    disassociate_when_not_found "DisassociateWhenNotFound" bool, license_count "LicenseCount" i64,
    license_count_hard_limit "LicenseCountHardLimit" bool, license_expiry "LicenseExpiry" i64,
    license_rules "LicenseRules" Vec<String> as new,
    product_information_list "ProductInformationList" Vec<license_configuration::ProductInformation>,
    tags "Tags" Vec<cfn::Tag>} {attr_license_configuration_arn "LicenseConfigurationArn" String,
    attr_license_configuration_id "LicenseConfigurationId" String,
    attr_owner_account_id "OwnerAccountId" String, attr_status "Status" String}
  mod license_configuration
  ProductInformation "productinformation"
    (product_information_filter_list "ProductInformationFilterList" Vec<ProductInformationFilter>,
    resource_type "ResourceType" String) {}
  ProductInformationFilter "productinformationfilter"
    (product_information_filter_comparator "ProductInformationFilterComparator" String,
    product_information_filter_name "ProductInformationFilterName" String)
    {product_information_filter_value "ProductInformationFilterValue" Vec<String>}
}

resource! {
  ReportGenerator ReportGeneratorRef "AWS::LicenseManager::ReportGenerator"
    (cfn "licensemanager-reportgenerator")
    (report_context "ReportContext" report_generator::ReportContext,
    report_frequency "ReportFrequency" report_generator::ReportFrequency,
    report_generator_name "ReportGeneratorName" String,
    report_type "ReportType" Vec<String> = "LicenseConfigurationSummaryReport`, `LicenseConfigurationUsageReport`, `LicenseAssetGroupUsageReport")
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_create_time "CreateTime" String, attr_report_creator_account "ReportCreatorAccount" String,
    attr_s3_location "S3Location" Json}
  mod report_generator
  ReportContext "reportcontext" () {license_asset_group_arns "LicenseAssetGroupArns" Vec<String>,
    license_configuration_arns "LicenseConfigurationArns" Vec<String>,
    report_end_date "ReportEndDate" String, report_start_date "ReportStartDate" String}
  ReportFrequency "reportfrequency" () {period "Period" String = "DAY`, `WEEK`, `MONTH`, `ONE_TIME",
    value "Value" i64}
}
