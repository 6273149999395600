//! The description of a repository.

use super::{LifecycleRule, RepositoryRef};
use crate::author::{Validate, arn_field, arn_name, setters};
use crate::cfn::ecr::{self as cfn, repository as shape};
use crate::kms::KeyRef;
use crate::properties::{named_values, unless_empty};
use crate::{Construct, Existing, Expr, ImageAssetRef, RemovalPolicy, Scope, policies};

named_values! {
    /// Whether a push can move a tag to another image.
    pub enum TagMutability {
        /// It can, which is the default.
        Mutable = "MUTABLE",
        /// It cannot.
        Immutable = "IMMUTABLE",
    }
}

/// How images are encrypted. For a key of your choice, see [`Repository::encryption_key`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encryption {
    /// With S3's keys, which is the default.
    Aes256,
    /// With the account's KMS key `aws/ecr`.
    AwsManagedKey,
}

/// An ECR repository. It is retained when it is removed from the stack.
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Repository {
    name: Option<Expr<String>>,
    scan_on_push: Option<bool>,
    tag_mutability: Option<TagMutability>,
    tag_exceptions: Vec<Expr<String>>,
    encryption: Option<Encryption>,
    encryption_key: Option<KeyRef>,
    empty_on_delete: Option<bool>,
    removal_policy: Option<RemovalPolicy>,
    rules: Vec<LifecycleRule>,
}

impl Repository {
    /// A new repository.
    pub fn new() -> Self {
        Self::default()
    }

    /// The repository of this name, which exists outside the app.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<RepositoryRef> {
        let name = name.into();
        Existing::new(move |scope| {
            check_name(scope, Some(&name));
            RepositoryRef::outside(scope, &name, scope.arn_of("ecr", format!("repository/{name}")))
        })
    }

    /// The repository with this ARN, which exists outside the app. In an ARN that is known only at
    /// deployment, the name must have no `/`.
    pub fn existing_arn(arn: impl Into<Expr<String>>) -> Existing<RepositoryRef> {
        let arn = arn.into();
        Existing::new(move |scope| {
            let resource = arn_field(scope, &arn, 5);
            if resource.as_literal().is_some_and(|text| !text.starts_with("repository/")) {
                scope.error("the ARN of a repository ends in `:repository/` and its name");
            }
            RepositoryRef::outside(scope, &arn_name(scope, &arn), arn.clone())
        })
    }

    /// The bootstrap repository that this image is pushed to, for a grant to pull it.
    pub fn of_asset(image: &ImageAssetRef) -> RepositoryRef {
        const ID: &str = "Repository";
        let scope = image.child(ID).unwrap_or_else(|| image.part_group(ID));
        let name = image.repository_name();
        RepositoryRef::outside(&scope, &name, scope.arn_of("ecr", format!("repository/{name}")))
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Whether each image is scanned for vulnerabilities when it is pushed.
        scan_on_push: bool;
        /// Whether a push can move a tag.
        tag_mutability: TagMutability;
        /// How its images are encrypted.
        encryption: Encryption;
        /// Encrypts images with this key.
        encryption_key: Handle<KeyRef>;
        /// Whether its images are deleted with it. This needs `RemovalPolicy::Destroy`.
        empty_on_delete: bool;
        /// The removal policy: what happens to it when it is removed from the stack. It is retained
        /// by default.
        removal_policy: RemovalPolicy;
    }

    /// Exempts the tags that match this pattern from its [`tag_mutability`](Self::tag_mutability),
    /// so that the opposite applies to them. `*` is a wildcard. There can be five exceptions.
    pub fn tag_mutability_exception(mut self, pattern: impl Into<Expr<String>>) -> Self {
        self.tag_exceptions.push(pattern.into());
        self
    }

    /// Adds a rule by which old images are deleted.
    pub fn lifecycle_rule(mut self, rule: LifecycleRule) -> Self {
        self.rules.push(rule);
        self
    }

    fn with_mutability(&self, scope: &Scope, resource: cfn::Repository) -> cfn::Repository {
        let Some(patterns) = unless_empty(&self.tag_exceptions) else {
            return resource.image_tag_mutability(self.tag_mutability);
        };
        scope.within("the number of exceptions", patterns.len() as u32, 1..=5);
        let filters = patterns.into_iter().map(|pattern| {
            scope.check_name(Some(pattern), 1..=128, "._*-");
            shape::ImageTagMutabilityExclusionFilter::new("WILDCARD", pattern)
        });
        let rule = Expr::<String>::from(self.tag_mutability.unwrap_or(TagMutability::Mutable));
        resource
            .image_tag_mutability(format!("{rule}_WITH_EXCLUSION"))
            .image_tag_mutability_exclusion_filters(filters)
    }

    fn kms(&self, scope: &Scope) -> Option<shape::EncryptionConfiguration> {
        if self.encryption.is_some() && self.encryption_key.is_some() {
            scope.error("call either `encryption` or `encryption_key`, not both");
        }
        let key = self.encryption_key.as_ref().map(KeyRef::arn);
        (key.is_some() || self.encryption == Some(Encryption::AwsManagedKey))
            .then(|| shape::EncryptionConfiguration::new("KMS").kms_key(key))
    }
}

fn check_name(scope: &Scope, name: Option<&Expr<String>>) {
    let Some(name) = name.and_then(Expr::as_literal) else { return };
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    if !(2..=256).contains(&name.len()) || !name.split(['.', '_', '-', '/']).all(is_word) {
        scope.error(format!(
            "the name {name:?} must be 2 to 256 lowercase letters and digits, \
             with one of `._-/` between words"
        ));
    }
}

impl Construct for Repository {
    type Ref = RepositoryRef;

    fn build(self, scope: &Scope) -> RepositoryRef {
        check_name(scope, self.name.as_ref());
        let scanning = |is_on| shape::ImageScanningConfiguration::new().scan_on_push(is_on);
        let resource = cfn::Repository::new()
            .empty_on_delete(self.empty_on_delete)
            .encryption_configuration(self.kms(scope))
            .image_scanning_configuration(self.scan_on_push.map(scanning))
            .repository_name(self.name.as_ref());
        let resource = scope.part("Resource", self.with_mutability(scope, resource));
        resource.set_removal_policy(self.removal_policy.unwrap_or(RemovalPolicy::Retain));
        if self.empty_on_delete == Some(true) {
            scope.validate(|scope| {
                if scope.resource().removal_policy() != Some(RemovalPolicy::Destroy) {
                    scope.error("`empty_on_delete` needs `removal_policy(RemovalPolicy::Destroy)`");
                }
            });
        }
        let policy = policies::within(scope, "RepositoryPolicyText");
        let repository = RepositoryRef {
            scope: scope.clone(),
            name: resource.reference(),
            arn: resource.attr_arn(),
            policy: policy.without_resources(),
            rules: Some(Default::default()),
        };
        self.rules.into_iter().for_each(|rule| repository.add_lifecycle_rule(rule));
        repository
    }
}
