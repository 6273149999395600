// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::WorkSpacesThinClient`, with the feature `workspaces`.

use crate::define::*;

resource! {
  Environment EnvironmentRef "AWS::WorkSpacesThinClient::Environment"
    (cfn "workspacesthinclient-environment") (desktop_arn "DesktopArn" String as new)
    {desired_software_set_id "DesiredSoftwareSetId" String,
    desktop_endpoint "DesktopEndpoint" String,
    device_creation_tags "DeviceCreationTags" Vec<cfn::Tag>, kms_key_arn "KmsKeyArn" String as new,
    maintenance_window "MaintenanceWindow" environment::MaintenanceWindow, name "Name" String,
    software_set_update_mode "SoftwareSetUpdateMode" String = "USE_LATEST`, `USE_DESIRED",
    software_set_update_schedule "SoftwareSetUpdateSchedule" String = "USE_MAINTENANCE_WINDOW`, `APPLY_IMMEDIATELY",
    tags "Tags" Vec<cfn::Tag>} {attr_activation_code "ActivationCode" String, attr_arn "Arn" String,
    attr_created_at "CreatedAt" String, attr_desktop_type "DesktopType" String, attr_id "Id" String,
    attr_pending_software_set_id "PendingSoftwareSetId" String,
    attr_pending_software_set_version "PendingSoftwareSetVersion" String,
    attr_registered_devices_count "RegisteredDevicesCount" i64,
    attr_software_set_compliance_status "SoftwareSetComplianceStatus" String,
    attr_updated_at "UpdatedAt" String}
  mod environment
  MaintenanceWindow "maintenancewindow" (r#type "Type" String = "SYSTEM`, `CUSTOM")
    {apply_time_of "ApplyTimeOf" String = "UTC`, `DEVICE",
    days_of_the_week "DaysOfTheWeek" Vec<String> = "MONDAY`, `TUESDAY`, `WEDNESDAY`, `THURSDAY`, `FRIDAY`, `SATURDAY`, `SUNDAY",
    end_time_hour "EndTimeHour" i64, end_time_minute "EndTimeMinute" i64,
    start_time_hour "StartTimeHour" i64, start_time_minute "StartTimeMinute" i64}
}
