// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::Panorama`, with the feature `panorama`.

use crate::define::*;

resource! {
  ApplicationInstance ApplicationInstanceRef "AWS::Panorama::ApplicationInstance"
    (cfn "panorama-applicationinstance")
    (default_runtime_context_device "DefaultRuntimeContextDevice" String as new,
    manifest_payload "ManifestPayload" application_instance::ManifestPayload as new)
    {application_instance_id_to_replace "ApplicationInstanceIdToReplace" String as new,
    description "Description" String as new,
    manifest_overrides_payload "ManifestOverridesPayload" application_instance::ManifestOverridesPayload as new,
    name "Name" String as new, runtime_role_arn "RuntimeRoleArn" String as new,
    tags "Tags" Vec<cfn::Tag>} {attr_application_instance_id "ApplicationInstanceId" String,
    attr_arn "Arn" String, attr_created_time "CreatedTime" i64,
    attr_default_runtime_context_device_name "DefaultRuntimeContextDeviceName" String,
    attr_health_status "HealthStatus" String, attr_last_updated_time "LastUpdatedTime" i64,
    attr_status "Status" String, attr_status_description "StatusDescription" String}
  mod application_instance
  ManifestOverridesPayload "manifestoverridespayload" () {payload_data "PayloadData" String as new}
  ManifestPayload "manifestpayload" () {payload_data "PayloadData" String as new}
}

resource! {
  Package PackageRef "AWS::Panorama::Package" (cfn "panorama-package")
    (package_name "PackageName" String as new)
    {storage_location "StorageLocation" package::StorageLocation, tags "Tags" Vec<cfn::Tag>}
    {attr_arn "Arn" String, attr_created_time "CreatedTime" i64, attr_package_id "PackageId" String,
    attr_storage_location_binary_prefix_location "StorageLocation.BinaryPrefixLocation" String,
    attr_storage_location_bucket "StorageLocation.Bucket" String,
    attr_storage_location_generated_prefix_location "StorageLocation.GeneratedPrefixLocation" String,
    attr_storage_location_manifest_prefix_location "StorageLocation.ManifestPrefixLocation" String,
    attr_storage_location_repo_prefix_location "StorageLocation.RepoPrefixLocation" String}
  mod package
  StorageLocation "storagelocation" () {binary_prefix_location "BinaryPrefixLocation" String,
    bucket "Bucket" String, generated_prefix_location "GeneratedPrefixLocation" String,
    manifest_prefix_location "ManifestPrefixLocation" String,
    repo_prefix_location "RepoPrefixLocation" String}
}

resource! {
  PackageVersion PackageVersionRef "AWS::Panorama::PackageVersion" (cfn "panorama-packageversion")
    (package_id "PackageId" String as new, package_version "PackageVersion" String as new,
    patch_version "PatchVersion" String as new) {mark_latest "MarkLatest" bool,
    owner_account "OwnerAccount" String as new,
    updated_latest_patch_version "UpdatedLatestPatchVersion" String}
    {attr_is_latest_patch "IsLatestPatch" bool, attr_package_arn "PackageArn" String,
    attr_package_name "PackageName" String, attr_registered_time "RegisteredTime" i64,
    attr_status "Status" String, attr_status_description "StatusDescription" String}
}
