use kumiki_cdk::iam::{Principal, Role, Statement};
use kumiki_cdk::lambda::{
    Architecture, Code, Function, Layer, Permission, Runtime, SqsEventSource,
};
use kumiki_cdk::{ImageAsset, logs, lookup, prelude::*, sqs};

use super::{env, file};

pub fn build(app: &App) {
    let code = Code::inline("def main(event, context): pass");
    let inline = || Function::new(Runtime::PYTHON_3_13, "index.main", code.clone());
    let stack = app.add("Main", Stack::new().env(env()));

    let second = Layer::new(Asset::new(file("site")).exclude(["*.md"]))
        .runtime(Runtime::PYTHON_3_13)
        .architecture(Architecture::Arm64)
        .description("Shared code")
        .name("shared")
        .removal_policy(RemovalPolicy::Retain);
    let second = stack.add("Second", second);
    let first = stack.add("First", Layer::new(Asset::new(file("site"))));
    let queue = stack.add("Jobs", sqs::Queue::new());
    let worker = Function::new(Runtime::PYTHON_3_13, "index.main", Asset::new(file("handler")))
        .name("worker")
        .description("Does the work")
        .layer(&second)
        .layer(&first)
        .env("QUEUE", queue.url())
        .env("A", "1")
        .memory_mib(512)
        .timeout(Duration::from_secs(20))
        .architecture(Architecture::Arm64)
        .reserved_concurrency(3);
    let worker = stack.add("Worker", worker);
    worker.set_env("LATE", "yes");
    worker.add_event_source(
        SqsEventSource::new(&queue)
            .batch_size(5)
            .batching_window(Duration::from_secs(2))
            .max_concurrency(4)
            .report_item_failures(true),
    );
    worker.add_to_policy(Statement::allow(["ses:SendEmail"]).on("*"));
    let events = Permission::service("events.amazonaws.com").source_arn(queue.arn());
    worker.add_permission("Events", events);
    worker.grant_invoke(Principal::service("apigateway.amazonaws.com"));
    worker.grant_invoke(Principal::account("222222222222"));

    let role = stack.add("Role", Role::new(Principal::service("lambda.amazonaws.com")));
    let log_group = stack.add("Logs", logs::LogGroup::new());
    worker.grant_invoke(&stack.add("Caller", inline().role(&role).log_group(&log_group)));

    stack.add("Image", Function::from_image(ImageAsset::new(file("image"))));

    let vpc = stack.lookup(lookup::vpc().named("main"));
    stack.add("Inside", inline().vpc(&vpc));
    stack.add("Guarded", inline().vpc(&vpc).security_group("sg-1"));
    stack.tag("team", "core");
}
