//! The description of an alarm on a metric.

use super::metric::Source;
use super::series::flatten;
use super::{AlarmRef, Annotation, Metric, SingleMetric};
use crate::author::{Validate, setters};
use crate::cfn::cloudwatch::{self as cfn, alarm as shape};
use crate::properties::{Properties, named_values, properties, unless_empty};
use crate::{Construct, Existing, Expr, Json, Scope};

const MAX_VARIABLES: usize = 10;

named_values! {
    /// The comparison operator: which values breach an alarm's threshold.
    pub enum Comparison {
        /// Those at or above the threshold.
        AtLeast = "GreaterThanOrEqualToThreshold",
        /// Those above the threshold.
        Above = "GreaterThanThreshold",
        /// Those below the threshold.
        Below = "LessThanThreshold",
        /// Those at or below the threshold.
        AtMost = "LessThanOrEqualToThreshold",
        /// Those on either side of the band of [`Alarm::anomaly`].
        OutsideBand = "LessThanLowerOrGreaterThanUpperThreshold",
        /// Those above the band.
        AboveBand = "GreaterThanUpperThreshold",
        /// Those below the band.
        BelowBand = "LessThanLowerThreshold",
    }

    /// How an alarm treats a period with missing data.
    pub enum MissingData {
        /// As breaching the threshold.
        Breaching = "breaching",
        /// As within the threshold.
        NotBreaching = "notBreaching",
        /// The alarm keeps its state.
        Ignore = "ignore",
        /// As missing: an alarm with no data at all goes to `INSUFFICIENT_DATA`. This is the
        /// default.
        Missing = "missing",
    }

    /// How an alarm on a percentile treats a period with too few samples to be significant.
    pub enum LowSampleCount {
        /// It counts like any other, which is the default.
        Evaluate = "evaluate",
        /// The alarm keeps its state.
        Ignore = "ignore",
    }
}

/// An alarm on a metric. See the [module](super).
#[derive(Clone, Debug)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Alarm {
    properties: Properties<cfn::Alarm>,
    metric: Metric,
    /// None where the metric is a band of expected values.
    threshold: Option<Expr<f64>>,
    periods: u32,
    comparison: Option<Comparison>,
    datapoints_to_alarm: Option<u32>,
}

impl Alarm {
    /// An alarm that fires when the metric is at or above the threshold for this many periods in a
    /// row.
    pub fn new(metric: Metric, threshold: impl Into<Expr<f64>>, periods: u32) -> Self {
        let (properties, comparison, datapoints_to_alarm) = Default::default();
        let threshold = Some(threshold.into());
        Self { properties, metric, threshold, periods, comparison, datapoints_to_alarm }
    }

    /// An anomaly detection alarm, which fires when the metric is more than this many standard
    /// deviations from what CloudWatch expects, for this many periods in a row. Two deviations are
    /// usual.
    pub fn anomaly(metric: Metric, deviations: f64, periods: u32) -> Self {
        let period = metric.period;
        let expression = match deviations > 0.0 {
            true => Json::from(format!("ANOMALY_DETECTION_BAND(m0, {deviations})")),
            false => Json::invalid("the number of standard deviations must be above 0"),
        };
        let band = Metric::math(expression.cast(), [("m0", metric)]).period(period);
        Self { threshold: None, ..Self::new(band.label("Anomaly Detection Band"), 0, periods) }
    }

    /// The alarm or composite alarm with this ARN, which exists outside the app.
    pub fn existing(arn: impl Into<Expr<String>>) -> Existing<AlarmRef> {
        let arn = arn.into();
        Existing::new(move |scope| AlarmRef::existing(scope, arn.clone()))
    }

    /// The alarm or composite alarm of this name, which exists outside the app.
    pub fn existing_named(name: impl Into<Expr<String>>) -> Existing<AlarmRef> {
        let resource = format!("alarm:{}", name.into());
        Existing::new(move |scope| AlarmRef::existing(scope, scope.arn_of("cloudwatch", &resource)))
    }

    properties! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>> => alarm_name;
        /// What it means, for whoever is notified.
        description: Into<Expr<String>> => alarm_description;
        /// How it treats a period with missing data.
        missing_data: MissingData => treat_missing_data;
        /// How it treats a percentile of too few samples.
        low_sample_count: LowSampleCount => evaluate_low_sample_count_percentile;
        /// Whether it carries out its actions; true by default.
        actions_enabled: bool => actions_enabled;
    }

    setters! {
        /// The comparison operator; [`Comparison::AtLeast`] by default for an alarm with a
        /// threshold.
        comparison: Comparison;
        /// How many of the evaluation periods must be breaching; all of them by default.
        datapoints_to_alarm: u32;
    }

    fn checked_comparison(&self, scope: &Scope) -> Comparison {
        use Comparison::{AboveBand, AtLeast, BelowBand, OutsideBand};
        let has_band = self.threshold.is_none();
        let comparison = self.comparison.unwrap_or(if has_band { OutsideBand } else { AtLeast });
        if has_band != [OutsideBand, AboveBand, BelowBand].contains(&comparison) {
            scope.error("`Alarm::anomaly`, and no other alarm, is compared with a band");
        }
        comparison
    }

    fn annotation(&self) -> Option<Annotation> {
        let threshold = self.threshold.as_ref()?;
        let sign = match self.comparison {
            Some(Comparison::Above) => ">",
            Some(Comparison::Below) => "<",
            Some(Comparison::AtMost) => "<=",
            _ => ">=",
        };
        let time = match self.metric.period.as_secs_f64() * f64::from(self.periods) {
            1.0 => "1 second".into(),
            60.0 => "1 minute".into(),
            seconds @ ..60.0 => format!("{seconds} seconds"),
            seconds => format!("{} minutes", seconds / 60.0),
        };
        let (title, count) =
            (self.metric.title(), self.datapoints_to_alarm.unwrap_or(self.periods));
        let label = format!("{title} {sign} {threshold} for {count} datapoints within {time}");
        Some(Annotation::labelled(label, threshold))
    }

    fn watch(&self, scope: &Scope, alarm: cfn::Alarm) -> cfn::Alarm {
        let all = flatten(scope, &[std::slice::from_ref(&self.metric)]);
        all.iter().for_each(|series| check(scope, &series.metric));
        let metric = &self.metric;
        let Some(single) = metric.as_single() else {
            // The metric inside a band is drawn with it.
            let deepest_shown = usize::from(self.threshold.is_none());
            let queries = all.iter().map(|series| {
                let id = series.id.as_deref().unwrap_or("expr_1");
                query(scope, &series.metric, id).return_data(series.depth <= deepest_shown)
            });
            let band = self.threshold.is_none().then_some("expr_1");
            return alarm.metrics(queries).threshold_metric_id(band);
        };
        if metric.label.is_some() || other_account(scope, metric).is_some() {
            return alarm.metrics([query(scope, metric, "m1").return_data(true)]);
        }
        let alarm = match single.statistic.is_extended() {
            true => alarm.extended_statistic(single.statistic.to_string()),
            false => alarm.statistic(single.statistic.to_string()),
        };
        alarm
            .namespace(&single.namespace)
            .metric_name(&single.name)
            .dimensions(dimensions(single))
            .period(metric.period.as_secs())
            .unit(single.unit)
    }
}

fn check(scope: &Scope, metric: &Metric) {
    match &metric.source {
        Source::Single(_) => {
            let (here, there) = (scope.region(), metric.any_region().and_then(Expr::as_literal));
            if let Some((here, there)) = here.as_literal().zip(there).filter(|(a, b)| a != b) {
                scope.error(format!("an alarm in {here} cannot watch a metric in {there}"));
            }
        }
        Source::Math(_, variables) if variables.len() > MAX_VARIABLES => {
            scope.error(format!("an alarm's expression can use at most {MAX_VARIABLES} metrics"));
        }
        Source::Math(..) if metric.account.is_some() || metric.region.is_some() => {
            scope.error("an alarm's expression cannot have an account or a region of its own");
        }
        Source::Math(..) => {}
        Source::Search(_) => scope.error("an alarm cannot watch a search; only a graph shows one"),
    }
}

fn other_account(scope: &Scope, metric: &Metric) -> Option<Expr<String>> {
    metric.any_account().filter(|id| id.to_string() != scope.account().to_string()).cloned()
}

fn dimensions(single: &SingleMetric) -> Option<Vec<shape::Dimension>> {
    unless_empty(single.dimensions.iter().map(|(name, value)| shape::Dimension::new(name, value)))
}

fn query(scope: &Scope, metric: &Metric, id: &str) -> shape::MetricDataQuery {
    let query = shape::MetricDataQuery::new(id).label(metric.label.as_ref());
    let period = metric.period.as_secs();
    match &metric.source {
        Source::Single(single) => {
            let named = shape::Metric::new().namespace(&single.namespace).metric_name(&single.name);
            let named = named.dimensions(dimensions(single));
            let statistic = shape::MetricStat::new(named, period, single.statistic.to_string());
            query.metric_stat(statistic.unit(single.unit)).account_id(other_account(scope, metric))
        }
        Source::Math(expression, variables) if !variables.is_empty() => {
            query.expression(expression)
        }
        Source::Math(expression, _) | Source::Search(expression) => {
            query.expression(expression).period(period)
        }
    }
}

impl Construct for Alarm {
    type Ref = AlarmRef;

    fn build(self, scope: &Scope) -> AlarmRef {
        if self.periods == 0 {
            scope.error("an alarm must look at one period at least");
        }
        let bad = |count| scope.within("the datapoints to alarm", count, 1..=self.periods.max(1));
        let alarm = cfn::Alarm::new()
            .comparison_operator(self.checked_comparison(scope))
            .threshold(self.threshold.as_ref())
            .evaluation_periods(self.periods)
            .datapoints_to_alarm(self.datapoints_to_alarm.map(bad));
        scope.part("Resource", self.properties.apply(self.watch(scope, alarm), scope));
        let annotation = self.annotation();
        AlarmRef::own(scope, Some(self.metric), annotation)
    }
}
