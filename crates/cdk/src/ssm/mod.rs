//! Parameters of Systems Manager. It needs the Cargo feature `ssm`.
//!
//! ```
//! use kumiki_cdk::ssm::{self, StringParameter};
//! use kumiki_cdk::{assertions::Template, prelude::*, sqs};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let jobs = sqs::Queue::new().name(ssm::value(&stack, "/shop/queue-name"));
//! let jobs = stack.add("Jobs", jobs);
//! stack.add("JobsUrl", StringParameter::new(jobs.url()).name("/shop/queue-url"));
//!
//! Template::of(&stack).has_count("AWS::SSM::Parameter", 1);
//! ```
//!
//! [`value`] reads a parameter at each deployment. To read one at synthesis, use
//! [`lookup::parameter`](crate::lookup::parameter).

mod handle;
mod parameter;
mod values;

pub use handle::{ParameterRef, StringListParameterRef, StringParameterRef};
pub use parameter::{DataType, StringListParameter, StringParameter, Tier};
pub use values::{ValueType, dynamic_value, list_value, typed_value, value};
