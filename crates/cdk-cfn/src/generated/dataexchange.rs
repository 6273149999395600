// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DataExchange`, with the feature `dataexchange`.

use crate::define::*;

resource! {
  DataSet DataSetRef "AWS::DataExchange::DataSet" (cfn "dataexchange-dataset")
    (asset_type "AssetType" String = "S3_SNAPSHOT`, `REDSHIFT_DATA_SHARE`, `API_GATEWAY_API`, `S3_DATA_ACCESS`, `LAKE_FORMATION_DATA_PERMISSION" as new,
    description "Description" String, name "Name" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_id "Id" String,
    attr_origin "Origin" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  EventAction EventActionRef "AWS::DataExchange::EventAction" (cfn "dataexchange-eventaction")
    (action "Action" event_action::Action, event "Event" event_action::Event as new)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_event_action_id "EventActionId" String, attr_updated_at "UpdatedAt" String}
  mod event_action
  Action "action" ()
    {export_revision_to_s3 "ExportRevisionToS3" AutoExportRevisionToS3RequestDetails}
  AutoExportRevisionDestinationEntry "autoexportrevisiondestinationentry" (bucket "Bucket" String)
    {key_pattern "KeyPattern" String}
  AutoExportRevisionToS3RequestDetails "autoexportrevisiontos3requestdetails"
    (revision_destination "RevisionDestination" AutoExportRevisionDestinationEntry)
    {encryption "Encryption" ExportServerSideEncryption}
  Event "event" () {revision_published "RevisionPublished" RevisionPublished as new}
  ExportServerSideEncryption "exportserversideencryption"
    (r#type "Type" String = "aws:kms`, `AES256") {kms_key_arn "KmsKeyArn" String}
  RevisionPublished "revisionpublished" (data_set_id "DataSetId" String as new) {}
}
