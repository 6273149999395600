//! Entries for CloudWatch.

use kumiki_cdk::cloudwatch::*;
use kumiki_cdk::dynamodb::TableRef;
use kumiki_cdk::lambda::FunctionRef;
use kumiki_cdk::sns::TopicRef;
use kumiki_cdk::sqs::QueueRef;

use super::case::Case;
use super::choices::*;

/// A method of aws-cdk-lib less its `metric`, and ours.
pub type Canned<H> = (&'static str, fn(&H) -> Metric);

/// Graphs all these metrics of one handle.
pub fn graph_all<H: Clone + 'static>(case: &Case, all: &[Canned<H>]) {
    let handle = case.some::<H>();
    let metric =
        |(name, of): &Canned<H>| both(of(&handle.rust), format!("{}.metric{name}()", handle.js));
    let metrics = list(all.iter().map(metric));
    let js = format!("new aws_cloudwatch.GraphWidget({{ left: {} }})", metrics.js);
    let draft = case.describe(Dashboard::new().row(GraphWidget::new(metrics.rust)));
    draft.with(format!("widgets: [[{js}]]")).add("aws_cloudwatch.Dashboard");
}

fn list<T>(items: impl IntoIterator<Item = Both<T>>) -> Both<Vec<T>> {
    let (rust, js): (Vec<_>, Vec<_>) = items.into_iter().map(|it| (it.rust, it.js)).unzip();
    both(rust, format!("[{}]", js.join(", ")))
}

pub fn canned_metrics(case: &Case) {
    graph_all::<QueueRef>(
        case,
        &[
            ("ApproximateAgeOfOldestMessage", QueueRef::metric_approximate_age_of_oldest_message),
            (
                "ApproximateNumberOfMessagesDelayed",
                QueueRef::metric_approximate_number_of_messages_delayed,
            ),
            (
                "ApproximateNumberOfMessagesNotVisible",
                QueueRef::metric_approximate_number_of_messages_not_visible,
            ),
            (
                "ApproximateNumberOfMessagesVisible",
                QueueRef::metric_approximate_number_of_messages_visible,
            ),
            ("NumberOfEmptyReceives", QueueRef::metric_number_of_empty_receives),
            ("NumberOfMessagesDeleted", QueueRef::metric_number_of_messages_deleted),
            ("NumberOfMessagesReceived", QueueRef::metric_number_of_messages_received),
            ("NumberOfMessagesSent", QueueRef::metric_number_of_messages_sent),
            ("SentMessageSize", QueueRef::metric_sent_message_size),
        ],
    );
    graph_all::<TopicRef>(
        case,
        &[
            ("NumberOfMessagesPublished", TopicRef::metric_number_of_messages_published),
            ("NumberOfNotificationsDelivered", TopicRef::metric_number_of_notifications_delivered),
            ("NumberOfNotificationsFailed", TopicRef::metric_number_of_notifications_failed),
            (
                "NumberOfNotificationsFilteredOut",
                TopicRef::metric_number_of_notifications_filtered_out,
            ),
            (
                "NumberOfNotificationsFilteredOutInvalidAttributes",
                TopicRef::metric_number_of_notifications_filtered_out_invalid_attributes,
            ),
            (
                "NumberOfNotificationsFilteredOutNoMessageAttributes",
                TopicRef::metric_number_of_notifications_filtered_out_no_message_attributes,
            ),
            ("PublishSize", TopicRef::metric_publish_size),
        ],
    );
    graph_all::<TableRef>(
        case,
        &[
            ("ConditionalCheckFailedRequests", TableRef::metric_conditional_check_failed_requests),
            ("ConsumedReadCapacityUnits", TableRef::metric_consumed_read_capacity_units),
            ("ConsumedWriteCapacityUnits", TableRef::metric_consumed_write_capacity_units),
        ],
    );
}

fn single(case: &Case) -> Both<Metric> {
    let start = match case.below(3) {
        0 => {
            case.some::<FunctionRef>().map(|it| it.metric_throttles()).within("$.metricThrottles()")
        }
        1 => case.some::<QueueRef>().map(|it| it.metric("Own")).within("$.metric('Own')"),
        _ => both(
            Metric::new("Shop", "Visits").dimension("Page", "cart").dimension("App", "web"),
            "new aws_cloudwatch.Metric({ namespace: 'Shop', metricName: 'Visits', \
             dimensionsMap: { Page: 'cart', App: 'web' } })",
        ),
    };
    let statistics = [
        (Statistic::SampleCount, "'n'"),
        (Statistic::TrimmedMean(95.0), "'tm95'"),
        (Statistic::Extended("TC(10%:90%)".into()), "'TC(10%:90%)'"),
    ];
    case.describe(start.rust)
        .odds(6)
        .set("statistic", spelt(statistics), Metric::statistic)
        .set("period", seconds([10, 3_600]).or_wrong(seconds([45])), Metric::period)
        .set("label", || case.text(plain(["Own"])), Metric::label)
        .set("color", plain(["#d62728"]), Metric::color)
        .set("visible", flag(), Metric::visible)
        .set("account", plain([super::case::ACCOUNT, "333333333333"]), Metric::account)
        .set("region", plain(["us-east-1"]), Metric::region)
        .done()
        .within(&format!("{}.with($)", start.js))
}

fn metric(case: &Case, depth: usize) -> Both<Metric> {
    if depth == 0 || !case.one_in(3) {
        return single(case);
    }
    let ([a, b], [x, y]) = ([case.id(), case.id()], [(); 2].map(|()| metric(case, depth - 1)));
    let expression = format!("{a} / {b}");
    case.describe(Metric::math(&expression, [(&a, x.rust), (&b, y.rust)]))
        .with(format!(
            "expression: '{expression}', usingMetrics: {{ {a}: {}, {b}: {} }}",
            x.js, y.js
        ))
        .set("period", seconds([60]), Metric::period)
        .set("label", plain(["Rate", ""]), Metric::label)
        .set("color", plain(["#2ca02c"]), Metric::color)
        .done()
        .within("new aws_cloudwatch.MathExpression($)")
}

pub fn alarm(case: &Case) -> Both<AlarmRef> {
    let (metric, threshold) = (metric(case, 2), case.draw(plain([0.0, 0.5, 100.0])));
    let comparisons = [
        (Comparison::Below, "'LessThanThreshold'"),
        (Comparison::AtMost, "'LessThanOrEqualToThreshold'"),
    ];
    let wrong = spelt([(Comparison::AboveBand, "'GreaterThanUpperThreshold'")]);
    let missing =
        [(MissingData::NotBreaching, "'notBreaching'"), (MissingData::Ignore, "'ignore'")];
    let alarm = case
        .describe(Alarm::new(metric.rust, threshold.rust, 3))
        .with(format!("metric: {}, threshold: {}, evaluationPeriods: 3", metric.js, threshold.js))
        .set("alarmName", || case.text(plain(["too many"])), Alarm::name)
        .set("alarmDescription", plain(["Look"]), Alarm::description)
        .set("comparisonOperator", spelt(comparisons).or_wrong(wrong), Alarm::comparison)
        .set("treatMissingData", spelt(missing), Alarm::missing_data)
        .set("datapointsToAlarm", plain([1, 3]), Alarm::datapoints_to_alarm)
        .set(
            "evaluateLowSampleCountPercentile",
            spelt([(LowSampleCount::Ignore, "'ignore'")]),
            Alarm::low_sample_count,
        )
        .set("actionsEnabled", flag(), Alarm::actions_enabled)
        .add("aws_cloudwatch.Alarm");
    if case.one_in(3) {
        let topic = case.some::<TopicRef>();
        alarm.rust.add_alarm_action(&topic.rust);
        case.write(format!(
            "{}.addAlarmAction(new aws_cloudwatch_actions.SnsAction({}))",
            alarm.js, topic.js
        ));
    }
    if case.one_in(3) {
        let function = super::functions::function(case);
        let action = format!("new aws_cloudwatch_actions.LambdaAction({})", function.js);
        alarm.rust.add_ok_action(&function.rust);
        alarm.rust.add_alarm_action(&function.rust);
        case.write(format!("{0}.addOkAction({action}); {0}.addAlarmAction({action})", alarm.js));
    }
    alarm
}

pub fn existing_alarm(case: &Case) -> Both<AlarmRef> {
    let arn = case.arn("cloudwatch", "alarm:old:one");
    let js = format!("aws_cloudwatch.Alarm.fromAlarmArn($, {})", arn.js);
    let alarm = case.add(Alarm::existing(arn.rust), &js);
    case.output(&alarm, &[("alarmName", AlarmRef::name)]);
    alarm
}

pub fn composite_alarm(case: &Case) -> Both<AlarmRef> {
    let [a, b] = [(); 2].map(|()| case.some::<AlarmRef>());
    case.describe(CompositeAlarm::new(AlarmRule::all([&a.rust, &b.rust])))
        .with(format!("alarmRule: aws_cloudwatch.AlarmRule.allOf({}, {})", a.js, b.js))
        .set("compositeAlarmName", plain(["all"]), CompositeAlarm::name)
        .set("alarmDescription", plain(["Look"]), CompositeAlarm::description)
        .set("actionsEnabled", flag(), CompositeAlarm::actions_enabled)
        .link("actionsSuppressor", CompositeAlarm::suppressor)
        .odds(8)
        .set("actionsSuppressorWaitPeriod", seconds([0, 90]), CompositeAlarm::suppressor_wait)
        .set(
            "actionsSuppressorExtensionPeriod",
            seconds([30]),
            CompositeAlarm::suppressor_extension,
        )
        .add("aws_cloudwatch.CompositeAlarm")
}

fn widget(case: &Case) -> Both<Widget> {
    let metrics = || list((0..=case.below(2)).map(|_| metric(case, 1)));
    let size =
        || spelt([((12, 4), "{ width: 12, height: 4 }"), ((20, 9), "{ width: 20, height: 9 }")]);
    let shown = metrics();
    macro_rules! shared {
        ($kind:ident, $key:literal) => {
            case.describe($kind::new(shown.rust))
                .with(format!("{}: {}", $key, shown.js))
                .set("...", size(), |it, (width, height)| it.size(width, height))
                .set("title", || case.text(plain(["Load"])), $kind::title)
                .set("region", plain(["us-west-2"]), $kind::region)
                .set("accountId", plain(["333333333333"]), $kind::account)
                .set("period", seconds([60]), $kind::period)
                .set("setPeriodToTimeRange", flag(), $kind::whole_range)
                .set("liveData", flag(), $kind::live_data)
                .set("start", plain(["-P7D"]), $kind::start)
                .odds(20)
                .set("end", plain(["P0D"]), $kind::end)
                .odds(3)
        };
    }
    match case.below(4) {
        0 => shared!(GaugeWidget, "metrics")
            .set(
                "annotations",
                spelt([(Annotation::new(5), "[{ value: 5 }]")]),
                GaugeWidget::annotation,
            )
            .done()
            .map(Widget::from)
            .within("new aws_cloudwatch.GaugeWidget($)"),
        1 => shared!(SingleValueWidget, "metrics")
            .set("sparkline", flag(), SingleValueWidget::sparkline)
            .set("fullPrecision", flag(), SingleValueWidget::full_precision)
            .done()
            .map(Widget::from)
            .within("new aws_cloudwatch.SingleValueWidget($)"),
        _ => shared!(GraphWidget, "left")
            .set("right", metrics, GraphWidget::right)
            .set("view", spelt([(GraphView::Bar, "'bar'")]), GraphWidget::view)
            .set("stacked", flag(), GraphWidget::stacked)
            .set("statistic", spelt([(Statistic::Sum, "'Sum'")]), GraphWidget::statistic)
            .set("rightYAxis", spelt([(Axis::new().max(1), "{ max: 1 }")]), GraphWidget::right_axis)
            .set(
                "leftYAxis",
                spelt([(Axis::new().label("ms"), "{ label: 'ms' }")]),
                GraphWidget::left_axis,
            )
            .done()
            .map(Widget::from)
            .within("new aws_cloudwatch.GraphWidget($)"),
    }
}

pub fn dashboard(case: &Case) {
    let dashboard = case
        .describe(Dashboard::new())
        .set("dashboardName", plain(["shop"]).or_wrong(plain(["a b"])), Dashboard::name)
        .set("defaultInterval", seconds([90, 10_800, 604_800]), Dashboard::interval)
        .set(
            "periodOverride",
            spelt([(PeriodOverride::Inherit, "'inherit'")]),
            Dashboard::period_override,
        )
        .odds(8)
        .set("start", plain(["-PT8H"]), Dashboard::start)
        .add("aws_cloudwatch.Dashboard");
    for _ in 0..case.below(3) {
        let row = list((0..=case.below(3)).map(|_| widget(case)));
        dashboard.rust.add_row(row.rust);
        case.write(format!("{}.addWidgets(...{})", dashboard.js, row.js));
    }
}
