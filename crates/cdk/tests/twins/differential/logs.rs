//! Entries for CloudWatch Logs.

use kumiki_cdk::RemovalPolicy;
use kumiki_cdk::lambda::FunctionRef;
use kumiki_cdk::logs::*;

use super::case::Case;
use super::choices::*;

const PATTERN: &str = "filterPattern: aws_logs.FilterPattern.literal('ERROR')";

pub fn retention() -> Choices<Retention> {
    let periods = [
        (Retention::OneWeek, "ONE_WEEK"),
        (Retention::TenYears, "TEN_YEARS"),
        (Retention::Forever, "INFINITE"),
    ];
    members("aws_logs.RetentionDays", periods)
}

/// A key is left out, since only ours opens it to CloudWatch Logs. The twin `storage` has one.
pub fn log_group(case: &Case) -> Both<LogGroupRef> {
    let classes =
        [(LogClass::InfrequentAccess, "INFREQUENT_ACCESS"), (LogClass::Delivery, "DELIVERY")];
    case.describe(LogGroup::new())
        .set("logGroupName", || case.text(plain(["/shop/audit"])), LogGroup::name)
        .set("retention", retention(), LogGroup::retention)
        .set("logGroupClass", members("aws_logs.LogGroupClass", classes), LogGroup::class)
        .set("deletionProtectionEnabled", flag(), LogGroup::deletion_protection)
        .set("removalPolicy", removal(), LogGroup::removal_policy)
        .add("aws_logs.LogGroup")
}

pub fn existing_log_group(case: &Case) -> Both<LogGroupRef> {
    let start = match case.below(3) {
        0 => case.text(plain(["/old", "/old:*"])).map(LogGroup::existing).within("Name(@, $)"),
        1 => case.arn("logs", "log-group:/old").map(LogGroup::existing_arn).within("Arn(@, $)"),
        _ => case.arn("logs", "log-group:/old:*").map(LogGroup::existing_arn).within("Arn(@, $)"),
    };
    let group = case
        .add(start.rust, &format!("aws_logs.LogGroup.fromLogGroup{}", start.js.replace('@', "$")));
    case.output(&group, &[("logGroupName", LogGroupRef::name), ("logGroupArn", LogGroupRef::arn)]);
    group
}

pub fn log_grant(case: &Case) {
    case.grant::<LogGroupRef>(&[
        ("grantRead($)", |group, to| group.grant_read(to)),
        ("grantWrite($)", |group, to| group.grant_write(to)),
        ("grant($, 'logs:Unmask')", |group, to| group.grant(to, &["logs:Unmask"])),
    ]);
}

pub fn log_stream(case: &Case) {
    let group = case.some::<LogGroupRef>();
    case.describe(LogStream::new(&group.rust))
        .with(format!("logGroup: {}", group.js))
        .set("logStreamName", plain(["errors"]), LogStream::name)
        .set("removalPolicy", removal(), LogStream::removal_policy)
        .add("aws_logs.LogStream");
}

pub fn metric_filter(case: &Case) {
    let group = case.some::<LogGroupRef>();
    case.describe(MetricFilter::new(&group.rust, "ERROR", "Shop", "Errors"))
        .with(format!(
            "logGroup: {}, {PATTERN}, metricNamespace: 'Shop', metricName: 'Errors'",
            group.js
        ))
        .set("metricValue", plain(["2"]), MetricFilter::value)
        .set("defaultValue", plain([0.0, 0.5]), MetricFilter::default_value)
        .set("unit", plain(["Count"]), MetricFilter::unit)
        .set("filterName", plain(["errors"]), MetricFilter::name)
        .set("dimensions", spelt([("route", "{ Route: 'route' }")]), |it, field| {
            it.dimension("Route", field)
        })
        .add("aws_logs.MetricFilter");
}

pub fn subscription_filter(case: &Case) {
    let (group, function) = (case.some::<LogGroupRef>(), case.some::<FunctionRef>());
    let destination = format!("new aws_logs_destinations.LambdaDestination({})", function.js);
    case.describe(SubscriptionFilter::new(&group.rust, "ERROR", &function.rust))
        .with(format!("logGroup: {}, {PATTERN}, destination: {destination}", group.js))
        .set("filterName", plain(["errors"]), SubscriptionFilter::name)
        .add("aws_logs.SubscriptionFilter");
}

pub fn log_retention(case: &Case) {
    let (name, retention) = (case.text(plain(["/aws/rds/shop"])), case.draw(retention()));
    let policies = [(RemovalPolicy::Destroy, "DESTROY"), (RemovalPolicy::Retain, "RETAIN")];
    let draft = case
        .describe(LogRetention::new(name.rust, retention.rust))
        .with(format!("logGroupName: {}, retention: {}", name.js, retention.js));
    // With both, aws-cdk-lib allows deleting a group of the wrong region.
    let draft = match case.below(2) {
        0 => draft.odds(2).set("logGroupRegion", plain(["us-west-2"]), LogRetention::region),
        _ => draft.odds(2).set(
            "removalPolicy",
            members("RemovalPolicy", policies),
            LogRetention::removal_policy,
        ),
    };
    let Both { rust, js } = draft.done();
    let (stack, id) = (case.stack(), case.id());
    // Theirs is no log group, so later steps must not take it for one.
    let group = both(stack.rust.add(&id, rust), &id);
    case.write(format!("const {id} = new aws_logs.LogRetention({}, '{id}', {js})", stack.js));
    case.output(&group, &[("logGroupArn", LogGroupRef::arn)]);
}
