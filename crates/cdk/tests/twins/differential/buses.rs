//! Entries for EventBridge, its scheduler and Kinesis.

use kumiki_cdk::events::{
    self, Archive, Delivery, EventBus, EventBusRef, Input, Match, Pattern, Rule, field,
};
use kumiki_cdk::iam::{RoleRef, Statement};
use kumiki_cdk::kinesis::{Encryption, ShardMetric, Stream, StreamMode, StreamRef};
use kumiki_cdk::lambda::{FunctionRef, StartingPosition, StreamEventSource};
use kumiki_cdk::logs::{Distribution, FilterPattern, LogGroupRef, Operator, SubscriptionFilter};
use kumiki_cdk::scheduler::{Cron, Schedule, ScheduleGroup, ScheduleGroupRef, Target};
use kumiki_cdk::sns::TopicRef;
use kumiki_cdk::sqs::QueueRef;
use kumiki_cdk::{Expr, json};

use super::case::Case;
use super::choices::*;
use super::messaging;
use super::monitoring::graph_all;

pub fn bus(case: &Case) -> Both<EventBusRef> {
    let source = plain(["aws.partner/a.com/1"]).or_wrong(plain(["a.com/1"]));
    case.describe(EventBus::new())
        .set(
            "eventBusName",
            || case.text(plain(["shop"]).or_wrong(plain(["default", "a/b"]))),
            EventBus::name,
        )
        .set("description", plain(["Orders"]), EventBus::description)
        .link("deadLetterQueue", EventBus::dead_letter_queue)
        .set("kmsKey", || super::keys::key(case), |it, key| it.encryption_key(&key))
        .odds(8)
        .set("eventSourceName", source, EventBus::partner_source)
        .add("aws_events.EventBus")
}

pub fn existing_bus(case: &Case) -> Both<EventBusRef> {
    let arn = case.arn("events", "event-bus/old");
    let bus = case.add(
        EventBus::existing(arn.rust),
        &format!("aws_events.EventBus.fromEventBusArn($, {})", arn.js),
    );
    case.output(&bus, &[("eventBusName", EventBusRef::name)]);
    bus
}

fn pattern() -> Choices<Pattern> {
    let detail = |test: Match, js: &str| {
        (
            Pattern::new().detail("a", [test]),
            format!("{{ detail: {{ a: aws_events.Match.{js} }} }}"),
        )
    };
    let envelope =
        Pattern::new().detail_type(["Paid"]).account(["1"]).region(["r"]).resources(["x"]);
    spelt([
        (
            envelope,
            "{ detailType: ['Paid'], account: ['1'], region: ['r'], resources: ['x'] }".into(),
        ),
        detail(Match::exists(false), "doesNotExist()"),
        detail(Match::anything_but([1, 2]), "anythingBut(1, 2)"),
        detail(Match::anything_but_prefix("x"), "anythingButPrefix('x')"),
        detail(Match::anything_but_suffix("x"), "anythingButSuffix('x')"),
        detail(Match::suffix("x"), "suffix('x')"),
        detail(Match::equals_ignore_case("x"), "equalsIgnoreCase('x')"),
        detail(Match::wildcard("x*"), "wildcard('x*')"),
        detail(Match::cidr("10.0.0.0/8"), "cidr('10.0.0.0/8')"),
        detail(Match::above(0.5), "greaterThan(0.5)"),
        detail(Match::at_most(3), "lessThanOrEqual(3)"),
        detail(Match::equal(3), "equal(3)"),
    ])
    .or_wrong(spelt([detail(Match::between(2, 1), "interval(2, 1)")]))
}

pub fn archive(case: &Case) {
    let (bus, pattern) = (case.some::<EventBusRef>(), case.draw(pattern()));
    case.describe(Archive::new(&bus.rust).pattern(pattern.rust))
        .with(format!("sourceEventBus: {}, eventPattern: {}", bus.js, pattern.js))
        .set("archiveName", plain(["all"]), Archive::name)
        .set("retention", days([30]), Archive::retention_days)
        .set("kmsKey", || super::keys::key(case), |it, key| it.encryption_key(&key))
        .add("aws_events.Archive");
}

fn input(case: &Case) -> Both<Input> {
    let (text, at) = (case.text(plain(["a \"b\""])), "aws_events.EventField.fromPath");
    let (own, js) = (&text.rust, &text.js);
    let inputs = [
        (Input::path("$.detail"), "fromEventPath('$.detail')".into()),
        (Input::text(own), format!("fromText({js})")),
        (
            Input::text(format!("{} {own}", field("$.id"))),
            format!("fromText({at}('$.id') + ' ' + {js})"),
        ),
        (
            Input::lines(format!("a\n{}", field("$.a[0]"))),
            format!("fromMultilineText('a\\n' + {at}('$.a[0]'))"),
        ),
        (
            Input::json(json!({ "a": own, "b": [1, null] })),
            format!("fromObject({{ a: {js}, b: [1, null] }})"),
        ),
        (
            Input::json(json!([field("$"), own, field("$")])),
            format!("fromObject([{at}('$'), {js}, {at}('$')])"),
        ),
    ];
    let Both { rust, js } = case.draw(spelt(inputs));
    both(rust, format!("aws_events.RuleTargetInput.{js}"))
}

/// Adds a rule that sends to this target, which has this class and takes its input by this name.
pub fn rule_to<T: events::Target + Clone + 'static>(
    case: &Case,
    target: Both<T>,
    class: &str,
    key: &str,
) {
    let delivery = case.describe(Delivery::to(&target.rust));
    let delivery = match class {
        "EventBus" => delivery,
        _ => delivery
            .set(key, || input(case), Delivery::input)
            .set("retryAttempts", plain([0, 185]), Delivery::retry_attempts)
            .set("maxEventAge", seconds([60, 86_400]), Delivery::max_event_age),
    };
    let delivery = match class {
        "EventBus" | "SfnStateMachine" => delivery.link::<RoleRef>("role", Delivery::role),
        _ => delivery,
    };
    // aws-cdk-lib does not let a rule with a stream for its target send to the queue.
    let delivery = match class {
        "KinesisStream" => delivery.done(),
        _ => delivery.link("deadLetterQueue", Delivery::dead_letter_queue).done(),
    };
    let rates = [60, 5_400, 86_400].map(|it| {
        (
            events::Schedule::rate(std::time::Duration::from_secs(it)),
            format!("rate(Duration.seconds({it}))"),
        )
    });
    let cron = |fields, js| (events::Schedule::cron(fields), format!("cron({{ {js} }})"));
    let crons = [
        cron(Cron::new().day(1).month(2).year(2030), "day: '1', month: '2', year: '2030'"),
        cron(Cron::new().minute(5).week_day("MON"), "minute: '5', weekDay: 'MON'"),
    ];
    let schedules = spelt(rates.into_iter().chain(crons))
        .or_wrong(spelt([cron(Cron::new().day(1).week_day(1), "day: '1', weekDay: '1'")]));
    let rule = case.describe(Rule::new().target(&delivery.rust));
    let rule = match case.below(2) {
        0 => rule.always(
            "schedule",
            || case.draw(schedules).within("aws_events.Schedule.$"),
            Rule::schedule,
        ),
        _ => rule.always("eventPattern", pattern(), Rule::pattern).link("eventBus", Rule::bus),
    };
    rule.with(format!("targets: [new aws_events_targets.{class}({}, {})]", target.js, delivery.js))
        .set("ruleName", plain(["hourly"]).or_wrong(plain(["a b"])), Rule::name)
        .set("description", plain(["Tick"]), Rule::description)
        .set("enabled", flag(), Rule::enabled)
        .odds(8)
        .link("role", Rule::role)
        .add("aws_events.Rule");
}

pub fn rule(case: &Case) {
    match case.below(5) {
        0 => rule_to(case, case.some::<FunctionRef>(), "LambdaFunction", "event"),
        1 => rule_to(case, case.some::<QueueRef>(), "SqsQueue", "message"),
        2 => rule_to(case, case.some::<TopicRef>(), "SnsTopic", "message"),
        3 => rule_to(case, case.some::<StreamRef>(), "KinesisStream", "message"),
        _ => rule_to(case, case.some::<EventBusRef>(), "EventBus", ""),
    }
}

pub fn schedule_group(case: &Case) -> Both<ScheduleGroupRef> {
    let group = match case.below(3) {
        0 => case.add(
            ScheduleGroup::existing_named("old"),
            "aws_scheduler.ScheduleGroup.fromScheduleGroupName($, 'old')",
        ),
        _ => case
            .describe(ScheduleGroup::new())
            .set("scheduleGroupName", plain(["reports"]), ScheduleGroup::name)
            .set("removalPolicy", removal(), ScheduleGroup::removal_policy)
            .add("aws_scheduler.ScheduleGroup"),
    };
    case.output(&group, &[("scheduleGroupName", ScheduleGroupRef::name)]);
    group
}

pub fn schedule_group_use(case: &Case) {
    let (group, role) = (case.some::<ScheduleGroupRef>(), case.some::<RoleRef>());
    group.rust.grant_read_schedules(&role.rust);
    group.rust.grant_write_schedules(&role.rust);
    group.rust.grant_delete_schedules(&role.rust);
    for kind in ["Read", "Write", "Delete"] {
        case.write(format!("{}.grant{kind}Schedules({})", group.js, role.js));
    }
    graph_all::<ScheduleGroupRef>(
        case,
        &[
            ("Attempts", ScheduleGroupRef::metric_attempts),
            ("Dropped", ScheduleGroupRef::metric_dropped),
            ("FailedToBeSentToDLQ", ScheduleGroupRef::metric_failed_to_be_sent_to_dlq),
            ("SentToDLQ", ScheduleGroupRef::metric_sent_to_dlq),
            ("TargetErrors", ScheduleGroupRef::metric_target_errors),
            ("TargetThrottled", ScheduleGroupRef::metric_target_throttled),
            ("Throttled", ScheduleGroupRef::metric_throttled),
        ],
    );
}

/// Adds a schedule for this target. In its JavaScript, `$` stands for the target's settings.
pub fn schedule_to(case: &Case, target: Both<Target>) {
    let input = || case.text(plain(["go"])).within("aws_scheduler.ScheduleTargetInput.fromText($)");
    let settings = case.describe(target.rust);
    let settings = match target.js.contains("detail:") {
        true => settings,
        false => settings.set("input", input, Target::input_text),
    };
    let settings = settings
        .set("retryAttempts", plain([0, 7]), Target::retry_attempts)
        .set("maxEventAge", seconds([60]).or_wrong(seconds([59])), Target::max_event_age)
        .link("deadLetterQueue", Target::dead_letter_queue)
        .link("role", Target::role)
        .done()
        .within(&format!("new aws_scheduler_targets.{}", target.js));
    let time = |text| spelt([(text, format!("new Date('{text}')"))]);
    let window = || {
        case.draw(seconds([60, 86_400]).or_wrong(seconds([86_460])))
            .within("aws_scheduler.TimeWindow.flexible($)")
    };
    case.describe(Schedule::expression("rate(1 day)", settings.rust))
        .with(format!(
            "schedule: aws_scheduler.ScheduleExpression.expression('rate(1 day)'), target: {}",
            settings.js
        ))
        .set("scheduleName", plain(["daily"]), Schedule::name)
        .set("description", plain(["Tick"]), Schedule::description)
        .set("enabled", flag(), Schedule::enabled)
        .set("timeWindow", window, Schedule::window)
        .set("start", time("2030-01-01T00:00:00.000Z"), Schedule::start)
        .set("end", time("2031-01-01T00:00:00.000Z"), Schedule::end)
        .link("scheduleGroup", Schedule::group)
        .link("key", Schedule::encryption_key)
        .add("aws_scheduler.Schedule");
}

pub fn schedule(case: &Case) {
    let form = |target: Both<Target>, form: &str| both(target.rust, form.replace('@', &target.js));
    let target = match case.below(6) {
        0 => form(case.some().map(|it| Target::function(&it)), "LambdaInvoke(@, $)"),
        1 => form(case.some().map(|it| Target::topic(&it)), "SnsPublish(@, $)"),
        2 => form(messaging::queue(case).map(|it| Target::queue(&it)), "SqsSendMessage(@, $)"),
        3 => form(
            messaging::queue(case).map(|it| Target::queue(&it).message_group_id("g")),
            "SqsSendMessage(@, { messageGroupId: 'g', ...$ })",
        ),
        4 => form(
            case.some().map(|it| Target::bus(&it, "shop", "Tick").input(json!({}))),
            "EventBridgePutEvents({ eventBus: @, source: 'shop', detailType: 'Tick', \
             detail: aws_scheduler.ScheduleTargetInput.fromObject({}) }, $)",
        ),
        _ => form(
            case.draw(plain(["stopDBCluster"]).or_wrong(plain(["describeDBClusters", "Stop"])))
                .map(|action| Target::api("rds", action, Statement::allow(["rds:Stop*"]).on("*"))),
            "Universal({ service: 'rds', action: @, policyStatements: \
             [new aws_iam.PolicyStatement({ actions: ['rds:Stop*'], resources: ['*'] })], ...$ })",
        ),
    };
    schedule_to(case, target);
}

pub fn stream(case: &Case) -> Both<StreamRef> {
    let modes = [(StreamMode::OnDemand, "'ON_DEMAND'"), (StreamMode::Provisioned, "'PROVISIONED'")];
    let kinds = [
        (Encryption::None, "'NONE'"),
        (Encryption::AwsManagedKey, "'MANAGED'"),
        (Encryption::OwnKey, "'KMS'"),
    ];
    let metrics = spelt([(
        vec![ShardMetric::IncomingBytes, ShardMetric::OutgoingRecords],
        "['IncomingBytes', 'OutgoingRecords']",
    )]);
    let metrics = metrics.or_wrong(spelt([(vec![ShardMetric::All; 2], "['ALL', 'ALL']")]));
    let draft = case
        .describe(Stream::new())
        .set("streamName", || case.text(plain(["clicks"])), Stream::name)
        .set("streamMode", spelt(modes), Stream::mode)
        .set("shardCount", plain([4]), Stream::shards)
        .set("retentionPeriod", seconds([172_800]).or_wrong(seconds([3_600])), Stream::retention)
        .set("shardLevelMetrics", metrics, Stream::shard_metrics)
        .set("removalPolicy", removal(), Stream::removal_policy)
        .odds(2);
    match case.below(2) {
        0 => draft.set("encryption", spelt(kinds), Stream::encryption),
        _ => draft.link("encryptionKey", Stream::encryption_key),
    }
    .add("aws_kinesis.Stream")
}

pub fn existing_stream(case: &Case) -> Both<StreamRef> {
    let arn = case.arn("kinesis", "stream/old");
    let stream = case.add(
        Stream::existing(arn.rust),
        &format!("aws_kinesis.Stream.fromStreamArn($, {})", arn.js),
    );
    case.output(&stream, &[("streamName", StreamRef::name)]);
    stream
}

pub fn stream_grant(case: &Case) {
    case.grant::<StreamRef>(&[
        ("grantRead($)", |stream, to| stream.grant_read(to)),
        ("grantWrite($)", |stream, to| stream.grant_write(to)),
        ("grantReadWrite($)", |stream, to| stream.grant_read_write(to)),
    ]);
}

pub fn stream_source(case: &Case) {
    let (function, stream) = (super::functions::function(case), case.some::<StreamRef>());
    function
        .rust
        .add_event_source(StreamEventSource::kinesis(&stream.rust, StartingPosition::Latest));
    let source = format!("KinesisEventSource({}, {{ startingPosition: 'LATEST' }})", stream.js);
    case.write(format!("{}.addEventSource(new aws_lambda_event_sources.{source})", function.js));
    graph_all::<StreamRef>(
        case,
        &[
            ("GetRecordsBytes", StreamRef::metric_get_records_bytes),
            (
                "GetRecordsIteratorAgeMilliseconds",
                StreamRef::metric_get_records_iterator_age_milliseconds,
            ),
            ("GetRecordsSuccess", StreamRef::metric_get_records_success),
            ("GetRecords", StreamRef::metric_get_records),
            ("GetRecordsLatency", StreamRef::metric_get_records_latency),
            ("PutRecordBytes", StreamRef::metric_put_record_bytes),
            ("PutRecordLatency", StreamRef::metric_put_record_latency),
            ("PutRecordSuccess", StreamRef::metric_put_record_success),
            ("PutRecordsBytes", StreamRef::metric_put_records_bytes),
            ("PutRecordsLatency", StreamRef::metric_put_records_latency),
            ("PutRecordsSuccess", StreamRef::metric_put_records_success),
            ("PutRecordsTotalRecords", StreamRef::metric_put_records_total_records),
            ("PutRecordsSuccessfulRecords", StreamRef::metric_put_records_successful_records),
            ("PutRecordsFailedRecords", StreamRef::metric_put_records_failed_records),
            ("PutRecordsThrottledRecords", StreamRef::metric_put_records_throttled_records),
            ("IncomingBytes", StreamRef::metric_incoming_bytes),
            ("IncomingRecords", StreamRef::metric_incoming_records),
            (
                "ReadProvisionedThroughputExceeded",
                StreamRef::metric_read_provisioned_throughput_exceeded,
            ),
            (
                "WriteProvisionedThroughputExceeded",
                StreamRef::metric_write_provisioned_throughput_exceeded,
            ),
        ],
    );
}

pub fn stream_subscription(case: &Case) {
    let (group, stream) = (case.some::<LogGroupRef>(), case.some::<StreamRef>());
    let tests = [
        FilterPattern::regex("$.a", Operator::NotEqual, "x+"),
        FilterPattern::all([FilterPattern::exists("$.b"), FilterPattern::not_exists("$.c")]),
        FilterPattern::all([FilterPattern::is_null("$.d")]),
        FilterPattern::boolean("$.e", false),
    ];
    let any = "any(regexValue('$.a', '!=', 'x+'), all(exists('$.b'), notExists('$.c')), \
        all(isNull('$.d')), booleanValue('$.e', false))";
    let patterns = [
        (FilterPattern::all_terms(["a \"b\"", "c\\"]), r#"allTerms('a "b"', 'c\\')"#),
        (FilterPattern::any_term(["a", "b"]), "anyTerm('a', 'b')"),
        (Expr::from(FilterPattern::any(tests)), any),
    ];
    let (pattern, id) = (case.draw(spelt(patterns)), case.id());
    case.write(format!("let {id}; with (aws_logs.FilterPattern) {id} = {}", pattern.js));
    let destination = format!("new aws_logs_destinations.KinesisDestination({})", stream.js);
    case.describe(SubscriptionFilter::new(&group.rust, pattern.rust, &stream.rust))
        .with(format!("logGroup: {}, filterPattern: {id}, destination: {destination}", group.js))
        .set(
            "distribution",
            spelt([(Distribution::Random, "'Random'")]),
            SubscriptionFilter::distribution,
        )
        .add("aws_logs.SubscriptionFilter");
}
