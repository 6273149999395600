//! Alarms on the states of other alarms.

use std::time::Duration;

use super::AlarmRef;
use crate::author::{Validate, setters};
use crate::cfn::cloudwatch as cfn;
use crate::properties::{Properties, named_values, properties};
use crate::{Construct, Expr, Json, Scope};

const LONGEST_RULE: usize = 10_240;
const LONGEST_NAME: usize = 240;

named_values! {
    /// A state that an alarm can be in.
    pub enum AlarmState {
        /// `ALARM`: the threshold is breached.
        Alarm = "ALARM",
        /// `OK`: the metric is within the threshold.
        Ok = "OK",
        /// `INSUFFICIENT_DATA`: there is too little data to tell.
        InsufficientData = "INSUFFICIENT_DATA",
    }
}

/// The rule of a [`CompositeAlarm`]. An `&AlarmRef` converts into the rule that this alarm is in
/// the `ALARM` state, and `!rule` negates a rule.
#[derive(Clone, Debug)]
#[must_use]
pub struct AlarmRule(Expr<String>);

impl AlarmRule {
    /// The alarm is in this state.
    pub fn state(alarm: &AlarmRef, state: AlarmState) -> Self {
        Self::text(format!("{}(\"{}\")", Expr::from(state), alarm.arn()))
    }

    /// All of these hold.
    pub fn all<R: Into<Self>>(rules: impl IntoIterator<Item = R>) -> Self {
        Self::joined(" AND ", rules)
    }

    /// One of these holds, at least.
    pub fn any<R: Into<Self>>(rules: impl IntoIterator<Item = R>) -> Self {
        Self::joined(" OR ", rules)
    }

    /// A rule in CloudWatch's own syntax.
    pub fn text(rule: impl Into<Expr<String>>) -> Self {
        Self(rule.into())
    }

    fn joined<R: Into<Self>>(operator: &str, rules: impl IntoIterator<Item = R>) -> Self {
        let rules: Vec<_> = rules.into_iter().map(|rule| rule.into().0.to_string()).collect();
        if rules.is_empty() {
            return Self(Json::invalid("`all` and `any` need at least one alarm or rule").cast());
        }
        Self::text(format!("({})", rules.join(operator)))
    }
}

impl From<&AlarmRef> for AlarmRule {
    fn from(alarm: &AlarmRef) -> Self {
        Self::state(alarm, AlarmState::Alarm)
    }
}

impl std::ops::Not for AlarmRule {
    type Output = Self;

    fn not(self) -> Self {
        Self::text(format!("(NOT ({}))", self.0))
    }
}

/// An alarm on the states of others. For one outside the app, see
/// [`Alarm::existing`](super::Alarm::existing).
///
/// ```
/// use kumiki_cdk::cloudwatch::{Alarm, AlarmRule, CompositeAlarm, Metric};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let slow = stack.add("Slow", Alarm::new(Metric::new("Shop", "Latency"), 800, 3));
/// let failing = stack.add("Failing", Alarm::new(Metric::new("Shop", "Errors"), 5, 1));
/// stack.add("Unwell", CompositeAlarm::new(AlarmRule::any([&slow, &failing])));
///
/// Template::of(&stack).has_count("AWS::CloudWatch::CompositeAlarm", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct CompositeAlarm {
    properties: Properties<cfn::CompositeAlarm>,
    rule: Expr<String>,
    name: Option<Expr<String>>,
    suppressor: Option<AlarmRef>,
    suppressor_wait: Option<Duration>,
    suppressor_extension: Option<Duration>,
}

impl CompositeAlarm {
    /// An alarm that is in the `ALARM` state while the rule is true.
    pub fn new(rule: impl Into<AlarmRule>) -> Self {
        let (properties, name, suppressor, suppressor_wait, suppressor_extension) =
            Default::default();
        let rule = rule.into().0;
        Self { properties, rule, name, suppressor, suppressor_wait, suppressor_extension }
    }

    properties! {
        /// What it means, for whoever is notified.
        description: Into<Expr<String>> => alarm_description;
        /// Whether it carries out its actions; true by default.
        actions_enabled: bool => actions_enabled;
    }

    setters! {
        /// Its name, which is generated from its construct path by default.
        name: Into<Expr<String>>;
        /// Suppresses its actions while this other alarm is in the `ALARM` state.
        suppressor: Handle<AlarmRef>;
        /// How long its actions wait for the suppressor to enter `ALARM`; a minute by default.
        suppressor_wait: Duration;
        /// How long its actions stay suppressed after the suppressor leaves `ALARM`; a minute by
        /// default.
        suppressor_extension: Duration;
    }
}

impl Construct for CompositeAlarm {
    type Ref = AlarmRef;

    fn build(self, scope: &Scope) -> AlarmRef {
        if self.rule.as_literal().is_some_and(|rule| rule.len() > LONGEST_RULE) {
            scope.error(format!("an alarm's rule can be at most {LONGEST_RULE} characters"));
        }
        let times = [self.suppressor_wait, self.suppressor_extension];
        if self.suppressor.is_none() && times != [None; 2] {
            scope.error("`suppressor_wait` and `suppressor_extension` need a `suppressor`");
        }
        let [wait, extension] = times.map(|time| {
            let time = self.suppressor.as_ref().and(time.or(Some(Duration::from_secs(60))));
            time.map(|time| scope.seconds("a suppressor's time", time, 0..=u32::MAX))
        });
        let mut made_up = scope.unique_id();
        if made_up.len() > LONGEST_NAME {
            made_up.replace_range(LONGEST_NAME / 2..made_up.len() - LONGEST_NAME / 2, "");
        }
        let alarm = cfn::CompositeAlarm::new(self.rule)
            .alarm_name(self.name.unwrap_or(made_up.into()))
            .actions_suppressor(self.suppressor.as_ref().map(AlarmRef::arn))
            .actions_suppressor_wait_period(wait)
            .actions_suppressor_extension_period(extension);
        scope.part("Resource", self.properties.apply(alarm, scope));
        AlarmRef::own(scope, None, None)
    }
}
