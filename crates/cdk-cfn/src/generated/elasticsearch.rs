// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Elasticsearch`, with the feature `elasticsearch`.

use crate::define::*;

resource! {
  Domain DomainRef "AWS::Elasticsearch::Domain" (cfn "elasticsearch-domain") ()
    {access_policies "AccessPolicies" Json, advanced_options "AdvancedOptions" Dict<String>,
    advanced_security_options "AdvancedSecurityOptions" domain::AdvancedSecurityOptionsInput as maybe,
    cognito_options "CognitoOptions" domain::CognitoOptions, domain_arn "DomainArn" String,
    domain_endpoint_options "DomainEndpointOptions" domain::DomainEndpointOptions,
    domain_name "DomainName" String as new, ebs_options "EBSOptions" domain::EBSOptions,
    elasticsearch_cluster_config "ElasticsearchClusterConfig" domain::ElasticsearchClusterConfig,
    elasticsearch_version "ElasticsearchVersion" String as maybe,
    encryption_at_rest_options "EncryptionAtRestOptions" domain::EncryptionAtRestOptions as maybe,
    log_publishing_options "LogPublishingOptions" Dict<domain::LogPublishingOption>,
    node_to_node_encryption_options "NodeToNodeEncryptionOptions" domain::NodeToNodeEncryptionOptions as maybe,
    snapshot_options "SnapshotOptions" domain::SnapshotOptions, tags "Tags" Vec<cfn::Tag>,
    vpc_options "VPCOptions" domain::VPCOptions} {attr_arn "Arn" String,
    attr_domain_endpoint "DomainEndpoint" String, attr_id "Id" String}
  mod domain
  AdvancedSecurityOptionsInput "advancedsecurityoptionsinput" ()
    {anonymous_auth_enabled "AnonymousAuthEnabled" bool as maybe, enabled "Enabled" bool as new,
    internal_user_database_enabled "InternalUserDatabaseEnabled" bool as maybe,
    master_user_options "MasterUserOptions" MasterUserOptions as maybe}
  CognitoOptions "cognitooptions" () {enabled "Enabled" bool,
    identity_pool_id "IdentityPoolId" String, role_arn "RoleArn" String,
    user_pool_id "UserPoolId" String}
  ColdStorageOptions "coldstorageoptions" () {enabled "Enabled" bool}
  DomainEndpointOptions "domainendpointoptions" () {custom_endpoint "CustomEndpoint" String,
    custom_endpoint_certificate_arn "CustomEndpointCertificateArn" String,
    custom_endpoint_enabled "CustomEndpointEnabled" bool, enforce_https "EnforceHTTPS" bool,
    tls_security_policy "TLSSecurityPolicy" String}
  EBSOptions "ebsoptions" () {ebs_enabled "EBSEnabled" bool, iops "Iops" i64,
    volume_size "VolumeSize" i64, volume_type "VolumeType" String}
  ElasticsearchClusterConfig "elasticsearchclusterconfig" ()
    {cold_storage_options "ColdStorageOptions" ColdStorageOptions,
    dedicated_master_count "DedicatedMasterCount" i64,
    dedicated_master_enabled "DedicatedMasterEnabled" bool,
    dedicated_master_type "DedicatedMasterType" String, instance_count "InstanceCount" i64,
    instance_type "InstanceType" String, warm_count "WarmCount" i64,
    warm_enabled "WarmEnabled" bool, warm_type "WarmType" String,
    zone_awareness_config "ZoneAwarenessConfig" ZoneAwarenessConfig,
    zone_awareness_enabled "ZoneAwarenessEnabled" bool}
  EncryptionAtRestOptions "encryptionatrestoptions" () {enabled "Enabled" bool as maybe,
    kms_key_id "KmsKeyId" String as new}
  LogPublishingOption "logpublishingoption" ()
    {cloud_watch_logs_log_group_arn "CloudWatchLogsLogGroupArn" String, enabled "Enabled" bool}
  MasterUserOptions "masteruseroptions" () {master_user_arn "MasterUserARN" String as maybe,
    master_user_name "MasterUserName" String as maybe,
    master_user_password "MasterUserPassword" String as maybe}
  NodeToNodeEncryptionOptions "nodetonodeencryptionoptions" () {enabled "Enabled" bool as maybe}
  SnapshotOptions "snapshotoptions" ()
    {automated_snapshot_start_hour "AutomatedSnapshotStartHour" i64}
  VPCOptions "vpcoptions" () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>}
  ZoneAwarenessConfig "zoneawarenessconfig" () {availability_zone_count "AvailabilityZoneCount" i64}
}
