// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Cassandra`, with the feature `cassandra`.

use crate::define::*;

resource! {
  Keyspace KeyspaceRef "AWS::Cassandra::Keyspace" (cfn "cassandra-keyspace") ()
    {client_side_timestamps_enabled "ClientSideTimestampsEnabled" bool,
    keyspace_name "KeyspaceName" String as new,
    replication_specification "ReplicationSpecification" keyspace::ReplicationSpecification as new,
    tags "Tags" Vec<cfn::Tag>} {}
  mod keyspace
  ReplicationSpecification "replicationspecification" ()
    {region_list "RegionList" Vec<String> as new,
    replication_strategy "ReplicationStrategy" String = "SINGLE_REGION`, `MULTI_REGION" as new}
}

resource! {
  Table TableRef "AWS::Cassandra::Table" (cfn "cassandra-table")
    (keyspace_name "KeyspaceName" String as new,
    partition_key_columns "PartitionKeyColumns" Vec<table::Column> as new)
    {auto_scaling_specifications "AutoScalingSpecifications" table::AutoScalingSpecification,
    billing_mode "BillingMode" table::BillingMode,
    cdc_specification "CdcSpecification" table::CdcSpecification,
    client_side_timestamps_enabled "ClientSideTimestampsEnabled" bool as new,
    clustering_key_columns "ClusteringKeyColumns" Vec<table::ClusteringKeyColumn> as new,
    default_time_to_live "DefaultTimeToLive" i64,
    encryption_specification "EncryptionSpecification" table::EncryptionSpecification,
    point_in_time_recovery_enabled "PointInTimeRecoveryEnabled" bool,
    regular_columns "RegularColumns" Vec<table::Column>,
    replica_specifications "ReplicaSpecifications" Vec<table::ReplicaSpecification>,
    table_name "TableName" String as new, tags "Tags" Vec<cfn::Tag>,
    warm_throughput "WarmThroughput" table::WarmThroughput} {}
  mod table
  AutoScalingSetting "autoscalingsetting" () {auto_scaling_disabled "AutoScalingDisabled" bool,
    maximum_units "MaximumUnits" i64, minimum_units "MinimumUnits" i64,
    scaling_policy "ScalingPolicy" ScalingPolicy}
  AutoScalingSpecification "autoscalingspecification" ()
    {read_capacity_auto_scaling "ReadCapacityAutoScaling" AutoScalingSetting,
    write_capacity_auto_scaling "WriteCapacityAutoScaling" AutoScalingSetting}
  BillingMode "billingmode" (mode "Mode" String = "PROVISIONED`, `ON_DEMAND")
    {provisioned_throughput "ProvisionedThroughput" ProvisionedThroughput}
  CdcSpecification "cdcspecification" (status "Status" String = "ENABLED`, `DISABLED")
    {tags "Tags" Vec<cfn::Tag>,
    view_type "ViewType" String = "NEW_IMAGE`, `OLD_IMAGE`, `KEYS_ONLY`, `NEW_AND_OLD_IMAGES"}
  ClusteringKeyColumn "clusteringkeycolumn" (column "Column" Column as new)
    {order_by "OrderBy" String = "ASC`, `DESC" as new}
  Column "column" (column_name "ColumnName" String as maybe,
    column_type "ColumnType" String as maybe) {}
  EncryptionSpecification "encryptionspecification"
    (encryption_type "EncryptionType" String = "AWS_OWNED_KMS_KEY`, `CUSTOMER_MANAGED_KMS_KEY")
    {kms_key_identifier "KmsKeyIdentifier" String}
  ProvisionedThroughput "provisionedthroughput" (read_capacity_units "ReadCapacityUnits" i64,
    write_capacity_units "WriteCapacityUnits" i64) {}
  ReplicaSpecification "replicaspecification" (region "Region" String)
    {read_capacity_auto_scaling "ReadCapacityAutoScaling" AutoScalingSetting,
    read_capacity_units "ReadCapacityUnits" i64}
  ScalingPolicy "scalingpolicy" ()
    {target_tracking_scaling_policy_configuration "TargetTrackingScalingPolicyConfiguration" TargetTrackingScalingPolicyConfiguration}
  TargetTrackingScalingPolicyConfiguration "targettrackingscalingpolicyconfiguration"
    (target_value "TargetValue" i64) {disable_scale_in "DisableScaleIn" bool,
    scale_in_cooldown "ScaleInCooldown" i64, scale_out_cooldown "ScaleOutCooldown" i64}
  WarmThroughput "warmthroughput" () {read_units_per_second "ReadUnitsPerSecond" i64,
    write_units_per_second "WriteUnitsPerSecond" i64}
}

resource! {
  Type TypeRef "AWS::Cassandra::Type" (cfn "cassandra-type")
    (fields "Fields" Vec<r#type::Field> as new, keyspace_name "KeyspaceName" String as new,
    type_name "TypeName" String as new) {}
    {attr_direct_parent_types "DirectParentTypes" Vec<String>,
    attr_direct_referring_tables "DirectReferringTables" Vec<String>,
    attr_keyspace_arn "KeyspaceArn" String,
    attr_last_modified_timestamp "LastModifiedTimestamp" f64,
    attr_max_nesting_depth "MaxNestingDepth" i64}
  mod r#type
  Field "field" (field_name "FieldName" String as new, field_type "FieldType" String as new) {}
}
