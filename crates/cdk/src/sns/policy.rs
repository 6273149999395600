//! A topic policy that is a construct of its own.

use super::TopicRef;
use crate::iam::Statement;
use crate::{Construct, Scope, cfn, policies};

/// The whole policy of a topic that exists outside the app. It replaces the policy that the topic
/// has. For one that the app makes, call [`TopicRef::add_to_resource_policy`].
///
/// ```
/// use kumiki_cdk::iam::{Principal, Statement};
/// use kumiki_cdk::{assertions::Template, prelude::*, sns};
///
/// let stack = App::new().add("Main", Stack::new());
/// let topic = stack.add("News", sns::Topic::existing("arn:aws:sns:eu-west-1:111122223333:news"));
/// let statement = Statement::allow(["sns:Publish"]).on(topic.arn());
/// let statement = statement.by(Principal::account("444455556666"));
/// stack.add("Policy", sns::TopicPolicy::new(&topic, [statement]));
///
/// Template::of(&stack).has_count("AWS::SNS::TopicPolicy", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct TopicPolicy {
    topic: TopicRef,
    statements: Vec<Statement>,
}

impl TopicPolicy {
    /// These statements, as the whole policy of this topic.
    pub fn new(topic: &TopicRef, statements: impl IntoIterator<Item = Statement>) -> Self {
        Self { topic: topic.clone(), statements: statements.into_iter().collect() }
    }
}

impl Construct for TopicPolicy {
    type Ref = Scope;

    fn build(self, scope: &Scope) -> Scope {
        let arn = self.topic.arn();
        let policy =
            policies::of_its_own(scope, |document| cfn::sns::TopicPolicy::new(document, [arn]));
        policies::fill(scope, policy.numbered(), self.statements, &self.topic);
        scope.clone()
    }
}
