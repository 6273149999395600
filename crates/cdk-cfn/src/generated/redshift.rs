// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Redshift`, with the feature `redshift`.

use crate::define::*;

resource! {
  Cluster ClusterRef "AWS::Redshift::Cluster" (cfn "redshift-cluster")
    (cluster_type "ClusterType" String, db_name "DBName" String as new,
    master_username "MasterUsername" String as new, node_type "NodeType" String)
    {allow_version_upgrade "AllowVersionUpgrade" bool,
    aqua_configuration_status "AquaConfigurationStatus" String,
    automated_snapshot_retention_period "AutomatedSnapshotRetentionPeriod" i64,
    availability_zone "AvailabilityZone" String,
    availability_zone_relocation "AvailabilityZoneRelocation" bool,
    availability_zone_relocation_status "AvailabilityZoneRelocationStatus" String,
    classic "Classic" bool, cluster_identifier "ClusterIdentifier" String as new,
    cluster_parameter_group_name "ClusterParameterGroupName" String,
    cluster_security_groups "ClusterSecurityGroups" Vec<String>,
    cluster_subnet_group_name "ClusterSubnetGroupName" String as new,
    cluster_version "ClusterVersion" String, defer_maintenance "DeferMaintenance" bool,
    defer_maintenance_duration "DeferMaintenanceDuration" i64,
    defer_maintenance_end_time "DeferMaintenanceEndTime" String,
    defer_maintenance_start_time "DeferMaintenanceStartTime" String,
    destination_region "DestinationRegion" String, elastic_ip "ElasticIp" String,
    encrypted "Encrypted" bool, endpoint "Endpoint" cluster::Endpoint,
    enhanced_vpc_routing "EnhancedVpcRouting" bool,
    hsm_client_certificate_identifier "HsmClientCertificateIdentifier" String,
    hsm_configuration_identifier "HsmConfigurationIdentifier" String,
    iam_roles "IamRoles" Vec<String>, kms_key_id "KmsKeyId" String,
    logging_properties "LoggingProperties" cluster::LoggingProperties,
    maintenance_track_name "MaintenanceTrackName" String,
    manage_master_password "ManageMasterPassword" bool,
    manual_snapshot_retention_period "ManualSnapshotRetentionPeriod" i64,
    master_password_secret_kms_key_id "MasterPasswordSecretKmsKeyId" String,
    master_user_password "MasterUserPassword" String, multi_az "MultiAZ" bool,
    namespace_resource_policy "NamespaceResourcePolicy" Json, number_of_nodes "NumberOfNodes" i64,
    owner_account "OwnerAccount" String as new, port "Port" i64,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    publicly_accessible "PubliclyAccessible" bool, resource_action "ResourceAction" String,
    revision_target "RevisionTarget" String, rotate_encryption_key "RotateEncryptionKey" bool,
    snapshot_cluster_identifier "SnapshotClusterIdentifier" String as new,
    snapshot_copy_grant_name "SnapshotCopyGrantName" String,
    snapshot_copy_manual "SnapshotCopyManual" bool,
    snapshot_copy_retention_period "SnapshotCopyRetentionPeriod" i64,
    snapshot_identifier "SnapshotIdentifier" String as new, tags "Tags" Vec<cfn::Tag>,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>}
    {attr_cluster_namespace_arn "ClusterNamespaceArn" String,
    attr_defer_maintenance_identifier "DeferMaintenanceIdentifier" String,
    attr_endpoint_address "Endpoint.Address" String, attr_endpoint_port "Endpoint.Port" String,
    attr_id "Id" String, attr_master_password_secret_arn "MasterPasswordSecretArn" String}
  mod cluster
  Endpoint "endpoint" () {address "Address" String, port "Port" String}
  LoggingProperties "loggingproperties" () {bucket_name "BucketName" String,
    log_destination_type "LogDestinationType" String, log_exports "LogExports" Vec<String>,
    s3_key_prefix "S3KeyPrefix" String}
}

resource! {
  ClusterParameterGroup ClusterParameterGroupRef "AWS::Redshift::ClusterParameterGroup"
    (cfn "redshift-clusterparametergroup") (description "Description" String as new,
    parameter_group_family "ParameterGroupFamily" String as new)
    {parameter_group_name "ParameterGroupName" String as new,
    parameters "Parameters" Vec<cluster_parameter_group::Parameter>, tags "Tags" Vec<cfn::Tag>} {}
  mod cluster_parameter_group
  Parameter "parameter" (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
}

resource! {
  ClusterSecurityGroup ClusterSecurityGroupRef "AWS::Redshift::ClusterSecurityGroup"
    (cfn "redshift-clustersecuritygroup") (description "Description" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String}
}

resource! {
  ClusterSecurityGroupIngress ClusterSecurityGroupIngressRef "AWS::Redshift::ClusterSecurityGroupIngress"
    (cfn "redshift-clustersecuritygroupingress")
    (cluster_security_group_name "ClusterSecurityGroupName" String as new)
    {cidrip "CIDRIP" String as new, ec2_security_group_name "EC2SecurityGroupName" String as new,
    ec2_security_group_owner_id "EC2SecurityGroupOwnerId" String as new} {attr_id "Id" String}
}

resource! {
  ClusterSubnetGroup ClusterSubnetGroupRef "AWS::Redshift::ClusterSubnetGroup"
    (cfn "redshift-clustersubnetgroup") (description "Description" String,
    subnet_ids "SubnetIds" Vec<String>) {tags "Tags" Vec<cfn::Tag>}
    {attr_cluster_subnet_group_name "ClusterSubnetGroupName" String}
}

resource! {
  EndpointAccess EndpointAccessRef "AWS::Redshift::EndpointAccess" (cfn "redshift-endpointaccess")
    (cluster_identifier "ClusterIdentifier" String as new,
    endpoint_name "EndpointName" String as new, subnet_group_name "SubnetGroupName" String as new,
    vpc_security_group_ids "VpcSecurityGroupIds" Vec<String>)
    {resource_owner "ResourceOwner" String as new} {attr_address "Address" String,
    attr_endpoint_create_time "EndpointCreateTime" String,
    attr_endpoint_status "EndpointStatus" String, attr_port "Port" i64,
    attr_vpc_endpoint "VpcEndpoint" Json,
    attr_vpc_endpoint_network_interfaces "VpcEndpoint.NetworkInterfaces" Json,
    attr_vpc_endpoint_vpc_endpoint_id "VpcEndpoint.VpcEndpointId" String,
    attr_vpc_endpoint_vpc_id "VpcEndpoint.VpcId" String,
    attr_vpc_security_groups "VpcSecurityGroups" Json}
}

resource! {
  EndpointAuthorization EndpointAuthorizationRef "AWS::Redshift::EndpointAuthorization"
    (cfn "redshift-endpointauthorization") (account "Account" String as new,
    cluster_identifier "ClusterIdentifier" String as new) {force "Force" bool,
    vpc_ids "VpcIds" Vec<String>} {attr_allowed_all_vpcs "AllowedAllVPCs" bool,
    attr_allowed_vpcs "AllowedVPCs" Vec<String>, attr_authorize_time "AuthorizeTime" String,
    attr_cluster_status "ClusterStatus" String, attr_endpoint_count "EndpointCount" i64,
    attr_grantee "Grantee" String, attr_grantor "Grantor" String, attr_status "Status" String}
}

resource! {
  EventSubscription EventSubscriptionRef "AWS::Redshift::EventSubscription"
    (cfn "redshift-eventsubscription") (subscription_name "SubscriptionName" String as new)
    {enabled "Enabled" bool, event_categories "EventCategories" Vec<String>,
    severity "Severity" String = "ERROR`, `INFO", sns_topic_arn "SnsTopicArn" String,
    source_ids "SourceIds" Vec<String>,
    source_type "SourceType" String = "cluster`, `cluster-parameter-group`, `cluster-security-group`, `cluster-snapshot`, `scheduled-action",
    tags "Tags" Vec<cfn::Tag>} {attr_customer_aws_id "CustomerAwsId" String,
    attr_cust_subscription_id "CustSubscriptionId" String,
    attr_event_categories_list "EventCategoriesList" Vec<String>,
    attr_source_ids_list "SourceIdsList" Vec<String>, attr_status "Status" String,
    attr_subscription_creation_time "SubscriptionCreationTime" String}
}

resource! {
  Integration IntegrationRef "AWS::Redshift::Integration" (cfn "redshift-integration")
    (source_arn "SourceArn" String as new, target_arn "TargetArn" String as new)
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String> as new,
    integration_name "IntegrationName" String, kms_key_id "KMSKeyId" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_create_time "CreateTime" String,
    attr_integration_arn "IntegrationArn" String}
}

resource! {
  QEV2IdcApplication QEV2IdcApplicationRef "AWS::Redshift::QEV2IdcApplication"
    (cfn "redshift-qev2idcapplication") (idc_display_name "IdcDisplayName" String,
    idc_instance_arn "IdcInstanceArn" String as new,
    qev2_idc_application_name "Qev2IdcApplicationName" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_idc_managed_application_arn "IdcManagedApplicationArn" String,
    attr_idc_onboard_status "IdcOnboardStatus" String,
    attr_qev2_idc_application_arn "Qev2IdcApplicationArn" String}
}

resource! {
  RedshiftIdcApplication RedshiftIdcApplicationRef "AWS::Redshift::RedshiftIdcApplication"
    (cfn "redshift-redshiftidcapplication") (iam_role_arn "IamRoleArn" String,
    idc_display_name "IdcDisplayName" String, idc_instance_arn "IdcInstanceArn" String as new,
    redshift_idc_application_name "RedshiftIdcApplicationName" String as new)
    {application_type "ApplicationType" String = "None`, `Lakehouse" as new,
    authorized_token_issuer_list "AuthorizedTokenIssuerList" Vec<redshift_idc_application::AuthorizedTokenIssuer>,
    identity_namespace "IdentityNamespace" String,
    service_integrations "ServiceIntegrations" Vec<redshift_idc_application::ServiceIntegrationsUnion>,
    sso_tag_keys "SsoTagKeys" Vec<String> as new, tags "Tags" Vec<cfn::Tag>}
    {attr_idc_managed_application_arn "IdcManagedApplicationArn" String,
    attr_idc_onboard_status "IdcOnboardStatus" String,
    attr_redshift_idc_application_arn "RedshiftIdcApplicationArn" String}
  mod redshift_idc_application
  AuthorizedTokenIssuer "authorizedtokenissuer" ()
    {authorized_audiences_list "AuthorizedAudiencesList" Vec<String>,
    trusted_token_issuer_arn "TrustedTokenIssuerArn" String}
  Connect "connect" (authorization "Authorization" String = "Enabled`, `Disabled") {}
  LakeFormationQuery "lakeformationquery"
    (authorization "Authorization" String = "Enabled`, `Disabled") {}
  LakeFormationScopeUnion "lakeformationscopeunion" ()
    {lake_formation_query "LakeFormationQuery" LakeFormationQuery}
  ReadWriteAccess "readwriteaccess" (authorization "Authorization" String = "Enabled`, `Disabled")
    {}
  RedshiftScopeUnion "redshiftscopeunion" () {connect "Connect" Connect}
  S3AccessGrantsScopeUnion "s3accessgrantsscopeunion" ()
    {read_write_access "ReadWriteAccess" ReadWriteAccess}
  ServiceIntegrationsUnion "serviceintegrationsunion" ()
    {lake_formation "LakeFormation" Vec<LakeFormationScopeUnion>,
    redshift "Redshift" Vec<RedshiftScopeUnion>,
    s3_access_grants "S3AccessGrants" Vec<S3AccessGrantsScopeUnion>}
}

resource! {
  ScheduledAction ScheduledActionRef "AWS::Redshift::ScheduledAction"
    (cfn "redshift-scheduledaction") (scheduled_action_name "ScheduledActionName" String as new)
    {enable "Enable" bool, end_time "EndTime" String, iam_role "IamRole" String,
    schedule "Schedule" String, scheduled_action_description "ScheduledActionDescription" String,
    start_time "StartTime" String,
    target_action "TargetAction" scheduled_action::ScheduledActionType}
    {attr_next_invocations "NextInvocations" Vec<String>, attr_state "State" String}
  mod scheduled_action
  PauseClusterMessage "pauseclustermessage" (cluster_identifier "ClusterIdentifier" String) {}
  ResizeClusterMessage "resizeclustermessage" (cluster_identifier "ClusterIdentifier" String)
    {classic "Classic" bool, cluster_type "ClusterType" String, node_type "NodeType" String,
    number_of_nodes "NumberOfNodes" i64}
  ResumeClusterMessage "resumeclustermessage" (cluster_identifier "ClusterIdentifier" String) {}
  ScheduledActionType "scheduledactiontype" () {pause_cluster "PauseCluster" PauseClusterMessage,
    resize_cluster "ResizeCluster" ResizeClusterMessage,
    resume_cluster "ResumeCluster" ResumeClusterMessage}
}

resource! {
  Snapshot SnapshotRef "AWS::Redshift::Snapshot" (cfn "redshift-snapshot")
    (cluster_identifier "ClusterIdentifier" String as new,
    snapshot_identifier "SnapshotIdentifier" String as new)
    {manual_snapshot_retention_period "ManualSnapshotRetentionPeriod" i64,
    tags "Tags" Vec<cfn::Tag>} {attr_availability_zone "AvailabilityZone" String,
    attr_cluster_create_time "ClusterCreateTime" String,
    attr_cluster_version "ClusterVersion" String, attr_db_name "DBName" String,
    attr_encrypted "Encrypted" bool, attr_encrypted_with_hsm "EncryptedWithHSM" bool,
    attr_engine_full_version "EngineFullVersion" String,
    attr_enhanced_vpc_routing "EnhancedVpcRouting" bool, attr_kms_key_id "KmsKeyId" String,
    attr_maintenance_track_name "MaintenanceTrackName" String,
    attr_master_username "MasterUsername" String, attr_node_type "NodeType" String,
    attr_number_of_nodes "NumberOfNodes" i64, attr_owner_account "OwnerAccount" String,
    attr_port "Port" i64, attr_snapshot_arn "SnapshotArn" String,
    attr_snapshot_create_time "SnapshotCreateTime" String, attr_snapshot_type "SnapshotType" String,
    attr_status "Status" String, attr_vpc_id "VpcId" String}
}

resource! {
  SnapshotCopyGrant SnapshotCopyGrantRef "AWS::Redshift::SnapshotCopyGrant"
    (cfn "redshift-snapshotcopygrant")
    (snapshot_copy_grant_name "SnapshotCopyGrantName" String as new)
    {kms_key_id "KmsKeyId" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  SnapshotSchedule SnapshotScheduleRef "AWS::Redshift::SnapshotSchedule"
    (cfn "redshift-snapshotschedule") (schedule_definitions "ScheduleDefinitions" Vec<String>,
    schedule_identifier "ScheduleIdentifier" String as new)
    {schedule_description "ScheduleDescription" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_associated_cluster_count "AssociatedClusterCount" i64}
}

resource! {
  UsageLimit UsageLimitRef "AWS::Redshift::UsageLimit" (cfn "redshift-usagelimit")
    (amount "Amount" f64, cluster_identifier "ClusterIdentifier" String as new,
    feature_type "FeatureType" String = "spectrum`, `concurrency-scaling`, `cross-region-datasharing`, `extra-compute-for-automatic-optimization" as new,
    limit_type "LimitType" String = "time`, `data-scanned" as new)
    {breach_action "BreachAction" String = "log`, `emit-metric`, `disable",
    period "Period" String = "daily`, `weekly`, `monthly" as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_usage_limit_id "UsageLimitId" String}
}
