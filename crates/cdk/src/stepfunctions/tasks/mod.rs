//! Task states, which call other services. The state machine's role is granted permission for each
//! call.
//!
//! A parameter that takes `Into<Json>` may be a constant, [`at`](super::at) or a JSONata
//! expression.
//!
//! ```
//! use kumiki_cdk::lambda::{Code, Function, Runtime};
//! use kumiki_cdk::stepfunctions::tasks::LambdaInvoke;
//! use kumiki_cdk::stepfunctions::{Catch, Fail, Retry, StateMachine, at};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let code = Code::inline("def main(event, context): return event");
//! let function = stack.add("Billing", Function::new(Runtime::PYTHON_3_13, "index.main", code));
//! let charge = LambdaInvoke::new(&function)
//!     .payload(json!({ "order": at("$.id") }))
//!     .retry(Retry::on(["Busy"]).max_attempts(5))
//!     .catch(Catch::all(stack.add("Unpaid", Fail::new().error("Unpaid"))));
//! stack.add("Orders", StateMachine::new(stack.add("Charge", charge)));
//!
//! Template::of(&stack).has_count("AWS::IAM::Policy", 1);
//! ```

mod calls;
mod dynamodb;
mod messages;

pub use calls::{CallAwsService, InvocationType, LambdaInvoke, StartExecution};
pub use dynamodb::{
    DynamoDeleteItem, DynamoGetItem, DynamoPutItem, DynamoUpdateItem, ReturnValues,
};
#[cfg(feature = "events")]
pub use messages::PutEvents;
pub use messages::{SnsPublish, SqsSendMessage};

use super::StateRef;
use super::paths::has_task_token;
use super::state::State;
use crate::iam::Statement;
use crate::{Json, Scope, pseudo};

const WAIT_FOR_TOKEN: &str = ".waitForTaskToken";

impl State {
    fn task() -> Self {
        let order = "QueryLanguage Next End Retry Catch Type Comment TimeoutSeconds \
            TimeoutSecondsPath HeartbeatSeconds HeartbeatSecondsPath InputPath OutputPath \
            ResultPath Arguments Output ResultSelector Credentials Assign Resource";
        Self::new("Task", order)
    }

    /// Puts statements before those that it has, so that the task's own come first.
    fn allowing(mut self, statements: impl IntoIterator<Item = Statement>) -> Self {
        self.statements.splice(..0, statements);
        self
    }

    /// Adds the task that calls `api`, such as `sqs:sendMessage`, and waits as the suffix says.
    fn call(mut self, scope: &Scope, api: &str, suffix: &str, parameters: Json) -> StateRef {
        if suffix == WAIT_FOR_TOKEN && !has_task_token(&parameters) {
            scope.error("a task that waits for its token must send it; put `task_token()` in it");
        }
        self.fields.set("Resource", format!("arn:{}:states:::{api}{suffix}", pseudo::partition()));
        self.fields.set("Parameters", parameters);
        self.add_to(scope)
    }
}

/// Writes the setters of every task, for a description that has a field `state`. With `waits`, it
/// has a field `suffix` too.
macro_rules! task_setters {
    (waits) => {
        /// Waits until someone sends its [`task_token`](crate::stepfunctions::task_token) back.
        pub fn wait_for_task_token(self) -> Self {
            Self { suffix: super::WAIT_FOR_TOKEN, ..self }
        }

        task_setters!();
    };
    () => {
        $crate::fields::fields! { state.fields;
            /// How long it may take.
            timeout: std::time::Duration => "TimeoutSeconds",
                $crate::fields::whole_seconds(timeout);
            /// How long it may go without a heartbeat.
            heartbeat: std::time::Duration => "HeartbeatSeconds",
                $crate::fields::whole_seconds(heartbeat);
        }

        /// Makes its call as this role, which may be of another account and must be allowed it.
        pub fn assume_role(mut self, role: &$crate::iam::RoleRef) -> Self {
            let statement = $crate::iam::Statement::allow(["sts:AssumeRole"]).on(role.arn());
            self.state.fields.set("Credentials", $crate::json!({ "RoleArn": role.arn() }));
            Self { state: self.state.allowing([statement]), ..self }
        }

        state_setters!(data result work variables);
    };
}

use task_setters;
