// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Panorama`, with the feature `panorama`.

use crate::cfn::define::*;

resource! {
  ApplicationInstance ApplicationInstanceRef "AWS::Panorama::ApplicationInstance"
    (default_runtime_context_device "DefaultRuntimeContextDevice" String,
    manifest_payload "ManifestPayload" application_instance::ManifestPayload)
    {application_instance_id_to_replace "ApplicationInstanceIdToReplace" String,
    description "Description" String,
    manifest_overrides_payload "ManifestOverridesPayload" application_instance::ManifestOverridesPayload,
    name "Name" String, runtime_role_arn "RuntimeRoleArn" String, tags "Tags" Vec<cfn::Tag>}
    {attr_application_instance_id "ApplicationInstanceId" String, attr_arn "Arn" String,
    attr_created_time "CreatedTime" i64,
    attr_default_runtime_context_device_name "DefaultRuntimeContextDeviceName" String,
    attr_health_status "HealthStatus" String, attr_last_updated_time "LastUpdatedTime" i64,
    attr_status "Status" String, attr_status_description "StatusDescription" String}
}
shapes! { application_instance "AWS::Panorama::ApplicationInstance"
  ManifestOverridesPayload () {payload_data "PayloadData" String}
  ManifestPayload () {payload_data "PayloadData" String}
}

resource! {
  Package PackageRef "AWS::Panorama::Package" (package_name "PackageName" String)
    {storage_location "StorageLocation" package::StorageLocation, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" i64, attr_package_id "PackageId" String,
    attr_storage_location_binary_prefix_location "StorageLocation.BinaryPrefixLocation" String,
    attr_storage_location_bucket "StorageLocation.Bucket" String,
    attr_storage_location_generated_prefix_location "StorageLocation.GeneratedPrefixLocation" String,
    attr_storage_location_manifest_prefix_location "StorageLocation.ManifestPrefixLocation" String,
    attr_storage_location_repo_prefix_location "StorageLocation.RepoPrefixLocation" String}
}
shapes! { package "AWS::Panorama::Package"
  StorageLocation () {binary_prefix_location "BinaryPrefixLocation" String, bucket "Bucket" String,
    generated_prefix_location "GeneratedPrefixLocation" String,
    manifest_prefix_location "ManifestPrefixLocation" String,
    repo_prefix_location "RepoPrefixLocation" String}
}

resource! {
  PackageVersion PackageVersionRef "AWS::Panorama::PackageVersion" (package_id "PackageId" String,
    package_version "PackageVersion" String, patch_version "PatchVersion" String)
    {mark_latest "MarkLatest" bool, owner_account "OwnerAccount" String,
    updated_latest_patch_version "UpdatedLatestPatchVersion" String}
    {attr_is_latest_patch "IsLatestPatch" bool, attr_package_arn "PackageArn" String,
    attr_package_name "PackageName" String, attr_registered_time "RegisteredTime" i64,
    attr_status "Status" String, attr_status_description "StatusDescription" String}
}
