//! DNS zones and records. It needs the Cargo feature `route53`.
//!
//! ```
//! use kumiki_cdk::route53::{ARecord, CnameRecord, HostedZone, MxRecord};
//! use kumiki_cdk::{assertions::Template, prelude::*};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let zone = stack.add("Zone", HostedZone::public("example.com"));
//! stack.add("Apex", ARecord::new(&zone, ["192.0.2.1"]));
//! stack.add("Www", CnameRecord::new(&zone, "example.com").name("www"));
//! stack.add("Mail", MxRecord::new(&zone, [(10, "mail.example.com")]));
//!
//! let expected = json!({ "Name": "www.example.com.", "Type": "CNAME" });
//! Template::of(&stack).has_properties("AWS::Route53::RecordSet", expected);
//! ```

mod alias;
mod record;
mod routing;
mod types;
mod zone;

pub use alias::AliasTarget;
#[cfg(any(feature = "cloudfront", feature = "cognito"))]
pub(crate) use alias::alias_of_cloudfront;
pub use record::RecordRef;
pub use routing::{Continent, Routing};
pub use types::{
    ARecord, AaaaRecord, CaaRecord, CaaTag, CnameRecord, DsRecord, MxRecord, NsRecord, RecordSet,
    RecordType, SrvRecord, TxtRecord,
};
pub use zone::{HostedZone, HostedZoneRef};
