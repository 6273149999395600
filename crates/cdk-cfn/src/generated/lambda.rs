// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Lambda`, with the feature `lambda`.

use crate::define::*;

resource! {
  Alias AliasRef "AWS::Lambda::Alias" (cfn "lambda-alias")
    (function_name "FunctionName" String as new, function_version "FunctionVersion" String,
    name "Name" String as new) {description "Description" String,
    provisioned_concurrency_config "ProvisionedConcurrencyConfig" alias::ProvisionedConcurrencyConfiguration,
    routing_config "RoutingConfig" alias::AliasRoutingConfiguration}
    {attr_alias_arn "AliasArn" String}
  mod alias
  AliasRoutingConfiguration "aliasroutingconfiguration" ()
    {additional_version_weights "AdditionalVersionWeights" Vec<VersionWeight>}
  ProvisionedConcurrencyConfiguration "provisionedconcurrencyconfiguration"
    (provisioned_concurrent_executions "ProvisionedConcurrentExecutions" i64) {}
  VersionWeight "versionweight" (function_version "FunctionVersion" String,
    function_weight "FunctionWeight" f64) {}
}

resource! {
  CapacityProvider CapacityProviderRef "AWS::Lambda::CapacityProvider"
    (cfn "lambda-capacityprovider")
    (permissions_config "PermissionsConfig" capacity_provider::CapacityProviderPermissionsConfig as new,
    vpc_config "VpcConfig" capacity_provider::CapacityProviderVpcConfig as new)
    {capacity_provider_name "CapacityProviderName" String as new,
    capacity_provider_scaling_config "CapacityProviderScalingConfig" capacity_provider::CapacityProviderScalingConfig,
    instance_requirements "InstanceRequirements" capacity_provider::InstanceRequirements as new,
    kms_key_arn "KmsKeyArn" String as new,
    propagate_tags "PropagateTags" capacity_provider::PropagateTagsConfig,
    tags "Tags" Vec<cfn::Tag>,
    telemetry_config "TelemetryConfig" capacity_provider::CapacityProviderTelemetryConfig}
    {attr_arn "Arn" String, attr_state "State" String}
  mod capacity_provider
  CapacityProviderLoggingConfig "capacityproviderloggingconfig" () {log_group "LogGroup" String,
    system_log_level "SystemLogLevel" String = "DEBUG`, `INFO`, `WARN"}
  CapacityProviderPermissionsConfig "capacityproviderpermissionsconfig"
    (capacity_provider_operator_role_arn "CapacityProviderOperatorRoleArn" String as new) {}
  CapacityProviderScalingConfig "capacityproviderscalingconfig" ()
    {max_v_cpu_count "MaxVCpuCount" i64, scaling_mode "ScalingMode" String = "Auto`, `Manual",
    scaling_policies "ScalingPolicies" Vec<TargetTrackingScalingPolicy>}
  CapacityProviderTelemetryConfig "capacityprovidertelemetryconfig" ()
    {logging_config "LoggingConfig" CapacityProviderLoggingConfig}
  CapacityProviderVpcConfig "capacityprovidervpcconfig"
    (security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new) {}
  InstanceRequirements "instancerequirements" ()
    {allowed_instance_types "AllowedInstanceTypes" Vec<String> as new,
    architectures "Architectures" Vec<String> = "x86_64`, `arm64" as new,
    excluded_instance_types "ExcludedInstanceTypes" Vec<String> as new}
  PropagateTagsConfig "propagatetagsconfig" () {explicit_tags "ExplicitTags" Vec<cfn::Tag>,
    mode "Mode" String = "None`, `Explicit"}
  TargetTrackingScalingPolicy "targettrackingscalingpolicy"
    (predefined_metric_type "PredefinedMetricType" String = "LambdaCapacityProviderAverageCPUUtilization`, `LambdaCapacityProviderAverageGPUUtilization",
    target_value "TargetValue" f64) {}
}

resource! {
  CodeSigningConfig CodeSigningConfigRef "AWS::Lambda::CodeSigningConfig"
    (cfn "lambda-codesigningconfig")
    (allowed_publishers "AllowedPublishers" code_signing_config::AllowedPublishers)
    {code_signing_policies "CodeSigningPolicies" code_signing_config::CodeSigningPolicies,
    description "Description" String, tags "Tags" Vec<cfn::Tag>}
    {attr_code_signing_config_arn "CodeSigningConfigArn" String,
    attr_code_signing_config_id "CodeSigningConfigId" String}
  mod code_signing_config
  AllowedPublishers "allowedpublishers"
    (signing_profile_version_arns "SigningProfileVersionArns" Vec<String>) {}
  CodeSigningPolicies "codesigningpolicies"
    (untrusted_artifact_on_deployment "UntrustedArtifactOnDeployment" String = "Warn`, `Enforce") {}
}

resource! {
  EventInvokeConfig EventInvokeConfigRef "AWS::Lambda::EventInvokeConfig"
    (cfn "lambda-eventinvokeconfig") (function_name "FunctionName" String as new,
    qualifier "Qualifier" String as new)
    {destination_config "DestinationConfig" event_invoke_config::DestinationConfig,
    maximum_event_age_in_seconds "MaximumEventAgeInSeconds" i64,
    maximum_retry_attempts "MaximumRetryAttempts" i64} {}
  mod event_invoke_config
  DestinationConfig "destinationconfig" () {on_failure "OnFailure" OnFailure,
    on_success "OnSuccess" OnSuccess}
  OnFailure "onfailure" (destination "Destination" String) {}
  OnSuccess "onsuccess" (destination "Destination" String) {}
}

resource! {
  EventSourceMapping EventSourceMappingRef "AWS::Lambda::EventSourceMapping"
    (cfn "lambda-eventsourcemapping") (function_name "FunctionName" String)
    {amazon_managed_kafka_event_source_config "AmazonManagedKafkaEventSourceConfig" event_source_mapping::AmazonManagedKafkaEventSourceConfig as new,
    batch_size "BatchSize" i64, bisect_batch_on_function_error "BisectBatchOnFunctionError" bool,
    destination_config "DestinationConfig" event_source_mapping::DestinationConfig,
    document_db_event_source_config "DocumentDBEventSourceConfig" event_source_mapping::DocumentDBEventSourceConfig,
    enabled "Enabled" bool, event_source_arn "EventSourceArn" String as new,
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
    self_managed_event_source "SelfManagedEventSource" event_source_mapping::SelfManagedEventSource as new,
    self_managed_kafka_event_source_config "SelfManagedKafkaEventSourceConfig" event_source_mapping::SelfManagedKafkaEventSourceConfig as new,
    source_access_configurations "SourceAccessConfigurations" Vec<event_source_mapping::SourceAccessConfiguration>,
    starting_position "StartingPosition" String as new,
    starting_position_timestamp "StartingPositionTimestamp" f64 as new, tags "Tags" Vec<cfn::Tag>,
    topics "Topics" Vec<String>, tumbling_window_in_seconds "TumblingWindowInSeconds" i64}
    {attr_event_source_mapping_arn "EventSourceMappingArn" String, attr_id "Id" String}
  mod event_source_mapping
  AmazonManagedKafkaEventSourceConfig "amazonmanagedkafkaeventsourceconfig" ()
    {consumer_group_id "ConsumerGroupId" String as new,
    schema_registry_config "SchemaRegistryConfig" SchemaRegistryConfig as new}
  DestinationConfig "destinationconfig" () {on_failure "OnFailure" OnFailure}
  DocumentDBEventSourceConfig "documentdbeventsourceconfig" ()
    {collection_name "CollectionName" String, database_name "DatabaseName" String,
    full_document "FullDocument" String = "UpdateLookup`, `Default"}
  Endpoints "endpoints" () {kafka_bootstrap_servers "KafkaBootstrapServers" Vec<String> as new}
  Filter "filter" () {pattern "Pattern" String}
  FilterCriteria "filtercriteria" () {filters "Filters" Vec<Filter>}
  LoggingConfig "loggingconfig" ()
    {system_log_level "SystemLogLevel" String = "DEBUG`, `INFO`, `WARN"}
  MetricsConfig "metricsconfig" ()
    {metrics "Metrics" Vec<String> = "EventCount`, `ErrorCount`, `KafkaMetrics"}
  OnFailure "onfailure" () {destination "Destination" String}
  ProvisionedPollerConfig "provisionedpollerconfig" () {maximum_pollers "MaximumPollers" i64,
    minimum_pollers "MinimumPollers" i64, poller_group_name "PollerGroupName" String}
  ScalingConfig "scalingconfig" () {maximum_concurrency "MaximumConcurrency" i64}
  SchemaRegistryAccessConfig "schemaregistryaccessconfig" ()
    {r#type "Type" String = "BASIC_AUTH`, `CLIENT_CERTIFICATE_TLS_AUTH`, `SERVER_ROOT_CA_CERTIFICATE`, `OAUTHBEARER_AUTH" as new,
    uri "URI" String as new}
  SchemaRegistryConfig "schemaregistryconfig" ()
    {access_configs "AccessConfigs" Vec<SchemaRegistryAccessConfig> as new,
    event_record_format "EventRecordFormat" String = "JSON`, `SOURCE" as new,
    schema_registry_uri "SchemaRegistryURI" String as new,
    schema_validation_configs "SchemaValidationConfigs" Vec<SchemaValidationConfig> as new}
  SchemaValidationConfig "schemavalidationconfig" ()
    {attribute "Attribute" String = "KEY`, `VALUE" as new}
  SelfManagedEventSource "selfmanagedeventsource" () {endpoints "Endpoints" Endpoints as new}
  SelfManagedKafkaEventSourceConfig "selfmanagedkafkaeventsourceconfig" ()
    {consumer_group_id "ConsumerGroupId" String as new,
    consumption_mode "ConsumptionMode" String = "Stream`, `Queue" as new,
    schema_registry_config "SchemaRegistryConfig" SchemaRegistryConfig as new}
  SourceAccessConfiguration "sourceaccessconfiguration" ()
    {r#type "Type" String = "BASIC_AUTH`, `VPC_SUBNET`, `VPC_SECURITY_GROUP`, `SASL_SCRAM_512_AUTH`, `SASL_SCRAM_256_AUTH`, `VIRTUAL_HOST`, `CLIENT_CERTIFICATE_TLS_AUTH`, `SERVER_ROOT_CA_CERTIFICATE`, `OAUTHBEARER_AUTH`, `OAUTHBEARER_SCOPE`, `OAUTHBEARER_AUDIENCE`, `OAUTHBEARER_LOGICAL_CLUSTER`, `OAUTHBEARER_IDENTITY_POOL`, `IAM_AUTH`, `IAM_OAUTHBEARER_AUTH",
    uri "URI" String}
}

resource! {
  Function FunctionRef "AWS::Lambda::Function" (cfn "lambda-function") (code "Code" function::Code,
    role "Role" String) {accelerator_config "AcceleratorConfig" function::AcceleratorConfig,
    architectures "Architectures" Vec<String>,
    capacity_provider_config "CapacityProviderConfig" function::CapacityProviderConfig,
    code_signing_config_arn "CodeSigningConfigArn" String,
    dead_letter_config "DeadLetterConfig" function::DeadLetterConfig,
    description "Description" String, durable_config "DurableConfig" function::DurableConfig,
    environment "Environment" function::Environment,
    ephemeral_storage "EphemeralStorage" function::EphemeralStorage,
    file_system_configs "FileSystemConfigs" Vec<function::FileSystemConfig>,
    function_name "FunctionName" String as new,
    function_scaling_config "FunctionScalingConfig" function::FunctionScalingConfig,
    handler "Handler" String, image_config "ImageConfig" function::ImageConfig,
    kms_key_arn "KmsKeyArn" String, layers "Layers" Vec<String>,
    logging_config "LoggingConfig" function::LoggingConfig, memory_size "MemorySize" i64,
    package_type "PackageType" String = "Image`, `Zip" as new,
    publish_to_latest_published "PublishToLatestPublished" bool,
    recursive_loop "RecursiveLoop" String = "Allow`, `Terminate",
    reserved_concurrent_executions "ReservedConcurrentExecutions" i64, runtime "Runtime" String,
    runtime_config "RuntimeConfig" function::RuntimeConfig,
    runtime_management_config "RuntimeManagementConfig" function::RuntimeManagementConfig,
    snap_start "SnapStart" function::SnapStart, tags "Tags" Vec<cfn::Tag>,
    tenancy_config "TenancyConfig" function::TenancyConfig as new, timeout "Timeout" i64,
    tracing_config "TracingConfig" function::TracingConfig,
    vpc_config "VpcConfig" function::VpcConfig} {attr_arn "Arn" String,
    attr_snap_start_response "SnapStartResponse" Json,
    attr_snap_start_response_apply_on "SnapStartResponse.ApplyOn" String,
    attr_snap_start_response_optimization_status "SnapStartResponse.OptimizationStatus" String}
  mod function
  AcceleratorConfig "acceleratorconfig" (accelerator_memory_size "AcceleratorMemorySize" i64) {}
  CapacityProviderConfig "capacityproviderconfig"
    (lambda_managed_instances_capacity_provider_config "LambdaManagedInstancesCapacityProviderConfig" LambdaManagedInstancesCapacityProviderConfig)
    {}
  Code "code" () {image_uri "ImageUri" String, s3_bucket "S3Bucket" String, s3_key "S3Key" String,
    s3_object_storage_mode "S3ObjectStorageMode" String = "COPY`, `REFERENCE",
    s3_object_version "S3ObjectVersion" String, source_kms_key_arn "SourceKMSKeyArn" String,
    zip_file "ZipFile" String}
  DeadLetterConfig "deadletterconfig" () {target_arn "TargetArn" String}
  DurableConfig "durableconfig" (execution_timeout "ExecutionTimeout" i64)
    {kms_key_arn "KMSKeyArn" String, retention_period_in_days "RetentionPeriodInDays" i64}
  Environment "environment" () {variables "Variables" Dict<String>}
  EphemeralStorage "ephemeralstorage" (size "Size" i64) {}
  FileSystemConfig "filesystemconfig" (arn "Arn" String, local_mount_path "LocalMountPath" String)
    {s3_files_config "S3FilesConfig" S3FilesConfig}
  FunctionScalingConfig "functionscalingconfig" ()
    {max_execution_environments "MaxExecutionEnvironments" i64,
    min_execution_environments "MinExecutionEnvironments" i64}
  ImageConfig "imageconfig" () {command "Command" Vec<String>, entry_point "EntryPoint" Vec<String>,
    working_directory "WorkingDirectory" String}
  LambdaManagedInstancesCapacityProviderConfig "lambdamanagedinstancescapacityproviderconfig"
    (capacity_provider_arn "CapacityProviderArn" String)
    {execution_environment_memory_gi_b_per_v_cpu "ExecutionEnvironmentMemoryGiBPerVCpu" f64,
    per_execution_environment_max_concurrency "PerExecutionEnvironmentMaxConcurrency" i64}
  LoggingConfig "loggingconfig" ()
    {application_log_level "ApplicationLogLevel" String = "TRACE`, `DEBUG`, `INFO`, `WARN`, `ERROR`, `FATAL",
    log_format "LogFormat" String = "Text`, `JSON", log_group "LogGroup" String,
    system_log_level "SystemLogLevel" String = "DEBUG`, `INFO`, `WARN"}
  RuntimeConfig "runtimeconfig" (runtime_alias "RuntimeAlias" String,
    runtime_arn "RuntimeArn" String) {}
  RuntimeManagementConfig "runtimemanagementconfig"
    (update_runtime_on "UpdateRuntimeOn" String = "Auto`, `FunctionUpdate`, `Manual")
    {runtime_version_arn "RuntimeVersionArn" String}
  S3FilesConfig "s3filesconfig" ()
    {direct_s3_read "DirectS3Read" String = "ENABLED`, `DISABLED`, `AUTO"}
  SnapStart "snapstart" (apply_on "ApplyOn" String = "PublishedVersions`, `None") {}
  TenancyConfig "tenancyconfig"
    (tenant_isolation_mode "TenantIsolationMode" String = "PER_TENANT" as new) {}
  TracingConfig "tracingconfig" () {mode "Mode" String = "Active`, `PassThrough"}
  VpcConfig "vpcconfig" () {ipv6_allowed_for_dual_stack "Ipv6AllowedForDualStack" bool,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>}
}

resource! {
  LayerVersion LayerVersionRef "AWS::Lambda::LayerVersion" (cfn "lambda-layerversion")
    (content "Content" layer_version::Content as new)
    {compatible_architectures "CompatibleArchitectures" Vec<String> as new,
    compatible_runtimes "CompatibleRuntimes" Vec<String> as new,
    description "Description" String as new, layer_name "LayerName" String as new,
    license_info "LicenseInfo" String as new} {attr_layer_version_arn "LayerVersionArn" String}
  mod layer_version
  Content "content" (s3_bucket "S3Bucket" String as new, s3_key "S3Key" String as new)
    {s3_object_storage_mode "S3ObjectStorageMode" String = "COPY`, `REFERENCE" as new,
    s3_object_version "S3ObjectVersion" String as new}
}

resource! {
  LayerVersionPermission LayerVersionPermissionRef "AWS::Lambda::LayerVersionPermission"
    (cfn "lambda-layerversionpermission") (action "Action" String as new,
    layer_version_arn "LayerVersionArn" String as new, principal "Principal" String as new)
    {organization_id "OrganizationId" String as new} {attr_id "Id" String}
}

resource! {
  MicrovmImage MicrovmImageRef "AWS::Lambda::MicrovmImage" (cfn "lambda-microvmimage")
    (additional_os_capabilities "AdditionalOsCapabilities" Vec<String> = "ALL",
    base_image_arn "BaseImageArn" String, base_image_version "BaseImageVersion" String,
    build_role_arn "BuildRoleArn" String, code_artifact "CodeArtifact" microvm_image::CodeArtifact,
    cpu_configurations "CpuConfigurations" Vec<microvm_image::CpuConfiguration>,
    description "Description" String,
    egress_network_connectors "EgressNetworkConnectors" Vec<String>,
    environment_variables "EnvironmentVariables" Vec<microvm_image::EnvironmentVariable>,
    hooks "Hooks" microvm_image::Hooks, logging "Logging" microvm_image::Logging,
    name "Name" String as new, resources "Resources" Vec<microvm_image::Resources>)
    {kms_key_identifier "KmsKeyIdentifier" String, tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_image_arn "ImageArn" String,
    attr_latest_active_image_version "LatestActiveImageVersion" String,
    attr_latest_failed_image_version "LatestFailedImageVersion" String, attr_state "State" String,
    attr_updated_at "UpdatedAt" String}
  mod microvm_image
  CloudWatchLogging "cloudwatchlogging" () {log_group "LogGroup" String,
    log_stream "LogStream" String}
  CodeArtifact "codeartifact" (uri "Uri" String) {}
  CpuConfiguration "cpuconfiguration" (architecture "Architecture" String = "ARM_64`, `X86_64") {}
  EnvironmentVariable "environmentvariable" (key "Key" String, value "Value" String) {}
  Hooks "hooks" () {microvm_hooks "MicrovmHooks" MicrovmHooks,
    microvm_image_hooks "MicrovmImageHooks" MicrovmImageHooks, port "Port" i64}
  Logging "logging" () {cloud_watch "CloudWatch" CloudWatchLogging, disabled "Disabled" bool}
  MicrovmHooks "microvmhooks" () {resume "Resume" String = "DISABLED`, `ENABLED",
    resume_timeout_in_seconds "ResumeTimeoutInSeconds" i64,
    run "Run" String = "DISABLED`, `ENABLED", run_timeout_in_seconds "RunTimeoutInSeconds" i64,
    suspend "Suspend" String = "DISABLED`, `ENABLED",
    suspend_timeout_in_seconds "SuspendTimeoutInSeconds" i64,
    terminate "Terminate" String = "DISABLED`, `ENABLED",
    terminate_timeout_in_seconds "TerminateTimeoutInSeconds" i64}
  MicrovmImageHooks "microvmimagehooks" () {ready "Ready" String = "DISABLED`, `ENABLED",
    ready_timeout_in_seconds "ReadyTimeoutInSeconds" i64,
    validate "Validate" String = "DISABLED`, `ENABLED",
    validate_timeout_in_seconds "ValidateTimeoutInSeconds" i64}
  Resources "resources" (minimum_memory_in_mi_b "MinimumMemoryInMiB" i64) {}
}

resource! {
  NetworkConnector NetworkConnectorRef "AWS::Lambda::NetworkConnector"
    (cfn "lambda-networkconnector") (configuration "Configuration" network_connector::Config)
    {name "Name" String as new, operator_role "OperatorRole" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_latest_version "LatestVersion" i64,
    attr_latest_version_arn "LatestVersionArn" String, attr_state "State" String}
  mod network_connector
  Config "config" (vpc_egress_configuration "VpcEgressConfiguration" VpcEgressConfiguration) {}
  ElasticIpConfiguration "elasticipconfiguration" (r#type "Type" String = "None`, `ServiceManaged")
    {}
  VpcEgressConfiguration "vpcegressconfiguration"
    (associated_compute_resource_types "AssociatedComputeResourceTypes" Vec<String> = "MicroVm`, `WebFunction",
    network_protocol "NetworkProtocol" String = "IPv4`, `DualStack",
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>)
    {elastic_ip_configuration "ElasticIpConfiguration" ElasticIpConfiguration}
}

resource! {
  Permission PermissionRef "AWS::Lambda::Permission" (cfn "lambda-permission")
    (action "Action" String as new, function_name "FunctionName" String as new,
    principal "Principal" String as new) {event_source_token "EventSourceToken" String as new,
    function_url_auth_type "FunctionUrlAuthType" String = "AWS_IAM`, `NONE" as new,
    invoked_via_function_url "InvokedViaFunctionUrl" bool as new,
    principal_org_id "PrincipalOrgID" String as new, source_account "SourceAccount" String as new,
    source_arn "SourceArn" String as new} {attr_id "Id" String}
}

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::Lambda::ResourcePolicy" (cfn "lambda-resourcepolicy")
    (policy_document "PolicyDocument" Json, resource_arn "ResourceArn" String as new) {} {}
}

resource! {
  Runtime RuntimeRef "AWS::Lambda::Runtime" (cfn "lambda-runtime") (name "Name" String as new)
    {description "Description" String, license_info "LicenseInfo" String,
    release_lifecycle "ReleaseLifecycle" runtime::ReleaseLifecycle, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created "Created" String, attr_last_modified "LastModified" String,
    attr_state "State" String}
  mod runtime
  ReleaseLifecycle "releaselifecycle" () {deprecation_date "DeprecationDate" String,
    function_create_block_date "FunctionCreateBlockDate" String,
    function_update_block_date "FunctionUpdateBlockDate" String,
    release_state "ReleaseState" String = "PREVIEW`, `GA`, `DEPRECATED"}
}

resource! {
  RuntimeAlias RuntimeAliasRef "AWS::Lambda::RuntimeAlias" (cfn "lambda-runtimealias")
    (name "Name" String as new, runtime_name "RuntimeName" String as new,
    runtime_version "RuntimeVersion" String) {description "Description" String,
    release_lifecycle "ReleaseLifecycle" runtime_alias::ReleaseLifecycle} {attr_arn "Arn" String,
    attr_compatibility "Compatibility" Json, attr_created "Created" String,
    attr_last_modified "LastModified" String, attr_runtime_version_arn "RuntimeVersionArn" String,
    attr_state "State" String}
  mod runtime_alias
  ReleaseLifecycle "releaselifecycle" () {deprecation_date "DeprecationDate" String,
    function_create_block_date "FunctionCreateBlockDate" String,
    function_update_block_date "FunctionUpdateBlockDate" String,
    release_state "ReleaseState" String = "PREVIEW`, `GA`, `DEPRECATED"}
}

resource! {
  RuntimeVersion RuntimeVersionRef "AWS::Lambda::RuntimeVersion" (cfn "lambda-runtimeversion")
    (name "Name" String as new, runtime_name "RuntimeName" String as new)
    {image_uri "ImageUri" String as new, release_notes "ReleaseNotes" String}
    {attr_arn "Arn" String, attr_compatibility "Compatibility" Json, attr_created "Created" String,
    attr_last_modified "LastModified" String, attr_platforms "Platforms" Json,
    attr_resolved_uri "ResolvedUri" String, attr_state "State" String}
}

resource! {
  Url UrlRef "AWS::Lambda::Url" (cfn "lambda-url") (auth_type "AuthType" String = "AWS_IAM`, `NONE",
    target_function_arn "TargetFunctionArn" String as new) {cors "Cors" url::Cors,
    invoke_mode "InvokeMode" String = "BUFFERED`, `RESPONSE_STREAM",
    qualifier "Qualifier" String as new} {attr_function_arn "FunctionArn" String,
    attr_function_url "FunctionUrl" String}
  mod url
  Cors "cors" () {allow_credentials "AllowCredentials" bool,
    allow_headers "AllowHeaders" Vec<String>, allow_methods "AllowMethods" Vec<String>,
    allow_origins "AllowOrigins" Vec<String>, expose_headers "ExposeHeaders" Vec<String>,
    max_age "MaxAge" i64}
}

resource! {
  Version VersionRef "AWS::Lambda::Version" (cfn "lambda-version")
    (function_name "FunctionName" String as new) {code_sha256 "CodeSha256" String as new,
    description "Description" String as new,
    function_scaling_config "FunctionScalingConfig" version::FunctionScalingConfig,
    provisioned_concurrency_config "ProvisionedConcurrencyConfig" version::ProvisionedConcurrencyConfiguration as new,
    runtime_policy "RuntimePolicy" version::RuntimePolicy as new}
    {attr_function_arn "FunctionArn" String, attr_version "Version" String}
  mod version
  FunctionScalingConfig "functionscalingconfig" ()
    {max_execution_environments "MaxExecutionEnvironments" i64,
    min_execution_environments "MinExecutionEnvironments" i64}
  ProvisionedConcurrencyConfiguration "provisionedconcurrencyconfiguration"
    (provisioned_concurrent_executions "ProvisionedConcurrentExecutions" i64 as new) {}
  RuntimePolicy "runtimepolicy" (update_runtime_on "UpdateRuntimeOn" String as new)
    {runtime_version_arn "RuntimeVersionArn" String as new}
}

resource! {
  WebFunction WebFunctionRef "AWS::Lambda::WebFunction" (cfn "lambda-webfunction")
    (function_name "FunctionName" String as new) {tags "Tags" Vec<cfn::Tag>}
    {attr_created_at "CreatedAt" String, attr_function_arn "FunctionArn" String,
    attr_state "State" String, attr_state_reason "StateReason" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  WebFunctionEndpoint WebFunctionEndpointRef "AWS::Lambda::WebFunctionEndpoint"
    (cfn "lambda-webfunctionendpoint")
    (auth_type "AuthType" String = "ApplicationManaged`, `IamAuth",
    endpoint_name "EndpointName" String as new,
    endpoint_type "EndpointType" String = "HomeRegion`, `MultiRegion`, `PerRegion" as new,
    function_name "FunctionName" String as new) {description "Description" String,
    regions "Regions" Vec<String> as new,
    revision_weights "RevisionWeights" Vec<web_function_endpoint::RevisionWeight>,
    scaling_config "ScalingConfig" web_function_endpoint::ScalingConfig,
    throttle_config "ThrottleConfig" web_function_endpoint::ThrottleConfig}
    {attr_created_at "CreatedAt" String, attr_domain_name "DomainName" String,
    attr_endpoint_arn "EndpointArn" String, attr_function_arn "FunctionArn" String,
    attr_regional_endpoints "RegionalEndpoints" Json, attr_state "State" String,
    attr_state_reason "StateReason" String, attr_updated_at "UpdatedAt" String,
    attr_update_status "UpdateStatus" String, attr_update_status_reason "UpdateStatusReason" String}
  mod web_function_endpoint
  RevisionWeight "revisionweight" (revision_id "RevisionId" String, weight "Weight" i64) {}
  ScalingConfig "scalingconfig" () {max_environments "MaxEnvironments" i64}
  ThrottleConfig "throttleconfig" () {rate_limit "RateLimit" i64}
}

resource! {
  WebFunctionRevision WebFunctionRevisionRef "AWS::Lambda::WebFunctionRevision"
    (cfn "lambda-webfunctionrevision")
    (build_config "BuildConfig" web_function_revision::BuildConfig as new,
    function_name "FunctionName" String as new,
    service_config "ServiceConfig" web_function_revision::ServiceConfig as new)
    {description "Description" String as new, kms_key_arn "KmsKeyArn" String as new}
    {attr_created_at "CreatedAt" String, attr_function_arn "FunctionArn" String,
    attr_revision_arn "RevisionArn" String, attr_revision_id "RevisionId" String,
    attr_state "State" String, attr_state_reason "StateReason" String}
  mod web_function_revision
  BuildConfig "buildconfig" (code_config "CodeConfig" CodeConfig as new,
    runtime_config "RuntimeConfig" RuntimeConfig as new) {}
  CodeConfig "codeconfig" (s3_object "S3Object" S3Object as new) {}
  LoggingConfig "loggingconfig" ()
    {application_log_level "ApplicationLogLevel" String = "TRACE`, `DEBUG`, `INFO`, `WARN`, `ERROR`, `FATAL" as new,
    log_group "LogGroup" String as new,
    system_log_level "SystemLogLevel" String = "DEBUG`, `INFO`, `WARN" as new}
  RuntimeConfig "runtimeconfig" (runtime "Runtime" String as new) {}
  S3Object "s3object" (bucket "Bucket" String as new, key "Key" String as new)
    {version_id "VersionId" String as new}
  ServiceConfig "serviceconfig" (execution_role_arn "ExecutionRoleArn" String as new)
    {egress_network_connector_arn "EgressNetworkConnectorArn" String as new,
    environment_variables "EnvironmentVariables" Dict<String> as new,
    max_concurrency_per_environment "MaxConcurrencyPerEnvironment" i64 as new,
    telemetry_config "TelemetryConfig" TelemetryConfig as new,
    timeout_seconds "TimeoutSeconds" i64 as new}
  TelemetryConfig "telemetryconfig" () {logging_config "LoggingConfig" LoggingConfig as new}
}
