//! Metrics, alarms and dashboards. It needs the Cargo feature `cloudwatch`, which also gives other
//! services' handles their `metric*` methods.
//!
//! ```
//! use kumiki_cdk::cloudwatch::{Alarm, MissingData};
//! use kumiki_cdk::{assertions::Template, prelude::*, sns, sqs};
//!
//! let stack = App::new().add("Main", Stack::new());
//! let failed = stack.add("Failed", sqs::Queue::new());
//! let waiting = failed.metric_approximate_number_of_messages_visible();
//! let alarm = stack.add("Stuck", Alarm::new(waiting, 1, 3).missing_data(MissingData::Ignore));
//! alarm.add_alarm_action(&stack.add("OnCall", sns::Topic::new()));
//!
//! let expected = json!({ "Statistic": "Maximum", "Threshold": 1, "EvaluationPeriods": 3 });
//! Template::of(&stack).has_properties("AWS::CloudWatch::Alarm", expected);
//! ```

mod actions;
mod alarm;
mod composite;
mod dashboard;
mod graph;
mod handle;
mod layout;
mod metric;
mod panels;
mod series;
mod statistic;

pub use actions::{AlarmAction, Ec2Action};
pub use alarm::{Alarm, Comparison, LowSampleCount, MissingData};
pub use composite::{AlarmRule, AlarmState, CompositeAlarm};
pub use dashboard::{Dashboard, DashboardRef, PeriodOverride};
pub use graph::{
    Annotation, Axis, GaugeWidget, GraphView, GraphWidget, Legend, Shading, SingleValueWidget,
};
pub use handle::AlarmRef;
pub use layout::Widget;
pub use metric::{Metric, SingleMetric};
pub use panels::{AlarmOrder, AlarmStatusWidget, AlarmWidget, LogQueryWidget, LogView, TextWidget};
pub use statistic::{Statistic, Unit};
