// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WorkSpacesWeb`, with the feature `workspaces`.

use crate::define::*;

resource! {
  BrowserSettings BrowserSettingsRef "AWS::WorkSpacesWeb::BrowserSettings"
    (cfn "workspacesweb-browsersettings") ()
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String> as new,
    browser_policy "BrowserPolicy" String, customer_managed_key "CustomerManagedKey" String as new,
    tags "Tags" Vec<cfn::Tag>,
    web_content_filtering_policy "WebContentFilteringPolicy" browser_settings::WebContentFilteringPolicy}
    {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_browser_settings_arn "BrowserSettingsArn" String}
  mod browser_settings
  WebContentFilteringPolicy "webcontentfilteringpolicy" () {allowed_urls "AllowedUrls" Vec<String>,
    blocked_categories "BlockedCategories" Vec<String> = "Cults`, `Gambling`, `Nudity`, `Pornography`, `SexEducation`, `Tasteless`, `Violence`, `DownloadSites`, `ImageSharing`, `PeerToPeer`, `StreamingMediaAndDownloads`, `GenerativeAI`, `CriminalActivity`, `Hacking`, `HateAndIntolerance`, `IllegalDrug`, `IllegalSoftware`, `SchoolCheating`, `SelfHarm`, `Weapons`, `Chat`, `Games`, `InstantMessaging`, `ProfessionalNetwork`, `SocialNetworking`, `WebBasedEmail`, `ParkedDomains",
    blocked_urls "BlockedUrls" Vec<String>}
}

resource! {
  DataProtectionSettings DataProtectionSettingsRef "AWS::WorkSpacesWeb::DataProtectionSettings"
    (cfn "workspacesweb-dataprotectionsettings") ()
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String> as new,
    customer_managed_key "CustomerManagedKey" String as new, description "Description" String,
    display_name "DisplayName" String,
    inline_redaction_configuration "InlineRedactionConfiguration" data_protection_settings::InlineRedactionConfiguration,
    tags "Tags" Vec<cfn::Tag>} {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_creation_date "CreationDate" String,
    attr_data_protection_settings_arn "DataProtectionSettingsArn" String}
  mod data_protection_settings
  CustomPattern "custompattern" (pattern_name "PatternName" String,
    pattern_regex "PatternRegex" String) {keyword_regex "KeywordRegex" String,
    pattern_description "PatternDescription" String}
  InlineRedactionConfiguration "inlineredactionconfiguration"
    (inline_redaction_patterns "InlineRedactionPatterns" Vec<InlineRedactionPattern>)
    {global_confidence_level "GlobalConfidenceLevel" f64,
    global_enforced_urls "GlobalEnforcedUrls" Vec<String>,
    global_exempt_urls "GlobalExemptUrls" Vec<String>}
  InlineRedactionPattern "inlineredactionpattern"
    (redaction_place_holder "RedactionPlaceHolder" RedactionPlaceHolder)
    {built_in_pattern_id "BuiltInPatternId" String, confidence_level "ConfidenceLevel" f64,
    custom_pattern "CustomPattern" CustomPattern, enforced_urls "EnforcedUrls" Vec<String>,
    exempt_urls "ExemptUrls" Vec<String>}
  RedactionPlaceHolder "redactionplaceholder"
    (redaction_place_holder_type "RedactionPlaceHolderType" String = "CustomText")
    {redaction_place_holder_text "RedactionPlaceHolderText" String}
}

resource! {
  IdentityProvider IdentityProviderRef "AWS::WorkSpacesWeb::IdentityProvider"
    (cfn "workspacesweb-identityprovider")
    (identity_provider_details "IdentityProviderDetails" Dict<String>,
    identity_provider_name "IdentityProviderName" String,
    identity_provider_type "IdentityProviderType" String = "SAML`, `Facebook`, `Google`, `LoginWithAmazon`, `SignInWithApple`, `OIDC")
    {portal_arn "PortalArn" String as new, tags "Tags" Vec<cfn::Tag>}
    {attr_identity_provider_arn "IdentityProviderArn" String}
}

resource! {
  IpAccessSettings IpAccessSettingsRef "AWS::WorkSpacesWeb::IpAccessSettings"
    (cfn "workspacesweb-ipaccesssettings") (ip_rules "IpRules" Vec<ip_access_settings::IpRule>)
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String> as new,
    customer_managed_key "CustomerManagedKey" String as new, description "Description" String,
    display_name "DisplayName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_creation_date "CreationDate" String,
    attr_ip_access_settings_arn "IpAccessSettingsArn" String}
  mod ip_access_settings
  IpRule "iprule" (ip_range "IpRange" String) {description "Description" String}
}

resource! {
  NetworkSettings NetworkSettingsRef "AWS::WorkSpacesWeb::NetworkSettings"
    (cfn "workspacesweb-networksettings") (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>, vpc_id "VpcId" String) {tags "Tags" Vec<cfn::Tag>}
    {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_network_settings_arn "NetworkSettingsArn" String}
}

resource! {
  Portal PortalRef "AWS::WorkSpacesWeb::Portal" (cfn "workspacesweb-portal") ()
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String> as new,
    authentication_type "AuthenticationType" String = "Standard`, `IAM_Identity_Center",
    browser_settings_arn "BrowserSettingsArn" String,
    customer_managed_key "CustomerManagedKey" String as new,
    data_protection_settings_arn "DataProtectionSettingsArn" String,
    display_name "DisplayName" String,
    instance_type "InstanceType" String = "standard.regular`, `standard.large`, `standard.xlarge",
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
    (cfn "workspacesweb-sessionlogger") (event_filter "EventFilter" session_logger::EventFilter,
    log_configuration "LogConfiguration" session_logger::LogConfiguration)
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String> as new,
    customer_managed_key "CustomerManagedKey" String as new, display_name "DisplayName" String,
    tags "Tags" Vec<cfn::Tag>} {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_creation_date "CreationDate" String, attr_session_logger_arn "SessionLoggerArn" String}
  mod session_logger
  EventFilter "eventfilter" () {all "All" Json,
    include "Include" Vec<String> = "WebsiteInteract`, `FileDownloadFromSecureBrowserToRemoteDisk`, `FileTransferFromRemoteToLocalDisk`, `FileTransferFromLocalToRemoteDisk`, `FileUploadFromRemoteDiskToSecureBrowser`, `ContentPasteToWebsite`, `ContentTransferFromLocalToRemoteClipboard`, `ContentCopyFromWebsite`, `UrlLoad`, `TabOpen`, `TabClose`, `PrintJobSubmit`, `SessionConnect`, `SessionStart`, `SessionDisconnect`, `SessionEnd`, `UrlBlockByContentFilter"}
  LogConfiguration "logconfiguration" () {s3 "S3" S3LogConfiguration}
  S3LogConfiguration "s3logconfiguration" (bucket "Bucket" String,
    folder_structure "FolderStructure" String = "Flat`, `NestedByDate",
    log_file_format "LogFileFormat" String = "JSONLines`, `Json")
    {bucket_owner "BucketOwner" String, key_prefix "KeyPrefix" String}
}

resource! {
  TrustStore TrustStoreRef "AWS::WorkSpacesWeb::TrustStore" (cfn "workspacesweb-truststore")
    (certificate_list "CertificateList" Vec<String>) {tags "Tags" Vec<cfn::Tag>}
    {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_trust_store_arn "TrustStoreArn" String}
}

resource! {
  UserAccessLoggingSettings UserAccessLoggingSettingsRef "AWS::WorkSpacesWeb::UserAccessLoggingSettings"
    (cfn "workspacesweb-useraccessloggingsettings") (kinesis_stream_arn "KinesisStreamArn" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_user_access_logging_settings_arn "UserAccessLoggingSettingsArn" String}
}

resource! {
  UserSettings UserSettingsRef "AWS::WorkSpacesWeb::UserSettings" (cfn "workspacesweb-usersettings")
    (copy_allowed "CopyAllowed" String = "Disabled`, `Enabled",
    download_allowed "DownloadAllowed" String = "Disabled`, `Enabled",
    paste_allowed "PasteAllowed" String = "Disabled`, `Enabled",
    print_allowed "PrintAllowed" String = "Disabled`, `Enabled",
    upload_allowed "UploadAllowed" String = "Disabled`, `Enabled")
    {additional_encryption_context "AdditionalEncryptionContext" Dict<String> as new,
    branding_configuration "BrandingConfiguration" user_settings::BrandingConfiguration,
    cookie_synchronization_configuration "CookieSynchronizationConfiguration" user_settings::CookieSynchronizationConfiguration,
    customer_managed_key "CustomerManagedKey" String as new,
    deep_link_allowed "DeepLinkAllowed" String = "Disabled`, `Enabled",
    disconnect_timeout_in_minutes "DisconnectTimeoutInMinutes" f64,
    idle_disconnect_timeout_in_minutes "IdleDisconnectTimeoutInMinutes" f64,
    tags "Tags" Vec<cfn::Tag>,
    toolbar_configuration "ToolbarConfiguration" user_settings::ToolbarConfiguration,
    web_authn_allowed "WebAuthnAllowed" String = "Disabled`, `Enabled"}
    {attr_associated_portal_arns "AssociatedPortalArns" Vec<String>,
    attr_branding_configuration_favicon_metadata "BrandingConfiguration.FaviconMetadata" Json,
    attr_branding_configuration_logo_metadata "BrandingConfiguration.LogoMetadata" Json,
    attr_branding_configuration_wallpaper_metadata "BrandingConfiguration.WallpaperMetadata" Json,
    attr_user_settings_arn "UserSettingsArn" String}
  mod user_settings
  BrandingConfiguration "brandingconfiguration" ()
    {color_theme "ColorTheme" String = "Light`, `Dark", favicon "Favicon" String,
    favicon_metadata "FaviconMetadata" ImageMetadata,
    localized_strings "LocalizedStrings" Dict<LocalizedBrandingStrings>, logo "Logo" String,
    logo_metadata "LogoMetadata" ImageMetadata, terms_of_service "TermsOfService" String,
    wallpaper "Wallpaper" String, wallpaper_metadata "WallpaperMetadata" ImageMetadata}
  CookieSpecification "cookiespecification" (domain "Domain" String) {name "Name" String,
    path "Path" String}
  CookieSynchronizationConfiguration "cookiesynchronizationconfiguration"
    (allowlist "Allowlist" Vec<CookieSpecification>)
    {blocklist "Blocklist" Vec<CookieSpecification>}
  ImageMetadata "imagemetadata" (file_extension "FileExtension" String,
    last_upload_timestamp "LastUploadTimestamp" String,
    mime_type "MimeType" String = "image/png`, `image/jpeg`, `image/x-icon") {}
  LocalizedBrandingStrings "localizedbrandingstrings" (browser_tab_title "BrowserTabTitle" String,
    welcome_text "WelcomeText" String) {contact_button_text "ContactButtonText" String,
    contact_link "ContactLink" String, loading_text "LoadingText" String,
    login_button_text "LoginButtonText" String, login_description "LoginDescription" String,
    login_title "LoginTitle" String}
  ToolbarConfiguration "toolbarconfiguration" ()
    {hidden_toolbar_items "HiddenToolbarItems" Vec<String> = "Windows`, `DualMonitor`, `FullScreen`, `Webcam`, `Microphone",
    max_display_resolution "MaxDisplayResolution" String = "size4096X2160`, `size3840X2160`, `size3440X1440`, `size2560X1440`, `size1920X1080`, `size1280X720`, `size1024X768`, `size800X600",
    toolbar_type "ToolbarType" String = "Floating`, `Docked",
    visual_mode "VisualMode" String = "Dark`, `Light"}
}
