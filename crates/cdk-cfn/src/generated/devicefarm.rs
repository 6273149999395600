// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DeviceFarm`, with the feature `devicefarm`.

use crate::cfn::define::*;

resource! {
  DevicePool DevicePoolRef "AWS::DeviceFarm::DevicePool" (name "Name" String,
    project_arn "ProjectArn" String, rules "Rules" Vec<device_pool::Rule>)
    {description "Description" String, max_devices "MaxDevices" i64, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String}
}
shapes! { device_pool "AWS::DeviceFarm::DevicePool"
  Rule () {attribute "Attribute" String, operator "Operator" String, value "Value" String}
}

resource! {
  InstanceProfile InstanceProfileRef "AWS::DeviceFarm::InstanceProfile" (name "Name" String)
    {description "Description" String,
    exclude_app_packages_from_cleanup "ExcludeAppPackagesFromCleanup" Vec<String>,
    package_cleanup "PackageCleanup" bool, reboot_after_use "RebootAfterUse" bool,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  NetworkProfile NetworkProfileRef "AWS::DeviceFarm::NetworkProfile" (name "Name" String,
    project_arn "ProjectArn" String) {description "Description" String,
    downlink_bandwidth_bits "DownlinkBandwidthBits" i64, downlink_delay_ms "DownlinkDelayMs" i64,
    downlink_jitter_ms "DownlinkJitterMs" i64, downlink_loss_percent "DownlinkLossPercent" i64,
    tags "Tags" Vec<cfn::Tag>, uplink_bandwidth_bits "UplinkBandwidthBits" i64,
    uplink_delay_ms "UplinkDelayMs" i64, uplink_jitter_ms "UplinkJitterMs" i64,
    uplink_loss_percent "UplinkLossPercent" i64} {attr_arn "Arn" String}
}

resource! {
  Project ProjectRef "AWS::DeviceFarm::Project" (name "Name" String)
    {default_job_timeout_minutes "DefaultJobTimeoutMinutes" i64,
    environment_variables "EnvironmentVariables" Vec<project::EnvironmentVariable>,
    execution_role_arn "ExecutionRoleArn" String, tags "Tags" Vec<cfn::Tag>,
    vpc_config "VpcConfig" project::VpcConfig} {attr_arn "Arn" String}
}
shapes! { project "AWS::DeviceFarm::Project"
  EnvironmentVariable (name "Name" String, value "Value" String) {}
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>,
    vpc_id "VpcId" String) {}
}

resource! {
  TestGridProject TestGridProjectRef "AWS::DeviceFarm::TestGridProject" (name "Name" String)
    {description "Description" String, tags "Tags" Vec<cfn::Tag>,
    vpc_config "VpcConfig" test_grid_project::VpcConfig} {attr_arn "Arn" String}
}
shapes! { test_grid_project "AWS::DeviceFarm::TestGridProject"
  VpcConfig (security_group_ids "SecurityGroupIds" Vec<String>, subnet_ids "SubnetIds" Vec<String>,
    vpc_id "VpcId" String) {}
}

resource! {
  Upload UploadRef "AWS::DeviceFarm::Upload" (name "Name" String, project_arn "ProjectArn" String,
    r#type "Type" String) {content_type "ContentType" String} {attr_arn "Arn" String,
    attr_category "Category" String, attr_created "Created" String, attr_status "Status" String}
}

resource! {
  VPCEConfiguration VPCEConfigurationRef "AWS::DeviceFarm::VPCEConfiguration"
    (service_dns_name "ServiceDnsName" String,
    vpce_configuration_name "VpceConfigurationName" String,
    vpce_service_name "VpceServiceName" String) {tags "Tags" Vec<cfn::Tag>,
    vpce_configuration_description "VpceConfigurationDescription" String} {attr_arn "Arn" String}
}
