//! The handle of a bucket, and its grants.

use std::rc::Rc;

use super::notifications::Notifications;
use super::{Acl, Ownership};
use crate::author::{Encrypted, handles};
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::kms::{self, KeyRef};
use crate::{Expr, Json, Scope, cfn, pseudo};

const READ: &[&str] = &["s3:GetObject*", "s3:GetBucket*", "s3:List*"];
const DELETE: &[&str] = &["s3:DeleteObject*"];
const PUT: &[&str] = &[
    "s3:PutObject",
    "s3:PutObjectLegalHold",
    "s3:PutObjectRetention",
    "s3:PutObjectTagging",
    "s3:PutObjectVersionTagging",
    "s3:Abort*",
];
/// An upload in parts decrypts its data key.
const KEY_WRITE: &[&[&str]] = &[kms::ENCRYPT, kms::DECRYPT];

/// The regions whose website endpoint has a hyphen where the newer ones have a dot.
const FIRST_REGIONS: [&str; 9] = [
    "ap-northeast-1",
    "ap-southeast-1",
    "ap-southeast-2",
    "eu-west-1",
    "sa-east-1",
    "us-east-1",
    "us-gov-west-1",
    "us-west-1",
    "us-west-2",
];

/// What is known only of a bucket that the app makes.
#[derive(Clone, Debug)]
pub(super) struct Own {
    pub resource: cfn::s3::BucketRef,
    pub acl: Option<Acl>,
    pub ownership: Option<Ownership>,
    pub blocks_policy: bool,
}

/// A handle to a bucket.
#[derive(Clone, Debug)]
pub struct BucketRef {
    pub(super) scope: Scope,
    pub(super) name: Expr<String>,
    pub(super) arn: Expr<String>,
    /// The keys that grants cover.
    pub(super) pattern: String,
    pub(super) key: Option<KeyRef>,
    pub(super) policy: ResourcePolicy,
    pub(super) own: Option<Own>,
    pub(super) notifications: Rc<Notifications>,
}

handles!(BucketRef);

impl Encrypted for BucketRef {
    type Key = KeyRef;

    fn with_key(self, key: KeyRef) -> Self {
        Self { key: Some(key), ..self }
    }
}

/// Names and addresses.
impl BucketRef {
    pub(super) fn existing(scope: &Scope, name: Expr<String>) -> Self {
        Self {
            scope: scope.clone(),
            arn: format!("arn:{}:s3:::{name}", scope.partition()).into(),
            name,
            pattern: "*".into(),
            key: None,
            policy: ResourcePolicy::out_of_reach(scope),
            own: None,
            notifications: Rc::default(),
        }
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

    /// The KMS key that encrypts it, if the app knows of one.
    pub fn encryption_key(&self) -> Option<&KeyRef> {
        self.key.as_ref()
    }

    /// Its host name without a region, such as `uploads.s3.amazonaws.com`.
    pub fn domain_name(&self) -> Expr<String> {
        let made_up = || format!("{}.s3.{}", self.name, self.domain()).into();
        self.own.as_ref().map_or_else(made_up, |own| own.resource.attr_domain_name())
    }

    /// Its host name in its region. An existing bucket is taken to be in its stack's region.
    pub fn regional_domain_name(&self) -> Expr<String> {
        let made_up = || format!("{}.s3.{}.{}", self.name, self.region(), self.domain()).into();
        self.own.as_ref().map_or_else(made_up, |own| own.resource.attr_regional_domain_name())
    }

    /// The URL of its website. For an existing bucket, the stack must have a region.
    pub fn website_url(&self) -> Expr<String> {
        let made_up = || format!("http://{}", self.website_domain_name()).into();
        self.own.as_ref().map_or_else(made_up, |own| own.resource.attr_website_url())
    }

    /// The host name of its website. For an existing bucket, the stack must have a region.
    pub fn website_domain_name(&self) -> Expr<String> {
        if self.own.is_some() {
            return self.website_url().split("/").select(2);
        }
        let region = self.region();
        let Some(region) = region.as_literal() else {
            return Json::invalid("an existing bucket's website needs a stack with a region")
                .cast();
        };
        format!("{}.{}", self.name, self.website_endpoint(region)).into()
    }

    /// The host that serves the websites of its region.
    pub(crate) fn website_endpoint(&self, region: &str) -> String {
        let separator = if FIRST_REGIONS.contains(&region) { '-' } else { '.' };
        format!("s3-website{separator}{region}.{}", self.domain())
    }

    fn domain(&self) -> Expr<String> {
        match self.region().as_literal() {
            Some(region) if region.starts_with("cn-") => "amazonaws.com.cn".into(),
            Some(region) if !region.contains("-iso") && !region.starts_with("eusc-") => {
                "amazonaws.com".into()
            }
            _ => pseudo::url_suffix(),
        }
    }
}

/// Grants.
impl BucketRef {
    /// A handle whose grants cover only the objects whose keys match. Listing is not narrowed.
    ///
    /// ```
    /// use kumiki_cdk::iam::{Principal, Role};
    /// use kumiki_cdk::{assertions::Template, prelude::*, s3::Bucket};
    ///
    /// let stack = App::new().add("Main", Stack::new());
    /// let role = stack.add("Role", Role::new(Principal::service("ec2.amazonaws.com")));
    /// stack.add("Data", Bucket::new()).matching("in/*").grant_put(&role);
    ///
    /// assert!(Template::of(&stack).json().to_string().contains("/in/*"));
    /// ```
    #[must_use]
    pub fn matching(&self, pattern: impl Into<Expr<String>>) -> Self {
        Self { pattern: pattern.into().to_string(), ..self.clone() }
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
        self.grant_with_key(&grantee.into(), &[DELETE, PUT], KEY_WRITE);
    }

    /// Allows listing, reading, writing and deleting.
    pub fn grant_read_write(&self, grantee: impl Into<Principal>) {
        let on_key = [kms::DESCRIBE_AND_DECRYPT, kms::ENCRYPT];
        self.grant_with_key(&grantee.into(), &[READ, DELETE, PUT], &on_key);
    }

    /// Allows writing objects, but not deleting them.
    pub fn grant_put(&self, grantee: impl Into<Principal>) {
        let grantee = grantee.into();
        self.grant_on_objects(&grantee, PUT);
        kms::grant_on(self.encryption_key(), &grantee, KEY_WRITE);
    }

    /// Allows changing the ACLs of objects.
    pub fn grant_put_acl(&self, grantee: impl Into<Principal>) {
        self.grant_on_objects(&grantee.into(), &["s3:PutObjectAcl", "s3:PutObjectVersionAcl"]);
    }

    /// Allows deleting objects.
    pub fn grant_delete(&self, grantee: impl Into<Principal>) {
        self.grant_on_objects(&grantee.into(), DELETE);
    }

    /// Allows everyone on the internet to read objects.
    pub fn grant_public_read(&self) {
        if self.own.as_ref().is_some_and(|own| own.blocks_policy) {
            self.error("it blocks public policies; see `BlockPublicAccess::acls_only`");
        }
        self.grant_on_objects(&Principal::anyone(), &["s3:GetObject"]);
    }

    /// Adds a statement to the bucket policy.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }

    fn grant_on_objects(&self, grantee: &Principal, actions: &[&str]) {
        self.policy.grant(grantee, actions, [self.objects_arn(&self.pattern)]);
    }

    fn grant_with_key(&self, grantee: &Principal, actions: &[&[&str]], on_key: &[&[&str]]) {
        self.grant(grantee, &actions.concat());
        kms::grant_on(self.encryption_key(), grantee, on_key);
    }

    pub(super) fn all_arns(&self) -> [Expr<String>; 2] {
        [self.arn(), self.objects_arn(&self.pattern)]
    }
}
