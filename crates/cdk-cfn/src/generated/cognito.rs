// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Cognito`, with the feature `cognito`.

use crate::define::*;

resource! {
  CIMDPolicy CIMDPolicyRef "AWS::Cognito::CIMDPolicy" (cfn "cognito-cimdpolicy")
    (client_id "ClientId" String, policy_name "PolicyName" String,
    url_patterns "URLPatterns" Vec<String>, user_pool_id "UserPoolId" String as new)
    {cache_duration "CacheDuration" i64} {attr_cimd_policy_id "CIMDPolicyId" String}
}

resource! {
  IdentityPool IdentityPoolRef "AWS::Cognito::IdentityPool" (cfn "cognito-identitypool")
    (allow_unauthenticated_identities "AllowUnauthenticatedIdentities" bool)
    {allow_classic_flow "AllowClassicFlow" bool, cognito_events "CognitoEvents" Json,
    cognito_identity_providers "CognitoIdentityProviders" Vec<identity_pool::CognitoIdentityProvider>,
    cognito_streams "CognitoStreams" identity_pool::CognitoStreams,
    developer_provider_name "DeveloperProviderName" String,
    identity_pool_name "IdentityPoolName" String,
    identity_pool_tags "IdentityPoolTags" Vec<cfn::Tag>,
    open_id_connect_provider_arns "OpenIdConnectProviderARNs" Vec<String>,
    push_sync "PushSync" identity_pool::PushSync, saml_provider_arns "SamlProviderARNs" Vec<String>,
    supported_login_providers "SupportedLoginProviders" Json} {attr_id "Id" String,
    attr_name "Name" String}
  mod identity_pool
  CognitoIdentityProvider "cognitoidentityprovider" (client_id "ClientId" String,
    provider_name "ProviderName" String) {server_side_token_check "ServerSideTokenCheck" bool}
  CognitoStreams "cognitostreams" () {role_arn "RoleArn" String,
    streaming_status "StreamingStatus" String, stream_name "StreamName" String}
  PushSync "pushsync" () {application_arns "ApplicationArns" Vec<String>, role_arn "RoleArn" String}
}

resource! {
  IdentityPoolPrincipalTag IdentityPoolPrincipalTagRef "AWS::Cognito::IdentityPoolPrincipalTag"
    (cfn "cognito-identitypoolprincipaltag") (identity_pool_id "IdentityPoolId" String as new,
    identity_provider_name "IdentityProviderName" String as new)
    {principal_tags "PrincipalTags" Json, use_defaults "UseDefaults" bool} {}
}

resource! {
  IdentityPoolRoleAttachment IdentityPoolRoleAttachmentRef "AWS::Cognito::IdentityPoolRoleAttachment"
    (cfn "cognito-identitypoolroleattachment") (identity_pool_id "IdentityPoolId" String as new)
    {role_mappings "RoleMappings" Dict<identity_pool_role_attachment::RoleMapping>,
    roles "Roles" Dict<String>} {attr_id "Id" String}
  mod identity_pool_role_attachment
  MappingRule "mappingrule" (claim "Claim" String, match_type "MatchType" String,
    role_arn "RoleARN" String, value "Value" String) {}
  RoleMapping "rolemapping" (r#type "Type" String)
    {ambiguous_role_resolution "AmbiguousRoleResolution" String,
    identity_provider "IdentityProvider" String,
    rules_configuration "RulesConfiguration" RulesConfigurationType}
  RulesConfigurationType "rulesconfigurationtype" (rules "Rules" Vec<MappingRule>) {}
}

resource! {
  LogDeliveryConfiguration LogDeliveryConfigurationRef "AWS::Cognito::LogDeliveryConfiguration"
    (cfn "cognito-logdeliveryconfiguration") (user_pool_id "UserPoolId" String as new)
    {log_configurations "LogConfigurations" Vec<log_delivery_configuration::LogConfiguration>}
    {attr_id "Id" String}
  mod log_delivery_configuration
  CloudWatchLogsConfiguration "cloudwatchlogsconfiguration" () {log_group_arn "LogGroupArn" String}
  FirehoseConfiguration "firehoseconfiguration" () {stream_arn "StreamArn" String}
  LogConfiguration "logconfiguration" ()
    {cloud_watch_logs_configuration "CloudWatchLogsConfiguration" CloudWatchLogsConfiguration,
    event_source "EventSource" String,
    firehose_configuration "FirehoseConfiguration" FirehoseConfiguration,
    log_level "LogLevel" String, s3_configuration "S3Configuration" S3Configuration}
  S3Configuration "s3configuration" () {bucket_arn "BucketArn" String}
}

resource! {
  ManagedLoginBranding ManagedLoginBrandingRef "AWS::Cognito::ManagedLoginBranding"
    (cfn "cognito-managedloginbranding") (user_pool_id "UserPoolId" String as new)
    {assets "Assets" Vec<managed_login_branding::AssetType>, client_id "ClientId" String as new,
    return_merged_resources "ReturnMergedResources" bool, settings "Settings" Json,
    use_cognito_provided_values "UseCognitoProvidedValues" bool}
    {attr_managed_login_branding_id "ManagedLoginBrandingId" String}
  mod managed_login_branding
  AssetType "assettype"
    (category "Category" String = "FAVICON_ICO`, `FAVICON_SVG`, `EMAIL_GRAPHIC`, `SMS_GRAPHIC`, `AUTH_APP_GRAPHIC`, `PASSWORD_GRAPHIC`, `PASSKEY_GRAPHIC`, `PAGE_HEADER_LOGO`, `PAGE_HEADER_BACKGROUND`, `PAGE_FOOTER_LOGO`, `PAGE_FOOTER_BACKGROUND`, `PAGE_BACKGROUND`, `FORM_BACKGROUND`, `FORM_LOGO`, `IDP_BUTTON_ICON",
    color_mode "ColorMode" String = "LIGHT`, `DARK`, `DYNAMIC",
    extension "Extension" String = "ICO`, `JPEG`, `PNG`, `SVG`, `WEBP") {bytes "Bytes" String,
    resource_id "ResourceId" String}
}

resource! {
  Terms TermsRef "AWS::Cognito::Terms" (cfn "cognito-terms")
    (enforcement "Enforcement" String = "NONE", links "Links" Dict<String>,
    terms_name "TermsName" String, terms_source "TermsSource" String = "LINK",
    user_pool_id "UserPoolId" String as new) {client_id "ClientId" String as new}
    {attr_terms_id "TermsId" String}
}

resource! {
  UserPool UserPoolRef "AWS::Cognito::UserPool" (cfn "cognito-userpool") ()
    {account_recovery_setting "AccountRecoverySetting" user_pool::AccountRecoverySetting,
    admin_create_user_config "AdminCreateUserConfig" user_pool::AdminCreateUserConfig,
    alias_attributes "AliasAttributes" Vec<String>,
    auto_verified_attributes "AutoVerifiedAttributes" Vec<String>,
    dcr_configuration "DcrConfiguration" user_pool::DcrConfiguration,
    deletion_protection "DeletionProtection" String,
    device_configuration "DeviceConfiguration" user_pool::DeviceConfiguration,
    email_authentication_message "EmailAuthenticationMessage" String,
    email_authentication_subject "EmailAuthenticationSubject" String,
    email_configuration "EmailConfiguration" user_pool::EmailConfiguration,
    email_verification_message "EmailVerificationMessage" String,
    email_verification_subject "EmailVerificationSubject" String,
    enabled_mfas "EnabledMfas" Vec<String>,
    issuer_configuration "IssuerConfiguration" user_pool::IssuerConfiguration,
    key_configuration "KeyConfiguration" user_pool::KeyConfiguration,
    lambda_config "LambdaConfig" user_pool::LambdaConfig,
    mfa_configuration "MfaConfiguration" String, policies "Policies" user_pool::Policies,
    schema "Schema" Vec<user_pool::SchemaAttribute>,
    sms_authentication_message "SmsAuthenticationMessage" String,
    sms_configuration "SmsConfiguration" user_pool::SmsConfiguration,
    sms_verification_message "SmsVerificationMessage" String,
    user_attribute_update_settings "UserAttributeUpdateSettings" user_pool::UserAttributeUpdateSettings,
    username_attributes "UsernameAttributes" Vec<String>,
    username_configuration "UsernameConfiguration" user_pool::UsernameConfiguration,
    user_pool_add_ons "UserPoolAddOns" user_pool::UserPoolAddOns,
    user_pool_name "UserPoolName" String, user_pool_tags "UserPoolTags" Dict<String>,
    user_pool_tier "UserPoolTier" String = "LITE`, `ESSENTIALS`, `PLUS",
    verification_message_template "VerificationMessageTemplate" user_pool::VerificationMessageTemplate,
    web_authn_factor_configuration "WebAuthnFactorConfiguration" String = "SINGLE_FACTOR`, `MULTI_FACTOR_WITH_USER_VERIFICATION",
    web_authn_relying_party_id "WebAuthnRelyingPartyID" String,
    web_authn_user_verification "WebAuthnUserVerification" String} {attr_arn "Arn" String,
    attr_provider_name "ProviderName" String, attr_provider_url "ProviderURL" String,
    attr_user_pool_id "UserPoolId" String}
  mod user_pool
  AccountRecoverySetting "accountrecoverysetting" ()
    {recovery_mechanisms "RecoveryMechanisms" Vec<RecoveryOption>}
  AdminCreateUserConfig "admincreateuserconfig" ()
    {allow_admin_create_user_only "AllowAdminCreateUserOnly" bool,
    invite_message_template "InviteMessageTemplate" InviteMessageTemplate,
    unused_account_validity_days "UnusedAccountValidityDays" i64}
  AdvancedSecurityAdditionalFlows "advancedsecurityadditionalflows" ()
    {custom_auth_mode "CustomAuthMode" String}
  CustomEmailSender "customemailsender" () {lambda_arn "LambdaArn" String,
    lambda_version "LambdaVersion" String}
  CustomSMSSender "customsmssender" () {lambda_arn "LambdaArn" String,
    lambda_version "LambdaVersion" String}
  DcrConfiguration "dcrconfiguration" () {allowed_scopes "AllowedScopes" Vec<String>,
    authenticated_grant_types "AuthenticatedGrantTypes" Vec<String>,
    enable_status "EnableStatus" String = "Enabled`, `Disabled",
    open_dcr_enabled "OpenDcrEnabled" bool, open_dcr_grant_types "OpenDcrGrantTypes" Vec<String>}
  DeviceConfiguration "deviceconfiguration" ()
    {challenge_required_on_new_device "ChallengeRequiredOnNewDevice" bool,
    device_only_remembered_on_user_prompt "DeviceOnlyRememberedOnUserPrompt" bool}
  EmailConfiguration "emailconfiguration" () {configuration_set "ConfigurationSet" String,
    email_sending_account "EmailSendingAccount" String, from "From" String,
    reply_to_email_address "ReplyToEmailAddress" String, source_arn "SourceArn" String}
  EumsSmsConfiguration "eumssmsconfiguration" (caller_arn "CallerArn" String)
    {configuration_set_name "ConfigurationSetName" String, external_id "ExternalId" String,
    in_entity_id "InEntityId" String, in_template_id "InTemplateId" String,
    origination_identity "OriginationIdentity" String, region "Region" String}
  InboundFederation "inboundfederation" () {lambda_arn "LambdaArn" String,
    lambda_version "LambdaVersion" String}
  InviteMessageTemplate "invitemessagetemplate" () {email_message "EmailMessage" String,
    email_subject "EmailSubject" String, sms_message "SMSMessage" String}
  IssuerConfiguration "issuerconfiguration" () {r#type "Type" String = "ORIGINAL`, `UPDATED"}
  KeyConfiguration "keyconfiguration" ()
    {key_type "KeyType" String = "AWS_OWNED_KEY`, `CUSTOMER_MANAGED_KEY",
    kms_key_arn "KmsKeyArn" String}
  LambdaConfig "lambdaconfig" () {create_auth_challenge "CreateAuthChallenge" String,
    custom_email_sender "CustomEmailSender" CustomEmailSender,
    custom_message "CustomMessage" String, custom_sms_sender "CustomSMSSender" CustomSMSSender,
    define_auth_challenge "DefineAuthChallenge" String,
    inbound_federation "InboundFederation" InboundFederation, kms_key_id "KMSKeyID" String,
    post_authentication "PostAuthentication" String, post_confirmation "PostConfirmation" String,
    pre_authentication "PreAuthentication" String, pre_sign_up "PreSignUp" String,
    pre_token_generation "PreTokenGeneration" String,
    pre_token_generation_config "PreTokenGenerationConfig" PreTokenGenerationConfig,
    user_migration "UserMigration" String,
    verify_auth_challenge_response "VerifyAuthChallengeResponse" String}
  NumberAttributeConstraints "numberattributeconstraints" () {max_value "MaxValue" String,
    min_value "MinValue" String}
  PasswordPolicy "passwordpolicy" () {minimum_length "MinimumLength" i64,
    password_history_size "PasswordHistorySize" i64, require_lowercase "RequireLowercase" bool,
    require_numbers "RequireNumbers" bool, require_symbols "RequireSymbols" bool,
    require_uppercase "RequireUppercase" bool,
    temporary_password_validity_days "TemporaryPasswordValidityDays" i64}
  Policies "policies" () {password_policy "PasswordPolicy" PasswordPolicy,
    sign_in_policy "SignInPolicy" SignInPolicy}
  PreTokenGenerationConfig "pretokengenerationconfig" () {lambda_arn "LambdaArn" String,
    lambda_version "LambdaVersion" String}
  RecoveryOption "recoveryoption" () {name "Name" String, priority "Priority" i64}
  SchemaAttribute "schemaattribute" () {attribute_data_type "AttributeDataType" String,
    developer_only_attribute "DeveloperOnlyAttribute" bool, mutable "Mutable" bool,
    name "Name" String,
    number_attribute_constraints "NumberAttributeConstraints" NumberAttributeConstraints,
    required "Required" bool,
    string_attribute_constraints "StringAttributeConstraints" StringAttributeConstraints}
  SignInPolicy "signinpolicy" () {allowed_first_auth_factors "AllowedFirstAuthFactors" Vec<String>}
  SmsConfiguration "smsconfiguration" () {eums_sms "EumsSms" EumsSmsConfiguration,
    external_id "ExternalId" String, sns_caller_arn "SnsCallerArn" String,
    sns_region "SnsRegion" String}
  StringAttributeConstraints "stringattributeconstraints" () {max_length "MaxLength" String,
    min_length "MinLength" String}
  UserAttributeUpdateSettings "userattributeupdatesettings"
    (attributes_require_verification_before_update "AttributesRequireVerificationBeforeUpdate" Vec<String>)
    {}
  UserPoolAddOns "userpooladdons" ()
    {advanced_security_additional_flows "AdvancedSecurityAdditionalFlows" AdvancedSecurityAdditionalFlows,
    advanced_security_mode "AdvancedSecurityMode" String}
  UsernameConfiguration "usernameconfiguration" () {case_sensitive "CaseSensitive" bool}
  VerificationMessageTemplate "verificationmessagetemplate" ()
    {default_email_option "DefaultEmailOption" String, email_message "EmailMessage" String,
    email_message_by_link "EmailMessageByLink" String, email_subject "EmailSubject" String,
    email_subject_by_link "EmailSubjectByLink" String, sms_message "SmsMessage" String}
}

resource! {
  UserPoolClient UserPoolClientRef "AWS::Cognito::UserPoolClient" (cfn "cognito-userpoolclient")
    (user_pool_id "UserPoolId" String as new) {access_token_validity "AccessTokenValidity" i64,
    allowed_o_auth_flows "AllowedOAuthFlows" Vec<String>,
    allowed_o_auth_flows_user_pool_client "AllowedOAuthFlowsUserPoolClient" bool,
    allowed_o_auth_scopes "AllowedOAuthScopes" Vec<String>,
    analytics_configuration "AnalyticsConfiguration" user_pool_client::AnalyticsConfiguration,
    auth_session_validity "AuthSessionValidity" i64, callback_urls "CallbackURLs" Vec<String>,
    client_name "ClientName" String, default_redirect_uri "DefaultRedirectURI" String,
    enable_propagate_additional_user_context_data "EnablePropagateAdditionalUserContextData" bool,
    enable_token_revocation "EnableTokenRevocation" bool,
    explicit_auth_flows "ExplicitAuthFlows" Vec<String>,
    generate_secret "GenerateSecret" bool as new, id_token_validity "IdTokenValidity" i64,
    logout_urls "LogoutURLs" Vec<String>,
    prevent_user_existence_errors "PreventUserExistenceErrors" String,
    read_attributes "ReadAttributes" Vec<String>,
    refresh_token_rotation "RefreshTokenRotation" user_pool_client::RefreshTokenRotation,
    refresh_token_validity "RefreshTokenValidity" i64,
    supported_identity_providers "SupportedIdentityProviders" Vec<String>,
    token_validity_units "TokenValidityUnits" user_pool_client::TokenValidityUnits,
    write_attributes "WriteAttributes" Vec<String>} {attr_client_id "ClientId" String,
    attr_client_secret "ClientSecret" String, attr_name "Name" String}
  mod user_pool_client
  AnalyticsConfiguration "analyticsconfiguration" () {application_arn "ApplicationArn" String,
    application_id "ApplicationId" String, external_id "ExternalId" String,
    role_arn "RoleArn" String, user_data_shared "UserDataShared" bool}
  RefreshTokenRotation "refreshtokenrotation" () {feature "Feature" String = "ENABLED`, `DISABLED",
    retry_grace_period_seconds "RetryGracePeriodSeconds" i64}
  TokenValidityUnits "tokenvalidityunits" () {access_token "AccessToken" String,
    id_token "IdToken" String, refresh_token "RefreshToken" String}
}

resource! {
  UserPoolClientSessionConfigurationAttachment UserPoolClientSessionConfigurationAttachmentRef "AWS::Cognito::UserPoolClientSessionConfigurationAttachment"
    (cfn "cognito-userpoolclientsessionconfigurationattachment")
    (client_id "ClientId" String as new,
    sso_session "SSOSession" user_pool_client_session_configuration_attachment::SSOSession,
    user_pool_id "UserPoolId" String as new) {} {}
  mod user_pool_client_session_configuration_attachment
  SSOSession "ssosession" (max_validity_minutes "MaxValidityMinutes" i64) {}
}

resource! {
  UserPoolDomain UserPoolDomainRef "AWS::Cognito::UserPoolDomain" (cfn "cognito-userpooldomain")
    (domain "Domain" String as new, user_pool_id "UserPoolId" String as new)
    {custom_domain_config "CustomDomainConfig" user_pool_domain::CustomDomainConfigType,
    managed_login_version "ManagedLoginVersion" i64,
    routing "Routing" user_pool_domain::RoutingType}
    {attr_cloud_front_distribution "CloudFrontDistribution" String}
  mod user_pool_domain
  CustomDomainConfigType "customdomainconfigtype" () {certificate_arn "CertificateArn" String,
    security_policy "SecurityPolicy" String}
  FailoverType "failovertype" (primary_route53_health_check_id "PrimaryRoute53HealthCheckId" String,
    secondary_region "SecondaryRegion" String) {}
  RoutingType "routingtype" () {failover "Failover" FailoverType}
}

resource! {
  UserPoolGroup UserPoolGroupRef "AWS::Cognito::UserPoolGroup" (cfn "cognito-userpoolgroup")
    (user_pool_id "UserPoolId" String as new) {description "Description" String,
    group_name "GroupName" String as new, precedence "Precedence" i64, role_arn "RoleArn" String} {}
}

resource! {
  UserPoolIdentityProvider UserPoolIdentityProviderRef "AWS::Cognito::UserPoolIdentityProvider"
    (cfn "cognito-userpoolidentityprovider") (provider_details "ProviderDetails" Dict<String>,
    provider_name "ProviderName" String as new, provider_type "ProviderType" String as new,
    user_pool_id "UserPoolId" String as new) {attribute_mapping "AttributeMapping" Dict<String>,
    idp_identifiers "IdpIdentifiers" Vec<String>} {}
}

resource! {
  UserPoolRegionalConfigurationAttachment UserPoolRegionalConfigurationAttachmentRef "AWS::Cognito::UserPoolRegionalConfigurationAttachment"
    (cfn "cognito-userpoolregionalconfigurationattachment")
    (user_pool_id "UserPoolId" String as new)
    {email_configuration "EmailConfiguration" user_pool_regional_configuration_attachment::EmailConfiguration,
    lambda_config "LambdaConfig" user_pool_regional_configuration_attachment::LambdaConfig,
    sms_configuration "SmsConfiguration" user_pool_regional_configuration_attachment::SmsConfiguration,
    status "Status" String, user_pool_tags "UserPoolTags" Dict<String>} {}
  mod user_pool_regional_configuration_attachment
  CustomEmailSender "customemailsender" () {lambda_arn "LambdaArn" String,
    lambda_version "LambdaVersion" String}
  CustomSMSSender "customsmssender" () {lambda_arn "LambdaArn" String,
    lambda_version "LambdaVersion" String}
  EmailConfiguration "emailconfiguration" () {configuration_set "ConfigurationSet" String,
    email_sending_account "EmailSendingAccount" String, from "From" String,
    reply_to_email_address "ReplyToEmailAddress" String, source_arn "SourceArn" String}
  EumsSmsConfiguration "eumssmsconfiguration" (caller_arn "CallerArn" String)
    {configuration_set_name "ConfigurationSetName" String, external_id "ExternalId" String,
    in_entity_id "InEntityId" String, in_template_id "InTemplateId" String,
    origination_identity "OriginationIdentity" String, region "Region" String}
  InboundFederation "inboundfederation" () {lambda_arn "LambdaArn" String,
    lambda_version "LambdaVersion" String}
  LambdaConfig "lambdaconfig" () {create_auth_challenge "CreateAuthChallenge" String,
    custom_email_sender "CustomEmailSender" CustomEmailSender,
    custom_message "CustomMessage" String, custom_sms_sender "CustomSMSSender" CustomSMSSender,
    define_auth_challenge "DefineAuthChallenge" String,
    inbound_federation "InboundFederation" InboundFederation, kms_key_id "KMSKeyID" String,
    post_authentication "PostAuthentication" String, post_confirmation "PostConfirmation" String,
    pre_authentication "PreAuthentication" String, pre_sign_up "PreSignUp" String,
    pre_token_generation "PreTokenGeneration" String,
    pre_token_generation_config "PreTokenGenerationConfig" PreTokenGenerationConfig,
    user_migration "UserMigration" String,
    verify_auth_challenge_response "VerifyAuthChallengeResponse" String}
  PreTokenGenerationConfig "pretokengenerationconfig" () {lambda_arn "LambdaArn" String,
    lambda_version "LambdaVersion" String}
  SmsConfiguration "smsconfiguration" () {eums_sms "EumsSms" EumsSmsConfiguration,
    external_id "ExternalId" String, sns_caller_arn "SnsCallerArn" String,
    sns_region "SnsRegion" String}
}

resource! {
  UserPoolReplica UserPoolReplicaRef "AWS::Cognito::UserPoolReplica" (cfn "cognito-userpoolreplica")
    (region_name "RegionName" String as new, user_pool_id "UserPoolId" String as new)
    {user_pool_tags_at_create "UserPoolTagsAtCreate" Dict<String> as new} {}
}

resource! {
  UserPoolResourceServer UserPoolResourceServerRef "AWS::Cognito::UserPoolResourceServer"
    (cfn "cognito-userpoolresourceserver") (identifier "Identifier" String as new,
    name "Name" String, user_pool_id "UserPoolId" String as new)
    {scopes "Scopes" Vec<user_pool_resource_server::ResourceServerScopeType>} {}
  mod user_pool_resource_server
  ResourceServerScopeType "resourceserverscopetype" (scope_description "ScopeDescription" String,
    scope_name "ScopeName" String) {}
}

resource! {
  UserPoolRiskConfigurationAttachment UserPoolRiskConfigurationAttachmentRef "AWS::Cognito::UserPoolRiskConfigurationAttachment"
    (cfn "cognito-userpoolriskconfigurationattachment") (client_id "ClientId" String as new,
    user_pool_id "UserPoolId" String as new)
    {account_takeover_risk_configuration "AccountTakeoverRiskConfiguration" user_pool_risk_configuration_attachment::AccountTakeoverRiskConfigurationType,
    compromised_credentials_risk_configuration "CompromisedCredentialsRiskConfiguration" user_pool_risk_configuration_attachment::CompromisedCredentialsRiskConfigurationType,
    risk_exception_configuration "RiskExceptionConfiguration" user_pool_risk_configuration_attachment::RiskExceptionConfigurationType}
    {}
  mod user_pool_risk_configuration_attachment
  AccountTakeoverActionType "accounttakeoveractiontype" (event_action "EventAction" String,
    notify "Notify" bool) {}
  AccountTakeoverActionsType "accounttakeoveractionstype" ()
    {high_action "HighAction" AccountTakeoverActionType,
    low_action "LowAction" AccountTakeoverActionType,
    medium_action "MediumAction" AccountTakeoverActionType}
  AccountTakeoverRiskConfigurationType "accounttakeoverriskconfigurationtype"
    (actions "Actions" AccountTakeoverActionsType)
    {notify_configuration "NotifyConfiguration" NotifyConfigurationType}
  CompromisedCredentialsActionsType "compromisedcredentialsactionstype"
    (event_action "EventAction" String) {}
  CompromisedCredentialsRiskConfigurationType "compromisedcredentialsriskconfigurationtype"
    (actions "Actions" CompromisedCredentialsActionsType) {event_filter "EventFilter" Vec<String>}
  NotifyConfigurationType "notifyconfigurationtype" (source_arn "SourceArn" String)
    {block_email "BlockEmail" NotifyEmailType, from "From" String,
    mfa_email "MfaEmail" NotifyEmailType, no_action_email "NoActionEmail" NotifyEmailType,
    reply_to "ReplyTo" String}
  NotifyEmailType "notifyemailtype" (subject "Subject" String) {html_body "HtmlBody" String,
    text_body "TextBody" String}
  RiskExceptionConfigurationType "riskexceptionconfigurationtype" ()
    {blocked_ip_range_list "BlockedIPRangeList" Vec<String>,
    skipped_ip_range_list "SkippedIPRangeList" Vec<String>}
}

resource! {
  UserPoolSessionConfigurationAttachment UserPoolSessionConfigurationAttachmentRef "AWS::Cognito::UserPoolSessionConfigurationAttachment"
    (cfn "cognito-userpoolsessionconfigurationattachment")
    (token_session "TokenSession" user_pool_session_configuration_attachment::TokenSession,
    user_pool_id "UserPoolId" String as new,
    user_session_tracking "UserSessionTracking" String = "ENABLED`, `DISABLED") {} {}
  mod user_pool_session_configuration_attachment
  TokenSession "tokensession" (max_per_user "MaxPerUser" i64) {}
}

resource! {
  UserPoolUICustomizationAttachment UserPoolUICustomizationAttachmentRef "AWS::Cognito::UserPoolUICustomizationAttachment"
    (cfn "cognito-userpooluicustomizationattachment") (client_id "ClientId" String as new,
    user_pool_id "UserPoolId" String as new) {css "CSS" String} {}
}

resource! {
  UserPoolUser UserPoolUserRef "AWS::Cognito::UserPoolUser" (cfn "cognito-userpooluser")
    (user_pool_id "UserPoolId" String as new) {client_metadata "ClientMetadata" Dict<String> as new,
    desired_delivery_mediums "DesiredDeliveryMediums" Vec<String> as new,
    force_alias_creation "ForceAliasCreation" bool as new,
    message_action "MessageAction" String as new,
    user_attributes "UserAttributes" Vec<user_pool_user::AttributeType> as new,
    username "Username" String as new,
    validation_data "ValidationData" Vec<user_pool_user::AttributeType> as new} {}
  mod user_pool_user
  AttributeType "attributetype" () {name "Name" String as new, value "Value" String as new}
}

resource! {
  UserPoolUserToGroupAttachment UserPoolUserToGroupAttachmentRef "AWS::Cognito::UserPoolUserToGroupAttachment"
    (cfn "cognito-userpoolusertogroupattachment") (group_name "GroupName" String as new,
    username "Username" String as new, user_pool_id "UserPoolId" String as new) {} {}
}
