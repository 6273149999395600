//! A series of values over time: one that is published, or one that is computed from others.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Statistic, Unit};
use crate::author::setters;
use crate::iam::Principal;
use crate::{Expr, Scope};

pub(super) const DEFAULT_PERIOD: Duration = Duration::from_secs(300);
const MAX_DIMENSIONS: usize = 30;

/// A metric for an alarm, a graph or a scaling policy. It is a value, and adds nothing to a stack.
///
/// ```
/// use kumiki_cdk::cloudwatch::{Metric, Statistic};
/// use kumiki_cdk::prelude::*;
///
/// let sum = |name| Metric::new("Shop", name).dimension("Page", "cart").statistic(Statistic::Sum);
/// let rate = Metric::math("100 * lost / all", [("lost", sum("Lost")), ("all", sum("Visits"))]);
/// let rate = rate.label("Lost carts, %").period(Duration::from_secs(3600));
/// assert!(rate.as_single().is_none());
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Metric {
    pub(super) source: Source,
    pub(super) period: Duration,
    pub(super) label: Option<Expr<String>>,
    pub(super) color: Option<String>,
    pub(super) visible: Option<bool>,
    pub(super) account: Option<Expr<String>>,
    pub(super) region: Option<Expr<String>>,
    /// Those of the stack that it is attached to, where they are known.
    pub(super) home_account: Option<Expr<String>>,
    pub(super) home_region: Option<Expr<String>>,
    /// A setter that was called on an expression, which has no such setting.
    misplaced: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    Single(SingleMetric),
    Math(Expr<String>, Vec<(String, Metric)>),
    Search(Expr<String>),
}

/// The parts of a [`Metric`] that is not an expression.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SingleMetric {
    /// Its namespace, such as `AWS/Lambda`.
    pub namespace: Expr<String>,
    /// Its name, such as `Errors`.
    pub name: Expr<String>,
    /// Its dimensions, by name.
    pub dimensions: BTreeMap<String, Expr<String>>,
    /// Its statistic.
    pub statistic: Statistic,
    /// The unit that its values must have to count.
    pub unit: Option<Unit>,
}

impl Metric {
    /// The average of a published metric over five minutes.
    pub fn new(namespace: impl Into<Expr<String>>, name: impl Into<Expr<String>>) -> Self {
        Self::of(Source::Single(SingleMetric {
            namespace: namespace.into(),
            name: name.into(),
            dimensions: BTreeMap::new(),
            statistic: Statistic::Average,
            unit: None,
        }))
    }

    /// A metric math expression, and the metric that each of its variables stands for. They all
    /// take the expression's period.
    pub fn math<V: Into<String>>(
        expression: impl Into<Expr<String>>,
        variables: impl IntoIterator<Item = (V, Metric)>,
    ) -> Self {
        let variables = variables.into_iter().map(|(name, metric)| (name.into(), metric));
        Self::of(Source::Math(expression.into(), variables.collect()))
    }

    /// All that a `SEARCH(...)` expression finds. A graph can show it, but no alarm can watch it.
    pub fn search(expression: impl Into<Expr<String>>) -> Self {
        Self::of(Source::Search(expression.into()))
    }

    /// Allows publishing metrics, which IAM cannot limit to one resource.
    pub fn grant_put(grantee: impl Into<Principal>, scope: &Scope) {
        if !grantee.into().allow(&["cloudwatch:PutMetricData"], ["*"]) {
            scope.error("only a role, a user or a group can be allowed to publish metrics");
        }
    }

    fn of(source: Source) -> Self {
        let (label, color, visible, misplaced) = Default::default();
        let (account, region, home_account, home_region) = Default::default();
        Self {
            source,
            period: DEFAULT_PERIOD,
            label,
            color,
            visible,
            account,
            region,
            home_account,
            home_region,
            misplaced,
        }
    }

    setters! {
        /// Its label in graphs and alarms.
        label: Into<Expr<String>>;
        /// Its color in a graph, such as `#d62728`.
        color: Into<String>;
        /// Whether a graph draws it.
        visible: bool;
        /// The account that it is read from.
        account: Into<Expr<String>>;
        /// The region that it is read from.
        region: Into<Expr<String>>;
    }

    /// The time that each point covers: 1, 5, 10 or 30 seconds, or whole minutes.
    pub fn period(self, period: Duration) -> Self {
        Self { period, ..self }
    }

    /// The statistic that aggregates the values of each period.
    pub fn statistic(self, statistic: Statistic) -> Self {
        self.change("statistic", |single| single.statistic = statistic)
    }

    /// Counts only the values that were published in this unit.
    pub fn unit(self, unit: Unit) -> Self {
        self.change("unit", |single| single.unit = Some(unit))
    }

    /// Adds a dimension, or changes the one of this name.
    pub fn dimension(self, name: impl Into<String>, value: impl Into<Expr<String>>) -> Self {
        self.change("dimension", |single| _ = single.dimensions.insert(name.into(), value.into()))
    }

    /// Replaces all its dimensions. A value that is `None` leaves its dimension out.
    pub fn dimensions<N: Into<String>, V: Into<Expr<String>>>(
        self,
        all: impl IntoIterator<Item = (N, V)>,
    ) -> Self {
        let given = |(name, value): (N, V)| Some((name.into(), value.into().given()?));
        self.change("dimensions", |single| {
            single.dimensions = all.into_iter().filter_map(given).collect();
        })
    }

    /// Says that it is published in this construct's account and region, so that a dashboard
    /// elsewhere finds it. The `metric*` methods of handles do this.
    pub fn attach_to(self, scope: &Scope) -> Self {
        let known = |part: Expr<String>| part.as_literal().map(Expr::from);
        Self { home_account: known(scope.account()), home_region: known(scope.region()), ..self }
    }

    /// For a global service, which publishes in one region wherever its stack is.
    #[cfg(feature = "cloudfront")]
    pub(crate) fn published_in(self, region: &str) -> Self {
        Self { home_region: Some(region.into()), ..self }
    }

    /// Its parts, unless it is an expression.
    pub fn as_single(&self) -> Option<&SingleMetric> {
        match &self.source {
            Source::Single(single) => Some(single),
            Source::Math(..) | Source::Search(_) => None,
        }
    }

    /// The time that each point covers.
    pub fn get_period(&self) -> Duration {
        self.period
    }

    fn change(mut self, setter: &'static str, change: impl FnOnce(&mut SingleMetric)) -> Self {
        match &mut self.source {
            Source::Single(single) => change(single),
            Source::Math(..) | Source::Search(_) => self.misplaced = Some(setter),
        }
        self
    }

    /// Its label, or else its name or its expression.
    pub(super) fn title(&self) -> Expr<String> {
        let (Source::Single(SingleMetric { name: text, .. })
        | Source::Math(text, _)
        | Source::Search(text)) = &self.source;
        self.label.as_ref().filter(|label| label.as_literal() != Some("")).unwrap_or(text).clone()
    }

    pub(super) fn any_account(&self) -> Option<&Expr<String>> {
        self.account.as_ref().or(self.home_account.as_ref())
    }

    pub(super) fn any_region(&self) -> Option<&Expr<String>> {
        self.region.as_ref().or(self.home_region.as_ref())
    }

    /// Reports what CloudWatch would refuse in it, leaving its variables' metrics aside.
    pub(super) fn check(&self, scope: &Scope) {
        self.check_period(scope);
        if let Some(setter) = self.misplaced {
            scope.error(format!("an expression has no `{setter}`; set it on the metrics inside"));
        }
        match &self.source {
            Source::Single(single) => single.check(scope),
            Source::Math(expression, variables) => self.check_math(scope, expression, variables),
            Source::Search(_) => {}
        }
    }

    fn check_period(&self, scope: &Scope) {
        let seconds = self.period.as_secs();
        let is_period = [1, 5, 10, 30].contains(&seconds) || seconds.is_multiple_of(60);
        if !is_period || seconds == 0 || self.period.subsec_nanos() != 0 {
            scope.error(format!(
                "a metric's period must be 1, 5, 10 or 30 seconds or whole minutes, not {:?}",
                self.period
            ));
        }
    }

    fn check_math(&self, scope: &Scope, expression: &Expr<String>, variables: &[(String, Self)]) {
        let in_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let is_variable = |word: &str| word.starts_with(|c: char| c.is_ascii_lowercase());
        for (name, metric) in variables {
            if !is_variable(name) || !name.chars().all(in_word) {
                scope.error(format!(
                    "the variable {name:?} must be a small letter, then letters, digits and `_`"
                ));
            }
            if ![DEFAULT_PERIOD, self.period].contains(&metric.period) {
                metric.check_period(scope);
                scope.warn(format!(
                    "the period of `{name}` gives way to that of its expression, {:?}",
                    self.period
                ));
            }
        }
        // Queries have words of their own.
        let is_query = |text: &&str| {
            ["SELECT", "SEARCH", "METRIC"].iter().any(|word| text.to_uppercase().contains(word))
        };
        let text = expression.as_literal().filter(|text| !is_query(text)).unwrap_or_default();
        let unquoted = text.split(['"', '\'']).step_by(2);
        for word in unquoted.flat_map(|part| part.split(|c| !in_word(c))) {
            if is_variable(word) && variables.iter().all(|(name, _)| name != word) {
                scope.warn(format!("the expression {text:?} was given no metric for `{word}`"));
            }
        }
    }
}

impl SingleMetric {
    fn check(&self, scope: &Scope) {
        if self.dimensions.len() > MAX_DIMENSIONS {
            scope.error(format!("a metric can have at most {MAX_DIMENSIONS} dimensions"));
        }
        let fits = |text: &str| (1..=255).contains(&text.chars().count());
        for (name, value) in &self.dimensions {
            if !fits(name) || !value.as_literal().is_none_or(fits) {
                scope.error(format!(
                    "the name and the value of the dimension {name:?} must be 1 to 255 characters"
                ));
            }
        }
        if let Statistic::Percentile(rank) | Statistic::TrimmedMean(rank) = self.statistic
            && !(0.0..=100.0).contains(&rank)
        {
            scope.error(format!("a percentile must be from 0 to 100, not {rank}"));
        }
    }
}
