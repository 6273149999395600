// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DataBrew`, with the feature `databrew`.

use crate::define::*;

resource! {
  Dataset DatasetRef "AWS::DataBrew::Dataset" (cfn "databrew-dataset")
    (input "Input" dataset::Input, name "Name" String as new)
    {format "Format" String = "CSV`, `JSON`, `PARQUET`, `EXCEL`, `ORC",
    format_options "FormatOptions" dataset::FormatOptions,
    path_options "PathOptions" dataset::PathOptions,
    source "Source" String = "S3`, `DATA-CATALOG`, `DATABASE", tags "Tags" Vec<cfn::Tag> as new} {}
  mod dataset
  CsvOptions "csvoptions" () {delimiter "Delimiter" String, header_row "HeaderRow" bool}
  DataCatalogInputDefinition "datacataloginputdefinition" () {catalog_id "CatalogId" String,
    database_name "DatabaseName" String, table_name "TableName" String,
    temp_directory "TempDirectory" S3Location}
  DatabaseInputDefinition "databaseinputdefinition"
    (glue_connection_name "GlueConnectionName" String)
    {database_table_name "DatabaseTableName" String, query_string "QueryString" String,
    temp_directory "TempDirectory" S3Location}
  DatasetParameter "datasetparameter" (name "Name" String,
    r#type "Type" String = "String`, `Number`, `Datetime") {create_column "CreateColumn" bool,
    datetime_options "DatetimeOptions" DatetimeOptions, filter "Filter" FilterExpression}
  DatetimeOptions "datetimeoptions" (format "Format" String) {locale_code "LocaleCode" String,
    timezone_offset "TimezoneOffset" String}
  ExcelOptions "exceloptions" () {header_row "HeaderRow" bool,
    sheet_indexes "SheetIndexes" Vec<i64>, sheet_names "SheetNames" Vec<String>}
  FilesLimit "fileslimit" (max_files "MaxFiles" i64)
    {order "Order" String = "ASCENDING`, `DESCENDING",
    ordered_by "OrderedBy" String = "LAST_MODIFIED_DATE"}
  FilterExpression "filterexpression" (expression "Expression" String,
    values_map "ValuesMap" Vec<FilterValue>) {}
  FilterValue "filtervalue" (value "Value" String, value_reference "ValueReference" String) {}
  FormatOptions "formatoptions" () {csv "Csv" CsvOptions, excel "Excel" ExcelOptions,
    json "Json" JsonOptions}
  Input "input" () {database_input_definition "DatabaseInputDefinition" DatabaseInputDefinition,
    data_catalog_input_definition "DataCatalogInputDefinition" DataCatalogInputDefinition,
    metadata "Metadata" Metadata, s3_input_definition "S3InputDefinition" S3Location}
  JsonOptions "jsonoptions" () {multi_line "MultiLine" bool}
  Metadata "metadata" () {source_arn "SourceArn" String}
  PathOptions "pathoptions" () {files_limit "FilesLimit" FilesLimit,
    last_modified_date_condition "LastModifiedDateCondition" FilterExpression,
    parameters "Parameters" Vec<PathParameter>}
  PathParameter "pathparameter" (dataset_parameter "DatasetParameter" DatasetParameter,
    path_parameter_name "PathParameterName" String) {}
  S3Location "s3location" (bucket "Bucket" String) {bucket_owner "BucketOwner" String,
    key "Key" String}
}

resource! {
  Job JobRef "AWS::DataBrew::Job" (cfn "databrew-job") (name "Name" String as new,
    role_arn "RoleArn" String, r#type "Type" String = "PROFILE`, `RECIPE" as new)
    {database_outputs "DatabaseOutputs" Vec<job::DatabaseOutput>,
    data_catalog_outputs "DataCatalogOutputs" Vec<job::DataCatalogOutput>,
    dataset_name "DatasetName" String, encryption_key_arn "EncryptionKeyArn" String,
    encryption_mode "EncryptionMode" String = "SSE-KMS`, `SSE-S3",
    job_sample "JobSample" job::JobSample,
    log_subscription "LogSubscription" String = "ENABLE`, `DISABLE", max_capacity "MaxCapacity" i64,
    max_retries "MaxRetries" i64, output_location "OutputLocation" job::OutputLocation,
    outputs "Outputs" Vec<job::Output>,
    profile_configuration "ProfileConfiguration" job::ProfileConfiguration,
    project_name "ProjectName" String, recipe "Recipe" job::Recipe,
    tags "Tags" Vec<cfn::Tag> as new, timeout "Timeout" i64,
    validation_configurations "ValidationConfigurations" Vec<job::ValidationConfiguration>} {}
  mod job
  AllowedStatistics "allowedstatistics" (statistics "Statistics" Vec<String>) {}
  ColumnSelector "columnselector" () {name "Name" String, regex "Regex" String}
  ColumnStatisticsConfiguration "columnstatisticsconfiguration"
    (statistics "Statistics" StatisticsConfiguration) {selectors "Selectors" Vec<ColumnSelector>}
  CsvOutputOptions "csvoutputoptions" () {delimiter "Delimiter" String}
  DataCatalogOutput "datacatalogoutput" (database_name "DatabaseName" String,
    table_name "TableName" String) {catalog_id "CatalogId" String,
    database_options "DatabaseOptions" DatabaseTableOutputOptions, overwrite "Overwrite" bool,
    s3_options "S3Options" S3TableOutputOptions}
  DatabaseOutput "databaseoutput" (database_options "DatabaseOptions" DatabaseTableOutputOptions,
    glue_connection_name "GlueConnectionName" String)
    {database_output_mode "DatabaseOutputMode" String = "NEW_TABLE"}
  DatabaseTableOutputOptions "databasetableoutputoptions" (table_name "TableName" String)
    {temp_directory "TempDirectory" S3Location}
  EntityDetectorConfiguration "entitydetectorconfiguration" (entity_types "EntityTypes" Vec<String>)
    {allowed_statistics "AllowedStatistics" AllowedStatistics}
  JobSample "jobsample" () {mode "Mode" String = "FULL_DATASET`, `CUSTOM_ROWS", size "Size" i64}
  Output "output" (location "Location" S3Location)
    {compression_format "CompressionFormat" String = "GZIP`, `LZ4`, `SNAPPY`, `BZIP2`, `DEFLATE`, `LZO`, `BROTLI`, `ZSTD`, `ZLIB",
    format "Format" String = "CSV`, `JSON`, `PARQUET`, `GLUEPARQUET`, `AVRO`, `ORC`, `XML`, `TABLEAUHYPER",
    format_options "FormatOptions" OutputFormatOptions, max_output_files "MaxOutputFiles" i64,
    overwrite "Overwrite" bool, partition_columns "PartitionColumns" Vec<String>}
  OutputFormatOptions "outputformatoptions" () {csv "Csv" CsvOutputOptions}
  OutputLocation "outputlocation" (bucket "Bucket" String) {bucket_owner "BucketOwner" String,
    key "Key" String}
  ProfileConfiguration "profileconfiguration" ()
    {column_statistics_configurations "ColumnStatisticsConfigurations" Vec<ColumnStatisticsConfiguration>,
    dataset_statistics_configuration "DatasetStatisticsConfiguration" StatisticsConfiguration,
    entity_detector_configuration "EntityDetectorConfiguration" EntityDetectorConfiguration,
    profile_columns "ProfileColumns" Vec<ColumnSelector>}
  Recipe "recipe" (name "Name" String) {version "Version" String}
  S3Location "s3location" (bucket "Bucket" String) {bucket_owner "BucketOwner" String,
    key "Key" String}
  S3TableOutputOptions "s3tableoutputoptions" (location "Location" S3Location) {}
  StatisticOverride "statisticoverride" (parameters "Parameters" Dict<String>,
    statistic "Statistic" String) {}
  StatisticsConfiguration "statisticsconfiguration" ()
    {included_statistics "IncludedStatistics" Vec<String>,
    overrides "Overrides" Vec<StatisticOverride>}
  ValidationConfiguration "validationconfiguration" (ruleset_arn "RulesetArn" String)
    {validation_mode "ValidationMode" String = "CHECK_ALL"}
}

resource! {
  Project ProjectRef "AWS::DataBrew::Project" (cfn "databrew-project")
    (dataset_name "DatasetName" String, name "Name" String as new, recipe_name "RecipeName" String,
    role_arn "RoleArn" String) {sample "Sample" project::Sample, tags "Tags" Vec<cfn::Tag> as new}
    {}
  mod project
  Sample "sample" (r#type "Type" String = "FIRST_N`, `LAST_N`, `RANDOM") {size "Size" i64}
}

resource! {
  Recipe RecipeRef "AWS::DataBrew::Recipe" (cfn "databrew-recipe") (name "Name" String as new,
    steps "Steps" Vec<recipe::RecipeStep>) {description "Description" String,
    tags "Tags" Vec<cfn::Tag> as new} {}
  mod recipe
  Action "action" (operation "Operation" String) {parameters "Parameters" Dict<String>}
  ConditionExpression "conditionexpression" (condition "Condition" String,
    target_column "TargetColumn" String) {value "Value" String}
  RecipeStep "recipestep" (action "Action" Action)
    {condition_expressions "ConditionExpressions" Vec<ConditionExpression>}
}

resource! {
  Ruleset RulesetRef "AWS::DataBrew::Ruleset" (cfn "databrew-ruleset") (name "Name" String as new,
    rules "Rules" Vec<ruleset::Rule>, target_arn "TargetArn" String as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {}
  mod ruleset
  ColumnSelector "columnselector" () {name "Name" String, regex "Regex" String}
  Rule "rule" (check_expression "CheckExpression" String, name "Name" String)
    {column_selectors "ColumnSelectors" Vec<ColumnSelector>, disabled "Disabled" bool,
    substitution_map "SubstitutionMap" Vec<SubstitutionValue>, threshold "Threshold" Threshold}
  SubstitutionValue "substitutionvalue" (value "Value" String,
    value_reference "ValueReference" String) {}
  Threshold "threshold" (value "Value" f64)
    {r#type "Type" String = "GREATER_THAN_OR_EQUAL`, `LESS_THAN_OR_EQUAL`, `GREATER_THAN`, `LESS_THAN",
    unit "Unit" String = "COUNT`, `PERCENTAGE"}
}

resource! {
  Schedule ScheduleRef "AWS::DataBrew::Schedule" (cfn "databrew-schedule")
    (cron_expression "CronExpression" String, name "Name" String as new)
    {job_names "JobNames" Vec<String>, tags "Tags" Vec<cfn::Tag> as new} {}
}
