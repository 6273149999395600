// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SecurityAgent`, with the feature `securityagent`.

use crate::define::*;

resource! {
  AgentSpace AgentSpaceRef "AWS::SecurityAgent::AgentSpace" (cfn "securityagent-agentspace")
    (name "Name" String) {aws_resources "AwsResources" agent_space::AWSResources,
    code_review_settings "CodeReviewSettings" agent_space::CodeReviewSettings,
    description "Description" String,
    integrated_resources "IntegratedResources" Vec<agent_space::IntegratedResource>,
    kms_key_id "KmsKeyId" String as new, tags "Tags" Vec<cfn::Tag>,
    target_domain_ids "TargetDomainIds" Vec<String>} {attr_agent_space_id "AgentSpaceId" String,
    attr_created_at "CreatedAt" String, attr_updated_at "UpdatedAt" String}
  mod agent_space
  AWSResources "awsresources" () {iam_roles "IamRoles" Vec<String>,
    lambda_function_arns "LambdaFunctionArns" Vec<String>, log_groups "LogGroups" Vec<String>,
    s3_buckets "S3Buckets" Vec<String>, secret_arns "SecretArns" Vec<String>,
    vpcs "Vpcs" Vec<VpcConfig>}
  CodeReviewSettings "codereviewsettings" (controls_scanning "ControlsScanning" bool,
    general_purpose_scanning "GeneralPurposeScanning" bool) {}
  IntegratedResource "integratedresource" (integration "Integration" String) {}
  VpcConfig "vpcconfig" () {security_group_arns "SecurityGroupArns" Vec<String>,
    subnet_arns "SubnetArns" Vec<String>, vpc_arn "VpcArn" String}
}

resource! {
  Application ApplicationRef "AWS::SecurityAgent::Application" (cfn "securityagent-application") ()
    {default_kms_key_id "DefaultKmsKeyId" String,
    id_c_configuration "IdCConfiguration" application::IdCConfiguration as new,
    role_arn "RoleArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_application_id "ApplicationId" String, attr_application_name "ApplicationName" String,
    attr_domain "Domain" String,
    attr_id_c_configuration_id_c_application_arn "IdCConfiguration.IdCApplicationArn" String}
  mod application
  IdCConfiguration "idcconfiguration" () {id_c_application_arn "IdCApplicationArn" String as new,
    id_c_instance_arn "IdCInstanceArn" String as new}
}

resource! {
  Artifact ArtifactRef "AWS::SecurityAgent::Artifact" (cfn "securityagent-artifact")
    (agent_space_id "AgentSpaceId" String as new,
    artifact_type "ArtifactType" String = "TXT`, `PNG`, `JPEG`, `MD`, `PDF`, `DOCX`, `DOC`, `JSON`, `YAML" as new,
    file_name "FileName" String as new) {artifact_content "ArtifactContent" String as new}
    {attr_arn "Arn" String, attr_artifact_id "ArtifactId" String,
    attr_updated_at "UpdatedAt" String}
}

resource! {
  Integration IntegrationRef "AWS::SecurityAgent::Integration" (cfn "securityagent-integration")
    (display_name "DisplayName" String as new,
    provider "Provider" String = "GITHUB`, `GITLAB`, `BITBUCKET`, `CONFLUENCE" as new)
    {kms_key_id "KmsKeyId" String as new,
    private_connection_name "PrivateConnectionName" String as new,
    provider_input "ProviderInput" integration::ProviderInput as new, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_installation_id "InstallationId" String,
    attr_integration_id "IntegrationId" String, attr_provider_type "ProviderType" String,
    attr_target_url "TargetUrl" String}
  mod integration
  BitbucketInput "bitbucketinput" (code "Code" String as new,
    installation_id "InstallationId" String as new, state "State" String as new,
    workspace "Workspace" String as new) {}
  ConfluenceInput "confluenceinput" (code "Code" String as new,
    installation_id "InstallationId" String as new, site_url "SiteUrl" String as new,
    state "State" String as new) {}
  GitHubInput "githubinput" (code "Code" String as new, state "State" String as new)
    {installation_id "InstallationId" String as new,
    organization_name "OrganizationName" String as new, target_url "TargetUrl" String as new}
  GitLabInput "gitlabinput" (access_token "AccessToken" String as new,
    token_type "TokenType" String = "PERSONAL`, `GROUP" as new) {group_id "GroupId" String as new,
    target_url "TargetUrl" String as new}
  ProviderInput "providerinput" () {bitbucket "Bitbucket" BitbucketInput as new,
    confluence "Confluence" ConfluenceInput as new, github "Github" GitHubInput as new,
    gitlab "Gitlab" GitLabInput as new}
}

resource! {
  Pentest PentestRef "AWS::SecurityAgent::Pentest" (cfn "securityagent-pentest")
    (agent_space_id "AgentSpaceId" String as new, assets "Assets" pentest::Assets,
    service_role "ServiceRole" String)
    {ci_cd_configuration "CiCdConfiguration" pentest::CiCdConfiguration,
    clean_up_strategy "CleanUpStrategy" String = "BEST_EFFORT_DELETE`, `RETAIN_ALL",
    code_remediation_strategy "CodeRemediationStrategy" String = "AUTOMATIC`, `DISABLED",
    disable_managed_skills "DisableManagedSkills" Vec<String> = "FINDING_PERSONALIZATION`, `LOGIN_OPTIMIZATION",
    exclude_risk_types "ExcludeRiskTypes" Vec<String> = "CROSS_SITE_SCRIPTING`, `DEFAULT_CREDENTIALS`, `INSECURE_DIRECT_OBJECT_REFERENCE`, `PRIVILEGE_ESCALATION`, `SERVER_SIDE_TEMPLATE_INJECTION`, `COMMAND_INJECTION`, `CODE_INJECTION`, `SQL_INJECTION`, `ARBITRARY_FILE_UPLOAD`, `INSECURE_DESERIALIZATION`, `LOCAL_FILE_INCLUSION`, `INFORMATION_DISCLOSURE`, `PATH_TRAVERSAL`, `SERVER_SIDE_REQUEST_FORGERY`, `JSON_WEB_TOKEN_VULNERABILITIES`, `XML_EXTERNAL_ENTITY`, `FILE_DELETION`, `OTHER`, `GRAPHQL_VULNERABILITIES`, `BUSINESS_LOGIC_VULNERABILITIES`, `CRYPTOGRAPHIC_VULNERABILITIES`, `DENIAL_OF_SERVICE`, `FILE_ACCESS`, `FILE_CREATION`, `DATABASE_MODIFICATION`, `DATABASE_ACCESS`, `OUTBOUND_SERVICE_REQUEST`, `UNKNOWN",
    log_config "LogConfig" pentest::CloudWatchLog, max_task_hours "MaxTaskHours" f64,
    network_traffic_config "NetworkTrafficConfig" pentest::NetworkTrafficConfig,
    report_destination "ReportDestination" pentest::ReportDestination,
    report_filters "ReportFilters" pentest::ReportFilters,
    test_scope "TestScope" pentest::TestScope, title "Title" String,
    vpc_config "VpcConfig" pentest::VpcConfig} {attr_created_at "CreatedAt" String,
    attr_pentest_id "PentestId" String, attr_updated_at "UpdatedAt" String}
  mod pentest
  Actor "actor" () {authentication "Authentication" Authentication,
    description "Description" String, enable_email_mfa "EnableEmailMfa" bool,
    identifier "Identifier" String, mfa_forwarding_address "MfaForwardingAddress" String,
    uris "Uris" Vec<String>}
  Assets "assets" () {actors "Actors" Vec<Actor>,
    client_certificates "ClientCertificates" Vec<ClientCertificate>,
    documents "Documents" Vec<DocumentInfo>, endpoints "Endpoints" Vec<Endpoint>,
    integrated_repositories "IntegratedRepositories" Vec<IntegratedRepository>,
    source_code "SourceCode" Vec<SourceCodeRepository>,
    trusted_ca_certificates "TrustedCaCertificates" Vec<TrustedCaCertificate>}
  Authentication "authentication" ()
    {provider_type "ProviderType" String = "SECRETS_MANAGER`, `AWS_LAMBDA`, `AWS_IAM_ROLE`, `AWS_INTERNAL",
    value "Value" String}
  CaCertificateSource "cacertificatesource" () {artifact_id "ArtifactId" String,
    inline_pem "InlinePem" String, s3_location "S3Location" String}
  CiCdConfiguration "cicdconfiguration" (enabled "Enabled" bool) {}
  ClientCertificate "clientcertificate" (name "Name" String, origins "Origins" Vec<String>,
    secret_arn "SecretArn" String) {}
  CloudWatchLog "cloudwatchlog" () {log_group "LogGroup" String, log_stream "LogStream" String}
  CustomHeader "customheader" () {name "Name" String, value "Value" String}
  DocumentInfo "documentinfo" () {artifact_id "ArtifactId" String, s3_location "S3Location" String}
  Endpoint "endpoint" () {uri "Uri" String}
  IntegratedRepository "integratedrepository" (integration_id "IntegrationId" String,
    provider_resource_id "ProviderResourceId" String) {branch "Branch" String}
  NetworkTrafficConfig "networktrafficconfig" () {custom_headers "CustomHeaders" Vec<CustomHeader>,
    rules "Rules" Vec<NetworkTrafficRule>}
  NetworkTrafficRule "networktrafficrule" () {effect "Effect" String = "ALLOW`, `DENY",
    network_traffic_rule_type "NetworkTrafficRuleType" String = "URL", pattern "Pattern" String}
  ReportDestination "reportdestination" (container_id "ContainerId" String,
    integration_id "IntegrationId" String) {document_id "DocumentId" String,
    parent_id "ParentId" String}
  ReportFilters "reportfilters" () {annotation_notes "AnnotationNotes" bool,
    compliance_report "ComplianceReport" bool,
    confidence_levels "ConfidenceLevels" Vec<String> = "FALSE_POSITIVE`, `UNCONFIRMED`, `LOW`, `MEDIUM`, `HIGH",
    finding_types "FindingTypes" Vec<String>,
    risk_levels "RiskLevels" Vec<String> = "UNKNOWN`, `INFORMATIONAL`, `LOW`, `MEDIUM`, `HIGH`, `CRITICAL",
    risk_types "RiskTypes" Vec<String> = "CROSS_SITE_SCRIPTING`, `DEFAULT_CREDENTIALS`, `INSECURE_DIRECT_OBJECT_REFERENCE`, `PRIVILEGE_ESCALATION`, `SERVER_SIDE_TEMPLATE_INJECTION`, `COMMAND_INJECTION`, `CODE_INJECTION`, `SQL_INJECTION`, `ARBITRARY_FILE_UPLOAD`, `INSECURE_DESERIALIZATION`, `LOCAL_FILE_INCLUSION`, `INFORMATION_DISCLOSURE`, `PATH_TRAVERSAL`, `SERVER_SIDE_REQUEST_FORGERY`, `JSON_WEB_TOKEN_VULNERABILITIES`, `XML_EXTERNAL_ENTITY`, `FILE_DELETION`, `OTHER`, `GRAPHQL_VULNERABILITIES`, `BUSINESS_LOGIC_VULNERABILITIES`, `CRYPTOGRAPHIC_VULNERABILITIES`, `DENIAL_OF_SERVICE`, `FILE_ACCESS`, `FILE_CREATION`, `DATABASE_MODIFICATION`, `DATABASE_ACCESS`, `OUTBOUND_SERVICE_REQUEST`, `UNKNOWN",
    statuses "Statuses" Vec<String> = "ACTIVE`, `RESOLVED`, `ACCEPTED`, `FALSE_POSITIVE",
    task_statuses "TaskStatuses" Vec<String> = "IN_PROGRESS`, `ABORTED`, `COMPLETED`, `INTERNAL_ERROR`, `FAILED"}
  SourceCodeRepository "sourcecoderepository" () {s3_location "S3Location" String}
  TestScope "testscope" (r#type "Type" String = "WEB_APP`, `GENERATIVE_AI_APP") {}
  TrustedCaCertificate "trustedcacertificate" (source "Source" CaCertificateSource) {}
  VpcConfig "vpcconfig" () {security_group_arns "SecurityGroupArns" Vec<String>,
    subnet_arns "SubnetArns" Vec<String>, vpc_arn "VpcArn" String}
}

resource! {
  PrivateConnection PrivateConnectionRef "AWS::SecurityAgent::PrivateConnection"
    (cfn "securityagent-privateconnection")
    (private_connection_name "PrivateConnectionName" String as new)
    {certificate "Certificate" String, mode "Mode" private_connection::Mode as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_certificate_expiry_time "CertificateExpiryTime" String,
    attr_dns_resolution "DnsResolution" String, attr_host_address "HostAddress" String,
    attr_resource_configuration_id "ResourceConfigurationId" String,
    attr_resource_gateway_id "ResourceGatewayId" String, attr_status "Status" String,
    attr_type "Type" String, attr_vpc_id "VpcId" String}
  mod private_connection
  Mode "mode" () {self_managed "SelfManaged" SelfManaged as new,
    service_managed "ServiceManaged" ServiceManaged as new}
  SelfManaged "selfmanaged" (resource_configuration_id "ResourceConfigurationId" String as new) {}
  ServiceManaged "servicemanaged" (host_address "HostAddress" String as new,
    subnet_ids "SubnetIds" Vec<String> as new, vpc_id "VpcId" String as new)
    {dns_resolution "DnsResolution" String = "PUBLIC`, `IN_VPC" as new,
    ip_address_type "IpAddressType" String = "IPV4`, `IPV6`, `DUAL_STACK" as new,
    ipv4_addresses_per_eni "Ipv4AddressesPerEni" i64 as new,
    port_ranges "PortRanges" Vec<String> as new,
    security_group_ids "SecurityGroupIds" Vec<String> as new}
}

resource! {
  SecurityRequirementPack SecurityRequirementPackRef "AWS::SecurityAgent::SecurityRequirementPack"
    (cfn "securityagent-securityrequirementpack") (name "Name" String)
    {description "Description" String, kms_key_id "KmsKeyId" String as new,
    security_requirements "SecurityRequirements" Vec<security_requirement_pack::SecurityRequirement>,
    status "Status" String = "ENABLED`, `DISABLED", tags "Tags" Vec<cfn::Tag>}
    {attr_pack_id "PackId" String}
  mod security_requirement_pack
  SecurityRequirement "securityrequirement" (description "Description" String,
    domain "Domain" String, evaluation "Evaluation" String, name "Name" String)
    {remediation "Remediation" String}
}

resource! {
  TargetDomain TargetDomainRef "AWS::SecurityAgent::TargetDomain" (cfn "securityagent-targetdomain")
    (target_domain_name "TargetDomainName" String as new,
    verification_method "VerificationMethod" String = "DNS_TXT`, `HTTP_ROUTE`, `PRIVATE_VPC")
    {tags "Tags" Vec<cfn::Tag>} {attr_created_at "CreatedAt" String,
    attr_target_domain_id "TargetDomainId" String,
    attr_verification_details "VerificationDetails" Json,
    attr_verification_status "VerificationStatus" String,
    attr_verification_status_reason "VerificationStatusReason" String,
    attr_verified_at "VerifiedAt" String}
}
