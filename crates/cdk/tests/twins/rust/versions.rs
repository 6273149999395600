use kumiki_cdk::iam::{Principal, Role, Statement};
use kumiki_cdk::lambda::{
    Alias, AsyncInvoke, Code, Cors, Function, FunctionRef, FunctionUrl, Layer, LogFormat, LogLevel,
    Permission, Runtime, SingletonFunction, Tracing, Version,
};
use kumiki_cdk::{ImageAsset, kms, prelude::*, s3, sns, sqs};

use super::{env, file};

fn function(code: impl Into<Code>) -> Function {
    Function::new(Runtime::PYTHON_3_13, "index.main", code)
}

fn service(name: &str) -> Principal {
    Principal::service(format!("{name}.amazonaws.com"))
}

pub fn build(app: &App) {
    let inline = || function(Code::inline("pass"));
    let stack = app.add("Main", Stack::new().env(env()));
    let role = stack.add("Caller", Role::new(service("ec2")));
    let queue = stack.add("Queue", sqs::Queue::new());

    let layer = Layer::new(Asset::new(file("site"))).license("MIT").description("Shared");
    let layer = stack.add("Layer", layer);
    layer.share_with_account("Friend", "222222222222");
    layer.share_with_organization("Family", "o-abcdefghij");
    let api = function(Asset::new(file("handler")))
        .layer(&layer)
        .env("Z", queue.url())
        .env("A", "1")
        .tracing(Tracing::Active)
        .own_dead_letter_queue()
        .reserved_concurrency(9)
        .environment_key(&stack.add("Key", kms::Key::new()))
        .log_format(LogFormat::Json)
        .application_log_level(LogLevel::Trace)
        .system_log_level(LogLevel::Warn)
        .allow_recursion(true)
        .snap_start(true)
        .current_version(
            Version::new().description("Current").removal_policy(RemovalPolicy::Retain),
        );
    let api = stack.add("Api", api);
    let live = api.add_alias("live");
    api.set_env("M", "late");
    api.resource().override_property("MemorySize", 256);
    let first =
        api.add_version("First", Version::new().code_sha256("abc").provisioned_concurrency(2));
    let canary = Alias::new("canary", &first)
        .additional_version(&api.current_version(), 0.25)
        .description("Tries it")
        .provisioned_concurrency(1);
    let canary = stack.add("Canary", canary);
    stack.add("Newest", Alias::new("newest", &api.latest_version()));
    let qualified: [&FunctionRef; 2] = [&live, &first];
    for target in qualified {
        target.grant_invoke(&role);
        target.grant_invoke(service("events"));
        target.configure_async_invoke(AsyncInvoke::new().retry_attempts(0).on_failure(&queue));
    }
    let cors = Cors::new(["https://example.com"])
        .headers(["x-a"])
        .exposed_headers(["x-b"])
        .credentials(true)
        .max_age(Duration::from_secs(3_600));
    let url = live.add_url(FunctionUrl::new().public(true).streaming(true).cors(cors));
    let signed = api.add_url(FunctionUrl::new());
    signed.grant_invoke(&role);
    signed.grant_invoke(Principal::account("222222222222"));

    let front = stack.add("Front", inline().ephemeral_storage_mib(1_024));
    front.current_version();
    front.set_env("BACK", api.current_version().arn());
    let bucket = service("s3").when("ArnLike", "aws:SourceArn", "arn:aws:s3:::a");
    front.grant_invoke(bucket.when("StringEquals", "aws:SourceAccount", "111111111111"));
    front.grant_invoke(Principal::organization("o-abcdefghij"));
    let alexa = Permission::service("alexa-appkit.amazonaws.com").event_source_token("t");
    front.add_permission("Alexa", alexa.action("lambda:GetFunction"));

    let arn = "arn:aws:lambda:us-east-1:111111111111:function:old";
    let by_arn = stack.add("ByArn", Function::existing(arn));
    let by_name = stack.add("ByName", Function::existing_named("named"));
    let version = stack.add("OldVersion", Version::existing(format!("{arn}:7")));
    let foreign = Function::existing(arn.replace("111111111111", "222222222222"));
    let foreign = stack.add("Foreign", foreign.skip_permissions(true));
    let alias = stack.add("OldAlias", Alias::existing(&by_arn, "blue"));
    let existing: [&FunctionRef; 5] = [&by_arn, &by_name, &version, &foreign, &alias];
    for target in existing {
        target.grant_invoke(&role);
        target.grant_invoke(service("sns"));
    }
    let values = [url.url(), canary.name(), first.name()].into_iter();
    for (index, value) in values.chain(existing.map(FunctionRef::name)).enumerate() {
        stack.output(format!("Value{index}"), value);
    }

    let split = app.add("Split", Stack::new());
    split.set_context("@aws-cdk/aws-lambda:createNewPoliciesWithAddToRolePolicy", true);
    for id in ["One", "Two"] {
        let topic = split.add(format!("{id}Topic"), sns::Topic::new());
        let shared = inline().dead_letter_topic(&topic).tracing(Tracing::PassThrough);
        let shared = split.add(id, SingletonFunction::new("ab-12", shared));
        shared.add_to_policy(Statement::allow([format!("ses:{id}")]).on("*"));
    }
    let image = Function::from_image(ImageAsset::new(file("image")));
    split.add("Image", image.image_command(["a.b"]).image_entry_point(["run"]));
    let bucket = split.add("Bucket", s3::Bucket::existing("code"));
    split.add("Stored", function(Code::in_bucket_at(&bucket, "a.zip", "v1")));
    stack.tag("team", "core");
}
