//! Finding out which saved lookups the app still makes, and exactly how.
//!
//! A key does not hold the whole request: the role and the default are missing, and its values
//! have lost their types. So the app is run without the saved answers, and says what it lacks.
//! Nothing is looked up, and neither the context file nor the output directory is touched.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use indexmap::IndexMap;
use kumiki_assembly::{Assembly, MissingContext};
use serde_json::{Map, Value, json};

use crate::app::{Extras, Run};
use crate::synthesis::MAX_ROUNDS;
use crate::{App, Bundling, Driver, Error, Event, LookupFailure, Validation};

const PROVIDERS: [&str; 11] = [
    "ami",
    "availability-zones",
    "cc-api-provider",
    "endpoint-service-availability-zones",
    "hosted-zone",
    "key-provider",
    "load-balancer",
    "load-balancer-listener",
    "security-group",
    "ssm",
    "vpc-provider",
];

/// Whether `key` has the form that libraries give to a lookup, which people's own keys do not.
pub fn is_lookup_key(key: &str) -> bool {
    let is_provider = key.split_once(':').is_some_and(|(name, _)| PROVIDERS.contains(&name));
    is_provider && key.contains(":account=") && key.contains(":region=")
}

/// What became of each saved lookup, in the order of the context file.
#[derive(Debug, Default)]
pub struct LookupUsage {
    /// The requests behind the keys that are, or may be, in use.
    pub requests: Vec<MissingContext>,
    /// The keys that the app does not ask for.
    pub unused: Vec<String>,
    /// The app cannot run without its SSM parameters, so all of them count as in use.
    pub kept_parameters: bool,
}

/// Runs `app` a few times, to sort the lookups among `saved`.
pub async fn lookup_usage(
    app: &App,
    saved: &Map<String, Value>,
    driver: &impl Driver,
) -> Result<LookupUsage, Error> {
    let keys: Vec<&String> = saved.keys().filter(|key| is_lookup_key(key)).collect();
    let scratch = tempfile::Builder::new().prefix("kumiki-lookups").tempdir()?;
    let mut app = App { output: scratch.path().into(), bundling: Bundling::None, ..app.clone() };
    app.switches.staging = false;
    app.validation = Validation::Unread;
    app.build(driver).await?;

    let mut withheld: HashSet<&str> = keys.iter().map(|key| key.as_str()).collect();
    let mut requests = IndexMap::new();
    let mut parameters = Vec::new();
    for round in 0.. {
        let mut context = app.context.merge(saved);
        context.retain(|key, _| !withheld.contains(key.as_str()));
        let quiet = Quiet { driver, stderr: Mutex::default() };
        let (assembly, failure) = match app.run(context, Extras::default(), &quiet).await? {
            Run::Succeeded(assembly, _) => (Some(assembly), None),
            Run::Failed { error, partial } => (partial, Some(error)),
        };

        // A key can depend on another's answer, so each round returns those that were asked for.
        let before = withheld.len();
        for request in assembly.iter().flat_map(Assembly::missing) {
            if withheld.remove(request.key.as_str()) {
                requests.insert(request.key.clone(), request.clone());
            }
        }
        let found_none = withheld.len() == before;
        match (failure, assembly) {
            // Apps that parse a parameter crash on its dummy, before they can say what they lack.
            (Some(error), _) if found_none => {
                parameters.extend(withheld.extract_if(|key| key.starts_with("ssm:")));
                if withheld.len() == before {
                    quiet.release();
                    return Err(error);
                }
            }
            (None, Some(assembly)) if found_none || withheld.is_empty() => {
                if !withheld.is_empty() && may_lack_account(&app, &assembly) {
                    return Err(Error::NoDefaultAccount);
                }
                let guessed = parameters.iter().filter_map(|key| parameter_request(key, &assembly));
                requests.extend(guessed.map(|request| (request.key.clone(), request)));
                break;
            }
            _ if round >= MAX_ROUNDS => {
                let keys = withheld.into_iter().map(str::to_owned).collect();
                return Err(Error::EndlessLookups { rounds: round, keys });
            }
            _ => {}
        }
    }

    let unused = keys.iter().filter(|key| withheld.contains(key.as_str()));
    Ok(LookupUsage {
        unused: unused.map(ToString::to_string).collect(),
        requests: keys.iter().filter_map(|key| requests.swap_remove(*key)).collect(),
        kept_parameters: !parameters.is_empty(),
    })
}

/// A stack that is meant for the default account makes no lookups while that is unknown: it
/// takes its zones from `Fn::GetAZs`, for one. Its saved answers would pass for unused.
fn may_lack_account(app: &App, assembly: &Assembly) -> bool {
    let has_account = app.variables.iter().any(|(name, _)| *name == "CDK_DEFAULT_ACCOUNT");
    !has_account && assembly.stacks().iter().any(|stack| stack.account.is_none())
}

/// Holds back the app's stderr: a crash that we provoked is not the user's concern.
struct Quiet<'a, H> {
    driver: &'a H,
    stderr: Mutex<Vec<u8>>,
}

impl<H: Driver> Quiet<'_, H> {
    fn release(self) {
        let stderr = self.stderr.into_inner().unwrap_or_else(PoisonError::into_inner);
        self.driver.emit(Event::AppStderr(&stderr));
    }
}

impl<H: Driver> Driver for Quiet<'_, H> {
    fn reserves_stdout(&self) -> bool {
        self.driver.reserves_stdout()
    }

    fn emit(&self, event: Event<'_>) {
        match event {
            Event::AppStderr(bytes) => {
                self.stderr.lock().unwrap_or_else(PoisonError::into_inner).extend(bytes);
            }
            other => self.driver.emit(other),
        }
    }

    async fn look_up(&self, request: &MissingContext) -> Result<Value, LookupFailure> {
        self.driver.look_up(request).await
    }
}

/// Rebuilds the request for an SSM parameter from its key, with the lookup role of a stack in
/// the same environment.
fn parameter_request(key: &str, assembly: &Assembly) -> Option<MissingContext> {
    // A colon inside a value is written `$:`.
    let escaped = key.replace("$:", "\0");
    let item = |name: &str| {
        let mut items = escaped.split(':').filter_map(|item| item.split_once('='));
        items.find(|(found, _)| *found == name).map(|(_, value)| value.replace('\0', ":"))
    };
    let (account, region) = (item("account"), item("region"));
    let mut props = json!({"account": account, "region": region});
    props["parameterName"] = item("parameterName")?.into();

    let mut stacks = assembly.stacks().iter();
    let neighbour = stacks.find(|stack| stack.account == account && stack.region == region);
    if let Some(role) = neighbour.and_then(|stack| stack.lookup_role.clone()) {
        props["lookupRoleArn"] = role.arn.into();
        if let Some(external_id) = role.external_id {
            props["lookupRoleExternalId"] = external_id.into();
        }
        if let Some(options) = role.options {
            props["assumeRoleAdditionalOptions"] = options;
        }
    }
    Some(MissingContext { key: key.to_owned(), provider: "ssm".into(), props })
}
