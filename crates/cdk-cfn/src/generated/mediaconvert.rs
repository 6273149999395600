// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MediaConvert`, with the feature `mediaconvert`.

use crate::define::*;

resource! {
  CertificateAssociation CertificateAssociationRef "AWS::MediaConvert::CertificateAssociation"
    (cfn "mediaconvert-certificateassociation") (arn "Arn" String as new) {} {}
}

resource! {
  JobTemplate JobTemplateRef "AWS::MediaConvert::JobTemplate" (cfn "mediaconvert-jobtemplate")
    (settings_json "SettingsJson" Json)
    {acceleration_settings "AccelerationSettings" job_template::AccelerationSettings,
    category "Category" String, description "Description" String,
    hop_destinations "HopDestinations" Vec<job_template::HopDestination>, name "Name" String as new,
    priority "Priority" i64, queue "Queue" String,
    status_update_interval "StatusUpdateInterval" String, tags "Tags" Json} {attr_arn "Arn" String,
    attr_name "Name" String}
  mod job_template
  AccelerationSettings "accelerationsettings" (mode "Mode" String) {}
  HopDestination "hopdestination" () {priority "Priority" i64, queue "Queue" String,
    wait_minutes "WaitMinutes" i64}
}

resource! {
  Preset PresetRef "AWS::MediaConvert::Preset" (cfn "mediaconvert-preset")
    (settings_json "SettingsJson" Json) {category "Category" String,
    description "Description" String, name "Name" String as new, tags "Tags" Json}
    {attr_arn "Arn" String, attr_name "Name" String}
}

resource! {
  Queue QueueRef "AWS::MediaConvert::Queue" (cfn "mediaconvert-queue") ()
    {concurrent_jobs "ConcurrentJobs" i64, description "Description" String,
    maximum_concurrent_feeds "MaximumConcurrentFeeds" i64, name "Name" String as new,
    pricing_plan "PricingPlan" String, status "Status" String, tags "Tags" Json}
    {attr_arn "Arn" String, attr_name "Name" String}
}
