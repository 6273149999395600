//! The functions that empty a bucket and that set a log group's retention, with scripted replies.

use kumiki_cdk::logs::{LogRetention, Retention};
use kumiki_cdk::{RemovalPolicy, s3::Bucket};
use serde_json::{Value, json};

use crate::app;
use crate::handlers::{Deployed, NEVER_CREATED, event, response};

fn deployed() -> Deployed {
    let (app, stack) = app();
    stack.add(
        "Data",
        Bucket::new().removal_policy(RemovalPolicy::Destroy).auto_delete_objects(true),
    );
    stack.add("Kept", LogRetention::new("/a", Retention::OneDay));
    Deployed::of(&app)
}

fn update(old: Value, new: Value) -> Value {
    let mut event = event("Update", new);
    event["OldResourceProperties"] = old;
    event
}

fn calls<'a>(seen: &'a Value, name: &str) -> Vec<&'a Value> {
    let all = seen["calls"].as_array().unwrap().iter();
    all.filter(|call| call["call"].as_str().unwrap().ends_with(name)).collect()
}

fn delete_bucket(deployed: &Deployed, replies: Value) -> Value {
    let event = event("Delete", json!({ "BucketName": "data" }));
    deployed.run("AutoDelete", json!({ "event": event, "replies": replies }))
}

fn tagged(value: &str) -> Value {
    json!({ "TagSet": [{ "Key": "aws-cdk:auto-delete-objects", "Value": value }] })
}

#[test]
fn an_emptied_bucket_keeps_its_id_until_the_bucket_is_another() {
    let deployed = deployed();
    let [data, other] = ["data", "other"].map(|name| json!({ "BucketName": name }));
    // There are no replies, so any call to S3 would fail.
    let run = |event| deployed.run("AutoDelete", json!({ "event": event }));
    response(&run(event("Create", data.clone())), "SUCCESS", "data");
    // aws-cdk-lib's handler names the resource after the request that made it.
    response(&run(update(data.clone(), data.clone())), "SUCCESS", "old");
    response(&run(update(data, other)), "SUCCESS", "other");
}

#[test]
fn a_bucket_refuses_writes_and_then_loses_every_version() {
    let version = |key: &str| json!({ "Key": key, "VersionId": "v1" });
    let replies = json!({
        "s3 GetBucketTagging": [tagged("true")],
        "s3 GetBucketPolicy": [{ "Policy": r#"{ "Statement": { "Sid": "Own" } }"# }],
        "s3 PutBucketPolicy": [{}],
        "s3 ListObjectVersions": [
            { "Versions": [version("a")], "DeleteMarkers": [version("b")], "IsTruncated": true },
            { "DeleteMarkers": [version("b")] },
            {},
        ],
        "s3 DeleteObjects": [{ "Errors": [{ "Key": "b", "Code": "InternalError" }] }, {}],
    });
    let seen = delete_bucket(&deployed(), replies);
    response(&seen, "SUCCESS", "old");

    assert_eq!(seen["calls"][2]["call"], "s3 PutBucketPolicy");
    let policy: Value = seen["calls"][2]["input"]["Policy"].as_str().unwrap().parse().unwrap();
    let denial = &policy["Statement"][1];
    assert_eq!(policy["Statement"][0]["Sid"], "Own");
    assert_eq!([&denial["Effect"], &denial["Action"]], ["Deny", "s3:PutObject"]);
    assert!(denial["Resource"].as_str().unwrap().ends_with(":s3:::data/*"));
    let deleted = calls(&seen, "DeleteObjects");
    let deleted: Vec<_> = deleted.iter().map(|call| &call["input"]["Delete"]["Objects"]).collect();
    assert_eq!(deleted, [&json!([version("a"), version("b")]), &json!([version("b")])]);
}

#[test]
fn a_bucket_without_the_tag_is_left_alone() {
    let deployed = deployed();
    let throws = |name| json!({ "throws": name });
    for (reply, status) in [
        (tagged("false"), "SUCCESS"),
        (throws("NoSuchTagSet"), "SUCCESS"),
        (throws("NoSuchBucket"), "SUCCESS"),
        (throws("AccessDenied"), "FAILED"),
    ] {
        let seen = delete_bucket(&deployed, json!({ "s3 GetBucketTagging": [reply] }));
        response(&seen, status, "old");
        assert_eq!(calls(&seen, "").len(), 1);
    }
}

#[test]
fn an_object_that_cannot_be_deleted_fails_the_delete() {
    let replies = json!({
        "s3 GetBucketTagging": [tagged("true")],
        "s3 GetBucketPolicy": [{ "throws": "AccessDenied" }],
        "s3 ListObjectVersions": [{ "Versions": [{ "Key": "a", "VersionId": "v1" }] }],
        "s3 DeleteObjects": [
            { "Errors": [{ "Key": "a", "Code": "AccessDenied", "Message": "locked" }] },
        ],
    });
    let seen = delete_bucket(&deployed(), replies);
    assert_eq!(response(&seen, "FAILED", "old")["Reason"], "S3 did not delete a: locked");
}

fn retain(deployed: &Deployed, event: Value, replies: Value) -> Value {
    let env = json!({ "AWS_LAMBDA_FUNCTION_NAME": "own" });
    deployed.run("LogRetention", json!({ "event": event, "replies": replies, "env": env }))
}

#[test]
fn a_retention_is_set_in_the_region_of_its_group() {
    let properties =
        json!({ "LogGroupName": "/a", "LogGroupRegion": "eu-west-3", "RetentionInDays": "7" });
    let replies = json!({
        "cloudwatch-logs CreateLogGroup": [
            { "throws": "OperationAbortedException" },
            { "throws": "ResourceAlreadyExistsException" },
            {},
        ],
        "cloudwatch-logs PutRetentionPolicy": [{}, {}],
    });
    let seen = retain(&deployed(), event("Create", properties), replies);
    assert_eq!(response(&seen, "SUCCESS", "/a")["Data"], json!({ "LogGroupName": "/a" }));
    let [theirs, own] = calls(&seen, "PutRetentionPolicy")[..] else { panic!("{seen:#}") };
    assert_eq!(theirs["input"], json!({ "logGroupName": "/a", "retentionInDays": 7 }));
    assert_eq!(own["input"], json!({ "logGroupName": "/aws/lambda/own", "retentionInDays": 1 }));
    assert_eq!([&theirs["region"], &own["region"]], [&json!("eu-west-3"), &Value::Null]);
}

#[test]
fn a_retention_keeps_its_id_until_the_group_is_another() {
    let deployed = deployed();
    let old = json!({ "LogGroupName": "/a", "RetentionInDays": "7", "RemovalPolicy": "destroy" });
    let replies = json!({
        "cloudwatch-logs CreateLogGroup": [{}],
        "cloudwatch-logs DeleteRetentionPolicy": [{}],
    });
    for (name, id) in [("/a", "old"), ("/b", "/b")] {
        let seen = retain(
            &deployed,
            update(old.clone(), json!({ "LogGroupName": name })),
            replies.clone(),
        );
        response(&seen, "SUCCESS", id);
        assert_eq!(calls(&seen, "DeleteRetentionPolicy")[0]["input"]["logGroupName"], name);
    }
}

#[test]
fn only_a_group_that_was_set_up_to_be_destroyed_is_deleted() {
    let deployed = deployed();
    let replies =
        json!({ "cloudwatch-logs DeleteLogGroup": [{ "throws": "ResourceNotFoundException" }] });
    // The rollback of a failed Create must not take a group that was there before.
    for (id, policy, deletions) in
        [("/a", "destroy", 1), ("/a", "retain", 0), (NEVER_CREATED, "destroy", 0)]
    {
        let mut delete = event("Delete", json!({ "LogGroupName": "/a", "RemovalPolicy": policy }));
        delete["PhysicalResourceId"] = id.into();
        let seen = retain(&deployed, delete, replies.clone());
        response(&seen, "SUCCESS", id);
        assert_eq!(calls(&seen, "DeleteLogGroup").len(), deletions);
    }
}
