// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WorkSpacesWeb`, with the feature `workspaces`.

use crate::cfn::define::*;

resource! {
  BrowserSettings BrowserSettingsRef "AWS::WorkSpacesWeb::BrowserSettings" ()
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String>,
    browser_policy "BrowserPolicy" String, customer_managed_key "CustomerManagedKey" String,
    tags "Tags" Vec<cfn::Tag>,
    web_content_filtering_policy "WebContentFilteringPolicy" browser_settings::WebContentFilteringPolicy}
    {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_browser_settings_arn "BrowserSettingsArn" String}
}
shapes! { browser_settings "AWS::WorkSpacesWeb::BrowserSettings"
  WebContentFilteringPolicy () {allowed_urls "AllowedUrls" Vec<String>,
    blocked_categories "BlockedCategories" Vec<String>, blocked_urls "BlockedUrls" Vec<String>}
}

resource! {
  DataProtectionSettings DataProtectionSettingsRef "AWS::WorkSpacesWeb::DataProtectionSettings" ()
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String>,
    customer_managed_key "CustomerManagedKey" String, description "Description" String,
    display_name "DisplayName" String,
    inline_redaction_configuration "InlineRedactionConfiguration" data_protection_settings::InlineRedactionConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_creation_date "CreationDate" String,
    attr_data_protection_settings_arn "DataProtectionSettingsArn" String}
}
shapes! { data_protection_settings "AWS::WorkSpacesWeb::DataProtectionSettings"
  CustomPattern (pattern_name "PatternName" String, pattern_regex "PatternRegex" String)
    {keyword_regex "KeywordRegex" String, pattern_description "PatternDescription" String}
  InlineRedactionConfiguration
    (inline_redaction_patterns "InlineRedactionPatterns" Vec<InlineRedactionPattern>)
    {global_confidence_level "GlobalConfidenceLevel" f64,
    global_enforced_urls "GlobalEnforcedUrls" Vec<String>,
    global_exempt_urls "GlobalExemptUrls" Vec<String>}
  InlineRedactionPattern (redaction_place_holder "RedactionPlaceHolder" RedactionPlaceHolder)
    {built_in_pattern_id "BuiltInPatternId" String, confidence_level "ConfidenceLevel" f64,
    custom_pattern "CustomPattern" CustomPattern, enforced_urls "EnforcedUrls" Vec<String>,
    exempt_urls "ExemptUrls" Vec<String>}
  RedactionPlaceHolder (redaction_place_holder_type "RedactionPlaceHolderType" String)
    {redaction_place_holder_text "RedactionPlaceHolderText" String}
}

resource! {
  IdentityProvider IdentityProviderRef "AWS::WorkSpacesWeb::IdentityProvider"
    (identity_provider_details "IdentityProviderDetails" Dict<String>,
    identity_provider_name "IdentityProviderName" String,
    identity_provider_type "IdentityProviderType" String) {portal_arn "PortalArn" String,
    tags "Tags" Vec<cfn::Tag>} {attr_identity_provider_arn "IdentityProviderArn" String}
}

resource! {
  IpAccessSettings IpAccessSettingsRef "AWS::WorkSpacesWeb::IpAccessSettings"
    (ip_rules "IpRules" Vec<ip_access_settings::IpRule>)
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String>,
    customer_managed_key "CustomerManagedKey" String, description "Description" String,
    display_name "DisplayName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_creation_date "CreationDate" String,
    attr_ip_access_settings_arn "IpAccessSettingsArn" String}
}
shapes! { ip_access_settings "AWS::WorkSpacesWeb::IpAccessSettings"
  IpRule (ip_range "IpRange" String) {description "Description" String}
}

resource! {
  NetworkSettings NetworkSettingsRef "AWS::WorkSpacesWeb::NetworkSettings"
    (security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>,
    vpc_id "VpcId" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_network_settings_arn "NetworkSettingsArn" String}
}

resource! {
  Portal PortalRef "AWS::WorkSpacesWeb::Portal" ()
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String>,
    authentication_type "AuthenticationType" String,
    browser_settings_arn "BrowserSettingsArn" String,
    customer_managed_key "CustomerManagedKey" String,
    data_protection_settings_arn "DataProtectionSettingsArn" String,
    display_name "DisplayName" String, instance_type "InstanceType" String,
    ip_access_settings_arn "IpAccessSettingsArn" String,
    max_concurrent_sessions "MaxConcurrentSessions" f64,
    network_settings_arn "NetworkSettingsArn" String,
    portal_custom_domain "PortalCustomDomain" String, session_logger_arn "SessionLoggerArn" String,
    tags "Tags" Vec<cfn::Tag>, trust_store_arn "TrustStoreArn" String,
    user_access_logging_settings_arn "UserAccessLoggingSettingsArn" String,
    user_settings_arn "UserSettingsArn" String} {attr_browser_type "BrowserType" String,
    attr_creation_date "CreationDate" String, attr_portal_arn "PortalArn" String,
    attr_portal_endpoint "PortalEndpoint" String, attr_portal_status "PortalStatus" String,
    attr_renderer_type "RendererType" String,
    attr_service_provider_saml_metadata "ServiceProviderSamlMetadata" String,
    attr_status_reason "StatusReason" String}
}

resource! {
  SessionLogger SessionLoggerRef "AWS::WorkSpacesWeb::SessionLogger"
    (event_filter "EventFilter" session_logger::EventFilter,
    log_configuration "LogConfiguration" session_logger::LogConfiguration)
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String>,
    customer_managed_key "CustomerManagedKey" String, display_name "DisplayName" String,
    tags "Tags" Vec<cfn::Tag>} {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_creation_date "CreationDate" String, attr_session_logger_arn "SessionLoggerArn" String}
}
shapes! { session_logger "AWS::WorkSpacesWeb::SessionLogger"
  EventFilter () {all "All" Json, include "Include" Vec<String>}
  LogConfiguration () {s3 "S3" S3LogConfiguration}
  S3LogConfiguration (bucket "Bucket" String, folder_structure "FolderStructure" String,
    log_file_format "LogFileFormat" String) {bucket_owner "BucketOwner" String,
    key_prefix "KeyPrefix" String}
}

resource! {
  TrustStore TrustStoreRef "AWS::WorkSpacesWeb::TrustStore"
    (certificate_list "CertificateList" Vec<String>) {tags "Tags" Vec<cfn::Tag>}
    {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_trust_store_arn "TrustStoreArn" String}
}

resource! {
  UserAccessLoggingSettings UserAccessLoggingSettingsRef "AWS::WorkSpacesWeb::UserAccessLoggingSettings"
    (kinesis_stream_arn "KinesisStreamArn" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_user_access_logging_settings_arn "UserAccessLoggingSettingsArn" String}
}

resource! {
  UserSettings UserSettingsRef "AWS::WorkSpacesWeb::UserSettings"
    (copy_allowed "CopyAllowed" String, download_allowed "DownloadAllowed" String,
    paste_allowed "PasteAllowed" String, print_allowed "PrintAllowed" String,
    upload_allowed "UploadAllowed" String)
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String>,
    branding_configuration "BrandingConfiguration" user_settings::BrandingConfiguration,
    cookie_synchronization_configuration "CookieSynchronizationConfiguration" user_settings::CookieSynchronizationConfiguration,
    customer_managed_key "CustomerManagedKey" String, deep_link_allowed "DeepLinkAllowed" String,
    disconnect_timeout_in_minutes "DisconnectTimeoutInMinutes" f64,
    idle_disconnect_timeout_in_minutes "IdleDisconnectTimeoutInMinutes" f64,
    tags "Tags" Vec<cfn::Tag>,
    toolbar_configuration "ToolbarConfiguration" user_settings::ToolbarConfiguration,
    web_authn_allowed "WebAuthnAllowed" String}
    {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_branding_configuration_favicon_metadata "BrandingConfiguration.FaviconMetadata" Json,
    attr_branding_configuration_logo_metadata "BrandingConfiguration.LogoMetadata" Json,
    attr_branding_configuration_wallpaper_metadata "BrandingConfiguration.WallpaperMetadata" Json,
    attr_user_settings_arn "UserSettingsArn" String}
}
shapes! { user_settings "AWS::WorkSpacesWeb::UserSettings"
  BrandingConfiguration () {color_theme "ColorTheme" String, favicon "Favicon" String,
    favicon_metadata "FaviconMetadata" ImageMetadata,
    localized_strings "LocalizedStrings" Dict<LocalizedBrandingStrings>, logo "Logo" String,
    logo_metadata "LogoMetadata" ImageMetadata, terms_of_service "TermsOfService" String,
    wallpaper "Wallpaper" String, wallpaper_metadata "WallpaperMetadata" ImageMetadata}
  CookieSpecification (domain "Domain" String) {name "Name" String, path "Path" String}
  CookieSynchronizationConfiguration (allowlist "Allowlist" Vec<CookieSpecification>)
    {blocklist "Blocklist" Vec<CookieSpecification>}
  ImageMetadata (file_extension "FileExtension" String,
    last_upload_timestamp "LastUploadTimestamp" String, mime_type "MimeType" String) {}
  LocalizedBrandingStrings (browser_tab_title "BrowserTabTitle" String,
    welcome_text "WelcomeText" String) {contact_button_text "ContactButtonText" String,
    contact_link "ContactLink" String, loading_text "LoadingText" String,
    login_button_text "LoginButtonText" String, login_description "LoginDescription" String,
    login_title "LoginTitle" String}
  ToolbarConfiguration () {hidden_toolbar_items "HiddenToolbarItems" Vec<String>,
    max_display_resolution "MaxDisplayResolution" String, toolbar_type "ToolbarType" String,
    visual_mode "VisualMode" String}
}
