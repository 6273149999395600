// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::S3`, with the feature `s3`.

use crate::define::*;

resource! {
  AccessGrant AccessGrantRef "AWS::S3::AccessGrant" (cfn "s3-accessgrant")
    (access_grants_location_id "AccessGrantsLocationId" String,
    grantee "Grantee" access_grant::Grantee,
    permission "Permission" String = "READ`, `WRITE`, `READWRITE")
    {access_grants_location_configuration "AccessGrantsLocationConfiguration" access_grant::AccessGrantsLocationConfiguration,
    application_arn "ApplicationArn" String, s3_prefix_type "S3PrefixType" String = "Object" as new,
    tags "Tags" Vec<cfn::Tag> as new} {attr_access_grant_arn "AccessGrantArn" String,
    attr_access_grant_id "AccessGrantId" String, attr_grant_scope "GrantScope" String}
  mod access_grant
  AccessGrantsLocationConfiguration "accessgrantslocationconfiguration"
    (s3_sub_prefix "S3SubPrefix" String) {}
  Grantee "grantee" (grantee_identifier "GranteeIdentifier" String,
    grantee_type "GranteeType" String = "IAM`, `DIRECTORY_USER`, `DIRECTORY_GROUP") {}
}

resource! {
  AccessGrantsInstance AccessGrantsInstanceRef "AWS::S3::AccessGrantsInstance"
    (cfn "s3-accessgrantsinstance") () {identity_center_arn "IdentityCenterArn" String,
    tags "Tags" Vec<cfn::Tag> as new}
    {attr_access_grants_instance_arn "AccessGrantsInstanceArn" String,
    attr_access_grants_instance_id "AccessGrantsInstanceId" String}
}

resource! {
  AccessGrantsLocation AccessGrantsLocationRef "AWS::S3::AccessGrantsLocation"
    (cfn "s3-accessgrantslocation") (iam_role_arn "IamRoleArn" String,
    location_scope "LocationScope" String) {tags "Tags" Vec<cfn::Tag> as new}
    {attr_access_grants_location_arn "AccessGrantsLocationArn" String,
    attr_access_grants_location_id "AccessGrantsLocationId" String}
}

resource! {
  AccessPoint AccessPointRef "AWS::S3::AccessPoint" (cfn "s3-accesspoint")
    (bucket "Bucket" String as new) {bucket_account_id "BucketAccountId" String as new,
    name "Name" String as new, policy "Policy" Json,
    public_access_block_configuration "PublicAccessBlockConfiguration" access_point::PublicAccessBlockConfiguration,
    tags "Tags" Vec<cfn::Tag>,
    vpc_configuration "VpcConfiguration" access_point::VpcConfiguration as new}
    {attr_alias "Alias" String, attr_arn "Arn" String, attr_name "Name" String,
    attr_network_origin "NetworkOrigin" String}
  mod access_point
  PublicAccessBlockConfiguration "publicaccessblockconfiguration" ()
    {block_public_acls "BlockPublicAcls" bool, block_public_policy "BlockPublicPolicy" bool,
    ignore_public_acls "IgnorePublicAcls" bool,
    restrict_public_buckets "RestrictPublicBuckets" bool}
  VpcConfiguration "vpcconfiguration" () {vpc_id "VpcId" String as new}
}

resource! {
  Bucket BucketRef "AWS::S3::Bucket" (cfn "s3-bucket") ()
    {abac_status "AbacStatus" String = "Enabled`, `Disabled",
    accelerate_configuration "AccelerateConfiguration" bucket::AccelerateConfiguration,
    access_control "AccessControl" String = "AuthenticatedRead`, `AwsExecRead`, `BucketOwnerFullControl`, `BucketOwnerRead`, `LogDeliveryWrite`, `Private`, `PublicRead`, `PublicReadWrite",
    analytics_configurations "AnalyticsConfigurations" Vec<bucket::AnalyticsConfiguration>,
    bucket_encryption "BucketEncryption" bucket::BucketEncryption,
    bucket_name "BucketName" String as new, bucket_name_prefix "BucketNamePrefix" String as new,
    bucket_namespace "BucketNamespace" String = "global`, `account-regional" as new,
    cors_configuration "CorsConfiguration" bucket::CorsConfiguration,
    default_storage_class "DefaultStorageClass" String = "STANDARD`, `INTELLIGENT_TIERING",
    intelligent_tiering_configurations "IntelligentTieringConfigurations" Vec<bucket::IntelligentTieringConfiguration>,
    inventory_configurations "InventoryConfigurations" Vec<bucket::InventoryConfiguration>,
    lifecycle_configuration "LifecycleConfiguration" bucket::LifecycleConfiguration,
    logging_configuration "LoggingConfiguration" bucket::LoggingConfiguration,
    metadata_configuration "MetadataConfiguration" bucket::MetadataConfiguration,
    metadata_table_configuration "MetadataTableConfiguration" bucket::MetadataTableConfiguration,
    metrics_configurations "MetricsConfigurations" Vec<bucket::MetricsConfiguration>,
    notification_configuration "NotificationConfiguration" bucket::NotificationConfiguration,
    object_lock_configuration "ObjectLockConfiguration" bucket::ObjectLockConfiguration,
    object_lock_enabled "ObjectLockEnabled" bool as new,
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
  mod bucket
  AbortIncompleteMultipartUpload "abortincompletemultipartupload"
    (days_after_initiation "DaysAfterInitiation" i64) {}
  AccelerateConfiguration "accelerateconfiguration"
    (acceleration_status "AccelerationStatus" String = "Enabled`, `Suspended") {}
  AccessControlTranslation "accesscontroltranslation" (owner "Owner" String) {}
  AnalyticsConfiguration "analyticsconfiguration" (id "Id" String,
    storage_class_analysis "StorageClassAnalysis" StorageClassAnalysis) {prefix "Prefix" String,
    tag_filters "TagFilters" Vec<TagFilter>}
  AnnotationTableConfiguration "annotationtableconfiguration"
    (configuration_state "ConfigurationState" String = "ENABLED`, `DISABLED")
    {encryption_configuration "EncryptionConfiguration" MetadataTableEncryptionConfiguration,
    role "Role" String, table_arn "TableArn" String, table_name "TableName" String}
  BlockedEncryptionTypes "blockedencryptiontypes" ()
    {encryption_type "EncryptionType" Vec<String> = "NONE`, `SSE-C"}
  BucketEncryption "bucketencryption"
    (server_side_encryption_configuration "ServerSideEncryptionConfiguration" Vec<ServerSideEncryptionRule>)
    {}
  CorsConfiguration "corsconfiguration" (cors_rules "CorsRules" Vec<CorsRule>) {}
  CorsRule "corsrule" (allowed_methods "AllowedMethods" Vec<String>,
    allowed_origins "AllowedOrigins" Vec<String>) {allowed_headers "AllowedHeaders" Vec<String>,
    exposed_headers "ExposedHeaders" Vec<String>, id "Id" String, max_age "MaxAge" i64}
  DataExport "dataexport" (destination "Destination" Destination,
    output_schema_version "OutputSchemaVersion" String) {}
  DefaultEventHold "defaulteventhold" () {days "Days" i64, years "Years" i64}
  DefaultRetention "defaultretention" () {days "Days" i64,
    default_event_hold "DefaultEventHold" DefaultEventHold,
    mode "Mode" String = "COMPLIANCE`, `GOVERNANCE", years "Years" i64}
  DeleteMarkerReplication "deletemarkerreplication" ()
    {status "Status" String = "Disabled`, `Enabled"}
  Destination "destination" (bucket_arn "BucketArn" String,
    format "Format" String = "CSV`, `ORC`, `Parquet") {bucket_account_id "BucketAccountId" String,
    prefix "Prefix" String}
  EncryptionConfiguration "encryptionconfiguration" (replica_kms_key_id "ReplicaKmsKeyID" String) {}
  EventBridgeConfiguration "eventbridgeconfiguration"
    (event_bridge_enabled "EventBridgeEnabled" bool) {}
  FilterRule "filterrule" (name "Name" String, value "Value" String) {}
  IntelligentTieringConfiguration "intelligenttieringconfiguration" (id "Id" String,
    status "Status" String = "Disabled`, `Enabled", tierings "Tierings" Vec<Tiering>)
    {prefix "Prefix" String, tag_filters "TagFilters" Vec<TagFilter>}
  InventoryConfiguration "inventoryconfiguration" (destination "Destination" Destination,
    enabled "Enabled" bool, id "Id" String,
    included_object_versions "IncludedObjectVersions" String = "All`, `Current",
    schedule_frequency "ScheduleFrequency" String = "Daily`, `Weekly")
    {optional_fields "OptionalFields" Vec<String>, prefix "Prefix" String}
  InventoryTableConfiguration "inventorytableconfiguration"
    (configuration_state "ConfigurationState" String = "ENABLED`, `DISABLED")
    {encryption_configuration "EncryptionConfiguration" MetadataTableEncryptionConfiguration,
    table_arn "TableArn" String, table_name "TableName" String}
  JournalTableConfiguration "journaltableconfiguration"
    (record_expiration "RecordExpiration" RecordExpiration)
    {encryption_configuration "EncryptionConfiguration" MetadataTableEncryptionConfiguration,
    table_arn "TableArn" String, table_name "TableName" String}
  LambdaConfiguration "lambdaconfiguration" (event "Event" String, function "Function" String)
    {filter "Filter" NotificationFilter}
  LifecycleConfiguration "lifecycleconfiguration" (rules "Rules" Vec<Rule>)
    {transition_default_minimum_object_size "TransitionDefaultMinimumObjectSize" String = "varies_by_storage_class`, `all_storage_classes_128K"}
  LoggingConfiguration "loggingconfiguration" ()
    {destination_bucket_name "DestinationBucketName" String, log_file_prefix "LogFilePrefix" String,
    target_object_key_format "TargetObjectKeyFormat" TargetObjectKeyFormat}
  MetadataConfiguration "metadataconfiguration"
    (journal_table_configuration "JournalTableConfiguration" JournalTableConfiguration)
    {annotation_table_configuration "AnnotationTableConfiguration" AnnotationTableConfiguration,
    destination "Destination" MetadataDestination,
    inventory_table_configuration "InventoryTableConfiguration" InventoryTableConfiguration}
  MetadataDestination "metadatadestination"
    (table_bucket_type "TableBucketType" String = "aws`, `customer")
    {table_bucket_arn "TableBucketArn" String, table_namespace "TableNamespace" String}
  MetadataTableConfiguration "metadatatableconfiguration"
    (s3_tables_destination "S3TablesDestination" S3TablesDestination) {}
  MetadataTableEncryptionConfiguration "metadatatableencryptionconfiguration"
    (sse_algorithm "SseAlgorithm" String = "aws:kms`, `AES256") {kms_key_arn "KmsKeyArn" String}
  Metrics "metrics" (status "Status" String = "Disabled`, `Enabled")
    {event_threshold "EventThreshold" ReplicationTimeValue}
  MetricsConfiguration "metricsconfiguration" (id "Id" String)
    {access_point_arn "AccessPointArn" String, prefix "Prefix" String,
    tag_filters "TagFilters" Vec<TagFilter>}
  NoncurrentVersionExpiration "noncurrentversionexpiration" (noncurrent_days "NoncurrentDays" i64)
    {newer_noncurrent_versions "NewerNoncurrentVersions" i64}
  NoncurrentVersionTransition "noncurrentversiontransition"
    (storage_class "StorageClass" String = "DEEP_ARCHIVE`, `GLACIER`, `Glacier`, `GLACIER_IR`, `INTELLIGENT_TIERING`, `ONEZONE_IA`, `STANDARD_IA",
    transition_in_days "TransitionInDays" i64)
    {newer_noncurrent_versions "NewerNoncurrentVersions" i64}
  NotificationConfiguration "notificationconfiguration" ()
    {event_bridge_configuration "EventBridgeConfiguration" EventBridgeConfiguration,
    lambda_configurations "LambdaConfigurations" Vec<LambdaConfiguration>,
    queue_configurations "QueueConfigurations" Vec<QueueConfiguration>,
    topic_configurations "TopicConfigurations" Vec<TopicConfiguration>}
  NotificationFilter "notificationfilter" (s3_key "S3Key" S3KeyFilter) {}
  ObjectLockConfiguration "objectlockconfiguration" ()
    {object_lock_enabled "ObjectLockEnabled" String, rule "Rule" ObjectLockRule}
  ObjectLockRule "objectlockrule" () {default_retention "DefaultRetention" DefaultRetention}
  OwnershipControls "ownershipcontrols" (rules "Rules" Vec<OwnershipControlsRule>) {}
  OwnershipControlsRule "ownershipcontrolsrule" ()
    {object_ownership "ObjectOwnership" String = "ObjectWriter`, `BucketOwnerPreferred`, `BucketOwnerEnforced"}
  PartitionedPrefix "partitionedprefix" ()
    {partition_date_source "PartitionDateSource" String = "EventTime`, `DeliveryTime"}
  PublicAccessBlockConfiguration "publicaccessblockconfiguration" ()
    {block_public_acls "BlockPublicAcls" bool, block_public_policy "BlockPublicPolicy" bool,
    ignore_public_acls "IgnorePublicAcls" bool,
    restrict_public_buckets "RestrictPublicBuckets" bool}
  QueueConfiguration "queueconfiguration" (event "Event" String, queue "Queue" String)
    {filter "Filter" NotificationFilter}
  RecordExpiration "recordexpiration" (expiration "Expiration" String = "ENABLED`, `DISABLED")
    {days "Days" i64}
  RedirectAllRequestsTo "redirectallrequeststo" (host_name "HostName" String)
    {protocol "Protocol" String = "http`, `https"}
  RedirectRule "redirectrule" () {host_name "HostName" String,
    http_redirect_code "HttpRedirectCode" String, protocol "Protocol" String = "http`, `https",
    replace_key_prefix_with "ReplaceKeyPrefixWith" String, replace_key_with "ReplaceKeyWith" String}
  ReplicaModifications "replicamodifications" (status "Status" String = "Enabled`, `Disabled") {}
  ReplicationConfiguration "replicationconfiguration" (role "Role" String,
    rules "Rules" Vec<ReplicationRule>) {}
  ReplicationDestination "replicationdestination" (bucket "Bucket" String)
    {access_control_translation "AccessControlTranslation" AccessControlTranslation,
    account "Account" String,
    encryption_configuration "EncryptionConfiguration" EncryptionConfiguration,
    metrics "Metrics" Metrics, replication_time "ReplicationTime" ReplicationTime,
    storage_class "StorageClass" String = "DEEP_ARCHIVE`, `GLACIER`, `GLACIER_IR`, `INTELLIGENT_TIERING`, `ONEZONE_IA`, `REDUCED_REDUNDANCY`, `STANDARD`, `STANDARD_IA"}
  ReplicationRule "replicationrule" (destination "Destination" ReplicationDestination,
    status "Status" String = "Disabled`, `Enabled")
    {delete_marker_replication "DeleteMarkerReplication" DeleteMarkerReplication,
    filter "Filter" ReplicationRuleFilter, id "Id" String, prefix "Prefix" String,
    priority "Priority" i64,
    source_selection_criteria "SourceSelectionCriteria" SourceSelectionCriteria}
  ReplicationRuleAndOperator "replicationruleandoperator" () {prefix "Prefix" String,
    tag_filters "TagFilters" Vec<TagFilter>}
  ReplicationRuleFilter "replicationrulefilter" () {and "And" ReplicationRuleAndOperator,
    prefix "Prefix" String, tag_filter "TagFilter" TagFilter}
  ReplicationTime "replicationtime" (status "Status" String = "Disabled`, `Enabled",
    time "Time" ReplicationTimeValue) {}
  ReplicationTimeValue "replicationtimevalue" (minutes "Minutes" i64) {}
  RoutingRule "routingrule" (redirect_rule "RedirectRule" RedirectRule)
    {routing_rule_condition "RoutingRuleCondition" RoutingRuleCondition}
  RoutingRuleCondition "routingrulecondition" ()
    {http_error_code_returned_equals "HttpErrorCodeReturnedEquals" String,
    key_prefix_equals "KeyPrefixEquals" String}
  Rule "rule" (status "Status" String = "Enabled`, `Disabled")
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
  S3KeyFilter "s3keyfilter" (rules "Rules" Vec<FilterRule>) {}
  S3TablesDestination "s3tablesdestination" (table_bucket_arn "TableBucketArn" String,
    table_name "TableName" String) {table_arn "TableArn" String,
    table_namespace "TableNamespace" String}
  ServerSideEncryptionByDefault "serversideencryptionbydefault"
    (sse_algorithm "SSEAlgorithm" String = "aws:kms`, `AES256`, `aws:kms:dsse")
    {kms_master_key_id "KMSMasterKeyID" String}
  ServerSideEncryptionRule "serversideencryptionrule" ()
    {blocked_encryption_types "BlockedEncryptionTypes" BlockedEncryptionTypes,
    bucket_key_enabled "BucketKeyEnabled" bool,
    server_side_encryption_by_default "ServerSideEncryptionByDefault" ServerSideEncryptionByDefault}
  SourceSelectionCriteria "sourceselectioncriteria" ()
    {replica_modifications "ReplicaModifications" ReplicaModifications,
    sse_kms_encrypted_objects "SseKmsEncryptedObjects" SseKmsEncryptedObjects}
  SseKmsEncryptedObjects "ssekmsencryptedobjects" (status "Status" String = "Disabled`, `Enabled")
    {}
  StorageClassAnalysis "storageclassanalysis" () {data_export "DataExport" DataExport}
  TagFilter "tagfilter" (key "Key" String, value "Value" String) {}
  TargetObjectKeyFormat "targetobjectkeyformat" ()
    {partitioned_prefix "PartitionedPrefix" PartitionedPrefix, simple_prefix "SimplePrefix" Json}
  Tiering "tiering" (access_tier "AccessTier" String = "ARCHIVE_ACCESS`, `DEEP_ARCHIVE_ACCESS",
    days "Days" i64) {}
  TopicConfiguration "topicconfiguration" (event "Event" String, topic "Topic" String)
    {filter "Filter" NotificationFilter}
  Transition "transition"
    (storage_class "StorageClass" String = "DEEP_ARCHIVE`, `GLACIER`, `Glacier`, `GLACIER_IR`, `INTELLIGENT_TIERING`, `ONEZONE_IA`, `STANDARD_IA")
    {transition_date "TransitionDate" String, transition_in_days "TransitionInDays" i64}
  VersioningConfiguration "versioningconfiguration"
    (status "Status" String = "Enabled`, `Suspended") {}
  WebsiteConfiguration "websiteconfiguration" () {error_document "ErrorDocument" String,
    index_document "IndexDocument" String,
    redirect_all_requests_to "RedirectAllRequestsTo" RedirectAllRequestsTo,
    routing_rules "RoutingRules" Vec<RoutingRule>}
}

resource! {
  BucketPolicy BucketPolicyRef "AWS::S3::BucketPolicy" (cfn "s3-bucketpolicy")
    (bucket "Bucket" String as new, policy_document "PolicyDocument" Json) {} {}
}

resource! {
  MultiRegionAccessPoint MultiRegionAccessPointRef "AWS::S3::MultiRegionAccessPoint"
    (cfn "s3-multiregionaccesspoint")
    (regions "Regions" Vec<multi_region_access_point::Region> as new) {name "Name" String as new,
    public_access_block_configuration "PublicAccessBlockConfiguration" multi_region_access_point::PublicAccessBlockConfiguration as new}
    {attr_alias "Alias" String, attr_created_at "CreatedAt" String}
  mod multi_region_access_point
  PublicAccessBlockConfiguration "publicaccessblockconfiguration" ()
    {block_public_acls "BlockPublicAcls" bool as new,
    block_public_policy "BlockPublicPolicy" bool as new,
    ignore_public_acls "IgnorePublicAcls" bool as new,
    restrict_public_buckets "RestrictPublicBuckets" bool as new}
  Region "region" (bucket "Bucket" String as new)
    {bucket_account_id "BucketAccountId" String as new}
}

resource! {
  MultiRegionAccessPointPolicy MultiRegionAccessPointPolicyRef "AWS::S3::MultiRegionAccessPointPolicy"
    (cfn "s3-multiregionaccesspointpolicy") (mrap_name "MrapName" String as new,
    policy "Policy" Json) {} {attr_policy_status "PolicyStatus" Json,
    attr_policy_status_is_public "PolicyStatus.IsPublic" String}
}

resource! {
  StorageLens StorageLensRef "AWS::S3::StorageLens" (cfn "s3-storagelens")
    (storage_lens_configuration "StorageLensConfiguration" storage_lens::StorageLensConfiguration)
    {tags "Tags" Vec<cfn::Tag>}
    {attr_storage_lens_configuration_storage_lens_arn "StorageLensConfiguration.StorageLensArn" String}
  mod storage_lens
  AccountLevel "accountlevel" (bucket_level "BucketLevel" BucketLevel)
    {activity_metrics "ActivityMetrics" ActivityMetrics,
    advanced_cost_optimization_metrics "AdvancedCostOptimizationMetrics" AdvancedCostOptimizationMetrics,
    advanced_data_protection_metrics "AdvancedDataProtectionMetrics" AdvancedDataProtectionMetrics,
    advanced_performance_metrics "AdvancedPerformanceMetrics" AdvancedPerformanceMetrics,
    detailed_status_codes_metrics "DetailedStatusCodesMetrics" DetailedStatusCodesMetrics,
    storage_lens_group_level "StorageLensGroupLevel" StorageLensGroupLevel}
  ActivityMetrics "activitymetrics" () {is_enabled "IsEnabled" bool}
  AdvancedCostOptimizationMetrics "advancedcostoptimizationmetrics" () {is_enabled "IsEnabled" bool}
  AdvancedDataProtectionMetrics "advanceddataprotectionmetrics" () {is_enabled "IsEnabled" bool}
  AdvancedPerformanceMetrics "advancedperformancemetrics" () {is_enabled "IsEnabled" bool}
  AwsOrg "awsorg" (arn "Arn" String) {}
  BucketLevel "bucketlevel" () {activity_metrics "ActivityMetrics" ActivityMetrics,
    advanced_cost_optimization_metrics "AdvancedCostOptimizationMetrics" AdvancedCostOptimizationMetrics,
    advanced_data_protection_metrics "AdvancedDataProtectionMetrics" AdvancedDataProtectionMetrics,
    advanced_performance_metrics "AdvancedPerformanceMetrics" AdvancedPerformanceMetrics,
    detailed_status_codes_metrics "DetailedStatusCodesMetrics" DetailedStatusCodesMetrics,
    prefix_level "PrefixLevel" PrefixLevel}
  BucketsAndRegions "bucketsandregions" () {buckets "Buckets" Vec<String>,
    regions "Regions" Vec<String>}
  CloudWatchMetrics "cloudwatchmetrics" (is_enabled "IsEnabled" bool) {}
  CostAndUsageReportsPrefixLevel "costandusagereportsprefixlevel" (is_enabled "IsEnabled" bool)
    {selection_criteria "SelectionCriteria" CostAndUsageReportsSelectionCriteria}
  CostAndUsageReportsPublish "costandusagereportspublish" ()
    {prefix_level "PrefixLevel" CostAndUsageReportsPrefixLevel}
  CostAndUsageReportsSelectionCriteria "costandusagereportsselectioncriteria" ()
    {max_depth "MaxDepth" i64, min_depth "MinDepth" i64}
  DataExport "dataexport" () {cloud_watch_metrics "CloudWatchMetrics" CloudWatchMetrics,
    s3_bucket_destination "S3BucketDestination" S3BucketDestination,
    storage_lens_table_destination "StorageLensTableDestination" StorageLensTableDestination}
  DetailedStatusCodesMetrics "detailedstatuscodesmetrics" () {is_enabled "IsEnabled" bool}
  Encryption "encryption" () {ssekms "SSEKMS" SSEKMS, sses3 "SSES3" Json}
  IntAccessTiers "intaccesstiers" () {is_enabled "IsEnabled" bool}
  PrefixLevel "prefixlevel" (storage_metrics "StorageMetrics" PrefixLevelStorageMetrics) {}
  PrefixLevelStorageMetrics "prefixlevelstoragemetrics" () {is_enabled "IsEnabled" bool,
    selection_criteria "SelectionCriteria" SelectionCriteria}
  S3BucketDestination "s3bucketdestination" (account_id "AccountId" String, arn "Arn" String,
    format "Format" String = "CSV`, `Parquet",
    output_schema_version "OutputSchemaVersion" String = "V_1") {encryption "Encryption" Encryption,
    prefix "Prefix" String}
  SSEKMS "ssekms" (key_id "KeyId" String) {}
  SelectionCriteria "selectioncriteria" () {delimiter "Delimiter" String, max_depth "MaxDepth" i64,
    min_storage_bytes_percentage "MinStorageBytesPercentage" f64}
  StorageLensConfiguration "storagelensconfiguration" (account_level "AccountLevel" AccountLevel,
    id "Id" String as new, is_enabled "IsEnabled" bool) {aws_org "AwsOrg" AwsOrg,
    cost_and_usage_reports_publish "CostAndUsageReportsPublish" CostAndUsageReportsPublish,
    data_export "DataExport" DataExport, exclude "Exclude" BucketsAndRegions,
    expanded_prefixes_data_export "ExpandedPrefixesDataExport" StorageLensExpandedPrefixesDataExport,
    include "Include" BucketsAndRegions, int_access_tiers "IntAccessTiers" IntAccessTiers,
    prefix_delimiter "PrefixDelimiter" String, storage_lens_arn "StorageLensArn" String}
  StorageLensExpandedPrefixesDataExport "storagelensexpandedprefixesdataexport" ()
    {s3_bucket_destination "S3BucketDestination" S3BucketDestination,
    storage_lens_table_destination "StorageLensTableDestination" StorageLensTableDestination}
  StorageLensGroupLevel "storagelensgrouplevel" ()
    {storage_lens_group_selection_criteria "StorageLensGroupSelectionCriteria" StorageLensGroupSelectionCriteria}
  StorageLensGroupSelectionCriteria "storagelensgroupselectioncriteria" ()
    {exclude "Exclude" Vec<String>, include "Include" Vec<String>}
  StorageLensTableDestination "storagelenstabledestination" (is_enabled "IsEnabled" bool)
    {encryption "Encryption" Encryption}
}

resource! {
  StorageLensGroup StorageLensGroupRef "AWS::S3::StorageLensGroup" (cfn "s3-storagelensgroup")
    (filter "Filter" storage_lens_group::Filter, name "Name" String as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_storage_lens_group_arn "StorageLensGroupArn" String}
  mod storage_lens_group
  And "and" () {match_any_prefix "MatchAnyPrefix" Vec<String>,
    match_any_suffix "MatchAnySuffix" Vec<String>, match_any_tag "MatchAnyTag" Vec<cfn::Tag>,
    match_object_age "MatchObjectAge" MatchObjectAge,
    match_object_size "MatchObjectSize" MatchObjectSize}
  Filter "filter" () {and "And" And, match_any_prefix "MatchAnyPrefix" Vec<String>,
    match_any_suffix "MatchAnySuffix" Vec<String>, match_any_tag "MatchAnyTag" Vec<cfn::Tag>,
    match_object_age "MatchObjectAge" MatchObjectAge,
    match_object_size "MatchObjectSize" MatchObjectSize, or "Or" Or}
  MatchObjectAge "matchobjectage" () {days_greater_than "DaysGreaterThan" i64,
    days_less_than "DaysLessThan" i64}
  MatchObjectSize "matchobjectsize" () {bytes_greater_than "BytesGreaterThan" i64,
    bytes_less_than "BytesLessThan" i64}
  Or "or" () {match_any_prefix "MatchAnyPrefix" Vec<String>,
    match_any_suffix "MatchAnySuffix" Vec<String>, match_any_tag "MatchAnyTag" Vec<cfn::Tag>,
    match_object_age "MatchObjectAge" MatchObjectAge,
    match_object_size "MatchObjectSize" MatchObjectSize}
}
