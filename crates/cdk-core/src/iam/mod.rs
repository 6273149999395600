//! Statements, principals, and the policies that grants go into.

mod boundary;
mod document;
mod grant;
mod principal;
mod statement;

pub(crate) use boundary::obey_boundary_context;
pub use boundary::set_permissions_boundary;
pub use document::document;
pub(crate) use grant::Holders;
pub use grant::{IdentityPolicy, ResourcePolicy};
pub use principal::{Principal, PrincipalKind};
pub use statement::Statement;
