//! Step Functions: state machines, and the states that they are made of. It needs the Cargo feature
//! `stepfunctions`.
//!
//! A state is a construct whose id is its name. Add the states, link them with
//! [`next`](StateRef::next), and give the first to a [`StateMachine`], whose role is granted the
//! permissions that the [`tasks`] need.
//!
//! ```
//! use kumiki_cdk::stepfunctions::tasks::SqsSendMessage;
//! use kumiki_cdk::stepfunctions::{Choice, Condition, StateMachine, Succeed, Wait, at};
//! use kumiki_cdk::{assertions::Template, prelude::*, sqs};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let reviews = stack.add("Reviews", sqs::Queue::new());
//! let pause = stack.add("Pause", Wait::duration(Duration::from_secs(60)));
//! let review = stack.add("Review", SqsSendMessage::new(&reviews, at("$.order")));
//! let is_large = Choice::new().when(Condition::number_greater_than("$.total", 1000), &review);
//! let is_large = stack.add("Large?", is_large.otherwise(&stack.add("Accept", Succeed::new())));
//! stack.add("Orders", StateMachine::new(pause.next(&is_large)));
//!
//! Template::of(&stack).has_count("AWS::StepFunctions::StateMachine", 1);
//! ```
//!
//! States use JSONPath, unless the machine or the state itself is told to use JSONata. With
//! JSONPath, [`at`] stands for a part of the input. With JSONata, text such as
//! `{% $states.input.order %}` does. A setting of the other language is an error.

mod choice;
mod errors;
mod flow;
mod graph;
mod handle;
mod machine;
mod paths;
mod state;
mod states;
pub mod tasks;

pub use choice::{Choice, Condition};
pub use errors::{Catch, Retry};
pub use flow::{Map, Parallel};
pub use handle::StateMachineRef;
pub use machine::{LogLevel, MachineType, StateMachine};
pub use paths::{at, task_token};
pub use state::{Chain, StateRef};
pub use states::{CustomState, Fail, Pass, Succeed, Wait};
