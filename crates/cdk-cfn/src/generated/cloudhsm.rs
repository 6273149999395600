// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CloudHSM`, with the feature `cloudhsm`.

use crate::define::*;

resource! {
  Cluster ClusterRef "AWS::CloudHSM::Cluster" (cfn "cloudhsm-cluster")
    (hsm_type "HsmType" String as new)
    {backup_retention_policy "BackupRetentionPolicy" cluster::BackupRetentionPolicy,
    mode "Mode" String = "FIPS`, `NON_FIPS" as new,
    network_type "NetworkType" String = "IPV4`, `DUALSTACK" as new,
    subnet_ids "SubnetIds" Vec<String> as new, tags "Tags" Vec<cluster::TagsItems>}
    {attr_arn "Arn" String, attr_backup_policy "BackupPolicy" String,
    attr_cluster_id "ClusterId" String, attr_security_group "SecurityGroup" String,
    attr_state "State" String, attr_subnet_mapping "SubnetMapping" Json, attr_vpc_id "VpcId" String}
  mod cluster
  BackupRetentionPolicy "backupretentionpolicy" () {r#type "Type" String = "DAYS",
    value "Value" String}
  TagsItems "tagsitems" (key "Key" String, value "Value" String) {}
}
