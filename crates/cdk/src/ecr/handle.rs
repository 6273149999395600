//! The handle of a repository, and its grants.

use std::cell::RefCell;
use std::rc::Rc;

use super::lifecycle::{self, LifecycleRule};
use crate::author::{arn_field, handles};
use crate::iam::{Principal, ResourcePolicy, Statement};
use crate::{Expr, Scope, intrinsics, pseudo};

const PULL: &[&str] =
    &["ecr:BatchCheckLayerAvailability", "ecr:GetDownloadUrlForLayer", "ecr:BatchGetImage"];
const PUSH: &[&str] = &[
    "ecr:CompleteLayerUpload",
    "ecr:UploadLayerPart",
    "ecr:InitiateLayerUpload",
    "ecr:BatchCheckLayerAvailability",
    "ecr:PutImage",
];

/// A handle to a repository.
#[derive(Clone, Debug)]
pub struct RepositoryRef {
    pub(super) scope: Scope,
    pub(super) name: Expr<String>,
    pub(super) arn: Expr<String>,
    pub(super) policy: ResourcePolicy,
    /// `None` outside the app.
    pub(super) rules: Option<Rc<RefCell<Vec<LifecycleRule>>>>,
}

handles!(RepositoryRef);

impl RepositoryRef {
    pub(super) fn outside(scope: &Scope, name: &Expr<String>, arn: Expr<String>) -> Self {
        let policy = ResourcePolicy::out_of_reach(scope).without_resources();
        Self { scope: scope.clone(), name: name.clone(), arn, policy, rules: None }
    }

    pub(crate) fn is_existing(&self) -> bool {
        self.rules.is_none()
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its URI, as Docker takes it.
    pub fn uri(&self) -> Expr<String> {
        let [region, account] = [3, 4].map(|index| arn_field(self, &self.arn, index));
        format!("{account}.dkr.ecr.{region}.{}/{}", pseudo::url_suffix(), self.name).into()
    }

    /// The URI of the image with this tag, or with this digest if it starts with `sha256:`.
    pub fn uri_for(&self, tag_or_digest: impl Into<Expr<String>>) -> Expr<String> {
        let version = tag_or_digest.into().to_string();
        let separator = if version.starts_with("sha256:") { '@' } else { ':' };
        format!("{}{separator}{version}", self.uri()).into()
    }

    /// Adds a rule by which old images are deleted.
    pub fn add_lifecycle_rule(&self, rule: LifecycleRule) {
        let Some(rules) = &self.rules else {
            return self.error("this exists outside the app, so it cannot take a lifecycle rule");
        };
        rules.borrow_mut().push(rule);
        if rules.borrow().len() == 1 {
            let (scope, rules) = (self.scope.clone(), rules.clone());
            let text = self.computed::<String, _>(move || {
                intrinsics::to_json_string(lifecycle::policy(&scope, &rules.borrow()))
            });
            self.resource().set_property("LifecyclePolicy.LifecyclePolicyText", text);
        }
    }

    /// Allows these actions on it.
    pub fn grant(&self, grantee: impl Into<Principal>, actions: &[&str]) {
        let grantee = grantee.into();
        let (here, there) = (self.account(), grantee.own_account());
        let is_near = there.is_some_and(|there| there.as_literal() == here.as_literal());
        // Unlike other services, ECR refuses a statement that names a resource.
        if !(grantee.allow(actions, [self.arn()]) && (is_near || self.is_existing())) {
            self.policy.add(Statement::allow(actions.iter().copied()).by(grantee));
        }
    }

    fn grant_with_login(&self, grantee: Principal, actions: &[&str]) {
        self.grant(&grantee, actions);
        grantee.allow(&["ecr:GetAuthorizationToken"], ["*"]);
    }

    /// Allows pulling images.
    pub fn grant_pull(&self, grantee: impl Into<Principal>) {
        self.grant_with_login(grantee.into(), PULL);
    }

    /// Allows pushing images.
    pub fn grant_push(&self, grantee: impl Into<Principal>) {
        self.grant_with_login(grantee.into(), PUSH);
    }

    /// Allows pulling and pushing images.
    pub fn grant_pull_push(&self, grantee: impl Into<Principal>) {
        self.grant_with_login(grantee.into(), &[PULL, PUSH].concat());
    }

    /// Allows describing it and its images.
    pub fn grant_read(&self, grantee: impl Into<Principal>) {
        self.grant(grantee, &["ecr:DescribeRepositories", "ecr:DescribeImages"]);
    }

    /// Adds a statement, which names no resource, to the repository policy.
    pub fn add_to_resource_policy(&self, statement: Statement) {
        self.policy.add(statement);
    }
}
