//! Finding the user's credentials, fetching them and keeping them fresh.

pub(crate) mod instance;
mod open;
mod process;
mod profile;
mod session;
mod source;
mod sso;
mod time;

pub(crate) use session::Session;
pub use source::CredentialSource;
