// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Amplify`, with the feature `amplify`.

use crate::define::*;

resource! {
  App AppRef "AWS::Amplify::App" (cfn "amplify-app") (name "Name" String)
    {access_token "AccessToken" String,
    auto_branch_creation_config "AutoBranchCreationConfig" app::AutoBranchCreationConfig,
    basic_auth_config "BasicAuthConfig" app::BasicAuthConfig, build_spec "BuildSpec" String,
    cache_config "CacheConfig" app::CacheConfig, compute_role_arn "ComputeRoleArn" String,
    custom_headers "CustomHeaders" String, custom_rules "CustomRules" Vec<app::CustomRule>,
    description "Description" String, enable_branch_auto_deletion "EnableBranchAutoDeletion" bool,
    environment_variables "EnvironmentVariables" Vec<app::EnvironmentVariable>,
    iam_service_role "IAMServiceRole" String, job_config "JobConfig" app::JobConfig,
    oauth_token "OauthToken" String,
    platform "Platform" String = "WEB`, `WEB_DYNAMIC`, `WEB_COMPUTE",
    repository "Repository" String, tags "Tags" Vec<cfn::Tag>} {attr_app_id "AppId" String,
    attr_app_name "AppName" String, attr_arn "Arn" String,
    attr_default_domain "DefaultDomain" String}
  mod app
  AutoBranchCreationConfig "autobranchcreationconfig" ()
    {auto_branch_creation_patterns "AutoBranchCreationPatterns" Vec<String>,
    basic_auth_config "BasicAuthConfig" BasicAuthConfig, build_spec "BuildSpec" String,
    enable_auto_branch_creation "EnableAutoBranchCreation" bool,
    enable_auto_build "EnableAutoBuild" bool, enable_performance_mode "EnablePerformanceMode" bool,
    enable_pull_request_preview "EnablePullRequestPreview" bool,
    environment_variables "EnvironmentVariables" Vec<EnvironmentVariable>,
    framework "Framework" String, pull_request_environment_name "PullRequestEnvironmentName" String,
    stage "Stage" String = "EXPERIMENTAL`, `BETA`, `PULL_REQUEST`, `PRODUCTION`, `DEVELOPMENT"}
  BasicAuthConfig "basicauthconfig" () {enable_basic_auth "EnableBasicAuth" bool,
    password "Password" String, username "Username" String}
  CacheConfig "cacheconfig" ()
    {r#type "Type" String = "AMPLIFY_MANAGED`, `AMPLIFY_MANAGED_NO_COOKIES"}
  CustomRule "customrule" (source "Source" String, target "Target" String)
    {condition "Condition" String, status "Status" String}
  EnvironmentVariable "environmentvariable" (name "Name" String, value "Value" String) {}
  JobConfig "jobconfig"
    (build_compute_type "BuildComputeType" String = "STANDARD_8GB`, `LARGE_16GB`, `XLARGE_72GB") {}
}

resource! {
  Branch BranchRef "AWS::Amplify::Branch" (cfn "amplify-branch") (app_id "AppId" String as new,
    branch_name "BranchName" String as new) {backend "Backend" branch::Backend,
    basic_auth_config "BasicAuthConfig" branch::BasicAuthConfig, build_spec "BuildSpec" String,
    compute_role_arn "ComputeRoleArn" String, description "Description" String,
    enable_auto_build "EnableAutoBuild" bool, enable_performance_mode "EnablePerformanceMode" bool,
    enable_pull_request_preview "EnablePullRequestPreview" bool,
    enable_skew_protection "EnableSkewProtection" bool,
    environment_variables "EnvironmentVariables" Vec<branch::EnvironmentVariable>,
    framework "Framework" String, pull_request_environment_name "PullRequestEnvironmentName" String,
    stage "Stage" String = "EXPERIMENTAL`, `BETA`, `PULL_REQUEST`, `PRODUCTION`, `DEVELOPMENT",
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_branch_name "BranchName" String}
  mod branch
  Backend "backend" () {stack_arn "StackArn" String}
  BasicAuthConfig "basicauthconfig" (password "Password" String, username "Username" String)
    {enable_basic_auth "EnableBasicAuth" bool}
  EnvironmentVariable "environmentvariable" (name "Name" String, value "Value" String) {}
}

resource! {
  Domain DomainRef "AWS::Amplify::Domain" (cfn "amplify-domain") (app_id "AppId" String as new,
    domain_name "DomainName" String as new,
    sub_domain_settings "SubDomainSettings" Vec<domain::SubDomainSetting>)
    {auto_sub_domain_creation_patterns "AutoSubDomainCreationPatterns" Vec<String>,
    auto_sub_domain_iam_role "AutoSubDomainIAMRole" String,
    certificate_settings "CertificateSettings" domain::CertificateSettings,
    enable_auto_sub_domain "EnableAutoSubDomain" bool} {attr_arn "Arn" String,
    attr_auto_sub_domain_creation_patterns "AutoSubDomainCreationPatterns" Vec<String>,
    attr_auto_sub_domain_iam_role "AutoSubDomainIAMRole" String,
    attr_certificate "Certificate" Json, attr_certificate_record "CertificateRecord" String,
    attr_domain_name "DomainName" String, attr_domain_status "DomainStatus" String,
    attr_enable_auto_sub_domain "EnableAutoSubDomain" bool,
    attr_status_reason "StatusReason" String, attr_update_status "UpdateStatus" String}
  mod domain
  CertificateSettings "certificatesettings" ()
    {certificate_type "CertificateType" String = "AMPLIFY_MANAGED`, `CUSTOM",
    custom_certificate_arn "CustomCertificateArn" String}
  SubDomainSetting "subdomainsetting" (branch_name "BranchName" String, prefix "Prefix" String) {}
}

resource! {
  Webhook WebhookRef "AWS::Amplify::Webhook" (cfn "amplify-webhook")
    (branch_name "BranchName" String) {app_id "AppId" String as new,
    description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_webhook_id "WebhookId" String, attr_webhook_url "WebhookUrl" String}
}
