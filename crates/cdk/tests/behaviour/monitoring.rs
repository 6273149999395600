//! What alarms and dashboards refuse, and the metrics that differ from aws-cdk-lib's.

use kumiki_cdk::assertions::Template;
use kumiki_cdk::cloudwatch::*;
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::logs::{FilterPattern, LogGroup, MetricFilter, Operator};
use kumiki_cdk::{prelude::*, sns};

use crate::{app, assert_problems, warnings};

fn visits() -> Metric {
    Metric::new("Shop", "Visits")
}

#[test]
fn mistakes_in_alarms_are_reported() {
    let (app, stack) = app();
    let alarm = |id: &str, metric| stack.add(id, Alarm::new(metric, 1, 2));
    let twice = || Metric::math("2 * a", [("a", visits())]);
    alarm("Summed", twice().statistic(Statistic::Sum));
    alarm("Clash", Metric::math("a + b", [("a", Metric::new("Shop", "Sales")), ("b", twice())]));
    alarm("Capital", Metric::math("A", [("A", visits())]));
    alarm("Search", Metric::search("SEARCH('Shop', 'Sum')"));
    alarm("Rank", visits().statistic(Statistic::Percentile(101.0)));
    alarm("Host", visits()).add_alarm_action(&Ec2Action::Stop);
    stack.add("Points", Alarm::new(visits(), 1, 2).datapoints_to_alarm(3));
    stack
        .add("Old", Alarm::existing_named("old"))
        .add_ok_action(&stack.add("News", sns::Topic::new()));
    assert_problems(
        &app,
        &[
            ("Main/Summed", "an expression has no `statistic`"),
            ("Main/Clash", "`a` stands for two different metrics"),
            ("Main/Capital", "must be a small letter"),
            ("Main/Search", "cannot watch a search"),
            ("Main/Rank", "from 0 to 100"),
            ("Main/Host", "`InstanceId`"),
            ("Main/Points", "from 1 to 2"),
            ("Main/Old", "exists outside the app"),
        ],
    );
}

#[test]
fn a_mistake_in_a_late_widget_is_reported_once() {
    let (app, stack) = app();
    stack.add("Health", Dashboard::new()).add_row(GraphWidget::new([visits()]).size(25, 6));
    assert_problems(&app, &[("Main/Health", "from 1 to 24")]);
}

#[test]
fn a_variable_without_a_metric_is_warned_about() {
    let (app, stack) = app();
    stack.add("Rate", Alarm::new(Metric::math("FILL(a, 0) / b", [("a", visits())]), 1, 1));
    let found = warnings(&app);
    assert!(found.len() == 1 && found[0].contains("no metric for `b`"), "{found:?}");
}

#[test]
fn a_pattern_that_cannot_be_written_is_reported() {
    let (app, stack) = app();
    let logs = stack.add("Logs", LogGroup::new());
    let add = |id: &str, pattern: Expr<String>| {
        stack.add(id, MetricFilter::new(&logs, pattern, "A", "B"))
    };
    add("Order", FilterPattern::text("$.a", Operator::Above, "x").into());
    add("Column", FilterPattern::columns(["ip"]).number("status", Operator::Equal, 500).into());
    assert_problems(
        &app,
        &[
            ("Main/Order/Resource", "not Above"),
            ("Main/Column/Resource", "no column named \"status\""),
        ],
    );
}

#[test]
fn metrics_have_the_dimensions_that_aws_publishes() {
    let (_app, stack) = app();
    let logs = stack.add("Logs", LogGroup::existing("/shop"));
    stack.add("Quiet", Alarm::new(logs.metric_incoming_log_events(), 1, 1));
    let dimensions = json!([{ "Name": "LogGroupName", "Value": "/shop" }]);
    let expected = json!({ "MetricName": "IncomingLogEvents", "Dimensions": dimensions });
    Template::of(&stack).has_properties("AWS::CloudWatch::Alarm", expected);
}

#[test]
fn alarms_that_call_one_function_each_get_a_permission() {
    let (_app, stack) = app();
    let function = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let function = stack.add("Pager", function);
    for id in ["First", "Second"] {
        let alarm = stack.add(id, Alarm::new(visits(), 1, 1));
        alarm.add_alarm_action(&function);
        alarm.add_ok_action(&function);
    }
    Template::of(&stack).has_count("AWS::Lambda::Permission", 2);
}
