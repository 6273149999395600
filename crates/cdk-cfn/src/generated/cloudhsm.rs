// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::CloudHSM`, with the feature `cloudhsm`.

use crate::cfn::define::*;

resource! {
  Cluster ClusterRef "AWS::CloudHSM::Cluster" (hsm_type "HsmType" String)
    {backup_retention_policy "BackupRetentionPolicy" cluster::BackupRetentionPolicy,
    mode "Mode" String, network_type "NetworkType" String, subnet_ids "SubnetIds" Vec<String>,
    tags "Tags" Vec<cluster::TagsItems>} {attr_arn "Arn" String,
    attr_backup_policy "BackupPolicy" String, attr_cluster_id "ClusterId" String,
    attr_security_group "SecurityGroup" String, attr_state "State" String,
    attr_subnet_mapping "SubnetMapping" Json, attr_vpc_id "VpcId" String}
}
shapes! { cluster "AWS::CloudHSM::Cluster"
  BackupRetentionPolicy () {r#type "Type" String, value "Value" String}
  TagsItems (key "Key" String, value "Value" String) {}
}
