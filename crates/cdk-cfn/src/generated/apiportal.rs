// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::APIPortal`, with the feature `apiportal`.

use crate::cfn::define::*;

resource! {
  DiscoveryConfiguration DiscoveryConfigurationRef "AWS::APIPortal::DiscoveryConfiguration"
    (discovery_sources "DiscoverySources" Vec<String>)
    {discovery_features "DiscoveryFeatures" Vec<String>,
    excluded_resources "ExcludedResources" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_discovery_configuration_status "DiscoveryConfigurationStatus" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  DiscoveryEnablement DiscoveryEnablementRef "AWS::APIPortal::DiscoveryEnablement" (id "Id" String)
    {} {}
}

resource! {
  ManagedApi ManagedApiRef "AWS::APIPortal::ManagedApi"
    (api_signature "ApiSignature" managed_api::ApiSignature) {tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_managed_api_arn "ManagedApiArn" String,
    attr_managed_api_id "ManagedApiId" String, attr_updated_at "UpdatedAt" String}
}
shapes! { managed_api "AWS::APIPortal::ManagedApi"
  ApiSignature (hostname "Hostname" String, method "Method" String, path "Path" String,
    port "Port" i64, resource_arn "ResourceArn" String) {}
}

resource! {
  OrganizationDiscoveryConfiguration OrganizationDiscoveryConfigurationRef "AWS::APIPortal::OrganizationDiscoveryConfiguration"
    (discovery_sources "DiscoverySources" Vec<String>)
    {discovery_features "DiscoveryFeatures" Vec<String>,
    discovery_filters "DiscoveryFilters" organization_discovery_configuration::DiscoveryFilters,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_discovery_configuration_status "DiscoveryConfigurationStatus" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { organization_discovery_configuration "AWS::APIPortal::OrganizationDiscoveryConfiguration"
  DiscoveryFilters () {exclusion_filters "ExclusionFilters" ExclusionFilters,
    inclusion_filters "InclusionFilters" InclusionFilters}
  ExclusionFilters () {account_ids "AccountIds" Vec<String>,
    organizational_unit_ids "OrganizationalUnitIds" Vec<String>,
    resource_arns "ResourceArns" Vec<String>}
  InclusionFilters () {account_ids "AccountIds" Vec<String>,
    organizational_unit_ids "OrganizationalUnitIds" Vec<String>}
}

resource! {
  Portal PortalRef "AWS::APIPortal::Portal" (authorization "Authorization" portal::Authorization,
    endpoint_configuration "EndpointConfiguration" portal::EndpointConfiguration,
    portal_content "PortalContent" portal::PortalContent)
    {included_product_arns "IncludedProductArns" Vec<String>, logo_uri "LogoUri" String,
    rum_app_monitor_name "RumAppMonitorName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_endpoint_configuration_certificate_arn "EndpointConfiguration.CertificateArn" String,
    attr_endpoint_configuration_domain_name "EndpointConfiguration.DomainName" String,
    attr_endpoint_configuration_portal_default_domain_name "EndpointConfiguration.PortalDefaultDomainName" String,
    attr_endpoint_configuration_portal_domain_hosted_zone_id "EndpointConfiguration.PortalDomainHostedZoneId" String,
    attr_portal_arn "PortalArn" String,
    attr_portal_content_theme_logo_uploaded_at "PortalContent.Theme.LogoUploadedAt" String,
    attr_portal_id "PortalId" String, attr_publish_description "PublishDescription" String,
    attr_published_at "PublishedAt" String, attr_publish_status "PublishStatus" String,
    attr_status_exception "StatusException" Json,
    attr_status_exception_exception "StatusException.Exception" String,
    attr_status_exception_message "StatusException.Message" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { portal "AWS::APIPortal::Portal"
  ACMManaged (certificate_arn "CertificateArn" String, domain_name "DomainName" String) {}
  Authorization (authorization_config "AuthorizationConfig" AuthorizationConfig,
    fine_grained_access_control "FineGrainedAccessControl" String) {}
  AuthorizationConfig () {cognito_config "CognitoConfig" CognitoConfig, none "None" Json}
  CognitoConfig (app_client_id "AppClientId" String, user_pool_arn "UserPoolArn" String,
    user_pool_domain "UserPoolDomain" String) {}
  CustomColors (accent_color "AccentColor" String, background_color "BackgroundColor" String,
    error_validation_color "ErrorValidationColor" String, header_color "HeaderColor" String,
    navigation_color "NavigationColor" String, text_color "TextColor" String) {}
  EndpointConfiguration () {acm_managed "ACMManaged" ACMManaged,
    certificate_arn "CertificateArn" String, domain_name "DomainName" String, none "None" Json,
    portal_default_domain_name "PortalDefaultDomainName" String,
    portal_domain_hosted_zone_id "PortalDomainHostedZoneId" String}
  PortalContent (display_name "DisplayName" String, theme "Theme" PortalTheme)
    {description "Description" String}
  PortalTheme (custom_colors "CustomColors" CustomColors) {logo_uploaded_at "LogoUploadedAt" String}
}

resource! {
  PortalPublication PortalPublicationRef "AWS::APIPortal::PortalPublication"
    (change_token "ChangeToken" String, portal_arn "PortalArn" String)
    {description "Description" String} {}
}

resource! {
  Product ProductRef "AWS::APIPortal::Product" (display_name "DisplayName" String)
    {api_selection_configuration "ApiSelectionConfiguration" product::ApiSelectionConfiguration,
    description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_product_arn "ProductArn" String, attr_product_id "ProductId" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { product "AWS::APIPortal::Product"
  ApiSelectionConfiguration (api_selection_mode "ApiSelectionMode" String)
    {rule_filters "RuleFilters" Vec<RuleFilter>}
  RuleFilter (key "Key" String, values "Values" Vec<String>) {}
}

resource! {
  ProductApiPage ProductApiPageRef "AWS::APIPortal::ProductApiPage" (product_id "ProductId" String)
    {display_content "DisplayContent" product_api_page::DisplayContent,
    managed_api_id "ManagedApiId" String, tags "Tags" Vec<cfn::Tag>,
    try_it_state "TryItState" String} {attr_api_id "ApiId" Json,
    attr_display_content_api_url "DisplayContent.ApiUrl" String,
    attr_display_content_body "DisplayContent.Body" String,
    attr_display_content_operation_name "DisplayContent.OperationName" String,
    attr_product_api_page_arn "ProductApiPageArn" String,
    attr_product_api_page_id "ProductApiPageId" String, attr_status "Status" String,
    attr_status_exception "StatusException" Json,
    attr_status_exception_exception "StatusException.Exception" String,
    attr_status_exception_message "StatusException.Message" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { product_api_page "AWS::APIPortal::ProductApiPage"
  DisplayContent () {api_url "ApiUrl" String, body "Body" String, none "None" Json,
    operation_name "OperationName" String, overrides "Overrides" DisplayContentOverrides}
  DisplayContentOverrides () {api_url "ApiUrl" String, body "Body" String,
    operation_name "OperationName" String}
}

resource! {
  ProductDisplayOrder ProductDisplayOrderRef "AWS::APIPortal::ProductDisplayOrder"
    (product_id "ProductId" String) {contents "Contents" Vec<product_display_order::Section>,
    overview_page_arn "OverviewPageArn" String, product_page_arns "ProductPageArns" Vec<String>} {}
}
shapes! { product_display_order "AWS::APIPortal::ProductDisplayOrder"
  Section (product_api_page_arns "ProductApiPageArns" Vec<String>,
    section_name "SectionName" String) {}
}

resource! {
  ProductManagedApiAssociation ProductManagedApiAssociationRef "AWS::APIPortal::ProductManagedApiAssociation"
    (managed_api_ids "ManagedApiIds" Vec<String>, product_id "ProductId" String) {} {}
}

resource! {
  ProductPage ProductPageRef "AWS::APIPortal::ProductPage"
    (display_content "DisplayContent" product_page::DisplayContent, product_id "ProductId" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_product_page_arn "ProductPageArn" String,
    attr_product_page_id "ProductPageId" String, attr_updated_at "UpdatedAt" String}
}
shapes! { product_page "AWS::APIPortal::ProductPage"
  DisplayContent (body "Body" String, title "Title" String) {}
}

resource! {
  ProductSharingPolicy ProductSharingPolicyRef "AWS::APIPortal::ProductSharingPolicy"
    (policy_document "PolicyDocument" String, product_id "ProductId" String)
    {tags "Tags" Vec<cfn::Tag>} {}
}
