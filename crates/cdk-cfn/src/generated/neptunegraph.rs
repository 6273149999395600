// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::NeptuneGraph`, with the feature `neptunegraph`.

use crate::define::*;

resource! {
  Graph GraphRef "AWS::NeptuneGraph::Graph" (cfn "neptunegraph-graph")
    (provisioned_memory "ProvisionedMemory" i64) {deletion_protection "DeletionProtection" bool,
    graph_name "GraphName" String as new, import_task "ImportTask" graph::ImportTask as new,
    kms_key_identifier "KmsKeyIdentifier" String as new,
    public_connectivity "PublicConnectivity" bool, replica_count "ReplicaCount" i64 as new,
    tags "Tags" Vec<cfn::Tag>,
    vector_search_configuration "VectorSearchConfiguration" graph::VectorSearchConfiguration as new}
    {attr_create_time "CreateTime" String, attr_endpoint "Endpoint" String,
    attr_graph_arn "GraphArn" String, attr_graph_id "GraphId" String, attr_status "Status" String}
  mod graph
  ImportOptions "importoptions" () {neptune "Neptune" NeptuneImportOptions as new}
  ImportTask "importtask" (role_arn "RoleArn" String as new, source "Source" String as new)
    {blank_node_handling "BlankNodeHandling" String = "convertToIri" as new,
    fail_on_error "FailOnError" bool as new,
    format "Format" String = "CSV`, `OPEN_CYPHER`, `PARQUET`, `NTRIPLES" as new,
    import_options "ImportOptions" ImportOptions as new,
    max_provisioned_memory "MaxProvisionedMemory" i64 as new,
    min_provisioned_memory "MinProvisionedMemory" i64 as new,
    parquet_type "ParquetType" String = "COLUMNAR" as new}
  NeptuneImportOptions "neptuneimportoptions"
    (s3_export_kms_key_id "S3ExportKmsKeyId" String as new,
    s3_export_path "S3ExportPath" String as new)
    {preserve_default_vertex_labels "PreserveDefaultVertexLabels" bool as new,
    preserve_edge_ids "PreserveEdgeIds" bool as new}
  VectorSearchConfiguration "vectorsearchconfiguration"
    (vector_search_dimension "VectorSearchDimension" i64 as new) {}
}

resource! {
  GraphSnapshot GraphSnapshotRef "AWS::NeptuneGraph::GraphSnapshot"
    (cfn "neptunegraph-graphsnapshot") (graph_identifier "GraphIdentifier" String as new,
    snapshot_name "SnapshotName" String as new) {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_id "Id" String, attr_kms_key_identifier "KmsKeyIdentifier" String,
    attr_snapshot_create_time "SnapshotCreateTime" String, attr_status "Status" String}
}

resource! {
  PrivateGraphEndpoint PrivateGraphEndpointRef "AWS::NeptuneGraph::PrivateGraphEndpoint"
    (cfn "neptunegraph-privategraphendpoint") (graph_identifier "GraphIdentifier" String as new,
    vpc_id "VpcId" String as new) {security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new}
    {attr_private_graph_endpoint_identifier "PrivateGraphEndpointIdentifier" String,
    attr_vpc_endpoint_id "VpcEndpointId" String}
}
