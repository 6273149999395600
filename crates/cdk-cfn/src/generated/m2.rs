// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::M2`, with the feature `m2`.

use crate::cfn::define::*;

resource! {
  Application ApplicationRef "AWS::M2::Application" (engine_type "EngineType" String,
    name "Name" String) {definition "Definition" application::Definition,
    description "Description" String, kms_key_id "KmsKeyId" String, role_arn "RoleArn" String,
    tags "Tags" Dict<String>} {attr_application_arn "ApplicationArn" String,
    attr_application_id "ApplicationId" String}
}
shapes! { application "AWS::M2::Application"
  Definition () {content "Content" String, s3_location "S3Location" String}
}

resource! {
  Deployment DeploymentRef "AWS::M2::Deployment" (application_id "ApplicationId" String,
    application_version "ApplicationVersion" i64, environment_id "EnvironmentId" String) {}
    {attr_deployment_id "DeploymentId" String, attr_status "Status" String}
}

resource! {
  Environment EnvironmentRef "AWS::M2::Environment" (engine_type "EngineType" String,
    instance_type "InstanceType" String, name "Name" String) {description "Description" String,
    engine_version "EngineVersion" String,
    high_availability_config "HighAvailabilityConfig" environment::HighAvailabilityConfig,
    kms_key_id "KmsKeyId" String, network_type "NetworkType" String,
    preferred_maintenance_window "PreferredMaintenanceWindow" String,
    publicly_accessible "PubliclyAccessible" bool,
    security_group_ids "SecurityGroupIds" Vec<String>,
    storage_configurations "StorageConfigurations" Vec<environment::StorageConfiguration>,
    subnet_ids "SubnetIds" Vec<String>, tags "Tags" Dict<String>}
    {attr_environment_arn "EnvironmentArn" String, attr_environment_id "EnvironmentId" String}
}
shapes! { environment "AWS::M2::Environment"
  EfsStorageConfiguration (file_system_id "FileSystemId" String, mount_point "MountPoint" String) {}
  FsxStorageConfiguration (file_system_id "FileSystemId" String, mount_point "MountPoint" String) {}
  HighAvailabilityConfig (desired_capacity "DesiredCapacity" i64) {}
  StorageConfiguration () {efs "Efs" EfsStorageConfiguration, fsx "Fsx" FsxStorageConfiguration}
}
