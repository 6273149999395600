//! When something runs.

use std::time::Duration;

use crate::author::setters;
use crate::{Expr, Json, Scope};

/// The fields of a cron expression, in EventBridge's syntax: `8`, `8-17`, `0/15` or `MON,FRI`. A
/// field that is not set matches every value.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Cron {
    minute: Option<Expr<String>>,
    hour: Option<Expr<String>>,
    day: Option<Expr<String>>,
    month: Option<Expr<String>>,
    week_day: Option<Expr<String>>,
    year: Option<Expr<String>>,
}

impl Cron {
    /// An expression that matches every minute, until you set its fields.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The minutes of the hour.
        minute: Into<Expr<String>>;
        /// The hours of the day.
        hour: Into<Expr<String>>;
        /// The days of the month.
        day: Into<Expr<String>>;
        /// The months.
        month: Into<Expr<String>>;
        /// The days of the week, in place of those of the month.
        week_day: Into<Expr<String>>;
        /// The years.
        year: Into<Expr<String>>;
    }
}

/// When a [`Rule`](super::Rule) runs. Times are in UTC.
///
/// ```
/// use kumiki_cdk::events::{Cron, Rule, Schedule};
/// use kumiki_cdk::{assertions::Template, prelude::*};
///
/// let stack = App::new().add("Main", Stack::new());
/// let mornings = Cron::new().minute(30).hour(6).week_day("MON-FRI");
/// stack.add("Report", Rule::new().schedule(Schedule::cron(mornings)));
///
/// let expected = json!({ "ScheduleExpression": "cron(30 6 ? * MON-FRI *)" });
/// Template::of(&stack).has_properties("AWS::Events::Rule", expected);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Schedule {
    expression: Expr<String>,
    lacks_minute: bool,
}

impl Schedule {
    /// At this interval, which must be whole minutes.
    pub fn rate(every: Duration) -> Self {
        let seconds = every.as_secs();
        let units = [("day", 86_400), ("hour", 3_600), ("minute", 60)];
        let unit = units.into_iter().find(|(_, length)| seconds.is_multiple_of(*length));
        match unit.filter(|_| seconds > 0 && every.subsec_nanos() == 0) {
            Some((name, length)) if seconds == length => {
                Self::expression(format!("rate(1 {name})"))
            }
            Some((name, length)) => Self::expression(format!("rate({} {name}s)", seconds / length)),
            None => {
                Self::invalid(format!("a rate must be one or more whole minutes, not {every:?}"))
            }
        }
    }

    /// At the times that these fields match.
    pub fn cron(fields: Cron) -> Self {
        let Cron { minute, hour, day, month, week_day, year } = fields;
        if day.is_some() && week_day.is_some() {
            return Self::invalid("a cron schedule can have `day` or `week_day`, not both".into());
        }
        let lacks_minute = minute.is_none();
        // One of the two kinds of day must be `?`.
        let (day, week_day) = match week_day {
            Some(_) => (Some("?".into()), week_day),
            None => (day, Some("?".into())),
        };
        let fields = [minute, hour, day, month, week_day, year];
        let fields = fields.map(|field| field.map_or("*".into(), String::from));
        Self { lacks_minute, ..Self::expression(format!("cron({})", fields.join(" "))) }
    }

    /// A whole expression, such as `rate(5 minutes)` or `cron(0 4 * * ? *)`.
    pub fn expression(expression: impl Into<Expr<String>>) -> Self {
        Self { expression: expression.into(), lacks_minute: false }
    }

    fn invalid(why: String) -> Self {
        Self::expression(Json::invalid(why).cast())
    }

    pub(crate) fn text(self, scope: &Scope) -> Expr<String> {
        if self.lacks_minute {
            scope.warn(
                "this cron schedule runs every minute of its hours; \
                 call `minute(0)` to run once an hour, or `minute(\"*\")` if it is meant",
            );
        }
        self.expression
    }
}
