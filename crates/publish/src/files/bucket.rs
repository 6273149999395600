//! Whose a bucket is, and how its objects are encrypted.
//!
//! Bucket names are global and the bootstrap bucket's is predictable, so once that bucket is
//! deleted anyone can take its name. Every request therefore names the owner that it expects.

use aws_sdk_s3::types::{ServerSideEncryption, ServerSideEncryptionByDefault};
use kumiki_assembly::Role;
use kumiki_aws::bootstrap::UNUSED_TAG;
use kumiki_aws::{AwsError, Clients};

use crate::event::Reporter;
use crate::shared::Shared;
use crate::{Error, bootstrap};

/// From this version on, the bootstrap stack's own role refuses other accounts' buckets, so a role
/// that reaches one was made to.
const ROLE_GUARDS_SINCE: u32 = 21;

/// Who may read the bootstrap stack. The publishing role may not.
pub(super) enum BootstrapReader {
    Clients(Clients),
    DeployRole(Option<Role>),
}

#[derive(Clone)]
pub(super) struct Bucket {
    pub clients: Clients,
    pub name: String,
    /// `None` for a bucket that is deliberately in an account that we cannot name.
    pub owner: Option<String>,
    /// The bucket's default, which is repeated on uploads as some policies demand that.
    pub encryption: Option<ServerSideEncryption>,
    pub kms_key: Option<String>,
}

impl Bucket {
    /// The bucket, taken to be in the credentials' account.
    pub(super) fn presumed(clients: Clients, name: &str) -> Self {
        let owner = Some(clients.account().to_owned());
        Self { clients, name: name.to_owned(), owner, encryption: None, kms_key: None }
    }

    /// Settles the bucket's owner, or refuses the bucket.
    pub(super) async fn open(
        shared: &Shared,
        clients: Clients,
        name: &str,
        reader: BootstrapReader,
        reporter: &Reporter,
    ) -> Result<Self, Error> {
        let mut accounts = vec![clients.account(), &clients.environment().account];
        accounts.dedup();
        let mut bucket = Self::presumed(clients.clone(), name);
        for account in &accounts {
            bucket.owner = Some((*account).to_owned());
            if bucket.inspect().await? {
                return Ok(bucket);
            }
        }
        bucket.owner = None;
        if !bucket.inspect().await? {
            return Err(Error::NoBucketAccess { bucket: name.to_owned() });
        }
        let account = accounts.join(" or ");
        let named_for_us = accounts.iter().any(|account| name.contains(account));
        if named_for_us || !is_shared_on_purpose(shared, &bucket, reader).await {
            return Err(Error::ForeignBucket { bucket: name.to_owned(), account });
        }
        reporter.warn(format!("the bucket {name} is not in account {account}"));
        Ok(bucket)
    }

    /// Whether the bucket answers under the expected owner. If so, learns its encryption.
    async fn inspect(&mut self) -> Result<bool, Error> {
        let s3 = self.clients.s3();
        let location = s3.get_bucket_location().bucket(&self.name);
        let encryption = s3.get_bucket_encryption().bucket(&self.name);
        let (location, encryption) = tokio::join!(
            location.set_expected_bucket_owner(self.owner.clone()).send(),
            encryption.set_expected_bucket_owner(self.owner.clone()).send(),
        );
        match location.map_err(AwsError::from) {
            Ok(_) => {}
            Err(error) if error.is_access_denied() => return Ok(false),
            Err(error) if error.code() == "NoSuchBucket" => {
                let missing = format!("bucket {}", self.name);
                return Err(Error::not_bootstrapped(self.clients.environment(), missing));
            }
            Err(error) => {
                return Err(Error::call(format!("reach the bucket {}", self.name), error));
            }
        }
        // Without the permission to read it, the default still applies.
        let rules = encryption.ok().and_then(|answer| answer.server_side_encryption_configuration);
        let rule = rules.and_then(|rules| rules.rules.into_iter().next());
        if let Some(default) = rule.and_then(|rule| rule.apply_server_side_encryption_by_default) {
            let ServerSideEncryptionByDefault { sse_algorithm, kms_master_key_id, .. } = default;
            let uses_kms = sse_algorithm != ServerSideEncryption::Aes256;
            self.kms_key = kms_master_key_id.filter(|key| uses_kms && !key.is_empty());
            self.encryption = Some(sse_algorithm);
        }
        Ok(true)
    }

    /// Lists the key, where a HEAD request would be refused for an object that is not there.
    pub(super) async fn size_of(&self, key: &str) -> Result<Option<i64>, AwsError> {
        let list = self.clients.s3().list_objects_v2().bucket(&self.name).prefix(key).max_keys(1);
        let found = list.set_expected_bucket_owner(self.owner.clone()).send().await?;
        Ok(found.contents().iter().find(|it| it.key() == Some(key)).and_then(|it| it.size()))
    }

    /// Whether `gc` has tagged the object. A role that may not read tags is told no.
    pub(super) async fn is_marked_unused(&self, key: &str) -> bool {
        let request = self.clients.s3().get_object_tagging().bucket(&self.name).key(key);
        let answer = request.set_expected_bucket_owner(self.owner.clone()).send().await;
        answer.is_ok_and(|answer| answer.tag_set.iter().any(|tag| tag.key() == UNUSED_TAG))
    }
}

/// Whether the app names a bucket in another account by design, as with one central bucket for
/// an organisation. When the bootstrap stack cannot be read, the answer is no.
async fn is_shared_on_purpose(shared: &Shared, bucket: &Bucket, reader: BootstrapReader) -> bool {
    let environment = bucket.clients.environment();
    let clients = match reader {
        BootstrapReader::Clients(clients) => Ok(clients),
        BootstrapReader::DeployRole(role) => shared.aws.clients(environment, role.as_ref()).await,
    };
    let Ok(clients) = clients else { return false };
    match bootstrap::lookup(shared, &clients, environment).await {
        Err(_) => false,
        Ok(None) => true,
        Ok(Some(bootstrap)) => bootstrap
            .bucket
            .is_none_or(|own| own != bucket.name && bootstrap.version >= ROLE_GUARDS_SINCE),
    }
}
