//! The description of a dashboard, and its handle.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::Widget;
use crate::author::{Validate, handles, setters};
use crate::intrinsics::to_json_string;
use crate::properties::named_values;
use crate::{Construct, Expr, Scope, cfn, json};

named_values! {
    /// Whether the periods of graphs change with the range of time that is shown.
    pub enum PeriodOverride {
        /// They do.
        Auto = "auto",
        /// Each graph keeps its own.
        Inherit = "inherit",
    }
}

/// A dashboard: rows of widgets on a grid that is 24 wide.
///
/// ```
/// use kumiki_cdk::cloudwatch::{Dashboard, GraphWidget, SingleValueWidget, TextWidget};
/// use kumiki_cdk::{assertions::Template, prelude::*, sqs};
///
/// let stack = App::new().add("Main", Stack::new());
/// let jobs = stack.add("Jobs", sqs::Queue::new());
/// let sent = GraphWidget::new([jobs.metric_number_of_messages_sent()]).title("Sent").size(18, 6);
/// let oldest = SingleValueWidget::new([jobs.metric_approximate_age_of_oldest_message()]);
/// stack.add("Health", Dashboard::new().row(TextWidget::new("# Jobs")).row((sent, oldest)));
///
/// Template::of(&stack).has_count("AWS::CloudWatch::Dashboard", 1);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "a builder does nothing until it is given to `Scope::add`"]
pub struct Dashboard {
    name: Option<Expr<String>>,
    start: Option<Expr<String>>,
    end: Option<Expr<String>>,
    interval: Option<Duration>,
    period_override: Option<PeriodOverride>,
    rows: Vec<Widget>,
}

impl Dashboard {
    /// An empty dashboard.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// Its name. By default, CloudFormation generates one.
        name: Into<Expr<String>>;
        /// How far back it looks when it is opened.
        interval: Duration;
        /// In place of an interval, the start of its range of time, in ISO 8601.
        start: Into<Expr<String>>;
        /// The end of that range.
        end: Into<Expr<String>>;
        /// Whether the periods of graphs change with the range of time.
        period_override: PeriodOverride;
    }

    /// Adds a widget, or an array or a tuple of them side by side, below the others.
    pub fn row(mut self, widgets: impl Into<Widget>) -> Self {
        self.rows.push(widgets.into());
        self
    }
}

/// A time before now, such as `-P1DT12H`.
fn ago(seconds: u32) -> String {
    let part = |count: u32, unit| if count == 0 { String::new() } else { format!("{count}{unit}") };
    let time =
        part(seconds / 3_600 % 24, 'H') + &part(seconds / 60 % 60, 'M') + &part(seconds % 60, 'S');
    format!("-P{}{}{time}", part(seconds / 86_400, 'D'), if time.is_empty() { "" } else { "T" })
}

impl Construct for Dashboard {
    type Ref = DashboardRef;

    fn build(self, scope: &Scope) -> DashboardRef {
        scope.check_name(self.name.as_ref(), 1..=255, "_-");
        if self.start.is_some() && self.interval.is_some() {
            scope.error("call either `start` or `interval`, not both");
        }
        if self.end.is_some() && self.start.is_none() {
            scope.error("a dashboard with an `end` needs a `start`");
        }
        let interval = self.interval.map(|time| scope.seconds("the interval", time, 1..=u32::MAX));
        let start = self.start.or(interval.map(|seconds| ago(seconds).into()));
        let rows = Rc::new(RefCell::new(self.rows));
        let (owner, all) = (scope.clone(), rows.clone());
        let body = scope.computed(move || {
            let mut widgets = Vec::new();
            Widget::column(all.borrow().clone()).render(&owner, 0, 0, &mut widgets);
            to_json_string(json!({
                "start": start.as_ref(),
                "end": self.end.as_ref(),
                "periodOverride": self.period_override.map(Expr::from),
                "widgets": widgets,
            }))
        });
        let resource = cfn::cloudwatch::Dashboard::new(body).dashboard_name(self.name.as_ref());
        let name = scope.part("Resource", resource).reference();
        let (partition, account) = (scope.partition(), scope.account());
        let known = self.name.as_ref().unwrap_or(&name);
        let arn = format!("arn:{partition}:cloudwatch::{account}:dashboard/{known}").into();
        DashboardRef { scope: scope.clone(), name, arn, rows }
    }
}

/// A handle to a dashboard.
#[derive(Clone, Debug)]
pub struct DashboardRef {
    scope: Scope,
    name: Expr<String>,
    arn: Expr<String>,
    rows: Rc<RefCell<Vec<Widget>>>,
}

handles!(DashboardRef);

impl DashboardRef {
    /// Its name.
    pub fn name(&self) -> Expr<String> {
        self.name.clone()
    }

    /// Its ARN.
    pub fn arn(&self) -> Expr<String> {
        self.arn.clone()
    }

    /// Adds a widget, or an array or a tuple of them side by side, below the others.
    pub fn add_row(&self, widgets: impl Into<Widget>) {
        let row = widgets.into();
        self.rows.borrow_mut().push(row);
    }
}
