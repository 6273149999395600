// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Rekognition`, with the feature `rekognition`.

use crate::define::*;

resource! {
  Collection CollectionRef "AWS::Rekognition::Collection" (cfn "rekognition-collection")
    (collection_id "CollectionId" String as new) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  Dataset DatasetRef "AWS::Rekognition::Dataset" (cfn "rekognition-dataset")
    (dataset_type "DatasetType" String = "TRAIN`, `TEST" as new)
    {project_arn "ProjectArn" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_dataset_arn "DatasetArn" String}
}

resource! {
  Project ProjectRef "AWS::Rekognition::Project" (cfn "rekognition-project")
    (project_name "ProjectName" String as new) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  StreamProcessor StreamProcessorRef "AWS::Rekognition::StreamProcessor"
    (cfn "rekognition-streamprocessor")
    (kinesis_video_stream "KinesisVideoStream" stream_processor::KinesisVideoStream as new,
    role_arn "RoleArn" String as new)
    {bounding_box_regions_of_interest "BoundingBoxRegionsOfInterest" Vec<stream_processor::BoundingBox> as new,
    connected_home_settings "ConnectedHomeSettings" stream_processor::ConnectedHomeSettings as new,
    data_sharing_preference "DataSharingPreference" stream_processor::DataSharingPreference as new,
    face_search_settings "FaceSearchSettings" stream_processor::FaceSearchSettings as new,
    kinesis_data_stream "KinesisDataStream" stream_processor::KinesisDataStream as new,
    kms_key_id "KmsKeyId" String as new, name "Name" String as new,
    notification_channel "NotificationChannel" stream_processor::NotificationChannel as new,
    polygon_regions_of_interest "PolygonRegionsOfInterest" Vec<Vec<stream_processor::Point>> as new,
    s3_destination "S3Destination" stream_processor::S3Destination as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_status "Status" String,
    attr_status_message "StatusMessage" String}
  mod stream_processor
  BoundingBox "boundingbox" (height "Height" f64 as new, left "Left" f64 as new,
    top "Top" f64 as new, width "Width" f64 as new) {}
  ConnectedHomeSettings "connectedhomesettings" (labels "Labels" Vec<String> as new)
    {min_confidence "MinConfidence" f64 as new}
  DataSharingPreference "datasharingpreference" (opt_in "OptIn" bool as new) {}
  FaceSearchSettings "facesearchsettings" (collection_id "CollectionId" String as new)
    {face_match_threshold "FaceMatchThreshold" f64 as new}
  KinesisDataStream "kinesisdatastream" (arn "Arn" String as new) {}
  KinesisVideoStream "kinesisvideostream" (arn "Arn" String as new) {}
  NotificationChannel "notificationchannel" (arn "Arn" String as new) {}
  Point "point" (x "X" f64 as new, y "Y" f64 as new) {}
  S3Destination "s3destination" (bucket_name "BucketName" String as new)
    {object_key_prefix "ObjectKeyPrefix" String as new}
}
