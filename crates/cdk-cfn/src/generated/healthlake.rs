// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::HealthLake`, with the feature `healthlake`.

use crate::cfn::define::*;

resource! {
  DataTransformationProfile DataTransformationProfileRef "AWS::HealthLake::DataTransformationProfile"
    (profile_name "ProfileName" String, source_format "SourceFormat" String)
    {kms_key_id "KmsKeyId" String, profile_description "ProfileDescription" String,
    source "Source" data_transformation_profile::Source, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_profile_id "ProfileId" String,
    attr_target_format "TargetFormat" String}
}
shapes! { data_transformation_profile "AWS::HealthLake::DataTransformationProfile"
  ExistingVersionedProfileSource (profile_id "ProfileId" String, version "Version" i64) {}
  ProfileMappingSource (profile_mapping "ProfileMapping" Dict<String>) {}
  Source ()
    {existing_versioned_profile_id "ExistingVersionedProfileId" ExistingVersionedProfileSource,
    profile_mapping "ProfileMapping" ProfileMappingSource,
    starter_profile "StarterProfile" StarterProfileSource}
  StarterProfileSource (starter_profile_name "StarterProfileName" String) {}
}

resource! {
  FHIRDatastore FHIRDatastoreRef "AWS::HealthLake::FHIRDatastore"
    (datastore_type_version "DatastoreTypeVersion" String)
    {analytics_configuration "AnalyticsConfiguration" fhir_datastore::AnalyticsConfiguration,
    datastore_name "DatastoreName" String,
    identity_provider_configuration "IdentityProviderConfiguration" fhir_datastore::IdentityProviderConfiguration,
    nlp_configuration "NlpConfiguration" fhir_datastore::NlpConfiguration,
    preload_data_config "PreloadDataConfig" fhir_datastore::PreloadDataConfig,
    profile_configuration "ProfileConfiguration" fhir_datastore::ProfileConfiguration,
    sse_configuration "SseConfiguration" fhir_datastore::SseConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" Json,
    attr_created_at_nanos "CreatedAt.Nanos" i64, attr_created_at_seconds "CreatedAt.Seconds" String,
    attr_datastore_arn "DatastoreArn" String, attr_datastore_endpoint "DatastoreEndpoint" String,
    attr_datastore_id "DatastoreId" String, attr_datastore_status "DatastoreStatus" String}
}
shapes! { fhir_datastore "AWS::HealthLake::FHIRDatastore"
  AnalyticsConfiguration (status "Status" String) {}
  IdentityProviderConfiguration (authorization_strategy "AuthorizationStrategy" String)
    {fine_grained_authorization_enabled "FineGrainedAuthorizationEnabled" bool,
    idp_lambda_arn "IdpLambdaArn" String, metadata "Metadata" String}
  KmsEncryptionConfig (cmk_type "CmkType" String) {kms_key_id "KmsKeyId" String}
  NlpConfiguration (status "Status" String) {}
  PreloadDataConfig (preload_data_type "PreloadDataType" String) {}
  ProfileConfiguration (default_profiles "DefaultProfiles" Vec<String>) {}
  SseConfiguration (kms_encryption_config "KmsEncryptionConfig" KmsEncryptionConfig) {}
}
