//! Credentials from the CLI's plugins, for accounts that the user's own are not for.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use aws_credential_types::Credentials;
use futures_util::future::BoxFuture;
use serde_json::Value;

use super::Session;
use crate::AwsError;

/// What credentials are wanted for. The numbers are those of the plugins' interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Read = 0,
    Write = 1,
}

/// Whoever runs the plugins. An error is a message.
pub trait CredentialPlugins: Send + Sync {
    /// The name of the first source that has credentials for the account.
    fn source(&self, account: &str) -> BoxFuture<'static, Result<Option<String>, String>>;

    /// `accessKeyId`, `secretAccessKey`, and perhaps `sessionToken` and `expiration`, which is in
    /// milliseconds since 1970.
    fn keys(&self, account: &str, mode: Mode) -> BoxFuture<'static, Result<Value, String>>;
}

pub(crate) async fn session(
    plugins: &Arc<dyn CredentialPlugins>,
    account: &str,
    mode: Mode,
) -> Result<Option<Session>, AwsError> {
    let Some(source) = plugins.source(account).await.map_err(AwsError::credentials)? else {
        return Ok(None);
    };
    tracing::debug!("the credentials for account {account} come from the plugin {source}");
    let context = format!("cannot get credentials for account {account} from the plugin {source}");
    let (plugins, account) = (plugins.clone(), account.to_owned());
    Ok(Some(Session::new(move || {
        let (keys, context) = (plugins.keys(&account, mode), context.clone());
        async move {
            let keys = keys.await.and_then(|keys| read(&keys).ok_or("it gave no keys".into()));
            keys.map_err(|why| AwsError::credentials(format!("{context}: {why}")))
        }
    })))
}

fn read(keys: &Value) -> Option<Credentials> {
    let expiry = keys["expiration"].as_u64().map(Duration::from_millis);
    Some(Credentials::new(
        keys["accessKeyId"].as_str()?,
        keys["secretAccessKey"].as_str()?,
        keys["sessionToken"].as_str().map(str::to_owned),
        expiry.and_then(|since| SystemTime::UNIX_EPOCH.checked_add(since)),
        "plugin",
    ))
}
