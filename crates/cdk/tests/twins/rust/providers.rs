use kumiki_cdk::custom_resources::{
    AwsCustomResource, CustomResource, Provider, SdkCall, StackProvider,
};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::{iam::Statement, logs, prelude::*, sqs};

use super::env;

const HANDLER: &str = include_str!("../files/provider/index.js");

pub fn build(app: &App) {
    let minutes = |count: u64| Duration::from_secs(60 * count);
    let inline = || Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let stack = app.add("Main", Stack::new().env(env()));
    let on_event = stack.add("OnEvent", inline());
    let is_complete = stack.add("IsComplete", inline());

    let quick = stack.add("Quick", Provider::new(&on_event));
    let seed = CustomResource::new(quick.service_token()).property("Rows", 10);
    let seed = stack.add("Seed", seed.property("After", "x"));
    let slow = Provider::new(&on_event)
        .is_complete(&is_complete)
        .query_interval(Duration::from_secs(10))
        .total_timeout(minutes(5))
        .function_name("slow")
        .log_group(&stack.add("Logs", logs::LogGroup::new()));
    let cluster = CustomResource::new(stack.add("Slow", slow).service_token())
        .resource_type("Custom::Cluster")
        .service_timeout(minutes(10))
        .removal_policy(RemovalPolicy::Retain)
        .property("Seed", seed.reference())
        .property("Sum", seed.attr("Sum"));
    stack.add("Cluster", cluster);

    let statement = |action: &str| json!({ "Effect": "Allow", "Action": action, "Resource": "*" });
    for id in ["First", "Second"] {
        let provider = StackProvider::new("Custom::Clock", HANDLER)
            .description("Tells the time")
            .env("ZONE", "UTC")
            .env("A", "1")
            .statement(statement("ssm:GetParameter"))
            .get_or_add(&stack);
        provider.add_to_role_policy(statement(&format!("sqs:{id}")));
        stack.add(id, CustomResource::new(provider.service_token()));
    }
    StackProvider::new("Bare", HANDLER).timeout(minutes(1)).memory_mib(256).get_or_add(&stack);

    let call = SdkCall::new("SSM", "getParameter")
        .parameters(json!({ "Name": seed.reference(), "WithDecryption": true }))
        .physical_id_from("Parameter.ARN")
        .region("eu-west-1")
        .output_paths(["Parameter.Value"]);
    let read = stack.add("Read", AwsCustomResource::new().on_update(call).allow_calls_on(["*"]));
    stack.output("Value", read.response_field("Parameter.Value"));
    let create = SdkCall::new("CognitoIdentityServiceProvider", "AdminCreateUserCommand");
    let update = SdkCall::new("ssm", "SendCommand").assume_role("arn:aws:iam::222222222222:role/a");
    let delete = SdkCall::new("@aws-sdk/client-cloudwatch-logs", "DeleteLogGroup")
        .parameters(json!({ "logGroupName": SdkCall::PHYSICAL_ID }))
        .ignore_errors("NotFound")
        .log_response(false);
    let user = AwsCustomResource::new()
        .on_create(create.physical_id("admin"))
        .on_update(update.external_id("x"))
        .on_delete(delete)
        .resource_type("Custom::User")
        .install_latest_sdk(false)
        .allow_calls_on(["*"]);
    let user = stack.add("User", user);
    stack.add("Queue", sqs::Queue::new()).grant_send(&user);

    let other = app.add("Other", Stack::new());
    other.set_context("@aws-cdk/custom-resources:logApiResponseDataPropertyTrueDefault", true);
    let run = AwsCustomResource::new()
        .on_delete(SdkCall::new("ssm", "SendCommand"))
        .install_latest_sdk(true)
        .timeout(minutes(5))
        .statement(Statement::allow(["ssm:SendCommand"]).on("*"));
    other.add("Run", run);
    stack.tag("team", "core");
}
