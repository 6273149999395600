//! Entries for Step Functions.

use kumiki_cdk::iam::{Principal, RoleRef};
use kumiki_cdk::lambda::FunctionRef;
use kumiki_cdk::sns::TopicRef;
use kumiki_cdk::sqs::QueueRef;
use kumiki_cdk::stepfunctions::tasks::*;
use kumiki_cdk::stepfunctions::*;
use kumiki_cdk::{json, scheduler};

use super::buses::{rule_to, schedule_to};
use super::case::Case;
use super::choices::*;
use super::monitoring::graph_all;

fn template() -> Choices<kumiki_cdk::Json> {
    let js = "{ a: aws_stepfunctions.JsonPath.stringAt('$.a'), b: [{ c: aws_stepfunctions.JsonPath.uuid() }] }";
    spelt([(json!({ "a": at("$.a"), "b": [{ "c": at("States.UUID()") }] }), js)])
}

/// Draws the settings that states of most kinds have.
macro_rules! common {
    ($case:ident, $state:expr) => {
        $case
            .describe($state)
            .odds(5)
            .set("comment", plain(["Why"]), |it, text| it.comment(text))
            .set(
                "stateName",
                || $case.draw(plain([format!("Own {}", $case.id())])),
                |it, name| it.name(name),
            )
            .set("inputPath", plain(["$.in"]).or_wrong(plain(["in"])), |it, path| {
                it.input_path(path)
            })
            .set("outputPath", plain(["$.out"]), |it, path| it.output_path(path))
            .set("assign", template(), |it, all| it.assign(all))
    };
    ($case:ident, $state:expr, work) => {
        common!($case, $state)
            .set("resultPath", plain(["$.result"]), |it, path| it.result_path(path))
            .set("resultSelector", template(), |it, all| it.result_selector(all))
    };
    ($case:ident, $state:expr, task) => {
        common!($case, $state, work)
            .set("timeout", seconds([60]), |it, time| it.timeout(time))
            .set("heartbeat", seconds([10]), |it, time| it.heartbeat(time))
            .set(
                "credentials",
                || {
                    $case
                        .some::<RoleRef>()
                        .within("{ role: aws_stepfunctions.TaskRole.fromRole($) }")
                },
                |it, role| it.assume_role(&role),
            )
    };
}

fn task(case: &Case) -> Both<StateRef> {
    let text = "aws_stepfunctions.TaskInput.fromText('hi')";
    match case.below(4) {
        0 => {
            let function = case.some::<FunctionRef>();
            let payload =
                || case.draw(template()).within("aws_stepfunctions.TaskInput.fromObject($)");
            common!(case, LambdaInvoke::new(&function.rust), task)
                .with(format!("lambdaFunction: {}", function.js))
                .set("payload", payload, LambdaInvoke::payload)
                .set("clientContext", plain(["e30="]), LambdaInvoke::client_context)
                .set(
                    "invocationType",
                    spelt([(InvocationType::Event, "'Event'")]),
                    LambdaInvoke::invocation_type,
                )
                .set("retryOnServiceExceptions", flag(), LambdaInvoke::retry_on_service_errors)
                .set("payloadResponseOnly", plain([true]), |it, _| it.payload_response_only())
                .add("aws_stepfunctions_tasks.LambdaInvoke")
        }
        1 => {
            let queue = case.some::<QueueRef>();
            common!(case, SqsSendMessage::new(&queue.rust, "hi"), task)
                .with(format!("queue: {}, messageBody: {text}", queue.js))
                .set("messageGroupId", || case.text(plain(["g"])), SqsSendMessage::message_group_id)
                .set(
                    "messageDeduplicationId",
                    plain(["d"]),
                    SqsSendMessage::message_deduplication_id,
                )
                .set("delay", seconds([5]), SqsSendMessage::delay)
                .odds(20)
                .set("integrationPattern", plain(["WAIT_FOR_TASK_TOKEN"]), |it, _| {
                    it.wait_for_task_token()
                })
                .add("aws_stepfunctions_tasks.SqsSendMessage")
        }
        2 => {
            let topic: Both<TopicRef> = super::messaging::topic(case);
            let values =
                [(json!("a"), "'a'"), (json!(true), "true"), (json!(["a", 1]), "['a', 1]")];
            let attribute = || case.draw(spelt(values)).within("{ own: { value: $ } }");
            common!(case, SnsPublish::new(&topic.rust, "hi"), task)
                .with(format!("topic: {}, message: {text}", topic.js))
                .odds(2)
                .set("subject", plain(["Hi"]), SnsPublish::subject)
                .set("messageAttributes", attribute, |it, value| it.attribute("own", value))
                .set("messagePerSubscriptionType", flag(), SnsPublish::message_per_protocol)
                .set("messageGroupId", plain(["g"]), SnsPublish::message_group_id)
                .set("messageDeduplicationId", plain(["d"]), SnsPublish::message_deduplication_id)
                .add("aws_stepfunctions_tasks.SnsPublish")
        }
        _ => {
            let other = existing_machine(case);
            common!(case, StartExecution::new(&other.rust), task)
                .with(format!("stateMachine: {}", other.js))
                .set("name", plain(["once"]), StartExecution::execution_name)
                .set("associateWithParent", plain([true]), |it, _| it.associate_with_parent())
                .set("integrationPattern", plain(["RUN_JOB"]), |it, _| it.wait_for_completion())
                .add("aws_stepfunctions_tasks.StepFunctionsStartExecution")
        }
    }
}

/// A state that can be followed.
fn step(case: &Case, depth: usize) -> Both<StateRef> {
    let state = match case.below(if depth == 0 { 4 } else { 6 }) {
        0 => {
            return common!(case, Pass::new())
                .set("result", spelt([(json!([1]), "{ value: [1] }")]), Pass::result)
                .set("parameters", template(), Pass::parameters)
                .set("resultPath", plain(["$.result"]), Pass::result_path)
                .add("aws_stepfunctions.Pass");
        }
        1 => {
            let times = [
                (Wait::seconds(5), "duration(Duration.seconds(5))"),
                (Wait::until("2030-01-01T00:00:00Z"), "timestamp('2030-01-01T00:00:00Z')"),
                (Wait::until(at("$.at")), "timestampPath('$.at')"),
            ];
            let time = case.draw(spelt(times));
            let draft = common!(case, time.rust)
                .with(format!("time: aws_stepfunctions.WaitTime.{}", time.js));
            return draft.add("aws_stepfunctions.Wait");
        }
        2 | 3 => task(case),
        4 => {
            let inner = chain(case, depth - 1);
            let map = common!(case, Map::new(inner.rust), work)
                .set("itemsPath", plain(["$.all"]), Map::items_path)
                .set("itemSelector", template(), Map::item_selector)
                .set("maxConcurrencyPath", plain(["$.n"]), |it, path| it.max_concurrency(at(path)))
                .add("aws_stepfunctions.Map");
            case.write(format!("{}.itemProcessor({})", map.js, inner.js));
            map
        }
        _ => {
            let [a, b] = [(); 2].map(|()| chain(case, depth - 1));
            let parallel = common!(case, Parallel::new().branch(a.rust).branch(b.rust), work)
                .set("parameters", template(), Parallel::parameters)
                .add("aws_stepfunctions.Parallel");
            case.write(format!("{}.branch({}, {})", parallel.js, a.js, b.js));
            parallel
        }
    };
    for errors in ["States.ALL", "Own"].into_iter().filter(|_| case.one_in(4)) {
        let handler = step(case, 0);
        let catch = case
            .describe(Catch::on([errors], &handler.rust))
            .with(format!("errors: ['{errors}']"))
            .set("resultPath", plain(["$.error"]), Catch::result_path)
            .set("assign", template(), Catch::assign)
            .done();
        state.rust.add_catch(catch.rust);
        case.write(format!("{}.addCatch({}, {})", state.js, handler.js, catch.js));
    }
    state
}

fn condition() -> Choices<Condition> {
    const TIME: &str = "2030-01-01T00:00:00Z";
    spelt([
        (Condition::string_matches("$.a", "x*"), "stringMatches('$.a', 'x*')".into()),
        (Condition::string_greater_than("$.a", "x"), "stringGreaterThan('$.a', 'x')".into()),
        (Condition::number_less_than_equals("$.a", 0.5), "numberLessThanEquals('$.a', 0.5)".into()),
        (Condition::timestamp_equals("$.a", TIME), format!("timestampEquals('$.a', '{TIME}')")),
        (Condition::is_numeric("$.a", false), "isNotNumeric('$.a')".into()),
    ])
}

fn chain(case: &Case, depth: usize) -> Both<Chain> {
    let mut steps = vec![step(case, depth)];
    for _ in 0..case.below(3) {
        let next = step(case, depth);
        let link = if case.one_in(3) {
            // One branch goes back, and the other on.
            let (back, test) = (steps[case.below(steps.len())].clone(), case.draw(condition()));
            let choice = Choice::new().when(test.rust, &back.rust).otherwise(&next.rust);
            let choice = common!(case, choice).add("aws_stepfunctions.Choice");
            let test = format!("aws_stepfunctions.Condition.{}", test.js);
            case.write(format!("{}.when({test}, {}).otherwise({})", choice.js, back.js, next.js));
            choice
        } else {
            next.clone()
        };
        let last = &steps[steps.len() - 1];
        last.rust.next(&link.rust);
        case.write(format!("{}.next({})", last.js, link.js));
        steps.push(next);
    }
    steps.swap_remove(0).map(Chain::from)
}

pub fn machine(case: &Case) -> Both<StateMachineRef> {
    let states = chain(case, 1);
    let logs = || {
        let group = case.some::<kumiki_cdk::logs::LogGroupRef>();
        group.within("{ destination: $, level: 'ALL', includeExecutionData: true }")
    };
    let machine = case
        .describe(StateMachine::new(states.rust))
        .with(format!(
            "definitionBody: aws_stepfunctions.DefinitionBody.fromChainable({})",
            states.js
        ))
        .set(
            "stateMachineName",
            || case.text(plain(["jobs"]).or_wrong(plain(["a b"]))),
            StateMachine::name,
        )
        .set(
            "stateMachineType",
            spelt([(MachineType::Express, "'EXPRESS'")]),
            StateMachine::machine_type,
        )
        .set("timeout", seconds([300]), StateMachine::timeout)
        .set("tracingEnabled", flag(), StateMachine::tracing)
        .set("logs", logs, |it, group| it.log_group(&group).log_level(LogLevel::All).log_data(true))
        .set("removalPolicy", removal(), StateMachine::removal_policy)
        .link("role", StateMachine::role)
        .add("aws_stepfunctions.StateMachine");
    case.output(&machine, &[("stateMachineName", StateMachineRef::name)]);
    if case.one_in(4) {
        let queue = case.some::<QueueRef>();
        queue.rust.grant_purge(Principal::from(&machine.rust));
        case.write(format!("{}.grantPurge({})", queue.js, machine.js));
    }
    machine
}

pub fn existing_machine(case: &Case) -> Both<StateMachineRef> {
    let name = case.text(plain(["old"]));
    let js = format!("aws_stepfunctions.StateMachine.fromStateMachineName($, {})", name.js);
    case.add(StateMachine::existing_named(name.rust), &js)
}

pub fn machine_grant(case: &Case) {
    let (machine, role) = (case.some::<StateMachineRef>(), case.some::<RoleRef>());
    let grants: [super::case::Grant<StateMachineRef>; 4] = [
        ("grantRead", |machine, to| machine.grant_read(to)),
        ("grantStartSyncExecution", |machine, to| machine.grant_start_sync_execution(to)),
        ("grantTaskResponse", |machine, to| machine.grant_task_response(to)),
        ("grantRedriveExecution", |machine, to| machine.grant_redrive_execution(to)),
    ];
    let (name, grant) = grants[case.below(grants.len())];
    grant(&machine.rust, Principal::from(&role.rust));
    case.write(format!("{}.{name}({})", machine.js, role.js));
}

pub fn machine_use(case: &Case) {
    match case.below(3) {
        0 => rule_to(case, case.some::<StateMachineRef>(), "SfnStateMachine", "input"),
        1 => {
            let machine = case.some::<StateMachineRef>();
            let js = format!("StepFunctionsStartExecution({}, $)", machine.js);
            schedule_to(case, both(scheduler::Target::state_machine(&machine.rust), js));
        }
        _ => graph_all::<StateMachineRef>(
            case,
            &[
                ("Aborted", StateMachineRef::metric_aborted),
                ("Failed", StateMachineRef::metric_failed),
                ("Started", StateMachineRef::metric_started),
                ("Succeeded", StateMachineRef::metric_succeeded),
                ("Throttled", StateMachineRef::metric_throttled),
                ("Time", StateMachineRef::metric_time),
                ("TimedOut", StateMachineRef::metric_timed_out),
            ],
        ),
    }
}
