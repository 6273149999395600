//! Aliases: names that point at versions.

use std::rc::Rc;

use super::existing::{field, is_local};
use super::handle::{Kind, Permissions, qualified};
use super::{FunctionRef, VersionRef};
use crate::author::{Validate, setters};
use crate::cfn::lambda::{self as cfn, alias as shape};
use crate::{Construct, Existing, Expr, Scope};

/// A name for a version of a function, which can be moved to another.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Alias {
    name: Expr<String>,
    version: VersionRef,
    additional: Vec<(Expr<String>, f64)>,
    description: Option<Expr<String>>,
    provisioned_concurrency: Option<u32>,
}

impl Alias {
    /// An alias with this name, for this version.
    pub fn new(name: impl Into<Expr<String>>, version: &VersionRef) -> Self {
        let (additional, description, provisioned_concurrency) = Default::default();
        let (name, version) = (name.into(), version.clone());
        Self { name, version, additional, description, provisioned_concurrency }
    }

    /// The alias of this function that has this name, and exists outside the app.
    pub fn existing(function: &FunctionRef, name: impl Into<Expr<String>>) -> Existing<AliasRef> {
        let (function, name): (_, Expr<String>) = (function.unqualified().clone(), name.into());
        Existing::new(move |scope| {
            let arn: Expr<String> = format!("{}:{name}", function.arn()).into();
            let is_reachable = is_local(scope, &arn) || function.permissions == Permissions::Added;
            let permissions = if is_reachable { Permissions::Added } else { function.permissions };
            let (qualifier, name) = (name.clone(), name.clone());
            let function = FunctionRef {
                scope: scope.clone(),
                name: format!("{}:{name}", function.name()).into(),
                arn,
                role: function.role.clone(),
                permissions,
                kind: Kind::Alias { function: Rc::new(function.clone()), name, qualifier },
            };
            AliasRef { function }
        })
    }

    setters! {
        /// Its description.
        description: Into<Expr<String>>;
        /// Its provisioned concurrency.
        provisioned_concurrency: u32;
    }

    /// Sends this share of the invocations, from 0 to 1, to another version.
    pub fn additional_version(mut self, version: &VersionRef, weight: f64) -> Self {
        self.additional.push((version.number(), weight));
        self
    }
}

impl Construct for Alias {
    type Ref = AliasRef;

    fn build(self, scope: &Scope) -> AliasRef {
        scope.check_name(Some(&self.name), 1..=128, "_-");
        let weights = || self.additional.iter().map(|(_, weight)| *weight);
        if !weights().chain([weights().sum()]).all(|weight| (0.0..=1.0).contains(&weight)) {
            scope.error("the weights of additional versions, and their sum, must be from 0 to 1");
        }
        let routing = (!self.additional.is_empty()).then(|| {
            let weight = |(version, weight)| shape::VersionWeight::new(version, weight);
            let weights: Vec<_> = self.additional.into_iter().map(weight).collect();
            shape::AliasRoutingConfiguration::new().additional_version_weights(weights)
        });
        let ready = self.provisioned_concurrency.filter(|count| *count > 0);
        let function = self.version.unqualified();
        let alias = cfn::Alias::new(function.name(), self.version.number(), &self.name)
            .description(self.description)
            .provisioned_concurrency_config(
                ready.map(shape::ProvisionedConcurrencyConfiguration::new),
            )
            .routing_config(routing);
        let arn = scope.part("Resource", alias).reference();
        // Both are cut from the ARN, so that what uses them waits for the alias.
        let name = format!("{}:{}", field(scope, &arn, 6, "alias"), self.name).into();
        let qualifier = field(scope, &arn, 7, "alias");
        let kind = Kind::Alias { function: Rc::new(function.clone()), name: self.name, qualifier };
        let (role, permissions) = (function.role.clone(), Permissions::Added);
        AliasRef {
            function: FunctionRef { scope: scope.clone(), name, arn, role, permissions, kind },
        }
    }
}

/// A handle to an alias. It can be used wherever a [`FunctionRef`] can.
#[derive(Clone, Debug)]
pub struct AliasRef {
    function: FunctionRef,
}

qualified!(AliasRef);

/// Aliases.
impl FunctionRef {
    /// Adds an alias that follows the [current version](Self::current_version). For more settings,
    /// or another version, add an [`Alias`].
    #[track_caller]
    pub fn add_alias(&self, name: &str) -> AliasRef {
        self.add(format!("Alias{name}"), Alias::new(name, &self.current_version()))
    }
}
