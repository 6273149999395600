// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CertificateManager`, with the feature `certificatemanager`.

use crate::cfn::define::*;

resource! {
  Account AccountRef "AWS::CertificateManager::Account"
    (expiry_events_configuration "ExpiryEventsConfiguration" account::ExpiryEventsConfiguration) {}
    {attr_account_id "AccountId" String}
}
shapes! { account "AWS::CertificateManager::Account"
  ExpiryEventsConfiguration () {days_before_expiry "DaysBeforeExpiry" i64}
}

resource! {
  AcmeDomainValidation AcmeDomainValidationRef "AWS::CertificateManager::AcmeDomainValidation"
    (acme_endpoint_arn "AcmeEndpointArn" String, domain_name "DomainName" String,
    prevalidation_options "PrevalidationOptions" acme_domain_validation::PrevalidationOptions)
    {tags "Tags" Vec<acme_domain_validation::TagsItems>} {attr_arn "Arn" String}
}
shapes! { acme_domain_validation "AWS::CertificateManager::AcmeDomainValidation"
  DnsPrevalidationOptions () {domain_scope "DomainScope" DomainScope,
    hosted_zone_id "HostedZoneId" String}
  DomainScope () {exact_domain "ExactDomain" String, subdomains "Subdomains" String,
    wildcards "Wildcards" String}
  PrevalidationOptions (dns_prevalidation "DnsPrevalidation" DnsPrevalidationOptions) {}
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  AcmeEndpoint AcmeEndpointRef "AWS::CertificateManager::AcmeEndpoint"
    (authorization_behavior "AuthorizationBehavior" String,
    certificate_authority "CertificateAuthority" acme_endpoint::CertificateAuthority)
    {certificate_tags "CertificateTags" Vec<cfn::Tag>, contact "Contact" String,
    tags "Tags" Vec<acme_endpoint::TagsItems>} {attr_acme_endpoint_arn "AcmeEndpointArn" String,
    attr_endpoint_url "EndpointUrl" String}
}
shapes! { acme_endpoint "AWS::CertificateManager::AcmeEndpoint"
  CertificateAuthority
    (public_certificate_authority "PublicCertificateAuthority" PublicCertificateAuthority) {}
  PublicCertificateAuthority () {allowed_key_algorithms "AllowedKeyAlgorithms" Vec<String>}
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  AcmeExternalAccountBinding AcmeExternalAccountBindingRef "AWS::CertificateManager::AcmeExternalAccountBinding"
    (acme_endpoint_arn "AcmeEndpointArn" String, role_arn "RoleArn" String)
    {expiration "Expiration" acme_external_account_binding::Expiration,
    tags "Tags" Vec<acme_external_account_binding::TagsItems>}
    {attr_acme_external_account_binding_arn "AcmeExternalAccountBindingArn" String}
}
shapes! { acme_external_account_binding "AWS::CertificateManager::AcmeExternalAccountBinding"
  Expiration (r#type "Type" String, value "Value" i64) {}
  TagsItems (key "Key" String, value "Value" String) {}
}

resource! {
  Certificate CertificateRef "AWS::CertificateManager::Certificate"
    (domain_name "DomainName" String) {certificate_authority_arn "CertificateAuthorityArn" String,
    certificate_export "CertificateExport" String,
    certificate_transparency_logging_preference "CertificateTransparencyLoggingPreference" String,
    certificate_usage "CertificateUsage" String,
    domain_validation_options "DomainValidationOptions" Vec<certificate::DomainValidationOption>,
    key_algorithm "KeyAlgorithm" String, root_hierarchy_type "RootHierarchyType" String,
    subject_alternative_names "SubjectAlternativeNames" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    validation_method "ValidationMethod" String} {attr_certificate_arn "CertificateArn" String}
}
shapes! { certificate "AWS::CertificateManager::Certificate"
  DomainValidationOption () {domain_name "DomainName" String, hosted_zone_id "HostedZoneId" String,
    validation_domain "ValidationDomain" String}
}
