use kumiki_cdk::iam::{Principal, Role};
use kumiki_cdk::lambda::{
    AsyncInvoke, Code, EventSourceMapping, Function, Runtime, SqsEventSource, StartingPosition,
    StreamEventSource,
};
use kumiki_cdk::network::{Connectable, Port, SecurityGroup};
use kumiki_cdk::{dynamodb, kinesis, lookup, prelude::*, sns, sqs};

use super::env;

const STREAM: &str = "arn:aws:kinesis:us-east-1:111111111111:stream/clicks";

pub fn build(app: &App) {
    let seconds = Duration::from_secs;
    let inline = || Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let stack = app.add("Main", Stack::new().env(env()));
    let queue = stack.add("Queue", sqs::Queue::new());
    let topic = stack.add("Topic", sns::Topic::new());
    let table = dynamodb::Table::new(dynamodb::Key::string("id"));
    let table = stack.add("Table", table.stream(dynamodb::StreamView::NewImage).on_demand());
    let stream = stack.add("Stream", kinesis::Stream::existing(STREAM));
    let next = stack.add("Next", inline().vpc(&stack.lookup(lookup::vpc().named("main"))));
    next.allow_port_to(&stack.add("Database", SecurityGroup::existing("sg-1")), Port::tcp(5432));
    let worker = stack.add("Worker", inline().dead_letter_queue(&queue));

    let messages = SqsEventSource::new(&queue).enabled(false);
    worker.add_event_source(messages.filter(json!({ "body": { "kind": ["a"] } })));
    let changes = StreamEventSource::dynamodb(&table, StartingPosition::TrimHorizon)
        .bisect_on_error(true)
        .batching_window(seconds(5))
        .max_record_age(seconds(3_600))
        .retry_attempts(3)
        .parallelization_factor(2)
        .tumbling_window(seconds(30))
        .report_item_failures(true)
        .on_failure(&queue);
    worker.add_event_source(changes);
    let start = StartingPosition::AtTimestamp(1_700_000_000);
    let clicks = StreamEventSource::kinesis(&stream, start);
    worker.add_event_source(clicks.batch_size(500).on_failure(&topic));
    let mapping = EventSourceMapping::new(&next, STREAM);
    let mapping = stack.add("Mapping", mapping.starting_position(StartingPosition::Latest));
    let other = stack.add("Other", EventSourceMapping::existing("1234"));
    stack.output("Mappings", format!("{} {}", mapping.arn(), other.mapping_id()));
    let results = AsyncInvoke::new().on_failure(&topic).on_success(&next);
    worker.configure_async_invoke(results.max_event_age(seconds(3_600)));

    let role = stack.add("Role", Role::new(Principal::service("lambda.amazonaws.com")));
    let old = Function::existing("arn:aws:lambda:us-east-1:111111111111:function:old");
    stack.add("Old", old.role(&role)).add_event_source(SqsEventSource::new(&queue));
}
