// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppTest`, with the feature `apptest`.

use crate::cfn::define::*;

resource! {
  TestCase TestCaseRef "AWS::AppTest::TestCase" (name "Name" String,
    steps "Steps" Vec<test_case::Step>) {description "Description" String, tags "Tags" Dict<String>}
    {attr_creation_time "CreationTime" String, attr_last_update_time "LastUpdateTime" String,
    attr_latest_version "LatestVersion" Json, attr_status "Status" String,
    attr_test_case_arn "TestCaseArn" String, attr_test_case_id "TestCaseId" String,
    attr_test_case_version "TestCaseVersion" f64}
}
shapes! { test_case "AWS::AppTest::TestCase"
  Batch (batch_job_name "BatchJobName" String)
    {batch_job_parameters "BatchJobParameters" Dict<String>,
    export_data_set_names "ExportDataSetNames" Vec<String>}
  CloudFormationAction (resource "Resource" String) {action_type "ActionType" String}
  CompareAction (input "Input" Input) {output "Output" Output}
  DataSet (ccsid "Ccsid" String, format "Format" String, length "Length" f64, name "Name" String,
    r#type "Type" String) {}
  DatabaseCDC (source_metadata "SourceMetadata" SourceDatabaseMetadata,
    target_metadata "TargetMetadata" TargetDatabaseMetadata) {}
  FileMetadata () {database_cdc "DatabaseCDC" DatabaseCDC, data_sets "DataSets" Vec<DataSet>}
  Input (file "File" InputFile) {}
  InputFile (file_metadata "FileMetadata" FileMetadata, source_location "SourceLocation" String,
    target_location "TargetLocation" String) {}
  M2ManagedActionProperties () {force_stop "ForceStop" bool,
    import_data_set_location "ImportDataSetLocation" String}
  M2ManagedApplicationAction (action_type "ActionType" String, resource "Resource" String)
    {properties "Properties" M2ManagedActionProperties}
  M2NonManagedApplicationAction (action_type "ActionType" String, resource "Resource" String) {}
  MainframeAction (action_type "ActionType" MainframeActionType, resource "Resource" String)
    {properties "Properties" MainframeActionProperties}
  MainframeActionProperties () {dms_task_arn "DmsTaskArn" String}
  MainframeActionType () {batch "Batch" Batch, tn3270 "Tn3270" TN3270}
  Output (file "File" OutputFile) {}
  OutputFile () {file_location "FileLocation" String}
  ResourceAction () {cloud_formation_action "CloudFormationAction" CloudFormationAction,
    m2_managed_application_action "M2ManagedApplicationAction" M2ManagedApplicationAction,
    m2_non_managed_application_action "M2NonManagedApplicationAction" M2NonManagedApplicationAction}
  Script (script_location "ScriptLocation" String, r#type "Type" String) {}
  SourceDatabaseMetadata (capture_tool "CaptureTool" String, r#type "Type" String) {}
  Step (action "Action" StepAction, name "Name" String) {description "Description" String}
  StepAction () {compare_action "CompareAction" CompareAction,
    mainframe_action "MainframeAction" MainframeAction,
    resource_action "ResourceAction" ResourceAction}
  TN3270 (script "Script" Script) {export_data_set_names "ExportDataSetNames" Vec<String>}
  TargetDatabaseMetadata (capture_tool "CaptureTool" String, r#type "Type" String) {}
}
