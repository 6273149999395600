use kumiki_cdk::events::Target;
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::{cfn, kms, prelude::*, sns, sqs};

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
    let hourly = stack.group("Hourly");
    let rule = cfn::events::Rule::new().schedule_expression("rate(1 hour)").state("ENABLED");
    let rule = hourly.add("Resource", rule);
    let bind = |(n, target): (usize, &dyn Target)| {
        target.bind_to_rule(&hourly, &rule.attr_arn(), &format!("Target{n}"))
    };
    rule.set_property("Targets", Json::list(all.into_iter().enumerate().map(bind)));
}
