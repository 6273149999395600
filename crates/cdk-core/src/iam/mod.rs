//! Statements, principals, and the policies that grants go into.

mod document;
mod grant;
mod principal;
mod statement;

pub use document::document;
pub(crate) use grant::Holders;
pub use grant::{IdentityPolicy, ResourcePolicy};
pub use principal::{Principal, PrincipalKind};
pub use statement::Statement;
