// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WellArchitected`, with the feature `wellarchitected`.

use crate::define::*;

resource! {
  AgentContext AgentContextRef "AWS::WellArchitected::AgentContext"
    (cfn "wellarchitected-agentcontext") (content "Content" Json,
    context_type "ContextType" String = "APPLICATION" as new,
    profile_arn "ProfileArn" String as new, title "Title" String) {}
    {attr_application_type "ApplicationType" String, attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_criticality "Criticality" String, attr_id "Id" String,
    attr_last_modified_at "LastModifiedAt" String, attr_last_modified_by "LastModifiedBy" String}
}

resource! {
  AgentGoal AgentGoalRef "AWS::WellArchitected::AgentGoal" (cfn "wellarchitected-agentgoal")
    (pillars "Pillars" Vec<String> = "COST_OPTIMIZATION`, `SECURITY`, `RESILIENCE`, `PERFORMANCE`, `OPERATIONAL_EXCELLENCE",
    profile_arn "ProfileArn" String as new, title "Title" String) {description "Description" String}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_id "Id" String, attr_last_modified_at "LastModifiedAt" String,
    attr_last_modified_by "LastModifiedBy" String}
}

resource! {
  AgentOrganizationalProfile AgentOrganizationalProfileRef "AWS::WellArchitected::AgentOrganizationalProfile"
    (cfn "wellarchitected-agentorganizationalprofile") (name "Name" String as new,
    pillars "Pillars" Vec<String> = "COST_OPTIMIZATION`, `SECURITY`, `RESILIENCE`, `PERFORMANCE`, `OPERATIONAL_EXCELLENCE")
    {business_overview "BusinessOverview" String, deletion_protection "DeletionProtection" bool,
    description "Description" String, display_name "DisplayName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_last_modified_at "LastModifiedAt" String, attr_last_modified_by "LastModifiedBy" String}
}

resource! {
  AgentProfile AgentProfileRef "AWS::WellArchitected::AgentProfile"
    (cfn "wellarchitected-agentprofile")
    (aggregation_configuration "AggregationConfiguration" Vec<agent_profile::AggregationConfiguration>,
    execution_role_arn "ExecutionRoleArn" String, name "Name" String as new,
    pillars "Pillars" Vec<String> = "COST_OPTIMIZATION`, `SECURITY`, `RESILIENCE`, `PERFORMANCE")
    {business_overview "BusinessOverview" String, deletion_protection "DeletionProtection" bool,
    description "Description" String, display_name "DisplayName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_last_modified_at "LastModifiedAt" String, attr_last_modified_by "LastModifiedBy" String}
  mod agent_profile
  AggregationConfiguration "aggregationconfiguration" (access_role_arn "AccessRoleArn" String,
    account_id "AccountId" String, regions "Regions" Vec<String>) {}
}

resource! {
  AgentProfilePolicy AgentProfilePolicyRef "AWS::WellArchitected::AgentProfilePolicy"
    (cfn "wellarchitected-agentprofilepolicy") (policy "Policy" String,
    profile_arn "ProfileArn" String as new) {} {}
}

resource! {
  Lens LensRef "AWS::WellArchitected::Lens" (cfn "wellarchitected-lens") ()
    {json_string "JSONString" String as new, lens_version "LensVersion" String as new,
    tags "Tags" Vec<lens::TagsItems>} {attr_description "Description" String,
    attr_lens_arn "LensArn" String, attr_lens_id "LensId" String, attr_name "Name" String,
    attr_owner "Owner" String}
  mod lens
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  Profile ProfileRef "AWS::WellArchitected::Profile" (cfn "wellarchitected-profile")
    (profile_description "ProfileDescription" String, profile_name "ProfileName" String as new,
    profile_questions "ProfileQuestions" Vec<profile::ProfileQuestionUpdate>)
    {tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String, attr_owner "Owner" String,
    attr_profile_arn "ProfileArn" String, attr_profile_version "ProfileVersion" String,
    attr_updated_at "UpdatedAt" String}
  mod profile
  ProfileQuestionUpdate "profilequestionupdate" () {question_id "QuestionId" String,
    selected_choice_ids "SelectedChoiceIds" Vec<String>}
}

resource! {
  ReviewTemplate ReviewTemplateRef "AWS::WellArchitected::ReviewTemplate"
    (cfn "wellarchitected-reviewtemplate") (description "Description" String,
    lenses "Lenses" Vec<String> as new, template_name "TemplateName" String) {notes "Notes" String,
    tags "Tags" Vec<review_template::TagsItems>} {attr_owner "Owner" String,
    attr_template_arn "TemplateArn" String, attr_updated_at "UpdatedAt" String,
    attr_update_status "UpdateStatus" String}
  mod review_template
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  Workload WorkloadRef "AWS::WellArchitected::Workload" (cfn "wellarchitected-workload")
    (description "Description" String,
    environment "Environment" String = "PRODUCTION`, `PREPRODUCTION",
    lenses "Lenses" Vec<String> as new, workload_name "WorkloadName" String)
    {account_ids "AccountIds" Vec<String>, architectural_design "ArchitecturalDesign" String,
    aws_regions "AwsRegions" Vec<String>,
    discovery_config "DiscoveryConfig" workload::DiscoveryConfig, industry "Industry" String,
    industry_type "IndustryType" String, non_aws_regions "NonAwsRegions" Vec<String>,
    notes "Notes" String, pillar_priorities "PillarPriorities" Vec<String>,
    profile_arns "ProfileArns" Vec<String> as new, review_owner "ReviewOwner" String,
    tags "Tags" Vec<workload::TagsItems>} {attr_improvement_status "ImprovementStatus" String,
    attr_workload_arn "WorkloadArn" String, attr_workload_id "WorkloadId" String}
  mod workload
  DiscoveryConfig "discoveryconfig" ()
    {trusted_advisor_integration_status "TrustedAdvisorIntegrationStatus" String = "ENABLED`, `DISABLED",
    workload_resource_definition "WorkloadResourceDefinition" Vec<String> = "WORKLOAD_METADATA`, `APP_REGISTRY"}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}
