//! What state machines refuse.

use kumiki_cdk::stepfunctions::tasks::SqsSendMessage;
use kumiki_cdk::stepfunctions::*;
use kumiki_cdk::{prelude::*, sqs};

use crate::{app, assert_problems};

#[test]
fn mistakes_in_links_are_reported() {
    let (app, stack) = app();
    let pass = |id: &str| stack.add(id, Pass::new());
    let (start, end) = (pass("Start"), pass("End"));
    stack.add("Done", Succeed::new()).next(pass("After"));
    let fork = pass("Fork");
    fork.next(pass("Left"));
    fork.next(pass("Right"));
    stack.add("Empty", Choice::new());
    pass("Stray").next(&end);
    start.next(stack.add("Twin", Pass::new().name("Start"))).next(&end);
    stack.add("First", StateMachine::new(&start));
    end.next(pass("Late"));
    stack.add("Second", StateMachine::new(&start));
    assert_problems(
        &app,
        &[
            ("Main/Done", "cannot be followed"),
            ("Main/Fork", "followed by \"Left\" already"),
            ("Main/Empty", "at least one `when`"),
            ("Main/Twin", "two states named \"Start\""),
            ("Main/Stray", "none leads here"),
            ("Main/End", "link it before the machine is added"),
            ("Main/Start", "only one machine"),
        ],
    );
}

#[test]
fn mistakes_in_settings_are_reported() {
    let (app, stack) = app();
    let jobs = stack.add("Jobs", sqs::Queue::new());
    stack.add("Silent", SqsSendMessage::new(&jobs, at("$$.Execution.Id")).wait_for_task_token());
    stack.add("Old", StateMachine::new(stack.add("Output", Pass::new().output(1))));
    stack.add("New", StateMachine::new(stack.add("Path", Pass::new().input_path("$.a"))).jsonata());
    stack.add("Text", StateMachine::from_text("{}").timeout(Duration::from_secs(5)));
    let listed = Pass::new().parameters(json!({ "all": [at("$.a")] }));
    stack.add("List", StateMachine::new(stack.add("Listed", listed)));
    let test =
        Choice::new().when(Condition::number_equals("$.a", "1"), stack.add("End", Pass::new()));
    stack.add("Kind", StateMachine::new(stack.add("Test", test)));
    assert_problems(
        &app,
        &[
            ("Main/Silent", "`task_token()`"),
            ("Main/Output", "`Output` is for JSONata"),
            ("Main/Path", "`InputPath` is for JSONPath"),
            ("Main/Text", "belong inside a definition"),
            ("Main/List/Resource", "`States.Array`"),
            ("Main/Kind/Resource", "NumericEquals cannot compare"),
        ],
    );
}

#[test]
fn a_path_where_only_a_constant_can_stand_is_reported() {
    let (app, stack) = app();
    let result = Pass::new().result(json!({ "id": at("$.id") }));
    stack.add("Constant", StateMachine::new(stack.add("Result", result)));
    let custom = CustomState::new(json!({ "Type": "Pass", "Parameters": { "id": at("$.id") } }));
    stack.add("Custom", StateMachine::new(stack.add("Raw", custom)));
    let each = Map::new(stack.add("One", Pass::new())).items(at("$.all"));
    stack.add("Mapped", StateMachine::new(stack.add("Each", each)).jsonata());
    assert_problems(
        &app,
        &[
            ("Main/Constant/Resource", "call `parameters`"),
            ("Main/Custom/Resource", "end the key in `.$`"),
            ("Main/Mapped/Resource", "call `items_path`"),
        ],
    );
}
