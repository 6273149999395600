// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppRunner`, with the feature `apprunner`.

use crate::define::*;

resource! {
  AutoScalingConfiguration AutoScalingConfigurationRef "AWS::AppRunner::AutoScalingConfiguration"
    (cfn "apprunner-autoscalingconfiguration") ()
    {auto_scaling_configuration_name "AutoScalingConfigurationName" String as new,
    max_concurrency "MaxConcurrency" i64 as new, max_size "MaxSize" i64 as new,
    min_size "MinSize" i64 as new, tags "Tags" Vec<cfn::Tag> as new}
    {attr_auto_scaling_configuration_arn "AutoScalingConfigurationArn" String,
    attr_auto_scaling_configuration_revision "AutoScalingConfigurationRevision" i64,
    attr_latest "Latest" bool}
}

resource! {
  ObservabilityConfiguration ObservabilityConfigurationRef "AWS::AppRunner::ObservabilityConfiguration"
    (cfn "apprunner-observabilityconfiguration") ()
    {observability_configuration_name "ObservabilityConfigurationName" String as new,
    tags "Tags" Vec<cfn::Tag> as new,
    trace_configuration "TraceConfiguration" observability_configuration::TraceConfiguration as new}
    {attr_latest "Latest" bool,
    attr_observability_configuration_arn "ObservabilityConfigurationArn" String,
    attr_observability_configuration_revision "ObservabilityConfigurationRevision" i64}
  mod observability_configuration
  TraceConfiguration "traceconfiguration" (vendor "Vendor" String = "AWSXRAY" as new) {}
}

resource! {
  Service ServiceRef "AWS::AppRunner::Service" (cfn "apprunner-service")
    (source_configuration "SourceConfiguration" service::SourceConfiguration)
    {auto_scaling_configuration_arn "AutoScalingConfigurationArn" String,
    encryption_configuration "EncryptionConfiguration" service::EncryptionConfiguration as new,
    health_check_configuration "HealthCheckConfiguration" service::HealthCheckConfiguration,
    instance_configuration "InstanceConfiguration" service::InstanceConfiguration,
    network_configuration "NetworkConfiguration" service::NetworkConfiguration,
    observability_configuration "ObservabilityConfiguration" service::ServiceObservabilityConfiguration,
    service_name "ServiceName" String as new, tags "Tags" Vec<cfn::Tag> as new}
    {attr_service_arn "ServiceArn" String, attr_service_id "ServiceId" String,
    attr_service_url "ServiceUrl" String, attr_status "Status" String}
  mod service
  AuthenticationConfiguration "authenticationconfiguration" ()
    {access_role_arn "AccessRoleArn" String, connection_arn "ConnectionArn" String}
  CodeConfiguration "codeconfiguration"
    (configuration_source "ConfigurationSource" String = "REPOSITORY`, `API")
    {code_configuration_values "CodeConfigurationValues" CodeConfigurationValues}
  CodeConfigurationValues "codeconfigurationvalues"
    (runtime "Runtime" String = "PYTHON_3`, `NODEJS_12`, `NODEJS_14`, `CORRETTO_8`, `CORRETTO_11`, `NODEJS_16`, `GO_1`, `DOTNET_6`, `PHP_81`, `RUBY_31`, `PYTHON_311`, `NODEJS_18`, `NODEJS_22")
    {build_command "BuildCommand" String, port "Port" String,
    runtime_environment_secrets "RuntimeEnvironmentSecrets" Vec<KeyValuePair>,
    runtime_environment_variables "RuntimeEnvironmentVariables" Vec<KeyValuePair>,
    start_command "StartCommand" String}
  CodeRepository "coderepository" (repository_url "RepositoryUrl" String,
    source_code_version "SourceCodeVersion" SourceCodeVersion)
    {code_configuration "CodeConfiguration" CodeConfiguration,
    source_directory "SourceDirectory" String}
  EgressConfiguration "egressconfiguration" (egress_type "EgressType" String = "DEFAULT`, `VPC")
    {vpc_connector_arn "VpcConnectorArn" String}
  EncryptionConfiguration "encryptionconfiguration" (kms_key "KmsKey" String as new) {}
  HealthCheckConfiguration "healthcheckconfiguration" () {healthy_threshold "HealthyThreshold" i64,
    interval "Interval" i64, path "Path" String, protocol "Protocol" String = "TCP`, `HTTP",
    timeout "Timeout" i64, unhealthy_threshold "UnhealthyThreshold" i64}
  ImageConfiguration "imageconfiguration" () {port "Port" String,
    runtime_environment_secrets "RuntimeEnvironmentSecrets" Vec<KeyValuePair>,
    runtime_environment_variables "RuntimeEnvironmentVariables" Vec<KeyValuePair>,
    start_command "StartCommand" String}
  ImageRepository "imagerepository" (image_identifier "ImageIdentifier" String,
    image_repository_type "ImageRepositoryType" String = "ECR`, `ECR_PUBLIC")
    {image_configuration "ImageConfiguration" ImageConfiguration}
  IngressConfiguration "ingressconfiguration" (is_publicly_accessible "IsPubliclyAccessible" bool)
    {}
  InstanceConfiguration "instanceconfiguration" () {cpu "Cpu" String,
    instance_role_arn "InstanceRoleArn" String, memory "Memory" String}
  KeyValuePair "keyvaluepair" () {name "Name" String, value "Value" String}
  NetworkConfiguration "networkconfiguration" ()
    {egress_configuration "EgressConfiguration" EgressConfiguration,
    ingress_configuration "IngressConfiguration" IngressConfiguration,
    ip_address_type "IpAddressType" String = "IPV4`, `DUAL_STACK"}
  ServiceObservabilityConfiguration "serviceobservabilityconfiguration"
    (observability_enabled "ObservabilityEnabled" bool)
    {observability_configuration_arn "ObservabilityConfigurationArn" String}
  SourceCodeVersion "sourcecodeversion" (r#type "Type" String = "BRANCH", value "Value" String) {}
  SourceConfiguration "sourceconfiguration" ()
    {authentication_configuration "AuthenticationConfiguration" AuthenticationConfiguration,
    auto_deployments_enabled "AutoDeploymentsEnabled" bool,
    code_repository "CodeRepository" CodeRepository,
    image_repository "ImageRepository" ImageRepository}
}

resource! {
  VpcConnector VpcConnectorRef "AWS::AppRunner::VpcConnector" (cfn "apprunner-vpcconnector")
    (subnets "Subnets" Vec<String> as new) {security_groups "SecurityGroups" Vec<String> as new,
    tags "Tags" Vec<cfn::Tag> as new, vpc_connector_name "VpcConnectorName" String as new}
    {attr_vpc_connector_arn "VpcConnectorArn" String,
    attr_vpc_connector_revision "VpcConnectorRevision" i64}
}

resource! {
  VpcIngressConnection VpcIngressConnectionRef "AWS::AppRunner::VpcIngressConnection"
    (cfn "apprunner-vpcingressconnection")
    (ingress_vpc_configuration "IngressVpcConfiguration" vpc_ingress_connection::IngressVpcConfiguration,
    service_arn "ServiceArn" String as new) {tags "Tags" Vec<cfn::Tag> as new,
    vpc_ingress_connection_name "VpcIngressConnectionName" String as new}
    {attr_domain_name "DomainName" String, attr_status "Status" String,
    attr_vpc_ingress_connection_arn "VpcIngressConnectionArn" String}
  mod vpc_ingress_connection
  IngressVpcConfiguration "ingressvpcconfiguration" (vpc_endpoint_id "VpcEndpointId" String,
    vpc_id "VpcId" String) {}
}
