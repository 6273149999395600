// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::KinesisFirehose`, with the feature `kinesis`.

use crate::define::*;

resource! {
  DeliveryStream DeliveryStreamRef "AWS::KinesisFirehose::DeliveryStream"
    (cfn "kinesisfirehose-deliverystream") ()
    {amazon_open_search_serverless_destination_configuration "AmazonOpenSearchServerlessDestinationConfiguration" delivery_stream::AmazonOpenSearchServerlessDestinationConfiguration,
    amazonopensearchservice_destination_configuration "AmazonopensearchserviceDestinationConfiguration" delivery_stream::AmazonopensearchserviceDestinationConfiguration,
    database_source_configuration "DatabaseSourceConfiguration" delivery_stream::DatabaseSourceConfiguration as new,
    delivery_stream_encryption_configuration_input "DeliveryStreamEncryptionConfigurationInput" delivery_stream::DeliveryStreamEncryptionConfigurationInput,
    delivery_stream_name "DeliveryStreamName" String as new,
    delivery_stream_type "DeliveryStreamType" String = "DatabaseAsSource`, `DirectPut`, `KinesisStreamAsSource`, `MSKAsSource" as new,
    direct_put_source_configuration "DirectPutSourceConfiguration" delivery_stream::DirectPutSourceConfiguration as new,
    elasticsearch_destination_configuration "ElasticsearchDestinationConfiguration" delivery_stream::ElasticsearchDestinationConfiguration,
    extended_s3_destination_configuration "ExtendedS3DestinationConfiguration" delivery_stream::ExtendedS3DestinationConfiguration,
    http_endpoint_destination_configuration "HttpEndpointDestinationConfiguration" delivery_stream::HttpEndpointDestinationConfiguration,
    iceberg_destination_configuration "IcebergDestinationConfiguration" delivery_stream::IcebergDestinationConfiguration,
    kinesis_stream_source_configuration "KinesisStreamSourceConfiguration" delivery_stream::KinesisStreamSourceConfiguration as new,
    msk_source_configuration "MSKSourceConfiguration" delivery_stream::MSKSourceConfiguration as new,
    redshift_destination_configuration "RedshiftDestinationConfiguration" delivery_stream::RedshiftDestinationConfiguration,
    s3_destination_configuration "S3DestinationConfiguration" delivery_stream::S3DestinationConfiguration,
    snowflake_destination_configuration "SnowflakeDestinationConfiguration" delivery_stream::SnowflakeDestinationConfiguration,
    splunk_destination_configuration "SplunkDestinationConfiguration" delivery_stream::SplunkDestinationConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod delivery_stream
  AmazonOpenSearchServerlessBufferingHints "amazonopensearchserverlessbufferinghints" ()
    {interval_in_seconds "IntervalInSeconds" i64, size_in_mbs "SizeInMBs" i64}
  AmazonOpenSearchServerlessDestinationConfiguration "amazonopensearchserverlessdestinationconfiguration"
    (index_name "IndexName" String, role_arn "RoleARN" String,
    s3_configuration "S3Configuration" S3DestinationConfiguration)
    {buffering_hints "BufferingHints" AmazonOpenSearchServerlessBufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    collection_endpoint "CollectionEndpoint" String,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    retry_options "RetryOptions" AmazonOpenSearchServerlessRetryOptions,
    s3_backup_mode "S3BackupMode" String = "FailedDocumentsOnly`, `AllDocuments",
    vpc_configuration "VpcConfiguration" VpcConfiguration as new}
  AmazonOpenSearchServerlessRetryOptions "amazonopensearchserverlessretryoptions" ()
    {duration_in_seconds "DurationInSeconds" i64}
  AmazonopensearchserviceBufferingHints "amazonopensearchservicebufferinghints" ()
    {interval_in_seconds "IntervalInSeconds" i64, size_in_mbs "SizeInMBs" i64}
  AmazonopensearchserviceDestinationConfiguration "amazonopensearchservicedestinationconfiguration"
    (index_name "IndexName" String, role_arn "RoleARN" String,
    s3_configuration "S3Configuration" S3DestinationConfiguration)
    {buffering_hints "BufferingHints" AmazonopensearchserviceBufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    cluster_endpoint "ClusterEndpoint" String,
    document_id_options "DocumentIdOptions" DocumentIdOptions, domain_arn "DomainARN" String,
    index_rotation_period "IndexRotationPeriod" String = "NoRotation`, `OneHour`, `OneDay`, `OneWeek`, `OneMonth",
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    retry_options "RetryOptions" AmazonopensearchserviceRetryOptions,
    s3_backup_mode "S3BackupMode" String = "FailedDocumentsOnly`, `AllDocuments",
    type_name "TypeName" String, vpc_configuration "VpcConfiguration" VpcConfiguration as new}
  AmazonopensearchserviceRetryOptions "amazonopensearchserviceretryoptions" ()
    {duration_in_seconds "DurationInSeconds" i64}
  AuthenticationConfiguration "authenticationconfiguration"
    (connectivity "Connectivity" String = "PUBLIC`, `PRIVATE" as new,
    role_arn "RoleARN" String as new) {}
  BufferingHints "bufferinghints" () {interval_in_seconds "IntervalInSeconds" i64,
    size_in_mbs "SizeInMBs" i64}
  CatalogConfiguration "catalogconfiguration" () {catalog_arn "CatalogArn" String as new,
    warehouse_location "WarehouseLocation" String as new}
  CloudWatchLoggingOptions "cloudwatchloggingoptions" () {enabled "Enabled" bool,
    log_group_name "LogGroupName" String, log_stream_name "LogStreamName" String}
  CopyCommand "copycommand" (data_table_name "DataTableName" String)
    {copy_options "CopyOptions" String, data_table_columns "DataTableColumns" String}
  DataFormatConversionConfiguration "dataformatconversionconfiguration" () {enabled "Enabled" bool,
    input_format_configuration "InputFormatConfiguration" InputFormatConfiguration,
    output_format_configuration "OutputFormatConfiguration" OutputFormatConfiguration,
    schema_configuration "SchemaConfiguration" SchemaConfiguration}
  DatabaseColumns "databasecolumns" () {exclude "Exclude" Vec<String> as new,
    include "Include" Vec<String> as new}
  DatabaseSourceAuthenticationConfiguration "databasesourceauthenticationconfiguration"
    (secrets_manager_configuration "SecretsManagerConfiguration" SecretsManagerConfiguration as new)
    {}
  DatabaseSourceConfiguration "databasesourceconfiguration" (databases "Databases" Databases as new,
    database_source_authentication_configuration "DatabaseSourceAuthenticationConfiguration" DatabaseSourceAuthenticationConfiguration as new,
    database_source_vpc_configuration "DatabaseSourceVPCConfiguration" DatabaseSourceVPCConfiguration as new,
    endpoint "Endpoint" String as new, port "Port" i64 as new,
    snapshot_watermark_table "SnapshotWatermarkTable" String as new,
    tables "Tables" DatabaseTables as new, r#type "Type" String = "MySQL`, `PostgreSQL" as new)
    {columns "Columns" DatabaseColumns as new, digest "Digest" String as new,
    public_certificate "PublicCertificate" String as new,
    ssl_mode "SSLMode" String = "Disabled`, `Enabled" as new,
    surrogate_keys "SurrogateKeys" Vec<String> as new}
  DatabaseSourceVPCConfiguration "databasesourcevpcconfiguration"
    (vpc_endpoint_service_name "VpcEndpointServiceName" String as new) {}
  DatabaseTables "databasetables" () {exclude "Exclude" Vec<String> as new,
    include "Include" Vec<String> as new}
  Databases "databases" () {exclude "Exclude" Vec<String> as new,
    include "Include" Vec<String> as new}
  DeliveryStreamEncryptionConfigurationInput "deliverystreamencryptionconfigurationinput"
    (key_type "KeyType" String = "AWS_OWNED_CMK`, `CUSTOMER_MANAGED_CMK") {key_arn "KeyARN" String}
  Deserializer "deserializer" () {hive_json_ser_de "HiveJsonSerDe" HiveJsonSerDe,
    open_x_json_ser_de "OpenXJsonSerDe" OpenXJsonSerDe}
  DestinationTableConfiguration "destinationtableconfiguration"
    (destination_database_name "DestinationDatabaseName" String,
    destination_table_name "DestinationTableName" String)
    {partition_spec "PartitionSpec" PartitionSpec,
    s3_error_output_prefix "S3ErrorOutputPrefix" String, unique_keys "UniqueKeys" Vec<String>}
  DirectPutSourceConfiguration "directputsourceconfiguration" ()
    {throughput_hint_in_mbs "ThroughputHintInMBs" i64 as new}
  DocumentIdOptions "documentidoptions"
    (default_document_id_format "DefaultDocumentIdFormat" String = "FIREHOSE_DEFAULT`, `NO_DOCUMENT_ID")
    {}
  DynamicPartitioningConfiguration "dynamicpartitioningconfiguration" () {enabled "Enabled" bool,
    retry_options "RetryOptions" RetryOptions}
  ElasticsearchBufferingHints "elasticsearchbufferinghints" ()
    {interval_in_seconds "IntervalInSeconds" i64, size_in_mbs "SizeInMBs" i64}
  ElasticsearchDestinationConfiguration "elasticsearchdestinationconfiguration"
    (index_name "IndexName" String, role_arn "RoleARN" String,
    s3_configuration "S3Configuration" S3DestinationConfiguration)
    {buffering_hints "BufferingHints" ElasticsearchBufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    cluster_endpoint "ClusterEndpoint" String,
    document_id_options "DocumentIdOptions" DocumentIdOptions, domain_arn "DomainARN" String,
    index_rotation_period "IndexRotationPeriod" String = "NoRotation`, `OneHour`, `OneDay`, `OneWeek`, `OneMonth",
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    retry_options "RetryOptions" ElasticsearchRetryOptions,
    s3_backup_mode "S3BackupMode" String = "FailedDocumentsOnly`, `AllDocuments",
    type_name "TypeName" String, vpc_configuration "VpcConfiguration" VpcConfiguration as new}
  ElasticsearchRetryOptions "elasticsearchretryoptions" ()
    {duration_in_seconds "DurationInSeconds" i64}
  EncryptionConfiguration "encryptionconfiguration" ()
    {kms_encryption_config "KMSEncryptionConfig" KMSEncryptionConfig,
    no_encryption_config "NoEncryptionConfig" String = "NoEncryption"}
  ExtendedS3DestinationConfiguration "extendeds3destinationconfiguration"
    (bucket_arn "BucketARN" String, role_arn "RoleARN" String)
    {buffering_hints "BufferingHints" BufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    compression_format "CompressionFormat" String = "UNCOMPRESSED`, `GZIP`, `ZIP`, `Snappy`, `HADOOP_SNAPPY",
    custom_time_zone "CustomTimeZone" String,
    data_format_conversion_configuration "DataFormatConversionConfiguration" DataFormatConversionConfiguration,
    dynamic_partitioning_configuration "DynamicPartitioningConfiguration" DynamicPartitioningConfiguration,
    encryption_configuration "EncryptionConfiguration" EncryptionConfiguration,
    error_output_prefix "ErrorOutputPrefix" String, file_extension "FileExtension" String,
    prefix "Prefix" String,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    s3_backup_configuration "S3BackupConfiguration" S3DestinationConfiguration,
    s3_backup_mode "S3BackupMode" String = "Disabled`, `Enabled"}
  HiveJsonSerDe "hivejsonserde" () {timestamp_formats "TimestampFormats" Vec<String>}
  HttpEndpointCommonAttribute "httpendpointcommonattribute" (attribute_name "AttributeName" String,
    attribute_value "AttributeValue" String) {}
  HttpEndpointConfiguration "httpendpointconfiguration" (url "Url" String)
    {access_key "AccessKey" String, name "Name" String}
  HttpEndpointDestinationConfiguration "httpendpointdestinationconfiguration"
    (endpoint_configuration "EndpointConfiguration" HttpEndpointConfiguration,
    s3_configuration "S3Configuration" S3DestinationConfiguration)
    {buffering_hints "BufferingHints" BufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    request_configuration "RequestConfiguration" HttpEndpointRequestConfiguration,
    retry_options "RetryOptions" RetryOptions, role_arn "RoleARN" String,
    s3_backup_mode "S3BackupMode" String,
    secrets_manager_configuration "SecretsManagerConfiguration" SecretsManagerConfiguration}
  HttpEndpointRequestConfiguration "httpendpointrequestconfiguration" ()
    {common_attributes "CommonAttributes" Vec<HttpEndpointCommonAttribute>,
    content_encoding "ContentEncoding" String = "NONE`, `GZIP"}
  IcebergDestinationConfiguration "icebergdestinationconfiguration"
    (catalog_configuration "CatalogConfiguration" CatalogConfiguration as new,
    role_arn "RoleARN" String, s3_configuration "S3Configuration" S3DestinationConfiguration)
    {append_only "AppendOnly" bool, buffering_hints "BufferingHints" BufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    destination_table_configuration_list "DestinationTableConfigurationList" Vec<DestinationTableConfiguration>,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    retry_options "RetryOptions" RetryOptions,
    s3_backup_mode "s3BackupMode" String = "AllData`, `FailedDataOnly",
    schema_evolution_configuration "SchemaEvolutionConfiguration" SchemaEvolutionConfiguration,
    table_creation_configuration "TableCreationConfiguration" TableCreationConfiguration}
  InputFormatConfiguration "inputformatconfiguration" () {deserializer "Deserializer" Deserializer}
  KMSEncryptionConfig "kmsencryptionconfig" (awskms_key_arn "AWSKMSKeyARN" String) {}
  KinesisStreamSourceConfiguration "kinesisstreamsourceconfiguration"
    (kinesis_stream_arn "KinesisStreamARN" String as new, role_arn "RoleARN" String as new) {}
  MSKSourceConfiguration "msksourceconfiguration"
    (authentication_configuration "AuthenticationConfiguration" AuthenticationConfiguration as new,
    msk_cluster_arn "MSKClusterARN" String as new, topic_name "TopicName" String as new)
    {read_from_timestamp "ReadFromTimestamp" String as new}
  OpenXJsonSerDe "openxjsonserde" () {case_insensitive "CaseInsensitive" bool,
    column_to_json_key_mappings "ColumnToJsonKeyMappings" Dict<String>,
    convert_dots_in_json_keys_to_underscores "ConvertDotsInJsonKeysToUnderscores" bool}
  OrcSerDe "orcserde" () {block_size_bytes "BlockSizeBytes" i64,
    bloom_filter_columns "BloomFilterColumns" Vec<String>,
    bloom_filter_false_positive_probability "BloomFilterFalsePositiveProbability" f64,
    compression "Compression" String, dictionary_key_threshold "DictionaryKeyThreshold" f64,
    enable_padding "EnablePadding" bool, format_version "FormatVersion" String,
    padding_tolerance "PaddingTolerance" f64, row_index_stride "RowIndexStride" i64,
    stripe_size_bytes "StripeSizeBytes" i64}
  OutputFormatConfiguration "outputformatconfiguration" () {serializer "Serializer" Serializer}
  ParquetSerDe "parquetserde" () {block_size_bytes "BlockSizeBytes" i64,
    compression "Compression" String,
    enable_dictionary_compression "EnableDictionaryCompression" bool,
    max_padding_bytes "MaxPaddingBytes" i64, page_size_bytes "PageSizeBytes" i64,
    writer_version "WriterVersion" String}
  PartitionField "partitionfield" (source_name "SourceName" String) {}
  PartitionSpec "partitionspec" () {identity "Identity" Vec<PartitionField>}
  ProcessingConfiguration "processingconfiguration" () {enabled "Enabled" bool,
    processors "Processors" Vec<Processor>}
  Processor "processor"
    (r#type "Type" String = "RecordDeAggregation`, `Decompression`, `CloudWatchLogProcessing`, `Lambda`, `MetadataExtraction`, `AppendDelimiterToRecord")
    {parameters "Parameters" Vec<ProcessorParameter>}
  ProcessorParameter "processorparameter" (parameter_name "ParameterName" String,
    parameter_value "ParameterValue" String) {}
  RedshiftDestinationConfiguration "redshiftdestinationconfiguration"
    (cluster_jdbcurl "ClusterJDBCURL" String, copy_command "CopyCommand" CopyCommand,
    role_arn "RoleARN" String, s3_configuration "S3Configuration" S3DestinationConfiguration)
    {cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    password "Password" String,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    retry_options "RetryOptions" RedshiftRetryOptions,
    s3_backup_configuration "S3BackupConfiguration" S3DestinationConfiguration,
    s3_backup_mode "S3BackupMode" String = "Disabled`, `Enabled",
    secrets_manager_configuration "SecretsManagerConfiguration" SecretsManagerConfiguration,
    username "Username" String}
  RedshiftRetryOptions "redshiftretryoptions" () {duration_in_seconds "DurationInSeconds" i64}
  RetryOptions "retryoptions" () {duration_in_seconds "DurationInSeconds" i64}
  S3DestinationConfiguration "s3destinationconfiguration" (bucket_arn "BucketARN" String,
    role_arn "RoleARN" String) {buffering_hints "BufferingHints" BufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    compression_format "CompressionFormat" String = "UNCOMPRESSED`, `GZIP`, `ZIP`, `Snappy`, `HADOOP_SNAPPY",
    encryption_configuration "EncryptionConfiguration" EncryptionConfiguration,
    error_output_prefix "ErrorOutputPrefix" String, prefix "Prefix" String}
  SchemaConfiguration "schemaconfiguration" () {catalog_id "CatalogId" String,
    database_name "DatabaseName" String, region "Region" String, role_arn "RoleARN" String,
    table_name "TableName" String, version_id "VersionId" String}
  SchemaEvolutionConfiguration "schemaevolutionconfiguration" () {enabled "Enabled" bool}
  SecretsManagerConfiguration "secretsmanagerconfiguration" (enabled "Enabled" bool as maybe)
    {role_arn "RoleARN" String as maybe, secret_arn "SecretARN" String as maybe}
  Serializer "serializer" () {orc_ser_de "OrcSerDe" OrcSerDe,
    parquet_ser_de "ParquetSerDe" ParquetSerDe}
  SnowflakeBufferingHints "snowflakebufferinghints" () {interval_in_seconds "IntervalInSeconds" i64,
    size_in_mbs "SizeInMBs" i64}
  SnowflakeDestinationConfiguration "snowflakedestinationconfiguration"
    (account_url "AccountUrl" String, database "Database" String, role_arn "RoleARN" String,
    s3_configuration "S3Configuration" S3DestinationConfiguration, schema "Schema" String,
    table "Table" String) {buffering_hints "BufferingHints" SnowflakeBufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    content_column_name "ContentColumnName" String,
    data_loading_option "DataLoadingOption" String = "JSON_MAPPING`, `VARIANT_CONTENT_MAPPING`, `VARIANT_CONTENT_AND_METADATA_MAPPING",
    key_passphrase "KeyPassphrase" String, meta_data_column_name "MetaDataColumnName" String,
    private_key "PrivateKey" String,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    retry_options "RetryOptions" SnowflakeRetryOptions,
    s3_backup_mode "S3BackupMode" String = "FailedDataOnly`, `AllData",
    secrets_manager_configuration "SecretsManagerConfiguration" SecretsManagerConfiguration,
    snowflake_role_configuration "SnowflakeRoleConfiguration" SnowflakeRoleConfiguration,
    snowflake_vpc_configuration "SnowflakeVpcConfiguration" SnowflakeVpcConfiguration as new,
    user "User" String}
  SnowflakeRetryOptions "snowflakeretryoptions" () {duration_in_seconds "DurationInSeconds" i64}
  SnowflakeRoleConfiguration "snowflakeroleconfiguration" () {enabled "Enabled" bool,
    snowflake_role "SnowflakeRole" String}
  SnowflakeVpcConfiguration "snowflakevpcconfiguration"
    (private_link_vpce_id "PrivateLinkVpceId" String as new) {}
  SplunkBufferingHints "splunkbufferinghints" () {interval_in_seconds "IntervalInSeconds" i64,
    size_in_mbs "SizeInMBs" i64}
  SplunkDestinationConfiguration "splunkdestinationconfiguration"
    (hec_endpoint "HECEndpoint" String, hec_endpoint_type "HECEndpointType" String = "Raw`, `Event",
    s3_configuration "S3Configuration" S3DestinationConfiguration)
    {buffering_hints "BufferingHints" SplunkBufferingHints,
    cloud_watch_logging_options "CloudWatchLoggingOptions" CloudWatchLoggingOptions,
    hec_acknowledgment_timeout_in_seconds "HECAcknowledgmentTimeoutInSeconds" i64,
    hec_token "HECToken" String,
    processing_configuration "ProcessingConfiguration" ProcessingConfiguration,
    retry_options "RetryOptions" SplunkRetryOptions, s3_backup_mode "S3BackupMode" String,
    secrets_manager_configuration "SecretsManagerConfiguration" SecretsManagerConfiguration}
  SplunkRetryOptions "splunkretryoptions" () {duration_in_seconds "DurationInSeconds" i64}
  TableCreationConfiguration "tablecreationconfiguration" () {enabled "Enabled" bool}
  VpcConfiguration "vpcconfiguration" (role_arn "RoleARN" String as new,
    security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new) {}
}
