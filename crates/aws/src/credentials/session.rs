//! Credentials that are fetched once for all callers, and again shortly before they run out.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use aws_credential_types::Credentials;
use aws_credential_types::provider::error::CredentialsError;
use aws_credential_types::provider::{ProvideCredentials, SharedCredentialsProvider, future};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::Mutex;

use crate::AwsError;
use crate::network::Network;
use crate::sts::AssumeRole;

/// How long before they expire credentials are renewed.
const MARGIN: Duration = Duration::from_secs(5 * 60);

/// How long a failure that will not pass by itself is given to later callers, so that one wrong
/// MFA code or refused role does not become a prompt or a call for each of them.
const FAILURE_STANDS: Duration = Duration::from_secs(30);

type Fetch = dyn Fn() -> BoxFuture<'static, Result<Credentials, AwsError>> + Send + Sync;

#[derive(Clone)]
pub(crate) struct Session {
    fetch: Arc<Fetch>,
    state: Arc<Mutex<State>>,
    /// The ARN of the role that the credentials are for, if it was assumed for a stack.
    role: Option<Arc<str>>,
}

#[derive(Default)]
struct State {
    held: Option<Held>,
    failure: Option<(Instant, AwsError)>,
}

struct Held {
    credentials: Credentials,
    /// Wall-clock time, which unlike `Instant` goes on while a laptop sleeps.
    renew_at: Option<SystemTime>,
}

impl Held {
    fn new(credentials: Credentials) -> Self {
        let renew_at = credentials.expiry().map(|expiry| {
            let life = expiry.duration_since(SystemTime::now()).unwrap_or_default();
            expiry - MARGIN.min(life / 2)
        });
        Self { credentials, renew_at }
    }
}

fn is_ahead(time: Option<SystemTime>) -> bool {
    time.is_none_or(|time| time > SystemTime::now())
}

impl Session {
    pub fn new<F>(fetch: impl Fn() -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Result<Credentials, AwsError>> + Send + 'static,
    {
        Self { fetch: Arc::new(move || fetch().boxed()), state: Arc::default(), role: None }
    }

    pub fn for_role(network: &Network, region: &str, base: Self, request: AssumeRole) -> Self {
        let sts = network.sts(region, Some(&base), network.retry);
        let role = Some(request.role_arn.as_str().into());
        let session = Self::new(move || {
            let (sts, base, request) = (sts.clone(), base.clone(), request.clone());
            async move {
                // Fetched first, so that STS's retries do not multiply those of the source.
                base.credentials().await?;
                request.send(&sts).await
            }
        });
        Self { role, ..session }
    }

    /// Whose credentials these are, for the log.
    pub fn caller(&self) -> Arc<str> {
        self.role.clone().unwrap_or_else(|| "your own credentials".into())
    }

    pub async fn credentials(&self) -> Result<Credentials, AwsError> {
        let asked = Instant::now();
        let mut state = self.state.lock().await;
        if let Some(held) = state.held.as_ref().filter(|held| is_ahead(held.renew_at)) {
            return Ok(held.credentials.clone());
        }
        let standing = state.failure.clone().filter(|(failed, error)| {
            *failed > asked || (!error.is_transient() && failed.elapsed() < FAILURE_STANDS)
        });
        let error = match standing {
            Some((_, error)) => error,
            None => match (self.fetch)().await {
                Ok(credentials) => {
                    *state = State { held: Some(Held::new(credentials.clone())), failure: None };
                    return Ok(credentials);
                }
                Err(error) => state.failure.insert((Instant::now(), error)).1.clone(),
            },
        };
        // Renewal starts early, so the old credentials may have minutes left.
        let old = state.held.as_ref().map(|held| &held.credentials);
        old.filter(|old| is_ahead(old.expiry())).cloned().ok_or(error)
    }

    pub fn shared(&self) -> SharedCredentialsProvider {
        SharedCredentialsProvider::new(self.clone())
    }
}

impl ProvideCredentials for Session {
    fn provide_credentials<'a>(&'a self) -> future::ProvideCredentials<'a>
    where
        Self: 'a,
    {
        future::ProvideCredentials::new(async {
            self.credentials().await.map_err(CredentialsError::provider_error)
        })
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use futures_util::future::join_all;

    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    /// A session whose nth fetch gives key `n`, up to `successes` times; and its count of fetches.
    fn session(successes: usize) -> (Session, Arc<AtomicUsize>) {
        let fetches = Arc::new(AtomicUsize::new(0));
        let counter = fetches.clone();
        let session = Session::new(move || {
            let nth = counter.fetch_add(1, Ordering::SeqCst) + 1;
            async move {
                tokio::task::yield_now().await;
                let expiry = Some(SystemTime::now() + HOUR);
                (nth <= successes)
                    .then(|| Credentials::new(nth.to_string(), "secret", None, expiry, "test"))
                    .ok_or_else(|| AwsError::credentials("refused"))
            }
        });
        (session, fetches)
    }

    async fn make_due(session: &Session) {
        session.state.lock().await.held.as_mut().unwrap().renew_at = Some(SystemTime::UNIX_EPOCH);
    }

    #[tokio::test]
    async fn callers_share_one_fetch_whether_it_succeeds_or_fails() {
        for successes in [0, 1] {
            let (session, fetches) = session(successes);
            let results = join_all((0..8).map(|_| session.credentials())).await;
            assert!(results.iter().all(|result| result.is_ok() == (successes == 1)));
            assert_eq!(fetches.load(Ordering::SeqCst), 1);
        }
    }

    #[tokio::test]
    async fn renews_when_due_and_keeps_valid_credentials_if_that_fails() {
        let (session, fetches) = session(2);
        for expected in ["1", "2", "2"] {
            assert_eq!(session.credentials().await.unwrap().access_key_id(), expected);
            make_due(&session).await;
        }
        assert_eq!(fetches.load(Ordering::SeqCst), 3);
    }
}
