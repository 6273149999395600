//! The widgets that show text, alarms and logs.

use super::layout::{Panel, widgets};
use super::{AlarmRef, AlarmState, Axis};
use crate::fields::fields;
use crate::properties::named_values;
use crate::{Expr, Json, json};

named_values! {
    /// The order of the alarms in an [`AlarmStatusWidget`].
    pub enum AlarmOrder {
        /// By name.
        Name = "default",
        /// Those in the `ALARM` state first, then by the time of their last change.
        State = "stateUpdatedTimestamp",
        /// By the time of their last change.
        Time = "timestamp",
    }
}

/// Text in Markdown, 6 grid units wide and 2 high by default.
#[derive(Clone, Debug)]
#[must_use]
pub struct TextWidget {
    panel: Panel,
}

impl TextWidget {
    /// Shows this, with no background.
    pub fn new(markdown: impl Into<Expr<String>>) -> Self {
        Self { panel: Panel::new("text", 2, "").with("markdown", markdown.into()) }.solid(false)
    }

    fields! { panel.properties;
        /// Whether it has a background, as other widgets have.
        solid: bool => "background", if solid { "solid" } else { "transparent" };
    }

    fn finish(self) -> Panel {
        self.panel
    }
}

/// The graph of an alarm's metric, with its threshold, 6 grid units wide and 6 high by default.
#[derive(Clone, Debug)]
#[must_use]
pub struct AlarmWidget {
    panel: Panel,
}

impl AlarmWidget {
    /// Shows this alarm.
    pub fn new(alarm: &AlarmRef) -> Self {
        let panel = Panel::new("metric", 6, "view title region annotations yAxis")
            .with("view", "timeSeries")
            .with("annotations", json!({ "alarms": [alarm.arn()] }));
        Self { panel: panel.with("yAxis", json!({})) }
    }

    fields! { panel.properties;
        /// Its title.
        title: Into<Expr<String>> => "title";
        /// The region of the alarm; the dashboard's by default.
        region: Into<Expr<String>> => "region";
        /// Its axis.
        axis: Axis => "yAxis", json!({ "left": axis.json() });
    }

    fn finish(self) -> Panel {
        self.panel
    }
}

/// The states of some alarms, 6 grid units wide and 3 high by default.
#[derive(Clone, Debug)]
#[must_use]
pub struct AlarmStatusWidget {
    panel: Panel,
}

impl AlarmStatusWidget {
    /// Shows these alarms.
    pub fn new<'a>(alarms: impl IntoIterator<Item = &'a AlarmRef>) -> Self {
        let arns = Json::list(alarms.into_iter().map(AlarmRef::arn));
        Self { panel: Panel::new("alarm", 3, "title alarms states").with("alarms", arns) }
            .title("Alarm Status")
    }

    fields! { panel.properties;
        /// Its title.
        title: Into<Expr<String>> => "title";
        /// Shows only the alarms that are in these states.
        states: &[AlarmState] => "states", Json::list(states.iter().copied().map(Expr::from));
        /// The order of the alarms.
        order: AlarmOrder => "sortBy", Expr::from(order);
    }

    fn finish(self) -> Panel {
        self.panel
    }
}

/// How a [`LogQueryWidget`] shows its results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LogView {
    /// As a table, which is the default.
    Table,
    /// As lines over time.
    Line,
    /// As stacked areas over time.
    StackedArea,
    /// As bars.
    Bar,
    /// As a pie.
    Pie,
}

/// The results of a CloudWatch Logs Insights query, 6 grid units wide and 6 high by default.
#[derive(Clone, Debug)]
#[must_use]
pub struct LogQueryWidget {
    panel: Panel,
}

impl LogQueryWidget {
    /// Runs this query on the log groups of these names.
    pub fn new<N: Into<Expr<String>>>(
        group_names: impl IntoIterator<Item = N>,
        query: impl Into<Expr<String>>,
    ) -> Self {
        let source = |name: N| format!("SOURCE '{}' | ", name.into());
        let sources: String = group_names.into_iter().map(source).collect();
        let mut panel = Panel::new("log", 6, "view title region accountId query");
        panel.mistake = sources.is_empty().then_some("a query needs at least one log group");
        let panel = panel.with("query", format!("{sources}{}", query.into()));
        Self { panel }.view(LogView::Table)
    }

    /// How it shows them.
    pub fn view(self, view: LogView) -> Self {
        let (name, stacked) = match view {
            LogView::Table => ("table", None),
            LogView::Line => ("timeSeries", Some(false)),
            LogView::StackedArea => ("timeSeries", Some(true)),
            LogView::Bar => ("bar", None),
            LogView::Pie => ("pie", None),
        };
        Self { panel: self.panel.with("view", name).with("stacked", stacked) }
    }

    fields! { panel.properties;
        /// Its title.
        title: Into<Expr<String>> => "title";
        /// The region of the log groups; the dashboard's by default.
        region: Into<Expr<String>> => "region";
        /// The account of the log groups; the dashboard's by default.
        account: Into<Expr<String>> => "accountId";
    }

    fn finish(self) -> Panel {
        self.panel
    }
}

widgets!(TextWidget, AlarmWidget, AlarmStatusWidget, LogQueryWidget);
