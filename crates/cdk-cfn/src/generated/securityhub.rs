// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SecurityHub`, with the feature `securityhub`.

use crate::define::*;

resource! {
  ActionTarget ActionTargetRef "AWS::SecurityHub::ActionTarget" (cfn "securityhub-actiontarget")
    (description "Description" String, id "Id" String as new, name "Name" String) {}
    {attr_action_target_arn "ActionTargetArn" String}
}

resource! {
  AggregatorV2 AggregatorV2Ref "AWS::SecurityHub::AggregatorV2" (cfn "securityhub-aggregatorv2")
    (linked_regions "LinkedRegions" Vec<String>,
    region_linking_mode "RegionLinkingMode" String = "SPECIFIED_REGIONS") {tags "Tags" Dict<String>}
    {attr_aggregation_region "AggregationRegion" String,
    attr_aggregator_v2_arn "AggregatorV2Arn" String}
}

resource! {
  AutomationRule AutomationRuleRef "AWS::SecurityHub::AutomationRule"
    (cfn "securityhub-automationrule")
    (actions "Actions" Vec<automation_rule::AutomationRulesAction>,
    criteria "Criteria" automation_rule::AutomationRulesFindingFilters,
    description "Description" String, rule_name "RuleName" String, rule_order "RuleOrder" i64)
    {is_terminal "IsTerminal" bool, rule_status "RuleStatus" String = "ENABLED`, `DISABLED",
    tags "Tags" Dict<String>} {attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_rule_arn "RuleArn" String,
    attr_updated_at "UpdatedAt" String}
  mod automation_rule
  AutomationRulesAction "automationrulesaction"
    (finding_fields_update "FindingFieldsUpdate" AutomationRulesFindingFieldsUpdate,
    r#type "Type" String = "FINDING_FIELDS_UPDATE") {}
  AutomationRulesFindingFieldsUpdate "automationrulesfindingfieldsupdate" ()
    {confidence "Confidence" i64, criticality "Criticality" i64, note "Note" NoteUpdate,
    related_findings "RelatedFindings" Vec<RelatedFinding>, severity "Severity" SeverityUpdate,
    types "Types" Vec<String>, user_defined_fields "UserDefinedFields" Dict<String>,
    verification_state "VerificationState" String = "UNKNOWN`, `TRUE_POSITIVE`, `FALSE_POSITIVE`, `BENIGN_POSITIVE",
    workflow "Workflow" WorkflowUpdate}
  AutomationRulesFindingFilters "automationrulesfindingfilters" ()
    {aws_account_id "AwsAccountId" Vec<StringFilter>, company_name "CompanyName" Vec<StringFilter>,
    compliance_associated_standards_id "ComplianceAssociatedStandardsId" Vec<StringFilter>,
    compliance_security_control_id "ComplianceSecurityControlId" Vec<StringFilter>,
    compliance_status "ComplianceStatus" Vec<StringFilter>,
    confidence "Confidence" Vec<NumberFilter>, created_at "CreatedAt" Vec<DateFilter>,
    criticality "Criticality" Vec<NumberFilter>, description "Description" Vec<StringFilter>,
    first_observed_at "FirstObservedAt" Vec<DateFilter>,
    generator_id "GeneratorId" Vec<StringFilter>, id "Id" Vec<StringFilter>,
    last_observed_at "LastObservedAt" Vec<DateFilter>, note_text "NoteText" Vec<StringFilter>,
    note_updated_at "NoteUpdatedAt" Vec<DateFilter>,
    note_updated_by "NoteUpdatedBy" Vec<StringFilter>, product_arn "ProductArn" Vec<StringFilter>,
    product_name "ProductName" Vec<StringFilter>, record_state "RecordState" Vec<StringFilter>,
    related_findings_id "RelatedFindingsId" Vec<StringFilter>,
    related_findings_product_arn "RelatedFindingsProductArn" Vec<StringFilter>,
    resource_details_other "ResourceDetailsOther" Vec<MapFilter>,
    resource_id "ResourceId" Vec<StringFilter>,
    resource_partition "ResourcePartition" Vec<StringFilter>,
    resource_region "ResourceRegion" Vec<StringFilter>, resource_tags "ResourceTags" Vec<MapFilter>,
    resource_type "ResourceType" Vec<StringFilter>,
    severity_label "SeverityLabel" Vec<StringFilter>, source_url "SourceUrl" Vec<StringFilter>,
    title "Title" Vec<StringFilter>, r#type "Type" Vec<StringFilter>,
    updated_at "UpdatedAt" Vec<DateFilter>, user_defined_fields "UserDefinedFields" Vec<MapFilter>,
    verification_state "VerificationState" Vec<StringFilter>,
    workflow_status "WorkflowStatus" Vec<StringFilter>}
  DateFilter "datefilter" () {date_range "DateRange" DateRange, end "End" String,
    start "Start" String}
  DateRange "daterange" (unit "Unit" String = "DAYS", value "Value" f64) {}
  MapFilter "mapfilter"
    (comparison "Comparison" String = "EQUALS`, `NOT_EQUALS`, `CONTAINS`, `NOT_CONTAINS",
    key "Key" String, value "Value" String) {}
  NoteUpdate "noteupdate" (text "Text" String, updated_by "UpdatedBy" String) {}
  NumberFilter "numberfilter" () {eq "Eq" f64, gte "Gte" f64, lte "Lte" f64}
  RelatedFinding "relatedfinding" (id "Id" String, product_arn "ProductArn" String) {}
  SeverityUpdate "severityupdate" ()
    {label "Label" String = "INFORMATIONAL`, `LOW`, `MEDIUM`, `HIGH`, `CRITICAL",
    normalized "Normalized" i64, product "Product" f64}
  StringFilter "stringfilter"
    (comparison "Comparison" String = "EQUALS`, `PREFIX`, `NOT_EQUALS`, `PREFIX_NOT_EQUALS`, `CONTAINS`, `NOT_CONTAINS",
    value "Value" String) {}
  WorkflowUpdate "workflowupdate"
    (status "Status" String = "NEW`, `NOTIFIED`, `RESOLVED`, `SUPPRESSED") {}
}

resource! {
  AutomationRuleV2 AutomationRuleV2Ref "AWS::SecurityHub::AutomationRuleV2"
    (cfn "securityhub-automationrulev2")
    (actions "Actions" Vec<automation_rule_v2::AutomationRulesActionV2>,
    criteria "Criteria" automation_rule_v2::Criteria, description "Description" String,
    rule_name "RuleName" String, rule_order "RuleOrder" f64)
    {rule_status "RuleStatus" String = "ENABLED`, `DISABLED", tags "Tags" Dict<String>}
    {attr_created_at "CreatedAt" String, attr_rule_arn "RuleArn" String,
    attr_rule_id "RuleId" String, attr_updated_at "UpdatedAt" String}
  mod automation_rule_v2
  AutomationRulesActionV2 "automationrulesactionv2"
    (r#type "Type" String = "FINDING_FIELDS_UPDATE`, `EXTERNAL_INTEGRATION")
    {external_integration_configuration "ExternalIntegrationConfiguration" ExternalIntegrationConfiguration,
    finding_fields_update "FindingFieldsUpdate" AutomationRulesFindingFieldsUpdateV2}
  AutomationRulesFindingFieldsUpdateV2 "automationrulesfindingfieldsupdatev2" ()
    {comment "Comment" String, severity_id "SeverityId" i64, status_id "StatusId" i64}
  BooleanFilter "booleanfilter" (value "Value" bool) {}
  CompositeFilter "compositefilter" () {boolean_filters "BooleanFilters" Vec<OcsfBooleanFilter>,
    date_filters "DateFilters" Vec<OcsfDateFilter>, map_filters "MapFilters" Vec<OcsfMapFilter>,
    number_filters "NumberFilters" Vec<OcsfNumberFilter>, operator "Operator" String = "AND`, `OR",
    string_filters "StringFilters" Vec<OcsfStringFilter>}
  Criteria "criteria" () {ocsf_finding_criteria "OcsfFindingCriteria" OcsfFindingFilters}
  DateFilter "datefilter" () {date_range "DateRange" DateRange, end "End" String,
    start "Start" String}
  DateRange "daterange" (unit "Unit" String = "DAYS", value "Value" f64) {}
  ExternalIntegrationConfiguration "externalintegrationconfiguration" ()
    {connector_arn "ConnectorArn" String}
  MapFilter "mapfilter" (comparison "Comparison" String = "EQUALS`, `NOT_EQUALS", key "Key" String,
    value "Value" String) {}
  NumberFilter "numberfilter" () {eq "Eq" f64, gte "Gte" f64, lte "Lte" f64}
  OcsfBooleanFilter "ocsfbooleanfilter"
    (field_name "FieldName" String = "compliance.assessments.meets_criteria`, `vulnerabilities.is_exploit_available`, `vulnerabilities.is_fix_available",
    filter "Filter" BooleanFilter) {}
  OcsfDateFilter "ocsfdatefilter"
    (field_name "FieldName" String = "finding_info.created_time_dt`, `finding_info.first_seen_time_dt`, `finding_info.last_seen_time_dt`, `finding_info.modified_time_dt",
    filter "Filter" DateFilter) {}
  OcsfFindingFilters "ocsffindingfilters" ()
    {composite_filters "CompositeFilters" Vec<CompositeFilter>,
    composite_operator "CompositeOperator" String = "AND`, `OR"}
  OcsfMapFilter "ocsfmapfilter" (field_name "FieldName" String = "resources.tags",
    filter "Filter" MapFilter) {}
  OcsfNumberFilter "ocsfnumberfilter"
    (field_name "FieldName" String = "activity_id`, `compliance.status_id`, `confidence_score`, `finding_info.related_events_count`, `vendor_attributes.severity_id",
    filter "Filter" NumberFilter) {}
  OcsfStringFilter "ocsfstringfilter"
    (field_name "FieldName" String = "activity_name`, `cloud.account.name`, `cloud.account.uid`, `cloud.provider`, `cloud.region`, `compliance.assessments.category`, `compliance.assessments.name`, `compliance.control`, `compliance.status`, `compliance.standards`, `finding_info.desc`, `finding_info.src_url`, `finding_info.title`, `finding_info.types`, `finding_info.uid`, `finding_info.related_events.uid`, `finding_info.related_events.product.uid`, `finding_info.related_events.title`, `metadata.product.feature.uid`, `metadata.product.name`, `metadata.product.uid`, `metadata.product.vendor_name`, `remediation.desc`, `remediation.references`, `resources.cloud_partition`, `resources.name`, `resources.region`, `resources.type`, `resources.uid`, `vulnerabilities.fix_coverage`, `class_name`, `vendor_attributes.severity",
    filter "Filter" StringFilter) {}
  StringFilter "stringfilter"
    (comparison "Comparison" String = "EQUALS`, `PREFIX`, `NOT_EQUALS`, `PREFIX_NOT_EQUALS`, `CONTAINS",
    value "Value" String) {}
}

resource! {
  ConfigurationPolicy ConfigurationPolicyRef "AWS::SecurityHub::ConfigurationPolicy"
    (cfn "securityhub-configurationpolicy")
    (configuration_policy "ConfigurationPolicy" configuration_policy::Policy, name "Name" String)
    {description "Description" String, tags "Tags" Dict<String>} {attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_id "Id" String,
    attr_service_enabled "ServiceEnabled" bool, attr_updated_at "UpdatedAt" String}
  mod configuration_policy
  ParameterConfiguration "parameterconfiguration"
    (value_type "ValueType" String = "DEFAULT`, `CUSTOM") {value "Value" ParameterValue}
  ParameterValue "parametervalue" () {boolean "Boolean" bool, double "Double" f64,
    r#enum "Enum" String, enum_list "EnumList" Vec<String>, integer "Integer" i64,
    integer_list "IntegerList" Vec<i64>, string "String" String,
    string_list "StringList" Vec<String>}
  Policy "policy" () {security_hub "SecurityHub" SecurityHubPolicy}
  SecurityControlCustomParameter "securitycontrolcustomparameter" ()
    {parameters "Parameters" Dict<ParameterConfiguration>,
    security_control_id "SecurityControlId" String}
  SecurityControlsConfiguration "securitycontrolsconfiguration" ()
    {disabled_security_control_identifiers "DisabledSecurityControlIdentifiers" Vec<String>,
    enabled_security_control_identifiers "EnabledSecurityControlIdentifiers" Vec<String>,
    security_control_custom_parameters "SecurityControlCustomParameters" Vec<SecurityControlCustomParameter>}
  SecurityHubPolicy "securityhubpolicy" ()
    {enabled_standard_identifiers "EnabledStandardIdentifiers" Vec<String>,
    security_controls_configuration "SecurityControlsConfiguration" SecurityControlsConfiguration,
    service_enabled "ServiceEnabled" bool}
}

resource! {
  Connector ConnectorRef "AWS::SecurityHub::Connector" (cfn "securityhub-connector")
    (name "Name" String as new, provider "Provider" connector::Provider)
    {description "Description" String, tags "Tags" Dict<String>}
    {attr_connector_arn "ConnectorArn" String, attr_connector_id "ConnectorId" String,
    attr_connector_status "ConnectorStatus" String, attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_enablement_status "EnablementStatus" String,
    attr_issues "Issues" Json, attr_last_checked_at "LastCheckedAt" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_message "Message" String}
  mod connector
  AzureProviderConfiguration "azureproviderconfiguration"
    (aws_config_connector_arn "AWSConfigConnectorArn" String as new,
    azure_regions "AzureRegions" Vec<String>,
    scope_configuration "ScopeConfiguration" AzureScopeConfiguration) {}
  AzureScopeConfiguration "azurescopeconfiguration"
    (scope_type "ScopeType" String = "TENANT`, `SUBSCRIPTION")
    {scope_values "ScopeValues" Vec<String>}
  GcpProviderConfiguration "gcpproviderconfiguration"
    (aws_config_connector_arn "AWSConfigConnectorArn" String as new,
    gcp_regions "GCPRegions" Vec<String>,
    scope_configuration "ScopeConfiguration" GcpScopeConfiguration) {}
  GcpScopeConfiguration "gcpscopeconfiguration"
    (scope_type "ScopeType" String = "PROJECT`, `ORGANIZATION")
    {scope_values "ScopeValues" Vec<String>}
  Provider "provider" () {azure "Azure" AzureProviderConfiguration,
    gcp "GCP" GcpProviderConfiguration}
}

resource! {
  ConnectorV2 ConnectorV2Ref "AWS::SecurityHub::ConnectorV2" (cfn "securityhub-connectorv2")
    (name "Name" String as new, provider "Provider" connector_v2::Provider)
    {description "Description" String, kms_key_arn "KmsKeyArn" String as new,
    tags "Tags" Dict<String>} {attr_connector_arn "ConnectorArn" String,
    attr_connector_id "ConnectorId" String, attr_connector_status "ConnectorStatus" String,
    attr_created_at "CreatedAt" String, attr_enablement_status "EnablementStatus" String,
    attr_enablement_status_reason "EnablementStatusReason" String, attr_issues "Issues" Json,
    attr_last_checked_at "LastCheckedAt" String, attr_last_updated_at "LastUpdatedAt" String,
    attr_message "Message" String}
  mod connector_v2
  AzureProviderConfiguration "azureproviderconfiguration"
    (aws_config_connector_arn "AWSConfigConnectorArn" String as new,
    azure_regions "AzureRegions" Vec<String>,
    scope_configuration "ScopeConfiguration" AzureScopeConfiguration) {}
  AzureScopeConfiguration "azurescopeconfiguration"
    (scope_type "ScopeType" String = "TENANT`, `SUBSCRIPTION")
    {scope_values "ScopeValues" Vec<String>}
  GcpProviderConfiguration "gcpproviderconfiguration"
    (aws_config_connector_arn "AWSConfigConnectorArn" String as new,
    gcp_regions "GCPRegions" Vec<String>,
    scope_configuration "ScopeConfiguration" GcpScopeConfiguration) {}
  GcpScopeConfiguration "gcpscopeconfiguration"
    (scope_type "ScopeType" String = "PROJECT`, `ORGANIZATION")
    {scope_values "ScopeValues" Vec<String>}
  JiraCloudProviderConfiguration "jiracloudproviderconfiguration" (project_key "ProjectKey" String)
    {}
  Provider "provider" () {azure "Azure" AzureProviderConfiguration,
    gcp "GCP" GcpProviderConfiguration, jira_cloud "JiraCloud" JiraCloudProviderConfiguration,
    service_now "ServiceNow" ServiceNowProviderConfiguration}
  ServiceNowProviderConfiguration "servicenowproviderconfiguration"
    (instance_name "InstanceName" String as new, secret_arn "SecretArn" String) {}
}

resource! {
  DelegatedAdmin DelegatedAdminRef "AWS::SecurityHub::DelegatedAdmin"
    (cfn "securityhub-delegatedadmin") (admin_account_id "AdminAccountId" String as new) {}
    {attr_delegated_admin_identifier "DelegatedAdminIdentifier" String, attr_status "Status" String}
}

resource! {
  FindingAggregator FindingAggregatorRef "AWS::SecurityHub::FindingAggregator"
    (cfn "securityhub-findingaggregator")
    (region_linking_mode "RegionLinkingMode" String = "ALL_REGIONS`, `ALL_REGIONS_EXCEPT_SPECIFIED`, `SPECIFIED_REGIONS`, `NO_REGIONS")
    {regions "Regions" Vec<String>}
    {attr_finding_aggregation_region "FindingAggregationRegion" String,
    attr_finding_aggregator_arn "FindingAggregatorArn" String}
}

resource! {
  Hub HubRef "AWS::SecurityHub::Hub" (cfn "securityhub-hub") ()
    {auto_enable_controls "AutoEnableControls" bool,
    control_finding_generator "ControlFindingGenerator" String,
    enable_default_standards "EnableDefaultStandards" bool, tags "Tags" Dict<String>}
    {attr_arn "ARN" String, attr_subscribed_at "SubscribedAt" String}
}

resource! {
  HubV2 HubV2Ref "AWS::SecurityHub::HubV2" (cfn "securityhub-hubv2") ()
    {network_scanning "NetworkScanning" hub_v2::NetworkScanning, tags "Tags" Dict<String>}
    {attr_hub_v2_arn "HubV2Arn" String, attr_subscribed_at "SubscribedAt" String}
  mod hub_v2
  NetworkScanning "networkscanning" (status "Status" String = "ENABLED`, `DISABLED") {}
}

resource! {
  Insight InsightRef "AWS::SecurityHub::Insight" (cfn "securityhub-insight")
    (filters "Filters" insight::AwsSecurityFindingFilters,
    group_by_attribute "GroupByAttribute" String, name "Name" String) {}
    {attr_insight_arn "InsightArn" String}
  mod insight
  AwsSecurityFindingFilters "awssecurityfindingfilters" ()
    {aws_account_id "AwsAccountId" Vec<StringFilter>,
    aws_account_name "AwsAccountName" Vec<StringFilter>,
    company_name "CompanyName" Vec<StringFilter>,
    compliance_associated_standards_id "ComplianceAssociatedStandardsId" Vec<StringFilter>,
    compliance_security_control_id "ComplianceSecurityControlId" Vec<StringFilter>,
    compliance_security_control_parameters_name "ComplianceSecurityControlParametersName" Vec<StringFilter>,
    compliance_security_control_parameters_value "ComplianceSecurityControlParametersValue" Vec<StringFilter>,
    compliance_status "ComplianceStatus" Vec<StringFilter>,
    confidence "Confidence" Vec<NumberFilter>, created_at "CreatedAt" Vec<DateFilter>,
    criticality "Criticality" Vec<NumberFilter>, description "Description" Vec<StringFilter>,
    finding_provider_fields_confidence "FindingProviderFieldsConfidence" Vec<NumberFilter>,
    finding_provider_fields_criticality "FindingProviderFieldsCriticality" Vec<NumberFilter>,
    finding_provider_fields_related_findings_id "FindingProviderFieldsRelatedFindingsId" Vec<StringFilter>,
    finding_provider_fields_related_findings_product_arn "FindingProviderFieldsRelatedFindingsProductArn" Vec<StringFilter>,
    finding_provider_fields_severity_label "FindingProviderFieldsSeverityLabel" Vec<StringFilter>,
    finding_provider_fields_severity_original "FindingProviderFieldsSeverityOriginal" Vec<StringFilter>,
    finding_provider_fields_types "FindingProviderFieldsTypes" Vec<StringFilter>,
    first_observed_at "FirstObservedAt" Vec<DateFilter>,
    generator_id "GeneratorId" Vec<StringFilter>, id "Id" Vec<StringFilter>,
    keyword "Keyword" Vec<KeywordFilter>, last_observed_at "LastObservedAt" Vec<DateFilter>,
    malware_name "MalwareName" Vec<StringFilter>, malware_path "MalwarePath" Vec<StringFilter>,
    malware_state "MalwareState" Vec<StringFilter>, malware_type "MalwareType" Vec<StringFilter>,
    network_destination_domain "NetworkDestinationDomain" Vec<StringFilter>,
    network_destination_ip_v4 "NetworkDestinationIpV4" Vec<IpFilter>,
    network_destination_ip_v6 "NetworkDestinationIpV6" Vec<IpFilter>,
    network_destination_port "NetworkDestinationPort" Vec<NumberFilter>,
    network_direction "NetworkDirection" Vec<StringFilter>,
    network_protocol "NetworkProtocol" Vec<StringFilter>,
    network_source_domain "NetworkSourceDomain" Vec<StringFilter>,
    network_source_ip_v4 "NetworkSourceIpV4" Vec<IpFilter>,
    network_source_ip_v6 "NetworkSourceIpV6" Vec<IpFilter>,
    network_source_mac "NetworkSourceMac" Vec<StringFilter>,
    network_source_port "NetworkSourcePort" Vec<NumberFilter>,
    note_text "NoteText" Vec<StringFilter>, note_updated_at "NoteUpdatedAt" Vec<DateFilter>,
    note_updated_by "NoteUpdatedBy" Vec<StringFilter>,
    process_launched_at "ProcessLaunchedAt" Vec<DateFilter>,
    process_name "ProcessName" Vec<StringFilter>,
    process_parent_pid "ProcessParentPid" Vec<NumberFilter>,
    process_path "ProcessPath" Vec<StringFilter>, process_pid "ProcessPid" Vec<NumberFilter>,
    process_terminated_at "ProcessTerminatedAt" Vec<DateFilter>,
    product_arn "ProductArn" Vec<StringFilter>, product_fields "ProductFields" Vec<MapFilter>,
    product_name "ProductName" Vec<StringFilter>,
    recommendation_text "RecommendationText" Vec<StringFilter>,
    record_state "RecordState" Vec<StringFilter>, region "Region" Vec<StringFilter>,
    related_findings_id "RelatedFindingsId" Vec<StringFilter>,
    related_findings_product_arn "RelatedFindingsProductArn" Vec<StringFilter>,
    resource_application_arn "ResourceApplicationArn" Vec<StringFilter>,
    resource_application_name "ResourceApplicationName" Vec<StringFilter>,
    resource_aws_ec2_instance_iam_instance_profile_arn "ResourceAwsEc2InstanceIamInstanceProfileArn" Vec<StringFilter>,
    resource_aws_ec2_instance_image_id "ResourceAwsEc2InstanceImageId" Vec<StringFilter>,
    resource_aws_ec2_instance_ip_v4_addresses "ResourceAwsEc2InstanceIpV4Addresses" Vec<IpFilter>,
    resource_aws_ec2_instance_ip_v6_addresses "ResourceAwsEc2InstanceIpV6Addresses" Vec<IpFilter>,
    resource_aws_ec2_instance_key_name "ResourceAwsEc2InstanceKeyName" Vec<StringFilter>,
    resource_aws_ec2_instance_launched_at "ResourceAwsEc2InstanceLaunchedAt" Vec<DateFilter>,
    resource_aws_ec2_instance_subnet_id "ResourceAwsEc2InstanceSubnetId" Vec<StringFilter>,
    resource_aws_ec2_instance_type "ResourceAwsEc2InstanceType" Vec<StringFilter>,
    resource_aws_ec2_instance_vpc_id "ResourceAwsEc2InstanceVpcId" Vec<StringFilter>,
    resource_aws_iam_access_key_created_at "ResourceAwsIamAccessKeyCreatedAt" Vec<DateFilter>,
    resource_aws_iam_access_key_principal_name "ResourceAwsIamAccessKeyPrincipalName" Vec<StringFilter>,
    resource_aws_iam_access_key_status "ResourceAwsIamAccessKeyStatus" Vec<StringFilter>,
    resource_aws_iam_access_key_user_name "ResourceAwsIamAccessKeyUserName" Vec<StringFilter>,
    resource_aws_iam_user_user_name "ResourceAwsIamUserUserName" Vec<StringFilter>,
    resource_aws_s3_bucket_owner_id "ResourceAwsS3BucketOwnerId" Vec<StringFilter>,
    resource_aws_s3_bucket_owner_name "ResourceAwsS3BucketOwnerName" Vec<StringFilter>,
    resource_container_image_id "ResourceContainerImageId" Vec<StringFilter>,
    resource_container_image_name "ResourceContainerImageName" Vec<StringFilter>,
    resource_container_launched_at "ResourceContainerLaunchedAt" Vec<DateFilter>,
    resource_container_name "ResourceContainerName" Vec<StringFilter>,
    resource_details_other "ResourceDetailsOther" Vec<MapFilter>,
    resource_id "ResourceId" Vec<StringFilter>,
    resource_partition "ResourcePartition" Vec<StringFilter>,
    resource_region "ResourceRegion" Vec<StringFilter>, resource_tags "ResourceTags" Vec<MapFilter>,
    resource_type "ResourceType" Vec<StringFilter>, sample "Sample" Vec<BooleanFilter>,
    severity_label "SeverityLabel" Vec<StringFilter>,
    severity_normalized "SeverityNormalized" Vec<NumberFilter>,
    severity_product "SeverityProduct" Vec<NumberFilter>, source_url "SourceUrl" Vec<StringFilter>,
    threat_intel_indicator_category "ThreatIntelIndicatorCategory" Vec<StringFilter>,
    threat_intel_indicator_last_observed_at "ThreatIntelIndicatorLastObservedAt" Vec<DateFilter>,
    threat_intel_indicator_source "ThreatIntelIndicatorSource" Vec<StringFilter>,
    threat_intel_indicator_source_url "ThreatIntelIndicatorSourceUrl" Vec<StringFilter>,
    threat_intel_indicator_type "ThreatIntelIndicatorType" Vec<StringFilter>,
    threat_intel_indicator_value "ThreatIntelIndicatorValue" Vec<StringFilter>,
    title "Title" Vec<StringFilter>, r#type "Type" Vec<StringFilter>,
    updated_at "UpdatedAt" Vec<DateFilter>, user_defined_fields "UserDefinedFields" Vec<MapFilter>,
    verification_state "VerificationState" Vec<StringFilter>,
    vulnerabilities_exploit_available "VulnerabilitiesExploitAvailable" Vec<StringFilter>,
    vulnerabilities_fix_available "VulnerabilitiesFixAvailable" Vec<StringFilter>,
    workflow_state "WorkflowState" Vec<StringFilter>,
    workflow_status "WorkflowStatus" Vec<StringFilter>}
  BooleanFilter "booleanfilter" (value "Value" bool) {}
  DateFilter "datefilter" () {date_range "DateRange" DateRange, end "End" String,
    start "Start" String}
  DateRange "daterange" (unit "Unit" String = "DAYS", value "Value" f64) {}
  IpFilter "ipfilter" (cidr "Cidr" String) {}
  KeywordFilter "keywordfilter" (value "Value" String) {}
  MapFilter "mapfilter" (comparison "Comparison" String = "EQUALS`, `NOT_EQUALS", key "Key" String,
    value "Value" String) {}
  NumberFilter "numberfilter" () {eq "Eq" f64, gte "Gte" f64, lte "Lte" f64}
  StringFilter "stringfilter"
    (comparison "Comparison" String = "EQUALS`, `PREFIX`, `NOT_EQUALS`, `PREFIX_NOT_EQUALS",
    value "Value" String) {}
}

resource! {
  OrganizationConfiguration OrganizationConfigurationRef "AWS::SecurityHub::OrganizationConfiguration"
    (cfn "securityhub-organizationconfiguration") (auto_enable "AutoEnable" bool)
    {auto_enable_standards "AutoEnableStandards" String = "DEFAULT`, `NONE",
    configuration_type "ConfigurationType" String = "CENTRAL`, `LOCAL"}
    {attr_member_account_limit_reached "MemberAccountLimitReached" bool,
    attr_organization_configuration_identifier "OrganizationConfigurationIdentifier" String,
    attr_status "Status" String, attr_status_message "StatusMessage" String}
}

resource! {
  PolicyAssociation PolicyAssociationRef "AWS::SecurityHub::PolicyAssociation"
    (cfn "securityhub-policyassociation") (configuration_policy_id "ConfigurationPolicyId" String,
    target_id "TargetId" String as new,
    target_type "TargetType" String = "ACCOUNT`, `ORGANIZATIONAL_UNIT`, `ROOT" as new) {}
    {attr_association_identifier "AssociationIdentifier" String,
    attr_association_status "AssociationStatus" String,
    attr_association_status_message "AssociationStatusMessage" String,
    attr_association_type "AssociationType" String, attr_updated_at "UpdatedAt" String}
}

resource! {
  ProductSubscription ProductSubscriptionRef "AWS::SecurityHub::ProductSubscription"
    (cfn "securityhub-productsubscription") (product_arn "ProductArn" String as new) {}
    {attr_product_subscription_arn "ProductSubscriptionArn" String}
}

resource! {
  SecurityControl SecurityControlRef "AWS::SecurityHub::SecurityControl"
    (cfn "securityhub-securitycontrol")
    (parameters "Parameters" Dict<security_control::ParameterConfiguration>)
    {last_update_reason "LastUpdateReason" String, security_control_arn "SecurityControlArn" String,
    security_control_id "SecurityControlId" String as new} {}
  mod security_control
  ParameterConfiguration "parameterconfiguration"
    (value_type "ValueType" String = "DEFAULT`, `CUSTOM") {value "Value" ParameterValue}
  ParameterValue "parametervalue" () {boolean "Boolean" bool, double "Double" f64,
    r#enum "Enum" String, enum_list "EnumList" Vec<String>, integer "Integer" i64,
    integer_list "IntegerList" Vec<i64>, string "String" String,
    string_list "StringList" Vec<String>}
}

resource! {
  Standard StandardRef "AWS::SecurityHub::Standard" (cfn "securityhub-standard")
    (standards_arn "StandardsArn" String as new)
    {disabled_standards_controls "DisabledStandardsControls" Vec<standard::StandardsControl>}
    {attr_standards_subscription_arn "StandardsSubscriptionArn" String}
  mod standard
  StandardsControl "standardscontrol" (standards_control_arn "StandardsControlArn" String)
    {reason "Reason" String}
}
