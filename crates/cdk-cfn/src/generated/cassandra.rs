// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Cassandra`, with the feature `cassandra`.

use crate::cfn::define::*;

resource! {
  Keyspace KeyspaceRef "AWS::Cassandra::Keyspace" ()
    {client_side_timestamps_enabled "ClientSideTimestampsEnabled" bool,
    keyspace_name "KeyspaceName" String,
    replication_specification "ReplicationSpecification" keyspace::ReplicationSpecification,
    tags "Tags" Vec<cfn::Tag>} {}
}
shapes! { keyspace "AWS::Cassandra::Keyspace"
  ReplicationSpecification () {region_list "RegionList" Vec<String>,
    replication_strategy "ReplicationStrategy" String}
}

resource! {
  Table TableRef "AWS::Cassandra::Table" (keyspace_name "KeyspaceName" String,
    partition_key_columns "PartitionKeyColumns" Vec<table::Column>)
    {auto_scaling_specifications "AutoScalingSpecifications" table::AutoScalingSpecification,
    billing_mode "BillingMode" table::BillingMode,
    cdc_specification "CdcSpecification" table::CdcSpecification,
    client_side_timestamps_enabled "ClientSideTimestampsEnabled" bool,
    clustering_key_columns "ClusteringKeyColumns" Vec<table::ClusteringKeyColumn>,
    default_time_to_live "DefaultTimeToLive" i64,
    encryption_specification "EncryptionSpecification" table::EncryptionSpecification,
    point_in_time_recovery_enabled "PointInTimeRecoveryEnabled" bool,
    regular_columns "RegularColumns" Vec<table::Column>,
    replica_specifications "ReplicaSpecifications" Vec<table::ReplicaSpecification>,
    table_name "TableName" String, tags "Tags" Vec<cfn::Tag>,
    warm_throughput "WarmThroughput" table::WarmThroughput} {}
}
shapes! { table "AWS::Cassandra::Table"
  AutoScalingSetting () {auto_scaling_disabled "AutoScalingDisabled" bool,
    maximum_units "MaximumUnits" i64, minimum_units "MinimumUnits" i64,
    scaling_policy "ScalingPolicy" ScalingPolicy}
  AutoScalingSpecification ()
    {read_capacity_auto_scaling "ReadCapacityAutoScaling" AutoScalingSetting,
    write_capacity_auto_scaling "WriteCapacityAutoScaling" AutoScalingSetting}
  BillingMode (mode "Mode" String)
    {provisioned_throughput "ProvisionedThroughput" ProvisionedThroughput}
  CdcSpecification (status "Status" String) {tags "Tags" Vec<cfn::Tag>, view_type "ViewType" String}
  ClusteringKeyColumn (column "Column" Column) {order_by "OrderBy" String}
  Column (column_name "ColumnName" String, column_type "ColumnType" String) {}
  EncryptionSpecification (encryption_type "EncryptionType" String)
    {kms_key_identifier "KmsKeyIdentifier" String}
  ProvisionedThroughput (read_capacity_units "ReadCapacityUnits" i64,
    write_capacity_units "WriteCapacityUnits" i64) {}
  ReplicaSpecification (region "Region" String)
    {read_capacity_auto_scaling "ReadCapacityAutoScaling" AutoScalingSetting,
    read_capacity_units "ReadCapacityUnits" i64}
  ScalingPolicy ()
    {target_tracking_scaling_policy_configuration "TargetTrackingScalingPolicyConfiguration" TargetTrackingScalingPolicyConfiguration}
  TargetTrackingScalingPolicyConfiguration (target_value "TargetValue" i64)
    {disable_scale_in "DisableScaleIn" bool, scale_in_cooldown "ScaleInCooldown" i64,
    scale_out_cooldown "ScaleOutCooldown" i64}
  WarmThroughput () {read_units_per_second "ReadUnitsPerSecond" i64,
    write_units_per_second "WriteUnitsPerSecond" i64}
}

resource! {
  Type TypeRef "AWS::Cassandra::Type" (fields "Fields" Vec<r#type::Field>,
    keyspace_name "KeyspaceName" String, type_name "TypeName" String) {}
    {attr_direct_parent_types "DirectParentTypes" Vec<String>,
    attr_direct_referring_tables "DirectReferringTables" Vec<String>,
    attr_keyspace_arn "KeyspaceArn" String,
    attr_last_modified_timestamp "LastModifiedTimestamp" f64,
    attr_max_nesting_depth "MaxNestingDepth" i64}
}
shapes! { r#type "AWS::Cassandra::Type"
  Field (field_name "FieldName" String, field_type "FieldType" String) {}
}
