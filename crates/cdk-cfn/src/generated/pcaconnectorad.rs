// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::PCAConnectorAD`, with the feature `pcaconnectorad`.

use crate::cfn::define::*;

resource! {
  Connector ConnectorRef "AWS::PCAConnectorAD::Connector"
    (certificate_authority_arn "CertificateAuthorityArn" String, directory_id "DirectoryId" String,
    vpc_information "VpcInformation" connector::VpcInformation) {tags "Tags" Dict<String>}
    {attr_connector_arn "ConnectorArn" String}
}
shapes! { connector "AWS::PCAConnectorAD::Connector"
  VpcInformation (security_group_ids "SecurityGroupIds" Vec<String>)
    {ip_address_type "IpAddressType" String}
}

resource! {
  DirectoryRegistration DirectoryRegistrationRef "AWS::PCAConnectorAD::DirectoryRegistration"
    (directory_id "DirectoryId" String) {tags "Tags" Dict<String>}
    {attr_directory_registration_arn "DirectoryRegistrationArn" String}
}

resource! {
  ServicePrincipalName ServicePrincipalNameRef "AWS::PCAConnectorAD::ServicePrincipalName"
    (connector_arn "ConnectorArn" String,
    directory_registration_arn "DirectoryRegistrationArn" String) {} {}
}

resource! {
  Template TemplateRef "AWS::PCAConnectorAD::Template" (connector_arn "ConnectorArn" String,
    definition "Definition" template::TemplateDefinition, name "Name" String)
    {reenroll_all_certificate_holders "ReenrollAllCertificateHolders" bool,
    tags "Tags" Dict<String>} {attr_template_arn "TemplateArn" String}
}
shapes! { template "AWS::PCAConnectorAD::Template"
  ApplicationPolicies (policies "Policies" Vec<ApplicationPolicy>) {critical "Critical" bool}
  ApplicationPolicy () {policy_object_identifier "PolicyObjectIdentifier" String,
    policy_type "PolicyType" String}
  CertificateValidity (renewal_period "RenewalPeriod" ValidityPeriod,
    validity_period "ValidityPeriod" ValidityPeriod) {}
  EnrollmentFlagsV2 ()
    {enable_key_reuse_on_nt_token_keyset_storage_full "EnableKeyReuseOnNtTokenKeysetStorageFull" bool,
    include_symmetric_algorithms "IncludeSymmetricAlgorithms" bool,
    no_security_extension "NoSecurityExtension" bool,
    remove_invalid_certificate_from_personal_store "RemoveInvalidCertificateFromPersonalStore" bool,
    user_interaction_required "UserInteractionRequired" bool}
  EnrollmentFlagsV3 ()
    {enable_key_reuse_on_nt_token_keyset_storage_full "EnableKeyReuseOnNtTokenKeysetStorageFull" bool,
    include_symmetric_algorithms "IncludeSymmetricAlgorithms" bool,
    no_security_extension "NoSecurityExtension" bool,
    remove_invalid_certificate_from_personal_store "RemoveInvalidCertificateFromPersonalStore" bool,
    user_interaction_required "UserInteractionRequired" bool}
  EnrollmentFlagsV4 ()
    {enable_key_reuse_on_nt_token_keyset_storage_full "EnableKeyReuseOnNtTokenKeysetStorageFull" bool,
    include_symmetric_algorithms "IncludeSymmetricAlgorithms" bool,
    no_security_extension "NoSecurityExtension" bool,
    remove_invalid_certificate_from_personal_store "RemoveInvalidCertificateFromPersonalStore" bool,
    user_interaction_required "UserInteractionRequired" bool}
  ExtensionsV2 (key_usage "KeyUsage" KeyUsage)
    {application_policies "ApplicationPolicies" ApplicationPolicies}
  ExtensionsV3 (key_usage "KeyUsage" KeyUsage)
    {application_policies "ApplicationPolicies" ApplicationPolicies}
  ExtensionsV4 (key_usage "KeyUsage" KeyUsage)
    {application_policies "ApplicationPolicies" ApplicationPolicies}
  GeneralFlagsV2 () {auto_enrollment "AutoEnrollment" bool, machine_type "MachineType" bool}
  GeneralFlagsV3 () {auto_enrollment "AutoEnrollment" bool, machine_type "MachineType" bool}
  GeneralFlagsV4 () {auto_enrollment "AutoEnrollment" bool, machine_type "MachineType" bool}
  KeyUsage (usage_flags "UsageFlags" KeyUsageFlags) {critical "Critical" bool}
  KeyUsageFlags () {data_encipherment "DataEncipherment" bool,
    digital_signature "DigitalSignature" bool, key_agreement "KeyAgreement" bool,
    key_encipherment "KeyEncipherment" bool, non_repudiation "NonRepudiation" bool}
  KeyUsageProperty () {property_flags "PropertyFlags" KeyUsagePropertyFlags,
    property_type "PropertyType" String}
  KeyUsagePropertyFlags () {decrypt "Decrypt" bool, key_agreement "KeyAgreement" bool,
    sign "Sign" bool}
  PrivateKeyAttributesV2 (key_spec "KeySpec" String, minimal_key_length "MinimalKeyLength" f64)
    {crypto_providers "CryptoProviders" Vec<String>}
  PrivateKeyAttributesV3 (algorithm "Algorithm" String, key_spec "KeySpec" String,
    key_usage_property "KeyUsageProperty" KeyUsageProperty,
    minimal_key_length "MinimalKeyLength" f64) {crypto_providers "CryptoProviders" Vec<String>}
  PrivateKeyAttributesV4 (key_spec "KeySpec" String, minimal_key_length "MinimalKeyLength" f64)
    {algorithm "Algorithm" String, crypto_providers "CryptoProviders" Vec<String>,
    key_usage_property "KeyUsageProperty" KeyUsageProperty}
  PrivateKeyFlagsV2 (client_version "ClientVersion" String) {exportable_key "ExportableKey" bool,
    strong_key_protection_required "StrongKeyProtectionRequired" bool}
  PrivateKeyFlagsV3 (client_version "ClientVersion" String) {exportable_key "ExportableKey" bool,
    require_alternate_signature_algorithm "RequireAlternateSignatureAlgorithm" bool,
    strong_key_protection_required "StrongKeyProtectionRequired" bool}
  PrivateKeyFlagsV4 (client_version "ClientVersion" String) {exportable_key "ExportableKey" bool,
    require_alternate_signature_algorithm "RequireAlternateSignatureAlgorithm" bool,
    require_same_key_renewal "RequireSameKeyRenewal" bool,
    strong_key_protection_required "StrongKeyProtectionRequired" bool,
    use_legacy_provider "UseLegacyProvider" bool}
  SubjectNameFlagsV2 () {require_common_name "RequireCommonName" bool,
    require_directory_path "RequireDirectoryPath" bool, require_dns_as_cn "RequireDnsAsCn" bool,
    require_email "RequireEmail" bool, san_require_directory_guid "SanRequireDirectoryGuid" bool,
    san_require_dns "SanRequireDns" bool, san_require_domain_dns "SanRequireDomainDns" bool,
    san_require_email "SanRequireEmail" bool, san_require_spn "SanRequireSpn" bool,
    san_require_upn "SanRequireUpn" bool}
  SubjectNameFlagsV3 () {require_common_name "RequireCommonName" bool,
    require_directory_path "RequireDirectoryPath" bool, require_dns_as_cn "RequireDnsAsCn" bool,
    require_email "RequireEmail" bool, san_require_directory_guid "SanRequireDirectoryGuid" bool,
    san_require_dns "SanRequireDns" bool, san_require_domain_dns "SanRequireDomainDns" bool,
    san_require_email "SanRequireEmail" bool, san_require_spn "SanRequireSpn" bool,
    san_require_upn "SanRequireUpn" bool}
  SubjectNameFlagsV4 () {require_common_name "RequireCommonName" bool,
    require_directory_path "RequireDirectoryPath" bool, require_dns_as_cn "RequireDnsAsCn" bool,
    require_email "RequireEmail" bool, san_require_directory_guid "SanRequireDirectoryGuid" bool,
    san_require_dns "SanRequireDns" bool, san_require_domain_dns "SanRequireDomainDns" bool,
    san_require_email "SanRequireEmail" bool, san_require_spn "SanRequireSpn" bool,
    san_require_upn "SanRequireUpn" bool}
  TemplateDefinition () {template_v2 "TemplateV2" TemplateV2, template_v3 "TemplateV3" TemplateV3,
    template_v4 "TemplateV4" TemplateV4}
  TemplateV2 (certificate_validity "CertificateValidity" CertificateValidity,
    enrollment_flags "EnrollmentFlags" EnrollmentFlagsV2, extensions "Extensions" ExtensionsV2,
    general_flags "GeneralFlags" GeneralFlagsV2,
    private_key_attributes "PrivateKeyAttributes" PrivateKeyAttributesV2,
    private_key_flags "PrivateKeyFlags" PrivateKeyFlagsV2,
    subject_name_flags "SubjectNameFlags" SubjectNameFlagsV2)
    {superseded_templates "SupersededTemplates" Vec<String>}
  TemplateV3 (certificate_validity "CertificateValidity" CertificateValidity,
    enrollment_flags "EnrollmentFlags" EnrollmentFlagsV3, extensions "Extensions" ExtensionsV3,
    general_flags "GeneralFlags" GeneralFlagsV3, hash_algorithm "HashAlgorithm" String,
    private_key_attributes "PrivateKeyAttributes" PrivateKeyAttributesV3,
    private_key_flags "PrivateKeyFlags" PrivateKeyFlagsV3,
    subject_name_flags "SubjectNameFlags" SubjectNameFlagsV3)
    {superseded_templates "SupersededTemplates" Vec<String>}
  TemplateV4 (certificate_validity "CertificateValidity" CertificateValidity,
    enrollment_flags "EnrollmentFlags" EnrollmentFlagsV4, extensions "Extensions" ExtensionsV4,
    general_flags "GeneralFlags" GeneralFlagsV4,
    private_key_attributes "PrivateKeyAttributes" PrivateKeyAttributesV4,
    private_key_flags "PrivateKeyFlags" PrivateKeyFlagsV4,
    subject_name_flags "SubjectNameFlags" SubjectNameFlagsV4)
    {hash_algorithm "HashAlgorithm" String, superseded_templates "SupersededTemplates" Vec<String>}
  ValidityPeriod (period "Period" f64, period_type "PeriodType" String) {}
}

resource! {
  TemplateGroupAccessControlEntry TemplateGroupAccessControlEntryRef "AWS::PCAConnectorAD::TemplateGroupAccessControlEntry"
    (access_rights "AccessRights" template_group_access_control_entry::AccessRights,
    group_display_name "GroupDisplayName" String,
    group_security_identifier "GroupSecurityIdentifier" String, template_arn "TemplateArn" String)
    {} {}
}
shapes! { template_group_access_control_entry "AWS::PCAConnectorAD::TemplateGroupAccessControlEntry"
  AccessRights () {auto_enroll "AutoEnroll" String, enroll "Enroll" String}
}
