// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Comprehend`, with the feature `comprehend`.

use crate::cfn::define::*;

resource! {
  DocumentClassifier DocumentClassifierRef "AWS::Comprehend::DocumentClassifier"
    (data_access_role_arn "DataAccessRoleArn" String,
    document_classifier_name "DocumentClassifierName" String,
    input_data_config "InputDataConfig" document_classifier::DocumentClassifierInputDataConfig,
    language_code "LanguageCode" String) {mode "Mode" String,
    model_kms_key_id "ModelKmsKeyId" String, model_policy "ModelPolicy" String,
    output_data_config "OutputDataConfig" document_classifier::DocumentClassifierOutputDataConfig,
    tags "Tags" Vec<cfn::Tag>, version_name "VersionName" String,
    volume_kms_key_id "VolumeKmsKeyId" String,
    vpc_config "VpcConfig" document_classifier::VpcConfig} {attr_arn "Arn" String}
}
shapes! { document_classifier "AWS::Comprehend::DocumentClassifier"
  AugmentedManifestsListItem (attribute_names "AttributeNames" Vec<String>, s3_uri "S3Uri" String)
    {split "Split" String}
  DocumentClassifierDocuments (s3_uri "S3Uri" String) {test_s3_uri "TestS3Uri" String}
  DocumentClassifierInputDataConfig ()
    {augmented_manifests "AugmentedManifests" Vec<AugmentedManifestsListItem>,
    data_format "DataFormat" String,
    document_reader_config "DocumentReaderConfig" DocumentReaderConfig,
    documents "Documents" DocumentClassifierDocuments, document_type "DocumentType" String,
    label_delimiter "LabelDelimiter" String, s3_uri "S3Uri" String, test_s3_uri "TestS3Uri" String}
  DocumentClassifierOutputDataConfig () {kms_key_id "KmsKeyId" String, s3_uri "S3Uri" String}
  DocumentReaderConfig (document_read_action "DocumentReadAction" String)
    {document_read_mode "DocumentReadMode" String, feature_types "FeatureTypes" Vec<String>}
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  DocumentClassifierEndpoint DocumentClassifierEndpointRef "AWS::Comprehend::DocumentClassifierEndpoint"
    (desired_inference_units "DesiredInferenceUnits" i64, endpoint_name "EndpointName" String,
    model_arn "ModelArn" String) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String,
    attr_current_inference_units "CurrentInferenceUnits" i64,
    attr_last_modified_time "LastModifiedTime" String}
}

resource! {
  EntityRecognizer EntityRecognizerRef "AWS::Comprehend::EntityRecognizer"
    (data_access_role_arn "DataAccessRoleArn" String,
    input_data_config "InputDataConfig" entity_recognizer::EntityRecognizerInputDataConfig,
    language_code "LanguageCode" String, recognizer_name "RecognizerName" String)
    {model_kms_key_id "ModelKmsKeyId" String, model_policy "ModelPolicy" String,
    tags "Tags" Vec<cfn::Tag>, version_name "VersionName" String,
    volume_kms_key_id "VolumeKmsKeyId" String, vpc_config "VpcConfig" entity_recognizer::VpcConfig}
    {attr_arn "Arn" String}
}
shapes! { entity_recognizer "AWS::Comprehend::EntityRecognizer"
  AugmentedManifestsListItem (attribute_names "AttributeNames" Vec<String>, s3_uri "S3Uri" String)
    {annotation_data_s3_uri "AnnotationDataS3Uri" String, document_type "DocumentType" String,
    source_documents_s3_uri "SourceDocumentsS3Uri" String, split "Split" String}
  EntityRecognizerAnnotations (s3_uri "S3Uri" String) {test_s3_uri "TestS3Uri" String}
  EntityRecognizerDocuments (s3_uri "S3Uri" String) {input_format "InputFormat" String,
    test_s3_uri "TestS3Uri" String}
  EntityRecognizerEntityList (s3_uri "S3Uri" String) {}
  EntityRecognizerInputDataConfig (entity_types "EntityTypes" Vec<EntityTypesListItem>)
    {annotations "Annotations" EntityRecognizerAnnotations,
    augmented_manifests "AugmentedManifests" Vec<AugmentedManifestsListItem>,
    data_format "DataFormat" String, documents "Documents" EntityRecognizerDocuments,
    entity_list "EntityList" EntityRecognizerEntityList}
  EntityTypesListItem (r#type "Type" String) {}
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  EntityRecognizerEndpoint EntityRecognizerEndpointRef "AWS::Comprehend::EntityRecognizerEndpoint"
    (desired_inference_units "DesiredInferenceUnits" i64, endpoint_name "EndpointName" String)
    {data_access_role_arn "DataAccessRoleArn" String, flywheel_arn "FlywheelArn" String,
    model_arn "ModelArn" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_creation_time "CreationTime" String,
    attr_current_inference_units "CurrentInferenceUnits" i64,
    attr_endpoint_status "EndpointStatus" String, attr_last_modified_time "LastModifiedTime" String}
}

resource! {
  Flywheel FlywheelRef "AWS::Comprehend::Flywheel" (data_access_role_arn "DataAccessRoleArn" String,
    data_lake_s3_uri "DataLakeS3Uri" String, flywheel_name "FlywheelName" String)
    {active_model_arn "ActiveModelArn" String,
    data_security_config "DataSecurityConfig" flywheel::DataSecurityConfig,
    model_type "ModelType" String, tags "Tags" Vec<cfn::Tag>,
    task_config "TaskConfig" flywheel::TaskConfig} {attr_arn "Arn" String}
}
shapes! { flywheel "AWS::Comprehend::Flywheel"
  DataSecurityConfig () {data_lake_kms_key_id "DataLakeKmsKeyId" String,
    model_kms_key_id "ModelKmsKeyId" String, volume_kms_key_id "VolumeKmsKeyId" String,
    vpc_config "VpcConfig" VpcConfig}
  DocumentClassificationConfig (mode "Mode" String) {labels "Labels" Vec<String>}
  EntityRecognitionConfig () {entity_types "EntityTypes" Vec<EntityTypesListItem>}
  EntityTypesListItem (r#type "Type" String) {}
  TaskConfig (language_code "LanguageCode" String)
    {document_classification_config "DocumentClassificationConfig" DocumentClassificationConfig,
    entity_recognition_config "EntityRecognitionConfig" EntityRecognitionConfig}
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnets "Subnets" Vec<String>) {}
}
