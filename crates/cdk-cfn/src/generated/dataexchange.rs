// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DataExchange`, with the feature `dataexchange`.

use crate::cfn::define::*;

resource! {
  DataSet DataSetRef "AWS::DataExchange::DataSet" (asset_type "AssetType" String,
    description "Description" String, name "Name" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_id "Id" String,
    attr_origin "Origin" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  EventAction EventActionRef "AWS::DataExchange::EventAction" (action "Action" event_action::Action,
    event "Event" event_action::Event) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_event_action_id "EventActionId" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { event_action "AWS::DataExchange::EventAction"
  Action () {export_revision_to_s3 "ExportRevisionToS3" AutoExportRevisionToS3RequestDetails}
  AutoExportRevisionDestinationEntry (bucket "Bucket" String) {key_pattern "KeyPattern" String}
  AutoExportRevisionToS3RequestDetails
    (revision_destination "RevisionDestination" AutoExportRevisionDestinationEntry)
    {encryption "Encryption" ExportServerSideEncryption}
  Event () {revision_published "RevisionPublished" RevisionPublished}
  ExportServerSideEncryption (r#type "Type" String) {kms_key_arn "KmsKeyArn" String}
  RevisionPublished (data_set_id "DataSetId" String) {}
}
