// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Elasticsearch`, with the feature `elasticsearch`.

use crate::cfn::define::*;

resource! {
  Domain DomainRef "AWS::Elasticsearch::Domain" () {access_policies "AccessPolicies" Json,
    advanced_options "AdvancedOptions" Dict<String>,
    advanced_security_options "AdvancedSecurityOptions" domain::AdvancedSecurityOptionsInput,
    cognito_options "CognitoOptions" domain::CognitoOptions, domain_arn "DomainArn" String,
    domain_endpoint_options "DomainEndpointOptions" domain::DomainEndpointOptions,
    domain_name "DomainName" String, ebs_options "EBSOptions" domain::EBSOptions,
    elasticsearch_cluster_config "ElasticsearchClusterConfig" domain::ElasticsearchClusterConfig,
    elasticsearch_version "ElasticsearchVersion" String,
    encryption_at_rest_options "EncryptionAtRestOptions" domain::EncryptionAtRestOptions,
    log_publishing_options "LogPublishingOptions" Dict<domain::LogPublishingOption>,
    node_to_node_encryption_options "NodeToNodeEncryptionOptions" domain::NodeToNodeEncryptionOptions,
    snapshot_options "SnapshotOptions" domain::SnapshotOptions, tags "Tags" Vec<cfn::Tag>,
    vpc_options "VPCOptions" domain::VPCOptions} {attr_arn "Arn" String,
    attr_domain_endpoint "DomainEndpoint" String, attr_id "Id" String}
}
shapes! { domain "AWS::Elasticsearch::Domain"
  AdvancedSecurityOptionsInput () {anonymous_auth_enabled "AnonymousAuthEnabled" bool,
    enabled "Enabled" bool, internal_user_database_enabled "InternalUserDatabaseEnabled" bool,
    master_user_options "MasterUserOptions" MasterUserOptions}
  CognitoOptions () {enabled "Enabled" bool, identity_pool_id "IdentityPoolId" String,
    role_arn "RoleArn" String, user_pool_id "UserPoolId" String}
  ColdStorageOptions () {enabled "Enabled" bool}
  DomainEndpointOptions () {custom_endpoint "CustomEndpoint" String,
    custom_endpoint_certificate_arn "CustomEndpointCertificateArn" String,
    custom_endpoint_enabled "CustomEndpointEnabled" bool, enforce_https "EnforceHTTPS" bool,
    tls_security_policy "TLSSecurityPolicy" String}
  EBSOptions () {ebs_enabled "EBSEnabled" bool, iops "Iops" i64, volume_size "VolumeSize" i64,
    volume_type "VolumeType" String}
  ElasticsearchClusterConfig () {cold_storage_options "ColdStorageOptions" ColdStorageOptions,
    dedicated_master_count "DedicatedMasterCount" i64,
    dedicated_master_enabled "DedicatedMasterEnabled" bool,
    dedicated_master_type "DedicatedMasterType" String, instance_count "InstanceCount" i64,
    instance_type "InstanceType" String, warm_count "WarmCount" i64,
    warm_enabled "WarmEnabled" bool, warm_type "WarmType" String,
    zone_awareness_config "ZoneAwarenessConfig" ZoneAwarenessConfig,
    zone_awareness_enabled "ZoneAwarenessEnabled" bool}
  EncryptionAtRestOptions () {enabled "Enabled" bool, kms_key_id "KmsKeyId" String}
  LogPublishingOption () {cloud_watch_logs_log_group_arn "CloudWatchLogsLogGroupArn" String,
    enabled "Enabled" bool}
  MasterUserOptions () {master_user_arn "MasterUserARN" String,
    master_user_name "MasterUserName" String, master_user_password "MasterUserPassword" String}
  NodeToNodeEncryptionOptions () {enabled "Enabled" bool}
  SnapshotOptions () {automated_snapshot_start_hour "AutomatedSnapshotStartHour" i64}
  VPCOptions () {security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>}
  ZoneAwarenessConfig () {availability_zone_count "AvailabilityZoneCount" i64}
}
