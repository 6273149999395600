//! Buckets.

use crate::author::{Validate, handles, setters};
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::kms::{self, KeyRef};
use crate::{Construct, Existing, Expr, Json, RemovalPolicy, Resource, Scope, json};

const READ: &[&str] = &["s3:GetObject*", "s3:GetBucket*", "s3:List*"];
const WRITE: &[&str] = &[
    "s3:DeleteObject*",
    "s3:PutObject",
    "s3:PutObjectLegalHold",
    "s3:PutObjectRetention",
    "s3:PutObjectTagging",
    "s3:PutObjectVersionTagging",
    "s3:Abort*",
];

/// An S3 bucket. It is retained when it leaves its stack, and has S3's defaults: private, and
/// encrypted with S3's keys.
#[derive(Clone, Debug, Default)]
#[must_use = "a description does nothing until it is given to `Scope::add`"]
pub struct Bucket {
    name: Option<Expr<String>>,
    versioned: Option<bool>,
    encryption_key: Option<KeyRef>,
    enforce_tls: Option<bool>,
    block_public_access: Option<bool>,
    expire_after_days: Option<u32>,
    removal_policy: Option<RemovalPolicy>,
}

impl Bucket {
    /// A new bucket.
    pub fn new() -> Self {
        Self::default()
    }

    /// The bucket of this name, which exists outside the app.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<BucketRef> {
        let name = name.into();
        Existing::new(move |scope| BucketRef::existing(scope, name.clone()))
    }

    setters! {
        /// Its name, which is global. CloudFormation makes one up by default.
        name: Into<Expr<String>>;
        /// Whether it keeps old versions of objects.
        versioned: bool;
        /// Encrypts objects with this key.
        encryption_key: Handle<KeyRef>;
        /// Whether its policy refuses requests without TLS.
        enforce_tls: bool;
        /// Sets all four of S3's blocks on public access. A new bucket has them on.
        block_public_access: bool;
        /// Deletes objects this long after they were written.
        expire_after_days: u32;
        /// What becomes of it when it leaves its stack. Only an empty bucket can be destroyed.
        removal_policy: RemovalPolicy;
    }
}

fn check_name(scope: &Scope, name: &str) {
    let is_edge = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let is_sound = (3..=63).contains(&name.len())
        && name.chars().all(|c| is_edge(c) || ".-".contains(c))
        && name.split('.').all(|label| label.starts_with(is_edge) && label.ends_with(is_edge));
    if !is_sound {
        scope.error(format!(
            "the bucket name {name:?} must be 3 to 63 small letters or digits, \
             with dots and hyphens only between them"
        ));
    }
}

impl Construct for Bucket {
    type Ref = BucketRef;

    fn build(self, scope: &Scope) -> BucketRef {
        if let Some(name) = self.name.as_ref().and_then(Expr::as_literal) {
            check_name(scope, name);
        }
        let encryption = self.encryption_key.as_ref().map(|key| {
            let default = json!({ "KMSMasterKeyID": key.arn(), "SSEAlgorithm": "aws:kms" });
            json!({ "ServerSideEncryptionConfiguration": [{ "ServerSideEncryptionByDefault": default }] })
        });
        let lifecycle = self.expire_after_days.map(|days| {
            let days = scope.within("the days to expiry", days, 1..=i32::MAX.unsigned_abs());
            json!({ "Rules": [{ "ExpirationInDays": days, "Status": "Enabled" }] })
        });
        let blocks =
            ["BlockPublicAcls", "BlockPublicPolicy", "IgnorePublicAcls", "RestrictPublicBuckets"];
        let blocks = self.block_public_access.map(|on| Json::object(blocks.map(|key| (key, on))));
        let versioning = (self.versioned == Some(true)).then(|| json!({ "Status": "Enabled" }));
        let properties = json!({
            "BucketEncryption": encryption,
            "BucketName": self.name,
            "LifecycleConfiguration": lifecycle,
            "PublicAccessBlockConfiguration": blocks,
            "VersioningConfiguration": versioning,
        });
        let resource = scope.part("Resource", Resource::typed("AWS::S3::Bucket", properties));
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Retain));

        let bucket = BucketRef {
            scope: scope.clone(),
            name: resource.reference(),
            arn: resource.attr("Arn"),
            key: self.encryption_key,
            policy: {
                let (owner, bucket) = (scope.clone(), resource.clone());
                ResourcePolicy::new(scope, move |document| {
                    let properties =
                        json!({ "Bucket": bucket.reference(), "PolicyDocument": document });
                    owner
                        .part_group("Policy")
                        .part("Resource", Resource::typed("AWS::S3::BucketPolicy", properties))
                })
            },
        };
        if self.enforce_tls == Some(true) {
            bucket
                .policy
                .add(crate::iam::tls_only("s3:*", Principal::anyone()).on_all(bucket.all_arns()));
        }
        bucket
    }
}

/// A bucket that was added.
#[derive(Clone, Debug)]
pub struct BucketRef {
    scope: Scope,
    name: Expr<String>,
    arn: Expr<String>,
    key: Option<KeyRef>,
    policy: ResourcePolicy,
}

handles!(BucketRef);

impl BucketRef {
    pub(crate) fn existing(scope: &Scope, name: Expr<String>) -> Self {
        let arn = format!("arn:{}:s3:::{name}", scope.partition()).into();
        let policy = ResourcePolicy::out_of_reach(scope);
        Self { scope: scope.clone(), name, arn, key: None, policy }
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// The ARN of the objects whose keys match, such as `in/*`.
    pub fn objects_arn(&self, pattern: &str) -> Expr<String> {
        format!("{}/{pattern}", self.arn).into()
    }

    /// Allows these actions on it and its objects.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        self.policy.grant(&grantee.into(), actions, self.all_arns());
    }

    /// Allows listing and reading.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        self.grant_with_key(&grantee.into(), &[READ], &[kms::DESCRIBE_AND_DECRYPT]);
    }

    /// Allows writing and deleting objects, but not changing who may read them.
    pub fn grant_write(&self, grantee: impl Into<Principal>) {
        // An upload in parts decrypts its data key.
        self.grant_with_key(&grantee.into(), &[WRITE], &[kms::ENCRYPT, kms::DECRYPT]);
    }

    /// Allows both.
    pub fn grant_read_write(&self, grantee: impl Into<Principal>) {
        let on_key = [kms::DESCRIBE_AND_DECRYPT, kms::ENCRYPT];
        self.grant_with_key(&grantee.into(), &[READ, WRITE], &on_key);
    }

    /// Adds a statement to the bucket policy.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }

    fn grant_with_key(&self, grantee: &Principal, actions: &[&[&str]], on_key: &[&[&str]]) {
        self.grant(grantee, &actions.concat());
        kms::grant_on(self.key.as_ref(), grantee, on_key);
    }

    fn all_arns(&self) -> [Expr<String>; 2] {
        [self.arn(), self.objects_arn("*")]
    }
}
