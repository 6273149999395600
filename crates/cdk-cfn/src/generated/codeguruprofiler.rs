// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CodeGuruProfiler`, with the feature `codeguruprofiler`.

use crate::define::*;

resource! {
  ProfilingGroup ProfilingGroupRef "AWS::CodeGuruProfiler::ProfilingGroup"
    (cfn "codeguruprofiler-profilinggroup")
    (profiling_group_name "ProfilingGroupName" String as new)
    {agent_permissions "AgentPermissions" profiling_group::AgentPermissions,
    anomaly_detection_notification_configuration "AnomalyDetectionNotificationConfiguration" Vec<profiling_group::Channel>,
    compute_platform "ComputePlatform" String = "Default`, `AWSLambda" as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod profiling_group
  AgentPermissions "agentpermissions" (principals "Principals" Vec<String>) {}
  Channel "channel" (channel_uri "channelUri" String) {channel_id "channelId" String}
}
