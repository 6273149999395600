//! DynamoDB tables.
//!
//! ```
//! use kumiki_cdk::dynamodb::{Index, Key, Table};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let app = App::new();
//! let stack = app.add("Data", Stack::new());
//! let by_owner = Index::new("by-owner", Key::string("owner"));
//! stack.add("Jobs", Table::new(Key::string("id")).on_demand().index(by_owner));
//!
//! let expected = json!({ "BillingMode": "PAY_PER_REQUEST" });
//! Template::of(&stack).has_properties("AWS::DynamoDB::Table", expected);
//! ```

mod capacity;
mod handle;
#[cfg(feature = "cloudwatch")]
mod metrics;
mod schema;
mod settings;
mod table;
mod table_v2;

pub use capacity::Capacity;
pub use handle::TableRef;
#[cfg(feature = "cloudwatch")]
pub use metrics::Operation;
pub use schema::{Index, Key, LocalIndex, Projection};
pub use settings::{Encryption, StreamView, TableClass};
pub use table::Table;
pub use table_v2::{Replica, TableV2};
