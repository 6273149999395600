//! The way in: default account and region, and the rules for choosing credentials.

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use kumiki_assembly::Role;
use tokio::sync::OnceCell;
use tracing::debug;

use crate::config::first_variable;
use crate::credentials::plugin::Mode;
use crate::credentials::{CredentialSource, Session, instance};
use crate::network::Network;
use crate::retry::RetryPolicy;
use crate::sts::{self, AssumeRole, Identity};
use crate::{AwsError, Clients, Environment, ErrorKind, Options, Warning, account_cache};

const REGION_VARIABLES: &[&str] =
    &["AWS_REGION", "AMAZON_REGION", "AWS_DEFAULT_REGION", "AMAZON_DEFAULT_REGION"];

/// The user's access to AWS. Cheap to clone, and clones share everything that has been learnt.
#[derive(Clone)]
pub struct Aws(Arc<Inner>, Mode);

#[derive(Default)]
struct Inner {
    options: Options,
    network: OnceLock<Result<Arc<Network>, AwsError>>,
    source: OnceLock<Result<CredentialSource, AwsError>>,
    region: OnceCell<String>,
    base: OnceCell<Session>,
    account: OnceCell<String>,
    default_account: OnceCell<Option<String>>,
    roles: Mutex<HashMap<(AssumeRole, Mode), Session>>,
    plugged_in: Slots<(String, Mode), Option<Session>>,
    clients: Slots<Access, Clients>,
}

/// An environment, and the role to reach it by.
type Access = (Environment, Option<AssumeRole>, Mode);

/// Values that are worked out once for each key, however many callers want them at a time.
type Slots<K, V> = Mutex<HashMap<K, Arc<OnceCell<V>>>>;

impl Aws {
    /// Reads nothing and calls nothing.
    pub fn new(options: Options) -> Self {
        Self(Arc::new(Inner { options, ..Inner::default() }), Mode::Write)
    }

    /// The region of a stack that names none.
    pub async fn default_region(&self) -> String {
        let find = async || {
            let configured = (self.0.options.region.clone())
                .or_else(|| first_variable(REGION_VARIABLES))
                .or_else(|| Some(self.network().ok()?.config.region()?.to_owned()));
            let (region, why) = match configured {
                Some(region) => (region, "which is configured"),
                None => match instance::region().await {
                    Some(region) => (region, "which is this instance's"),
                    None => ("us-east-1".to_owned(), "as none is configured"),
                },
            };
            debug!("the default region is {region}, {why}");
            region
        };
        Box::pin(self.0.region.get_or_init(find)).await.clone()
    }

    /// The account to tell the app about, if one can be had without troubling the user.
    ///
    /// A profile that names its account costs no prompt and no call, and neither does having no
    /// credentials. Any other failure is a warning, once.
    pub async fn default_account(&self) -> Option<String> {
        let find = async || match self.find_account(RetryPolicy::brief).await {
            Ok(account) => Some(account),
            Err(cause) if cause.kind() == ErrorKind::NoCredentials => None,
            Err(cause) => {
                self.warn(Warning::AccountUnknown { cause });
                None
            }
        };
        self.0.default_account.get_or_init(find).await.clone()
    }

    /// The account of the user's own credentials, or the reason why it cannot be known.
    pub async fn account(&self) -> Result<String, AwsError> {
        self.find_account(|usual| usual).await
    }

    /// Where the user's own credentials come from. Reads settings only.
    pub fn credential_source(&self) -> Result<CredentialSource, AwsError> {
        let find = || {
            CredentialSource::find(&self.0.options, &self.network()?.config)
                .inspect(|source| debug!("your credentials come from {source}"))
                .inspect_err(|error| debug!("there are no credentials: {error}"))
        };
        self.0.source.get_or_init(find).clone()
    }

    /// Asks AWS who the user is, which proves that the credentials work now.
    pub async fn identity(&self) -> Result<Identity, AwsError> {
        self.ask_identity(RetryPolicy::brief).await
    }

    /// Starts, in the background, what the first call would wait for: fetching the credentials,
    /// reading the trusted certificates and connecting to STS. It never prompts, and it leaves any
    /// failure for that call to report.
    pub fn prepare(&self) {
        let aws = self.clone();
        let prepare = async move {
            if aws.credential_source().ok()?.may_prompt() {
                return None;
            }
            aws.base().await.ok()?.credentials().await.ok()?;
            debug!("your credentials were fetched ahead of their use");
            // Only a TLS connection takes long enough to be worth a request.
            let endpoint = aws.network().ok()?.config.endpoint_url("STS");
            if endpoint.is_some_and(|url| url.starts_with("http:")) {
                return None;
            }
            aws.identity().await.ok()
        };
        tokio::spawn(Box::pin(prepare));
    }

    /// Fills in what a stack leaves open. No call is made when the account is given.
    pub async fn environment(
        &self,
        account: Option<&str>,
        region: Option<&str>,
    ) -> Result<Environment, AwsError> {
        let account = match account.filter(|&account| account != "unknown-account") {
            Some(account) => account.to_owned(),
            None => self.account().await?,
        };
        let region = match region.filter(|&region| region != "unknown-region") {
            Some(region) => region.to_owned(),
            None => self.default_region().await,
        };
        check_region(&region)?;
        Ok(Environment::new(account, region))
    }

    /// Clients for an environment, through `role` (whose placeholders are filled here) if given.
    ///
    /// When the role is refused, or there is none, the user's own credentials serve, but only if
    /// they are for the environment's account.
    pub async fn clients(
        &self,
        environment: &Environment,
        role: Option<&Role>,
    ) -> Result<Clients, AwsError> {
        let Some(role) = role else {
            return self.own_clients(environment).await;
        };
        let request = AssumeRole::of(role, environment)?;
        let slot = self.slot(environment, Some(&request));
        let connect = async || match self.role_clients(environment, &request).await {
            Err(refusal) if is_refusal(&refusal) => {
                self.stand_in(environment, &request.role_arn, refusal).await
            }
            result => result.map_err(|error| cannot_assume(&request.role_arn, error)),
        };
        Box::pin(slot.get_or_try_init(connect)).await.cloned()
    }

    /// Like [`Self::clients`], but a refused role is an error and nothing is warned about: for a
    /// caller that has another role to try.
    pub async fn assume(
        &self,
        environment: &Environment,
        role: &Role,
    ) -> Result<Clients, AwsError> {
        let (reading, request) = (self.for_reading(), AssumeRole::of(role, environment)?);
        let clients = reading.role_clients(environment, &request).await;
        let clients = clients.map_err(|error| cannot_assume(&request.role_arn, error))?;
        let slot = reading.slot(environment, Some(&request));
        let known = slot.get_or_init(async || clients.clone()).await;
        Ok(if known.role_assumed() { known.clone() } else { clients })
    }

    /// Clients for reading logs and other services' state, which a deploy role may not: through the
    /// lookup role, or else with the user's own credentials.
    pub async fn reader(
        &self,
        environment: &Environment,
        lookup_role: Option<&Role>,
    ) -> Result<Clients, AwsError> {
        if let Some(role) = lookup_role
            && let Ok(clients) = self.assume(environment, role).await
        {
            return Ok(clients);
        }
        self.for_reading().clients(environment, None).await
    }

    /// The access that the user would have with no profile chosen. It asks and warns of nothing.
    #[must_use]
    pub fn without_profile(&self) -> Self {
        Self::new(Options { profile: None, ask_mfa: None, warn: None, ..self.0.options.clone() })
    }

    /// The same access, but credential plugins are told that nothing will be changed.
    #[must_use]
    pub fn for_reading(&self) -> Self {
        Self(self.0.clone(), if self.0.options.plugins.is_some() { Mode::Read } else { self.1 })
    }

    /// A plugin's credentials for the account, if the user's own are not for it.
    async fn plugged_in(&self, account: &str) -> Result<Option<Session>, AwsError> {
        let Some(plugins) = &self.0.options.plugins else { return Ok(None) };
        let find = async || {
            if self.account().await.is_ok_and(|own| own == account) {
                return Ok(None);
            }
            crate::credentials::plugin::session(plugins, account, self.1).await
        };
        let slot = remembered(&self.0.plugged_in, (account.to_owned(), self.1), Arc::default);
        Box::pin(slot.get_or_try_init(find)).await.cloned()
    }

    async fn own_clients(&self, environment: &Environment) -> Result<Clients, AwsError> {
        let connect = async || {
            if let Some(session) = self.plugged_in(&environment.account).await? {
                return Ok(Clients::new(self.network()?, environment.clone(), session, None));
            }
            let account = self.account().await?;
            if account != environment.account {
                let message = format!(
                    "this needs credentials for account {}, but yours are for {account}",
                    environment.account
                );
                return Err(AwsError::new(ErrorKind::WrongAccount, message));
            }
            debug!("using your own credentials in {environment}");
            Ok(Clients::new(self.network()?, environment.clone(), self.base().await?, None))
        };
        Box::pin(self.slot(environment, None).get_or_try_init(connect)).await.cloned()
    }

    async fn role_clients(
        &self,
        environment: &Environment,
        request: &AssumeRole,
    ) -> Result<Clients, AwsError> {
        let network = self.network()?;
        let base = match self.plugged_in(&environment.account).await? {
            Some(session) => session,
            None => self.base().await?,
        };
        let session = remembered(&self.0.roles, (request.clone(), self.1), || {
            Session::for_role(&network, &environment.region, base, request.clone())
        });
        session.credentials().await?;
        debug!("using the role {} in {environment}", request.role_arn);
        Ok(Clients::new(network, environment.clone(), session, Some(request.role_arn.clone())))
    }

    async fn stand_in(
        &self,
        environment: &Environment,
        role: &str,
        refusal: AwsError,
    ) -> Result<Clients, AwsError> {
        let account = match self.plugged_in(&environment.account).await? {
            Some(_) => environment.account.clone(),
            None => self.account().await?,
        };
        if account != environment.account {
            return Err(refusal.with_kind(ErrorKind::WrongAccount).context(format!(
                "your credentials are for account {account} and cannot assume {role}; \
                 {environment} must be bootstrapped to trust that account"
            )));
        }
        self.warn(Warning::RoleNotAssumed { role: role.to_owned(), cause: refusal });
        self.own_clients(environment).await
    }

    async fn find_account(
        &self,
        retries: fn(RetryPolicy) -> RetryPolicy,
    ) -> Result<String, AwsError> {
        let find = async || {
            if let Some(account) = self.credential_source()?.account() {
                debug!("your account is {account}, according to your AWS settings");
                return Ok(account.to_owned());
            }
            let credentials = self.base().await?.credentials().await?;
            if let Some(account) = account_cache::get(credentials.access_key_id()) {
                debug!("your account is {account}, as it was when this access key was last used");
                return Ok(account);
            }
            let identity = self.ask_identity(retries).await?;
            debug!("your account is {}, where you are {}", identity.account, identity.arn);
            account_cache::put(credentials.access_key_id(), &identity);
            Ok(identity.account)
        };
        Box::pin(self.0.account.get_or_try_init(find)).await.cloned()
    }

    async fn ask_identity(
        &self,
        retries: fn(RetryPolicy) -> RetryPolicy,
    ) -> Result<Identity, AwsError> {
        let (network, base) = (self.network()?, self.base().await?);
        let region = self.default_region().await;
        sts::identity(&network.sts(&region, Some(&base), retries(network.retry))).await
    }

    /// The user's own credentials, not yet fetched.
    async fn base(&self) -> Result<Session, AwsError> {
        let open = async || {
            let (source, network) = (self.credential_source()?, self.network()?);
            let region = self.default_region().await;
            check_region(&region)?;
            Ok(source.open(&network, &region, self.0.options.ask_mfa.as_ref()))
        };
        self.0.base.get_or_try_init(open).await.cloned()
    }

    fn network(&self) -> Result<Arc<Network>, AwsError> {
        self.0.network.get_or_init(|| Network::load(&self.0.options).map(Arc::new)).clone()
    }

    fn slot(&self, environment: &Environment, role: Option<&AssumeRole>) -> Arc<OnceCell<Clients>> {
        remembered(&self.0.clients, (environment.clone(), role.cloned(), self.1), Arc::default)
    }

    fn warn(&self, warning: Warning) {
        if let Some(warn) = &self.0.options.warn {
            warn(warning);
        }
    }
}

impl fmt::Debug for Aws {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Aws").finish_non_exhaustive()
    }
}

pub(crate) fn remembered<K: Eq + Hash, V: Clone>(
    map: &Mutex<HashMap<K, V>>,
    key: K,
    make: impl FnOnce() -> V,
) -> V {
    map.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_insert_with(make).clone()
}

/// Whether STS said no to the role. A passing fault must not change whose permissions are used.
fn is_refusal(error: &AwsError) -> bool {
    error.kind() == ErrorKind::Service && !error.is_transient() && !error.is_credentials()
}

fn cannot_assume(role: &str, error: AwsError) -> AwsError {
    match error.kind() {
        _ if error.is_expired() => error.context("your AWS credentials have expired"),
        ErrorKind::Service | ErrorKind::Network => error.context(format!("cannot assume {role}")),
        _ => error,
    }
}

/// A region becomes part of a host name, so it must not be able to change the host.
fn check_region(region: &str) -> Result<(), AwsError> {
    if !region.is_empty() && region.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
        return Ok(());
    }
    Err(AwsError::configuration(format!("`{region}` is not the name of a region, like eu-west-1")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_region_that_could_change_the_host_is_refused() {
        assert!(check_region("us-gov-west-1").is_ok());
        assert!(check_region("example.test/x").is_err());
    }
}
