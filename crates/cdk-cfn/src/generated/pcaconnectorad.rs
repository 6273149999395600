// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::PCAConnectorAD`, with the feature `pcaconnectorad`.

use crate::define::*;

resource! {
  Connector ConnectorRef "AWS::PCAConnectorAD::Connector" (cfn "pcaconnectorad-connector")
    (certificate_authority_arn "CertificateAuthorityArn" String as new,
    directory_id "DirectoryId" String as new,
    vpc_information "VpcInformation" connector::VpcInformation as new) {tags "Tags" Dict<String>}
    {attr_connector_arn "ConnectorArn" String}
  mod connector
  VpcInformation "vpcinformation" (security_group_ids "SecurityGroupIds" Vec<String> as new)
    {ip_address_type "IpAddressType" String = "IPV4`, `DUALSTACK" as new}
}

resource! {
  DirectoryRegistration DirectoryRegistrationRef "AWS::PCAConnectorAD::DirectoryRegistration"
    (cfn "pcaconnectorad-directoryregistration") (directory_id "DirectoryId" String as new)
    {tags "Tags" Dict<String>} {attr_directory_registration_arn "DirectoryRegistrationArn" String}
}

resource! {
  ServicePrincipalName ServicePrincipalNameRef "AWS::PCAConnectorAD::ServicePrincipalName"
    (cfn "pcaconnectorad-serviceprincipalname") (connector_arn "ConnectorArn" String as new,
    directory_registration_arn "DirectoryRegistrationArn" String as new) {} {}
}

resource! {
  Template TemplateRef "AWS::PCAConnectorAD::Template" (cfn "pcaconnectorad-template")
    (connector_arn "ConnectorArn" String as new,
    definition "Definition" template::TemplateDefinition, name "Name" String as new)
    {reenroll_all_certificate_holders "ReenrollAllCertificateHolders" bool,
    tags "Tags" Dict<String>} {attr_template_arn "TemplateArn" String}
  mod template
  ApplicationPolicies "applicationpolicies" (policies "Policies" Vec<ApplicationPolicy>)
    {critical "Critical" bool}
  ApplicationPolicy "applicationpolicy" ()
    {policy_object_identifier "PolicyObjectIdentifier" String,
    policy_type "PolicyType" String = "ALL_APPLICATION_POLICIES`, `ANY_PURPOSE`, `ATTESTATION_IDENTITY_KEY_CERTIFICATE`, `CERTIFICATE_REQUEST_AGENT`, `CLIENT_AUTHENTICATION`, `CODE_SIGNING`, `CTL_USAGE`, `DIGITAL_RIGHTS`, `DIRECTORY_SERVICE_EMAIL_REPLICATION`, `DISALLOWED_LIST`, `DNS_SERVER_TRUST`, `DOCUMENT_ENCRYPTION`, `DOCUMENT_SIGNING`, `DYNAMIC_CODE_GENERATOR`, `EARLY_LAUNCH_ANTIMALWARE_DRIVER`, `EMBEDDED_WINDOWS_SYSTEM_COMPONENT_VERIFICATION`, `ENCLAVE`, `ENCRYPTING_FILE_SYSTEM`, `ENDORSEMENT_KEY_CERTIFICATE`, `FILE_RECOVERY`, `HAL_EXTENSION`, `IP_SECURITY_END_SYSTEM`, `IP_SECURITY_IKE_INTERMEDIATE`, `IP_SECURITY_TUNNEL_TERMINATION`, `IP_SECURITY_USER`, `ISOLATED_USER_MODE`, `KDC_AUTHENTICATION`, `KERNEL_MODE_CODE_SIGNING`, `KEY_PACK_LICENSES`, `KEY_RECOVERY`, `KEY_RECOVERY_AGENT`, `LICENSE_SERVER_VERIFICATION`, `LIFETIME_SIGNING`, `MICROSOFT_PUBLISHER`, `MICROSOFT_TIME_STAMPING`, `MICROSOFT_TRUST_LIST_SIGNING`, `OCSP_SIGNING`, `OEM_WINDOWS_SYSTEM_COMPONENT_VERIFICATION`, `PLATFORM_CERTIFICATE`, `PREVIEW_BUILD_SIGNING`, `PRIVATE_KEY_ARCHIVAL`, `PROTECTED_PROCESS_LIGHT_VERIFICATION`, `PROTECTED_PROCESS_VERIFICATION`, `QUALIFIED_SUBORDINATION`, `REVOKED_LIST_SIGNER`, `ROOT_PROGRAM_AUTO_UPDATE_CA_REVOCATION`, `ROOT_PROGRAM_AUTO_UPDATE_END_REVOCATION`, `ROOT_PROGRAM_NO_OSCP_FAILOVER_TO_CRL`, `ROOT_LIST_SIGNER`, `SECURE_EMAIL`, `SERVER_AUTHENTICATION`, `SMART_CARD_LOGIN`, `SPC_ENCRYPTED_DIGEST_RETRY_COUNT`, `SPC_RELAXED_PE_MARKER_CHECK`, `TIME_STAMPING`, `WINDOWS_HARDWARE_DRIVER_ATTESTED_VERIFICATION`, `WINDOWS_HARDWARE_DRIVER_EXTENDED_VERIFICATION`, `WINDOWS_HARDWARE_DRIVER_VERIFICATION`, `WINDOWS_HELLO_RECOVERY_KEY_ENCRYPTION`, `WINDOWS_KITS_COMPONENT`, `WINDOWS_RT_VERIFICATION`, `WINDOWS_SOFTWARE_EXTENSION_VERIFICATION`, `WINDOWS_STORE`, `WINDOWS_SYSTEM_COMPONENT_VERIFICATION`, `WINDOWS_TCB_COMPONENT`, `WINDOWS_THIRD_PARTY_APPLICATION_COMPONENT`, `WINDOWS_UPDATE"}
  CertificateValidity "certificatevalidity" (renewal_period "RenewalPeriod" ValidityPeriod,
    validity_period "ValidityPeriod" ValidityPeriod) {}
  EnrollmentFlagsV2 "enrollmentflagsv2" ()
    {enable_key_reuse_on_nt_token_keyset_storage_full "EnableKeyReuseOnNtTokenKeysetStorageFull" bool,
    include_symmetric_algorithms "IncludeSymmetricAlgorithms" bool,
    no_security_extension "NoSecurityExtension" bool,
    remove_invalid_certificate_from_personal_store "RemoveInvalidCertificateFromPersonalStore" bool,
    user_interaction_required "UserInteractionRequired" bool}
  EnrollmentFlagsV3 "enrollmentflagsv3" ()
    {enable_key_reuse_on_nt_token_keyset_storage_full "EnableKeyReuseOnNtTokenKeysetStorageFull" bool,
    include_symmetric_algorithms "IncludeSymmetricAlgorithms" bool,
    no_security_extension "NoSecurityExtension" bool,
    remove_invalid_certificate_from_personal_store "RemoveInvalidCertificateFromPersonalStore" bool,
    user_interaction_required "UserInteractionRequired" bool}
  EnrollmentFlagsV4 "enrollmentflagsv4" ()
    {enable_key_reuse_on_nt_token_keyset_storage_full "EnableKeyReuseOnNtTokenKeysetStorageFull" bool,
    include_symmetric_algorithms "IncludeSymmetricAlgorithms" bool,
    no_security_extension "NoSecurityExtension" bool,
    remove_invalid_certificate_from_personal_store "RemoveInvalidCertificateFromPersonalStore" bool,
    user_interaction_required "UserInteractionRequired" bool}
  ExtensionsV2 "extensionsv2" (key_usage "KeyUsage" KeyUsage)
    {application_policies "ApplicationPolicies" ApplicationPolicies}
  ExtensionsV3 "extensionsv3" (key_usage "KeyUsage" KeyUsage)
    {application_policies "ApplicationPolicies" ApplicationPolicies}
  ExtensionsV4 "extensionsv4" (key_usage "KeyUsage" KeyUsage)
    {application_policies "ApplicationPolicies" ApplicationPolicies}
  GeneralFlagsV2 "generalflagsv2" () {auto_enrollment "AutoEnrollment" bool,
    machine_type "MachineType" bool}
  GeneralFlagsV3 "generalflagsv3" () {auto_enrollment "AutoEnrollment" bool,
    machine_type "MachineType" bool}
  GeneralFlagsV4 "generalflagsv4" () {auto_enrollment "AutoEnrollment" bool,
    machine_type "MachineType" bool}
  KeyUsage "keyusage" (usage_flags "UsageFlags" KeyUsageFlags) {critical "Critical" bool}
  KeyUsageFlags "keyusageflags" () {data_encipherment "DataEncipherment" bool,
    digital_signature "DigitalSignature" bool, key_agreement "KeyAgreement" bool,
    key_encipherment "KeyEncipherment" bool, non_repudiation "NonRepudiation" bool}
  KeyUsageProperty "keyusageproperty" () {property_flags "PropertyFlags" KeyUsagePropertyFlags,
    property_type "PropertyType" String = "ALL"}
  KeyUsagePropertyFlags "keyusagepropertyflags" () {decrypt "Decrypt" bool,
    key_agreement "KeyAgreement" bool, sign "Sign" bool}
  PrivateKeyAttributesV2 "privatekeyattributesv2"
    (key_spec "KeySpec" String = "KEY_EXCHANGE`, `SIGNATURE",
    minimal_key_length "MinimalKeyLength" f64) {crypto_providers "CryptoProviders" Vec<String>}
  PrivateKeyAttributesV3 "privatekeyattributesv3"
    (algorithm "Algorithm" String = "RSA`, `ECDH_P256`, `ECDH_P384`, `ECDH_P521",
    key_spec "KeySpec" String = "KEY_EXCHANGE`, `SIGNATURE",
    key_usage_property "KeyUsageProperty" KeyUsageProperty,
    minimal_key_length "MinimalKeyLength" f64) {crypto_providers "CryptoProviders" Vec<String>}
  PrivateKeyAttributesV4 "privatekeyattributesv4"
    (key_spec "KeySpec" String = "KEY_EXCHANGE`, `SIGNATURE",
    minimal_key_length "MinimalKeyLength" f64)
    {algorithm "Algorithm" String = "RSA`, `ECDH_P256`, `ECDH_P384`, `ECDH_P521",
    crypto_providers "CryptoProviders" Vec<String>,
    key_usage_property "KeyUsageProperty" KeyUsageProperty}
  PrivateKeyFlagsV2 "privatekeyflagsv2"
    (client_version "ClientVersion" String = "WINDOWS_SERVER_2003`, `WINDOWS_SERVER_2008`, `WINDOWS_SERVER_2008_R2`, `WINDOWS_SERVER_2012`, `WINDOWS_SERVER_2012_R2`, `WINDOWS_SERVER_2016")
    {exportable_key "ExportableKey" bool,
    strong_key_protection_required "StrongKeyProtectionRequired" bool}
  PrivateKeyFlagsV3 "privatekeyflagsv3"
    (client_version "ClientVersion" String = "WINDOWS_SERVER_2008`, `WINDOWS_SERVER_2008_R2`, `WINDOWS_SERVER_2012`, `WINDOWS_SERVER_2012_R2`, `WINDOWS_SERVER_2016")
    {exportable_key "ExportableKey" bool,
    require_alternate_signature_algorithm "RequireAlternateSignatureAlgorithm" bool,
    strong_key_protection_required "StrongKeyProtectionRequired" bool}
  PrivateKeyFlagsV4 "privatekeyflagsv4"
    (client_version "ClientVersion" String = "WINDOWS_SERVER_2012`, `WINDOWS_SERVER_2012_R2`, `WINDOWS_SERVER_2016")
    {exportable_key "ExportableKey" bool,
    require_alternate_signature_algorithm "RequireAlternateSignatureAlgorithm" bool,
    require_same_key_renewal "RequireSameKeyRenewal" bool,
    strong_key_protection_required "StrongKeyProtectionRequired" bool,
    use_legacy_provider "UseLegacyProvider" bool}
  SubjectNameFlagsV2 "subjectnameflagsv2" () {require_common_name "RequireCommonName" bool,
    require_directory_path "RequireDirectoryPath" bool, require_dns_as_cn "RequireDnsAsCn" bool,
    require_email "RequireEmail" bool, san_require_directory_guid "SanRequireDirectoryGuid" bool,
    san_require_dns "SanRequireDns" bool, san_require_domain_dns "SanRequireDomainDns" bool,
    san_require_email "SanRequireEmail" bool, san_require_spn "SanRequireSpn" bool,
    san_require_upn "SanRequireUpn" bool}
  SubjectNameFlagsV3 "subjectnameflagsv3" () {require_common_name "RequireCommonName" bool,
    require_directory_path "RequireDirectoryPath" bool, require_dns_as_cn "RequireDnsAsCn" bool,
    require_email "RequireEmail" bool, san_require_directory_guid "SanRequireDirectoryGuid" bool,
    san_require_dns "SanRequireDns" bool, san_require_domain_dns "SanRequireDomainDns" bool,
    san_require_email "SanRequireEmail" bool, san_require_spn "SanRequireSpn" bool,
    san_require_upn "SanRequireUpn" bool}
  SubjectNameFlagsV4 "subjectnameflagsv4" () {require_common_name "RequireCommonName" bool,
    require_directory_path "RequireDirectoryPath" bool, require_dns_as_cn "RequireDnsAsCn" bool,
    require_email "RequireEmail" bool, san_require_directory_guid "SanRequireDirectoryGuid" bool,
    san_require_dns "SanRequireDns" bool, san_require_domain_dns "SanRequireDomainDns" bool,
    san_require_email "SanRequireEmail" bool, san_require_spn "SanRequireSpn" bool,
    san_require_upn "SanRequireUpn" bool}
  TemplateDefinition "templatedefinition" () {template_v2 "TemplateV2" TemplateV2,
    template_v3 "TemplateV3" TemplateV3, template_v4 "TemplateV4" TemplateV4}
  TemplateV2 "templatev2" (certificate_validity "CertificateValidity" CertificateValidity,
    enrollment_flags "EnrollmentFlags" EnrollmentFlagsV2, extensions "Extensions" ExtensionsV2,
    general_flags "GeneralFlags" GeneralFlagsV2,
    private_key_attributes "PrivateKeyAttributes" PrivateKeyAttributesV2,
    private_key_flags "PrivateKeyFlags" PrivateKeyFlagsV2,
    subject_name_flags "SubjectNameFlags" SubjectNameFlagsV2)
    {superseded_templates "SupersededTemplates" Vec<String>}
  TemplateV3 "templatev3" (certificate_validity "CertificateValidity" CertificateValidity,
    enrollment_flags "EnrollmentFlags" EnrollmentFlagsV3, extensions "Extensions" ExtensionsV3,
    general_flags "GeneralFlags" GeneralFlagsV3,
    hash_algorithm "HashAlgorithm" String = "SHA256`, `SHA384`, `SHA512",
    private_key_attributes "PrivateKeyAttributes" PrivateKeyAttributesV3,
    private_key_flags "PrivateKeyFlags" PrivateKeyFlagsV3,
    subject_name_flags "SubjectNameFlags" SubjectNameFlagsV3)
    {superseded_templates "SupersededTemplates" Vec<String>}
  TemplateV4 "templatev4" (certificate_validity "CertificateValidity" CertificateValidity,
    enrollment_flags "EnrollmentFlags" EnrollmentFlagsV4, extensions "Extensions" ExtensionsV4,
    general_flags "GeneralFlags" GeneralFlagsV4,
    private_key_attributes "PrivateKeyAttributes" PrivateKeyAttributesV4,
    private_key_flags "PrivateKeyFlags" PrivateKeyFlagsV4,
    subject_name_flags "SubjectNameFlags" SubjectNameFlagsV4)
    {hash_algorithm "HashAlgorithm" String = "SHA256`, `SHA384`, `SHA512",
    superseded_templates "SupersededTemplates" Vec<String>}
  ValidityPeriod "validityperiod" (period "Period" f64,
    period_type "PeriodType" String = "HOURS`, `DAYS`, `WEEKS`, `MONTHS`, `YEARS") {}
}

resource! {
  TemplateGroupAccessControlEntry TemplateGroupAccessControlEntryRef "AWS::PCAConnectorAD::TemplateGroupAccessControlEntry"
    (cfn "pcaconnectorad-templategroupaccesscontrolentry")
    (access_rights "AccessRights" template_group_access_control_entry::AccessRights,
    group_display_name "GroupDisplayName" String,
    group_security_identifier "GroupSecurityIdentifier" String as new,
    template_arn "TemplateArn" String as new) {} {}
  mod template_group_access_control_entry
  AccessRights "accessrights" () {auto_enroll "AutoEnroll" String = "ALLOW`, `DENY",
    enroll "Enroll" String = "ALLOW`, `DENY"}
}
