use kumiki_cdk::dynamodb::{Key, Table};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::stepfunctions::tasks::{
    CallAwsService, DynamoDeleteItem, DynamoGetItem, DynamoPutItem, DynamoUpdateItem, LambdaInvoke,
    PutEvents, ReturnValues, SnsPublish, SqsSendMessage, StartExecution,
};
use kumiki_cdk::stepfunctions::{
    Catch, Choice, Condition, CustomState, Fail, Map, Parallel, Pass, Retry, StateMachine, Succeed,
    Wait, at, task_token,
};
use kumiki_cdk::{prelude::*, sns, sqs};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    let worker = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let worker = stack.add("Worker", worker);
    let table = stack.add("Table", Table::new(Key::string("id")));
    let queue = stack.add("Queue", sqs::Queue::new());
    let topic = stack.add("Topic", sns::Topic::new());
    let inner = StateMachine::from_file(Asset::new(super::file("machine.json")));
    let inner = stack.add("Inner", inner.substitute("Queue", queue.url()));

    // A job that is polled until it ends.
    let failed = stack.add("Failed", Fail::new().error("Job").cause(at("$.why")));
    let submit =
        LambdaInvoke::new(&worker).output_path("$.Payload").retry(Retry::all().jitter(true));
    let submit = stack.add("Submit", submit.retry(Retry::on(["Busy"]).max_attempts(9)));
    let pause = stack.add("Pause", Wait::seconds(at("$.wait")));
    let poll = LambdaInvoke::new(&worker)
        .payload_response_only()
        .catch(Catch::all(&failed).discard_result());
    let poll = stack.add("Poll", poll.payload(json!({ "id": at("$.id"), "table": table.name() })));

    let key = json!({ "id": { "S": at("$.id") } });
    let get = stack.add("Get", DynamoGetItem::new(&table, key.clone()).projection("a,b"));
    let put = stack
        .add("Put", DynamoPutItem::new(&table, key.clone()).condition("attribute_not_exists(id)"));
    let update = DynamoUpdateItem::new(&table, key.clone(), "ADD n :one")
        .return_values(ReturnValues::AllNew);
    let update = stack.add("Update", update.expression_values(json!({ ":one": { "N": "1" } })));
    let delete = stack.add("Delete", DynamoDeleteItem::new(&table, key).discard_result());
    let each =
        Map::new(get.next(put).next(update).next(delete)).items_path("$.items").max_concurrency(2);
    let each = stack.add("Each", each.item_selector(json!({ "id": at("$$.Map.Item.Value") })));
    let ask = SqsSendMessage::new(&queue, json!({ "token": task_token() })).wait_for_task_token();
    let tell = SnsPublish::new(&topic, at("$.text")).subject("Done").attribute("size", 3);
    let both =
        Parallel::new().branch(each).branch(stack.add("Ask", ask).next(stack.add("Tell", tell)));
    let both = stack.add("Both", both.result_selector(json!({ "first": at("$[0]") })));

    let is_bad = [Condition::string_equals("$.state", "bad"), !Condition::is_present("$.id", true)];
    let has_ended = Choice::new()
        .when(Condition::any(is_bad), &failed)
        .when(Condition::number_less_than("$.done", at("$.all")), &pause)
        .when(Condition::boolean_equals("$.more", true), &both);
    let has_ended = stack.add("Ended?", has_ended);
    submit.next(&pause).next(&poll).next(&has_ended);
    let start = StartExecution::new(&inner).wait_for_completion().associate_with_parent();
    let custom = CustomState::new(json!({ "Type": "Pass", "Result": 1 }));
    has_ended
        .afterwards_or_otherwise()
        .next(stack.add("Start", start.input(json!({ "id": at("$.id") }))))
        .next(stack.add("Announce", PutEvents::new(None, "shop", "Done", at("$"))))
        .next(stack.add("Custom", custom))
        .next(stack.add("Done", Succeed::new()));
    stack.add("Jobs", StateMachine::new(&submit).timeout(Duration::from_secs(600)).comment("Jobs"));

    let read = CallAwsService::new("sqs", "getQueueAttributes", [queue.arn()]);
    let read =
        read.parameters(json!({ "QueueUrl": queue.url() })).assign(json!({ "n": "{% 1 %}" }));
    let shape = stack.add("Shape", Pass::new().output(json!({ "n": "{% $n %}" })));
    let again =
        Map::new(stack.add("Call", LambdaInvoke::new(&worker).jsonata())).items("{% [1] %}");
    let any = Choice::new().when(Condition::jsonata("{% $n > 0 %}"), stack.add("Again", again));
    let states = stack.add("Read", read).next(stack.add("Any?", any.otherwise(shape)));
    stack.add("Modern", StateMachine::new(states).jsonata());
}
