//! Where the user's own credentials come from, decided from settings alone.

use std::fmt;
use std::path::PathBuf;

use aws_credential_types::Credentials;

use super::{instance, profile};
use crate::config::{Config, first_variable, variable};
use crate::environment::account_of;
use crate::sts::AssumeRole;
use crate::{AwsError, ErrorKind, Options};

/// The origin of the user's credentials, and the roles that their profile leads through.
/// Displays as a phrase for people, with no secret in it.
#[derive(Clone)]
pub struct CredentialSource {
    pub(super) profile: Option<String>,
    pub(super) origin: Origin,
    /// In the order in which they are assumed.
    pub(super) roles: Vec<AssumeRole>,
}

#[derive(Clone)]
pub(super) enum Origin {
    Variables(Credentials),
    Keys(Credentials),
    Process { command: String },
    Sso(Sso),
    Login { session_arn: String },
    WebIdentity(WebIdentity),
    Container,
    Instance,
}

#[derive(Clone)]
pub(super) struct Sso {
    pub session: Option<String>,
    pub start_url: String,
    pub region: String,
    pub account: String,
    pub role: String,
}

#[derive(Clone)]
pub(super) struct WebIdentity {
    pub token_file: PathBuf,
    pub role_arn: String,
    pub session_name: Option<String>,
}

impl Origin {
    pub fn from_key_variables() -> Option<Self> {
        let either = |name| first_variable(&[&format!("AWS_{name}"), &format!("AMAZON_{name}")]);
        let (id, secret) = (either("ACCESS_KEY_ID")?, either("SECRET_ACCESS_KEY")?);
        let token = either("SESSION_TOKEN");
        Some(Self::Variables(Credentials::new(id, secret, token, None, "variables")))
    }

    /// What the machine or the CI system provides.
    fn from_surroundings() -> Option<Self> {
        const CONTAINER: &[&str] =
            &["AWS_CONTAINER_CREDENTIALS_RELATIVE_URI", "AWS_CONTAINER_CREDENTIALS_FULL_URI"];
        let web_identity = || {
            Some(Self::WebIdentity(WebIdentity {
                token_file: variable("AWS_WEB_IDENTITY_TOKEN_FILE")?.into(),
                role_arn: variable("AWS_ROLE_ARN")?,
                session_name: variable("AWS_ROLE_SESSION_NAME"),
            }))
        };
        web_identity()
            .or_else(|| first_variable(CONTAINER).map(|_| Self::Container))
            .or_else(|| instance::is_available().then_some(Self::Instance))
    }
}

impl CredentialSource {
    /// The official CLI's order: a profile chosen by option and nothing else; otherwise the key
    /// variables, the profile, then the surroundings.
    pub(crate) fn find(options: &Options, config: &Config) -> Result<Self, AwsError> {
        let bare = |origin| Self { profile: None, origin, roles: Vec::new() };
        let chosen = options.profile.is_some();
        if !chosen && let Some(origin) = Origin::from_key_variables() {
            return Ok(bare(origin));
        }
        let name = config.profile_name();
        if let Some(source) = profile::resolve(&config.profiles, name)? {
            return Ok(source);
        }
        if !chosen && let Some(origin) = Origin::from_surroundings() {
            return Ok(bare(origin));
        }
        Err(match config.named_profile {
            Some(_) => profile::unusable(&config.profiles, name),
            None => AwsError::new(
                ErrorKind::NoCredentials,
                "no AWS credentials were found; sign in with the AWS CLI, choose a profile, \
                 or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY",
            ),
        })
    }

    /// The profile that the credentials come from, if they come from one.
    pub fn profile(&self) -> Option<&str> {
        self.profile.as_deref()
    }

    /// Whether fetching the credentials may put a question to the user.
    pub(crate) fn may_prompt(&self) -> bool {
        matches!(self.origin, Origin::Process { .. })
            || self.roles.iter().any(|role| role.serial_number.is_some())
    }

    /// The account, when the settings themselves name it.
    pub(crate) fn account(&self) -> Option<&str> {
        match (self.roles.last(), &self.origin) {
            (Some(role), _) => account_of(&role.role_arn),
            (None, Origin::Sso(sso)) => Some(&sso.account),
            (None, Origin::Login { session_arn }) => account_of(session_arn),
            (None, Origin::WebIdentity(identity)) => account_of(&identity.role_arn),
            (None, _) => None,
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Variables(_) => f.write_str("access keys in environment variables"),
            Self::Keys(_) => f.write_str("access keys"),
            Self::Process { .. } => f.write_str("a credential_process"),
            Self::Sso(sso) => write!(f, "single sign-on as {}", sso.role),
            Self::Login { .. } => f.write_str("an `aws login` session"),
            Self::WebIdentity(identity) => write!(f, "a web identity for {}", identity.role_arn),
            Self::Container => f.write_str("the container's role"),
            Self::Instance => f.write_str("the EC2 instance's role"),
        }
    }
}

impl fmt::Display for CredentialSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(profile) = &self.profile {
            write!(f, "profile {profile}: ")?;
        }
        write!(f, "{}", self.origin)?;
        for role in &self.roles {
            let mfa = if role.serial_number.is_some() { " with MFA" } else { "" };
            write!(f, ", then {}{mfa}", role.role_arn)?;
        }
        Ok(())
    }
}

impl fmt::Debug for CredentialSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
