// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AuditManager`, with the feature `auditmanager`.

use crate::define::*;

resource! {
  Assessment AssessmentRef "AWS::AuditManager::Assessment" (cfn "auditmanager-assessment") ()
    {assessment_reports_destination "AssessmentReportsDestination" assessment::AssessmentReportsDestination,
    aws_account "AwsAccount" assessment::AWSAccount as new,
    delegations "Delegations" Vec<assessment::Delegation>, description "Description" String,
    framework_id "FrameworkId" String as new, name "Name" String,
    roles "Roles" Vec<assessment::Role>, scope "Scope" assessment::Scope,
    status "Status" String = "ACTIVE`, `INACTIVE", tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_assessment_id "AssessmentId" String,
    attr_creation_time "CreationTime" f64}
  mod assessment
  AWSAccount "awsaccount" () {email_address "EmailAddress" String as maybe, id "Id" String as maybe,
    name "Name" String as maybe}
  AWSService "awsservice" () {service_name "ServiceName" String}
  AssessmentReportsDestination "assessmentreportsdestination" () {destination "Destination" String,
    destination_type "DestinationType" String = "S3"}
  Delegation "delegation" () {assessment_id "AssessmentId" String,
    assessment_name "AssessmentName" String, comment "Comment" String,
    control_set_id "ControlSetId" String, created_by "CreatedBy" String,
    creation_time "CreationTime" f64, id "Id" String, last_updated "LastUpdated" f64,
    role_arn "RoleArn" String, role_type "RoleType" String = "PROCESS_OWNER`, `RESOURCE_OWNER",
    status "Status" String = "IN_PROGRESS`, `UNDER_REVIEW`, `COMPLETE"}
  Role "role" () {role_arn "RoleArn" String,
    role_type "RoleType" String = "PROCESS_OWNER`, `RESOURCE_OWNER"}
  Scope "scope" () {aws_accounts "AwsAccounts" Vec<AWSAccount>,
    aws_services "AwsServices" Vec<AWSService>}
}

resource! {
  AssessmentFramework AssessmentFrameworkRef "AWS::AuditManager::AssessmentFramework"
    (cfn "auditmanager-assessmentframework")
    (control_sets "ControlSets" Vec<assessment_framework::ControlSet>, name "Name" String)
    {compliance_type "ComplianceType" String, description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_framework_id "FrameworkId" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_last_updated_by "LastUpdatedBy" String,
    attr_type "Type" String}
  mod assessment_framework
  ControlSet "controlset" (controls "Controls" Vec<ControlSetControl>, name "Name" String) {}
  ControlSetControl "controlsetcontrol" (id "Id" String) {}
}
