// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodePipeline`, with the feature `codepipeline`.

use crate::define::*;

resource! {
  CustomActionType CustomActionTypeRef "AWS::CodePipeline::CustomActionType"
    (cfn "codepipeline-customactiontype") (category "Category" String as new,
    input_artifact_details "InputArtifactDetails" custom_action_type::ArtifactDetails as new,
    output_artifact_details "OutputArtifactDetails" custom_action_type::ArtifactDetails as new,
    provider "Provider" String as new, version "Version" String as new)
    {configuration_properties "ConfigurationProperties" Vec<custom_action_type::ConfigurationProperties> as new,
    settings "Settings" custom_action_type::Settings as new, tags "Tags" Vec<cfn::Tag>}
    {attr_id "Id" String}
  mod custom_action_type
  ArtifactDetails "artifactdetails" (maximum_count "MaximumCount" i64 as new,
    minimum_count "MinimumCount" i64 as new) {}
  ConfigurationProperties "configurationproperties" (key "Key" bool as new,
    name "Name" String as new, required "Required" bool as new, secret "Secret" bool as new)
    {description "Description" String as new, queryable "Queryable" bool as new,
    r#type "Type" String as new}
  Settings "settings" () {entity_url_template "EntityUrlTemplate" String as new,
    execution_url_template "ExecutionUrlTemplate" String as new,
    revision_url_template "RevisionUrlTemplate" String as new,
    third_party_configuration_url "ThirdPartyConfigurationUrl" String as new}
}

resource! {
  Pipeline PipelineRef "AWS::CodePipeline::Pipeline" (cfn "codepipeline-pipeline")
    (role_arn "RoleArn" String, stages "Stages" Vec<pipeline::StageDeclaration>)
    {artifact_store "ArtifactStore" pipeline::ArtifactStore,
    artifact_stores "ArtifactStores" Vec<pipeline::ArtifactStoreMap>,
    disable_inbound_stage_transitions "DisableInboundStageTransitions" Vec<pipeline::StageTransition>,
    execution_mode "ExecutionMode" String = "QUEUED`, `SUPERSEDED`, `PARALLEL",
    name "Name" String as new, pipeline_type "PipelineType" String = "V1`, `V2",
    restart_execution_on_update "RestartExecutionOnUpdate" bool, tags "Tags" Vec<cfn::Tag>,
    triggers "Triggers" Vec<pipeline::PipelineTriggerDeclaration>,
    variables "Variables" Vec<pipeline::VariableDeclaration>} {attr_arn "Arn" String,
    attr_version "Version" String}
  mod pipeline
  ActionDeclaration "actiondeclaration" (action_type_id "ActionTypeId" ActionTypeId,
    name "Name" String) {commands "Commands" Vec<String>, configuration "Configuration" Json,
    environment_variables "EnvironmentVariables" Vec<EnvironmentVariable>,
    input_artifacts "InputArtifacts" Vec<InputArtifact>, namespace "Namespace" String,
    output_artifacts "OutputArtifacts" Vec<OutputArtifact>,
    output_variables "OutputVariables" Vec<String>, region "Region" String,
    role_arn "RoleArn" String, run_order "RunOrder" i64, timeout_in_minutes "TimeoutInMinutes" i64}
  ActionTypeId "actiontypeid"
    (category "Category" String = "Source`, `Build`, `Test`, `Deploy`, `Invoke`, `Approval`, `Compute",
    owner "Owner" String, provider "Provider" String, version "Version" String) {}
  ArtifactStore "artifactstore" (location "Location" String, r#type "Type" String = "S3")
    {encryption_key "EncryptionKey" EncryptionKey}
  ArtifactStoreMap "artifactstoremap" (artifact_store "ArtifactStore" ArtifactStore,
    region "Region" String) {}
  BeforeEntryConditions "beforeentryconditions" () {conditions "Conditions" Vec<Condition>}
  BlockerDeclaration "blockerdeclaration" (name "Name" String, r#type "Type" String = "Schedule") {}
  Condition "condition" () {result "Result" String, rules "Rules" Vec<RuleDeclaration>}
  EncryptionKey "encryptionkey" (id "Id" String, r#type "Type" String) {}
  EnvironmentVariable "environmentvariable" (name "Name" String, value "Value" String)
    {r#type "Type" String = "PLAINTEXT`, `SECRETS_MANAGER"}
  FailureConditions "failureconditions" () {conditions "Conditions" Vec<Condition>,
    result "Result" String = "ROLLBACK`, `RETRY",
    retry_configuration "RetryConfiguration" RetryConfiguration}
  GitBranchFilterCriteria "gitbranchfiltercriteria" () {excludes "Excludes" Vec<String>,
    includes "Includes" Vec<String>}
  GitConfiguration "gitconfiguration" (source_action_name "SourceActionName" String)
    {pull_request "PullRequest" Vec<GitPullRequestFilter>, push "Push" Vec<GitPushFilter>}
  GitFilePathFilterCriteria "gitfilepathfiltercriteria" () {excludes "Excludes" Vec<String>,
    includes "Includes" Vec<String>}
  GitPullRequestFilter "gitpullrequestfilter" () {branches "Branches" GitBranchFilterCriteria,
    events "Events" Vec<String>, file_paths "FilePaths" GitFilePathFilterCriteria}
  GitPushFilter "gitpushfilter" () {branches "Branches" GitBranchFilterCriteria,
    file_paths "FilePaths" GitFilePathFilterCriteria, tags "Tags" GitTagFilterCriteria}
  GitTagFilterCriteria "gittagfiltercriteria" () {excludes "Excludes" Vec<String>,
    includes "Includes" Vec<String>}
  InputArtifact "inputartifact" (name "Name" String) {}
  OutputArtifact "outputartifact" (name "Name" String) {files "Files" Vec<String>}
  PipelineTriggerDeclaration "pipelinetriggerdeclaration"
    (provider_type "ProviderType" String = "CodeStarSourceConnection")
    {git_configuration "GitConfiguration" GitConfiguration}
  RetryConfiguration "retryconfiguration" ()
    {retry_mode "RetryMode" String = "ALL_ACTIONS`, `FAILED_ACTIONS"}
  RuleDeclaration "ruledeclaration" () {commands "Commands" Vec<String>,
    configuration "Configuration" Json, input_artifacts "InputArtifacts" Vec<InputArtifact>,
    name "Name" String, region "Region" String, role_arn "RoleArn" String,
    rule_type_id "RuleTypeId" RuleTypeId}
  RuleTypeId "ruletypeid" () {category "Category" String, owner "Owner" String,
    provider "Provider" String, version "Version" String}
  StageDeclaration "stagedeclaration" (actions "Actions" Vec<ActionDeclaration>, name "Name" String)
    {before_entry "BeforeEntry" BeforeEntryConditions, blockers "Blockers" Vec<BlockerDeclaration>,
    on_failure "OnFailure" FailureConditions, on_success "OnSuccess" SuccessConditions}
  StageTransition "stagetransition" (reason "Reason" String, stage_name "StageName" String) {}
  SuccessConditions "successconditions" () {conditions "Conditions" Vec<Condition>}
  VariableDeclaration "variabledeclaration" (name "Name" String)
    {default_value "DefaultValue" String, description "Description" String}
}

resource! {
  Webhook WebhookRef "AWS::CodePipeline::Webhook" (cfn "codepipeline-webhook")
    (authentication "Authentication" String = "GITHUB_HMAC`, `IP`, `UNAUTHENTICATED",
    authentication_configuration "AuthenticationConfiguration" webhook::WebhookAuthConfiguration,
    filters "Filters" Vec<webhook::WebhookFilterRule>, target_action "TargetAction" String,
    target_pipeline "TargetPipeline" String) {name "Name" String as new,
    register_with_third_party "RegisterWithThirdParty" bool, tags "Tags" Vec<cfn::Tag>,
    target_pipeline_version "TargetPipelineVersion" i64} {attr_id "Id" String,
    attr_url "Url" String}
  mod webhook
  WebhookAuthConfiguration "webhookauthconfiguration" () {allowed_ip_range "AllowedIPRange" String,
    secret_token "SecretToken" String}
  WebhookFilterRule "webhookfilterrule" (json_path "JsonPath" String)
    {match_equals "MatchEquals" String}
}
