//! The description of a rule, and its handle.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use super::{EventBusRef, Pattern, Schedule, Target};
use crate::author::{Validate, arn_name, handles, setters};
use crate::cfn::events::{self as cfn, rule as shape};
use crate::iam::RoleRef;
use crate::{Construct, Existing, Expr, Node, ResourceRef, Scope};

const MAX_TARGETS: usize = 5;

#[derive(Clone)]
struct AnyTarget(Rc<dyn Target>);

impl fmt::Debug for AnyTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Target")
    }
}

/// Sends the events that match a pattern to up to five targets, or calls them on a schedule. See
/// the [module](super).
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Rule {
    name: Option<Expr<String>>,
    description: Option<Expr<String>>,
    enabled: Option<bool>,
    schedule: Option<Schedule>,
    bus: Option<EventBusRef>,
    role: Option<RoleRef>,
    pattern: Pattern,
    targets: Vec<AnyTarget>,
}

impl Rule {
    /// A rule of the default bus. It needs a pattern or a schedule.
    pub fn new() -> Self {
        Self::default()
    }

    /// The rule with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<RuleRef> {
        let arn = arn.into();
        Existing::new(move |scope| RuleRef::new(scope, arn_name(scope, &arn), arn.clone(), None))
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its description.
        description: Into<Expr<String>>;
        /// Whether it is enabled; true by default.
        enabled: bool;
        /// When it runs. Only a rule of the default bus can have a schedule.
        schedule: Schedule;
        /// The bus whose events it looks at.
        bus: Handle<EventBusRef>;
        /// The role that it assumes for the targets that have none of their own.
        role: Handle<RoleRef>;
    }

    /// Which events it takes. A second pattern is merged with the first.
    pub fn pattern(self, pattern: Pattern) -> Self {
        Self { pattern: self.pattern.and(pattern), ..self }
    }

    /// Adds a target, and allows the rule to send to it.
    pub fn target(mut self, target: &(impl Target + Clone + 'static)) -> Self {
        self.targets.push(AnyTarget(Rc::new(target.clone())));
        self
    }
}

impl Construct for Rule {
    type Ref = RuleRef;

    fn build(self, scope: &Scope) -> RuleRef {
        scope.check_name(self.name.as_ref(), 1..=64, "._-");
        if self.bus.is_some() && self.schedule.is_some() {
            scope.error("a rule with a `schedule` is on the default bus, and takes no `bus`");
        }
        let resource = cfn::Rule::new()
            .name(self.name)
            .description(self.description)
            .state(if self.enabled == Some(false) { "DISABLED" } else { "ENABLED" })
            .schedule_expression(self.schedule.map(|schedule| schedule.text(scope)))
            .event_bus_name(self.bus.as_ref().map(EventBusRef::name))
            .role_arn(self.role.map(|role| role.arn()));
        let resource = scope.part("Resource", resource);
        let rule = RuleRef::new(scope, resource.reference(), resource.attr_arn(), Some(&resource));
        rule.add_pattern(self.pattern);
        self.targets.iter().for_each(|target| rule.add_target(&*target.0));
        scope.validate(move |scope| {
            if resource
                .property("EventPattern")
                .or(resource.property("ScheduleExpression"))
                .is_none()
            {
                scope.error("a rule needs a `pattern` or a `schedule`");
            }
        });
        rule
    }
}

/// A handle to a rule.
#[derive(Clone, Debug)]
pub struct RuleRef {
    scope: Scope,
    name: Expr<String>,
    arn: Expr<String>,
    resource: Option<ResourceRef>,
    state: Rc<RefCell<State>>,
}

#[derive(Debug, Default)]
struct State {
    pattern: Pattern,
    targets: Vec<shape::Target>,
    dead_letter_queues: Vec<Node>,
}

handles!(RuleRef);

impl RuleRef {
    fn new(
        scope: &Scope,
        name: Expr<String>,
        arn: Expr<String>,
        own: Option<&ResourceRef>,
    ) -> Self {
        Self { scope: scope.clone(), name, arn, resource: own.cloned(), state: Rc::default() }
    }

    /// Its name. On a bus of your own, that is the bus's name, `|` and the rule's.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Merges a pattern with the one that it has.
    pub fn add_pattern(&self, pattern: Pattern) {
        let Some(resource) = self.own() else { return };
        let mut state = self.state.borrow_mut();
        state.pattern = std::mem::take(&mut state.pattern).and(pattern);
        resource.set_property("EventPattern", state.pattern.render());
    }

    /// Adds a target, and allows the rule to send to it.
    pub fn add_target(&self, target: &(impl Target + ?Sized)) {
        let Some(resource) = self.own() else { return };
        let count = self.state.borrow().targets.len();
        if count == MAX_TARGETS {
            self.error(format!("a rule can have at most {MAX_TARGETS} targets"));
        }
        let entry = target.bind_to_rule(self).into_entry(self, format!("Target{count}"));
        let targets = &mut self.state.borrow_mut().targets;
        targets.push(entry);
        resource.set_property("Targets", targets.clone());
    }

    /// Whether no target before has had this queue for its dead letters.
    pub(super) fn claim_dead_letter_queue(&self, queue: &Scope) -> bool {
        let queues = &mut self.state.borrow_mut().dead_letter_queues;
        let is_new = !queues.contains(&queue.node());
        queues.push(queue.node());
        is_new
    }

    fn own(&self) -> Option<&ResourceRef> {
        if self.resource.is_none() {
            self.error("a rule that exists outside the app cannot be changed");
        }
        self.resource.as_ref()
    }
}
