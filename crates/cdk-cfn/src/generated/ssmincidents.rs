// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SSMIncidents`, with the feature `ssm`.

use crate::define::*;

resource! {
  ReplicationSet ReplicationSetRef "AWS::SSMIncidents::ReplicationSet"
    (cfn "ssmincidents-replicationset") (regions "Regions" Vec<replication_set::ReplicationRegion>)
    {deletion_protected "DeletionProtected" bool, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod replication_set
  RegionConfiguration "regionconfiguration" (sse_kms_key_id "SseKmsKeyId" String) {}
  ReplicationRegion "replicationregion" ()
    {region_configuration "RegionConfiguration" RegionConfiguration,
    region_name "RegionName" String}
}

resource! {
  ResponsePlan ResponsePlanRef "AWS::SSMIncidents::ResponsePlan" (cfn "ssmincidents-responseplan")
    (incident_template "IncidentTemplate" response_plan::IncidentTemplate,
    name "Name" String as new) {actions "Actions" Vec<response_plan::Action>,
    chat_channel "ChatChannel" response_plan::ChatChannel, display_name "DisplayName" String,
    engagements "Engagements" Vec<String>,
    integrations "Integrations" Vec<response_plan::Integration>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
  mod response_plan
  Action "action" () {ssm_automation "SsmAutomation" SsmAutomation}
  ChatChannel "chatchannel" () {chatbot_sns "ChatbotSns" Vec<String>}
  DynamicSsmParameter "dynamicssmparameter" (key "Key" String,
    value "Value" DynamicSsmParameterValue) {}
  DynamicSsmParameterValue "dynamicssmparametervalue" ()
    {variable "Variable" String = "INCIDENT_RECORD_ARN`, `INVOLVED_RESOURCES"}
  IncidentTemplate "incidenttemplate" (impact "Impact" i64, title "Title" String)
    {dedupe_string "DedupeString" String, incident_tags "IncidentTags" Vec<cfn::Tag>,
    notification_targets "NotificationTargets" Vec<NotificationTargetItem>,
    summary "Summary" String}
  Integration "integration"
    (pager_duty_configuration "PagerDutyConfiguration" PagerDutyConfiguration) {}
  NotificationTargetItem "notificationtargetitem" () {sns_topic_arn "SnsTopicArn" String}
  PagerDutyConfiguration "pagerdutyconfiguration" (name "Name" String,
    pager_duty_incident_configuration "PagerDutyIncidentConfiguration" PagerDutyIncidentConfiguration,
    secret_id "SecretId" String) {}
  PagerDutyIncidentConfiguration "pagerdutyincidentconfiguration" (service_id "ServiceId" String) {}
  SsmAutomation "ssmautomation" (document_name "DocumentName" String, role_arn "RoleArn" String)
    {document_version "DocumentVersion" String,
    dynamic_parameters "DynamicParameters" Vec<DynamicSsmParameter>,
    parameters "Parameters" Vec<SsmParameter>,
    target_account "TargetAccount" String = "IMPACTED_ACCOUNT`, `RESPONSE_PLAN_OWNER_ACCOUNT"}
  SsmParameter "ssmparameter" (key "Key" String, values "Values" Vec<String>) {}
}
