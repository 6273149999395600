// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppFabric`, with the feature `appfabric`.

use crate::cfn::define::*;

resource! {
  AppAuthorization AppAuthorizationRef "AWS::AppFabric::AppAuthorization" (app "App" String,
    app_bundle_identifier "AppBundleIdentifier" String, auth_type "AuthType" String,
    tenant "Tenant" app_authorization::Tenant)
    {credential "Credential" app_authorization::Credential, tags "Tags" Vec<cfn::Tag>}
    {attr_app_authorization_arn "AppAuthorizationArn" String,
    attr_app_authorization_identifier "AppAuthorizationIdentifier" String,
    attr_app_bundle_arn "AppBundleArn" String, attr_created_at "CreatedAt" String,
    attr_persona "Persona" String, attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}
shapes! { app_authorization "AWS::AppFabric::AppAuthorization"
  ApiKeyCredential (api_key "ApiKey" String) {}
  Credential () {api_key_credential "ApiKeyCredential" ApiKeyCredential,
    oauth2_credential "Oauth2Credential" Oauth2Credential}
  Oauth2Credential (client_id "ClientId" String, client_secret "ClientSecret" String) {}
  Tenant (tenant_display_name "TenantDisplayName" String,
    tenant_identifier "TenantIdentifier" String) {}
}

resource! {
  AppBundle AppBundleRef "AWS::AppFabric::AppBundle" ()
    {customer_managed_key_identifier "CustomerManagedKeyIdentifier" String,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  Ingestion IngestionRef "AWS::AppFabric::Ingestion" (app "App" String,
    app_bundle_arn "AppBundleArn" String, ingestion_type "IngestionType" String,
    tenant_id "TenantId" String) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_state "State" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  IngestionDestination IngestionDestinationRef "AWS::AppFabric::IngestionDestination"
    (app_bundle_arn "AppBundleArn" String,
    destination_configuration "DestinationConfiguration" ingestion_destination::DestinationConfiguration,
    ingestion_arn "IngestionArn" String,
    processing_configuration "ProcessingConfiguration" ingestion_destination::ProcessingConfiguration)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}
shapes! { ingestion_destination "AWS::AppFabric::IngestionDestination"
  AuditLogDestinationConfiguration (destination "Destination" Destination) {}
  AuditLogProcessingConfiguration (format "Format" String, schema "Schema" String) {}
  Destination () {firehose_stream "FirehoseStream" FirehoseStream, s3_bucket "S3Bucket" S3Bucket}
  DestinationConfiguration (audit_log "AuditLog" AuditLogDestinationConfiguration) {}
  FirehoseStream (stream_name "StreamName" String) {}
  ProcessingConfiguration (audit_log "AuditLog" AuditLogProcessingConfiguration) {}
  S3Bucket (bucket_name "BucketName" String) {prefix "Prefix" String}
}
