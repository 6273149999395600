//! Each environment's bootstrap stack and version, read once for all of a publisher's work.

use std::sync::Arc;

use kumiki_assembly::BootstrapRequirement;
use kumiki_aws::bootstrap::{self, BootstrapStack};
use kumiki_aws::{Clients, Environment};

use crate::Error;
use crate::shared::{Once, Shared, Stop};

/// An environment, and whether it is read through a role: a refusal of the user's own credentials
/// says nothing about the role's.
type Reader = (Environment, bool);

fn reader(clients: &Clients, environment: &Environment) -> Reader {
    (environment.clone(), clients.role_assumed())
}

pub(crate) struct State {
    stacks: Once<Reader, Option<BootstrapStack>>,
    versions: Once<(Reader, String), u32>,
}

impl State {
    pub(crate) fn new(stop: &Stop) -> Self {
        Self { stacks: Once::new(stop), versions: Once::new(stop) }
    }
}

pub(crate) async fn lookup(
    shared: &Shared,
    clients: &Clients,
    environment: &Environment,
) -> Result<Option<BootstrapStack>, Error> {
    let key = reader(clients, environment);
    let (clients, name) = (clients.clone(), shared.options.toolkit_stack.clone());
    shared
        .bootstraps
        .stacks
        .get(key, async move { Ok(BootstrapStack::read(&clients, &name).await?) })
        .await
}

/// Like [`lookup`], for work that cannot go on without the stack.
pub(crate) async fn require(
    shared: &Shared,
    clients: &Clients,
    environment: &Environment,
) -> Result<BootstrapStack, Error> {
    lookup(shared, clients, environment).await?.ok_or_else(|| {
        Error::not_bootstrapped(environment, format!("stack {}", shared.options.toolkit_stack))
    })
}

pub(crate) async fn check_version(
    shared: &Arc<Shared>,
    clients: &Clients,
    environment: &Environment,
    requirement: &BootstrapRequirement,
) -> Result<(), Error> {
    let found = match &requirement.ssm_parameter {
        None => require(shared, clients, environment).await?.version,
        Some(parameter) => {
            let key = (reader(clients, environment), parameter.clone());
            let read = read_version(shared.clone(), clients.clone(), key.clone());
            shared.bootstraps.versions.get(key, read).await?
        }
    };
    if found < requirement.version {
        let (environment, required) = (environment.clone(), requirement.version);
        return Err(bootstrap::Error::TooOld { environment, found, required }.into());
    }
    Ok(())
}

async fn read_version(
    shared: Arc<Shared>,
    clients: Clients,
    ((environment, _), parameter): (Reader, String),
) -> Result<u32, Error> {
    let stack = async { lookup(&shared, &clients, &environment).await.ok().flatten() };
    Ok(bootstrap::read_version(&clients, &environment, &parameter, stack).await?)
}
