// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::BedrockAgentCore`, with the feature `bedrock`.

use crate::define::*;

resource! {
  ApiKeyCredentialProvider ApiKeyCredentialProviderRef "AWS::BedrockAgentCore::ApiKeyCredentialProvider"
    (cfn "bedrockagentcore-apikeycredentialprovider") (name "Name" String as new)
    {api_key "ApiKey" String,
    api_key_secret_config "ApiKeySecretConfig" api_key_credential_provider::SecretReference,
    api_key_secret_source "ApiKeySecretSource" String = "MANAGED`, `EXTERNAL",
    tags "Tags" Vec<cfn::Tag>} {attr_api_key_secret_arn "ApiKeySecretArn" Json,
    attr_api_key_secret_json_key "ApiKeySecretJsonKey" String,
    attr_created_time "CreatedTime" String,
    attr_credential_provider_arn "CredentialProviderArn" String,
    attr_last_updated_time "LastUpdatedTime" String}
  mod api_key_credential_provider
  SecretReference "secretreference" (json_key "JsonKey" String, secret_id "SecretId" String) {}
}

resource! {
  BrowserCustom BrowserCustomRef "AWS::BedrockAgentCore::BrowserCustom"
    (cfn "bedrockagentcore-browsercustom") (name "Name" String as new,
    network_configuration "NetworkConfiguration" browser_custom::BrowserNetworkConfiguration as new)
    {browser_signing "BrowserSigning" browser_custom::BrowserSigning as new,
    certificates "Certificates" Vec<browser_custom::Certificate> as new,
    description "Description" String as new,
    enterprise_policies "EnterprisePolicies" Vec<browser_custom::BrowserEnterprisePolicy> as new,
    execution_role_arn "ExecutionRoleArn" String as new,
    recording_config "RecordingConfig" browser_custom::RecordingConfig as new,
    tags "Tags" Dict<String>} {attr_browser_arn "BrowserArn" String,
    attr_browser_id "BrowserId" String, attr_created_at "CreatedAt" String,
    attr_failure_reason "FailureReason" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_status "Status" String}
  mod browser_custom
  BrowserEnterprisePolicy "browserenterprisepolicy" (location "Location" S3Location as new,
    r#type "Type" String = "MANAGED`, `RECOMMENDED" as new) {}
  BrowserNetworkConfiguration "browsernetworkconfiguration"
    (network_mode "NetworkMode" String = "PUBLIC`, `VPC" as new)
    {vpc_config "VpcConfig" VpcConfig as new}
  BrowserSigning "browsersigning" () {enabled "Enabled" bool as new}
  Certificate "certificate" (certificate_location "CertificateLocation" CertificateLocation as new)
    {}
  CertificateLocation "certificatelocation" (secret_arn "SecretArn" String as new) {}
  RecordingConfig "recordingconfig" () {enabled "Enabled" bool as new,
    s3_location "S3Location" S3Location as new}
  S3Location "s3location" (bucket "Bucket" String as new, prefix "Prefix" String as new) {}
  VpcConfig "vpcconfig" (security_groups "SecurityGroups" Vec<String> as new,
    subnets "Subnets" Vec<String> as new) {}
}

resource! {
  BrowserProfile BrowserProfileRef "AWS::BedrockAgentCore::BrowserProfile"
    (cfn "bedrockagentcore-browserprofile") (name "Name" String as new)
    {description "Description" String as new, tags "Tags" Dict<String>}
    {attr_created_at "CreatedAt" String, attr_last_saved_at "LastSavedAt" String,
    attr_last_saved_browser_id "LastSavedBrowserId" String,
    attr_last_saved_browser_session_id "LastSavedBrowserSessionId" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_profile_arn "ProfileArn" String,
    attr_profile_id "ProfileId" String, attr_status "Status" String}
}

resource! {
  CapacityProvider CapacityProviderRef "AWS::BedrockAgentCore::CapacityProvider"
    (cfn "bedrockagentcore-capacityprovider")
    (compute_configuration "ComputeConfiguration" capacity_provider::ComputeConfiguration as new,
    name "Name" String as new,
    permissions_configuration "PermissionsConfiguration" capacity_provider::PermissionsConfiguration as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_capacity_provider_id "CapacityProviderId" String, attr_created_at "CreatedAt" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_status "Status" String}
  mod capacity_provider
  CapacityReservationSpecification "capacityreservationspecification" ()
    {capacity_reservation_preference "CapacityReservationPreference" String = "capacity-reservations-only`, `open`, `none" as new,
    capacity_reservation_target "CapacityReservationTarget" CapacityReservationTarget as new}
  CapacityReservationTarget "capacityreservationtarget" ()
    {capacity_reservation_id "CapacityReservationId" String as new,
    capacity_reservation_resource_group_arn "CapacityReservationResourceGroupArn" String as new}
  ComputeConfiguration "computeconfiguration"
    (ec2_configuration "Ec2Configuration" Ec2Configuration as new) {}
  CpuOptions "cpuoptions" ()
    {nested_virtualization "NestedVirtualization" String = "ENABLED`, `DISABLED" as new}
  EbsVolumeConfiguration "ebsvolumeconfiguration" (name "Name" String as new,
    size_gi_b "SizeGiB" i64 as new) {encrypted "Encrypted" bool as new, iops "Iops" i64 as new,
    kms_key_id "KmsKeyId" String as new, snapshot_id "SnapshotId" String as new,
    throughput "Throughput" i64 as new,
    volume_type "VolumeType" String = "standard`, `io1`, `io2`, `gp2`, `sc1`, `st1`, `gp3" as new}
  Ec2Configuration "ec2configuration"
    (launch_template_source "LaunchTemplateSource" LaunchTemplateSource as new,
    vpc_configuration "VpcConfiguration" VpcConfiguration as new)
    {lifecycle_configuration "LifecycleConfiguration" InstanceLifecycleConfiguration as new,
    root_volume "RootVolume" RootVolumeConfiguration as new,
    volumes "Volumes" Vec<VolumeConfiguration> as new}
  EphemeralBlockDeviceMapping "ephemeralblockdevicemapping" ()
    {device_name "DeviceName" String as new, ebs "Ebs" EphemeralEBSVolumeConfiguration as new,
    virtual_name "VirtualName" String as new}
  EphemeralEBSVolumeConfiguration "ephemeralebsvolumeconfiguration" ()
    {ebs_card_index "EbsCardIndex" i64 as new, encrypted "Encrypted" bool as new,
    iops "Iops" i64 as new, kms_key_id "KmsKeyId" String as new,
    snapshot_id "SnapshotId" String as new, throughput "Throughput" i64 as new,
    volume_initialization_rate "VolumeInitializationRate" i64 as new,
    volume_size "VolumeSize" i64 as new,
    volume_type "VolumeType" String = "standard`, `io1`, `io2`, `gp2`, `sc1`, `st1`, `gp3" as new}
  InstanceLifecycleConfiguration "instancelifecycleconfiguration" ()
    {idle_instance_timeout "IdleInstanceTimeout" i64 as new, max_lifetime "MaxLifetime" i64 as new}
  InstanceRequirements "instancerequirements"
    (allowed_instance_types "AllowedInstanceTypes" Vec<String> as new) {}
  LaunchParameters "launchparameters"
    (instance_requirements "InstanceRequirements" InstanceRequirements as new,
    operating_system "OperatingSystem" String = "LINUX_X86_64`, `LINUX_ARM64" as new)
    {capacity_reservation_specification "CapacityReservationSpecification" CapacityReservationSpecification as new,
    cpu_options "CpuOptions" CpuOptions as new,
    ephemeral_volumes "EphemeralVolumes" Vec<EphemeralBlockDeviceMapping> as new,
    instance_profile_arn "InstanceProfileArn" String as new,
    license_specifications "LicenseSpecifications" Vec<LicenseSpecification> as new,
    monitoring "Monitoring" String = "BASIC`, `DETAILED" as new,
    propagated_tags "PropagatedTags" Dict<String> as new, ssh_key_name "SshKeyName" String as new}
  LaunchTemplateSource "launchtemplatesource"
    (launch_parameters "LaunchParameters" LaunchParameters as new) {}
  LicenseSpecification "licensespecification"
    (license_configuration_arn "LicenseConfigurationArn" String as new) {}
  PermissionsConfiguration "permissionsconfiguration"
    (capacity_provider_operator_role_arn "CapacityProviderOperatorRoleArn" String as new) {}
  RootVolumeConfiguration "rootvolumeconfiguration" () {encrypted "Encrypted" bool as new,
    free_space_gi_b "FreeSpaceGiB" i64 as new, iops "Iops" i64 as new,
    kms_key_id "KmsKeyId" String as new, throughput "Throughput" i64 as new,
    volume_type "VolumeType" String = "standard`, `io1`, `io2`, `gp2`, `sc1`, `st1`, `gp3" as new}
  VolumeConfiguration "volumeconfiguration"
    (ebs_configuration "EbsConfiguration" EbsVolumeConfiguration as new) {}
  VpcConfiguration "vpcconfiguration" (security_groups "SecurityGroups" Vec<String> as new,
    subnets "Subnets" Vec<String> as new) {}
}

resource! {
  CodeInterpreterCustom CodeInterpreterCustomRef "AWS::BedrockAgentCore::CodeInterpreterCustom"
    (cfn "bedrockagentcore-codeinterpretercustom") (name "Name" String as new,
    network_configuration "NetworkConfiguration" code_interpreter_custom::CodeInterpreterNetworkConfiguration as new)
    {certificates "Certificates" Vec<code_interpreter_custom::Certificate> as new,
    description "Description" String as new, execution_role_arn "ExecutionRoleArn" String as new,
    tags "Tags" Dict<String>} {attr_code_interpreter_arn "CodeInterpreterArn" String,
    attr_code_interpreter_id "CodeInterpreterId" String, attr_created_at "CreatedAt" String,
    attr_failure_reason "FailureReason" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_status "Status" String}
  mod code_interpreter_custom
  Certificate "certificate" (certificate_location "CertificateLocation" CertificateLocation as new)
    {}
  CertificateLocation "certificatelocation" (secret_arn "SecretArn" String as new) {}
  CodeInterpreterNetworkConfiguration "codeinterpreternetworkconfiguration"
    (network_mode "NetworkMode" String = "PUBLIC`, `SANDBOX`, `VPC" as new)
    {vpc_config "VpcConfig" VpcConfig as new}
  VpcConfig "vpcconfig" (security_groups "SecurityGroups" Vec<String> as new,
    subnets "Subnets" Vec<String> as new) {}
}

resource! {
  ConfigurationBundle ConfigurationBundleRef "AWS::BedrockAgentCore::ConfigurationBundle"
    (cfn "bedrockagentcore-configurationbundle") (bundle_name "BundleName" String as new,
    components "Components" Dict<configuration_bundle::ComponentConfiguration>)
    {branch_name "BranchName" String, commit_message "CommitMessage" String,
    created_by "CreatedBy" configuration_bundle::VersionCreatedBySource,
    description "Description" String, kms_key_arn "KmsKeyArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_bundle_arn "BundleArn" String, attr_bundle_id "BundleId" String,
    attr_created_at "CreatedAt" String, attr_lineage_metadata "LineageMetadata" Json,
    attr_updated_at "UpdatedAt" String, attr_version_id "VersionId" String}
  mod configuration_bundle
  ComponentConfiguration "componentconfiguration" (configuration "Configuration" Json) {}
  VersionCreatedBySource "versioncreatedbysource" (name "Name" String) {arn "Arn" String}
}

resource! {
  ConsentPortal ConsentPortalRef "AWS::BedrockAgentCore::ConsentPortal"
    (cfn "bedrockagentcore-consentportal") (execution_role_arn "ExecutionRoleArn" String,
    idp_config "IdpConfig" consent_portal::IdpConfig, name "Name" String as new,
    sources "Sources" Vec<consent_portal::ConsentPortalSource> as new)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_consent_portal_arn "ConsentPortalArn" String,
    attr_consent_portal_id "ConsentPortalId" String, attr_created_at "CreatedAt" String,
    attr_portal_url "PortalUrl" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod consent_portal
  ConsentPortalSource "consentportalsource" (identifier "Identifier" String as new,
    r#type "Type" String = "agentcore-gateway" as new) {}
  IdpConfig "idpconfig" (credential_provider_arn "CredentialProviderArn" String,
    scopes "Scopes" Vec<String>) {audience "Audience" String}
}

resource! {
  Dataset DatasetRef "AWS::BedrockAgentCore::Dataset" (cfn "bedrockagentcore-dataset")
    (dataset_name "DatasetName" String as new) {description "Description" String,
    kms_key_arn "KmsKeyArn" String as new,
    schema_type "SchemaType" String = "AGENTCORE_EVALUATION_PREDEFINED_V1`, `AGENTCORE_EVALUATION_SIMULATED_V1`, `GENERIC_EVALUATION_PREDEFINED_V1`, `THIRD_PARTY_EVALUATION_V1",
    source "Source" dataset::DataSourceType as new, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_dataset_arn "DatasetArn" String,
    attr_dataset_id "DatasetId" String, attr_example_count "ExampleCount" i64,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
  mod dataset
  DataSourceType "datasourcetype" () {inline_examples "InlineExamples" InlineExamplesSource as new,
    s3_source "S3Source" S3Source as new}
  InlineExamplesSource "inlineexamplessource" (examples "Examples" Vec<Json> as new) {}
  S3Source "s3source" (s3_uri "S3Uri" String as new) {}
}

resource! {
  Evaluator EvaluatorRef "AWS::BedrockAgentCore::Evaluator" (cfn "bedrockagentcore-evaluator")
    (evaluator_config "EvaluatorConfig" evaluator::EvaluatorConfig,
    evaluator_name "EvaluatorName" String as new,
    level "Level" String = "TOOL_CALL`, `TRACE`, `SESSION") {description "Description" String,
    kms_key_arn "KmsKeyArn" String, tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_evaluator_arn "EvaluatorArn" String, attr_evaluator_id "EvaluatorId" String,
    attr_evaluator_type "EvaluatorType" String, attr_provider "Provider" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
  mod evaluator
  BedrockEvaluatorModelConfig "bedrockevaluatormodelconfig" (model_id "ModelId" String)
    {additional_model_request_fields "AdditionalModelRequestFields" Json,
    inference_config "InferenceConfig" InferenceConfiguration}
  CategoricalScaleDefinition "categoricalscaledefinition" (definition "Definition" String,
    label "Label" String) {}
  CodeBasedEvaluatorConfig "codebasedevaluatorconfig"
    (lambda_config "LambdaConfig" LambdaEvaluatorConfig) {}
  DerivedEvaluatorConfig "derivedevaluatorconfig"
    (base_evaluator_id "BaseEvaluatorId" String as new,
    model_config "ModelConfig" EvaluatorModelConfig) {}
  DimensionRatingScale "dimensionratingscale" ()
    {categorical "Categorical" Vec<CategoricalScaleDefinition>,
    numerical "Numerical" Vec<NumericalScaleDefinition>}
  EvaluationDimension "evaluationdimension" (dimension_instruction "DimensionInstruction" String,
    dimension_name "DimensionName" String,
    dimension_rating_scale "DimensionRatingScale" DimensionRatingScale) {}
  EvaluatorConfig "evaluatorconfig" () {code_based "CodeBased" CodeBasedEvaluatorConfig,
    derived "Derived" DerivedEvaluatorConfig,
    llm_as_a_judge "LlmAsAJudge" LlmAsAJudgeEvaluatorConfig}
  EvaluatorModelConfig "evaluatormodelconfig" ()
    {bedrock_evaluator_model_config "BedrockEvaluatorModelConfig" BedrockEvaluatorModelConfig,
    responses_evaluator_model_config "ResponsesEvaluatorModelConfig" OpenResponsesEvaluatorModelConfig}
  InferenceConfiguration "inferenceconfiguration" () {max_tokens "MaxTokens" i64,
    stop_sequences "StopSequences" Vec<String>, temperature "Temperature" f64, top_p "TopP" f64}
  LambdaEvaluatorConfig "lambdaevaluatorconfig" (lambda_arn "LambdaArn" String)
    {lambda_timeout_in_seconds "LambdaTimeoutInSeconds" i64}
  LlmAsAJudgeEvaluatorConfig "llmasajudgeevaluatorconfig" (instructions "Instructions" String,
    model_config "ModelConfig" EvaluatorModelConfig, rating_scale "RatingScale" RatingScale) {}
  NumericalScaleDefinition "numericalscaledefinition" (definition "Definition" String,
    label "Label" String, value "Value" f64) {}
  OpenResponsesEvaluatorModelConfig "openresponsesevaluatormodelconfig" (model_id "ModelId" String)
    {max_output_tokens "MaxOutputTokens" i64, reasoning "Reasoning" ReasoningConfiguration,
    temperature "Temperature" f64, top_p "TopP" f64}
  RatingScale "ratingscale" () {categorical "Categorical" Vec<CategoricalScaleDefinition>,
    multi_dimensional "MultiDimensional" Vec<EvaluationDimension>,
    numerical "Numerical" Vec<NumericalScaleDefinition>}
  ReasoningConfiguration "reasoningconfiguration" () {effort "Effort" String}
}

resource! {
  Gateway GatewayRef "AWS::BedrockAgentCore::Gateway" (cfn "bedrockagentcore-gateway")
    (authorizer_type "AuthorizerType" String = "CUSTOM_JWT`, `AWS_IAM`, `NONE`, `AUTHENTICATE_ONLY",
    name "Name" String, role_arn "RoleArn" String)
    {authorizer_configuration "AuthorizerConfiguration" gateway::AuthorizerConfiguration,
    description "Description" String, domain_override "DomainOverride" gateway::DomainOverride,
    exception_level "ExceptionLevel" String = "DEBUG",
    interceptor_configurations "InterceptorConfigurations" Vec<gateway::GatewayInterceptorConfiguration>,
    kms_key_arn "KmsKeyArn" String,
    policy_engine_configuration "PolicyEngineConfiguration" gateway::GatewayPolicyEngineConfiguration,
    protocol_configuration "ProtocolConfiguration" gateway::GatewayProtocolConfiguration,
    protocol_type "ProtocolType" String = "MCP", tags "Tags" Dict<String>,
    waf_configuration "WafConfiguration" gateway::WafConfiguration}
    {attr_created_at "CreatedAt" String, attr_gateway_arn "GatewayArn" String,
    attr_gateway_identifier "GatewayIdentifier" String, attr_gateway_url "GatewayUrl" String,
    attr_status "Status" String, attr_status_reasons "StatusReasons" Vec<String>,
    attr_updated_at "UpdatedAt" String, attr_web_acl_arn "WebAclArn" String,
    attr_workload_identity_details "WorkloadIdentityDetails" Json}
  mod gateway
  AuthorizerConfiguration "authorizerconfiguration"
    (custom_jwt_authorizer "CustomJWTAuthorizer" CustomJWTAuthorizerConfiguration) {}
  AuthorizingClaimMatchValueType "authorizingclaimmatchvaluetype"
    (claim_match_operator "ClaimMatchOperator" String = "EQUALS`, `CONTAINS`, `CONTAINS_ANY",
    claim_match_value "ClaimMatchValue" ClaimMatchValueType) {}
  CertificateConfiguration "certificateconfiguration" () {s3 "S3" S3CertificateConfiguration,
    secrets_manager "SecretsManager" SecretsManagerCertificateConfiguration}
  ClaimMatchValueType "claimmatchvaluetype" () {match_value_string "MatchValueString" String,
    match_value_string_list "MatchValueStringList" Vec<String>}
  CustomClaimValidationType "customclaimvalidationtype"
    (authorizing_claim_match_value "AuthorizingClaimMatchValue" AuthorizingClaimMatchValueType,
    inbound_token_claim_name "InboundTokenClaimName" String,
    inbound_token_claim_value_type "InboundTokenClaimValueType" String = "STRING`, `STRING_ARRAY")
    {}
  CustomJWTAuthorizerConfiguration "customjwtauthorizerconfiguration"
    (discovery_url "DiscoveryUrl" String)
    {advertised_scope_mapping "AdvertisedScopeMapping" Dict<String>,
    allowed_audience "AllowedAudience" Vec<String>, allowed_clients "AllowedClients" Vec<String>,
    allowed_scopes "AllowedScopes" Vec<String>,
    certificate_configurations "CertificateConfigurations" Vec<CertificateConfiguration>,
    custom_claims "CustomClaims" Vec<CustomClaimValidationType>,
    private_endpoint "PrivateEndpoint" PrivateEndpoint}
  DomainOverride "domainoverride" (default_domain "DefaultDomain" String)
    {alternate_domains "AlternateDomains" Vec<String>}
  GatewayInterceptorConfiguration "gatewayinterceptorconfiguration"
    (interception_points "InterceptionPoints" Vec<String> = "REQUEST`, `RESPONSE",
    interceptor "Interceptor" InterceptorConfiguration)
    {input_configuration "InputConfiguration" InterceptorInputConfiguration,
    response_interception_mode "ResponseInterceptionMode" String = "BUFFERED`, `STREAM",
    response_streaming_configuration "ResponseStreamingConfiguration" ResponseStreamingConfiguration}
  GatewayPolicyEngineConfiguration "gatewaypolicyengineconfiguration" (arn "Arn" String,
    mode "Mode" String = "LOG_ONLY`, `ENFORCE") {}
  GatewayProtocolConfiguration "gatewayprotocolconfiguration" (mcp "Mcp" MCPGatewayConfiguration) {}
  InterceptorConfiguration "interceptorconfiguration"
    (lambda "Lambda" LambdaInterceptorConfiguration) {}
  InterceptorInputConfiguration "interceptorinputconfiguration"
    (pass_request_headers "PassRequestHeaders" bool)
    {payload_filter "PayloadFilter" InterceptorPayloadFilter}
  InterceptorPayloadExclusionSelector "interceptorpayloadexclusionselector"
    (field "Field" String = "RESPONSE_BODY") {}
  InterceptorPayloadFilter "interceptorpayloadfilter"
    (exclude "Exclude" Vec<InterceptorPayloadExclusionSelector>) {}
  LambdaInterceptorConfiguration "lambdainterceptorconfiguration" (arn "Arn" String) {}
  MCPGatewayConfiguration "mcpgatewayconfiguration" ()
    {disable_mcp_list_tools_pagination "DisableMcpListToolsPagination" bool,
    instructions "Instructions" String, search_type "SearchType" String = "SEMANTIC",
    session_configuration "SessionConfiguration" SessionConfiguration,
    streaming_configuration "StreamingConfiguration" StreamingConfiguration,
    supported_versions "SupportedVersions" Vec<String>}
  ManagedVpcResource "managedvpcresource"
    (endpoint_ip_address_type "EndpointIpAddressType" String = "IPV4`, `IPV6",
    subnet_ids "SubnetIds" Vec<String>, vpc_identifier "VpcIdentifier" String)
    {routing_domain "RoutingDomain" String, security_group_ids "SecurityGroupIds" Vec<String>,
    tags "Tags" Dict<String>}
  PrivateEndpoint "privateendpoint" ()
    {managed_vpc_resource "ManagedVpcResource" ManagedVpcResource,
    self_managed_lattice_resource "SelfManagedLatticeResource" SelfManagedLatticeResource}
  ResponseStreamingConfiguration "responsestreamingconfiguration" ()
    {max_events_per_invocation "MaxEventsPerInvocation" i64}
  S3CertificateConfiguration "s3certificateconfiguration" (uri "Uri" String)
    {bucket_owner_account_id "BucketOwnerAccountId" String}
  SecretsManagerCertificateConfiguration "secretsmanagercertificateconfiguration"
    (secret_arn "SecretArn" String) {}
  SelfManagedLatticeResource "selfmanagedlatticeresource"
    (resource_configuration_identifier "ResourceConfigurationIdentifier" String) {}
  SessionConfiguration "sessionconfiguration" ()
    {session_timeout_in_seconds "SessionTimeoutInSeconds" f64}
  StreamingConfiguration "streamingconfiguration" ()
    {enable_response_streaming "EnableResponseStreaming" bool}
  WafConfiguration "wafconfiguration" ()
    {failure_mode "FailureMode" String = "FAIL_CLOSE`, `FAIL_OPEN"}
}

resource! {
  GatewayRateLimit GatewayRateLimitRef "AWS::BedrockAgentCore::GatewayRateLimit"
    (cfn "bedrockagentcore-gatewayratelimit") (dimension_keys "DimensionKeys" Vec<String> as new,
    entries "Entries" Vec<gateway_rate_limit::LimitEntry>) {description "Description" String,
    gateway_identifier "GatewayIdentifier" String as new, rate_limit_id "RateLimitId" String as new}
    {attr_created_at "CreatedAt" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod gateway_rate_limit
  LimitEntry "limitentry" (dimensions "Dimensions" Dict<String>)
    {connections "Connections" Vec<RateConfig>, requests "Requests" Vec<RateConfig>,
    tokens "Tokens" Vec<RateConfig>}
  RateConfig "rateconfig" (period "Period" String = "second`, `minute", rate "Rate" f64) {}
}

resource! {
  GatewayRule GatewayRuleRef "AWS::BedrockAgentCore::GatewayRule"
    (cfn "bedrockagentcore-gatewayrule") (actions "Actions" Vec<gateway_rule::Action>,
    priority "Priority" f64) {conditions "Conditions" Vec<gateway_rule::Condition>,
    description "Description" String, gateway_identifier "GatewayIdentifier" String as new}
    {attr_created_at "CreatedAt" String, attr_gateway_arn "GatewayArn" String,
    attr_rule_id "RuleId" String, attr_status "Status" String, attr_system "System" Json,
    attr_updated_at "UpdatedAt" String}
  mod gateway_rule
  Action "action" () {configuration_bundle "ConfigurationBundle" ConfigurationBundleAction,
    route_to_target "RouteToTarget" RouteToTargetAction}
  CircuitBreakerConfiguration "circuitbreakerconfiguration" ()
    {mode "Mode" String = "ENABLED`, `DISABLED"}
  Condition "condition" () {match_models "MatchModels" MatchModels,
    match_paths "MatchPaths" MatchPaths, match_principals "MatchPrincipals" MatchPrincipals}
  ConfigurationBundleAction "configurationbundleaction" ()
    {static_override "StaticOverride" StaticOverride,
    weighted_override "WeightedOverride" WeightedOverride}
  ConfigurationBundleReference "configurationbundlereference" (bundle_arn "BundleArn" String,
    bundle_version "BundleVersion" String) {}
  Fallback "fallback" (target_fallback "TargetFallback" Vec<FallbackTarget>)
    {circuit_breaker "CircuitBreaker" CircuitBreakerConfiguration,
    first_byte_timeout_milliseconds "FirstByteTimeoutMilliseconds" i64,
    trigger_on "TriggerOn" FallbackTriggers}
  FallbackTarget "fallbacktarget" (target_name "TargetName" String)
    {first_byte_timeout_milliseconds "FirstByteTimeoutMilliseconds" i64, model "Model" String,
    trigger_on "TriggerOn" FallbackTriggers}
  FallbackTriggers "fallbacktriggers" ()
    {errors "Errors" Vec<String> = "CONNECTION_ERROR`, `FIRST_BYTE_TIMEOUT`, `UNROUTABLE",
    status_codes "StatusCodes" Vec<String>}
  IamPrincipal "iamprincipal" (arn "Arn" String)
    {operator "Operator" String = "StringEquals`, `StringLike"}
  MatchModelEntry "matchmodelentry" (value "Value" String)
    {operator "Operator" String = "StringEquals`, `StringLike"}
  MatchModels "matchmodels" (any_of "AnyOf" Vec<MatchModelEntry>) {}
  MatchPaths "matchpaths" (any_of "AnyOf" Vec<String>) {}
  MatchPrincipalEntry "matchprincipalentry" (iam_principal "IamPrincipal" IamPrincipal) {}
  MatchPrincipals "matchprincipals" (any_of "AnyOf" Vec<MatchPrincipalEntry>) {}
  RouteToTargetAction "routetotargetaction" () {static_route "StaticRoute" StaticRoute,
    weighted_route "WeightedRoute" WeightedRoute}
  StaticOverride "staticoverride" (bundle_arn "BundleArn" String,
    bundle_version "BundleVersion" String) {}
  StaticRoute "staticroute" (target_name "TargetName" String) {fallback "Fallback" Fallback,
    model "Model" String}
  TargetTrafficSplitEntry "targettrafficsplitentry" (name "Name" String,
    target_name "TargetName" String, weight "Weight" f64) {description "Description" String,
    fallback "Fallback" Fallback, metadata "Metadata" Dict<String>, model "Model" String}
  TrafficSplitEntry "trafficsplitentry"
    (configuration_bundle "ConfigurationBundle" ConfigurationBundleReference, name "Name" String,
    weight "Weight" f64) {description "Description" String, metadata "Metadata" Dict<String>}
  WeightedOverride "weightedoverride" (traffic_split "TrafficSplit" Vec<TrafficSplitEntry>) {}
  WeightedRoute "weightedroute" (traffic_split "TrafficSplit" Vec<TargetTrafficSplitEntry>) {}
}

resource! {
  GatewayTarget GatewayTargetRef "AWS::BedrockAgentCore::GatewayTarget"
    (cfn "bedrockagentcore-gatewaytarget")
    (target_configuration "TargetConfiguration" gateway_target::TargetConfiguration)
    {certificate_configurations "CertificateConfigurations" Vec<gateway_target::CertificateConfiguration>,
    credential_provider_configurations "CredentialProviderConfigurations" Vec<gateway_target::CredentialProviderConfiguration>,
    description "Description" String, gateway_identifier "GatewayIdentifier" String as new,
    metadata_configuration "MetadataConfiguration" gateway_target::MetadataConfiguration,
    name "Name" String, private_endpoint "PrivateEndpoint" gateway_target::PrivateEndpoint}
    {attr_authorization_data "AuthorizationData" Json, attr_created_at "CreatedAt" String,
    attr_gateway_arn "GatewayArn" String, attr_last_synchronized_at "LastSynchronizedAt" String,
    attr_private_endpoint_managed_resources "PrivateEndpointManagedResources" Json,
    attr_protocol_type "ProtocolType" String, attr_status "Status" String,
    attr_status_reasons "StatusReasons" Vec<String>, attr_target_id "TargetId" String,
    attr_updated_at "UpdatedAt" String}
  mod gateway_target
  ApiGatewayTargetConfiguration "apigatewaytargetconfiguration"
    (api_gateway_tool_configuration "ApiGatewayToolConfiguration" ApiGatewayToolConfiguration,
    rest_api_id "RestApiId" String, stage "Stage" String) {}
  ApiGatewayToolConfiguration "apigatewaytoolconfiguration"
    (tool_filters "ToolFilters" Vec<ApiGatewayToolFilter>)
    {tool_overrides "ToolOverrides" Vec<ApiGatewayToolOverride>}
  ApiGatewayToolFilter "apigatewaytoolfilter" (filter_path "FilterPath" String,
    methods "Methods" Vec<String> = "GET`, `DELETE`, `HEAD`, `OPTIONS`, `PATCH`, `PUT`, `POST") {}
  ApiGatewayToolOverride "apigatewaytooloverride"
    (method "Method" String = "GET`, `DELETE`, `HEAD`, `OPTIONS`, `PATCH`, `PUT`, `POST",
    name "Name" String, path "Path" String) {description "Description" String}
  ApiKeyCredentialProvider "apikeycredentialprovider" (provider_arn "ProviderArn" String)
    {credential_location "CredentialLocation" String = "HEADER`, `QUERY_PARAMETER",
    credential_parameter_name "CredentialParameterName" String,
    credential_prefix "CredentialPrefix" String}
  ApiSchemaConfiguration "apischemaconfiguration" () {inline_payload "InlinePayload" String,
    s3 "S3" S3Configuration}
  CertificateConfiguration "certificateconfiguration" () {s3 "S3" S3CertificateConfiguration,
    secrets_manager "SecretsManager" SecretsManagerCertificateConfiguration}
  ConnectorConfiguration "connectorconfiguration" (name "Name" String)
    {description "Description" String,
    parameter_overrides "ParameterOverrides" Vec<ConnectorParameterOverride>,
    parameter_values "ParameterValues" Json}
  ConnectorParameterOverride "connectorparameteroverride" (path "Path" String)
    {description "Description" String, visible "Visible" bool}
  ConnectorSource "connectorsource" (connector_id "ConnectorId" String) {}
  ConnectorTargetConfiguration "connectortargetconfiguration" (source "Source" ConnectorSource)
    {configurations "Configurations" Vec<ConnectorConfiguration>, enabled "Enabled" Vec<String>}
  CredentialProvider "credentialprovider" ()
    {api_key_credential_provider "ApiKeyCredentialProvider" ApiKeyCredentialProvider,
    iam_credential_provider "IamCredentialProvider" IamCredentialProvider,
    oauth_credential_provider "OauthCredentialProvider" OAuthCredentialProvider}
  CredentialProviderConfiguration "credentialproviderconfiguration"
    (credential_provider_type "CredentialProviderType" String = "GATEWAY_IAM_ROLE`, `OAUTH`, `API_KEY`, `CALLER_IAM_CREDENTIALS`, `JWT_PASSTHROUGH")
    {credential_provider "CredentialProvider" CredentialProvider}
  HttpApiSchemaConfiguration "httpapischemaconfiguration" (source "Source" ApiSchemaConfiguration)
    {}
  HttpConnectorSource "httpconnectorsource" (connector_id "ConnectorId" String) {}
  HttpConnectorTargetConfiguration "httpconnectortargetconfiguration"
    (source "Source" HttpConnectorSource) {parameters "Parameters" Dict<String>}
  HttpTargetConfiguration "httptargetconfiguration" ()
    {agentcore_runtime "AgentcoreRuntime" RuntimeTargetConfiguration,
    connector "Connector" HttpConnectorTargetConfiguration,
    passthrough "Passthrough" PassthroughTargetConfiguration}
  IamCredentialProvider "iamcredentialprovider" (service "Service" String) {region "Region" String}
  InferenceConnectorSource "inferenceconnectorsource" (connector_id "ConnectorId" String) {}
  InferenceConnectorTargetConfiguration "inferenceconnectortargetconfiguration"
    (source "Source" InferenceConnectorSource) {}
  InferenceOperationConfiguration "inferenceoperationconfiguration" (path "Path" String)
    {models "Models" Vec<ModelEntry>, provider_path "ProviderPath" String}
  InferenceProviderTargetConfiguration "inferenceprovidertargetconfiguration"
    (endpoint "Endpoint" String) {model_mapping "ModelMapping" ModelMapping,
    operations "Operations" Vec<InferenceOperationConfiguration>}
  InferenceTargetConfiguration "inferencetargetconfiguration" ()
    {connector "Connector" InferenceConnectorTargetConfiguration,
    provider "Provider" InferenceProviderTargetConfiguration}
  ManagedVpcResource "managedvpcresource"
    (endpoint_ip_address_type "EndpointIpAddressType" String = "IPV4`, `IPV6",
    subnet_ids "SubnetIds" Vec<String>, vpc_identifier "VpcIdentifier" String)
    {routing_domain "RoutingDomain" String, security_group_ids "SecurityGroupIds" Vec<String>,
    tags "Tags" Dict<String>}
  McpLambdaTargetConfiguration "mcplambdatargetconfiguration" (lambda_arn "LambdaArn" String,
    tool_schema "ToolSchema" ToolSchema) {}
  McpServerTargetConfiguration "mcpservertargetconfiguration" (endpoint "Endpoint" String)
    {listing_mode "ListingMode" String = "DEFAULT`, `DYNAMIC",
    mcp_tool_schema "McpToolSchema" McpToolSchemaConfiguration,
    resource_priority "ResourcePriority" f64}
  McpTargetConfiguration "mcptargetconfiguration" ()
    {api_gateway "ApiGateway" ApiGatewayTargetConfiguration,
    connector "Connector" ConnectorTargetConfiguration,
    lambda "Lambda" McpLambdaTargetConfiguration,
    mcp_server "McpServer" McpServerTargetConfiguration,
    open_api_schema "OpenApiSchema" ApiSchemaConfiguration,
    smithy_model "SmithyModel" ApiSchemaConfiguration}
  McpToolSchemaConfiguration "mcptoolschemaconfiguration" () {inline_payload "InlinePayload" String,
    s3 "S3" S3Configuration}
  MetadataConfiguration "metadataconfiguration" ()
    {allowed_query_parameters "AllowedQueryParameters" Vec<String>,
    allowed_request_headers "AllowedRequestHeaders" Vec<String>,
    allowed_response_headers "AllowedResponseHeaders" Vec<String>}
  ModelEntry "modelentry" (model "Model" String) {}
  ModelMapping "modelmapping" () {provider_prefix "ProviderPrefix" ProviderPrefix}
  OAuthCredentialProvider "oauthcredentialprovider" (provider_arn "ProviderArn" String,
    scopes "Scopes" Vec<String>) {custom_parameters "CustomParameters" Dict<String>,
    default_return_url "DefaultReturnUrl" String,
    grant_type "GrantType" String = "CLIENT_CREDENTIALS`, `AUTHORIZATION_CODE`, `TOKEN_EXCHANGE"}
  PassthroughTargetConfiguration "passthroughtargetconfiguration" (endpoint "Endpoint" String,
    protocol_type "ProtocolType" String = "MCP`, `A2A`, `INFERENCE`, `CUSTOM")
    {schema "Schema" HttpApiSchemaConfiguration,
    stickiness_configuration "StickinessConfiguration" StickinessConfiguration}
  PrivateEndpoint "privateendpoint" ()
    {managed_vpc_resource "ManagedVpcResource" ManagedVpcResource,
    self_managed_lattice_resource "SelfManagedLatticeResource" SelfManagedLatticeResource}
  ProviderPrefix "providerprefix" () {separator "Separator" String, strip "Strip" bool}
  RuntimeTargetConfiguration "runtimetargetconfiguration" (arn "Arn" String)
    {qualifier "Qualifier" String, schema "Schema" HttpApiSchemaConfiguration}
  S3CertificateConfiguration "s3certificateconfiguration" (uri "Uri" String)
    {bucket_owner_account_id "BucketOwnerAccountId" String}
  S3Configuration "s3configuration" () {bucket_owner_account_id "BucketOwnerAccountId" String,
    uri "Uri" String}
  SchemaDefinition "schemadefinition"
    (r#type "Type" String = "string`, `number`, `object`, `array`, `boolean`, `integer")
    {description "Description" String, items "Items" SchemaDefinition,
    properties "Properties" Dict<SchemaDefinition>, required "Required" Vec<String>}
  SecretsManagerCertificateConfiguration "secretsmanagercertificateconfiguration"
    (secret_arn "SecretArn" String) {}
  SelfManagedLatticeResource "selfmanagedlatticeresource"
    (resource_configuration_identifier "ResourceConfigurationIdentifier" String) {}
  StickinessConfiguration "stickinessconfiguration" (identifier "Identifier" String)
    {timeout "Timeout" f64}
  TargetConfiguration "targetconfiguration" () {http "Http" HttpTargetConfiguration,
    inference "Inference" InferenceTargetConfiguration, mcp "Mcp" McpTargetConfiguration}
  ToolDefinition "tooldefinition" (description "Description" String,
    input_schema "InputSchema" SchemaDefinition, name "Name" String)
    {output_schema "OutputSchema" SchemaDefinition}
  ToolSchema "toolschema" () {inline_payload "InlinePayload" Vec<ToolDefinition>,
    s3 "S3" S3Configuration}
}

resource! {
  Harness HarnessRef "AWS::BedrockAgentCore::Harness" (cfn "bedrockagentcore-harness")
    (execution_role_arn "ExecutionRoleArn" String, harness_name "HarnessName" String as new,
    model "Model" harness::HarnessModelConfiguration) {allowed_tools "AllowedTools" Vec<String>,
    authorizer_configuration "AuthorizerConfiguration" harness::AuthorizerConfiguration,
    environment "Environment" harness::HarnessEnvironmentProvider,
    environment_artifact "EnvironmentArtifact" harness::HarnessEnvironmentArtifact,
    environment_variables "EnvironmentVariables" Dict<String>,
    hooks "Hooks" Vec<harness::HarnessHook>, max_iterations "MaxIterations" i64,
    max_tokens "MaxTokens" i64, memory "Memory" harness::HarnessMemoryConfiguration,
    skills "Skills" Vec<harness::HarnessSkill>,
    system_prompt "SystemPrompt" Vec<harness::HarnessSystemContentBlock>, tags "Tags" Vec<cfn::Tag>,
    timeout_seconds "TimeoutSeconds" i64, tools "Tools" Vec<harness::HarnessTool>,
    truncation "Truncation" harness::HarnessTruncationConfiguration} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String,
    attr_environment_agent_core_runtime_environment_agent_runtime_arn "Environment.AgentCoreRuntimeEnvironment.AgentRuntimeArn" String,
    attr_environment_agent_core_runtime_environment_agent_runtime_id "Environment.AgentCoreRuntimeEnvironment.AgentRuntimeId" String,
    attr_environment_agent_core_runtime_environment_agent_runtime_name "Environment.AgentCoreRuntimeEnvironment.AgentRuntimeName" String,
    attr_harness_id "HarnessId" String,
    attr_memory_managed_memory_configuration_arn "Memory.ManagedMemoryConfiguration.Arn" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String, attr_version "Version" String}
  mod harness
  AuthorizerConfiguration "authorizerconfiguration" ()
    {custom_jwt_authorizer "CustomJWTAuthorizer" CustomJWTAuthorizerConfiguration}
  AuthorizingClaimMatchValueType "authorizingclaimmatchvaluetype"
    (claim_match_operator "ClaimMatchOperator" String = "EQUALS`, `CONTAINS`, `CONTAINS_ANY",
    claim_match_value "ClaimMatchValue" ClaimMatchValueType) {}
  ClaimMatchValueType "claimmatchvaluetype" () {match_value_string "MatchValueString" String,
    match_value_string_list "MatchValueStringList" Vec<String>}
  ContainerConfiguration "containerconfiguration" (container_uri "ContainerUri" String) {}
  CustomClaimValidationType "customclaimvalidationtype"
    (authorizing_claim_match_value "AuthorizingClaimMatchValue" AuthorizingClaimMatchValueType,
    inbound_token_claim_name "InboundTokenClaimName" String,
    inbound_token_claim_value_type "InboundTokenClaimValueType" String = "STRING`, `STRING_ARRAY")
    {}
  CustomJWTAuthorizerConfiguration "customjwtauthorizerconfiguration"
    (discovery_url "DiscoveryUrl" String)
    {advertised_scope_mapping "AdvertisedScopeMapping" Dict<String>,
    allowed_audience "AllowedAudience" Vec<String>, allowed_clients "AllowedClients" Vec<String>,
    allowed_scopes "AllowedScopes" Vec<String>,
    custom_claims "CustomClaims" Vec<CustomClaimValidationType>,
    private_endpoint "PrivateEndpoint" PrivateEndpoint,
    private_endpoint_overrides "PrivateEndpointOverrides" Vec<PrivateEndpointOverride>}
  EfsAccessPointConfiguration "efsaccesspointconfiguration"
    (access_point_arn "AccessPointArn" String, mount_path "MountPath" String) {}
  FilesystemConfiguration "filesystemconfiguration" ()
    {efs_access_point "EfsAccessPoint" EfsAccessPointConfiguration,
    s3_files_access_point "S3FilesAccessPoint" S3FilesAccessPointConfiguration,
    session_storage "SessionStorage" SessionStorageConfiguration}
  HarnessAfterInvocationHook "harnessafterinvocationhook" (name "Name" String,
    target "Target" HarnessHookTarget) {}
  HarnessAfterToolCallHook "harnessaftertoolcallhook" (name "Name" String,
    target "Target" HarnessHookTarget) {}
  HarnessAgentCoreBrowserConfig "harnessagentcorebrowserconfig" () {browser_arn "BrowserArn" String}
  HarnessAgentCoreCodeInterpreterConfig "harnessagentcorecodeinterpreterconfig" ()
    {code_interpreter_arn "CodeInterpreterArn" String}
  HarnessAgentCoreGatewayConfig "harnessagentcoregatewayconfig" (gateway_arn "GatewayArn" String)
    {outbound_auth "OutboundAuth" HarnessGatewayOutboundAuth}
  HarnessAgentCoreMemoryConfiguration "harnessagentcorememoryconfiguration" (arn "Arn" String)
    {actor_id "ActorId" String, messages_count "MessagesCount" i64,
    retrieval_config "RetrievalConfig" Dict<HarnessAgentCoreMemoryRetrievalConfig>}
  HarnessAgentCoreMemoryRetrievalConfig "harnessagentcorememoryretrievalconfig" ()
    {relevance_score "RelevanceScore" f64, strategy_id "StrategyId" String, top_k "TopK" i64}
  HarnessAgentCoreRuntimeEnvironment "harnessagentcoreruntimeenvironment" ()
    {agent_runtime_arn "AgentRuntimeArn" String, agent_runtime_id "AgentRuntimeId" String,
    agent_runtime_name "AgentRuntimeName" String,
    filesystem_configurations "FilesystemConfigurations" Vec<FilesystemConfiguration>,
    lifecycle_configuration "LifecycleConfiguration" LifecycleConfiguration,
    network_configuration "NetworkConfiguration" NetworkConfiguration}
  HarnessBedrockModelConfig "harnessbedrockmodelconfig" (model_id "ModelId" String)
    {additional_params "AdditionalParams" Json,
    api_format "ApiFormat" String = "converse_stream`, `responses`, `chat_completions",
    max_tokens "MaxTokens" i64, temperature "Temperature" f64, top_p "TopP" f64}
  HarnessBeforeInvocationHook "harnessbeforeinvocationhook" (name "Name" String,
    target "Target" HarnessHookTarget) {}
  HarnessBeforeToolCallHook "harnessbeforetoolcallhook" (name "Name" String,
    target "Target" HarnessHookTarget) {}
  HarnessEnvironmentArtifact "harnessenvironmentartifact" ()
    {container_configuration "ContainerConfiguration" ContainerConfiguration}
  HarnessEnvironmentProvider "harnessenvironmentprovider" ()
    {agent_core_runtime_environment "AgentCoreRuntimeEnvironment" HarnessAgentCoreRuntimeEnvironment}
  HarnessGatewayOutboundAuth "harnessgatewayoutboundauth" () {aws_iam "AwsIam" Json,
    none "None" Json, oauth "Oauth" OAuthCredentialProvider}
  HarnessGeminiModelConfig "harnessgeminimodelconfig" (api_key_arn "ApiKeyArn" String,
    model_id "ModelId" String) {additional_params "AdditionalParams" Json,
    max_tokens "MaxTokens" i64, temperature "Temperature" f64, top_k "TopK" i64, top_p "TopP" f64}
  HarnessHook "harnesshook" () {after_invocation "AfterInvocation" HarnessAfterInvocationHook,
    after_tool_call "AfterToolCall" HarnessAfterToolCallHook,
    before_invocation "BeforeInvocation" HarnessBeforeInvocationHook,
    before_tool_call "BeforeToolCall" HarnessBeforeToolCallHook}
  HarnessHookEventBridgeTarget "harnesshookeventbridgetarget" (arn "Arn" String) {}
  HarnessHookLambdaTarget "harnesshooklambdatarget" (arn "Arn" String)
    {failure_mode "FailureMode" String = "allow`, `deny", timeout_seconds "TimeoutSeconds" i64}
  HarnessHookSnsTarget "harnesshooksnstarget" (arn "Arn" String) {}
  HarnessHookTarget "harnesshooktarget" () {event_bridge "EventBridge" HarnessHookEventBridgeTarget,
    lambda "Lambda" HarnessHookLambdaTarget, sns "Sns" HarnessHookSnsTarget}
  HarnessInlineFunctionConfig "harnessinlinefunctionconfig" (description "Description" String,
    input_schema "InputSchema" Json) {}
  HarnessLiteLlmModelConfig "harnesslitellmmodelconfig" (model_id "ModelId" String)
    {additional_params "AdditionalParams" Json, api_base "ApiBase" String,
    api_key_arn "ApiKeyArn" String, max_tokens "MaxTokens" i64, temperature "Temperature" f64,
    top_p "TopP" f64}
  HarnessManagedMemoryConfiguration "harnessmanagedmemoryconfiguration" () {arn "Arn" String,
    encryption_key_arn "EncryptionKeyArn" String as new,
    event_expiry_duration "EventExpiryDuration" i64,
    strategies "Strategies" Vec<String> = "SEMANTIC`, `SUMMARIZATION`, `USER_PREFERENCE`, `EPISODIC"}
  HarnessMemoryConfiguration "harnessmemoryconfiguration" ()
    {agent_core_memory_configuration "AgentCoreMemoryConfiguration" HarnessAgentCoreMemoryConfiguration,
    disabled "Disabled" Json,
    managed_memory_configuration "ManagedMemoryConfiguration" HarnessManagedMemoryConfiguration}
  HarnessModelConfiguration "harnessmodelconfiguration" ()
    {bedrock_model_config "BedrockModelConfig" HarnessBedrockModelConfig,
    gemini_model_config "GeminiModelConfig" HarnessGeminiModelConfig,
    lite_llm_model_config "LiteLlmModelConfig" HarnessLiteLlmModelConfig,
    open_ai_model_config "OpenAiModelConfig" HarnessOpenAiModelConfig}
  HarnessOpenAiModelConfig "harnessopenaimodelconfig" (api_key_arn "ApiKeyArn" String,
    model_id "ModelId" String) {additional_params "AdditionalParams" Json,
    api_base "ApiBase" String, api_format "ApiFormat" String = "chat_completions`, `responses",
    max_tokens "MaxTokens" i64, temperature "Temperature" f64, top_p "TopP" f64}
  HarnessRemoteMcpConfig "harnessremotemcpconfig" (url "Url" String)
    {headers "Headers" Dict<String>, outbound_auth "OutboundAuth" HarnessRemoteMcpOutboundAuth}
  HarnessRemoteMcpOutboundAuth "harnessremotemcpoutboundauth" ()
    {aws_iam "AwsIam" IamCredentialProvider, none "None" Json}
  HarnessSkill "harnessskill" () {aws_skills "AwsSkills" HarnessSkillAwsSkillsSource,
    git "Git" HarnessSkillGitSource, path "Path" String, s3 "S3" HarnessSkillS3Source}
  HarnessSkillAwsSkillsSource "harnessskillawsskillssource" () {paths "Paths" Vec<String>}
  HarnessSkillGitAuth "harnessskillgitauth" (credential_arn "CredentialArn" String)
    {username "Username" String}
  HarnessSkillGitSource "harnessskillgitsource" (url "Url" String) {auth "Auth" HarnessSkillGitAuth,
    path "Path" String}
  HarnessSkillS3Source "harnessskills3source" (uri "Uri" String) {}
  HarnessSlidingWindowConfiguration "harnessslidingwindowconfiguration" ()
    {messages_count "MessagesCount" i64}
  HarnessSummarizationConfiguration "harnesssummarizationconfiguration" ()
    {preserve_recent_messages "PreserveRecentMessages" i64,
    summarization_system_prompt "SummarizationSystemPrompt" String,
    summary_ratio "SummaryRatio" f64}
  HarnessSystemContentBlock "harnesssystemcontentblock" (text "Text" String) {}
  HarnessTool "harnesstool"
    (r#type "Type" String = "remote_mcp`, `agentcore_browser`, `agentcore_gateway`, `inline_function`, `agentcore_code_interpreter")
    {config "Config" HarnessToolConfiguration, name "Name" String}
  HarnessToolConfiguration "harnesstoolconfiguration" ()
    {agent_core_browser "AgentCoreBrowser" HarnessAgentCoreBrowserConfig,
    agent_core_code_interpreter "AgentCoreCodeInterpreter" HarnessAgentCoreCodeInterpreterConfig,
    agent_core_gateway "AgentCoreGateway" HarnessAgentCoreGatewayConfig,
    inline_function "InlineFunction" HarnessInlineFunctionConfig,
    remote_mcp "RemoteMcp" HarnessRemoteMcpConfig}
  HarnessTruncationConfiguration "harnesstruncationconfiguration"
    (strategy "Strategy" String = "sliding_window`, `summarization`, `none")
    {config "Config" HarnessTruncationStrategyConfiguration}
  HarnessTruncationStrategyConfiguration "harnesstruncationstrategyconfiguration" ()
    {sliding_window "SlidingWindow" HarnessSlidingWindowConfiguration,
    summarization "Summarization" HarnessSummarizationConfiguration}
  IamCredentialProvider "iamcredentialprovider" (service "Service" String) {region "Region" String}
  LifecycleConfiguration "lifecycleconfiguration" ()
    {idle_runtime_session_timeout "IdleRuntimeSessionTimeout" i64, max_lifetime "MaxLifetime" i64}
  ManagedVpcResource "managedvpcresource"
    (endpoint_ip_address_type "EndpointIpAddressType" String = "IPV4`, `IPV6",
    subnet_ids "SubnetIds" Vec<String>, vpc_identifier "VpcIdentifier" String)
    {routing_domain "RoutingDomain" String, security_group_ids "SecurityGroupIds" Vec<String>,
    tags "Tags" Dict<String>}
  NetworkConfiguration "networkconfiguration" (network_mode "NetworkMode" String = "PUBLIC`, `VPC")
    {network_mode_config "NetworkModeConfig" VpcConfig}
  OAuthCredentialProvider "oauthcredentialprovider" (provider_arn "ProviderArn" String,
    scopes "Scopes" Vec<String>) {custom_parameters "CustomParameters" Dict<String>,
    default_return_url "DefaultReturnUrl" String,
    grant_type "GrantType" String = "CLIENT_CREDENTIALS`, `AUTHORIZATION_CODE`, `TOKEN_EXCHANGE"}
  PrivateEndpoint "privateendpoint" ()
    {managed_vpc_resource "ManagedVpcResource" ManagedVpcResource,
    self_managed_lattice_resource "SelfManagedLatticeResource" SelfManagedLatticeResource}
  PrivateEndpointOverride "privateendpointoverride" (domain "Domain" String,
    private_endpoint "PrivateEndpoint" PrivateEndpoint) {}
  S3FilesAccessPointConfiguration "s3filesaccesspointconfiguration"
    (access_point_arn "AccessPointArn" String, mount_path "MountPath" String) {}
  SelfManagedLatticeResource "selfmanagedlatticeresource"
    (resource_configuration_identifier "ResourceConfigurationIdentifier" String) {}
  SessionStorageConfiguration "sessionstorageconfiguration" (mount_path "MountPath" String) {}
  VpcConfig "vpcconfig" (security_groups "SecurityGroups" Vec<String>,
    subnets "Subnets" Vec<String>) {}
}

resource! {
  HarnessEndpoint HarnessEndpointRef "AWS::BedrockAgentCore::HarnessEndpoint"
    (cfn "bedrockagentcore-harnessendpoint") (endpoint_name "EndpointName" String as new,
    harness_id "HarnessId" String as new) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>, target_version "TargetVersion" String} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_harness_name "HarnessName" String,
    attr_live_version "LiveVersion" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  Memory MemoryRef "AWS::BedrockAgentCore::Memory" (cfn "bedrockagentcore-memory")
    (event_expiry_duration "EventExpiryDuration" i64, name "Name" String as new)
    {description "Description" String, encryption_key_arn "EncryptionKeyArn" String as new,
    indexed_keys "IndexedKeys" Vec<memory::IndexedKey>,
    memory_execution_role_arn "MemoryExecutionRoleArn" String,
    memory_strategies "MemoryStrategies" Vec<memory::MemoryStrategy>,
    namespace_keys "NamespaceKeys" Vec<memory::NamespaceKeyEntry>,
    stream_delivery_resources "StreamDeliveryResources" memory::StreamDeliveryResources,
    tags "Tags" Dict<String>} {attr_created_at "CreatedAt" String,
    attr_failure_reason "FailureReason" String, attr_memory_arn "MemoryArn" String,
    attr_memory_id "MemoryId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod memory
  ContentConfiguration "contentconfiguration" (r#type "Type" String = "MEMORY_RECORDS")
    {level "Level" String = "METADATA_ONLY`, `FULL_CONTENT"}
  CustomConfigurationInput "customconfigurationinput" ()
    {episodic_override "EpisodicOverride" EpisodicOverride,
    self_managed_configuration "SelfManagedConfiguration" SelfManagedConfiguration,
    semantic_override "SemanticOverride" SemanticOverride,
    summary_override "SummaryOverride" SummaryOverride,
    user_preference_override "UserPreferenceOverride" UserPreferenceOverride}
  CustomMemoryStrategy "custommemorystrategy" (name "Name" String)
    {configuration "Configuration" CustomConfigurationInput, created_at "CreatedAt" String,
    description "Description" String, memory_record_schema "MemoryRecordSchema" MemoryRecordSchema,
    namespaces "Namespaces" Vec<String>, namespace_templates "NamespaceTemplates" Vec<String>,
    record_expiry_duration_days "RecordExpiryDurationDays" i64,
    record_expiry_specification "RecordExpirySpecification" RecordExpirySpecification,
    status "Status" String = "CREATING`, `ACTIVE`, `DELETING`, `FAILED",
    strategy_id "StrategyId" String,
    r#type "Type" String = "SEMANTIC`, `SUMMARIZATION`, `USER_PREFERENCE`, `CUSTOM`, `EPISODIC",
    updated_at "UpdatedAt" String}
  EpisodicMemoryStrategy "episodicmemorystrategy" (name "Name" String)
    {created_at "CreatedAt" String, description "Description" String,
    memory_record_schema "MemoryRecordSchema" MemoryRecordSchema,
    namespaces "Namespaces" Vec<String>, namespace_templates "NamespaceTemplates" Vec<String>,
    record_expiry_duration_days "RecordExpiryDurationDays" i64,
    record_expiry_specification "RecordExpirySpecification" RecordExpirySpecification,
    reflection_configuration "ReflectionConfiguration" EpisodicReflectionConfigurationInput,
    status "Status" String = "CREATING`, `ACTIVE`, `DELETING`, `FAILED",
    strategy_id "StrategyId" String,
    r#type "Type" String = "SEMANTIC`, `SUMMARIZATION`, `USER_PREFERENCE`, `CUSTOM`, `EPISODIC",
    updated_at "UpdatedAt" String}
  EpisodicOverride "episodicoverride" ()
    {consolidation "Consolidation" EpisodicOverrideConsolidationConfigurationInput,
    extraction "Extraction" EpisodicOverrideExtractionConfigurationInput,
    reflection "Reflection" EpisodicOverrideReflectionConfigurationInput}
  EpisodicOverrideConsolidationConfigurationInput "episodicoverrideconsolidationconfigurationinput"
    (append_to_prompt "AppendToPrompt" String, model_id "ModelId" String) {}
  EpisodicOverrideExtractionConfigurationInput "episodicoverrideextractionconfigurationinput"
    (append_to_prompt "AppendToPrompt" String, model_id "ModelId" String) {}
  EpisodicOverrideReflectionConfigurationInput "episodicoverridereflectionconfigurationinput"
    (append_to_prompt "AppendToPrompt" String, model_id "ModelId" String)
    {memory_record_schema "MemoryRecordSchema" MemoryRecordSchema,
    namespaces "Namespaces" Vec<String>, namespace_templates "NamespaceTemplates" Vec<String>}
  EpisodicReflectionConfigurationInput "episodicreflectionconfigurationinput" ()
    {memory_record_schema "MemoryRecordSchema" MemoryRecordSchema,
    namespaces "Namespaces" Vec<String>, namespace_templates "NamespaceTemplates" Vec<String>}
  ExtractionConfig "extractionconfig" ()
    {llm_extraction_config "LlmExtractionConfig" LlmExtractionConfig}
  IndexedKey "indexedkey" (key "Key" String,
    r#type "Type" String = "STRING`, `STRINGLIST`, `NUMBER") {}
  InvocationConfigurationInput "invocationconfigurationinput" ()
    {payload_delivery_bucket_name "PayloadDeliveryBucketName" String, topic_arn "TopicArn" String}
  KinesisResource "kinesisresource"
    (content_configurations "ContentConfigurations" Vec<ContentConfiguration>,
    data_stream_arn "DataStreamArn" String) {}
  LlmExtractionConfig "llmextractionconfig" (definition "Definition" String)
    {llm_extraction_instruction "LlmExtractionInstruction" String,
    validation "Validation" Validation}
  MemoryRecordSchema "memoryrecordschema" ()
    {metadata_schema "MetadataSchema" Vec<MetadataSchemaEntry>}
  MemoryStrategy "memorystrategy" ()
    {custom_memory_strategy "CustomMemoryStrategy" CustomMemoryStrategy,
    episodic_memory_strategy "EpisodicMemoryStrategy" EpisodicMemoryStrategy,
    semantic_memory_strategy "SemanticMemoryStrategy" SemanticMemoryStrategy,
    summary_memory_strategy "SummaryMemoryStrategy" SummaryMemoryStrategy,
    user_preference_memory_strategy "UserPreferenceMemoryStrategy" UserPreferenceMemoryStrategy}
  MessageBasedTriggerInput "messagebasedtriggerinput" () {message_count "MessageCount" i64}
  MetadataSchemaEntry "metadataschemaentry" (key "Key" String)
    {extraction_config "ExtractionConfig" ExtractionConfig,
    extraction_type "ExtractionType" String = "LLM_INFERRED`, `STRICTLY_CONSISTENT",
    r#type "Type" String = "STRING`, `STRINGLIST`, `NUMBER"}
  NamespaceKeyEntry "namespacekeyentry" (key "Key" String)
    {validation "Validation" NamespaceKeyValidation}
  NamespaceKeyValidation "namespacekeyvalidation" () {allowed_values "AllowedValues" Vec<String>,
    regex_pattern "RegexPattern" String}
  NumberValidation "numbervalidation" () {max_value "MaxValue" f64, min_value "MinValue" f64}
  RecordExpirySpecification "recordexpiryspecification"
    (record_expiry_duration_days "RecordExpiryDurationDays" i64) {}
  SelfManagedConfiguration "selfmanagedconfiguration" ()
    {historical_context_window_size "HistoricalContextWindowSize" i64,
    invocation_configuration "InvocationConfiguration" InvocationConfigurationInput,
    trigger_conditions "TriggerConditions" Vec<TriggerConditionInput>}
  SemanticMemoryStrategy "semanticmemorystrategy" (name "Name" String)
    {created_at "CreatedAt" String, description "Description" String,
    memory_record_schema "MemoryRecordSchema" MemoryRecordSchema,
    namespaces "Namespaces" Vec<String>, namespace_templates "NamespaceTemplates" Vec<String>,
    record_expiry_duration_days "RecordExpiryDurationDays" i64,
    record_expiry_specification "RecordExpirySpecification" RecordExpirySpecification,
    status "Status" String = "CREATING`, `ACTIVE`, `DELETING`, `FAILED",
    strategy_id "StrategyId" String,
    r#type "Type" String = "SEMANTIC`, `SUMMARIZATION`, `USER_PREFERENCE`, `CUSTOM`, `EPISODIC",
    updated_at "UpdatedAt" String}
  SemanticOverride "semanticoverride" ()
    {consolidation "Consolidation" SemanticOverrideConsolidationConfigurationInput,
    extraction "Extraction" SemanticOverrideExtractionConfigurationInput}
  SemanticOverrideConsolidationConfigurationInput "semanticoverrideconsolidationconfigurationinput"
    (append_to_prompt "AppendToPrompt" String, model_id "ModelId" String) {}
  SemanticOverrideExtractionConfigurationInput "semanticoverrideextractionconfigurationinput"
    (append_to_prompt "AppendToPrompt" String, model_id "ModelId" String) {}
  StreamDeliveryResource "streamdeliveryresource" () {kinesis "Kinesis" KinesisResource}
  StreamDeliveryResources "streamdeliveryresources"
    (resources "Resources" Vec<StreamDeliveryResource>) {}
  StringListValidation "stringlistvalidation" () {allowed_values "AllowedValues" Vec<String>,
    max_items "MaxItems" i64}
  StringValidation "stringvalidation" (allowed_values "AllowedValues" Vec<String>) {}
  SummaryMemoryStrategy "summarymemorystrategy" (name "Name" String) {created_at "CreatedAt" String,
    description "Description" String, memory_record_schema "MemoryRecordSchema" MemoryRecordSchema,
    namespaces "Namespaces" Vec<String>, namespace_templates "NamespaceTemplates" Vec<String>,
    record_expiry_duration_days "RecordExpiryDurationDays" i64,
    record_expiry_specification "RecordExpirySpecification" RecordExpirySpecification,
    status "Status" String = "CREATING`, `ACTIVE`, `DELETING`, `FAILED",
    strategy_id "StrategyId" String,
    r#type "Type" String = "SEMANTIC`, `SUMMARIZATION`, `USER_PREFERENCE`, `CUSTOM`, `EPISODIC",
    updated_at "UpdatedAt" String}
  SummaryOverride "summaryoverride" ()
    {consolidation "Consolidation" SummaryOverrideConsolidationConfigurationInput}
  SummaryOverrideConsolidationConfigurationInput "summaryoverrideconsolidationconfigurationinput"
    (append_to_prompt "AppendToPrompt" String, model_id "ModelId" String) {}
  TimeBasedTriggerInput "timebasedtriggerinput" () {idle_session_timeout "IdleSessionTimeout" i64}
  TokenBasedTriggerInput "tokenbasedtriggerinput" () {token_count "TokenCount" i64}
  TriggerConditionInput "triggerconditioninput" ()
    {message_based_trigger "MessageBasedTrigger" MessageBasedTriggerInput,
    time_based_trigger "TimeBasedTrigger" TimeBasedTriggerInput,
    token_based_trigger "TokenBasedTrigger" TokenBasedTriggerInput}
  UserPreferenceMemoryStrategy "userpreferencememorystrategy" (name "Name" String)
    {created_at "CreatedAt" String, description "Description" String,
    memory_record_schema "MemoryRecordSchema" MemoryRecordSchema,
    namespaces "Namespaces" Vec<String>, namespace_templates "NamespaceTemplates" Vec<String>,
    record_expiry_duration_days "RecordExpiryDurationDays" i64,
    record_expiry_specification "RecordExpirySpecification" RecordExpirySpecification,
    status "Status" String = "CREATING`, `ACTIVE`, `DELETING`, `FAILED",
    strategy_id "StrategyId" String,
    r#type "Type" String = "SEMANTIC`, `SUMMARIZATION`, `USER_PREFERENCE`, `CUSTOM`, `EPISODIC",
    updated_at "UpdatedAt" String}
  UserPreferenceOverride "userpreferenceoverride" ()
    {consolidation "Consolidation" UserPreferenceOverrideConsolidationConfigurationInput,
    extraction "Extraction" UserPreferenceOverrideExtractionConfigurationInput}
  UserPreferenceOverrideConsolidationConfigurationInput "userpreferenceoverrideconsolidationconfigurationinput"
    (append_to_prompt "AppendToPrompt" String, model_id "ModelId" String) {}
  UserPreferenceOverrideExtractionConfigurationInput "userpreferenceoverrideextractionconfigurationinput"
    (append_to_prompt "AppendToPrompt" String, model_id "ModelId" String) {}
  Validation "validation" () {number_validation "NumberValidation" NumberValidation,
    string_list_validation "StringListValidation" StringListValidation,
    string_validation "StringValidation" StringValidation}
}

resource! {
  OAuth2CredentialProvider OAuth2CredentialProviderRef "AWS::BedrockAgentCore::OAuth2CredentialProvider"
    (cfn "bedrockagentcore-oauth2credentialprovider")
    (credential_provider_vendor "CredentialProviderVendor" String = "GoogleOauth2`, `GithubOauth2`, `SlackOauth2`, `SalesforceOauth2`, `MicrosoftOauth2`, `CustomOauth2`, `AtlassianOauth2`, `LinkedinOauth2`, `XOauth2`, `OktaOauth2`, `OneLoginOauth2`, `PingOneOauth2`, `FacebookOauth2`, `YandexOauth2`, `RedditOauth2`, `ZoomOauth2`, `TwitchOauth2`, `SpotifyOauth2`, `DropboxOauth2`, `NotionOauth2`, `HubspotOauth2`, `CyberArkOauth2`, `FusionAuthOauth2`, `Auth0Oauth2`, `CognitoOauth2" as new,
    name "Name" String as new)
    {oauth2_provider_config_input "Oauth2ProviderConfigInput" o_auth2_credential_provider::Oauth2ProviderConfigInput,
    tags "Tags" Vec<cfn::Tag>} {attr_callback_url "CallbackUrl" String,
    attr_client_secret_arn "ClientSecretArn" Json,
    attr_client_secret_json_key "ClientSecretJsonKey" String,
    attr_client_secret_source "ClientSecretSource" String, attr_created_time "CreatedTime" String,
    attr_credential_provider_arn "CredentialProviderArn" String,
    attr_last_updated_time "LastUpdatedTime" String,
    attr_oauth2_provider_config_output "Oauth2ProviderConfigOutput" Json,
    attr_status "Status" String}
  mod o_auth2_credential_provider
  AtlassianOauth2ProviderConfigInput "atlassianoauth2providerconfiginput"
    (client_id "ClientId" String) {client_secret "ClientSecret" String,
    client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String = "MANAGED`, `EXTERNAL"}
  CertificateConfiguration "certificateconfiguration" () {s3 "S3" S3CertificateConfiguration,
    secrets_manager "SecretsManager" SecretsManagerCertificateConfiguration}
  CustomOauth2ProviderConfigInput "customoauth2providerconfiginput"
    (oauth_discovery "OauthDiscovery" Oauth2Discovery)
    {certificate_configurations "CertificateConfigurations" Vec<CertificateConfiguration>,
    client_authentication_method "ClientAuthenticationMethod" String = "CLIENT_SECRET_BASIC`, `CLIENT_SECRET_POST`, `AWS_IAM_ID_TOKEN_JWT`, `PRIVATE_KEY_JWT",
    client_id "ClientId" String, client_secret "ClientSecret" String,
    client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String = "MANAGED`, `EXTERNAL",
    on_behalf_of_token_exchange_config "OnBehalfOfTokenExchangeConfig" OnBehalfOfTokenExchangeConfig,
    private_endpoint "PrivateEndpoint" PrivateEndpoint,
    private_endpoint_overrides "PrivateEndpointOverrides" Vec<PrivateEndpointOverride>,
    private_key_jwt_config "PrivateKeyJwtConfig" PrivateKeyJwtConfig}
  GithubOauth2ProviderConfigInput "githuboauth2providerconfiginput" (client_id "ClientId" String)
    {client_secret "ClientSecret" String, client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String = "MANAGED`, `EXTERNAL"}
  GoogleOauth2ProviderConfigInput "googleoauth2providerconfiginput" (client_id "ClientId" String)
    {client_secret "ClientSecret" String, client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String = "MANAGED`, `EXTERNAL"}
  IncludedOauth2ProviderConfigInput "includedoauth2providerconfiginput"
    (client_id "ClientId" String) {authorization_endpoint "AuthorizationEndpoint" String,
    client_secret "ClientSecret" String, client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String = "MANAGED`, `EXTERNAL",
    issuer "Issuer" String, token_endpoint "TokenEndpoint" String}
  KmsKeySourceType "kmskeysourcetype" (kms_key_arn "KmsKeyArn" String) {}
  LinkedinOauth2ProviderConfigInput "linkedinoauth2providerconfiginput"
    (client_id "ClientId" String) {client_secret "ClientSecret" String,
    client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String = "MANAGED`, `EXTERNAL"}
  ManagedVpcResource "managedvpcresource"
    (endpoint_ip_address_type "EndpointIpAddressType" String = "IPV4`, `IPV6",
    subnet_ids "SubnetIds" Vec<String>, vpc_identifier "VpcIdentifier" String)
    {routing_domain "RoutingDomain" String, security_group_ids "SecurityGroupIds" Vec<String>,
    tags "Tags" Dict<String>}
  MicrosoftOauth2ProviderConfigInput "microsoftoauth2providerconfiginput"
    (client_id "ClientId" String) {client_secret "ClientSecret" String,
    client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String = "MANAGED`, `EXTERNAL",
    tenant_id "TenantId" String}
  Oauth2AuthorizationServerMetadata "oauth2authorizationservermetadata"
    (authorization_endpoint "AuthorizationEndpoint" String, issuer "Issuer" String,
    token_endpoint "TokenEndpoint" String) {response_types "ResponseTypes" Vec<String>}
  Oauth2Discovery "oauth2discovery" ()
    {authorization_server_metadata "AuthorizationServerMetadata" Oauth2AuthorizationServerMetadata,
    discovery_url "DiscoveryUrl" String}
  Oauth2ProviderConfigInput "oauth2providerconfiginput" ()
    {atlassian_oauth2_provider_config "AtlassianOauth2ProviderConfig" AtlassianOauth2ProviderConfigInput,
    custom_oauth2_provider_config "CustomOauth2ProviderConfig" CustomOauth2ProviderConfigInput,
    github_oauth2_provider_config "GithubOauth2ProviderConfig" GithubOauth2ProviderConfigInput,
    google_oauth2_provider_config "GoogleOauth2ProviderConfig" GoogleOauth2ProviderConfigInput,
    included_oauth2_provider_config "IncludedOauth2ProviderConfig" IncludedOauth2ProviderConfigInput,
    linkedin_oauth2_provider_config "LinkedinOauth2ProviderConfig" LinkedinOauth2ProviderConfigInput,
    microsoft_oauth2_provider_config "MicrosoftOauth2ProviderConfig" MicrosoftOauth2ProviderConfigInput,
    salesforce_oauth2_provider_config "SalesforceOauth2ProviderConfig" SalesforceOauth2ProviderConfigInput,
    slack_oauth2_provider_config "SlackOauth2ProviderConfig" SlackOauth2ProviderConfigInput}
  OnBehalfOfTokenExchangeConfig "onbehalfoftokenexchangeconfig"
    (grant_type "GrantType" String = "TOKEN_EXCHANGE`, `JWT_AUTHORIZATION_GRANT")
    {token_exchange_grant_type_config "TokenExchangeGrantTypeConfig" TokenExchangeGrantTypeConfig}
  PrivateEndpoint "privateendpoint" ()
    {managed_vpc_resource "ManagedVpcResource" ManagedVpcResource,
    self_managed_lattice_resource "SelfManagedLatticeResource" SelfManagedLatticeResource}
  PrivateEndpointOverride "privateendpointoverride" (domain "Domain" String,
    private_endpoint "PrivateEndpoint" PrivateEndpoint) {}
  PrivateKeyJwtConfig "privatekeyjwtconfig" ()
    {additional_header_claims "AdditionalHeaderClaims" Dict<String>,
    additional_payload_claims "AdditionalPayloadClaims" Dict<String>,
    private_key_source "PrivateKeySource" PrivateKeySource,
    signing_algorithm "SigningAlgorithm" String = "RS256`, `PS256`, `ES256"}
  PrivateKeySource "privatekeysource" () {kms_key_source "KmsKeySource" KmsKeySourceType}
  S3CertificateConfiguration "s3certificateconfiguration" (uri "Uri" String)
    {bucket_owner_account_id "BucketOwnerAccountId" String}
  SalesforceOauth2ProviderConfigInput "salesforceoauth2providerconfiginput"
    (client_id "ClientId" String) {client_secret "ClientSecret" String,
    client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String = "MANAGED`, `EXTERNAL"}
  SecretReference "secretreference" (json_key "JsonKey" String, secret_id "SecretId" String) {}
  SecretsManagerCertificateConfiguration "secretsmanagercertificateconfiguration"
    (secret_arn "SecretArn" String) {}
  SelfManagedLatticeResource "selfmanagedlatticeresource"
    (resource_configuration_identifier "ResourceConfigurationIdentifier" String) {}
  SlackOauth2ProviderConfigInput "slackoauth2providerconfiginput" (client_id "ClientId" String)
    {client_secret "ClientSecret" String, client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String = "MANAGED`, `EXTERNAL"}
  TokenExchangeGrantTypeConfig "tokenexchangegranttypeconfig"
    (actor_token_content "ActorTokenContent" String = "NONE`, `M2M`, `AWS_IAM_ID_TOKEN_JWT")
    {actor_token_scopes "ActorTokenScopes" Vec<String>}
}

resource! {
  OnlineEvaluationConfig OnlineEvaluationConfigRef "AWS::BedrockAgentCore::OnlineEvaluationConfig"
    (cfn "bedrockagentcore-onlineevaluationconfig")
    (data_source_config "DataSourceConfig" online_evaluation_config::DataSourceConfig,
    evaluation_execution_role_arn "EvaluationExecutionRoleArn" String,
    online_evaluation_config_name "OnlineEvaluationConfigName" String as new,
    rule "Rule" online_evaluation_config::Rule)
    {clustering_config "ClusteringConfig" online_evaluation_config::ClusteringConfig,
    description "Description" String,
    evaluators "Evaluators" Vec<online_evaluation_config::EvaluatorReference>,
    execution_status "ExecutionStatus" String = "ENABLED`, `DISABLED",
    insights "Insights" Vec<online_evaluation_config::Insight>,
    output_config "OutputConfig" online_evaluation_config::OutputConfig, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String,
    attr_online_evaluation_config_arn "OnlineEvaluationConfigArn" String,
    attr_online_evaluation_config_id "OnlineEvaluationConfigId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod online_evaluation_config
  CloudWatchLogsInputConfig "cloudwatchlogsinputconfig" (service_names "ServiceNames" Vec<String>)
    {log_group_name_prefixes "LogGroupNamePrefixes" Vec<String>,
    log_group_names "LogGroupNames" Vec<String>}
  CloudWatchOutputConfig "cloudwatchoutputconfig" () {log_group_name "LogGroupName" String,
    metrics_namespace "MetricsNamespace" String,
    result_destination "ResultDestination" String = "DEDICATED_LOG_GROUP`, `SOURCE_LOG_GROUP"}
  ClusteringConfig "clusteringconfig"
    (frequencies "Frequencies" Vec<String> = "DAILY`, `WEEKLY`, `MONTHLY") {}
  DataSourceConfig "datasourceconfig" (cloud_watch_logs "CloudWatchLogs" CloudWatchLogsInputConfig)
    {}
  EvaluatorReference "evaluatorreference" (evaluator_id "EvaluatorId" String) {}
  Filter "filter" (key "Key" String,
    operator "Operator" String = "Equals`, `NotEquals`, `GreaterThan`, `LessThan`, `GreaterThanOrEqual`, `LessThanOrEqual`, `Contains`, `NotContains",
    value "Value" FilterValue) {}
  FilterValue "filtervalue" () {boolean_value "BooleanValue" bool, double_value "DoubleValue" f64,
    string_value "StringValue" String}
  Insight "insight" (insight_id "InsightId" String) {}
  OutputConfig "outputconfig" () {cloud_watch_config "CloudWatchConfig" CloudWatchOutputConfig}
  Rule "rule" (sampling_config "SamplingConfig" SamplingConfig) {filters "Filters" Vec<Filter>,
    session_config "SessionConfig" SessionConfig}
  SamplingConfig "samplingconfig" (sampling_percentage "SamplingPercentage" f64) {}
  SessionConfig "sessionconfig" (session_timeout_minutes "SessionTimeoutMinutes" i64) {}
}

resource! {
  PaymentConnector PaymentConnectorRef "AWS::BedrockAgentCore::PaymentConnector"
    (cfn "bedrockagentcore-paymentconnector") (connector_name "ConnectorName" String as new,
    connector_type "ConnectorType" String = "CoinbaseCDP`, `StripePrivy`, `Stripe`, `PayPal`, `AmazonPay`, `AwsBilling" as new,
    payment_manager_id "PaymentManagerId" String as new)
    {credential_provider_configurations "CredentialProviderConfigurations" Vec<payment_connector::CredentialsProviderConfiguration>,
    description "Description" String,
    provision_mode "ProvisionMode" String = "MANUAL`, `QUICK_CREATE" as new}
    {attr_authorization_url "AuthorizationUrl" String,
    attr_aws_billing_iam_role_arn "AwsBillingIamRoleArn" String,
    attr_connector_created_at "ConnectorCreatedAt" String,
    attr_connector_last_updated_at "ConnectorLastUpdatedAt" String,
    attr_connector_status "ConnectorStatus" String,
    attr_payment_connector_arn "PaymentConnectorArn" String,
    attr_payment_connector_id "PaymentConnectorId" String}
  mod payment_connector
  CredentialsProviderConfiguration "credentialsproviderconfiguration" ()
    {amazon_pay "AmazonPay" PaymentCredentialProviderConfiguration,
    coinbase_cdp "CoinbaseCDP" PaymentCredentialProviderConfiguration,
    pay_pal "PayPal" PaymentCredentialProviderConfiguration,
    stripe "Stripe" PaymentCredentialProviderConfiguration,
    stripe_privy "StripePrivy" PaymentCredentialProviderConfiguration}
  PaymentCredentialProviderConfiguration "paymentcredentialproviderconfiguration"
    (credential_provider_arn "CredentialProviderArn" String) {}
}

resource! {
  PaymentCredentialProvider PaymentCredentialProviderRef "AWS::BedrockAgentCore::PaymentCredentialProvider"
    (cfn "bedrockagentcore-paymentcredentialprovider")
    (credential_provider_vendor "CredentialProviderVendor" String = "CoinbaseCDP`, `StripePrivy`, `Stripe`, `PayPal`, `AmazonPay" as new,
    name "Name" String as new)
    {provider_configuration_input "ProviderConfigurationInput" payment_credential_provider::PaymentProviderConfigurationInput,
    tags "Tags" Vec<cfn::Tag>} {attr_created_time "CreatedTime" String,
    attr_credential_provider_arn "CredentialProviderArn" String,
    attr_last_updated_time "LastUpdatedTime" String,
    attr_provider_configuration_output "ProviderConfigurationOutput" Json}
  mod payment_credential_provider
  AmazonPayConfigurationInput "amazonpayconfigurationinput"
    (amazon_pay_region "AmazonPayRegion" String = "NA`, `EU`, `JP" as new,
    environment "Environment" String = "LIVE`, `SANDBOX", merchant_id "MerchantId" String as new,
    store_id "StoreId" String) {authorization_token "AuthorizationToken" String,
    authorization_token_config "AuthorizationTokenConfig" SecretReference,
    authorization_token_source "AuthorizationTokenSource" String = "MANAGED`, `EXTERNAL" as new}
  CoinbaseCdpConfigurationInput "coinbasecdpconfigurationinput" (api_key_id "ApiKeyId" String)
    {api_key_secret "ApiKeySecret" String,
    api_key_secret_config "ApiKeySecretConfig" SecretReference,
    api_key_secret_source "ApiKeySecretSource" String = "MANAGED`, `EXTERNAL",
    wallet_secret "WalletSecret" String, wallet_secret_config "WalletSecretConfig" SecretReference,
    wallet_secret_source "WalletSecretSource" String = "MANAGED`, `EXTERNAL"}
  PayPalConfigurationInput "paypalconfigurationinput" (client_id "ClientId" String,
    environment "Environment" String = "LIVE`, `SANDBOX") {client_secret "ClientSecret" String,
    client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String = "MANAGED`, `EXTERNAL"}
  PaymentProviderConfigurationInput "paymentproviderconfigurationinput" ()
    {amazon_pay_configuration "AmazonPayConfiguration" AmazonPayConfigurationInput,
    coinbase_cdp_configuration "CoinbaseCdpConfiguration" CoinbaseCdpConfigurationInput,
    pay_pal_configuration "PayPalConfiguration" PayPalConfigurationInput,
    stripe_configuration "StripeConfiguration" StripeConfigurationInput,
    stripe_privy_configuration "StripePrivyConfiguration" StripePrivyConfigurationInput}
  SecretReference "secretreference" (json_key "JsonKey" String, secret_id "SecretId" String) {}
  StripeConfigurationInput "stripeconfigurationinput" () {publishable_key "PublishableKey" String,
    restricted_key "RestrictedKey" String,
    restricted_key_config "RestrictedKeyConfig" SecretReference,
    restricted_key_source "RestrictedKeySource" String = "MANAGED`, `EXTERNAL"}
  StripePrivyConfigurationInput "stripeprivyconfigurationinput" (app_id "AppId" String,
    authorization_id "AuthorizationId" String) {app_secret "AppSecret" String,
    app_secret_config "AppSecretConfig" SecretReference,
    app_secret_source "AppSecretSource" String = "MANAGED`, `EXTERNAL",
    authorization_private_key "AuthorizationPrivateKey" String,
    authorization_private_key_config "AuthorizationPrivateKeyConfig" SecretReference,
    authorization_private_key_source "AuthorizationPrivateKeySource" String = "MANAGED`, `EXTERNAL"}
}

resource! {
  PaymentManager PaymentManagerRef "AWS::BedrockAgentCore::PaymentManager"
    (cfn "bedrockagentcore-paymentmanager")
    (authorizer_type "AuthorizerType" String = "CUSTOM_JWT`, `AWS_IAM" as new,
    name "Name" String as new, role_arn "RoleArn" String)
    {authorizer_configuration "AuthorizerConfiguration" payment_manager::AuthorizerConfiguration as new,
    description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_payment_manager_arn "PaymentManagerArn" String,
    attr_payment_manager_id "PaymentManagerId" String, attr_status "Status" String,
    attr_workload_identity_details "WorkloadIdentityDetails" Json}
  mod payment_manager
  AuthorizerConfiguration "authorizerconfiguration"
    (custom_jwt_authorizer "CustomJWTAuthorizer" CustomJWTAuthorizerConfiguration as new) {}
  AuthorizingClaimMatchValueType "authorizingclaimmatchvaluetype"
    (claim_match_operator "ClaimMatchOperator" String = "EQUALS`, `CONTAINS`, `CONTAINS_ANY" as new,
    claim_match_value "ClaimMatchValue" ClaimMatchValueType as new) {}
  ClaimMatchValueType "claimmatchvaluetype" () {match_value_string "MatchValueString" String as new,
    match_value_string_list "MatchValueStringList" Vec<String> as new}
  CustomClaimValidationType "customclaimvalidationtype"
    (authorizing_claim_match_value "AuthorizingClaimMatchValue" AuthorizingClaimMatchValueType as new,
    inbound_token_claim_name "InboundTokenClaimName" String as new,
    inbound_token_claim_value_type "InboundTokenClaimValueType" String = "STRING`, `STRING_ARRAY" as new)
    {}
  CustomJWTAuthorizerConfiguration "customjwtauthorizerconfiguration"
    (discovery_url "DiscoveryUrl" String as new)
    {allowed_audience "AllowedAudience" Vec<String> as new,
    allowed_clients "AllowedClients" Vec<String> as new,
    allowed_scopes "AllowedScopes" Vec<String> as new,
    custom_claims "CustomClaims" Vec<CustomClaimValidationType> as new}
}

resource! {
  Policy PolicyRef "AWS::BedrockAgentCore::Policy" (cfn "bedrockagentcore-policy")
    (definition "Definition" policy::PolicyDefinition, name "Name" String as new,
    policy_engine_id "PolicyEngineId" String as new) {description "Description" String,
    enforcement_mode "EnforcementMode" String = "ACTIVE`, `LOG_ONLY",
    validation_mode "ValidationMode" String = "FAIL_ON_ANY_FINDINGS`, `IGNORE_ALL_FINDINGS"}
    {attr_created_at "CreatedAt" String, attr_policy_arn "PolicyArn" String,
    attr_policy_id "PolicyId" String, attr_status "Status" String,
    attr_status_reasons "StatusReasons" Vec<String>, attr_updated_at "UpdatedAt" String}
  mod policy
  CedarPolicy "cedarpolicy" (statement "Statement" String) {}
  PolicyDefinition "policydefinition" () {cedar "Cedar" CedarPolicy,
    policy "Policy" PolicyStatement}
  PolicyStatement "policystatement" (statement "Statement" String) {}
}

resource! {
  PolicyEngine PolicyEngineRef "AWS::BedrockAgentCore::PolicyEngine"
    (cfn "bedrockagentcore-policyengine") (name "Name" String as new)
    {description "Description" String, encryption_key_arn "EncryptionKeyArn" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_policy_engine_arn "PolicyEngineArn" String, attr_policy_engine_id "PolicyEngineId" String,
    attr_status "Status" String, attr_status_reasons "StatusReasons" Vec<String>,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::BedrockAgentCore::ResourcePolicy"
    (cfn "bedrockagentcore-resourcepolicy") (policy "Policy" String,
    resource_arn "ResourceArn" String as new) {} {}
}

resource! {
  Runtime RuntimeRef "AWS::BedrockAgentCore::Runtime" (cfn "bedrockagentcore-runtime")
    (agent_runtime_artifact "AgentRuntimeArtifact" runtime::AgentRuntimeArtifact,
    agent_runtime_name "AgentRuntimeName" String as new, role_arn "RoleArn" String)
    {authorizer_configuration "AuthorizerConfiguration" runtime::AuthorizerConfiguration,
    capacity_provider_configuration "CapacityProviderConfiguration" runtime::CapacityProviderConfiguration,
    description "Description" String, environment_variables "EnvironmentVariables" Dict<String>,
    filesystem_configurations "FilesystemConfigurations" Vec<runtime::FilesystemConfiguration>,
    hooks_configuration "HooksConfiguration" runtime::RuntimeHooksConfiguration,
    lifecycle_configuration "LifecycleConfiguration" runtime::LifecycleConfiguration,
    network_configuration "NetworkConfiguration" runtime::NetworkConfiguration,
    platform_version "PlatformVersion" String,
    protocol_configuration "ProtocolConfiguration" String = "MCP`, `HTTP`, `A2A`, `AGUI",
    request_header_configuration "RequestHeaderConfiguration" runtime::RequestHeaderConfiguration,
    resource_configurations "ResourceConfigurations" Vec<runtime::ResourceConfiguration>,
    tags "Tags" Dict<String>} {attr_agent_runtime_arn "AgentRuntimeArn" String,
    attr_agent_runtime_id "AgentRuntimeId" String,
    attr_agent_runtime_version "AgentRuntimeVersion" String, attr_created_at "CreatedAt" String,
    attr_failure_reason "FailureReason" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_status "Status" String, attr_workload_identity_details "WorkloadIdentityDetails" Json}
  mod runtime
  AgentRuntimeArtifact "agentruntimeartifact" ()
    {code_configuration "CodeConfiguration" CodeConfiguration,
    container_configuration "ContainerConfiguration" ContainerConfiguration}
  AllowedWorkloadConfiguration "allowedworkloadconfiguration" ()
    {hosting_environments "HostingEnvironments" Vec<HostingEnvironment>,
    workload_identities "WorkloadIdentities" Vec<String>}
  AuthorizerConfiguration "authorizerconfiguration" ()
    {custom_jwt_authorizer "CustomJWTAuthorizer" CustomJWTAuthorizerConfiguration}
  AuthorizingClaimMatchValueType "authorizingclaimmatchvaluetype"
    (claim_match_operator "ClaimMatchOperator" String = "EQUALS`, `CONTAINS`, `CONTAINS_ANY",
    claim_match_value "ClaimMatchValue" ClaimMatchValueType) {}
  BuildLifecycleHooks "buildlifecyclehooks" () {warmup "Warmup" LifecycleHook}
  CapacityProviderConfiguration "capacityproviderconfiguration"
    (capacity_provider_arn "CapacityProviderArn" String) {}
  CapacityProviderVolumeConfiguration "capacityprovidervolumeconfiguration"
    (mount_path "MountPath" String, volume_name "VolumeName" String) {}
  ClaimMatchValueType "claimmatchvaluetype" () {match_value_string "MatchValueString" String,
    match_value_string_list "MatchValueStringList" Vec<String>}
  Code "code" () {s3 "S3" S3Location}
  CodeConfiguration "codeconfiguration" (code "Code" Code, entry_point "EntryPoint" Vec<String>,
    runtime "Runtime" String = "PYTHON_3_10`, `PYTHON_3_11`, `PYTHON_3_12`, `PYTHON_3_13`, `PYTHON_3_14`, `NODE_22")
    {}
  ContainerConfiguration "containerconfiguration" (container_uri "ContainerUri" String) {}
  CustomClaimValidationType "customclaimvalidationtype"
    (authorizing_claim_match_value "AuthorizingClaimMatchValue" AuthorizingClaimMatchValueType,
    inbound_token_claim_name "InboundTokenClaimName" String,
    inbound_token_claim_value_type "InboundTokenClaimValueType" String = "STRING`, `STRING_ARRAY")
    {}
  CustomJWTAuthorizerConfiguration "customjwtauthorizerconfiguration"
    (discovery_url "DiscoveryUrl" String) {allowed_audience "AllowedAudience" Vec<String>,
    allowed_clients "AllowedClients" Vec<String>, allowed_scopes "AllowedScopes" Vec<String>,
    allowed_workload_configuration "AllowedWorkloadConfiguration" AllowedWorkloadConfiguration,
    custom_claims "CustomClaims" Vec<CustomClaimValidationType>,
    private_endpoint "PrivateEndpoint" PrivateEndpoint,
    private_endpoint_overrides "PrivateEndpointOverrides" Vec<PrivateEndpointOverride>}
  EfsAccessPointConfiguration "efsaccesspointconfiguration"
    (access_point_arn "AccessPointArn" String, mount_path "MountPath" String) {}
  FilesystemConfiguration "filesystemconfiguration" ()
    {capacity_provider_volume "CapacityProviderVolume" CapacityProviderVolumeConfiguration,
    efs_access_point "EfsAccessPoint" EfsAccessPointConfiguration,
    s3_bucket_mount "S3BucketMount" S3BucketMountConfiguration,
    s3_files_access_point "S3FilesAccessPoint" S3FilesAccessPointConfiguration,
    session_storage "SessionStorage" SessionStorageConfiguration}
  HostingEnvironment "hostingenvironment" (arn "Arn" String) {}
  HttpPostLifecycleHookAction "httppostlifecyclehookaction" (path "Path" String) {port "Port" i64}
  LifecycleConfiguration "lifecycleconfiguration" ()
    {idle_runtime_session_timeout "IdleRuntimeSessionTimeout" i64, max_lifetime "MaxLifetime" i64}
  LifecycleHook "lifecyclehook" (action "Action" LifecycleHookAction) {}
  LifecycleHookAction "lifecyclehookaction" (http_post "HttpPost" HttpPostLifecycleHookAction) {}
  ManagedVpcResource "managedvpcresource"
    (endpoint_ip_address_type "EndpointIpAddressType" String = "IPV4`, `IPV6",
    subnet_ids "SubnetIds" Vec<String>, vpc_identifier "VpcIdentifier" String)
    {routing_domain "RoutingDomain" String, security_group_ids "SecurityGroupIds" Vec<String>,
    tags "Tags" Dict<String>}
  NetworkConfiguration "networkconfiguration" (network_mode "NetworkMode" String = "PUBLIC`, `VPC")
    {network_mode_config "NetworkModeConfig" VpcConfig}
  PrivateEndpoint "privateendpoint" ()
    {managed_vpc_resource "ManagedVpcResource" ManagedVpcResource,
    self_managed_lattice_resource "SelfManagedLatticeResource" SelfManagedLatticeResource}
  PrivateEndpointOverride "privateendpointoverride" (domain "Domain" String,
    private_endpoint "PrivateEndpoint" PrivateEndpoint) {}
  RequestHeaderConfiguration "requestheaderconfiguration" ()
    {request_header_allowlist "RequestHeaderAllowlist" Vec<String>}
  ResourceConfiguration "resourceconfiguration" (minimum_memory_in_mi_b "MinimumMemoryInMiB" i64) {}
  RuntimeHooksConfiguration "runtimehooksconfiguration" () {build "Build" BuildLifecycleHooks}
  S3BucketMountConfiguration "s3bucketmountconfiguration" (bucket "Bucket" String,
    mount_path "MountPath" String) {prefix "Prefix" String, s3_bucket_owner "S3BucketOwner" String,
    s3_bucket_region "S3BucketRegion" String}
  S3FilesAccessPointConfiguration "s3filesaccesspointconfiguration"
    (access_point_arn "AccessPointArn" String, mount_path "MountPath" String) {}
  S3Location "s3location" (bucket "Bucket" String, prefix "Prefix" String)
    {version_id "VersionId" String}
  SelfManagedLatticeResource "selfmanagedlatticeresource"
    (resource_configuration_identifier "ResourceConfigurationIdentifier" String) {}
  SessionStorageConfiguration "sessionstorageconfiguration" (mount_path "MountPath" String) {}
  VpcConfig "vpcconfig" (security_groups "SecurityGroups" Vec<String>,
    subnets "Subnets" Vec<String>) {}
}

resource! {
  RuntimeEndpoint RuntimeEndpointRef "AWS::BedrockAgentCore::RuntimeEndpoint"
    (cfn "bedrockagentcore-runtimeendpoint") (agent_runtime_id "AgentRuntimeId" String as new,
    name "Name" String as new) {agent_runtime_version "AgentRuntimeVersion" String,
    description "Description" String, tags "Tags" Dict<String>}
    {attr_agent_runtime_arn "AgentRuntimeArn" String,
    attr_agent_runtime_endpoint_arn "AgentRuntimeEndpointArn" String,
    attr_created_at "CreatedAt" String, attr_failure_reason "FailureReason" String,
    attr_id "Id" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_live_version "LiveVersion" String, attr_status "Status" String,
    attr_target_version "TargetVersion" String}
}

resource! {
  WorkloadIdentity WorkloadIdentityRef "AWS::BedrockAgentCore::WorkloadIdentity"
    (cfn "bedrockagentcore-workloadidentity") (name "Name" String as new)
    {allowed_resource_oauth2_return_urls "AllowedResourceOauth2ReturnUrls" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_created_time "CreatedTime" f64,
    attr_last_updated_time "LastUpdatedTime" f64,
    attr_workload_identity_arn "WorkloadIdentityArn" String}
}
