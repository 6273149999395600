//! Deciding what to deploy in one environment.

use std::collections::BTreeMap;
use std::fmt;

use kumiki_assembly::Stack;
use kumiki_aws::{AwsError, Clients, stacks};
use serde_json::Value;

use crate::parameters::Values;
use crate::template::{DEFAULT_VARIANT, variant_of, version_of};
use crate::{Access, Boundary, Error, Settings, boundary};

/// The outcome of [`prepare`].
#[derive(Debug)]
pub enum Prepared {
    Deploy(Box<Update>),
    /// The deployed stack is to be left as it is.
    Keep(Refusal),
}

/// A bootstrap stack that is ready to be deployed with the user's own credentials.
#[derive(Debug)]
pub struct Update {
    /// With its parameter values, tags and termination protection.
    pub stack: Stack,
    pub access: Access,
    pub cautions: Vec<Caution>,
}

/// Why a deployed stack is not overwritten unless that is forced.
#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    OtherVariant { deployed: String, wanted: String },
    Downgrade { deployed: u32, wanted: u32 },
}

/// A consequence that the user may not have meant.
#[derive(Debug, PartialEq, Eq)]
pub enum Caution {
    QualifierChanges { from: String, to: String },
    BoundaryChanges { from: Option<String>, to: Option<String> },
    NoBoundaryToApply,
    BucketChanges,
    KeyIsDeleted,
}

/// The bootstrap stack that is there now.
#[derive(Default)]
struct Deployed {
    version: u32,
    parameters: Values,
    tags: BTreeMap<String, String>,
    termination_protection: bool,
}

/// Reads the environment's bootstrap stack and works out its successor. The only thing that
/// this changes is to create the example boundary, which must exist before the roles name it.
pub async fn prepare(clients: &Clients, settings: &Settings) -> Result<Prepared, Error> {
    let deployed = read_deployed(clients, &settings.stack_name).await?;
    let refusal = deployed.as_ref().and_then(|deployed| refusal(deployed, &settings.template));
    if let Some(refusal) = refusal.filter(|_| !settings.force) {
        return Ok(Prepared::Keep(refusal));
    }
    let deployed = deployed.unwrap_or_default();

    let boundary = settings.boundary.as_ref().map(|boundary| match boundary {
        Boundary::Example => boundary::example_name(settings.qualifier_over(&deployed.parameters)),
        Boundary::Named(name) => name.clone(),
    });
    let access = settings.access_over(&deployed.parameters)?;
    let values = settings.values_over(&deployed.parameters, &access, boundary.as_deref())?;
    if let (Some(Boundary::Example), Some(name)) = (&settings.boundary, &boundary) {
        boundary::ensure_example(clients, name).await?;
    }
    let cautions = cautions(settings, &deployed.parameters, &values);

    let environment = clients.environment();
    let (account, region) = (Some(&*environment.account), Some(&*environment.region));
    let template = settings.template.clone();
    let mut stack = Stack::from_template(&settings.stack_name, account, region, template);
    // Several environments are bootstrapped at once, and progress is shown by id.
    stack.id = format!("{}/{}/{}", environment.account, environment.region, stack.name);
    stack.parameters = values.into_iter().collect();
    stack.tags = settings.tags.clone().unwrap_or(deployed.tags).into_iter().collect();
    stack.termination_protection =
        settings.termination_protection.unwrap_or(deployed.termination_protection);
    Ok(Prepared::Deploy(Box::new(Update { stack, access, cautions })))
}

async fn read_deployed(clients: &Clients, name: &str) -> Result<Option<Deployed>, AwsError> {
    Ok(stacks::describe_established(clients, name).await?.map(|stack| Deployed {
        version: stack.output("BootstrapVersion").and_then(|it| it.parse().ok()).unwrap_or(0),
        parameters: stack.parameters.given.into_iter().collect(),
        tags: stack.tags,
        termination_protection: stack.termination_protection,
    }))
}

fn refusal(deployed: &Deployed, template: &Value) -> Option<Refusal> {
    let variant = deployed.parameters.get("BootstrapVariant").map_or(DEFAULT_VARIANT, |name| name);
    let wanted = variant_of(template);
    if variant != wanted {
        return Some(Refusal::OtherVariant { deployed: variant.into(), wanted: wanted.into() });
    }
    let wanted = version_of(template);
    (wanted < deployed.version).then_some(Refusal::Downgrade { deployed: deployed.version, wanted })
}

fn cautions(settings: &Settings, deployed: &Values, values: &Values) -> Vec<Caution> {
    let mut cautions = Vec::new();
    let qualifier = settings.qualifier_over(deployed);
    if let Some(from) = deployed.get("Qualifier").filter(|from| *from != qualifier) {
        cautions.push(Caution::QualifierChanges { from: from.clone(), to: qualifier.to_owned() });
    }
    // A parameter's deployed and coming values, of which an empty one is `None`.
    let change = |name: &str| {
        let from = deployed.get(name);
        let to = values.get(name).or(from.filter(|_| settings.previous_parameters));
        [from, to].map(|value| value.filter(|value| !value.is_empty()).cloned())
    };
    let [from, to] = change("FileAssetsBucketName");
    if !deployed.is_empty() && from != to {
        cautions.push(Caution::BucketChanges);
    }
    let key = "FileAssetsBucketKmsKeyId";
    if deployed.contains_key(key) && matches!(change(key), [None, Some(_)]) {
        cautions.push(Caution::KeyIsDeleted);
    }
    let [from, to] = change("InputPermissionsBoundary");
    if settings.boundary_on_all_roles == Some(true) && to.is_none() {
        cautions.push(Caution::NoBoundaryToApply);
    }
    if from != to {
        cautions.push(Caution::BoundaryChanges { from, to });
    }
    cautions
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherVariant { deployed, wanted } => {
                write!(f, "its bootstrap stack is of the variant `{deployed}`, not `{wanted}`")
            }
            Self::Downgrade { deployed, wanted } => {
                write!(
                    f,
                    "its bootstrap stack is at version {deployed}, which is newer than {wanted}"
                )
            }
        }
    }
}

impl fmt::Display for Caution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::QualifierChanges { from, to } => write!(
                f,
                "the qualifier changes from {from} to {to}, which replaces the bucket, the \
                 repository and the roles that apps with the old one use"
            ),
            Self::BoundaryChanges { from, to } => {
                let [from, to] = [from, to].map(|name| name.as_deref().unwrap_or("none"));
                write!(f, "the permissions boundary changes from {from} to {to}")
            }
            Self::BucketChanges => {
                f.write_str("the bucket gets another name; the old one is kept, with its assets")
            }
            Self::KeyIsDeleted => f.write_str(
                "the key that the stack created will be deleted, and the assets that were \
                 published with it become unreadable",
            ),
            Self::NoBoundaryToApply => {
                f.write_str("there is no permissions boundary to apply to all roles")
            }
        }
    }
}
