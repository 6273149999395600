//! What the constructs of S3, DynamoDB, SQS, SNS, KMS and CloudWatch Logs refuse or warn about.

use kumiki_cdk::dynamodb::{self, Capacity, LocalIndex, Replica, Table, TableV2};
use kumiki_cdk::iam::{Principal, Role, Statement};
use kumiki_cdk::kms::{Alias, Key, KeySpec};
use kumiki_cdk::logs::LogGroup;
use kumiki_cdk::s3::{Bucket, BucketPolicy, Event, LifecycleRule, Notification};
use kumiki_cdk::sns::{Subscription, Topic};
use kumiki_cdk::sqs::{self, Queue};
use kumiki_cdk::{assertions::Template, assertions::absent, prelude::*};

use crate::{app, assert_problems, env, synthesized};

fn id() -> dynamodb::Key {
    dynamodb::Key::string("id")
}

#[test]
fn an_existing_resource_must_be_named_in_the_form_asked_for() {
    let (app, stack) = app();
    stack.add("Bucket", Bucket::existing("arn:aws:s3:::uploads"));
    stack.add("BucketArn", Bucket::existing_arn("uploads"));
    stack.add("Table", Table::existing("arn:aws:dynamodb:eu-west-1:111111111111:table/jobs"));
    stack.add("Key", Key::existing("arn:aws:kms:eu-west-1:111111111111:1234"));
    stack.add("Logs", LogGroup::existing("arn:aws:logs:eu-west-1:111111111111:log-group:/a"));
    stack.add("Queue", Queue::existing("https://sqs.eu-west-1.amazonaws.com/111111111111/jobs"));
    assert_problems(
        &app,
        &[
            ("Main/Bucket", "see `Bucket::existing_arn`"),
            ("Main/BucketArn", "is not an ARN"),
            ("Main/Table", "must be 3 to 255 letters"),
            ("Main/Key", "must end in a type, `/` and a name"),
            ("Main/Logs", "must be 1 to 512 letters"),
            ("Main/Queue", "is not an ARN"),
        ],
    );
}

#[test]
fn settings_that_do_not_go_together_are_reported_with_the_remedy() {
    let (app, stack) = app();
    stack.add("Public", Bucket::new().public_read(true));
    stack.add("Idle", Bucket::new().lifecycle(LifecycleRule::new().prefix("in/")));
    stack.add("Reuse", Queue::new().data_key_reuse(Duration::from_mins(5)));
    stack.add("Rsa", Key::new().spec(KeySpec::Rsa2048).rotation(true));
    stack.add("Local", Table::new(id()).local_index(LocalIndex::new("by-id", id())));
    stack.add("Fixed", TableV2::new(id()).provisioned(Capacity::fixed(1), Capacity::fixed(1)));
    stack.add("Nowhere", TableV2::new(id()).replica(Replica::new("eu-west-1")));
    stack.add("Table", Table::new(id())).grant_read(Principal::service("events.amazonaws.com"));
    let managed = stack.add("Managed", Queue::new().encryption(sqs::Encryption::AwsManagedKey));
    stack.add("News", Topic::new()).subscribe(Subscription::queue(&managed));
    let ordered = stack.add("Ordered", Queue::new().fifo(true));
    stack.add("Events", Bucket::new()).notify(Notification::new(Event::ObjectCreated, &ordered));
    assert_problems(
        &app,
        &[
            ("Main/Public", "needs `public_access(BlockPublicAccess::acls_only())`"),
            ("Main/Idle", "must expire, move or abort something"),
            ("Main/Reuse", "encrypted with a KMS key"),
            ("Main/Rsa", "only a symmetric key can be rotated"),
            ("Main/Local", "only a table with a sort key"),
            ("Main/Fixed", "must be `Capacity::autoscaled`"),
            ("Main/Nowhere", "needs a stack with a region"),
            ("Main/Table", "grant to the role that it assumes"),
            ("Main/Managed", "SNS cannot use the key `aws/sqs`"),
            ("Main/Events", "cannot notify a FIFO queue"),
        ],
    );
}

#[test]
fn a_bucket_that_is_retained_in_the_end_is_never_emptied() {
    let (app, stack) = app();
    stack.add("Kept", Bucket::new().auto_delete_objects(true));
    let destroyed = Bucket::new().auto_delete_objects(true).removal_policy(RemovalPolicy::Destroy);
    let later = stack.add("Later", destroyed.clone());
    stack.aspect(move |_| later.resource().set_removal_policy(RemovalPolicy::Retain));
    stack.add("Overridden", destroyed).resource().override_attribute("DeletionPolicy", "Retain");
    let why = "`auto_delete_objects` needs";
    assert_problems(&app, &[("Main/Kept", why), ("Main/Later", why), ("Main/Overridden", why)]);
}

#[test]
fn the_last_value_of_a_setting_counts_and_none_unsets_it() {
    let (_, stack) = app();
    stack.add(
        "Key",
        Key::new().pending_days(1).pending_days(7).description("x").description(None::<&str>),
    );
    let expected = json!({ "PendingWindowInDays": 7, "Description": absent() });
    Template::of(&stack).has_properties("AWS::KMS::Key", expected);
}

#[test]
fn a_grant_that_an_existing_alias_drops_is_warned_about() {
    let (app, stack) = app();
    let role = stack.add("Role", Role::new(Principal::service("ec2.amazonaws.com")));
    stack.add("Old", Alias::existing("alias/old")).grant_decrypt(&role);
    assert!(synthesized(&app).read("Main.metadata.json").contains("nothing is granted"));
}

#[test]
fn a_second_policy_of_a_bucket_is_warned_about() {
    let (app, stack) = app();
    let bucket = stack.add("Data", Bucket::new());
    let list = Statement::allow(["s3:ListBucket"]).on(bucket.arn()).by(Principal::anyone());
    stack.add("Second", BucketPolicy::new(&bucket, [list]));
    bucket.grant_read(Principal::account("222222222222"));
    assert!(synthesized(&app).read("Main.metadata.json").contains("has a policy already"));
}

#[test]
fn a_topic_of_another_region_that_is_opt_in_sends_under_its_regional_name() {
    let app = App::new();
    let topic =
        app.add("There", Stack::new().env(env().region("af-south-1"))).add("News", Topic::new());
    let here = app.add("Here", Stack::new().env(env()));
    topic.subscribe(Subscription::queue(&here.add("Jobs", Queue::new())));
    let statement = json!({ "Principal": { "Service": "sns.af-south-1.amazonaws.com" } });
    Template::of(&here)
        .has_properties("AWS::SNS::Subscription", json!({ "Region": "af-south-1" }))
        .has_properties(
            "AWS::SQS::QueuePolicy",
            json!({ "PolicyDocument": { "Statement": [statement] } }),
        );
}

#[test]
fn a_subscription_names_the_region_if_the_queue_may_be_in_another() {
    let app = App::new();
    let [main, other] = ["Main", "Other"].map(|id| app.add(id, Stack::new().env(env())));
    let news = main.add("News", Topic::new());
    let arn = other.add("Arn", kumiki_cdk::Parameter::string()).value();
    news.subscribe(Subscription::queue(&other.add("Old", Queue::existing(arn))));
    news.subscribe(Subscription::queue(&other.add("New", Queue::new())).raw(true));

    let (template, kind) = (Template::of(&other), "AWS::SNS::Subscription");
    template.has_properties(kind, json!({ "Endpoint": { "Ref": "Arn" }, "Region": "us-east-1" }));
    template.has_properties(kind, json!({ "RawMessageDelivery": true, "Region": absent() }));
}
