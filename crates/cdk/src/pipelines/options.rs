//! The settings of the CodeBuild projects that a pipeline adds.

use std::time::Duration;

use crate::author::setters;
use crate::codebuild::variables::{Variables, variable_setters};
use crate::codebuild::{BuildImage, BuildSpec, Cache, ComputeType, Logging, Project};
use crate::iam::Statement;
use crate::network::{Network, SecurityGroupRef, Subnets, Topology};
use crate::{Expr, Json, Maybe, json};

/// Settings for the CodeBuild projects of steps. A step's settings take precedence over its
/// pipeline's, and lists are concatenated.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct BuildOptions {
    pub(super) image: Option<BuildImage>,
    pub(super) compute: Option<ComputeType>,
    pub(super) privileged: Option<bool>,
    timeout: Option<Duration>,
    cache: Option<Cache>,
    logging: Option<Logging>,
    vpc: Option<Topology>,
    subnets: Option<Subnets>,
    security_groups: Vec<SecurityGroupRef>,
    pub(super) variables: Variables,
    pub(super) statements: Vec<Statement>,
    pub(super) specs: Vec<BuildSpec>,
}

impl BuildOptions {
    /// No settings.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The image that they run in.
        image: BuildImage;
        /// The size of their machine.
        compute: ComputeType;
        /// Whether they run in privileged mode, which Docker needs.
        privileged: bool;
        /// How long they may run.
        timeout: Duration;
        /// Where they keep files between runs.
        cache: Cache;
        /// Where their logs go.
        logging: Logging;
        /// The subnets of their VPC to run in.
        subnets: Subnets;
    }

    variable_setters!();

    /// Runs them in this VPC.
    pub fn vpc(self, vpc: &impl Network) -> Self {
        Self { vpc: Some(vpc.topology()), ..self }
    }

    /// Adds a security group of their VPC, in place of a new one each.
    pub fn security_group(mut self, group: &SecurityGroupRef) -> Self {
        self.security_groups.push(group.clone());
        self
    }

    /// Adds a statement to the policies of their roles.
    pub fn allow(mut self, statement: Statement) -> Self {
        self.statements.push(statement);
        self
    }

    /// Adds a part of a buildspec, such as reports or runtime versions. The step's own commands
    /// come after any that it has. It must be made by [`BuildSpec::new`].
    pub fn build_spec(mut self, part: BuildSpec) -> Self {
        self.specs.push(part);
        self
    }

    pub(super) fn overridden_by(mut self, other: Option<&Self>) -> Self {
        let Some(other) = other.cloned() else { return self };
        self.variables.0.extend(other.variables.0);
        Self {
            image: other.image.or(self.image),
            compute: other.compute.or(self.compute),
            privileged: other.privileged.or(self.privileged),
            timeout: other.timeout.or(self.timeout),
            cache: other.cache.or(self.cache),
            logging: other.logging.or(self.logging),
            vpc: other.vpc.or(self.vpc),
            subnets: other.subnets.or(self.subnets),
            security_groups: [self.security_groups, other.security_groups].concat(),
            variables: self.variables,
            statements: [self.statements, other.statements].concat(),
            specs: [self.specs, other.specs].concat(),
        }
    }

    /// A project with all of these settings but the statements and the buildspec.
    pub(super) fn project(self) -> Project {
        let mut project = Project::for_pipeline()
            .maybe(self.image, Project::image)
            .maybe(self.compute, Project::compute)
            .maybe(self.privileged, Project::privileged)
            .maybe(self.timeout, Project::timeout)
            .maybe(self.cache, Project::cache)
            .maybe(self.logging, Project::logging)
            .maybe(self.vpc.as_ref(), Project::vpc)
            .maybe(self.subnets, Project::subnets);
        project.variables = self.variables;
        self.security_groups.iter().fold(project, Project::security_group)
    }
}

/// Two parts of a buildspec as one: objects are merged, lists are joined, and else the second wins.
pub(super) fn merge_specs(first: &Json, second: &Json) -> Json {
    merge(&with_lists(first), &with_lists(second))
}

fn is_object(value: &Json) -> bool {
    value.entries().next().is_some() || *value == json!({})
}

/// Where a buildspec takes a list, it also takes its only item.
fn with_lists(spec: &Json) -> Json {
    const LISTS: [&str; 5] = ["commands", "finally", "files", "paths", "exported-variables"];
    let entries = spec.entries().map(|(key, value)| match value.as_str() {
        Some(_) if LISTS.contains(&key) => (key, json!([value])),
        _ if key == "variables" => (key, value.clone()),
        _ => (key, with_lists(value)),
    });
    if is_object(spec) { Json::object(entries) } else { spec.clone() }
}

fn merge(first: &Json, second: &Json) -> Json {
    if let Some((first, second)) = first.as_list().zip(second.as_list()) {
        return [first, second].concat().into();
    }
    if !is_object(first) || !is_object(second) {
        return second.clone();
    }
    let kept = first.entries().map(|(key, ours)| {
        (key, second.get(key).map_or_else(|| ours.clone(), |theirs| merge(ours, theirs)))
    });
    let added = second.entries().filter(|(key, _)| first.get(key).is_none());
    Json::object(kept.chain(added.map(|(key, value)| (key, value.clone()))))
}
