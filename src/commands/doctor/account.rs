//! What was found about the credentials, and about the bootstrap stack of each environment.

use kumiki_assembly::Assembly;
use kumiki_aws::{AwsError, Environment, ErrorKind};
use kumiki_platform::quote;
use kumiki_toolkit::{AccountCheck, BootstrapCheck, Toolkit};

use super::finding::Finding;
use crate::remedy;

const CREDENTIALS: &str = "Credentials";
const BOOTSTRAP: &str = "Bootstrap";

pub async fn check(toolkit: &Toolkit, assembly: Option<&Assembly>) -> Vec<Finding> {
    let region = Finding::fine("Region", toolkit.default_region().await);
    match toolkit.check_account(assembly).await {
        AccountCheck::NoSource(error) => {
            let remedy = "see `aws configure list-profiles`, and pass --profile or set AWS_PROFILE";
            vec![Finding::problem(CREDENTIALS, error, remedy), region]
        }
        AccountCheck::NoIdentity(source, error) => {
            let remedy = credentials_remedy(&error, source.profile());
            vec![Finding::problem(CREDENTIALS, format!("{source}: {error}"), remedy), region]
        }
        AccountCheck::Works(source, identity, environments) => {
            let account =
                Finding::fine("Account", format!("{}, as {}", identity.account, identity.arn));
            let findings = [Finding::fine(CREDENTIALS, source), account, region];
            findings.into_iter().chain(environments.into_iter().map(bootstrap)).collect()
        }
    }
}

fn credentials_remedy(error: &AwsError, profile: Option<&str>) -> String {
    match (error.kind(), profile) {
        (ErrorKind::Network, _) => "check the network, --proxy and AWS_ENDPOINT_URL".into(),
        (ErrorKind::Configuration, _) => "correct that setting".into(),
        (_, Some(profile)) => format!("sign in again, or renew the profile {}", quote(profile)),
        (_, None) => "renew them, or choose others with --profile".into(),
    }
}

fn bootstrap(check: BootstrapCheck) -> Finding {
    let run = |environment: &Environment| format!("run `kumiki bootstrap {environment}`");
    let newest = kumiki_bootstrap::VERSION;
    match check {
        BootstrapCheck::Unreachable(error) => {
            let remedy = "use that account's --profile, or bootstrap it with --trust for yours";
            Finding::problem(BOOTSTRAP, error, remedy)
        }
        BootstrapCheck::Unfit(environment, error) => Finding::problem(
            BOOTSTRAP,
            &error,
            remedy::of_publishing(&error).unwrap_or(run(&environment)),
        ),
        BootstrapCheck::Version(environment, version) if version < newest => {
            let fact = format!("{environment} has version {version} of {newest}");
            Finding::doubt(BOOTSTRAP, fact, format!("to upgrade, {}", run(&environment)))
        }
        BootstrapCheck::Version(environment, version) => {
            Finding::fine(BOOTSTRAP, format!("{environment} has version {version}"))
        }
        BootstrapCheck::Accepted(environment) => {
            Finding::fine(BOOTSTRAP, format!("{environment} has a version that the app accepts"))
        }
        BootstrapCheck::Missing(environment) => {
            let remedy =
                format!("{}, or name its stack with --toolkit-stack-name", run(&environment));
            Finding::problem(BOOTSTRAP, format!("{environment} is not bootstrapped"), remedy)
        }
        BootstrapCheck::Unreadable(error) => {
            let remedy = "run `kumiki synth` first, so that the app's deploy role is used";
            Finding::doubt(BOOTSTRAP, error, remedy)
        }
    }
}
