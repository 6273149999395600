// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppTest`, with the feature `apptest`.

use crate::define::*;

resource! {
  TestCase TestCaseRef "AWS::AppTest::TestCase" (cfn "apptest-testcase") (name "Name" String as new,
    steps "Steps" Vec<test_case::Step>) {description "Description" String, tags "Tags" Dict<String>}
    {attr_creation_time "CreationTime" String, attr_last_update_time "LastUpdateTime" String,
    attr_latest_version "LatestVersion" Json, attr_status "Status" String,
    attr_test_case_arn "TestCaseArn" String, attr_test_case_id "TestCaseId" String,
    attr_test_case_version "TestCaseVersion" f64}
  mod test_case
  Batch "batch" (batch_job_name "BatchJobName" String)
    {batch_job_parameters "BatchJobParameters" Dict<String>,
    export_data_set_names "ExportDataSetNames" Vec<String>}
  CloudFormationAction "cloudformationaction" (resource "Resource" String)
    {action_type "ActionType" String = "Create`, `Delete"}
  CompareAction "compareaction" (input "Input" Input) {output "Output" Output}
  DataSet "dataset" (ccsid "Ccsid" String,
    format "Format" String = "FIXED`, `VARIABLE`, `LINE_SEQUENTIAL", length "Length" f64,
    name "Name" String, r#type "Type" String = "PS") {}
  DatabaseCDC "databasecdc" (source_metadata "SourceMetadata" SourceDatabaseMetadata,
    target_metadata "TargetMetadata" TargetDatabaseMetadata) {}
  FileMetadata "filemetadata" () {database_cdc "DatabaseCDC" DatabaseCDC,
    data_sets "DataSets" Vec<DataSet>}
  Input "input" (file "File" InputFile) {}
  InputFile "inputfile" (file_metadata "FileMetadata" FileMetadata,
    source_location "SourceLocation" String, target_location "TargetLocation" String) {}
  M2ManagedActionProperties "m2managedactionproperties" () {force_stop "ForceStop" bool,
    import_data_set_location "ImportDataSetLocation" String}
  M2ManagedApplicationAction "m2managedapplicationaction"
    (action_type "ActionType" String = "Configure`, `Deconfigure", resource "Resource" String)
    {properties "Properties" M2ManagedActionProperties}
  M2NonManagedApplicationAction "m2nonmanagedapplicationaction"
    (action_type "ActionType" String = "Configure`, `Deconfigure", resource "Resource" String) {}
  MainframeAction "mainframeaction" (action_type "ActionType" MainframeActionType,
    resource "Resource" String) {properties "Properties" MainframeActionProperties}
  MainframeActionProperties "mainframeactionproperties" () {dms_task_arn "DmsTaskArn" String}
  MainframeActionType "mainframeactiontype" () {batch "Batch" Batch, tn3270 "Tn3270" TN3270}
  Output "output" (file "File" OutputFile) {}
  OutputFile "outputfile" () {file_location "FileLocation" String}
  ResourceAction "resourceaction" ()
    {cloud_formation_action "CloudFormationAction" CloudFormationAction,
    m2_managed_application_action "M2ManagedApplicationAction" M2ManagedApplicationAction,
    m2_non_managed_application_action "M2NonManagedApplicationAction" M2NonManagedApplicationAction}
  Script "script" (script_location "ScriptLocation" String, r#type "Type" String = "Selenium") {}
  SourceDatabaseMetadata "sourcedatabasemetadata"
    (capture_tool "CaptureTool" String = "Precisely`, `AWS DMS", r#type "Type" String = "z/OS-DB2")
    {}
  Step "step" (action "Action" StepAction, name "Name" String) {description "Description" String}
  StepAction "stepaction" () {compare_action "CompareAction" CompareAction,
    mainframe_action "MainframeAction" MainframeAction,
    resource_action "ResourceAction" ResourceAction}
  TN3270 "tn3270" (script "Script" Script) {export_data_set_names "ExportDataSetNames" Vec<String>}
  TargetDatabaseMetadata "targetdatabasemetadata"
    (capture_tool "CaptureTool" String = "Precisely`, `AWS DMS",
    r#type "Type" String = "PostgreSQL") {}
}
