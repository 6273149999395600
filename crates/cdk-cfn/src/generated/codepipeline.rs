// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodePipeline`, with the feature `codepipeline`.

use crate::cfn::define::*;

resource! {
  CustomActionType CustomActionTypeRef "AWS::CodePipeline::CustomActionType"
    (category "Category" String,
    input_artifact_details "InputArtifactDetails" custom_action_type::ArtifactDetails,
    output_artifact_details "OutputArtifactDetails" custom_action_type::ArtifactDetails,
    provider "Provider" String, version "Version" String)
    {configuration_properties "ConfigurationProperties" Vec<custom_action_type::ConfigurationProperties>,
    settings "Settings" custom_action_type::Settings, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
}
shapes! { custom_action_type "AWS::CodePipeline::CustomActionType"
  ArtifactDetails (maximum_count "MaximumCount" i64, minimum_count "MinimumCount" i64) {}
  ConfigurationProperties (key "Key" bool, name "Name" String, required "Required" bool,
    secret "Secret" bool) {description "Description" String, queryable "Queryable" bool,
    r#type "Type" String}
  Settings () {entity_url_template "EntityUrlTemplate" String,
    execution_url_template "ExecutionUrlTemplate" String,
    revision_url_template "RevisionUrlTemplate" String,
    third_party_configuration_url "ThirdPartyConfigurationUrl" String}
}

resource! {
  Pipeline PipelineRef "AWS::CodePipeline::Pipeline" (role_arn "RoleArn" String,
    stages "Stages" Vec<pipeline::StageDeclaration>)
    {artifact_store "ArtifactStore" pipeline::ArtifactStore,
    artifact_stores "ArtifactStores" Vec<pipeline::ArtifactStoreMap>,
    disable_inbound_stage_transitions "DisableInboundStageTransitions" Vec<pipeline::StageTransition>,
    execution_mode "ExecutionMode" String, name "Name" String, pipeline_type "PipelineType" String,
    restart_execution_on_update "RestartExecutionOnUpdate" bool, tags "Tags" Vec<cfn::Tag>,
    triggers "Triggers" Vec<pipeline::PipelineTriggerDeclaration>,
    variables "Variables" Vec<pipeline::VariableDeclaration>} {attr_arn "Arn" String,
    attr_version "Version" String}
}
shapes! { pipeline "AWS::CodePipeline::Pipeline"
  ActionDeclaration (action_type_id "ActionTypeId" ActionTypeId, name "Name" String)
    {commands "Commands" Vec<String>, configuration "Configuration" Json,
    environment_variables "EnvironmentVariables" Vec<EnvironmentVariable>,
    input_artifacts "InputArtifacts" Vec<InputArtifact>, namespace "Namespace" String,
    output_artifacts "OutputArtifacts" Vec<OutputArtifact>,
    output_variables "OutputVariables" Vec<String>, region "Region" String,
    role_arn "RoleArn" String, run_order "RunOrder" i64, timeout_in_minutes "TimeoutInMinutes" i64}
  ActionTypeId (category "Category" String, owner "Owner" String, provider "Provider" String,
    version "Version" String) {}
  ArtifactStore (location "Location" String, r#type "Type" String)
    {encryption_key "EncryptionKey" EncryptionKey}
  ArtifactStoreMap (artifact_store "ArtifactStore" ArtifactStore, region "Region" String) {}
  BeforeEntryConditions () {conditions "Conditions" Vec<Condition>}
  BlockerDeclaration (name "Name" String, r#type "Type" String) {}
  Condition () {result "Result" String, rules "Rules" Vec<RuleDeclaration>}
  EncryptionKey (id "Id" String, r#type "Type" String) {}
  EnvironmentVariable (name "Name" String, value "Value" String) {r#type "Type" String}
  FailureConditions () {conditions "Conditions" Vec<Condition>, result "Result" String,
    retry_configuration "RetryConfiguration" RetryConfiguration}
  GitBranchFilterCriteria () {excludes "Excludes" Vec<String>, includes "Includes" Vec<String>}
  GitConfiguration (source_action_name "SourceActionName" String)
    {pull_request "PullRequest" Vec<GitPullRequestFilter>, push "Push" Vec<GitPushFilter>}
  GitFilePathFilterCriteria () {excludes "Excludes" Vec<String>, includes "Includes" Vec<String>}
  GitPullRequestFilter () {branches "Branches" GitBranchFilterCriteria, events "Events" Vec<String>,
    file_paths "FilePaths" GitFilePathFilterCriteria}
  GitPushFilter () {branches "Branches" GitBranchFilterCriteria,
    file_paths "FilePaths" GitFilePathFilterCriteria, tags "Tags" GitTagFilterCriteria}
  GitTagFilterCriteria () {excludes "Excludes" Vec<String>, includes "Includes" Vec<String>}
  InputArtifact (name "Name" String) {}
  OutputArtifact (name "Name" String) {files "Files" Vec<String>}
  PipelineTriggerDeclaration (provider_type "ProviderType" String)
    {git_configuration "GitConfiguration" GitConfiguration}
  RetryConfiguration () {retry_mode "RetryMode" String}
  RuleDeclaration () {commands "Commands" Vec<String>, configuration "Configuration" Json,
    input_artifacts "InputArtifacts" Vec<InputArtifact>, name "Name" String, region "Region" String,
    role_arn "RoleArn" String, rule_type_id "RuleTypeId" RuleTypeId}
  RuleTypeId () {category "Category" String, owner "Owner" String, provider "Provider" String,
    version "Version" String}
  StageDeclaration (actions "Actions" Vec<ActionDeclaration>, name "Name" String)
    {before_entry "BeforeEntry" BeforeEntryConditions, blockers "Blockers" Vec<BlockerDeclaration>,
    on_failure "OnFailure" FailureConditions, on_success "OnSuccess" SuccessConditions}
  StageTransition (reason "Reason" String, stage_name "StageName" String) {}
  SuccessConditions () {conditions "Conditions" Vec<Condition>}
  VariableDeclaration (name "Name" String) {default_value "DefaultValue" String,
    description "Description" String}
}

resource! {
  Webhook WebhookRef "AWS::CodePipeline::Webhook" (authentication "Authentication" String,
    authentication_configuration "AuthenticationConfiguration" webhook::WebhookAuthConfiguration,
    filters "Filters" Vec<webhook::WebhookFilterRule>, target_action "TargetAction" String,
    target_pipeline "TargetPipeline" String) {name "Name" String,
    register_with_third_party "RegisterWithThirdParty" bool, tags "Tags" Vec<cfn::Tag>,
    target_pipeline_version "TargetPipelineVersion" i64} {attr_id "Id" String,
    attr_url "Url" String}
}
shapes! { webhook "AWS::CodePipeline::Webhook"
  WebhookAuthConfiguration () {allowed_ip_range "AllowedIPRange" String,
    secret_token "SecretToken" String}
  WebhookFilterRule (json_path "JsonPath" String) {match_equals "MatchEquals" String}
}
