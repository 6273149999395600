// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ServerlessRepo`, with the feature `serverlessrepo`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::ServerlessRepo::Application" (cfn "serverlessrepo-application")
    (author "Author" String, description "Description" String, name "Name" String as new)
    {home_page_url "HomePageUrl" String, labels "Labels" Vec<String>,
    license_body "LicenseBody" String as new, readme_body "ReadmeBody" String,
    semantic_version "SemanticVersion" String as new, source_code_url "SourceCodeUrl" String as new,
    spdx_license_id "SpdxLicenseId" String as new, template_body "TemplateBody" String as new}
    {attr_application_id "ApplicationId" String, attr_creation_time "CreationTime" String,
    attr_is_verified_author "IsVerifiedAuthor" bool}
}
