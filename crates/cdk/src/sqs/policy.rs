//! A queue policy that is a construct of its own.

use super::QueueRef;
use crate::iam::Statement;
use crate::{Construct, Scope, cfn, policies};

/// The whole policy of a queue that exists outside the app. It replaces the policy that the queue
/// has. For one that the app makes, call [`QueueRef::add_to_resource_policy`].
///
/// ```
/// use kumiki_cdk::iam::{Principal, Statement};
/// use kumiki_cdk::{assertions::Template, prelude::*, sqs};
///
/// let stack = App::new().add("Main", Stack::new());
/// let queue = stack.add("Jobs", sqs::Queue::existing("arn:aws:sqs:eu-west-1:111122223333:jobs"));
/// let statement = Statement::allow(["sqs:SendMessage"]).on(queue.arn());
/// let statement = statement.by(Principal::account("444455556666"));
/// stack.add("Policy", sqs::QueuePolicy::new(&queue, [statement]));
///
/// Template::of(&stack).has_count("AWS::SQS::QueuePolicy", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct QueuePolicy {
    queue: QueueRef,
    statements: Vec<Statement>,
}

impl QueuePolicy {
    /// These statements, as the whole policy of this queue.
    pub fn new(queue: &QueueRef, statements: impl IntoIterator<Item = Statement>) -> Self {
        Self { queue: queue.clone(), statements: statements.into_iter().collect() }
    }
}

impl Construct for QueuePolicy {
    type Ref = Scope;

    fn build(self, scope: &Scope) -> Scope {
        let url = self.queue.url();
        let policy =
            policies::of_its_own(scope, |document| cfn::sqs::QueuePolicy::new(document, [url]));
        policies::fill(scope, policy, self.statements, &self.queue);
        scope.clone()
    }
}
