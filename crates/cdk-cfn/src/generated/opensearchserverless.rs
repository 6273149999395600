// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::OpenSearchServerless`, with the feature `opensearch`.

use crate::cfn::define::*;

resource! {
  AccessPolicy AccessPolicyRef "AWS::OpenSearchServerless::AccessPolicy" (name "Name" String,
    policy "Policy" String, r#type "Type" String) {description "Description" String} {}
}

resource! {
  Collection CollectionRef "AWS::OpenSearchServerless::Collection" (name "Name" String)
    {collection_group_name "CollectionGroupName" String,
    deletion_protection "DeletionProtection" String, description "Description" String,
    encryption_config "EncryptionConfig" collection::EncryptionConfig,
    standby_replicas "StandbyReplicas" String, tags "Tags" Vec<cfn::Tag>, r#type "Type" String,
    vector_options "VectorOptions" collection::VectorOptions} {attr_arn "Arn" String,
    attr_collection_endpoint "CollectionEndpoint" String,
    attr_dashboard_endpoint "DashboardEndpoint" String, attr_fips_endpoints "FipsEndpoints" Json,
    attr_id "Id" String, attr_kms_key_arn "KmsKeyArn" String}
}
shapes! { collection "AWS::OpenSearchServerless::Collection"
  EncryptionConfig () {aws_owned_key "AWSOwnedKey" bool, kms_key_arn "KmsKeyArn" String}
  VectorOptions () {serverless_vector_acceleration "ServerlessVectorAcceleration" String}
}

resource! {
  CollectionGroup CollectionGroupRef "AWS::OpenSearchServerless::CollectionGroup"
    (name "Name" String, standby_replicas "StandbyReplicas" String)
    {capacity_limits "CapacityLimits" collection_group::CapacityLimits,
    description "Description" String, generation "Generation" String, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_id "Id" String}
}
shapes! { collection_group "AWS::OpenSearchServerless::CollectionGroup"
  CapacityLimits () {max_indexing_capacity_in_ocu "MaxIndexingCapacityInOcu" f64,
    max_search_capacity_in_ocu "MaxSearchCapacityInOcu" f64,
    min_indexing_capacity_in_ocu "MinIndexingCapacityInOcu" f64,
    min_search_capacity_in_ocu "MinSearchCapacityInOcu" f64}
}

resource! {
  CollectionIndex CollectionIndexRef "AWS::OpenSearchServerless::CollectionIndex" (id "Id" String,
    index_name "IndexName" String) {index_schema "IndexSchema" String} {}
}

resource! {
  Index IndexRef "AWS::OpenSearchServerless::Index"
    (collection_endpoint "CollectionEndpoint" String, index_name "IndexName" String)
    {mappings "Mappings" index::Mappings, settings "Settings" index::IndexSettings}
    {attr_uuid "Uuid" String}
}
shapes! { index "AWS::OpenSearchServerless::Index"
  Analysis () {analyzer "Analyzer" Dict<AnalyzerItems>}
  AnalyzerItems () {char_filter "CharFilter" Vec<String>, filter "Filter" Vec<String>,
    tokenizer "Tokenizer" String, r#type "Type" String}
  Index () {knn "Knn" bool, knn_algo_param_ef_search "KnnAlgoParamEfSearch" i64,
    refresh_interval "RefreshInterval" String}
  IndexSettings () {analysis "Analysis" Analysis, index "Index" Index}
  Mappings () {properties "Properties" Dict<PropertyMapping>}
  Method (name "Name" String) {engine "Engine" String, parameters "Parameters" Parameters,
    space_type "SpaceType" String}
  Parameters () {ef_construction "EfConstruction" i64, m "M" i64}
  PropertyMapping (r#type "Type" String) {analyzer "Analyzer" String,
    compression_level "CompressionLevel" String, data_type "DataType" String,
    dimension "Dimension" i64, index "Index" bool, method "Method" Method,
    properties "Properties" Dict<PropertyMapping>, space_type "SpaceType" String,
    value "Value" String}
}

resource! {
  LifecyclePolicy LifecyclePolicyRef "AWS::OpenSearchServerless::LifecyclePolicy"
    (name "Name" String, policy "Policy" String, r#type "Type" String)
    {description "Description" String} {}
}

resource! {
  SecurityConfig SecurityConfigRef "AWS::OpenSearchServerless::SecurityConfig" ()
    {description "Description" String,
    iam_federation_options "IamFederationOptions" security_config::IamFederationConfigOptions,
    iam_identity_center_options "IamIdentityCenterOptions" security_config::IamIdentityCenterConfigOptions,
    name "Name" String, saml_options "SamlOptions" security_config::SamlConfigOptions,
    r#type "Type" String}
    {attr_iam_identity_center_options_application_arn "IamIdentityCenterOptions.ApplicationArn" String,
    attr_iam_identity_center_options_application_description "IamIdentityCenterOptions.ApplicationDescription" String,
    attr_iam_identity_center_options_application_name "IamIdentityCenterOptions.ApplicationName" String,
    attr_id "Id" String}
}
shapes! { security_config "AWS::OpenSearchServerless::SecurityConfig"
  IamFederationConfigOptions () {group_attribute "GroupAttribute" String,
    user_attribute "UserAttribute" String}
  IamIdentityCenterConfigOptions (instance_arn "InstanceArn" String)
    {application_arn "ApplicationArn" String,
    application_description "ApplicationDescription" String,
    application_name "ApplicationName" String, group_attribute "GroupAttribute" String,
    user_attribute "UserAttribute" String}
  SamlConfigOptions (metadata "Metadata" String) {group_attribute "GroupAttribute" String,
    open_search_serverless_entity_id "OpenSearchServerlessEntityId" String,
    session_timeout "SessionTimeout" i64, user_attribute "UserAttribute" String}
}

resource! {
  SecurityPolicy SecurityPolicyRef "AWS::OpenSearchServerless::SecurityPolicy" (name "Name" String,
    policy "Policy" String, r#type "Type" String) {description "Description" String} {}
}

resource! {
  VpcEndpoint VpcEndpointRef "AWS::OpenSearchServerless::VpcEndpoint" (name "Name" String,
    subnet_ids "SubnetIds" Vec<String>, vpc_id "VpcId" String)
    {security_group_ids "SecurityGroupIds" Vec<String>} {attr_id "Id" String}
}
