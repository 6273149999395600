// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::MediaStore`, with the feature `mediastore`.

use crate::define::*;

resource! {
  Container ContainerRef "AWS::MediaStore::Container" (cfn "mediastore-container")
    (container_name "ContainerName" String as new)
    {access_logging_enabled "AccessLoggingEnabled" bool,
    cors_policy "CorsPolicy" Vec<container::CorsRule>, lifecycle_policy "LifecyclePolicy" String,
    metric_policy "MetricPolicy" container::MetricPolicy, policy "Policy" String,
    tags "Tags" Vec<cfn::Tag>} {attr_endpoint "Endpoint" String, attr_id "Id" String}
  mod container
  CorsRule "corsrule" () {allowed_headers "AllowedHeaders" Vec<String>,
    allowed_methods "AllowedMethods" Vec<String> as new,
    allowed_origins "AllowedOrigins" Vec<String>, expose_headers "ExposeHeaders" Vec<String>,
    max_age_seconds "MaxAgeSeconds" i64}
  MetricPolicy "metricpolicy" (container_level_metrics "ContainerLevelMetrics" String)
    {metric_policy_rules "MetricPolicyRules" Vec<MetricPolicyRule>}
  MetricPolicyRule "metricpolicyrule" (object_group "ObjectGroup" String,
    object_group_name "ObjectGroupName" String) {}
}
