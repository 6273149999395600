//! Parameter groups and subnet groups.

use std::cell::RefCell;
use std::rc::Rc;

use indexmap::IndexMap;

use super::{Engine, cfn};
use crate::author::{handles, setters};
use crate::network::{Network, Subnets, Topology};
use crate::{Construct, Existing, Expr, Json, RemovalPolicy, ResourceRef, Scope};

pub(super) type Parameters = IndexMap<String, Expr<String>>;

/// A parameter group. It creates a DB parameter group, a DB cluster parameter group or both,
/// depending on what uses it.
///
/// ```
/// use kumiki_cdk::rds::{DatabaseInstance, Engine, ParameterGroup};
/// use kumiki_cdk::{assertions::Template, ec2, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let (vpc, engine) = (stack.add("Vpc", ec2::Vpc::new()), Engine::postgres("17.4"));
/// let strict = ParameterGroup::new(engine.clone()).parameter("rds.force_ssl", 1);
/// let strict = stack.add("Strict", strict);
/// stack.add("Shop", DatabaseInstance::new(engine, &vpc).parameter_group(&strict));
///
/// let expected = json!({ "Family": "postgres17" });
/// Template::of(&stack).has_properties("AWS::RDS::DBParameterGroup", expected);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct ParameterGroup {
    engine: Engine,
    parameters: Parameters,
    name: Option<Expr<String>>,
    description: Option<Expr<String>>,
    removal_policy: Option<RemovalPolicy>,
}

impl ParameterGroup {
    /// A new group for this engine, which must have a version.
    pub fn new(engine: Engine) -> Self {
        let parameters = Parameters::new();
        Self { engine, parameters, name: None, description: None, removal_policy: None }
    }

    /// The group with this name, which exists outside the app.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<ParameterGroupRef> {
        let name = name.into();
        Existing::new(move |scope| ParameterGroupRef {
            scope: scope.clone(),
            kind: Kind::Outside(name.clone()),
        })
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its description. A change replaces the group.
        description: Into<Expr<String>>;
        /// The removal policy: what happens to it when it is removed from the stack.
        removal_policy: RemovalPolicy;
    }

    /// Sets a parameter.
    pub fn parameter(mut self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.parameters.insert(name.into(), value.into());
        self
    }

    /// The group that was given, or else a new one at `id` if there are parameters.
    pub(super) fn given_or_own(
        scope: &Scope,
        id: &str,
        engine: &Engine,
        given: Option<ParameterGroupRef>,
        parameters: Parameters,
    ) -> Option<ParameterGroupRef> {
        if parameters.is_empty() {
            return given;
        }
        if given.is_some() {
            scope.error("call either `parameter_group` or `parameter`, not both");
        }
        Some(scope.part(id, Self { parameters, ..Self::new(engine.clone()) }))
    }
}

impl Construct for ParameterGroup {
    type Ref = ParameterGroupRef;

    fn build(self, scope: &Scope) -> ParameterGroupRef {
        let own =
            Own { family: self.engine.family(scope), settings: self, resources: [None, None] };
        scope.validate(|scope| {
            if scope.children().is_empty() {
                scope.warn("no database uses this parameter group, so it is not created");
            }
        });
        ParameterGroupRef { scope: scope.clone(), kind: Kind::Own(Rc::new(own.into())) }
    }
}

#[derive(Debug)]
struct Own {
    family: String,
    settings: ParameterGroup,
    /// For instances, and for clusters.
    resources: [Option<ResourceRef>; 2],
}

#[derive(Clone, Debug)]
enum Kind {
    Own(Rc<RefCell<Own>>),
    Outside(Expr<String>),
}

/// A handle to a parameter group.
#[derive(Clone, Debug)]
pub struct ParameterGroupRef {
    scope: Scope,
    kind: Kind,
}

handles!(ParameterGroupRef, SubnetGroupRef);

impl ParameterGroupRef {
    /// The name of the group for instances, which this creates.
    pub fn name_for_instances(&self) -> Expr<String> {
        self.name_for(false)
    }

    /// The name of the group for clusters, which this creates.
    pub fn name_for_clusters(&self) -> Expr<String> {
        self.name_for(true)
    }

    /// Sets a parameter.
    pub fn set_parameter(&self, name: impl Into<String>, value: impl Into<Expr<String>>) {
        let Kind::Own(own) = &self.kind else {
            return self
                .error("this parameter group exists outside the app, which cannot change it");
        };
        let (name, value) = (name.into(), value.into());
        let Own { settings, resources, .. } = &mut *own.borrow_mut();
        settings.parameters.insert(name, value);
        for resource in resources.iter().flatten() {
            resource.set_property("Parameters", Json::object(&settings.parameters));
        }
    }

    fn name_for(&self, is_cluster: bool) -> Expr<String> {
        let own = match &self.kind {
            Kind::Outside(name) => return name.clone(),
            Kind::Own(own) => own,
        };
        let Own { family, settings, resources } = &mut *own.borrow_mut();
        let is_first = resources.iter().all(Option::is_none);
        let add = || {
            let id = |later| if is_first { "Resource" } else { later };
            let about = |start: &str| {
                settings.description.clone().unwrap_or(format!("{start} group for {family}").into())
            };
            let (name, parameters) = (settings.name.clone(), Json::object(&settings.parameters));
            let resource = if is_cluster {
                let about = about("Cluster parameter");
                let group = cfn::DBClusterParameterGroup::new(about, &*family, parameters);
                let group = group.db_cluster_parameter_group_name(name);
                self.part(id("ClusterParameterGroup"), group).resource()
            } else {
                let group = cfn::DBParameterGroup::new(about("Parameter"), &*family);
                let group = group.parameters(parameters).db_parameter_group_name(name);
                self.part(id("InstanceParameterGroup"), group).resource()
            };
            settings.removal_policy.inspect(|policy| resource.set_removal_policy(*policy));
            resource
        };
        resources[usize::from(is_cluster)].get_or_insert_with(add).reference()
    }
}

/// A DB subnet group. A database creates its own by default.
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct SubnetGroup {
    vpc: Topology,
    description: Expr<String>,
    subnets: Option<Subnets>,
    name: Option<Expr<String>>,
    removal_policy: Option<RemovalPolicy>,
}

impl SubnetGroup {
    /// A new group of this VPC's subnets.
    pub fn new(vpc: &impl Network, description: impl Into<Expr<String>>) -> Self {
        let (vpc, description) = (vpc.topology(), description.into());
        Self { vpc, description, subnets: None, name: None, removal_policy: None }
    }

    /// The group with this name, which exists outside the app.
    pub fn existing(name: impl Into<Expr<String>>) -> Existing<SubnetGroupRef> {
        let name = name.into();
        Existing::new(move |scope| SubnetGroupRef { scope: scope.clone(), name: name.clone() })
    }

    setters! {
        /// Its subnets; by default the private ones.
        subnets: Subnets;
        /// Its name, which is put in lower case. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// The removal policy: what happens to it when it is removed from the stack.
        removal_policy: RemovalPolicy;
    }
}

impl Construct for SubnetGroup {
    type Ref = SubnetGroupRef;

    fn build(self, scope: &Scope) -> SubnetGroupRef {
        let subnets = self.vpc.select(scope, &self.subnets.unwrap_or_else(Subnets::private));
        let group = cfn::DBSubnetGroup::new(self.description, subnets.ids());
        let group = scope.part("Default", group.db_subnet_group_name(self.name.map(lower_case)));
        self.removal_policy.inspect(|policy| group.set_removal_policy(*policy));
        SubnetGroupRef { scope: scope.clone(), name: group.reference() }
    }
}

/// A handle to a subnet group.
#[derive(Clone, Debug)]
pub struct SubnetGroupRef {
    scope: Scope,
    name: Expr<String>,
}

impl SubnetGroupRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }
}

/// RDS keeps names so, and CloudFormation would take the difference for a change.
pub(super) fn lower_case(name: Expr<String>) -> Expr<String> {
    name.as_literal().map(str::to_lowercase).map_or(name, Expr::from)
}
