//! Credentials from IAM Identity Center, for the token that `aws sso login` has cached.
//!
//! The SDK's provider refuses the cache files that other tools and older AWS CLIs write.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use aws_credential_types::Credentials;
use serde_json::Value;
use sha1::{Digest, Sha1};

use super::source::Sso;
use crate::network::Network;
use crate::{AwsError, ErrorKind, time};

/// A token with less time left than this is refreshed, if it can be.
const REFRESH_AHEAD: Duration = Duration::from_secs(5 * 60);

#[derive(Clone)]
pub(super) struct Portal {
    sso: Sso,
    roles: aws_sdk_sso::Client,
    tokens: aws_sdk_ssooidc::Client,
}

impl Portal {
    pub fn new(network: &Network, sso: Sso) -> Self {
        let config = |service| network.sdk_config(service, &sso.region, None, network.retry);
        let roles = aws_sdk_sso::Client::new(&config("SSO"));
        Self { roles, tokens: aws_sdk_ssooidc::Client::new(&config("SSO OIDC")), sso }
    }

    pub async fn credentials(self) -> Result<Credentials, AwsError> {
        self.role_credentials().await.map_err(|error| match error.kind() {
            ErrorKind::Credentials | ErrorKind::Service if !error.is_transient() => {
                AwsError::credentials(format!("{error}; sign in again with `aws sso login`"))
            }
            _ => error,
        })
    }

    async fn role_credentials(&self) -> Result<Credentials, AwsError> {
        let call = self.roles.get_role_credentials().access_token(self.access_token().await?);
        let answer = call.account_id(&self.sso.account).role_name(&self.sso.role).send().await?;
        let keys = answer.role_credentials.and_then(|it| {
            let expiry = SystemTime::UNIX_EPOCH
                .checked_add(Duration::from_millis(it.expiration.unsigned_abs()));
            Some(Credentials::new(
                it.access_key_id?,
                it.secret_access_key?,
                it.session_token,
                expiry,
                "sso",
            ))
        });
        keys.ok_or_else(|| AwsError::credentials("the answer holds no keys"))
    }

    fn cache_file(&self) -> PathBuf {
        let name =
            hex::encode(Sha1::digest(self.sso.session.as_ref().unwrap_or(&self.sso.start_url)));
        kumiki_platform::home().unwrap_or_default().join(format!(".aws/sso/cache/{name}.json"))
    }

    async fn access_token(&self) -> Result<String, AwsError> {
        let file = self.cache_file();
        let unusable = |why: &str| AwsError::credentials(format!("{} {why}", file.display()));
        let text = kumiki_platform::read_text_lossy(&file).map_err(|error| match error.kind() {
            std::io::ErrorKind::NotFound => AwsError::credentials("you are not signed in"),
            _ => AwsError::from_chain(ErrorKind::Credentials, &error),
        })?;
        // The parser's message could quote a token.
        let cached: Value = serde_json::from_str(&text).map_err(|_| unusable("is not JSON"))?;
        let token = cached["accessToken"].as_str().ok_or_else(|| unusable("has no accessToken"))?;
        let expiry = cached["expiresAt"].as_str().and_then(time::parse);
        let expiry = expiry.ok_or_else(|| unusable("has no time in expiresAt"))?;

        let left = expiry.duration_since(SystemTime::now()).ok();
        if self.sso.session.is_some() && left.is_none_or(|left| left < REFRESH_AHEAD) {
            match self.refresh(cached.clone(), &file).await {
                Ok(Some(fresh)) => return Ok(fresh),
                Err(error) if left.is_none() => return Err(error),
                _ => {}
            }
        }
        left.map(|_| token.to_owned())
            .ok_or_else(|| AwsError::credentials("the session has expired"))
    }

    /// A new access token, if the cache holds what it takes to get one.
    async fn refresh(&self, mut cached: Value, file: &Path) -> Result<Option<String>, AwsError> {
        let [Some(id), Some(secret), Some(refresh)] =
            ["clientId", "clientSecret", "refreshToken"].map(|key| cached[key].as_str())
        else {
            return Ok(None);
        };
        let call = self.tokens.create_token().grant_type("refresh_token").refresh_token(refresh);
        let answer = call.client_id(id).client_secret(secret).send().await?;
        let Some(token) = answer.access_token else { return Ok(None) };

        let lifetime = Duration::from_secs(answer.expires_in.unsigned_abs().into());
        cached["accessToken"] = token.as_str().into();
        cached["expiresAt"] = time::print(SystemTime::now() + lifetime).into();
        if let Some(next) = answer.refresh_token {
            cached["refreshToken"] = next.into();
        }
        // The folder may be mounted read-only, and the token serves this run all the same.
        if let Err(error) = kumiki_platform::write_atomic(file, cached.to_string()) {
            tracing::debug!("the refreshed SSO token is not saved: {error}");
        }
        Ok(Some(token))
    }
}
