//! What the caller tells this crate, and what it is told in return.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use futures_util::future::BoxFuture;

use crate::{AwsError, CredentialPlugins};

/// Asks the user for the code of the named MFA device, or says why it cannot.
pub type AskMfa = Arc<dyn Fn(String) -> BoxFuture<'static, Result<String, String>> + Send + Sync>;

/// Receives the things that went wrong without stopping the work.
pub type Warn = Arc<dyn Fn(Warning) + Send + Sync>;

/// The user's explicit choices. Whatever is `None` comes from the environment and the AWS files.
#[derive(Clone, Default)]
pub struct Options {
    /// The only profile to take credentials from; it beats the key variables.
    pub profile: Option<String>,
    /// The region of stacks that name none.
    pub region: Option<String>,
    /// The proxy for every request.
    pub proxy: Option<String>,
    /// The certificates to trust in place of the system's.
    pub ca_bundle: Option<PathBuf>,
    pub plugins: Option<Arc<dyn CredentialPlugins>>,
    pub ask_mfa: Option<AskMfa>,
    pub warn: Option<Warn>,
}

/// Something the user should know, though the work goes on.
#[derive(Clone, Debug)]
pub enum Warning {
    /// A role was refused, and the user's own credentials are used, being for the right account.
    RoleNotAssumed { role: String, cause: AwsError },
    /// There are credentials, but their account could not be learnt.
    AccountUnknown { cause: AwsError },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RoleNotAssumed { role, cause } => write!(
                f,
                "could not assume {role} ({cause}); going on with your own credentials, \
                 which are for the right account"
            ),
            Self::AccountUnknown { cause } => {
                write!(f, "the app runs without a default account: {cause}")
            }
        }
    }
}
