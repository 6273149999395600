//! The context keys that change what is synthesized. Their meanings and defaults are
//! aws-cdk-lib's, so that an app keeps its `cdk.json` when it is ported.

pub const PATH_METADATA: &str = "aws:cdk:enable-path-metadata";
pub const ASSET_METADATA: &str = "aws:cdk:enable-asset-metadata";
pub const BUNDLING_STACKS: &str = "aws:cdk:bundling-stacks";
pub const NO_STAGING: &str = "aws:cdk:disable-asset-staging";
pub const NO_LOGICAL_IDS: &str = "aws:cdk:disable-logicalId-metadata";
pub const NO_SOURCE_LINES: &str = "aws:cdk:disable-creation-stack-traces";
pub const FALLBACK_ZONES: &str = "aws:cdk:availability-zones:fallback";

pub const PERMISSIONS_BOUNDARY: &str = "@aws-cdk/core:permissionsBoundary";
pub const NEW_STYLE_SYNTHESIS: &str = "@aws-cdk/core:newStyleStackSynthesis";
pub const RELATIVE_EXPORTS: &str = "@aws-cdk/core:stackRelativeExports";
pub const QUALIFIER: &str = "@aws-cdk/core:bootstrapQualifier";
pub const HASH_SALT: &str = "@aws-cdk/core:assetHashSalt";
pub const RESOURCE_LIMIT: &str = "@aws-cdk/core:stackResourceLimit";
pub const COMPACT_TEMPLATES: &str = "@aws-cdk/core:suppressTemplateIndentation";
pub const REFERENCE_STRENGTH: &str = "@aws-cdk/core:defaultCrossStackReferences";
pub const PARTITION_LITERALS: &str = "@aws-cdk/core:enablePartitionLiterals";
pub const EXPLICIT_STACK_TAGS: &str = "@aws-cdk/core:explicitStackTags";
pub const PREFIX_IN_NAME_LIMIT: &str = "@aws-cdk/core:includePrefixInUniqueNameGeneration";

pub const MINIMIZE_POLICIES: &str = "@aws-cdk/aws-iam:minimizePolicies";
pub const ARN_SIZE_ESTIMATE: &str = "@aws-cdk/aws-iam.arnSizeEstimate";
