// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Cognito`, with the feature `cognito`.

use crate::cfn::define::*;

resource! {
  CIMDPolicy CIMDPolicyRef "AWS::Cognito::CIMDPolicy" (client_id "ClientId" String,
    policy_name "PolicyName" String, url_patterns "URLPatterns" Vec<String>,
    user_pool_id "UserPoolId" String) {cache_duration "CacheDuration" i64}
    {attr_cimd_policy_id "CIMDPolicyId" String}
}

resource! {
  IdentityPool IdentityPoolRef "AWS::Cognito::IdentityPool"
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
}
shapes! { identity_pool "AWS::Cognito::IdentityPool"
  CognitoIdentityProvider (client_id "ClientId" String, provider_name "ProviderName" String)
    {server_side_token_check "ServerSideTokenCheck" bool}
  CognitoStreams () {role_arn "RoleArn" String, streaming_status "StreamingStatus" String,
    stream_name "StreamName" String}
  PushSync () {application_arns "ApplicationArns" Vec<String>, role_arn "RoleArn" String}
}

resource! {
  IdentityPoolPrincipalTag IdentityPoolPrincipalTagRef "AWS::Cognito::IdentityPoolPrincipalTag"
    (identity_pool_id "IdentityPoolId" String, identity_provider_name "IdentityProviderName" String)
    {principal_tags "PrincipalTags" Json, use_defaults "UseDefaults" bool} {}
}

resource! {
  IdentityPoolRoleAttachment IdentityPoolRoleAttachmentRef "AWS::Cognito::IdentityPoolRoleAttachment"
    (identity_pool_id "IdentityPoolId" String)
    {role_mappings "RoleMappings" Dict<identity_pool_role_attachment::RoleMapping>,
    roles "Roles" Dict<String>} {attr_id "Id" String}
}
shapes! { identity_pool_role_attachment "AWS::Cognito::IdentityPoolRoleAttachment"
  MappingRule (claim "Claim" String, match_type "MatchType" String, role_arn "RoleARN" String,
    value "Value" String) {}
  RoleMapping (r#type "Type" String) {ambiguous_role_resolution "AmbiguousRoleResolution" String,
    identity_provider "IdentityProvider" String,
    rules_configuration "RulesConfiguration" RulesConfigurationType}
  RulesConfigurationType (rules "Rules" Vec<MappingRule>) {}
}

resource! {
  LogDeliveryConfiguration LogDeliveryConfigurationRef "AWS::Cognito::LogDeliveryConfiguration"
    (user_pool_id "UserPoolId" String)
    {log_configurations "LogConfigurations" Vec<log_delivery_configuration::LogConfiguration>}
    {attr_id "Id" String}
}
shapes! { log_delivery_configuration "AWS::Cognito::LogDeliveryConfiguration"
  CloudWatchLogsConfiguration () {log_group_arn "LogGroupArn" String}
  FirehoseConfiguration () {stream_arn "StreamArn" String}
  LogConfiguration ()
    {cloud_watch_logs_configuration "CloudWatchLogsConfiguration" CloudWatchLogsConfiguration,
    event_source "EventSource" String,
    firehose_configuration "FirehoseConfiguration" FirehoseConfiguration,
    log_level "LogLevel" String, s3_configuration "S3Configuration" S3Configuration}
  S3Configuration () {bucket_arn "BucketArn" String}
}

resource! {
  ManagedLoginBranding ManagedLoginBrandingRef "AWS::Cognito::ManagedLoginBranding"
    (user_pool_id "UserPoolId" String) {assets "Assets" Vec<managed_login_branding::AssetType>,
    client_id "ClientId" String, return_merged_resources "ReturnMergedResources" bool,
    settings "Settings" Json, use_cognito_provided_values "UseCognitoProvidedValues" bool}
    {attr_managed_login_branding_id "ManagedLoginBrandingId" String}
}
shapes! { managed_login_branding "AWS::Cognito::ManagedLoginBranding"
  AssetType (category "Category" String, color_mode "ColorMode" String,
    extension "Extension" String) {bytes "Bytes" String, resource_id "ResourceId" String}
}

resource! {
  Terms TermsRef "AWS::Cognito::Terms" (enforcement "Enforcement" String,
    links "Links" Dict<String>, terms_name "TermsName" String, terms_source "TermsSource" String,
    user_pool_id "UserPoolId" String) {client_id "ClientId" String} {attr_terms_id "TermsId" String}
}

resource! {
  UserPool UserPoolRef "AWS::Cognito::UserPool" ()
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
    user_pool_tier "UserPoolTier" String,
    verification_message_template "VerificationMessageTemplate" user_pool::VerificationMessageTemplate,
    web_authn_factor_configuration "WebAuthnFactorConfiguration" String,
    web_authn_relying_party_id "WebAuthnRelyingPartyID" String,
    web_authn_user_verification "WebAuthnUserVerification" String} {attr_arn "Arn" String,
    attr_provider_name "ProviderName" String, attr_provider_url "ProviderURL" String,
    attr_user_pool_id "UserPoolId" String}
}
shapes! { user_pool "AWS::Cognito::UserPool"
  AccountRecoverySetting () {recovery_mechanisms "RecoveryMechanisms" Vec<RecoveryOption>}
  AdminCreateUserConfig () {allow_admin_create_user_only "AllowAdminCreateUserOnly" bool,
    invite_message_template "InviteMessageTemplate" InviteMessageTemplate,
    unused_account_validity_days "UnusedAccountValidityDays" i64}
  AdvancedSecurityAdditionalFlows () {custom_auth_mode "CustomAuthMode" String}
  CustomEmailSender () {lambda_arn "LambdaArn" String, lambda_version "LambdaVersion" String}
  CustomSMSSender () {lambda_arn "LambdaArn" String, lambda_version "LambdaVersion" String}
  DcrConfiguration () {allowed_scopes "AllowedScopes" Vec<String>,
    authenticated_grant_types "AuthenticatedGrantTypes" Vec<String>,
    enable_status "EnableStatus" String, open_dcr_enabled "OpenDcrEnabled" bool,
    open_dcr_grant_types "OpenDcrGrantTypes" Vec<String>}
  DeviceConfiguration () {challenge_required_on_new_device "ChallengeRequiredOnNewDevice" bool,
    device_only_remembered_on_user_prompt "DeviceOnlyRememberedOnUserPrompt" bool}
  EmailConfiguration () {configuration_set "ConfigurationSet" String,
    email_sending_account "EmailSendingAccount" String, from "From" String,
    reply_to_email_address "ReplyToEmailAddress" String, source_arn "SourceArn" String}
  EumsSmsConfiguration (caller_arn "CallerArn" String)
    {configuration_set_name "ConfigurationSetName" String, external_id "ExternalId" String,
    in_entity_id "InEntityId" String, in_template_id "InTemplateId" String,
    origination_identity "OriginationIdentity" String, region "Region" String}
  InboundFederation () {lambda_arn "LambdaArn" String, lambda_version "LambdaVersion" String}
  InviteMessageTemplate () {email_message "EmailMessage" String,
    email_subject "EmailSubject" String, sms_message "SMSMessage" String}
  IssuerConfiguration () {r#type "Type" String}
  KeyConfiguration () {key_type "KeyType" String, kms_key_arn "KmsKeyArn" String}
  LambdaConfig () {create_auth_challenge "CreateAuthChallenge" String,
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
  NumberAttributeConstraints () {max_value "MaxValue" String, min_value "MinValue" String}
  PasswordPolicy () {minimum_length "MinimumLength" i64,
    password_history_size "PasswordHistorySize" i64, require_lowercase "RequireLowercase" bool,
    require_numbers "RequireNumbers" bool, require_symbols "RequireSymbols" bool,
    require_uppercase "RequireUppercase" bool,
    temporary_password_validity_days "TemporaryPasswordValidityDays" i64}
  Policies () {password_policy "PasswordPolicy" PasswordPolicy,
    sign_in_policy "SignInPolicy" SignInPolicy}
  PreTokenGenerationConfig () {lambda_arn "LambdaArn" String, lambda_version "LambdaVersion" String}
  RecoveryOption () {name "Name" String, priority "Priority" i64}
  SchemaAttribute () {attribute_data_type "AttributeDataType" String,
    developer_only_attribute "DeveloperOnlyAttribute" bool, mutable "Mutable" bool,
    name "Name" String,
    number_attribute_constraints "NumberAttributeConstraints" NumberAttributeConstraints,
    required "Required" bool,
    string_attribute_constraints "StringAttributeConstraints" StringAttributeConstraints}
  SignInPolicy () {allowed_first_auth_factors "AllowedFirstAuthFactors" Vec<String>}
  SmsConfiguration () {eums_sms "EumsSms" EumsSmsConfiguration, external_id "ExternalId" String,
    sns_caller_arn "SnsCallerArn" String, sns_region "SnsRegion" String}
  StringAttributeConstraints () {max_length "MaxLength" String, min_length "MinLength" String}
  UserAttributeUpdateSettings
    (attributes_require_verification_before_update "AttributesRequireVerificationBeforeUpdate" Vec<String>)
    {}
  UserPoolAddOns ()
    {advanced_security_additional_flows "AdvancedSecurityAdditionalFlows" AdvancedSecurityAdditionalFlows,
    advanced_security_mode "AdvancedSecurityMode" String}
  UsernameConfiguration () {case_sensitive "CaseSensitive" bool}
  VerificationMessageTemplate () {default_email_option "DefaultEmailOption" String,
    email_message "EmailMessage" String, email_message_by_link "EmailMessageByLink" String,
    email_subject "EmailSubject" String, email_subject_by_link "EmailSubjectByLink" String,
    sms_message "SmsMessage" String}
}

resource! {
  UserPoolClient UserPoolClientRef "AWS::Cognito::UserPoolClient" (user_pool_id "UserPoolId" String)
    {access_token_validity "AccessTokenValidity" i64,
    allowed_o_auth_flows "AllowedOAuthFlows" Vec<String>,
    allowed_o_auth_flows_user_pool_client "AllowedOAuthFlowsUserPoolClient" bool,
    allowed_o_auth_scopes "AllowedOAuthScopes" Vec<String>,
    analytics_configuration "AnalyticsConfiguration" user_pool_client::AnalyticsConfiguration,
    auth_session_validity "AuthSessionValidity" i64, callback_urls "CallbackURLs" Vec<String>,
    client_name "ClientName" String, default_redirect_uri "DefaultRedirectURI" String,
    enable_propagate_additional_user_context_data "EnablePropagateAdditionalUserContextData" bool,
    enable_token_revocation "EnableTokenRevocation" bool,
    explicit_auth_flows "ExplicitAuthFlows" Vec<String>, generate_secret "GenerateSecret" bool,
    id_token_validity "IdTokenValidity" i64, logout_urls "LogoutURLs" Vec<String>,
    prevent_user_existence_errors "PreventUserExistenceErrors" String,
    read_attributes "ReadAttributes" Vec<String>,
    refresh_token_rotation "RefreshTokenRotation" user_pool_client::RefreshTokenRotation,
    refresh_token_validity "RefreshTokenValidity" i64,
    supported_identity_providers "SupportedIdentityProviders" Vec<String>,
    token_validity_units "TokenValidityUnits" user_pool_client::TokenValidityUnits,
    write_attributes "WriteAttributes" Vec<String>} {attr_client_id "ClientId" String,
    attr_client_secret "ClientSecret" String, attr_name "Name" String}
}
shapes! { user_pool_client "AWS::Cognito::UserPoolClient"
  AnalyticsConfiguration () {application_arn "ApplicationArn" String,
    application_id "ApplicationId" String, external_id "ExternalId" String,
    role_arn "RoleArn" String, user_data_shared "UserDataShared" bool}
  RefreshTokenRotation () {feature "Feature" String,
    retry_grace_period_seconds "RetryGracePeriodSeconds" i64}
  TokenValidityUnits () {access_token "AccessToken" String, id_token "IdToken" String,
    refresh_token "RefreshToken" String}
}

resource! {
  UserPoolClientSessionConfigurationAttachment UserPoolClientSessionConfigurationAttachmentRef "AWS::Cognito::UserPoolClientSessionConfigurationAttachment"
    (client_id "ClientId" String,
    sso_session "SSOSession" user_pool_client_session_configuration_attachment::SSOSession,
    user_pool_id "UserPoolId" String) {} {}
}
shapes! { user_pool_client_session_configuration_attachment "AWS::Cognito::UserPoolClientSessionConfigurationAttachment"
  SSOSession (max_validity_minutes "MaxValidityMinutes" i64) {}
}

resource! {
  UserPoolDomain UserPoolDomainRef "AWS::Cognito::UserPoolDomain" (domain "Domain" String,
    user_pool_id "UserPoolId" String)
    {custom_domain_config "CustomDomainConfig" user_pool_domain::CustomDomainConfigType,
    managed_login_version "ManagedLoginVersion" i64,
    routing "Routing" user_pool_domain::RoutingType}
    {attr_cloud_front_distribution "CloudFrontDistribution" String}
}
shapes! { user_pool_domain "AWS::Cognito::UserPoolDomain"
  CustomDomainConfigType () {certificate_arn "CertificateArn" String,
    security_policy "SecurityPolicy" String}
  FailoverType (primary_route53_health_check_id "PrimaryRoute53HealthCheckId" String,
    secondary_region "SecondaryRegion" String) {}
  RoutingType () {failover "Failover" FailoverType}
}

resource! {
  UserPoolGroup UserPoolGroupRef "AWS::Cognito::UserPoolGroup" (user_pool_id "UserPoolId" String)
    {description "Description" String, group_name "GroupName" String, precedence "Precedence" i64,
    role_arn "RoleArn" String} {}
}

resource! {
  UserPoolIdentityProvider UserPoolIdentityProviderRef "AWS::Cognito::UserPoolIdentityProvider"
    (provider_details "ProviderDetails" Dict<String>, provider_name "ProviderName" String,
    provider_type "ProviderType" String, user_pool_id "UserPoolId" String)
    {attribute_mapping "AttributeMapping" Dict<String>,
    idp_identifiers "IdpIdentifiers" Vec<String>} {}
}

resource! {
  UserPoolRegionalConfigurationAttachment UserPoolRegionalConfigurationAttachmentRef "AWS::Cognito::UserPoolRegionalConfigurationAttachment"
    (user_pool_id "UserPoolId" String)
    {email_configuration "EmailConfiguration" user_pool_regional_configuration_attachment::EmailConfiguration,
    lambda_config "LambdaConfig" user_pool_regional_configuration_attachment::LambdaConfig,
    sms_configuration "SmsConfiguration" user_pool_regional_configuration_attachment::SmsConfiguration,
    status "Status" String, user_pool_tags "UserPoolTags" Dict<String>} {}
}
shapes! { user_pool_regional_configuration_attachment "AWS::Cognito::UserPoolRegionalConfigurationAttachment"
  CustomEmailSender () {lambda_arn "LambdaArn" String, lambda_version "LambdaVersion" String}
  CustomSMSSender () {lambda_arn "LambdaArn" String, lambda_version "LambdaVersion" String}
  EmailConfiguration () {configuration_set "ConfigurationSet" String,
    email_sending_account "EmailSendingAccount" String, from "From" String,
    reply_to_email_address "ReplyToEmailAddress" String, source_arn "SourceArn" String}
  EumsSmsConfiguration (caller_arn "CallerArn" String)
    {configuration_set_name "ConfigurationSetName" String, external_id "ExternalId" String,
    in_entity_id "InEntityId" String, in_template_id "InTemplateId" String,
    origination_identity "OriginationIdentity" String, region "Region" String}
  InboundFederation () {lambda_arn "LambdaArn" String, lambda_version "LambdaVersion" String}
  LambdaConfig () {create_auth_challenge "CreateAuthChallenge" String,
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
  PreTokenGenerationConfig () {lambda_arn "LambdaArn" String, lambda_version "LambdaVersion" String}
  SmsConfiguration () {eums_sms "EumsSms" EumsSmsConfiguration, external_id "ExternalId" String,
    sns_caller_arn "SnsCallerArn" String, sns_region "SnsRegion" String}
}

resource! {
  UserPoolReplica UserPoolReplicaRef "AWS::Cognito::UserPoolReplica"
    (region_name "RegionName" String, user_pool_id "UserPoolId" String)
    {user_pool_tags_at_create "UserPoolTagsAtCreate" Dict<String>} {}
}

resource! {
  UserPoolResourceServer UserPoolResourceServerRef "AWS::Cognito::UserPoolResourceServer"
    (identifier "Identifier" String, name "Name" String, user_pool_id "UserPoolId" String)
    {scopes "Scopes" Vec<user_pool_resource_server::ResourceServerScopeType>} {}
}
shapes! { user_pool_resource_server "AWS::Cognito::UserPoolResourceServer"
  ResourceServerScopeType (scope_description "ScopeDescription" String,
    scope_name "ScopeName" String) {}
}

resource! {
  UserPoolRiskConfigurationAttachment UserPoolRiskConfigurationAttachmentRef "AWS::Cognito::UserPoolRiskConfigurationAttachment"
    (client_id "ClientId" String, user_pool_id "UserPoolId" String)
    {account_takeover_risk_configuration "AccountTakeoverRiskConfiguration" user_pool_risk_configuration_attachment::AccountTakeoverRiskConfigurationType,
    compromised_credentials_risk_configuration "CompromisedCredentialsRiskConfiguration" user_pool_risk_configuration_attachment::CompromisedCredentialsRiskConfigurationType,
    risk_exception_configuration "RiskExceptionConfiguration" user_pool_risk_configuration_attachment::RiskExceptionConfigurationType}
    {}
}
shapes! { user_pool_risk_configuration_attachment "AWS::Cognito::UserPoolRiskConfigurationAttachment"
  AccountTakeoverActionType (event_action "EventAction" String, notify "Notify" bool) {}
  AccountTakeoverActionsType () {high_action "HighAction" AccountTakeoverActionType,
    low_action "LowAction" AccountTakeoverActionType,
    medium_action "MediumAction" AccountTakeoverActionType}
  AccountTakeoverRiskConfigurationType (actions "Actions" AccountTakeoverActionsType)
    {notify_configuration "NotifyConfiguration" NotifyConfigurationType}
  CompromisedCredentialsActionsType (event_action "EventAction" String) {}
  CompromisedCredentialsRiskConfigurationType (actions "Actions" CompromisedCredentialsActionsType)
    {event_filter "EventFilter" Vec<String>}
  NotifyConfigurationType (source_arn "SourceArn" String) {block_email "BlockEmail" NotifyEmailType,
    from "From" String, mfa_email "MfaEmail" NotifyEmailType,
    no_action_email "NoActionEmail" NotifyEmailType, reply_to "ReplyTo" String}
  NotifyEmailType (subject "Subject" String) {html_body "HtmlBody" String,
    text_body "TextBody" String}
  RiskExceptionConfigurationType () {blocked_ip_range_list "BlockedIPRangeList" Vec<String>,
    skipped_ip_range_list "SkippedIPRangeList" Vec<String>}
}

resource! {
  UserPoolSessionConfigurationAttachment UserPoolSessionConfigurationAttachmentRef "AWS::Cognito::UserPoolSessionConfigurationAttachment"
    (token_session "TokenSession" user_pool_session_configuration_attachment::TokenSession,
    user_pool_id "UserPoolId" String, user_session_tracking "UserSessionTracking" String) {} {}
}
shapes! { user_pool_session_configuration_attachment "AWS::Cognito::UserPoolSessionConfigurationAttachment"
  TokenSession (max_per_user "MaxPerUser" i64) {}
}

resource! {
  UserPoolUICustomizationAttachment UserPoolUICustomizationAttachmentRef "AWS::Cognito::UserPoolUICustomizationAttachment"
    (client_id "ClientId" String, user_pool_id "UserPoolId" String) {css "CSS" String} {}
}

resource! {
  UserPoolUser UserPoolUserRef "AWS::Cognito::UserPoolUser" (user_pool_id "UserPoolId" String)
    {client_metadata "ClientMetadata" Dict<String>,
    desired_delivery_mediums "DesiredDeliveryMediums" Vec<String>,
    force_alias_creation "ForceAliasCreation" bool, message_action "MessageAction" String,
    user_attributes "UserAttributes" Vec<user_pool_user::AttributeType>, username "Username" String,
    validation_data "ValidationData" Vec<user_pool_user::AttributeType>} {}
}
shapes! { user_pool_user "AWS::Cognito::UserPoolUser"
  AttributeType () {name "Name" String, value "Value" String}
}

resource! {
  UserPoolUserToGroupAttachment UserPoolUserToGroupAttachmentRef "AWS::Cognito::UserPoolUserToGroupAttachment"
    (group_name "GroupName" String, username "Username" String, user_pool_id "UserPoolId" String) {}
    {}
}
