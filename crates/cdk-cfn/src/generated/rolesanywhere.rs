// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::RolesAnywhere`, with the feature `rolesanywhere`.

use crate::define::*;

resource! {
  CRL CRLRef "AWS::RolesAnywhere::CRL" (cfn "rolesanywhere-crl") (crl_data "CrlData" String,
    name "Name" String) {enabled "Enabled" bool, tags "Tags" Vec<cfn::Tag>,
    trust_anchor_arn "TrustAnchorArn" String} {attr_crl_id "CrlId" String}
}

resource! {
  Profile ProfileRef "AWS::RolesAnywhere::Profile" (cfn "rolesanywhere-profile")
    (name "Name" String, role_arns "RoleArns" Vec<String>)
    {accept_role_session_name "AcceptRoleSessionName" bool,
    attribute_mappings "AttributeMappings" Vec<profile::AttributeMapping>,
    duration_seconds "DurationSeconds" f64, enabled "Enabled" bool,
    managed_policy_arns "ManagedPolicyArns" Vec<String>,
    require_instance_properties "RequireInstanceProperties" bool as new,
    session_policy "SessionPolicy" String, tags "Tags" Vec<cfn::Tag>}
    {attr_profile_arn "ProfileArn" String, attr_profile_id "ProfileId" String}
  mod profile
  AttributeMapping "attributemapping"
    (certificate_field "CertificateField" String = "x509Subject`, `x509Issuer`, `x509SAN",
    mapping_rules "MappingRules" Vec<MappingRule>) {}
  MappingRule "mappingrule" (specifier "Specifier" String) {}
}

resource! {
  TrustAnchor TrustAnchorRef "AWS::RolesAnywhere::TrustAnchor" (cfn "rolesanywhere-trustanchor")
    (name "Name" String, source "Source" trust_anchor::Source)
    {crl_dp_revocation_enabled "CrlDpRevocationEnabled" bool, enabled "Enabled" bool,
    notification_settings "NotificationSettings" Vec<trust_anchor::NotificationSetting>,
    tags "Tags" Vec<cfn::Tag>} {attr_trust_anchor_arn "TrustAnchorArn" String,
    attr_trust_anchor_id "TrustAnchorId" String}
  mod trust_anchor
  NotificationSetting "notificationsetting" (enabled "Enabled" bool,
    event "Event" String = "CA_CERTIFICATE_EXPIRY`, `END_ENTITY_CERTIFICATE_EXPIRY")
    {channel "Channel" String = "ALL", threshold "Threshold" f64}
  Source "source" (source_data "SourceData" SourceData,
    source_type "SourceType" String = "AWS_ACM_PCA`, `CERTIFICATE_BUNDLE") {}
  SourceData "sourcedata" () {acm_pca_arn "AcmPcaArn" String,
    x509_certificate_data "X509CertificateData" String}
}
