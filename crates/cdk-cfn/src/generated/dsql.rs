// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DSQL`, with the feature `dsql`.

use crate::define::*;

resource! {
  Cluster ClusterRef "AWS::DSQL::Cluster" (cfn "dsql-cluster") ()
    {deletion_protection_enabled "DeletionProtectionEnabled" bool,
    kms_encryption_key "KmsEncryptionKey" String,
    metric_groups "MetricGroups" Vec<cluster::MetricGroup>,
    multi_region_properties "MultiRegionProperties" cluster::MultiRegionProperties,
    policy_document "PolicyDocument" String, tags "Tags" Vec<cfn::Tag>}
    {attr_creation_time "CreationTime" String, attr_encryption_details "EncryptionDetails" Json,
    attr_endpoint "Endpoint" String, attr_identifier "Identifier" String,
    attr_policy_version "PolicyVersion" String, attr_resource_arn "ResourceArn" String,
    attr_status "Status" String, attr_vpc_endpoint "VpcEndpoint" String,
    attr_vpc_endpoint_service_name "VpcEndpointServiceName" String}
  mod cluster
  MetricGroup "metricgroup" (metric_group "MetricGroup" String = "STATEMENT_STATISTICS") {}
  MultiRegionProperties "multiregionproperties" () {clusters "Clusters" Vec<String>,
    witness_region "WitnessRegion" String}
}
