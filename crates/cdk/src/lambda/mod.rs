//! Lambda functions, with their versions, aliases, URLs, event sources and layers.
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

mod alias;
mod code;
mod destination;
mod existing;
mod function;
mod handle;
mod layer;
mod mapping;
#[cfg(feature = "cloudwatch")]
mod metrics;
mod network;
mod permission;
mod settings;
mod sources;
mod url;
mod version;

pub use alias::{Alias, AliasRef};
pub use code::{Architecture, Code, Runtime};
pub use destination::{AsyncInvoke, Destination};
pub use existing::{ExistingFunction, SingletonFunction};
pub use function::Function;
pub use handle::FunctionRef;
pub use layer::{Layer, LayerRef};
pub use mapping::{EventSourceMapping, EventSourceMappingRef, StartingPosition};
pub use permission::Permission;
pub use settings::{LogFormat, LogLevel, Tracing};
pub use sources::{EventSource, SqsEventSource, StreamEventSource};
pub use url::{Cors, FunctionUrl, FunctionUrlRef};
pub use version::{Version, VersionRef};

/// Has the handles of versions and aliases implement a trait of one method as their function does.
macro_rules! also_qualified {
    ($trait:path, fn $method:ident($($argument:ident: $kind:ty),*) -> $result:ty) => {
        $crate::lambda::also_qualified!(@AliasRef $trait, $method($($argument: $kind),*) $result);
        $crate::lambda::also_qualified!(@VersionRef $trait, $method($($argument: $kind),*) $result);
    };
    (@$handle:ident $trait:path, $method:ident($($argument:ident: $kind:ty),*) $result:ty) => {
        impl $trait for $crate::lambda::$handle {
            fn $method(&self, $($argument: $kind),*) -> $result {
                <$crate::lambda::FunctionRef as $trait>::$method(self, $($argument),*)
            }
        }
    };
}

pub(crate) use also_qualified;
