// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DynamoDB`, with the feature `dynamodb`.

use crate::cfn::define::*;

resource! {
  GlobalTable GlobalTableRef "AWS::DynamoDB::GlobalTable"
    (replicas "Replicas" Vec<global_table::ReplicaSpecification>)
    {attribute_definitions "AttributeDefinitions" Vec<global_table::AttributeDefinition>,
    billing_mode "BillingMode" String,
    global_secondary_indexes "GlobalSecondaryIndexes" Vec<global_table::GlobalSecondaryIndex>,
    global_table_source_arn "GlobalTableSourceArn" String,
    global_table_witnesses "GlobalTableWitnesses" Vec<global_table::GlobalTableWitness>,
    key_schema "KeySchema" Vec<global_table::KeySchema>,
    local_secondary_indexes "LocalSecondaryIndexes" Vec<global_table::LocalSecondaryIndex>,
    multi_region_consistency "MultiRegionConsistency" String,
    read_on_demand_throughput_settings "ReadOnDemandThroughputSettings" global_table::ReadOnDemandThroughputSettings,
    read_provisioned_throughput_settings "ReadProvisionedThroughputSettings" global_table::GlobalReadProvisionedThroughputSettings,
    sse_specification "SSESpecification" global_table::SSESpecification,
    stream_specification "StreamSpecification" global_table::StreamSpecification,
    table_name "TableName" String, table_type "TableType" String,
    time_to_live_specification "TimeToLiveSpecification" global_table::TimeToLiveSpecification,
    vector_indexes "VectorIndexes" Vec<global_table::VectorIndex>,
    warm_throughput "WarmThroughput" global_table::WarmThroughput,
    write_on_demand_throughput_settings "WriteOnDemandThroughputSettings" global_table::WriteOnDemandThroughputSettings,
    write_provisioned_throughput_settings "WriteProvisionedThroughputSettings" global_table::WriteProvisionedThroughputSettings}
    {attr_arn "Arn" String, attr_stream_arn "StreamArn" String, attr_table_id "TableId" String}
}
shapes! { global_table "AWS::DynamoDB::GlobalTable"
  AttributeDefinition (attribute_name "AttributeName" String, attribute_type "AttributeType" String)
    {}
  CapacityAutoScalingSettings (max_capacity "MaxCapacity" i64, min_capacity "MinCapacity" i64,
    target_tracking_scaling_policy_configuration "TargetTrackingScalingPolicyConfiguration" TargetTrackingScalingPolicyConfiguration)
    {seed_capacity "SeedCapacity" i64}
  ContributorInsightsSpecification (enabled "Enabled" bool) {mode "Mode" String}
  GlobalReadProvisionedThroughputSettings () {read_capacity_units "ReadCapacityUnits" i64}
  GlobalSecondaryIndex (index_name "IndexName" String, key_schema "KeySchema" Vec<KeySchema>,
    projection "Projection" Projection)
    {read_on_demand_throughput_settings "ReadOnDemandThroughputSettings" ReadOnDemandThroughputSettings,
    read_provisioned_throughput_settings "ReadProvisionedThroughputSettings" GlobalReadProvisionedThroughputSettings,
    warm_throughput "WarmThroughput" WarmThroughput,
    write_on_demand_throughput_settings "WriteOnDemandThroughputSettings" WriteOnDemandThroughputSettings,
    write_provisioned_throughput_settings "WriteProvisionedThroughputSettings" WriteProvisionedThroughputSettings}
  GlobalTableWitness () {region "Region" String}
  KeySchema (attribute_name "AttributeName" String, key_type "KeyType" String) {}
  KinesisStreamSpecification (stream_arn "StreamArn" String)
    {approximate_creation_date_time_precision "ApproximateCreationDateTimePrecision" String}
  LocalSecondaryIndex (index_name "IndexName" String, key_schema "KeySchema" Vec<KeySchema>,
    projection "Projection" Projection) {}
  PointInTimeRecoverySpecification ()
    {point_in_time_recovery_enabled "PointInTimeRecoveryEnabled" bool,
    recovery_period_in_days "RecoveryPeriodInDays" i64}
  Projection () {non_key_attributes "NonKeyAttributes" Vec<String>,
    projection_type "ProjectionType" String}
  ReadOnDemandThroughputSettings () {max_read_request_units "MaxReadRequestUnits" i64}
  ReadProvisionedThroughputSettings ()
    {read_capacity_auto_scaling_settings "ReadCapacityAutoScalingSettings" CapacityAutoScalingSettings,
    read_capacity_units "ReadCapacityUnits" i64}
  ReplicaGlobalSecondaryIndexSpecification (index_name "IndexName" String)
    {contributor_insights_specification "ContributorInsightsSpecification" ContributorInsightsSpecification,
    read_on_demand_throughput_settings "ReadOnDemandThroughputSettings" ReadOnDemandThroughputSettings,
    read_provisioned_throughput_settings "ReadProvisionedThroughputSettings" ReadProvisionedThroughputSettings}
  ReplicaSSESpecification (kms_master_key_id "KMSMasterKeyId" String) {}
  ReplicaSpecification (region "Region" String)
    {contributor_insights_specification "ContributorInsightsSpecification" ContributorInsightsSpecification,
    deletion_protection_enabled "DeletionProtectionEnabled" bool,
    disassociation_protection_enabled "DisassociationProtectionEnabled" bool,
    global_secondary_indexes "GlobalSecondaryIndexes" Vec<ReplicaGlobalSecondaryIndexSpecification>,
    global_table_settings_replication_mode "GlobalTableSettingsReplicationMode" String,
    kinesis_stream_specification "KinesisStreamSpecification" KinesisStreamSpecification,
    point_in_time_recovery_specification "PointInTimeRecoverySpecification" PointInTimeRecoverySpecification,
    read_on_demand_throughput_settings "ReadOnDemandThroughputSettings" ReadOnDemandThroughputSettings,
    read_provisioned_throughput_settings "ReadProvisionedThroughputSettings" ReadProvisionedThroughputSettings,
    replica_stream_specification "ReplicaStreamSpecification" ReplicaStreamSpecification,
    resource_policy "ResourcePolicy" ResourcePolicy,
    sse_specification "SSESpecification" ReplicaSSESpecification, table_class "TableClass" String,
    tags "Tags" Vec<cfn::Tag>}
  ReplicaStreamSpecification () {resource_policy "ResourcePolicy" ResourcePolicy,
    tags "Tags" Vec<cfn::Tag>}
  ResourcePolicy (policy_document "PolicyDocument" Json) {}
  SSESpecification (sse_enabled "SSEEnabled" bool) {sse_type "SSEType" String}
  SearchSchemaElement (attribute_name "AttributeName" String,
    search_schema_element_type "SearchSchemaElementType" String) {}
  StreamSpecification (stream_view_type "StreamViewType" String) {}
  TargetTrackingScalingPolicyConfiguration (target_value "TargetValue" f64)
    {disable_scale_in "DisableScaleIn" bool, scale_in_cooldown "ScaleInCooldown" i64,
    scale_out_cooldown "ScaleOutCooldown" i64}
  TimeToLiveSpecification (enabled "Enabled" bool) {attribute_name "AttributeName" String}
  VectorAttribute (attribute_name "AttributeName" String) {}
  VectorIndex (dimensions "Dimensions" i64, distance_function "DistanceFunction" String,
    index_name "IndexName" String, projection "Projection" Projection,
    vector_attribute "VectorAttribute" VectorAttribute)
    {search_schema "SearchSchema" Vec<SearchSchemaElement>}
  WarmThroughput () {read_units_per_second "ReadUnitsPerSecond" i64,
    write_units_per_second "WriteUnitsPerSecond" i64}
  WriteOnDemandThroughputSettings () {max_write_request_units "MaxWriteRequestUnits" i64}
  WriteProvisionedThroughputSettings ()
    {write_capacity_auto_scaling_settings "WriteCapacityAutoScalingSettings" CapacityAutoScalingSettings}
}

resource! {
  Table TableRef "AWS::DynamoDB::Table" (key_schema "KeySchema" Vec<table::KeySchema>)
    {attribute_definitions "AttributeDefinitions" Vec<table::AttributeDefinition>,
    billing_mode "BillingMode" String,
    contributor_insights_specification "ContributorInsightsSpecification" table::ContributorInsightsSpecification,
    deletion_protection_enabled "DeletionProtectionEnabled" bool,
    global_secondary_indexes "GlobalSecondaryIndexes" Vec<table::GlobalSecondaryIndex>,
    import_source_specification "ImportSourceSpecification" table::ImportSourceSpecification,
    kinesis_stream_specification "KinesisStreamSpecification" table::KinesisStreamSpecification,
    local_secondary_indexes "LocalSecondaryIndexes" Vec<table::LocalSecondaryIndex>,
    on_demand_throughput "OnDemandThroughput" table::OnDemandThroughput,
    point_in_time_recovery_specification "PointInTimeRecoverySpecification" table::PointInTimeRecoverySpecification,
    provisioned_throughput "ProvisionedThroughput" table::ProvisionedThroughput,
    resource_policy "ResourcePolicy" table::ResourcePolicy,
    sse_specification "SSESpecification" table::SSESpecification,
    stream_specification "StreamSpecification" table::StreamSpecification,
    table_class "TableClass" String, table_name "TableName" String, tags "Tags" Vec<cfn::Tag>,
    time_to_live_specification "TimeToLiveSpecification" table::TimeToLiveSpecification,
    vector_indexes "VectorIndexes" Vec<table::VectorIndex>,
    warm_throughput "WarmThroughput" table::WarmThroughput} {attr_arn "Arn" String,
    attr_stream_arn "StreamArn" String}
}
shapes! { table "AWS::DynamoDB::Table"
  AttributeDefinition (attribute_name "AttributeName" String, attribute_type "AttributeType" String)
    {}
  ContributorInsightsSpecification (enabled "Enabled" bool) {mode "Mode" String}
  Csv () {delimiter "Delimiter" String, header_list "HeaderList" Vec<String>}
  GlobalSecondaryIndex (index_name "IndexName" String, key_schema "KeySchema" Vec<KeySchema>,
    projection "Projection" Projection)
    {contributor_insights_specification "ContributorInsightsSpecification" ContributorInsightsSpecification,
    on_demand_throughput "OnDemandThroughput" OnDemandThroughput,
    provisioned_throughput "ProvisionedThroughput" ProvisionedThroughput,
    warm_throughput "WarmThroughput" WarmThroughput}
  ImportSourceSpecification (input_format "InputFormat" String,
    s3_bucket_source "S3BucketSource" S3BucketSource)
    {input_compression_type "InputCompressionType" String,
    input_format_options "InputFormatOptions" InputFormatOptions}
  InputFormatOptions () {csv "Csv" Csv}
  KeySchema (attribute_name "AttributeName" String, key_type "KeyType" String) {}
  KinesisStreamSpecification (stream_arn "StreamArn" String)
    {approximate_creation_date_time_precision "ApproximateCreationDateTimePrecision" String}
  LocalSecondaryIndex (index_name "IndexName" String, key_schema "KeySchema" Vec<KeySchema>,
    projection "Projection" Projection) {}
  OnDemandThroughput () {max_read_request_units "MaxReadRequestUnits" i64,
    max_write_request_units "MaxWriteRequestUnits" i64}
  PointInTimeRecoverySpecification ()
    {point_in_time_recovery_enabled "PointInTimeRecoveryEnabled" bool,
    recovery_period_in_days "RecoveryPeriodInDays" i64}
  Projection () {non_key_attributes "NonKeyAttributes" Vec<String>,
    projection_type "ProjectionType" String}
  ProvisionedThroughput (read_capacity_units "ReadCapacityUnits" i64,
    write_capacity_units "WriteCapacityUnits" i64) {}
  ResourcePolicy (policy_document "PolicyDocument" Json) {}
  S3BucketSource (s3_bucket "S3Bucket" String) {s3_bucket_owner "S3BucketOwner" String,
    s3_key_prefix "S3KeyPrefix" String}
  SSESpecification (sse_enabled "SSEEnabled" bool) {kms_master_key_id "KMSMasterKeyId" String,
    sse_type "SSEType" String}
  SearchSchemaElement (attribute_name "AttributeName" String,
    search_schema_element_type "SearchSchemaElementType" String) {}
  StreamSpecification (stream_view_type "StreamViewType" String)
    {resource_policy "ResourcePolicy" ResourcePolicy, tags "Tags" Vec<cfn::Tag>}
  TimeToLiveSpecification (enabled "Enabled" bool) {attribute_name "AttributeName" String}
  VectorAttribute (attribute_name "AttributeName" String) {}
  VectorIndex (dimensions "Dimensions" i64, distance_function "DistanceFunction" String,
    index_name "IndexName" String, projection "Projection" Projection,
    vector_attribute "VectorAttribute" VectorAttribute)
    {search_schema "SearchSchema" Vec<SearchSchemaElement>}
  WarmThroughput () {read_units_per_second "ReadUnitsPerSecond" i64,
    write_units_per_second "WriteUnitsPerSecond" i64}
}
