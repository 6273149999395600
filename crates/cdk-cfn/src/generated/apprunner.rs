// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::AppRunner`, with the feature `apprunner`.

use crate::cfn::define::*;

resource! {
  AutoScalingConfiguration AutoScalingConfigurationRef "AWS::AppRunner::AutoScalingConfiguration" ()
    {auto_scaling_configuration_name "AutoScalingConfigurationName" String,
    max_concurrency "MaxConcurrency" i64, max_size "MaxSize" i64, min_size "MinSize" i64,
    tags "Tags" Vec<cfn::Tag>}
    {attr_auto_scaling_configuration_arn "AutoScalingConfigurationArn" String,
    attr_auto_scaling_configuration_revision "AutoScalingConfigurationRevision" i64,
    attr_latest "Latest" bool}
}

resource! {
  ObservabilityConfiguration ObservabilityConfigurationRef "AWS::AppRunner::ObservabilityConfiguration"
    () {observability_configuration_name "ObservabilityConfigurationName" String,
    tags "Tags" Vec<cfn::Tag>,
    trace_configuration "TraceConfiguration" observability_configuration::TraceConfiguration}
    {attr_latest "Latest" bool,
    attr_observability_configuration_arn "ObservabilityConfigurationArn" String,
    attr_observability_configuration_revision "ObservabilityConfigurationRevision" i64}
}
shapes! { observability_configuration "AWS::AppRunner::ObservabilityConfiguration"
  TraceConfiguration (vendor "Vendor" String) {}
}

resource! {
  Service ServiceRef "AWS::AppRunner::Service"
    (source_configuration "SourceConfiguration" service::SourceConfiguration)
    {auto_scaling_configuration_arn "AutoScalingConfigurationArn" String,
    encryption_configuration "EncryptionConfiguration" service::EncryptionConfiguration,
    health_check_configuration "HealthCheckConfiguration" service::HealthCheckConfiguration,
    instance_configuration "InstanceConfiguration" service::InstanceConfiguration,
    network_configuration "NetworkConfiguration" service::NetworkConfiguration,
    observability_configuration "ObservabilityConfiguration" service::ServiceObservabilityConfiguration,
    service_name "ServiceName" String, tags "Tags" Vec<cfn::Tag>}
    {attr_service_arn "ServiceArn" String, attr_service_id "ServiceId" String,
    attr_service_url "ServiceUrl" String, attr_status "Status" String}
}
shapes! { service "AWS::AppRunner::Service"
  AuthenticationConfiguration () {access_role_arn "AccessRoleArn" String,
    connection_arn "ConnectionArn" String}
  CodeConfiguration (configuration_source "ConfigurationSource" String)
    {code_configuration_values "CodeConfigurationValues" CodeConfigurationValues}
  CodeConfigurationValues (runtime "Runtime" String) {build_command "BuildCommand" String,
    port "Port" String, runtime_environment_secrets "RuntimeEnvironmentSecrets" Vec<KeyValuePair>,
    runtime_environment_variables "RuntimeEnvironmentVariables" Vec<KeyValuePair>,
    start_command "StartCommand" String}
  CodeRepository (repository_url "RepositoryUrl" String,
    source_code_version "SourceCodeVersion" SourceCodeVersion)
    {code_configuration "CodeConfiguration" CodeConfiguration,
    source_directory "SourceDirectory" String}
  EgressConfiguration (egress_type "EgressType" String) {vpc_connector_arn "VpcConnectorArn" String}
  EncryptionConfiguration (kms_key "KmsKey" String) {}
  HealthCheckConfiguration () {healthy_threshold "HealthyThreshold" i64, interval "Interval" i64,
    path "Path" String, protocol "Protocol" String, timeout "Timeout" i64,
    unhealthy_threshold "UnhealthyThreshold" i64}
  ImageConfiguration () {port "Port" String,
    runtime_environment_secrets "RuntimeEnvironmentSecrets" Vec<KeyValuePair>,
    runtime_environment_variables "RuntimeEnvironmentVariables" Vec<KeyValuePair>,
    start_command "StartCommand" String}
  ImageRepository (image_identifier "ImageIdentifier" String,
    image_repository_type "ImageRepositoryType" String)
    {image_configuration "ImageConfiguration" ImageConfiguration}
  IngressConfiguration (is_publicly_accessible "IsPubliclyAccessible" bool) {}
  InstanceConfiguration () {cpu "Cpu" String, instance_role_arn "InstanceRoleArn" String,
    memory "Memory" String}
  KeyValuePair () {name "Name" String, value "Value" String}
  NetworkConfiguration () {egress_configuration "EgressConfiguration" EgressConfiguration,
    ingress_configuration "IngressConfiguration" IngressConfiguration,
    ip_address_type "IpAddressType" String}
  ServiceObservabilityConfiguration (observability_enabled "ObservabilityEnabled" bool)
    {observability_configuration_arn "ObservabilityConfigurationArn" String}
  SourceCodeVersion (r#type "Type" String, value "Value" String) {}
  SourceConfiguration ()
    {authentication_configuration "AuthenticationConfiguration" AuthenticationConfiguration,
    auto_deployments_enabled "AutoDeploymentsEnabled" bool,
    code_repository "CodeRepository" CodeRepository,
    image_repository "ImageRepository" ImageRepository}
}

resource! {
  VpcConnector VpcConnectorRef "AWS::AppRunner::VpcConnector" (subnets "Subnets" Vec<String>)
    {security_groups "SecurityGroups" Vec<String>, tags "Tags" Vec<cfn::Tag>,
    vpc_connector_name "VpcConnectorName" String} {attr_vpc_connector_arn "VpcConnectorArn" String,
    attr_vpc_connector_revision "VpcConnectorRevision" i64}
}

resource! {
  VpcIngressConnection VpcIngressConnectionRef "AWS::AppRunner::VpcIngressConnection"
    (ingress_vpc_configuration "IngressVpcConfiguration" vpc_ingress_connection::IngressVpcConfiguration,
    service_arn "ServiceArn" String) {tags "Tags" Vec<cfn::Tag>,
    vpc_ingress_connection_name "VpcIngressConnectionName" String}
    {attr_domain_name "DomainName" String, attr_status "Status" String,
    attr_vpc_ingress_connection_arn "VpcIngressConnectionArn" String}
}
shapes! { vpc_ingress_connection "AWS::AppRunner::VpcIngressConnection"
  IngressVpcConfiguration (vpc_endpoint_id "VpcEndpointId" String, vpc_id "VpcId" String) {}
}
