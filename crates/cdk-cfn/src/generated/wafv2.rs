// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WAFv2`, with the feature `waf`.

use crate::define::*;

resource! {
  IPSet IPSetRef "AWS::WAFv2::IPSet" (cfn "wafv2-ipset") (addresses "Addresses" Vec<String>,
    ip_address_version "IPAddressVersion" String = "IPV4`, `IPV6",
    scope "Scope" String = "CLOUDFRONT`, `REGIONAL" as new) {description "Description" String,
    name "Name" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  LoggingConfiguration LoggingConfigurationRef "AWS::WAFv2::LoggingConfiguration"
    (cfn "wafv2-loggingconfiguration") (log_destination_configs "LogDestinationConfigs" Vec<String>,
    resource_arn "ResourceArn" String as new)
    {logging_filter "LoggingFilter" logging_configuration::LoggingFilter,
    redacted_fields "RedactedFields" Vec<logging_configuration::FieldToMatch>}
    {attr_managed_by_firewall_manager "ManagedByFirewallManager" bool}
  mod logging_configuration
  ActionCondition "actioncondition"
    (action "Action" String = "ALLOW`, `BLOCK`, `COUNT`, `CAPTCHA`, `CHALLENGE`, `MONETIZE`, `EXCLUDED_AS_COUNT")
    {}
  Condition "condition" () {action_condition "ActionCondition" ActionCondition,
    label_name_condition "LabelNameCondition" LabelNameCondition}
  FieldToMatch "fieldtomatch" () {json_body "JsonBody" Json, method "Method" Json,
    query_string "QueryString" Json, single_header "SingleHeader" SingleHeader,
    uri_path "UriPath" Json}
  Filter "filter" (behavior "Behavior" String = "KEEP`, `DROP",
    conditions "Conditions" Vec<Condition>,
    requirement "Requirement" String = "MEETS_ALL`, `MEETS_ANY") {}
  LabelNameCondition "labelnamecondition" (label_name "LabelName" String) {}
  LoggingFilter "loggingfilter" (default_behavior "DefaultBehavior" String = "KEEP`, `DROP",
    filters "Filters" Vec<Filter>) {}
  SingleHeader "singleheader" (name "Name" String) {}
}

resource! {
  RegexPatternSet RegexPatternSetRef "AWS::WAFv2::RegexPatternSet" (cfn "wafv2-regexpatternset")
    (regular_expression_list "RegularExpressionList" Vec<String>,
    scope "Scope" String = "CLOUDFRONT`, `REGIONAL" as new) {description "Description" String,
    name "Name" String as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String}
}

resource! {
  RuleGroup RuleGroupRef "AWS::WAFv2::RuleGroup" (cfn "wafv2-rulegroup") (capacity "Capacity" i64,
    scope "Scope" String = "CLOUDFRONT`, `REGIONAL" as new,
    visibility_config "VisibilityConfig" rule_group::VisibilityConfig)
    {available_labels "AvailableLabels" Vec<rule_group::LabelSummary>,
    consumed_labels "ConsumedLabels" Vec<rule_group::LabelSummary>,
    custom_response_bodies "CustomResponseBodies" Dict<rule_group::CustomResponseBody>,
    description "Description" String,
    monetization_config "MonetizationConfig" rule_group::MonetizationConfig,
    name "Name" String as new, rules "Rules" Vec<rule_group::Rule>, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String, attr_label_namespace "LabelNamespace" String}
  mod rule_group
  Allow "allow" () {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  AndStatement "andstatement" (statements "Statements" Vec<Statement>) {}
  AsnMatchStatement "asnmatchstatement" () {asn_list "AsnList" Vec<i64>,
    forwarded_ip_config "ForwardedIPConfig" ForwardedIPConfiguration}
  Block "block" () {custom_response "CustomResponse" CustomResponse}
  Body "body" () {oversize_handling "OversizeHandling" String = "CONTINUE`, `MATCH`, `NO_MATCH"}
  ByteMatchStatement "bytematchstatement" (field_to_match "FieldToMatch" FieldToMatch,
    positional_constraint "PositionalConstraint" String = "EXACTLY`, `STARTS_WITH`, `ENDS_WITH`, `CONTAINS`, `CONTAINS_WORD",
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>,
    search_string "SearchString" String, search_string_base64 "SearchStringBase64" String}
  Captcha "captcha" () {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  CaptchaConfig "captchaconfig" ()
    {immunity_time_property "ImmunityTimeProperty" ImmunityTimeProperty}
  Challenge "challenge" () {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  ChallengeConfig "challengeconfig" ()
    {immunity_time_property "ImmunityTimeProperty" ImmunityTimeProperty}
  ConnectedAccountChainConfig "connectedaccountchainconfig"
    (chain "Chain" String = "BASE`, `SOLANA", prices "Prices" Vec<ConnectedAccountPrice>) {}
  ConnectedAccountConfig "connectedaccountconfig"
    (connected_account_arn "ConnectedAccountArn" String,
    payment_networks "PaymentNetworks" Vec<ConnectedAccountChainConfig>) {}
  ConnectedAccountPrice "connectedaccountprice" (amount "Amount" String,
    currency "Currency" String = "USDC") {}
  CookieMatchPattern "cookiematchpattern" () {all "All" Json,
    excluded_cookies "ExcludedCookies" Vec<String>, included_cookies "IncludedCookies" Vec<String>}
  Cookies "cookies" (match_pattern "MatchPattern" CookieMatchPattern,
    match_scope "MatchScope" String = "ALL`, `KEY`, `VALUE",
    oversize_handling "OversizeHandling" String = "CONTINUE`, `MATCH`, `NO_MATCH") {}
  Count "count" () {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  CryptoConfig "cryptoconfig" (payment_networks "PaymentNetworks" Vec<PaymentNetwork>) {}
  CustomHTTPHeader "customhttpheader" (name "Name" String, value "Value" String) {}
  CustomRequestHandling "customrequesthandling"
    (insert_headers "InsertHeaders" Vec<CustomHTTPHeader>) {}
  CustomResponse "customresponse" (response_code "ResponseCode" i64)
    {custom_response_body_key "CustomResponseBodyKey" String,
    response_headers "ResponseHeaders" Vec<CustomHTTPHeader>}
  CustomResponseBody "customresponsebody" (content "Content" String,
    content_type "ContentType" String = "TEXT_PLAIN`, `TEXT_HTML`, `APPLICATION_JSON") {}
  FieldToMatch "fieldtomatch" () {all_query_arguments "AllQueryArguments" Json, body "Body" Body,
    cookies "Cookies" Cookies, header_order "HeaderOrder" HeaderOrder, headers "Headers" Headers,
    ja3_fingerprint "JA3Fingerprint" JA3Fingerprint,
    ja4_fingerprint "JA4Fingerprint" JA4Fingerprint, json_body "JsonBody" JsonBody,
    method "Method" Json, query_string "QueryString" Json,
    single_header "SingleHeader" SingleHeader,
    single_query_argument "SingleQueryArgument" SingleQueryArgument,
    uri_fragment "UriFragment" UriFragment, uri_path "UriPath" Json}
  ForwardedIPConfiguration "forwardedipconfiguration"
    (fallback_behavior "FallbackBehavior" String = "MATCH`, `NO_MATCH",
    header_name "HeaderName" String) {}
  GeoMatchStatement "geomatchstatement" () {country_codes "CountryCodes" Vec<String>,
    forwarded_ip_config "ForwardedIPConfig" ForwardedIPConfiguration}
  HeaderMatchPattern "headermatchpattern" () {all "All" Json,
    excluded_headers "ExcludedHeaders" Vec<String>, included_headers "IncludedHeaders" Vec<String>}
  HeaderOrder "headerorder"
    (oversize_handling "OversizeHandling" String = "CONTINUE`, `MATCH`, `NO_MATCH") {}
  Headers "headers" (match_pattern "MatchPattern" HeaderMatchPattern,
    match_scope "MatchScope" String = "ALL`, `KEY`, `VALUE",
    oversize_handling "OversizeHandling" String = "CONTINUE`, `MATCH`, `NO_MATCH") {}
  IPSetForwardedIPConfiguration "ipsetforwardedipconfiguration"
    (fallback_behavior "FallbackBehavior" String = "MATCH`, `NO_MATCH",
    header_name "HeaderName" String, position "Position" String = "FIRST`, `LAST`, `ANY") {}
  IPSetReferenceStatement "ipsetreferencestatement" (arn "Arn" String)
    {ip_set_forwarded_ip_config "IPSetForwardedIPConfig" IPSetForwardedIPConfiguration}
  ImmunityTimeProperty "immunitytimeproperty" (immunity_time "ImmunityTime" i64) {}
  JA3Fingerprint "ja3fingerprint"
    (fallback_behavior "FallbackBehavior" String = "MATCH`, `NO_MATCH") {}
  JA4Fingerprint "ja4fingerprint"
    (fallback_behavior "FallbackBehavior" String = "MATCH`, `NO_MATCH") {}
  JsonBody "jsonbody" (match_pattern "MatchPattern" JsonMatchPattern,
    match_scope "MatchScope" String = "ALL`, `KEY`, `VALUE")
    {invalid_fallback_behavior "InvalidFallbackBehavior" String = "MATCH`, `NO_MATCH`, `EVALUATE_AS_STRING",
    oversize_handling "OversizeHandling" String = "CONTINUE`, `MATCH`, `NO_MATCH"}
  JsonMatchPattern "jsonmatchpattern" () {all "All" Json,
    included_paths "IncludedPaths" Vec<String>}
  Label "label" (name "Name" String) {}
  LabelMatchStatement "labelmatchstatement" (key "Key" String,
    scope "Scope" String = "LABEL`, `NAMESPACE") {}
  LabelSummary "labelsummary" () {name "Name" String}
  MonetizationConfig "monetizationconfig" ()
    {connected_account_configs "ConnectedAccountConfigs" Vec<ConnectedAccountConfig>,
    crypto_config "CryptoConfig" CryptoConfig, currency_mode "CurrencyMode" String = "REAL`, `TEST"}
  MonetizeAction "monetizeaction" () {price_multiplier "PriceMultiplier" String}
  NotStatement "notstatement" (statement "Statement" Statement) {}
  OrStatement "orstatement" (statements "Statements" Vec<Statement>) {}
  PaymentNetwork "paymentnetwork"
    (chain "Chain" String = "BASE`, `SOLANA`, `BASE_SEPOLIA`, `SOLANA_DEVNET",
    prices "Prices" Vec<Price>, wallet_address "WalletAddress" String) {}
  PreParseTextTransformation "preparsetexttransformation" (priority "Priority" i64,
    r#type "Type" String = "NONE`, `URL_DECODE`, `URL_DECODE_UNI`, `COMBINE_DUPLICATE_QUERY_ARGS_BY_COMMA`, `REPLACE_SEMICOLONS_WITH_AMPERSANDS")
    {}
  Price "price" (amount "Amount" String, currency "Currency" String = "USDC") {}
  RateBasedStatement "ratebasedstatement"
    (aggregate_key_type "AggregateKeyType" String = "IP`, `FORWARDED_IP`, `CONSTANT`, `CUSTOM_KEYS",
    limit "Limit" i64) {custom_keys "CustomKeys" Vec<RateBasedStatementCustomKey>,
    evaluation_window_sec "EvaluationWindowSec" i64 = "60`, `120`, `300`, `600",
    forwarded_ip_config "ForwardedIPConfig" ForwardedIPConfiguration,
    scope_down_statement "ScopeDownStatement" Statement}
  RateBasedStatementCustomKey "ratebasedstatementcustomkey" () {asn "ASN" Json,
    cookie "Cookie" RateLimitCookie, forwarded_ip "ForwardedIP" Json,
    header "Header" RateLimitHeader, http_method "HTTPMethod" Json, ip "IP" Json,
    ja3_fingerprint "JA3Fingerprint" RateLimitJA3Fingerprint,
    ja4_fingerprint "JA4Fingerprint" RateLimitJA4Fingerprint,
    label_namespace "LabelNamespace" RateLimitLabelNamespace,
    query_argument "QueryArgument" RateLimitQueryArgument,
    query_string "QueryString" RateLimitQueryString, uri_path "UriPath" RateLimitUriPath}
  RateLimitCookie "ratelimitcookie" (name "Name" String,
    text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitHeader "ratelimitheader" (name "Name" String,
    text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitJA3Fingerprint "ratelimitja3fingerprint"
    (fallback_behavior "FallbackBehavior" String = "MATCH`, `NO_MATCH") {}
  RateLimitJA4Fingerprint "ratelimitja4fingerprint"
    (fallback_behavior "FallbackBehavior" String = "MATCH`, `NO_MATCH") {}
  RateLimitLabelNamespace "ratelimitlabelnamespace" (namespace "Namespace" String) {}
  RateLimitQueryArgument "ratelimitqueryargument" (name "Name" String,
    text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitQueryString "ratelimitquerystring"
    (text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitUriPath "ratelimituripath"
    (text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RegexMatchStatement "regexmatchstatement" (field_to_match "FieldToMatch" FieldToMatch,
    regex_string "RegexString" String,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
  RegexPatternSetReferenceStatement "regexpatternsetreferencestatement" (arn "Arn" String,
    field_to_match "FieldToMatch" FieldToMatch,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
  Rule "rule" (name "Name" String, priority "Priority" i64, statement "Statement" Statement,
    visibility_config "VisibilityConfig" VisibilityConfig) {action "Action" RuleAction,
    captcha_config "CaptchaConfig" CaptchaConfig,
    challenge_config "ChallengeConfig" ChallengeConfig, rule_labels "RuleLabels" Vec<Label>}
  RuleAction "ruleaction" () {allow "Allow" Allow, block "Block" Block, captcha "Captcha" Captcha,
    challenge "Challenge" Challenge, count "Count" Count, monetize "Monetize" MonetizeAction}
  SingleHeader "singleheader" (name "Name" String) {}
  SingleQueryArgument "singlequeryargument" (name "Name" String) {}
  SizeConstraintStatement "sizeconstraintstatement"
    (comparison_operator "ComparisonOperator" String = "EQ`, `NE`, `LE`, `LT`, `GE`, `GT",
    field_to_match "FieldToMatch" FieldToMatch, size "Size" f64,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
  SqliMatchStatement "sqlimatchstatement" (field_to_match "FieldToMatch" FieldToMatch,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>,
    sensitivity_level "SensitivityLevel" String = "LOW`, `HIGH"}
  Statement "statement" () {and_statement "AndStatement" AndStatement,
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
  TextTransformation "texttransformation" (priority "Priority" i64,
    r#type "Type" String = "NONE`, `COMPRESS_WHITE_SPACE`, `HTML_ENTITY_DECODE`, `LOWERCASE`, `CMD_LINE`, `URL_DECODE`, `BASE64_DECODE`, `HEX_DECODE`, `MD5`, `REPLACE_COMMENTS`, `ESCAPE_SEQ_DECODE`, `SQL_HEX_DECODE`, `CSS_DECODE`, `JS_DECODE`, `NORMALIZE_PATH`, `NORMALIZE_PATH_WIN`, `REMOVE_NULLS`, `REPLACE_NULLS`, `BASE64_DECODE_EXT`, `URL_DECODE_UNI`, `UTF8_TO_UNICODE`, `REMOVE_WHITESPACE`, `TRIM`, `TRIM_LEFT`, `TRIM_RIGHT`, `REMOVE_COMMENTS_CHAR`, `UPPERCASE`, `CMD_LINE_WIN`, `CMD_LINE_UNIX`, `JS_DECODE_EXT`, `SHA256")
    {}
  UriFragment "urifragment" () {fallback_behavior "FallbackBehavior" String = "MATCH`, `NO_MATCH"}
  VisibilityConfig "visibilityconfig" (cloud_watch_metrics_enabled "CloudWatchMetricsEnabled" bool,
    metric_name "MetricName" String, sampled_requests_enabled "SampledRequestsEnabled" bool) {}
  XssMatchStatement "xssmatchstatement" (field_to_match "FieldToMatch" FieldToMatch,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
}

resource! {
  WebACL WebACLRef "AWS::WAFv2::WebACL" (cfn "wafv2-webacl")
    (default_action "DefaultAction" web_acl::DefaultAction,
    scope "Scope" String = "CLOUDFRONT`, `REGIONAL" as new,
    visibility_config "VisibilityConfig" web_acl::VisibilityConfig)
    {analytics_config "AnalyticsConfig" web_acl::AnalyticsConfig,
    application_config "ApplicationConfig" web_acl::ApplicationConfig,
    association_config "AssociationConfig" web_acl::AssociationConfig,
    captcha_config "CaptchaConfig" web_acl::CaptchaConfig,
    challenge_config "ChallengeConfig" web_acl::ChallengeConfig,
    custom_response_bodies "CustomResponseBodies" Dict<web_acl::CustomResponseBody>,
    data_protection_config "DataProtectionConfig" web_acl::DataProtectionConfig,
    description "Description" String,
    monetization_config "MonetizationConfig" web_acl::MonetizationConfig, name "Name" String as new,
    on_source_d_do_s_protection_config "OnSourceDDoSProtectionConfig" web_acl::OnSourceDDoSProtectionConfig,
    rules "Rules" Vec<web_acl::Rule>, tags "Tags" Vec<cfn::Tag>,
    token_domains "TokenDomains" Vec<String>} {attr_arn "Arn" String, attr_capacity "Capacity" i64,
    attr_id "Id" String, attr_label_namespace "LabelNamespace" String}
  mod web_acl
  AWSManagedRulesACFPRuleSet "awsmanagedrulesacfpruleset" (creation_path "CreationPath" String,
    registration_page_path "RegistrationPagePath" String,
    request_inspection "RequestInspection" RequestInspectionACFP)
    {enable_regex_in_path "EnableRegexInPath" bool,
    response_inspection "ResponseInspection" ResponseInspection}
  AWSManagedRulesATPRuleSet "awsmanagedrulesatpruleset" (login_path "LoginPath" String)
    {enable_regex_in_path "EnableRegexInPath" bool,
    request_inspection "RequestInspection" RequestInspection,
    response_inspection "ResponseInspection" ResponseInspection}
  AWSManagedRulesAntiDDoSRuleSet "awsmanagedrulesantiddosruleset"
    (client_side_action_config "ClientSideActionConfig" ClientSideActionConfig)
    {sensitivity_to_block "SensitivityToBlock" String = "LOW`, `MEDIUM`, `HIGH"}
  AWSManagedRulesBotControlRuleSet "awsmanagedrulesbotcontrolruleset"
    (inspection_level "InspectionLevel" String = "COMMON`, `TARGETED")
    {enable_machine_learning "EnableMachineLearning" bool}
  AllowAction "allowaction" ()
    {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  AnalyticsConfig "analyticsconfig" (mode "Mode" String = "CROSS_REGION`, `DISABLED") {}
  AndStatement "andstatement" (statements "Statements" Vec<Statement>) {}
  ApplicationAttribute "applicationattribute" (name "Name" String, values "Values" Vec<String>) {}
  ApplicationConfig "applicationconfig" (attributes "Attributes" Vec<ApplicationAttribute>) {}
  AsnMatchStatement "asnmatchstatement" () {asn_list "AsnList" Vec<i64>,
    forwarded_ip_config "ForwardedIPConfig" ForwardedIPConfiguration}
  AssociationConfig "associationconfig" ()
    {challenge_javascript_sdk_injection "ChallengeJavascriptSdkInjection" Dict<Json>,
    request_body "RequestBody" Dict<RequestBodyAssociatedResourceTypeConfig>}
  BlockAction "blockaction" () {custom_response "CustomResponse" CustomResponse}
  Body "body" () {oversize_handling "OversizeHandling" String = "CONTINUE`, `MATCH`, `NO_MATCH"}
  ByteMatchStatement "bytematchstatement" (field_to_match "FieldToMatch" FieldToMatch,
    positional_constraint "PositionalConstraint" String = "EXACTLY`, `STARTS_WITH`, `ENDS_WITH`, `CONTAINS`, `CONTAINS_WORD",
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>,
    search_string "SearchString" String, search_string_base64 "SearchStringBase64" String}
  CaptchaAction "captchaaction" ()
    {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  CaptchaConfig "captchaconfig" ()
    {immunity_time_property "ImmunityTimeProperty" ImmunityTimeProperty}
  ChallengeAction "challengeaction" ()
    {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  ChallengeConfig "challengeconfig" ()
    {immunity_time_property "ImmunityTimeProperty" ImmunityTimeProperty}
  ClientSideAction "clientsideaction"
    (usage_of_action "UsageOfAction" String = "ENABLED`, `DISABLED")
    {exempt_uri_regular_expressions "ExemptUriRegularExpressions" Vec<Regex>,
    sensitivity "Sensitivity" String = "LOW`, `MEDIUM`, `HIGH"}
  ClientSideActionConfig "clientsideactionconfig" (challenge "Challenge" ClientSideAction) {}
  ConnectedAccountChainConfig "connectedaccountchainconfig"
    (chain "Chain" String = "BASE`, `SOLANA", prices "Prices" Vec<ConnectedAccountPrice>) {}
  ConnectedAccountConfig "connectedaccountconfig"
    (connected_account_arn "ConnectedAccountArn" String,
    payment_networks "PaymentNetworks" Vec<ConnectedAccountChainConfig>) {}
  ConnectedAccountPrice "connectedaccountprice" (amount "Amount" String,
    currency "Currency" String = "USDC") {}
  CookieMatchPattern "cookiematchpattern" () {all "All" Json,
    excluded_cookies "ExcludedCookies" Vec<String>, included_cookies "IncludedCookies" Vec<String>}
  Cookies "cookies" (match_pattern "MatchPattern" CookieMatchPattern,
    match_scope "MatchScope" String = "ALL`, `KEY`, `VALUE",
    oversize_handling "OversizeHandling" String = "CONTINUE`, `MATCH`, `NO_MATCH") {}
  CountAction "countaction" ()
    {custom_request_handling "CustomRequestHandling" CustomRequestHandling}
  CryptoConfig "cryptoconfig" (payment_networks "PaymentNetworks" Vec<PaymentNetwork>) {}
  CustomHTTPHeader "customhttpheader" (name "Name" String, value "Value" String) {}
  CustomRequestHandling "customrequesthandling"
    (insert_headers "InsertHeaders" Vec<CustomHTTPHeader>) {}
  CustomResponse "customresponse" (response_code "ResponseCode" i64)
    {custom_response_body_key "CustomResponseBodyKey" String,
    response_headers "ResponseHeaders" Vec<CustomHTTPHeader>}
  CustomResponseBody "customresponsebody" (content "Content" String,
    content_type "ContentType" String = "TEXT_PLAIN`, `TEXT_HTML`, `APPLICATION_JSON") {}
  DataProtect "dataprotect" (action "Action" String = "SUBSTITUTION`, `HASH",
    field "Field" FieldToProtect) {exclude_rate_based_details "ExcludeRateBasedDetails" bool,
    exclude_rule_match_details "ExcludeRuleMatchDetails" bool}
  DataProtectionConfig "dataprotectionconfig" (data_protections "DataProtections" Vec<DataProtect>)
    {}
  DefaultAction "defaultaction" () {allow "Allow" AllowAction, block "Block" BlockAction}
  ExcludedRule "excludedrule" (name "Name" String) {}
  FieldIdentifier "fieldidentifier" (identifier "Identifier" String) {}
  FieldToMatch "fieldtomatch" () {all_query_arguments "AllQueryArguments" Json, body "Body" Body,
    cookies "Cookies" Cookies, header_order "HeaderOrder" HeaderOrder, headers "Headers" Headers,
    ja3_fingerprint "JA3Fingerprint" JA3Fingerprint,
    ja4_fingerprint "JA4Fingerprint" JA4Fingerprint, json_body "JsonBody" JsonBody,
    method "Method" Json, query_string "QueryString" Json,
    single_header "SingleHeader" SingleHeader,
    single_query_argument "SingleQueryArgument" SingleQueryArgument,
    uri_fragment "UriFragment" UriFragment, uri_path "UriPath" Json}
  FieldToProtect "fieldtoprotect"
    (field_type "FieldType" String = "SINGLE_HEADER`, `SINGLE_COOKIE`, `SINGLE_QUERY_ARGUMENT`, `QUERY_STRING`, `BODY")
    {field_keys "FieldKeys" Vec<String>}
  ForwardedIPConfiguration "forwardedipconfiguration"
    (fallback_behavior "FallbackBehavior" String = "MATCH`, `NO_MATCH",
    header_name "HeaderName" String) {}
  GeoMatchStatement "geomatchstatement" () {country_codes "CountryCodes" Vec<String>,
    forwarded_ip_config "ForwardedIPConfig" ForwardedIPConfiguration}
  HeaderMatchPattern "headermatchpattern" () {all "All" Json,
    excluded_headers "ExcludedHeaders" Vec<String>, included_headers "IncludedHeaders" Vec<String>}
  HeaderOrder "headerorder"
    (oversize_handling "OversizeHandling" String = "CONTINUE`, `MATCH`, `NO_MATCH") {}
  Headers "headers" (match_pattern "MatchPattern" HeaderMatchPattern,
    match_scope "MatchScope" String = "ALL`, `KEY`, `VALUE",
    oversize_handling "OversizeHandling" String = "CONTINUE`, `MATCH`, `NO_MATCH") {}
  IPSetForwardedIPConfiguration "ipsetforwardedipconfiguration"
    (fallback_behavior "FallbackBehavior" String = "MATCH`, `NO_MATCH",
    header_name "HeaderName" String, position "Position" String = "FIRST`, `LAST`, `ANY") {}
  IPSetReferenceStatement "ipsetreferencestatement" (arn "Arn" String)
    {ip_set_forwarded_ip_config "IPSetForwardedIPConfig" IPSetForwardedIPConfiguration}
  ImmunityTimeProperty "immunitytimeproperty" (immunity_time "ImmunityTime" i64) {}
  JA3Fingerprint "ja3fingerprint"
    (fallback_behavior "FallbackBehavior" String = "MATCH`, `NO_MATCH") {}
  JA4Fingerprint "ja4fingerprint"
    (fallback_behavior "FallbackBehavior" String = "MATCH`, `NO_MATCH") {}
  JsonBody "jsonbody" (match_pattern "MatchPattern" JsonMatchPattern,
    match_scope "MatchScope" String = "ALL`, `KEY`, `VALUE")
    {invalid_fallback_behavior "InvalidFallbackBehavior" String = "MATCH`, `NO_MATCH`, `EVALUATE_AS_STRING",
    oversize_handling "OversizeHandling" String = "CONTINUE`, `MATCH`, `NO_MATCH"}
  JsonMatchPattern "jsonmatchpattern" () {all "All" Json,
    included_paths "IncludedPaths" Vec<String>}
  Label "label" (name "Name" String) {}
  LabelMatchStatement "labelmatchstatement" (key "Key" String,
    scope "Scope" String = "LABEL`, `NAMESPACE") {}
  ManagedRuleGroupConfig "managedrulegroupconfig" ()
    {aws_managed_rules_acfp_rule_set "AWSManagedRulesACFPRuleSet" AWSManagedRulesACFPRuleSet,
    aws_managed_rules_anti_d_do_s_rule_set "AWSManagedRulesAntiDDoSRuleSet" AWSManagedRulesAntiDDoSRuleSet,
    aws_managed_rules_atp_rule_set "AWSManagedRulesATPRuleSet" AWSManagedRulesATPRuleSet,
    aws_managed_rules_bot_control_rule_set "AWSManagedRulesBotControlRuleSet" AWSManagedRulesBotControlRuleSet,
    login_path "LoginPath" String, password_field "PasswordField" FieldIdentifier,
    payload_type "PayloadType" String = "JSON`, `FORM_ENCODED",
    username_field "UsernameField" FieldIdentifier}
  ManagedRuleGroupStatement "managedrulegroupstatement" (name "Name" String,
    vendor_name "VendorName" String) {excluded_rules "ExcludedRules" Vec<ExcludedRule>,
    managed_rule_group_configs "ManagedRuleGroupConfigs" Vec<ManagedRuleGroupConfig>,
    rule_action_overrides "RuleActionOverrides" Vec<RuleActionOverride>,
    scope_down_statement "ScopeDownStatement" Statement, version "Version" String}
  MonetizationConfig "monetizationconfig" ()
    {connected_account_configs "ConnectedAccountConfigs" Vec<ConnectedAccountConfig>,
    crypto_config "CryptoConfig" CryptoConfig, currency_mode "CurrencyMode" String = "REAL`, `TEST"}
  MonetizeAction "monetizeaction" () {price_multiplier "PriceMultiplier" String}
  NotStatement "notstatement" (statement "Statement" Statement) {}
  OnSourceDDoSProtectionConfig "onsourceddosprotectionconfig"
    (alb_low_reputation_mode "ALBLowReputationMode" String = "ACTIVE_UNDER_DDOS`, `ALWAYS_ON") {}
  OrStatement "orstatement" (statements "Statements" Vec<Statement>) {}
  OverrideAction "overrideaction" () {count "Count" Json, none "None" Json}
  PaymentNetwork "paymentnetwork"
    (chain "Chain" String = "BASE`, `SOLANA`, `BASE_SEPOLIA`, `SOLANA_DEVNET",
    prices "Prices" Vec<Price>, wallet_address "WalletAddress" String) {}
  PreParseTextTransformation "preparsetexttransformation" (priority "Priority" i64,
    r#type "Type" String = "NONE`, `URL_DECODE`, `URL_DECODE_UNI`, `COMBINE_DUPLICATE_QUERY_ARGS_BY_COMMA`, `REPLACE_SEMICOLONS_WITH_AMPERSANDS")
    {}
  Price "price" (amount "Amount" String, currency "Currency" String = "USDC") {}
  RateBasedStatement "ratebasedstatement"
    (aggregate_key_type "AggregateKeyType" String = "CONSTANT`, `IP`, `FORWARDED_IP`, `CUSTOM_KEYS",
    limit "Limit" i64) {custom_keys "CustomKeys" Vec<RateBasedStatementCustomKey>,
    evaluation_window_sec "EvaluationWindowSec" i64 = "60`, `120`, `300`, `600",
    forwarded_ip_config "ForwardedIPConfig" ForwardedIPConfiguration,
    scope_down_statement "ScopeDownStatement" Statement}
  RateBasedStatementCustomKey "ratebasedstatementcustomkey" () {asn "ASN" Json,
    cookie "Cookie" RateLimitCookie, forwarded_ip "ForwardedIP" Json,
    header "Header" RateLimitHeader, http_method "HTTPMethod" Json, ip "IP" Json,
    ja3_fingerprint "JA3Fingerprint" RateLimitJA3Fingerprint,
    ja4_fingerprint "JA4Fingerprint" RateLimitJA4Fingerprint,
    label_namespace "LabelNamespace" RateLimitLabelNamespace,
    query_argument "QueryArgument" RateLimitQueryArgument,
    query_string "QueryString" RateLimitQueryString, uri_path "UriPath" RateLimitUriPath}
  RateLimitCookie "ratelimitcookie" (name "Name" String,
    text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitHeader "ratelimitheader" (name "Name" String,
    text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitJA3Fingerprint "ratelimitja3fingerprint"
    (fallback_behavior "FallbackBehavior" String = "MATCH`, `NO_MATCH") {}
  RateLimitJA4Fingerprint "ratelimitja4fingerprint"
    (fallback_behavior "FallbackBehavior" String = "MATCH`, `NO_MATCH") {}
  RateLimitLabelNamespace "ratelimitlabelnamespace" (namespace "Namespace" String) {}
  RateLimitQueryArgument "ratelimitqueryargument" (name "Name" String,
    text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitQueryString "ratelimitquerystring"
    (text_transformations "TextTransformations" Vec<TextTransformation>) {}
  RateLimitUriPath "ratelimituripath"
    (text_transformations "TextTransformations" Vec<TextTransformation>) {}
  Regex "regex" () {regex_string "RegexString" String}
  RegexMatchStatement "regexmatchstatement" (field_to_match "FieldToMatch" FieldToMatch,
    regex_string "RegexString" String,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
  RegexPatternSetReferenceStatement "regexpatternsetreferencestatement" (arn "Arn" String,
    field_to_match "FieldToMatch" FieldToMatch,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
  RequestBodyAssociatedResourceTypeConfig "requestbodyassociatedresourcetypeconfig"
    (default_size_inspection_limit "DefaultSizeInspectionLimit" String = "KB_8`, `KB_16`, `KB_32`, `KB_48`, `KB_64")
    {}
  RequestInspection "requestinspection" (password_field "PasswordField" FieldIdentifier,
    payload_type "PayloadType" String = "JSON`, `FORM_ENCODED",
    username_field "UsernameField" FieldIdentifier) {}
  RequestInspectionACFP "requestinspectionacfp"
    (payload_type "PayloadType" String = "JSON`, `FORM_ENCODED")
    {address_fields "AddressFields" Vec<FieldIdentifier>, email_field "EmailField" FieldIdentifier,
    password_field "PasswordField" FieldIdentifier,
    phone_number_fields "PhoneNumberFields" Vec<FieldIdentifier>,
    username_field "UsernameField" FieldIdentifier}
  ResponseInspection "responseinspection" ()
    {body_contains "BodyContains" ResponseInspectionBodyContains,
    header "Header" ResponseInspectionHeader, json "Json" ResponseInspectionJson,
    status_code "StatusCode" ResponseInspectionStatusCode}
  ResponseInspectionBodyContains "responseinspectionbodycontains"
    (failure_strings "FailureStrings" Vec<String>, success_strings "SuccessStrings" Vec<String>) {}
  ResponseInspectionHeader "responseinspectionheader" (failure_values "FailureValues" Vec<String>,
    name "Name" String, success_values "SuccessValues" Vec<String>) {}
  ResponseInspectionJson "responseinspectionjson" (failure_values "FailureValues" Vec<String>,
    identifier "Identifier" String, success_values "SuccessValues" Vec<String>) {}
  ResponseInspectionStatusCode "responseinspectionstatuscode"
    (failure_codes "FailureCodes" Vec<i64>, success_codes "SuccessCodes" Vec<i64>) {}
  Rule "rule" (name "Name" String, priority "Priority" i64, statement "Statement" Statement,
    visibility_config "VisibilityConfig" VisibilityConfig) {action "Action" RuleAction,
    captcha_config "CaptchaConfig" CaptchaConfig,
    challenge_config "ChallengeConfig" ChallengeConfig,
    override_action "OverrideAction" OverrideAction, rule_labels "RuleLabels" Vec<Label>}
  RuleAction "ruleaction" () {allow "Allow" AllowAction, block "Block" BlockAction,
    captcha "Captcha" CaptchaAction, challenge "Challenge" ChallengeAction,
    count "Count" CountAction, monetize "Monetize" MonetizeAction}
  RuleActionOverride "ruleactionoverride" (action_to_use "ActionToUse" RuleAction,
    name "Name" String) {}
  RuleGroupReferenceStatement "rulegroupreferencestatement" (arn "Arn" String)
    {excluded_rules "ExcludedRules" Vec<ExcludedRule>,
    rule_action_overrides "RuleActionOverrides" Vec<RuleActionOverride>}
  SingleHeader "singleheader" (name "Name" String) {}
  SingleQueryArgument "singlequeryargument" (name "Name" String) {}
  SizeConstraintStatement "sizeconstraintstatement"
    (comparison_operator "ComparisonOperator" String = "EQ`, `NE`, `LE`, `LT`, `GE`, `GT",
    field_to_match "FieldToMatch" FieldToMatch, size "Size" f64,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
  SqliMatchStatement "sqlimatchstatement" (field_to_match "FieldToMatch" FieldToMatch,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>,
    sensitivity_level "SensitivityLevel" String = "LOW`, `HIGH"}
  Statement "statement" () {and_statement "AndStatement" AndStatement,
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
  TextTransformation "texttransformation" (priority "Priority" i64,
    r#type "Type" String = "NONE`, `COMPRESS_WHITE_SPACE`, `HTML_ENTITY_DECODE`, `LOWERCASE`, `CMD_LINE`, `URL_DECODE`, `BASE64_DECODE`, `HEX_DECODE`, `MD5`, `REPLACE_COMMENTS`, `ESCAPE_SEQ_DECODE`, `SQL_HEX_DECODE`, `CSS_DECODE`, `JS_DECODE`, `NORMALIZE_PATH`, `NORMALIZE_PATH_WIN`, `REMOVE_NULLS`, `REPLACE_NULLS`, `BASE64_DECODE_EXT`, `URL_DECODE_UNI`, `UTF8_TO_UNICODE`, `REMOVE_WHITESPACE`, `TRIM`, `TRIM_LEFT`, `TRIM_RIGHT`, `REMOVE_COMMENTS_CHAR`, `UPPERCASE`, `CMD_LINE_WIN`, `CMD_LINE_UNIX`, `JS_DECODE_EXT`, `SHA256")
    {}
  UriFragment "urifragment" () {fallback_behavior "FallbackBehavior" String = "MATCH`, `NO_MATCH"}
  VisibilityConfig "visibilityconfig" (cloud_watch_metrics_enabled "CloudWatchMetricsEnabled" bool,
    metric_name "MetricName" String, sampled_requests_enabled "SampledRequestsEnabled" bool) {}
  XssMatchStatement "xssmatchstatement" (field_to_match "FieldToMatch" FieldToMatch,
    text_transformations "TextTransformations" Vec<TextTransformation>)
    {pre_parse_text_transformations "PreParseTextTransformations" Vec<PreParseTextTransformation>}
}

resource! {
  WebACLAssociation WebACLAssociationRef "AWS::WAFv2::WebACLAssociation"
    (cfn "wafv2-webaclassociation") (resource_arn "ResourceArn" String as new,
    web_acl_arn "WebACLArn" String as new) {} {}
}
