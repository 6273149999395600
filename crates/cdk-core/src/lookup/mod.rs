//! Context lookups: values that are read from the AWS account at synthesis, and cached in
//! `cdk.context.json`.
//!
//! The library itself calls no AWS API. When a value is not in the context, [`Scope::lookup`]
//! returns a placeholder (a dummy value) and records the request in the cloud assembly. The CLI
//! then looks the value up and runs the app again. The context keys are aws-cdk-lib's, so a ported
//! app keeps its cached values.
//!
//! ```
//! use kumiki_cdk::{lookup, prelude::*};
//!
//! let app = App::new();
//! let key = "ssm:account=111111111111:parameterName=/app/size:region=eu-west-1";
//! app.set_context(key, "large");
//! let stack = app.add("Main", Stack::new().env(Env::new("111111111111", "eu-west-1")));
//!
//! assert_eq!(*stack.lookup(lookup::parameter("/app/size")), "large");
//!
//! let vpc = stack.lookup(lookup::vpc().named("main"));
//! assert!(vpc.is_pending() && vpc.known().is_none());
//! ```

mod balancers;
mod network;
mod values;

use std::collections::HashSet;
use std::ops::Deref;

pub use balancers::{
    Listener, LoadBalancer, application_listener, application_load_balancer, network_listener,
    network_load_balancer,
};
pub use network::{
    HostedZone, SecurityGroup, Subnet, SubnetKind, Vpc, endpoint_service_zones, hosted_zone,
    security_group, security_group_named, vpc, zones,
};
pub use values::{
    Image, Key, Matches, Resources, image, key, parameter, resource, resources_matching,
};

use crate::bootstrap::Role;
use crate::json::{Value, marker};
use crate::tree::NodeId;
use crate::{Expr, Json, Scope, intrinsics, json};

/// A request that the CLI has to answer.
pub(crate) struct Missing {
    pub provider: &'static str,
    pub props: Json,
    /// The stages whose manifests list it.
    pub stages: HashSet<NodeId>,
    /// What went wrong when the CLI tried.
    pub failure: Option<String>,
}

/// A lookup whose result is a `T`. Pass it to [`Scope::lookup`].
#[derive(Clone, Debug)]
#[must_use = "a query does nothing until it is given to `Scope::lookup`"]
pub struct Query<T> {
    provider: &'static str,
    props: Json,
    placeholder: Json,
    /// Whether the placeholder becomes the answer when nothing is found.
    is_optional: Option<bool>,
    read: fn(&Scope, &Json) -> Option<T>,
}

impl<T> Query<T> {
    fn new(
        provider: &'static str,
        props: Json,
        placeholder: Json,
        read: fn(&Scope, &Json) -> Option<T>,
    ) -> Self {
        Self { provider, props, placeholder, is_optional: None, read }
    }

    fn with(mut self, path: &[&str], value: impl Into<Json>) -> Self {
        *self.slot(path) = value.into();
        self
    }

    fn appended(mut self, path: &[&str], item: Json) -> Self {
        let list = self.slot(path);
        *list = Json::list(list.items().iter().cloned().chain([item]));
        self
    }

    fn slot(&mut self, path: &[&str]) -> &mut Json {
        path.iter().fold(&mut self.props, |holder, key| holder.make_map().slot(key))
    }
}

/// The result of a lookup, which dereferences to the value. While it is pending, that is a
/// placeholder, good only for passing on to constructs.
#[derive(Clone, Debug)]
pub struct Answer<T> {
    value: T,
    is_pending: bool,
}

impl<T> Answer<T> {
    /// Whether the value is a placeholder.
    pub fn is_pending(&self) -> bool {
        self.is_pending
    }

    /// The value, if it is the real one.
    pub fn known(&self) -> Option<&T> {
        (!self.is_pending).then_some(&self.value)
    }
}

impl<T> Deref for Answer<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl From<&Answer<String>> for Expr<String> {
    fn from(answer: &Answer<String>) -> Self {
        (&answer.value).into()
    }
}

/// Lookups.
impl Scope {
    /// Reads a value from the account of the enclosing stack, which needs an account and a region.
    pub fn lookup<T>(&self, query: Query<T>) -> Answer<T> {
        let real = self.ask(&query).and_then(|(key, stored)| {
            let value = (query.read)(self, &stored);
            if value.is_none() {
                self.error(format!(
                    "the context holds {stored} for `{key}`, which is no answer to that lookup; \
                     remove it with `kumiki context --reset`"
                ));
            }
            value
        });
        let is_pending = real.is_none();
        let value = real.or_else(|| (query.read)(self, &query.placeholder));
        Answer { value: value.expect("each placeholder has the form of an answer"), is_pending }
    }

    /// The Availability Zones of the stack's region. They are looked up if the stack has an account
    /// and a region; otherwise they are the first two of `Fn::GetAZs`.
    pub fn availability_zones(&self) -> Vec<Expr<String>> {
        let env = self.read().env(self.node).clone();
        if env.account.is_some() && env.region.is_some() {
            self.lookup(zones()).iter().map(Expr::from).collect()
        } else if let Some(zones) =
            self.context(crate::flags::FALLBACK_ZONES).as_ref().and_then(texts)
        {
            zones.into_iter().map(Expr::from).collect()
        } else {
            (0..2)
                .map(|index| intrinsics::select(index, intrinsics::availability_zones()))
                .collect()
        }
    }

    /// The key and what the context holds for it. If that is nothing, the request is recorded.
    fn ask<T>(&self, query: &Query<T>) -> Option<(String, Json)> {
        let (bootstrap, provider) = (self.bootstrap()?, query.provider);
        let (Some(account), Some(region)) = (&bootstrap.env.account, &bootstrap.env.region) else {
            self.error(format!(
                "the lookup `{provider}` needs the stack's account and region; give the stack \
                 `.env(Env::new(..))`, or `.env(Env::from_cli())` and the CLI credentials"
            ));
            return None;
        };
        let place = [("account", account.into()), ("region", region.into())];
        let asked = query.props.entries().map(|(name, value)| (name, value.clone()));
        let props = Json::object(place.into_iter().chain(asked));
        let key = context_key(provider, &props);
        if !props.is_known() || marker::occurs_in(&key) {
            self.error(format!(
                "the lookup `{provider}` is made before deployment: give it literals"
            ));
            return None;
        }

        let failure = match self.context(&key) {
            Some(stored) => match stored["$providerError"].as_str() {
                Some(failure) => Some(failure.to_owned()),
                None => return Some((key, stored)),
            },
            None => None,
        };
        // An annotation, so that only a command that selects this stack fails.
        failure
            .as_ref()
            .inspect(|failure| self.add_metadata("aws:cdk:error", Json::text(*failure)));
        let props = json!({
            "dummyValue": (provider != network::VPC_PROVIDER).then_some(&query.placeholder),
            "ignoreErrorOnMissingContext": query.is_optional,
        })
        .into_map()
        .into_iter()
        .chain(props.into_map())
        .chain([("lookupRoleArn".to_owned(), bootstrap.role_arn(Role::Lookup).into())]);

        let mut tree = self.edit();
        let stages: Vec<_> = tree.ancestors(self.node).map(|node| tree[node].stage).collect();
        let new = Missing { provider, props: Json::object(props), stages: HashSet::new(), failure };
        tree.missing.entry(key).or_insert(new).stages.extend(stages);
        None
    }
}

fn context_key(provider: &str, props: &Json) -> String {
    fn flatten(name: String, value: &Json, items: &mut Vec<String>) {
        match &value.0 {
            Value::Map(map) => {
                map.iter().for_each(|(key, item)| flatten(format!("{name}.{key}"), item, items));
            }
            Value::List(list) => {
                let numbered = list.iter().enumerate();
                numbered.for_each(|(index, item)| flatten(format!("{name}.{index}"), item, items));
            }
            Value::Text(text) => items.push(format!("{name}={}", text.replace(':', "$:"))),
            _ => items.push(format!("{name}={value}")),
        }
    }
    let mut items = Vec::new();
    props.entries().for_each(|(name, value)| flatten(name.to_owned(), value, &mut items));
    items.sort_by(|a, b| a.encode_utf16().cmp(b.encode_utf16()));
    format!("{provider}:{}", items.join(":"))
}

fn text(value: &Json) -> Option<String> {
    value.as_str().map(str::to_owned)
}

fn texts(value: &Json) -> Option<Vec<String>> {
    value.as_list()?.iter().map(text).collect()
}

#[cfg(test)]
mod tests {
    use crate::json;

    #[test]
    fn keys_are_flattened_escaped_and_sorted() {
        let props = json!({ "s": "a:b$c", "l": ["x", "y"], "o": { "tag:Name": "n", "b": true }, "e": [], "n": 1 });
        let expected = "p:l.0=x:l.1=y:n=1:o.b=true:o.tag:Name=n:s=a$:b$c";
        assert_eq!(super::context_key("p", &props), expected);
    }
}
