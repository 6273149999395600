// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::FinSpace`, with the feature `finspace`.

use crate::cfn::define::*;

resource! {
  Environment EnvironmentRef "AWS::FinSpace::Environment" (name "Name" String)
    {data_bundles "DataBundles" Vec<String>, description "Description" String,
    federation_mode "FederationMode" String,
    federation_parameters "FederationParameters" environment::FederationParameters,
    kms_key_id "KmsKeyId" String,
    superuser_parameters "SuperuserParameters" environment::SuperuserParameters,
    tags "Tags" Vec<cfn::Tag>} {attr_aws_account_id "AwsAccountId" String,
    attr_dedicated_service_account_id "DedicatedServiceAccountId" String,
    attr_environment_arn "EnvironmentArn" String, attr_environment_id "EnvironmentId" String,
    attr_environment_url "EnvironmentUrl" String,
    attr_sage_maker_studio_domain_url "SageMakerStudioDomainUrl" String,
    attr_status "Status" String}
}
shapes! { environment "AWS::FinSpace::Environment"
  AttributeMapItems () {key "Key" String, value "Value" String}
  FederationParameters () {application_call_back_url "ApplicationCallBackURL" String,
    attribute_map "AttributeMap" Vec<AttributeMapItems>,
    federation_provider_name "FederationProviderName" String, federation_urn "FederationURN" String,
    saml_metadata_document "SamlMetadataDocument" String,
    saml_metadata_url "SamlMetadataURL" String}
  SuperuserParameters () {email_address "EmailAddress" String, first_name "FirstName" String,
    last_name "LastName" String}
}
