// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ServerlessRepo`, with the feature `serverlessrepo`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::ServerlessRepo::Application" (author "Author" String,
    description "Description" String, name "Name" String) {home_page_url "HomePageUrl" String,
    labels "Labels" Vec<String>, license_body "LicenseBody" String, readme_body "ReadmeBody" String,
    semantic_version "SemanticVersion" String, source_code_url "SourceCodeUrl" String,
    spdx_license_id "SpdxLicenseId" String, template_body "TemplateBody" String}
    {attr_application_id "ApplicationId" String, attr_creation_time "CreationTime" String,
    attr_is_verified_author "IsVerifiedAuthor" bool}
}
