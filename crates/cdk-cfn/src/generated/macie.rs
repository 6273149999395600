// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Macie`, with the feature `macie`.

use crate::define::*;

resource! {
  AllowList AllowListRef "AWS::Macie::AllowList" (cfn "macie-allowlist")
    (criteria "Criteria" allow_list::Criteria, name "Name" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String, attr_status "Status" String}
  mod allow_list
  Criteria "criteria" () {regex "Regex" String, s3_words_list "S3WordsList" S3WordsList}
  S3WordsList "s3wordslist" (bucket_name "BucketName" String, object_key "ObjectKey" String) {}
}

resource! {
  CustomDataIdentifier CustomDataIdentifierRef "AWS::Macie::CustomDataIdentifier"
    (cfn "macie-customdataidentifier") (name "Name" String as new, regex "Regex" String as new)
    {description "Description" String as new, ignore_words "IgnoreWords" Vec<String> as new,
    keywords "Keywords" Vec<String> as new,
    maximum_match_distance "MaximumMatchDistance" i64 as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  FindingsFilter FindingsFilterRef "AWS::Macie::FindingsFilter" (cfn "macie-findingsfilter")
    (finding_criteria "FindingCriteria" findings_filter::FindingCriteria, name "Name" String)
    {action "Action" String = "ARCHIVE`, `NOOP", description "Description" String,
    position "Position" i64, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_findings_filter_list_items "FindingsFilterListItems" Json, attr_id "Id" String}
  mod findings_filter
  CriterionAdditionalProperties "criterionadditionalproperties" () {eq "eq" Vec<String>,
    gt "gt" i64, gte "gte" i64, lt "lt" i64, lte "lte" i64, neq "neq" Vec<String>}
  FindingCriteria "findingcriteria" () {criterion "Criterion" Dict<CriterionAdditionalProperties>}
}

resource! {
  Member MemberRef "AWS::Macie::Member" (cfn "macie-member") (account_id "AccountId" String as new)
    {email "Email" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_administrator_account_id "AdministratorAccountId" String, attr_arn "Arn" String,
    attr_relationship_status "RelationshipStatus" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  Session SessionRef "AWS::Macie::Session" (cfn "macie-session") ()
    {finding_publishing_frequency "FindingPublishingFrequency" String = "FIFTEEN_MINUTES`, `ONE_HOUR`, `SIX_HOURS",
    status "Status" String = "ENABLED`, `PAUSED"}
    {attr_automated_discovery_status "AutomatedDiscoveryStatus" String,
    attr_aws_account_id "AwsAccountId" String, attr_service_role "ServiceRole" String}
}
