//! Entries for Application Auto Scaling.

use std::ops::Bound;
use std::time::Duration;

use kumiki_cdk::applicationautoscaling::*;
use kumiki_cdk::cloudwatch::{Metric, Statistic};

use super::case::Case;
use super::choices::*;

pub fn metric(case: &Case) -> Both<Metric> {
    let statistics = spelt([(Statistic::Sum, "'Sum'"), (Statistic::Maximum, "'Maximum'")]);
    let dimensions =
        spelt([([("Shop", "main"), ("Kind", "web")], "{ Shop: 'main', Kind: 'web' }")]);
    case.describe(Metric::new("Shop", "Backlog"))
        .with("namespace: 'Shop', metricName: 'Backlog'")
        .odds(2)
        .set(
            "statistic",
            statistics.or_wrong(spelt([(Statistic::Percentile(99.0), "'p99'")])),
            Metric::statistic,
        )
        .set("dimensionsMap", dimensions, Metric::dimensions)
        .done()
        .within("new aws_cloudwatch.Metric($)")
}

/// Steps with open ends and gaps, in any order. `pause` is the one time that the service takes.
pub fn steps(
    case: &Case,
    pause: &str,
    set: fn(StepScaling, Duration) -> StepScaling,
) -> Both<StepScaling> {
    let metric = metric(case);
    let (mut policy, mut written) = (StepScaling::new(metric.rust), Vec::new());
    let (count, mut all) = (2 + case.below(3), Vec::new());
    let split = case.below(count + 1);
    for index in 0..count {
        let start = 10.0 * (index + usize::from(index >= split && !case.one_in(8))) as f64;
        let keeps_both = case.one_in(2);
        let lower = (keeps_both || index >= split).then_some(start);
        let upper = (keeps_both || index < split).then_some(start + 10.0);
        let change = if case.one_in(8) { 0 } else { index as i32 * 2 - 3 };
        all.insert(case.below(index + 1), (lower, upper, change));
    }
    for (lower, upper, change) in all {
        let [from, to] = [lower, upper].map(|end| end.map_or(Bound::Unbounded, Bound::Included));
        let [lower, upper] =
            [lower, upper].map(|end| end.map_or("undefined".into(), |it| it.to_string()));
        policy = policy.step((from, to), change);
        written.push(format!("{{ lower: {lower}, upper: {upper}, change: {change} }}"));
    }
    let kinds = spelt([
        (Adjustment::Percent, "'PercentChangeInCapacity'"),
        (Adjustment::Exact, "'ExactCapacity'"),
    ]);
    case.describe(policy)
        .with(format!("metric: {}, scalingSteps: [{}]", metric.js, written.join(", ")))
        .set(pause, seconds([60]), set)
        .set("adjustmentType", kinds, StepScaling::adjustment)
        .set("minAdjustmentMagnitude", plain([2]), StepScaling::min_adjustment)
        .set(
            "metricAggregationType",
            spelt([(Aggregation::Minimum, "'Minimum'")]),
            StepScaling::aggregation,
        )
        .set("...", spelt([(2, "{ evaluationPeriods: 3, datapointsToAlarm: 2 }")]), |it, count| {
            it.evaluation_periods(3).datapoints_to_alarm(count)
        })
        .done()
}

pub fn scalable_target(case: &Case) -> Both<ScalableTargetRef> {
    let (id, most) =
        (case.text(plain(["service/shop/web"])), case.draw(plain([1, 9]).or_wrong(plain([0]))));
    case.describe(ScalableTarget::new(
        Namespace::Ecs,
        id.rust,
        "ecs:service:DesiredCount",
        1..=most.rust,
    ))
    .with("serviceNamespace: 'ecs', scalableDimension: 'ecs:service:DesiredCount'")
    .with(format!("resourceId: {}, minCapacity: 1, maxCapacity: {}", id.js, most.js))
    .link("role", ScalableTarget::role)
    .add("aws_applicationautoscaling.ScalableTarget")
}

pub fn step_policy(case: &Case) {
    let (target, id) = (case.some::<ScalableTargetRef>(), case.id());
    let policy = steps(case, "cooldown", StepScaling::cooldown);
    target.rust.scale_in_steps(&id, policy.rust);
    case.write(format!("{}.scaleOnMetric('{id}', {})", target.js, policy.js));
}

pub fn tracking_policy(case: &Case) {
    let (target, id, metric) = (case.some::<ScalableTargetRef>(), case.id(), metric(case));
    let requests = TargetTracking::predefined(PredefinedMetric::AlbRequestCountPerTarget, 0.5);
    let start = case.draw(spelt([
        (TargetTracking::metric(metric.rust, 0.5), format!("customMetric: {}", metric.js)),
        (
            requests.resource_label("a/b"),
            "predefinedMetric: 'ALBRequestCountPerTarget', resourceLabel: 'a/b'".into(),
        ),
    ]));
    let policy = case
        .describe(start.rust)
        .with(format!("{}, targetValue: 0.5", start.js))
        .set("policyName", plain(["steady"]), TargetTracking::name)
        .set("scaleInCooldown", seconds([0, 60]), TargetTracking::scale_in_cooldown)
        .set("scaleOutCooldown", seconds([30]), TargetTracking::scale_out_cooldown)
        .set("disableScaleIn", flag(), TargetTracking::disable_scale_in)
        .done();
    target.rust.scale_to_track(&id, policy.rust);
    case.write(format!("{}.scaleToTrackMetric('{id}', {})", target.js, policy.js));
}

pub fn schedule(case: &Case) {
    let (target, id) = (case.some::<ScalableTargetRef>(), case.id());
    let action = case
        .describe(ScheduledAction::new(Schedule::rate(Duration::from_secs(7_200))))
        .with("schedule: aws_applicationautoscaling.Schedule.rate(Duration.hours(2))")
        .set(
            "timeZone",
            spelt([("Europe/Paris", "TimeZone.EUROPE_PARIS")]),
            ScheduledAction::time_zone,
        )
        .set(
            "endTime",
            spelt([("2030-01-01T00:00:00Z", "new Date('2030-01-01')")]),
            ScheduledAction::end,
        )
        .set("maxCapacity", plain([9]), ScheduledAction::max_capacity)
        .odds(if case.one_in(8) { 2 } else { 1 })
        .set("minCapacity", plain([0, 2]), ScheduledAction::min_capacity)
        .done();
    target.rust.scale_on_schedule(&id, action.rust);
    case.write(format!("{}.scaleOnSchedule('{id}', {})", target.js, action.js));
}
