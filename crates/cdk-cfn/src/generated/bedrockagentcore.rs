// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::BedrockAgentCore`, with the feature `bedrock`.

use crate::cfn::define::*;

resource! {
  ApiKeyCredentialProvider ApiKeyCredentialProviderRef "AWS::BedrockAgentCore::ApiKeyCredentialProvider"
    (name "Name" String) {api_key "ApiKey" String,
    api_key_secret_config "ApiKeySecretConfig" api_key_credential_provider::SecretReference,
    api_key_secret_source "ApiKeySecretSource" String, tags "Tags" Vec<cfn::Tag>}
    {attr_api_key_secret_arn "ApiKeySecretArn" Json,
    attr_api_key_secret_json_key "ApiKeySecretJsonKey" String,
    attr_created_time "CreatedTime" String,
    attr_credential_provider_arn "CredentialProviderArn" String,
    attr_last_updated_time "LastUpdatedTime" String}
}
shapes! { api_key_credential_provider "AWS::BedrockAgentCore::ApiKeyCredentialProvider"
  SecretReference (json_key "JsonKey" String, secret_id "SecretId" String) {}
}

resource! {
  BrowserCustom BrowserCustomRef "AWS::BedrockAgentCore::BrowserCustom" (name "Name" String,
    network_configuration "NetworkConfiguration" browser_custom::BrowserNetworkConfiguration)
    {browser_signing "BrowserSigning" browser_custom::BrowserSigning,
    certificates "Certificates" Vec<browser_custom::Certificate>, description "Description" String,
    enterprise_policies "EnterprisePolicies" Vec<browser_custom::BrowserEnterprisePolicy>,
    execution_role_arn "ExecutionRoleArn" String,
    recording_config "RecordingConfig" browser_custom::RecordingConfig, tags "Tags" Dict<String>}
    {attr_browser_arn "BrowserArn" String, attr_browser_id "BrowserId" String,
    attr_created_at "CreatedAt" String, attr_failure_reason "FailureReason" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_status "Status" String}
}
shapes! { browser_custom "AWS::BedrockAgentCore::BrowserCustom"
  BrowserEnterprisePolicy (location "Location" S3Location, r#type "Type" String) {}
  BrowserNetworkConfiguration (network_mode "NetworkMode" String) {vpc_config "VpcConfig" VpcConfig}
  BrowserSigning () {enabled "Enabled" bool}
  Certificate (certificate_location "CertificateLocation" CertificateLocation) {}
  CertificateLocation (secret_arn "SecretArn" String) {}
  RecordingConfig () {enabled "Enabled" bool, s3_location "S3Location" S3Location}
  S3Location (bucket "Bucket" String, prefix "Prefix" String) {}
  VpcConfig (security_groups "SecurityGroups" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  BrowserProfile BrowserProfileRef "AWS::BedrockAgentCore::BrowserProfile" (name "Name" String)
    {description "Description" String, tags "Tags" Dict<String>}
    {attr_created_at "CreatedAt" String, attr_last_saved_at "LastSavedAt" String,
    attr_last_saved_browser_id "LastSavedBrowserId" String,
    attr_last_saved_browser_session_id "LastSavedBrowserSessionId" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_profile_arn "ProfileArn" String,
    attr_profile_id "ProfileId" String, attr_status "Status" String}
}

resource! {
  CapacityProvider CapacityProviderRef "AWS::BedrockAgentCore::CapacityProvider"
    (compute_configuration "ComputeConfiguration" capacity_provider::ComputeConfiguration,
    name "Name" String,
    permissions_configuration "PermissionsConfiguration" capacity_provider::PermissionsConfiguration)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_capacity_provider_id "CapacityProviderId" String, attr_created_at "CreatedAt" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_status "Status" String}
}
shapes! { capacity_provider "AWS::BedrockAgentCore::CapacityProvider"
  CapacityReservationSpecification ()
    {capacity_reservation_preference "CapacityReservationPreference" String,
    capacity_reservation_target "CapacityReservationTarget" CapacityReservationTarget}
  CapacityReservationTarget () {capacity_reservation_id "CapacityReservationId" String,
    capacity_reservation_resource_group_arn "CapacityReservationResourceGroupArn" String}
  ComputeConfiguration (ec2_configuration "Ec2Configuration" Ec2Configuration) {}
  CpuOptions () {nested_virtualization "NestedVirtualization" String}
  EbsVolumeConfiguration (name "Name" String, size_gi_b "SizeGiB" i64) {encrypted "Encrypted" bool,
    iops "Iops" i64, kms_key_id "KmsKeyId" String, snapshot_id "SnapshotId" String,
    throughput "Throughput" i64, volume_type "VolumeType" String}
  Ec2Configuration (launch_template_source "LaunchTemplateSource" LaunchTemplateSource,
    vpc_configuration "VpcConfiguration" VpcConfiguration)
    {lifecycle_configuration "LifecycleConfiguration" InstanceLifecycleConfiguration,
    root_volume "RootVolume" RootVolumeConfiguration, volumes "Volumes" Vec<VolumeConfiguration>}
  EphemeralBlockDeviceMapping () {device_name "DeviceName" String,
    ebs "Ebs" EphemeralEBSVolumeConfiguration, virtual_name "VirtualName" String}
  EphemeralEBSVolumeConfiguration () {ebs_card_index "EbsCardIndex" i64, encrypted "Encrypted" bool,
    iops "Iops" i64, kms_key_id "KmsKeyId" String, snapshot_id "SnapshotId" String,
    throughput "Throughput" i64, volume_initialization_rate "VolumeInitializationRate" i64,
    volume_size "VolumeSize" i64, volume_type "VolumeType" String}
  InstanceLifecycleConfiguration () {idle_instance_timeout "IdleInstanceTimeout" i64,
    max_lifetime "MaxLifetime" i64}
  InstanceRequirements (allowed_instance_types "AllowedInstanceTypes" Vec<String>) {}
  LaunchParameters (instance_requirements "InstanceRequirements" InstanceRequirements,
    operating_system "OperatingSystem" String)
    {capacity_reservation_specification "CapacityReservationSpecification" CapacityReservationSpecification,
    cpu_options "CpuOptions" CpuOptions,
    ephemeral_volumes "EphemeralVolumes" Vec<EphemeralBlockDeviceMapping>,
    instance_profile_arn "InstanceProfileArn" String,
    license_specifications "LicenseSpecifications" Vec<LicenseSpecification>,
    monitoring "Monitoring" String, propagated_tags "PropagatedTags" Dict<String>,
    ssh_key_name "SshKeyName" String}
  LaunchTemplateSource (launch_parameters "LaunchParameters" LaunchParameters) {}
  LicenseSpecification (license_configuration_arn "LicenseConfigurationArn" String) {}
  PermissionsConfiguration
    (capacity_provider_operator_role_arn "CapacityProviderOperatorRoleArn" String) {}
  RootVolumeConfiguration () {encrypted "Encrypted" bool, free_space_gi_b "FreeSpaceGiB" i64,
    iops "Iops" i64, kms_key_id "KmsKeyId" String, throughput "Throughput" i64,
    volume_type "VolumeType" String}
  VolumeConfiguration (ebs_configuration "EbsConfiguration" EbsVolumeConfiguration) {}
  VpcConfiguration (security_groups "SecurityGroups" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  CodeInterpreterCustom CodeInterpreterCustomRef "AWS::BedrockAgentCore::CodeInterpreterCustom"
    (name "Name" String,
    network_configuration "NetworkConfiguration" code_interpreter_custom::CodeInterpreterNetworkConfiguration)
    {certificates "Certificates" Vec<code_interpreter_custom::Certificate>,
    description "Description" String, execution_role_arn "ExecutionRoleArn" String,
    tags "Tags" Dict<String>} {attr_code_interpreter_arn "CodeInterpreterArn" String,
    attr_code_interpreter_id "CodeInterpreterId" String, attr_created_at "CreatedAt" String,
    attr_failure_reason "FailureReason" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_status "Status" String}
}
shapes! { code_interpreter_custom "AWS::BedrockAgentCore::CodeInterpreterCustom"
  Certificate (certificate_location "CertificateLocation" CertificateLocation) {}
  CertificateLocation (secret_arn "SecretArn" String) {}
  CodeInterpreterNetworkConfiguration (network_mode "NetworkMode" String)
    {vpc_config "VpcConfig" VpcConfig}
  VpcConfig (security_groups "SecurityGroups" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  ConfigurationBundle ConfigurationBundleRef "AWS::BedrockAgentCore::ConfigurationBundle"
    (bundle_name "BundleName" String,
    components "Components" Dict<configuration_bundle::ComponentConfiguration>)
    {branch_name "BranchName" String, commit_message "CommitMessage" String,
    created_by "CreatedBy" configuration_bundle::VersionCreatedBySource,
    description "Description" String, kms_key_arn "KmsKeyArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_bundle_arn "BundleArn" String, attr_bundle_id "BundleId" String,
    attr_created_at "CreatedAt" String, attr_lineage_metadata "LineageMetadata" Json,
    attr_updated_at "UpdatedAt" String, attr_version_id "VersionId" String}
}
shapes! { configuration_bundle "AWS::BedrockAgentCore::ConfigurationBundle"
  ComponentConfiguration (configuration "Configuration" Json) {}
  VersionCreatedBySource (name "Name" String) {arn "Arn" String}
}

resource! {
  ConsentPortal ConsentPortalRef "AWS::BedrockAgentCore::ConsentPortal"
    (execution_role_arn "ExecutionRoleArn" String, idp_config "IdpConfig" consent_portal::IdpConfig,
    name "Name" String, sources "Sources" Vec<consent_portal::ConsentPortalSource>)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_consent_portal_arn "ConsentPortalArn" String,
    attr_consent_portal_id "ConsentPortalId" String, attr_created_at "CreatedAt" String,
    attr_portal_url "PortalUrl" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { consent_portal "AWS::BedrockAgentCore::ConsentPortal"
  ConsentPortalSource (identifier "Identifier" String, r#type "Type" String) {}
  IdpConfig (credential_provider_arn "CredentialProviderArn" String, scopes "Scopes" Vec<String>)
    {audience "Audience" String}
}

resource! {
  Dataset DatasetRef "AWS::BedrockAgentCore::Dataset" (dataset_name "DatasetName" String)
    {description "Description" String, kms_key_arn "KmsKeyArn" String,
    schema_type "SchemaType" String, source "Source" dataset::DataSourceType,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_dataset_arn "DatasetArn" String, attr_dataset_id "DatasetId" String,
    attr_example_count "ExampleCount" i64, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { dataset "AWS::BedrockAgentCore::Dataset"
  DataSourceType () {inline_examples "InlineExamples" InlineExamplesSource,
    s3_source "S3Source" S3Source}
  InlineExamplesSource (examples "Examples" Vec<Json>) {}
  S3Source (s3_uri "S3Uri" String) {}
}

resource! {
  Evaluator EvaluatorRef "AWS::BedrockAgentCore::Evaluator"
    (evaluator_config "EvaluatorConfig" evaluator::EvaluatorConfig,
    evaluator_name "EvaluatorName" String, level "Level" String) {description "Description" String,
    kms_key_arn "KmsKeyArn" String, tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_evaluator_arn "EvaluatorArn" String, attr_evaluator_id "EvaluatorId" String,
    attr_evaluator_type "EvaluatorType" String, attr_provider "Provider" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}
shapes! { evaluator "AWS::BedrockAgentCore::Evaluator"
  BedrockEvaluatorModelConfig (model_id "ModelId" String)
    {additional_model_request_fields "AdditionalModelRequestFields" Json,
    inference_config "InferenceConfig" InferenceConfiguration}
  CategoricalScaleDefinition (definition "Definition" String, label "Label" String) {}
  CodeBasedEvaluatorConfig (lambda_config "LambdaConfig" LambdaEvaluatorConfig) {}
  DerivedEvaluatorConfig (base_evaluator_id "BaseEvaluatorId" String,
    model_config "ModelConfig" EvaluatorModelConfig) {}
  DimensionRatingScale () {categorical "Categorical" Vec<CategoricalScaleDefinition>,
    numerical "Numerical" Vec<NumericalScaleDefinition>}
  EvaluationDimension (dimension_instruction "DimensionInstruction" String,
    dimension_name "DimensionName" String,
    dimension_rating_scale "DimensionRatingScale" DimensionRatingScale) {}
  EvaluatorConfig () {code_based "CodeBased" CodeBasedEvaluatorConfig,
    derived "Derived" DerivedEvaluatorConfig,
    llm_as_a_judge "LlmAsAJudge" LlmAsAJudgeEvaluatorConfig}
  EvaluatorModelConfig ()
    {bedrock_evaluator_model_config "BedrockEvaluatorModelConfig" BedrockEvaluatorModelConfig,
    responses_evaluator_model_config "ResponsesEvaluatorModelConfig" OpenResponsesEvaluatorModelConfig}
  InferenceConfiguration () {max_tokens "MaxTokens" i64, stop_sequences "StopSequences" Vec<String>,
    temperature "Temperature" f64, top_p "TopP" f64}
  LambdaEvaluatorConfig (lambda_arn "LambdaArn" String)
    {lambda_timeout_in_seconds "LambdaTimeoutInSeconds" i64}
  LlmAsAJudgeEvaluatorConfig (instructions "Instructions" String,
    model_config "ModelConfig" EvaluatorModelConfig, rating_scale "RatingScale" RatingScale) {}
  NumericalScaleDefinition (definition "Definition" String, label "Label" String, value "Value" f64)
    {}
  OpenResponsesEvaluatorModelConfig (model_id "ModelId" String)
    {max_output_tokens "MaxOutputTokens" i64, reasoning "Reasoning" ReasoningConfiguration,
    temperature "Temperature" f64, top_p "TopP" f64}
  RatingScale () {categorical "Categorical" Vec<CategoricalScaleDefinition>,
    multi_dimensional "MultiDimensional" Vec<EvaluationDimension>,
    numerical "Numerical" Vec<NumericalScaleDefinition>}
  ReasoningConfiguration () {effort "Effort" String}
}

resource! {
  Gateway GatewayRef "AWS::BedrockAgentCore::Gateway" (authorizer_type "AuthorizerType" String,
    name "Name" String, role_arn "RoleArn" String)
    {authorizer_configuration "AuthorizerConfiguration" gateway::AuthorizerConfiguration,
    description "Description" String, domain_override "DomainOverride" gateway::DomainOverride,
    exception_level "ExceptionLevel" String,
    interceptor_configurations "InterceptorConfigurations" Vec<gateway::GatewayInterceptorConfiguration>,
    kms_key_arn "KmsKeyArn" String,
    policy_engine_configuration "PolicyEngineConfiguration" gateway::GatewayPolicyEngineConfiguration,
    protocol_configuration "ProtocolConfiguration" gateway::GatewayProtocolConfiguration,
    protocol_type "ProtocolType" String, tags "Tags" Dict<String>,
    waf_configuration "WafConfiguration" gateway::WafConfiguration}
    {attr_created_at "CreatedAt" String, attr_gateway_arn "GatewayArn" String,
    attr_gateway_identifier "GatewayIdentifier" String, attr_gateway_url "GatewayUrl" String,
    attr_status "Status" String, attr_status_reasons "StatusReasons" Vec<String>,
    attr_updated_at "UpdatedAt" String, attr_web_acl_arn "WebAclArn" String,
    attr_workload_identity_details "WorkloadIdentityDetails" Json}
}
shapes! { gateway "AWS::BedrockAgentCore::Gateway"
  AuthorizerConfiguration
    (custom_jwt_authorizer "CustomJWTAuthorizer" CustomJWTAuthorizerConfiguration) {}
  AuthorizingClaimMatchValueType (claim_match_operator "ClaimMatchOperator" String,
    claim_match_value "ClaimMatchValue" ClaimMatchValueType) {}
  CertificateConfiguration () {s3 "S3" S3CertificateConfiguration,
    secrets_manager "SecretsManager" SecretsManagerCertificateConfiguration}
  ClaimMatchValueType () {match_value_string "MatchValueString" String,
    match_value_string_list "MatchValueStringList" Vec<String>}
  CustomClaimValidationType
    (authorizing_claim_match_value "AuthorizingClaimMatchValue" AuthorizingClaimMatchValueType,
    inbound_token_claim_name "InboundTokenClaimName" String,
    inbound_token_claim_value_type "InboundTokenClaimValueType" String) {}
  CustomJWTAuthorizerConfiguration (discovery_url "DiscoveryUrl" String)
    {advertised_scope_mapping "AdvertisedScopeMapping" Dict<String>,
    allowed_audience "AllowedAudience" Vec<String>, allowed_clients "AllowedClients" Vec<String>,
    allowed_scopes "AllowedScopes" Vec<String>,
    certificate_configurations "CertificateConfigurations" Vec<CertificateConfiguration>,
    custom_claims "CustomClaims" Vec<CustomClaimValidationType>,
    private_endpoint "PrivateEndpoint" PrivateEndpoint}
  DomainOverride (default_domain "DefaultDomain" String)
    {alternate_domains "AlternateDomains" Vec<String>}
  GatewayInterceptorConfiguration (interception_points "InterceptionPoints" Vec<String>,
    interceptor "Interceptor" InterceptorConfiguration)
    {input_configuration "InputConfiguration" InterceptorInputConfiguration,
    response_interception_mode "ResponseInterceptionMode" String,
    response_streaming_configuration "ResponseStreamingConfiguration" ResponseStreamingConfiguration}
  GatewayPolicyEngineConfiguration (arn "Arn" String, mode "Mode" String) {}
  GatewayProtocolConfiguration (mcp "Mcp" MCPGatewayConfiguration) {}
  InterceptorConfiguration (lambda "Lambda" LambdaInterceptorConfiguration) {}
  InterceptorInputConfiguration (pass_request_headers "PassRequestHeaders" bool)
    {payload_filter "PayloadFilter" InterceptorPayloadFilter}
  InterceptorPayloadExclusionSelector (field "Field" String) {}
  InterceptorPayloadFilter (exclude "Exclude" Vec<InterceptorPayloadExclusionSelector>) {}
  LambdaInterceptorConfiguration (arn "Arn" String) {}
  MCPGatewayConfiguration ()
    {disable_mcp_list_tools_pagination "DisableMcpListToolsPagination" bool,
    instructions "Instructions" String, search_type "SearchType" String,
    session_configuration "SessionConfiguration" SessionConfiguration,
    streaming_configuration "StreamingConfiguration" StreamingConfiguration,
    supported_versions "SupportedVersions" Vec<String>}
  ManagedVpcResource (endpoint_ip_address_type "EndpointIpAddressType" String,
    subnet_ids "SubnetIds" Vec<String>, vpc_identifier "VpcIdentifier" String)
    {routing_domain "RoutingDomain" String, security_group_ids "SecurityGroupIds" Vec<String>,
    tags "Tags" Dict<String>}
  PrivateEndpoint () {managed_vpc_resource "ManagedVpcResource" ManagedVpcResource,
    self_managed_lattice_resource "SelfManagedLatticeResource" SelfManagedLatticeResource}
  ResponseStreamingConfiguration () {max_events_per_invocation "MaxEventsPerInvocation" i64}
  S3CertificateConfiguration (uri "Uri" String)
    {bucket_owner_account_id "BucketOwnerAccountId" String}
  SecretsManagerCertificateConfiguration (secret_arn "SecretArn" String) {}
  SelfManagedLatticeResource
    (resource_configuration_identifier "ResourceConfigurationIdentifier" String) {}
  SessionConfiguration () {session_timeout_in_seconds "SessionTimeoutInSeconds" f64}
  StreamingConfiguration () {enable_response_streaming "EnableResponseStreaming" bool}
  WafConfiguration () {failure_mode "FailureMode" String}
}

resource! {
  GatewayRateLimit GatewayRateLimitRef "AWS::BedrockAgentCore::GatewayRateLimit"
    (dimension_keys "DimensionKeys" Vec<String>,
    entries "Entries" Vec<gateway_rate_limit::LimitEntry>) {description "Description" String,
    gateway_identifier "GatewayIdentifier" String, rate_limit_id "RateLimitId" String}
    {attr_created_at "CreatedAt" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { gateway_rate_limit "AWS::BedrockAgentCore::GatewayRateLimit"
  LimitEntry (dimensions "Dimensions" Dict<String>) {connections "Connections" Vec<RateConfig>,
    requests "Requests" Vec<RateConfig>, tokens "Tokens" Vec<RateConfig>}
  RateConfig (period "Period" String, rate "Rate" f64) {}
}

resource! {
  GatewayRule GatewayRuleRef "AWS::BedrockAgentCore::GatewayRule"
    (actions "Actions" Vec<gateway_rule::Action>, priority "Priority" f64)
    {conditions "Conditions" Vec<gateway_rule::Condition>, description "Description" String,
    gateway_identifier "GatewayIdentifier" String} {attr_created_at "CreatedAt" String,
    attr_gateway_arn "GatewayArn" String, attr_rule_id "RuleId" String, attr_status "Status" String,
    attr_system "System" Json, attr_updated_at "UpdatedAt" String}
}
shapes! { gateway_rule "AWS::BedrockAgentCore::GatewayRule"
  Action () {configuration_bundle "ConfigurationBundle" ConfigurationBundleAction,
    route_to_target "RouteToTarget" RouteToTargetAction}
  CircuitBreakerConfiguration () {mode "Mode" String}
  Condition () {match_models "MatchModels" MatchModels, match_paths "MatchPaths" MatchPaths,
    match_principals "MatchPrincipals" MatchPrincipals}
  ConfigurationBundleAction () {static_override "StaticOverride" StaticOverride,
    weighted_override "WeightedOverride" WeightedOverride}
  ConfigurationBundleReference (bundle_arn "BundleArn" String,
    bundle_version "BundleVersion" String) {}
  Fallback (target_fallback "TargetFallback" Vec<FallbackTarget>)
    {circuit_breaker "CircuitBreaker" CircuitBreakerConfiguration,
    first_byte_timeout_milliseconds "FirstByteTimeoutMilliseconds" i64,
    trigger_on "TriggerOn" FallbackTriggers}
  FallbackTarget (target_name "TargetName" String)
    {first_byte_timeout_milliseconds "FirstByteTimeoutMilliseconds" i64, model "Model" String,
    trigger_on "TriggerOn" FallbackTriggers}
  FallbackTriggers () {errors "Errors" Vec<String>, status_codes "StatusCodes" Vec<String>}
  IamPrincipal (arn "Arn" String) {operator "Operator" String}
  MatchModelEntry (value "Value" String) {operator "Operator" String}
  MatchModels (any_of "AnyOf" Vec<MatchModelEntry>) {}
  MatchPaths (any_of "AnyOf" Vec<String>) {}
  MatchPrincipalEntry (iam_principal "IamPrincipal" IamPrincipal) {}
  MatchPrincipals (any_of "AnyOf" Vec<MatchPrincipalEntry>) {}
  RouteToTargetAction () {static_route "StaticRoute" StaticRoute,
    weighted_route "WeightedRoute" WeightedRoute}
  StaticOverride (bundle_arn "BundleArn" String, bundle_version "BundleVersion" String) {}
  StaticRoute (target_name "TargetName" String) {fallback "Fallback" Fallback, model "Model" String}
  TargetTrafficSplitEntry (name "Name" String, target_name "TargetName" String, weight "Weight" f64)
    {description "Description" String, fallback "Fallback" Fallback,
    metadata "Metadata" Dict<String>, model "Model" String}
  TrafficSplitEntry (configuration_bundle "ConfigurationBundle" ConfigurationBundleReference,
    name "Name" String, weight "Weight" f64) {description "Description" String,
    metadata "Metadata" Dict<String>}
  WeightedOverride (traffic_split "TrafficSplit" Vec<TrafficSplitEntry>) {}
  WeightedRoute (traffic_split "TrafficSplit" Vec<TargetTrafficSplitEntry>) {}
}

resource! {
  GatewayTarget GatewayTargetRef "AWS::BedrockAgentCore::GatewayTarget"
    (target_configuration "TargetConfiguration" gateway_target::TargetConfiguration)
    {certificate_configurations "CertificateConfigurations" Vec<gateway_target::CertificateConfiguration>,
    credential_provider_configurations "CredentialProviderConfigurations" Vec<gateway_target::CredentialProviderConfiguration>,
    description "Description" String, gateway_identifier "GatewayIdentifier" String,
    metadata_configuration "MetadataConfiguration" gateway_target::MetadataConfiguration,
    name "Name" String, private_endpoint "PrivateEndpoint" gateway_target::PrivateEndpoint}
    {attr_authorization_data "AuthorizationData" Json, attr_created_at "CreatedAt" String,
    attr_gateway_arn "GatewayArn" String, attr_last_synchronized_at "LastSynchronizedAt" String,
    attr_private_endpoint_managed_resources "PrivateEndpointManagedResources" Json,
    attr_protocol_type "ProtocolType" String, attr_status "Status" String,
    attr_status_reasons "StatusReasons" Vec<String>, attr_target_id "TargetId" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { gateway_target "AWS::BedrockAgentCore::GatewayTarget"
  ApiGatewayTargetConfiguration
    (api_gateway_tool_configuration "ApiGatewayToolConfiguration" ApiGatewayToolConfiguration,
    rest_api_id "RestApiId" String, stage "Stage" String) {}
  ApiGatewayToolConfiguration (tool_filters "ToolFilters" Vec<ApiGatewayToolFilter>)
    {tool_overrides "ToolOverrides" Vec<ApiGatewayToolOverride>}
  ApiGatewayToolFilter (filter_path "FilterPath" String, methods "Methods" Vec<String>) {}
  ApiGatewayToolOverride (method "Method" String, name "Name" String, path "Path" String)
    {description "Description" String}
  ApiKeyCredentialProvider (provider_arn "ProviderArn" String)
    {credential_location "CredentialLocation" String,
    credential_parameter_name "CredentialParameterName" String,
    credential_prefix "CredentialPrefix" String}
  ApiSchemaConfiguration () {inline_payload "InlinePayload" String, s3 "S3" S3Configuration}
  CertificateConfiguration () {s3 "S3" S3CertificateConfiguration,
    secrets_manager "SecretsManager" SecretsManagerCertificateConfiguration}
  ConnectorConfiguration (name "Name" String) {description "Description" String,
    parameter_overrides "ParameterOverrides" Vec<ConnectorParameterOverride>,
    parameter_values "ParameterValues" Json}
  ConnectorParameterOverride (path "Path" String) {description "Description" String,
    visible "Visible" bool}
  ConnectorSource (connector_id "ConnectorId" String) {}
  ConnectorTargetConfiguration (source "Source" ConnectorSource)
    {configurations "Configurations" Vec<ConnectorConfiguration>, enabled "Enabled" Vec<String>}
  CredentialProvider ()
    {api_key_credential_provider "ApiKeyCredentialProvider" ApiKeyCredentialProvider,
    iam_credential_provider "IamCredentialProvider" IamCredentialProvider,
    oauth_credential_provider "OauthCredentialProvider" OAuthCredentialProvider}
  CredentialProviderConfiguration (credential_provider_type "CredentialProviderType" String)
    {credential_provider "CredentialProvider" CredentialProvider}
  HttpApiSchemaConfiguration (source "Source" ApiSchemaConfiguration) {}
  HttpConnectorSource (connector_id "ConnectorId" String) {}
  HttpConnectorTargetConfiguration (source "Source" HttpConnectorSource)
    {parameters "Parameters" Dict<String>}
  HttpTargetConfiguration () {agentcore_runtime "AgentcoreRuntime" RuntimeTargetConfiguration,
    connector "Connector" HttpConnectorTargetConfiguration,
    passthrough "Passthrough" PassthroughTargetConfiguration}
  IamCredentialProvider (service "Service" String) {region "Region" String}
  InferenceConnectorSource (connector_id "ConnectorId" String) {}
  InferenceConnectorTargetConfiguration (source "Source" InferenceConnectorSource) {}
  InferenceOperationConfiguration (path "Path" String) {models "Models" Vec<ModelEntry>,
    provider_path "ProviderPath" String}
  InferenceProviderTargetConfiguration (endpoint "Endpoint" String)
    {model_mapping "ModelMapping" ModelMapping,
    operations "Operations" Vec<InferenceOperationConfiguration>}
  InferenceTargetConfiguration () {connector "Connector" InferenceConnectorTargetConfiguration,
    provider "Provider" InferenceProviderTargetConfiguration}
  ManagedVpcResource (endpoint_ip_address_type "EndpointIpAddressType" String,
    subnet_ids "SubnetIds" Vec<String>, vpc_identifier "VpcIdentifier" String)
    {routing_domain "RoutingDomain" String, security_group_ids "SecurityGroupIds" Vec<String>,
    tags "Tags" Dict<String>}
  McpLambdaTargetConfiguration (lambda_arn "LambdaArn" String, tool_schema "ToolSchema" ToolSchema)
    {}
  McpServerTargetConfiguration (endpoint "Endpoint" String) {listing_mode "ListingMode" String,
    mcp_tool_schema "McpToolSchema" McpToolSchemaConfiguration,
    resource_priority "ResourcePriority" f64}
  McpTargetConfiguration () {api_gateway "ApiGateway" ApiGatewayTargetConfiguration,
    connector "Connector" ConnectorTargetConfiguration,
    lambda "Lambda" McpLambdaTargetConfiguration,
    mcp_server "McpServer" McpServerTargetConfiguration,
    open_api_schema "OpenApiSchema" ApiSchemaConfiguration,
    smithy_model "SmithyModel" ApiSchemaConfiguration}
  McpToolSchemaConfiguration () {inline_payload "InlinePayload" String, s3 "S3" S3Configuration}
  MetadataConfiguration () {allowed_query_parameters "AllowedQueryParameters" Vec<String>,
    allowed_request_headers "AllowedRequestHeaders" Vec<String>,
    allowed_response_headers "AllowedResponseHeaders" Vec<String>}
  ModelEntry (model "Model" String) {}
  ModelMapping () {provider_prefix "ProviderPrefix" ProviderPrefix}
  OAuthCredentialProvider (provider_arn "ProviderArn" String, scopes "Scopes" Vec<String>)
    {custom_parameters "CustomParameters" Dict<String>,
    default_return_url "DefaultReturnUrl" String, grant_type "GrantType" String}
  PassthroughTargetConfiguration (endpoint "Endpoint" String, protocol_type "ProtocolType" String)
    {schema "Schema" HttpApiSchemaConfiguration,
    stickiness_configuration "StickinessConfiguration" StickinessConfiguration}
  PrivateEndpoint () {managed_vpc_resource "ManagedVpcResource" ManagedVpcResource,
    self_managed_lattice_resource "SelfManagedLatticeResource" SelfManagedLatticeResource}
  ProviderPrefix () {separator "Separator" String, strip "Strip" bool}
  RuntimeTargetConfiguration (arn "Arn" String) {qualifier "Qualifier" String,
    schema "Schema" HttpApiSchemaConfiguration}
  S3CertificateConfiguration (uri "Uri" String)
    {bucket_owner_account_id "BucketOwnerAccountId" String}
  S3Configuration () {bucket_owner_account_id "BucketOwnerAccountId" String, uri "Uri" String}
  SchemaDefinition (r#type "Type" String) {description "Description" String,
    items "Items" SchemaDefinition, properties "Properties" Dict<SchemaDefinition>,
    required "Required" Vec<String>}
  SecretsManagerCertificateConfiguration (secret_arn "SecretArn" String) {}
  SelfManagedLatticeResource
    (resource_configuration_identifier "ResourceConfigurationIdentifier" String) {}
  StickinessConfiguration (identifier "Identifier" String) {timeout "Timeout" f64}
  TargetConfiguration () {http "Http" HttpTargetConfiguration,
    inference "Inference" InferenceTargetConfiguration, mcp "Mcp" McpTargetConfiguration}
  ToolDefinition (description "Description" String, input_schema "InputSchema" SchemaDefinition,
    name "Name" String) {output_schema "OutputSchema" SchemaDefinition}
  ToolSchema () {inline_payload "InlinePayload" Vec<ToolDefinition>, s3 "S3" S3Configuration}
}

resource! {
  Harness HarnessRef "AWS::BedrockAgentCore::Harness" (execution_role_arn "ExecutionRoleArn" String,
    harness_name "HarnessName" String, model "Model" harness::HarnessModelConfiguration)
    {allowed_tools "AllowedTools" Vec<String>,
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
}
shapes! { harness "AWS::BedrockAgentCore::Harness"
  AuthorizerConfiguration ()
    {custom_jwt_authorizer "CustomJWTAuthorizer" CustomJWTAuthorizerConfiguration}
  AuthorizingClaimMatchValueType (claim_match_operator "ClaimMatchOperator" String,
    claim_match_value "ClaimMatchValue" ClaimMatchValueType) {}
  ClaimMatchValueType () {match_value_string "MatchValueString" String,
    match_value_string_list "MatchValueStringList" Vec<String>}
  ContainerConfiguration (container_uri "ContainerUri" String) {}
  CustomClaimValidationType
    (authorizing_claim_match_value "AuthorizingClaimMatchValue" AuthorizingClaimMatchValueType,
    inbound_token_claim_name "InboundTokenClaimName" String,
    inbound_token_claim_value_type "InboundTokenClaimValueType" String) {}
  CustomJWTAuthorizerConfiguration (discovery_url "DiscoveryUrl" String)
    {advertised_scope_mapping "AdvertisedScopeMapping" Dict<String>,
    allowed_audience "AllowedAudience" Vec<String>, allowed_clients "AllowedClients" Vec<String>,
    allowed_scopes "AllowedScopes" Vec<String>,
    custom_claims "CustomClaims" Vec<CustomClaimValidationType>,
    private_endpoint "PrivateEndpoint" PrivateEndpoint,
    private_endpoint_overrides "PrivateEndpointOverrides" Vec<PrivateEndpointOverride>}
  EfsAccessPointConfiguration (access_point_arn "AccessPointArn" String,
    mount_path "MountPath" String) {}
  FilesystemConfiguration () {efs_access_point "EfsAccessPoint" EfsAccessPointConfiguration,
    s3_files_access_point "S3FilesAccessPoint" S3FilesAccessPointConfiguration,
    session_storage "SessionStorage" SessionStorageConfiguration}
  HarnessAfterInvocationHook (name "Name" String, target "Target" HarnessHookTarget) {}
  HarnessAfterToolCallHook (name "Name" String, target "Target" HarnessHookTarget) {}
  HarnessAgentCoreBrowserConfig () {browser_arn "BrowserArn" String}
  HarnessAgentCoreCodeInterpreterConfig () {code_interpreter_arn "CodeInterpreterArn" String}
  HarnessAgentCoreGatewayConfig (gateway_arn "GatewayArn" String)
    {outbound_auth "OutboundAuth" HarnessGatewayOutboundAuth}
  HarnessAgentCoreMemoryConfiguration (arn "Arn" String) {actor_id "ActorId" String,
    messages_count "MessagesCount" i64,
    retrieval_config "RetrievalConfig" Dict<HarnessAgentCoreMemoryRetrievalConfig>}
  HarnessAgentCoreMemoryRetrievalConfig () {relevance_score "RelevanceScore" f64,
    strategy_id "StrategyId" String, top_k "TopK" i64}
  HarnessAgentCoreRuntimeEnvironment () {agent_runtime_arn "AgentRuntimeArn" String,
    agent_runtime_id "AgentRuntimeId" String, agent_runtime_name "AgentRuntimeName" String,
    filesystem_configurations "FilesystemConfigurations" Vec<FilesystemConfiguration>,
    lifecycle_configuration "LifecycleConfiguration" LifecycleConfiguration,
    network_configuration "NetworkConfiguration" NetworkConfiguration}
  HarnessBedrockModelConfig (model_id "ModelId" String) {additional_params "AdditionalParams" Json,
    api_format "ApiFormat" String, max_tokens "MaxTokens" i64, temperature "Temperature" f64,
    top_p "TopP" f64}
  HarnessBeforeInvocationHook (name "Name" String, target "Target" HarnessHookTarget) {}
  HarnessBeforeToolCallHook (name "Name" String, target "Target" HarnessHookTarget) {}
  HarnessEnvironmentArtifact ()
    {container_configuration "ContainerConfiguration" ContainerConfiguration}
  HarnessEnvironmentProvider ()
    {agent_core_runtime_environment "AgentCoreRuntimeEnvironment" HarnessAgentCoreRuntimeEnvironment}
  HarnessGatewayOutboundAuth () {aws_iam "AwsIam" Json, none "None" Json,
    oauth "Oauth" OAuthCredentialProvider}
  HarnessGeminiModelConfig (api_key_arn "ApiKeyArn" String, model_id "ModelId" String)
    {additional_params "AdditionalParams" Json, max_tokens "MaxTokens" i64,
    temperature "Temperature" f64, top_k "TopK" i64, top_p "TopP" f64}
  HarnessHook () {after_invocation "AfterInvocation" HarnessAfterInvocationHook,
    after_tool_call "AfterToolCall" HarnessAfterToolCallHook,
    before_invocation "BeforeInvocation" HarnessBeforeInvocationHook,
    before_tool_call "BeforeToolCall" HarnessBeforeToolCallHook}
  HarnessHookEventBridgeTarget (arn "Arn" String) {}
  HarnessHookLambdaTarget (arn "Arn" String) {failure_mode "FailureMode" String,
    timeout_seconds "TimeoutSeconds" i64}
  HarnessHookSnsTarget (arn "Arn" String) {}
  HarnessHookTarget () {event_bridge "EventBridge" HarnessHookEventBridgeTarget,
    lambda "Lambda" HarnessHookLambdaTarget, sns "Sns" HarnessHookSnsTarget}
  HarnessInlineFunctionConfig (description "Description" String, input_schema "InputSchema" Json) {}
  HarnessLiteLlmModelConfig (model_id "ModelId" String) {additional_params "AdditionalParams" Json,
    api_base "ApiBase" String, api_key_arn "ApiKeyArn" String, max_tokens "MaxTokens" i64,
    temperature "Temperature" f64, top_p "TopP" f64}
  HarnessManagedMemoryConfiguration () {arn "Arn" String,
    encryption_key_arn "EncryptionKeyArn" String, event_expiry_duration "EventExpiryDuration" i64,
    strategies "Strategies" Vec<String>}
  HarnessMemoryConfiguration ()
    {agent_core_memory_configuration "AgentCoreMemoryConfiguration" HarnessAgentCoreMemoryConfiguration,
    disabled "Disabled" Json,
    managed_memory_configuration "ManagedMemoryConfiguration" HarnessManagedMemoryConfiguration}
  HarnessModelConfiguration () {bedrock_model_config "BedrockModelConfig" HarnessBedrockModelConfig,
    gemini_model_config "GeminiModelConfig" HarnessGeminiModelConfig,
    lite_llm_model_config "LiteLlmModelConfig" HarnessLiteLlmModelConfig,
    open_ai_model_config "OpenAiModelConfig" HarnessOpenAiModelConfig}
  HarnessOpenAiModelConfig (api_key_arn "ApiKeyArn" String, model_id "ModelId" String)
    {additional_params "AdditionalParams" Json, api_base "ApiBase" String,
    api_format "ApiFormat" String, max_tokens "MaxTokens" i64, temperature "Temperature" f64,
    top_p "TopP" f64}
  HarnessRemoteMcpConfig (url "Url" String) {headers "Headers" Dict<String>,
    outbound_auth "OutboundAuth" HarnessRemoteMcpOutboundAuth}
  HarnessRemoteMcpOutboundAuth () {aws_iam "AwsIam" IamCredentialProvider, none "None" Json}
  HarnessSkill () {aws_skills "AwsSkills" HarnessSkillAwsSkillsSource,
    git "Git" HarnessSkillGitSource, path "Path" String, s3 "S3" HarnessSkillS3Source}
  HarnessSkillAwsSkillsSource () {paths "Paths" Vec<String>}
  HarnessSkillGitAuth (credential_arn "CredentialArn" String) {username "Username" String}
  HarnessSkillGitSource (url "Url" String) {auth "Auth" HarnessSkillGitAuth, path "Path" String}
  HarnessSkillS3Source (uri "Uri" String) {}
  HarnessSlidingWindowConfiguration () {messages_count "MessagesCount" i64}
  HarnessSummarizationConfiguration () {preserve_recent_messages "PreserveRecentMessages" i64,
    summarization_system_prompt "SummarizationSystemPrompt" String,
    summary_ratio "SummaryRatio" f64}
  HarnessSystemContentBlock (text "Text" String) {}
  HarnessTool (r#type "Type" String) {config "Config" HarnessToolConfiguration, name "Name" String}
  HarnessToolConfiguration () {agent_core_browser "AgentCoreBrowser" HarnessAgentCoreBrowserConfig,
    agent_core_code_interpreter "AgentCoreCodeInterpreter" HarnessAgentCoreCodeInterpreterConfig,
    agent_core_gateway "AgentCoreGateway" HarnessAgentCoreGatewayConfig,
    inline_function "InlineFunction" HarnessInlineFunctionConfig,
    remote_mcp "RemoteMcp" HarnessRemoteMcpConfig}
  HarnessTruncationConfiguration (strategy "Strategy" String)
    {config "Config" HarnessTruncationStrategyConfiguration}
  HarnessTruncationStrategyConfiguration ()
    {sliding_window "SlidingWindow" HarnessSlidingWindowConfiguration,
    summarization "Summarization" HarnessSummarizationConfiguration}
  IamCredentialProvider (service "Service" String) {region "Region" String}
  LifecycleConfiguration () {idle_runtime_session_timeout "IdleRuntimeSessionTimeout" i64,
    max_lifetime "MaxLifetime" i64}
  ManagedVpcResource (endpoint_ip_address_type "EndpointIpAddressType" String,
    subnet_ids "SubnetIds" Vec<String>, vpc_identifier "VpcIdentifier" String)
    {routing_domain "RoutingDomain" String, security_group_ids "SecurityGroupIds" Vec<String>,
    tags "Tags" Dict<String>}
  NetworkConfiguration (network_mode "NetworkMode" String)
    {network_mode_config "NetworkModeConfig" VpcConfig}
  OAuthCredentialProvider (provider_arn "ProviderArn" String, scopes "Scopes" Vec<String>)
    {custom_parameters "CustomParameters" Dict<String>,
    default_return_url "DefaultReturnUrl" String, grant_type "GrantType" String}
  PrivateEndpoint () {managed_vpc_resource "ManagedVpcResource" ManagedVpcResource,
    self_managed_lattice_resource "SelfManagedLatticeResource" SelfManagedLatticeResource}
  PrivateEndpointOverride (domain "Domain" String,
    private_endpoint "PrivateEndpoint" PrivateEndpoint) {}
  S3FilesAccessPointConfiguration (access_point_arn "AccessPointArn" String,
    mount_path "MountPath" String) {}
  SelfManagedLatticeResource
    (resource_configuration_identifier "ResourceConfigurationIdentifier" String) {}
  SessionStorageConfiguration (mount_path "MountPath" String) {}
  VpcConfig (security_groups "SecurityGroups" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  HarnessEndpoint HarnessEndpointRef "AWS::BedrockAgentCore::HarnessEndpoint"
    (endpoint_name "EndpointName" String, harness_id "HarnessId" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>,
    target_version "TargetVersion" String} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_harness_name "HarnessName" String,
    attr_live_version "LiveVersion" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  Memory MemoryRef "AWS::BedrockAgentCore::Memory" (event_expiry_duration "EventExpiryDuration" i64,
    name "Name" String) {description "Description" String,
    encryption_key_arn "EncryptionKeyArn" String,
    indexed_keys "IndexedKeys" Vec<memory::IndexedKey>,
    memory_execution_role_arn "MemoryExecutionRoleArn" String,
    memory_strategies "MemoryStrategies" Vec<memory::MemoryStrategy>,
    namespace_keys "NamespaceKeys" Vec<memory::NamespaceKeyEntry>,
    stream_delivery_resources "StreamDeliveryResources" memory::StreamDeliveryResources,
    tags "Tags" Dict<String>} {attr_created_at "CreatedAt" String,
    attr_failure_reason "FailureReason" String, attr_memory_arn "MemoryArn" String,
    attr_memory_id "MemoryId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { memory "AWS::BedrockAgentCore::Memory"
  ContentConfiguration (r#type "Type" String) {level "Level" String}
  CustomConfigurationInput () {episodic_override "EpisodicOverride" EpisodicOverride,
    self_managed_configuration "SelfManagedConfiguration" SelfManagedConfiguration,
    semantic_override "SemanticOverride" SemanticOverride,
    summary_override "SummaryOverride" SummaryOverride,
    user_preference_override "UserPreferenceOverride" UserPreferenceOverride}
  CustomMemoryStrategy (name "Name" String) {configuration "Configuration" CustomConfigurationInput,
    created_at "CreatedAt" String, description "Description" String,
    memory_record_schema "MemoryRecordSchema" MemoryRecordSchema,
    namespaces "Namespaces" Vec<String>, namespace_templates "NamespaceTemplates" Vec<String>,
    record_expiry_duration_days "RecordExpiryDurationDays" i64,
    record_expiry_specification "RecordExpirySpecification" RecordExpirySpecification,
    status "Status" String, strategy_id "StrategyId" String, r#type "Type" String,
    updated_at "UpdatedAt" String}
  EpisodicMemoryStrategy (name "Name" String) {created_at "CreatedAt" String,
    description "Description" String, memory_record_schema "MemoryRecordSchema" MemoryRecordSchema,
    namespaces "Namespaces" Vec<String>, namespace_templates "NamespaceTemplates" Vec<String>,
    record_expiry_duration_days "RecordExpiryDurationDays" i64,
    record_expiry_specification "RecordExpirySpecification" RecordExpirySpecification,
    reflection_configuration "ReflectionConfiguration" EpisodicReflectionConfigurationInput,
    status "Status" String, strategy_id "StrategyId" String, r#type "Type" String,
    updated_at "UpdatedAt" String}
  EpisodicOverride ()
    {consolidation "Consolidation" EpisodicOverrideConsolidationConfigurationInput,
    extraction "Extraction" EpisodicOverrideExtractionConfigurationInput,
    reflection "Reflection" EpisodicOverrideReflectionConfigurationInput}
  EpisodicOverrideConsolidationConfigurationInput (append_to_prompt "AppendToPrompt" String,
    model_id "ModelId" String) {}
  EpisodicOverrideExtractionConfigurationInput (append_to_prompt "AppendToPrompt" String,
    model_id "ModelId" String) {}
  EpisodicOverrideReflectionConfigurationInput (append_to_prompt "AppendToPrompt" String,
    model_id "ModelId" String) {memory_record_schema "MemoryRecordSchema" MemoryRecordSchema,
    namespaces "Namespaces" Vec<String>, namespace_templates "NamespaceTemplates" Vec<String>}
  EpisodicReflectionConfigurationInput ()
    {memory_record_schema "MemoryRecordSchema" MemoryRecordSchema,
    namespaces "Namespaces" Vec<String>, namespace_templates "NamespaceTemplates" Vec<String>}
  ExtractionConfig () {llm_extraction_config "LlmExtractionConfig" LlmExtractionConfig}
  IndexedKey (key "Key" String, r#type "Type" String) {}
  InvocationConfigurationInput () {payload_delivery_bucket_name "PayloadDeliveryBucketName" String,
    topic_arn "TopicArn" String}
  KinesisResource (content_configurations "ContentConfigurations" Vec<ContentConfiguration>,
    data_stream_arn "DataStreamArn" String) {}
  LlmExtractionConfig (definition "Definition" String)
    {llm_extraction_instruction "LlmExtractionInstruction" String,
    validation "Validation" Validation}
  MemoryRecordSchema () {metadata_schema "MetadataSchema" Vec<MetadataSchemaEntry>}
  MemoryStrategy () {custom_memory_strategy "CustomMemoryStrategy" CustomMemoryStrategy,
    episodic_memory_strategy "EpisodicMemoryStrategy" EpisodicMemoryStrategy,
    semantic_memory_strategy "SemanticMemoryStrategy" SemanticMemoryStrategy,
    summary_memory_strategy "SummaryMemoryStrategy" SummaryMemoryStrategy,
    user_preference_memory_strategy "UserPreferenceMemoryStrategy" UserPreferenceMemoryStrategy}
  MessageBasedTriggerInput () {message_count "MessageCount" i64}
  MetadataSchemaEntry (key "Key" String) {extraction_config "ExtractionConfig" ExtractionConfig,
    extraction_type "ExtractionType" String, r#type "Type" String}
  NamespaceKeyEntry (key "Key" String) {validation "Validation" NamespaceKeyValidation}
  NamespaceKeyValidation () {allowed_values "AllowedValues" Vec<String>,
    regex_pattern "RegexPattern" String}
  NumberValidation () {max_value "MaxValue" f64, min_value "MinValue" f64}
  RecordExpirySpecification (record_expiry_duration_days "RecordExpiryDurationDays" i64) {}
  SelfManagedConfiguration () {historical_context_window_size "HistoricalContextWindowSize" i64,
    invocation_configuration "InvocationConfiguration" InvocationConfigurationInput,
    trigger_conditions "TriggerConditions" Vec<TriggerConditionInput>}
  SemanticMemoryStrategy (name "Name" String) {created_at "CreatedAt" String,
    description "Description" String, memory_record_schema "MemoryRecordSchema" MemoryRecordSchema,
    namespaces "Namespaces" Vec<String>, namespace_templates "NamespaceTemplates" Vec<String>,
    record_expiry_duration_days "RecordExpiryDurationDays" i64,
    record_expiry_specification "RecordExpirySpecification" RecordExpirySpecification,
    status "Status" String, strategy_id "StrategyId" String, r#type "Type" String,
    updated_at "UpdatedAt" String}
  SemanticOverride ()
    {consolidation "Consolidation" SemanticOverrideConsolidationConfigurationInput,
    extraction "Extraction" SemanticOverrideExtractionConfigurationInput}
  SemanticOverrideConsolidationConfigurationInput (append_to_prompt "AppendToPrompt" String,
    model_id "ModelId" String) {}
  SemanticOverrideExtractionConfigurationInput (append_to_prompt "AppendToPrompt" String,
    model_id "ModelId" String) {}
  StreamDeliveryResource () {kinesis "Kinesis" KinesisResource}
  StreamDeliveryResources (resources "Resources" Vec<StreamDeliveryResource>) {}
  StringListValidation () {allowed_values "AllowedValues" Vec<String>, max_items "MaxItems" i64}
  StringValidation (allowed_values "AllowedValues" Vec<String>) {}
  SummaryMemoryStrategy (name "Name" String) {created_at "CreatedAt" String,
    description "Description" String, memory_record_schema "MemoryRecordSchema" MemoryRecordSchema,
    namespaces "Namespaces" Vec<String>, namespace_templates "NamespaceTemplates" Vec<String>,
    record_expiry_duration_days "RecordExpiryDurationDays" i64,
    record_expiry_specification "RecordExpirySpecification" RecordExpirySpecification,
    status "Status" String, strategy_id "StrategyId" String, r#type "Type" String,
    updated_at "UpdatedAt" String}
  SummaryOverride () {consolidation "Consolidation" SummaryOverrideConsolidationConfigurationInput}
  SummaryOverrideConsolidationConfigurationInput (append_to_prompt "AppendToPrompt" String,
    model_id "ModelId" String) {}
  TimeBasedTriggerInput () {idle_session_timeout "IdleSessionTimeout" i64}
  TokenBasedTriggerInput () {token_count "TokenCount" i64}
  TriggerConditionInput () {message_based_trigger "MessageBasedTrigger" MessageBasedTriggerInput,
    time_based_trigger "TimeBasedTrigger" TimeBasedTriggerInput,
    token_based_trigger "TokenBasedTrigger" TokenBasedTriggerInput}
  UserPreferenceMemoryStrategy (name "Name" String) {created_at "CreatedAt" String,
    description "Description" String, memory_record_schema "MemoryRecordSchema" MemoryRecordSchema,
    namespaces "Namespaces" Vec<String>, namespace_templates "NamespaceTemplates" Vec<String>,
    record_expiry_duration_days "RecordExpiryDurationDays" i64,
    record_expiry_specification "RecordExpirySpecification" RecordExpirySpecification,
    status "Status" String, strategy_id "StrategyId" String, r#type "Type" String,
    updated_at "UpdatedAt" String}
  UserPreferenceOverride ()
    {consolidation "Consolidation" UserPreferenceOverrideConsolidationConfigurationInput,
    extraction "Extraction" UserPreferenceOverrideExtractionConfigurationInput}
  UserPreferenceOverrideConsolidationConfigurationInput (append_to_prompt "AppendToPrompt" String,
    model_id "ModelId" String) {}
  UserPreferenceOverrideExtractionConfigurationInput (append_to_prompt "AppendToPrompt" String,
    model_id "ModelId" String) {}
  Validation () {number_validation "NumberValidation" NumberValidation,
    string_list_validation "StringListValidation" StringListValidation,
    string_validation "StringValidation" StringValidation}
}

resource! {
  OAuth2CredentialProvider OAuth2CredentialProviderRef "AWS::BedrockAgentCore::OAuth2CredentialProvider"
    (credential_provider_vendor "CredentialProviderVendor" String, name "Name" String)
    {oauth2_provider_config_input "Oauth2ProviderConfigInput" o_auth2_credential_provider::Oauth2ProviderConfigInput,
    tags "Tags" Vec<cfn::Tag>} {attr_callback_url "CallbackUrl" String,
    attr_client_secret_arn "ClientSecretArn" Json,
    attr_client_secret_json_key "ClientSecretJsonKey" String,
    attr_client_secret_source "ClientSecretSource" String, attr_created_time "CreatedTime" String,
    attr_credential_provider_arn "CredentialProviderArn" String,
    attr_last_updated_time "LastUpdatedTime" String,
    attr_oauth2_provider_config_output "Oauth2ProviderConfigOutput" Json,
    attr_status "Status" String}
}
shapes! { o_auth2_credential_provider "AWS::BedrockAgentCore::OAuth2CredentialProvider"
  AtlassianOauth2ProviderConfigInput (client_id "ClientId" String)
    {client_secret "ClientSecret" String, client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String}
  CertificateConfiguration () {s3 "S3" S3CertificateConfiguration,
    secrets_manager "SecretsManager" SecretsManagerCertificateConfiguration}
  CustomOauth2ProviderConfigInput (oauth_discovery "OauthDiscovery" Oauth2Discovery)
    {certificate_configurations "CertificateConfigurations" Vec<CertificateConfiguration>,
    client_authentication_method "ClientAuthenticationMethod" String, client_id "ClientId" String,
    client_secret "ClientSecret" String, client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String,
    on_behalf_of_token_exchange_config "OnBehalfOfTokenExchangeConfig" OnBehalfOfTokenExchangeConfig,
    private_endpoint "PrivateEndpoint" PrivateEndpoint,
    private_endpoint_overrides "PrivateEndpointOverrides" Vec<PrivateEndpointOverride>,
    private_key_jwt_config "PrivateKeyJwtConfig" PrivateKeyJwtConfig}
  GithubOauth2ProviderConfigInput (client_id "ClientId" String)
    {client_secret "ClientSecret" String, client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String}
  GoogleOauth2ProviderConfigInput (client_id "ClientId" String)
    {client_secret "ClientSecret" String, client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String}
  IncludedOauth2ProviderConfigInput (client_id "ClientId" String)
    {authorization_endpoint "AuthorizationEndpoint" String, client_secret "ClientSecret" String,
    client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String, issuer "Issuer" String,
    token_endpoint "TokenEndpoint" String}
  KmsKeySourceType (kms_key_arn "KmsKeyArn" String) {}
  LinkedinOauth2ProviderConfigInput (client_id "ClientId" String)
    {client_secret "ClientSecret" String, client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String}
  ManagedVpcResource (endpoint_ip_address_type "EndpointIpAddressType" String,
    subnet_ids "SubnetIds" Vec<String>, vpc_identifier "VpcIdentifier" String)
    {routing_domain "RoutingDomain" String, security_group_ids "SecurityGroupIds" Vec<String>,
    tags "Tags" Dict<String>}
  MicrosoftOauth2ProviderConfigInput (client_id "ClientId" String)
    {client_secret "ClientSecret" String, client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String, tenant_id "TenantId" String}
  Oauth2AuthorizationServerMetadata (authorization_endpoint "AuthorizationEndpoint" String,
    issuer "Issuer" String, token_endpoint "TokenEndpoint" String)
    {response_types "ResponseTypes" Vec<String>}
  Oauth2Discovery ()
    {authorization_server_metadata "AuthorizationServerMetadata" Oauth2AuthorizationServerMetadata,
    discovery_url "DiscoveryUrl" String}
  Oauth2ProviderConfigInput ()
    {atlassian_oauth2_provider_config "AtlassianOauth2ProviderConfig" AtlassianOauth2ProviderConfigInput,
    custom_oauth2_provider_config "CustomOauth2ProviderConfig" CustomOauth2ProviderConfigInput,
    github_oauth2_provider_config "GithubOauth2ProviderConfig" GithubOauth2ProviderConfigInput,
    google_oauth2_provider_config "GoogleOauth2ProviderConfig" GoogleOauth2ProviderConfigInput,
    included_oauth2_provider_config "IncludedOauth2ProviderConfig" IncludedOauth2ProviderConfigInput,
    linkedin_oauth2_provider_config "LinkedinOauth2ProviderConfig" LinkedinOauth2ProviderConfigInput,
    microsoft_oauth2_provider_config "MicrosoftOauth2ProviderConfig" MicrosoftOauth2ProviderConfigInput,
    salesforce_oauth2_provider_config "SalesforceOauth2ProviderConfig" SalesforceOauth2ProviderConfigInput,
    slack_oauth2_provider_config "SlackOauth2ProviderConfig" SlackOauth2ProviderConfigInput}
  OnBehalfOfTokenExchangeConfig (grant_type "GrantType" String)
    {token_exchange_grant_type_config "TokenExchangeGrantTypeConfig" TokenExchangeGrantTypeConfig}
  PrivateEndpoint () {managed_vpc_resource "ManagedVpcResource" ManagedVpcResource,
    self_managed_lattice_resource "SelfManagedLatticeResource" SelfManagedLatticeResource}
  PrivateEndpointOverride (domain "Domain" String,
    private_endpoint "PrivateEndpoint" PrivateEndpoint) {}
  PrivateKeyJwtConfig () {additional_header_claims "AdditionalHeaderClaims" Dict<String>,
    additional_payload_claims "AdditionalPayloadClaims" Dict<String>,
    private_key_source "PrivateKeySource" PrivateKeySource,
    signing_algorithm "SigningAlgorithm" String}
  PrivateKeySource () {kms_key_source "KmsKeySource" KmsKeySourceType}
  S3CertificateConfiguration (uri "Uri" String)
    {bucket_owner_account_id "BucketOwnerAccountId" String}
  SalesforceOauth2ProviderConfigInput (client_id "ClientId" String)
    {client_secret "ClientSecret" String, client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String}
  SecretReference (json_key "JsonKey" String, secret_id "SecretId" String) {}
  SecretsManagerCertificateConfiguration (secret_arn "SecretArn" String) {}
  SelfManagedLatticeResource
    (resource_configuration_identifier "ResourceConfigurationIdentifier" String) {}
  SlackOauth2ProviderConfigInput (client_id "ClientId" String) {client_secret "ClientSecret" String,
    client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String}
  TokenExchangeGrantTypeConfig (actor_token_content "ActorTokenContent" String)
    {actor_token_scopes "ActorTokenScopes" Vec<String>}
}

resource! {
  OnlineEvaluationConfig OnlineEvaluationConfigRef "AWS::BedrockAgentCore::OnlineEvaluationConfig"
    (data_source_config "DataSourceConfig" online_evaluation_config::DataSourceConfig,
    evaluation_execution_role_arn "EvaluationExecutionRoleArn" String,
    online_evaluation_config_name "OnlineEvaluationConfigName" String,
    rule "Rule" online_evaluation_config::Rule)
    {clustering_config "ClusteringConfig" online_evaluation_config::ClusteringConfig,
    description "Description" String,
    evaluators "Evaluators" Vec<online_evaluation_config::EvaluatorReference>,
    execution_status "ExecutionStatus" String,
    insights "Insights" Vec<online_evaluation_config::Insight>,
    output_config "OutputConfig" online_evaluation_config::OutputConfig, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String,
    attr_online_evaluation_config_arn "OnlineEvaluationConfigArn" String,
    attr_online_evaluation_config_id "OnlineEvaluationConfigId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { online_evaluation_config "AWS::BedrockAgentCore::OnlineEvaluationConfig"
  CloudWatchLogsInputConfig (service_names "ServiceNames" Vec<String>)
    {log_group_name_prefixes "LogGroupNamePrefixes" Vec<String>,
    log_group_names "LogGroupNames" Vec<String>}
  CloudWatchOutputConfig () {log_group_name "LogGroupName" String,
    metrics_namespace "MetricsNamespace" String, result_destination "ResultDestination" String}
  ClusteringConfig (frequencies "Frequencies" Vec<String>) {}
  DataSourceConfig (cloud_watch_logs "CloudWatchLogs" CloudWatchLogsInputConfig) {}
  EvaluatorReference (evaluator_id "EvaluatorId" String) {}
  Filter (key "Key" String, operator "Operator" String, value "Value" FilterValue) {}
  FilterValue () {boolean_value "BooleanValue" bool, double_value "DoubleValue" f64,
    string_value "StringValue" String}
  Insight (insight_id "InsightId" String) {}
  OutputConfig () {cloud_watch_config "CloudWatchConfig" CloudWatchOutputConfig}
  Rule (sampling_config "SamplingConfig" SamplingConfig) {filters "Filters" Vec<Filter>,
    session_config "SessionConfig" SessionConfig}
  SamplingConfig (sampling_percentage "SamplingPercentage" f64) {}
  SessionConfig (session_timeout_minutes "SessionTimeoutMinutes" i64) {}
}

resource! {
  PaymentConnector PaymentConnectorRef "AWS::BedrockAgentCore::PaymentConnector"
    (connector_name "ConnectorName" String, connector_type "ConnectorType" String,
    payment_manager_id "PaymentManagerId" String)
    {credential_provider_configurations "CredentialProviderConfigurations" Vec<payment_connector::CredentialsProviderConfiguration>,
    description "Description" String, provision_mode "ProvisionMode" String}
    {attr_authorization_url "AuthorizationUrl" String,
    attr_aws_billing_iam_role_arn "AwsBillingIamRoleArn" String,
    attr_connector_created_at "ConnectorCreatedAt" String,
    attr_connector_last_updated_at "ConnectorLastUpdatedAt" String,
    attr_connector_status "ConnectorStatus" String,
    attr_payment_connector_arn "PaymentConnectorArn" String,
    attr_payment_connector_id "PaymentConnectorId" String}
}
shapes! { payment_connector "AWS::BedrockAgentCore::PaymentConnector"
  CredentialsProviderConfiguration ()
    {amazon_pay "AmazonPay" PaymentCredentialProviderConfiguration,
    coinbase_cdp "CoinbaseCDP" PaymentCredentialProviderConfiguration,
    pay_pal "PayPal" PaymentCredentialProviderConfiguration,
    stripe "Stripe" PaymentCredentialProviderConfiguration,
    stripe_privy "StripePrivy" PaymentCredentialProviderConfiguration}
  PaymentCredentialProviderConfiguration (credential_provider_arn "CredentialProviderArn" String) {}
}

resource! {
  PaymentCredentialProvider PaymentCredentialProviderRef "AWS::BedrockAgentCore::PaymentCredentialProvider"
    (credential_provider_vendor "CredentialProviderVendor" String, name "Name" String)
    {provider_configuration_input "ProviderConfigurationInput" payment_credential_provider::PaymentProviderConfigurationInput,
    tags "Tags" Vec<cfn::Tag>} {attr_created_time "CreatedTime" String,
    attr_credential_provider_arn "CredentialProviderArn" String,
    attr_last_updated_time "LastUpdatedTime" String,
    attr_provider_configuration_output "ProviderConfigurationOutput" Json}
}
shapes! { payment_credential_provider "AWS::BedrockAgentCore::PaymentCredentialProvider"
  AmazonPayConfigurationInput (amazon_pay_region "AmazonPayRegion" String,
    environment "Environment" String, merchant_id "MerchantId" String, store_id "StoreId" String)
    {authorization_token "AuthorizationToken" String,
    authorization_token_config "AuthorizationTokenConfig" SecretReference,
    authorization_token_source "AuthorizationTokenSource" String}
  CoinbaseCdpConfigurationInput (api_key_id "ApiKeyId" String)
    {api_key_secret "ApiKeySecret" String,
    api_key_secret_config "ApiKeySecretConfig" SecretReference,
    api_key_secret_source "ApiKeySecretSource" String, wallet_secret "WalletSecret" String,
    wallet_secret_config "WalletSecretConfig" SecretReference,
    wallet_secret_source "WalletSecretSource" String}
  PayPalConfigurationInput (client_id "ClientId" String, environment "Environment" String)
    {client_secret "ClientSecret" String, client_secret_config "ClientSecretConfig" SecretReference,
    client_secret_source "ClientSecretSource" String}
  PaymentProviderConfigurationInput ()
    {amazon_pay_configuration "AmazonPayConfiguration" AmazonPayConfigurationInput,
    coinbase_cdp_configuration "CoinbaseCdpConfiguration" CoinbaseCdpConfigurationInput,
    pay_pal_configuration "PayPalConfiguration" PayPalConfigurationInput,
    stripe_configuration "StripeConfiguration" StripeConfigurationInput,
    stripe_privy_configuration "StripePrivyConfiguration" StripePrivyConfigurationInput}
  SecretReference (json_key "JsonKey" String, secret_id "SecretId" String) {}
  StripeConfigurationInput () {publishable_key "PublishableKey" String,
    restricted_key "RestrictedKey" String,
    restricted_key_config "RestrictedKeyConfig" SecretReference,
    restricted_key_source "RestrictedKeySource" String}
  StripePrivyConfigurationInput (app_id "AppId" String, authorization_id "AuthorizationId" String)
    {app_secret "AppSecret" String, app_secret_config "AppSecretConfig" SecretReference,
    app_secret_source "AppSecretSource" String,
    authorization_private_key "AuthorizationPrivateKey" String,
    authorization_private_key_config "AuthorizationPrivateKeyConfig" SecretReference,
    authorization_private_key_source "AuthorizationPrivateKeySource" String}
}

resource! {
  PaymentManager PaymentManagerRef "AWS::BedrockAgentCore::PaymentManager"
    (authorizer_type "AuthorizerType" String, name "Name" String, role_arn "RoleArn" String)
    {authorizer_configuration "AuthorizerConfiguration" payment_manager::AuthorizerConfiguration,
    description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_payment_manager_arn "PaymentManagerArn" String,
    attr_payment_manager_id "PaymentManagerId" String, attr_status "Status" String,
    attr_workload_identity_details "WorkloadIdentityDetails" Json}
}
shapes! { payment_manager "AWS::BedrockAgentCore::PaymentManager"
  AuthorizerConfiguration
    (custom_jwt_authorizer "CustomJWTAuthorizer" CustomJWTAuthorizerConfiguration) {}
  AuthorizingClaimMatchValueType (claim_match_operator "ClaimMatchOperator" String,
    claim_match_value "ClaimMatchValue" ClaimMatchValueType) {}
  ClaimMatchValueType () {match_value_string "MatchValueString" String,
    match_value_string_list "MatchValueStringList" Vec<String>}
  CustomClaimValidationType
    (authorizing_claim_match_value "AuthorizingClaimMatchValue" AuthorizingClaimMatchValueType,
    inbound_token_claim_name "InboundTokenClaimName" String,
    inbound_token_claim_value_type "InboundTokenClaimValueType" String) {}
  CustomJWTAuthorizerConfiguration (discovery_url "DiscoveryUrl" String)
    {allowed_audience "AllowedAudience" Vec<String>, allowed_clients "AllowedClients" Vec<String>,
    allowed_scopes "AllowedScopes" Vec<String>,
    custom_claims "CustomClaims" Vec<CustomClaimValidationType>}
}

resource! {
  Policy PolicyRef "AWS::BedrockAgentCore::Policy"
    (definition "Definition" policy::PolicyDefinition, name "Name" String,
    policy_engine_id "PolicyEngineId" String) {description "Description" String,
    enforcement_mode "EnforcementMode" String, validation_mode "ValidationMode" String}
    {attr_created_at "CreatedAt" String, attr_policy_arn "PolicyArn" String,
    attr_policy_id "PolicyId" String, attr_status "Status" String,
    attr_status_reasons "StatusReasons" Vec<String>, attr_updated_at "UpdatedAt" String}
}
shapes! { policy "AWS::BedrockAgentCore::Policy"
  CedarPolicy (statement "Statement" String) {}
  PolicyDefinition () {cedar "Cedar" CedarPolicy, policy "Policy" PolicyStatement}
  PolicyStatement (statement "Statement" String) {}
}

resource! {
  PolicyEngine PolicyEngineRef "AWS::BedrockAgentCore::PolicyEngine" (name "Name" String)
    {description "Description" String, encryption_key_arn "EncryptionKeyArn" String,
    tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_policy_engine_arn "PolicyEngineArn" String, attr_policy_engine_id "PolicyEngineId" String,
    attr_status "Status" String, attr_status_reasons "StatusReasons" Vec<String>,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::BedrockAgentCore::ResourcePolicy" (policy "Policy" String,
    resource_arn "ResourceArn" String) {} {}
}

resource! {
  Runtime RuntimeRef "AWS::BedrockAgentCore::Runtime"
    (agent_runtime_artifact "AgentRuntimeArtifact" runtime::AgentRuntimeArtifact,
    agent_runtime_name "AgentRuntimeName" String, role_arn "RoleArn" String)
    {authorizer_configuration "AuthorizerConfiguration" runtime::AuthorizerConfiguration,
    capacity_provider_configuration "CapacityProviderConfiguration" runtime::CapacityProviderConfiguration,
    description "Description" String, environment_variables "EnvironmentVariables" Dict<String>,
    filesystem_configurations "FilesystemConfigurations" Vec<runtime::FilesystemConfiguration>,
    hooks_configuration "HooksConfiguration" runtime::RuntimeHooksConfiguration,
    lifecycle_configuration "LifecycleConfiguration" runtime::LifecycleConfiguration,
    network_configuration "NetworkConfiguration" runtime::NetworkConfiguration,
    platform_version "PlatformVersion" String,
    protocol_configuration "ProtocolConfiguration" String,
    request_header_configuration "RequestHeaderConfiguration" runtime::RequestHeaderConfiguration,
    resource_configurations "ResourceConfigurations" Vec<runtime::ResourceConfiguration>,
    tags "Tags" Dict<String>} {attr_agent_runtime_arn "AgentRuntimeArn" String,
    attr_agent_runtime_id "AgentRuntimeId" String,
    attr_agent_runtime_version "AgentRuntimeVersion" String, attr_created_at "CreatedAt" String,
    attr_failure_reason "FailureReason" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_status "Status" String, attr_workload_identity_details "WorkloadIdentityDetails" Json}
}
shapes! { runtime "AWS::BedrockAgentCore::Runtime"
  AgentRuntimeArtifact () {code_configuration "CodeConfiguration" CodeConfiguration,
    container_configuration "ContainerConfiguration" ContainerConfiguration}
  AllowedWorkloadConfiguration ()
    {hosting_environments "HostingEnvironments" Vec<HostingEnvironment>,
    workload_identities "WorkloadIdentities" Vec<String>}
  AuthorizerConfiguration ()
    {custom_jwt_authorizer "CustomJWTAuthorizer" CustomJWTAuthorizerConfiguration}
  AuthorizingClaimMatchValueType (claim_match_operator "ClaimMatchOperator" String,
    claim_match_value "ClaimMatchValue" ClaimMatchValueType) {}
  BuildLifecycleHooks () {warmup "Warmup" LifecycleHook}
  CapacityProviderConfiguration (capacity_provider_arn "CapacityProviderArn" String) {}
  CapacityProviderVolumeConfiguration (mount_path "MountPath" String,
    volume_name "VolumeName" String) {}
  ClaimMatchValueType () {match_value_string "MatchValueString" String,
    match_value_string_list "MatchValueStringList" Vec<String>}
  Code () {s3 "S3" S3Location}
  CodeConfiguration (code "Code" Code, entry_point "EntryPoint" Vec<String>,
    runtime "Runtime" String) {}
  ContainerConfiguration (container_uri "ContainerUri" String) {}
  CustomClaimValidationType
    (authorizing_claim_match_value "AuthorizingClaimMatchValue" AuthorizingClaimMatchValueType,
    inbound_token_claim_name "InboundTokenClaimName" String,
    inbound_token_claim_value_type "InboundTokenClaimValueType" String) {}
  CustomJWTAuthorizerConfiguration (discovery_url "DiscoveryUrl" String)
    {allowed_audience "AllowedAudience" Vec<String>, allowed_clients "AllowedClients" Vec<String>,
    allowed_scopes "AllowedScopes" Vec<String>,
    allowed_workload_configuration "AllowedWorkloadConfiguration" AllowedWorkloadConfiguration,
    custom_claims "CustomClaims" Vec<CustomClaimValidationType>,
    private_endpoint "PrivateEndpoint" PrivateEndpoint,
    private_endpoint_overrides "PrivateEndpointOverrides" Vec<PrivateEndpointOverride>}
  EfsAccessPointConfiguration (access_point_arn "AccessPointArn" String,
    mount_path "MountPath" String) {}
  FilesystemConfiguration ()
    {capacity_provider_volume "CapacityProviderVolume" CapacityProviderVolumeConfiguration,
    efs_access_point "EfsAccessPoint" EfsAccessPointConfiguration,
    s3_bucket_mount "S3BucketMount" S3BucketMountConfiguration,
    s3_files_access_point "S3FilesAccessPoint" S3FilesAccessPointConfiguration,
    session_storage "SessionStorage" SessionStorageConfiguration}
  HostingEnvironment (arn "Arn" String) {}
  HttpPostLifecycleHookAction (path "Path" String) {port "Port" i64}
  LifecycleConfiguration () {idle_runtime_session_timeout "IdleRuntimeSessionTimeout" i64,
    max_lifetime "MaxLifetime" i64}
  LifecycleHook (action "Action" LifecycleHookAction) {}
  LifecycleHookAction (http_post "HttpPost" HttpPostLifecycleHookAction) {}
  ManagedVpcResource (endpoint_ip_address_type "EndpointIpAddressType" String,
    subnet_ids "SubnetIds" Vec<String>, vpc_identifier "VpcIdentifier" String)
    {routing_domain "RoutingDomain" String, security_group_ids "SecurityGroupIds" Vec<String>,
    tags "Tags" Dict<String>}
  NetworkConfiguration (network_mode "NetworkMode" String)
    {network_mode_config "NetworkModeConfig" VpcConfig}
  PrivateEndpoint () {managed_vpc_resource "ManagedVpcResource" ManagedVpcResource,
    self_managed_lattice_resource "SelfManagedLatticeResource" SelfManagedLatticeResource}
  PrivateEndpointOverride (domain "Domain" String,
    private_endpoint "PrivateEndpoint" PrivateEndpoint) {}
  RequestHeaderConfiguration () {request_header_allowlist "RequestHeaderAllowlist" Vec<String>}
  ResourceConfiguration (minimum_memory_in_mi_b "MinimumMemoryInMiB" i64) {}
  RuntimeHooksConfiguration () {build "Build" BuildLifecycleHooks}
  S3BucketMountConfiguration (bucket "Bucket" String, mount_path "MountPath" String)
    {prefix "Prefix" String, s3_bucket_owner "S3BucketOwner" String,
    s3_bucket_region "S3BucketRegion" String}
  S3FilesAccessPointConfiguration (access_point_arn "AccessPointArn" String,
    mount_path "MountPath" String) {}
  S3Location (bucket "Bucket" String, prefix "Prefix" String) {version_id "VersionId" String}
  SelfManagedLatticeResource
    (resource_configuration_identifier "ResourceConfigurationIdentifier" String) {}
  SessionStorageConfiguration (mount_path "MountPath" String) {}
  VpcConfig (security_groups "SecurityGroups" Vec<String>, subnets "Subnets" Vec<String>) {}
}

resource! {
  RuntimeEndpoint RuntimeEndpointRef "AWS::BedrockAgentCore::RuntimeEndpoint"
    (agent_runtime_id "AgentRuntimeId" String, name "Name" String)
    {agent_runtime_version "AgentRuntimeVersion" String, description "Description" String,
    tags "Tags" Dict<String>} {attr_agent_runtime_arn "AgentRuntimeArn" String,
    attr_agent_runtime_endpoint_arn "AgentRuntimeEndpointArn" String,
    attr_created_at "CreatedAt" String, attr_failure_reason "FailureReason" String,
    attr_id "Id" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_live_version "LiveVersion" String, attr_status "Status" String,
    attr_target_version "TargetVersion" String}
}

resource! {
  WorkloadIdentity WorkloadIdentityRef "AWS::BedrockAgentCore::WorkloadIdentity"
    (name "Name" String)
    {allowed_resource_oauth2_return_urls "AllowedResourceOauth2ReturnUrls" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_created_time "CreatedTime" f64,
    attr_last_updated_time "LastUpdatedTime" f64,
    attr_workload_identity_arn "WorkloadIdentityArn" String}
}
