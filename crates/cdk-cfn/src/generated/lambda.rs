// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Lambda`, with the feature `lambda`.

use crate::cfn::define::*;

resource! {
  Alias AliasRef "AWS::Lambda::Alias" (function_name "FunctionName" String,
    function_version "FunctionVersion" String, name "Name" String)
    {description "Description" String,
    provisioned_concurrency_config "ProvisionedConcurrencyConfig" alias::ProvisionedConcurrencyConfiguration,
    routing_config "RoutingConfig" alias::AliasRoutingConfiguration}
    {attr_alias_arn "AliasArn" String}
}
shapes! { alias "AWS::Lambda::Alias"
  AliasRoutingConfiguration ()
    {additional_version_weights "AdditionalVersionWeights" Vec<VersionWeight>}
  ProvisionedConcurrencyConfiguration
    (provisioned_concurrent_executions "ProvisionedConcurrentExecutions" i64) {}
  VersionWeight (function_version "FunctionVersion" String, function_weight "FunctionWeight" f64) {}
}

resource! {
  CapacityProvider CapacityProviderRef "AWS::Lambda::CapacityProvider"
    (permissions_config "PermissionsConfig" capacity_provider::CapacityProviderPermissionsConfig,
    vpc_config "VpcConfig" capacity_provider::CapacityProviderVpcConfig)
    {capacity_provider_name "CapacityProviderName" String,
    capacity_provider_scaling_config "CapacityProviderScalingConfig" capacity_provider::CapacityProviderScalingConfig,
    instance_requirements "InstanceRequirements" capacity_provider::InstanceRequirements,
    kms_key_arn "KmsKeyArn" String,
    propagate_tags "PropagateTags" capacity_provider::PropagateTagsConfig,
    tags "Tags" Vec<cfn::Tag>,
    telemetry_config "TelemetryConfig" capacity_provider::CapacityProviderTelemetryConfig}
    {attr_arn "Arn" String, attr_state "State" String}
}
shapes! { capacity_provider "AWS::Lambda::CapacityProvider"
  CapacityProviderLoggingConfig () {log_group "LogGroup" String,
    system_log_level "SystemLogLevel" String}
  CapacityProviderPermissionsConfig
    (capacity_provider_operator_role_arn "CapacityProviderOperatorRoleArn" String) {}
  CapacityProviderScalingConfig () {max_v_cpu_count "MaxVCpuCount" i64,
    scaling_mode "ScalingMode" String,
    scaling_policies "ScalingPolicies" Vec<TargetTrackingScalingPolicy>}
  CapacityProviderTelemetryConfig () {logging_config "LoggingConfig" CapacityProviderLoggingConfig}
  CapacityProviderVpcConfig (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>) {}
  InstanceRequirements () {allowed_instance_types "AllowedInstanceTypes" Vec<String>,
    architectures "Architectures" Vec<String>,
    excluded_instance_types "ExcludedInstanceTypes" Vec<String>}
  PropagateTagsConfig () {explicit_tags "ExplicitTags" Vec<cfn::Tag>, mode "Mode" String}
  TargetTrackingScalingPolicy (predefined_metric_type "PredefinedMetricType" String,
    target_value "TargetValue" f64) {}
}

resource! {
  CodeSigningConfig CodeSigningConfigRef "AWS::Lambda::CodeSigningConfig"
    (allowed_publishers "AllowedPublishers" code_signing_config::AllowedPublishers)
    {code_signing_policies "CodeSigningPolicies" code_signing_config::CodeSigningPolicies,
    description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_code_signing_config_arn "CodeSigningConfigArn" String,
    attr_code_signing_config_id "CodeSigningConfigId" String}
}
shapes! { code_signing_config "AWS::Lambda::CodeSigningConfig"
  AllowedPublishers (signing_profile_version_arns "SigningProfileVersionArns" Vec<String>) {}
  CodeSigningPolicies (untrusted_artifact_on_deployment "UntrustedArtifactOnDeployment" String) {}
}

resource! {
  EventInvokeConfig EventInvokeConfigRef "AWS::Lambda::EventInvokeConfig"
    (function_name "FunctionName" String, qualifier "Qualifier" String)
    {destination_config "DestinationConfig" event_invoke_config::DestinationConfig,
    maximum_event_age_in_seconds "MaximumEventAgeInSeconds" i64,
    maximum_retry_attempts "MaximumRetryAttempts" i64} {}
}
shapes! { event_invoke_config "AWS::Lambda::EventInvokeConfig"
  DestinationConfig () {on_failure "OnFailure" OnFailure, on_success "OnSuccess" OnSuccess}
  OnFailure (destination "Destination" String) {}
  OnSuccess (destination "Destination" String) {}
}

resource! {
  EventSourceMapping EventSourceMappingRef "AWS::Lambda::EventSourceMapping"
    (function_name "FunctionName" String)
    {amazon_managed_kafka_event_source_config "AmazonManagedKafkaEventSourceConfig" event_source_mapping::AmazonManagedKafkaEventSourceConfig,
    batch_size "BatchSize" i64, bisect_batch_on_function_error "BisectBatchOnFunctionError" bool,
    destination_config "DestinationConfig" event_source_mapping::DestinationConfig,
    document_db_event_source_config "DocumentDBEventSourceConfig" event_source_mapping::DocumentDBEventSourceConfig,
    enabled "Enabled" bool, event_source_arn "EventSourceArn" String,
    filter_criteria "FilterCriteria" event_source_mapping::FilterCriteria,
    function_response_types "FunctionResponseTypes" Vec<String>, kms_key_arn "KmsKeyArn" String,
    logging_config "LoggingConfig" event_source_mapping::LoggingConfig,
    maximum_batching_window_in_seconds "MaximumBatchingWindowInSeconds" i64,
    maximum_record_age_in_seconds "MaximumRecordAgeInSeconds" i64,
    maximum_retry_attempts "MaximumRetryAttempts" i64,
    metrics_config "MetricsConfig" event_source_mapping::MetricsConfig,
    parallelization_factor "ParallelizationFactor" i64,
    provisioned_poller_config "ProvisionedPollerConfig" event_source_mapping::ProvisionedPollerConfig,
    queues "Queues" Vec<String>, scaling_config "ScalingConfig" event_source_mapping::ScalingConfig,
    self_managed_event_source "SelfManagedEventSource" event_source_mapping::SelfManagedEventSource,
    self_managed_kafka_event_source_config "SelfManagedKafkaEventSourceConfig" event_source_mapping::SelfManagedKafkaEventSourceConfig,
    source_access_configurations "SourceAccessConfigurations" Vec<event_source_mapping::SourceAccessConfiguration>,
    starting_position "StartingPosition" String,
    starting_position_timestamp "StartingPositionTimestamp" f64, tags "Tags" Vec<cfn::Tag>,
    topics "Topics" Vec<String>, tumbling_window_in_seconds "TumblingWindowInSeconds" i64}
    {attr_event_source_mapping_arn "EventSourceMappingArn" String, attr_id "Id" String}
}
shapes! { event_source_mapping "AWS::Lambda::EventSourceMapping"
  AmazonManagedKafkaEventSourceConfig () {consumer_group_id "ConsumerGroupId" String,
    schema_registry_config "SchemaRegistryConfig" SchemaRegistryConfig}
  DestinationConfig () {on_failure "OnFailure" OnFailure}
  DocumentDBEventSourceConfig () {collection_name "CollectionName" String,
    database_name "DatabaseName" String, full_document "FullDocument" String}
  Endpoints () {kafka_bootstrap_servers "KafkaBootstrapServers" Vec<String>}
  Filter () {pattern "Pattern" String}
  FilterCriteria () {filters "Filters" Vec<Filter>}
  LoggingConfig () {system_log_level "SystemLogLevel" String}
  MetricsConfig () {metrics "Metrics" Vec<String>}
  OnFailure () {destination "Destination" String}
  ProvisionedPollerConfig () {maximum_pollers "MaximumPollers" i64,
    minimum_pollers "MinimumPollers" i64, poller_group_name "PollerGroupName" String}
  ScalingConfig () {maximum_concurrency "MaximumConcurrency" i64}
  SchemaRegistryAccessConfig () {r#type "Type" String, uri "URI" String}
  SchemaRegistryConfig () {access_configs "AccessConfigs" Vec<SchemaRegistryAccessConfig>,
    event_record_format "EventRecordFormat" String, schema_registry_uri "SchemaRegistryURI" String,
    schema_validation_configs "SchemaValidationConfigs" Vec<SchemaValidationConfig>}
  SchemaValidationConfig () {attribute "Attribute" String}
  SelfManagedEventSource () {endpoints "Endpoints" Endpoints}
  SelfManagedKafkaEventSourceConfig () {consumer_group_id "ConsumerGroupId" String,
    consumption_mode "ConsumptionMode" String,
    schema_registry_config "SchemaRegistryConfig" SchemaRegistryConfig}
  SourceAccessConfiguration () {r#type "Type" String, uri "URI" String}
}

resource! {
  Function FunctionRef "AWS::Lambda::Function" (code "Code" function::Code, role "Role" String)
    {accelerator_config "AcceleratorConfig" function::AcceleratorConfig,
    architectures "Architectures" Vec<String>,
    capacity_provider_config "CapacityProviderConfig" function::CapacityProviderConfig,
    code_signing_config_arn "CodeSigningConfigArn" String,
    dead_letter_config "DeadLetterConfig" function::DeadLetterConfig,
    description "Description" String, durable_config "DurableConfig" function::DurableConfig,
    environment "Environment" function::Environment,
    ephemeral_storage "EphemeralStorage" function::EphemeralStorage,
    file_system_configs "FileSystemConfigs" Vec<function::FileSystemConfig>,
    function_name "FunctionName" String,
    function_scaling_config "FunctionScalingConfig" function::FunctionScalingConfig,
    handler "Handler" String, image_config "ImageConfig" function::ImageConfig,
    kms_key_arn "KmsKeyArn" String, layers "Layers" Vec<String>,
    logging_config "LoggingConfig" function::LoggingConfig, memory_size "MemorySize" i64,
    package_type "PackageType" String, publish_to_latest_published "PublishToLatestPublished" bool,
    recursive_loop "RecursiveLoop" String,
    reserved_concurrent_executions "ReservedConcurrentExecutions" i64, runtime "Runtime" String,
    runtime_config "RuntimeConfig" function::RuntimeConfig,
    runtime_management_config "RuntimeManagementConfig" function::RuntimeManagementConfig,
    snap_start "SnapStart" function::SnapStart, tags "Tags" Vec<cfn::Tag>,
    tenancy_config "TenancyConfig" function::TenancyConfig, timeout "Timeout" i64,
    tracing_config "TracingConfig" function::TracingConfig,
    vpc_config "VpcConfig" function::VpcConfig} {attr_arn "Arn" String,
    attr_snap_start_response "SnapStartResponse" Json,
    attr_snap_start_response_apply_on "SnapStartResponse.ApplyOn" String,
    attr_snap_start_response_optimization_status "SnapStartResponse.OptimizationStatus" String}
}
shapes! { function "AWS::Lambda::Function"
  AcceleratorConfig (accelerator_memory_size "AcceleratorMemorySize" i64) {}
  CapacityProviderConfig
    (lambda_managed_instances_capacity_provider_config "LambdaManagedInstancesCapacityProviderConfig" LambdaManagedInstancesCapacityProviderConfig)
    {}
  Code () {image_uri "ImageUri" String, s3_bucket "S3Bucket" String, s3_key "S3Key" String,
    s3_object_storage_mode "S3ObjectStorageMode" String, s3_object_version "S3ObjectVersion" String,
    source_kms_key_arn "SourceKMSKeyArn" String, zip_file "ZipFile" String}
  DeadLetterConfig () {target_arn "TargetArn" String}
  DurableConfig (execution_timeout "ExecutionTimeout" i64) {kms_key_arn "KMSKeyArn" String,
    retention_period_in_days "RetentionPeriodInDays" i64}
  Environment () {variables "Variables" Dict<String>}
  EphemeralStorage (size "Size" i64) {}
  FileSystemConfig (arn "Arn" String, local_mount_path "LocalMountPath" String)
    {s3_files_config "S3FilesConfig" S3FilesConfig}
  FunctionScalingConfig () {max_execution_environments "MaxExecutionEnvironments" i64,
    min_execution_environments "MinExecutionEnvironments" i64}
  ImageConfig () {command "Command" Vec<String>, entry_point "EntryPoint" Vec<String>,
    working_directory "WorkingDirectory" String}
  LambdaManagedInstancesCapacityProviderConfig (capacity_provider_arn "CapacityProviderArn" String)
    {execution_environment_memory_gi_b_per_v_cpu "ExecutionEnvironmentMemoryGiBPerVCpu" f64,
    per_execution_environment_max_concurrency "PerExecutionEnvironmentMaxConcurrency" i64}
  LoggingConfig () {application_log_level "ApplicationLogLevel" String,
    log_format "LogFormat" String, log_group "LogGroup" String,
    system_log_level "SystemLogLevel" String}
  RuntimeConfig (runtime_alias "RuntimeAlias" String, runtime_arn "RuntimeArn" String) {}
  RuntimeManagementConfig (update_runtime_on "UpdateRuntimeOn" String)
    {runtime_version_arn "RuntimeVersionArn" String}
  S3FilesConfig () {direct_s3_read "DirectS3Read" String}
  SnapStart (apply_on "ApplyOn" String) {}
  TenancyConfig (tenant_isolation_mode "TenantIsolationMode" String) {}
  TracingConfig () {mode "Mode" String}
  VpcConfig () {ipv6_allowed_for_dual_stack "Ipv6AllowedForDualStack" bool,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>}
}

resource! {
  LayerVersion LayerVersionRef "AWS::Lambda::LayerVersion"
    (content "Content" layer_version::Content)
    {compatible_architectures "CompatibleArchitectures" Vec<String>,
    compatible_runtimes "CompatibleRuntimes" Vec<String>, description "Description" String,
    layer_name "LayerName" String, license_info "LicenseInfo" String}
    {attr_layer_version_arn "LayerVersionArn" String}
}
shapes! { layer_version "AWS::Lambda::LayerVersion"
  Content (s3_bucket "S3Bucket" String, s3_key "S3Key" String)
    {s3_object_storage_mode "S3ObjectStorageMode" String,
    s3_object_version "S3ObjectVersion" String}
}

resource! {
  LayerVersionPermission LayerVersionPermissionRef "AWS::Lambda::LayerVersionPermission"
    (action "Action" String, layer_version_arn "LayerVersionArn" String,
    principal "Principal" String) {organization_id "OrganizationId" String} {attr_id "Id" String}
}

resource! {
  MicrovmImage MicrovmImageRef "AWS::Lambda::MicrovmImage"
    (additional_os_capabilities "AdditionalOsCapabilities" Vec<String>,
    base_image_arn "BaseImageArn" String, base_image_version "BaseImageVersion" String,
    build_role_arn "BuildRoleArn" String, code_artifact "CodeArtifact" microvm_image::CodeArtifact,
    cpu_configurations "CpuConfigurations" Vec<microvm_image::CpuConfiguration>,
    description "Description" String,
    egress_network_connectors "EgressNetworkConnectors" Vec<String>,
    environment_variables "EnvironmentVariables" Vec<microvm_image::EnvironmentVariable>,
    hooks "Hooks" microvm_image::Hooks, logging "Logging" microvm_image::Logging,
    name "Name" String, resources "Resources" Vec<microvm_image::Resources>)
    {kms_key_identifier "KmsKeyIdentifier" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_image_arn "ImageArn" String,
    attr_latest_active_image_version "LatestActiveImageVersion" String,
    attr_latest_failed_image_version "LatestFailedImageVersion" String, attr_state "State" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { microvm_image "AWS::Lambda::MicrovmImage"
  CloudWatchLogging () {log_group "LogGroup" String, log_stream "LogStream" String}
  CodeArtifact (uri "Uri" String) {}
  CpuConfiguration (architecture "Architecture" String) {}
  EnvironmentVariable (key "Key" String, value "Value" String) {}
  Hooks () {microvm_hooks "MicrovmHooks" MicrovmHooks,
    microvm_image_hooks "MicrovmImageHooks" MicrovmImageHooks, port "Port" i64}
  Logging () {cloud_watch "CloudWatch" CloudWatchLogging, disabled "Disabled" bool}
  MicrovmHooks () {resume "Resume" String, resume_timeout_in_seconds "ResumeTimeoutInSeconds" i64,
    run "Run" String, run_timeout_in_seconds "RunTimeoutInSeconds" i64, suspend "Suspend" String,
    suspend_timeout_in_seconds "SuspendTimeoutInSeconds" i64, terminate "Terminate" String,
    terminate_timeout_in_seconds "TerminateTimeoutInSeconds" i64}
  MicrovmImageHooks () {ready "Ready" String, ready_timeout_in_seconds "ReadyTimeoutInSeconds" i64,
    validate "Validate" String, validate_timeout_in_seconds "ValidateTimeoutInSeconds" i64}
  Resources (minimum_memory_in_mi_b "MinimumMemoryInMiB" i64) {}
}

resource! {
  NetworkConnector NetworkConnectorRef "AWS::Lambda::NetworkConnector"
    (configuration "Configuration" network_connector::Config) {name "Name" String,
    operator_role "OperatorRole" String, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_latest_version "LatestVersion" i64, attr_latest_version_arn "LatestVersionArn" String,
    attr_state "State" String}
}
shapes! { network_connector "AWS::Lambda::NetworkConnector"
  Config (vpc_egress_configuration "VpcEgressConfiguration" VpcEgressConfiguration) {}
  ElasticIpConfiguration (r#type "Type" String) {}
  VpcEgressConfiguration
    (associated_compute_resource_types "AssociatedComputeResourceTypes" Vec<String>,
    network_protocol "NetworkProtocol" String, security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>)
    {elastic_ip_configuration "ElasticIpConfiguration" ElasticIpConfiguration}
}

resource! {
  Permission PermissionRef "AWS::Lambda::Permission" (action "Action" String,
    function_name "FunctionName" String, principal "Principal" String)
    {event_source_token "EventSourceToken" String,
    function_url_auth_type "FunctionUrlAuthType" String,
    invoked_via_function_url "InvokedViaFunctionUrl" bool, principal_org_id "PrincipalOrgID" String,
    source_account "SourceAccount" String, source_arn "SourceArn" String} {attr_id "Id" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::Lambda::ResourcePolicy"
    (policy_document "PolicyDocument" Json, resource_arn "ResourceArn" String) {} {}
}

resource! {
  Runtime RuntimeRef "AWS::Lambda::Runtime" (name "Name" String) {description "Description" String,
    license_info "LicenseInfo" String,
    release_lifecycle "ReleaseLifecycle" runtime::ReleaseLifecycle, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created "Created" String, attr_last_modified "LastModified" String,
    attr_state "State" String}
}
shapes! { runtime "AWS::Lambda::Runtime"
  ReleaseLifecycle () {deprecation_date "DeprecationDate" String,
    function_create_block_date "FunctionCreateBlockDate" String,
    function_update_block_date "FunctionUpdateBlockDate" String,
    release_state "ReleaseState" String}
}

resource! {
  RuntimeAlias RuntimeAliasRef "AWS::Lambda::RuntimeAlias" (name "Name" String,
    runtime_name "RuntimeName" String, runtime_version "RuntimeVersion" String)
    {description "Description" String,
    release_lifecycle "ReleaseLifecycle" runtime_alias::ReleaseLifecycle} {attr_arn "Arn" String,
    attr_compatibility "Compatibility" Json, attr_created "Created" String,
    attr_last_modified "LastModified" String, attr_runtime_version_arn "RuntimeVersionArn" String,
    attr_state "State" String}
}
shapes! { runtime_alias "AWS::Lambda::RuntimeAlias"
  ReleaseLifecycle () {deprecation_date "DeprecationDate" String,
    function_create_block_date "FunctionCreateBlockDate" String,
    function_update_block_date "FunctionUpdateBlockDate" String,
    release_state "ReleaseState" String}
}

resource! {
  RuntimeVersion RuntimeVersionRef "AWS::Lambda::RuntimeVersion" (name "Name" String,
    runtime_name "RuntimeName" String) {image_uri "ImageUri" String,
    release_notes "ReleaseNotes" String} {attr_arn "Arn" String,
    attr_compatibility "Compatibility" Json, attr_created "Created" String,
    attr_last_modified "LastModified" String, attr_platforms "Platforms" Json,
    attr_resolved_uri "ResolvedUri" String, attr_state "State" String}
}

resource! {
  Url UrlRef "AWS::Lambda::Url" (auth_type "AuthType" String,
    target_function_arn "TargetFunctionArn" String) {cors "Cors" url::Cors,
    invoke_mode "InvokeMode" String, qualifier "Qualifier" String}
    {attr_function_arn "FunctionArn" String, attr_function_url "FunctionUrl" String}
}
shapes! { url "AWS::Lambda::Url"
  Cors () {allow_credentials "AllowCredentials" bool, allow_headers "AllowHeaders" Vec<String>,
    allow_methods "AllowMethods" Vec<String>, allow_origins "AllowOrigins" Vec<String>,
    expose_headers "ExposeHeaders" Vec<String>, max_age "MaxAge" i64}
}

resource! {
  Version VersionRef "AWS::Lambda::Version" (function_name "FunctionName" String)
    {code_sha256 "CodeSha256" String, description "Description" String,
    function_scaling_config "FunctionScalingConfig" version::FunctionScalingConfig,
    provisioned_concurrency_config "ProvisionedConcurrencyConfig" version::ProvisionedConcurrencyConfiguration,
    runtime_policy "RuntimePolicy" version::RuntimePolicy} {attr_function_arn "FunctionArn" String,
    attr_version "Version" String}
}
shapes! { version "AWS::Lambda::Version"
  FunctionScalingConfig () {max_execution_environments "MaxExecutionEnvironments" i64,
    min_execution_environments "MinExecutionEnvironments" i64}
  ProvisionedConcurrencyConfiguration
    (provisioned_concurrent_executions "ProvisionedConcurrentExecutions" i64) {}
  RuntimePolicy (update_runtime_on "UpdateRuntimeOn" String)
    {runtime_version_arn "RuntimeVersionArn" String}
}

resource! {
  WebFunction WebFunctionRef "AWS::Lambda::WebFunction" (function_name "FunctionName" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_function_arn "FunctionArn" String, attr_state "State" String,
    attr_state_reason "StateReason" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  WebFunctionEndpoint WebFunctionEndpointRef "AWS::Lambda::WebFunctionEndpoint"
    (auth_type "AuthType" String, endpoint_name "EndpointName" String,
    endpoint_type "EndpointType" String, function_name "FunctionName" String)
    {description "Description" String, regions "Regions" Vec<String>,
    revision_weights "RevisionWeights" Vec<web_function_endpoint::RevisionWeight>,
    scaling_config "ScalingConfig" web_function_endpoint::ScalingConfig,
    throttle_config "ThrottleConfig" web_function_endpoint::ThrottleConfig}
    {attr_created_at "CreatedAt" String, attr_domain_name "DomainName" String,
    attr_endpoint_arn "EndpointArn" String, attr_function_arn "FunctionArn" String,
    attr_regional_endpoints "RegionalEndpoints" Json, attr_state "State" String,
    attr_state_reason "StateReason" String, attr_updated_at "UpdatedAt" String,
    attr_update_status "UpdateStatus" String, attr_update_status_reason "UpdateStatusReason" String}
}
shapes! { web_function_endpoint "AWS::Lambda::WebFunctionEndpoint"
  RevisionWeight (revision_id "RevisionId" String, weight "Weight" i64) {}
  ScalingConfig () {max_environments "MaxEnvironments" i64}
  ThrottleConfig () {rate_limit "RateLimit" i64}
}

resource! {
  WebFunctionRevision WebFunctionRevisionRef "AWS::Lambda::WebFunctionRevision"
    (build_config "BuildConfig" web_function_revision::BuildConfig,
    function_name "FunctionName" String,
    service_config "ServiceConfig" web_function_revision::ServiceConfig)
    {description "Description" String, kms_key_arn "KmsKeyArn" String}
    {attr_created_at "CreatedAt" String, attr_function_arn "FunctionArn" String,
    attr_revision_arn "RevisionArn" String, attr_revision_id "RevisionId" String,
    attr_state "State" String, attr_state_reason "StateReason" String}
}
shapes! { web_function_revision "AWS::Lambda::WebFunctionRevision"
  BuildConfig (code_config "CodeConfig" CodeConfig, runtime_config "RuntimeConfig" RuntimeConfig) {}
  CodeConfig (s3_object "S3Object" S3Object) {}
  LoggingConfig () {application_log_level "ApplicationLogLevel" String, log_group "LogGroup" String,
    system_log_level "SystemLogLevel" String}
  RuntimeConfig (runtime "Runtime" String) {}
  S3Object (bucket "Bucket" String, key "Key" String) {version_id "VersionId" String}
  ServiceConfig (execution_role_arn "ExecutionRoleArn" String)
    {egress_network_connector_arn "EgressNetworkConnectorArn" String,
    environment_variables "EnvironmentVariables" Dict<String>,
    max_concurrency_per_environment "MaxConcurrencyPerEnvironment" i64,
    telemetry_config "TelemetryConfig" TelemetryConfig, timeout_seconds "TimeoutSeconds" i64}
  TelemetryConfig () {logging_config "LoggingConfig" LoggingConfig}
}
