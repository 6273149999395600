//! Functions and layers.
//!
//! ```
//! use kumiki_cdk::lambda::{Code, Function, Runtime, SqsEventSource};
//! use kumiki_cdk::{assertions::Template, prelude::*, sqs};
//!
//! let app = App::new();
//! let stack = app.add("Main", Stack::new());
//! let jobs = stack.add("Jobs", sqs::Queue::new());
//! let code = Code::inline("def main(event, context): print(event)");
//! let worker = Function::new(Runtime::PYTHON_3_13, "index.main", code);
//! let worker = stack.add("Worker", worker.timeout(Duration::from_secs(20)));
//! worker.add_event_source(SqsEventSource::new(&jobs).batch_size(5));
//!
//! Template::of(&stack).has_properties("AWS::Lambda::EventSourceMapping", json!({ "BatchSize": 5 }));
//! ```

mod code;
mod function;
mod layer;
mod triggers;

pub use code::{Architecture, Code, Runtime};
pub use function::{Function, FunctionRef};
pub use layer::{Layer, LayerRef};
pub use triggers::{Permission, SqsEventSource};
