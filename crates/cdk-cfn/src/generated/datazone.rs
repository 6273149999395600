// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DataZone`, with the feature `datazone`.

use crate::define::*;

resource! {
  Connection ConnectionRef "AWS::DataZone::Connection" (cfn "datazone-connection")
    (domain_identifier "DomainIdentifier" String as new, name "Name" String as new)
    {aws_location "AwsLocation" connection::AwsLocation,
    configurations "Configurations" Vec<connection::ConnectionConfiguration>,
    description "Description" String,
    enable_trusted_identity_propagation "EnableTrustedIdentityPropagation" bool as new,
    environment_identifier "EnvironmentIdentifier" String as new,
    project_identifier "ProjectIdentifier" String as new,
    props "Props" connection::ConnectionPropertiesInput,
    scope "Scope" String = "DOMAIN`, `PROJECT" as new} {attr_connection_id "ConnectionId" String,
    attr_domain_id "DomainId" String, attr_domain_unit_id "DomainUnitId" String,
    attr_environment_id "EnvironmentId" String,
    attr_environment_user_role "EnvironmentUserRole" String, attr_project_id "ProjectId" String,
    attr_type "Type" String}
  mod connection
  AmazonQPropertiesInput "amazonqpropertiesinput" () {auth_mode "AuthMode" String,
    is_enabled "IsEnabled" bool, profile_arn "ProfileArn" String}
  AthenaPropertiesInput "athenapropertiesinput" (workgroup_name "WorkgroupName" String) {}
  AuthenticationConfigurationInput "authenticationconfigurationinput" ()
    {authentication_type "AuthenticationType" String = "BASIC`, `OAUTH2`, `CUSTOM",
    basic_authentication_credentials "BasicAuthenticationCredentials" BasicAuthenticationCredentials,
    custom_authentication_credentials "CustomAuthenticationCredentials" Dict<String>,
    kms_key_arn "KmsKeyArn" String, o_auth2_properties "OAuth2Properties" OAuth2Properties,
    secret_arn "SecretArn" String}
  AuthorizationCodeProperties "authorizationcodeproperties" ()
    {authorization_code "AuthorizationCode" String, redirect_uri "RedirectUri" String}
  AwsLocation "awslocation" () {access_role "AccessRole" String,
    aws_account_id "AwsAccountId" String, aws_region "AwsRegion" String,
    iam_connection_id "IamConnectionId" String}
  BasicAuthenticationCredentials "basicauthenticationcredentials" () {password "Password" String,
    user_name "UserName" String}
  ConnectionConfiguration "connectionconfiguration" () {classification "Classification" String,
    properties "Properties" Dict<String>}
  ConnectionPropertiesInput "connectionpropertiesinput" ()
    {amazon_q_properties "AmazonQProperties" AmazonQPropertiesInput,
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
  GlueConnectionInput "glueconnectioninput" () {athena_properties "AthenaProperties" Dict<String>,
    authentication_configuration "AuthenticationConfiguration" AuthenticationConfigurationInput,
    connection_properties "ConnectionProperties" Dict<String>,
    connection_type "ConnectionType" String, description "Description" String,
    match_criteria "MatchCriteria" String, name "Name" String,
    physical_connection_requirements "PhysicalConnectionRequirements" PhysicalConnectionRequirements,
    python_properties "PythonProperties" Dict<String>,
    spark_properties "SparkProperties" Dict<String>,
    validate_credentials "ValidateCredentials" bool,
    validate_for_compute_environments "ValidateForComputeEnvironments" Vec<String>}
  GlueOAuth2Credentials "glueoauth2credentials" () {access_token "AccessToken" String,
    jwt_token "JwtToken" String, refresh_token "RefreshToken" String,
    user_managed_client_application_client_secret "UserManagedClientApplicationClientSecret" String}
  GluePropertiesInput "gluepropertiesinput" ()
    {glue_connection_input "GlueConnectionInput" GlueConnectionInput}
  HyperPodPropertiesInput "hyperpodpropertiesinput" (cluster_name "ClusterName" String) {}
  IamPropertiesInput "iampropertiesinput" ()
    {glue_lineage_sync_enabled "GlueLineageSyncEnabled" bool, role_arn "RoleArn" String}
  LakehousePropertiesInput "lakehousepropertiesinput" ()
    {glue_lineage_sync_enabled "GlueLineageSyncEnabled" bool}
  LineageSyncSchedule "lineagesyncschedule" () {schedule "Schedule" String}
  MlflowPropertiesInput "mlflowpropertiesinput" () {tracking_server_arn "TrackingServerArn" String}
  OAuth2ClientApplication "oauth2clientapplication" ()
    {aws_managed_client_application_reference "AWSManagedClientApplicationReference" String,
    user_managed_client_application_client_id "UserManagedClientApplicationClientId" String}
  OAuth2Properties "oauth2properties" ()
    {authorization_code_properties "AuthorizationCodeProperties" AuthorizationCodeProperties,
    o_auth2_client_application "OAuth2ClientApplication" OAuth2ClientApplication,
    o_auth2_credentials "OAuth2Credentials" GlueOAuth2Credentials,
    o_auth2_grant_type "OAuth2GrantType" String = "AUTHORIZATION_CODE`, `CLIENT_CREDENTIALS`, `JWT_BEARER",
    token_url "TokenUrl" String, token_url_parameters_map "TokenUrlParametersMap" Dict<String>}
  PhysicalConnectionRequirements "physicalconnectionrequirements" ()
    {availability_zone "AvailabilityZone" String,
    security_group_id_list "SecurityGroupIdList" Vec<String>, subnet_id "SubnetId" String,
    subnet_id_list "SubnetIdList" Vec<String>}
  RedshiftCredentials "redshiftcredentials" () {secret_arn "SecretArn" String,
    username_password "UsernamePassword" UsernamePassword}
  RedshiftLineageSyncConfigurationInput "redshiftlineagesyncconfigurationinput" ()
    {enabled "Enabled" bool, schedule "Schedule" LineageSyncSchedule}
  RedshiftPropertiesInput "redshiftpropertiesinput" ()
    {credentials "Credentials" RedshiftCredentials, database_name "DatabaseName" String,
    host "Host" String, lineage_sync "LineageSync" RedshiftLineageSyncConfigurationInput,
    port "Port" f64, storage "Storage" RedshiftStorageProperties}
  RedshiftStorageProperties "redshiftstorageproperties" () {cluster_name "ClusterName" String,
    workgroup_name "WorkgroupName" String}
  S3PropertiesInput "s3propertiesinput" (s3_uri "S3Uri" String)
    {register_s3_access_grant_location "RegisterS3AccessGrantLocation" bool,
    s3_access_grant_location_id "S3AccessGrantLocationId" String}
  SparkEmrPropertiesInput "sparkemrpropertiesinput" () {compute_arn "ComputeArn" String,
    instance_profile_arn "InstanceProfileArn" String, java_virtual_env "JavaVirtualEnv" String,
    log_uri "LogUri" String, managed_endpoint_arn "ManagedEndpointArn" String,
    python_virtual_env "PythonVirtualEnv" String, runtime_role "RuntimeRole" String,
    trusted_certificates_s3_uri "TrustedCertificatesS3Uri" String}
  SparkGlueArgs "sparkglueargs" () {connection "Connection" String}
  SparkGluePropertiesInput "sparkgluepropertiesinput" ()
    {additional_args "AdditionalArgs" SparkGlueArgs,
    glue_connection_name "GlueConnectionName" String, glue_version "GlueVersion" String,
    idle_timeout "IdleTimeout" f64, java_virtual_env "JavaVirtualEnv" String,
    number_of_workers "NumberOfWorkers" f64, python_virtual_env "PythonVirtualEnv" String,
    worker_type "WorkerType" String}
  UsernamePassword "usernamepassword" (password "Password" String, username "Username" String) {}
  WorkflowsMwaaPropertiesInput "workflowsmwaapropertiesinput" ()
    {mwaa_environment_name "MwaaEnvironmentName" String}
}

resource! {
  DataSource DataSourceRef "AWS::DataZone::DataSource" (cfn "datazone-datasource")
    (domain_identifier "DomainIdentifier" String as new, name "Name" String,
    project_identifier "ProjectIdentifier" String as new, r#type "Type" String as new)
    {asset_forms_input "AssetFormsInput" Vec<data_source::FormInput>,
    configuration "Configuration" data_source::DataSourceConfigurationInput,
    connection_identifier "ConnectionIdentifier" String as new, description "Description" String,
    enable_setting "EnableSetting" String = "ENABLED`, `DISABLED",
    environment_identifier "EnvironmentIdentifier" String as new,
    publish_on_import "PublishOnImport" bool,
    recommendation "Recommendation" data_source::RecommendationConfiguration,
    schedule "Schedule" data_source::ScheduleConfiguration}
    {attr_connection_id "ConnectionId" String, attr_created_at "CreatedAt" String,
    attr_domain_id "DomainId" String, attr_environment_id "EnvironmentId" String,
    attr_id "Id" String, attr_last_run_asset_count "LastRunAssetCount" f64,
    attr_last_run_at "LastRunAt" String, attr_last_run_status "LastRunStatus" String,
    attr_project_id "ProjectId" String, attr_status "Status" String,
    attr_updated_at "UpdatedAt" String}
  mod data_source
  DataSourceConfigurationInput "datasourceconfigurationinput" ()
    {glue_run_configuration "GlueRunConfiguration" GlueRunConfigurationInput,
    redshift_run_configuration "RedshiftRunConfiguration" RedshiftRunConfigurationInput,
    sage_maker_run_configuration "SageMakerRunConfiguration" SageMakerRunConfigurationInput}
  FilterExpression "filterexpression" (expression "Expression" String,
    r#type "Type" String = "INCLUDE`, `EXCLUDE") {}
  FormInput "forminput" (form_name "FormName" String) {content "Content" String,
    type_identifier "TypeIdentifier" String, type_revision "TypeRevision" String}
  GlueRunConfigurationInput "gluerunconfigurationinput"
    (relational_filter_configurations "RelationalFilterConfigurations" Vec<RelationalFilterConfiguration>)
    {auto_import_data_quality_result "AutoImportDataQualityResult" bool,
    catalog_name "CatalogName" String, data_access_role "DataAccessRole" String}
  RecommendationConfiguration "recommendationconfiguration" ()
    {enable_business_name_generation "EnableBusinessNameGeneration" bool}
  RedshiftClusterStorage "redshiftclusterstorage" (cluster_name "ClusterName" String) {}
  RedshiftCredentialConfiguration "redshiftcredentialconfiguration"
    (secret_manager_arn "SecretManagerArn" String) {}
  RedshiftRunConfigurationInput "redshiftrunconfigurationinput"
    (relational_filter_configurations "RelationalFilterConfigurations" Vec<RelationalFilterConfiguration>)
    {data_access_role "DataAccessRole" String,
    redshift_credential_configuration "RedshiftCredentialConfiguration" RedshiftCredentialConfiguration,
    redshift_storage "RedshiftStorage" RedshiftStorage}
  RedshiftServerlessStorage "redshiftserverlessstorage" (workgroup_name "WorkgroupName" String) {}
  RedshiftStorage "redshiftstorage" ()
    {redshift_cluster_source "RedshiftClusterSource" RedshiftClusterStorage,
    redshift_serverless_source "RedshiftServerlessSource" RedshiftServerlessStorage}
  RelationalFilterConfiguration "relationalfilterconfiguration"
    (database_name "DatabaseName" String)
    {filter_expressions "FilterExpressions" Vec<FilterExpression>, schema_name "SchemaName" String}
  SageMakerRunConfigurationInput "sagemakerrunconfigurationinput"
    (tracking_assets "TrackingAssets" Dict<Vec<String>>) {}
  ScheduleConfiguration "scheduleconfiguration" () {schedule "Schedule" String,
    timezone "Timezone" String}
}

resource! {
  Domain DomainRef "AWS::DataZone::Domain" (cfn "datazone-domain") (name "Name" String)
    {description "Description" String, domain_execution_role "DomainExecutionRole" String,
    domain_version "DomainVersion" String = "V1`, `V2" as new,
    kms_key_identifier "KmsKeyIdentifier" String as new, service_role "ServiceRole" String,
    single_sign_on "SingleSignOn" domain::SingleSignOn, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_at "CreatedAt" String, attr_id "Id" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_managed_account_id "ManagedAccountId" String,
    attr_portal_url "PortalUrl" String, attr_root_domain_unit_id "RootDomainUnitId" String,
    attr_status "Status" String}
  mod domain
  SingleSignOn "singlesignon" () {idc_instance_arn "IdcInstanceArn" String,
    r#type "Type" String = "IAM_IDC`, `DISABLED",
    user_assignment "UserAssignment" String = "AUTOMATIC`, `MANUAL"}
}

resource! {
  DomainUnit DomainUnitRef "AWS::DataZone::DomainUnit" (cfn "datazone-domainunit")
    (domain_identifier "DomainIdentifier" String as new, name "Name" String,
    parent_domain_unit_identifier "ParentDomainUnitIdentifier" String as new)
    {description "Description" String} {attr_created_at "CreatedAt" String,
    attr_domain_id "DomainId" String, attr_id "Id" String, attr_identifier "Identifier" String,
    attr_last_updated_at "LastUpdatedAt" String,
    attr_parent_domain_unit_id "ParentDomainUnitId" String}
}

resource! {
  Environment EnvironmentRef "AWS::DataZone::Environment" (cfn "datazone-environment")
    (domain_identifier "DomainIdentifier" String as new, name "Name" String,
    project_identifier "ProjectIdentifier" String as new)
    {deployment_order "DeploymentOrder" i64 as new, description "Description" String,
    environment_account_identifier "EnvironmentAccountIdentifier" String as new,
    environment_account_region "EnvironmentAccountRegion" String as new,
    environment_blueprint_identifier "EnvironmentBlueprintIdentifier" String as new,
    environment_configuration_id "EnvironmentConfigurationId" String as new,
    environment_profile_identifier "EnvironmentProfileIdentifier" String as new,
    environment_role_arn "EnvironmentRoleArn" String, glossary_terms "GlossaryTerms" Vec<String>,
    user_parameters "UserParameters" Vec<environment::EnvironmentParameter> as new}
    {attr_aws_account_id "AwsAccountId" String, attr_aws_account_region "AwsAccountRegion" String,
    attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_domain_id "DomainId" String, attr_environment_blueprint_id "EnvironmentBlueprintId" String,
    attr_environment_profile_id "EnvironmentProfileId" String, attr_id "Id" String,
    attr_project_id "ProjectId" String, attr_provider "Provider" String,
    attr_status "Status" String, attr_updated_at "UpdatedAt" String}
  mod environment
  EnvironmentParameter "environmentparameter" () {name "Name" String as new,
    value "Value" String as new}
}

resource! {
  EnvironmentActions EnvironmentActionsRef "AWS::DataZone::EnvironmentActions"
    (cfn "datazone-environmentactions") (name "Name" String) {description "Description" String,
    domain_identifier "DomainIdentifier" String as new,
    environment_identifier "EnvironmentIdentifier" String as new, identifier "Identifier" String,
    parameters "Parameters" environment_actions::AwsConsoleLinkParameters}
    {attr_domain_id "DomainId" String, attr_environment_id "EnvironmentId" String,
    attr_id "Id" String}
  mod environment_actions
  AwsConsoleLinkParameters "awsconsolelinkparameters" () {uri "Uri" String}
}

resource! {
  EnvironmentBlueprintConfiguration EnvironmentBlueprintConfigurationRef "AWS::DataZone::EnvironmentBlueprintConfiguration"
    (cfn "datazone-environmentblueprintconfiguration")
    (domain_identifier "DomainIdentifier" String as new,
    enabled_regions "EnabledRegions" Vec<String>,
    environment_blueprint_identifier "EnvironmentBlueprintIdentifier" String as new)
    {environment_role_permission_boundary "EnvironmentRolePermissionBoundary" String,
    global_parameters "GlobalParameters" Dict<String>,
    manage_access_role_arn "ManageAccessRoleArn" String,
    provisioning_configurations "ProvisioningConfigurations" Vec<environment_blueprint_configuration::ProvisioningConfiguration>,
    provisioning_role_arn "ProvisioningRoleArn" String,
    regional_parameters "RegionalParameters" Vec<environment_blueprint_configuration::RegionalParameter>}
    {attr_created_at "CreatedAt" String, attr_domain_id "DomainId" String,
    attr_environment_blueprint_id "EnvironmentBlueprintId" String,
    attr_updated_at "UpdatedAt" String}
  mod environment_blueprint_configuration
  LakeFormationConfiguration "lakeformationconfiguration" ()
    {location_registration_exclude_s3_locations "LocationRegistrationExcludeS3Locations" Vec<String>,
    location_registration_role "LocationRegistrationRole" String}
  ProvisioningConfiguration "provisioningconfiguration"
    (lake_formation_configuration "LakeFormationConfiguration" LakeFormationConfiguration) {}
  RegionalParameter "regionalparameter" () {parameters "Parameters" Dict<String>,
    region "Region" String}
}

resource! {
  EnvironmentProfile EnvironmentProfileRef "AWS::DataZone::EnvironmentProfile"
    (cfn "datazone-environmentprofile") (aws_account_id "AwsAccountId" String,
    aws_account_region "AwsAccountRegion" String,
    domain_identifier "DomainIdentifier" String as new,
    environment_blueprint_identifier "EnvironmentBlueprintIdentifier" String as new,
    name "Name" String, project_identifier "ProjectIdentifier" String as new)
    {description "Description" String,
    user_parameters "UserParameters" Vec<environment_profile::EnvironmentParameter>}
    {attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_domain_id "DomainId" String, attr_environment_blueprint_id "EnvironmentBlueprintId" String,
    attr_id "Id" String, attr_project_id "ProjectId" String, attr_updated_at "UpdatedAt" String}
  mod environment_profile
  EnvironmentParameter "environmentparameter" () {name "Name" String, value "Value" String}
}

resource! {
  FormType FormTypeRef "AWS::DataZone::FormType" (cfn "datazone-formtype")
    (domain_identifier "DomainIdentifier" String as new, model "Model" form_type::Model,
    name "Name" String as new, owning_project_identifier "OwningProjectIdentifier" String)
    {description "Description" String, status "Status" String = "ENABLED`, `DISABLED"}
    {attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_domain_id "DomainId" String, attr_form_type_identifier "FormTypeIdentifier" String,
    attr_owning_project_id "OwningProjectId" String, attr_revision "Revision" String}
  mod form_type
  Model "model" () {smithy "Smithy" String}
}

resource! {
  GroupProfile GroupProfileRef "AWS::DataZone::GroupProfile" (cfn "datazone-groupprofile")
    (domain_identifier "DomainIdentifier" String as new)
    {group_identifier "GroupIdentifier" String as new,
    group_type "GroupType" String = "DATAZONE_SSO_GROUP`, `IAM_ROLE_SESSION_GROUP",
    role_principal_arn "RolePrincipalArn" String as new,
    status "Status" String = "ASSIGNED`, `NOT_ASSIGNED"} {attr_domain_id "DomainId" String,
    attr_group_name "GroupName" String, attr_id "Id" String,
    attr_role_principal_id "RolePrincipalId" String}
}

resource! {
  Owner OwnerRef "AWS::DataZone::Owner" (cfn "datazone-owner")
    (domain_identifier "DomainIdentifier" String as new,
    entity_identifier "EntityIdentifier" String as new,
    entity_type "EntityType" String = "DOMAIN_UNIT" as new,
    owner "Owner" owner::OwnerProperties as new) {} {attr_owner_identifier "OwnerIdentifier" String,
    attr_owner_type "OwnerType" String}
  mod owner
  OwnerGroupProperties "ownergroupproperties" () {group_identifier "GroupIdentifier" String as new}
  OwnerProperties "ownerproperties" () {group "Group" OwnerGroupProperties as new,
    user "User" OwnerUserProperties as new}
  OwnerUserProperties "owneruserproperties" () {user_identifier "UserIdentifier" String as new}
}

resource! {
  PolicyGrant PolicyGrantRef "AWS::DataZone::PolicyGrant" (cfn "datazone-policygrant")
    (detail "Detail" policy_grant::PolicyGrantDetail as new,
    domain_identifier "DomainIdentifier" String as new,
    entity_identifier "EntityIdentifier" String as new,
    entity_type "EntityType" String = "DOMAIN_UNIT`, `ENVIRONMENT_BLUEPRINT_CONFIGURATION`, `ENVIRONMENT_PROFILE`, `ASSET_TYPE" as new,
    policy_type "PolicyType" String = "CREATE_DOMAIN_UNIT`, `OVERRIDE_DOMAIN_UNIT_OWNERS`, `ADD_TO_PROJECT_MEMBER_POOL`, `OVERRIDE_PROJECT_OWNERS`, `CREATE_GLOSSARY`, `CREATE_FORM_TYPE`, `CREATE_ASSET_TYPE`, `CREATE_PROJECT`, `CREATE_ENVIRONMENT_PROFILE`, `DELEGATE_CREATE_ENVIRONMENT_PROFILE`, `CREATE_ENVIRONMENT`, `CREATE_ENVIRONMENT_FROM_BLUEPRINT`, `CREATE_PROJECT_FROM_PROJECT_PROFILE" as new,
    principal "Principal" policy_grant::PolicyGrantPrincipal as new) {}
    {attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_grant_id "GrantId" String}
  mod policy_grant
  AddToProjectMemberPoolPolicyGrantDetail "addtoprojectmemberpoolpolicygrantdetail" ()
    {include_child_domain_units "IncludeChildDomainUnits" bool as new}
  CreateAssetTypePolicyGrantDetail "createassettypepolicygrantdetail" ()
    {include_child_domain_units "IncludeChildDomainUnits" bool as new}
  CreateDomainUnitPolicyGrantDetail "createdomainunitpolicygrantdetail" ()
    {include_child_domain_units "IncludeChildDomainUnits" bool as new}
  CreateEnvironmentProfilePolicyGrantDetail "createenvironmentprofilepolicygrantdetail" ()
    {domain_unit_id "DomainUnitId" String as new}
  CreateFormTypePolicyGrantDetail "createformtypepolicygrantdetail" ()
    {include_child_domain_units "IncludeChildDomainUnits" bool as new}
  CreateGlossaryPolicyGrantDetail "createglossarypolicygrantdetail" ()
    {include_child_domain_units "IncludeChildDomainUnits" bool as new}
  CreateProjectFromProjectProfilePolicyGrantDetail "createprojectfromprojectprofilepolicygrantdetail"
    () {include_child_domain_units "IncludeChildDomainUnits" bool as new,
    project_profiles "ProjectProfiles" Vec<String> as new}
  CreateProjectPolicyGrantDetail "createprojectpolicygrantdetail" ()
    {include_child_domain_units "IncludeChildDomainUnits" bool as new}
  DomainUnitFilterForProject "domainunitfilterforproject" (domain_unit "DomainUnit" String as new)
    {include_child_domain_units "IncludeChildDomainUnits" bool as new}
  DomainUnitGrantFilter "domainunitgrantfilter"
    (all_domain_units_grant_filter "AllDomainUnitsGrantFilter" Json as new) {}
  DomainUnitPolicyGrantPrincipal "domainunitpolicygrantprincipal" ()
    {domain_unit_designation "DomainUnitDesignation" String = "OWNER" as new,
    domain_unit_grant_filter "DomainUnitGrantFilter" DomainUnitGrantFilter as new,
    domain_unit_identifier "DomainUnitIdentifier" String as new}
  GroupPolicyGrantPrincipal "grouppolicygrantprincipal"
    (group_identifier "GroupIdentifier" String as new) {}
  OverrideDomainUnitOwnersPolicyGrantDetail "overridedomainunitownerspolicygrantdetail" ()
    {include_child_domain_units "IncludeChildDomainUnits" bool as new}
  OverrideProjectOwnersPolicyGrantDetail "overrideprojectownerspolicygrantdetail" ()
    {include_child_domain_units "IncludeChildDomainUnits" bool as new}
  PolicyGrantDetail "policygrantdetail" ()
    {add_to_project_member_pool "AddToProjectMemberPool" AddToProjectMemberPoolPolicyGrantDetail as new,
    create_asset_type "CreateAssetType" CreateAssetTypePolicyGrantDetail as new,
    create_domain_unit "CreateDomainUnit" CreateDomainUnitPolicyGrantDetail as new,
    create_environment "CreateEnvironment" Json as new,
    create_environment_from_blueprint "CreateEnvironmentFromBlueprint" Json as new,
    create_environment_profile "CreateEnvironmentProfile" CreateEnvironmentProfilePolicyGrantDetail as new,
    create_form_type "CreateFormType" CreateFormTypePolicyGrantDetail as new,
    create_glossary "CreateGlossary" CreateGlossaryPolicyGrantDetail as new,
    create_project "CreateProject" CreateProjectPolicyGrantDetail as new,
    create_project_from_project_profile "CreateProjectFromProjectProfile" CreateProjectFromProjectProfilePolicyGrantDetail as new,
    delegate_create_environment_profile "DelegateCreateEnvironmentProfile" Json as new,
    override_domain_unit_owners "OverrideDomainUnitOwners" OverrideDomainUnitOwnersPolicyGrantDetail as new,
    override_project_owners "OverrideProjectOwners" OverrideProjectOwnersPolicyGrantDetail as new}
  PolicyGrantPrincipal "policygrantprincipal" ()
    {domain_unit "DomainUnit" DomainUnitPolicyGrantPrincipal as new,
    group "Group" GroupPolicyGrantPrincipal as new,
    project "Project" ProjectPolicyGrantPrincipal as new,
    user "User" UserPolicyGrantPrincipal as new}
  ProjectGrantFilter "projectgrantfilter"
    (domain_unit_filter "DomainUnitFilter" DomainUnitFilterForProject as new) {}
  ProjectPolicyGrantPrincipal "projectpolicygrantprincipal" ()
    {project_designation "ProjectDesignation" String as new,
    project_grant_filter "ProjectGrantFilter" ProjectGrantFilter as new,
    project_identifier "ProjectIdentifier" String as new,
    user_created_designation_id "UserCreatedDesignationId" String as new}
  UserPolicyGrantPrincipal "userpolicygrantprincipal" ()
    {all_users_grant_filter "AllUsersGrantFilter" Json as new,
    user_identifier "UserIdentifier" String as new}
}

resource! {
  Project ProjectRef "AWS::DataZone::Project" (cfn "datazone-project")
    (domain_identifier "DomainIdentifier" String as new, name "Name" String)
    {description "Description" String, domain_unit_id "DomainUnitId" String,
    glossary_terms "GlossaryTerms" Vec<String>,
    membership_assignments "MembershipAssignments" Vec<project::ProjectMembershipAssignment> as new,
    project_category "ProjectCategory" String as new,
    project_execution_role "ProjectExecutionRole" String as new,
    project_profile_id "ProjectProfileId" String as new,
    project_profile_version "ProjectProfileVersion" String,
    resource_tags "ResourceTags" Vec<project::ResourceTag>,
    user_parameters "UserParameters" Vec<project::EnvironmentConfigurationUserParameter>}
    {attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_domain_id "DomainId" String, attr_id "Id" String,
    attr_last_updated_at "LastUpdatedAt" String, attr_project_status "ProjectStatus" String}
  mod project
  EnvironmentConfigurationUserParameter "environmentconfigurationuserparameter" ()
    {environment_configuration_name "EnvironmentConfigurationName" String,
    environment_id "EnvironmentId" String,
    environment_parameters "EnvironmentParameters" Vec<EnvironmentParameter>}
  EnvironmentParameter "environmentparameter" () {name "Name" String, value "Value" String}
  Member "member" () {group_identifier "GroupIdentifier" String as new,
    user_identifier "UserIdentifier" String as new}
  ProjectMembershipAssignment "projectmembershipassignment"
    (designation "Designation" String as new, member "Member" Member as new)
    {user_created_designation_id "UserCreatedDesignationId" String as new}
  ResourceTag "resourcetag" (key "Key" String, value "Value" String) {}
}

resource! {
  ProjectMembership ProjectMembershipRef "AWS::DataZone::ProjectMembership"
    (cfn "datazone-projectmembership") (designation "Designation" String,
    domain_identifier "DomainIdentifier" String as new,
    member "Member" project_membership::Member as new,
    project_identifier "ProjectIdentifier" String as new)
    {user_created_designation_id "UserCreatedDesignationId" String}
    {attr_member_identifier "MemberIdentifier" String,
    attr_member_identifier_type "MemberIdentifierType" String}
  mod project_membership
  Member "member" () {group_identifier "GroupIdentifier" String as new,
    user_identifier "UserIdentifier" String as new}
}

resource! {
  ProjectProfile ProjectProfileRef "AWS::DataZone::ProjectProfile" (cfn "datazone-projectprofile")
    (name "Name" String) {allow_custom_project_resource_tags "AllowCustomProjectResourceTags" bool,
    description "Description" String, domain_identifier "DomainIdentifier" String as new,
    domain_unit_identifier "DomainUnitIdentifier" String,
    environment_configurations "EnvironmentConfigurations" Vec<project_profile::EnvironmentConfiguration>,
    project_resource_tags "ProjectResourceTags" Vec<project_profile::ResourceTagParameter>,
    project_resource_tags_description "ProjectResourceTagsDescription" String,
    status "Status" String = "ENABLED`, `DISABLED",
    use_default_configurations "UseDefaultConfigurations" bool as new}
    {attr_created_at "CreatedAt" String, attr_created_by "CreatedBy" String,
    attr_domain_id "DomainId" String, attr_domain_unit_id "DomainUnitId" String,
    attr_id "Id" String, attr_identifier "Identifier" String,
    attr_last_updated_at "LastUpdatedAt" String}
  mod project_profile
  AwsAccount "awsaccount" (aws_account_id "AwsAccountId" String) {}
  EnvironmentConfiguration "environmentconfiguration" (aws_region "AwsRegion" Region,
    environment_blueprint_id "EnvironmentBlueprintId" String, name "Name" String)
    {aws_account "AwsAccount" AwsAccount,
    configuration_parameters "ConfigurationParameters" EnvironmentConfigurationParametersDetails,
    deployment_mode "DeploymentMode" String = "ON_CREATE`, `ON_DEMAND",
    deployment_order "DeploymentOrder" f64, description "Description" String,
    environment_configuration_id "EnvironmentConfigurationId" String}
  EnvironmentConfigurationParameter "environmentconfigurationparameter" ()
    {is_editable "IsEditable" bool, name "Name" String, value "Value" String}
  EnvironmentConfigurationParametersDetails "environmentconfigurationparametersdetails" ()
    {parameter_overrides "ParameterOverrides" Vec<EnvironmentConfigurationParameter>,
    resolved_parameters "ResolvedParameters" Vec<EnvironmentConfigurationParameter>,
    ssm_path "SsmPath" String}
  Region "region" (region_name "RegionName" String) {}
  ResourceTagParameter "resourcetagparameter" (is_value_editable "IsValueEditable" bool,
    key "Key" String, value "Value" String) {}
}

resource! {
  SubscriptionTarget SubscriptionTargetRef "AWS::DataZone::SubscriptionTarget"
    (cfn "datazone-subscriptiontarget") (applicable_asset_types "ApplicableAssetTypes" Vec<String>,
    authorized_principals "AuthorizedPrincipals" Vec<String>,
    domain_identifier "DomainIdentifier" String as new,
    environment_identifier "EnvironmentIdentifier" String as new, name "Name" String,
    subscription_target_config "SubscriptionTargetConfig" Vec<subscription_target::SubscriptionTargetForm>,
    r#type "Type" String as new) {manage_access_role "ManageAccessRole" String,
    provider "Provider" String} {attr_created_at "CreatedAt" String,
    attr_created_by "CreatedBy" String, attr_domain_id "DomainId" String,
    attr_environment_id "EnvironmentId" String, attr_id "Id" String,
    attr_project_id "ProjectId" String, attr_updated_at "UpdatedAt" String,
    attr_updated_by "UpdatedBy" String}
  mod subscription_target
  SubscriptionTargetForm "subscriptiontargetform" (content "Content" String,
    form_name "FormName" String) {}
}

resource! {
  UserProfile UserProfileRef "AWS::DataZone::UserProfile" (cfn "datazone-userprofile")
    (domain_identifier "DomainIdentifier" String as new,
    user_identifier "UserIdentifier" String as new) {session_name "SessionName" String,
    status "Status" String = "ASSIGNED`, `NOT_ASSIGNED`, `ACTIVATED`, `DEACTIVATED",
    user_type "UserType" String = "IAM_USER`, `IAM_ROLE`, `SSO_USER`, `IAM_ROLE_SESSION" as new}
    {attr_details "Details" Json, attr_domain_id "DomainId" String, attr_id "Id" String,
    attr_type "Type" String}
}
