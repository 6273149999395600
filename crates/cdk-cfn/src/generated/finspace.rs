// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::FinSpace`, with the feature `finspace`.

use crate::define::*;

resource! {
  Environment EnvironmentRef "AWS::FinSpace::Environment" (cfn "finspace-environment")
    (name "Name" String) {data_bundles "DataBundles" Vec<String> as new,
    description "Description" String,
    federation_mode "FederationMode" String = "LOCAL`, `FEDERATED",
    federation_parameters "FederationParameters" environment::FederationParameters as new,
    kms_key_id "KmsKeyId" String as new,
    superuser_parameters "SuperuserParameters" environment::SuperuserParameters as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_aws_account_id "AwsAccountId" String,
    attr_dedicated_service_account_id "DedicatedServiceAccountId" String,
    attr_environment_arn "EnvironmentArn" String, attr_environment_id "EnvironmentId" String,
    attr_environment_url "EnvironmentUrl" String,
    attr_sage_maker_studio_domain_url "SageMakerStudioDomainUrl" String,
    attr_status "Status" String}
  mod environment
  AttributeMapItems "attributemapitems" () {key "Key" String as new, value "Value" String as new}
  FederationParameters "federationparameters" ()
    {application_call_back_url "ApplicationCallBackURL" String as new,
    attribute_map "AttributeMap" Vec<AttributeMapItems> as new,
    federation_provider_name "FederationProviderName" String as new,
    federation_urn "FederationURN" String as new,
    saml_metadata_document "SamlMetadataDocument" String as new,
    saml_metadata_url "SamlMetadataURL" String as new}
  SuperuserParameters "superuserparameters" () {email_address "EmailAddress" String as new,
    first_name "FirstName" String as new, last_name "LastName" String as new}
}
