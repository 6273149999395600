//! One stack registers the Count macro, and another uses it.

use kumiki_cdk::lambda::{Function, Runtime};
use kumiki_cdk::{Macro, prelude::*, s3, sqs};

fn main() -> ExitCode {
    App::run(|app| {
        let tools = app.add("CountMacro", Stack::new());
        let code = Asset::new("../handler").exclude(["__pycache__"]);
        let handler =
            tools.add("Handler", Function::new(Runtime::PYTHON_3_13, "count.handler", code));
        let count = tools.add(
            "Count",
            Macro::new("Count", &handler).description("Turns one resource into several"),
        );

        // Naming the macro has this stack deploy after the one that registers it.
        let buckets = app.add("Buckets", Stack::new());
        buckets.add_transform(count.name());

        // Bucket names are global, so choose your own before you deploy to AWS.
        let names = ["count-demo-logs", "count-demo-media", "count-demo-backups"];
        let bucket = s3::Bucket::new().versioned(true).removal_policy(RemovalPolicy::Destroy);
        buckets.add("Bucket", bucket).resource().override_attribute("Names", names);

        let queue = sqs::Queue::new().name("count-demo-jobs");
        buckets.add("Queue", queue).resource().override_attribute("Count", 2);
        Ok(())
    })
}
