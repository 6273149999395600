//! Entries for Lambda.

use kumiki_cdk::dynamodb::TableRef;
use kumiki_cdk::lambda::*;
use kumiki_cdk::sns::TopicRef;
use kumiki_cdk::sqs::QueueRef;

use super::case::Case;
use super::choices::*;
use super::identities::statement;

pub fn function(case: &Case) -> Both<FunctionRef> {
    let variable = || case.text(plain(["live"])).within("{ STAGE: $ }");
    let tracing = [(Tracing::Active, "ACTIVE"), (Tracing::PassThrough, "PASS_THROUGH")];
    case.describe(Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass")))
        .with("runtime: aws_lambda.Runtime.PYTHON_3_13, handler: 'index.main'")
        .with("code: aws_lambda.Code.fromInline('pass')")
        .odds(8)
        .set("functionName", || case.text(plain(["work"]).or_wrong(plain(["a b"]))), Function::name)
        .set("description", plain(["Works"]), Function::description)
        .set("memorySize", plain([128, 1_024]), Function::memory_mib)
        .set("timeout", seconds([1, 900]), Function::timeout)
        .set(
            "architecture",
            spelt([(Architecture::Arm64, "aws_lambda.Architecture.ARM_64")]),
            Function::architecture,
        )
        .set("reservedConcurrentExecutions", plain([0, 5]), Function::reserved_concurrency)
        .set("environment", variable, |function, value| function.env("STAGE", value))
        .set("tracing", members("aws_lambda.Tracing", tracing), Function::tracing)
        .set("loggingFormat", spelt([(LogFormat::Json, "'JSON'")]), Function::log_format)
        .link("role", Function::role)
        .link("logGroup", Function::log_group)
        .odds(16)
        .set("logRetention", super::logs::retention(), Function::log_retention)
        .link("deadLetterQueue", Function::dead_letter_queue)
        .link("environmentEncryption", Function::environment_key)
        .add("aws_lambda.Function")
}

pub fn function_statement(case: &Case) {
    let (function, statement) = (case.some::<FunctionRef>(), statement(case));
    function.rust.add_to_policy(statement.rust);
    case.write(format!("{}.addToRolePolicy({})", function.js, statement.js));
}

pub fn function_grant(case: &Case) {
    case.grant::<FunctionRef>(&[("grantInvoke($)", |function, to| function.grant_invoke(to))]);
}

pub fn function_alias(case: &Case) {
    let function = function(case);
    // A version that uses a value of another stack has a logical id of our own.
    if case.has_one_stack() {
        function.rust.add_alias("live");
        case.write(format!("{}.addAlias('live')", function.js));
    }
}

pub fn function_url(case: &Case) {
    let function = function(case);
    let url = case
        .describe(FunctionUrl::new())
        .odds(2)
        .set("authType", spelt([(true, "'NONE'"), (false, "'AWS_IAM'")]), FunctionUrl::public)
        .set("invokeMode", spelt([(true, "'RESPONSE_STREAM'")]), FunctionUrl::streaming)
        .done();
    function.rust.add_url(url.rust);
    case.write(format!("{}.addFunctionUrl({})", function.js, url.js));
}

pub fn queue_source(case: &Case) {
    let (function, queue) = (case.some::<FunctionRef>(), case.some::<QueueRef>());
    let source = case
        .describe(SqsEventSource::new(&queue.rust))
        .set("batchSize", plain([1, 10]).or_wrong(plain([11, 10_001])), SqsEventSource::batch_size)
        .set(
            "maxBatchingWindow",
            seconds([1, 300]).or_wrong(seconds([301])),
            SqsEventSource::batching_window,
        )
        .set("maxConcurrency", plain([2]).or_wrong(plain([1])), SqsEventSource::max_concurrency)
        .set("reportBatchItemFailures", flag(), SqsEventSource::report_item_failures)
        .done();
    function.rust.add_event_source(source.rust);
    let source =
        format!("new aws_lambda_event_sources.SqsEventSource({}, {})", queue.js, source.js);
    case.write(format!("{}.addEventSource({source})", function.js));
}

pub fn table_source(case: &Case) {
    let (function, table) = (case.some::<FunctionRef>(), case.some::<TableRef>());
    let source = case
        .describe(StreamEventSource::dynamodb(&table.rust, StartingPosition::Latest))
        .with("startingPosition: 'LATEST'")
        .set(
            "batchSize",
            plain([1, 10_000]).or_wrong(plain([10_001])),
            StreamEventSource::batch_size,
        )
        .set("bisectBatchOnError", flag(), StreamEventSource::bisect_on_error)
        .set("retryAttempts", plain([0, 3]), StreamEventSource::retry_attempts)
        .done();
    function.rust.add_event_source(source.rust);
    let source =
        format!("new aws_lambda_event_sources.DynamoEventSource({}, {})", table.js, source.js);
    case.write(format!("{}.addEventSource({source})", function.js));
}

pub fn existing_function(case: &Case) -> Both<FunctionRef> {
    let name = case.text(plain(["old"]));
    let js = format!("aws_lambda.Function.fromFunctionName($, {})", name.js);
    let function = case.add(Function::existing_named(name.rust), &js);
    case.output(&function, &[("functionArn", FunctionRef::arn)]);
    function
}

pub fn async_invoke(case: &Case) {
    let function = function(case);
    let queue = || case.some::<QueueRef>().within("new aws_lambda_destinations.SqsDestination($)");
    let topic = || case.some::<TopicRef>().within("new aws_lambda_destinations.SnsDestination($)");
    let settings = case
        .describe(AsyncInvoke::new())
        .odds(2)
        .set("maxEventAge", seconds([60]).or_wrong(seconds([59])), AsyncInvoke::max_event_age)
        .set("retryAttempts", plain([0, 2]).or_wrong(plain([3])), AsyncInvoke::retry_attempts)
        .set("onFailure", queue, |settings, queue| settings.on_failure(&queue))
        .set("onSuccess", topic, |settings, topic| settings.on_success(&topic))
        .done();
    function.rust.configure_async_invoke(settings.rust);
    case.write(format!("{}.configureAsyncInvoke({})", function.js, settings.js));
}
