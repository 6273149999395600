//! The context providers: questions that an app asks about an account.
//!
//! Answers end up in `cdk.context.json`, so their keys are in the official CLI's order, and absent
//! values are left out.

mod cloud_control;
mod ec2;
mod hosted_zone;
mod key;
mod load_balancer;
mod parameter;
mod vpc;

use kumiki_assembly::Role;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Aws, AwsError, Clients, Service, Xml};

/// Why a lookup has no answer.
#[derive(Clone, Debug, thiserror::Error)]
pub enum LookupError {
    /// No such provider exists here, so running the app again cannot help.
    #[error("there is no context provider named `{0}`")]
    UnknownProvider(String),
    #[error("the lookup's properties are wrong: {0}")]
    Invalid(String),
    #[error("{0}")]
    NotFound(String),
    /// Something was found, but it is not the one answer that was asked for.
    #[error("{0}")]
    Unusable(String),
    #[error(transparent)]
    Aws(#[from] AwsError),
}

type Answer = Result<Value, LookupError>;

/// Answers one `missing` entry of a manifest, through the lookup role that it names.
pub async fn lookup(aws: &Aws, provider: &str, props: &Value) -> Result<Value, LookupError> {
    let ask = Question { aws: &aws.for_reading(), props };
    match provider {
        "ami" => ask.with(ec2::image).await,
        "availability-zones" => ask.with(ec2::availability_zones).await,
        "cc-api-provider" => ask.or_dummy(ask.with(cloud_control::resources).await),
        "endpoint-service-availability-zones" => ask.with(ec2::endpoint_service_zones).await,
        "hosted-zone" => ask.with(hosted_zone::zone).await,
        "key-provider" => ask.or_dummy(ask.with(key::by_alias).await),
        "load-balancer" => ask.with(load_balancer::balancer).await,
        "load-balancer-listener" => ask.with(load_balancer::listener).await,
        "security-group" => ask.with(ec2::security_group).await,
        "ssm" => ask.or_dummy(ask.with(parameter::value).await),
        "vpc-provider" => ask.with(vpc::describe).await,
        _ => Err(LookupError::UnknownProvider(provider.to_owned())),
    }
}

struct Question<'a> {
    aws: &'a Aws,
    props: &'a Value,
}

/// The properties that every lookup has.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Target {
    account: Option<String>,
    region: Option<String>,
    lookup_role_arn: Option<String>,
    lookup_role_external_id: Option<String>,
    assume_role_additional_options: Option<Value>,
}

impl Question<'_> {
    async fn with<Query, F>(&self, provider: fn(Clients, Query) -> F) -> Answer
    where
        Query: DeserializeOwned,
        F: Future<Output = Answer>,
    {
        let (target, query): (Target, Query) = (self.parse()?, self.parse()?);
        let role = Role::new(
            target.lookup_role_arn,
            target.lookup_role_external_id,
            target.assume_role_additional_options,
        );
        let (account, region) = (target.account.as_deref(), target.region.as_deref());
        let environment = self.aws.environment(account, region).await?;
        provider(self.aws.clients(&environment, role.as_ref()).await?, query).await
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, LookupError> {
        T::deserialize(self.props).map_err(|error| LookupError::Invalid(error.to_string()))
    }

    /// The app's own stand-in, if it offered one. It replaces "not found" and no other failure.
    fn or_dummy(&self, answer: Answer) -> Answer {
        let optional = self.props["ignoreErrorOnMissingContext"] == true;
        match (answer, self.props.get("dummyValue")) {
            (Err(LookupError::NotFound(_)), Some(dummy)) if optional => {
                tracing::debug!("a lookup found nothing, so the app's own default is its answer");
                Ok(dummy.clone())
            }
            (answer, _) => answer,
        }
    }
}

/// The only item. `wanted` completes "no …", as in "VPC matching isDefault=true".
fn exactly_one<T>(items: Vec<T>, wanted: &str, clients: &Clients) -> Result<T, LookupError> {
    let environment = clients.environment();
    match <[T; 1]>::try_from(items) {
        Ok([item]) => Ok(item),
        Err(items) if items.is_empty() => Err(not_found(wanted, clients)),
        Err(items) => Err(LookupError::Unusable(format!(
            "{environment} has more than one {wanted} ({} in all); narrow the search",
            items.len()
        ))),
    }
}

fn not_found(wanted: &str, clients: &Clients) -> LookupError {
    LookupError::NotFound(format!("{} has no {wanted}", clients.environment()))
}

/// An object without its null members, as JavaScript writes one whose members are undefined.
fn without_nulls(mut object: Value) -> Value {
    if let Some(members) = object.as_object_mut() {
        members.retain(|_, value| !value.is_null());
    }
    object
}

fn texts(list: &[Xml]) -> Vec<&str> {
    list.iter().map(Xml::content).collect()
}

type Parameters = Vec<(String, String)>;

/// A paged action of a query service: where its answer keeps things, and how to ask for more.
struct Listing<'a> {
    service: Service,
    action: &'a str,
    items: &'a str,
    next_token: &'a str,
    token_parameter: &'a str,
}

impl Listing<'_> {
    async fn all(&self, clients: &Clients, parameters: &Parameters) -> Result<Vec<Xml>, AwsError> {
        let mut items = Vec::new();
        let mut request = parameters.clone();
        loop {
            let page = clients.query(self.service, self.action, &request).await?;
            items.extend_from_slice(page.list(self.items));
            let Some(token) = page.text(self.next_token).filter(|token| !token.is_empty()) else {
                return Ok(items);
            };
            request.truncate(parameters.len());
            request.push((self.token_parameter.to_owned(), token.to_owned()));
        }
    }
}

/// A list as query services take it: `Name.1`, `Name.2` and so on.
fn numbered(name: &str, values: impl IntoIterator<Item = impl Into<String>>) -> Parameters {
    values.into_iter().zip(1..).map(|(value, n)| (format!("{name}.{n}"), value.into())).collect()
}
