// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::GuardDuty`, with the feature `guardduty`.

use crate::define::*;

resource! {
  CustomDetectionRuleAssociation CustomDetectionRuleAssociationRef "AWS::GuardDuty::CustomDetectionRuleAssociation"
    (cfn "guardduty-customdetectionruleassociation") (mode "Mode" String = "LIVE`, `DRY_RUN",
    rule_id "RuleId" String as new) {tags "Tags" Vec<custom_detection_rule_association::TagItem>}
    {attr_account_id "AccountId" String, attr_arn "Arn" String,
    attr_association_id "AssociationId" String, attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String}
  mod custom_detection_rule_association
  TagItem "tagitem" (key "Key" String, value "Value" String) {}
}

resource! {
  Detector DetectorRef "AWS::GuardDuty::Detector" (cfn "guardduty-detector") (enable "Enable" bool)
    {data_sources "DataSources" detector::CFNDataSourceConfigurations,
    features "Features" Vec<detector::CFNFeatureConfiguration>,
    finding_publishing_frequency "FindingPublishingFrequency" String,
    tags "Tags" Vec<detector::TagItem>} {attr_id "Id" String}
  mod detector
  CFNDataSourceConfigurations "cfndatasourceconfigurations" ()
    {kubernetes "Kubernetes" CFNKubernetesConfiguration,
    malware_protection "MalwareProtection" CFNMalwareProtectionConfiguration,
    s3_logs "S3Logs" CFNS3LogsConfiguration}
  CFNFeatureAdditionalConfiguration "cfnfeatureadditionalconfiguration" () {name "Name" String,
    status "Status" String}
  CFNFeatureConfiguration "cfnfeatureconfiguration" (name "Name" String,
    status "Status" String = "ENABLED`, `DISABLED")
    {additional_configuration "AdditionalConfiguration" Vec<CFNFeatureAdditionalConfiguration>}
  CFNKubernetesAuditLogsConfiguration "cfnkubernetesauditlogsconfiguration" (enable "Enable" bool)
    {}
  CFNKubernetesConfiguration "cfnkubernetesconfiguration"
    (audit_logs "AuditLogs" CFNKubernetesAuditLogsConfiguration) {}
  CFNMalwareProtectionConfiguration "cfnmalwareprotectionconfiguration" ()
    {scan_ec2_instance_with_findings "ScanEc2InstanceWithFindings" CFNScanEc2InstanceWithFindingsConfiguration}
  CFNS3LogsConfiguration "cfns3logsconfiguration" (enable "Enable" bool) {}
  CFNScanEc2InstanceWithFindingsConfiguration "cfnscanec2instancewithfindingsconfiguration" ()
    {ebs_volumes "EbsVolumes" bool}
  TagItem "tagitem" (key "Key" String, value "Value" String) {}
}

resource! {
  Filter FilterRef "AWS::GuardDuty::Filter" (cfn "guardduty-filter")
    (detector_id "DetectorId" String as new,
    finding_criteria "FindingCriteria" filter::FindingCriteria, name "Name" String as new)
    {action "Action" String, description "Description" String, rank "Rank" i64,
    tags "Tags" Vec<filter::TagItem>} {}
  mod filter
  Condition "condition" () {eq "Eq" Vec<String>, equals "Equals" Vec<String>,
    greater_than "GreaterThan" i64, greater_than_or_equal "GreaterThanOrEqual" i64, gt "Gt" i64,
    gte "Gte" i64, less_than "LessThan" i64, less_than_or_equal "LessThanOrEqual" i64, lt "Lt" i64,
    lte "Lte" i64, matches "Matches" Vec<String>, neq "Neq" Vec<String>,
    not_equals "NotEquals" Vec<String>, not_matches "NotMatches" Vec<String>}
  FindingCriteria "findingcriteria" () {criterion "Criterion" Dict<Condition>,
    item_type "ItemType" Condition}
  TagItem "tagitem" (key "Key" String, value "Value" String) {}
}

resource! {
  IPSet IPSetRef "AWS::GuardDuty::IPSet" (cfn "guardduty-ipset") (format "Format" String as new,
    location "Location" String) {activate "Activate" bool, detector_id "DetectorId" String as new,
    expected_bucket_owner "ExpectedBucketOwner" String, name "Name" String,
    tags "Tags" Vec<ip_set::TagItem>} {attr_id "Id" String}
  mod ip_set
  TagItem "tagitem" (key "Key" String, value "Value" String) {}
}

resource! {
  MalwareProtectionPlan MalwareProtectionPlanRef "AWS::GuardDuty::MalwareProtectionPlan"
    (cfn "guardduty-malwareprotectionplan")
    (protected_resource "ProtectedResource" malware_protection_plan::CFNProtectedResource,
    role "Role" String) {actions "Actions" malware_protection_plan::CFNActions,
    tags "Tags" Vec<malware_protection_plan::TagItem>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String,
    attr_malware_protection_plan_id "MalwareProtectionPlanId" String, attr_status "Status" String,
    attr_status_reasons "StatusReasons" Json}
  mod malware_protection_plan
  CFNActions "cfnactions" () {tagging "Tagging" CFNTagging}
  CFNProtectedResource "cfnprotectedresource" (s3_bucket "S3Bucket" S3Bucket) {}
  CFNTagging "cfntagging" () {status "Status" String}
  S3Bucket "s3bucket" () {bucket_name "BucketName" String,
    object_prefixes "ObjectPrefixes" Vec<String>}
  TagItem "tagitem" (key "Key" String, value "Value" String) {}
}

resource! {
  Master MasterRef "AWS::GuardDuty::Master" (cfn "guardduty-master")
    (detector_id "DetectorId" String as new, master_id "MasterId" String as new)
    {invitation_id "InvitationId" String as new} {}
}

resource! {
  Member MemberRef "AWS::GuardDuty::Member" (cfn "guardduty-member") (email "Email" String as new)
    {detector_id "DetectorId" String as new,
    disable_email_notification "DisableEmailNotification" bool, member_id "MemberId" String as new,
    message "Message" String, status "Status" String} {}
}

resource! {
  PublishingDestination PublishingDestinationRef "AWS::GuardDuty::PublishingDestination"
    (cfn "guardduty-publishingdestination")
    (destination_properties "DestinationProperties" publishing_destination::CFNDestinationProperties,
    destination_type "DestinationType" String, detector_id "DetectorId" String as new)
    {tags "Tags" Vec<publishing_destination::TagItem>} {attr_id "Id" String,
    attr_publishing_failure_start_timestamp "PublishingFailureStartTimestamp" String,
    attr_status "Status" String}
  mod publishing_destination
  CFNDestinationProperties "cfndestinationproperties" () {destination_arn "DestinationArn" String,
    kms_key_arn "KmsKeyArn" String}
  TagItem "tagitem" (key "Key" String, value "Value" String) {}
}

resource! {
  ThreatEntitySet ThreatEntitySetRef "AWS::GuardDuty::ThreatEntitySet"
    (cfn "guardduty-threatentityset") (format "Format" String as new, location "Location" String)
    {activate "Activate" bool, detector_id "DetectorId" String as new,
    expected_bucket_owner "ExpectedBucketOwner" String, name "Name" String,
    tags "Tags" Vec<threat_entity_set::TagItem>} {attr_created_at "CreatedAt" String,
    attr_error_details "ErrorDetails" String, attr_id "Id" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod threat_entity_set
  TagItem "tagitem" (key "Key" String, value "Value" String) {}
}

resource! {
  ThreatIntelSet ThreatIntelSetRef "AWS::GuardDuty::ThreatIntelSet" (cfn "guardduty-threatintelset")
    (format "Format" String as new, location "Location" String) {activate "Activate" bool,
    detector_id "DetectorId" String as new, expected_bucket_owner "ExpectedBucketOwner" String,
    name "Name" String, tags "Tags" Vec<threat_intel_set::TagItem>} {attr_id "Id" String}
  mod threat_intel_set
  TagItem "tagitem" (key "Key" String, value "Value" String) {}
}

resource! {
  TrustedEntitySet TrustedEntitySetRef "AWS::GuardDuty::TrustedEntitySet"
    (cfn "guardduty-trustedentityset") (format "Format" String as new, location "Location" String)
    {activate "Activate" bool, detector_id "DetectorId" String as new,
    expected_bucket_owner "ExpectedBucketOwner" String, name "Name" String,
    tags "Tags" Vec<trusted_entity_set::TagItem>} {attr_created_at "CreatedAt" String,
    attr_error_details "ErrorDetails" String, attr_id "Id" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod trusted_entity_set
  TagItem "tagitem" (key "Key" String, value "Value" String) {}
}
