// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::QBusiness`, with the feature `qbusiness`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::QBusiness::Application" (cfn "qbusiness-application")
    (display_name "DisplayName" String)
    {attachments_configuration "AttachmentsConfiguration" application::AttachmentsConfiguration,
    auto_subscription_configuration "AutoSubscriptionConfiguration" application::AutoSubscriptionConfiguration,
    client_ids_for_oidc "ClientIdsForOIDC" Vec<String> as new, description "Description" String,
    encryption_configuration "EncryptionConfiguration" application::EncryptionConfiguration as new,
    iam_identity_provider_arn "IamIdentityProviderArn" String as new,
    identity_center_instance_arn "IdentityCenterInstanceArn" String,
    identity_type "IdentityType" String = "AWS_IAM_IDP_SAML`, `AWS_IAM_IDP_OIDC`, `AWS_IAM_IDC`, `AWS_QUICKSIGHT_IDP`, `ANONYMOUS" as new,
    personalization_configuration "PersonalizationConfiguration" application::PersonalizationConfiguration,
    q_apps_configuration "QAppsConfiguration" application::QAppsConfiguration,
    quick_sight_configuration "QuickSightConfiguration" application::QuickSightConfiguration as new,
    role_arn "RoleArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_application_arn "ApplicationArn" String, attr_application_id "ApplicationId" String,
    attr_created_at "CreatedAt" String,
    attr_identity_center_application_arn "IdentityCenterApplicationArn" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
  mod application
  AttachmentsConfiguration "attachmentsconfiguration"
    (attachments_control_mode "AttachmentsControlMode" String = "ENABLED`, `DISABLED") {}
  AutoSubscriptionConfiguration "autosubscriptionconfiguration"
    (auto_subscribe "AutoSubscribe" String = "ENABLED`, `DISABLED")
    {default_subscription_type "DefaultSubscriptionType" String = "Q_LITE`, `Q_BUSINESS"}
  EncryptionConfiguration "encryptionconfiguration" () {kms_key_id "KmsKeyId" String as new}
  PersonalizationConfiguration "personalizationconfiguration"
    (personalization_control_mode "PersonalizationControlMode" String = "ENABLED`, `DISABLED") {}
  QAppsConfiguration "qappsconfiguration"
    (q_apps_control_mode "QAppsControlMode" String = "ENABLED`, `DISABLED") {}
  QuickSightConfiguration "quicksightconfiguration"
    (client_namespace "ClientNamespace" String as new) {}
}

resource! {
  DataAccessor DataAccessorRef "AWS::QBusiness::DataAccessor" (cfn "qbusiness-dataaccessor")
    (action_configurations "ActionConfigurations" Vec<data_accessor::ActionConfiguration>,
    application_id "ApplicationId" String as new, display_name "DisplayName" String,
    principal "Principal" String as new)
    {authentication_detail "AuthenticationDetail" data_accessor::DataAccessorAuthenticationDetail,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_data_accessor_arn "DataAccessorArn" String, attr_data_accessor_id "DataAccessorId" String,
    attr_idc_application_arn "IdcApplicationArn" String, attr_updated_at "UpdatedAt" String}
  mod data_accessor
  ActionConfiguration "actionconfiguration" (action "Action" String)
    {filter_configuration "FilterConfiguration" ActionFilterConfiguration}
  ActionFilterConfiguration "actionfilterconfiguration"
    (document_attribute_filter "DocumentAttributeFilter" AttributeFilter) {}
  AttributeFilter "attributefilter" () {and_all_filters "AndAllFilters" Vec<AttributeFilter>,
    contains_all "ContainsAll" DocumentAttribute, contains_any "ContainsAny" DocumentAttribute,
    equals_to "EqualsTo" DocumentAttribute, greater_than "GreaterThan" DocumentAttribute,
    greater_than_or_equals "GreaterThanOrEquals" DocumentAttribute,
    less_than "LessThan" DocumentAttribute,
    less_than_or_equals "LessThanOrEquals" DocumentAttribute,
    not_filter "NotFilter" AttributeFilter, or_all_filters "OrAllFilters" Vec<AttributeFilter>}
  DataAccessorAuthenticationConfiguration "dataaccessorauthenticationconfiguration"
    (idc_trusted_token_issuer_configuration "IdcTrustedTokenIssuerConfiguration" DataAccessorIdcTrustedTokenIssuerConfiguration)
    {}
  DataAccessorAuthenticationDetail "dataaccessorauthenticationdetail"
    (authentication_type "AuthenticationType" String = "AWS_IAM_IDC_TTI`, `AWS_IAM_IDC_AUTH_CODE")
    {authentication_configuration "AuthenticationConfiguration" DataAccessorAuthenticationConfiguration,
    external_ids "ExternalIds" Vec<String>}
  DataAccessorIdcTrustedTokenIssuerConfiguration "dataaccessoridctrustedtokenissuerconfiguration"
    (idc_trusted_token_issuer_arn "IdcTrustedTokenIssuerArn" String) {}
  DocumentAttribute "documentattribute" (name "Name" String, value "Value" DocumentAttributeValue)
    {}
  DocumentAttributeValue "documentattributevalue" () {date_value "DateValue" String,
    long_value "LongValue" f64, string_list_value "StringListValue" Vec<String>,
    string_value "StringValue" String}
}

resource! {
  DataSource DataSourceRef "AWS::QBusiness::DataSource" (cfn "qbusiness-datasource")
    (application_id "ApplicationId" String as new, configuration "Configuration" Json,
    display_name "DisplayName" String, index_id "IndexId" String as new)
    {description "Description" String,
    document_enrichment_configuration "DocumentEnrichmentConfiguration" data_source::DocumentEnrichmentConfiguration,
    media_extraction_configuration "MediaExtractionConfiguration" data_source::MediaExtractionConfiguration,
    role_arn "RoleArn" String, sync_schedule "SyncSchedule" String, tags "Tags" Vec<cfn::Tag>,
    vpc_configuration "VpcConfiguration" data_source::DataSourceVpcConfiguration}
    {attr_created_at "CreatedAt" String, attr_data_source_arn "DataSourceArn" String,
    attr_data_source_id "DataSourceId" String, attr_status "Status" String, attr_type "Type" String,
    attr_updated_at "UpdatedAt" String}
  mod data_source
  AudioExtractionConfiguration "audioextractionconfiguration"
    (audio_extraction_status "AudioExtractionStatus" String = "ENABLED`, `DISABLED") {}
  DataSourceVpcConfiguration "datasourcevpcconfiguration"
    (security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>) {}
  DocumentAttributeCondition "documentattributecondition" (key "Key" String,
    operator "Operator" String = "GREATER_THAN`, `GREATER_THAN_OR_EQUALS`, `LESS_THAN`, `LESS_THAN_OR_EQUALS`, `EQUALS`, `NOT_EQUALS`, `CONTAINS`, `NOT_CONTAINS`, `EXISTS`, `NOT_EXISTS`, `BEGINS_WITH")
    {value "Value" DocumentAttributeValue}
  DocumentAttributeTarget "documentattributetarget" (key "Key" String)
    {attribute_value_operator "AttributeValueOperator" String = "DELETE",
    value "Value" DocumentAttributeValue}
  DocumentAttributeValue "documentattributevalue" () {date_value "DateValue" String,
    long_value "LongValue" f64, string_list_value "StringListValue" Vec<String>,
    string_value "StringValue" String}
  DocumentEnrichmentConfiguration "documentenrichmentconfiguration" ()
    {inline_configurations "InlineConfigurations" Vec<InlineDocumentEnrichmentConfiguration>,
    post_extraction_hook_configuration "PostExtractionHookConfiguration" HookConfiguration,
    pre_extraction_hook_configuration "PreExtractionHookConfiguration" HookConfiguration}
  HookConfiguration "hookconfiguration" ()
    {invocation_condition "InvocationCondition" DocumentAttributeCondition,
    lambda_arn "LambdaArn" String, role_arn "RoleArn" String, s3_bucket_name "S3BucketName" String}
  ImageExtractionConfiguration "imageextractionconfiguration"
    (image_extraction_status "ImageExtractionStatus" String = "ENABLED`, `DISABLED") {}
  InlineDocumentEnrichmentConfiguration "inlinedocumentenrichmentconfiguration" ()
    {condition "Condition" DocumentAttributeCondition,
    document_content_operator "DocumentContentOperator" String = "DELETE",
    target "Target" DocumentAttributeTarget}
  MediaExtractionConfiguration "mediaextractionconfiguration" ()
    {audio_extraction_configuration "AudioExtractionConfiguration" AudioExtractionConfiguration,
    image_extraction_configuration "ImageExtractionConfiguration" ImageExtractionConfiguration,
    video_extraction_configuration "VideoExtractionConfiguration" VideoExtractionConfiguration}
  VideoExtractionConfiguration "videoextractionconfiguration"
    (video_extraction_status "VideoExtractionStatus" String = "ENABLED`, `DISABLED") {}
}

resource! {
  Index IndexRef "AWS::QBusiness::Index" (cfn "qbusiness-index")
    (application_id "ApplicationId" String as new, display_name "DisplayName" String)
    {capacity_configuration "CapacityConfiguration" index::IndexCapacityConfiguration,
    description "Description" String,
    document_attribute_configurations "DocumentAttributeConfigurations" Vec<index::DocumentAttributeConfiguration>,
    tags "Tags" Vec<cfn::Tag>, r#type "Type" String = "ENTERPRISE`, `STARTER" as new}
    {attr_created_at "CreatedAt" String, attr_index_arn "IndexArn" String,
    attr_index_id "IndexId" String, attr_index_statistics "IndexStatistics" Json,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
  mod index
  DocumentAttributeConfiguration "documentattributeconfiguration" () {name "Name" String,
    search "Search" String = "ENABLED`, `DISABLED",
    r#type "Type" String = "STRING`, `STRING_LIST`, `NUMBER`, `DATE"}
  IndexCapacityConfiguration "indexcapacityconfiguration" () {units "Units" f64}
}

resource! {
  Permission PermissionRef "AWS::QBusiness::Permission" (cfn "qbusiness-permission")
    (actions "Actions" Vec<String> as new, application_id "ApplicationId" String as new,
    principal "Principal" String as new, statement_id "StatementId" String as new)
    {conditions "Conditions" Vec<permission::Condition> as new} {}
  mod permission
  Condition "condition" (condition_key "ConditionKey" String as new,
    condition_operator "ConditionOperator" String = "StringEquals" as new,
    condition_values "ConditionValues" Vec<String> as new) {}
}

resource! {
  Plugin PluginRef "AWS::QBusiness::Plugin" (cfn "qbusiness-plugin")
    (auth_configuration "AuthConfiguration" plugin::PluginAuthConfiguration,
    display_name "DisplayName" String,
    r#type "Type" String = "SERVICE_NOW`, `SALESFORCE`, `JIRA`, `ZENDESK`, `CUSTOM`, `QUICKSIGHT`, `SERVICENOW_NOW_PLATFORM`, `JIRA_CLOUD`, `SALESFORCE_CRM`, `ZENDESK_SUITE`, `ATLASSIAN_CONFLUENCE`, `GOOGLE_CALENDAR`, `MICROSOFT_TEAMS`, `MICROSOFT_EXCHANGE`, `PAGERDUTY_ADVANCE`, `SMARTSHEET`, `ASANA" as new)
    {application_id "ApplicationId" String as new,
    custom_plugin_configuration "CustomPluginConfiguration" plugin::CustomPluginConfiguration,
    server_url "ServerUrl" String, state "State" String = "ENABLED`, `DISABLED",
    tags "Tags" Vec<cfn::Tag>} {attr_build_status "BuildStatus" String,
    attr_created_at "CreatedAt" String, attr_plugin_arn "PluginArn" String,
    attr_plugin_id "PluginId" String, attr_updated_at "UpdatedAt" String}
  mod plugin
  APISchema "apischema" () {payload "Payload" String, s3 "S3" S3}
  BasicAuthConfiguration "basicauthconfiguration" (role_arn "RoleArn" String,
    secret_arn "SecretArn" String) {}
  CustomPluginConfiguration "custompluginconfiguration" (api_schema "ApiSchema" APISchema,
    api_schema_type "ApiSchemaType" String = "OPEN_API_V3", description "Description" String) {}
  OAuth2ClientCredentialConfiguration "oauth2clientcredentialconfiguration"
    (role_arn "RoleArn" String, secret_arn "SecretArn" String)
    {authorization_url "AuthorizationUrl" String, token_url "TokenUrl" String}
  PluginAuthConfiguration "pluginauthconfiguration" ()
    {basic_auth_configuration "BasicAuthConfiguration" BasicAuthConfiguration,
    no_auth_configuration "NoAuthConfiguration" Json,
    o_auth2_client_credential_configuration "OAuth2ClientCredentialConfiguration" OAuth2ClientCredentialConfiguration}
  S3 "s3" (bucket "Bucket" String, key "Key" String) {}
}

resource! {
  Retriever RetrieverRef "AWS::QBusiness::Retriever" (cfn "qbusiness-retriever")
    (application_id "ApplicationId" String as new,
    configuration "Configuration" retriever::RetrieverConfiguration,
    display_name "DisplayName" String, r#type "Type" String = "NATIVE_INDEX`, `KENDRA_INDEX" as new)
    {role_arn "RoleArn" String, tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_retriever_arn "RetrieverArn" String, attr_retriever_id "RetrieverId" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
  mod retriever
  KendraIndexConfiguration "kendraindexconfiguration" (index_id "IndexId" String) {}
  NativeIndexConfiguration "nativeindexconfiguration" (index_id "IndexId" String) {}
  RetrieverConfiguration "retrieverconfiguration" ()
    {kendra_index_configuration "KendraIndexConfiguration" KendraIndexConfiguration,
    native_index_configuration "NativeIndexConfiguration" NativeIndexConfiguration}
}

resource! {
  WebExperience WebExperienceRef "AWS::QBusiness::WebExperience" (cfn "qbusiness-webexperience")
    (application_id "ApplicationId" String as new)
    {browser_extension_configuration "BrowserExtensionConfiguration" web_experience::BrowserExtensionConfiguration,
    customization_configuration "CustomizationConfiguration" web_experience::CustomizationConfiguration,
    identity_provider_configuration "IdentityProviderConfiguration" web_experience::IdentityProviderConfiguration,
    origins "Origins" Vec<String>, role_arn "RoleArn" String,
    sample_prompts_control_mode "SamplePromptsControlMode" String = "ENABLED`, `DISABLED",
    subtitle "Subtitle" String, tags "Tags" Vec<cfn::Tag>, title "Title" String,
    welcome_message "WelcomeMessage" String} {attr_created_at "CreatedAt" String,
    attr_default_endpoint "DefaultEndpoint" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String, attr_web_experience_arn "WebExperienceArn" String,
    attr_web_experience_id "WebExperienceId" String}
  mod web_experience
  BrowserExtensionConfiguration "browserextensionconfiguration"
    (enabled_browser_extensions "EnabledBrowserExtensions" Vec<String> = "FIREFOX`, `CHROME") {}
  CustomizationConfiguration "customizationconfiguration" () {custom_css_url "CustomCSSUrl" String,
    favicon_url "FaviconUrl" String, font_url "FontUrl" String, logo_url "LogoUrl" String}
  IdentityProviderConfiguration "identityproviderconfiguration" ()
    {open_id_connect_configuration "OpenIDConnectConfiguration" OpenIDConnectProviderConfiguration,
    saml_configuration "SamlConfiguration" SamlProviderConfiguration}
  OpenIDConnectProviderConfiguration "openidconnectproviderconfiguration"
    (secrets_arn "SecretsArn" String, secrets_role "SecretsRole" String) {}
  SamlProviderConfiguration "samlproviderconfiguration"
    (authentication_url "AuthenticationUrl" String) {}
}
