// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::GuardDuty`, with the feature `guardduty`.

use crate::cfn::define::*;

resource! {
  CustomDetectionRuleAssociation CustomDetectionRuleAssociationRef "AWS::GuardDuty::CustomDetectionRuleAssociation"
    (mode "Mode" String, rule_id "RuleId" String)
    {tags "Tags" Vec<custom_detection_rule_association::TagItem>}
    {attr_account_id "AccountId" String, attr_arn "Arn" String,
    attr_association_id "AssociationId" String, attr_created_at "CreatedAt" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { custom_detection_rule_association "AWS::GuardDuty::CustomDetectionRuleAssociation"
  TagItem (key "Key" String, value "Value" String) {}
}

resource! {
  Detector DetectorRef "AWS::GuardDuty::Detector" (enable "Enable" bool)
    {data_sources "DataSources" detector::CFNDataSourceConfigurations,
    features "Features" Vec<detector::CFNFeatureConfiguration>,
    finding_publishing_frequency "FindingPublishingFrequency" String,
    tags "Tags" Vec<detector::TagItem>} {attr_id "Id" String}
}
shapes! { detector "AWS::GuardDuty::Detector"
  CFNDataSourceConfigurations () {kubernetes "Kubernetes" CFNKubernetesConfiguration,
    malware_protection "MalwareProtection" CFNMalwareProtectionConfiguration,
    s3_logs "S3Logs" CFNS3LogsConfiguration}
  CFNFeatureAdditionalConfiguration () {name "Name" String, status "Status" String}
  CFNFeatureConfiguration (name "Name" String, status "Status" String)
    {additional_configuration "AdditionalConfiguration" Vec<CFNFeatureAdditionalConfiguration>}
  CFNKubernetesAuditLogsConfiguration (enable "Enable" bool) {}
  CFNKubernetesConfiguration (audit_logs "AuditLogs" CFNKubernetesAuditLogsConfiguration) {}
  CFNMalwareProtectionConfiguration ()
    {scan_ec2_instance_with_findings "ScanEc2InstanceWithFindings" CFNScanEc2InstanceWithFindingsConfiguration}
  CFNS3LogsConfiguration (enable "Enable" bool) {}
  CFNScanEc2InstanceWithFindingsConfiguration () {ebs_volumes "EbsVolumes" bool}
  TagItem (key "Key" String, value "Value" String) {}
}

resource! {
  Filter FilterRef "AWS::GuardDuty::Filter" (detector_id "DetectorId" String,
    finding_criteria "FindingCriteria" filter::FindingCriteria, name "Name" String)
    {action "Action" String, description "Description" String, rank "Rank" i64,
    tags "Tags" Vec<filter::TagItem>} {}
}
shapes! { filter "AWS::GuardDuty::Filter"
  Condition () {eq "Eq" Vec<String>, equals "Equals" Vec<String>, greater_than "GreaterThan" i64,
    greater_than_or_equal "GreaterThanOrEqual" i64, gt "Gt" i64, gte "Gte" i64,
    less_than "LessThan" i64, less_than_or_equal "LessThanOrEqual" i64, lt "Lt" i64, lte "Lte" i64,
    matches "Matches" Vec<String>, neq "Neq" Vec<String>, not_equals "NotEquals" Vec<String>,
    not_matches "NotMatches" Vec<String>}
  FindingCriteria () {criterion "Criterion" Dict<Condition>, item_type "ItemType" Condition}
  TagItem (key "Key" String, value "Value" String) {}
}

resource! {
  IPSet IPSetRef "AWS::GuardDuty::IPSet" (format "Format" String, location "Location" String)
    {activate "Activate" bool, detector_id "DetectorId" String,
    expected_bucket_owner "ExpectedBucketOwner" String, name "Name" String,
    tags "Tags" Vec<ip_set::TagItem>} {attr_id "Id" String}
}
shapes! { ip_set "AWS::GuardDuty::IPSet"
  TagItem (key "Key" String, value "Value" String) {}
}

resource! {
  MalwareProtectionPlan MalwareProtectionPlanRef "AWS::GuardDuty::MalwareProtectionPlan"
    (protected_resource "ProtectedResource" malware_protection_plan::CFNProtectedResource,
    role "Role" String) {actions "Actions" malware_protection_plan::CFNActions,
    tags "Tags" Vec<malware_protection_plan::TagItem>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String,
    attr_malware_protection_plan_id "MalwareProtectionPlanId" String, attr_status "Status" String,
    attr_status_reasons "StatusReasons" Json}
}
shapes! { malware_protection_plan "AWS::GuardDuty::MalwareProtectionPlan"
  CFNActions () {tagging "Tagging" CFNTagging}
  CFNProtectedResource (s3_bucket "S3Bucket" S3Bucket) {}
  CFNTagging () {status "Status" String}
  S3Bucket () {bucket_name "BucketName" String, object_prefixes "ObjectPrefixes" Vec<String>}
  TagItem (key "Key" String, value "Value" String) {}
}

resource! {
  Master MasterRef "AWS::GuardDuty::Master" (detector_id "DetectorId" String,
    master_id "MasterId" String) {invitation_id "InvitationId" String} {}
}

resource! {
  Member MemberRef "AWS::GuardDuty::Member" (email "Email" String) {detector_id "DetectorId" String,
    disable_email_notification "DisableEmailNotification" bool, member_id "MemberId" String,
    message "Message" String, status "Status" String} {}
}

resource! {
  PublishingDestination PublishingDestinationRef "AWS::GuardDuty::PublishingDestination"
    (destination_properties "DestinationProperties" publishing_destination::CFNDestinationProperties,
    destination_type "DestinationType" String, detector_id "DetectorId" String)
    {tags "Tags" Vec<publishing_destination::TagItem>} {attr_id "Id" String,
    attr_publishing_failure_start_timestamp "PublishingFailureStartTimestamp" String,
    attr_status "Status" String}
}
shapes! { publishing_destination "AWS::GuardDuty::PublishingDestination"
  CFNDestinationProperties () {destination_arn "DestinationArn" String,
    kms_key_arn "KmsKeyArn" String}
  TagItem (key "Key" String, value "Value" String) {}
}

resource! {
  ThreatEntitySet ThreatEntitySetRef "AWS::GuardDuty::ThreatEntitySet" (format "Format" String,
    location "Location" String) {activate "Activate" bool, detector_id "DetectorId" String,
    expected_bucket_owner "ExpectedBucketOwner" String, name "Name" String,
    tags "Tags" Vec<threat_entity_set::TagItem>} {attr_created_at "CreatedAt" String,
    attr_error_details "ErrorDetails" String, attr_id "Id" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { threat_entity_set "AWS::GuardDuty::ThreatEntitySet"
  TagItem (key "Key" String, value "Value" String) {}
}

resource! {
  ThreatIntelSet ThreatIntelSetRef "AWS::GuardDuty::ThreatIntelSet" (format "Format" String,
    location "Location" String) {activate "Activate" bool, detector_id "DetectorId" String,
    expected_bucket_owner "ExpectedBucketOwner" String, name "Name" String,
    tags "Tags" Vec<threat_intel_set::TagItem>} {attr_id "Id" String}
}
shapes! { threat_intel_set "AWS::GuardDuty::ThreatIntelSet"
  TagItem (key "Key" String, value "Value" String) {}
}

resource! {
  TrustedEntitySet TrustedEntitySetRef "AWS::GuardDuty::TrustedEntitySet" (format "Format" String,
    location "Location" String) {activate "Activate" bool, detector_id "DetectorId" String,
    expected_bucket_owner "ExpectedBucketOwner" String, name "Name" String,
    tags "Tags" Vec<trusted_entity_set::TagItem>} {attr_created_at "CreatedAt" String,
    attr_error_details "ErrorDetails" String, attr_id "Id" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { trusted_entity_set "AWS::GuardDuty::TrustedEntitySet"
  TagItem (key "Key" String, value "Value" String) {}
}
