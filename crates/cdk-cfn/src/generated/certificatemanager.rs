// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CertificateManager`, with the feature `certificatemanager`.

use crate::define::*;

resource! {
  Account AccountRef "AWS::CertificateManager::Account" (cfn "certificatemanager-account")
    (expiry_events_configuration "ExpiryEventsConfiguration" account::ExpiryEventsConfiguration) {}
    {attr_account_id "AccountId" String}
  mod account
  ExpiryEventsConfiguration "expiryeventsconfiguration" ()
    {days_before_expiry "DaysBeforeExpiry" i64}
}

resource! {
  AcmeDomainValidation AcmeDomainValidationRef "AWS::CertificateManager::AcmeDomainValidation"
    (cfn "certificatemanager-acmedomainvalidation")
    (acme_endpoint_arn "AcmeEndpointArn" String as new, domain_name "DomainName" String as new,
    prevalidation_options "PrevalidationOptions" acme_domain_validation::PrevalidationOptions)
    {tags "Tags" Vec<acme_domain_validation::TagsItems>} {attr_arn "Arn" String}
  mod acme_domain_validation
  DnsPrevalidationOptions "dnsprevalidationoptions" () {domain_scope "DomainScope" DomainScope,
    hosted_zone_id "HostedZoneId" String as new}
  DomainScope "domainscope" () {exact_domain "ExactDomain" String, subdomains "Subdomains" String,
    wildcards "Wildcards" String}
  PrevalidationOptions "prevalidationoptions"
    (dns_prevalidation "DnsPrevalidation" DnsPrevalidationOptions) {}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  AcmeEndpoint AcmeEndpointRef "AWS::CertificateManager::AcmeEndpoint"
    (cfn "certificatemanager-acmeendpoint")
    (authorization_behavior "AuthorizationBehavior" String as new,
    certificate_authority "CertificateAuthority" acme_endpoint::CertificateAuthority)
    {certificate_tags "CertificateTags" Vec<cfn::Tag> as new, contact "Contact" String,
    tags "Tags" Vec<acme_endpoint::TagsItems>} {attr_acme_endpoint_arn "AcmeEndpointArn" String,
    attr_endpoint_url "EndpointUrl" String}
  mod acme_endpoint
  CertificateAuthority "certificateauthority"
    (public_certificate_authority "PublicCertificateAuthority" PublicCertificateAuthority) {}
  PublicCertificateAuthority "publiccertificateauthority" ()
    {allowed_key_algorithms "AllowedKeyAlgorithms" Vec<String>}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  AcmeExternalAccountBinding AcmeExternalAccountBindingRef "AWS::CertificateManager::AcmeExternalAccountBinding"
    (cfn "certificatemanager-acmeexternalaccountbinding")
    (acme_endpoint_arn "AcmeEndpointArn" String as new, role_arn "RoleArn" String as new)
    {expiration "Expiration" acme_external_account_binding::Expiration as new,
    tags "Tags" Vec<acme_external_account_binding::TagsItems>}
    {attr_acme_external_account_binding_arn "AcmeExternalAccountBindingArn" String}
  mod acme_external_account_binding
  Expiration "expiration" (r#type "Type" String as new, value "Value" i64 as new) {}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}

resource! {
  Certificate CertificateRef "AWS::CertificateManager::Certificate"
    (cfn "certificatemanager-certificate") (domain_name "DomainName" String as new)
    {certificate_authority_arn "CertificateAuthorityArn" String as new,
    certificate_export "CertificateExport" String = "ENABLED`, `DISABLED" as new,
    certificate_transparency_logging_preference "CertificateTransparencyLoggingPreference" String = "ENABLED`, `DISABLED",
    certificate_usage "CertificateUsage" String = "CLIENT_AND_SERVER_AUTH`, `CLIENT_AUTH_ONLY" as new,
    domain_validation_options "DomainValidationOptions" Vec<certificate::DomainValidationOption> as new,
    key_algorithm "KeyAlgorithm" String as new,
    root_hierarchy_type "RootHierarchyType" String = "N2_AMAZON_MANAGED`, `N2_SFG2_AMAZON_MANAGED" as new,
    subject_alternative_names "SubjectAlternativeNames" Vec<String> as new,
    tags "Tags" Vec<cfn::Tag>, validation_method "ValidationMethod" String as new}
    {attr_certificate_arn "CertificateArn" String}
  mod certificate
  DomainValidationOption "domainvalidationoption" () {domain_name "DomainName" String as new,
    hosted_zone_id "HostedZoneId" String as new, validation_domain "ValidationDomain" String as new}
}
