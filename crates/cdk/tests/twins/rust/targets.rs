use kumiki_cdk::events::{Rule, Schedule, Target};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::{kms, prelude::*, sns, sqs};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    let worker = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let worker = stack.add("Worker", worker);
    let key = stack.add("Key", kms::Key::new());
    let all: [&dyn Target; 4] = [
        &worker,
        &stack.add("Plain", sqs::Queue::new()),
        &stack.add("Secret", sqs::Queue::new().encryption_key(&key)),
        &stack.add("News", sns::Topic::new()),
    ];
    let hourly = stack.add("Hourly", Rule::new().schedule(Schedule::expression("rate(1 hour)")));
    all.into_iter().for_each(|target| hourly.add_target(target));
}
