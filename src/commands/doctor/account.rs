//! Checks of the credentials, and of the bootstrap stack of each environment.

use std::collections::HashSet;

use futures_util::{StreamExt, stream};
use kumiki_assembly::{Assembly, BootstrapRequirement, Role};
use kumiki_aws::{Aws, AwsError, ErrorKind};
use kumiki_platform::quote;
use kumiki_publish::{Options, Publisher};

use super::finding::Finding;
use crate::invocation::Invocation;
use crate::publishing;

const CREDENTIALS: &str = "Credentials";
const BOOTSTRAP: &str = "Bootstrap";
const ENVIRONMENTS_AT_ONCE: usize = 8;

pub async fn check(
    cx: &Invocation,
    toolkit_stack: String,
    assembly: Option<&Assembly>,
) -> Vec<Finding> {
    let aws = cx.aws();
    let region = Finding::fine("Region", aws.default_region().await);
    let source = match aws.credential_source() {
        Ok(source) => source,
        Err(error) => {
            let remedy = "see `aws configure list-profiles`, and pass --profile or set AWS_PROFILE";
            return vec![Finding::problem(CREDENTIALS, error, remedy), region];
        }
    };
    let identity = match aws.identity().await {
        Ok(identity) => identity,
        Err(error) => {
            let remedy = credentials_remedy(&error, source.profile());
            return vec![
                Finding::problem(CREDENTIALS, format!("{source}: {error}"), remedy),
                region,
            ];
        }
    };
    let account = Finding::fine("Account", format!("{}, as {}", identity.account, identity.arn));
    let mut findings = vec![Finding::fine(CREDENTIALS, source), account, region];

    let options = Options { toolkit_stack, ..Options::default() };
    let publisher = Publisher::new(aws.clone(), options, publishing::reporter(cx));
    let checks = targets(assembly).into_iter().map(|target| target.check(aws, &publisher));
    findings.extend(stream::iter(checks).buffered(ENVIRONMENTS_AT_ONCE).collect::<Vec<_>>().await);
    findings
}

fn credentials_remedy(error: &AwsError, profile: Option<&str>) -> String {
    match (error.kind(), profile) {
        (ErrorKind::Network, _) => "check the network, --proxy and AWS_ENDPOINT_URL".into(),
        (ErrorKind::Configuration, _) => "correct that setting".into(),
        (_, Some(profile)) => format!("sign in again, or renew the profile {}", quote(profile)),
        (_, None) => "renew them, or choose others with --profile".into(),
    }
}

/// Somewhere that stacks go, and what they need there. The default is the user's own environment.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Target<'a> {
    account: Option<&'a str>,
    region: Option<&'a str>,
    role: Option<&'a Role>,
    requirement: Option<&'a BootstrapRequirement>,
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

impl Target<'_> {
    async fn check(self, aws: &Aws, publisher: &Publisher) -> Finding {
        let connect = async {
            aws.clients(&aws.environment(self.account, self.region).await?, self.role).await
        };
        let clients = match connect.await {
            Ok(clients) => clients,
            Err(error) => {
                let remedy = "use that account's --profile, or bootstrap it with --trust for yours";
                return Finding::problem(BOOTSTRAP, error, remedy);
            }
        };
        let environment = clients.environment();
        let bootstrap = format!("run `kumiki bootstrap {environment}`");
        if let Some(requirement) = self.requirement
            && let Err(error) =
                publisher.require_bootstrap(&clients, environment, requirement).await
        {
            return Finding::problem(
                BOOTSTRAP,
                &error,
                publishing::remedy(&error).unwrap_or(bootstrap),
            );
        }

        let newest = kumiki_bootstrap::VERSION;
        match publisher.bootstrap_stack(&clients, environment).await {
            Ok(Some(toolkit)) if toolkit.version < newest => {
                let fact = format!("{environment} has version {} of {newest}", toolkit.version);
                Finding::doubt(BOOTSTRAP, fact, format!("to upgrade, {bootstrap}"))
            }
            Ok(Some(toolkit)) => {
                Finding::fine(BOOTSTRAP, format!("{environment} has version {}", toolkit.version))
            }
            // The version parameter is all that a deploy reads, whatever the stack is called.
            _ if self.requirement.is_some() => Finding::fine(
                BOOTSTRAP,
                format!("{environment} has a version that the app accepts"),
            ),
            Ok(None) => {
                let remedy = format!("{bootstrap}, or name its stack with --toolkit-stack-name");
                Finding::problem(BOOTSTRAP, format!("{environment} is not bootstrapped"), remedy)
            }
            Err(error) => {
                let remedy = "run `kumiki synth` first, so that the app's deploy role is used";
                Finding::doubt(BOOTSTRAP, error, remedy)
            }
        }
    }
}
