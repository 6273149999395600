// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DAX`, with the feature `dax`.

use crate::cfn::define::*;

resource! {
  Cluster ClusterRef "AWS::DAX::Cluster" (iam_role_arn "IAMRoleARN" String,
    node_type "NodeType" String, replication_factor "ReplicationFactor" i64)
    {availability_zones "AvailabilityZones" Vec<String>,
    cluster_endpoint_encryption_type "ClusterEndpointEncryptionType" String,
    cluster_name "ClusterName" String, description "Description" String,
    network_type "NetworkType" String, notification_topic_arn "NotificationTopicARN" String,
    parameter_group_name "ParameterGroupName" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    security_group_ids "SecurityGroupIds" Vec<String>,
    sse_specification "SSESpecification" cluster::SSESpecification,
    subnet_group_name "SubnetGroupName" String, tags "Tags" Json} {attr_arn "Arn" String,
    attr_cluster_discovery_endpoint "ClusterDiscoveryEndpoint" String,
    attr_cluster_discovery_endpoint_url "ClusterDiscoveryEndpointURL" String}
}
shapes! { cluster "AWS::DAX::Cluster"
  SSESpecification () {sse_enabled "SSEEnabled" bool}
}

resource! {
  ParameterGroup ParameterGroupRef "AWS::DAX::ParameterGroup" () {description "Description" String,
    parameter_group_name "ParameterGroupName" String,
    parameter_name_values "ParameterNameValues" Json} {}
}

resource! {
  SubnetGroup SubnetGroupRef "AWS::DAX::SubnetGroup" (subnet_ids "SubnetIds" Vec<String>)
    {description "Description" String, subnet_group_name "SubnetGroupName" String} {}
}
