// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::QBusiness`, with the feature `qbusiness`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::QBusiness::Application" (display_name "DisplayName" String)
    {attachments_configuration "AttachmentsConfiguration" application::AttachmentsConfiguration,
    auto_subscription_configuration "AutoSubscriptionConfiguration" application::AutoSubscriptionConfiguration,
    client_ids_for_oidc "ClientIdsForOIDC" Vec<String>, description "Description" String,
    encryption_configuration "EncryptionConfiguration" application::EncryptionConfiguration,
    iam_identity_provider_arn "IamIdentityProviderArn" String,
    identity_center_instance_arn "IdentityCenterInstanceArn" String,
    identity_type "IdentityType" String,
    personalization_configuration "PersonalizationConfiguration" application::PersonalizationConfiguration,
    q_apps_configuration "QAppsConfiguration" application::QAppsConfiguration,
    quick_sight_configuration "QuickSightConfiguration" application::QuickSightConfiguration,
    role_arn "RoleArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_application_arn "ApplicationArn" String, attr_application_id "ApplicationId" String,
    attr_created_at "CreatedAt" String,
    attr_identity_center_application_arn "IdentityCenterApplicationArn" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}
shapes! { application "AWS::QBusiness::Application"
  AttachmentsConfiguration (attachments_control_mode "AttachmentsControlMode" String) {}
  AutoSubscriptionConfiguration (auto_subscribe "AutoSubscribe" String)
    {default_subscription_type "DefaultSubscriptionType" String}
  EncryptionConfiguration () {kms_key_id "KmsKeyId" String}
  PersonalizationConfiguration (personalization_control_mode "PersonalizationControlMode" String) {}
  QAppsConfiguration (q_apps_control_mode "QAppsControlMode" String) {}
  QuickSightConfiguration (client_namespace "ClientNamespace" String) {}
}

resource! {
  DataAccessor DataAccessorRef "AWS::QBusiness::DataAccessor"
    (action_configurations "ActionConfigurations" Vec<data_accessor::ActionConfiguration>,
    application_id "ApplicationId" String, display_name "DisplayName" String,
    principal "Principal" String)
    {authentication_detail "AuthenticationDetail" data_accessor::DataAccessorAuthenticationDetail,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_data_accessor_arn "DataAccessorArn" String, attr_data_accessor_id "DataAccessorId" String,
    attr_idc_application_arn "IdcApplicationArn" String, attr_updated_at "UpdatedAt" String}
}
shapes! { data_accessor "AWS::QBusiness::DataAccessor"
  ActionConfiguration (action "Action" String)
    {filter_configuration "FilterConfiguration" ActionFilterConfiguration}
  ActionFilterConfiguration (document_attribute_filter "DocumentAttributeFilter" AttributeFilter) {}
  AttributeFilter () {and_all_filters "AndAllFilters" Vec<AttributeFilter>,
    contains_all "ContainsAll" DocumentAttribute, contains_any "ContainsAny" DocumentAttribute,
    equals_to "EqualsTo" DocumentAttribute, greater_than "GreaterThan" DocumentAttribute,
    greater_than_or_equals "GreaterThanOrEquals" DocumentAttribute,
    less_than "LessThan" DocumentAttribute,
    less_than_or_equals "LessThanOrEquals" DocumentAttribute,
    not_filter "NotFilter" AttributeFilter, or_all_filters "OrAllFilters" Vec<AttributeFilter>}
  DataAccessorAuthenticationConfiguration
    (idc_trusted_token_issuer_configuration "IdcTrustedTokenIssuerConfiguration" DataAccessorIdcTrustedTokenIssuerConfiguration)
    {}
  DataAccessorAuthenticationDetail (authentication_type "AuthenticationType" String)
    {authentication_configuration "AuthenticationConfiguration" DataAccessorAuthenticationConfiguration,
    external_ids "ExternalIds" Vec<String>}
  DataAccessorIdcTrustedTokenIssuerConfiguration
    (idc_trusted_token_issuer_arn "IdcTrustedTokenIssuerArn" String) {}
  DocumentAttribute (name "Name" String, value "Value" DocumentAttributeValue) {}
  DocumentAttributeValue () {date_value "DateValue" String, long_value "LongValue" f64,
    string_list_value "StringListValue" Vec<String>, string_value "StringValue" String}
}

resource! {
  DataSource DataSourceRef "AWS::QBusiness::DataSource" (application_id "ApplicationId" String,
    configuration "Configuration" Json, display_name "DisplayName" String,
    index_id "IndexId" String) {description "Description" String,
    document_enrichment_configuration "DocumentEnrichmentConfiguration" data_source::DocumentEnrichmentConfiguration,
    media_extraction_configuration "MediaExtractionConfiguration" data_source::MediaExtractionConfiguration,
    role_arn "RoleArn" String, sync_schedule "SyncSchedule" String, tags "Tags" Vec<cfn::Tag>,
    vpc_configuration "VpcConfiguration" data_source::DataSourceVpcConfiguration}
    {attr_created_at "CreatedAt" String, attr_data_source_arn "DataSourceArn" String,
    attr_data_source_id "DataSourceId" String, attr_status "Status" String, attr_type "Type" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { data_source "AWS::QBusiness::DataSource"
  AudioExtractionConfiguration (audio_extraction_status "AudioExtractionStatus" String) {}
  DataSourceVpcConfiguration (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>) {}
  DocumentAttributeCondition (key "Key" String, operator "Operator" String)
    {value "Value" DocumentAttributeValue}
  DocumentAttributeTarget (key "Key" String)
    {attribute_value_operator "AttributeValueOperator" String, value "Value" DocumentAttributeValue}
  DocumentAttributeValue () {date_value "DateValue" String, long_value "LongValue" f64,
    string_list_value "StringListValue" Vec<String>, string_value "StringValue" String}
  DocumentEnrichmentConfiguration ()
    {inline_configurations "InlineConfigurations" Vec<InlineDocumentEnrichmentConfiguration>,
    post_extraction_hook_configuration "PostExtractionHookConfiguration" HookConfiguration,
    pre_extraction_hook_configuration "PreExtractionHookConfiguration" HookConfiguration}
  HookConfiguration () {invocation_condition "InvocationCondition" DocumentAttributeCondition,
    lambda_arn "LambdaArn" String, role_arn "RoleArn" String, s3_bucket_name "S3BucketName" String}
  ImageExtractionConfiguration (image_extraction_status "ImageExtractionStatus" String) {}
  InlineDocumentEnrichmentConfiguration () {condition "Condition" DocumentAttributeCondition,
    document_content_operator "DocumentContentOperator" String,
    target "Target" DocumentAttributeTarget}
  MediaExtractionConfiguration ()
    {audio_extraction_configuration "AudioExtractionConfiguration" AudioExtractionConfiguration,
    image_extraction_configuration "ImageExtractionConfiguration" ImageExtractionConfiguration,
    video_extraction_configuration "VideoExtractionConfiguration" VideoExtractionConfiguration}
  VideoExtractionConfiguration (video_extraction_status "VideoExtractionStatus" String) {}
}

resource! {
  Index IndexRef "AWS::QBusiness::Index" (application_id "ApplicationId" String,
    display_name "DisplayName" String)
    {capacity_configuration "CapacityConfiguration" index::IndexCapacityConfiguration,
    description "Description" String,
    document_attribute_configurations "DocumentAttributeConfigurations" Vec<index::DocumentAttributeConfiguration>,
    tags "Tags" Vec<cfn::Tag>, r#type "Type" String} {attr_created_at "CreatedAt" String,
    attr_index_arn "IndexArn" String, attr_index_id "IndexId" String,
    attr_index_statistics "IndexStatistics" Json, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { index "AWS::QBusiness::Index"
  DocumentAttributeConfiguration () {name "Name" String, search "Search" String,
    r#type "Type" String}
  IndexCapacityConfiguration () {units "Units" f64}
}

resource! {
  Permission PermissionRef "AWS::QBusiness::Permission" (actions "Actions" Vec<String>,
    application_id "ApplicationId" String, principal "Principal" String,
    statement_id "StatementId" String) {conditions "Conditions" Vec<permission::Condition>} {}
}
shapes! { permission "AWS::QBusiness::Permission"
  Condition (condition_key "ConditionKey" String, condition_operator "ConditionOperator" String,
    condition_values "ConditionValues" Vec<String>) {}
}

resource! {
  Plugin PluginRef "AWS::QBusiness::Plugin"
    (auth_configuration "AuthConfiguration" plugin::PluginAuthConfiguration,
    display_name "DisplayName" String, r#type "Type" String) {application_id "ApplicationId" String,
    custom_plugin_configuration "CustomPluginConfiguration" plugin::CustomPluginConfiguration,
    server_url "ServerUrl" String, state "State" String, tags "Tags" Vec<cfn::Tag>}
    {attr_build_status "BuildStatus" String, attr_created_at "CreatedAt" String,
    attr_plugin_arn "PluginArn" String, attr_plugin_id "PluginId" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { plugin "AWS::QBusiness::Plugin"
  APISchema () {payload "Payload" String, s3 "S3" S3}
  BasicAuthConfiguration (role_arn "RoleArn" String, secret_arn "SecretArn" String) {}
  CustomPluginConfiguration (api_schema "ApiSchema" APISchema,
    api_schema_type "ApiSchemaType" String, description "Description" String) {}
  OAuth2ClientCredentialConfiguration (role_arn "RoleArn" String, secret_arn "SecretArn" String)
    {authorization_url "AuthorizationUrl" String, token_url "TokenUrl" String}
  PluginAuthConfiguration ()
    {basic_auth_configuration "BasicAuthConfiguration" BasicAuthConfiguration,
    no_auth_configuration "NoAuthConfiguration" Json,
    o_auth2_client_credential_configuration "OAuth2ClientCredentialConfiguration" OAuth2ClientCredentialConfiguration}
  S3 (bucket "Bucket" String, key "Key" String) {}
}

resource! {
  Retriever RetrieverRef "AWS::QBusiness::Retriever" (application_id "ApplicationId" String,
    configuration "Configuration" retriever::RetrieverConfiguration,
    display_name "DisplayName" String, r#type "Type" String) {role_arn "RoleArn" String,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_retriever_arn "RetrieverArn" String, attr_retriever_id "RetrieverId" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}
shapes! { retriever "AWS::QBusiness::Retriever"
  KendraIndexConfiguration (index_id "IndexId" String) {}
  NativeIndexConfiguration (index_id "IndexId" String) {}
  RetrieverConfiguration ()
    {kendra_index_configuration "KendraIndexConfiguration" KendraIndexConfiguration,
    native_index_configuration "NativeIndexConfiguration" NativeIndexConfiguration}
}

resource! {
  WebExperience WebExperienceRef "AWS::QBusiness::WebExperience"
    (application_id "ApplicationId" String)
    {browser_extension_configuration "BrowserExtensionConfiguration" web_experience::BrowserExtensionConfiguration,
    customization_configuration "CustomizationConfiguration" web_experience::CustomizationConfiguration,
    identity_provider_configuration "IdentityProviderConfiguration" web_experience::IdentityProviderConfiguration,
    origins "Origins" Vec<String>, role_arn "RoleArn" String,
    sample_prompts_control_mode "SamplePromptsControlMode" String, subtitle "Subtitle" String,
    tags "Tags" Vec<cfn::Tag>, title "Title" String, welcome_message "WelcomeMessage" String}
    {attr_created_at "CreatedAt" String, attr_default_endpoint "DefaultEndpoint" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String,
    attr_web_experience_arn "WebExperienceArn" String,
    attr_web_experience_id "WebExperienceId" String}
}
shapes! { web_experience "AWS::QBusiness::WebExperience"
  BrowserExtensionConfiguration (enabled_browser_extensions "EnabledBrowserExtensions" Vec<String>)
    {}
  CustomizationConfiguration () {custom_css_url "CustomCSSUrl" String,
    favicon_url "FaviconUrl" String, font_url "FontUrl" String, logo_url "LogoUrl" String}
  IdentityProviderConfiguration ()
    {open_id_connect_configuration "OpenIDConnectConfiguration" OpenIDConnectProviderConfiguration,
    saml_configuration "SamlConfiguration" SamlProviderConfiguration}
  OpenIDConnectProviderConfiguration (secrets_arn "SecretsArn" String,
    secrets_role "SecretsRole" String) {}
  SamlProviderConfiguration (authentication_url "AuthenticationUrl" String) {}
}
