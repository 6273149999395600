// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ElasticBeanstalk`, with the feature `elasticbeanstalk`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::ElasticBeanstalk::Application" ()
    {application_name "ApplicationName" String, description "Description" String,
    resource_lifecycle_config "ResourceLifecycleConfig" application::ApplicationResourceLifecycleConfig}
    {}
}
shapes! { application "AWS::ElasticBeanstalk::Application"
  ApplicationResourceLifecycleConfig () {service_role "ServiceRole" String,
    version_lifecycle_config "VersionLifecycleConfig" ApplicationVersionLifecycleConfig}
  ApplicationVersionLifecycleConfig () {max_age_rule "MaxAgeRule" MaxAgeRule,
    max_count_rule "MaxCountRule" MaxCountRule}
  MaxAgeRule () {delete_source_from_s3 "DeleteSourceFromS3" bool, enabled "Enabled" bool,
    max_age_in_days "MaxAgeInDays" i64}
  MaxCountRule () {delete_source_from_s3 "DeleteSourceFromS3" bool, enabled "Enabled" bool,
    max_count "MaxCount" i64}
}

resource! {
  ApplicationVersion ApplicationVersionRef "AWS::ElasticBeanstalk::ApplicationVersion"
    (application_name "ApplicationName" String)
    {build_configuration "BuildConfiguration" application_version::BuildConfiguration,
    description "Description" String,
    image_configuration "ImageConfiguration" application_version::ImageConfiguration,
    process "Process" bool, source_bundle "SourceBundle" application_version::SourceBundle}
    {attr_id "Id" String}
}
shapes! { application_version "AWS::ElasticBeanstalk::ApplicationVersion"
  BuildConfiguration (code_build_service_role "CodeBuildServiceRole" String, image "Image" String)
    {artifact_name "ArtifactName" String, compute_type "ComputeType" String,
    timeout_in_minutes "TimeoutInMinutes" i64}
  ImageBuildConfiguration (code_build_service_role "CodeBuildServiceRole" String,
    r#type "Type" String) {architecture "Architecture" String, buildpack "Buildpack" String,
    compute_type "ComputeType" String, dockerfile_location "DockerfileLocation" String,
    timeout_in_minutes "TimeoutInMinutes" i64}
  ImageConfiguration () {build "Build" ImageBuildConfiguration, source "Source" ImageSource}
  ImageSource () {uri "Uri" String}
  SourceBundle (s3_bucket "S3Bucket" String, s3_key "S3Key" String) {}
}

resource! {
  ConfigurationTemplate ConfigurationTemplateRef "AWS::ElasticBeanstalk::ConfigurationTemplate"
    (application_name "ApplicationName" String) {description "Description" String,
    environment_id "EnvironmentId" String,
    option_settings "OptionSettings" Vec<configuration_template::ConfigurationOptionSetting>,
    platform_arn "PlatformArn" String, solution_stack_name "SolutionStackName" String,
    source_configuration "SourceConfiguration" configuration_template::SourceConfiguration}
    {attr_template_name "TemplateName" String}
}
shapes! { configuration_template "AWS::ElasticBeanstalk::ConfigurationTemplate"
  ConfigurationOptionSetting (namespace "Namespace" String, option_name "OptionName" String)
    {resource_name "ResourceName" String, value "Value" String}
  SourceConfiguration (application_name "ApplicationName" String,
    template_name "TemplateName" String) {}
}

resource! {
  Environment EnvironmentRef "AWS::ElasticBeanstalk::Environment"
    (application_name "ApplicationName" String) {cname_prefix "CNAMEPrefix" String,
    description "Description" String, environment_name "EnvironmentName" String,
    operations_role "OperationsRole" String,
    option_settings "OptionSettings" Vec<environment::OptionSetting>,
    platform_arn "PlatformArn" String, solution_stack_name "SolutionStackName" String,
    tags "Tags" Vec<cfn::Tag>, template_name "TemplateName" String, tier "Tier" environment::Tier,
    version_label "VersionLabel" String} {attr_endpoint_url "EndpointURL" String}
}
shapes! { environment "AWS::ElasticBeanstalk::Environment"
  OptionSetting (namespace "Namespace" String, option_name "OptionName" String)
    {resource_name "ResourceName" String, value "Value" String}
  Tier () {name "Name" String, r#type "Type" String, version "Version" String}
}
