// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DataBrew`, with the feature `databrew`.

use crate::cfn::define::*;

resource! {
  Dataset DatasetRef "AWS::DataBrew::Dataset" (input "Input" dataset::Input, name "Name" String)
    {format "Format" String, format_options "FormatOptions" dataset::FormatOptions,
    path_options "PathOptions" dataset::PathOptions, source "Source" String,
    tags "Tags" Vec<cfn::Tag>} {}
}
shapes! { dataset "AWS::DataBrew::Dataset"
  CsvOptions () {delimiter "Delimiter" String, header_row "HeaderRow" bool}
  DataCatalogInputDefinition () {catalog_id "CatalogId" String, database_name "DatabaseName" String,
    table_name "TableName" String, temp_directory "TempDirectory" S3Location}
  DatabaseInputDefinition (glue_connection_name "GlueConnectionName" String)
    {database_table_name "DatabaseTableName" String, query_string "QueryString" String,
    temp_directory "TempDirectory" S3Location}
  DatasetParameter (name "Name" String, r#type "Type" String) {create_column "CreateColumn" bool,
    datetime_options "DatetimeOptions" DatetimeOptions, filter "Filter" FilterExpression}
  DatetimeOptions (format "Format" String) {locale_code "LocaleCode" String,
    timezone_offset "TimezoneOffset" String}
  ExcelOptions () {header_row "HeaderRow" bool, sheet_indexes "SheetIndexes" Vec<i64>,
    sheet_names "SheetNames" Vec<String>}
  FilesLimit (max_files "MaxFiles" i64) {order "Order" String, ordered_by "OrderedBy" String}
  FilterExpression (expression "Expression" String, values_map "ValuesMap" Vec<FilterValue>) {}
  FilterValue (value "Value" String, value_reference "ValueReference" String) {}
  FormatOptions () {csv "Csv" CsvOptions, excel "Excel" ExcelOptions, json "Json" JsonOptions}
  Input () {database_input_definition "DatabaseInputDefinition" DatabaseInputDefinition,
    data_catalog_input_definition "DataCatalogInputDefinition" DataCatalogInputDefinition,
    metadata "Metadata" Metadata, s3_input_definition "S3InputDefinition" S3Location}
  JsonOptions () {multi_line "MultiLine" bool}
  Metadata () {source_arn "SourceArn" String}
  PathOptions () {files_limit "FilesLimit" FilesLimit,
    last_modified_date_condition "LastModifiedDateCondition" FilterExpression,
    parameters "Parameters" Vec<PathParameter>}
  PathParameter (dataset_parameter "DatasetParameter" DatasetParameter,
    path_parameter_name "PathParameterName" String) {}
  S3Location (bucket "Bucket" String) {bucket_owner "BucketOwner" String, key "Key" String}
}

resource! {
  Job JobRef "AWS::DataBrew::Job" (name "Name" String, role_arn "RoleArn" String,
    r#type "Type" String) {database_outputs "DatabaseOutputs" Vec<job::DatabaseOutput>,
    data_catalog_outputs "DataCatalogOutputs" Vec<job::DataCatalogOutput>,
    dataset_name "DatasetName" String, encryption_key_arn "EncryptionKeyArn" String,
    encryption_mode "EncryptionMode" String, job_sample "JobSample" job::JobSample,
    log_subscription "LogSubscription" String, max_capacity "MaxCapacity" i64,
    max_retries "MaxRetries" i64, output_location "OutputLocation" job::OutputLocation,
    outputs "Outputs" Vec<job::Output>,
    profile_configuration "ProfileConfiguration" job::ProfileConfiguration,
    project_name "ProjectName" String, recipe "Recipe" job::Recipe, tags "Tags" Vec<cfn::Tag>,
    timeout "Timeout" i64,
    validation_configurations "ValidationConfigurations" Vec<job::ValidationConfiguration>} {}
}
shapes! { job "AWS::DataBrew::Job"
  AllowedStatistics (statistics "Statistics" Vec<String>) {}
  ColumnSelector () {name "Name" String, regex "Regex" String}
  ColumnStatisticsConfiguration (statistics "Statistics" StatisticsConfiguration)
    {selectors "Selectors" Vec<ColumnSelector>}
  CsvOutputOptions () {delimiter "Delimiter" String}
  DataCatalogOutput (database_name "DatabaseName" String, table_name "TableName" String)
    {catalog_id "CatalogId" String, database_options "DatabaseOptions" DatabaseTableOutputOptions,
    overwrite "Overwrite" bool, s3_options "S3Options" S3TableOutputOptions}
  DatabaseOutput (database_options "DatabaseOptions" DatabaseTableOutputOptions,
    glue_connection_name "GlueConnectionName" String)
    {database_output_mode "DatabaseOutputMode" String}
  DatabaseTableOutputOptions (table_name "TableName" String)
    {temp_directory "TempDirectory" S3Location}
  EntityDetectorConfiguration (entity_types "EntityTypes" Vec<String>)
    {allowed_statistics "AllowedStatistics" AllowedStatistics}
  JobSample () {mode "Mode" String, size "Size" i64}
  Output (location "Location" S3Location) {compression_format "CompressionFormat" String,
    format "Format" String, format_options "FormatOptions" OutputFormatOptions,
    max_output_files "MaxOutputFiles" i64, overwrite "Overwrite" bool,
    partition_columns "PartitionColumns" Vec<String>}
  OutputFormatOptions () {csv "Csv" CsvOutputOptions}
  OutputLocation (bucket "Bucket" String) {bucket_owner "BucketOwner" String, key "Key" String}
  ProfileConfiguration ()
    {column_statistics_configurations "ColumnStatisticsConfigurations" Vec<ColumnStatisticsConfiguration>,
    dataset_statistics_configuration "DatasetStatisticsConfiguration" StatisticsConfiguration,
    entity_detector_configuration "EntityDetectorConfiguration" EntityDetectorConfiguration,
    profile_columns "ProfileColumns" Vec<ColumnSelector>}
  Recipe (name "Name" String) {version "Version" String}
  S3Location (bucket "Bucket" String) {bucket_owner "BucketOwner" String, key "Key" String}
  S3TableOutputOptions (location "Location" S3Location) {}
  StatisticOverride (parameters "Parameters" Dict<String>, statistic "Statistic" String) {}
  StatisticsConfiguration () {included_statistics "IncludedStatistics" Vec<String>,
    overrides "Overrides" Vec<StatisticOverride>}
  ValidationConfiguration (ruleset_arn "RulesetArn" String)
    {validation_mode "ValidationMode" String}
}

resource! {
  Project ProjectRef "AWS::DataBrew::Project" (dataset_name "DatasetName" String,
    name "Name" String, recipe_name "RecipeName" String, role_arn "RoleArn" String)
    {sample "Sample" project::Sample, tags "Tags" Vec<cfn::Tag>} {}
}
shapes! { project "AWS::DataBrew::Project"
  Sample (r#type "Type" String) {size "Size" i64}
}

resource! {
  Recipe RecipeRef "AWS::DataBrew::Recipe" (name "Name" String,
    steps "Steps" Vec<recipe::RecipeStep>) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {}
}
shapes! { recipe "AWS::DataBrew::Recipe"
  Action (operation "Operation" String) {parameters "Parameters" Dict<String>}
  ConditionExpression (condition "Condition" String, target_column "TargetColumn" String)
    {value "Value" String}
  RecipeStep (action "Action" Action)
    {condition_expressions "ConditionExpressions" Vec<ConditionExpression>}
}

resource! {
  Ruleset RulesetRef "AWS::DataBrew::Ruleset" (name "Name" String, rules "Rules" Vec<ruleset::Rule>,
    target_arn "TargetArn" String) {description "Description" String, tags "Tags" Vec<cfn::Tag>} {}
}
shapes! { ruleset "AWS::DataBrew::Ruleset"
  ColumnSelector () {name "Name" String, regex "Regex" String}
  Rule (check_expression "CheckExpression" String, name "Name" String)
    {column_selectors "ColumnSelectors" Vec<ColumnSelector>, disabled "Disabled" bool,
    substitution_map "SubstitutionMap" Vec<SubstitutionValue>, threshold "Threshold" Threshold}
  SubstitutionValue (value "Value" String, value_reference "ValueReference" String) {}
  Threshold (value "Value" f64) {r#type "Type" String, unit "Unit" String}
}

resource! {
  Schedule ScheduleRef "AWS::DataBrew::Schedule" (cron_expression "CronExpression" String,
    name "Name" String) {job_names "JobNames" Vec<String>, tags "Tags" Vec<cfn::Tag>} {}
}
