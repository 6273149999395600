// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AuditManager`, with the feature `auditmanager`.

use crate::cfn::define::*;

resource! {
  Assessment AssessmentRef "AWS::AuditManager::Assessment" ()
    {assessment_reports_destination "AssessmentReportsDestination" assessment::AssessmentReportsDestination,
    aws_account "AwsAccount" assessment::AWSAccount,
    delegations "Delegations" Vec<assessment::Delegation>, description "Description" String,
    framework_id "FrameworkId" String, name "Name" String, roles "Roles" Vec<assessment::Role>,
    scope "Scope" assessment::Scope, status "Status" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_assessment_id "AssessmentId" String,
    attr_creation_time "CreationTime" f64}
}
shapes! { assessment "AWS::AuditManager::Assessment"
  AWSAccount () {email_address "EmailAddress" String, id "Id" String, name "Name" String}
  AWSService () {service_name "ServiceName" String}
  AssessmentReportsDestination () {destination "Destination" String,
    destination_type "DestinationType" String}
  Delegation () {assessment_id "AssessmentId" String, assessment_name "AssessmentName" String,
    comment "Comment" String, control_set_id "ControlSetId" String, created_by "CreatedBy" String,
    creation_time "CreationTime" f64, id "Id" String, last_updated "LastUpdated" f64,
    role_arn "RoleArn" String, role_type "RoleType" String, status "Status" String}
  Role () {role_arn "RoleArn" String, role_type "RoleType" String}
  Scope () {aws_accounts "AwsAccounts" Vec<AWSAccount>, aws_services "AwsServices" Vec<AWSService>}
}

resource! {
  AssessmentFramework AssessmentFrameworkRef "AWS::AuditManager::AssessmentFramework"
    (control_sets "ControlSets" Vec<assessment_framework::ControlSet>, name "Name" String)
    {compliance_type "ComplianceType" String, description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_framework_id "FrameworkId" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_last_updated_by "LastUpdatedBy" String,
    attr_type "Type" String}
}
shapes! { assessment_framework "AWS::AuditManager::AssessmentFramework"
  ControlSet (controls "Controls" Vec<ControlSetControl>, name "Name" String) {}
  ControlSetControl (id "Id" String) {}
}
