use kumiki_cdk::cfn::dynamodb::{Table, table};
use kumiki_cdk::cfn::lambda::{Function, function};
use kumiki_cdk::cfn::s3::{Bucket, bucket};
use kumiki_cdk::cfn::sqs::Queue;
use kumiki_cdk::prelude::*;

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    let queue = Queue::new()
        .visibility_timeout(30)
        .fifo_queue(true)
        .redrive_allow_policy(json!({ "redrivePermission": "denyAll" }));
    let queue = stack.add("Queue", queue);

    let created = bucket::QueueConfiguration::new("s3:ObjectCreated:*", queue.attr_arn());
    let expiry = bucket::Rule::new("Enabled").prefix("tmp/").expiration_in_days(7);
    let bucket = Bucket::new()
        .versioning_configuration(bucket::VersioningConfiguration::new("Enabled"))
        .notification_configuration(
            bucket::NotificationConfiguration::new().queue_configurations([created]),
        )
        .lifecycle_configuration(bucket::LifecycleConfiguration::new([expiry]));
    let bucket = stack.add("Bucket", bucket);
    bucket.set_removal_policy(RemovalPolicy::Destroy);

    let code = function::Code::new().s3_key("code.zip").s3_bucket(bucket.reference());
    let variables = [("Z", bucket.attr_domain_name()), ("A", "first".into())];
    let function = Function::new(code, "arn:aws:iam::111111111111:role/run")
        .environment(function::Environment::new().variables(variables))
        .architectures(["arm64"])
        .kms_key_arn("arn:aws:kms:us-east-1:111111111111:key/1");
    stack.add("Function", function);

    let table = Table::new([table::KeySchema::new("id", "HASH")])
        .stream_specification(table::StreamSpecification::new("KEYS_ONLY"))
        .sse_specification(table::SSESpecification::new(true));
    stack.add("Table", table);
}
