// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::FraudDetector`, with the feature `frauddetector`.

use crate::define::*;

resource! {
  Detector DetectorRef "AWS::FraudDetector::Detector" (cfn "frauddetector-detector")
    (detector_id "DetectorId" String as new, event_type "EventType" detector::EventType,
    rules "Rules" Vec<detector::Rule>) {associated_models "AssociatedModels" Vec<detector::Model>,
    description "Description" String,
    detector_version_status "DetectorVersionStatus" String = "DRAFT`, `ACTIVE",
    rule_execution_mode "RuleExecutionMode" String = "FIRST_MATCHED`, `ALL_MATCHED",
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_detector_version_id "DetectorVersionId" String, attr_event_type_arn "EventType.Arn" String,
    attr_event_type_created_time "EventType.CreatedTime" String,
    attr_event_type_last_updated_time "EventType.LastUpdatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String}
  mod detector
  EntityType "entitytype" () {arn "Arn" String, created_time "CreatedTime" String,
    description "Description" String, inline "Inline" bool,
    last_updated_time "LastUpdatedTime" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
  EventType "eventtype" () {arn "Arn" String, created_time "CreatedTime" String,
    description "Description" String, entity_types "EntityTypes" Vec<EntityType>,
    event_variables "EventVariables" Vec<EventVariable>, inline "Inline" bool,
    labels "Labels" Vec<Label>, last_updated_time "LastUpdatedTime" String, name "Name" String,
    tags "Tags" Vec<cfn::Tag>}
  EventVariable "eventvariable" () {arn "Arn" String, created_time "CreatedTime" String,
    data_source "DataSource" String = "EVENT",
    data_type "DataType" String = "STRING`, `INTEGER`, `FLOAT`, `BOOLEAN",
    default_value "DefaultValue" String, description "Description" String, inline "Inline" bool,
    last_updated_time "LastUpdatedTime" String, name "Name" String, tags "Tags" Vec<cfn::Tag>,
    variable_type "VariableType" String = "AUTH_CODE`, `AVS`, `BILLING_ADDRESS_L1`, `BILLING_ADDRESS_L2`, `BILLING_CITY`, `BILLING_COUNTRY`, `BILLING_NAME`, `BILLING_PHONE`, `BILLING_STATE`, `BILLING_ZIP`, `CARD_BIN`, `CATEGORICAL`, `CURRENCY_CODE`, `EMAIL_ADDRESS`, `FINGERPRINT`, `FRAUD_LABEL`, `FREE_FORM_TEXT`, `IP_ADDRESS`, `NUMERIC`, `ORDER_ID`, `PAYMENT_TYPE`, `PHONE_NUMBER`, `PRICE`, `PRODUCT_CATEGORY`, `SHIPPING_ADDRESS_L1`, `SHIPPING_ADDRESS_L2`, `SHIPPING_CITY`, `SHIPPING_COUNTRY`, `SHIPPING_NAME`, `SHIPPING_PHONE`, `SHIPPING_STATE`, `SHIPPING_ZIP`, `USERAGENT"}
  Label "label" () {arn "Arn" String, created_time "CreatedTime" String,
    description "Description" String, inline "Inline" bool,
    last_updated_time "LastUpdatedTime" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
  Model "model" () {arn "Arn" String}
  Outcome "outcome" () {arn "Arn" String, created_time "CreatedTime" String,
    description "Description" String, inline "Inline" bool,
    last_updated_time "LastUpdatedTime" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
  Rule "rule" () {arn "Arn" String, created_time "CreatedTime" String,
    description "Description" String, detector_id "DetectorId" String,
    expression "Expression" String, language "Language" String = "DETECTORPL",
    last_updated_time "LastUpdatedTime" String, outcomes "Outcomes" Vec<Outcome>,
    rule_id "RuleId" String, rule_version "RuleVersion" String, tags "Tags" Vec<cfn::Tag>}
}

resource! {
  EntityType EntityTypeRef "AWS::FraudDetector::EntityType" (cfn "frauddetector-entitytype")
    (name "Name" String as new) {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String}
}

resource! {
  EventType EventTypeRef "AWS::FraudDetector::EventType" (cfn "frauddetector-eventtype")
    (entity_types "EntityTypes" Vec<event_type::EntityType>,
    event_variables "EventVariables" Vec<event_type::EventVariable>,
    labels "Labels" Vec<event_type::Label>, name "Name" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_updated_time "LastUpdatedTime" String}
  mod event_type
  EntityType "entitytype" () {arn "Arn" String, created_time "CreatedTime" String,
    description "Description" String, inline "Inline" bool,
    last_updated_time "LastUpdatedTime" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
  EventVariable "eventvariable" () {arn "Arn" String, created_time "CreatedTime" String,
    data_source "DataSource" String = "EVENT",
    data_type "DataType" String = "STRING`, `INTEGER`, `FLOAT`, `BOOLEAN",
    default_value "DefaultValue" String, description "Description" String, inline "Inline" bool,
    last_updated_time "LastUpdatedTime" String, name "Name" String, tags "Tags" Vec<cfn::Tag>,
    variable_type "VariableType" String = "AUTH_CODE`, `AVS`, `BILLING_ADDRESS_L1`, `BILLING_ADDRESS_L2`, `BILLING_CITY`, `BILLING_COUNTRY`, `BILLING_NAME`, `BILLING_PHONE`, `BILLING_STATE`, `BILLING_ZIP`, `CARD_BIN`, `CATEGORICAL`, `CURRENCY_CODE`, `EMAIL_ADDRESS`, `FINGERPRINT`, `FRAUD_LABEL`, `FREE_FORM_TEXT`, `IP_ADDRESS`, `NUMERIC`, `ORDER_ID`, `PAYMENT_TYPE`, `PHONE_NUMBER`, `PRICE`, `PRODUCT_CATEGORY`, `SHIPPING_ADDRESS_L1`, `SHIPPING_ADDRESS_L2`, `SHIPPING_CITY`, `SHIPPING_COUNTRY`, `SHIPPING_NAME`, `SHIPPING_PHONE`, `SHIPPING_STATE`, `SHIPPING_ZIP`, `USERAGENT"}
  Label "label" () {arn "Arn" String, created_time "CreatedTime" String,
    description "Description" String, inline "Inline" bool,
    last_updated_time "LastUpdatedTime" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
}

resource! {
  Label LabelRef "AWS::FraudDetector::Label" (cfn "frauddetector-label") (name "Name" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_updated_time "LastUpdatedTime" String}
}

resource! {
  List ListRef "AWS::FraudDetector::List" (cfn "frauddetector-list") (name "Name" String as new)
    {description "Description" String, elements "Elements" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    variable_type "VariableType" String} {attr_arn "Arn" String,
    attr_created_time "CreatedTime" String, attr_last_updated_time "LastUpdatedTime" String}
}

resource! {
  Outcome OutcomeRef "AWS::FraudDetector::Outcome" (cfn "frauddetector-outcome")
    (name "Name" String as new) {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String}
}

resource! {
  Variable VariableRef "AWS::FraudDetector::Variable" (cfn "frauddetector-variable")
    (data_source "DataSource" String = "EVENT`, `EXTERNAL_MODEL_SCORE",
    data_type "DataType" String = "STRING`, `INTEGER`, `FLOAT`, `BOOLEAN",
    default_value "DefaultValue" String, name "Name" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>,
    variable_type "VariableType" String = "AUTH_CODE`, `AVS`, `BILLING_ADDRESS_L1`, `BILLING_ADDRESS_L2`, `BILLING_CITY`, `BILLING_COUNTRY`, `BILLING_NAME`, `BILLING_PHONE`, `BILLING_STATE`, `BILLING_ZIP`, `CARD_BIN`, `CATEGORICAL`, `CURRENCY_CODE`, `EMAIL_ADDRESS`, `FINGERPRINT`, `FRAUD_LABEL`, `FREE_FORM_TEXT`, `IP_ADDRESS`, `NUMERIC`, `ORDER_ID`, `PAYMENT_TYPE`, `PHONE_NUMBER`, `PRICE`, `PRODUCT_CATEGORY`, `SHIPPING_ADDRESS_L1`, `SHIPPING_ADDRESS_L2`, `SHIPPING_CITY`, `SHIPPING_COUNTRY`, `SHIPPING_NAME`, `SHIPPING_PHONE`, `SHIPPING_STATE`, `SHIPPING_ZIP`, `USERAGENT"}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" String,
    attr_last_updated_time "LastUpdatedTime" String}
}
