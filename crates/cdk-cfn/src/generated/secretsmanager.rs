// Written by `cargo xtask resources` from @aws-cdk/aws-service-spec 0.1.239
// (Copyright Amazon.com, Inc. or its affiliates; Apache-2.0). Do not edit.

//! `AWS::SecretsManager`, with the feature `secretsmanager`.

use crate::define::*;

resource! {
  ResourcePolicy ResourcePolicyRef "AWS::SecretsManager::ResourcePolicy"
    (cfn "secretsmanager-resourcepolicy") (resource_policy "ResourcePolicy" Json,
    secret_id "SecretId" String as new) {block_public_policy "BlockPublicPolicy" bool}
    {attr_id "Id" String}
}

resource! {
  RotationSchedule RotationScheduleRef "AWS::SecretsManager::RotationSchedule"
    (cfn "secretsmanager-rotationschedule") (secret_id "SecretId" String as new)
    {external_secret_rotation_metadata "ExternalSecretRotationMetadata" Vec<rotation_schedule::ExternalSecretRotationMetadataItem>,
    external_secret_rotation_role_arn "ExternalSecretRotationRoleArn" String,
    hosted_rotation_lambda "HostedRotationLambda" rotation_schedule::HostedRotationLambda,
    rotate_immediately_on_update "RotateImmediatelyOnUpdate" bool,
    rotation_lambda_arn "RotationLambdaARN" String,
    rotation_rules "RotationRules" rotation_schedule::RotationRules} {attr_id "Id" String}
  mod rotation_schedule
  ExternalSecretRotationMetadataItem "externalsecretrotationmetadataitem" (key "Key" String,
    value "Value" String) {}
  HostedRotationLambda "hostedrotationlambda" (rotation_type "RotationType" String)
    {exclude_characters "ExcludeCharacters" String, kms_key_arn "KmsKeyArn" String,
    master_secret_arn "MasterSecretArn" String,
    master_secret_kms_key_arn "MasterSecretKmsKeyArn" String,
    rotation_lambda_name "RotationLambdaName" String, runtime "Runtime" String,
    superuser_secret_arn "SuperuserSecretArn" String,
    superuser_secret_kms_key_arn "SuperuserSecretKmsKeyArn" String,
    vpc_security_group_ids "VpcSecurityGroupIds" String, vpc_subnet_ids "VpcSubnetIds" String}
  RotationRules "rotationrules" () {automatically_after_days "AutomaticallyAfterDays" i64,
    duration "Duration" String, schedule_expression "ScheduleExpression" String}
}

resource! {
  Secret SecretRef "AWS::SecretsManager::Secret" (cfn "secretsmanager-secret") ()
    {description "Description" String,
    generate_secret_string "GenerateSecretString" secret::GenerateSecretString,
    kms_key_id "KmsKeyId" String, name "Name" String as new,
    replica_regions "ReplicaRegions" Vec<secret::ReplicaRegion>,
    secret_string "SecretString" String, tags "Tags" Vec<cfn::Tag>, r#type "Type" String}
    {attr_id "Id" String}
  mod secret
  GenerateSecretString "generatesecretstring" () {exclude_characters "ExcludeCharacters" String,
    exclude_lowercase "ExcludeLowercase" bool, exclude_numbers "ExcludeNumbers" bool,
    exclude_punctuation "ExcludePunctuation" bool, exclude_uppercase "ExcludeUppercase" bool,
    generate_string_key "GenerateStringKey" String, include_space "IncludeSpace" bool,
    password_length "PasswordLength" i64, require_each_included_type "RequireEachIncludedType" bool,
    secret_string_template "SecretStringTemplate" String}
  ReplicaRegion "replicaregion" (region "Region" String) {kms_key_id "KmsKeyId" String}
}

resource! {
  SecretTargetAttachment SecretTargetAttachmentRef "AWS::SecretsManager::SecretTargetAttachment"
    (cfn "secretsmanager-secrettargetattachment") (secret_id "SecretId" String as new,
    target_id "TargetId" String, target_type "TargetType" String) {} {attr_id "Id" String}
}
