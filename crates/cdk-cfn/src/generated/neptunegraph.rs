// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::NeptuneGraph`, with the feature `neptunegraph`.

use crate::cfn::define::*;

resource! {
  Graph GraphRef "AWS::NeptuneGraph::Graph" (provisioned_memory "ProvisionedMemory" i64)
    {deletion_protection "DeletionProtection" bool, graph_name "GraphName" String,
    import_task "ImportTask" graph::ImportTask, kms_key_identifier "KmsKeyIdentifier" String,
    public_connectivity "PublicConnectivity" bool, replica_count "ReplicaCount" i64,
    tags "Tags" Vec<cfn::Tag>,
    vector_search_configuration "VectorSearchConfiguration" graph::VectorSearchConfiguration}
    {attr_create_time "CreateTime" String, attr_endpoint "Endpoint" String,
    attr_graph_arn "GraphArn" String, attr_graph_id "GraphId" String, attr_status "Status" String}
}
shapes! { graph "AWS::NeptuneGraph::Graph"
  ImportOptions () {neptune "Neptune" NeptuneImportOptions}
  ImportTask (role_arn "RoleArn" String, source "Source" String)
    {blank_node_handling "BlankNodeHandling" String, fail_on_error "FailOnError" bool,
    format "Format" String, import_options "ImportOptions" ImportOptions,
    max_provisioned_memory "MaxProvisionedMemory" i64,
    min_provisioned_memory "MinProvisionedMemory" i64, parquet_type "ParquetType" String}
  NeptuneImportOptions (s3_export_kms_key_id "S3ExportKmsKeyId" String,
    s3_export_path "S3ExportPath" String)
    {preserve_default_vertex_labels "PreserveDefaultVertexLabels" bool,
    preserve_edge_ids "PreserveEdgeIds" bool}
  VectorSearchConfiguration (vector_search_dimension "VectorSearchDimension" i64) {}
}

resource! {
  GraphSnapshot GraphSnapshotRef "AWS::NeptuneGraph::GraphSnapshot"
    (graph_identifier "GraphIdentifier" String, snapshot_name "SnapshotName" String)
    {tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_id "Id" String,
    attr_kms_key_identifier "KmsKeyIdentifier" String,
    attr_snapshot_create_time "SnapshotCreateTime" String, attr_status "Status" String}
}

resource! {
  PrivateGraphEndpoint PrivateGraphEndpointRef "AWS::NeptuneGraph::PrivateGraphEndpoint"
    (graph_identifier "GraphIdentifier" String, vpc_id "VpcId" String)
    {security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>}
    {attr_private_graph_endpoint_identifier "PrivateGraphEndpointIdentifier" String,
    attr_vpc_endpoint_id "VpcEndpointId" String}
}
