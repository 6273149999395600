// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::OpsWorksCM`, with the feature `opsworkscm`.

use crate::define::*;

resource! {
  Server ServerRef "AWS::OpsWorksCM::Server" (cfn "opsworkscm-server")
    (instance_profile_arn "InstanceProfileArn" String as new,
    instance_type "InstanceType" String as new, service_role_arn "ServiceRoleArn" String as new)
    {associate_public_ip_address "AssociatePublicIpAddress" bool as new,
    backup_id "BackupId" String as new, backup_retention_count "BackupRetentionCount" i64,
    custom_certificate "CustomCertificate" String as new,
    custom_domain "CustomDomain" String as new, custom_private_key "CustomPrivateKey" String as new,
    disable_automated_backup "DisableAutomatedBackup" bool, engine "Engine" String as new,
    engine_attributes "EngineAttributes" Vec<server::EngineAttribute>,
    engine_model "EngineModel" String as new, engine_version "EngineVersion" String as new,
    key_pair "KeyPair" String as new, preferred_backup_window "PreferredBackupWindow" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    security_group_ids "SecurityGroupIds" Vec<String> as new,
    subnet_ids "SubnetIds" Vec<String> as new, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String,
    attr_endpoint "Endpoint" String, attr_server_name "ServerName" String}
  mod server
  EngineAttribute "engineattribute" () {name "Name" String, value "Value" String}
}
