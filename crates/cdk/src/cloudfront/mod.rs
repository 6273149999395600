//! CloudFront distributions, with their origins, policies and functions. It needs the Cargo feature
//! `cloudfront`.
//!
//! ```
//! use kumiki_cdk::cloudfront::{Behavior, CachePolicy, Distribution, Methods, Origin};
//! use kumiki_cdk::{assertions::Template, prelude::*, s3::Bucket};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let pages = stack.add("Pages", Bucket::new());
//! let api = Behavior::new(&Origin::http("api.example.com"))
//!     .allowed_methods(Methods::All)
//!     .cache_policy(CachePolicy::CACHING_DISABLED);
//! let site = Distribution::new(Behavior::new(&Origin::bucket(&pages))).behavior("/api/*", api);
//! stack.add("Site", site.default_root_object("index.html"));
//!
//! Template::of(&stack).has_count("AWS::CloudFront::OriginAccessControl", 1);
//! ```

mod access;
mod behavior;
mod distribution;
mod function;
mod handle;
mod headers;
mod identity;
mod origin;
mod policies;
mod settings;

pub use access::{Access, OriginAccessControl, OriginAccessControlRef, Signing};
pub use behavior::{Behavior, EdgeEvent, Methods, ViewerProtocol};
pub use distribution::Distribution;
pub use function::{Function, FunctionEvent, FunctionRef, FunctionRuntime};
pub use handle::DistributionRef;
pub use headers::{Cors, FrameOption, Hsts, ReferrerPolicy, ResponseHeadersPolicy};
pub use identity::{OriginAccessIdentity, OriginAccessIdentityRef};
pub use origin::{Origin, OriginProtocol};
pub use policies::{CachePolicy, OriginRequestPolicy, PolicyId, PolicyRef, Selection};
pub use settings::{ErrorResponse, HttpVersion, Logging, PriceClass, SecurityPolicy};
