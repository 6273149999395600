// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::KinesisFirehose`, with the feature `kinesis`.

use crate::cfn::define::*;

resource! {
  DeliveryStream DeliveryStreamRef "AWS::KinesisFirehose::DeliveryStream" ()
    {amazon_open_search_serverless_destination_configuration "AmazonOpenSearchServerlessDestinationConfiguration" delivery_stream::AmazonOpenSearchServerlessDestinationConfiguration,
    amazonopensearchservice_destination_configuration "AmazonopensearchserviceDestinationConfiguration" delivery_stream::AmazonopensearchserviceDestinationConfiguration,
    database_source_configuration "DatabaseSourceConfiguration" delivery_stream::DatabaseSourceConfiguration,
    delivery_stream_encryption_configuration_input "DeliveryStreamEncryptionConfigurationInput" delivery_stream::DeliveryStreamEncryptionConfigurationInput,
    delivery_stream_name "DeliveryStreamName" String,
    delivery_stream_type "DeliveryStreamType" String,
    direct_put_source_configuration "DirectPutSourceConfiguration" delivery_stream::DirectPutSourceConfiguration,
    elasticsearch_destination_configuration "ElasticsearchDestinationConfiguration" delivery_stream::ElasticsearchDestinationConfiguration,
    extended_s3_destination_configuration "ExtendedS3DestinationConfiguration" delivery_stream::ExtendedS3DestinationConfiguration,
    http_endpoint_destination_configuration "HttpEndpointDestinationConfiguration" delivery_stream::HttpEndpointDestinationConfiguration,
    iceberg_destination_configuration "IcebergDestinationConfiguration" delivery_stream::IcebergDestinationConfiguration,
    kinesis_stream_source_configuration "KinesisStreamSourceConfiguration" delivery_stream::KinesisStreamSourceConfiguration,
    msk_source_configuration "MSKSourceConfiguration" delivery_stream::MSKSourceConfiguration,
    redshift_destination_configuration "RedshiftDestinationConfiguration" delivery_stream::RedshiftDestinationConfiguration,
    s3_destination_configuration "S3DestinationConfiguration" delivery_stream::S3DestinationConfiguration,
    snowflake_destination_configuration "SnowflakeDestinationConfiguration" delivery_stream::SnowflakeDestinationConfiguration,
    splunk_destination_configuration "SplunkDestinationConfiguration" delivery_stream::SplunkDestinationConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}
shapes! { delivery_stream "AWS::KinesisFirehose::DeliveryStream"
  AmazonOpenSearchServerlessBufferingHints () {interval_in_seconds "IntervalInSeconds" i64,
    size_in_mbs "SizeInMBs" i64}
  AmazonOpenSearchServerlessDestinationConfiguration (index_name "IndexName" String,
    role_arn "RoleARN" String, s3_configuration "S3Configuration" S3DestinationConfiguration)
    {buffering_hints "BufferingHints" AmazonOpenSearchServerlessBufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    collection_endpoint "CollectionEndpoint" String,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    retry_options "RetryOptions" AmazonOpenSearchServerlessRetryOptions,
    s3_backup_mode "S3BackupMode" String, vpc_configuration "VpcConfiguration" VpcConfiguration}
  AmazonOpenSearchServerlessRetryOptions () {duration_in_seconds "DurationInSeconds" i64}
  AmazonopensearchserviceBufferingHints () {interval_in_seconds "IntervalInSeconds" i64,
    size_in_mbs "SizeInMBs" i64}
  AmazonopensearchserviceDestinationConfiguration (index_name "IndexName" String,
    role_arn "RoleARN" String, s3_configuration "S3Configuration" S3DestinationConfiguration)
    {buffering_hints "BufferingHints" AmazonopensearchserviceBufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    cluster_endpoint "ClusterEndpoint" String,
    document_id_options "DocumentIdOptions" DocumentIdOptions, domain_arn "DomainARN" String,
    index_rotation_period "IndexRotationPeriod" String,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    retry_options "RetryOptions" AmazonopensearchserviceRetryOptions,
    s3_backup_mode "S3BackupMode" String, type_name "TypeName" String,
    vpc_configuration "VpcConfiguration" VpcConfiguration}
  AmazonopensearchserviceRetryOptions () {duration_in_seconds "DurationInSeconds" i64}
  AuthenticationConfiguration (connectivity "Connectivity" String, role_arn "RoleARN" String) {}
  BufferingHints () {interval_in_seconds "IntervalInSeconds" i64, size_in_mbs "SizeInMBs" i64}
  CatalogConfiguration () {catalog_arn "CatalogArn" String,
    warehouse_location "WarehouseLocation" String}
  CloudWatchLoggingOptions () {enabled "Enabled" bool, log_group_name "LogGroupName" String,
    log_stream_name "LogStreamName" String}
  CopyCommand (data_table_name "DataTableName" String) {copy_options "CopyOptions" String,
    data_table_columns "DataTableColumns" String}
  DataFormatConversionConfiguration () {enabled "Enabled" bool,
    input_format_configuration "InputFormatConfiguration" InputFormatConfiguration,
    output_format_configuration "OutputFormatConfiguration" OutputFormatConfiguration,
    schema_configuration "SchemaConfiguration" SchemaConfiguration}
  DatabaseColumns () {exclude "Exclude" Vec<String>, include "Include" Vec<String>}
  DatabaseSourceAuthenticationConfiguration
    (secrets_manager_configuration "SecretsManagerConfiguration" SecretsManagerConfiguration) {}
  DatabaseSourceConfiguration (databases "Databases" Databases,
    database_source_authentication_configuration "DatabaseSourceAuthenticationConfiguration" DatabaseSourceAuthenticationConfiguration,
    database_source_vpc_configuration "DatabaseSourceVPCConfiguration" DatabaseSourceVPCConfiguration,
    endpoint "Endpoint" String, port "Port" i64,
    snapshot_watermark_table "SnapshotWatermarkTable" String, tables "Tables" DatabaseTables,
    r#type "Type" String) {columns "Columns" DatabaseColumns, digest "Digest" String,
    public_certificate "PublicCertificate" String, ssl_mode "SSLMode" String,
    surrogate_keys "SurrogateKeys" Vec<String>}
  DatabaseSourceVPCConfiguration (vpc_endpoint_service_name "VpcEndpointServiceName" String) {}
  DatabaseTables () {exclude "Exclude" Vec<String>, include "Include" Vec<String>}
  Databases () {exclude "Exclude" Vec<String>, include "Include" Vec<String>}
  DeliveryStreamEncryptionConfigurationInput (key_type "KeyType" String) {key_arn "KeyARN" String}
  Deserializer () {hive_json_ser_de "HiveJsonSerDe" HiveJsonSerDe,
    open_x_json_ser_de "OpenXJsonSerDe" OpenXJsonSerDe}
  DestinationTableConfiguration (destination_database_name "DestinationDatabaseName" String,
    destination_table_name "DestinationTableName" String)
    {partition_spec "PartitionSpec" PartitionSpec,
    s3_error_output_prefix "S3ErrorOutputPrefix" String, unique_keys "UniqueKeys" Vec<String>}
  DirectPutSourceConfiguration () {throughput_hint_in_mbs "ThroughputHintInMBs" i64}
  DocumentIdOptions (default_document_id_format "DefaultDocumentIdFormat" String) {}
  DynamicPartitioningConfiguration () {enabled "Enabled" bool,
    retry_options "RetryOptions" RetryOptions}
  ElasticsearchBufferingHints () {interval_in_seconds "IntervalInSeconds" i64,
    size_in_mbs "SizeInMBs" i64}
  ElasticsearchDestinationConfiguration (index_name "IndexName" String, role_arn "RoleARN" String,
    s3_configuration "S3Configuration" S3DestinationConfiguration)
    {buffering_hints "BufferingHints" ElasticsearchBufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    cluster_endpoint "ClusterEndpoint" String,
    document_id_options "DocumentIdOptions" DocumentIdOptions, domain_arn "DomainARN" String,
    index_rotation_period "IndexRotationPeriod" String,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    retry_options "RetryOptions" ElasticsearchRetryOptions, s3_backup_mode "S3BackupMode" String,
    type_name "TypeName" String, vpc_configuration "VpcConfiguration" VpcConfiguration}
  ElasticsearchRetryOptions () {duration_in_seconds "DurationInSeconds" i64}
  EncryptionConfiguration () {kms_encryption_config "KMSEncryptionConfig" KMSEncryptionConfig,
    no_encryption_config "NoEncryptionConfig" String}
  ExtendedS3DestinationConfiguration (bucket_arn "BucketARN" String, role_arn "RoleARN" String)
    {buffering_hints "BufferingHints" BufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    compression_format "CompressionFormat" String, custom_time_zone "CustomTimeZone" String,
    data_format_conversion_configuration "DataFormatConversionConfiguration" DataFormatConversionConfiguration,
    dynamic_partitioning_configuration "DynamicPartitioningConfiguration" DynamicPartitioningConfiguration,
    encryption_configuration "EncryptionConfiguration" EncryptionConfiguration,
    error_output_prefix "ErrorOutputPrefix" String, file_extension "FileExtension" String,
    prefix "Prefix" String,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    s3_backup_configuration "S3BackupConfiguration" S3DestinationConfiguration,
    s3_backup_mode "S3BackupMode" String}
  HiveJsonSerDe () {timestamp_formats "TimestampFormats" Vec<String>}
  HttpEndpointCommonAttribute (attribute_name "AttributeName" String,
    attribute_value "AttributeValue" String) {}
  HttpEndpointConfiguration (url "Url" String) {access_key "AccessKey" String, name "Name" String}
  HttpEndpointDestinationConfiguration
    (endpoint_configuration "EndpointConfiguration" HttpEndpointConfiguration,
    s3_configuration "S3Configuration" S3DestinationConfiguration)
    {buffering_hints "BufferingHints" BufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    request_configuration "RequestConfiguration" HttpEndpointRequestConfiguration,
    retry_options "RetryOptions" RetryOptions, role_arn "RoleARN" String,
    s3_backup_mode "S3BackupMode" String,
    secrets_manager_configuration "SecretsManagerConfiguration" SecretsManagerConfiguration}
  HttpEndpointRequestConfiguration ()
    {common_attributes "CommonAttributes" Vec<HttpEndpointCommonAttribute>,
    content_encoding "ContentEncoding" String}
  IcebergDestinationConfiguration
    (catalog_configuration "CatalogConfiguration" CatalogConfiguration, role_arn "RoleARN" String,
    s3_configuration "S3Configuration" S3DestinationConfiguration) {append_only "AppendOnly" bool,
    buffering_hints "BufferingHints" BufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    destination_table_configuration_list "DestinationTableConfigurationList" Vec<DestinationTableConfiguration>,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    retry_options "RetryOptions" RetryOptions, s3_backup_mode "s3BackupMode" String,
    schema_evolution_configuration "SchemaEvolutionConfiguration" SchemaEvolutionConfiguration,
    table_creation_configuration "TableCreationConfiguration" TableCreationConfiguration}
  InputFormatConfiguration () {deserializer "Deserializer" Deserializer}
  KMSEncryptionConfig (awskms_key_arn "AWSKMSKeyARN" String) {}
  KinesisStreamSourceConfiguration (kinesis_stream_arn "KinesisStreamARN" String,
    role_arn "RoleARN" String) {}
  MSKSourceConfiguration
    (authentication_configuration "AuthenticationConfiguration" AuthenticationConfiguration,
    msk_cluster_arn "MSKClusterARN" String, topic_name "TopicName" String)
    {read_from_timestamp "ReadFromTimestamp" String}
  OpenXJsonSerDe () {case_insensitive "CaseInsensitive" bool,
    column_to_json_key_mappings "ColumnToJsonKeyMappings" Dict<String>,
    convert_dots_in_json_keys_to_underscores "ConvertDotsInJsonKeysToUnderscores" bool}
  OrcSerDe () {block_size_bytes "BlockSizeBytes" i64,
    bloom_filter_columns "BloomFilterColumns" Vec<String>,
    bloom_filter_false_positive_probability "BloomFilterFalsePositiveProbability" f64,
    compression "Compression" String, dictionary_key_threshold "DictionaryKeyThreshold" f64,
    enable_padding "EnablePadding" bool, format_version "FormatVersion" String,
    padding_tolerance "PaddingTolerance" f64, row_index_stride "RowIndexStride" i64,
    stripe_size_bytes "StripeSizeBytes" i64}
  OutputFormatConfiguration () {serializer "Serializer" Serializer}
  ParquetSerDe () {block_size_bytes "BlockSizeBytes" i64, compression "Compression" String,
    enable_dictionary_compression "EnableDictionaryCompression" bool,
    max_padding_bytes "MaxPaddingBytes" i64, page_size_bytes "PageSizeBytes" i64,
    writer_version "WriterVersion" String}
  PartitionField (source_name "SourceName" String) {}
  PartitionSpec () {identity "Identity" Vec<PartitionField>}
  ProcessingConfiguration () {enabled "Enabled" bool, processors "Processors" Vec<Processor>}
  Processor (r#type "Type" String) {parameters "Parameters" Vec<ProcessorParameter>}
  ProcessorParameter (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
  RedshiftDestinationConfiguration (cluster_jdbcurl "ClusterJDBCURL" String,
    copy_command "CopyCommand" CopyCommand, role_arn "RoleARN" String,
    s3_configuration "S3Configuration" S3DestinationConfiguration)
    {cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    password "Password" String,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    retry_options "RetryOptions" RedshiftRetryOptions,
    s3_backup_configuration "S3BackupConfiguration" S3DestinationConfiguration,
    s3_backup_mode "S3BackupMode" String,
    secrets_manager_configuration "SecretsManagerConfiguration" SecretsManagerConfiguration,
    username "Username" String}
  RedshiftRetryOptions () {duration_in_seconds "DurationInSeconds" i64}
  RetryOptions () {duration_in_seconds "DurationInSeconds" i64}
  S3DestinationConfiguration (bucket_arn "BucketARN" String, role_arn "RoleARN" String)
    {buffering_hints "BufferingHints" BufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    compression_format "CompressionFormat" String,
    encryption_configuration "EncryptionConfiguration" EncryptionConfiguration,
    error_output_prefix "ErrorOutputPrefix" String, prefix "Prefix" String}
  SchemaConfiguration () {catalog_id "CatalogId" String, database_name "DatabaseName" String,
    region "Region" String, role_arn "RoleARN" String, table_name "TableName" String,
    version_id "VersionId" String}
  SchemaEvolutionConfiguration () {enabled "Enabled" bool}
  SecretsManagerConfiguration (enabled "Enabled" bool) {role_arn "RoleARN" String,
    secret_arn "SecretARN" String}
  Serializer () {orc_ser_de "OrcSerDe" OrcSerDe, parquet_ser_de "ParquetSerDe" ParquetSerDe}
  SnowflakeBufferingHints () {interval_in_seconds "IntervalInSeconds" i64,
    size_in_mbs "SizeInMBs" i64}
  SnowflakeDestinationConfiguration (account_url "AccountUrl" String, database "Database" String,
    role_arn "RoleARN" String, s3_configuration "S3Configuration" S3DestinationConfiguration,
    schema "Schema" String, table "Table" String)
    {buffering_hints "BufferingHints" SnowflakeBufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    content_column_name "ContentColumnName" String, data_loading_option "DataLoadingOption" String,
    key_passphrase "KeyPassphrase" String, meta_data_column_name "MetaDataColumnName" String,
    private_key "PrivateKey" String,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    retry_options "RetryOptions" SnowflakeRetryOptions, s3_backup_mode "S3BackupMode" String,
    secrets_manager_configuration "SecretsManagerConfiguration" SecretsManagerConfiguration,
    snowflake_role_configuration "SnowflakeRoleConfiguration" SnowflakeRoleConfiguration,
    snowflake_vpc_configuration "SnowflakeVpcConfiguration" SnowflakeVpcConfiguration,
    user "User" String}
  SnowflakeRetryOptions () {duration_in_seconds "DurationInSeconds" i64}
  SnowflakeRoleConfiguration () {enabled "Enabled" bool, snowflake_role "SnowflakeRole" String}
  SnowflakeVpcConfiguration (private_link_vpce_id "PrivateLinkVpceId" String) {}
  SplunkBufferingHints () {interval_in_seconds "IntervalInSeconds" i64, size_in_mbs "SizeInMBs" i64}
  SplunkDestinationConfiguration (hec_endpoint "HECEndpoint" String,
    hec_endpoint_type "HECEndpointType" String,
    s3_configuration "S3Configuration" S3DestinationConfiguration)
    {buffering_hints "BufferingHints" SplunkBufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    hec_acknowledgment_timeout_in_seconds "HECAcknowledgmentTimeoutInSeconds" i64,
    hec_token "HECToken" String,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    retry_options "RetryOptions" SplunkRetryOptions, s3_backup_mode "S3BackupMode" String,
    secrets_manager_configuration "SecretsManagerConfiguration" SecretsManagerConfiguration}
  SplunkRetryOptions () {duration_in_seconds "DurationInSeconds" i64}
  TableCreationConfiguration () {enabled "Enabled" bool}
  VpcConfiguration (role_arn "RoleARN" String, security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>) {}
}
