//! Starting an operation at most once, over a network that can lose the reply.

use std::time::Duration;

use kumiki_aws::AwsError;
use kumiki_aws::stacks::{self, Description};

use crate::event_log::EventLog;
use crate::operation::Operation;
use crate::token::Intent;
use crate::{Deployer, Error, Target, Token};

/// Makes the `send` of [`Deployer::start`] from an SDK request. The requests share no trait.
macro_rules! once {
    ($call:expr) => {
        |token: String| {
            let call = $call.clone().client_request_token(token).customize();
            let sending = call.config_override($crate::Target::single_attempt()).send();
            async { sending.await.map(drop).map_err(kumiki_aws::AwsError::from) }
        }
    };
}
pub(crate) use once;

/// What can be learnt about a request that got no answer.
enum Trace {
    /// The stack's events carry its token.
    Ours,
    /// The stack is as it was.
    Nothing,
    /// The stack has moved, and nothing shows yet that we moved it.
    Unclear,
}

impl Deployer {
    /// Sends the request that `send` makes from an idempotency token; it must not retry by itself.
    /// `before` is the stack as it was last seen, if there was one.
    ///
    /// An error other than [`Error::Unknown`] means that nothing was started.
    pub(crate) async fn start<'a, Sending>(
        &'a self,
        target: &'a Target,
        intent: Intent,
        before: Option<&'a Description>,
        send: impl Fn(String) -> Sending,
    ) -> Result<Operation<'a>, Error>
    where
        Sending: Future<Output = Result<(), AwsError>>,
    {
        self.check_not_halted()?;
        let token = Token::new(intent);
        tracing::debug!("{}: starting the operation {token}", target.stack.id);
        // From here on an interrupt must say that something may be running.
        let operation = self.track(target, before, token.clone());
        let sent = self.send_once(target, before, &token, send).await;
        if sent.as_ref().is_err_and(|error| !matches!(error, Error::Unknown { .. })) {
            target.forget(&token);
        }
        sent.map(|()| operation)
    }

    async fn send_once<Sending>(
        &self,
        target: &Target,
        before: Option<&Description>,
        token: &Token,
        send: impl Fn(String) -> Sending,
    ) -> Result<(), Error>
    where
        Sending: Future<Output = Result<(), AwsError>>,
    {
        let unknown = |lost: &AwsError| Error::Unknown {
            reason: format!("AWS did not answer ({lost})"),
            token: Some(token.clone()),
        };
        let policy = target.cloudformation().config().retry_config();
        let attempts = policy.map_or(1, |policy| policy.max_attempts());
        let mut delay = policy.map_or(Duration::ZERO, |policy| policy.initial_backoff());
        // The error of an attempt that AWS may have acted on, or may still.
        let mut unanswered: Option<AwsError> = None;
        let mut attempt = 1;
        loop {
            let error = match send(token.to_string()).await {
                Err(error) if error.code() != "TokenAlreadyExistsException" => error,
                _ => return Ok(()),
            };
            if error.is_transient() && !error.is_throttled() {
                unanswered = Some(error.clone());
            }
            let mut is_final = !error.is_transient() || attempt == attempts;
            if is_final && unanswered.is_none() {
                return Err(error.into());
            }
            loop {
                tokio::time::sleep(delay.mul_f64(0.5 + fastrand::f64() / 2.0)).await;
                delay = (delay * 2).min(Duration::from_secs(15));
                attempt += 1;
                let Some(lost) = &unanswered else { break };
                match trace(target, before, token).await {
                    Ok(Trace::Ours) => return Ok(()),
                    Ok(Trace::Nothing) if !is_final => break,
                    // A refusal of the same request shows that the lost one was refused too.
                    Ok(Trace::Nothing) if !error.is_transient() && !error.is_credentials() => {
                        return Err(error.into());
                    }
                    _ if attempt <= attempts => is_final |= attempt == attempts,
                    _ => return Err(unknown(lost)),
                }
            }
            if self.check_not_halted().is_err() {
                return Err(match unanswered {
                    Some(lost) => unknown(&lost),
                    None => Error::Interrupted,
                });
            }
        }
    }
}

async fn trace(
    target: &Target,
    before: Option<&Description>,
    token: &Token,
) -> Result<Trace, AwsError> {
    let name = before.map_or(&target.stack.name, |before| &before.id);
    let Some(now) = stacks::describe(&target.clients, name).await? else {
        return Ok(if before.is_some() { Trace::Unclear } else { Trace::Nothing });
    };
    let mut log = EventLog::new(target, &now.id, Some(token));
    log.catch_up().await?;
    Ok(match before {
        _ if !log.events.is_empty() => Trace::Ours,
        Some(before) if !now.has_moved_since(before) => Trace::Nothing,
        _ => Trace::Unclear,
    })
}
