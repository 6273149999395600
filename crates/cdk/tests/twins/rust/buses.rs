use kumiki_cdk::events::{Archive, Delivery, EventBus, Input, Match, Pattern, Rule, field};
use kumiki_cdk::iam::{Principal, Statement};
use kumiki_cdk::kinesis::Stream;
use kumiki_cdk::lambda::{AsyncInvoke, Code, Function, Runtime};
use kumiki_cdk::logs::{FilterPattern, LogGroup, SubscriptionFilter};
use kumiki_cdk::scheduler::{Cron, Schedule, ScheduleGroup, Target};
use kumiki_cdk::{prelude::*, sqs};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    let worker = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let worker = stack.add("Worker", worker);
    let failed = stack.add("Failed", sqs::Queue::new());
    let audit = stack.add("Audit", LogGroup::new());
    let clicks = stack.add("Clicks", Stream::new());
    stack.add("Forward", SubscriptionFilter::new(&audit, FilterPattern::all_events(), &clicks));

    let shop = stack.add("Shop", EventBus::new());
    let partner = Statement::allow(["events:PutEvents"]).on(shop.arn());
    shop.add_to_resource_policy("Partner", partner.by(Principal::account("222222222222")));
    shop.add_archive("All", Pattern::new());
    stack.add(
        "History",
        Archive::new(&shop).pattern(Pattern::new().source(["shop"])).retention_days(7),
    );
    worker.configure_async_invoke(AsyncInvoke::new().on_success(&shop));

    let large = Pattern::new().source(["shop"]).detail("order.total", [Match::between(100, 999)]);
    let note = format!("{} from {}", field("$.detail.id"), failed.name());
    let order = json!({ "order": field("$.detail"), "notes": [note, 1], "queue": failed.url() });
    let line = json!({ "timestamp": field("$.time"), "message": field("$.detail.id") });
    let rule = Rule::new()
        .bus(&shop)
        .pattern(large)
        .target(&Delivery::to(&worker).input(Input::json(order)).dead_letter_queue(&failed))
        .target(&Delivery::to(&audit).input(Input::json(line)))
        .target(&Delivery::to(&clicks).partition_key_path("$.detail.user"));
    let rule = stack.add("Large", rule);
    rule.add_pattern(
        Pattern::new().source(["shop", "till"]).detail("order.kind", [Match::prefix("a")]),
    );
    let ordered = stack.add("Ordered", sqs::Queue::new().content_based_deduplication(true));
    rule.add_target(&Delivery::to(&ordered).message_group_id("orders"));
    rule.add_target(&stack.add("Default", EventBus::existing_named("default")));

    let reports = stack.add("Reports", ScheduleGroup::new());
    let report = Target::function(&worker).input(json!({ "at": "<aws.scheduler.scheduled-time>" }));
    let nightly = Schedule::cron(Cron::new().minute(0).hour(2), report).time_zone("Asia/Tokyo");
    stack.add("Nightly", nightly.group(&reports));
    stack.add("Launch", Schedule::once("2030-01-31T09:00:00", Target::function(&worker)));
    stack.add("Tick", Schedule::rate(Duration::from_secs(7_200), Target::stream(&clicks, "tick")));
}
