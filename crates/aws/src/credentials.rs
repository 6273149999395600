//! Finding the user's credentials, fetching them and keeping them fresh.

pub(crate) mod instance;
mod open;
pub(crate) mod plugin;
mod process;
mod profile;
mod session;
mod source;
mod sso;

pub(crate) use session::Session;
pub use source::CredentialSource;
