// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DataZone`, with the feature `datazone`.

use crate::cfn::define::*;

resource! {
  Connection ConnectionRef "AWS::DataZone::Connection" (domain_identifier "DomainIdentifier" String,
    name "Name" String) {aws_location "AwsLocation" connection::AwsLocation,
    configurations "Configurations" Vec<connection::ConnectionConfiguration>,
    description "Description" String,
    enable_trusted_identity_propagation "EnableTrustedIdentityPropagation" bool,
    environment_identifier "EnvironmentIdentifier" String,
    project_identifier "ProjectIdentifier" String,
    props "Props" connection::ConnectionPropertiesInput, scope "Scope" String}
    {attr_connection_id "ConnectionId" String, attr_domain_id "DomainId" String,
    attr_domain_unit_id "DomainUnitId" String, attr_environment_id "EnvironmentId" String,
    attr_environment_user_role "EnvironmentUserRole" String, attr_project_id "ProjectId" String,
    attr_type "Type" String}
}
shapes! { connection "AWS::DataZone::Connection"
  AmazonQPropertiesInput () {auth_mode "AuthMode" String, is_enabled "IsEnabled" bool,
    profile_arn "ProfileArn" String}
  AthenaPropertiesInput (workgroup_name "WorkgroupName" String) {}
  AuthenticationConfigurationInput () {authentication_type "AuthenticationType" String,
    basic_authentication_credentials "BasicAuthenticationCredentials" BasicAuthenticationCredentials,
    custom_authentication_credentials "CustomAuthenticationCredentials" Dict<String>,
    kms_key_arn "KmsKeyArn" String, o_auth2_properties "OAuth2Properties" OAuth2Properties,
    secret_arn "SecretArn" String}
  AuthorizationCodeProperties () {authorization_code "AuthorizationCode" String,
    redirect_uri "RedirectUri" String}
  AwsLocation () {access_role "AccessRole" String, aws_account_id "AwsAccountId" String,
    aws_region "AwsRegion" String, iam_connection_id "IamConnectionId" String}
  BasicAuthenticationCredentials () {password "Password" String, user_name "UserName" String}
  ConnectionConfiguration () {classification "Classification" String,
    properties "Properties" Dict<String>}
  ConnectionPropertiesInput () {amazon_q_properties "AmazonQProperties" AmazonQPropertiesInput,
    athena_properties "AthenaProperties" AthenaPropertiesInput,
    glue_properties "GlueProperties" GluePropertiesInput,
    hyper_pod_properties "HyperPodProperties" HyperPodPropertiesInput,
    iam_properties "IamProperties" IamPropertiesInput,
    lakehouse_properties "LakehouseProperties" LakehousePropertiesInput,
    mlflow_properties "MlflowProperties" MlflowPropertiesInput,
    redshift_properties "RedshiftProperties" RedshiftPropertiesInput,
    s3_properties "S3Properties" S3PropertiesInput,
    spark_emr_properties "SparkEmrProperties" SparkEmrPropertiesInput,
    spark_glue_properties "SparkGlueProperties" SparkGluePropertiesInput,
    workflows_mwaa_properties "WorkflowsMwaaProperties" WorkflowsMwaaPropertiesInput,
    workflows_serverless_properties "WorkflowsServerlessProperties" Json}
  GlueConnectionInput () {athena_properties "AthenaProperties" Dict<String>,
    authentication_configuration "AuthenticationConfiguration" AuthenticationConfigurationInput,
    connection_properties "ConnectionProperties" Dict<String>,
    connection_type "ConnectionType" String, description "Description" String,
    match_criteria "MatchCriteria" String, name "Name" String,
    physical_connection_requirements "PhysicalConnectionRequirements" PhysicalConnectionRequirements,
    python_properties "PythonProperties" Dict<String>,
    spark_properties "SparkProperties" Dict<String>,
    validate_credentials "ValidateCredentials" bool,
    validate_for_compute_environments "ValidateForComputeEnvironments" Vec<String>}
  GlueOAuth2Credentials () {access_token "AccessToken" String, jwt_token "JwtToken" String,
    refresh_token "RefreshToken" String,
    user_managed_client_application_client_secret "UserManagedClientApplicationClientSecret" String}
  GluePropertiesInput () {glue_connection_input "GlueConnectionInput" GlueConnectionInput}
  HyperPodPropertiesInput (cluster_name "ClusterName" String) {}
  IamPropertiesInput () {glue_lineage_sync_enabled "GlueLineageSyncEnabled" bool,
    role_arn "RoleArn" String}
  LakehousePropertiesInput () {glue_lineage_sync_enabled "GlueLineageSyncEnabled" bool}
  LineageSyncSchedule () {schedule "Schedule" String}
  MlflowPropertiesInput () {tracking_server_arn "TrackingServerArn" String}
  OAuth2ClientApplication ()
    {aws_managed_client_application_reference "AWSManagedClientApplicationReference" String,
    user_managed_client_application_client_id "UserManagedClientApplicationClientId" String}
  OAuth2Properties ()
    {authorization_code_properties "AuthorizationCodeProperties" AuthorizationCodeProperties,
    o_auth2_client_application "OAuth2ClientApplication" OAuth2ClientApplication,
    o_auth2_credentials "OAuth2Credentials" GlueOAuth2Credentials,
    o_auth2_grant_type "OAuth2GrantType" String, token_url "TokenUrl" String,
    token_url_parameters_map "TokenUrlParametersMap" Dict<String>}
  PhysicalConnectionRequirements () {availability_zone "AvailabilityZone" String,
    security_group_id_list "SecurityGroupIdList" Vec<String>, subnet_id "SubnetId" String,
    subnet_id_list "SubnetIdList" Vec<String>}
  RedshiftCredentials () {secret_arn "SecretArn" String,
    username_password "UsernamePassword" UsernamePassword}
  RedshiftLineageSyncConfigurationInput () {enabled "Enabled" bool,
    schedule "Schedule" LineageSyncSchedule}
  RedshiftPropertiesInput () {credentials "Credentials" RedshiftCredentials,
    database_name "DatabaseName" String, host "Host" String,
    lineage_sync "LineageSync" RedshiftLineageSyncConfigurationInput, port "Port" f64,
    storage "Storage" RedshiftStorageProperties}
  RedshiftStorageProperties () {cluster_name "ClusterName" String,
    workgroup_name "WorkgroupName" String}
  S3PropertiesInput (s3_uri "S3Uri" String)
    {register_s3_access_grant_location "RegisterS3AccessGrantLocation" bool,
    s3_access_grant_location_id "S3AccessGrantLocationId" String}
  SparkEmrPropertiesInput () {compute_arn "ComputeArn" String,
    instance_profile_arn "InstanceProfileArn" String, java_virtual_env "JavaVirtualEnv" String,
    log_uri "LogUri" String, managed_endpoint_arn "ManagedEndpointArn" String,
    python_virtual_env "PythonVirtualEnv" String, runtime_role "RuntimeRole" String,
    trusted_certificates_s3_uri "TrustedCertificatesS3Uri" String}
  SparkGlueArgs () {connection "Connection" String}
  SparkGluePropertiesInput () {additional_args "AdditionalArgs" SparkGlueArgs,
    glue_connection_name "GlueConnectionName" String, glue_version "GlueVersion" String,
    idle_timeout "IdleTimeout" f64, java_virtual_env "JavaVirtualEnv" String,
    number_of_workers "NumberOfWorkers" f64, python_virtual_env "PythonVirtualEnv" String,
    worker_type "WorkerType" String}
  UsernamePassword (password "Password" String, username "Username" String) {}
  WorkflowsMwaaPropertiesInput () {mwaa_environment_name "MwaaEnvironmentName" String}
}

resource! {
  DataSource DataSourceRef "AWS::DataZone::DataSource" (domain_identifier "DomainIdentifier" String,
    name "Name" String, project_identifier "ProjectIdentifier" String, r#type "Type" String)
    {asset_forms_input "AssetFormsInput" Vec<data_source::FormInput>,
    configuration "Configuration" data_source::DataSourceConfigurationInput,
    connection_identifier "ConnectionIdentifier" String, description "Description" String,
    enable_setting "EnableSetting" String, environment_identifier "EnvironmentIdentifier" String,
    publish_on_import "PublishOnImport" bool,
    recommendation "Recommendation" data_source::RecommendationConfiguration,
    schedule "Schedule" data_source::ScheduleConfiguration}
    {attr_connection_id "ConnectionId" String, attr_created_at "CreatedAt" String,
    attr_domain_id "DomainId" String, attr_environment_id "EnvironmentId" String,
    attr_id "Id" String, attr_last_run_asset_count "LastRunAssetCount" f64,
    attr_last_run_at "LastRunAt" String, attr_last_run_status "LastRunStatus" String,
    attr_project_id "ProjectId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { data_source "AWS::DataZone::DataSource"
  DataSourceConfigurationInput ()
    {glue_run_configuration "GlueRunConfiguration" GlueRunConfigurationInput,
    redshift_run_configuration "RedshiftRunConfiguration" RedshiftRunConfigurationInput,
    sage_maker_run_configuration "SageMakerRunConfiguration" SageMakerRunConfigurationInput}
  FilterExpression (expression "Expression" String, r#type "Type" String) {}
  FormInput (form_name "FormName" String) {content "Content" String,
    type_identifier "TypeIdentifier" String, type_revision "TypeRevision" String}
  GlueRunConfigurationInput
    (relational_filter_configurations "RelationalFilterConfigurations" Vec<RelationalFilterConfiguration>)
    {auto_import_data_quality_result "AutoImportDataQualityResult" bool,
    catalog_name "CatalogName" String, data_access_role "DataAccessRole" String}
  RecommendationConfiguration ()
    {enable_business_name_generation "EnableBusinessNameGeneration" bool}
  RedshiftClusterStorage (cluster_name "ClusterName" String) {}
  RedshiftCredentialConfiguration (secret_manager_arn "SecretManagerArn" String) {}
  RedshiftRunConfigurationInput
    (relational_filter_configurations "RelationalFilterConfigurations" Vec<RelationalFilterConfiguration>)
    {data_access_role "DataAccessRole" String,
    redshift_credential_configuration "RedshiftCredentialConfiguration" RedshiftCredentialConfiguration,
    redshift_storage "RedshiftStorage" RedshiftStorage}
  RedshiftServerlessStorage (workgroup_name "WorkgroupName" String) {}
  RedshiftStorage () {redshift_cluster_source "RedshiftClusterSource" RedshiftClusterStorage,
    redshift_serverless_source "RedshiftServerlessSource" RedshiftServerlessStorage}
  RelationalFilterConfiguration (database_name "DatabaseName" String)
    {filter_expressions "FilterExpressions" Vec<FilterExpression>, schema_name "SchemaName" String}
  SageMakerRunConfigurationInput (tracking_assets "TrackingAssets" Dict<Vec<String>>) {}
  ScheduleConfiguration () {schedule "Schedule" String, timezone "Timezone" String}
}

resource! {
  Domain DomainRef "AWS::DataZone::Domain" (name "Name" String) {description "Description" String,
    domain_execution_role "DomainExecutionRole" String, domain_version "DomainVersion" String,
    kms_key_identifier "KmsKeyIdentifier" String, service_role "ServiceRole" String,
    single_sign_on "SingleSignOn" domain::SingleSignOn, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_id "Id" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_managed_account_id "ManagedAccountId" String,
    attr_portal_url "PortalUrl" String, attr_root_domain_unit_id "RootDomainUnitId" String,
    attr_status "Status" String}
}
shapes! { domain "AWS::DataZone::Domain"
  SingleSignOn () {idc_instance_arn "IdcInstanceArn" String, r#type "Type" String,
    user_assignment "UserAssignment" String}
}

resource! {
  DomainUnit DomainUnitRef "AWS::DataZone::DomainUnit" (domain_identifier "DomainIdentifier" String,
    name "Name" String, parent_domain_unit_identifier "ParentDomainUnitIdentifier" String)
    {description "Description" String} {attr_created_at "CreatedAt" String,
    attr_domain_id "DomainId" String, attr_id "Id" String, attr_identifier "Identifier" String,
    attr_last_updated_at "LastUpdatedAt" String,
    attr_parent_domain_unit_id "ParentDomainUnitId" String}
}

resource! {
  Environment EnvironmentRef "AWS::DataZone::Environment"
    (domain_identifier "DomainIdentifier" String, name "Name" String,
    project_identifier "ProjectIdentifier" String) {deployment_order "DeploymentOrder" i64,
    description "Description" String,
    environment_account_identifier "EnvironmentAccountIdentifier" String,
    environment_account_region "EnvironmentAccountRegion" String,
    environment_blueprint_identifier "EnvironmentBlueprintIdentifier" String,
    environment_configuration_id "EnvironmentConfigurationId" String,
    environment_profile_identifier "EnvironmentProfileIdentifier" String,
    environment_role_arn "EnvironmentRoleArn" String, glossary_terms "GlossaryTerms" Vec<String>,
    user_parameters "UserParameters" Vec<environment::EnvironmentParameter>}
    {attr_aws_account_id "AwsAccountId" String, attr_aws_account_region "AwsAccountRegion" String,
    attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_domain_id "DomainId" String, attr_environment_blueprint_id "EnvironmentBlueprintId" String,
    attr_environment_profile_id "EnvironmentProfileId" String, attr_id "Id" String,
    attr_project_id "ProjectId" String, attr_provider "Provider" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
}
shapes! { environment "AWS::DataZone::Environment"
  EnvironmentParameter () {name "Name" String, value "Value" String}
}

resource! {
  EnvironmentActions EnvironmentActionsRef "AWS::DataZone::EnvironmentActions" (name "Name" String)
    {description "Description" String, domain_identifier "DomainIdentifier" String,
    environment_identifier "EnvironmentIdentifier" String, identifier "Identifier" String,
    parameters "Parameters" environment_actions::AwsConsoleLinkParameters}
    {attr_domain_id "DomainId" String, attr_environment_id "EnvironmentId" String,
    attr_id "Id" String}
}
shapes! { environment_actions "AWS::DataZone::EnvironmentActions"
  AwsConsoleLinkParameters () {uri "Uri" String}
}

resource! {
  EnvironmentBlueprintConfiguration EnvironmentBlueprintConfigurationRef "AWS::DataZone::EnvironmentBlueprintConfiguration"
    (domain_identifier "DomainIdentifier" String, enabled_regions "EnabledRegions" Vec<String>,
    environment_blueprint_identifier "EnvironmentBlueprintIdentifier" String)
    {environment_role_permission_boundary "EnvironmentRolePermissionBoundary" String,
    global_parameters "GlobalParameters" Dict<String>,
    manage_access_role_arn "ManageAccessRoleArn" String,
    provisioning_configurations "ProvisioningConfigurations" Vec<environment_blueprint_configuration::ProvisioningConfiguration>,
    provisioning_role_arn "ProvisioningRoleArn" String,
    regional_parameters "RegionalParameters" Vec<environment_blueprint_configuration::RegionalParameter>}
    {attr_created_at "CreatedAt" String, attr_domain_id "DomainId" String,
    attr_environment_blueprint_id "EnvironmentBlueprintId" String,
    attr_updated_at "UpdatedAt" String}
}
shapes! { environment_blueprint_configuration "AWS::DataZone::EnvironmentBlueprintConfiguration"
  LakeFormationConfiguration ()
    {location_registration_exclude_s3_locations "LocationRegistrationExcludeS3Locations" Vec<String>,
    location_registration_role "LocationRegistrationRole" String}
  ProvisioningConfiguration
    (lake_formation_configuration "LakeFormationConfiguration" LakeFormationConfiguration) {}
  RegionalParameter () {parameters "Parameters" Dict<String>, region "Region" String}
}

resource! {
  EnvironmentProfile EnvironmentProfileRef "AWS::DataZone::EnvironmentProfile"
    (aws_account_id "AwsAccountId" String, aws_account_region "AwsAccountRegion" String,
    domain_identifier "DomainIdentifier" String,
    environment_blueprint_identifier "EnvironmentBlueprintIdentifier" String, name "Name" String,
    project_identifier "ProjectIdentifier" String) {description "Description" String,
    user_parameters "UserParameters" Vec<environment_profile::EnvironmentParameter>}
    {attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_domain_id "DomainId" String, attr_environment_blueprint_id "EnvironmentBlueprintId" String,
    attr_id "Id" String, attr_project_id "ProjectId" String, attr_updated_at "UpdatedAt" String}
}
shapes! { environment_profile "AWS::DataZone::EnvironmentProfile"
  EnvironmentParameter () {name "Name" String, value "Value" String}
}

resource! {
  FormType FormTypeRef "AWS::DataZone::FormType" (domain_identifier "DomainIdentifier" String,
    model "Model" form_type::Model, name "Name" String,
    owning_project_identifier "OwningProjectIdentifier" String) {description "Description" String,
    status "Status" String} {attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_domain_id "DomainId" String, attr_form_type_identifier "FormTypeIdentifier" String,
    attr_owning_project_id "OwningProjectId" String, attr_revision "Revision" String}
}
shapes! { form_type "AWS::DataZone::FormType"
  Model () {smithy "Smithy" String}
}

resource! {
  GroupProfile GroupProfileRef "AWS::DataZone::GroupProfile"
    (domain_identifier "DomainIdentifier" String) {group_identifier "GroupIdentifier" String,
    group_type "GroupType" String, role_principal_arn "RolePrincipalArn" String,
    status "Status" String} {attr_domain_id "DomainId" String, attr_group_name "GroupName" String,
    attr_id "Id" String, attr_role_principal_id "RolePrincipalId" String}
}

resource! {
  Owner OwnerRef "AWS::DataZone::Owner" (domain_identifier "DomainIdentifier" String,
    entity_identifier "EntityIdentifier" String, entity_type "EntityType" String,
    owner "Owner" owner::OwnerProperties) {} {attr_owner_identifier "OwnerIdentifier" String,
    attr_owner_type "OwnerType" String}
}
shapes! { owner "AWS::DataZone::Owner"
  OwnerGroupProperties () {group_identifier "GroupIdentifier" String}
  OwnerProperties () {group "Group" OwnerGroupProperties, user "User" OwnerUserProperties}
  OwnerUserProperties () {user_identifier "UserIdentifier" String}
}

resource! {
  PolicyGrant PolicyGrantRef "AWS::DataZone::PolicyGrant"
    (detail "Detail" policy_grant::PolicyGrantDetail, domain_identifier "DomainIdentifier" String,
    entity_identifier "EntityIdentifier" String, entity_type "EntityType" String,
    policy_type "PolicyType" String, principal "Principal" policy_grant::PolicyGrantPrincipal) {}
    {attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_grant_id "GrantId" String}
}
shapes! { policy_grant "AWS::DataZone::PolicyGrant"
  AddToProjectMemberPoolPolicyGrantDetail ()
    {include_child_domain_units "IncludeChildDomainUnits" bool}
  CreateAssetTypePolicyGrantDetail () {include_child_domain_units "IncludeChildDomainUnits" bool}
  CreateDomainUnitPolicyGrantDetail () {include_child_domain_units "IncludeChildDomainUnits" bool}
  CreateEnvironmentProfilePolicyGrantDetail () {domain_unit_id "DomainUnitId" String}
  CreateFormTypePolicyGrantDetail () {include_child_domain_units "IncludeChildDomainUnits" bool}
  CreateGlossaryPolicyGrantDetail () {include_child_domain_units "IncludeChildDomainUnits" bool}
  CreateProjectFromProjectProfilePolicyGrantDetail ()
    {include_child_domain_units "IncludeChildDomainUnits" bool,
    project_profiles "ProjectProfiles" Vec<String>}
  CreateProjectPolicyGrantDetail () {include_child_domain_units "IncludeChildDomainUnits" bool}
  DomainUnitFilterForProject (domain_unit "DomainUnit" String)
    {include_child_domain_units "IncludeChildDomainUnits" bool}
  DomainUnitGrantFilter (all_domain_units_grant_filter "AllDomainUnitsGrantFilter" Json) {}
  DomainUnitPolicyGrantPrincipal () {domain_unit_designation "DomainUnitDesignation" String,
    domain_unit_grant_filter "DomainUnitGrantFilter" DomainUnitGrantFilter,
    domain_unit_identifier "DomainUnitIdentifier" String}
  GroupPolicyGrantPrincipal (group_identifier "GroupIdentifier" String) {}
  OverrideDomainUnitOwnersPolicyGrantDetail ()
    {include_child_domain_units "IncludeChildDomainUnits" bool}
  OverrideProjectOwnersPolicyGrantDetail ()
    {include_child_domain_units "IncludeChildDomainUnits" bool}
  PolicyGrantDetail ()
    {add_to_project_member_pool "AddToProjectMemberPool" AddToProjectMemberPoolPolicyGrantDetail,
    create_asset_type "CreateAssetType" CreateAssetTypePolicyGrantDetail,
    create_domain_unit "CreateDomainUnit" CreateDomainUnitPolicyGrantDetail,
    create_environment "CreateEnvironment" Json,
    create_environment_from_blueprint "CreateEnvironmentFromBlueprint" Json,
    create_environment_profile "CreateEnvironmentProfile" CreateEnvironmentProfilePolicyGrantDetail,
    create_form_type "CreateFormType" CreateFormTypePolicyGrantDetail,
    create_glossary "CreateGlossary" CreateGlossaryPolicyGrantDetail,
    create_project "CreateProject" CreateProjectPolicyGrantDetail,
    create_project_from_project_profile "CreateProjectFromProjectProfile" CreateProjectFromProjectProfilePolicyGrantDetail,
    delegate_create_environment_profile "DelegateCreateEnvironmentProfile" Json,
    override_domain_unit_owners "OverrideDomainUnitOwners" OverrideDomainUnitOwnersPolicyGrantDetail,
    override_project_owners "OverrideProjectOwners" OverrideProjectOwnersPolicyGrantDetail}
  PolicyGrantPrincipal () {domain_unit "DomainUnit" DomainUnitPolicyGrantPrincipal,
    group "Group" GroupPolicyGrantPrincipal, project "Project" ProjectPolicyGrantPrincipal,
    user "User" UserPolicyGrantPrincipal}
  ProjectGrantFilter (domain_unit_filter "DomainUnitFilter" DomainUnitFilterForProject) {}
  ProjectPolicyGrantPrincipal () {project_designation "ProjectDesignation" String,
    project_grant_filter "ProjectGrantFilter" ProjectGrantFilter,
    project_identifier "ProjectIdentifier" String,
    user_created_designation_id "UserCreatedDesignationId" String}
  UserPolicyGrantPrincipal () {all_users_grant_filter "AllUsersGrantFilter" Json,
    user_identifier "UserIdentifier" String}
}

resource! {
  Project ProjectRef "AWS::DataZone::Project" (domain_identifier "DomainIdentifier" String,
    name "Name" String) {description "Description" String, domain_unit_id "DomainUnitId" String,
    glossary_terms "GlossaryTerms" Vec<String>,
    membership_assignments "MembershipAssignments" Vec<project::ProjectMembershipAssignment>,
    project_category "ProjectCategory" String, project_execution_role "ProjectExecutionRole" String,
    project_profile_id "ProjectProfileId" String,
    project_profile_version "ProjectProfileVersion" String,
    resource_tags "ResourceTags" Vec<project::ResourceTag>,
    user_parameters "UserParameters" Vec<project::EnvironmentConfigurationUserParameter>}
    {attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_domain_id "DomainId" String, attr_id "Id" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_project_status "ProjectStatus" String}
}
shapes! { project "AWS::DataZone::Project"
  EnvironmentConfigurationUserParameter ()
    {environment_configuration_name "EnvironmentConfigurationName" String,
    environment_id "EnvironmentId" String,
    environment_parameters "EnvironmentParameters" Vec<EnvironmentParameter>}
  EnvironmentParameter () {name "Name" String, value "Value" String}
  Member () {group_identifier "GroupIdentifier" String, user_identifier "UserIdentifier" String}
  ProjectMembershipAssignment (designation "Designation" String, member "Member" Member)
    {user_created_designation_id "UserCreatedDesignationId" String}
  ResourceTag (key "Key" String, value "Value" String) {}
}

resource! {
  ProjectMembership ProjectMembershipRef "AWS::DataZone::ProjectMembership"
    (designation "Designation" String, domain_identifier "DomainIdentifier" String,
    member "Member" project_membership::Member, project_identifier "ProjectIdentifier" String)
    {user_created_designation_id "UserCreatedDesignationId" String}
    {attr_member_identifier "MemberIdentifier" String,
    attr_member_identifier_type "MemberIdentifierType" String}
}
shapes! { project_membership "AWS::DataZone::ProjectMembership"
  Member () {group_identifier "GroupIdentifier" String, user_identifier "UserIdentifier" String}
}

resource! {
  ProjectProfile ProjectProfileRef "AWS::DataZone::ProjectProfile" (name "Name" String)
    {allow_custom_project_resource_tags "AllowCustomProjectResourceTags" bool,
    description "Description" String, domain_identifier "DomainIdentifier" String,
    domain_unit_identifier "DomainUnitIdentifier" String,
    environment_configurations "EnvironmentConfigurations" Vec<project_profile::EnvironmentConfiguration>,
    project_resource_tags "ProjectResourceTags" Vec<project_profile::ResourceTagParameter>,
    project_resource_tags_description "ProjectResourceTagsDescription" String,
    status "Status" String, use_default_configurations "UseDefaultConfigurations" bool}
    {attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_domain_id "DomainId" String, attr_domain_unit_id "DomainUnitId" String,
    attr_id "Id" String, attr_identifier "Identifier" String,
    attr_last_updated_at "LastUpdatedAt" String}
}
shapes! { project_profile "AWS::DataZone::ProjectProfile"
  AwsAccount (aws_account_id "AwsAccountId" String) {}
  EnvironmentConfiguration (aws_region "AwsRegion" Region,
    environment_blueprint_id "EnvironmentBlueprintId" String, name "Name" String)
    {aws_account "AwsAccount" AwsAccount,
    configuration_parameters "ConfigurationParameters" EnvironmentConfigurationParametersDetails,
    deployment_mode "DeploymentMode" String, deployment_order "DeploymentOrder" f64,
    description "Description" String,
    environment_configuration_id "EnvironmentConfigurationId" String}
  EnvironmentConfigurationParameter () {is_editable "IsEditable" bool, name "Name" String,
    value "Value" String}
  EnvironmentConfigurationParametersDetails ()
    {parameter_overrides "ParameterOverrides" Vec<EnvironmentConfigurationParameter>,
    resolved_parameters "ResolvedParameters" Vec<EnvironmentConfigurationParameter>,
    ssm_path "SsmPath" String}
  Region (region_name "RegionName" String) {}
  ResourceTagParameter (is_value_editable "IsValueEditable" bool, key "Key" String,
    value "Value" String) {}
}

resource! {
  SubscriptionTarget SubscriptionTargetRef "AWS::DataZone::SubscriptionTarget"
    (applicable_asset_types "ApplicableAssetTypes" Vec<String>,
    authorized_principals "AuthorizedPrincipals" Vec<String>,
    domain_identifier "DomainIdentifier" String,
    environment_identifier "EnvironmentIdentifier" String, name "Name" String,
    subscription_target_config "SubscriptionTargetConfig" Vec<subscription_target::SubscriptionTargetForm>,
    r#type "Type" String) {manage_access_role "ManageAccessRole" String, provider "Provider" String}
    {attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_domain_id "DomainId" String, attr_environment_id "EnvironmentId" String,
    attr_id "Id" String, attr_project_id "ProjectId" String, attr_updated_at "UpdatedAt" String,
    attr_updated_by "UpdatedBy" String}
}
shapes! { subscription_target "AWS::DataZone::SubscriptionTarget"
  SubscriptionTargetForm (content "Content" String, form_name "FormName" String) {}
}

resource! {
  UserProfile UserProfileRef "AWS::DataZone::UserProfile"
    (domain_identifier "DomainIdentifier" String, user_identifier "UserIdentifier" String)
    {session_name "SessionName" String, status "Status" String, user_type "UserType" String}
    {attr_details "Details" Json, attr_domain_id "DomainId" String, attr_id "Id" String,
    attr_type "Type" String}
}
