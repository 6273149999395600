//! Mistakes in both kinds of auto scaling.

use kumiki_cdk::applicationautoscaling::{Schedule, ScheduledAction};
use kumiki_cdk::autoscaling::{self, AutoScalingGroup, StepScaling};
use kumiki_cdk::cloudwatch::Metric;
use kumiki_cdk::dynamodb::{Key, Table};
use kumiki_cdk::ec2::{Init, LaunchTemplate, MachineImage, Vpc};
use kumiki_cdk::prelude::*;

use crate::{app, assert_problems};

#[test]
fn a_capacity_that_cannot_be_scaled_so_is_refused() {
    let (app, stack) = app();
    let table = || Table::new(Key::string("id"));
    stack.add("OnDemand", table().on_demand()).scale_reads(1..=5);
    let orders = stack.add("Orders", table());
    orders.scale_index_reads("ByUser", 1..=5);
    let writes = orders.scale_writes(1..=5);
    writes.scale_on_utilization(0.7);
    writes.scale_on_schedule("Idle", ScheduledAction::new(Schedule::expression("rate(1 day)")));
    let steps = || StepScaling::new(Metric::new("Shop", "Backlog"));
    writes.scale_in_steps("One", steps().step(1.0.., 1));
    writes.scale_in_steps("Overlap", steps().step(0.0..20.0, -1).step(10.0.., 1));
    writes.scale_in_steps("Facing", steps().step(10.0.., 1).step(..20.0, 2));
    writes.scale_in_steps("Gaps", steps().step(10.0..20.0, -1).step(30.0.., 1));
    writes.scale_in_steps("Backward", steps().step(..5.0, -1).step(30.0..10.0, 1));
    writes.scale_in_steps("NaN", steps().step(..f64::NAN, -1).step(30.0.., 1));
    let target = "Main/Orders/WriteScaling/Target";
    assert_problems(
        &app,
        &[
            ("Main/OnDemand", "only a provisioned `Table`"),
            ("Main/Orders", "no global index named \"ByUser\""),
            (target, "from 10 to 90 percent, not 0.7"),
            (target, "needs `min_capacity` or `max_capacity`"),
            (&format!("{target}/One"), "2 to 40 steps"),
            (&format!("{target}/Overlap"), "overlap"),
            (&format!("{target}/Facing"), "facing each other"),
            (&format!("{target}/Gaps"), "more than one range"),
            (&format!("{target}/Backward"), "the lower one first"),
            (&format!("{target}/NaN"), "must be numbers"),
        ],
    );
}

#[test]
fn a_group_whose_settings_would_be_lost_is_refused() {
    let (app, stack) = app();
    let vpc = stack.add("Vpc", Vpc::new());
    let group = || AutoScalingGroup::new(&vpc);
    let image = || MachineImage::id("ami-1");
    stack.add("Empty", group());
    let bare = stack.add("Bare", LaunchTemplate::new().image(image()));
    let given = stack.add("Given", group().launch_template(&bare).key_name("admin"));
    given.user_data().add_commands(["true"]);
    stack.add("Init", group().instances("t3.micro", image()).init(Init::new()));
    let own =
        stack.add("Own", group().instances("t3.micro", image()).min_capacity(3).max_capacity(2));
    let daily = autoscaling::ScheduledAction::new("cron(0 8 * * ? *)");
    own.scale_on_schedule("Daily", daily.max_capacity(1));
    let steps = StepScaling::new(Metric::new("Shop", "Backlog")).step(..1.0, -1).step(5.0.., 1);
    own.scale_in_steps("Steps", steps.cooldown(Duration::from_secs(60)));
    assert_problems(
        &app,
        &[
            ("Main/Empty", "needs `instances`, `launch_template` or `mixed_instances`"),
            ("Main/Given", "its launch template needs `instance_type`"),
            ("Main/Given", "`key_name` does not reach a launch template"),
            ("Main/Given", "knows no `user_data`"),
            ("Main/Init", "`init` needs `signals`"),
            ("Main/Own", "the least capacity, 3, is above the most, 2"),
            ("Main/Own/ScheduledActionDaily", "five fields of Unix cron"),
            ("Main/Own/Steps", "call `warmup`"),
        ],
    );
}
