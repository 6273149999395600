//! The bootstrap stack of an environment, and the check of its version.

use std::sync::Arc;

use aws_sdk_cloudformation::types::{Stack, StackStatus};
use kumiki_assembly::BootstrapRequirement;
use kumiki_aws::{AwsError, Clients, Environment, Service};
use serde_json::json;

use crate::Error;
use crate::shared::{Once, Shared, Stop};

/// From this version on, the deploy role may read the version parameter.
const READS_VERSION_SINCE: u32 = 5;

/// What a bootstrap stack says about itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Toolkit {
    /// 0 for a stack from before there were versions.
    pub version: u32,
    /// `None` when a customised stack has no bucket of its own.
    pub bucket: Option<String>,
    pub repository: Option<String>,
    pub qualifier: Option<String>,
}

impl Toolkit {
    pub(crate) async fn read(clients: &Clients, name: &str) -> Result<Option<Self>, Error> {
        let answer = clients.cloudformation().describe_stacks().stack_name(name).send().await;
        match answer.map_err(AwsError::from) {
            Ok(found) => Ok(found.stacks().first().and_then(Self::of)),
            Err(error) if is_absent(&error) => Ok(None),
            Err(error) => Err(Error::call(format!("read the bootstrap stack {name}"), error)),
        }
    }

    fn of(stack: &Stack) -> Option<Self> {
        use StackStatus::{DeleteComplete, ReviewInProgress, RollbackComplete, RollbackFailed};
        let never_worked = [DeleteComplete, ReviewInProgress, RollbackComplete, RollbackFailed];
        if never_worked.contains(stack.stack_status()?) {
            return None;
        }
        let output = |key| {
            let output = stack.outputs().iter().find(|output| output.output_key() == Some(key));
            output?.output_value().map(str::to_owned)
        };
        // An output cannot be empty, so a customised stack without a bucket gives a dummy like `-`.
        let is_edge = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit();
        let is_name = |name: &String| name.starts_with(is_edge) && name.ends_with(is_edge);
        let qualifier =
            stack.parameters().iter().find(|it| it.parameter_key() == Some("Qualifier"));
        Some(Self {
            version: output("BootstrapVersion").and_then(|text| text.parse().ok()).unwrap_or(0),
            bucket: output("BucketName").filter(is_name),
            repository: output("ImageRepositoryName").filter(is_name),
            qualifier: qualifier.and_then(|it| it.parameter_value()).map(str::to_owned),
        })
    }
}

/// Whether CloudFormation says that there is no such stack.
pub(crate) fn is_absent(error: &AwsError) -> bool {
    error.code() == "ValidationError" && error.message().contains("does not exist")
}

/// An environment, and whether it is read through a role: a refusal of the user's own credentials
/// says nothing about the role's.
type Reader = (Environment, bool);

fn reader(clients: &Clients, environment: &Environment) -> Reader {
    (environment.clone(), clients.role_assumed())
}

pub(crate) struct State {
    stacks: Once<Reader, Option<Toolkit>>,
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
) -> Result<Option<Toolkit>, Error> {
    let key = reader(clients, environment);
    let (clients, name) = (clients.clone(), shared.options.toolkit_stack.clone());
    shared.toolkits.stacks.get(key, async move { Toolkit::read(&clients, &name).await }).await
}

/// Like [`lookup`], for work that cannot go on without the stack.
pub(crate) async fn require(
    shared: &Shared,
    clients: &Clients,
    environment: &Environment,
) -> Result<Toolkit, Error> {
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
            shared.toolkits.versions.get(key, read).await?
        }
    };
    if found < requirement.version {
        let (environment, required) = (environment.clone(), requirement.version);
        return Err(Error::BootstrapTooOld { environment, found, required });
    }
    Ok(())
}

async fn read_version(
    shared: Arc<Shared>,
    clients: Clients,
    ((environment, _), parameter): (Reader, String),
) -> Result<u32, Error> {
    let parameter = environment.fill(&parameter);
    let error = match clients.json(Service::Ssm, "GetParameter", json!({ "Name": parameter })).await
    {
        Ok(answer) => {
            let value = answer["Parameter"]["Value"].as_str().unwrap_or_default().to_owned();
            return value
                .trim()
                .parse()
                .map_err(|_| Error::BadBootstrapVersion { parameter, value });
        }
        Err(error) => error,
    };
    if error.code() == "ParameterNotFound" {
        return Err(Error::not_bootstrapped(&environment, format!("SSM parameter {parameter}")));
    }
    if error.is_access_denied()
        && let Ok(Some(toolkit)) = lookup(&shared, &clients, &environment).await
        && toolkit.version < READS_VERSION_SINCE
    {
        return Ok(toolkit.version);
    }
    Err(Error::call(format!("read the bootstrap version from {parameter}"), error))
}
