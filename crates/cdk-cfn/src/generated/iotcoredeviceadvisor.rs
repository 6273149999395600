// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::IoTCoreDeviceAdvisor`, with the feature `iot`.

use crate::define::*;

resource! {
  SuiteDefinition SuiteDefinitionRef "AWS::IoTCoreDeviceAdvisor::SuiteDefinition"
    (cfn "iotcoredeviceadvisor-suitedefinition")
    (suite_definition_configuration "SuiteDefinitionConfiguration" suite_definition::SuiteDefinitionConfiguration)
    {tags "Tags" Vec<cfn::Tag>} {attr_suite_definition_arn "SuiteDefinitionArn" String,
    attr_suite_definition_id "SuiteDefinitionId" String,
    attr_suite_definition_version "SuiteDefinitionVersion" String}
  mod suite_definition
  DeviceUnderTest "deviceundertest" () {certificate_arn "CertificateArn" String,
    thing_arn "ThingArn" String}
  SuiteDefinitionConfiguration "suitedefinitionconfiguration"
    (device_permission_role_arn "DevicePermissionRoleArn" String, root_group "RootGroup" String)
    {devices "Devices" Vec<DeviceUnderTest>,
    intended_for_qualification "IntendedForQualification" bool,
    suite_definition_name "SuiteDefinitionName" String}
}
