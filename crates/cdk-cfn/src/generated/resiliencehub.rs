// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ResilienceHub`, with the feature `resiliencehub`.

use crate::define::*;

resource! {
  App AppRef "AWS::ResilienceHub::App" (cfn "resiliencehub-app")
    (app_template_body "AppTemplateBody" String, name "Name" String as new,
    resource_mappings "ResourceMappings" Vec<app::ResourceMapping>)
    {app_assessment_schedule "AppAssessmentSchedule" String = "Disabled`, `Daily",
    description "Description" String,
    event_subscriptions "EventSubscriptions" Vec<app::EventSubscription>,
    permission_model "PermissionModel" app::PermissionModel,
    resiliency_policy_arn "ResiliencyPolicyArn" String, tags "Tags" Dict<String>}
    {attr_app_arn "AppArn" String, attr_drift_status "DriftStatus" String}
  mod app
  EventSubscription "eventsubscription"
    (event_type "EventType" String = "ScheduledAssessmentFailure`, `DriftDetected",
    name "Name" String) {sns_topic_arn "SnsTopicArn" String}
  PermissionModel "permissionmodel" (r#type "Type" String = "LegacyIAMUser`, `RoleBased")
    {cross_account_role_arns "CrossAccountRoleArns" Vec<String>,
    invoker_role_name "InvokerRoleName" String}
  PhysicalResourceId "physicalresourceid" (identifier "Identifier" String, r#type "Type" String)
    {aws_account_id "AwsAccountId" String, aws_region "AwsRegion" String}
  ResourceMapping "resourcemapping" (mapping_type "MappingType" String,
    physical_resource_id "PhysicalResourceId" PhysicalResourceId)
    {eks_source_name "EksSourceName" String, logical_stack_name "LogicalStackName" String,
    resource_name "ResourceName" String, terraform_source_name "TerraformSourceName" String}
}

resource! {
  ResiliencyPolicy ResiliencyPolicyRef "AWS::ResilienceHub::ResiliencyPolicy"
    (cfn "resiliencehub-resiliencypolicy") (policy "Policy" Dict<resiliency_policy::FailurePolicy>,
    policy_name "PolicyName" String,
    tier "Tier" String = "MissionCritical`, `Critical`, `Important`, `CoreServices`, `NonCritical")
    {data_location_constraint "DataLocationConstraint" String = "AnyLocation`, `SameContinent`, `SameCountry",
    policy_description "PolicyDescription" String, tags "Tags" Dict<String>}
    {attr_policy_arn "PolicyArn" String}
  mod resiliency_policy
  FailurePolicy "failurepolicy" (rpo_in_secs "RpoInSecs" i64, rto_in_secs "RtoInSecs" i64) {}
}
