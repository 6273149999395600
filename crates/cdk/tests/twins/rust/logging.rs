use kumiki_cdk::iam::Principal;
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::logs::{
    LogGroup, LogRetention, LogStream, MetricFilter, Retention, SubscriptionFilter,
};
use kumiki_cdk::prelude::*;

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    stack.tag("team", "audit");
    let audit = stack.add("Audit", LogGroup::new().retention(Retention::OneMonth));
    audit.grant_write(Principal::account("222222222222"));
    stack.add("Stream", LogStream::new(&audit).name("errors"));
    let slow = MetricFilter::new(&audit, "{ $.time > 1 }", "Shop", "Slow");
    stack.add("Slow", slow.value("$.time").dimension("Route", "$.route"));
    let alert = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let alert = stack.add("Alert", alert.log_retention(Retention::OneDay));
    stack.add("Errors", SubscriptionFilter::new(&audit, "ERROR", &alert));
    stack.add("Old", LogGroup::existing("/old")).grant_read(&alert);

    let queries = LogRetention::new("/aws/rds/shop", Retention::OneWeek);
    let queries = stack.add("Queries", queries.removal_policy(RemovalPolicy::Destroy));
    stack.output("Arn", queries.arn());
    stack.add("Far", LogRetention::new("/edge", Retention::Forever).region("us-west-2"));
}
