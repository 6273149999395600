//! `doctor`'s checks of the credentials, and of the bootstrap stack of each environment.

use std::collections::HashSet;

use futures_util::{FutureExt, StreamExt, stream};
use kumiki_assembly::{Assembly, BootstrapRequirement, Role};
use kumiki_aws::{AwsError, CredentialSource, Environment, Identity};
use kumiki_publish::Publisher;

use crate::Toolkit;

const ENVIRONMENTS_AT_ONCE: usize = 8;

/// How far the user's credentials get.
pub enum AccountCheck {
    NoSource(AwsError),
    NoIdentity(CredentialSource, AwsError),
    Works(CredentialSource, Identity, Vec<BootstrapCheck>),
}

/// The state of one environment's bootstrap resources.
pub enum BootstrapCheck {
    Unreachable(AwsError),
    /// They do not meet what the app requires.
    Unfit(Environment, kumiki_publish::Error),
    Version(Environment, u32),
    /// The stack was not found or read, but the version parameter is one that the app accepts.
    Accepted(Environment),
    Missing(Environment),
    Unreadable(kumiki_publish::Error),
}

/// Somewhere that stacks go, and what they need there. The default is the user's own environment.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Target<'a> {
    account: Option<&'a str>,
    region: Option<&'a str>,
    role: Option<&'a Role>,
    requirement: Option<&'a BootstrapRequirement>,
}

impl Toolkit {
    /// The region of a stack that names none.
    pub async fn default_region(&self) -> String {
        self.aws.default_region().await
    }

    /// Changes nothing. `assembly` tells which environments the app needs.
    pub async fn check_account(&self, assembly: Option<&Assembly>) -> AccountCheck {
        let source = match self.aws.credential_source() {
            Ok(source) => source,
            Err(error) => return AccountCheck::NoSource(error),
        };
        let identity = match self.aws.identity().boxed().await {
            Ok(identity) => identity,
            Err(error) => return AccountCheck::NoIdentity(source, error),
        };
        let publisher = self.publisher(self.publishing());
        let checks = targets(assembly)
            .into_iter()
            .map(|it| self.check_bootstrap(it, &publisher).boxed_local());
        AccountCheck::Works(
            source,
            identity,
            stream::iter(checks).buffered(ENVIRONMENTS_AT_ONCE).collect().await,
        )
    }

    async fn check_bootstrap(&self, target: Target<'_>, publisher: &Publisher) -> BootstrapCheck {
        let connect = async {
            let environment = self.aws.environment(target.account, target.region).await?;
            self.aws.clients(&environment, target.role).await
        };
        let clients = match connect.await {
            Ok(clients) => clients,
            Err(error) => return BootstrapCheck::Unreachable(error),
        };
        let environment = clients.environment().clone();
        if let Some(requirement) = target.requirement
            && let Err(error) =
                publisher.require_bootstrap(&clients, &environment, requirement).await
        {
            return BootstrapCheck::Unfit(environment, error);
        }
        match publisher.bootstrap_stack(&clients, &environment).await {
            Ok(Some(stack)) => BootstrapCheck::Version(environment, stack.version),
            // The version parameter is all that a deploy reads, whatever the stack is called.
            _ if target.requirement.is_some() => BootstrapCheck::Accepted(environment),
            Ok(None) => BootstrapCheck::Missing(environment),
            Err(error) => BootstrapCheck::Unreadable(error),
        }
    }
}

/// The distinct targets of the stacks that need a bootstrap stack.
fn targets(assembly: Option<&Assembly>) -> Vec<Target<'_>> {
    let Some(assembly) = assembly else { return vec![Target::default()] };
    let mut seen = HashSet::new();
    let targets = assembly.stacks().iter().map(|stack| Target {
        account: stack.account.as_deref(),
        region: stack.region.as_deref(),
        role: stack.deploy_role.as_ref(),
        requirement: stack.bootstrap.as_ref(),
    });
    targets.filter(|target| target.requirement.is_some() && seen.insert(*target)).collect()
}
