// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::DeviceFarm`, with the feature `devicefarm`.

use crate::define::*;

resource! {
  DevicePool DevicePoolRef "AWS::DeviceFarm::DevicePool" (cfn "devicefarm-devicepool")
    (name "Name" String, project_arn "ProjectArn" String as new,
    rules "Rules" Vec<device_pool::Rule>) {description "Description" String,
    max_devices "MaxDevices" i64, tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
  mod device_pool
  Rule "rule" ()
    {attribute "Attribute" String = "ARN`, `PLATFORM`, `FORM_FACTOR`, `MANUFACTURER`, `REMOTE_ACCESS_ENABLED`, `REMOTE_DEBUG_ENABLED`, `APPIUM_VERSION`, `INSTANCE_ARN`, `INSTANCE_LABELS`, `FLEET_TYPE`, `OS_VERSION`, `MODEL`, `AVAILABILITY",
    operator "Operator" String = "EQUALS`, `LESS_THAN`, `LESS_THAN_OR_EQUALS`, `GREATER_THAN`, `GREATER_THAN_OR_EQUALS`, `IN`, `NOT_IN`, `CONTAINS",
    value "Value" String}
}

resource! {
  InstanceProfile InstanceProfileRef "AWS::DeviceFarm::InstanceProfile"
    (cfn "devicefarm-instanceprofile") (name "Name" String) {description "Description" String,
    exclude_app_packages_from_cleanup "ExcludeAppPackagesFromCleanup" Vec<String>,
    package_cleanup "PackageCleanup" bool, reboot_after_use "RebootAfterUse" bool,
    tags "Tags" Vec<cfn::Tag>} {attr_arn "Arn" String}
}

resource! {
  NetworkProfile NetworkProfileRef "AWS::DeviceFarm::NetworkProfile"
    (cfn "devicefarm-networkprofile") (name "Name" String, project_arn "ProjectArn" String as new)
    {description "Description" String, downlink_bandwidth_bits "DownlinkBandwidthBits" i64,
    downlink_delay_ms "DownlinkDelayMs" i64, downlink_jitter_ms "DownlinkJitterMs" i64,
    downlink_loss_percent "DownlinkLossPercent" i64, tags "Tags" Vec<cfn::Tag>,
    uplink_bandwidth_bits "UplinkBandwidthBits" i64, uplink_delay_ms "UplinkDelayMs" i64,
    uplink_jitter_ms "UplinkJitterMs" i64, uplink_loss_percent "UplinkLossPercent" i64}
    {attr_arn "Arn" String}
}

resource! {
  Project ProjectRef "AWS::DeviceFarm::Project" (cfn "devicefarm-project") (name "Name" String)
    {default_job_timeout_minutes "DefaultJobTimeoutMinutes" i64,
    environment_variables "EnvironmentVariables" Vec<project::EnvironmentVariable>,
    execution_role_arn "ExecutionRoleArn" String, tags "Tags" Vec<cfn::Tag>,
    vpc_config "VpcConfig" project::VpcConfig} {attr_arn "Arn" String}
  mod project
  EnvironmentVariable "environmentvariable" (name "Name" String, value "Value" String) {}
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>, vpc_id "VpcId" String) {}
}

resource! {
  TestGridProject TestGridProjectRef "AWS::DeviceFarm::TestGridProject"
    (cfn "devicefarm-testgridproject") (name "Name" String) {description "Description" String,
    tags "Tags" Vec<cfn::Tag>, vpc_config "VpcConfig" test_grid_project::VpcConfig}
    {attr_arn "Arn" String}
  mod test_grid_project
  VpcConfig "vpcconfig" (security_group_ids "SecurityGroupIds" Vec<String>,
    subnet_ids "SubnetIds" Vec<String>, vpc_id "VpcId" String) {}
}

resource! {
  Upload UploadRef "AWS::DeviceFarm::Upload" (cfn "devicefarm-upload") (name "Name" String as new,
    project_arn "ProjectArn" String as new,
    r#type "Type" String = "ANDROID_APP`, `IOS_APP`, `WEB_APP`, `EXTERNAL_DATA`, `APPIUM_JAVA_JUNIT_TEST_PACKAGE`, `APPIUM_JAVA_TESTNG_TEST_PACKAGE`, `APPIUM_PYTHON_TEST_PACKAGE`, `APPIUM_NODE_TEST_PACKAGE`, `APPIUM_RUBY_TEST_PACKAGE`, `APPIUM_WEB_JAVA_JUNIT_TEST_PACKAGE`, `APPIUM_WEB_JAVA_TESTNG_TEST_PACKAGE`, `APPIUM_WEB_PYTHON_TEST_PACKAGE`, `APPIUM_WEB_NODE_TEST_PACKAGE`, `APPIUM_WEB_RUBY_TEST_PACKAGE`, `CALABASH_TEST_PACKAGE`, `INSTRUMENTATION_TEST_PACKAGE`, `UIAUTOMATION_TEST_PACKAGE`, `UIAUTOMATOR_TEST_PACKAGE`, `XCTEST_TEST_PACKAGE`, `XCTEST_UI_TEST_PACKAGE`, `APPIUM_JAVA_JUNIT_TEST_SPEC`, `APPIUM_JAVA_TESTNG_TEST_SPEC`, `APPIUM_PYTHON_TEST_SPEC`, `APPIUM_NODE_TEST_SPEC`, `APPIUM_RUBY_TEST_SPEC`, `APPIUM_WEB_JAVA_JUNIT_TEST_SPEC`, `APPIUM_WEB_JAVA_TESTNG_TEST_SPEC`, `APPIUM_WEB_PYTHON_TEST_SPEC`, `APPIUM_WEB_NODE_TEST_SPEC`, `APPIUM_WEB_RUBY_TEST_SPEC`, `INSTRUMENTATION_TEST_SPEC`, `XCTEST_UI_TEST_SPEC" as new)
    {content_type "ContentType" String as new} {attr_arn "Arn" String,
    attr_category "Category" String, attr_created "Created" String, attr_status "Status" String}
}

resource! {
  VPCEConfiguration VPCEConfigurationRef "AWS::DeviceFarm::VPCEConfiguration"
    (cfn "devicefarm-vpceconfiguration") (service_dns_name "ServiceDnsName" String,
    vpce_configuration_name "VpceConfigurationName" String,
    vpce_service_name "VpceServiceName" String) {tags "Tags" Vec<cfn::Tag>,
    vpce_configuration_description "VpceConfigurationDescription" String} {attr_arn "Arn" String}
}
