//! Filters, which turn a group's events into a metric or send them elsewhere.

use std::fmt::Debug;
use std::rc::Rc;

use super::LogGroupRef;
use crate::author::{handles, setters};
use crate::cfn::logs::metric_filter::{Dimension, MetricTransformation};
use crate::lambda::{self, FunctionRef, Permission};
use crate::properties::{Properties, named_values, properties, unless_empty};
use crate::{Construct, Expr, Scope, cfn};

const MAX_DIMENSIONS: usize = 3;

/// Counts the events that match a pattern, as a CloudWatch metric. See the [module](super).
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct MetricFilter {
    properties: Properties<MetricTransformation>,
    group: Expr<String>,
    pattern: Expr<String>,
    namespace: Expr<String>,
    metric: Expr<String>,
    dimensions: Vec<Dimension>,
    value: Option<Expr<String>>,
    name: Option<Expr<String>>,
    on_transformed_logs: Option<bool>,
}

impl MetricFilter {
    /// Adds 1 to the metric for each event that matches `pattern`: text in CloudWatch's syntax, or
    /// what [`FilterPattern`](super::FilterPattern) builds.
    pub fn new(
        group: &LogGroupRef,
        pattern: impl Into<Expr<String>>,
        namespace: impl Into<Expr<String>>,
        metric: impl Into<Expr<String>>,
    ) -> Self {
        let (properties, dimensions, value, name, on_transformed_logs) = Default::default();
        let (pattern, namespace, metric) = (pattern.into(), namespace.into(), metric.into());
        Self {
            properties,
            group: group.name(),
            pattern,
            namespace,
            metric,
            dimensions,
            value,
            name,
            on_transformed_logs,
        }
    }

    properties! {
        /// What the metric gets for an event that does not match.
        default_value: Into<Expr<f64>> => default_value;
        /// The metric's unit, as a `cloudwatch::Unit` or as text such as `Milliseconds`.
        unit: Into<Expr<String>> => unit;
    }

    setters! {
        /// What the metric gets for an event that matches: a number, or a field such as `$.time`.
        value: Into<Expr<String>>;
        /// The filter's name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Whether it looks at events as the group's transformer leaves them.
        on_transformed_logs: bool;
    }

    /// Splits the metric by a field of the event, such as `$.route`. There can be three.
    pub fn dimension(mut self, name: &str, field: impl Into<Expr<String>>) -> Self {
        self.dimensions.push(Dimension::new(name, field));
        self
    }
}

impl Construct for MetricFilter {
    type Ref = MetricFilterRef;

    fn build(self, scope: &Scope) -> MetricFilterRef {
        if self.dimensions.len() > MAX_DIMENSIONS {
            scope.error(format!("a metric filter can have at most {MAX_DIMENSIONS} dimensions"));
        }
        let value = self.value.unwrap_or_else(|| "1".into());
        let metric = MetricTransformation::new(&self.metric, &self.namespace, value)
            .dimensions(unless_empty(self.dimensions));
        let metrics = [self.properties.apply(metric, scope)];
        let resource = cfn::logs::MetricFilter::new(self.pattern, self.group, metrics);
        let resource = resource.apply_on_transformed_logs(self.on_transformed_logs);
        scope.part("Resource", resource.filter_name(self.name));
        MetricFilterRef { scope: scope.clone(), namespace: self.namespace, name: self.metric }
    }
}

/// A handle to a metric filter.
#[derive(Clone, Debug)]
pub struct MetricFilterRef {
    scope: Scope,
    namespace: Expr<String>,
    name: Expr<String>,
}

handles!(MetricFilterRef);

impl MetricFilterRef {
    /// The namespace of its metric.
    pub fn metric_namespace(&self) -> Expr<String> {
        self.namespace.clone()
    }

    /// The name of its metric.
    pub fn metric_name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its metric, as the average over five minutes. To count events, ask for the sum.
    #[cfg(feature = "cloudwatch")]
    pub fn metric(&self) -> crate::cloudwatch::Metric {
        crate::cloudwatch::Metric::new(&self.namespace, &self.name).attach_to(self)
    }
}

named_values! {
    /// How a subscription spreads events over the shards of a Kinesis stream.
    pub enum Distribution {
        /// Those of one log stream go to one shard, which is the default.
        ByLogStream = "ByLogStream",
        /// Evenly.
        Random = "Random",
    }
}

/// Something that a [`SubscriptionFilter`] can send events to.
pub trait Destination: Debug {
    /// Allows the log group to deliver events, and returns the target. Add any resources that this
    /// needs to `filter`.
    fn bind(&self, filter: &Scope, group: &LogGroupRef) -> Target;
}

/// The target that a [`Destination`] returns. It is also a `Destination` itself, for a stream that
/// you set up manually.
#[derive(Clone, Debug)]
#[must_use]
pub struct Target {
    arn: Expr<String>,
    role_arn: Option<Expr<String>>,
}

impl Target {
    /// The function, the stream or the cross-account destination with this ARN.
    pub fn new(arn: impl Into<Expr<String>>) -> Self {
        Self { arn: arn.into(), role_arn: None }
    }

    setters! {
        /// The role that CloudWatch Logs assumes to write to a stream.
        role_arn: Into<Expr<String>>;
    }
}

impl Destination for Target {
    fn bind(&self, _: &Scope, _: &LogGroupRef) -> Target {
        self.clone()
    }
}

impl Destination for FunctionRef {
    fn bind(&self, filter: &Scope, group: &LogGroupRef) -> Target {
        const ID: &str = "CanInvokeLambda";
        let permission = Permission::service("logs.amazonaws.com").source_arn(group.arn());
        self.add_permission_in(filter, ID, permission);
        filter.child(ID).inspect(|permission| filter.depends_on(permission));
        Target::new(self.arn())
    }
}

lambda::also_qualified!(Destination, fn bind(filter: &Scope, group: &LogGroupRef) -> Target);

/// Sends the events that match a pattern to a function, a Kinesis stream or another
/// [`Destination`].
///
/// ```
/// use kumiki_cdk::lambda::{Code, Function, Runtime};
/// use kumiki_cdk::logs::{LogGroup, SubscriptionFilter};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let audit = stack.add("Audit", LogGroup::new());
/// let code = Code::inline("def main(event, context): print(event)");
/// let alert = stack.add("Alert", Function::new(Runtime::PYTHON_3_13, "index.main", code));
/// stack.add("Errors", SubscriptionFilter::new(&audit, r#"{ $.level = "error" }"#, &alert));
///
/// Template::of(&stack).has_count("AWS::Lambda::Permission", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct SubscriptionFilter {
    properties: Properties<cfn::logs::SubscriptionFilter>,
    group: LogGroupRef,
    pattern: Expr<String>,
    destination: Rc<dyn Destination>,
}

impl SubscriptionFilter {
    /// `pattern` is text in CloudWatch's syntax, or what [`FilterPattern`](super::FilterPattern)
    /// builds.
    pub fn new(
        group: &LogGroupRef,
        pattern: impl Into<Expr<String>>,
        destination: &(impl Destination + Clone + 'static),
    ) -> Self {
        let (properties, destination) = (Properties::default(), Rc::new(destination.clone()));
        Self { properties, group: group.clone(), pattern: pattern.into(), destination }
    }

    properties! {
        /// The filter's name. By default, CloudFormation generates one.
        name: Into<Expr<String>> => filter_name;
        /// How it spreads events over the shards of a Kinesis stream.
        distribution: Distribution => distribution;
    }
}

impl Construct for SubscriptionFilter {
    type Ref = Scope;

    fn build(self, scope: &Scope) -> Scope {
        let Target { arn, role_arn } = self.destination.bind(scope, &self.group);
        if self.properties.has("distribution") && role_arn.is_none() {
            scope.error("`distribution` is for a destination that is a Kinesis stream");
        }
        let resource = cfn::logs::SubscriptionFilter::new(arn, self.pattern, self.group.name());
        scope.part("Resource", self.properties.apply(resource.role_arn(role_arn), scope));
        scope.clone()
    }
}
