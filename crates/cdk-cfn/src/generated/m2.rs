// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::M2`, with the feature `m2`.

use crate::define::*;

resource! {
  Application ApplicationRef "AWS::M2::Application" (cfn "m2-application")
    (engine_type "EngineType" String = "microfocus`, `bluage" as new, name "Name" String as new)
    {definition "Definition" application::Definition, description "Description" String,
    kms_key_id "KmsKeyId" String as new, role_arn "RoleArn" String as new, tags "Tags" Dict<String>}
    {attr_application_arn "ApplicationArn" String, attr_application_id "ApplicationId" String}
  mod application
  Definition "definition" () {content "Content" String, s3_location "S3Location" String}
}

resource! {
  Deployment DeploymentRef "AWS::M2::Deployment" (cfn "m2-deployment")
    (application_id "ApplicationId" String as new, application_version "ApplicationVersion" i64,
    environment_id "EnvironmentId" String as new) {} {attr_deployment_id "DeploymentId" String,
    attr_status "Status" String}
}

resource! {
  Environment EnvironmentRef "AWS::M2::Environment" (cfn "m2-environment")
    (engine_type "EngineType" String = "microfocus`, `bluage" as new,
    instance_type "InstanceType" String, name "Name" String as new)
    {description "Description" String as new, engine_version "EngineVersion" String,
    high_availability_config "HighAvailabilityConfig" environment::HighAvailabilityConfig,
    kms_key_id "KmsKeyId" String as new, network_type "NetworkType" String = "ipv4`, `dual" as new,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    publicly_accessible "PubliclyAccessible" bool as new,
    security_group_ids "SecurityGroupIds" Vec<String> as new,
    storage_configurations "StorageConfigurations" Vec<environment::StorageConfiguration> as new,
    subnet_ids "SubnetIds" Vec<String> as new, tags "Tags" Dict<String>}
    {attr_environment_arn "EnvironmentArn" String, attr_environment_id "EnvironmentId" String}
  mod environment
  EfsStorageConfiguration "efsstorageconfiguration" (file_system_id "FileSystemId" String as new,
    mount_point "MountPoint" String as new) {}
  FsxStorageConfiguration "fsxstorageconfiguration" (file_system_id "FileSystemId" String as new,
    mount_point "MountPoint" String as new) {}
  HighAvailabilityConfig "highavailabilityconfig" (desired_capacity "DesiredCapacity" i64) {}
  StorageConfiguration "storageconfiguration" () {efs "Efs" EfsStorageConfiguration as new,
    fsx "Fsx" FsxStorageConfiguration as new}
}
