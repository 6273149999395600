// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::OpenSearchServerless`, with the feature `opensearch`.

use crate::define::*;

resource! {
  AccessPolicy AccessPolicyRef "AWS::OpenSearchServerless::AccessPolicy"
    (cfn "opensearchserverless-accesspolicy") (name "Name" String as new, policy "Policy" String,
    r#type "Type" String = "data" as new) {description "Description" String} {}
}

resource! {
  Collection CollectionRef "AWS::OpenSearchServerless::Collection"
    (cfn "opensearchserverless-collection") (name "Name" String as new)
    {collection_group_name "CollectionGroupName" String as new,
    deletion_protection "DeletionProtection" String = "ENABLED`, `DISABLED",
    description "Description" String,
    encryption_config "EncryptionConfig" collection::EncryptionConfig as new,
    standby_replicas "StandbyReplicas" String = "ENABLED`, `DISABLED" as new,
    tags "Tags" Vec<cfn::Tag> as new,
    r#type "Type" String = "SEARCH`, `TIMESERIES`, `VECTORSEARCH" as new,
    vector_options "VectorOptions" collection::VectorOptions} {attr_arn "Arn" String,
    attr_collection_endpoint "CollectionEndpoint" String,
    attr_dashboard_endpoint "DashboardEndpoint" String, attr_fips_endpoints "FipsEndpoints" Json,
    attr_id "Id" String, attr_kms_key_arn "KmsKeyArn" String}
  mod collection
  EncryptionConfig "encryptionconfig" () {aws_owned_key "AWSOwnedKey" bool as new,
    kms_key_arn "KmsKeyArn" String as new}
  VectorOptions "vectoroptions" ()
    {serverless_vector_acceleration "ServerlessVectorAcceleration" String = "ENABLED`, `DISABLED`, `ALLOWED"}
}

resource! {
  CollectionGroup CollectionGroupRef "AWS::OpenSearchServerless::CollectionGroup"
    (cfn "opensearchserverless-collectiongroup") (name "Name" String as new,
    standby_replicas "StandbyReplicas" String = "ENABLED`, `DISABLED" as new)
    {capacity_limits "CapacityLimits" collection_group::CapacityLimits,
    description "Description" String, generation "Generation" String = "CLASSIC`, `NEXTGEN" as new,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String}
  mod collection_group
  CapacityLimits "capacitylimits" () {max_indexing_capacity_in_ocu "MaxIndexingCapacityInOcu" f64,
    max_search_capacity_in_ocu "MaxSearchCapacityInOcu" f64,
    min_indexing_capacity_in_ocu "MinIndexingCapacityInOcu" f64,
    min_search_capacity_in_ocu "MinSearchCapacityInOcu" f64}
}

resource! {
  CollectionIndex CollectionIndexRef "AWS::OpenSearchServerless::CollectionIndex"
    (cfn "opensearchserverless-collectionindex") (id "Id" String as new,
    index_name "IndexName" String as new) {index_schema "IndexSchema" String} {}
}

resource! {
  Index IndexRef "AWS::OpenSearchServerless::Index" (cfn "opensearchserverless-index")
    (collection_endpoint "CollectionEndpoint" String as new, index_name "IndexName" String as new)
    {mappings "Mappings" index::Mappings, settings "Settings" index::IndexSettings}
    {attr_uuid "Uuid" String}
  mod index
  Analysis "analysis" () {analyzer "Analyzer" Dict<AnalyzerItems> as new}
  AnalyzerItems "analyzeritems" () {char_filter "CharFilter" Vec<String> as new,
    filter "Filter" Vec<String> as new, tokenizer "Tokenizer" String as new,
    r#type "Type" String as new}
  Index "index" () {knn "Knn" bool, knn_algo_param_ef_search "KnnAlgoParamEfSearch" i64,
    refresh_interval "RefreshInterval" String}
  IndexSettings "indexsettings" () {analysis "Analysis" Analysis as new, index "Index" Index}
  Mappings "mappings" () {properties "Properties" Dict<PropertyMapping>}
  Method "method" (name "Name" String = "hnsw`, `ivf")
    {engine "Engine" String = "nmslib`, `faiss`, `lucene", parameters "Parameters" Parameters,
    space_type "SpaceType" String = "l2`, `l1`, `linf`, `cosinesimil`, `innerproduct`, `hamming"}
  Parameters "parameters" () {ef_construction "EfConstruction" i64, m "M" i64}
  PropertyMapping "propertymapping"
    (r#type "Type" String = "text`, `knn_vector`, `keyword`, `integer") {analyzer "Analyzer" String,
    compression_level "CompressionLevel" String = "16x`, `32x`, `8x`, `4x`, `2x`, `1x",
    data_type "DataType" String = "float`, `byte", dimension "Dimension" i64, index "Index" bool,
    method "Method" Method, properties "Properties" Dict<PropertyMapping>,
    space_type "SpaceType" String = "l2`, `l1`, `linf`, `cosinesimil`, `innerproduct`, `hamming",
    value "Value" String}
}

resource! {
  LifecyclePolicy LifecyclePolicyRef "AWS::OpenSearchServerless::LifecyclePolicy"
    (cfn "opensearchserverless-lifecyclepolicy") (name "Name" String as new, policy "Policy" String,
    r#type "Type" String = "retention" as new) {description "Description" String} {}
}

resource! {
  SecurityConfig SecurityConfigRef "AWS::OpenSearchServerless::SecurityConfig"
    (cfn "opensearchserverless-securityconfig") () {description "Description" String,
    iam_federation_options "IamFederationOptions" security_config::IamFederationConfigOptions,
    iam_identity_center_options "IamIdentityCenterOptions" security_config::IamIdentityCenterConfigOptions,
    name "Name" String as new, saml_options "SamlOptions" security_config::SamlConfigOptions,
    r#type "Type" String = "saml`, `iamidentitycenter`, `iamfederation" as new}
    {attr_iam_identity_center_options_application_arn "IamIdentityCenterOptions.ApplicationArn" String,
    attr_iam_identity_center_options_application_description "IamIdentityCenterOptions.ApplicationDescription" String,
    attr_iam_identity_center_options_application_name "IamIdentityCenterOptions.ApplicationName" String,
    attr_id "Id" String}
  mod security_config
  IamFederationConfigOptions "iamfederationconfigoptions" ()
    {group_attribute "GroupAttribute" String, user_attribute "UserAttribute" String}
  IamIdentityCenterConfigOptions "iamidentitycenterconfigoptions"
    (instance_arn "InstanceArn" String as new) {application_arn "ApplicationArn" String,
    application_description "ApplicationDescription" String,
    application_name "ApplicationName" String, group_attribute "GroupAttribute" String,
    user_attribute "UserAttribute" String}
  SamlConfigOptions "samlconfigoptions" (metadata "Metadata" String)
    {group_attribute "GroupAttribute" String,
    open_search_serverless_entity_id "OpenSearchServerlessEntityId" String,
    session_timeout "SessionTimeout" i64, user_attribute "UserAttribute" String}
}

resource! {
  SecurityPolicy SecurityPolicyRef "AWS::OpenSearchServerless::SecurityPolicy"
    (cfn "opensearchserverless-securitypolicy") (name "Name" String as new, policy "Policy" String,
    r#type "Type" String = "encryption`, `network" as new) {description "Description" String} {}
}

resource! {
  VpcEndpoint VpcEndpointRef "AWS::OpenSearchServerless::VpcEndpoint"
    (cfn "opensearchserverless-vpcendpoint") (name "Name" String as new,
    subnet_ids "SubnetIds" Vec<String>, vpc_id "VpcId" String as new)
    {security_group_ids "SecurityGroupIds" Vec<String>} {attr_id "Id" String}
}
