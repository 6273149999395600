// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SSMIncidents`, with the feature `ssm`.

use crate::cfn::define::*;

resource! {
  ReplicationSet ReplicationSetRef "AWS::SSMIncidents::ReplicationSet"
    (regions "Regions" Vec<replication_set::ReplicationRegion>)
    {deletion_protected "DeletionProtected" bool, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { replication_set "AWS::SSMIncidents::ReplicationSet"
  RegionConfiguration (sse_kms_key_id "SseKmsKeyId" String) {}
  ReplicationRegion () {region_configuration "RegionConfiguration" RegionConfiguration,
    region_name "RegionName" String}
}

resource! {
  ResponsePlan ResponsePlanRef "AWS::SSMIncidents::ResponsePlan"
    (incident_template "IncidentTemplate" response_plan::IncidentTemplate, name "Name" String)
    {actions "Actions" Vec<response_plan::Action>,
    chat_channel "ChatChannel" response_plan::ChatChannel, display_name "DisplayName" String,
    engagements "Engagements" Vec<String>,
    integrations "Integrations" Vec<response_plan::Integration>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}
shapes! { response_plan "AWS::SSMIncidents::ResponsePlan"
  Action () {ssm_automation "SsmAutomation" SsmAutomation}
  ChatChannel () {chatbot_sns "ChatbotSns" Vec<String>}
  DynamicSsmParameter (key "Key" String, value "Value" DynamicSsmParameterValue) {}
  DynamicSsmParameterValue () {variable "Variable" String}
  IncidentTemplate (impact "Impact" i64, title "Title" String) {dedupe_string "DedupeString" String,
    incident_tags "IncidentTags" Vec<cfn::Tag>,
    notification_targets "NotificationTargets" Vec<NotificationTargetItem>,
    summary "Summary" String}
  Integration (pager_duty_configuration "PagerDutyConfiguration" PagerDutyConfiguration) {}
  NotificationTargetItem () {sns_topic_arn "SnsTopicArn" String}
  PagerDutyConfiguration (name "Name" String,
    pager_duty_incident_configuration "PagerDutyIncidentConfiguration" PagerDutyIncidentConfiguration,
    secret_id "SecretId" String) {}
  PagerDutyIncidentConfiguration (service_id "ServiceId" String) {}
  SsmAutomation (document_name "DocumentName" String, role_arn "RoleArn" String)
    {document_version "DocumentVersion" String,
    dynamic_parameters "DynamicParameters" Vec<DynamicSsmParameter>,
    parameters "Parameters" Vec<SsmParameter>, target_account "TargetAccount" String}
  SsmParameter (key "Key" String, values "Values" Vec<String>) {}
}
