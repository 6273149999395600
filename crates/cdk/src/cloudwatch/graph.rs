//! The widgets that draw metrics.

use std::time::Duration;

use super::layout::{Panel, widgets};
use super::metric::{DEFAULT_PERIOD, Source};
use super::series::{Series, flatten};
use super::{Metric, Statistic};
use crate::fields::{Fields, fields, whole_seconds};
use crate::properties::named_values;
use crate::{Expr, Json, Scope, json};

named_values! {
    /// How a graph draws its metrics.
    pub enum GraphView {
        /// As lines over time, which is the default.
        TimeSeries = "timeSeries",
        /// As bars.
        Bar = "bar",
        /// As a pie.
        Pie = "pie",
    }

    /// Where a widget's legend is.
    pub enum Legend {
        /// Below it, which is the default.
        Bottom = "bottom",
        /// To its right.
        Right = "right",
        /// Nowhere.
        Hidden = "hidden",
    }

    /// Which side of an annotation's line is shaded.
    pub enum Shading {
        /// The side of greater values.
        Above = "above",
        /// The side of lesser values.
        Below = "below",
    }
}

/// A vertical axis of a graph.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Axis {
    fields: Fields,
}

impl Axis {
    /// An axis that fits the data.
    pub fn new() -> Self {
        Self::default()
    }

    fields! { fields;
        /// Its minimum value.
        min: Into<Expr<f64>> => "min";
        /// Its maximum value.
        max: Into<Expr<f64>> => "max";
        /// Its label.
        label: Into<Expr<String>> => "label";
        /// Whether the unit is written too.
        show_units: bool => "showUnits";
    }

    pub(super) fn json(&self) -> Json {
        self.fields.in_order("")
    }
}

/// A horizontal line on a graph. [`AlarmRef::annotation`](super::AlarmRef::annotation) gives that
/// of a threshold.
#[derive(Clone, Debug)]
#[must_use]
pub struct Annotation {
    fields: Fields,
}

impl Annotation {
    /// A line at this value.
    pub fn new(value: impl Into<Expr<f64>>) -> Self {
        let mut fields = Fields::default();
        fields.set("value", value.into());
        Self { fields }
    }

    /// As aws-cdk-lib writes an alarm's, with the label first.
    pub(super) fn labelled(label: String, value: &Expr<f64>) -> Self {
        let mut annotation = Self { fields: Fields::default() }.label(label);
        annotation.fields.set("value", value);
        annotation
    }

    fields! { fields;
        /// Its label.
        label: Into<Expr<String>> => "label";
        /// Its color, such as `#d62728`.
        color: Into<Expr<String>> => "color";
        /// Shades one side of it.
        fill: Shading => "fill", Expr::from(fill);
    }
}

/// The settings of every widget that draws metrics.
macro_rules! shared_setters {
    () => {
        fields! { panel.properties;
            /// Its title.
            title: Into<Expr<String>> => "title";
            /// The region of its metrics; the dashboard's by default.
            region: Into<Expr<String>> => "region";
            /// The account of its metrics; the dashboard's by default.
            account: Into<Expr<String>> => "accountId";
            /// The period of those metrics that have the default one.
            period: Duration => "period", whole_seconds(period);
            /// Whether a value aggregates the whole time range, instead of the last period.
            whole_range: bool => "setPeriodToTimeRange";
            /// Whether it shows the last minute, whose data may be incomplete.
            live_data: bool => "liveData";
            /// The start of its own range of time: `-PT3H`, say, or a time in ISO 8601.
            start: Into<Expr<String>> => "start";
            /// The end of that range.
            end: Into<Expr<String>> => "end";
        }
    };
}

/// A graph of metrics, 6 grid units wide and 6 high by default. See
/// [`Dashboard`](super::Dashboard).
#[derive(Clone, Debug)]
#[must_use]
pub struct GraphWidget {
    panel: Panel,
    axes: Fields,
    annotations: [Vec<Annotation>; 2],
}

impl GraphWidget {
    /// Draws these against its left axis.
    pub fn new(left: impl IntoIterator<Item = Metric>) -> Self {
        let order = "view title region stacked metrics annotations yAxis legend liveData \
            setPeriodToTimeRange period stat start end accountId";
        let mut panel = Panel::new("metric", 6, order);
        panel.metrics[0].extend(left);
        Self { panel, axes: Fields::default(), annotations: Default::default() }
            .view(GraphView::TimeSeries)
    }

    /// Draws these against its right axis.
    pub fn right(mut self, metrics: impl IntoIterator<Item = Metric>) -> Self {
        self.panel.metrics[1].extend(metrics);
        self
    }

    /// Adds a line at a value of the left axis.
    pub fn left_annotation(mut self, annotation: Annotation) -> Self {
        self.annotations[0].push(annotation);
        self
    }

    /// Adds a line at a value of the right axis.
    pub fn right_annotation(mut self, annotation: Annotation) -> Self {
        self.annotations[1].push(annotation);
        self
    }

    shared_setters!();

    fields! { panel.properties;
        /// How it draws them.
        view: GraphView => "view", Expr::from(view);
        /// Whether it stacks them as areas.
        stacked: bool => "stacked";
        /// Where its legend is.
        legend: Legend => "legend", json!({ "position": Expr::from(legend) });
        /// The statistic of those metrics that have the default one.
        statistic: Statistic => "stat", statistic.to_string();
    }

    fields! { axes;
        /// Its left axis.
        left_axis: Axis => "left", left_axis.json();
        /// Its right axis.
        right_axis: Axis => "right", right_axis.json();
    }

    fn finish(self) -> Panel {
        let mut lines = Vec::new();
        for (annotations, side) in self.annotations.into_iter().zip(["left", "right"]) {
            for Annotation { mut fields } in annotations {
                fields.set("yAxis", side);
                lines.push(fields.in_order(""));
            }
        }
        self.panel.with("annotations", horizontal(lines)).with("yAxis", self.axes.in_order("left"))
    }
}

fn horizontal(lines: Vec<Json>) -> Option<Json> {
    (!lines.is_empty()).then(|| json!({ "horizontal": lines }))
}

/// The latest value of each metric as a number, 6 grid units wide and 3 high by default.
#[derive(Clone, Debug)]
#[must_use]
pub struct SingleValueWidget {
    panel: Panel,
}

impl SingleValueWidget {
    /// Shows these.
    pub fn new(metrics: impl IntoIterator<Item = Metric>) -> Self {
        let order = "view title region sparkline metrics setPeriodToTimeRange \
            singleValueFullPrecision period start end accountId liveData";
        let mut panel = Panel::new("metric", 3, order).with("view", "singleValue");
        panel.metrics[0].extend(metrics);
        Self { panel }
    }

    shared_setters!();

    fields! { panel.properties;
        /// Whether a small graph is drawn below each number.
        sparkline: bool => "sparkline";
        /// Whether it shows as many digits as fit.
        full_precision: bool => "singleValueFullPrecision";
    }

    fn finish(mut self) -> Panel {
        let is_on = |key| self.panel.properties.get(key) == Some(&true.into());
        if is_on("sparkline") && is_on("setPeriodToTimeRange") {
            self.panel.mistake = Some("a widget cannot have both `sparkline` and `whole_range`");
        }
        self.panel
    }
}

/// The latest value of each metric on a gauge, 6 grid units wide and 6 high by default.
#[derive(Clone, Debug)]
#[must_use]
pub struct GaugeWidget {
    panel: Panel,
    annotations: Vec<Json>,
}

impl GaugeWidget {
    /// Shows these on dials from 0 to 100.
    pub fn new(metrics: impl IntoIterator<Item = Metric>) -> Self {
        let order = "view title region metrics annotations yAxis legend liveData \
            setPeriodToTimeRange period stat start end accountId";
        let mut panel = Panel::new("metric", 6, order).with("view", "gauge");
        panel.metrics[0].extend(metrics);
        Self { panel, annotations: Vec::new() }.range(0, 100)
    }

    /// The values at the two ends of the dial.
    pub fn range(self, least: impl Into<Expr<f64>>, most: impl Into<Expr<f64>>) -> Self {
        let axis = json!({ "left": Axis::new().min(least).max(most).json() });
        Self { panel: self.panel.with("yAxis", axis), ..self }
    }

    /// Marks a value on the dial.
    pub fn annotation(mut self, annotation: Annotation) -> Self {
        self.annotations.push(annotation.fields.in_order(""));
        self
    }

    shared_setters!();

    fn finish(self) -> Panel {
        self.panel.with("annotations", horizontal(self.annotations))
    }
}

widgets!(GraphWidget, SingleValueWidget, GaugeWidget);

/// The `metrics` of a widget that has these on its left axis and its right.
pub(super) fn metrics_of(scope: &Scope, [left, right]: &[Vec<Metric>; 2]) -> Vec<Json> {
    flatten(scope, &[left, right]).iter().map(|series| line(scope, series)).collect()
}

fn line(scope: &Scope, Series { metric, id, group, .. }: &Series) -> Json {
    let mut options = Fields::default();
    let visible = if group.is_some() { metric.visible } else { Some(false) };
    options.set("color", metric.color.as_ref());
    options.set("label", metric.label.as_ref());
    options.set("visible", visible);
    options.set("id", id.as_ref());
    options.set("yAxis", (*group == Some(1)).then_some("right"));
    options.set("period", (metric.period != DEFAULT_PERIOD).then_some(metric.period.as_secs()));
    let places = [
        ("accountId", &metric.account, metric.any_account(), scope.account()),
        ("region", &metric.region, metric.any_region(), scope.region()),
    ];
    for (key, chosen, place, here) in places {
        let is_forced = chosen.is_some() && metric.as_single().is_some();
        let is_here = |it: &Expr<String>| {
            here.as_literal().is_some_and(|_| it.as_literal() == here.as_literal())
        };
        options.set(key, place.filter(|place| is_forced || !is_here(place)));
    }
    match &metric.source {
        Source::Single(single) => {
            let statistic = Some(&single.statistic).filter(|it| **it != Statistic::Average);
            options.set("stat", statistic.map(Statistic::to_string));
            let options = options.in_order("color label id visible accountId region period stat");
            let mut line = vec![Json::from(&single.namespace), Json::from(&single.name)];
            line.extend(single.dimensions.iter().flat_map(|(name, it)| [name.into(), it.into()]));
            line.extend((options != json!({})).then_some(options));
            line.into()
        }
        Source::Math(expression, _) | Source::Search(expression) => {
            options.set("expression", expression);
            if visible != Some(false) {
                // An empty label lets CloudWatch name each line that a search finds.
                let is_empty = metric.label.as_ref().and_then(Expr::as_literal) == Some("");
                options.set("label", (!is_empty).then(|| metric.title()));
            }
            json!(
                [options.in_order("label color visible expression accountId region period yAxis")]
            )
        }
    }
}
