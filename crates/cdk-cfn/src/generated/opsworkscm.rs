// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::OpsWorksCM`, with the feature `opsworkscm`.

use crate::cfn::define::*;

resource! {
  Server ServerRef "AWS::OpsWorksCM::Server" (instance_profile_arn "InstanceProfileArn" String,
    instance_type "InstanceType" String, service_role_arn "ServiceRoleArn" String)
    {associate_public_ip_address "AssociatePublicIpAddress" bool, backup_id "BackupId" String,
    backup_retention_count "BackupRetentionCount" i64,
    custom_certificate "CustomCertificate" String, custom_domain "CustomDomain" String,
    custom_private_key "CustomPrivateKey" String,
    disable_automated_backup "DisableAutomatedBackup" bool, engine "Engine" String,
    engine_attributes "EngineAttributes" Vec<server::EngineAttribute>,
    engine_model "EngineModel" String, engine_version "EngineVersion" String,
    key_pair "KeyPair" String, preferred_backup_window "PreferredBackupWindow" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String, attr_endpoint "Endpoint" String,
    attr_server_name "ServerName" String}
}
shapes! { server "AWS::OpsWorksCM::Server"
  EngineAttribute () {name "Name" String, value "Value" String}
}
