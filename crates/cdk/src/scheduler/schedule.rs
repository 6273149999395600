//! The description of a schedule, and its handle.

use std::time::Duration;

use super::{Cron, ScheduleGroupRef, Target};
use crate::author::{Validate, arn_field, handles, setters};
use crate::cfn::scheduler::{self as cfn, schedule::FlexibleTimeWindow};
use crate::kms::KeyRef;
use crate::properties::{Properties, properties};
use crate::{Construct, Existing, Expr, Scope, events};

/// A schedule that invokes a target. See the [module](super).
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Schedule {
    properties: Properties<cfn::Schedule>,
    times: events::Schedule,
    target: Target,
    name: Option<Expr<String>>,
    group: Option<ScheduleGroupRef>,
    window: Option<Duration>,
    start: Option<Expr<String>>,
    end: Option<Expr<String>>,
    encryption_key: Option<KeyRef>,
}

impl Schedule {
    /// Invokes the target at this interval, which must be whole minutes.
    pub fn rate(every: Duration, target: Target) -> Self {
        Self::of(events::Schedule::rate(every), target)
    }

    /// Calls the target at the times that these fields match.
    pub fn cron(fields: Cron, target: Target) -> Self {
        Self::of(events::Schedule::cron(fields), target)
    }

    /// Calls the target once, at a time such as `2030-01-31T09:00:00`.
    pub fn once(time: impl Into<Expr<String>>, target: Target) -> Self {
        Self::expression(format!("at({})", time.into()), target)
    }

    /// Calls the target as a whole expression says, such as `rate(5 minutes)`.
    pub fn expression(expression: impl Into<Expr<String>>, target: Target) -> Self {
        Self::of(events::Schedule::expression(expression), target)
    }

    /// The schedule with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<ScheduleRef> {
        let arn = arn.into();
        Existing::new(move |scope| {
            let resource = arn_field(scope, &arn, 5);
            let name = match resource.as_literal().map(|text| text.split('/').nth(2)) {
                Some(Some(name)) => name.into(),
                Some(None) => {
                    scope.error(
                        "the ARN of a schedule ends in `schedule/`, its group, `/` and its name",
                    );
                    resource
                }
                None => resource.split("/").select(2),
            };
            ScheduleRef { scope: scope.clone(), name, arn: arn.clone() }
        })
    }

    fn of(times: events::Schedule, target: Target) -> Self {
        let (properties, name, group, window, start, end, encryption_key) = Default::default();
        Self { properties, times, target, name, group, window, start, end, encryption_key }
    }

    properties! {
        /// The time zone of its times, such as `Europe/Paris`; UTC by default.
        time_zone: Into<Expr<String>> => schedule_expression_timezone;
        /// Its description.
        description: Into<Expr<String>> => description;
        /// Whether it is enabled; true by default.
        enabled: bool => state, |_| if enabled { "ENABLED" } else { "DISABLED" };
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// Its group; the account's `default` by default.
        group: Handle<ScheduleGroupRef>;
        /// The flexible time window: how long after its scheduled time the target may be invoked,
        /// in whole minutes up to a day.
        window: Duration;
        /// When it comes into force, in UTC, such as `2030-01-01T00:00:00.000Z`.
        start: Into<Expr<String>>;
        /// When it ends, in the same form.
        end: Into<Expr<String>>;
        /// Encrypts the target's input with this key, which the target's role is allowed to use.
        encryption_key: Handle<KeyRef>;
    }

    fn time_window(&self, scope: &Scope) -> FlexibleTimeWindow {
        let Some(window) = self.window else { return FlexibleTimeWindow::new("OFF") };
        let seconds = scope.seconds("the window", window, 60..=86_400);
        if !seconds.is_multiple_of(60) {
            scope.error(format!("the window must be whole minutes, not {window:?}"));
        }
        FlexibleTimeWindow::new("FLEXIBLE").maximum_window_in_minutes(seconds / 60)
    }
}

impl Construct for Schedule {
    type Ref = ScheduleRef;

    fn build(self, scope: &Scope) -> ScheduleRef {
        scope.check_name(self.name.as_ref(), 1..=64, "_-.");
        let [start, end] =
            [&self.start, &self.end].map(|it| it.as_ref().and_then(Expr::as_literal));
        if start.zip(end).is_some_and(|(start, end)| start >= end) {
            scope.error("the `start` must come before the `end`");
        }
        let window = self.time_window(scope);
        let (target, role) = self.target.bind(scope, self.group.as_ref());
        self.encryption_key.as_ref().inspect(|key| key.grant_decrypt(&role));
        let resource = cfn::Schedule::new(window, self.times.text(scope), target)
            .schedule_expression_timezone("Etc/UTC")
            .state("ENABLED")
            .name(self.name)
            .group_name(self.group.as_ref().map(ScheduleGroupRef::name))
            .start_date(self.start)
            .end_date(self.end)
            .kms_key_arn(self.encryption_key.as_ref().map(KeyRef::arn));
        let resource = scope.part("Resource", self.properties.apply(resource, scope));
        ScheduleRef { scope: scope.clone(), name: resource.reference(), arn: resource.attr_arn() }
    }
}

/// A handle to a schedule.
#[derive(Clone, Debug)]
pub struct ScheduleRef {
    scope: Scope,
    name: Expr<String>,
    arn: Expr<String>,
}

handles!(ScheduleRef);

impl ScheduleRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }
}
