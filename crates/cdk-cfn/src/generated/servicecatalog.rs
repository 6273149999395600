// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ServiceCatalog`, with the feature `servicecatalog`.

use crate::cfn::define::*;

resource! {
  AcceptedPortfolioShare AcceptedPortfolioShareRef "AWS::ServiceCatalog::AcceptedPortfolioShare"
    (portfolio_id "PortfolioId" String) {accept_language "AcceptLanguage" String} {}
}

resource! {
  CloudFormationProduct CloudFormationProductRef "AWS::ServiceCatalog::CloudFormationProduct"
    (name "Name" String, owner "Owner" String) {accept_language "AcceptLanguage" String,
    description "Description" String, distributor "Distributor" String,
    product_type "ProductType" String,
    provisioning_artifact_parameters "ProvisioningArtifactParameters" Vec<cloud_formation_product::ProvisioningArtifactProperties>,
    replace_provisioning_artifacts "ReplaceProvisioningArtifacts" bool,
    source_connection "SourceConnection" cloud_formation_product::SourceConnection,
    support_description "SupportDescription" String, support_email "SupportEmail" String,
    support_url "SupportUrl" String, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String,
    attr_product_name "ProductName" String,
    attr_provisioning_artifact_ids "ProvisioningArtifactIds" String,
    attr_provisioning_artifact_names "ProvisioningArtifactNames" String}
}
shapes! { cloud_formation_product "AWS::ServiceCatalog::CloudFormationProduct"
  CodeStarParameters (artifact_path "ArtifactPath" String, branch "Branch" String,
    connection_arn "ConnectionArn" String, repository "Repository" String) {}
  ConnectionParameters () {code_star "CodeStar" CodeStarParameters}
  Info () {import_from_physical_id "ImportFromPhysicalId" String,
    load_template_from_url "LoadTemplateFromURL" String}
  ProvisioningArtifactProperties (info "Info" Info) {description "Description" String,
    disable_template_validation "DisableTemplateValidation" bool, name "Name" String,
    r#type "Type" String}
  SourceConnection (connection_parameters "ConnectionParameters" ConnectionParameters,
    r#type "Type" String) {}
}

resource! {
  CloudFormationProvisionedProduct CloudFormationProvisionedProductRef "AWS::ServiceCatalog::CloudFormationProvisionedProduct"
    () {accept_language "AcceptLanguage" String, notification_arns "NotificationArns" Vec<String>,
    path_id "PathId" String, path_name "PathName" String, product_id "ProductId" String,
    product_name "ProductName" String, provisioned_product_name "ProvisionedProductName" String,
    provisioning_artifact_id "ProvisioningArtifactId" String,
    provisioning_artifact_name "ProvisioningArtifactName" String,
    provisioning_parameters "ProvisioningParameters" Vec<cloud_formation_provisioned_product::ProvisioningParameter>,
    provisioning_preferences "ProvisioningPreferences" cloud_formation_provisioned_product::ProvisioningPreferences,
    tags "Tags" Vec<cfn::Tag>} {attr_cloudformation_stack_arn "CloudformationStackArn" String,
    attr_outputs "Outputs" Json, attr_provisioned_product_id "ProvisionedProductId" String,
    attr_record_id "RecordId" String}
}
shapes! { cloud_formation_provisioned_product "AWS::ServiceCatalog::CloudFormationProvisionedProduct"
  ProvisioningParameter (key "Key" String, value "Value" String) {}
  ProvisioningPreferences () {stack_set_accounts "StackSetAccounts" Vec<String>,
    stack_set_failure_tolerance_count "StackSetFailureToleranceCount" i64,
    stack_set_failure_tolerance_percentage "StackSetFailureTolerancePercentage" i64,
    stack_set_max_concurrency_count "StackSetMaxConcurrencyCount" i64,
    stack_set_max_concurrency_percentage "StackSetMaxConcurrencyPercentage" i64,
    stack_set_operation_type "StackSetOperationType" String,
    stack_set_regions "StackSetRegions" Vec<String>}
}

resource! {
  LaunchNotificationConstraint LaunchNotificationConstraintRef "AWS::ServiceCatalog::LaunchNotificationConstraint"
    (notification_arns "NotificationArns" Vec<String>, portfolio_id "PortfolioId" String,
    product_id "ProductId" String) {accept_language "AcceptLanguage" String,
    description "Description" String} {attr_id "Id" String}
}

resource! {
  LaunchRoleConstraint LaunchRoleConstraintRef "AWS::ServiceCatalog::LaunchRoleConstraint"
    (portfolio_id "PortfolioId" String, product_id "ProductId" String)
    {accept_language "AcceptLanguage" String, description "Description" String,
    local_role_name "LocalRoleName" String, role_arn "RoleArn" String} {attr_id "Id" String}
}

resource! {
  LaunchTemplateConstraint LaunchTemplateConstraintRef "AWS::ServiceCatalog::LaunchTemplateConstraint"
    (portfolio_id "PortfolioId" String, product_id "ProductId" String, rules "Rules" String)
    {accept_language "AcceptLanguage" String, description "Description" String}
    {attr_id "Id" String}
}

resource! {
  Portfolio PortfolioRef "AWS::ServiceCatalog::Portfolio" (display_name "DisplayName" String,
    provider_name "ProviderName" String) {accept_language "AcceptLanguage" String,
    description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String,
    attr_portfolio_name "PortfolioName" String}
}

resource! {
  PortfolioPrincipalAssociation PortfolioPrincipalAssociationRef "AWS::ServiceCatalog::PortfolioPrincipalAssociation"
    (principal_type "PrincipalType" String) {accept_language "AcceptLanguage" String,
    portfolio_id "PortfolioId" String, principal_arn "PrincipalARN" String} {}
}

resource! {
  PortfolioProductAssociation PortfolioProductAssociationRef "AWS::ServiceCatalog::PortfolioProductAssociation"
    () {accept_language "AcceptLanguage" String, portfolio_id "PortfolioId" String,
    product_id "ProductId" String, source_portfolio_id "SourcePortfolioId" String} {}
}

resource! {
  PortfolioShare PortfolioShareRef "AWS::ServiceCatalog::PortfolioShare"
    (account_id "AccountId" String, portfolio_id "PortfolioId" String)
    {accept_language "AcceptLanguage" String, share_tag_options "ShareTagOptions" bool} {}
}

resource! {
  ResourceUpdateConstraint ResourceUpdateConstraintRef "AWS::ServiceCatalog::ResourceUpdateConstraint"
    (portfolio_id "PortfolioId" String, product_id "ProductId" String,
    tag_update_on_provisioned_product "TagUpdateOnProvisionedProduct" String)
    {accept_language "AcceptLanguage" String, description "Description" String}
    {attr_id "Id" String}
}

resource! {
  ServiceAction ServiceActionRef "AWS::ServiceCatalog::ServiceAction"
    (definition "Definition" Vec<service_action::DefinitionParameter>,
    definition_type "DefinitionType" String, name "Name" String)
    {accept_language "AcceptLanguage" String, description "Description" String}
    {attr_id "Id" String}
}
shapes! { service_action "AWS::ServiceCatalog::ServiceAction"
  DefinitionParameter (key "Key" String, value "Value" String) {}
}

resource! {
  ServiceActionAssociation ServiceActionAssociationRef "AWS::ServiceCatalog::ServiceActionAssociation"
    (product_id "ProductId" String, provisioning_artifact_id "ProvisioningArtifactId" String,
    service_action_id "ServiceActionId" String) {} {}
}

resource! {
  StackSetConstraint StackSetConstraintRef "AWS::ServiceCatalog::StackSetConstraint"
    (account_list "AccountList" Vec<String>, admin_role "AdminRole" String,
    description "Description" String, execution_role "ExecutionRole" String,
    portfolio_id "PortfolioId" String, product_id "ProductId" String,
    region_list "RegionList" Vec<String>, stack_instance_control "StackInstanceControl" String)
    {accept_language "AcceptLanguage" String} {attr_id "Id" String}
}

resource! {
  TagOption TagOptionRef "AWS::ServiceCatalog::TagOption" (key "Key" String, value "Value" String)
    {active "Active" bool} {attr_id "Id" String}
}

resource! {
  TagOptionAssociation TagOptionAssociationRef "AWS::ServiceCatalog::TagOptionAssociation" ()
    {resource_id "ResourceId" String, tag_option_id "TagOptionId" String} {}
}
