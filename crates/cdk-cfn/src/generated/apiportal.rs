// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::APIPortal`, with the feature `apiportal`.

use crate::define::*;

resource! {
  DiscoveryConfiguration DiscoveryConfigurationRef "AWS::APIPortal::DiscoveryConfiguration"
    (cfn "apiportal-discoveryconfiguration")
    (discovery_sources "DiscoverySources" Vec<String> = "API_GATEWAY`, `ELB`, `CLOUDFRONT")
    {discovery_features "DiscoveryFeatures" Vec<String> = "AI_DISCOVERY",
    excluded_resources "ExcludedResources" Vec<String>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_discovery_configuration_status "DiscoveryConfigurationStatus" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  DiscoveryEnablement DiscoveryEnablementRef "AWS::APIPortal::DiscoveryEnablement"
    (cfn "apiportal-discoveryenablement") (id "Id" String as new) {} {}
}

resource! {
  ManagedApi ManagedApiRef "AWS::APIPortal::ManagedApi" (cfn "apiportal-managedapi")
    (api_signature "ApiSignature" managed_api::ApiSignature as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_managed_api_arn "ManagedApiArn" String,
    attr_managed_api_id "ManagedApiId" String, attr_updated_at "UpdatedAt" String}
  mod managed_api
  ApiSignature "apisignature" (hostname "Hostname" String as new,
    method "Method" String = "GET`, `POST`, `PUT`, `DELETE`, `PATCH`, `ANY`, `HEAD`, `OPTIONS" as new,
    path "Path" String as new, port "Port" i64 as new, resource_arn "ResourceArn" String as new) {}
}

resource! {
  OrganizationDiscoveryConfiguration OrganizationDiscoveryConfigurationRef "AWS::APIPortal::OrganizationDiscoveryConfiguration"
    (cfn "apiportal-organizationdiscoveryconfiguration")
    (discovery_sources "DiscoverySources" Vec<String> = "API_GATEWAY`, `ELB`, `CLOUDFRONT")
    {discovery_features "DiscoveryFeatures" Vec<String> = "AI_DISCOVERY",
    discovery_filters "DiscoveryFilters" organization_discovery_configuration::DiscoveryFilters,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_created_at "CreatedAt" String,
    attr_discovery_configuration_status "DiscoveryConfigurationStatus" String,
    attr_updated_at "UpdatedAt" String}
  mod organization_discovery_configuration
  DiscoveryFilters "discoveryfilters" () {exclusion_filters "ExclusionFilters" ExclusionFilters,
    inclusion_filters "InclusionFilters" InclusionFilters}
  ExclusionFilters "exclusionfilters" () {account_ids "AccountIds" Vec<String>,
    organizational_unit_ids "OrganizationalUnitIds" Vec<String>,
    resource_arns "ResourceArns" Vec<String>}
  InclusionFilters "inclusionfilters" () {account_ids "AccountIds" Vec<String>,
    organizational_unit_ids "OrganizationalUnitIds" Vec<String>}
}

resource! {
  Portal PortalRef "AWS::APIPortal::Portal" (cfn "apiportal-portal")
    (authorization "Authorization" portal::Authorization,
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
  mod portal
  ACMManaged "acmmanaged" (certificate_arn "CertificateArn" String, domain_name "DomainName" String)
    {}
  Authorization "authorization" (authorization_config "AuthorizationConfig" AuthorizationConfig,
    fine_grained_access_control "FineGrainedAccessControl" String = "ENABLED`, `DISABLED") {}
  AuthorizationConfig "authorizationconfig" () {cognito_config "CognitoConfig" CognitoConfig,
    none "None" Json}
  CognitoConfig "cognitoconfig" (app_client_id "AppClientId" String,
    user_pool_arn "UserPoolArn" String, user_pool_domain "UserPoolDomain" String) {}
  CustomColors "customcolors" (accent_color "AccentColor" String,
    background_color "BackgroundColor" String, error_validation_color "ErrorValidationColor" String,
    header_color "HeaderColor" String, navigation_color "NavigationColor" String,
    text_color "TextColor" String) {}
  EndpointConfiguration "endpointconfiguration" () {acm_managed "ACMManaged" ACMManaged,
    certificate_arn "CertificateArn" String, domain_name "DomainName" String, none "None" Json,
    portal_default_domain_name "PortalDefaultDomainName" String,
    portal_domain_hosted_zone_id "PortalDomainHostedZoneId" String}
  PortalContent "portalcontent" (display_name "DisplayName" String, theme "Theme" PortalTheme)
    {description "Description" String}
  PortalTheme "portaltheme" (custom_colors "CustomColors" CustomColors)
    {logo_uploaded_at "LogoUploadedAt" String}
}

resource! {
  PortalPublication PortalPublicationRef "AWS::APIPortal::PortalPublication"
    (cfn "apiportal-portalpublication") (change_token "ChangeToken" String,
    portal_arn "PortalArn" String as new) {description "Description" String} {}
}

resource! {
  Product ProductRef "AWS::APIPortal::Product" (cfn "apiportal-product")
    (display_name "DisplayName" String)
    {api_selection_configuration "ApiSelectionConfiguration" product::ApiSelectionConfiguration,
    description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_product_arn "ProductArn" String, attr_product_id "ProductId" String,
    attr_updated_at "UpdatedAt" String}
  mod product
  ApiSelectionConfiguration "apiselectionconfiguration"
    (api_selection_mode "ApiSelectionMode" String = "CUSTOM`, `RULE_BASED" as new)
    {rule_filters "RuleFilters" Vec<RuleFilter>}
  RuleFilter "rulefilter"
    (key "Key" String = "RESOURCE_ARN`, `HOST`, `METHOD`, `PATH`, `PORT`, `ACCOUNT",
    values "Values" Vec<String>) {}
}

resource! {
  ProductApiPage ProductApiPageRef "AWS::APIPortal::ProductApiPage" (cfn "apiportal-productapipage")
    (product_id "ProductId" String as new)
    {display_content "DisplayContent" product_api_page::DisplayContent,
    managed_api_id "ManagedApiId" String as new, tags "Tags" Vec<cfn::Tag>,
    try_it_state "TryItState" String = "ENABLED`, `DISABLED"} {attr_api_id "ApiId" Json,
    attr_display_content_api_url "DisplayContent.ApiUrl" String,
    attr_display_content_body "DisplayContent.Body" String,
    attr_display_content_operation_name "DisplayContent.OperationName" String,
    attr_product_api_page_arn "ProductApiPageArn" String,
    attr_product_api_page_id "ProductApiPageId" String, attr_status "Status" String,
    attr_status_exception "StatusException" Json,
    attr_status_exception_exception "StatusException.Exception" String,
    attr_status_exception_message "StatusException.Message" String,
    attr_updated_at "UpdatedAt" String}
  mod product_api_page
  DisplayContent "displaycontent" () {api_url "ApiUrl" String, body "Body" String, none "None" Json,
    operation_name "OperationName" String, overrides "Overrides" DisplayContentOverrides}
  DisplayContentOverrides "displaycontentoverrides" () {api_url "ApiUrl" String, body "Body" String,
    operation_name "OperationName" String}
}

resource! {
  ProductDisplayOrder ProductDisplayOrderRef "AWS::APIPortal::ProductDisplayOrder"
    (cfn "apiportal-productdisplayorder") (product_id "ProductId" String as new)
    {contents "Contents" Vec<product_display_order::Section>,
    overview_page_arn "OverviewPageArn" String, product_page_arns "ProductPageArns" Vec<String>} {}
  mod product_display_order
  Section "section" (product_api_page_arns "ProductApiPageArns" Vec<String>,
    section_name "SectionName" String) {}
}

resource! {
  ProductManagedApiAssociation ProductManagedApiAssociationRef "AWS::APIPortal::ProductManagedApiAssociation"
    (cfn "apiportal-productmanagedapiassociation") (managed_api_ids "ManagedApiIds" Vec<String>,
    product_id "ProductId" String as new) {} {}
}

resource! {
  ProductPage ProductPageRef "AWS::APIPortal::ProductPage" (cfn "apiportal-productpage")
    (display_content "DisplayContent" product_page::DisplayContent,
    product_id "ProductId" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_product_page_arn "ProductPageArn" String, attr_product_page_id "ProductPageId" String,
    attr_updated_at "UpdatedAt" String}
  mod product_page
  DisplayContent "displaycontent" (body "Body" String, title "Title" String) {}
}

resource! {
  ProductSharingPolicy ProductSharingPolicyRef "AWS::APIPortal::ProductSharingPolicy"
    (cfn "apiportal-productsharingpolicy") (policy_document "PolicyDocument" String,
    product_id "ProductId" String as new) {tags "Tags" Vec<cfn::Tag>} {}
}
