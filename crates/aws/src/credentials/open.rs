//! Turns a source into a session that fetches from it.

use std::sync::Arc;

use aws_config::ecs::EcsCredentialsProvider;
use aws_config::imds::credentials::ImdsCredentialsProvider;
use aws_config::login::LoginCredentialsProvider;
use aws_credential_types::Credentials;
use aws_credential_types::provider::ProvideCredentials;
use futures_util::TryFutureExt;

use super::source::{CredentialSource, Origin, WebIdentity};
use super::sso::Portal;
use super::{Session, process};
use crate::network::{Network, metadata_config};
use crate::sts::{self, AssumeRole};
use crate::{AskMfa, AwsError, ErrorKind};

impl CredentialSource {
    /// Nothing is fetched or asked until the session's credentials are wanted.
    pub(crate) fn open(&self, network: &Network, region: &str, ask: Option<&AskMfa>) -> Session {
        let mut session = self.open_origin(network, region);
        for role in &self.roles {
            let sts = network.sts(region, Some(&session), network.retry);
            let (source, role, ask) = (session, role.clone(), ask.cloned());
            session = self.session(move || {
                assume_profile_role(sts.clone(), source.clone(), role.clone(), ask.clone())
            });
        }
        session
    }

    fn open_origin(&self, network: &Network, region: &str) -> Session {
        match self.origin.clone() {
            Origin::Variables(keys) | Origin::Keys(keys) => self.provided_by(keys, ""),
            Origin::Process { command } => self.session(move || process::run(command.clone())),
            Origin::WebIdentity(identity) => {
                let sts = network.sts(region, None, network.retry);
                self.session(move || assume_web_identity(sts.clone(), identity.clone()))
            }
            Origin::Sso(sso) => {
                let portal = Portal::new(network, sso);
                self.session(move || portal.clone().credentials())
            }
            Origin::Login { session_arn } => {
                let builder = LoginCredentialsProvider::builder(session_arn)
                    .configure(&network.provider_config(region));
                self.provided_by(builder.build(), "; sign in again with `aws login`")
            }
            Origin::Container => {
                let builder = EcsCredentialsProvider::builder().configure(&metadata_config());
                self.provided_by(builder.build(), "")
            }
            Origin::Instance => {
                let builder = ImdsCredentialsProvider::builder().configure(&metadata_config());
                self.provided_by(builder.build(), "")
            }
        }
    }

    /// A session over one of the SDK's providers. `remedy` ends the message when it is refused.
    fn provided_by(
        &self,
        provider: impl ProvideCredentials + 'static,
        remedy: &'static str,
    ) -> Session {
        let provider = Arc::new(provider);
        self.session(move || {
            let provider = provider.clone();
            async move {
                provider.provide_credentials().await.map_err(|error| {
                    let error = AwsError::from_chain(ErrorKind::Credentials, &error);
                    match error.kind() {
                        ErrorKind::Credentials => AwsError::credentials(format!("{error}{remedy}")),
                        _ => error,
                    }
                })
            }
        })
    }

    /// A session whose failures name this source. A refusal here is a lack of credentials, which
    /// callers must not mistake for the refusal of whatever they were asking for.
    fn session<F>(&self, fetch: impl Fn() -> F + Send + Sync + 'static) -> Session
    where
        F: Future<Output = Result<Credentials, AwsError>> + Send + 'static,
    {
        let context = format!("cannot get credentials ({self})");
        Session::new(move || {
            let context = context.clone();
            fetch().map_err(move |error| {
                let refused = error.kind() == ErrorKind::Service && !error.is_transient();
                let error = if refused { error.with_kind(ErrorKind::Credentials) } else { error };
                error.context(context)
            })
        })
    }
}

async fn assume_profile_role(
    sts: aws_sdk_sts::Client,
    source: Session,
    mut role: AssumeRole,
    ask: Option<AskMfa>,
) -> Result<Credentials, AwsError> {
    // A code lasts half a minute, so everything else that may wait or fail comes first.
    source.credentials().await?;
    if let Some(device) = role.serial_number.clone() {
        let no_code = |why| AwsError::credentials(format!("no MFA code for {device}: {why}"));
        role.token_code = Some(ask_for_code(ask, device.clone()).await.map_err(no_code)?);
    }
    role.send(&sts).await
}

async fn ask_for_code(ask: Option<AskMfa>, device: String) -> Result<String, String> {
    let ask = ask.ok_or("there is nobody to ask")?;
    match ask(device).await?.split_whitespace().collect::<String>() {
        code if code.is_empty() => Err("none was entered".to_owned()),
        code => Ok(code),
    }
}

/// The file is read every time, because whoever wrote it replaces the token before it expires.
async fn assume_web_identity(
    sts: aws_sdk_sts::Client,
    identity: WebIdentity,
) -> Result<Credentials, AwsError> {
    let token = kumiki_platform::read_text(&identity.token_file)
        .map_err(|error| AwsError::from_chain(ErrorKind::Credentials, &error))?;
    let request = sts
        .assume_role_with_web_identity()
        .role_arn(identity.role_arn)
        .role_session_name(identity.session_name.unwrap_or_else(sts::session_name))
        .web_identity_token(token.trim());
    sts::temporary(request.send().await?.credentials)
}
