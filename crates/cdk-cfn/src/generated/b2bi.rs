// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::B2BI`, with the feature `b2bi`.

use crate::cfn::define::*;

resource! {
  Capability CapabilityRef "AWS::B2BI::Capability"
    (configuration "Configuration" capability::CapabilityConfiguration, name "Name" String,
    r#type "Type" String)
    {instructions_documents "InstructionsDocuments" Vec<capability::S3Location>,
    tags "Tags" Vec<cfn::Tag>} {attr_capability_arn "CapabilityArn" String,
    attr_capability_id "CapabilityId" String, attr_created_at "CreatedAt" String,
    attr_modified_at "ModifiedAt" String}
}
shapes! { capability "AWS::B2BI::Capability"
  CapabilityConfiguration (edi "Edi" EdiConfiguration) {}
  EdiConfiguration (input_location "InputLocation" S3Location,
    output_location "OutputLocation" S3Location, transformer_id "TransformerId" String,
    r#type "Type" EdiType) {capability_direction "CapabilityDirection" String}
  EdiType (x12_details "X12Details" X12Details) {}
  S3Location () {bucket_name "BucketName" String, key "Key" String}
  X12Details () {transaction_set "TransactionSet" String, version "Version" String}
}

resource! {
  Partnership PartnershipRef "AWS::B2BI::Partnership" (capabilities "Capabilities" Vec<String>,
    email "Email" String, name "Name" String, profile_id "ProfileId" String)
    {capability_options "CapabilityOptions" partnership::CapabilityOptions, phone "Phone" String,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_modified_at "ModifiedAt" String, attr_partnership_arn "PartnershipArn" String,
    attr_partnership_id "PartnershipId" String, attr_trading_partner_id "TradingPartnerId" String}
}
shapes! { partnership "AWS::B2BI::Partnership"
  CapabilityOptions () {inbound_edi "InboundEdi" InboundEdiOptions,
    outbound_edi "OutboundEdi" OutboundEdiOptions}
  InboundEdiOptions () {x12 "X12" X12InboundEdiOptions}
  OutboundEdiOptions (x12 "X12" X12Envelope) {}
  WrapOptions () {line_length "LineLength" f64, line_terminator "LineTerminator" String,
    wrap_by "WrapBy" String}
  X12AcknowledgmentOptions (functional_acknowledgment "FunctionalAcknowledgment" String,
    technical_acknowledgment "TechnicalAcknowledgment" String) {}
  X12ControlNumbers ()
    {starting_functional_group_control_number "StartingFunctionalGroupControlNumber" f64,
    starting_interchange_control_number "StartingInterchangeControlNumber" f64,
    starting_transaction_set_control_number "StartingTransactionSetControlNumber" f64}
  X12Delimiters () {component_separator "ComponentSeparator" String,
    data_element_separator "DataElementSeparator" String,
    segment_terminator "SegmentTerminator" String}
  X12Envelope () {common "Common" X12OutboundEdiHeaders, wrap_options "WrapOptions" WrapOptions}
  X12FunctionalGroupHeaders () {application_receiver_code "ApplicationReceiverCode" String,
    application_sender_code "ApplicationSenderCode" String,
    responsible_agency_code "ResponsibleAgencyCode" String}
  X12InboundEdiOptions () {acknowledgment_options "AcknowledgmentOptions" X12AcknowledgmentOptions}
  X12InterchangeControlHeaders ()
    {acknowledgment_requested_code "AcknowledgmentRequestedCode" String,
    receiver_id "ReceiverId" String, receiver_id_qualifier "ReceiverIdQualifier" String,
    repetition_separator "RepetitionSeparator" String, sender_id "SenderId" String,
    sender_id_qualifier "SenderIdQualifier" String,
    usage_indicator_code "UsageIndicatorCode" String}
  X12OutboundEdiHeaders () {control_numbers "ControlNumbers" X12ControlNumbers,
    delimiters "Delimiters" X12Delimiters,
    functional_group_headers "FunctionalGroupHeaders" X12FunctionalGroupHeaders,
    gs05_time_format "Gs05TimeFormat" String,
    interchange_control_headers "InterchangeControlHeaders" X12InterchangeControlHeaders,
    validate_edi "ValidateEdi" bool}
}

resource! {
  Profile ProfileRef "AWS::B2BI::Profile" (business_name "BusinessName" String,
    logging "Logging" String, name "Name" String, phone "Phone" String) {email "Email" String,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_log_group_name "LogGroupName" String, attr_modified_at "ModifiedAt" String,
    attr_profile_arn "ProfileArn" String, attr_profile_id "ProfileId" String}
}

resource! {
  Transformer TransformerRef "AWS::B2BI::Transformer" (name "Name" String, status "Status" String)
    {edi_type "EdiType" transformer::EdiType, file_format "FileFormat" String,
    input_conversion "InputConversion" transformer::InputConversion,
    mapping "Mapping" transformer::Mapping, mapping_template "MappingTemplate" String,
    output_conversion "OutputConversion" transformer::OutputConversion,
    sample_document "SampleDocument" String,
    sample_documents "SampleDocuments" transformer::SampleDocuments, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_modified_at "ModifiedAt" String,
    attr_transformer_arn "TransformerArn" String, attr_transformer_id "TransformerId" String}
}
shapes! { transformer "AWS::B2BI::Transformer"
  AdvancedOptions () {x12 "X12" X12AdvancedOptions}
  EdiType (x12_details "X12Details" X12Details) {}
  FormatOptions (x12 "X12" X12Details) {}
  InputConversion (from_format "FromFormat" String)
    {advanced_options "AdvancedOptions" AdvancedOptions,
    format_options "FormatOptions" FormatOptions}
  Mapping (template_language "TemplateLanguage" String) {template "Template" String}
  OutputConversion (to_format "ToFormat" String)
    {advanced_options "AdvancedOptions" AdvancedOptions,
    format_options "FormatOptions" FormatOptions}
  SampleDocumentKeys () {input "Input" String, output "Output" String}
  SampleDocuments (bucket_name "BucketName" String, keys "Keys" Vec<SampleDocumentKeys>) {}
  X12AdvancedOptions () {split_options "SplitOptions" X12SplitOptions,
    validation_options "ValidationOptions" X12ValidationOptions}
  X12CodeListValidationRule (element_id "ElementId" String) {codes_to_add "CodesToAdd" Vec<String>,
    codes_to_remove "CodesToRemove" Vec<String>}
  X12Details () {transaction_set "TransactionSet" String, version "Version" String}
  X12ElementLengthValidationRule (element_id "ElementId" String, max_length "MaxLength" f64,
    min_length "MinLength" f64) {}
  X12ElementRequirementValidationRule (element_position "ElementPosition" String,
    requirement "Requirement" String) {}
  X12SplitOptions () {split_by "SplitBy" String}
  X12ValidationOptions () {validation_rules "ValidationRules" Vec<X12ValidationRule>}
  X12ValidationRule ()
    {code_list_validation_rule "CodeListValidationRule" X12CodeListValidationRule,
    element_length_validation_rule "ElementLengthValidationRule" X12ElementLengthValidationRule,
    element_requirement_validation_rule "ElementRequirementValidationRule" X12ElementRequirementValidationRule}
}
