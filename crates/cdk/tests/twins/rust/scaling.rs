use kumiki_cdk::applicationautoscaling::{
    Cron, Namespace, PredefinedMetric, ScalableTarget, Schedule, ScheduledAction, StepScaling,
    TargetTracking,
};
use kumiki_cdk::dynamodb::{Index, Key, Table};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::prelude::*;

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    let table = Table::new(Key::string("id")).index(Index::new("ByUser", Key::string("user")));
    let table = stack.add("Orders", table);
    table.scale_reads(1..=50).scale_on_utilization(70.0);
    let mornings = ScheduledAction::new(Schedule::cron(Cron::new().minute(0).hour(8)));
    table
        .scale_index_writes("ByUser", 2..=20)
        .scale_on_schedule("Morning", mornings.min_capacity(10));
    let function = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let function = stack.add("Api", function);
    function.add_alias("live").scale_concurrency(1..=8).scale_on_utilization(70.0);

    let dimension = "rds:cluster:ReadReplicaCount";
    let readers =
        stack.add("Readers", ScalableTarget::new(Namespace::Rds, "cluster:shop", dimension, 1..=4));
    readers.scale_to_track(
        "Cpu",
        TargetTracking::predefined(PredefinedMetric::RdsReaderAverageCpu, 60),
    );
    let steps = StepScaling::new(function.metric_invocations());
    readers.scale_in_steps("Calls", steps.step(..10.0, -1).step(50.0.., 1).step(70.0.., 3));
}
