// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::HealthLake`, with the feature `healthlake`.

use crate::define::*;

resource! {
  DataTransformationProfile DataTransformationProfileRef "AWS::HealthLake::DataTransformationProfile"
    (cfn "healthlake-datatransformationprofile") (profile_name "ProfileName" String as new,
    source_format "SourceFormat" String = "CCDA`, `CSV" as new)
    {kms_key_id "KmsKeyId" String as new, profile_description "ProfileDescription" String as new,
    source "Source" data_transformation_profile::Source as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_profile_id "ProfileId" String,
    attr_target_format "TargetFormat" String}
  mod data_transformation_profile
  ExistingVersionedProfileSource "existingversionedprofilesource"
    (profile_id "ProfileId" String as new, version "Version" i64 as new) {}
  ProfileMappingSource "profilemappingsource" (profile_mapping "ProfileMapping" Dict<String> as new)
    {}
  Source "source" ()
    {existing_versioned_profile_id "ExistingVersionedProfileId" ExistingVersionedProfileSource as new,
    profile_mapping "ProfileMapping" ProfileMappingSource as new,
    starter_profile "StarterProfile" StarterProfileSource as new}
  StarterProfileSource "starterprofilesource"
    (starter_profile_name "StarterProfileName" String as new) {}
}

resource! {
  FHIRDatastore FHIRDatastoreRef "AWS::HealthLake::FHIRDatastore" (cfn "healthlake-fhirdatastore")
    (datastore_type_version "DatastoreTypeVersion" String = "R4" as new)
    {analytics_configuration "AnalyticsConfiguration" fhir_datastore::AnalyticsConfiguration,
    datastore_name "DatastoreName" String as new,
    identity_provider_configuration "IdentityProviderConfiguration" fhir_datastore::IdentityProviderConfiguration as new,
    nlp_configuration "NlpConfiguration" fhir_datastore::NlpConfiguration,
    preload_data_config "PreloadDataConfig" fhir_datastore::PreloadDataConfig as new,
    profile_configuration "ProfileConfiguration" fhir_datastore::ProfileConfiguration,
    sse_configuration "SseConfiguration" fhir_datastore::SseConfiguration as new,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" Json,
    attr_created_at_nanos "CreatedAt.Nanos" i64, attr_created_at_seconds "CreatedAt.Seconds" String,
    attr_datastore_arn "DatastoreArn" String, attr_datastore_endpoint "DatastoreEndpoint" String,
    attr_datastore_id "DatastoreId" String, attr_datastore_status "DatastoreStatus" String}
  mod fhir_datastore
  AnalyticsConfiguration "analyticsconfiguration" (status "Status" String = "ENABLED`, `PAUSED") {}
  IdentityProviderConfiguration "identityproviderconfiguration"
    (authorization_strategy "AuthorizationStrategy" String = "SMART_ON_FHIR_V1`, `AWS_AUTH`, `SMART_ON_FHIR" as new)
    {fine_grained_authorization_enabled "FineGrainedAuthorizationEnabled" bool as new,
    idp_lambda_arn "IdpLambdaArn" String as new, metadata "Metadata" String as new}
  KmsEncryptionConfig "kmsencryptionconfig"
    (cmk_type "CmkType" String = "CUSTOMER_MANAGED_KMS_KEY`, `AWS_OWNED_KMS_KEY" as new)
    {kms_key_id "KmsKeyId" String as new}
  NlpConfiguration "nlpconfiguration" (status "Status" String = "ENABLED`, `DISABLED") {}
  PreloadDataConfig "preloaddataconfig"
    (preload_data_type "PreloadDataType" String = "SYNTHEA" as new) {}
  ProfileConfiguration "profileconfiguration" (default_profiles "DefaultProfiles" Vec<String>) {}
  SseConfiguration "sseconfiguration"
    (kms_encryption_config "KmsEncryptionConfig" KmsEncryptionConfig as new) {}
}
