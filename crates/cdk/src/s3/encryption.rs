//! How a bucket encrypts its objects.

use crate::Scope;
use crate::cfn::s3::bucket::{
    BucketEncryption, ServerSideEncryptionByDefault, ServerSideEncryptionRule,
};
use crate::kms::{Key, KeyRef};

/// How a bucket encrypts new objects. For a key of your choice, see
/// [`Bucket::encryption_key`](super::Bucket::encryption_key).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encryption {
    /// With S3's keys (SSE-S3), which is what S3 does by default.
    S3,
    /// With the account's KMS key `aws/s3`, which other accounts cannot be allowed to use.
    AwsManagedKey,
    /// With a KMS key that is created for the bucket, unless it is given one (SSE-KMS).
    OwnKey,
    /// Twice, with the account's KMS key `aws/s3` (DSSE-KMS).
    DualLayerAwsManagedKey,
    /// Twice, with a KMS key that is created for the bucket, unless it is given one.
    DualLayerOwnKey,
}

impl Encryption {
    pub(super) fn has_aws_managed_key(self) -> bool {
        matches!(self, Self::AwsManagedKey | Self::DualLayerAwsManagedKey)
    }

    /// The key that grants must cover.
    pub(super) fn key(self, scope: &Scope, given: Option<KeyRef>) -> Option<KeyRef> {
        if !matches!(self, Self::OwnKey | Self::DualLayerOwnKey) {
            if given.is_some() {
                scope.error(format!("the encryption {self:?} cannot have an `encryption_key`"));
            }
            return None;
        }
        given.or_else(|| {
            let key = Key::new().description(format!("Created by {}", scope.path()));
            Some(scope.part("Key", if self == Self::OwnKey { key.rotation(true) } else { key }))
        })
    }

    pub(super) fn configuration(
        self,
        key: Option<&KeyRef>,
        bucket_key: Option<bool>,
    ) -> BucketEncryption {
        let algorithm = match self {
            Self::S3 => "AES256",
            Self::AwsManagedKey | Self::OwnKey => "aws:kms",
            Self::DualLayerAwsManagedKey | Self::DualLayerOwnKey => "aws:kms:dsse",
        };
        let default =
            ServerSideEncryptionByDefault::new(algorithm).kms_master_key_id(key.map(KeyRef::arn));
        let rule = ServerSideEncryptionRule::new().bucket_key_enabled(bucket_key);
        BucketEncryption::new([rule.server_side_encryption_by_default(default)])
    }
}
