// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WAFv2`, with the feature `waf`.

use crate::cfn::define::*;

resource! {
  IPSet IPSetRef "AWS::WAFv2::IPSet" (addresses "Addresses" Vec<String>,
    ip_address_version "IPAddressVersion" String, scope "Scope" String)
    {description "Description" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  LoggingConfiguration LoggingConfigurationRef "AWS::WAFv2::LoggingConfiguration"
    (log_destination_configs "LogDestinationConfigs" Vec<String>, resource_arn "ResourceArn" String)
    {logging_filter "LoggingFilter" logging_configuration::LoggingFilter,
    redacted_fields "RedactedFields" Vec<logging_configuration::FieldToMatch>}
    {attr_managed_by_firewall_manager "ManagedByFirewallManager" bool}
}
shapes! { logging_configuration "AWS::WAFv2::LoggingConfiguration"
  ActionCondition (action "Action" String) {}
  Condition () {action_condition "ActionCondition" ActionCondition,
    label_name_condition "LabelNameCondition" LabelNameCondition}
  FieldToMatch () {json_body "JsonBody" Json, method "Method" Json, query_string "QueryString" Json,
    single_header "SingleHeader" SingleHeader, uri_path "UriPath" Json}
  Filter (behavior "Behavior" String, conditions "Conditions" Vec<Condition>,
    requirement "Requirement" String) {}
  LabelNameCondition (label_name "LabelName" String) {}
  LoggingFilter (default_behavior "DefaultBehavior" String, filters "Filters" Vec<Filter>) {}
  SingleHeader (name "Name" String) {}
}

resource! {
  RegexPatternSet RegexPatternSetRef "AWS::WAFv2::RegexPatternSet"
    (regular_expression_list "RegularExpressionList" Vec<String>, scope "Scope" String)
    {description "Description" String, name "Name" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}

resource! {
  RuleGroup RuleGroupRef "AWS::WAFv2::RuleGroup" (capacity "Capacity" i64, scope "Scope" String,
    visibility_config "VisibilityConfig" rule_group::VisibilityConfig)
    {available_labels "AvailableLabels" Vec<rule_group::LabelSummary>,
    consumed_labels "ConsumedLabels" Vec<rule_group::LabelSummary>,
    custom_response_bodies "CustomResponseBodies" Dict<rule_group::CustomResponseBody>,
    description "Description" String,
    monetization_config "MonetizationConfig" rule_group::MonetizationConfig, name "Name" String,
    rules "Rules" Vec<rule_group::Rule>, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String, attr_label_namespace "LabelNamespace" String}
}
shapes! { rule_group "AWS::WAFv2::RuleGroup"
  Allow () {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  AndStatement (statements "Statements" Vec<Statement>) {}
  AsnMatchStatement () {asn_list "AsnList" Vec<i64>,
    forwarded_ip_config "ForwardedIPConfig" ForwardedIPConfiguration}
  Block () {custom_response "CustomResponse" CustomResponse}
  Body () {oversize_handling "OversizeHandling" String}
  ByteMatchStatement (field_to_match "FieldToMatch" FieldToMatch,
    positional_constraint "PositionalConstraint" String,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>,
    search_string "SearchString" String, search_string_base64 "SearchStringBase64" String}
  Captcha () {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  CaptchaConfig () {immunity_time_property "ImmunityTimeProperty" ImmunityTimeProperty}
  Challenge () {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  ChallengeConfig () {immunity_time_property "ImmunityTimeProperty" ImmunityTimeProperty}
  ConnectedAccountChainConfig (chain "Chain" String, prices "Prices" Vec<ConnectedAccountPrice>) {}
  ConnectedAccountConfig (connected_account_arn "ConnectedAccountArn" String,
    payment_networks "PaymentNetworks" Vec<ConnectedAccountChainConfig>) {}
  ConnectedAccountPrice (amount "Amount" String, currency "Currency" String) {}
  CookieMatchPattern () {all "All" Json, excluded_cookies "ExcludedCookies" Vec<String>,
    included_cookies "IncludedCookies" Vec<String>}
  Cookies (match_pattern "MatchPattern" CookieMatchPattern, match_scope "MatchScope" String,
    oversize_handling "OversizeHandling" String) {}
  Count () {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  CryptoConfig (payment_networks "PaymentNetworks" Vec<PaymentNetwork>) {}
  CustomHTTPHeader (name "Name" String, value "Value" String) {}
  CustomRequestHandling (insert_headers "InsertHeaders" Vec<CustomHTTPHeader>) {}
  CustomResponse (response_code "ResponseCode" i64)
    {custom_response_body_key "CustomResponseBodyKey" String,
    response_headers "ResponseHeaders" Vec<CustomHTTPHeader>}
  CustomResponseBody (content "Content" String, content_type "ContentType" String) {}
  FieldToMatch () {all_query_arguments "AllQueryArguments" Json, body "Body" Body,
    cookies "Cookies" Cookies, header_order "HeaderOrder" HeaderOrder, headers "Headers" Headers,
    ja3_fingerprint "JA3Fingerprint" JA3Fingerprint,
    ja4_fingerprint "JA4Fingerprint" JA4Fingerprint, json_body "JsonBody" JsonBody,
    method "Method" Json, query_string "QueryString" Json,
    single_header "SingleHeader" SingleHeader,
    single_query_argument "SingleQueryArgument" SingleQueryArgument,
    uri_fragment "UriFragment" UriFragment, uri_path "UriPath" Json}
  ForwardedIPConfiguration (fallback_behavior "FallbackBehavior" String,
    header_name "HeaderName" String) {}
  GeoMatchStatement () {country_codes "CountryCodes" Vec<String>,
    forwarded_ip_config "ForwardedIPConfig" ForwardedIPConfiguration}
  HeaderMatchPattern () {all "All" Json, excluded_headers "ExcludedHeaders" Vec<String>,
    included_headers "IncludedHeaders" Vec<String>}
  HeaderOrder (oversize_handling "OversizeHandling" String) {}
  Headers (match_pattern "MatchPattern" HeaderMatchPattern, match_scope "MatchScope" String,
    oversize_handling "OversizeHandling" String) {}
  IPSetForwardedIPConfiguration (fallback_behavior "FallbackBehavior" String,
    header_name "HeaderName" String, position "Position" String) {}
  IPSetReferenceStatement (arn "Arn" String)
    {ip_set_forwarded_ip_config "IPSetForwardedIPConfig" IPSetForwardedIPConfiguration}
  ImmunityTimeProperty (immunity_time "ImmunityTime" i64) {}
  JA3Fingerprint (fallback_behavior "FallbackBehavior" String) {}
  JA4Fingerprint (fallback_behavior "FallbackBehavior" String) {}
  JsonBody (match_pattern "MatchPattern" JsonMatchPattern, match_scope "MatchScope" String)
    {invalid_fallback_behavior "InvalidFallbackBehavior" String,
    oversize_handling "OversizeHandling" String}
  JsonMatchPattern () {all "All" Json, included_paths "IncludedPaths" Vec<String>}
  Label (name "Name" String) {}
  LabelMatchStatement (key "Key" String, scope "Scope" String) {}
  LabelSummary () {name "Name" String}
  MonetizationConfig ()
    {connected_account_configs "ConnectedAccountConfigs" Vec<ConnectedAccountConfig>,
    crypto_config "CryptoConfig" CryptoConfig, currency_mode "CurrencyMode" String}
  MonetizeAction () {price_multiplier "PriceMultiplier" String}
  NotStatement (statement "Statement" Statement) {}
  OrStatement (statements "Statements" Vec<Statement>) {}
  PaymentNetwork (chain "Chain" String, prices "Prices" Vec<Price>,
    wallet_address "WalletAddress" String) {}
  PreParseTextTransformation (priority "Priority" i64, r#type "Type" String) {}
  Price (amount "Amount" String, currency "Currency" String) {}
  RateBasedStatement (aggregate_key_type "AggregateKeyType" String, limit "Limit" i64)
    {custom_keys "CustomKeys" Vec<RateBasedStatementCustomKey>,
    evaluation_window_sec "EvaluationWindowSec" i64,
    forwarded_ip_config "ForwardedIPConfig" ForwardedIPConfiguration,
    scope_down_statement "ScopeDownStatement" Statement}
  RateBasedStatementCustomKey () {asn "ASN" Json, cookie "Cookie" RateLimitCookie,
    forwarded_ip "ForwardedIP" Json, header "Header" RateLimitHeader, http_method "HTTPMethod" Json,
    ip "IP" Json, ja3_fingerprint "JA3Fingerprint" RateLimitJA3Fingerprint,
    ja4_fingerprint "JA4Fingerprint" RateLimitJA4Fingerprint,
    label_namespace "LabelNamespace" RateLimitLabelNamespace,
    query_argument "QueryArgument" RateLimitQueryArgument,
    query_string "QueryString" RateLimitQueryString, uri_path "UriPath" RateLimitUriPath}
  RateLimitCookie (name "Name" String,
    text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitHeader (name "Name" String,
    text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitJA3Fingerprint (fallback_behavior "FallbackBehavior" String) {}
  RateLimitJA4Fingerprint (fallback_behavior "FallbackBehavior" String) {}
  RateLimitLabelNamespace (namespace "Namespace" String) {}
  RateLimitQueryArgument (name "Name" String,
    text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitQueryString (text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitUriPath (text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RegexMatchStatement (field_to_match "FieldToMatch" FieldToMatch,
    regex_string "RegexString" String,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
  RegexPatternSetReferenceStatement (arn "Arn" String, field_to_match "FieldToMatch" FieldToMatch,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
  Rule (name "Name" String, priority "Priority" i64, statement "Statement" Statement,
    visibility_config "VisibilityConfig" VisibilityConfig) {action "Action" RuleAction,
    captcha_config "CaptchaConfig" CaptchaConfig,
    challenge_config "ChallengeConfig" ChallengeConfig, rule_labels "RuleLabels" Vec<Label>}
  RuleAction () {allow "Allow" Allow, block "Block" Block, captcha "Captcha" Captcha,
    challenge "Challenge" Challenge, count "Count" Count, monetize "Monetize" MonetizeAction}
  SingleHeader (name "Name" String) {}
  SingleQueryArgument (name "Name" String) {}
  SizeConstraintStatement (comparison_operator "ComparisonOperator" String,
    field_to_match "FieldToMatch" FieldToMatch, size "Size" f64,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
  SqliMatchStatement (field_to_match "FieldToMatch" FieldToMatch,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>,
    sensitivity_level "SensitivityLevel" String}
  Statement () {and_statement "AndStatement" AndStatement,
    asn_match_statement "AsnMatchStatement" AsnMatchStatement,
    byte_match_statement "ByteMatchStatement" ByteMatchStatement,
    geo_match_statement "GeoMatchStatement" GeoMatchStatement,
    ip_set_reference_statement "IPSetReferenceStatement" IPSetReferenceStatement,
    label_match_statement "LabelMatchStatement" LabelMatchStatement,
    not_statement "NotStatement" NotStatement, or_statement "OrStatement" OrStatement,
    rate_based_statement "RateBasedStatement" RateBasedStatement,
    regex_match_statement "RegexMatchStatement" RegexMatchStatement,
    regex_pattern_set_reference_statement "RegexPatternSetReferenceStatement" RegexPatternSetReferenceStatement,
    size_constraint_statement "SizeConstraintStatement" SizeConstraintStatement,
    sqli_match_statement "SqliMatchStatement" SqliMatchStatement,
    xss_match_statement "XssMatchStatement" XssMatchStatement}
  TextTransformation (priority "Priority" i64, r#type "Type" String) {}
  UriFragment () {fallback_behavior "FallbackBehavior" String}
  VisibilityConfig (cloud_watch_metrics_enabled "CloudWatchMetricsEnabled" bool,
    metric_name "MetricName" String, sampled_requests_enabled "SampledRequestsEnabled" bool) {}
  XssMatchStatement (field_to_match "FieldToMatch" FieldToMatch,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
}

resource! {
  WebACL WebACLRef "AWS::WAFv2::WebACL" (default_action "DefaultAction" web_acl::DefaultAction,
    scope "Scope" String, visibility_config "VisibilityConfig" web_acl::VisibilityConfig)
    {analytics_config "AnalyticsConfig" web_acl::AnalyticsConfig,
    application_config "ApplicationConfig" web_acl::ApplicationConfig,
    association_config "AssociationConfig" web_acl::AssociationConfig,
    captcha_config "CaptchaConfig" web_acl::CaptchaConfig,
    challenge_config "ChallengeConfig" web_acl::ChallengeConfig,
    custom_response_bodies "CustomResponseBodies" Dict<web_acl::CustomResponseBody>,
    data_protection_config "DataProtectionConfig" web_acl::DataProtectionConfig,
    description "Description" String,
    monetization_config "MonetizationConfig" web_acl::MonetizationConfig, name "Name" String,
    on_source_d_do_s_protection_config "OnSourceDDoSProtectionConfig" web_acl::OnSourceDDoSProtectionConfig,
    rules "Rules" Vec<web_acl::Rule>, tags "Tags" Vec<cfn::Tag>,
    token_domains "TokenDomains" Vec<String>} {attr_arn "Arn" String, attr_capacity "Capacity" i64,
    attr_id "Id" String, attr_label_namespace "LabelNamespace" String}
}
shapes! { web_acl "AWS::WAFv2::WebACL"
  AWSManagedRulesACFPRuleSet (creation_path "CreationPath" String,
    registration_page_path "RegistrationPagePath" String,
    request_inspection "RequestInspection" RequestInspectionACFP)
    {enable_regex_in_path "EnableRegexInPath" bool,
    response_inspection "ResponseInspection" ResponseInspection}
  AWSManagedRulesATPRuleSet (login_path "LoginPath" String)
    {enable_regex_in_path "EnableRegexInPath" bool,
    request_inspection "RequestInspection" RequestInspection,
    response_inspection "ResponseInspection" ResponseInspection}
  AWSManagedRulesAntiDDoSRuleSet
    (client_side_action_config "ClientSideActionConfig" ClientSideActionConfig)
    {sensitivity_to_block "SensitivityToBlock" String}
  AWSManagedRulesBotControlRuleSet (inspection_level "InspectionLevel" String)
    {enable_machine_learning "EnableMachineLearning" bool}
  AllowAction () {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  AnalyticsConfig (mode "Mode" String) {}
  AndStatement (statements "Statements" Vec<Statement>) {}
  ApplicationAttribute (name "Name" String, values "Values" Vec<String>) {}
  ApplicationConfig (attributes "Attributes" Vec<ApplicationAttribute>) {}
  AsnMatchStatement () {asn_list "AsnList" Vec<i64>,
    forwarded_ip_config "ForwardedIPConfig" ForwardedIPConfiguration}
  AssociationConfig ()
    {challenge_javascript_sdk_injection "ChallengeJavascriptSdkInjection" Dict<Json>,
    request_body "RequestBody" Dict<RequestBodyAssociatedResourceTypeConfig>}
  BlockAction () {custom_response "CustomResponse" CustomResponse}
  Body () {oversize_handling "OversizeHandling" String}
  ByteMatchStatement (field_to_match "FieldToMatch" FieldToMatch,
    positional_constraint "PositionalConstraint" String,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>,
    search_string "SearchString" String, search_string_base64 "SearchStringBase64" String}
  CaptchaAction () {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  CaptchaConfig () {immunity_time_property "ImmunityTimeProperty" ImmunityTimeProperty}
  ChallengeAction () {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  ChallengeConfig () {immunity_time_property "ImmunityTimeProperty" ImmunityTimeProperty}
  ClientSideAction (usage_of_action "UsageOfAction" String)
    {exempt_uri_regular_expressions "ExemptUriRegularExpressions" Vec<Regex>,
    sensitivity "Sensitivity" String}
  ClientSideActionConfig (challenge "Challenge" ClientSideAction) {}
  ConnectedAccountChainConfig (chain "Chain" String, prices "Prices" Vec<ConnectedAccountPrice>) {}
  ConnectedAccountConfig (connected_account_arn "ConnectedAccountArn" String,
    payment_networks "PaymentNetworks" Vec<ConnectedAccountChainConfig>) {}
  ConnectedAccountPrice (amount "Amount" String, currency "Currency" String) {}
  CookieMatchPattern () {all "All" Json, excluded_cookies "ExcludedCookies" Vec<String>,
    included_cookies "IncludedCookies" Vec<String>}
  Cookies (match_pattern "MatchPattern" CookieMatchPattern, match_scope "MatchScope" String,
    oversize_handling "OversizeHandling" String) {}
  CountAction () {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  CryptoConfig (payment_networks "PaymentNetworks" Vec<PaymentNetwork>) {}
  CustomHTTPHeader (name "Name" String, value "Value" String) {}
  CustomRequestHandling (insert_headers "InsertHeaders" Vec<CustomHTTPHeader>) {}
  CustomResponse (response_code "ResponseCode" i64)
    {custom_response_body_key "CustomResponseBodyKey" String,
    response_headers "ResponseHeaders" Vec<CustomHTTPHeader>}
  CustomResponseBody (content "Content" String, content_type "ContentType" String) {}
  DataProtect (action "Action" String, field "Field" FieldToProtect)
    {exclude_rate_based_details "ExcludeRateBasedDetails" bool,
    exclude_rule_match_details "ExcludeRuleMatchDetails" bool}
  DataProtectionConfig (data_protections "DataProtections" Vec<DataProtect>) {}
  DefaultAction () {allow "Allow" AllowAction, block "Block" BlockAction}
  ExcludedRule (name "Name" String) {}
  FieldIdentifier (identifier "Identifier" String) {}
  FieldToMatch () {all_query_arguments "AllQueryArguments" Json, body "Body" Body,
    cookies "Cookies" Cookies, header_order "HeaderOrder" HeaderOrder, headers "Headers" Headers,
    ja3_fingerprint "JA3Fingerprint" JA3Fingerprint,
    ja4_fingerprint "JA4Fingerprint" JA4Fingerprint, json_body "JsonBody" JsonBody,
    method "Method" Json, query_string "QueryString" Json,
    single_header "SingleHeader" SingleHeader,
    single_query_argument "SingleQueryArgument" SingleQueryArgument,
    uri_fragment "UriFragment" UriFragment, uri_path "UriPath" Json}
  FieldToProtect (field_type "FieldType" String) {field_keys "FieldKeys" Vec<String>}
  ForwardedIPConfiguration (fallback_behavior "FallbackBehavior" String,
    header_name "HeaderName" String) {}
  GeoMatchStatement () {country_codes "CountryCodes" Vec<String>,
    forwarded_ip_config "ForwardedIPConfig" ForwardedIPConfiguration}
  HeaderMatchPattern () {all "All" Json, excluded_headers "ExcludedHeaders" Vec<String>,
    included_headers "IncludedHeaders" Vec<String>}
  HeaderOrder (oversize_handling "OversizeHandling" String) {}
  Headers (match_pattern "MatchPattern" HeaderMatchPattern, match_scope "MatchScope" String,
    oversize_handling "OversizeHandling" String) {}
  IPSetForwardedIPConfiguration (fallback_behavior "FallbackBehavior" String,
    header_name "HeaderName" String, position "Position" String) {}
  IPSetReferenceStatement (arn "Arn" String)
    {ip_set_forwarded_ip_config "IPSetForwardedIPConfig" IPSetForwardedIPConfiguration}
  ImmunityTimeProperty (immunity_time "ImmunityTime" i64) {}
  JA3Fingerprint (fallback_behavior "FallbackBehavior" String) {}
  JA4Fingerprint (fallback_behavior "FallbackBehavior" String) {}
  JsonBody (match_pattern "MatchPattern" JsonMatchPattern, match_scope "MatchScope" String)
    {invalid_fallback_behavior "InvalidFallbackBehavior" String,
    oversize_handling "OversizeHandling" String}
  JsonMatchPattern () {all "All" Json, included_paths "IncludedPaths" Vec<String>}
  Label (name "Name" String) {}
  LabelMatchStatement (key "Key" String, scope "Scope" String) {}
  ManagedRuleGroupConfig ()
    {aws_managed_rules_acfp_rule_set "AWSManagedRulesACFPRuleSet" AWSManagedRulesACFPRuleSet,
    aws_managed_rules_anti_d_do_s_rule_set "AWSManagedRulesAntiDDoSRuleSet" AWSManagedRulesAntiDDoSRuleSet,
    aws_managed_rules_atp_rule_set "AWSManagedRulesATPRuleSet" AWSManagedRulesATPRuleSet,
    aws_managed_rules_bot_control_rule_set "AWSManagedRulesBotControlRuleSet" AWSManagedRulesBotControlRuleSet,
    login_path "LoginPath" String, password_field "PasswordField" FieldIdentifier,
    payload_type "PayloadType" String, username_field "UsernameField" FieldIdentifier}
  ManagedRuleGroupStatement (name "Name" String, vendor_name "VendorName" String)
    {excluded_rules "ExcludedRules" Vec<ExcludedRule>,
    managed_rule_group_configs "ManagedRuleGroupConfigs" Vec<ManagedRuleGroupConfig>,
    rule_action_overrides "RuleActionOverrides" Vec<RuleActionOverride>,
    scope_down_statement "ScopeDownStatement" Statement, version "Version" String}
  MonetizationConfig ()
    {connected_account_configs "ConnectedAccountConfigs" Vec<ConnectedAccountConfig>,
    crypto_config "CryptoConfig" CryptoConfig, currency_mode "CurrencyMode" String}
  MonetizeAction () {price_multiplier "PriceMultiplier" String}
  NotStatement (statement "Statement" Statement) {}
  OnSourceDDoSProtectionConfig (alb_low_reputation_mode "ALBLowReputationMode" String) {}
  OrStatement (statements "Statements" Vec<Statement>) {}
  OverrideAction () {count "Count" Json, none "None" Json}
  PaymentNetwork (chain "Chain" String, prices "Prices" Vec<Price>,
    wallet_address "WalletAddress" String) {}
  PreParseTextTransformation (priority "Priority" i64, r#type "Type" String) {}
  Price (amount "Amount" String, currency "Currency" String) {}
  RateBasedStatement (aggregate_key_type "AggregateKeyType" String, limit "Limit" i64)
    {custom_keys "CustomKeys" Vec<RateBasedStatementCustomKey>,
    evaluation_window_sec "EvaluationWindowSec" i64,
    forwarded_ip_config "ForwardedIPConfig" ForwardedIPConfiguration,
    scope_down_statement "ScopeDownStatement" Statement}
  RateBasedStatementCustomKey () {asn "ASN" Json, cookie "Cookie" RateLimitCookie,
    forwarded_ip "ForwardedIP" Json, header "Header" RateLimitHeader, http_method "HTTPMethod" Json,
    ip "IP" Json, ja3_fingerprint "JA3Fingerprint" RateLimitJA3Fingerprint,
    ja4_fingerprint "JA4Fingerprint" RateLimitJA4Fingerprint,
    label_namespace "LabelNamespace" RateLimitLabelNamespace,
    query_argument "QueryArgument" RateLimitQueryArgument,
    query_string "QueryString" RateLimitQueryString, uri_path "UriPath" RateLimitUriPath}
  RateLimitCookie (name "Name" String,
    text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitHeader (name "Name" String,
    text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitJA3Fingerprint (fallback_behavior "FallbackBehavior" String) {}
  RateLimitJA4Fingerprint (fallback_behavior "FallbackBehavior" String) {}
  RateLimitLabelNamespace (namespace "Namespace" String) {}
  RateLimitQueryArgument (name "Name" String,
    text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitQueryString (text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitUriPath (text_transformations "TextTransformations" Vec<TextTransformation>) {}
  Regex () {regex_string "RegexString" String}
  RegexMatchStatement (field_to_match "FieldToMatch" FieldToMatch,
    regex_string "RegexString" String,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
  RegexPatternSetReferenceStatement (arn "Arn" String, field_to_match "FieldToMatch" FieldToMatch,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
  RequestBodyAssociatedResourceTypeConfig
    (default_size_inspection_limit "DefaultSizeInspectionLimit" String) {}
  RequestInspection (password_field "PasswordField" FieldIdentifier,
    payload_type "PayloadType" String, username_field "UsernameField" FieldIdentifier) {}
  RequestInspectionACFP (payload_type "PayloadType" String)
    {address_fields "AddressFields" Vec<FieldIdentifier>, email_field "EmailField" FieldIdentifier,
    password_field "PasswordField" FieldIdentifier,
    phone_number_fields "PhoneNumberFields" Vec<FieldIdentifier>,
    username_field "UsernameField" FieldIdentifier}
  ResponseInspection () {body_contains "BodyContains" ResponseInspectionBodyContains,
    header "Header" ResponseInspectionHeader, json "Json" ResponseInspectionJson,
    status_code "StatusCode" ResponseInspectionStatusCode}
  ResponseInspectionBodyContains (failure_strings "FailureStrings" Vec<String>,
    success_strings "SuccessStrings" Vec<String>) {}
  ResponseInspectionHeader (failure_values "FailureValues" Vec<String>, name "Name" String,
    success_values "SuccessValues" Vec<String>) {}
  ResponseInspectionJson (failure_values "FailureValues" Vec<String>,
    identifier "Identifier" String, success_values "SuccessValues" Vec<String>) {}
  ResponseInspectionStatusCode (failure_codes "FailureCodes" Vec<i64>,
    success_codes "SuccessCodes" Vec<i64>) {}
  Rule (name "Name" String, priority "Priority" i64, statement "Statement" Statement,
    visibility_config "VisibilityConfig" VisibilityConfig) {action "Action" RuleAction,
    captcha_config "CaptchaConfig" CaptchaConfig,
    challenge_config "ChallengeConfig" ChallengeConfig,
    override_action "OverrideAction" OverrideAction, rule_labels "RuleLabels" Vec<Label>}
  RuleAction () {allow "Allow" AllowAction, block "Block" BlockAction,
    captcha "Captcha" CaptchaAction, challenge "Challenge" ChallengeAction,
    count "Count" CountAction, monetize "Monetize" MonetizeAction}
  RuleActionOverride (action_to_use "ActionToUse" RuleAction, name "Name" String) {}
  RuleGroupReferenceStatement (arn "Arn" String) {excluded_rules "ExcludedRules" Vec<ExcludedRule>,
    rule_action_overrides "RuleActionOverrides" Vec<RuleActionOverride>}
  SingleHeader (name "Name" String) {}
  SingleQueryArgument (name "Name" String) {}
  SizeConstraintStatement (comparison_operator "ComparisonOperator" String,
    field_to_match "FieldToMatch" FieldToMatch, size "Size" f64,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
  SqliMatchStatement (field_to_match "FieldToMatch" FieldToMatch,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>,
    sensitivity_level "SensitivityLevel" String}
  Statement () {and_statement "AndStatement" AndStatement,
    asn_match_statement "AsnMatchStatement" AsnMatchStatement,
    byte_match_statement "ByteMatchStatement" ByteMatchStatement,
    geo_match_statement "GeoMatchStatement" GeoMatchStatement,
    ip_set_reference_statement "IPSetReferenceStatement" IPSetReferenceStatement,
    label_match_statement "LabelMatchStatement" LabelMatchStatement,
    managed_rule_group_statement "ManagedRuleGroupStatement" ManagedRuleGroupStatement,
    not_statement "NotStatement" NotStatement, or_statement "OrStatement" OrStatement,
    rate_based_statement "RateBasedStatement" RateBasedStatement,
    regex_match_statement "RegexMatchStatement" RegexMatchStatement,
    regex_pattern_set_reference_statement "RegexPatternSetReferenceStatement" RegexPatternSetReferenceStatement,
    rule_group_reference_statement "RuleGroupReferenceStatement" RuleGroupReferenceStatement,
    size_constraint_statement "SizeConstraintStatement" SizeConstraintStatement,
    sqli_match_statement "SqliMatchStatement" SqliMatchStatement,
    xss_match_statement "XssMatchStatement" XssMatchStatement}
  TextTransformation (priority "Priority" i64, r#type "Type" String) {}
  UriFragment () {fallback_behavior "FallbackBehavior" String}
  VisibilityConfig (cloud_watch_metrics_enabled "CloudWatchMetricsEnabled" bool,
    metric_name "MetricName" String, sampled_requests_enabled "SampledRequestsEnabled" bool) {}
  XssMatchStatement (field_to_match "FieldToMatch" FieldToMatch,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
}

resource! {
  WebACLAssociation WebACLAssociationRef "AWS::WAFv2::WebACLAssociation"
    (resource_arn "ResourceArn" String, web_acl_arn "WebACLArn" String) {} {}
}
