// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WellArchitected`, with the feature `wellarchitected`.

use crate::cfn::define::*;

resource! {
  AgentContext AgentContextRef "AWS::WellArchitected::AgentContext" (content "Content" Json,
    context_type "ContextType" String, profile_arn "ProfileArn" String, title "Title" String) {}
    {attr_application_type "ApplicationType" String, attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_criticality "Criticality" String, attr_id "Id" String,
    attr_last_modified_at "LastModifiedAt" String, attr_last_modified_by "LastModifiedBy" String}
}

resource! {
  AgentGoal AgentGoalRef "AWS::WellArchitected::AgentGoal" (pillars "Pillars" Vec<String>,
    profile_arn "ProfileArn" String, title "Title" String) {description "Description" String}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_id "Id" String, attr_last_modified_at "LastModifiedAt" String,
    attr_last_modified_by "LastModifiedBy" String}
}

resource! {
  AgentOrganizationalProfile AgentOrganizationalProfileRef "AWS::WellArchitected::AgentOrganizationalProfile"
    (name "Name" String, pillars "Pillars" Vec<String>)
    {business_overview "BusinessOverview" String, deletion_protection "DeletionProtection" bool,
    description "Description" String, display_name "DisplayName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_last_modified_at "LastModifiedAt" String, attr_last_modified_by "LastModifiedBy" String}
}

resource! {
  AgentProfile AgentProfileRef "AWS::WellArchitected::AgentProfile"
    (aggregation_configuration "AggregationConfiguration" Vec<agent_profile::AggregationConfiguration>,
    execution_role_arn "ExecutionRoleArn" String, name "Name" String, pillars "Pillars" Vec<String>)
    {business_overview "BusinessOverview" String, deletion_protection "DeletionProtection" bool,
    description "Description" String, display_name "DisplayName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_last_modified_at "LastModifiedAt" String, attr_last_modified_by "LastModifiedBy" String}
}
shapes! { agent_profile "AWS::WellArchitected::AgentProfile"
  AggregationConfiguration (access_role_arn "AccessRoleArn" String, account_id "AccountId" String,
    regions "Regions" Vec<String>) {}
}

resource! {
  AgentProfilePolicy AgentProfilePolicyRef "AWS::WellArchitected::AgentProfilePolicy"
    (policy "Policy" String, profile_arn "ProfileArn" String) {} {}
}

resource! {
  Lens LensRef "AWS::WellArchitected::Lens" () {json_string "JSONString" String,
    lens_version "LensVersion" String, tags "Tags" Vec<lens::TagsItems>}
    {attr_description "Description" String, attr_lens_arn "LensArn" String,
    attr_lens_id "LensId" String, attr_name "Name" String, attr_owner "Owner" String}
}
shapes! { lens "AWS::WellArchitected::Lens"
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  Profile ProfileRef "AWS::WellArchitected::Profile"
    (profile_description "ProfileDescription" String, profile_name "ProfileName" String,
    profile_questions "ProfileQuestions" Vec<profile::ProfileQuestionUpdate>)
    {tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String, attr_owner "Owner" String,
    attr_profile_arn "ProfileArn" String, attr_profile_version "ProfileVersion" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { profile "AWS::WellArchitected::Profile"
  ProfileQuestionUpdate () {question_id "QuestionId" String,
    selected_choice_ids "SelectedChoiceIds" Vec<String>}
}

resource! {
  ReviewTemplate ReviewTemplateRef "AWS::WellArchitected::ReviewTemplate"
    (description "Description" String, lenses "Lenses" Vec<String>,
    template_name "TemplateName" String) {notes "Notes" String,
    tags "Tags" Vec<review_template::TagsItems>} {attr_owner "Owner" String,
    attr_template_arn "TemplateArn" String, attr_updated_at "UpdatedAt" String,
    attr_update_status "UpdateStatus" String}
}
shapes! { review_template "AWS::WellArchitected::ReviewTemplate"
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  Workload WorkloadRef "AWS::WellArchitected::Workload" (description "Description" String,
    environment "Environment" String, lenses "Lenses" Vec<String>,
    workload_name "WorkloadName" String) {account_ids "AccountIds" Vec<String>,
    architectural_design "ArchitecturalDesign" String, aws_regions "AwsRegions" Vec<String>,
    discovery_config "DiscoveryConfig" workload::DiscoveryConfig, industry "Industry" String,
    industry_type "IndustryType" String, non_aws_regions "NonAwsRegions" Vec<String>,
    notes "Notes" String, pillar_priorities "PillarPriorities" Vec<String>,
    profile_arns "ProfileArns" Vec<String>, review_owner "ReviewOwner" String,
    tags "Tags" Vec<workload::TagsItems>} {attr_improvement_status "ImprovementStatus" String,
    attr_workload_arn "WorkloadArn" String, attr_workload_id "WorkloadId" String}
}
shapes! { workload "AWS::WellArchitected::Workload"
  DiscoveryConfig () {trusted_advisor_integration_status "TrustedAdvisorIntegrationStatus" String,
    workload_resource_definition "WorkloadResourceDefinition" Vec<String>}
  TagsItems (key "Key" String, value "Value" String) {}
}
