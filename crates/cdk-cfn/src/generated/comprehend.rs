// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Comprehend`, with the feature `comprehend`.

use crate::define::*;

resource! {
  DocumentClassifier DocumentClassifierRef "AWS::Comprehend::DocumentClassifier"
    (cfn "comprehend-documentclassifier") (data_access_role_arn "DataAccessRoleArn" String as new,
    document_classifier_name "DocumentClassifierName" String as new,
    input_data_config "InputDataConfig" document_classifier::DocumentClassifierInputDataConfig as new,
    language_code "LanguageCode" String = "en`, `es`, `fr`, `it`, `de`, `pt" as new)
    {mode "Mode" String = "MULTI_CLASS`, `MULTI_LABEL" as new,
    model_kms_key_id "ModelKmsKeyId" String as new, model_policy "ModelPolicy" String,
    output_data_config "OutputDataConfig" document_classifier::DocumentClassifierOutputDataConfig as new,
    tags "Tags" Vec<cfn::Tag>, version_name "VersionName" String as new,
    volume_kms_key_id "VolumeKmsKeyId" String as new,
    vpc_config "VpcConfig" document_classifier::VpcConfig as new} {attr_arn "Arn" String}
  mod document_classifier
  AugmentedManifestsListItem "augmentedmanifestslistitem"
    (attribute_names "AttributeNames" Vec<String> as new, s3_uri "S3Uri" String as new)
    {split "Split" String = "TRAIN`, `TEST" as new}
  DocumentClassifierDocuments "documentclassifierdocuments" (s3_uri "S3Uri" String as new)
    {test_s3_uri "TestS3Uri" String as new}
  DocumentClassifierInputDataConfig "documentclassifierinputdataconfig" ()
    {augmented_manifests "AugmentedManifests" Vec<AugmentedManifestsListItem> as new,
    data_format "DataFormat" String = "COMPREHEND_CSV`, `AUGMENTED_MANIFEST" as new,
    document_reader_config "DocumentReaderConfig" DocumentReaderConfig as new,
    documents "Documents" DocumentClassifierDocuments as new,
    document_type "DocumentType" String = "PLAIN_TEXT_DOCUMENT`, `SEMI_STRUCTURED_DOCUMENT" as new,
    label_delimiter "LabelDelimiter" String as new, s3_uri "S3Uri" String as new,
    test_s3_uri "TestS3Uri" String as new}
  DocumentClassifierOutputDataConfig "documentclassifieroutputdataconfig" ()
    {kms_key_id "KmsKeyId" String as new, s3_uri "S3Uri" String as new}
  DocumentReaderConfig "documentreaderconfig"
    (document_read_action "DocumentReadAction" String = "TEXTRACT_DETECT_DOCUMENT_TEXT`, `TEXTRACT_ANALYZE_DOCUMENT" as new)
    {document_read_mode "DocumentReadMode" String = "SERVICE_DEFAULT`, `FORCE_DOCUMENT_READ_ACTION" as new,
    feature_types "FeatureTypes" Vec<String> as new}
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnets "Subnets" Vec<String> as new) {}
}

resource! {
  DocumentClassifierEndpoint DocumentClassifierEndpointRef "AWS::Comprehend::DocumentClassifierEndpoint"
    (cfn "comprehend-documentclassifierendpoint")
    (desired_inference_units "DesiredInferenceUnits" i64,
    endpoint_name "EndpointName" String as new, model_arn "ModelArn" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_current_inference_units "CurrentInferenceUnits" i64,
    attr_last_modified_time "LastModifiedTime" String}
}

resource! {
  EntityRecognizer EntityRecognizerRef "AWS::Comprehend::EntityRecognizer"
    (cfn "comprehend-entityrecognizer") (data_access_role_arn "DataAccessRoleArn" String as new,
    input_data_config "InputDataConfig" entity_recognizer::EntityRecognizerInputDataConfig as new,
    language_code "LanguageCode" String = "en`, `es`, `fr`, `de`, `it`, `pt`, `ar`, `hi`, `ja`, `ko`, `zh`, `zh-TW" as new,
    recognizer_name "RecognizerName" String as new) {model_kms_key_id "ModelKmsKeyId" String as new,
    model_policy "ModelPolicy" String as new, tags "Tags" Vec<cfn::Tag>,
    version_name "VersionName" String as new, volume_kms_key_id "VolumeKmsKeyId" String as new,
    vpc_config "VpcConfig" entity_recognizer::VpcConfig as new} {attr_arn "Arn" String}
  mod entity_recognizer
  AugmentedManifestsListItem "augmentedmanifestslistitem"
    (attribute_names "AttributeNames" Vec<String> as new, s3_uri "S3Uri" String as new)
    {annotation_data_s3_uri "AnnotationDataS3Uri" String as new,
    document_type "DocumentType" String = "PLAIN_TEXT_DOCUMENT`, `SEMI_STRUCTURED_DOCUMENT" as new,
    source_documents_s3_uri "SourceDocumentsS3Uri" String as new,
    split "Split" String = "TRAIN`, `TEST" as new}
  EntityRecognizerAnnotations "entityrecognizerannotations" (s3_uri "S3Uri" String as new)
    {test_s3_uri "TestS3Uri" String as new}
  EntityRecognizerDocuments "entityrecognizerdocuments" (s3_uri "S3Uri" String as new)
    {input_format "InputFormat" String = "ONE_DOC_PER_FILE`, `ONE_DOC_PER_LINE" as new,
    test_s3_uri "TestS3Uri" String as new}
  EntityRecognizerEntityList "entityrecognizerentitylist" (s3_uri "S3Uri" String as new) {}
  EntityRecognizerInputDataConfig "entityrecognizerinputdataconfig"
    (entity_types "EntityTypes" Vec<EntityTypesListItem> as new)
    {annotations "Annotations" EntityRecognizerAnnotations as new,
    augmented_manifests "AugmentedManifests" Vec<AugmentedManifestsListItem> as new,
    data_format "DataFormat" String = "COMPREHEND_CSV`, `AUGMENTED_MANIFEST" as new,
    documents "Documents" EntityRecognizerDocuments as new,
    entity_list "EntityList" EntityRecognizerEntityList as new}
  EntityTypesListItem "entitytypeslistitem" (r#type "Type" String as new) {}
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnets "Subnets" Vec<String> as new) {}
}

resource! {
  EntityRecognizerEndpoint EntityRecognizerEndpointRef "AWS::Comprehend::EntityRecognizerEndpoint"
    (cfn "comprehend-entityrecognizerendpoint")
    (desired_inference_units "DesiredInferenceUnits" i64,
    endpoint_name "EndpointName" String as new) {data_access_role_arn "DataAccessRoleArn" String,
    flywheel_arn "FlywheelArn" String as new, model_arn "ModelArn" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_creation_time "CreationTime" String,
    attr_current_inference_units "CurrentInferenceUnits" i64,
    attr_endpoint_status "EndpointStatus" String, attr_last_modified_time "LastModifiedTime" String}
}

resource! {
  Flywheel FlywheelRef "AWS::Comprehend::Flywheel" (cfn "comprehend-flywheel")
    (data_access_role_arn "DataAccessRoleArn" String,
    data_lake_s3_uri "DataLakeS3Uri" String as new, flywheel_name "FlywheelName" String as new)
    {active_model_arn "ActiveModelArn" String,
    data_security_config "DataSecurityConfig" flywheel::DataSecurityConfig,
    model_type "ModelType" String = "DOCUMENT_CLASSIFIER`, `ENTITY_RECOGNIZER" as new,
    tags "Tags" Vec<cfn::Tag>, task_config "TaskConfig" flywheel::TaskConfig as new}
    {attr_arn "Arn" String}
  mod flywheel
  DataSecurityConfig "datasecurityconfig" () {data_lake_kms_key_id "DataLakeKmsKeyId" String,
    model_kms_key_id "ModelKmsKeyId" String, volume_kms_key_id "VolumeKmsKeyId" String,
    vpc_config "VpcConfig" VpcConfig}
  DocumentClassificationConfig "documentclassificationconfig"
    (mode "Mode" String = "MULTI_CLASS`, `MULTI_LABEL" as new) {labels "Labels" Vec<String> as new}
  EntityRecognitionConfig "entityrecognitionconfig" ()
    {entity_types "EntityTypes" Vec<EntityTypesListItem> as new}
  EntityTypesListItem "entitytypeslistitem" (r#type "Type" String as new) {}
  TaskConfig "taskconfig"
    (language_code "LanguageCode" String = "en`, `es`, `fr`, `it`, `de`, `pt" as new)
    {document_classification_config "DocumentClassificationConfig" DocumentClassificationConfig as new,
    entity_recognition_config "EntityRecognitionConfig" EntityRecognitionConfig as new}
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String>,
    subnets "Subnets" Vec<String>) {}
}
