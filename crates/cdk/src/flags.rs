//! The context keys that change what the constructs write. Their meanings and defaults are
//! aws-cdk-lib's, so that an app keeps its `cdk.json` when it is ported.

pub const MANAGED_LOG_GROUP: &str = "@aws-cdk/aws-lambda:useCdkManagedLogGroup";
pub const RECOGNIZE_LAYER_VERSION: &str = "@aws-cdk/aws-lambda:recognizeLayerVersion";
pub const RECOGNIZE_VERSION_PROPS: &str = "@aws-cdk/aws-lambda:recognizeVersionProps";
pub const POLICY_PER_STATEMENT: &str = "@aws-cdk/aws-lambda:createNewPoliciesWithAddToRolePolicy";
/// This one is our own.
pub const STABLE_PERMISSION_IDS: &str = "@kumiki/lambda:stablePermissionIds";
pub const INSTALL_LATEST_SDK: &str = "@aws-cdk/customresources:installLatestAwsSdkDefault";
pub const LOG_API_RESPONSE: &str =
    "@aws-cdk/custom-resources:logApiResponseDataPropertyTrueDefault";
pub const CUSTOMIZE_ROLES: &str = "@aws-cdk/iam:customizeRoles";
pub const UNIQUE_ROLE_POLICY_NAMES: &str =
    "@aws-cdk/aws-iam:importedRoleStackSafeDefaultPolicyName";
pub const UNIQUE_USER_POLICY_NAMES: &str =
    "@aws-cdk/aws-iam:importedUserAndGroupStackSafeDefaultPolicyName";
