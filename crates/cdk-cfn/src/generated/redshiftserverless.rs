// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::RedshiftServerless`, with the feature `redshiftserverless`.

use crate::define::*;

resource! {
  Namespace NamespaceRef "AWS::RedshiftServerless::Namespace" (cfn "redshiftserverless-namespace")
    (namespace_name "NamespaceName" String as new)
    {admin_password_secret_kms_key_id "AdminPasswordSecretKmsKeyId" String,
    admin_username "AdminUsername" String, admin_user_password "AdminUserPassword" String,
    db_name "DbName" String, default_iam_role_arn "DefaultIamRoleArn" String,
    final_snapshot_name "FinalSnapshotName" String,
    final_snapshot_retention_period "FinalSnapshotRetentionPeriod" i64,
    iam_roles "IamRoles" Vec<String>, kms_key_id "KmsKeyId" String,
    log_exports "LogExports" Vec<String>, manage_admin_password "ManageAdminPassword" bool,
    namespace_resource_policy "NamespaceResourcePolicy" Json,
    redshift_idc_application_arn "RedshiftIdcApplicationArn" String,
    snapshot_copy_configurations "SnapshotCopyConfigurations" Vec<namespace::SnapshotCopyConfiguration>,
    tags "Tags" Vec<cfn::Tag> as new} {attr_namespace "Namespace" Json,
    attr_namespace_admin_username "Namespace.AdminUsername" String,
    attr_namespace_creation_date "Namespace.CreationDate" String,
    attr_namespace_db_name "Namespace.DbName" String,
    attr_namespace_default_iam_role_arn "Namespace.DefaultIamRoleArn" String,
    attr_namespace_iam_roles "Namespace.IamRoles" Vec<String>,
    attr_namespace_kms_key_id "Namespace.KmsKeyId" String,
    attr_namespace_log_exports "Namespace.LogExports" Vec<String>,
    attr_namespace_namespace_arn "Namespace.NamespaceArn" String,
    attr_namespace_namespace_id "Namespace.NamespaceId" String,
    attr_namespace_namespace_name "Namespace.NamespaceName" String,
    attr_namespace_status "Namespace.Status" String}
  mod namespace
  SnapshotCopyConfiguration "snapshotcopyconfiguration"
    (destination_region "DestinationRegion" String)
    {destination_kms_key_id "DestinationKmsKeyId" String,
    snapshot_retention_period "SnapshotRetentionPeriod" i64}
}

resource! {
  Snapshot SnapshotRef "AWS::RedshiftServerless::Snapshot" (cfn "redshiftserverless-snapshot")
    (snapshot_name "SnapshotName" String as new) {namespace_name "NamespaceName" String as new,
    retention_period "RetentionPeriod" i64, tags "Tags" Vec<cfn::Tag> as new}
    {attr_owner_account "OwnerAccount" String, attr_snapshot "Snapshot" Json,
    attr_snapshot_admin_username "Snapshot.AdminUsername" String,
    attr_snapshot_kms_key_id "Snapshot.KmsKeyId" String,
    attr_snapshot_namespace_arn "Snapshot.NamespaceArn" String,
    attr_snapshot_namespace_name "Snapshot.NamespaceName" String,
    attr_snapshot_owner_account "Snapshot.OwnerAccount" String,
    attr_snapshot_retention_period "Snapshot.RetentionPeriod" i64,
    attr_snapshot_snapshot_arn "Snapshot.SnapshotArn" String,
    attr_snapshot_snapshot_create_time "Snapshot.SnapshotCreateTime" String,
    attr_snapshot_snapshot_name "Snapshot.SnapshotName" String,
    attr_snapshot_status "Snapshot.Status" String}
}

resource! {
  Workgroup WorkgroupRef "AWS::RedshiftServerless::Workgroup" (cfn "redshiftserverless-workgroup")
    (workgroup_name "WorkgroupName" String as new) {base_capacity "BaseCapacity" i64,
    config_parameters "ConfigParameters" Vec<workgroup::ConfigParameter>,
    enhanced_vpc_routing "EnhancedVpcRouting" bool, max_capacity "MaxCapacity" i64,
    namespace_name "NamespaceName" String as new, port "Port" i64,
    price_performance_target "PricePerformanceTarget" workgroup::PerformanceTarget,
    publicly_accessible "PubliclyAccessible" bool, recovery_point_id "RecoveryPointId" String,
    security_group_ids "SecurityGroupIds" Vec<String>, snapshot_arn "SnapshotArn" String,
    snapshot_name "SnapshotName" String, snapshot_owner_account "SnapshotOwnerAccount" String,
    subnet_ids "SubnetIds" Vec<String>, tags "Tags" Vec<cfn::Tag>, track_name "TrackName" String,
    workgroup "Workgroup" workgroup::Workgroup} {attr_workgroup "Workgroup" Json,
    attr_workgroup_base_capacity "Workgroup.BaseCapacity" i64,
    attr_workgroup_config_parameters "Workgroup.ConfigParameters" Json,
    attr_workgroup_creation_date "Workgroup.CreationDate" String,
    attr_workgroup_endpoint "Workgroup.Endpoint" Json,
    attr_workgroup_endpoint_address "Workgroup.Endpoint.Address" String,
    attr_workgroup_endpoint_port "Workgroup.Endpoint.Port" i64,
    attr_workgroup_endpoint_vpc_endpoints "Workgroup.Endpoint.VpcEndpoints" Json,
    attr_workgroup_enhanced_vpc_routing "Workgroup.EnhancedVpcRouting" bool,
    attr_workgroup_max_capacity "Workgroup.MaxCapacity" i64,
    attr_workgroup_namespace_name "Workgroup.NamespaceName" String,
    attr_workgroup_publicly_accessible "Workgroup.PubliclyAccessible" bool,
    attr_workgroup_security_group_ids "Workgroup.SecurityGroupIds" Vec<String>,
    attr_workgroup_status "Workgroup.Status" String,
    attr_workgroup_subnet_ids "Workgroup.SubnetIds" Vec<String>,
    attr_workgroup_track_name "Workgroup.TrackName" String,
    attr_workgroup_workgroup_arn "Workgroup.WorkgroupArn" String,
    attr_workgroup_workgroup_id "Workgroup.WorkgroupId" String,
    attr_workgroup_workgroup_name "Workgroup.WorkgroupName" String}
  mod workgroup
  ConfigParameter "configparameter" () {parameter_key "ParameterKey" String,
    parameter_value "ParameterValue" String}
  Endpoint "endpoint" () {address "Address" String, port "Port" i64,
    vpc_endpoints "VpcEndpoints" Vec<VpcEndpoint>}
  NetworkInterface "networkinterface" () {availability_zone "AvailabilityZone" String,
    network_interface_id "NetworkInterfaceId" String, private_ip_address "PrivateIpAddress" String,
    subnet_id "SubnetId" String}
  PerformanceTarget "performancetarget" () {level "Level" i64,
    status "Status" String = "ENABLED`, `DISABLED"}
  VpcEndpoint "vpcendpoint" () {network_interfaces "NetworkInterfaces" Vec<NetworkInterface>,
    vpc_endpoint_id "VpcEndpointId" String, vpc_id "VpcId" String}
  Workgroup "workgroup" () {base_capacity "BaseCapacity" i64,
    config_parameters "ConfigParameters" Vec<ConfigParameter>, creation_date "CreationDate" String,
    endpoint "Endpoint" Endpoint, enhanced_vpc_routing "EnhancedVpcRouting" bool,
    max_capacity "MaxCapacity" i64, namespace_name "NamespaceName" String,
    price_performance_target "PricePerformanceTarget" PerformanceTarget,
    publicly_accessible "PubliclyAccessible" bool,
    security_group_ids "SecurityGroupIds" Vec<String>,
    status "Status" String = "CREATING`, `AVAILABLE`, `MODIFYING`, `DELETING",
    subnet_ids "SubnetIds" Vec<String>, track_name "TrackName" String,
    workgroup_arn "WorkgroupArn" String, workgroup_id "WorkgroupId" String,
    workgroup_name "WorkgroupName" String}
}
