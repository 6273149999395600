use kumiki_cdk::cloudwatch::{
    Alarm, AlarmOrder, AlarmRule, AlarmState, AlarmStatusWidget, AlarmWidget, Annotation, Axis,
    Comparison, CompositeAlarm, Dashboard, Ec2Action, GaugeWidget, GraphWidget, Legend,
    LogQueryWidget, LogView, Metric, Shading, SingleValueWidget, Statistic, TextWidget, Widget,
};
use kumiki_cdk::dynamodb::{Key, Operation, Table};
use kumiki_cdk::iam::{Principal, Role};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::logs::{FilterPattern, LogGroup, MetricFilter, Operator};
use kumiki_cdk::{prelude::*, sns};

use super::env;

pub fn build(app: &App) {
    let minutes = |count: u64| Duration::from_secs(60 * count);
    let stack = app.add("Main", Stack::new().env(env()));
    let worker = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let worker = stack.add("Worker", worker);
    let live = worker.add_alias("live");
    let table = stack.add("Table", Table::new(Key::string("id")));
    let on_call = stack.add("OnCall", sns::Topic::new());
    let logs = stack.add("Logs", LogGroup::new());
    let columns = FilterPattern::columns(["ip", "...", "status"]);
    let columns =
        columns.number("status", Operator::AtLeast, 500).text("ip", Operator::Equal, "10.*");
    let errors = stack.add("Errors", MetricFilter::new(&logs, columns, "Shop", "Errors")).metric();
    Metric::grant_put(
        &stack.add("Agent", Role::new(Principal::service("ec2.amazonaws.com"))),
        &stack,
    );

    let counts = [("errors", live.metric_errors()), ("calls", live.metric_invocations())];
    let rate = Metric::math("100 * errors / calls", counts).period(minutes(1));
    let failing = stack.add("Failing", Alarm::new(rate.clone(), 2.5, 5).datapoints_to_alarm(3));
    failing.add_alarm_action(&on_call);
    failing.add_ok_action(&worker);
    let slow = worker.metric_duration().statistic(Statistic::Percentile(99.9));
    let slow = stack.add("Slow", Alarm::new(slow, 800, 3).comparison(Comparison::Above));
    let odd = stack.add("Odd", Alarm::anomaly(errors.clone().period(minutes(10)), 3.0, 2));
    let host = Metric::new("AWS/EC2", "StatusCheckFailed_System").dimension("InstanceId", "i-1");
    stack.add("Host", Alarm::new(host, 1, 2)).add_alarm_action(&Ec2Action::Recover);
    let faults = table.metric_system_errors_for_operations(&[Operation::PutItem]);
    stack.add("Faults", Alarm::new(faults, 1, 1));
    let release = stack.add("Release", Alarm::existing_named("release"));
    let rule = [AlarmRule::any([&failing, &slow]), !AlarmRule::state(&odd, AlarmState::Ok)];
    let unwell =
        stack.add("Unwell", CompositeAlarm::new(AlarmRule::all(rule)).suppressor(&release));
    unwell.add_insufficient_data_action(&on_call);

    let throttles =
        table.metric_throttled_requests_for_operations(&[Operation::GetItem, Operation::Query]);
    let graph = GraphWidget::new([live.metric_errors(), rate])
        .right([throttles, Metric::search("SEARCH('Shop', 'Sum')").label("")])
        .left_annotation(failing.annotation())
        .right_annotation(Annotation::new(10).label("Too many").fill(Shading::Above))
        .left_axis(Axis::new().min(0).show_units(false))
        .legend(Legend::Right)
        .title("Errors")
        .size(18, 8);
    let gauge =
        GaugeWidget::new([table.metric_successful_request_latency(Operation::Scan)]).range(0, 50);
    let numbers = SingleValueWidget::new([errors, table.metric_user_errors()]).sparkline(true);
    let states = AlarmStatusWidget::new([&slow, &unwell]).states(&[AlarmState::Alarm]);
    let query = LogQueryWidget::new([logs.name()], "stats count(*)\n| limit 5").view(LogView::Line);
    let dashboard = Dashboard::new().name("shop").interval(minutes(36 * 60 + 5));
    let dashboard = dashboard.row(TextWidget::new("# \"Shop\"").size(24, 1));
    let dashboard = stack.add("Health", dashboard.row((graph, Widget::column([numbers]), gauge)));
    dashboard.add_row((
        AlarmWidget::new(&slow),
        Widget::spacer(2, 1),
        states.order(AlarmOrder::Time),
        query,
    ));
    stack.output("Names", format!("{} {} {}", dashboard.name(), release.name(), unwell.arn()));

    let elsewhere = app.add("Elsewhere", Stack::new().env(env().region("eu-west-1")));
    let visits = Metric::new("Shop", "Visits").attach_to(&stack);
    elsewhere.add("Global", Dashboard::new().row(GraphWidget::new([visits])));
}
