// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::FraudDetector`, with the feature `frauddetector`.

use crate::cfn::define::*;

resource! {
  Detector DetectorRef "AWS::FraudDetector::Detector" (detector_id "DetectorId" String,
    event_type "EventType" detector::EventType, rules "Rules" Vec<detector::Rule>)
    {associated_models "AssociatedModels" Vec<detector::Model>, description "Description" String,
    detector_version_status "DetectorVersionStatus" String,
    rule_execution_mode "RuleExecutionMode" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_detector_version_id "DetectorVersionId" String, attr_event_type_arn "EventType.Arn" String,
    attr_event_type_created_time "EventType.CreatedTime" String,
    attr_event_type_last_updated_time "EventType.LastUpdatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String}
}
shapes! { detector "AWS::FraudDetector::Detector"
  EntityType () {arn "Arn" String, created_time "CreatedTime" String,
    description "Description" String, inline "Inline" bool,
    last_updated_time "LastUpdatedTime" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
  EventType () {arn "Arn" String, created_time "CreatedTime" String,
    description "Description" String, entity_types "EntityTypes" Vec<EntityType>,
    event_variables "EventVariables" Vec<EventVariable>, inline "Inline" bool,
    labels "Labels" Vec<Label>, last_updated_time "LastUpdatedTime" String, name "Name" String,
    tags "Tags" Vec<cfn::Tag>}
  EventVariable () {arn "Arn" String, created_time "CreatedTime" String,
    data_source "DataSource" String, data_type "DataType" String,
    default_value "DefaultValue" String, description "Description" String, inline "Inline" bool,
    last_updated_time "LastUpdatedTime" String, name "Name" String, tags "Tags" Vec<cfn::Tag>,
    variable_type "VariableType" String}
  Label () {arn "Arn" String, created_time "CreatedTime" String, description "Description" String,
    inline "Inline" bool, last_updated_time "LastUpdatedTime" String, name "Name" String,
    tags "Tags" Vec<cfn::Tag>}
  Model () {arn "Arn" String}
  Outcome () {arn "Arn" String, created_time "CreatedTime" String, description "Description" String,
    inline "Inline" bool, last_updated_time "LastUpdatedTime" String, name "Name" String,
    tags "Tags" Vec<cfn::Tag>}
  Rule () {arn "Arn" String, created_time "CreatedTime" String, description "Description" String,
    detector_id "DetectorId" String, expression "Expression" String, language "Language" String,
    last_updated_time "LastUpdatedTime" String, outcomes "Outcomes" Vec<Outcome>,
    rule_id "RuleId" String, rule_version "RuleVersion" String, tags "Tags" Vec<cfn::Tag>}
}

resource! {
  EntityType EntityTypeRef "AWS::FraudDetector::EntityType" (name "Name" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_updated_time "LastUpdatedTime" String}
}

resource! {
  EventType EventTypeRef "AWS::FraudDetector::EventType"
    (entity_types "EntityTypes" Vec<event_type::EntityType>,
    event_variables "EventVariables" Vec<event_type::EventVariable>,
    labels "Labels" Vec<event_type::Label>, name "Name" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String}
}
shapes! { event_type "AWS::FraudDetector::EventType"
  EntityType () {arn "Arn" String, created_time "CreatedTime" String,
    description "Description" String, inline "Inline" bool,
    last_updated_time "LastUpdatedTime" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
  EventVariable () {arn "Arn" String, created_time "CreatedTime" String,
    data_source "DataSource" String, data_type "DataType" String,
    default_value "DefaultValue" String, description "Description" String, inline "Inline" bool,
    last_updated_time "LastUpdatedTime" String, name "Name" String, tags "Tags" Vec<cfn::Tag>,
    variable_type "VariableType" String}
  Label () {arn "Arn" String, created_time "CreatedTime" String, description "Description" String,
    inline "Inline" bool, last_updated_time "LastUpdatedTime" String, name "Name" String,
    tags "Tags" Vec<cfn::Tag>}
}

resource! {
  Label LabelRef "AWS::FraudDetector::Label" (name "Name" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String}
}

resource! {
  List ListRef "AWS::FraudDetector::List" (name "Name" String) {description "Description" String,
    elements "Elements" Vec<String>, tags "Tags" Vec<cfn::Tag>, variable_type "VariableType" String}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String}
}

resource! {
  Outcome OutcomeRef "AWS::FraudDetector::Outcome" (name "Name" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_updated_time "LastUpdatedTime" String}
}

resource! {
  Variable VariableRef "AWS::FraudDetector::Variable" (data_source "DataSource" String,
    data_type "DataType" String, default_value "DefaultValue" String, name "Name" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>,
    variable_type "VariableType" String} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_updated_time "LastUpdatedTime" String}
}
