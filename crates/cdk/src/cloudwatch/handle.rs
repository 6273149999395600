//! The handle of an alarm of either kind.

use std::cell::RefCell;
use std::rc::Rc;

use super::{AlarmAction, Annotation, Metric};
use crate::author::{arn_field, handles};
use crate::{Expr, Json, ResourceRef, Scope};

const MAX_ACTIONS: usize = 5;

/// A handle to an alarm or a composite alarm.
#[derive(Clone, Debug)]
pub struct AlarmRef {
    scope: Scope,
    name: Expr<String>,
    arn: Expr<String>,
    resource: Option<ResourceRef>,
    /// Each is a property and an ARN.
    actions: Rc<RefCell<Vec<(&'static str, Json)>>>,
    pub(super) metric: Option<Rc<Metric>>,
    threshold: Option<Annotation>,
}

handles!(AlarmRef);

impl AlarmRef {
    pub(super) fn own(
        scope: &Scope,
        metric: Option<Metric>,
        threshold: Option<Annotation>,
    ) -> Self {
        let resource = scope.resource();
        let (name, arn) = (resource.reference(), resource.attr("Arn"));
        let (resource, metric) = (Some(resource), metric.map(Rc::new));
        Self {
            scope: scope.clone(),
            name,
            arn,
            resource,
            actions: Rc::default(),
            metric,
            threshold,
        }
    }

    pub(super) fn existing(scope: &Scope, arn: Expr<String>) -> Self {
        // A name may have colons in it.
        let name = match arn.to_string().split_once(":alarm:") {
            Some((_, name)) => name.into(),
            None => arn_field(scope, &arn, 6),
        };
        let (resource, actions, metric, threshold) = Default::default();
        Self { scope: scope.clone(), name, arn, resource, actions, metric, threshold }
    }

    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Its threshold, as a line for a graph. It is an error if it has no threshold in this app.
    pub fn annotation(&self) -> Annotation {
        self.threshold.clone().unwrap_or_else(|| {
            self.error("only an alarm that the app makes with `Alarm::new` has an annotation");
            Annotation::new(0)
        })
    }

    /// Adds an action for when it enters the `ALARM` state.
    pub fn add_alarm_action(&self, action: &(impl AlarmAction + ?Sized)) {
        self.add_action("AlarmActions", action);
    }

    /// Adds an action for when it enters the `OK` state.
    pub fn add_ok_action(&self, action: &(impl AlarmAction + ?Sized)) {
        self.add_action("OKActions", action);
    }

    /// Adds an action for when it enters the `INSUFFICIENT_DATA` state.
    pub fn add_insufficient_data_action(&self, action: &(impl AlarmAction + ?Sized)) {
        self.add_action("InsufficientDataActions", action);
    }

    fn add_action(&self, property: &'static str, action: &(impl AlarmAction + ?Sized)) {
        let Some(resource) = &self.resource else {
            return self.error("an action cannot be added to an alarm that exists outside the app");
        };
        let arn = action.bind_to_alarm(self).into();
        let mut actions = self.actions.borrow_mut();
        actions.push((property, arn));
        let arns = actions.iter().filter(|(of, _)| *of == property).map(|(_, arn)| arn);
        let arns: Vec<_> = arns.collect();
        if arns.len() == MAX_ACTIONS + 1 {
            self.error(format!("an alarm can have at most {MAX_ACTIONS} actions for each state"));
        }
        resource.set_property(property, arns);
    }
}
