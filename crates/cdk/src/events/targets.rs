//! The targets whose services are there whatever the features.

use super::{Binding, RuleRef, SERVICE, Target};
use crate::custom_resources::{AwsCustomResource, SdkCall};
use crate::iam::Principal;
use crate::lambda::{self, FunctionRef, Permission};
use crate::logs::LogGroupRef;
use crate::sns::TopicRef;
use crate::sqs::QueueRef;
use crate::{Construct, json};

const QUEUE_IN_SAME_ACCOUNT: &str = "@aws-cdk/aws-events:eventsTargetQueueSameAccount";

impl Target for FunctionRef {
    fn bind_to_rule(&self, rule: &RuleRef) -> Binding {
        // In the rule's stack, so that the function's need not refer to the rule.
        let id = format!("AllowEventRule{}", self.unique_id());
        if rule.child(&id).is_none() {
            self.add_permission_in(rule, id, Permission::service(SERVICE).source_arn(rule.arn()));
        }
        Binding::new(self.arn()).resource(self)
    }
}

lambda::also_qualified!(Target, fn bind_to_rule(rule: &RuleRef) -> Binding);

impl Target for QueueRef {
    fn bind_to_rule(&self, rule: &RuleRef) -> Binding {
        if self.has_aws_managed_key() {
            rule.warn("EventBridge cannot send to a queue that the key `aws/sqs` encrypts");
        }
        let events = Principal::service(SERVICE);
        self.grant_send(match self.encryption_key() {
            None => events.when("ArnEquals", "aws:SourceArn", rule.arn()),
            // The rule refers to the queue and that to its key, so the key cannot name the rule.
            Some(_) if rule.flag(QUEUE_IN_SAME_ACCOUNT) => {
                events.when("StringEquals", "aws:SourceAccount", rule.account())
            }
            Some(_) => events,
        });
        Binding::new(self.arn()).resource(self)
    }
}

impl Target for TopicRef {
    fn bind_to_rule(&self, _: &RuleRef) -> Binding {
        self.grant_publish(Principal::service(SERVICE));
        Binding::new(self.arn()).resource(self)
    }
}

/// A custom resource gives each rule one of the ten resource policies that CloudWatch Logs allows
/// in a region.
impl Target for LogGroupRef {
    fn bind_to_rule(&self, rule: &RuleRef) -> Binding {
        let id = format!("EventsLogGroupPolicy{}", rule.unique_id());
        if self.stack().child(&id).is_some() {
            rule.error("a rule can send to only one log group of a stack; add another rule");
            return Binding::new(self.arn());
        }
        let holder = self.stack().part_group(&id);
        let statement = json!({
            "Action": ["logs:PutLogEvents", "logs:CreateLogStream"],
            "Effect": "Allow",
            "Principal": { "Service": SERVICE },
            "Resource": "ARN",
        });
        // The document is text within the call's text, and its ARN needs no escaping.
        let document = json!({ "Statement": [statement], "Version": "2012-10-17" }).to_string();
        let document = document.replace("ARN", &self.arn().to_string());
        let name = holder.unique_id();
        let put = SdkCall::new("CloudWatchLogs", "putResourcePolicy")
            .parameters(json!({ "policyName": &name, "policyDocument": document }))
            .physical_id(id);
        let delete = SdkCall::new("CloudWatchLogs", "deleteResourcePolicy")
            .parameters(json!({ "policyName": name }))
            .ignore_errors("ResourceNotFoundException");
        AwsCustomResource::new()
            .resource_type("Custom::CloudwatchLogResourcePolicy")
            .on_update(put)
            .on_delete(delete)
            .allow_calls_on(["*"])
            .build(&holder);
        Binding::new(self.arn_of("logs", format!("log-group:{}", self.name()))).resource(self)
    }
}
