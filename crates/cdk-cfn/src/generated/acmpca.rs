// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ACMPCA`, with the feature `acmpca`.

use crate::define::*;

resource! {
  Certificate CertificateRef "AWS::ACMPCA::Certificate" (cfn "acmpca-certificate")
    (certificate_authority_arn "CertificateAuthorityArn" String as new,
    certificate_signing_request "CertificateSigningRequest" String as new,
    signing_algorithm "SigningAlgorithm" String as new,
    validity "Validity" certificate::Validity as new)
    {api_passthrough "ApiPassthrough" certificate::ApiPassthrough as new,
    template_arn "TemplateArn" String as new,
    validity_not_before "ValidityNotBefore" certificate::Validity as new} {attr_arn "Arn" String,
    attr_certificate "Certificate" String}
  mod certificate
  ApiPassthrough "apipassthrough" () {extensions "Extensions" Extensions as new,
    subject "Subject" Subject as new}
  CustomAttribute "customattribute" (object_identifier "ObjectIdentifier" String as new,
    value "Value" String as new) {}
  CustomExtension "customextension" (object_identifier "ObjectIdentifier" String as new,
    value "Value" String as new) {critical "Critical" bool as new}
  EdiPartyName "edipartyname" (name_assigner "NameAssigner" String as new,
    party_name "PartyName" String as new) {}
  ExtendedKeyUsage "extendedkeyusage" ()
    {extended_key_usage_object_identifier "ExtendedKeyUsageObjectIdentifier" String as new,
    extended_key_usage_type "ExtendedKeyUsageType" String as new}
  Extensions "extensions" ()
    {certificate_policies "CertificatePolicies" Vec<PolicyInformation> as new,
    custom_extensions "CustomExtensions" Vec<CustomExtension> as new,
    extended_key_usage "ExtendedKeyUsage" Vec<ExtendedKeyUsage> as new,
    key_usage "KeyUsage" KeyUsage as new,
    subject_alternative_names "SubjectAlternativeNames" Vec<GeneralName> as new}
  GeneralName "generalname" () {directory_name "DirectoryName" Subject as new,
    dns_name "DnsName" String as new, edi_party_name "EdiPartyName" EdiPartyName as new,
    ip_address "IpAddress" String as new, other_name "OtherName" OtherName as new,
    registered_id "RegisteredId" String as new, rfc822_name "Rfc822Name" String as new,
    uniform_resource_identifier "UniformResourceIdentifier" String as new}
  KeyUsage "keyusage" () {crl_sign "CRLSign" bool as new,
    data_encipherment "DataEncipherment" bool as new, decipher_only "DecipherOnly" bool as new,
    digital_signature "DigitalSignature" bool as new, encipher_only "EncipherOnly" bool as new,
    key_agreement "KeyAgreement" bool as new, key_cert_sign "KeyCertSign" bool as new,
    key_encipherment "KeyEncipherment" bool as new, non_repudiation "NonRepudiation" bool as new}
  OtherName "othername" (type_id "TypeId" String as new, value "Value" String as new) {}
  PolicyInformation "policyinformation" (cert_policy_id "CertPolicyId" String as new)
    {policy_qualifiers "PolicyQualifiers" Vec<PolicyQualifierInfo> as new}
  PolicyQualifierInfo "policyqualifierinfo" (policy_qualifier_id "PolicyQualifierId" String as new,
    qualifier "Qualifier" Qualifier as new) {}
  Qualifier "qualifier" (cps_uri "CpsUri" String as new) {}
  Subject "subject" () {common_name "CommonName" String as new, country "Country" String as new,
    custom_attributes "CustomAttributes" Vec<CustomAttribute> as new,
    distinguished_name_qualifier "DistinguishedNameQualifier" String as new,
    generation_qualifier "GenerationQualifier" String as new, given_name "GivenName" String as new,
    initials "Initials" String as new, locality "Locality" String as new,
    organization "Organization" String as new,
    organizational_unit "OrganizationalUnit" String as new, pseudonym "Pseudonym" String as new,
    serial_number "SerialNumber" String as new, state "State" String as new,
    surname "Surname" String as new, title "Title" String as new}
  Validity "validity" (r#type "Type" String as new, value "Value" f64 as new) {}
}

resource! {
  CertificateAuthority CertificateAuthorityRef "AWS::ACMPCA::CertificateAuthority"
    (cfn "acmpca-certificateauthority") (key_algorithm "KeyAlgorithm" String as new,
    signing_algorithm "SigningAlgorithm" String as new,
    subject "Subject" certificate_authority::Subject as new, r#type "Type" String as new)
    {csr_extensions "CsrExtensions" certificate_authority::CsrExtensions as new,
    key_storage_security_standard "KeyStorageSecurityStandard" String as new,
    revocation_configuration "RevocationConfiguration" certificate_authority::RevocationConfiguration,
    tags "Tags" Vec<cfn::Tag>, usage_mode "UsageMode" String as new} {attr_arn "Arn" String,
    attr_certificate_signing_request "CertificateSigningRequest" String}
  mod certificate_authority
  AccessDescription "accessdescription" (access_location "AccessLocation" GeneralName as new,
    access_method "AccessMethod" AccessMethod as new) {}
  AccessMethod "accessmethod" () {access_method_type "AccessMethodType" String as new,
    custom_object_identifier "CustomObjectIdentifier" String as new}
  CrlConfiguration "crlconfiguration" (enabled "Enabled" bool)
    {crl_distribution_point_extension_configuration "CrlDistributionPointExtensionConfiguration" CrlDistributionPointExtensionConfiguration,
    crl_type "CrlType" String, custom_cname "CustomCname" String, custom_path "CustomPath" String,
    expiration_in_days "ExpirationInDays" i64, s3_bucket_name "S3BucketName" String,
    s3_object_acl "S3ObjectAcl" String}
  CrlDistributionPointExtensionConfiguration "crldistributionpointextensionconfiguration"
    (omit_extension "OmitExtension" bool) {}
  CsrExtensions "csrextensions" () {key_usage "KeyUsage" KeyUsage as new,
    subject_information_access "SubjectInformationAccess" Vec<AccessDescription> as new}
  CustomAttribute "customattribute" (object_identifier "ObjectIdentifier" String as new,
    value "Value" String as new) {}
  EdiPartyName "edipartyname" (party_name "PartyName" String as new)
    {name_assigner "NameAssigner" String as new}
  GeneralName "generalname" () {directory_name "DirectoryName" Subject as new,
    dns_name "DnsName" String as new, edi_party_name "EdiPartyName" EdiPartyName as new,
    ip_address "IpAddress" String as new, other_name "OtherName" OtherName as new,
    registered_id "RegisteredId" String as new, rfc822_name "Rfc822Name" String as new,
    uniform_resource_identifier "UniformResourceIdentifier" String as new}
  KeyUsage "keyusage" () {crl_sign "CRLSign" bool as new,
    data_encipherment "DataEncipherment" bool as new, decipher_only "DecipherOnly" bool as new,
    digital_signature "DigitalSignature" bool as new, encipher_only "EncipherOnly" bool as new,
    key_agreement "KeyAgreement" bool as new, key_cert_sign "KeyCertSign" bool as new,
    key_encipherment "KeyEncipherment" bool as new, non_repudiation "NonRepudiation" bool as new}
  OcspConfiguration "ocspconfiguration" (enabled "Enabled" bool)
    {ocsp_custom_cname "OcspCustomCname" String}
  OtherName "othername" (type_id "TypeId" String as new, value "Value" String as new) {}
  RevocationConfiguration "revocationconfiguration" ()
    {crl_configuration "CrlConfiguration" CrlConfiguration,
    ocsp_configuration "OcspConfiguration" OcspConfiguration}
  Subject "subject" () {common_name "CommonName" String as new, country "Country" String as new,
    custom_attributes "CustomAttributes" Vec<CustomAttribute> as new,
    distinguished_name_qualifier "DistinguishedNameQualifier" String as new,
    generation_qualifier "GenerationQualifier" String as new, given_name "GivenName" String as new,
    initials "Initials" String as new, locality "Locality" String as new,
    organization "Organization" String as new,
    organizational_unit "OrganizationalUnit" String as new, pseudonym "Pseudonym" String as new,
    serial_number "SerialNumber" String as new, state "State" String as new,
    surname "Surname" String as new, title "Title" String as new}
}

resource! {
  CertificateAuthorityActivation CertificateAuthorityActivationRef "AWS::ACMPCA::CertificateAuthorityActivation"
    (cfn "acmpca-certificateauthorityactivation") (certificate "Certificate" String,
    certificate_authority_arn "CertificateAuthorityArn" String as new)
    {certificate_chain "CertificateChain" String, status "Status" String}
    {attr_complete_certificate_chain "CompleteCertificateChain" String}
}

resource! {
  Permission PermissionRef "AWS::ACMPCA::Permission" (cfn "acmpca-permission")
    (actions "Actions" Vec<String> as new,
    certificate_authority_arn "CertificateAuthorityArn" String as new,
    principal "Principal" String as new) {source_account "SourceAccount" String as new} {}
}
