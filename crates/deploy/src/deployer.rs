//! The engine's shared state, and access to one stack's environment.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_util::future::join_all;
use kumiki_assembly::Stack;
use kumiki_aws::stacks::{self, Description};
use kumiki_aws::{Aws, AwsError, Clients, Environment};
use kumiki_publish::Publisher;

use crate::change_set::ChangeSet;
use crate::pace::Pace;
use crate::plain::Roles;
use crate::{Access, Driver, Ending, Error, Event, Outcome, Running, Step, Warning};

/// How many stacks are read at once.
pub(crate) const READS_AT_ONCE: usize = 24;

pub struct Deployer {
    pub(crate) aws: Aws,
    pub(crate) publisher: Publisher,
    pub(crate) driver: Arc<dyn Driver>,
    paces: Mutex<HashMap<Environment, Arc<Pace>>>,
    /// Operations that are, or may be, running in AWS.
    pub(crate) running: Mutex<Vec<Running>>,
    /// Change sets that are ours to delete unless they are executed or kept.
    pub(crate) pending: Mutex<Vec<ChangeSet>>,
    /// By ARN.
    own_stacks: Mutex<HashMap<String, Arc<Stack>>>,
    /// By the name of each plain template's stack.
    pub(crate) roles_in_use: Mutex<HashMap<(Environment, String), Roles>>,
    halted: AtomicBool,
}

/// A stack and the means to reach it.
#[derive(Clone)]
pub struct Target {
    pub stack: Arc<Stack>,
    pub environment: Environment,
    pub clients: Clients,
    pub(crate) pace: Arc<Pace>,
    pub(crate) aws: Aws,
}

impl Deployer {
    pub fn new(aws: Aws, publisher: Publisher, driver: Arc<dyn Driver>) -> Self {
        Self {
            aws,
            publisher,
            driver,
            paces: Mutex::default(),
            running: Mutex::default(),
            pending: Mutex::default(),
            own_stacks: Mutex::default(),
            roles_in_use: Mutex::default(),
            halted: AtomicBool::new(false),
        }
    }

    pub fn publisher(&self) -> &Publisher {
        &self.publisher
    }

    /// Settles the stack's account and region, and gets credentials for them.
    pub async fn target(&self, stack: &Arc<Stack>, access: Access) -> Result<Target, Error> {
        let environment =
            self.aws.environment(stack.account.as_deref(), stack.region.as_deref()).await?;
        let stack = &Box::pin(self.with_roles_in_use(stack, &environment)).await?;
        let reader = match stack.lookup_role.as_ref().filter(|_| access == Access::Read) {
            Some(role) => self.aws.assume(&environment, role).await.ok(),
            None => None,
        };
        let role = stack.deploy_role.as_ref().filter(|_| access != Access::Own);
        let clients = match reader {
            Some(clients) => clients,
            None if access == Access::Read => {
                self.aws.for_reading().clients(&environment, role).await?
            }
            None => self.aws.clients(&environment, role).await?,
        };
        let pace = lock(&self.paces).entry(environment.clone()).or_default().clone();
        Ok(Target { stack: stack.clone(), environment, clients, pace, aws: self.aws.clone() })
    }

    /// By ARN, the stacks that were deployed, or that were read and had resources of the app's.
    pub fn own_stacks(&self) -> HashMap<String, Arc<Stack>> {
        lock(&self.own_stacks).clone()
    }

    pub(crate) fn note_own(&self, arn: &str, stack: &Arc<Stack>) {
        lock(&self.own_stacks).insert(arn.to_owned(), stack.clone());
    }

    /// From now on no operation is started. Those that run are still followed.
    pub fn halt(&self) {
        self.halted.store(true, Ordering::Relaxed);
    }

    pub(crate) fn check_not_halted(&self) -> Result<(), Error> {
        if self.halted.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }

    /// The operations that go on in AWS if this process ends now.
    pub fn running(&self) -> Vec<Running> {
        lock(&self.running).clone()
    }

    /// Deletes the change sets and ends the uploads that abandoned work has left open.
    pub async fn clean_up(&self) {
        let pending = lock(&self.pending).clone();
        let discards = join_all(pending.iter().map(|change_set| self.discard(change_set)));
        tokio::join!(discards, self.publisher.abort());
    }

    pub(crate) fn step(&self, target: &Target, step: Step) {
        self.driver.emit(&target.stack, Event::Step(step));
    }

    pub(crate) fn warn(&self, target: &Target, warning: Warning) {
        self.driver.emit(&target.stack, Event::Warning(warning));
    }

    /// Tells the driver how the work on a stack ended.
    pub(crate) fn conclude(&self, stack: &Stack, result: &Result<Outcome, Error>) {
        if let Ok(Outcome { arn: Some(arn), stack, ending: Ending::Deployed, .. }) = result {
            self.note_own(arn, stack);
        }
        self.driver.emit(stack, result.as_ref().map_or(Event::Stopped, Event::Finished));
    }
}

impl Target {
    /// The stack as it is now; `None` when there is none by that name.
    pub async fn describe(&self) -> Result<Option<Description>, AwsError> {
        let found = stacks::describe(&self.clients, &self.stack.name).await?;
        Ok(found.filter(|deployed| !deployed.status.is_deleted()))
    }

    pub(crate) fn cloudformation(&self) -> &aws_sdk_cloudformation::Client {
        self.clients.cloudformation()
    }

    /// Makes a read that the deploy role of an older bootstrap stack may not: if it is denied, the
    /// lookup role makes it.
    pub(crate) async fn read_widely<T, F: Future<Output = Result<T, AwsError>>>(
        &self,
        read: impl Fn(Clients) -> F,
    ) -> Result<T, AwsError> {
        match (read(self.clients.clone()).await, &self.stack.lookup_role) {
            (Err(denial), Some(role)) if denial.is_access_denied() => {
                let reader = self.aws.assume(&self.environment, role).await.map_err(|_| denial)?;
                read(reader).await
            }
            (answer, _) => answer,
        }
    }

    /// A client that does not retry, for calls whose repetition we decide on ourselves.
    pub(crate) fn single_attempt() -> aws_sdk_cloudformation::config::Builder {
        use aws_sdk_cloudformation::config::{Builder, retry::RetryConfig};
        Builder::new().retry_config(RetryConfig::disabled())
    }

    /// The role that CloudFormation is to work with.
    pub(crate) fn execution_role(&self, chosen: Option<&str>) -> Option<String> {
        chosen.or(self.stack.execution_role_arn.as_deref()).map(|arn| self.environment.fill(arn))
    }
}

/// No lock here is held across anything that can panic halfway through a change.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn text(value: Option<&str>) -> String {
    value.unwrap_or_default().to_owned()
}
