// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ElasticBeanstalk`, with the feature `elasticbeanstalk`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::ElasticBeanstalk::Application"
    (cfn "elasticbeanstalk-application") () {application_name "ApplicationName" String as new,
    description "Description" String,
    resource_lifecycle_config "ResourceLifecycleConfig" application::ApplicationResourceLifecycleConfig}
    {}
  mod application
  ApplicationResourceLifecycleConfig "applicationresourcelifecycleconfig" ()
    {service_role "ServiceRole" String,
    version_lifecycle_config "VersionLifecycleConfig" ApplicationVersionLifecycleConfig}
  ApplicationVersionLifecycleConfig "applicationversionlifecycleconfig" ()
    {max_age_rule "MaxAgeRule" MaxAgeRule, max_count_rule "MaxCountRule" MaxCountRule}
  MaxAgeRule "maxagerule" () {delete_source_from_s3 "DeleteSourceFromS3" bool,
    enabled "Enabled" bool, max_age_in_days "MaxAgeInDays" i64}
  MaxCountRule "maxcountrule" () {delete_source_from_s3 "DeleteSourceFromS3" bool,
    enabled "Enabled" bool, max_count "MaxCount" i64}
}

resource! {
  ApplicationVersion ApplicationVersionRef "AWS::ElasticBeanstalk::ApplicationVersion"
    (cfn "elasticbeanstalk-applicationversion") (application_name "ApplicationName" String as new)
    {build_configuration "BuildConfiguration" application_version::BuildConfiguration as new,
    description "Description" String,
    image_configuration "ImageConfiguration" application_version::ImageConfiguration as new,
    process "Process" bool as new,
    source_bundle "SourceBundle" application_version::SourceBundle as new} {attr_id "Id" String}
  mod application_version
  BuildConfiguration "buildconfiguration"
    (code_build_service_role "CodeBuildServiceRole" String as new, image "Image" String as new)
    {artifact_name "ArtifactName" String as new,
    compute_type "ComputeType" String = "BUILD_GENERAL1_SMALL`, `BUILD_GENERAL1_MEDIUM`, `BUILD_GENERAL1_LARGE" as new,
    timeout_in_minutes "TimeoutInMinutes" i64 as new}
  ImageBuildConfiguration "imagebuildconfiguration"
    (code_build_service_role "CodeBuildServiceRole" String as new,
    r#type "Type" String = "docker`, `buildpack" as new)
    {architecture "Architecture" String = "amd64`, `arm64" as new,
    buildpack "Buildpack" String as new,
    compute_type "ComputeType" String = "BUILD_GENERAL1_SMALL`, `BUILD_GENERAL1_MEDIUM`, `BUILD_GENERAL1_LARGE" as new,
    dockerfile_location "DockerfileLocation" String as new,
    timeout_in_minutes "TimeoutInMinutes" i64 as new}
  ImageConfiguration "imageconfiguration" () {build "Build" ImageBuildConfiguration as new,
    source "Source" ImageSource as new}
  ImageSource "imagesource" () {uri "Uri" String as new}
  SourceBundle "sourcebundle" (s3_bucket "S3Bucket" String as new, s3_key "S3Key" String as new) {}
}

resource! {
  ConfigurationTemplate ConfigurationTemplateRef "AWS::ElasticBeanstalk::ConfigurationTemplate"
    (cfn "elasticbeanstalk-configurationtemplate")
    (application_name "ApplicationName" String as new) {description "Description" String,
    environment_id "EnvironmentId" String as new,
    option_settings "OptionSettings" Vec<configuration_template::ConfigurationOptionSetting>,
    platform_arn "PlatformArn" String as new, solution_stack_name "SolutionStackName" String as new,
    source_configuration "SourceConfiguration" configuration_template::SourceConfiguration as new}
    {attr_template_name "TemplateName" String}
  mod configuration_template
  ConfigurationOptionSetting "configurationoptionsetting" (namespace "Namespace" String,
    option_name "OptionName" String) {resource_name "ResourceName" String, value "Value" String}
  SourceConfiguration "sourceconfiguration" (application_name "ApplicationName" String as new,
    template_name "TemplateName" String as new) {}
}

resource! {
  Environment EnvironmentRef "AWS::ElasticBeanstalk::Environment"
    (cfn "elasticbeanstalk-environment") (application_name "ApplicationName" String as new)
    {cname_prefix "CNAMEPrefix" String as new, description "Description" String,
    environment_name "EnvironmentName" String as new, operations_role "OperationsRole" String,
    option_settings "OptionSettings" Vec<environment::OptionSetting>,
    platform_arn "PlatformArn" String, solution_stack_name "SolutionStackName" String as new,
    tags "Tags" Vec<cfn::Tag>, template_name "TemplateName" String, tier "Tier" environment::Tier,
    version_label "VersionLabel" String} {attr_endpoint_url "EndpointURL" String}
  mod environment
  OptionSetting "optionsetting" (namespace "Namespace" String, option_name "OptionName" String)
    {resource_name "ResourceName" String, value "Value" String}
  Tier "tier" () {name "Name" String as new, r#type "Type" String as new, version "Version" String}
}
