use kumiki_cdk::iam::{Principal, Statement};
use kumiki_cdk::lambda::{Code, Function, Runtime};
use kumiki_cdk::s3::{
    AccessLogs, BlockPublicAccess, Bucket, BucketPolicy, CorsRule, Encryption, Event,
    LifecycleRule, LockMode, Method, Notification, Ownership, RoutingRule, StorageClass,
    TlsVersion, Website,
};
use kumiki_cdk::{prelude::*, sns::Topic, sqs::Queue};

pub fn build(app: &App) {
    let stack = app.add("Main", Stack::new());
    stack.tag("team", "web");
    let logs = stack.add("Logs", Bucket::new().ownership(Ownership::ObjectWriter));
    let moved = RoutingRule::new().when_prefix("old/").replace_prefix("new/");
    let site = Bucket::new()
        .website(Website::new("index.html").error_document("404.html").route(moved))
        .public_access(BlockPublicAccess::acls_only())
        .public_read(true)
        .cors(CorsRule::new([Method::Get], ["*"]).max_age(Duration::from_hours(1)))
        .access_logs(AccessLogs::to(&logs).prefix("site/"));
    stack.output("Site", stack.add("Pages", site).website_url());
    let archive = Bucket::new()
        .encryption(Encryption::OwnKey)
        .bucket_key(true)
        .enforce_tls(true)
        .minimum_tls(TlsVersion::V1_2)
        .lock_objects(LockMode::Compliance, 365)
        .lifecycle(LifecycleRule::new().prefix("raw/").transition(StorageClass::Glacier, 30));
    stack.add("Archive", archive);

    let emptied = Bucket::new().removal_policy(RemovalPolicy::Destroy).auto_delete_objects(true);
    let uploads = stack.add("Uploads", emptied.clone().event_bridge(true));
    stack.add("Scratch", emptied);
    let resize = Function::new(Runtime::PYTHON_3_13, "index.main", Code::inline("pass"));
    let resize = stack.add("Resize", resize);
    uploads.matching("in/*").grant_read(&resize);
    uploads.notify(Notification::new(Event::ObjectCreated, &resize).prefix("in/").suffix(".jpg"));
    uploads.notify(Notification::new(Event::ObjectRemoved, &stack.add("Gone", Queue::new())));
    let shared = stack.add("Shared", Bucket::existing("shared"));
    let read = Statement::allow(["s3:GetObject"]).on(shared.objects_arn("*"));
    stack.add("Readers", BucketPolicy::new(&shared, [read.by(Principal::account("222222222222"))]));
    shared.notify(Notification::new(Event::ObjectCreated, &stack.add("News", Topic::new())));
}
