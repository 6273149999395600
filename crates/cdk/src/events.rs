//! What an EventBridge rule can send events to. It needs the feature `events`.
//!
//! ```
//! use kumiki_cdk::events::Target;
//! use kumiki_cdk::{assertions::Template, cfn, prelude::*, sqs};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let jobs = stack.add("Jobs", sqs::Queue::new());
//! let hourly = stack.group("Hourly");
//! let rule = hourly.add("Resource", cfn::events::Rule::new().schedule_expression("rate(1 hour)"));
//! rule.set_property("Targets", [jobs.bind_to_rule(&hourly, &rule.attr_arn(), "Target0")]);
//!
//! Template::of(&stack).has_count("AWS::SQS::QueuePolicy", 1);
//! ```

use crate::cfn::events::rule;
use crate::iam::Principal;
use crate::lambda::{FunctionRef, Permission};
use crate::sns::TopicRef;
use crate::sqs::QueueRef;
use crate::{Expr, Scope};

const SERVICE: &str = "events.amazonaws.com";
const QUEUE_IN_SAME_ACCOUNT: &str = "@aws-cdk/aws-events:eventsTargetQueueSameAccount";

/// Something that a rule can send events to.
pub trait Target {
    /// Allows the rule with this construct and ARN to send events here, and gives the entry with
    /// this id for its `Targets`.
    fn bind_to_rule(&self, rule: &Scope, rule_arn: &Expr<String>, id: &str) -> rule::Target;
}

impl Target for FunctionRef {
    fn bind_to_rule(&self, rule: &Scope, rule_arn: &Expr<String>, id: &str) -> rule::Target {
        // In the rule's stack, so that the function's need not refer to the rule.
        let permission = format!("AllowEventRule{}", self.unique_id());
        if rule.child(&permission).is_none() {
            self.add_permission_in(
                rule,
                permission,
                Permission::service(SERVICE).source_arn(rule_arn),
            );
        }
        rule::Target::new(self.arn(), id)
    }
}

impl Target for QueueRef {
    fn bind_to_rule(&self, rule: &Scope, rule_arn: &Expr<String>, id: &str) -> rule::Target {
        let events = Principal::service(SERVICE);
        self.grant_send(match self.encryption_key() {
            None => events.when("ArnEquals", "aws:SourceArn", rule_arn),
            // The rule refers to the queue and that to its key, so the key cannot name the rule.
            Some(_) if rule.flag(QUEUE_IN_SAME_ACCOUNT) => {
                events.when("StringEquals", "aws:SourceAccount", rule.account())
            }
            Some(_) => events,
        });
        rule::Target::new(self.arn(), id)
    }
}

impl Target for TopicRef {
    fn bind_to_rule(&self, _: &Scope, _: &Expr<String>, id: &str) -> rule::Target {
        self.grant_publish(Principal::service(SERVICE));
        rule::Target::new(self.arn(), id)
    }
}
