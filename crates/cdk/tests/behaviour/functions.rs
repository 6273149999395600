//! Functions, where aws-cdk-lib is no oracle.

use kumiki_cdk::assertions::Template;
use kumiki_cdk::iam::Principal;
use kumiki_cdk::lambda::{
    Alias, Code, Function, FunctionUrl, Layer, LogLevel, Runtime, SqsEventSource, StartingPosition,
    StreamEventSource,
};
use kumiki_cdk::{Parameter, StackRef, dynamodb, prelude::*, sqs};

use crate::{app, assert_problems, warnings};

const STABLE_IDS: &str = "@kumiki/lambda:stablePermissionIds";

fn inline() -> Function {
    Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"))
}

fn ids(stack: &StackRef, resource_type: &str) -> Vec<String> {
    Template::of(stack).resources(resource_type).iter().map(|(id, _)| id.to_string()).collect()
}

#[test]
fn a_permission_for_a_parameter_keeps_its_id_as_the_app_grows() {
    let permissions = |is_bigger: bool| {
        let (_app, stack) = app();
        stack.set_context(STABLE_IDS, true);
        let function = stack.add("Function", inline());
        if is_bigger {
            stack.add("Unrelated", sqs::Queue::new());
            function.grant_invoke(Principal::arn(stack.add("Other", Parameter::string()).value()));
        }
        let caller = stack.add("Caller", Parameter::string());
        function.grant_invoke(Principal::arn(caller.value()));
        function.grant_invoke(Principal::arn(caller.value()));
        let events = Principal::service("events.amazonaws.com");
        function.grant_invoke(events.when("ArnLike", "aws:SourceArn", caller.value()));
        ids(&stack, "AWS::Lambda::Permission")
    };
    let (before, after) = (permissions(false), permissions(true));
    assert_eq!((before.len(), after.len()), (2, 3));
    assert_eq!(before, after[1..]);

    let (app, stack) = app();
    let caller = Principal::arn(stack.add("Caller", Parameter::string()).value());
    stack.add("Function", inline()).grant_invoke(caller);
    assert!(warnings(&app)[0].contains(STABLE_IDS));
}

#[test]
fn the_current_version_is_new_just_when_the_function_is() {
    let version = |flag: Option<bool>, change: fn(&StackRef, Function) -> Function| {
        let (_app, stack) = app();
        stack.set_context("@aws-cdk/aws-lambda:recognizeLayerVersion", true);
        flag.inspect(|on| stack.set_context("@aws-cdk/aws-lambda:recognizeVersionProps", *on));
        let function = change(&stack, inline().env("A", "1").env("B", "2"));
        stack.add("Function", function).current_version();
        ids(&stack, "AWS::Lambda::Version")
    };
    let plain = version(None, |_, function| function);
    assert_eq!(plain, version(None, |_, _| inline().env("B", "2").env("A", "1")));
    assert_eq!(plain, version(None, |_, function| function.reserved_concurrency(1)));
    assert_ne!(plain, version(Some(false), |_, function| function.reserved_concurrency(1)));
    assert_ne!(plain, version(None, |_, function| function.memory_mib(256)));
    let by_aspect = version(None, |stack, function| {
        stack.aspect(|node| {
            if node.path() == "Main/Function" {
                node.resource().override_property("AddedLastWeek", true);
            }
        });
        function
    });
    assert_ne!(plain, by_aspect);

    fn with_layer(stack: &StackRef, function: Function, text: &str) -> Function {
        function.layer(&stack.add("Layer", Layer::new(Asset::of_files([("a", text)]))))
    }
    assert_ne!(
        version(None, |stack, function| with_layer(stack, function, "one")),
        version(None, |stack, function| with_layer(stack, function, "two")),
    );
}

#[test]
fn what_lambda_would_refuse_is_named() {
    let (app, stack) = app();
    let function = stack.add("Function", inline());
    let fifo = stack.add("Fifo", sqs::Queue::new().fifo(true));
    function.add_event_source(SqsEventSource::new(&fifo).batching_window(Duration::from_secs(1)));
    let group = stack.group("Group");
    stack.add("Inside", inline().subnets("vpc-1", ["subnet-1"]).security_group(group.node().id()));
    stack.add("Quiet", inline().application_log_level(LogLevel::Warn).ephemeral_storage_mib(1));
    function.current_version().add_url(FunctionUrl::new());
    let version = function.latest_version();
    stack.add("Alias", Alias::new("a", &version).additional_version(&version, 1.5));
    function.grant_invoke(Principal::service("s3.amazonaws.com").when(
        "Bool",
        "aws:ViaAWSService",
        true,
    ));
    stack.add("Name", Function::existing("worker"));
    let foreign = Function::existing("arn:aws:lambda:us-east-1:222222222222:function:a");
    let foreign = stack.add("Foreign", foreign);
    foreign.grant_invoke(Principal::service("s3.amazonaws.com"));
    foreign.set_env("A", "1");
    let table = stack.add("Table", dynamodb::Table::new(dynamodb::Key::string("id")));
    function.add_event_source(StreamEventSource::dynamodb(&table, StartingPosition::Latest));

    let mapping = |id: String| format!("Main/Function/{id}/Resource");
    assert_problems(
        &app,
        &[
            (&mapping(format!("SqsEventSource:{}", fifo.unique_id())), "FIFO queue cannot"),
            ("Main/Inside", "\"Group\" is not the id of a security group"),
            ("Main/Quiet", "from 512 to 10240"),
            ("Main/Quiet", "needs `log_format"),
            ("Main/Function/CurrentVersion/FunctionUrl", "a version cannot have a URL"),
            ("Main/Alias", "from 0 to 1"),
            ("Main/Function", "cannot hold this Bool on aws:ViaAWSService"),
            ("Main/Name", "not the ARN of a Lambda function"),
            ("Main/Foreign", "`same_environment(true)`"),
            ("Main/Foreign", "only a function that this app creates"),
            (&mapping(format!("DynamoDBEventSource:{}", table.unique_id())), "has no stream"),
        ],
    );
}

#[test]
fn a_grant_to_a_function_whose_role_is_unknown_is_an_error() {
    let (app, stack) = app();
    let function = stack.add("Old", Function::existing_named("old"));
    stack.add("Queue", sqs::Queue::new()).grant_send(&function);
    assert_problems(&app, &[("Main/Old", "name it with `role`")]);
}

#[test]
fn a_queue_source_of_a_function_whose_role_is_unknown_warns() {
    let (app, stack) = app();
    let function = stack.add("Old", Function::existing_named("old"));
    function.add_event_source(kumiki_cdk::lambda::SqsEventSource::new(
        &stack.add("Queue", sqs::Queue::new()),
    ));
    assert!(warnings(&app)[0].contains("granted nothing"));
    Template::of(&stack).has_count("AWS::SQS::QueuePolicy", 0);
}

#[test]
fn a_value_of_a_like_resource_in_another_stack_makes_a_new_version() {
    let [blue, green] = ["Blue", "Green"].map(|color| {
        let (app, stack) = crate::app();
        let jobs = app.add(color, Stack::new()).add("Jobs", kumiki_cdk::sqs::Queue::new());
        let worker = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
        stack.output(
            "Version",
            stack.add("Worker", worker.env("JOBS", jobs.url())).current_version().arn(),
        );
        crate::synthesized(&app).read_json("Main.template.json")["Outputs"]["Version"].take()
    });
    assert_ne!(blue, green);
}
