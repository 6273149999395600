// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SecurityAgent`, with the feature `securityagent`.

use crate::cfn::define::*;

resource! {
  AgentSpace AgentSpaceRef "AWS::SecurityAgent::AgentSpace" (name "Name" String)
    {aws_resources "AwsResources" agent_space::AWSResources,
    code_review_settings "CodeReviewSettings" agent_space::CodeReviewSettings,
    description "Description" String,
    integrated_resources "IntegratedResources" Vec<agent_space::IntegratedResource>,
    kms_key_id "KmsKeyId" String, tags "Tags" Vec<cfn::Tag>,
    target_domain_ids "TargetDomainIds" Vec<String>} {attr_agent_space_id "AgentSpaceId" String,
    attr_created_at "CreatedAt" String, attr_updated_at "UpdatedAt" String}
}
shapes! { agent_space "AWS::SecurityAgent::AgentSpace"
  AWSResources () {iam_roles "IamRoles" Vec<String>,
    lambda_function_arns "LambdaFunctionArns" Vec<String>, log_groups "LogGroups" Vec<String>,
    s3_buckets "S3Buckets" Vec<String>, secret_arns "SecretArns" Vec<String>,
    vpcs "Vpcs" Vec<VpcConfig>}
  CodeReviewSettings (controls_scanning "ControlsScanning" bool,
    general_purpose_scanning "GeneralPurposeScanning" bool) {}
  IntegratedResource (integration "Integration" String) {}
  VpcConfig () {security_group_arns "SecurityGroupArns" Vec<String>,
    subnet_arns "SubnetArns" Vec<String>, vpc_arn "VpcArn" String}
}

resource! {
  Application ApplicationRef "AWS::SecurityAgent::Application" ()
    {default_kms_key_id "DefaultKmsKeyId" String,
    id_c_configuration "IdCConfiguration" application::IdCConfiguration, role_arn "RoleArn" String,
    tags "Tags" Vec<cfn::Tag>} {attr_application_id "ApplicationId" String,
    attr_application_name "ApplicationName" String, attr_domain "Domain" String,
    attr_id_c_configuration_id_c_application_arn "IdCConfiguration.IdCApplicationArn" String}
}
shapes! { application "AWS::SecurityAgent::Application"
  IdCConfiguration () {id_c_application_arn "IdCApplicationArn" String,
    id_c_instance_arn "IdCInstanceArn" String}
}

resource! {
  Artifact ArtifactRef "AWS::SecurityAgent::Artifact" (agent_space_id "AgentSpaceId" String,
    artifact_type "ArtifactType" String, file_name "FileName" String)
    {artifact_content "ArtifactContent" String} {attr_arn "Arn" String,
    attr_artifact_id "ArtifactId" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  Integration IntegrationRef "AWS::SecurityAgent::Integration" (display_name "DisplayName" String,
    provider "Provider" String) {kms_key_id "KmsKeyId" String,
    private_connection_name "PrivateConnectionName" String,
    provider_input "ProviderInput" integration::ProviderInput, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_installation_id "InstallationId" String,
    attr_integration_id "IntegrationId" String, attr_provider_type "ProviderType" String,
    attr_target_url "TargetUrl" String}
}
shapes! { integration "AWS::SecurityAgent::Integration"
  BitbucketInput (code "Code" String, installation_id "InstallationId" String, state "State" String,
    workspace "Workspace" String) {}
  ConfluenceInput (code "Code" String, installation_id "InstallationId" String,
    site_url "SiteUrl" String, state "State" String) {}
  GitHubInput (code "Code" String, state "State" String) {installation_id "InstallationId" String,
    organization_name "OrganizationName" String, target_url "TargetUrl" String}
  GitLabInput (access_token "AccessToken" String, token_type "TokenType" String)
    {group_id "GroupId" String, target_url "TargetUrl" String}
  ProviderInput () {bitbucket "Bitbucket" BitbucketInput, confluence "Confluence" ConfluenceInput,
    github "Github" GitHubInput, gitlab "Gitlab" GitLabInput}
}

resource! {
  Pentest PentestRef "AWS::SecurityAgent::Pentest" (agent_space_id "AgentSpaceId" String,
    assets "Assets" pentest::Assets, service_role "ServiceRole" String)
    {ci_cd_configuration "CiCdConfiguration" pentest::CiCdConfiguration,
    clean_up_strategy "CleanUpStrategy" String,
    code_remediation_strategy "CodeRemediationStrategy" String,
    disable_managed_skills "DisableManagedSkills" Vec<String>,
    exclude_risk_types "ExcludeRiskTypes" Vec<String>,
    log_config "LogConfig" pentest::CloudWatchLog, max_task_hours "MaxTaskHours" f64,
    network_traffic_config "NetworkTrafficConfig" pentest::NetworkTrafficConfig,
    report_destination "ReportDestination" pentest::ReportDestination,
    report_filters "ReportFilters" pentest::ReportFilters,
    test_scope "TestScope" pentest::TestScope, title "Title" String,
    vpc_config "VpcConfig" pentest::VpcConfig} {attr_created_at "CreatedAt" String,
    attr_pentest_id "PentestId" String, attr_updated_at "UpdatedAt" String}
}
shapes! { pentest "AWS::SecurityAgent::Pentest"
  Actor () {authentication "Authentication" Authentication, description "Description" String,
    enable_email_mfa "EnableEmailMfa" bool, identifier "Identifier" String,
    mfa_forwarding_address "MfaForwardingAddress" String, uris "Uris" Vec<String>}
  Assets () {actors "Actors" Vec<Actor>,
    client_certificates "ClientCertificates" Vec<ClientCertificate>,
    documents "Documents" Vec<DocumentInfo>, endpoints "Endpoints" Vec<Endpoint>,
    integrated_repositories "IntegratedRepositories" Vec<IntegratedRepository>,
    source_code "SourceCode" Vec<SourceCodeRepository>,
    trusted_ca_certificates "TrustedCaCertificates" Vec<TrustedCaCertificate>}
  Authentication () {provider_type "ProviderType" String, value "Value" String}
  CaCertificateSource () {artifact_id "ArtifactId" String, inline_pem "InlinePem" String,
    s3_location "S3Location" String}
  CiCdConfiguration (enabled "Enabled" bool) {}
  ClientCertificate (name "Name" String, origins "Origins" Vec<String>,
    secret_arn "SecretArn" String) {}
  CloudWatchLog () {log_group "LogGroup" String, log_stream "LogStream" String}
  CustomHeader () {name "Name" String, value "Value" String}
  DocumentInfo () {artifact_id "ArtifactId" String, s3_location "S3Location" String}
  Endpoint () {uri "Uri" String}
  IntegratedRepository (integration_id "IntegrationId" String,
    provider_resource_id "ProviderResourceId" String) {branch "Branch" String}
  NetworkTrafficConfig () {custom_headers "CustomHeaders" Vec<CustomHeader>,
    rules "Rules" Vec<NetworkTrafficRule>}
  NetworkTrafficRule () {effect "Effect" String,
    network_traffic_rule_type "NetworkTrafficRuleType" String, pattern "Pattern" String}
  ReportDestination (container_id "ContainerId" String, integration_id "IntegrationId" String)
    {document_id "DocumentId" String, parent_id "ParentId" String}
  ReportFilters () {annotation_notes "AnnotationNotes" bool,
    compliance_report "ComplianceReport" bool, confidence_levels "ConfidenceLevels" Vec<String>,
    finding_types "FindingTypes" Vec<String>, risk_levels "RiskLevels" Vec<String>,
    risk_types "RiskTypes" Vec<String>, statuses "Statuses" Vec<String>,
    task_statuses "TaskStatuses" Vec<String>}
  SourceCodeRepository () {s3_location "S3Location" String}
  TestScope (r#type "Type" String) {}
  TrustedCaCertificate (source "Source" CaCertificateSource) {}
  VpcConfig () {security_group_arns "SecurityGroupArns" Vec<String>,
    subnet_arns "SubnetArns" Vec<String>, vpc_arn "VpcArn" String}
}

resource! {
  PrivateConnection PrivateConnectionRef "AWS::SecurityAgent::PrivateConnection"
    (private_connection_name "PrivateConnectionName" String) {certificate "Certificate" String,
    mode "Mode" private_connection::Mode, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_certificate_expiry_time "CertificateExpiryTime" String,
    attr_dns_resolution "DnsResolution" String, attr_host_address "HostAddress" String,
    attr_resource_configuration_id "ResourceConfigurationId" String,
    attr_resource_gateway_id "ResourceGatewayId" String, attr_status "Status" String,
    attr_type "Type" String, attr_vpc_id "VpcId" String}
}
shapes! { private_connection "AWS::SecurityAgent::PrivateConnection"
  Mode () {self_managed "SelfManaged" SelfManaged, service_managed "ServiceManaged" ServiceManaged}
  SelfManaged (resource_configuration_id "ResourceConfigurationId" String) {}
  ServiceManaged (host_address "HostAddress" String, subnet_ids "SubnetIds" Vec<String>,
    vpc_id "VpcId" String) {dns_resolution "DnsResolution" String,
    ip_address_type "IpAddressType" String, ipv4_addresses_per_eni "Ipv4AddressesPerEni" i64,
    port_ranges "PortRanges" Vec<String>, security_group_ids "SecurityGroupIds" Vec<String>}
}

resource! {
  SecurityRequirementPack SecurityRequirementPackRef "AWS::SecurityAgent::SecurityRequirementPack"
    (name "Name" String) {description "Description" String, kms_key_id "KmsKeyId" String,
    security_requirements "SecurityRequirements" Vec<security_requirement_pack::SecurityRequirement>,
    status "Status" String, tags "Tags" Vec<cfn::Tag>} {attr_pack_id "PackId" String}
}
shapes! { security_requirement_pack "AWS::SecurityAgent::SecurityRequirementPack"
  SecurityRequirement (description "Description" String, domain "Domain" String,
    evaluation "Evaluation" String, name "Name" String) {remediation "Remediation" String}
}

resource! {
  TargetDomain TargetDomainRef "AWS::SecurityAgent::TargetDomain"
    (target_domain_name "TargetDomainName" String, verification_method "VerificationMethod" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_target_domain_id "TargetDomainId" String,
    attr_verification_details "VerificationDetails" Json,
    attr_verification_status "VerificationStatus" String,
    attr_verification_status_reason "VerificationStatusReason" String,
    attr_verified_at "VerifiedAt" String}
}
