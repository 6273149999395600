// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::S3`, with the feature `s3`.

use crate::cfn::define::*;

resource! {
  AccessGrant AccessGrantRef "AWS::S3::AccessGrant"
    (access_grants_location_id "AccessGrantsLocationId" String,
    grantee "Grantee" access_grant::Grantee, permission "Permission" String)
    {access_grants_location_configuration "AccessGrantsLocationConfiguration" access_grant::AccessGrantsLocationConfiguration,
    application_arn "ApplicationArn" String, s3_prefix_type "S3PrefixType" String,
    tags "Tags" Vec<cfn::Tag>} {attr_access_grant_arn "AccessGrantArn" String,
    attr_access_grant_id "AccessGrantId" String, attr_grant_scope "GrantScope" String}
}
shapes! { access_grant "AWS::S3::AccessGrant"
  AccessGrantsLocationConfiguration (s3_sub_prefix "S3SubPrefix" String) {}
  Grantee (grantee_identifier "GranteeIdentifier" String, grantee_type "GranteeType" String) {}
}

resource! {
  AccessGrantsInstance AccessGrantsInstanceRef "AWS::S3::AccessGrantsInstance" ()
    {identity_center_arn "IdentityCenterArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_access_grants_instance_arn "AccessGrantsInstanceArn" String,
    attr_access_grants_instance_id "AccessGrantsInstanceId" String}
}

resource! {
  AccessGrantsLocation AccessGrantsLocationRef "AWS::S3::AccessGrantsLocation"
    (iam_role_arn "IamRoleArn" String, location_scope "LocationScope" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_access_grants_location_arn "AccessGrantsLocationArn" String,
    attr_access_grants_location_id "AccessGrantsLocationId" String}
}

resource! {
  AccessPoint AccessPointRef "AWS::S3::AccessPoint" (bucket "Bucket" String)
    {bucket_account_id "BucketAccountId" String, name "Name" String, policy "Policy" Json,
    public_access_block_configuration "PublicAccessBlockConfiguration" access_point::PublicAccessBlockConfiguration,
    tags "Tags" Vec<cfn::Tag>, vpc_configuration "VpcConfiguration" access_point::VpcConfiguration}
    {attr_alias "Alias" String, attr_arn "Arn" String, attr_name "Name" String,
    attr_network_origin "NetworkOrigin" String}
}
shapes! { access_point "AWS::S3::AccessPoint"
  PublicAccessBlockConfiguration () {block_public_acls "BlockPublicAcls" bool,
    block_public_policy "BlockPublicPolicy" bool, ignore_public_acls "IgnorePublicAcls" bool,
    restrict_public_buckets "RestrictPublicBuckets" bool}
  VpcConfiguration () {vpc_id "VpcId" String}
}

resource! {
  Bucket BucketRef "AWS::S3::Bucket" () {abac_status "AbacStatus" String,
    accelerate_configuration "AccelerateConfiguration" bucket::AccelerateConfiguration,
    access_control "AccessControl" String,
    analytics_configurations "AnalyticsConfigurations" Vec<bucket::AnalyticsConfiguration>,
    bucket_encryption "BucketEncryption" bucket::BucketEncryption, bucket_name "BucketName" String,
    bucket_name_prefix "BucketNamePrefix" String, bucket_namespace "BucketNamespace" String,
    cors_configuration "CorsConfiguration" bucket::CorsConfiguration,
    default_storage_class "DefaultStorageClass" String,
    intelligent_tiering_configurations "IntelligentTieringConfigurations" Vec<bucket::IntelligentTieringConfiguration>,
    inventory_configurations "InventoryConfigurations" Vec<bucket::InventoryConfiguration>,
    lifecycle_configuration "LifecycleConfiguration" bucket::LifecycleConfiguration,
    logging_configuration "LoggingConfiguration" bucket::LoggingConfiguration,
    metadata_configuration "MetadataConfiguration" bucket::MetadataConfiguration,
    metadata_table_configuration "MetadataTableConfiguration" bucket::MetadataTableConfiguration,
    metrics_configurations "MetricsConfigurations" Vec<bucket::MetricsConfiguration>,
    notification_configuration "NotificationConfiguration" bucket::NotificationConfiguration,
    object_lock_configuration "ObjectLockConfiguration" bucket::ObjectLockConfiguration,
    object_lock_enabled "ObjectLockEnabled" bool,
    ownership_controls "OwnershipControls" bucket::OwnershipControls,
    public_access_block_configuration "PublicAccessBlockConfiguration" bucket::PublicAccessBlockConfiguration,
    replication_configuration "ReplicationConfiguration" bucket::ReplicationConfiguration,
    tags "Tags" Vec<cfn::Tag>,
    versioning_configuration "VersioningConfiguration" bucket::VersioningConfiguration,
    website_configuration "WebsiteConfiguration" bucket::WebsiteConfiguration}
    {attr_arn "Arn" String, attr_domain_name "DomainName" String,
    attr_dual_stack_domain_name "DualStackDomainName" String,
    attr_metadata_configuration_annotation_table_configuration_table_arn "MetadataConfiguration.AnnotationTableConfiguration.TableArn" String,
    attr_metadata_configuration_annotation_table_configuration_table_name "MetadataConfiguration.AnnotationTableConfiguration.TableName" String,
    attr_metadata_configuration_destination "MetadataConfiguration.Destination" Json,
    attr_metadata_configuration_inventory_table_configuration_table_arn "MetadataConfiguration.InventoryTableConfiguration.TableArn" String,
    attr_metadata_configuration_inventory_table_configuration_table_name "MetadataConfiguration.InventoryTableConfiguration.TableName" String,
    attr_metadata_configuration_journal_table_configuration_table_arn "MetadataConfiguration.JournalTableConfiguration.TableArn" String,
    attr_metadata_configuration_journal_table_configuration_table_name "MetadataConfiguration.JournalTableConfiguration.TableName" String,
    attr_metadata_table_configuration_s3_tables_destination_table_arn "MetadataTableConfiguration.S3TablesDestination.TableArn" String,
    attr_metadata_table_configuration_s3_tables_destination_table_namespace "MetadataTableConfiguration.S3TablesDestination.TableNamespace" String,
    attr_regional_domain_name "RegionalDomainName" String, attr_website_url "WebsiteURL" String}
}
shapes! { bucket "AWS::S3::Bucket"
  AbortIncompleteMultipartUpload (days_after_initiation "DaysAfterInitiation" i64) {}
  AccelerateConfiguration (acceleration_status "AccelerationStatus" String) {}
  AccessControlTranslation (owner "Owner" String) {}
  AnalyticsConfiguration (id "Id" String,
    storage_class_analysis "StorageClassAnalysis" StorageClassAnalysis) {prefix "Prefix" String,
    tag_filters "TagFilters" Vec<TagFilter>}
  AnnotationTableConfiguration (configuration_state "ConfigurationState" String)
    {encryption_configuration "EncryptionConfiguration" MetadataTableEncryptionConfiguration,
    role "Role" String, table_arn "TableArn" String, table_name "TableName" String}
  BlockedEncryptionTypes () {encryption_type "EncryptionType" Vec<String>}
  BucketEncryption
    (server_side_encryption_configuration "ServerSideEncryptionConfiguration" Vec<ServerSideEncryptionRule>)
    {}
  CorsConfiguration (cors_rules "CorsRules" Vec<CorsRule>) {}
  CorsRule (allowed_methods "AllowedMethods" Vec<String>,
    allowed_origins "AllowedOrigins" Vec<String>) {allowed_headers "AllowedHeaders" Vec<String>,
    exposed_headers "ExposedHeaders" Vec<String>, id "Id" String, max_age "MaxAge" i64}
  DataExport (destination "Destination" Destination,
    output_schema_version "OutputSchemaVersion" String) {}
  DefaultEventHold () {days "Days" i64, years "Years" i64}
  DefaultRetention () {days "Days" i64, default_event_hold "DefaultEventHold" DefaultEventHold,
    mode "Mode" String, years "Years" i64}
  DeleteMarkerReplication () {status "Status" String}
  Destination (bucket_arn "BucketArn" String, format "Format" String)
    {bucket_account_id "BucketAccountId" String, prefix "Prefix" String}
  EncryptionConfiguration (replica_kms_key_id "ReplicaKmsKeyID" String) {}
  EventBridgeConfiguration (event_bridge_enabled "EventBridgeEnabled" bool) {}
  FilterRule (name "Name" String, value "Value" String) {}
  IntelligentTieringConfiguration (id "Id" String, status "Status" String,
    tierings "Tierings" Vec<Tiering>) {prefix "Prefix" String,
    tag_filters "TagFilters" Vec<TagFilter>}
  InventoryConfiguration (destination "Destination" Destination, enabled "Enabled" bool,
    id "Id" String, included_object_versions "IncludedObjectVersions" String,
    schedule_frequency "ScheduleFrequency" String) {optional_fields "OptionalFields" Vec<String>,
    prefix "Prefix" String}
  InventoryTableConfiguration (configuration_state "ConfigurationState" String)
    {encryption_configuration "EncryptionConfiguration" MetadataTableEncryptionConfiguration,
    table_arn "TableArn" String, table_name "TableName" String}
  JournalTableConfiguration (record_expiration "RecordExpiration" RecordExpiration)
    {encryption_configuration "EncryptionConfiguration" MetadataTableEncryptionConfiguration,
    table_arn "TableArn" String, table_name "TableName" String}
  LambdaConfiguration (event "Event" String, function "Function" String)
    {filter "Filter" NotificationFilter}
  LifecycleConfiguration (rules "Rules" Vec<Rule>)
    {transition_default_minimum_object_size "TransitionDefaultMinimumObjectSize" String}
  LoggingConfiguration () {destination_bucket_name "DestinationBucketName" String,
    log_file_prefix "LogFilePrefix" String,
    target_object_key_format "TargetObjectKeyFormat" TargetObjectKeyFormat}
  MetadataConfiguration
    (journal_table_configuration "JournalTableConfiguration" JournalTableConfiguration)
    {annotation_table_configuration "AnnotationTableConfiguration" AnnotationTableConfiguration,
    destination "Destination" MetadataDestination,
    inventory_table_configuration "InventoryTableConfiguration" InventoryTableConfiguration}
  MetadataDestination (table_bucket_type "TableBucketType" String)
    {table_bucket_arn "TableBucketArn" String, table_namespace "TableNamespace" String}
  MetadataTableConfiguration (s3_tables_destination "S3TablesDestination" S3TablesDestination) {}
  MetadataTableEncryptionConfiguration (sse_algorithm "SseAlgorithm" String)
    {kms_key_arn "KmsKeyArn" String}
  Metrics (status "Status" String) {event_threshold "EventThreshold" ReplicationTimeValue}
  MetricsConfiguration (id "Id" String) {access_point_arn "AccessPointArn" String,
    prefix "Prefix" String, tag_filters "TagFilters" Vec<TagFilter>}
  NoncurrentVersionExpiration (noncurrent_days "NoncurrentDays" i64)
    {newer_noncurrent_versions "NewerNoncurrentVersions" i64}
  NoncurrentVersionTransition (storage_class "StorageClass" String,
    transition_in_days "TransitionInDays" i64)
    {newer_noncurrent_versions "NewerNoncurrentVersions" i64}
  NotificationConfiguration ()
    {event_bridge_configuration "EventBridgeConfiguration" EventBridgeConfiguration,
    lambda_configurations "LambdaConfigurations" Vec<LambdaConfiguration>,
    queue_configurations "QueueConfigurations" Vec<QueueConfiguration>,
    topic_configurations "TopicConfigurations" Vec<TopicConfiguration>}
  NotificationFilter (s3_key "S3Key" S3KeyFilter) {}
  ObjectLockConfiguration () {object_lock_enabled "ObjectLockEnabled" String,
    rule "Rule" ObjectLockRule}
  ObjectLockRule () {default_retention "DefaultRetention" DefaultRetention}
  OwnershipControls (rules "Rules" Vec<OwnershipControlsRule>) {}
  OwnershipControlsRule () {object_ownership "ObjectOwnership" String}
  PartitionedPrefix () {partition_date_source "PartitionDateSource" String}
  PublicAccessBlockConfiguration () {block_public_acls "BlockPublicAcls" bool,
    block_public_policy "BlockPublicPolicy" bool, ignore_public_acls "IgnorePublicAcls" bool,
    restrict_public_buckets "RestrictPublicBuckets" bool}
  QueueConfiguration (event "Event" String, queue "Queue" String)
    {filter "Filter" NotificationFilter}
  RecordExpiration (expiration "Expiration" String) {days "Days" i64}
  RedirectAllRequestsTo (host_name "HostName" String) {protocol "Protocol" String}
  RedirectRule () {host_name "HostName" String, http_redirect_code "HttpRedirectCode" String,
    protocol "Protocol" String, replace_key_prefix_with "ReplaceKeyPrefixWith" String,
    replace_key_with "ReplaceKeyWith" String}
  ReplicaModifications (status "Status" String) {}
  ReplicationConfiguration (role "Role" String, rules "Rules" Vec<ReplicationRule>) {}
  ReplicationDestination (bucket "Bucket" String)
    {access_control_translation "AccessControlTranslation" AccessControlTranslation,
    account "Account" String,
    encryption_configuration "EncryptionConfiguration" EncryptionConfiguration,
    metrics "Metrics" Metrics, replication_time "ReplicationTime" ReplicationTime,
    storage_class "StorageClass" String}
  ReplicationRule (destination "Destination" ReplicationDestination, status "Status" String)
    {delete_marker_replication "DeleteMarkerReplication" DeleteMarkerReplication,
    filter "Filter" ReplicationRuleFilter, id "Id" String, prefix "Prefix" String,
    priority "Priority" i64,
    source_selection_criteria "SourceSelectionCriteria" SourceSelectionCriteria}
  ReplicationRuleAndOperator () {prefix "Prefix" String, tag_filters "TagFilters" Vec<TagFilter>}
  ReplicationRuleFilter () {and "And" ReplicationRuleAndOperator, prefix "Prefix" String,
    tag_filter "TagFilter" TagFilter}
  ReplicationTime (status "Status" String, time "Time" ReplicationTimeValue) {}
  ReplicationTimeValue (minutes "Minutes" i64) {}
  RoutingRule (redirect_rule "RedirectRule" RedirectRule)
    {routing_rule_condition "RoutingRuleCondition" RoutingRuleCondition}
  RoutingRuleCondition () {http_error_code_returned_equals "HttpErrorCodeReturnedEquals" String,
    key_prefix_equals "KeyPrefixEquals" String}
  Rule (status "Status" String)
    {abort_incomplete_multipart_upload "AbortIncompleteMultipartUpload" AbortIncompleteMultipartUpload,
    expiration_date "ExpirationDate" String, expiration_in_days "ExpirationInDays" i64,
    expired_object_delete_marker "ExpiredObjectDeleteMarker" bool, id "Id" String,
    noncurrent_version_expiration "NoncurrentVersionExpiration" NoncurrentVersionExpiration,
    noncurrent_version_expiration_in_days "NoncurrentVersionExpirationInDays" i64,
    noncurrent_version_transition "NoncurrentVersionTransition" NoncurrentVersionTransition,
    noncurrent_version_transitions "NoncurrentVersionTransitions" Vec<NoncurrentVersionTransition>,
    object_size_greater_than "ObjectSizeGreaterThan" i64,
    object_size_less_than "ObjectSizeLessThan" i64, prefix "Prefix" String,
    tag_filters "TagFilters" Vec<TagFilter>, transition "Transition" Transition,
    transitions "Transitions" Vec<Transition>}
  S3KeyFilter (rules "Rules" Vec<FilterRule>) {}
  S3TablesDestination (table_bucket_arn "TableBucketArn" String, table_name "TableName" String)
    {table_arn "TableArn" String, table_namespace "TableNamespace" String}
  ServerSideEncryptionByDefault (sse_algorithm "SSEAlgorithm" String)
    {kms_master_key_id "KMSMasterKeyID" String}
  ServerSideEncryptionRule ()
    {blocked_encryption_types "BlockedEncryptionTypes" BlockedEncryptionTypes,
    bucket_key_enabled "BucketKeyEnabled" bool,
    server_side_encryption_by_default "ServerSideEncryptionByDefault" ServerSideEncryptionByDefault}
  SourceSelectionCriteria () {replica_modifications "ReplicaModifications" ReplicaModifications,
    sse_kms_encrypted_objects "SseKmsEncryptedObjects" SseKmsEncryptedObjects}
  SseKmsEncryptedObjects (status "Status" String) {}
  StorageClassAnalysis () {data_export "DataExport" DataExport}
  TagFilter (key "Key" String, value "Value" String) {}
  TargetObjectKeyFormat () {partitioned_prefix "PartitionedPrefix" PartitionedPrefix,
    simple_prefix "SimplePrefix" Json}
  Tiering (access_tier "AccessTier" String, days "Days" i64) {}
  TopicConfiguration (event "Event" String, topic "Topic" String)
    {filter "Filter" NotificationFilter}
  Transition (storage_class "StorageClass" String) {transition_date "TransitionDate" String,
    transition_in_days "TransitionInDays" i64}
  VersioningConfiguration (status "Status" String) {}
  WebsiteConfiguration () {error_document "ErrorDocument" String,
    index_document "IndexDocument" String,
    redirect_all_requests_to "RedirectAllRequestsTo" RedirectAllRequestsTo,
    routing_rules "RoutingRules" Vec<RoutingRule>}
}

resource! {
  BucketPolicy BucketPolicyRef "AWS::S3::BucketPolicy" (bucket "Bucket" String,
    policy_document "PolicyDocument" Json) {} {}
}

resource! {
  MultiRegionAccessPoint MultiRegionAccessPointRef "AWS::S3::MultiRegionAccessPoint"
    (regions "Regions" Vec<multi_region_access_point::Region>) {name "Name" String,
    public_access_block_configuration "PublicAccessBlockConfiguration" multi_region_access_point::PublicAccessBlockConfiguration}
    {attr_alias "Alias" String, attr_created_at "CreatedAt" String}
}
shapes! { multi_region_access_point "AWS::S3::MultiRegionAccessPoint"
  PublicAccessBlockConfiguration () {block_public_acls "BlockPublicAcls" bool,
    block_public_policy "BlockPublicPolicy" bool, ignore_public_acls "IgnorePublicAcls" bool,
    restrict_public_buckets "RestrictPublicBuckets" bool}
  Region (bucket "Bucket" String) {bucket_account_id "BucketAccountId" String}
}

resource! {
  MultiRegionAccessPointPolicy MultiRegionAccessPointPolicyRef "AWS::S3::MultiRegionAccessPointPolicy"
    (mrap_name "MrapName" String, policy "Policy" Json) {} {attr_policy_status "PolicyStatus" Json,
    attr_policy_status_is_public "PolicyStatus.IsPublic" String}
}

resource! {
  StorageLens StorageLensRef "AWS::S3::StorageLens"
    (storage_lens_configuration "StorageLensConfiguration" storage_lens::StorageLensConfiguration)
    {tags "Tags" Vec<cfn::Tag>}
    {attr_storage_lens_configuration_storage_lens_arn "StorageLensConfiguration.StorageLensArn" String}
}
shapes! { storage_lens "AWS::S3::StorageLens"
  AccountLevel (bucket_level "BucketLevel" BucketLevel)
    {activity_metrics "ActivityMetrics" ActivityMetrics,
    advanced_cost_optimization_metrics "AdvancedCostOptimizationMetrics" AdvancedCostOptimizationMetrics,
    advanced_data_protection_metrics "AdvancedDataProtectionMetrics" AdvancedDataProtectionMetrics,
    advanced_performance_metrics "AdvancedPerformanceMetrics" AdvancedPerformanceMetrics,
    detailed_status_codes_metrics "DetailedStatusCodesMetrics" DetailedStatusCodesMetrics,
    storage_lens_group_level "StorageLensGroupLevel" StorageLensGroupLevel}
  ActivityMetrics () {is_enabled "IsEnabled" bool}
  AdvancedCostOptimizationMetrics () {is_enabled "IsEnabled" bool}
  AdvancedDataProtectionMetrics () {is_enabled "IsEnabled" bool}
  AdvancedPerformanceMetrics () {is_enabled "IsEnabled" bool}
  AwsOrg (arn "Arn" String) {}
  BucketLevel () {activity_metrics "ActivityMetrics" ActivityMetrics,
    advanced_cost_optimization_metrics "AdvancedCostOptimizationMetrics" AdvancedCostOptimizationMetrics,
    advanced_data_protection_metrics "AdvancedDataProtectionMetrics" AdvancedDataProtectionMetrics,
    advanced_performance_metrics "AdvancedPerformanceMetrics" AdvancedPerformanceMetrics,
    detailed_status_codes_metrics "DetailedStatusCodesMetrics" DetailedStatusCodesMetrics,
    prefix_level "PrefixLevel" PrefixLevel}
  BucketsAndRegions () {buckets "Buckets" Vec<String>, regions "Regions" Vec<String>}
  CloudWatchMetrics (is_enabled "IsEnabled" bool) {}
  CostAndUsageReportsPrefixLevel (is_enabled "IsEnabled" bool)
    {selection_criteria "SelectionCriteria" CostAndUsageReportsSelectionCriteria}
  CostAndUsageReportsPublish () {prefix_level "PrefixLevel" CostAndUsageReportsPrefixLevel}
  CostAndUsageReportsSelectionCriteria () {max_depth "MaxDepth" i64, min_depth "MinDepth" i64}
  DataExport () {cloud_watch_metrics "CloudWatchMetrics" CloudWatchMetrics,
    s3_bucket_destination "S3BucketDestination" S3BucketDestination,
    storage_lens_table_destination "StorageLensTableDestination" StorageLensTableDestination}
  DetailedStatusCodesMetrics () {is_enabled "IsEnabled" bool}
  Encryption () {ssekms "SSEKMS" SSEKMS, sses3 "SSES3" Json}
  IntAccessTiers () {is_enabled "IsEnabled" bool}
  PrefixLevel (storage_metrics "StorageMetrics" PrefixLevelStorageMetrics) {}
  PrefixLevelStorageMetrics () {is_enabled "IsEnabled" bool,
    selection_criteria "SelectionCriteria" SelectionCriteria}
  S3BucketDestination (account_id "AccountId" String, arn "Arn" String, format "Format" String,
    output_schema_version "OutputSchemaVersion" String) {encryption "Encryption" Encryption,
    prefix "Prefix" String}
  SSEKMS (key_id "KeyId" String) {}
  SelectionCriteria () {delimiter "Delimiter" String, max_depth "MaxDepth" i64,
    min_storage_bytes_percentage "MinStorageBytesPercentage" f64}
  StorageLensConfiguration (account_level "AccountLevel" AccountLevel, id "Id" String,
    is_enabled "IsEnabled" bool) {aws_org "AwsOrg" AwsOrg,
    cost_and_usage_reports_publish "CostAndUsageReportsPublish" CostAndUsageReportsPublish,
    data_export "DataExport" DataExport, exclude "Exclude" BucketsAndRegions,
    expanded_prefixes_data_export "ExpandedPrefixesDataExport" StorageLensExpandedPrefixesDataExport,
    include "Include" BucketsAndRegions, int_access_tiers "IntAccessTiers" IntAccessTiers,
    prefix_delimiter "PrefixDelimiter" String, storage_lens_arn "StorageLensArn" String}
  StorageLensExpandedPrefixesDataExport ()
    {s3_bucket_destination "S3BucketDestination" S3BucketDestination,
    storage_lens_table_destination "StorageLensTableDestination" StorageLensTableDestination}
  StorageLensGroupLevel ()
    {storage_lens_group_selection_criteria "StorageLensGroupSelectionCriteria" StorageLensGroupSelectionCriteria}
  StorageLensGroupSelectionCriteria () {exclude "Exclude" Vec<String>,
    include "Include" Vec<String>}
  StorageLensTableDestination (is_enabled "IsEnabled" bool) {encryption "Encryption" Encryption}
}

resource! {
  StorageLensGroup StorageLensGroupRef "AWS::S3::StorageLensGroup"
    (filter "Filter" storage_lens_group::Filter, name "Name" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_storage_lens_group_arn "StorageLensGroupArn" String}
}
shapes! { storage_lens_group "AWS::S3::StorageLensGroup"
  And () {match_any_prefix "MatchAnyPrefix" Vec<String>,
    match_any_suffix "MatchAnySuffix" Vec<String>, match_any_tag "MatchAnyTag" Vec<cfn::Tag>,
    match_object_age "MatchObjectAge" MatchObjectAge,
    match_object_size "MatchObjectSize" MatchObjectSize}
  Filter () {and "And" And, match_any_prefix "MatchAnyPrefix" Vec<String>,
    match_any_suffix "MatchAnySuffix" Vec<String>, match_any_tag "MatchAnyTag" Vec<cfn::Tag>,
    match_object_age "MatchObjectAge" MatchObjectAge,
    match_object_size "MatchObjectSize" MatchObjectSize, or "Or" Or}
  MatchObjectAge () {days_greater_than "DaysGreaterThan" i64, days_less_than "DaysLessThan" i64}
  MatchObjectSize () {bytes_greater_than "BytesGreaterThan" i64,
    bytes_less_than "BytesLessThan" i64}
  Or () {match_any_prefix "MatchAnyPrefix" Vec<String>,
    match_any_suffix "MatchAnySuffix" Vec<String>, match_any_tag "MatchAnyTag" Vec<cfn::Tag>,
    match_object_age "MatchObjectAge" MatchObjectAge,
    match_object_size "MatchObjectSize" MatchObjectSize}
}
