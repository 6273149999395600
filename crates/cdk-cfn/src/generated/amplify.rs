// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Amplify`, with the feature `amplify`.

use crate::cfn::define::*;

resource! {
  App AppRef "AWS::Amplify::App" (name "Name" String) {access_token "AccessToken" String,
    auto_branch_creation_config "AutoBranchCreationConfig" app::AutoBranchCreationConfig,
    basic_auth_config "BasicAuthConfig" app::BasicAuthConfig, build_spec "BuildSpec" String,
    cache_config "CacheConfig" app::CacheConfig, compute_role_arn "ComputeRoleArn" String,
    custom_headers "CustomHeaders" String, custom_rules "CustomRules" Vec<app::CustomRule>,
    description "Description" String, enable_branch_auto_deletion "EnableBranchAutoDeletion" bool,
    environment_variables "EnvironmentVariables" Vec<app::EnvironmentVariable>,
    iam_service_role "IAMServiceRole" String, job_config "JobConfig" app::JobConfig,
    oauth_token "OauthToken" String, platform "Platform" String, repository "Repository" String,
    tags "Tags" Vec<cfn::Tag>} {attr_app_id "AppId" String, attr_app_name "AppName" String,
    attr_arn "Arn" String, attr_default_domain "DefaultDomain" String}
}
shapes! { app "AWS::Amplify::App"
  AutoBranchCreationConfig ()
    {auto_branch_creation_patterns "AutoBranchCreationPatterns" Vec<String>,
    basic_auth_config "BasicAuthConfig" BasicAuthConfig, build_spec "BuildSpec" String,
    enable_auto_branch_creation "EnableAutoBranchCreation" bool,
    enable_auto_build "EnableAutoBuild" bool, enable_performance_mode "EnablePerformanceMode" bool,
    enable_pull_request_preview "EnablePullRequestPreview" bool,
    environment_variables "EnvironmentVariables" Vec<EnvironmentVariable>,
    framework "Framework" String, pull_request_environment_name "PullRequestEnvironmentName" String,
    stage "Stage" String}
  BasicAuthConfig () {enable_basic_auth "EnableBasicAuth" bool, password "Password" String,
    username "Username" String}
  CacheConfig () {r#type "Type" String}
  CustomRule (source "Source" String, target "Target" String) {condition "Condition" String,
    status "Status" String}
  EnvironmentVariable (name "Name" String, value "Value" String) {}
  JobConfig (build_compute_type "BuildComputeType" String) {}
}

resource! {
  Branch BranchRef "AWS::Amplify::Branch" (app_id "AppId" String, branch_name "BranchName" String)
    {backend "Backend" branch::Backend, basic_auth_config "BasicAuthConfig" branch::BasicAuthConfig,
    build_spec "BuildSpec" String, compute_role_arn "ComputeRoleArn" String,
    description "Description" String, enable_auto_build "EnableAutoBuild" bool,
    enable_performance_mode "EnablePerformanceMode" bool,
    enable_pull_request_preview "EnablePullRequestPreview" bool,
    enable_skew_protection "EnableSkewProtection" bool,
    environment_variables "EnvironmentVariables" Vec<branch::EnvironmentVariable>,
    framework "Framework" String, pull_request_environment_name "PullRequestEnvironmentName" String,
    stage "Stage" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_branch_name "BranchName" String}
}
shapes! { branch "AWS::Amplify::Branch"
  Backend () {stack_arn "StackArn" String}
  BasicAuthConfig (password "Password" String, username "Username" String)
    {enable_basic_auth "EnableBasicAuth" bool}
  EnvironmentVariable (name "Name" String, value "Value" String) {}
}

resource! {
  Domain DomainRef "AWS::Amplify::Domain" (app_id "AppId" String, domain_name "DomainName" String,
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
}
shapes! { domain "AWS::Amplify::Domain"
  CertificateSettings () {certificate_type "CertificateType" String,
    custom_certificate_arn "CustomCertificateArn" String}
  SubDomainSetting (branch_name "BranchName" String, prefix "Prefix" String) {}
}

resource! {
  Webhook WebhookRef "AWS::Amplify::Webhook" (branch_name "BranchName" String)
    {app_id "AppId" String, description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_webhook_id "WebhookId" String,
    attr_webhook_url "WebhookUrl" String}
}
