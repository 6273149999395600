// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ACMPCA`, with the feature `acmpca`.

use crate::cfn::define::*;

resource! {
  Certificate CertificateRef "AWS::ACMPCA::Certificate"
    (certificate_authority_arn "CertificateAuthorityArn" String,
    certificate_signing_request "CertificateSigningRequest" String,
    signing_algorithm "SigningAlgorithm" String, validity "Validity" certificate::Validity)
    {api_passthrough "ApiPassthrough" certificate::ApiPassthrough,
    template_arn "TemplateArn" String,
    validity_not_before "ValidityNotBefore" certificate::Validity} {attr_arn "Arn" String,
    attr_certificate "Certificate" String}
}
shapes! { certificate "AWS::ACMPCA::Certificate"
  ApiPassthrough () {extensions "Extensions" Extensions, subject "Subject" Subject}
  CustomAttribute (object_identifier "ObjectIdentifier" String, value "Value" String) {}
  CustomExtension (object_identifier "ObjectIdentifier" String, value "Value" String)
    {critical "Critical" bool}
  EdiPartyName (name_assigner "NameAssigner" String, party_name "PartyName" String) {}
  ExtendedKeyUsage ()
    {extended_key_usage_object_identifier "ExtendedKeyUsageObjectIdentifier" String,
    extended_key_usage_type "ExtendedKeyUsageType" String}
  Extensions () {certificate_policies "CertificatePolicies" Vec<PolicyInformation>,
    custom_extensions "CustomExtensions" Vec<CustomExtension>,
    extended_key_usage "ExtendedKeyUsage" Vec<ExtendedKeyUsage>, key_usage "KeyUsage" KeyUsage,
    subject_alternative_names "SubjectAlternativeNames" Vec<GeneralName>}
  GeneralName () {directory_name "DirectoryName" Subject, dns_name "DnsName" String,
    edi_party_name "EdiPartyName" EdiPartyName, ip_address "IpAddress" String,
    other_name "OtherName" OtherName, registered_id "RegisteredId" String,
    rfc822_name "Rfc822Name" String, uniform_resource_identifier "UniformResourceIdentifier" String}
  KeyUsage () {crl_sign "CRLSign" bool, data_encipherment "DataEncipherment" bool,
    decipher_only "DecipherOnly" bool, digital_signature "DigitalSignature" bool,
    encipher_only "EncipherOnly" bool, key_agreement "KeyAgreement" bool,
    key_cert_sign "KeyCertSign" bool, key_encipherment "KeyEncipherment" bool,
    non_repudiation "NonRepudiation" bool}
  OtherName (type_id "TypeId" String, value "Value" String) {}
  PolicyInformation (cert_policy_id "CertPolicyId" String)
    {policy_qualifiers "PolicyQualifiers" Vec<PolicyQualifierInfo>}
  PolicyQualifierInfo (policy_qualifier_id "PolicyQualifierId" String,
    qualifier "Qualifier" Qualifier) {}
  Qualifier (cps_uri "CpsUri" String) {}
  Subject () {common_name "CommonName" String, country "Country" String,
    custom_attributes "CustomAttributes" Vec<CustomAttribute>,
    distinguished_name_qualifier "DistinguishedNameQualifier" String,
    generation_qualifier "GenerationQualifier" String, given_name "GivenName" String,
    initials "Initials" String, locality "Locality" String, organization "Organization" String,
    organizational_unit "OrganizationalUnit" String, pseudonym "Pseudonym" String,
    serial_number "SerialNumber" String, state "State" String, surname "Surname" String,
    title "Title" String}
  Validity (r#type "Type" String, value "Value" f64) {}
}

resource! {
  CertificateAuthority CertificateAuthorityRef "AWS::ACMPCA::CertificateAuthority"
    (key_algorithm "KeyAlgorithm" String, signing_algorithm "SigningAlgorithm" String,
    subject "Subject" certificate_authority::Subject, r#type "Type" String)
    {csr_extensions "CsrExtensions" certificate_authority::CsrExtensions,
    key_storage_security_standard "KeyStorageSecurityStandard" String,
    revocation_configuration "RevocationConfiguration" certificate_authority::RevocationConfiguration,
    tags "Tags" Vec<cfn::Tag>, usage_mode "UsageMode" String} {attr_arn "Arn" String,
    attr_certificate_signing_request "CertificateSigningRequest" String}
}
shapes! { certificate_authority "AWS::ACMPCA::CertificateAuthority"
  AccessDescription (access_location "AccessLocation" GeneralName,
    access_method "AccessMethod" AccessMethod) {}
  AccessMethod () {access_method_type "AccessMethodType" String,
    custom_object_identifier "CustomObjectIdentifier" String}
  CrlConfiguration (enabled "Enabled" bool)
    {crl_distribution_point_extension_configuration "CrlDistributionPointExtensionConfiguration" CrlDistributionPointExtensionConfiguration,
    crl_type "CrlType" String, custom_cname "CustomCname" String, custom_path "CustomPath" String,
    expiration_in_days "ExpirationInDays" i64, s3_bucket_name "S3BucketName" String,
    s3_object_acl "S3ObjectAcl" String}
  CrlDistributionPointExtensionConfiguration (omit_extension "OmitExtension" bool) {}
  CsrExtensions () {key_usage "KeyUsage" KeyUsage,
    subject_information_access "SubjectInformationAccess" Vec<AccessDescription>}
  CustomAttribute (object_identifier "ObjectIdentifier" String, value "Value" String) {}
  EdiPartyName (party_name "PartyName" String) {name_assigner "NameAssigner" String}
  GeneralName () {directory_name "DirectoryName" Subject, dns_name "DnsName" String,
    edi_party_name "EdiPartyName" EdiPartyName, ip_address "IpAddress" String,
    other_name "OtherName" OtherName, registered_id "RegisteredId" String,
    rfc822_name "Rfc822Name" String, uniform_resource_identifier "UniformResourceIdentifier" String}
  KeyUsage () {crl_sign "CRLSign" bool, data_encipherment "DataEncipherment" bool,
    decipher_only "DecipherOnly" bool, digital_signature "DigitalSignature" bool,
    encipher_only "EncipherOnly" bool, key_agreement "KeyAgreement" bool,
    key_cert_sign "KeyCertSign" bool, key_encipherment "KeyEncipherment" bool,
    non_repudiation "NonRepudiation" bool}
  OcspConfiguration (enabled "Enabled" bool) {ocsp_custom_cname "OcspCustomCname" String}
  OtherName (type_id "TypeId" String, value "Value" String) {}
  RevocationConfiguration () {crl_configuration "CrlConfiguration" CrlConfiguration,
    ocsp_configuration "OcspConfiguration" OcspConfiguration}
  Subject () {common_name "CommonName" String, country "Country" String,
    custom_attributes "CustomAttributes" Vec<CustomAttribute>,
    distinguished_name_qualifier "DistinguishedNameQualifier" String,
    generation_qualifier "GenerationQualifier" String, given_name "GivenName" String,
    initials "Initials" String, locality "Locality" String, organization "Organization" String,
    organizational_unit "OrganizationalUnit" String, pseudonym "Pseudonym" String,
    serial_number "SerialNumber" String, state "State" String, surname "Surname" String,
    title "Title" String}
}

resource! {
  CertificateAuthorityActivation CertificateAuthorityActivationRef "AWS::ACMPCA::CertificateAuthorityActivation"
    (certificate "Certificate" String, certificate_authority_arn "CertificateAuthorityArn" String)
    {certificate_chain "CertificateChain" String, status "Status" String}
    {attr_complete_certificate_chain "CompleteCertificateChain" String}
}

resource! {
  Permission PermissionRef "AWS::ACMPCA::Permission" (actions "Actions" Vec<String>,
    certificate_authority_arn "CertificateAuthorityArn" String, principal "Principal" String)
    {source_account "SourceAccount" String} {}
}
