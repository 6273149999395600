// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::ServiceCatalog`, with the feature `servicecatalog`.

use crate::define::*;

resource! {
  AcceptedPortfolioShare AcceptedPortfolioShareRef "AWS::ServiceCatalog::AcceptedPortfolioShare"
    (cfn "servicecatalog-acceptedportfolioshare") (portfolio_id "PortfolioId" String as new)
    {accept_language "AcceptLanguage" String as new} {}
}

resource! {
  CloudFormationProduct CloudFormationProductRef "AWS::ServiceCatalog::CloudFormationProduct"
    (cfn "servicecatalog-cloudformationproduct") (name "Name" String, owner "Owner" String)
    {accept_language "AcceptLanguage" String, description "Description" String,
    distributor "Distributor" String,
    product_type "ProductType" String = "CLOUD_FORMATION_TEMPLATE`, `MARKETPLACE_AMI`, `MARKETPLACE_CAR`, `TERRAFORM_OPEN_SOURCE`, `TERRAFORM_CLOUD`, `EXTERNAL",
    provisioning_artifact_parameters "ProvisioningArtifactParameters" Vec<cloud_formation_product::ProvisioningArtifactProperties>,
    replace_provisioning_artifacts "ReplaceProvisioningArtifacts" bool,
    source_connection "SourceConnection" cloud_formation_product::SourceConnection,
    support_description "SupportDescription" String, support_email "SupportEmail" String,
    support_url "SupportUrl" String, tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String,
    attr_product_name "ProductName" String,
    attr_provisioning_artifact_ids "ProvisioningArtifactIds" String,
    attr_provisioning_artifact_names "ProvisioningArtifactNames" String}
  mod cloud_formation_product
  CodeStarParameters "codestarparameters" (artifact_path "ArtifactPath" String,
    branch "Branch" String, connection_arn "ConnectionArn" String, repository "Repository" String)
    {}
  ConnectionParameters "connectionparameters" () {code_star "CodeStar" CodeStarParameters}
  Info "info" () {import_from_physical_id "ImportFromPhysicalId" String,
    load_template_from_url "LoadTemplateFromURL" String}
  ProvisioningArtifactProperties "provisioningartifactproperties" (info "Info" Info)
    {description "Description" String, disable_template_validation "DisableTemplateValidation" bool,
    name "Name" String,
    r#type "Type" String = "CLOUD_FORMATION_TEMPLATE`, `MARKETPLACE_AMI`, `MARKETPLACE_CAR`, `TERRAFORM_OPEN_SOURCE`, `TERRAFORM_CLOUD`, `EXTERNAL"}
  SourceConnection "sourceconnection"
    (connection_parameters "ConnectionParameters" ConnectionParameters, r#type "Type" String) {}
}

resource! {
  CloudFormationProvisionedProduct CloudFormationProvisionedProductRef "AWS::ServiceCatalog::CloudFormationProvisionedProduct"
    (cfn "servicecatalog-cloudformationprovisionedproduct") ()
    {accept_language "AcceptLanguage" String = "en`, `jp`, `zh",
    notification_arns "NotificationArns" Vec<String> as new, path_id "PathId" String,
    path_name "PathName" String, product_id "ProductId" String, product_name "ProductName" String,
    provisioned_product_name "ProvisionedProductName" String as new,
    provisioning_artifact_id "ProvisioningArtifactId" String,
    provisioning_artifact_name "ProvisioningArtifactName" String,
    provisioning_parameters "ProvisioningParameters" Vec<cloud_formation_provisioned_product::ProvisioningParameter>,
    provisioning_preferences "ProvisioningPreferences" cloud_formation_provisioned_product::ProvisioningPreferences,
    tags "Tags" Vec<cfn::Tag>} {attr_cloudformation_stack_arn "CloudformationStackArn" String,
    attr_outputs "Outputs" Json, attr_provisioned_product_id "ProvisionedProductId" String,
    attr_record_id "RecordId" String}
  mod cloud_formation_provisioned_product
  ProvisioningParameter "provisioningparameter" (key "Key" String, value "Value" String) {}
  ProvisioningPreferences "provisioningpreferences" ()
    {stack_set_accounts "StackSetAccounts" Vec<String>,
    stack_set_failure_tolerance_count "StackSetFailureToleranceCount" i64,
    stack_set_failure_tolerance_percentage "StackSetFailureTolerancePercentage" i64,
    stack_set_max_concurrency_count "StackSetMaxConcurrencyCount" i64,
    stack_set_max_concurrency_percentage "StackSetMaxConcurrencyPercentage" i64,
    stack_set_operation_type "StackSetOperationType" String = "CREATE`, `UPDATE`, `DELETE",
    stack_set_regions "StackSetRegions" Vec<String>}
}

resource! {
  LaunchNotificationConstraint LaunchNotificationConstraintRef "AWS::ServiceCatalog::LaunchNotificationConstraint"
    (cfn "servicecatalog-launchnotificationconstraint")
    (notification_arns "NotificationArns" Vec<String>, portfolio_id "PortfolioId" String as new,
    product_id "ProductId" String as new) {accept_language "AcceptLanguage" String,
    description "Description" String} {attr_id "Id" String}
}

resource! {
  LaunchRoleConstraint LaunchRoleConstraintRef "AWS::ServiceCatalog::LaunchRoleConstraint"
    (cfn "servicecatalog-launchroleconstraint") (portfolio_id "PortfolioId" String as new,
    product_id "ProductId" String as new) {accept_language "AcceptLanguage" String,
    description "Description" String, local_role_name "LocalRoleName" String,
    role_arn "RoleArn" String} {attr_id "Id" String}
}

resource! {
  LaunchTemplateConstraint LaunchTemplateConstraintRef "AWS::ServiceCatalog::LaunchTemplateConstraint"
    (cfn "servicecatalog-launchtemplateconstraint") (portfolio_id "PortfolioId" String as new,
    product_id "ProductId" String as new, rules "Rules" String)
    {accept_language "AcceptLanguage" String, description "Description" String}
    {attr_id "Id" String}
}

resource! {
  Portfolio PortfolioRef "AWS::ServiceCatalog::Portfolio" (cfn "servicecatalog-portfolio")
    (display_name "DisplayName" String, provider_name "ProviderName" String)
    {accept_language "AcceptLanguage" String, description "Description" String,
    tags "Tags" Vec<cfn::Tag>} {attr_id "Id" String, attr_portfolio_name "PortfolioName" String}
}

resource! {
  PortfolioPrincipalAssociation PortfolioPrincipalAssociationRef "AWS::ServiceCatalog::PortfolioPrincipalAssociation"
    (cfn "servicecatalog-portfolioprincipalassociation")
    (principal_type "PrincipalType" String as new) {accept_language "AcceptLanguage" String as new,
    portfolio_id "PortfolioId" String as new, principal_arn "PrincipalARN" String as new} {}
}

resource! {
  PortfolioProductAssociation PortfolioProductAssociationRef "AWS::ServiceCatalog::PortfolioProductAssociation"
    (cfn "servicecatalog-portfolioproductassociation") ()
    {accept_language "AcceptLanguage" String as new, portfolio_id "PortfolioId" String as new,
    product_id "ProductId" String as new, source_portfolio_id "SourcePortfolioId" String as new} {}
}

resource! {
  PortfolioShare PortfolioShareRef "AWS::ServiceCatalog::PortfolioShare"
    (cfn "servicecatalog-portfolioshare") (account_id "AccountId" String as new,
    portfolio_id "PortfolioId" String as new) {accept_language "AcceptLanguage" String as new,
    share_tag_options "ShareTagOptions" bool} {}
}

resource! {
  ResourceUpdateConstraint ResourceUpdateConstraintRef "AWS::ServiceCatalog::ResourceUpdateConstraint"
    (cfn "servicecatalog-resourceupdateconstraint") (portfolio_id "PortfolioId" String as new,
    product_id "ProductId" String as new,
    tag_update_on_provisioned_product "TagUpdateOnProvisionedProduct" String)
    {accept_language "AcceptLanguage" String, description "Description" String}
    {attr_id "Id" String}
}

resource! {
  ServiceAction ServiceActionRef "AWS::ServiceCatalog::ServiceAction"
    (cfn "servicecatalog-serviceaction")
    (definition "Definition" Vec<service_action::DefinitionParameter>,
    definition_type "DefinitionType" String = "SSM_AUTOMATION", name "Name" String)
    {accept_language "AcceptLanguage" String = "en`, `jp`, `zh", description "Description" String}
    {attr_id "Id" String}
  mod service_action
  DefinitionParameter "definitionparameter" (key "Key" String, value "Value" String) {}
}

resource! {
  ServiceActionAssociation ServiceActionAssociationRef "AWS::ServiceCatalog::ServiceActionAssociation"
    (cfn "servicecatalog-serviceactionassociation") (product_id "ProductId" String as new,
    provisioning_artifact_id "ProvisioningArtifactId" String as new,
    service_action_id "ServiceActionId" String as new) {} {}
}

resource! {
  StackSetConstraint StackSetConstraintRef "AWS::ServiceCatalog::StackSetConstraint"
    (cfn "servicecatalog-stacksetconstraint") (account_list "AccountList" Vec<String>,
    admin_role "AdminRole" String, description "Description" String,
    execution_role "ExecutionRole" String, portfolio_id "PortfolioId" String as new,
    product_id "ProductId" String as new, region_list "RegionList" Vec<String>,
    stack_instance_control "StackInstanceControl" String) {accept_language "AcceptLanguage" String}
    {attr_id "Id" String}
}

resource! {
  TagOption TagOptionRef "AWS::ServiceCatalog::TagOption" (cfn "servicecatalog-tagoption")
    (key "Key" String as new, value "Value" String as new) {active "Active" bool}
    {attr_id "Id" String}
}

resource! {
  TagOptionAssociation TagOptionAssociationRef "AWS::ServiceCatalog::TagOptionAssociation"
    (cfn "servicecatalog-tagoptionassociation") () {resource_id "ResourceId" String as new,
    tag_option_id "TagOptionId" String as new} {}
}
