// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::RolesAnywhere`, with the feature `rolesanywhere`.

use crate::cfn::define::*;

resource! {
  CRL CRLRef "AWS::RolesAnywhere::CRL" (crl_data "CrlData" String, name "Name" String)
    {enabled "Enabled" bool, tags "Tags" Vec<cfn::Tag>, trust_anchor_arn "TrustAnchorArn" String}
    {attr_crl_id "CrlId" String}
}

resource! {
  Profile ProfileRef "AWS::RolesAnywhere::Profile" (name "Name" String,
    role_arns "RoleArns" Vec<String>) {accept_role_session_name "AcceptRoleSessionName" bool,
    attribute_mappings "AttributeMappings" Vec<profile::AttributeMapping>,
    duration_seconds "DurationSeconds" f64, enabled "Enabled" bool,
    managed_policy_arns "ManagedPolicyArns" Vec<String>,
    require_instance_properties "RequireInstanceProperties" bool,
    session_policy "SessionPolicy" String, tags "Tags" Vec<cfn::Tag>}
    {attr_profile_arn "ProfileArn" String, attr_profile_id "ProfileId" String}
}
shapes! { profile "AWS::RolesAnywhere::Profile"
  AttributeMapping (certificate_field "CertificateField" String,
    mapping_rules "MappingRules" Vec<MappingRule>) {}
  MappingRule (specifier "Specifier" String) {}
}

resource! {
  TrustAnchor TrustAnchorRef "AWS::RolesAnywhere::TrustAnchor" (name "Name" String,
    source "Source" trust_anchor::Source) {crl_dp_revocation_enabled "CrlDpRevocationEnabled" bool,
    enabled "Enabled" bool,
    notification_settings "NotificationSettings" Vec<trust_anchor::NotificationSetting>,
    tags "Tags" Vec<cfn::Tag>} {attr_trust_anchor_arn "TrustAnchorArn" String,
    attr_trust_anchor_id "TrustAnchorId" String}
}
shapes! { trust_anchor "AWS::RolesAnywhere::TrustAnchor"
  NotificationSetting (enabled "Enabled" bool, event "Event" String) {channel "Channel" String,
    threshold "Threshold" f64}
  Source (source_data "SourceData" SourceData, source_type "SourceType" String) {}
  SourceData () {acm_pca_arn "AcmPcaArn" String, x509_certificate_data "X509CertificateData" String}
}
