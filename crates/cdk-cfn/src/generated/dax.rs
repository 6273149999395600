// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DAX`, with the feature `dax`.

use crate::define::*;

resource! {
  Cluster ClusterRef "AWS::DAX::Cluster" (cfn "dax-cluster")
    (iam_role_arn "IAMRoleARN" String as new, node_type "NodeType" String as new,
    replication_factor "ReplicationFactor" i64) {availability_zones "AvailabilityZones" Vec<String>,
    cluster_endpoint_encryption_type "ClusterEndpointEncryptionType" String as new,
    cluster_name "ClusterName" String as new, description "Description" String,
    network_type "NetworkType" String as new, notification_topic_arn "NotificationTopicARN" String,
    parameter_group_name "ParameterGroupName" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    security_group_ids "SecurityGroupIds" Vec<String>,
    sse_specification "SSESpecification" cluster::SSESpecification as new,
    subnet_group_name "SubnetGroupName" String as new, tags "Tags" Json} {attr_arn "Arn" String,
    attr_cluster_discovery_endpoint "ClusterDiscoveryEndpoint" String,
    attr_cluster_discovery_endpoint_url "ClusterDiscoveryEndpointURL" String}
  mod cluster
  SSESpecification "ssespecification" () {sse_enabled "SSEEnabled" bool as new}
}

resource! {
  ParameterGroup ParameterGroupRef "AWS::DAX::ParameterGroup" (cfn "dax-parametergroup") ()
    {description "Description" String as new,
    parameter_group_name "ParameterGroupName" String as new,
    parameter_name_values "ParameterNameValues" Json} {}
}

resource! {
  SubnetGroup SubnetGroupRef "AWS::DAX::SubnetGroup" (cfn "dax-subnetgroup")
    (subnet_ids "SubnetIds" Vec<String>) {description "Description" String,
    subnet_group_name "SubnetGroupName" String as new} {}
}
