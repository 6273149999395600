//! What Application Auto Scaling and EC2 Auto Scaling share: steps, and the metrics that they track.

use std::ops::{Bound, RangeBounds};
use std::time::Duration;

use crate::author::{Validate, setters};
use crate::cloudwatch::{Alarm, Comparison, Metric, SingleMetric, Statistic};
use crate::properties::named_values;
use crate::{Expr, Maybe, Scope};

named_values! {
    /// The adjustment type: what the number of a scaling step means.
    pub enum Adjustment {
        /// It is added to the capacity.
        Change = "ChangeInCapacity",
        /// That percentage of the capacity is added.
        Percent = "PercentChangeInCapacity",
        /// It becomes the capacity.
        Exact = "ExactCapacity",
    }

    /// How the datapoints of a metric become the value that chooses a step.
    pub enum Aggregation {
        /// Their mean.
        Average = "Average",
        /// The least of them.
        Minimum = "Minimum",
        /// The greatest of them.
        Maximum = "Maximum",
    }
}

/// A step scaling policy, which changes the capacity according to the range that a metric is in. It
/// creates one alarm for the steps below the range where nothing changes, and one for those above.
#[derive(Clone, Debug)]
#[must_use]
pub struct StepScaling {
    metric: Metric,
    steps: Vec<Step>,
    pub(crate) adjustment: Option<Adjustment>,
    pub(crate) min_adjustment: Option<u32>,
    pub(crate) cooldown: Option<Duration>,
    pub(crate) warmup: Option<Duration>,
    aggregation: Option<Aggregation>,
    evaluation_periods: Option<u32>,
    datapoints_to_alarm: Option<u32>,
}

/// A change, for the values between two bounds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub lower: Option<f64>,
    pub upper: Option<f64>,
    pub change: i32,
}

/// One of the ranges that divide all values between them. In one of these, nothing may change.
#[derive(Clone, Copy)]
struct Band {
    lower: f64,
    upper: f64,
    change: Option<i32>,
}

impl StepScaling {
    /// A policy on this metric, which needs 2 to 40 steps.
    pub fn new(metric: Metric) -> Self {
        Self {
            metric,
            steps: Vec::new(),
            adjustment: None,
            min_adjustment: None,
            cooldown: None,
            warmup: None,
            aggregation: None,
            evaluation_periods: None,
            datapoints_to_alarm: None,
        }
    }

    /// Makes this change while the metric is in this range, such as `..10.0` or `50.0..`. An open
    /// end reaches to the next step. At a bound, the step further from no change applies.
    pub fn step(mut self, range: impl RangeBounds<f64>, change: i32) -> Self {
        let [lower, upper] = [range.start_bound(), range.end_bound()].map(|bound| match bound {
            Bound::Included(value) | Bound::Excluded(value) => Some(*value),
            Bound::Unbounded => None,
        });
        self.steps.push(Step { lower, upper, change });
        self
    }

    setters! {
        /// What a step's number means; a change in capacity by default.
        adjustment: Adjustment;
        /// The minimum change in capacity, for a percentage adjustment.
        min_adjustment: u32;
        /// For a scalable target: how long it waits after a change.
        cooldown: Duration;
        /// For an Auto Scaling group: how long a new instance takes to count in the metric.
        warmup: Duration;
        /// How datapoints become one value. By default it follows the metric's statistic.
        aggregation: Aggregation;
        /// Over how many periods the alarms look; one by default.
        evaluation_periods: u32;
        /// In how many of those the metric must be out of bounds; all by default.
        datapoints_to_alarm: u32;
    }

    pub(crate) fn aggregation_type(&self) -> Option<Aggregation> {
        self.aggregation.or(self.metric.as_single().map(|metric| match metric.statistic {
            Statistic::Minimum => Aggregation::Minimum,
            Statistic::Maximum => Aggregation::Maximum,
            _ => Aggregation::Average,
        }))
    }

    fn bands(&self) -> Result<Vec<Band>, &'static str> {
        let start = |step: &Step| step.lower.or(step.upper);
        if !(2..=40).contains(&self.steps.len()) || self.steps.iter().any(|it| start(it).is_none())
        {
            return Err("there must be 2 to 40 steps, each with at least one bound");
        }
        let is_sound = |step: &Step| match (step.lower, step.upper) {
            (Some(lower), Some(upper)) => lower <= upper,
            _ => start(step).is_some_and(f64::is_finite),
        };
        if !self.steps.iter().all(is_sound) {
            return Err("the bounds of a step must be numbers, the lower one first");
        }
        let mut steps = self.steps.clone();
        steps.sort_by(|a, b| start(a).partial_cmp(&start(b)).unwrap_or(std::cmp::Ordering::Equal));
        let mut bands: Vec<Band> = Vec::new();
        let mut add = |lower, upper, change| match bands.last_mut() {
            Some(last @ Band { change: None, .. }) if Option::is_none(&change) => {
                last.upper = upper
            }
            _ => bands.push(Band { lower, upper, change }),
        };
        let mut reached = 0.0;
        for (index, step) in steps.iter().enumerate() {
            let next = steps.get(index + 1).map_or(Some(f64::INFINITY), |next| next.lower);
            let upper =
                step.upper.or(next).ok_or("two steps have their open ends facing each other")?;
            let lower = step.lower.unwrap_or(reached);
            if index > 0 && lower < reached {
                return Err("two steps overlap");
            }
            if lower != reached {
                add(reached, lower, None);
            }
            let is_change = step.change != 0 || self.adjustment == Some(Adjustment::Exact);
            add(lower, upper, is_change.then_some(step.change));
            reached = upper;
        }
        if reached.is_finite() {
            add(reached, f64::INFINITY, None);
        }
        if bands.iter().filter(|band| band.change.is_none()).count() > 1 {
            return Err("the steps leave more than one range in which nothing changes");
        }
        Ok(bands)
    }

    /// Adds the alarms. `add_policy` is given a scope and the steps of one of them, measured from its
    /// threshold, and gives the policy's ARN.
    pub(crate) fn build(
        &self,
        scope: &Scope,
        add_policy: impl Fn(&Scope, &[Step]) -> Expr<String>,
    ) {
        let bands = match self.bands() {
            Ok(bands) => bands,
            Err(problem) => return scope.error(problem),
        };
        let periods = self.evaluation_periods.unwrap_or(1);
        scope.within("the number of periods", periods, 1..=u32::MAX);
        self.datapoints_to_alarm
            .map(|it| scope.within("the number of datapoints", it, 1..=periods));
        let (below, above) = match bands.iter().position(|band| band.change.is_none()) {
            Some(calm) => (&bands[..calm], &bands[calm + 1..]),
            None => bands.split_at(bands.len() / 2),
        };
        let sides = [
            (
                "Lower",
                Comparison::AtMost,
                Vec::from_iter(below.iter().rev()),
                below.last().map(|it| it.upper),
            ),
            ("Upper", Comparison::AtLeast, Vec::from_iter(above), above.first().map(|it| it.lower)),
        ];
        for (side, comparison, outward, threshold) in sides {
            let Some(threshold) = threshold else { continue };
            let step = |(index, band): (usize, &&Band)| {
                let is_open = |end| side == end && index + 1 == outward.len();
                Step {
                    lower: (!is_open("Lower")).then_some(band.lower - threshold),
                    upper: (!is_open("Upper")).then_some(band.upper - threshold),
                    change: band.change.unwrap_or_default(),
                }
            };
            let steps: Vec<_> = outward.iter().enumerate().map(step).collect();
            let policy = add_policy(&scope.part_group(format!("{side}Policy")), &steps);
            let alarm = Alarm::new(self.metric.clone(), threshold, periods)
                .comparison(comparison)
                .description(format!("{side} threshold scaling alarm"))
                .maybe(self.datapoints_to_alarm, Alarm::datapoints_to_alarm);
            scope.part(format!("{side}Alarm"), alarm).add_alarm_action(&policy);
        }
    }
}

/// The metric, if target tracking can follow it.
pub(crate) fn trackable<'a>(scope: &Scope, metric: &'a Metric) -> Option<&'a SingleMetric> {
    let single = metric.as_single().filter(|single| !single.statistic.is_extended());
    if single.is_none() {
        scope.error("target tracking takes no math and no extended statistic; scale in steps");
    }
    single
}

/// Writes what both services' generated types, in the module `$shape`, have alike.
macro_rules! conversions {
    ($shape:ident) => {
        fn adjustments(steps: &[$crate::scaling::Step]) -> Vec<$shape::StepAdjustment> {
            let adjustment = |step: &$crate::scaling::Step| {
                $shape::StepAdjustment::new(step.change)
                    .metric_interval_lower_bound(step.lower)
                    .metric_interval_upper_bound(step.upper)
            };
            steps.iter().map(adjustment).collect()
        }

        fn customized(
            scope: &$crate::Scope,
            metric: &$crate::cloudwatch::Metric,
        ) -> Option<$shape::CustomizedMetricSpecification> {
            let metric = $crate::scaling::trackable(scope, metric)?;
            let dimensions = metric.dimensions.iter();
            let dimensions =
                dimensions.map(|(name, value)| $shape::MetricDimension::new(name, value));
            let specification = $shape::CustomizedMetricSpecification::new()
                .dimensions($crate::properties::unless_empty(dimensions))
                .metric_name(&metric.name)
                .namespace(&metric.namespace)
                .statistic(metric.statistic.to_string())
                .unit(metric.unit);
            Some(specification)
        }
    };
}

pub(crate) use conversions;

/// A time in whole seconds, if there is one.
pub(crate) fn seconds(scope: &Scope, what: &str, time: Option<Duration>) -> Option<u32> {
    time.map(|time| scope.seconds(what, time, 0..=i32::MAX as u32))
}
