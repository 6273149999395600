// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DynamoDB`, with the feature `dynamodb`.

use crate::define::*;

resource! {
  GlobalTable GlobalTableRef "AWS::DynamoDB::GlobalTable" (cfn "dynamodb-globaltable")
    (replicas "Replicas" Vec<global_table::ReplicaSpecification>)
    {attribute_definitions "AttributeDefinitions" Vec<global_table::AttributeDefinition>,
    billing_mode "BillingMode" String,
    global_secondary_indexes "GlobalSecondaryIndexes" Vec<global_table::GlobalSecondaryIndex>,
    global_table_source_arn "GlobalTableSourceArn" String,
    global_table_witnesses "GlobalTableWitnesses" Vec<global_table::GlobalTableWitness>,
    key_schema "KeySchema" Vec<global_table::KeySchema> as new,
    local_secondary_indexes "LocalSecondaryIndexes" Vec<global_table::LocalSecondaryIndex> as new,
    multi_region_consistency "MultiRegionConsistency" String = "EVENTUAL`, `STRONG",
    read_on_demand_throughput_settings "ReadOnDemandThroughputSettings" global_table::ReadOnDemandThroughputSettings,
    read_provisioned_throughput_settings "ReadProvisionedThroughputSettings" global_table::GlobalReadProvisionedThroughputSettings,
    sse_specification "SSESpecification" global_table::SSESpecification,
    stream_specification "StreamSpecification" global_table::StreamSpecification,
    table_name "TableName" String as new,
    table_type "TableType" String = "GlobalTableReplica`, `Regional",
    time_to_live_specification "TimeToLiveSpecification" global_table::TimeToLiveSpecification,
    vector_indexes "VectorIndexes" Vec<global_table::VectorIndex>,
    warm_throughput "WarmThroughput" global_table::WarmThroughput,
    write_on_demand_throughput_settings "WriteOnDemandThroughputSettings" global_table::WriteOnDemandThroughputSettings,
    write_provisioned_throughput_settings "WriteProvisionedThroughputSettings" global_table::WriteProvisionedThroughputSettings}
    {attr_arn "Arn" String, attr_stream_arn "StreamArn" String, attr_table_id "TableId" String}
  mod global_table
  AttributeDefinition "attributedefinition" (attribute_name "AttributeName" String,
    attribute_type "AttributeType" String) {}
  CapacityAutoScalingSettings "capacityautoscalingsettings" (max_capacity "MaxCapacity" i64,
    min_capacity "MinCapacity" i64,
    target_tracking_scaling_policy_configuration "TargetTrackingScalingPolicyConfiguration" TargetTrackingScalingPolicyConfiguration)
    {seed_capacity "SeedCapacity" i64}
  ContributorInsightsSpecification "contributorinsightsspecification" (enabled "Enabled" bool)
    {mode "Mode" String = "ACCESSED_AND_THROTTLED_KEYS`, `THROTTLED_KEYS"}
  GlobalReadProvisionedThroughputSettings "globalreadprovisionedthroughputsettings" ()
    {read_capacity_units "ReadCapacityUnits" i64}
  GlobalSecondaryIndex "globalsecondaryindex" (index_name "IndexName" String,
    key_schema "KeySchema" Vec<KeySchema>, projection "Projection" Projection)
    {read_on_demand_throughput_settings "ReadOnDemandThroughputSettings" ReadOnDemandThroughputSettings,
    read_provisioned_throughput_settings "ReadProvisionedThroughputSettings" GlobalReadProvisionedThroughputSettings,
    warm_throughput "WarmThroughput" WarmThroughput,
    write_on_demand_throughput_settings "WriteOnDemandThroughputSettings" WriteOnDemandThroughputSettings,
    write_provisioned_throughput_settings "WriteProvisionedThroughputSettings" WriteProvisionedThroughputSettings}
  GlobalTableWitness "globaltablewitness" () {region "Region" String}
  KeySchema "keyschema" (attribute_name "AttributeName" String as maybe,
    key_type "KeyType" String as maybe) {}
  KinesisStreamSpecification "kinesisstreamspecification" (stream_arn "StreamArn" String)
    {approximate_creation_date_time_precision "ApproximateCreationDateTimePrecision" String = "MICROSECOND`, `MILLISECOND"}
  LocalSecondaryIndex "localsecondaryindex" (index_name "IndexName" String as new,
    key_schema "KeySchema" Vec<KeySchema> as new, projection "Projection" Projection as new) {}
  PointInTimeRecoverySpecification "pointintimerecoveryspecification" ()
    {point_in_time_recovery_enabled "PointInTimeRecoveryEnabled" bool,
    recovery_period_in_days "RecoveryPeriodInDays" i64}
  Projection "projection" () {non_key_attributes "NonKeyAttributes" Vec<String> as maybe,
    projection_type "ProjectionType" String as maybe}
  ReadOnDemandThroughputSettings "readondemandthroughputsettings" ()
    {max_read_request_units "MaxReadRequestUnits" i64}
  ReadProvisionedThroughputSettings "readprovisionedthroughputsettings" ()
    {read_capacity_auto_scaling_settings "ReadCapacityAutoScalingSettings" CapacityAutoScalingSettings,
    read_capacity_units "ReadCapacityUnits" i64}
  ReplicaGlobalSecondaryIndexSpecification "replicaglobalsecondaryindexspecification"
    (index_name "IndexName" String)
    {contributor_insights_specification "ContributorInsightsSpecification" ContributorInsightsSpecification,
    read_on_demand_throughput_settings "ReadOnDemandThroughputSettings" ReadOnDemandThroughputSettings,
    read_provisioned_throughput_settings "ReadProvisionedThroughputSettings" ReadProvisionedThroughputSettings}
  ReplicaSSESpecification "replicassespecification" (kms_master_key_id "KMSMasterKeyId" String) {}
  ReplicaSpecification "replicaspecification" (region "Region" String)
    {contributor_insights_specification "ContributorInsightsSpecification" ContributorInsightsSpecification,
    deletion_protection_enabled "DeletionProtectionEnabled" bool,
    disassociation_protection_enabled "DisassociationProtectionEnabled" bool,
    global_secondary_indexes "GlobalSecondaryIndexes" Vec<ReplicaGlobalSecondaryIndexSpecification>,
    global_table_settings_replication_mode "GlobalTableSettingsReplicationMode" String = "ENABLED`, `DISABLED",
    kinesis_stream_specification "KinesisStreamSpecification" KinesisStreamSpecification,
    point_in_time_recovery_specification "PointInTimeRecoverySpecification" PointInTimeRecoverySpecification,
    read_on_demand_throughput_settings "ReadOnDemandThroughputSettings" ReadOnDemandThroughputSettings,
    read_provisioned_throughput_settings "ReadProvisionedThroughputSettings" ReadProvisionedThroughputSettings,
    replica_stream_specification "ReplicaStreamSpecification" ReplicaStreamSpecification,
    resource_policy "ResourcePolicy" ResourcePolicy,
    sse_specification "SSESpecification" ReplicaSSESpecification, table_class "TableClass" String,
    tags "Tags" Vec<cfn::Tag>}
  ReplicaStreamSpecification "replicastreamspecification" ()
    {resource_policy "ResourcePolicy" ResourcePolicy, tags "Tags" Vec<cfn::Tag>}
  ResourcePolicy "resourcepolicy" (policy_document "PolicyDocument" Json) {}
  SSESpecification "ssespecification" (sse_enabled "SSEEnabled" bool) {sse_type "SSEType" String}
  SearchSchemaElement "searchschemaelement" (attribute_name "AttributeName" String,
    search_schema_element_type "SearchSchemaElementType" String = "HASH`, `INLINE_FILTER") {}
  StreamSpecification "streamspecification" (stream_view_type "StreamViewType" String) {}
  TargetTrackingScalingPolicyConfiguration "targettrackingscalingpolicyconfiguration"
    (target_value "TargetValue" f64) {disable_scale_in "DisableScaleIn" bool,
    scale_in_cooldown "ScaleInCooldown" i64, scale_out_cooldown "ScaleOutCooldown" i64}
  TimeToLiveSpecification "timetolivespecification" (enabled "Enabled" bool)
    {attribute_name "AttributeName" String}
  VectorAttribute "vectorattribute" (attribute_name "AttributeName" String) {}
  VectorIndex "vectorindex" (dimensions "Dimensions" i64,
    distance_function "DistanceFunction" String = "COSINE`, `DOT_PRODUCT`, `EUCLIDEAN",
    index_name "IndexName" String, projection "Projection" Projection,
    vector_attribute "VectorAttribute" VectorAttribute)
    {search_schema "SearchSchema" Vec<SearchSchemaElement>}
  WarmThroughput "warmthroughput" () {read_units_per_second "ReadUnitsPerSecond" i64,
    write_units_per_second "WriteUnitsPerSecond" i64}
  WriteOnDemandThroughputSettings "writeondemandthroughputsettings" ()
    {max_write_request_units "MaxWriteRequestUnits" i64}
  WriteProvisionedThroughputSettings "writeprovisionedthroughputsettings" ()
    {write_capacity_auto_scaling_settings "WriteCapacityAutoScalingSettings" CapacityAutoScalingSettings}
}

resource! {
  Table TableRef "AWS::DynamoDB::Table" (cfn "dynamodb-table")
    (key_schema "KeySchema" Vec<table::KeySchema> as new)
    {attribute_definitions "AttributeDefinitions" Vec<table::AttributeDefinition>,
    billing_mode "BillingMode" String,
    contributor_insights_specification "ContributorInsightsSpecification" table::ContributorInsightsSpecification,
    deletion_protection_enabled "DeletionProtectionEnabled" bool,
    global_secondary_indexes "GlobalSecondaryIndexes" Vec<table::GlobalSecondaryIndex>,
    import_source_specification "ImportSourceSpecification" table::ImportSourceSpecification as new,
    kinesis_stream_specification "KinesisStreamSpecification" table::KinesisStreamSpecification,
    local_secondary_indexes "LocalSecondaryIndexes" Vec<table::LocalSecondaryIndex>,
    on_demand_throughput "OnDemandThroughput" table::OnDemandThroughput,
    point_in_time_recovery_specification "PointInTimeRecoverySpecification" table::PointInTimeRecoverySpecification,
    provisioned_throughput "ProvisionedThroughput" table::ProvisionedThroughput,
    resource_policy "ResourcePolicy" table::ResourcePolicy,
    sse_specification "SSESpecification" table::SSESpecification,
    stream_specification "StreamSpecification" table::StreamSpecification,
    table_class "TableClass" String, table_name "TableName" String as new,
    tags "Tags" Vec<cfn::Tag>,
    time_to_live_specification "TimeToLiveSpecification" table::TimeToLiveSpecification,
    vector_indexes "VectorIndexes" Vec<table::VectorIndex>,
    warm_throughput "WarmThroughput" table::WarmThroughput} {attr_arn "Arn" String,
    attr_stream_arn "StreamArn" String}
  mod table
  AttributeDefinition "attributedefinition" (attribute_name "AttributeName" String,
    attribute_type "AttributeType" String) {}
  ContributorInsightsSpecification "contributorinsightsspecification" (enabled "Enabled" bool)
    {mode "Mode" String = "ACCESSED_AND_THROTTLED_KEYS`, `THROTTLED_KEYS"}
  Csv "csv" () {delimiter "Delimiter" String as new, header_list "HeaderList" Vec<String> as new}
  GlobalSecondaryIndex "globalsecondaryindex" (index_name "IndexName" String,
    key_schema "KeySchema" Vec<KeySchema>, projection "Projection" Projection)
    {contributor_insights_specification "ContributorInsightsSpecification" ContributorInsightsSpecification,
    on_demand_throughput "OnDemandThroughput" OnDemandThroughput,
    provisioned_throughput "ProvisionedThroughput" ProvisionedThroughput,
    warm_throughput "WarmThroughput" WarmThroughput}
  ImportSourceSpecification "importsourcespecification" (input_format "InputFormat" String as new,
    s3_bucket_source "S3BucketSource" S3BucketSource as new)
    {input_compression_type "InputCompressionType" String as new,
    input_format_options "InputFormatOptions" InputFormatOptions as new}
  InputFormatOptions "inputformatoptions" () {csv "Csv" Csv as new}
  KeySchema "keyschema" (attribute_name "AttributeName" String as maybe,
    key_type "KeyType" String as maybe) {}
  KinesisStreamSpecification "kinesisstreamspecification" (stream_arn "StreamArn" String)
    {approximate_creation_date_time_precision "ApproximateCreationDateTimePrecision" String = "MICROSECOND`, `MILLISECOND"}
  LocalSecondaryIndex "localsecondaryindex" (index_name "IndexName" String,
    key_schema "KeySchema" Vec<KeySchema>, projection "Projection" Projection) {}
  OnDemandThroughput "ondemandthroughput" () {max_read_request_units "MaxReadRequestUnits" i64,
    max_write_request_units "MaxWriteRequestUnits" i64}
  PointInTimeRecoverySpecification "pointintimerecoveryspecification" ()
    {point_in_time_recovery_enabled "PointInTimeRecoveryEnabled" bool,
    recovery_period_in_days "RecoveryPeriodInDays" i64}
  Projection "projection" () {non_key_attributes "NonKeyAttributes" Vec<String>,
    projection_type "ProjectionType" String}
  ProvisionedThroughput "provisionedthroughput" (read_capacity_units "ReadCapacityUnits" i64,
    write_capacity_units "WriteCapacityUnits" i64) {}
  ResourcePolicy "resourcepolicy" (policy_document "PolicyDocument" Json) {}
  S3BucketSource "s3bucketsource" (s3_bucket "S3Bucket" String as new)
    {s3_bucket_owner "S3BucketOwner" String as new, s3_key_prefix "S3KeyPrefix" String as new}
  SSESpecification "ssespecification" (sse_enabled "SSEEnabled" bool)
    {kms_master_key_id "KMSMasterKeyId" String, sse_type "SSEType" String}
  SearchSchemaElement "searchschemaelement" (attribute_name "AttributeName" String,
    search_schema_element_type "SearchSchemaElementType" String = "HASH`, `INLINE_FILTER") {}
  StreamSpecification "streamspecification" (stream_view_type "StreamViewType" String)
    {resource_policy "ResourcePolicy" ResourcePolicy, tags "Tags" Vec<cfn::Tag>}
  TimeToLiveSpecification "timetolivespecification" (enabled "Enabled" bool)
    {attribute_name "AttributeName" String}
  VectorAttribute "vectorattribute" (attribute_name "AttributeName" String) {}
  VectorIndex "vectorindex" (dimensions "Dimensions" i64,
    distance_function "DistanceFunction" String = "COSINE`, `DOT_PRODUCT`, `EUCLIDEAN",
    index_name "IndexName" String, projection "Projection" Projection,
    vector_attribute "VectorAttribute" VectorAttribute)
    {search_schema "SearchSchema" Vec<SearchSchemaElement>}
  WarmThroughput "warmthroughput" () {read_units_per_second "ReadUnitsPerSecond" i64,
    write_units_per_second "WriteUnitsPerSecond" i64}
}
