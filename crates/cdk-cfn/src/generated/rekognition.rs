// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Rekognition`, with the feature `rekognition`.

use crate::cfn::define::*;

resource! {
  Collection CollectionRef "AWS::Rekognition::Collection" (collection_id "CollectionId" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  Dataset DatasetRef "AWS::Rekognition::Dataset" (dataset_type "DatasetType" String)
    {project_arn "ProjectArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_dataset_arn "DatasetArn" String}
}

resource! {
  Project ProjectRef "AWS::Rekognition::Project" (project_name "ProjectName" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  StreamProcessor StreamProcessorRef "AWS::Rekognition::StreamProcessor"
    (kinesis_video_stream "KinesisVideoStream" stream_processor::KinesisVideoStream,
    role_arn "RoleArn" String)
    {bounding_box_regions_of_interest "BoundingBoxRegionsOfInterest" Vec<stream_processor::BoundingBox>,
    connected_home_settings "ConnectedHomeSettings" stream_processor::ConnectedHomeSettings,
    data_sharing_preference "DataSharingPreference" stream_processor::DataSharingPreference,
    face_search_settings "FaceSearchSettings" stream_processor::FaceSearchSettings,
    kinesis_data_stream "KinesisDataStream" stream_processor::KinesisDataStream,
    kms_key_id "KmsKeyId" String, name "Name" String,
    notification_channel "NotificationChannel" stream_processor::NotificationChannel,
    polygon_regions_of_interest "PolygonRegionsOfInterest" Vec<Vec<stream_processor::Point>>,
    s3_destination "S3Destination" stream_processor::S3Destination, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_status "Status" String, attr_status_message "StatusMessage" String}
}
shapes! { stream_processor "AWS::Rekognition::StreamProcessor"
  BoundingBox (height "Height" f64, left "Left" f64, top "Top" f64, width "Width" f64) {}
  ConnectedHomeSettings (labels "Labels" Vec<String>) {min_confidence "MinConfidence" f64}
  DataSharingPreference (opt_in "OptIn" bool) {}
  FaceSearchSettings (collection_id "CollectionId" String)
    {face_match_threshold "FaceMatchThreshold" f64}
  KinesisDataStream (arn "Arn" String) {}
  KinesisVideoStream (arn "Arn" String) {}
  NotificationChannel (arn "Arn" String) {}
  Point (x "X" f64, y "Y" f64) {}
  S3Destination (bucket_name "BucketName" String) {object_key_prefix "ObjectKeyPrefix" String}
}
