// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::OpenSearchService`, with the feature `opensearch`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::OpenSearchService::Application"
    (cfn "opensearchservice-application") (name "Name" String as new)
    {app_configs "AppConfigs" Vec<application::AppConfig>,
    data_sources "DataSources" Vec<application::DataSource>, endpoint "Endpoint" String,
    iam_identity_center_options "IamIdentityCenterOptions" application::IamIdentityCenterOptions,
    kms_key_arn "KmsKeyArn" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
  mod application
  AppConfig "appconfig"
    (key "Key" String = "opensearchDashboards.dashboardAdmin.users`, `opensearchDashboards.dashboardAdmin.groups",
    value "Value" String) {}
  DataSource "datasource" (data_source_arn "DataSourceArn" String)
    {data_source_description "DataSourceDescription" String}
  IamIdentityCenterOptions "iamidentitycenteroptions" () {enabled "Enabled" bool,
    iam_identity_center_instance_arn "IamIdentityCenterInstanceArn" String,
    iam_role_for_identity_center_application_arn "IamRoleForIdentityCenterApplicationArn" String}
}

resource! {
  Domain DomainRef "AWS::OpenSearchService::Domain" (cfn "opensearchservice-domain") ()
    {accepted_warnings "AcceptedWarnings" Vec<String>, access_policies "AccessPolicies" Json,
    advanced_options "AdvancedOptions" Dict<String>,
    advanced_security_options "AdvancedSecurityOptions" domain::AdvancedSecurityOptionsInput,
    aiml_options "AIMLOptions" domain::AIMLOptions,
    automated_snapshot_pause_options "AutomatedSnapshotPauseOptions" domain::AutomatedSnapshotPauseOptions,
    cluster_config "ClusterConfig" domain::ClusterConfig,
    cognito_options "CognitoOptions" domain::CognitoOptions,
    deployment_strategy_options "DeploymentStrategyOptions" domain::DeploymentStrategyOptions,
    domain_arn "DomainArn" String,
    domain_endpoint_options "DomainEndpointOptions" domain::DomainEndpointOptions,
    domain_name "DomainName" String as new, ebs_options "EBSOptions" domain::EBSOptions,
    encryption_at_rest_options "EncryptionAtRestOptions" domain::EncryptionAtRestOptions,
    engine_mode "EngineMode" String = "GENERAL`, `OPTIMIZED" as new,
    engine_version "EngineVersion" String,
    identity_center_options "IdentityCenterOptions" domain::IdentityCenterOptions,
    ip_address_type "IPAddressType" String,
    log_publishing_options "LogPublishingOptions" Dict<domain::LogPublishingOption>,
    node_to_node_encryption_options "NodeToNodeEncryptionOptions" domain::NodeToNodeEncryptionOptions,
    off_peak_window_options "OffPeakWindowOptions" domain::OffPeakWindowOptions,
    skip_shard_migration_wait "SkipShardMigrationWait" bool,
    snapshot_options "SnapshotOptions" domain::SnapshotOptions,
    software_update_options "SoftwareUpdateOptions" domain::SoftwareUpdateOptions,
    tags "Tags" Vec<cfn::Tag>,
    use_case "UseCase" String = "SEARCH`, `VECTOR`, `OBSERVABILITY`, `MIXED",
    vpc_options "VPCOptions" domain::VPCOptions}
    {attr_advanced_security_options_anonymous_auth_disable_date "AdvancedSecurityOptions.AnonymousAuthDisableDate" String,
    attr_arn "Arn" String, attr_domain_endpoint "DomainEndpoint" String,
    attr_domain_endpoints "DomainEndpoints" Json, attr_domain_endpoint_v2 "DomainEndpointV2" String,
    attr_id "Id" String,
    attr_identity_center_options_identity_center_application_arn "IdentityCenterOptions.IdentityCenterApplicationARN" String,
    attr_identity_center_options_identity_store_id "IdentityCenterOptions.IdentityStoreId" String,
    attr_service_software_options "ServiceSoftwareOptions" Json,
    attr_service_software_options_automated_update_date "ServiceSoftwareOptions.AutomatedUpdateDate" String,
    attr_service_software_options_cancellable "ServiceSoftwareOptions.Cancellable" bool,
    attr_service_software_options_current_version "ServiceSoftwareOptions.CurrentVersion" String,
    attr_service_software_options_description "ServiceSoftwareOptions.Description" String,
    attr_service_software_options_new_version "ServiceSoftwareOptions.NewVersion" String,
    attr_service_software_options_optional_deployment "ServiceSoftwareOptions.OptionalDeployment" bool,
    attr_service_software_options_update_available "ServiceSoftwareOptions.UpdateAvailable" bool,
    attr_service_software_options_update_status "ServiceSoftwareOptions.UpdateStatus" String}
  mod domain
  AIMLOptions "aimloptions" () {s3_vectors_engine "S3VectorsEngine" S3VectorsEngine,
    serverless_vector_acceleration "ServerlessVectorAcceleration" ServerlessVectorAcceleration}
  AdvancedSecurityOptionsInput "advancedsecurityoptionsinput" ()
    {anonymous_auth_disable_date "AnonymousAuthDisableDate" String,
    anonymous_auth_enabled "AnonymousAuthEnabled" bool, enabled "Enabled" bool,
    iam_federation_options "IAMFederationOptions" IAMFederationOptions,
    internal_user_database_enabled "InternalUserDatabaseEnabled" bool,
    jwt_options "JWTOptions" JWTOptions, master_user_options "MasterUserOptions" MasterUserOptions,
    saml_options "SAMLOptions" SAMLOptions}
  AutomatedSnapshotPauseOptions "automatedsnapshotpauseoptions" (enabled "Enabled" bool)
    {end_time "EndTime" String, start_time "StartTime" String}
  ClusterConfig "clusterconfig" () {cold_storage_options "ColdStorageOptions" ColdStorageOptions,
    dedicated_master_count "DedicatedMasterCount" i64,
    dedicated_master_enabled "DedicatedMasterEnabled" bool,
    dedicated_master_type "DedicatedMasterType" String, instance_count "InstanceCount" i64,
    instance_type "InstanceType" String,
    multi_az_with_standby_enabled "MultiAZWithStandbyEnabled" bool,
    node_options "NodeOptions" Vec<NodeOption>, warm_count "WarmCount" i64,
    warm_enabled "WarmEnabled" bool, warm_type "WarmType" String,
    zone_awareness_config "ZoneAwarenessConfig" ZoneAwarenessConfig,
    zone_awareness_enabled "ZoneAwarenessEnabled" bool}
  CognitoOptions "cognitooptions" () {enabled "Enabled" bool,
    identity_pool_id "IdentityPoolId" String, role_arn "RoleArn" String,
    user_pool_id "UserPoolId" String}
  ColdStorageOptions "coldstorageoptions" () {enabled "Enabled" bool}
  DeploymentStrategyOptions "deploymentstrategyoptions" ()
    {deployment_strategy "DeploymentStrategy" String = "Default`, `CapacityOptimized"}
  DomainEndpointOptions "domainendpointoptions" () {custom_endpoint "CustomEndpoint" String,
    custom_endpoint_certificate_arn "CustomEndpointCertificateArn" String,
    custom_endpoint_enabled "CustomEndpointEnabled" bool, enforce_https "EnforceHTTPS" bool,
    tls_security_policy "TLSSecurityPolicy" String}
  EBSOptions "ebsoptions" () {ebs_enabled "EBSEnabled" bool, iops "Iops" i64,
    throughput "Throughput" i64, volume_size "VolumeSize" i64, volume_type "VolumeType" String}
  EncryptionAtRestOptions "encryptionatrestoptions" () {enabled "Enabled" bool,
    encryption_mode "EncryptionMode" String = "DISK`, `NATIVE", kms_key_id "KmsKeyId" String}
  IAMFederationOptions "iamfederationoptions" () {enabled "Enabled" bool,
    roles_key "RolesKey" String, subject_key "SubjectKey" String}
  IdentityCenterOptions "identitycenteroptions" () {enabled_api_access "EnabledAPIAccess" bool,
    identity_center_application_arn "IdentityCenterApplicationARN" String,
    identity_center_instance_arn "IdentityCenterInstanceARN" String,
    identity_store_id "IdentityStoreId" String,
    roles_key "RolesKey" String = "GroupName`, `GroupId",
    subject_key "SubjectKey" String = "UserName`, `UserId`, `Email"}
  Idp "idp" (entity_id "EntityId" String, metadata_content "MetadataContent" String) {}
  JWTOptions "jwtoptions" () {enabled "Enabled" bool, public_key "PublicKey" String,
    roles_key "RolesKey" String, subject_key "SubjectKey" String}
  LogPublishingOption "logpublishingoption" ()
    {cloud_watch_logs_log_group_arn "CloudWatchLogsLogGroupArn" String, enabled "Enabled" bool}
  MasterUserOptions "masteruseroptions" () {master_user_arn "MasterUserARN" String,
    master_user_name "MasterUserName" String, master_user_password "MasterUserPassword" String}
  NodeConfig "nodeconfig" () {count "Count" i64, enabled "Enabled" bool, r#type "Type" String}
  NodeOption "nodeoption" () {node_config "NodeConfig" NodeConfig,
    node_type "NodeType" String = "coordinator"}
  NodeToNodeEncryptionOptions "nodetonodeencryptionoptions" () {enabled "Enabled" bool}
  OffPeakWindow "offpeakwindow" () {window_start_time "WindowStartTime" WindowStartTime}
  OffPeakWindowOptions "offpeakwindowoptions" () {enabled "Enabled" bool,
    off_peak_window "OffPeakWindow" OffPeakWindow}
  S3VectorsEngine "s3vectorsengine" (enabled "Enabled" bool) {}
  SAMLOptions "samloptions" () {enabled "Enabled" bool, idp "Idp" Idp,
    master_backend_role "MasterBackendRole" String, master_user_name "MasterUserName" String,
    roles_key "RolesKey" String, session_timeout_minutes "SessionTimeoutMinutes" i64,
    subject_key "SubjectKey" String}
  ServerlessVectorAcceleration "serverlessvectoracceleration" () {enabled "Enabled" bool}
  SnapshotOptions "snapshotoptions" ()
    {automated_snapshot_start_hour "AutomatedSnapshotStartHour" i64}
  SoftwareUpdateOptions "softwareupdateoptions" ()
    {auto_software_update_enabled "AutoSoftwareUpdateEnabled" bool,
    use_latest_service_software_for_blue_green "UseLatestServiceSoftwareForBlueGreen" bool}
  VPCOptions "vpcoptions" () {egress_enabled "EgressEnabled" bool,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>}
  WindowStartTime "windowstarttime" (hours "Hours" i64, minutes "Minutes" i64) {}
  ZoneAwarenessConfig "zoneawarenessconfig" () {availability_zone_count "AvailabilityZoneCount" i64}
}

resource! {
  ReplicationPeer ReplicationPeerRef "AWS::OpenSearchService::ReplicationPeer"
    (cfn "opensearchservice-replicationpeer") (domain_name "DomainName" String as new,
    peer_domain_arn "PeerDomainArn" String as new) {} {attr_domain_arn "DomainArn" String,
    attr_peer_role "PeerRole" String, attr_role "Role" String, attr_status "Status" String}
}
