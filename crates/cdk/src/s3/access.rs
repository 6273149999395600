//! Who can reach a bucket apart from its grants: public access, ACLs and the ownership of objects.

use crate::Scope;
use crate::author::setters;
use crate::cfn::s3::bucket::{
    OwnershipControls, OwnershipControlsRule, PublicAccessBlockConfiguration,
};
use crate::properties::named_values;

const BLOCKED_BY_DEFAULT: &str = "@aws-cdk/aws-s3:publicAccessBlockedByDefault";

named_values! {
    /// A canned access control list. AWS advises bucket policies in their place.
    pub enum Acl {
        /// Only the owner has access.
        Private = "Private",
        /// Everyone can read.
        PublicRead = "PublicRead",
        /// Everyone can read and write.
        PublicReadWrite = "PublicReadWrite",
        /// Every AWS account can read.
        AuthenticatedRead = "AuthenticatedRead",
        /// S3 can write access logs.
        LogDeliveryWrite = "LogDeliveryWrite",
        /// The bucket's owner can read the objects of others.
        BucketOwnerRead = "BucketOwnerRead",
        /// The bucket's owner has full control of the objects of others.
        BucketOwnerFullControl = "BucketOwnerFullControl",
        /// EC2 can read machine images.
        AwsExecRead = "AwsExecRead",
    }

    /// Who owns the objects that other accounts write.
    pub enum Ownership {
        /// The bucket's owner, and ACLs are turned off. This is S3's default.
        BucketOwnerEnforced = "BucketOwnerEnforced",
        /// The bucket's owner, if the writer gives it full control.
        BucketOwnerPreferred = "BucketOwnerPreferred",
        /// The writer.
        ObjectWriter = "ObjectWriter",
    }
}

/// A version of TLS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TlsVersion {
    /// TLS 1.2.
    V1_2,
    /// TLS 1.3.
    V1_3,
}

impl TlsVersion {
    pub(super) fn number(self) -> f64 {
        match self {
            Self::V1_2 => 1.2,
            Self::V1_3 => 1.3,
        }
    }
}

/// The four Block Public Access settings. One that is not set is on if the feature flag
/// `@aws-cdk/aws-s3:publicAccessBlockedByDefault` is set, and off otherwise.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct BlockPublicAccess {
    block_public_acls: Option<bool>,
    ignore_public_acls: Option<bool>,
    block_public_policy: Option<bool>,
    restrict_public_buckets: Option<bool>,
}

impl BlockPublicAccess {
    /// None of the four is set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Blocks public ACLs and allows a public policy, which is what a website needs.
    pub fn acls_only() -> Self {
        Self::all(true).block_public_policy(false).restrict_public_buckets(false)
    }

    pub(super) fn all(on: bool) -> Self {
        let acls = Self::new().block_public_acls(on).ignore_public_acls(on);
        acls.block_public_policy(on).restrict_public_buckets(on)
    }

    setters! {
        /// Whether S3 refuses new public ACLs.
        block_public_acls: bool;
        /// Whether S3 ignores the public ACLs that there are.
        ignore_public_acls: bool;
        /// Whether S3 refuses a public bucket policy.
        block_public_policy: bool;
        /// Whether a public policy counts only for this account and for AWS services.
        restrict_public_buckets: bool;
    }

    pub(super) fn blocks_policy(self, scope: &Scope) -> bool {
        self.block_public_policy.unwrap_or_else(|| scope.flag(BLOCKED_BY_DEFAULT))
    }

    pub(super) fn configuration(self, scope: &Scope) -> PublicAccessBlockConfiguration {
        let unset = scope.flag(BLOCKED_BY_DEFAULT).then_some(true);
        PublicAccessBlockConfiguration::new()
            .block_public_acls(self.block_public_acls.or(unset))
            .ignore_public_acls(self.ignore_public_acls.or(unset))
            .block_public_policy(self.block_public_policy.or(unset))
            .restrict_public_buckets(self.restrict_public_buckets.or(unset))
    }
}

/// An ACL that gives others access works only where ACLs are turned on.
pub(super) fn ownership_controls(
    scope: &Scope,
    acl: Option<Acl>,
    ownership: Option<Ownership>,
) -> Option<OwnershipControls> {
    let shared = acl.filter(|acl| {
        !matches!(acl, Acl::Private | Acl::BucketOwnerRead | Acl::BucketOwnerFullControl)
    });
    if let (Some(acl), Some(Ownership::BucketOwnerEnforced)) = (shared, ownership) {
        scope.error(format!("the ACL {acl:?} needs ACLs, which `BucketOwnerEnforced` turns off"));
    }
    let ownership = ownership.or(shared.map(|_| Ownership::ObjectWriter))?;
    Some(OwnershipControls::new([OwnershipControlsRule::new().object_ownership(ownership)]))
}
