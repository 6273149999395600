//! A bucket policy that is a construct of its own.

use super::BucketRef;
use crate::iam::Statement;
use crate::{Construct, Scope, cfn, policies};

/// The whole policy of a bucket that exists outside the app. CloudFormation refuses it if the
/// bucket has one. For one that the app makes, call [`BucketRef::add_to_resource_policy`].
///
/// ```
/// use kumiki_cdk::iam::{Principal, Statement};
/// use kumiki_cdk::{assertions::Template, prelude::*, s3};
///
/// let stack = App::new().add("Main", Stack::new());
/// let bucket = stack.add("Shared", s3::Bucket::existing("shared"));
/// let statement = Statement::allow(["s3:GetObject"]).on(bucket.objects_arn("*"));
/// let statement = statement.by(Principal::account("444455556666"));
/// stack.add("Policy", s3::BucketPolicy::new(&bucket, [statement]));
///
/// Template::of(&stack).has_count("AWS::S3::BucketPolicy", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct BucketPolicy {
    bucket: BucketRef,
    statements: Vec<Statement>,
}

impl BucketPolicy {
    /// These statements, as the whole policy of this bucket.
    pub fn new(bucket: &BucketRef, statements: impl IntoIterator<Item = Statement>) -> Self {
        Self { bucket: bucket.clone(), statements: statements.into_iter().collect() }
    }
}

impl Construct for BucketPolicy {
    type Ref = Scope;

    fn build(self, scope: &Scope) -> Scope {
        let name = self.bucket.name();
        let policy =
            policies::of_its_own(scope, |document| cfn::s3::BucketPolicy::new(name, document));
        policies::fill(scope, policy, self.statements, &self.bucket);
        scope.clone()
    }
}
