//! The bootstrap stack of an environment, and its version.

use serde_json::json;

use crate::stacks::{self, Description};
use crate::{AwsError, Clients, Environment, Service};

/// The tag with which `gc` marks an object in the bootstrap bucket as unused.
pub const UNUSED_TAG: &str = "aws-cdk:isolated";

/// From this version on, the deploy role may read the version parameter.
const READS_VERSION_SINCE: u32 = 5;

/// Why an environment's bootstrap resources cannot be used.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{environment} is not bootstrapped: there is no {missing}")]
    Missing { environment: Environment, missing: String },
    #[error("{environment} has bootstrap version {found}, but version {required} is required")]
    TooOld { environment: Environment, found: u32, required: u32 },
    /// The value is not quoted, as the parameter may be a secret that was named by mistake.
    #[error("the parameter {parameter} should hold a bootstrap version, but holds no whole number")]
    BadVersion { parameter: String },
    #[error("cannot {action}")]
    Call { action: String, source: AwsError },
}

impl Error {
    /// `missing` names the resource, such as `stack CDKToolkit`.
    pub fn missing(environment: &Environment, missing: String) -> Self {
        Self::Missing { environment: environment.clone(), missing }
    }

    /// The environment that bootstrapping would put right, if that is the remedy.
    pub fn needs_bootstrap(&self) -> Option<&Environment> {
        match self {
            Self::Missing { environment, .. } | Self::TooOld { environment, .. } => {
                Some(environment)
            }
            Self::BadVersion { .. } | Self::Call { .. } => None,
        }
    }

    fn call(action: String, source: AwsError) -> Self {
        Self::Call { action, source }
    }
}

/// What a bootstrap stack says about itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BootstrapStack {
    /// 0 for a stack from before there were versions.
    pub version: u32,
    /// `None` when a customised stack has no bucket of its own.
    pub bucket: Option<String>,
    pub repository: Option<String>,
    pub qualifier: Option<String>,
}

impl BootstrapStack {
    pub async fn read(clients: &Clients, name: &str) -> Result<Option<Self>, Error> {
        match stacks::describe_established(clients, name).await {
            Ok(found) => Ok(found.as_ref().map(Self::of)),
            Err(error) => Err(Error::call(format!("read the bootstrap stack {name}"), error)),
        }
    }

    fn of(stack: &Description) -> Self {
        // An output cannot be empty, so a customised stack without a bucket gives a dummy like `-`.
        let is_edge = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit();
        let is_name = |name: &&str| name.starts_with(is_edge) && name.ends_with(is_edge);
        let name = |output| stack.output(output).filter(is_name).map(str::to_owned);
        Self {
            version: stack.output("BootstrapVersion").and_then(|it| it.parse().ok()).unwrap_or(0),
            bucket: name("BucketName"),
            repository: name("ImageRepositoryName"),
            qualifier: stack.parameters.given.get("Qualifier").cloned(),
        }
    }
}

/// The version in an SSM parameter. `stack` is awaited only when the parameter may not be read,
/// as is the case under the oldest bootstrap stacks.
pub async fn read_version(
    clients: &Clients,
    environment: &Environment,
    parameter: &str,
    stack: impl Future<Output = Option<BootstrapStack>>,
) -> Result<u32, Error> {
    let parameter = environment.fill(parameter);
    // Some organisations allow only SecureString parameters.
    let input = json!({ "Name": parameter, "WithDecryption": true });
    let error = match clients.json(Service::Ssm, "GetParameter", input).await {
        Ok(answer) => {
            let value = answer["Parameter"]["Value"].as_str().unwrap_or_default();
            return value.trim().parse().map_err(|_| Error::BadVersion { parameter });
        }
        Err(error) => error,
    };
    if error.code() == "ParameterNotFound" {
        return Err(Error::missing(environment, format!("SSM parameter {parameter}")));
    }
    if error.is_access_denied()
        && let Some(stack) = stack.await
        && stack.version < READS_VERSION_SINCE
    {
        return Ok(stack.version);
    }
    Err(Error::call(format!("read the bootstrap version from {parameter}"), error))
}
