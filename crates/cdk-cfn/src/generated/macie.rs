// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Macie`, with the feature `macie`.

use crate::cfn::define::*;

resource! {
  AllowList AllowListRef "AWS::Macie::AllowList" (criteria "Criteria" allow_list::Criteria,
    name "Name" String) {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String, attr_status "Status" String}
}
shapes! { allow_list "AWS::Macie::AllowList"
  Criteria () {regex "Regex" String, s3_words_list "S3WordsList" S3WordsList}
  S3WordsList (bucket_name "BucketName" String, object_key "ObjectKey" String) {}
}

resource! {
  CustomDataIdentifier CustomDataIdentifierRef "AWS::Macie::CustomDataIdentifier"
    (name "Name" String, regex "Regex" String) {description "Description" String,
    ignore_words "IgnoreWords" Vec<String>, keywords "Keywords" Vec<String>,
    maximum_match_distance "MaximumMatchDistance" i64, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  FindingsFilter FindingsFilterRef "AWS::Macie::FindingsFilter"
    (finding_criteria "FindingCriteria" findings_filter::FindingCriteria, name "Name" String)
    {action "Action" String, description "Description" String, position "Position" i64,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_findings_filter_list_items "FindingsFilterListItems" Json, attr_id "Id" String}
}
shapes! { findings_filter "AWS::Macie::FindingsFilter"
  CriterionAdditionalProperties () {eq "eq" Vec<String>, gt "gt" i64, gte "gte" i64, lt "lt" i64,
    lte "lte" i64, neq "neq" Vec<String>}
  FindingCriteria () {criterion "Criterion" Dict<CriterionAdditionalProperties>}
}

resource! {
  Member MemberRef "AWS::Macie::Member" (account_id "AccountId" String) {email "Email" String,
    tags "Tags" Vec<cfn::Tag>} {attr_administrator_account_id "AdministratorAccountId" String,
    attr_arn "Arn" String, attr_relationship_status "RelationshipStatus" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  Session SessionRef "AWS::Macie::Session" ()
    {finding_publishing_frequency "FindingPublishingFrequency" String, status "Status" String}
    {attr_automated_discovery_status "AutomatedDiscoveryStatus" String,
    attr_aws_account_id "AwsAccountId" String, attr_service_role "ServiceRole" String}
}
