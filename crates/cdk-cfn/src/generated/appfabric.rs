// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppFabric`, with the feature `appfabric`.

use crate::define::*;

resource! {
  AppAuthorization AppAuthorizationRef "AWS::AppFabric::AppAuthorization"
    (cfn "appfabric-appauthorization") (app "App" String as new,
    app_bundle_identifier "AppBundleIdentifier" String as new,
    auth_type "AuthType" String = "oauth2`, `apiKey" as new,
    tenant "Tenant" app_authorization::Tenant)
    {credential "Credential" app_authorization::Credential, tags "Tags" Vec<cfn::Tag>}
    {attr_app_authorization_arn "AppAuthorizationArn" String,
    attr_app_authorization_identifier "AppAuthorizationIdentifier" String,
    attr_app_bundle_arn "AppBundleArn" String, attr_created_at "CreatedAt" String,
    attr_persona "Persona" String, attr_status "Status" String, attr_updated_at "UpdatedAt" String}
  mod app_authorization
  ApiKeyCredential "apikeycredential" (api_key "ApiKey" String) {}
  Credential "credential" () {api_key_credential "ApiKeyCredential" ApiKeyCredential,
    oauth2_credential "Oauth2Credential" Oauth2Credential}
  Oauth2Credential "oauth2credential" (client_id "ClientId" String,
    client_secret "ClientSecret" String) {}
  Tenant "tenant" (tenant_display_name "TenantDisplayName" String,
    tenant_identifier "TenantIdentifier" String) {}
}

resource! {
  AppBundle AppBundleRef "AWS::AppFabric::AppBundle" (cfn "appfabric-appbundle") ()
    {customer_managed_key_identifier "CustomerManagedKeyIdentifier" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  Ingestion IngestionRef "AWS::AppFabric::Ingestion" (cfn "appfabric-ingestion")
    (app "App" String as new, app_bundle_arn "AppBundleArn" String as new,
    ingestion_type "IngestionType" String = "auditLog" as new, tenant_id "TenantId" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_state "State" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  IngestionDestination IngestionDestinationRef "AWS::AppFabric::IngestionDestination"
    (cfn "appfabric-ingestiondestination") (app_bundle_arn "AppBundleArn" String as new,
    destination_configuration "DestinationConfiguration" ingestion_destination::DestinationConfiguration,
    ingestion_arn "IngestionArn" String as new,
    processing_configuration "ProcessingConfiguration" ingestion_destination::ProcessingConfiguration as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
  mod ingestion_destination
  AuditLogDestinationConfiguration "auditlogdestinationconfiguration"
    (destination "Destination" Destination) {}
  AuditLogProcessingConfiguration "auditlogprocessingconfiguration"
    (format "Format" String = "json`, `parquet" as new,
    schema "Schema" String = "ocsf`, `raw" as new) {}
  Destination "destination" () {firehose_stream "FirehoseStream" FirehoseStream,
    s3_bucket "S3Bucket" S3Bucket}
  DestinationConfiguration "destinationconfiguration"
    (audit_log "AuditLog" AuditLogDestinationConfiguration) {}
  FirehoseStream "firehosestream" (stream_name "StreamName" String) {}
  ProcessingConfiguration "processingconfiguration"
    (audit_log "AuditLog" AuditLogProcessingConfiguration as new) {}
  S3Bucket "s3bucket" (bucket_name "BucketName" String) {prefix "Prefix" String}
}
